//! One round at the table. The long run and a visit both play this definition, in units of a hand's first bet.

use super::dealing::Dealing;
use super::seat::{HALF, Hand, Opening, Payoff, Seat, Spot, total_of};
use super::stream::Draws;
use crate::cards::{BEST_TOTAL, Total};
use crate::settlement::{Finished, MOST_HANDS, NATURAL};
use crate::{Action, Rank, Surrender};

/// Money within this share of a bet is enough but for rounding.
pub(super) const ROUNDING: f64 = 1e-9;

impl Seat {
    /// A round that begins at this count, for a player with `spare` beside one first bet. A second hand needs a whole
    /// bet of that.
    #[inline(always)]
    pub fn play(&self, shoe: &mut Dealing<impl Draws>, count: i32, spare: f64) -> Payoff {
        if count >= self.two_from && spare >= 1.0 - ROUNDING {
            return self.play_two(shoe, spare - 1.0);
        }
        let cards = [shoe.face_up(), shoe.face_up()];
        let mut round = Round::new(self, shoe, spare);
        let insurance = round.insure(1);
        let won = match round.open(cards, true) {
            Opening::Plays(Action::Split) => {
                let hands = round.split(cards[0]);
                round.settle(&hands)
            }
            opening => {
                let hand = round.play_out(cards, opening);
                round.settle(&[Some(hand)])
            }
        };
        insurance + won
    }

    #[inline(never)]
    fn play_two(&self, shoe: &mut Dealing<impl Draws>, spare: f64) -> Payoff {
        let dealt = [(); 2].map(|()| [shoe.face_up(), shoe.face_up()]);
        let mut round = Round::new(self, shoe, spare);
        let insurance = round.insure(2);
        // An early surrender comes before the peek, and so before the first hand draws.
        let is_early = matches!(self.rules.surrender_against(round.up), Surrender::Early | Surrender::Anytime);
        let is_asked_first = is_early && self.rules.peek && round.up.partner().is_some();
        let given_up = Opening::Over(Hand::Surrendered);
        let gives_up = dealt.map(|cards| is_asked_first && round.open(cards, true) == given_up);

        let mut hands = [[None; MOST_HANDS]; 2];
        for (place, cards) in dealt.into_iter().enumerate() {
            match if gives_up[place] { given_up } else { round.open(cards, !is_asked_first) } {
                Opening::Plays(Action::Split) => hands[place] = round.split(cards[0]),
                opening => hands[place][0] = Some(round.play_out(cards, opening)),
            }
        }
        insurance + round.settle(hands.as_flattened())
    }
}

/// A round in progress.
struct Round<'a, D> {
    seat: &'a Seat,
    shoe: &'a mut Dealing<D>,
    up: Rank,
    hole: Rank,
    dealer_has_natural: bool,
    /// The money that is not yet on the table.
    spare: f64,
}

impl<'a, D: Draws> Round<'a, D> {
    /// Deals the dealer's two cards.
    #[inline(always)]
    fn new(seat: &'a Seat, shoe: &'a mut Dealing<D>, spare: f64) -> Self {
        let up = shoe.face_up();
        let hole = shoe.face_down();
        let dealer_has_natural = seat.lookups.of(total_of([up, hole])).best == BEST_TOTAL;
        Self { seat, shoe, up, hole, dealer_has_natural, spare }
    }

    #[inline(always)]
    fn has(&self, money: f64) -> bool {
        self.spare >= money - ROUNDING
    }

    #[inline(always)]
    fn spot(&self) -> Spot {
        Spot { up: self.up, count: self.shoe.count(1), has_a_bet: self.has(1.0) }
    }

    /// Every hand is insured, or none.
    #[inline(always)]
    fn insure(&mut self, hands: i8) -> Payoff {
        let cost = HALF * f64::from(hands);
        if self.up != Rank::ACE || self.shoe.count(1) < self.seat.insures_from || !self.has(cost) {
            return Payoff::default();
        }
        self.spare -= cost;
        Payoff::half_bets(hands * Payoff::of_insurance(self.dealer_has_natural).half_bets)
    }

    #[inline(always)]
    fn open(&self, cards: [Rank; 2], may_surrender: bool) -> Opening {
        self.seat.open(self.spot(), cards, self.dealer_has_natural, may_surrender)
    }

    /// For two cards that are not split.
    #[inline(always)]
    fn play_out(&mut self, cards: [Rank; 2], opening: Opening) -> Hand {
        match opening {
            Opening::Over(hand) => hand,
            Opening::Plays(action) => self.play_on(total_of(cards), action, false),
        }
    }

    /// Plays two cards to the end, from their first action.
    #[inline(always)]
    fn play_on(&mut self, mut total: Total, mut action: Action, is_split: bool) -> Hand {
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
                return Hand::Finished(Finished::Bust { stake });
            }
            if self.seat.rules.is_charlie(cards) {
                return Hand::Finished(Finished::Charlie { stake });
            }
            if action == Action::Double {
                break;
            }
            action = self.seat.go_on(self.spot(), total, cards, is_split);
        }
        match action {
            Action::Surrender => Hand::Surrendered,
            _ => Hand::Finished(Finished::Standing { stake, total: self.seat.lookups.of(total).best }),
        }
    }

    #[cold]
    fn split(&mut self, pair: Rank) -> [Option<Hand>; MOST_HANDS] {
        let seat = self.seat;
        let takes_one_card = pair == Rank::ACE && !seat.rules.hit_split_aces;
        let mut finished = [None; MOST_HANDS];
        let mut hands = 2;
        let mut played = 0;
        self.spare -= 1.0;
        while played < hands {
            let card = self.shoe.face_up();
            let total = total_of([pair, card]);
            let spot = self.spot();
            let may_split = card == pair && hands < seat.rules.most_hands_of(pair).into() && spot.has_a_bet;
            let allowed = seat.allowed(spot, total, 2, true).with(Action::Split, may_split);
            match seat.decide(spot, seat.lookups.first_place(pair, card), allowed) {
                Action::Split => {
                    hands += 1;
                    self.spare -= 1.0;
                }
                action => {
                    let action = if takes_one_card { Action::Stand } else { action };
                    finished[played] = Some(self.play_on(total, action, true));
                    played += 1;
                }
            }
        }
        finished
    }

    /// The dealer shows the hole card, draws if a hand is live, and pays.
    #[inline(always)]
    fn settle(self, hands: &[Option<Hand>]) -> Payoff {
        let Self { seat, shoe, up, hole, dealer_has_natural, .. } = self;
        shoe.show(hole);
        let mut dealer = total_of([up, hole]);
        if !dealer_has_natural && hands.iter().flatten().any(|hand| seat.is_live(*hand)) {
            while seat.lookups.of(dealer).dealer_draws {
                dealer = dealer.with(shoe.face_up());
            }
        }
        let ending = if dealer_has_natural { NATURAL } else { seat.lookups.of(dealer).best.into() };
        hands.iter().flatten().fold(Payoff::default(), |won, hand| won + seat.pay(*hand, ending))
    }
}
