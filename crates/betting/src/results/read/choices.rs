//! The visitor's corrections to how a file is read. They are kept on the device, so their spelling never changes.

use std::collections::BTreeMap;

use edgewise_core::link::Link;
use edgewise_sheet::Decoding;
use serde::{Deserialize, Serialize};

use super::{Meaning, Role, Setting, Surprise, Topic};

const SHEET: &str = "sheet";
const MEANS: &str = "means";
const SURE: &str = "sure";

/// One thing that the visitor says of a file. Columns count from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Correction {
    /// The text is in this one of [`ENCODINGS`](edgewise_sheet::ENCODINGS).
    Encoding(String),
    /// These sheets make up the log. The first has the headings that the columns are counted by.
    Sheets(Vec<String>),
    /// These columns have the role. Unless it is shared, no other has.
    Columns(Role, Vec<usize>),
    /// A text in a column says this of its rows.
    Means {
        /// Where the text stands.
        column: usize,
        /// An empty one stands for any blank cell.
        text: String,
        /// What it says.
        meaning: Meaning,
    },
    /// It takes the place of any other setting on its topic.
    Set(Setting),
    /// It is hard to believe, and true.
    Confirm(Surprise),
}

/// All that the visitor has said of a file. By default, everything is left to the reader.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    pub(super) decoding: Decoding,
    pub(super) sheets: Vec<String>,
    roles: BTreeMap<usize, Role>,
    meanings: BTreeMap<usize, BTreeMap<String, Meaning>>,
    settings: Vec<Setting>,
    confirmed: Vec<Surprise>,
}

impl Choices {
    /// As they are stored with the file: `sheet=Bets&dates=dmy&3=stake&means=5:void:NR`. Columns are counted from 1.
    pub fn to_query(&self) -> String {
        let mut link = Link::default();
        self.decoding.write(&mut link);
        link.set_all(SHEET, &self.sheets);
        for setting in &self.settings {
            link.set(setting.topic().key(), setting.word());
        }
        for (column, role) in &self.roles {
            link.set(&(column + 1).to_string(), role.word());
        }
        let mut meanings = Vec::new();
        for (column, of_texts) in &self.meanings {
            meanings.extend(of_texts.iter().map(|(text, meaning)| format!("{}:{}:{text}", column + 1, meaning.word())));
        }
        link.set_all(MEANS, meanings);
        link.set_all(SURE, self.confirmed.iter().map(|surprise| surprise.word()));
        link.query()
    }

    /// What it does not know is passed over, since a newer version may have written it.
    pub fn from_query(query: &str) -> Self {
        let link = Link::parse(&format!("#/?{query}"));
        let column = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        let means = |text: &str| {
            let [number, meaning, text] = text.splitn(3, ':').collect::<Vec<_>>()[..] else { return None };
            Some(Correction::Means { column: column(number)?, text: text.into(), meaning: Meaning::spelled(meaning)? })
        };
        let mut choices = Self { decoding: Decoding::read(&link), ..Self::default() };
        for (key, word) in link.pairs() {
            let correction = match key {
                SHEET => {
                    choices.sheets.push(word.to_owned());
                    None
                }
                MEANS => means(word),
                SURE => Surprise::spelled(word).map(Correction::Confirm),
                _ => Setting::spelled(key, word).map(Correction::Set),
            };
            choices.apply_all(correction);
            choices.roles.extend(column(key).zip(Role::ALL.iter().copied().find(|role| role.word() == word)));
        }
        choices
    }

    /// Applies each in turn.
    pub fn apply_all(&mut self, corrections: impl IntoIterator<Item = Correction>) {
        for correction in corrections {
            self.apply(correction);
        }
    }

    /// It overrides whatever it contradicts.
    pub fn apply(&mut self, correction: Correction) {
        match correction {
            Correction::Encoding(name) => self.decoding.encoding = Some(name),
            Correction::Sheets(names) => self.sheets = names,
            Correction::Columns(role, columns) => {
                self.roles.retain(|_, other| role.is_shared() || *other != role);
                self.roles.extend(columns.into_iter().map(|column| (column, role)));
            }
            Correction::Means { column, text, meaning } => {
                self.meanings.entry(column).or_default().insert(text, meaning);
            }
            Correction::Set(setting) => {
                self.settings.retain(|other| other.topic() != setting.topic());
                self.settings.push(setting);
            }
            Correction::Confirm(surprise) if self.is_confirmed(surprise) => {}
            Correction::Confirm(surprise) => self.confirmed.push(surprise),
        }
    }

    /// Without all that was said of the sheets in use, which does not hold for a sheet with other headings.
    #[must_use]
    pub fn for_another_table(&self) -> Self {
        Self { decoding: self.decoding.clone(), ..Self::default() }
    }

    /// The one that was chosen on this topic, if any.
    pub fn setting(&self, topic: Topic) -> Option<Setting> {
        self.settings.iter().copied().find(|setting| setting.topic() == topic)
    }

    pub(super) fn role(&self, column: usize) -> Option<Role> {
        self.roles.get(&column).copied()
    }

    pub(super) fn meaning(&self, column: usize, text: &str) -> Option<Meaning> {
        self.meanings.get(&column)?.get(text).copied()
    }

    pub(super) fn has_meanings(&self, column: usize) -> bool {
        self.meanings.contains_key(&column)
    }

    pub(super) fn is_confirmed(&self, surprise: Surprise) -> bool {
        self.confirmed.contains(&surprise)
    }
}
