//! What holds for every level of every group.

use std::collections::BTreeSet;

use builtin_levels::chickens::{SolvedLevel, groups};
use chickens_sim::{Command, Draft, Game, Outcome, Player, Scrolling, Size};
use core_sim::Simulation;

pub(crate) fn levels() -> Vec<SolvedLevel> {
    groups().into_iter().flat_map(|group| group.levels).collect()
}

#[test]
fn there_are_five_groups_and_fifty_levels_or_more() {
    assert_eq!(
        groups().iter().map(|it| it.teaches).collect::<Vec<_>>(),
        [true, false, false, false, false]
    );
    assert!(levels().len() >= 50);
}

#[test]
fn every_replay_wins_on_its_last_tick() {
    for SolvedLevel { level, replay, .. } in levels() {
        let (title, mut game) = (&level.draft().title, Game::start(&level, *replay.start()));
        replay.advance(&mut game, replay.end().earlier_by(1), &mut ());
        assert_eq!(game.status().outcome(), None, "{title}");
        replay.advance(&mut game, replay.end(), &mut ());
        assert_eq!(game.status().outcome(), Some(Outcome::Won(Player::FIRST.into())), "{title}");
    }
}

#[test]
fn every_command_in_a_replay_is_one_that_a_player_can_give() {
    for SolvedLevel { level, replay, .. } in levels() {
        let (title, mut game) = (&level.draft().title, Game::start(&level, *replay.start()));
        for (tick, input) in replay.inputs() {
            replay.advance(&mut game, tick, &mut ());
            match *input.commands() {
                [(player, command @ (Command::Switch(pos) | Command::Release(pos)))] => {
                    assert_eq!(game.click(player, pos), Some(command), "{title}: tick {tick}");
                }
                [(_, Command::ReleaseAll)] => {}
                _ => panic!("{title}: {input:?} is not one click"),
            }
        }
    }
}

#[test]
fn every_level_has_a_clock_a_short_hint_and_its_own_title_and_password() {
    let (mut titles, mut passwords) = (BTreeSet::new(), BTreeSet::new());
    for SolvedLevel { level, .. } in levels() {
        let Draft { title, password, hint, players, seconds, .. } = level.draft();
        assert!(*players == 1 && seconds.is_some(), "{title}");
        assert!((1..=170).contains(&hint.chars().count()), "{title}");
        assert!(!title.is_empty() && titles.insert(title.to_lowercase()), "{title}");
        assert!(!password.is_empty() && passwords.insert(password.to_lowercase()), "{title}");
    }
}

#[test]
fn no_two_groups_share_a_backdrop_or_a_colour_scheme() {
    let groups = groups();
    let drafts: Vec<_> = groups
        .iter()
        .flat_map(|group| group.levels.iter().map(|it| (&group.title, it.level.draft())))
        .collect();
    for (group, draft) in &drafts {
        for (_, other) in drafts.iter().filter(|(other, _)| other != group) {
            let is_alike = draft.backdrop == other.backdrop || draft.scheme == other.scheme;
            assert!(!is_alike, "{} and {}", draft.title, other.title);
        }
    }
}

#[test]
fn a_level_that_is_larger_than_the_screen_scrolls_and_is_shown_round() {
    let mut large = 0;
    for SolvedLevel { level, .. } in levels() {
        let Draft { title, grid, scrolling, flyby, .. } = level.draft();
        let (size, screen) = (grid.size(), Size::SCREEN);
        if size.width() > screen.width() || size.height() > screen.height() {
            assert!(*scrolling != Scrolling::None && flyby.len() > 1, "{title}");
            assert!(flyby.iter().all(|point| !point.caption.is_empty()), "{title}");
            large += 1;
        }
    }
    assert!(large >= 3);
}
