//! Short ways to draw a level and play it.

use chickens_sim::{
    BlockState, Command, Direction, Draft, Event, Game, Happening, Input, Level, ObjectView,
    Outcome, Player, Pos, Rect,
};
use core_sim::{Seed, Simulation, Status};

pub(crate) const CHICKEN: Player = Player::FIRST;
pub(crate) const DUCK: Player = Player::new(1).unwrap();
pub(crate) const GOOSE: Player = Player::new(2).unwrap();

/// One chicken, a pair a tick apart, one wild duck, and one egg of each sort.
const LEGEND: &str = "
    C = supply stock 1
    P = supply stock 2 every 1
    W = supply wild-duck stock 1
    r = egg-supply chicken red every 9999
    g = egg-supply chicken green every 9999
    w = egg-supply every 9999";

pub(crate) fn draft(text: &str) -> Draft {
    format!("chickens 1{LEGEND}\nlevel\n{text}").parse().unwrap_or_else(|error| panic!("{error}"))
}

/// A game, and all that has happened in it.
pub(crate) struct Run {
    pub(crate) game: Game,
    pub(crate) log: Vec<(u64, Event)>,
}

/// Plays a level as a sandbox.
pub(crate) fn sandbox(text: &str) -> Run {
    Run::new(&Level::debug(draft(text)).unwrap(), 0)
}

/// Plays a complete level.
pub(crate) fn play(text: &str) -> Run {
    Run::new(&Level::new(draft(text)).unwrap(), 0)
}

/// The ticks on which a run had events that match a pattern.
macro_rules! when {
    ($run:expr, $pattern:pat $(if $guard:expr)?) => {
        $run.ticks_of(|what| matches!(what, $pattern $(if $guard)?))
    };
}
pub(crate) use when;

impl Run {
    pub(crate) fn new(level: &Level, seed: u64) -> Self {
        Self { game: Game::start(level, Seed::new(seed)), log: Vec::new() }
    }

    pub(crate) fn step(&mut self, input: &Input) -> &mut Self {
        let (tick, mut events) = (self.game.tick().get(), Vec::new());
        self.game.step(input, &mut events);
        self.log.extend(events.into_iter().map(|event| (tick, event)));
        self
    }

    /// Plays on until `tick` has been played, or the game is over.
    pub(crate) fn through(&mut self, tick: u64) -> &mut Self {
        while self.game.tick().get() <= tick && !self.status().is_over() {
            self.step(&Input::NONE);
        }
        self
    }

    /// Plays the next tick with one command.
    pub(crate) fn command(&mut self, player: Player, command: Command) -> &mut Self {
        self.step(&[(player, command)].into_iter().collect())
    }

    pub(crate) fn switch(&mut self, x: u16, y: u16) -> &mut Self {
        self.command(CHICKEN, Command::Switch(Pos::new(x, y)))
    }

    pub(crate) fn status(&self) -> Status<Outcome> {
        self.game.status()
    }

    /// By serial number.
    pub(crate) fn objects(&self) -> Vec<ObjectView> {
        let mut objects: Vec<_> = self.game.objects(Rect::ALL).collect();
        objects.sort_by_key(|object| object.id);
        objects
    }

    pub(crate) fn ids(&self) -> Vec<u64> {
        self.objects().iter().map(|object| object.id.get()).collect()
    }

    pub(crate) fn exits(&self) -> Vec<Direction> {
        self.objects().iter().map(|object| object.exit).collect()
    }

    pub(crate) fn block(&self, x: u16, y: u16) -> BlockState {
        self.game.block_state(Pos::new(x, y)).unwrap()
    }

    pub(crate) fn joined(&self, x: u16, y: u16) -> Direction {
        let BlockState::Interchange { joined } = self.block(x, y) else { panic!("no interchange") };
        joined
    }

    pub(crate) fn is_lit(&self, x: u16, y: u16) -> bool {
        matches!(self.block(x, y), BlockState::Pipes { lit, .. } if lit.contains(&true))
    }

    pub(crate) fn ticks_of(&self, test: impl Fn(Happening) -> bool) -> Vec<u64> {
        self.log.iter().filter(|(_, event)| test(event.what)).map(|(tick, _)| *tick).collect()
    }
}
