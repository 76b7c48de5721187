//! Tile World's resources: the input is tried as a tileset, as an `rc` file and as a sound.
#![no_main]

use tile_core::{ActorKind, Direction, EffectKind, Ruleset, Tile};
use tile_skins::Skin;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for file in [bytes, b"BombSound=a.wav"] {
        match Skin::parse("rc", file, &[("a.wav", bytes)]) {
            Ok(skin) => check(&skin),
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
});

fn check(skin: &Skin) {
    assert!(skin.warnings().iter().all(|it| !it.to_string().contains(char::is_control)));
    assert!(skin.sounds(Ruleset::Ms).all(|(_, rate, frames)| rate > 0 && !frames.is_empty()));
    let Some(set) = skin.tileset(Ruleset::Lynx) else { return };
    let tiles = Tile::all().flat_map(|tile| [set.on_floor(tile, 5), set.sprite(tile, 5)]);
    let actors = ActorKind::ALL.map(|kind| set.actor(kind, Direction::East, 6));
    let effects = [0, 11].map(|frames_left| set.effect(EffectKind::Burst, frames_left));
    for cel in tiles.chain(actors).chain(effects) {
        assert_eq!(skin.render(cel, 3, 2).map(|rgba| rgba.len()), Some(24));
    }
}
