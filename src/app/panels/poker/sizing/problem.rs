//! Settings of bet sizing that do not fit together, in words.

use edgewise::sizing;
use edgewise_headless::format;

use crate::text::problems::Worded;

crate::text::texts! {
    BET_EXCEEDS_STACK = "The bet on street {0} is more than the stack, which allows {1} of the pot. Lower it, or use the best bets.",
        "ストリート {0} のベットがスタックを超えています（上限はポットの {1}）。ベットを下げるか、最善のベットに戻してください。";
    TOO_MANY_BETS = "There are {0} bet sizes, and the number of streets is {1}.", "ベットサイズが {0} 個ありますが、ストリート数は {1} です。";
    GUESS_EXCEEDS_STACK = "That bet is more than the drill’s stack of {0}.", "問題のスタック {0} を超えています。";
}

impl Worded for sizing::Problem {
    fn words(&self) -> String {
        match *self {
            Self::BetExceedsStack { street, most } => {
                BET_EXCEEDS_STACK.fill(&[&street.to_string(), &format::short_percent(most)])
            }
            Self::TooManyBets { bets, streets } => TOO_MANY_BETS.fill(&[&bets.to_string(), &streets.to_string()]),
            Self::GuessExceedsStack { stack } => GUESS_EXCEEDS_STACK.fill(&[&format::count(stack)]),
        }
    }
}
