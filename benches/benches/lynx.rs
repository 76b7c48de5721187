//! Ticks a second and other costs under the Lynx rules.

fn main() {
    let mut criterion = benches::by_cpu_time();
    let tiers = ["lynx-legal", "lynx-odd", "lynx-pedantic"];
    let public_sets = ["CCLP1-lynx", "CCLP3-lynx", "CCLXP2-lynx"];
    benches::tiles::ticks::<lynx_rules::Game>(&mut criterion, &tiers, &public_sets);
    benches::tiles::costs::<lynx_rules::Game>(&mut criterion);
    criterion.final_summary();
}
