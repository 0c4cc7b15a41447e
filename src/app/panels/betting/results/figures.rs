//! A log's figures, each under its name.

use edgewise::contest::Score;
use edgewise::results::{Chance, Closing, FEWEST_BETS, Report, Stretch, Totals, Verdict};
use edgewise_headless::figure::Money;
use edgewise_headless::format;
use leptos::prelude::*;

use super::Study;
use super::text::{self, Measure};
use crate::data_table::{Cell, DataTable, offer_markdown};
use crate::live::live;
use crate::panels::frame::{self, figure};
use crate::term::{about, term};
use crate::text::{Shown, Text};

pub(super) struct Entry {
    pub name: Text,
    pub value: Cell,
    meaning: Option<Text>,
}

impl Entry {
    fn new(name: Text, value: impl Into<Cell>) -> Self {
        Self { name, value: value.into(), meaning: None }
    }

    fn explained(self, meaning: Text) -> Self {
        Self { meaning: Some(meaning), ..self }
    }

    fn remarked(self, remark: impl Into<Option<String>>) -> Self {
        Self { value: self.value.with_remark(remark), ..self }
    }

    fn view(self) -> AnyView {
        let name = match self.meaning {
            Some(meaning) => term(self.name, meaning),
            None => self.name.get().into_any(),
        };
        view! { <div><dt>{name}</dt><dd>{self.value.view()}</dd></div> }.into_any()
    }
}

pub(super) fn card(study: Study) -> AnyView {
    offer_markdown(text::FIGURES, move || Some(as_table(&*study.report.get()?)));
    let range = move || true_range(&study.report.get()?.totals);
    let entries = move || Some(all(&*study.report.get()?).into_iter().map(Entry::view).collect::<Vec<_>>());
    let closing = move || Some(frame::note(closing_words(study.report.get()?.closing?).into()));
    let contents = view! { {live(range)} <dl class="log-figures">{live(entries)}</dl> {live(closing)} };
    frame::card(text::FIGURES, about(text::ERRORS), Vec::new(), contents.into_any())
}

fn as_table(report: &Report) -> DataTable {
    let rows = all(report).into_iter().map(|entry| vec![entry.name.into(), entry.value]).collect();
    DataTable { head: vec![text::FIGURE.into(), text::VALUE.into()], rows }
}

fn true_range(totals: &Totals) -> Option<AnyView> {
    totals.trusted(totals.rate).error?;
    let measure = Measure::of(totals);
    let Score { low, high, .. } = totals.rate.into();
    let [low, high] = [low, high].map(|end| figure(measure.rough(end).in_words()));
    Some(view! { <p class="advice">{text::TRUE_RANGE.weave([measure.term(), low, high])}</p> }.into_any())
}

/// What the log adds up to.
pub(super) fn sums(totals: &Totals) -> Vec<Entry> {
    let measure = Measure::of(totals);
    let mut entries = vec![Entry::new(measure.count_name(), format::count(totals.bets))];
    entries.extend(totals.staked.map(|staked| Entry::new(text::STAKED, Money::to_the_cent(staked))));
    entries.push(Entry::new(text::PROFIT, Money::to_the_cent(totals.profit).signed()));
    let rate = measure.with_error(totals.trusted(totals.rate));
    entries.push(Entry::new(measure.name(), rate).explained(measure.meaning()));
    entries
}

fn all(report: &Report) -> Vec<Entry> {
    let mut entries = sums(&report.totals);
    entries.extend(level(report));
    entries.push(record(&report.totals));
    entries.extend(luck(report));
    entries.extend(falls(report));
    entries.extend(report.closing.map(|closing| against_the_close(closing, &report.totals)));
    entries
}

fn record(totals: &Totals) -> Entry {
    Entry::new(text::WON_AND_LOST, format!("{}–{}", format::count(totals.wins), format::count(totals.losses)))
}

fn level(Report { totals, level, .. }: &Report) -> Option<Entry> {
    let rate = Measure::Yield.with_error(totals.trusted((*level)?));
    Some(Entry::new(text::LEVEL_YIELD, rate).explained(text::LEVEL_MEANING))
}

fn luck(report: &Report) -> Option<Entry> {
    let chance = Verdict::of(report).by_luck?;
    let name = if report.totals.profit < 0.0 { text::BAD_LUCK } else { text::LUCK };
    let how = match chance {
        Chance::Seen(_) => text::BY_ODDS,
        Chance::Computed(_) => text::BY_STUDENT,
    };
    Some(Entry::new(name, text::luck(chance)).explained(how))
}

fn falls(Report { falls, totals, .. }: &Report) -> [Entry; 2] {
    let worst = Entry::new(text::WORST_FALL, Money::to_the_cent(falls.worst)).remarked(span(falls.worst_stretch));
    let stretch = falls.longest_stretch;
    let is_ongoing = stretch.to == totals.bets;
    let when = span(stretch).map(|span| if is_ongoing { text::NOT_OVER.fill(&[&span]) } else { span });
    let longest = Entry::new(text::LONGEST_FALL, format::count(stretch.bets())).remarked(when);
    [worst.explained(text::WORST_FALL_MEANING), longest.explained(text::LONGEST_FALL_MEANING)]
}

fn span(stretch: Stretch) -> Option<String> {
    (stretch.bets() > 0).then(|| text::SPAN.fill(&[&format::count(stretch.from + 1), &format::count(stretch.to)]))
}

fn against_the_close(Closing { bets, value }: Closing, totals: &Totals) -> Entry {
    let gap = Measure::Yield.estimate(value);
    let entry = Entry::new(text::CLOSING, gap).explained(text::CLOSING_MEANING);
    if bets == totals.bets {
        return entry;
    }
    entry.remarked(text::OF_SOME.fill(&[&gap.margin().unwrap_or_default(), &format::count(bets)]))
}

fn closing_words(Closing { bets, value }: Closing) -> Text {
    match value.error.filter(|_| bets >= FEWEST_BETS) {
        Some(error) if value.value > error => text::BEATS_THE_CLOSE,
        Some(error) if value.value < -error => text::BEHIND_THE_CLOSE,
        _ => text::LEVEL_WITH_THE_CLOSE,
    }
}
