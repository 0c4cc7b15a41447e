//! How exact the solution is, the range of each frequency, and the worth of each size.

use edgewise::Number;
use edgewise::poker::{Compared, Omission, Shift, Size, Valuation};
use edgewise::solver::{Certainty, Verdict, fields};
use edgewise_headless::format;
use leptos::prelude::*;

use super::{Solver, text};
use crate::charts::{bars, chart};
use crate::controls::{button, hint};
use crate::data_table::{Cell, DataTable, table};
use crate::editor::Editor;
use crate::ink::Ink;
use crate::live::{live, live_if};
use crate::panels::frame;
use crate::panels::poker::accuracy;
use crate::panels::poker::strip::choice_cell;
use crate::text::common;

pub fn accuracy(solver: Solver) -> AnyView {
    let size = move || Some(text::GAME_SIZE.fill(&[&format::count(solver.solution.get()?.report.information_sets)]));
    let was_iterated = move || solver.solution.get().is_some_and(|answer| !answer.report.history.is_empty());
    view! {
        <p class="advice">{live(move || shares(solver))}</p>
        <p class="note">{live(size)}</p>
        {live_if(was_iterated, move || convergence(solver))}
    }
    .into_any()
}

fn shares(solver: Solver) -> Option<AnyView> {
    let answer = solver.solution.get()?;
    let verdict = Verdict::new(&answer.input, &answer.report, None);
    let shares = accuracy::shares(verdict.shares()?);
    let Certainty::Proved(fraction) = verdict.certainty else { return Some(shares) };
    Some((shares, common::BETWEEN_SENTENCES.get(), text::PROVED.weave([frame::figure(fraction)])).into_any())
}

fn convergence(solver: Solver) -> AnyView {
    let editor = Editor::current();
    let plot = move || {
        let answer = solver.solution.get()?;
        accuracy::convergence(&answer.report.history, answer.input.target())
    };
    let tighter =
        move || editor.number(&fields::DIGITS).checked_add(Number::ONE).filter(|digits| *digits <= fields::DIGITS.max);
    let can_go_further = move || tighter().is_some() && solver.solution.get().is_some_and(|answer| answer.is_final);
    let go_further =
        move || button(text::GO_FURTHER, move || editor.adjust(|link| link.set_all(fields::DIGITS.key, tighter())));
    [hint(text::CONVERGENCE_HINT), chart(text::CONVERGENCE, plot), live_if(can_go_further, go_further)].into_any()
}

pub fn freedom(solver: Solver) -> AnyView {
    let ranges = move || {
        let (answer, walk) = (solver.freedom.current()?, solver.walk.get()?);
        let choices = &walk.decision.as_ref()?.choices;
        let span = |range: &[f64; 2]| match range.map(|end| format::percent(end, 1)) {
            [low, high] if low == high => Cell::from(low),
            [low, high] => Cell::from(common::SPAN.fill(&[&low, &high])).shaded(Ink::Series(2), 0.4),
        };
        let row = |(rank, ranges): &(u8, Option<Vec<[f64; 2]>>)| {
            let cells = ranges
                .as_ref()
                .map_or(vec![text::NEVER_HERE.into(); choices.len()], |ranges| ranges.iter().map(span).collect());
            [solver.rank_name(*rank).into()].into_iter().chain(cells).collect()
        };
        Some(DataTable {
            head: [text::HAND.into()].into_iter().chain(choices.iter().map(choice_cell)).collect(),
            rows: answer.report.iter().map(row).collect(),
        })
    };
    let too_big = move || {
        let is_too_big = edgewise::solver::Request::of(&solver.settings.get()?).freedom.is_none();
        is_too_big.then(|| frame::note(text::TOO_BIG_FOR_FREEDOM.fill(&[&fields::SMALL_GAME.to_string()])))
    };
    [hint(text::FREEDOM_HINT), live(too_big), table(text::FREEDOM, ranges)].into_any()
}

pub fn worth(solver: Solver) -> AnyView {
    let rows = move || {
        let answer = solver.comparisons.get()?;
        let whole = answer.report.first()?;
        let bar = |Compared { without, worth }: &Compared<Size, Valuation>| {
            let Omission { player, is_raise, size } = (*without)?;
            Some(accuracy::worth_of(player, is_raise, &text::size(size), Shift::between(whole.worth, *worth)))
        };
        Some(bars(answer.report.iter().filter_map(bar).collect()))
    };
    [hint(text::WORTH_HINT), live(rows)].into_any()
}
