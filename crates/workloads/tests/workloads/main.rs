//! The workloads, and what the engines promise on them that can be counted rather than timed.

mod memory;
mod seeking;
mod shapes;
