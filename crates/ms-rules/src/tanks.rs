//! Tanks reversing, stalling and vanishing (M12.4 to M12.6, M11.7).

use core::mem;

use tile_core::{ActorKind, Tile};

use crate::{
    Game,
    actors::{Condition, Monster, place},
    heading::Headings,
    map::{Map, Square},
    tiles::Entrant,
};

impl Game {
    /// The blue button's effect (M12.4).
    pub(crate) fn reverse_tanks(&mut self) {
        for (index, tank) in self.monsters.iter_mut().enumerate() {
            if tank.kind != ActorKind::Tank || tank.condition == Condition::Dead {
                continue;
            }
            self.scratch.tanks_reversing = true;
            tank.facing = tank.facing.back();
            tank.condition = Condition::MidReversal;
            let top = &mut self.map[tank.cell].top;
            let pressing = self.scratch.presser.filter(|(who, _)| who.0 == place(index));
            match pressing {
                Some((_, Tile::BLUE_BUTTON)) => {}
                _ if top.shows(ActorKind::Tank) => top.replace(tank.tile()),
                // M12.6: it is on its way onto the red button that led to this press.
                Some(_) => {
                    top.replace(Tile::of_actor(ActorKind::Tank, tank.facing));
                    tank.facing = tank.facing.back();
                }
                None => {}
            }
        }
    }

    /// M4.3.1.
    #[inline]
    pub(crate) fn finish_reversals(&mut self) {
        if mem::take(&mut self.scratch.tanks_reversing) {
            let reversing = |tank: &&mut Monster| tank.condition == Condition::MidReversal;
            for tank in self.monsters.iter_mut().filter(reversing) {
                tank.finish_reversal(&mut self.map);
            }
        }
    }
}

impl Monster {
    /// M4.3.1 and M11.2.2.
    #[inline]
    pub(crate) fn finish_reversal(&mut self, map: &mut Map) {
        self.condition = Condition::Active;
        map[self.cell].top.replace(self.tile());
    }
}

impl Square {
    /// Whether a stalled tank here would vanish (M11.7).
    #[inline]
    pub(crate) fn has_lost_its_tank(self) -> bool {
        self.past_chip().entries(Entrant::Monster) != Headings::NONE
    }
}
