//! F1.1 to F1.7, with a test for each row of the table of irregular files.

use testkit::scenario::at;
use tile_core::{
    Coordinates, Level, Ruleset, Tile, Wire,
    dat::{Error, Fault, LevelSet},
    limits,
};

use crate::raw::{FLOOR, PASSWORD, body, counted, dat_file, dat_record, field, plain_body};

fn with_fields(fields: &[&[u8]]) -> Level {
    dat_record(body(1, FLOOR, FLOOR, &[PASSWORD, &fields.concat()].concat())).level().unwrap()
}

fn with_upper(upper: &[u8]) -> Level {
    dat_record(body(1, upper, FLOOR, PASSWORD)).level().unwrap()
}

fn assert_dropped(body: Vec<u8>, fault: Fault) {
    let set = LevelSet::parse(&dat_file(&[body, plain_body(2)])).unwrap();
    assert_eq!(set.records()[0].listing(), Err(fault));
    assert_eq!(set.records()[0].level(), Err(fault));
    assert_eq!(set.records()[1].level().unwrap().number, 2, "reading goes on");
}

const fn wire(button: (u8, u8), target: (u8, u8)) -> Wire {
    Wire {
        button: Coordinates { x: button.0, y: button.1 },
        target: Coordinates { x: target.0, y: target.1 },
    }
}

#[test]
fn the_signature_gives_the_ruleset_or_a_refusal() {
    let with = |signature: [u8; 4]| {
        let bytes = [&signature[..], &dat_file(&[plain_body(1)])[4..]].concat();
        LevelSet::parse(&bytes).map(|set| set.ruleset())
    };
    assert_eq!(with([0xAC, 0xAA, 2, 0]), Ok(Ruleset::Ms));
    assert_eq!(with([0xAC, 0xAA, 2, 1]), Ok(Ruleset::Lynx));
    assert_eq!(with([0xAC, 0xAA, 3, 0]), Err(Error::PgChip));
    assert_eq!(with([0xAC, 0xAA, 3, 1]), Err(Error::PgChip));
    assert_eq!(with([0xAC, 0xAA, 2, 2]), Err(Error::UnknownRuleset));
    assert_eq!(with([0xAC, 0xAB, 2, 0]), Err(Error::NotDat));
    assert_eq!(LevelSet::parse(&[0xAC, 0xAA, 2, 0, 1]), Err(Error::NoHeader));
    assert_eq!(LevelSet::parse(&dat_file(&[])), Err(Error::NoLevels));
}

#[test]
fn every_field_is_read_in_any_order() {
    let level = with_fields(&[
        &field(10, &[1, 2, 40, 3]),
        &field(9, b"Me\0"),
        &field(7, b"Caf\xE9 \x80\0junk"),
        &field(5, &[1, 0, 2, 0, 3, 0, 4, 0]),
        &field(4, &[5, 0, 6, 0, 7, 0, 8, 0, 9, 9]),
        &field(3, b"Title\0"),
    ]);
    assert_eq!((level.number, level.time_limit, level.chips_needed), (1, 200, 3));
    assert_eq!([level.title, level.author, level.hint], ["Title", "Me", "Café €"]);
    assert_eq!(level.password.to_string(), "ABCD");
    assert_eq!(level.trap_wires, [wire((5, 6), (7, 8))]);
    assert_eq!(level.clone_wires, [wire((1, 2), (3, 4))]);
    assert_eq!(level.monsters, [Coordinates { x: 1, y: 2 }, Coordinates { x: 40, y: 3 }]);
}

#[test]
fn fields_replace_the_time_and_the_chips_unless_too_short() {
    let level = with_fields(&[&field(1, &[1, 1]), &field(2, &[7, 0, 9])]);
    assert_eq!((level.time_limit, level.chips_needed), (257, 7));
    let level = with_fields(&[&field(1, &[1]), &field(2, &[7])]);
    assert_eq!((level.time_limit, level.chips_needed), (200, 3));
}

#[test]
fn a_later_field_replaces_an_earlier_one() {
    let level = with_fields(&[
        &field(3, b"Old\0"),
        &field(10, &[1, 1]),
        &field(6, &[0xD8; 4]),
        &field(3, b"New\0"),
        &field(10, &[2, 2]),
    ]);
    assert_eq!([level.title, level.password.to_string()], ["New", "AAAA"]);
    assert_eq!(level.monsters, [Coordinates { x: 2, y: 2 }]);
}

#[test]
fn only_the_low_byte_of_a_coordinate_counts() {
    let level = with_fields(&[&field(5, &[1, 9, 2, 9, 33, 9, 4, 9])]);
    assert_eq!(level.clone_wires, [wire((1, 2), (33, 4))]);
    assert_eq!(level.clone_wires[0].target.cell(), None);
}

#[test]
fn runs_may_be_empty_and_may_cross_rows() {
    let level = with_upper(&[&[2, 0xFF, 0, 3, 0xFF, 33, 1, 0xFE, 0xFF, 1, 0xFF], FLOOR].concat());
    let tiles =
        [(0, 0), (1, 0), (1, 1), (2, 1), (3, 1), (4, 1)].map(|(x, y)| level.upper[at(x, y)]);
    let undefined = Tile::UNDEFINED;
    assert_eq!(
        tiles,
        [Tile::COMPUTER_CHIP, Tile::WALL, Tile::WALL, undefined, undefined, Tile::FLOOR]
    );
}

#[test]
fn a_file_that_ends_early_keeps_its_whole_levels() {
    let bytes = dat_file(&[plain_body(1), plain_body(2)]);
    let second = 6 + counted(&plain_body(1)).len();
    for length in second..bytes.len() {
        let set = LevelSet::parse(&bytes[..length]).unwrap();
        let lack = set.truncation().unwrap();
        assert_eq!((set.records().len(), lack.whole, lack.stated, lack.offset), (1, 1, 2, second));
    }
    let whole = LevelSet::parse(&bytes).unwrap();
    assert_eq!((whole.truncation(), whole.records()[1].offset()), (None, second));
}

#[test]
fn bytes_after_the_last_level_are_ignored() {
    for (tail, is_level) in
        [(vec![0; 99], false), (vec![0x1A], false), (counted(&plain_body(2)), true)]
    {
        let set = LevelSet::parse(&[dat_file(&[plain_body(1)]), tail].concat()).unwrap();
        assert_eq!((set.records().len(), set.truncation()), (1, None));
        assert_eq!(set.has_uncounted_level(), is_level);
    }
}

#[test]
fn a_body_with_no_room_for_its_map_is_dropped() {
    let cut = |length: usize| plain_body(1)[..length].to_vec();
    (0..10).for_each(|length| assert_dropped(cut(length), Fault::TooShort));
    assert_dropped(cut(10 + FLOOR.len() - 1), Fault::UpperLayerOverruns);
    assert_dropped(cut(10 + FLOOR.len() + 2), Fault::LowerLayerOverruns);
}

#[test]
fn a_level_without_a_password_of_four_characters_is_dropped() {
    let wrong =
        [vec![], field(8, b"ABCD\0"), field(6, &[0xD8, 0xD8, 0xD8, 0]), field(6, &[0xD8; 5])];
    for fields in wrong {
        assert_dropped(body(1, FLOOR, FLOOR, &fields), Fault::NoPassword);
    }
}

#[test]
fn level_0_is_listed_and_unplayable() {
    let record = dat_record(plain_body(0));
    assert_eq!((record.listing().unwrap().number, record.level()), (0, Err(Fault::NumberZero)));
}

#[test]
fn level_numbers_are_kept_as_given() {
    let set = LevelSet::parse(&dat_file(&[9, 2, 2, 40].map(plain_body))).unwrap();
    let numbers = set.records().iter().map(|record| record.level().unwrap().number);
    assert_eq!(numbers.collect::<Vec<_>>(), [9, 2, 2, 40]);
}

#[test]
fn a_map_encoding_above_1_is_listed_and_unplayable() {
    let with = |encoding| {
        let mut body = plain_body(1);
        body[6] = encoding;
        dat_record(body)
    };
    assert_eq!(with(0).level().unwrap(), with(1).level().unwrap());
    assert_eq!(with(2).level(), Err(Fault::UnknownEncoding(2)));
    assert_eq!(with(2).listing().unwrap().number, 1);
}

#[test]
fn a_lower_layer_that_runs_past_the_record_is_dropped() {
    let mut body = plain_body(1);
    body[10 + FLOOR.len()] = 200;
    assert_dropped(body, Fault::LowerLayerOverruns);
}

#[test]
fn tiles_past_the_last_cell_are_ignored() {
    assert_eq!(with_upper(&[FLOOR, &[1, 0xFF, 200, 3]].concat()), with_upper(FLOOR));
}

#[test]
fn cells_past_the_last_tile_are_void() {
    for upper in [&[1, 1][..], &[1, 1, 0xFF], &[1, 1, 0xFF, 9]] {
        let tiles = *with_upper(upper).upper.tiles();
        assert_eq!((&tiles[..2], &tiles[2..]), (&[Tile::WALL; 2][..], &[Tile::VOID; 1022][..]));
    }
}

#[test]
fn the_stated_length_of_the_fields_is_ignored() {
    for stated in [0, 3, 255] {
        let mut body = body(1, FLOOR, FLOOR, &[PASSWORD, &field(3, b"T\0")].concat());
        body[12 + 2 * FLOOR.len()] = stated;
        assert_eq!(dat_record(body).level().unwrap().title, "T");
    }
}

#[test]
fn a_last_field_that_runs_past_the_record_is_cut_short() {
    assert_eq!(with_fields(&[&[7, 200], b"Hint"]).hint, "Hint");
}

#[test]
fn one_or_two_bytes_after_the_last_field_are_ignored() {
    for rest in [&[3][..], &[3, 9], &[3, 0]] {
        assert_eq!(with_fields(&[&field(3, b"Kept\0"), rest]).title, "Kept");
    }
}

#[test]
fn an_unknown_field_is_skipped() {
    assert_eq!(
        with_fields(&[&field(77, &[3, 1, b'X']), &field(7, b"H\0")]),
        with_fields(&[&field(7, b"H\0")])
    );
}

#[test]
fn a_partial_entry_is_ignored() {
    let level = with_fields(&[&field(4, &[1; 19]), &field(5, &[1; 15]), &field(10, &[1; 3])]);
    assert_eq!([level.trap_wires.len(), level.clone_wires.len(), level.monsters.len()], [1; 3]);
}

#[test]
fn text_without_its_terminator_is_read_in_full() {
    assert_eq!(with_fields(&[&field(3, b"Whole"), &field(7, b"H")]).title, "Whole");
}

#[test]
fn the_checksum_is_that_of_bzip2() {
    assert_eq!(dat_record(b"123456789".to_vec()).checksum(), 0xFC89_1918);
}

#[test]
fn too_many_levels_are_refused() {
    let empty_records = |count: usize| {
        let header = [[0xAC, 0xAA], [2, 0], u16::try_from(count).unwrap().to_le_bytes()];
        LevelSet::parse(&[header.concat(), vec![0; 2 * count]].concat())
    };
    assert_eq!(empty_records(limits::LEVELS).unwrap().records().len(), limits::LEVELS);
    assert_eq!(empty_records(limits::LEVELS + 1), Err(Error::TooManyLevels(20_001)));
}
