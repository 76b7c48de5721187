use core_sim::{DecodeError, Digest, Format};
use testkit::laws::forge;

const NOTE: Format = Format::new("note", *b"NOTE", 2);

fn refusal(bytes: &[u8]) -> String {
    NOTE.decode::<String>(bytes).unwrap_err().to_string()
}

#[test]
fn the_layout_is_as_documented() {
    let bytes = NOTE.encode("hi");
    let (sealed, checksum) = bytes.split_last_chunk().unwrap();
    assert_eq!(sealed, b"\x89CC\nNOTE\x02\0\x03\0\0\0\0\0\0\0\x02hi");
    assert_eq!(u64::from_le_bytes(*checksum), Digest::of_bytes(sealed).get());
    assert_eq!(NOTE.decode::<String>(&bytes).unwrap(), "hi");
}

#[test]
fn another_format_is_refused_by_name() {
    assert_eq!(refusal(&Format::new("list", *b"LIST", 2).encode("hi")), "not a note");
    assert_eq!(refusal(b""), "not a note");
}

#[test]
fn a_newer_version_is_refused_by_number() {
    let bytes = Format::new("note", *b"NOTE", 3).encode("hi");
    assert_eq!(refusal(&bytes), "this note is of version 3, and this release reads up to 2");
}

#[test]
fn an_older_version_opens_for_migration_but_is_never_misread() {
    let bytes = Format::new("note", *b"NOTE", 1).encode(&7u8);
    assert!(matches!(NOTE.decode::<u8>(&bytes), Err(DecodeError::Older { version: 1, .. })));
    let envelope = NOTE.open(&bytes).unwrap();
    assert_eq!((envelope.version(), envelope.decode()), (1, Ok(7u8)));
}

#[test]
fn every_truncation_is_noticed() {
    let bytes = NOTE.encode("hello");
    for length in 8..bytes.len() {
        assert_eq!(refusal(&bytes[..length]), format!("this note is cut short at byte {length}"));
    }
}

#[test]
fn every_flipped_bit_and_any_addition_is_noticed() {
    let bytes = NOTE.encode("hello");
    for bit in 0..bytes.len() * 8 {
        let mut damaged = bytes.clone();
        damaged[bit / 8] ^= 1 << (bit % 8);
        assert!(NOTE.open(&damaged).is_err(), "bit {bit}");
    }
    assert!(refusal(&[&bytes[..], &[0]].concat()).contains("damaged"));
}

#[test]
fn a_payload_over_the_limit_is_refused() {
    let bytes = NOTE.encode("hello");
    assert!(NOTE.with_limit(6).open(&bytes).is_ok());
    assert!(matches!(NOTE.with_limit(5).open(&bytes), Err(DecodeError::TooLarge { limit: 5, .. })));
}

#[test]
fn a_forged_length_reserves_no_memory() {
    // 253 announces a length of eight bytes, which the letters then make enormous.
    let bytes = forge(NOTE.encode("eight or more"), &[(0, 253)]);
    assert_eq!(refusal(&bytes), "this note is invalid: it asks for too much memory");
}

#[test]
fn a_payload_must_be_exactly_one_value() {
    assert_eq!(
        refusal(&NOTE.encode(&("hi", 1u8, 2u8))),
        "this note is invalid: 2 bytes are left over"
    );
    assert_eq!(refusal(&NOTE.encode(&5u8)), "this note is invalid: it ends too soon");
}
