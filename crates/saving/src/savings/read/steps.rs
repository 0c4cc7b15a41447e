//! From a file to its prices, or to the first question whose answer matters.

use edgewise_core::link::excerpt;
use edgewise_sheet::{MOST_ROWS, Sheet, Table};

use super::price_file::Doubts;
use super::quotes::QuoteReader;
use super::{Answer, Choices, Correction, Doubt, Layout, Question, Unreadable, columns, months, splits};
use crate::savings::Prices;
use crate::savings::fields::FEWEST_MONTHS;

/// Each costs a reading of the file for each of its answers.
const MOST_DOUBTS_TRIED: usize = 6;

pub(super) fn read(bytes: &[u8], choices: &Choices, layout: &mut Layout) -> Result<Prices, Unreadable> {
    let document = edgewise_sheet::open(bytes, &choices.decoding)?;
    layout.in_use.decoding.encoding = document.encoding.map(str::to_owned);
    layout.sheets = document.sheets.iter().map(|sheet| sheet.name.clone()).collect();
    let sheet = choose_sheet(&document.sheets, choices);
    let mut table = Table::find(&sheet.grid, columns::is_known)?;
    layout.headings = table.headings.iter().map(|heading| excerpt(heading)).collect();
    match joined(&document.sheets, &table, choices) {
        Some(whole) => table = whole,
        None => layout.in_use.sheet = Some(sheet.name.clone()).filter(|_| document.sheets.len() > 1),
    }

    let mut doubts = Doubts::new();
    let prices = attempt(&table, choices, layout, &mut doubts);
    for (doubt, answers) in doubts.into_iter().take(MOST_DOUBTS_TRIED) {
        if let Some(question) = question(doubt, answers, &table, choices) {
            return Err(Unreadable::Question(question));
        }
    }
    prices
}

/// With the first answer to each doubt.
fn attempt(
    table: &Table<'_>,
    choices: &Choices,
    layout: &mut Layout,
    doubts: &mut Doubts,
) -> Result<Prices, Unreadable> {
    let mut quotes = QuoteReader { table, choices, layout, doubts }.quotes()?;
    splits::adjust(&mut quotes, choices, layout, doubts);
    months::last_prices(&quotes, layout)
}

/// `None` if every answer gives the same growth from month to month.
fn question(doubt: Doubt, answers: Vec<Vec<Correction>>, table: &Table<'_>, choices: &Choices) -> Option<Question> {
    let mut distinct: Vec<(Answer, Option<Prices>)> = Vec::new();
    for corrections in answers {
        let mut answered = choices.clone();
        for correction in &corrections {
            answered.apply(correction.clone());
        }
        let prices = attempt(table, &answered, &mut Layout::default(), &mut Doubts::new()).ok();
        let is_like = |(_, other): &(Answer, Option<Prices>)| {
            other.as_ref().zip(prices.as_ref()).is_some_and(|(one, other)| one.grow_like(other))
        };
        if matches!(doubt, Doubt::Split(_)) || !distinct.iter().any(is_like) {
            distinct.push((Answer { corrections, growth: prices.as_ref().map(Prices::yearly_growth) }, prices));
        }
    }
    let answers: Vec<_> = distinct.into_iter().map(|(answer, _)| answer).collect();
    let is_worth_asking = answers.iter().any(|answer| answer.growth.is_some()) || matches!(doubt, Doubt::Split(_));
    (is_worth_asking && (answers.len() > 1 || doubt == Doubt::Returns)).then_some(Question { doubt, answers })
}

/// The one that was chosen, or else the first that has dates, and a year of them if any has.
fn choose_sheet<'a>(sheets: &'a [Sheet], choices: &Choices) -> &'a Sheet {
    let has_dates = |sheet: &Sheet, least: usize| {
        let Ok(table) = Table::find(&sheet.grid, columns::is_known) else { return false };
        table.body.len() >= least && columns::of_dates(&table).is_some()
    };
    let first_with = |least| sheets.iter().find(|sheet| sheets.len() > 1 && has_dates(sheet, least));
    let chosen = sheets.iter().find(|sheet| Some(&sheet.name) == choices.sheet.as_ref());
    chosen.or_else(|| first_with(FEWEST_MONTHS)).or_else(|| first_with(1)).unwrap_or(&sheets[0])
}

/// The sheets with this table's headings as one, where they are one fund's years: no two of them have the same date.
fn joined<'a>(sheets: &'a [Sheet], table: &Table<'a>, choices: &Choices) -> Option<Table<'a>> {
    if choices.sheet.is_some() || sheets.len() == 1 {
        return None;
    }
    let tables = sheets.iter().filter_map(|sheet| Table::find(&sheet.grid, columns::is_known).ok());
    let like = tables.filter(|other| other.headings == table.headings);
    let body: Vec<_> = like.flat_map(|other| other.body).take(MOST_ROWS + 1).collect();
    let whole = Table { body, ..table.clone() };
    let is_longer = (table.body.len() + 1..=MOST_ROWS).contains(&whole.body.len());
    (is_longer && attempt(&whole, choices, &mut Layout::default(), &mut Doubts::new()).is_ok()).then_some(whole)
}
