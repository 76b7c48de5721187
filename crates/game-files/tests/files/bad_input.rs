use core_sim::{Format, Replay, Simulation, Tick};
use game_files::{
    Contents, Kind, open, open_set, parse, parse_chickens, parse_set, parse_solutions, printable,
};
use tile_core::{Ruleset, Start};

use crate::samples::{self, Folder, assert_says, messages};

#[test]
fn a_file_that_is_not_a_set_is_named_for_what_it_is() {
    let others: [(&[u8], &str); 13] = [
        (b"", "an empty file"),
        (b"\xEF\xBB\xBF \r\n", "an empty file"),
        (b"\n<!DOCTYPE HTML>\n<p>&lt;levelset>", "a saved web page (HTML)"),
        (&samples::tws(), "a solution file (TWS)"),
        (samples::ROUTE.as_bytes(), "a route in JSON"),
        (samples::CCX.as_bytes(), "a level set's story and metadata (CCX)"),
        (samples::LIST.as_bytes(), "a list of unsolvable levels"),
        (samples::GROUP.as_bytes(), "a Chickens level or group"),
        (b"CC2M\x02\0\0\0", "a level of Chip's Challenge 2"),
        (b"7z\xBC\xAF'\x1C", "an archive of another kind than zip"),
        (b"\x89PNG\r\n", "a picture"),
        (b"Read me first", "text in no known format"),
        (b"\x7FELF\x02\x01\x01\0\0\0\x03", "data in no known format"),
    ];
    for (bytes, what) in others {
        let error = parse_set("Pack.dat", bytes).unwrap_err();
        assert_says(&error, &format!("Pack.dat: this is {what}, not a level set"));
    }
    let swapped = parse_solutions("a", &samples::dat()).unwrap_err().to_string();
    assert_eq!(swapped, "a: this is a level set (DAT), not a solution file");
    assert_says(
        &parse_chickens("a", samples::TEXT.as_bytes()).unwrap_err(),
        "a level set in text form",
    );
    assert_says(&parse_set("a", b"\xAC\xAA\x03\0\x01\0").unwrap_err(), "for PGChip");
}

#[test]
fn names_and_extensions_make_no_difference() {
    assert!(
        matches!(parse("x.tws", &samples::dat()), Ok(Contents::Set(set)) if set.kind == Kind::Dat)
    );
    assert!(matches!(parse("x.dat", &samples::tws()), Ok(Contents::Solutions(_))));
}

#[test]
fn a_path_that_is_no_file_says_so() {
    let folder = Folder::new();
    assert_says(&open(folder.path("gone.dat")).unwrap_err(), "gone.dat: there is no such file");
    assert_says(&open(folder.put("a", "b").join("c")).unwrap_err(), "c: there is no such file");
    assert_says(&open_set(folder.path("")).unwrap_err(), "this is a folder");
}

#[test]
fn a_set_cut_anywhere_is_never_taken_for_whole() {
    let bytes = samples::dat();
    for length in 0..bytes.len() {
        if let Ok(set) = parse_set("a", &bytes[..length]) {
            assert!(set.warnings[0].is_truncation() && !set.entries.is_empty(), "{length}");
        }
    }
    let set = parse_set("a", &bytes[..bytes.len() - 1]).unwrap();
    assert_says(&set.warnings[0], "it has 2 of its 3 levels");
    let text = samples::TEXT.strip_suffix("end\n").unwrap();
    assert!(parse_set("a", text.as_bytes()).unwrap().warnings[0].is_truncation());
}

#[test]
fn padding_is_nothing_but_uncounted_levels_are_reported() {
    let padded = parse_set("a", &[samples::dat(), vec![0x1A; 100]].concat()).unwrap();
    assert_eq!(
        (samples::levels(&padded), padded.warnings),
        (samples::levels(&samples::set()), vec![])
    );
    let mut bytes = samples::dat();
    bytes[4] = 2;
    assert_says(&parse_set("a", &bytes).unwrap().warnings[0], "more levels follow the 2");
}

#[test]
fn a_damaged_level_costs_only_itself() {
    let mut bytes = samples::dat();
    let second = samples::set().entries[1].record.as_ref().unwrap().offset();
    bytes[second + 8] = 9;
    let text = samples::TEXT.replace("@.E", "@xE");
    let causes = [
        (
            &bytes[..],
            format!("byte {second}: it cannot be played: its map is in the unknown encoding 9"),
        ),
        (text.as_bytes(), "line 11: the symbol 'x' in column 1 of the map is in no legend".into()),
    ];
    for (bytes, cause) in causes {
        let set = parse_set("a", bytes).unwrap();
        assert_eq!(messages(&set.warnings), [format!("a: level 2: {cause}")]);
        let whole: Vec<_> = set.entries.iter().map(|entry| entry.level.is_ok()).collect();
        assert_eq!(
            (whole, set.entries[1].title.as_str()),
            (vec![true, false, true], "Two: Steps?")
        );
    }
    assert_says(
        &parse_set("a", samples::TEXT.replace('@', "x").as_bytes()).unwrap_err(),
        "level 1: line 6",
    );
}

#[test]
fn messages_are_one_short_line_of_harmless_text() {
    let nasty = "\x1B]0;x\x07\u{9B}2J\u{202E}\u{2066}\x7F";
    assert_eq!(printable(nasty), "�]0;x��2J���");
    assert_eq!(printable("a\tb\r\nÉ鶏"), "a b  É鶏");
    let dac = format!("file=a\n{nasty}{}=1", "é".repeat(9999));
    let message = parse_set(format!("a\n{nasty}"), dac.as_bytes()).unwrap_err().to_string();
    assert_eq!(printable(&message), message);
    assert!(message.len() < 700 && message.ends_with('…'), "{message}");
}

#[test]
fn snapshots_and_replays_are_read_through() {
    let level = &samples::levels(&samples::set())[0];
    let snapshot = ms_rules::Game::new(level, &Start::default()).unwrap().snapshot();
    let mut replay = Replay::<lynx_rules::Game>::new(Start::default());
    replay.set_end(Tick::new(9));
    let facts = |bytes: &[u8]| match parse("a", bytes).unwrap() {
        Contents::Saved(saved) => (saved.ruleset, saved.is_replay, saved.tick.get()),
        other => panic!("{other:?}"),
    };
    assert_eq!(facts(&snapshot), (Some(Ruleset::Ms), false, 0));
    assert_eq!(facts(&replay.to_bytes()), (Some(Ruleset::Lynx), true, 9));
    assert_says(&parse("a", &snapshot[..30]).unwrap_err(), "cut short at byte 30");
    let other = Format::new("note", *b"NOTE", 1).encode("hi");
    assert_says(&parse("a", &other).unwrap_err(), "not a snapshot or a replay");
}
