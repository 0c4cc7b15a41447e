//! A link as text: a panel's name and a list of keys and values, with no meaning attached yet.

use std::fmt;

/// Where a link stands in a sentence, these get taken along with it. No value ends in one.
const SENTENCE_ENDS: [char; 20] =
    ['.', ',', '!', ')', ']', '>', '"', '\'', '*', '…', '。', '、', '！', '？', '）', '」', '』', '】', '”', '’'];
/// What sites add to a link to follow who clicks it, beside the keys that start with `utm_`.
const TRACKING_KEYS: [&str; 8] = ["fbclid", "gclid", "msclkid", "twclid", "yclid", "igshid", "mc_cid", "mc_eid"];

/// The key that says how long the link's other keys and values are.
pub(super) const LENGTH: &str = "length";
/// No mail or chat program cuts a link as short as this.
const SAFE_LENGTH: usize = 600;

/// The fragment of an address, such as `#/race?v=1&win=0.52`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    panel: String,
    pairs: Vec<(String, String)>,
}

impl Link {
    /// A link to this panel, with no keys.
    pub fn new(panel: &str) -> Self {
        Self { panel: panel.to_owned(), pairs: Vec::new() }
    }

    /// Takes a whole address or its fragment. Any text is some link; reading it finds the faults.
    pub fn parse(address: &str) -> Self {
        let fragment = address.split_once('#').map_or(address, |(_, fragment)| fragment);
        // Some mail and chat programs encode the fragment as a whole.
        let decoded = (!fragment.contains(['?', '=', '&'])).then(|| form_urlencoded::parse(fragment.as_bytes()).next());
        let fragment = decoded.flatten().map_or(fragment.into(), |(whole, _)| whole);
        let (panel, query) = fragment.split_once('?').unwrap_or((&fragment, ""));
        // Others escape it as if it were HTML, or add a query of their own to its end.
        let query = query.replace("&amp;", "&").replace('?', "&");
        let pairs = form_urlencoded::parse(query.as_bytes()).into_owned().collect();
        Self { panel: panel.trim_end_matches(SENTENCE_ENDS).trim_matches('/').to_owned(), pairs }
    }

    /// The name after `#/`. It is empty for the bare address.
    pub fn panel(&self) -> &str {
        &self.panel
    }

    /// Every key with its value, in order, decoded.
    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.pairs.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }

    /// Every value of a repeated key, in order.
    pub fn all(&self, key: &str) -> Vec<&str> {
        self.pairs().filter(|(name, _)| *name == key).map(|(_, value)| value).collect()
    }

    /// The last value of a key, so that a key added to the end of a link wins.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.all(key).pop()
    }

    /// Gives a key this value alone, at the end of the link.
    pub fn set(&mut self, key: &str, value: impl ToString) {
        self.set_all(key, [value]);
    }

    /// Gives a key these values, at the end of the link. With none, the key goes.
    pub fn set_all(&mut self, key: &str, values: impl IntoIterator<Item = impl ToString>) {
        self.remove(key);
        for value in values {
            self.append(key, value.to_string());
        }
    }

    fn append(&mut self, key: &str, value: String) {
        self.pairs.push((key.to_owned(), value));
    }

    /// Takes out every value of a key.
    pub fn remove(&mut self, key: &str) {
        self.pairs.retain(|(name, _)| name != key);
    }

    /// The keys whose values differ between the two links, in the order in which they first come.
    pub fn keys_unlike(&self, other: &Self) -> Vec<String> {
        let mut keys = Vec::new();
        for (key, _) in self.pairs.iter().chain(&other.pairs) {
            if self.all(key) != other.all(key) && !keys.contains(key) {
                keys.push(key.clone());
            }
        }
        keys
    }

    /// What follows the `?`.
    pub fn query(&self) -> String {
        self.to_string().split_once('?').map(|(_, query)| query.to_owned()).unwrap_or_default()
    }

    /// The same link, which can tell if it is cut short on its way, should it be long enough for that.
    #[must_use]
    pub fn with_length(mut self) -> Self {
        self.remove(LENGTH);
        let length = self.length();
        if length > SAFE_LENGTH {
            self.pairs.insert(0, (LENGTH.to_owned(), length.to_string()));
        }
        self
    }

    /// Whether it is shorter than it says.
    pub(super) fn is_cut_short(&self) -> bool {
        self.get(LENGTH).and_then(|length| length.parse().ok()).is_some_and(|length: usize| self.length() < length)
    }

    fn length(&self) -> usize {
        self.pairs().filter(|(key, _)| *key != LENGTH).map(|(key, value)| key.len() + value.len()).sum()
    }

    /// Without what mail, chat and social sites add on the way.
    pub(super) fn cleaned(&self) -> Self {
        let mut link = self.clone();
        link.pairs.retain(|(key, _)| !key.starts_with("utm_") && !TRACKING_KEYS.contains(&key.as_str()));
        if let Some((_, value)) = link.pairs.last_mut() {
            let kept = value.trim_end_matches(SENTENCE_ENDS).len();
            if kept > 0 {
                value.truncate(kept);
            }
        }
        link
    }
}

impl fmt::Display for Link {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "#/{}", self.panel)?;
        for (index, (key, value)) in self.pairs().enumerate() {
            write!(out, "{}{}={}", if index == 0 { '?' } else { '&' }, encode(key), encode(value))?;
        }
        Ok(())
    }
}

/// Leaves the punctuation of `kelly:1/2` and `A,4` readable; a fragment allows it.
fn encode(text: &str) -> String {
    let encoded: String = form_urlencoded::byte_serialize(text.as_bytes()).collect();
    encoded.replace("%3A", ":").replace("%2F", "/").replace("%2C", ",").replace("%3B", ";")
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAIN: &str = "#/race?win=18/37&s=kelly:1&s=flat:5";

    #[test]
    fn encoded_links_read_the_same() {
        for text in [
            "https://example.org/app/#/race?win=18%2F37&s=kelly%3A1&%73=flat:5",
            "#%2Frace%3Fwin%3D18%2F37%26s%3Dkelly%3A1%26s%3Dflat%3A5",
        ] {
            assert_eq!(Link::parse(text).to_string(), PLAIN);
        }
    }

    #[test]
    fn a_link_survives_chat() {
        let tails = ["。", "%E3%80%82", ").", "」", "?utm_source=x&utm_medium=y", "&fbclid=abc", "。?fbclid=abc", "?"];
        for text in tails.map(|tail| format!("{PLAIN}{tail}")).into_iter().chain([PLAIN.replace('&', "&amp;")]) {
            assert_eq!(Link::parse(&text).cleaned().to_string(), PLAIN, "{text}");
        }
        assert_eq!(Link::parse("#/sizing%E3%80%82").panel(), "sizing");
    }

    #[test]
    fn a_value_cannot_smuggle_in_a_key() {
        let mut link = Link::parse(PLAIN);
        link.set("win", "1&rounds=5#x");
        assert_eq!(Link::parse(&link.to_string()), link);
    }
}
