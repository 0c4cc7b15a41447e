//! The pinned scenario: a second link of the same panel, which the first carries as a query under one key.

use super::{EMBED, FILE, Fault, FromLink, Link, READING_KEYS, Reader};

/// The key that holds the pinned scenario.
pub const VERSUS: &str = "versus";

impl Link {
    /// The pinned scenario, as a link of its own. It takes the keys of [`FromLink::SHARED_WITH_PIN`] from this link.
    pub fn pinned<S: FromLink>(&self) -> Option<Self> {
        Some(self.pinned_as::<S>(self.get(VERSUS)?))
    }

    fn pinned_as<S: FromLink>(&self, query: &str) -> Self {
        let mut pinned = Self::parse(&format!("#/{}?{query}", S::PANEL));
        pinned.remove(VERSUS);
        // It only says which file a pin came from, so that the pin can go when the file does.
        pinned.remove(FILE);
        for key in S::SHARED_WITH_PIN {
            pinned.set_all(key, self.get(key));
        }
        pinned
    }

    /// Pins a scenario beside this one, in place of any other.
    pub fn pin<S: FromLink>(&mut self, scenario: &Self) {
        let mut scenario = scenario.clone();
        for key in READING_KEYS.iter().chain(S::SHARED_WITH_PIN).chain(&[VERSUS, EMBED.key]) {
            scenario.remove(key);
        }
        self.set(VERSUS, scenario.query());
    }

    /// The file on the device that the pinned scenario came from.
    pub fn pinned_file(&self) -> Option<String> {
        let pinned = Self::parse(&format!("?{}", self.get(VERSUS)?));
        pinned.get(FILE).map(str::to_owned)
    }

    /// The same link, with nothing in its pin that points to a file on the device.
    #[must_use]
    pub fn without_pinned_file(mut self) -> Self {
        if let Some(query) = self.get(VERSUS) {
            let mut pinned = Self::parse(&format!("?{query}"));
            pinned.remove(FILE);
            self.set(VERSUS, pinned.query());
        }
        self
    }

    /// Makes the pinned scenario the present one, and pins this. What the visitor is reading stays open.
    pub fn swap_with_pin<S: FromLink>(&mut self) {
        let Some(mut swapped) = self.pinned::<S>() else { return };
        for key in READING_KEYS.iter().chain(&[EMBED.key]) {
            swapped.set_all(key, self.get(key));
        }
        swapped.pin::<S>(self);
        *self = swapped;
    }
}

impl Reader<'_> {
    /// Keeps the pinned scenario, if it is a whole one with nothing wrong in it.
    pub fn pin<S: FromLink>(&mut self) {
        let source = self.source();
        self.optional(VERSUS, |query| {
            let reading = S::from_link(&source.pinned_as::<S>(query));
            let is_sound = reading.settings.is_ok() && reading.notices.is_empty();
            if is_sound { Ok(query.to_owned()) } else { Err(Fault::NotAScenario) }
        });
    }
}
