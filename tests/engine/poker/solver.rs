//! The toy solver, against closed forms and known games, and its limits.

use std::sync::Arc;

use edgewise::job::{Cache, Work};
use edgewise::plan::{OnThisThread, Plan, Single, complete};
use edgewise::poker::{Player, Shift};
use edgewise::solver::{
    Certainty, Comparisons, Cut, Ending, Problem, Request, Settings, Solution, Solve, Verdict, proved_mix,
};
use edgewise::{Number, link, sizing, subjects};
use proptest::prelude::*;

use crate::{assert_close, read, settings};

pub const AKQ: &str = "pot=1&stack=1&oop=K&ip=A,Q&oop_bets=none&raises=0";
const KUHN: &str = "pot=2&stack=1&oop=A-Q&ip=A-Q&oop_bets=1/2&ip_bets=1/2&raises=0";

pub fn solve(query: &str) -> Arc<Solution> {
    complete::<Solve>(settings::<Settings>(query).game).unwrap()
}

#[test]
fn values_and_sizes_match_another_linear_program() {
    let lines: Vec<_> = include_str!("solver.txt").lines().filter(|line| !line.starts_with('#')).collect();
    assert_eq!(lines.len(), 25);
    for line in lines {
        let [sets, value, fraction, query] = line.split_whitespace().collect::<Vec<_>>()[..] else { panic!("{line}") };
        let (solution, target) = (solve(query), settings::<Settings>(query).game.target());
        assert_eq!(solution.information_sets.to_string(), sets, "{line}");
        assert!(
            solution.exploitability <= target && (solution.value - value.parse::<f64>().unwrap()).abs() <= 2.0 * target,
            "{line}"
        );
        assert!(fraction == "-" || solution.fraction.as_deref() == Some(fraction), "{line}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(150))]

    #[test]
    fn the_solver_agrees_with_the_sizing_formulas(nuts in 1..20u32, tenths in prop::collection::vec(1..25u32, 1..=4)) {
        let (streets, sizes) = (tenths.len(), tenths.iter().map(|tenths| format!("{tenths}/10")).collect::<Vec<_>>());
        let formulas = settings::<sizing::Settings>(&format!("pot=1&stack=2000&streets={streets}&nuts={nuts}/20&bets={}", sizes.join(",")));
        let solved = solve(&format!("pot=1&stack=2000&streets={streets}&oop=K&ip=A:{nuts},Q:{}&oop_bets=none&ip_bets={}&raises=0", 20 - nuts, sizes.join(";")));
        assert_close(solved.value, sizing::Report::new(&formulas.scenario).value, 2e-9);
    }

    #[test]
    fn the_linear_program_solves_any_small_game_to_nine_digits(
        ranges in "oop=A:[1-9],K:[0-3],J-[7-9]&ip=[AK]:0\\.[1-9],[Q8]:[1-5],T&ties=[01]",
        sizes in "oop_bets=(none|1/3|0\\.75,allin)&ip_bets=(1/2|1,2|0\\.1)&oop_raises=(none|1|allin)&raises=[0-2]&min_raise=[01]",
        stack in "3|15|40|777|1e5|1e7",
        streets in 1..=2,
    ) {
        let query = format!("{ranges}&{sizes}&stack={stack}&streets={streets}");
        prop_assume!(settings::<Settings>(&query).game.target() == 1e-9);
        let solution = solve(&query);
        prop_assert!(solution.exploitability <= 1e-9 && solution.history.is_empty(), "{}", query);
        if let Some(fraction) = &solution.fraction {
            let (above, below) = fraction.split_once('/').unwrap_or((fraction, "1"));
            assert_close(above.parse::<f64>().unwrap() / below.parse::<f64>().unwrap(), solution.value, 2e-9);
        }
    }
}

#[test]
fn a_street_without_bets_changes_nothing() {
    const RANGES: &str = "oop=K,J&ip=A:3,Q:2,T:2";
    let one_street = solve(&format!("{RANGES}&oop_bets=1/2&ip_bets=1"));
    let with_idle_streets = solve(&format!("{RANGES}&streets=3&oop_bets=none;1/2;none&ip_bets=none;1;none"));
    assert_eq!(with_idle_streets.information_sets, one_street.information_sets);
    assert_close(with_idle_streets.value, one_street.value, 2e-9);
    // With no bets at all, the value is the equity: A wins always and Q half the time.
    let checked_down = solve(&format!("{RANGES}&streets=2&oop_bets=none&ip_bets=none"));
    assert_eq!((checked_down.information_sets, checked_down.fraction.as_deref()), (0, Some("4/7")));
}

#[test]
fn a_decision_shows_reach_equity_values_and_defence() {
    let settings = settings::<Settings>(&format!("{AKQ}&node=b1"));
    let decision = solve(AKQ).walk(&settings.game, &settings.node).decision.unwrap();
    let king = &decision.hands[0];
    for (actual, expected) in [
        (decision.chance, 0.75),
        (decision.mdf.unwrap(), 0.5),
        (decision.choices[1].frequency, 0.5),
        (king.equity.unwrap(), 1.0 / 3.0),
    ] {
        assert_close(actual, expected, 1e-8);
    }
    let [fold, call] = king.values.as_ref().unwrap()[..] else { panic!("{king:?}") };
    assert_close(fold, 0.0, 1e-6);
    assert_close(call, 0.0, 1e-6);
}

#[test]
fn a_bet_that_is_never_made_still_has_sensible_answers() {
    let query = "pot=1&stack=4&oop=K&ip=A,Q&oop_bets=1&ip_bets=allin&ip_raises=allin&node=b1";
    let settings = settings::<Settings>(query);
    let decision = solve(query).walk(&settings.game, &settings.node).decision.unwrap();
    assert!(decision.chance < 1e-9);
    // A's call wins the pot and the bet, and Q's loses the bet.
    assert_close(decision.hands[0].values.as_ref().unwrap()[1], 2.0, 1e-5);
    assert_close(decision.hands[1].values.as_ref().unwrap()[1], -1.0, 1e-5);
}

#[test]
fn kuhns_family_of_equilibria_is_found() {
    // The first player bluffs anywhere from 0 to 1/3, bets the best card three times as often, and never bets the middle one.
    let ranges =
        complete::<Single<_>>(Request::of(&settings::<Settings>(&format!("{KUHN}&show=freedom"))).freedom.unwrap())
            .unwrap();
    assert_eq!(ranges.iter().map(|(rank, _)| *rank).collect::<Vec<_>>(), [14, 13, 12]);
    for ((_, range), highest) in ranges.iter().zip([1.0, 0.0, 1.0 / 3.0]) {
        let [low, high] = range.as_ref().unwrap()[1];
        assert_close(low, 0.0, 1e-5);
        assert_close(high, highest, 1e-5);
    }
}

#[test]
fn a_lock_is_exploited_by_both_methods() {
    assert_eq!(solve(&format!("{AKQ}&lock=b1:K:1,0")).fraction.as_deref(), Some("1"));
    assert_eq!(solve(&format!("{AKQ}&lock=start:Q:0,1")).fraction.as_deref(), Some("1/2"));
    // Against a player who always folds, every hand bets and takes the pot.
    let large = solve("oop=1-100&ip=1-100&oop_bets=none&lock=b1:all:1,0,0");
    assert!(!large.history.is_empty());
    assert_close(large.value, 1.0, 2e-5);
}

#[test]
fn a_size_is_worth_what_the_game_loses_without_it() {
    let settings = settings::<Settings>(
        "pot=1&stack=4&oop=K&ip=A,Q&oop_bets=none&ip_bets=1,allin&oop_raises=none&ip_raises=none&show=worth",
    );
    let found = complete::<Comparisons>(Request::of(&settings).comparisons.unwrap()).unwrap();
    assert_eq!((found.len(), found[0].without), (3, None));
    found.iter().zip([0.9, 0.9, 0.75]).for_each(|(compared, value)| assert_close(compared.worth.value, value, 1e-9));
}

#[test]
fn a_lead_that_cannot_be_raised_is_flagged() {
    let blocks = |raises| {
        settings::<Settings>(&format!("pot=1&stack=1&oop=K&ip=A,Q&oop_bets=0.1&raises={raises}"))
            .game
            .allows_a_free_block()
    };
    assert!(blocks(0) && !blocks(1));
}

#[test]
fn impossible_games_name_their_cause() {
    let problem = |query| match read::<Settings>(query).settings {
        Err(link::Refusal::Whole(problem)) => problem,
        other => panic!("{other:?}"),
    };
    assert_eq!(problem("oop=K&ip=K"), Problem::NoDeal);
    assert_eq!(problem("pot=1&stack=1000001"), Problem::TooDeep);
    assert_eq!(problem("ip_bets=1;2"), Problem::TooManyLists { key: "ip_bets" });
    assert_eq!(problem("lock=b2:all:1,1"), Problem::StrayLock("b2:all:1,1".into()));
    assert_eq!(problem("stack=1e7&streets=4&oop=1-100&ip=1-100&raises=9"), Problem::TooLarge(Cut::OneRaise));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(40))]

    #[test]
    fn the_verdict_on_a_lock_follows_from_the_closed_form(calls in 0..=12i64, size in 1..=3i64) {
        // K calls a bet of `size` pots this often. Q then bluffs always or never.
        let query = format!("pot=1&stack=9&oop=K&ip=A,Q&oop_bets=none&ip_bets={size}&raises=0&lock=b1:K:{},{calls}", 12 - calls);
        let (call, bet) = (calls as f64 / 12.0, size as f64);
        let exploited = (1.0 + call * bet + (1.0 - call * (1.0 + bet)).max(0.0)) / 2.0;
        let balanced = (1.0 + 2.0 * bet) / (2.0 + 2.0 * bet);

        let settings = settings::<Settings>(&query);
        let unlocked = complete::<Comparisons>(Request::of(&settings).comparisons.unwrap()).unwrap()[0].worth;
        let verdict = Verdict::new(&settings.game, &solve(&query), Some(unlocked));
        prop_assert!(matches!(verdict.certainty, Certainty::Proved(_)));
        assert_close(verdict.share.unwrap().value, exploited, 1e-9);
        match verdict.locks.unwrap() {
            Shift::To { player: Player::Ip, gain } => assert_close(gain.value, exploited - balanced, 1e-9),
            shift => prop_assert_eq!((shift, calls * (1 + size)), (Shift::Nothing, 12)),
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(6))]

    #[test]
    fn a_rough_verdict_holds_the_truth_and_names_no_wrong_winner(
        game in "oop=1-[3-5]0&ip=1-[3-5]0&stack=(40|1e3|1e6)&ip_bets=(1|1/2,allin)&digits=3",
        lock in "start:[1-9]:[01],1",
    ) {
        let query = format!("{game}&streets=2&lock={lock}");
        let settings = settings::<Settings>(&query);
        let unlocked = complete::<Comparisons>(Request::of(&settings).comparisons.unwrap()).unwrap()[0].worth;
        let mut plan = <Solve as Plan>::new(settings.game.clone());
        plan.absorb(plan.task(0).unwrap().run(&mut Cache::default()));
        let verdict = Verdict::new(&settings.game, &plan.report().unwrap(), Some(unlocked));

        prop_assert_eq!(verdict.certainty, if plan.has_task(1) { Certainty::Unfinished } else { Certainty::Solved });
        if let Some(share) = verdict.share {
            prop_assert!(share.error <= 0.1);
            assert_close(share.value, solve(&query).value, share.error + 2e-3);
        }
        // A lock on the first player cannot help the first player.
        prop_assert!(!matches!(verdict.locks, Some(Shift::To { player: Player::Oop, .. })), "{}", query);
    }
}

#[test]
fn a_very_deep_game_is_solved() {
    let query = "pot=1&stack=1000000&streets=3&oop=A-Q&ip=A-Q&ties=1&oop_bets=none;1&ip_bets=allin&ip_raises=none";
    let solution = solve(query);
    let verdict = Verdict::new(&settings::<Settings>(query).game, &solution, None);
    assert!(matches!(verdict.certainty, Certainty::Solved | Certainty::Proved(_)), "{verdict:?}");
    assert_close(solution.value, 0.472_22, 1e-5);
}

#[test]
fn a_tighter_target_goes_on_from_the_cache_to_the_same_solution() {
    let run = |digits: u32, cache: &mut Cache| {
        let game =
            settings::<Settings>(&format!("stack=130&streets=3&oop_bets=1/2,1&ip_bets=1/2,1&digits={digits}")).game;
        let mut plan = <Solve as Plan>::new(game.clone());
        let mut slices = 0;
        while let Some(task) = plan.task(slices) {
            plan.absorb(task.run(cache));
            slices += 1;
        }
        (plan.report().unwrap().export(&game), slices)
    };
    let mut cache = Cache::default();
    let (rough, rough_slices) = run(4, &mut cache);
    let (resumed, resumed_slices) = run(5, &mut cache);
    let (afresh, all_slices) = run(5, &mut Cache::default());
    assert!(resumed == afresh && all_slices > rough_slices);
    assert_eq!(rough_slices + resumed_slices, all_slices);
    // What is kept now lies beyond the rough target.
    assert!(run(4, &mut cache).0 == rough);
}

#[test]
fn a_proved_game_has_its_frequencies_as_fractions() {
    let query = "pot=2&stack=1&oop=K&ip=A,Q&oop_bets=none&raises=0";
    let solution = solve(query);
    let queen = &solution.walk(&settings::<Settings>(query).game, &"start".parse().unwrap()).decision.unwrap().hands[1];
    assert_eq!(proved_mix(&solution, queen), Some(vec![Number::new(2, 3), Number::new(1, 3)]));
}

#[test]
fn a_finished_hand_has_its_outcome() {
    let ending = |path: &str| Ending::of(&solve(AKQ), &settings::<Settings>(AKQ).game, &path.parse().unwrap());
    assert_eq!(ending("b1"), None);
    let folded = ending("b1-f").unwrap();
    assert_eq!((folded.folder, folded.pot), (Some(Player::Oop), 1.0));
    let called = ending("b1-c").unwrap();
    assert_eq!((called.folder, called.pot), (None, 3.0));
    assert_close(called.chance, 3.0 / 8.0, 1e-9);
    assert_close(called.equity, 2.0 / 3.0, 1e-8);
}

#[test]
fn the_csv_file_has_every_information_set_by_name() {
    let csv = |query: &str| subjects::csv_from(&link::Link::parse(&format!("#/solver?{query}")), &mut OnThisThread);
    let large = csv("stack=130&streets=3&oop=1-50&ip=1-50&oop_bets=1/2,1&ip_bets=1/2,1&digits=2").unwrap();
    assert_eq!(large.lines().count(), 1 + 26_900);

    let small = csv(AKQ).unwrap();
    let cell = |name: &str| {
        let column = small.lines().next().unwrap().split(',').position(|head| head == name).unwrap();
        small.lines().last().unwrap().split(',').nth(column).unwrap()
    };
    assert_eq!(["node", "rank", "card", "line", "action.c"].map(cell), ["b1", "13", "K", "IP all-in 1", "call"]);
}
