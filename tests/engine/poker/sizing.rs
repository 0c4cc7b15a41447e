//! The AKQ game's formulas, against best responses, and the advice that comes from them.

use edgewise::link;
use edgewise::sizing::{
    Advice, Arrival, Problem, Report, Settings, Street, Verdict, all_in_size, shortcut_past_the_stack,
};
use proptest::prelude::*;

use crate::{assert_close, read, settings};

fn report(query: &str) -> Report {
    Report::new(&settings::<Settings>(query).scenario)
}

/// The most that a polar card can make against K's calls, from this street on. A check ends the betting.
fn polar_best_response(streets: &[Street], is_ace: bool, pot: f64, put_in: f64) -> f64 {
    let showdown = if is_ace { pot + put_in } else { -put_in };
    let Some((street, later)) = streets.split_first() else { return showdown };
    let called = polar_best_response(later, is_ace, pot, put_in + street.bet);
    showdown.max((1.0 - street.call) * (pot + put_in) + street.call * called)
}

/// The most that K can make against the polar bets. `queens` is the chance that a Q has bet every street so far.
fn king_best_response(streets: &[Street], nuts: f64, queens: f64, pot: f64, put_in: f64) -> f64 {
    let Some((street, later)) = streets.split_first() else { return queens * (pot + put_in) - nuts * put_in };
    let bluffs = (1.0 - nuts) * street.bluff;
    assert!(bluffs <= queens + 1e-12, "more Qs bet than are left");
    let call = king_best_response(later, nuts, bluffs, pot, put_in + street.bet);
    (queens - bluffs) * (pot + put_in) + call.max(-(nuts + bluffs) * put_in)
}

proptest! {
    #![proptest_config(ProptestConfig { max_global_rejects: 3000, ..ProptestConfig::with_cases(1500) })]

    #[test]
    fn neither_player_can_gain_by_a_best_response(
        stack in 1..4000u32,
        streets in 1..=4usize,
        nuts in 0..=20u32,
        bets in prop::collection::vec("geo|0|0\\.[1-9]|[1-3]", 4),
    ) {
        let query = format!("pot=100&stack={stack}&streets={streets}&nuts={nuts}/20&bets={}", bets[..streets].join(","));
        let settings = read::<Settings>(&query).settings;
        prop_assume!(!matches!(settings, Err(link::Refusal::Whole(Problem::BetExceedsStack { .. }))));
        let settings = settings.unwrap();
        let Report { streets, nuts, value, best_value, .. } = Report::new(&settings.scenario);
        let polar = |is_ace| polar_best_response(&streets, is_ace, 100.0, 0.0);
        assert_close(nuts * polar(true) + (1.0 - nuts) * polar(false), 100.0 * value, 1e-8);
        assert_close(king_best_response(&streets, nuts, 1.0 - nuts, 100.0, 0.0), 100.0 * (1.0 - value), 1e-8);
        prop_assert!(value <= best_value + 1e-12);
        prop_assert!(streets.iter().all(|street| (0.0..=1.0).contains(&street.bluff) && (0.0..=1.0).contains(&street.call)));
    }

    #[test]
    fn the_verdict_is_what_best_responses_allow(
        stack in 1..4000u32,
        streets in 1..=4usize,
        nuts in 0..=10u32,
        first in "geo|0|0\\.01",
    ) {
        let report = report(&format!("pot=100&stack={stack}&streets={streets}&nuts={nuts}/10&bets={first}"));
        let polar = |is_ace| polar_best_response(&report.streets, is_ace, 100.0, 0.0);
        let king = king_best_response(&report.streets, report.nuts, 1.0 - report.nuts, 100.0, 0.0);
        let verdict = Verdict::of(&report);
        match verdict.advice {
            Advice::GiveUp => assert_close(king, 100.0, 1e-8),
            Advice::AnyBet => prop_assert!(nuts == 10 && (polar(true) - 100.0).abs() < 1e-8),
            Advice::Check { value } => prop_assert!(first == "0" && (100.0 * value + king - 100.0).abs() < 1e-8),
            Advice::BetEverything { bet, .. } => prop_assert!(bet > 0.0 && polar(false) == 100.0 && king.abs() < 1e-8),
            Advice::Mix { bet, bluff, call, value, .. } => {
                prop_assert!(nuts > 0 && bluff > 0.0 && bluff <= 1.0);
                // Each player's frequency leaves the other with nothing to choose.
                assert_close((1.0 - call) * 100.0, call * bet, 1e-8);
                assert_close(100.0 * value, 100.0 - king, 1e-8);
            }
        }
        prop_assert!(verdict.value_lost.is_none() || first != "geo");
    }

    #[test]
    fn the_all_in_size_leaves_nothing_behind(stack in 1..1_000_000u32, street in 0..3usize) {
        let spot = format!("pot=70&stack={stack}&streets=4");
        let size = all_in_size(&report(&spot).streets[street]);
        let shoved = report(&format!("{spot}&bets={}{size}", "geo,".repeat(street)));
        prop_assert!(shoved.streets[street].size > 0.0 && shoved.streets[street + 1].size == 0.0);
    }

    #[test]
    fn geometric_bets_are_equal_and_end_all_in(stack in 1..1_000_000u32, streets in 1..=4u32) {
        let report = report(&format!("pot=70&stack={stack}&streets={streets}"));
        assert_close(report.streets.iter().map(|street| street.bet).sum(), stack.into(), 1e-7);
        report.streets.iter().for_each(|street| assert_close(street.size / report.geometric, 1.0, 1e-12));
    }
}

#[test]
fn the_textbook_example_is_saturated() {
    let report = report("pot=1500&stack=6000&streets=2&nuts=0.5");
    assert_eq!(
        (report.saturated, report.value, report.streets[0].call, report.streets[0].bluff),
        (true, 1.0, 0.0, 1.0)
    );
    assert_close(report.saturation_spr.unwrap(), 1.0 + 2f64.sqrt(), 1e-12);
    // The roots of 2x² − 6x + 1.
    let [low, high] = report.equally_good.unwrap();
    assert_close(low, (3.0 - 7f64.sqrt()) / 2.0, 1e-12);
    assert_close(high, (3.0 + 7f64.sqrt()) / 2.0, 1e-12);
}

#[test]
fn the_shortcut_is_exact_at_four_and_never_too_small() {
    assert_eq!(report("pot=1500&stack=6000").two_streets.value_lost, 0.0);
    let report = report("pot=2400&stack=3600");
    assert_eq!((report.two_streets.exact, report.shortcut), (1200.0, Some(1400.0)));
    assert!(report.curves.shortcut_error.len() > 10);
    for [spr, error] in report.curves.shortcut_error {
        assert!(error > -1e-12 && (error <= 0.05) == (2.2872..=7.2578).contains(&spr), "{spr}");
    }
}

#[test]
fn a_leak_costs_what_the_best_response_wins() {
    let leaks = |own: &str| report(&format!("pot=100&stack=100&streets=1&{own}")).leaks.unwrap();
    let balanced = leaks("");
    assert_eq!(
        [balanced.bluffing.advantage, balanced.bluffing.cost, balanced.calling.advantage, balanced.calling.cost],
        [0.0; 4]
    );
    // Always bluffing is called down for 50 in place of 75. Never calling gives up the whole 100.
    let wild = leaks("bluff=1&call=0");
    assert_eq!(
        [wild.bluffing.advantage, wild.bluffing.cost, wild.calling.advantage, wild.calling.cost],
        [50.0, 25.0, 100.0, 25.0]
    );
}

#[test]
fn bets_past_the_stack_are_refused() {
    let problem = |query| read::<Settings>(query).settings.unwrap_err();
    assert_eq!(
        problem("pot=100&stack=400&bets=1,1.01"),
        link::Refusal::Whole(Problem::BetExceedsStack { street: 2, most: 1.0 })
    );
    assert_eq!(problem("streets=1&bets=0.1,0.1"), Problem::TooManyBets { bets: 2, streets: 1 }.into());
    assert_eq!(problem("guess=6001"), Problem::GuessExceedsStack { stack: 6000 }.into());
}

#[test]
fn the_drill_marks_a_guess_as_worked_out_by_hand() {
    // Pot 2,400 and stack 3,600. The best is half the pot twice, which wins 1/4 × 4/3 × 4/3 of it.
    let best = 2400.0 * 4.0 / 9.0;
    let lost = |guess: u32| settings::<Settings>(&format!("drill=2&guess={guess}")).drill.marking.unwrap().value_lost;
    assert_close(lost(1200), 0.0, 1e-9);
    // One bet of 3/2 pots wins 1/4 × 8/5, whichever street it is on.
    assert_close(lost(0), best - 960.0, 1e-9);
    assert_close(lost(3600), best - 960.0, 1e-9);
    // The pot, then a sixth of the pot: 1/4 × 3/2 × 8/7.
    assert_close(lost(2400), best - 2400.0 * 3.0 / 7.0, 1e-9);
}

#[test]
fn a_queen_that_is_still_in_bluffs_its_own_share() {
    // Of all Qs, 7/9 bet the first street and 1/3 the second. 8/9 of hands bet first, and 2/3 of those are called.
    let arrivals = Arrival::at_each_street(&report(""));
    assert_close(arrivals[0].bluff.unwrap(), 7.0 / 9.0, 1e-12);
    assert_close(arrivals[1].bluff.unwrap(), 3.0 / 7.0, 1e-12);
    assert_close(arrivals[1].chance, 16.0 / 27.0, 1e-12);
    assert_eq!(Arrival::at_each_street(&report("nuts=0"))[1].bluff, None);
}

#[test]
fn a_shortcut_that_is_cut_to_the_stack_is_known_to_be() {
    assert_close(shortcut_past_the_stack(&report("pot=100&stack=10")).unwrap(), 35.0, 1e-12);
    assert_eq!(shortcut_past_the_stack(&report("pot=100&stack=40")), None);
}

#[test]
fn several_defenders_leave_a_bluff_as_indifferent_as_one_does() {
    let export =
        |query: &str| edgewise::subjects::export(&edgewise::link::Link::parse(&format!("#/sizing?{query}"))).unwrap();
    for (count, bet) in [(2, 100.0), (3, 50.0), (8, 300.0)] {
        let file = export(&format!("pot=100&stack={bet}&nuts=0.2&defenders={count}"));
        let all_fold = (1.0 - file["defenders"]["each"].as_f64().unwrap()).powi(count);
        assert_close(all_fold * 100.0 - (1.0 - all_fold) * bet, 0.0, 1e-9);
        let callers = file["defenders"]["callers"].as_array().unwrap().iter().map(|share| share.as_f64().unwrap());
        assert_close(callers.sum(), 100.0 / (100.0 + bet), 1e-12);
        assert_eq!(file["value"], export(&format!("pot=100&stack={bet}&nuts=0.2&streets=1"))["value"]);
    }
    assert!(export("streets=2&defenders=3")["defenders"].is_null());
}
