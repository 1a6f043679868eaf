//! `grundy play`

use crate::limits::Resources;
use crate::screen::Screen;
use clap::Args;
use grundy_input::units::parse_time;
use grundy_play::Server;
use grundy_session::Failure;
use std::io::ErrorKind;
use std::time::Duration;

/// A browser keeps its game by address, so the port stays the same from one run to the next.
const USUAL_PORT: u16 = 19_670;

#[derive(Args)]
pub struct Play {
    /// The port on 127.0.0.1; 0 takes any that is free [default: 19670, or the next free one]
    #[arg(long, value_name = "P")]
    port: Option<u16>,
    /// Print the address without opening a browser
    #[arg(long)]
    no_open: bool,
    /// The longest that the opponent searches for one move
    #[arg(long, value_name = "TIME", default_value = "10s", value_parser = parse_time)]
    think: Duration,
    #[command(flatten)]
    resources: Resources,
}

impl Play {
    pub fn run(self, screen: &Screen) -> Result<(), Failure> {
        let server = self.bind()?;
        screen.line(&server.url())?;
        screen.note("Press Ctrl-C to stop. The browser keeps your game.");
        // The server holds nothing that could be lost.
        let _ = ctrlc::set_handler(|| std::process::exit(0));
        if !self.no_open && open::that_detached(server.url()).is_err() {
            screen.note("No browser could be opened; go to the address above.");
        }
        let served = server.run(self.resources.settings(), self.think);
        served.map_err(|error| Failure::BadInput(format!("the server failed: {error}")))
    }

    fn bind(&self) -> Result<Server, Failure> {
        let first = self.port.unwrap_or(USUAL_PORT);
        let mut bound = Server::bind(first);
        for next in (USUAL_PORT + 1..USUAL_PORT + 20).filter(|_| self.port.is_none()) {
            if bound.as_ref().is_err_and(|error| error.kind() == ErrorKind::AddrInUse) {
                bound = Server::bind(next);
            }
        }
        bound.map_err(|error| {
            Failure::BadInput(format!(
                "cannot listen on port {first}: {error}; choose another with --port"
            ))
        })
    }
}
