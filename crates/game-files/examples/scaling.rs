//! Measures how time and memory grow with a set's size, for the table in `docs/files.md`:
//! `cargo run -p game-files --example scaling CCLP1.dat CCLP1-ms.tws`.

use std::{
    env,
    error::Error,
    fs::{self, File},
    hint::black_box,
    io::Write,
    path::Path,
    process::Command,
    time::{Duration, Instant},
};

use game_files::{Conversion, Set, convert, open_set, open_solutions};
use tile_core::{
    Level,
    tws::{Record, SolutionFile},
};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;
type Task = fn() -> Outcome;

const COPIES: [usize; 3] = [1, 10, 100];
const RUNS: usize = 9;
const TASKS: [(&str, Task); 6] = [
    ("open a DAT", || open("set.dat")),
    ("open a zip file", || open("set.zip")),
    ("open the text form", || open("set.txt")),
    ("open a DAT and a TWS, match, decode all", decode_all),
    ("convert DAT to text", || rewrite("set.dat", "out.txt")),
    ("convert text to DAT", || rewrite("set.txt", "out.dat")),
];

fn main() -> Outcome {
    match env::args().skip(1).collect::<Vec<_>>().as_slice() {
        [set, solutions] => print_table(set, solutions),
        // Each figure comes from a process of its own, for the sake of its peak memory.
        [task] => measure(TASKS.iter().find(|known| known.0 == task).ok_or("no such task")?.1),
        _ => Err("usage: scaling SET SOLUTIONS".into()),
    }
}

fn print_table(set: &str, solutions: &str) -> Outcome {
    let mut folders = Vec::new();
    for copies in COPIES {
        let folder = tempfile::tempdir()?;
        write_copies(set, solutions, copies, folder.path())?;
        folders.push(folder);
    }
    for (task, _) in TASKS {
        print!("| {task} |");
        for folder in &folders {
            let run = Command::new(env::current_exe()?).arg(task).current_dir(folder).output()?;
            if !run.status.success() {
                return Err(String::from_utf8_lossy(&run.stderr).into());
            }
            print!(" {} |", String::from_utf8(run.stdout)?);
        }
        println!();
    }
    Ok(())
}

/// Repeats the set and its solutions, giving each level a number and a password of its own.
fn write_copies(set: &str, solutions: &str, copies: usize, folder: &Path) -> Outcome {
    let (set, solutions) = (open_set(set)?, open_solutions(solutions)?);
    let matched = solutions.match_to(&set)?;
    let (mut levels, mut records) = (Vec::new(), Vec::new());
    for (number, place) in (1..).zip((0..copies).flat_map(|_| 0..set.entries.len())) {
        let mut level = set.entries[place].level.clone()?;
        (level.number, level.password) = (number, Level::new(number).password);
        if let Some(solution) = matched.solution(place) {
            records.push(Record::of_solution(matched.ruleset, number, level.password, &solution?)?);
        }
        levels.push(level);
    }
    let large = Set::new("set.dat", set.ruleset, levels);
    fs::write(folder.join("set.dat"), large.to_dat()?)?;
    fs::write(folder.join("set.txt"), large.to_text()?)?;
    fs::write(
        folder.join("set.tws"),
        SolutionFile::new(matched.ruleset, None, records).to_bytes(),
    )?;
    let mut zip = zip::ZipWriter::new(File::create(folder.join("set.zip"))?);
    zip.start_file("set.dat", zip::write::SimpleFileOptions::default())?;
    zip.write_all(&large.to_dat()?)?;
    zip.finish()?;
    Ok(())
}

fn measure(task: Task) -> Outcome {
    let before = peak_megabytes()?;
    let (mut best, mut memory) = (Duration::MAX, None);
    for _ in 0..RUNS {
        let start = Instant::now();
        task()?;
        best = best.min(start.elapsed());
        memory.get_or_insert(peak_megabytes()? - before);
    }
    print!("{:.1} ms, {:.1} MiB", best.as_secs_f64() * 1e3, memory.unwrap_or_default());
    Ok(())
}

/// The most that this process has had resident, which Linux tells.
fn peak_megabytes() -> Outcome<f64> {
    let status = fs::read_to_string("/proc/self/status")?;
    let kilobytes = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
    Ok(kilobytes.ok_or("no VmHWM")?.parse::<f64>()? / 1024.0)
}

fn open(path: &str) -> Outcome {
    black_box(open_set(path)?);
    Ok(())
}

fn decode_all() -> Outcome {
    let (set, solutions) = (open_set("set.dat")?, open_solutions("set.tws")?);
    let matched = solutions.match_to(&set)?;
    for solution in matched.positions().filter_map(|place| matched.solution(place)) {
        black_box(solution?);
    }
    Ok(())
}

fn rewrite(input: &str, output: &str) -> Outcome {
    convert(input, output, &Conversion::default())?;
    Ok(())
}
