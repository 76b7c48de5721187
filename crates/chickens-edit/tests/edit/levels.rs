//! Levels, their settings and proofs, and the group.

use chickens_edit::{Document, Editor, Kind, Refusal};
use chickens_sim::{Goal, Group, Pos, Proof, Size};
use core_sim::Seed;

use crate::support::{Hand, blank, editing};

const PROVED: &str =
    "chickens 1\nlevel First\n:S-+-E\nS = supply stock 1\nreplay seed 1 ticks 81\nlevel Second";

fn proved() -> Editor {
    Editor::new(PROVED.parse::<Group>().unwrap().into(), Seed::new(1))
}

fn proof(editor: &mut Editor) -> Option<Proof> {
    editor.with_document(|document| document.try_proof(document.current()));
    editor.document().sheet().proof()
}

#[test]
fn a_proof_goes_stale_with_an_edit_that_spoils_it_and_fresh_when_that_is_undone() {
    let mut editor = proved();
    assert_eq!(proof(&mut editor), Some(Proof::Fresh));
    editor.put(Kind::Bomb, (1, 0));
    assert_eq!(editor.document().sheet().proof(), None);
    assert_eq!(proof(&mut editor), Some(Proof::Stale));
    editor.undo();
    assert_eq!(proof(&mut editor), Some(Proof::Fresh));
}

#[test]
fn a_proof_goes_wherever_its_level_does() {
    let mut editor = proved();
    editor.edit("Copy", Document::copy_level);
    editor.edit("Move", |document| {
        document.move_level(2);
        document.turn_to(0);
        document.delete_level()
    });
    let group = editor.document().to_group();
    assert_eq!(group.levels.iter().map(|it| &*it.title).collect::<Vec<_>>(), ["Second", "First"]);
    assert_eq!([group.proof(0), group.proof(1)], [Proof::Missing, Proof::Fresh]);

    editor.edit("Delete", Document::delete_level);
    assert!(!editor.edit("Delete", Document::delete_level));
    assert_eq!(editor.take_refusal(), Some(Refusal::LastLevel));
}

#[test]
fn fewer_players_are_refused_until_their_blocks_are_gone_from_every_level() {
    let mut editor = editing(
        "players 3\ngoal race\nteam chicken+goose\n:S-E\nS = supply geese stock 1\nE = exit for chicken",
    );
    editor.edit("Add", Document::add_level);
    assert!(!editor.edit("Players", |document| document.set_players(2)));
    assert_eq!(editor.take_refusal(), Some(Refusal::PlayersInUse { players: 2, level: 0 }));
    let in_the_way = editor.document().sheets()[0].survey().beyond(2).map(|(pos, _)| pos);
    assert_eq!(in_the_way.collect::<Vec<_>>(), [Pos::new(0, 0)]);

    editor.with_document(|document| document.turn_to(0));
    editor.put(Kind::Coop, (0, 0));
    assert!(editor.edit("Players", |document| document.set_players(1)));
    let group = editor.document().to_group();
    assert!(group.levels.iter().all(|it| it.players == 1 && it.goal == Goal::Target));
    assert!(editor.document().sheet().is_complete());
}

#[test]
fn undoing_a_resize_brings_back_blocks_crossings_and_flyby_points() {
    let mut editor = editing("flyby 1,1\n:x x\n: %\n:x x");
    let before = editor.document().to_group();
    editor.edit("Resize", |document| {
        document.resize(Size::new(1, 1).unwrap());
        Ok(())
    });
    let level = editor.document().sheet().draft();
    assert_eq!((level.grid.blocks().len(), level.flyby.len()), (1, 0));
    editor.undo();
    assert_eq!(editor.document().to_group(), before);
}

#[test]
fn work_is_modified_unless_it_stands_where_it_was_saved() {
    let mut editor = blank();
    editor.put(Kind::Coop, (1, 1));
    editor.with_document(|document| document.set_saved(true));
    editor.put(Kind::Exit, (2, 1));
    assert!(editor.document().is_modified());
    editor.undo();
    assert!(!editor.document().is_modified());
    editor.undo();
    editor.put(Kind::Nest, (1, 1));
    assert!(editor.document().is_modified());
    assert_eq!(editor.redo(), None);
}

#[test]
fn a_value_that_is_being_typed_is_one_step() {
    let mut editor = blank();
    for (target, is_last) in [(1, false), (12, false), (123, true), (7, true)] {
        editor.adjust("Target", |document| {
            let mut settings = document.sheet().settings();
            settings.target = target;
            document.set_settings(&settings);
            Ok(())
        });
        is_last.then(|| editor.settle());
    }
    let targets = [(); 2].map(|()| editor.undo().map(|_| editor.document().sheet().draft().target));
    assert_eq!(targets, [Some(123), Some(1)]);
}
