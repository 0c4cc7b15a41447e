//! A counter's conditions that are built in code are those that a link spells, and are refused for the same reasons.

use edgewise::Number;
use edgewise::blackjack::table::{
    HowMany, Index, Insuring, Problem, Question, Ramp, RampStep, Setup, SetupBuilder, Tags, When,
};
use edgewise::blackjack::{Action, Decks, Rank, Row, Rules};
use edgewise::link::{Fault, Notice, Refusal};
use edgewise::subjects::{Invalid, TableSettings};

use crate::{read, settings};

fn of_decks(decks: Decks) -> SetupBuilder {
    Setup::builder().rules(Rules::builder().decks(decks).build().unwrap())
}

fn playing(row: Row, action: Action, count: i32) -> SetupBuilder {
    Setup::builder().plays(vec![Index { question: Question { row, up: Rank::TEN, action }, when: When::From(count) }])
}

fn betting(from: i32, units: i64) -> SetupBuilder {
    Setup::builder().ramp(Ramp::new(&[RampStep { from, units: Number::whole(units) }]).unwrap())
}

#[test]
fn it_starts_from_the_defaults_of_a_link() {
    assert_eq!(Setup::builder().build(), Ok(settings::<TableSettings>("").setup));
}

#[test]
fn each_setter_is_a_key_of_the_link() {
    let built = of_decks(Decks::Count(2))
        .penetration(Number::new(3, 5))
        .tags(Tags::KO)
        .start_count(-4)
        .indices(HowMany::ALL)
        .plays(vec!["17vA:surrender:2:below".parse().unwrap()])
        .insuring(Insuring(Some(3)))
        .ramp("0:1,2:8".parse().unwrap())
        .trials(1000)
        .seed(7)
        .unit(Number::whole(10))
        .bankroll(Number::whole(2000))
        .max(Some(Number::whole(60)))
        .others(1);
    let query = "decks=2&penetration=0.6&tags=ko&start_count=-4&indices=all&play=17vA:surrender:2:below&insure=3\
                 &ramp=0:1,2:8&trials=1000&seed=7&unit=10&bankroll=2000&max=60&others=1";
    assert_eq!(built.build(), Ok(settings::<TableSettings>(query).setup));
}

#[test]
fn a_value_that_a_link_sets_aside_is_refused_under_its_key() {
    let usual = Setup::builder;
    for (built, query) in [
        (usual().penetration(Number::whole(-1)), "penetration=-1"),
        (usual().start_count(i32::MIN), "start_count=-2147483648"),
        (usual().indices(HowMany(70_000)), "indices=70000"),
        (playing(Row::Hard(200), Action::Stand, 0), "play=200v10:stand:0"),
        (playing(Row::Soft(21), Action::Stand, 0), "play=A,10v10:stand:0"),
        (playing(Row::Hard(16), Action::Split, 0), "play=16v10:split:0"),
        (playing(Row::Hard(16), Action::Stand, 128), "play=16v10:stand:128"),
        (usual().insuring(Insuring(Some(-128))), "insure=-128"),
        (betting(128, 1), "ramp=128:1"),
        (betting(0, -1), "ramp=0:-1"),
        (usual().trials(0), "trials=0"),
        (usual().unit(Number::ZERO), "unit=0"),
        (usual().bankroll(Number::ZERO), "bankroll=0"),
        (usual().max(Some(Number::ZERO)), "max=0"),
        (usual().others(7), "others=7"),
    ] {
        let notices = read::<TableSettings>(query).notices;
        let [Notice::BadValue { key, fault, .. }] = &notices[..] else { panic!("{query}: {notices:?}") };
        assert_eq!(built.build(), Err(Invalid::Value { key, fault: fault.clone() }), "{query}");
    }
    assert!(playing(Row::Hard(16), Action::Hit, 0).build().is_err());
}

#[test]
fn values_that_do_not_fit_together_have_the_problem_of_their_link() {
    for (built, query) in [
        (of_decks(Decks::Infinite), "decks=inf"),
        (of_decks(Decks::Count(1)).penetration(Number::new(9, 10)), "decks=1&penetration=0.9"),
        (Setup::builder().tags("1,1,1,1,1,1,1,1,1,0".parse().unwrap()), "tags=1,1,1,1,1,1,1,1,1,0"),
        (Setup::builder().bankroll(Number::whole(10)), "bankroll=10"),
        (Setup::builder().max(Some(Number::whole(10))), "max=10"),
        (Setup::builder().min(Some(Number::whole(50))), "min=50"),
        (Setup::builder().chip(Some(Number::whole(10))), "chip=10"),
        (Setup::builder().leave(Some(0)), "leave=0"),
    ] {
        let Err(Refusal::<Problem>::Whole(problem)) = read::<TableSettings>(query).settings else {
            panic!("{query} is not refused")
        };
        assert_eq!(built.build(), Err(Invalid::Whole(problem)), "{query}");
    }
}

#[test]
fn a_broken_rule_of_counting_has_a_fault_of_its_own() {
    assert_eq!("1,1,1,1,1,1,1,1,1,1".parse::<Tags>(), Err(Fault::NotTags));
    assert_eq!("0.3,1,1,1,1,1,0,0,0,-1".parse::<Tags>(), Err(Fault::NotTags));
    assert_eq!("2:1,0:4".parse::<Ramp>(), Err(Fault::NotARamp));
    assert_eq!("0:0.5".parse::<Ramp>(), Err(Fault::PartOfAUnit));
    assert_eq!("8,8v10:stand:0".parse::<Index>(), Err(Fault::NeverAsked));
}
