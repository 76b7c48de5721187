//! Whether an actor may move (M6). Each test gives the target if the move is allowed.

use core_sim::Sink;
use tile_core::{ActorKind, Cell, Event, Tile};

use crate::{
    Game,
    heading::{Heading, Headings},
    map::Map,
    tiles::Entrant,
};

/// Why Chip is being tested.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Test {
    /// For a move, or the mouse's trial of one.
    Move,
    /// For a way out of a teleport (M9.3).
    Exit,
}

impl Game {
    /// M6.4, with its side effects (M6.7).
    #[inline(always)]
    pub(crate) fn test_chip(
        &mut self,
        heading: Heading,
        test: Test,
        events: &mut impl Sink<Event>,
    ) -> Option<Cell> {
        // Each push that succeeds takes a layer off the target, so this soon ends.
        loop {
            let target = match test {
                Test::Move => self.map.test_leaving(self.chip.cell, heading, self.chip.trap_pass),
                Test::Exit => heading.target(self.chip.cell),
            }?;
            let square = self.map[target];
            let terrain = square.terrain();
            let is_barred = || square.top.is_chip_likeness() || square.top.shows(ActorKind::Block);
            if !terrain.admits(Entrant::Chip, heading) || square.top.is_actor() && is_barred() {
                return None;
            }
            match terrain.tile() {
                Tile::SOCKET if self.chip.chips_needed > 0 => return None,
                Tile::REAL_BLUE_WALL | Tile::APPEARING_WALL => {
                    if test == Test::Move {
                        self.expose_wall(target);
                    }
                    return None;
                }
                Tile::BLOCK => {
                    if !self.push(target, heading, test, events) || self.map[target].has_machine() {
                        return None;
                    }
                    if test == Test::Exit && self.map[target].terrain().is(Tile::BLOCK) {
                        return Some(target);
                    }
                }
                tile => {
                    let locked = tile.door().is_some_and(|key| self.chip.keys[key.index()] == 0);
                    return (!locked && !square.has_machine()).then_some(target);
                }
            }
        }
    }

    /// M6.4.4.
    fn expose_wall(&mut self, cell: Cell) {
        let square = &mut self.map[cell];
        let layer = if square.top.is_terrain() { &mut square.top } else { &mut square.bottom };
        layer.replace(Tile::WALL);
    }
}

/// The tests that change nothing.
impl Map {
    /// The ways in which an actor may leave `origin` (M6.2).
    #[inline]
    pub(crate) fn exits(&self, origin: Cell, trap_pass: bool) -> Headings {
        let under = self[origin].bottom;
        if trap_pass && under.is(Tile::TRAP) { Headings::ALL } else { under.properties().exits }
    }

    /// M6.1 and M6.2.
    #[inline]
    pub(crate) fn test_leaving(
        &self,
        origin: Cell,
        heading: Heading,
        trap_pass: bool,
    ) -> Option<Cell> {
        heading.target(origin).filter(|_| self.exits(origin, trap_pass).contains(heading))
    }

    /// M6.5.
    #[inline]
    pub(crate) fn admits_block(&self, target: Cell, heading: Heading) -> bool {
        let square = self[target];
        if square.top.admits(Entrant::Block, heading) {
            !square.has_machine()
        } else {
            square.top.is_chip_likeness()
        }
    }

    /// M6.6.
    #[inline]
    pub(crate) fn admits_monster(&self, target: Cell, heading: Heading, entrant: Entrant) -> bool {
        let square = self[target];
        if square.top.admits(entrant, heading) {
            !square.has_machine()
        } else {
            square.top.is_chip_likeness()
                && (square.bottom.admits(entrant, heading) || square.bottom.is_chip_likeness())
        }
    }
}
