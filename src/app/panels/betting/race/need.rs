//! What bankroll do I need?

use edgewise::link::Unit;
use edgewise::race::{Answer, Downswings, Figure as Finding, ForEver, Log, Need, NeedQuestion, Poker, RiskAt, System};
use edgewise::stats::Estimate;
use edgewise_headless::figure::{Chance, Figure, Money, Relation};
use edgewise_headless::format;
use leptos::prelude::*;

use super::{Race, poker, search, text};
use crate::charts::{Axis, Curve, Mark, Plot, chart};
use crate::controls::{self, Control};
use crate::data_table::{Cell, DataTable, table};
use crate::ink::Ink;
use crate::live::{live, live_if};
use crate::panels::contest::focus_list;
use crate::panels::frame::figure;
use crate::text::{Shown, common, compact};

pub fn view(race: Race) -> AnyView {
    let advice = move || {
        // An answer to other settings is no advice.
        let Some(answer) = race.need.current() else { return text::NEED_PENDING.weave([]) };
        let mut views = Vec::new();
        for sentence in sentences(&answer.input, answer.report.answer) {
            views.extend([sentence, common::BETWEEN_SENTENCES.weave([])]);
        }
        views.into_any()
    };
    let has_curve = move || race.need.get().is_some_and(|answer| !answer.report.curve.is_empty());
    let curve = move || {
        let meaning = move || race.need.get().map(|answer| meaning(&answer.input, answer.report.answer));
        let plot = move || race.need.get().and_then(|answer| plot(&answer.input, &answer.report));
        view! { <p class="hint">{live(meaning)}</p> {chart(text::RISK_BY_BANKROLL, plot)} }.into_any()
    };
    let bets = move || race.need.get().filter(|answer| answer.report.answer != Answer::NeverBets);
    let source = move || {
        let answer = bets()?;
        Some(
            text::DOWNSWINGS_HINT
                .fill(&[&format::count(answer.report.trials), &poker::length(answer.input.scenario())]),
        )
    };
    view! {
        <div class="thirds">
            {controls::labelled(text::STRATEGY, focus_list(text::NEED_OF, race.current_names()))}
            {Control::number(text::ACCEPTED_RISK, search::RISK).view()}
        </div>
        <p class="advice">{live(advice)}</p>
        {live_if(has_curve, curve)}
        {table(text::DOWNSWINGS, move || bets().map(|answer| downswings(&answer.input, &answer.report)))}
        <p class="hint">{live(source)}</p>
    }
    .into_any()
}

fn risk(question: &NeedQuestion) -> String {
    format::entry(question.risk(), Unit::Percent)
}

fn sentences(question: &NeedQuestion, answer: Answer) -> Vec<AnyView> {
    let scenario = question.scenario();
    let name = text::name(&scenario.strategies()[0]).into_any();
    let (within, for_ever, at_present) = match answer {
        Answer::NeverBets => return vec![text::NEEDS_NOTHING.weave([name])],
        Answer::FollowsTheBankroll => return vec![text::FOLLOWS_THE_BANKROLL.weave([name])],
        Answer::Needs { within, for_ever, at_present } => (within, for_ever, at_present),
    };
    let length = poker::length(scenario).into_any();
    let for_ever = match for_ever {
        ForEver::Needs(need) => text::NEED_FOR_EVER.weave([bankroll(question, need)]),
        ForEver::NoEdge => text::NEVER_ENOUGH.weave([]),
        ForEver::RoundedAway => text::EDGE_ROUNDED_AWAY.weave([]),
        ForEver::Outgrown => text::OUTGROWN.weave([]),
        ForEver::Doubt(chance) => {
            let words = if Log::of(scenario.bet()).is_some() { text::LOG_LEAVES_DOUBT } else { text::TOO_MUCH_DOUBT };
            words.weave([Chance::exact(chance).in_words().into_any()])
        }
        ForEver::FixedCount => text::NO_EVER_AT_FIXED_COUNT.weave([]),
        ForEver::Unknown => text::EVER_UNKNOWN.weave([]),
    };
    let chance = chance_within(at_present);
    let chance = if matches!(within, Finding::Exact(_)) { chance.marked_exact() } else { chance };
    vec![
        text::NEED_WITHIN.weave([name, bankroll(question, within), length, risk(question).into_any()]),
        for_ever,
        text::AT_PRESENT.weave([Money::exact(scenario.bankroll()).in_words().into_any(), Cell::worded(chance).view()]),
    ]
}

/// A need in money and, in poker, as players count it.
fn bankroll(question: &NeedQuestion, need: Finding) -> AnyView {
    let amount = Money::of(as_known(need, 1.0));
    let margin = amount.margin().map(|margin| view! { " " <span class="error">{margin}</span> });
    let money = (figure(amount.in_words()), margin).into_any();

    let scenario = question.scenario();
    let strategy = &scenario.strategies()[0];
    let units = match Poker::of(scenario.bet()) {
        Some(Poker::Cash(_)) => text::IN_BIG_BLINDS,
        Some(Poker::Tournament(_)) => text::IN_BUY_INS,
        None => return money,
    };
    // A table's limits may make the stake another than the strategy's.
    let limits = scenario.limits();
    if strategy.system() != System::Flat || limits.has_any() {
        return money;
    }
    let stakes = as_known(need, 1.0 / strategy.size().to_f64()).in_words();
    text::WITH_FIGURE.weave([money, units.fill(&[&stakes]).into_any()])
}

/// A finding times `scale`, with the digits that are known.
fn as_known(finding: Finding, scale: f64) -> Figure {
    let value = scale * finding.value();
    match finding {
        Finding::Exact(_) => Figure::significant(value, 12).marked_exact(),
        Finding::Formula(_) => Figure::significant(value, 3).related(Relation::About),
        Finding::AtLeast(_) => Figure::readable(value).related(Relation::AtLeast),
        Finding::Estimate { error, .. } => Figure::estimate(Estimate { value, error: Some(scale * error) }),
    }
}

/// Theory drops what is too rare to matter, so it never calls running out impossible.
fn computed(chance: f64) -> Chance {
    Chance::exact(chance.max(f64::EPSILON))
}

fn chance_within(point: RiskAt) -> Chance {
    point.computed.map_or(Chance::seen_or_tallied(point.simulated), computed)
}

fn meaning(question: &NeedQuestion, answer: Answer) -> String {
    let mut sentences = vec![text::MEANING_OF_RUNNING_OUT.get()];
    if question.sets_stops_aside() {
        sentences.push(text::STOPS_SET_ASIDE.get());
    }
    if matches!(answer, Answer::Needs { within: Finding::Formula(_), .. }) {
        sentences.push(text::CASH_FORMULA.get());
    }
    sentences.join(common::BETWEEN_SENTENCES.get())
}

fn plot(question: &NeedQuestion, need: &Need) -> Option<Plot> {
    let Answer::Needs { within, .. } = need.answer else { return None };
    let mut in_rounds = Vec::new();
    let mut for_ever = Vec::new();
    for point in &need.curve {
        in_rounds.push([point.bankroll, point.computed.unwrap_or(point.simulated.value())]);
        for_ever.extend(point.for_ever.map(|chance| [point.bankroll, chance]));
    }
    let x = Axis::spanning(text::BANKROLL.get(), &in_rounds, compact);
    let y = Axis::linear(text::RUNS_OUT.get(), [0.0, 1.0], format::short_percent);
    let name = text::WITHIN_ROUNDS.fill(&[&poker::length(question.scenario())]);
    let mut curves = vec![Curve { name: Some(name), ink: Ink::Series(0), points: in_rounds }];
    if !for_ever.is_empty() {
        curves.push(Curve { name: Some(text::FOR_EVER.fill(&[])), ink: Ink::Text, points: for_ever });
    }

    let mut plot = Plot::of_curves(x, y, curves);
    for (row, point) in plot.table.rows.iter_mut().zip(&need.curve) {
        row.truncate(1);
        row.push(chance_within(*point).into());
        row.extend(point.for_ever.map(computed).map(Cell::from));
    }
    let risk = question.risk().to_f64();
    plot.marks.push(plot.level(risk));
    if matches!(within, Finding::AtLeast(_)) {
        return Some(plot);
    }
    plot.marks.push(Mark::Dots { points: vec![[within.value(), risk]], ink: Ink::Text });
    Some(plot.with_landmark(Some(within.value()), as_known(within, 1.0).in_digits()))
}

fn downswings(question: &NeedQuestion, need: &Need) -> DataTable {
    let is_cash = matches!(Poker::of(question.scenario().bet()), Some(Poker::Cash(_)));
    let depth = |swing: Downswings| match need.answer {
        Answer::FollowsTheBankroll => Cell::from(as_known(swing.depth, 100.0).as_percent()),
        _ => Cell::from(as_known(swing.depth, 1.0)),
    };
    let units_a_round = if is_cash { poker::HANDS_A_ROUND.into() } else { 1.0 };
    let length = |swing: Downswings| Cell::from(as_known(swing.length, units_a_round));
    let longest = if is_cash { text::LONGEST_IN_HANDS } else { text::LONGEST_IN_ROUNDS };
    DataTable {
        head: vec![text::DOWNSWINGS.into(), text::TYPICALLY.into(), text::WORST_SHARE.fill(&[&risk(question)]).into()],
        rows: vec![
            vec![text::DEEPEST_FALL.into(), depth(need.typical), depth(need.unlucky)],
            vec![longest.into(), length(need.typical), length(need.unlucky)],
        ],
    }
}
