//! Checking a stored game, and building the engine's state from it.

use alloc::{sync::Arc, vec::Vec};

use tile_core::{ActorId, ActorKind, Cell, Command, Death, Direction, Directions, Stack};

use super::{Side, Stall, Stored, StoredBlock, StoredChip, StoredMonster};
use crate::{
    Game,
    actors::{Block, BlockRef, Condition, MAX_ACTORS, Monster, MonsterRef, Mover, place},
    chip::{Chip, Fate, MAX_IDLE, Slide},
    endings::{CUT_OFF, Ending},
    fixtures::{Fixtures, Wire, Wiring},
    game::Scratch,
    input::Goal,
    map::{Map, Mark, Square},
    random::Generator,
};

/// Why stored values are not a state of the game.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("its tick, {0}, is later than a game can last")]
    Tick(u32),
    #[error("whether it has ended does not agree with Chip's fate")]
    Ending,
    #[error("its random value has more than 31 bits")]
    Random,
    #[error("its wires are out of order")]
    Wires,
    #[error("its map has {0} cells")]
    MapSize(usize),
    #[error("cell {0} holds a code that is never played")]
    Tile(Cell),
    #[error("a mark at {0} is out of order or does not suit its tile")]
    Mark(Cell),
    #[error("Chip's {0} is out of range")]
    Chip(&'static str),
    #[error("it has more than {MAX_ACTORS} monsters or blocks")]
    TooManyActors,
    #[error("its actors' ids are repeated, out of order or not yet given out")]
    Ids,
    #[error("the {0} at {1} has properties that it cannot have")]
    Monster(ActorKind, Cell),
    #[error("its slip list names an actor twice, or one that cannot slide")]
    SlipList,
}

fn ensure(holds: bool, fault: Fault) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(fault) }
}

impl Stored {
    pub(super) fn restore(&self) -> Result<Game, Fault> {
        let chip = self.chip.restore()?;
        ensure(self.ending.is_some() == (chip.is_dead() || chip.exit_reached), Fault::Ending)?;
        let timed_out = matches!(self.ending, Some(Ending::TimeLimit { .. } | Ending::Abandoned));
        ensure(timed_out == (chip.fate == Fate::Dead(Death::OutOfTime)), Fault::Ending)?;
        ensure(self.tick < CUT_OFF + u32::from(self.ending.is_some()), Fault::Tick(self.tick))?;
        self.check_ids()?;
        let map = restore_map(&self.tiles, &self.marks)?;
        let (traps, cloners) = (wiring(&self.trap_wires)?, wiring(&self.clone_wires)?);
        let mut game = Game {
            fixtures: Arc::new(Fixtures::new(&map, self.time_limit, traps, cloners)),
            map,
            chip,
            monsters: self.monsters.iter().map(StoredMonster::restore).collect(),
            blocks: self.blocks.iter().map(StoredBlock::restore).collect(),
            slip_list: Vec::new(),
            last_id: self.last_id,
            tick: self.tick,
            odd_step: self.odd_step,
            random: Generator::from_value(self.random).ok_or(Fault::Random)?,
            ending: self.ending,
            scratch: Scratch { tanks_reversing: true, ..Scratch::default() },
        };
        for &(id, direction) in &self.slip_list {
            restore_slide(&mut game, id, direction)?;
        }
        if let Some(monster) = game.monsters.iter().find(|monster| !is_possible(monster)) {
            return Err(Fault::Monster(monster.kind, monster.cell));
        }
        for &(cell, ..) in self.marks.iter().filter(|(.., mark)| *mark == Mark::PressWaiting) {
            game.note_waiting_press(cell);
        }
        Ok(game)
    }

    fn check_ids(&self) -> Result<(), Fault> {
        let longest = self.monsters.len().max(self.blocks.len());
        ensure(longest <= MAX_ACTORS.into(), Fault::TooManyActors)?;
        let monsters = self.monsters.iter().map(|monster| monster.id);
        let blocks = self.blocks.iter().map(|block| block.id);
        ensure(monsters.clone().is_sorted() && blocks.clone().is_sorted(), Fault::Ids)?;
        let mut ids: Vec<_> = monsters.chain(blocks).chain([ActorId::PLAYER]).collect();
        ids.sort_unstable();
        ensure(ids.is_sorted_by(|a, b| a < b) && ids.last() <= Some(&self.last_id), Fault::Ids)
    }
}

fn restore_map(tiles: &[Stack], marks: &[(Cell, Side, Mark)]) -> Result<Map, Fault> {
    ensure(tiles.len() == Cell::COUNT, Fault::MapSize(tiles.len()))?;
    let mut map = Map::EMPTY;
    for (cell, &stack) in Cell::all().zip(tiles) {
        let is_played = [stack.upper, stack.lower].iter().all(|&tile| tile == tile.normalised());
        ensure(is_played, Fault::Tile(cell))?;
        map[cell] = Square::of(stack);
    }
    let mut previous = None;
    for &(cell, side, mark) in marks {
        let layer = match side {
            Side::Top => &mut map[cell].top,
            Side::Bottom => &mut map[cell].bottom,
        };
        layer.set(mark);
        let in_order = previous.replace((cell, side)) < Some((cell, side));
        ensure(in_order && layer.has(mark), Fault::Mark(cell))?;
    }
    Ok(map)
}

fn wiring(wires: &[(Option<Cell>, Option<Cell>)]) -> Result<Wiring, Fault> {
    ensure(wires.is_sorted_by_key(|(button, _)| button), Fault::Wires)?;
    Ok(wires.iter().map(|&(button, target)| Wire { button, target }).collect())
}

fn restore_slide(game: &mut Game, id: ActorId, direction: Direction) -> Result<(), Fault> {
    let monster = game.monsters.binary_search_by_key(&id, |monster| monster.id);
    let block = game.blocks.binary_search_by_key(&id, |block| block.id);
    let who = match (monster, block) {
        (Ok(index), _) => Mover::Monster(MonsterRef(place(index))),
        (_, Ok(index)) => Mover::Block(BlockRef(place(index))),
        _ => return Err(Fault::SlipList),
    };
    game.slip_list.push(who);
    ensure(game.slide_of(who).replace(direction).is_none(), Fault::SlipList)
}

fn is_possible(monster: &Monster) -> bool {
    let may_slide = monster.kind != ActorKind::Chip;
    monster.kind != ActorKind::Block
        && (monster.condition == Condition::Active || monster.kind == ActorKind::Tank)
        && if monster.slide.is_some() { may_slide } else { !monster.under_way }
}

impl StoredChip {
    fn restore(&self) -> Result<Chip, Fault> {
        ensure(self.idle <= MAX_IDLE, Fault::Chip("idle count"))?;
        ensure(self.pending != Some(Command::Go(Directions::NONE)), Fault::Chip("pending input"))?;
        let goal = self.goal.map(|index| Goal::from_index(index).ok_or(Fault::Chip("goal")));
        Ok(Chip {
            cell: self.cell,
            facing: self.facing,
            fate: self.fate,
            exit_reached: self.exit_reached,
            turn_spent: self.turn_spent,
            slide: self.slide.map(|(heading, locked)| Slide { heading, locked }),
            last_slide: self.last_slide,
            trap_pass: self.trap_pass,
            idle: self.idle,
            goal: goal.transpose()?,
            pending: self.pending,
            keys: self.keys,
            boots: self.boots,
            chips_needed: self.chips_needed,
        })
    }
}

impl StoredMonster {
    fn restore(&self) -> Monster {
        let Self { id, kind, cell, facing, under_way, trap_pass, stall } = *self;
        let condition = match stall {
            None => Condition::Active,
            Some(Stall::Blocked) => Condition::Stalled,
            Some(Stall::MidReversal) => Condition::MidReversal,
        };
        Monster { id, kind, cell, facing, condition, slide: None, under_way, trap_pass }
    }
}

impl StoredBlock {
    fn restore(&self) -> Block {
        let Self { id, cell, facing, trap_pass, disguised } = *self;
        Block { id, cell, facing, slide: None, trap_pass, disguised, dead: false }
    }
}

#[cfg(test)]
mod tests {
    use testkit::scenario::{Scenario, at};
    use tile_core::Tile;

    use super::*;

    #[test]
    fn each_impossible_state_is_refused_for_its_own_fault() {
        type Damage = fn(&mut Stored);
        let mut scene = Scenario::<Game>::new(
            "legend: @ = chip south / teleport
             legend: o = ball east
             trap: 1,1 -> 2,2
             trap: 3,3 -> 2,2
             map:
               @O.
               o>#
               o..",
        );
        scene.walk(&[Direction::East]).wait(1);
        let ball = || Fault::Monster(ActorKind::Ball, at(1, 2));
        let cases: [(Damage, Fault); _] = [
            (|s| s.tick = CUT_OFF, Fault::Tick(CUT_OFF)),
            (|s| s.chip.exit_reached = true, Fault::Ending),
            (|s| s.ending = Some(Ending::ByChipsMove), Fault::Ending),
            (|s| (s.ending, s.chip.fate) = (Some(Ending::Abandoned), Fate::HIT), Fault::Ending),
            (|s| s.random = 1 << 31, Fault::Random),
            (|s| s.trap_wires.reverse(), Fault::Wires),
            (|s| s.tiles.truncate(5), Fault::MapSize(5)),
            (|s| s.tiles[1].lower = Tile::UNDEFINED, Fault::Tile(at(1, 0))),
            (|s| s.marks[0].2 = Mark::Busy, Fault::Mark(at(0, 0))),
            (|s| s.marks.push(s.marks[0]), Fault::Mark(at(0, 0))),
            (|s| s.chip.idle = 4, Fault::Chip("idle count")),
            (|s| s.chip.goal = Some(-1), Fault::Chip("goal")),
            (|s| s.chip.pending = Some(Directions::NONE.into()), Fault::Chip("pending input")),
            (|s| s.monsters.reverse(), Fault::Ids),
            (|s| s.blocks[0].id = s.monsters[0].id, Fault::Ids),
            (|s| s.monsters[0].id = ActorId::PLAYER, Fault::Ids),
            (|s| s.last_id = ActorId::new(2), Fault::Ids),
            (|s| s.monsters[1].under_way = true, ball()),
            (|s| s.monsters[1].stall = Some(Stall::Blocked), ball()),
            (|s| s.slip_list.push(s.slip_list[0]), Fault::SlipList),
            (|s| s.slip_list[0].0 = ActorId::PLAYER, Fault::SlipList),
        ];
        assert_eq!(Stored::from(&scene.game).restore().as_ref(), Ok(&scene.game));
        for (damage, fault) in cases {
            let mut stored = Stored::from(&scene.game);
            damage(&mut stored);
            assert_eq!(stored.restore().err(), Some(fault));
        }
    }
}
