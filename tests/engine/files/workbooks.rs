//! Workbooks: their sheets, their number formats and their limits.

use std::io::{Cursor, Write};

use edgewise::results::read::Reason;
use edgewise::sheet::{MOST_BYTES, MOST_SHEETS, Unopenable};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::{answers, log, log_with, read_with, refusal, skipped, spelled};

const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

fn archive(parts: &[(String, String)], method: CompressionMethod) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        writer.start_file(name, SimpleFileOptions::default().compression_method(method)).unwrap();
        writer.write_all(text.as_bytes()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// Each sheet has a name and the XML of its rows.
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
    let styles = r#"<styleSheet><numFmts><numFmt numFmtId="164" formatCode="[$¥-411]#,##0"/><numFmt numFmtId="165" formatCode="&quot;$&quot;0.00"/></numFmts>
        <cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="12"/><xf numFmtId="9"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>"#;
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

/// A number after `@` is a date, after `/` a fraction, after `%` a share, and after `¥` or `$` money. `=` is a formula's.
pub fn rows(csv: &str) -> String {
    let cell = |text: &str| {
        let style = ['@', '/', '%', '¥', '$']
            .iter()
            .zip(1..)
            .find_map(|(sign, style)| Some((style, text.strip_prefix(*sign)?)));
        match (style, text.strip_prefix('=')) {
            (Some((style, number)), _) => format!(r#"<c s="{style}"><v>{number}</v></c>"#),
            (_, Some(saved)) => format!("<c><f>A1</f><v>{saved}</v></c>"),
            _ if text.parse::<f64>().is_ok() => format!("<c><v>{text}</v></c>"),
            _ => format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#),
        }
    };
    csv.lines().map(|line| format!("<row>{}</row>", line.split(',').map(cell).collect::<String>())).collect()
}

fn xlsx(sheets: &[(&str, &str)]) -> Vec<u8> {
    stored(&workbook_parts(&sheets.iter().map(|(name, csv)| (*name, rows(csv))).collect::<Vec<_>>()))
}

fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        r#"<office:document-content><office:body><office:spreadsheet><table:table table:name="Bets">{rows}</table:table></office:spreadsheet></office:body></office:document-content>"#
    );
    let parts = [
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest/>"),
        ("content.xml", &content),
    ];
    stored(&parts.map(|(name, text)| (name.into(), text.into())))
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
    assert_eq!(refusal(&bomb), Unopenable::TooLarge.into());
    let declared = (size as u32).to_le_bytes();
    while let Some(place) = bomb.windows(4).position(|bytes| bytes == declared) {
        bomb[place..place + 4].copy_from_slice(&100u32.to_le_bytes());
    }
    assert!([Unopenable::TooLarge.into(), Unopenable::Damaged.into()].contains(&refusal(&bomb)));
}

#[test]
fn a_format_says_fraction_percent_or_currency() {
    assert_eq!(spelled(&log(xlsx(&[("Bets", "Stake,Odds,Result\n10,/2.5,Won\n10,/4,Lost")]))), "25/10@3.5 -10/10@5");
    let charged = xlsx(&[("Bets", "Stake,Odds,Result,Commission\n100,3,Won,%0.05\n100,3,Won,%0\n100,3,Lost,%0.05")]);
    assert_eq!(spelled(&log(charged)), "190/100@3 200/100@3 -100/100@3");
    let mixed = xlsx(&[("Bets", "Profit\n$5\n¥-300\n$-2")]);
    assert_eq!(answers(mixed), ["currency=%24 2 +3.00", "currency=%C2%A5 1 -300.00"]);
}

/// Three made-up bets of 100, as LibreOffice saves them: 5/2 won at 5% commission, 4/1 lost, and 7/4 won at 0%.
#[test]
fn xls_and_ods_keep_their_formats_too() {
    for file in [&include_bytes!("formats.xls")[..], include_bytes!("formats.ods")] {
        assert_eq!(spelled(&log(file)), "237.5/100@3.5 -100/100@5 175/100@2.75");
        assert_eq!(log(file).bets[0].date.unwrap().to_string(), "2025-01-03");
        assert_eq!(refusal(&file[..file.len() / 2]), Unopenable::Damaged.into());
    }
}

#[test]
fn repeated_cells_are_counted_before_they_are_spelled_out() {
    let repeated = |rows: u32, columns: u32| {
        let cell = format!(r#"<table:table-cell office:value="-1" table:number-columns-repeated="{columns}"/>"#);
        let empty = r#"<table:table-cell table:number-columns-repeated="16000"/>"#;
        ods(&format!(r#"<table:table-row table:number-rows-repeated="{rows}">{cell}{empty}</table:table-row>"#))
    };
    assert_eq!(spelled(&log(repeated(2, 1))), "-1 -1");
    assert_eq!(refusal(repeated(1_000_000, 90)), Unopenable::TooManyCells.into());
}

#[test]
fn sheets_with_the_same_headings_are_one_log() {
    let january = ("Jan", "Date,Stake,Profit\n2025-01-03,10,-10\n2025-01-04,10,5\nTotal,20,-5");
    let february = ("Feb", "Date,Note,Profit,Stake\n2025-02-03,x,7,20");
    let file = xlsx(&[january, february, ("Copy", january.1), ("Notes", "Kept since January")]);
    assert_eq!(spelled(&log(&file)), "-10/10 5/10 7/20");
    let layout = read_with(&file, "").layout.clone().unwrap();
    assert_eq!(
        [layout.joined_sheets, layout.like_sheets, layout.other_sheets],
        [vec!["Jan", "Feb"], vec!["Copy"], vec!["Notes"]]
    );
    assert_eq!(spelled(&log_with(&file, "sheet=Feb")), "7/20");
    assert_eq!(spelled(&log_with(&file, "sheet=Copy&sheet=Jan")), "-10/10 -10/10 5/10 5/10");

    let names: Vec<_> = (0..=MOST_SHEETS).map(|number| number.to_string()).collect();
    let many: Vec<_> = names.iter().map(|name| (name.as_str(), "Profit\n1")).collect();
    assert_eq!(refusal(xlsx(&many)), Unopenable::TooManySheets.into());
}

#[test]
fn a_formula_that_was_never_calculated_has_no_value() {
    let saved = |first: &str| {
        let mut parts = workbook_parts(&[(
            "Bets",
            rows(&format!("Stake,Odds,Result,Profit\n10,3,Won,={first}\n10,2,Won,=0\n10,2,Lost,-10")),
        )]);
        for (_, xml) in &mut parts {
            *xml = xml.replace("</workbook>", r#"<calcPr fullCalcOnLoad="1"/></workbook>"#);
        }
        spelled(&log(stored(&parts)))
    };
    assert_eq!(saved("0"), "20/10@3 10/10@2 -10/10@2");
    assert_eq!(saved("20"), "20/10@3 0/10@2 -10/10@2");
}

#[test]
fn parts_may_be_in_utf_16() {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in workbook_parts(&[("損益", rows("損益\n5\n-2"))]) {
        let declared = format!("\u{feff}<?xml version=\"1.0\" encoding=\"UTF-16\"?>{xml}");
        writer.start_file(name, SimpleFileOptions::default()).unwrap();
        writer.write_all(&declared.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    }
    assert_eq!(spelled(&log(writer.finish().unwrap().into_inner())), "5 -2");
}
