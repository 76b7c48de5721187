//! The levels of the tile game.
