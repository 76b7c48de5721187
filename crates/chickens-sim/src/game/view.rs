//! Reading a game, to draw it.

use core_sim::Tick;

use super::{Game, State, blocks::Resting, traffic::Traveller};
use crate::{
    Block, Census, Command, Control, Direction, EggColour, Item, Kind, Layer, Level, Object,
    ObjectId, Player, Players, Pos, Rect, Species, UNITS_PER_BLOCK,
    graph::{Graph, LaneId, NodeId, PipeRule, Rule},
    timing::HALF_BLOCK,
};

/// An object, and exactly where it is.
///
/// It is on its way from the middle of `entry` to the block's centre, and on to `exit`. The two
/// are the same if it turns back or the block has only one; [`Block::shape_through`] then tells
/// which curve it is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ObjectView {
    /// Which object it is.
    pub id: ObjectId,
    /// What it is.
    pub kind: Kind,
    /// Whether it is moving.
    pub activity: Activity,
    /// Its block.
    pub at: Pos,
    /// Its pipe in that block.
    pub layer: Layer,
    /// The exit that it came in by. What a block lets out counts as having come through it.
    pub entry: Direction,
    /// The exit that it is heading for. Before the centre, the one that it would take now.
    pub exit: Direction,
    /// The fortieths of the block that it has crossed: from 0 to 39, with 20 at the centre.
    pub progress: u8,
}

/// What an object is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Activity {
    /// It goes on at its [speed](Kind::speed).
    Moving,
    /// It is a hen that has stopped to lay.
    Laying,
    /// It is an egg in a cup.
    Held,
}

/// What can change about a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BlockState {
    /// Pipes.
    Pipes {
        /// The arrow, bomb, feed or token that is still in the top layer.
        item: Option<Item>,
        /// For each layer from the bottom up, whether it has a probe that reads 1.
        lit: [bool; 4],
    },
    /// An interchange.
    Interchange {
        /// The end that its stem is joined to.
        joined: Direction,
    },
    /// A lay block.
    Lay {
        /// The ticks until the hen in it has laid, if there is one.
        ticks_left: Option<u64>,
    },
    /// A delay block.
    Delay {
        /// The egg in its cup.
        egg: Option<Object>,
    },
    /// An incubator.
    Incubator {
        /// Its own colour.
        colour: EggColour,
        /// How many eggs it holds.
        eggs: usize,
        /// Their species, unless it is empty.
        species: Option<Species>,
        /// The ticks until the oldest hatches, unless it is empty.
        ticks_left: Option<u64>,
    },
    /// A fowl supply.
    FowlSupply {
        /// The fowl still in it.
        stock: u32,
    },
    /// An egg supply.
    EggSupply {
        /// Whether crowding has dried it up (C7).
        is_dry: bool,
    },
    /// An exit, with the number that it shows.
    Exit(Tally),
    /// A splitter, a separator, a dead end or a warp.
    Unchanging,
}

/// The number on an exit (C8.1). Among rivals it is that of the leading side that the exit takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tally {
    /// So many fowl are still needed: shown in red.
    Needed(u64),
    /// So many are home beyond the target, or in all if there is none: shown in green.
    Surplus(u64),
}

impl Game {
    /// The level being played.
    pub const fn level(&self) -> &Level {
        &self.level
    }

    /// The objects in the pipes, lay blocks and cups of `rect`, in no set order.
    ///
    /// The cost follows what is in and near the rectangle, not the size of the level.
    pub fn objects(&self, rect: Rect) -> impl Iterator<Item = ObjectView> {
        let (graph, state) = (self.level.graph(), &self.state);
        let lanes = graph.lanes_in(rect);
        let at_rest = move |lane: LaneId| {
            let node = graph.start(lane);
            let (resting, activity) = state.resting_at(graph, node)?;
            let leaving = resting.about_to_leave(graph, node);
            (leaving.lane == lane).then_some((leaving, activity))
        };
        lanes
            .into_iter()
            .flat_map(move |lane| {
                let moving = state.traffic.in_lane(lane).map(|object| (object, Activity::Moving));
                moving.chain(at_rest(lane))
            })
            .map(move |(traveller, activity)| state.view(graph, traveller, activity))
            .filter(move |object| rect.contains(object.at))
    }

    /// The blocks of `rect` with their states, in reading order.
    pub fn blocks(&self, rect: Rect) -> impl Iterator<Item = (Pos, &Block, BlockState)> {
        let blocks = self.level.draft().grid.blocks_in(rect);
        blocks.map(|(pos, block)| (pos, block, self.state_of(pos, block)))
    }

    /// The state of the block at `pos`, if there is one.
    pub fn block_state(&self, pos: Pos) -> Option<BlockState> {
        Some(self.state_of(pos, self.level.draft().grid.get(pos)?))
    }

    /// The exit that an object would head for if it came into the block at `pos` by `entry` now,
    /// or `None` if the block has no such exit.
    pub fn way_through(&self, pos: Pos, entry: Direction, kind: Kind) -> Option<Direction> {
        let graph = self.level.graph();
        match graph.node_through(pos, entry) {
            Some(node) => Some(self.state.blocks.way_out(&graph[node], entry, kind)),
            None => self.level.draft().grid.get(pos)?.shape_through(entry)?.other_end(entry),
        }
    }

    /// What a click by `player` on the block at `pos` means, if it would do anything.
    pub fn click(&self, player: Player, pos: Pos) -> Option<Command> {
        let standing = self.state.standing;
        if standing.status.is_over() || !standing.active.contains(player) {
            return None;
        }
        match self.level.draft().grid.get(pos)? {
            Block::Interchange(interchange) => match interchange.control {
                Control::Player(owners) => owners.contains(player).then_some(Command::Switch(pos)),
                _ => None,
            },
            Block::Delay { owner, .. } if *owner == player => {
                let is_full = matches!(self.block_state(pos)?, BlockState::Delay { egg: Some(_) });
                is_full.then_some(Command::Release(pos))
            }
            _ => None,
        }
    }

    /// The ticks that are left to play, if there is a clock.
    pub fn time_left(&self) -> Option<u64> {
        Some(self.level.time_limit()?.saturating_sub(self.state.tick.get()))
    }

    /// How many of a species are in the pipes, still to come, home, and so on.
    pub const fn census(&self, species: Species) -> Census {
        self.state.population.by_species[species as usize]
    }

    /// The fowl home that count for `player`: their side's, or everyone's if the target is shared.
    pub fn score(&self, player: Player) -> u64 {
        let sides = self.level.graph().sides.iter();
        let counted = sides.filter(|side| !self.level.goal().is_rival() || side.contains(player));
        counted.map(|&side| self.state.score(side)).sum()
    }

    /// The players who have not given up.
    pub const fn active_players(&self) -> Players {
        self.state.standing.active
    }

    /// How many objects count against the [limit](Level::object_limit).
    pub const fn population(&self) -> u64 {
        self.state.population.count()
    }

    fn state_of(&self, pos: Pos, block: &Block) -> BlockState {
        let (graph, blocks) = (self.level.graph(), &self.state.blocks);
        if let Block::Pipes(_) = block {
            return self.state_of_pipes(pos);
        }
        let ticks_until = |until: Tick| until.next().since(self.state.tick);
        let node = graph.nodes_at(pos).find(|(layer, _)| *layer != Layer::Sense);
        match node.map(|(_, node)| graph[node].rule) {
            Some(Rule::Interchange { joined, switching, .. }) => {
                BlockState::Interchange { joined: blocks.joined(joined, switching) }
            }
            Some(Rule::Lay { nest, .. }) => {
                BlockState::Lay { ticks_left: blocks.nests[nest].map(|hen| ticks_until(hen.until)) }
            }
            Some(Rule::Delay { cup, .. }) => {
                BlockState::Delay { egg: blocks.cups[cup].map(|egg| egg.object) }
            }
            Some(Rule::Incubator { colour, clutch }) => {
                let oldest = blocks.clutches[clutch].front();
                BlockState::Incubator {
                    colour,
                    eggs: blocks.clutches[clutch].len(),
                    species: oldest.map(|egg| egg.resting.object.kind.species()),
                    ticks_left: oldest.map(|egg| ticks_until(egg.until)),
                }
            }
            Some(Rule::FowlSupply { left, .. }) => {
                BlockState::FowlSupply { stock: blocks.stocks[left] }
            }
            Some(Rule::EggSupply { .. }) => {
                BlockState::EggSupply { is_dry: self.state.population.is_dry }
            }
            Some(Rule::Exit { takes }) => BlockState::Exit(self.tally(takes)),
            _ => BlockState::Unchanging,
        }
    }

    fn state_of_pipes(&self, pos: Pos) -> BlockState {
        let (graph, blocks) = (self.level.graph(), &self.state.blocks);
        let (mut still_there, mut lit) = (None, [false; 4]);
        for (layer, node) in graph.nodes_at(pos) {
            if let (Layer::Pipe(layer), Rule::Pipe(pipe)) = (layer, graph[node].rule) {
                let PipeRule { item, spent, probe, .. } = pipe;
                let is_gone = matches!(item, Some(Item::Fowl { .. }))
                    || spent.is_some_and(|spent| blocks.flags[spent]);
                still_there = still_there.or(item.filter(|_| !is_gone));
                lit[usize::from(layer)] = probe.is_some_and(|hold| blocks.holds[hold].is_some());
            }
        }
        BlockState::Pipes { item: still_there, lit }
    }

    fn tally(&self, takes: Players) -> Tally {
        let home = takes.iter().map(|player| self.score(player)).max().unwrap_or(0);
        let target = self.level.target().map_or(0, u64::from);
        if home < target { Tally::Needed(target - home) } else { Tally::Surplus(home - target) }
    }
}

impl State {
    fn resting_at(&self, graph: &Graph, node: NodeId) -> Option<(Resting, Activity)> {
        match graph[node].rule {
            Rule::Lay { nest, .. } => Some((self.blocks.nests[nest]?.resting, Activity::Laying)),
            Rule::Delay { cup, .. } => Some((self.blocks.cups[cup]?, Activity::Held)),
            _ => None,
        }
    }

    /// Derives an object's position from how far it has come along its lane.
    pub(super) fn view(
        &self,
        graph: &Graph,
        traveller: Traveller,
        activity: Activity,
    ) -> ObjectView {
        let Traveller { object: Object { id, kind }, lane, .. } = traveller;
        let (number, past_centre) = traveller.hop(graph);
        let hop = graph.hop(lane, number);
        let (at, entry, exit, progress) = if past_centre < HALF_BLOCK {
            (hop.from, traveller.last_entry(graph), hop.exit, HALF_BLOCK + past_centre)
        } else if (number + 1) * u16::from(UNITS_PER_BLOCK) < graph[lane].length {
            let next = graph.hop(lane, number + 1);
            (next.from, hop.exit.opposite(), next.exit, past_centre - HALF_BLOCK)
        } else {
            let (node, entry) = (&graph[graph[lane].to], graph[lane].entry);
            (node.pos, entry, self.blocks.way_out(node, entry, kind), past_centre - HALF_BLOCK)
        };
        let layer = graph.port(at, entry).map_or(Layer::Pipe(0), |port| port.layer);
        ObjectView { id, kind, activity, at, layer, entry, exit, progress }
    }
}
