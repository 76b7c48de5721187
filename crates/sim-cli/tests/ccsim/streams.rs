//! Help, and output that has nowhere to go.

use std::io;

use tile_core::Ruleset;

use crate::desk::{DROWN, Desk, Ran, assert_has, tws};

/// Calls that print, and the status of each.
const PRINTERS: [(&str, i32); 9] = [
    ("--help", 0),
    ("completions bash", 0),
    ("verify set.dat ms.tws", 0),
    ("verify set.dat lost.tws", 1),
    ("verify set.dat lost.tws --json", 1),
    ("trace set.dat ms.tws", 0),
    ("trace set.dat ms.tws --json", 0),
    ("info set.dat", 0),
    ("convert set.dat set.txt", 0),
];

/// Calls that warn or complain, and the status of each.
const WARNERS: [(&str, i32); 3] =
    [("verify set.dat ms.tws --pedantic", 0), ("info missing.dat", 2), ("nonsense", 2)];

fn desk() -> Desk {
    let desk = Desk::new();
    desk.put("lost.tws", tws(Ruleset::Ms, &[(2, DROWN)]));
    desk
}

fn closed_pipe() -> io::PipeWriter {
    io::pipe().unwrap().1
}

#[test]
fn a_closed_pipe_changes_no_status_and_is_not_remarked_on() {
    let desk = desk();
    for (line, status) in PRINTERS {
        assert_eq!(Ran::new(desk.command(line).stdout(closed_pipe()), status).err, "");
    }
    for (line, status) in WARNERS {
        Ran::new(desk.command(line).stderr(closed_pipe()), status);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn results_that_a_full_disk_loses_are_a_failure() {
    let (desk, full) = (desk(), || std::fs::File::create("/dev/full").unwrap());
    for (line, _) in PRINTERS {
        let ran = Ran::new(desk.command(line).stdout(full()), 2);
        assert_has(&ran.err, "error: cannot write to standard output: No space left");
        Ran::new(desk.command(line).stdout(full()).stderr(full()), 2);
    }
    for (line, status) in WARNERS {
        Ran::new(desk.command(line).stderr(full()), status);
    }
}

#[test]
fn each_command_has_help_with_examples_and_exit_statuses() {
    let commands =
        "verify,trace,info,convert,import,export,chickens check,chickens run,chickens verify,";
    for command in commands.split(',') {
        let help = desk().run(&format!("{command} --help"), 0).out;
        assert_has(&help, &format!("\n  ccsim {command}"));
        assert_has(&help, "\nExit status:\n  0  ");
    }
    assert_eq!(desk().run("--version", 0).out, concat!("ccsim ", env!("CARGO_PKG_VERSION"), "\n"));
}

#[test]
fn completions_know_the_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert_has(&desk().run(&format!("completions {shell}"), 0).out, "pedantic");
    }
}

#[test]
fn every_command_has_a_manual_page() {
    let desk = desk();
    desk.run("manual -o man/man1", 0);
    let page = |name| String::from_utf8(desk.get(&format!("man/man1/{name}.1"))).unwrap();
    assert_has(&page("ccsim"), "ccsim\\-verify(1)");
    assert_has(&page("ccsim-verify"), "pedantic");
    assert_has(&page("ccsim-chickens-host"), "listen");
    assert_has(&desk.refusal("manual -o set.dat"), "set.dat");
}
