//! One round at the table. The long run and a visit both play this definition, in units of the round's first bet.

use super::Game;
use super::dealing::Dealing;
use super::lookups::Lookups;
use super::playbook::{Answers, ByLength, Questions};
use crate::cards::{BEST_TOTAL, Total};
use crate::settlement::{Finished, MOST_HANDS, NATURAL};
use crate::{Action, Rank, Rules, Surrender};

/// Money within this share of a bet is enough but for rounding.
pub(super) const ROUNDING: f64 = 1e-9;
const HALF: f64 = 0.5;

pub(super) struct Seat {
    rules: Rules,
    natural: f64,
    answers: Answers,
    by_length: ByLength,
    lookups: Lookups,
    insures_from: i32,
}

/// A round in progress.
struct Round<'a> {
    seat: &'a Seat,
    shoe: &'a mut Dealing,
    up: Rank,
    /// The money that is not yet on the table.
    spare: f64,
}

impl Seat {
    pub fn new(game: &Game) -> Self {
        let rules = game.table.rules;
        Self {
            rules,
            natural: rules.natural.to_f64(),
            answers: Answers::new(&game.playbook),
            by_length: game.playbook.by_length.clone(),
            lookups: Lookups::new(&rules),
            insures_from: game.playbook.insuring.0.unwrap_or(i32::MAX),
        }
    }

    /// What a round wins, for a player with `spare` beside the first bet.
    #[inline(always)]
    pub fn play(&self, shoe: &mut Dealing, spare: f64) -> f64 {
        let cards = [shoe.face_up(), shoe.face_up()];
        let up = shoe.face_up();
        let hole = shoe.face_down();
        let mut round = Round { seat: self, shoe, up, spare };
        let insurance = round.insure(hole);
        let won = round.play(cards, Total::default().with(up).with(hole));
        shoe.show(hole);
        insurance + won
    }
}

impl Round<'_> {
    #[inline(always)]
    fn has(&self, money: f64) -> bool {
        self.spare >= money - ROUNDING
    }

    #[inline(always)]
    fn insure(&mut self, hole: Rank) -> f64 {
        if self.up != Rank::ACE || self.shoe.count(1) < self.seat.insures_from || !self.has(HALF) {
            return 0.0;
        }
        self.spare -= HALF;
        if hole == Rank::TEN { 2.0 * HALF } else { -HALF }
    }

    #[inline(always)]
    fn decide(&self, place: u8, allowed: Questions) -> Action {
        self.seat.answers.at(self.shoe.count(1), self.up, place).first_of(allowed)
    }

    /// What any hand may do but hit, split and surrender.
    #[inline(always)]
    fn allowed(&self, total: Total, cards: u8, is_split: bool) -> Questions {
        let allowed = self.seat.lookups.of(total).allowed[usize::from(cards > 2)];
        let may_double = (!is_split || self.seat.rules.double_after_split) && self.has(1.0);
        if may_double { allowed } else { allowed.with(Action::Double, false) }
    }

    #[inline(always)]
    fn play(&mut self, [first, second]: [Rank; 2], dealer: Total) -> f64 {
        let rules = &self.seat.rules;
        let lookups = &self.seat.lookups;
        let has_natural = lookups.of(dealer).best == BEST_TOTAL;
        let total = Total::default().with(first).with(second);
        if lookups.of(total).best == BEST_TOTAL {
            let ties = has_natural || (rules.all_21s_tie && self.finish(dealer) == usize::from(BEST_TOTAL));
            return if ties { 0.0 } else { self.seat.natural };
        }

        let surrender = rules.surrender_against(self.up);
        let allowed = self
            .allowed(total, 2, false)
            .with(Action::Surrender, surrender != Surrender::Never)
            .with(Action::Split, rules.most_hands > 1 && self.has(1.0));
        let hand = match self.decide(lookups.first_place(first, second), allowed) {
            Action::Surrender => return if has_natural && surrender == Surrender::Late { -1.0 } else { -HALF },
            _ if has_natural && rules.peek => return -1.0,
            Action::Split => return self.split(first, dealer),
            action => self.play_on(total, action, false),
        };
        match hand {
            None => -HALF,
            Some(Finished::Standing { stake, total }) => (stake * lookups.payout(total, self.finish(dealer))).into(),
            Some(settled) => settled.settle(rules, 0).into(),
        }
    }

    /// Plays two cards to the end, from their first action. `None` if they are surrendered later.
    #[inline(always)]
    fn play_on(&mut self, mut total: Total, mut action: Action, is_split: bool) -> Option<Finished> {
        let rules = &self.seat.rules;
        let may_surrender = rules.surrender == Surrender::Anytime && !is_split;
        let mut cards = 2;
        let mut stake = 1;
        while matches!(action, Action::Hit | Action::Double) {
            total = total.with(self.shoe.face_up());
            cards += 1;
            if action == Action::Double {
                self.spare -= 1.0;
                stake = 2;
            }
            if total.hard > BEST_TOTAL {
                return Some(Finished::Bust { stake });
            }
            if rules.is_charlie(cards) {
                return Some(Finished::Charlie { stake });
            }
            if action == Action::Double {
                break;
            }
            let place = self.seat.lookups.of(total).place;
            let allowed = self.allowed(total, cards, is_split).with(Action::Surrender, may_surrender);
            action = match self.seat.by_length.at(cards, self.up, place) {
                Some(answers) => answers.first_of(allowed),
                None => self.decide(place, allowed),
            };
        }
        (action != Action::Surrender).then_some(Finished::Standing { stake, total: self.seat.lookups.of(total).best })
    }

    #[cold]
    fn split(&mut self, pair: Rank, dealer: Total) -> f64 {
        let rules = &self.seat.rules;
        let takes_one_card = pair == Rank::ACE && !rules.hit_split_aces;
        let mut finished = [None; MOST_HANDS];
        let mut hands = 2;
        let mut played = 0;
        self.spare -= 1.0;
        while played < hands {
            let card = self.shoe.face_up();
            let total = Total::default().with(pair).with(card);
            let may_split = card == pair && hands < rules.most_hands_of(pair).into() && self.has(1.0);
            let place = self.seat.lookups.first_place(pair, card);
            match self.decide(place, self.allowed(total, 2, true).with(Action::Split, may_split)) {
                Action::Split => {
                    hands += 1;
                    self.spare -= 1.0;
                }
                action => {
                    finished[played] = self.play_on(total, if takes_one_card { Action::Stand } else { action }, true);
                    played += 1;
                }
            }
        }
        let ending = if finished.iter().flatten().any(|hand| hand.is_live()) { self.finish(dealer) } else { 0 };
        finished.iter().flatten().map(|hand| f64::from(hand.settle(rules, ending))).sum()
    }

    /// Draws to the dealer's first two cards, and gives the ending.
    #[inline(always)]
    fn finish(&mut self, mut dealer: Total) -> usize {
        let lookups = &self.seat.lookups;
        if lookups.of(dealer).best == BEST_TOTAL {
            return NATURAL;
        }
        while lookups.of(dealer).dealer_draws {
            dealer = dealer.with(self.shoe.face_up());
        }
        lookups.of(dealer).best.into()
    }
}
