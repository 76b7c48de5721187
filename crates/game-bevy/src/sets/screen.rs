//! The library's screen: the sets on the left, and the levels of the one in hand on the right.

use bevy::{input::mouse::AccumulatedMouseScroll, prelude::*};
use scene::Subject;
use tile_library::Pack;

use super::{Deed, Sets, cards, other, points};
use crate::{
    Phase,
    action::Action,
    controls::{Control, Controls},
    files::Purpose,
    narration::Narrator,
    password::Password,
    saves::Saves,
    screen::Screen,
    ui::{
        Menu,
        overlay::Cover,
        palette,
        widgets::{self, bold, clipped_line, column, keyed_tool, plain, row, tool, unbroken},
    },
};

const SETS_IN_VIEW: usize = 7;
const LEVELS_IN_VIEW: usize = 12;
const GAP: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (shortcuts.in_set(Phase::Input), (lay_out, narrate).in_set(Phase::Show));
    app.init_resource::<Browsing>()
        .add_systems(OnEnter(Screen::Sets), enter)
        .add_systems(Update, act.in_set(Phase::Act))
        .add_systems(Update, systems.run_if(in_state(Screen::Sets)));
}

/// What is in view.
#[derive(Resource, Default, PartialEq)]
struct Browsing {
    first_set: usize,
    page: usize,
}

impl Browsing {
    /// The set in hand, at the level that it was left at.
    fn of(sets: &Sets) -> Self {
        let first_set = sets.chosen() / SETS_IN_VIEW * SETS_IN_VIEW;
        Self { first_set, page: sets.pack().place() / LEVELS_IN_VIEW }
    }
}

#[derive(Component)]
struct Root;

fn enter(mut sets: ResMut<Sets>, mut saves: Saves) {
    saves.consult(|store| sets.pack_mut().recall(store));
}

fn shortcuts(
    (controls, keys, wheel): (
        Res<Controls>,
        Res<ButtonInput<KeyCode>>,
        Res<AccumulatedMouseScroll>,
    ),
    cover: Cover,
    mut actions: MessageWriter<Action>,
) {
    let asked = [
        (controls.struck(Control::PageOn) || wheel.delta.y < 0.0, Action::NextPage),
        (controls.struck(Control::PageBack) || wheel.delta.y > 0.0, Action::PreviousPage),
        (controls.struck(Control::SwitchRuleset), Action::SwitchRuleset),
        (keys.just_pressed(KeyCode::Slash), Action::Sets(Deed::Search)),
        (keys.just_pressed(KeyCode::KeyO), Action::Browse(Purpose::Levels)),
        (keys.just_pressed(KeyCode::KeyG), Action::AskPassword),
    ];
    actions.write_batch(asked.into_iter().filter(|it| it.0 && !cover.is_on()).map(|it| it.1));
}

fn act(
    (mut actions, mut passwords): (MessageReader<Action>, MessageReader<Password>),
    (mut sets, mut browsing): (ResMut<Sets>, ResMut<Browsing>),
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    mut saves: Saves,
) {
    let is_showing = *screen == Screen::Sets;
    for password in passwords.read().filter(|_| is_showing) {
        if sets.pack_mut().go_to_password(&password.0) {
            next.set(Screen::Tiles);
        } else {
            password.refuse(sets.pack().name(), &mut saves.notices);
        }
    }
    let last_page = (sets.pack().level_count() - 1) / LEVELS_IN_VIEW;
    for &action in actions.read().filter(|_| is_showing) {
        match action {
            Action::NextPage if browsing.page < last_page => browsing.page += 1,
            Action::PreviousPage if browsing.page > 0 => browsing.page -= 1,
            Action::SwitchRuleset => sets.switch_ruleset(&mut saves),
            Action::Sets(Deed::Scroll(first)) => browsing.first_set = first,
            Action::Sets(Deed::Choose(place)) => {
                sets.choose(place);
                saves.consult(|store| store.claim_imports(sets.pack().levels()));
                saves.consult(|store| sets.pack_mut().recall(store));
            }
            Action::Play(place) => {
                sets.pack_mut().go_to(place);
                next.set(Screen::Tiles);
            }
            _ => {}
        }
    }
}

fn lay_out(
    (sets, mut browsing): (Res<Sets>, ResMut<Browsing>),
    old: Option<Single<(Entity, &Menu), With<Root>>>,
    mut laid_out: Local<String>,
    mut commands: Commands,
) {
    let pack = sets.pack();
    let is_new = old.is_none() || *laid_out != pack.name();
    if is_new {
        *browsing = Browsing::of(&sets);
        pack.name().clone_into(&mut laid_out);
    } else if !sets.is_changed() && !browsing.is_changed() {
        return;
    }
    let first = (browsing.page * LEVELS_IN_VIEW).min(pack.level_count() - 1);
    let places = first..pack.level_count().min(first + LEVELS_IN_VIEW);
    let focus = match old.as_ref().and_then(|old| old.1.choice()).filter(|_| !is_new) {
        None => Action::Play(pack.place().clamp(places.start, places.end - 1)),
        Some(Action::Play(place)) => {
            Action::Play((first + place % LEVELS_IN_VIEW).min(places.end - 1))
        }
        Some(other) => other,
    };
    if let Some(old) = old {
        commands.entity(old.0).despawn();
    }
    let root = (Root, DespawnOnExit(Screen::Sets), Menu::starting_at(focus));
    commands.spawn((root, widgets::whole_window(row(12.0)))).with_children(|root| {
        root.spawn(widgets::backdrop(Subject::TitleBackdrop, Color::srgb(0.42, 0.42, 0.52)));
        let panel = |width| {
            widgets::panel(Node {
                width: px(width),
                height: px(696),
                padding: px(12).into(),
                ..column(GAP)
            })
        };
        root.spawn(panel(258)).with_children(|left| shelf(left, &sets, browsing.first_set));
        root.spawn(panel(832)).with_children(|right| {
            right.spawn(heading(pack));
            let grid = Node {
                flex_grow: 1.0,
                flex_wrap: FlexWrap::Wrap,
                align_content: AlignContent::Start,
                row_gap: px(GAP),
                ..row(GAP)
            };
            right
                .spawn(grid)
                .with_children(|grid| places.clone().for_each(|it| cards::level(grid, pack, it)));
            right.spawn(foot(pack, browsing.page));
        });
    });
}

fn shelf(left: &mut ChildSpawnerCommands, sets: &Sets, first: usize) {
    left.spawn(bold("Level sets", 24.0, palette::YOLK));
    left.spawn(Node { flex_grow: 1.0, ..column(6.0) }).with_children(|list| {
        for (place, pack) in sets.packs().iter().enumerate().skip(first).take(SETS_IN_VIEW) {
            list.spawn(cards::set(pack, place, place == sets.chosen()));
        }
    });
    let pages = sets.packs().len().div_ceil(SETS_IN_VIEW);
    if pages > 1 {
        let turn =
            |by| Action::Sets(Deed::Scroll((first / SETS_IN_VIEW + by) % pages * SETS_IN_VIEW));
        left.spawn((
            row(6.0),
            children![tool("Earlier sets", "", turn(pages - 1)), tool("Later sets", "", turn(1))],
        ));
    }
    let open = tool("Open…", "O", Action::Browse(Purpose::Levels));
    left.spawn((row(6.0), children![open, tool("Get more", "", Action::Sets(Deed::MoreSets))]));
    let menu = keyed_tool("Main menu", Control::Back, Action::Show(Screen::Title));
    left.spawn((row(6.0), children![tool("Settings", "", Action::OpenSettings), menu]));
}

fn heading(pack: &Pack) -> impl Bundle {
    let tally = pack.tally();
    let help =
        if tally.assisted > 0 { format!(" ({} with help)", tally.assisted) } else { String::new() };
    let progress = format!(
        "{} of {} solved{help} · {} points",
        tally.solved,
        pack.level_count(),
        points(tally.score)
    );
    let words = pack.description().into_iter().chain([progress]).collect::<Vec<_>>().join(" · ");
    let name = children![
        clipped_line(bold(pack.name().to_owned(), 30.0, palette::YOLK)),
        clipped_line(plain(words, 15.0, palette::TEXT)),
    ];
    let switch = keyed_tool(
        &format!("Switch to {}", other(pack.ruleset())),
        Control::SwitchRuleset,
        Action::SwitchRuleset,
    );
    let rules = children![
        (bold(format!("{} rules", pack.ruleset()), 18.0, palette::TEXT), unbroken()),
        (Node { width: px(160), ..default() }, children![switch]),
    ];
    let rest = Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..column(0.0) };
    (
        row(12.0),
        children![(rest, name), (Node { align_items: AlignItems::Center, ..column(2.0) }, rules)],
    )
}

fn foot(pack: &Pack, page: usize) -> impl Bundle {
    let pages = pack.level_count().div_ceil(LEVELS_IN_VIEW);
    let count = Node { margin: UiRect::horizontal(px(8)), ..default() };
    let turning = children![
        tool("Earlier", "PgUp", Action::PreviousPage),
        (bold(format!("{} / {pages}", page + 1), 15.0, palette::QUIET), unbroken(), count),
        tool("Later", "PgDn", Action::NextPage),
    ];
    let display = if pages > 1 { Display::Flex } else { Display::None };
    let tools = children![
        tool("Search", "/", Action::Sets(Deed::Search)),
        tool("Password", "G", Action::AskPassword),
        tool("Import…", "", Action::Browse(Purpose::Solutions)),
        tool("Export", "", Action::Sets(Deed::Export)),
        (Node { width: px(310), margin: UiRect::left(px(14)), display, ..row(6.0) }, turning),
    ];
    (row(6.0), tools)
}

fn narrate(sets: Res<Sets>, mut narrator: If<ResMut<Narrator>>) {
    let (pack, tally) = (sets.pack(), sets.pack().tally());
    let (name, rules) = (pack.name().replace(' ', "_"), pack.ruleset());
    let progress =
        format!("solved={} assisted={} score={}", tally.solved, tally.assisted, tally.score);
    narrator.say("set", format_args!("name={name} rules={rules} {progress}"));
}
