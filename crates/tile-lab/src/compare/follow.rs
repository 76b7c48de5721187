//! Making a route's moves under other rules.

use core_sim::Tick;
use tile_core::{
    Area, Cell, Direction, Directions, Input, Inventory, Outcome, Ruleset, Solution, Start,
    TICKS_PER_SECOND, Tile, TileGame,
};

use super::{
    Delay,
    moves::{Move, after, at_his_turn},
};
use crate::terrain::{carries_chip, ground};

/// How long Chip waits at a way that is barred. It outlasts a splash.
const PATIENCE: u64 = TICKS_PER_SECOND;

/// A move as it was made under the other rules.
#[derive(Clone, Copy, Debug)]
pub(super) struct Made {
    pub(super) tick: Tick,
    /// What held it up, if it was late.
    pub(super) delay: Delay,
    pub(super) inventory: Inventory,
    pub(super) is_slap: bool,
}

/// What happened on the way to the next move.
#[derive(Clone, Debug)]
pub(super) struct Approach<G> {
    /// The first cell of each kind of ground that moved Chip, in order.
    pub(super) ride: Vec<(Cell, Tile)>,
    /// When he came to the move's cell.
    pub(super) arrived: Option<Tick>,
    /// The game when he first found the way barred.
    pub(super) barred: Option<G>,
    /// The first splash or blast that stood in the way of a slide.
    pub(super) splash: Option<Cell>,
}

impl<G> Approach<G> {
    const NONE: Self = Self { ride: Vec::new(), arrived: None, barred: None, splash: None };
}

/// A game that has followed a route as far as it can.
#[derive(Clone, Debug)]
pub(super) struct Run<G> {
    pub(super) game: G,
    pub(super) made: Vec<Made>,
    pub(super) approach: Approach<G>,
    pub(super) shift: i64,
    keys: Vec<tile_core::Move>,
}

impl<G: TileGame> Run<G> {
    /// Makes `moves`, each `shift` ticks after its own tick. `end` is when they won.
    pub(super) fn following(game: G, moves: &[Move], end: Tick, shift: i64) -> Self {
        let mut run =
            Self { game, made: Vec::new(), approach: Approach::NONE, shift, keys: Vec::new() };
        let mut previous = Tick::ZERO;
        for next in moves {
            if !(run.game.status().is_playing() && run.make(next, previous)) {
                return run;
            }
            previous = next.tick;
        }
        let deadline = run.deadline(previous, end);
        while run.game.status().is_playing() && run.game.tick() < deadline {
            run.note_ride();
            run.game.step(&Input::Keep, &mut ());
        }
        run
    }

    pub(super) fn win(&self) -> Option<Tick> {
        match self.game.status().outcome()? {
            Outcome::Won { time } => Some(time),
            Outcome::Lost(_) => None,
        }
    }

    pub(super) fn solution(&self, start: Start) -> Solution {
        Solution::new(start, self.keys.clone(), self.win().unwrap_or(self.game.tick()))
    }

    fn shifted(&self, tick: Tick) -> Tick {
        Tick::new(tick.get().saturating_add_signed(self.shift))
    }

    /// When to give up on what came on tick `next` of the route, after a move on tick `previous`.
    fn deadline(&self, previous: Tick, next: Tick) -> Tick {
        self.shifted(next).max(self.game.tick() + next.since(previous)) + 2 * PATIENCE
    }

    /// Plays on until the move is made, and says whether it was.
    fn make(&mut self, next: &Move, previous: Tick) -> bool {
        let (due, mut deadline) = (self.shifted(next.tick), self.deadline(previous, next.tick));
        // The last chance before it was due to step off a force floor.
        let mut early: Option<(G, Made)> = None;
        while self.game.status().is_playing() && self.game.tick() < deadline {
            let now = self.game.tick();
            if early.as_ref().is_some_and(|(_, made)| now.since(due) > due.since(made.tick)) {
                break;
            }
            self.note_ride();
            let (idle, _) = after(&self.game, Input::Keep);
            let turn = at_his_turn(&self.game, &idle);
            let made = Made {
                tick: now,
                delay: self.delay(),
                inventory: turn.inventory(),
                is_slap: false,
            };
            if self.game.player().cell == next.from
                && next.from.neighbour(next.direction) == Some(idle.player().cell)
            {
                return self.accept(idle, made, None);
            }
            let is_there = turn.player().cell == next.from;
            let is_trapped = ground(turn.stack(next.from)) == Tile::TRAP;
            self.approach.arrived = self.approach.arrived.or(is_there.then_some(now));
            if is_there && (now >= due || is_trapped || carries_chip(turn, next.from)) {
                let (tried, taken) = after(&self.game, next.direction.into());
                // He can be killed as he sets off, which is not the same as being barred.
                let is_fatal = !tried.status().is_playing()
                    && (idle.status().is_playing() || self.approach.barred.is_none());
                let goes = next.stays || is_fatal || tried.player().cell != next.from;
                match (taken.is_some(), goes) {
                    (true, true) if now >= due => {
                        let (tried, key) =
                            self.slapping(next).unwrap_or((tried, next.direction.into()));
                        return self.accept(tried, made, Some(key));
                    }
                    (true, true) if !is_trapped => early = Some((tried, made)),
                    (true, false) => {
                        if now >= due && self.approach.barred.is_none() {
                            self.approach.barred = Some(turn.clone());
                            deadline = deadline.min(now + PATIENCE);
                        }
                        // A Lynx trap lets him out the way that he faces.
                        if is_trapped && turn.player().facing != Some(next.direction) {
                            self.press(now, next.direction.into());
                            self.game = tried;
                            continue;
                        }
                    }
                    _ => {}
                }
            }
            self.game = idle;
        }
        early.is_some_and(|(game, made)| self.accept(game, made, Some(next.direction.into())))
    }

    /// The game after a diagonal that makes the move and its slap, if these rules have one (L8.4).
    fn slapping(&self, next: &Move) -> Option<(G, Directions)> {
        let block = next.slapped.filter(|_| G::RULESET == Ruleset::Lynx)?;
        let side =
            Direction::ALL.into_iter().find(|&way| next.from.neighbour(way) == Some(block))?;
        let key = Directions::of(&[next.direction, side]);
        let (game, _) = after(&self.game, key.into());
        (next.from.neighbour(next.direction) == Some(game.player().cell)).then_some((game, key))
    }

    fn accept(&mut self, game: G, made: Made, key: Option<Directions>) -> bool {
        if let Some(key) = key {
            self.press(made.tick, key);
        }
        self.game = game;
        let is_slap = key.is_some_and(|key| key.single().is_none());
        self.made.push(Made { is_slap, ..made });
        self.approach = Approach::NONE;
        true
    }

    fn press(&mut self, tick: Tick, key: Directions) {
        self.keys.push(tile_core::Move { tick, command: key.into() });
    }

    fn note_ride(&mut self) {
        let cell = self.game.player().cell;
        let tile = ground(self.game.stack(cell));
        let chip = self.game.player();
        if chip.distance == 0 && carries_chip(&self.game, cell) {
            let ahead = tile.arrow().or(chip.facing).and_then(|way| cell.neighbour(way));
            let is_splash =
                |&cell: &Cell| self.game.effects(Area::spanning(cell, cell)).count() > 0;
            self.approach.splash = self.approach.splash.or(ahead.filter(is_splash));
        }
        let ride = &mut self.approach.ride;
        if (tile == Tile::TRAP || carries_chip(&self.game, cell))
            && ride.iter().all(|&(_, known)| known != tile)
        {
            ride.push((cell, tile));
        }
    }

    fn delay(&self) -> Delay {
        match &self.approach {
            Approach { barred: Some(_), .. } => Delay::Barred,
            Approach { ride, .. } if ride.iter().any(|&(_, tile)| tile != Tile::TRAP) => {
                Delay::Slide
            }
            _ => Delay::Pace,
        }
    }
}
