//! Cells in every spelling, and what happens where one could mean two things.

use edgewise::results::read::{Choices, Correction, Doubt, Role, Setting, Topic};
use edgewise::sheet::DateOrder;

use super::{assert_bets, log, log_with, question_with, read_with, spelled};

#[track_caller]
fn assert_asks(file: &str, topic: Topic, row: u32, text: &str) {
    assert_eq!(question_with(file, "").doubt, Doubt::Cell { topic, row, text: text.into() });
    let reading = read_with(file, "");
    let mut alternatives = reading.layout.as_ref().unwrap().alternatives.iter();
    assert_eq!(alternatives.find(|found| found.settings[0].topic() == topic).unwrap().in_use, None);
}

fn first_date(dates: &[&str], choices: &str) -> String {
    let file = format!("Date;Profit\n{};1", dates.join(";1\n"));
    log_with(file, choices).bets[0].date.unwrap().to_string()
}

#[test]
fn amounts_in_every_spelling() {
    assert_bets(&[
        ("Profit\n(12.50)\n$3\n-$4\n5.5-\n−6\n+.5\n1e2\n$2k", "-12.5 3 -4 -5.5 -6 0.5 100 2000"),
        ("Profit\n-1.200,00\n1 200,5\n3,- €\n1.000", "-1200 1200.5 3 1000"),
        ("収支\n▲1,000円\n１２００\n1万5000円\n\\300", "-1000 1200 15000 300"),
        ("-1\n2.5R\n\n-1R\n+0.4", "-1 2.5 -1 0.4"),
        ("1,5\n-2,25\n3", "1.5 -2.25 3"),
        ("-1, 2.5, -1", "-1 2.5 -1"),
    ]);
}

#[test]
fn a_lone_mark_is_settled_by_the_file_or_the_visitor() {
    let file = "Stake;Profit\n1.200;-1.200\n2.500;1.125";
    assert_asks(file, Topic::Decimals, 2, "-1.200");
    assert_eq!(spelled(&log_with(file, "decimals=comma")), "-1200/1200 1125/2500");
    assert_eq!(spelled(&log_with(file, "decimals=point")), "-1.2/1.2 1.125/2.5");
    assert_bets(&[
        ("Stake;Odds;Result\n1.200;1,5;W", "600/1200@1.5"),
        ("Stake;Odds;Result\n1.200;1.5;W", "0.6/1.2@1.5"),
        ("Profit\n1.200\n-500", "1200 -500"),
        ("Stake,Odds,Result\n10,1.909,W", "9.09/10@1.909"),
    ]);
}

#[test]
fn dates_in_every_spelling() {
    for date in [
        "2025-01-03T23:30:00-05:00",
        "2025/1/3",
        "03.01.2025",
        "03-Jan-25 16:10",
        "Friday, January 3rd, 2025 4:10 PM",
        "Fri Jan 3 16:10:00 2025",
        "3 de enero de 2025",
        "2025年1月3日(金) 16時10分",
        "令和7年1月3日",
        "R7.1.3",
        "3 sty 2025",
        "3 января 2025",
        "3 Ocak 2025",
        "２０２５／１／３",
        "20250103",
        "45660.75",
        "1735900000",
    ] {
        assert_eq!(first_date(&[date], ""), "2025-01-03", "{date}");
    }
    assert_eq!(first_date(&["平成30年1月25日"], ""), "2018-01-25");
    assert_eq!(first_date(&["令和元年5月1日"], ""), "2019-05-01");
    assert_eq!(first_date(&["29 février 1896"], ""), "1896-02-29");
    assert_eq!(first_date(&["4 août 2024"], ""), "2024-08-04");
}

#[test]
fn the_order_of_day_and_month_is_settled_by_the_column_or_the_visitor() {
    assert_asks("Date,Profit\n2/1/2025,-4\n1/3/2025,5\n1/1/2025,-1\n3/2/2025,-2", Topic::Dates, 2, "2/1/2025");
    assert_eq!(first_date(&["1/3/2025", "1/4/2025"], "dates=dmy"), "2025-03-01");
    assert_eq!(first_date(&["1/3/2025", "1/4/2025"], "dates=mdy"), "2025-01-03");
    assert_eq!(first_date(&["1/3/2025", "1/13/2025"], ""), "2025-01-03");
    assert_eq!(first_date(&["1/3/2025", "9/3/2025", "2/4/2025"], ""), "2025-03-01");
    assert_eq!(first_date(&["13/01/25", "20/01/25"], ""), "2025-01-13");
    assert_eq!(first_date(&["25/01/13", "25/01/20"], ""), "2025-01-13");
}

#[test]
fn dates_that_move_no_money_get_no_question_and_no_guess() {
    let reading = read_with("Date,Profit\n1/1/2025,4\n1/3/2025,5\n1/4/2025,-2", "");
    assert!(reading.log.as_ref().unwrap().bets.iter().all(|bet| bet.date.is_none()));
    assert_eq!(reading.layout.as_ref().unwrap().receipt.written_dates, Some(["1/1/2025".into(), "1/4/2025".into()]));
}

#[test]
fn the_format_of_odds_is_settled_by_the_column_the_profits_or_the_visitor() {
    let file = "Odds,Stake,Result\n150,10,W\n200,10,L";
    assert_asks(file, Topic::Odds, 2, "150");
    assert_eq!(spelled(&log_with(file, "odds=american")), "15/10@2.5 -10/10@3");
    assert_eq!(spelled(&log_with(file, "odds=decimal")), "1490/10@150 -10/10@200");
    assert_bets(&[
        ("Odds,Stake,Result\n150,10,W\n-200,10,W", "15/10@2.5 5/10@1.5"),
        ("Odds,Stake,Result\n150,10,W\n2.5,10,L", "1490/10@150 -10/10@2.5"),
        ("Odds,Stake,Profit\n150,10,15\n200,10,-10", "15/10@2.5 -10/10@3"),
        ("Odds,Stake,Profit\n0.8,10,8\n1.2,10,12", "8/10@1.8 12/10@2.2"),
    ]);
}

#[test]
fn commission_and_missing_stakes_are_asked_about() {
    let trades = "Profit,Commission\n20,1\n-10,1";
    assert_asks(trades, Topic::Commission, 2, "1");
    assert_eq!(spelled(&log_with(trades, "commission=deduct")), "19 -11");
    assert_eq!(spelled(&log_with(trades, "commission=included")), "20 -10");

    let free_bet = "Stake,Profit\n10,-10\n,25\n10,8";
    assert_asks(free_bet, Topic::Unstaked, 3, "25");
    assert_eq!(spelled(&log_with(free_bet, "unstaked=keep")), "-10 25 8");
    assert_eq!(spelled(&log_with(free_bet, "unstaked=skip")), "-10/10 8/10");
    assert_eq!(log_with(free_bet, "unstaked=skip").left_out, 1);
}

#[test]
fn the_visitor_has_the_last_word_on_a_column() {
    let file = "Stake,Profit,Mine\n10,-10,-5\n10,8,4";
    assert_eq!(spelled(&log(file)), "-10/10 8/10");
    assert_eq!(spelled(&log_with(file, "3=profit&1=unused")), "-5 4");
}

/// Visitors' devices hold these texts.
#[test]
fn choices_keep_their_spelling() {
    let mut choices = Choices::default();
    assert_eq!(choices.to_query(), "");
    choices.apply(Correction::Sheets(vec!["Q1 & Q2?".into()]));
    choices.apply(Correction::Set(Setting::Dates(DateOrder::DayFirst)));
    choices.apply(Correction::Columns(Role::Stake, vec![3]));
    assert_eq!(choices.to_query(), "sheet=Q1+%26+Q2%3F&dates=dmy&4=stake");
    assert_eq!(Choices::from_query(&format!("{}&new=1&0=odds&5=new", choices.to_query())), choices);
    for query in [
        "dates=mdy&decimals=point&odds=decimal&commission=deduct&unstaked=keep",
        "dates=ymd&decimals=comma&odds=american&commission=included&unstaked=skip",
        "odds=net&1=unused&2=date&3=time&4=profit&5=loss&6=returns&7=winnings&8=stake&9=rebuys",
        "odds=chance&1=liability&2=commission&3=odds&4=closing&5=result&6=side&7=id&8=label",
        "language=ja&encoding=EUC-JP&sheet=a&sheet=b&terms=1/4&each_way=part&currency=%24&exchange=0.05&1=balance&2=terms&3=market",
        "oversold=short&1=symbol&2=quantity&3=price&4=value&means=5:buy:a&means=5:sell:b&sure=fees",
        "oversold=skip",
        "1=returns&2=returns&means=3:lost:&means=3:half-won:a:b&means=4:skip:x&means=4:each-way:y&sure=no-losses&sure=total",
    ] {
        assert_eq!(Choices::from_query(query).to_query(), query);
    }
}
