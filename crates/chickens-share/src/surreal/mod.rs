//! Titles and passwords for authors who are out of ideas.

mod words;

use chickens_sim::{Group, Label, Title};
use core_sim::{Pcg, Seed};

/// A title, and a password that has something to do with it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SurrealName {
    /// As in "The turnip will see you now".
    pub title: Title,
    /// One word in capitals, as in "TURNIPGATE".
    pub password: Label,
}

/// Thinks up a title and a password, neither of which a level of `group` has.
///
/// The same seed gives the same name, though a later release may have other words.
pub fn surreal_name(seed: Seed, group: &Group) -> SurrealName {
    /// There are far more passwords than a group file has levels, so a few tries are enough.
    const MOST_TRIES: usize = 200;
    let is_free = |name: &SurrealName| {
        group.levels.iter().all(|level| {
            level.title != name.title && !level.password.eq_ignore_ascii_case(&name.password)
        })
    };
    let mut chance = Pcg::new(seed, 0);
    let free = (0..MOST_TRIES).map(|_| think_up(&mut chance)).find(is_free);
    free.unwrap_or_else(|| think_up(&mut chance))
}

fn think_up(chance: &mut Pcg) -> SurrealName {
    let mut pick = |words: &[&'static str]| *chance.choose(words).expect("no list is empty");
    let thing = pick(words::THINGS);
    let other = std::iter::repeat_with(|| pick(words::THINGS)).find(|other| *other != thing);
    let other = other.unwrap_or(thing);
    let title = [
        ("{things}", &*plural(thing)),
        ("{thing}", thing),
        ("{others}", &plural(other)),
        ("{other}", other),
        ("{odd}", pick(words::ODD)),
        ("{doing}", pick(words::DOING)),
        ("{stuff}", pick(words::STUFF)),
        ("{notion}", pick(words::NOTIONS)),
        ("{person}", pick(words::PEOPLE)),
        ("{place}", pick(words::PLACES)),
    ]
    .iter()
    .fold(pick(words::TITLES).to_owned(), |title, (gap, word)| title.replace(gap, word));
    let password = pick(words::PASSWORDS).replace("{thing}", thing).to_uppercase();
    SurrealName {
        title: in_good_english(&title).parse().expect("no title is too long"),
        password: password.parse().expect("no password is too long"),
    }
}

/// Makes "a" agree with the next word, and starts with a capital.
fn in_good_english(title: &str) -> String {
    let mut words: Vec<_> = title.split(' ').collect();
    for next in 1..words.len() {
        if words[next - 1] == "a" && words[next].starts_with(['a', 'e', 'i', 'o', 'u']) {
            words[next - 1] = "an";
        }
    }
    let mut title = words.join(" ");
    title[..1].make_ascii_uppercase();
    title
}

fn plural(thing: &str) -> String {
    let hisses = ["s", "sh", "ch", "x"].iter().any(|ending| thing.ends_with(ending));
    format!("{thing}{}", if hisses { "es" } else { "s" })
}
