//! The lessons: the engine's steps in order, with their words.

use edgewise::lessons::{self as steps, Step};
use edgewise::link::Link;
use edgewise_headless::figure::Figure;
use edgewise_headless::format;

use super::way::Sight;
use crate::text::{Shown, Text, guide as text};

pub struct Lesson {
    pub title: Text,
    pub quizzes: &'static [Quiz],
}

impl Lesson {
    pub fn start(&self) -> Link {
        self.quizzes[0].step.link()
    }
}

/// A step in words.
pub struct Quiz {
    pub step: &'static Step,
    pub question: Text,
    pub reason: Text,
    /// Words a choice.
    pub word: fn(f64) -> String,
    /// Where the page shows the answer, if that is far down.
    pub proof: Option<Sight>,
}

impl Quiz {
    const fn new(step: &'static Step, question: Text, reason: Text, word: fn(f64) -> String) -> Self {
        Self { step, question, reason, word, proof: None }
    }

    const fn shown_in(mut self, proof: Sight) -> Self {
        self.proof = Some(proof);
        self
    }
}

fn percent(share: f64) -> String {
    format::percent(share, 0)
}

fn rough_percent(share: f64) -> String {
    text::ABOUT.fill(&[&percent(share)])
}

fn fine_percent(share: f64) -> String {
    format::percent(share, 1)
}

fn whole(value: f64) -> String {
    format::fixed(value, 0)
}

fn roughly(amount: f64) -> String {
    text::ABOUT.fill(&[&whole(amount)])
}

fn gain(amount: f64) -> String {
    Figure::fixed(amount, 0).signed().in_digits()
}

fn hundredths(value: f64) -> String {
    format::fixed(value, 2)
}

pub const LESSONS: &[Lesson] = &[
    Lesson {
        title: text::MARTINGALE,
        quizzes: &[
            Quiz::new(&steps::MARTINGALE_AHEAD, text::MARTINGALE_AHEAD, text::MARTINGALE_AHEAD_WHY, percent),
            Quiz::new(&steps::MARTINGALE_BROKE, text::MARTINGALE_BROKE, text::MARTINGALE_BROKE_WHY, percent),
            Quiz::new(&steps::MARTINGALE_AVERAGE, text::MARTINGALE_AVERAGE, text::MARTINGALE_AVERAGE_WHY, gain),
            Quiz::new(&steps::MARTINGALE_RICHER, text::MARTINGALE_RICHER, text::MARTINGALE_RICHER_WHY, percent),
        ],
    },
    Lesson {
        title: text::STAKE,
        quizzes: &[
            Quiz::new(&steps::STAKE_MODEST, text::STAKE_MODEST, text::STAKE_MODEST_WHY, roughly),
            Quiz::new(&steps::STAKE_MORE, text::STAKE_MORE, text::STAKE_MORE_WHY, roughly),
            Quiz::new(&steps::STAKE_BEST, text::STAKE_BEST, text::STAKE_BEST_WHY, percent),
            Quiz::new(&steps::STAKE_HALF, text::STAKE_HALF, text::STAKE_HALF_WHY, percent),
        ],
    },
    Lesson {
        title: text::DEALER,
        quizzes: &[
            Quiz::new(&steps::DEALER_BUSTS, text::DEALER_BUSTS, text::DEALER_BUSTS_WHY, percent),
            Quiz::new(&steps::DEALER_SOONER, text::DEALER_SOONER, text::DEALER_SOONER_WHY, fine_percent),
            Quiz::new(&steps::DEALER_TOTALS, text::DEALER_TOTALS, text::DEALER_TOTALS_WHY, whole)
                .shown_in(Sight::Part("[data-section=thresholds]")),
            Quiz::new(&steps::DEALER_SOCIAL, text::DEALER_SOCIAL, text::DEALER_SOCIAL_WHY, hundredths)
                .shown_in(Sight::HAND),
        ],
    },
    Lesson {
        title: text::POLAR,
        quizzes: &[
            Quiz::new(&steps::POLAR_SIZE, text::POLAR_SIZE, text::POLAR_SIZE_WHY, whole),
            Quiz::new(&steps::POLAR_CALL, text::POLAR_CALL, text::POLAR_CALL_WHY, rough_percent),
        ],
    },
    Lesson {
        title: text::RANGE,
        quizzes: &[
            Quiz::new(&steps::RANGE_BET, text::RANGE_BET, text::RANGE_BET_WHY, rough_percent),
            Quiz::new(&steps::RANGE_FOLD, text::RANGE_FOLD, text::RANGE_FOLD_WHY, rough_percent),
        ],
    },
];
