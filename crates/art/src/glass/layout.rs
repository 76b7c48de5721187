//! Which pieces of glass a block is made of, and where in them its objects are.

use chickens_sim::{
    Block, BlockState, Control, Direction, Draft, Interchange, Layer, PipeColour, Pos, Shape,
};

use super::{Finish, Glass, RADIUS, Route, Spot, Tint};

const PLAYER_TINT: Tint = [255, 214, 74];
const OBJECT_TINT: Tint = [110, 190, 255];
const NEARBY_TINT: Tint = [255, 236, 230];
const FIXED_RAIL: Tint = [0, 40, 70];
const SENSE_TINT: Tint = [255, 84, 84];

/// The glass of the block at `pos`, from the bottom up, each piece with its layer.
pub fn pieces(level: &Draft, pos: Pos, state: BlockState) -> Vec<(Layer, Glass)> {
    let Some(block) = level.grid.get(pos) else { return Vec::new() };
    let piece = |route: Route, exit: Direction| {
        let beyond = |exit: Direction| {
            let (_, neighbour) = level.grid.meeting(pos, exit)?;
            Some(tint_at(level, neighbour, exit.opposite()))
        };
        let layer = block.layer_through(exit).unwrap_or(Layer::Pipe(0));
        (layer, Glass::new(route, tint_at(level, block, exit)).blended(beyond))
    };
    let through = |shape: Shape| piece(shape.into(), shape.ends()[0]);
    match (block, state) {
        (Block::Pipes(layers), _) => layers.iter().map(|pipe| through(pipe.shape)).collect(),
        (Block::Interchange(interchange), BlockState::Interchange { joined }) => {
            let Interchange { stem, control, .. } = *interchange;
            let sense =
                if let Control::Nearby(sense) = control { Some(through(sense)) } else { None };
            let route = Route::Through(stem, joined);
            let (layer, way) = piece(route, stem);
            let (_, straight) = piece(Route::Through(joined.opposite(), joined), stem);
            let tint =
                if control == Control::Fixed { FIXED_RAIL } else { tint_at(level, block, stem) };
            let rail = Glass::new(route, tint).with_finish(Finish::Rail);
            let junction = [rail, straight.with_finish(Finish::Joining(route)), way];
            sense.into_iter().chain(junction.map(|glass| (layer, glass))).collect()
        }
        (
            Block::Lay { shape, .. } | Block::Delay { shape, .. } | Block::Incubator { shape, .. },
            _,
        ) => {
            vec![through(*shape)]
        }
        _ => block.exits().iter().map(|exit| piece(Route::Stub(exit), exit)).collect(),
    }
}

/// Where an interchange's flap is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Flap {
    /// Its hinge, in the crook between the stem and the straight pipe.
    pub hinge: [f32; 2],
    /// The way that it points when it is shut, across the straight pipe.
    pub shut: [f32; 2],
    /// The way that it points while something pushes through.
    pub open: [f32; 2],
}

impl Flap {
    /// The flap of an interchange whose stem is joined to this end.
    pub fn new(stem: Direction, joined: Direction) -> Self {
        let unit = |direction: Direction| {
            let (dx, dy) = direction.offset();
            let length = f32::from(dx).hypot(dy.into());
            [f32::from(dx) / length, f32::from(dy) / length]
        };
        let eighths = (stem as usize + 8 - joined as usize) % 8;
        let (ahead, stemward) =
            (unit(joined), unit(joined.clockwise(if eighths < 4 { 2 } else { 6 })));
        let towards = |on: f32, aside: f32| [0, 1].map(|n| on * ahead[n] + aside * stemward[n]);
        // The gentler the curve, the further back it leaves the straight pipe.
        let (back, lean) = match eighths.min(8 - eighths) {
            1 => (0.16, 0.2),
            2 => (0.31, 0.5),
            _ => (0.63, 0.85),
        };
        Self { hinge: towards(-back, RADIUS), shut: towards(lean, -1.0), open: towards(1.0, 0.15) }
    }
}

/// The tint of the pipe at one of a block's exits. An interchange's tells its kind.
pub fn tint_at(level: &Draft, block: &Block, exit: Direction) -> Tint {
    let standard = level.scheme[PipeColour::STANDARD];
    match block {
        Block::Pipes(layers) => {
            layers.through(exit).map_or(standard, |(_, pipe)| level.scheme[pipe.colour])
        }
        Block::Interchange(_) if block.layer_through(exit) == Some(Layer::Sense) => SENSE_TINT,
        Block::Interchange(interchange) => match interchange.control {
            Control::Fixed => standard,
            Control::Player(_) => PLAYER_TINT,
            Control::Object => OBJECT_TINT,
            Control::Nearby(_) => NEARBY_TINT,
        },
        _ => standard,
    }
}

/// The point `along` the way through `block` from `entry` to `exit`, from 0 to 1.
pub fn spot_between(block: &Block, entry: Direction, exit: Direction, along: f32) -> Spot {
    let curve = block.shape_through(entry).and_then(|shape| shape.other_end(entry));
    if entry != exit && (curve.is_some() || matches!(block, Block::Interchange(_))) {
        return Route::Through(entry, exit).spot(along);
    }
    // It goes in to the centre by one half of a pipe, and out by that or another.
    let inward = |end: Direction, along: f32| match curve {
        Some(far_end) => Route::Through(end, far_end).spot(along),
        None => Route::Stub(end).spot(2.0 * along),
    };
    if along < 0.5 {
        return inward(entry, along);
    }
    let spot = inward(exit, 1.0 - along);
    Spot { heading: spot.heading.map(|part| -part), ..spot }
}
