//! How the dealer's hand ends, by up-card and from any cards.

use edgewise::blackjack::dealer::fields;
use edgewise::blackjack::{DealerReport, DealerTask, Finals};
use edgewise_headless::figure::Chance;
use edgewise_headless::format;
use leptos::prelude::*;

use super::{Dealer, up_cards};
use crate::charts::{Anchor, Axis, Mark, Plot, chart, tall};
use crate::controls::{Control, Outcome};
use crate::data_table::{Cell, DataTable, table};
use crate::ink::Ink;
use crate::live::{Derived, live};
use crate::panels::blackjack::rules::card_picker;
use crate::panels::blackjack::text;
use crate::panels::frame::{self, figure};
use crate::text::{Shown, Text};

const BUST_INK: Ink = Ink::Series(3);
const MADE_INK: Ink = Ink::Series(0);

/// The axis has the sign for percent, which would crowd the figures off a phone's narrow bars.
fn on_a_bar(chance: f64) -> String {
    match chance {
        0.0 => String::new(),
        ..0.01 => "<1".into(),
        _ => format::fixed(100.0 * chance, 0),
    }
}

/// One bar a chance, each with its figure on top.
fn chances_plot(x_title: Text, y_title: Text, bars: &[(String, f64, Ink)]) -> Plot {
    let places = || (0..).map(f64::from).zip(bars);
    let tallest = bars.iter().map(|bar| bar.1).fold(0.1, f64::max);
    let marks = places().flat_map(|(place, &(_, chance, ink))| {
        [
            Mark::Bars { bars: vec![[[place - 0.4, place + 0.4], [0.0, chance]]], ink, opacity: 1.0 },
            Mark::Words {
                at: [place, chance + 0.07 * tallest],
                text: on_a_bar(chance),
                ink: Ink::Text,
                anchor: Anchor::Middle,
            },
        ]
    });
    Plot {
        x: Axis::categories(x_title.get(), bars.iter().map(|bar| bar.0.clone())),
        y: Axis::linear(y_title.get(), [0.0, 1.15 * tallest], format::short_percent),
        marks: marks.collect(),
        table: DataTable {
            head: vec![x_title.into(), y_title.into()],
            rows: bars
                .iter()
                .map(|(name, chance, _)| vec![name.clone().into(), format::percent(*chance, 3).into()])
                .collect(),
        },
        stops: places().map(|(place, _)| place).collect(),
    }
}

pub fn bust_card(dealer: Dealer) -> AnyView {
    let plot = move || {
        let report = &dealer.tables.get()?.report;
        let bars: Vec<_> = up_cards(report).map(|(up, finals)| (up.to_string(), finals.bust(), BUST_INK)).collect();
        Some(chances_plot(text::UP_CARD, text::CHANCE, &bars))
    };
    frame::card(text::BUST_BY_UP_CARD, ().into_any(), vec![], tall(chart(text::BUST_BY_UP_CARD, plot)))
}

pub fn totals_card(dealer: Dealer) -> AnyView {
    let totals = table(text::FINAL_TOTALS, move || {
        dealer.tables.get().map(|answer| totals_table(&answer.input, &answer.report))
    });
    frame::card(text::FINAL_TOTALS, text::FINALS_SUBTITLE.live().into_any(), vec![], totals)
}

fn totals_table(task: &DealerTask, report: &DealerReport) -> DataTable {
    let totals = || task.rules().stand()..=21;
    let cell = |chance: f64, ink| match chance {
        0.0 => Cell::dash(),
        _ => Cell::from(format::percent(chance, 2)).shaded(ink, chance),
    };
    let row = |(name, finals): (Cell, Finals)| {
        let made =
            totals().map(|total| finals.total(total)).chain([finals.natural()]).map(|chance| cell(chance, MADE_INK));
        [name].into_iter().chain(made).chain([cell(finals.bust(), BUST_INK)]).collect()
    };
    let rows = up_cards(report)
        .map(|(up, finals)| (up.to_string().into(), finals))
        .chain([(text::OVERALL.into(), report.overall)]);
    let head = totals().map(|total| total.to_string().into()).chain([text::NATURAL.into(), Cell::main(text::BUST)]);
    DataTable { head: [text::UP_CARD.into()].into_iter().chain(head).collect(), rows: rows.map(row).collect() }
}

pub fn held_card(dealer: Dealer) -> AnyView {
    let cards = move || Some(dealer.settings.get()?.tables.cards().clone());
    let outcome = Outcome::new();
    let plot = move || {
        let answer = dealer.tables.get()?;
        let (finals, stand) = (answer.report.hand, answer.input.rules().stand());
        let bar = |total: u8| (total.to_string(), finals.total(total), if total > 21 { BUST_INK } else { MADE_INK });
        let natural = (finals.natural() > 0.0).then(|| (text::NATURAL.fill(&[]), finals.natural(), MADE_INK));
        let bars: Vec<_> = (stand..=21).map(bar).chain(natural).chain((22..=stand + 9).map(bar)).collect();
        Some(chances_plot(text::FINAL_TOTAL, text::CHANCE, &bars))
    };
    let sentence = move || {
        let answer = dealer.tables.get()?;
        let finals = answer.report.hand;
        let [bust, made] = [finals.bust(), finals.total(21) + finals.natural()]
            .map(|chance| figure(Chance::exact(chance).in_digits()));
        Some(text::HELD.weave([figure(answer.input.cards().to_string()), bust, made]))
    };
    let ranks = Derived::new(move || cards().map(|cards| cards.ranks().to_vec()).unwrap_or_default());
    let shown = move || cards().map(|cards| cards.to_string()).unwrap_or_default();
    let contents = view! {
        <div class="halves">
            <div>
                <div class="felt">{card_picker(fields::CARDS, ranks, outcome)}</div>
                {outcome.message()}
                <div class="inline-controls">{Control::text(text::DEALER_HOLDS, fields::CARDS, shown).view()}</div>
                <p class="advice">{live(sentence)}</p>
            </div>
            {chart(text::FROM_CARDS, plot)}
        </div>
    };
    frame::card(text::FROM_CARDS, text::FINALS_SUBTITLE.live().into_any(), vec![], contents.into_any())
}
