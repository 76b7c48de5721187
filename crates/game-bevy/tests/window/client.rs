//! The client in a display of its own, driven by `xdotool` and followed by its narration.

use std::{
    collections::HashMap,
    fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::{
        Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver},
    },
    thread,
    time::{Duration, Instant},
};

use crate::screenshot::{Board, Screenshot};

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_chicken-and-chips");
/// Tests wait for states, never for a time. This only keeps a broken one from hanging.
const PATIENCE: Duration = Duration::from_secs(90);

/// An empty folder for one test.
pub(crate) fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("window").join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// Makes the client that starts in `folder` go straight to its levels.
pub(crate) fn without_stories(folder: &Path) {
    let store = game_store::Store::open(Some(&folder.join("saves"))).unwrap();
    store.change_settings(|settings| settings.story = false).unwrap();
}

/// A child process that does not outlive its test.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        // Asked nicely, Xvfb takes its socket away with it.
        let _ = Command::new("sh").args(["-c", &format!("kill {}", self.0.id())]).status();
        let _ = self.0.wait();
    }
}

pub(crate) struct Client {
    _game: Process,
    _server: Process,
    display: String,
    lines: Receiver<String>,
    /// The last thing said on each topic.
    said: HashMap<String, String>,
    folder: PathBuf,
    _turn: Option<MutexGuard<'static, ()>>,
}

impl Client {
    /// Starts the client in `folder`, which also takes its saves, its errors and its last screenshot.
    pub(crate) fn start(folder: &Path, args: &[&str]) -> Self {
        // Rendering in software takes every core, so windows take turns.
        static TURN: Mutex<()> = Mutex::new(());
        Self::start_in_turn(folder, args, Some(TURN.lock().unwrap_or_else(PoisonError::into_inner)))
    }

    /// Starts another in this one's turn.
    #[expect(clippy::unused_self, reason = "it shows that the turn has been taken")]
    pub(crate) fn beside(&self, folder: &Path, args: &[&str]) -> Self {
        Self::start_in_turn(folder, args, None)
    }

    fn start_in_turn(folder: &Path, args: &[&str], turn: Option<MutexGuard<'static, ()>>) -> Self {
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x720x24"]);
        let mut server =
            Process(server.stdout(Stdio::piped()).spawn().expect("scripts/test installs Xvfb"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let display = format!(":{}", number.trim());

        let mut client = Command::new(BINARY);
        client.args(["--narrate", "--data-dir", "saves"]).args(args).current_dir(folder);
        client.env("DISPLAY", &display).env_remove("WAYLAND_DISPLAY");
        // Xvfb cannot show what a real GPU draws.
        client.env("WGPU_ADAPTER_NAME", "llvmpipe");
        // With no ALSA configuration there is no sound device, and the tests are quiet.
        client.env("ALSA_CONFIG_PATH", "/dev/null");
        client.env("WINIT_X11_SCALE_FACTOR", "1").env("XDG_RUNTIME_DIR", folder);
        // Whatever Tile World this machine has must not show in the library.
        client
            .env("HOME", folder)
            .env("TWORLDDIR", folder.join("tworld"))
            .env_remove("TWORLDSAVEDIR");
        client.stderr(fs::File::create(folder.join("stderr.txt")).unwrap());
        let mut client = Process(client.stdout(Stdio::piped()).spawn().unwrap());
        let narration = BufReader::new(client.0.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            narration.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });

        let (said, folder) = (HashMap::new(), folder.into());
        let mut client =
            Self { _game: client, _server: server, display, lines, said, folder, _turn: turn };
        client.wait_until("screen", |screen| screen != "Starting");
        client.on_the_window("windowfocus");
        client
    }

    fn on_the_window(&self, command: &str) {
        let visible = ["--onlyvisible"].into_iter().filter(|_| command != "windowmap");
        let search = ["search", "--sync"].into_iter().chain(visible);
        let args: Vec<_> = search.chain(["--name", "Chicken & Chips", command, "--sync"]).collect();
        self.xdotool(&args);
    }

    /// Takes the window off the screen, and the focus with it, during `work`.
    pub(crate) fn while_away(&mut self, work: impl FnOnce(&mut Self)) {
        self.on_the_window("windowunmap");
        work(self);
        self.on_the_window("windowmap");
        self.on_the_window("windowfocus");
    }

    /// Taps keys at a brisk walking pace, without waiting for the game.
    pub(crate) fn drum(&self, keys: &[&str]) {
        let taps = keys
            .iter()
            .flat_map(|key| ["keydown", key, "sleep", "0.04", "keyup", key, "sleep", "0.17"]);
        self.xdotool(&taps.collect::<Vec<_>>());
    }

    pub(crate) fn press(&self, key: &str) {
        self.xdotool(&["keydown", key]);
    }

    pub(crate) fn release(&self, key: &str) {
        self.xdotool(&["keyup", key]);
    }

    fn xdotool(&self, args: &[&str]) {
        let status = Command::new("xdotool").args(args).env("DISPLAY", &self.display).status();
        assert!(status.expect("scripts/test installs xdotool").success(), "xdotool {args:?}");
    }

    pub(crate) fn tap(&self, key: &str) {
        self.xdotool(&["key", key]);
    }

    /// Keeps a key down during `work`.
    pub(crate) fn hold(&mut self, key: &str, work: impl FnOnce(&mut Self)) {
        self.press(key);
        work(self);
        self.release(key);
    }

    pub(crate) fn write(&self, text: &str) {
        self.xdotool(&["type", text]);
    }

    /// Writes in a dialog's field and confirms it.
    pub(crate) fn enter(&mut self, text: &str) {
        self.write(text);
        self.wait_until("dialog", |dialog| dialog.ends_with(text));
        self.tap("Return");
    }

    pub(crate) fn click(&self, [x, y]: [i32; 2]) {
        self.xdotool(&["mousemove", &x.to_string(), &y.to_string(), "click", "1"]);
    }

    /// Drags the mouse through these points with its left button down.
    pub(crate) fn drag(&self, path: &[[i32; 2]]) {
        for (step, [x, y]) in path.iter().enumerate() {
            self.xdotool(&["mousemove", &x.to_string(), &y.to_string()]);
            if step == 0 {
                self.xdotool(&["mousedown", "1"]);
            }
        }
        self.xdotool(&["mouseup", "1"]);
    }

    /// Clicks a button of the foremost menu, once it has been laid out.
    pub(crate) fn click_button(&mut self, name: &str) {
        self.click_spot("menu", name);
    }

    /// Clicks a control of a screen that is made of panels.
    pub(crate) fn click_control(&mut self, name: &str) {
        self.click_spot("controls", name);
    }

    fn click_spot(&mut self, topic: &str, name: &str) {
        let spots = self.wait_until(topic, |it| field(it, name).is_some_and(|at| at != "0,0"));
        let (x, y) = field(&spots, name).unwrap().split_once(',').unwrap();
        let clicks = self.wait_for("clicks", "");
        self.click([x, y].map(|n| n.parse().unwrap()));
        self.wait_until("clicks", |now| now != clicks);
    }

    /// Waits until the last thing said on `topic` is `wanted`, and returns it.
    pub(crate) fn wait_until(&mut self, topic: &str, wanted: impl Fn(&str) -> bool) -> String {
        let deadline = Instant::now() + PATIENCE;
        loop {
            self.catch_up();
            if let Some(text) = self.said.get(topic).filter(|text| wanted(text)) {
                return text.clone();
            }
            match self.lines.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(line) => self.hear(&line),
                Err(why) => panic!("waiting on {topic}: {why}. Last said: {:#?}", self.said),
            }
        }
    }

    pub(crate) fn wait_for(&mut self, topic: &str, part: &str) -> String {
        self.wait_until(topic, |text| text.contains(part))
    }

    /// Waits until the game has played `ticks` more, or is over.
    pub(crate) fn wait_ticks(&mut self, ticks: i32) {
        let until = number(&self.wait_for("game", "tick="), "tick") + ticks;
        self.wait_until("game", |game| number(game, "tick") >= until || game.contains("over"));
    }

    fn catch_up(&mut self) {
        while let Ok(line) = self.lines.try_recv() {
            self.hear(&line);
        }
    }

    fn hear(&mut self, line: &str) {
        let (topic, text) = line.split_once(' ').unwrap_or((line, ""));
        self.said.insert(topic.into(), text.into());
    }

    /// Where the board is in the window.
    pub(crate) fn board(&mut self) -> Board {
        let board = self.wait_for("board", "zoom=");
        let [x, y, zoom, width, height] =
            ["x", "y", "zoom", "width", "height"].map(|name| number(&board, name));
        Board { corner: [x, y], zoom, size: [width, height] }
    }

    /// Takes pictures of the window until one shows `what`: the window lags the narration.
    pub(crate) fn see(
        &mut self,
        what: &str,
        mut shows: impl FnMut(&mut Self, &Screenshot) -> bool,
    ) -> Screenshot {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let file = self.folder.join("window.ppm");
            let screenshot = Screenshot::take(&self.display, &file);
            if shows(self, &screenshot) {
                return screenshot;
            }
            assert!(Instant::now() < deadline, "{} does not show {what}", file.display());
        }
    }
}

/// The value of `name=value` in a line of narration.
pub(crate) fn field<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    text.split(' ').find_map(|item| item.strip_prefix(name)?.strip_prefix('='))
}

pub(crate) fn number(text: &str, name: &str) -> i32 {
    field(text, name)
        .and_then(|value| value.parse().ok())
        .unwrap_or_else(|| panic!("no {name} in {text}"))
}
