//! Pipes, what they may hold, and how they stack (C2.2, C2.3, C2.5).

use alloc::{boxed::Box, vec::Vec};
use core::ops::Deref;

use serde::{Deserialize, Serialize};

use crate::{Direction, Exits, Label, PipeColour, Shape, Species, Transform, names::named_enum};

/// One layer of a block.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pipe {
    /// The exits that it joins.
    pub shape: Shape,
    /// Its tint.
    pub colour: PipeColour,
    /// What is in it.
    pub item: Option<Item>,
    /// The sound that it makes when something passes.
    pub tag: Option<SoundTag>,
    /// The label of its probe, which reads 1 if an egg has passed within 120 ticks.
    pub probe: Option<Label>,
}

impl Pipe {
    /// An empty pipe of the standard colour.
    pub const fn new(shape: Shape) -> Self {
        Self { shape, colour: PipeColour::STANDARD, item: None, tag: None, probe: None }
    }

    /// Whether it does nothing but carry objects, and observes nothing.
    pub const fn is_plain(&self) -> bool {
        self.item.is_none() && self.tag.is_none() && self.probe.is_none()
    }

    fn transformed(&self, transform: Transform) -> Self {
        let mut pipe = self.clone();
        pipe.shape = self.shape.transformed(transform);
        if let Some(Item::OneWay { towards } | Item::Fowl { towards: Some(towards), .. }) =
            &mut pipe.item
        {
            *towards = towards.transformed(transform);
        }
        pipe
    }
}

/// Something in a pipe (C5).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Item {
    /// An arrow that reverses whatever goes against it.
    OneWay {
        /// The end that it points at.
        towards: Direction,
    },
    /// A fowl that starts here.
    Fowl {
        /// Its species.
        species: Species,
        /// The end that it heads for, or `None` for a random one.
        towards: Option<Direction>,
    },
    /// Kills one fowl.
    Bomb,
    /// Radioactive feed, which makes one fowl sterile.
    Feed,
    /// Makes one fowl super.
    Token,
}

named_enum! {
    /// The noise of a [`SoundTag`].
    #[non_exhaustive]
    pub enum Sound {
        Bell = "bell",
        Horn = "horn",
        Whistle = "whistle",
        Drum = "drum",
        Pop = "pop",
        Twang = "twang",
    }
}

/// Makes a pipe sound when an object reaches its centre (C2.5).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SoundTag {
    /// The noise.
    pub sound: Sound,
    /// What sets it off.
    pub trigger: Trigger,
}

/// The objects that a [`SoundTag`] sounds for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Trigger {
    /// All objects.
    Anything,
    /// Fowl of this species, or of any.
    Fowl(Option<Species>),
    /// Eggs of this species, or of any.
    Eggs(Option<Species>),
}

/// One to four pipes that share a block, from the bottom up. They always keep to C2.3.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<Pipe>")]
pub struct Layers(Box<[Pipe]>);

/// Why pipes cannot share a block (C2.3).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayerError {
    /// There are no pipes.
    #[error("a block of pipes needs at least one")]
    Empty,
    /// Two of them use this exit, as two of any five must.
    #[error("two layers use the {0} exit")]
    SharedExit(Direction),
    /// One that has something in it is not on top.
    #[error("a pipe with something in it must be the top layer")]
    BuriedItem,
}

impl Layers {
    /// Stacks `pipes`, the first at the bottom.
    ///
    /// # Errors
    /// If they break C2.3.
    pub fn new(pipes: Vec<Pipe>) -> Result<Self, LayerError> {
        let (_, beneath) = pipes.split_last().ok_or(LayerError::Empty)?;
        let mut used = Exits::NONE;
        for end in pipes.iter().flat_map(|pipe| pipe.shape.ends()) {
            if used.contains(end) {
                return Err(LayerError::SharedExit(end));
            }
            used = used.with(end);
        }
        if beneath.iter().any(|pipe| pipe.item.is_some()) {
            return Err(LayerError::BuriedItem);
        }
        Ok(Self(pipes.into()))
    }

    /// The layer that uses `exit`, with its number from 0 at the bottom.
    pub fn through(&self, exit: Direction) -> Option<(u8, &Pipe)> {
        (0..).zip(&self.0).find(|(_, pipe)| pipe.shape.exits().contains(exit))
    }

    /// What is in the top layer.
    pub fn item(&self) -> Option<Item> {
        self.0.last()?.item
    }

    pub(crate) fn transformed(&self, transform: Transform) -> Self {
        Self(self.0.iter().map(|pipe| pipe.transformed(transform)).collect())
    }

    pub(crate) fn paint(&mut self, layer: u8, colour: PipeColour) {
        self.0[usize::from(layer)].colour = colour;
    }
}

impl From<Pipe> for Layers {
    fn from(pipe: Pipe) -> Self {
        Self([pipe].into())
    }
}

impl TryFrom<Vec<Pipe>> for Layers {
    type Error = LayerError;

    fn try_from(pipes: Vec<Pipe>) -> Result<Self, LayerError> {
        Self::new(pipes)
    }
}

impl Deref for Layers {
    type Target = [Pipe];

    fn deref(&self) -> &[Pipe] {
        &self.0
    }
}
