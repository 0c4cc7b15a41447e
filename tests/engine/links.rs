use edgewise::Number;
use edgewise::link::{Fault, Link, Notice, Problem, Subject};
use edgewise::race::{self, Page};
use proptest::prelude::*;

use crate::{page, read, seeded};

#[test]
fn the_defaults_of_format_one() {
    assert_eq!(
        read::<Page>("").link.to_string(),
        "#/race?v=1&win=0.52&pays=1&bankroll=10000&rounds=1000&trials=20000&seed=1\
         &s=kelly:1&s=fraction:0.01&s=flat:300&s=martingale:10"
    );
}

#[test]
fn a_bad_value_falls_back_and_the_rest_stands() {
    let reading = read::<Page>("win=1.7&rounds=10&s=flat:5&s=roulette:1&colour=red");
    assert_eq!(reading.subject, Ok(page("rounds=10&s=flat:5")));
    assert!(matches!(
        &reading.notices[..],
        [
            Notice::BadValue { key: "win", fault: Fault::OutOfRange { .. }, .. },
            Notice::BadValue { key: "s", fault: Fault::NotOneOf(_), .. },
            Notice::UnknownKeys(_),
        ]
    ));
}

#[test]
fn limits_hold_to_the_last_unit() {
    let problem = |query: &str| read::<Page>(query).subject.err();
    assert_eq!(problem(&format!("rounds=1e6&trials=1e9&bankroll=1e15{}", "&s=flat:1".repeat(12))), None);
    assert!(matches!(problem("rounds=1000001"), Some(Problem::PastLimit { key: "rounds", .. })));
    assert!(matches!(problem("trials=1000000001"), Some(Problem::PastLimit { key: "trials", .. })));
    assert!(matches!(problem(&"&s=flat:1".repeat(13)), Some(Problem::TooMany { count: 13, .. })));
    assert!(matches!(problem("bankroll=1000000000000001"), Some(Problem::Race(race::Problem::TooManyChips { .. }))));
}

#[test]
fn an_impossible_whole_has_no_result() {
    let problem = |query| read::<Page>(query).subject.unwrap_err();
    assert_eq!(problem("v=2"), Problem::NewerVersion("2".into()));
    assert_eq!(problem("rng=numpy"), race::Problem::NumpyNeedsFixedCount.into());
    assert_eq!(problem("trials=5&trial=6"), race::Problem::NoSuchTrial { trial: 6, trials: 5 }.into());
    assert_eq!(problem("s=flat:2.5"), race::Problem::OffChip { amount: Number::new(5, 2), chip: Number::ONE }.into());
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn what_was_understood_reads_back_the_same(
        pairs in prop::collection::vec((
            "v|win|pays|bankroll|chip|rounds|trials|seed|model|rng|s|odds|scale|trial|focus|show|\\PC{0,3}",
            "(flat:|kelly:|fraction:|martingale:)?-?[0-9]{0,3}[./e]?[0-9]{0,3}|fixed-count|numpy|linear|luck,method|\\PC{0,5}",
        ), 0..8),
    ) {
        let query: Vec<_> = pairs.iter().map(|(key, value)| format!("{key}={value}")).collect();
        let first = read::<Page>(&query.join("&"));
        let second = Page::from_link(&Link::parse(&first.link.to_string()));
        prop_assert_eq!((&second.link, &second.notices[..]), (&first.link, &[][..]));
        prop_assert!(first.subject.is_err() || first.subject == second.subject);
    }
}
