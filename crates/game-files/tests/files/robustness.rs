//! No bytes make anything panic, or give a message that is unsafe to print.

use game_files::{Contents, Error, Set, parse, printable};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};

use crate::samples::{self, zip};

fn good_files() -> Vec<Vec<u8>> {
    use samples::{CCX, DAC, GROUP, LIST, ROUTE, TEXT};
    let packed = zip(&[
        ("a.dac", DAC.as_bytes()),
        ("Pack.dat", &samples::dat()),
        ("Pack.ccx", CCX.as_bytes()),
    ]);
    let texts = [TEXT, DAC, CCX, ROUTE, LIST, GROUP, "r-r-Ö\u{1}\n\tU↖"].map(Vec::from);
    [&texts[..], &[samples::dat(), samples::tws(), packed]].concat()
}

fn mutated() -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![any::<u8>(), select(b"\0\x1B\n\r#:=<>[]\"'/ 019\xFF")];
    let edits = vec((any::<Index>(), 0..4usize, vec(byte, 0..3)), 1..4);
    (select(good_files()), edits).prop_map(|(mut bytes, edits)| {
        for (place, length, new) in edits {
            let place = place.index(bytes.len() + 1);
            bytes.splice(place..bytes.len().min(place + length), new);
        }
        bytes
    })
}

fn noise() -> impl Strategy<Value = Vec<u8>> {
    (select(good_files()), 0..30usize, vec(any::<u8>(), 0..100))
        .prop_map(|(good, kept, noise)| good.into_iter().take(kept).chain(noise).collect())
}

/// Takes a file as far as it will go, and returns what there is to say of it.
fn exercise(bytes: &[u8], good_set: &Set) -> Result<Vec<String>, Error> {
    let set = match parse("2.file", bytes)? {
        Contents::Set(set) => *set,
        Contents::Archive(archive) => archive.only_set(None)?,
        Contents::Solutions(solutions) => {
            let matched = solutions.match_to(good_set)?;
            assert!(matched.positions().all(|place| matched.solution(place).is_some()));
            return Ok(samples::messages(&[&solutions.warnings[..], &matched.unmatched].concat()));
        }
        Contents::Chickens(chickens) => return Ok(samples::messages(&chickens.warnings)),
        _ => return Ok(Vec::new()),
    };
    set.to_text()?;
    set.to_dat()?;
    Ok(samples::messages(&set.warnings))
}

proptest! {
    #![proptest_config(testkit::seeded(4000))]

    #[test]
    fn any_file(bytes in prop_oneof![4 => mutated(), 1 => noise()]) {
        static SET: std::sync::LazyLock<Set> = std::sync::LazyLock::new(samples::set);
        for message in exercise(&bytes, &SET).unwrap_or_else(|error| vec![error.to_string()]) {
            prop_assert!(message.starts_with("2.file") && printable(&message) == message, "{}", message);
        }
    }
}
