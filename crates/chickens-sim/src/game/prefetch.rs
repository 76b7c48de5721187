//! Reading ahead, for levels that fit in no cache.

use core::hint::black_box;

use crate::graph::Graph;

/// The tables of a level with fewer lanes stay in the cache by themselves.
const MANY_LANES: usize = 8192;

/// Reads and drops what is about to be needed, which is safe Rust's only way to prefetch.
///
/// A loop that only reads has many fetches from memory under way at once, where one that also
/// decides and writes waits for each in turn.
#[inline]
pub(super) fn prefetch<T>(graph: &Graph, reads: impl Iterator<Item = T>) {
    if graph.lanes().len() >= MANY_LANES {
        reads.for_each(|read| drop(black_box(read)));
    }
}
