//! Ticks a second under the Lynx rules.

use criterion::Criterion;

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let tiers = ["lynx-legal", "lynx-odd", "lynx-pedantic"];
    let public_sets = ["CCLP1-lynx", "CCLP3-lynx", "CCLXP2-lynx"];
    benches::tile_ticks::<lynx_rules::Game>(&mut criterion, &tiers, &public_sets);
    criterion.final_summary();
}
