//! Boxes for shares that people give both ways: as 50 and as 0.5.

use super::{Fault, normalise};
use crate::number::{Number, parse_exact};

/// Respells a bare number under 1 as the percentage that it means. One from 1 to `most_wholes` could mean either.
pub fn share_as_meant(typed: &str, most_wholes: Number) -> Result<String, Fault> {
    let text = normalise(typed).trim().replace(',', ".");
    let bare = parse_exact(&text).filter(|_| !text.contains('/'));
    let Some(value) = bare.as_ref().and_then(Number::narrow) else { return Ok(typed.to_owned()) };
    match value.checked_mul(Number::whole(100)) {
        Some(percent) if value < Number::ONE => Ok(format!("{percent}%")),
        Some(percent) if value <= most_wholes => Err(Fault::Ambiguous(format!("{value}%"), format!("{percent}%"))),
        _ => Ok(typed.to_owned()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_half_is_fifty_percent_and_a_few_wholes_are_asked_about() {
        let meant = |typed| share_as_meant(typed, Number::whole(9));
        for (typed, spelled) in [("0.5", "50%"), ("０，７５", "75%"), ("0.5%", "0.5%"), ("2/3", "2/3"), ("33", "33")]
        {
            assert_eq!(meant(typed), Ok(spelled.to_owned()));
        }
        assert_eq!(meant("1.5"), Err(Fault::Ambiguous("1.5%".into(), "150%".into())));
    }
}
