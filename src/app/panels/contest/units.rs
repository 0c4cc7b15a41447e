//! Choosing the currency, the format of odds, and the name of a round.

use edgewise::contest::{Currency, fields};
use edgewise::link::{Choice, OddsFormat};
use leptos::prelude::*;

use crate::controls::{choice_list, labelled};
use crate::editor::Editor;
use crate::live::Derived;
use crate::panels::betting::race::text as race;
use crate::text::Text;
use crate::text::units::{self, RoundWords, Units};

/// Makes the panel's words follow its link. `names_rounds` says whether a round is one bet, which can take a name.
pub fn follow_units(names_rounds: fn(Editor) -> bool) {
    let editor = Editor::current();
    Units::follow(Derived::new(move || Units {
        currency: editor.choice(&fields::CURRENCY),
        round: names_rounds(editor).then(|| editor.choice(&fields::ROUND)),
    }));
}

pub fn currency_list() -> AnyView {
    list(units::CURRENCY, fields::CURRENCY, units::currency_name)
}

/// The same where big blinds mean nothing.
pub fn money_list() -> AnyView {
    const OPTIONS: &[(&str, Currency)] = match fields::CURRENCY.options {
        [money @ .., (_, Currency::BigBlind)] => money,
        all => all,
    };
    list(units::CURRENCY, Choice { options: OPTIONS, ..fields::CURRENCY }, units::currency_name)
}

pub fn odds_list() -> AnyView {
    list(race::ODDS_FORMAT, fields::ODDS, odds_name)
}

fn odds_name(format: OddsFormat) -> Text {
    match format {
        OddsFormat::Decimal => race::DECIMAL,
        OddsFormat::Fractional => race::FRACTIONAL,
        OddsFormat::American => race::AMERICAN,
    }
}

pub fn round_name_list() -> AnyView {
    list(units::ROUND_NAME, fields::ROUND, |round| RoundWords::of(round).name)
}

fn list<T: Copy + PartialEq + Send + Sync>(label: Text, field: Choice<T>, name: fn(T) -> Text) -> AnyView {
    labelled(label, choice_list(label, field, name))
}
