use edgewise::blackjack::{
    Action, Analysis, HandReport, HandTask, Page, Problem, Rank, Removals, Report, RoundSimulation, Row, RuleChanges,
    Sweep,
};
use edgewise::plan::{Single, complete};
use proptest::prelude::*;

use crate::{ALLOWED_ERRORS, assert_close, page, read, seeded};

fn game(query: &str) -> Report {
    complete::<Analysis>(page::<Page>(query).rules).unwrap()
}

fn hand(query: &str) -> HandReport {
    complete::<Single<HandTask>>(page::<Page>(query).hand).flatten().unwrap()
}

#[test]
fn values_match_other_programs() {
    for line in include_str!("blackjack.txt").lines().filter(|line| !line.starts_with('#')) {
        let [field, value, query] = line.split_whitespace().collect::<Vec<_>>()[..] else { panic!("{line}") };
        let actual = match field {
            "ev" => game(query).ev,
            action => serde_json::to_value(hand(query)).unwrap()[action].as_f64().unwrap(),
        };
        assert!((actual - value.parse::<f64>().unwrap()).abs() < 1e-9, "{line}: {actual}");
    }
}

#[test]
fn six_decks_give_the_basic_strategy_in_the_books() {
    // Against 2 to the ace, with late surrender. A second letter is the fallback.
    let expected = "
        8     H  H  H  H  H  H  H  H  H  H
        9     H  Dh Dh Dh Dh H  H  H  H  H
        11    Dh Dh Dh Dh Dh Dh Dh Dh Dh H
        12    H  H  S  S  S  H  H  H  H  H
        15    S  S  S  S  S  H  H  H  Rh H
        16    S  S  S  S  S  H  H  Rh Rh Rh
        17    S  S  S  S  S  S  S  S  S  S
        A,2   H  H  H  Dh Dh H  H  H  H  H
        A,7   S  Ds Ds Ds Ds S  S  H  H  H
        4,4   H  H  H  P  P  H  H  H  H  H
        8,8   P  P  P  P  P  P  P  P  P  P
        9,9   P  P  P  P  P  S  P  P  S  S
        10,10 S  S  S  S  S  S  S  S  S  S";
    let report = game("surrender=late");
    let letter = |action: Action| ["S", "H", "D", "P", "R"][action as usize];
    for line in expected.trim().lines() {
        let words: Vec<_> = line.split_whitespace().collect();
        let row = Row::all().find(|row| row.to_string() == words[0]).unwrap();
        let cells = Rank::ace_high().map(|up| report.cell(row, up).unwrap());
        let plays: Vec<_> =
            cells.map(|cell| letter(cell.best).to_owned() + &cell.fallback.map_or("", letter).to_lowercase()).collect();
        assert_eq!(plays, words[1..], "{row}");
    }
}

#[test]
fn the_known_exceptions_are_marked() {
    let report = game("decks=6");
    let exception = |total, up: &str| {
        let cell = report.cell(Row::Hard(total), up.parse().unwrap()).unwrap();
        cell.exceptions.first().map(|exception| (exception.cards.to_string(), exception.best))
    };
    assert_eq!(exception(12, "4"), Some(("10,2".into(), Action::Hit)));
    assert!(matches!(exception(16, "10"), Some((_, Action::Stand))));
    assert_eq!(exception(11, "6"), None);
}

/// A round dealt card by card in the real order, hole card first, with nothing grouped or shared.
#[derive(Clone)]
struct Table {
    shoe: [u32; 10],
    dealer: Vec<u32>,
    hits_soft: bool,
}

fn total(cards: &[u32]) -> (u32, bool) {
    let hard: u32 = cards.iter().sum();
    if cards.contains(&1) && hard <= 11 { (hard + 10, true) } else { (hard, false) }
}

impl Table {
    fn draw(&self, then: impl Fn(Self, u32) -> f64) -> f64 {
        let size: u32 = self.shoe.iter().sum();
        let outcome = |index: usize| {
            let mut next = self.clone();
            next.shoe[index] -= 1;
            f64::from(self.shoe[index]) / f64::from(size) * then(next, index as u32 + 1)
        };
        (0..10).filter(|index| self.shoe[*index] > 0).map(outcome).sum()
    }

    fn dealer_takes(&self, then: impl Fn(Self) -> f64) -> f64 {
        self.draw(|mut next, card| {
            next.dealer.push(card);
            then(next)
        })
    }

    fn has_natural(&self) -> bool {
        self.dealer.len() == 2 && total(&self.dealer).0 == 21
    }

    fn showdown(&self, hands: &[u32]) -> f64 {
        let (dealer, is_soft) = total(&self.dealer);
        if dealer < 17 || (dealer == 17 && is_soft && self.hits_soft) {
            return self.dealer_takes(|next| next.showdown(hands));
        }
        let result = |&hand: &u32| match () {
            () if hand > 21 || self.has_natural() => -1.0,
            () if dealer > 21 => 1.0,
            () => f64::from(hand.cmp(&dealer) as i8),
        };
        hands.iter().map(result).sum()
    }

    /// Aces get one card each, and are resplit up to four hands.
    fn split_aces(&self, done: &[u32], hands: usize) -> f64 {
        if done.len() == hands {
            return self.showdown(done);
        }
        self.draw(|next, card| match card {
            1 if hands < 4 => next.split_aces(done, hands + 1),
            _ => next.split_aces(&[done, &[total(&[1, card]).0]].concat(), hands),
        })
    }

    fn after_hole_card(&self, peek: bool, play: impl Fn(&Self) -> f64) -> f64 {
        let goes_on = |table: &Self| f64::from(!(peek && table.has_natural()));
        self.dealer_takes(|next| goes_on(&next) * play(&next)) / self.dealer_takes(|next| goes_on(&next))
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn small_shoes_agree_with_brute_force(
        aces in 3..8u32,
        low in prop::array::uniform8(0..2u32),
        tens in 15..18u32,
        up in prop::sample::select(vec![1u32, 6, 10]),
        peek: bool,
        hits_soft: bool,
    ) {
        let mut shoe = [aces, low[0], low[1], low[2], low[3], 1 + low[4], low[5], low[6], low[7], tens];
        let report = hand(&format!(
            "shoe={}&hand=A,A&up={}&rsa=1&peek={}&soft17={}",
            shoe.map(|count| count.to_string()).join(","),
            Rank::ALL[up as usize - 1],
            u8::from(peek),
            if hits_soft { "hit" } else { "stand" },
        ));
        shoe[0] -= 2;
        shoe[up as usize - 1] -= 1;
        let table = Table { shoe, dealer: vec![up], hits_soft };
        let double = |table: &Table| 2.0 * table.draw(|next, card| next.showdown(&[total(&[1, 1, card]).0]));
        assert_close(report.stand.unwrap(), table.after_hole_card(peek, |table| table.showdown(&[12])), 1e-12);
        assert_close(report.double.unwrap(), table.after_hole_card(peek, double), 1e-12);
        assert_close(report.split.unwrap(), table.after_hole_card(peek, |table| table.split_aces(&[], 2)), 1e-12);
    }

    #[test]
    fn dealt_rounds_agree_with_the_analysis_under_any_rules(
        shoe in prop::sample::select(vec![
            "decks=1", "decks=inf", "shoe=2,1,2,1,3,2,2,1,2,10", "shoe=9,9,0,0,0,6,0,9,0,9", "shoe=1,0,0,0,0,0,0,0,0,20",
        ]),
        stand in 12..=21,
        soft17 in "stand|hit",
        double in "any|9-11|10-11|anytime|none",
        surrender in "none|late|early|anytime",
        natural in "1|6/5|2",
        switches in "peek=[01]&tie21=[01]&das=[01]&hands=[1-4]&rsa=[01]&hsa=[01]",
    ) {
        let query = format!(
            "{shoe}&stand={stand}&soft17={soft17}&double={double}&surrender={surrender}&natural={natural}&{switches}&trials=2e6"
        );
        let simulated = complete::<RoundSimulation>(page::<Page>(&query).simulation.unwrap()).unwrap();
        let error = simulated.sd / f64::from(simulated.trials).sqrt();
        prop_assert!((simulated.ev - game(&query).ev).abs() <= ALLOWED_ERRORS * error, "{}", query);
    }
}

#[test]
fn early_surrender_is_decided_before_the_peek() {
    // Playing 10,7 on is better than −0.5 once the dealer has no natural, and far worse before that is known.
    let early = hand("surrender=early&hand=10,7&up=A");
    assert!(early.stand.unwrap() > -0.5);
    assert_eq!((early.best, early.surrender), (Action::Surrender, Some(-0.5)));
    assert_eq!(hand("surrender=late&hand=10,7&up=A").best, Action::Stand);
}

#[test]
fn sweeps_are_differences_between_whole_games() {
    let (rules, base) = (page::<Page>("decks=1").rules, game("decks=1").ev);
    let (five, outcome) = complete::<Sweep<Removals>>(rules).unwrap()[4];
    assert_eq!(five.points(), 5);
    assert_close(outcome.change, game("decks=1&dealt=0,0,0,0,1,0,0,0,0,0").ev - base, 1e-15);
    for (change, outcome) in complete::<Sweep<RuleChanges>>(rules).unwrap() {
        let decks = if change.key == "decks" { "" } else { "decks=1&" };
        assert_close(outcome.change, game(&format!("{decks}{}={}", change.key, change.value)).ev - base, 1e-15);
    }
}

#[test]
fn impossible_hands_and_shoes_are_refused_with_their_cause() {
    let problem = |query| read::<Page>(query).subject.unwrap_err();
    assert_eq!(problem("decks=1&hand=A,A,A,A&up=A"), Problem::TooFew { rank: Rank::ACE, held: 4 }.into());
    assert_eq!(problem("decks=1&dealt=0,0,0,0,0,0,0,0,0,17"), Problem::TooFew { rank: Rank::TEN, held: 16 }.into());
    assert_eq!(problem("shoe=9,0,0,0,0,0,0,0,0,14"), Problem::ShoeTooSmall { points: 149, needed: 150 }.into());
    assert_eq!(problem("hand=k q 2"), Problem::Bust { total: 22 }.into());
    assert_eq!(problem("hand=5"), Problem::OneCard.into());
}

#[test]
fn a_shoe_of_one_rank_has_a_default_hand_and_a_value() {
    for rank in 0..10 {
        let shoe: Vec<_> = (0..10).map(|index| if index == rank { "200" } else { "0" }).collect();
        let query = format!("shoe={}", shoe.join(","));
        assert!(game(&query).ev.is_finite() && hand(&query).stand.is_some_and(f64::is_finite));
    }
    assert_eq!(game("shoe=0,0,0,0,0,0,0,0,0,15").ev, 0.0);
}

#[test]
fn a_hand_that_always_meets_a_natural_has_no_values() {
    let task = page::<Page>("shoe=1,0,0,0,0,0,0,0,0,20&hand=10,10&up=A").hand;
    assert_eq!(complete::<Single<HandTask>>(task), Some(None));
}
