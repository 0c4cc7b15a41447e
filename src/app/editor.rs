//! How controls read and change the current panel's link. An edit that would spoil a good link is refused.

use edgewise::Number;
use edgewise::link::{self, Choice, Fault, Field, FromLink, Link, Notice, SHOW};
use leptos::prelude::*;

use crate::address::{Address, Loss};
use crate::live::Derived;
use crate::text::problems::{self, AnyProblem, Worded};

/// Why an edit was not made.
#[derive(Clone, PartialEq)]
pub enum Refusal {
    Value(Fault),
    Whole(AnyProblem),
}

impl Refusal {
    /// `allowed` says what the box takes.
    pub fn words(&self, allowed: &str) -> String {
        match self {
            Self::Value(fault) => problems::fault_in_box(fault, allowed),
            Self::Whole(problem) => problem.words(),
        }
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        Self::Value(fault)
    }
}

/// All that controls need of a link, whatever its panel.
#[derive(Clone, PartialEq)]
struct UnderstoodLink {
    /// What was understood.
    link: Link,
    problem: Option<AnyProblem>,
    notices: Vec<Notice>,
}

impl UnderstoodLink {
    fn of<S, P: Worded>(reading: &link::Reading<S, P>) -> Self {
        let problem = reading.settings.as_ref().err().cloned().map(AnyProblem::new);
        Self { link: reading.link.clone(), problem, notices: reading.notices.clone() }
    }
}

#[derive(Clone, Copy)]
pub struct Editor {
    address: Address,
    reading: Derived<UnderstoodLink>,
    read: fn(&Link) -> UnderstoodLink,
    refusals: RwSignal<u32>,
}

impl Editor {
    /// Makes the editor of this panel available to its controls, and returns what its link says.
    pub fn provide<S>(link: Derived<Link>) -> Derived<Option<S>>
    where
        S: FromLink<Problem: Worded> + Clone + PartialEq + Send + Sync + 'static,
    {
        let whole = Derived::new(move || link.with(S::from_link));
        let read = |link: &Link| UnderstoodLink::of(&S::from_link(link));
        let reading = Derived::new(move || whole.with(UnderstoodLink::of));
        provide_context(Self { address: expect_context(), reading, read, refusals: RwSignal::new(0) });
        Derived::new(move || whole.with(|reading| reading.settings.clone().ok()))
    }

    pub fn current() -> Self {
        expect_context()
    }

    /// The link as it was understood: what the controls show.
    pub fn link(self) -> Link {
        self.reading.with(|reading| reading.link.clone())
    }

    pub fn problem(self) -> Option<AnyProblem> {
        self.reading.with(|reading| reading.problem.clone())
    }

    pub fn notices(self) -> Vec<Notice> {
        self.reading.with(|reading| reading.notices.clone())
    }

    pub fn value(self, key: &str) -> Option<String> {
        self.reading.with(|reading| reading.link.get(key).map(str::to_owned))
    }

    pub fn number(self, field: &Field) -> Number {
        self.reading.with(|reading| field.parse(reading.link.get(field.key)?).ok()).unwrap_or(field.default)
    }

    pub fn choice<T: Copy + PartialEq>(self, field: &Choice<T>) -> T {
        self.reading.with(|reading| field.parse(reading.link.get(field.key)?).ok()).unwrap_or_else(|| field.default())
    }

    pub fn is_open(self, section: &str) -> bool {
        self.reading
            .with(|reading| reading.link.get(SHOW).is_some_and(|open| open.split(',').any(|name| name == section)))
    }

    pub fn set_open(self, section: &str, is_open: bool) {
        self.adjust(|link| {
            let others = link.get(SHOW).unwrap_or_default().split(',').filter(|name| *name != section);
            link.set(SHOW, others.chain(is_open.then_some(section)).collect::<Vec<_>>().join(","));
        });
    }

    /// A link that already has a problem takes any edit, since mending it may need several.
    pub fn edit(self, change: impl FnOnce(&mut Link)) -> Result<(), Refusal> {
        let UnderstoodLink { problem: earlier_problem, mut link, .. } = self.reading.get_untracked();
        let earlier_loss = self.address.loss.try_update(Option::take).flatten();
        self.change(&mut link, change);
        let after = (self.read)(&link);
        let refusal = match after.notices.into_iter().next() {
            Some(Notice::BadValue { fault, .. }) => Some(fault.into()),
            _ if earlier_problem.is_none() => after.problem.map(Refusal::Whole),
            _ => None,
        };
        if let Some(refusal) = refusal {
            self.address.loss.set(earlier_loss);
            return Err(refusal);
        }
        self.address.replace(after.link);
        Ok(())
    }

    /// An edit from a button, which has no box for a message: any problem shows at the top of the panel.
    pub fn adjust(self, change: impl FnOnce(&mut Link)) {
        let mut link = self.reading.with_untracked(|reading| reading.link.clone());
        self.address.loss.set(None);
        self.change(&mut link, change);
        self.address.replace(self.understand(&link));
    }

    /// An edit that is complete as it is, such as a swap of whole scenarios. Nothing else follows from it.
    pub fn replace(self, change: impl FnOnce(&mut Link)) {
        let mut link = untrack(|| self.link());
        self.address.loss.set(None);
        change(&mut link);
        self.address.replace(self.understand(&link));
    }

    fn change(self, link: &mut Link, change: impl FnOnce(&mut Link)) {
        let before = link.clone();
        change(link);
        self.address.complete(&before, link);
    }

    /// Notes that a box holds refused text, until the caller is cleaned up.
    pub fn note_refusal(self) {
        self.refusals.update(|count| *count += 1);
        on_cleanup(move || _ = self.refusals.try_update(|count| *count -= 1));
    }

    /// Whether some box holds text that the figures on show do not answer.
    pub fn has_refused_text(self) -> bool {
        self.refusals.get() > 0
    }

    pub fn forget_file(self, file: &str) {
        self.address.forget_file(file);
    }

    pub fn link_for_others(self) -> Option<Link> {
        self.address.link_for_others()
    }

    /// Goes to another link of this panel, so that Back returns.
    pub fn visit(self, link: &Link) {
        self.address.loss.set(None);
        self.address.push(self.understand(link));
    }

    /// The same where the visitor's settings come along, so that there is no loss to tell of.
    pub fn go_on_to(self, link: &Link) {
        self.visit(link);
        self.address.loss.set(None);
    }

    /// Says what an edit did away with, beside a button that takes it back. It may be called in the edit, or after it.
    pub fn tell_of_loss(self, words: impl Into<String>) {
        self.address.loss.set(Some(Loss::Told(words.into())));
    }

    /// Goes up with each new example, link or question.
    pub fn visits(self) -> u32 {
        self.address.visits()
    }

    pub fn accepts(self, link: &Link) -> bool {
        (self.read)(link).problem.is_none()
    }

    /// Drops what an edit has made impossible and the reader would forget. A bad value stays, to be refused.
    pub fn tidy(self, link: &mut Link) {
        let UnderstoodLink { link: understood, notices, .. } = (self.read)(link);
        if notices.is_empty() {
            *link = understood;
        }
    }

    pub fn understand(self, link: &Link) -> Link {
        (self.read)(link).link
    }
}
