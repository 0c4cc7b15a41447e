//! Plans that solve several variations of one game, and report each as it is finished.

use edgewise_core::Number;
use edgewise_core::link::Choice;
use edgewise_core::plan::Plan;
use serde::Serialize;

use super::Column;
use crate::cards::RANKS;
use crate::{ColumnTask, Decks, Rank, Rules, fields};

/// A family of games.
pub trait Variations {
    type Label: Clone;

    fn of(rules: &Rules) -> Vec<(Self::Label, Rules)>;
}

/// One game's figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Outcome {
    /// The dealer's chance of going bust.
    pub bust: f64,
    /// What best play gets back for each unit first bet.
    pub player_return: f64,
    /// How much more that is than under the rules that the sweep started from.
    pub change: f64,
}

/// The finished variations. Those whose shoe could run out in mid-round are left out.
pub type SweepReport<V> = Vec<(<V as Variations>::Label, Outcome)>;

/// What a sweep keeps of one up-card's column.
struct ColumnSums {
    ev: f64,
    bust: f64,
}

pub struct Sweep<V: Variations> {
    base: Rules,
    games: Vec<(V::Label, Rules)>,
    /// The base's columns, then each game's.
    columns: Vec<ColumnSums>,
}

impl<V: Variations> Plan for Sweep<V> {
    type Input = Rules;
    type Task = ColumnTask;
    type Report = SweepReport<V>;

    fn new(base: Rules) -> Self {
        let games = V::of(&base).into_iter().filter(|(_, rules)| rules.checked().is_ok()).collect();
        Self { base, games, columns: Vec::new() }
    }

    fn task(&self, index: u64) -> Option<ColumnTask> {
        let mut games = [self.base].into_iter().chain(self.games.iter().map(|(_, rules)| *rules));
        Some(ColumnTask { rules: games.nth(index as usize / RANKS)?, up: Rank::ALL[index as usize % RANKS] })
    }

    fn absorb(&mut self, column: Column) {
        self.columns.push(ColumnSums { ev: column.ev, bust: column.bust });
    }

    fn report(&self) -> Option<SweepReport<V>> {
        let ev_of = |game: &[ColumnSums]| game.iter().map(|column| column.ev).sum::<f64>();
        let mut finished = self.columns.chunks_exact(RANKS);
        let base_ev = ev_of(finished.next()?);
        let mut report = Vec::new();
        for ((label, _), game) in self.games.iter().zip(finished) {
            let ev = ev_of(game);
            let bust = game.iter().map(|column| column.bust).sum();
            report.push((label.clone(), Outcome { bust, player_return: 1.0 + ev, change: ev - base_ev }));
        }
        Some(report)
    }

    fn progress(&self) -> f64 {
        self.columns.len() as f64 / (RANKS * (1 + self.games.len())) as f64
    }

    /// A sweep is too slow to follow a slider.
    fn preview_tasks(&self) -> u64 {
        0
    }
}

/// The dealer standing on each of 12 to 21.
pub struct Thresholds;

impl Thresholds {
    /// The same sweep whatever threshold is chosen, so that moving its slider computes nothing again.
    pub fn base(rules: Rules) -> Rules {
        Rules { stand: fields::STAND.min.numerator() as u8, ..rules }
    }
}

impl Variations for Thresholds {
    type Label = u8;

    fn of(rules: &Rules) -> Vec<(u8, Rules)> {
        let [lowest, highest] = [fields::STAND.min, fields::STAND.max].map(|stand| stand.numerator() as u8);
        (lowest..=highest).map(|stand| (stand, Rules { stand, ..*rules })).collect()
    }
}

/// The shoe with one card gone.
pub struct Removals;

impl Variations for Removals {
    type Label = Rank;

    fn of(rules: &Rules) -> Vec<(Rank, Rules)> {
        Rank::ALL
            .into_iter()
            .filter_map(|rank| Some((rank, Rules { shoe: rules.shoe.without_one(rank)?, ..*rules })))
            .collect()
    }
}

/// Each single rule changed.
pub struct RuleChanges;

/// One key of the link, with another value.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RuleChange {
    pub key: &'static str,
    pub value: String,
}

impl Variations for RuleChanges {
    type Label = RuleChange;

    fn of(base: &Rules) -> Vec<(RuleChange, Rules)> {
        fn vary<T: Copy>(base: &Rules, field: Choice<T>, place: fn(&mut Rules) -> &mut T) -> Vec<(RuleChange, Rules)> {
            let game = |&(word, option): &(&str, T)| {
                let mut rules = *base;
                *place(&mut rules) = option;
                (RuleChange { key: field.key, value: word.into() }, rules)
            };
            field.options.iter().map(game).collect()
        }
        let decks =
            [1, 2, 4, 6, 8, 12].map(Decks::Count).into_iter().chain([Decks::Infinite]).filter(|_| base.decks.is_some());
        let decks = decks.map(|decks| {
            (
                RuleChange { key: fields::DECKS, value: decks.to_string() },
                Rules { decks: Some(decks), shoe: decks.shoe(), ..*base },
            )
        });
        let naturals = [(2, 1), (3, 2), (6, 5), (1, 1)].map(|(win, stake)| {
            (
                RuleChange { key: fields::NATURAL.key, value: format!("{win}/{stake}") },
                Rules { natural: Number::new(win, stake), ..*base },
            )
        });
        let choices = [
            vary(base, fields::SOFT_17, |rules| &mut rules.hits_soft),
            vary(base, fields::PEEK, |rules| &mut rules.peek),
            vary(base, fields::TIE_21, |rules| &mut rules.all_21s_tie),
            vary(base, fields::DOUBLE, |rules| &mut rules.doubling),
            vary(base, fields::DOUBLE_AFTER_SPLIT, |rules| &mut rules.double_after_split),
            vary(base, fields::HANDS, |rules| &mut rules.most_hands),
            vary(base, fields::RESPLIT_ACES, |rules| &mut rules.resplit_aces),
            vary(base, fields::HIT_SPLIT_ACES, |rules| &mut rules.hit_split_aces),
            vary(base, fields::SURRENDER, |rules| &mut rules.surrender),
            vary(base, fields::EARLY_TEN, |rules| &mut rules.early_ten),
            vary(base, fields::CHARLIE, |rules| &mut rules.charlie),
            vary(base, fields::PUSH_22, |rules| &mut rules.push_22),
        ];
        decks.chain(naturals).chain(choices.into_iter().flatten()).filter(|(_, rules)| rules != base).collect()
    }
}
