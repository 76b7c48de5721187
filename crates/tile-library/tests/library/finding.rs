use std::fs;

use tile_core::Ruleset::{Lynx, Ms};
use tile_library::{TileWorld, survey};

use crate::support::{Home, dat, find, library, names, open, rooms};

fn installed(home: &Home) -> TileWorld {
    home.put("tw/data/Pack.dat", dat(3));
    home.put("tw/data/Loose.DAT", dat(2));
    home.put("tw/sets/pack-ms.dac", "file=Pack.dat\nruleset=ms");
    home.put("tw/sets/pack-lynx.dac", "file=Pack.dat\nruleset=lynx\nlastlevel=2");
    home.put("tw/sets/cc-ms.dac", "file=chips.dat");
    home.put("me/.tworld/pack-ms.dac.tws", "");
    home.put("me/.tworld/history", "");
    TileWorld::find_by(|name| match name {
        "TWORLDDIR" => Some(home.path("tw").into()),
        "HOME" => Some(home.path("me").into()),
        _ => None,
    })
}

#[test]
fn a_level_file_and_its_dacs_are_one_pack_that_follows_the_dac_for_its_rules() {
    let home = Home::new();
    let tile_world = installed(&home);
    assert_eq!(tile_world.solution_files(), 1);
    let mut found = survey(Some(&home.store), &tile_world);
    assert_eq!((names(&found.packs), found.warnings.len()), (vec!["Pack", "Loose"], 0));
    for (ruleset, is_final) in [(Ms, false), (Lynx, true)] {
        found.packs[0].set_ruleset(ruleset);
        assert_eq!(found.packs[0].card(1).is_final, is_final);
    }
}

#[test]
fn a_pack_comes_back_where_it_was_left_and_one_that_has_gone_is_no_trouble() {
    let home = Home::new();
    for name in ["gone.dat", "downloads/kept.dat"] {
        let mut pack = open(&home.put(name, dat(5)));
        pack.set_ruleset(Lynx);
        pack.go_to(3);
        pack.remember(&home.store).unwrap();
    }
    fs::remove_file(home.path("gone.dat")).unwrap();
    home.put("data/sets/Also.txt", rooms(1));
    home.put("data/sets/broken.dat", "<html></html>");

    let found = survey(Some(&home.store), &TileWorld::default());
    let [warning] = &found.warnings[..] else { panic!("{:?}", found.warnings) };
    assert!(warning.to_string().contains("broken.dat"), "{warning}");
    let mut library = library(1);
    found.packs.into_iter().for_each(|pack| library.shelve(pack));
    assert_eq!((names(library.packs()), library.chosen()), (vec!["Rooms", "Also", "kept"], 0));
    library.resume(&home.store).unwrap();
    let pack = library.pack();
    assert_eq!((pack.name(), pack.place(), pack.ruleset()), ("kept", 3, Lynx));
}

#[test]
fn opening_a_file_again_reads_it_afresh_and_shelving_keeps_the_pack_in_hand() {
    let home = Home::new();
    let mut library = library(1);
    library.open(open(&home.put("mine.dat", dat(5))));
    library.open(open(&home.put("mine.dat", dat(2))));
    library.shelve(open(&home.put("another.dat", dat(1))));
    assert_eq!(names(library.packs()), ["Rooms", "another", "mine"]);
    assert_eq!((library.pack().name(), library.pack().level_count()), ("mine", 2));
}

#[test]
fn a_file_that_is_no_set_is_named_for_what_it_is() {
    let home = Home::new();
    let error = find(&home.put("route.txt", "RRDD"), &TileWorld::default());
    assert!(error.unwrap_err().to_string().ends_with("this is a move string, not a level set"));
}

#[test]
fn f6_2_an_unsolvable_level_warns_and_opens_the_next() {
    let home = Home::new();
    let path = home.put("tw/data/Pack.dat", dat(3));
    let record = game_files::open_set(&path).unwrap().entries.remove(0).record.unwrap();
    let (length, sum) = (record.body().len(), record.checksum());
    home.put("tw/res/unslist.txt", format!("[Pack.dat]\n1: {length:04X} {sum:08X}: No way out."));

    let mut library = library(1);
    library.ask_passwords(true);
    library.open(find(&path, &installed(&home)).unwrap().packs.remove(0));
    let pack = library.pack_mut();
    assert_eq!(pack.warning(0, false).unwrap(), "This level is listed as unsolvable. No way out.");
    assert!(!pack.is_open(1));
    pack.visit(false);
    assert!(pack.is_open(1) && pack.warning(1, false).is_none());
}
