//! Text as editors on any system save it.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// What DOS editors put at the end of a file.
pub(crate) const END_OF_FILE: char = '\u{1A}';

/// The text of a file in UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark.
///
/// Lines end in `\n` whether the file has LF, CRLF or CR.
pub fn decode_text(bytes: &[u8]) -> String {
    let text = decode(bytes);
    let text = text.trim_end_matches(['\0', END_OF_FILE]);
    if !text.contains('\r') {
        return text.into();
    }
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

/// The characters of a file, with its line endings as they are.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let (encoding, body) = match Encoding::for_bom(bytes) {
        Some((encoding, length)) => (encoding, &bytes[length..]),
        None => (unmarked_utf_16(bytes).unwrap_or(UTF_8), bytes),
    };
    let (mut text, malformed) = encoding.decode_without_bom_handling(body);
    if malformed && encoding == UTF_8 {
        let legacy = |bytes| WINDOWS_1252.decode_without_bom_handling(bytes).0;
        // A file with a mark is UTF-8 even if some editor has put a stray byte in it.
        text = if body.len() < bytes.len() {
            body.utf8_chunks()
                .flat_map(|chunk| [chunk.valid().into(), legacy(chunk.invalid())])
                .collect::<String>()
                .into()
        } else {
            legacy(body)
        };
    }
    text.trim_start_matches('\u{FEFF}').to_owned()
}

/// Every format begins with mostly ASCII, which in UTF-16 has a zero in every other byte.
fn unmarked_utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    let (pairs, _) = bytes[..bytes.len().min(128)].as_chunks::<2>();
    let mostly = |zero: usize| {
        let ascii = pairs.iter().filter(|pair| pair[zero] == 0 && pair[1 - zero] != 0);
        ascii.count() * 2 > pairs.len()
    };
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|&(zero, _)| mostly(zero)).map(|found| found.1)
}

/// The lines that are neither blank nor comments, trimmed, each with its number from 1.
pub(crate) fn significant_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = (1..).zip(text.lines().map(str::trim));
    lines.filter(|(_, line)| !line.is_empty() && !is_comment(line))
}

/// The text with the comments before its first line left blank.
pub(crate) fn without_leading_comments(mut text: &str) -> String {
    let mut blanks = String::new();
    while let Some(comment) = Some(text.trim_start()).filter(|rest| is_comment(rest)) {
        blanks += &text[..text.len() - comment.len()];
        text = comment.trim_start_matches(|c| c != '\n' && c != '\r');
    }
    blanks + text
}

fn is_comment(line: &str) -> bool {
    line.starts_with('#') || line.starts_with("//")
}
