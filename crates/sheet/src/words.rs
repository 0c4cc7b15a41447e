//! Headings and other short texts, compared whatever their case, width, accents and punctuation.

use std::sync::OnceLock;

use edgewise_core::link::normalise;
use unicode_normalization::UnicodeNormalization;

/// A phrase of so many letters is also found where it has been run together with other words.
const UNMISTAKABLE: usize = 6;

/// Plain lower-case words, each with a space on either side. `%` and `#` are words.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Words(String);

/// Phrases with `|` between them.
pub struct Phrases {
    source: &'static str,
    all: OnceLock<Vec<Phrase>>,
}

struct Phrase {
    words: Words,
    /// What a text must contain to have it.
    sought: String,
    /// With no spaces, if it is then still unmistakable.
    joined: Option<String>,
}

impl Words {
    /// Parts a text at punctuation and between the humps of `camelCase`, and drops its accents.
    pub fn of(text: &str) -> Self {
        let mut words = String::with_capacity(text.len() + 2);
        words.push(' ');
        let mut previous = ' ';
        for letter in without_accents(text).chars() {
            let is_sign = matches!(letter, '%' | '#' | '○' | '◯' | '×' | '✓' | '✔' | '✅' | '✗' | '❌');
            let is_hump = previous.is_ascii_lowercase() && letter.is_ascii_uppercase();
            if (is_hump || is_sign || !letter.is_alphanumeric()) && !words.ends_with(' ') {
                words.push(' ');
            }
            if is_sign {
                words.extend([letter, ' ']);
            } else if letter.is_alphanumeric() {
                words.extend(letter.to_lowercase());
            }
            previous = letter;
        }
        if !words.ends_with(' ') {
            words.push(' ');
        }
        Self(words)
    }

    /// The words, in order.
    pub fn each(&self) -> impl Iterator<Item = &str> {
        self.0.split_whitespace()
    }

    /// The other words, in order.
    pub fn without(&self, is_dropped: impl Fn(&str) -> bool) -> Self {
        let mut kept = String::from(" ");
        for word in self.each().filter(|word| !is_dropped(word)) {
            kept.extend([word, " "]);
        }
        Self(kept)
    }

    /// Whether it is one of the phrases, and nothing more.
    pub fn is(&self, phrases: &Phrases) -> bool {
        phrases.all().iter().any(|phrase| phrase.words == *self)
    }

    /// Whether it has one of the phrases as whole words or, in a script that has no spaces, anywhere.
    pub fn has(&self, phrases: &Phrases) -> bool {
        phrases.all().iter().any(|phrase| self.0.contains(&phrase.sought))
    }

    /// The same, and also within a longer word: `netprofit`, `Wetteinsatz`.
    pub fn mentions(&self, phrases: &Phrases) -> bool {
        self.has(phrases)
            || phrases.all().iter().flat_map(|phrase| &phrase.joined).any(|joined| self.0.contains(joined))
    }

    /// Whether it is Chinese, Japanese or Korean.
    pub fn is_unspaced(&self) -> bool {
        !self.0.is_ascii() && self.0.contains(|letter| ('ぁ'..='힣').contains(&letter))
    }
}

impl Phrases {
    /// Such as `"stake|amount risked"`. They are prepared when they are first used.
    pub const fn new(source: &'static str) -> Self {
        Self { source, all: OnceLock::new() }
    }

    fn all(&self) -> &[Phrase] {
        self.all.get_or_init(|| self.source.split('|').filter(|phrase| !phrase.is_empty()).map(Phrase::of).collect())
    }
}

impl Phrase {
    fn of(text: &str) -> Self {
        let words = Words::of(text);
        let sought = if words.is_unspaced() { words.0.trim() } else { &words.0 }.to_owned();
        let joined = Some(words.0.replace(' ', "")).filter(|joined| joined.chars().count() >= UNMISTAKABLE);
        Self { words, sought, joined }
    }
}

/// The marks on kana make other sounds, and stay.
fn without_accents(text: &str) -> String {
    if text.is_ascii() {
        return text.to_owned();
    }
    text.nfkd().filter(|letter| !('\u{300}'..='\u{36f}').contains(letter)).nfc().collect()
}

/// In lower case, and with one form of each digit, sign and space.
pub fn fold(text: &str) -> String {
    if text.is_ascii() { text.to_ascii_lowercase() } else { normalise(&text.nfkc().collect::<String>()) }
}
