//! The level browser: a group's levels with their pictures, passwords and records.

use bevy::{prelude::*, ui::widget::NodeImageMode};
use chickens_sim::Backdrop;
use game_store::Play;
use scene::Subject;

use super::{Library, Shelf, clock_face, library::Stage};
use crate::{
    Phase,
    action::Action,
    pictures::{Pictures, pixels},
    screen::Screen,
    settings::Preferences,
    ui::{
        Menu, palette,
        widgets::{self, bold, button, clipped_line, column, plain, row},
    },
};

const PAGE: usize = 12;
const CARD: Vec2 = Vec2::new(262.0, 184.0);
const GAP: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (act.in_set(Phase::Act), (lay_out, illustrate).in_set(Phase::Show));
    app.add_systems(Update, systems.run_if(in_state(Screen::Levels)));
}

#[derive(Component)]
struct Browser;

/// A picture that has yet to be drawn, of the level at this place.
#[derive(Component)]
struct Thumbnail(usize);

fn act(mut actions: MessageReader<Action>, mut library: ResMut<Library>) {
    for action in actions.read() {
        let shelf = library.shelf();
        let (page, pages) = (shelf.place() / PAGE, shelf.levels().len().div_ceil(PAGE));
        match action {
            Action::NextGroup => library.groups.step(true),
            Action::PreviousGroup => library.groups.step(false),
            Action::NextPage => library.shelf_mut().set_place((page + 1) % pages * PAGE),
            Action::PreviousPage => {
                library.shelf_mut().set_place((page + pages - 1) % pages * PAGE);
            }
            _ => {}
        }
    }
}

fn lay_out(
    library: Res<Library>,
    old: Option<Single<Entity, With<Browser>>>,
    mut commands: Commands,
) {
    match old {
        Some(_) if !library.is_changed() => return,
        Some(old) => commands.entity(*old).despawn(),
        None => {}
    }
    let shelf = library.shelf();
    let first = shelf.place() / PAGE * PAGE;
    let grid = Node {
        width: px(4.0 * CARD.x + 3.0 * GAP + 4.0),
        height: px(3.0 * CARD.y + 2.0 * GAP),
        flex_wrap: FlexWrap::Wrap,
        align_content: AlignContent::Start,
        row_gap: px(GAP),
        ..row(GAP)
    };
    let focus = Menu::starting_at(if shelf.is_open(shelf.place()) {
        Action::Play(shelf.place())
    } else {
        Action::AskPassword
    });
    let mut screen = commands.spawn((
        Browser,
        DespawnOnExit(Screen::Levels),
        focus,
        widgets::whole_window(column(10.0)),
    ));
    screen.with_children(|screen| {
        screen.spawn(widgets::backdrop(Subject::Farm(Backdrop::Night), Color::WHITE));
        screen.spawn(row(18.0)).with_children(|top| heading(top, &library));
        screen.spawn(grid).with_children(|grid| {
            (first..shelf.levels().len().min(first + PAGE))
                .for_each(|place| card(grid, shelf, place));
        });
        screen.spawn(row(12.0)).with_children(|bottom| {
            bottom.spawn(button("Main menu", Action::Show(Screen::Title)));
            bottom.spawn(button("Password", Action::AskPassword));
            bottom.spawn(button("Cartoons", Action::OpenCartoons));
            if shelf.levels().len() > PAGE {
                bottom.spawn(button("Earlier", Action::PreviousPage));
                bottom.spawn(button("Later", Action::NextPage));
            }
            let advice = plain("Drop a group on this window to play it.", 15.0, palette::TEXT);
            bottom.spawn((advice, widgets::unbroken()));
        });
    });
}

fn heading(top: &mut ChildSpawnerCommands, library: &Library) {
    let (shelf, several) = (library.shelf(), library.groups.levels().len() > 1);
    let won = shelf.levels().iter().filter(|stage| !stage.wins.is_empty()).count();
    if several {
        top.spawn(button("Previous group", Action::PreviousGroup));
    }
    let name = Node { max_width: px(520), ..default() };
    top.spawn((name, children![clipped_line(bold(shelf.name.clone(), 34.0, palette::YOLK))]));
    top.spawn((
        bold(format!("{won} of {} won", shelf.levels().len()), 18.0, palette::TEXT),
        widgets::unbroken(),
    ));
    if several {
        top.spawn(button("Next group", Action::NextGroup));
    }
}

fn card(grid: &mut ChildSpawnerCommands, shelf: &Shelf, place: usize) {
    let (stage, is_open) = (&shelf.levels()[place], shelf.is_open(place));
    let layout = Node {
        width: px(CARD.x),
        height: px(CARD.y),
        padding: px(4).into(),
        border: px(3).into(),
        border_radius: BorderRadius::all(px(14)),
        ..column(0.0)
    };
    let action = if is_open { Action::Play(place) } else { Action::AskPassword };
    let picture = Node {
        width: px(248),
        height: px(126),
        border_radius: BorderRadius::all(px(8)),
        ..default()
    };
    let shade = if is_open { Color::WHITE } else { Color::srgb(0.4, 0.4, 0.5) };
    let (title, (record, colour)) =
        (format!("{}. {}", stage.number, stage.title), record(stage, is_open));
    let mut card = grid.spawn((
        widgets::clickable(&format!("Level {}", stage.number), action, layout),
        children![
            (picture, Thumbnail(place), ImageNode { color: shade, ..default() }),
            clipped_line(bold(title, 17.0, if is_open { palette::TEXT } else { palette::QUIET })),
            clipped_line(plain(record, 13.0, colour)),
        ],
    ));
    if !stage.wins.is_empty() {
        let corner = Node {
            position_type: PositionType::Absolute,
            top: px(8),
            right: px(8),
            width: px(84),
            ..default()
        };
        card.with_child((
            corner,
            children![widgets::tool("Watch", &stage.wins.len().to_string(), Action::Watch(place))],
        ));
    }
}

fn record(stage: &Stage, is_open: bool) -> (String, Color) {
    let best = |play, mark| {
        stage
            .best(play)
            .map(|win| format!("{} home in {}{mark}", win.home, clock_face(win.time.get())))
    };
    let (clean, assisted) = (best(Play::Clean, ""), best(Play::Assisted, " with help"));
    let colour = if clean.is_some() { palette::GOOD } else { palette::YOLK };
    let password = Some(stage.password.clone()).filter(|password| !password.is_empty());
    match (clean.or(assisted), &stage.level) {
        (_, Err(_)) => ("Cannot be played".into(), palette::BAD),
        (Some(best), _) => {
            (password.into_iter().chain([best]).collect::<Vec<_>>().join(" · "), colour)
        }
        (None, _) if is_open => (password.unwrap_or_default(), palette::QUIET),
        (None, _) => ("Locked".into(), palette::QUIET),
    }
}

/// One a frame, so that the browser opens at once.
fn illustrate(
    mut waiting: Query<(Entity, &Thumbnail, &ComputedNode, &mut ImageNode)>,
    library: Res<Library>,
    preferences: Res<Preferences>,
    mut pictures: Pictures,
    mut commands: Commands,
) {
    let next = waiting
        .iter_mut()
        .filter(|(_, _, node, _)| !node.is_empty())
        .min_by_key(|(_, it, ..)| it.0);
    let Some((entity, &Thumbnail(place), node, mut image)) = next.filter(|_| !library.is_changed())
    else {
        return;
    };
    commands.entity(entity).try_remove::<Thumbnail>();
    if let Ok(level) = &library.shelf().levels()[place].level {
        let [width, height] = pixels(node.size());
        image.image =
            pictures.one_off(scene::chickens::picture(level, width, height, preferences.style()));
        image.image_mode = NodeImageMode::Stretch;
    }
}
