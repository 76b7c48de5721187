use alloc::{boxed::Box, vec::Vec};

use core_sim::{Replay, Retention, Seed, Simulation, Sink, Status, Tick, Timeline};
use tile_core::{
    Actor, ActorId, ActorKind, Area, Cell, Command, Cues, Direction, Directions, Effect, Event,
    Input, Inventory, Level, Move, Outcome, Ruleset, Solution, Stack, Start, Stepping, TileGame,
    Verdict,
};

use crate::{Figure, Ground, InvalidLevel, foresight::Foresight, inquest, scene};

/// One try at a level, under a ruleset that is chosen while the program runs.
/// It can be wound to any tick that it has played, and a win can be kept as a solution.
#[derive(Clone, Debug)]
pub struct Attempt(Game);

#[derive(Clone, Debug)]
enum Game {
    Ms(Box<Timeline<ms_rules::Game>>),
    Lynx(Box<Timeline<lynx_rules::Game>>),
}

/// Evaluates `$body` with `$timeline` bound to that of whichever engine `$either` holds.
macro_rules! with_timeline {
    ($either:expr, $timeline:ident => $body:expr) => {
        match $either {
            Game::Ms($timeline) => $body,
            Game::Lynx($timeline) => $body,
        }
    };
}

/// As [`with_timeline`], for the present state.
macro_rules! with_game {
    ($attempt:expr, $game:ident => $body:expr) => {
        with_timeline!(&$attempt.0, timeline => {
            let $game = timeline.state();
            $body
        })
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
        Self::of_replays(level, ruleset, || Replay::new(start), || Replay::new(start))
    }

    /// An attempt before its first tick, with `solution` as its future.
    ///
    /// # Errors
    /// As [`new`](Self::new).
    pub fn of_solution(
        level: &Level,
        ruleset: Ruleset,
        solution: &Solution,
    ) -> Result<Self, InvalidLevel> {
        Self::of_replays(level, ruleset, || solution.to_replay(), || solution.to_replay())
    }

    fn of_replays(
        level: &Level,
        ruleset: Ruleset,
        ms: impl FnOnce() -> Replay<ms_rules::Game>,
        lynx: impl FnOnce() -> Replay<lynx_rules::Game>,
    ) -> Result<Self, InvalidLevel> {
        Ok(Self(match ruleset {
            Ruleset::Ms => {
                let Ok(timeline) = Timeline::from_replay(level, ms());
                Game::Ms(timeline.into())
            }
            Ruleset::Lynx => Game::Lynx(Timeline::from_replay(level, lynx())?.into()),
        }))
    }

    /// The rules that it is played by.
    pub const fn ruleset(&self) -> Ruleset {
        match self.0 {
            Game::Ms(_) => Ruleset::Ms,
            Game::Lynx(_) => Ruleset::Lynx,
        }
    }

    /// How it started.
    pub fn start(&self) -> Start {
        with_timeline!(&self.0, timeline => *timeline.replay().start())
    }

    /// How the next attempt at the same level starts. The stepping stays, and under the Lynx rules
    /// the random force floors go on from where they now point (L4.1, L4.2).
    pub fn next_start(&self, seed: Seed) -> Start {
        match &self.0 {
            Game::Ms(_) => self.start(),
            Game::Lynx(timeline) => timeline.state().next_start(),
        }
        .with_seed(seed)
    }

    /// How an attempt at another level starts: under the Lynx rules, on even step (M4.4, L4.1).
    pub fn start_elsewhere(&self, seed: Seed) -> Start {
        match self.ruleset() {
            Ruleset::Ms => self.next_start(seed),
            Ruleset::Lynx => self.next_start(seed).with_stepping(Stepping::EVEN),
        }
    }

    /// Plays one tick, which replaces any that were wound back.
    pub fn step(&mut self, input: Input, events: &mut impl Sink<Event>) {
        with_timeline!(&mut self.0, timeline => {
            // Standing still for an hour should take no room in the record.
            let now = timeline.state().tick();
            let last = timeline.replay().inputs().rfind(|&(tick, _)| tick < now);
            let is_moot = input == Input::Clear && last.is_none_or(|(_, last)| *last == input);
            timeline.step(if is_moot { Input::Keep } else { input }, events);
        });
    }

    /// Plays the next recorded tick again, and says whether there was one.
    pub fn play_on(&mut self, events: &mut impl Sink<Event>) -> bool {
        with_timeline!(&mut self.0, timeline => timeline.play_on(events))
    }

    /// Winds to just before `tick`, or to the last one recorded.
    pub fn seek(&mut self, tick: Tick) {
        with_timeline!(&mut self.0, timeline => timeline.seek(tick));
    }

    /// The same attempt, keeping other copies of its state for seeking.
    pub(crate) fn with_retention(self, retention: Retention) -> Self {
        Self(match self.0 {
            Game::Ms(timeline) => Game::Ms(timeline.with_retention(retention).into()),
            Game::Lynx(timeline) => Game::Lynx(timeline.with_retention(retention).into()),
        })
    }

    /// The number of ticks played.
    pub fn tick(&self) -> Tick {
        with_game!(self, game => game.tick())
    }

    /// The time that has passed by the level's clock.
    pub fn clock(&self) -> Tick {
        with_game!(self, game => game.clock())
    }

    /// Whether it goes on, and how it turned out.
    pub fn status(&self) -> Status<Outcome> {
        with_game!(self, game => game.status())
    }

    /// What Chip collided with, if that is how he died.
    pub fn killer(&self) -> Option<ActorKind> {
        with_timeline!(&self.0, timeline => inquest::killer(timeline))
    }

    /// Whether the rules would take a direction from the player on the next tick.
    pub fn chip_can_act(&self) -> bool {
        self.foresight().chip_can_act()
    }

    /// What the next ticks would bring.
    pub(crate) fn foresight(&self) -> &dyn Foresight {
        with_game!(self, game => game)
    }

    /// The solution that it amounts to on its `level`, once it is won.
    ///
    /// That is the moves as Tile World records them. Under the MS rules those can go another way
    /// when played back (M19.4), and then it is the commands as they were given, which cannot.
    pub fn solution(&self, level: &Level) -> Option<Solution> {
        let Some(Outcome::Won { time }) = self.status().outcome() else { return None };
        Some(with_timeline!(&self.0, timeline => solution(timeline.replay(), level, time)))
    }

    /// All that has been played on its `level`, won or not, with any future that was wound back.
    pub fn recording(&self, level: &Level) -> Solution {
        with_timeline!(&self.0, timeline => recording(timeline, level))
    }

    /// The clock, the chips and the inventory.
    pub fn readout(&self) -> Readout {
        with_game!(self, game => Readout {
            seconds_left: game.seconds_left(),
            chips_needed: game.chips_needed().try_into().unwrap_or(0),
            inventory: game.inventory(),
            hint_showing: game.hint_showing(),
        })
    }

    /// The looping sounds that are playing.
    pub fn loops(&self) -> Cues {
        with_game!(self, game => game.loops())
    }

    /// Chip, or where he was last.
    pub fn player(&self) -> Actor {
        with_game!(self, game => game.player())
    }

    /// What a cell holds, as the rules have it.
    pub fn stack(&self, cell: Cell) -> Stack {
        with_game!(self, game => game.stack(cell))
    }

    /// What to draw in a cell, under any figures.
    pub fn ground(&self, cell: Cell) -> Ground {
        Ground::of(self.stack(cell))
    }

    /// Chip, the monsters and the blocks whose cell is in `area`, in the order to draw them.
    pub fn figures(&self, area: Area) -> Vec<Figure> {
        match &self.0 {
            Game::Ms(timeline) => scene::figures_on_map(timeline.state(), area),
            Game::Lynx(timeline) => scene::figures_of_actors(timeline.state(), area),
        }
    }

    /// Those who move by themselves, in the order that they do: the monster list under the MS
    /// rules, and under the Lynx rules the blocks too, from the highest slot down (M2.3, L5).
    pub fn moving_order(&self) -> Vec<Actor> {
        let mut actors: Vec<Actor> = with_game!(self, game => game.actors(Area::MAP).collect());
        match self.ruleset() {
            Ruleset::Ms => actors.retain(|actor| actor.kind.is_monster()),
            Ruleset::Lynx => {
                actors.retain(|actor| actor.id != ActorId::PLAYER);
                actors.reverse();
            }
        }
        actors
    }

    /// The [slip list](ms_rules::Game::slip_list), which the Lynx rules do not have.
    pub fn slip_list(&self) -> Vec<(Cell, Direction)> {
        match &self.0 {
            Game::Ms(timeline) => timeline.state().slip_list().collect(),
            Game::Lynx(_) => Vec::new(),
        }
    }

    /// The splashes and blasts whose cell is in `area`.
    pub fn effects(&self, area: Area) -> Vec<Effect> {
        with_game!(self, game => game.effects(area).collect())
    }
}

fn solution<G: TileGame>(replay: &Replay<G>, level: &Level, time: Tick) -> Solution {
    let given = as_given(replay, time);
    let is_faithful =
        |it: &Solution| it.verify::<G>(level).is_ok_and(|it| it == Verdict::Valid { time });
    given.recorded::<G>(level).ok().filter(is_faithful).unwrap_or(given)
}

fn recording<G: TileGame>(timeline: &Timeline<G>, level: &Level) -> Solution {
    let mut end = timeline.state().clone();
    timeline.replay().advance(&mut end, timeline.replay().end(), &mut ());
    if let Some(Outcome::Won { time }) = end.status().outcome() {
        return solution(timeline.replay(), level, time);
    }
    let given = as_given(timeline.replay(), end.tick());
    given.recorded::<G>(level).unwrap_or(given)
}

fn as_given<G: TileGame>(replay: &Replay<G>, time: Tick) -> Solution {
    let command = |input: &Input| match *input {
        Input::Give(command) => command,
        Input::Keep | Input::Clear => Command::Go(Directions::NONE),
    };
    let moves = replay.inputs().map(|(tick, input)| Move { tick, command: command(input) });
    Solution::new(*replay.start(), moves.collect(), time)
}
