//! The names that money goes by, in a box and in a file. Every name here is normalised.

/// A currency, as far as a name tells which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Currency {
    /// One of [`Self::SIGNS`]. The other currencies are not told apart.
    pub sign: Option<char>,
}

struct Names {
    sign: Option<char>,
    /// Taken in a box and in a file.
    anywhere: &'static [&'static str],
    only_in_files: &'static [&'static str],
}

/// Those with a sign come first.
const NAMES: [Names; 5] = [
    Names { sign: Some('$'), anywhere: &["$", "us$", "usd"], only_in_files: &[] },
    Names { sign: Some('€'), anywhere: &["€", "eur"], only_in_files: &[] },
    Names { sign: Some('£'), anywhere: &["£", "gbp"], only_in_files: &[] },
    // Shift_JIS has its yen sign where others have the backslash.
    Names { sign: Some('¥'), anywhere: &["¥", "￥", "円", "jpy"], only_in_files: &["\\"] },
    // Normalising turns the long vowel of ユーロ into a dash, but the words of a heading keep it.
    Names {
        sign: None,
        anywhere: &[
            "ca$", "au$", "nz$", "hk$", "r$", "c$", "a$", "₩", "₹", "₿", "₱", "฿", "kr", "zł", "cny", "krw", "inr",
            "cad", "aud", "nzd", "hkd", "sgd", "chf", "sek", "nok", "dkk", "pln", "brl", "mxn", "zar", "btc",
            "dollars", "dollar", "euros", "euro", "pounds", "yen", "ドル", "ユ-ロ", "元", "chips", "units", "枚",
            "bbs", "bb",
        ],
        only_in_files: &[
            "usdt",
            "usdc",
            "eth",
            "₽",
            "rub",
            "руб",
            "₺",
            "tl",
            "kč",
            "czk",
            "ft",
            "huf",
            "lei",
            "원",
            "ユーロ",
        ],
    },
];

impl Currency {
    /// The signs of the currencies that are told apart.
    pub const SIGNS: [char; 4] = ['$', '€', '£', '¥'];

    /// The one that a file means by this normalised name.
    pub fn named(name: &str) -> Option<Self> {
        let has_name = |names: &&Names| names.anywhere.contains(&name) || names.only_in_files.contains(&name);
        NAMES.iter().find(has_name).map(|names| Self { sign: names.sign })
    }

    /// The first of [`Self::SIGNS`] in a text, in any of its forms: `円` gives `¥`.
    pub fn sign_in(text: &str) -> Option<char> {
        let signed = NAMES.iter().take(Self::SIGNS.len());
        let sign_of = |letter: &str| signed.clone().find(|names| names.anywhere.contains(&letter))?.sign;
        text.matches(|letter: char| letter == '$' || !letter.is_ascii()).find_map(sign_of)
    }
}

/// All that an amount in a box may be counted in.
pub(super) fn typed_names() -> impl Iterator<Item = &'static str> + Clone {
    NAMES.iter().flat_map(|names| names.anywhere).copied()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::link::typed::{normalise, typed_amount};

    #[test]
    fn a_file_takes_every_name_that_a_box_does() {
        for name in typed_names() {
            assert_eq!(normalise(name), name);
            assert_eq!(typed_amount(&format!("5 {name}")), Some(5.0), "{name}");
            assert!(Currency::named(name).is_some(), "{name}");
        }
        assert_eq!(Currency::named("usdt"), Some(Currency { sign: None }));
        assert_eq!(typed_amount("5 usdt"), None);
    }

    #[test]
    fn a_sign_is_found_in_any_of_its_forms() {
        for sign in Currency::SIGNS {
            assert_eq!(Currency::sign_in(&format!("stake ({sign})")), Some(sign));
        }
        assert_eq!(Currency::sign_in("₩ 円 $"), Some('¥'));
        assert_eq!(Currency::sign_in(r"0.00\ usd"), None);
    }
}
