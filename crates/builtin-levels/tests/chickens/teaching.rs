//! The group that teaches Chickens.

use std::{collections::HashSet, mem::discriminant};

use builtin_levels::chickens::{SolvedLevel, groups};
use chickens_sim::{
    Block, Control, Cue, Event, Game, Happening, Item, Level, Outcome, Player, Scrolling, Size,
    Species, TICKS_PER_SECOND,
};
use core_sim::{Replay, Simulation, Tick};

fn levels() -> Vec<SolvedLevel> {
    let levels = groups().swap_remove(0).levels;
    assert_eq!(levels.len(), 12);
    levels
}

fn outcome(level: &Level, replay: &Replay<Game>, ticks: u64) -> Option<Outcome> {
    let mut game = Game::start(level, *replay.start());
    replay.advance(&mut game, Tick::new(ticks), &mut ());
    game.status().outcome()
}

fn won() -> Outcome {
    Outcome::Won(Player::FIRST.into())
}

#[test]
fn one_click_in_the_first_eight_seconds_wins_the_first_level_in_twenty() {
    let SolvedLevel { level, replay, .. } = &levels()[0];
    let [(_, click)] = replay.inputs().collect::<Vec<_>>()[..] else { panic!("not one click") };
    let second = u64::from(TICKS_PER_SECOND);
    for tick in 0..=8 * second {
        let mut attempt = Replay::new(*replay.start());
        attempt.record(Tick::new(tick), click.clone());
        assert_eq!(outcome(level, &attempt, 20 * second), Some(won()), "a click on tick {tick}");
    }
}

#[test]
fn every_replay_is_unhurried_and_wins_with_its_clicks_half_a_second_off() {
    let half = u64::from(TICKS_PER_SECOND) / 2;
    for SolvedLevel { level, replay, .. } in levels() {
        let (title, limit) = (&level.draft().title, level.time_limit().expect("a clock"));
        let clicks: Vec<_> =
            replay.inputs().map(|(tick, input)| (tick.get(), input.commands()[0])).collect();
        assert!(clicks.is_sorted_by(|a, b| a.0 + 2 * half <= b.0), "{title}");
        // Each click is early or late, by a bit of the pattern.
        for pattern in [0, u32::MAX, 0x5555_5555, 0xAAAA_AAAA] {
            let cues = (0..).zip(&clicks).map(|(bit, &(tick, (player, command)))| {
                let tick = if pattern >> bit & 1 == 0 { tick - half } else { tick + half };
                Cue { tick: Tick::new(tick), player, command }
            });
            let sloppy = Cue::replay(*replay.start(), cues);
            assert_eq!(outcome(&level, &sloppy, limit), Some(won()), "{title}: {pattern:x}");
        }
    }
}

#[test]
fn every_level_has_its_own_colours_and_another_backdrop_than_the_last() {
    let (mut schemes, mut backdrop) = (HashSet::new(), None);
    for SolvedLevel { level, .. } in levels() {
        let (draft, title) = (level.draft(), &level.draft().title);
        assert!(schemes.insert(draft.scheme), "{title}");
        assert_ne!(backdrop.replace(draft.backdrop), Some(draft.backdrop), "{title}");
    }
}

#[test]
fn only_the_last_level_is_larger_than_the_screen_and_it_is_shown_round() {
    let levels = levels();
    let (last, others) = levels.split_last().unwrap();
    assert!(others.iter().all(|solved| solved.level.draft().grid.size() == Size::SCREEN));
    let draft = last.level.draft();
    assert!(draft.grid.size().area() > Size::SCREEN.area() && draft.scrolling == Scrolling::Both);
    assert!(draft.flyby.len() > 1 && draft.flyby.iter().all(|point| !point.caption.is_empty()));
}

#[test]
fn the_group_has_every_kind_of_block_interchange_and_item() {
    let (mut blocks, mut controls, mut items) = (HashSet::new(), HashSet::new(), HashSet::new());
    for SolvedLevel { level, .. } in levels() {
        for (_, block) in level.draft().grid.blocks() {
            blocks.insert(discriminant(block));
            match block {
                Block::Interchange(interchange) => {
                    controls.insert(discriminant::<Control>(&interchange.control));
                }
                Block::Pipes(layers) => {
                    items.extend(layers.item().as_ref().map(discriminant::<Item>));
                }
                _ => {}
            }
        }
    }
    assert_eq!((blocks.len(), controls.len(), items.len()), (12, 4, 5));
}

#[test]
fn the_replays_ring_a_tagged_pipe_and_incubate_a_ducks_egg() {
    let mut events = Vec::<Event>::new();
    for SolvedLevel { level, replay, .. } in levels() {
        let Ok(_) = replay.play(&level, &mut events);
    }
    let happens = |test: fn(Happening) -> bool| events.iter().any(|event| test(event.what));
    assert!(happens(|what| matches!(what, Happening::Sounded(_))));
    assert!(happens(
        |what| matches!(what, Happening::Incubated(egg) if egg.kind.species() == Species::WildDuck)
    ));
}
