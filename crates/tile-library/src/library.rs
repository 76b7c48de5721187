use game_store::{Error, Store};

use crate::Pack;

/// Every pack that the player has, and which one is in hand. Never empty.
#[derive(Clone, Debug)]
pub struct Library {
    /// The built-in ones, and then the others by name.
    packs: Vec<Pack>,
    chosen: usize,
    asks_passwords: bool,
}

impl Library {
    /// A library of the built-in packs, with the first in hand. `None` if there are none.
    pub fn new(packs: impl IntoIterator<Item = Pack>) -> Option<Self> {
        let packs = Vec::from_iter(packs);
        (!packs.is_empty()).then_some(Self { packs, chosen: 0, asks_passwords: false })
    }

    /// All the packs.
    pub fn packs(&self) -> &[Pack] {
        &self.packs
    }

    /// The place among them of the one in hand.
    pub const fn chosen(&self) -> usize {
        self.chosen
    }

    /// Takes another in hand. A place past the end means the last.
    pub fn choose(&mut self, place: usize) {
        self.chosen = place.min(self.packs.len() - 1);
    }

    /// The pack in hand.
    pub fn pack(&self) -> &Pack {
        &self.packs[self.chosen]
    }

    /// The pack in hand, to move about in.
    pub fn pack_mut(&mut self) -> &mut Pack {
        &mut self.packs[self.chosen]
    }

    /// Whether levels have to be unlocked, in the packs that allow it.
    pub const fn asks_passwords(&self) -> bool {
        self.asks_passwords
    }

    /// Changes that.
    pub fn ask_passwords(&mut self, asks: bool) {
        self.asks_passwords = asks;
        self.packs.iter_mut().for_each(|pack| pack.asks_passwords = asks);
    }

    /// Adds a pack that the player has opened, in place of any older reading of its file, and
    /// takes it in hand.
    pub fn open(&mut self, mut pack: Pack) {
        if let Some(old) = self.packs.iter().position(|old| old.is_same(&pack)) {
            pack.absorb(self.packs.remove(old));
        }
        self.chosen = self.insert(pack);
    }

    /// Adds a pack that has merely been found, and leaves the one in hand as it is.
    pub fn shelve(&mut self, pack: Pack) {
        match self.packs.iter_mut().find(|old| old.is_same(&pack)) {
            Some(old) => old.absorb(pack),
            None => self.chosen += usize::from(self.insert(pack) <= self.chosen),
        }
    }

    /// Takes in hand the pack that was played last, if it is here.
    ///
    /// # Errors
    /// If the bookmarks cannot be read.
    pub fn resume(&mut self, store: &Store) -> Result<(), Error> {
        let marked = |bookmark| self.packs.iter().position(|pack| pack.is_marked_by(bookmark));
        self.chosen = store.bookmarks()?.sets.iter().find_map(marked).unwrap_or(self.chosen);
        Ok(())
    }

    /// Catches every pack up with the store, as after an import.
    ///
    /// # Errors
    /// With the first file that cannot be read.
    pub fn recall(&mut self, store: &Store) -> Result<(), Error> {
        let outcomes: Vec<_> = self.packs.iter_mut().map(|pack| pack.recall(store)).collect();
        outcomes.into_iter().collect()
    }

    fn insert(&mut self, mut pack: Pack) -> usize {
        pack.asks_passwords = self.asks_passwords;
        let name = pack.name().to_lowercase();
        let is_before = |other: &Pack| other.is_built_in() || other.name().to_lowercase() <= name;
        let place = self.packs.partition_point(is_before);
        self.packs.insert(place, pack);
        place
    }
}
