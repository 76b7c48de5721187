//! The manual's examples are run, in order, and must print what it shows.
// Only here does `HOME` keep the examples away from the user's own saves.
#![cfg(unix)]

use std::fs;

use testkit::corpus::public_dir;

use crate::{
    circuits::{ADDER, GCD},
    desk::{Desk, FARM, assert_has},
};

const MANUAL: &str = include_str!("../../../../docs/ccsim.md");

#[test]
fn every_example_prints_what_it_shows() {
    let Some(public) = public_dir("the examples of docs/ccsim.md") else { return };
    let desk = Desk::new();
    for name in ["CCLP1.dat", "CCLP1.ccx", "CCLP1-ms.dac", "CCLP1-ms.tws", "CCLP1-lynx.tws"] {
        desk.put(name, fs::read(public.join(name)).unwrap());
    }
    desk.put(".tworld/CCLP1-Lynx.dac.tws", desk.get("CCLP1-lynx.tws"));
    desk.put("adder.blif", ADDER);
    desk.put("gcd.blif", GCD);
    desk.put("farm.txt", &FARM[..FARM.find("level Typo").unwrap()]);

    let blocks = MANUAL.split("```console\n").skip(1).filter_map(|rest| rest.split("```").next());
    let examples: Vec<_> = blocks.flat_map(|block| block.split("$ ccsim ").skip(1)).collect();
    assert_eq!(examples.len(), MANUAL.matches("$ ccsim ").count());
    for example in examples {
        let (line, shown) = example.split_once('\n').unwrap();
        let line = line.split(" > ").next().unwrap().replace("~/", "");
        let output = desk.command(&line).output().unwrap();
        let printed = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
        assert_eq!(
            output.status.code() == Some(2),
            shown.starts_with("error"),
            "{line}: {printed}"
        );
        for part in shown.split('…') {
            assert_has(&printed, part);
        }
    }
}
