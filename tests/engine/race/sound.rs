//! What the race's verdict advises: never a stake that the edge cannot bear, and never a median without its price.

use edgewise::plan::complete;
use edgewise::race::{
    Advice, Catch, Caution, Finding, Laws, Loss, Report, Request, Settings, SizeCurve, Standings, System, Verdict,
    Warning,
};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::{assert_close, settings};

fn judged(query: &str) -> (Report, Verdict) {
    let scenario = settings::<Settings>(query).scenario;
    let mut report = complete::<Standings>(scenario.clone()).unwrap();
    if scenario.rounds() <= 20 {
        report.add_laws(&complete::<Laws>(scenario.without_dice()).unwrap());
    }
    let verdict = Verdict::new(&scenario, &report);
    (report, verdict)
}

#[test]
fn a_small_edge_and_few_bets_advise_kelly_and_give_the_price_of_a_higher_median() {
    let race = "win=0.55&pays=10/11&bankroll=800&chip=0.01&rounds=150&trials=4000";
    let (report, verdict) = judged(&format!("{race}&s=martingale:10&s=fraction:0.01&s=kelly:1"));
    assert!(report.strategies[0].simulated.summary.median > report.strategies[2].simulated.summary.median);
    assert!(matches!(&verdict.finding, Finding::Soundest(lead) if lead.best == 2));
    assert!(matches!(verdict.warning, Some(Warning::Tempts(Catch::Loses(_), 0))));

    let (_, verdict) = judged(&format!("{race}&s=martingale:10"));
    assert_close(verdict.most_to_bet.unwrap().share, 0.55 - 0.45 * 1.1, 1e-12);
    assert!(matches!(verdict.warning, Some(Warning::LeaderLoses(Loss::Ruin | Loss::NearlyAll))));
}

#[test]
fn a_higher_median_with_no_ruin_has_its_catch_too() {
    let warning = |rival| judged(&format!("win=0.55&rounds=5&trials=100&s=flat:1&s={rival}")).1.warning;
    assert_eq!(warning("martingale:10"), Some(Warning::Tempts(Catch::Progression, 1)));
    assert_eq!(warning("fraction:0.2"), Some(Warning::Tempts(Catch::TooLarge, 1)));
}

#[test]
fn a_table_s_minimum_may_be_more_than_the_edge_bears() {
    let most = |min| judged(&format!("bankroll=100&min={min}&rounds=20&trials=100&s=flat:25")).1.most_to_bet.unwrap();
    assert_eq!([4, 5].map(|min| most(min).is_too_small), [false, true]);
}

/// A race as a bettor would type it.
#[derive(Debug)]
struct Ordinary {
    win: f64,
    pays: f64,
    bankroll: f64,
    query: String,
}

fn ordinary_race() -> impl Strategy<Value = Ordinary> {
    let strategies = vec![
        "kelly:1",
        "kelly:0.5",
        "kelly:2",
        "fraction:0.01",
        "fraction:0.2",
        "flat:5",
        "flat:300",
        "martingale:10",
        "dalembert:5",
    ];
    let limits = vec!["", "", "", "&min=10", "&max=50", "&stop=20", "&chip=0.01", "&target=1e9"];
    let edges = vec![-0.1, -0.025, 0.0, 0.005, 0.02, 0.05, 0.2];
    let size = (select(vec![50.0, 800.0, 10_000.0]), select(vec![1, 5, 20, 150, 400]));
    (select(edges), select(vec![0.25, 1.0, 1.5, 4.0, 39.0]), size, select(limits), subsequence(strategies, 1..5))
        .prop_map(|(edge, pays, (bankroll, rounds), limits, strategies): (f64, f64, _, _, _)| {
            let win = ((1.0 + edge) / (1.0 + pays) * 1e6).round() / 1e6;
            let strategies = strategies.join("&s=");
            let query =
                format!("win={win}&pays={pays}&bankroll={bankroll}&rounds={rounds}&trials=640{limits}&s={strategies}");
            Ordinary { win, pays, bankroll, query }
        })
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(500))]

    #[test]
    fn every_ordinary_race_says_what_to_bet(race in ordinary_race()) {
        let (report, verdict) = judged(&race.query);
        prop_assume!(!matches!(verdict.finding, Finding::Surest(_) | Finding::OverAtOnce(_)));
        let kelly = race.win - (1.0 - race.win) / race.pays;
        let median = |index: usize| {
            let entry = &report.strategies[index];
            entry.exact.as_ref().map_or(entry.simulated.summary.median, |law| law.quartiles[1])
        };
        let is_warned_of_itself = verdict.warning.is_some_and(|warning| warning.other().is_none());

        if kelly < 1e-9 {
            prop_assert!(verdict.cautions.iter().any(|caution| matches!(caution, Caution::LosingBet | Caution::FairBet)));
            prop_assert!(verdict.most_to_bet.is_none());
            prop_assert!(is_warned_of_itself || verdict.finding.leader().is_none_or(|leader| median(leader) <= race.bankroll));
        } else if let Some(most) = verdict.most_to_bet {
            prop_assert!((most.share - kelly).abs() < 1e-9);
        } else {
            for &advised in verdict.finding.level().iter().chain([&verdict.finding.leader().unwrap()]) {
                let entry = &report.strategies[advised];
                prop_assert!(matches!(entry.strategy.system(), System::Kelly | System::Fraction | System::Flat));
                prop_assert!(entry.first_stake > 0.0 && entry.first_stake <= 1.1001 * kelly * race.bankroll);
                let lost = entry.exact.as_ref().map_or(entry.simulated.endings.lost.value(), |law| law.endings.lost);
                prop_assert!(lost < 0.05 && (lost < 0.02 || is_warned_of_itself));
            }
        }
        if let Some(Warning::Tempts(_, other)) = verdict.warning {
            prop_assert!(median(other) > median(verdict.finding.leader().unwrap()));
        }
    }
}

#[test]
fn a_size_that_is_safe_for_a_few_bets_may_still_be_past_kelly_s() {
    let past_kelly = |race: &str| {
        let search = Request::of(&settings(&format!("{race}&trials=1000&show=size"))).search.unwrap();
        match Advice::new(&search, &complete::<SizeCurve>(search.clone()).unwrap(), 0.05) {
            Advice::Stake(stake) => stake.past_kelly,
            other => panic!("{other:?}"),
        }
    };
    assert_close(past_kelly("win=0.51&rounds=20").unwrap(), 0.02, 1e-12);
    assert_eq!(past_kelly("win=0.45&rounds=20"), Some(0.0));
    assert_eq!(past_kelly("win=0.6&rounds=200"), None);
}
