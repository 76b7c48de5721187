//! `chickens host` and `join`, as real processes on loopback.

use std::{
    io::{BufRead, BufReader, Read},
    net::TcpListener,
    process::{Child, ChildStderr, Stdio},
};

use serde_json::Value;

use crate::desk::{Desk, Ran, assert_has};

const PAIR: &str = "chickens 1
level Pair
players 2
goal most-home
time 10:00
:c-s-E d-E
:  |
:. x
c = supply stock 900
d = supply duck stock 900
s = switch to w
";

/// A `ccsim` that runs beside the test, and no longer than it.
struct Running {
    child: Child,
    err: BufReader<ChildStderr>,
}

impl Running {
    fn new(desk: &Desk, line: &str) -> Self {
        let mut command = desk.command(&format!("chickens {line}"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        Self { err: BufReader::new(child.stderr.take().unwrap()), child }
    }

    /// A host on a free port, and its address.
    fn host(desk: &Desk, options: &str) -> (Self, String) {
        let mut host = Self::new(desk, &format!("host --listen 127.0.0.1:0 {options}"));
        let address = host.says("Listening on ");
        (host, address)
    }

    /// Waits for a line of progress that begins so, and gives the rest of it.
    #[track_caller]
    fn says(&mut self, start: &str) -> String {
        let mut lines = self.err.by_ref().lines().map(Result::unwrap);
        lines.find_map(|line| line.strip_prefix(start).map(String::from)).expect(start)
    }

    #[track_caller]
    fn ends(mut self, status: i32) -> Ran {
        let (mut out, mut err) = (String::new(), String::new());
        self.child.stdout.take().unwrap().read_to_string(&mut out).unwrap();
        self.err.read_to_string(&mut err).unwrap();
        assert_eq!(self.child.wait().unwrap().code(), Some(status), "{out}\n{err}");
        Ran { out, err }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn desk_with_pair() -> Desk {
    let desk = Desk::new();
    desk.put("pair.txt", PAIR);
    desk
}

#[test]
fn eight_processes_end_on_one_digest_which_the_saved_replay_gives() {
    let desk = Desk::new();
    let (host, address) = Running::host(&desk, "--players 8 --bot --fast --ticks 900");
    let join = |number| Running::new(&desk, &format!("join {address} --bot --save {number}.txt"));
    let guests: Vec<_> = (1..8).map(join).collect();
    let report = host.ends(0);
    let digest = report.last_line().strip_prefix("digest=").unwrap();
    assert_has(&report.out, "Guest 7");
    for guest in guests {
        assert_eq!(guest.ends(0).last_line(), report.last_line());
    }
    assert_has(&String::from_utf8(desk.get("7.txt")).unwrap(), "\non ");
    assert_eq!(desk.json("chickens run 7.txt --replay", 0)["digest"], digest);
}

#[test]
fn the_computer_takes_spare_seats_and_teams_can_be_named() {
    let desk = Desk::new();
    let options = "--players 3 --fast --ticks 120 --team goose+Chicken --name Ada --seed 9 --json";
    let (host, address) = Running::host(&desk, options);
    let guests =
        ["a.coop", "b.txt"].map(|it| Running::new(&desk, &format!("join {address} --save {it}")));
    let report: Value = serde_json::from_str(&host.ends(0).out).unwrap();
    let names: Vec<_> = (0..4).map(|seat| report["players"][seat]["name"].as_str()).collect();
    assert_eq!(names, [Some("Ada"), Some("Guest"), Some("Guest 2"), None]);
    assert_eq!((&report["ending"], &report["seed"]), (&"finished".into(), &9.into()));
    for guest in guests {
        assert_has(guest.ends(0).last_line(), report["digest"].as_str().unwrap());
    }
    assert_has(&String::from_utf8(desk.get("b.txt")).unwrap(), "team chicken+goose");
    assert_eq!(desk.json("chickens run a.coop --replay", 0)["digest"], report["digest"]);
}

#[test]
fn a_guest_may_start_before_its_host_and_needs_the_code() {
    let desk = desk_with_pair();
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let wrong = Running::new(&desk, &format!("join {address} --code oats"));
    desk.run("chickens check pair.txt", 0);
    let options = "--players 2 --fast --ticks 60 --code corn";
    let host = Running::new(&desk, &format!("host pair.txt --listen {address} {options}"));
    assert_eq!(wrong.ends(2).err, format!("error: {address}: That is not the join code.\n"));
    let guest = desk.run(&format!("chickens join {address} --code CORN"), 0);
    assert_eq!(guest.last_line(), host.ends(0).last_line());
}

#[test]
fn a_killed_guest_rejoins_by_its_ticket_and_outlives_a_killed_host() {
    let desk = desk_with_pair();
    let (mut host, address) = Running::host(&desk, "pair.txt --players 2 --patience 600");
    let join = format!("join {address} --ticket bo.ticket --save match.txt");
    Running::new(&desk, &join).says("The match is on");
    host.says("Guest is out");
    assert_has(&desk.refusal(&format!("chickens join {address}")), "has already begun");
    assert_has(&desk.run("info bo.ticket", 0).out, "ticket to a Chickens match");

    let mut guest = Running::new(&desk, &join);
    guest.says("The match is on");
    host.says("Guest is back");
    drop(host);
    let report = guest.ends(1);
    assert_has(&report.out, "Stopped:  The connection to the host was lost.");
    let saved = desk.json("chickens run match.txt --replay", 0);
    assert_eq!(report.last_line().strip_prefix("digest="), saved["digest"].as_str());
}

#[test]
fn a_call_that_cannot_work_is_refused_before_anybody_joins() {
    let desk = desk_with_pair();
    for (options, message) in [
        ("--players 9", "2..=8"),
        ("--players 3 pair.txt", "pair.txt: level 1 has seats for 2, and not for 3 players"),
        ("--players 2 --level 99", "the built-in group for 2 players has"),
        ("--players 2 --save no/match.txt", "no/match.txt: its folder does not exist"),
        ("--players 4 --team duck+owl", "`owl` is not a player's species"),
        ("--players 4 --team duck+swan", "the level has no seat for swan"),
        ("--players 4 --team duck+goose --team duck+chicken", "a species is in two teams"),
        ("--players 4 --team chicken+duck+goose+moorhen", "Everybody is in the same team"),
    ] {
        assert_has(
            &desk.refusal(&format!("chickens host --listen 127.0.0.1:0 {options}")),
            message,
        );
    }
    assert_has(&desk.refusal("chickens host --players 2 --listen 127.0.0.1:egg"), "its port");
    assert_has(&desk.refusal("chickens join 127.0.0.1:0 --ticket pair.txt"), "not a ticket");
    assert_eq!(desk.get("pair.txt"), PAIR.as_bytes());
}

#[test]
fn info_says_whose_digest_the_replay_of_a_mismatch_gives() {
    let desk = Desk::new();
    desk.put("report", include_bytes!("../../../netplay/tests/fixtures/goose-v1.mismatch"));
    let text = desk.run("info report", 0).out;
    assert_has(&text, "at tick 61 (chicken), which the replay does not give");
    assert_has(&text, "at tick 61 (goose), which the replay gives");
    assert_eq!(desk.json("info report", 0)["holds"], "Chickens mismatch report");
    desk.cut("report", "short");
    assert_has(&desk.refusal("info short"), "cut short");
}
