//! Where things would go from the block that is pointed at.

use std::collections::{HashMap, HashSet, VecDeque};

use art::{chickens::Mark, glass::spot_between};
use chickens_sim::{
    Block, BlockState, Direction, Egg, Fowl, Game, Grid, Item, Kind, Layer, Pos, Species,
};

use super::{
    Frame,
    depth::{SIGNS, Slot},
    flow::Flow,
};
use crate::{Key, Point, Stamp, Subject, cast::whole, key::Thing};

/// The most blocks that are traced, over all branches.
const MOST_STEPS: usize = 160;
/// How far one branch is traced. It fades out on the way.
const LONGEST: u8 = 60;
/// Blocks from one bead to the next, on the line between twins.
const BEAD_PITCH: f32 = 0.3;
/// The ways out of a block take turns in these.
const TINTS: [[u8; 3]; 2] = [[255, 240, 150], [150, 235, 255]];
const DOOM: [u8; 3] = [255, 90, 84];
const HOME: [u8; 3] = [116, 232, 140];

/// Each warp's twin.
#[derive(Clone, Debug)]
pub(super) struct Twins(HashMap<Pos, Pos>);

impl Twins {
    pub(super) fn of(grid: &Grid) -> Self {
        let (mut lonely, mut twins) = (HashMap::new(), HashMap::new());
        for (pos, block) in grid.blocks() {
            if let Block::Warp { pair, .. } = block
                && let Some(twin) = lonely.insert(pair, pos)
            {
                twins.extend([(pos, twin), (twin, pos)]);
            }
        }
        Self(twins)
    }

    pub(super) fn twin_of(&self, pos: Pos) -> Option<Pos> {
        self.0.get(&pos).copied()
    }
}

/// Something about to leave a block.
#[derive(Clone, Copy)]
struct Leaving {
    from: Pos,
    exit: Direction,
    /// Whether it is an egg, once that is known.
    is_egg: Option<bool>,
    gone: u8,
    tint: [u8; 3],
}

pub(super) fn draw(
    game: &Game,
    twins: &Twins,
    flow: &Flow,
    frame: &Frame<'_>,
    stamps: &mut Vec<(Key, Stamp)>,
) {
    let grid = &game.level().draft().grid;
    let Some((from, block)) = frame.focus().and_then(|pos| Some((pos, grid.get(pos)?))) else {
        return;
    };
    let mut ends = HashMap::new();
    if let Some(&twin) = twins.0.get(&from) {
        thread(from, twin, frame, stamps);
        ends.extend([(from, TINTS[0]), (twin, TINTS[0])]);
    }
    let mut starts = starts(game, twins, from, block);
    let is_used = |&(pos, exit, _): &(Pos, Direction, _)| is_used(game, flow, pos, exit);
    if starts.iter().any(is_used) {
        starts.retain(is_used);
    }
    let mut queue: VecDeque<_> = (starts.into_iter())
        .zip(TINTS.into_iter().cycle())
        .map(|((from, exit, is_egg), tint)| Leaving { from, exit, is_egg, gone: 0, tint })
        .collect();
    let mut traced = HashSet::new();
    while let Some(leaving) = queue.pop_front().filter(|_| traced.len() < MOST_STEPS) {
        let Some((pos, block)) = grid.meeting(leaving.from, leaving.exit) else { continue };
        let entry = leaving.exit.opposite();
        // Arrows both ways in one pipe could not be read.
        let is_retraced = traced.contains(&(leaving.from, leaving.exit));
        if pos == from || is_retraced || leaving.gone >= LONGEST || !traced.insert((pos, entry)) {
            continue;
        }
        let next = Leaving { from: pos, gone: leaving.gone + 1, ..leaving };
        let ways = ways_on(game, pos, block, entry, leaving.is_egg);
        queue.extend(ways.iter().map(|&(exit, is_egg)| Leaving { exit, is_egg, ..next }));
        if let Some((&twin, exit)) = twins.0.get(&pos).and_then(|twin| way_out_of(grid, twin)) {
            queue.push_back(Leaving { from: twin, exit, ..next });
            ends.extend([(pos, leaving.tint), (twin, leaving.tint)]);
        } else if ways.is_empty() {
            let tint = match block {
                Block::DeadEnd { .. } => DOOM,
                Block::Exit { .. } if leaving.is_egg != Some(true) => HOME,
                _ => leaving.tint,
            };
            ends.insert(pos, tint);
        }
        if frame.blocks().contains(pos) {
            let exit = if let [(exit, _)] = ways[..] { Some(exit) } else { None };
            let arrows = arrows(block, entry, exit, next, frame);
            stamps.extend(Thing::Trail(pos, entry).keyed(arrows));
        }
    }
    for (pos, tint) in ends.into_iter().filter(|&(pos, _)| frame.blocks().contains(pos)) {
        let ring = Stamp::new(Subject::Mark(Mark::Ring), pos.into(), SIGNS).sized(1.6);
        let ring = ring.tinted(tint).swollen(0.95 + 0.1 * frame.pulse(900));
        stamps.extend(Thing::TrailEnd(pos).keyed([ring]));
    }
}

/// Whether the traffic that can reach a block would leave it by `exit`, as it stands.
fn is_used(game: &Game, flow: &Flow, pos: Pos, exit: Direction) -> bool {
    match game.block_state(pos).zip(game.level().draft().grid.get(pos)) {
        Some((BlockState::Interchange { joined }, Block::Interchange(it))) if exit == joined => {
            flow.enters(pos, it.stem) || flow.enters(pos, joined.opposite())
        }
        Some((BlockState::Interchange { joined }, _)) => flow.enters(pos, joined),
        _ => flow.leaves(pos, exit),
    }
}

fn way_out_of<'a>(grid: &Grid, warp: &'a Pos) -> Option<(&'a Pos, Direction)> {
    Some((warp, grid.get(*warp)?.exits().first()?))
}

/// The exits by which things leave a block as it stands.
fn starts(
    game: &Game,
    twins: &Twins,
    pos: Pos,
    block: &Block,
) -> Vec<(Pos, Direction, Option<bool>)> {
    let by_all = |is_egg| block.exits().iter().map(|exit| (pos, exit, is_egg)).collect::<Vec<_>>();
    match (block, game.block_state(pos)) {
        (Block::Interchange(interchange), Some(BlockState::Interchange { joined })) => {
            vec![(pos, joined, None), (pos, interchange.stem, None)]
        }
        (&Block::Separator { fowl, eggs, .. }, _) => {
            vec![(pos, fowl, Some(false)), (pos, eggs, Some(true))]
        }
        (Block::Warp { .. }, _) => {
            let twin = twins.0.get(&pos);
            let way = twin.and_then(|twin| way_out_of(&game.level().draft().grid, twin));
            way.map(|(&twin, exit)| (twin, exit, None)).into_iter().collect()
        }
        (Block::Delay { .. }, Some(BlockState::Delay { egg: Some(egg) })) => {
            let mut here = game.objects(chickens_sim::Rect::new(pos, 1, 1));
            here.find(|it| it.id == egg.id)
                .map(|it| (pos, it.exit, Some(true)))
                .into_iter()
                .collect()
        }
        (Block::Pipes(_), Some(BlockState::Pipes { item: Some(Item::OneWay { towards }), .. })) => {
            vec![(pos, towards, None)]
        }
        (Block::DeadEnd { .. } | Block::Exit { .. }, _) => Vec::new(),
        (Block::EggSupply(_), _) => by_all(Some(true)),
        (Block::FowlSupply { .. } | Block::Incubator { .. }, _) => by_all(Some(false)),
        _ => by_all(None),
    }
}

/// The exits by which something may go on that comes in by `entry`. Turning back is not going on.
fn ways_on(
    game: &Game,
    pos: Pos,
    block: &Block,
    entry: Direction,
    is_egg: Option<bool>,
) -> Vec<(Direction, Option<bool>)> {
    let way_of = |is_egg: bool| {
        let species = Species::Chicken;
        let kind = if is_egg {
            Kind::Egg(Egg { species, colour: None })
        } else {
            Kind::Fowl(Fowl::ordinary(species))
        };
        game.way_through(pos, entry, kind)
    };
    let mut ways: Vec<_> = match block {
        Block::Splitter { exits } => exits.iter().map(|exit| (exit, is_egg)).collect(),
        // Fowl are turned back and eggs stay.
        Block::Incubator { .. } => Vec::new(),
        Block::Separator { .. } if is_egg.is_none() => {
            [false, true].into_iter().filter_map(|it| Some((way_of(it)?, Some(it)))).collect()
        }
        _ => way_of(is_egg == Some(true)).map(|exit| (exit, is_egg)).into_iter().collect(),
    };
    ways.retain(|&(exit, _)| exit != entry);
    ways
}

/// Arrows that march through a block, or as far as its centre if there is no one way on.
fn arrows(
    block: &Block,
    entry: Direction,
    exit: Option<Direction>,
    step: Leaving,
    frame: &Frame<'_>,
) -> impl Iterator<Item = Stamp> {
    let depth = Slot::Fittings.of(block.layer_through(entry).unwrap_or(Layer::Pipe(0)));
    let march = frame.cycle(450);
    let strength = (f32::from(LONGEST - step.gone) / 20.0).min(1.0);
    [0.0, 1.0].into_iter().take(if exit.is_some() { 2 } else { 1 }).map(move |half| {
        let spot = spot_between(block, entry, exit.unwrap_or(entry), f32::midpoint(half, march));
        let place = Point::from(step.from) + spot.place.into();
        let arrow = Stamp::new(Subject::Mark(Mark::Chevron), place, depth).sized(0.32);
        arrow.turned(Point::from(spot.heading).angle()).tinted(step.tint).faded(strength)
    })
}

/// Beads from a warp to its twin, as far as they are in view.
fn thread(from: Pos, to: Pos, frame: &Frame<'_>, stamps: &mut Vec<(Key, Stamp)>) {
    let (start, run) = (Point::from(from), Point::from(to) - from.into());
    let (way, march) = (run.unit(), frame.cycle(300));
    let (middle, reach) =
        ((frame.view.centre() - start).dot(way), frame.view.size().length() / 2.0);
    let bead_at = |blocks: f32| whole(blocks.min(run.length() - 0.8).max(0.6) / BEAD_PITCH);
    for bead in bead_at(middle - reach)..bead_at(middle + reach) {
        let place = start + way * ((f32::from(bead) + march) * BEAD_PITCH);
        let stamp = Stamp::new(Subject::Mark(Mark::Dot), place, SIGNS + 1.0);
        stamps.extend(Thing::Thread(bead).keyed([stamp.sized(0.2).tinted(TINTS[0])]));
    }
}
