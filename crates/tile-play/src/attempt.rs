use alloc::{boxed::Box, vec::Vec};

use core_sim::{Simulation, Sink, Status, Tick};
use tile_core::{
    Actor, Area, Cell, Command, Directions, Effect, Event, Input, Inventory, Level, Move, Outcome,
    Ruleset, Solution, Start, TileGame, Verdict,
};

use crate::{Figure, Ground, InvalidLevel, scene};

/// One try at a level, under a ruleset that is chosen while the program runs.
/// It records the moves that the rules take, so that a win can be kept.
#[derive(Clone, Debug)]
pub struct Attempt {
    game: Game,
    start: Start,
    /// The commands that the rules took, which is what a TWS file holds (M5.7, L8.2).
    taken: Vec<Move>,
    /// Every command as it was given, and every withdrawal of one.
    given: Vec<Move>,
}

#[derive(Clone, Debug)]
enum Game {
    Ms(Box<ms_rules::Game>),
    Lynx(Box<lynx_rules::Game>),
}

/// Evaluates `$body` with `$game` bound to whichever engine `$either` holds.
macro_rules! with_game {
    ($either:expr, $game:ident => $body:expr) => {
        match $either {
            Game::Ms($game) => $body,
            Game::Lynx($game) => $body,
        }
    };
}

/// What the panel beside the map shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Readout {
    /// The seconds on the clock, if the level is timed.
    pub seconds_left: Option<u16>,
    /// How many more computer chips open the socket.
    pub chips_needed: u16,
    /// What Chip carries.
    pub inventory: Inventory,
    /// Whether Chip stands on the hint.
    pub hint_showing: bool,
}

impl Attempt {
    /// An attempt before its first tick.
    ///
    /// # Errors
    /// If the Lynx rules refuse the level. The MS rules refuse none.
    pub fn new(level: &Level, ruleset: Ruleset, start: Start) -> Result<Self, InvalidLevel> {
        let game = match ruleset {
            Ruleset::Ms => {
                let Ok(game) = ms_rules::Game::new(level, &start);
                Game::Ms(game.into())
            }
            Ruleset::Lynx => Game::Lynx(lynx_rules::Game::new(level, &start)?.into()),
        };
        Ok(Self { game, start, taken: Vec::new(), given: Vec::new() })
    }

    /// The rules that it is played by.
    pub const fn ruleset(&self) -> Ruleset {
        match self.game {
            Game::Ms(_) => Ruleset::Ms,
            Game::Lynx(_) => Ruleset::Lynx,
        }
    }

    /// Plays one tick.
    pub fn step(&mut self, input: Input, events: &mut impl Sink<Event>) {
        const NOTHING: Command = Command::Go(Directions::NONE);
        let tick = self.tick();
        let command = match input {
            Input::Give(command) => Some(command),
            Input::Clear => {
                self.given.last().filter(|last| last.command != NOTHING).map(|_| NOTHING)
            }
            Input::Keep => None,
        };
        self.given.extend(command.map(|command| Move { tick, command }));
        let mut recorder = Recorder { tick, moves: &mut self.taken, events };
        with_game!(&mut self.game, game => game.step(&input, &mut recorder));
    }

    /// The number of ticks played.
    pub fn tick(&self) -> Tick {
        with_game!(&self.game, game => game.tick())
    }

    /// Whether it goes on, and how it turned out.
    pub fn status(&self) -> Status<Outcome> {
        with_game!(&self.game, game => game.status())
    }

    /// The solution that it amounts to on its `level`, once it is won.
    ///
    /// That is the moves as Tile World records them. Under the MS rules those can go another way
    /// when played back (M19.4), and then it is the commands as they were given, which cannot.
    pub fn solution(&self, level: &Level) -> Option<Solution> {
        let Some(Outcome::Won { time }) = self.status().outcome() else { return None };
        let recorded = Solution::new(self.start, self.taken.clone(), time);
        let is_faithful = self.ruleset() == Ruleset::Lynx
            || recorded.verify::<ms_rules::Game>(level) == Ok(Verdict::Valid { time });
        Some(if is_faithful {
            recorded
        } else {
            Solution::new(self.start, self.given.clone(), time)
        })
    }

    /// The clock, the chips and the inventory.
    pub fn readout(&self) -> Readout {
        with_game!(&self.game, game => Readout {
            seconds_left: game.seconds_left(),
            chips_needed: game.chips_needed().try_into().unwrap_or(0),
            inventory: game.inventory(),
            hint_showing: game.hint_showing(),
        })
    }

    /// Chip, or where he was last.
    pub fn player(&self) -> Actor {
        with_game!(&self.game, game => game.player())
    }

    /// What to draw in a cell, under any figures.
    pub fn ground(&self, cell: Cell) -> Ground {
        with_game!(&self.game, game => Ground::of(game.stack(cell)))
    }

    /// Chip, the monsters and the blocks whose cell is in `area`, in the order to draw them.
    pub fn figures(&self, area: Area) -> Vec<Figure> {
        match &self.game {
            Game::Ms(game) => scene::figures_on_map(&**game, area),
            Game::Lynx(game) => scene::figures_of_actors(&**game, area),
        }
    }

    /// The splashes and blasts whose cell is in `area`.
    pub fn effects(&self, area: Area) -> Vec<Effect> {
        with_game!(&self.game, game => game.effects(area).collect())
    }
}

/// Passes events on, keeping the moves.
struct Recorder<'a, S> {
    tick: Tick,
    moves: &'a mut Vec<Move>,
    events: &'a mut S,
}

impl<S: Sink<Event>> Sink<Event> for Recorder<'_, S> {
    fn emit(&mut self, event: Event) {
        if let Event::Recorded(command) = event {
            self.moves.push(Move { tick: self.tick, command });
        }
        self.events.emit(event);
    }
}
