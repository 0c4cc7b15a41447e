//! Drawing on a canvas in CSS pixels, sharply at any density.

use std::cell::Cell;

use edgewise_headless::density::Density;
use js_sys::Array;
use leptos::prelude::{document, window};
use plotters::prelude::{Color, DrawingBackend, RGBColor, ShapeStyle};
use plotters_canvas::CanvasBackend;
use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, CssStyleDeclaration, HtmlCanvasElement, ImageData};

use crate::ink::Ink;

/// plotters takes whole coordinates, which would make lines jagged. It gets a grid this much finer than the pixels.
const FINE: f64 = 16.0;
/// Far outside any canvas, and well inside what the fine grid can count.
const FARTHEST: f64 = 1e6;
pub const FONT_SIZE: f64 = 12.0;

#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// A failed stroke leaves a gap in one picture, and there is nothing better to do about it; so errors are dropped.
pub struct Pen {
    backend: CanvasBackend,
    context: CanvasRenderingContext2d,
    theme: CssStyleDeclaration,
    font_family: String,
    font_size: f64,
    width: f64,
    density: f64,
    /// Setting a font is slow, even to the one in use.
    is_bold: Cell<Option<bool>>,
}

impl Pen {
    /// Sizes the canvas and blanks it.
    pub fn new(canvas: &HtmlCanvasElement, size: [f64; 2], density: f64) -> Option<Self> {
        let [width, height] = size.map(|length| (length * density).round() as u32);
        if (canvas.width(), canvas.height()) != (width, height) {
            canvas.set_width(width);
            canvas.set_height(height);
        }
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        context.set_transform(density / FINE, 0.0, 0.0, density / FINE, 0.0, 0.0).ok()?;
        context.set_line_join("round");
        context.set_text_baseline("middle");
        let theme = window().get_computed_style(document().body()?.as_ref()).ok()??;
        let font_family = theme.get_property_value("font-family").ok()?;
        let mut pen = Self {
            backend: CanvasBackend::with_canvas_object(canvas.clone())?,
            context,
            theme,
            font_family,
            font_size: FONT_SIZE,
            width: size[0],
            density,
            is_bold: Cell::new(None),
        };
        pen.rectangles([[[0.0, size[0] + 1.0], [0.0, size[1] + 1.0]]], Ink::Paper, 1.0);
        Some(pen)
    }

    fn css_colour(&self, ink: Ink) -> String {
        self.theme.get_property_value(&ink.variable()).unwrap_or_default()
    }

    /// Red, green and blue.
    pub fn colour(&self, ink: Ink) -> [u8; 3] {
        let code = u32::from_str_radix(self.css_colour(ink).trim().trim_start_matches('#'), 16).unwrap_or_default();
        let [_, red, green, blue] = code.to_be_bytes();
        [red, green, blue]
    }

    fn style(&self, ink: Ink, opacity: f64, width: f64) -> ShapeStyle {
        let [red, green, blue] = self.colour(ink);
        ShapeStyle { color: RGBColor(red, green, blue).mix(opacity), filled: true, stroke_width: (width * FINE) as u32 }
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = [f64; 2]>, ink: Ink, width: f64) {
        _ = self.backend.draw_path(points.into_iter().map(fine), &self.style(ink, 1.0, width));
    }

    pub fn dashed_line(&mut self, points: [[f64; 2]; 2], ink: Ink) {
        _ = self.context.set_line_dash(&Array::of1(&JsValue::from(3.0 * FINE)));
        self.line(points, ink, 1.0);
        _ = self.context.set_line_dash(&Array::new());
    }

    pub fn dot(&mut self, centre: [f64; 2], ink: Ink) {
        _ = self.backend.draw_circle(fine(centre), (3.5 * FINE) as u32, &self.style(ink, 1.0, 0.0), true);
    }

    /// All in one stroke, since there may be a hundred.
    pub fn crosses(&mut self, centres: &[[f64; 2]], arm: f64, ink: Ink) {
        self.context.begin_path();
        for [x, y] in centres {
            for rise in [arm, -arm] {
                self.context.move_to((x - arm) * FINE, (y - rise) * FINE);
                self.context.line_to((x + arm) * FINE, (y + rise) * FINE);
            }
        }
        self.context.set_stroke_style_str(&self.css_colour(ink));
        self.context.set_line_width(1.3 * FINE);
        self.context.stroke();
    }

    /// Many faint lines over the same `xs`, on a canvas of their own that covers `area`.
    pub fn density(
        &self,
        [[left, right], [top, bottom]]: [[f64; 2]; 2],
        xs: &[f64],
        lines: &mut dyn ExactSizeIterator<Item = Vec<f64>>,
        ink: Ink,
    ) -> Option<HtmlCanvasElement> {
        /// The opacity of one line among a hundred or fewer. More lines are fainter.
        const INK_A_LINE: f32 = 0.3;
        let ink_a_line = INK_A_LINE * (100.0 / lines.len() as f32).sqrt().min(1.0);
        let [width, height] =
            [right - left, bottom - top].map(|length| (length * self.density).round().max(1.0) as u32);
        let xs: Vec<_> = xs.iter().map(|x| (x - left) * self.density).collect();
        let mut density = Density::new(width as usize, height as usize, self.density, xs);
        for mut ys in lines {
            for y in &mut ys {
                *y = (*y - top) * self.density;
            }
            density.add_line(&ys);
        }
        let pixels = density.into_pixels(self.colour(ink), ink_a_line);

        let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        canvas.set_width(width);
        canvas.set_height(height);
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        let image = ImageData::new_with_u8_clamped_array(Clamped(&pixels), width).ok()?;
        context.put_image_data(&image, 0.0, 0.0).ok()?;
        Some(canvas)
    }

    pub fn picture(&mut self, picture: &HtmlCanvasElement, [[left, right], [top, bottom]]: [[f64; 2]; 2]) {
        let [x, y, width, height] = [left, top, right - left, bottom - top].map(|length| length * FINE);
        _ = self.context.draw_image_with_html_canvas_element_and_dw_and_dh(picture, x, y, width, height);
    }

    /// Words over a drawing, on a wash of paper.
    pub fn label(&mut self, text: &str, [x, y]: [f64; 2], ink: Ink) {
        let across = [x - 1.0, x + self.width_of(text, false) + 2.0];
        self.rectangles([[across, [y - FONT_SIZE / 2.0, y + FONT_SIZE / 2.0]]], Ink::Paper, 0.8);
        self.text(text, [x, y], Anchor::Start, ink, false);
    }

    pub fn polygon(&mut self, points: impl IntoIterator<Item = [f64; 2]>, ink: Ink, opacity: f64) {
        _ = self.backend.fill_polygon(points.into_iter().map(fine), &self.style(ink, opacity, 0.0));
    }

    pub fn rectangles(&mut self, rectangles: impl IntoIterator<Item = [[f64; 2]; 2]>, ink: Ink, opacity: f64) {
        let style = self.style(ink, opacity, 0.0);
        for [[left, right], [top, bottom]] in rectangles {
            _ = self.backend.draw_rect(fine([left, top]), fine([right, bottom]), &style, true);
        }
    }

    pub fn at_size<T>(&mut self, font_size: f64, write: impl FnOnce(&Self) -> T) -> T {
        self.font_size = font_size;
        self.is_bold.set(None);
        let result = write(self);
        self.font_size = FONT_SIZE;
        self.is_bold.set(None);
        result
    }

    fn set_font(&self, is_bold: bool) {
        if self.is_bold.replace(Some(is_bold)) == Some(is_bold) {
            return;
        }
        self.context.set_font(&format!(
            "{} {}px {}",
            if is_bold { 600 } else { 400 },
            self.font_size * FINE,
            self.font_family
        ));
    }

    /// plotters measures text through the DOM, which forces a layout; the canvas does it for nothing.
    pub fn width_of(&self, text: &str, is_bold: bool) -> f64 {
        self.set_font(is_bold);
        self.context.measure_text(text).map_or(0.0, |metrics| metrics.width() / FINE)
    }

    /// Where words start and end, once they have been moved wholly onto the canvas.
    pub fn span_of(&self, text: &str, x: f64, anchor: Anchor, is_bold: bool) -> [f64; 2] {
        let width = self.width_of(text, is_bold);
        let wanted = match anchor {
            Anchor::Start => x,
            Anchor::Middle => x - width / 2.0,
            Anchor::End => x - width,
        };
        let left = wanted.min(self.width - width).max(0.0);
        [left, left + width]
    }

    /// Words are never cut: they are condensed if they are wider than the canvas.
    pub fn text(&self, text: &str, [x, y]: [f64; 2], anchor: Anchor, ink: Ink, is_bold: bool) {
        let [left, _] = self.span_of(text, x, anchor, is_bold);
        self.set_font(is_bold);
        self.context.set_fill_style_str(&self.css_colour(ink));
        _ = self.context.fill_text_with_max_width(text, left * FINE, y * FINE, self.width * FINE);
    }

    /// Words that end at this point, and are condensed if they are wider than `room`.
    pub fn text_ending_at(&self, text: &str, [right, y]: [f64; 2], room: f64, ink: Ink) {
        let left = right - self.width_of(text, false).min(room);
        self.context.set_fill_style_str(&self.css_colour(ink));
        _ = self.context.fill_text_with_max_width(text, left * FINE, y * FINE, room * FINE);
    }

    /// plotters clamps stray points, which bends lines; a clip cuts them.
    pub fn clipped(&mut self, [[left, right], [top, bottom]]: [[f64; 2]; 2], draw: impl FnOnce(&mut Self)) {
        self.context.save();
        self.context.begin_path();
        self.context.rect(left * FINE, top * FINE, (right - left) * FINE, (bottom - top) * FINE);
        self.context.clip();
        draw(self);
        self.context.restore();
        // That may have put an earlier font back.
        self.is_bold.set(None);
    }
}

fn fine(point: [f64; 2]) -> (i32, i32) {
    point.map(|pixel| (pixel.clamp(-FARTHEST, FARTHEST) * FINE).round() as i32).into()
}
