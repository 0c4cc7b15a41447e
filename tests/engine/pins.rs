//! A scenario pinned beside another.

use edgewise::link::{Fault, FromLink, Link, Notice};
use edgewise::plan::OnThisThread;
use edgewise::{race, subjects};
use serde_json::Value;

fn pinned_beside(present: &str, pinned: &str) -> Link {
    let mut link = Link::parse(present);
    link.set("versus", pinned);
    Link::parse(&link.to_string())
}

fn without_link(link: &Link) -> Value {
    let mut file = subjects::export(link).unwrap();
    file.as_object_mut().unwrap().shift_remove("link");
    file
}

#[test]
fn a_pin_exports_what_it_would_alone_and_changes_nothing_else() {
    for (panel, present, pinned) in [
        ("race", "rounds=20&trials=200", "rounds=20&trials=200&win=0.45&s=flat:5&s=kelly:1"),
        ("results", "rows=1:1:2,-1:1:2", "rows=3:2:2.5,-2:2:2.5,-2:2:2.5"),
        ("slip", "m=0.55:2", "m=0.6:2&m=0.3:4"),
        ("blackjack", "decks=inf", "decks=inf&soft17=hit"),
        ("dealer", "decks=inf", "decks=inf&stand=16"),
        ("sizing", "stack=100", "stack=300"),
        ("solver", "oop=K&ip=A,Q", "oop=K&ip=A,Q&stack=50"),
        ("holdem", "board=2c2d3h3s7c&oop=KK&ip=AA,QQ", "board=2c2d3h3s7c&oop=KK&ip=AA,QQ,JJ"),
        ("invest", "periods=5&trials=200", "periods=5&trials=200&drift=0.01"),
        ("savings", "saving=1&spending=2", "saving=2&spending=2"),
    ] {
        let alone = |query| without_link(&Link::parse(&format!("#/{panel}?{query}")));
        let link = pinned_beside(&format!("#/{panel}?{present}"), pinned);
        assert_eq!(subjects::notices(&link), [], "{panel}");
        let mut both = without_link(&link);
        assert_eq!(both.as_object_mut().unwrap().shift_remove("versus"), Some(alone(pinned)), "{panel}");
        assert_eq!(both, alone(present), "{panel}");
    }
}

#[test]
fn a_csv_file_has_the_pin_s_rows_after_its_own() {
    let rows = |link: &Link| {
        let file = subjects::csv_from(link, &mut OnThisThread).unwrap();
        file.lines().map(|line| line.split(",#/").next().unwrap().to_owned()).collect::<Vec<_>>()
    };
    let [present, pinned] = ["rounds=20&trials=200&s=flat:5", "rounds=20&trials=200&win=0.45&s=flat:9"];
    let alone = |query| rows(&Link::parse(&format!("#/race?{query}")));
    let both = rows(&pinned_beside(&format!("#/race?{present}"), pinned));
    assert_eq!(both[0], alone(present)[0].replace(",link", ",pinned,link"));
    assert_eq!(both[1..], [format!("{},false", alone(present)[1]), format!("{},true", alone(pinned)[1])]);
}

#[test]
fn a_race_and_its_pin_meet_the_same_dice() {
    let file = without_link(&pinned_beside("#/race?rounds=20&trials=200&seed=7", "rounds=20&trials=200&seed=3"));
    assert_eq!(file["versus"]["strategies"], file["strategies"]);
}

#[test]
fn swapping_twice_changes_nothing() {
    let spelled = |link: &Link| race::Settings::from_link(link).link;
    let mut link = spelled(&Link::parse("#/race?win=0.55&seed=7&show=need"));
    link.pin::<race::Settings>(&link.clone());
    link.set("win", "0.535");
    let before = spelled(&link);
    link.swap_with_pin::<race::Settings>();
    assert_eq!([link.get("win"), link.get("seed"), link.get("show")], [Some("0.55"), Some("7"), Some("need")]);
    assert_eq!(link.pinned::<race::Settings>().unwrap().get("win"), Some("0.535"));
    let mut link = spelled(&link);
    link.swap_with_pin::<race::Settings>();
    assert_eq!(subjects::pinned::<race::Settings>(&link), subjects::pinned::<race::Settings>(&before));
    assert_eq!(spelled(&link).get("win"), before.get("win"));
}

#[test]
fn a_bad_pin_is_set_aside_and_a_pin_has_none_of_its_own() {
    for pinned in ["win=2", "rounds=1000001", "min=10&max=5", "colour=red"] {
        let notices = subjects::notices(&pinned_beside("#/race", pinned));
        assert!(matches!(notices[..], [Notice::BadValue { fault: Fault::NotAScenario, .. }]), "{pinned}");
    }
    let nested = pinned_beside("#/sizing", "stack=300&versus=stack%3D50");
    assert_eq!(without_link(&nested)["versus"].get("versus"), None);
}
