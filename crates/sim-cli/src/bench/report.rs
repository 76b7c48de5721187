//! The table of figures.

use std::fmt::{self, Display};

use serde::Serialize;

use super::timing::Figures;
use crate::wording::{Printable, grouped, title_width};

#[derive(Serialize)]
pub(super) struct Report {
    pub(super) workloads: Vec<Row>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Engine {
    Ms,
    Lynx,
    Chickens,
}

#[derive(Serialize)]
pub(super) struct Row {
    engine: Engine,
    name: Printable,
    #[serde(flatten)]
    figures: Figures,
}

impl Row {
    pub(super) fn new(engine: Engine, name: impl Display, figures: Figures) -> Self {
        Self { engine, name: Printable::of(name), figures }
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = title_width(self.workloads.iter().map(|row| &row.name)).max("Workload".len());
        let mut line = |engine: &str, name: &dyn Display, cells: [&str; 7]| {
            let [ticks, rate, set_up, copy, hash, snapshot, state] = cells;
            write!(f, "{engine:8}  {name:width$} {ticks:>10} {rate:>15}")?;
            writeln!(f, " {set_up:>8} {copy:>8} {hash:>8} {snapshot:>9} {state:>8}")
        };
        line(
            "Engine",
            &"Workload",
            ["Ticks", "Ticks a second", "Set-up", "Copy", "Hash", "Snapshot", "State"],
        )?;
        for Row { engine, name, figures } in &self.workloads {
            let engine = match engine {
                Engine::Ms => "MS",
                Engine::Lynx => "Lynx",
                Engine::Chickens => "Chickens",
            };
            let time = |nanoseconds| scaled(nanoseconds, ["ns", "µs", "ms", "s"]);
            let cells = [
                grouped(figures.ticks),
                grouped(three_digits(figures.ticks_per_second)),
                time(figures.set_up_ns),
                time(figures.copy_ns),
                time(figures.hash_ns),
                time(figures.snapshot_ns),
                scaled(figures.state_bytes as u64, ["B", "kB", "MB", "GB"]),
            ];
            line(engine, name, cells.each_ref().map(String::as_str))?;
        }
        Ok(())
    }
}

/// Drops the digits that are only noise.
fn three_digits(number: u64) -> u64 {
    number - number % 10_u64.pow(number.max(100).ilog10() - 2)
}

/// As in "870 ns", "2.4 µs" and "31 ms". Each unit is a thousand of the one before.
fn scaled(number: u64, units: [&str; 4]) -> String {
    let power = (number.max(1).ilog10() / 3).min(3);
    let (size, unit) = (1000_u64.pow(power), units[power as usize]);
    match number / size {
        whole @ 1..10 if power > 0 => format!("{whole}.{} {unit}", number * 10 / size % 10),
        whole => format!("{whole} {unit}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_are_cut_to_the_digits_that_matter() {
        assert_eq!([0, 87, 999, 12_345_678].map(three_digits), [0, 87, 999, 12_300_000]);
        assert_eq!(
            [0, 7, 999, 2_490, 31_999_999, 5_000_000_000_000]
                .map(|n| scaled(n, ["B", "kB", "MB", "GB"])),
            ["0 B", "7 B", "999 B", "2.4 kB", "31 MB", "5000 GB"]
        );
    }
}
