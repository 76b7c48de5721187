//! Share codes, and what mail and chat do to them.

use chickens_share::{PasteError, Pasted, clip_code, level_code, paste};
use chickens_sim::{Block, Direction, Draft, Grid, Pos, Size};
use core_sim::{Digest, Pcg, Seed};
use miniz_oxide::deflate::compress_to_vec;
use proptest::{collection::vec, prelude::*};

use crate::{clip, level};

fn code() -> String {
    level_code(&level().levels[0], level().replays.get(&0)).unwrap()
}

fn wrapped(code: &str, width: usize, gap: &str) -> String {
    let pieces = code.as_bytes().chunks(width).map(|piece| str::from_utf8(piece).unwrap());
    pieces.collect::<Vec<_>>().join(gap)
}

/// An intact code around any bytes, as `docs/sharing.md` lays it out.
fn around(head: &str, packed: &[u8]) -> String {
    let mut base32 = data_encoding::Specification::new();
    base32.symbols = "0123456789abcdefghjkmnpqrstvwxyz".into();
    let base32 = base32.encoding().unwrap();
    let checksum = Digest::of_bytes(&[head.as_bytes(), packed].concat()).get().to_le_bytes();
    let body = [packed, &checksum[..4]].concat();
    let length = u16::try_from(body.len()).unwrap().to_be_bytes();
    format!("{head}{}{}", base32.encode(&length), base32.encode(&body))
}

fn holding(text: &[u8]) -> String {
    around("chknl1", &compress_to_vec(text, 1))
}

/// A level with this many warps, in random places and with random numbers.
fn scattered(side: u16, count: usize, seed: u64) -> Draft {
    let (mut level, mut chance) = (Draft::default(), Pcg::new(Seed::new(seed), 0));
    level.grid = Grid::new(Size::new(side, side).unwrap());
    for _ in 0..count {
        let [x, y] = [(); 2].map(|()| u16::try_from(chance.draw() >> 16).unwrap() % side);
        let exit = *chance.choose(Direction::ALL).unwrap();
        level.grid.insert(Pos::new(x, y), Block::Warp { exit, pair: chance.draw() }).unwrap();
    }
    level
}

#[test]
fn codes_of_version_1_open() {
    assert_eq!(paste(include_str!("../fixtures/level-v1.code")), Ok(Pasted::Levels(level())));
    assert_eq!(paste(include_str!("../fixtures/clip-v1.code")), Ok(Pasted::Clip(clip())));
}

#[test]
fn a_code_is_one_word_and_shorter_than_its_text() {
    assert!(code().chars().all(|c| c.is_ascii_alphanumeric()));
    assert!(code().len() < crate::LEVEL.len(), "{}", code());
}

#[test]
fn a_code_survives_mail_and_chat() {
    let code = code();
    for text in [
        format!("Have a go at this, it took me 3 days: {code}. Love, Gladys"),
        format!(
            "On Tuesday Nigel wrote:\r\n> > {}\r\n\r\nToo easy",
            wrapped(&code, 30, "\r\n> > ")
        ),
        format!("NB> {}", wrapped(&code, 40, "\nNB> ")),
        format!("[12:03] <nigel> {}", wrapped(&code, 50, "\n[12:04] <nigel> ")),
        format!("nigel: {}", wrapped(&code, 50, "\rnigel: ")),
        format!("```\n{}\n```", wrapped(&code, 64, "=\n")),
        format!("“<*{}*>”", wrapped(&code, 7, "\u{ad}\u{200b}\u{a0}")),
        format!("chickens 1\n{code}"),
        format!("my chkn l1ke this {} no, sorry: {code}", &code[..30]),
        format!("chknl1{}", code[6..].replace('1', "l").replace('0', "O")),
        code.to_uppercase(),
    ] {
        assert_eq!(paste(&text), Ok(Pasted::Levels(level())), "{text}");
    }
}

#[test]
fn a_code_that_is_cut_short_is_refused_as_such() {
    let code = code();
    for end in 6..code.len() {
        assert_eq!(paste(&code[..end]), Err(PasteError::CutShort), "{end}");
    }
}

#[test]
fn a_code_with_a_wrong_lost_or_added_character_is_refused() {
    let code = code();
    for place in 4..code.len() - 1 {
        let (start, end) = code.split_at(place);
        let other = if end.starts_with('7') { '8' } else { '7' };
        for (added, lost) in [(Some(other), 1), (None, 1), (Some(other), 0)] {
            let text = format!("{start}{}{} and so on", String::from_iter(added), &end[lost..]);
            let error = paste(&text).unwrap_err();
            assert!(place < 10 || error == PasteError::Damaged, "{place}: {error}");
        }
    }
}

#[test]
fn a_newer_code_asks_for_a_newer_release() {
    assert_eq!(paste(&around("chknl2", b"new")), Err(PasteError::Newer { version: 2 }));
}

#[test]
fn what_is_oversized_is_neither_written_nor_read() {
    assert!(level_code(&scattered(200, 12_000, 1), None).is_err());
    assert_eq!(paste(&holding(&vec![b' '; (8 << 20) + 1])), Err(PasteError::CodeTooLarge));
    assert_eq!(paste(&" ".repeat((16 << 20) + 1)), Err(PasteError::TooLarge));
}

#[test]
fn an_intact_code_that_holds_no_level_is_refused() {
    for (code, cause) in [
        (around("chknl1", b"\x07"), "it cannot be unpacked"),
        (holding(b"\xFF"), "it does not hold text"),
        (holding(b"chickens 1\nlevle"), "in its text, at line 2, column 1"),
        (holding(b"chickens 1"), "one level"),
        (holding(b"chickens 1\nlock forever\nlevel"), "no lock"),
        (around("chknz1", &compress_to_vec(b"chickens 1\nlevel", 1)), "of no kind"),
    ] {
        let message = paste(&code).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

proptest! {
    #![proptest_config(testkit::seeded(100))]

    #[test]
    fn any_level_comes_back_from_its_code_however_it_is_wrapped(
        (side, count, seed) in (1..80_u16, 0..90_usize, any::<u64>()),
        title in "\\PC{0,30}",
        (width, gap) in (1..80_usize, "[ \t\r\n>|*_-]{0,4}"),
        (before, after) in ("[a-z ]{0,30}", "\\PC{0,30}"),
    ) {
        let mut level = scattered(side, count, seed);
        level.title = title.parse().unwrap();
        let sent = |code: String| paste(&format!("{before}{}{after}", wrapped(&code, width, &gap)));
        prop_assert_eq!(sent(clip_code(&level).unwrap()), Ok(Pasted::Clip(level.clone())));
        prop_assert_eq!(sent(level_code(&level, None).unwrap()), Ok(Pasted::Levels(level.into())));
    }

    #[test]
    fn anything_else_is_refused_in_printable_words(
        text in "(chkn[lc]1|chickens 1\n)?(.|\n){0,60}",
        packed in vec(any::<u8>(), 0..40),
    ) {
        for text in [holding(text.as_bytes()), around("chknc1", &packed), text] {
            prop_assert!(!paste(&text).unwrap_err().to_string().contains(char::is_control));
        }
    }
}
