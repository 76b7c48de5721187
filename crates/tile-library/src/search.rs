use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use crate::{Library, Pack};

/// A level that a search found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    /// Its pack's place in the library.
    pub pack: usize,
    /// Its place in that.
    pub level: usize,
}

impl Library {
    /// The open levels that match every word, whatever its case and accents: as a part of the
    /// title, the author or the pack's name, or as the whole of the number or the password.
    /// Those of the pack in hand come first.
    pub fn search(&self, words: &str) -> Vec<Hit> {
        let words = folded(words);
        let words: Vec<&str> = words.split_whitespace().collect();
        let mut hits = Vec::new();
        for (number, pack) in self.packs().iter().enumerate().filter(|_| !words.is_empty()) {
            let found = (0..pack.level_count()).filter(|&level| matches(pack, level, &words));
            hits.extend(found.map(|level| Hit { pack: number, level }));
        }
        hits.sort_by_key(|hit| hit.pack != self.chosen());
        hits
    }
}

fn matches(pack: &Pack, place: usize, words: &[&str]) -> bool {
    let entry = pack.entry(place);
    let author = pack.set().author(entry).unwrap_or_default();
    let text = folded(&format!("{} {author} {}", entry.title, pack.name()));
    let is_whole = |word: &str| {
        word.parse() == Ok(entry.number)
            || entry.password.is_some_and(|it| it.to_string().eq_ignore_ascii_case(word))
    };
    // A number is no part of a name, or "1" would find all of CCLP1.
    let is_part = |word: &str| {
        text.contains(word) && (word.parse::<u16>().is_err() || entry.title.contains(word))
    };
    pack.is_open(place) && words.iter().all(|word| is_part(word) || is_whole(word))
}

fn folded(text: &str) -> String {
    text.nfd().filter(|&letter| !is_combining_mark(letter)).flat_map(char::to_lowercase).collect()
}
