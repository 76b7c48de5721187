use proptest::{collection::vec, prelude::*, sample::Index};
use tile_core::{ActorKind, Direction, EffectKind, Ruleset, Tile};
use tile_skins::Skin;

use crate::{
    sheets::{ACTORS, EFFECTS, grid, large},
    sounds,
};

fn damaged(mut bytes: Vec<u8>, damage: &[(Index, u8)]) -> Vec<u8> {
    for (index, byte) in damage {
        *index.get_mut(&mut bytes) = *byte;
    }
    bytes
}

/// Either it is refused in printable words, or all of it can be drawn.
fn is_sound(bytes: &[u8]) -> bool {
    let skin = match Skin::parse("file", bytes, &[]) {
        Ok(skin) => skin,
        Err(error) => return !error.to_string().contains(char::is_control),
    };
    let set = skin.tileset(Ruleset::Lynx).unwrap();
    let tiles = Tile::all().flat_map(|tile| [set.on_floor(tile, 5), set.sprite(tile, u64::MAX)]);
    let actors = ActorKind::ALL.map(|kind| set.actor(kind, Direction::East, 255));
    let mut cels = tiles.chain(actors).chain([set.effect(EffectKind::Burst, 255)]);
    cels.all(|cel| skin.render(cel, 3, 2).is_some_and(|rgba| rgba.len() == 24))
}

proptest! {
    #![proptest_config(testkit::seeded(96))]

    #[test]
    fn a_damaged_bitmap_is_refused_or_whole(
        header in vec((0..54_usize, any::<u8>()), 0..2),
        damage in vec(any::<(Index, u8)>(), 0..60),
        layout in 0..3_usize,
    ) {
        let sheet = match layout {
            0 => grid(7),
            1 => grid(13),
            _ => large(&[(ACTORS, [16, 2]), (EFFECTS, [6, 3])]),
        };
        let mut bytes = damaged(sheet, &damage);
        for (at, byte) in header {
            bytes[at] = byte;
        }
        prop_assert!(is_sound(&bytes));
    }

    #[test]
    fn entries_of_any_shape_are_refused_or_whole(shapes in vec((1..75_u8, 1..20_u8, 1..4_u8), 0..3)) {
        let shapes: Vec<_> = shapes.into_iter().map(|(entry, x, y)| (entry, [x, y])).collect();
        prop_assert!(is_sound(&large(&shapes)));
    }

    #[test]
    fn a_damaged_rc_is_refused_in_printable_words(damage in vec(any::<(Index, u8)>(), 0..9)) {
        prop_assert!(is_sound(&damaged(b"[MS]\nTileImages=a.bmp\nTickSound=b.wav".into(), &damage)));
    }

    #[test]
    fn a_damaged_sound_is_refused_or_playable(damage in vec(any::<(Index, u8)>(), 0..5)) {
        if let Ok((rate, frames)) = sounds::read(&damaged(sounds::wave(1, 2, 8000, 16, &[7; 16]), &damage)) {
            prop_assert!(rate > 0 && (1..=16).contains(&frames.len()));
        }
    }
}
