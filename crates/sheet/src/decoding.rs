//! From bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use edgewise_core::link::Link;
use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};

/// The detector is slow, so it gets this many bytes from the first that is not ASCII.
const SAMPLE: usize = 1 << 16;

/// Those that a visitor can choose from, by their names in the WHATWG Encoding Standard.
pub const ENCODINGS: [&str; 17] = [
    "UTF-8",
    "UTF-16LE",
    "UTF-16BE",
    "Shift_JIS",
    "EUC-JP",
    "GBK",
    "Big5",
    "EUC-KR",
    "windows-1250",
    "windows-1251",
    "windows-1252",
    "windows-1253",
    "windows-1254",
    "windows-1255",
    "windows-1256",
    "windows-1257",
    "windows-874",
];

/// What is known of a file's encoding. It is stored with the file, so a later change of language changes no letter.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Decoding {
    /// The visitor's choice.
    pub encoding: Option<String>,
    /// The visitor's language when the file came, such as `ja` or `pt-BR`.
    pub language: Option<String>,
}

impl Decoding {
    /// From the keys `encoding` and `language`. An encoding that is not among [`ENCODINGS`] is passed over.
    pub fn read(query: &Link) -> Self {
        let encoding = query.get("encoding").filter(|name| Self::is_offered(name));
        Self { encoding: encoding.map(str::to_owned), language: query.get("language").map(str::to_owned) }
    }

    /// Sets the keys that [`Self::read`] takes.
    pub fn write(&self, query: &mut Link) {
        query.set_all("language", &self.language);
        query.set_all("encoding", &self.encoding);
    }

    fn is_offered(name: &str) -> bool {
        ENCODINGS.iter().any(|offered| offered.eq_ignore_ascii_case(name))
    }

    /// The text, and the name of its encoding. A byte-order mark has the last word.
    pub(super) fn decode<'a>(&self, bytes: &'a [u8]) -> (Cow<'a, str>, &'static str) {
        let chosen = self.encoding.as_ref().and_then(|name| Encoding::for_label(name.as_bytes()));
        let (text, encoding, _) = chosen.unwrap_or_else(|| self.guess(bytes)).decode(bytes);
        (text, encoding.name())
    }

    fn guess(&self, bytes: &[u8]) -> &'static Encoding {
        let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[..end], end == bytes.len());
        detector.guess(self.country().as_ref().map(String::as_bytes), Utf8Detection::Allow)
    }

    /// The detector takes its hint as a country's domain.
    fn country(&self) -> Option<String> {
        let tag = self.language.as_ref()?.to_ascii_lowercase();
        let country = match tag.rsplit('-').next()? {
            "ja" => "jp",
            "en" => "uk",
            country => country,
        };
        country.bytes().all(|byte| byte.is_ascii_lowercase()).then(|| country.to_owned())
    }
}
