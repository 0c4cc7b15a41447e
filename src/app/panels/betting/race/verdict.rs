//! The race's verdict in words. The engine decides what may be said.

use edgewise::contest::Lead;
use edgewise::race::{
    Caution, Finding, Hindrance, Loss, Obstacle, Poker, Risk, Scenario, StrategyReport, Verdict, is_off_the_scale,
};
use edgewise::stats::Share;
use edgewise_headless::figure::{Chance, Figure, Money, Relation};
use edgewise_headless::format;
use leptos::prelude::*;

use super::{Race, Results, names, standings, text};
use crate::ink::Ink;
use crate::live::live;
use crate::panels::frame::{self, figure};
use crate::text::{Shown, Text};

/// A longer list of strategies ends in a count.
const MOST_NAMED: usize = 3;
/// A fall this near to none or to all would be rounded to it.
const HALF_A_POINT: f64 = 0.005;

pub fn view(race: Race) -> AnyView {
    live(move || {
        let results = race.results.get()?;
        let verdict = Verdict::new(&results.scenario, &results.report);
        let mut sentences = Vec::new();
        sentences.extend(verdict.no_edge.map(no_edge));
        match leader_of(&verdict.finding) {
            Some(leader) if verdict.hidden_loss.is_some() => sentences.push(results.usually_ahead(leader)),
            _ => sentences.push(results.finding(&verdict.finding)),
        }
        sentences.extend(verdict.risk.as_ref().map(|risk| results.risk(risk, &verdict.finding)));
        if let Some(loss) = verdict.hidden_loss {
            sentences.push(
                text::LOSES_ON_AVERAGE
                    .weave([results.leader(&verdict.finding), figure(Money::as_known(loss).in_words())]),
            );
        }
        let notes = verdict.cautions.iter().map(|caution| frame::note(results.caution(caution)));
        Some((frame::verdict(sentences), notes.collect_view(), results.glossary(&verdict)))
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

fn no_edge(chance: f64) -> AnyView {
    let chance = Chance::exact(chance);
    let words = if chance.is_bound() { text::NO_EDGE_BOUND } else { text::NO_EDGE_CHANCE };
    words.weave([figure(chance.in_words())])
}

/// How often something happens, from its best known chance and what the trials saw.
fn how_often(entry: &StrategyReport, chance: Chance, seen: Share) -> AnyView {
    if entry.exact.is_some() || !Chance::are_too_few(seen) {
        text::OF_THE_TIME.weave([figure(chance.in_words())])
    } else if seen.trials == 1 {
        text::IN_THE_ONE_TRIAL.weave([])
    } else {
        text::IN_TRIALS.weave([figure(format::count(seen.hits)), format::count(seen.trials).into_any()])
    }
}

impl Results {
    fn name(&self, index: usize) -> AnyView {
        Ink::Series(index).name(names(&self.scenario).swap_remove(index))
    }

    fn usually_ahead(&self, leader: usize) -> AnyView {
        let median = standings::median(&self.report.strategies[leader]).in_words();
        text::USUALLY_AHEAD.weave([self.name(leader), figure(median)])
    }

    fn leader(&self, finding: &Finding) -> AnyView {
        leader_of(finding).map(|index| self.name(index)).into_any()
    }

    /// What the systems that the verdict names do, for a newcomer.
    fn glossary(&self, verdict: &Verdict) -> AnyView {
        let mut named = Vec::from_iter(leader_of(&verdict.finding));
        if let Some(Risk::Greatest(_, riskiest)) = &verdict.risk {
            named.extend(riskiest.first());
        }
        let mut entries = Vec::new();
        for index in named {
            let (name, rule) = text::system(self.scenario.strategies()[index].system());
            entries.push(text::GLOSS.fill(&[name.get(), rule.get()]));
        }
        entries.dedup();
        view! { <p class="note gloss">{entries.join(" ")}</p> }.into_any()
    }

    fn bets(&self) -> AnyView {
        super::poker::length(&self.scenario).into_any()
    }

    /// "A (1), B (2) and C (3)".
    fn list(&self, indices: &[usize], figure_of: impl Fn(&StrategyReport) -> String) -> AnyView {
        let named = if indices.len() > MOST_NAMED + 1 { MOST_NAMED } else { indices.len() };
        let mut items = Vec::new();
        for &index in &indices[..named] {
            let shown = figure(figure_of(&self.report.strategies[index]));
            items.push(text::WITH_FIGURE.weave([self.name(index), shown]));
        }
        if named < indices.len() {
            items.push(text::OTHERS.weave([(indices.len() - named).to_string().into_any()]));
        }
        let mut list = items.pop().into_any();
        let mut joint = text::LIST_AND;
        while let Some(item) = items.pop() {
            list = joint.weave([item, list]);
            joint = text::LIST_COMMA;
        }
        list
    }

    fn finding(&self, finding: &Finding) -> AnyView {
        let start = self.scenario.bankroll().to_f64();
        match finding {
            Finding::OverAtOnce(obstacle) => over_at_once(&self.scenario, *obstacle),
            Finding::NobodyBets => text::NOBODY_BETS.weave([money(start)]),
            Finding::Surest(lead) => self.surest(lead),
            Finding::AllLose(Loss::Ruin) => text::ALL_BROKE.weave([self.bets()]),
            Finding::AllLose(Loss::NearlyAll) => text::ALL_LOST.weave([self.bets()]),
            Finding::Abstains(index) => text::LEADER_ABSTAINS.weave([self.name(*index), money(start)]),
            Finding::Highest(lead) => self.highest(lead),
        }
    }

    fn surest(&self, lead: &Lead) -> AnyView {
        let target = self.scenario.limits().goal().map(|target| Money::exact(target).in_words()).into_any();
        let Some(winner) = lead.winner() else {
            let level = self.list(&best_first(lead), |entry| standings::chances(entry).target.in_words());
            return text::EQUALLY_SURE.weave([target, self.bets(), level]);
        };
        let entry = &self.report.strategies[winner];
        let often = how_often(entry, standings::chances(entry).target, entry.simulated.endings.target);
        let words = if self.report.strategies.len() == 1 { text::REACHES } else { text::SUREST };
        words.weave([self.name(winner), target, often, self.bets()])
    }

    fn highest(&self, lead: &Lead) -> AnyView {
        let median = |entry: &StrategyReport| standings::median(entry).in_words();
        let Some(winner) = lead.winner() else {
            return text::LEADERS.weave([self.bets(), self.list(&best_first(lead), median)]);
        };
        let entry = &self.report.strategies[winner];
        let summary = &entry.simulated.summary;
        if is_off_the_scale(&self.scenario, summary.median) {
            return text::LEADER_OFF_THE_SCALE.weave([self.bets(), self.name(winner)]);
        }
        let fall = match summary.worst_fall {
            fall if fall > 1.0 - HALF_A_POINT && summary.median > 0.0 => {
                Figure::percent(0.99, 0).related(Relation::Over)
            }
            fall => Figure::percent(fall, 0),
        };
        let words = if summary.worst_fall <= HALF_A_POINT { text::LEADER_NEVER_FALLS } else { text::LEADER };
        words.weave([self.bets(), self.name(winner), figure(median(entry)), figure(fall.in_words())])
    }

    fn risk(&self, risk: &Risk, finding: &Finding) -> AnyView {
        let Risk::Greatest(loss, riskiest) = risk else { return text::NOBODY_BROKE.weave([]) };
        let [of_one, of_the_leader, of_several] = match loss {
            Loss::Ruin => [text::GOES_BROKE, text::LEADER_GOES_BROKE, text::SEVERAL_GO_BROKE],
            Loss::NearlyAll => [text::IS_LOST, text::LEADER_IS_LOST, text::SEVERAL_ARE_LOST],
        };
        let chance = |entry: &StrategyReport| loss.of(standings::chances(entry));
        let [index] = riskiest[..] else {
            return of_several.weave([self.list(riskiest, |entry| chance(entry).in_words())]);
        };
        let entry = &self.report.strategies[index];
        let often = how_often(entry, chance(entry), loss.of(entry.simulated.endings));
        match finding {
            Finding::Surest(lead) | Finding::Highest(lead) if lead.winner() == Some(index) => {
                of_the_leader.weave([often])
            }
            _ => of_one.weave([self.name(index), often]),
        }
    }

    fn caution(&self, caution: &Caution) -> String {
        let all_names = names(&self.scenario);
        let name = |index: &usize| all_names[*index].clone();
        let about = |words: Text, indices: &[usize]| {
            let names: Vec<_> = indices.iter().map(name).collect();
            words.fill(&[&names.join(", ")])
        };
        match caution {
            Caution::RecordNeedsOnePrice => text::RECORD_NEEDS_ONE_PRICE.fill(&[]),
            Caution::RecordShowsNoEdge => text::RECORD_SHOWS_NO_EDGE.fill(&[]),
            Caution::LogBoundsTheLoss { worst } => text::LOG_BOUNDS_THE_LOSS.fill(&[&format::short_percent(*worst)]),
            Caution::LogNeverLost => text::LOG_NEVER_LOST.fill(&[]),
            Caution::LogNeverWon => text::LOG_NEVER_WON.fill(&[]),
            Caution::ShortLog => text::SHORT_LOG.fill(&[]),
            Caution::LogShowsNoEdge => text::LOG_SHOWS_NO_EDGE.fill(&[]),
            Caution::FairBet => text::NO_EDGE.fill(&[]),
            // A cash game's stake is a big blind, and no part of what a round can lose.
            Caution::LosingBet if self.report.edge < -1.0 || is_cash_game(&self.scenario) => {
                text::LOSING_GAME.fill(&[])
            }
            Caution::LosingBet => text::NEGATIVE_EDGE.fill(&[&format::short_percent(-self.report.edge)]),
            Caution::FixedCount => text::FIXED_COUNT_WARNING.fill(&[]),
            Caution::FewTrials => text::FEW_TRIALS.fill(&[]),
            Caution::TargetOutOfReach => text::TARGET_OUT_OF_REACH.fill(&[]),
            Caution::NeverBet(Hindrance::RoundsToNothing, indices) => about(text::ROUNDS_TO_NOTHING, indices),
            Caution::NeverBet(Hindrance::OverTheMax, indices) => about(text::STARTS_OVER_THE_MAX, indices),
            Caution::NeverBet(Hindrance::NotCovered, indices) => about(text::STARTS_UNCOVERED, indices),
            Caution::Stall(indices) => about(text::STALLS, indices),
            Caution::RoundedEdge(indices) => {
                let mut edges = Vec::new();
                for index in indices {
                    let edge = self.report.strategies[*index].rounded_edge.unwrap_or_default();
                    edges.push(text::EDGE_OF.fill(&[&format::signed_percent(edge), &name(index)]));
                }
                text::ROUNDED_EDGE.fill(&[&edges.join(", ")])
            }
        }
    }
}

fn is_cash_game(scenario: &Scenario) -> bool {
    matches!(Poker::of(scenario.bet()), Some(Poker::Cash(_)))
}

fn leader_of(finding: &Finding) -> Option<usize> {
    match finding {
        Finding::Surest(lead) | Finding::Highest(lead) => lead.winner(),
        Finding::Abstains(index) => Some(*index),
        Finding::OverAtOnce(_) | Finding::NobodyBets | Finding::AllLose(_) => None,
    }
}

fn best_first(lead: &Lead) -> Vec<usize> {
    [&[lead.best], &lead.level[..]].concat()
}
