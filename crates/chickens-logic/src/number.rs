//! Bits grouped into numbers by their labels.

use alloc::{collections::BTreeMap, format, string::String, vec::Vec};

use chickens_sim::{Command, Game, Player, Pos};

use crate::{Bit, Switch};

/// Bits that are read together, or one that stands alone.
///
/// Labels that differ only in an index at their end make one number: `sum[0]` and `sum[1]`, or
/// `sum0` and `sum1`, make `sum`. The lowest index is worth 1, and each above it twice as much.
/// More than 64 make several numbers, such as `rom[63:0]` and `rom[99:64]`. Where a label is used
/// again, the second in reading order belongs to a second number of the same name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Number<B> {
    name: String,
    /// Never empty, and in rising order of worth.
    bits: Vec<(u64, B)>,
}

impl<B: Bit> Number<B> {
    /// The labels without their indices, or the whole label of a lone bit.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The bits, the least significant first, each with the power of two that it is worth.
    pub fn bits(&self) -> impl DoubleEndedIterator<Item = (u64, &B)> + ExactSizeIterator + Clone {
        self.bits.iter().map(|(worth, bit)| (*worth, bit))
    }

    /// Where its middle bit is, for a view to jump to.
    pub fn at(&self) -> Pos {
        self.bits[self.bits.len() / 2].1.at()
    }

    /// What it reads when all its bits do 1.
    pub fn max(&self) -> u64 {
        self.bits().map(|(worth, _)| worth).sum()
    }

    /// What it reads in `game`, which must be a game of its level.
    pub fn read(&self, game: &Game) -> u64 {
        self.bits().filter(|(_, bit)| bit.read(game)).map(|(worth, _)| worth).sum()
    }

    /// Groups bits that are in reading order, and sorts the numbers by name.
    pub(crate) fn group(bits: Vec<B>) -> Vec<Self> {
        let mut numbers = Vec::new();
        let mut uses = BTreeMap::<(String, u32), usize>::new();
        let mut families = BTreeMap::<(String, usize), Vec<(u32, B)>>::new();
        for bit in bits {
            match split_index(bit.label()).map(|(stem, index)| (String::from(stem), index)) {
                Some((stem, index)) => {
                    let earlier = uses.entry((stem.clone(), index)).or_default();
                    families.entry((stem, *earlier)).or_default().push((index, bit));
                    *earlier += 1;
                }
                None => numbers.push(Self::lone(bit)),
            }
        }
        for ((stem, _), family) in families {
            Self::add_family(&mut numbers, &stem, family);
        }
        numbers.sort_by_cached_key(|number| (sort_key(&number.name), number.at()));
        numbers
    }

    fn lone(bit: B) -> Self {
        Self { name: bit.label().as_str().into(), bits: [(1, bit)].into() }
    }

    fn add_family(numbers: &mut Vec<Self>, stem: &str, mut family: Vec<(u32, B)>) {
        family.sort_by_key(|(index, _)| *index);
        let count = family.len();
        let mut family = family.into_iter().peekable();
        while let Some((lowest, bit)) = family.next() {
            let (mut number, mut highest) = (Self::lone(bit), lowest);
            while let Some((index, bit)) = family.next_if(|(index, _)| index - lowest < u64::BITS) {
                number.bits.push((1 << (index - lowest), bit));
                highest = index;
            }
            match number.bits.len() {
                1 => {}
                all if all == count => number.name = stem.into(),
                _ => number.name = format!("{stem}[{highest}:{lowest}]"),
            }
            numbers.push(number);
        }
    }
}

impl Number<Switch> {
    /// The commands that make it read `value`, but for what lies outside [`max`](Self::max). They
    /// collect into an [`Input`](chickens_sim::Input).
    pub fn set(&self, game: &Game, value: u64) -> impl Iterator<Item = (Player, Command)> {
        self.bits().filter_map(move |(worth, switch)| switch.set(game, value & worth != 0))
    }
}

/// `sum` and 3, from `sum[3]`, `sum3`, `sum_3` or `sum 3`.
fn split_index(label: &str) -> Option<(&str, u32)> {
    let (stem, digits) = if let Some(rest) = label.strip_suffix(']') {
        rest.rsplit_once('[')?
    } else {
        let stem = label.trim_end_matches(|c: char| c.is_ascii_digit());
        (stem.trim_end_matches(['_', ' ']), &label[stem.len()..])
    };
    Some((stem, digits.parse().ok()?)).filter(|_| !stem.is_empty())
}

/// Ignores case, and puts `r2` before `r10`.
fn sort_key(mut name: &str) -> Vec<(String, u128)> {
    let mut key = Vec::new();
    while !name.is_empty() {
        let (words, rest) =
            name.split_at(name.find(|c: char| c.is_ascii_digit()).unwrap_or(name.len()));
        name = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        key.push((words.to_lowercase(), rest[..rest.len() - name.len()].parse().unwrap_or(0)));
    }
    key
}
