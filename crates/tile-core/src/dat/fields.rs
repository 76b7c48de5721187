//! A level's optional fields (F1.4).

use alloc::{string::String, vec::Vec};

use super::Unwritable;
use crate::{Coordinates, Level, Password, Wire, windows_1252};

const TIME_LIMIT: u8 = 1;
const CHIPS_NEEDED: u8 = 2;
const TITLE: u8 = 3;
const TRAP_WIRES: u8 = 4;
const CLONE_WIRES: u8 = 5;
const PASSWORD: u8 = 6;
const HINT: u8 = 7;
const AUTHOR: u8 = 9;
const MONSTERS: u8 = 10;

pub(super) const PASSWORD_MASK: u8 = 0x99;
const LONGEST: usize = u8::MAX as usize;

/// The bytes from the first field to the end of the record.
#[derive(Clone, Copy)]
pub(super) struct Fields<'a>(pub(super) &'a [u8]);

impl<'a> Fields<'a> {
    /// Each field's type and content. The last is cut short if it runs past the record, and two
    /// bytes at the very end are not a field (F1.7).
    fn iter(self) -> impl Iterator<Item = (u8, &'a [u8])> {
        let mut rest = self.0;
        core::iter::from_fn(move || {
            let (&[kind, length], after) = rest.split_first_chunk().filter(|_| rest.len() > 2)?;
            let content;
            (content, rest) = after.split_at(after.len().min(length.into()));
            Some((kind, content))
        })
    }

    /// A later field replaces an earlier one of its type.
    fn last(self, wanted: u8) -> Option<&'a [u8]> {
        self.iter().filter(|&(kind, _)| kind == wanted).last().map(|(_, content)| content)
    }

    pub(super) fn title(self) -> String {
        windows_1252::decode(self.last(TITLE).unwrap_or_default())
    }

    pub(super) fn password(self) -> Option<Password> {
        let masked: [u8; 4] = windows_1252::until_zero(self.last(PASSWORD)?).try_into().ok()?;
        let clear = masked.map(|byte| byte ^ PASSWORD_MASK);
        (!clear.contains(&0)).then_some(Password::from_bytes(clear))
    }

    /// Where the password begins, counted back from the end of the record.
    pub(super) fn password_from_end(self) -> Option<usize> {
        let (mut left, mut found) = (self.0.len(), None);
        for (kind, content) in self.iter() {
            left -= size_of::<[u8; 2]>();
            found = if kind == PASSWORD { Some(left) } else { found };
            left -= content.len();
        }
        found
    }

    /// Fills in all but the title and the password.
    pub(super) fn apply(self, level: &mut Level) {
        for (kind, content) in self.iter() {
            match (kind, content) {
                (TIME_LIMIT, &[low, high, ..]) => {
                    level.time_limit = u16::from_le_bytes([low, high]);
                }
                (CHIPS_NEEDED, &[low, high, ..]) => {
                    level.chips_needed = u16::from_le_bytes([low, high]);
                }
                (TRAP_WIRES, _) => level.trap_wires = content.chunks_exact(10).map(wire).collect(),
                (CLONE_WIRES, _) => level.clone_wires = content.chunks_exact(8).map(wire).collect(),
                (HINT, _) => level.hint = windows_1252::decode(content),
                (AUTHOR, _) => level.author = windows_1252::decode(content),
                (MONSTERS, _) => {
                    let (pairs, _) = content.as_chunks();
                    level.monsters = pairs.iter().map(|&[x, y]| Coordinates { x, y }).collect();
                }
                _ => {}
            }
        }
    }
}

/// Only the low byte of each 16-bit coordinate counts.
fn wire(entry: &[u8]) -> Wire {
    Wire {
        button: Coordinates { x: entry[0], y: entry[2] },
        target: Coordinates { x: entry[4], y: entry[6] },
    }
}

/// All of a level's fields, leaving out the optional ones that would be empty.
pub(super) fn encode(level: &Level) -> Result<Vec<u8>, Unwritable> {
    let unless_empty = |part, what, text: &str| {
        if text.is_empty() { Ok(Vec::new()) } else { encode_text(part, what, text) }
    };
    let fields = [
        (TITLE, encode_text("title", "characters of title", &level.title)?),
        (TRAP_WIRES, encode_list("trap wires", &level.trap_wires, encode_wire::<10>)?),
        (CLONE_WIRES, encode_list("clone wires", &level.clone_wires, encode_wire::<8>)?),
        (PASSWORD, encode_password(level.password)?),
        (HINT, unless_empty("hint", "characters of hint", &level.hint)?),
        (AUTHOR, unless_empty("author", "characters of author", &level.author)?),
        (MONSTERS, encode_list("moving monsters", &level.monsters, |place| [place.x, place.y])?),
    ];
    let mut bytes = Vec::new();
    for (kind, content) in fields {
        if let Ok(length @ 1..) = u8::try_from(content.len()) {
            bytes.extend([kind, length]);
            bytes.extend(content);
        }
    }
    Ok(bytes)
}

/// Text that fills its field goes without its terminator (F1.7).
fn encode_text(part: &'static str, what: &'static str, text: &str) -> Result<Vec<u8>, Unwritable> {
    let byte = |character: char| match windows_1252::encode(character.encode_utf8(&mut [0; 4])) {
        Some(bytes) if character != '\0' => Ok(bytes[0]),
        _ => Err(Unwritable::Character { part, character }),
    };
    let bytes: Vec<u8> = text.chars().map(byte).collect::<Result<_, _>>()?;
    let mut bytes = encode_list(what, &bytes, |byte| [byte])?;
    bytes.push(0);
    bytes.truncate(LONGEST);
    Ok(bytes)
}

fn encode_password(password: Password) -> Result<Vec<u8>, Unwritable> {
    let masked = password.to_bytes().into_iter().map(|byte| match byte {
        0 => Err(Unwritable::Character { part: "password", character: '\0' }),
        // Masked, it would be the terminator.
        PASSWORD_MASK => Err(Unwritable::Character { part: "password", character: '™' }),
        _ => Ok(byte ^ PASSWORD_MASK),
    });
    masked.chain([Ok(0)]).collect()
}

fn encode_list<T: Copy, const SIZE: usize>(
    what: &'static str,
    items: &[T],
    encode: impl Fn(T) -> [u8; SIZE],
) -> Result<Vec<u8>, Unwritable> {
    let (count, most) = (items.len(), LONGEST / SIZE);
    if count > most {
        return Err(Unwritable::TooMany { what, count, most });
    }
    Ok(items.iter().copied().flat_map(encode).collect())
}

/// A trap's entry ends with two more zeros than a clone machine's.
fn encode_wire<const SIZE: usize>(Wire { button, target }: Wire) -> [u8; SIZE] {
    let entry = [button.x, 0, button.y, 0, target.x, 0, target.y, 0, 0, 0];
    core::array::from_fn(|place| entry[place])
}
