//! Encodings, delimiters, workbooks and the limits.

use std::io::{Cursor, Write};

use edgewise::subjects::results::read::{Format, MOST_BYTES, MOST_ROWS, Reason, Unopenable, Unreadable};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::{assert_bets, log, log_with, refusal, skipped, spelled};

const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

fn archive(parts: &[(String, String)], method: CompressionMethod) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        writer.start_file(name, SimpleFileOptions::default().compression_method(method)).unwrap();
        writer.write_all(text.as_bytes()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// Each sheet has a name and the XML of its rows. Style 1 is a date's.
pub fn workbook_parts(sheets: &[(&str, String)]) -> Vec<(String, String)> {
    let mut parts = Vec::new();
    let mut listed = String::new();
    let mut related = String::new();
    for (id, (name, rows)) in sheets.iter().enumerate() {
        listed += &format!(r#"<sheet name="{name}" sheetId="{id}" r:id="r{id}"/>"#);
        related += &format!(r#"<Relationship Id="r{id}" Type="{RELATIONS}/worksheet" Target="worksheets/{id}.xml"/>"#);
        parts
            .push((format!("xl/worksheets/{id}.xml"), format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")));
    }
    let root = format!(r#"<Relationship Id="r" Type="{RELATIONS}/officeDocument" Target="xl/workbook.xml"/>"#);
    let styles = r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>"#;
    parts.extend([
        ("_rels/.rels".into(), format!("<Relationships>{root}</Relationships>")),
        ("xl/workbook.xml".into(), format!(r#"<workbook xmlns:r="{RELATIONS}"><sheets>{listed}</sheets></workbook>"#)),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{related}</Relationships>")),
        ("xl/styles.xml".into(), styles.into()),
    ]);
    parts
}

pub fn stored(parts: &[(String, String)]) -> Vec<u8> {
    archive(parts, CompressionMethod::Stored)
}

/// A number after `@` is a date.
pub fn rows(csv: &str) -> String {
    let cell = |text: &str| match text.strip_prefix('@') {
        Some(serial) => format!(r#"<c s="1"><v>{serial}</v></c>"#),
        None if text.parse::<f64>().is_ok() => format!("<c><v>{text}</v></c>"),
        None => format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#),
    };
    csv.lines().map(|line| format!("<row>{}</row>", line.split(',').map(cell).collect::<String>())).collect()
}

#[test]
fn encodings() {
    let text = "日付,購入金額,払戻金額\n2025年1月3日,100円,250円\n";
    let little: Vec<_> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<_> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let shift_jis = encoding_rs::SHIFT_JIS.encode(text).0.into_owned();
    let western = encoding_rs::WINDOWS_1252.encode("Mise;Bénéfice\n100 €;150 €").0.into_owned();
    let british = encoding_rs::WINDOWS_1252.encode("Stake,Profit\n£100,£150").0.into_owned();
    for bytes in [format!("\u{feff}{text}").into_bytes(), little, big, shift_jis, western, british] {
        assert_eq!(spelled(&log(bytes)), "150/100");
    }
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
fn a_workbook_opens_on_its_longest_log() {
    let file = stored(&workbook_parts(&[
        ("Notes", rows("Kept since January")),
        ("Months", rows("Month,Profit\nJan,7")),
        ("Bets", rows("Date,Stake,Profit\n@45661.5,1.125,-1.125\n@45660,2,1.375")),
    ]));
    assert_eq!(spelled(&log(&file)), "1.375/2 -1.125/1.125");
    assert_eq!(log(&file).bets[0].date.unwrap().to_string(), "2025-01-03");
    assert_eq!(spelled(&log_with(&file, "sheet=Months")), "7");
    assert_eq!(refusal(&file[..file.len() / 2]), Unopenable::Damaged.into());
}

#[test]
fn a_far_away_cell_costs_nothing() {
    let with_cell = |place: &str| {
        let far = format!(r#"<row r="1048576"><c r="{place}1048576"><v>1</v></c></row>"#);
        stored(&workbook_parts(&[("Bets", rows("Stake,Profit\n10,5") + &far)]))
    };
    assert_eq!(skipped(with_cell("Z")), [(1_048_576, Reason::Note)]);
    assert_eq!(refusal(with_cell("XFD")), Unopenable::TooManyColumns { row: 1_048_576 }.into());
}

#[test]
fn a_zip_bomb_is_refused_whatever_it_declares() {
    let size = MOST_BYTES + 1;
    let mut bomb = archive(&[("xl/workbook.xml".into(), " ".repeat(size))], CompressionMethod::DEFLATE);
    assert_eq!(refusal(&bomb), Unreadable::TooLarge);
    let declared = (size as u32).to_le_bytes();
    while let Some(place) = bomb.windows(4).position(|bytes| bytes == declared) {
        bomb[place..place + 4].copy_from_slice(&100u32.to_le_bytes());
    }
    assert!([Unreadable::TooLarge, Unopenable::Damaged.into()].contains(&refusal(&bomb)));
}

#[test]
fn the_limit_on_rows_is_exact() {
    let file = format!("Profit\n{}", "-1\n".repeat(MOST_ROWS));
    assert_eq!(log(&file).bets.len(), MOST_ROWS);
    assert_eq!(refusal(file + "2"), Unopenable::TooManyRows.into());
}

#[test]
fn other_kinds_of_file_are_named() {
    for (bytes, format) in [
        (&b"%PDF-1.7\n1\n2"[..], Format::Pdf),
        (b"\x89PNG\r\n", Format::Image),
        (b"\xD0\xCF\x11\xE0\xA1\xB1", Format::OldOrLockedWorkbook),
        (b"<html><table>", Format::Markup),
        (b"\x01\x02\x03\x04", Format::Binary),
        (&stored(&[("bets.csv".into(), "1".into())]), Format::Archive),
    ] {
        assert_eq!(refusal(bytes), Unopenable::Unsupported(format).into());
    }
    assert_eq!(refusal(" \n,,\n"), Unopenable::Empty.into());
}
