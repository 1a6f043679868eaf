//! Runs the built program in a folder of its own.

use serde_json::Value;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

pub const GRUNDY: &str = env!("CARGO_BIN_EXE_grundy");

pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn objects(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn column(&self, name: &str) -> Value {
        self.objects().iter().map(|object| object[name].clone()).collect()
    }

    #[track_caller]
    pub fn assert_fails(&self, status: i32, message: &str) {
        assert!(
            self.status == status && self.stderr.contains(message),
            "{}: {}",
            self.status,
            self.stderr
        );
    }
}

pub fn finish(child: Child) -> Ran {
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code().unwrap(), stdout, stderr }
}

pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Folder(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        let entries = std::fs::read_dir(&self.0).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn start(&self, command: &mut Command) -> Child {
        command
            .current_dir(&self.0)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command.spawn().unwrap()
    }

    pub fn spawn(&self, args: &str) -> Child {
        self.start(Command::new(GRUNDY).args(args.split(' ')))
    }

    pub fn feed(&self, args: &str, input: &[u8]) -> Ran {
        let mut child = self.spawn(args);
        let _ = child.stdin.take().unwrap().write_all(input);
        finish(child)
    }

    pub fn run(&self, args: &str) -> Ran {
        self.feed(args, b"")
    }

    /// The last object that a successful command prints with `--json`.
    #[track_caller]
    pub fn json(&self, args: &str) -> Value {
        let ran = self.run(&format!("{args} --json"));
        assert_eq!(ran.status, 0, "{args}: {}", ran.stderr);
        ran.objects().pop().unwrap()
    }
}
