//! Prints the text of the level or the clip whose share code is on standard input.
//!
//! `cargo run -p chickens-share --example paste < mail.txt`

use std::{
    io::{self, Read},
    process::ExitCode,
};

use chickens_share::{Pasted, paste};

fn main() -> io::Result<ExitCode> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    match paste(&String::from_utf8_lossy(&bytes)) {
        Ok(Pasted::Levels(group)) => print!("{group}"),
        Ok(Pasted::Clip(clip)) => print!("{clip}"),
        Ok(other) => println!("{other:?}"),
        Err(refusal) => {
            eprintln!("error: {refusal}");
            return Ok(ExitCode::FAILURE);
        }
    }
    Ok(ExitCode::SUCCESS)
}
