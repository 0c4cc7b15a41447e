//! Two hands, leaving and chips, against a table that is dealt as plainly as can be, in money and from the same dice.

use edgewise::blackjack::table::{LongRun, Playbook, Prospects, Setup};
use edgewise::blackjack::{Action, Rank, Row};
use edgewise::plan::complete;
use edgewise::subjects::TableSettings;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;

use super::table::{game, settings, visits};
use crate::assert_close;

/// Two decks, Hi-Lo, and otherwise the usual rules.
const COMMON: &str = "decks=2&penetration=0.7&insure=1&play=16v10:stand:0&play=12v3:stand:2&play=10,10v6:split:3\
                      &play=14v10:surrender:2&play=10v10:double:3&unit=10&ramp=-1:0,0:1,1:2.5,3:6";
const CARDS: usize = 104;
const CUT: usize = 73;

#[derive(Clone, Copy, PartialEq)]
enum Surrender {
    Never,
    Late,
    Early,
}

const GAMES: [(&str, bool, Surrender); 4] = [
    ("two_from=1&leave=-2", true, Surrender::Never),
    ("two_from=-1&surrender=late&peek=0&chip=10&max=45", false, Surrender::Late),
    ("two_from=0&leave=-1&surrender=early&chip=5", true, Surrender::Early),
    ("leave=-3&surrender=late&walk=10", true, Surrender::Late),
];

fn total(cards: &[u8]) -> u8 {
    let hard: u8 = cards.iter().sum();
    if cards.contains(&1) && hard <= 11 { hard + 10 } else { hard }
}

fn rank(points: u8) -> Rank {
    Rank::ALL[usize::from(points) - 1]
}

#[derive(Clone)]
struct Hand {
    cards: Vec<u8>,
    stake: f64,
    is_split: bool,
    is_surrendered: bool,
}

impl Hand {
    fn is_natural(&self) -> bool {
        !self.is_split && self.cards.len() == 2 && total(&self.cards) == 21
    }

    fn row(&self) -> Row {
        match self.cards[..] {
            [one, other] if one == other => Row::Pair(rank(one)),
            _ if total(&self.cards) > self.cards.iter().sum() => Row::Soft(total(&self.cards)),
            _ => Row::Hard(total(&self.cards)),
        }
    }
}

struct Table {
    setup: Setup,
    playbook: Playbook,
    peeks: bool,
    surrender: Surrender,
    dice: Xoshiro128PlusPlus,
    cards: Vec<u8>,
    left: usize,
    seen: Vec<u8>,
    walks: u32,
    /// The money that is not on the table.
    pocket: f64,
}

impl Table {
    fn new(setup: &Setup, playbook: &Playbook, (peeks, surrender): (bool, Surrender), seed: u64) -> Self {
        Self {
            setup: setup.clone(),
            playbook: playbook.clone(),
            peeks,
            surrender,
            dice: Xoshiro128PlusPlus::seed_from_u64(seed),
            cards: (1..=13).flat_map(|face: u8| [face.min(10); 8]).collect(),
            left: CARDS,
            seen: Vec::new(),
            walks: 0,
            pocket: f64::INFINITY,
        }
    }

    fn face_down(&mut self) -> u8 {
        let place = (u64::from(self.dice.next_u32()) * self.left as u64) >> 32;
        self.left -= 1;
        self.cards.swap(place as usize, self.left);
        self.cards[self.left]
    }

    fn face_up(&mut self) -> u8 {
        let card = self.face_down();
        self.seen.push(card);
        card
    }

    fn count(&self) -> i32 {
        let tag = |card: &u8| i32::from((2..=6).contains(card)) - i32::from([1, 10].contains(card));
        (52 * self.seen.iter().map(tag).sum::<i32>()).div_euclid((CARDS - self.seen.len()) as i32)
    }

    fn pays(&mut self, money: f64) -> bool {
        let can = self.pocket >= money;
        self.pocket -= if can { money } else { 0.0 };
        can
    }

    fn decide(&self, hand: &Hand, up: u8, may_surrender: bool, may_split: bool) -> Action {
        let is_fresh = hand.cards.len() == 2;
        let may_add = is_fresh && self.pocket >= hand.stake;
        let mut allowed = vec![Action::Stand];
        allowed.extend((may_surrender && is_fresh && !hand.is_split).then_some(Action::Surrender));
        allowed.extend((may_add && may_split && hand.cards[0] == hand.cards[1]).then_some(Action::Split));
        allowed.extend(may_add.then_some(Action::Double));
        self.playbook.action(hand.row(), rank(up), self.count(), &allowed)
    }

    /// One of the player's places, to its last split hand.
    fn play_out(&mut self, first: Hand, up: u8, may_surrender: bool) -> Vec<Hand> {
        let mut waiting = vec![first];
        let mut done = Vec::new();
        while let Some(mut hand) = waiting.pop() {
            if hand.cards.len() == 1 {
                hand.cards.push(self.face_up());
            }
            let is_split_ace = hand.is_split && hand.cards[0] == 1;
            if is_split_ace || total(&hand.cards) > 21 || hand.is_natural() || hand.is_surrendered {
                done.push(hand);
                continue;
            }
            match self.decide(&hand, up, may_surrender, waiting.len() + done.len() < 3) {
                Action::Stand => done.push(hand),
                Action::Surrender => done.push(Hand { is_surrendered: true, ..hand }),
                Action::Hit => {
                    hand.cards.push(self.face_up());
                    waiting.push(hand);
                }
                Action::Double => {
                    self.pays(hand.stake);
                    hand.cards.push(self.face_up());
                    done.push(Hand { stake: 2.0 * hand.stake, ..hand });
                }
                Action::Split => {
                    self.pays(hand.stake);
                    waiting.extend(vec![Hand { cards: vec![hand.cards[0]], is_split: true, ..hand }; 2]);
                }
            }
        }
        done
    }

    /// What is bet at first, and what is won, with this much money.
    fn round(&mut self, money: f64) -> (f64, f64) {
        let is_at_the_cut = self.seen.len() >= CUT;
        if is_at_the_cut || self.setup.seating.leave.is_some_and(|leave| self.count() <= leave) {
            self.walks += u32::from(!is_at_the_cut);
            self.left = CARDS;
            self.seen.clear();
        }
        let asked = self.setup.ramp.units(self.count()).to_f64() * self.setup.unit;
        let bet = asked.min(self.setup.max.unwrap_or(f64::INFINITY)).min(money);
        let stake = self.setup.chips.size.map_or(bet, |chip| bet - bet % chip.to_f64());
        self.pocket = money - stake;
        let has_two = self.setup.seating.two_from.is_some_and(|from| self.count() >= from) && self.pays(stake);
        let mut hands = Vec::new();
        for _ in 0..1 + usize::from(has_two) {
            let cards = vec![self.face_up(), self.face_up()];
            hands.push(Hand { cards, stake, is_split: false, is_surrendered: false });
        }
        let staked = stake * hands.len() as f64;
        let (up, hole) = (self.face_up(), self.face_down());
        let has_natural = total(&[up, hole]) == 21;

        let mut won = 0.0;
        if up == 1 && self.count() >= 1 && self.pays(staked / 2.0) {
            won += if has_natural { staked } else { -staked / 2.0 };
        }
        let asks_first = self.surrender == Surrender::Early && [1, 10].contains(&up);
        for hand in hands.iter_mut().filter(|hand| asks_first && !hand.is_natural()) {
            hand.is_surrendered = self.decide(hand, up, true, true) == Action::Surrender;
        }
        if !(has_natural && self.peeks) {
            let may_surrender = self.surrender != Surrender::Never && !asks_first;
            hands = hands.into_iter().flat_map(|hand| self.play_out(hand, up, may_surrender)).collect();
        }

        self.seen.push(hole);
        let mut dealer = vec![up, hole];
        let is_live = |hand: &Hand| !hand.is_surrendered && !hand.is_natural() && total(&hand.cards) <= 21;
        while hands.iter().any(is_live) && total(&dealer) < 17 {
            dealer.push(self.face_up());
        }
        for hand in hands {
            let bets = match (total(&hand.cards), total(&dealer)) {
                _ if hand.is_natural() => 1.5 * f64::from(!has_natural),
                _ if hand.is_surrendered && (!has_natural || self.surrender == Surrender::Early) => -0.5,
                _ if has_natural => -1.0,
                (22.., _) => -1.0,
                (_, 22..) => 1.0,
                (own, dealers) => f64::from(own.cmp(&dealers) as i8),
            };
            won += bets * hand.stake;
        }
        (staked, won)
    }
}

#[test]
fn the_long_run_and_its_hours_are_those_of_a_plain_table() {
    const ROUNDS: u32 = 200_000;
    for (query, peeks, surrender) in GAMES {
        let setup = settings(&format!("{COMMON}&{query}&trials={ROUNDS}")).setup;
        let game = game(&setup);
        let mut table = Table::new(&setup, &game.playbook, (peeks, surrender), 1 << 32);
        let rounds: Vec<_> = (0..ROUNDS).map(|_| table.round(f64::INFINITY)).collect();
        let mean = |figure: fn(&(f64, f64)) -> f64| rounds.iter().map(figure).sum::<f64>() / f64::from(ROUNDS);
        let win = mean(|(_, won)| *won);
        let hours = f64::from(ROUNDS) / 70.0 + f64::from(table.walks * setup.walk_minutes) / 60.0;

        let tally = complete::<LongRun>(setup.run(game)).unwrap();
        let prospects = Prospects::of(&tally, &setup.bets());
        assert_eq!(tally.walks(), table.walks, "{query}");
        assert_eq!(tally.walks() > 0, query.contains("leave"));
        assert_close(prospects.win.value * setup.unit, win, 1e-9);
        assert_close(prospects.sd * setup.unit, (mean(|(_, won)| won * won) - win * win).sqrt(), 1e-9);
        assert_close(prospects.average_bet * setup.unit, mean(|(staked, _)| *staked), 1e-9);
        assert_close(setup.hourly_win(&prospects).value, win * f64::from(ROUNDS) / hours, 1e-9);
    }
}

/// The bankroll is a few top bets, so a second hand, a double or insurance is often out of reach.
#[test]
fn a_short_visit_ends_as_at_a_plain_table() {
    for (query, peeks, surrender) in GAMES.into_iter().filter(|(query, ..)| query.contains("chip")) {
        let query = format!("{COMMON}&{query}&bankroll=130&rounds=60&visits=2000");
        let TableSettings { setup, trip, .. } = settings(&query);
        let playbook = game(&setup).playbook;
        let (mut left_with, mut ruined, mut walks) = (0.0, 0, 0);
        for visit in 0..trip.visits {
            let mut table = Table::new(&setup, &playbook, (peeks, surrender), !((1 << 32) + u64::from(visit)));
            let mut money = trip.bankroll;
            for _ in 0..trip.rounds {
                money += if money >= trip.unit { table.round(money).1 } else { 0.0 };
            }
            left_with += money;
            ruined += u32::from(money < trip.unit);
            walks += table.walks;
        }
        let ending = visits(&query).remove(0);
        assert_eq!(ending.ruin.hits, ruined, "{query}");
        assert!(ruined > trip.visits / 5);
        assert_close(ending.summary.mean, left_with / f64::from(trip.visits), 1e-9);
        assert_close(ending.walks.value, f64::from(walks) / f64::from(trip.visits), 1e-9);
    }
}
