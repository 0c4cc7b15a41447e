//! Which strategies' pictures are on show, and where: all of them, or two at a time where it is narrow.

use leptos::html;
use leptos::prelude::*;

use super::figure::{Place, figure};
use super::paint::AXIS_WIDTH;
use super::{Stage, columns_for};
use crate::live::{Derived, effect, live, live_if};
use crate::size::Resizes;
use crate::text::players as text;

/// Under this width, more than a pair of pictures could not be read.
const NARROW: f64 = 480.0;
const PAIR: usize = 2;

#[derive(Clone, Copy)]
pub struct Crowd {
    stage: Stage,
    root: NodeRef<html::Div>,
    width: RwSignal<f64>,
    count: Derived<usize>,
    /// How often the visitor has asked for the next pair.
    turns: RwSignal<usize>,
}

impl Crowd {
    pub fn new(stage: Stage) -> Self {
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
        Self { stage, root, width, count, turns: RwSignal::new(0) }
    }

    fn pages(self) -> usize {
        if self.width.get() < NARROW { self.count.get().div_ceil(PAIR).max(1) } else { 1 }
    }

    fn page(self) -> usize {
        self.turns.get() % self.pages()
    }

    fn on_show(self) -> Vec<usize> {
        let count = self.count.get();
        if self.pages() == 1 {
            return (0..count).collect();
        }
        let foremost = self.stage.headings.get().map(|headings| headings.foremost.clone()).unwrap_or_default();
        let mut order: Vec<_> = (0..count).collect();
        order.sort_by_key(|strategy| foremost.iter().position(|other| other == strategy).unwrap_or(usize::MAX));
        // An odd one out is paired with the one before it.
        let first = (self.page() * PAIR).min(count - PAIR);
        order[first..first + PAIR].to_vec()
    }

    pub fn pictures(self) -> AnyView {
        let on_show = Derived::new(move || self.on_show());
        let places = Derived::new(move || on_show.with(Vec::len));
        let columns = Derived::new(move || columns_for(places.get(), self.width.get()));
        let rows = move || places.get().div_ceil(columns.get()).max(1);
        let pointed_at = RwSignal::new(None);
        let figure_at = move |place: usize| {
            let strategy = Derived::new(move || on_show.with(|on_show| on_show.get(place).copied()));
            let starts_a_row = Derived::new(move || place.is_multiple_of(columns.get()));
            figure(self.stage, Place { strategy, starts_a_row }, pointed_at)
        };
        let figures = move || {
            let places = places.get();
            untrack(|| (0..places).map(figure_at).collect_view())
        };
        let style = move || format!("--columns: {}; --rows: {}; --axis: {AXIS_WIDTH}px", columns.get(), rows());
        let is_tall = move || rows() > 2;
        view! { <div class="crowd" class:tall=is_tall style=style node_ref=self.root>{live(figures)}</div> }.into_any()
    }

    /// The way to the next pair, where there is one.
    pub fn pager(self) -> AnyView {
        let dots =
            move || (0..self.pages()).map(|page| if page == self.page() { '●' } else { '○' }).collect::<String>();
        let button = move || {
            view! {
                <button class="plain pager" on:click=move |_| self.turns.update(|turns| *turns += 1)>
                    <span aria-hidden="true">{live(dots)}</span>
                    " "
                    {text::NEXT_PICTURES.live()}
                </button>
            }
            .into_any()
        };
        live_if(move || self.pages() > 1, button)
    }
}
