use game_files::{Error, Set, Settings, open_set};
use tile_core::{Cell, Level, Ruleset, Tile};

use crate::samples::{self, DAC, Folder, assert_says};

fn with_dac(text: &str) -> Result<Set, Error> {
    let folder = Folder::new();
    folder.put("Pack.dat", samples::dat());
    open_set(folder.put("Pack-lynx.dac", text))
}

#[test]
fn every_key_is_read() {
    let keys = "ruleset=ms\nRuleSet = LYNX now\nlastlevel=2\nusepasswords=Never\nfixlynx=1\nfileinsetsdir=y";
    let set = with_dac(&format!("file = Pack.dat\n{keys}")).unwrap();
    let Settings { ruleset, last_level, use_passwords, fix_lynx, file_in_sets_dir, .. } =
        set.settings;
    assert_eq!((set.ruleset, ruleset, last_level), (Ruleset::Lynx, Some(Ruleset::Lynx), Some(2)));
    assert_eq!([use_passwords, fix_lynx, file_in_sets_dir], [false, true, true]);
    assert_eq!(
        (&*set.name, [0, 1, 2].map(|at| set.is_final(at))),
        ("Pack-lynx.dac", [false, true, true])
    );
    assert_says(&set.warnings[0], "fixlynx does nothing");

    let plain = with_dac("file=Pack.dat").unwrap();
    assert_eq!((plain.ruleset, plain.settings), (Ruleset::Ms, Settings::default()));
}

#[test]
fn the_level_file_is_beside_it_or_in_data_in_any_case() {
    let layouts = [
        ("a.dac", "Pack.dat"),
        ("a.DAC", "PACK.DAT"),
        ("sets/a.dac", "sets/pack.dat"),
        ("sets/a.dac", "data/Pack.dat"),
        ("Sets/a.dac", "DATA/pack.Dat"),
    ];
    for (dac, dat) in layouts {
        let folder = Folder::new();
        folder.put(dat, samples::dat());
        assert_eq!(open_set(folder.put(dac, DAC)).unwrap().entries.len(), 3, "{dac} and {dat}");
    }
}

#[test]
fn accents_in_its_name_match_however_they_are_stored() {
    let folder = Folder::new();
    folder.put("My CAFE\u{301} set.dat", samples::dat());
    assert_eq!(open_set(folder.put("a.dac", b"file=My Caf\xE9 set.dat")).unwrap().entries.len(), 3);
}

#[test]
fn data_comes_first_unless_the_dac_says_otherwise() {
    let folder = Folder::new();
    folder.put("data/Pack.dat", samples::dat());
    folder.put("sets/Pack.dat", samples::dat());
    let found = |dac: &str| open_set(folder.put("sets/a.dac", dac)).unwrap().level_file;
    assert!(found(DAC).ends_with("data/Pack.dat"));
    assert!(found("file=Pack.dat\nfileinsetsdir=y").ends_with("sets/Pack.dat"));
}

#[test]
fn a_path_counts_only_for_its_last_part() {
    let set = with_dac("file=\"C:\\Games\\Pack.dat\"").unwrap();
    assert_says(&set.warnings[0], "line 1: file= takes a name, not a path");
}

#[test]
fn faults_name_their_line() {
    let faults = [
        ("#\nfile=Gone.dat", "line 2: it names the level file \"Gone.dat\", which is neither"),
        ("file=Pack.dat\nrules=ms", "line 2: \"rules\" is not one of the keys"),
        ("file=Pack.dat\nlynx", "line 2: expected key=value"),
        ("file=Pack.dat\nruleset=cc2", "line 2: ruleset must be ms or lynx, but is \"cc2\""),
        ("file=Pack.dat\nlastlevel=0", "line 2: lastlevel must be a number from 1"),
        ("file=Pack.dat\nfixlynx=", "line 2: fixlynx must be y or n"),
        ("file=", "line 1: file= names no level file"),
        ("ruleset=ms", "it has no line file=NAME"),
        ("file=Pack-lynx.dac", "this is a level set's configuration (DAC), not a level set"),
    ];
    for (text, message) in faults {
        assert_says(&with_dac(text).unwrap_err(), &format!("Pack-lynx.dac: {message}"));
    }
}

#[test]
fn fixlynx_changes_the_set_before_anything_sees_it() {
    let long_level = |number| {
        let mut level = Level::new(number);
        Cell::all().step_by(2).for_each(|cell| level.upper[cell] = Tile::WALL);
        level
    };
    let folder = Folder::new();
    folder.put("CHIPS.DAT", Set::new("", Ruleset::Ms, (1..=149).map(long_level)).to_dat().unwrap());
    let set = open_set(folder.put("a.dac", "file=chips.dat\nfixlynx=y")).unwrap();
    assert_eq!((set.entries.len(), set.entries[144].number, set.warnings), (148, 146, vec![]));
    assert_eq!(set.entries[95].password.unwrap().to_string(), "WVHY");
}
