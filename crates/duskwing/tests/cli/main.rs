//! The program as a user or a script meets it, with no display.

mod bench;
#[path = "../../../dereth/tests/dereth/builder.rs"]
mod builder;
mod demo;
mod dereth;
mod earth;
mod film;
mod fly;
mod help;
mod inspect;
mod landscape;
mod models;
mod refusals;
mod render;
mod replay;
mod sandbox;
mod sky;
mod terrain;
mod tile_server;
mod warcraft;
mod warzone;
