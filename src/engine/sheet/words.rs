//! Headings and other short texts, compared whatever their case, width, accents and punctuation.

use std::sync::OnceLock;

use crate::foundation::link::normalise;

/// Plain lower-case words, each with a space on either side. `%` and `#` are words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Words(String);

/// Phrases with `|` between them.
pub struct Phrases {
    source: &'static str,
    all: OnceLock<Vec<Words>>,
}

impl Words {
    pub fn of(text: &str) -> Self {
        let mut words = String::with_capacity(text.len() + 2);
        words.push(' ');
        let mut previous = ' ';
        for (written, letter) in text.chars().zip(normalise(text).chars()) {
            let is_accent = ('\u{300}'..='\u{36f}').contains(&letter);
            let is_sign = matches!(letter, '%' | '#' | '○' | '◯' | '×' | '✓' | '✔' | '✅' | '✗' | '❌');
            let is_hump = previous.is_ascii_lowercase() && written.is_ascii_uppercase();
            if (is_hump || is_sign || !(letter.is_alphanumeric() || is_accent)) && !words.ends_with(' ') {
                words.push(' ');
            }
            if is_sign {
                words.extend([letter, ' ']);
            } else if letter.is_alphanumeric() {
                words.extend(letter.to_lowercase().map(without_accent));
            }
            previous = written;
        }
        if !words.ends_with(' ') {
            words.push(' ');
        }
        Self(words)
    }

    pub fn each(&self) -> impl Iterator<Item = &str> {
        self.0.split_whitespace()
    }

    pub fn without(&self, is_dropped: impl Fn(&str) -> bool) -> Self {
        let mut kept = String::from(" ");
        for word in self.each().filter(|word| !is_dropped(word)) {
            kept.extend([word, " "]);
        }
        Self(kept)
    }

    pub fn is(&self, phrases: &Phrases) -> bool {
        phrases.all().contains(self)
    }

    /// As whole words or, in a script that has no spaces, anywhere.
    pub fn has(&self, phrases: &Phrases) -> bool {
        phrases.all().iter().any(|Self(phrase)| self.0.contains(if phrase.is_ascii() { phrase } else { phrase.trim() }))
    }
}

impl Phrases {
    pub const fn new(source: &'static str) -> Self {
        Self { source, all: OnceLock::new() }
    }

    fn all(&self) -> &[Words] {
        self.all.get_or_init(|| self.source.split('|').filter(|phrase| !phrase.is_empty()).map(Words::of).collect())
    }
}

fn without_accent(letter: char) -> char {
    match letter {
        'à'..='å' => 'a',
        'ç' => 'c',
        'è'..='ë' => 'e',
        'ì'..='ï' => 'i',
        'ñ' => 'n',
        'ò'..='ö' => 'o',
        'ù'..='ü' => 'u',
        _ => letter,
    }
}
