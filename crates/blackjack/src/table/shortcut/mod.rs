//! Ordinary rounds with next to no branch in them, for the long run.
//!
//! Cards are random, so a processor guesses wrong at about every other branch of [`Seat::play`]. Here the shoe is drawn
//! and counted ahead, and each hand is fed a fixed number of cards, through the tables of its [machine](machines). The
//! seat is left with splits, insurance and the end of the shoe: about one round in eighteen.

mod machines;

use std::array;

use self::machines::{Dealer, Player, STATES};
use super::counting::tags::DECK;
use super::dealing::{Dealing, divisor, floored_count};
use super::seat::{Hand, Seat, Spot};
use super::stream::{MOST_AT_ONCE, Stream};
use super::{COUNTS, FEWEST_BEHIND_THE_CUT, Game};
use crate::Rank;
use crate::cards::RANKS;
use crate::settlement::{DealerHand, ENDINGS, NATURAL};

/// A shoe has fewer cards than this.
const PLACES: usize = MOST_AT_ONCE;
/// Where fewer cards are dealt, too many rounds are a shoe's last.
const SHALLOWEST_CUT: u32 = 40;
/// Where the dealer's cards lie among a round's first four.
const UP: usize = 2;
const HOLE: usize = 3;
/// The player's states that are over.
const HANDS: usize = 64;

/// Two cards have the place 10 × the first's index + the second's. Tables that are dense stay in the nearest cache.
const PAIRS: usize = RANKS * RANKS;
/// The places of a state's row. With a power of two, the row is found by a shift.
const ROW: usize = PAIRS.next_power_of_two();
/// A column of the openings is an up-card, or one of these with a natural.
const NATURAL_COLUMNS: [Rank; 2] = [Rank::ACE, Rank::TEN];
const OPENINGS: usize = (RANKS + NATURAL_COLUMNS.len()) * PAIRS;

/// Any place past the last pair repeats it.
fn by_pair<T, const N: usize>(entry: impl Fn([Rank; 2]) -> T) -> [T; N] {
    array::from_fn(|place| {
        entry([place.min(PAIRS - 1) / RANKS, place.min(PAIRS - 1) % RANKS].map(|index| Rank::ALL[index]))
    })
}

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
    /// The shoe, with its first card last; and the pair that comes next with so many cards left.
    cards: [Rank; PLACES],
    pairs: [u8; PLACES],
    /// With so many cards left, and all others seen: twice the running count, what makes a count of that, and the
    /// count, from the lowest up.
    running: [i32; PLACES],
    ratios: [f32; PLACES],
    counts: [i32; PLACES],
    /// By a rank's index. With a place for every byte, it needs no bounds check.
    tags: [i32; STATES],

    /// By the up-card and the hole card: where their column starts, and the dealer's hand.
    columns: [u16; STATES],
    dealer_starts: [Dealer; STATES],
    /// For each count from the lowest up, each column, and the player's two cards.
    openings: Vec<Player>,
    /// By the state, the up-card and a card. Any decision that is the same at every count has been made.
    player_takes: [[Player; ROW]; STATES],
    dealer_takes: [[Dealer; ROW]; STATES],
    /// 1 for each of the player's hands that the dealer must play for.
    is_live: [u8; HANDS],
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
        let at_each_count = COUNTS.map(|count| &openings[counts.partition_point(|from| *from <= count) - 1][..]);
        let column = |[up, hole]: [Rank; 2]| match DealerHand::new(rules, up, hole) {
            DealerHand::Ends(NATURAL) => RANKS + usize::from(up == NATURAL_COLUMNS[1]),
            _ => up.index(),
        };
        let hands: [_; HANDS] = array::from_fn(|hand| Player((HANDS + hand) as u8).hand());
        let win = |hand: Option<Hand>, ending| hand.map_or(0.0, |hand| seat.in_bets(seat.pay(hand, ending)));
        Some(Box::new(Self {
            is_balanced,
            behind_the_cut: size - table.cut as usize,
            cards: [Rank::ACE; PLACES],
            pairs: [0; PLACES],
            running: [2 * table.start_count; PLACES],
            ratios: array::from_fn(|left| (DECK / 2) as f32 / divisor(is_balanced, left.max(1)) as f32),
            counts: [0; PLACES],
            tags: array::from_fn(|index| table.tags.0.get(index).copied().unwrap_or(0)),
            columns: by_pair(|dealers| (column(dealers) * PAIRS) as u16),
            dealer_starts: by_pair(|[up, hole]| Dealer::holding(DealerHand::new(rules, up, hole), 0)),
            openings: at_each_count.collect::<Vec<_>>().concat(),
            player_takes: player_takes(seat, &counts),
            dealer_takes: array::from_fn(|state| by_pair(|cards| Dealer(state as u8).fed(rules, cards))),
            is_live: hands.map(|hand| hand.is_some_and(|hand| seat.is_live(hand)).into()),
            wins: hands.map(|hand| array::from_fn(|ending| win(hand, ending))),
        }))
    }

    /// Takes in a fresh shoe that has been drawn ahead, and counts it to the cut.
    #[inline(never)]
    pub fn read(&mut self, shoe: &[Rank]) {
        self.cards[..shoe.len()].copy_from_slice(shoe);
        let drawn = self.behind_the_cut..shoe.len();
        let mut running = self.running[shoe.len()];
        for (after, card) in self.running[drawn.clone()].iter_mut().zip(&shoe[drawn]).rev() {
            running += self.tags[card.index()];
            *after = running;
        }
        let counted = self.behind_the_cut..shoe.len() + 1;
        let next_cards = shoe[counted.start - 1..].iter().zip(&shoe[counted.start - 2..]);
        for (pair, (first, second)) in self.pairs[counted.clone()].iter_mut().zip(next_cards) {
            *pair = first.index() as u8 * RANKS as u8 + second.index() as u8;
        }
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

    /// The round that begins with so many cards left, as [`Seat::play`] plays it with money for every bet. `None` if
    /// it is left to the seat.
    #[inline(always)]
    pub fn play(&self, seat: &Seat, before: usize) -> Option<Played> {
        // It always holds, and spares the checks below. Cards behind the cut mean nothing, and are judged at the end.
        if !(FEWEST_BEHIND_THE_CUT as usize..PLACES).contains(&before) {
            return None;
        }
        let pair_after = |dealt: usize| usize::from(self.pairs[before - dealt]);
        let dealers = pair_after(UP);
        let column = self.counts[before - HOLE] as usize * OPENINGS + usize::from(self.columns[dealers]);
        let mut player = self.openings[column + pair_after(0)];
        let mut dealt = 4;
        for place in [4, 5] {
            dealt += player.cards_wanted();
            player = self.fed(player, before, place);
        }
        if !player.is_over() {
            (player, dealt) = self.play_on(seat, player, before, dealt)?;
        }

        // The dealer always plays, and the cards go back if no hand was live.
        let mut dealer = self.dealer_starts[dealers];
        let mut drawn = 0;
        for later in [0, 2] {
            dealer = self.dealer_takes[usize::from(dealer.0)][pair_after(dealt + later) % ROW];
            drawn += dealer.cards_taken();
        }
        let hand = usize::from(player.0) % HANDS;
        dealt += drawn & usize::from(self.is_live[hand]).wrapping_neg();

        let count = self.counts[before] + COUNTS.start();
        if dealer.draws() || before <= self.behind_the_cut + dealt || count >= seat.two_from {
            return None;
        }
        Some(Played { count, won: self.wins[hand][dealer.ending()], left: before - dealt })
    }

    /// The card at this place of a round, counting from 0.
    #[inline(always)]
    fn card(&self, before: usize, place: usize) -> Rank {
        self.cards[before - 1 - place]
    }

    #[inline(always)]
    fn fed(&self, player: Player, before: usize, place: usize) -> Player {
        let up_and_card = self.card(before, UP).index() * RANKS + self.card(before, place).index();
        self.player_takes[usize::from(player.0)][up_and_card % ROW]
    }

    /// Finishes a hand that wants a third card or goes by the count, of a round that has dealt so many.
    #[inline(always)]
    fn play_on(&self, seat: &Seat, mut player: Player, before: usize, mut dealt: usize) -> Option<(Player, usize)> {
        while !player.is_over() {
            if player == Player::LEFT_TO_THE_SEAT || before <= self.behind_the_cut + dealt {
                return None;
            }
            if player.cards_wanted() > 0 {
                player = self.fed(player, before, dealt);
                dealt += 1;
            } else {
                let left = before - dealt;
                let count = floored_count(
                    self.running[left] - self.tags[self.card(before, HOLE).index()],
                    divisor(self.is_balanced, left + 1),
                );
                player = player.decided(seat, Spot { up: self.card(before, UP), count, has_a_bet: true });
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

fn openings(seat: &Seat, count: i32) -> Vec<Player> {
    let columns = Rank::ALL.map(|up| (up, false)).into_iter().chain(NATURAL_COLUMNS.map(|up| (up, true)));
    let column = |(up, has_natural)| -> [_; PAIRS] {
        by_pair(|cards| Player::opening(seat, Spot { up, count, has_a_bet: true }, cards, has_natural))
    };
    columns.flat_map(column).collect()
}

fn player_takes(seat: &Seat, counts: &[i32]) -> [[Player; ROW]; STATES] {
    let settle = |player: Player, up| {
        let at = |count: i32| player.decided(seat, Spot { up, count, has_a_bet: true });
        Some(at(0)).filter(|usual| counts.iter().all(|count| at(*count) == *usual)).unwrap_or(player)
    };
    let settled: [_; STATES] = array::from_fn(|state| Rank::ALL.map(|up| settle(Player(state as u8), up)));
    array::from_fn(|state| by_pair(|[up, card]| settled[usize::from(Player(state as u8).fed(card).0)][up.index()]))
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
