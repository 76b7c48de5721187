//! From a description, and the pipes that the map draws to a square, to a block.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::description::{Description, Noun, Part};
use crate::{
    Block, Control, Direction, Exits, Interchange, Item, Layers, Pipe, Player, Players, Shape,
    Species, Supply,
};

/// A block whose unpainted pipes still have the standard colour.
#[derive(PartialEq, Eq)]
pub(super) struct Resolved {
    pub(super) block: Block,
    /// For each layer from the bottom up, whether its colour was given.
    pub(super) painted: [bool; 4],
}

impl Description {
    /// `everyone` is the level's players.
    pub(super) fn resolve(&self, drawn: Exits, everyone: Players) -> Result<Resolved, String> {
        match &self.0[..] {
            [part] if !part.noun.is_pipe() => {
                let block = part.block(drawn, everyone)?;
                match drawn.difference(block.exits()).first() {
                    Some(exit) => {
                        Err(format!("this `{}` has no {exit} exit, but one is drawn", part.noun))
                    }
                    None => Ok(Resolved { block, painted: [false; 4] }),
                }
            }
            parts => stack(parts, drawn),
        }
    }
}

/// The described pipes, over plain ones through the drawn exits that are left.
fn stack(parts: &[Part], drawn: Exits) -> Result<Resolved, String> {
    let mut free = parts.iter().filter_map(|part| part.exits).fold(drawn, Exits::difference);
    let mut pipes = Vec::new();
    for part in parts {
        let shape = match part.exits {
            Some(exits) => part.shape(exits)?,
            None => part.choose_shape(free).ok_or_else(|| cannot_pair(drawn))?,
        };
        free = free.difference(shape.exits());
        pipes.push(part.pipe(shape));
    }
    while !free.is_empty() {
        let shape = Part::default().choose_shape(free).ok_or_else(|| cannot_pair(drawn))?;
        free = free.difference(shape.exits());
        pipes.push(Pipe::new(shape));
    }
    pipes.reverse();
    let layers = Layers::new(pipes).map_err(|cause| cause.to_string())?;
    let mut painted = [false; 4];
    for (painted, part) in painted[..layers.len()].iter_mut().rev().zip(parts) {
        *painted = part.colour.is_some();
    }
    Ok(Resolved { block: Block::Pipes(layers), painted })
}

fn cannot_pair(drawn: Exits) -> String {
    match drawn.len() {
        0 => "no pipe is drawn to this square".into(),
        1 => format!("a pipe has two ends, but only its {drawn} end is drawn"),
        3 => format!("three pipes are drawn to this square ({drawn}), so it needs an interchange"),
        _ => {
            format!("say in the legend which of {drawn} are joined, as in `pipe n-e over pipe s-w`")
        }
    }
}

/// The first straight pipe among `exits`: level, upright, falling or rising.
fn straight_among(exits: Exits) -> Option<Shape> {
    let ends = [Direction::East, Direction::North, Direction::SouthEast, Direction::NorthEast];
    ends.into_iter().map(Shape::straight).find(|shape| shape.exits().difference(exits).is_empty())
}

impl Part {
    /// Which two of the `free` exits a pipe joins, if it names none.
    fn choose_shape(&self, free: Exits) -> Option<Shape> {
        let along =
            self.to.map(Shape::straight).filter(|to| to.exits().difference(free).is_empty());
        let is_plain = self.noun == Noun::Pipe && self.tag.is_none() && self.label.is_none();
        free.try_into().ok().or(along).or_else(|| straight_among(free).filter(|_| is_plain))
    }

    fn pipe(&self, shape: Shape) -> Pipe {
        let item = match self.noun {
            Noun::OneWay => self.to.map(|towards| Item::OneWay { towards }),
            Noun::Fowl => Some(Item::Fowl {
                species: self.species.unwrap_or(Species::WildDuck),
                towards: self.to,
            }),
            Noun::Bomb => Some(Item::Bomb),
            Noun::Feed => Some(Item::Feed),
            Noun::Token => Some(Item::Token),
            _ => None,
        };
        let colour = self.colour.unwrap_or_default();
        Pipe { shape, colour, item, tag: self.tag, probe: self.label.clone() }
    }

    fn block(&self, drawn: Exits, everyone: Players) -> Result<Block, String> {
        let exits = self.exits.unwrap_or(drawn);
        let supply = |species| {
            Ok::<_, String>(Supply {
                exit: self.only(exits, "exit")?,
                species: self.species.unwrap_or(species),
                colour: self.egg_colour,
                interval: self.every.unwrap_or(Supply::DEFAULT_INTERVAL),
            })
        };
        let players = self.players.unwrap_or(Player::FIRST.into());
        Ok(match (self.noun, self.to, self.egg_colour, self.fowl.zip(self.eggs)) {
            (_, Some(joined), ..) => Block::Interchange(self.interchange(joined, drawn, players)?),
            (.., Some((fowl, eggs))) => {
                let left = drawn.without(fowl).without(eggs);
                let inlet = self.stem.map_or_else(|| self.only(left, "unmarked exit"), Ok)?;
                Block::Separator { inlet, fowl, eggs }
            }
            (Noun::Lay, _, colour, _) => Block::Lay { shape: self.shape(exits)?, colour },
            (Noun::Incubator, _, Some(colour), _) => {
                Block::Incubator { shape: self.shape(exits)?, colour }
            }
            (Noun::Delay, ..) => {
                let owner = players.iter().next().filter(|_| players.len() == 1);
                Block::Delay {
                    shape: self.shape(exits)?,
                    owner: owner.ok_or("a cup has one owner")?,
                }
            }
            (Noun::Splitter, ..) => Block::Splitter { exits },
            (Noun::Warp, ..) => Block::Warp { exit: self.only(exits, "exit")?, pair: self.number },
            (Noun::Supply, ..) => {
                Block::FowlSupply { supply: supply(Species::Chicken)?, stock: self.number }
            }
            (Noun::EggSupply, ..) => Block::EggSupply(supply(Species::WildDuck)?),
            (Noun::Exit, ..) => Block::Exit {
                exit: self.only(exits, "exit")?,
                takes: self.players.unwrap_or(everyone),
            },
            _ => Block::DeadEnd { exit: self.only(exits, "exit")? },
        })
    }

    fn interchange(
        &self,
        joined: Direction,
        drawn: Exits,
        owners: Players,
    ) -> Result<Interchange, String> {
        let mut left = drawn.difference(Shape::straight(joined).exits());
        let control = match self.noun {
            Noun::Switch => Control::Player(owners),
            Noun::Toggle => Control::Object,
            Noun::Relay => {
                let besides_stem = self.stem.and_then(|stem| left.without(stem).try_into().ok());
                let sense = (self.sense.or(besides_stem).or_else(|| straight_among(left)))
                    .ok_or("say where this relay's sense pipe runs, as in `sense n-se`")?;
                left = left.difference(sense.exits());
                Control::Nearby(sense)
            }
            _ => Control::Fixed,
        };
        let stem = self.stem.or(left.first().filter(|_| left.len() == 1)).ok_or_else(|| {
            format!(
                "`to {joined}` makes {} the straight pipe, which leaves {left} for the stem; \
                 `to` names an end of the straight pipe, and never the stem",
                Shape::straight(joined)
            )
        })?;
        Ok(Interchange { stem, joined, control, label: self.label.clone() })
    }

    fn shape(&self, exits: Exits) -> Result<Shape, String> {
        exits
            .try_into()
            .map_err(|_| format!("this `{}` needs two exits, but has {exits}", self.noun))
    }

    fn only(&self, exits: Exits, what: &str) -> Result<Direction, String> {
        let only = exits.first().filter(|_| exits.len() == 1);
        only.ok_or_else(|| format!("this `{}` needs one {what}, but has {exits}", self.noun))
    }
}
