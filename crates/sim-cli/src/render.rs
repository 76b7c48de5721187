//! `ccsim render`.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use chickens_sim::{Game, Level};
use core_sim::{Seed, Simulation, Tick};
use game_files::{Chickens, Contents, Set};
use scene::{Picture, Style};
use serde::Serialize;
use tile_core::{Ruleset, Start};
use tile_play::{Attempt, Viewing};
use tile_skins::Skin;

use crate::{
    Console, Failure, Finding, backup, chickens,
    chosen::Chosen,
    film::{Camera, Shot},
    pairing::{self, Choice},
    wording::{Printable, counted},
};

const AFTER_HELP: &str = "\
Examples:
  ccsim render farm.txt --level 2 -o leak.png
  ccsim render circuit.txt --after 600 -o lit.png
  ccsim render CCLP1.dat --level 7 -o 7.png --size 512x512
  ccsim render CCLP1.dat -o 1.png --tileset tworld/res/atiles.bmp
  ccsim render CCLP1.dat CCLP1-lynx.tws --level 7 -o 7.gif

If PICTURE exists, the old file is kept as PICTURE.bak.

Exit status:
  0  The picture is written
  2  The input or the call is unusable";

/// The least and the most pixels along a side.
const SIDES: std::ops::RangeInclusive<u16> = 32..=4096;
/// Pixels to a Chickens block, and along the side of a tile level, unless a size is given.
const BLOCK: u16 = 64;
const MAP: u16 = 1024;

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    /// A level set, or Chickens levels
    file: PathBuf,
    /// A .tws file, a SuperCC route or a move string, to draw as an animation
    solutions: Option<PathBuf>,
    /// The level with this number [default: the first]
    #[arg(long, value_name = "N", value_parser = pairing::level_number)]
    level: Option<u16>,
    /// The file to write: a .png, or with SOLUTIONS a .gif
    #[arg(long, short, value_name = "PICTURE")]
    output: PathBuf,
    /// Its size in pixels, up to 4096x4096 [default: one that suits the level]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<[u16; 2]>,
    /// Draw Chickens with patterns, so that it can be read without colour
    #[arg(long)]
    patterns: bool,
    /// Draw Chickens as it is after so many ticks in which nobody does anything
    #[arg(long, value_name = "TICKS", conflicts_with = "solutions")]
    after: Option<u32>,
    /// Draw a tile level with a Tile World tileset: a BMP or PNG, an rc file, or its folder
    #[arg(long, value_name = "FILE")]
    tileset: Option<PathBuf>,
    #[command(flatten)]
    shot: Shot,
}

fn size(text: &str) -> Result<[u16; 2], &'static str> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| SIDES.contains(side));
    let sides = text.split_once(['x', 'X', '×']).and_then(|(x, y)| Some([side(x)?, side(y)?]));
    sides.ok_or("a size is a width and a height from 32 to 4096, as in 1280x720")
}

#[derive(Serialize)]
struct Report {
    file: Printable,
    level: u16,
    title: Printable,
    width: u16,
    height: u16,
    #[serde(skip_serializing_if = "Option::is_none")]
    frames: Option<usize>,
}

/// A level's number, its title and its picture.
type Drawn = (u16, Printable, Picture);

impl Args {
    pub(crate) fn run(self, console: &mut Console) -> Result<Finding, Failure> {
        let (wanted, cause) = match self.solutions {
            None => {
                ("png", "a picture is written to a file that ends in .png; a .gif needs SOLUTIONS")
            }
            Some(_) => ("gif", "a replay is written to a file that ends in .gif"),
        };
        if !self.output.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(wanted)) {
            return Err(Failure::unusable(&self.output, cause));
        }
        let (bytes, report) = match &self.solutions {
            None => self.still(console)?,
            Some(solutions) => self.replay(solutions, console)?,
        };
        backup::keeping_old(&self.output, console, || game_files::write(&self.output, &bytes))?;
        console.report(&report)?;
        Ok(Finding::AllWell)
    }

    fn still(&self, console: &mut Console) -> Result<(Vec<u8>, Report), Failure> {
        let (level, title, picture) = match game_files::open(&self.file)? {
            Contents::Chickens(file) => self.chickens(&file)?,
            Contents::Set(set) => self.tiles(&set, console)?,
            // This takes the one set of a zip file, and says what anything else is.
            _ => self.tiles(&game_files::open_set(&self.file)?, console)?,
        };
        let Picture { width, height, .. } = picture;
        let file = Printable::path(&self.output);
        Ok((picture.to_png(), Report { file, level, title, width, height, frames: None }))
    }

    /// A replay that loses is drawn too, since that shows why.
    fn replay(
        &self,
        solutions: &Path,
        console: &mut Console,
    ) -> Result<(Vec<u8>, Report), Failure> {
        let choice = Choice { pedantic: self.shot.pedantic, level: self.level };
        let chosen = Chosen::open(&self.file, solutions, choice, console)?;
        let Chosen { level, ruleset, solution } = &chosen;
        let mut viewing = Viewing::new(level, *ruleset, solution)
            .map_err(|why| chosen.refused(&self.file, why))?;
        let ticks = self.shot.ticks(&mut viewing).map_err(|why| self.refusal(level.number, why))?;
        let size @ [width, height] = self.size.unwrap_or([self.shot.side(); 2]);
        let skin = self.skin(*ruleset, console)?;
        let (bytes, frames) = (Camera::new(viewing, self.shot, size, skin.as_ref()).film(&ticks))
            .map_err(|why| Failure::unusable(&self.output, why))?;
        let (file, title) = (Printable::path(&self.output), Printable::of(&level.title));
        Ok((
            bytes,
            Report { file, level: level.number, title, width, height, frames: Some(frames) },
        ))
    }

    /// An unfinished level is drawn too, since a picture helps to mend it.
    fn chickens(&self, file: &Chickens) -> Result<Drawn, Failure> {
        if self.tileset.is_some() {
            let cause = "these are Chickens levels, and --tileset is for the tile game";
            return Err(Failure::unusable(&self.file, cause));
        }
        let (number, levels) = (self.level.unwrap_or(1), &file.group.levels);
        if let Some(why) = chickens::unreadable(file).get(&number.into()) {
            return Err(self.refusal(number, why));
        }
        let draft = usize::from(number).checked_sub(1).and_then(|index| levels.get(index));
        let lacking =
            || self.refusal(number, format!("the group has levels 1 to {}", levels.len()));
        let draft = draft.ok_or_else(lacking)?;
        let [width, height] = self.size.unwrap_or_else(|| {
            let blocks = [draft.grid.size().width() + 1, draft.grid.size().height() + 1];
            let zoom = BLOCK.min(SIDES.end() / blocks[0].max(blocks[1]));
            blocks.map(|side| (side * zoom).max(*SIDES.start()))
        });
        let style = if self.patterns { Style::Patterns } else { Style::Colours };
        let picture = match self.after {
            None => scene::chickens::picture(draft, width, height, style),
            Some(ticks) => {
                let level = Level::debug(draft.clone()).map_err(|why| self.refusal(number, why))?;
                let mut game = Game::start(&level, Seed::new(1));
                game.wait_until(Tick::new(ticks.into()), &mut ());
                scene::chickens::picture(&game, width, height, style)
            }
        };
        Ok((number, Printable::of(&draft.title), picture))
    }

    fn tiles(&self, set: &Set, console: &mut Console) -> Result<Drawn, Failure> {
        if self.after.is_some() {
            let cause = "these are tile levels, and --after is for Chickens";
            return Err(Failure::unusable(&self.file, cause));
        }
        let is_chosen = |number| self.level.is_none_or(|chosen| chosen == number);
        let lacking = || self.refusal(self.level.unwrap_or(1), "the set has no such level");
        let entry = set.entries.iter().find(|entry| is_chosen(entry.number)).ok_or_else(lacking)?;
        let level = entry.level.as_ref().map_err(Clone::clone)?;
        // The MS rules refuse no level.
        let attempt = Attempt::new(level, set.ruleset, Start::default())
            .or_else(|_| Attempt::new(level, Ruleset::Ms, Start::default()))
            .map_err(|why| self.refusal(entry.number, why))?;
        let [width, height] = self.size.unwrap_or([MAP; 2]);
        let skin = self.skin(attempt.ruleset(), console)?;
        let picture = scene::tiles::picture(&attempt, skin.as_ref(), width, height);
        Ok((entry.number, Printable::of(&entry.title), picture))
    }

    fn skin(&self, ruleset: Ruleset, console: &mut Console) -> Result<Option<Skin>, Failure> {
        let Some(path) = &self.tileset else { return Ok(None) };
        let skin = Skin::open(path)?;
        for warning in skin.warnings() {
            console.warn(warning);
        }
        if skin.tileset(ruleset).is_none() {
            return Err(Failure::unusable(
                path,
                format!("it has no tileset for the {ruleset} rules"),
            ));
        }
        Ok(Some(skin))
    }

    fn refusal(&self, number: u16, cause: impl fmt::Display) -> Failure {
        Failure::unusable(&self.file, format!("level {number}: {cause}"))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { file, level, title, width, height, frames } = self;
        let frames =
            frames.map(|count| format!(", {}", counted(count, "frame"))).unwrap_or_default();
        writeln!(f, "Wrote level {level} ({title}) to {file}, {width}x{height}{frames}")
    }
}
