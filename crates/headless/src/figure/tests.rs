use edgewise_core::contest::Currency;

use super::*;
use crate::language::Language::{self, English, Japanese};

fn written(figure: impl Into<Figure>, language: Language, currency: Currency, style: Style) -> String {
    let figure = figure.into();
    let value = figure.written(Locale { language, currency }, style);
    figure.written_margin(language).map_or(value.clone(), |margin| format!("{value} {margin}"))
}

fn plain(figure: impl Into<Figure>) -> String {
    written(figure, English, Currency::None, Style::Digits)
}

fn in_dollars(money: Money) -> String {
    written(money, English, Currency::Dollar, Style::Digits)
}

fn in_japanese(figure: impl Into<Figure>) -> String {
    written(figure, Japanese, Currency::Yen, Style::Words)
}

#[test]
fn rounding_is_half_to_even() {
    assert_eq!([0.5, 1.5, 2.5].map(|value| plain(Figure::fixed(value, 0))), ["0", "2", "2"]);
    assert_eq!([1250.0, 1350.0].map(|value| plain(Figure::fixed(value, -2))), ["1,200", "1,400"]);
}

#[test]
fn what_shows_as_zero_has_no_sign() {
    let signed = |value| plain(Figure::fixed(value, 2).signed());
    assert_eq!([-0.004, 0.004, 0.4, -1234.5, -2e16].map(signed), ["0.00", "0.00", "+0.40", "−1,234.50", "−2.000e16"]);
}

#[test]
fn the_currency_stands_between_the_sign_and_the_digits() {
    let loss = Money::in_full(-4.3);
    assert_eq!([in_dollars(loss), plain(loss), in_japanese(loss)], ["−$4.30", "−4.30", "−4.3円"]);
    assert_eq!(written(loss, English, Currency::BigBlind, Style::Words), "−4.3 bb");
    assert_eq!(in_dollars(Money::compact(1500.0).signed()), "+$1.5k");
    assert_eq!(in_dollars(Money::rough(f64::NAN)), "NaN");
}

#[test]
fn rounded_money_never_ends_in_tenths() {
    let rounded = |digits| move |amount| plain(Money::rounded(amount, digits));
    assert_eq!([51.86, 5.104, 518.6, 5186.0].map(rounded(3)), ["52", "5.10", "519", "5,190"]);
    assert_eq!([51.86, 51.9, 518.6].map(rounded(4)), ["51.86", "51.90", "519"]);
    assert_eq!([123.45, 1234.5].map(Money::readable).map(in_dollars), ["$123.45", "$1,234"]);
    assert_eq!([12.5, 1036.2].map(Money::readable).map(plain), ["12.50", "1,036"]);
    assert_eq!([12.5, 1036.2].map(Money::in_full).map(plain), ["12.50", "1,036.20"]);
}

#[test]
fn cents_are_shown_only_where_there_are_some() {
    let amounts = [1e-12, 0.001_234, 12.0, 12.5, 11.999];
    assert_eq!(amounts.map(Money::to_the_cent).map(plain), ["0", "0.00123", "12", "12.50", "12"]);
}

#[test]
fn a_need_is_never_rounded_down() {
    assert_eq!([0.0, 0.001, 51.21, 1230.0].map(Money::rounded_up).map(plain), ["0", "0.01", "51.30", "1,230"]);
}

#[test]
fn an_estimate_shows_only_the_digits_that_its_error_allows() {
    let shown = |value, error| plain(Figure::estimate(Estimate { value, error }));
    assert_eq!(shown(22_247.3, Some(432.0)), "22,200 ±400");
    assert_eq!(shown(22_247.3, Some(132.0)), "22,250 ±130");
    assert_eq!(shown(0.123_456, Some(0.000_5)), "0.1235 ±0.0005");
    assert_eq!(shown(7.0, None), "7 ±?");
}

#[test]
fn a_caption_shows_no_digit_that_is_not_known() {
    let known = |value, error| plain(Money::as_known(Estimate { value, error }));
    assert_eq!([known(912.3, Some(22.0)), known(946.4, Some(4.3)), known(912.3, None)], ["910", "946", "900"]);
    assert_eq!([known(10_000.0, Some(0.0)), known(4.26e12, Some(1e11))], ["10,000", "4.3e12"]);
}

#[test]
fn nothing_is_rounded_to_impossible_or_to_certain() {
    assert_eq!([0.0, 1e-9, 1.0 - 1e-9, 1.0].map(Chance::exact).map(plain), ["0%", "< 0.0001%", "> 99.9999%", "100%"]);
    assert_eq!([0.000_3, 0.999_7].map(Chance::exact).map(plain), ["0.030%", "99.970%"]);
    assert_eq!([0.0, 0.123, 1.0].map(Chance::rough).map(plain), ["< 0.1%", "12%", "> 99%"]);
    assert_eq!([0, 1000].map(|hits| plain(Chance::seen(Share { hits, trials: 1000 }))), ["< 0.3%", "> 99.7%"]);
    assert_eq!(plain(Chance::seen_or_tallied(Share { hits: 3, trials: 3 })), "3/3");
}

#[test]
fn a_sentence_has_bounds_in_words() {
    let never = Chance::seen(Share { hits: 0, trials: 1000 });
    assert_eq!(written(never, English, Currency::None, Style::Words), "under 0.3%");
    assert_eq!(in_japanese(never), "0.3% 未満");
    assert_eq!(in_japanese(Money::of(Figure::count(20_000).related(Relation::About))), "約 2万円");
}

#[test]
fn large_numbers_take_the_names_of_the_language() {
    let values = [999.0, 20_000.0, 2.5e20].map(Figure::compact);
    assert_eq!(values.map(plain), ["999", "20k", "2.5e20"]);
    assert_eq!(values.map(in_japanese), ["999", "2万", "2.5e20"]);
    assert_eq!([1_234_567.0, 12_345_678.0].map(Figure::abridged).map(plain), ["1,200,000", "12M"]);
}

#[test]
fn japanese_sentences_count_in_myriads() {
    let amounts = [9_999.0, 10_000.0, 22_247.0, 120_000_500.0, 22_247.5].map(Figure::in_full);
    assert_eq!(amounts.map(in_japanese), ["9,999", "1万", "2万2,247", "1億2,000万500", "22,247.5"]);
    assert_eq!(written(Figure::count(22_247), Japanese, Currency::Yen, Style::Digits), "22,247");
}

#[test]
fn figures_read_alike_once_rounded() {
    assert!(Figure::significant(1.000_4, 3).reads_like(Figure::count(1)));
    assert!(!Figure::from(Chance::rough(0.0)).reads_like(Chance::rough(0.001).into()));
}
