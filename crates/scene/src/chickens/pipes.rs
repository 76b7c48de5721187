use art::glass::{self, Finish};
use chickens_sim::{BlockState, Draft, Pos};

use super::{Frame, depth::Slot};
use crate::{Stamp, Subject};

pub(super) fn stamps(level: &Draft, pos: Pos, state: BlockState, _: &Frame<'_>) -> Vec<Stamp> {
    let stamp = |(order, (layer, glass)): (u8, (_, glass::Glass))| {
        let slot = if glass.finish() == Finish::Rail { Slot::Items } else { Slot::Glass };
        Stamp::new(Subject::Glass(glass), pos.into(), slot.of(layer) + 0.01 * f32::from(order))
    };
    (0..).zip(glass::pieces(level, pos, state)).map(stamp).collect()
}
