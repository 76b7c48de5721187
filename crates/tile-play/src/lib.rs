//! The tile game as a person plays it: either ruleset, and the keyboard's rules.
