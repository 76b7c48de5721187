use chickens_sim::{Direction, Shape};

type Place = [f32; 2];

/// The middle line of a pipe within its block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Route {
    /// A smooth curve from the first exit to the second.
    Through(Direction, Direction),
    /// A straight line from an exit to the centre.
    Stub(Direction),
}

/// A point of a [`Route`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Spot {
    /// Where it is.
    pub place: [f32; 2],
    /// The way that the route runs there, as a vector of length 1.
    pub heading: [f32; 2],
}

impl From<Shape> for Route {
    fn from(shape: Shape) -> Self {
        let [start, end] = shape.ends();
        Self::Through(start, end)
    }
}

impl Route {
    /// The point `along` the route, from 0 at its start to 1 at its end.
    pub fn spot(self, along: f32) -> Spot {
        let [a, b, c, d] = self.control_points();
        let (ahead, behind) = (along, 1.0 - along);
        let mix = |from: Place, to: Place| [0, 1].map(|n| from[n] * behind + to[n] * ahead);
        let (near, far) = (mix(mix(a, b), mix(b, c)), mix(mix(b, c), mix(c, d)));
        let run = difference(far, near);
        let length = dot(run, run).sqrt().max(f32::EPSILON);
        Spot { place: mix(near, far), heading: run.map(|part| part / length) }
    }

    /// The exits at its start and at its end.
    pub(super) const fn exits(self) -> [Option<Direction>; 2] {
        match self {
            Self::Through(start, end) => [Some(start), Some(end)],
            Self::Stub(exit) => [Some(exit), None],
        }
    }

    /// A cubic Bézier curve whose handles point at the centre, so that pipes meet without a kink.
    fn control_points(self) -> [Place; 4] {
        let towards = |exit: Direction, share: f32| {
            let (dx, dy) = exit.offset();
            [f32::from(dx), f32::from(dy)].map(|step| 0.5 * step * share)
        };
        match self {
            Self::Stub(exit) => [1.0, 2.0 / 3.0, 1.0 / 3.0, 0.0].map(|share| towards(exit, share)),
            Self::Through(start, end) => {
                let handle = match Shape::new(start, end).map(Shape::bend) {
                    // A true quarter circle.
                    Some(2) if !start.is_diagonal() => 0.448,
                    // A hairpin needs all the room that the block has.
                    Some(3) => -0.1,
                    _ => 1.0 / 3.0,
                };
                [
                    towards(start, 1.0),
                    towards(start, handle),
                    towards(end, handle),
                    towards(end, 1.0),
                ]
            }
        }
    }
}

/// The point of a route that is closest to some place.
pub(super) struct Nearest {
    /// How far along the route it is, from 0 to 1.
    pub(super) along: f32,
    /// The way from it to the place.
    pub(super) offset: Place,
    /// The length of that, which is negative on the left of the route.
    pub(super) aside: f32,
}

/// A route as straight pieces, short enough to pass for a curve.
pub(super) struct Polyline {
    points: Vec<(f32, Place)>,
}

impl Polyline {
    pub(super) fn of(route: Route) -> Self {
        let pieces: u8 = match route {
            Route::Through(start, end) if end != start.opposite() => 24,
            _ => 1,
        };
        let point = |n: u8| {
            let along = f32::from(n) / f32::from(pieces);
            (along, route.spot(along).place)
        };
        Self { points: (0..=pieces).map(point).collect() }
    }

    /// The same, run straight on past any end that is at an edge, by so many blocks.
    pub(super) fn overrun(route: Route, by: f32) -> Self {
        let past = |exit: Option<Direction>| {
            let (dx, dy) = exit.filter(|exit| !exit.is_diagonal())?.offset();
            Some([dx, dy].map(|step| (0.5 + by) * f32::from(step)))
        };
        let [start, end] = route.exits().map(past);
        let middle = Self::of(route).points.into_iter().map(|(_, place)| place);
        let mut points: Vec<_> =
            start.into_iter().chain(middle).chain(end).map(|it| (0.0, it)).collect();
        for n in 1..points.len() {
            let piece = difference(points[n].1, points[n - 1].1);
            points[n].0 = points[n - 1].0 + dot(piece, piece).sqrt();
        }
        let length = points[points.len() - 1].0;
        Self { points: points.into_iter().map(|(run, place)| (run / length, place)).collect() }
    }

    pub(super) fn length(&self) -> f32 {
        let pieces = self.points.array_windows().map(|&[(_, from), (_, to)]| difference(to, from));
        pieces.map(|piece| dot(piece, piece).sqrt()).sum()
    }

    pub(super) fn nearest(&self, place: Place) -> Nearest {
        let mut least = f32::MAX;
        let mut nearest = Nearest { along: 0.0, offset: [0.0; 2], aside: 0.0 };
        for &[(from_along, from), (to_along, to)] in self.points.array_windows() {
            let (piece, relative) = (difference(to, from), difference(place, from));
            let share = (dot(relative, piece) / dot(piece, piece)).clamp(0.0, 1.0);
            let offset = difference(relative, [piece[0] * share, piece[1] * share]);
            if dot(offset, offset) < least {
                least = dot(offset, offset);
                let along = from_along + (to_along - from_along) * share;
                nearest = Nearest { along, offset, aside: dot([-piece[1], piece[0]], offset) };
            }
        }
        Nearest { aside: least.sqrt().copysign(nearest.aside), ..nearest }
    }
}

fn difference(a: Place, b: Place) -> Place {
    [a[0] - b[0], a[1] - b[1]]
}

pub(super) fn dot(a: Place, b: Place) -> f32 {
    a[0] * b[0] + a[1] * b[1]
}
