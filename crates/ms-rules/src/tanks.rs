//! Tanks reversing, stalling and vanishing (M12.4 to M12.6, M11.7).

use core::mem;

use tile_core::{ActorKind, Tile};

use crate::{
    Game,
    actors::{Condition, MonsterRef, Mover, place},
    heading::Headings,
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
            for who in (0..place(self.monsters.len())).map(MonsterRef) {
                if self.monsters[who].condition == Condition::MidReversal {
                    self.finish_reversal(who);
                }
            }
        }
    }

    #[inline]
    pub(crate) fn finish_reversal(&mut self, who: MonsterRef) {
        let tank = &mut self.monsters[who];
        tank.condition = Condition::Active;
        self.map[tank.cell].top.replace(tank.tile());
    }

    /// The turn of a stalled tank (M11.2.3), which vanishes if it has lost its tile (M11.7).
    #[inline]
    pub(crate) fn stay_stalled(&mut self, who: MonsterRef) {
        self.scratch.controller = None;
        let seen = self.map[self.monsters[who].cell].past_chip();
        if seen.entries(Entrant::Monster) != Headings::NONE {
            self.destroy(Mover::Monster(who));
        }
    }
}
