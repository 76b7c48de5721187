use serde_json::json;

use crate::desk::{Desk, FARM, assert_has, damaged_set};

/// The width and height in a PNG file's header.
fn size_of_png(bytes: &[u8]) -> [u32; 2] {
    assert_eq!(&bytes[..8], b"\x89PNG\r\n\x1a\n");
    [16, 20].map(|at| u32::from_be_bytes(*bytes[at..].first_chunk().unwrap()))
}

#[test]
fn a_chickens_level_is_drawn_even_if_it_is_unfinished() {
    let desk = Desk::new();
    desk.put("farm.txt", FARM);
    let ran = desk.run("render farm.txt -o home.png", 0);
    assert_eq!(ran.out, "Wrote level 1 (Home) to home.png, 1344x896\n");
    assert_eq!(size_of_png(&desk.get("home.png")), [1344, 896]);

    let leak = json!({
        "file": "leak.png", "level": 2, "title": "Leak", "width": 320, "height": 200, "warnings": []
    });
    assert_eq!(desk.json("render farm.txt --level 2 -o leak.png --size 320x200", 0), leak);
    desk.run("render farm.txt -o small.png --size 320x200", 0);
    assert!(desk.get("small.png") != desk.get("leak.png"));
}

#[test]
fn a_chickens_level_is_drawn_in_play_with_glass_or_as_lit_lines() {
    let desk = Desk::new();
    desk.put("wire.txt", "chickens 1\nlevel Wire\ngoal sandbox\n:D-----------x");
    for size in ["320x200", "64x40"] {
        desk.run(&format!("render wire.txt -o before.png --size {size}"), 0);
        desk.run(&format!("render wire.txt -o after.png --size {size} --after 200"), 0);
        assert!(desk.get("before.png") != desk.get("after.png"), "{size}");
    }
}

#[test]
fn patterns_make_another_picture_and_the_old_one_is_kept() {
    let desk = Desk::new();
    desk.put("hatch.txt", "chickens 1\nlevel Hatch\nsize 3x1\n:D-R-x");
    desk.run("render hatch.txt -o a.png", 0);
    let plain = desk.get("a.png");
    desk.run("render hatch.txt -o a.png --patterns", 0);
    assert!(desk.get("a.png") != plain && desk.get("a.png.bak") == plain);
}

#[test]
fn a_tile_level_is_drawn_from_a_set_or_a_zip_file() {
    let desk = Desk::new();
    desk.zip("pack.zip", &["set.dat"]);
    let ran = desk.run("render set.dat --level 2 -o pond.png", 0);
    assert_eq!(ran.out, "Wrote level 2 (Pond) to pond.png, 1024x1024\n");
    desk.run("render pack.zip --level 2 -o zipped.png", 0);
    desk.run("render set.dat -o lane.png", 0);
    assert!(desk.get("zipped.png") == desk.get("pond.png"));
    assert!(desk.get("lane.png") != desk.get("pond.png"));
}

#[test]
fn what_cannot_be_drawn_is_refused_and_nothing_is_written() {
    let desk = Desk::new();
    desk.put("farm.txt", FARM);
    desk.put("damaged.dat", damaged_set());
    for (line, message) in [
        ("farm.txt --level 3 -o a.png", "farm.txt: level 3: line 10"),
        ("farm.txt --level 0 -o a.png", "farm.txt: level 0: the group has levels 1 to 3"),
        ("set.dat --level 9 -o a.png", "set.dat: level 9: the set has no such level"),
        ("set.dat --after 9 -o a.png", "set.dat: these are tile levels"),
        ("damaged.dat -o a.png", "damaged.dat: level 1"),
        ("lynx.tws -o a.png", "lynx.tws: this is a solution file"),
        ("set.dat -o a.png --size 5000x100", "from 32 to 4096"),
        ("set.dat -o set.dat", "set.dat: a picture is written to a file that ends in .png"),
        ("set.dat -o nowhere/a.png", "its folder does not exist"),
    ] {
        assert_has(&desk.refusal(&format!("render {line}")), message);
        assert!(!desk.path("a.png").exists(), "{line}");
    }
}

#[test]
fn a_tile_level_is_drawn_with_a_players_tileset() {
    let desk = Desk::new();
    let mut sheet = scene::Picture::clear(28, 64);
    sheet.pixels_mut().fill([0, 90, 0, 255]);
    desk.put("green.png", sheet.to_png());
    desk.put("rc", "[MS]\r\nTileImages=GREEN.png\r\n[Lynx]\r\nTileImages=green.png\r\nOops");
    let ran = desk.run("render set.dat -o a.png --size 64x64 --tileset rc", 0);
    assert_has(&ran.err, "warning: rc: line 5");
    let mut green = scene::Picture::clear(64, 64);
    green.pixels_mut().fill([0, 90, 0, 255]);
    assert!(desk.get("a.png") == green.to_png());

    desk.put("farm.txt", FARM);
    for (line, message) in [
        ("set.dat --tileset a.png", "a.png: 64 x 64 pixels is no tileset"),
        ("set.dat --tileset set.dat", "set.dat: this is neither a tileset"),
        ("farm.txt --tileset rc", "--tileset is for the tile game"),
    ] {
        assert_has(&desk.refusal(&format!("render -o b.png {line}")), message);
    }
}
