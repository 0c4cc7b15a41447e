//! Reads a link field by field, and writes down what it understood. That record is the scenario's link, so there is
//! no separate writer that could disagree with the reader.

use std::fmt::Display;

use super::problem::excerpt;
use super::{Choice, Fault, Link, Notice, NumberField, Problem};
use crate::number::{self, Number};

/// The key that lists a panel's open sections.
pub const SHOW: &str = "show";
const VERSION: NumberField = NumberField::count("v", [1, 1], 1).limit();
const MOST_UNKNOWN_KEYS_NAMED: usize = 5;

/// All that one panel's link can say.
pub trait Subject: Sized {
    /// The name after `#/`.
    const PANEL: &'static str;

    /// Reads every key before it judges the whole, so that a refused link still fills the controls.
    fn read(reader: &mut Reader<'_>) -> Result<Self, Problem>;

    fn from_link(link: &Link) -> Reading<Self> {
        let mut reader = Reader::new(link, Self::PANEL);
        let subject = Self::read(&mut reader);
        reader.finish(subject)
    }
}

/// The outcome of reading a link.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading<T> {
    pub subject: Result<T, Problem>,
    /// What was understood, in standard order and spelling.
    pub link: Link,
    pub notices: Vec<Notice>,
}

impl<T> Reading<T> {
    /// All that controls need, whatever the panel.
    pub fn without_subject(&self) -> Reading<()> {
        Reading {
            subject: self.subject.as_ref().map(drop).map_err(Problem::clone),
            link: self.link.clone(),
            notices: self.notices.clone(),
        }
    }
}

pub struct Reader<'a> {
    source: &'a Link,
    understood: Link,
    known_keys: Vec<&'static str>,
    notices: Vec<Notice>,
    refusal: Option<Problem>,
}

impl<'a> Reader<'a> {
    fn new(source: &'a Link, panel: &str) -> Self {
        let mut reader =
            Self { source, understood: Link::new(panel), known_keys: Vec::new(), notices: Vec::new(), refusal: None };
        reader.number(&VERSION);
        if let Some(Problem::PastLimit { value, .. }) = reader.refusal.take() {
            reader.refusal = Some(Problem::NewerVersion(value));
        }
        reader
    }

    fn finish<T>(mut self, subject: Result<T, Problem>) -> Reading<T> {
        let unknown = self.source.pairs().map(|(key, _)| key).filter(|key| !self.known_keys.contains(key));
        let unknown: Vec<_> = unknown.take(MOST_UNKNOWN_KEYS_NAMED).map(excerpt).collect();
        if !unknown.is_empty() {
            self.notices.push(Notice::UnknownKeys(unknown));
        }
        Reading { subject: self.refusal.map_or(subject, Err), link: self.understood, notices: self.notices }
    }

    pub(crate) fn number(&mut self, field: &NumberField) -> Number {
        let value = match self.text(field.key) {
            Some(text) if field.is_limit && number::parse_exact(text).is_some_and(|value| value > field.max.big()) => {
                self.refuse(Problem::PastLimit { key: field.key, value: excerpt(text), limit: field.max });
                None
            }
            Some(text) => self.accept(field.key, text, field.parse(text)),
            None => None,
        };
        let value = value.unwrap_or(field.default);
        if !field.is_quiet || value != field.default {
            self.understood.set(field.key, value);
        }
        value
    }

    /// A count or an identifier whose range fits 32 bits.
    pub(crate) fn whole(&mut self, field: &NumberField) -> u32 {
        self.number(field).numerator() as u32
    }

    pub(crate) fn choice<T: Copy + PartialEq>(&mut self, field: &Choice<T>) -> T {
        let value = self.text(field.key).and_then(|text| self.accept(field.key, text, field.parse(text)));
        let value = value.unwrap_or_else(|| field.default());
        if value != field.default() {
            self.understood.set(field.key, field.word(value));
        }
        value
    }

    /// A value with a spelling of its own, which may be absent.
    pub(crate) fn optional<T: Display>(
        &mut self,
        key: &'static str,
        parse: impl Fn(&str) -> Result<T, Fault>,
    ) -> Option<T> {
        let text = self.text(key)?;
        self.accept(key, text, parse(text)).inspect(|value| self.understood.set(key, value))
    }

    pub(crate) fn optional_number(&mut self, field: &NumberField) -> Option<Number> {
        self.optional(field.key, |text| field.parse(text))
    }

    pub(crate) fn value<T: Display>(
        &mut self,
        key: &'static str,
        parse: impl Fn(&str) -> Result<T, Fault>,
        default: T,
    ) -> T {
        self.optional(key, parse).unwrap_or_else(|| {
            self.understood.set(key, &default);
            default
        })
    }

    /// Leaves a key unread, since another stands in its place.
    pub(crate) fn set_aside(&mut self, key: &'static str, by: &'static str) {
        if self.text(key).is_some() {
            self.notices.push(Notice::Overridden { key, by });
        }
    }

    /// Takes the cause of a problem out of what was understood, where no control would be left to mend it.
    pub(crate) fn forget(&mut self, keys: &[&str]) {
        keys.iter().for_each(|key| self.understood.remove(key));
    }

    /// A repeated key. Bad entries are left out, and `default` stands in if none is left.
    pub(crate) fn list<T: Clone + Display>(
        &mut self,
        key: &'static str,
        limit: usize,
        parse: impl Fn(&str) -> Result<T, Fault>,
        default: &[T],
    ) -> Vec<T> {
        self.known_keys.push(key);
        let texts = self.source.all(key);
        if texts.len() > limit {
            self.refuse(Problem::TooMany { key, count: texts.len(), limit });
        }
        let items: Vec<_> = texts.iter().take(limit).filter_map(|text| self.accept(key, text, parse(text))).collect();
        let items = if items.is_empty() { default.to_vec() } else { items };
        self.understood.set_all(key, &items);
        items
    }

    /// The open ones among a panel's folded sections.
    pub(crate) fn sections(&mut self, names: &'static [&'static str]) -> Vec<&'static str> {
        self.known_keys.push(SHOW);
        let lists = self.source.all(SHOW);
        let asked: Vec<_> = lists.iter().flat_map(|list| list.split(',')).filter(|name| !name.is_empty()).collect();
        if let Some(stranger) = asked.iter().find(|name| !names.contains(name)) {
            self.accept::<()>(SHOW, stranger, Err(Fault::NotOneOf(names.to_vec())));
        }
        let open: Vec<_> = names.iter().copied().filter(|name| asked.contains(name)).collect();
        if !open.is_empty() {
            self.understood.set(SHOW, open.join(","));
        }
        open
    }

    fn text(&mut self, key: &'static str) -> Option<&'a str> {
        self.known_keys.push(key);
        let mut texts = self.source.all(key);
        if texts.len() > 1 {
            self.notices.push(Notice::Repeated { key });
        }
        texts.pop()
    }

    fn accept<T>(&mut self, key: &'static str, text: &str, parsed: Result<T, Fault>) -> Option<T> {
        parsed.map_err(|fault| self.notices.push(Notice::BadValue { key, value: excerpt(text), fault })).ok()
    }

    fn refuse(&mut self, problem: Problem) {
        self.refusal.get_or_insert(problem);
    }
}
