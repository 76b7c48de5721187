//! One machine's copy of a match.
//!
//! Commands given here are for the tick at the *horizon*, which keeps the input delay ahead of the
//! game. As the horizon moves on, the ticks behind it are *promised*. The host *seals* a tick once
//! every seat has promised it, and only sealed ticks are played.

mod checks;
mod clock;

use std::{collections::VecDeque, time::Duration};

use chickens_bot::Bot;
use chickens_sim::{
    Block, Command, Control, Cue, Event, Game, Input, Interchange, Level, Player, Players,
};
use core_sim::{Replay, Simulation, Sink, Tick};

pub use self::checks::Check;
pub(crate) use self::clock::duration_of;
use self::{checks::Checks, clock::Clock};
use crate::{
    Denied, Mismatch, Version,
    allowance::Allowance,
    limits,
    wire::{Difference, Start},
};

#[derive(Debug)]
pub(crate) struct Play {
    game: Game,
    seat: Player,
    sealed: Replay<Game>,
    until: Tick,
    is_fast: bool,
    delay: u8,
    horizon: Tick,
    /// The commands given here that have yet to be played, in order.
    given: VecDeque<Cue>,
    /// The horizon at the last [`promise`](Self::promise).
    promised: Tick,
    allowance: Allowance,
    computers: Vec<(Player, Bot)>,
    clock: Clock,
    time_frozen: Duration,
    checks: Checks,
}

/// Whether `command` is one for `seat` to give.
pub(crate) fn owns(level: &Level, seat: Player, command: Command) -> bool {
    let block = |pos| level.draft().grid.get(pos);
    match command {
        Command::Switch(pos) => matches!(
            block(pos),
            Some(Block::Interchange(Interchange { control: Control::Player(owners), .. }))
                if owners.contains(seat)
        ),
        Command::Release(pos) => {
            matches!(block(pos), Some(Block::Delay { owner, .. }) if *owner == seat)
        }
        _ => true,
    }
}

impl Play {
    pub(crate) fn new(game: Game, seat: Player, start: Start) -> Self {
        let Start { sealed, delay, next_check, until, is_fast } = start;
        Self {
            horizon: sealed.end().max(game.tick() + delay.into()),
            promised: sealed.end(),
            given: VecDeque::new(),
            allowance: limits::COMMANDS,
            computers: Vec::new(),
            clock: Clock::default(),
            time_frozen: Duration::ZERO,
            checks: Checks::new(next_check),
            game,
            seat,
            sealed,
            until,
            is_fast,
            delay,
        }
    }

    /// What another machine needs, besides the game, to play on from here.
    pub(crate) fn start(&self) -> Start {
        let Self { until, is_fast, delay, .. } = *self;
        Start { sealed: self.sealed.clone(), delay, next_check: self.checks.next(), until, is_fast }
    }

    pub(crate) const fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) const fn seat(&self) -> Player {
        self.seat
    }

    pub(crate) const fn checks(&self) -> &Checks {
        &self.checks
    }

    /// The first tick that is not sealed.
    pub(crate) const fn sealed(&self) -> Tick {
        self.sealed.end()
    }

    /// The first tick that has not been promised.
    pub(crate) const fn promised(&self) -> Tick {
        self.promised
    }

    pub(crate) const fn delay(&self) -> u8 {
        self.delay
    }

    pub(crate) fn replay(&self) -> Replay<Game> {
        let mut replay = self.sealed.clone();
        replay.set_end(self.game.tick());
        replay
    }

    /// Whether this is a later state of the same match.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        let mut past = self.sealed.clone();
        past.set_end(self.sealed().min(earlier.game.tick()));
        past == earlier.replay() && self.game.level().digest() == earlier.game.level().digest()
    }

    pub(crate) fn pending(&self) -> impl Iterator<Item = Command> {
        self.given.iter().filter(|cue| cue.player == self.seat).map(|cue| cue.command)
    }

    /// Rivals stop as soon as one has won. A shared target leaves time for a surplus (C8.1).
    pub(crate) fn is_finished(&self) -> bool {
        let status = self.game.status();
        status.is_over()
            || (!status.is_playing() && self.game.level().goal().is_rival())
            || self.game.tick() >= self.until
    }

    pub(crate) const fn is_frozen(&self) -> bool {
        self.clock.is_frozen()
    }

    pub(crate) fn is_noticeably_frozen(&self) -> bool {
        self.clock.is_noticeably_frozen()
    }

    pub(crate) const fn time_frozen(&self) -> Duration {
        self.time_frozen
    }

    pub(crate) fn fraction(&self) -> f32 {
        self.clock.fraction()
    }

    pub(crate) fn set_delay(&mut self, delay: u8) {
        self.delay = delay;
        self.move_horizon();
    }

    /// Finishes the match on coming to `tick`, or at once if that has passed.
    pub(crate) fn finish_by(&mut self, tick: Tick) {
        self.until = self.until.min(tick);
        self.checks.follow(&self.game, self.is_finished());
    }

    /// The seats that the computer plays on this machine.
    pub(crate) fn computers(&self) -> Players {
        self.computers.iter().map(|&(seat, _)| seat).collect()
    }

    /// Lets the computer play `seat` on this budget, or stops it.
    pub(crate) fn set_computer(&mut self, seat: Player, budget: Option<u64>) {
        self.computers.retain(|&(other, _)| other != seat);
        if let Some(budget) = budget {
            let bot = Bot::new(self.game.level(), seat, *self.sealed.start());
            self.computers.push((seat, bot.with_budget(budget)));
        } else if seat != self.seat {
            self.given.retain(|cue| cue.player != seat);
        }
    }

    /// Gives a command for this machine's own seat, within the limits that the host will apply.
    pub(crate) fn command(&mut self, command: Command) -> Result<(), Denied> {
        if self.is_finished() {
            return Err(Denied::NotNow);
        }
        if !owns(self.game.level(), self.seat, command) {
            return Err(Denied::NotYours);
        }
        if !self.allowance.spend(duration_of(self.horizon.get())) {
            return Err(Denied::TooFast);
        }
        self.given.push_back(Cue { tick: self.horizon, player: self.seat, command });
        Ok(())
    }

    /// The commands of the ticks that the horizon has passed since the last call, if it has moved.
    pub(crate) fn promise(&mut self) -> Option<impl Iterator<Item = Cue>> {
        let ticks = self.promised..self.horizon;
        self.promised = self.horizon;
        let has_moved = !ticks.is_empty();
        has_moved.then(|| self.given.iter().copied().filter(move |cue| ticks.contains(&cue.tick)))
    }

    /// Seals the ticks before `until`. `inputs` are those on which anything is done, in order.
    pub(crate) fn seal(&mut self, until: Tick, inputs: impl IntoIterator<Item = (Tick, Input)>) {
        for (tick, input) in inputs {
            self.sealed.record(tick, input);
        }
        self.sealed.set_end(until);
    }

    /// The sealed inputs from `tick` on.
    pub(crate) fn sealed_from(&self, tick: Tick) -> Vec<(Tick, Input)> {
        let latest = self.sealed.inputs().rev().take_while(|&(at, _)| at >= tick);
        let mut inputs: Vec<_> = latest.map(|(at, input)| (at, input.clone())).collect();
        inputs.reverse();
        inputs
    }

    /// Plays the ticks that fall due in `elapsed`, as far as they are sealed. `between` is called
    /// before each and after the last, and may seal more. Gives the time for which it stood still.
    pub(crate) fn run(
        &mut self,
        elapsed: Duration,
        events: &mut impl Sink<Event>,
        mut between: impl FnMut(&mut Self),
    ) -> Duration {
        if self.is_fast {
            self.clock.sprint();
        } else {
            self.clock.pass(elapsed);
        }
        between(self);
        while self.clock.is_due() {
            if self.is_finished() {
                return self.clock.freeze(elapsed);
            }
            if self.game.tick() >= self.sealed() {
                let lost = self.clock.freeze(elapsed);
                self.time_frozen += lost;
                return lost;
            }
            self.step(events);
            between(self);
        }
        Duration::ZERO
    }

    fn step(&mut self, events: &mut impl Sink<Event>) {
        self.consult_computers();
        let tick = self.game.tick();
        self.game.step(self.sealed.input(tick).unwrap_or(&Input::NONE), events);
        self.given.retain(|cue| cue.tick > tick);
        self.clock.tick();
        self.checks.follow(&self.game, self.is_finished());
        self.move_horizon();
    }

    /// When the delay shrinks, the horizon waits for the game: no promise is taken back.
    fn move_horizon(&mut self) {
        self.horizon = self.horizon.max(self.game.tick() + self.delay.into());
    }

    fn consult_computers(&mut self) {
        let lag = self.horizon.since(self.game.tick());
        let computers = std::mem::take(&mut self.computers).into_iter();
        self.computers =
            computers.map(|(seat, bot)| (seat, self.consult(seat, bot.with_lag(lag)))).collect();
    }

    fn consult(&mut self, player: Player, mut bot: Bot) -> Bot {
        let command = bot.decide(&self.game);
        if player != self.seat {
            self.given.extend(command.map(|command| Cue { tick: self.horizon, player, command }));
        } else if let Some(command) = command {
            // A command that is denied is no more than a click that missed.
            let _ = self.command(command);
        }
        bot
    }

    pub(crate) fn report(&self, Difference { host, guest }: Difference) -> Mismatch {
        let (_, check) = if guest.0 == self.seat { guest } else { host };
        Mismatch {
            version: Version::current(),
            level: self.game.level().clone(),
            replay: self.replay(),
            seat: self.seat,
            host,
            guest,
            snapshot: self.checks.game_at(check.tick).unwrap_or(&self.game).snapshot(),
        }
    }
}
