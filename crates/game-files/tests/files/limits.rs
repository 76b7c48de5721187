use std::fs::File;

use game_files::{Cause, limits, open, parse, parse_set, parse_solutions};
use tile_core::tws::SolutionFile;

use crate::samples::{self, Folder, assert_says, east, record, tws_of, zip};

#[test]
fn a_large_file_is_refused_unread() {
    let folder = Folder::new();
    File::create(folder.path("a")).unwrap().set_len(limits::FILE_BYTES + 1).unwrap();
    assert_eq!(open(folder.path("a")).unwrap_err().cause(), &Cause::TooLarge);
}

#[cfg(unix)]
#[test]
fn files_that_never_end_or_never_begin_are_refused() {
    use std::{fs, io::Write, process::Command, thread};

    assert_says(&open("/dev/zero").unwrap_err(), "this is a device");
    let folder = Folder::new();
    let [good, endless, silent] = ["good", "endless", "silent"].map(|name| folder.path(name));
    assert!(Command::new("mkfifo").args([&good, &endless, &silent]).status().unwrap().success());
    thread::scope(|scope| {
        scope.spawn(|| fs::write(&good, samples::dat()));
        assert_eq!(game_files::open_set(&good).unwrap().entries.len(), 3);
        scope.spawn(|| {
            let mut pipe = File::create(&endless).unwrap();
            while pipe.write_all(&[b'r'; 4096]).is_ok() {}
        });
        assert_eq!(open(&endless).unwrap_err().cause(), &Cause::TooLarge);
    });
    assert_says(&open(&silent).unwrap_err(), "a pipe that nothing writes to");
}

#[test]
fn a_zip_bomb_is_refused_whatever_size_it_states() {
    let mut dat = samples::dat();
    dat.resize(usize::try_from(limits::UNPACKED_BYTES).unwrap() + 1, 0);
    let mut bytes = zip(&[("Pack.dat", &dat)]);
    assert_eq!(parse_set("a", &bytes).unwrap_err().cause(), &Cause::UnpacksTooLarge);
    let directory = bytes.windows(4).rposition(|tag| tag == b"PK\x01\x02").unwrap();
    bytes[directory + 24..directory + 28].copy_from_slice(&9999u32.to_le_bytes());
    assert_says(&parse_set("a", &bytes).unwrap_err(), "unpack");
}

#[test]
fn a_zip_of_too_many_files_is_refused() {
    use ::zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

    let mut writer = ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    (0..=limits::ZIP_ENTRIES).for_each(|name| writer.start_file(name.to_string(), stored).unwrap());
    let bytes = writer.finish().unwrap().into_inner();
    assert_eq!(parse("a", &bytes).unwrap_err().cause(), &Cause::TooManyEntries);
}

fn causes(bytes: &[u8]) -> Vec<Cause> {
    let solutions = parse_solutions("a", bytes).unwrap();
    let matched = solutions.match_to(&samples::set()).unwrap();
    let errors: Vec<_> = matched.positions().filter_map(|at| matched.solution(at)?.err()).collect();
    assert!(solutions.warnings.iter().map(game_files::Warning::details).eq(&errors));
    errors.iter().map(|error| error.cause().clone()).collect()
}

#[test]
fn a_solution_that_would_play_for_over_a_day_is_refused_alone() {
    let solutions =
        [east(&[0], limits::TICKS + 1), east(&[limits::TICKS + 1], 0), east(&[0], limits::TICKS)];
    let bytes = tws_of((1..).zip(solutions).map(|(number, solution)| record(number, &solution)));
    assert_eq!(causes(&bytes), [Cause::TooLong, Cause::TooLong]);
}

#[test]
fn a_move_that_never_comes_is_refused() {
    let mut bytes = tws_of([record(1, &east(&[9, 3000], 0))]);
    // The longest gap brings the second move round to the tick of the first.
    let end = bytes.len();
    bytes[end - 4..].copy_from_slice(&[0xEF, 0xFF, 0xFF, 0x0F]);
    assert_eq!(SolutionFile::parse(&bytes).unwrap().damage(), None);
    assert_eq!(causes(&bytes), [Cause::OutOfOrder(core_sim::Tick::new(9))]);
}

#[test]
fn solutions_that_are_too_long_together_are_refused() {
    let bytes = tws_of((1..100).map(|number| record(number, &east(&[0], limits::TICKS))));
    assert_eq!(parse_solutions("a", &bytes).unwrap_err().cause(), &Cause::TooLongInAll);
}
