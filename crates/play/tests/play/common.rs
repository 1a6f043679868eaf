//! A server on a free port with a bare client for it.

use grundy_play::Server;
use grundy_sprouts::Settings;
use serde_json::{Value, json};
use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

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

    /// The view of a game that a request opens, once all its moves are drawn.
    #[track_caller]
    pub fn drawn(&self, route: &str, request: Value) -> Value {
        let mut played = self.call(route, request);
        while played["target"].is_number() {
            let (save, cursor) = (&played["view"]["save"], &played["target"]);
            played = self.call("seek", json!({ "save": save, "cursor": cursor, "opening": true }));
        }
        played["view"].take()
    }

    /// The view after the opponent's move, and its verdict.
    pub fn reply(&self, view: &Value, level: &str, seed: u64) -> (Value, Value) {
        let mut played =
            self.call("reply", json!({ "save": view["save"], "level": level, "seed": seed }));
        (played["view"].take(), played["about"].take())
    }
}
