//! The browser's IndexedDB, as far as files need it. Local storage holds only a few megabytes of text.

use js_sys::{Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::{IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransactionMode};

const DATABASE: &str = "edgewise";
const STORE: &str = "files";

/// Makes some requests in one transaction, and gives the last one's result once that is complete. A full disk shows only then.
pub async fn transact(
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

/// All the keys that start so.
pub fn keys_under(prefix: &str) -> Result<JsValue, JsValue> {
    Ok(IdbKeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into())?.into())
}

/// `undefined` where there is none.
pub fn field(record: &JsValue, name: &str) -> JsValue {
    Reflect::get(record, &name.into()).unwrap_or_default()
}

pub fn record(fields: &[(&str, JsValue)]) -> JsValue {
    let record = js_sys::Object::new();
    for (name, value) in fields {
        // Setting a property of a plain object cannot fail.
        _ = Reflect::set(&record, &(*name).into(), value);
    }
    record.into()
}
