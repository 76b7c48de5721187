use game_files::{Contents, parse, unsolvable::List};

use crate::samples::{self, messages};

fn list(text: &str) -> List {
    match parse("list", text.as_bytes()).unwrap() {
        Contents::Unsolvable(list) => list,
        other => panic!("{other:?}"),
    }
}

/// What the list says of level 2, with `{}` standing for that level's length and checksum.
fn reason(text: &str) -> Option<String> {
    let set = samples::set();
    let record = set.entries[1].record.as_ref().unwrap();
    let identity = format!("{:04X} {:08x}", record.body().len(), record.checksum());
    let text = text.replace("{}", &identity).replace("{closed up}", &identity.replace(' ', ""));
    list(&text).find(&set, &set.entries[1]).map(|listed| listed.reason.clone())
}

#[test]
fn a_level_is_found_by_set_number_length_and_checksum() {
    assert_eq!(reason("[Pack.dat]\n002: {}: no: exit").unwrap(), "no: exit");
    assert_eq!(reason("[ PACK.DAT ]\n2: 0001 00000000\n  2:{closed up}").unwrap(), "");
    assert_eq!(reason("[Other.dat]\n2: {}"), None);
    assert_eq!(reason("[Pack.dat]\n3: {}\n2: 0001 00000000"), None);
}

#[test]
fn ok_withdraws_earlier_entries() {
    assert_eq!(reason("[Pack.dat]\n2: {}\n[b]\n[Pack.dat]\n2: OK"), None);
    assert_eq!(reason("[Pack.dat]\n2: ok\n2: {}: again").unwrap(), "again");
}

#[test]
fn bad_lines_are_reported_and_skipped() {
    let list = list("[a]\n1: 0001 0000000\nhello\n2: 000é 00000000\n3: 0001 00000000");
    assert_eq!(
        list.iter().map(|(set, listed)| (set, listed.number)).collect::<Vec<_>>(),
        [("a", 3)]
    );
    let lines: Vec<_> = messages(&list.warnings).iter().map(|text| text[..12].to_owned()).collect();
    assert_eq!(lines, ["list: line 2", "list: line 3", "list: line 4"]);
}
