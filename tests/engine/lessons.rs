//! Every figure that a lesson states, against what its link exports.

use edgewise::lessons::{self, STEPS, Step};
use edgewise::link::{LESSON, Link, Notice};
use edgewise::{blackjack, race, subjects};
use serde_json::Value;

use crate::{assert_close, read};

fn export(step: &Step) -> Value {
    subjects::export(&step.link()).unwrap()
}

fn figure(file: &Value, path: &str) -> f64 {
    file.pointer(path).and_then(Value::as_f64).unwrap_or_else(|| panic!("there is no {path}"))
}

/// `unit` is that of the last digit that the answer gives.
#[track_caller]
fn assert_answer(step: &Step, path: &str, unit: f64) {
    assert_close(figure(&export(step), path), step.answer(), unit / 2.0);
}

#[test]
fn martingale_is_usually_ahead_and_still_loses_more() {
    assert_answer(&lessons::MARTINGALE_AHEAD, "/strategies/0/exact/profit", 0.01);
    assert_answer(&lessons::MARTINGALE_BROKE, "/strategies/0/exact/ruin", 0.01);
    assert_answer(&lessons::MARTINGALE_RICHER, "/strategies/0/simulated/ruin", 0.01);

    let file = export(&lessons::MARTINGALE_AVERAGE);
    let gain = |index| figure(&file, &format!("/strategies/{index}/exact/mean")) - 1000.0;
    assert_close(gain(0), lessons::MARTINGALE_AVERAGE.answer(), 0.5);
    assert_close(gain(1), -27.0, 0.5);
}

#[test]
fn the_typical_result_peaks_at_the_kelly_stake() {
    assert_answer(&lessons::STAKE_MODEST, "/strategies/0/simulated/median", 100.0);
    assert_answer(&lessons::STAKE_MORE, "/strategies/1/simulated/median", 10.0);
    assert_answer(&lessons::STAKE_HALF, "/strategies/1/simulated/loss", 0.01);

    let step = &lessons::STAKE_BEST;
    let file = export(step);
    let median = |index| figure(&file, &format!("/strategies/{index}/simulated/median"));
    for (index, share) in step.choices.into_iter().enumerate() {
        assert_eq!(file["strategies"][index]["strategy"], format!("fraction:{share}"));
        assert!(index == step.right || median(index) < median(step.right));
    }
    assert_close(figure(&file, "/kelly"), step.answer(), 1e-9);
}

#[test]
fn the_house_wins_only_by_standing_on_seventeen() {
    assert_answer(&lessons::DEALER_BUSTS, "/overall/bust", 0.01);
    assert_close(1.0 + figure(&export(&lessons::DEALER_SOONER), "/ev"), lessons::DEALER_SOONER.answer(), 0.0005);

    let file = export(&lessons::DEALER_TOTALS);
    let at = |stand: u8, name| figure(&file, &format!("/thresholds/{stand}/{name}"));
    let winning: Vec<_> = (12..=21).filter(|stand| at(*stand, "player_return") < 1.0).collect();
    assert_eq!(winning, [17]);
    assert_close(winning.len() as f64, lessons::DEALER_TOTALS.answer(), 0.0);
    assert_close(at(16, "bust"), 0.20, 0.005);
    assert_close(at(17, "player_return"), 0.995, 0.0005);
}

#[test]
fn sixteen_against_a_ten_returns_less_than_a_surrender() {
    let file = export(&lessons::DEALER_SOCIAL);
    let returned = |action| blackjack::strategy::Values::Return.of(figure(&file, &format!("/hand/{action}")));
    assert_close(returned("hit"), lessons::DEALER_SOCIAL.answer(), 0.005);
    assert_close(returned("surrender"), 0.5, 1e-12);
    assert_eq!(file["hand"]["best"], "surrender");
}

#[test]
fn the_panels_take_just_these_steps() {
    for step in STEPS {
        assert_eq!(subjects::notices(&step.link()), [], "{}", step.name);
    }
    let listed = [
        race::fields::LESSON_STEPS,
        blackjack::strategy::fields::LESSON_STEPS,
        blackjack::dealer::fields::LESSON_STEPS,
        edgewise::holdem::fields::LESSON_STEPS,
    ];
    assert_eq!(listed.concat().len(), STEPS.len());

    let stray = read::<edgewise::race::Settings>("lesson=dealer-busts&pick=2");
    assert!(matches!(stray.notices[..], [Notice::BadValue { key: LESSON, .. }]));
    assert_eq!(stray.link, read::<edgewise::race::Settings>("").link);
}

#[test]
fn a_step_is_true_of_any_view_of_its_scenario_and_of_no_other() {
    let with = |step: &Step, more| step.is_true_of(&Link::parse(&format!("{}&{more}", step.link())));
    for step in STEPS {
        assert!(with(step, "pick=1&show=method&scale=log&colour=value"), "{}", step.name);
        assert!(!with(step, "win=0.7&natural=2&pot=110"), "{}", step.name);
    }
    assert!(!with(&lessons::MARTINGALE_BROKE, "s=flat:1"));
    assert!(!with(&lessons::MARTINGALE_BROKE, "rounds=9999999999"));
    assert!(with(&lessons::DEALER_SOONER, "up=6"));
    assert!(!with(&lessons::DEALER_SOCIAL, "up=6"));
}
