//! Places on a board, and the part of it that is seen.

use std::ops::{Add, Div, Mul, Sub};

use chickens_sim::{Direction, Pos};

use crate::cast::whole;

/// A place, a size or a step, in cells.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// Rightwards.
    pub x: f32,
    /// Downwards.
    pub y: f32,
}

impl Point {
    /// The point so far across and down.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub(crate) const fn both(each: f32) -> Self {
        Self::new(each, each)
    }

    /// The step of length 1 at `angle` radians clockwise from the right.
    pub(crate) fn at_angle(angle: f32) -> Self {
        Self::new(angle.cos(), angle.sin())
    }

    pub(crate) fn angle(self) -> f32 {
        self.y.atan2(self.x)
    }

    pub(crate) fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub(crate) fn unit(self) -> Self {
        self / self.length().max(f32::EPSILON)
    }

    pub(crate) fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// A quarter turn clockwise.
    pub(crate) fn across(self) -> Self {
        Self::new(-self.y, self.x)
    }

    pub(crate) fn map(self, change: impl Fn(f32) -> f32) -> Self {
        Self::new(change(self.x), change(self.y))
    }

    pub(crate) fn scaled(self, by: Self) -> Self {
        Self::new(self.x * by.x, self.y * by.y)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        self.map(|part| part * factor)
    }
}

impl Div<f32> for Point {
    type Output = Self;

    fn div(self, divisor: f32) -> Self {
        self.map(|part| part / divisor)
    }
}

impl From<[f32; 2]> for Point {
    fn from([x, y]: [f32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<[u16; 2]> for Point {
    fn from(parts: [u16; 2]) -> Self {
        parts.map(f32::from).into()
    }
}

impl From<Point> for [f32; 2] {
    fn from(point: Point) -> Self {
        [point.x, point.y]
    }
}

/// The centre of the block.
impl From<Pos> for Point {
    fn from(pos: Pos) -> Self {
        [pos.x, pos.y].into()
    }
}

/// The step to the neighbouring block.
impl From<Direction> for Point {
    fn from(direction: Direction) -> Self {
        let (x, y) = direction.offset();
        Self::new(x.into(), y.into())
    }
}

impl From<tile_play::Point> for Point {
    fn from(point: tile_play::Point) -> Self {
        Self::new(point.x, point.y)
    }
}

/// The part of a board that is seen, and how closely.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub(crate) min: Point,
    pub(crate) max: Point,
    pub(crate) zoom: u16,
}

impl View {
    /// From the top left corner to the bottom right one, at `zoom` pixels to a cell.
    pub fn new(min: impl Into<Point>, max: impl Into<Point>, zoom: u16) -> Self {
        Self { min: min.into(), max: max.into(), zoom: zoom.max(1) }
    }

    /// So many pixels across and down about `centre`, with its edges on whole pixels.
    pub fn around(centre: Point, pixels: [u16; 2], zoom: u16) -> Self {
        let size = Point::from(pixels) / f32::from(zoom.max(1));
        let min = snapped(centre - size / 2.0, zoom);
        Self::new(min, min + size, zoom)
    }

    /// Pixels to a cell.
    pub const fn zoom(self) -> u16 {
        self.zoom
    }

    /// Its width and height in pixels.
    pub fn pixels(self) -> [u16; 2] {
        <[f32; 2]>::from(self.size() * f32::from(self.zoom)).map(whole)
    }

    pub(crate) fn size(self) -> Point {
        self.max - self.min
    }

    /// Its middle.
    pub fn centre(self) -> Point {
        (self.min + self.max) / 2.0
    }

    /// The point of the view that is closest to `place`.
    pub(crate) fn nearest(self, place: Point) -> Point {
        let Self { min, max, .. } = self;
        Point::new(place.x.min(max.x).max(min.x), place.y.min(max.y).max(min.y))
    }

    pub(crate) fn grown(self, cells: f32) -> Self {
        Self { min: self.min - Point::both(cells), max: self.max + Point::both(cells), ..self }
    }

    pub(crate) fn contains(self, place: Point) -> bool {
        (self.min.x..=self.max.x).contains(&place.x) && (self.min.y..=self.max.y).contains(&place.y)
    }
}

/// The nearest corner of a pixel. The edges of cells are on such corners.
pub(crate) fn snapped(place: Point, zoom: u16) -> Point {
    let zoom = f32::from(zoom.max(1));
    // The bias keeps a tie from falling one way here and the other way in the next cell.
    place.map(|part| ((part + 0.5) * zoom + 0.55).floor() / zoom - 0.5)
}
