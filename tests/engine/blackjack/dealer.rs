//! How the dealer's hand ends, against other programs and against dealt hands.

use edgewise::blackjack::dealer::Settings;
use edgewise::blackjack::{DealerReport, DealerSimulation, DealerTask, Problem, Rank, Sweep, Thresholds};
use edgewise::link::Refusal;
use edgewise::plan::{Single, complete};

use crate::{ALLOWED_ERRORS, assert_close, read, settings};

fn tables(query: &str) -> DealerReport {
    complete::<Single<DealerTask>>(settings::<Settings>(query).tables).unwrap()
}

#[test]
fn bust_chances_match_other_programs() {
    // Exact fractions for the infinite deck, and Eric Farmer's analyzer 7.6 for the shoes.
    for (query, ace, two) in [
        ("decks=inf", 0.115286270301, 0.353608136395),
        ("decks=1", 0.11653966682, 0.352972543158),
        ("decks=inf&soft17=hit", 0.138920383858, 0.35672784958),
        ("decks=6&soft17=hit", 0.139149030661, 0.356660525174),
    ] {
        let upcards = tables(query).upcards;
        assert_close(upcards[0].unwrap().bust(), ace, 1e-11);
        assert_close(upcards[1].unwrap().bust(), two, 1e-11);
    }
}

#[test]
fn held_cards_give_every_final_total() {
    let sixteen = tables("decks=inf&cards=10,6").hand;
    (17..=26).for_each(|total| assert_close(sixteen.total(total), if total == 26 { 4.0 } else { 1.0 } / 13.0, 1e-15));
    assert_eq!(tables("cards=K,8").hand.total(18), 1.0);
    assert_eq!(tables("cards=A,J&stand=21&soft17=hit").hand.natural(), 1.0);
}

#[test]
fn cards_that_the_dealer_would_never_draw_are_refused() {
    for (query, count, limit) in [
        ("cards=A,10,5", 3, 2),
        ("cards=A,10,5&stand=21&soft17=hit", 3, 2),
        ("cards=A,6,2", 3, 2),
        ("cards=5,5,7,2,A", 5, 3),
        ("cards=10,6,2&stand=16", 3, 2),
    ] {
        let Err(Refusal::Whole(Problem::DrawsTooMany { finished, named })) = read::<Settings>(query).settings else {
            panic!("{query} is not refused")
        };
        assert_eq!((named, finished.ranks().len()), (count, limit), "{query}");
    }
    assert_eq!(tables("cards=A,5,10").hand, tables("cards=5,10,A").hand);
    assert_eq!(tables("cards=A,6,2&soft17=hit").hand.total(19), 1.0);
}

#[test]
fn seventeen_is_the_best_threshold_for_the_house() {
    let rules = settings::<Settings>("decks=inf&peek=0&tie21=1&hands=1&surrender=early").rules;
    let sweep = complete::<Sweep<Thresholds>>(rules).unwrap();
    let lowest = sweep.iter().min_by(|a, b| a.1.player_return.total_cmp(&b.1.player_return)).unwrap();
    assert_eq!((sweep.len(), lowest.0, sweep[0].1.bust), (10, 17, 0.0));
    // From a separate recursion.
    assert_close(sweep[4].1.player_return, 1.005496108702, 1e-11);
}

#[test]
fn dealt_hands_agree_with_the_tables() {
    for query in ["decks=inf", "decks=1&soft17=hit&stand=19", "shoe=2,1,2,1,3,2,2,1,2,10&stand=14"] {
        let simulation = settings::<Settings>(&format!("{query}&trials=3000001")).simulation.unwrap();
        let (simulated, exact) = (complete::<DealerSimulation>(simulation).unwrap(), tables(query));
        assert_eq!(simulated.trials, 3_000_001);
        let by_up_card = Rank::ALL.map(|up| (simulated.upcards[up], exact.upcards[up.index()].unwrap()));
        for (simulated, exact) in by_up_card.into_iter().chain([(simulated.overall, exact.overall)]) {
            let (seen, chance) = (simulated.bust(), exact.bust());
            assert_close(
                seen.value(),
                chance,
                ALLOWED_ERRORS * (chance * (1.0 - chance) / f64::from(seen.trials)).sqrt(),
            );
            assert_close((12..=30).map(|total| exact.total(total)).sum::<f64>() + exact.natural(), 1.0, 1e-13);
        }
    }
}
