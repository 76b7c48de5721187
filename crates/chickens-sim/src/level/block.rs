//! Every kind of block (C4, C5).

use core::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use crate::{
    Direction, EggColour, Exits, Label, Layers, Pipe, Player, Players, Shape, Species, Transform,
};

/// What stands on one square of a level.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Block {
    /// Up to four pipes, one over another.
    Pipes(Layers),
    /// A junction with two states.
    Interchange(Interchange),
    /// Where fertile fowl lay.
    Lay {
        /// The pipe through it.
        shape: Shape,
        /// The colour of the eggs laid here, if the block fixes it.
        colour: Option<EggColour>,
    },
    /// A cup that holds one egg until its owner releases it.
    Delay {
        /// The pipe through it.
        shape: Shape,
        /// Who releases the egg.
        owner: Player,
    },
    /// Hatches eggs (C6).
    Incubator {
        /// The pipe through it.
        shape: Shape,
        /// The eggs that it takes, besides white ones.
        colour: EggColour,
    },
    /// Sends each object out by a random exit.
    Splitter {
        /// Its three to eight exits.
        exits: Exits,
    },
    /// Parts fowl from eggs.
    Separator {
        /// The unmarked exit, by which nothing leaves.
        inlet: Direction,
        /// The exit by which all fowl leave.
        fowl: Direction,
        /// The exit by which all eggs leave.
        eggs: Direction,
    },
    /// Destroys whatever comes in.
    DeadEnd {
        /// Its one exit.
        exit: Direction,
    },
    /// A space-warp: what goes in comes out of its twin.
    Warp {
        /// Its one exit.
        exit: Direction,
        /// The number that it shares with its twin and no other.
        pair: u32,
    },
    /// Lets out a stock of fowl.
    FowlSupply {
        /// What it lets out, where and how often.
        supply: Supply,
        /// How many fowl it starts with.
        stock: u32,
    },
    /// Lets out eggs without end.
    EggSupply(Supply),
    /// Where fowl get home.
    Exit {
        /// Its one exit.
        exit: Direction,
        /// The players whose species it takes.
        takes: Players,
    },
}

/// A straight pipe, and a stem that is joined to one of its ends at a time (C4.1).
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Interchange {
    /// The stem's exit.
    pub stem: Direction,
    /// The end that the stem is joined to at the start. The flap is at the opposite end.
    pub joined: Direction,
    /// What changes its state.
    pub control: Control,
    /// Its name as an input of a circuit.
    pub label: Option<Label>,
}

/// The four kinds of interchange (C4.2, C4.3).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Control {
    /// It never changes.
    Fixed,
    /// Any of these players toggles it.
    Player(Players),
    /// Each object that passes toggles it.
    Object,
    /// A relay: objects in this sense pipe, which runs underneath, hold it in its other state.
    Nearby(Shape),
}

/// What fowl supplies and egg supplies have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Supply {
    /// Its one exit.
    pub exit: Direction,
    /// The species that it lets out.
    pub species: Species,
    /// The colour of its eggs, or of those that its hens lay. `None` is random, or white for wild
    /// ducks.
    pub colour: Option<EggColour>,
    /// The ticks from one object to the next (C1.4).
    pub interval: NonZeroU32,
}

impl Supply {
    /// One object a second.
    pub const DEFAULT_INTERVAL: NonZeroU32 = NonZeroU32::new(60).unwrap();

    /// A supply with the default interval and no set colour.
    pub const fn new(exit: Direction, species: Species) -> Self {
        Self { exit, species, colour: None, interval: Self::DEFAULT_INTERVAL }
    }
}

/// Which of a block's pipes something is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Layer {
    /// The sense pipe under an interchange.
    Sense,
    /// This layer, from 0 at the bottom to 3. A block that stands alone has only layer 0.
    Pipe(u8),
}

impl Block {
    /// Every exit that it uses, those of a sense pipe included.
    pub fn exits(&self) -> Exits {
        let none = Exits::NONE;
        match self {
            Self::Pipes(layers) => layers.iter().flat_map(|pipe| pipe.shape.ends()).collect(),
            Self::Interchange(Interchange { stem, joined, .. }) => {
                let sense = self.sense_pipe().map_or(none, Shape::exits);
                Shape::straight(*joined).exits().with(*stem).union(sense)
            }
            Self::Lay { shape, .. } | Self::Delay { shape, .. } | Self::Incubator { shape, .. } => {
                shape.exits()
            }
            Self::Splitter { exits } => *exits,
            Self::Separator { inlet, fowl, eggs } => none.with(*inlet).with(*fowl).with(*eggs),
            Self::DeadEnd { exit }
            | Self::Warp { exit, .. }
            | Self::FowlSupply { supply: Supply { exit, .. }, .. }
            | Self::EggSupply(Supply { exit, .. })
            | Self::Exit { exit, .. } => none.with(*exit),
        }
    }

    /// The two-ended pipe that `exit` belongs to, if it belongs to one.
    pub fn shape_through(&self, exit: Direction) -> Option<Shape> {
        let shape = match self {
            Self::Pipes(layers) => layers.through(exit)?.1.shape,
            Self::Lay { shape, .. } | Self::Delay { shape, .. } | Self::Incubator { shape, .. } => {
                *shape
            }
            _ => self.sense_pipe()?,
        };
        shape.exits().contains(exit).then_some(shape)
    }

    /// The layer that `exit` belongs to, if the block uses it.
    pub fn layer_through(&self, exit: Direction) -> Option<Layer> {
        match self {
            Self::Pipes(layers) => layers.through(exit).map(|(layer, _)| Layer::Pipe(layer)),
            Self::Interchange(_) if self.shape_through(exit).is_some() => Some(Layer::Sense),
            _ => self.exits().contains(exit).then_some(Layer::Pipe(0)),
        }
    }

    /// The block mirrored or turned (C5).
    pub fn transformed(&self, transform: Transform) -> Self {
        let mut block = self.clone();
        let turn = |exit: &mut Direction| *exit = exit.transformed(transform);
        match &mut block {
            Self::Pipes(layers) => *layers = layers.transformed(transform),
            Self::Interchange(Interchange { stem, joined, control, .. }) => {
                turn(stem);
                turn(joined);
                if let Control::Nearby(sense) = control {
                    *sense = sense.transformed(transform);
                }
            }
            Self::Lay { shape, .. } | Self::Delay { shape, .. } | Self::Incubator { shape, .. } => {
                *shape = shape.transformed(transform);
            }
            Self::Splitter { exits } => {
                *exits = exits.iter().map(|exit| exit.transformed(transform)).collect();
            }
            Self::Separator { inlet, fowl, eggs } => [inlet, fowl, eggs].into_iter().for_each(turn),
            Self::DeadEnd { exit }
            | Self::Warp { exit, .. }
            | Self::FowlSupply { supply: Supply { exit, .. }, .. }
            | Self::EggSupply(Supply { exit, .. })
            | Self::Exit { exit, .. } => turn(exit),
        }
        block
    }

    /// The layer of ordinary pipe that uses `exit`, with its number.
    pub(crate) fn pipe_through(&self, exit: Direction) -> Option<(u8, &Pipe)> {
        match self {
            Self::Pipes(layers) => layers.through(exit),
            _ => None,
        }
    }

    fn sense_pipe(&self) -> Option<Shape> {
        match self {
            Self::Interchange(Interchange { control: Control::Nearby(sense), .. }) => Some(*sense),
            _ => None,
        }
    }
}

impl From<Pipe> for Block {
    fn from(pipe: Pipe) -> Self {
        Self::Pipes(pipe.into())
    }
}
