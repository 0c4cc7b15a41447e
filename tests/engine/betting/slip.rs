//! A slip's stakes, against a list of every joint outcome.

use edgewise::link::{Fault, FromLink, Link, LinkProblem, Notice, OddsFormat, Reading, Refusal};
use edgewise::slip::{Caution, Line, Market, Method, Prices, Problem, Report, Settings, Side, Split, Verdict};
use proptest::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;

use crate::assert_close;

pub fn read(query: &str) -> Reading<Settings, Problem> {
    Settings::from_link(&Link::parse(&format!("#/slip?{query}")))
}

pub fn report(query: &str) -> Report {
    let reading = read(query);
    assert_eq!(reading.notices, []);
    Report::of(&reading.settings.unwrap().scenario)
}

pub fn query_of(markets: &[String]) -> String {
    markets.iter().map(|market| format!("&m={market}")).collect()
}

pub fn stakes(report: &Report) -> Vec<f64> {
    report.lines().map(|line| line.stake).collect()
}

/// One way for the whole day to go.
#[derive(Clone)]
pub struct Joint {
    pub chance: f64,
    /// For each market, which of its outcomes happened.
    pub happened: Vec<Vec<bool>>,
    /// Each group of bets that is charged as one: its commission, and each bet's profit for a unit risked before that.
    groups: Vec<(f64, Vec<f64>)>,
}

impl Joint {
    pub fn profit(&self, report: &Report) -> f64 {
        self.profit_at(&stakes(report))
    }

    pub fn profit_at(&self, stakes: &[f64]) -> f64 {
        let mut stakes = stakes.iter();
        let charged = |(commission, nets): &(f64, Vec<f64>)| {
            let net: f64 = nets.iter().zip(&mut stakes).map(|(net, stake)| net * stake).sum();
            net - commission * net.max(0.0)
        };
        self.groups.iter().map(charged).sum()
    }
}

/// Each of a market's results: its chance, and which outcomes happened.
fn results(market: &Market) -> Vec<(f64, Vec<bool>)> {
    let chances: Vec<_> = market.picks.iter().map(|pick| pick.chance.to_f64()).collect();
    if let (Some(correlation), &[p, q]) = (market.correlation, &chances[..]) {
        let both = p * q + correlation.to_f64() * (p * (1.0 - p) * q * (1.0 - q)).sqrt();
        return vec![
            (both, vec![true, true]),
            (p - both, vec![true, false]),
            (q - both, vec![false, true]),
            (1.0 - p - q + both, vec![false, false]),
        ];
    }
    let rest = 1.0 - chances.iter().sum::<f64>();
    let only = |winner| (0..chances.len()).map(|index| index == winner).collect();
    chances.iter().chain([&rest]).enumerate().map(|(winner, chance)| (*chance, only(winner))).collect()
}

pub fn every_outcome(markets: &[String]) -> Vec<Joint> {
    let mut joints = vec![Joint { chance: 1.0, happened: Vec::new(), groups: Vec::new() }];
    for text in markets {
        let market: Market = text.parse().unwrap();
        let together = if market.correlation.is_some() { 1 } else { market.picks.len() };
        let mut longer = Vec::new();
        for (chance, happened) in results(&market).into_iter().filter(|(chance, _)| *chance > 1e-14) {
            let nets = market.picks.iter().zip(&happened).map(|(pick, happened)| match (pick.side, happened) {
                (Side::Back, true) => pick.price.to_f64() - 1.0,
                (Side::Lay, false) => 1.0 / (pick.price.to_f64() - 1.0),
                _ => -1.0,
            });
            let nets: Vec<_> = nets.collect();
            let groups: Vec<_> =
                nets.chunks(together).map(|nets| (market.commission.to_f64(), nets.to_vec())).collect();
            for joint in &joints {
                let happened = [&joint.happened[..], std::slice::from_ref(&happened)].concat();
                longer.push(Joint {
                    chance: joint.chance * chance,
                    happened,
                    groups: [&joint.groups[..], &groups].concat(),
                });
            }
        }
        joints = longer;
    }
    joints
}

/// Exclusive outcomes, which may add up to exactly 1 and have chances of 0, or a linked pair.
pub fn any_market() -> impl Strategy<Value = String> {
    let offer = || (60..170u32, prop::sample::select(&["", "", "", ":lay"][..]));
    let pick = |weight: u32, total: u32, (value, side): (u32, &str)| {
        let price = (f64::from(value * total) / f64::from(100 * weight.max(1))).max(1.01);
        format!("{weight}/{total}:{price:.2}{side}")
    };
    let exclusive = (prop::collection::vec((0..12u32, offer()), 1..5), 0..3u32).prop_map(move |(offers, rest)| {
        let total = (offers.iter().map(|(weight, _)| weight).sum::<u32>() + 4 * rest).max(1);
        offers.into_iter().map(|(weight, offer)| pick(weight, total, offer)).collect::<Vec<_>>().join(",")
    });
    let pair = (4..7u32, 4..7u32, offer(), offer(), -6..7i32).prop_map(move |(p, q, one, other, tenths)| {
        format!("{},{};correlation:{tenths}/10", pick(p, 10, one), pick(q, 10, other))
    });
    let commission = prop::sample::select(&["", "", ";commission:0.05"][..]);
    (prop_oneof![3 => exclusive, 1 => pair], commission).prop_map(|(market, commission)| market + commission)
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(25))]

    #[test]
    fn long_slips_reach_their_peak_too(markets in prop::collection::vec(any_market(), 30)) {
        let report = report(&query_of(&markets));
        prop_assert!(report.staked <= 1.0 && report.shortfall < 1e-9, "{}", report.shortfall);
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(400))]

    /// The growth is concave, so it is at its peak if no small move helps. Commission has ridges, so moves are mixed.
    #[test]
    fn no_move_of_the_stakes_adds_growth(markets in prop::collection::vec(any_market(), 1..5), seed: u64) {
        const MOVE: f64 = 1e-4;
        let report = report(&query_of(&markets));
        let joints = every_outcome(&markets);
        let growth = |stakes: &[f64]| -> f64 {
            joints.iter().map(|joint| joint.chance * joint.profit_at(stakes).ln_1p()).sum()
        };
        let best = stakes(&report);
        prop_assert!(report.staked <= 1.0 && report.shortfall < 1e-9, "{}", report.shortfall);
        assert_close(report.day.growth.unwrap(), growth(&best), 1e-10);

        let mut random = Xoshiro128PlusPlus::seed_from_u64(seed);
        let alone = |bet: usize| (0..best.len()).map(|other| f64::from(other == bet)).collect::<Vec<_>>();
        let mixed = |_| {
            let weight = |stake: &f64| random.random::<f64>().powi(4) * if *stake > 0.0 { 1.0 } else { 0.1 };
            let weights: Vec<_> = best.iter().map(weight).collect();
            let total = weights.iter().sum::<f64>() / random.random::<f64>();
            weights.iter().map(|weight| weight / total).collect()
        };
        for towards in (0..=best.len()).map(alone).chain((0..20).map(mixed)) {
            let moved: Vec<_> = best.iter().zip(towards).map(|(best, far)| best + MOVE * (far - best)).collect();
            prop_assert!(growth(&moved) < growth(&best) + 1e-11, "{moved:?}");
        }
        prop_assert!(Verdict::of(&report) != Verdict::NoEdge || report.lines().all(|line| line.edge <= 0.0));
    }

    #[test]
    fn a_slip_reads_back_as_it_is_spelled(markets in prop::collection::vec(any_market(), 1..4)) {
        let first = read(&query_of(&markets));
        prop_assert_eq!(Settings::from_link(&Link::parse(&first.link.to_string())), first);
    }

    #[test]
    fn each_fair_way_adds_up_and_follows_its_formula(cents in prop::collection::vec(101..3000u32, 2..20)) {
        let prices: Vec<_> = cents.iter().map(|cents| format!("{cents}/100")).collect();
        let fair = report(&format!("m=0:2&prices={}", prices.join(","))).fair;
        let raw: Vec<_> = cents.iter().map(|cents| 100.0 / f64::from(*cents)).collect();
        for method in Method::ALL {
            assert_close(fair.by(method).iter().sum(), 1.0, 1e-12);
            prop_assert_eq!(fair.rounded(method).is_some(), fair.holds(method));
        }
        let power = |index: usize| fair.by(Method::Power)[index].ln() / raw[index].ln();
        let insiders = |index: usize| {
            let chance = fair.by(Method::Shin)[index];
            (raw[index] * raw[index] / (1.0 + fair.margin) - chance * chance) / (chance - chance * chance)
        };
        for index in 1..raw.len() {
            assert_close(power(index), power(0), 1e-8 * power(0));
            assert_close(insiders(index), insiders(0), 1e-9);
        }
    }
}

#[test]
fn thirty_like_bets_match_the_binomial_sum() {
    for (chance, price) in [(0.51f64, 2.0), (0.55, 1.91), (0.75, 2.0), (0.99, 3.0), (0.02, 100.0)] {
        let report = report(&format!("&m={chance}:{price}").repeat(30));
        let growth = |stake: f64| {
            let mut ways = 1.0;
            let mut sum = 0.0;
            for wins in 0..=30 {
                let after = (1.0 - 30.0 * stake).max(1e-300) + f64::from(wins) * stake * price;
                sum += ways * chance.powi(wins) * (1.0 - chance).powi(30 - wins) * after.ln();
                ways *= f64::from(30 - wins) / f64::from(wins + 1);
            }
            sum
        };
        let best = (0..=20_000).map(|step| growth(f64::from(step) / 600_000.0)).fold(0.0, f64::max);
        for stake in stakes(&report) {
            assert_close(stake, report.staked / 30.0, 1e-9);
        }
        assert_close(report.day.growth.unwrap(), growth(report.staked / 30.0), 1e-10);
        assert!(report.day.growth.unwrap() > best - 1e-10 && report.shortfall < 1e-9, "{chance}");
    }
}

#[test]
fn the_ends_of_every_range_have_their_closed_forms() {
    let cases: [(&str, &[f64]); 12] = [
        ("m=1:1.5", &[1.0]),
        ("m=0:1000", &[0.0]),
        ("m=0:5:lay", &[1.0]),
        ("m=0.5:1000001", &[0.499_999_5]),
        ("m=0.99999:1.0001", &[0.899_99]),
        // In an arbitrage, each outcome gets its chance.
        ("m=0.7:2.1,0.3:2.1", &[0.7, 0.3]),
        ("m=0.999999999:2.1,0.000000001:2.1", &[0.999_999_999, 1e-9]),
        // Backing all of a fair book is no better than keeping the money.
        ("m=0.55:2,0.45:2", &[0.1, 0.0]),
        ("m=0.5:3,0.3:3,0.2:3", &[0.3, 0.1, 0.0]),
        ("m=0.5:2,0.5:2&m=1/3:3", &[0.0, 0.0, 0.0]),
        ("m=0.6:2,0.4:2;correlation:-1", &[0.2, 0.0]),
        ("m=0.6:2,0.6:1.9;correlation:1", &[0.2, 0.0]),
    ];
    for (query, expected) in cases {
        let report = report(query);
        assert!(report.shortfall < 1e-9, "{query}");
        for (stake, expected) in stakes(&report).into_iter().zip(expected) {
            assert!((stake - expected).abs() < 1e-7 && (stake == 0.0) == (*expected == 0.0), "{query}: {stake}");
        }
    }
}

#[test]
fn the_largest_slip_is_solved() {
    let runner = |race: u32, index: u32| {
        format!("{}/820:{:.2}", index + 1, f64::from(600 + (37 * index + 11 * race) % 400) / f64::from(index + 1))
    };
    let race = |race| (0..40).map(|index| runner(race, index)).collect::<Vec<_>>().join(",");
    for (commission, rest) in [("", ""), (";commission:0.05", ""), ("", "kelly=0.5&step=0.01&held=1.30:50:30")] {
        let markets: Vec<_> = (0..30).map(|index| race(index) + commission).collect();
        let report = report(&format!("{rest}{}", query_of(&markets)));
        assert!(report.shortfall < 1e-9 && report.day.losing_error < 0.02, "{:?}", report.day);
    }
}

#[test]
fn commission_comes_off_the_net_gain_of_a_market() {
    let arbitrage = report("m=0.5:2.04,0.5:2.04;commission:0.05");
    assert_close(arbitrage.day.worst, 0.95 * 0.02, 1e-9);
    assert_close(arbitrage.day.growth.unwrap(), 1.019f64.ln(), 1e-10);

    // The hedge is worth backing until the draw breaks even, and not beyond: the peak is on a kink.
    let kinked = report("m=0.5:2.5,0.3:3.2;commission:0.1");
    let [home, draw] = stakes(&kinked)[..] else { panic!("two bets") };
    let growth = |home: f64, draw: f64| {
        let after = |net: f64| (net - 0.1 * net.max(0.0)).ln_1p();
        0.5 * after(1.5 * home - draw) + 0.3 * after(2.2 * draw - home) + 0.2 * after(-home - draw)
    };
    let grid = (0..=400).flat_map(|home| (0..=400).map(move |draw| [home, draw].map(|step| f64::from(step) / 1000.0)));
    let best = grid.map(|[home, draw]| growth(home, draw)).fold(0.0, f64::max);
    assert!((best..best + 1e-5).contains(&growth(home, draw)));
    assert_close(2.2 * draw, home, 1e-10);

    assert_eq!(Verdict::of(&report("m=0.5:2.02,0.3:3;commission:0.05")), Verdict::NoEdge);
}

#[test]
fn a_lay_risks_its_liability() {
    let report = report("kelly=0.5&m=0.15:5:lay;commission:0.05");
    let line: Line = report.markets[0][0];
    let liability = 0.5 * (0.85 - 0.15 / (0.95 / 4.0));
    assert_close(line.stake, liability, 1e-10);
    assert_close(line.alone, liability, 1e-12);
    assert_close(line.backer_stake().unwrap(), liability / 4.0, 1e-10);
}

#[test]
fn the_verdict_names_the_bets_that_get_the_money() {
    let split = |query| match Verdict::of(&report(query)) {
        Verdict::Bet { split, .. } => split,
        other => panic!("{other:?}"),
    };
    let Split::One(only) = split("m=0.4:2&m=0.1:2,0.6:2") else { panic!() };
    assert_eq!([only.market, only.outcome], [1, 1]);
    assert_close(only.line.stake, 0.2, 1e-8);

    assert_eq!(split("m=0.55:2&m=0.4:2&m=0.6:2"), Split::Two);

    let Split::Even { each } = split("m=0.75:2&m=0.75:2&m=0.75:2&m=0.75:2") else { panic!() };
    assert_close(each, 0.246, 5e-3);

    for (query, market) in
        [("m=0.55:2&m=0.6:2&m=0.6:2", Some(1)), ("m=0.3:2:lay&m=0.6:2", Some(1)), ("m=0.4:2:lay&m=0.4:2:lay", None)]
    {
        let Split::Uneven { largest_back } = split(query) else { panic!("{query}") };
        assert_eq!(largest_back.map(|bet| bet.market), market, "{query}");
    }
}

#[test]
fn a_multiple_is_cut_to_the_bankroll_and_cautioned() {
    let caution = |query| match Verdict::of(&report(query)) {
        Verdict::Bet { caution, .. } => caution,
        other => panic!("{other:?}"),
    };
    assert_eq!(caution("m=0.6:2"), None);
    assert_eq!(caution("kelly=1.5&m=0.6:2"), Some(Caution::Overbets));
    assert_eq!(caution("kelly=3&m=0.6:2"), Some(Caution::Shrinks));
    assert_eq!(caution("kelly=6&m=0.6:2"), Some(Caution::Ruin));
    assert_eq!(caution("kelly=2&m=0.5:2.1,0.5:2.1"), Some(Caution::TakesAll));
    assert_eq!(Verdict::of(&report("kelly=0&m=0.6:2")), Verdict::Abstains);

    let cut = report("kelly=6&m=0.6:2");
    assert!(cut.is_cut);
    assert_close(cut.multiple, 5.0, 1e-8);
}

#[test]
fn an_arbitrage_needs_every_outcome_covered() {
    let markets = "m=0.5:2.1,0.5:2.1&m=0.5:2.1,0.4:2.1&m=0.5:2,0.5:2&m=0.5:2.1,0.5:2.1;commission:0.1\
                   &m=0.4:1.9:lay,0.4:1.9:lay&m=0.4:2.1:lay,0.4:2.1:lay&m=1:2";
    assert_eq!(report(markets).arbitrages, [0, 3, 4]);
    assert_close(report("prices=2.1,2.1").fair.arbitrage().unwrap(), 0.05, 1e-12);
    assert_eq!(report("prices=2,3,6").fair.arbitrage(), None);
    assert!(!report("prices=1.1,5,200").fair.holds(Method::Additive));
}

#[test]
fn what_cannot_be_is_refused_with_its_cause() {
    let problem = |query: &str| read(query).settings.err();
    assert_eq!(
        problem("m=0.5:2&m=0.75:2,0.5:3"),
        Some(Refusal::Whole(Problem::ChancesPastOne { market: 2, total: 1.25 }))
    );
    let Some(Refusal::Whole(Problem::ImpossibleCorrelation { least, most, .. })) =
        problem("m=0.8:2,0.5:2;correlation:0.6")
    else {
        panic!("the correlation was taken");
    };
    assert_close(least, -0.5, 1e-12);
    assert_close(most, 0.5, 1e-12);
    assert_eq!(problem("m=0.8:2,0.5:2;correlation:0.5"), None);
    assert!(matches!(problem(&"&m=0.5:2".repeat(31)), Some(Refusal::Link(LinkProblem::TooMany { .. }))));
    for market in ["0.5", "0.5:1", "0.5:2:back", "0.5:2;correlation:0.1", "0.5:2;fee:0.1", "1.5:2", ""] {
        assert!(matches!(read(&format!("m={market}")).notices[..], [Notice::BadValue { .. }]), "{market}");
    }
}

#[test]
fn prices_are_read_as_people_type_them() {
    for text in ["2.5 1.6", "2,5 1,6", "2.5, 1.6", "2.5,1.6", "6/4; 3/5", "２．５　１．６"] {
        assert_eq!(Prices::typed(text, OddsFormat::Decimal), "2.5,1.6".parse(), "{text}");
    }
    assert_eq!(Prices::typed("150 −110", OddsFormat::American), "2.5,21/11".parse());
    assert!(matches!(Prices::typed("2.5", OddsFormat::Decimal), Err(Fault::WrongLength { .. })));
}

#[test]
fn american_prices_may_be_parted_by_a_slash() {
    assert_eq!(Prices::typed("-110/-110", OddsFormat::Decimal), "21/11,21/11".parse());
}
