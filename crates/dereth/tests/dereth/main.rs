//! DAT files that the tests write for themselves.

mod builder;
mod container;
mod days;
mod looks;
mod particles;
mod records;
mod support;
