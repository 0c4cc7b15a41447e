//! Each example's lesson, as the panel words it, against the solution that is on show.

use edgewise::plan::{Single, complete};
use edgewise::solver::{Decision, Request, Settings, examples};

use crate::poker::solver_play::Solved;
use crate::{assert_close, settings};

/// How often each hand bets at a decision where nobody has, best hand first.
fn bets(decision: &Decision) -> Vec<f64> {
    decision.hands.iter().map(|hand| 1.0 - hand.frequencies[0]).collect()
}

/// Whether the hands bet, from the best down, with equal neighbours merged.
fn blocks(decision: &Decision) -> Vec<bool> {
    let mut blocks: Vec<_> = bets(decision).iter().map(|bet| *bet > 0.005).collect();
    blocks.dedup();
    blocks
}

#[test]
fn akq_makes_each_player_indifferent() {
    let solved = Solved::new(examples::AKQ);
    for hand in [&solved.at("start").hands[1], &solved.at("b1").hands[0]] {
        let values = hand.values.as_ref().unwrap();
        assert_close(values[0], values[1], 1e-5);
        assert!(hand.frequencies.iter().all(|frequency| *frequency > 0.1));
    }
}

#[test]
fn offered_every_size_the_polar_player_goes_all_in_and_the_king_never_leads() {
    let solved = Solved::new(examples::MENU);
    assert_close(bets(&solved.at("start"))[0], 0.0, 1e-9);
    let polar = solved.at("x");
    let used: Vec<_> = polar.choices[1..].iter().filter(|choice| choice.frequency > 1e-9).collect();
    assert!(matches!(used[..], [only] if only.is_all_in));
}

#[test]
fn a_second_bet_pays_for_more_bluffs_on_the_first() {
    let bluffs = |query: &str| bets(&Solved::new(query).at("start"))[1];
    assert!(bluffs(examples::AKQ_TWO) > bluffs(&examples::AKQ_TWO.replace("allin", "none")) + 0.1);
}

#[test]
fn with_three_bets_a_fifth_of_nuts_win_over_two_thirds() {
    let solved = Solved::new(examples::AKQ_THREE);
    assert_close(solved.at("start").hands[0].equity.unwrap(), 1.0, 1e-12);
    assert_close(Solved::new(&format!("{}&ip_bets=none", examples::AKQ_THREE)).solution.value, 0.2, 1e-12);
    assert!((2.0 / 3.0..0.7).contains(&solved.solution.value));
}

#[test]
fn kuhns_first_player_has_a_family_of_equilibria() {
    let ranges = complete::<Single<_>>(Request::of(&settings::<Settings>(examples::KUHN)).freedom.unwrap()).unwrap();
    let [low, high] = ranges[0].1.as_ref().unwrap()[1];
    assert!(high - low > 0.9);
}

#[test]
fn after_a_check_come_value_bets_checks_and_bluffs() {
    for query in [examples::TEN, examples::HUNDRED] {
        let decision = Solved::new(query).at("x");
        assert_eq!(blocks(&decision), [true, false, true]);
        let mixed = bets(&decision).into_iter().filter(|bet| (0.005..0.995).contains(bet));
        assert!(mixed.count() <= 2, "only the edges of a block may mix");
    }
}

#[test]
fn with_raises_some_aces_check_and_raise() {
    let solved = Solved::new(examples::TEN_RAISES);
    assert!((0.1..0.9).contains(&bets(&solved.at("start"))[0]));
    assert_close(solved.at("x-b1").hands[0].frequencies[2], 1.0, 1e-9);
}

#[test]
fn bluffs_start_early_and_some_give_up() {
    let second = Solved::new(examples::TEN_TWO).at("b1-c");
    let bluffs: Vec<_> = second.hands.iter().filter(|hand| hand.rank < 8 && hand.reach > 0.1).collect();
    assert!(bluffs.iter().any(|hand| hand.frequencies[0] > 0.1));
    assert!(bluffs.iter().any(|hand| hand.frequencies[1] > 0.1));
}

#[test]
fn on_three_streets_the_first_bets_never_come_from_the_middle() {
    let solved = Solved::new(examples::TEN_THREE);
    for path in ["start", "x"] {
        assert_eq!(blocks(&solved.at(path)), [true, false, true]);
    }
}
