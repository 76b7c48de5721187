//! Writes the binary seeds from the stock levels. The seeds in text are not generated.

use std::{
    error::Error,
    fs,
    io::{Cursor, Write},
    path::{Path, PathBuf},
};

use chickens_sim::Group;
use core_sim::{Digest, Replay, Seed, Tick};
use fuzz::{
    chickens,
    engines::{Dice, Engine},
    tiles,
};
use game_store::{LevelKey, Play, Store};
use tile_core::{Direction, Move, Ruleset, Solution, Start, dat, route::Route, tws};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> Outcome {
    let records = tiles::STOCK.iter().map(dat::Record::of_level).collect::<Result<Vec<_>, _>>()?;
    let set = dat::LevelSet::new(Ruleset::Ms, records)?.to_bytes();
    write("dat/stock.dat", &set)?;
    write_zip(&set)?;
    write_games::<ms_rules::Game>("ms", &Start::default())?;
    write_games::<lynx_rules::Game>("lynx", &Start::default())?;
    write_games::<chickens_sim::Game>("chickens", &Seed::new(1))?;
    write_group()?;
    for (number, sample) in fuzz::network::samples().iter().enumerate() {
        write(&format!("network/sample-{number}"), sample)?;
    }
    write_solutions_and_store()
}

fn write_group() -> Outcome {
    let stock = fs::read_to_string(seed("chickens_text/stock.txt"))?;
    let replay = "replay seed 1 ticks 900\non 0 switch 3,1\non 9 release-all for duck";
    let file = format!("{stock}\n{replay}").parse::<Group>()?.to_bytes()?;
    write("chickens_group/stock", &Group::FILE.decode::<Vec<u8>>(&file)?)
}

fn seed(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("seeds").join(name)
}

fn write(name: &str, bytes: &[u8]) -> Outcome {
    Ok(fs::write(seed(name), bytes)?)
}

fn payload(envelope: &[u8]) -> &[u8] {
    const HEADER_LEN: usize = 18;
    &envelope[HEADER_LEN..envelope.len() - size_of::<u64>()]
}

fn write_zip(set: &[u8]) -> Outcome {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, method, bytes) in [
        ("sets/Stock.DAC", CompressionMethod::Stored, &b"file=stock.dat\nruleset=lynx\n"[..]),
        ("data/stock.dat", CompressionMethod::DEFLATE, set),
        ("data/stock.ccx", CompressionMethod::Stored, b"<levelset/>"),
        ("__MACOSX/._stock.dat", CompressionMethod::Stored, b"litter"),
    ] {
        zip.start_file(name, SimpleFileOptions::DEFAULT.compression_method(method))?;
        zip.write_all(bytes)?;
    }
    write("zip/stock.zip", zip.finish()?.get_ref())
}

/// A snapshot and a replay of each stock level, early in a game and later.
fn write_games<S: Engine>(engine: &str, start: &S::Start) -> Outcome {
    for (number, level) in (1..).zip(S::stock_levels()) {
        let mut game = S::new(level, start).map_err(|error| error.to_string())?;
        let (mut replay, mut dice) = (Replay::<S>::new(start.clone()), Dice::new(&[]));
        for end in [6, 30, 300] {
            while game.tick().get() < end && !game.status().is_over() {
                let input = game.random_input(&mut dice);
                replay.record(game.tick(), input.clone());
                game.step(&input, &mut ());
            }
            let name = format!("level-{number}-tick-{}", game.tick());
            write(&format!("{engine}_snapshot/{name}"), payload(&game.snapshot()))?;
            write(&format!("{engine}_replay/{name}"), payload(&replay.to_bytes()))?;
        }
    }
    Ok(())
}

fn write_solutions_and_store() -> Outcome {
    let folder = tempfile::tempdir()?;
    let store = Store::open(Some(folder.path()))?;
    let write_stored = |name: &str, kind: u8, file: String| {
        let envelope = fs::read(store.path().join(file))?;
        write(&format!("store/{name}"), &[&[kind], payload(&envelope)].concat())
    };
    let [stock, one_step] = &tiles::STOCK[..] else { return Err("two levels are expected".into()) };
    let east = Move { tick: Tick::new(8), command: Direction::East.into() };
    let win = Solution::new(Start::default(), vec![east], Tick::new(12));
    for (kind, ruleset) in (0..).zip(Ruleset::ALL) {
        let rules = ruleset.to_string().to_lowercase();
        store.record_tile_win(one_step, ruleset, &win, Play::Assisted)?;
        let key = LevelKey::of_tiles(one_step, ruleset);
        write_stored(&rules, kind, format!("wins/{rules}/{key}.wins"))?;

        let route = Route::parse("RRRRD___⇘L\u{1}\n\t-U", ruleset)?;
        let wander = route.solution(Start::default()).ok_or("the route clicks in the view")?;
        let record = tws::Record::of_solution(ruleset, 1, stock.password, &wander)?;
        let exported = store.export_tws([one_step], ruleset, false).file;
        let records = exported.records().iter().cloned().chain([record]);
        let file = tws::SolutionFile::new(ruleset, Some("stock.dat"), records).to_bytes();
        write(&format!("tws/{rules}.tws"), &file)?;

        store.import_tws(&seed(&format!("tws/{rules}.tws")), [])?;
        let copy = format!("imports/{}.import", Digest::of_bytes(&file));
        write_stored(&format!("{rules}-import"), 3, copy)?;
    }
    let level = &chickens::STOCK[0];
    let mut replay = Replay::new(Seed::new(1));
    replay.record(Tick::ZERO, chickens_sim::Command::Switch(chickens_sim::Pos::new(3, 1)).into());
    replay.set_end(Tick::new(900));
    store.record_chickens_win(level, &replay, Play::Clean)?;
    let key = LevelKey::of_chickens(level);
    write_stored("chickens", 2, format!("wins/chickens/{key}.wins"))?;

    // The store's own fixtures have every field filled in.
    let fixtures = seed("../../crates/game-store/tests/fixtures/v1").display().to_string();
    write_stored("notes", 4, format!("{fixtures}/notes/chickens/{key}.notes"))?;
    write_stored("autosave", 7, format!("{fixtures}/autosaves/1.autosave"))?;
    for clip in fs::read_dir(format!("{fixtures}/clips"))? {
        write_stored("clip", 8, clip?.path().display().to_string())?;
    }
    write_stored("preferences", 9, format!("{fixtures}/editor.preferences"))?;
    write_stored("settings", 5, format!("{fixtures}/player.settings"))
}
