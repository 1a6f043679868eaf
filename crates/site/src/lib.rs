//! The requests of the Sprouts page, answered by WebAssembly. `crates/play/site/worker.js` is
//! the caller, and
//! `scripts/build-site` makes the site.
//!
//! Bytes cross in one buffer. The caller asks for room with `reserve`, writes there, and calls
//! `answer` or `read_book`. Each leaves its result in the buffer and returns its length, and
//! `buffer` says where it is. No Rust code runs while the caller writes or reads.

#![cfg(target_family = "wasm")]
// Only `no_mangle` is unsafe here. It is sound because nothing else in the module has these names.
#![allow(unsafe_code)]

mod limits;

use grundy_play::{Api, Fault, Request};
use grundy_sprouts::{Budget, Settings};
use limits::{MEMORY, THINK};
use std::cell::RefCell;

thread_local! {
    static API: Api = Api::new(Settings::default().memory(MEMORY), THINK);
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Replaces what is in the buffer by the result of `work`, or by its refusal.
fn exchange(work: impl FnOnce(&Api, &[u8]) -> Result<Vec<u8>, Fault>) -> usize {
    let result = API.with(|api| work(api, &BUFFER.take()));
    BUFFER.set(result.unwrap_or_else(|fault| serde_json::to_vec(&fault).unwrap_or_default()));
    BUFFER.with_borrow(Vec::len)
}

/// Makes the buffer `len` bytes long.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(len: usize) {
    BUFFER.set(vec![0; len]);
}

/// The address of the buffer.
#[unsafe(no_mangle)]
pub extern "C" fn buffer() -> *mut u8 {
    BUFFER.with_borrow_mut(Vec::as_mut_ptr)
}

/// Answers a request in JSON.
#[unsafe(no_mangle)]
pub extern "C" fn answer() -> usize {
    exchange(|api, json| {
        let request = Request::read(serde_json::from_slice(json).unwrap_or_default())?;
        api.answer(request, &Budget::default())
    })
}

/// Reads the file of a book. The result is a refusal, or else an empty JSON object.
#[unsafe(no_mangle)]
pub extern "C" fn read_book() -> usize {
    exchange(|api, file| api.read_book(file).map(|()| b"{}".to_vec()))
}
