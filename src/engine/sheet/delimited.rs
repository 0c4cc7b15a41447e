//! Text as rows: CSV with any delimiter, rows pasted from a sheet, or a plain list.

use csv::{ReaderBuilder, StringRecord};

use super::{Cell, Grid, Unopenable, WrittenNumber};

/// The one that is least likely to be part of a cell comes first.
const DELIMITERS: [u8; 4] = *b"\t;|,";
const SAMPLE_BYTES: usize = 1 << 16;
const SAMPLE_ROWS: usize = 200;

pub(super) fn grid(text: &str) -> Result<Grid, Unopenable> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut end = text.floor_char_boundary(SAMPLE_BYTES);
    if end < text.len() {
        end = text[..end].rfind('\n').unwrap_or(end);
    }
    let sample = &text[..end];
    let lines: Vec<_> = sample.lines().map(str::trim).filter(|line| !line.is_empty()).take(SAMPLE_ROWS).collect();
    if let Some(delimiter) = declared(&lines) {
        return split(&text, delimiter);
    }
    if let Some(list) = list_in_one_line(&text) {
        return split(&list.join("\n"), b'\t');
    }
    match likeliest(sample) {
        // The commas of `1,5` and `1,200` part no cells.
        Some(Trial { delimiter: b',', has_headings: false, .. }) if is_list(&lines) => split(&text, b'\t'),
        Some(trial) => split(&text, trial.delimiter),
        None if is_list(&lines) => split(&text, b'\t'),
        None => split_at_spaces(&text),
    }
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
fn list_in_one_line(text: &str) -> Option<Vec<&str>> {
    let line = text.trim();
    if line.len() > SAMPLE_BYTES || line.contains('\n') || is_number(line) {
        return None;
    }
    let spaced = line.split([' ', '\t', ';', '、']).map(|item| item.trim_end_matches(','));
    let mut items: Vec<_> = spaced.filter(|item| !item.is_empty()).collect();
    if items.len() == 1 {
        items = line.split(',').collect();
    }
    items.iter().all(|item| is_number(item)).then_some(items)
}

/// What a delimiter makes of the first rows.
struct Trial {
    delimiter: u8,
    rows_parted: usize,
    /// Some row of words is as wide as the usual row.
    has_headings: bool,
}

impl Trial {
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

fn likeliest(sample: &str) -> Option<Trial> {
    let trials = DELIMITERS.map(|delimiter| Trial::of(sample, delimiter));
    let most = trials.iter().map(|trial| trial.rows_parted).max()?;
    trials.into_iter().filter(|trial| 2 * trial.rows_parted > most).min_by_key(|trial| !trial.has_headings)
}

fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

fn split(text: &str, delimiter: u8) -> Result<Grid, Unopenable> {
    let text = without_spaces_before_quotes(text, delimiter);
    let mut reader = reader(&text, delimiter);
    let mut record = StringRecord::new();
    let mut grid = Grid::default();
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
fn without_spaces_before_quotes(text: &str, delimiter: u8) -> String {
    let spaced = format!("{} \"", char::from(delimiter));
    let mut pieces = text.split(&spaced);
    let mut tight = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        tight.push(delimiter.into());
        // A doubled quote stands within a field.
        tight.push_str(if piece.starts_with('"') { " \"" } else { "\"" });
        tight.push_str(piece);
    }
    tight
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
