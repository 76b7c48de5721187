//! How facts are put, in text and in JSON.

use std::{
    fmt::{self, Display},
    path::Path,
};

pub(crate) use game_files::counted;
use game_files::{Kind, printable};
use serde::{Serialize, Serializer};
use tile_core::Ruleset;

/// One line of text that cannot give a terminal orders. Reports hold all text from files as this.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Printable(String);

impl Printable {
    pub(crate) fn of(text: impl Display) -> Self {
        Self(printable(&text.to_string()).into())
    }

    pub(crate) fn path(path: &Path) -> Self {
        Self::of(path.display())
    }

    pub(crate) fn unless_empty(text: impl Display) -> Option<Self> {
        Some(Self::of(text)).filter(|text| !text.0.is_empty())
    }
}

impl Display for Printable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// The width of a column of titles. One that is absurdly long overflows it.
pub(crate) fn title_width<'a>(titles: impl Iterator<Item = &'a Printable>) -> usize {
    let longest = titles.map(|title| title.0.chars().count()).max();
    longest.unwrap_or_default().clamp("Title".len(), 48)
}

/// A ruleset as the command line and JSON spell it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Rules {
    Ms,
    Lynx,
}

impl From<Ruleset> for Rules {
    fn from(ruleset: Ruleset) -> Self {
        match ruleset {
            Ruleset::Ms => Self::Ms,
            Ruleset::Lynx => Self::Lynx,
        }
    }
}

impl From<Rules> for Ruleset {
    fn from(rules: Rules) -> Self {
        match rules {
            Rules::Ms => Self::Ms,
            Rules::Lynx => Self::Lynx,
        }
    }
}

impl Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Ruleset::from(*self).fmt(f)
    }
}

/// Spells a kind of file in JSON.
#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
pub(crate) fn format_name<S: Serializer>(kind: &Kind, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(match kind {
        Kind::Dat => "dat",
        Kind::Dac => "dac",
        Kind::TileText => "text",
        Kind::Zip => "zip",
        Kind::Ccx => "ccx",
        Kind::Tws => "tws",
        Kind::Route => "json",
        Kind::Moves => "moves",
        Kind::Unsolvable => "unsolvable",
        Kind::Chickens => "chickens",
        Kind::GroupFile => "coop",
        Kind::Envelope => "saved",
        _ => "other",
    })
}

/// A place on either game's map.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Place {
    x: u16,
    y: u16,
}

impl From<tile_core::Cell> for Place {
    fn from(cell: tile_core::Cell) -> Self {
        Self { x: cell.x().into(), y: cell.y().into() }
    }
}

impl From<chickens_sim::Pos> for Place {
    fn from(pos: chickens_sim::Pos) -> Self {
        Self { x: pos.x, y: pos.y }
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// How many of the solutions that were checked win. It prints as both `verify` commands end.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Tally {
    valid: usize,
    checked: usize,
}

impl Tally {
    pub(crate) const fn is_all_valid(self) -> bool {
        self.valid == self.checked
    }
}

/// Counts whether each is valid.
impl FromIterator<bool> for Tally {
    fn from_iter<I: IntoIterator<Item = bool>>(verdicts: I) -> Self {
        verdicts.into_iter().fold(Self::default(), |tally, valid| Self {
            valid: tally.valid + usize::from(valid),
            checked: tally.checked + 1,
        })
    }
}

impl Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {} valid", self.valid, self.checked)
    }
}

/// As in "level 3" and "levels 1-4, 7", or nothing for no levels.
pub(crate) fn levels(numbers: impl Iterator<Item = impl Into<usize>>) -> Option<String> {
    let mut numbers: Vec<usize> = numbers.map(Into::into).collect();
    numbers.sort_unstable();
    numbers.dedup();
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    let noun = if numbers.len() == 1 { "level" } else { "levels" };
    (!numbers.is_empty()).then(|| format!("{noun} {}", runs.collect::<Vec<_>>().join(", ")))
}

/// As in "6,005,680".
pub(crate) fn grouped(number: u64) -> String {
    match (number / 1000, number % 1000) {
        (0, units) => units.to_string(),
        (thousands, units) => format!("{},{units:03}", grouped(thousands)),
    }
}

/// A value, or the dash that stands for none in a table.
pub(crate) fn or_dash(value: Option<impl Display>) -> String {
    value.map_or_else(|| "-".into(), |value| value.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_of_levels_are_joined() {
        assert_eq!(levels([1u16, 3, 5, 9, 10, 2, 3].into_iter()).unwrap(), "levels 1-3, 5, 9-10");
        assert_eq!(levels([7u16].into_iter()).unwrap(), "level 7");
        assert_eq!(levels([0u16; 0].into_iter()), None);
    }

    #[test]
    fn digits_are_grouped_in_threes() {
        assert_eq!([0, 999, 1000, 6_005_080].map(grouped), ["0", "999", "1,000", "6,005,080"]);
    }
}
