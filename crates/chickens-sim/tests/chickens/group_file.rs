//! The group file, and replays in the text that it holds.

use chickens_sim::{Command, Cue, Draft, Group, Lock, Player, Pos};
use core_sim::{DecodeError, Format, Seed, Tick};
use miniz_oxide::deflate::compress_to_vec;
use proptest::{collection::vec, option, prelude::*};
use testkit::laws::forge;

use crate::{generate::Dice, support::DUCK};

const FILE: &[u8] = include_bytes!("../fixtures/pair-v1.coop");
const TEXT: &str = include_str!("../fixtures/pair-v1.txt");

fn refusal(bytes: &[u8]) -> String {
    Group::from_bytes(bytes).unwrap_err().to_string()
}

fn holding(contents: &[u8]) -> Vec<u8> {
    Group::FILE.encode(&compress_to_vec(contents, 1))
}

#[test]
fn a_file_of_version_1_opens() {
    let group = Group::from_bytes(FILE).unwrap();
    assert_eq!(group, TEXT.parse().unwrap());
    assert_eq!((&*group.title, group.levels.len()), ("A pair", 2));
    assert_eq!(group.replays.keys().collect::<Vec<_>>(), [&1]);

    let replay = &group.replays[&1];
    assert_eq!((*replay.start(), replay.end()), (Seed::new(7), Tick::new(400)));
    let both = [(Player::FIRST, Command::ReleaseAll), (DUCK, Command::Switch(Pos::new(1, 0)))];
    assert_eq!(replay.input(Tick::new(10)).unwrap().commands(), both);
}

#[test]
fn a_file_that_is_cut_short_or_has_a_wrong_byte_is_refused() {
    for place in 0..FILE.len() {
        let cause = if place < 8 { "not a Chickens group file" } else { "is cut short" };
        assert!(refusal(&FILE[..place]).contains(cause), "{place} bytes");
        let mut damaged = FILE.to_vec();
        damaged[place] ^= 0x10;
        let error = Group::from_bytes(&damaged).unwrap_err();
        assert!(place < 18 || matches!(error, DecodeError::Damaged { .. }), "{place}: {error}");
    }
}

#[test]
fn a_newer_or_oversized_file_is_refused() {
    let newer = Format::new("", *b"CGRP", 2).encode(&());
    assert!(refusal(&newer).ends_with("is of version 2, and this release reads up to 1"));
    let oversized = Group::FILE.encode(&" ".repeat(16 << 20));
    assert!(refusal(&oversized).ends_with("is larger than the limit of 16777216 bytes"));
}

#[test]
fn a_decompression_bomb_is_refused() {
    let bomb = holding(&vec![b' '; (64 << 20) + 1]);
    assert!(bomb.len() < 1 << 20);
    assert!(refusal(&bomb).ends_with("it unpacks to more than the limit of 64 MiB"));
}

#[test]
fn an_intact_file_that_holds_no_group_is_refused() {
    assert!(refusal(&Group::FILE.encode("\u{7}")).ends_with("it cannot be unpacked"));
    assert!(refusal(&holding(b"\xFF")).ends_with("it does not hold text"));
    assert!(refusal(&holding(b"chickens 1\nlevle")).contains("in its text, at line 2, column 1"));
}

#[test]
fn a_group_that_could_not_be_read_back_is_not_written() {
    let mut group = Group::default();
    group.levels = vec![Draft::default(); 1001];
    assert!(group.to_bytes().unwrap_err().to_string().ends_with("limit of 1000 levels"));
}

#[test]
fn a_faulty_replay_is_refused_at_its_place() {
    for (lines, message) in [
        ("on 5 skip", "line 3, column 1: `on` comes after a `replay` line"),
        ("replay 600", "line 3, column 8: expected `seed`"),
        ("replay seed 1 ticks 5\non 5 skip", "line 4, column 4: this is past the end"),
        ("replay seed 1 ticks 5\non 4 flap", "line 4, column 6: expected one of `switch`"),
        ("replay seed 1 ticks 5\non 4 skip for wild-duck", "line 4, column 15: expected a player"),
        ("replay seed 1 ticks 5\nreplay seed 1 ticks 5", "line 4, column 1: `replay` is given"),
    ] {
        let error = format!("chickens 1\nlevel\n{lines}").parse::<Group>().unwrap_err();
        assert!(error.to_string().starts_with(message), "{error}");
    }
}

#[test]
fn a_faulty_lock_is_refused_at_its_place() {
    let salt = "0f".repeat(16);
    for (lines, message) in [
        ("lock sesame", "line 2, column 6: expected `forever` or `argon2id`"),
        ("lock argon2id 0f", "line 2, column 15: expected a salt of 32 hex digits"),
        (&format!("lock argon2id {salt} 0{}0", "é".repeat(31)), "line 2, column 48: expected a"),
        ("lock forever\nlock forever", "line 3, column 1: `lock` is given twice"),
        ("level\nlock forever", "line 3, column 1: `lock` comes before the first `level`"),
    ] {
        let error = format!("chickens 1\n{lines}").parse::<Group>().unwrap_err();
        assert!(error.to_string().starts_with(message), "{error}");
    }
}

fn any_cue() -> impl Strategy<Value = Cue> {
    let pos = || any::<(u16, u16)>().prop_map(|(x, y)| Pos::new(x, y));
    let command = prop_oneof![
        pos().prop_map(Command::Switch),
        pos().prop_map(Command::Release),
        Just(Command::ReleaseAll),
        Just(Command::GiveUp),
        Just(Command::Skip),
    ];
    (0..20_u64, 0..Player::MAX_COUNT, command).prop_map(|(tick, seat, command)| Cue {
        tick: Tick::new(tick),
        player: Player::new(seat).unwrap(),
        command,
    })
}

proptest! {
    #![proptest_config(testkit::seeded(200))]

    #[test]
    fn any_group_comes_back_from_its_file(
        levels in vec((any::<u64>(), option::of((vec(any_cue(), 0..12), 0..99_u64))), 0..4),
        lock in option::of(prop_oneof![
            Just(Lock::Forever),
            any::<([u8; 16], [u8; 32])>().prop_map(|(salt, hash)| Lock::Password { salt, hash }),
        ]),
    ) {
        let mut group = Group::default();
        group.lock = lock;
        for (index, (number, replay)) in levels.into_iter().enumerate() {
            group.levels.push(Dice::new(number).any_draft());
            if let Some((cues, end)) = replay {
                let mut replay = Cue::replay(Seed::new(number), cues);
                replay.set_end(Tick::new(end));
                group.replays.insert(index, replay);
            }
        }
        prop_assert_eq!(Group::from_bytes(&group.to_bytes().unwrap()), Ok(group));
    }

    #[test]
    fn a_forged_file_is_refused_in_printable_words_or_is_a_group(
        edits in vec(any::<(usize, u8)>(), 1..4),
    ) {
        match Group::from_bytes(&forge(FILE.to_vec(), &edits)) {
            Ok(group) => prop_assert_eq!(Group::from_bytes(&group.to_bytes().unwrap()), Ok(group)),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
