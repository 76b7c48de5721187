//! What the terrain does to an actor that arrives on it (L9.5).

use core_sim::Sink;
use tile_core::{Boots, Cell, Cue, Death, EffectKind, Event, Tile};

use crate::{
    game::Game,
    movement::Turn,
    slot::{Kind, Slot, SlotId},
};

impl Game {
    #[inline(always)]
    pub(crate) fn arrive(&mut self, slot: SlotId, events: &mut impl Sink<Event>) -> Turn {
        if self.spot_under(slot).is(Tile::FLOOR) {
            Turn::Taken
        } else {
            self.let_terrain_act(slot, events)
        }
    }

    #[inline(never)]
    fn let_terrain_act(&mut self, slot: SlotId, events: &mut impl Sink<Event>) -> Turn {
        let Slot { kind, cell, .. } = self.slots[slot];
        let terrain = self.map.terrain(cell);
        if kind == Kind::Chip && self.state.passing.wall_site.is_some() {
            return Turn::Taken;
        }
        let cue = match terrain {
            Tile::TRAP => Some(Cue::Trap),
            Tile::BLUE_BUTTON => {
                self.press_blue_button();
                Some(Cue::Button)
            }
            Tile::GREEN_BUTTON => {
                self.map.invert_toggle_pending();
                Some(Cue::Button)
            }
            Tile::RED_BUTTON => self.press_red_button(cell, events).then_some(Cue::Button),
            Tile::BROWN_BUTTON => Some(Cue::Button),
            Tile::TELEPORT => {
                self.state.passing.teleport_in_use = true;
                None
            }
            _ if terrain.is_ice() => {
                self.deflect(slot, terrain);
                None
            }
            _ if kind == Kind::Chip => return self.chip_arrives(slot, cell, events),
            _ => return self.other_arrives(slot, cell, events),
        };
        if let Some(cue) = cue {
            events.emit(Event::Sound(cue, cell));
        }
        Turn::Taken
    }

    fn chip_arrives(&mut self, chip: SlotId, cell: Cell, events: &mut impl Sink<Event>) -> Turn {
        let terrain = self.map.terrain(cell);
        let pockets = &mut self.state.pockets;
        let (becomes, cue) = match terrain {
            Tile::WATER if !pockets.has_boots(Boots::Flippers) => {
                return self.kill_player(Death::Drowned, events);
            }
            Tile::FIRE if !pockets.has_boots(Boots::Fire) => {
                return self.kill_player(Death::Burned, events);
            }
            Tile::BOMB => {
                self.change_terrain(cell, Tile::FLOOR);
                return self.kill_player(Death::Bombed, events);
            }
            Tile::DIRT | Tile::FAKE_BLUE_WALL => (Tile::FLOOR, Cue::TileCleared),
            Tile::SOCKET => (Tile::FLOOR, Cue::Socket),
            Tile::POP_UP_WALL => (Tile::WALL, Cue::WallCreated),
            Tile::COMPUTER_CHIP => {
                pockets.add_chip();
                (Tile::FLOOR, Cue::Chip)
            }
            Tile::THIEF => {
                pockets.boots = [false; 4];
                (terrain, Cue::Thief)
            }
            Tile::EXIT => {
                self.slots.make_absent(chip);
                self.state.ending.won_on.get_or_insert(self.state.tick);
                (terrain, Cue::Win)
            }
            _ if let Some(key) = terrain.door() => {
                pockets.use_key(key);
                (Tile::FLOOR, Cue::Door)
            }
            _ if let Some(key) = terrain.key() => {
                pockets.add_key(key);
                (Tile::FLOOR, Cue::Item)
            }
            _ if let Some(boots) = terrain.boots() => {
                pockets.boots[boots.index()] = true;
                (Tile::FLOOR, Cue::Item)
            }
            _ => return Turn::Taken,
        };
        self.change_terrain(cell, becomes);
        events.emit(Event::Sound(cue, cell));
        Turn::Taken
    }

    fn other_arrives(&mut self, slot: SlotId, cell: Cell, events: &mut impl Sink<Event>) -> Turn {
        let kind = self.slots[slot].kind;
        let (becomes, effect, cue) = match self.map.terrain(cell) {
            Tile::WATER if kind == Kind::Block => (Tile::DIRT, EffectKind::Splash, Cue::Splash),
            Tile::WATER if kind != Kind::Glider => (Tile::WATER, EffectKind::Splash, Cue::Splash),
            Tile::BOMB => (Tile::FLOOR, EffectKind::Blast, Cue::Bomb),
            Tile::DIRT | Tile::FAKE_BLUE_WALL | Tile::SOCKET | Tile::BLUE_KEY => {
                self.change_terrain(cell, Tile::FLOOR);
                return Turn::Taken;
            }
            _ => return Turn::Taken,
        };
        self.change_terrain(cell, becomes);
        self.destroy(slot, effect);
        events.emit(Event::Sound(cue, cell));
        Turn::Fatal
    }
}
