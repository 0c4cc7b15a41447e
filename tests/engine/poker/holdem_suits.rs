//! Alike suits are solved once. That must change neither a value nor whose hand is whose.

use edgewise::holdem::{CardSet, Holding, Settings, Strength, View};
use edgewise::link::FromLink;

use crate::assert_close;
use crate::poker::holdem::{ONE_SUIT_FLOP, Solved, link};

const TWO_SUIT_TURN: &str = "board=Qh9h5c2c&oop=TT%2B,AKs,A5s,KJo&ip=99,55,AQ,JTs,87s&stack=250&oop_bets=0.5&ip_bets=0.5\
    &oop_raises=allin&ip_raises=allin";

fn holding<'a>(view: &'a View, hand: &str) -> &'a Holding {
    view.ranges.iter().flatten().find(|holding| holding.hand.to_string() == hand).unwrap()
}

#[test]
fn a_game_has_the_same_value_when_weights_too_slight_to_matter_tell_its_suits_apart() {
    for (query, slight) in [(ONE_SUIT_FLOP, "4c3c:1e-7,4d3d:2e-7,"), (TWO_SUIT_TURN, "4d3d:1e-7,")] {
        let apart = Solved::new(&query.replace("&ip=", &format!("&ip={slight}")));
        Solved::new(query).assert_value(apart.solution.values[1], 2.0 * apart.solution.exploitability);
    }
}

#[test]
fn a_card_that_was_not_solved_shows_the_mirror_image_of_one_that_was() {
    let solved = Solved::new(ONE_SUIT_FLOP);
    let [clubs, spades] = [solved.at("x-x-x-x", "4c3d"), solved.at("x-x-x-x", "4s3c")];
    for (hand, image) in [("6c5c", "6s5s"), ("AdAc", "AsAc"), ("AhAd", "AhAc")] {
        assert_eq!(holding(&clubs, hand).frequencies, holding(&spades, image).frequencies);
        assert_eq!(holding(&clubs, hand).values, holding(&spades, image).values);
    }
}

#[test]
fn after_any_cards_each_hand_has_its_own_equity() {
    let solved = Solved::new(ONE_SUIT_FLOP);
    for cards in ["AsQd", "6sAs", "TdKc", "5h7s", "JsJc"] {
        let view = solved.at("x-x-x-x", cards);
        let board = CardSet::of(&view.board);
        let strength = |holding: &Holding| Strength::of(board.with_hand(holding.hand));
        for own in &view.ranges[0] {
            assert!(!board.blocks(own.hand), "{} after {cards}", own.hand);
            let mut won = 0.0;
            let mut faced = 0.0;
            for other in view.ranges[1].iter().filter(|other| !board.with_hand(own.hand).blocks(other.hand)) {
                won += other.reach * f64::from(1 + strength(own).cmp(&strength(other)) as i8) / 2.0;
                faced += other.reach;
            }
            assert_close(own.equity.unwrap(), won / faced, 1e-5);
        }
    }
}

#[test]
fn a_lock_on_one_suit_leaves_its_twin_free() {
    let by_card = Solved::new(&format!("{TWO_SUIT_TURN}&lock=x-x-b1@3s:99:1,0,0"));
    assert_close(holding(&by_card.at("x-x-b1", "3s"), "9d9c").frequencies[0], 1.0, 1e-4);
    assert!(holding(&by_card.at("x-x-b1", "3d"), "9s9c").frequencies[0] < 0.01);

    let by_hand = Solved::new(&format!("{TWO_SUIT_TURN}&lock=b1:9s9c:1,0,0")).at("b1", "");
    assert_close(holding(&by_hand, "9s9c").frequencies[0], 1.0, 1e-4);
    assert!(holding(&by_hand, "9d9c").frequencies[0] < 0.01);
}

#[test]
fn alike_suits_take_less_memory() {
    let megabytes = |board| {
        let query = format!("board={board}&oop=TT%2B,AQ%2B&ip=JJ-66,KTs%2B&oop_bets=0.5&ip_bets=0.5&raises=0");
        Settings::from_link(&link(&query)).settings.unwrap().game.megabytes()
    };
    assert!(megabytes("5h4h2h") < megabytes("5h4h2c"));
    assert!(megabytes("5h4h2c") < megabytes("5h4d2c"));
}
