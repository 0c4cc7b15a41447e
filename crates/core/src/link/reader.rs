//! Reads a link field by field, and writes down what it understood. That record is the scenario's link, so there is
//! no separate writer that could disagree with the reader.

use std::fmt::Display;

use super::address::LENGTH;
use super::problem::excerpt;
use super::{Choice, Fault, Field, Link, LinkProblem, Notice, Refusal};
use crate::number::{self, Number};

/// The key that lists a panel's open sections.
pub const SHOW: &str = "show";
/// Whether the panel is shown bare, for another site's frame. Every panel takes it.
pub const EMBED: Choice<bool> = Choice::off("embed");
/// The key that says which of the files on this device is meant. Its value tells nothing of the file.
pub const FILE: &str = "file";
const VERSION: Field = Field::count("v", [1, 1], 1).limit();
const MOST_UNKNOWN_KEYS_NAMED: usize = 5;

/// All that one panel's link can say.
pub trait FromLink: Sized {
    /// The name after `#/`.
    const PANEL: &'static str;

    /// The keys that a pinned scenario takes from the present one, such as the seed that makes both meet the same dice.
    const SHARED_WITH_PIN: &'static [&'static str] = &[];

    /// How values that are each in range can fail to fit together.
    type Problem;

    /// Reads every key before it judges the whole, so that a refused link still fills the controls.
    fn read(reader: &mut Reader<'_>) -> Result<Self, Self::Problem>;

    /// Reads a whole link. A bad value gives a notice and its default, and never an error.
    fn from_link(link: &Link) -> Reading<Self, Self::Problem> {
        Reader::read_with(link, Self::PANEL, Self::read)
    }
}

/// The outcome of reading a link.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading<T, P> {
    /// What the link asks for, or why it has no result.
    pub settings: Result<T, Refusal<P>>,
    /// What was understood, in standard order and spelling.
    pub link: Link,
    /// What was set aside.
    pub notices: Vec<Notice>,
}

/// A link that is being read.
pub struct Reader<'a> {
    source: &'a Link,
    understood: Link,
    known_keys: Vec<&'static str>,
    notices: Vec<Notice>,
    problem: Option<LinkProblem>,
}

impl<'a> Reader<'a> {
    /// Reads only the keys that `read` takes, for a part of a panel's settings.
    pub fn read_with<T, P>(source: &Link, panel: &str, read: fn(&mut Reader<'_>) -> Result<T, P>) -> Reading<T, P> {
        let source = source.cleaned();
        let mut reader = Reader::new(&source, panel);
        let settings = read(&mut reader);
        reader.choice(&EMBED);
        reader.notice_unknown_keys();
        let settings = match reader.problem {
            Some(problem) => Err(Refusal::Link(problem)),
            None => settings.map_err(Refusal::Whole),
        };
        Reading { settings, link: reader.understood, notices: reader.notices }
    }

    fn new(source: &'a Link, panel: &str) -> Self {
        let understood = Link::new(panel);
        let mut reader = Self { source, understood, known_keys: Vec::new(), notices: Vec::new(), problem: None };
        reader.number(&VERSION);
        if let Some(LinkProblem::PastLimit { value, .. }) = reader.problem.take() {
            reader.problem = Some(LinkProblem::NewerVersion(value));
        }
        reader.known_keys.push(LENGTH);
        if source.is_cut_short() {
            reader.refuse(LinkProblem::CutShort);
        }
        reader
    }

    pub(super) fn source(&self) -> &'a Link {
        self.source
    }

    fn notice_unknown_keys(&mut self) {
        let mut unknown = Vec::new();
        for (key, _) in self.source.pairs() {
            if !self.known_keys.contains(&key) && unknown.len() < MOST_UNKNOWN_KEYS_NAMED {
                unknown.push(excerpt(key));
            }
        }
        if !unknown.is_empty() {
            self.notices.push(Notice::UnknownKeys(unknown));
        }
    }

    /// A field's value, or its default.
    pub fn number(&mut self, field: &Field) -> Number {
        let value = match self.text(field.key) {
            Some(text) if field.is_limit && number::parse_exact(text).is_some_and(|value| value > field.max.big()) => {
                self.refuse(LinkProblem::PastLimit { key: field.key, value: excerpt(text), limit: field.max });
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
    pub fn whole(&mut self, field: &Field) -> u32 {
        self.number(field).numerator() as u32
    }

    /// The meaning of a word, or of the first.
    pub fn choice<T: Copy + PartialEq>(&mut self, field: &Choice<T>) -> T {
        let value = self.text(field.key).and_then(|text| self.accept(field.key, text, field.parse(text)));
        let value = value.unwrap_or_else(|| field.default());
        if value != field.default() {
            self.understood.set(field.key, field.word(value));
        }
        value
    }

    /// A value with a spelling of its own, which may be absent.
    pub fn optional<T: Display>(&mut self, key: &'static str, parse: impl Fn(&str) -> Result<T, Fault>) -> Option<T> {
        let text = self.text(key)?;
        let value = self.accept(key, text, parse(text))?;
        self.understood.set(key, &value);
        Some(value)
    }

    /// A field that is off unless the link gives it.
    pub fn optional_number(&mut self, field: &Field) -> Option<Number> {
        self.optional(field.key, |text| field.parse(text))
    }

    /// A value with a spelling of its own, or `default`.
    pub fn value<T: Display>(&mut self, key: &'static str, parse: impl Fn(&str) -> Result<T, Fault>, default: T) -> T {
        self.optional(key, parse).unwrap_or_else(|| {
            self.understood.set(key, &default);
            default
        })
    }

    /// Keeps the key that points to a file on this device.
    pub fn file(&mut self) {
        self.optional(FILE, |id| {
            let is_id = id.len() <= 40 && id.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'.');
            if is_id { Ok(id.to_owned()) } else { Err(Fault::NotLike("1f3a9c07.5b2e66d0")) }
        });
    }

    /// Whether the link gives this key at all, with a good value or a bad one.
    pub fn has(&self, key: &str) -> bool {
        !self.source.all(key).is_empty()
    }

    /// Leaves a key unread, since another stands in its place.
    pub fn set_aside(&mut self, key: &'static str, by: &'static str) {
        if self.text(key).is_some() {
            self.notices.push(Notice::Overridden { key, by });
        }
    }

    /// Takes the cause of a problem out of what was understood, where no control would be left to mend it.
    pub fn forget(&mut self, keys: &[&str]) {
        for key in keys {
            self.understood.remove(key);
        }
    }

    /// A repeated key. Bad entries are left out, and `default` stands in if none is left.
    pub fn list<T: Clone + Display>(
        &mut self,
        key: &'static str,
        limit: usize,
        parse: impl Fn(&str) -> Result<T, Fault>,
        default: &[T],
    ) -> Vec<T> {
        self.known_keys.push(key);
        let texts = self.source.all(key);
        if texts.len() > limit {
            self.refuse(LinkProblem::TooMany { key, count: texts.len(), limit });
        }
        let items: Vec<_> = texts.iter().take(limit).filter_map(|text| self.accept(key, text, parse(text))).collect();
        let items = if items.is_empty() { default.to_vec() } else { items };
        self.understood.set_all(key, &items);
        items
    }

    /// The open ones among a panel's folded sections.
    pub fn sections(&mut self, names: &'static [&'static str]) -> Vec<&'static str> {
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
        match parsed {
            Ok(value) => Some(value),
            Err(fault) => {
                self.notices.push(Notice::BadValue { key, value: excerpt(text), fault });
                None
            }
        }
    }

    /// The first reason stands.
    fn refuse(&mut self, problem: LinkProblem) {
        self.problem.get_or_insert(problem);
    }
}
