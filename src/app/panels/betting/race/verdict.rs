//! The race's verdict, in two sentences. The engine decides what may be said.

use edgewise::Number;
use edgewise::contest::Lead;
use edgewise::race::{
    Caution, Finding, Loss, Luck, Obstacle, Poker, Scenario, Strategy, Verdict, Warning, is_off_the_scale,
};
use edgewise_headless::figure::{Chance, Figure, Money, Relation};
use edgewise_headless::format;
use leptos::prelude::*;

use super::deeds::Role;
use super::headlines::Likelihood;
use super::{Race, Results, best, challenge, text};
use crate::live::live;
use crate::panels::frame::{self, figure};
use crate::text::Shown;

/// A fall this near to none or to all would be rounded to it.
const HALF_A_POINT: f64 = 0.005;

pub fn view(race: Race) -> AnyView {
    live(move || {
        let results = race.results.get()?;
        let verdict = results.verdict();
        let opening = results.opening(&verdict);
        let best = best::known(race, &results);
        let advice = challenge::advice(race, &results, best.as_ref())
            .or_else(|| best::advice(&results, best.as_ref()?))
            .unwrap_or_else(|| results.advice(&verdict, opening.is_some()));
        let notes = verdict.cautions.iter().filter_map(|caution| results.caution(caution)).map(frame::note);
        Some((frame::verdict(opening.into_iter().chain([advice])), notes.collect_view()))
    })
}

pub fn over_at_once(scenario: &Scenario, obstacle: Obstacle) -> AnyView {
    let (words, amount) = match obstacle {
        Obstacle::TargetMet { target } => (text::TARGET_MET, target),
        Obstacle::StopMet { stop } => (text::STOP_MET, stop),
        Obstacle::TooPoor { needed } => (text::TOO_POOR, needed),
    };
    words.weave([money(scenario.bankroll().to_f64()), money(amount)])
}

fn money(amount: f64) -> AnyView {
    figure(Money::in_full(amount).in_words())
}

pub fn how_often(likelihood: Likelihood) -> AnyView {
    match likelihood.tally() {
        None => text::OF_THE_TIME.weave([figure(likelihood.rounded().in_words())]),
        Some(seen) if seen.trials == 1 && seen.hits == 1 => text::IN_THE_ONE_TRIAL.weave([]),
        Some(seen) => text::IN_TRIALS.weave([figure(format::count(seen.hits)), format::count(seen.trials).into_any()]),
    }
}

impl Results {
    pub(super) fn verdict(&self) -> Verdict {
        Verdict::new(&self.scenario, &self.report)
    }

    /// What must be said before any strategy: that the game loses, is only fair, or may have no edge.
    fn opening(&self, verdict: &Verdict) -> Option<AnyView> {
        let has = |caution| verdict.cautions.contains(&caution);
        if let Some(chance) = verdict.no_edge {
            Some(self.doubt(Chance::rough(chance)))
        } else if has(Caution::LosingBet) || (has(Caution::LogNeverWon) && self.report.edge < 0.0) {
            Some(self.average_loss())
        } else if has(Caution::FairBet) {
            let words = if self.is_a_real_game() { text::FAIR_BET } else { text::FAIR_IF_REAL };
            Some(words.weave([]))
        } else {
            None
        }
    }

    /// With a fixed number of wins, they fall due, and a system can gain from that.
    fn is_a_real_game(&self) -> bool {
        self.scenario.luck() == Luck::Independent
    }

    fn doubt(&self, no_edge: Chance) -> AnyView {
        let words = match no_edge.is_bound() {
            _ if self.report.edge < 0.0 => text::NO_EDGE_LIKELY,
            true => text::NO_EDGE_BOUND,
            false => text::NO_EDGE_CHANCE,
        };
        words.weave([figure(no_edge.in_words())])
    }

    fn average_loss(&self) -> AnyView {
        // A cash game's stake is a big blind, and no part of what a round can lose.
        let is_cash_game = matches!(Poker::of(self.scenario.bet()), Some(Poker::Cash(_)));
        let words = if !self.is_a_real_game() {
            text::LOSING_IF_REAL
        } else if is_cash_game || self.report.edge < -1.0 {
            text::LOSING_GAME
        } else if self.scenario.limits().goal().is_some() {
            text::LOSING_BET_WITH_TARGET
        } else {
            text::LOSING_BET
        };
        words.weave([figure(Figure::significant_percent(-self.report.edge, 2).in_words())])
    }

    /// What to do and what comes of it, with the warning. After an opening, both share one sentence.
    fn advice(&self, verdict: &Verdict, follows_opening: bool) -> AnyView {
        let start = self.scenario.bankroll().to_f64();
        // A verdict has four figures at most, so the fall gives way first, and then another strategy's stake.
        let names_another_stake =
            matches!(verdict.warning, Some(Warning::AnotherLoses(_, other)) if self.deed_has_a_figure(other));
        let finding = match &verdict.finding {
            Finding::OverAtOnce(obstacle) => return over_at_once(&self.scenario, *obstacle),
            Finding::NobodyBets => return text::NOBODY_BETS.weave([money(start)]),
            Finding::AllLose(Loss::Ruin) => return text::ALL_BROKE.weave([]),
            Finding::AllLose(Loss::NearlyAll) => return text::ALL_LOST.weave([]),
            Finding::Abstains(index) => text::ABSTAINS.weave([self.deed(*index, Role::Leader), money(start)]),
            Finding::Surest(lead) => self.surest(lead),
            Finding::Highest(lead) => self.highest(lead, !follows_opening && !names_another_stake),
        };
        let is_full = follows_opening && names_another_stake && !matches!(verdict.finding, Finding::Abstains(_));
        match verdict.finding.leader().zip(verdict.warning) {
            Some((leader, warning)) if !is_full => self.with_warning(finding, leader, warning, follows_opening),
            _ => text::FINDING_ALONE.weave([finding]),
        }
    }

    fn surest(&self, lead: &Lead) -> AnyView {
        let words = match lead.winner() {
            None => text::LEVEL_FOR_TARGET,
            Some(_) if self.report.strategies.len() == 1 => text::REACHES,
            Some(_) => text::SUREST,
        };
        words.weave([self.deed(lead.best, Role::Leader), how_often(self.chance_of_target(lead.best))])
    }

    fn highest(&self, lead: &Lead, with_fall: bool) -> AnyView {
        let entry = &self.report.strategies[lead.best];
        let summary = &entry.simulated.summary;
        let deed = self.deed(lead.best, Role::Leader);
        if is_off_the_scale(&self.scenario, summary.median) {
            return text::LEADER_OFF_THE_SCALE.weave([deed]);
        }
        // Only the whole Kelly stake is fastest beyond the strategies that are listed.
        let is_fastest = entry.strategy == Strategy::Kelly { multiple: Number::ONE }
            && !self.scenario.limits().has_any()
            && self.is_a_real_game()
            && summary.median > self.scenario.bankroll().to_f64();
        let words = match lead.winner() {
            // A losing game has no winner to name.
            _ if self.report.edge < 0.0 => text::ENDS_AT,
            None => text::LEVEL_AT_THE_TOP,
            Some(_) if is_fastest => text::GROWS_FASTEST,
            Some(_) if self.report.strategies.len() == 1 => text::ENDS_AT,
            Some(_) => text::ENDS_HIGHEST,
        };
        let finding = words.weave([deed, figure(self.typical_end(lead.best).in_words())]);
        if !with_fall || summary.worst_fall <= HALF_A_POINT || summary.median == 0.0 {
            return finding;
        }
        let fall = match summary.worst_fall {
            fall if fall > 1.0 - HALF_A_POINT => Figure::percent(0.99, 0).related(Relation::Over),
            fall => Figure::percent(fall, 0),
        };
        text::WITH_FALL.weave([finding, fall.in_words().into_any()])
    }

    fn with_warning(&self, finding: AnyView, leader: usize, warning: Warning, in_one_sentence: bool) -> AnyView {
        let loses = |loss, index| {
            let words = if loss == Loss::Ruin { text::GOES_BROKE } else { text::LOSES_NEARLY_ALL };
            words.weave([how_often(self.chance_of_loss(loss, index))])
        };
        let own = if in_one_sentence { text::BUT_IT } else { text::THEN_BUT_IT };
        match warning {
            Warning::LeaderLoses(loss) => own.weave([finding, loses(loss, leader)]),
            Warning::LeaderLosesOnAverage(average) => {
                own.weave([finding, text::LOSES_ON_AVERAGE.weave([figure(Money::rough(average.value).in_words())])])
            }
            Warning::AnotherLoses(loss, other) if in_one_sentence => {
                text::WHILE_ANOTHER.weave([finding, self.deed(other, Role::WarningWithin), loses(loss, other)])
            }
            Warning::AnotherLoses(loss, other) => {
                text::THEN_ANOTHER.weave([finding, self.deed(other, Role::Warning), loses(loss, other)])
            }
        }
    }
}
