use core_sim::Simulation;
use proptest::prelude::*;
use testkit::{corpus::Suite, random_tiles, scenario::level};
use tile_core::{Cell, Start};
use tile_lab::lint::{self, Fault, Severity};

/// Each finding as its code and its cell.
fn found(text: &str, pedantic: bool) -> Vec<String> {
    let findings = lint::level(&level(text), pedantic).into_iter();
    let place = |cell: Option<Cell>| cell.map(|cell| format!(" {cell}")).unwrap_or_default();
    findings.map(|it| format!("{}{}", it.fault.code(), place(it.cell))).collect()
}

#[test]
fn every_cell_that_lynx_refuses_is_named() {
    let map = "legend: x = wall / water\nlegend: o = block / block\nmap:\n@xo@";
    assert_eq!(found(map, false), ["buried-tile 1,0", "buried-tile 2,0", "second-chip 3,0"]);
    assert_eq!(found("map:\n.E", false), ["no-chip"]);
}

#[test]
fn what_starts_under_a_block_can_play_differently() {
    let map = "legend: a = block / teleport\nlegend: b = block / ice\nlegend: c = block / fire
               legend: d = block / clone machine\nlegend: e = block / water\nmap:\n@abcde";
    let always = ["inert-tile 1,0", "starts-sliding 2,0", "plain-block-on-machine 4,0"];
    assert_eq!(found(map, false), always);
    let all = [always[0], always[1], "starts-on 2,0", always[2], "starts-on 5,0"];
    assert_eq!(found(map, true), all);
}

#[test]
fn the_monster_list_is_held_against_the_map() {
    let map = "legend: m = ball east\nlegend: c = ball east / clone machine
               monsters: 1,0 1,0 4,0 40,0\nmap:\n@mmc.";
    let all = ["listed-nobody", "listed-twice 1,0", "unlisted-monster 2,0", "listed-nobody 4,0"];
    assert_eq!(found(map, false), all);
}

#[test]
fn wires_must_be_whole_and_for_pedantic_mode_in_reading_order() {
    let keys = "legend: x = brown button\nlegend: t = trap";
    let crossed = format!("{keys}\ntrap: 1,0 -> 4,0\ntrap: 3,0 -> 2,0\nmap:\n@xtxt");
    assert_eq!(found(&crossed, false), [""; 0]);
    assert_eq!(found(&crossed, true), ["wiring-order 1,0", "wiring-order 3,0"]);
    assert_eq!(found(&format!("{keys}\ntrap: 2,0 -> 1,0\nmap:\n@tx"), true), [""; 0]);

    let wires = "trap: 1,0 -> 0,0\ntrap: 3,0 -> 2,0\ntrap: 3,0 -> 4,0";
    let broken = format!("{keys}\n{wires}\nmap:\n@xtxtx");
    assert_eq!(found(&broken, false), ["broken-wire 1,0", "second-wire 3,0", "unwired-button 5,0"]);
}

#[test]
fn pedantic_mode_has_room_for_128_actors() {
    let crowd = |last| format!("map:\n{}@{}", ("O".repeat(32) + "\n").repeat(3), "O".repeat(last));
    assert_eq!(found(&crowd(30), true), [""; 0]);
    assert_eq!(found(&crowd(31), true), ["too-many-creatures"]);
    assert_eq!(found(&crowd(31), false), [""; 0]);
}

#[test]
fn cclp1_has_warnings_and_no_errors() {
    let Some(suite) = Suite::public("CCLP1-ms") else { return };
    let findings = suite.load().into_iter().flat_map(|(level, _)| lint::level(&level, false));
    assert_eq!(findings.map(|it| it.fault.severity()).max(), Some(Severity::Warning));
}

proptest! {
    #![proptest_config(testkit::seeded(64))]

    #[test]
    fn it_agrees_with_the_engine_on_what_is_refused(
        game in prop_oneof![random_tiles::well_formed(), random_tiles::malformed()],
        pedantic: bool,
    ) {
        let refuses = |fault: Fault| {
            fault.severity() == Severity::Error
                || matches!(fault, Fault::ThinWall(_) | Fault::OddTile(_))
        };
        let engine = lynx_rules::Game::new(&game.level, &Start::default().with_pedantic(pedantic));
        let findings = lint::level(&game.level, pedantic);
        prop_assert_eq!(engine.is_err(), findings.iter().any(|it| refuses(it.fault)));
    }
}
