//! Price files, as people really save them.

use std::sync::Arc;

use edgewise::foundation::work::{Cache, Work};
use edgewise::subjects::savings::Prices;
use edgewise::subjects::savings::read::{Choices, DateOrder, Mark, ReadTask, Reading, Unreadable};

fn read_with(text: &str, choices: &str) -> Arc<Reading> {
    ReadTask { bytes: text.as_bytes().into(), choices: Choices::from_query(choices) }.run(&mut Cache::default())
}

fn prices(text: &str) -> Result<String, Unreadable> {
    read_with(text, "").prices.clone().map(|prices| prices.to_string())
}

/// Fourteen months from January 2023, whose prices go up by 10 from 950.
fn file(heading: &str, row: impl Fn(u32, u32, u32) -> String) -> String {
    let rows = (0..14).map(|month| row(2023 + month / 12, month % 12 + 1, 950 + 10 * month));
    [heading.to_owned()].into_iter().chain(rows).collect::<Vec<_>>().join("\n")
}

fn grouped(price: u32, mark: char) -> String {
    if price < 1000 { price.to_string() } else { format!("1{mark}{:03}", price - 1000) }
}

const CLEAN: &str = "2023-01:950,960,970,980,990,1000,1010,1020,1030,1040,1050,1060,1070,1080";

#[test]
fn every_layout_gives_the_last_price_of_each_month() {
    const NAMES: [&str; 12] = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
    let daily = |y, m, price| {
        format!("{y}-{m:02}-03,5,6,{},9\n{y}-{m:02}-25,5,6,{price},9\n{y}-{m:02}-28,null,null,null,0", price + 3)
    };
    let newest_first = |text: String| {
        text.lines()
            .take(1)
            .chain(text.lines().skip(1).collect::<Vec<_>>().into_iter().rev())
            .collect::<Vec<_>>()
            .join("\r\n")
    };
    for text in [
        file("Date,Open,Close,Adj Close,Volume", daily),
        file("Date,Open,Close price adjusted for splits.,Adj Close Adjusted for splits and dividends.,Volume", daily),
        file("Date,Open,Close (not adjusted),Close (adjusted),Volume", daily),
        file("日付,始値,終値(調整前),終値(調整後),出来高", daily),
        newest_first(file("Date,Open,Close,Adj Close,Volume", daily)),
        file(
            "ファンド\n年月日,基準価額(円),純資産総額,分配金再投資基準価額",
            |y, m, price| format!("{y}年{m}月20日,7,{m},{price}"),
        ),
        file("日付,終値", |y, m, price| format!("{y}{m:02}15,\"{}\"", grouped(price, ','))),
        file("Datum;Schlusskurs", |y, m, price| format!("28.{m:02}.{y};{},00", grouped(price, '.'))),
        file("Date\tPrice\tChange %", |y, m, price| format!("{m:02}/01/{y}\t{price}\t1.2%")),
        file("Date\tPrice", |y, m, price| format!("01/{m:02}/{y}\t${price}")),
        file("observation_date,SP500", |y, m, price| format!("{y}-{m:02}-01,{price}\n{y}-{m:02}-02,.")),
        file("Month,Level", |y, m, price| format!("{} {y},{price}", NAMES[m as usize - 1])),
        file("", |y, m, price| format!("{y}/{m},{price}")) + "\nSource: made up",
    ] {
        assert_eq!(prices(&text).as_deref(), Ok(CLEAN), "{text}");
    }
}

#[test]
fn a_month_with_no_price_keeps_the_one_before_and_is_counted() {
    let text = file("Date,Close", |y, m, price| {
        format!("{y}-{m}-20,{}", if m == 3 { "null".into() } else { price.to_string() })
    });
    let reading = read_with(&text, "");
    assert_eq!(reading.prices.as_ref().unwrap().to_string(), CLEAN.replace("970", "960"));
    assert_eq!((reading.layout.filled, reading.layout.unpriced, reading.layout.is_adjusted), (1, 1, false));
}

#[test]
fn what_could_mislead_is_refused_or_asked_about() {
    let two_funds = file("Date,Alpha,Beta", |y, m, price| format!("{y}-{m}-20,5,{price}"));
    assert_eq!(prices(&two_funds), Err(Unreadable::NoPrices));
    assert_eq!(read_with(&two_funds, "price=3").prices.as_ref().unwrap().to_string(), CLEAN);

    let stacked = file("Date,Fund,Close", |y, m, price| format!("{y}-{m}-20,A,{price}\n{y}-{m}-20,B,5"));
    assert_eq!(prices(&stacked), Err(Unreadable::TwoPrices { row: 3 }));
    let split = file("Date,Close", |y, m, price| format!("{y}-{m}-20,{}", if y == 2023 { price } else { price / 10 }));
    assert!(matches!(prices(&split), Err(Unreadable::Jump { from: 1060.0, to: 107.0, .. })));
    let yearly = file("Date,Close", |_, _, price| format!("{}-12-31,{price}", 1910 + price / 10));
    assert!(matches!(prices(&yearly), Err(Unreadable::Sparse { .. })));
    assert_eq!(prices("Date,Close\n2024-01-31,5\n2024-02-29,6"), Err(Unreadable::Length(2)));
    assert_eq!(prices("Name,Score\nA,1\nB,2"), Err(Unreadable::NoDates));

    let unquoted = file("Date,Close", |y, m, price| format!("{y}-{m}-20,{}", grouped(price, ',')));
    assert!(matches!(prices(&unquoted), Err(Unreadable::ManyFaults { .. })));
}

#[test]
fn prices_give_their_growth_and_a_move_that_may_be_a_split() {
    let of = |levels: &str| format!("2020-01:{levels}").parse::<Prices>().unwrap();
    let steady = of(&format!("{}121", "100,".repeat(24)));
    assert!((steady.yearly_growth() - 0.1).abs() < 1e-12);
    assert_eq!(steady.possible_split(false), None);
    let split = of(&format!("100,104{}", ",55".repeat(12))).possible_split(true).unwrap();
    assert_eq!((split.month.to_string().as_str(), split.from, split.to), ("2020-03", 104.0, 55.0));
}

#[test]
fn the_largest_move_that_may_be_a_split_is_named() {
    let named = |levels: &str, is_adjusted| {
        let prices: Prices = format!("2020-01:{}{levels}", "100,".repeat(12)).parse().unwrap();
        prices.possible_split(is_adjusted).map(|split| [split.from, split.to])
    };
    // Three for two, in a month when the market rose 5%.
    assert_eq!(named("70", false), Some([100.0, 70.0]));
    assert_eq!(named("70", true), None);
    assert_eq!(named("76,114", false), None);
    assert_eq!(named("70,20,40", false), Some([70.0, 20.0]));
    assert_eq!(named("70,350", false), Some([70.0, 350.0]));
}

#[test]
fn stored_choices_keep_their_spelling() {
    const STORED: &str = "sheet=My+fund&date=1&price=6&dates=dmy&decimals=comma";
    let choices = Choices {
        sheet: Some("My fund".into()),
        date_column: Some(0),
        price_column: Some(5),
        dates: Some(DateOrder::DayFirst),
        decimals: Some(Mark::Comma),
    };
    assert_eq!(Choices::from_query(&format!("{STORED}&later=1")), choices);
    assert_eq!(choices.to_query(), STORED);
}
