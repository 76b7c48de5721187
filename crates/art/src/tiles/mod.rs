//! The pictures of the tile game.
