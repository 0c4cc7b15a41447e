//! The investing race.

mod charts;
mod controls;
mod pin;
mod premise;
mod problem;
mod standings;
pub mod text;
mod verdict;

use edgewise::contest::{Timeline, fields};
use edgewise::invest::{Request, Scenario, Settings, Standings, TrialTask};
use edgewise::link::Link;
use edgewise::plan::Single;
use edgewise_headless::figure::Money;
use leptos::prelude::*;

use crate::controls::fold;
use crate::editor::Editor;
use crate::live::{Derived, live, shared};
use crate::panels::betting::race::text as race;
use crate::panels::contest::{self, Followed, Lines, OverTime};
use crate::panels::frame::{self, Frame, Sticky};
use crate::panels::pin::Pin;
use crate::pool;
use crate::text::{Shown, players};

pub fn panel(link: Derived<Link>) -> AnyView {
    let settings = Editor::provide::<Settings>(link);
    let editor = Editor::current();
    contest::follow_units(|_| false);
    let scenario = move || Some(settings.get()?.scenario);
    let request = Derived::new(move || settings.get().as_ref().map(Request::of));
    let trial = pool::compute::<Single<TrialTask>>(move || request.get()?.trial);
    let timeline = pool::compute::<Timeline<Scenario>>(scenario);
    let standings = pool::compute::<Standings>(scenario);
    let weights = pool::compute_as("weights", move || request.get()?.weights);
    let board = shared(move || standings.get().map(|answer| standings::board(&answer.input, &answer.report)));

    let names = Derived::new(move || scenario().map(|scenario| lines(&scenario).names).unwrap_or_default());
    let one_trial = move || {
        let answer = trial.get()?;
        let plot = lines(answer.input.scenario()).plot(
            &answer.report.periods,
            &answer.report.wealth,
            Vec::new(),
            editor.choice(&fields::SCALE),
            |amount| Money::readable(amount).in_digits(),
        );
        Some((plot, text::SAME_PRICES.fill(&[])))
    };
    let followed = move || {
        let answer = timeline.get()?;
        Some(Followed { lines: lines(&answer.input), report: answer.report.clone() })
    };
    let over_time = OverTime {
        title: text::OVER_TIME,
        crowd_titles: [players::INVESTORS, players::ONE_INVESTOR],
        names,
        timeline: shared(followed),
        board,
        one_trial: shared(one_trial),
    };
    Frame {
        pin: Some(Pin::new(pin::COMPARISON)),
        sticky: Sticky::Lead,
        premise: premise::PREMISE,
        verdict: live(move || standings.get().and_then(|answer| verdict::view(&answer.input, &answer.report))),
        lead: vec![over_time.card()],
        controls: controls::view(settings),
        cards: vec![
            charts::trial_card(settings, trial, names),
            contest::standings_card(board, text::STANDINGS_SUBTITLE, Vec::new()),
        ],
        folds: vec![
            fold("weights", text::WEIGHTS, move || charts::weights(weights)),
            fold("duels", race::DUELS, move || contest::duels_table(board)),
            fold("statistics", race::STATISTICS, move || contest::statistics(board, 2.into())),
            frame::method(&[text::METHOD_PRICES, text::METHOD_TRADES, text::METHOD_COST]),
        ],
    }
    .view()
}

fn lines(scenario: &Scenario) -> Lines {
    Lines {
        names: standings::names(scenario),
        start: scenario.budget(),
        x_title: text::PERIOD,
        round_name: text::PERIOD,
        y_title: text::WEALTH,
        levels: Vec::new(),
        has_ruin: false,
    }
}
