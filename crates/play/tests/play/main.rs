//! The opponent and the server.

mod common;
mod contest;
mod games;
mod opponent;
mod server;
