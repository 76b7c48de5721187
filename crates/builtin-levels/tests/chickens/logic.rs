//! The group that teaches logic.

use builtin_levels::chickens::{SolvedLevel, groups};
use chickens_logic::{Instruments, settle};
use chickens_sim::{Block, Draft, Game, Input, Level, Outcome, Player, Supply};
use core_sim::{Simulation, Tick};

fn levels() -> Vec<SolvedLevel> {
    let levels = groups().pop().unwrap().levels;
    assert_eq!(levels.len(), 12);
    levels
}

#[test]
fn the_black_box_opens_only_to_ten() {
    let SolvedLevel { level, replay, .. } = &levels()[9];
    let (instruments, (_, open_the_paddock)) =
        (Instruments::of(level), replay.inputs().last().unwrap());
    let opens = |&number: &u64| {
        let mut game = Game::start(level, *replay.start());
        let input: Input = instruments.input("n").unwrap().set(&game, number).collect();
        game.step(&input, &mut ());
        settle(&mut game, &instruments).unwrap();
        game.step(open_the_paddock, &mut ());
        game.wait_until(Tick::new(level.time_limit().unwrap()), &mut ());
        matches!(game.status().outcome(), Some(Outcome::Won(_)))
    };
    assert!((0..16).filter(opens).eq([10]));
}

#[test]
fn no_solution_works_without_the_eggs() {
    for SolvedLevel { level, replay, .. } in levels() {
        let mut draft: Draft = level.draft().clone();
        for (pos, block) in level.draft().grid.blocks() {
            if let &Block::EggSupply(Supply { exit, .. }) = block {
                draft.grid.insert(pos, Block::DeadEnd { exit }).unwrap();
            }
        }
        let Ok(game) = replay.play(&Level::new(draft).unwrap(), &mut ());
        assert_eq!(game.score(Player::FIRST), 0, "{}", level.draft().title);
    }
}

#[test]
fn every_replay_leaves_time_to_think() {
    for SolvedLevel { level, replay, .. } in levels() {
        let limit = level.time_limit().unwrap();
        assert!(3 * replay.end().get() <= 2 * limit, "{}", level.draft().title);
    }
}
