//! The checks that the fuzz targets share. A failed check is a panic.

pub mod chickens;
pub mod engines;
pub mod files;
pub mod network;
pub mod tiles;
