//! What the blackjack and dealer panels claim follows from their reports.

use edgewise::blackjack::dealer::{self, BestThreshold, Busts};
use edgewise::blackjack::strategy::{Advice, Edge, Scope, Settings, Verdict};
use edgewise::blackjack::{
    self, Action, Agreement, Analysis, DealerTask, HandTask, Rank, RoundSimulation, Sweep, Thresholds,
};
use edgewise::link::FromLink;
use edgewise::plan::{Single, complete};
use edgewise::stats::Estimate;
use edgewise::{handover, race, subjects};
use proptest::prelude::*;

use crate::{assert_close, settings};

prop_compose! {
    fn games()(
        shoe in prop::sample::select(vec![
            "decks=inf", "decks=1", "decks=1&dealt=0,4,4,4,4,0,0,0,0,0", "shoe=9,0,0,0,0,6,0,9,0,9", "shoe=0,0,0,0,0,0,0,0,0,20",
        ]),
        stand in prop::sample::select(vec![12, 13, 15, 17, 17, 17, 21]),
        rules in "soft17=(stand|hit)&peek=[01]&natural=[12]&hands=[12]&charlie=(none|5)&push22=[01]&early_ten=[01]",
    ) -> String {
        format!("{shoe}&stand={stand}&{rules}")
    }
}

fn ev(rules: blackjack::Rules) -> f64 {
    complete::<Analysis>(rules).unwrap().ev
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn the_edge_is_named_for_the_rounds_that_have_it(query in games()) {
        let rules = settings::<Settings>(&query).rules;
        let ev = ev(rules);
        let verdict = Verdict::of(&rules, ev);
        match verdict.edge {
            Edge::House(share) => prop_assert!(share > 1e-12 && share == -ev),
            Edge::Player(share) => prop_assert!(share > 1e-12 && share == ev),
            Edge::Even => assert_close(ev, 0.0, 1e-12),
        }
        prop_assert_eq!(verdict.scope == Scope::EveryRound, query.contains("inf"));
        prop_assert_eq!(verdict.scope == Scope::ThisShoe, query.contains("dealt") || query.contains("shoe"));
    }

    #[test]
    fn the_up_cards_named_are_all_those_that_bust_most_and_least(query in games()) {
        let report = complete::<Single<DealerTask>>(settings::<dealer::Settings>(&query).tables).unwrap();
        let verdict = Busts::of(&report);
        for up in Rank::ALL {
            let Some(finals) = report.upcards[up.index()] else { continue };
            let bust = finals.bust();
            match &verdict {
                Busts::Never => prop_assert_eq!(bust, 0.0),
                Busts::Alike(chance) => assert_close(bust, *chance, 1e-11),
                Busts::Varies { overall, most, least } => {
                    prop_assert!(least.value < *overall && *overall < most.value);
                    prop_assert_eq!(most.at.contains(&up), bust > most.value - 1e-10);
                    prop_assert_eq!(least.at.contains(&up), bust < least.value + 1e-10);
                }
            }
        }
    }

    #[test]
    fn advice_follows_from_the_values(hand in "A,10|10,6|8,8|A,2,3,4|2,2,3,3,4", rules in "charlie=(none|5)&up=[2-9]") {
        let task = settings::<Settings>(&format!("decks=inf&hand={hand}&{rules}")).hand;
        let report = complete::<Single<HandTask>>(task.clone()).flatten().unwrap();
        let value = |action: Action| report.value(action).unwrap();
        match Advice::of(&task, &report) {
            Advice::Natural => prop_assert_eq!(hand, "A,10"),
            Advice::Charlie => prop_assert!(hand == "2,2,3,3,4" && rules.contains("=5&") && report.stand == Some(1.0)),
            Advice::Either([one, other]) => assert_close(value(one), value(other), 1e-12),
            Advice::Best { action, runner_up, cost } => {
                assert_close(value(action) - value(runner_up), cost, 1e-12);
                for other in Action::ALL.into_iter().filter(|other| *other != action) {
                    prop_assert!(report.value(other).is_none_or(|worth| worth <= value(runner_up)));
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(16))]

    #[test]
    fn no_threshold_serves_the_house_better_than_those_named(query in games()) {
        let sweep = complete::<Sweep<Thresholds>>(settings::<dealer::Settings>(&query).rules).unwrap();
        let BestThreshold { lowest_return, is_a_balance } = BestThreshold::of(&sweep).unwrap();
        let is_worse = |outcome: &blackjack::Outcome| outcome.player_return > lowest_return.value + 1e-10;
        prop_assert_eq!(sweep.len(), 10);
        for (stand, outcome) in &sweep {
            prop_assert!(outcome.player_return >= lowest_return.value);
            prop_assert_eq!(lowest_return.at.contains(stand), !is_worse(outcome));
        }
        prop_assert_eq!(is_a_balance, is_worse(&sweep[0].1) && is_worse(&sweep[9].1));
    }

    #[test]
    fn a_raced_game_has_the_exact_mean_and_the_dealt_spread(query in games(), seed in 0..99u32) {
        let game = settings::<Settings>(&format!("{query}&trials=50000&seed={seed}"));
        let ev = ev(game.rules);
        let rounds = complete::<RoundSimulation>(game.simulation.unwrap()).unwrap();
        let reading = race::Settings::from_link(&handover::blackjack_race(&rounds, ev).unwrap());
        prop_assert_eq!(reading.link.get("game"), Some("blackjack"));

        let scenario = reading.settings.unwrap().scenario;
        assert_close(scenario.bet().edge(), ev, 1e-8);
        let mut variance = 0.0;
        for outcome in scenario.bet().outcomes() {
            prop_assert!(outcome.net.to_f64() >= -2.0);
            variance += outcome.chance.to_f64() * (outcome.net.to_f64() - ev).powi(2);
        }
        assert_close(variance.sqrt(), rounds.sd, 0.05 * rounds.sd + 1e-9);
    }
}

#[test]
fn a_losing_game_that_ran_well_is_raced_as_a_losing_game_with_a_small_bankroll() {
    let game = settings::<Settings>("decks=2&surrender=late&trials=1000000&seed=2");
    let rounds = complete::<RoundSimulation>(game.simulation.unwrap()).unwrap();
    let ev = ev(game.rules);
    assert!(ev < 0.0 && rounds.ev > 0.0);

    let mut link = handover::blackjack_race(&rounds, ev).unwrap();
    for (key, value) in [("bankroll", "150"), ("min", "25"), ("s", "flat:25"), ("rounds", "1"), ("trials", "10")] {
        link.set(key, value);
    }
    let file = subjects::export(&link).unwrap();
    assert_eq!(file["kelly"], 0.0);
    assert_close(file["strategies"][0]["exact"]["mean"].as_f64().unwrap(), 150.0 + 25.0 * ev, 1e-6);
}

#[test]
fn a_handful_of_rounds_is_not_raced() {
    let simulation = settings::<Settings>("decks=inf&trials=100").simulation.unwrap();
    assert_eq!(handover::blackjack_race(&complete::<RoundSimulation>(simulation).unwrap(), -0.005), None);
}

#[test]
fn the_error_of_dealt_rounds_covers_the_exact_value_19_times_in_20() {
    const SEEDS: u32 = 200;
    let query = "decks=inf&hands=1&trials=2000";
    let ev = ev(settings::<Settings>(query).rules);
    let mut misses = 0.0;
    for seed in 0..SEEDS {
        let simulation = settings::<Settings>(&format!("{query}&seed={seed}")).simulation.unwrap();
        let rounds = complete::<RoundSimulation>(simulation).unwrap();
        if let Agreement::Misses(errors) = Agreement::of(Estimate { value: rounds.ev, error: rounds.error }, ev) {
            assert!(errors > 1.0);
            misses += 1.0;
        }
    }
    let expected = 0.05 * f64::from(SEEDS);
    assert_close(misses, expected, 3.0 * (0.95 * expected).sqrt());

    for error in [None, Some(0.0)] {
        assert_eq!(Agreement::of(Estimate { value: 1.0, error }, ev), Agreement::Unknown);
    }
}
