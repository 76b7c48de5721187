//! Which pieces of glass a block is made of, and where in them its objects are.

use chickens_sim::{
    Block, BlockState, Control, Direction, Draft, Interchange, Layer, ObjectView, PipeColour, Pos,
    Shape, UNITS_PER_BLOCK,
};

use super::{Finish, Glass, Route, Spot, Tint};

const PLAYER_TINT: Tint = [255, 214, 74];
const OBJECT_TINT: Tint = [110, 190, 255];
const NEARBY_TINT: Tint = [255, 236, 230];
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
            let finished =
                |(layer, glass): (Layer, Glass), finish| (layer, glass.with_finish(finish));
            let sense =
                if let Control::Nearby(sense) = control { Some(through(sense)) } else { None };
            let flap = finished(piece(Route::Stub(joined.opposite()), stem), Finish::Faint);
            let way = piece(Route::Through(stem, joined), stem);
            let rail = (control != Control::Fixed).then(|| finished(way, Finish::Rail));
            sense.into_iter().chain(rail).chain([flap, way]).collect()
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

/// Where in `block` an object is, once it has gone `further` fortieths than it has.
pub fn spot_of(object: &ObjectView, block: &Block, further: f32) -> Spot {
    let along = (f32::from(object.progress) + further) / f32::from(UNITS_PER_BLOCK);
    spot_between(block, object.entry, object.exit, along)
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
