//! What the site's opponents may spend.

use std::time::Duration;

/// For the two opponents together. A phone may refuse a page much more.
pub const MEMORY: usize = 512 << 20;

/// As long as `grundy play` gives its opponent by default.
pub const THINK: Duration = Duration::from_secs(10);
