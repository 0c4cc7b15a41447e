//! The link that spells a race, and what it asks to have computed.

use edgewise_core::Number;
use edgewise_core::contest::{self, RoundName, Scale, Shown};
use edgewise_core::link::{FromLink, OddsFormat, Reader};

use super::{
    BestTask, Bet, Breach, LedgerTask, Limits, Log, Luck, NeedQuestion, Outcomes, Over, Poker, Position, Problem,
    Record, Scenario, Search, Short, Strategy, StreakTask, System, TrialTask, TypedResults, fields,
};

/// All of `#/race`: a scenario, and how it is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// All that decides the numbers.
    pub scenario: Scenario,
    /// How the price is written.
    pub odds: OddsFormat,
    /// The axis of money.
    pub scale: Scale,
    /// The index of the one trial on show, if any.
    pub trial: Option<u32>,
    /// The index of the strategy whose bands are on show.
    pub focus: usize,
    /// Whether to look for the exact distributions.
    pub wants_exact: bool,
    /// A sequence for the ledger, in place of a trial's.
    pub results: Option<TypedResults>,
    /// The index of the ledger's first round.
    pub ledger_from: u32,
    /// The kind of stake to find a size for.
    pub sized: System,
    /// The share of the starting bankroll whose loss counts as a deep fall.
    pub fall: Number,
    /// The highest chance to accept of a deep fall, or of running out.
    pub risk: Number,
    /// The point at which the best player is asked for its stake.
    pub position: Position,
    /// Whether the race is a trading challenge: its rounds are trades, with a target and a stop.
    pub is_challenge: bool,
    /// The days on which a challenge asks for a trade.
    pub least_days: u32,
    /// The open folds, from [`fields::SECTIONS`].
    pub sections: Vec<&'static str>,
}

/// The input of each plan that runs only when it is asked for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Request {
    /// For [`Laws`](super::Laws).
    pub laws: Option<Scenario>,
    /// The one trial on show.
    pub trial: Option<TrialTask>,
    /// The typed results, or a page of a trial.
    pub ledger: Option<LedgerTask>,
    /// The longest losing streaks.
    pub streaks: Option<StreakTask>,
    /// For [`SizeCurve`](super::SizeCurve) and [`SizeMap`](super::SizeMap).
    pub search: Option<Search>,
    /// The same search, for the chance of reaching the target.
    pub reach: Option<Search>,
    /// For [`Needs`](super::Needs).
    pub need: Option<NeedQuestion>,
    /// For [`Best`](super::Best): from the start, whenever there is a goal.
    pub best: Option<BestTask>,
    /// The same from the link's position.
    pub best_now: Option<BestTask>,
    /// The search for the fixed risk a trade that passes a challenge most often.
    pub challenge: Option<Search>,
}

impl Request {
    /// What these settings put on show.
    pub fn of(settings: &Settings) -> Self {
        let scenario = &settings.scenario;
        let is_open = |section| settings.sections.contains(&section);
        let mut request = Self::default();
        if settings.wants_exact {
            request.laws = Some(scenario.without_dice());
        }
        if let Some(index) = settings.trial {
            request.trial = TrialTask::new(scenario, index);
        }
        if let Some(results) = &settings.results {
            request.ledger = Some(LedgerTask::of_results(scenario, results));
        } else if is_open("ledger") {
            request.ledger = Some(LedgerTask::of_trial(scenario, settings.trial.unwrap_or(0), settings.ledger_from));
        }
        if is_open("duels") {
            request.streaks = Some(StreakTask::of(scenario));
        }
        if is_open("size") {
            request.search = Some(Search::new(scenario, settings.sized, settings.fall));
        }
        if is_open("reach") && scenario.limits.goal().is_some() {
            request.reach = Some(Search::new(scenario, settings.sized, settings.fall));
        }
        if is_open("need") {
            request.need = Some(NeedQuestion::new(scenario, settings.focus, settings.risk));
        }
        request.best = BestTask::new(scenario, Position::default());
        if settings.position != Position::default() {
            request.best_now = BestTask::new(scenario, settings.position);
        }
        if settings.is_challenge {
            request.challenge = Some(Search::new(scenario, System::Flat, fields::FALL.default));
        }
        request
    }
}

impl FromLink for Settings {
    const PANEL: &'static str = "race";
    const SHARED_WITH_PIN: &'static [&'static str] = &[fields::SEED.key];

    type Problem = Problem;

    fn read(reader: &mut Reader<'_>) -> Result<Self, Problem> {
        let bet = read_bet(reader);
        let bankroll = reader.number(&fields::BANKROLL);
        let chip = reader.number(&fields::CHIP);
        let rounds = reader.whole(&fields::ROUNDS);
        let trials = reader.whole(&fields::TRIALS);
        let seed = reader.whole(&fields::SEED);
        let luck = read_luck(reader);
        let limits = read_limits(reader);
        let least_days = reader.whole(&fields::LEAST_DAYS);
        let strategies = reader.list(fields::STRATEGIES, fields::MOST_STRATEGIES, str::parse, &Strategy::USUAL);
        let odds = reader.choice(&fields::ODDS);
        let shown = Shown::read(reader, trials, strategies.len());
        let is_trading = reader.choice(&contest::fields::ROUND) == RoundName::Trade;
        let wants_exact = reader.choice(&fields::EXACT);
        let results = reader.optional(fields::RESULTS, str::parse);
        let ledger_from = reader.whole(&fields::FROM) - 1;
        let sized = reader.choice(&System::SIZED);
        let fall = reader.number(&fields::FALL);
        let risk = reader.number(&fields::RISK);
        let position = read_position(reader);
        reader.pin::<Self>();
        let sections = reader.sections(fields::SECTIONS);
        reader.lesson(fields::LESSON_STEPS);

        let luck = luck?;
        let Shown { scale, trial, focus } = shown?;
        let scenario = Scenario { bet: bet?, bankroll, chip, rounds, trials, seed, luck, limits, strategies };
        scenario.check()?;
        let allowed = rounds.div_ceil(limits.day_rounds);
        if least_days > allowed {
            return Err(Problem::TooFewDays { least: least_days, allowed });
        }
        let is_challenge = is_trading && limits.goal().is_some() && (limits.stop.is_some() || limits.has_moving_stop());
        Ok(Self {
            scenario,
            odds,
            scale,
            trial,
            focus,
            wants_exact,
            results,
            ledger_from,
            sized,
            fall,
            risk,
            position,
            is_challenge,
            least_days,
            sections,
        })
    }
}

fn read_bet(reader: &mut Reader<'_>) -> Result<Bet, Problem> {
    if let Some(classes) = reader.optional(fields::LOG, str::parse) {
        let numbers = [fields::WIN, fields::PAYS, fields::BB_100, fields::FIELD].map(|field| field.key);
        for key in numbers.into_iter().chain([fields::RECORD, fields::OUTCOMES]) {
            reader.set_aside(key, fields::LOG);
        }
        reader.file();
        return Bet::from_log(Log::new(classes));
    }
    if let Some(poker) = Poker::read(reader) {
        for key in [fields::WIN.key, fields::PAYS.key, fields::RECORD, fields::OUTCOMES] {
            reader.set_aside(key, poker.key());
        }
        return poker.bet();
    }
    if let Some(Outcomes(outcomes)) = reader.optional(fields::OUTCOMES, str::parse) {
        for key in [fields::WIN.key, fields::PAYS.key, fields::RECORD] {
            reader.set_aside(key, fields::OUTCOMES);
        }
        reader.choice(&fields::IS_BLACKJACK);
        reader.optional_number(&fields::SLIP);
        return Bet::adding_up(outcomes);
    }
    if let Some(record) = reader.optional::<Record>(fields::RECORD, str::parse) {
        reader.set_aside(fields::WIN.key, fields::RECORD);
        return Ok(Bet::in_doubt(record, reader.number(&fields::PAYS)));
    }
    let win = reader.number(&fields::WIN);
    Ok(Bet::two_way(win, reader.number(&fields::PAYS)))
}

fn read_luck(reader: &mut Reader<'_>) -> Result<Luck, Problem> {
    let is_fixed_count = reader.choice(&fields::MODEL);
    let is_numpy = reader.choice(&fields::RNG);
    match (is_fixed_count, is_numpy) {
        (false, false) => Ok(Luck::Independent),
        (true, false) => Ok(Luck::FixedCount),
        (true, true) => Ok(Luck::Numpy),
        (false, true) => Err(Problem::NumpyNeedsFixedCount),
    }
}

fn read_position(reader: &mut Reader<'_>) -> Position {
    Position {
        now: reader.optional_number(&fields::NOW),
        left: reader.optional_number(&fields::LEFT).map(|left| left.numerator() as u32),
        peak: reader.optional_number(&fields::PEAK),
        opened: reader.optional_number(&fields::OPENED),
    }
}

fn read_limits(reader: &mut Reader<'_>) -> Limits {
    Limits {
        min: reader.optional_number(&fields::MIN),
        max: reader.optional_number(&fields::MAX),
        target: reader.optional_number(&fields::TARGET),
        stop: reader.optional_number(&fields::STOP),
        over: reader.choice(&Over::NAMES),
        short: reader.choice(&Short::NAMES),
        trail: reader.optional_number(&fields::TRAIL),
        day_loss: reader.optional_number(&fields::DAY_LOSS),
        day_rounds: reader.whole(&fields::DAY_ROUNDS),
        day_breach: reader.choice(&Breach::NAMES),
        ceiling: reader.optional_number(&fields::CEILING),
    }
}

#[cfg(test)]
impl Scenario {
    pub(super) fn from_query(query: &str) -> Self {
        use edgewise_core::link::Link;

        let reading = Settings::from_link(&Link::parse(&format!("#/race?{query}")));
        assert_eq!(reading.notices, []);
        reading.settings.unwrap().scenario
    }
}
