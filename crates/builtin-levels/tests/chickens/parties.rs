//! The levels for several players, and a quick run of the trials of `docs/party-levels.md`.

use std::{collections::BTreeSet, fs};

use builtin_levels::chickens::{SolvedLevel, groups, parties};
use chickens_bot::trials::{Effort, PartyTrials};
use chickens_sim::{
    Block, Control, Event, Goal, Group, Happening, Interchange, Lock, Outcome, Players, Scrolling,
    TICKS_PER_SECOND,
};
use core_sim::Simulation;
use rayon::prelude::*;

fn levels() -> Vec<SolvedLevel> {
    parties().into_iter().flat_map(|group| group.levels).collect()
}

#[test]
fn every_level_passes_the_quick_trials() {
    levels().par_iter().with_max_len(1).for_each(|SolvedLevel { level, .. }| {
        let trials = PartyTrials::of(level, Effort::QUICK);
        assert_eq!(trials.flaws(), [], "{}: {trials}", level.draft().title);
    });
}

#[test]
fn each_group_opens_between_rivals_and_has_a_shared_target_too() {
    for (group, players) in parties().iter().zip([2, 4, 8]) {
        let drafts: Vec<_> = group.levels.iter().map(|it| it.level.draft()).collect();
        assert!(drafts.len() >= 4 && drafts.iter().all(|draft| draft.players == players));
        assert!(drafts[0].goal.is_rival() && drafts.iter().any(|it| it.goal == Goal::Target));
    }
}

#[test]
fn every_replay_is_won_by_its_last_tick_in_one_to_three_minutes() {
    for SolvedLevel { level, replay, .. } in levels() {
        let (title, Ok(game)) = (&level.draft().title, replay.play(&level, &mut ()));
        assert!(matches!(game.status().outcome(), Some(Outcome::Won(_))), "{title}");
        let seconds = replay.end().get() / u64::from(TICKS_PER_SECOND);
        assert!((60..=180).contains(&seconds), "{title} takes {seconds} s");
        assert_eq!(level.draft().seed, None, "{title} would be the same at every rematch");
    }
}

#[test]
fn between_them_the_levels_have_every_goal_and_every_way_of_meeting_a_rival() {
    let mut found = BTreeSet::new();
    for SolvedLevel { level, replay, .. } in levels() {
        let draft = level.draft();
        found.insert(draft.goal.name());
        found.extend((draft.goal.is_rival() && !draft.teams.is_empty()).then_some("teams"));
        let mut events = Vec::<Event>::new();
        let Ok(_) = replay.play(&level, &mut events);
        found.extend(events.iter().filter_map(|event| {
            match (event.what, draft.grid.get(event.at)?) {
                (Happening::Fought { .. }, _) => Some("fights"),
                (Happening::Released(_), _) => Some("cups"),
                (Happening::Smashed(_), _) => Some("smashing"),
                (Happening::Split(_), _) => Some("splitters"),
                (_, Block::Interchange(Interchange { control: Control::Player(owners), .. })) => {
                    Some(if owners.len() > 1 { "shared" } else { "owned" })
                }
                _ => None,
            }
        }));
    }
    let goals = ["target", "race", "most-home", "last-left"];
    let ways = ["teams", "fights", "cups", "smashing", "splitters", "shared", "owned"];
    assert_eq!(found, goals.into_iter().chain(ways).collect());
}

#[test]
fn every_seat_has_something_to_click() {
    for SolvedLevel { level, .. } in levels() {
        let owners = level.draft().grid.blocks().filter_map(|(_, block)| match block {
            Block::Interchange(Interchange { control: Control::Player(owners), .. }) => {
                Some(*owners)
            }
            _ => None,
        });
        let everyone = Players::first(level.draft().players);
        assert_eq!(owners.fold(Players::NONE, Players::union), everyone, "{level:?}");
    }
}

#[test]
fn a_level_fits_one_screen_or_scrolls_after_a_flyby() {
    let mut scrolling = 0;
    for SolvedLevel { level, .. } in levels() {
        let (draft, size) = (level.draft(), level.draft().grid.size());
        let scrolls = draft.scrolling != Scrolling::None;
        assert_eq!(scrolls, size.width() > 26 || size.height() > 17, "{level:?}");
        assert_eq!(scrolls, !draft.flyby.is_empty(), "{level:?}");
        scrolling += usize::from(scrolls);
    }
    assert!((2..levels().len() / 2).contains(&scrolling));
}

#[test]
fn every_level_has_a_hint_a_title_of_its_own_and_a_row_in_the_manual() {
    let campaign = groups().into_iter().flat_map(|group| group.levels);
    let mut titles: BTreeSet<_> = campaign.map(|it| it.level.draft().title.clone()).collect();
    let manual = include_str!("../../../../docs/party-levels.md");
    for SolvedLevel { level, .. } in levels() {
        let draft = level.draft();
        assert!(!draft.hint.is_empty() && titles.insert(draft.title.clone()), "{level:?}");
        assert!(manual.contains(&format!("| {} |", draft.title)), "{level:?}");
    }
}

#[test]
fn every_group_is_locked_for_ever() {
    let texts = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels/parties")).unwrap();
    let lock = |path| fs::read_to_string(path).unwrap().parse::<Group>().unwrap().lock;
    let locks: Vec<_> = texts.map(|text| lock(text.unwrap().path())).collect();
    assert_eq!(locks, vec![Some(Lock::Forever); parties().len()]);
}
