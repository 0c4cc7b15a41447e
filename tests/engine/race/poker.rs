//! Poker as players enter it.

use edgewise::Number;
use edgewise::race::{Bet, CashGame, Figure, ForEver, Settings, Tournament, examples};
use proptest::prelude::*;

use crate::race::need::{need, needs};
use crate::{ALLOWED_ERRORS, assert_close, read, settings};

fn bet(query: &str) -> Bet {
    settings::<Settings>(query).scenario.bet().clone()
}

#[test]
fn five_and_ninety_need_about_2430_big_blinds() {
    let (within, for_ever) = needs("bb100=5&sd100=90&rounds=10&s=flat:1");
    assert_eq!(for_ever, ForEver::Needs(Figure::Formula(2427.0)));
    assert!(within.value() < 1000.0);
    assert_eq!(needs("bb100=-1&rounds=10&s=flat:1").1, ForEver::NoEdge);
}

/// Settling every 100 hands moves the barrier by less than one such round.
#[test]
fn the_formula_agrees_with_the_rounds_that_stand_for_a_cash_game() {
    for win_rate in [5, 0, -40] {
        let need = need(&format!("bb100={win_rate}&sd100=90&rounds=900&s=flat:1"));
        let step = need.curve[1].bankroll;
        let reach = (130.0 / step).ceil() as usize;
        for points in need.curve.windows(2 * reach + 1) {
            let seen = points[reach].simulated;
            let slack = ALLOWED_ERRORS * seen.error() / 1.96;
            let range = points[2 * reach].computed.unwrap() - slack..=points[0].computed.unwrap() + slack;
            assert!(range.contains(&seen.value()), "{points:?}");
        }
    }
}

#[test]
fn the_link_keeps_what_was_typed_and_the_builder_makes_the_same_bet() {
    let query = "bb100=2.5&sd100=85";
    assert!(read::<Settings>(query).link.to_string().contains(query));
    let game = CashGame { win_rate: Number::new(5, 2), sd: Number::whole(85) };
    assert_eq!(Bet::from_cash_game(game).unwrap(), bet(query));
    assert_eq!(bet(query).edge(), 2.5);

    let query = "field=9&paid=3&fee=0.1&roi=0.05";
    assert!(read::<Settings>(query).link.to_string().contains(query));
    let tournament = Tournament { field: 9, paid: 3, fee: Number::new(1, 10), roi: Number::new(1, 20) };
    assert_eq!(Bet::from_tournament(tournament).unwrap(), bet(query));
    // 8.1 buy-ins, shared as 6 : 3 : 2.
    let nets: Vec<_> = bet(query).outcomes().iter().map(|outcome| outcome.net.to_f64()).collect();
    assert_eq!(nets, [3.43, 1.2, 0.47, -1.0]);
}

#[test]
fn an_impossible_tournament_is_named() {
    for (query, key) in [("field=9&paid=10", "paid"), ("field=9&paid=3&roi=2", "roi"), ("field=1", "field")] {
        let notices = read::<Settings>(query).notices;
        assert!(notices[0].to_string().starts_with(key), "{notices:?}");
    }
    assert!(Bet::from_tournament(Tournament { field: 9, paid: 0, fee: Number::ZERO, roi: Number::ZERO }).is_err());
}

#[test]
fn a_winning_tournament_player_needs_hundreds_of_buy_ins() {
    let (within, ForEver::Needs(for_ever)) = needs(examples::TOURNAMENTS) else { panic!() };
    assert!(
        (1000.0..10_000.0).contains(&within.value()) && for_ever.value() > within.value(),
        "{within:?} {for_ever:?}"
    );
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(200))]

    #[test]
    fn a_tournament_returns_its_roi_and_pays_out_its_pool(
        field in prop_oneof![2..30u32, 2..=1_000_000u32],
        paid in 0.0..=1.0f64,
        fee in 0..=50i64,
        roi in -100..300i64,
    ) {
        let paid = ((paid * f64::from(field)) as u32).max(1);
        let tournament = Tournament { field, paid, fee: Number::new(fee, 100), roi: Number::new(roi, 100) };
        let pool = f64::from(field) * (1.0 - fee as f64 / 100.0);
        let in_the_money = f64::from(paid) * (1.0 + roi as f64 / 100.0) / pool;
        match Bet::from_tournament(tournament) {
            Ok(bet) => {
                prop_assert!(bet.outcomes().len() <= 64);
                assert_close(bet.edge(), roi as f64 / 100.0, 1e-12);
                let cashes = bet.outcomes().iter().filter(|outcome| outcome.net > Number::whole(-1));
                assert_close(cashes.map(|outcome| outcome.chance.to_f64()).sum(), in_the_money, 1e-12);
            }
            Err(_) => prop_assert!(in_the_money > 1.0),
        }
    }
}
