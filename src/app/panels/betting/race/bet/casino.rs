//! A casino's game in place of a win rate.

use edgewise::contest::RoundName;
use edgewise::contest::fields::ROUND;
use edgewise::race::{Casino, Wager, fields};
use leptos::prelude::*;

use crate::controls;
use crate::editor::Editor;
use crate::panels::betting::race::{Race, text};

pub fn picker(race: Race) -> AnyView {
    let editor = Editor::current();
    let chosen = move || Wager::of(race.settings.get()?.scenario.bet());
    let choose = move |wager: Wager| {
        let is_given = |key: &&str| editor.value(key).is_some();
        let had_own_bet = chosen().is_none() && [fields::OUTCOMES, fields::RECORD, fields::LOG].iter().any(is_given);
        editor.adjust(|link| {
            wager.write(link);
            link.set(ROUND.key, ROUND.word(round_name(wager.casino())));
            // Only a bet that is simply won or lost can have a fixed count of wins.
            link.remove(fields::MODEL.key);
            link.remove(fields::RNG.key);
        });
        if had_own_bet {
            editor.tell_of_loss(text::BET_REPLACED);
        }
    };
    let list = controls::select(text::CASINO_GAME, Some(text::PICK_A_GAME), Wager::all, text::wager, chosen, choose);
    view! { <div class="casino">{list}</div> }.into_any()
}

fn round_name(casino: Casino) -> RoundName {
    match casino {
        Casino::European | Casino::American | Casino::Partage => RoundName::Spin,
        Casino::Baccarat => RoundName::Hand,
        Casino::Craps | Casino::SicBo => RoundName::Bet,
    }
}
