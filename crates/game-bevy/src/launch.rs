//! Acts on the command line: opens the file that it names, and finds the level to begin with.

use bevy::prelude::*;

use crate::{
    args::Args,
    chickens::Library,
    files::{Game, Opener, Purpose},
    saves::Saves,
    screen::Screen,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Startup, (load_groups, launch).chain());
}

fn load_groups(mut saves: Saves, mut commands: Commands) {
    commands.insert_resource(Library::load(&mut saves));
}

fn launch(args: Res<Args>, mut opener: Opener, mut next: ResMut<NextState<Screen>>) {
    if args.pedantic {
        opener.preferences.be_pedantic();
    }
    if args.edit {
        return next.set(Screen::Editor);
    }
    let game = match &args.file {
        Some(path) => opener.open(path, Purpose::of(path), args.ruleset()),
        // Without a file, these still say which game is meant.
        None if args.level.is_some() || args.ruleset().is_some() || args.lab || args.split => {
            opener.sets.choose(0);
            let pack = opener.sets.pack_mut();
            if let Some(rules) = args.ruleset() {
                pack.set_ruleset(rules);
                opener.saves.consult(|store| pack.pick_up_under(rules, store));
            }
            Some(Game::Tiles)
        }
        None => None,
    };
    let missing =
        args.level.zip(game).and_then(|(number, game)| seek(number, game, &mut opener).err());
    opener.saves.notices.add("No such level", missing);
    next.set(match game {
        Some(Game::Tiles) if args.lab => Screen::Lab,
        Some(Game::Tiles) if args.split => Screen::Split,
        Some(Game::Tiles) => Screen::Tiles,
        Some(Game::Chickens) => Screen::Chickens,
        None => Screen::Title,
    });
}

/// Goes to the level with this number, or says that there is none.
fn seek(number: u16, game: Game, opener: &mut Opener) -> Result<(), String> {
    let (name, is_found) = match game {
        Game::Tiles => {
            let pack = opener.sets.pack_mut();
            let is_found = pack.set().position(number).map(|place| pack.go_to(place)).is_ok();
            (pack.name(), is_found)
        }
        Game::Chickens => {
            let shelf = opener.groups.shelf_mut();
            let is_found = shelf.go_to(|stage| stage.number == number);
            (&*shelf.name, is_found)
        }
    };
    if is_found { Ok(()) } else { Err(format!("{name} has no level {number}.")) }
}
