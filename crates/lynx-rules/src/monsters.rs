//! How each monster picks its move (L7.3, L7.4).
//!
//! A look that fails has no side effect. So a monster here looks all four ways at once, and only
//! the way that it takes, if that is open, counts as looked at.

use tile_core::{Cell, Direction, Directions};

use crate::{
    game::State,
    slot::{Kind, Slot},
};

impl Slot {
    /// The intent of a monster that is neither compelled nor held. `open` gives the ways that would
    /// pass a look.
    #[inline(always)]
    pub(crate) fn pick(
        &self,
        open: impl Fn() -> Directions,
        player: Cell,
        state: &mut State,
    ) -> Option<Direction> {
        let ahead = self.facing?;
        if let Some(picks) = HABITUAL_PICKS.get(self.kind as usize) {
            Some(picks[ahead.index()][open().index()])
        } else if self.kind == Kind::Blob {
            Some(state.chance.draw_blob())
        } else if self.kind == Kind::Teeth && !teeth_rest(state.beat()) {
            chase(self.cell, player, open())
        } else if self.kind == Kind::Walker {
            Some(if open().contains(ahead) { ahead } else { state.chance.draw_walker(ahead) })
        } else {
            None
        }
    }
}

/// L7.3.
const fn habitual_pick(kind: Kind, ahead: Direction, open: Directions) -> Direction {
    let (left, back, right) = (ahead.left(), ahead.back(), ahead.right());
    match kind {
        Kind::Ball => first_open(&[ahead], back, open),
        Kind::Glider => first_open(&[ahead, left, right], back, open),
        Kind::Fireball => first_open(&[ahead, right, left], back, open),
        Kind::Bug => first_open(&[left, ahead, right], back, open),
        Kind::Paramecium => first_open(&[right, ahead, left], back, open),
        _ => ahead,
    }
}

/// The first of the candidates that is open, or else the `last`.
const fn first_open(candidates: &[Direction], last: Direction, open: Directions) -> Direction {
    match candidates {
        [] => last,
        [first, ..] if open.contains(*first) => *first,
        [_, rest @ ..] => first_open(rest, last, open),
    }
}

const HABITUAL: [Kind; 6] =
    [Kind::Tank, Kind::Ball, Kind::Glider, Kind::Fireball, Kind::Bug, Kind::Paramecium];

/// By kind, facing and the ways that are open.
static HABITUAL_PICKS: [[[Direction; Directions::COUNT]; 4]; HABITUAL.len()] = {
    let mut table = [[[Direction::North; _]; _]; _];
    let mut n = 0;
    while let Some(open) = Directions::from_index(n / (4 * HABITUAL.len())) {
        let (kind, ahead) = (HABITUAL[n / 4 % HABITUAL.len()], Direction::ALL[n % 4]);
        table[kind as usize][ahead.index()][open.index()] = habitual_pick(kind, ahead, open);
        n += 1;
    }
    table
};

/// Whether teeth have no candidates on this [`beat`](crate::game::State::beat).
#[inline]
pub(crate) const fn teeth_rest(beat: u32) -> bool {
    beat % 8 >= 4
}

/// Along the axis with the larger gap, vertical on a tie, unless only the other way is open.
#[inline(always)]
fn chase(from: Cell, to: Cell, open: Directions) -> Option<Direction> {
    let gap = |from: u8, to: u8| i32::from(to) - i32::from(from);
    let (dx, dy) = (gap(from.x(), to.x()), gap(from.y(), to.y()));
    let across = if dx < 0 { Direction::West } else { Direction::East };
    let along = if dy < 0 { Direction::North } else { Direction::South };
    let (first, second, second_gap) =
        if dx * dx > dy * dy { (across, along, dy) } else { (along, across, dx) };
    let swerves = !open.contains(first) && open.contains(second) && second_gap != 0;
    (from != to).then_some(if swerves { second } else { first })
}
