//! The target of `scripts/fuzz`: no text may panic a reader, and what a reader understood must read back the same.
#![no_main]

use edgewise::link::{Link, OddsFormat, Subject, Unit};
use edgewise::{blackjack, invest, race, sizing, solver};

fn round_trip<S: Subject + PartialEq>(link: &Link) {
    let first = S::from_link(link);
    let second = S::from_link(&Link::parse(&first.link.to_string()));
    assert!(
        first.subject.is_err()
            || (first.subject == second.subject && first.link == second.link && second.notices.is_empty())
    );
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let link = Link::parse(text);
    match link.panel() {
        "race" => round_trip::<race::Page>(&link),
        "dealer" => round_trip::<blackjack::DealerPage>(&link),
        "blackjack" => round_trip::<blackjack::Page>(&link),
        "sizing" => round_trip::<sizing::Page>(&link),
        "solver" => round_trip::<solver::Page>(&link),
        "invest" => round_trip::<invest::Page>(&link),
        _ => {
            for unit in [Unit::Chance, Unit::Amount, Unit::Count, Unit::Multiple, Unit::Odds(OddsFormat::Decimal)] {
                _ = race::fields::NET.with_unit(unit).parse_typed(text);
            }
        }
    }
});
