//! Runs the real binary, as its users do.

mod bad_input;
mod bench;
mod chickens;
mod circuits;
mod convert;
mod corpus;
mod desk;
mod gallery;
mod info;
mod lab;
mod manual;
mod network;
mod render;
mod storage;
mod streams;
mod trace;
mod verify;
