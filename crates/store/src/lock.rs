//! A lock that lasts as long as the store is open.
//!
//! On Unix, SQLite takes POSIX locks, which a process loses as soon as it closes any handle on the
//! file. A script that copied or hashed its own store would so let another process in.

use crate::Error;
use std::fs::File;
use std::path::Path;

/// SQLite's layer for files. On macOS this one uses `flock`, which belongs to the handle.
pub const VFS: Option<&str> = if cfg!(target_os = "macos") { Some("unix-flock") } else { None };

/// Takes a lock that belongs to the handle that is returned. If the file cannot be opened, or its
/// file system has no such locks, there is none, and SQLite reports whatever is wrong.
#[cfg(target_os = "linux")]
pub fn lock(path: &Path, writes: bool) -> Result<Option<File>, Error> {
    use nix::errno::Errno;
    use nix::fcntl::{FcntlArg, fcntl};
    use nix::libc::{F_RDLCK, F_WRLCK, SEEK_SET, flock};

    let Ok(file) = File::options().read(true).write(writes).create(writes).open(path) else {
        return Ok(None);
    };
    // SQLite's own locks start at 1 GiB, so one on the first byte does not meet them.
    let l_type = if writes { F_WRLCK } else { F_RDLCK } as _;
    let first_byte = flock { l_type, l_whence: SEEK_SET as _, l_start: 0, l_len: 1, l_pid: 0 };
    let started = std::time::Instant::now();
    while let Err(Errno::EAGAIN | Errno::EACCES) = fcntl(&file, FcntlArg::F_OFD_SETLK(&first_byte))
    {
        if started.elapsed() > crate::PATIENCE {
            return Err(Error::InUse);
        }
        std::thread::sleep(crate::PATIENCE / 20);
    }
    Ok(Some(file))
}

/// Elsewhere, SQLite's locks are all that is used.
#[cfg(not(target_os = "linux"))]
pub fn lock(_: &Path, _: bool) -> Result<Option<File>, Error> {
    Ok(None)
}
