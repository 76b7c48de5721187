//! Stored files are named for these keys. If a golden one changes, every player loses their wins:
//! mend the code, never the number.

use std::collections::BTreeSet;

use core_sim::Digest;
use game_store::LevelKey;
use testkit::corpus::Suite;
use tile_core::{
    Level,
    Ruleset::{Lynx, Ms},
    Tile, dat,
};

use crate::{chickens, support::level};

const EVERY_BLOCK: &str = include_str!("../fixtures/every-block.txt");

fn wired() -> Level {
    let mut level = level(
        "time: 300\nchips: 2\nlegend: o = bug north / trap\nlegend: p = ball east\n\
         trap: 1,0 -> 2,0\ntrap: 3,0 -> 2,0\ncloner: 4,0 -> 5,1",
        "@.o.p\n$$=E",
    );
    level.upper.tiles_mut()[1021..].copy_from_slice(&[0x37, 0xC0, 0].map(Tile::from_code));
    level.lower.tiles_mut()[1023] = Tile::VOID;
    level
}

#[test]
fn golden_keys() {
    let keys = [
        LevelKey::of_tiles(&wired(), Ms),
        LevelKey::of_tiles(&wired(), Lynx),
        LevelKey::of_chickens(&chickens::level(EVERY_BLOCK)),
    ];
    assert_eq!(
        keys.map(|key| key.to_string()),
        ["17381cc4159f6b79", "5b9ba758785beccb", "d25e4f355419d14b"]
    );
}

#[test]
fn a_tile_key_is_the_digest_of_the_form_in_the_manual() {
    let (mut upper, mut lower) = ([0; 1024], [0; 1024]);
    upper[..5].copy_from_slice(&[0x6E, 0, 0x40, 0, 0x4B]);
    upper[32..36].copy_from_slice(&[0x02, 0x02, 0x22, 0x15]);
    upper[1021..].copy_from_slice(&[0x05, 0x70, 0]);
    (lower[2], lower[1023]) = (0x2B, 0xFF);
    let [one, two] = [1u64, 2].map(u64::to_le_bytes);
    let wires = [&two[..], &[1, 0, 2, 0, 3, 0, 2, 0], &one, &[4, 0, 5, 1]].concat();
    let common = [&[44, 1, 2, 0][..], &upper, &lower, &wires].concat();
    for (ruleset, form) in [
        (Ms, [b"MS  ", &common[..], &two, &[2, 0, 4, 0]].concat()),
        (Lynx, [b"Lynx", &common[..]].concat()),
    ] {
        let key = LevelKey::of_tiles(&wired(), ruleset);
        assert_eq!(key.to_string(), Digest::of_bytes(&form).to_string());
    }
}

#[test]
fn all_that_affects_a_tile_level_changes_its_key() {
    let edits: [fn(&mut Level); 9] = [
        |_| (),
        |level| level.time_limit += 1,
        |level| level.chips_needed += 1,
        |level| level.upper.tiles_mut()[1022] = Tile::WALL,
        |level| level.lower.tiles_mut()[0] = Tile::ICE,
        |level| level.trap_wires.reverse(),
        |level| level.clone_wires[0].target.x += 1,
        |level| level.clone_wires.insert(0, level.trap_wires.remove(1)),
        |level| level.monsters.reverse(),
    ];
    let distinct = |ruleset| {
        let keys = edits.map(|edit| {
            let mut level = wired();
            edit(&mut level);
            LevelKey::of_tiles(&level, ruleset)
        });
        BTreeSet::from(keys).len()
    };
    // The order of the monsters means nothing to the Lynx rules.
    assert_eq!((distinct(Ms), distinct(Lynx)), (9, 8));
}

#[test]
fn re_encoding_a_set_changes_no_key() {
    let games = Suite::generated("ms-odd").load();
    assert!(games.len() > 100);
    for (level, _) in games {
        let again = dat::Record::of_level(&level).unwrap().level().unwrap();
        assert_eq!(LevelKey::of_tiles(&again, Ms), LevelKey::of_tiles(&level, Ms));
    }
}

fn chickens_key(from: &str, to: &str) -> LevelKey {
    assert!(EVERY_BLOCK.contains(from), "{from}");
    LevelKey::of_chickens(&chickens::level(&EVERY_BLOCK.replace(from, to)))
}

#[test]
fn the_looks_of_a_chickens_level_do_not_change_its_key() {
    for (from, to) in [
        ("\"Every block\"", "Other\npassword WORD\nhint Go\nbackdrop pond\nflyby 1,1"),
        ("limit 500", "limit 500\nsize 40x30\nscrolling both\ncolour 1 ff8800"),
        ("p = pipe", "p = pipe colour 3 sound bell probe \"out\""),
        ("c = toggle to w", "c = toggle to w label \"in\""),
        ("warp 1", "warp 9"),
        ("team chicken+goose", "team duck\nteam goose+chicken"),
    ] {
        assert_eq!(chickens_key(from, to), chickens_key("", ""), "{to}");
    }
    let layers = |order| chickens_key("bomb n-s over pipe w-e", order);
    assert_eq!(layers("pipe n-s over pipe w-e"), layers("pipe w-e over pipe n-s"));
}

#[test]
fn all_that_affects_a_chickens_level_changes_its_key() {
    let edits = [
        ("", ""),
        ("chicken+goose", "duck+goose"),
        ("goal race", "goal most-home"),
        ("target 2", "target 3"),
        ("time 90", "time 91"),
        ("seed 7", "seed fresh"),
        ("limit 500", "limit 501"),
        ("stock 5", "stock 6"),
        ("5 red", "5 green"),
        ("every 30", "every 31"),
        ("duck blue", "goose blue"),
        ("wild-duck to e", "wild-duck"),
        ("wild-duck to e", "duck to e"),
        ("*-!-$", "!-*-$"),
        ("->-", "-<-"),
        ("-R-", "-Y-"),
        ("fixed to e", "fixed to w"),
        ("fixed to e", "toggle to e"),
        ("for chicken+duck", "for duck"),
        ("fowl e eggs s", "fowl s eggs e"),
        ("lay green", "lay"),
        ("k = lay green", "k = lay green\nU = delay for duck"),
        ("k = lay green", "k = lay green\nat 2,4 = exit for goose"),
        ("bomb n-s over pipe w-e", "bomb w-e over pipe n-s"),
        ("bomb n-s over pipe w-e", "bomb n-e over pipe w-s"),
    ];
    let keys = BTreeSet::from(edits.map(|(from, to)| chickens_key(from, to)));
    assert_eq!(keys.len(), edits.len());
}
