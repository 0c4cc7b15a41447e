//! Settings of investing that do not fit together, in words.

use edgewise::{invest, race};

use crate::text::problems::Worded;

crate::text::texts! {
    TOO_EXTREME = "This market is too extreme: the price could move by a factor of 1e56. Lower the trend, the volatility or the horizon.",
        "条件が極端すぎて、価格が 1e56 倍以上動くおそれがあります。トレンド、ボラティリティ、期間のいずれかを小さくしてください。";
}

impl Worded for invest::Problem {
    fn words(&self) -> String {
        match *self {
            Self::TooExtreme => TOO_EXTREME.fill(&[]),
            Self::NoSuchTrial(stray) => race::Problem::from(stray).words(),
        }
    }
}
