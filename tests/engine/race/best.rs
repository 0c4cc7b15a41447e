//! The best possible player, against a search of every way to play, closed forms, and every other strategy.

use std::collections::HashMap;

use edgewise::link::Link;
use edgewise::plan::{Single, complete};
use edgewise::race::{
    Best, BestPlay, Challenge, CoinGame, ExactDistribution, Exactness, Laws, Problem, Request, Rivals, Settings,
    Standings, Unplayed, examples,
};
use edgewise::{Number, link};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{ALLOWED_ERRORS, assert_close, read, settings};

fn request(query: &str) -> Request {
    Request::of(&settings(query))
}

fn laws(query: &str) -> Vec<ExactDistribution> {
    let known = |found| match found {
        Exactness::Known(law) => law,
        _ => panic!("no exact law for {query}"),
    };
    complete::<Laws>(request(query).laws.unwrap()).unwrap().into_iter().map(known).collect()
}

fn best(query: &str) -> BestPlay {
    let Request { best, best_now, .. } = request(query);
    complete::<Best>(best_now.or(best).unwrap()).unwrap()
}

/// A small race in plain integers. Nets are in halves.
#[derive(Clone, Debug)]
struct Game {
    outcomes: Vec<(f64, i64)>,
    rounds: i64,
    min: i64,
    max: i64,
    target: i64,
    ceiling: i64,
    stop: i64,
    trail: i64,
    day_loss: i64,
    day_rounds: i64,
    day_fails: bool,
    aims_at_mean: bool,
}

const START: i64 = 12;

impl Game {
    fn query(&self) -> String {
        let Self { rounds, min, max, target, ceiling, stop, trail, day_loss, day_rounds, .. } = self;
        let outcomes: Vec<_> = self.outcomes.iter().map(|(chance, halves)| format!("{chance}:{halves}/2")).collect();
        format!(
            "outcomes={}&bankroll={START}&rounds={rounds}&min={min}&max={max}&target={target}&ceiling={ceiling}\
             &stop={stop}&trail={trail}&day_loss={day_loss}&day_rounds={day_rounds}&day_breach={}&s=best:{}",
            outcomes.join(","),
            if self.day_fails { "fail" } else { "sit" },
            if self.aims_at_mean { "mean" } else { "target" },
        )
    }

    fn score(&self, law: &ExactDistribution) -> f64 {
        if self.aims_at_mean { law.mean } else { law.endings.target }
    }

    /// Tries every stake, with no grid and no pruning.
    fn worth(&self, state: [i64; 4], known: &mut HashMap<[i64; 4], f64>) -> f64 {
        let [round, bankroll, peak, opening] = state;
        let exposure = self.outcomes.iter().map(|(_, halves)| -halves).fold(2, i64::max);
        let affordable = 2 * bankroll / exposure;
        let has_reached = bankroll >= self.target.min(self.ceiling);
        let is_breached = opening - bankroll >= self.day_loss;
        let is_stopped = bankroll <= self.stop || peak - bankroll >= self.trail || (is_breached && self.day_fails);
        if round == self.rounds || has_reached || is_stopped || affordable < self.min.max(1) {
            return if self.aims_at_mean { bankroll as f64 } else { f64::from(has_reached) };
        }
        if let Some(worth) = known.get(&state) {
            return *worth;
        }
        let mut best = 0.0;
        for stake in if is_breached { 0..=0 } else { self.min..=self.max.min(affordable) } {
            let mut worth = 0.0;
            for (chance, halves) in &self.outcomes {
                let after = (bankroll + (stake * halves).div_euclid(2)).min(self.ceiling);
                let has_failed = self.day_fails && opening - after >= self.day_loss;
                let opening = if (round + 1) % self.day_rounds == 0 && !has_failed { after } else { opening };
                worth += chance * self.worth([round + 1, after, peak.max(after), opening], known);
            }
            best = worth.max(best);
        }
        known.insert(state, best);
        best
    }
}

prop_compose! {
    fn any_game()(
        outcomes in prop::sample::select(vec![
            vec![(0.6, 2), (0.4, -2)],
            vec![(0.45, 2), (0.55, -2)],
            vec![(0.3, 5), (0.7, -2)],
            vec![(0.7, 1), (0.3, -1)],
            vec![(0.3, 2), (0.2, 3), (0.1, 0), (0.3, -2), (0.1, -3)],
        ]),
        rounds in 1..9i64,
        min in prop_oneof![Just(0i64), 1..4i64],
        max in 3..30i64,
        [target, ceiling] in prop::array::uniform2(13..36i64),
        stop in 0..9i64,
        [trail, day_loss] in prop::array::uniform2(prop_oneof![Just(99i64), 1..12i64]),
        day_rounds in 1..5i64,
        [day_fails, aims_at_mean] in prop::array::uniform2(any::<bool>()),
    ) -> Game {
        Game { outcomes, rounds, min, max, target, ceiling, stop, trail, day_loss, day_rounds, day_fails, aims_at_mean }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(27), ..ProptestConfig::default() })]

    #[test]
    fn it_does_as_well_as_a_search_of_every_way_to_play(game in any_game()) {
        let searched = game.worth([0, START, START, START], &mut HashMap::new());
        assert_close(game.score(&laws(&game.query())[0]), searched, 1e-10);
    }

    /// The others bet to the end, as it must. One that left a losing table with a minimum could keep a higher mean.
    #[test]
    fn no_other_strategy_beats_it(game in any_game(), base in 1..5u32, share in 1..=100u32, group in 0..2usize) {
        let systems = [
            "flat martingale grand recover paroli dalembert",
            "fibonacci cocomo labouchere montecarlo oscar steps",
        ];
        let others: String = systems[group].split(' ').map(|system| format!("&s={system}:{base}")).collect();
        let kelly = if game.aims_at_mean && game.min > 0 { "" } else { "&s=kelly:1" };
        let laws = laws(&format!("{}{others}{kelly}&s=bold&s=fraction:{share}/100", game.query()));
        for law in &laws[1..] {
            prop_assert!(game.score(law) <= game.score(&laws[0]) + 1e-10);
        }
    }
}

/// Dubins and Savage: in a losing game at even money, nothing beats bold play.
#[test]
fn in_a_losing_game_it_has_the_chance_of_bold_play() {
    let (win, lose) = (18.0 / 37.0, 19.0 / 37.0);
    let from = |bankroll| best(&format!("win=18/37&bankroll={bankroll}&target=120&rounds=200"));
    assert_close(from(60).target, win, 1e-11);
    assert_close(from(30).target, win * win, 1e-11);
    assert_close(from(90).target, win + lose * win, 1e-11);
    assert_close(from(40).target, win * win / (1.0 - win * lose), 1e-11);
    assert_eq!(from(60).stake, Some(60.0));
    assert!(from(60).is_bound() && from(60).is_all_or_nothing());
}

/// Kulldorff: with n bets at even money, each of the 2^n sequences costs the same to turn into the target.
#[test]
fn with_an_edge_it_buys_the_likeliest_sequences() {
    let (win, lose) = (0.6_f64, 0.4);
    let likeliest_five = win.powi(4) + 4.0 * win.powi(3) * lose;
    assert_close(best("win=0.6&bankroll=50&target=160&rounds=4").target, likeliest_five, 1e-12);
}

#[test]
fn far_from_its_ceiling_the_largest_mean_stakes_everything() {
    let play = best("win=0.6&bankroll=10&ceiling=500&rounds=5&s=best:mean");
    assert_close(play.mean.value, 10.0 * 1.2_f64.powi(5), 1e-10);
    assert_eq!(play.stake, Some(10.0));
}

/// From a separate program. With finer chips the coin tends to 246.61, which Gwern Branwen and others published.
#[test]
fn it_gives_the_reference_values() {
    let coin = "win=0.6&bankroll=25&rounds=300&ceiling=250&s=best:mean";
    assert_close(laws(coin)[0].mean, 246.208_049_494_924, 1e-7);
    assert_close(laws(&format!("{coin}&chip=0.1"))[0].mean, 246.598_701_658_42, 1e-7);
    for (query, chance) in [
        ("win=18/37&bankroll=500&chip=5&rounds=100&target=1000&min=10&max=200", 0.464_912_178_84),
        ("win=12/37&pays=2&bankroll=100&rounds=20&target=250&min=5&max=50", 0.381_783_605_828),
        ("win=0.55&pays=10/11&bankroll=200&rounds=30&target=400", 0.609_943_172_609),
        (
            "outcomes=0.4:2,0.1:0,0.5:-1&bankroll=10000&chip=25&rounds=40&target=11000&trail=500&min=25",
            0.802_724_986_337,
        ),
    ] {
        assert_close(best(&format!("{query}&s=best:target")).target, chance, 1e-9);
    }
}

#[test]
fn its_players_reach_the_target_as_often_as_its_law_says() {
    let query =
        "win=0.45&pays=1.5&bankroll=100&target=120&trail=15&day_loss=8&day_rounds=3&min=1&rounds=30&s=best:target";
    let report = complete::<Standings>(settings::<Settings>(query).scenario).unwrap();
    let play = best(query);
    let seen = report.strategies[0].simulated.endings.target;
    assert_close(seen.value(), play.target, ALLOWED_ERRORS * seen.error() / 1.96);
    assert_eq!(Some(report.strategies[0].first_stake), play.stake);
}

#[test]
fn past_the_budget_it_is_playable_and_no_bound() {
    let coin = best("win=0.6&bankroll=25&chip=0.01&rounds=300&ceiling=250&s=best:mean");
    assert!(coin.is_coarse && !coin.is_bound());
    assert_close(coin.mean.value, 246.6, 0.05);

    let roulette = best("win=18/37&bankroll=1e9&target=2e9&rounds=1000000");
    assert!(roulette.is_coarse);
    assert_close(roulette.target, 18.0 / 37.0, 0.01);
}

#[test]
fn extreme_races_get_an_answer() {
    for query in [
        "bankroll=1&target=1e18&chip=0.00000001&rounds=3",
        "bankroll=1e15&target=1000000000000002&stop=999999999999998&rounds=3",
        "bankroll=1e15&ceiling=1e18&target=1000000000000002&min=1&rounds=3&s=best:mean",
        "bankroll=100&target=50",
        "bankroll=100&ceiling=50&s=best:mean",
        "bankroll=100&target=200&min=1e18&rounds=3",
        "win=0&bankroll=10&target=20&trail=1&day_loss=1&rounds=3",
        "win=1&pays=1e9&bankroll=10&target=20&rounds=3&now=0",
        "record=5-4&bankroll=10&target=20&rounds=9&now=1e18&left=99&peak=3&opened=1e9",
        "log=3:2,4:-1,1:-2.5&bankroll=50&target=80&rounds=9",
        "model=fixed-count&rng=numpy&bankroll=10&target=20&rounds=9&left=2",
    ] {
        let play = best(query);
        assert!((0.0..=1.0).contains(&play.target) && play.mean.value.is_finite(), "{query}");
    }
}

#[test]
fn from_a_later_position_it_plays_as_a_shorter_race_would() {
    let table = "win=18/37&chip=5&target=1000&min=10&max=200";
    let later = best(&format!("{table}&bankroll=500&rounds=100&now=735&left=4"));
    let shorter = best(&format!("{table}&bankroll=735&rounds=4"));
    assert_eq!(later.stake, shorter.stake);
    assert_close(later.target, shorter.target, 1e-12);
    assert_eq!(best(&format!("{table}&bankroll=500&now=5")).stake, None);
}

#[test]
fn its_ledger_ends_where_its_play_does() {
    let task =
        request("win=18/37&bankroll=50&target=100&min=1&rounds=9&s=best:target&results=WWWWWWWWW").ledger.unwrap();
    let entries = complete::<Single<_>>(task.clone()).unwrap().remove(0);
    let unplayed = Unplayed::of(&task, 0, &entries).unwrap();
    assert!(unplayed.ending.target && unplayed.played as usize == entries.len());
}

#[test]
fn rivals_fall_short_unless_they_are_as_good() {
    let rivals = |strategies| {
        let query = format!("win=18/37&bankroll=100&target=200&rounds=50&{strategies}");
        let mut report = complete::<Standings>(settings::<Settings>(&query).scenario).unwrap();
        report.add_laws(&complete::<Laws>(request(&query).laws.unwrap()).unwrap());
        best(&query).rivals(&report)
    };
    assert_eq!(rivals("s=best:target&s=flat:1&s=flat:20"), Some(Rivals::Short(2)));
    assert_eq!(rivals("s=flat:1&s=bold"), Some(Rivals::Level));
    assert_eq!(rivals("s=best:target"), Some(Rivals::Absent));
}

#[test]
fn what_cannot_be_aimed_at_is_refused() {
    let problem = |query| read::<Settings>(query).settings.unwrap_err();
    assert_eq!(problem("s=best:target"), link::Refusal::Whole(Problem::BestNeedsTarget));
    assert_eq!(problem("target=2e4&s=best:mean"), link::Refusal::Whole(Problem::BestNeedsCeiling));
    assert_eq!(problem("rounds=30&least_days=4"), link::Refusal::Whole(Problem::TooFewDays { least: 4, allowed: 3 }));
}

#[test]
fn a_challenge_is_written_as_amounts_and_read_back() {
    let mut terms = Challenge::nearest(&settings::<Settings>(examples::TRADING_CHALLENGE).scenario);
    assert_eq!([terms.gain, terms.fall, terms.day_loss], [10, 5, 2].map(|percent| Number::new(percent, 100)));
    terms.account = Number::whole(50_000);
    terms.is_trailing = false;
    terms.days = 30;
    let mut link = Link::parse("#/race?trail=7");
    terms.write(&mut link);
    let written = ["target", "stop", "trail", "day_loss", "rounds"].map(|key| link.get(key));
    assert_eq!(written, [Some("55000"), Some("47500"), None, Some("1000"), Some("150")]);

    let read_back: Settings = settings(link.to_string().split_once('?').unwrap().1);
    assert!(read_back.is_challenge);
    assert_eq!(Challenge::nearest(&read_back.scenario), terms);
}

#[test]
fn the_coin_is_played_on_the_best_players_flips() {
    let mut game = CoinGame::new(0);
    let ledgers = complete::<Single<_>>(game.task()).unwrap();
    assert_eq!(ledgers[0].len() as u32, CoinGame::FLIPS);
    assert!(ledgers[1].iter().zip(&ledgers[0]).all(|(best, flip)| best.result == flip.result));
    while !game.is_over() {
        game.flip(100, &ledgers[0]);
    }
    let is_ruined = ledgers[0][..4].iter().any(|flip| flip.result < 0);
    assert_eq!(game.bankroll(), if is_ruined { 0 } else { CoinGame::CEILING });
}

#[test]
fn the_named_systems_stake_as_their_rules_say() {
    for (query, stakes) in [
        ("pays=2&s=montecarlo:1&results=LLLWLLWW", vec![4, 5, 6, 7, 7, 10, 13, 4]),
        ("s=montecarlo:2&results=LLWLWWL", vec![8, 10, 12, 12, 16, 14, 8]),
        ("s=cocomo:5&results=LLLLWLW", vec![5, 5, 10, 15, 25, 5, 5]),
        ("s=grand:5&results=LLLWLW", vec![5, 15, 35, 75, 5, 15]),
    ] {
        let entries = complete::<Single<_>>(request(query).ledger.unwrap()).unwrap().remove(0);
        assert_eq!(entries.iter().map(|entry| entry.stake as i32).collect::<Vec<_>>(), stakes, "{query}");
    }
}
