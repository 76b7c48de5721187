//! A small vocabulary of SVG, so that pictures read as what they show.

use std::{collections::BTreeSet, fmt::Display};

use tile_core::Direction;

use super::palette::{Colour, Hue, INK, WHITE};
use crate::Drawing;

/// The width of the outline round whatever moves.
const OUTLINE: f64 = 2.0;

/// An SVG element. It is invisible until it, or a group that holds it, is painted.
#[derive(Clone)]
pub(super) struct Shape {
    tag: &'static str,
    attributes: Vec<String>,
    children: String,
    /// The gradients and clips that it and its children refer to.
    definitions: BTreeSet<String>,
}

/// Lets a measure be written as a whole number or a fraction.
pub(super) trait Units: Into<f64> + Display + Copy {}
impl Units for i32 {}
impl Units for f64 {}

pub(super) fn path(outline: impl Display) -> Shape {
    Shape::new("path").with("d", outline)
}

pub(super) fn rect(x: impl Units, y: impl Units, width: impl Units, height: impl Units) -> Shape {
    Shape::new("rect").with("x", x).with("y", y).with("width", width).with("height", height)
}

pub(super) fn oval(x: impl Units, y: impl Units, across: impl Units, down: impl Units) -> Shape {
    Shape::new("ellipse").with("cx", x).with("cy", y).with("rx", across).with("ry", down)
}

pub(super) fn disc(x: impl Units, y: impl Units, radius: impl Units) -> Shape {
    oval(x, y, radius, radius)
}

/// Shapes from back to front.
pub(super) fn group(shapes: impl IntoIterator<Item = Shape>) -> Shape {
    let mut group = Shape::new("g");
    for Shape { tag, attributes, children, mut definitions } in shapes {
        group.children.extend(["<", tag, &attributes.concat(), ">", &children, "</", tag, ">"]);
        group.definitions.append(&mut definitions);
    }
    group
}

/// The whole cell. It overlaps the edges, so that no pixel there is partly clear.
pub(super) fn backdrop(colour: Colour) -> Shape {
    rect(-8, -8, 80, 80).fill(colour)
}

/// A soft patch that fades towards its rim.
pub(super) fn glow(patch: Shape, colour: Colour) -> Shape {
    let id = format!("glow{colour}");
    let stop = format!(r##"stop stop-color="#{colour}""##);
    let stops = format!(r#"<{stop} offset=".45"/><{stop} offset="1" stop-opacity="0"/>"#);
    patch.refer("fill", &id, format!(r#"<radialGradient id="{id}">{stops}</radialGradient>"#))
}

pub(super) fn shadow(x: impl Units, y: impl Units, across: impl Units, down: impl Units) -> Shape {
    glow(oval(x, y, across, down), INK).faded(0.28)
}

/// A glint of four points.
pub(super) fn sparkle(x: impl Units, y: impl Units, radius: impl Units) -> Shape {
    path("M0-1Q.15-.15 1 0Q.15.15 0 1Q-.15.15-1 0Q-.15-.15 0-1Z").placed(x, y, radius)
}

/// An eye that looks one way.
pub(super) fn eye(x: impl Units, y: impl Units, radius: impl Units, gaze: Direction) -> Shape {
    let (dx, dy) = gaze.delta();
    let pupil = group([disc(0, 0, 0.55).fill(INK), disc(-0.2, -0.2, 0.18).fill(WHITE)]);
    group([
        disc(x, y, radius).fill(WHITE).stroke(INK, 1.4),
        pupil.shifted(f64::from(dx) * 0.35, f64::from(dy) * 0.35).placed(x, y, radius),
    ])
}

impl Shape {
    fn new(tag: &'static str) -> Self {
        Self { tag, attributes: Vec::new(), children: String::new(), definitions: BTreeSet::new() }
    }

    fn with(mut self, name: &str, value: impl Display) -> Self {
        self.attributes.push(format!(r#" {name}="{value}""#));
        self
    }

    fn refer(mut self, name: &str, id: &str, definition: String) -> Self {
        self.definitions.insert(definition);
        self.with(name, format_args!("url(#{id})"))
    }

    fn transformed(self, transform: impl Display) -> Self {
        group([self]).with("transform", transform)
    }

    /// Rounds a rectangle's corners.
    pub(super) fn rounded(self, radius: impl Units) -> Self {
        self.with("rx", radius)
    }

    pub(super) fn fill(self, colour: Colour) -> Self {
        self.with("fill", format_args!("#{colour}"))
    }

    /// Fills it as a rounded thing, lit from the upper left.
    pub(super) fn shaded(self, Hue { light, mid, dark }: Hue) -> Self {
        let id = format!("shade{mid}");
        let stops = [(0.0, light), (0.5, mid), (1.0, dark)]
            .map(|(offset, colour)| {
                format!(r##"<stop offset="{offset}" stop-color="#{colour}"/>"##)
            })
            .concat();
        let centre = r#"cx=".36" cy=".26" r=".85""#;
        self.refer(
            "fill",
            &id,
            format!(r#"<radialGradient id="{id}" {centre}>{stops}</radialGradient>"#),
        )
    }

    pub(super) fn stroke(self, colour: Colour, width: impl Units) -> Self {
        self.with("stroke", format_args!("#{colour}")).with("stroke-width", width)
    }

    /// Gives it the dark outline.
    pub(super) fn inked(self) -> Self {
        self.stroke(INK, OUTLINE)
    }

    /// Draws it as a thick line, with the dark outline on both sides.
    pub(super) fn tube(self, colour: Colour, width: impl Units) -> Self {
        group([self.clone().stroke(INK, width.into() + 1.6 * OUTLINE), self.stroke(colour, width)])
    }

    /// Lets what is behind show through. Each part fades alone, which needs no extra layer.
    pub(super) fn faded(self, opacity: f64) -> Self {
        self.with("fill-opacity", opacity).with("stroke-opacity", opacity)
    }

    /// Hides all of it that lies below a line.
    pub(super) fn above(self, y: i32) -> Self {
        let id = format!("above{y}");
        let clip = format!(r#"<clipPath id="{id}"><rect width="64" height="{y}"/></clipPath>"#);
        group([self]).refer("clip-path", &id, clip)
    }

    pub(super) fn shifted(self, x: impl Units, y: impl Units) -> Self {
        self.transformed(format_args!("translate({x} {y})"))
    }

    /// Scales a shape that was drawn about the origin, and puts it somewhere.
    pub(super) fn placed(self, x: impl Units, y: impl Units, scale: impl Units) -> Self {
        self.transformed(format_args!("translate({x} {y}) scale({scale})"))
    }

    /// Stretches it about the middle of the cell.
    pub(super) fn stretched(self, across: impl Units, down: impl Units) -> Self {
        self.transformed(format_args!("translate(32 32) scale({across} {down}) translate(-32 -32)"))
    }

    /// Scales it about the middle of the cell.
    pub(super) fn scaled(self, scale: impl Units) -> Self {
        self.stretched(scale, scale)
    }

    /// Turns it clockwise about a point.
    pub(super) fn hinged(self, degrees: impl Units, x: impl Units, y: impl Units) -> Self {
        self.transformed(format_args!("rotate({degrees} {x} {y})"))
    }

    /// Turns it clockwise about the middle of the cell.
    pub(super) fn turned(self, degrees: impl Units) -> Self {
        self.hinged(degrees, 32, 32)
    }

    /// Turns a shape that was drawn facing north.
    pub(super) fn facing(self, facing: Direction) -> Self {
        self.turned(match facing {
            Direction::North => 0,
            Direction::East => 90,
            Direction::South => 180,
            Direction::West => 270,
        })
    }

    /// Swaps its left and right.
    pub(super) fn flipped(self) -> Self {
        self.stretched(-1, 1)
    }

    /// It and its mirror image.
    pub(super) fn paired(self) -> Self {
        group([self.clone(), self.flipped()])
    }

    /// So many copies, spaced evenly round the middle of the cell.
    pub(super) fn ring(self, copies: i32) -> Self {
        group((0..copies).map(|n| self.clone().turned(f64::from(n * 360) / f64::from(copies))))
    }

    pub(super) fn into_drawing(self) -> Drawing {
        let style = group([self])
            .with("fill", "none")
            .with("stroke-linecap", "round")
            .with("stroke-linejoin", "round");
        let Self { children, definitions, .. } = group([style]);
        let definitions: String = definitions.into_iter().collect();
        Drawing::new(64, 64, &format!("<defs>{definitions}</defs>{children}"))
    }
}
