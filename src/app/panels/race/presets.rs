//! The race's examples.

use crate::controls::Preset;
use crate::text::race as text;

macro_rules! notebook {
    ($win:literal) => {
        concat!(
            "win=",
            $win,
            "&trials=100&seed=1&model=fixed-count&rng=numpy&exact=0&scale=linear&show=statistics",
            "&s=martingale:10&s=martingale:2&s=fraction:0.01&s=fraction:0.03&s=flat:100&s=flat:300"
        )
    };
}

pub const PRESETS: &[Preset] = &[
    Preset { name: text::SMALL_EDGE, query: "" },
    Preset { name: text::FAIR_COIN, query: "win=0.5&s=fraction:0.05&s=fraction:0.01&s=flat:300&s=martingale:10" },
    Preset {
        name: text::EUROPEAN_ROULETTE,
        query: "win=18/37&bankroll=1000&rounds=200&scale=linear&s=flat:10&s=fraction:0.05&s=martingale:5",
    },
    Preset {
        name: text::AMERICAN_ROULETTE,
        query: "win=18/38&bankroll=1000&rounds=200&scale=linear&s=flat:10&s=fraction:0.05&s=martingale:5",
    },
    Preset {
        name: text::SPORTS,
        query: "win=0.55&pays=10/11&odds=american&bankroll=5000&chip=0.01&rounds=500\
                &s=kelly:1&s=kelly:0.5&s=flat:110&s=martingale:11",
    },
    Preset {
        name: text::TABLE_MAXIMUM,
        query: "win=18/37&bankroll=2000&rounds=300&min=5&max=500&over=reset&scale=linear&show=limits&s=martingale:5&s=flat:5",
    },
    Preset {
        name: text::SHORT_RECORD,
        query: "record=55-45&pays=10/11&odds=american&bankroll=5000&chip=0.01&rounds=500&exact=0&show=bet,size&s=kelly:1&s=kelly:0.5&s=fraction:0.01",
    },
    Preset {
        name: text::SIXTY_PERCENT_COIN,
        query: "win=0.6&chip=0.01&min=0.01&bankroll=25&target=250&rounds=300&show=limits&s=fraction:0.2&s=fraction:0.15&s=fraction:0.5&s=flat:1",
    },
    Preset {
        name: text::BOLD_AND_TIMID,
        query: "win=18/37&bankroll=100&target=200&rounds=3000&scale=linear&show=limits&s=bold&s=flat:10&s=flat:2",
    },
    Preset { name: text::NOTEBOOK_48, query: notebook!("0.48") },
    Preset { name: text::NOTEBOOK_50, query: notebook!("0.5") },
    Preset { name: text::NOTEBOOK_52, query: notebook!("0.52") },
];
