//! SuperCC's routes, in JSON (F5.1) or as plain move strings.

use std::path::Path;

use core_sim::Seed;
use serde_json::{Map, Value};
use tile_core::{Direction, Ruleset, Start, Stepping, route::Route};

use crate::{
    Cause, Error, Place, dac,
    encoding::{END_OF_FILE, decode, without_leading_comments},
    source::{Source, file_name},
};

const STEPPINGS: [&str; 8] = ["EVEN", "EVEN1", "EVEN2", "EVEN3", "ODD", "ODD1", "ODD2", "ODD3"];
/// Where the first random force floor pushes, by the direction that it turns right from.
const SLIDES: [&str; 4] = ["RIGHT", "UP", "LEFT", "DOWN"];
const SEED_BITS: u64 = 0x7FFF_FFFF;

/// One route. Its file names neither set nor level, except by custom in its own name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RouteFile {
    /// The moves, as they are in the file.
    pub moves: String,
    /// The rules. A plain move string is for the set's, unless its file's name ends with others.
    pub ruleset: Option<Ruleset>,
    /// How the game starts. A plain move string has the default start.
    pub start: Start,
    /// The number of its level: the one that its file's name begins with, if any.
    pub level: Option<u16>,
}

impl RouteFile {
    /// A route with its start.
    pub fn new(route: &Route, start: Start) -> Self {
        Self { moves: route.to_string(), ruleset: Some(route.ruleset()), start, level: None }
    }

    /// The route as SuperCC saves it (F5.1).
    pub fn to_json(&self) -> String {
        let rule = self.ruleset.unwrap_or(Ruleset::Ms).to_string().to_uppercase();
        let object = serde_json::json!({
            "Moves": self.moves,
            "Seed": (self.start.seed.get() & SEED_BITS).to_string(),
            "Step": STEPPINGS[usize::from(self.start.stepping.get())],
            "Rule": rule,
            "Initial Slide": SLIDES[self.start.random_floor.index()],
            "Encode": "UTF-8",
        });
        format!("{object:#}\n")
    }

    pub(crate) fn parse_json(source: &Source<'_>) -> Result<Self, Error> {
        let malformed = |why: String| source.error(Cause::Malformed(why));
        let object: Map<String, Value> = serde_json::from_str(&uncommented(&source.bytes))
            .map_err(|error| malformed(format!("it is not valid JSON: {error}")))?;
        let route = Fields(object).route().map_err(malformed)?;
        Self { level: level_in_name(source), ..route }.checked(source)
    }

    pub(crate) fn parse_moves(source: &Source<'_>) -> Result<Self, Error> {
        let stem = file_name(&source.path.with_extension(""));
        let ruleset = stem.rsplit(['-', '_', ' ', '.']).next().and_then(dac::ruleset);
        let (moves, level) = (uncommented(&source.bytes), level_in_name(source));
        Self { moves, ruleset, start: Start::default(), level }.checked(source)
    }

    fn checked(self, source: &Source<'_>) -> Result<Self, Error> {
        self.route(&source.path, Ruleset::Lynx).map(|_| self)
    }

    /// Its moves, under `otherwise` if it has no ruleset of its own.
    pub(crate) fn route(&self, path: &Path, otherwise: Ruleset) -> Result<Route, Error> {
        Route::parse(&self.moves, self.ruleset.unwrap_or(otherwise)).map_err(|error| {
            let before = self.moves[..error.offset].trim_start().chars().count();
            Error::new(path, error.cause).at(Place::Character(before + 1))
        })
    }
}

/// Line ends stay as they are, since a click's offset may look like one.
fn uncommented(bytes: &[u8]) -> String {
    let text = decode(bytes);
    let mut length = text.trim_end_matches(['\0', END_OF_FILE]).len();
    // A zero may also be one of the two characters of a click's offset.
    if let Some(click) = text[..length].rfind('\u{1}') {
        let offset = text[click + 1..].bytes().take(2).take_while(u8::is_ascii).count();
        length = length.max(click + 1 + offset);
    }
    without_leading_comments(&text[..length])
}

fn level_in_name(source: &Source<'_>) -> Option<u16> {
    file_name(&source.path).split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

struct Fields(Map<String, Value>);

impl Fields {
    fn route(&self) -> Result<RouteFile, String> {
        let required = |key: &str| format!("it has no \"{key}\", which a SuperCC route must have");
        let moves = self.get("Moves")?.ok_or_else(|| required("Moves"))?;
        let seed = self.get("Seed")?.ok_or_else(|| required("Seed"))?;
        let number = seed.trim().parse::<i64>().ok();
        let seed = number
            .filter(|&seed| (i32::MIN.into()..=u32::MAX.into()).contains(&seed))
            .ok_or_else(|| format!("\"Seed\" must be a number of 32 bits, but is \"{seed}\""))?;
        let stepping = self.choice("Step", &STEPPINGS)?.ok_or_else(|| required("Step"))?;
        let slide = self.choice("Initial Slide", &SLIDES)?;
        let ruleset = Ruleset::ALL[self.choice("Rule", &["MS", "LYNX"])?.unwrap_or_default()];
        let start = Start::default()
            .with_seed(Seed::new(seed.cast_unsigned() & SEED_BITS))
            .with_stepping(Stepping::ALL[stepping])
            .with_random_floor(slide.map_or(Direction::West, |slide| Direction::ALL[slide]));
        Ok(RouteFile { moves, ruleset: Some(ruleset), start, level: None })
    }

    fn get(&self, key: &str) -> Result<Option<String>, String> {
        match self.0.iter().find(|(name, _)| name.trim().eq_ignore_ascii_case(key)) {
            None | Some((_, Value::Null)) => Ok(None),
            Some((_, Value::String(text))) => Ok(Some(text.clone())),
            Some((_, Value::Number(number))) => Ok(Some(number.to_string())),
            Some(_) => Err(format!("\"{key}\" must be a string")),
        }
    }

    /// The place among `words` of a key's value.
    fn choice(&self, key: &str, words: &[&str]) -> Result<Option<usize>, String> {
        let Some(value) = self.get(key)? else { return Ok(None) };
        let place = words.iter().position(|word| word.eq_ignore_ascii_case(value.trim()));
        let bad = || format!("\"{key}\" must be one of {}, but is \"{value}\"", words.join(", "));
        place.map(Some).ok_or_else(bad)
    }
}
