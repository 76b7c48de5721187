//! Playing an attempt for no longer than it takes to know how it ends.

use chickens_sim::{Block, Game, Goal, Level, Outcome, Players};
use core_sim::{Replay, Simulation, Tick};

use super::{LONGEST_TRIAL, SECOND};

/// Calls the attempts at one level.
pub(super) struct Referee<'a> {
    pub(super) level: &'a Level,
    everyone: Players,
    /// Whether hens can lay.
    has_nests: bool,
    /// Whether a supply lets out the players' eggs, so that there is always hope.
    is_endless: bool,
}

impl<'a> Referee<'a> {
    pub(super) fn new(level: &'a Level) -> Self {
        let everyone = Players::first(level.draft().players);
        let blocks = || level.draft().grid.blocks().map(|(_, block)| block);
        let has_nests = blocks().any(|block| matches!(block, Block::Lay { .. }));
        let is_endless =
            blocks().any(|block| matches!(block, Block::EggSupply(it) if everyone.own(it.species)));
        Self { level, everyone, has_nests, is_endless }
    }

    /// Whether the replay wins, if nobody does anything after its end.
    pub(super) fn is_won_by(&self, replay: &Replay<Game>) -> bool {
        let mut game = Game::start(self.level, *replay.start());
        self.play_on(&mut game, replay, LONGEST_TRIAL);
        is_won(&game)
    }

    /// Plays up to `until`, and says whether the attempt is still open.
    pub(super) fn play_on(&self, game: &mut Game, replay: &Replay<Game>, until: Tick) -> bool {
        while game.status().is_playing() && game.tick() < LONGEST_TRIAL && !self.is_hopeless(game) {
            if game.tick() >= until {
                return true;
            }
            replay.advance(game, until.min(game.tick() + SECOND), &mut ());
        }
        false
    }

    /// Whether too few fowl are left for the target, and no more can be made.
    fn is_hopeless(&self, game: &Game) -> bool {
        if self.has_nests || self.is_endless || self.level.goal() != Goal::Target {
            return false;
        }
        let censuses = self.everyone.iter().map(|player| game.census(player.species()));
        let most: u64 = censuses.map(|it| it.home + it.fowl + it.eggs + it.to_come).sum();
        most < self.level.draft().target.into()
    }
}

pub(super) fn is_won(game: &Game) -> bool {
    matches!(game.status().outcome(), Some(Outcome::Won(_)))
}
