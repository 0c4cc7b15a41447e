//! How the exported files name actions.

use serde_json::Value;

use super::{Act, Choice};

/// In words, such as `raise to 30`.
pub(crate) fn name(choice: &Choice) -> String {
    let word = match choice.act {
        Act::Fold => return "fold".into(),
        Act::Check => return "check".into(),
        Act::Call => return "call".into(),
        Act::Bet(_) if choice.is_all_in => "all-in",
        Act::Bet(_) if choice.is_raise => "raise to",
        Act::Bet(_) => "bet",
    };
    // Ten digits drop the noise of floats.
    let amount = format!("{:.9e}", choice.amount).parse().unwrap_or(choice.amount);
    format!("{word} {amount}")
}

/// An object with a figure for each action, under its name in a path.
pub(crate) fn by_act(choices: &[Choice], figures: impl IntoIterator<Item = impl Into<Value>>) -> Value {
    choices.iter().map(|choice| choice.act.to_string()).zip(figures).collect()
}
