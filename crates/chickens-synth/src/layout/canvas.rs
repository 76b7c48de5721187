//! Blocks on an unbounded plane.

use std::{collections::BTreeMap, num::NonZeroU32};

use chickens_sim::{
    Block, Control, Direction, Interchange, Label, Layers, Pipe, PipeColour, Player, Shape,
    Species, Supply,
};

/// A square, before it is known where the level's corner will be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Point {
    pub(super) y: i32,
    pub(super) x: i32,
}

pub(super) const fn at(x: i32, y: i32) -> Point {
    Point { y, x }
}

impl Point {
    pub(super) fn towards(self, way: Direction) -> Self {
        let (right, down) = way.offset();
        self.plus(at(right.into(), down.into()))
    }

    pub(super) const fn plus(self, offset: Self) -> Self {
        at(self.x + offset.x, self.y + offset.y)
    }
}

/// What a pipe is for, which its colour shows, as in the construction set's parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Paint {
    /// The border of a part, in which nothing flows.
    Frame = 0,
    /// From a supply through the relays that may turn its eggs away.
    Supply = 1,
    /// A segment of a digit.
    Display = 2,
    Clock = 3,
    Data = 5,
    /// What a latch holds.
    Memory = 6,
    /// To a dead end.
    Earth = 7,
}

impl Paint {
    pub(super) fn colour(self) -> PipeColour {
        PipeColour::new(self as u8).expect("every paint is a colour")
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Canvas(BTreeMap<Point, Block>);

impl Canvas {
    pub(super) fn put(&mut self, square: Point, block: Block) {
        let old = self.0.insert(square, block);
        assert!(old.is_none(), "two blocks were laid at {square:?}");
    }

    /// Lays a pipe over any that are there. A relay or a junction with both its ends stands for it.
    pub(super) fn pipe(&mut self, square: Point, ends: [Direction; 2], paint: Paint) {
        let pipe = painted(ends, paint);
        match self.0.get_mut(&square) {
            None => self.put(square, pipe.into()),
            Some(Block::Pipes(layers)) => {
                let stack = layers.iter().cloned().chain([pipe]).collect();
                *layers = Layers::new(stack).expect("pipes cross by different exits");
            }
            Some(block) => assert!(pipe.shape.exits().difference(block.exits()).is_empty()),
        }
    }

    /// Lays pipe along so many steps in each direction, but not on the squares where they start and
    /// end. It returns the latter.
    pub(super) fn lay(&mut self, from: Point, legs: &[(Direction, u32)], paint: Paint) -> Point {
        let (mut square, mut came) = (from, None::<Direction>);
        for way in legs.iter().flat_map(|&(way, steps)| (0..steps).map(move |_| way)) {
            if let Some(came) = came {
                self.pipe(square, [came.opposite(), way], paint);
            }
            (square, came) = (square.towards(way), Some(way));
        }
        square
    }

    pub(super) fn probe(
        &mut self,
        square: Point,
        ends: [Direction; 2],
        paint: Paint,
        label: Label,
    ) {
        let mut pipe = painted(ends, paint);
        pipe.probe = Some(label);
        self.put(square, pipe.into());
    }

    /// Lets out a duck's egg every so many ticks.
    pub(super) fn supply(&mut self, square: Point, exit: Direction, interval: u32) {
        let interval = NonZeroU32::new(interval).expect("an interval is at least a tick");
        let supply = Supply { interval, ..Supply::new(exit, Species::WildDuck) };
        self.put(square, Block::EggSupply(supply));
    }

    /// A dead end for what leaves `square` by `exit`.
    pub(super) fn earth(&mut self, square: Point, exit: Direction) {
        self.put(square.towards(exit), Block::DeadEnd { exit: exit.opposite() });
    }

    /// A relay whose sense pipe crosses at a right angle. What is going `onward` goes straight on
    /// while eggs are `flowing` there, or else while none are, and otherwise leaves by the `stem`.
    pub(super) fn relay(
        &mut self,
        square: Point,
        onward: Direction,
        stem: Direction,
        flowing: bool,
    ) {
        let joined = if flowing { onward.opposite() } else { onward };
        let control = Control::Nearby(Shape::straight(onward.clockwise(2)));
        self.put(square, Block::Interchange(Interchange { stem, joined, control, label: None }));
    }

    /// Merges what comes in by the `stem` into a stream that is going `onward`.
    pub(super) fn junction(&mut self, square: Point, onward: Direction, stem: Direction) {
        let (joined, control) = (onward, Control::Fixed);
        self.put(square, Block::Interchange(Interchange { stem, joined, control, label: None }));
    }

    /// A player's interchange, which is on while its stem is joined to the end `on`.
    pub(super) fn switch(
        &mut self,
        square: Point,
        [stem, on]: [Direction; 2],
        is_on: bool,
        label: Option<Label>,
    ) {
        let joined = if is_on { on } else { on.opposite() };
        let control = Control::Player(Player::FIRST.into());
        self.put(square, Block::Interchange(Interchange { stem, joined, control, label }));
    }

    /// A supply, a switch and its earth, in the three columns left of `out` and the two rows below.
    /// While it is on, eggs leave `out` eastwards, [`SWITCH_BLOCKS`] after they set out.
    pub(super) fn input(&mut self, out: Point, interval: u32, is_on: bool, label: Option<Label>) {
        use Direction::{East, NorthEast, SouthWest, West};
        let supply = out.plus(at(-3, 1));
        self.supply(supply, East, interval);
        let switch = self.lay(supply, &[(East, 2)], Paint::Supply);
        self.switch(switch, [West, NorthEast], is_on, label);
        self.pipe(switch.towards(SouthWest), [NorthEast, West], Paint::Earth);
        self.earth(switch.towards(SouthWest), West);
    }

    pub(super) fn points(&self) -> impl Iterator<Item = Point> {
        self.0.keys().copied()
    }

    pub(super) fn into_blocks(self) -> impl Iterator<Item = (Point, Block)> {
        self.0.into_iter()
    }
}

/// How far eggs travel within an [input](Canvas::input).
pub(super) const SWITCH_BLOCKS: u32 = 3;

fn painted([one, other]: [Direction; 2], paint: Paint) -> Pipe {
    let mut pipe = Pipe::new(Shape::new(one, other).expect("a pipe does not turn back"));
    pipe.colour = paint.colour();
    pipe
}
