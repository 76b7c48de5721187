//! Sharing work among the cores.

use std::{
    cmp::Reverse,
    io::{self, IsTerminal},
    num::NonZero,
    thread,
};

use indicatif::{ProgressBar, ProgressStyle};
use rayon::{ThreadPoolBuilder, prelude::*};

/// More threads than this only cost memory.
const MOST_THREADS: usize = 256;

/// How many solutions to play at once.
#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct Jobs {
    /// Play this many solutions at once [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = at_least_one)]
    jobs: Option<NonZero<usize>>,
}

pub(crate) fn at_least_one(text: &str) -> Result<NonZero<usize>, &'static str> {
    text.parse().map_err(|_| "it must be a whole number, at least 1")
}

impl Jobs {
    /// The result of `work` on each item, in order. A terminal is shown the progress meanwhile.
    pub(crate) fn map<T: Sync, R: Send>(
        self,
        items: &[T],
        work: impl Fn(&T) -> R + Sync,
    ) -> Vec<R> {
        self.map_longest_first(items, |_| 0, work)
    }

    /// As [`map`](Self::map), but threads begin with the items whose `length` is greatest, so that
    /// none is left with a long one when the others have finished.
    pub(crate) fn map_longest_first<T: Sync, R: Send>(
        self,
        items: &[T],
        length: impl Fn(&T) -> usize,
        work: impl Fn(&T) -> R + Sync,
    ) -> Vec<R> {
        let progress = progress_bar(items.len() as u64);
        let work = |item| {
            let result = work(item);
            progress.inc(1);
            result
        };
        let wanted = self.jobs.or_else(|| thread::available_parallelism().ok());
        let threads = wanted.map_or(1, NonZero::get).min(items.len()).min(MOST_THREADS);
        let pool = (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads).build());
        let results = match pool {
            Some(Ok(pool)) => {
                let mut queue: Vec<_> = items.iter().enumerate().collect();
                queue.sort_by_key(|(_, item)| Reverse(length(item)));
                // A bridge hands out one item at a time, in the order of the queue.
                let done = queue.into_iter().par_bridge().map(|(place, item)| (place, work(item)));
                let mut done: Vec<_> = pool.install(|| done.collect());
                done.sort_unstable_by_key(|&(place, _)| place);
                done.into_iter().map(|(_, result)| result).collect()
            }
            // If the system grants no more threads, this one can do it all.
            None | Some(Err(_)) => items.iter().map(work).collect(),
        };
        progress.finish_and_clear();
        results
    }

    /// The result of `work`, which shares `steps` among Rayon's threads and shows its own progress.
    pub(crate) fn share<R: Send>(
        self,
        steps: u64,
        work: impl FnOnce(&ProgressBar) -> R + Send,
    ) -> R {
        let progress = progress_bar(steps);
        let threads = self.jobs.map_or(0, NonZero::get).min(MOST_THREADS);
        let result = match ThreadPoolBuilder::new().num_threads(threads).build() {
            Ok(pool) => pool.install(|| work(&progress)),
            Err(_) => work(&progress),
        };
        progress.finish_and_clear();
        result
    }
}

pub(crate) fn progress_bar(length: u64) -> ProgressBar {
    if !io::stderr().is_terminal() {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("Playing {wide_bar} {pos} of {len}");
    ProgressBar::new(length).with_style(style.expect("the template is well formed"))
}
