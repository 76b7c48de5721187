//! Every trace is Tile World 2's, byte for byte.

use ms_rules::Game;
use testkit::corpus::Suite;

#[test]
fn well_formed_rooms() {
    Suite::generated("ms-legal").assert_traces::<Game>(1000);
}

#[test]
fn malformed_rooms() {
    Suite::generated("ms-odd").assert_traces::<Game>(1000);
}

#[test]
fn rare_rules() {
    Suite::generated("ms-rare").assert_traces::<Game>(64);
}

fn check_public(name: &str) {
    if let Some(suite) = Suite::public(name) {
        suite.assert_traces::<Game>(149);
        suite.assert_valid::<Game>(149);
    }
}

#[test]
fn cclp1() {
    check_public("CCLP1-ms");
}

#[test]
fn cclp2() {
    check_public("CCLP2-ms");
}

#[test]
fn cclp3() {
    check_public("CCLP3-ms");
}
