//! Figures and lists in words.

use std::time::SystemTime;

pub(crate) use game_files::counted;

pub(crate) fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// As in "Ada, Bo and Cy".
pub(crate) fn listed(names: impl IntoIterator<Item = String>) -> String {
    match &Vec::from_iter(names)[..] {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        alone => alone.concat(),
    }
}

/// Roughly how long ago, which needs no time zone.
pub(crate) fn ago(time: SystemTime) -> String {
    let minutes = usize::try_from(time.elapsed().unwrap_or_default().as_secs() / 60).unwrap_or(0);
    match minutes {
        0 => "just now".into(),
        1..60 => counted(minutes, "minute") + " ago",
        60..1440 => counted(minutes / 60, "hour") + " ago",
        _ => counted(minutes / 1440, "day") + " ago",
    }
}
