//! Ticks a second under the MS rules.

use criterion::Criterion;

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let public_sets = ["CCLP1-ms", "CCLP2-ms", "CCLP3-ms"];
    benches::tile_ticks::<ms_rules::Game>(&mut criterion, &["ms-legal", "ms-odd"], &public_sets);
    criterion.final_summary();
}
