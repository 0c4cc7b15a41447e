//! The examples, the money, and the slip.

use edgewise::link::SHOW;
use edgewise::slip::{examples, fields};
use leptos::prelude::*;

use super::{Slip, markets, text};
use crate::controls::{Control, Dial, Preset, group, presets};
use crate::panels::betting::race::text as race;
use crate::panels::contest::{currency_list, odds_list};

const KELLY: Dial = Dial::stepped(fields::KELLY, 100, &[[5, 200, 5]]);

/// The keys that change no stake.
pub const VIEW_KEYS: &[&str] = &[
    SHOW,
    fields::ODDS.key,
    fields::DOUBT.key,
    fields::PRICES,
    fields::TOTAL.key,
    fields::LEGS,
    fields::LEG_MARGIN.key,
];

const EXAMPLES: &[Preset] = &[
    Preset { name: text::EXAMPLE_WEEKEND, query: super::FIRST_SLIP },
    Preset {
        name: text::EXAMPLE_EIGHT,
        query: "kelly=0.5&odds=american&m=0.55:21/11&m=0.55:21/11&m=0.55:21/11&m=0.55:21/11\
                &m=0.55:21/11&m=0.55:21/11&m=0.55:21/11&m=0.55:21/11",
    },
    Preset { name: text::EXAMPLE_HEDGE, query: "kelly=0.5&m=0.55:2.2,0.27:3.5,0.18:3.4" },
    Preset { name: text::EXAMPLE_PAIR, query: "kelly=0.5&m=0.55:1.91,0.55:1.91;correlation:0.6" },
    Preset {
        name: text::EXAMPLE_HORSES,
        query: "bankroll=100000&currency=jpy&kelly=0.5&step=100&m=0.22:3.1,0.17:6.8,0.12:6.2,0.1:11.5,0.08:9.4,0.06:16,0.05:14,\
                0.04:19,0.035:33,0.03:24,0.025:29,0.02:36,0.015:48,0.012:55,0.01:70,0.006:95,0.004:140,0.003:210",
    },
    Preset { name: text::EXAMPLE_HELD, query: examples::HEDGE },
    Preset { name: text::EXAMPLE_FREE, query: examples::FREE_BET },
    Preset { name: text::EXAMPLE_PARLAY, query: "kelly=0.5&step=1&m=0.55:1.91,0.6:1.8,0.5:2.1;parlay" },
    Preset { name: text::EXAMPLE_ARBITRAGE, query: "kelly=0.5&m=0.5:2.1,0.5:2.05&prices=2.1,2.05" },
    Preset { name: text::EXAMPLE_NO_EDGE, query: "kelly=0.5&m=0.454:2.1,0.281:3.4,0.265:3.6&m=0.5:1.91" },
];

pub(super) fn view(slip: Slip) -> Vec<AnyView> {
    let money = [
        Control::number(race::BANKROLL, fields::BANKROLL).view(),
        Control::number(text::MULTIPLE, KELLY).explained(text::MULTIPLE_HINT).view(),
        Control::optional_number(text::STEP, fields::STEP).explained(text::STEP_MEANING).view(),
        Control::optional_number(text::LEAST, fields::LEAST).view(),
    ];
    vec![
        presets(EXAMPLES, VIEW_KEYS),
        group(text::YOUR_MONEY, money),
        group(text::MARKETS, markets::editor(slip)),
        group(text::UNITS, [currency_list(), odds_list()]),
    ]
}
