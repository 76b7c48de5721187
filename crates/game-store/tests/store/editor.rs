//! The construction set's autosaves, clips and preferences.

use std::{fs, path::Path};

use chickens_sim::{Block, Direction, Draft, Group, Lock};
use core_sim::Format;
use game_store::{Autosave, EditorPreferences, Notice, identify};
use proptest::{collection::vec, prelude::*};
use testkit::laws::forge;

use crate::{
    chickens::{SKULL, switch_at},
    support::{contents, new_store},
};

pub(crate) fn clip(name: &str) -> Draft {
    let mut clip: Draft = include_str!("../fixtures/every-block.txt").parse().unwrap();
    clip.title = name.parse().unwrap();
    clip
}

/// A locked group with a proved level, and an unfinished one that is being edited.
pub(crate) fn work(title: &str) -> Autosave {
    let mut group: Group = SKULL.parse().unwrap();
    group.title = title.parse().unwrap();
    group.lock = Some(Lock::Password { salt: [1; 16], hash: [2; 32] });
    group.replays.insert(0, switch_at(150, 900));
    group.levels.push(Draft::default());
    Autosave::new(group, Some("/levels/ferme à œufs.coop".into()), 1)
}

pub(crate) fn prefer(preferences: &mut EditorPreferences) {
    preferences.favourites = clip("").grid.blocks().map(|(_, block)| block.clone()).collect();
    preferences.use_block(&warp(7));
    preferences.use_file(Path::new("/levels/farm.coop"));
}

const fn warp(pair: u32) -> Block {
    Block::Warp { exit: Direction::North, pair }
}

#[test]
fn two_editors_keep_their_own_autosaves_and_both_come_back() {
    let (store, _folder) = new_store();
    let slots = ["First", "Second"].map(|title| {
        let (slot, left_over) = store.claim_autosave().unwrap();
        assert_eq!(left_over, None);
        store.autosave(&slot, &work("Earlier")).unwrap();
        store.autosave(&slot, &work(title)).unwrap();
        slot
    });
    drop(slots);
    let claims = [(); 3].map(|()| store.claim_autosave().unwrap());
    assert_eq!(claims.map(|(_, work)| work), [Some(work("First")), Some(work("Second")), None]);
}

#[test]
fn left_over_work_is_found_behind_an_empty_slot_and_stays_until_discarded() {
    let (store, _folder) = new_store();
    let [(first, _), (second, _)] = [(); 2].map(|()| store.claim_autosave().unwrap());
    store.autosave(&second, &work("Farm")).unwrap();
    drop((first, second));
    assert_eq!(store.claim_autosave().unwrap().1, Some(work("Farm")));

    let (slot, left_over) = store.claim_autosave().unwrap();
    assert_eq!(left_over, Some(work("Farm")));
    store.discard_autosave(&slot).unwrap();
    drop(slot);
    assert_eq!((store.claim_autosave().unwrap().1, store.take_notices()), (None, vec![]));
}

#[test]
fn a_damaged_autosave_comes_back_from_its_backup() {
    let (store, _folder) = new_store();
    store.autosave(&store.claim_autosave().unwrap().0, &work("Farm")).unwrap();
    fs::write(store.path().join("autosaves/1.autosave"), "").unwrap();
    assert_eq!(store.claim_autosave().unwrap().1, Some(work("Farm")));
    assert!(matches!(
        store.take_notices()[..],
        [Notice::SetAside { .. }, Notice::BackupUsed { .. }]
    ));
}

#[test]
fn an_autosave_of_a_newer_release_is_not_written_over() {
    let (store, _folder) = new_store();
    let path = store.path().join("autosaves/1.autosave");
    let newer = Format::new("", *b"EAUT", 2).encode(&());
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, &newer).unwrap();

    let (slot, left_over) = store.claim_autosave().unwrap();
    store.autosave(&slot, &work("Farm")).unwrap();
    assert_eq!((left_over, fs::read(&path).unwrap()), (None, newer));
    assert!(matches!(store.take_notices()[..], [Notice::Skipped { .. }]));
}

#[cfg(unix)]
#[test]
fn a_path_comes_back_absolute_even_if_it_is_not_text() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
    let (store, _folder) = new_store();
    let name = Path::new(OsStr::from_bytes(b"f\xEAte.coop"));
    let absolute = std::env::current_dir().unwrap().join(name);
    let work = Autosave::new(Group::default(), Some(name.into()), 5);
    store.autosave(&store.claim_autosave().unwrap().0, &work).unwrap();
    let back = store.claim_autosave().unwrap().1.unwrap();
    assert_eq!((back.source.as_ref(), back.level), (Some(&absolute), 0));

    store.change_editor_preferences(|preferences| preferences.use_file(name)).unwrap();
    assert_eq!(store.editor_preferences().unwrap().recent_files, [absolute]);
}

#[test]
fn clips_are_listed_by_name_and_none_replaces_another() {
    let (store, _folder) = new_store();
    let mut namesake = Draft::default();
    namesake.title = "Zigzag".parse().unwrap();
    for clip in [clip("Zigzag"), clip("adder"), clip("Zigzag"), namesake.clone()] {
        store.add_clip(&clip).unwrap();
    }
    assert_eq!(store.clips().unwrap().len(), 3);
    store.remove_clip(&namesake).unwrap();
    assert_eq!(store.clips().unwrap(), [clip("adder"), clip("Zigzag")]);
    assert_eq!(store.take_notices(), []);
}

#[test]
fn a_clip_that_is_past_mending_costs_only_itself() {
    let (store, _folder) = new_store();
    store.add_clip(&clip("Lost")).unwrap();
    for path in contents(&store.path().join("clips")).keys() {
        fs::write(path, "scribble").unwrap();
    }
    store.add_clip(&clip("Kept")).unwrap();
    assert_eq!(store.clips().unwrap(), [clip("Kept")]);
    assert!(matches!(store.take_notices().last(), Some(Notice::NoGoodCopy { .. })));
}

#[test]
fn recent_blocks_are_the_latest_ten_and_favourites_toggle() {
    let (store, _folder) = new_store();
    let change = |preferences: &mut EditorPreferences| {
        (0..12).chain([5]).for_each(|pair| preferences.use_block(&warp(pair)));
        for pair in [1, 2, 3, 2] {
            preferences.toggle_favourite(&warp(pair));
        }
    };
    store.change_editor_preferences(change).unwrap();
    let preferences = store.editor_preferences().unwrap();
    assert_eq!(preferences.recent_blocks, [5, 11, 10, 9, 8, 7, 6, 4, 3, 2].map(warp));
    assert_eq!(preferences.favourites, [1, 3].map(warp));
}

proptest! {
    #![proptest_config(testkit::seeded(200))]

    #[test]
    fn a_forged_file_is_read_or_refused_in_printable_words(
        edits in vec(any::<(usize, u8)>(), 1..4),
    ) {
        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1");
        let mut files = vec![fs::read(fixtures.join("editor.preferences")).unwrap()];
        for folder in ["autosaves", "clips"] {
            files.extend(contents(&fixtures.join(folder)).into_values());
        }
        for file in files {
            prop_assert!(matches!(identify(&file), Some(Ok(_))));
            if let Some(Err(error)) = identify(&forge(file, &edits)) {
                prop_assert!(!error.to_string().contains(char::is_control));
            }
        }
    }
}
