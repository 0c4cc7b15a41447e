//! The one chart. Given a [`Plot`], it draws it sharply, reads it out, shows it as a table and offers it as a PNG.

mod bars;
mod paint;
mod pen;
mod picture;
pub mod players;
mod plot;
mod readout;
mod scale;
mod shares;

use leptos::ev::PointerEvent;
use leptos::html;
use leptos::prelude::*;
use web_sys::HtmlDetailsElement;

pub use self::bars::{Bar, bars};
pub use self::pen::Anchor;
use self::pen::Pen;
pub use self::picture::{offer_crowd, offer_picture, provide_key};
pub use self::plot::{Axis, Curve, GUTTER, Mark, Plot, Ticks};
pub use self::shares::{Part, shares};
use crate::data_table::{DataTable, table};
use crate::live::{Derived, effect, live, live_if, shared};
use crate::size::Resizes;
use crate::text::{Text, common as text};
use crate::theme::Theme;

/// About 300 dots an inch.
const PRINT_DENSITY: f64 = 3.0;

/// The style sheet sizes the chart through `--chart-height`.
pub fn chart(title: Text, plot: impl Fn() -> Option<Plot> + Send + Sync + 'static) -> AnyView {
    boxed_chart(title, Box::new(plot))
}

/// For a lead picture whose panel leaves it room on a phone.
pub fn tall(chart: AnyView) -> AnyView {
    view! { <div class="tall">{chart}</div> }.into_any()
}

fn boxed_chart(title: Text, plot: Box<dyn Fn() -> Option<Plot> + Send + Sync>) -> AnyView {
    let plot = shared(plot);
    let theme = expect_context::<Theme>();
    let canvas = NodeRef::<html::Canvas>::new();
    let size = watch_size(canvas, theme);
    let frame = RwSignal::new(None::<paint::PlotArea>);
    let row = RwSignal::new(None);

    effect(move || {
        theme.track_colours();
        let density = density(theme);
        let [width, height] = size.get();
        let pen = canvas.get().and_then(|canvas| Pen::new(&canvas, [width, height], density));
        frame
            .set(pen.zip(plot.get()).map(|(mut pen, plot)| paint::paint(&mut pen, &plot, [0.0, width], [0.0, height])));
    });
    offer_picture(title, move || Some((Plot::clone(&*plot.get()?), size.get()[1])));

    let point = move |event: PointerEvent| {
        let under = plot.get_untracked().zip(frame.get_untracked());
        row.set(under.and_then(|(plot, frame)| readout::row_at(&plot, &frame, event.offset_x().into())));
    };
    let rows = move || plot.with_untracked(|plot| plot.as_ref().map_or(0, |plot| plot.stops.len()));
    let step = move |event| {
        if let Some(next) = readout::row_after(&event, row.get_untracked().unwrap_or_default(), rows()) {
            row.set(Some(next));
        }
    };
    let legend = move || {
        let entry = |mark: &Mark| match mark {
            Mark::Line { ink, label: Some(name), .. } => Some(view! { <li>{ink.dot()} {name.clone()}</li> }),
            _ => None,
        };
        plot.get().map(|plot| plot.marks.iter().filter_map(entry).collect_view())
    };

    view! {
        <div class="chart">
            <div class="picture">
                <canvas
                    node_ref=canvas
                    role="img"
                    tabindex="0"
                    aria-label=move || text::CHART_HELP.fill(&[title.get()])
                    on:pointerdown=point
                    on:pointermove=point
                    // A finger leaves as soon as it lifts, and its reading should stay.
                    on:pointerleave=move |event| row.update(|row| *row = row.filter(|_| event.pointer_type() == "touch"))
                    on:focus=move |_| row.update(|row| *row = row.or(rows().checked_sub(1)))
                    on:blur=move |_| _ = row.try_set(None)
                    on:keydown=step
                />
                <div aria-live="polite">
                    {live(move || row.get().and_then(|row| readout::view(&*plot.get()?, &frame.get()?, row)))}
                </div>
            </div>
            <ul class="legend" hidden=move || frame.get().is_none_or(|frame| frame.names_its_lines)>{live(legend)}</ul>
            {as_table(title, move || Some(plot.get()?.table.clone()))}
        </div>
    }
    .into_any()
}

/// The canvas's size on the page, in CSS pixels.
fn watch_size(canvas: NodeRef<html::Canvas>, theme: Theme) -> Derived<[f64; 2]> {
    let resizes = Resizes::new();
    resizes.watch(canvas);
    Derived::new(move || {
        resizes.track();
        theme.track_medium();
        let Some(canvas) = canvas.get() else { return [0.0; 2] };
        [canvas.client_width(), canvas.client_height()].map(f64::from)
    })
}

/// The folded table of the same data.
pub fn as_table(title: Text, data: impl Fn() -> Option<DataTable> + Copy + Send + 'static) -> AnyView {
    let is_open = RwSignal::new(false);
    let follow = move |event| _ = is_open.try_set(event_target::<HtmlDetailsElement>(&event).open());
    view! {
        <details class="data" on:toggle=follow>
            <summary>{text::AS_TABLE.live()}</summary>
            {live_if(move || is_open.get(), move || table(title, data))}
        </details>
    }
    .into_any()
}

/// The canvas's pixels to one of the page's.
fn density(theme: Theme) -> f64 {
    if theme.is_printing() { PRINT_DENSITY } else { window().device_pixel_ratio() }
}
