//! The words for what the reader makes of a file.

use edgewise::subjects::results::read::{Reason, Role, Setting, Unreadable};

use crate::text::Text;

pub fn role(_role: Role) -> Text {
    Text::same("")
}

/// What settings of this kind decide, such as "Dates".
pub fn setting_kind(_setting: &Setting) -> Text {
    Text::same("")
}

/// Such as "Day first".
pub fn setting(_setting: &Setting) -> String {
    String::new()
}

pub fn reason(_reason: Reason) -> Text {
    Text::same("")
}

/// The cause, and what to do about it.
pub fn unreadable(_cause: &Unreadable) -> String {
    String::new()
}
