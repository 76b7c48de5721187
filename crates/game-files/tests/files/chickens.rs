use std::fs;

use chickens_sim::{Draft, Group, Lock};
use game_files::{Kind, Place, open_chickens, parse_chickens, save_group};

use crate::samples::{Folder, GROUP, assert_says};

#[test]
fn a_group_opens_by_its_content() {
    let chickens = open_chickens(Folder::new().put("farm.dat", GROUP)).unwrap();
    assert_eq!((&*chickens.name, chickens.warnings), ("farm.dat", vec![]));
    assert_eq!(chickens.group, GROUP.parse().unwrap());
}

#[test]
fn a_damaged_level_costs_only_itself() {
    let whole = parse_chickens("a", GROUP.as_bytes()).unwrap().group.levels;
    let chickens = parse_chickens("a", GROUP.replace(":S-----E", ":S---Q").as_bytes()).unwrap();
    let [first, second, third] = &chickens.group.levels[..] else { panic!("three levels") };
    assert_eq!([first, third], [&whole[0], &whole[2]]);
    assert!(second.title == whole[1].title && !second.faults().is_empty());
    let [warning] = &chickens.warnings[..] else { panic!("one warning") };
    assert_says(warning, "a: level 2: line 7, column 6: ");
}

#[test]
fn a_fault_in_the_heading_or_in_every_level_is_an_error() {
    let place = |text: &str| parse_chickens("a", text.as_bytes()).unwrap_err().place();
    assert_eq!(place(&GROUP.replace("group", "gruop")), Some(Place::Column { line: 2, column: 1 }));
    assert_eq!(place(&GROUP.replace("-E", "-Q")), Some(Place::Column { line: 5, column: 4 }));
    assert_says(&parse_chickens("a", b"chickens 99").unwrap_err(), "version 99");
}

#[test]
fn a_group_file_opens_by_its_content_or_is_refused_by_name() {
    let group: Group = format!("{GROUP}\nreplay seed 1 ticks 99").parse().unwrap();
    let bytes = group.to_bytes().unwrap();
    let chickens = parse_chickens("farm.txt", &bytes).unwrap();
    assert_eq!((chickens.kind, chickens.group.replays.len()), (Kind::GroupFile, 1));
    assert_eq!(chickens.group, group);
    let error = parse_chickens("farm.coop", &bytes[..30]).unwrap_err();
    assert_says(&error, "farm.coop: this Chickens group file is cut short at byte 30");
}

#[test]
fn a_saved_group_opens_the_same_and_the_old_file_is_kept() {
    let mut group: Group = GROUP.parse().unwrap();
    group.levels.push(Draft::default());
    group.lock = Some(Lock::Password { salt: [7; 16], hash: [0xAB; 32] });
    for (name, kind) in [("farm.coop", Kind::GroupFile), ("farm.TXT", Kind::Chickens)] {
        let folder = Folder::new();
        let path = folder.put(name, GROUP);
        // The second save changes nothing, so it must not displace the backup.
        for _ in 0..2 {
            save_group(&path, &group).unwrap();
            let opened = open_chickens(&path).unwrap();
            assert_eq!((opened.kind, &opened.group), (kind, &group));
            assert_eq!(fs::read_to_string(path.with_added_extension("bak")).unwrap(), GROUP);
        }
    }
}

#[test]
fn a_save_that_fails_changes_nothing() {
    let folder = Folder::new();
    let path = folder.put("farm.txt", GROUP);
    let mut group = Group::default();
    group.levels = vec![Draft::default(); 1001];
    let message = save_group(&path, &group).unwrap_err().to_string();
    assert!(message.contains("farm.txt") && message.ends_with("1000 levels"), "{message}");

    fs::create_dir(path.with_added_extension("bak")).unwrap();
    let message = save_group(&path, &Group::default()).unwrap_err().to_string();
    assert!(message.contains("farm.txt.bak"), "{message}");
    assert_eq!(fs::read_to_string(&path).unwrap(), GROUP);
}
