//! Keeping a file's results out of the address, since a browser's history cannot be cleaned.
//!
//! A race on a file has its results under `log`. Wherever that link is written down, a token stands for them. They are
//! on the device, under `edgewise.from.<file>.<token>`, and go when the file does. So it is with a pinned
//! scenario that came from a file.

use std::hash::{DefaultHasher, Hash, Hasher};

use edgewise::link::{FILE, FromLink, Link, VERSUS};
use edgewise::race::fields::LOG;
use edgewise::results;

use crate::storage::Store;

pub const PREFIX: &str = "edgewise.from.";
const TOKEN_MARK: &str = "kept-";

/// The part of its id that all of a file's revisions share.
pub fn file_in(link: &Link) -> Option<&str> {
    link.get(FILE)?.split('.').next()
}

pub fn veiled(link: &Link) -> Link {
    let mut veiled = link.clone();
    if let Some((file, log)) = file_in(link).zip(link.get(LOG)).filter(|(_, log)| !log.starts_with(TOKEN_MARK)) {
        veiled.set(LOG, put_away(file, log));
    }
    if let Some((file, query)) = pinned_file_in(link).zip(link.get(VERSUS)) {
        veiled.set(VERSUS, format!("{}.{file}", put_away(&file, query)));
    }
    veiled
}

/// Keeps a text under its file, and gives the token that stands for it.
fn put_away(file: &str, text: &str) -> String {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    let token = format!("{TOKEN_MARK}{:08x}", hasher.finish() as u32);
    Store::Device.set(&format!("{PREFIX}{file}.{token}"), text);
    token
}

fn pinned_file_in(link: &Link) -> Option<String> {
    link.pinned_file()?.split('.').next().map(str::to_owned)
}

/// Where the results are not on this device, it leads to the panel that says so.
pub fn unveiled(mut link: Link) -> Link {
    if let Some((token, file)) =
        link.get(VERSUS).filter(|pin| pin.starts_with(TOKEN_MARK)).and_then(|pin| pin.split_once('.'))
    {
        let query = Store::Device.get(&format!("{PREFIX}{file}.{token}"));
        link.set_all(VERSUS, query);
    }
    let Some((file, token)) = file_in(&link).zip(link.get(LOG)).filter(|(_, log)| log.starts_with(TOKEN_MARK)) else {
        return link;
    };
    let Some(log) = Store::Device.get(&format!("{PREFIX}{file}.{token}")) else {
        let mut missing = Link::new(results::Settings::PANEL);
        results::show_file(&mut missing);
        missing.set_all(FILE, link.get(FILE));
        return missing;
    };
    link.set(LOG, log);
    link
}

pub fn forget(file: &str) {
    for key in Store::Device.under(&format!("{PREFIX}{file}.")).keys() {
        Store::Device.remove(key);
    }
}

/// Whether it is a race on a file whose results have since been removed.
pub fn is_orphan(link: &Link) -> bool {
    link.get(LOG).is_some() && file_in(link).is_some_and(is_gone)
}

/// Whether its pin came from a file that has since been removed.
pub fn has_orphan_pin(link: &Link) -> bool {
    pinned_file_in(link).is_some_and(|file| is_gone(&file))
}

fn is_gone(file: &str) -> bool {
    Store::Device.under(&format!("{PREFIX}{file}.")).is_empty()
}
