//! The link that spells an investing race, and what it asks to have computed.

use edgewise_core::contest::Shown;
use edgewise_core::contest::fields::{MOST_STRATEGIES, SEED, STRATEGIES};
use edgewise_core::link::{FromLink, Reader};

use super::{Problem, Scenario, Strategy, TrialTask, fields};

/// All of `#/invest`.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// All that decides the numbers.
    pub scenario: Scenario,
    /// The index of the one trial on show, if any.
    pub trial: Option<u32>,
    /// The index of the strategy whose bands or purchases are on show.
    pub focus: usize,
    /// The open folds, from [`fields::SECTIONS`].
    pub sections: Vec<&'static str>,
}

/// The input of each plan that runs only when it is asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    /// The one trial on show.
    pub trial: Option<TrialTask>,
    /// The same market, with a rebalanced portfolio at every twentieth from none to all.
    pub weights: Option<Scenario>,
}

impl Request {
    /// What these settings put on show.
    pub fn of(settings: &Settings) -> Self {
        Self {
            trial: settings.trial.and_then(|index| TrialTask::new(&settings.scenario, index)),
            weights: settings.sections.contains(&"weights").then(|| settings.scenario.at_every_weight()),
        }
    }
}

impl FromLink for Settings {
    const PANEL: &'static str = "invest";
    const SHARED_WITH_PIN: &'static [&'static str] = &[edgewise_core::link::Field::SEED.key];

    type Problem = Problem;

    fn read(reader: &mut Reader<'_>) -> Result<Self, Problem> {
        let scenario = Scenario {
            drift: reader.number(&fields::DRIFT).to_f64(),
            volatility: reader.number(&fields::VOLATILITY).to_f64(),
            periods: reader.whole(&fields::PERIODS),
            per_year: reader.whole(&fields::PER_YEAR),
            budget: reader.number(&fields::BUDGET).to_f64(),
            fee: reader.number(&fields::FEE).to_f64(),
            interest: reader.number(&fields::INTEREST).to_f64(),
            trials: reader.whole(&fields::TRIALS),
            seed: reader.whole(&SEED),
            strategies: reader.list(STRATEGIES, MOST_STRATEGIES, str::parse, &Strategy::one_of_each()),
        };
        let shown = Shown::read(reader, scenario.trials, scenario.strategies.len());
        reader.pin::<Self>();
        let sections = reader.sections(fields::SECTIONS);

        scenario.check()?;
        let Shown { trial, focus, .. } = shown?;
        Ok(Self { scenario, trial, focus, sections })
    }
}
