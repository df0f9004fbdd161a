//! Drawing. Every axis starts at zero. Colours come from the stylesheet, so a chart follows the
//! colour scheme; the markup is terse because most pages of a large site carry two charts.

use std::fmt::Write;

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
            .map(|nice| tidy(nice * magnitude))
            .into_iter()
            .find(|step| *step >= rough && (!whole_steps || step.fract() == 0.0));
        let step = step.unwrap_or(1.0);
        Self { step, steps: ((most / step).ceil() as i32).max(1), from, to }
    }

    fn place(&self, value: f64) -> i32 {
        self.from
            + (value / (self.step * f64::from(self.steps)) * f64::from(self.to - self.from)).round() as i32
    }

    fn ticks(&self) -> impl Iterator<Item = (i32, String)> {
        (0..=self.steps).map(|step| self.step * f64::from(step)).map(|value| {
            let label = if value > 0.0 && self.step >= 1e3 {
                show_amount(value / 1e3) + "k"
            } else {
                show_amount(value)
            };
            (self.place(value), label)
        })
    }
}

/// SVG being written. Writing to a string cannot fail.
struct Svg(String);

macro_rules! draw {
    ($svg:ident, $($format:tt)*) => {{
        let _ = write!($svg.0, $($format)*);
    }};
}

impl Svg {
    fn new(title: &str, height: i32) -> Self {
        let mut svg = Self(String::with_capacity(1024));
        draw!(svg, r#"<svg viewBox="0 0 {WIDTH} {height}" role="img" aria-label="{}">"#, Escaped(title));
        svg
    }

    /// The labels of a horizontal axis that lies at `y`, and its title.
    fn label_below(&mut self, axis: &Axis, y: i32, title: &str) {
        draw!(self, r#"<g text-anchor="middle">"#);
        for (x, label) in axis.ticks() {
            draw!(self, r#"<text x="{x}" y="{}">{label}</text>"#, y + 16);
        }
        draw!(self, r#"<text x="{}" y="{}">{title}</text></g>"#, axis.from.midpoint(axis.to), y + 33);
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

    draw!(svg, r#"<text y="12">{RATE_TITLE}</text><g text-anchor="end">"#);
    let mut grid = Svg(String::new());
    for (height, label) in y.ticks() {
        draw!(svg, r#"<text x="{}" y="{}">{label}</text>"#, LEFT - 7, height + 4);
        draw!(grid, "M{LEFT} {height}H{RIGHT}");
    }
    draw!(svg, r#"</g><path class="grid" d="{}"/>"#, grid.0);
    svg.label_below(&x, BOTTOM, x_title);

    for (index, points) in series.iter().enumerate() {
        let (mut line, mut dots) = (Svg(String::new()), Svg(String::new()));
        for (across, up) in points.iter().map(|point| (x.place(point.0), y.place(point.1))) {
            draw!(line, " {across} {up}");
            // A line of no length, which its round cap makes a dot.
            draw!(dots, "M{across} {up}h0");
        }
        if let Some(level) = level {
            line.0 = format!("{LEFT} {}H{RIGHT}", y.place(level));
        }
        draw!(svg, r#"<g class="s{index}"><path d="M{}"/><path class="dots" d="{}"/></g>"#, line.0, dots.0);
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
    let (left, bottom) = (6, bars.len() as i32 * BAR_PITCH + 4);
    let x = Axis::new(bars.iter().map(|bar| bar.value).fold(0.0, f64::max), left, RIGHT, false);
    let mut svg = Svg::new(title, bottom + 40);
    let grid: String = x.ticks().map(|(across, _)| format!("M{across} {bottom}v4")).collect();
    draw!(svg, r#"<path class="grid" d="M{left} {bottom}H{RIGHT}{grid}"/>"#);
    svg.label_below(&x, bottom, RATE_TITLE);
    for (top, bar) in (0..).step_by(BAR_PITCH as usize).zip(bars) {
        let (baseline, class) = (top + 14, if bar.is_marked { r#" class="hollow""# } else { "" });
        draw!(svg, r#"<text x="{left}" y="{baseline}">{}</text>"#, Escaped(&bar.name));
        draw!(svg, r#"<text class="value" x="{RIGHT}" y="{baseline}">{}</text>"#, bar.figure);
        draw!(
            svg,
            r#"<rect{class} x="{left}" y="{}" width="{}" height="12"/>"#,
            top + 19,
            (x.place(bar.value) - left).max(1)
        );
    }
    svg.finish()
}
