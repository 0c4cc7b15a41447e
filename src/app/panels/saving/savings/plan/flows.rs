//! The list of pensions, other incomes, costs and one-off sums.

use edgewise::Number;
use edgewise::link::{Field, Link};
use edgewise::savings::{Flow, Span, fields};
use leptos::prelude::*;

use super::ages::{AGES_OR_YEARS, Clock, age_box, any_age};
use super::text::{self, Impossible, Kind};
use super::{amounts, need_of};
use crate::controls::{Control, Dial, Outcome, button, group};
use crate::editor::Editor;
use crate::live::{Derived, live};
use crate::text::{Text, common};

/// The kind gives the sign, so the box takes none.
const AMOUNT: Field = fields::NEED.with_key("amount");
const FROM: Field = any_age("from");
const TO: Field = any_age("to");
/// A new pension starts at this age.
const PENSION_AGE: u32 = 65;

/// The monthly ones come first.
pub fn flows_of(link: &Link) -> Vec<Flow> {
    let monthly = link.all(fields::FLOWS).into_iter().map(Flow::parse_monthly);
    let once = link.all(fields::ONCE).into_iter().map(Flow::parse_once);
    monthly.chain(once).flatten().collect()
}

pub fn write_flows(link: &mut Link, flows: &[Flow]) {
    link.set_all(fields::FLOWS, flows.iter().filter(|flow| !flow.span.is_once()));
    link.set_all(fields::ONCE, flows.iter().filter(|flow| flow.span.is_once()));
}

fn edit_flows(link: &mut Link, change: impl FnOnce(&mut Vec<Flow>)) {
    let mut flows = flows_of(link);
    change(&mut flows);
    write_flows(link, &flows);
}

pub fn list() -> AnyView {
    let editor = Editor::current();
    let flows = Derived::new(move || flows_of(&editor.link()));
    // The rows live as long as the kinds stay the same, so a box keeps its focus and any refused text.
    let kinds = Derived::new(move || flows.with(|flows| flows.iter().map(Kind::of).collect::<Vec<_>>()));
    let rows = move || {
        let kinds = kinds.get();
        untrack(|| kinds.into_iter().enumerate().map(|(place, kind)| Row { flows, place, kind }.view()).collect_view())
    };
    let outcome = Outcome::new();
    let adder = move |kind: Kind| {
        button(kind.adding(), move || {
            let flow = new_flow(editor, kind);
            outcome.report(editor.edit(|link| edit_flows(link, |flows| flows.push(flow))));
        })
    };
    let adders = view! { <div class="adders">{Kind::ALL.map(adder)}</div> }.into_any();
    group(text::FLOWS, [live(rows), adders, outcome.message()])
}

/// Of a size and at a time that suit the plan.
fn new_flow(editor: Editor, kind: Kind) -> Flow {
    let clock = Clock::of(editor);
    let spending = need_of(&editor.link()).map_or(fields::NEED.default, |(_, amount)| amount);
    let soon = 5.min(clock.years().saturating_sub(1));
    let pension_year = if clock.age.is_some() { clock.year(PENSION_AGE).unwrap_or(0) } else { clock.saving };
    let (months, span) = match kind {
        Kind::Income => (0.5, Span::Monthly { from: pension_year, to: None }),
        Kind::Cost => (-0.1, Span::Monthly { from: 0, to: Some(10) }),
        Kind::OneOffCost => (-10.0, Span::Once { year: soon }),
        Kind::Windfall => (10.0, Span::Once { year: soon }),
    };
    let amount: f64 = months * spending.to_f64();
    let amount = amount.abs().round().clamp(1.0, AMOUNT.max.to_f64()).copysign(amount);
    Flow { amount: Number::whole(amount as i64), span, name: String::new() }
}

fn negated(amount: Number) -> Number {
    Number::new(-amount.numerator(), amount.denominator())
}

/// One flow's controls.
#[derive(Clone, Copy)]
struct Row {
    flows: Derived<Vec<Flow>>,
    place: usize,
    kind: Kind,
}

impl Row {
    fn read<T>(self, part: impl FnOnce(&Flow) -> T) -> Option<T> {
        self.flows.with(|flows| flows.get(self.place).map(part))
    }

    fn change(self, link: &mut Link, change: impl FnOnce(&mut Flow)) {
        edit_flows(link, |flows| _ = flows.get_mut(self.place).map(change));
    }

    fn view(self) -> AnyView {
        let name = move || self.read(text::flow_name).unwrap_or_default();
        view! {
            <div class="flow" role="group" aria-label=name>
                <div class="flow-head"><strong>{self.kind.name().live()}</strong> {self.remover()}</div>
                {self.amount()}
                {self.beginning()}
                {(!self.kind.is_once()).then(|| self.end())}
                {self.name()}
            </div>
        }
        .into_any()
    }

    fn remover(self) -> AnyView {
        let editor = Editor::current();
        button(common::REMOVE, move || {
            let Some(name) = self.read(text::flow_name) else { return };
            editor.adjust(|link| edit_flows(link, |flows| _ = flows.remove(self.place)));
            editor.tell_of_loss(text::REMOVED.fill(&[&name]));
        })
    }

    fn name(self) -> AnyView {
        let shown = move || self.read(|flow| flow.name.clone()).unwrap_or_default();
        let write = move |link: &mut Link, name: &str| self.change(link, |flow| flow.name = name.to_owned());
        Control::text_within(text::NAME, "name", shown, write).view()
    }

    fn amount(self) -> AnyView {
        let signed = move |amount| if self.kind.is_cost() { negated(amount) } else { amount };
        let size = Derived::new(move || self.read(|flow| signed(flow.amount)).unwrap_or(Number::ZERO));
        let write = move |link: &mut Link, size| self.change(link, |flow| flow.amount = signed(size));
        if self.kind.is_once() {
            return Control::number_within(text::AMOUNT.into(), Dial::from(AMOUNT).into(), size, write).view();
        }
        amounts::boxed([text::EACH_MONTH, text::EACH_YEAR], AMOUNT, size, write).view()
    }

    fn beginning(self) -> AnyView {
        let editor = Editor::current();
        let words = if self.kind.is_once() { [text::AT_AGE, text::IN_YEAR] } else { [text::FROM_AGE, text::FROM_YEAR] };
        let shown = move |clock: Clock| clock.name(self.read(|flow| flow.span.first_year()).unwrap_or(0));
        let set = move |clock: Clock, age| {
            let year = clock.year(age).ok_or(Impossible::BeginsBeforeToday(clock.name(0)))?;
            let begin = |flow: &mut Flow| match &mut flow.span {
                Span::Monthly { from: first, .. } | Span::Once { year: first } => *first = year,
            };
            editor.edit(|link| self.change(link, begin))
        };
        age_box(label(editor, words), FROM.into(), shown, set)
    }

    /// An empty box is for life.
    fn end(self) -> AnyView {
        let editor = Editor::current();
        let shown = move || {
            let end = self.read(|flow| flow.span.end()).flatten();
            end.map(|to| Clock::of(editor).name(to).to_string()).unwrap_or_default()
        };
        let write = move |link: &mut Link, age: &str| {
            let to = age.parse().ok().map(|age| untrack(|| Clock::of(editor)).year(age).unwrap_or(0));
            self.change(link, |flow| flow.span = Span::Monthly { from: flow.span.first_year(), to });
        };
        Control::text_within(text::TO_AGE, TO.key, shown, write)
            .respelled(|typed| {
                Ok(if typed.trim().is_empty() { String::new() } else { TO.parse_typed(typed)?.to_string() })
            })
            .counted_in(AGES_OR_YEARS)
            .named(label(editor, [text::TO_AGE, text::TO_YEAR]))
            .explained(text::TO_MEANING)
            .view()
    }
}

fn label(editor: Editor, [by_age, by_year]: [Text; 2]) -> Derived<String> {
    Derived::new(move || if Clock::of(editor).age.is_some() { by_age } else { by_year }.into())
}
