//! Writes every effect and tune to WAV files in a folder, as the sound device would be sent them.
//!
//! `cargo run -p sound --example render -- FOLDER`

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::ExitCode,
    time::{Duration, Instant},
};

use chickens_sim::TICKS_PER_SECOND;
use hound::{SampleFormat, WavSpec, WavWriter};
use sound::{Effect, SAMPLE_RATE, Speaker, Tune};
use tile_core::{Cell, Cue, Cues, Event, Ruleset};

fn main() -> ExitCode {
    let Some(folder) = env::args_os().nth(1).map(PathBuf::from) else {
        eprintln!("usage: render FOLDER");
        return ExitCode::FAILURE;
    };
    match render(&folder) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("cannot write to {}: {error}", folder.display());
            ExitCode::FAILURE
        }
    }
}

fn render(folder: &Path) -> hound::Result<()> {
    fs::create_dir_all(folder)?;
    println!(
        "{:<18} {:>8} {:>10} {:>9} {:>11}",
        "", "seconds", "peak dBFS", "RMS dBFS", "made in ms"
    );
    for &effect in Effect::ALL {
        let (mut speaker, mut recorder) = Speaker::recorded();
        let making = timed(|| speaker.play(effect));
        let frames = recorder.record(effect.length() + Duration::from_millis(10));
        write(folder, effect.name(), &frames, making)?;
    }
    for &tune in Tune::ALL {
        let (mut speaker, mut recorder) = Speaker::recorded();
        let making = timed(|| speaker.music(Some(tune)));
        // A little more than one loop, to show the seam.
        let frames = recorder.record(tune.length() + Duration::from_secs(4));
        write(folder, tune.name(), &frames, making)?;
    }
    for ruleset in Ruleset::ALL {
        for &cue in Cue::ALL {
            render_cue(folder, ruleset, cue)?;
        }
    }

    let (mut speaker, mut recorder) = Speaker::recorded();
    speaker.music(Some(Tune::Whistled));
    let mut frames = Vec::new();
    for ticks_left in (0..14 * u64::from(TICKS_PER_SECOND)).rev() {
        speaker.countdown(Some(ticks_left));
        frames.extend(recorder.record(Duration::from_secs(1) / TICKS_PER_SECOND));
    }
    speaker.music(None);
    speaker.play(Effect::Loss);
    frames.extend(recorder.record(Effect::Loss.length()));
    write(folder, "countdown", &frames, Duration::ZERO)
}

/// Writes a cue of the tile game up to where it falls silent, if the ruleset has it.
fn render_cue(folder: &Path, ruleset: Ruleset, cue: Cue) -> hound::Result<()> {
    let (mut speaker, mut recorder) = Speaker::recorded();
    let events = [Event::Sound(cue, Cell::FIRST)];
    let making = timed(|| speaker.hear_tiles(ruleset, &events, Cues::NONE, Cell::FIRST));
    let frames = recorder.record(Duration::from_secs(2));
    let Some(end) = frames.iter().rposition(|[left, _]| left.abs() > 0.0) else { return Ok(()) };
    write(folder, &format!("{ruleset}-{cue:?}").to_lowercase(), &frames[..=end], making)
}

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// Writes a file, and its line of the table.
fn write(folder: &Path, name: &str, frames: &[[f32; 2]], making: Duration) -> hound::Result<()> {
    let spec = WavSpec {
        channels: 2,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 32,
        sample_format: SampleFormat::Float,
    };
    let mut file = WavWriter::create(folder.join(format!("{name}.wav")), spec)?;
    let (mut peak, mut energy) = (0.0_f32, 0.0);
    for &sample in frames.as_flattened() {
        file.write_sample(sample)?;
        peak = peak.max(sample.abs());
        energy += f64::from(sample * sample);
    }
    println!(
        "{name:<18} {:>8.2} {:>10.1} {:>9.1} {:>11.1}",
        f64::from(file.duration()) / f64::from(SAMPLE_RATE),
        20.0 * peak.log10(),
        10.0 * (energy / f64::from(file.len())).log10(),
        making.as_secs_f64() * 1000.0,
    );
    file.finalize()
}
