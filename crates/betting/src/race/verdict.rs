//! What a race's report allows to be said. Strategies are named by their index.

use edgewise_core::contest::{Lead, Score};
use edgewise_core::stats::Estimate;

use super::chip_race::ChipRace;
use super::{Endings, Hindrance, Log, Luck, Obstacle, Report, Scenario, StrategyReport};

/// A target that is reached less often than this is not what the race is about.
pub(super) const HARDLY_EVER: f64 = 1e-6;
/// A chance from here up is worth a word.
pub(super) const NOTABLE: f64 = 0.01;
/// A rarer loss is left to the table, even if no strategy loses more often.
const WORTH_A_WARNING: f64 = 0.001;
const FEW_TRIALS: u32 = 30;
const FEW_RESULTS: u32 = 30;

/// What a report shows, given its errors. Strategies are named by their index.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// The chance of no edge, where the bet is in doubt and there is something to weigh.
    pub no_edge: Option<f64>,
    /// The headline.
    pub finding: Finding,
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
    /// By the median.
    Highest(Lead),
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
    /// The leader is safe enough, and this one is the likeliest to come to this.
    AnotherLoses(Loss, usize),
}

/// Something that limits what the results mean.
#[derive(Clone, Debug, PartialEq)]
pub enum Caution {
    /// A record says nothing of an edge unless all of its bets were at the race's one price.
    RecordNeedsOnePrice,
    /// The record's mean win rate is no better than break-even.
    RecordShowsNoEdge,
    /// Each trial has an edge of its own, and never loses more for a unit staked than the log did.
    LogBoundsTheLoss {
        /// The log's worst loss, for a unit staked.
        worst: f64,
    },
    /// Then neither does any trial.
    LogNeverLost,
    /// The log has no win, so no trial has one.
    LogNeverWon,
    /// The bootstrap of so few results understates the doubt.
    ShortLog,
    /// The log's mean result is no gain.
    LogShowsNoEdge,
    /// The edge is exactly 0.
    FairBet,
    /// The edge is below 0.
    LosingBet,
    /// Every trial has the same number of wins, which hides most of the luck.
    FixedCount,
    /// Some figure rests on fewer than 30 trials.
    FewTrials,
    /// There is a target, and hardly any trial gets there.
    TargetOutOfReach,
    /// These never place a bet, for this reason.
    NeverBet(Hindrance, Vec<usize>),
    /// Their stakes often round to nothing, with most of the bankroll left.
    Stall(Vec<usize>),
    /// Rounding their results down to a chip visibly lowers their edge.
    RoundedEdge(Vec<usize>),
}

impl Finding {
    /// The strategy that it is about, if any. Others may be level with that.
    pub fn leader(&self) -> Option<usize> {
        match self {
            Self::Surest(lead) | Self::Highest(lead) => Some(lead.best),
            Self::Abstains(index) => Some(*index),
            Self::OverAtOnce(_) | Self::NobodyBets | Self::AllLose(_) => None,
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
            let Endings { ruin, lost, .. } = chances(entry);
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
                risk: None,
                hidden_loss: None,
                warning: None,
                cautions: Vec::new(),
            };
        }
        let finding = finding(scenario, report);
        let risk = if finding == Finding::NobodyBets { None } else { risk(report) };
        let mut cautions = cautions_on_the_race(scenario, report);
        if scenario.limits.goal().is_some() && !matches!(finding, Finding::Surest(_) | Finding::NobodyBets) {
            cautions.push(Caution::TargetOutOfReach);
        }
        cautions.extend(cautions_on_strategies(scenario, &race, report));
        let hidden_loss = hidden_loss(scenario, report, &finding);
        let warning = finding.leader().and_then(|leader| warning(report, leader, hidden_loss));
        let is_one_sided = cautions.contains(&Caution::LogNeverLost) || cautions.contains(&Caution::LogNeverWon);
        Self { no_edge: report.no_edge.filter(|_| !is_one_sided), finding, risk, hidden_loss, warning, cautions }
    }
}

/// The best known chance of each ending.
pub(super) fn chances(entry: &StrategyReport) -> Endings<Score> {
    match &entry.exact {
        Some(distribution) => distribution.endings.map(|chance| Score::within(chance, distribution.dropped)),
        None => entry.simulated.endings.map(Score::from),
    }
}

fn median(entry: &StrategyReport) -> Score {
    match &entry.exact {
        Some(distribution) => Score::exact(distribution.quartiles[1]),
        None => entry.simulated.summary.median_estimate().into(),
    }
}

fn scores(report: &Report, score: impl Fn(&StrategyReport) -> Score) -> Vec<Score> {
    report.strategies.iter().map(score).collect()
}

fn those(report: &Report, holds: impl Fn(usize, &StrategyReport) -> bool) -> Vec<usize> {
    (0..report.strategies.len()).filter(|index| holds(*index, &report.strategies[*index])).collect()
}

fn finding(scenario: &Scenario, report: &Report) -> Finding {
    let start = scenario.bankroll.to_f64();
    let abstainers = those(report, |_, entry| {
        let summary = &entry.simulated.summary;
        entry.first_stake == 0.0 && summary.sd == 0.0 && summary.worst_fall == 0.0 && summary.max <= start.next_up()
    });
    if abstainers.len() == report.strategies.len() {
        return Finding::NobodyBets;
    }

    let reaches = scores(report, |entry| chances(entry).target);
    if let Some(lead) = Lead::highest(&reaches)
        && reaches[lead.best].value >= HARDLY_EVER
    {
        return Finding::Surest(lead);
    }

    for loss in [Loss::Ruin, Loss::NearlyAll] {
        if report.strategies.iter().all(|entry| loss.of(chances(entry)).is_surely_above(Score::exact(0.5))) {
            return Finding::AllLose(loss);
        }
    }

    match Lead::highest(&scores(report, median)) {
        Some(lead) if lead.all().iter().all(|index| abstainers.contains(index)) => Finding::Abstains(lead.best),
        Some(lead) => Finding::Highest(lead),
        None => Finding::NobodyBets,
    }
}

fn hidden_loss(scenario: &Scenario, report: &Report, finding: &Finding) -> Option<Estimate> {
    let Finding::Highest(lead) = finding else { return None };
    let entry = &report.strategies[lead.winner()?];
    let start = scenario.bankroll.to_f64();
    let mean = match &entry.exact {
        Some(distribution) => Estimate { value: distribution.mean, error: Some(0.0) },
        None if entry.simulated.summary.heavy_tailed => return None,
        None => entry.simulated.summary.mean_estimate(),
    };
    let is_hidden =
        median(entry).is_surely_above(Score::exact(start)) && Score::exact(start).is_surely_above(mean.into());
    (report.edge < 0.0 && is_hidden).then_some(Estimate { value: start - mean.value, ..mean })
}

fn risk(report: &Report) -> Option<Risk> {
    let loss = Loss::telling(report);
    let losses = scores(report, |entry| loss.of(chances(entry)));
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

fn warning(report: &Report, leader: usize, hidden_loss: Option<Estimate>) -> Option<Warning> {
    let loss = Loss::telling(report);
    let losses = scores(report, |entry| loss.of(chances(entry)));
    let riskiest = Lead::highest(&losses)?.best;
    if losses[leader].value >= NOTABLE {
        Some(Warning::LeaderLoses(loss))
    } else if let Some(average) = hidden_loss {
        Some(Warning::LeaderLosesOnAverage(average))
    } else if losses[riskiest].value < WORTH_A_WARNING {
        None
    } else if riskiest == leader {
        Some(Warning::LeaderLoses(loss))
    } else {
        Some(Warning::AnotherLoses(loss, riskiest))
    }
}

fn cautions_on_the_race(scenario: &Scenario, report: &Report) -> Vec<Caution> {
    let mut cautions = Vec::new();
    if let Some(log) = Log::of(&scenario.bet) {
        cautions.extend(cautions_on_a_log(log, report.edge));
    } else if report.no_edge.is_some() {
        cautions.push(Caution::RecordNeedsOnePrice);
        if report.edge <= 0.0 {
            cautions.push(Caution::RecordShowsNoEdge);
        }
    } else if report.edge == 0.0 {
        cautions.push(Caution::FairBet);
    } else if report.edge < 0.0 {
        cautions.push(Caution::LosingBet);
    }
    if scenario.luck != Luck::Independent {
        cautions.push(Caution::FixedCount);
    }
    if report.trials < FEW_TRIALS && report.strategies.iter().any(|entry| entry.exact.is_none()) {
        cautions.push(Caution::FewTrials);
    }
    cautions
}

fn cautions_on_a_log(log: &Log, edge: f64) -> Vec<Caution> {
    let Some(worst) = log.worst_loss() else { return vec![Caution::LogNeverLost] };
    if !log.has_win() {
        return vec![Caution::LogNeverWon];
    }
    let mut cautions = vec![Caution::LogBoundsTheLoss { worst }];
    if log.count() < FEW_RESULTS {
        cautions.push(Caution::ShortLog);
    }
    if edge <= 0.0 {
        cautions.push(Caution::LogShowsNoEdge);
    }
    cautions
}

fn cautions_on_strategies(scenario: &Scenario, race: &ChipRace, report: &Report) -> Vec<Caution> {
    let hindrances: Vec<_> = race.players.iter().map(|player| Hindrance::of(scenario, race, player)).collect();
    let mut cautions = Vec::new();
    for hindrance in Hindrance::ALL {
        let hindered = those(report, |index, _| hindrances[index] == Some(hindrance));
        if !hindered.is_empty() {
            cautions.push(Caution::NeverBet(hindrance, hindered));
        }
    }
    let stalling = those(report, |index, entry| hindrances[index].is_none() && chances(entry).stalled.value >= NOTABLE);
    if !stalling.is_empty() {
        cautions.push(Caution::Stall(stalling));
    }
    let rounded = those(report, |_, entry| entry.rounded_edge.is_some());
    if !rounded.is_empty() {
        cautions.push(Caution::RoundedEdge(rounded));
    }
    cautions
}
