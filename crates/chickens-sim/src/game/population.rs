//! Counting the objects, and crowding (C7).

use crate::{Fowl, Kind, Object, ObjectId, Species};

/// How many of one species there are, and where.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// Fowl in the pipes, laying hens included.
    pub fowl: u64,
    /// Eggs anywhere: in pipes, cups and incubators.
    pub eggs: u64,
    /// Those of the eggs that are in cups.
    pub in_cups: u64,
    /// Those of the eggs that are in incubators.
    pub in_incubators: u64,
    /// Fowl still to come out of supplies.
    pub to_come: u64,
    /// Fowl that have reached an exit.
    pub home: u64,
}

#[derive(Clone, Debug)]
pub(super) struct Population {
    pub(super) by_species: [Census; Species::COUNT],
    pub(super) next_id: u64,
    /// Whether the egg supplies have dried up.
    pub(super) is_dry: bool,
    count: u64,
    limit: u64,
}

impl Population {
    pub(super) fn new(limit: u32) -> Self {
        let by_species = [Census::default(); Species::COUNT];
        Self { by_species, next_id: 0, is_dry: false, count: 0, limit: limit.into() }
    }

    pub(super) const fn of(&mut self, species: Species) -> &mut Census {
        &mut self.by_species[species as usize]
    }

    pub(super) const fn count(&self) -> u64 {
        self.count
    }

    pub(super) const fn is_full(&self) -> bool {
        self.count >= self.limit
    }

    /// Makes an object, with the next serial number (C1.3).
    pub(super) fn make(&mut self, kind: Kind) -> Object {
        self.add(kind);
        self.number(kind)
    }

    /// Turns an egg into a new fowl, which leaves the count as it was.
    pub(super) fn hatch(&mut self, species: Species) -> Object {
        self.of(species).eggs -= 1;
        self.of(species).fowl += 1;
        self.number(Kind::Fowl(Fowl::ordinary(species)))
    }

    pub(super) fn add(&mut self, kind: Kind) {
        *self.tally(kind) += 1;
        self.count += 1;
        self.is_dry |= self.count * 4 >= self.limit * 3;
    }

    pub(super) fn remove(&mut self, kind: Kind) {
        *self.tally(kind) -= 1;
        self.count -= 1;
        self.is_dry &= self.count * 2 >= self.limit;
    }

    const fn number(&mut self, kind: Kind) -> Object {
        self.next_id += 1;
        Object { id: ObjectId(self.next_id - 1), kind }
    }

    const fn tally(&mut self, kind: Kind) -> &mut u64 {
        let census = self.of(kind.species());
        if kind.is_egg() { &mut census.eggs } else { &mut census.fowl }
    }
}
