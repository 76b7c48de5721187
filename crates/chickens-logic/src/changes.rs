//! What a tick has changed.

use alloc::vec::Vec;

use chickens_sim::{Event, Happening};

use crate::{Instruments, bit::Site};

/// The relays, probes and players' interchanges that have flipped in the present tick.
#[derive(Clone, Debug, Default)]
pub(crate) struct Changes(Vec<Site>);

impl Changes {
    /// Leaves out the interchanges that objects control, which flap with every egg of a steady
    /// stream.
    #[inline]
    pub(crate) fn note(&mut self, instruments: &Instruments, event: Event) {
        match event.what {
            Happening::Probed { layer, .. } => self.0.push((event.at, layer)),
            Happening::Switched { .. } if !instruments.is_toggle(event.at) => {
                self.0.push((event.at, 0));
            }
            _ => {}
        }
    }

    /// Ends the tick, and tells `changed` of each that ends it in its other state. Eggs that are
    /// exactly 120 ticks apart flip a relay twice in one tick, which is no change (C4.3).
    #[inline]
    pub(crate) fn close(&mut self, mut changed: impl FnMut(Site)) {
        self.0.sort_unstable();
        for flips in self.0.chunk_by(Site::eq).filter(|flips| flips.len() % 2 == 1) {
            changed(flips[0]);
        }
        self.0.clear();
    }
}
