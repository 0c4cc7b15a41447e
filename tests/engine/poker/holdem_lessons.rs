//! What the hold'em lessons, examples and reasons say, against their solutions.

use edgewise::holdem::{Decision, Gap, Group, Kind, Sizing, View, examples};
use edgewise::poker::Player;
use edgewise::{handover, lessons, subjects};

use crate::assert_close;
use crate::poker::holdem::Solved;

fn decision(view: &View) -> &Decision {
    view.decision().unwrap()
}

#[test]
fn a_polar_range_bets_big_and_is_called_at_about_mdf() {
    let solved = Solved::new(examples::POLAR_RIVER);
    assert_close(solved.solution.equity, 0.49, 0.005);
    assert!((0.77..0.8).contains(&solved.solution.values[1]));

    let view = solved.at("x", "");
    assert!(view.ranges[1].iter().all(|hand| hand.equity.is_some_and(|equity| !(0.001..0.999).contains(&equity))));
    let reasons = &decision(&view).reasons;
    let bet = reasons.aggression.as_ref().unwrap();
    assert_eq!((bet.choice.amount, bet.middling), (lessons::POLAR_SIZE.answer(), 0.0));
    assert!(matches!(bet.sizing, Sizing::Better { other, .. } if other.amount < bet.choice.amount), "{bet:?}");
    assert_close(bet.toy_bluffs, 0.4, 1e-12);
    // The bluffs block some calls, and the calls some value.
    assert_close(bet.bluffs, bet.toy_bluffs, 0.04);
    assert_eq!(reasons.has_the_nuts(), Some(Player::Ip));

    // The nearest toy game has the same size and nearly the same value.
    let toy = subjects::export(&handover::toy_game(&reasons.toy_game.unwrap())).unwrap();
    assert_eq!(toy["geometric"], 2.0);
    assert_close(toy["value"].as_f64().unwrap(), solved.solution.values[1], 0.04);

    let facing = solved.at("x-b3", "");
    let defence = decision(&facing).reasons.defence.as_ref().unwrap();
    assert_close(defence.frequency, lessons::POLAR_CALL.answer(), 0.05);
    assert_close(defence.mdf, 1.0 / 3.0, 1e-12);
    assert_close(defence.price, 0.4, 1e-12);
}

#[test]
fn a_range_that_is_far_ahead_bets_small_with_everything() {
    let solved = Solved::new(examples::RANGE_BET);
    let view = solved.at("start", "");
    let Decision { choices, reasons, .. } = decision(&view);
    assert_close(choices[1].frequency, lessons::RANGE_BET.answer(), 0.05);
    assert_close(reasons.equities[0], 0.74, 0.005);
    assert_eq!(reasons.stronger(), Some(Player::Oop));
    assert!(reasons.aggression.as_ref().unwrap().middling > 0.33);
    let kinds = view.by_kind(Player::Oop);
    assert!(kinds.iter().all(|(_, group)| group.frequencies[1] > 0.9 && group.equity > 0.25));
    assert!(kinds.iter().any(|(kind, _)| *kind == Kind::AceHigh));

    let facing = solved.at("b1", "");
    let defence = decision(&facing).reasons.defence.as_ref().unwrap();
    assert_close(defence.frequency, lessons::RANGE_FOLD.answer(), 0.05);
    assert_close(defence.mdf, 0.8, 1e-12);
    assert!(matches!(defence.gap, Gap::BluffsHaveEquity(_)));
}

#[test]
fn only_the_hands_that_block_a_flush_bluff() {
    let view = Solved::new(examples::BLOCKERS).at("start", "");
    let ace_high = || view.ranges[1].iter().filter(|hand| hand.kind == Kind::AceHigh);
    let [with_a_heart, without] =
        [true, false].map(|wanted| Group::of(ace_high().filter(|hand| hand.hand.to_string().contains('h') == wanted)));
    assert!(with_a_heart.frequencies[1] > 0.3 && without.frequencies[1] < 0.01);
}

#[test]
fn the_akq_game_in_real_cards_is_explained_by_its_own_formulas() {
    let solved = Solved::new(examples::AKQ);
    let view = solved.at("start", "");
    let bet = decision(&view).reasons.aggression.as_ref().unwrap();
    assert_close(bet.bluffs, 1.0 / 3.0, 0.02);
    assert_eq!(view.equity_curve(Player::Ip).iter().filter(|[_, equity]| *equity > 0.5).count() / 2, 25);
    assert_eq!(decision(&solved.at("b1", "")).reasons.defence.as_ref().unwrap().gap, Gap::None);
    for query in [examples::RIVER, examples::DRAWS, examples::RAKED] {
        Solved::new(query);
    }
}

#[test]
fn where_the_board_plays_a_tie_is_no_bluff() {
    let solved = Solved::new("board=AsKsQsJsTs&rake=0.05&cap=3&lock=start:all:0,1,0&lock=b1:all:0,0,1");
    for path in ["start", "b1"] {
        let view = solved.at(path, "");
        let bet = decision(&view).reasons.aggression.as_ref().unwrap();
        assert_eq!(bet.bluffs, 0.0);
    }
}

#[test]
fn a_lock_on_a_kind_of_hand_holds_on_any_board() {
    for board in ["Qh9h5c3d2s", "Kd8c6s4h2d"] {
        let view = Solved::new(&format!("board={board}&lock=start:top_pair:0,0,1")).at("start", "");
        let locked = view.ranges[0].iter().filter(|hand| hand.kind == Kind::TopPair);
        assert_close(Group::of(locked).frequencies[2], 1.0, 1e-6);
        assert!(Group::of(&view.ranges[0]).frequencies[2] < 0.9);
    }
}

#[test]
fn a_raise_that_is_too_small_to_make_is_found() {
    use edgewise::link::{FromLink, Link};
    let too_large = |query: &str| {
        let settings = edgewise::holdem::Settings::from_link(&Link::parse(query)).settings.unwrap();
        settings.game.bet_too_large_to_raise(Player::Ip)
    };
    assert_eq!(too_large("?pot=10&stack=100&oop_bets=0.5,1.5&ip_raises=0.33"), Some(1.5));
    assert_eq!(too_large("?pot=10&stack=100&oop_bets=0.5,1.5&ip_raises=0.5"), None);
}
