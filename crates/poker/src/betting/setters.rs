//! The setters that the builders of both solvers share.

/// For a builder with a `draft.betting`. Its module names its own `Size`.
macro_rules! betting_setters {
    () => {
        edgewise_core::setters! { draft.betting:
            /// The starting pot, in chips.
            pot: Number,
            /// What each player has behind, in chips.
            stack: Number,
            /// Whether a raise must be at least as large as the bet that it faces.
            min_raise: bool,
        }

        /// A player's bet sizes, by street. With an empty list, that player can only check.
        #[must_use]
        pub fn bets(mut self, player: Player, by_street: Vec<Vec<Size>>) -> Self {
            self.draft.betting.bets[player as usize] = ByStreet::of_sizes(by_street);
            self
        }

        /// A player's raise sizes, by street.
        #[must_use]
        pub fn raise_sizes(mut self, player: Player, by_street: Vec<Vec<Size>>) -> Self {
            self.draft.betting.raise_sizes[player as usize] = ByStreet::of_sizes(by_street);
            self
        }

        /// How many raises a street may have.
        #[must_use]
        pub fn raises(mut self, by_street: Vec<u8>) -> Self {
            self.draft.betting.raises = ByStreet(by_street);
            self
        }
    };
}
pub(crate) use betting_setters;
