//! Reads a level or a group, lists its faults, and prints it in the standard layout.
//!
//! ```text
//! cargo run -p chickens-sim --example tidy -- FILE
//! ```

use std::{env, error::Error, fs, process::ExitCode};

use chickens_sim::Group;

fn read(path: &str) -> Result<Group, Box<dyn Error>> {
    Ok(fs::read_to_string(path)?.parse()?)
}

fn main() -> ExitCode {
    let Some(path) = env::args().nth(1) else {
        eprintln!("usage: tidy FILE");
        return ExitCode::from(2);
    };
    match read(&path) {
        Ok(group) => {
            print!("{group}");
            let faults = group.faults();
            for fault in &faults {
                eprintln!("{path}: {fault}");
            }
            ExitCode::from(u8::from(!faults.is_empty()))
        }
        Err(error) => {
            eprintln!("{path}: {error}");
            ExitCode::from(2)
        }
    }
}
