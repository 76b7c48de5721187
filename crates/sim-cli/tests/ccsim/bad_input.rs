use tile_core::Ruleset;

use crate::desk::{Desk, WIN, assert_has, dat, levels, tws};

/// Every place on a command line where a file is read.
const READERS: [&str; 13] = [
    "verify {} ms.tws",
    "verify set.dat {}",
    "trace {} ms.tws",
    "trace set.dat {}",
    "info {}",
    "convert {} out.txt",
    "convert ms.tws out.tws --set {}",
    "import {} ms.tws",
    "import {}",
    "export {} -o out.tws",
    "chickens check {}",
    "chickens verify {}",
    "chickens run {}",
];

#[test]
fn every_command_names_an_unusable_file_and_the_cause() {
    let desk = Desk::new();
    desk.put("empty.dat", "");
    desk.put("page.dat", "<!DOCTYPE html>\n<html><body>Not found</body></html>");
    desk.put("noise.dat", [1, 2, 3, 0, 250]);
    let causes = [
        ("missing.dat", "there is no such file"),
        ("empty.dat", "this is an empty file"),
        ("page.dat", "this is a saved web page"),
        ("noise.dat", "this is data in no known format"),
    ];
    for (file, cause) in causes {
        for line in READERS {
            assert_has(
                &desk.refusal(&line.replace("{}", file)),
                &format!("error: {file}: {cause}"),
            );
        }
    }
}

#[test]
fn swapped_arguments_are_called_that() {
    for command in ["verify", "trace", "import"] {
        assert_eq!(
            Desk::new().refusal(&format!("{command} ms.tws set.dat")),
            "error: ms.tws: this is a solution file (TWS), not a level set; \
             the arguments are swapped: the level set comes first, then the solutions"
        );
    }
}

#[test]
fn files_that_do_not_go_together_are_refused() {
    let desk = Desk::new();
    desk.put("lost.dac", "# Mine\nfile=gone.dat\n");
    desk.put("other.tws", tws(Ruleset::Ms, &[(9, WIN)]));
    desk.put("none.tws", tws(Ruleset::Ms, &[]));
    desk.put("ice.dat", [0xAC, 0xAA, 3, 0, 1, 0]);
    let cases = [
        ("lost.dac ms.tws", "lost.dac: line 2: it names the level file \"gone.dat\""),
        ("set.dat ms.tws --level 4", "set.dat: the set has no level 4"),
        ("set.dat other.tws", "other.tws: none of its solutions is for a level of set.dat"),
        ("set.dat none.tws", "none.tws: it holds no solutions"),
        ("set.dat set.dat", "set.dat: this is a level set (DAT), not a solution file"),
        ("ice.dat ms.tws", "ice.dat: this set is for PGChip"),
        (". ms.tws", ".: this is a folder"),
    ];
    for (files, message) in cases {
        for command in ["verify", "trace", "import"] {
            assert_has(&desk.refusal(&format!("{command} {files}")), &format!("error: {message}"));
        }
    }
}

#[test]
fn a_wrong_call_says_what_is_wrong() {
    let cases = [
        ("", "Usage: ccsim"),
        ("verfy", "a similar subcommand exists: 'verify'"),
        ("verify set.dat", "<SOLUTIONS>"),
        ("verify --jobs 0", "at least 1"),
        ("verify --level one", "a level's number is a whole number"),
        ("completions dos", "possible values: bash"),
    ];
    for (line, message) in cases {
        assert_has(&Desk::new().refusal(line), message);
    }
}

#[test]
fn no_terminal_escape_gets_through() {
    const ESCAPE: &str = "\x1B[2J";
    let desk = Desk::new();
    let mut levels = levels();
    (levels[0].title, levels[0].author) = (format!("Café{ESCAPE}"), ESCAPE.into());
    let name = format!("a{ESCAPE}\u{9B}\u{202E}.dat");
    desk.put(&name, dat(&levels));
    desk.put("a.dac", format!("file={ESCAPE}.dat"));
    desk.put("a.ccx", "<levelset description='\u{9B}2J'/>");
    let cases = [
        (format!("verify {name} ms.tws"), 0),
        (format!("verify {name} ms.tws --json"), 0),
        (format!("info {name}"), 0),
        (format!("info {name} --json"), 0),
        (format!("info set.dat {name}"), 2),
        (format!("convert set.dat {name}"), 0),
        (format!("export {name} -o out.tws"), 2),
        (format!("import set.dat ms.tws --data-dir {name}.d"), 0),
        ("info a.dac".into(), 2),
        ("info a.ccx".into(), 0),
    ];
    assert_has(&desk.run(&cases[0].0, 0).out, "Café�[2J");
    for (line, status) in cases {
        let ran = desk.run(&line, status);
        let text = ran.out + &ran.err;
        assert!(!text.contains(['\x1B', '\u{9B}', '\u{202E}']), "{line:?}: {text:?}");
    }
}
