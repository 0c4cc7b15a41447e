//! A hold'em game that is built in code is the one that its link spells, and is refused for the same reasons.

use edgewise::Number;
use edgewise::holdem::{Class, Game, GameBuilder, Lock, Player, Problem, Range, Settings, Size};
use edgewise::link::{FromLink, Refusal};
use edgewise::poker;
use edgewise::subjects::Invalid;

use crate::poker::holdem::link;
use crate::settings;

fn range(text: &str) -> Range {
    Range::read(text).unwrap()
}

fn on(board: &str) -> GameBuilder {
    Game::builder().board(board.parse().unwrap())
}

fn lock(text: &str) -> Lock {
    text.parse().unwrap()
}

#[test]
fn it_starts_from_the_defaults_of_a_link() {
    let spelled =
        "board=Qh9h5c3d2s&pot=100&stack=300&oop_bets=0.33,1&ip_bets=0.33,1&oop_raises=3x&ip_raises=3x&raises=2";
    for query in ["", spelled] {
        assert_eq!(Game::builder().build(), Ok(settings::<Settings>(query).game));
    }
}

#[test]
fn each_setter_is_a_key_of_the_link() {
    let built = on("Td9d6hQc")
        .range(Player::Oop, range("TT+,A5s:0.5"))
        .range(Player::Ip, range("JJ-66"))
        .pot(Number::whole(60))
        .stack(Number::whole(250))
        .bets(Player::Oop, vec![vec![Size::Geometric], vec![Size::Plain(poker::Size::AllIn)]])
        .raise_sizes(Player::Ip, vec![Vec::new()])
        .raises(vec![1, 0])
        .min_raise(false)
        .rake(Number::new(1, 20))
        .cap(Some(Number::whole(10)))
        .locks(vec![lock("start:AA:1,3")])
        .accuracy(Number::new(1, 100));
    let query = "board=Td9d6hQc&oop=TT%2B,A5s:0.5&ip=JJ-66&pot=60&stack=250&oop_bets=geo;allin&ip_raises=none\
        &raises=1;0&min_raise=0&rake=0.05&cap=10&lock=start:AA:1,3&accuracy=0.01";
    assert_eq!(built.build(), Ok(settings::<Settings>(query).game));
}

#[test]
fn a_value_out_of_range_is_refused_by_its_key() {
    let usual = Game::builder;
    let mut overweight = Range::default();
    overweight.paint(Class::at(0), Number::whole(2));
    let no_weight = Lock { weights: vec![Number::ZERO; 3], ..lock("start:all:1,1,1") };
    for (builder, expected) in [
        (usual().pot(Number::ZERO), "pot"),
        (usual().stack(Number::whole(-1)), "stack"),
        (usual().range(Player::Ip, overweight), "ip"),
        (usual().bets(Player::Oop, Vec::new()), "oop_bets"),
        (usual().bets(Player::Ip, vec![vec![Size::Geometric; 9]]), "ip_bets"),
        (usual().raise_sizes(Player::Ip, vec![vec![Size::Times(Number::ZERO)]]), "ip_raises"),
        (usual().raises(Vec::new()), "raises"),
        (usual().raises(vec![100]), "raises"),
        (usual().rake(Number::ONE), "rake"),
        (usual().cap(Some(Number::whole(-1))), "cap"),
        (usual().accuracy(Number::ZERO), "accuracy"),
        (usual().locks(vec![no_weight]), "lock"),
        (usual().locks(vec![lock("start:all:1,1,1"); 51]), "lock"),
    ] {
        let refusal = builder.build().err();
        assert!(matches!(refusal, Some(Invalid::Value { key, .. }) if key == expected), "{expected}: {refusal:?}");
    }
}

#[test]
fn an_impossible_game_has_the_problem_of_its_link() {
    let usual = Game::builder;
    for (builder, query) in [
        (on("Ks4d"), "board=Ks4d"),
        (on("2c3c4c5c6c7c8c"), "board=2c3c4c5c6c7c8c"),
        (on("KsKs4d"), "board=KsKs4d"),
        (on("Ks9s4d").stack(Number::whole(3000)), "board=Ks9s4d&stack=3000"),
        (usual().range(Player::Oop, Range::default()), "oop=none"),
        (usual().range(Player::Oop, range("AsKs")).range(Player::Ip, range("AsQs")), "oop=AsKs&ip=AsQs"),
        (usual().stack(Number::whole(20_001)), "stack=20001"),
        (usual().locks(vec![lock("start:all:1,1")]), "lock=start:all:1,1"),
    ] {
        let Err(Refusal::Whole(problem)) = Settings::from_link(&link(query)).settings else {
            panic!("{query} is taken")
        };
        assert_eq!(builder.build(), Err(Invalid::Whole(problem)), "{query}");
    }
    assert_eq!(on("").build(), Err(Invalid::Whole(Problem::BoardLength(0))));
}
