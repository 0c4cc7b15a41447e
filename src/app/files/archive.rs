//! Every panel's stored files, on their way into a backup and out of one.

use std::sync::Arc;

use edgewise_headless::backup::{self, Revision};
use wasm_bindgen::JsValue;

use super::library::announce_change;
use super::store::{File, Listed, Store};
use crate::panels::{PANELS, Panel};

/// A file with all its revisions.
pub struct Archived {
    panel: &'static str,
    bytes: Arc<[u8]>,
    revisions: Vec<Listed>,
}

impl Archived {
    pub fn for_backup(&self) -> backup::File<'_> {
        let revisions =
            self.revisions.iter().map(|Listed { id, name, choices, at }| Revision { id, name, choices, at: *at });
        backup::File { panel: self.panel, bytes: &self.bytes, revisions: revisions.collect() }
    }
}

pub async fn all() -> Result<Vec<Archived>, JsValue> {
    let mut all = Vec::new();
    for panel in PANELS.iter().map(Panel::name) {
        // They come in the order of their ids, so a file's revisions lie together.
        let listing = Store(panel).list().await?;
        for revisions in listing.files.chunk_by(|one, other| one.file() == other.file()) {
            if let Some(bytes) = Store(panel).bytes(revisions[0].file()).await? {
                all.push(Archived { panel, bytes, revisions: revisions.to_vec() });
            }
        }
    }
    Ok(all)
}

/// Stores the revisions that the device lacks, and says whether there were any.
pub async fn restore(file: &backup::File<'_>) -> Result<bool, JsValue> {
    let store = Store(Panel::named(file.panel).ok_or(JsValue::NULL)?.name());
    let present = store.list().await?.files;
    let bytes = Arc::<[u8]>::from(file.bytes);
    let mut has_added = false;
    for &Revision { id, name, choices, at } in &file.revisions {
        if present.iter().all(|listed| listed.id != id) {
            let listed = Listed { id: id.into(), name: name.into(), choices: choices.into(), at };
            store.add(&File { listed, bytes: bytes.clone() }).await?;
            announce_change();
            has_added = true;
        }
    }
    Ok(has_added)
}
