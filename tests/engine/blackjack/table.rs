//! The table: the long run, indices, ramps and visits, against the analysis and against published figures.

use std::sync::Arc;

use edgewise::Number;
use edgewise::blackjack::table::{
    Ending, Favoured, Game, IndexGenerator, Indices, LongRun, Outlook, Play, Problem, Prospects, Ramp, RampStep, Setup,
    Tally, Visits, When, best_ramp, examples, follow_counts,
};
use edgewise::blackjack::{Action, Analysis, Habit, HabitCost, Habitual, Rank, Row};
use edgewise::contest::Standings;
use edgewise::link::{FromLink, Link, Notice, Reading, Refusal};
use edgewise::plan::complete;
use edgewise::stats::Estimate;
use edgewise::subjects::{TableSettings, export};

use crate::{ALLOWED_ERRORS, assert_close};

pub fn read(query: &str) -> Reading<TableSettings, Problem> {
    crate::read(query)
}

pub fn settings(query: &str) -> TableSettings {
    crate::settings(query)
}

fn indices(setup: &Setup) -> Indices {
    let grid = complete::<Analysis>(setup.table.rules()).unwrap();
    Indices::new(&setup.table, &grid, &complete::<IndexGenerator>(setup.table.counted()).unwrap())
}

pub fn game(setup: &Setup) -> Game {
    let generated = setup.skills.need_indices().then(|| indices(setup));
    setup.game(&complete::<Analysis>(setup.table.rules()).unwrap(), generated.as_ref()).unwrap()
}

pub fn tally(setup: &Setup) -> Arc<Tally> {
    complete::<LongRun>(setup.run(game(setup))).unwrap()
}

fn prospects(query: &str) -> Prospects {
    let setup = settings(query).setup;
    Prospects::of(&tally(&setup), &setup.ramp)
}

pub fn visits(query: &str) -> Vec<Ending> {
    let TableSettings { setup, trip, .. } = settings(query);
    complete::<Standings<_>>(Visits { game: game(&setup), trip }).unwrap().endings
}

#[track_caller]
fn assert_agrees(seen: Estimate, truth: f64) {
    assert_close(seen.value, truth, ALLOWED_ERRORS * seen.error.unwrap() / 2.0);
}

#[test]
fn a_fresh_shoe_each_round_gives_the_exact_value_of_the_same_strategy() {
    for rules in [
        "decks=6",
        "decks=2&soft17=hit&surrender=late&rsa=1&natural=6/5",
        "decks=4&peek=0&double=9-11&hands=2&surrender=early&tie21=1",
        "decks=4&peek=0&surrender=late&push22=1&hsa=1&das=0&early_ten=1",
        "shoe=40,8,8,8,8,8,8,60,8,60&surrender=late&hands=3",
    ] {
        let setup = settings(&format!("{rules}&penetration=0&trials=8000000")).setup;
        let rules = setup.table.rules();
        let grid = complete::<Analysis>(rules).unwrap();
        // Each cell as a habit. Where a longer hand may not follow it, the best play stands in for the fallback.
        let mut habits = Vec::new();
        for row in Row::all() {
            habits.extend(
                Rank::ALL
                    .into_iter()
                    .filter_map(|up| Some(Habit::InCell { row, up, action: grid.cell(row, up)?.best })),
            );
        }
        let exact = complete::<HabitCost>(Habitual { rules, habits }).unwrap();
        assert!((0.0..0.001).contains(&exact.cost), "{exact:?}");
        assert_agrees(Prospects::of(&tally(&setup), &setup.ramp).win, exact.ev);
    }
}

/// The figures are from an independent simulator of 600 million rounds a game, and 100 million for a visit.
#[test]
fn a_counter_and_a_visitor_fare_as_another_simulator_says() {
    let plays = "16v10:stand:0 15v10:stand:4 16v9:stand:5 12v2:stand:3 12v3:stand:2 12v4:stand:0 12v5:stand:-2 12v6:stand:-1 \
                 13v2:stand:-1 13v3:stand:-2 11vA:double:1 10v10:double:4 10vA:double:4 9v2:double:1 9v7:double:3 \
                 10,10v5:split:5 10,10v6:split:4";
    let query = format!(
        "decks=2&soft17=hit&penetration=0.6&insure=3&ramp=0:1,1:2,2:4,3:6,4:8&play={}",
        plays.replace(' ', "&play=")
    );
    let setup = settings(&query).setup;
    let tally = tally(&setup);
    assert_agrees(Prospects::of(&tally, &setup.ramp).win, 0.02233);
    assert_agrees(tally.at(0..1).unwrap().share, 0.266946);
    assert_agrees(tally.at(3..4).unwrap().ev, 0.016288);

    let Ending { summary, ruin, profit, .. } = visits("bankroll=150&rounds=100").remove(0);
    assert_agrees(summary.mean_estimate(), 142.74);
    for (share, truth) in [(ruin, 0.630256), (profit, 0.324169)] {
        assert_agrees(Estimate { value: share.value(), error: Some(share.error()) }, truth);
    }
}

#[test]
fn the_error_is_the_spread_between_runs() {
    const RUNS: u32 = 60;
    let setup = settings("decks=1&penetration=0.6&ramp=0:1,2:8&trials=50000").setup;
    let game = game(&setup);
    let run = |seed| {
        Prospects::of(&complete::<LongRun>(Setup { seed, ..setup.clone() }.run(game.clone())).unwrap(), &setup.ramp).win
    };
    let wins: Vec<_> = (0..RUNS).map(run).collect();
    let mean = wins.iter().map(|win| win.value).sum::<f64>() / f64::from(RUNS);
    let variance = wins.iter().map(|win| (win.value - mean).powi(2)).sum::<f64>() / f64::from(RUNS - 1);
    let stated = wins.iter().map(|win| win.error.unwrap() / 2.0).sum::<f64>() / f64::from(RUNS);
    assert_close(variance.sqrt() / stated, 1.0, ALLOWED_ERRORS / f64::from(2 * RUNS).sqrt());
}

#[test]
fn generated_indices_are_schlesingers_within_one_and_his_are_worth_most() {
    let Indices { list, .. } = indices(&settings("").setup);
    let place_of = |name: &str| {
        list.iter().position(|index| index.question.map_or("insure".into(), |asked| asked.to_string()) == name)
    };
    let published = [
        ("insure", 3),
        ("16v10:stand", 0),
        ("15v10:stand", 4),
        ("10,10v5:split", 5),
        ("10,10v6:split", 4),
        ("10v10:double", 4),
        ("12v3:stand", 2),
        ("12v2:stand", 3),
        ("11vA:double", 1),
        ("9v2:double", 1),
        ("10vA:double", 4),
        ("9v7:double", 3),
        ("16v9:stand", 5),
        ("13v2:stand", -1),
        ("12v5:stand", -2),
    ];
    for (name, index) in published {
        let found = list[place_of(name).unwrap()].when.count();
        assert!((found - index).abs() <= 1, "{name}: {found}");
    }
    assert_eq!((place_of("insure"), list[0].when.count()), (Some(0), 3));
    assert!(published[..7].iter().all(|(name, _)| place_of(name) < Some(12)));
}

#[test]
fn indices_add_to_the_win_of_a_balanced_and_of_an_unbalanced_count() {
    for counter in ["tags=zen&ramp=0:1,2:4,6:12", "tags=ko&ramp=0:1,2:4,4:12"] {
        let [with, without] = ["all", "none"].map(|indices| {
            prospects(&format!("decks=1&penetration=0.7&trials=5000000&{counter}&indices={indices}")).win
        });
        assert!(with.value - without.value > ALLOWED_ERRORS * with.error.unwrap(), "{counter}: {with:?} {without:?}");
    }
}

#[test]
fn correlations_are_the_published_ones() {
    let published = [
        ("hilo", 0.97),
        ("ko", 0.98),
        ("hiopt1", 0.88),
        ("hiopt2", 0.91),
        ("omega2", 0.92),
        ("zen", 0.96),
        ("halves", 0.99),
    ];
    for (tags, betting) in published {
        assert_close(
            indices(&settings(&format!("decks=1&das=0&penetration=0.5&tags={tags}")).setup).betting_correlation,
            betting,
            0.015,
        );
    }
    assert_close(settings("").setup.table.tags().insurance_correlation(), 0.76, 0.005);
    assert_close(settings("tags=4,4,4,4,4,4,4,4,4,-9").setup.table.tags().insurance_correlation(), 1.0, 1e-12);
}

#[test]
fn no_ramp_that_is_tried_beats_the_best_one() {
    let tally = tally(&settings("decks=2&penetration=0.7&trials=10000000").setup);
    let best = best_ramp(&tally, settings("spread=4").ramp_limits).unwrap();
    let score = Prospects::of(&tally, &best).score();
    for twos in 0..5 {
        for threes in twos + 1..7 {
            for fours in threes + 1..9 {
                let steps = [(-1, 1), (twos, 2), (threes, 3), (fours, 4)]
                    .map(|(from, units)| RampStep { from, units: Number::whole(units) });
                assert!(
                    Prospects::of(&tally, &Ramp::new(&steps).unwrap()).score() <= 1.01 * score,
                    "{best} against {steps:?}"
                );
            }
        }
    }
    assert_eq!(best_ramp(&tally, settings("spread=1").ramp_limits), None);
    let sitting_out = best_ramp(&tally, settings("spread=4&sit_out=1").ramp_limits).unwrap();
    assert!(sitting_out.units(-3) == Number::ZERO && Prospects::of(&tally, &sitting_out).score() > score);
}

#[test]
fn the_safe_unit_keeps_its_risk() {
    let query = "decks=2&ramp=0:1,2:4&unit=1&bankroll=100&rounds=2000&visits=3000&trials=5000000";
    let prospects = prospects(query);
    let unit =
        prospects.safe_unit(&settings(query).setup.ramp, settings("bankroll=10000").ramp_limits).unwrap().to_f64();
    let worse = prospects.ends().unwrap()[0];
    assert!(worse.ruin(10_000.0 / unit) <= 0.05 && worse.ruin(10_000.0 / (1.1 * unit)) > 0.05);
}

#[test]
fn under_a_maximum_the_best_ramp_wins_no_less_than_a_plain_one_within_the_same_limits() {
    let settings = settings("decks=2&trials=5000000&bankroll=100000&max=100&sit_out=1&ramp=0:0,1:1,2:2,3:3,4:4");
    let tally = tally(&settings.setup);
    let win = |ramp: &Ramp| {
        let prospects = Prospects::of(&tally, ramp);
        let unit = prospects.safe_unit(ramp, settings.ramp_limits).unwrap().to_f64();
        assert!(unit * ramp.largest().to_f64() <= 100.0);
        unit * prospects.win.value
    };
    assert!(win(&best_ramp(&tally, settings.ramp_limits).unwrap()) > win(&settings.setup.ramp));
}

#[test]
fn counts_follow_a_change_of_tags_and_no_bet_is_lost() {
    let changed = |query: &str, tags| {
        let before = Link::parse(&format!("#/table?{query}"));
        let mut link = before.clone();
        link.set("tags", tags);
        let has_moved = follow_counts(&before, &mut link);
        (has_moved, ["ramp", "play", "insure"].map(|key| link.get(key).unwrap_or_default().to_owned()))
    };
    // Six decks of KO count from −20 to 4, where they equal a Hi-Lo count of 4.
    let own = "ramp=0:1,4:8,8:12&play=16v10:stand:4&insure=3";
    assert_eq!(changed(own, "ko"), (true, ["-8:1,4:8,16:12", "16v10:stand:4", "1"].map(String::from)));
    assert_eq!(changed(own, "-2,2,2,2,2,2,0,0,0,-2").1, ["0:1,8:8,16:12", "16v10:stand:8", "6"]);
    assert_eq!(changed("tags=ko&ramp=17:1,18:2,19:3", "hilo").1[0], "2:1,3:2,4:3");
    assert!(!changed(own, "hilo").0 && !changed("indices=18", "zen").0);
    // Hi-Lo tells none of these cards apart.
    assert_eq!(settings("shoe=0,0,0,0,0,0,40,40,40,0&tags=zen").setup.table.telling_counts().len(), 8);
}

#[test]
fn an_index_for_a_play_that_the_rules_forbid_is_not_played() {
    let played = |rules: &str| {
        let plays = "play=16v10:surrender:0&play=A,8v5:double:2&play=10,10v6:split:4&play=12v3:stand:2";
        game(&settings(&format!("{rules}&{plays}")).setup).playbook.indices.len()
    };
    assert_eq!([played("surrender=late"), played(""), played("hands=1&double=10-11")], [4, 3, 1]);
}

#[test]
fn no_count_stands_on_a_hand_that_a_card_cannot_hurt() {
    let playbook = game(&settings("decks=1&indices=all").setup).playbook;
    for row in (5..=11).map(Row::Hard).chain((13..=16).map(Row::Soft)) {
        for up in Rank::ALL {
            assert!(playbook.plays(row, up).iter().all(|play| play.action != Action::Stand), "{row} against {up}");
        }
    }
}

#[test]
fn a_player_who_follows_the_card_plays_as_the_simulated_one() {
    let own = "play=4,4v5:split:2&play=8v5:double:0&play=17v10:surrender:3:below";
    let playbook = game(&settings(&format!("decks=2&surrender=late&indices=all&{own}")).setup).playbook;
    let everything = [Action::Surrender, Action::Split, Action::Double, Action::Stand];
    for (row, up) in Row::all().flat_map(|row| Rank::ALL.map(|up| (row, up))) {
        let plays = playbook.plays(row, up);
        for allowed in [&everything[..], &everything[1..], &[Action::Split, Action::Stand]] {
            for count in -12..=12 {
                let holds =
                    |play: &&Play| allowed.contains(&play.action) && play.when.is_none_or(|when| when.holds(count));
                let read = plays.iter().find(holds).map_or(Action::Hit, |play| play.action);
                assert_eq!(read, playbook.action(row, up, count, allowed), "{row} against {up} at {count}");
            }
        }
    }
}

#[test]
fn progressions_meet_the_same_cards_and_keep_to_the_limits() {
    let endings = visits("visits=500&bankroll=1e6&max=25&s=flat:1&s=martingale:1&s=oscar:3");
    assert!(endings.iter().all(|ending| ending.summary == endings[0].summary));
    let endings = visits("visits=2000&s=martingale:1");
    assert!(endings[1].ruin.value() > endings[0].ruin.value() + 0.2);
    assert!(endings.iter().all(|ending| ending.summary.min == 0.0));
}

#[test]
fn one_unit_cannot_double_or_split() {
    let summary = visits("bankroll=25&rounds=1&visits=5000&insure=-127").remove(0).summary;
    assert_eq!((summary.min, summary.max), (0.0, 62.5));
}

#[test]
fn each_example_teaches_what_its_name_says() {
    for query in [examples::EVENING, examples::SIX_TO_FIVE, examples::SHORT_OF_MONEY, examples::PROGRESSIONS] {
        assert_eq!(Favoured::of(prospects(&format!("{query}&trials=3000000")).win), Favoured::House, "{query}");
    }
    for query in [examples::HI_LO, examples::DOUBLE_DECK, examples::KO, examples::BACK_COUNTING, examples::TWO_HANDS] {
        assert_eq!(Favoured::of(prospects(&format!("{query}&trials=3000000")).win), Favoured::Player, "{query}");
    }
}

#[test]
fn nonsense_is_named() {
    for (query, problem) in
        [("decks=inf", Problem::InfiniteDeck), ("decks=1&penetration=0.9", Problem::CutTooDeep { behind: 5 })]
    {
        assert_eq!(read(query).settings, Err(Refusal::Whole(problem)));
    }
    assert!(matches!(read("bankroll=10").settings, Err(Refusal::Whole(Problem::BankrollUnderAUnit { .. }))));
    for query in [
        "ramp=2:1,0:4",
        "ramp=0:0",
        "ramp=0:-1",
        "play=16v10:split:0",
        "play=8,8v10:stand:0",
        "play=22v10:stand:0",
        "play=16v10:stand",
        "tags=1,1,1,1,1,1,1,1,1,1",
        "tags=0.3,1,1,1,1,1,0,0,0,-1",
        "s=kelly:1",
        "versus=decks%3Dinf",
    ] {
        assert!(matches!(read(query).notices[..], [Notice::BadValue { .. }]), "{query}");
    }
}

#[test]
fn a_kept_game_is_the_game_that_was_kept() {
    let mut link =
        Link::parse("#/table?decks=2&tags=zen&play=A,8v5:double:2&play=17vA:surrender:2:below&ramp=0:1,3:8&rounds=5");
    let kept = TableSettings::from_link(&link).settings.unwrap().setup;
    link.pin::<TableSettings>(&link.clone());
    link.set("decks", 8);
    let pinned = edgewise::subjects::pinned::<TableSettings>(&Link::parse(&link.to_string()));
    assert_eq!(pinned.unwrap().setup, kept);
}

#[test]
fn the_table_maximum_caps_the_long_run_too() {
    let long_run = |query: &str| {
        let link = Link::parse(&format!("#/table?trials=200000&visits=10&{query}"));
        export(&link).unwrap()["simulated"].clone()
    };
    assert_eq!(long_run("ramp=0:1,1:2,2:4,4:12&max=50"), long_run("ramp=0:1,1:2"));
    assert_eq!(long_run("ramp=0:1,1:2,2:4,4:12&max=25")["average_bet"], 1.0);
}

#[test]
fn a_starting_count_only_renames_the_counts() {
    let from_zero = prospects("tags=ko&indices=18&ramp=15:1,18:4,24:12&trials=300000");
    assert_eq!(prospects("tags=ko&start_count=-20&indices=18&ramp=-5:1,-2:4,4:12&trials=300000"), from_zero);
}

/// The book's key count is −4 for six decks and +1 for two. Its pivot is always +4.
#[test]
fn a_ko_ramp_follows_the_decks() {
    let six = Link::parse("#/table?tags=ko&start_count=-20&ramp=-9:1,-4:2,4:10");
    for (decks, start, steps) in [(2, Some("-4"), "1:2,4:10"), (1, None, "1:2,4:10")] {
        let mut link = six.clone();
        link.set("decks", decks);
        assert!(follow_counts(&six, &mut link));
        assert_eq!(link.get("start_count"), start);
        assert!(link.get("ramp").unwrap().ends_with(steps), "{link}");
    }
}

#[test]
fn a_charlie_is_played_for_by_the_number_of_cards() {
    let query = "charlie=5&penetration=0&trials=12000000";
    let exact = complete::<Analysis>(settings(query).setup.table.rules()).unwrap().ev;
    let Estimate { value, error } = prospects(query).win;
    assert_close(value, exact, ALLOWED_ERRORS * error.unwrap());
}

#[test]
fn an_index_is_typed_with_any_sign_of_order() {
    use When::{Below, From};
    let typed = ["2", "+2", "≥2", ">= 2", ">2", "<2", "<=2", "≦−1"].map(|text| When::typed(text).unwrap());
    assert_eq!(typed, [From(2), From(2), From(2), From(2), From(3), Below(2), Below(3), Below(0)]);
}

fn outlook(query: &str) -> Outlook {
    let setup = settings(query).setup;
    let best_ev = complete::<Analysis>(setup.table.rules()).unwrap().ev;
    Outlook::of(&setup, best_ev, &visits(query)[0], Some(&prospects(query)))
}

#[test]
fn the_outlook_names_no_winner_inside_the_error_and_no_win_without_its_ruin() {
    let Outlook::HouseEdge { cost: Some(cost) } = outlook("decks=1&natural=1&trials=1000&visits=2000&bankroll=1e6")
    else {
        panic!()
    };
    // Paying 1:1 costs half a bet on each of the 4.65% of hands that win with a natural, and one deck is otherwise 0.15% up.
    assert_close(cost.value, 210.0 * 25.0 * (0.0465 / 2.0 - 0.0015), 3.0 * cost.error.unwrap());
    assert_eq!(outlook("decks=1&natural=1&trials=1000&visits=1"), Outlook::HouseEdge { cost: None });
    assert!(matches!(outlook("decks=1&natural=3&trials=1000&visits=500"), Outlook::VisitWins(_)));
    assert_eq!(outlook("decks=1&natural=3&trials=1000&visits=1"), Outlook::VisitUnclear);

    let counter = "decks=1&penetration=0.7&visits=1&ramp=0:1,2:8&max=150";
    assert_eq!(outlook(&format!("{counter}&trials=1000")), Outlook::CountingUnclear);
    let losing = outlook(&format!("{counter}&trials=500000&natural=0"));
    assert!(matches!(losing, Outlook::CountingLoses(loss) if loss.value > 0.0));
    let Outlook::CountingWins { top_bet, ruin: [least, most], .. } = outlook(&format!("{counter}&trials=500000"))
    else {
        panic!()
    };
    assert_eq!(top_bet, 150.0);
    assert!(0.5 < least && least < most && most < 1.0);
}
