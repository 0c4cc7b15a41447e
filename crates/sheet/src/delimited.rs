//! Text as rows: CSV with any delimiter, rows pasted from a sheet, or a plain list.

use std::borrow::Cow;

use csv::{ReaderBuilder, StringRecord};

use super::{Cell, Grid, Unopenable, WrittenNumber};

/// The one that is least likely to be part of a cell comes first.
const DELIMITERS: [u8; 4] = *b"\t;|,";
const SAMPLE_BYTES: usize = 1 << 16;
const SAMPLE_ROWS: usize = 200;
/// A spreadsheet may write a delimiter for each of its empty columns, and has no more than this.
const MOST_FIELDS: usize = 1 << 14;

pub(super) fn grid(text: Cow<'_, str>) -> Result<Grid, Unopenable> {
    let text = with_plain_line_ends(text);
    if let Some(list) = list_in_one_line(&text) {
        return list;
    }
    let mut end = text.floor_char_boundary(SAMPLE_BYTES);
    if end < text.len() {
        end = text[..end].rfind('\n').unwrap_or(end);
    }
    let sample = &text[..end];
    let lines: Vec<_> = sample.lines().map(str::trim).filter(|line| !line.is_empty()).take(SAMPLE_ROWS).collect();
    if let Some(delimiter) = declared(&lines) {
        return split(&text, delimiter);
    }
    match likeliest(sample) {
        // The commas of `1,5` and `1,200` part no cells.
        Some(Parting { delimiter: b',', has_headings: false, .. }) if is_list(&lines) => split(&text, b'\t'),
        Some(parting) => split(&text, parting.delimiter),
        None if is_list(&lines) => split(&text, b'\t'),
        None => split_at_spaces(&text),
    }
}

fn with_plain_line_ends(text: Cow<'_, str>) -> Cow<'_, str> {
    if !text.contains('\r') {
        return text;
    }
    // In place, since the text may be large.
    let mut bytes = text.into_owned().into_bytes();
    let mut is_after_return = false;
    bytes.retain_mut(|byte| {
        let is_spare = is_after_return && *byte == b'\n';
        is_after_return = *byte == b'\r';
        if is_after_return {
            *byte = b'\n';
        }
        !is_spare
    });
    String::from_utf8(bytes).unwrap_or_default().into()
}

/// Excel's `sep=;`.
fn declared(lines: &[&str]) -> Option<u8> {
    match lines.first()?.trim_matches('"').as_bytes() {
        [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', delimiter] => Some(*delimiter),
        _ => None,
    }
}

fn is_number(text: &str) -> bool {
    WrittenNumber::of(Cell::of(text.trim_matches('"'))).is_some()
}

fn is_list(lines: &[&str]) -> bool {
    let with_digits = lines.iter().filter(|line| line.contains(char::is_numeric)).count();
    2 * lines.iter().filter(|line| is_number(line)).count() > with_digits
}

/// Such as `-1, 2.5, -1`.
fn list_in_one_line(text: &str) -> Option<Result<Grid, Unopenable>> {
    const SPACES: [char; 4] = [' ', '\t', ';', '、'];
    let line = text.trim();
    if line.contains('\n') || is_number(line) {
        return None;
    }
    let gaps: &[char] = if line.contains(SPACES) { &SPACES } else { &[','] };
    let items = line.split(gaps).map(|item| item.trim_end_matches(',')).filter(|item| !item.is_empty());
    let mut grid = Grid::default();
    for (row, item) in (1..).zip(items) {
        if !is_number(item) {
            return None;
        }
        if let Err(cause) = grid.push(row, 0, Cell::of(item.trim_matches('"'))) {
            return Some(Err(cause));
        }
    }
    Some(Ok(grid))
}

/// What a delimiter makes of the first rows.
struct Parting {
    delimiter: u8,
    rows_parted: usize,
    /// Some row of words is as wide as the usual row.
    has_headings: bool,
}

impl Parting {
    fn of(sample: &str, delimiter: u8) -> Self {
        let records = reader(sample, delimiter).into_records().flatten().take(SAMPLE_ROWS);
        let parted: Vec<_> = records.filter(|record| record.len() > 1).collect();
        let mut widths: Vec<_> = parted.iter().map(StringRecord::len).collect();
        widths.sort_unstable();
        let usual = widths.get(widths.len() / 2).copied().unwrap_or_default();
        let is_headings = |record: &StringRecord| {
            let with_digits = record.iter().filter(|field| field.contains(char::is_numeric)).count();
            record.len() >= usual && 3 * with_digits < record.len()
        };
        Self { delimiter, rows_parted: parted.len(), has_headings: parted.iter().any(is_headings) }
    }
}

fn likeliest(sample: &str) -> Option<Parting> {
    let partings = DELIMITERS.map(|delimiter| Parting::of(sample, delimiter));
    let most = partings.iter().map(|parting| parting.rows_parted).max()?;
    partings.into_iter().filter(|parting| 2 * parting.rows_parted > most).min_by_key(|parting| !parting.has_headings)
}

fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

fn split(text: &str, delimiter: u8) -> Result<Grid, Unopenable> {
    // The reader holds a whole record before it hands out a field.
    let is_too_wide =
        |line: &str| line.len() > MOST_FIELDS && line.matches(char::from(delimiter)).count() > MOST_FIELDS;
    if let Some(index) = text.lines().position(is_too_wide) {
        return Err(Unopenable::TooManyColumns { row: index as u32 + 1 });
    }
    let text = without_spaces_before_quotes(text, delimiter);
    let mut reader = reader(&text, delimiter);
    let mut record = StringRecord::new();
    let mut grid =
        Grid::with_room(text.len(), text.bytes().filter(|byte| [delimiter, b'\n'].contains(byte)).count() + 1);
    let mut row = 0;
    let mut widest = 0;
    loop {
        // The reader passes over empty lines, which a spreadsheet counts.
        let rest = text.as_bytes().get(reader.position().byte() as usize..).unwrap_or_default();
        row += 1 + rest.iter().take_while(|byte| **byte == b'\n').count() as u32;
        if !reader.read_record(&mut record).map_err(|_| Unopenable::Damaged)? {
            break;
        }
        widest = widest.max(record.len());
        for (column, field) in record.iter().enumerate() {
            if holds_rows(field, delimiter, widest) {
                return Err(Unopenable::OpenQuote { row });
            }
            grid.push(row, column, Cell::of(as_shown(field)))?;
        }
        grid.end_line(row, record.len());
    }
    grid.delimiter = (widest > 1).then_some(delimiter);
    Ok(grid)
}

/// The reader takes a quote for one only at the very start of a field, and people write `a, "1,200"`.
fn without_spaces_before_quotes(text: &str, delimiter: u8) -> Cow<'_, str> {
    let spaced = format!("{} \"", char::from(delimiter));
    if !text.contains(&spaced) {
        return text.into();
    }
    let mut pieces = text.split(&spaced);
    let mut tight = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        tight.push(delimiter.into());
        // A doubled quote stands within a field.
        tight.push_str(if piece.starts_with('"') { " \"" } else { "\"" });
        tight.push_str(piece);
    }
    tight.into()
}

/// A note may run over several lines, but those do not look like rows.
fn holds_rows(field: &str, delimiter: u8, width: usize) -> bool {
    let is_row = |line: &&str| 1 + line.bytes().filter(|byte| *byte == delimiter).count() >= width;
    field.contains('\n') && field.lines().skip(1).filter(is_row).count() >= if width > 3 { 1 } else { 2 }
}

/// Exports write `="007"` or `'-5` to keep a spreadsheet from changing a cell.
fn as_shown(field: &str) -> &str {
    let quoted = field.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    quoted.or(field.strip_prefix('\'').filter(|rest| is_number(rest))).unwrap_or(field)
}

/// Columns that were lined up with spaces. Where there are wide gaps, a single space is part of a cell.
fn split_at_spaces(text: &str) -> Result<Grid, Unopenable> {
    let gap = if text.lines().take(SAMPLE_ROWS).all(|line| !line.trim().contains("  ")) { " " } else { "  " };
    let mut grid = Grid::default();
    for (row, line) in (1..).zip(text.lines()) {
        let mut fields = 0;
        for field in line.split(gap).filter(|field| !field.trim().is_empty()) {
            grid.push(row, fields, Cell::of(field))?;
            fields += 1;
        }
        grid.end_line(row, fields);
    }
    Ok(grid)
}
