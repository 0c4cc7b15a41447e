//! Files that are kept through a reload. They are in IndexedDB, since local storage holds only a few megabytes of text.
//!
//! A record is `{version, name, bytes, choices}`. The bytes are the file's own, so a later reader can always open it.

use std::sync::Arc;

use js_sys::{Object, Promise, Reflect, Uint8Array};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

const DATABASE: &str = "edgewise";
const STORE: &str = "files";
const FORMAT_VERSION: f64 = 1.0;

#[derive(Clone, PartialEq, Eq)]
pub struct Kept {
    /// Empty for pasted text.
    pub name: String,
    pub bytes: Arc<[u8]>,
    /// The visitor's corrections, as their reader spells them.
    pub choices: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum VaultFault {
    /// Storage is blocked or full.
    Refused,
    /// A later version of the app wrote the record, which is left as it is.
    NewerFormat,
}

impl From<JsValue> for VaultFault {
    fn from(_: JsValue) -> Self {
        Self::Refused
    }
}

/// The place of one panel's file.
#[derive(Clone, Copy)]
pub struct Vault(pub &'static str);

impl Vault {
    pub async fn get(self) -> Result<Option<Kept>, VaultFault> {
        let record = transact(IdbTransactionMode::Readonly, &|store| store.get(&self.0.into())).await?;
        if record.is_undefined() {
            return Ok(None);
        }
        let field = |name: &str| Reflect::get(&record, &name.into());
        if field("version")?.as_f64() != Some(FORMAT_VERSION) {
            return Err(VaultFault::NewerFormat);
        }
        Ok(Some(Kept {
            name: field("name")?.as_string().unwrap_or_default(),
            bytes: field("bytes")?.dyn_into::<Uint8Array>()?.to_vec().into(),
            choices: field("choices")?.as_string().unwrap_or_default(),
        }))
    }

    pub async fn put(self, kept: &Kept) -> Result<(), VaultFault> {
        let record = Object::new();
        let set = |name: &str, value: JsValue| Reflect::set(&record, &name.into(), &value);
        set("version", FORMAT_VERSION.into())?;
        set("name", kept.name.as_str().into())?;
        set("bytes", Uint8Array::from(&*kept.bytes).into())?;
        set("choices", kept.choices.as_str().into())?;
        transact(IdbTransactionMode::Readwrite, &|store| store.put_with_key(&record, &self.0.into())).await?;
        Ok(())
    }

    pub async fn remove(self) -> Result<(), VaultFault> {
        transact(IdbTransactionMode::Readwrite, &|store| store.delete(&self.0.into())).await?;
        Ok(())
    }
}

/// Makes one request, and gives its result once the transaction is complete. A full disk shows only then.
async fn transact(
    mode: IdbTransactionMode,
    ask: &dyn Fn(&IdbObjectStore) -> Result<IdbRequest, JsValue>,
) -> Result<JsValue, JsValue> {
    let database = open().await?;
    let transaction = database.transaction_with_str_and_mode(STORE, mode)?;
    // It closes once the transaction is over.
    database.close();
    let request = ask(&transaction.object_store(STORE)?)?;
    let completion = Promise::new(&mut |resolve, reject| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&reject));
    });
    completion.await?;
    request.result()
}

async fn open() -> Result<IdbDatabase, JsValue> {
    let opening = window().indexed_db()?.ok_or(JsValue::NULL)?.open(DATABASE)?;
    let first_opening = opening.clone();
    let create_store = Closure::<dyn Fn()>::new(move || {
        if let Ok(database) = first_opening.result() {
            _ = database.unchecked_into::<IdbDatabase>().create_object_store(STORE);
        }
    });
    opening.set_onupgradeneeded(Some(create_store.as_ref().unchecked_ref()));
    let opened = Promise::new(&mut |resolve, reject| {
        opening.set_onsuccess(Some(&resolve));
        opening.set_onerror(Some(&reject));
    });
    opened.await?;
    Ok(opening.result()?.unchecked_into())
}
