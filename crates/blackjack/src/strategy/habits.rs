//! The exact value of a strategy in which some cells are played by habit. Every other hand is played as best play
//! would.

use std::fmt;
use std::str::FromStr;

use edgewise_core::job::{Cache, Work, WorkerKind};
use edgewise_core::link::{self, Choice, Fault};
use edgewise_core::plan::Plan;
use serde::{Deserialize, Serialize};

use crate::analysis::solution::Solution;
use crate::analysis::{grid, insurance};
use crate::cards::RANKS;
use crate::row::parse_cell;
use crate::{Action, Cell, Rank, Row, Rules};

const FORM: Fault = Fault::NotLike("16v10:stand, 8,8v9:hit, never-bust, mimic, never-split-8s, insure");
const EIGHT: Rank = Rank::ALL[7];

/// The actions, as links spell them.
const ACTIONS: Choice<Action> = Choice {
    key: "",
    options: &[
        ("stand", Action::Stand),
        ("hit", Action::Hit),
        ("double", Action::Double),
        ("split", Action::Split),
        ("surrender", Action::Surrender),
    ],
};

/// A way of playing that may depart from the grid. It is read from a name, or from a cell such as `16v10:stand`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Habit {
    /// Stands wherever a card could bust the hand.
    NeverBust,
    /// Draws by the dealer's rule, and does nothing else.
    Mimic,
    /// Makes the second-best play where the grid splits them.
    NeverSplitEights,
    /// Takes insurance against every ace.
    AlwaysInsure,
    /// Makes one play in one cell, wherever it is allowed.
    InCell {
        /// What the player holds.
        row: Row,
        /// What the dealer shows.
        up: Rank,
        /// What the player then does.
        action: Action,
    },
}

impl Habit {
    /// The habits that a link spells with one word.
    pub const NAMED: Choice<Self> = Choice {
        key: "habit",
        options: &[
            ("never-bust", Self::NeverBust),
            ("mimic", Self::Mimic),
            ("never-split-8s", Self::NeverSplitEights),
            ("insure", Self::AlwaysInsure),
        ],
    };

    /// What these habits do in a cell, if they say. A later one wins.
    pub fn play(habits: &[Self], rules: &Rules, row: Row, up: Rank, cell: &Cell) -> Option<Action> {
        const SAFEST_TOTAL: u8 = 11;
        let total = row.total();
        habits.iter().rev().find_map(|habit| match *habit {
            Self::NeverBust => {
                let is_at_risk = total.hard > SAFEST_TOTAL && cell.best != Action::Split;
                is_at_risk.then_some(Action::Stand)
            }
            Self::Mimic => Some(if rules.dealer_draws(total) { Action::Hit } else { Action::Stand }),
            Self::NeverSplitEights => {
                (row == Row::Pair(EIGHT) && cell.best == Action::Split).then_some(cell.second_best)
            }
            Self::AlwaysInsure => None,
            Self::InCell { row: own_row, up: own_up, action } => ((own_row, own_up) == (row, up)).then_some(action),
        })
    }
}

impl FromStr for Habit {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let text = link::normalise(text).replace(' ', "");
        let Some((cell, action)) = text.split_once(':') else { return Self::NAMED.parse(&text).map_err(|_| FORM) };
        let (row, up) = parse_cell(cell).filter(|(row, _)| row.is_listed()).ok_or(FORM)?;
        let action = ACTIONS.parse(action)?;
        if action == Action::Split && !matches!(row, Row::Pair(_)) {
            return Err(FORM);
        }
        Ok(Self::InCell { row, up, action })
    }
}

impl fmt::Display for Habit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::InCell { row, up, action } => write!(out, "{row}v{up}:{}", ACTIONS.word(*action)),
            named => out.write_str(Self::NAMED.word(*named)),
        }
    }
}

/// A player who has some habits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Habitual {
    /// The game that is played.
    pub rules: Rules,
    /// A later one overrides an earlier.
    pub habits: Vec<Habit>,
}

/// Per unit first bet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HabitReport {
    /// The mean result of a round with these habits.
    pub ev: f64,
    /// How much less that is than with best play.
    pub cost: f64,
    /// What each habit would cost if it were the only one, in their order. Habits meet, so these need not add up.
    pub each: Vec<f64>,
}

/// Values the habits against one up-card.
#[derive(Serialize, Deserialize)]
pub struct HabitTask {
    player: Habitual,
    up: Rank,
}

impl Work for HabitTask {
    type Part = HabitReport;

    const WORKER: WorkerKind = WorkerKind::CARDS;

    fn run(self, _: &mut Cache) -> HabitReport {
        let Self { player: Habitual { rules, habits }, up } = self;
        let Some(mut solution) = Solution::new(&rules, up) else { return HabitReport::default() };
        let reached = solution.reached();
        let best = solution.share_of_ev(&reached);
        let column = grid::column(&solution, &reached, 2);
        let cells = || Row::all().zip(&column).filter_map(|(row, cell)| Some((row, cell.as_ref()?)));

        let mut ev_with = |habits: &[Habit]| {
            // Splitting is noted too, so that a pair that may not be split again goes by its total's habit.
            let splitting = |cell: &Cell| (cell.best == Action::Split).then_some(Action::Split);
            let play = |(row, cell)| Some((row, Habit::play(habits, &rules, row, up, cell).or(splitting(cell))?));
            let mut ev =
                rules.shoe.chance(up) * solution.value_with_habits(cells().filter_map(play).collect(), &reached);
            if up == Rank::ACE && habits.contains(&Habit::AlwaysInsure) {
                ev += rules.shoe.chance(up) * insurance::value(&solution.shoe);
            }
            ev
        };
        let ev = ev_with(&habits);
        let cost_alone = |habit: &Habit| match *habit {
            Habit::InCell { up: own_up, .. } if own_up != up => 0.0,
            _ if habits.len() == 1 => best - ev,
            _ => best - ev_with(&[*habit]),
        };
        HabitReport { ev, cost: best - ev, each: habits.iter().map(cost_alone).collect() }
    }
}

/// The plan for a [`HabitReport`]: one task for each up-card.
pub struct HabitCost {
    player: Habitual,
    columns: Vec<HabitReport>,
}

impl Plan for HabitCost {
    type Input = Habitual;
    type Task = HabitTask;
    type Report = HabitReport;

    fn new(player: Habitual) -> Self {
        Self { player, columns: Vec::new() }
    }

    fn task(&self, index: u64) -> Option<HabitTask> {
        Some(HabitTask { up: *Rank::ALL.get(index as usize)?, player: self.player.clone() })
    }

    fn absorb(&mut self, column: HabitReport) {
        self.columns.push(column);
    }

    fn report(&self) -> Option<HabitReport> {
        let cost_alone = |habit| self.columns.iter().filter_map(|column| column.each.get(habit)).sum::<f64>();
        (self.columns.len() == RANKS).then(|| HabitReport {
            ev: self.columns.iter().map(|column| column.ev).sum(),
            cost: self.columns.iter().map(|column| column.cost).sum(),
            each: (0..self.player.habits.len()).map(cost_alone).collect(),
        })
    }

    fn progress(&self) -> f64 {
        self.columns.len() as f64 / RANKS as f64
    }

    fn preview_tasks(&self) -> u64 {
        RANKS as u64
    }
}
