//! The log by odds, by month or by any column of text.

use edgewise::results::{self, Group, Grouping, Name, Settings, fields};
use edgewise_headless::figure::Money;
use edgewise_headless::format;
use leptos::prelude::*;

use super::Study;
use super::text::{self, Measure};
use crate::charts::{Axis, Mark, Plot, chart};
use crate::controls::select;
use crate::data_table::{Cell, DataTable};
use crate::editor::Editor;
use crate::ink::Ink;
use crate::live::{Derived, live, live_if, shared};
use crate::panels::frame;
use crate::term::about;

/// An axis has room for no more of a name.
const LONGEST_TICK: usize = 12;
const INK: Ink = Ink::Series(0);

pub(super) fn card(study: Study, settings: Derived<Option<Settings>>) -> AnyView {
    let all = Derived::new(move || study.log.get().map(|log| Grouping::all(&log)).unwrap_or_default());
    let chosen = Derived::new(move || settings.get()?.by.within(&*study.log.get()?));
    live_if(move || chosen.get().is_some(), move || view(study, all, chosen))
}

fn view(study: Study, all: Derived<Vec<Grouping>>, chosen: Derived<Option<Grouping>>) -> AnyView {
    let editor = Editor::current();
    let name = move |grouping: Grouping| match grouping {
        Grouping::Odds => text::ODDS.into(),
        Grouping::Month => text::DATE.into(),
        Grouping::Label(index) => {
            study.log.get().and_then(|log| Some(log.labels.get(index)?.heading.clone())).unwrap_or_default()
        }
    };
    let choose = move |grouping| editor.adjust(|link| link.set(fields::BY, grouping));
    let list = select(text::GROUP_BY, None, all.live(), name, chosen.live(), choose);
    let groups = shared(move || Some(chosen.get()?.groups(&*study.log.get()?)));
    let caution = move || {
        let chance = results::chance_of_a_false_find(&groups.get()?);
        let words = if chance > 0.0 {
            text::FALSE_FINDS.fill(&[&format::percent(chance, 0)])
        } else {
            text::GROUPS_TOO_SMALL.into()
        };
        Some(frame::note(words))
    };
    let picture = chart(text::GROUPS, move || plot(&name(chosen.get()?), &groups.get()?));
    frame::card(text::GROUPS, about(text::BARS_MEANING), vec![list], (picture, live(caution)).into_any())
}

fn name_of(group: &Group) -> String {
    match &group.name {
        Name::Odds { from, to: Some(to) } => format!("{from}–{to}"),
        Name::Odds { from, to: None } => format!("{from}+"),
        Name::Month { year, month } => format!("{year}-{month:02}"),
        Name::Year(year) => year.to_string(),
        Name::Text(name) => name.clone(),
        Name::Others => text::OTHERS.into(),
        Name::Unknown => text::NOT_GIVEN.into(),
    }
}

fn tick(group: &Group) -> String {
    let name = name_of(group);
    match name.char_indices().nth(LONGEST_TICK) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name,
    }
}

fn plot(title: &str, groups: &[Group]) -> Option<Plot> {
    let measure = Measure::of(&groups.first()?.totals);
    let mut judged = Vec::new();
    let mut unjudged = Vec::new();
    let mut whiskers = Vec::new();
    let mut rows = Vec::new();
    for (place, group) in (0..).map(f64::from).zip(groups) {
        let totals = &group.totals;
        let rate = totals.trusted(totals.rate);
        match rate.error {
            Some(error) => {
                judged.push([place, rate.value]);
                whiskers.push([place, rate.value - error, rate.value + error]);
            }
            None => unjudged.push([place, rate.value]),
        }
        let profit = Money::to_the_cent(totals.profit).signed();
        rows.push(vec![
            name_of(group).into(),
            format::count(totals.bets).into(),
            profit.into(),
            measure.estimate(rate).into(),
        ]);
    }
    let mut values = vec![0.0, f64::EPSILON.sqrt()];
    values.extend(whiskers.iter().flat_map(|whisker| [whisker[1], whisker[2]]));
    values.extend(unjudged.iter().map(|point| point[1]));
    let mut plot = Plot {
        x: Axis::categories(title, groups.iter().map(tick)),
        y: Axis::around(measure.name().get(), values.into_iter(), measure.tick()),
        marks: vec![
            Mark::Whiskers { points: whiskers, ink: INK },
            Mark::Dots { points: judged, ink: INK },
            Mark::Dots { points: unjudged, ink: Ink::Muted },
        ],
        table: DataTable {
            head: vec![
                title.to_owned().into(),
                measure.count_name().into(),
                text::PROFIT.into(),
                Cell::main(measure.name()),
            ],
            rows,
        },
        stops: (0..groups.len()).map(|place| place as f64).collect(),
    };
    plot.marks.insert(0, plot.level(0.0));
    Some(plot)
}
