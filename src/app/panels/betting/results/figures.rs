//! The table of a log's figures.

use edgewise::results::{Chance, Closing, FEWEST_BETS, Report, Stretch, Verdict};
use edgewise_headless::figure::Money;
use edgewise_headless::format;
use leptos::prelude::*;

use super::Study;
use super::text::{self, Measure};
use crate::data_table::{Cell, DataTable, table};
use crate::live::live;
use crate::panels::frame;
use crate::text::Text;

pub(super) fn card(study: Study) -> AnyView {
    let closing = move || Some(frame::note(closing_words(study.report.get()?.closing?).into()));
    let figures = table(text::FIGURES, move || Some(figures(&*study.report.get()?)));
    let contents = view! { <div class="remarked">{figures}</div> {live(closing)} };
    frame::card(text::FIGURES, text::ERRORS.live().into_any(), Vec::new(), contents.into_any())
}

fn figures(report: &Report) -> DataTable {
    let Report { totals, falls, .. } = report;
    let measure = Measure::of(totals);
    let mut rows = Vec::new();
    let mut add = |name: Text, figure: Cell, remark: String| {
        let remark = Some(remark).filter(|remark| !remark.is_empty());
        rows.push(vec![Cell::from(name).with_remark(remark), figure]);
    };

    let record = text::WON_AND_LOST.fill(&[&format::count(totals.wins), &format::count(totals.losses)]);
    add(measure.count_name(), format::count(totals.bets).into(), record);
    if let Some(staked) = totals.staked {
        add(text::STAKED, Money::to_the_cent(staked).into(), String::new());
    }
    add(text::PROFIT, Money::to_the_cent(totals.profit).signed().into(), String::new());
    add(measure.name(), measure.with_error(totals.trusted(totals.rate)).into(), measure.meaning().into());
    if let Some(level) = report.level {
        add(text::LEVEL_YIELD, measure.with_error(totals.trusted(level)).into(), text::LEVEL_MEANING.into());
    }
    if let Some(chance) = Verdict::of(report).by_luck {
        let how = match chance {
            Chance::Seen(_) => text::BY_ODDS,
            Chance::Computed(_) => text::BY_STUDENT,
        };
        add(if totals.profit < 0.0 { text::BAD_LUCK } else { text::LUCK }, text::luck(chance).into(), how.into());
    }
    add(text::WORST_FALL, Money::to_the_cent(falls.worst).into(), span(falls.worst_stretch));
    let longest = falls.longest_stretch;
    let is_ongoing = longest.to == totals.bets;
    let remark = if is_ongoing { text::NOT_OVER.fill(&[&span(longest)]) } else { span(longest) };
    add(text::LONGEST_FALL, format::count(longest.bets()).into(), remark);
    if let Some(Closing { bets, value }) = report.closing {
        add(text::CLOSING, Measure::Yield.estimate(value).into(), text::CLOSING_MEANING.fill(&[&format::count(bets)]));
    }
    DataTable { head: vec![text::FIGURE.into(), text::VALUE.into()], rows }
}

fn span(stretch: Stretch) -> String {
    if stretch.bets() == 0 {
        return String::new();
    }
    text::SPAN.fill(&[&format::count(stretch.from + 1), &format::count(stretch.to)])
}

fn closing_words(Closing { bets, value }: Closing) -> Text {
    match value.error.filter(|_| bets >= FEWEST_BETS) {
        Some(error) if value.value > error => text::BEATS_THE_CLOSE,
        Some(error) if value.value < -error => text::BEHIND_THE_CLOSE,
        _ => text::LEVEL_WITH_THE_CLOSE,
    }
}
