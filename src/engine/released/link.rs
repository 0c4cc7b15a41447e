//! Links, the fields that they hold, and the numbers that people type. `docs/links.md` gives the format.

use thiserror::Error;

pub use super::field::NumberField;
pub use crate::foundation::link::{Choice, Fault, Link, Notice, OddsFormat, Reader, SHOW, Unit};
use crate::foundation::link::{Overreach, Refusal};
pub use crate::foundation::slider::Slider;
use crate::foundation::{self, Number};
use crate::subjects::{blackjack, invest, race, sizing, solver};

/// Why a link has no result at all.
#[derive(Clone, Debug, PartialEq, Error)]
pub enum Problem {
    #[error("{}", Overreach::NewerVersion(.0.clone()))]
    NewerVersion(String),
    #[error("{}", Overreach::PastLimit { key, value: value.clone(), limit: *limit })]
    PastLimit { key: &'static str, value: String, limit: Number },
    #[error("{}", Overreach::TooMany { key, count: *count, limit: *limit })]
    TooMany { key: &'static str, count: usize, limit: usize },
    #[error(transparent)]
    Race(#[from] race::Problem),
    #[error(transparent)]
    Blackjack(#[from] blackjack::Problem),
    #[error(transparent)]
    Sizing(#[from] sizing::Problem),
    #[error(transparent)]
    Solver(#[from] solver::Problem),
    #[error(transparent)]
    Invest(#[from] invest::Problem),
}

impl Problem {
    fn of_refusal(refusal: Refusal<Self>) -> Self {
        match refusal {
            Refusal::Overreach(Overreach::NewerVersion(version)) => Self::NewerVersion(version),
            Refusal::Overreach(Overreach::PastLimit { key, value, limit }) => Self::PastLimit { key, value, limit },
            Refusal::Overreach(Overreach::TooMany { key, count, limit }) => Self::TooMany { key, count, limit },
            Refusal::Overreach(Overreach::CutShort) => Self::NewerVersion(String::new()),
            Refusal::Whole(problem) => problem,
        }
    }
}

#[doc(hidden)]
impl From<invest::PageProblem> for Problem {
    fn from(problem: invest::PageProblem) -> Self {
        match problem {
            invest::PageProblem::Scenario(problem) => Self::Invest(problem),
            invest::PageProblem::NoSuchTrial(stray) => Self::Race(stray.into()),
        }
    }
}

#[doc(hidden)]
impl From<blackjack::DealerProblem> for Problem {
    fn from(problem: blackjack::DealerProblem) -> Self {
        match problem {
            blackjack::DealerProblem::Cards(problem) => Self::Blackjack(problem),
            blackjack::DealerProblem::DrawsTooMany { finished, named } => {
                Self::TooMany { key: blackjack::fields::CARDS, count: named, limit: finished.ranks().len() }
            }
        }
    }
}

/// All that one panel's link can say.
pub trait Subject: Sized {
    /// The name after `#/`.
    const PANEL: &'static str;

    /// Reads every key before it judges the whole, so that a refused link still fills the controls.
    fn read(reader: &mut Reader<'_>) -> Result<Self, Problem>;

    fn from_link(link: &Link) -> Reading<Self> {
        let reading = Reader::read_with(link, Self::PANEL, Self::read);
        Reading { subject: reading.subject.map_err(Problem::of_refusal), link: reading.link, notices: reading.notices }
    }
}

impl<S: foundation::link::Subject<Problem: Into<Problem>>> Subject for S {
    const PANEL: &'static str = <S as foundation::link::Subject>::PANEL;

    fn read(reader: &mut Reader<'_>) -> Result<Self, Problem> {
        <S as foundation::link::Subject>::read(reader).map_err(Into::into)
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
