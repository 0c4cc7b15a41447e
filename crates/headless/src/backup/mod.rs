//! One file that holds all that a device keeps, for another browser to restore.
//!
//! It is the line `Edgewise backup 1`, then a [`Backup`] in postcard's wire format, then the Adler-32 checksum of both,
//! in four bytes with the highest first. The line is all that a later version must keep.

mod merge;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, Serializer};

pub use self::merge::{Merge, Practice};

/// The largest backup that is written or read.
pub const MOST_BYTES: usize = 200_000_000;
/// Every key of ours in local storage starts so. Other sites on the same host share that storage.
pub const KEY_PREFIX: &str = "edgewise.";

const TITLE: &str = "Edgewise backup ";
const VERSION: u32 = 1;

/// Texts in local storage, by their keys.
pub type Entries = BTreeMap<String, String>;

/// What a device keeps. It borrows the files' bytes, which may be many.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Backup<'a> {
    /// Scenarios, what came from files, practice, the language and the theme, as they are stored.
    pub entries: Entries,
    /// The visitor's logs and prices.
    #[serde(borrow)]
    pub files: Vec<File<'a>>,
}

/// A file that a panel keeps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct File<'a> {
    /// As a link names it.
    pub panel: &'a str,
    /// As it came.
    #[serde(serialize_with = "in_one_piece")]
    pub bytes: &'a [u8],
    /// At least one.
    #[serde(borrow)]
    pub revisions: Vec<Revision<'a>>,
}

/// One way of reading a file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Revision<'a> {
    /// `<file>.<revision>`, as a link names it.
    pub id: &'a str,
    /// Empty for pasted text.
    pub name: &'a str,
    /// The visitor's corrections.
    pub choices: &'a str,
    /// In milliseconds since 1970.
    pub at: f64,
}

/// Why a backup cannot be read or written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    /// It lacks the first line.
    #[error("this is not a backup of Edgewise")]
    NotABackup,
    /// It was cut short or changed.
    #[error("the backup is damaged")]
    Damaged,
    /// A later version wrote it.
    #[error("the backup is in a later format than {VERSION}")]
    Newer,
    /// It is over [`MOST_BYTES`].
    #[error("the backup holds more than {MOST_BYTES} bytes")]
    TooLarge,
}

impl<'a> Backup<'a> {
    /// Gives all of it or nothing.
    pub fn read(bytes: &'a [u8]) -> Result<Self, Problem> {
        if bytes.len() > MOST_BYTES {
            return Err(Problem::TooLarge);
        }
        let (version, rest) = first_line(bytes)?;
        if version > VERSION {
            return Err(Problem::Newer);
        }
        let (contents, sum) = rest.split_last_chunk().ok_or(Problem::Damaged)?;
        if checksum(&bytes[..bytes.len() - sum.len()]) != *sum {
            return Err(Problem::Damaged);
        }
        Self::from_contents(contents)
    }

    /// Reads what lies between the first line and the checksum. The fuzzer starts here, since it cannot find a checksum.
    pub fn from_contents(contents: &'a [u8]) -> Result<Self, Problem> {
        match postcard::take_from_bytes::<Self>(contents) {
            Ok((backup, [])) if backup.is_sound() => Ok(backup),
            _ => Err(Problem::Damaged),
        }
    }

    /// The file's bytes. None is written that could not be read back.
    pub fn write(&self) -> Result<Vec<u8>, Problem> {
        if !self.is_sound() {
            return Err(Problem::Damaged);
        }
        let first_line = format!("{TITLE}{VERSION}\n").into_bytes();
        let mut bytes = postcard::to_extend(self, first_line).map_err(|_| Problem::Damaged)?;
        bytes.extend(checksum(&bytes));
        if bytes.len() > MOST_BYTES { Err(Problem::TooLarge) } else { Ok(bytes) }
    }

    fn is_sound(&self) -> bool {
        self.entries.keys().all(|key| key.starts_with(KEY_PREFIX)) && self.files.iter().all(File::is_sound)
    }
}

impl File<'_> {
    /// Its names become keys in the browser's database, where they must not reach another file's records.
    fn is_sound(&self) -> bool {
        let is_name = |name: &str| !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let Some((file, _)) = self.revisions.first().and_then(|first| first.id.split_once('.')) else { return false };
        let is_own = |revision: &Revision| {
            revision.at.is_finite() && revision.id.split_once('.').is_some_and(|(of, own)| of == file && is_name(own))
        };
        is_name(self.panel) && is_name(file) && self.revisions.iter().all(is_own)
    }
}

/// The version, and what follows its line.
fn first_line(bytes: &[u8]) -> Result<(u32, &[u8]), Problem> {
    let rest = bytes.strip_prefix(TITLE.as_bytes()).ok_or(Problem::NotABackup)?;
    let end = rest.iter().position(|byte| *byte == b'\n').ok_or(Problem::Damaged)?;
    let version = str::from_utf8(&rest[..end]).ok().and_then(|digits| digits.parse().ok());
    Ok((version.ok_or(Problem::Damaged)?, &rest[end + 1..]))
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    adler2::adler32_slice(bytes).to_be_bytes()
}

/// serde would write a slice a byte at a time.
fn in_one_piece<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytes)
}
