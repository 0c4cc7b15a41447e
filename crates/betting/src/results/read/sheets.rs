//! Which of a workbook's sheets make up the log.

use std::cmp::Reverse;
use std::hash::{Hash, Hasher};

use edgewise_sheet::{Document, MOST_ROWS, Row, Sheet, Table, Unopenable, WrittenDate};
use rustc_hash::{FxHashSet, FxHasher};

use super::columns::{Heading, Roles};
use super::doubts::Doubts;
use super::{Choices, Role};

/// So many of the longest sheets are tried for a log.
const MOST_TRIED: usize = 32;
const NEEDED: [Role; 7] =
    [Role::Profit, Role::Quantity, Role::Balance, Role::Returns, Role::Winnings, Role::Stake, Role::Odds];

pub(super) struct Selection<'a> {
    /// The first has the headings that the columns are counted by.
    pub joined: Vec<Member<'a>>,
    /// The names of the other sheets that have those headings.
    pub like: Vec<&'a str>,
}

pub(super) struct Member<'a> {
    pub name: &'a str,
    table: Table<'a>,
    /// Its own column for each of the first sheet's.
    columns: Vec<Option<usize>>,
}

impl<'a> Selection<'a> {
    pub fn of(document: &'a Document, choices: &Choices) -> Result<Self, Unopenable> {
        let named = |name: &String| document.sheets.iter().find(|sheet| sheet.name == *name);
        let chosen = choices.sheets.iter().find_map(named);
        let main = chosen.unwrap_or_else(|| likeliest(&document.sheets));
        let table = Table::find(&main.grid, Heading::is_known)?;
        let needed = if document.sheets.len() > 1 { needed_columns(&table) } else { Vec::new() };
        let mut seen = FxHashSet::default();
        if document.sheets.len() > 1 {
            seen.extend(table.body.iter().map(|row| fingerprint(*row)));
        }
        let columns = (0..table.headings.len()).map(Some).collect();
        let mut selection = Self { joined: vec![Member { name: &main.name, table, columns }], like: Vec::new() };
        let mut rows = selection.joined[0].table.body.len();
        for sheet in document.sheets.iter().filter(|sheet| !std::ptr::eq(*sheet, main)) {
            let Some(member) = Member::like(sheet, &selection.joined[0].table, &needed) else { continue };
            let is_wanted = match chosen {
                Some(_) => choices.sheets.contains(&sheet.name),
                None => member.adds_to(&mut seen),
            };
            if !is_wanted {
                selection.like.push(member.name);
                continue;
            }
            rows += member.table.body.len();
            if rows > MOST_ROWS {
                return Err(Unopenable::TooManyRows);
            }
            selection.joined.push(member);
        }
        Ok(selection)
    }

    /// All with the first one's columns.
    pub fn tables(&self) -> Vec<Table<'_>> {
        self.joined.iter().map(|member| member.table.rearranged(&member.columns)).collect()
    }
}

impl<'a> Member<'a> {
    /// A sheet that has most of the main one's headings, and all those that the money needs.
    fn like(sheet: &'a Sheet, main: &Table<'_>, needed: &[usize]) -> Option<Self> {
        let table = Table::find(&sheet.grid, Heading::is_known).ok()?;
        let columns = table.columns_under(main);
        let is_like = table.heading_row.is_some()
            && 2 * columns.iter().flatten().count() > columns.len()
            && needed.iter().all(|column| columns[*column].is_some());
        is_like.then_some(Self { name: &sheet.name, table, columns })
    }

    /// A copy of a sheet, or a month of one that has all the bets, adds nothing.
    fn adds_to(&self, seen: &mut FxHashSet<u64>) -> bool {
        let rows: Vec<_> = self.table.body.iter().map(|row| fingerprint(*row)).collect();
        // Rows of a few cells come again by chance.
        let is_telling = self.table.body.iter().any(|row| row.cells().any(|cell| WrittenDate::of(cell.text).is_some()));
        let is_copy = is_telling && 4 * rows.iter().filter(|row| seen.contains(row)).count() > 3 * rows.len();
        seen.extend(rows);
        !is_copy
    }
}

fn fingerprint(row: Row<'_>) -> u64 {
    let mut hasher = FxHasher::default();
    for cell in row.cells() {
        cell.text.hash(&mut hasher);
    }
    hasher.finish()
}

fn roles_unaided<'a>(table: &Table<'a>) -> Roles<'a> {
    Roles::find(std::slice::from_ref(table), &mut Doubts::new(&Choices::default()))
}

fn needed_columns(table: &Table<'_>) -> Vec<usize> {
    let roles = roles_unaided(table);
    NEEDED.iter().filter_map(|role| roles.column(*role)).collect()
}

/// Of the sheets with results under headings, the longest. Corrections play no part, so none leads to another sheet.
fn likeliest(sheets: &[Sheet]) -> &Sheet {
    let promise = |sheet: &&Sheet| {
        let table = Table::find(&sheet.grid, Heading::is_known).ok()?;
        let roles = roles_unaided(&table);
        // A statement sums its trades up in other tables too, and those may be longer.
        let has_trades = roles.lists_fills() && roles.has(Role::Profit);
        Some((
            roles.suffice(),
            has_trades,
            roles.is_sure && !roles.needs_pairing(),
            table.heading_row.is_some(),
            table.body.len(),
        ))
    };
    let mut longest: Vec<_> = sheets.iter().collect();
    longest.sort_by_key(|sheet| Reverse(sheet.grid.height()));
    longest.truncate(MOST_TRIED);
    if let [only] = longest[..] {
        return only;
    }
    longest.into_iter().min_by_key(|sheet| Reverse(promise(sheet))).unwrap_or(&sheets[0])
}
