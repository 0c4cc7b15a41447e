//! One strategy's picture on the page, under its heading.

use std::cell::RefCell;
use std::sync::Arc;

use leptos::ev::PointerEvent;
use leptos::html;
use leptos::prelude::*;
use web_sys::HtmlCanvasElement;

use super::paint::Facet;
use super::{Heading, Moment, Players, Stage};
use crate::charts::pen::Pen;
use crate::charts::{density, watch_size};
use crate::ink::Ink;
use crate::live::{Derived, effect};
use crate::text::players as text;
use crate::theme::Theme;

/// A place in the crowd. It outlasts the strategy in it, so that a drag makes no new canvas.
#[derive(Clone, Copy)]
pub struct Place {
    pub strategy: Derived<Option<usize>>,
    pub starts_a_row: Derived<bool>,
}

/// What a place shows just now.
struct Scene {
    players: Arc<Players>,
    strategy: usize,
    moment: Moment,
}

/// The paths as they were last drawn, and what from.
struct Drawn {
    players: Arc<Players>,
    facet: Facet,
    density: f64,
    colour: [u8; 3],
    paths: HtmlCanvasElement,
}

pub fn figure(stage: Stage, place: Place, pointed_at: RwSignal<Option<usize>>) -> AnyView {
    let theme = expect_context::<Theme>();
    let canvas = NodeRef::<html::Canvas>::new();
    let size = watch_size(canvas, theme);
    let scene = move || {
        let players = stage.players.get()?;
        let strategy = place.strategy.get().filter(|strategy| *strategy < players.names.len())?;
        let moment = players.moment(stage.round.get(), pointed_at.get().or(stage.chosen.get()));
        Some(Scene { players, strategy, moment })
    };
    let facet = move |scene: &Scene| {
        let [width, height] = size.get();
        Facet::new(&scene.players, scene.strategy, [[0.0, width], [0.0, height]], place.starts_a_row.get())
    };

    let drawn = RefCell::new(None::<Drawn>);
    let draw = move || {
        theme.track_colours();
        let density = density(theme);
        let scene = scene()?;
        let facet = facet(&scene);
        let Scene { players, strategy, moment } = scene;
        let mut pen = Pen::new(&canvas.get()?, size.get(), density)?;
        let colour = pen.colour(Ink::Series(strategy));
        let kept = drawn.take().filter(|last| {
            Arc::ptr_eq(&last.players, &players)
                && last.facet == facet
                && last.density == density
                && last.colour == colour
        });
        let paths = kept.map(|last| last.paths).or_else(|| facet.paths(&players, &pen))?;
        facet.paint(&mut pen, &players, &paths, moment);
        drawn.replace(Some(Drawn { players, facet, density, colour, paths }))
    };
    effect(move || _ = draw());

    let player_under = move |event: &PointerEvent| {
        let scene = scene()?;
        facet(&scene).player_near(&scene.players, [event.offset_x().into(), event.offset_y().into()], scene.moment.at)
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

    let name =
        Derived::new(move || scene().map(|scene| scene.players.names[scene.strategy].clone()).unwrap_or_default());
    let heading = Derived::new(move || {
        let Some(Scene { players, strategy, moment }) = scene() else { return Heading::default() };
        players.heading(stage.headings.get().as_deref(), strategy, moment.at)
    });
    let followed =
        Derived::new(move || scene().and_then(|scene| scene.players.followed_wealth(scene.strategy, scene.moment)));
    let style = move || Ink::Series(place.strategy.get().unwrap_or_default()).style();
    view! {
        <figure style=style class:starts-a-row=place.starts_a_row.live()>
            {caption(name, heading, followed)}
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

fn caption(name: Derived<String>, heading: Derived<Heading>, followed: Derived<Option<String>>) -> AnyView {
    let part = move |pick: fn(Heading) -> String| Derived::new(move || pick(heading.get())).live();
    let is_followed = Derived::new(move || followed.with(Option::is_some));
    let is_warning = move || !is_followed.get() && heading.with(|heading| heading.is_warning);
    // One takes the other's place, so that pointing at a player moves nothing.
    let last_line = Derived::new(move || followed.get().unwrap_or_else(|| heading.get().risk));
    view! {
        <figcaption>
            <strong>{name.live()}</strong>
            " "
            <span><b>{part(|heading| heading.figure)}</b> " " {part(|heading| heading.meaning)}</span>
            " "
            <span class:warning=is_warning class:followed=is_followed.live()>{last_line.live()}</span>
        </figcaption>
    }
    .into_any()
}
