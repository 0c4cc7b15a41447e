//! Encodings, delimiters and the limits.

use edgewise::sheet::{Format, MOST_ROWS, Unopenable};

use super::workbooks::stored;
use super::{assert_bets, log, log_with, refusal, spelled};

#[test]
fn encodings() {
    let text = "日付,購入金額,払戻金額\n2025年1月3日,100円,250円\n";
    let little: Vec<_> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<_> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let shift_jis = encoding_rs::SHIFT_JIS.encode(text).0.into_owned();
    let western = encoding_rs::WINDOWS_1252.encode("Mise;Bénéfice\n100 €;150 €").0.into_owned();
    let british = encoding_rs::WINDOWS_1252.encode("Stake,Profit\n£100,£150").0.into_owned();
    let short = encoding_rs::SHIFT_JIS.encode("賭け金,払戻\n100,250").0.into_owned();
    for bytes in [format!("\u{feff}{text}").into_bytes(), little, shift_jis, western, british] {
        assert_eq!(spelled(&log_with(bytes, "language=en-US")), "150/100");
    }
    assert_eq!(spelled(&log_with(short, "language=ja")), "150/100");
    assert_eq!(refusal(&big), Unopenable::NotText.into());
    assert_eq!(spelled(&log_with(big, "encoding=UTF-16BE")), "150/100");
}

#[test]
fn delimiters() {
    assert_bets(&[
        ("sep=;\nStake;Profit\n10,5;-10,5", "-10.5/10.5"),
        ("Stake\tProfit\r10,5\t-10,5", "-10.5/10.5"),
        ("Bets, wins, losses\nStake;Profit\n10,5;-10,5", "-10.5/10.5"),
        ("Stake,Profit,Note\n10,5,a; b\n10,-10,c; d, e\n10,2", "5/10 -10/10 2/10"),
        ("Stake, Profit\n\"1,200.00\", \"-1,200.00\"", "-1200/1200"),
        ("Note,Profit\n\"two\nlines\",5", "5"),
        ("| Stake | Profit |\n|---|---|\n| 10 | 5 |", "5/10"),
    ]);
    assert_eq!(refusal("Profit,Note\n5,\"a\n6,b\n7,c"), Unopenable::OpenQuote { row: 2 }.into());
}

#[test]
fn the_limit_on_rows_is_exact() {
    let file = format!("Profit\n{}", "-1\n".repeat(MOST_ROWS));
    assert_eq!(log_with(&file, "sure=no-wins").bets.len(), MOST_ROWS);
    assert_eq!(refusal(file + "2"), Unopenable::TooManyRows.into());
}

#[test]
fn a_list_in_one_line_is_held_to_the_limit_on_rows() {
    assert_eq!(log("-1, 2.5, ".repeat(10_000)).bets.len(), 20_000);
    assert_eq!(refusal("1,".repeat(MOST_ROWS + 200)), Unopenable::TooManyRows.into());
    assert_eq!(
        refusal("Profit,Note\n".to_owned() + &"1,".repeat(20_000)),
        Unopenable::TooManyColumns { row: 2 }.into()
    );
}

#[test]
fn other_kinds_of_file_are_named() {
    for (bytes, format) in [
        (&b"%PDF-1.7\n1\n2"[..], Format::Pdf),
        (b"\x89PNG\r\n", Format::Image),
        (b"<html><table>", Format::Markup),
        (&stored(&[("bets.csv".into(), "1".into())]), Format::Archive),
    ] {
        assert_eq!(refusal(bytes), Unopenable::Unsupported(format).into());
    }
    assert_eq!(refusal(b"\x01\x02\x03\x04"), Unopenable::NotText.into());
    assert_eq!(refusal(" \n,,\n"), Unopenable::Empty.into());
}
