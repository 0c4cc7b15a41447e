//! Whatever is still wrong can be put right.

use edgewise::results::read::{Kind, LeftOut, Meaning, Outcome, Reason, Sums, Value};

use super::{log_with, read_with, spelled};

const LOG: &str = "Date,Book,Market,Odds,Stake,Extra,Result\n\
    2025-01-03,A,x,3,10,1,Won\n2025-01-04,B,x,2,10,2,Lost\n2025-01-05,A,y,2,20,0,Won\n2025-01-06,B,z,2,30,0,Void";

#[track_caller]
fn assert_corrected(choices: &str, bets: &str) {
    assert_eq!(spelled(&log_with(LOG, choices)), bets);
}

#[test]
fn columns_add_up_and_words_change_their_meaning() {
    assert_corrected("", "20/10@3 -10/10@2 20/20@2");
    assert_corrected("5=stake&6=stake", "22/11@3 -12/12@2 20/20@2");
    assert_corrected("means=7:half-lost:Void&means=7:void:Lost", "20/10@3 20/20@2 -15/30@2");
    assert_corrected("means=2:skip:A", "-10/10@2");
    assert_corrected("means=2:free:B", "20/10@3 0/10 20/20@2");
    assert_corrected("means=2:lay:A", "10/20@1.5 -10/10@2 20/20@2");
    assert_corrected("means=2:each-way:A&terms=1/4&each_way=whole", "12.5/10 -10/10@2 12.5/20");
}

#[test]
fn an_exchange_charges_for_each_markets_net_gain() {
    assert_corrected("exchange=0.05", "19/10@3 -10/10@2 19/20@2");
    assert_corrected("exchange=0.05&3=market", "19.5/10@3 -10/10@2 19/20@2");
    let own_rate = "Market ID,Odds,Stake,Result,Commission %\n1,2,10,W,5\n1,2,30,L,5\n2,3,10,W,5";
    assert_eq!(spelled(&log_with(own_rate, "")), "10/10@2 -30/30@2 19/10@3");
}

#[test]
fn the_receipt_has_the_money_that_was_left_out() {
    let layout = read_with(LOG, "means=3:skip:y").layout.clone().unwrap();
    let Sums { bets, dates, staked, profit } = layout.receipt.sums;
    assert_eq!((bets, staked, profit), (2, Some(20.0), 10.0));
    assert_eq!(dates.unwrap().map(|date| date.to_string()), ["2025-01-03", "2025-01-04"]);
    let chosen = LeftOut { reason: Reason::Chosen, rows: 1, staked: 20.0, profit: 20.0 };
    assert_eq!(layout.receipt.left_out, [chosen, LeftOut { reason: Reason::Void, rows: 1, staked: 30.0, profit: 0.0 }]);
    let value = |text: &str, count, meaning| Value { text: text.into(), count, meaning: Some(meaning) };
    assert_eq!(layout.columns[2].values[1], value("y", 1, Meaning::Kind(Kind::LeftOut)));
    assert_eq!(layout.columns[6].values[0], value("Won", 2, Meaning::Outcome(Outcome::Won)));
}
