//! The race's examples.

use edgewise::race::examples;

use super::text;
use crate::controls::Preset;

pub const PRESETS: &[Preset] = &[
    Preset { name: text::SMALL_EDGE, query: examples::SMALL_EDGE },
    Preset { name: text::FAIR_COIN, query: examples::FAIR_COIN },
    Preset { name: text::EUROPEAN_ROULETTE, query: examples::EUROPEAN_ROULETTE },
    Preset { name: text::AMERICAN_ROULETTE, query: examples::AMERICAN_ROULETTE },
    Preset { name: text::ROULETTE_TARGET, query: examples::ROULETTE_TARGET },
    Preset { name: text::SPORTS, query: examples::SPORTS },
    Preset { name: text::TABLE_MAXIMUM, query: examples::TABLE_MAXIMUM },
    Preset { name: text::SHORT_RECORD, query: examples::SHORT_RECORD },
    Preset { name: text::SIXTY_PERCENT_COIN, query: examples::SIXTY_PERCENT_COIN },
    Preset { name: text::BOLD_AND_TIMID, query: examples::BOLD_AND_TIMID },
    Preset { name: text::TRADING_CHALLENGE, query: examples::TRADING_CHALLENGE },
    Preset { name: text::CASH_EXAMPLE, query: examples::CASH_GAME },
    Preset { name: text::TOURNAMENT_EXAMPLE, query: examples::TOURNAMENTS },
    Preset { name: text::NOTEBOOK_48, query: examples::NOTEBOOK_48 },
    Preset { name: text::NOTEBOOK_50, query: examples::NOTEBOOK_50 },
    Preset { name: text::NOTEBOOK_52, query: examples::NOTEBOOK_52 },
];
