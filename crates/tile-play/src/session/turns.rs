//! When turn-based play stops for the player.

use core_sim::Tick;
use tile_core::{Cell, Ruleset};

use crate::{Attempt, Stroke, foresight::STRIDE};

/// What the player has asked for that takes more than one move.
#[derive(Clone, Copy, Debug, Default)]
pub(super) enum Turn {
    #[default]
    Nothing,
    /// To stand for a stride, or until something carries Chip off.
    Waiting {
        until: Tick,
        on: Cell,
    },
    WalkingToClick,
}

impl Turn {
    pub(super) fn strike(&mut self, stroke: Stroke, attempt: &Attempt) {
        *self = match stroke {
            Stroke::Wait => {
                Self::Waiting { until: attempt.tick() + STRIDE, on: attempt.player().cell }
            }
            Stroke::Click(_) => Self::WalkingToClick,
            _ => Self::Nothing,
        };
    }

    /// Whether it is time for the player to choose.
    pub(super) fn is_chips(&mut self, attempt: &Attempt) -> bool {
        let ahead = attempt.foresight();
        let is_busy = match *self {
            Self::Nothing => false,
            Self::Waiting { until, on } => attempt.tick() < until && attempt.player().cell == on,
            Self::WalkingToClick => ahead.chip_is_under_way(),
        };
        // Under the MS rules things move on even ticks, before Chip does (M4.2). His turn keeps
        // until the odd one, so the player can see where they went before choosing.
        let others_move_first =
            attempt.ruleset() == Ruleset::Ms && attempt.tick().get().is_multiple_of(2);
        if is_busy || others_move_first || !ahead.chip_can_act() {
            return false;
        }
        *self = Self::Nothing;
        true
    }
}
