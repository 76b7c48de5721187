//! Which picture each tile of the ground has.

use tile_core::Tile;

use super::{
    ground, locks, machines,
    palette::INK,
    phase::Phase,
    places,
    shape::{Shape, backdrop, group},
    walls,
};

pub(super) fn is_animated(tile: Tile) -> bool {
    let is_pickup = tile == Tile::COMPUTER_CHIP || tile.key().is_some() || tile.boots().is_some();
    matches!(tile, Tile::WATER | Tile::FIRE | Tile::TELEPORT | Tile::EXIT | Tile::BOMB)
        || tile.is_force_floor()
        || is_pickup
}

pub(super) fn draw(tile: Tile, phase: Phase) -> Shape {
    if let Some(key) = tile.door() {
        return locks::door(key);
    }
    if let Some(arrow) = tile.arrow() {
        return ground::force_floor(phase).facing(arrow);
    }
    match tile.normalised() {
        Tile::WALL => walls::bricks(),
        Tile::FAKE_BLUE_WALL | Tile::REAL_BLUE_WALL => walls::blue(),
        Tile::WATER => ground::water(phase),
        Tile::FIRE => ground::fire(phase),
        Tile::DIRT => ground::dirt(),
        Tile::GRAVEL => ground::gravel(),
        Tile::ICE => ground::ice(),
        Tile::FORCE_RANDOM => ground::random_force_floor(phase),
        Tile::SOCKET => locks::socket(),
        Tile::CLONE_MACHINE => machines::clone_machine(),
        Tile::EXIT => places::exit(phase),
        Tile::EXIT_FRAME_1 => places::exit(Phase::new(1, 3)),
        Tile::EXIT_FRAME_2 => places::exit(Phase::new(2, 3)),
        Tile::EXITED_CHIP => places::hero_at_home(),
        Tile::DROWNED_CHIP => places::hero_drowned(),
        Tile::BURNED_CHIP => places::hero_burned(),
        Tile::VOID => backdrop(INK),
        corner if corner.is_ice() => group([ground::ice(), walls::bend(corner.walled_sides())]),
        other => group([ground::floor(), fixture(other, phase)]),
    }
}

/// What is set into the floor, if anything.
fn fixture(tile: Tile, phase: Phase) -> Shape {
    match tile {
        Tile::GREEN_BUTTON => machines::green_button(),
        Tile::RED_BUTTON => machines::red_button(),
        Tile::BROWN_BUTTON => machines::brown_button(),
        Tile::BLUE_BUTTON => machines::blue_button(),
        Tile::TOGGLE_CLOSED => walls::closed_toggle(),
        Tile::TOGGLE_OPEN => walls::open_toggle(),
        Tile::POP_UP_WALL => walls::pop_up(),
        Tile::TELEPORT => machines::teleport(phase),
        Tile::TRAP => machines::trap(),
        Tile::BOMB => machines::bomb(phase),
        Tile::THIEF => places::thief(),
        Tile::HINT => places::hint(),
        Tile::BOMBED_CHIP => places::hero_bombed(),
        _ => walls::thin(tile.walled_sides()),
    }
}
