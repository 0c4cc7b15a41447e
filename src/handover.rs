//! Links that carry one panel's result into another. They are made here, so that no engine knows another.

use crate::link::{FromLink, Link};
use crate::stats::Classes;
use crate::subjects::TableSettings;
use crate::{Number, blackjack, holdem, race, results, sizing, slip};

/// The race stakes only what can cover its worst loss. A round of blackjack can lose eight bets, but so seldom that
/// nobody keeps eight in reserve.
const WORST_LOSS: f64 = -2.0;
/// Fewer rounds say too little about how the results are spread.
pub const FEWEST_ROUNDS_TO_RACE: u32 = 10_000;
/// How many days a slip is raced for.
pub const DAYS_IN_A_SEASON: u32 = 200;
const CHANCE_GRID: i64 = 1_000_000_000;

/// A race at the table, under the rules of a blackjack link. `None` if they cannot be dealt to a cut card.
pub fn at_the_table(game: &Link) -> Option<Link> {
    let mut link = Link::parse(&format!("#/table?{}", blackjack::table::examples::PROGRESSIONS));
    for key in blackjack::fields::RULE_KEYS {
        link.set_all(key, game.get(key));
    }
    TableSettings::from_link(&link).settings.is_ok().then_some(link)
}

/// A race whose bet has the spread of the dealt rounds and the exact mean `ev`, and loses at most two bets. `None` if
/// the rounds are too few for that.
pub fn blackjack_race(rounds: &blackjack::SimulatedRounds, ev: f64) -> Option<Link> {
    if rounds.trials < FEWEST_ROUNDS_TO_RACE {
        return None;
    }
    let mut results = with_bounded_losses(rounds);
    tilt(&mut results, ev)?;
    let mut link = race_of(on_the_grid(&results));
    let key = race::fields::IS_BLACKJACK;
    link.set(key.key, key.word(true));
    Some(link)
}

fn race_of(outcomes: Vec<race::Outcome>) -> Link {
    let mut link =
        Link::parse("#/race?bankroll=1000&chip=0.1&rounds=500&scale=linear&s=flat:10&s=fraction:0.02&s=martingale:5");
    link.set(race::fields::OUTCOMES, race::Outcomes(outcomes));
    link
}

/// A race on a log's results, from a bankroll of a hundred of its stakes.
pub fn results_race(report: &results::Report, returns: &Classes) -> Link {
    const STAKES_IN_HAND: i64 = 100;
    /// Rounding a return to a chip then moves it by under a thousandth.
    const CHIPS_A_STAKE: i64 = 1000;

    let power = power_of_ten(libm::log10(report.unit.clamp(1e-4, 1e12)).floor() as i32);
    let chip = Number::new(power.numerator(), power.denominator() * CHIPS_A_STAKE);
    let chips = ((report.unit / chip.to_f64()).round() as i64).clamp(CHIPS_A_STAKE, 10 * CHIPS_A_STAKE);
    let amount = |chips: i64| Number::new(chips * chip.numerator(), chip.denominator());

    let mut link = Link::parse("#/race?rounds=500&exact=0");
    link.set(race::fields::LOG, returns);
    link.set(race::fields::BANKROLL.key, amount(STAKES_IN_HAND * chips));
    link.set(race::fields::CHIP.key, chip);
    let flat = format!("flat:{}", amount(chips));
    link.set_all(race::fields::STRATEGIES, [&flat, "fraction:0.02", "kelly:0.5", "kelly:1"]);
    link
}

/// A race whose bet is a whole day's slip: at its own stakes, at half and at twice them, and at the same amount every
/// day. `None` if nothing is staked, or if a bet is held.
pub fn slip_race(report: &slip::Report) -> Option<Link> {
    const NET_GRID: i64 = 10_000_000;
    /// A chip is this many digits below the bankroll's first.
    const CHIP_DIGITS: i32 = 5;

    if report.staked <= 0.0 || report.has_held() {
        return None;
    }
    let mut results = Vec::new();
    for &[chance, net] in &report.outline.outcomes {
        results.push(RoundResult { chance, net: Number::new((net * NET_GRID as f64).round() as i64, NET_GRID) });
    }
    let chip = power_of_ten(libm::log10(report.bankroll).floor() as i32 - CHIP_DIGITS);
    let amount = |share: f64| {
        let chips = ((share * report.bankroll / chip.to_f64()).round() as i64).max(1);
        Number::new(chips * chip.numerator(), chip.denominator())
    };
    let mut strategies = Vec::new();
    for multiple in [1.0, 0.5, 2.0] {
        if multiple * report.staked <= 1.0 {
            strategies.push(format!("fraction:{}", Number::near(multiple * report.staked)));
        }
    }
    strategies.push(format!("flat:{}", amount(report.staked)));

    let mut link = Link::parse("#/race?exact=0&round=day");
    link.set(race::fields::SLIP.key, Number::near(report.staked));
    link.set(race::fields::OUTCOMES, race::Outcomes(on_the_grid(&results)));
    link.set(race::fields::BANKROLL.key, amount(1.0));
    link.set(race::fields::CHIP.key, chip);
    link.set(race::fields::ROUNDS.key, DAYS_IN_A_SEASON);
    link.set_all(race::fields::STRATEGIES, strategies);
    Some(link)
}

fn power_of_ten(exponent: i32) -> Number {
    let power = 10i64.pow(exponent.unsigned_abs());
    if exponent < 0 { Number::new(1, power) } else { Number::whole(power) }
}

struct RoundResult {
    net: Number,
    chance: f64,
}

/// A larger loss counts as the worst loss, and as so many of them that its share of the variance stays.
fn with_bounded_losses(rounds: &blackjack::SimulatedRounds) -> Vec<RoundResult> {
    let mut results: Vec<RoundResult> = Vec::new();
    for &(net, share) in &rounds.results {
        let excess = (net / WORST_LOSS).max(1.0);
        let chance = share.value() * excess * excess;
        let net = Number::near(net.max(WORST_LOSS));
        match results.last_mut() {
            Some(last) if last.net == net => last.chance += chance,
            _ => results.push(RoundResult { net, chance }),
        }
    }
    let total: f64 = results.iter().map(|result| result.chance).sum();
    for result in &mut results {
        result.chance /= total;
    }
    results
}

/// Moves the mean to `ev` by the least change in the chances, as χ² measures it. `None` if one would fall below zero.
fn tilt(results: &mut [RoundResult], ev: f64) -> Option<()> {
    let mean: f64 = results.iter().map(|result| result.chance * result.net.to_f64()).sum();
    if (ev - mean).abs() < 1.0 / CHANCE_GRID as f64 {
        return Some(());
    }
    let deviation = |result: &RoundResult| result.net.to_f64() - mean;
    let variance: f64 = results.iter().map(|result| result.chance * deviation(result) * deviation(result)).sum();
    for result in results.iter_mut() {
        result.chance *= 1.0 + deviation(result) * (ev - mean) / variance;
    }
    // With no variance they are not numbers, and fail too.
    results.iter().all(|result| result.chance >= 0.0).then_some(())
}

/// Rounds the running sums, so that the chances add up to exactly 1.
fn on_the_grid(results: &[RoundResult]) -> Vec<race::Outcome> {
    let mut outcomes = Vec::new();
    let mut sum = 0.0;
    let mut given = 0;
    for result in results {
        sum += result.chance;
        let reached = (sum * CHANCE_GRID as f64).round() as i64;
        outcomes.push(race::Outcome { chance: Number::new(reached - given, CHANCE_GRID), net: result.net });
        given = reached;
    }
    outcomes
}

/// The same game in the solver. Sizes that have no short decimal are cut to five digits.
pub fn in_the_solver(report: &sizing::Report) -> Link {
    let aces = Number::near(report.nuts);
    let queens = Number::near(1.0 - report.nuts);
    let sizes: Vec<_> = report.streets.iter().map(solver_size).collect();

    let mut link = Link::parse("#/solver?oop=K&oop_bets=none&oop_raises=none&ip_raises=none");
    link.set("pot", format!("{:.6}", report.pot));
    link.set("stack", format!("{:.6}", report.stack));
    link.set("streets", report.streets.len());
    link.set("ip", format!("A:{aces},Q:{queens}"));
    link.set("ip_bets", sizes.join(";"));
    link
}

/// The AKQ spot that is nearest to a decision of hold'em.
pub fn toy_game(spot: &holdem::ToyGame) -> Link {
    let mut link = Link::new(sizing::Settings::PANEL);
    link.set(sizing::fields::POT.key, Number::near(spot.pot));
    link.set(sizing::fields::STACK.key, Number::near(spot.stack));
    link.set(sizing::fields::STREETS.key, spot.streets);
    link.set(sizing::fields::NUTS.key, format!("{:.2}", spot.nuts));
    link
}

fn solver_size(street: &sizing::Street) -> String {
    if street.size == 0.0 {
        "none".into()
    } else if street.is_all_in() {
        "allin".into()
    } else {
        Number::near(street.size).to_string()
    }
}
