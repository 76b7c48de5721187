//! `ccsim chickens gallery`.

mod page;

use std::{
    fmt, fs,
    path::{Path, PathBuf},
};

use builtin_levels::chickens::SolvedGroup;
use chickens_sim::{Draft, Group, Lock};
use scene::{Style, Subject};
use serde::Serialize;

use crate::{
    Console, Failure, Finding, backup,
    jobs::Jobs,
    wording::{Printable, counted, levels},
};
use page::{Exhibit, Page, Room};

const AFTER_HELP: &str = "\
Examples:
  ccsim chickens gallery -o site             The built-in groups
  ccsim chickens gallery farm.coop -o site

An earlier gallery in DIR is replaced. Any other file that is in the way is kept with .bak
after its name.

Exit status:
  0  The site is written
  2  The input or the call is unusable";

const INDEX: &str = "index.html";
/// A level of one screen fills this at 48 pixels to a block.
const PICTURE: [u16; 2] = [1008, 672];
const DECORATIONS: [(&str, Subject, [u16; 2]); 2] =
    [("logo.png", Subject::Logo, [600, 200]), ("banner.png", Subject::TitleBackdrop, [1600, 900])];

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    #[arg(help = super::GROUP)]
    group: Option<PathBuf>,
    /// The folder to write the site in, which is made if need be
    #[arg(long, short, value_name = "DIR")]
    output: PathBuf,
    /// Leave out the share codes, with which anyone can edit a copy of a level
    #[arg(long)]
    no_codes: bool,
    #[command(flatten)]
    jobs: Jobs,
}

#[derive(Serialize)]
struct Report {
    index: Printable,
    groups: usize,
    levels: usize,
}

impl Args {
    pub(super) fn run(self, console: &mut Console) -> Result<Finding, Failure> {
        let groups = match &self.group {
            Some(path) => vec![open(path)?],
            None => builtin_levels::chickens::groups().into_iter().map(built_in).collect(),
        };
        let site = Site::in_folder(&self.output)?;
        let rooms = groups.iter().map(|group| self.hang(group, &site, console));
        let page = Page(rooms.collect::<Result<_, _>>()?);
        for (name, subject, [width, height]) in DECORATIONS {
            site.write(name, &subject.render(width, height).to_png(), console)?;
        }
        site.write(INDEX, page.to_string().as_bytes(), console)?;
        console.report(&Report {
            index: Printable::path(&self.output.join(INDEX)),
            groups: groups.len(),
            levels: groups.iter().map(|group| group.levels.len()).sum(),
        })?;
        Ok(Finding::AllWell)
    }

    /// Writes a group's file and its pictures.
    fn hang<'a>(
        &self,
        group: &'a Group,
        site: &Site<'_>,
        console: &mut Console,
    ) -> Result<Room<'a>, Failure> {
        /// Pictures wait in memory until they are written.
        const BATCH: usize = 64;
        let file = game_files::group_file_name(&group.title);
        let source = self.group.as_ref().unwrap_or(&self.output);
        site.write(
            &file,
            &group.to_bytes().map_err(|why| Failure::unusable(source, why))?,
            console,
        )?;

        let mut exhibits = Vec::new();
        let numbered: Vec<_> = group.levels.iter().enumerate().collect();
        for batch in numbered.chunks(BATCH) {
            let made = self
                .jobs
                .map(batch, |&(index, level)| (self.exhibit(group, index, &file), picture(level)));
            for (exhibit, png) in made {
                site.write(&exhibit.picture, &png, console)?;
                exhibits.push(exhibit);
            }
        }
        let room = Room { group, file, exhibits };
        self.warn_of(&room, console);
        Ok(room)
    }

    fn exhibit<'a>(&self, group: &'a Group, index: usize, file: &str) -> Exhibit<'a> {
        let level = &group.levels[index];
        let code = || chickens_share::level_code(level, group.replays.get(&index)).ok();
        Exhibit {
            number: index + 1,
            level,
            picture: file.replace(".coop", &format!("-{}.png", index + 1)),
            is_finished: level.faults().is_empty(),
            proof: group.proof(index),
            code: if self.no_codes { None } else { code() },
        }
    }

    fn warn_of(&self, room: &Room<'_>, console: &mut Console) {
        let those = |is: fn(&Exhibit<'_>) -> bool| {
            levels(room.exhibits.iter().filter(|exhibit| is(exhibit)).map(|exhibit| exhibit.number))
        };
        if let Some(list) = those(|exhibit| !exhibit.is_finished) {
            console.warn(format_args!("shown as unfinished: {list}"));
        }
        if self.no_codes {
            return;
        }
        if let Some(list) = those(|exhibit| exhibit.code.is_none()) {
            console.warn(format_args!("too large for a share code: {list}"));
        }
        if matches!(room.group.lock, Some(Lock::Password { .. })) {
            console
                .warn("the group is locked, and share codes are not: --no-codes leaves them out");
        }
    }
}

/// A level that cannot be read would be published as an empty one, so it stops the work.
fn open(path: &Path) -> Result<Group, Failure> {
    let file = game_files::open_chickens(path)?;
    match file.warnings.first() {
        Some(warning) => Err(warning.details().clone().into()),
        None if file.group.levels.is_empty() => Err(Failure::unusable(path, "it has no levels")),
        None => Ok(file.group),
    }
}

fn built_in(solved: SolvedGroup) -> Group {
    let mut group = Group::default();
    (group.title, group.lock) = (solved.title, Some(Lock::Forever));
    for (index, solved) in solved.levels.into_iter().enumerate() {
        group.levels.push(solved.level.draft().clone());
        group.replays.insert(index, solved.replay);
    }
    group
}

fn picture(level: &Draft) -> Vec<u8> {
    scene::chickens::picture(level, PICTURE[0], PICTURE[1], Style::Colours).to_png()
}

/// The folder that is written to.
struct Site<'a> {
    folder: &'a Path,
    /// Whether it holds an earlier gallery, whose files need no backup.
    is_ours: bool,
}

impl<'a> Site<'a> {
    fn in_folder(folder: &'a Path) -> Result<Self, Failure> {
        fs::create_dir_all(folder).map_err(|error| {
            Failure::unusable(folder, format!("it cannot be made a folder: {error}"))
        })?;
        let index = folder.join(INDEX);
        let is_ours = index.is_file()
            && fs::read_to_string(index).is_ok_and(|page| page.contains(page::GENERATOR));
        Ok(Self { folder, is_ours })
    }

    fn write(&self, name: &str, bytes: &[u8], console: &mut Console) -> Result<(), Failure> {
        let path = self.folder.join(name);
        let write = || game_files::write(&path, bytes);
        if self.is_ours { Ok(write()?) } else { backup::keeping_old(&path, console, write) }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (levels, groups) = (counted(self.levels, "level"), counted(self.groups, "group"));
        writeln!(f, "Wrote {}, with {levels} in {groups}", self.index)
    }
}
