//! How each monster picks its move (L7.3, L7.4).

use tile_core::{Cell, Direction};

use crate::{
    game::Game,
    passage::Occasion,
    slot::{Kind, Slot, SlotId},
    terrain::{Ground, ground},
};

impl Game {
    /// The intent of a monster that is not compelled.
    #[inline]
    pub(crate) fn pick(&mut self, slot: SlotId) -> Option<Direction> {
        let monster = self.slots[slot];
        // The rulebook has a held monster intend its facing. That launch is always refused and
        // changes nothing, and without it the monster can sleep until it is released.
        if ground(self.map.terrain(monster.cell)) == Ground::Holding {
            return None;
        }
        let ahead = monster.facing?;
        let (left, right, back) = (ahead.left(), ahead.right(), ahead.back());
        let candidates: &[Direction] = match monster.kind {
            Kind::Tank => &[ahead],
            Kind::Ball => &[ahead, back],
            Kind::Glider => &[ahead, left, right, back],
            Kind::Fireball => &[ahead, right, left, back],
            Kind::Bug => &[left, ahead, right, back],
            Kind::Paramecium => &[right, ahead, left, back],
            Kind::Walker if self.looks_open(&monster, ahead) => return Some(ahead),
            Kind::Walker => &[self.state.chance.draw_walker(ahead)],
            Kind::Blob => &[self.state.chance.draw_blob()],
            Kind::Teeth => return self.pick_for_teeth(&monster),
            _ => &[],
        };
        let open = candidates.iter().find(|&&direction| self.looks_open(&monster, direction));
        open.or(candidates.last()).copied()
    }

    /// L7.4.
    fn pick_for_teeth(&mut self, teeth: &Slot) -> Option<Direction> {
        if self.state.beat() % 8 >= 4 {
            return None;
        }
        let mut candidates = ways_towards(teeth.cell, self.slots.player().cell);
        let first = candidates.clone().next();
        candidates.find(|&direction| self.looks_open(teeth, direction)).or(first)
    }

    #[inline]
    fn looks_open(&mut self, monster: &Slot, direction: Direction) -> bool {
        self.test_other(monster, direction, Occasion::Look).is_some()
    }
}

/// Along the axis with the larger gap, vertical on a tie, and then along the other.
fn ways_towards(from: Cell, to: Cell) -> impl Iterator<Item = Direction> + Clone {
    let (dx, dy) = (from.x().abs_diff(to.x()), from.y().abs_diff(to.y()));
    let across = if to.x() < from.x() { Direction::West } else { Direction::East };
    let along = if to.y() < from.y() { Direction::North } else { Direction::South };
    let (across, along) = ((dx > 0).then_some(across), (dy > 0).then_some(along));
    if dx > dy { [across, along] } else { [along, across] }.into_iter().flatten()
}
