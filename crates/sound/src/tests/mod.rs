//! Tests by measurement. What they record has been through the graph that the device hears.

mod effects;
mod events;
mod measure;
mod music;
mod planner;
mod tiles;
