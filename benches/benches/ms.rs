//! Ticks a second and other costs under the MS rules.

fn main() {
    let mut criterion = benches::by_cpu_time();
    let public_sets = ["CCLP1-ms", "CCLP2-ms", "CCLP3-ms"];
    benches::tiles::ticks::<ms_rules::Game>(&mut criterion, &["ms-legal", "ms-odd"], &public_sets);
    benches::tiles::costs::<ms_rules::Game>(&mut criterion);
    criterion.final_summary();
}
