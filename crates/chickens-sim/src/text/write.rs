//! Writing a file.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    string::{String, ToString},
    vec::Vec,
};
use core::fmt::{self, Display, Formatter};

use super::{
    BUILT_IN, MAGIC, VERSION,
    cue::write_replay,
    describe::{Described, Quoted},
    description::Description,
    lock::write_lock,
    paint::{self, Spot},
    picture::{ELSEWHERE, MARGIN, link_glyph, link_place},
    resolve::Resolved,
};
use crate::{Block, Corner, Diagonal, Draft, Exits, Grid, Group, PipeColour, Players, Pos};

/// Up to this many squares, the empty ones are dotted, which makes them easier to count.
const MAX_DOTTED_AREA: u32 = 64 * 64;

/// The text format.
impl Display for Group {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "{MAGIC} {VERSION}")?;
        write_text(f, "group", &self.title)?;
        write_text(f, "author", &self.author)?;
        self.lock.iter().try_for_each(|lock| write_lock(f, lock))?;
        self.levels.iter().enumerate().try_for_each(|(index, level)| {
            write_level(f, level)?;
            self.replays.get(&index).map_or(Ok(()), |replay| write_replay(f, replay))
        })
    }
}

/// The text format.
impl Display for Draft {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "{MAGIC} {VERSION}")?;
        write_level(f, self)
    }
}

fn write_text(f: &mut Formatter<'_>, key: &str, text: &str) -> fmt::Result {
    write_setting(f, key, (!text.is_empty()).then_some(Quoted(text)))
}

fn write_setting(f: &mut Formatter<'_>, key: &str, value: Option<impl Display>) -> fmt::Result {
    value.map_or(Ok(()), |value| writeln!(f, "{key} {value}"))
}

fn write_level(f: &mut Formatter<'_>, draft: &Draft) -> fmt::Result {
    let usual = Draft::default();
    writeln!(f, "\nlevel {}", Quoted(&draft.title))?;
    write_text(f, "password", &draft.password)?;
    write_text(f, "hint", &draft.hint)?;
    writeln!(f, "size {}", draft.grid.size())?;
    write_setting(f, "players", (draft.players != usual.players).then_some(draft.players))?;
    draft.teams.iter().try_for_each(|team| writeln!(f, "team {team}"))?;
    write_setting(f, "goal", (draft.goal != usual.goal).then_some(draft.goal))?;
    writeln!(f, "target {}", draft.target)?;
    match draft.seconds {
        Some(seconds) => writeln!(f, "time {seconds}")?,
        None => writeln!(f, "time none")?,
    }
    write_setting(f, "seed", draft.seed)?;
    write_setting(f, "limit", draft.object_limit)?;
    for colour in PipeColour::all().filter(|&colour| draft.scheme[colour] != usual.scheme[colour]) {
        let [red, green, blue] = draft.scheme[colour];
        writeln!(f, "colour {} {red:02x}{green:02x}{blue:02x}", colour.number())?;
    }
    write_setting(f, "backdrop", (draft.backdrop != usual.backdrop).then_some(draft.backdrop))?;
    write_setting(f, "scrolling", (draft.scrolling != usual.scrolling).then_some(draft.scrolling))?;
    for point in &draft.flyby {
        writeln!(f, "flyby {} {}", point.at, Quoted(&point.caption))?;
    }
    Map::draw(&draft.grid, Players::first(draft.players)).fmt(f)
}

/// A grid's picture, and the lines that say what the picture cannot.
#[derive(Default)]
struct Map {
    rows: Vec<Vec<char>>,
    legend: BTreeMap<String, char>,
    placed: Vec<(Pos, String)>,
    /// Corners with the rising diagonal on top, at which no crossing is drawn.
    idle_crossings: Vec<Corner>,
}

impl Map {
    fn draw(grid: &Grid, everyone: Players) -> Self {
        let mut map = Self::default();
        let size = grid.size();
        if size.area() <= MAX_DOTTED_AREA {
            for y in 0..usize::from(size.height()) {
                (0..usize::from(size.width())).for_each(|x| *map.glyph(2 * x, 2 * y) = '.');
            }
        }
        let sources = paint::sources(grid);
        for (pos, block) in grid.blocks() {
            let drawn = map.draw_links(grid, pos, block);
            let symbol = map.symbol(pos, &unpainted(pos, block, &sources), drawn, everyone);
            *map.glyph(2 * usize::from(pos.x), 2 * usize::from(pos.y)) = symbol;
        }
        for corner in grid.rising_corners() {
            let (x, y) = (usize::from(corner.south_east_of.x), usize::from(corner.south_east_of.y));
            match map.rows.get_mut(2 * y + 1).and_then(|row| row.get_mut(2 * x + 1)) {
                Some(glyph @ 'X') => *glyph = '%',
                _ => map.idle_crossings.push(corner),
            }
        }
        map
    }

    fn glyph(&mut self, x: usize, y: usize) -> &mut char {
        self.rows.resize(self.rows.len().max(y + 1), Vec::new());
        let row = &mut self.rows[y];
        row.resize(row.len().max(x + 1), ' ');
        &mut row[x]
    }

    /// Draws the links that lead to a matching pipe or to an empty square, and returns their exits.
    fn draw_links(&mut self, grid: &Grid, pos: Pos, block: &Block) -> Exits {
        let is_vacant = |pos| grid.size().contains(pos) && grid.get(pos).is_none();
        let can_be_drawn = |&exit: &_| {
            grid.meeting(pos, exit).is_some() || pos.neighbour(exit).is_some_and(is_vacant)
        };
        let drawn: Exits = block.exits().iter().filter(can_be_drawn).collect();
        for exit in drawn.iter() {
            if let Some((x, y)) = link_place(pos, exit) {
                let (glyph, link) = (self.glyph(x, y), link_glyph(exit));
                *glyph = if *glyph == ' ' || *glyph == link { link } else { 'X' };
            }
        }
        drawn
    }

    /// The plainest symbol that reads back as `wanted`.
    fn symbol(&mut self, pos: Pos, wanted: &Resolved, drawn: Exits, everyone: Players) -> char {
        let reads_back = |description: Option<Description>| {
            let resolved = description.and_then(|found| found.resolve(drawn, everyone).ok());
            resolved.as_ref() == Some(wanted)
        };
        if let Block::Pipes(layers) = &wanted.block
            && let Some(top) = layers.last()
        {
            let line = (top.shape.bend() == 0).then(|| link_glyph(top.shape.ends()[0]));
            let mut glyphs = line.into_iter().chain(['+', char::from(b'0' + top.colour.number())]);
            if let Some(glyph) = glyphs.find(|&glyph| reads_back(Description::of_glyph(glyph))) {
                return glyph;
            }
        }
        let describe =
            |with_exits| Described { resolved: wanted, with_exits, everyone }.to_string();
        let text = Some(describe(false))
            .filter(|short| reads_back(Description::of_text(short)))
            .unwrap_or_else(|| describe(true));
        let built_in = BUILT_IN.iter().find(|(_, known)| *known == text).map(|(symbol, _)| symbol);
        if let Some(&symbol) = built_in.or_else(|| self.legend.get(&text)) {
            symbol
        } else if let Some(symbol) = self.free_letter(&text) {
            self.legend.insert(text, symbol);
            symbol
        } else {
            self.placed.push((pos, text));
            ELSEWHERE
        }
    }

    /// An unused letter: the initial of `text`, if it can be.
    fn free_letter(&self, text: &str) -> Option<char> {
        let initials =
            text.chars().take(1).flat_map(|initial| [initial, initial.to_ascii_uppercase()]);
        initials.chain('a'..='z').chain('A'..='Z').find(|letter| {
            let mut taken = BUILT_IN.iter().map(|(symbol, _)| symbol).chain(self.legend.values());
            taken.all(|symbol| symbol != letter)
        })
    }
}

/// `block` as it is read, before paint spreads from the `sources`.
fn unpainted(pos: Pos, block: &Block, sources: &BTreeSet<Spot>) -> Resolved {
    let mut resolved = Resolved { block: block.clone(), painted: [false; 4] };
    if let Block::Pipes(layers) = &mut resolved.block {
        for (layer, painted) in (0..).zip(&mut resolved.painted[..layers.len()]) {
            *painted = sources.contains(&(pos, layer));
            if !*painted {
                layers.paint(layer, PipeColour::STANDARD);
            }
        }
    }
    resolved
}

impl Display for Map {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f)?;
        for row in &self.rows {
            writeln!(f, "{MARGIN}{}", String::from_iter(row))?;
        }
        if !(self.legend.is_empty() && self.idle_crossings.is_empty()) {
            writeln!(f)?;
        }
        let by_symbol: BTreeMap<_, _> =
            self.legend.iter().map(|(text, symbol)| (symbol, text)).collect();
        by_symbol.iter().try_for_each(|(symbol, text)| writeln!(f, "{symbol} = {text}"))?;
        self.placed.iter().try_for_each(|(pos, text)| writeln!(f, "at {pos} = {text}"))?;
        self.idle_crossings.iter().try_for_each(|corner| {
            writeln!(f, "crossing {} {}", corner.south_east_of, Diagonal::Rising)
        })
    }
}
