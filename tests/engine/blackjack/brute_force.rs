//! Rounds dealt card by card in the real order, hole card first, with nothing grouped or shared.

use edgewise::blackjack::strategy::Settings;
use edgewise::blackjack::{Action, HandReport, HandTask, Rank};
use edgewise::plan::{Single, complete};
use proptest::prelude::*;

use crate::{assert_close, settings};

fn total(cards: &[u32]) -> u32 {
    let hard: u32 = cards.iter().sum();
    if cards.contains(&1) && hard <= 11 { hard + 10 } else { hard }
}

fn with(cards: &[u32], card: u32) -> Vec<u32> {
    [cards, &[card]].concat()
}

fn spell(cards: &[u32]) -> String {
    let names: Vec<_> = cards.iter().map(|card| Rank::ALL[*card as usize - 1].to_string()).collect();
    names.join(",")
}

#[derive(Clone, Debug)]
struct Table {
    shoe: [u32; 10],
    dealer: Vec<u32>,
    hits_soft: bool,
    peek: bool,
    push_22: bool,
    charlie: Option<usize>,
}

impl Table {
    /// What the engine says of these cards. The shoe here lacks them and the up-card.
    fn engine(&self, hand: &[u32], other_rules: &str) -> HandReport {
        let mut shoe = self.shoe;
        for card in hand.iter().chain(&self.dealer) {
            shoe[*card as usize - 1] += 1;
        }
        let query = format!(
            "shoe={}&hand={}&up={}&soft17={}&peek={}&push22={}&charlie={}&{other_rules}",
            shoe.map(|count| count.to_string()).join(","),
            spell(hand),
            spell(&self.dealer),
            if self.hits_soft { "hit" } else { "stand" },
            u8::from(self.peek),
            u8::from(self.push_22),
            self.charlie.map_or("none".into(), |cards| cards.to_string()),
        );
        complete::<Single<HandTask>>(settings::<Settings>(&query).hand).flatten().unwrap()
    }

    fn draw(&self, then: &dyn Fn(Self, u32) -> f64) -> f64 {
        let size: u32 = self.shoe.iter().sum();
        let mut mean = 0.0;
        for index in (0..10).filter(|index| self.shoe[*index] > 0) {
            let mut next = self.clone();
            next.shoe[index] -= 1;
            mean += f64::from(self.shoe[index]) / f64::from(size) * then(next, index as u32 + 1);
        }
        mean
    }

    fn dealer_takes(&self, then: &dyn Fn(Self) -> f64) -> f64 {
        self.draw(&|mut next, card| {
            next.dealer.push(card);
            then(next)
        })
    }

    fn has_natural(&self) -> bool {
        self.dealer.len() == 2 && total(&self.dealer) == 21
    }

    /// The mean of `play`, given that a peek has not ended the round.
    fn after_hole_card(&self, play: &dyn Fn(&Self) -> f64) -> f64 {
        let goes_on = |table: &Self| f64::from(!(self.peek && table.has_natural()));
        self.dealer_takes(&|next| goes_on(&next) * play(&next)) / self.dealer_takes(&|next| goes_on(&next))
    }

    fn is_over(&self, hand: &[u32]) -> bool {
        total(hand) > 21 || Some(hand.len()) == self.charlie
    }

    fn showdown(&self, hands: &[Vec<u32>]) -> f64 {
        let dealer = total(&self.dealer);
        let is_soft = dealer != self.dealer.iter().sum::<u32>();
        if dealer < 17 || (dealer == 17 && is_soft && self.hits_soft) {
            return self.dealer_takes(&|next| next.showdown(hands));
        }
        let result = |hand: &Vec<u32>| match () {
            () if total(hand) > 21 => -1.0,
            () if Some(hand.len()) == self.charlie => 1.0,
            () if self.has_natural() => -1.0,
            () if dealer == 22 && self.push_22 => 0.0,
            () if dealer > 21 => 1.0,
            () => f64::from(total(hand).cmp(&dealer) as i8),
        };
        hands.iter().map(result).sum()
    }

    /// Whether a player who cannot see the hole card should hit. `self` is the table as that player knows it.
    fn should_hit(&self, hand: &[u32]) -> bool {
        !self.is_over(hand) && self.hitting(hand) > self.standing(hand) + 1e-13
    }

    fn standing(&self, hand: &[u32]) -> f64 {
        self.after_hole_card(&|table| table.showdown(&[hand.to_vec()]))
    }

    fn hitting(&self, hand: &[u32]) -> f64 {
        let mut mean = 0.0;
        for card in (1..=10).filter(|card| self.shoe[*card as usize - 1] > 0) {
            let chance = self.after_hole_card(&|table| table.draw(&|_, drawn| f64::from(drawn == card)));
            let mut next = self.clone();
            next.shoe[card as usize - 1] -= 1;
            let longer = with(hand, card);
            let mut best = next.standing(&longer);
            if !next.is_over(&longer) {
                best = best.max(next.hitting(&longer));
            }
            mean += chance * best;
        }
        mean
    }

    /// Aces get one card each, and are resplit up to four hands.
    fn split_aces(&self, done: &[Vec<u32>], hands: usize) -> f64 {
        if done.len() == hands {
            return self.showdown(done);
        }
        self.draw(&|next, card| match card {
            1 if hands < 4 => next.split_aces(done, hands + 1),
            _ => next.split_aces(&[done, &[vec![1, card]]].concat(), hands),
        })
    }

    /// Plays on with `hand`, the first or the second of two split hands. `hits` decides each play.
    fn split_once(&self, done: &[Vec<u32>], hand: &[u32], hits: &dyn Fn(&[u32]) -> bool) -> f64 {
        if hand.len() == 1 || hits(hand) {
            return self.draw(&|next, card| next.split_once(done, &with(hand, card), hits));
        }
        match done {
            [] => self.split_once(&[hand.to_vec()], &hand[..1], hits),
            _ => self.showdown(&[done, &[hand.to_vec()]].concat()),
        }
    }
}

prop_compose! {
    fn tables()(
        aces in 2..5u32,
        low in prop::array::uniform8(0..2u32),
        tens in 15..18u32,
        up in prop::sample::select(vec![1u32, 6, 10]),
        hits_soft: bool,
        peek: bool,
        push_22: bool,
        charlie in prop::option::weighted(0.7, 5..8usize),
    ) -> Table {
        let shoe = [aces, low[0], low[1], low[2], low[3], low[4], low[5], low[6], low[7], tens];
        Table { shoe, dealer: vec![up], hits_soft, peek, push_22, charlie }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(40))]

    #[test]
    fn aces_are_stood_on_doubled_and_resplit(table in tables()) {
        let report = table.engine(&[1, 1], "rsa=1");
        let double = |table: &Table| 2.0 * table.draw(&|next, card| next.showdown(&[vec![1, 1, card]]));
        assert_close(report.stand.unwrap(), table.standing(&[1, 1]), 1e-12);
        assert_close(report.double.unwrap(), table.after_hole_card(&double), 1e-12);
        assert_close(report.split.unwrap(), table.after_hole_card(&|table| table.split_aces(&[], 2)), 1e-12);
    }

    #[test]
    fn hands_are_hit_towards_a_charlie(
        table in tables(),
        hand in prop::sample::select(vec![vec![8, 6], vec![4, 5, 3], vec![2, 2, 3, 6], vec![1, 2, 3, 4]]),
    ) {
        assert_close(table.engine(&hand, "").hit.unwrap(), table.hitting(&hand), 1e-12);
    }

    #[test]
    fn a_doubled_charlie_wins_both_bets(table in tables()) {
        let hand = [2, 2, 3, 4];
        let double = |table: &Table| 2.0 * table.draw(&|next, card| next.showdown(&[with(&hand, card)]));
        assert_close(table.engine(&hand, "double=anytime").double.unwrap(), table.after_hole_card(&double), 1e-12);
    }

    #[test]
    fn only_a_ten_allows_the_early_surrender(table in tables()) {
        let report = table.engine(&[10, 6], "early_ten=1");
        if table.dealer == [10] {
            let playing_on = table.standing(&[10, 6]).max(table.hitting(&[10, 6]));
            let ended = table.dealer_takes(&|next| f64::from(table.peek && next.has_natural()));
            let before_the_peek = (1.0 - ended) * playing_on - ended;
            prop_assert_eq!(report.surrender, Some(-0.5));
            prop_assert_eq!(report.best == Action::Surrender, before_the_peek < -0.5 - 1e-13);
        } else {
            prop_assert_eq!(report.surrender, None);
        }
    }
}

#[test]
fn split_hands_can_each_make_a_charlie() {
    for (up, peek) in [(10, true), (1, false), (6, true)] {
        let shoe = [3, 0, 4, 0, 0, 0, 0, 0, 0, 9];
        let table = Table { shoe, dealer: vec![up], hits_soft: false, peek, push_22: true, charlie: Some(5) };
        // A split hand plays as the same cards would unsplit, when the other 2 is still in the shoe.
        let hits = |hand: &[u32]| {
            let mut unsplit = table.clone();
            unsplit.shoe[1] += 2;
            for card in hand {
                unsplit.shoe[*card as usize - 1] -= 1;
            }
            unsplit.should_hit(hand)
        };
        let known = std::cell::RefCell::new(std::collections::HashMap::new());
        let remembered = |hand: &[u32]| *known.borrow_mut().entry(hand.to_vec()).or_insert_with(|| hits(hand));
        let split = table.after_hole_card(&|table| table.split_once(&[], &[2], &remembered));

        let rules = "hands=2&double=none";
        assert_close(table.engine(&[2, 2], rules).split.unwrap(), split, 1e-12);
        let without = Table { charlie: None, ..table }.engine(&[2, 2], rules).split.unwrap();
        assert!(split > without + 0.001, "no Charlie was made against {up}");
    }
}
