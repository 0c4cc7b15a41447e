//! The drills, and the progress that is stored.

use edgewise::blackjack::practice::{
    Asked, CountQuestion, Deal, Drill, IndexQuestion, Judgement, Progress, Recall, Score, Settings, insurance_mistake,
};
use edgewise::blackjack::table::{Game, IndexGenerator};
use edgewise::blackjack::{Action, Analysis, Rank, Rules};
use edgewise::link::{FromLink, Link};
use edgewise::plan::{Single, complete};
use edgewise::stats::Dice;

use crate::{ALLOWED_ERRORS, assert_close};

fn settings(query: &str) -> Settings {
    Settings::from_link(&Link::parse(&format!("#/practice?{query}"))).settings.unwrap()
}

fn game(settings: &Settings) -> Game {
    let effects = complete::<IndexGenerator>(settings.table.unwrap().counted()).unwrap();
    settings.game(&complete::<Analysis>(settings.rules).unwrap(), &effects).unwrap()
}

fn deal(rules: &Rules, seed: u32, cards: &str, up: &str) -> Deal {
    Deal::new(rules, Dice::new(seed), Some((&cards.parse().unwrap(), up.parse().unwrap()))).unwrap()
}

#[test]
fn played_hands_average_the_calculators_values() {
    const HANDS: u32 = 40_000;
    for (query, cards, up, action) in [
        ("", "10,6", "10", Action::Stand),
        ("peek=0", "6,5", "A", Action::Double),
        ("decks=2", "A,A", "6", Action::Split),
        ("peek=0&surrender=late", "10,6", "A", Action::Surrender),
    ] {
        let rules = settings(query).rules;
        let exact = complete::<Single<_>>(deal(&rules, 0, cards, up).question().unwrap())
            .unwrap()
            .unwrap()
            .value(action)
            .unwrap();
        let mut sum = 0.0;
        for seed in 0..HANDS {
            let mut deal = deal(&rules, seed, cards, up);
            deal.act(action);
            sum += deal.result.unwrap();
        }
        // No result here is further than 2 from 0.
        assert_close(sum / f64::from(HANDS), exact, ALLOWED_ERRORS * 2.0 / f64::from(HANDS).sqrt());
    }
}

#[test]
fn insurance_wins_what_the_share_of_tens_says_under_any_peek() {
    for rules in ["", "peek=0", "surrender=early"] {
        let rules = settings(&format!("decks=inf&{rules}")).rules;
        let mut gains = Vec::new();
        for seed in 0..40_000 {
            let Some(deal) = Deal::new(&rules, Dice::new(seed), None).filter(|deal| deal.offers_insurance) else {
                continue;
            };
            let [with, without] = [true, false].map(|takes_it| {
                let mut deal = deal.clone();
                deal.insure(takes_it);
                deal.act(Action::Stand);
                deal.result.unwrap()
            });
            gains.push(with - without);
        }
        // It wins 1 or loses 1/2, so its standard deviation is at most 3/4.
        let count = gains.len() as f64;
        assert_close(gains.iter().sum::<f64>() / count, 1.5 * 4.0 / 13.0 - 0.5, ALLOWED_ERRORS * 0.75 / count.sqrt());
    }
}

#[test]
fn insuring_is_a_mistake_unless_a_third_of_the_cards_are_tens() {
    let costs = |query| {
        let question = deal(&settings(query).rules, 0, "9,7", "A").question().unwrap();
        let insurance = complete::<Single<_>>(question).unwrap().unwrap().insurance.unwrap();
        [true, false].map(|takes_it| insurance_mistake(insurance, takes_it))
    };
    let [Some(of_taking), None] = costs("decks=inf") else { panic!() };
    assert_close(of_taking, 1.0 / 26.0, 1e-12);
    let [None, Some(of_declining)] = costs("shoe=4,4,4,4,4,4,4,4,4,33") else { panic!() };
    assert_close(of_declining, 0.25, 1e-12);
}

#[test]
fn the_tables_own_indices_are_the_ones_drilled() {
    let table = Link::parse("#/table?decks=2&indices=none&play=16v10:stand:2&insure=5&ramp=0:1,2:4");
    let reading = Settings::from_link(&Settings::drilling_indices_of(&table));
    assert_eq!(reading.notices, []);
    let settings = reading.settings.unwrap();
    let playbook = game(&settings).playbook;
    assert_eq!(playbook.indices, ["16v10:stand:2".parse().unwrap()]);
    assert_eq!(playbook.insuring.0, Some(5));
}

#[test]
fn every_round_ends_whatever_is_chosen() {
    for query in
        ["", "charlie=5&double=anytime&surrender=anytime&rsa=1&hsa=1", "shoe=30,0,0,0,0,0,0,30,0,0&rsa=1", "decks=inf"]
    {
        let rules = settings(query).rules;
        let mut dice = Dice::new(1);
        for round in 0..500 {
            let mut deal = Progress::default().deal(&rules, &mut dice).unwrap();
            for step in round..round + 100 {
                let allowed = deal.allowed();
                let Some(action) = allowed.get(step % allowed.len().max(1)) else { break };
                assert!(allowed.len() > 1 && deal.question().is_some());
                deal.act(*action);
            }
            assert!(deal.result.unwrap().abs() <= 8.0 && deal.hands.len() <= 4);
        }
    }
}

#[test]
fn a_mistake_is_priced_and_the_grids_play_is_none() {
    let rules = settings("").rules;
    let grid = complete::<Analysis>(rules).unwrap();
    let judge = |cards, up, action| {
        let deal = deal(&rules, 0, cards, up);
        let report = complete::<Single<_>>(deal.question().unwrap()).unwrap().unwrap();
        (Judgement::of(&deal, action, &report, &grid).unwrap(), report)
    };
    let (judgement, report) = judge("6,5", "6", Action::Hit);
    assert_eq!(
        judgement,
        Judgement::Mistake { best: Action::Double, cost: report.double.unwrap() - report.hit.unwrap() }
    );
    assert_eq!(judge("6,5", "6", Action::Double).0, Judgement::Best);
    assert!(matches!(judge("4,5,7", "10", Action::Hit).0, Judgement::ByTheGrid { best: Action::Stand, .. }));
}

#[test]
fn costlier_mistakes_come_back_more_often_until_they_are_mended() {
    const DEALS: u32 = 5000;
    let rules = settings("").rules;
    let [dear, cheap] = ["2,3,4,5", "2,2,3,5"].map(|cards| cards.parse().unwrap());
    let mut progress = Progress::default();
    progress.note_play(&cheap, Rank::TEN, Some(0.1));
    progress.note_play(&dear, Rank::TEN, Some(0.3));
    let mut dice = Dice::new(1);
    let dealt: Vec<_> = (0..DEALS).map(|_| progress.deal(&rules, &mut dice).unwrap().question().unwrap()).collect();
    for (cards, chance) in [(&dear, 0.3), (&cheap, 0.1)] {
        let seen = dealt.iter().filter(|question| question.cards() == cards).count() as f64 / f64::from(DEALS);
        assert_close(seen, chance, ALLOWED_ERRORS * (chance * (1.0 - chance) / f64::from(DEALS)).sqrt());
    }
    for _ in 0..5 {
        progress.note_play(&dear, Rank::TEN, None);
    }
    assert_eq!(progress.owed.len(), 1);
}

#[test]
fn progress_that_was_stored_in_format_1_opens_whole() {
    let stored = "?v=1&play=7/9&count=1/2&indices=0/0&cost=0.375&owed=10,6v10:0.2500&owed=A,7v9:0.1250";
    let progress = Progress::read(stored).unwrap();
    assert_eq!((progress.score(Drill::Play), progress.cost), (Score { right: 7, asked: 9 }, 0.375));
    assert_eq!(progress.to_string(), stored);
    assert_eq!(Progress::read("?v=2&play=1/1"), None);
    assert_eq!(Progress::read("?play=9/7&cost=NaN&owed=Av2:1"), Some(Progress::default()));
}

#[test]
fn the_drills_ask_what_the_tags_and_the_indices_answer() {
    let settings = settings("decks=1&penetration=0.5&tags=ko&drill=indices&surrender=late");
    let mut dice = Dice::new(1);
    assert_eq!(CountQuestion::new(&settings.rules, settings.tags, 52, &mut dice).count, 4.0);

    let game = game(&settings);
    let mut departures = 0;
    for _ in 0..200 {
        let IndexQuestion { count, when, asked, .. } = IndexQuestion::new(&game, &settings.skills, &mut dice).unwrap();
        if let Asked::Play { indexed, right, .. } = asked {
            assert!(when.holds(count) || right != indexed);
            departures += u32::from(right == indexed);
        }
    }
    assert!((40..160).contains(&departures), "{departures}");
}

/// The plays of Schlesinger's Illustrious 18, for six decks and Hi-Lo.
const BOOK: &str = "drill=indices&indices=none&insure=3&play=16v10:stand:0&play=15v10:stand:4&play=16v9:stand:5\
    &play=12v2:stand:3&play=12v3:stand:2&play=12v4:stand:0&play=12v5:stand:-2&play=12v6:stand:-1&play=13v2:stand:-1\
    &play=13v3:stand:-2&play=11vA:double:1&play=10v10:double:4&play=10vA:double:4&play=9v2:double:1&play=9v7:double:3\
    &play=10,10v5:split:5&play=10,10v6:split:4";

#[test]
fn a_books_answer_is_never_marked_wrong_and_one_far_from_the_index_is() {
    let book = game(&settings(BOOK)).playbook;
    let settings = settings("drill=indices&indices=40");
    let game = game(&settings);
    let mut dice = Dice::new(1);
    let mut disagreements = 0;
    for _ in 0..4000 {
        let question = IndexQuestion::new(&game, &settings.skills, &mut dice).unwrap();
        let hand = question.deal.question().unwrap();
        let (row, up, count) = (hand.row().unwrap(), hand.up(), question.count);
        let allowed = question.deal.allowed();
        let is_in_the_book = book.indices.iter().any(|index| (index.question.row, index.question.up) == (row, up));
        let is_next_to_the_index = [count, count + 1].contains(&question.when.count());
        let (by_the_book, contrary) = match question.asked {
            Asked::Insurance => {
                (question.judge_insurance(count >= 3), question.judge_insurance(!question.when.holds(count)))
            }
            Asked::Play { .. } if is_in_the_book => {
                let mirrored = 2 * question.when.count() - 1 - count;
                let answers =
                    [book.action(row, up, count, &allowed), game.playbook.action(row, up, mirrored, &allowed)];
                answers.map(|answer| question.judge_play(answer)).into()
            }
            Asked::Play { .. } => continue,
        };
        assert_ne!(by_the_book, Recall::Wrong, "{row} against {up} at {count}");
        assert_eq!(contrary, if is_next_to_the_index { Recall::TooCloseToCall } else { Recall::Wrong });
        disagreements += u32::from(by_the_book == Recall::TooCloseToCall);
    }
    assert!(disagreements > 0);
}

#[test]
fn the_learners_own_indices_are_held_to_the_count() {
    let settings = settings(&format!("{BOOK}&decks=1"));
    let game = game(&settings);
    let mut dice = Dice::new(1);
    for _ in 0..200 {
        let question = IndexQuestion::new(&game, &settings.skills, &mut dice).unwrap();
        let mut recalls = match question.asked {
            Asked::Insurance => vec![question.judge_insurance(true), question.judge_insurance(false)],
            Asked::Play { .. } => Action::ALL.map(|action| question.judge_play(action)).into(),
        };
        recalls.retain(|recall| *recall != Recall::Wrong);
        assert_eq!(recalls, [Recall::Right]);
    }
}
