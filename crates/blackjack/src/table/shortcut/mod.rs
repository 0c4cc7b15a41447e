//! Ordinary rounds with next to no branch in them, for the long run.
//!
//! Cards are random, so a processor guesses wrong at about every other branch of [`Seat::play`]. Here the shoe is drawn
//! and counted ahead, and each hand is fed a fixed number of cards, through the tables of its [machine](machines). The
//! seat is left with splits, insurance and the end of the shoe: about one round in eighteen.

mod machines;

use std::array;

use self::machines::{Dealer, Player, RANKS, STATES, by_rank};
use super::counting::tags::DECK;
use super::dealing::{Dealing, divisor, floored_count};
use super::seat::{Seat, Spot};
use super::stream::{MOST_AT_ONCE, Stream};
use super::{COUNTS, Game};
use crate::Rank;
use crate::settlement::{DealerHand, ENDINGS, NATURAL};

/// A shoe has fewer cards than this.
const PLACES: usize = MOST_AT_ONCE;
/// So many spare places lie under a shoe's last card, so that a round may look past it.
const SPARE: usize = 8;
/// Where fewer cards are dealt, too many rounds are a shoe's last.
const SHALLOWEST_CUT: u32 = 20;
/// The player's states that are over.
const HANDS: usize = 64;

/// By a column and the player's two cards. A column is an up-card, or an ace or a ten that has a natural.
type Openings = [[[Player; RANKS]; RANKS]; RANKS];
const NATURAL_COLUMNS: [Rank; 2] = [Rank::ACE, Rank::TEN];

/// A round that has been played.
pub(super) struct Played {
    /// Before the deal.
    pub count: i32,
    /// In bets.
    pub won: f64,
    /// The cards in the shoe after it.
    pub left: usize,
}

pub(super) struct Shortcut {
    is_balanced: bool,
    behind_the_cut: usize,
    /// The shoe, from [`SPARE`] up. Its first card is last.
    cards: [Rank; SPARE + PLACES],
    /// With so many cards left, and all others seen: twice the running count, what makes a count of that, and the
    /// count, from the lowest up.
    running: [i32; PLACES],
    ratios: [f32; PLACES],
    counts: [i32; PLACES],
    tags: [i32; RANKS],

    /// By the up-card and the hole card.
    columns: [[u8; RANKS]; RANKS],
    dealer_starts: [[Dealer; RANKS]; RANKS],
    /// For each count, from the lowest up.
    openings: Box<[Openings; STATES]>,
    /// By the up-card, the state and a card. Any decision that is the same at every count has been made.
    player_takes: [[[Player; RANKS]; STATES]; RANKS],
    dealer_takes: Box<[[[Dealer; RANKS]; RANKS]; STATES]>,
    /// For each of the player's states, a mask that stops the dealer unless the hand is live.
    dealer_masks: [u8; STATES],
    /// In bets, against each of the dealer's endings.
    wins: [[f64; ENDINGS]; HANDS],
}

impl Shortcut {
    /// `None` for a game that it does not suit.
    pub fn new(game: &Game, seat: &Seat) -> Option<Box<Self>> {
        let Game { table, seating, .. } = *game;
        let (rules, size) = (&table.rules, table.rules.shoe.size() as usize);
        // One who leaves a shoe is not dealt all that was drawn ahead, which would change the next shoe.
        if seating.leave.is_some() || rules.charlie.is_some() || size >= PLACES || table.cut < SHALLOWEST_CUT {
            return None;
        }
        let is_balanced = table.tags.is_balanced();
        let counts = counts_told_apart(game);
        let openings: Vec<_> = counts.iter().map(|count| openings(seat, *count)).collect();
        let at_each_count = (*COUNTS.start()..).take(STATES).map(|count| {
            let place = counts.partition_point(|told_apart| *told_apart <= count);
            openings[place.saturating_sub(1)]
        });
        let dealer_takes = |state| by_rank(|first| by_rank(|second| Dealer(state).fed(rules, [first, second])));
        let column = |up: Rank, hole| match DealerHand::new(rules, up, hole) {
            DealerHand::Ends(NATURAL) => Rank::ALL.len() + usize::from(up == NATURAL_COLUMNS[1]),
            _ => up.index(),
        };
        let is_live = |state: usize| Player(state as u8).hand().is_some_and(|hand| seat.is_live(hand));
        let win =
            |hand: usize, ending| Player((HANDS + hand) as u8).hand().map(|hand| seat.in_bets(seat.pay(hand, ending)));
        Some(Box::new(Self {
            is_balanced,
            behind_the_cut: size - table.cut as usize,
            cards: [Rank::ACE; SPARE + PLACES],
            running: [2 * table.start_count; PLACES],
            ratios: array::from_fn(|left| (DECK / 2) as f32 / divisor(is_balanced, left.max(1)) as f32),
            counts: [0; PLACES],
            tags: by_rank(|rank| table.tags.0[rank.index()]),
            columns: by_rank(|up| by_rank(|hole| column(up, hole) as u8)),
            dealer_starts: by_rank(|up| by_rank(|hole| Dealer::holding(DealerHand::new(rules, up, hole), 0))),
            openings: at_each_count.collect::<Box<[_]>>().try_into().ok()?,
            player_takes: by_rank(|up| player_takes(seat, up, &counts)),
            dealer_takes: (0..=u8::MAX).map(dealer_takes).collect::<Box<[_]>>().try_into().ok()?,
            dealer_masks: array::from_fn(|state| if is_live(state) { u8::MAX } else { Dealer::STOP }),
            wins: array::from_fn(|hand| array::from_fn(|ending| win(hand, ending).unwrap_or_default())),
        }))
    }

    /// Takes in a fresh shoe that has been drawn ahead, and counts it to the cut.
    #[inline(never)]
    pub fn read(&mut self, shoe: &[Rank]) {
        self.cards[SPARE..][..shoe.len()].copy_from_slice(shoe);
        let drawn = self.behind_the_cut..shoe.len();
        let mut running = self.running[shoe.len()];
        for (after, card) in self.running[drawn.clone()].iter_mut().zip(&shoe[drawn]).rev() {
            running += self.tags[card.index() % RANKS];
            *after = running;
        }
        let counted = self.behind_the_cut..shoe.len() + 1;
        let known = self.running[counted.clone()].iter().zip(&self.ratios[counted.clone()]);
        for (count, (running, ratio)) in self.counts[counted].iter_mut().zip(known) {
            *count = above_the_lowest(*running as f32 * ratio);
        }
    }

    /// Readies the shoe for a round that begins with so many cards left.
    #[inline(always)]
    pub fn bring(&self, shoe: &mut Dealing<Stream>, left: usize) {
        shoe.skip_to(left, self.running[left]);
    }

    /// The four cards that come next with so many left, as places in a table.
    #[inline(always)]
    fn next_four(&self, left: usize) -> [usize; 4] {
        array::from_fn(|later| self.cards[left % PLACES + SPARE - 1 - later].index() % RANKS)
    }

    /// The round that begins with so many cards left, as [`Seat::play`] plays it with money for every bet. `None` if
    /// it is left to the seat.
    #[inline(always)]
    pub fn play(&self, seat: &Seat, before: usize) -> Option<Played> {
        // Near the end of the shoe, these wrap round to cards that mean nothing, and the round is given up below.
        let after = |left: usize, cards: usize| left.wrapping_sub(cards) % PLACES;
        let [first, second, up, hole] = self.next_four(before);
        let openings = &self.openings[self.counts[after(before, 3)] as usize % STATES];
        let mut player = openings[usize::from(self.columns[up][hole]) % RANKS][first][second];
        let mut dealt = 4;
        let [third, fourth, ..] = self.next_four(after(before, dealt));
        for card in [third, fourth] {
            dealt += player.cards_wanted();
            player = self.player_takes[up][usize::from(player.0)][card];
        }
        if !player.is_over() {
            (player, dealt) = self.play_on(seat, player, before, dealt)?;
        }

        let mut dealer = Dealer(self.dealer_starts[up][hole].0 & self.dealer_masks[usize::from(player.0)]);
        let [one, two, three, four] = self.next_four(after(before, dealt));
        for [card, next] in [[one, two], [three, four]] {
            dealer = self.dealer_takes[usize::from(dealer.0)][card][next];
            dealt += dealer.cards_taken();
        }

        let count = self.counts[before % PLACES] + COUNTS.start();
        if dealer.draws() || before <= self.behind_the_cut + dealt || count >= seat.two_from {
            return None;
        }
        Some(Played { count, won: self.wins[usize::from(player.0) % HANDS][dealer.ending()], left: before - dealt })
    }

    /// Finishes a hand that wants a third card or goes by the count, of a round that has dealt so many.
    #[inline(always)]
    fn play_on(&self, seat: &Seat, mut player: Player, before: usize, mut dealt: usize) -> Option<(Player, usize)> {
        let card = |place: usize| self.cards[SPARE + before - 1 - place];
        while !player.is_over() {
            if player == Player::LEFT_TO_THE_SEAT || before <= self.behind_the_cut + dealt {
                return None;
            }
            if player.cards_wanted() > 0 {
                player = self.player_takes[card(2).index()][usize::from(player.0)][card(dealt).index()];
                dealt += 1;
            } else {
                let left = before - dealt;
                let count =
                    floored_count(self.running[left] - self.tags[card(3).index()], divisor(self.is_balanced, left + 1));
                player = player.decided(seat, Spot { up: card(2), count, has_a_bet: true });
            }
        }
        Some((player, dealt))
    }
}

/// A count, rounded down and counted up from the lowest, in steps that make vectors.
///
/// One that is not whole is at least 1/1024 short of being so, and a float is out by under 1/16384. The nudge lies
/// between. Adding 1.5 × 2^23 rounds a float to a whole number, which is then its low bits.
#[inline(always)]
fn above_the_lowest(count: f32) -> i32 {
    const NUDGE: f32 = 1.0 / 4096.0;
    const WHOLE: f32 = (3 << 22) as f32;
    let rounded = (count + (NUDGE - 0.5 - *COUNTS.start() as f32) + WHOLE).to_bits() as i32 - WHOLE.to_bits() as i32;
    rounded.clamp(0, COUNTS.end() - COUNTS.start())
}

/// The lowest count, and each from which some play changes, in rising order.
fn counts_told_apart(Game { playbook, .. }: &Game) -> Vec<i32> {
    let indices = playbook.indices.iter().map(|index| index.when.count());
    let mut counts: Vec<_> = indices.chain(playbook.insuring.0).chain([*COUNTS.start()]).collect();
    counts.sort_unstable();
    counts.dedup();
    counts
}

fn openings(seat: &Seat, count: i32) -> Openings {
    let mut openings = [[[Player::LEFT_TO_THE_SEAT; RANKS]; RANKS]; RANKS];
    let columns = Rank::ALL.map(|up| (up, false)).into_iter().chain(NATURAL_COLUMNS.map(|up| (up, true)));
    for (column, (up, has_natural)) in openings.iter_mut().zip(columns) {
        let spot = Spot { up, count, has_a_bet: true };
        for (row, first) in column.iter_mut().zip(Rank::ALL) {
            for (opening, second) in row.iter_mut().zip(Rank::ALL) {
                *opening = Player::opening(seat, spot, [first, second], has_natural);
            }
        }
    }
    openings
}

fn player_takes(seat: &Seat, up: Rank, counts: &[i32]) -> [[Player; RANKS]; STATES] {
    let settled: [_; STATES] = array::from_fn(|state| {
        let player = Player(state as u8);
        let at = |count: i32| player.decided(seat, Spot { up, count, has_a_bet: true });
        Some(at(0)).filter(|usual| counts.iter().all(|count| at(*count) == *usual)).unwrap_or(player)
    });
    array::from_fn(|state| by_rank(|card| settled[usize::from(Player(state as u8).fed(card).0)]))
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
            let mut shortcut = Shortcut::new(&game, &seat).unwrap();
            let mut plain: Dealing = Dealing::new(&game.table, None, seed);
            let mut ahead = Dealing::new(&game.table, None, seed);
            shortcut.read(ahead.draw_ahead());
            let mut taken = 0;
            for _ in 0..ROUNDS {
                plain.start_round();
                if ahead.start_round() != Start::SameShoe {
                    shortcut.read(ahead.draw_ahead());
                }
                let count = plain.count(0);
                let won = seat.play(&mut plain, count, f64::INFINITY);
                if let Some(round) = shortcut.play(&seat, ahead.left()) {
                    prop_assert_eq!((round.count, round.won), (count, seat.in_bets(won)));
                    shortcut.bring(&mut ahead, round.left);
                    taken += 1;
                } else {
                    prop_assert_eq!(seat.play(&mut ahead, count, f64::INFINITY), won);
                }
                prop_assert_eq!(ahead.left(), plain.left());
            }
            prop_assert!(taken > ROUNDS / 3);
        }
    }
}
