//! The scenarios on the device: each panel's recent ones, and those that the visitor has named.
//!
//! Each has a key of its own, `edgewise.kept.<panel>.<id>`, so tabs never write over each other. Its value is a query:
//! `?v=1&at=<milliseconds since 1970>&link=<link>`, and `&name=<name>` if it has one.

use edgewise::link::Link;
use edgewise_headless::undo::differ;

use crate::storage::{self, Store};

pub const PREFIX: &str = "edgewise.kept.";
const VERSION: &str = "1";
/// For each panel, beside the named ones.
const MOST_RECENT: usize = 30;
/// The id of what was each panel's one stored link, before there were several.
const FORMER_ID: &str = "last";

#[derive(Clone, PartialEq)]
pub struct Kept {
    key: String,
    pub at: f64,
    pub link: Link,
    pub name: Option<String>,
}

impl Kept {
    /// It is not on the device until it is stored.
    pub fn new(link: Link) -> Self {
        let id = format!("{:08x}", getrandom::u32().unwrap_or_default());
        Self { key: key(link.panel(), &id), at: js_sys::Date::now(), link, name: None }
    }

    /// The same record, as it stands after one more edit.
    pub fn edited(self, link: Link) -> Self {
        Self { key: self.key, ..Self::new(link) }
    }

    /// Newest first. A later version's records are left as they are, and not listed.
    pub fn all() -> Vec<Self> {
        let records = Store::Device.under(PREFIX).into_iter();
        let mut all: Vec<_> = records.filter_map(|(key, record)| Self::read(key, &record)).collect();
        all.sort_by(|one, other| other.at.total_cmp(&one.at));
        all
    }

    fn read(key: String, record: &str) -> Option<Self> {
        let record = Some(Link::parse(record)).filter(|record| record.get("v") == Some(VERSION))?;
        let name = record.get("name").map(str::to_owned);
        Some(Self { key, at: record.get("at")?.parse().ok()?, link: Link::parse(record.get("link")?), name })
    }

    /// Whether the device took it.
    pub fn store(&self) -> bool {
        let mut record = Link::default();
        record.set("v", VERSION);
        record.set("at", self.at);
        record.set_all("name", &self.name);
        record.set("link", &self.link);
        storage::ask_to_keep();
        Store::Device.set(&self.key, &format!("?{}", record.query()))
    }

    pub fn remove(&self) {
        Store::Device.remove(&self.key);
    }

    /// Makes room for this one among its panel's recent ones, and drops any that it repeats.
    pub fn displace_others(&self) {
        let is_rival =
            |other: &Self| other.link.panel() == self.link.panel() && other.name.is_none() && other.key != self.key;
        let (same, others): (Vec<_>, Vec<_>) =
            Self::all().into_iter().filter(is_rival).partition(|other| !differ(&other.link, &self.link));
        // Only the oldest goes, since a restored backup may have left many more than the limit.
        let oldest = others.last().filter(|_| others.len() >= MOST_RECENT);
        same.iter().chain(oldest).for_each(Self::remove);
    }

    pub fn is_former(&self) -> bool {
        self.key == key(self.link.panel(), FORMER_ID)
    }

    /// A panel's last link was once kept alone, as itself, under `edgewise.link.<panel>`.
    pub fn migrate(panel: &str) {
        let former_key = format!("edgewise.link.{panel}");
        let Some(link) = Store::Device.get(&former_key).map(|text| Link::parse(&text)) else { return };
        if link.panel() == panel && (Self { key: key(panel, FORMER_ID), ..Self::new(link) }).store() {
            Store::Device.remove(&former_key);
        }
    }
}

fn key(panel: &str, id: &str) -> String {
    format!("{PREFIX}{panel}.{id}")
}
