//! Drawing. Every axis starts at zero. Colours come from the stylesheet, so a chart follows the
//! colour scheme; the markup is terse because most pages of a large site carry two charts.

use std::fmt::{NumBuffer, Write};

use crate::render::Escaped;
use crate::schema::number::{show_amount, tidy};

const WIDTH: i32 = 360;
const RATE_TITLE: &str = "tokens/s";

/// The plot of a line chart, and the room around it.
const LEFT: i32 = 46;
const RIGHT: i32 = WIDTH - 18;
const TOP: i32 = 26;
const BOTTOM: i32 = 166;
const BAR_PITCH: i32 = 38;

/// From zero to a round number at or above the data.
struct Axis {
    step: f64,
    steps: i32,
    /// Where zero and the far end are drawn.
    from: i32,
    to: i32,
}

impl Axis {
    fn new(most: f64, from: i32, to: i32, whole_steps: bool) -> Self {
        let rough = most.max(1e-9) / 4.0;
        let magnitude = 10_f64.powf(rough.log10().floor());
        let step = [1.0, 2.0, 2.5, 5.0, 10.0]
            .into_iter()
            .map(|nice| tidy(nice * magnitude))
            .find(|step| *step >= rough && (!whole_steps || step.fract() == 0.0));
        let step = step.unwrap_or(1.0);
        Self { step, steps: ((most / step).ceil() as i32).max(1), from, to }
    }

    fn place(&self, value: f64) -> i32 {
        self.from
            + (value / (self.step * f64::from(self.steps)) * f64::from(self.to - self.from)).round() as i32
    }

    fn ticks(&self) -> impl Iterator<Item = f64> {
        (0..=self.steps).map(|step| self.step * f64::from(step))
    }

    fn label(&self, tick: f64) -> String {
        if tick > 0.0 && self.step >= 1e3 { show_amount(tick / 1e3) + "k" } else { show_amount(tick) }
    }
}

/// SVG being written.
struct Svg(String);

/// A piece of SVG. A chart has a hundred, and `write!` takes several times as long over them.
trait Piece {
    fn add_to(&self, svg: &mut Svg);
}

impl Piece for str {
    fn add_to(&self, svg: &mut Svg) {
        svg.0.push_str(self);
    }
}

impl Piece for i32 {
    fn add_to(&self, svg: &mut Svg) {
        svg.0.push_str(self.format_into(&mut NumBuffer::new()));
    }
}

impl Piece for Escaped<'_> {
    fn add_to(&self, svg: &mut Svg) {
        // Writing to a string cannot fail.
        let _ = self.write(|text| svg.0.write_str(text));
    }
}

macro_rules! draw {
    ($svg:expr, $($piece:expr),+) => {{
        $($piece.add_to(&mut $svg);)+
    }};
}

impl Svg {
    fn new(title: &str, height: i32) -> Self {
        let mut svg = Self(String::with_capacity(1024));
        draw!(
            svg,
            r#"<svg viewBox="0 0 "#,
            WIDTH,
            " ",
            height,
            r#"" role="img" aria-label=""#,
            Escaped(title),
            r#"">"#
        );
        svg
    }

    fn text(&mut self, x: i32, y: i32, text: &str) {
        draw!(*self, r#"<text x=""#, x, r#"" y=""#, y, r#"">"#, Escaped(text), "</text>");
    }

    /// `steps` draws the path's commands.
    fn path(&mut self, class: &str, steps: impl FnOnce(&mut Self)) {
        draw!(*self, r#"<path class=""#, class, r#"" d=""#);
        steps(self);
        draw!(*self, r#""/>"#);
    }

    fn group(&mut self, attribute: &str, members: impl FnOnce(&mut Self)) {
        draw!(*self, "<g ", attribute, ">");
        members(self);
        draw!(*self, "</g>");
    }

    /// The labels of a horizontal axis that lies at `y`, and its title.
    fn label_below(&mut self, axis: &Axis, y: i32, title: &str) {
        self.group(r#"text-anchor="middle""#, |svg| {
            axis.ticks().for_each(|value| svg.text(axis.place(value), y + 16, &axis.label(value)));
            svg.text(axis.from.midpoint(axis.to), y + 33, title);
        });
    }

    fn finish(self) -> String {
        self.0 + "</svg>"
    }
}

/// Points joined by lines, or with `level`, loose points around a line at that height.
pub fn lines(title: &str, x_title: &str, series: &[&[(f64, f64)]], level: Option<f64>) -> String {
    let points = || series.iter().copied().flatten();
    let x = Axis::new(points().map(|point| point.0).fold(0.0, f64::max), LEFT, RIGHT, true);
    let y = Axis::new(points().map(|point| point.1).chain(level).fold(0.0, f64::max), BOTTOM, TOP, false);
    let mut svg = Svg::new(title, BOTTOM + 40);

    svg.text(0, 12, RATE_TITLE);
    svg.group(r#"text-anchor="end""#, |svg| {
        y.ticks().for_each(|value| svg.text(LEFT - 7, y.place(value) + 4, &y.label(value)))
    });
    svg.path("grid", |svg| {
        y.ticks().for_each(|value| draw!(*svg, "M", LEFT, " ", y.place(value), "H", RIGHT))
    });
    svg.label_below(&x, BOTTOM, x_title);

    for (index, points) in (0_i32..).zip(series) {
        let places = || points.iter().map(|point| (x.place(point.0), y.place(point.1)));
        draw!(svg, r#"<g class="s"#, index, r#""><path d="M"#);
        match level {
            Some(level) => draw!(svg, LEFT, " ", y.place(level), "H", RIGHT),
            None => places().for_each(|(across, up)| draw!(svg, " ", across, " ", up)),
        }
        draw!(svg, r#""/>"#);
        // A line of no length, which its round cap makes a dot.
        svg.path("dots", |svg| places().for_each(|(across, up)| draw!(*svg, "M", across, " ", up, "h0")));
        draw!(svg, "</g>");
    }
    svg.finish()
}

pub struct Bar {
    pub name: String,
    pub figure: String,
    pub value: f64,
    /// Drawn hollow.
    pub is_marked: bool,
}

pub fn bars(title: &str, bars: &[Bar]) -> String {
    let (left, bottom) = (6_i32, bars.len() as i32 * BAR_PITCH + 4);
    let x = Axis::new(bars.iter().map(|bar| bar.value).fold(0.0, f64::max), left, RIGHT, false);
    let mut svg = Svg::new(title, bottom + 40);
    svg.path("grid", |svg| {
        draw!(*svg, "M", left, " ", bottom, "H", RIGHT);
        x.ticks().for_each(|value| draw!(*svg, "M", x.place(value), " ", bottom, "v4"));
    });
    svg.label_below(&x, bottom, RATE_TITLE);
    for (top, bar) in (0_i32..).step_by(BAR_PITCH as usize).zip(bars) {
        svg.text(left, top + 14, &bar.name);
        svg.group(r#"class="value""#, |svg| svg.text(RIGHT, top + 14, &bar.figure));
        let (class, width) =
            (if bar.is_marked { r#"class="hollow" "# } else { "" }, (x.place(bar.value) - left).max(1));
        draw!(
            svg,
            "<rect ",
            class,
            r#"x=""#,
            left,
            r#"" y=""#,
            top + 19,
            r#"" width=""#,
            width,
            r#"" height="12"/>"#
        );
    }
    svg.finish()
}
