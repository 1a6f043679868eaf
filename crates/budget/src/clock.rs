//! The clock by which deadlines are kept.

use std::time::Duration;

/// A moment, which only ever moves forwards.
#[cfg(not(target_family = "wasm"))]
pub(crate) type Moment = std::time::Instant;

#[cfg(not(target_family = "wasm"))]
#[inline]
pub(crate) fn now() -> Moment {
    Moment::now()
}

/// The time since the host's clock began.
#[cfg(target_family = "wasm")]
pub(crate) type Moment = Duration;

/// WebAssembly has no clock of its own, so the host must provide `grundy.milliseconds`.
#[cfg(target_family = "wasm")]
pub(crate) fn now() -> Moment {
    // Sound because the function takes nothing, and every `f64` is a valid result.
    #[allow(unsafe_code)]
    #[link(wasm_import_module = "grundy")]
    unsafe extern "C" {
        safe fn milliseconds() -> f64;
    }
    Duration::from_micros((1e3 * milliseconds()) as u64)
}

/// The moment `time` from now, unless that is too far off to tell.
pub(crate) fn after(time: Duration) -> Option<Moment> {
    now().checked_add(time)
}
