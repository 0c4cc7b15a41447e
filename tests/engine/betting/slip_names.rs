//! Names, and parlays, which names tie to other bets.

use edgewise::export::Export;
use edgewise::link::{FromLink, Link, Notice, OddsFormat, Refusal};
use edgewise::plan::OnThisThread;
use edgewise::slip::{Market, Parlay, Prices, Problem, Settings};
use proptest::prelude::*;

use super::slip::{read, report, stakes};
use crate::assert_close;

fn markets(query: &str) -> Vec<Market> {
    Market::all_in(&read(query).link)
}

proptest! {
    #[test]
    fn any_name_survives_a_link_and_a_pin(name in "[a-zA-Z0-9,:;&=?#%+\"'<>(). 鹿島ー！。]{0,20}[a-z).。!\"]") {
        let mut slip = markets("m=0.5:2,0.3:3");
        slip[0].rename(None, name.trim().to_owned());
        slip[0].rename(Some(1), name.trim().to_owned());
        let mut link = Link::new("slip");
        Market::write_all(&slip, &mut link);
        let mut link = Settings::from_link(&link).link;
        link.pin::<Settings>(&link.clone());

        let reading = Settings::from_link(&Link::parse(&link.to_string()));
        prop_assert_eq!(reading.notices, []);
        prop_assert_eq!(&Market::all_in(&reading.link), &slip);
        prop_assert_eq!(&Market::all_in(&reading.link.pinned::<Settings>().unwrap()), &slip);
    }
}

#[test]
fn names_and_held_bets_stay_with_their_owners() {
    let mut slip =
        markets("m=0.2:4,0.3:3,0.4:2&m=0.5:2&name=1.3:Away&name=2:Cup&held=1.3:5:2&held=1.1:7:4&held=2.1:9:3");
    slip[0].remove(0);
    slip.swap(0, 1);
    let mut link = Link::new("slip");
    Market::write_all(&slip, &mut link);
    assert_eq!(link.query(), "name=1:Cup&name=2.2:Away&held=1.1:9:3&held=2.2:5:2&m=0.5:2&m=0.3:3,0.4:2");

    // A market that is set aside takes its own along, and leaves the next one's alone.
    let reading = read("m=bad&m=0.5:2&name=1:Lost&name=2:Kept&held=1.1:5:2&held=2.1:9:3");
    assert_eq!(reading.notices.len(), 3);
    assert_eq!([reading.link.all("name"), reading.link.all("held")], [["1:Kept"], ["1.1:9:3"]]);
}

#[test]
fn what_points_nowhere_is_set_aside() {
    let held = ["2.1:5:2", "1.2:5:2", "0.1:5:2", "1:5:2", "1.1:0:2", "1.1:5:1", "1.1:5:2:gift", "1.1", ""];
    let names = ["2:Cup", "1.2:Cup", "Cup", "x:Cup"];
    for entry in held.map(|held| format!("held={held}")).into_iter().chain(names.map(|name| format!("name={name}"))) {
        assert!(matches!(read(&format!("m=0.5:2&{entry}")).notices[..], [Notice::BadValue { .. }]), "{entry}");
    }
    let long = read(&format!("m=0.5:2&name=1:{}", "名".repeat(101)));
    assert_eq!(long.settings.err(), Some(Refusal::Whole(Problem::LongName { market: 1 })));
}

#[test]
fn a_download_has_the_names_as_text() {
    let reading = read("name=1:%3DSUM(A1)&name=1.2:a,%22b%22&m=0.5:2.2,0.3:3.5");
    let records = reading.settings.unwrap().records(&mut OnThisThread).unwrap();
    let file = edgewise::export::csv(&reading.link, &records).unwrap();
    assert!(file.contains(r#",'=SUM(A1),"a,""b""","#), "{file}");
}

#[test]
fn a_parlay_is_one_bet_at_the_products() {
    let parlay = report("m=0.6:1.91,0.55:21/11,0.5:2.5;parlay&m=0.55:2");
    let (chance, price) = (0.6 * 0.55 * 0.5, 1.91 * 21.0 / 11.0 * 2.5);
    let single = report(&format!("m={chance:.15}:{price:.15}&m=0.55:2"));
    assert_eq!(stakes(&parlay).len(), 2);
    for (one, other) in stakes(&parlay).into_iter().zip(stakes(&single)) {
        assert_close(one, other, 1e-10);
    }
    assert_close(Parlay::of(&parlay.slip[0].picks).edge, chance * price - 1.0, 1e-12);

    let long = report(&format!("m={};parlay", ["0.55:1.91"; 20].join(",")));
    assert_close(long.markets[0][0].edge, (0.55f64 * 1.91).powi(20) - 1.0, 1e-9);
    let too_long = read(&format!("m={};parlay", ["0.55:1.91"; 22].join(",")));
    assert_eq!(too_long.settings.err(), Some(Refusal::Whole(Problem::LongParlay { market: 1 })));
    assert_eq!(markets("m=0.15:1.91*1.91*1.91"), markets("m=0.15:6.967871"));
}

#[test]
fn the_margin_compounds() {
    // Both sides of each leg at −110 make it a coin's toss, so three are fair at 8.
    let parlay = report("parlay=21/11*21/11*21/11&leg_margin=1/21").parlay;
    assert_close(parlay.chance, 1.0 / 8.0, 1e-15);
    assert_close(parlay.edge, (21.0f64 / 11.0).powi(3) / 8.0 - 1.0, 1e-15);
    assert_close(parlay.edge_as_singles, -1.0 / 22.0, 1e-15);
}

#[test]
fn a_parlay_that_shares_a_leg_is_refused() {
    let parlay = "m=0.6:2,0.6:2;parlay&name=1.2:Leeds";
    for (rest, other) in [
        ("m=0.6:2&name=2:leeds", 2),
        ("m=0.3:3,0.6:2&name=2.2:Leeds", 2),
        ("m=0.6:2,0.6:2;parlay&name=2.1:LEEDS", 2),
        ("name=1.1:Leeds", 1),
    ] {
        let problem = Problem::SharedLeg { market: 1, other, leg: "Leeds".to_owned() };
        assert_eq!(read(&format!("{parlay}&{rest}")).settings.err(), Some(Refusal::Whole(problem)), "{rest}");
    }
    assert!(read(&format!("{parlay}&name=1:Leeds&m=0.6:2&name=2:Derby")).settings.is_ok());
}

#[test]
fn legs_are_read_as_people_type_them() {
    let legs = |text, format| Prices::multiplied(text, format);
    for text in ["2.5*1.6", "2.5 x 1.6", "2.5X1.6", "2,5×1,6", "２．５＊１．６", "+150 * 3/5", "6/4 x 3/5", "2.5x 1.6x"]
    {
        assert_eq!(legs(text, OddsFormat::Decimal), Some("2.5,1.6".parse()), "{text}");
    }
    assert_eq!(legs("-110x150", OddsFormat::American), Some("21/11,2.5".parse()));
    assert_eq!(legs("2.5x*1.6x", OddsFormat::Fractional), Some("2.5,1.6".parse()));
    for text in ["2.5", "2.5x", "×2.5", "-110"] {
        assert_eq!(legs(text, OddsFormat::Decimal), None, "{text}");
    }
    assert!(matches!(legs("2.5**2", OddsFormat::Decimal), Some(Err(_))));
}
