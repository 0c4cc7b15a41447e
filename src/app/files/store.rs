//! The files on the device, in format 2.
//!
//! | Key | Record |
//! |---|---|
//! | `bytes/<panel>/<file>` | `{version, bytes}`: the file's own, so that a later reader can always open it |
//! | `<panel>/<file>.<revision>` | `{version, id, name, choices, at}`: one way of reading it |
//!
//! Both parts of an id are hashes of what they name. So no record is ever changed, and tabs cannot overwrite each other.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use edgewise_headless::first_format::migrated_choices;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::IdbTransactionMode::{Readonly, Readwrite};

use super::database::{field, keys_under, record, transact};

const FORMAT_VERSION: f64 = 2.0;

#[derive(Clone, PartialEq)]
pub struct File {
    pub listed: Listed,
    pub bytes: Arc<[u8]>,
}

/// A file with one set of corrections.
#[derive(Clone, PartialEq)]
pub struct Listed {
    /// `<file>.<revision>`, as a link names it.
    pub id: String,
    /// Empty for pasted text.
    pub name: String,
    /// The visitor's corrections, as their reader spells them.
    pub choices: String,
    /// In milliseconds since 1970.
    pub at: f64,
}

/// What the device holds for a panel.
#[derive(Default)]
pub struct Listing {
    pub files: Vec<Listed>,
    /// A later version of the app wrote some record, which is left as it is.
    pub has_newer: bool,
}

fn hash(of: impl Hash) -> String {
    let mut hasher = std::hash::DefaultHasher::new();
    of.hash(&mut hasher);
    format!("{:08x}", hasher.finish() as u32)
}

impl File {
    pub fn new(name: String, bytes: Arc<[u8]>, choices: String) -> Self {
        let listed = Listed { id: hash((&name, &bytes)), name, choices: String::new(), at: 0.0 };
        Self { listed: listed.with_choices(choices), bytes }
    }
}

impl Listed {
    /// The part of its id that all its revisions share.
    pub fn file(&self) -> &str {
        self.id.split('.').next().unwrap_or_default()
    }

    pub fn with_choices(&self, choices: String) -> Self {
        Self {
            id: format!("{}.{}", self.file(), hash(&choices)),
            name: self.name.clone(),
            choices,
            at: js_sys::Date::now(),
        }
    }

    fn of_record(record: &JsValue) -> Option<Self> {
        let text = |name| field(record, name).as_string();
        let at = field(record, "at").as_f64().filter(|_| !is_newer(record))?;
        Some(Self { id: text("id")?, name: text("name")?, choices: text("choices")?, at })
    }
}

fn is_newer(record: &JsValue) -> bool {
    field(record, "version").as_f64() > Some(FORMAT_VERSION)
}

fn bytes_of(record: &JsValue) -> Option<Arc<[u8]>> {
    let array = field(record, "bytes").dyn_into::<Uint8Array>().ok()?;
    Some(super::intake::copied(&array))
}

/// One panel's part of the store. Any request fails where storage is blocked or full.
#[derive(Clone, Copy)]
pub struct Store(pub &'static str);

impl Store {
    fn key(self, id: &str) -> String {
        format!("{}/{id}", self.0)
    }

    fn bytes_key(self, file: &str) -> JsValue {
        format!("bytes/{}", self.key(file)).into()
    }

    pub async fn list(self) -> Result<Listing, JsValue> {
        let is_understood = self.migrate().await?;
        let records = transact(Readonly, &|store| store.get_all_with_key(&keys_under(&self.key(""))?)).await?;
        let records = Array::from(&records).to_vec();
        let files = records.iter().filter_map(Listed::of_record).collect();
        Ok(Listing { files, has_newer: !is_understood || records.iter().any(is_newer) })
    }

    /// Format 1 had one record under the panel's name: `{version, name, bytes, choices}`. This says whether any was understood.
    async fn migrate(self) -> Result<bool, JsValue> {
        let old = transact(Readonly, &|store| store.get(&self.0.into())).await?;
        let Some(bytes) = bytes_of(&old).filter(|_| field(&old, "version").as_f64() == Some(1.0)) else {
            return Ok(old.is_undefined());
        };
        let text = |name| field(&old, name).as_string().unwrap_or_default();
        let choices = migrated_choices(&bytes, &text("choices"));
        let file = File::new(text("name"), bytes, choices);
        self.add(&file).await?;
        transact(Readwrite, &|store| store.delete(&self.0.into())).await?;
        Ok(true)
    }

    pub async fn bytes(self, file: &str) -> Result<Option<Arc<[u8]>>, JsValue> {
        Ok(bytes_of(&transact(Readonly, &|store| store.get(&self.bytes_key(file))).await?))
    }

    async fn has_bytes(self, file: &str) -> Result<bool, JsValue> {
        Ok(transact(Readonly, &|store| store.count_with_key(&self.bytes_key(file))).await?.is_truthy())
    }

    pub async fn add(self, File { listed, bytes }: &File) -> Result<(), JsValue> {
        if !self.has_bytes(listed.file()).await? {
            let whole = record(&[("version", FORMAT_VERSION.into()), ("bytes", Uint8Array::from(&**bytes).into())]);
            transact(Readwrite, &|store| store.put_with_key(&whole, &self.bytes_key(listed.file()))).await?;
        }
        self.revise(listed).await
    }

    /// A file that another tab has removed does not come back.
    pub async fn revise(self, listed: &Listed) -> Result<(), JsValue> {
        let key = self.key(&listed.id).into();
        if !self.has_bytes(listed.file()).await? || is_newer(&transact(Readonly, &|store| store.get(&key)).await?) {
            return Ok(());
        }
        let Listed { id, name, choices, at } = listed;
        let fields = [
            ("version", FORMAT_VERSION.into()),
            ("id", id.into()),
            ("name", name.into()),
            ("choices", choices.into()),
            ("at", (*at).into()),
        ];
        transact(Readwrite, &|store| store.put_with_key(&record(&fields), &key)).await.map(drop)
    }

    /// With all its revisions.
    pub async fn remove(self, file: &str) -> Result<(), JsValue> {
        let remove = |store: &web_sys::IdbObjectStore| {
            store.delete(&self.bytes_key(file))?;
            store.delete(&keys_under(&self.key(&format!("{file}.")))?)
        };
        transact(Readwrite, &remove).await.map(drop)
    }
}
