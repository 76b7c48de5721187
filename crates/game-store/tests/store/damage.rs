use std::{fs, path::Path};

use game_store::{Error, Notice, Play::Clean, Standing, Store};
use tempfile::TempDir;
use tile_core::{Level, Ruleset::Ms};

use crate::support::{best_time, contents, east_at, files_of, new_store, one_step, record};

/// A store in which a level has been won in 40 ticks and then in 20.
fn won_twice() -> (Store, Level, TempDir) {
    let ((store, folder), level) = (new_store(), one_step(1));
    record(&store, &level, 40, Clean);
    record(&store, &level, 20, Clean);
    (store, level, folder)
}

fn set_aside(file: &Path, number: usize) -> Vec<u8> {
    fs::read(file.with_added_extension(format!("damaged-{number}"))).unwrap()
}

#[test]
fn any_damage_is_set_aside_and_the_latest_win_survives() {
    /// The version is the one field whose damage cannot be told from a newer release's work.
    const VERSION: [usize; 2] = [8, 9];
    let (store, level, _folder) = won_twice();
    let (file, _) = files_of(&store, &level);
    let good = fs::read(&file).unwrap();
    let cut = (0..good.len()).map(|length| good[..length].to_vec());
    let flipped = (0..good.len()).filter(|at| !VERSION.contains(at)).map(|at| {
        let mut bytes = good.clone();
        bytes[at] ^= 0x10;
        bytes
    });
    for (bad, number) in cut.chain(flipped).zip(1..) {
        fs::write(&file, &bad).unwrap();
        assert_eq!(best_time(&store, &level), Some(20));
        let notices = store.take_notices();
        assert!(matches!(notices[..], [Notice::SetAside { .. }, Notice::BackupUsed { .. }]));
        assert_eq!((set_aside(&file, number), fs::read(&file).unwrap()), (bad, good.clone()));
    }
}

#[test]
fn the_notice_names_the_file_where_it_went_and_the_cause() {
    let (store, level, _folder) = won_twice();
    let (file, _) = files_of(&store, &level);
    fs::write(&file, "").unwrap();
    assert_eq!(record(&store, &level, 32, Clean), Standing::NoBetter);
    let (path, name) = (file.display(), file.file_name().unwrap().display());
    assert_eq!(
        store.take_notices().iter().map(Notice::to_string).collect::<Vec<_>>(),
        [
            format!("cannot read {path}, which is set aside as {name}.damaged-1: it is empty"),
            format!("the backup of {path} was used"),
        ]
    );
}

#[test]
fn a_missing_file_comes_back_from_its_backup() {
    let (store, level, _folder) = won_twice();
    let (file, _) = files_of(&store, &level);
    fs::remove_file(&file).unwrap();
    assert_eq!(best_time(&store, &level), Some(20));
    assert_eq!(store.take_notices(), [Notice::BackupUsed { path: file.clone() }]);
    assert!(file.exists());
}

#[test]
fn a_damaged_backup_is_not_overwritten_either() {
    let (store, level, _folder) = won_twice();
    let (file, backup) = files_of(&store, &level);
    fs::write(&backup, "<html>").unwrap();
    assert_eq!(record(&store, &level, 8, Clean), Standing::NewBest);
    assert_eq!(set_aside(&backup, 1), b"<html>");
    assert_eq!(fs::read(file).unwrap(), fs::read(backup).unwrap());
}

#[test]
fn losing_both_copies_costs_that_level_only() {
    let (store, level, _folder) = won_twice();
    record(&store, &one_step(2), 12, Clean);
    let (file, backup) = files_of(&store, &level);
    fs::write(&file, "one").unwrap();
    fs::write(&backup, "two").unwrap();
    assert_eq!(best_time(&store, &level), None);
    assert_eq!(store.take_notices().last(), Some(&Notice::NoGoodCopy { path: file.clone() }));
    assert_eq!(record(&store, &level, 80, Clean), Standing::FirstWin);
    assert_eq!([set_aside(&file, 1), set_aside(&backup, 1)], [b"one", b"two"]);
    assert_eq!(best_time(&store, &one_step(2)), Some(12));
}

#[test]
fn another_levels_file_or_a_folder_in_its_place_is_set_aside() {
    let (store, level, _folder) = won_twice();
    let (file, _) = files_of(&store, &level);
    record(&store, &one_step(2), 4, Clean);
    fs::copy(files_of(&store, &one_step(2)).0, &file).unwrap();
    assert_eq!(best_time(&store, &level), Some(20));
    fs::remove_file(&file).unwrap();
    fs::create_dir(&file).unwrap();
    assert_eq!(best_time(&store, &level), Some(20));
    assert!(file.with_added_extension("damaged-2").is_dir());
}

#[test]
fn a_file_from_a_newer_release_is_refused_by_name_and_left_alone() {
    let (store, level, _folder) = won_twice();
    let (file, _) = files_of(&store, &level);
    let mut bytes = fs::read(&file).unwrap();
    bytes[8] = 9;
    fs::write(&file, bytes).unwrap();
    let before = contents(store.path());
    for error in [
        store.best_tile_win(&level, Ms).unwrap_err(),
        store.record_tile_win(&level, Ms, &east_at(4), Clean).unwrap_err(),
    ] {
        assert!(matches!(&error, Error::Newer { path, .. } if *path == file));
        let message = error.to_string();
        assert!(message.starts_with(file.to_str().unwrap()) && message.contains("version 9"));
    }
    assert_eq!(contents(store.path()), before);
}

#[test]
fn a_backup_from_a_newer_release_is_not_overwritten() {
    let (store, level, _folder) = won_twice();
    let (_, backup) = files_of(&store, &level);
    let mut bytes = fs::read(&backup).unwrap();
    bytes[8] = 9;
    fs::write(&backup, &bytes).unwrap();
    let error = store.record_tile_win(&level, Ms, &east_at(4), Clean).unwrap_err();
    assert!(matches!(error, Error::Newer { path, .. } if path == backup));
    assert_eq!(fs::read(backup).unwrap(), bytes);
}
