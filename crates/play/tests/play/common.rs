//! A server on a free port with a bare client for it, and whole games against the opponent.

use grundy_play::{Level, Opponent, Server, Verdict};
use grundy_sprouts::game::Game;
use grundy_sprouts::{Budget, Convention, Settings};
use rand::Rng;
use rand_pcg::Pcg64;
use serde_json::{Value, json};
use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

pub struct Client {
    pub host: String,
}

impl Client {
    pub fn start(settings: Settings, think: Duration) -> Self {
        let server = Server::bind(0).unwrap();
        let host = server.url()["http://".len()..].trim_end_matches('/').to_owned();
        std::thread::spawn(move || server.run(settings, think));
        Client { host }
    }

    pub fn open(&self, line: &str, headers: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let length = body.len();
        // The server may refuse a request before it has all of it.
        let _ = stream.write_all(
            format!("{line} HTTP/1.1\r\nConnection: close\r\nContent-Length: {length}\r\n{headers}\r\n{body}")
                .as_bytes(),
        );
        stream
    }

    /// The status, the headers and the body.
    pub fn send(&self, line: &str, headers: &str, body: &str) -> (u16, String, String) {
        let mut bytes = Vec::new();
        let _ = self.open(line, headers, body).read_to_end(&mut bytes);
        let text = String::from_utf8(bytes).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        (head[9..12].parse().unwrap(), head.to_owned(), body.to_owned())
    }

    pub fn headers(&self) -> String {
        format!("Host: {}\r\nContent-Type: application/json\r\n", self.host)
    }

    /// The answer, which may be a refusal.
    pub fn ask(&self, route: &str, request: Value) -> Value {
        let (_, _, body) =
            self.send(&format!("POST /api/{route}"), &self.headers(), &request.to_string());
        serde_json::from_str(&body).unwrap()
    }

    #[track_caller]
    pub fn call(&self, route: &str, request: Value) -> Value {
        let answer = self.ask(route, request);
        assert!(answer.get("error").is_none(), "{route}: {answer}");
        answer
    }

    /// The view after the opponent's move, and its verdict.
    pub fn reply(&self, view: &Value, level: &str, seed: u64) -> (Value, Value) {
        let mut played =
            self.call("reply", json!({ "save": view["save"], "level": level, "seed": seed }));
        (played["view"].take(), played["verdict"].take())
    }
}

/// The opponent on the winning side, and a challenger with a solver of its own.
pub struct Match {
    convention: Convention,
    opponent: Opponent,
    challenger: Opponent,
    /// The opponent's longest search.
    pub slowest: Duration,
}

impl Match {
    pub fn new(convention: Convention) -> Self {
        let [opponent, challenger] =
            [(); 2].map(|()| Opponent::new(convention, Settings::default()));
        Match { convention, opponent, challenger, slowest: Duration::ZERO }
    }

    /// Plays a game in which the challenger is stubborn with this chance at each move, and
    /// otherwise random. Says whether the opponent won it with every move proved.
    pub fn play(&mut self, spots: usize, stubborn: f64, think: Duration, rng: &mut Pcg64) -> bool {
        let (mut game, unlimited) = (Game::start(spots).unwrap(), Budget::default());
        self.opponent.prepare(&game);
        let mut own_turn = !self.opponent.solver().is_lost(&game.position(), &unlimited).unwrap();
        while !game.is_over() {
            if own_turn {
                let started = Instant::now();
                let choice =
                    self.opponent.choose(&game, Level::Perfect, rng, &Budget::lasting(think));
                self.slowest = self.slowest.max(started.elapsed());
                let choice = choice.unwrap().unwrap();
                game.play(&choice.made).unwrap();
                let lost = self.opponent.solver().is_lost(&game.position(), &unlimited);
                if (choice.verdict, lost) != (Verdict::Won, Ok(true)) {
                    return false;
                }
            } else {
                let moment = Budget::lasting(Duration::from_millis(10));
                let hardest = match rng.random_bool(stubborn) {
                    true => self.challenger.hardest(&game, rng, &moment).unwrap(),
                    false => None,
                };
                game.play(&hardest.or_else(|| game.random_move(rng)).unwrap()).unwrap();
            }
            own_turn = !own_turn;
        }
        own_turn == (self.convention == Convention::Misere)
    }
}
