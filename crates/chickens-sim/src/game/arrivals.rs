//! What a block does to an object that reaches its centre (C1.1, C5).

use core_sim::{Pcg, Sink};

use super::{
    Turn,
    blocks::{Blocks, Resting},
    interchanges,
};
use crate::{
    Direction, Event, Happening, Item, Kind, Object,
    graph::{Node, NodeId, PipeRule, Rule, Switching},
};

/// What becomes of an object that has arrived.
pub(super) enum Fate {
    /// It leaves by the block's [way out](Blocks::way_out).
    GoesOn,
    /// The block keeps it for now.
    Stays,
    IsGone,
}

impl Blocks {
    /// The exit that an object would take if it reached the centre of `node` now, and went on.
    #[inline]
    pub(super) fn way_out(&self, node: &Node, entry: Direction, kind: Kind) -> Direction {
        match node.rule {
            Rule::Pipe(PipeRule { item: Some(Item::OneWay { towards }), .. }) => towards,
            Rule::Interchange { stem, joined, switching } => {
                interchanges::way_out(stem, self.joined(joined, switching), entry)
            }
            Rule::Incubator { .. } if !kind.is_egg() => entry,
            Rule::Splitter { chance } => split(node, entry, &mut self.chance[chance].clone()),
            Rule::Separator { eggs, .. } if kind.is_egg() => eggs,
            Rule::Separator { fowl, .. } => fowl,
            _ => node.onward(entry),
        }
    }
}

fn split(splitter: &Node, entry: Direction, chance: &mut Pcg) -> Direction {
    splitter.exits.without(entry).choose(chance).unwrap_or(entry)
}

impl<S: Sink<Event>> Turn<'_, S> {
    #[inline]
    pub(super) fn arrive(&mut self, mut object: Object, id: NodeId, entry: Direction) {
        let node = &self.graph[id];
        let exit = match node.rule {
            // This makes the draw that the way out only looks at.
            Rule::Splitter { chance } => split(node, entry, &mut self.state.blocks.chance[chance]),
            _ => self.state.blocks.way_out(node, entry, object.kind),
        };
        let visitor = Resting { object, entry };
        let fate = match node.rule {
            Rule::Pipe(pipe) => self.reach_pipe(id, pipe, &mut object),
            Rule::Interchange { switching: Switching::Object { flipped }, .. } => {
                self.toggle(id, flipped, None);
                Fate::GoesOn
            }
            Rule::Sense { relay, hold } => {
                self.sense(relay, hold);
                Fate::GoesOn
            }
            Rule::Lay { nest, .. } => self.reach_lay_block(id, nest, visitor),
            Rule::Delay { cup, .. } => self.reach_cup(id, cup, visitor),
            Rule::Incubator { colour, clutch } => self.reach_incubator(id, colour, clutch, visitor),
            Rule::Splitter { .. } => {
                self.report(id, Happening::Split(object));
                Fate::GoesOn
            }
            Rule::DeadEnd => {
                self.report(id, Happening::Destroyed(object));
                Fate::IsGone
            }
            Rule::Warp { twin: Some((twin, exit)) } => {
                self.report(id, Happening::Warped { object, to: self.graph[twin].pos });
                return self.send(object, twin, exit, exit);
            }
            Rule::Warp { twin: None } | Rule::OpenEnd => {
                self.report(id, Happening::Fell { object, towards: entry.opposite() });
                Fate::IsGone
            }
            Rule::Exit { takes } => match object.kind {
                Kind::Fowl(fowl) if !fowl.is_sterile && takes.own(fowl.species) => {
                    self.state.population.of(fowl.species).home += 1;
                    self.report(id, Happening::Home(object));
                    Fate::IsGone
                }
                _ => Fate::GoesOn,
            },
            Rule::Interchange { .. }
            | Rule::Separator { .. }
            | Rule::FowlSupply { .. }
            | Rule::EggSupply { .. } => Fate::GoesOn,
        };
        match fate {
            Fate::GoesOn => {
                if exit == entry {
                    self.report(id, Happening::Reversed(object));
                }
                self.send(object, id, entry, exit);
            }
            Fate::Stays => {}
            Fate::IsGone => self.state.population.remove(object.kind),
        }
    }

    /// Sends an object that had stopped onward, in the direction that it had.
    pub(super) fn send_on(&mut self, node: NodeId, Resting { object, entry }: Resting) {
        self.send(object, node, entry, self.graph[node].onward(entry));
    }
}
