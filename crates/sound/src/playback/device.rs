//! The sound device, which is opened in the background.

use std::{
    sync::{Arc, OnceLock},
    thread,
};

use kira::backend::{
    Backend, Renderer,
    cpal::{CpalBackend, CpalBackendSettings},
};
use tile_core::Ruleset;

use super::mixer::BLOCK;
use crate::{Effect, Tune, tiles};

/// The open device, or why there is none. Dropping this closes it.
pub(crate) struct Device(Arc<OnceLock<Result<CpalBackend, String>>>);

impl Device {
    /// Starts a thread that connects `renderer` to the default device, and then makes every sound.
    pub(crate) fn open(renderer: Renderer) -> Self {
        let outcome = Arc::new(OnceLock::new());
        let shared = Arc::clone(&outcome);
        let spawned = thread::Builder::new().name("sound".into()).spawn(move || {
            if shared.get_or_init(|| connect(renderer)).is_ok() {
                drop(shared);
                synthesise();
            }
        });
        if let Err(error) = spawned {
            outcome.get_or_init(|| Err(format!("cannot start the sound thread: {error}")));
        }
        Self(outcome)
    }

    pub(crate) fn fault(&self) -> Option<&str> {
        self.0.get()?.as_ref().err().map(String::as_str)
    }
}

fn connect(mut renderer: Renderer) -> Result<CpalBackend, String> {
    #[cfg(target_os = "linux")]
    if !alsa_may_work(std::path::Path::exists, |name| std::env::var_os(name).map(Into::into)) {
        return Err("there is no sound card or sound server".into());
    }
    let explain = |error| format!("cannot open the sound device: {error}");
    let (mut backend, rate) =
        CpalBackend::setup(CpalBackendSettings::default(), BLOCK).map_err(explain)?;
    // The renderer must take up its tracks before it can tell them the rate.
    renderer.on_start_processing();
    renderer.on_change_sample_rate(rate);
    backend.start(renderer).map_err(explain)?;
    Ok(backend)
}

/// Makes every sound, in about the order in which they are needed.
fn synthesise() {
    Tune::Title.record();
    for effect in Effect::ALL {
        effect.frames();
    }
    for row in Ruleset::ALL.into_iter().flat_map(tiles::table::rows) {
        row.frames();
    }
    for tune in Tune::ALL {
        tune.record();
    }
}

/// Whether there is a card, a sound server or a configuration that might name one. Asked for a
/// device when there is none, ALSA prints a page of errors, which only unsafe code could stop.
#[cfg(target_os = "linux")]
fn alsa_may_work(
    exists: impl Fn(&std::path::Path) -> bool,
    variable: impl Fn(&str) -> Option<std::path::PathBuf>,
) -> bool {
    let settings = ["ALSA_CONFIG_PATH", "PULSE_SERVER", "PIPEWIRE_REMOTE"];
    let system = [
        "/dev/snd/by-path",
        "/proc/asound/card0",
        "/dev/snd/controlC0",
        "/dev/snd/controlC1",
        "/etc/asound.conf",
        "/run/pulse/native",
    ];
    let personal = [
        ("HOME", ".asoundrc"),
        ("HOME", ".config/alsa/asoundrc"),
        ("XDG_CONFIG_HOME", "alsa/asoundrc"),
        ("XDG_RUNTIME_DIR", "pulse/native"),
        ("XDG_RUNTIME_DIR", "pipewire-0"),
    ];
    settings.into_iter().any(|name| variable(name).is_some())
        || system.into_iter().any(|path| exists(path.as_ref()))
        || personal
            .into_iter()
            .any(|(name, file)| variable(name).is_some_and(|folder| exists(&folder.join(file))))
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    fn may_work(file: &str, (name, value): (&str, &str)) -> bool {
        alsa_may_work(|path| path == file, |asked| (asked == name).then(|| value.into()))
    }

    #[test]
    fn alsa_is_asked_only_if_something_could_answer() {
        assert!(!may_work("", ("HOME", "/home/hen")));
        assert!(may_work("/dev/snd/controlC0", ("", "")));
        assert!(may_work("/home/hen/.asoundrc", ("HOME", "/home/hen")));
        assert!(may_work("/run/user/7/pipewire-0", ("XDG_RUNTIME_DIR", "/run/user/7")));
        assert!(may_work("", ("PULSE_SERVER", "unix:/coop")));
    }
}
