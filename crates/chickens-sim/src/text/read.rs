//! Reading a file line by line.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::str::FromStr;

use core_sim::Seed;

use super::{
    BUILT_IN, MAGIC, ParseError, VERSION,
    cue::ReplayReader,
    description::{Description, pipe_colour},
    lock::read_lock,
    paint,
    picture::{ELSEWHERE, MARGIN, Picture},
    resolve::Resolved,
    words::{Words, printable},
};
use crate::{
    Backdrop, Corner, Diagonal, Draft, FlybyPoint, Goal, Grid, Group, Players, Pos, Scrolling,
    Size, names::named_enum,
};

const MAX_BYTES: usize = 256 << 20;
pub(crate) const MAX_LEVELS: usize = 1000;
pub(crate) const MAX_BLOCKS: usize = 4 << 20;

named_enum! {
    /// The word that a line starts with.
    enum Key {
        Group = "group",
        Author = "author",
        Lock = "lock",
        Level = "level",
        Password = "password",
        Hint = "hint",
        Size = "size",
        Players = "players",
        Team = "team",
        Goal = "goal",
        Target = "target",
        Time = "time",
        Seed = "seed",
        Limit = "limit",
        Colour = "colour",
        Backdrop = "backdrop",
        Scrolling = "scrolling",
        Flyby = "flyby",
        Crossing = "crossing",
        At = "at",
        Replay = "replay",
        On = "on",
    }
}

impl Key {
    const fn may_repeat(self) -> bool {
        matches!(
            self,
            Self::Level
                | Self::Team
                | Self::Colour
                | Self::Flyby
                | Self::Crossing
                | Self::At
                | Self::On
        )
    }
}

impl FromStr for Group {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Reader::read(text, MAX_LEVELS)
    }
}

/// The text must hold exactly one level. Its replay, if it has one, is left out.
impl FromStr for Draft {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let level = Reader::read(text, 1)?.levels.pop();
        level.ok_or_else(|| ParseError::new(1, 1, "there is no `level` line"))
    }
}

type Legend = BTreeMap<char, Description>;

#[derive(Default)]
struct Reader<'a> {
    group: Group,
    /// What comes before the first level holds for all of them.
    legend: Legend,
    level: Option<LevelReader<'a>>,
    /// The keys that the current level, or the group's heading, has used.
    used: BTreeSet<Key>,
    block_count: usize,
}

impl<'a> Reader<'a> {
    fn read(text: &'a str, max_levels: usize) -> Result<Group, ParseError> {
        if text.len() > MAX_BYTES {
            return Err(ParseError::new(1, 1, "the text is larger than the limit of 256 MiB"));
        }
        let lines = text.trim_start_matches('\u{feff}').lines();
        let lines = lines.flat_map(|line| line.trim_end_matches('\r').split('\r'));
        let mut lines = (1..)
            .zip(lines)
            .filter(|(_, line)| line.trim_start().chars().next().is_some_and(|first| first != '#'));
        let (number, header) = lines.next().unwrap_or((1, ""));
        read_header(Words::new(number, header, header))?;

        let mut reader = Self::default();
        for (number, line) in lines {
            reader.read_line(number, line, max_levels)?;
        }
        reader.finish_level()?;
        Ok(reader.group)
    }

    fn read_line(
        &mut self,
        number: usize,
        line: &'a str,
        max_levels: usize,
    ) -> Result<(), ParseError> {
        let mut rest = line.trim_start().chars();
        let indent = &line[..line.len() - rest.as_str().len()];
        let (first, rest) = (rest.next().unwrap_or(' '), rest.as_str());
        let at_start = |cause: &str| ParseError::new(number, indent.chars().count() + 1, cause);
        if first == MARGIN {
            let level =
                self.level.as_mut().ok_or_else(|| at_start("a map comes after a `level` line"))?;
            return level.picture.push(number, indent, rest);
        }
        if rest.trim_start().starts_with('=') {
            if Description::of_glyph(first).is_some() || matches!(first, '.' | ELSEWHERE) {
                return Err(at_start(&format!("`{first}` has a fixed meaning in a map")));
            }
            let description = Description::read(&mut Words::new(number, line, rest))?;
            let legend = self.level.as_mut().map_or(&mut self.legend, |level| &mut level.legend);
            return match legend.insert(first, description) {
                Some(_) => Err(at_start("this symbol is in the legend twice")),
                None => Ok(()),
            };
        }

        let mut words = Words::new(number, line, line);
        let key = if words.keyword("color") {
            Key::Colour
        } else {
            words.one_of(Key::ALL, Key::from_name)?
        };
        if !self.used.insert(key) && !key.may_repeat() {
            return Err(at_start(&format!("`{key}` is given twice")));
        }
        match (key, &mut self.level) {
            (Key::Group, None) => self.group.title = words.text()?,
            (Key::Author, None) => self.group.author = words.text()?,
            (Key::Lock, None) => self.group.lock = Some(read_lock(&mut words)?),
            (Key::Group | Key::Author | Key::Lock, Some(_)) => {
                return Err(at_start(&format!("`{key}` comes before the first `level` line")));
            }
            (Key::Level, _) => {
                self.finish_level()?;
                if self.group.levels.len() == max_levels {
                    return Err(at_start(&match max_levels {
                        1 => "this is a second level, where only one was expected".into(),
                        _ => format!("a group has at most {max_levels} levels"),
                    }));
                }
                self.level.insert(LevelReader::default()).draft.title = words.text()?;
            }
            (Key::On, Some(LevelReader { replay: None, .. })) => {
                return Err(at_start("`on` comes after a `replay` line"));
            }
            (Key::On, Some(LevelReader { replay: Some(replay), .. })) => {
                replay.read_cue(&mut words)?;
            }
            (_, Some(level)) => level.read_setting(key, &mut words)?,
            (_, None) => return Err(at_start(&format!("`{key}` comes after a `level` line"))),
        }
        words.finish()
    }

    fn finish_level(&mut self) -> Result<(), ParseError> {
        self.used.clear();
        if let Some(mut level) = self.level.take() {
            if let Some(replay) = level.replay.take() {
                self.group.replays.insert(self.group.levels.len(), replay.finish());
            }
            let draft = level.finish(&self.legend, MAX_BLOCKS - self.block_count)?;
            self.block_count += draft.grid.blocks().len();
            self.group.levels.push(draft);
        }
        Ok(())
    }
}

fn read_header(mut words: Words<'_>) -> Result<(), ParseError> {
    if !words.keyword(MAGIC) {
        return Err(
            words.error(format_args!("not a Chickens level, which starts `{MAGIC} {VERSION}`"))
        );
    }
    let at_version = words;
    match words.number::<u32>("the format's version")? {
        VERSION => words.finish(),
        version => Err(at_version.error(format_args!(
            "this text is of version {version}, and this release reads version {VERSION}"
        ))),
    }
}

#[derive(Default)]
struct LevelReader<'a> {
    draft: Draft,
    size: Option<Size>,
    picture: Picture,
    legend: Legend,
    /// The `at` lines, from their positions on.
    placed: BTreeMap<Pos, Words<'a>>,
    crossings: Vec<(Words<'a>, Corner, Diagonal)>,
    replay: Option<ReplayReader>,
}

impl<'a> LevelReader<'a> {
    fn read_setting(&mut self, key: Key, words: &mut Words<'a>) -> Result<(), ParseError> {
        let (draft, start) = (&mut self.draft, *words);
        match key {
            Key::Password => draft.password = words.text()?,
            Key::Hint => draft.hint = words.text()?,
            Key::Size => self.size = Some(read_size(words)?),
            Key::Players => draft.players = words.number("a number of players")?,
            Key::Team => draft.teams.push(words.players()?),
            Key::Goal => draft.goal = words.one_of(Goal::ALL, Goal::from_name)?,
            Key::Target => draft.target = words.number("a number of fowl")?,
            Key::Time => draft.seconds = read_time(words)?,
            Key::Seed if words.keyword("fresh") => draft.seed = None,
            Key::Seed => draft.seed = Some(Seed::new(words.number("a number or `fresh`")?)),
            Key::Limit => draft.object_limit = Some(words.number("a number of objects")?),
            Key::Colour => {
                let colour = pipe_colour(words)?;
                draft.scheme[colour] = words.require("six hex digits with no `#`", rgb)?;
            }
            Key::Backdrop => draft.backdrop = words.one_of(Backdrop::ALL, Backdrop::from_name)?,
            Key::Scrolling => {
                draft.scrolling = words.one_of(Scrolling::ALL, Scrolling::from_name)?;
            }
            Key::Flyby => draft.flyby.push(FlybyPoint { at: words.pos()?, caption: words.text()? }),
            Key::Crossing => {
                let corner = Corner { south_east_of: words.pos()? };
                self.crossings.push((
                    start,
                    corner,
                    words.one_of(Diagonal::ALL, Diagonal::from_name)?,
                ));
            }
            Key::At => {
                let pos = words.pos()?;
                // It is read again once the map is known, which saves keeping every description.
                Description::read(words)?;
                if self.placed.insert(pos, start).is_some() {
                    return Err(start.error(format_args!("{pos} is described twice")));
                }
            }
            Key::Replay => self.replay = Some(ReplayReader::start(words)?),
            Key::Group | Key::Author | Key::Lock | Key::Level | Key::On => {}
        }
        Ok(())
    }

    /// One screen, or as much more as the blocks need.
    fn fitting_size(&self) -> Size {
        let places = self.picture.squares().map(|(pos, _)| pos).chain(self.placed.keys().copied());
        places.fold(Size::SCREEN, |size, Pos { x, y }| {
            let side = |side: u16, place: u16| side.max(place.saturating_add(1));
            Size::new(side(size.width(), x), side(size.height(), y)).unwrap_or(size)
        })
    }

    fn finish(self, shared: &Legend, max_blocks: usize) -> Result<Draft, ParseError> {
        self.picture.check_links()?;
        let mut grid = Grid::new(self.size.unwrap_or_else(|| self.fitting_size()));
        let everyone = Players::first(self.draft.players);
        let mut painted = BTreeSet::new();
        let mut place = |pos, description: &Description| -> Result<(), String> {
            let Resolved { block, painted: layers } =
                description.resolve(self.picture.exits(pos), everyone)?;
            painted.extend((0..).zip(layers).filter(|(_, is)| *is).map(|(layer, _)| (pos, layer)));
            grid.insert(pos, block).map_err(|outside| outside.to_string())?;
            if grid.blocks().len() > max_blocks {
                return Err(format!("a text has at most {MAX_BLOCKS} blocks"));
            }
            Ok(())
        };

        let standard = standard_legend();
        for (pos, symbol) in
            self.picture.squares().filter(|(pos, _)| !self.placed.contains_key(pos))
        {
            let description =
                [&self.legend, shared, &standard].iter().find_map(|legend| legend.get(&symbol));
            let description = description.ok_or_else(|| match symbol {
                ELSEWHERE => format!("`{ELSEWHERE}` needs a line that starts `at {pos}`"),
                _ => format!("`{}` is not in the legend", printable(&symbol.to_string())),
            });
            let placed = description.and_then(|description| place(pos, description));
            placed.map_err(|cause| self.picture.error(pos, &cause))?;
        }
        for (&pos, start) in &self.placed {
            let mut words = *start;
            words.pos()?;
            place(pos, &Description::read(&mut words)?).map_err(|cause| start.error(cause))?;
        }
        paint::spread(&mut grid, painted);

        for corner in self.picture.rising_corners() {
            let set = grid.set_on_top(corner, Diagonal::Rising);
            set.map_err(|outside| self.picture.error(corner.south_east_of, &outside.to_string()))?;
        }
        for (start, corner, diagonal) in self.crossings {
            grid.set_on_top(corner, diagonal).map_err(|outside| start.error(outside))?;
        }
        Ok(Draft { grid, ..self.draft })
    }
}

/// What symbols mean if no legend says otherwise.
fn standard_legend() -> Legend {
    let glyphs = ('!'..='~').filter_map(|glyph| Some((glyph, Description::of_glyph(glyph)?)));
    let built_in =
        BUILT_IN.iter().filter_map(|&(symbol, text)| Some((symbol, Description::of_text(text)?)));
    glyphs.chain(built_in).collect()
}

/// As in `20x13` or `20 x 13`.
fn read_size(words: &mut Words<'_>) -> Result<Size, ParseError> {
    let start = *words;
    let text = words.text::<20>().map(|text| text.replace(' ', "")).unwrap_or_default();
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Size::new(width.parse().ok()?, height.parse().ok()?));
    size.ok_or_else(|| start.expected("a size from `1x1` to `1024x1024`"))
}

/// As in `90`, `1:30` or `none`.
fn read_time(words: &mut Words<'_>) -> Result<Option<u32>, ParseError> {
    if words.keyword("none") {
        return Ok(None);
    }
    let start = *words;
    let first: u32 = words.number("seconds, as in `90` or `1:30`, or `none`")?;
    match words.accept(|word| word.parse().ok().filter(|seconds| word.len() == 2 && *seconds < 60))
    {
        Some(seconds) => {
            let total = first.checked_mul(60).and_then(|minutes| minutes.checked_add(seconds));
            total.map(Some).ok_or_else(|| start.error("this time is too long"))
        }
        None => Ok(Some(first)),
    }
}

fn rgb(word: &str) -> Option<[u8; 3]> {
    let [_, rgb @ ..] = u32::from_str_radix(word, 16).ok()?.to_be_bytes();
    (word.len() == 6).then_some(rgb)
}
