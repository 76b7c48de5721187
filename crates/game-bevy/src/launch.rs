//! Acts on the command line: opens the file that it names, and finds the level to begin with.

use std::path::Path;

use bevy::prelude::*;
use game_files::{Chickens, Contents, Set, Warning, printable};
use tile_core::Ruleset;

use crate::{
    args::Args, chickens::OpenGroup, course::Course, saves::Saves, screen::Screen, tiles::OpenSet,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Startup, launch);
}

fn launch(
    args: Res<Args>,
    mut saves: Saves,
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let (mut set, mut group) = (built_in_set(&args), built_in_group());
    // Without a file, --level and --ruleset still say which game is meant.
    let mut screen = if args.level.is_some() || args.ruleset().is_some() {
        Screen::Tiles
    } else {
        Screen::Title
    };
    match args.file.as_deref().map(|path| open(path, &args)) {
        Some(Ok((opened, warnings))) => {
            saves.notices.add("Not all of this file could be read", warnings);
            match opened {
                Opened::Set(opened) => (set, screen) = (opened, Screen::Tiles),
                Opened::Group(opened) => (group, screen) = (opened, Screen::Chickens),
            }
        }
        Some(Err(error)) => {
            saves.notices.add("This file cannot be opened", [error]);
            screen = Screen::Title;
        }
        None => {}
    }

    let rules = set.ruleset;
    set.course
        .go_to(|stage| stage.level.as_ref().is_ok_and(|level| !saves.has_solved(level, rules)));
    group.course.go_to(|stage| stage.level.as_ref().is_ok_and(|level| !saves.has_won(level)));
    saves.report();
    let missing = args.level.and_then(|number| match screen {
        Screen::Tiles => seek(&mut set.course, number, |stage| stage.number),
        Screen::Chickens => seek(&mut group.course, number, |stage| stage.number),
        Screen::Starting | Screen::Title => None,
    });
    saves.notices.add("No such level", missing);

    commands.insert_resource(set);
    commands.insert_resource(group);
    next.set(screen);
}

/// Goes to the level with this number, or says that there is none.
fn seek<L>(course: &mut Course<L>, wanted: u16, number: impl Fn(&L) -> u16) -> Option<String> {
    let found = course.go_to(|stage| number(stage) == wanted);
    (!found).then(|| format!("{} has no level {wanted}.", course.name))
}

enum Opened {
    Set(OpenSet),
    Group(OpenGroup),
}

fn open(path: &Path, args: &Args) -> Result<(Opened, Vec<Warning>), String> {
    let contents = game_files::open(path).map_err(|error| error.to_string())?;
    let (opened, warnings) = if let Contents::Chickens(file) = contents {
        let Chickens { name, group, warnings, .. } = *file;
        let title = printable(if group.title.is_empty() { &name } else { &group.title });
        (OpenGroup::new(&title, group.levels).map(Opened::Group), warnings)
    } else {
        // Opened again as a set, a zip file gives up its levels, and anything else is named for
        // what it is instead.
        let set = game_files::open_set_for(path, args.ruleset());
        let set = set.map_err(|error| error.to_string())?;
        (OpenSet::new(&set, args.ruleset(), args.pedantic).map(Opened::Set), set.warnings)
    };
    let empty = || format!("{}: there are no levels in it", printable(&path.to_string_lossy()));
    Ok((opened.ok_or_else(empty)?, warnings))
}

fn built_in_set(args: &Args) -> OpenSet {
    let pack = builtin_levels::tiles::packs().swap_remove(0);
    // Lynx moves smoothly, which makes the better first impression.
    let set = Set::new(pack.name, Ruleset::Lynx, pack.levels);
    OpenSet::new(&set, args.ruleset(), args.pedantic).expect("the built-in pack has levels")
}

fn built_in_group() -> OpenGroup {
    let built_in = builtin_levels::chickens::groups().swap_remove(0);
    let drafts = built_in.levels.iter().map(|solved| solved.level.draft().clone());
    OpenGroup::new(&built_in.title, drafts).expect("the built-in group has levels")
}
