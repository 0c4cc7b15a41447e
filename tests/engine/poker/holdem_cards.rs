//! The ranking of hands, what players call them, and ranges as people paste them.

use std::collections::BTreeSet;

use edgewise::Number;
use edgewise::holdem::{self, Card, CardSet, Cards, Class, Combo, Kind, Problem, Range, Remark, Settings, Strength};
use edgewise::link::{FromLink, Link};
use edgewise::poker::Player;
use proptest::prelude::*;

fn cards(text: &str) -> Vec<Card> {
    text.parse::<Cards>().unwrap().0
}

fn combo(text: &str) -> Combo {
    Combo::new(cards(text)[0], cards(text)[1]).unwrap()
}

fn each_hand(deck: &[Card], held: CardSet, more: usize, visit: &mut impl FnMut(CardSet)) {
    for (place, card) in deck.iter().enumerate() {
        if more == 1 {
            visit(held.with(*card));
        } else {
            each_hand(&deck[..place], held.with(*card), more - 1, visit);
        }
    }
}

/// The counts go from a high card up, and add up to 52 choose 7.
#[test]
fn all_seven_card_hands_have_the_known_counts() {
    let mut counts = [0u32; 9];
    let mut strengths = rustc_hash::FxHashSet::default();
    each_hand(&Card::all().collect::<Vec<_>>(), CardSet::default(), 7, &mut |hand| {
        let strength = Strength::of(hand);
        counts[strength.category as usize] += 1;
        strengths.insert(strength.order());
    });
    let known = [23_294_460, 58_627_800, 31_433_400, 6_461_620, 6_180_020, 4_047_644, 3_473_184, 224_848, 41_584];
    assert_eq!(counts, known);
    assert_eq!(strengths.len(), 4824);
}

#[test]
fn five_cards_make_7462_strengths_in_the_right_order() {
    let mut strengths = BTreeSet::new();
    each_hand(&Card::all().collect::<Vec<_>>(), CardSet::default(), 5, &mut |hand| {
        strengths.insert(Strength::of(hand));
    });
    assert_eq!(strengths.len(), 7462);
    assert!(strengths.iter().map(|strength| strength.order()).is_sorted());
    let rising = "7s5d4c3h2s AsKdQcJh9s 2s2d3c4h5s 2s2dAc4h3s 3s3d2c2hAs 4s4d2c2h3s 2s2d2cAhKs As2d3c4h5s 2d3c4h5s6s \
        AsKdQcJhTs 7s5s4s3s2s 2s2d2cAhAs 3s3d3c2h2s 2s2d2c2hAs As2s3s4s5s TsJsQsKsAs";
    let rising: Vec<_> = rising.split(' ').map(|hand| Strength::of(CardSet::of(&cards(hand)))).collect();
    assert!(rising.is_sorted_by(|weaker, stronger| weaker < stronger));
}

#[test]
fn a_hand_is_named_by_what_it_adds_to_the_board() {
    for (hand, board, kind) in [
        ("9h9d", "Ks9s4d", Kind::Set),
        ("Ah9d", "9c9s4d", Kind::Trips),
        ("Kh9d", "Ks9s4d", Kind::TwoPair),
        ("AhAd", "Ks9s4d", Kind::Overpair),
        ("AhAd", "KsKh4d", Kind::Overpair),
        ("KhQd", "Ks9s9d", Kind::TopPair),
        ("QhQd", "Ks9s4d", Kind::SecondPair),
        ("Ah4h", "Ks9s4d", Kind::WeakPair),
        ("As2s", "Ks9s4d", Kind::FlushDraw),
        ("QhJd", "Ks9s4d", Kind::StraightDraw),
        ("Ah2d", "5s3c4d", Kind::Straight),
        ("As2s", "Ks9s4d3h7c", Kind::AceHigh),
        ("2h2d", "KsKh9s9d7c", Kind::Air),
        ("2h3d", "5c6d7h8s9c", Kind::PlaysTheBoard),
        ("Kh2d", "5c6d7h8s", Kind::Air),
        ("AhKd", "7c7d7h7s", Kind::AceHigh),
    ] {
        assert_eq!(Kind::of(combo(hand), CardSet::of(&cards(board))), kind, "{hand} on {board}");
    }
}

#[test]
fn the_grid_holds_each_hand_once() {
    let mut count = 0;
    for place in 0..Class::COUNT {
        let hands = Class::at(place).combos();
        assert!(hands.iter().all(|hand| hand.class().place() == place));
        count += hands.len();
    }
    assert_eq!(count, Combo::COUNT);
    assert_eq!([0, 1, 13, 168].map(|place| Class::at(place).to_string()), ["AA", "AKs", "AKo", "22"]);
}

fn typed(text: &str) -> Option<String> {
    Range::read(&holdem::as_typed(text)).map(|range| range.to_string())
}

#[test]
fn ranges_read_as_people_paste_them() {
    for (text, meant) in [
        ("qq+ , aks", "QQ+,AKs"),
        ("AA KK\nQQ;ka", "QQ+,AKs,AKo"),
        ("A2s - A5s, 22-44", "44-22,A5s-A2s"),
        ("98s-65s", "98s,87s,76s,65s"),
        ("KTo+", "KTo+"),
        ("QJs+", "AKs,KQs,QJs"),
        ("A♥K♥: 0.5, 10s10d", "TsTd,AhKh:0.5"),
        ("[50]QQ,JJ[/50],AQo:25%", "QQ-JJ:0.5,AQo:0.25"),
        ("[12.5] AKs [/12.5] 22", "22,AKs:0.125"),
        ("ＱＱ＋、ＡＫｓ", "QQ+,AKs"),
        ("JJ+,KK:0", "AA,QQ-JJ"),
    ] {
        assert_eq!(typed(text).as_deref(), Some(meant), "{text}");
    }
    for text in ["AKx", "AAs", "AhAh", "A5s-K2s", "A5s-A2o", "AA-AK", "AA:2", "AA:", "[500]AA", "A", "+", "1"] {
        assert_eq!(typed(text), None, "{text}");
    }
}

#[test]
fn where_tools_disagree_the_reading_is_told() {
    let connectors = Remark::Connectors { term: "QJs+".into(), read_as: "QJs,KQs,AKs".into() };
    assert_eq!(holdem::remarks("QJs+,AKs:0.5"), [connectors, Remark::Overlap { term: "AKs:0.5".into() }]);
    assert_eq!(holdem::remarks("QQ+,KK,AKs+,A2s+"), []);
}

#[test]
fn a_plus_in_a_link_works_as_typed() {
    let read = |range: &str| Settings::from_link(&Link::parse(&format!("#/holdem?oop={range}"))).settings;
    assert_eq!(read("JJ+,AJs+:0.5,KTo+"), read("JJ%2B,AJs%2B:0.5,KTo%2B"));
    assert_eq!(read("JJ,+AKs+KQs"), read("JJ,AKs,KQs"));
    let problem = Problem::BadTerm { player: Player::Oop, term: "AKx".into() };
    assert_eq!(read("QQ,AKx,22"), Err(edgewise::link::Refusal::Whole(problem)));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn a_range_reads_back_from_its_spelling(strokes in prop::collection::vec((0..Class::COUNT, 0..=2i64), 0..400), hand in 0..Combo::COUNT) {
        let mut range = Range::default();
        for (place, halves) in strokes {
            range.paint(Class::at(place), Number::new(halves, 2));
        }
        let hand = Combo::all().nth(hand).unwrap();
        let range = Range::read(&format!("{range},{hand}:1/3")).unwrap();
        prop_assert_eq!(range.weight(hand), Number::new(1, 3));
        prop_assert_eq!(Range::read(&range.to_string()), Some(range));
    }
}
