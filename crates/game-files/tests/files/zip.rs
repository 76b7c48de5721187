use game_files::{Contents, Kind, open, open_set, open_set_for, open_solutions, parse_set};
use tile_core::Ruleset;

use crate::samples::{self, Folder, assert_says, zip};

#[test]
fn a_lone_set_opens_whatever_lies_around_it() {
    let dat = samples::dat();
    let bytes = zip(&[
        ("__MACOSX/Pack/._Pack.dat", &dat),
        ("Pack/._Pack.dat", &dat),
        ("Pack/.DS_Store", b"\0\0\0\x01Bud1"),
        ("Pack/readme.txt", b"Have fun"),
        ("Pack/PACK.ccx", samples::CCX.as_bytes()),
        ("Pack/Pack.DAT", &dat),
    ]);
    let set = parse_set("a.zip", &bytes).unwrap();
    assert_eq!((&*set.name, &set.warnings), ("Pack.DAT", &vec![]));
    assert_eq!(
        (samples::levels(&set), set.metadata.is_some()),
        (samples::levels(&samples::set()), true)
    );
}

#[test]
fn the_rules_choose_among_the_dacs_of_one_set() {
    let path = Folder::new();
    let path = path.put(
        "a.zip",
        zip(&[
            ("Top\\sets\\Pack-Lynx.dac", samples::DAC.as_bytes()),
            ("Top/sets/Pack-MS.dac", b"file=pack.dat"),
            ("Top/sets/cc-ms.dac", b"file=chips.dat"),
            ("./Top/Data/Pack.dat", &samples::dat()),
        ]),
    );
    let name = |wanted| open_set_for(&path, wanted).unwrap().name;
    assert_eq!([name(None), name(Some(Ruleset::Lynx))], ["Pack-MS.dac", "Pack-Lynx.dac"]);
    assert_says(
        &open_set(&path).unwrap().warnings[0],
        "cc-ms.dac: line 1: it names the level file",
    );
}

#[test]
fn one_of_several_sets_is_chosen_by_a_path_into_the_zip() {
    let folder = Folder::new();
    let files: [(&str, &[u8]); 4] = [
        ("one/Pack.dat", &samples::dat()),
        ("one/Lynx.dac", samples::DAC.as_bytes()),
        ("two.txt", samples::TEXT.as_bytes()),
        ("save/Pack.tws", &samples::tws()),
    ];
    let path = folder.put("a.zip", zip(&files));
    assert_says(&open_set(&path).unwrap_err(), "holds 2 level sets");
    assert_says(&open_set(&path).unwrap_err(), ": one/Pack.dat, two.txt");
    assert_eq!(open_set(path.join("one/pack.dat")).unwrap().kind, Kind::Dat);
    assert_eq!(open_set(path.join("lynx.dac")).unwrap().ruleset, Ruleset::Lynx);
    assert_eq!(open_solutions(path.join("Pack.tws")).unwrap().kind, Kind::Tws);
    assert_says(&open_set(path.join("three")).unwrap_err(), "three: there is no such file");

    let Contents::Archive(archive) = open(&path).unwrap() else { panic!("an archive") };
    assert!(archive.sets().eq(["one/Lynx.dac", "one/Pack.dat", "two.txt"]));
    assert_eq!(archive.open_set("two.txt").unwrap().kind, Kind::TileText);
}

#[test]
fn copies_of_one_level_file_are_one_set() {
    let dat = samples::dat();
    let bytes = zip(&[
        ("Pack.ccl", &dat),
        ("data/Pack.dat", &dat),
        ("sets/a.dac", samples::DAC.as_bytes()),
    ]);
    assert_eq!(parse_set("a.zip", &bytes).unwrap().name, "a.dac");
}

#[test]
fn a_zip_without_a_usable_set_says_why() {
    let refusal = |bytes: &[u8]| parse_set("a.zip", bytes).unwrap_err();
    assert_says(&refusal(&zip(&[])), "a.zip: this zip file holds no level set");
    assert_says(&refusal(&zip(&[("readme", b"Hi")])), "holds no level set");
    assert_says(&refusal(&zip(&[("Pack.dat", b"<html>")])), "Pack.dat: this is a saved web page");
    assert_says(&refusal(&zip(&[("a.dac", samples::DAC.as_bytes())])), "names the level file");
    let mut bytes = zip(&[("Pack.dat", &samples::dat())]);
    assert_says(&refusal(&bytes[..bytes.len() - 30]), "cut short or damaged");
    bytes[60] ^= 1;
    assert_says(&refusal(&bytes), "Pack.dat: it cannot be unpacked");
}
