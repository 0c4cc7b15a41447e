//! The parts of the race that its first screen lacks. Their code is fetched when one of them is first shown.

use leptos::prelude::*;

use super::{Race, best, challenge, coin, duels, ledger, need, pin, poker, search, standings, text};
use crate::chunk::{Source, on_demand};
use crate::panels::frame;
use crate::panels::pin::Pair;

pub type Draw = fn(Extra, Race) -> AnyView;

pub const SOURCE: Source<Draw> = on_demand!(Extras, race_extras: Draw = Extra::draw);

#[derive(Clone, Copy)]
pub enum Extra {
    OtherGames,
    Challenge,
    Pin(Pair),
    Coin,
    Best,
    Need,
    Size,
    Duels,
    Ledger,
    Statistics,
    Method,
}

impl Extra {
    pub fn view(self, race: Race) -> AnyView {
        race.extras.view(move |draw| draw(self, race))
    }

    fn draw(self, race: Race) -> AnyView {
        match self {
            Self::OtherGames => poker::other_games(race),
            Self::Challenge => challenge::form(race),
            Self::Pin(pair) => pair.card(pin::COMPARISON),
            Self::Coin => coin::view(),
            Self::Best => best::card(race),
            Self::Need => need::view(race),
            Self::Size => search::view(race),
            Self::Duels => duels::view(race),
            Self::Ledger => ledger::view(race),
            Self::Statistics => standings::statistics(race),
            Self::Method => frame::prose(&[
                text::METHOD_TRIALS,
                text::METHOD_MONEY,
                text::METHOD_KELLY,
                text::METHOD_LOG,
                text::METHOD_EXACT,
                text::METHOD_BEST,
                text::METHOD_ERRORS,
            ]),
        }
    }
}
