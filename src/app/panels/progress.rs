//! How far the work has got, with the button that stops it. The style sheet holds it back for a moment, so that quick
//! work never flashes it.

use edgewise_headless::format;
use leptos::prelude::*;

use crate::live::Derived;
use crate::pool::{self, Activity, Progress, Trouble};
use crate::text::{Text, common as text};

pub fn view() -> AnyView {
    let sentence = Derived::new(|| match pool::activity() {
        Activity::Done => String::new(),
        Activity::Running(progress) => running(progress),
        Activity::Stopped(progress) if progress.is_background => text::STOPPED_BEFORE_THE_REST.fill(&[]),
        Activity::Stopped(progress) => text::STOPPED.fill(&[&how_far(progress)]),
        Activity::Failed(Trouble::NoWorker) => text::NO_WORKER.fill(&[]),
        Activity::Failed(Trouble::NoMemory) => text::NO_MEMORY.fill(&[]),
        Activity::Failed(Trouble::Outdated) => text::OUTDATED.fill(&[]),
    });
    let act = |_| match untrack(pool::activity) {
        Activity::Done | Activity::Running(_) => pool::stop(),
        Activity::Stopped(_) | Activity::Failed(Trouble::NoWorker | Trouble::NoMemory) => pool::resume(),
        Activity::Failed(Trouble::Outdated) => _ = window().location().reload(),
    };
    let is_running = || matches!(pool::activity(), Activity::Running(_));
    // Without a value, the bar only shows that work goes on.
    let share = || match pool::activity() {
        Activity::Running(progress) if !progress.is_background => Some(progress.share),
        _ => None,
    };
    view! {
        <div class="progress" hidden=|| pool::activity() == Activity::Done>
            <progress hidden=move || !is_running() aria-label=sentence.live() value=share />
            <span role="status" aria-live=move || if is_running() { "off" } else { "polite" }>{sentence.live()}</span>
            <button on:click=act>{|| button_label().get()}</button>
        </div>
    }
    .into_any()
}

fn button_label() -> Text {
    match pool::activity() {
        Activity::Done | Activity::Running(_) => text::STOP,
        Activity::Stopped(_) => text::RESUME,
        Activity::Failed(Trouble::NoWorker | Trouble::NoMemory) => text::TRY_AGAIN,
        Activity::Failed(Trouble::Outdated) => text::RELOAD,
    }
}

fn running(progress: Progress) -> String {
    if progress.is_background {
        return text::FINISHING.fill(&[]);
    }
    match progress.seconds_left {
        Some(seconds) => text::WORKING_UNTIL.fill(&[&how_far(progress), &duration(seconds)]),
        None => text::WORKING.fill(&[&how_far(progress)]),
    }
}

fn how_far(Progress { share, trials, .. }: Progress) -> String {
    let percent = format::progress(share);
    let Some(trials) = trials else { return percent };
    let finished = (share * f64::from(trials)).round() as u32;
    text::TRIALS_SO_FAR.fill(&[&format::count(finished), &format::count(trials), &percent])
}

fn duration(seconds: f64) -> String {
    let (amount, unit) = match seconds {
        ..90.0 => (seconds, text::SECONDS),
        ..5400.0 => (seconds / 60.0, text::MINUTES),
        _ => (seconds / 3600.0, text::HOURS),
    };
    unit.fill(&[&format::significant(amount.ceil(), 2)])
}
