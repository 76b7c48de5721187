//! A few strokes in the house style: dark outlines, and soft light from the top left.

use std::{
    collections::BTreeSet,
    f32::consts::PI,
    fmt::{self, Write},
};

use crate::{Drawing, Style};

/// A colour, as `#rrggbb`.
pub(crate) type Paint = &'static str;

pub(crate) const INK: Paint = "#2a1a2e";
pub(crate) const WHITE: Paint = "#ffffff";
pub(crate) const CREAM: Paint = "#fffaec";
pub(crate) const GOLD: Paint = "#ffcb2e";
pub(crate) const ORANGE: Paint = "#ff9a24";
pub(crate) const SCARLET: Paint = "#f23d43";
pub(crate) const STEEL: Paint = "#b6c3d6";

const OUTLINE: f32 = 4.0;

/// Laid over any colour, this rounds it.
const SHADE: &str = r##"<radialGradient id="pen-shade" cx=".36" cy=".24" r=".86">
<stop stop-color="#fff" stop-opacity=".36"/><stop offset=".42" stop-color="#fff" stop-opacity="0"/>
<stop offset=".52" stop-color="#6b2240" stop-opacity="0"/>
<stop offset="1" stop-color="#5a1c48" stop-opacity=".38"/></radialGradient>"##;

/// Draws SVG paths, each over those before.
///
/// A gradient is named for what it looks like, so one drawing can be nested in another.
#[derive(Debug, Default)]
pub(crate) struct Pen {
    elements: String,
    definitions: BTreeSet<String>,
    pub(crate) style: Style,
}

impl Pen {
    /// Whatever `draw` draws, on a canvas of this size.
    pub(crate) fn drawing(width: u32, height: u32, draw: impl FnOnce(&mut Self)) -> Drawing {
        let mut pen = Self::default();
        draw(&mut pen);
        let definitions: String = pen.definitions.into_iter().collect();
        Drawing::new(width, height, &format!("<defs>{SHADE}{definitions}</defs>{}", pen.elements))
    }

    /// A rounded, outlined thing.
    pub(crate) fn solid(&mut self, path: &str, paint: Paint) {
        self.patterned(path, paint, |_| {});
    }

    /// A rounded, outlined thing with markings, which are cut to its shape.
    pub(crate) fn patterned(&mut self, path: &str, paint: Paint, markings: impl FnOnce(&mut Self)) {
        self.flat(path, paint);
        self.within(path, markings);
        self.flat(path, "url(#pen-shade)");
        self.line(path, INK, OUTLINE);
    }

    /// Overlapping shapes with one outline round them all.
    pub(crate) fn cluster(&mut self, paths: &str, paint: Paint) {
        self.line(paths, INK, 2.0 * OUTLINE - 1.0);
        self.flat(paths, paint);
        self.flat(paths, "url(#pen-shade)");
    }

    /// A small thing: one colour in a thin outline.
    pub(crate) fn detail(&mut self, path: &str, paint: Paint) {
        self.flat(path, paint);
        self.line(path, INK, 2.5);
    }

    pub(crate) fn flat(&mut self, path: &str, paint: &str) {
        self.put(format_args!(r#"<path d="{path}" fill="{paint}"/>"#));
    }

    /// A translucent fill.
    pub(crate) fn wash(&mut self, path: &str, paint: Paint, opacity: f32) {
        self.put(format_args!(r#"<path d="{path}" fill="{paint}" fill-opacity="{opacity}"/>"#));
    }

    /// A fill that runs through these colours from top to bottom.
    pub(crate) fn fade(&mut self, path: &str, paints: &[Paint]) {
        let id = format!("pen-fade{}", paints.concat().replace('#', "-"));
        let last = paints.len().saturating_sub(1).max(1);
        let stop =
            |(n, paint)| format!(r#"<stop offset="{}%" stop-color="{paint}"/>"#, 100 * n / last);
        let stops: String = paints.iter().enumerate().map(stop).collect();
        self.definitions
            .insert(format!(r#"<linearGradient id="{id}" x2="0" y2="1">{stops}</linearGradient>"#));
        self.flat(path, &format!("url(#{id})"));
    }

    /// Light that dies away from the middle of `path` to its edge.
    pub(crate) fn glow(&mut self, path: &str, paint: Paint, opacity: f32) {
        let id = format!("pen-glow{}", paint.replace('#', "-"));
        self.definitions.insert(format!(
            r#"<radialGradient id="{id}"><stop stop-color="{paint}"/>
<stop offset=".55" stop-color="{paint}" stop-opacity=".5"/>
<stop offset="1" stop-color="{paint}" stop-opacity="0"/></radialGradient>"#
        ));
        self.put(format_args!(r#"<path d="{path}" fill="url(#{id})" fill-opacity="{opacity}"/>"#));
    }

    pub(crate) fn line(&mut self, path: &str, paint: Paint, width: f32) {
        self.faint_line(path, paint, width, 1.0);
    }

    pub(crate) fn faint_line(&mut self, path: &str, paint: Paint, width: f32, opacity: f32) {
        self.put(format_args!(
            r#"<path d="{path}" fill="none" stroke="{paint}" stroke-width="{width}"
stroke-opacity="{opacity}" stroke-linecap="round" stroke-linejoin="round"/>"#
        ));
    }

    /// A thick line in an outline: a leg, a neck, a handle.
    pub(crate) fn limb(&mut self, path: &str, paint: Paint, width: f32) {
        self.line(path, INK, width + 1.6 * OUTLINE);
        self.line(path, paint, width);
    }

    /// Another drawing, from the origin.
    pub(crate) fn nest(&mut self, drawing: &Drawing) {
        self.elements.push_str(drawing.svg());
    }

    /// Draws under an SVG transform.
    pub(crate) fn moved(&mut self, transform: &str, draw: impl FnOnce(&mut Self)) {
        self.put(format_args!(r#"<g transform="{transform}">"#));
        draw(self);
        self.elements.push_str("</g>");
    }

    /// Draws to `scale`, with the origin at (`x`, `y`).
    pub(crate) fn at(&mut self, x: i32, y: i32, scale: f32, draw: impl FnOnce(&mut Self)) {
        self.moved(&format!("translate({x} {y}) scale({scale})"), draw);
    }

    /// Draws turned clockwise about (`x`, `y`).
    pub(crate) fn turned(&mut self, degrees: i32, x: i32, y: i32, draw: impl FnOnce(&mut Self)) {
        self.moved(&format!("rotate({degrees} {x} {y})"), draw);
    }

    /// Draws `count` times, evenly turned about the middle of a sprite.
    pub(crate) fn around(&mut self, count: i32, draw: impl Fn(&mut Self)) {
        for n in 0..count {
            self.turned(360 * n / count, 64, 64, &draw);
        }
    }

    /// Draws only what falls inside `path`.
    pub(crate) fn within(&mut self, path: &str, draw: impl FnOnce(&mut Self)) {
        let start = self.elements.len();
        draw(self);
        let inside = self.elements.split_off(start);
        if !inside.is_empty() {
            let hash =
                path.bytes().fold(0_u64, |hash, byte| hash.wrapping_mul(131) ^ u64::from(byte));
            let id = format!("pen-clip-{hash:x}");
            self.definitions
                .insert(format!(r#"<clipPath id="{id}"><path d="{path}"/></clipPath>"#));
            self.put(format_args!(r#"<g clip-path="url(#{id})">{inside}</g>"#));
        }
    }

    fn put(&mut self, element: fmt::Arguments<'_>) {
        self.elements.write_fmt(element).expect("a string takes any text");
    }
}

/// A paint's red, green and blue.
pub(crate) fn rgb(paint: Paint) -> [u8; 3] {
    let [_, rgb @ ..] = u32::from_str_radix(&paint[1..], 16).unwrap_or(0).to_be_bytes();
    rgb
}

pub(crate) fn oval(x: i32, y: i32, across: i32, down: i32) -> String {
    let arc = format!("A{across} {down} 0 0 1");
    format!("M{} {y}{arc} {} {y}{arc} {} {y}Z", x - across, x + across, x - across)
}

pub(crate) fn disc(x: i32, y: i32, radius: i32) -> String {
    oval(x, y, radius, radius)
}

/// Several discs, each given as its centre and radius.
pub(crate) fn discs(discs: &[(i32, i32, i32)]) -> String {
    discs.iter().map(|&(x, y, radius)| disc(x, y, radius)).collect()
}

/// A rectangle with round corners.
pub(crate) fn slab(left: i32, top: i32, width: i32, height: i32, corner: i32) -> String {
    let (across, down, c) = (width - 2 * corner, height - 2 * corner, corner);
    let arc = format!("a{c} {c} 0 0 1");
    format!(
        "M{} {top}h{across}{arc} {c} {c}v{down}\
         {arc} -{c} {c}h-{across}{arc} -{c} -{c}v-{down}{arc} {c} -{c}Z",
        left + c
    )
}

/// A star with one point straight up.
pub(crate) fn star(x: f32, y: f32, points: u8, outer: f32, inner: f32) -> String {
    let corner = |n: u8| {
        let (sin, cos) = (f32::from(n) * PI / f32::from(points)).sin_cos();
        let radius = if n.is_multiple_of(2) { outer } else { inner };
        format!("{:.1} {:.1}", x + radius * sin, y - radius * cos)
    };
    format!("M{}Z", (0..2 * points).map(corner).collect::<Vec<_>>().join("L"))
}

/// A four-pointed twinkle.
pub(crate) fn sparkle(x: i32, y: i32, radius: i32) -> String {
    let (left, right, top, bottom) = (x - radius, x + radius, y - radius, y + radius);
    let bend = format!("Q{x} {y}");
    format!("M{x} {top}{bend} {right} {y}{bend} {x} {bottom}{bend} {left} {y}{bend} {x} {top}Z")
}
