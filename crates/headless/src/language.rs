//! The languages that the page speaks.

/// A language in which every text of the page exists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// For every visitor whose browser does not ask for Japanese.
    #[default]
    English,
    /// It counts large numbers in 万 and 億.
    Japanese,
}

impl Language {
    /// The language for a BCP 47 tag, such as `ja-JP`.
    pub fn of_tag(tag: &str) -> Self {
        if tag.starts_with(Self::Japanese.tag()) { Self::Japanese } else { Self::English }
    }

    /// Its BCP 47 tag, as `lang` takes it.
    pub fn tag(self) -> &'static str {
        self.choose("en", "ja")
    }

    /// The one that the switch leads to.
    pub fn other(self) -> Self {
        self.choose(Self::Japanese, Self::English)
    }

    /// Whichever of the two is for this language.
    pub fn choose<T>(self, english: T, japanese: T) -> T {
        match self {
            Self::English => english,
            Self::Japanese => japanese,
        }
    }
}
