//! An ordinary round with no branch in it, for the long run.
//!
//! Cards are random, so a processor guesses wrong at about every other branch of [`Seat::play`]. Here the player's hand
//! and the dealer's are each a small state machine, which is fed a fixed number of the cards that were drawn ahead,
//! and ignores those that it does not want. Its tables are filled in by asking the [`Seat`]. A split, a long hand
//! or the end of the shoe, about one round in fourteen, is left to the seat.

use std::array;

use wide::{f32x4, i32x4};

use super::counting::tags::DECK;
use super::dealing::{AHEAD, Dealing};
use super::seat::{Hand, Opening, Payoff, Seat, Spot, total_of};
use super::{COUNTS, Game};
use crate::cards::{BEST_TOTAL, Total};
use crate::settlement::{DealerHand, ENDINGS, Finished};
use crate::{Action, Rank};

const FIRST_CARDS: usize = 4;
const PLAYERS_CARDS: usize = 3;
const DEALERS_CARDS: usize = 4;
/// Up to here, an `f32` holds every running count exactly, and its quotient is rounded down rightly.
const LARGEST_SHOE: u32 = 10_000;

/// A table has a power of two of places, so that a mask can stand in for a bounds check.
const RANKS: usize = 16;
const TOTALS: u8 = 32;
const STATES: usize = 256;

/// A state with this bit takes the next card.
const DRAWS: u8 = 128;
/// With it, the player's card is the last. Without it, the hand is over.
const LAST: u8 = 64;
/// A hand that is over has its total, or one of these. A doubled one has [`TOTALS`] more.
const BUST: u8 = LAST + BEST_TOTAL + 1;
const SURRENDERED: u8 = BUST + 1;
const NATURAL: u8 = BUST + 2;
const SPLIT: u8 = BUST + 3;

/// The state of a hand that has yet to decide.
fn state_of(total: Total) -> u8 {
    total.hard + TOTALS * u8::from(total.has_ace)
}

fn total_in(state: u8) -> Total {
    Total { hard: state % TOTALS, has_ace: state & TOTALS != 0 }
}

fn state_after(total: Total, action: Action) -> u8 {
    match action {
        Action::Stand => LAST + total.best(),
        Action::Hit => DRAWS + state_of(total),
        Action::Double => DRAWS + LAST + state_of(total),
        Action::Split => SPLIT,
        Action::Surrender => SURRENDERED,
    }
}

/// The hand that a state stands for, once it is over and was not split.
fn hand_in(state: u8) -> Option<Hand> {
    let stake = 1 + i32::from(state & TOTALS != 0);
    match state & !TOTALS {
        total @ LAST..BUST => Some(Hand::Finished(Finished::Standing { stake, total: total - LAST })),
        BUST => Some(Hand::Finished(Finished::Bust { stake })),
        SURRENDERED => Some(Hand::Surrendered),
        NATURAL => Some(Hand::Natural),
        _ => None,
    }
}

fn player_takes(state: u8, card: Rank) -> u8 {
    let total = total_in(state).with(card);
    let is_doubled = state & LAST != 0;
    match (total.hard > BEST_TOTAL, is_doubled) {
        _ if state & DRAWS == 0 => state,
        (true, _) => BUST + TOTALS * u8::from(is_doubled),
        (false, true) => LAST + TOTALS + total.best(),
        (false, false) => state_of(total),
    }
}

fn dealers_state(hand: DealerHand) -> u8 {
    match hand {
        DealerHand::Draws(total) => DRAWS + state_of(total),
        DealerHand::Ends(ending) => ending as u8,
    }
}

fn by_rank<T>(entry: impl Fn(Rank) -> T) -> [T; RANKS] {
    array::from_fn(|index| entry(Rank::ALL[index.min(Rank::TEN.index())]))
}

/// The first two cards' state, and what insurance wins in half bets.
#[derive(Clone, Copy, Default)]
struct Opened {
    state: u8,
    insurance: i8,
}

/// The player's decisions at one count.
struct Decisions {
    /// By whether the dealer has a natural, the up-card, and the row of the two cards.
    first: [[[Opened; 64]; RANKS]; 2],
    /// By the up-card and the state after a card.
    later: [[u8; DRAWS as usize]; RANKS],
}

impl Decisions {
    fn new(seat: &Seat, count: i32) -> Self {
        let spot = |up| Spot { up, count, has_a_bet: true };
        let first = |up, dealer_has_natural| {
            let insures = up == Rank::ACE && count >= seat.insures_from;
            let insurance = i8::from(insures) * Payoff::of_insurance(dealer_has_natural).half_bets;
            let mut column = [Opened::default(); 64];
            for cards in Rank::ALL.into_iter().flat_map(|first| Rank::ALL.map(|second| [first, second])) {
                let state = match seat.open(spot(up), cards, dealer_has_natural, true) {
                    Opening::Over(Hand::Natural) => NATURAL,
                    Opening::Over(Hand::Surrendered) => SURRENDERED,
                    Opening::Over(Hand::Finished(_)) => BUST,
                    Opening::Plays(action) => state_after(total_of(cards), action),
                };
                column[usize::from(seat.lookups.first_place(cards[0], cards[1]))] = Opened { state, insurance };
            }
            column
        };
        let later = |up, state: u8| match total_in(state) {
            total if state < LAST && total.hard <= BEST_TOTAL => {
                state_after(total, seat.go_on(spot(up), total, 3, false))
            }
            _ => state,
        };
        Self {
            first: [false, true].map(|dealer_has_natural| by_rank(|up| first(up, dealer_has_natural))),
            later: by_rank(|up| array::from_fn(|state| later(up, state as u8))),
        }
    }
}

pub(super) struct Shortcut {
    /// From the lowest count that any index tells apart, to the highest.
    decisions: Vec<Decisions>,
    lowest_count: f32x4,
    /// The cards that a count is divided by at each decision, the last first: so many for each that was left, and
    /// so many more.
    unseen: [f32x4; 2],
    tags: [i32; RANKS],
    player_takes: [[u8; RANKS]; STATES],
    dealer_starts: [[u8; RANKS]; RANKS],
    dealer_takes: [[u8; RANKS]; STATES],
    /// For each of the player's states, a mask that stops the dealer unless the hand is live.
    dealer_masks: [u8; STATES],
    /// For each of the player's states that is paid here, against each of the dealer's endings.
    payoffs: [[Payoff; ENDINGS]; STATES],
    is_paid: [bool; STATES],
}

impl Shortcut {
    /// `None` under a Charlie rule, where the number of cards matters, and for a huge shoe.
    pub fn new(game: &Game, seat: &Seat) -> Option<Box<Self>> {
        let Game { table, playbook, .. } = game;
        let rules = &table.rules;
        if rules.charlie.is_some() || rules.shoe.size() > LARGEST_SHOE {
            return None;
        }
        let indices = || playbook.indices.iter().map(|index| index.when.count()).chain(playbook.insuring.0);
        let lowest = (indices().min().unwrap_or(1) - 1).max(*COUNTS.start());
        let highest = indices().max().unwrap_or(0);
        let unseen = if table.tags.is_balanced() {
            [f32x4::ONE, f32x4::from([-6.0, -5.0, -4.0, -3.0])]
        } else {
            [f32x4::ZERO, f32x4::splat(DECK as f32)]
        };
        let dealer_takes = |state: u8, card| match state & DRAWS {
            0 => state,
            _ => dealers_state(DealerHand::holding(rules, total_in(state).with(card))),
        };
        let hands: [_; STATES] = array::from_fn(|state| hand_in(state as u8));
        let pay = |hand: Option<Hand>, ending| hand.map(|hand| seat.pay(hand, ending)).unwrap_or_default();
        Some(Box::new(Self {
            decisions: (lowest..=highest).map(|count| Decisions::new(seat, count)).collect(),
            lowest_count: f32x4::splat(lowest as f32),
            unseen,
            tags: by_rank(|rank| table.tags.0[rank.index()]),
            player_takes: array::from_fn(|state| by_rank(|card| player_takes(state as u8, card))),
            dealer_starts: by_rank(|up| by_rank(|hole| dealers_state(DealerHand::new(rules, up, hole)))),
            dealer_takes: array::from_fn(|state| by_rank(|card| dealer_takes(state as u8, card))),
            dealer_masks: hands.map(|hand| if hand.is_some_and(|hand| seat.is_live(hand)) { !0 } else { !DRAWS }),
            payoffs: hands.map(|hand| array::from_fn(|ending| pay(hand, ending))),
            is_paid: hands.map(|hand| hand.is_some()),
        }))
    }

    /// Plays one hand as [`Seat::play`] does with money for every bet, or leaves the shoe as it was.
    #[inline(always)]
    pub fn play(&self, seat: &Seat, shoe: &mut Dealing) -> Option<Payoff> {
        let ahead = shoe.ahead()?;
        let card = |place: usize| ahead.cards[AHEAD - 1 - place];
        let rank = |place: usize| card(place).index() % RANKS;
        let (up, hole) = (rank(2), rank(3));
        let counts = self.counts(ahead.running_before, hole, shoe.left());
        let decisions = |taken: usize| &self.decisions[counts[PLAYERS_CARDS - taken] as usize];

        let mut dealer = self.dealer_starts[up][hole];
        let dealer_has_natural = usize::from(dealer) == crate::settlement::NATURAL;
        let row = usize::from(seat.lookups.first_place(card(0), card(1))) % 64;
        let Opened { state: mut player, insurance } = decisions(0).first[usize::from(dealer_has_natural)][up][row];
        let mut dealt = FIRST_CARDS;
        for taken in 0..PLAYERS_CARDS {
            dealt += usize::from(player / DRAWS);
            player = self.player_takes[usize::from(player)][rank(FIRST_CARDS + taken)];
            player = decisions(taken + 1).later[up][usize::from(player % DRAWS)];
        }

        dealer &= self.dealer_masks[usize::from(player)];
        let dealers_first = dealt;
        for taken in 0..DEALERS_CARDS {
            dealt += usize::from(dealer / DRAWS);
            dealer = self.dealer_takes[usize::from(dealer)][rank(dealers_first + taken)];
        }

        if !self.is_paid[usize::from(player)] || dealer >= DRAWS || dealt >= ahead.drawn {
            return None;
        }
        shoe.skip(dealt, ahead.running_before[AHEAD - 1 - dealt]);
        Some(self.payoffs[usize::from(player)][usize::from(dealer) % ENDINGS] + Payoff::half_bets(insurance))
    }

    /// The place in `decisions` of the count at each of the player's four decisions, the last first.
    #[inline(always)]
    fn counts(&self, running_before: &[i32; AHEAD], hole: usize, left: usize) -> [i32; 4] {
        const LAST_DECISION: usize = AHEAD - 1 - FIRST_CARDS - PLAYERS_CARDS;
        let with_the_hole = i32x4::from(array::from_fn::<_, 4, _>(|place| running_before[LAST_DECISION + place]));
        let running = (with_the_hole - i32x4::splat(self.tags[hole])).round_float();
        let unseen = self.unseen[0] * i32x4::splat(left as i32).round_float() + self.unseen[1];
        let above_the_lowest = (running * f32x4::splat((DECK / 2) as f32) - self.lowest_count * unseen) / unseen;
        let highest = i32x4::splat(self.decisions.len() as i32 - 1);
        above_the_lowest.fast_trunc_int().max(i32x4::ZERO).min(highest).to_array()
    }
}

#[cfg(test)]
mod tests {
    use edgewise_core::link::{Link, Reader};
    use edgewise_core::plan::complete;
    use proptest::prelude::*;
    use proptest::sample::{select, subsequence};

    use super::*;
    use crate::Analysis;
    use crate::table::Setup;
    use crate::table::dealing::Start;

    const SHOES: &[&str] = &[
        "decks=1&penetration=0.8",
        "decks=2&tags=zen",
        "decks=6&tags=ko&start_count=-20",
        "decks=8&tags=halves&start_count=3&penetration=0.95",
        "shoe=30,30,30,9,9,9,9,9,9,20&tags=-12,12,12,12,12,12,0,0,0,-12",
    ];
    const RULES: &[&str] = &[
        "soft17=hit",
        "peek=0",
        "tie21=1",
        "push22=1",
        "early_ten=1",
        "stand=18",
        "hands=1",
        "insure=1",
        "play=16v10:stand:0",
        "play=12v4:stand:-1:below",
        "play=15v10:surrender:2",
        "play=A,7v3:double:-127",
        "play=10,10v6:split:4",
        "play=14v5:double:127",
    ];

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(24))]

        #[test]
        fn it_plays_as_the_seat_does(
            shoe in select(SHOES),
            rules in subsequence(RULES, 0..RULES.len()),
            surrender in select(&["none", "late", "early", "anytime"]),
            doubling in select(&["any", "10-11", "anytime"]),
            seed: u64,
        ) {
            const ROUNDS: u32 = 20_000;
            let link = format!("?{shoe}&surrender={surrender}&double={doubling}&{}", rules.join("&"));
            let reading = Reader::read_with(&Link::parse(&link), "", Setup::read);
            prop_assert_eq!(reading.notices, []);
            let setup = reading.settings.unwrap();
            let game = setup.game(&complete::<Analysis>(setup.table.rules).unwrap(), None).unwrap();
            let seat = Seat::new(&game);
            let shortcut = Shortcut::new(&game, &seat).unwrap();
            let [mut plain, mut quick] = [(); 2].map(|()| Dealing::new(&game.table, None, seed));
            let mut taken = 0;
            for _ in 0..ROUNDS {
                plain.start_round();
                if quick.start_round() != Start::SameShoe {
                    quick.draw_ahead();
                }
                let count = plain.count(0);
                prop_assert_eq!((quick.count(0), quick.left()), (count, plain.left()));
                let won = shortcut.play(&seat, &mut quick).inspect(|_| taken += 1);
                let won = won.unwrap_or_else(|| seat.play(&mut quick, count, f64::INFINITY));
                prop_assert_eq!(won, seat.play(&mut plain, count, f64::INFINITY));
            }
            prop_assert!(taken > ROUNDS / 3);
        }
    }
}
