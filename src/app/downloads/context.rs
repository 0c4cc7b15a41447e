//! What must go with a picture or a table, for it to stand alone.

use edgewise::link::{EMBED, Link};
use leptos::prelude::*;

use crate::address::{self, Address};

/// The words are read from the page, so a file can never say other than the screen does.
pub struct Context {
    pub premise: String,
    pub verdict: String,
    /// The cautions that stand under the verdict.
    pub notes: Vec<String>,
    /// The whole address of the panel.
    pub address: String,
    /// The same, for another site's frame.
    pub embedded_address: String,
    /// Whether any figure on show belongs to earlier settings.
    pub is_old: bool,
}

impl Context {
    pub(super) fn of_settings(address: Address) -> Option<Self> {
        let mut link: Link = address.link_for_others()?;
        link.remove(EMBED.key);
        let mut embedded = link.clone();
        embedded.set(EMBED.key, EMBED.word(true));
        Some(Self {
            premise: words_of("main .premise"),
            verdict: words_of("main .verdict"),
            notes: notes(),
            address: address::absolute(&link),
            embedded_address: address::absolute(&embedded),
            is_old: matches!(document().query_selector(".old-mark"), Ok(Some(_))),
        })
    }
}

fn notes() -> Vec<String> {
    let Ok(notes) = document().query_selector_all("main .verdicts .note") else { return Vec::new() };
    (0..notes.length()).filter_map(|index| notes.item(index)?.text_content()).collect()
}

fn words_of(selector: &str) -> String {
    let element = document().query_selector(selector).ok().flatten();
    element.and_then(|element| element.text_content()).unwrap_or_default().trim().to_owned()
}
