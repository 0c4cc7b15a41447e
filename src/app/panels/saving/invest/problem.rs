//! Settings of investing that do not fit together, in words.

use edgewise::{invest, race};

use crate::text::problems::Worded;

crate::text::texts! {
    TOO_EXTREME = "This market is too extreme: the price could move by a factor of 1e56. Lower the growth, the swings or the years.",
        "条件が極端すぎて、価格が 1e56 倍以上動くおそれがあります。成長率、値動き、年数のいずれかを小さくしてください。";
    PART_OF_A_TRADE = "These years must hold a whole number of trades, and at least one. Try whole years, such as 10.",
        "この年数では、売買の回数が 1 以上の整数になりません。10 のような整数を入力してください。";
}

/// Years that do not come to a whole number of trades.
#[derive(Clone, PartialEq)]
pub struct PartOfATrade;

impl Worded for PartOfATrade {
    fn words(&self) -> String {
        PART_OF_A_TRADE.into()
    }
}

impl Worded for invest::Problem {
    fn words(&self) -> String {
        match *self {
            Self::TooExtreme => TOO_EXTREME.fill(&[]),
            Self::NoSuchTrial(stray) => race::Problem::from(stray).words(),
        }
    }
}
