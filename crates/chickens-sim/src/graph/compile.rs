//! From a checked draft to its graph.

use alloc::{vec, vec::Vec};

use super::{
    Cell, Flock, Graph, Hop, Lane, LaneId, MAX_LANE_BLOCKS, Node, NodeId, PipeRule, Port, Rule,
    Slot, Switching, narrow,
};
use crate::{
    Block, Control, Direction, Draft, Exits, Interchange, Item, Layer, Pipe, Player, Players, Pos,
    Shape, Species, UNITS_PER_BLOCK, level::species_started_by, timing::HALF_BLOCK,
};

impl Graph {
    /// `draft` may be unfinished, but must have no other fault.
    pub(crate) fn compile(draft: &Draft) -> Self {
        let mut compiler = Compiler::default();
        compiler.index_blocks(draft);
        for (pos, block) in draft.grid.blocks() {
            compiler.add_block(pos, block);
        }
        compiler.twin_warps(draft);
        compiler.trace_lanes();
        compiler.form_flocks(draft);
        compiler.graph
    }
}

/// What an object that comes in by some port finds.
#[derive(Clone, Copy)]
enum Inside {
    Node(NodeId),
    /// Plain pipe, which leads on to this exit.
    Pipe(Direction),
}

/// The next free slot in each of a game's tables.
#[derive(Default)]
struct Slots {
    flags: Slot,
    holds: Slot,
    nests: Slot,
    cups: Slot,
    clutches: Slot,
    stocks: Slot,
    chance: Slot,
}

#[derive(Default)]
struct Compiler {
    graph: Graph,
    /// By port.
    inside: Vec<Inside>,
    slots: Slots,
}

impl Compiler {
    fn index_blocks(&mut self, draft: &Draft) {
        let Graph { cells, row_starts, ports, .. } = &mut self.graph;
        for (pos, block) in draft.grid.blocks() {
            row_starts.resize(usize::from(pos.y) + 1, cells.len());
            let exits = block.exits();
            cells.push(Cell { x: pos.x, exits, first_port: narrow(ports.len()) });
            for exit in exits.iter() {
                let layer = block.layer_through(exit).unwrap_or(Layer::Pipe(0));
                ports.push(Port { lane: LaneId::NONE, hop: 0, layer });
                let onward = block.shape_through(exit).and_then(|shape| shape.other_end(exit));
                self.inside.push(Inside::Pipe(onward.unwrap_or(exit)));
            }
        }
        row_starts.push(cells.len());
    }

    fn add_block(&mut self, pos: Pos, block: &Block) {
        let slots = &mut self.slots;
        let rule = match *block {
            Block::Pipes(ref layers) => {
                return layers.iter().for_each(|pipe| self.add_pipe(pos, pipe));
            }
            Block::Interchange(ref interchange) => return self.add_interchange(pos, interchange),
            Block::Lay { colour, .. } => {
                Rule::Lay { colour, nest: slots.nests.take(), chance: slots.chance.take() }
            }
            Block::Delay { owner, .. } => Rule::Delay { owner, cup: slots.cups.take() },
            Block::Incubator { colour, .. } => {
                Rule::Incubator { colour, clutch: slots.clutches.take() }
            }
            Block::Splitter { .. } => Rule::Splitter { chance: slots.chance.take() },
            Block::Separator { fowl, eggs, .. } => Rule::Separator { fowl, eggs },
            Block::DeadEnd { .. } => Rule::DeadEnd,
            Block::Warp { .. } => Rule::Warp { twin: None },
            Block::FowlSupply { supply, stock } => {
                Rule::FowlSupply { supply, stock, left: slots.stocks.take() }
            }
            Block::EggSupply(supply) => {
                self.graph.endless =
                    self.graph.endless.iter().chain(supply.species.player()).collect();
                Rule::EggSupply { supply, chance: slots.chance.take() }
            }
            Block::Exit { takes, .. } => Rule::Exit { takes },
        };
        let node = self.add_node(pos, block.exits(), rule);
        match rule {
            Rule::Delay { .. } => self.graph.cups.push(node),
            Rule::FowlSupply { .. } | Rule::EggSupply { .. } => self.graph.supplies.push(node),
            _ => {}
        }
    }

    fn add_pipe(&mut self, pos: Pos, pipe: &Pipe) {
        if !pipe.is_plain() {
            let is_used_up = matches!(pipe.item, Some(Item::Bomb | Item::Feed | Item::Token));
            let rule = PipeRule {
                item: pipe.item,
                spent: is_used_up.then(|| self.slots.flags.take()),
                tag: pipe.tag,
                probe: pipe.probe.is_some().then(|| self.slots.holds.take()),
            };
            self.add_node(pos, pipe.shape.exits(), Rule::Pipe(rule));
        }
    }

    fn add_interchange(&mut self, pos: Pos, interchange: &Interchange) {
        let Interchange { stem, joined, control, .. } = *interchange;
        let switching = match control {
            Control::Fixed => Switching::Fixed,
            Control::Player(owners) => {
                Switching::Player { owners, flipped: self.slots.flags.take() }
            }
            Control::Object => Switching::Object { flipped: self.slots.flags.take() },
            Control::Nearby(_) => Switching::Nearby { hold: self.slots.holds.take() },
        };
        let exits = Shape::straight(joined).exits().with(stem);
        let relay = self.add_node(pos, exits, Rule::Interchange { stem, joined, switching });
        if let (Control::Nearby(sense), Switching::Nearby { hold }) = (control, switching) {
            self.add_node(pos, sense.exits(), Rule::Sense { relay, hold });
        }
    }

    fn add_node(&mut self, pos: Pos, exits: Exits, rule: Rule) -> NodeId {
        let node = NodeId(narrow(self.graph.nodes.len()));
        self.graph.nodes.push(Node { pos, exits, rule, lanes: [LaneId::NONE; 8] });
        for port in exits.iter().filter_map(|exit| self.graph.port_index(pos, exit)) {
            self.inside[port] = Inside::Node(node);
        }
        node
    }

    fn inside(&self, pos: Pos, exit: Direction) -> Option<Inside> {
        Some(self.inside[self.graph.port_index(pos, exit)?])
    }

    fn twin_warps(&mut self, draft: &Draft) {
        for places in draft.warps().values() {
            let warp = |index: usize| {
                let pos = *places.get(index)?;
                let exit = draft.grid.get(pos)?.exits().first()?;
                match self.inside(pos, exit)? {
                    Inside::Node(node) => Some((node, exit)),
                    Inside::Pipe(_) => None,
                }
            };
            if let (Some(one), Some(other)) = (warp(0), warp(1)) {
                self.graph.nodes[one.0.0 as usize].rule = Rule::Warp { twin: Some(other) };
                self.graph.nodes[other.0.0 as usize].rule = Rule::Warp { twin: Some(one) };
            }
        }
    }

    fn trace_lanes(&mut self) {
        let mut hops = Vec::new();
        // Tracing adds waypoints, which are then traced from in their turn.
        let mut from = NodeId(0);
        while let Some(&Node { pos, exits, .. }) = self.graph.nodes.get(from.0 as usize) {
            for exit in exits.iter() {
                if self.graph[from].lane(exit) == LaneId::NONE {
                    hops.clear();
                    self.trace(from, Hop { from: pos, exit }, &mut hops);
                }
            }
            from.0 += 1;
        }
    }

    /// Follows the pipe that leaves `from` by `hop`, and adds its two lanes.
    fn trace(&mut self, from: NodeId, mut hop: Hop, hops: &mut Vec<Hop>) {
        let to = loop {
            hops.push(hop);
            let entry = hop.exit.opposite();
            let next = hop.from.neighbour(hop.exit);
            let Some((pos, inside)) = next.and_then(|pos| Some((pos, self.inside(pos, entry)?)))
            else {
                let end = self.add_node(hop.from, Exits::NONE, Rule::OpenEnd);
                self.add_lane(from, end, hops);
                // Nothing comes in by an open end, but lanes are numbered in pairs.
                let last = self.graph.lanes[self.graph.lanes.len() - 1];
                self.graph.first_hops.push(narrow(self.graph.hops.len() - hops.len()));
                return self.graph.lanes.push(Lane { to: from, ..last });
            };
            match inside {
                Inside::Node(node) => break node,
                Inside::Pipe(exit) if hops.len() == MAX_LANE_BLOCKS => {
                    let exits = Exits::NONE.with(entry).with(exit);
                    break self.add_node(pos, exits, Rule::Pipe(PipeRule::default()));
                }
                Inside::Pipe(exit) => hop = Hop { from: pos, exit },
            }
        };
        self.add_lane(from, to, hops);
        hops.reverse();
        let mut pos = self.graph[to].pos;
        for hop in hops.iter_mut() {
            (*hop, pos) = (Hop { from: pos, exit: hop.exit.opposite() }, hop.from);
        }
        self.add_lane(to, from, hops);
    }

    fn add_lane(&mut self, from: NodeId, to: NodeId, hops: &[Hop]) {
        let graph = &mut self.graph;
        let lane = LaneId(narrow(graph.lanes.len()));
        let mut length = 0;
        for (number, hop) in (0..).zip(hops) {
            if let Some(port) = graph.port_index(hop.from, hop.exit) {
                graph.ports[port] = Port { lane, hop: number, ..graph.ports[port] };
            }
            length += u16::from(UNITS_PER_BLOCK);
        }
        if let Rule::OpenEnd = graph[to].rule {
            length -= u16::from(HALF_BLOCK);
        }
        graph.lanes.push(Lane {
            to,
            length,
            entry: hops[hops.len() - 1].exit.opposite(),
            bearing: graph[to].rule.bearing(),
        });
        graph.first_hops.push(narrow(graph.hops.len()));
        graph.hops.extend(hops);
        graph.nodes[from.0 as usize].lanes[hops[0].exit as usize] = lane;
        graph.longest_lane = graph.longest_lane.max(length);
    }

    fn form_flocks(&mut self, draft: &Draft) {
        let mut hosted = [false; Species::COUNT];
        for species in draft.grid.blocks().filter_map(|(_, block)| species_started_by(block)) {
            hosted[species as usize] = true;
        }
        let graph = &mut self.graph;
        graph.sides = draft.sides();
        let species_of = |side: &Players| side.iter().map(Player::species).collect();
        graph.flock_count = 1;
        for mut allies in graph.sides.iter().map(species_of).chain([vec![Species::WildDuck]]) {
            allies.retain(|&species| hosted[species as usize]);
            for &species in &allies {
                graph.flocks[species as usize] = Some(Flock(graph.flock_count));
            }
            graph.flock_count += u8::from(!allies.is_empty());
        }
    }
}
