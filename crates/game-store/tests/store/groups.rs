use std::fs;

use chickens_sim::{Draft, Group};

use crate::support::new_store;

#[test]
fn the_groups_folder_lists_its_visible_files_by_name() {
    let (store, _folder) = new_store();
    assert!(store.group_files().unwrap().is_empty());

    let folder = store.groups_folder();
    fs::create_dir_all(folder.join("old")).unwrap();
    for name in ["Pond.txt", "barn.chickens", ".DS_Store", "barn.coop.bak"] {
        fs::write(folder.join(name), "").unwrap();
    }
    assert_eq!(store.group_files().unwrap(), ["barn.chickens", "Pond.txt"].map(|n| folder.join(n)));
}

#[test]
fn a_groups_folder_that_cannot_be_listed_is_named() {
    let (store, _folder) = new_store();
    fs::create_dir_all(store.path()).unwrap();
    fs::write(store.groups_folder(), "").unwrap();
    let message = store.group_files().unwrap_err().to_string();
    assert!(message.starts_with("cannot read") && message.contains("groups"), "{message}");
}

#[test]
fn a_group_is_added_under_its_title_and_replaces_no_other() {
    let (store, _folder) = new_store();
    let mut group = Group::default();
    group.title = "../The Farm".parse().unwrap();
    for name in ["the-farm.coop", "the-farm-2.coop", "the-farm-3.coop"] {
        group.levels.push(Draft::default());
        let path = store.add_group(&group).unwrap();
        assert_eq!(path, store.groups_folder().join(name));
        assert_eq!(game_files::open_chickens(path).unwrap().group, group);
    }
    assert_eq!(store.group_files().unwrap().len(), 3);
}
