//! The rounded figures that the verdict and the headings of the pictures share.

use edgewise::race::{BestPlay, Endings, Finding, Loss, Obstacle, Risk, Verdict, Warning};
use edgewise::stats::Share;
use edgewise_headless::figure::Chance;

use super::{Results, text};
use crate::charts::players::{Heading, Headings};
use crate::panels::contest::{self, Wealth};
use crate::text::{Shown, Text, players};

/// The verdict warns of no rarer loss, so a heading may give its place to another risk.
const HARDLY_EVER: f64 = 0.001;

/// The chance of one ending: what the trials saw, and the exact figure if that is known.
#[derive(Clone, Copy)]
pub struct Likelihood {
    seen: Share,
    exact: Option<f64>,
}

impl Likelihood {
    pub fn seen(seen: Share) -> Self {
        Self { seen, exact: None }
    }

    /// The best player's chance of the target.
    pub fn of_best(best: &BestPlay) -> Self {
        best.seen().map_or(Self { seen: Share { hits: 0, trials: 0 }, exact: Some(best.target) }, Self::seen)
    }

    pub fn rounded(self) -> Chance {
        match self.exact {
            Some(certain @ (0.0 | 1.0)) => Chance::exact(certain),
            Some(exact) => Chance::rough(exact),
            None => contest::rounded_chance(self.seen),
        }
    }

    /// The trials themselves, where they are too few for a percentage.
    pub fn tally(self) -> Option<Share> {
        (self.exact.is_none() && Chance::are_too_few(self.seen)).then_some(self.seen)
    }

    fn value(self) -> f64 {
        self.exact.unwrap_or(self.seen.value())
    }
}

impl Results {
    pub(super) fn typical_end(&self, index: usize) -> Wealth {
        let entry = &self.report.strategies[index];
        let exact = entry.exact.as_ref().map(|law| law.quartiles[1]);
        Wealth::typical(&entry.simulated.summary, exact, self.scenario.bankroll().to_f64())
    }

    pub(super) fn chance_of_target(&self, index: usize) -> Likelihood {
        self.likelihoods(index).target
    }

    pub(super) fn chance_of_loss(&self, loss: Loss, index: usize) -> Likelihood {
        loss.of(self.likelihoods(index))
    }

    fn likelihoods(&self, index: usize) -> Endings<Likelihood> {
        let entry = &self.report.strategies[index];
        let seen = entry.simulated.endings;
        match entry.exact.as_ref().map(super::standings::exact_chances) {
            Some(exact) => seen.zip(exact, |seen, exact| Likelihood { seen, exact: Some(exact) }),
            None => seen.map(|seen| Likelihood { seen, exact: None }),
        }
    }

    pub(super) fn headings(&self) -> Headings {
        let verdict = self.verdict();
        let all = (0..self.report.strategies.len()).map(|index| self.heading(index, &verdict.finding));
        Headings { all: all.collect(), foremost: foremost(&verdict) }
    }

    fn heading(&self, index: usize, finding: &Finding) -> Heading {
        let (figure, meaning) = match finding {
            Finding::Surest(_) => (self.chance_of_target(index).rounded().in_digits(), text::REACH_THE_TARGET),
            _ => (self.typical_end(index).in_digits(), players::TYPICAL),
        };
        let heading = Heading { figure, meaning: meaning.into(), ..Heading::default() };
        // A bankroll that never covered one stake counts as ruined in the report, though it lost nothing.
        if matches!(finding, Finding::OverAtOnce(Obstacle::TooPoor { .. })) {
            return heading;
        }
        let (words, likelihood) = self.main_risk(index);
        Heading {
            risk: words.fill(&[&likelihood.rounded().in_digits()]),
            is_warning: likelihood.value() >= contest::NOTABLE_LOSS,
            ..heading
        }
    }

    /// Ruin, unless a stop all but always comes first.
    fn main_risk(&self, index: usize) -> (Text, Likelihood) {
        let loss = Loss::telling(&self.report);
        let all = self.likelihoods(index);
        match loss {
            _ if loss.of(all).value() < HARDLY_EVER && all.stopped.value() >= HARDLY_EVER => {
                (players::STOPPED_OUT, all.stopped)
            }
            Loss::Ruin => (players::GO_BROKE, all.ruin),
            Loss::NearlyAll => (players::LOSE_NEARLY_ALL, all.lost),
        }
    }
}

/// The strategies that the verdict names, then those level with its leader, and then the riskiest.
fn foremost(verdict: &Verdict) -> Vec<usize> {
    let mut foremost = Vec::from_iter(verdict.finding.leader());
    foremost.extend(verdict.warning.and_then(Warning::other));
    foremost.extend(verdict.finding.level());
    if let Some(Risk::Greatest(_, riskiest)) = &verdict.risk {
        foremost.extend(riskiest);
    }
    foremost
}
