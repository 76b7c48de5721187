//! Reading one line word by word.

use alloc::{format, string::String, vec::Vec};
use core::{fmt::Display, str::FromStr};

use super::ParseError;
use crate::{Direction, Exits, Players, Pos, Species, Text};

/// What is left to read of a line.
#[derive(Clone, Copy)]
pub(super) struct Words<'a> {
    pub(super) line: usize,
    whole: &'a str,
    rest: &'a str,
}

fn is_gap(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ':' | '=' | '+')
}

impl<'a> Words<'a> {
    /// `rest` is the end of `whole` that is to be read.
    pub(super) fn new(line: usize, whole: &'a str, rest: &'a str) -> Self {
        Self { line, whole, rest: rest.trim_start_matches(is_gap) }
    }

    /// The column of the next word.
    pub(super) fn column(&self) -> usize {
        self.whole[..self.whole.len() - self.rest.len()].chars().count() + 1
    }

    /// An error at the next word.
    pub(super) fn error(&self, cause: impl Display) -> ParseError {
        ParseError::new(self.line, self.column(), cause)
    }

    pub(super) fn expected(&self, what: impl Display) -> ParseError {
        match self.peek() {
            "" => self.error(format_args!("expected {what}, but the line ends")),
            word => self.error(format_args!("expected {what}, but found `{}`", printable(word))),
        }
    }

    /// The next word, which is empty at a comment or the end of the line.
    pub(super) fn peek(&self) -> &'a str {
        self.rest.split(|character| is_gap(character) || character == '#').next().unwrap_or("")
    }

    pub(super) fn is_done(&self) -> bool {
        self.peek().is_empty()
    }

    pub(super) fn finish(&self) -> Result<(), ParseError> {
        if self.is_done() { Ok(()) } else { Err(self.expected("the end of the line")) }
    }

    /// Takes the next word if `read` makes something of it.
    pub(super) fn accept<T>(&mut self, read: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let word = self.peek();
        let value = read(word)?;
        self.skip(word.len());
        Some(value)
    }

    pub(super) fn keyword(&mut self, keyword: &str) -> bool {
        self.accept(|word| word.eq_ignore_ascii_case(keyword).then_some(())).is_some()
    }

    pub(super) fn require<T>(
        &mut self,
        what: impl Display,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, ParseError> {
        self.accept(read).ok_or_else(|| self.expected(what))
    }

    /// Takes the name of one of `all`.
    pub(super) fn one_of<T: Display>(
        &mut self,
        all: &[T],
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, ParseError> {
        self.accept(read).ok_or_else(|| {
            let names: Vec<_> = all.iter().map(|value| format!("`{value}`")).collect();
            self.expected(format_args!("one of {}", names.join(", ")))
        })
    }

    pub(super) fn number<T: FromStr>(&mut self, what: &str) -> Result<T, ParseError> {
        self.require(what, |word| word.parse().ok())
    }

    pub(super) fn pos(&mut self) -> Result<Pos, ParseError> {
        Ok(Pos::new(self.number("a column, as in `3,4`")?, self.number("a row, as in `3,4`")?))
    }

    pub(super) fn direction(&mut self) -> Result<Direction, ParseError> {
        self.one_of(Direction::ALL, direction)
    }

    pub(super) fn players(&mut self) -> Result<Players, ParseError> {
        if self.keyword("nobody") {
            return Ok(Players::NONE);
        }
        let player = |word: &str| species(word)?.player();
        let mut players =
            Players::from(self.require("a player's species, such as `chicken`", player)?);
        while let Some(next) = self.accept(player) {
            players = players.with(next);
        }
        Ok(players)
    }

    /// Takes a text in quotes, or else one word.
    pub(super) fn label<const MAX: usize>(&mut self) -> Result<Text<MAX>, ParseError> {
        if self.is_done() {
            return Err(self.expected("a label"));
        }
        self.text_or(self.peek())
    }

    /// Takes a text in quotes, or else all up to a comment or the end of the line.
    pub(super) fn text<const MAX: usize>(&mut self) -> Result<Text<MAX>, ParseError> {
        self.text_or(self.rest.split('#').next().unwrap_or(""))
    }

    fn text_or<const MAX: usize>(&mut self, bare: &str) -> Result<Text<MAX>, ParseError> {
        let (text, length) = if self.rest.starts_with('"') {
            self.quoted()?
        } else {
            (bare.split_whitespace().collect::<Vec<_>>().join(" "), bare.len())
        };
        let text = text.parse().map_err(|cause| self.error(cause))?;
        self.skip(length);
        Ok(text)
    }

    /// The text between the quotes that come next, and the bytes that they span.
    fn quoted(&self) -> Result<(String, usize), ParseError> {
        let mut text = String::new();
        let mut characters = self.rest.char_indices().skip(1).peekable();
        while let Some((index, character)) = characters.next() {
            match character {
                '"' => return Ok((text, index + 1)),
                '\\' => {
                    let escaped = characters.next_if(|(_, next)| matches!(next, '"' | '\\'));
                    text.push(escaped.map_or('\\', |(_, escaped)| escaped));
                }
                '\t' => text.push(' '),
                _ => text.push(character),
            }
        }
        Err(self.error("this quote is not closed on its line"))
    }

    fn skip(&mut self, bytes: usize) {
        self.rest = self.rest[bytes..].trim_start_matches(is_gap);
    }
}

/// The start of `text`, with anything that a terminal might obey escaped.
pub(super) fn printable(text: &str) -> String {
    const SHOWN: usize = 40;
    let mut shown = String::new();
    for character in text.chars().take(SHOWN) {
        match character {
            '"' | '\'' | '\\' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    shown.extend(text.chars().nth(SHOWN).map(|_| '…'));
    shown
}

fn direction(word: &str) -> Option<Direction> {
    const IN_FULL: [&str; 8] =
        ["north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"];
    Direction::from_name(word).or_else(|| {
        let index = IN_FULL.iter().position(|name| name.eq_ignore_ascii_case(word))?;
        Some(Direction::ALL[index])
    })
}

/// As in `n-e-sw`, or `none`.
pub(super) fn exits(word: &str) -> Option<Exits> {
    if word.eq_ignore_ascii_case("none") {
        return Some(Exits::NONE);
    }
    word.split('-').map(direction).collect()
}

/// A species in the singular or the plural.
pub(super) fn species(word: &str) -> Option<Species> {
    if word.eq_ignore_ascii_case("geese") {
        return Some(Species::Goose);
    }
    Species::from_name(word.strip_suffix(['s', 'S']).unwrap_or(word))
}
