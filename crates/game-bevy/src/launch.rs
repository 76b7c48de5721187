//! Acts on the command line: opens the file that it names, and finds the level to begin with.

use std::path::Path;

use bevy::prelude::*;
use game_files::{Contents, Error, Set};
use tile_core::Ruleset;

use crate::{
    args::Args, chickens::Library, course::Course, saves::Saves, screen::Screen, tiles::OpenSet,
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
    let (mut set, mut library) = (built_in_set(&args), Library::load(&mut saves));
    let screen = match &args.file {
        Some(path) => {
            open(path, &args, &mut set, &mut library, &mut saves).unwrap_or_else(|error| {
                saves.notices.add("This file cannot be opened", [error]);
                Screen::Title
            })
        }
        // Without a file, these still say which game is meant.
        None if args.level.is_some() || args.ruleset().is_some() => Screen::Tiles,
        None => Screen::Title,
    };

    let levels = set.course.levels().iter().filter_map(|stage| stage.level.as_ref().ok());
    saves.consult(|store| store.claim_imports(levels));
    let rules = set.ruleset;
    set.course
        .go_to(|stage| stage.level.as_ref().is_ok_and(|level| !saves.has_solved(level, rules)));
    let missing = args.level.and_then(|number| match screen {
        Screen::Tiles => seek(&mut set.course, number, |stage| stage.number),
        Screen::Chickens => seek(library.shelf_mut(), number, |stage| stage.number),
        _ => None,
    });
    saves.notices.add("No such level", missing);

    commands.insert_resource(set);
    commands.insert_resource(library);
    next.set(screen);
}

/// Goes to the level with this number, or says that there is none.
fn seek<L>(course: &mut Course<L>, wanted: u16, number: impl Fn(&L) -> u16) -> Option<String> {
    let found = course.go_to(|stage| number(stage) == wanted);
    (!found).then(|| format!("{} has no level {wanted}.", course.name))
}

/// Puts what the file holds in its place, and gives the screen that plays it.
fn open(
    path: &Path,
    args: &Args,
    set: &mut OpenSet,
    library: &mut Library,
    saves: &mut Saves,
) -> Result<Screen, Error> {
    let file = match game_files::open(path)? {
        Contents::Chickens(file) => {
            return Ok(if library.add(*file, saves) { Screen::Chickens } else { Screen::Title });
        }
        Contents::Set(file) => *file,
        // Opened as a set, a zip file gives up its levels, and anything else is named for what it
        // is instead.
        _ => game_files::open_set_for(path, args.ruleset())?,
    };
    saves.notices.add("Not all of this file could be read", &file.warnings);
    let opened = OpenSet::new(&file, args.ruleset(), args.pedantic);
    Ok(opened.map(|opened| *set = opened).map_or(Screen::Title, |()| Screen::Tiles))
}

fn built_in_set(args: &Args) -> OpenSet {
    let pack = builtin_levels::tiles::packs().swap_remove(0);
    // Lynx moves smoothly, which makes the better first impression.
    let set = Set::new(pack.name, Ruleset::Lynx, pack.levels);
    OpenSet::new(&set, args.ruleset(), args.pedantic).expect("the built-in pack has levels")
}
