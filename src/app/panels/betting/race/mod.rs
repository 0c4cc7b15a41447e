//! The strategy race.

mod best;
mod bet;
mod cautions;
mod challenge;
mod coin;
mod controls;
mod deeds;
mod duels;
mod extras;
mod finding;
mod headlines;
mod ledger;
mod need;
mod pin;
mod premise;
mod presets;
mod problem;
mod search;
mod standings;
mod strategies;
pub mod text;
mod verdict;

use edgewise::contest::{Scale, Timeline};
use edgewise::link::Link;
use edgewise::plan::Single;
use edgewise::race::{
    Best, Laws, LedgerTask, Needs, Report, Request, Scenario, Settings, SizeCurve, SizeMap, Standings, Strategy,
    StreakTask, TrialReport, TrialTask, fields,
};
use edgewise_headless::figure::Money;
use edgewise_headless::format;
use leptos::prelude::*;

use self::bet::{casino, log, poker, slip};
use self::extras::Extra;
use crate::charts::{Mark, Plot};
use crate::chunk::Slot;
use crate::controls::{fold, renamed_fold};
use crate::editor::Editor;
use crate::ink::Ink;
use crate::live::{Derived, Shared, live, live_if, shared};
use crate::panels::blackjack::text as blackjack;
use crate::panels::contest::{self, Board, Followed, Lines, OverTime};
use crate::panels::frame::{self, Frame, Sticky};
use crate::panels::pin::Pin;
use crate::pool::{self, Latest};
use crate::text::units::RoundWords;
use crate::text::{Shown, players};

/// The latest standings, with whatever exact laws are known for the same race.
struct Results {
    scenario: Scenario,
    report: Report,
}

/// What the panel's views draw from.
#[derive(Clone, Copy)]
struct Race {
    settings: Derived<Option<Settings>>,
    results: Shared<Results>,
    board: Shared<Board>,
    timeline: Latest<Timeline<Scenario>>,
    trial: Latest<Single<TrialTask>>,
    ledger: Latest<Single<LedgerTask>>,
    /// The same race with the mean chances of a record or a log taken as sure.
    without_doubt: Latest<Standings>,
    streaks: Latest<Single<StreakTask>>,
    sizes: Latest<SizeCurve>,
    map: Latest<SizeMap>,
    need: Latest<Needs>,
    /// The best play from the start, and from where the visitor says that they are.
    best: Latest<Best>,
    best_now: Latest<Best>,
    /// Every fixed risk in a trading challenge.
    challenge: Latest<SizeCurve>,
    extras: Slot<extras::Draw>,
}

pub fn panel(link: Derived<Link>) -> AnyView {
    let settings = Editor::provide::<Settings>(link);
    let editor = Editor::current();
    contest::follow_units(is_bet_by_bet);
    let scenario = move || Some(settings.get()?.scenario);
    let request = Derived::new(move || settings.get().as_ref().map(Request::of));
    let trial = pool::compute(move || request.get()?.trial);
    let timeline = pool::compute::<Timeline<Scenario>>(scenario);
    let standings = pool::compute::<Standings>(scenario);
    let laws = pool::compute::<Laws>(move || request.get()?.laws);
    let results = shared(move || {
        let answer = standings.get()?;
        let mut report = answer.report.clone();
        if let Some(laws) = laws.last()
            && laws.input == answer.input.without_dice()
        {
            report.add_laws(&laws.report);
        }
        Some(Results { scenario: answer.input.clone(), report })
    });
    let race = Race {
        settings,
        results,
        board: shared(move || Some(standings::board(&*results.get()?))),
        timeline,
        trial,
        ledger: pool::compute(move || request.get()?.ledger),
        without_doubt: pool::compute_as("without doubt", move || scenario()?.without_doubt()),
        streaks: pool::compute(move || request.get()?.streaks),
        sizes: pool::compute(move || request.get().and_then(|request| request.search.or(request.reach))),
        map: pool::compute(move || request.get()?.search),
        need: pool::compute(move || request.get()?.need),
        best: pool::compute(move || request.get()?.best),
        best_now: pool::compute_as("now", move || request.get()?.best_now),
        challenge: pool::compute_as("challenge", move || request.get()?.challenge),
        extras: Slot::new(extras::SOURCE),
    };
    let by_hand = live_if(move || editor.is_open(coin::SECTION), move || Extra::Coin.view(race));
    let best_play = live_if(move || has_goal(editor), move || Extra::Best.view(race));

    Frame {
        pin: Some(Pin::drawn_by::<Settings>(move |pair| Extra::Pin(pair).view(race))),
        sticky: Sticky::Lead,
        premise: premise::PREMISE,
        verdict: [verdict::view(race), limits_of_the_model(), bet::pushes_note(link)].into_any(),
        lead: vec![paths_card(race)],
        controls: controls::view(race),
        cards: [by_hand, best_play].into_iter().chain(standings::cards(race)).collect(),
        folds: vec![
            fold("need", text::NEED, move || Extra::Need.view(race)),
            renamed_fold(search::fold_name(editor), text::FIND_SIZE, move || Extra::Size.view(race)),
            fold("duels", text::DUELS, move || Extra::Duels.view(race)),
            fold("ledger", text::LEDGER, move || Extra::Ledger.view(race)),
            fold("statistics", text::STATISTICS, move || Extra::Statistics.view(race)),
            frame::method_from(move || Extra::Method.view(race)),
        ],
    }
    .view()
}

/// What a bet that came from the blackjack panel leaves out.
fn limits_of_the_model() -> AnyView {
    let editor = Editor::current();
    live(move || editor.choice(&fields::IS_BLACKJACK).then(|| frame::note(blackjack::RACE_LIMITS.fill(&[]))))
}

/// In a cash game, a round is a hundred hands.
fn is_bet_by_bet(editor: Editor) -> bool {
    editor.value(fields::BB_100.key).is_none()
}

fn has_goal(editor: Editor) -> bool {
    editor.value(fields::TARGET.key).or(editor.value(fields::CEILING.key)).is_some()
}

fn names(scenario: &Scenario) -> Vec<String> {
    text::told_apart(scenario.strategies().iter().map(name).collect())
}

fn name(strategy: &Strategy) -> String {
    use_context().and_then(|editor| slip::name(editor, strategy)).unwrap_or_else(|| text::name(strategy))
}

impl Race {
    /// The names in the link, which may be ahead of the results.
    fn current_names(self) -> Derived<Vec<String>> {
        Derived::new(move || self.settings.get().map(|settings| names(&settings.scenario)).unwrap_or_default())
    }
}

fn lines(scenario: &Scenario) -> Lines {
    let limits = scenario.limits();
    let mut levels = Vec::new();
    for (level, name) in [(limits.goal(), players::TARGET), (limits.stop, players::STOP)] {
        if let Some(level) = level {
            levels.push((level.to_f64(), name.fill(&[&Money::exact(level).in_digits()])));
        }
    }
    let round = RoundWords::current();
    Lines {
        names: names(scenario),
        start: scenario.bankroll().to_f64(),
        x_title: round.title,
        round_name: round.name,
        y_title: text::BANKROLL,
        levels,
        has_ruin: true,
    }
}

fn paths_card(race: Race) -> AnyView {
    let editor = Editor::current();
    let one_trial = move || {
        let answer = race.trial.get()?;
        let (scenario, trial) = (answer.input.scenario(), &answer.report);
        let words = text::TRIAL_SUBTITLE.fill(&[&format::count(trial.wins), &format::count(scenario.rounds())]);
        Some((trial_plot(&lines(scenario), trial, editor.choice(&fields::SCALE)), words))
    };
    let timeline = move || {
        let answer = race.timeline.get()?;
        Some(Followed { lines: lines(&answer.input), report: answer.report.clone() })
    };
    OverTime {
        title: text::OVER_TIME,
        crowd_titles: [players::TITLE, players::TITLE_OF_ONE],
        names: race.current_names(),
        timeline: shared(timeline),
        board: race.board,
        one_trial: shared(one_trial),
    }
    .card_headed(shared(move || Some(race.results.get()?.headings())))
}

/// Each strategy's bankroll, over a band of its swings between the points.
fn trial_plot(lines: &Lines, trial: &TrialReport, scale: Scale) -> Plot {
    let mut bankrolls = Vec::new();
    let mut swings = Vec::new();
    for (index, path) in trial.paths.iter().enumerate() {
        let mut points = Vec::new();
        for (round, &[low, high]) in trial.rounds.iter().zip(&path.extremes) {
            points.push([f64::from(*round), low, high]);
        }
        swings.push(Mark::Band { points, ink: Ink::Series(index), opacity: 0.35 });
        bankrolls.push(path.bankroll.clone());
    }
    lines.plot(&trial.rounds, &bankrolls, swings, scale, |amount| Money::in_full(amount).in_digits())
}
