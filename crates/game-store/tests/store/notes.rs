use chickens_sim::{Block, Direction, Level, Pos, Shape, Sound, SoundTag, Species, Trigger};
use game_store::{ChickensNotes, LevelKey};

use crate::{
    chickens::{SKULL, level},
    support::new_store,
};

const PIPE: Pos = Pos::new(1, 1);
const BELL: SoundTag =
    SoundTag { sound: Sound::Bell, trigger: Trigger::Fowl(Some(Species::Chicken)) };

fn across() -> Shape {
    Shape::new(Direction::West, Direction::East).unwrap()
}

/// Notes something of every kind.
pub(crate) fn scribble(notes: &mut ChickensNotes) {
    notes.password_given = true;
    notes.keys[8] = Some(Pos::new(3, 1));
    notes.set_tag(PIPE, across(), Some(BELL));
}

#[test]
fn notes_follow_their_level_to_another_title() {
    let (store, _folder) = new_store();
    let notes = store.change_chickens_notes(&level(SKULL), scribble).unwrap();
    assert_eq!(notes.tag(PIPE, across()), Some(BELL));
    let found = |from, to| store.chickens_notes(&level(&SKULL.replace(from, to))).unwrap();
    assert_eq!(found("Mind the skull", "Heads up"), notes);
    assert_eq!(found("target 2", "target 3"), ChickensNotes::default());
}

#[test]
fn a_pipe_has_one_tag_which_can_be_taken_off() {
    let mut notes = ChickensNotes::default();
    let horn = SoundTag { sound: Sound::Horn, ..BELL };
    notes.set_tag(PIPE, across(), Some(BELL));
    notes.set_tag(PIPE, across(), Some(horn));
    assert_eq!((notes.tags().len(), notes.tag(PIPE, across())), (1, Some(horn)));
    notes.set_tag(PIPE, across(), None);
    assert_eq!(notes, ChickensNotes::default());
}

#[test]
fn a_level_with_the_players_tags_on_it_is_the_same_level() {
    let (mut notes, plain) = (ChickensNotes::default(), level(SKULL));
    scribble(&mut notes);
    notes.set_tag(Pos::new(19, 12), across(), Some(BELL));
    let mut draft = plain.draft().clone();
    notes.tag_pipes(&mut draft);
    let Some(Block::Pipes(layers)) = draft.grid.get(PIPE) else { panic!("no pipe at {PIPE}") };
    assert_eq!(layers[0].tag, Some(BELL));
    assert_eq!(LevelKey::of_chickens(&Level::new(draft).unwrap()), LevelKey::of_chickens(&plain));
}
