use chickens_sim::{Direction, ObjectId, Pos};
use tile_core::{Cell, EffectKind};
use tile_play::FigureId;

use crate::Stamp;

/// Tells a stamp from all the others of its frame, and stays the same while its thing is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    thing: Thing,
    part: u8,
}

impl Key {
    /// A key for a stamp that is made elsewhere, by two numbers of its maker's choosing.
    pub const fn numbered(numbers: [u16; 2]) -> Self {
        Self { thing: Thing::Numbered(numbers), part: 0 }
    }

    /// The fowl or egg that the stamp is part of, if any.
    pub const fn object(self) -> Option<ObjectId> {
        if let Thing::Object(id) = self.thing { Some(id) } else { None }
    }
}

/// Whatever is drawn with stamps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Thing {
    Glass(Pos),
    Block(Pos),
    Object(ObjectId),
    Spark(u16),
    /// The arrows through a block, from this entry.
    Trail(Pos, Direction),
    TrailEnd(Pos),
    /// A bead of the line between twin warps.
    Thread(u16),
    Cursor,
    Badge(Pos),
    Tag(Pos),
    Backdrop,
    Numbered([u16; 2]),
    EdgeDot([u16; 2]),
    Ground(Cell),
    Figure(FigureId),
    Effect(Cell, EffectKind),
}

impl Thing {
    /// Gives each of the thing's stamps a key, in order.
    pub(crate) fn keyed(
        self,
        stamps: impl IntoIterator<Item = Stamp>,
    ) -> impl Iterator<Item = (Key, Stamp)> {
        self.keyed_slots(stamps.into_iter().map(Some))
    }

    /// The same, for a thing with parts that come and go: each keeps the key of its slot.
    pub(crate) fn keyed_slots(
        self,
        slots: impl IntoIterator<Item = Option<Stamp>>,
    ) -> impl Iterator<Item = (Key, Stamp)> {
        let keyed =
            move |(part, slot): (u8, Option<Stamp>)| Some((Key { thing: self, part }, slot?));
        (0..=u8::MAX).zip(slots).filter_map(keyed)
    }
}
