//! A counter's real conditions: the table's minimum and chips, the cut card, a second hand and leaving.

use edgewise::Number;
use edgewise::blackjack::table::{
    BestRamp, Bets, Penetrations, Problem, Prospects, Ramp, RampLimits, RampStep, Tally, assume_chips, follow_counts,
};
use edgewise::link::{Link, Refusal};
use edgewise::plan::complete;

use super::table::{game, read, settings, tally};
use crate::{ALLOWED_ERRORS, assert_close};

const TWO_DECKS: &str = "decks=2&penetration=0.7&trials=10000000";

fn limits(query: &str) -> RampLimits {
    settings(query).ramp_limits
}

fn in_money(Bets { ramp, unit, .. }: &Bets) -> Vec<Number> {
    ramp.steps().iter().map(|step| step.units.checked_mul(*unit).unwrap()).collect()
}

/// The win in money, if the bets surely win and keep the risk.
fn safe_win(tally: &Tally, ramp: &Ramp, unit: f64, limits: RampLimits) -> Option<f64> {
    let prospects = Prospects::of(tally, ramp);
    (prospects.ends()?[0].ruin(limits.bankroll / unit) <= limits.risk).then_some(prospects.win.value * unit)
}

/// Every ramp of one to five chips that rises between the counts 0 and 6.
fn ramps_in_chips() -> Vec<Ramp> {
    let mut all = vec![Vec::new()];
    for _ in 0..7 {
        let longer = |bets: Vec<i64>| (*bets.last().unwrap_or(&1)..=5).map(move |bet| [&bets[..], &[bet]].concat());
        all = all.into_iter().flat_map(longer).collect();
    }
    let step = |(from, chips)| RampStep { from, units: Number::whole(chips) };
    all.into_iter().map(|bets| Ramp::new(&(0..).zip(bets).map(step).collect::<Vec<_>>()).unwrap()).collect()
}

#[test]
fn no_ramp_that_can_be_placed_wins_more_or_needs_less() {
    let tally = tally(&settings(TWO_DECKS).setup);
    let ramps = ramps_in_chips();
    let at = |bankroll: f64| RampLimits { bankroll, ..limits("min=25&chip=25&max=125") };
    let most_won = |limits| ramps.iter().filter_map(|ramp| safe_win(&tally, ramp, 25.0, limits)).fold(0.0, f64::max);

    let BestRamp::BankrollTooSmall { needed } = BestRamp::of(&tally, at(500.0)) else { panic!() };
    assert_eq!(most_won(at(0.97 * needed)), 0.0);
    for bankroll in [1.0, 1.05, 1.2, 1.6, 3.0, 100.0].map(|times| times * needed) {
        let bets = BestRamp::of(&tally, at(bankroll)).bets().unwrap();
        let won = safe_win(&tally, &bets.ramp, bets.unit.to_f64(), at(bankroll)).unwrap();
        assert!(won >= 0.99 * most_won(at(bankroll)), "{bankroll}: {} wins {won}", bets.ramp);
    }
}

#[test]
fn the_best_ramp_is_placed_as_it_is_advised() {
    let tally = tally(&settings(&format!("{TWO_DECKS}&two_from=2")).setup);
    for (table, least, chip, most, spread) in [
        ("min=25&chip=5&bankroll=30000", 25, 5, 30_000, 12),
        ("min=12&chip=5&max=83&bankroll=1e6&spread=4", 15, 5, 80, 4),
        ("min=25&bankroll=5000&sit_out=1", 25, 5, 5000, 12),
        ("chip=1&bankroll=1e7&spread=1000", 1, 1, 10_000_000, 1000),
    ] {
        let limits = limits(table);
        let bets = BestRamp::of(&tally, limits).bets().unwrap();
        let placed: Vec<_> = in_money(&bets).into_iter().filter(|bet| *bet != Number::ZERO).collect();
        assert!(placed.iter().all(|bet| bet.is_whole() && bet.numerator() % chip == 0), "{table}: {placed:?}");
        let (first, last) = (placed[0].numerator(), placed[placed.len() - 1].numerator());
        assert!(placed.is_sorted() && least <= first && last <= most.min(spread * first), "{table}: {placed:?}");
        assert!(safe_win(&tally, &bets.ramp, bets.unit.to_f64(), limits).is_some(), "{table}");
        assert_eq!(settings(&format!("{table}&unit={}&ramp={}", bets.unit, bets.ramp)).setup.bets(), bets.ramp);
    }
    assert_eq!(BestRamp::of(&tally, limits("min=25&max=25&bankroll=1e6")), BestRamp::NoneWins);
}

#[test]
fn a_counters_own_bets_are_rounded_down_to_chips() {
    let bets = |query: &str| settings(query).setup.bets().to_string();
    assert_eq!(bets("unit=15&chip=5&max=52&ramp=0:1,1:1.5,2:3,3:8"), "0:1,1:4/3,2:3,3:10/3");
    assert_eq!(bets("unit=0.3&chip=0.1&ramp=0:1,1:7/3"), "0:1,1:7/3");
}

#[test]
fn one_deep_run_gives_what_a_run_to_each_cut_does() {
    let counter = "decks=1&ramp=0:1,1:3,3:8&two_from=4&leave=-4&trials=4000000";
    let setup = settings(counter).setup;
    let cuts = complete::<Penetrations>(setup.deepest_run(game(&setup)).unwrap()).unwrap();
    // A deeper cut would leave fewer than ten cards.
    assert_eq!(cuts.last().map(|cut| (cut.penetration, cut.tally.rounds())), Some((Number::new(4, 5), 4_000_000)));
    for (cut, point) in cuts.iter().zip(setup.by_penetration(&cuts)).step_by(4) {
        let alone = settings(&format!("{counter}&penetration={}&seed=2", cut.penetration)).setup;
        let prospects = Prospects::of(&tally(&alone), &alone.bets());
        let hourly = alone.hourly_win(&prospects);
        let error = hourly.error.unwrap().hypot(point.hourly.error.unwrap()) / 2.0;
        assert_close(point.hourly.value, hourly.value, ALLOWED_ERRORS * error);
        // No round walks twice, so this bounds the rate's variance. One card more before the cut moves it further.
        let rate_error = (2.0 * prospects.walks / f64::from(cut.tally.rounds())).sqrt();
        assert_close(point.prospects.walks, prospects.walks, ALLOWED_ERRORS * rate_error);
    }
}

#[test]
fn conditions_that_do_not_fit_are_named() {
    let [ten, bet] = [10, 25].map(Number::whole);
    for (query, problem) in [
        ("leave=0", Problem::LeavesAtOnce { leave: 0, fresh: 0 }),
        ("tags=ko&start_count=-20&leave=-4", Problem::LeavesAtOnce { leave: -4, fresh: -20 }),
        ("unit=10&min=25", Problem::UnitUnderTheMin { unit: ten, min: bet }),
        ("chip=10", Problem::UnitOffTheChip { unit: bet, chip: ten }),
        ("chip=1&bankroll=1e12", Problem::TooManyChips { chip: Number::ONE }),
    ] {
        assert_eq!(read(query).settings, Err(Refusal::Whole(problem)));
    }
    let small_shoe = "shoe=2,2,2,2,2,2,2,2,2,8&penetration=0.5";
    assert!(read(small_shoe).settings.is_ok());
    assert!(matches!(read(&format!("{small_shoe}&two_from=1")).settings, Err(Refusal::Whole(Problem::Rules(_)))));
}

#[test]
fn the_counts_for_two_hands_and_for_leaving_follow_the_system() {
    let hi_lo = Link::parse("#/table?two_from=4&leave=-2");
    let mut ko = hi_lo.clone();
    ko.set("tags", "ko");
    assert!(follow_counts(&hi_lo, &mut ko));
    // Six decks of KO start at −20, and three of its counts make one of Hi-Lo's.
    assert_eq!([ko.get("two_from"), ko.get("leave")], [Some("4"), Some("-26")]);
}

#[test]
fn opening_the_best_ramp_takes_the_bet_for_the_minimum() {
    let opened = |query: &str| {
        let before = Link::parse(&format!("#/table?{query}"));
        let mut link = before.clone();
        link.set("show", "count,best");
        assume_chips(&before, &mut link);
        ["min", "chip"].map(|key| link.get(key).unwrap_or("none").to_owned())
    };
    assert_eq!(opened(""), ["25", "5"]);
    assert_eq!(opened("unit=1000&bankroll=1e6"), ["1000", "500"]);
    assert_eq!(opened("unit=2.5"), ["2.5", "0.5"]);
    assert_eq!(opened("min=10"), ["10", "none"]);
    assert_eq!(opened("show=best"), ["none", "none"]);
}
