//! The vocabulary that both rulesets share.

use std::{collections::BTreeSet, fmt::Debug};

use core_sim::Format;
use serde::{Serialize, de::DeserializeOwned};
use testkit::scenario::{at, tile};
use tile_core::{
    ActorKind, Area, Boots, Cell, Cue, Cues,
    Direction::{self, East, North, South, West},
    Directions, Inventory, Key, Level, Offset, Password, Ruleset, Stepping, Tile,
};

#[test]
fn directions_turn_as_a_compass_does() {
    assert_eq!((North.left(), North.right(), North.back()), (West, East, South));
    for direction in Direction::ALL {
        let (dx, dy) = direction.delta();
        assert_eq!(direction.right().delta(), (-dy, dx));
        assert_eq!(direction.left().right(), direction);
        assert_eq!(direction.is_vertical(), dx == 0);
        assert_eq!(Direction::ALL[direction.index()], direction);
    }
}

#[test]
fn sets_of_directions_are_the_sums_of_a_tws_file() {
    assert_eq!(Direction::ALL.map(|direction| u8::from(Directions::from(direction))), [1, 2, 4, 8]);
    for set in (0..16).map(|sum| Directions::try_from(sum).unwrap()) {
        assert_eq!(set.iter().collect::<Directions>(), set);
        assert_eq!(set.single().is_some(), set.iter().count() == 1);
        assert!(set.vertical().iter().eq(set.iter().filter(|way| way.is_vertical())));
        assert!(set.horizontal().iter().eq(set.iter().filter(|way| !way.is_vertical())));
        assert!(set.with(West).contains(West) && !set.without(West).contains(West));
    }
}

#[test]
fn cells_count_in_reading_order_and_stop_at_the_edge() {
    for (index, cell) in Cell::all().enumerate() {
        assert_eq!((cell.index(), Cell::from_index(index)), (index, Some(cell)));
        assert_eq!(usize::from(cell.x()) + 32 * usize::from(cell.y()), index);
        assert_eq!(cell.wrapping_next().wrapping_previous(), cell);
    }
    assert_eq!((Cell::new(32, 0), Cell::new(0, 32), Cell::from_index(1024)), (None, None, None));
    let around = |cell: Cell| Direction::ALL.map(|direction| cell.neighbour(direction));
    assert_eq!(around(at(0, 0)), [None, None, Some(at(0, 1)), Some(at(1, 0))]);
    assert_eq!(around(at(31, 31)), [Some(at(31, 30)), Some(at(30, 31)), None, None]);
    assert_eq!((at(31, 31).wrapping_next(), at(3, 14).to_string()), (Cell::FIRST, "3,14".into()));
}

#[test]
fn an_area_has_the_cells_that_it_contains() {
    let area = Area::spanning(at(31, 1), at(30, 3)).grown(2);
    assert_eq!(area, Area::spanning(at(28, 0), at(31, 5)));
    assert!(area.cells().eq(Cell::all().filter(|&cell| area.contains(cell))));
    assert_eq!((area.cells().count(), area.grown(255)), (24, Area::MAP));
}

#[test]
fn a_click_reaches_nine_cells() {
    let offset = Offset::between(at(10, 10), at(1, 19)).unwrap();
    assert_eq!((offset.dx(), offset.dy()), (-9, 9));
    assert_eq!((Offset::between(at(10, 10), at(20, 10)), Offset::new(0, i8::MIN)), (None, None));
}

#[test]
fn tiles_have_the_codes_of_the_rulebook() {
    let named = [
        (0x02, "computer chip"),
        (0x09, "thin wall east"),
        (0x0F, "clone block west"),
        (0x13, "force floor east"),
        (0x1B, "ice corner north east"),
        (0x1E, "fake blue wall"),
        (0x26, "open toggle wall"),
        (0x37, "unused 37"),
        (0x3E, "swimmer south"),
        (0x47, "fireball east"),
        (0x54, "teeth north"),
        (0x63, "paramecium east"),
        (0x6A, "skates"),
        (0x6E, "chip south"),
        (0xFF, "undefined"),
    ];
    for (code, name) in named {
        assert_eq!(Tile::from_code(code).to_string(), name);
    }
    assert!((0..=0x70).all(|code| Tile::from_code(code).code() == Some(code)));
    let played = [0x35, 0x36, 0x38, 0x70].map(|code| Tile::from_code(code).normalised());
    assert_eq!(played, [Tile::BOMBED_CHIP, Tile::INVISIBLE_WALL, Tile::INVISIBLE_WALL, Tile::WALL]);
}

#[test]
fn every_tile_parses_from_its_name() {
    for known in Tile::all() {
        assert_eq!(tile(&known.to_string().to_uppercase().replace(' ', " - ")), known);
        assert_eq!(Tile::from_index(known.index()), Some(known));
    }
}

#[test]
fn actor_tiles_show_a_kind_and_a_facing() {
    for (kind, facing) in ActorKind::ALL.into_iter().flat_map(|k| Direction::ALL.map(|d| (k, d))) {
        assert_eq!(Tile::of_actor(kind, facing).actor(), Some((kind, facing)));
    }
    assert_eq!(Tile::all().filter_map(Tile::actor).count(), 48);
}

#[test]
fn an_ice_corner_turns_what_meets_one_wall_away_from_the_other() {
    for tile in Tile::all() {
        for heading in Direction::ALL {
            let walls = if tile.is_ice() { tile.walled_sides() } else { Directions::NONE };
            let other = walls.without(heading).single().filter(|_| walls.contains(heading));
            assert_eq!(tile.deflect(heading), other.map_or(heading, Direction::back), "{tile}");
        }
    }
    assert_eq!(Tile::all().filter(|tile| tile.is_ice()).count(), 5);
    assert_eq!(Tile::all().filter(|tile| tile.is_force_floor()).count(), 5);
}

#[test]
fn names_say_which_way_tiles_point_and_where_their_walls_are() {
    for tile in Tile::all().filter(|tile| tile.actor().is_none()) {
        let named = |way: &Direction| tile.to_string().contains(&way.to_string());
        let ways = tile.arrow().map_or(tile.walled_sides(), Directions::from);
        assert_eq!(ways, Direction::ALL.into_iter().filter(named).collect(), "{tile}");
    }
}

#[test]
fn keys_doors_and_boots_agree_with_their_tiles() {
    let inventory = Inventory::new([0, 1, 2, 3], [false, true, false, false]);
    for (count, key) in (0..).zip(Key::ALL) {
        assert_eq!((key.tile().key(), inventory.keys(key)), (Some(key), count));
        assert_eq!(tile(&format!("{key:?} door")).door(), Some(key));
    }
    for boots in Boots::ALL {
        assert_eq!(
            (boots.tile().boots(), inventory.has(boots)),
            (Some(boots), boots == Boots::Fire)
        );
    }
}

#[test]
fn a_set_of_cues_has_each_once() {
    let cues: Cues = [Cue::ALL[3], Cue::ALL[0], Cue::ALL[3]].into_iter().collect();
    assert!(cues.iter().eq([Cue::ALL[0], Cue::ALL[3]]));
    assert!(Cue::ALL.iter().copied().collect::<Cues>().iter().eq(Cue::ALL.iter().copied()));
}

#[test]
fn a_password_is_four_characters_of_windows_1252() {
    assert_eq!("AÉ€z".parse::<Password>().unwrap().to_bytes(), *b"A\xC9\x80z");
    assert!(
        ["ABC", "ABCDE", "AB\0D", "ABC鶏"].iter().all(|text| text.parse::<Password>().is_err())
    );
    let defaults: BTreeSet<_> = (0..=u16::MAX).map(|number| Level::new(number).password).collect();
    assert_eq!(defaults.len(), 1 << 16);
}

#[test]
fn starts_and_rulesets() {
    assert_eq!(Stepping::ALL.map(Stepping::is_odd), [0, 1, 2, 3, 4, 5, 6, 7].map(|n| n >= 4));
    assert_eq!(Ruleset::ALL.map(|ruleset| ruleset.tick_duration().as_millis()), [55, 50]);
}

#[test]
fn stored_values_are_checked_on_loading() {
    fn assert_limit<T: DeserializeOwned + Debug, S: Serialize>(last: S, too_far: S) {
        const FORMAT: Format = Format::new("value", *b"TEST", 1);
        FORMAT.decode::<T>(&FORMAT.encode(&last)).unwrap();
        FORMAT.decode::<T>(&FORMAT.encode(&too_far)).unwrap_err();
    }
    assert_limit::<Cell, u16>(1023, 1024);
    assert_limit::<Tile, u8>(0x71, 0x72);
    assert_limit::<Directions, u8>(15, 16);
    assert_limit::<Stepping, u8>(7, 8);
    assert_limit::<Offset, (i8, i8)>((9, -9), (9, -10));
}
