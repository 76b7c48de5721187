//! Prints all that is read from a file: `cargo run -p game-files --example dump FILE`.

use std::{env, process::ExitCode};

fn main() -> ExitCode {
    match game_files::open(env::args_os().nth(1).unwrap_or_default()) {
        Ok(contents) => println!("{contents:#?}"),
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}
