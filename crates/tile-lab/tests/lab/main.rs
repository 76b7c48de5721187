//! The lint, the comparison and the search, on small maps and on the public sets.

mod bench;
mod compare;
mod lint;
mod search;

use tile_core::{Ruleset, Solution, Start, route::Route};

/// Capitals take four ticks, and `_` waits for as many. Any last slide has time to end.
fn solution(ruleset: Ruleset, moves: &str) -> Solution {
    let route = Route::parse(&format!("{moves}____"), ruleset).unwrap();
    route.solution(Start::default()).unwrap()
}
