//! What the toy solver and hold'em set side by side: the betting, both shares of the pot, and the decision on show.

use edgewise::contest::Score;
use edgewise::link::Link;
use edgewise::poker::{Act, Choice, Player, Valuation, fields};
use edgewise_headless::format;

use super::sizing::text as sizing;
use super::solver::text;
use super::{accuracy, betting, spoken};
use crate::panels::pin::{Figures, Line, Merit};
use crate::text::common::{ALLOWED, FORBIDDEN};
use crate::text::{Text, pin, premise};

crate::text::texts! {
    LOCKS = "Locks", "固定";
    SHARE = "{0}: share of the pot", "{0}の取り分（ポット比）";
    DECISION = "Decision on show", "表示中の場面";
    TO_ACT = "Who acts", "手番";
    BET = "Bet {0}", "ベット（{0}）";
    ALL_IN = "All-in", "オールイン";
    FAVOURS_SECOND = "{0} gives the second player more of the pot.", "{0}のほうが、後手の取り分が多くなります。";
    NO_DIFFERENCE = "No difference can be seen in the second player’s share.", "後手の取り分に、はっきりした差はありません。";
}

/// The line of a key that both solvers have. `locks` has each of the game's in words.
pub fn setting(link: &Link, key: &str, locks: impl FnOnce() -> Vec<String>) -> Option<Line> {
    if key == fields::LOCK {
        let locks = locks();
        return Some(Line::new(LOCKS, if locks.is_empty() { pin::NOT_SET.into() } else { locks.join("; ") }));
    }
    if key == fields::MIN_RAISE.key {
        let is_on = link.get(key).and_then(|word| fields::MIN_RAISE.parse(word).ok());
        return Some(switch(text::MIN_RAISE, is_on.unwrap_or_else(|| fields::MIN_RAISE.default())));
    }
    let value = link.get(key)?;
    if fields::RANGES.contains(&key) {
        Some(Line::new(text::setting(key), value.replace(',', ", ")))
    } else if fields::BETS.contains(&key) || fields::RAISE_SIZES.contains(&key) {
        Some(Line::new(text::setting(key), betting::sizes(value)))
    } else if key == fields::RAISES.key {
        Some(Line::new(text::MOST_RAISES, value.replace(';', premise::THEN.get())))
    } else {
        Line::of_number(link, key, &[(fields::POT, sizing::POT), (fields::STACK, sizing::STACK)])
    }
}

pub fn switch(name: Text, is_on: bool) -> Line {
    Line::new(name, if is_on { ALLOWED } else { FORBIDDEN })
}

/// There are none while too little is known of the shares. `decision` has the lines of the one on show.
pub fn figures(shares: Option<[Valuation; 2]>, decision: Vec<Line>) -> Figures {
    let Some(shares @ [_, second]) = shares else { return Figures { lines: Vec::new(), merit: None } };
    let share = |player: Player| {
        Line::new(SHARE.fill(&[text::seat(player).get()]), accuracy::share_of_pot(shares[player as usize]))
    };
    let score = Score::within(second.value, second.error + spoken::ROUNDING);
    Figures {
        lines: Player::BOTH.map(share).into_iter().chain(decision).collect(),
        merit: Some(Merit { score, if_better: FAVOURS_SECOND, if_level: NO_DIFFERENCE }),
    }
}

/// Where a decision is, and how often each choice is made there.
pub fn decision(way: String, player: Player, pot: f64, choices: &[Choice]) -> Vec<Line> {
    let frequency = |choice: &Choice| Line::new(choice_name(choice, pot), spoken::share(choice.frequency));
    let place = [Line::new(DECISION, way), Line::new(TO_ACT, text::seat(player))];
    place.into_iter().chain(choices.iter().map(frequency)).collect()
}

/// A bet goes by its share of the pot, so that it keeps its row when the pot changes.
fn choice_name(choice: &Choice, pot: f64) -> String {
    match choice.act {
        Act::Bet(_) if choice.is_all_in => ALL_IN.into(),
        Act::Bet(_) if !choice.is_raise => {
            BET.fill(&[&premise::POTS.fill(&[&format::short_percent(choice.amount / pot)])])
        }
        _ => text::choice(choice),
    }
}
