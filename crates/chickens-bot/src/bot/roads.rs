//! A level as a road map: the places where something can happen, and the pipes between them.

use alloc::{collections::BTreeMap, vec::Vec};
use core::iter;

use chickens_sim::{
    Block, Control, Direction, Egg, EggColour, Grid, Item, Kind, ObjectView, Players, Pos, Species,
    UNITS_PER_BLOCK,
};

const BLOCK: u32 = UNITS_PER_BLOCK as u32;
const CENTRE: u32 = BLOCK / 2;

#[derive(Clone, Debug)]
pub(super) struct Roads {
    /// Stop 0 is nowhere: where open ends and rings of plain pipe lead.
    pub(super) stops: Vec<Stop>,
    /// The road on from the edge by which a block is entered.
    entering: BTreeMap<(Pos, Direction), Road>,
}

/// The centre of a block that is more than a pipe, as reached from one side.
#[derive(Clone, Debug)]
pub(super) struct Stop {
    pub(super) at: Pos,
    pub(super) role: Role,
}

/// The way to the next stop.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Road {
    pub(super) stop: usize,
    /// In fortieths of a block.
    pub(super) length: u32,
}

/// What happens at a stop, and which roads lead on.
#[derive(Clone, Debug)]
pub(super) enum Role {
    End,
    Bend(Road),
    /// An interchange that can change, with the road for each end that the stem may be joined to.
    Fork {
        owners: Players,
        roads: [(Direction, Road); 2],
    },
    Splitter(Vec<Road>),
    Separator {
        fowl: Road,
        eggs: Road,
    },
    /// A bomb or feed.
    Hazard(Road),
    Lay {
        colour: Option<EggColour>,
        on: Road,
        back: Road,
    },
    Cup(Road),
    Incubator {
        colour: EggColour,
        on: Road,
        back: Road,
    },
    Exit {
        takes: Players,
        back: Road,
    },
}

impl Role {
    /// The one road on which such an object can go on, unless it stops here or its way may vary.
    /// An exit is taken to turn it back.
    pub(super) const fn only_road(&self, kind: Kind) -> Option<Road> {
        match (self, kind) {
            (Self::End | Self::Fork { .. } | Self::Splitter(_), _)
            | (Self::Incubator { .. }, Kind::Egg(_)) => None,
            (&Self::Separator { eggs: road, .. }, Kind::Egg(_))
            | (
                &(Self::Bend(road)
                | Self::Hazard(road)
                | Self::Cup(road)
                | Self::Separator { fowl: road, .. }
                | Self::Lay { on: road, .. }
                | Self::Incubator { back: road, .. }
                | Self::Exit { back: road, .. }),
                _,
            ) => Some(road),
        }
    }
}

impl Roads {
    pub(super) fn new(grid: &Grid) -> Self {
        let ports = grid.blocks().flat_map(|(at, block)| {
            let entries = block.exits().iter().filter(|&entry| past(block, entry).is_none());
            entries.map(move |entry| (at, block, entry))
        });
        let ports: Vec<_> = ports.collect();
        let nowhere = Stop { at: Pos::new(0, 0), role: Role::End };
        let mut roads = Self { stops: [nowhere].into(), entering: BTreeMap::new() };
        for (stop, &(at, _, entry)) in (1..).zip(&ports) {
            roads.survey(grid, at, entry, Road { stop, length: CENTRE });
        }
        let mut warps = BTreeMap::<u32, Vec<_>>::new();
        for &(at, block, entry) in &ports {
            if let Block::Warp { pair, .. } = block {
                warps.entry(*pair).or_default().push((at, entry));
            }
        }
        for (at, block, entry) in ports {
            let role = roads.role(at, block, entry, &warps);
            roads.stops.push(Stop { at, role });
        }
        roads
    }

    /// The road that an object is on, from where it is now.
    pub(super) fn ahead_of(&self, object: &ObjectView) -> Road {
        let progress = u32::from(object.progress);
        if progress < CENTRE {
            let road = self.entering.get(&(object.at, object.entry)).copied().unwrap_or_default();
            Road { length: road.length.saturating_sub(progress), ..road }
        } else {
            let road = self.leaving(object.at, object.exit);
            Road { length: road.length.saturating_sub(progress - CENTRE), ..road }
        }
    }

    /// For each incubator, the owners of the interchanges from which an egg cannot miss it.
    pub(super) fn doorkeepers(&self) -> BTreeMap<Pos, Players> {
        /// A ring of bends has no end.
        const MOST_BENDS: usize = 16;
        let egg = Kind::Egg(Egg { species: Species::WildDuck, colour: None });
        let mut keepers = BTreeMap::<_, Players>::new();
        for stop in &self.stops {
            let Role::Fork { owners, roads } = stop.role else { continue };
            for (_, road) in roads {
                let way =
                    iter::successors(Some(road), |it| self.stops[it.stop].role.only_road(egg));
                let end = &self.stops[way.take(MOST_BENDS).last().unwrap_or(road).stop];
                if let Role::Incubator { .. } = end.role {
                    let known = keepers.entry(end.at).or_default();
                    *known = known.union(owners);
                }
            }
        }
        keepers
    }

    /// Walks back from a stop, and signposts every pipe that leads to it.
    fn survey(&mut self, grid: &Grid, mut at: Pos, mut entry: Direction, mut road: Road) {
        loop {
            self.entering.insert((at, entry), road);
            let Some((before, block)) = grid.meeting(at, entry) else { return };
            let Some(far_end) = past(block, entry.opposite()) else { return };
            (at, entry, road.length) = (before, far_end, road.length + BLOCK);
        }
    }

    /// The road from the centre of a block.
    fn leaving(&self, at: Pos, exit: Direction) -> Road {
        let road = at.neighbour(exit).and_then(|next| self.entering.get(&(next, exit.opposite())));
        road.map_or_else(Road::default, |road| Road { length: road.length + CENTRE, ..*road })
    }

    #[warn(clippy::wildcard_enum_match_arm)]
    fn role(
        &self,
        at: Pos,
        block: &Block,
        entry: Direction,
        warps: &BTreeMap<u32, Vec<(Pos, Direction)>>,
    ) -> Role {
        let by = |exit| self.leaving(at, exit);
        let far_end = block.shape_through(entry).and_then(|shape| shape.other_end(entry));
        let (on, back) = (by(far_end.unwrap_or(entry)), by(entry));
        match block {
            Block::Pipes(layers) => match layers.item() {
                Some(Item::OneWay { towards }) => Role::Bend(by(towards)),
                _ => Role::Hazard(on),
            },
            Block::Interchange(interchange) => {
                // C4.1
                let road = |end| (end, by(if entry == end { interchange.stem } else { end }));
                let roads = [interchange.joined, interchange.joined.opposite()].map(road);
                match interchange.control {
                    Control::Fixed => Role::Bend(roads[0].1),
                    Control::Player(owners) => Role::Fork { owners, roads },
                    Control::Object | Control::Nearby(_) => {
                        Role::Fork { owners: Players::NONE, roads }
                    }
                }
            }
            &Block::Lay { colour, .. } => Role::Lay { colour, on, back },
            Block::Delay { .. } => Role::Cup(on),
            &Block::Incubator { colour, .. } => Role::Incubator { colour, on, back },
            Block::Splitter { exits } => {
                Role::Splitter(exits.without(entry).iter().map(by).collect())
            }
            &Block::Separator { fowl, eggs, .. } => {
                Role::Separator { fowl: by(fowl), eggs: by(eggs) }
            }
            Block::DeadEnd { .. } => Role::End,
            Block::Warp { pair, .. } => {
                let twin = warps[pair].iter().find(|&&(twin, _)| twin != at);
                twin.map_or(Role::End, |&(twin, exit)| Role::Bend(self.leaving(twin, exit)))
            }
            Block::FowlSupply { .. } | Block::EggSupply(_) => Role::Bend(back),
            &Block::Exit { takes, .. } => Role::Exit { takes, back },
            _ => Role::Bend(on),
        }
    }
}

/// The relay whose sense pipe lies within `most` blocks of pipe from an exit, and how far it is.
pub(super) fn relay_beyond(
    grid: &Grid,
    (mut at, mut exit): (Pos, Direction),
    most: u32,
) -> Option<(Pos, u32)> {
    for blocks in 1..=most {
        let (next, block) = grid.meeting(at, exit)?;
        (at, exit) = (next, past(block, exit.opposite())?);
        if matches!(block, Block::Interchange(_)) {
            return Some((at, blocks * BLOCK));
        }
    }
    None
}

/// The far end of the pipe at `entry`, if nothing in it can stop an object or turn it.
fn past(block: &Block, entry: Direction) -> Option<Direction> {
    let is_plain = match block {
        Block::Pipes(layers) => !matches!(
            layers.through(entry)?.1.item,
            Some(Item::OneWay { .. } | Item::Bomb | Item::Feed)
        ),
        // Only its sense pipe has two ends.
        Block::Interchange(_) => true,
        _ => false,
    };
    block.shape_through(entry).filter(|_| is_plain)?.other_end(entry)
}
