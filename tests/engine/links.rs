use std::fmt::Debug;

use edgewise::Number;
use edgewise::contest::NoSuchTrial;
use edgewise::link::{Fault, FromLink, Link, LinkProblem, Notice, Refusal};
use edgewise::race::{self, Settings};
use edgewise::{blackjack, invest, sizing, solver};
use proptest::prelude::*;

use crate::{read, settings};

#[test]
fn the_defaults_of_format_one() {
    assert_eq!(
        read::<Settings>("").link.to_string(),
        "#/race?v=1&win=0.52&pays=1&bankroll=10000&rounds=1000&trials=20000&seed=1\
         &s=kelly:1&s=fraction:0.01&s=flat:300&s=martingale:10"
    );
}

#[test]
fn a_bad_value_falls_back_and_the_rest_stands() {
    let reading = read::<Settings>("win=1.7&rounds=10&s=flat:5&s=roulette:1&colour=red");
    assert_eq!(reading.settings, Ok(settings("rounds=10&s=flat:5")));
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
    let problem = |query: &str| read::<Settings>(query).settings.err();
    assert_eq!(problem(&format!("rounds=1e6&trials=1e9&bankroll=1e15{}", "&s=flat:1".repeat(12))), None);
    assert!(matches!(problem("rounds=1000001"), Some(Refusal::Link(LinkProblem::PastLimit { key: "rounds", .. }))));
    assert!(matches!(problem("trials=1000000001"), Some(Refusal::Link(LinkProblem::PastLimit { key: "trials", .. }))));
    assert!(matches!(problem(&"&s=flat:1".repeat(13)), Some(Refusal::Link(LinkProblem::TooMany { count: 13, .. }))));
    assert!(matches!(problem("bankroll=1000000000000001"), Some(Refusal::Whole(race::Problem::TooManyChips { .. }))));
}

#[test]
fn an_impossible_whole_has_no_result() {
    let problem = |query| read::<Settings>(query).settings.unwrap_err();
    assert_eq!(problem("v=2"), Refusal::Link(LinkProblem::NewerVersion("2".into())));
    assert_eq!(problem("rng=numpy"), race::Problem::NumpyNeedsFixedCount.into());
    assert_eq!(problem("trials=5&trial=6"), race::Problem::NoSuchTrial(NoSuchTrial { trial: 6, trials: 5 }).into());
    assert_eq!(problem("s=flat:2.5"), race::Problem::OffChip { amount: Number::new(5, 2), chip: Number::ONE }.into());
}

#[test]
fn every_other_limit_holds_to_the_last_unit() {
    fn is_whole<S: FromLink>(query: &str) -> bool {
        let reading = read::<S>(query);
        reading.settings.is_ok() && reading.notices.is_empty()
    }
    fn holds<S: FromLink>(limit: usize, query: impl Fn(usize) -> String) {
        assert!(is_whole::<S>(&query(limit)) && !is_whole::<S>(&query(limit + 1)), "{}", query(1));
    }
    let list = |entry: &str, count| vec![entry; count].join(",");
    holds::<Settings>(64, |count| format!("outcomes={}", list(&format!("1/{count}:1"), count)));
    holds::<Settings>(64, |count| format!("s=steps:1:{}", list("1-1-1", count)));
    holds::<Settings>(1000, |count| format!("results={}", "W".repeat(count)));
    holds::<blackjack::strategy::Settings>(1_000_000_000, |trials| format!("trials={trials}"));
    holds::<blackjack::dealer::Settings>(10_000, |count| format!("shoe={}", list(&count.to_string(), 10)));
    holds::<sizing::Settings>(4, |streets| format!("streets={streets}"));
    holds::<solver::Settings>(4, |streets| format!("streets={streets}"));
    holds::<solver::Settings>(100, |rank| format!("oop=1-{rank}"));
    holds::<solver::Settings>(8, |count| format!("ip_bets={}", list("1", count)));
    holds::<solver::Settings>(99, |raises| format!("raises={raises}"));
    holds::<solver::Settings>(200, |count| "lock=start:all:1,1&".repeat(count));
    holds::<invest::Settings>(100_000, |periods| format!("periods={periods}&per_year=10000"));
    holds::<invest::Settings>(100_000_000, |trials| format!("trials={trials}"));
}

fn reads_back<S: FromLink<Problem: PartialEq + Debug> + PartialEq + Debug>(query: &str) -> Result<(), TestCaseError> {
    let first = read::<S>(query);
    let second = S::from_link(&Link::parse(&first.link.to_string()));
    prop_assert_eq!(&second.notices, &[]);
    if first.settings.is_ok() {
        prop_assert_eq!((second.settings, second.link), (first.settings, first.link));
    }
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1500))]

    #[test]
    fn what_any_panel_understood_reads_back_the_same(
        pairs in prop::collection::vec(
            "(v|win|pays|bankroll|chip|rounds|trials|seed|min|max|target|stop|trial|focus|decks|stand|natural|hands|pot|stack|streets\
              |nuts|guess|raises|drift|volatility|periods|fee)=-?[0-9]{1,3}([./e][0-9]{1,2})?\
            |s=(flat|kelly|fraction|paroli|steps|labouchere|bold|dca|hold)(:[0-9.]{1,3}(:[1-3,-]{1,7})?)?\
            |(shoe|dealt)=([0-9],){9}[0-9]{1,2}|(hand|up|cards|oop|ip)=[A2-9TK,:-]{1,6}|(bets|ip_bets)=[0-9.,;/]{1,6}\
            |(node|lock)=(x|b1|c|-){1,4}(:(all|K):1,[01](,1)?)?|record=[0-9]-[0-9]|log=[0-3]:-?[0-3](,[1-9]:-?[0-3]){0,3}|outcomes=1/2:[0-3],1/2:-[0-3]\
            |model=fixed-count|rng=numpy|show=[a-z,]{0,8}|\\PC{0,4}=\\PC{0,6}",
            0..8,
        ),
    ) {
        let query = pairs.join("&");
        reads_back::<Settings>(&query)?;
        reads_back::<blackjack::strategy::Settings>(&query)?;
        reads_back::<blackjack::dealer::Settings>(&query)?;
        reads_back::<sizing::Settings>(&query)?;
        reads_back::<solver::Settings>(&query)?;
        reads_back::<invest::Settings>(&query)?;
    }
}

#[test]
fn a_long_link_that_is_cut_short_is_refused() {
    let rows = ["9.1:10:1.91,-10:10:2.5"; 60].join(",");
    let whole = Link::parse(&format!("#/results?rows={rows}")).with_length().to_string();
    assert_eq!(edgewise::subjects::export(&Link::parse(&whole)).unwrap()["bets"], 120);
    for kept in [whole.len() - 2, whole.len() - 11, 700] {
        assert!(edgewise::subjects::export(&Link::parse(&whole[..kept])).is_err(), "{kept}");
    }
    assert_eq!(Link::parse("#/race?win=0.6").with_length().to_string(), "#/race?win=0.6");
}
