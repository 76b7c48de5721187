//! Which of a level's wins are kept, and which is the best. Both games share these rules.

use serde::{Deserialize, Serialize};

/// How many wins [`offer`] keeps. The best of each kind is never dropped.
const KEPT: usize = 16;

/// How a game was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Play {
    /// From start to end at full speed.
    Clean,
    /// With help, such as rewinding or slow motion. Any clean win ranks above it.
    Assisted,
}

/// How a win compares with those that were stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Standing {
    /// The level had none.
    FirstWin,
    /// It is the level's new best.
    NewBest,
    /// It is kept as the best of its kind (assisted or clean, pedantic or not), but one of another
    /// kind is better.
    BestOfItsKind,
    /// One of its kind is as good. A Chickens win is kept all the same, and a tile win is not.
    NoBetter,
}

pub(crate) trait Win {
    /// Lower is better, and anything clean is lower than anything assisted.
    fn rank(&self) -> impl Ord;
    fn is_same_kind(&self, other: &Self) -> bool;
}

/// Adds `win` to `wins`, which run from best to worst, unless one of its kind is as good.
///
/// Those that it beats stay, so that importing an expert's solutions does not cost players theirs.
pub(crate) fn offer<W: Win>(wins: &mut Vec<W>, win: W) -> Standing {
    let (place, standing) = place(wins, &win);
    if standing == Standing::NoBetter {
        return standing;
    }
    wins.insert(place, win);
    if wins.len() > KEPT
        && let Some(worst) = (0..wins.len()).rfind(|&n| is_beaten(&wins[n], &wins[..n]))
    {
        wins.remove(worst);
    }
    standing
}

/// Where `win` belongs among `wins`, which run from best to worst, and how it compares with them.
pub(crate) fn place<W: Win>(wins: &[W], win: &W) -> (usize, Standing) {
    let place = wins.partition_point(|kept| kept.rank() <= win.rank());
    let standing = match place {
        _ if wins.is_empty() => Standing::FirstWin,
        0 => Standing::NewBest,
        _ if is_beaten(win, &wins[..place]) => Standing::NoBetter,
        _ => Standing::BestOfItsKind,
    };
    (place, standing)
}

fn is_beaten<W: Win>(win: &W, better: &[W]) -> bool {
    better.iter().any(|other| other.is_same_kind(win))
}

/// Puts wins that have been read in order, so that how they rank is no part of a file's format.
pub(crate) fn sort<W: Win>(wins: &mut [W]) {
    wins.sort_by(|a, b| a.rank().cmp(&b.rank()));
}
