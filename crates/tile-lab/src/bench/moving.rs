//! Making moves, and getting about among them.

use core_sim::Tick;
use tile_core::{Command, Input, Move, Offset, Ruleset, TICKS_PER_SECOND};
use tile_play::Attempt;

use super::Bench;

/// The ticks of a step at a walk.
const STRIDE: u64 = 4;
/// How long a move may take, since a slide can be without end.
const LONGEST_MOVE: u64 = 10 * TICKS_PER_SECOND;

impl Bench {
    /// The ticks between the moments at which a route can have a move (F5.2).
    pub const fn unit(&self) -> u64 {
        match self.ruleset {
            Ruleset::Ms => 2,
            Ruleset::Lynx => 1,
        }
    }

    /// Makes a move as soon as Chip can, and plays on until he can make another. It replaces the
    /// rest of the route, unless it is the very move that the route makes there.
    pub fn make(&mut self, command: Command) {
        let mut ahead = self.attempt.clone();
        self.coast(&mut ahead);
        let command = match command {
            // Solution files and routes have only this kind of click.
            Command::Click(cell) => Offset::between(ahead.player().cell, cell)
                .filter(|&offset| offset != Offset::ZERO && self.ruleset == Ruleset::Ms)
                .map(Command::ClickRelative),
            Command::Go(both) if self.ruleset == Ruleset::Ms && both.single().is_none() => None,
            _ => Some(command),
        };
        let Some(command) = command.filter(|_| ahead.status().is_playing()) else { return };
        let made = Move { tick: ahead.tick(), command };
        ahead.step(Input::Give(command), &mut ());
        self.coast(&mut ahead);
        self.go_on(Some(made), ahead.tick());
    }

    /// Stands still for the time of a step, in place of the rest of the route if that has a move
    /// so soon.
    pub fn wait(&mut self) {
        self.wait_for(STRIDE);
    }

    /// The same for one [unit](Self::unit): a half wait, under the MS rules.
    pub fn wait_briefly(&mut self) {
        self.wait_for(self.unit());
    }

    /// Winds a tick on. At the end of the route, that is a wait.
    pub fn step_on(&mut self) {
        let next = self.attempt.tick().next();
        if next > self.end {
            self.wait_briefly();
        }
        self.seek(next);
    }

    /// Winds on to just before the route's next move, or to its end.
    pub fn next_move(&mut self) {
        let mut ticks = self.line().moves.iter().map(|it| it.tick);
        self.seek(ticks.find(|&tick| tick > self.attempt.tick()).unwrap_or(self.end));
    }

    /// Winds back to just before its last move, or to its start.
    pub fn previous_move(&mut self) {
        let mut ticks = self.line().moves.iter().map(|it| it.tick);
        self.seek(ticks.rfind(|&tick| tick < self.attempt.tick()).unwrap_or_default());
    }

    /// Drops the rest of the route.
    pub fn cut(&mut self) {
        let now = self.attempt.tick();
        self.edit(|bench| bench.line_mut().length = now);
    }

    fn wait_for(&mut self, ticks: u64) {
        if self.attempt.status().is_playing() {
            let now = self.attempt.tick().get();
            self.go_on(None, Tick::new(now - now % self.unit() + ticks));
        }
    }

    /// Goes to `until`, on a route that has only `made` between here and there.
    fn go_on(&mut self, made: Option<Move>, until: Tick) {
        let (now, line) = (self.attempt.tick(), self.line());
        let between = line.moves.iter().filter(|it| (now..until).contains(&it.tick));
        if between.eq(&made) && until <= line.length {
            return self.seek(until);
        }
        self.edit(|bench| {
            let line = bench.line_mut();
            line.moves.retain(|it| it.tick < now);
            line.moves.extend(made);
            (line.length, line.at) = (until, until);
        });
    }

    /// Plays on to the next unit in which Chip can act.
    fn coast(&self, attempt: &mut Attempt) {
        let (unit, limit) = (self.unit(), attempt.tick() + LONGEST_MOVE);
        while attempt.status().is_playing() {
            let now = attempt.tick();
            let start = now.earlier_by(now.get() % unit);
            // A move that is given on an even tick waits for the odd one, if it has to.
            if (attempt.chip_can_act() || now >= limit) && start >= limit.earlier_by(LONGEST_MOVE) {
                return attempt.seek(start);
            }
            attempt.step(Input::Keep, &mut ());
        }
    }
}
