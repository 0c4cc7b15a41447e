//! The verdict's finding and its warning, in as many words as four figures allow.

use edgewise::Number;
use edgewise::race::{Catch, Finding, Loss, Strategy, Verdict, Warning, is_off_the_scale};
use edgewise_headless::figure::{Figure, Money, Relation};
use leptos::prelude::*;

use super::deeds::{Role, has_a_figure};
use super::verdict::{how_often, money, over_at_once};
use super::{Results, names, text};
use crate::panels::frame::figure;
use crate::text::Shown;

const MOST_FIGURES: u8 = 4;
/// The leader's stake, and what comes of it.
const LEADER_FIGURES: u8 = 2;
/// A fall this near to none or to all would be rounded to it.
const HALF_A_POINT: f64 = 0.005;

/// A finding about one strategy, while it is put into words.
struct Wording<'a> {
    results: &'a Results,
    verdict: &'a Verdict,
    leader: usize,
    /// Then the finding and its warning share one sentence.
    follows_opening: bool,
    /// How many more figures may be given.
    room: u8,
}

pub fn view(results: &Results, verdict: &Verdict, follows_opening: bool) -> AnyView {
    let leader = match &verdict.finding {
        Finding::OverAtOnce(obstacle) => return over_at_once(&results.scenario, *obstacle),
        Finding::NobodyBets => return text::NOBODY_BETS.weave([money(results.scenario.bankroll().to_f64())]),
        Finding::AllLose(Loss::Ruin) => return text::ALL_BROKE.weave([]),
        Finding::AllLose(Loss::NearlyAll) => return text::ALL_LOST.weave([]),
        Finding::Abstains(index) => *index,
        Finding::Surest(lead) | Finding::Highest(lead) | Finding::Soundest(lead) => lead.best,
    };
    let has_no_stake = matches!(verdict.finding, Finding::Abstains(_)) && !results.deed_has_a_figure(leader);
    let room = MOST_FIGURES - LEADER_FIGURES - u8::from(follows_opening) + u8::from(has_no_stake);
    Wording { results, verdict, leader, follows_opening, room }.sentences()
}

impl Wording<'_> {
    /// The parts take their figures in the order of their importance.
    fn sentences(mut self) -> AnyView {
        let warning = self.verdict.warning.filter(|warning| self.make_room(self.figures_in(*warning)));
        let level = self.level();
        let mut finding = self.finding();
        if let Some(level) = level {
            finding = text::LEVEL_WITH.weave([finding, level.into_any()]);
        } else if let Some(fall) = self.fall().filter(|_| !self.follows_opening && self.make_room(1)) {
            finding = text::WITH_FALL.weave([finding, fall.in_words().into_any()]);
        }
        match warning {
            Some(warning) => self.with_warning(finding, warning),
            None => text::FINDING_ALONE.weave([finding]),
        }
    }

    fn make_room(&mut self, figures: u8) -> bool {
        self.room.checked_sub(figures).map(|left| self.room = left).is_some()
    }

    fn figures_in(&self, warning: Warning) -> u8 {
        let is_in_words =
            matches!(warning, Warning::LeaderGainsNothing | Warning::Tempts(Catch::Progression | Catch::TooLarge, _));
        let has_a_stake = warning.other().is_some_and(|other| self.results.deed_has_a_figure(other));
        u8::from(!is_in_words) + u8::from(has_a_stake)
    }

    /// The names of those that are level with the leader. A median that is not advised makes no winner, and so no tie.
    fn level(&mut self) -> Option<String> {
        let finding = &self.verdict.finding;
        let is_a_contest = self.is_advised() || matches!(finding, Finding::Surest(_));
        let level = Some(finding.level()).filter(|_| is_a_contest)?;
        let all_names = names(&self.results.scenario);
        let mut named: Vec<_> = level.iter().map(|index| all_names[*index].clone()).collect();
        named.retain(|name| self.make_room(has_a_figure(name).into()));
        match level.len() - named.len() {
            0 => {}
            1 => named.push(text::ONE_OTHER.into()),
            _ => named.push(text::SOME_OTHERS.into()),
        }
        let last = named.pop()?;
        let others = named.join(text::BETWEEN_DETAILS.get());
        Some(if named.is_empty() { last } else { text::AND_LAST.fill(&[&others, &last]) })
    }

    fn finding(&mut self) -> AnyView {
        let Self { results, leader, .. } = *self;
        let deed = || results.deed(leader, Role::Leader);
        let is_alone = results.report.strategies.len() == 1 || !self.verdict.finding.level().is_empty();
        let words = match self.verdict.finding {
            Finding::Abstains(_) => return text::ABSTAINS.weave([deed(), money(self.start())]),
            Finding::Surest(_) => {
                let words = if is_alone { text::REACHES } else { text::SUREST };
                return words.weave([deed(), how_often(results.chance_of_target(leader))]);
            }
            _ if is_off_the_scale(&results.scenario, self.median()) => {
                return text::LEADER_OFF_THE_SCALE.weave([deed()]);
            }
            _ if self.is_fastest() => text::GROWS_FASTEST,
            Finding::Soundest(_) => return self.soundest(),
            _ if is_alone || !self.is_advised() => text::ENDS_AT,
            _ => text::ENDS_HIGHEST,
        };
        words.weave([deed(), self.typical_end()])
    }

    /// The edge leads, since it is the reason to pass over a higher median.
    fn soundest(&mut self) -> AnyView {
        let reason = if self.follows_opening {
            text::IF_YOU_BET.weave([])
        } else if !self.results.is_a_cash_game() && self.make_room(1) {
            let edge = Figure::significant_percent(self.results.report.edge, 2);
            text::WITH_AN_EDGE_OF.weave([figure(edge.in_words())])
        } else {
            text::WITH_THIS_EDGE.weave([])
        };
        let words = if self.median() < self.start() { text::STICK_TO_BEHIND } else { text::STICK_TO };
        words.weave([reason, self.results.deed(self.leader, Role::LeaderWithin), self.typical_end()])
    }

    /// Only the whole Kelly stake is fastest beyond the strategies that are listed. Beside a higher median, or a risk of
    /// its own, that would puzzle or mislead.
    fn is_fastest(&self) -> bool {
        let Results { scenario, report } = self.results;
        report.strategies[self.leader].strategy == Strategy::Kelly { multiple: Number::ONE }
            && !scenario.limits().has_any()
            && self.results.is_a_real_game()
            && self.median() > self.start()
            && self.is_advised()
            && matches!(self.verdict.warning, None | Some(Warning::AnotherLoses(..)))
    }

    /// A higher median is no merit with no edge, or where the stake is unsound.
    fn is_advised(&self) -> bool {
        self.results.report.edge > 0.0 && self.verdict.most_to_bet.is_none()
    }

    fn start(&self) -> f64 {
        self.results.scenario.bankroll().to_f64()
    }

    fn median(&self) -> f64 {
        let entry = &self.results.report.strategies[self.leader];
        entry.exact.as_ref().map_or(entry.simulated.summary.median, |law| law.quartiles[1])
    }

    fn typical_end(&self) -> AnyView {
        figure(self.results.typical_end(self.leader).in_words())
    }

    /// The leader's typical worst fall, where its typical end is given.
    fn fall(&self) -> Option<Figure> {
        let gives_an_end = matches!(self.verdict.finding, Finding::Highest(_) | Finding::Soundest(_))
            && self.median() > 0.0
            && !is_off_the_scale(&self.results.scenario, self.median());
        match self.results.report.strategies[self.leader].simulated.summary.worst_fall {
            fall if fall <= HALF_A_POINT || !gives_an_end => None,
            fall if fall > 1.0 - HALF_A_POINT => Some(Figure::percent(0.99, 0).related(Relation::Over)),
            fall => Some(Figure::percent(fall, 0)),
        }
    }

    fn with_warning(&self, finding: AnyView, warning: Warning) -> AnyView {
        let loses = |loss, index| {
            let words = if loss == Loss::Ruin { text::GOES_BROKE } else { text::LOSES_NEARLY_ALL };
            words.weave([how_often(self.results.chance_of_loss(loss, index))])
        };
        let (own, another, tempts, role) = match self.follows_opening {
            true => (text::BUT_IT, text::WHILE_ANOTHER, text::THOUGH_HIGHER, Role::WarningWithin),
            false => (text::THEN_BUT_IT, text::THEN_ANOTHER, text::THEN_HIGHER, Role::Warning),
        };
        match warning {
            Warning::LeaderLoses(loss) => own.weave([finding, loses(loss, self.leader)]),
            Warning::LeaderLosesOnAverage(average) => {
                own.weave([finding, text::LOSES_ON_AVERAGE.weave([figure(Money::rough(average.value).in_words())])])
            }
            Warning::LeaderGainsNothing => own.weave([finding, text::GIVES_IT_BACK.weave([])]),
            Warning::AnotherLoses(loss, other) => {
                another.weave([finding, self.results.deed(other, role), loses(loss, other)])
            }
            Warning::Tempts(catch, other) => {
                let catch = match catch {
                    Catch::Loses(loss) => loses(loss, other),
                    Catch::Progression => text::ADDS_NO_EDGE.weave([]),
                    Catch::TooLarge => text::STAKES_TOO_MUCH.weave([]),
                };
                tempts.weave([finding, self.results.deed(other, role), catch])
            }
        }
    }
}
