//! Every text format reads the same however an editor saved it.

use encoding_rs::WINDOWS_1252;
use game_files::{Contents, Kind, open};

use crate::samples::{self, Folder};

fn utf_16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn forms(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let marked = format!("\u{FEFF}{text}");
    let crlf = text.replace('\n', "\r\n");
    vec![
        ("UTF-8 with a mark", marked.clone().into()),
        ("two marks", format!("\u{FEFF}{marked}").into()),
        ("UTF-16LE", utf_16(&marked.replace('\n', "\r\n"), u16::to_le_bytes)),
        ("UTF-16BE", utf_16(&marked, u16::to_be_bytes)),
        ("UTF-16LE unmarked", utf_16(text, u16::to_le_bytes)),
        ("UTF-16BE unmarked", utf_16(text, u16::to_be_bytes)),
        ("Windows-1252", WINDOWS_1252.encode(&crlf).0.into()),
        ("CR", text.replace('\n', "\r").into()),
        ("DOS", format!("{crlf}\x1A").into()),
        ("zero padding", format!("{text}\0\0\0").into()),
        ("leading comments", format!("\n# One\r\n  # Two\n\n{text}").into()),
        ("a long comment", format!("{}{text}", "# é\n".repeat(30_000)).into()),
        ("outer spaces", format!(" \t{} \t\n\n", text.trim_end()).into()),
    ]
}

#[test]
fn encodings_line_ends_comments_and_spaces_make_no_difference() {
    let folder = Folder::new();
    folder.put("Pack.dat", samples::dat());
    let read = |bytes: &[u8]| match open(folder.put("sample", bytes)) {
        Ok(Contents::Solutions(solutions)) => {
            format!("{:?}", solutions.for_level(2).match_to(&samples::set()).unwrap().solution(1))
        }
        other => format!("{other:?}"),
    };
    let texts = [
        (Kind::TileText, samples::TEXT),
        (Kind::Dac, samples::DAC),
        (Kind::Ccx, samples::CCX),
        (Kind::Route, samples::ROUTE),
        (Kind::Moves, "r-r-\nu-\n"),
        (Kind::Unsolvable, samples::LIST),
        (Kind::Chickens, samples::GROUP),
    ];
    for (kind, text) in texts {
        let clean = read(text.as_bytes());
        assert!(!clean.starts_with("Err"), "{clean}");
        for (form, bytes) in forms(text) {
            assert_eq!(Kind::of(&bytes), kind, "{form}");
            assert_eq!(read(&bytes), clean, "{kind} in {form}");
        }
    }
}

#[test]
fn a_stray_byte_spoils_no_other_letter() {
    let text = game_files::decode_text(b"\xEF\xBB\xBFCaf\xC3\xA9 Caf\xE9");
    assert_eq!(text, "Café Café");
}
