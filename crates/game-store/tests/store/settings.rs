use std::{collections::BTreeMap, fs, thread};

use core_sim::Format;
use game_store::{Settings, Volume};

use crate::support::new_store;

const FORMAT: Format = Format::new("file of settings", *b"SETS", 1);

fn entries(pairs: &[(&str, &str)]) -> BTreeMap<String, String> {
    pairs.iter().map(|&(name, value)| (name.into(), value.into())).collect()
}

#[test]
fn settings_have_defaults_until_they_are_changed() {
    let (store, _folder) = new_store();
    assert_eq!(store.settings().unwrap(), Settings::default());
    assert!(!store.path().exists());

    let changed = store.change_settings(|settings| settings.patterns = true).unwrap();
    assert!(changed.patterns);
    assert_eq!(store.settings().unwrap(), changed);
    assert_eq!(changed.music_volume, Settings::default().music_volume);
}

#[test]
fn what_a_later_release_has_set_is_kept() {
    let (store, _folder) = new_store();
    let path = store.path().join("player.settings");
    let later = [("auto-skip", "ask"), ("music-volume", "11"), ("subtitles", "Dutch")];
    fs::create_dir_all(store.path()).unwrap();
    fs::write(&path, FORMAT.encode(&entries(&later))).unwrap();
    assert_eq!(store.settings().unwrap(), Settings::default());

    store.change_settings(|settings| settings.edge_scroll = false).unwrap();
    let saved: BTreeMap<String, String> = FORMAT.decode(&fs::read(path).unwrap()).unwrap();
    assert_eq!(saved, entries(&[&later[..], &[("edge-scroll", "false")]].concat()));
}

#[test]
fn changes_made_at_once_all_count() {
    let (store, _folder) = new_store();
    store.change_settings(|settings| settings.music_volume = Volume::SILENT).unwrap();
    let louder = |settings: &mut Settings| settings.music_volume = settings.music_volume.louder();
    thread::scope(|scope| {
        for _ in 0..7 {
            scope.spawn(|| store.change_settings(louder).unwrap());
        }
    });
    assert_eq!(store.settings().unwrap().music_volume.step(), 7);
}

#[test]
fn damaged_settings_come_back_from_their_backup() {
    let (store, _folder) = new_store();
    let changed = store.change_settings(|settings| settings.auto_skip = true).unwrap();
    fs::write(store.path().join("player.settings"), "squawk").unwrap();
    assert_eq!(store.settings().unwrap(), changed);
    assert_eq!(store.take_notices().len(), 2);
}

#[test]
fn a_volume_stays_from_0_to_10() {
    assert_eq!((Volume::new(10), Volume::new(11)), (Some(Volume::FULL), None));
    assert_eq!((Volume::FULL.louder(), Volume::FULL.quieter().step()), (Volume::FULL, 9));
    assert_eq!(Volume::SILENT.quieter(), Volume::SILENT);
}

#[test]
fn a_tileset_and_bindings_are_kept_and_can_be_taken_away_again() {
    let (store, _folder) = new_store();
    let changed = store.change_settings(|settings| {
        settings.tileset = Some("/art/Café tiles.bmp".into());
        settings.bindings.insert("north".into(), "KeyI".into());
    });
    assert_eq!(store.settings().unwrap(), changed.unwrap());
    assert_eq!(store.settings().unwrap().bindings["north"], "KeyI");
    store.change_settings(|settings| *settings = Settings::default()).unwrap();
    assert_eq!(store.settings().unwrap(), Settings::default());
}
