//! How much must I save each month?

use edgewise::savings::{Aims, Need, fields};
use edgewise_headless::format;
use leptos::prelude::*;

use super::Savings;
use super::text::{self, rounded_up};
use crate::controls::{Control, hint};
use crate::data_table::{Cell, Table, table};
use crate::editor::Editor;
use crate::live::live;
use crate::panels::frame::figure;
use crate::text::{Text, common, money, spoken_money};

pub fn view(savings: Savings) -> AnyView {
    // Each aim, in words, with what it takes.
    let aims = move || {
        let figures = savings.figures()?;
        let (needs, Aims { goal, income }) = (figures.report.needs?, figures.task.aims?);
        let aim = |words: Text, amount: f64| words.fill(&[&spoken_money(&format::amount(amount))]);
        let mut aims = vec![(aim(text::FOR_GOAL, goal), needs.goal)];
        aims.extend(needs.income.map(|need| (aim(text::FOR_INCOME, income), need)));
        Some(aims)
    };
    let editor = Editor::current();
    // Only an income that was entered is answered in words.
    let sentences = move || {
        let asked = [fields::GOAL, fields::INCOME].map(|field| editor.value(field.key).is_some());
        let answered = aims()?.into_iter().zip([asked[0] || !asked[1] || aims()?.len() == 1, asked[1]]);
        Some(
            answered
                .filter(|(_, is_asked)| *is_asked)
                .map(|(aim, _)| (sentence(aim), common::BETWEEN_SENTENCES.get()))
                .collect_view(),
        )
    };
    let rows = move || {
        let row = |(aim, Need { half, nine_in_ten, all }): (String, Need)| {
            [aim]
                .into_iter()
                .chain([half, nine_in_ten, all].map(|monthly| money(rounded_up(monthly))))
                .map(Cell::from)
                .collect()
        };
        let head = vec![
            text::AIM.into(),
            Cell::main(text::HALF_OF_STARTS),
            Cell::main(text::NINE_IN_TEN),
            Cell::main(text::EVERY_START),
        ];
        Some(Table { head, rows: aims()?.into_iter().map(row).collect() })
    };
    view! {
        <div class="thirds">
            {Control::number(text::GOAL, fields::GOAL).view()}
            {savings.if_spending(|| Control::number(text::INCOME, fields::INCOME).view())}
        </div>
        <p class="advice">{live(sentences)}</p>
        {table(text::NEED, rows)}
        {hint(text::NEED_HINT)}
    }
    .into_any()
}

fn sentence((aim, need): (String, Need)) -> AnyView {
    let [half, all] = [need.half, need.all].map(|monthly| figure(spoken_money(&rounded_up(monthly))));
    let words = match (need.half > 0.0, need.all > 0.0) {
        (true, _) => text::NEED_ADVICE,
        (false, true) => text::NEED_LITTLE,
        (false, false) => text::NEED_NOTHING,
    };
    words.weave([aim.into_any(), half, all])
}
