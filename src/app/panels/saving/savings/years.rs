//! One start, year by year.

use edgewise::export;
use edgewise::link;
use edgewise::savings::{Begun, Ledger, Report, Year, fields};
use edgewise_headless::figure::Money;
use leptos::prelude::*;

use super::plan::Clock;
use super::text::{self, TABLED_DIGITS};
use super::{Figures, Savings};
use crate::browser;
use crate::controls::{Control, Ladder, button};
use crate::data_table::{Cell, DataTable, table};
use crate::editor::Editor;
use crate::live::{Derived, live};
use crate::text::Text;

pub fn view(savings: Savings) -> AnyView {
    let editor = Editor::current();
    let ledger = move || savings.figures()?.report.ledger.clone();
    let ending = move || {
        let Figures { task, report } = savings.figures()?;
        task.ledger?;
        Some(match &report.ledger {
            None => view! { <p class="message" role="alert">{text::NO_SUCH_START.get()}</p> }.into_any(),
            Some(ledger) => view! { <p class="advice">{ending(ledger).get()}</p> }.into_any(),
        })
    };
    view! {
        <div class="thirds">{chooser(savings)}</div>
        <div class="adders">
            {button(text::SHOW_WORST, move || editor.adjust(|link| link.remove(fields::BEGUN)))}
            {button(text::DOWNLOAD_YEARS, move || _ = download(savings, editor))}
        </div>
        {live(ending)}
        {table(text::YEAR_BY_YEAR, move || Some(years(&ledger()?, Clock::of(editor))))}
    }
    .into_any()
}

fn ending(ledger: &Ledger) -> Text {
    match ledger {
        Ledger { ran_out: true, .. } => text::ENDS_BROKE,
        Ledger { is_cut_short: true, .. } => text::ENDS_UNSEEN,
        _ => text::ENDS_WELL,
    }
}

fn nth(report: &Report, start: usize) -> Begun {
    if report.is_drawn { Begun::Draw(start + 1) } else { Begun::In(report.span[0].plus(start)) }
}

/// A box for a month, a year or a draw's number, over a slider through all the starts.
fn chooser(savings: Savings) -> AnyView {
    let editor = Editor::current();
    let report = move || Some(savings.figures()?.report);
    let is_drawn = Derived::new(move || report().is_some_and(|report| report.is_drawn));
    let place = Derived::new(move || Some(report()?.ledger.as_ref()?.start));
    let shown = move || {
        let found = || Some(nth(&*report()?, place.get()?).to_string());
        editor.value(fields::BEGUN).or_else(found).unwrap_or_default()
    };
    let choose = move |start| {
        let begun = untrack(report).map(|report| nth(&report, start));
        editor.edit(|link| link.set_all(fields::BEGUN, begun))
    };
    let ladder = Ladder {
        stops: Derived::new(move || report().map_or(0, |report| report.seen())),
        position: Derived::new(move || place.get().unwrap_or(0)),
        choose: Callback::new(choose),
    };
    Control::text(text::BEGUN, fields::BEGUN, shown)
        .respelled(move |typed| Ok(spelled(typed, is_drawn.get_untracked())))
        .named(Derived::new(move || if is_drawn.get() { text::DRAW } else { text::BEGUN }.into()))
        .with_ladder(ladder)
        .view()
}

/// A year alone is its January, and `1966/1` or `1966年1月` is a month.
fn spelled(typed: &str, is_drawn: bool) -> String {
    let typed = link::normalise(typed).replace(['/', '年'], "-").replace([' ', '月'], "");
    let typed = typed.trim_end_matches('-');
    if is_drawn || typed.is_empty() || typed.contains('-') { typed.to_owned() } else { format!("{typed}-01") }
}

fn years(ledger: &Ledger, clock: Clock) -> DataTable {
    let row = |(number, year): (u32, &Year)| {
        let sums = [year.paid_in, year.income, year.spent, year.tax, year.growth, year.left];
        let sums = sums.map(|sum| Cell::from(Money::rounded((100.0 * sum).round() / 100.0, TABLED_DIGITS)));
        [clock.name(number).to_string().into()].into_iter().chain(sums).collect()
    };
    let mut head = vec![if clock.age.is_some() { text::AGE_AXIS } else { text::YEARS_AXIS }.into()];
    head.extend([text::ADDED, text::PENSIONS, text::SPENT_THAT_YEAR, text::TAX_GROUP, text::GROWN].map(Cell::from));
    head.push(Cell::main(text::LEFT_THAT_YEAR));
    DataTable { head, rows: (0..).zip(&ledger.years).map(row).collect() }
}

/// Only the years of the present link are saved.
fn download(savings: Savings, editor: Editor) -> Option<()> {
    let report = savings.answer.current()?.report.clone().ok()?;
    let ledger = report.ledger.as_ref()?;
    let file = export::csv(&editor.link_for_others()?, &savings.settings.get()?.year_records(ledger)).ok()?;
    browser::save_text(&format!("edgewise-savings-{}.csv", nth(&report, ledger.start)), "text/csv", &file).ok()
}
