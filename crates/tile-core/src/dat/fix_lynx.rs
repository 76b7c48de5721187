//! Turning Microsoft's original set back into the Atari one (F2.4).

use alloc::vec::Vec;

use super::LevelSet;

const ORIGINAL_COUNT: usize = 149;
/// The place, from 1, of the level that Microsoft added.
const ADDED_LEVEL: usize = 145;

/// The changes to one level.
pub(super) struct Fix {
    /// Its place in the set, from 1.
    level: usize,
    /// Offsets into its body, and their new bytes.
    pub(super) bytes: &'static [(usize, u8)],
    /// Its password's new characters, with a dot for each that stays.
    pub(super) password: [u8; 4],
}

impl Fix {
    pub(super) const KEEP: u8 = b'.';

    const fn new(level: usize, password: [u8; 4], bytes: &'static [(usize, u8)]) -> Self {
        Self { level, bytes, password }
    }
}

#[rustfmt::skip]
const FIXES: [Fix; 9] = [
    Fix::new(6, *b"...P", &[(0x11D, 0xC9)]),
    Fix::new(10, *b"VU..", &[(0x32D, 0xCF), (0x32E, 0xCC)]),
    Fix::new(28, *b"...D", &[(0x1E7, 0xDD)]),
    Fix::new(88, *b"....", &[(0x148, 0x09)]),
    Fix::new(96, *b"WVHY", &[(0x35F, 0xCE), (0x360, 0xCF), (0x361, 0xD1), (0x362, 0xC0)]),
    Fix::new(99, *b"....", &[
        (0x340, 0x08), (0x342, 0x0E), (0x34A, 0x17), (0x34C, 0x0E), (0x354, 0x08), (0x356, 0x10),
        (0x35E, 0x17), (0x360, 0x10), (0x368, 0x10), (0x36A, 0x12), (0x372, 0x06), (0x374, 0x14),
        (0x37C, 0x10), (0x37E, 0x14), (0x386, 0x17), (0x388, 0x17), (0x390, 0x17), (0x392, 0x19),
    ]),
    Fix::new(111, *b"....", &[(0x2B6, 0x16), (0x2B8, 0x0B), (0x2C0, 0x0F), (0x2C2, 0x06)]),
    Fix::new(121, *b"....", &[(0x195, 0x00)]),
    Fix::new(127, *b"....", &[(0x0B6, 0x00), (0x0C2, 0x01), (0x1B6, 0x01), (0x1C2, 0x00)]),
];

impl LevelSet {
    /// Makes the changes of a DAC's `fixlynx`, and says whether it did: it does nothing unless
    /// the set has 149 levels and those concerned are long enough (F2.4).
    ///
    /// Records keep the [offsets](super::Record::offset) and
    /// [checksums](super::Record::checksum) that they had in the file.
    pub fn fix_lynx(&mut self) -> bool {
        let is_loaded = |&place: &usize| self.records[place].listing().is_ok();
        let loaded: Vec<usize> = (0..self.records.len()).filter(is_loaded).collect();
        let fits = |fix: &Fix| {
            let length = self.records[loaded[fix.level - 1]].body().len();
            fix.bytes.iter().all(|&(offset, _)| offset < length)
        };
        if loaded.len() != ORIGINAL_COUNT || !FIXES.iter().all(fits) {
            return false;
        }
        for fix in &FIXES {
            self.records[loaded[fix.level - 1]].apply(fix);
        }
        self.records.remove(loaded[ADDED_LEVEL - 1]);
        self.stated_count -= 1;
        true
    }
}
