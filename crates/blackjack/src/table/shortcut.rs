//! An ordinary round with no branch in it, for the long run.
//!
//! Cards are random, so a processor guesses wrong at about every other branch of [`Seat::play`]. Here the shoe is drawn
//! ahead, as running sums. Any stretch of cards is then one subtraction, so every total that the player or the dealer
//! could reach is looked up at once, and no look-up waits for the one before. The tables are filled in by asking the
//! [`Seat`], which is left with splits, very long hands and the end of the shoe: about one round in sixteen.

use std::array;

use super::counting::tags::DECK;
use super::dealing::Dealing;
use super::seat::{Hand, Opening, Payoff, Seat, Spot};
use super::{COUNTS, Game};
use crate::cards::{BEST_TOTAL, Total};
use crate::settlement::{DealerHand, ENDINGS, Finished, NATURAL};
use crate::{Action, Rank};

// A table has a power of two of places, so that a mask stands in for a bounds check.
const RANKS: usize = 16;
const ROWS: usize = 64;
const TOTALS: usize = 512;
const LARGEST_SHOE: usize = 1024;
/// A round looks at no more sums than this.
const REACH: usize = 16;
/// Where fewer cards are dealt, too many rounds are a shoe's last.
const SHALLOWEST_CUT: u32 = 20;
/// A hand that takes this many cards is left to the seat.
const TOO_MANY: u8 = 4;

/// Some cards, added up. The high half is 52 times their running count, which a count divides by the unseen cards.
/// The low half is their points, with [`ACE`] more for each ace.
type Sum = i64;
const HIGH: u32 = 32;
const ACE: usize = 64;

fn sum_of(twice_the_count: i32, points: usize) -> Sum {
    (Sum::from(twice_the_count * (DECK / 2)) << HIGH) + points as Sum
}

/// The place of a few cards in a table of totals.
#[inline(always)]
fn place(cards: Sum) -> usize {
    cards as usize % TOTALS
}

fn by_total<T>(entry: impl Fn(Total) -> T) -> [T; TOTALS] {
    array::from_fn(|place| entry(Total { hard: (place % ACE) as u8, has_ace: place >= ACE }))
}

/// The place of one card in a table by points.
#[inline(always)]
fn points(card: Sum) -> usize {
    card as usize % RANKS
}

fn by_points<T>(entry: impl Fn(Rank) -> T) -> [T; RANKS] {
    array::from_fn(|points| entry(Rank::ALL[points.clamp(1, Rank::ALL.len()) - 1]))
}

/// What comes of the first two cards.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
struct Opened {
    most_cards: u8,
    /// The bets that meet the dealer's hand. It is negative where the round is left to the seat.
    stake: i8,
    /// What is won whatever that hand is, insurance included.
    settled: Payoff,
}

impl Opened {
    fn new(seat: &Seat, spot: Spot, cards: [Rank; 2], dealer_has_natural: bool) -> Self {
        let insures = spot.up == Rank::ACE && spot.count >= seat.insures_from;
        let insurance = if insures { Payoff::of_insurance(dealer_has_natural) } else { Payoff::default() };
        let played = |most_cards, stake| Self { most_cards, stake, settled: insurance };
        match seat.open(spot, cards, dealer_has_natural, true) {
            Opening::Plays(Action::Stand) => played(0, 1),
            Opening::Plays(Action::Double) => played(1, 2),
            Opening::Plays(Action::Hit) => played(TOO_MANY, 1),
            Opening::Over(hand) if !seat.is_live(hand) => {
                let ending = if dealer_has_natural { NATURAL } else { 0 };
                Self { settled: insurance + seat.pay(hand, ending), ..played(0, 0) }
            }
            Opening::Plays(Action::Split | Action::Surrender) | Opening::Over(_) => played(0, -1),
        }
    }
}

/// At one count: by whether the dealer has a natural, the up-card, and the row of the player's two cards.
type Openings = [[[Opened; ROWS]; RANKS]; 2];

/// The dealer's first two cards.
#[derive(Clone, Copy)]
#[repr(align(2))]
struct DealersStart {
    has_natural: bool,
    draws: bool,
}

/// A round that has been played.
pub(super) struct Played {
    /// Before the deal.
    pub count: i32,
    pub won: Payoff,
    /// The cards that are out of the shoe after it.
    pub dealt: usize,
}

pub(super) struct Shortcut {
    /// The sum of the shoe's first so many cards, from its starting count.
    sums: [Sum; LARGEST_SHOE + REACH],
    /// What a count is divided by with so many cards seen, and 2^32 over that.
    unseen: [i64; LARGEST_SHOE + REACH],
    reciprocals: [i64; LARGEST_SHOE + REACH],
    cut: usize,
    two_from: i32,
    /// By the rank's index.
    cards: [Sum; RANKS],
    rows: [[u8; RANKS]; RANKS],
    /// From the lowest count that any index tells apart, to the highest.
    openings: Vec<Openings>,
    lowest_count: i32,
    /// The count from which a hand takes no more cards, in the high half, by the up-card and its total.
    stops_from: [[i64; TOTALS]; RANKS],
    /// The best total, or 22 for any bust.
    totals: [u8; TOTALS],
    dealer_starts: [[DealersStart; RANKS]; RANKS],
    dealer_draws: [bool; TOTALS],
    endings: [u8; TOTALS],
    /// What one bet wins, in half bets, by its total and the dealer's ending.
    payouts: [[i8; ENDINGS]; ENDINGS],
}

impl Shortcut {
    /// `None` for a game that it does not suit.
    pub fn new(game: &Game, seat: &Seat) -> Option<Box<Self>> {
        let Game { table, playbook, seating } = game;
        let (rules, size) = (&table.rules, table.rules.shoe.size() as usize);
        // One who leaves a shoe would not be dealt all that was drawn ahead, which would change the next shoe.
        if seating.leave.is_some() || rules.charlie.is_some() || size > LARGEST_SHOE || table.cut < SHALLOWEST_CUT {
            return None;
        }
        let indices = || playbook.indices.iter().map(|index| index.when.count()).chain(playbook.insuring.0);
        let lowest_count = (indices().min().unwrap_or(1) - 1).max(*COUNTS.start());
        let counts: Vec<_> = (lowest_count..=indices().max().unwrap_or(0)).collect();
        let mut stops_from = [[0; TOTALS]; RANKS];
        for up in Rank::ALL {
            stops_from[usize::from(up.points())] = stopping_counts(seat, up, &counts)?;
        }
        let is_balanced = table.tags.is_balanced();
        let unseen =
            array::from_fn(|seen| if is_balanced { size.saturating_sub(seen).max(1) as i64 } else { DECK.into() });
        let card = |rank: Rank| {
            sum_of(table.tags.0[rank.index()], usize::from(rank.points()) + ACE * usize::from(rank == Rank::ACE))
        };
        let dealer_start = |up, hole| {
            let hand = DealerHand::new(rules, up, hole);
            DealersStart { has_natural: hand == DealerHand::Ends(NATURAL), draws: matches!(hand, DealerHand::Draws(_)) }
        };
        let hand = |total: u8| match total {
            ..=BEST_TOTAL => Hand::Finished(Finished::Standing { stake: 1, total }),
            _ => Hand::Finished(Finished::Bust { stake: 1 }),
        };
        Some(Box::new(Self {
            sums: [sum_of(2 * table.start_count, 0); LARGEST_SHOE + REACH],
            reciprocals: unseen.map(|unseen| (1 << HIGH) / unseen),
            unseen,
            cut: table.cut as usize,
            two_from: seat.two_from,
            cards: array::from_fn(|index| Rank::ALL.get(index).copied().map_or(0, card)),
            rows: by_points(|first| by_points(|second| seat.lookups.first_place(first, second))),
            openings: counts.iter().map(|count| openings(seat, *count)).collect(),
            lowest_count,
            stops_from,
            totals: by_total(|total| total.best().min(BEST_TOTAL + 1)),
            dealer_starts: by_points(|up| by_points(|hole| dealer_start(up, hole))),
            dealer_draws: by_total(|total| rules.dealer_draws(total)),
            endings: by_total(Total::best),
            payouts: array::from_fn(|total| array::from_fn(|ending| seat.pay(hand(total as u8), ending).half_bets)),
        }))
    }

    /// Takes in a fresh shoe's cards up to the cut, the first last.
    #[inline(never)]
    pub fn read(&mut self, drawn: &[Rank]) {
        let mut so_far = self.sums[0];
        for (sum, card) in self.sums[1..].iter_mut().zip(drawn.iter().rev()) {
            so_far += self.cards[card.index() % RANKS];
            *sum = so_far;
        }
    }

    /// Readies the shoe for a round that begins after so many cards.
    #[inline(always)]
    pub fn bring(&self, shoe: &mut Dealing, dealt: usize) {
        shoe.skip_to(dealt, (self.sums[dealt] >> HIGH) as i32 / (DECK / 2));
    }

    /// The round that begins after so many cards, as [`Seat::play`] plays it with money for every bet. `None` if it is
    /// left to the seat.
    #[inline(always)]
    pub fn play(&self, dealt: usize) -> Option<Played> {
        let dealt = dealt % LARGEST_SHOE;
        let sums: &[Sum; REACH] = self.sums[dealt..].first_chunk()?;
        let count = self.count_after(dealt).clamp(*COUNTS.start(), *COUNTS.end());
        let [first, second, up, hole] = array::from_fn(|card| sums[card + 1] - sums[card]);
        let dealer = self.dealer_starts[points(up)][points(hole)];
        let at_the_count = (self.count_after(dealt + 3) - self.lowest_count).max(0) as usize;
        let openings = self.openings.get(at_the_count.min(self.openings.len() - 1))?;
        let row = usize::from(self.rows[points(first)][points(second)]) % ROWS;
        let opened = openings[usize::from(dealer.has_natural)][points(up)][row];

        // The player's cards follow the dealer's two, of which the hole card is not yet counted.
        let hand_after = |taken: usize| place(sums[4 + taken] - sums[0] - up - hole);
        let hits_after = |taken: usize| {
            let stops_from = self.stops_from[points(up)][hand_after(taken)];
            sums[4 + taken] - hole < stops_from * self.unseen[dealt + 3 + taken]
        };
        let taken = (1 + run_of([hits_after(1), hits_after(2), hits_after(3)])).min(opened.most_cards.into());
        let total = self.totals[hand_after(taken)];

        let dealer_after = |drawn: usize| place(sums[4 + taken + drawn] - sums[4 + taken] + up + hole);
        let draws_after = |drawn: usize| self.dealer_draws[dealer_after(drawn)];
        let plays = dealer.draws & (opened.stake > 0) & (total <= BEST_TOTAL);
        let drawn = run_of([plays, draws_after(1), draws_after(2), draws_after(3), draws_after(4)]);

        let dealt = dealt + 4 + taken + drawn;
        if opened.stake < 0
            || taken == usize::from(TOO_MANY)
            || drawn > usize::from(TOO_MANY)
            || dealt >= self.cut
            || count >= self.two_from
        {
            return None;
        }
        let ending = usize::from(self.endings[dealer_after(drawn)]) | (NATURAL * usize::from(dealer.has_natural));
        let payout = self.payouts[usize::from(total) % ENDINGS][ending % ENDINGS];
        Some(Played { count, won: opened.settled + Payoff::half_bets(opened.stake * payout), dealt })
    }

    /// The count with so many cards seen, rounded down. A reciprocal is out by less than 1 and a sum's high half is
    /// under 2^20, while a quotient that is not whole is at least 2^-10 short of being so. The nudge lies between.
    #[inline(always)]
    fn count_after(&self, seen: usize) -> i32 {
        const NUDGE: i64 = 1 << 20;
        (((self.sums[seen] >> HIGH) * self.reciprocals[seen] + NUDGE) >> HIGH) as i32
    }
}

/// How many are true before the first that is false.
#[inline(always)]
fn run_of<const N: usize>(answers: [bool; N]) -> usize {
    let mut goes_on = true;
    let mut run = 0;
    for answer in answers {
        goes_on &= answer;
        run += usize::from(goes_on);
    }
    run
}

fn openings(seat: &Seat, count: i32) -> Openings {
    let column = |up, dealer_has_natural| {
        let mut column = [Opened::default(); ROWS];
        for first in Rank::ALL {
            for second in Rank::ALL.into_iter().filter(|second| *second >= first) {
                let opened =
                    Opened::new(seat, Spot { up, count, has_a_bet: true }, [first, second], dealer_has_natural);
                column[usize::from(seat.lookups.first_place(first, second))] = opened;
            }
        }
        column
    };
    [false, true].map(|dealer_has_natural| by_points(|up| column(up, dealer_has_natural)))
}

/// `None` unless every hand of three cards and more hits below some count, and stands from there.
fn stopping_counts(seat: &Seat, up: Rank, counts: &[i32]) -> Option<[i64; TOTALS]> {
    const BEYOND_ANY_COUNT: i64 = 1 << 20;
    let stops_from = |total: Total| {
        if total.hard > BEST_TOTAL {
            return Some(-BEYOND_ANY_COUNT);
        }
        let action = |count: &i32| seat.go_on(Spot { up, count: *count, has_a_bet: true }, total, 3, false);
        let hits = counts.iter().take_while(|count| action(count) == Action::Hit).count();
        let from = if hits == 0 {
            -BEYOND_ANY_COUNT
        } else {
            counts.get(hits).map_or(BEYOND_ANY_COUNT, |count| (*count).into())
        };
        counts[hits..].iter().all(|count| action(count) == Action::Stand).then_some(from)
    };
    let all = by_total(stops_from);
    all.iter().all(Option::is_some).then(|| all.map(|from| from.unwrap_or_default() << HIGH))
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
        "play=12v4:stand:-1",
        "play=17vA:surrender:2:below",
        "play=13v2:stand:127",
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
            surrender in select(&["none", "late", "early"]),
            doubling in select(&["any", "10-11", "none"]),
            seed: u64,
        ) {
            const ROUNDS: u32 = 20_000;
            let link = format!("?{shoe}&surrender={surrender}&double={doubling}&{}", rules.join("&"));
            let reading = Reader::read_with(&Link::parse(&link), "", Setup::read);
            prop_assert_eq!(reading.notices, []);
            let setup = reading.settings.unwrap();
            let game = setup.game(&complete::<Analysis>(setup.table.rules).unwrap(), None).unwrap();
            let seat = Seat::new(&game);
            let mut shortcut = Shortcut::new(&game, &seat).unwrap();
            let [mut plain, mut ahead] = [(); 2].map(|()| Dealing::new(&game.table, None, seed));
            shortcut.read(ahead.draw_ahead());
            let mut taken = 0;
            for _ in 0..ROUNDS {
                plain.start_round();
                if ahead.start_round() != Start::SameShoe {
                    shortcut.read(ahead.draw_ahead());
                }
                let count = plain.count(0);
                let won = seat.play(&mut plain, count, f64::INFINITY);
                if let Some(round) = shortcut.play(ahead.dealt()) {
                    prop_assert_eq!((round.count, round.won), (count, won));
                    shortcut.bring(&mut ahead, round.dealt);
                    taken += 1;
                } else {
                    prop_assert_eq!(seat.play(&mut ahead, count, f64::INFINITY), won);
                }
                prop_assert_eq!(ahead.dealt(), plain.dealt());
            }
            prop_assert!(taken > ROUNDS / 3);
        }
    }
}
