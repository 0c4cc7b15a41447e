//! The bankroll that a strategy needs.

use edgewise::plan::complete;
use edgewise::race::{Answer, Figure, ForEver, Need, Needs, Request};

use crate::{ALLOWED_ERRORS, assert_close, settings};

pub fn need(query: &str) -> Need {
    complete::<Needs>(Request::of(&settings(&format!("{query}&show=need"))).need.unwrap()).unwrap()
}

pub fn needs(query: &str) -> (Figure, ForEver) {
    match need(query).answer {
        Answer::Needs { within, for_ever, .. } => (within, for_ever),
        other => panic!("{other:?}"),
    }
}

#[test]
fn at_even_money_the_need_for_ever_is_that_of_the_gamblers_ruin() {
    for (win, risk) in [(0.53, 0.05), (0.6, 0.001), (0.500_001, 0.2), (0.75, 1.0)] {
        let stakes = (f64::ln(risk) / f64::ln((1.0 - win) / win)).ceil().max(1.0);
        let (_, for_ever) = needs(&format!("win={win}&risk={risk}&rounds=5&s=flat:10"));
        assert_eq!(for_ever, ForEver::Needs(Figure::Exact(10.0 * stakes)));
    }
}

/// The chance that a stake of 2 is ever not covered, over every sequence of outcomes.
fn runs_out(bankroll: f64, rounds: u32) -> f64 {
    const CHANGES: [(f64, f64); 4] = [(0.4, 3.0), (0.1, 0.0), (0.4, -2.0), (0.1, -4.0)];
    if bankroll < 4.0 {
        return 1.0;
    }
    if rounds == 0 {
        return 0.0;
    }
    CHANGES.iter().map(|(chance, change)| chance * runs_out(bankroll + change, rounds - 1)).sum()
}

#[test]
fn within_the_rounds_a_flat_stake_agrees_with_every_sequence_played_out() {
    let need = need("outcomes=0.4:1.5,0.1:0,0.4:-1,0.1:-2&rounds=8&s=flat:2");
    assert!(need.curve.len() > 10);
    for point in &need.curve {
        let chance = runs_out(point.bankroll, 8);
        assert_close(point.computed.unwrap(), chance, 1e-12);
        let error = (chance * (1.0 - chance).abs() / f64::from(need.trials)).sqrt();
        assert_close(point.simulated.value(), chance, ALLOWED_ERRORS * error + 1e-12);
    }
    let least = (0..).map(f64::from).find(|bankroll| runs_out(*bankroll, 8) <= 0.05).unwrap();
    assert!(matches!(need.answer, Answer::Needs { within, .. } if within == Figure::Exact(least)));
}

#[test]
fn for_ever_is_the_limit_of_many_rounds_at_uneven_odds() {
    for bet in ["win=0.65&pays=10/11&s=flat:11", "outcomes=0.3:3,0.2:0,0.3:-1/2,0.2:-1.5&s=flat:2"] {
        let need = need(&format!("{bet}&rounds=2000"));
        assert!(
            matches!(need.answer, Answer::Needs { within: within @ Figure::Exact(_), for_ever, .. } if for_ever == ForEver::Needs(within))
        );
        for point in &need.curve {
            assert_close(point.for_ever.unwrap(), point.computed.unwrap(), 1e-9);
        }
    }
}

#[test]
fn on_too_fine_a_lattice_the_bound_holds_the_answer_of_a_coarse_one() {
    let (_, ForEver::Needs(Figure::Exact(coarse))) = needs("win=0.55&pays=10/11&rounds=5&s=flat:110") else { panic!() };
    let (_, fine) = needs("win=0.55&pays=0.909091&chip=0.00001&rounds=5&s=flat:110");
    let ForEver::Needs(Figure::Estimate { value, error }) = fine else { panic!("{fine:?}") };
    assert!(error < 110.0 && (value - error..=value).contains(&coarse), "{coarse} {fine:?}");
}

#[test]
fn a_martingale_needs_its_losing_streak_and_one_stake_more() {
    // Three losses come once in eight, and two losses first once in four.
    let within = |risk: f64| needs(&format!("win=0.5&rounds=3&risk={risk}&s=martingale:10")).0;
    assert_eq!(within(0.05), Figure::Estimate { value: 80.0, error: 0.0 });
    assert_eq!(within(0.2), Figure::Estimate { value: 70.0, error: 0.0 });
    assert!(matches!(needs("win=0.01&rounds=100&s=martingale:10").0, Figure::AtLeast(_)));
}

#[test]
fn where_there_is_no_answer_for_ever_it_says_why() {
    let for_ever = |query: &str| needs(&format!("rounds=10&{query}")).1;
    assert_eq!(for_ever("win=0.5&s=flat:10"), ForEver::NoEdge);
    assert_eq!(for_ever("win=18/37&s=martingale:10"), ForEver::NoEdge);
    assert_eq!(for_ever("win=0.55&pays=10/11&s=flat:2"), ForEver::RoundedAway);
    assert_eq!(for_ever("win=0.4&pays=2&s=martingale:10"), ForEver::Outgrown);
    assert_eq!(for_ever("win=0.6&s=martingale:10"), ForEver::Unknown);
    assert_eq!(for_ever("win=0.4&max=40&over=stop&s=martingale:10"), ForEver::Unknown);
    assert_eq!(for_ever("model=fixed-count&s=flat:10"), ForEver::FixedCount);
    assert!(matches!(for_ever("record=55-45&s=flat:10"), ForEver::Doubt(chance) if chance > 0.1));
    assert_eq!(for_ever("win=1&s=flat:10"), ForEver::Needs(Figure::Exact(10.0)));
    assert_eq!(need("rounds=10&s=fraction:0.1").answer, Answer::FollowsTheBankroll);
    assert_eq!(need("rounds=10&win=0.4&s=kelly:1").answer, Answer::NeverBets);
}

#[test]
fn the_need_is_of_the_strategy_in_focus_whatever_the_bankroll_and_the_stops() {
    let plain = needs("rounds=50&s=flat:10");
    assert_eq!(needs("rounds=50&bankroll=5&target=9&trail=3&day_loss=2&s=kelly:1&s=flat:10&focus=2"), plain);
    assert_eq!(needs("rounds=50&max=10&s=flat:500"), plain);
}

#[test]
fn downswings_are_the_quantiles_of_every_sequence_played_out() {
    const ROUNDS: u32 = 12;
    let mut depths = Vec::new();
    let mut lengths = Vec::new();
    for wins in 0..1u32 << ROUNDS {
        let mut falls = vec![0];
        for round in 0..ROUNDS {
            let change = if wins >> round & 1 == 1 { -1 } else { 1 };
            falls.push((falls[round as usize] + change).max(0));
        }
        depths.push(10 * falls.iter().max().unwrap());
        lengths.push(falls.split(|fall| *fall == 0).map(<[i32]>::len).max().unwrap() as i32);
    }
    depths.sort_unstable();
    lengths.sort_unstable();
    let need = need(&format!("win=0.5&rounds={ROUNDS}&risk=0.1&s=flat:10"));
    for (swing, share) in [(need.typical, 0.5), (need.unlucky, 0.9)] {
        for (figure, all) in [(swing.depth, &depths), (swing.length, &lengths)] {
            let Figure::Estimate { value, error } = figure else { panic!("{figure:?}") };
            assert_close(value, all[(share * all.len() as f64) as usize].into(), error);
        }
    }
}
