use std::{fs, path::PathBuf};

use game_store::{Error, Fate, Notice, Play::Clean, Store};
use tempfile::TempDir;
use testkit::corpus::Suite;
use tile_core::{Level, Ruleset, Tile, Verdict};

use crate::support::{best_time, contents, files_of, level, new_store, one_step, record, tws};

const NO_SETS: [&[Level]; 0] = [];

fn write(folder: &TempDir, name: &str, bytes: &[u8]) -> PathBuf {
    let path = folder.path().join(name);
    fs::write(&path, bytes).unwrap();
    path
}

#[test]
fn each_solution_is_verified_and_its_fate_told() {
    let (store, folder) = new_store();
    let mut levels = [1, 2, 3, 4].map(one_step);
    levels[2].upper = level("", "@~E").upper;
    record(&store, &levels[0], 40, Clean);
    record(&store, &levels[1], 4, Clean);
    let path = write(&folder, "set.tws", &tws(&levels.each_ref().map(|level| (level, 8))));
    let import = store.import_tws(&path, &levels[..3]).unwrap();
    let drowned = Fate::Fails("Chip drowned at 1,0 on tick 8".into());
    let fates = [(1, Fate::Saved), (2, Fate::NoBetter), (3, drowned), (4, Fate::Waiting)];
    assert_eq!(import.solutions, fates);
    let times = levels.each_ref().map(|level| best_time(&store, level));
    assert_eq!(times, [Some(8), Some(4), None, None]);
    // The player's own win is beaten, not lost.
    assert_eq!(store.tile_wins(&levels[0], Ruleset::Ms).unwrap()[1].solution.time.get(), 40);

    // Neither the solution that failed nor the one without a level needs the file any longer.
    fs::remove_file(path).unwrap();
    levels[2].upper.tiles_mut()[1] = Tile::EXIT;
    assert_eq!(store.claim_imports(&levels).unwrap(), 2);
    assert_eq!(store.claim_imports(&levels).unwrap(), 0);
}

#[test]
fn a_file_that_is_cut_short_gives_what_it_has_and_says_so() {
    let ((store, folder), levels) = (new_store(), [1, 2].map(one_step));
    let bytes = tws(&[(&levels[0], 8), (&levels[1], 8)]);
    let path = write(&folder, "cut.tws", &bytes[..bytes.len() - 1]);
    let import = store.import_tws(&path, &levels).unwrap();
    assert_eq!(import.solutions, [(1, Fate::Saved)]);
    assert!(import.damage.is_some());
}

#[test]
fn a_solution_that_wins_only_in_pedantic_mode_is_stored_as_pedantic() {
    let (store, _folder) = new_store();
    let suite = Suite::generated("lynx-pedantic");
    let wins = |(level, solution): &(Level, _), pedantic| {
        let mut solution: tile_core::Solution = Clone::clone(solution);
        solution.start.pedantic = pedantic;
        matches!(solution.verify::<lynx_rules::Game>(level), Ok(Verdict::Valid { .. }))
    };
    let (level, _) =
        suite.load().into_iter().find(|game| wins(game, true) && !wins(game, false)).unwrap();
    assert_eq!(store.import_tws(&suite.tws, [&level]).unwrap().count(&Fate::Saved), 1);
    assert!(store.best_tile_win(&level, Ruleset::Lynx).unwrap().unwrap().solution.start.pedantic);
}

#[test]
fn a_save_folder_is_only_read_and_nothing_in_it_is_dropped() {
    let ((store, _folder), saves) = (new_store(), tempfile::tempdir().unwrap());
    let (known, unknown) = ([one_step(1)], [one_step(2)]);
    write(&saves, "Known.dac.TWS", &tws(&[(&known[0], 8)]));
    write(&saves, "Unknown.tws.old", &tws(&[(&unknown[0], 12)]));
    write(&saves, "Web page.tws", b"<html>");
    write(&saves, "._Known.dac.TWS", b"\0\x05\x16\x07");
    write(&saves, "settings", b"volume=10\n");
    let state = || (contents(saves.path()), saves.path().metadata().unwrap().modified().unwrap());
    let before = state();

    let import = store.import_save_folder(saves.path(), [&known]).unwrap();
    let fates: Vec<_> = import.files.iter().map(|file| file.solutions.clone()).collect();
    assert_eq!(fates, [[(1, Fate::Saved)], [(2, Fate::Waiting)]]);
    let [unread] = &import.unread[..] else { panic!("{:?}", import.unread) };
    assert!(unread.to_string().contains("Web page.tws: this is a"));

    let stored = contents(store.path());
    store.import_save_folder(saves.path(), [&known]).unwrap();
    assert_eq!((contents(store.path()), state()), (stored, before));

    drop(saves);
    assert_eq!(store.claim_imports(&unknown).unwrap(), 1);
    assert_eq!(best_time(&store, &unknown[0]), Some(12));
}

#[test]
fn a_password_shared_with_another_set_does_not_hide_a_win() {
    let ((store, _folder), saves) = (new_store(), tempfile::tempdir().unwrap());
    let (right, wrong) = ([one_step(1)], [level("", "@~E")]);
    write(&saves, "set.tws", &tws(&[(&right[0], 8)]));
    let import = store.import_save_folder(saves.path(), [&wrong, &right, &wrong]).unwrap();
    assert_eq!(import.files[0].solutions, [(1, Fate::Saved)]);
}

#[test]
fn a_save_folder_that_holds_the_store_is_refused() {
    let saves = tempfile::tempdir().unwrap();
    write(&saves, "set.tws", &tws(&[(&one_step(1), 8)]));
    for data_dir in [saves.path().into(), saves.path().join("new/deeper")] {
        let store = Store::open(Some(&data_dir)).unwrap();
        let import = store.import_save_folder(saves.path(), NO_SETS);
        assert!(matches!(import, Err(Error::Overlap { .. })));
    }
    assert_eq!(fs::read_dir(saves.path()).unwrap().count(), 1);
}

#[test]
fn a_damaged_copy_of_an_import_comes_back_from_its_backup() {
    let ((store, folder), levels) = (new_store(), [one_step(1)]);
    store.import_tws(&write(&folder, "set.tws", &tws(&[(&levels[0], 8)])), []).unwrap();
    let (copy, _) = contents(&store.path().join("imports")).pop_first().unwrap();
    fs::remove_file(&copy).unwrap();
    assert_eq!(store.claim_imports(&levels).unwrap(), 1);
    assert_eq!(store.take_notices(), [Notice::BackupUsed { path: copy }]);
}

#[test]
fn one_level_from_a_newer_release_does_not_hold_up_the_rest() {
    let ((store, folder), levels) = (new_store(), [1, 2].map(one_step));
    record(&store, &levels[0], 40, Clean);
    let (file, _) = files_of(&store, &levels[0]);
    fs::write(&file, b"\x89CC\nTWIN\x02\0").unwrap();
    let path = write(&folder, "set.tws", &tws(&[(&levels[0], 8), (&levels[1], 8)]));
    let import = store.import_tws(&path, &levels).unwrap();
    assert_eq!(import.solutions, [(1, Fate::Waiting), (2, Fate::Saved)]);
    assert!(matches!(&store.take_notices()[..], [Notice::Skipped { path, .. }] if *path == file));
}

#[test]
fn bad_files_are_named_with_the_cause_and_without_terminal_escapes() {
    let (store, folder) = new_store();
    let message = |name| store.import_tws(&folder.path().join(name), []).unwrap_err().to_string();
    assert!(message("\x1b[2Jgone.tws").contains("\u{FFFD}[2Jgone.tws: "));
    fs::File::create(folder.path().join("huge.tws")).unwrap().set_len((64 << 20) + 1).unwrap();
    assert!(message("huge.tws").contains("64 MiB"));
    assert!(!store.path().exists());
}
