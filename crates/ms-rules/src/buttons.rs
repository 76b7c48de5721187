//! Buttons, presses that wait, and toggle walls (M12.1 to M12.3).

use core_sim::Sink;
use tile_core::{Cell, Cue, Event, Tile};

use crate::{Game, map::Mark};

/// When a button that a block lands on takes effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Press {
    AtOnce,
    /// After the move of Chip's that pushed it (M12.2).
    Waiting,
}

impl Game {
    /// M8.2.7 and M12.1.
    #[inline(never)]
    pub(crate) fn press(
        &mut self,
        button: Tile,
        cell: Cell,
        press: Press,
        events: &mut impl Sink<Event>,
    ) {
        if button != Tile::GREEN_BUTTON {
            events.emit(Event::Sound(Cue::Button, cell));
        }
        match button {
            _ if press == Press::Waiting => {
                self.map[cell].bottom.set(Mark::PressWaiting);
                self.note_waiting_press(cell);
            }
            Tile::GREEN_BUTTON => self.toggle_walls(),
            Tile::BLUE_BUTTON => self.reverse_tanks(),
            Tile::BROWN_BUTTON => {
                if let Some(trap) = self.fixtures.traps.target_of(cell) {
                    self.give_trap_pass(trap);
                }
            }
            _ => {
                if let Some(machine) = self.fixtures.cloners.target_of(cell) {
                    self.clone_template(machine, events);
                }
            }
        }
    }

    /// M12.3.
    fn toggle_walls(&mut self) {
        for &cell in &self.fixtures.toggle_walls {
            let square = &mut self.map[cell];
            (square.top, square.bottom) = (square.top.toggled(), square.bottom.toggled());
        }
    }

    pub(crate) fn note_waiting_press(&mut self, cell: Cell) {
        let (first, last) = self.scratch.waiting_presses.unwrap_or((cell, cell));
        self.scratch.waiting_presses = Some((first.min(cell), last.max(cell)));
    }

    /// The scan of M12.2, over the stretch of the map that has any presses waiting.
    #[inline]
    pub(crate) fn release_waiting_presses(&mut self, events: &mut impl Sink<Event>) {
        let Some(stretch) = self.scratch.waiting_presses.take() else { return };
        for cell in cells(stretch) {
            let square = &mut self.map[cell];
            let button = if square.top.take(Mark::PressWaiting) {
                square.top.tile()
            } else if square.bottom.take(Mark::PressWaiting) {
                square.bottom.tile()
            } else {
                continue;
            };
            if square.bottom.has(Mark::PressWaiting) {
                self.note_waiting_press(cell);
            }
            self.press(button, cell, Press::AtOnce, events);
        }
    }

    #[inline]
    pub(crate) fn cancel_waiting_presses(&mut self) {
        let Some(stretch) = self.scratch.waiting_presses.take() else { return };
        for cell in cells(stretch) {
            self.map[cell].top.take(Mark::PressWaiting);
            self.map[cell].bottom.take(Mark::PressWaiting);
        }
    }
}

fn cells((first, last): (Cell, Cell)) -> impl Iterator<Item = Cell> {
    (first.index()..=last.index()).filter_map(Cell::from_index)
}

#[cfg(test)]
mod tests {
    use testkit::scenario::{Scenario, at};
    use tile_core::{Direction::East, TileGame};

    use super::*;

    /// No play is known to lead here, so the marks are set directly.
    #[test]
    fn of_presses_waiting_in_both_layers_the_lower_waits_for_the_next_move() {
        let mut scene = Scenario::<Game>::new(
            "legend: x = green button / green button
             legend: T = closed toggle wall
             map:
               @..xT",
        );
        let square = &mut scene.game.map[at(3, 0)];
        square.top.set(Mark::PressWaiting);
        square.bottom.set(Mark::PressWaiting);
        scene.game.note_waiting_press(at(3, 0));
        assert_eq!(scene.walk(&[East]).game.stack(at(4, 0)).upper, Tile::TOGGLE_OPEN);
        assert_eq!(scene.walk(&[East]).game.stack(at(4, 0)).upper, Tile::TOGGLE_CLOSED);
        assert_eq!(scene.game.map[at(3, 0)].bottom.mark(), None);
    }
}
