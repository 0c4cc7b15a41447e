//! Every word on the page, in English and Japanese side by side, so that neither can be left out.

pub mod common;
pub mod files;
pub mod guide;
pub mod header;
pub mod pin;
pub mod players;
pub mod premise;
pub mod problems;
pub mod saved;
pub mod tabs;
pub mod units;

mod figures;

pub use edgewise_headless::language::Language;
use leptos::prelude::*;

pub use self::figures::{Shown, compact, compact_money};
pub use self::units::rounds;
use crate::live::{self, Derived};
use crate::storage;

const STORAGE_KEY: &str = "edgewise.language";

thread_local! {
    static LANGUAGE: ArcRwSignal<Language> = ArcRwSignal::new(preferred_language());
}

/// Reading it in a view or an effect makes that follow the switch.
pub fn language() -> Language {
    live::unsubscribe_at_end();
    LANGUAGE.with(Get::get)
}

fn preferred_language() -> Language {
    let tag = storage::Store::Device.get(STORAGE_KEY).or_else(|| window().navigator().language());
    Language::of_tag(&tag.unwrap_or_default())
}

/// Another tab, or a backup, may store a choice.
pub fn follow_stored_language() {
    storage::on_change_elsewhere(STORAGE_KEY, || LANGUAGE.with(|language| language.set(preferred_language())));
}

pub fn switch_language() {
    LANGUAGE.with(|language| {
        language.update(|language| *language = language.other());
        storage::Store::Device.set(STORAGE_KEY, language.get_untracked().tag());
    });
}

/// A text in both languages. `{0}` to `{9}` are slots, which each language may order as it likes.
#[derive(Clone, Copy, PartialEq)]
pub struct Text {
    english: &'static str,
    japanese: &'static str,
}

enum Piece {
    Words(&'static str),
    Slot(usize),
}

impl Text {
    /// In a constant, a slot that only one language has fails to compile.
    pub const fn new(english: &'static str, japanese: &'static str) -> Self {
        assert!(slots_in(english) == slots_in(japanese));
        Self { english, japanese }
    }

    /// For digits and signs.
    pub const fn same(text: &'static str) -> Self {
        Self::new(text, text)
    }

    pub fn get(self) -> &'static str {
        language().choose(self.english, self.japanese)
    }

    /// For a view, which then follows the language.
    pub fn live(self) -> impl Fn() -> &'static str + Copy {
        move || self.get()
    }

    pub fn fill(self, values: &[&str]) -> String {
        let text = |piece| match piece {
            Piece::Words(words) => words,
            Piece::Slot(index) => values.get(index).copied().unwrap_or_default(),
        };
        self.pieces().map(text).collect()
    }

    /// Fills the slots with markup, such as a name in its colour. Each slot may appear once.
    pub fn weave(self, views: impl IntoIterator<Item = AnyView>) -> AnyView {
        let mut views: Vec<_> = views.into_iter().map(Some).collect();
        let view = |piece| match piece {
            Piece::Words(words) => words.into_any(),
            Piece::Slot(index) => views.get_mut(index).and_then(Option::take).into_any(),
        };
        self.pieces().map(view).collect::<Vec<_>>().into_any()
    }

    fn pieces(self) -> impl Iterator<Item = Piece> {
        self.get().split(['{', '}']).enumerate().map(|(place, piece)| match piece.parse() {
            Ok(index) if place % 2 == 1 => Piece::Slot(index),
            _ => Piece::Words(piece),
        })
    }
}

impl From<Text> for String {
    fn from(text: Text) -> Self {
        text.get().to_owned()
    }
}

impl From<Text> for Derived<String> {
    fn from(text: Text) -> Self {
        Derived::new(move || text.get().to_owned())
    }
}

/// One bit for each slot that the text has.
const fn slots_in(text: &str) -> u16 {
    let (mut rest, mut slots) = (text.as_bytes(), 0);
    while let [first, tail @ ..] = rest {
        if let (b'{', [digit, ..]) = (*first, tail) {
            slots |= 1 << (*digit - b'0');
        }
        rest = tail;
    }
    slots
}

/// Declares `NAME = "English", "Japanese";` as constants.
macro_rules! texts {
    ($($name:ident = $english:literal, $japanese:literal;)*) => {
        $(pub const $name: $crate::text::Text = $crate::text::Text::new($english, $japanese);)*
    };
}
pub(crate) use texts;
