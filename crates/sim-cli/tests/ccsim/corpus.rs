//! The tool against Tile World 2's own results.

use testkit::corpus::Suite;

use crate::desk::{Desk, Ran, assert_has};

fn assert_traces(suite: &Suite, count: usize) {
    let desk = Desk::new();
    let mut command = desk.command(if suite.pedantic { "trace --pedantic" } else { "trace" });
    let Ran { out, .. } = Ran::new(command.arg(&suite.dat).arg(&suite.tws), 0);
    let starts = out.match_indices("\nlevel ").map(|(at, _)| at + 1);
    let bounds: Vec<_> = [0].into_iter().chain(starts).chain([out.len()]).collect();
    suite.assert_digests(bounds.array_windows().map(|&[from, to]| &out[from..to]), count);
}

/// `score` is the total that `tworld -s` gives.
fn assert_public(name: &str, score: &str) {
    let Some(suite) = Suite::public(name) else { return };
    assert_traces(&suite, 149);
    for set in [&suite.dat, &suite.tws.with_extension("dac")] {
        let ran = Ran::new(Desk::new().command("verify").arg(set).arg(&suite.tws), 0);
        assert_eq!((ran.last_line(), ran.err.as_str()), ("149 of 149 valid", ""));
        assert_has(&ran.out, &format!("\nTotal score: {score}\n"));
    }
}

macro_rules! cases {
    ($($test:ident: $check:expr;)*) => { $(#[test] fn $test() { $check; })* };
}

cases! {
    ms_legal: assert_traces(&Suite::generated("ms-legal"), 1000);
    ms_odd: assert_traces(&Suite::generated("ms-odd"), 1000);
    ms_rare: assert_traces(&Suite::generated("ms-rare"), 64);
    lynx_legal: assert_traces(&Suite::generated("lynx-legal"), 1000);
    lynx_odd: assert_traces(&Suite::generated("lynx-odd"), 1000);
    lynx_rare: assert_traces(&Suite::generated("lynx-rare"), 37);
    lynx_pedantic: assert_traces(&Suite::generated("lynx-pedantic"), 1000);
    lynx_pedantic_rare: assert_traces(&Suite::generated("lynx-pedantic-rare"), 27);
    cclp1_ms: assert_public("CCLP1-ms", "6,005,680");
    cclp1_lynx: assert_public("CCLP1-lynx", "5,998,670");
    cclp2_ms: assert_public("CCLP2-ms", "6,050,870");
    cclp3_ms: assert_public("CCLP3-ms", "6,089,470");
    cclp3_lynx: assert_public("CCLP3-lynx", "6,039,720");
    cclxp2_lynx: assert_public("CCLXP2-lynx", "6,034,380");
}

#[test]
fn any_number_of_jobs_prints_the_same_in_the_same_order() {
    let (desk, suite) = (Desk::new(), Suite::generated("ms-legal"));
    let [one, many] = ["verify --jobs 1", "verify --jobs 7"]
        .map(|line| Ran::new(desk.command(line).arg(&suite.dat).arg(&suite.tws), 1));
    assert_eq!(one.out, many.out);
    let numbers = many.out.lines().filter_map(|line| line.get(..5)?.trim().parse::<u16>().ok());
    assert!(numbers.eq(1..=1000));
    assert_eq!(many.last_line(), "44 of 1000 valid");
}

#[test]
fn pedantic_mode_reaches_the_rules() {
    let (desk, suite) = (Desk::new(), Suite::generated("lynx-pedantic"));
    let refused = |line| {
        let ran = Ran::new(desk.command(line).arg(&suite.dat).arg(&suite.tws), 1);
        ran.out.matches("the Lynx rules refuse it").count()
    };
    assert_eq!(refused("verify --pedantic"), 50);
    assert!(refused("verify") < 50);
}
