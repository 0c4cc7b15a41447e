//! Every start as a path, beside what was paid in.

use edgewise::contest::Scale;
use edgewise::savings::{Extremes, fields};
use edgewise_headless::figure::Money;
use edgewise_headless::format;
use leptos::prelude::*;

use super::text::{self, TABLED_DIGITS};
use super::verdict::is_after_inflation;
use super::{Figures, Savings, cautions, timeline};
use crate::charts::{Axis, Mark, Plot, chart};
use crate::controls;
use crate::data_table::{Cell, DataTable};
use crate::ink::Ink;
use crate::live::{Derived, live_if};
use crate::panels::{contest, frame};
use crate::term::about;
use crate::text::{common, compact};

const WORST: Ink = Ink::Named("warning");
const BEST: Ink = Ink::Series(4);

pub fn card(savings: Savings) -> AnyView {
    let view = Derived::new(move || savings.settings.get().map(|settings| (settings.age, settings.scale)));
    let plot = move || {
        let (age, scale) = view.get()?;
        Some(plot(&savings.figures()?, age, scale))
    };
    let names = Derived::new(move || {
        savings
            .settings
            .get()
            .map(|settings| settings.scenario.ways().iter().copied().map(text::name).collect())
            .unwrap_or_default()
    });
    let has_choice = move || names.with(|names: &Vec<String>| names.len() > 1);
    let tools = vec![
        savings.if_spending(move || live_if(has_choice, move || contest::focus_list(text::WAY, names))),
        controls::switch(common::SCALE, fields::SCALE, &[common::LINEAR, common::LOG]),
    ];
    let heading = Derived::new(move || savings.figures().map(|figures| heading(&figures)).unwrap_or_default());
    let meaning = Derived::new(move || savings.figures().map(|figures| meaning(&figures)).unwrap_or_default());
    let subtitle = (heading.live(), about(meaning)).into_any();
    frame::card(text::PATHS, subtitle, tools, (chart(text::PATHS, plot), timeline::view()).into_any())
}

/// The verdict's own figure, which then stays in view with the picture.
fn heading(figures: &Figures) -> String {
    match figures.outcome() {
        Some(outcome) if figures.report.starts.len() > 1 && !(f64::MIN_POSITIVE..0.01).contains(&outcome.lasted) => {
            text::LASTED_IN.fill(&[&text::times_in_100(outcome.lasted).to_string()])
        }
        _ => text::PATHS_SUBTITLE.fill(&[&format::count(figures.report.starts.len() as u32)]),
    }
}

fn meaning(figures: &Figures) -> String {
    let report = &figures.report;
    let mut sentences = vec![text::FAINT_LINES.into(), cautions::starts(figures)];
    if figures.outcome().is_none() && report.behind > 0 {
        sentences.push(text::BEHIND.fill(&[&text::how_many(report, report.behind)]));
    }
    sentences.join(common::BETWEEN_SENTENCES.get())
}

/// The years, or the ages, of these months of the plan.
pub fn time_axis(months: [usize; 2], age: Option<u32>) -> Axis {
    let title = if age.is_some() { text::AGE_AXIS } else { text::YEARS_AXIS };
    Axis::linear(title.get(), months.map(|months| time(months, age)), |years| format::significant(years, 4))
}

pub fn time(months: usize, age: Option<u32>) -> f64 {
    f64::from(age.unwrap_or(0)) + months as f64 / 12.0
}

fn plot(figures: &Figures, age: Option<u32>, scale: Scale) -> Plot {
    let Figures { task, report } = figures;
    let paths = &report.paths;
    let months: Vec<_> = (0..paths.points).map(|point| point * paths.step).collect();
    let times: Vec<_> = months.iter().map(|months| time(*months, age)).collect();
    let of_start = |start| paths.of_start(start).iter().copied().map(f64::from).collect::<Vec<_>>();
    let named = |words, start: usize| text::start_name(words, report.starts[start].month);
    let Extremes { worst, best } = paths.extremes;
    let lines = [
        (named(text::BEST, best), BEST, of_start(best)),
        (text::MEDIAN.into(), Ink::Text, paths.over_time.iter().map(|spread| spread.median).collect()),
        (
            text::PAID_IN.into(),
            Ink::Muted,
            months.iter().map(|months| task.scenario.paid_in(*months).max(0.0)).collect(),
        ),
        (named(text::WORST, worst), WORST, of_start(worst)),
    ];

    let x = time_axis([0, (paths.points - 1) * paths.step], age);
    let mut table = DataTable {
        head: vec![x.title.clone().into()],
        rows: times.iter().map(|time| vec![x.word(*time).into()]).collect(),
    };
    let mut marks =
        vec![Mark::Density { xs: times.clone(), lines: paths.wealth.as_slice().into(), ink: Ink::Series(task.focus) }];
    for (name, ink, wealth) in lines {
        table.head.push(Cell::series(name.clone(), ink));
        for (row, wealth) in table.rows.iter_mut().zip(&wealth) {
            row.push(Money::rounded(*wealth, TABLED_DIGITS).into());
        }
        let points = times.iter().zip(wealth).map(|(time, wealth)| [*time, wealth]).collect();
        marks.push(Mark::Line { points, ink, label: Some(name) });
    }
    let [saving, spending] = [task.scenario.saving_years(), task.scenario.spending_years()];
    let retirement = (saving > 0 && spending > 0).then(|| time(12 * saving as usize, age));
    Plot { x, y: wealth_axis(figures, scale), marks, table, stops: times }
        .with_landmark(retirement, text::SPENDING_STARTS.into())
}

fn wealth_axis(figures: &Figures, scale: Scale) -> Axis {
    /// A straight scale that held the luckiest start would flatten all the others.
    const MOST_MEDIANS: f64 = 3.0;
    /// A log scale stops this far under the typical sum.
    const DEPTH: f64 = 100.0;
    let Figures { task, report } = figures;
    let over_time = &report.paths.over_time;
    // Costs can take back all that was paid in, and an axis needs some height.
    let paid_in = task.scenario.paid_in(usize::MAX).max(0.01);
    let highest = over_time.iter().map(|spread| spread.max).fold(paid_in, f64::max);
    let typical = over_time.iter().map(|spread| spread.median).fold(paid_in, f64::max);
    let title = if is_after_inflation(figures) { text::REAL_WEALTH } else { text::WEALTH }.get();
    if scale == Scale::Linear {
        let top = highest.min((MOST_MEDIANS * typical).max(report.at_retirement.max));
        return Axis::linear(title, [0.0, 1.05 * top], compact);
    }
    let lowest = over_time.iter().map(|spread| spread.min).fold(f64::MAX, f64::min);
    let floor = paid_in.min(report.at_retirement.median).max(typical / DEPTH) / DEPTH;
    let gutter = (lowest < floor).then(|| "0".into());
    Axis { is_log: true, gutter, ..Axis::linear(title, [lowest.max(floor) / 1.1, 1.1 * highest], compact) }
}
