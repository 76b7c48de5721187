use std::borrow::Cow;

/// Text from a file, made safe to print on one line.
///
/// Tabs and line breaks become spaces. Other control characters, and the invisible ones that
/// reorder or hide text, become `�`.
///
/// ```
/// assert_eq!(game_files::printable("Café\n\x1B[2J"), "Café �[2J");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    if text.chars().all(|c| shown(c) == c) {
        text.into()
    } else {
        text.chars().map(shown).collect()
    }
}

fn shown(c: char) -> char {
    match c {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{61C}'
        | '\u{200B}'
        | '\u{200E}'
        | '\u{200F}'
        | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{206F}'
        | '\u{FEFF}'
        | '\u{FFF9}'..='\u{FFFB}'
        | '\u{E0000}'..='\u{E007F}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    }
}

/// As in "1 level" and "3 levels".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
