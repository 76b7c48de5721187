//! Chickens, the puzzle game of pipes, eggs and ducks: its levels and its engine.
