//! The tile game from opening a set to handing a win to Tile World, and back again.

use std::{fs, path::Path, process::Command};

use crate::client::{Client, number, scratch};

const POND: &str = "chicken-and-chips tiles 1
level: 1\ntitle: The Pond\ntime: 900\nmap:\n@..~\n##.E\nend
level: 2\ntitle: The Long Hall\nmap:\n@...........E\n#E###########\nend";

fn put_pond(path: &Path) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    let set = game_files::parse_set("pond.txt", POND.as_bytes()).unwrap();
    fs::write(path, set.to_dat().unwrap()).unwrap();
}

fn step(client: &mut Client, key: &str, to: &str) {
    client.tap(key);
    client.wait_for("game", &format!("chip={to} "));
}

#[test]
fn a_set_is_opened_lost_rewound_won_remembered_and_accepted_by_tile_world() {
    let folder = scratch("library");
    put_pond(&folder.join("down loads/Pond.dat"));
    let mut client = Client::start(&folder, &[]);
    client.click_button("Chips");
    client.click_button("Open…");
    client.click_button("down_loads");
    client.click_button("Pond.dat");
    client.wait_for("set", "name=Pond rules=MS solved=0");
    client.click_button("Level_1");
    client.wait_for("game", "progress=ready");
    for cell in ["1,0", "2,0", "3,0"] {
        step(&mut client, "Right", cell);
    }
    client.wait_for("dialog", "Chip drowned");

    client.tap("z");
    client.wait_for("game", "chip=2,0 chips=0 clock=waiting assisted=true");
    client.wait_until("dialog", str::is_empty);
    step(&mut client, "Down", "2,1");
    step(&mut client, "Right", "3,1");
    client.wait_for("dialog", "Your first win here is saved. | It is marked as won with help.");
    drop(client);

    let mut client = Client::start(&folder, &[]);
    client.click_button("Chips");
    client.wait_for("set", "name=Pond rules=MS solved=1 assisted=1");
    client.click_button("Export");
    client.wait_for("dialog", "1 solution of Pond");
    drop(client);

    fs::create_dir(folder.join("theirs")).unwrap();
    fs::copy(folder.join("saves/exports/Pond-MS.tws"), folder.join("theirs/Pond.tws")).unwrap();
    let mut tworld = Command::new(Path::new("/usr/games/tworld"));
    tworld.args(["-r", "-b", "-L", "down loads", "-D", "down loads", "-S", "theirs", "Pond.dat"]);
    let run = tworld.current_dir(&folder).env("HOME", &folder).output();
    let report = String::from_utf8(run.expect("scripts/test installs tworld").stdout).unwrap();
    let report = report.split_whitespace().collect::<Vec<_>>().join(" ");
    assert_eq!(report, "Valid solutions: 1 Invalid solutions: 0");
}

#[test]
fn tile_worlds_solutions_are_imported_found_watched_and_taken_over() {
    let folder = scratch("importing");
    put_pond(&folder.join("tworld/data/Pond.dat"));
    let set = game_files::open_set(folder.join("tworld/data/Pond.dat")).unwrap();
    let (level, rules) = (set.entries[1].level.as_ref().unwrap(), set.ruleset);
    let route = tile_core::route::Route::parse(&"R".repeat(12), rules).unwrap();
    let solution = route.solution(tile_core::Start::default()).unwrap();
    let record = tile_core::tws::Record::of_solution(rules, 2, level.password, &solution).unwrap();
    fs::create_dir(folder.join(".tworld")).unwrap();
    let solutions = tile_core::tws::SolutionFile::new(rules, None, [record]);
    fs::write(folder.join(".tworld/Pond.tws"), solutions.to_bytes()).unwrap();

    let mut client = Client::start(&folder, &[]);
    client.click_button("Chips");
    client.click_button("Import_them");
    client.wait_for("dialog", "1 new best, from 1 file.");
    client.click_button("OK");
    client.click_button("Search");
    client.wait_for("dialog", "Search");
    client.write("long pond");
    client.wait_for("dialog", "long pond | One level: | The Long Hall Pond 2 · solved");
    client.tap("Return");
    client.wait_for("level", "number=2 rules=MS");

    client.tap("Tab");
    let length =
        number(&client.wait_for("game", "chip=12,0 chips=0 clock=waiting replay=1"), "length");
    let bar = client.wait_until("seek", |bar| number(bar, "width") > 0);
    client.click([number(&bar, "x") + number(&bar, "width") * 9 / (2 * length), number(&bar, "y")]);
    client.wait_for("game", "tick=4 chip=1,0");
    client.tap("Right");
    client.wait_for("game", "tick=6 chip=2,0");
    client.tap("Left");
    client.wait_for("game", "tick=4 chip=1,0");
    client.tap("Return");
    client.wait_for("game", "assisted=true");
    step(&mut client, "Down", "1,1");
    client.wait_for("dialog", "Your best still stands. | It is marked as won with help.");
}
