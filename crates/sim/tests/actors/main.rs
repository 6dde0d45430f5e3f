//! Routes, and all that follows them.

mod crashes;
mod life;
mod orders;
mod routes;
mod support;
