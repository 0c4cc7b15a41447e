//! Solving later streets again: for the hand that is graded, for the walk, and for a hand against the solution.

use std::any::TypeId;

use edgewise::holdem::{Point, Review, Settings, Sight, Solve};
use edgewise::plan::{Reports, SharedPlan};
use leptos::prelude::*;

use crate::live::{Derived, effect};
use crate::pool::{Answered, Latest, OnDemand};

const NAME: &str = "later streets";

/// The workers hold one game at a time, so this asks for a solution only while they have no other in hand.
pub struct OneAtATime<'a, R> {
    pub reports: &'a mut R,
    pub is_busy: bool,
    /// Whether to give a solution that is still being worked on.
    pub gives_drafts: bool,
}

impl<R: Reports> Reports for OneAtATime<'_, R> {
    fn of<P: SharedPlan>(&mut self, input: P::Input) -> Option<P::Report> {
        let is_game = TypeId::of::<P>() == TypeId::of::<Solve>();
        if !is_game || Answered::answer::<P>(&input).is_some_and(|answer| answer.is_at_rest()) {
            return self.reports.of::<P>(input);
        }
        if std::mem::replace(&mut self.is_busy, true) {
            return None;
        }
        self.reports.of::<P>(input).filter(|_| self.gives_drafts)
    }
}

#[derive(Clone, Copy)]
pub struct Streets {
    settings: Derived<Option<Settings>>,
    first: Latest<Solve>,
    /// Where the hand against the solution stands, while there is one.
    pub sparring: RwSignal<Option<Point>>,
    /// It is set whenever more may have been asked for.
    status: RwSignal<Status>,
}

#[derive(Default)]
struct Status {
    review: Option<Review>,
    is_busy: bool,
}

impl Streets {
    pub fn new(settings: Derived<Option<Settings>>, first: Latest<Solve>) -> Self {
        Self { settings, first, sparring: RwSignal::new(None), status: RwSignal::default() }
    }

    /// Keeps the workers on the streets that are wanted, except while `must_wait` holds.
    pub fn solve(self, must_wait: Derived<bool>) {
        let asked = StoredValue::new(OnDemand::named(NAME));
        let ask_instead = move |next: OnDemand| {
            asked.try_update_value(|asked| {
                let earlier = std::mem::replace(asked, next);
                earlier.give_way_to(asked);
            });
        };
        effect(move || {
            let mut next = OnDemand::named(NAME);
            let status = self.ask(OneAtATime { reports: &mut next, is_busy: must_wait.get(), gives_drafts: false });
            ask_instead(next);
            self.status.set(status.unwrap_or_default());
        });
        on_cleanup(move || ask_instead(OnDemand::named(NAME)));
    }

    /// The graded hand comes first, so that walking about never holds it up.
    fn ask(self, mut reports: OneAtATime<'_, OnDemand>) -> Option<Status> {
        let settings = self.settings.get().filter(|settings| settings.solves_again)?;
        let first = self.first.last().filter(|first| first.input == settings.game && first.is_at_rest());
        let solution = first.as_ref().map(|first| &first.report);
        let review = settings.review(solution, &mut reports);
        if let Some(solution) = solution {
            for point in [Some(settings.point.clone()), self.sparring.get()].iter().flatten() {
                settings.sight(solution, point, &mut reports);
            }
        }
        Some(Status { review, is_busy: reports.is_busy })
    }

    /// What there is to see of a point so far. Until the link's own game has a solution, it is the last game's.
    pub fn sight(self, point: &Point) -> Option<Sight> {
        self.status.track();
        let (settings, first) = (self.settings.get()?, self.first.last()?);
        Some(match first.input == settings.game {
            true => settings.sight(&first.report, point, &mut Answered),
            false => Sight::within(&first.input, &first.report, point),
        })
    }

    pub fn review(self) -> Option<Review> {
        self.status.with(|status| status.review.clone())
    }

    pub fn is_busy(self) -> bool {
        self.status.with(|status| status.is_busy)
    }
}
