//! Tile World 2's traces, byte for byte.

use lynx_rules::Game;
use testkit::corpus::Suite;

fn public(name: &str) {
    if let Some(suite) = Suite::public(name) {
        suite.assert_traces::<Game>(149);
        suite.assert_valid::<Game>(149);
    }
}

#[test]
fn legal_tier() {
    Suite::generated("lynx-legal").assert_traces::<Game>(1000);
}

#[test]
fn odd_tier() {
    Suite::generated("lynx-odd").assert_traces::<Game>(1000);
}

#[test]
fn pedantic_tier() {
    Suite::generated("lynx-pedantic").assert_traces::<Game>(1000);
}

#[test]
fn rare_tier() {
    Suite::generated("lynx-rare").assert_traces::<Game>(37);
}

#[test]
fn pedantic_rare_tier() {
    Suite::generated("lynx-pedantic-rare").assert_traces::<Game>(27);
}

#[test]
fn cclp1() {
    public("CCLP1-lynx");
}

#[test]
fn cclp3() {
    public("CCLP3-lynx");
}

#[test]
fn cclxp2() {
    public("CCLXP2-lynx");
}
