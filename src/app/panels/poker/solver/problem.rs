//! Settings of the toy solver that do not fit together, in words.

use edgewise::solver;
use edgewise_headless::format;

use crate::text::problems::{self, Worded};

crate::text::texts! {
    NO_DEAL = "These ranges allow no deal: both players hold the same single card. Add a card, or let both hold the same one, under “More rules”.",
        "両者が同じ 1 種類のカードしか持たないため、配れません。カードを増やすか、「そのほかのルール」で同じカードも配るようにしてください。";
    TOO_MANY_LISTS = "“{0}” has more lists, separated by semicolons, than the game has streets.", "「{0}」のセミコロン区切りの数が、ストリート数より多くなっています。";
    CUT_STREETS = "Cut the streets to {0}, and it fits.", "ストリート数を {0} にすると収まります。";
    CUT_SIZES = "Cut the number of sizes, and of raises or streets too.", "サイズの数を減らし、レイズやストリートも減らしてください。";
    TOO_LARGE = "This game is past the limit of {0} hands at decisions. {1}",
        "ゲームが上限（判断場面ごとのハンド {0} 個）を超えています。{1}";
}

impl Worded for solver::Problem {
    fn words(&self) -> String {
        match self {
            Self::NoDeal => NO_DEAL.fill(&[]),
            Self::TooDeep => problems::TOO_DEEP.fill(&[&format::exact(solver::fields::DEEPEST_STACK)]),
            Self::TooManyLists { key } => TOO_MANY_LISTS.fill(&[&super::text::setting(key)]),
            Self::StrayLock(lock) => problems::STRAY_LOCK.fill(&[lock]),
            Self::TooLarge(cut) => {
                let advice = match cut {
                    solver::Cut::OneRaise => problems::CUT_TO_ONE_RAISE.fill(&[]),
                    solver::Cut::NoRaises => problems::CUT_RAISES.fill(&[]),
                    solver::Cut::Streets(streets) => CUT_STREETS.fill(&[&streets.to_string()]),
                    solver::Cut::Sizes => CUT_SIZES.fill(&[]),
                };
                TOO_LARGE.fill(&[&format::count(solver::fields::MOST_INFORMATION_SETS), &advice])
            }
        }
    }
}
