use std::{
    fs,
    path::PathBuf,
    time::{Duration, SystemTime},
};

use chickens_sim::{Cue, Goal, Group, Level, Outcome, Player, Players};
use core_sim::{Seed, Tick};
use game_store::{Ending, Error, Interruption, Match, MatchId, Notice, Occupant, Seat, Store};

use crate::{chickens::level, support::new_store};

/// The ducks win on tick 141 if they throw their interchange, for themselves and the geese.
const RACE: &str = "chickens 1
level \"Skull race\"
players 3
team duck+goose
goal race
target 2
:C-a-E . K-b-E
:  |       |
:. x . . . x
C = supply stock 2
K = supply ducks stock 2
a = switch to w
b = switch to w for duck";

fn at(seconds: u64) -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_secs(seconds)
}

fn seats() -> [Seat; 3] {
    [("Zoë \"#1\"", Occupant::Person), ("Puddle", Occupant::Both), ("", Occupant::Computer)]
        .map(|(name, occupant)| Seat::new(name, occupant))
}

/// The first `ticks` of a match that began `seconds` into 1970.
pub(crate) fn race(seconds: u64, ticks: u64) -> Match {
    let cues = ["10 switch 1,0", "20 switch 5,0 for duck", "60 switch 1,0"];
    let mut replay = Cue::replay(Seed::new(7), cues.map(|cue| cue.parse().unwrap()));
    replay.set_end(Tick::new(ticks));
    Match::new(&level(RACE), seats(), &replay, at(seconds))
}

fn file_of(store: &Store, id: MatchId) -> PathBuf {
    store.path().join("matches").join(format!("{id}.match"))
}

fn listed(store: &Store) -> Vec<MatchId> {
    store.matches().unwrap().iter().map(|summary| summary.id).collect()
}

#[test]
fn a_match_comes_back_with_its_level_teams_seats_and_result() {
    let ((store, _folder), played) = (new_store(), race(1_000_000, 141));
    let id = store.save_match(&played).unwrap();
    assert_eq!(store.load_match(id).unwrap().as_ref(), Some(&played));

    let [summary] = &store.matches().unwrap()[..] else { panic!("one match was saved") };
    let (alone, team) = (Player::FIRST.into(), Players::first(3).difference(Player::FIRST.into()));
    assert_eq!((summary.title.as_str(), summary.goal), ("Skull race", Goal::Race));
    assert_eq!((&summary.sides, &summary.home), (&vec![alone, team], &vec![1, 2, 0]));
    assert_eq!((summary.seats.clone(), summary.id.began()), (seats().into(), at(1_000_000)));
    assert_eq!(summary.ending, Ending::Decided(Outcome::Won(team)));
}

#[test]
fn only_an_undecided_match_is_cut_short() {
    let ending = |played: Match| played.summary().ending;
    assert_eq!(ending(race(0, 140)), Ending::CutShort(Interruption::Abandoned));
    let lost = |ticks| ending(race(0, ticks).interrupted_by(Interruption::Disconnected));
    assert_eq!(lost(0), Ending::CutShort(Interruption::Disconnected));
    assert_eq!(lost(141), ending(race(0, 141)));
}

#[test]
fn a_match_that_is_saved_as_it_goes_is_kept_once_at_its_longest() {
    let (store, _folder) = new_store();
    let ids = [0, 141, 100].map(|ticks| store.save_match(&race(5, ticks)).unwrap());
    assert_eq!((listed(&store), ids), (vec![ids[0]], [ids[0]; 3]));
    assert_eq!(store.load_match(ids[0]).unwrap(), Some(race(5, 141)));
}

#[test]
fn the_newest_is_listed_first_and_one_that_is_deleted_stays_gone() {
    let (store, _folder) = new_store();
    assert_eq!(listed(&store), []);
    let [middle, oldest, newest] = [99, 9, 100].map(|at| store.save_match(&race(at, 50)).unwrap());
    assert_eq!(listed(&store), [newest, middle, oldest]);
    (0..2).for_each(|_| store.delete_match(middle).unwrap());
    assert_eq!((listed(&store), store.load_match(middle).unwrap()), (vec![newest, oldest], None));
    assert_eq!(store.take_notices(), []);
}

#[test]
fn a_damaged_match_is_mended_or_reported_and_harms_no_other() {
    let (store, _folder) = new_store();
    let [mended, ruined, sound] = [3, 2, 1].map(|at| store.save_match(&race(at, 50)).unwrap());
    let (first, second) = (file_of(&store, mended), file_of(&store, ruined));
    for path in [&first, &second, &second.with_added_extension("bak")] {
        fs::write(path, &fs::read(path).unwrap()[..40]).unwrap();
    }
    fs::write(first.with_file_name("notes.txt"), "not a match").unwrap();
    assert_eq!(listed(&store), [mended, sound]);
    let notices = store.take_notices();
    assert!(notices.contains(&Notice::BackupUsed { path: first }), "{notices:?}");
    assert!(notices.contains(&Notice::NoGoodCopy { path: second }), "{notices:?}");
}

#[test]
fn a_match_from_a_newer_release_is_passed_over_and_left_alone() {
    let (store, _folder) = new_store();
    let [newer, sound] = [2, 1].map(|at| store.save_match(&race(at, 50)).unwrap());
    let bytes = core_sim::Format::new("Chickens match", *b"CMAT", 2).encode(&0);
    fs::write(file_of(&store, newer), &bytes).unwrap();
    assert_eq!(listed(&store), [sound]);
    assert!(matches!(store.take_notices()[..], [Notice::Skipped { .. }]));
    assert!(matches!(store.load_match(newer), Err(Error::Newer { .. })));
    assert_eq!(fs::read(file_of(&store, newer)).unwrap(), bytes);
}

#[test]
fn an_export_is_a_level_text_with_the_match_as_its_replay() {
    let ((store, _folder), played) = (new_store(), race(5, 141));
    let path = store.export_match(&played).unwrap();
    let name = format!("skull-race-{}.txt", played.summary().id);
    assert_eq!(path, store.path().join("exports").join(name));
    let text = fs::read_to_string(path).unwrap();
    let group: Group = text.parse().unwrap();
    assert_eq!((&group.levels[0], &group.replays[&0]), (played.level().draft(), played.replay()));
    assert!(text.contains("# duck: \"Puddle\", played by a person and the computer\n"), "{text}");
}

#[test]
fn any_name_and_any_number_of_seats_make_a_match() {
    assert_eq!(Seat::new("a\nb\u{1b}", Occupant::Person).name.as_str(), "ab");
    assert_eq!(Seat::new(&"é".repeat(999), Occupant::Person).name.as_str(), "é".repeat(40));
    let (level, played) = (level(RACE), race(0, 9));
    for given in [0, 8] {
        let played = Match::new(&level, vec![Seat::default(); given], played.replay(), at(0));
        assert_eq!(played.summary().seats.len(), 3);
    }
}

#[test]
fn a_debug_run_is_refused() {
    let (store, _folder) = new_store();
    let level = Level::debug(RACE.parse().unwrap()).unwrap();
    let refusal = store.save_match(&Match::new(&level, seats(), race(0, 9).replay(), at(0)));
    assert!(refusal.unwrap_err().to_string().ends_with("a debug run is not a match"));
}
