//! What both Chip's Challenge rulesets share: tiles, levels, DAT, TWS and traces.
