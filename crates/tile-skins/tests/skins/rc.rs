use std::{fs, path::Path};

use tile_core::{Cue, Ruleset};
use tile_skins::{Cause, Layout, Skin, Tileset};

use crate::{
    sheets::{grid, large},
    sounds::wave,
};

fn parse(rc: impl AsRef<[u8]>) -> Skin {
    let files = [
        ("tiles.bmp", grid(7)),
        ("masked.bmp", grid(13)),
        ("my large.bmp", large(&[])),
        ("broken.bmp", b"BM".to_vec()),
        ("one.wav", wave(1, 1, 1, 8, &[0])),
        ("two.wav", wave(1, 1, 2, 8, &[0])),
    ];
    Skin::parse("rc", rc.as_ref(), &files.each_ref().map(|(name, bytes)| (*name, &bytes[..])))
        .unwrap()
}

fn layouts(skin: &Skin) -> [Layout; 2] {
    Ruleset::ALL.map(|ruleset| skin.tileset(ruleset).map(Tileset::layout).unwrap())
}

fn rates(skin: &Skin, ruleset: Ruleset) -> Vec<(Cue, u32)> {
    skin.sounds(ruleset).map(|(cue, rate, _)| (cue, rate)).collect()
}

fn warnings(skin: &Skin) -> Vec<String> {
    skin.warnings().iter().map(ToString::to_string).collect()
}

#[test]
fn a_section_sets_one_ruleset_and_a_later_common_line_sets_both() {
    let rc = "BombSound=one.wav\n[Lynx]\nTileImages=masked.bmp and more\nBombSound=two.wav\n";
    let skin = parse(rc);
    assert_eq!(layouts(&skin), [Layout::MsStyle, Layout::Masked]);
    assert_eq!(Ruleset::ALL.map(|it| rates(&skin, it)), [[(Cue::Bomb, 1)], [(Cue::Bomb, 2)]]);
    assert_eq!(layouts(&parse(format!("{rc}[All]\nTileImages=my large.bmp"))), [Layout::Large; 2]);
}

#[test]
fn it_is_read_however_an_editor_saved_it() {
    let rc = "# Mine\r\n\r\n[LYNX]\r\n  tileimages = MASKED.BMP \r\nFont=font.bmp";
    let utf_16 = format!("\u{FEFF}{rc}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{FEFF}{rc}").into_bytes(), rc.replace('\n', "").into(), utf_16] {
        let skin = parse(bytes);
        assert_eq!((layouts(&skin), warnings(&skin)), ([Layout::MsStyle, Layout::Masked], vec![]));
    }
}

#[test]
fn what_cannot_be_used_is_reported_once_and_the_common_file_is_tried() {
    let skin = parse("ThiefSound=gone.wav\nTiles=x\nwhat\n[MS]\nTileImages=broken.bmp\n[CC2]");
    assert_eq!(layouts(&skin), [Layout::MsStyle; 2]);
    let warnings = warnings(&skin);
    assert!(warnings[0].starts_with("broken.bmp: it is not a readable BMP"), "{warnings:?}");
    let rest = [
        "rc: line 1: it names \"gone.wav\", which is not in its folder",
        "rc: line 2: there is no resource called \"Tiles\"",
        "rc: line 3: a line should be Name=value, [MS], [Lynx] or [All]",
        "rc: line 6: a line should be Name=value, [MS], [Lynx] or [All]",
    ];
    assert_eq!(warnings[1..], rest);
}

#[test]
fn a_folder_or_its_rc_finds_files_in_any_case_and_with_either_slash() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    assert_eq!(Skin::open(folder.path()).unwrap_err().cause, Cause::Empty);
    fs::write(path("TILES.BMP"), grid(13)).unwrap();
    assert_eq!(layouts(&Skin::open(folder.path()).unwrap()), [Layout::Masked; 2]);

    fs::create_dir(path("Sounds")).unwrap();
    fs::write(path("Sounds/Blip.WAV"), wave(1, 1, 9, 8, &[0])).unwrap();
    fs::write(path("RC"), "SwitchSound=sounds\\blip.wav").unwrap();
    for opened in [folder.path(), &path("RC")] {
        assert_eq!(rates(&Skin::open(opened).unwrap(), Ruleset::Lynx), [(Cue::Button, 9)]);
    }
    assert!(Skin::open(path("gone")).unwrap_err().to_string().ends_with("there is no such file"));
}

#[test]
fn an_installed_tile_worlds_resources_open_whole() {
    let folder = Path::new("/usr/share/games/tworld/res");
    if !folder.is_dir() {
        eprintln!("skipped: Tile World is not installed");
        return;
    }
    let skin = Skin::open(folder).unwrap();
    assert_eq!((layouts(&skin), warnings(&skin)), ([Layout::MsStyle, Layout::Large], vec![]));
    assert_eq!(Ruleset::ALL.map(|ruleset| skin.sounds(ruleset).count()), [14, 23]);
}
