use game_files::{Conversion, Converted, Error, Kind, Set, open_set, open_solutions, parse_set};
use testkit::scenario::level;
use tile_core::{Ruleset, Solution};

use crate::samples::{self, Folder, ROUTE, TEXT, assert_says, east, record, tws_of};

impl Folder {
    fn convert(&self, from: &str, to: &str) -> Result<Converted, Error> {
        self.convert_with(from, to, None, None)
    }

    fn convert_with(
        &self,
        from: &str,
        to: &str,
        set: Option<&Set>,
        level: Option<u16>,
    ) -> Result<Converted, Error> {
        let mut options = Conversion::default();
        (options.set, options.level) = (set, level);
        game_files::convert(self.path(from), self.path(to), &options)
    }

    fn solutions(&self, name: &str, set: &Set) -> Vec<Solution> {
        let solutions = open_solutions(self.path(name)).unwrap();
        let matched = solutions.match_to(set).unwrap();
        matched.positions().map(|place| matched.solution(place).unwrap().unwrap()).collect()
    }
}

#[test]
fn a_set_goes_to_text_and_back() {
    let folder = Folder::new();
    folder.put("a.dat", samples::dat());
    let Converted { from, to, count, warnings, .. } = folder.convert("a.dat", "b.TXT").unwrap();
    assert_eq!((from, to, count, warnings), (Kind::Dat, Kind::TileText, 3, vec![]));
    folder.convert("b.TXT", "c.ccl").unwrap();
    assert_eq!(folder.read("c.ccl"), samples::dat());
    folder.convert_with("a.dat", "d.dat", None, Some(2)).unwrap();
    let second = samples::levels(&samples::set()).remove(1);
    assert_eq!(samples::levels(&open_set(folder.path("d.dat")).unwrap()), [second]);
}

#[test]
fn a_dac_gives_its_ruleset_and_says_what_it_cannot_give() {
    let folder = Folder::new();
    folder.put(
        "a.zip",
        samples::zip(&[("Pack.dat", &samples::dat()), ("a.dac", samples::DAC.as_bytes())]),
    );
    let converted = folder.convert("a.zip", "b.dat").unwrap();
    assert_says(&converted.warnings[0], "b.dat: it leaves out what the DAC says of the last level");
    assert_eq!(open_set(folder.path("b.dat")).unwrap().ruleset, Ruleset::Lynx);
}

#[test]
fn damage_is_kept_in_its_own_format_and_reported_in_another() {
    let folder = Folder::new();
    let mut dat = [samples::dat(), b"padding".into()].concat();
    dat[14] = 9;
    let tws = [samples::tws(), vec![3, 0, 0, 0, 1]].concat();
    for (name, copy, bytes) in [("a.dat", "b.dat", dat), ("a.tws", "b.tws", tws)] {
        folder.put(name, &bytes);
        assert_eq!(folder.convert(name, copy).unwrap().warnings.len(), 1);
        assert_eq!(folder.read(copy), bytes);
    }
    let converted = folder.convert("a.dat", "a.txt").unwrap();
    assert_eq!(converted.count, 2);
    assert_says(&converted.warnings[1], "a.txt: it leaves out the damaged levels, 1 in all");
}

#[test]
fn an_edited_level_is_written_anew() {
    let mut set = samples::set();
    set.entries[1].level.as_mut().unwrap().hint = "New".into();
    assert_eq!(
        samples::levels(&parse_set("a", &set.to_dat().unwrap()).unwrap()),
        samples::levels(&set)
    );
}

#[test]
fn a_failure_changes_no_file() {
    let folder = Folder::new();
    folder.put("a.txt", TEXT.replace("Three", "鶏"));
    folder.put("Pack.dat", samples::dat());
    folder.put("a.dac", samples::DAC);
    let refusals = [
        (
            "a.txt",
            "Pack.dat",
            "a.txt: level 3: a DAT file cannot hold the character '鶏' in its title",
        ),
        ("Pack.dat", "./Pack.dat", "the output must be another"),
        ("a.dac", "Pack.dat", "the output must be another"),
        ("Pack.dat", "b.tws", "b.tws: a level set is written to a file that ends in .dat or .ccl"),
        ("Pack.dat", "gone/b.dat", "b.dat: it cannot be written: its folder does not exist"),
    ];
    for (from, to, message) in refusals {
        assert_says(&folder.convert(from, to).unwrap_err(), message);
    }
    assert_eq!(folder.list(""), ["Pack.dat", "a.dac", "a.txt"]);
    assert_eq!(folder.read("Pack.dat"), samples::dat());
}

#[cfg(unix)]
#[test]
fn writing_follows_links_and_spares_what_is_read_only_or_no_file() {
    use std::{fs, os::unix::fs::PermissionsExt};

    let folder = Folder::new();
    let (real, link) = (folder.put("real", "old"), folder.path("link"));
    std::os::unix::fs::symlink(&real, &link).unwrap();
    game_files::write(&link, b"new").unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o444)).unwrap();
    assert_says(&game_files::write(&link, b"newer").unwrap_err(), "it is read-only");
    assert_says(&game_files::write(folder.path(""), b"").unwrap_err(), "a folder or a device");
    assert_eq!(folder.read("real"), b"new");
}

#[test]
fn solutions_go_to_routes_and_back() {
    let (folder, set) = (Folder::new(), samples::set());
    folder.put("a.tws", samples::tws());
    assert_says(
        &folder.convert("a.tws", "b.json").unwrap_err(),
        "it has 2 solutions and a route holds one",
    );
    assert_says(
        &folder.convert_with("a.tws", "b.json", None, Some(2)).unwrap_err(),
        "no solution for level 2",
    );
    folder.convert_with("a.tws", "b.txt", None, Some(3)).unwrap();
    assert_eq!(folder.read("b.txt"), b"r-r-r\n");
    assert_says(&folder.convert("b.txt", "b.json").unwrap_err(), "which rules");

    assert_eq!(folder.convert_with("a.tws", "routes/", Some(&set), None).unwrap().count, 2);
    assert_eq!(folder.list("routes"), ["1_Café-MS.json", "3_Three-MS.json"]);
    assert_says(&folder.convert("routes/1_Café-MS.json", "c.tws").unwrap_err(), "give the set too");
    for name in folder.list("routes") {
        folder.convert_with(&format!("routes/{name}"), "c.tws", Some(&set), None).unwrap();
    }
    assert_eq!(folder.solutions("c.tws", &set), folder.solutions("a.tws", &set));
}

#[test]
fn a_route_gets_its_true_time_and_never_ousts_a_better_solution() {
    let (folder, set) = (Folder::new(), samples::set());
    folder.put("a.tws", tws_of([record(2, &east(&[0, 8], 8))]));
    let add = |moves: &str| {
        folder.put("2.json", ROUTE.replace("r-r-", moves));
        folder.convert_with("2.json", "a.tws", Some(&set), None)
    };
    assert_eq!(add("r-r-----").unwrap().warnings, []);
    for worse in ["r---r-", "d-"] {
        assert_says(&add(worse).unwrap_err(), "a.tws: level 2: it has a better solution already");
    }
    assert_eq!(folder.solutions("a.tws", &set)[0].time.get(), 4);
    assert_says(
        &folder.convert_with("2.json", "b.tws", Some(&set), None).unwrap().warnings[0],
        "does not win",
    );
    folder.put("2-LYNX.txt", "RR");
    let other_rules = folder.convert_with("2-LYNX.txt", "a.tws", Some(&set), None).unwrap_err();
    assert_says(&other_rules, "a.tws: its solutions are for the MS rules, not the Lynx rules");
}

#[test]
fn clicks_in_the_view_become_relative() {
    let folder = Folder::new();
    let level = level("map:\n@..\n..E");
    let set = Set::new("a", Ruleset::Ms, [level.clone()]);
    folder.put("a.json", ROUTE.replace("r-r-", "\u{F4}-------"));
    assert_eq!(folder.convert_with("a.json", "a.tws", Some(&set), None).unwrap().warnings, []);
    let solution = &folder.solutions("a.tws", &set)[0];
    assert_eq!(samples::winning_time(Ruleset::Ms, &level, solution), Some(solution.time));
}

#[test]
fn what_a_route_changes_or_lacks_is_reported() {
    let folder = Folder::new();
    let mut solution = east(&[1], 1);
    solution.start.stepping = tile_core::Stepping::ODD;
    folder.put("a.tws", tws_of([record(1, &solution)]));
    let warnings = folder.convert("a.tws", "a.moves").unwrap().warnings;
    assert_says(&warnings[0], "moves on odd ticks come a tick sooner");
    assert_says(&warnings[1], "it leaves out the seed, the stepping");
    assert_eq!(
        folder.convert_with("a.tws", "a.json", Some(&samples::set()), None).unwrap().warnings,
        []
    );
}

#[test]
fn a_chickens_level_is_taken_from_its_group_unless_it_is_damaged() {
    let folder = Folder::new();
    folder.put("a.txt", samples::GROUP.replace(":S-----E", ":Q"));
    assert_says(&folder.convert("a.txt", "b.txt").unwrap_err(), "a.txt: level 2: line 7");
    folder.convert_with("a.txt", "b.txt", None, Some(3)).unwrap();
    let levels = |name| game_files::open_chickens(folder.path(name)).unwrap().group.levels;
    assert_eq!(levels("b.txt"), levels("a.txt")[2..]);
}
