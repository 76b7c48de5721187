//! Questions about the next few ticks, answered by playing them on a copy of the game. That way
//! they hold for both rulesets, oddities and all, and repeat none of the rules.

use alloc::vec::Vec;

use tile_core::{Command, Direction, Event, Input, TileGame};

/// The ticks that a step takes at a walk, under both rulesets.
pub(crate) const STRIDE: u64 = 4;

pub(crate) trait Foresight {
    /// Whether the rules would take a direction from the player on the next tick.
    fn chip_can_act(&self) -> bool;

    /// Whether Chip would leave his cell within a stride, if left alone.
    fn chip_is_under_way(&self) -> bool;
}

impl<G: TileGame> Foresight for G {
    fn chip_can_act(&self) -> bool {
        // A force floor swallows its own direction (M5.3.4), so one is not enough to try.
        let is_taken = |direction: Direction| {
            let mut events = Vec::new();
            self.clone().step(&direction.into(), &mut events);
            events.iter().any(|event| matches!(event, Event::Recorded(Command::Go(_))))
        };
        self.status().is_playing() && (is_taken(Direction::North) || is_taken(Direction::East))
    }

    fn chip_is_under_way(&self) -> bool {
        let mut left_alone = self.clone();
        (0..STRIDE).for_each(|_| left_alone.step(&Input::Clear, &mut ()));
        left_alone.player().cell != self.player().cell
    }
}
