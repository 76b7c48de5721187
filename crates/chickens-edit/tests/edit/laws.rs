//! What holds after any run of edits.

use std::time::Duration;

use chickens_edit::{Document, Editor, Kind, Modifiers, Tool};
use chickens_sim::{
    Block, Direction, Fault, Goal, Group, PipeColour, Players, Size, Title, Transform,
};
use glam::Vec2;
use proptest::{collection::vec, prelude::*, sample::select};

use crate::support::{Hand, editing};

const SIDE: u16 = 7;
const TRANSFORMS: [Transform; 4] = [
    Transform::TurnClockwise,
    Transform::TurnAnticlockwise,
    Transform::MirrorLeftRight,
    Transform::MirrorTopBottom,
];

#[derive(Clone, Debug)]
enum Act {
    Drag(Tool, bool, Vec<Vec2>),
    Choose(Kind, u8),
    Colour(u8),
    Inspect(Vec2),
    Toggle(Vec2),
    Transform(Transform),
    Nudge(Direction),
    Scatter(u8),
    Resize(u16, u16),
    Players(u8),
    Settings(Goal, Title),
    MoveLevel(usize),
    TurnTo(usize),
    Command(fn(&mut Editor)),
}

fn act() -> impl Strategy<Value = Act> {
    use Tool::{Block, Erase, Flyby, Paint, Pipe, Pipette, Question, Select, Stamp};
    let place = || (-1.0..8.0f32, -1.0..8.0f32).prop_map(Vec2::from);
    let tools = [
        Pipe, Pipe, Pipe, Block, Block, Select, Select, Paint, Erase, Pipette, Question, Stamp,
        Flyby,
    ];
    let commands: [fn(&mut Editor); 10] = [
        |editor| _ = editor.copy(),
        |editor| _ = editor.cut(),
        |editor| _ = editor.undo(),
        |editor| _ = editor.redo(),
        |editor| _ = editor.edit("Add", Document::add_level),
        |editor| _ = editor.edit("Copy", Document::copy_level),
        |editor| _ = editor.edit("Delete", Document::delete_level),
        Editor::delete,
        Editor::select_all,
        Editor::shuffle_layers,
    ];
    prop_oneof![
        20 => (select(tools.to_vec()), any::<bool>(), vec(place(), 1..5))
            .prop_map(|(tool, shift, path)| Act::Drag(tool, shift, path)),
        4 => (select(Kind::all().collect::<Vec<_>>()), 1..4u8).prop_map(|(kind, n)| Act::Choose(kind, n)),
        1 => (0..8u8).prop_map(Act::Colour),
        1 => place().prop_map(Act::Inspect),
        1 => place().prop_map(Act::Toggle),
        2 => select(TRANSFORMS.to_vec()).prop_map(Act::Transform),
        1 => select(Direction::ALL).prop_map(Act::Nudge),
        1 => (1..6u8).prop_map(Act::Scatter),
        1 => (1..10u16, 1..10u16).prop_map(|(width, height)| Act::Resize(width, height)),
        1 => (0..4u8).prop_map(Act::Players),
        1 => (select(Goal::ALL), "\\PC{0,8}").prop_map(|(goal, it)| Act::Settings(goal, it.parse().unwrap())),
        1 => (0..3usize).prop_map(Act::MoveLevel),
        1 => (0..3usize).prop_map(Act::TurnTo),
        8 => select(commands.to_vec()).prop_map(Act::Command),
    ]
}

fn perform(editor: &mut Editor, act: Act) {
    let mut always = |change: &dyn Fn(&mut Document)| {
        editor.edit("Change", |document| {
            change(document);
            Ok(())
        });
    };
    match act {
        Act::Resize(width, height) => always(&|it| it.resize(Size::new(width, height).unwrap())),
        Act::MoveLevel(to) => always(&|it| it.move_level(to)),
        Act::TurnTo(level) => always(&|it| it.turn_to(level)),
        Act::Settings(goal, title) => always(&|document| {
            let (mut settings, mut heading) =
                (document.sheet().settings(), document.heading().clone());
            (settings.goal, settings.title, heading.author) = (goal, title.clone(), title.clone());
            document.set_settings(&settings);
            document.set_heading(heading);
        }),
        Act::Drag(tool, shift, path) => {
            editor.set_tool(tool);
            editor.press(path[0], if shift { Modifiers::SHIFT } else { Modifiers::NONE });
            for &place in &path {
                editor.move_to(place);
            }
            editor.release(path[path.len() - 1]);
        }
        Act::Choose(Kind::Exit, players) => {
            editor.choose(Block::Exit { exit: Direction::West, takes: Players::first(players) });
        }
        Act::Choose(kind, _) => editor.choose_kind(kind),
        Act::Colour(number) => editor.set_colour(PipeColour::new(number).unwrap()),
        Act::Inspect(place) => editor.inspect(place),
        Act::Toggle(place) => editor.toggle(place),
        Act::Transform(transform) => editor.transform(transform),
        Act::Nudge(way) => editor.nudge(way),
        Act::Scatter(frames) => {
            (0..frames).for_each(|_| editor.scatter(Duration::from_millis(400)));
            editor.stop_scattering();
        }
        Act::Players(players) => _ = editor.edit("Players", |it| it.set_players(players)),
        Act::Command(command) => command(editor),
    }
}

fn start() -> Editor {
    editing(&format!("size {SIDE}x{SIDE}\nplayers 2\n:S-+-E\nS = supply stock 1"))
}

fn after(acts: Vec<Act>) -> Editor {
    let mut editor = start();
    for act in acts {
        perform(&mut editor, act);
    }
    editor
}

fn sorted(faults: impl IntoIterator<Item = Fault>) -> Vec<String> {
    let mut faults: Vec<_> = faults.into_iter().map(|fault| fault.to_string()).collect();
    faults.sort();
    faults
}

/// What is kept block by block must be what a fresh look at the whole level finds.
fn check_survey(editor: &Editor) {
    let (sheet, group) = (editor.document().sheet(), editor.document().to_group());
    assert_eq!(sorted(sheet.faults()), sorted(sheet.draft().faults()));
    let fresh = Document::from(group);
    assert_eq!(sheet.survey(), fresh.sheets()[editor.document().current()].survey());
}

proptest! {
    #![proptest_config(testkit::seeded(96))]

    #[test]
    fn any_run_of_edits_undoes_to_the_start_and_redoes_to_the_end(acts in vec(act(), 0..60)) {
        let mut editor = after(acts);
        let mut states = vec![editor.document().to_group()];
        while editor.undo().is_some() {
            check_survey(&editor);
            states.push(editor.document().to_group());
        }
        prop_assert_eq!(states.pop(), Some(start().document().to_group()));
        prop_assert!(!editor.document().is_modified());
        while let Some(state) = states.pop() {
            prop_assert!(editor.redo().is_some());
            prop_assert_eq!(editor.document().to_group(), state);
        }
    }

    #[test]
    fn faults_keep_up_with_every_edit_and_no_tool_makes_a_flawed_block(acts in vec(act(), 0..60)) {
        let mut editor = start();
        for act in acts {
            perform(&mut editor, act);
            check_survey(&editor);
            prop_assert!(editor.document().grid().blocks().all(|(_, block)| block.flaw().is_none()));
        }
    }

    #[test]
    fn saving_and_loading_is_exact(acts in vec(act(), 0..60)) {
        let group = after(acts).document().to_group();
        let loaded = Group::from_bytes(&group.to_bytes().unwrap()).unwrap();
        prop_assert_eq!(&Document::from(loaded).to_group(), &group);
        prop_assert_eq!(group.to_string().parse::<Group>().unwrap(), group);
    }

    #[test]
    fn four_rotations_or_two_flips_change_nothing(
        paths in vec(vec((0..SIDE, 0..SIDE), 2..6), 1..6),
        questions in vec((0..SIDE, 0..SIDE), 0..12),
        (corner, side) in (0..3u16, 1..=SIDE),
        transform in select(TRANSFORMS.to_vec()),
    ) {
        let mut editor = start();
        for path in &paths {
            editor.drag(path);
        }
        editor.set_tool(Tool::Question);
        for square in questions {
            editor.drag(&[square]);
        }
        let before = editor.document().sheet().draft().clone();
        let times = if TRANSFORMS[..2].contains(&transform) { 4 } else { 2 };

        editor.mark((corner, corner), (corner + side - 1, corner + side - 1));
        let clip = editor.copy().unwrap().clone();
        prop_assert_eq!((0..times).fold(clip.clone(), |it, _| it.transformed(transform)), clip);
        (0..times).for_each(|_| editor.transform(transform));
        prop_assert_eq!(editor.take_refusal().filter(|it| matches!(it, chickens_edit::Refusal::DoesNotFit(_))), None);
        prop_assert_eq!(editor.document().sheet().draft(), &before);
    }
}
