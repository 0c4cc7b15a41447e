//! The race's verdict, in two sentences. The engine decides what may be said.

use edgewise::race::{Caution, Luck, MostToBet, Obstacle, Poker, Scenario, Verdict};
use edgewise_headless::figure::{Chance, Figure, Money};
use edgewise_headless::format;
use leptos::prelude::*;

use super::deeds::stake_share;
use super::headlines::Likelihood;
use super::{Race, Results, best, challenge, finding, text};
use crate::live::live;
use crate::panels::frame::{self, figure};
use crate::text::{Shown, Text};

pub fn view(race: Race) -> AnyView {
    live(move || {
        let results = race.results.get()?;
        let verdict = results.verdict();
        let opening = results.opening(&verdict);
        let best = best::known(race, &results);
        let for_the_target =
            challenge::advice(race, &results, best.as_ref()).or_else(|| best::advice(&results, best.as_ref()?));
        let finding = |follows_opening| finding::view(&results, &verdict, follows_opening);
        let sentences = match (opening, for_the_target, verdict.most_to_bet) {
            (opening, Some(advice), _) => opening.into_iter().chain([advice]).collect(),
            (Some(doubt), None, Some(most)) => vec![doubt, results.most_to_bet(most, text::NONE_IS_SOUND)],
            (None, None, Some(most)) => vec![results.most_to_bet(most, text::NEVER_MORE), finding(true)],
            (Some(opening), None, None) => vec![opening, finding(true)],
            (None, None, None) => vec![finding(false)],
        };
        let notes = verdict.cautions.iter().filter_map(|caution| results.caution(caution)).map(frame::note);
        Some((frame::verdict(sentences), notes.collect_view()))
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

pub fn money(amount: f64) -> AnyView {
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
    pub(super) fn is_a_real_game(&self) -> bool {
        self.scenario.luck() == Luck::Independent
    }

    /// Its stake is a big blind and no part of what a round can lose, so its edge is no figure to quote.
    pub(super) fn is_a_cash_game(&self) -> bool {
        matches!(Poker::of(self.scenario.bet()), Some(Poker::Cash(_)))
    }

    fn doubt(&self, no_edge: Chance) -> AnyView {
        let words = match no_edge.is_bound() {
            _ if self.report.edge <= 0.0 => text::NO_EDGE_LIKELY,
            true => text::NO_EDGE_BOUND,
            false => text::NO_EDGE_CHANCE,
        };
        words.weave([figure(no_edge.in_words())])
    }

    fn average_loss(&self) -> AnyView {
        let words = if !self.is_a_real_game() {
            text::LOSING_IF_REAL
        } else if self.is_a_cash_game() || self.report.edge < -1.0 {
            text::LOSING_GAME
        } else if self.scenario.limits().goal().is_some() {
            text::LOSING_BET_WITH_TARGET
        } else {
            text::LOSING_BET
        };
        words.weave([figure(Figure::significant_percent(-self.report.edge, 2).in_words())])
    }

    fn most_to_bet(&self, MostToBet { share, is_too_small }: MostToBet, words: Text) -> AnyView {
        let stake = match Poker::of(self.scenario.bet()) {
            Some(Poker::Cash(_)) => text::THE_BIG_BLIND,
            Some(Poker::Tournament(_)) => text::EACH_BUY_IN,
            None => text::EACH_BET,
        };
        let words = if is_too_small { text::TOO_SMALL_TO_BET } else { words };
        words.weave([stake.weave([]), figure(stake_share(share).in_words())])
    }
}
