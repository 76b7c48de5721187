use tile_core::{Level, Ruleset, Tile, Wire};

use super::{Form, LevelKey};

/// Stands for the one tile that has no DAT code.
const VOID: u8 = 0xFF;

impl LevelKey {
    /// The key of a tile level as `ruleset` plays it.
    pub fn of_tiles(level: &Level, ruleset: Ruleset) -> Self {
        let mut form = Form::default();
        form.put(*match ruleset {
            Ruleset::Ms => b"MS  ",
            Ruleset::Lynx => b"Lynx",
        });
        form.put(level.time_limit.to_le_bytes());
        form.put(level.chips_needed.to_le_bytes());
        for layer in [&level.upper, &level.lower] {
            form.put(layer.tiles().map(code));
        }
        for wires in [&level.trap_wires, &level.clone_wires] {
            form.list(wires.iter(), |form, Wire { button, target }| {
                form.put([button.x, button.y, target.x, target.y]);
            });
        }
        // The Lynx rules ignore the list (L3.4).
        if ruleset == Ruleset::Ms {
            form.list(level.monsters.iter(), |form, monster| form.put([monster.x, monster.y]));
        }
        form.key()
    }
}

fn code(tile: Tile) -> u8 {
    // Pedantic mode tells an undefined code from the wall that it plays as (L3.1).
    let tile = if tile == Tile::UNDEFINED { tile } else { tile.normalised() };
    tile.code().unwrap_or(VOID)
}
