//! Chip's own state (M2.2), and what he does to the tiles that he enters (M8.3).

use core_sim::Sink;
use serde::{Deserialize, Serialize};
use tile_core::{ActorKind, Boots, Cell, Command, Cue, Death, Direction, Event, Key, Tile};

use crate::{Game, heading::Heading, input::Goal};

/// The idle count at which the next upkeep turns him south (M4.3).
pub(crate) const MAX_IDLE: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Chip {
    pub(crate) cell: Cell,
    pub(crate) facing: Option<Heading>,
    pub(crate) fate: Fate,
    pub(crate) exit_reached: bool,
    pub(crate) turn_spent: bool,
    pub(crate) slide: Option<Slide>,
    pub(crate) last_slide: Option<Heading>,
    pub(crate) trap_pass: bool,
    pub(crate) idle: u8,
    pub(crate) goal: Option<Goal>,
    pub(crate) pending: Option<Command>,
    pub(crate) keys: [u16; 4],
    pub(crate) boots: [bool; 4],
    pub(crate) chips_needed: i16,
}

/// Snapshots store the variants by their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Fate {
    Alive,
    /// Under a cloned block, but not yet dead (M14.5).
    Pinned,
    /// *Hit* and *crushed* are both [`Death::Collided`].
    Dead(Death),
}

impl Fate {
    pub(crate) const HIT: Self = Self::Dead(Death::Collided);
}

/// Chip's slide state and slide direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Slide {
    pub(crate) heading: Option<Heading>,
    /// Whether input is ignored. If not, he is *steerable*.
    pub(crate) locked: bool,
}

impl Chip {
    pub(crate) const fn new(cell: Cell, facing: Heading, chips_needed: i16) -> Self {
        Self {
            cell,
            facing: Some(facing),
            fate: Fate::Alive,
            exit_reached: false,
            turn_spent: false,
            slide: None,
            last_slide: None,
            trap_pass: false,
            idle: 0,
            goal: None,
            pending: None,
            keys: [0; 4],
            boots: [false; 4],
            chips_needed,
        }
    }

    #[inline]
    pub(crate) const fn is_dead(&self) -> bool {
        matches!(self.fate, Fate::Dead(_))
    }

    #[inline]
    pub(crate) const fn has(&self, boots: Boots) -> bool {
        self.boots[boots.index()]
    }

    /// Turns him, unless his facing is none, which stays (M4.3.2, M8.1.2).
    #[inline]
    pub(crate) fn turn(&mut self, heading: Heading) {
        self.facing = self.facing.and(Some(heading));
    }

    /// How he is drawn (M1.8).
    #[inline]
    pub(crate) fn tile(&self, over_water: bool) -> Tile {
        let facing = self.facing.and_then(Heading::direction).unwrap_or(Direction::North);
        match self.fate {
            Fate::Alive if over_water => Tile::of_actor(ActorKind::Swimmer, facing),
            Fate::Dead(Death::Drowned) => Tile::DROWNED_CHIP,
            Fate::Dead(Death::Burned) => Tile::BURNED_CHIP,
            _ => Tile::of_actor(ActorKind::Chip, facing),
        }
    }
}

impl Game {
    #[inline]
    pub(crate) fn draw_chip(&mut self) {
        let square = &mut self.map[self.chip.cell];
        square.top.replace(self.chip.tile(square.bottom.is(Tile::WATER)));
    }

    /// M4.3.2.
    #[inline]
    pub(crate) fn let_chip_idle(&mut self) {
        if self.chip.idle < MAX_IDLE {
            self.chip.idle += 1;
        } else {
            self.chip.turn(Heading::South);
            self.draw_chip();
        }
    }

    /// M8.3.
    #[inline]
    pub(crate) fn chip_arrives(&mut self, target: Cell, events: &mut impl Sink<Event>) {
        let (chip, square) = (&mut self.chip, &mut self.map[target]);
        let mut sound = |cue| events.emit(Event::Sound(cue, target));
        match square.top.tile() {
            Tile::FLOOR | Tile::DIRT | Tile::FAKE_BLUE_WALL => square.uncover(),
            Tile::COMPUTER_CHIP => {
                if chip.chips_needed != 0 {
                    chip.chips_needed = chip.chips_needed.wrapping_sub(1); // M8.7
                }
                square.uncover();
                sound(Cue::Chip);
            }
            Tile::SOCKET => {
                square.uncover();
                sound(Cue::Socket);
            }
            Tile::WATER if !chip.has(Boots::Flippers) => chip.fate = Fate::Dead(Death::Drowned),
            Tile::FIRE if !chip.has(Boots::Fire) => chip.fate = Fate::Dead(Death::Burned),
            Tile::BOMB => {
                chip.fate = Fate::Dead(Death::Bombed);
                sound(Cue::Bomb);
            }
            Tile::THIEF => {
                chip.boots = [false; 4];
                sound(Cue::Thief);
            }
            Tile::POP_UP_WALL => square.top.replace(Tile::WALL),
            entered if square.top.is_terrain() => {
                if let Some(key) = entered.door() {
                    let held = &mut chip.keys[key.index()];
                    *held = held.saturating_sub((key != Key::Green).into());
                    square.uncover();
                    sound(Cue::Door);
                }
            }
            _ if square.top.is_actor() => chip.fate = Fate::HIT,
            item => {
                if let Some(key) = item.key() {
                    chip.keys[key.index()] = chip.keys[key.index()].saturating_add(1);
                } else if let Some(boots) = item.boots() {
                    chip.boots[boots.index()] = true;
                }
                if square.bottom.is_actor() {
                    chip.fate = Fate::HIT;
                }
                square.uncover();
                sound(Cue::Item);
            }
        }
    }
}
