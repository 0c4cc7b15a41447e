//! What the race says of its results: the verdict, the mean's warning, the pictures, and the examples' lessons.

use edgewise::plan::complete;
use edgewise::race::{
    Caution, Endings, Finding, Hindrance, Laws, Loss, Obstacle, Report, Risk, Scenario, Settings, Standings,
    StrategyReport, Verdict, Warning, examples,
};
use proptest::prelude::*;

use crate::race::players::timeline;
use crate::{ALLOWED_ERRORS, assert_close, settings};

fn scenario(query: &str) -> Scenario {
    settings::<Settings>(query).scenario
}

fn sampled(query: &str) -> Report {
    complete::<Standings>(scenario(query)).unwrap()
}

fn with_laws(query: &str) -> Report {
    let mut report = sampled(query);
    report.add_laws(&complete::<Laws>(scenario(query).without_dice()).unwrap());
    report
}

fn verdict(query: &str) -> Verdict {
    Verdict::new(&scenario(query), &sampled(query))
}

#[test]
fn a_leader_that_usually_wins_a_losing_game_is_said_to_lose_on_average() {
    let hidden_loss = |query: &str| Verdict::new(&scenario(query), &with_laws(query)).hidden_loss;
    // This one is level or behind more often than not.
    assert_eq!(hidden_loss("win=0.4&bankroll=3&rounds=2&s=martingale:1"), None);
    // Stopping at the first win: up 1 with the chance 0.64, and down 3 otherwise.
    let query = "win=0.4&bankroll=3&rounds=2&s=steps:1:1-3-2,2-3-3,0-3-3";
    assert_close(hidden_loss(query).unwrap().value, 0.36 * 3.0 - 0.64, 1e-12);
    assert_eq!(hidden_loss(&query.replace("0.4", "0.6")), None);
}

#[test]
fn a_leader_s_own_ruin_is_named_before_that_of_any_other() {
    let warning = |query: &str| Verdict::new(&scenario(query), &with_laws(query)).warning;
    // Both bets are lost 16 times in 100. That ruins the stake of 2, and one loss ruins the stake of everything.
    let race = "win=0.6&bankroll=4&rounds=2&trials=100";
    assert_eq!(warning(&format!("{race}&s=flat:2&s=fraction:1")), Some(Warning::LeaderLoses(Loss::Ruin)));
    assert_eq!(warning(&format!("{race}&s=flat:1&s=fraction:1")), Some(Warning::AnotherLoses(Loss::Ruin, 1)));
    assert_eq!(warning(&format!("{race}&s=flat:1")), None);
}

fn winner(finding: &Finding) -> Option<usize> {
    match finding {
        Finding::Surest(lead) | Finding::Highest(lead) => lead.winner(),
        _ => None,
    }
}

/// The range that the table gives for a chance.
fn chance(entry: &StrategyReport, pick: impl Fn(Endings<[f64; 2]>) -> [f64; 2]) -> [f64; 2] {
    let seen = entry.simulated.endings.map(|share| [share.value() - share.error(), share.value() + share.error()]);
    pick(entry.exact.as_ref().map_or(seen, |law| law.endings.map(|chance| [chance; 2])))
}

fn median(entry: &StrategyReport) -> [f64; 2] {
    let summary = &entry.simulated.summary;
    let error = summary.errors.median.unwrap_or(f64::INFINITY);
    entry.exact.as_ref().map_or([summary.median - error, summary.median + error], |law| [law.quartiles[1]; 2])
}

/// Each of those named may be the highest, and the best of them is clear of all the rest.
fn assert_top(named: &[usize], ranges: &[[f64; 2]]) {
    let floor = named.iter().map(|index| ranges[*index][0]).fold(f64::NEG_INFINITY, f64::max);
    for (index, [_, high]) in ranges.iter().enumerate() {
        assert!(named.contains(&index) || *high < floor, "{named:?} of {ranges:?}");
    }
    let middle = |index: &usize| ranges[*index][0].midpoint(ranges[*index][1]);
    if let Some(best) = named.iter().max_by(|one, other| middle(one).total_cmp(&middle(other)))
        && middle(best).is_finite()
    {
        let lowest = named.iter().filter(|index| middle(index) >= middle(best) - 1e-9).map(|index| ranges[*index][0]);
        let reach = lowest.fold(f64::INFINITY, f64::min) - 1e-6;
        assert!(named.iter().all(|index| ranges[*index][1] >= reach), "{named:?} of {ranges:?}");
    }
}

fn any_race() -> impl Strategy<Value = String> {
    let strategies = ["flat:1", "flat:9", "fraction:0.02", "fraction:0.5", "kelly:1", "martingale:2", "paroli:3"];
    let limits = ["", "", "", "&target=130", "&target=40&stop=8", "&min=5", "&min=80", "&max=4&over=stop", "&stop=50"];
    let pick = prop::sample::select;
    let strategies = prop::sample::subsequence(strategies.to_vec(), 1..5);
    let size = (pick(vec![20, 60, 100]), 1..30, pick(vec![1, 3, 40, 400]));
    (15..80, size, prop::sample::select(limits.to_vec()), strategies, 0..1000).prop_map(
        |(win, (bankroll, rounds, trials), limits, strategies, seed)| {
            let strategies = strategies.join("&s=");
            format!(
                "win={win}/100&bankroll={bankroll}&rounds={rounds}&trials={trials}&seed={seed}{limits}&s={strategies}"
            )
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(600))]

    #[test]
    fn every_claim_follows_from_the_report(query in any_race(), has_laws: bool) {
        let report = if has_laws { with_laws(&query) } else { sampled(&query) };
        let Verdict { finding, risk, .. } = Verdict::new(&scenario(&query), &report);
        let start = scenario(&query).bankroll().to_f64();
        let all = &report.strategies;
        let is_still = |entry: &StrategyReport| [entry.simulated.summary.min, entry.simulated.summary.max] == [start; 2];
        let ranges = |range: &dyn Fn(&StrategyReport) -> [f64; 2]| all.iter().map(range).collect::<Vec<_>>();
        match &finding {
            Finding::OverAtOnce(_) | Finding::NobodyBets => prop_assert!(all.iter().all(is_still) && risk.is_none()),
            Finding::Surest(lead) => assert_top(&lead.all(), &ranges(&|entry| chance(entry, |ends| ends.target))),
            Finding::Highest(lead) => assert_top(&lead.all(), &ranges(&median)),
            Finding::Soundest(lead) => prop_assert!(report.edge > 0.0 && all[lead.best].first_stake > 0.0),
            Finding::AllLose(loss) => prop_assert!(all.iter().all(|entry| chance(entry, |ends| loss.of(ends))[0] > 0.5)),
            Finding::Abstains(index) => {
                prop_assert!(is_still(&all[*index]));
                prop_assert!(all.iter().all(|entry| entry.first_stake == 0.0 || median(entry)[1] < start));
            }
        }
        if all.iter().all(|entry| entry.first_stake == 0.0) {
            prop_assert!(matches!(finding, Finding::OverAtOnce(_) | Finding::NobodyBets));
        }
        match risk {
            Some(Risk::NobodyLost) => prop_assert!(all.iter().all(|entry| entry.simulated.summary.min > start / 20.0)),
            Some(Risk::Greatest(loss, named)) => {
                let mut risks = ranges(&|entry| chance(entry, |ends| loss.of(ends)));
                // What was never seen is not named, however wide its error.
                for range in risks.iter_mut().filter(|[low, high]| low + high == 0.0) {
                    *range = [f64::NEG_INFINITY; 2];
                }
                assert_top(&named, &risks);
            }
            None => {}
        }
    }

    #[test]
    fn a_named_winner_is_the_true_one(query in any_race()) {
        let query = query.replace("trials=3&", "trials=2000&");
        let finding = verdict(&query).finding;
        let truth = with_laws(&query);
        let laws: Vec<_> = truth.strategies.iter().map(|entry| entry.exact.clone().unwrap()).collect();
        if let (Some(index), Finding::Surest(_)) = (winner(&finding), &finding) {
            prop_assert!(laws.iter().all(|law| law.endings.target <= laws[index].endings.target));
        } else if let Some(index) = winner(&finding) {
            prop_assert!(laws.iter().all(|law| law.quartiles[1] <= laws[index].quartiles[1]));
        }
    }
}

#[test]
fn a_bankroll_that_can_never_bet_again_is_lost_and_not_ruined() {
    let query = "win=0.45&trials=500&s=fraction:0.5";
    let ends = sampled(query).strategies[0].simulated.endings;
    assert_eq!([ends.ruin.hits, ends.lost.hits], [0, 500]);
    assert_eq!(verdict(query).finding, Finding::AllLose(Loss::NearlyAll));

    // Half of 4 is staked. Only two losses, to 2 and then 1, leave too little to bet.
    let law = with_laws("win=0.6&bankroll=4&rounds=2&s=fraction:0.5").strategies[0].exact.clone().unwrap();
    assert_close(law.endings.lost, 0.16, 1e-12);

    // One loss leaves 99, of which 1% is no chip.
    let stalls = verdict("bankroll=100&rounds=10&trials=500&s=fraction:0.01");
    assert_eq!((stalls.risk, stalls.cautions), (None, vec![Caution::Stall(vec![0])]));
}

#[test]
fn play_that_is_over_before_it_starts_says_why() {
    for (limit, obstacle) in [
        ("target=1200", Obstacle::TargetMet { target: 1200.0 }),
        ("stop=20000", Obstacle::StopMet { stop: 20_000.0 }),
        ("min=20000", Obstacle::TooPoor { needed: 20_000.0 }),
    ] {
        assert_eq!(verdict(&format!("{limit}&trials=10&rounds=5")).finding, Finding::OverAtOnce(obstacle));
    }
    let idle = verdict("bankroll=50&max=5&over=stop&trials=100&rounds=5&s=fraction:0.01&s=flat:10");
    assert_eq!(idle.finding, Finding::NobodyBets);
    assert_eq!(
        idle.cautions,
        [Caution::NeverBet(Hindrance::RoundsToNothing, vec![0]), Caution::NeverBet(Hindrance::OverTheMax, vec![1])]
    );
}

#[test]
fn a_mean_that_the_sample_cannot_see_is_flagged() {
    let is_flagged =
        |query: &str| sampled(&format!("trials=2000&{query}")).strategies[0].simulated.summary.heavy_tailed;
    for query in [
        "s=fraction:0.5",
        "s=fraction:0.35",
        "s=fraction:1",
        "win=0.5&s=fraction:0.5",
        "min=1&s=fraction:0.5",
        "target=1e15&s=fraction:0.5",
        "record=52-48&s=fraction:0.9",
        "win=0.45&bankroll=1e12&rounds=30&target=1000000000001&s=martingale:1",
        "win=1e-8&pays=2e8&s=flat:1",
    ] {
        assert!(is_flagged(query), "{query}");
    }
    for query in ["s=kelly:1", "s=flat:300", "win=1&s=fraction:0.01", "win=0.4&s=fraction:0.5", "win=0.4&s=kelly:1"] {
        assert!(!is_flagged(query), "{query}");
    }
}

#[test]
fn the_unrounded_mean_is_the_exact_law_s_where_nothing_is_rounded() {
    let entry = with_laws("win=0.55&bankroll=1048576&rounds=20&trials=10&s=fraction:0.5").strategies.remove(0);
    assert_close(entry.unrounded_mean.unwrap() / entry.exact.unwrap().mean, 1.0, 1e-9);
}

#[test]
fn tables_hold_real_results_and_no_picture_spreads_a_single_value() {
    let query = "win=0.5&trials=100&model=fixed-count&rng=numpy&s=flat:300";
    let report = sampled(query);
    assert_eq!(report.strategies[0].simulated.summary.q25, 10_000.0);
    for histogram in [report.pictures.counted, report.pictures.drawn] {
        for bins in [histogram.log, histogram.linear] {
            let bin = bins.edges.partition_point(|edge| *edge <= 10_000.0) - 1;
            assert!(bins.shares[0][bin] >= 0.75);
        }
    }
    let bands = &timeline(query).tracks[0];
    assert_eq!([bands.real[100][2], bands.drawn[100][2]], [10_000.0; 2]);

    // After an even number of flat bets, a bankroll is an even number of stakes from its start.
    let query = "bankroll=1e6&trials=500&s=flat:50";
    let bands = &timeline(query).tracks[0];
    assert!(bands.real.as_flattened().iter().all(|wealth| wealth % 100.0 == 0.0));
    assert_ne!(bands.real, bands.drawn);

    // A challenge ends between its stop and its target, and so do its bins.
    let challenge = sampled(&format!("{}&trials=200", examples::TRADING_CHALLENGE)).pictures.counted.linear;
    assert!(challenge.edges[0] > 90_000.0 && challenge.edges.is_sorted_by(|low, high| low < high));
    assert!(challenge.shares.iter().all(|shares| shares[0] == 0.0 && shares.last() == Some(&0.0)));

    let stalled = sampled("win=0.45&rounds=100&trials=500&s=fraction:0.5").pictures;
    let at_one = stalled.counted.log.edges.partition_point(|edge| *edge <= 1.0) - 1;
    assert!(stalled.counted.log.shares[0][at_one] > 0.5);
    assert!(stalled.drawn.log.shares[0][at_one] >= stalled.counted.log.shares[0][at_one]);
}

#[test]
fn each_example_teaches_what_its_name_says() {
    let reaches = |report: &Report, index: usize| report.strategies[index].simulated.endings.target.value();
    let has = |query: &str, caution: Caution| verdict(query).cautions.contains(&caution);

    for query in [examples::SMALL_EDGE, examples::SPORTS] {
        assert!((0.01..0.06).contains(&sampled(query).edge));
    }
    assert_eq!(winner(&verdict(examples::SMALL_EDGE).finding), Some(0), "Kelly grows fastest");
    assert_close(sampled(examples::SPORTS).break_even.unwrap(), 110.0 / 210.0, 1e-12);
    assert!(has(examples::FAIR_COIN, Caution::FairBet));

    for (query, edge) in [
        (examples::EUROPEAN_ROULETTE, -1.0 / 37.0),
        (examples::AMERICAN_ROULETTE, -2.0 / 38.0),
        (examples::TABLE_MAXIMUM, -1.0 / 37.0),
    ] {
        let report = sampled(query);
        assert_close(report.edge, edge, 1e-12);
        assert!(has(query, Caution::LosingBet));
        let start = scenario(query).bankroll().to_f64();
        assert!(
            report.strategies.iter().all(|entry| entry.simulated.summary.mean < start),
            "no system beats the wheel"
        );
    }
    assert_eq!(scenario(examples::TABLE_MAXIMUM).limits().max.unwrap().to_f64(), 500.0);

    assert!(sampled(examples::SHORT_RECORD).no_edge.unwrap() > 0.25, "a hundred bets prove little");
    assert!(has(examples::SHORT_RECORD, Caution::RecordNeedsOnePrice));

    let coin = sampled(examples::SIXTY_PERCENT_COIN);
    assert!(
        reaches(&coin, 0) > 0.9 && reaches(&coin, 1) > 0.9 && reaches(&coin, 2) < 0.6,
        "overbetting misses the prize"
    );

    let bold = sampled(examples::BOLD_AND_TIMID);
    assert_eq!(winner(&verdict(examples::BOLD_AND_TIMID).finding), Some(0));
    assert_close(reaches(&bold, 0), 18.0 / 37.0, ALLOWED_ERRORS * 0.5 / f64::from(bold.trials).sqrt());
    assert!(reaches(&bold, 1) > reaches(&bold, 2), "the more timid, the worse");

    for (query, wins) in
        [(examples::NOTEBOOK_48, 480.0), (examples::NOTEBOOK_50, 500.0), (examples::NOTEBOOK_52, 520.0)]
    {
        let flat_100 = sampled(query).strategies[4].simulated.summary.median;
        assert_eq!(flat_100, 10_000.0 + 100.0 * (2.0 * wins - 1000.0));
        assert!(has(query, Caution::FixedCount));
    }
}
