//! A player who clicks without looking.

use alloc::vec::Vec;
use core::num::NonZeroU32;

use chickens_sim::{Block, Control, Game, Input, Interchange, Player, Players, Pos};
use core_sim::{Pcg, Replay, Seed, Simulation};
use serde::Serialize;

use super::{
    Rate,
    attempt::{Referee, is_won},
};

/// The mean ticks between clicks: from as fast as a person may be asked to, to almost idle.
pub(super) const PACES: [u32; 4] = [20, 60, 180, 600];

const ATTEMPTS: u64 = 200;

/// How random clicking does at one pace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Clicking {
    /// How often it wins.
    #[serde(flatten)]
    pub rate: Rate,
    /// The mean ticks from one click to the next.
    pub pace: u32,
}

pub(super) fn trial(referee: &Referee<'_>) -> Clicking {
    let blocks = referee.level.draft().grid.blocks();
    let controls: Vec<_> =
        blocks.filter_map(|(pos, block)| Some((owners(block).iter().next()?, pos))).collect();
    let at_pace = |pace| {
        let chances = (0..ATTEMPTS).map(|number| Pcg::new(Seed::new(number), u64::from(pace)));
        let rate = chances.map(|chance| attempt(referee, &controls, pace, chance)).collect();
        Clicking { rate, pace }
    };
    let [first, others @ ..] = PACES.map(at_pace);
    others.into_iter().fold(first, |best, it| if it.rate.wins > best.rate.wins { it } else { best })
}

/// The players who may click on this block.
pub(super) fn owners(block: &Block) -> Players {
    match block {
        Block::Interchange(Interchange { control: Control::Player(owners), .. }) => *owners,
        Block::Delay { owner, .. } => (*owner).into(),
        _ => Players::NONE,
    }
}

/// The idle ticks before the next click.
pub(super) fn wait(pace: u32, chance: &mut Pcg) -> u64 {
    chance.below(NonZeroU32::MIN.saturating_add(2 * pace - 2)).into()
}

/// No click is wasted: each is on an interchange or on a cup that is full.
fn attempt(referee: &Referee<'_>, controls: &[(Player, Pos)], pace: u32, mut chance: Pcg) -> bool {
    let seed = chance.fresh_seed();
    let (mut game, idle) = (Game::start(referee.level, seed), Replay::new(seed));
    let mut clicks = Vec::new();
    loop {
        let next = game.tick() + wait(pace, &mut chance);
        if !referee.play_on(&mut game, &idle, next) {
            return is_won(&game);
        }
        clicks.clear();
        clicks.extend(controls.iter().filter_map(|&(by, pos)| Some((by, game.click(by, pos)?))));
        game.step(&chance.choose(&clicks).copied().into_iter().collect::<Input>(), &mut ());
    }
}
