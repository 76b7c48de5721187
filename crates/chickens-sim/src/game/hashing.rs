//! A quick hash of a position, for transposition tables.

use core::hash::{Hash, Hasher};

use core_sim::Tick;

use super::{
    Game, State,
    blocks::{Blocks, Resting, Timed},
    supplies,
};
use crate::{Kind, Object, graph::Rule};

impl Game {
    /// A hash of all that decides how the game goes on, except the time that is left.
    ///
    /// Equal games have equal hashes, and so do games that have come to the same position on
    /// different ticks: pair it with the tick if the clock matters. It allocates nothing, and is far
    /// quicker than the [digest](core_sim::Simulation::digest). Unlike that, it does not tell levels
    /// apart and may change in any release, so do not store it.
    pub fn state_hash(&self) -> u64 {
        let (graph, state) = (self.level.graph(), &self.state);
        let mut mixer = Mixer::new();
        // Tick 0 is the one in which nothing moves.
        (state.standing, state.population.is_dry, state.tick == Tick::ZERO).hash(&mut mixer);
        for &node in &graph.supplies {
            match graph[node].rule {
                Rule::FowlSupply { left, .. } if state.blocks.stocks[left] == 0 => {}
                Rule::FowlSupply { supply, .. } | Rule::EggSupply { supply, .. } => {
                    mixer.write_u64(supplies::next_beat(supply, state.tick).since(state.tick));
                }
                _ => {}
            }
        }
        for census in &state.population.by_species[..self.level.draft().players.into()] {
            mixer.write_u64(census.home);
        }
        state.hash_blocks(&mut mixer);
        // A sum, since the order in which they are stored depends on the game's past.
        let travellers = state.traffic.all().map(|traveller| {
            let mut own = Mixer::new();
            let place = u64::from(traveller.lane.0) << 16 | u64::from(traveller.ticks_left);
            state.hash_object(traveller.object, place, &mut own);
            own.finish()
        });
        mixer.write_u64(travellers.fold(0, u64::wrapping_add));
        mixer.finish()
    }
}

impl State {
    fn hash_blocks(&self, mixer: &mut Mixer) {
        let Blocks { flags, holds, nests, cups, clutches, stocks, chance } = &self.blocks;
        let wait = |until: Tick| until.next().since(self.tick);
        let hash_resting = |Resting { object, entry }, ticks: u64, mixer: &mut Mixer| {
            self.hash_object(object, ticks << 8 | entry as u64, mixer);
        };
        for flags in flags.0.chunks(u64::BITS as usize) {
            mixer.write_u64(flags.iter().fold(0, |bits, &flag| bits << 1 | u64::from(flag)));
        }
        holds.0.iter().for_each(|hold| mixer.write_u64(hold.map_or(0, wait)));
        stocks.0.iter().for_each(|&stock| mixer.write_u32(stock));
        chance.0.iter().for_each(|stream| mixer.write_u64(stream.clone().fresh_seed().get()));
        for nest in &nests.0 {
            mixer.write_u8(nest.is_some().into());
            nest.inspect(|hen| hash_resting(hen.resting, wait(hen.until), mixer));
        }
        for cup in &cups.0 {
            mixer.write_u8(cup.is_some().into());
            cup.inspect(|&egg| hash_resting(egg, 0, mixer));
        }
        for clutch in &clutches.0 {
            mixer.write_usize(clutch.len());
            for &Timed { resting, until } in clutch {
                hash_resting(resting, wait(until), mixer);
            }
        }
    }

    /// `place` has at most 48 bits. Only the order of serial numbers matters, which ages keep.
    fn hash_object(&self, Object { id, kind }: Object, place: u64, mixer: &mut Mixer) {
        let (colour, marks) = match kind {
            Kind::Egg(egg) => (egg.colour, 4),
            Kind::Fowl(fowl) => {
                (fowl.lays, u64::from(fowl.is_super) << 1 | u64::from(fowl.is_sterile))
            }
        };
        let colour = colour.map_or(4, |colour| colour as u64);
        mixer.write_u64(place << 16 | (kind.species() as u64) << 8 | colour << 4 | marks);
        mixer.write_u64(self.population.next_id - id.get());
    }
}

/// Takes in a word with one multiplication, whose two halves are folded together.
struct Mixer(u64);

impl Mixer {
    /// 2⁶⁴ over the golden ratio.
    const FACTOR: u64 = 0x9E37_79B9_7F4A_7C15;

    const fn new() -> Self {
        Self(!Self::FACTOR)
    }

    fn fold(word: u64) -> u64 {
        let (low, high) = word.carrying_mul(Self::FACTOR, 0);
        low ^ high
    }
}

impl Hasher for Mixer {
    fn finish(&self) -> u64 {
        Self::fold(self.0)
    }

    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.write_u64(byte.into());
        }
    }

    fn write_u32(&mut self, word: u32) {
        self.write_u64(word.into());
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = Self::fold(self.0 ^ word);
    }

    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }
}
