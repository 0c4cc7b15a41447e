//! The exact values, against other programs and against dealt rounds.

use edgewise::blackjack::strategy::Settings;
use edgewise::blackjack::{
    Action, Analysis, Decks, HandReport, HandTask, Problem, Rank, Removals, Report, RoundSimulation, Row, RuleChanges,
    Rules, Sweep, fields,
};
use edgewise::plan::{Single, complete};
use proptest::prelude::*;

use crate::{ALLOWED_ERRORS, assert_close, read, settings};

fn game(query: &str) -> Report {
    complete::<Analysis>(settings::<Settings>(query).rules).unwrap()
}

fn hand(query: &str) -> HandReport {
    complete::<Single<HandTask>>(settings::<Settings>(query).hand).flatten().unwrap()
}

#[test]
fn values_match_other_programs() {
    let lines: Vec<_> = include_str!("blackjack.txt").lines().filter(|line| !line.starts_with('#')).collect();
    assert!(lines.len() > 100);
    for line in lines {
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

proptest! {
    #![proptest_config(ProptestConfig::with_cases(40))]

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
        house_rules in "charlie=(none|5|6|7)&push22=[01]&early_ten=[01]",
    ) {
        let query = format!(
            "{shoe}&stand={stand}&soft17={soft17}&double={double}&surrender={surrender}&natural={natural}&{switches}&{house_rules}&trials=2e6"
        );
        let simulated = complete::<RoundSimulation>(settings::<Settings>(&query).simulation.unwrap()).unwrap();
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
fn cards_are_worth_what_the_books_say() {
    // Griffin, The Theory of Blackjack: one deck, in percent. His player keeps one strategy, and ours adapts a little.
    let published = [-0.61, 0.38, 0.44, 0.55, 0.69, 0.46, 0.28, 0.0, -0.18, -0.51];
    let sweep = complete::<Sweep<Removals>>(settings::<Settings>("decks=1&das=0").rules).unwrap();
    assert_eq!(sweep.len(), published.len());
    for (rank, outcome) in sweep {
        assert_close(100.0 * outcome.change, published[rank.index()], 0.12);
    }
}

#[test]
fn every_rule_has_a_worth_and_a_link_that_gives_it() {
    let sweep = complete::<Sweep<RuleChanges>>(settings::<Settings>("decks=inf").rules).unwrap();
    for key in fields::RULE_KEYS.iter().filter(|key| !["shoe", "dealt", "stand"].contains(key)) {
        assert!(sweep.iter().any(|(change, _)| change.key == *key), "{key}");
    }
    for (change, outcome) in &sweep {
        let decks = if change.key == "decks" { "" } else { "decks=inf&" };
        assert_close(outcome.player_return, 1.0 + game(&format!("{decks}{}={}", change.key, change.value)).ev, 1e-14);
    }

    // A payout matters only when the player alone has a natural.
    let natural = 8.0 / 169.0;
    let (_, six_to_five) = sweep.iter().find(|(change, _)| change.value == "6/5").unwrap();
    assert_close(six_to_five.change, -0.3 * natural * (1.0 - natural), 1e-14);
}

#[test]
fn house_rules_match_a_separate_recursion() {
    for (rule, ev) in [("charlie=5", 0.01024614681), ("push22=1", -0.073762581914), ("early_ten=1", -0.003178105061)] {
        assert_close(game(&format!("decks=inf&hands=2&{rule}")).ev, ev, 1e-11);
    }
    assert_close(game("decks=12").ev, -0.004577833499, 1e-11);
}

#[test]
fn a_charlie_rule_has_a_grid_for_each_number_of_cards() {
    let report = game("decks=inf&charlie=5");
    let two: Rank = "2".parse().unwrap();
    let cell = |cards, row| report.cell_for_length(cards, row, two);
    assert_eq!(cell(2, Row::Hard(14)).unwrap().best, Action::Stand);
    assert!(cell(2, Row::Hard(14)).unwrap().exceptions.iter().any(|hand| hand.cards.ranks().len() == 4));

    // Seven ranks in thirteen leave a fifth card on 14 unbust, and none busts a soft hand.
    let fourteen = cell(4, Row::Hard(14)).unwrap();
    assert_eq!((fourteen.best, fourteen.example.ranks().len()), (Action::Hit, 4));
    assert_close(fourteen.value, 7.0 / 13.0 - 6.0 / 13.0, 1e-14);
    assert_close(cell(4, Row::Soft(18)).unwrap().value, 1.0, 1e-14);

    assert_eq!(cell(5, Row::Hard(14)), None);
    assert_eq!(game("decks=inf").cell_for_length(3, Row::Hard(14), two), None);
}

#[test]
fn the_builder_takes_the_house_rules_of_a_link() {
    let builder = Rules::builder().decks(Decks::Count(12)).early_ten(true).push_22(true);
    let linked = settings::<Settings>("decks=12&early_ten=1&push22=1&charlie=6").rules;
    assert_eq!(builder.clone().charlie(Some(6)).build(), Ok(linked));
    assert!(builder.clone().charlie(Some(4)).build().is_err());
    assert!(builder.decks(Decks::Count(13)).build().is_err());
}

#[test]
fn impossible_hands_and_shoes_are_refused_with_their_cause() {
    let problem = |query| read::<Settings>(query).settings.unwrap_err();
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
    let task = settings::<Settings>("shoe=1,0,0,0,0,0,0,0,0,20&hand=10,10&up=A").hand;
    assert_eq!(complete::<Single<HandTask>>(task), Some(None));
}
