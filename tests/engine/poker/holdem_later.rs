//! Later streets that are solved again, trees that are cut to fit, and typical spots.

use edgewise::holdem::{
    Cut, EquityTask, Fit, Group, Next, Player, Position, Pot, Preflop, Problem, Range, Settings, Solve, View,
    carry_over,
};
use edgewise::link::{FromLink, Link};
use edgewise::plan::{OnThisThread, Single, complete};
use edgewise::subjects;

use crate::poker::holdem::{Solved, TURN, link, problem};
use crate::{assert_close, settings};

const WIDE: &str = "board=Kd7h2c&oop=any&ip=any&pot=5.5&stack=97.5";

fn view(query: &str) -> View {
    let settings = settings::<Settings>(query);
    let solution = complete::<Solve>(settings.game.clone()).unwrap();
    settings.view(&solution, &mut OnThisThread).unwrap()
}

fn amounts(view: &View) -> Vec<f64> {
    view.decision().unwrap().choices.iter().map(|choice| (choice.amount * 1e6).round() / 1e6).collect()
}

/// What the range to act gets on average, in chips.
fn value(view: &View) -> f64 {
    let range = &view.ranges[view.decision().unwrap().player as usize];
    let mean = |values: &[f64], mix: &[f64]| values.iter().zip(mix).map(|(value, share)| value * share).sum::<f64>();
    range.iter().map(|holding| holding.share * mean(holding.values.as_ref().unwrap(), &holding.frequencies)).sum()
}

#[test]
fn with_the_same_sizes_a_river_is_worth_what_the_whole_solution_says() {
    let query = format!("{TURN}&accuracy=0.0002");
    let whole = Solved::new(&query).at("x-x", "2s");
    let again = view(&format!("{query}&later_bets=none&node=x-x&next=2s"));
    assert_eq!((&again.point, &again.steps, again.pot), (&whole.point, &whole.steps, whole.pot));
    assert_close(value(&again), value(&whole), 0.005 * whole.pot);
    for (again, whole) in again.ranges.iter().flatten().zip(whole.ranges.iter().flatten()) {
        assert_eq!(again.hand, whole.hand);
        assert_close(again.reach, whole.reach, 1e-5);
    }
}

#[test]
fn a_later_street_gains_its_sizes_and_the_first_is_left_as_it_was() {
    let fuller = format!("{TURN}&later_bets=0.25,0.5&later_raises=2.5x");
    assert_eq!(settings::<Settings>(&fuller).game, settings::<Settings>(TURN).game);
    assert_eq!(view(&format!("{fuller}&node=b1-c")).next, Next::Card);
    assert_eq!(amounts(&view(&format!("{fuller}&node=b1-c&next=2s"))), [0.0, 50.0, 100.0]);
    assert_eq!(amounts(&view(&format!("{fuller}&node=b1-c-b1&next=2s"))), [0.0, 50.0, 125.0, 200.0]);
    let no_lead = fuller.replace("oop_bets=0.5", "oop_bets=0.5;none");
    assert_eq!(view(&format!("{no_lead}&node=b1-c&next=2s")).decision().unwrap().player, Player::Ip);

    let file = subjects::export(&link(&format!("{fuller}&node=b1-c-b1&next=2s"))).unwrap();
    let street = &file["solved_again"][0];
    assert_eq!(
        (&street["board"], &street["pot"], &street["stack"]),
        (&"Td9d6hQc2s".into(), &200.0.into(), &200.0.into())
    );
    assert_eq!(file["strategy"][0]["node"], "b1-c-b1");
}

#[test]
fn a_line_that_the_solution_never_takes_keeps_its_whole_range() {
    let never = "board=2c2d3h3s&oop=AA,KK,44&ip=QQ&stack=300&oop_bets=1&ip_bets=1&raises=0&later_bets=0.5\
        &lock=start:all:1,0&node=b1-c&next=8s";
    let view = view(never);
    assert!(view.chance < 1e-6);
    assert_close(Group::of(&view.ranges[0]).equity, 2.0 / 3.0, 1e-3);
}

#[test]
fn a_card_that_leaves_no_deal_is_not_walked_to_and_a_later_lock_is_refused() {
    let narrow = "board=2c2d3h3s&oop=AsAh&ip=QQ&raises=0&later_bets=0.5";
    assert_eq!(view(&format!("{narrow}&node=x-x&next=As")).next, Next::Card);
    assert!(matches!(problem(&format!("{narrow}&lock=x-x:all:1,0,0")), Problem::StrayLock(_)));
}

#[test]
fn an_edit_keeps_the_walk_on_a_later_street_unless_it_changes_the_sizes() {
    let before = link(&format!("{TURN}&later_bets=0.25&node=b1-c-b2&next=2s"));
    let node_after = |key, value| {
        let mut after = before.clone();
        after.set(key, value);
        carry_over(&before, &mut after);
        after.get("node").unwrap().to_owned()
    };
    assert_eq!(node_after("ip", "JJ-66"), "b1-c-b2");
    assert_eq!(node_after("oop_bets", "0.2,0.5"), "b2-c");
}

#[test]
fn equity_needs_no_solution() {
    let game = settings::<Settings>("board=2c2d3h3s&oop=KK&ip=AA").game;
    assert_close(complete::<Single<EquityTask>>(EquityTask::new(&game)).unwrap(), 42.0 / 44.0, 1e-6);
}

#[test]
fn a_tree_that_is_too_large_is_cut_until_it_fits_and_keeps_its_later_sizes() {
    let large = link(&format!("{WIDE}&oop_bets=0.33,0.75&ip_bets=0.33,0.75,1.5&raises=3"));
    let Fit { link: fitted, cuts } = Fit::of(&large).unwrap();
    assert_eq!(cuts[0], Cut::PlainLaterStreets);
    assert_eq!((fitted.get("later_bets"), fitted.get("later_raises")), (Some("0.33,0.75,1.5"), Some("3x")));
    assert!(Settings::from_link(&fitted).settings.unwrap().solves_again);
    assert_eq!(Fit::of(&fitted), None);
    assert_eq!(Fit::of(&link("board=Kd7h")), None);

    let sizes = "0.01,0.02,0.03,0.04";
    let endless = format!("stack=20000&oop_bets={sizes}&oop_raises={sizes}&ip_raises={sizes}&raises=99&min_raise=0");
    assert_eq!(Fit::of(&link(&endless)).unwrap().cuts, [Cut::OneRaise]);
    let later =
        format!("board=Kd7h2c3s&stack=20000&oop_raises=none&ip_raises=none&later_raises={sizes}&raises=99&min_raise=0");
    assert_eq!(problem(&later), Problem::LaterTooLarge);
    assert_eq!(Fit::of(&link(&later)).unwrap().cuts.last(), Some(&Cut::OneRaise));
}

#[test]
fn every_typical_spot_makes_a_game() {
    let seats: Vec<_> = Position::SIX.into_iter().chain([Position::HeadsUp]).collect();
    for (raiser, caller) in seats.iter().flat_map(|one| seats.iter().map(move |other| (*one, *other))) {
        for pot in [Pot::Limped, Pot::Raised, Pot::ThreeBet, Pot::FourBet] {
            let preflop = Preflop { raiser, caller, pot };
            let mut link = Link::parse("#/holdem?board=Kd7h2c9s");
            preflop.write(100.0, &mut link);
            let reading = Settings::from_link(&link);
            assert_eq!(reading.notices, []);
            let settings = reading.settings.unwrap_or_else(|refusal| panic!("{preflop}: {refusal}"));
            assert!(settings.game.is_flop() && settings.preflop == Some(preflop));
        }
    }
}

#[test]
fn the_button_against_the_big_blind_has_the_usual_pot_and_the_raiser_in_position() {
    let written = |one, other, pot| {
        let mut link = Link::parse("#/holdem?board=Kd7h2c");
        Preflop::between(one, other, pot).write(100.0, &mut link);
        let has_kings = |key| Range::read(link.get(key).unwrap()).unwrap().has("KsKh".parse().unwrap());
        (format!("{}, {}", link.get("pot").unwrap(), link.get("stack").unwrap()), ["oop", "ip"].map(has_kings))
    };
    assert_eq!(written(Position::BigBlind, Position::Button, Pot::Raised), ("5.5, 97.5".into(), [false, true]));
    assert_eq!(written(Position::Button, Position::BigBlind, Pot::ThreeBet), ("22.5, 89".into(), [true, false]));
    assert_eq!(written(Position::SmallBlind, Position::BigBlind, Pot::Raised), ("6, 97".into(), [true, false]));
    assert_eq!(written(Position::Cutoff, Position::Button, Pot::Raised), ("6.5, 97.5".into(), [true, false]));
}
