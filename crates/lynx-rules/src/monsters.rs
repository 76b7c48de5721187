//! How each monster picks its move (L7.3, L7.4).

use tile_core::{Cell, Direction};

use crate::{
    game::Game,
    passage::Occasion,
    slot::{Kind, Slot},
    terrain::{Ground, ground},
};

/// A candidate, relative to a facing.
#[derive(Clone, Copy)]
enum Way {
    Ahead,
    Left,
    Right,
    Back,
}

impl Way {
    #[inline(always)]
    const fn when_facing(self, ahead: Direction) -> Direction {
        match self {
            Self::Ahead => ahead,
            Self::Left => ahead.left(),
            Self::Right => ahead.right(),
            Self::Back => ahead.back(),
        }
    }
}

impl Game {
    /// The intent of a monster that is not compelled.
    #[inline(always)]
    pub(crate) fn pick(&mut self, monster: Slot) -> Option<Direction> {
        use Way::{Ahead, Back, Left, Right};
        // The rulebook has a held monster intend its facing. That launch is always refused and
        // changes nothing, and without it the monster can sleep until it is released.
        if ground(self.map.terrain(monster.cell)) == Ground::Holding {
            return None;
        }
        let ahead = monster.facing?;
        Some(match monster.kind {
            Kind::Tank => self.first_open(&monster, ahead, [Ahead]),
            Kind::Ball => self.first_open(&monster, ahead, [Ahead, Back]),
            Kind::Glider => self.first_open(&monster, ahead, [Ahead, Left, Right, Back]),
            Kind::Fireball => self.first_open(&monster, ahead, [Ahead, Right, Left, Back]),
            Kind::Bug => self.first_open(&monster, ahead, [Left, Ahead, Right, Back]),
            Kind::Paramecium => self.first_open(&monster, ahead, [Right, Ahead, Left, Back]),
            Kind::Walker if self.looks_open(&monster, ahead) => ahead,
            Kind::Walker => {
                let drawn = self.state.chance.draw_walker(ahead);
                self.first_open(&monster, drawn, [Ahead])
            }
            Kind::Blob => {
                let drawn = self.state.chance.draw_blob();
                self.first_open(&monster, drawn, [Ahead])
            }
            Kind::Teeth => self.pick_for_teeth(monster)?,
            _ => return None,
        })
    }

    /// The first candidate that passes a look, or else the last.
    #[inline(always)]
    fn first_open<const N: usize>(
        &mut self,
        monster: &Slot,
        ahead: Direction,
        ways: [Way; N],
    ) -> Direction {
        for way in ways {
            if self.looks_open(monster, way.when_facing(ahead)) {
                return way.when_facing(ahead);
            }
        }
        ways[N - 1].when_facing(ahead)
    }

    /// L7.4.
    fn pick_for_teeth(&mut self, teeth: Slot) -> Option<Direction> {
        if self.state.beat() % 8 >= 4 {
            return None;
        }
        let mut candidates = ways_towards(teeth.cell, self.slots.player().cell);
        let first = candidates.clone().next();
        candidates.find(|&direction| self.looks_open(&teeth, direction)).or(first)
    }

    #[inline(always)]
    fn looks_open(&mut self, monster: &Slot, direction: Direction) -> bool {
        self.test_other(monster.kind, monster.cell, direction, Occasion::Look).is_some()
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
