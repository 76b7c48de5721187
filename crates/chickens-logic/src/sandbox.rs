//! A circuit under a player's hand.

use alloc::vec::Vec;
use core::time::Duration;

use chickens_sim::{Command, Event, Game, Goal, Input, Level, Player, Players, Pos};
use core_sim::{Seed, Simulation, Sink, Tick};

use crate::{
    Instruments, Pace, Recorder,
    bit::{Located, Site},
    changes::Changes,
    running::{Listener, watch_next},
};

/// How many events and busy ticks go by between two questions whether to stop.
const WORK_PER_QUESTION: u32 = 256;
const NANOS_PER_SECOND: u128 = 1_000_000_000;

/// A level played with no clock and no target, in memory that does not grow with time.
///
/// Whatever the player does is carried out at once, in a tick of its own, paused or not.
#[derive(Clone, Debug)]
pub struct Sandbox {
    game: Game,
    seed: Seed,
    log: Log,
    motion: Motion,
    pace: Pace,
    /// The billionths of a tick that the last frame left over.
    owed: u128,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Motion {
    Paused,
    Running,
    /// Flat out, until one of these probes changes. They are sorted.
    Seeking(Vec<Site>),
}

/// What is made of the game's events.
#[derive(Clone, Debug)]
struct Log {
    instruments: Instruments,
    recorder: Recorder,
    changes: Changes,
    /// No relay, probe or switch has changed from this tick on.
    calm_from: Tick,
}

impl Log {
    #[inline]
    fn note(&mut self, tick: Tick, event: Event) {
        self.changes.note(&self.instruments, event);
        self.recorder.record(tick, event);
    }

    /// Ends the tick before `now`, and says whether it changed any of the `watched`.
    #[inline]
    fn close(&mut self, now: Tick, watched: &[Site]) -> bool {
        let mut has_changed = false;
        self.changes.close(|site| {
            self.calm_from = now;
            has_changed |= watched.binary_search(&site).is_ok();
        });
        has_changed
    }

    fn settled_from(&self) -> Tick {
        self.calm_from + self.instruments.quiet_ticks()
    }
}

impl Sandbox {
    /// Switches `level` on, running at the normal pace. One with another goal is played as a debug
    /// run (C2.7), and one that fixes its seed ignores `seed`.
    pub fn new(level: &Level, seed: Seed) -> Self {
        let unbound = (level.goal() != Goal::Sandbox).then(|| Level::debug(level.draft().clone()));
        let game = Game::start(unbound.and_then(Result::ok).as_ref().unwrap_or(level), seed);
        let instruments = Instruments::of(level);
        let recorder = Recorder::new(&instruments, &game);
        let log = Log { instruments, recorder, changes: Changes::default(), calm_from: Tick::ZERO };
        Self { game, seed, log, motion: Motion::Running, pace: Pace::NORMAL, owed: 0 }
    }

    /// The game as it is now.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The level's inputs and probes.
    pub const fn instruments(&self) -> &Instruments {
        &self.log.instruments
    }

    /// Their history since the last reset.
    pub const fn recorder(&self) -> &Recorder {
        &self.log.recorder
    }

    /// Whether nothing has changed for the [quiet ticks](Instruments::quiet_ticks).
    pub fn is_settled(&self) -> bool {
        self.game.tick() >= self.log.settled_from()
    }

    /// The pace at which it runs, or would but for a pause.
    pub const fn pace(&self) -> Pace {
        self.pace
    }

    /// Changes the pace. A pause goes on.
    pub const fn set_pace(&mut self, pace: Pace) {
        self.pace = pace;
    }

    /// Whether time stands still.
    pub const fn is_paused(&self) -> bool {
        matches!(self.motion, Motion::Paused)
    }

    /// Whether it is on its way [to a change](Self::step_to_change).
    pub const fn is_seeking(&self) -> bool {
        matches!(self.motion, Motion::Seeking(_))
    }

    /// Pauses, or runs on.
    pub fn set_paused(&mut self, is_paused: bool) {
        self.motion = if is_paused { Motion::Paused } else { Motion::Running };
    }

    /// Plays one tick, and pauses.
    pub fn step(&mut self, events: &mut impl Sink<Event>) {
        self.motion = Motion::Paused;
        self.play(&Input::NONE, events);
    }

    /// Has the next frames run flat out, and pause after the tick on which the probe at this index
    /// of [`Instruments::probes`] changes, or any probe for `None`. If the circuit settles first,
    /// it pauses there.
    pub fn step_to_change(&mut self, probe: Option<usize>) {
        let probes = self.log.instruments.probes().iter().enumerate();
        let chosen = probes.filter(|(index, _)| probe.is_none_or(|probe| probe == *index));
        let bits = chosen.flat_map(|(_, number)| number.bits());
        let mut watched: Vec<_> = bits.map(|(_, bit)| bit.site()).collect();
        watched.sort_unstable();
        self.motion = if watched.is_empty() { Motion::Paused } else { Motion::Seeking(watched) };
    }

    /// Switches the interchange at `at`, or releases the egg in its cup, whichever player owns it.
    /// Says whether there was anything to do.
    pub fn click(&mut self, at: Pos, events: &mut impl Sink<Event>) -> bool {
        let input: Input = self
            .players()
            .find_map(|by| Some((by, self.game.click(by, at)?)))
            .into_iter()
            .collect();
        self.obey(&input, events)
    }

    /// Sets the input at this index of [`Instruments::inputs`], and says whether that changed it.
    pub fn set_input(&mut self, input: usize, value: u64, events: &mut impl Sink<Event>) -> bool {
        let number = self.log.instruments.inputs().get(input);
        let input = number.into_iter().flat_map(|number| number.set(&self.game, value)).collect();
        self.obey(&input, events)
    }

    /// Releases the eggs in every cup.
    pub fn release_all(&mut self, events: &mut impl Sink<Event>) {
        self.play(&self.players().map(|by| (by, Command::ReleaseAll)).collect(), events);
    }

    /// Empties the pipes and starts again from tick 0, with every switch as the level has it. The
    /// pace and a pause are kept.
    pub fn reset(&mut self) {
        self.game = Game::start(self.game.level(), self.seed);
        self.log.recorder = Recorder::new(&self.log.instruments, &self.game);
        (self.log.calm_from, self.owed) = (Tick::ZERO, 0);
        self.set_paused(self.motion != Motion::Running);
    }

    /// [Resets](Self::reset), but leaves the inputs as the player has set them: a computer starts
    /// its new program from the top. Setting them takes tick 0.
    pub fn restart(&mut self, events: &mut impl Sink<Event>) {
        let inputs = self.log.instruments.inputs();
        let values: Vec<_> = inputs.iter().map(|number| number.read(&self.game)).collect();
        self.reset();
        let inputs = self.log.instruments.inputs().iter().zip(values);
        let input = inputs.flat_map(|(number, value)| number.set(&self.game, value)).collect();
        self.obey(&input, events);
    }

    /// Plays the ticks that are due in a frame that lasted `real`, and says how many those were.
    ///
    /// `should_stop` is the frame's budget. It is asked after every few hundred events, and the
    /// ticks that it cuts off are forgotten, so that a slow machine never falls behind.
    pub fn advance(
        &mut self,
        real: Duration,
        mut should_stop: impl FnMut() -> bool,
        events: &mut impl Sink<Event>,
    ) -> u64 {
        let start = self.game.tick();
        let due = start + self.ticks_due(real);
        let mut work = 0;
        while !self.is_paused() && self.game.tick() < due && !self.game.status().is_over() {
            let Self { game, log, motion, .. } = self;
            let watched = if let Motion::Seeking(watched) = motion { &watched[..] } else { &[] };
            let until = if watched.is_empty() { due } else { due.min(log.settled_from()) };
            watch_next(game, until, |tick, event| {
                work += 1;
                log.note(tick, event);
                events.emit(event);
            });
            let has_changed = log.close(game.tick(), watched);
            if self.is_seeking() && (has_changed || self.is_settled()) {
                self.motion = Motion::Paused;
            }
            work += 1;
            if work >= WORK_PER_QUESTION {
                if should_stop() {
                    break;
                }
                work = 0;
            }
        }
        self.game.tick().since(start)
    }

    fn ticks_due(&mut self, real: Duration) -> u64 {
        let pace = match self.motion {
            Motion::Paused => return 0,
            Motion::Running => self.pace,
            Motion::Seeking(_) => Pace::FLAT_OUT,
        };
        let owed = self.owed + real.as_nanos() * u128::from(pace.ticks_per_second());
        self.owed = owed % NANOS_PER_SECOND;
        u64::try_from(owed / NANOS_PER_SECOND).unwrap_or(u64::MAX)
    }

    fn players(&self) -> impl Iterator<Item = Player> + use<> {
        Players::first(self.game.level().draft().players).iter()
    }

    fn obey(&mut self, input: &Input, events: &mut impl Sink<Event>) -> bool {
        let has_commands = !input.commands().is_empty();
        if has_commands {
            self.play(input, events);
        }
        has_commands
    }

    fn play(&mut self, input: &Input, events: &mut impl Sink<Event>) {
        let tick = self.game.tick();
        let mut listener = Listener(|event| {
            self.log.note(tick, event);
            events.emit(event);
        });
        self.game.step(input, &mut listener);
        self.log.close(self.game.tick(), &[]);
    }
}
