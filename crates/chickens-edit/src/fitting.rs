//! Turning a block until it meets the pipes around it.

use std::cmp::Reverse;

use chickens_sim::{
    Block, Control, Direction, Exits, Grid, Interchange, Item, Pipe, Pos, Shape, Supply,
};

/// What a square's neighbours offer it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Surroundings {
    /// The exits at which a neighbour has a pipe.
    pub met: Exits,
    /// The exits that lead to another square of the level.
    pub inside: Exits,
}

impl Surroundings {
    /// Those of the square at `pos`.
    pub fn of(grid: &Grid, pos: Pos) -> Self {
        let is_inside = |&exit: &_| pos.neighbour(exit).is_some_and(|it| grid.size().contains(it));
        Self {
            met: directions().filter(|&exit| grid.meeting(pos, exit).is_some()).collect(),
            inside: directions().filter(is_inside).collect(),
        }
    }
}

pub(crate) fn directions() -> impl Iterator<Item = Direction> + Clone {
    Direction::ALL.iter().copied()
}

/// Whether `set` has all of `part`.
pub(crate) const fn covers(set: Exits, part: Exits) -> bool {
    part.difference(set).is_empty()
}

/// The eighths of a turn between two directions, from 0 to 4.
pub(crate) fn apart(one: Direction, other: Direction) -> usize {
    let eighths = (one as usize).abs_diff(other as usize);
    eighths.min(8 - eighths)
}

/// `block` in every arrangement of its exits, with its other settings as they are. Of stacked
/// pipes, only the top one is taken.
pub(crate) fn orientations(block: &Block) -> Vec<Block> {
    let pairs = || directions().flat_map(|one| directions().map(move |other| (one, other)));
    let each_exit = |make: &dyn Fn(Direction) -> Block| directions().map(make).collect();
    #[warn(clippy::wildcard_enum_match_arm)]
    let mut all: Vec<Block> = match *block {
        Block::Pipes(ref layers) => {
            let top = &layers[layers.len() - 1];
            let is_aimed = heading(top).is_some();
            let ways = pairs().filter(|(from, to)| is_aimed || from < to);
            ways.filter_map(|(from, to)| Some(bent(top, from, to)?.into())).collect()
        }
        Block::Interchange(ref it) => {
            let controls: Vec<_> = match it.control {
                Control::Nearby(_) => Shape::all().map(Control::Nearby).collect(),
                Control::Fixed | Control::Player(_) | Control::Object => vec![it.control],
            };
            let arranged = |(stem, joined), control| {
                Block::Interchange(Interchange { stem, joined, control, label: it.label.clone() })
            };
            pairs().flat_map(|ends| controls.iter().map(move |&it| arranged(ends, it))).collect()
        }
        Block::Lay { colour, .. } => {
            Shape::all().map(|shape| Block::Lay { shape, colour }).collect()
        }
        Block::Delay { owner, .. } => {
            Shape::all().map(|shape| Block::Delay { shape, owner }).collect()
        }
        Block::Incubator { colour, .. } => {
            Shape::all().map(|shape| Block::Incubator { shape, colour }).collect()
        }
        Block::Splitter { .. } => {
            let set = |bits: u8| directions().filter(|&it| bits >> it as u8 & 1 == 1).collect();
            (0..=u8::MAX).map(|bits| Block::Splitter { exits: set(bits) }).collect()
        }
        Block::Separator { .. } => directions()
            .flat_map(|inlet| {
                pairs().map(move |(fowl, eggs)| Block::Separator { inlet, fowl, eggs })
            })
            .collect(),
        Block::DeadEnd { .. } => each_exit(&|exit| Block::DeadEnd { exit }),
        Block::Warp { pair, .. } => each_exit(&|exit| Block::Warp { exit, pair }),
        Block::FowlSupply { supply, stock } => {
            each_exit(&|exit| Block::FowlSupply { supply: Supply { exit, ..supply }, stock })
        }
        Block::EggSupply(supply) => each_exit(&|exit| Block::EggSupply(Supply { exit, ..supply })),
        Block::Exit { takes, .. } => each_exit(&|exit| Block::Exit { exit, takes }),
        _ => vec![block.clone()],
    };
    let least = match block {
        Block::Interchange(Interchange { control: Control::Nearby(_), .. }) => 5,
        Block::Interchange(_) | Block::Splitter { .. } | Block::Separator { .. } => 3,
        _ => 1,
    };
    all.retain(|block| block.exits().len() >= least);
    all
}

/// The arrangement of `block` that stays `inside`, meets most of `wanted`, leaves fewest ends
/// open, and after that is most like it.
pub(crate) fn fitted(block: &Block, wanted: Exits, inside: Exits) -> Option<Block> {
    let original = bearings(block);
    let merit = |candidate: &Block| {
        let exits = candidate.exits();
        let turns = original.iter().zip(bearings(candidate)).map(|(&from, to)| apart(from, to));
        let (missed, new) = (wanted.difference(exits), exits.difference(block.exits()));
        let open = exits.difference(wanted).len();
        (
            missed.len(),
            open,
            Reverse(is_as_straight(block, candidate)),
            new.len(),
            turns.sum::<usize>(),
        )
    };
    if block.exits() == wanted || (wanted.is_empty() && covers(inside, block.exits())) {
        return Some(block.clone());
    }
    orientations(block).into_iter().filter(|it| covers(inside, it.exits())).min_by_key(merit)
}

/// Whether the two-ended pipes of both bend alike, so that a loose end runs straight on.
fn is_as_straight(one: &Block, other: &Block) -> bool {
    let bend = |block: &Block| {
        block.exits().iter().find_map(|exit| block.shape_through(exit)).map(Shape::bend)
    };
    bend(one) == bend(other)
}

/// The directions that tell arrangements with the same exits apart.
fn bearings(block: &Block) -> Vec<Direction> {
    match *block {
        Block::Pipes(ref layers) => layers.last().and_then(heading).into_iter().collect(),
        Block::Interchange(ref it) => vec![it.stem, it.joined],
        Block::Separator { inlet, fowl, eggs } => vec![inlet, fowl, eggs],
        _ => block.exits().iter().collect(),
    }
}

/// The end that the arrow or the fowl in a pipe points at.
pub(crate) fn heading(pipe: &Pipe) -> Option<Direction> {
    match pipe.item? {
        Item::OneWay { towards } => Some(towards),
        Item::Fowl { towards, .. } => towards,
        _ => None,
    }
}

/// `pipe` between two other exits. Whatever in it points, points at `to`.
pub(crate) fn bent(pipe: &Pipe, from: Direction, to: Direction) -> Option<Pipe> {
    let mut pipe = pipe.clone();
    pipe.shape = Shape::new(from, to)?;
    if let Some(Item::OneWay { towards } | Item::Fowl { towards: Some(towards), .. }) =
        &mut pipe.item
    {
        *towards = to;
    }
    Some(pipe)
}

/// Moves the end `loose` of a pipe to `exit`. Whatever in it pointed at that end still does.
pub fn move_end(pipe: &mut Pipe, loose: Direction, exit: Direction) {
    let Some(kept) = pipe.shape.other_end(loose) else { return };
    let (from, to) = if heading(pipe) == Some(kept) { (exit, kept) } else { (kept, exit) };
    if let Some(moved) = bent(pipe, from, to) {
        *pipe = moved;
    }
}

/// `block` in its other state: an interchange switched, an arrow or a fowl turned round (one
/// that went either way is given a way), a
/// separator's two ways exchanged.
pub(crate) fn toggled(block: &Block) -> Option<Block> {
    match *block {
        Block::Interchange(ref it) => {
            Some(Block::Interchange(Interchange { joined: it.joined.opposite(), ..it.clone() }))
        }
        Block::Separator { inlet, fowl, eggs } => {
            Some(Block::Separator { inlet, fowl: eggs, eggs: fowl })
        }
        Block::Pipes(ref layers) => {
            let mut pipes = layers.to_vec();
            let top = pipes.last_mut()?;
            if let Some(Item::Fowl { towards: way @ None, .. }) = &mut top.item {
                *way = Some(top.shape.ends()[0]);
            }
            let towards = heading(top)?;
            *top = bent(top, towards, top.shape.other_end(towards)?)?;
            crate::layers::stacked(pipes).ok()?
        }
        _ => None,
    }
}
