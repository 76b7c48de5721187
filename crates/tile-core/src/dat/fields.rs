//! A level's optional fields (F1.4).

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

const PASSWORD_MASK: u8 = 0x99;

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

    pub(super) fn title(self) -> alloc::string::String {
        windows_1252::decode(self.last(TITLE).unwrap_or_default())
    }

    pub(super) fn password(self) -> Option<Password> {
        let masked: [u8; 4] = windows_1252::until_zero(self.last(PASSWORD)?).try_into().ok()?;
        let clear = masked.map(|byte| byte ^ PASSWORD_MASK);
        (!clear.contains(&0)).then_some(Password::from_bytes(clear))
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
