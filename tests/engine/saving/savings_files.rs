//! Price files, as people really save them.

use std::sync::Arc;

use edgewise::job::{Cache, Work};
use edgewise::savings::Prices;
use edgewise::savings::read::{Choices, Doubt, PriceFile, ReadTask, Unreadable};
use edgewise::sheet::{DateOrder, Mark};

fn read_with(text: &str, choices: &str) -> Arc<PriceFile> {
    ReadTask { bytes: text.as_bytes().into(), choices: Choices::from_query(choices) }.run(&mut Cache::default())
}

fn prices(text: &str) -> Result<String, Unreadable> {
    read_with(text, "").prices.clone().map(|prices| prices.to_string())
}

/// What is in doubt, and each answer as its choices.
#[track_caller]
fn question(text: &str) -> (Doubt, Vec<String>) {
    let Err(Unreadable::Question(question)) = prices(text) else { panic!("no question about {text}") };
    let spelled = question.answers.into_iter().map(|answer| {
        let mut choices = Choices::default();
        answer.corrections.into_iter().for_each(|correction| choices.apply(correction));
        choices.to_query()
    });
    (question.doubt, spelled.collect())
}

#[track_caller]
fn corrected(text: &str, choices: &str) -> String {
    read_with(text, choices).prices.as_ref().unwrap().to_string()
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
        file("Year,Month,Price,CPI", |y, m, price| format!("{y},{m},{price},170")),
        file("Date,P,Price", |y, m, price| format!("{y}.{},{price},{price}", format!("{m:02}").trim_end_matches('0'))),
        file("Date,Alpha,Beta", |y, m, price| format!("{y}-{m}-20,{price},{}", 2 * price)),
        file("年月日,基準価額", |y, m, price| format!("令和{}年{m}月25日,{price}", y - 2018)),
        file("Datum;Kurs", |y, m, price| {
            format!(
                "{} 28, {y};{price}",
                "jan feb mar apr maj jun jul aug sep okt nov dec".split(' ').nth(m as usize - 1).unwrap()
            )
        }),
        format!("Year,{}\n2023,{}\n2024,1070,1080", NAMES.join(","), &CLEAN[8..CLEAN.len() - 10]),
    ] {
        assert_eq!(prices(&text).as_deref(), Ok(CLEAN), "{text}");
    }
}

#[test]
fn prices_may_be_older_than_1900() {
    let old = file("Date,Close", |y, m, price| format!("{}-{m}-28,{price}", y - 124));
    assert_eq!(prices(&old), Ok(CLEAN.replace("2023", "1899")));
}

#[test]
fn titles_above_the_prices_are_not_counted_as_unused_rows() {
    let text = file("Level,Price\nCurrency,Local\nDate,World", |y, m, price| format!("{y}-{m}-20,{price}"));
    let reading = read_with(&text, "");
    assert_eq!((reading.prices.as_ref().unwrap().to_string(), reading.layout.undated), (CLEAN.to_owned(), 0));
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
    assert_eq!(question(&two_funds), (Doubt::Column, vec!["price=2".into(), "price=3".into()]));
    assert_eq!(read_with(&two_funds, "price=3").prices.as_ref().unwrap().to_string(), CLEAN);

    let stacked = file("Date,Fund,Close", |y, m, price| format!("{y}-{m}-20,A,{price}\n{y}-{m}-20,B,5"));
    assert_eq!(question(&stacked), (Doubt::Fund, vec!["fund=2:A".into(), "fund=2:B".into()]));
    assert_eq!(corrected(&stacked, "fund=2:A"), CLEAN);
    assert_eq!(prices(&stacked.replace(",B,", ",A,")), Err(Unreadable::TwoPrices { row: 3 }));
    let slip = file("Date,Close", |y, m, price| format!("{y}-{m}-20,{}", if m == 6 { price / 10 } else { price }));
    assert!(matches!(prices(&slip), Err(Unreadable::Jump { from: 990.0, to: 100.0, .. })));
    let yearly = file("Date,Close", |_, _, price| format!("{}-12-31,{price}", 1910 + price / 10));
    assert!(matches!(prices(&yearly), Err(Unreadable::Sparse { .. })));
    assert_eq!(prices("Date,Close\n2024-01-31,5\n2024-02-29,6"), Err(Unreadable::Length(2)));
    assert_eq!(prices("Name,Score\nA,1\nB,2"), Err(Unreadable::NoDates));

    let unquoted = file("Date,Close", |y, m, price| format!("{y}-{m}-20,{}", grouped(price, ',')));
    assert!(matches!(prices(&unquoted), Err(Unreadable::ManyFaults { .. })));
}

#[test]
fn prices_give_their_growth() {
    let steady: Prices = format!("2020-01:{}121", "100,".repeat(24)).parse().unwrap();
    assert!((steady.yearly_growth() - 0.1).abs() < 1e-12);
}

#[test]
fn a_split_is_asked_about_and_taken_out_and_a_crash_is_not() {
    let divided = |heading, by: f64| {
        file(heading, |y, m, price| {
            format!("{y}-{m}-20,{}", f64::from(price) * if y == 2023 && m < 7 { by } else { 1.0 })
        })
    };
    for (ratio, by) in [("2", 2.0), ("1.5", 1.5), ("10", 10.0), ("0.25", 0.25)] {
        let split = format!("split=2023-07:{ratio}");
        assert_eq!(question(&divided("Date,Close", by)).1, [split.clone(), "split=2023-07:1".into()]);
        assert_eq!(corrected(&divided("Date,Close", by), &split), CLEAN);
    }
    assert!(corrected(&divided("Date,Close", 2.0), "split=2023-07:1").contains("2000,1010"));
    // October 1987 took 26% off some markets.
    assert!(prices(&divided("Date,Close", 1.0 / 0.74)).is_ok());
    assert!(prices(&divided("Date,Adj Close", 1.5)).is_ok());
    assert_eq!(corrected(&divided("Date,Close", 1.25), "split=2023-07:1.25"), CLEAN);
}

#[test]
fn returns_are_named_and_then_compounded() {
    for (up, down, figures) in [("25%", "-20%", "percents"), ("25", "-20", "percents"), ("0.0625", "-0.0625", "shares")]
    {
        let returns = file("Month,Return", |y, m, _| format!("{y}-{m:02},{}", if m % 2 == 1 { up } else { down }));
        let answer = format!("figures={figures}");
        assert_eq!(question(&returns), (Doubt::Returns, vec![answer.clone()]));
        let start = if figures == "shares" { "2022-12:100,106.25,99.609375," } else { "2022-12:100,125,100," };
        assert!(corrected(&returns, &answer).starts_with(start));
    }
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
        ..Choices::default()
    };
    assert_eq!(Choices::from_query(&format!("{STORED}&later=1")), choices);
    assert_eq!(choices.to_query(), STORED);
    const FURTHER: &str =
        "language=ja&encoding=GBK&figures=shares&fund=2:a:b&split=2020-01:1.5&split=2021-06:1/3&sure=moves";
    assert_eq!(Choices::from_query(FURTHER).to_query(), FURTHER);
}
