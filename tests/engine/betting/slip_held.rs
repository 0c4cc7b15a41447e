//! Held bets, equal profits and rounded stakes, against a list of every joint outcome.

use edgewise::link::Refusal;
use edgewise::slip::{Caution, IfTooHopeful, Lock, Market, Problem, Report, Side, Verdict};
use proptest::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;

use super::slip::{Joint, any_market, every_outcome, query_of, read, report, stakes};
use crate::assert_close;

const BANKROLL: f64 = 1000.0;

#[derive(Clone, Debug)]
struct Ticket {
    market: usize,
    outcome: usize,
    stake: f64,
    price: f64,
    is_free: bool,
}

#[derive(Clone, Debug)]
struct Slip {
    markets: Vec<String>,
    tickets: Vec<Ticket>,
}

impl Slip {
    fn report(&self, settings: &str) -> Report {
        let spell = |Ticket { market, outcome, stake, price, is_free }: &Ticket| {
            format!("&held={}.{}:{stake}:{price}{}", market + 1, outcome + 1, if *is_free { ":free" } else { "" })
        };
        let held: String = self.tickets.iter().map(spell).collect();
        report(&format!("{settings}{}{held}", query_of(&self.markets)))
    }

    fn cost(&self) -> f64 {
        self.tickets.iter().filter(|ticket| !ticket.is_free).map(|ticket| ticket.stake).sum::<f64>() / BANKROLL
    }

    fn bankroll_after(&self, joint: &Joint, stakes: &[f64]) -> f64 {
        let won = self.tickets.iter().filter(|ticket| joint.happened[ticket.market][ticket.outcome]);
        let returns: f64 = won.map(|ticket| ticket.stake * (ticket.price - f64::from(ticket.is_free))).sum();
        1.0 + joint.profit_at(stakes) + returns / BANKROLL
    }

    /// The expected log of what is left over the share that a fraction of Kelly sets aside.
    fn growth(&self, joints: &[Joint], stakes: &[f64], kelly: f64) -> f64 {
        let left = |joint| (self.bankroll_after(joint, stakes) - (1.0 - kelly)).max(0.0);
        joints.iter().map(|joint| joint.chance * left(joint).ln()).sum()
    }

    fn assert_no_move_gains(&self, joints: &[Joint], best: &[f64], kelly: f64, seed: u64) {
        let peak = self.growth(joints, best, kelly);
        let mut random = Xoshiro128PlusPlus::seed_from_u64(seed);
        let alone = |bet: usize| (0..best.len()).map(|other| f64::from(other == bet)).collect::<Vec<_>>();
        let mixed = |_| {
            let weights: Vec<_> = best.iter().map(|stake| random.random::<f64>().powi(4) * (stake + 0.01)).collect();
            let total = weights.iter().sum::<f64>() / random.random::<f64>().sqrt();
            weights.iter().map(|weight| weight / total).collect()
        };
        for towards in (0..=best.len()).map(alone).chain((0..20).map(mixed)) {
            let moved: Vec<_> = best.iter().zip(towards).map(|(best, far)| best + 1e-4 * (far - best)).collect();
            assert!(self.growth(joints, &moved, kelly) < peak + 1e-10, "{best:?} to {moved:?}");
        }
    }
}

fn any_slip(markets: std::ops::Range<usize>, tickets: std::ops::Range<usize>) -> impl Strategy<Value = Slip> {
    let stake = prop::sample::select(&[2.0, 25.0, 100.0, 400.0, 5000.0][..]);
    let ticket = (any::<prop::sample::Index>(), any::<prop::sample::Index>(), stake, 3..24u32, any::<bool>());
    (prop::collection::vec(any_market(), markets), prop::collection::vec(ticket, tickets)).prop_map(
        |(markets, held)| {
            let mut tickets = Vec::new();
            for (market, outcome, stake, halves, is_free) in held {
                let market = market.index(markets.len());
                let outcome = outcome.index(markets[market].parse::<Market>().unwrap().picks.len());
                tickets.push(Ticket { market, outcome, stake, price: f64::from(halves) / 2.0, is_free });
            }
            Slip { markets, tickets }
        },
    )
}

fn any_kelly() -> impl Strategy<Value = f64> {
    prop::sample::select(&[1.0, 1.0, 0.5, 0.25, 1.5][..])
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(300))]

    #[test]
    fn no_move_beats_the_stakes_beside_held_bets(slip in any_slip(1..4, 1..4), kelly in any_kelly(), seed: u64) {
        let report = slip.report(&format!("kelly={kelly}"));
        let joints = every_outcome(&slip.markets);
        let best = stakes(&report);
        prop_assert!(best.iter().sum::<f64>() <= 1.0 && report.shortfall < 1e-9, "{}", report.shortfall);
        if kelly <= 1.0 {
            assert_close(report.day.growth.unwrap(), slip.growth(&joints, &best, 1.0), 1e-9);
        }
        let profits = || joints.iter().map(|joint| (joint.chance, slip.bankroll_after(joint, &best) - 1.0 - slip.cost()));
        assert_close(report.day.mean, profits().map(|(chance, profit)| chance * profit).sum(), 1e-8);
        assert_close(report.day.worst, profits().map(|(_, profit)| profit).fold(f64::MAX, f64::min), 1e-8);
        slip.assert_no_move_gains(&joints, &best, kelly, seed);
    }

    #[test]
    fn a_level_hedge_brings_the_same_in_every_result(slip in any_slip(1..2, 1..3)) {
        let report = slip.report("step=0.00000001");
        let position = &report.positions[0];
        let Some(level) = &position.level else {
            // Laying each held outcome always works, so one of them is not on offer.
            prop_assert_eq!(position.lock, Lock::Uncovered);
            prop_assert!(slip.tickets.iter().any(|ticket| report.markets[0][ticket.outcome].pick.side == Side::Back));
            return Ok(());
        };
        prop_assert!(level.stakes.iter().all(|stake| *stake >= 0.0));
        assert_close(level.best, level.worst, 1e-8);
        for joint in every_outcome(&slip.markets) {
            assert_close(slip.bankroll_after(&joint, &level.stakes) - 1.0 - slip.cost(), level.worst, 1e-8);
        }
        prop_assert_eq!(matches!(position.lock, Lock::TooDear(_)), level.total() > 1.0 + 1e-8);
    }

    #[test]
    fn rounded_stakes_can_be_placed_and_no_neighbour_is_better(
        slip in any_slip(1..4, 0..2),
        kelly in prop::sample::select(&[1.0, 0.5][..]),
        step in prop::sample::select(&[0.01, 1.0, 5.0, 70.0][..]),
        least in prop::sample::select(&[0.01, 12.0][..]),
    ) {
        let report = slip.report(&format!("kelly={kelly}&step={step}&min={least}"));
        let joints = every_outcome(&slip.markets);
        let placed = stakes(&report);
        prop_assert!(placed.iter().sum::<f64>() <= 1.0 + 1e-13);
        let unrounded: Vec<_> = report.lines().map(|line| line.unrounded).collect();
        let [before, after] = [&unrounded, &placed].map(|stakes| slip.growth(&joints, stakes, 1.0));
        assert_close(report.rounding_cost.unwrap(), before - after, 1e-9);
        let score = slip.growth(&joints, &placed, kelly);
        prop_assert!(score >= slip.growth(&joints, &vec![0.0; placed.len()], kelly) - 1e-12);

        for (bet, line) in report.lines().enumerate().filter(|(_, line)| line.stake > 0.0) {
            let amount = line.backer_stake().unwrap_or(line.stake) * BANKROLL;
            assert_close(amount / step, (amount / step).round(), 1e-6);
            prop_assert!(amount >= least - 1e-9);
            let mut other = placed.clone();
            other[bet] *= 1.0 + (line.unrounded - line.stake).signum() * step / amount;
            if amount > least + step && other.iter().sum::<f64>() <= 1.0 {
                prop_assert!(slip.growth(&joints, &other, kelly) < score + 1e-9, "{placed:?} to {other:?}");
            }
        }
    }

    #[test]
    fn an_arbitrage_is_split_within_its_total_and_never_pays_less_than_it_says(market in any_market()) {
        let markets = [market];
        let report = report(&format!("total=250{}", query_of(&markets)));
        prop_assert_eq!(report.positions.len(), report.arbitrages.len());
        for level in report.positions.iter().filter_map(|position| position.level.as_ref()) {
            prop_assert!((0.249..=0.25 + 1e-13).contains(&level.total()), "{}", level.total());
            for joint in every_outcome(&markets) {
                prop_assert!(joint.profit_at(&level.stakes) >= level.worst - 1e-12);
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(6))]

    #[test]
    fn long_slips_with_held_bets_reach_their_peak(slip in any_slip(30..31, 1..6)) {
        let report = slip.report("kelly=0.5&step=1");
        prop_assert!(report.staked <= 1.0 && report.shortfall < 1e-9, "{}", report.shortfall);
        prop_assert!(report.day.worst + slip.cost() >= -0.5, "{}", report.day.worst);
    }
}

/// The formulas of matched betting: the lay is the bet's return over the exchange's odds less its commission.
#[test]
fn a_lay_hedges_as_matched_bettors_do() {
    for (held, returns, cost) in [("50:5:free", 200.0, 0.0), ("50:5", 250.0, 50.0)] {
        let report = report(&format!("step=0.000001&m=0.19:5.2:lay;commission:0.02&held=1.1:{held}"));
        let position = report.lone_hedge().unwrap();
        let level = position.level.as_ref().unwrap();
        let laid = returns / (5.2 - 0.02);
        assert_close(level.stakes[0] * BANKROLL, laid * 4.2, 1e-5);
        assert_close(level.worst * BANKROLL, laid * 0.98 - cost, 1e-5);
        assert_eq!(position.free_worth, (cost == 0.0).then_some(level.worst));
        assert_eq!(position.lock, if cost == 0.0 { Lock::FreeBet(level.worst) } else { Lock::Loss(-level.worst) });
        assert!(!position.needs_every_result_listed);
    }
}

#[test]
fn the_cheaper_of_a_back_and_a_lay_levels_the_bet() {
    for (lay, staked) in [(2.0, [true, false]), (2.2, [false, true])] {
        let report = report(&format!("m=0.5:{lay}:lay,0.5:1.91&held=1.1:100:3"));
        let level = report.positions[0].level.as_ref().unwrap();
        assert_eq!(level.stakes.iter().map(|stake| *stake > 0.0).collect::<Vec<_>>(), staked);
    }
}

#[test]
fn nothing_is_sure_while_a_result_is_uncovered() {
    let position = |query: &str| report(&format!("{query}&held=1.1:100:11")).positions.remove(0);
    for markets in ["m=0.5:1.91,0.49:1.91", "m=1:2", "m=0.5:2,0.5:2;correlation:-1", "m=0.5:2,0.5:2;parlay"] {
        assert_eq!(position(markets).lock, Lock::Uncovered, "{markets}");
    }
    // A result that is given no chance still gets its stake.
    let level = position("m=0.5:1.91,0.5:1.91,0:50").level.unwrap();
    assert_close(level.stakes[2] * BANKROLL, 22.0, 0.011);
    assert!(position("m=0.5:1.91,0.5:1.91").needs_every_result_listed);
    assert!(matches!(position("bankroll=500&m=0.5:1.91,0.5:1.91").lock, Lock::TooDear(_)));
}

#[test]
fn a_smaller_bet_size_hedges_more_and_counts_what_is_held() {
    // With r set aside, the hedge h has 0.91 (2.1 − r − h) = 1 − r + 0.91 h.
    for kelly in [1.0, 0.5, 0.1] {
        let report = report(&format!("kelly={kelly}&m=0.5:1.91,0.5:1.91&held=1.1:100:11"));
        assert_close(report.markets[0][1].stake, (0.91 * (1.1 + kelly) - kelly) / 1.82, 1e-9);
        assert_eq!(IfTooHopeful::of(&report), IfTooHopeful::Unchanged);
    }
    let verdict = |query| Verdict::of(&report(query));
    assert_eq!(verdict("kelly=0.5&m=0.55:2&held=1.1:60:2"), Verdict::Holds);
    assert_eq!(verdict("kelly=0.5&m=0.5:1.91,0.5:1.91&held=1.1:5:3"), Verdict::Holds);
    assert_eq!(verdict("kelly=0&m=0.5:1.91,0.5:1.91&held=1.1:100:11"), Verdict::Holds);
    let bold = verdict("kelly=2&m=0.5:1.91,0.5:1.91&held=1.1:100:11");
    assert!(matches!(bold, Verdict::Bet { caution: Some(Caution::TooBold), .. }));
}

#[test]
fn held_bets_of_any_size_are_solved_or_refused() {
    for held in ["1.1:0.00000001:2", "1.1:1e8:9", "1.1:1e8:4&held=1.2:1e8:4", "1.3:100:5"] {
        for kelly in ["1", "0.5", "1e-9", "10"] {
            let report = report(&format!("kelly={kelly}&m=0.5:2.1,0.5:1.8,0:9;commission:0.05&m=0.6:2&held={held}"));
            assert!(report.staked <= 1.0 && report.shortfall < 1e-9, "{held} at {kelly}: {}", report.shortfall);
        }
    }
    assert_eq!(read("m=0.5:2&held=1.1:1e9:2").settings.err(), Some(Refusal::Whole(Problem::HeldPastLimit)));
}

#[test]
fn rounding_keeps_within_the_bankroll_and_says_when_nothing_is_left() {
    assert_eq!(Verdict::of(&report("m=0.51:2&min=100")), Verdict::TooSmall);
    assert_eq!(stakes(&report("bankroll=100&step=60&kelly=10&m=0.9:2")), [0.6]);
    let many = report(&format!("step=5{}", "&m=0.75:2".repeat(30)));
    assert!(many.staked < 1.0 && many.staked > 0.99);

    let split = report("prices=2.1,2.05&total=500&step=1").split.unwrap();
    assert_close(split.stakes[0] * BANKROLL, 247.0, 1e-9);
    assert_close(split.worst * BANKROLL, 253.0 * 2.05 - 500.0, 1e-9);
    assert_eq!(report("prices=1.91,1.91").split, None);
}

/// So many edges take all that is in play, so the worst day leaves only what is set aside, and each hedge frees more.
#[test]
fn no_move_beats_the_stakes_of_a_long_slip_that_risks_all_it_may() {
    let markets = (0..9).map(|market| format!("0.5:2.{},0.28:3.6,0.22:3.3", 30 + market)).collect();
    let slip =
        Slip { markets, tickets: vec![Ticket { market: 0, outcome: 0, stake: 100.0, price: 5.0, is_free: false }] };
    let report = slip.report("kelly=0.5");
    assert_close(report.day.worst, -0.5 - slip.cost(), 1e-3);
    slip.assert_no_move_gains(&every_outcome(&slip.markets), &stakes(&report), 0.5, 1);
}
