use std::mem;

use chickens_bot::Bot;
use chickens_sim::{Command, Event, Game, Input, Level, Player, Players};
use core_sim::{Replay, Seed, Simulation, Sink};

/// A match on one machine, in which the computer plays the seats that people do not.
#[derive(Clone, Debug)]
pub struct Gathering {
    game: Game,
    replay: Replay<Game>,
    bots: Vec<(Player, Bot)>,
    /// The people's commands that wait for the next tick.
    input: Input,
}

impl Gathering {
    /// A match before its first tick. A level that fixes its seed ignores `seed`, but the computer
    /// players do not.
    pub fn new(level: &Level, seed: Seed, people: Players) -> Self {
        let others = Players::first(level.draft().players).difference(people);
        Self {
            game: Game::start(level, seed),
            replay: Replay::new(seed),
            bots: others.iter().map(|seat| (seat, Bot::new(level, seat, seed))).collect(),
            input: Input::NONE,
        }
    }

    /// The game as it is now.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The match up to now.
    pub const fn replay(&self) -> &Replay<Game> {
        &self.replay
    }

    /// Whether it has been decided. Nobody plays on for a surplus.
    pub fn has_ended(&self) -> bool {
        !self.game.status().is_playing()
    }

    /// Gives a person's command, which takes effect on the next tick.
    pub fn command(&mut self, player: Player, command: Command) {
        self.input.push(player, command);
    }

    /// Plays so many ticks, or up to the end.
    pub fn advance(&mut self, ticks: u32, events: &mut impl Sink<Event>) {
        for _ in 0..ticks {
            if self.has_ended() {
                return;
            }
            let mut input = mem::take(&mut self.input);
            for (seat, bot) in &mut self.bots {
                bot.decide(&self.game).into_iter().for_each(|command| input.push(*seat, command));
            }
            let tick = self.game.tick();
            self.game.step(&input, events);
            self.replay.record(tick, input);
        }
    }
}
