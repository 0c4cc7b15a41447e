//! What a race's report allows to be said. Strategies are named by their index.

use edgewise_core::contest::{Lead, Score};
use edgewise_core::stats::Estimate;

use super::chip_race::ChipRace;
use super::report::NOTABLE;
use super::sound::Flaw;
use super::{Caution, Endings, Luck, MostToBet, Obstacle, Report, Scenario, StrategyReport, caution};

/// A target that is reached less often than this is not what the race is about.
pub(super) const HARDLY_EVER: f64 = 1e-6;
/// A rarer loss is left to the table, even if no strategy loses more often.
const WORTH_A_WARNING: f64 = 0.001;
/// A strategy that loses the bankroll this often is not advised, even where none is safer.
const TOO_RISKY: f64 = 0.05;

/// What a report shows, given its errors. Strategies are named by their index.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// The chance of no edge, where the bet is in doubt and there is something to weigh.
    pub no_edge: Option<f64>,
    /// The headline.
    pub finding: Finding,
    /// Where there is an edge, and the finding advises none of the strategies.
    pub most_to_bet: Option<MostToBet>,
    /// `None` where there is no play, or where "none went broke" would mislead.
    pub risk: Option<Risk>,
    /// In a losing game, what a leader that usually ends ahead still loses on average.
    pub hidden_loss: Option<Estimate>,
    /// The one danger to name beside the strategy that the finding is about.
    pub warning: Option<Warning>,
    /// In the order in which to say them.
    pub cautions: Vec<Caution>,
}

/// The one thing most worth saying of a race.
#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    /// Play ends before it starts.
    OverAtOnce(Obstacle),
    /// Play is open, and no strategy places a bet.
    NobodyBets,
    /// By the chance of reaching the target.
    Surest(Lead),
    /// Every strategy surely comes to this more often than not.
    AllLose(Loss),
    /// This one never bets, and all that do surely have a lower median.
    Abstains(usize),
    /// By the median. Where any strategy is sound, these are.
    Highest(Lead),
    /// By the median among the sound strategies, where another may end higher, or where these typically end behind.
    Soundest(Lead),
}

/// Which ending counts as losing everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// Unable to cover the smallest stake.
    Ruin,
    /// Ruin, or as good as: [`Endings::lost`].
    NearlyAll,
}

/// Who is most likely to lose everything.
#[derive(Clone, Debug, PartialEq)]
pub enum Risk {
    /// No strategy is known ever to.
    NobodyLost,
    /// Those that lose most often, and cannot be told apart in that. Each is known to lose sometimes.
    Greatest(Loss, Vec<usize>),
}

/// What keeps a finding from flattering. The leader's own danger comes before that of any other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Warning {
    /// The leader itself comes to this.
    LeaderLoses(Loss),
    /// The leader usually ends ahead, and still loses this much on average.
    LeaderLosesOnAverage(Estimate),
    /// The leader usually ends ahead with no edge, so its losses must undo that.
    LeaderGainsNothing,
    /// The leader is safe enough, and this one is the likeliest to come to this.
    AnotherLoses(Loss, usize),
    /// This one surely has a higher median than the leader, at this price.
    Tempts(Catch, usize),
}

/// Why a higher median is no better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Catch {
    /// It sometimes comes to this.
    Loses(Loss),
    /// It only moves its stakes about, which leaves the edge as it is.
    Progression,
    /// Its stake is above Kelly's.
    TooLarge,
}

impl Finding {
    /// The strategy that it is about, if any. Others may be level with that.
    pub fn leader(&self) -> Option<usize> {
        match self {
            Self::Surest(lead) | Self::Highest(lead) | Self::Soundest(lead) => Some(lead.best),
            Self::Abstains(index) => Some(*index),
            Self::OverAtOnce(_) | Self::NobodyBets | Self::AllLose(_) => None,
        }
    }

    /// Those that cannot be told from the leader.
    pub fn level(&self) -> &[usize] {
        match self {
            Self::Surest(lead) | Self::Highest(lead) | Self::Soundest(lead) => &lead.level,
            Self::OverAtOnce(_) | Self::NobodyBets | Self::AllLose(_) | Self::Abstains(_) => &[],
        }
    }
}

impl Warning {
    /// The strategy that it is about, unless that is the leader.
    pub fn other(self) -> Option<usize> {
        match self {
            Self::AnotherLoses(_, other) | Self::Tempts(_, other) => Some(other),
            Self::LeaderLoses(_) | Self::LeaderLosesOnAverage(_) | Self::LeaderGainsNothing => None,
        }
    }
}

impl Loss {
    /// Picks this ending from among all.
    pub fn of<T>(self, endings: Endings<T>) -> T {
        match self {
            Self::Ruin => endings.ruin,
            Self::NearlyAll => endings.lost,
        }
    }

    /// Ruin, unless that would hide much of the danger.
    pub fn telling(report: &Report) -> Self {
        let mut most_ruin = 0.0;
        let mut most_lost = 0.0;
        for entry in &report.strategies {
            let Endings { ruin, lost, .. } = entry.chances();
            if lost.value - ruin.value >= NOTABLE {
                return Self::NearlyAll;
            }
            most_ruin = ruin.value.max(most_ruin);
            most_lost = lost.value.max(most_lost);
        }
        if most_lost > 1.1 * most_ruin { Self::NearlyAll } else { Self::Ruin }
    }
}

impl Verdict {
    /// `report` is the scenario's own. An exact figure is used wherever it has one.
    pub fn new(scenario: &Scenario, report: &Report) -> Self {
        let race = ChipRace::new(scenario);
        if let Some(obstacle) = Obstacle::of(&race) {
            return Self {
                no_edge: None,
                finding: Finding::OverAtOnce(obstacle),
                most_to_bet: None,
                risk: None,
                hidden_loss: None,
                warning: None,
                cautions: Vec::new(),
            };
        }
        let sound = sound_strategies(scenario, report);
        let finding = finding(scenario, report, &sound);
        let advises_none = sound.is_empty() && !matches!(finding, Finding::Surest(_));
        let most_to_bet = MostToBet::of(&race, report).filter(|_| advises_none);
        let risk = if finding == Finding::NobodyBets { None } else { risk(report) };
        let mut cautions = caution::on_the_race(scenario, report);
        if scenario.limits.goal().is_some() && !matches!(finding, Finding::Surest(_) | Finding::NobodyBets) {
            cautions.push(Caution::TargetOutOfReach);
        }
        cautions.extend(caution::on_strategies(scenario, &race, report));
        let hidden_loss = hidden_loss(scenario, report, &finding);
        let warning = warning(scenario, report, &finding, hidden_loss);
        let is_one_sided = cautions.contains(&Caution::LogNeverLost) || cautions.contains(&Caution::LogNeverWon);
        let no_edge = report.no_edge.filter(|_| !is_one_sided);
        Self { no_edge, finding, most_to_bet, risk, hidden_loss, warning, cautions }
    }
}

fn scores(report: &Report, score: impl Fn(&StrategyReport) -> Score) -> Vec<Score> {
    report.strategies.iter().map(score).collect()
}

/// With an edge, the safest kind of strategy that has no flaw.
fn sound_strategies(scenario: &Scenario, report: &Report) -> Vec<usize> {
    let losing_under = |most: f64| {
        report.those(|_, entry| entry.chances().lost.value < most && Flaw::of(scenario, report, entry).is_none())
    };
    let kinds = [NOTABLE, TOO_RISKY].map(losing_under);
    kinds.into_iter().find(|kind| report.edge > 0.0 && !kind.is_empty()).unwrap_or_default()
}

fn highest_among(indices: &[usize], scores: &[Score]) -> Option<Lead> {
    let theirs: Vec<_> = indices.iter().map(|index| scores[*index]).collect();
    let Lead { best, level } = Lead::highest(&theirs)?;
    Some(Lead { best: indices[best], level: level.into_iter().map(|place| indices[place]).collect() })
}

/// Where several are as sure of the target, one that is sound speaks for them.
fn sound_first(mut lead: Lead, sound: &[usize]) -> Lead {
    if !sound.contains(&lead.best)
        && let Some(steadier) = lead.level.iter_mut().find(|index| sound.contains(index))
    {
        std::mem::swap(&mut lead.best, steadier);
    }
    lead
}

fn finding(scenario: &Scenario, report: &Report, sound: &[usize]) -> Finding {
    let start = scenario.bankroll.to_f64();
    let abstainers = report.those(|_, entry| {
        let summary = &entry.simulated.summary;
        entry.first_stake == 0.0 && summary.sd == 0.0 && summary.worst_fall == 0.0 && summary.max <= start.next_up()
    });
    if abstainers.len() == report.strategies.len() {
        return Finding::NobodyBets;
    }

    let reaches = scores(report, |entry| entry.chances().target);
    if let Some(lead) = Lead::highest(&reaches)
        && reaches[lead.best].value >= HARDLY_EVER
    {
        return Finding::Surest(sound_first(lead, sound));
    }

    for loss in [Loss::Ruin, Loss::NearlyAll] {
        if report.strategies.iter().all(|entry| loss.of(entry.chances()).is_surely_above(Score::exact(0.5))) {
            return Finding::AllLose(loss);
        }
    }

    let medians = scores(report, StrategyReport::median);
    let Some(lead) = Lead::highest(&medians) else { return Finding::NobodyBets };
    let is_all_of = |kind: &[usize]| lead.all().iter().all(|index| kind.contains(index));
    match highest_among(sound, &medians) {
        Some(soundest) if !is_all_of(sound) || medians[soundest.best].value < start => Finding::Soundest(soundest),
        _ if is_all_of(&abstainers) => Finding::Abstains(lead.best),
        _ => Finding::Highest(lead),
    }
}

fn hidden_loss(scenario: &Scenario, report: &Report, finding: &Finding) -> Option<Estimate> {
    let Finding::Highest(lead) = finding else { return None };
    let entry = &report.strategies[lead.best];
    let start = scenario.bankroll.to_f64();
    let mean = match &entry.exact {
        Some(distribution) => Estimate { value: distribution.mean, error: Some(0.0) },
        None if entry.simulated.summary.heavy_tailed => return None,
        None => entry.simulated.summary.mean_estimate(),
    };
    let is_hidden =
        entry.median().is_surely_above(Score::exact(start)) && Score::exact(start).is_surely_above(mean.into());
    (report.edge < 0.0 && is_hidden).then_some(Estimate { value: start - mean.value, ..mean })
}

fn risk(report: &Report) -> Option<Risk> {
    let loss = Loss::telling(report);
    let losses = scores(report, |entry| loss.of(entry.chances()));
    let mut riskiest = Lead::highest(&losses)?.all();
    riskiest.retain(|index| losses[*index].value > 0.0);
    if !riskiest.is_empty() {
        return Some(Risk::Greatest(loss, riskiest));
    }
    let has_stalled = report.strategies.iter().any(|entry| entry.simulated.endings.stalled.hits > 0);
    // Behind a stop, nobody goes broke because they are stopped out first.
    let is_stopped_out = report.strategies.iter().any(|entry| entry.simulated.endings.stopped.hits > 0);
    (!has_stalled && !is_stopped_out).then_some(Risk::NobodyLost)
}

fn warning(scenario: &Scenario, report: &Report, finding: &Finding, hidden_loss: Option<Estimate>) -> Option<Warning> {
    let leader = finding.leader()?;
    let loss = Loss::telling(report);
    let losses = scores(report, |entry| loss.of(entry.chances()));
    let riskiest = Lead::highest(&losses)?.best;
    let is_ahead = report.strategies[leader].median().value > scenario.bankroll.to_f64();
    // With a fixed count of wins, or a chance of an edge, a system can gain from what it has seen.
    let cannot_gain = report.edge <= 0.0 && report.no_edge.is_none() && scenario.luck == Luck::Independent;
    if losses[leader].value >= NOTABLE {
        Some(Warning::LeaderLoses(loss))
    } else if let Some(average) = hidden_loss {
        Some(Warning::LeaderLosesOnAverage(average))
    } else if cannot_gain && is_ahead && matches!(finding, Finding::Highest(_)) {
        Some(Warning::LeaderGainsNothing)
    } else if let Finding::Soundest(_) = finding
        && let Some(temptation) = temptation(scenario, report, leader, loss)
    {
        Some(temptation)
    } else if losses[riskiest].value < WORTH_A_WARNING {
        None
    } else if riskiest == leader {
        Some(Warning::LeaderLoses(loss))
    } else {
        Some(Warning::AnotherLoses(loss, riskiest))
    }
}

/// The pictures show that the highest median is not the leader's, so the verdict must say why it passed that over.
fn temptation(scenario: &Scenario, report: &Report, leader: usize, loss: Loss) -> Option<Warning> {
    let medians = scores(report, StrategyReport::median);
    let higher = report.those(|index, _| medians[index].is_surely_above(medians[leader]));
    let highest = highest_among(&higher, &medians)?.best;
    let entry = &report.strategies[highest];
    let catch = match Flaw::of(scenario, report, entry) {
        _ if loss.of(entry.chances()).value >= WORTH_A_WARNING => Catch::Loses(loss),
        Some(Flaw::Progression) => Catch::Progression,
        Some(Flaw::TooLarge) => Catch::TooLarge,
        Some(Flaw::Idle) | None => return None,
    };
    Some(Warning::Tempts(catch, highest))
}
