//! The opponent and the server.

mod common;
mod opponent;
mod server;
