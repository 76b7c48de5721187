//! What only real processes can show. Each test runs itself again as the child.

use std::{
    env,
    fs::{self, Permissions},
    io::{self, BufRead, BufReader, ErrorKind, Write},
    os::unix::{fs::PermissionsExt, process::ExitStatusExt},
    path::Path,
    process::{Child, ChildStdout, Command, Stdio},
    thread,
};

use core_sim::Tick;
use game_store::{
    Error, Notice,
    Play::{Assisted, Clean},
    Standing, Store,
};
use nix::unistd::{Uid, setuid};
use tile_core::{Direction, Move, Ruleset::Ms, Solution};

use crate::editor::work;
use crate::support::{best_time, contents, east_at, files_of, new_store, one_step, record};

const STORE_VARIABLE: &str = "GAME_STORE_TEST_CHILD";
/// Tells a child's answers from the test harness's own output.
const MARK: &str = "answer: ";
/// Lets no file grow past a few kilobytes. A write that would is cut short, and the next kills.
const SIZE_LIMIT: &str = "ulimit -c 0; ulimit -f 8";

struct Copy {
    process: Child,
    output: BufReader<ChildStdout>,
}

impl Copy {
    /// Runs the current test again on `store`, after these shell commands.
    fn start(store: &Store, prelude: &str) -> Self {
        let mut process = Command::new("sh")
            .args(["-ec", &format!("{prelude}\nexec \"$@\""), "sh"])
            .arg(env::current_exe().unwrap())
            .args(["--exact", "--nocapture", thread::current().name().unwrap()])
            .env(STORE_VARIABLE, store.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        Self { output: BufReader::new(process.stdout.take().unwrap()), process }
    }

    /// The store to use, if this process is such a copy.
    fn store() -> Option<Store> {
        env::var_os(STORE_VARIABLE).map(|path| Store::open(Some(Path::new(&path))).unwrap())
    }

    fn answer(&mut self) -> Option<String> {
        let mut lines = (&mut self.output).lines().map(Result::unwrap);
        lines.find_map(|line| Some(line.split_once(MARK)?.1.to_owned()))
    }

    fn succeeds(mut self) -> bool {
        drop(self.process.stdin.take());
        self.process.wait().unwrap().success()
    }
}

/// A failed test must leave no child behind.
impl Drop for Copy {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// A win whose leftover moves make its file far larger than [`SIZE_LIMIT`].
fn bulky(tick: u64) -> Solution {
    let mut solution = east_at(tick);
    let command = Direction::North.into();
    solution.moves.extend((1..5000).map(|n| Move { tick: Tick::new(tick + n), command }));
    solution
}

/// How many files are being written beside `file`, or were when their writer died.
fn unfinished(file: &Path) -> usize {
    let names = fs::read_dir(file.parent().unwrap()).unwrap().map(|e| e.unwrap().file_name());
    names.filter(|name| name.as_encoded_bytes().starts_with(b".")).count()
}

#[test]
fn a_kill_in_mid_write_loses_no_win_that_was_acknowledged() {
    const KILLS_IN_MID_WRITE: usize = 20;
    let level = one_step(1);
    if let Some(store) = Copy::store() {
        loop {
            let time = best_time(&store, &level).unwrap() - 4;
            store.record_tile_win(&level, Ms, &bulky(time), Clean).unwrap();
            println!("{MARK}{time}");
        }
    }
    let (store, _folder) = new_store();
    let (file, backup) = files_of(&store, &level);
    record(&store, &level, 40_000, Clean);
    let mut caught = 0;
    for round in 0.. {
        assert!(round < 1000, "only {caught} kills came in mid-write");
        let mut copy = Copy::start(&store, "");
        let mut last = copy.answer().unwrap();
        // Aims by turns at the first copy's writing, and at the second's and the renaming.
        for _ in 0..20_000 {
            if unfinished(&file) > round % 2 {
                break;
            }
        }
        copy.process.kill().unwrap();
        copy.process.wait().unwrap();
        while let Some(later) = copy.answer() {
            last = later;
        }
        caught += usize::from(unfinished(&file) > 0);

        let store = Store::open(Some(store.path())).unwrap();
        let acknowledged: u64 = last.parse().unwrap();
        let best = best_time(&store, &level).unwrap();
        assert!(best == acknowledged || best == acknowledged - 4, "{best} after {acknowledged}");
        assert_eq!(record(&store, &level, best - 4, Clean), Standing::NewBest);
        assert_eq!((store.take_notices(), unfinished(&file)), (Vec::new(), 0));
        assert_eq!(fs::read(&file).unwrap(), fs::read(&backup).unwrap());
        if caught == KILLS_IN_MID_WRITE {
            break;
        }
    }
}

#[test]
fn a_death_half_way_through_the_bytes_changes_nothing() {
    let level = one_step(1);
    if let Some(store) = Copy::store() {
        store.record_tile_win(&level, Ms, &bulky(20), Clean).unwrap();
        return;
    }
    let (store, _folder) = new_store();
    record(&store, &level, 40, Clean);
    let mut copy = Copy::start(&store, SIZE_LIMIT);
    assert!(copy.process.wait().unwrap().signal().is_some());
    assert_eq!(unfinished(&files_of(&store, &level).0), 1);
    assert_eq!((best_time(&store, &level), store.take_notices()), (Some(40), Vec::new()));
}

#[test]
fn two_copies_saving_at_once_keep_each_others_wins() {
    const LEVELS: u16 = 60;
    if let Some(store) = Copy::store() {
        let play = if env::var_os("ASSISTED").is_some() { Assisted } else { Clean };
        for number in io::stdin().lines() {
            let level = one_step(number.unwrap().parse().unwrap());
            println!("{MARK}{:?}", record(&store, &level, 8, play));
        }
        assert_eq!(store.take_notices(), []);
        return;
    }
    let (store, _folder) = new_store();
    let mut copies = ["unset ASSISTED", "export ASSISTED=1"].map(|mode| Copy::start(&store, mode));
    for number in 1..=LEVELS {
        for copy in &mut copies {
            writeln!(copy.process.stdin.as_mut().unwrap(), "{number}").unwrap();
        }
        let answers = copies.each_mut().map(|copy| copy.answer().unwrap());
        assert!(answers == ["FirstWin", "BestOfItsKind"] || answers == ["NewBest", "FirstWin"]);
        let wins = store.tile_wins(&one_step(number), Ms).unwrap();
        assert_eq!(wins.iter().map(|win| win.play).collect::<Vec<_>>(), [Clean, Assisted]);
    }
    assert_eq!(copies.map(Copy::succeeds), [true; 2]);
}

#[test]
fn a_full_disk_is_an_error_that_changes_nothing_and_can_be_retried() {
    let level = one_step(1);
    if let Some(store) = Copy::store() {
        println!("{MARK}{}", store.record_tile_win(&level, Ms, &bulky(20), Clean).unwrap_err());
        return;
    }
    let (store, _folder) = new_store();
    record(&store, &level, 40, Clean);
    let before = contents(store.path());
    // With the signal ignored, a write fails part of the way through, as on a full disk.
    let mut copy = Copy::start(&store, &format!("trap '' XFSZ; {SIZE_LIMIT}"));
    let file = files_of(&store, &level).0;
    let expected = format!("cannot save {}: File too large", file.display());
    assert!(copy.answer().unwrap().starts_with(&expected));
    assert!(copy.succeeds());
    assert_eq!(contents(store.path()), before);
    assert_eq!(store.record_tile_win(&level, Ms, &bulky(20), Clean).unwrap(), Standing::NewBest);
}

/// Runs `check` on a new store in a child that permissions apply to, as they do not to root.
fn as_an_ordinary_user(check: impl FnOnce(&Store)) {
    const NOBODY: Uid = Uid::from_raw(65534);
    if Copy::store().is_none() {
        let mut copy = Copy::start(&new_store().0, "");
        assert_eq!(copy.answer().as_deref(), Some("checked"));
        return assert!(copy.succeeds());
    }
    // Root's own folder for temporary files may be closed to others.
    let parent = if Uid::effective().is_root() {
        setuid(NOBODY).unwrap();
        "/tmp".into()
    } else {
        env::temp_dir()
    };
    let folder = tempfile::tempdir_in(parent).unwrap();
    check(&Store::open(Some(folder.path())).unwrap());
    println!("{MARK}checked");
}

fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

#[test]
fn an_unwritable_folder_is_an_error_that_can_be_retried() {
    as_an_ordinary_user(|store| {
        let level = one_step(1);
        let (file, _) = files_of(store, &level);
        for (folder, time, old) in
            [(store.path(), 40, None), (file.parent().unwrap(), 20, Some(40))]
        {
            set_mode(folder, 0o555);
            let error = store.record_tile_win(&level, Ms, &east_at(time), Clean).unwrap_err();
            let Error::Save { path, cause } = &error else { panic!("{error}") };
            assert_eq!((path, cause.kind()), (&file, ErrorKind::PermissionDenied));
            assert!(error.to_string().contains("Permission denied"));
            assert_eq!(best_time(store, &level), old);
            set_mode(folder, 0o755);
            assert_ne!(record(store, &level, time, Clean), Standing::NoBetter);
        }
    });
}

#[test]
fn the_backup_serves_even_where_the_damage_cannot_be_set_aside() {
    as_an_ordinary_user(|store| {
        let level = one_step(1);
        let (file, _) = files_of(store, &level);
        record(store, &level, 40, Clean);
        fs::write(&file, "junk").unwrap();
        set_mode(file.parent().unwrap(), 0o555);
        assert_eq!(best_time(store, &level), Some(40));
        let notices = store.take_notices();
        assert!(matches!(notices[..], [Notice::NotMended { .. }, Notice::BackupUsed { .. }]));
        assert!(store.record_tile_win(&level, Ms, &east_at(4), Clean).is_err());
        assert_eq!(fs::read(&file).unwrap(), b"junk");
        set_mode(file.parent().unwrap(), 0o755);
    });
}

#[test]
fn files_that_the_system_withholds_are_not_taken_for_lost() {
    as_an_ordinary_user(|store| {
        let level = one_step(1);
        let (file, backup) = files_of(store, &level);
        record(store, &level, 20, Clean);
        set_mode(&file, 0);
        set_mode(&backup, 0);
        assert!(matches!(store.best_tile_win(&level, Ms), Err(Error::Read { .. })));
        let saving = store.record_tile_win(&level, Ms, &east_at(40), Clean);
        assert!(matches!(saving, Err(Error::Read { path, .. }) if path == file));
        set_mode(&backup, 0o644);
        assert_eq!(best_time(store, &level), Some(20));
        assert!(file.with_added_extension("damaged-1").exists());
    });
}

#[test]
fn an_autosave_comes_back_after_a_kill_and_not_before() {
    if let Some(store) = Copy::store() {
        let (slot, _) = store.claim_autosave().unwrap();
        store.autosave(&slot, &work("Theirs")).unwrap();
        println!("{MARK}saved");
        io::stdin().read_line(&mut String::new()).unwrap();
        return;
    }
    let (store, _folder) = new_store();
    let mut copy = Copy::start(&store, "");
    copy.answer().unwrap();
    let (slot, left_over) = store.claim_autosave().unwrap();
    assert_eq!(left_over, None);
    store.autosave(&slot, &work("Ours")).unwrap();

    copy.process.kill().unwrap();
    copy.process.wait().unwrap();
    assert_eq!(store.claim_autosave().unwrap().1, Some(work("Theirs")));
}
