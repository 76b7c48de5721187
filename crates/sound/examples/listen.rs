//! Plays effects and tunes on the sound device, by name, or else every effect in turn.
//!
//! `cargo run -p sound --example listen -- crow whistled`

use std::{env, process::ExitCode, thread, time::Duration};

use sound::{Effect, Speaker, Tune};

const BREATH: Duration = Duration::from_millis(400);

fn main() -> ExitCode {
    let mut names: Vec<String> = env::args().skip(1).collect();
    if names.is_empty() {
        names.extend(Effect::ALL.iter().map(|effect| effect.name().to_owned()));
    }
    let mut speaker = Speaker::new();
    for name in names {
        thread::sleep(BREATH);
        if let Some(reason) = speaker.why_silent() {
            eprintln!("{reason}");
            return ExitCode::FAILURE;
        }
        let tune = Tune::ALL.iter().copied().find(|tune| tune.name() == name);
        speaker.music(tune);
        let length = match (tune, Effect::ALL.iter().find(|effect| effect.name() == name)) {
            (Some(tune), _) => tune.length(),
            (None, Some(&effect)) => {
                speaker.play(effect);
                effect.length()
            }
            (None, None) => {
                eprintln!("no effect or tune is called `{name}`");
                return ExitCode::FAILURE;
            }
        };
        println!("{name}");
        thread::sleep(length);
    }
    thread::sleep(BREATH);
    ExitCode::SUCCESS
}
