//! A chart as a PNG that stands alone: the premise, the verdict and its cautions over it, and its link under it.

use edgewise_headless::wrapping::wrap;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlCanvasElement;

use super::pen::Pen;
use super::players::{self, Stage};
use super::{Anchor, Plot, paint};
use crate::downloads::{self, Context, Kind};
use crate::ink::Ink;
use crate::live::Derived;
use crate::text::{Text, common as text};

/// There is one width, so that a phone's picture is as good as any.
const WIDTH: f64 = 960.0;
const DENSITY: f64 = 2.0;
const MARGIN: f64 = 16.0;
const LEAST_CHART_HEIGHT: f64 = 320.0;
const LINE_SPACING: f64 = 1.45;

#[derive(Clone, Copy)]
struct Key(Derived<String>);

/// Words that the page puts beside the charts from here down, and that their pictures need too.
pub fn provide_key(words: Derived<String>) {
    provide_context(Key(words));
}

/// Puts a plot, with its height, in the Download menu.
pub fn offer_picture(title: Text, plot: impl Fn() -> Option<(Plot, f64)> + Send + Sync + 'static) {
    let key = use_context::<Key>();
    downloads::offer(Kind::Png, label(title.into()), move |context| {
        let (plot, height) = plot()?;
        let height = height.max(LEAST_CHART_HEIGHT);
        let title = format!("{}  {}", title.get(), key.map(|Key(words)| words.get()).unwrap_or_default());
        framed(context, &title, height, &|pen, top| _ = paint::paint(pen, &plot, [MARGIN, WIDTH], [top, top + height]))
    });
}

pub fn offer_crowd(title: Derived<String>, stage: Stage) {
    downloads::offer(Kind::Png, label(title), move |context| {
        let players = stage.players.get()?;
        let moment = players.moment(stage.round.get(), stage.chosen.get());
        let headings = stage.headings.get();
        let draw = |pen: &mut Pen, top| players::paint_all(pen, &players, headings.as_deref(), moment, WIDTH, top);
        framed(context, &title.get(), players.height_at(WIDTH), &draw)
    });
}

fn label(title: Derived<String>) -> Derived<String> {
    Derived::new(move || text::DOWNLOAD_PNG.fill(&[&title.get()]))
}

/// Some lines of words in one style.
struct Paragraph {
    lines: Vec<String>,
    size: f64,
    ink: Ink,
    is_bold: bool,
}

impl Paragraph {
    fn new(pen: &mut Pen, words: &str, size: f64, ink: Ink, is_bold: bool) -> Self {
        let lines = pen.at_size(size, |pen| wrap(words, |line| pen.width_of(line, is_bold) <= WIDTH - 2.0 * MARGIN));
        Self { lines, size, ink, is_bold }
    }

    fn height(&self) -> f64 {
        (self.lines.len() as f64 + 0.4) * self.size * LINE_SPACING
    }

    fn write(&self, pen: &mut Pen, top: f64) {
        pen.at_size(self.size, |pen| {
            for (index, line) in self.lines.iter().enumerate() {
                let y = top + (index as f64 + 0.5) * self.size * LINE_SPACING;
                pen.text(line, [MARGIN, y], Anchor::Start, self.ink, self.is_bold);
            }
        });
    }
}

/// `draw` gets the top of the room that it asked for. The result is a data address.
fn framed(context: &Context, title: &str, height: f64, draw: &dyn Fn(&mut Pen, f64)) -> Option<String> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    let ruler = &mut Pen::new(&canvas, [WIDTH, 1.0], DENSITY)?;
    let mut above = vec![
        Paragraph::new(ruler, &context.premise, 13.0, Ink::Muted, false),
        Paragraph::new(ruler, &context.verdict, 18.0, Ink::Text, false),
    ];
    above.extend(context.notes.iter().map(|note| Paragraph::new(ruler, note, 12.0, Ink::Muted, false)));
    above.push(Paragraph::new(ruler, title, 13.0, Ink::Text, true));
    let link = Paragraph::new(
        ruler,
        &format!("Edgewise: {}", context.address).replace(' ', "\u{a0}"),
        10.0,
        Ink::Muted,
        false,
    );

    let words_height = above.iter().map(Paragraph::height).sum::<f64>() + link.height();
    let mut pen = Pen::new(&canvas, [WIDTH, words_height + height + 2.0 * MARGIN], DENSITY)?;
    let mut top = MARGIN;
    for paragraph in &above {
        paragraph.write(&mut pen, top);
        top += paragraph.height();
    }
    draw(&mut pen, top);
    link.write(&mut pen, top + height + MARGIN / 2.0);
    canvas.to_data_url().ok()
}
