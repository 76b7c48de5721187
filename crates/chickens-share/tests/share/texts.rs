//! Pasting levels as text.

use chickens_share::{PasteError, Pasted, paste};

use crate::{LEVEL, level};

#[test]
fn a_text_survives_mail_and_chat() {
    for text in [
        format!("\u{feff}{}", LEVEL.replace('\n', "\r\n")),
        format!("Chickens 1 to 5 keep dying. Why?\n```text\n{LEVEL}```\nThanks"),
        format!("Nigel wrote:\n> {}", LEVEL.replace('\n', "\n> ")),
    ] {
        assert_eq!(paste(&text), Ok(Pasted::Levels(level())), "{text}");
    }
}

#[test]
fn a_mistake_is_reported_at_its_place_in_the_paste() {
    let message = paste("Look:\n> chickens 1\n> levle").unwrap_err().to_string();
    assert!(message.starts_with("this level cannot be read: line 3, column 3"), "{message}");
}

#[test]
fn a_paste_does_not_get_round_a_lock() {
    assert_eq!(paste("chickens 1\nlock forever\nlevel"), Err(PasteError::Locked));
}

#[test]
fn other_words_are_no_level() {
    for text in ["", "Buy eggs", "chickens 1", "chkn soup"] {
        assert_eq!(paste(text), Err(PasteError::Nothing), "{text}");
    }
}
