//! How much must I save each month?

use edgewise::savings::{Aims, Need, fields};
use edgewise_headless::figure::Money;
use leptos::prelude::*;

use super::{Savings, text};
use crate::controls::{Control, hint};
use crate::data_table::{Cell, DataTable, table};
use crate::editor::Editor;
use crate::live::{live, live_if};
use crate::panels::frame::figure;
use crate::text::{Shown, Text, common};

/// Something to save for, with what it takes each month.
struct Aim {
    name: String,
    need: Need,
    /// The table has every aim, but only one that was asked about is answered in words.
    is_asked: bool,
}

pub fn view(savings: Savings) -> AnyView {
    let editor = Editor::current();
    let sentences = move || {
        let asked = aims(savings, editor)?.into_iter().filter(|aim| aim.is_asked);
        Some(asked.map(|aim| (aim.sentence(), common::BETWEEN_SENTENCES.get())).collect_view())
    };
    let income_box =
        move || live_if(move || !spends_a_need(savings), || Control::number(text::INCOME, fields::INCOME).view());
    view! {
        <div class="thirds">
            {Control::number(text::GOAL, fields::GOAL).view()}
            {savings.if_spending(income_box)}
        </div>
        <p class="advice">{live(sentences)}</p>
        {table(text::NEED, move || aims(savings, editor).map(needs_table))}
        {hint(text::NEED_HINT)}
    }
    .into_any()
}

/// Its amount is then the income that is wanted.
fn spends_a_need(savings: Savings) -> bool {
    savings.settings.get().is_some_and(|settings| settings.way().need().is_some())
}

fn aims(savings: Savings, editor: Editor) -> Option<Vec<Aim>> {
    let answer = savings.search.get()?;
    let needs = answer.report.needs?;
    let Aims { goal, income } = answer.input.aims?;
    let [has_goal, has_income] = [fields::GOAL, fields::INCOME].map(|field| editor.value(field.key).is_some());
    let has_income = has_income || spends_a_need(savings);
    let name = |words: Text, amount: f64| words.fill(&[&Money::to_the_cent(amount).in_words()]);

    let asks_only_income = has_income && !has_goal && needs.income.is_some();
    let mut aims = vec![Aim { name: name(text::FOR_GOAL, goal), need: needs.goal, is_asked: !asks_only_income }];
    aims.extend(needs.income.map(|need| Aim { name: name(text::FOR_INCOME, income), need, is_asked: has_income }));
    Some(aims)
}

fn needs_table(aims: Vec<Aim>) -> DataTable {
    let mut head = vec![text::AIM.into()];
    head.extend([text::HALF_OF_STARTS, text::NINE_IN_TEN, text::EVERY_START].map(Cell::main));
    DataTable { head, rows: aims.into_iter().map(Aim::row).collect() }
}

impl Aim {
    fn row(self) -> Vec<Cell> {
        let Need { half, nine_in_ten, all } = self.need;
        let mut row = vec![self.name.into()];
        row.extend([half, nine_in_ten, all].map(Money::rounded_up).map(Cell::from));
        row
    }

    fn sentence(self) -> AnyView {
        let Need { half, all, .. } = self.need;
        let words = match (half > 0.0, all > 0.0) {
            (true, _) => text::NEED_ADVICE,
            (false, true) => text::NEED_LITTLE,
            (false, false) => text::NEED_NOTHING,
        };
        let [half, all] = [half, all].map(|monthly| figure(Money::rounded_up(monthly).in_words()));
        words.weave([self.name.into_any(), half, all])
    }
}
