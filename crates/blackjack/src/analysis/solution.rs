//! The value of every action with every hand, against one up-card.

use super::finals::Draws;
use super::hands::{HANDS, Hand};
use super::showdown::{Showdown, Stand};
use super::split;
use crate::action::{Action, ActionValues};
use crate::cards::{BEST_TOTAL, Cards, Rank};
use crate::shoe::Shoe;
use crate::{Row, Rules, Surrender};

/// One hand that the shoe can deal.
#[derive(Clone, Copy)]
pub(crate) struct Solved {
    /// What is left once the up-card and the hand are out.
    pub shoe: Shoe,
    /// With a peek, each is multiplied by the chance of no natural. An ace and a ten count as a plain 21, as they do
    /// after a split, and splitting is left out.
    pub values: ActionValues,
}

/// A hand that best play leads to without a split.
pub(crate) struct Reached {
    /// Its place in `HANDS`.
    pub index: usize,
    pub hand: &'static Hand,
    pub solved: Solved,
    pub chance: f64,
}

/// What a hand is worth to one that draws to it.
#[derive(Clone, Copy, Default)]
struct Worth {
    played_on: f64,
    stood: f64,
}

pub(crate) struct Solution {
    pub rules: Rules,
    pub up: Rank,
    /// Without the up-card.
    pub shoe: Shoe,
    pub(super) draws: Draws,
    pub(super) showdown: Showdown,
    /// In the order of `HANDS`.
    pub hands: Vec<Option<Solved>>,
    /// The rows that are played by habit, whatever is best.
    habits: Vec<(Row, Action)>,
}

impl Solution {
    /// `None` if the shoe has no such up-card.
    pub fn new(rules: &Rules, up: Rank) -> Option<Self> {
        let shoe = rules.shoe.without_one(up)?;
        let draws = Draws::new(rules, Cards::of(&[up]));
        let showdown = Showdown::new(rules, &draws, &shoe);
        let mut solution =
            Self { rules: *rules, up, shoe, draws, showdown, hands: vec![None; HANDS.len()], habits: Vec::new() };

        let stand_on = |hand: &Hand| Stand { total: hand.total.best(), gone: hand.cards, weights: [1.0] };
        let standing = solution.showdown.values(Rank::ACE, &HANDS.iter().map(stand_on).collect::<Vec<_>>());
        let mut worths = vec![Worth::default(); HANDS.len()];
        for (index, hand) in HANDS.iter().enumerate().rev().take_while(|(_, hand)| hand.len >= 2) {
            let Ok(shoe) = shoe.without(&hand.cards) else { continue };
            let stood = if rules.is_charlie(hand.len) { solution.charlie(&shoe) } else { standing[index] };
            let values = solution.weigh(hand, &shoe, stood, &worths);
            worths[index] = Worth { played_on: values.best().1, stood };
            solution.hands[index] = Some(Solved { shoe, values });
        }
        Some(solution)
    }

    fn weigh(&self, hand: &Hand, shoe: &Shoe, stood: f64, worths: &[Worth]) -> ActionValues {
        let mut values = ActionValues::default();
        values.set(Action::Stand, Some(stood));
        if self.rules.is_charlie(hand.len) {
            return values;
        }

        let mut hit = self.busting(hand, shoe);
        let mut one_card = hit;
        for (longer, chance) in hand.draws(shoe) {
            hit += chance * worths[longer].played_on;
            one_card += chance * worths[longer].stood;
        }
        values.set(Action::Hit, Some(hit));
        values.set(Action::Double, self.rules.may_double(hand.total, hand.len).then_some(2.0 * one_card));
        values.set(Action::Surrender, self.surrendering(hand, shoe));
        values
    }

    fn natural_chance(&self, shoe: &Shoe) -> f64 {
        self.up.partner().map_or(0.0, |partner| shoe.chance(partner))
    }

    /// The chance that a peek lets the round go on.
    pub fn survival(&self, shoe: &Shoe) -> f64 {
        if self.rules.peek { 1.0 - self.natural_chance(shoe) } else { 1.0 }
    }

    /// The value of a hand that has won by its length. It is paid before the dealer draws, so only a peek can come
    /// first.
    pub fn charlie(&self, shoe: &Shoe) -> f64 {
        self.survival(shoe)
    }

    /// What the cards that would bust the hand add to the value of drawing one.
    pub fn busting(&self, hand: &Hand, shoe: &Shoe) -> f64 {
        let safe = hand.safe_ranks();
        let busts = f64::from(shoe.counts[safe..].iter().sum::<u32>());
        let size = f64::from(shoe.size());
        let Some(partner) = self.up.partner().filter(|_| self.rules.peek) else { return -busts / size };
        // Where the hole card makes a natural, the peek has ended the round and no card is drawn.
        let hole_cards = if partner.index() >= safe { shoe.depletion() } else { 0.0 };
        shoe.chance(partner) * (busts - hole_cards) / (size - shoe.depletion()) - busts / size
    }

    fn surrendering(&self, hand: &Hand, shoe: &Shoe) -> Option<f64> {
        let survival = || self.survival(shoe);
        match (self.rules.surrender_against(self.up), hand.len) {
            (Surrender::Late, 2) if !self.rules.peek => Some(-0.5 - 0.5 * self.natural_chance(shoe)),
            // Giving up before a peek also saves the bet that a natural would take.
            (Surrender::Early | Surrender::Anytime, 2) => Some(-0.5 + (1.0 - survival())),
            (Surrender::Late, 2) | (Surrender::Anytime, _) => Some(-0.5 * survival()),
            _ => None,
        }
    }

    /// An early surrender is compared with the other actions on their scale, and shown as the half that it really
    /// costs.
    pub fn shown_surrender(&self, compared: f64) -> f64 {
        if self.rules.surrender_against(self.up) == Surrender::Late { compared } else { -0.5 }
    }

    /// A hand as it is first dealt or drawn to: a natural is paid, and a pair may be split.
    pub fn unsplit(&self, index: usize) -> Option<Solved> {
        let (hand, mut solved) = (&HANDS[index], self.hands[index]?);
        if hand.is_natural() {
            let finals = self.draws.finals(&solved.shoe);
            let ties = finals.natural() + if self.rules.all_21s_tie { finals.total(BEST_TOTAL) } else { 0.0 };
            solved.values = ActionValues::default();
            solved.values.set(Action::Stand, Some(self.rules.natural.to_f64() * (1.0 - ties)));
        } else if let Some(pair) = hand.pair().filter(|_| self.rules.most_hands > 1) {
            solved.values.set(Action::Split, Some(split::value(self, pair, solved.shoe)));
        }
        Some(solved)
    }

    /// Every hand that best play leads to without a split, fewest cards first.
    pub fn reached(&self) -> Vec<Reached> {
        let mut reached = Vec::new();
        let mut chances = vec![0.0; HANDS.len()];
        chances[0] = 1.0;
        for (index, hand) in HANDS.iter().enumerate() {
            let chance = chances[index];
            if chance <= 0.0 {
                continue;
            }
            let Ok(shoe) = self.shoe.without(&hand.cards) else { continue };
            let solved = self.unsplit(index);
            if solved.is_none_or(|solved| solved.values.best().0 == Action::Hit) {
                for (longer, draw) in hand.draws(&shoe) {
                    chances[longer] += chance * draw;
                }
            }
            reached.extend(solved.map(|solved| Reached { index, hand, solved, chance }));
        }
        reached
    }

    /// What this up-card adds to the game's value, from the hands that best play reaches.
    pub fn share_of_ev(&self, reached: &[Reached]) -> f64 {
        let mut value = 0.0;
        for Reached { hand, solved, chance, .. } in reached.iter().take_while(|reached| reached.hand.len == 2) {
            let lost_to_the_peek = if hand.is_natural() { 0.0 } else { 1.0 - self.survival(&solved.shoe) };
            value += chance * (solved.values.best().1 - lost_to_the_peek);
        }
        self.rules.shoe.chance(self.up) * value
    }

    /// What a hand does after a split of `pair`: the best that it would do unsplit, among the actions still allowed.
    pub fn play_after_split(&self, pair: Rank, index: usize) -> Action {
        if pair == Rank::ACE && !self.rules.hit_split_aces {
            return Action::Stand;
        }
        let is_open =
            |action| action != Action::Surrender && (action != Action::Double || self.rules.double_after_split);
        self.play(index, &is_open)
    }

    /// What a hand does, short of splitting: its habit where that is open to it, and otherwise the best.
    fn play(&self, index: usize, is_open: &dyn Fn(Action) -> bool) -> Action {
        let Some(Solved { values, .. }) = &self.hands[index] else { return Action::Stand };
        let hand = &HANDS[index];
        let is_possible = |action: &Action| is_open(*action) && values.get(*action).is_some();
        // A pair that its habit would split, and that may not be, goes by its total.
        let habit = match self.habit(hand.row()) {
            Some(Action::Split) => self.habit(Row::of_total(hand.total)),
            habit => habit,
        };
        habit.filter(is_possible).or_else(|| Some(values.best_of(is_open)?.0)).unwrap_or(Action::Stand)
    }

    fn habit(&self, row: Row) -> Option<Action> {
        self.habits.iter().find(|(own, _)| *own == row).map(|(_, action)| *action)
    }

    /// The value of a round against this up-card, with these habits. `reached` is what best play reaches.
    pub fn value_with_habits(&mut self, habits: Vec<(Row, Action)>, reached: &[Reached]) -> f64 {
        self.habits = habits;
        let mut worths = vec![Worth::default(); HANDS.len()];
        for (index, hand) in HANDS.iter().enumerate().rev() {
            let Some(Solved { shoe, values }) = &self.hands[index] else { continue };
            let stood = values.get(Action::Stand).unwrap_or_default();
            let played_on = self.weigh(hand, shoe, stood, &worths).get(self.play(index, &|_| true));
            worths[index] = Worth { played_on: played_on.unwrap_or(stood), stood };
        }

        let mut value = 0.0;
        for Reached { index, hand, solved, chance } in reached.iter().take_while(|reached| reached.hand.len == 2) {
            let (best, best_value) = solved.values.best();
            let splits = self.habit(hand.row()).unwrap_or(best) == Action::Split && self.rules.most_hands > 1;
            let lost_to_the_peek = 1.0 - self.survival(&solved.shoe);
            let worth = match hand.pair() {
                _ if hand.is_natural() => best_value,
                Some(pair) if splits => split::value(self, pair, solved.shoe) - lost_to_the_peek,
                _ => worths[*index].played_on - lost_to_the_peek,
            };
            value += chance * worth;
        }
        value
    }
}
