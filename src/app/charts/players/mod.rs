//! The players' picture: each strategy's first hundred trials side by side, on one scale.

mod paint;
mod picture;

use std::cell::RefCell;
use std::sync::Arc;

use edgewise::contest::TimelineReport;
use edgewise_headless::figure::{Figure, Money};
use leptos::ev::PointerEvent;
use leptos::html;
use leptos::prelude::*;
use web_sys::HtmlCanvasElement;

use self::paint::Facet;
pub use self::picture::paint_all;
use super::pen::Pen;
use super::{Axis, density, watch_size};
use crate::ink::Ink;
use crate::live::{Derived, Shared, effect, live};
use crate::size::Resizes;
use crate::text::{Shown, players as text};
use crate::theme::Theme;

/// A race's players, with all that it takes to draw them.
pub struct Players {
    pub report: Arc<TimelineReport>,
    pub names: Vec<String>,
    pub start: f64,
    pub x: Axis,
    pub y: Axis,
    /// Targets and stops, with their names.
    pub levels: Vec<(f64, String)>,
    /// For each strategy, whether its mean rests on luck too rare for a sample to see.
    pub unseen_means: Vec<bool>,
    pub has_ruin: bool,
}

/// What is on show of a crowd.
#[derive(Clone, Copy, PartialEq)]
pub struct Moment {
    /// An index into the report's rounds.
    pub at: usize,
    pub followed: Option<usize>,
}

/// What stands over a strategy's picture.
#[derive(Clone, Default, PartialEq)]
pub struct Caption {
    pub ahead: String,
    pub lost: String,
    pub has_losses: bool,
    pub average: String,
    pub followed: String,
}

impl Players {
    pub fn hides_mean(&self, strategy: usize) -> bool {
        self.unseen_means.get(strategy) == Some(&true)
    }

    pub fn legend(&self) -> String {
        let mut paths = self.report.tracks.iter().flat_map(|track| &track.players);
        let rises_past_the_top = paths.any(|path| path.iter().any(|wealth| *wealth > self.y.range[1]));
        text::legend(self.report.trials, self.has_ruin, rises_past_the_top)
    }

    /// `round` is `None` for the end.
    pub fn moment(&self, round: Option<u32>, followed: Option<usize>) -> Moment {
        let reached = self.report.rounds.partition_point(|checkpoint| *checkpoint <= round.unwrap_or(u32::MAX));
        Moment { at: reached - 1, followed }
    }

    pub fn caption(&self, strategy: usize, Moment { at, followed }: Moment) -> Caption {
        let Some(track) = self.report.tracks.get(strategy) else { return Caption::default() };
        let count = track.headcount(at);
        let lost = match count.lost {
            _ if !self.has_ruin => text::BEHIND.fill(&[&count.behind.to_string()]),
            lost if lost == count.ruined => text::BROKE.fill(&[&lost.to_string()]),
            lost => text::ALL_BUT_BROKE.fill(&[&lost.to_string()]),
        };
        let average = if self.hides_mean(strategy) {
            text::AVERAGE_UNSEEN.fill(&[])
        } else {
            let mean = track.means[at];
            let words = if mean.error == Some(0.0) { text::AVERAGE } else { text::AVERAGE_ABOUT };
            words.fill(&[&Money::as_known(mean).in_digits()])
        };
        let followed = followed.and_then(|player| {
            let wealth = Money::of(Figure::brief(track.players.get(player)?[at], 6));
            Some(text::PLAYER_HAS.fill(&[&(player + 1).to_string(), &wealth.in_digits()]))
        });
        Caption {
            ahead: text::AHEAD.fill(&[&count.ahead.to_string()]),
            lost,
            has_losses: count.lost > 0,
            average,
            followed: followed.unwrap_or_default(),
        }
    }
}

/// As many in a row as keep each readable, in rows that are as even as they can be.
fn columns_for(strategies: usize, width: f64) -> usize {
    // One row of narrow pictures says more than two rows of flat ones.
    let most = match width {
        800.0.. if strategies == 5 => 5,
        ..560.0 if strategies > 4 => 3,
        _ => 4,
    };
    strategies.div_ceil(strategies.div_ceil(most).max(1)).max(1)
}

/// What every strategy's picture shares.
#[derive(Clone, Copy)]
pub struct Stage {
    pub players: Shared<Players>,
    /// `None` for the end.
    pub round: Derived<Option<u32>>,
    pub chosen: Derived<Option<usize>>,
    pub choose: Callback<usize>,
}

pub fn view(stage: Stage) -> AnyView {
    let root = NodeRef::<html::Div>::new();
    let width = RwSignal::new(window().inner_width().ok().and_then(|width| width.as_f64()).unwrap_or_default());
    let resizes = Resizes::new();
    resizes.watch(root);
    effect(move || {
        resizes.track();
        if let Some(root) = root.get().filter(|root| root.client_width() > 0) {
            width.set(root.client_width().into());
        }
    });
    let count = Derived::new(move || stage.players.get().map_or(0, |players| players.names.len()));
    let columns = Derived::new(move || columns_for(count.get(), width.get()));
    let style = move || format!("--columns: {}; --rows: {}", columns.get(), count.get().div_ceil(columns.get()).max(1));
    let pointed_at = RwSignal::new(None);
    let figures = move || {
        let count = count.get();
        untrack(|| (0..count).map(|strategy| figure(stage, strategy, columns, pointed_at)).collect_view())
    };
    let is_tall = move || count.get() > 2 * columns.get();
    view! { <div class="crowd" class:tall=is_tall style=style node_ref=root>{live(figures)}</div> }.into_any()
}

/// The paths as they were last drawn, and what from.
struct Drawn {
    players: Arc<Players>,
    facet: Facet,
    density: f64,
    colour: [u8; 3],
    paths: HtmlCanvasElement,
}

fn figure(stage: Stage, strategy: usize, columns: Derived<usize>, pointed_at: RwSignal<Option<usize>>) -> AnyView {
    let theme = expect_context::<Theme>();
    let canvas = NodeRef::<html::Canvas>::new();
    let size = watch_size(canvas, theme);
    let players = move || stage.players.get().filter(|players| strategy < players.names.len());
    let moment = move |players: &Players| players.moment(stage.round.get(), pointed_at.get().or(stage.chosen.get()));
    let facet = move |players: &Players| {
        let [width, height] = size.get();
        Facet::new(players, strategy, [[0.0, width], [0.0, height]], strategy.is_multiple_of(columns.get()))
    };

    let drawn = RefCell::new(None::<Drawn>);
    let draw = move || {
        theme.track_colours();
        let density = density(theme);
        let players = players()?;
        let facet = facet(&players);
        let mut pen = Pen::new(&canvas.get()?, size.get(), density)?;
        let colour = pen.colour(Ink::Series(strategy));
        let kept = drawn.take().filter(|last| {
            Arc::ptr_eq(&last.players, &players)
                && last.facet == facet
                && last.density == density
                && last.colour == colour
        });
        let paths = kept.map(|last| last.paths).or_else(|| facet.paths(&players, &pen))?;
        facet.paint(&mut pen, &players, &paths, moment(&players));
        drawn.replace(Some(Drawn { players, facet, density, colour, paths }))
    };
    effect(move || _ = draw());

    let player_under = move |event: &PointerEvent| {
        let players = players()?;
        facet(&players).player_near(&players, [event.offset_x().into(), event.offset_y().into()], moment(&players).at)
    };
    let point = move |event: PointerEvent| {
        let player = untrack(|| player_under(&event));
        if event.pointer_type() == "mouse" && player != pointed_at.get_untracked() {
            pointed_at.set(player);
        }
    };
    let pick = move |event: PointerEvent| {
        if let Some(player) = untrack(|| player_under(&event)) {
            stage.choose.run(player);
        }
    };

    let name = Derived::new(move || players().map(|players| players.names[strategy].clone()).unwrap_or_default());
    let caption =
        Derived::new(move || players().map(|players| players.caption(strategy, moment(&players))).unwrap_or_default());
    let part = move |pick: fn(&Caption) -> &String| Derived::new(move || caption.with(|caption| pick(caption).clone()));
    let followed = part(|caption| &caption.followed);
    let average = part(|caption| &caption.average);
    view! {
        <figure style=Ink::Series(strategy).style()>
            <figcaption>
                <strong>{name.live()}</strong>
                <span class="counts">
                    <span>{part(|caption| &caption.ahead).live()}</span>
                    " "
                    <span class:warning=move || caption.with(|caption| caption.has_losses)>{part(|caption| &caption.lost).live()}</span>
                </span>
                // One takes the other's place, so that pointing at a player moves nothing.
                <span class="key" class:followed=move || !followed.get().is_empty()>
                    {move || Some(followed.get()).filter(|words| !words.is_empty()).unwrap_or_else(|| average.get())}
                </span>
            </figcaption>
            <canvas
                node_ref=canvas
                role="img"
                aria-label=move || text::PICTURE_OF.fill(&[&name.get()])
                on:pointermove=point
                on:pointerleave=move |_| _ = pointed_at.try_set(None)
                on:pointerup=pick
            />
        </figure>
    }
    .into_any()
}
