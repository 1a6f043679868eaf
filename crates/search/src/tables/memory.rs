//! How the tables use the machine's memory: reserved address space, huge pages and prefetching.

/// When a table is filled in bulk, this many entries are prefetched and then stored, so that their
/// cache misses overlap.
pub(crate) const BATCH: usize = 32;

/// Starts to load an entry into the CPU cache, so that other work can go on meanwhile.
#[inline(always)]
pub fn prefetch<T>(entry: &T) {
    #[cfg(target_arch = "x86_64")]
    safe_arch::prefetch_t0(entry);
    #[cfg(not(target_arch = "x86_64"))]
    let _ = entry;
}

/// An empty vector with address space for up to `len` items, which becomes resident only as it
/// fills. Tables grow inside it, so growing never holds an old and a new copy at once.
pub(crate) fn reserve<T>(mut len: usize) -> Vec<T> {
    let mut items = Vec::new();
    while items.try_reserve_exact(len).is_err() {
        len /= 2;
    }
    #[cfg(target_os = "linux")]
    ask_for_huge_pages(items.spare_capacity_mut());
    items
}

/// In a table of gigabytes, nearly every read also misses the CPU's cache of page addresses. With
/// huge pages, a search that has filled 7 GB is about a tenth faster. The start of a table keeps its
/// small pages, so that a short search takes no more memory.
#[cfg(target_os = "linux")]
fn ask_for_huge_pages<T>(memory: &mut [T]) {
    use nix::sys::mman::{MmapAdvise, madvise};
    const HUGE_PAGE_BYTES: usize = 2 << 20;
    const SMALL_PART_BYTES: usize = 8 << 20;

    let whole = memory.as_mut_ptr_range();
    let start = (whole.start.addr() + SMALL_PART_BYTES).next_multiple_of(HUGE_PAGE_BYTES);
    let bytes = whole.end.addr().saturating_sub(start) / HUGE_PAGE_BYTES * HUGE_PAGE_BYTES;
    let start = std::ptr::NonNull::new(whole.start.with_addr(start).cast());
    if let Some(start) = start.filter(|_| bytes > 0) {
        // Sound because the range lies inside `memory`, and this advice changes none of its contents.
        // A kernel without huge pages refuses it, which does no harm.
        #[allow(unsafe_code)]
        let _ = unsafe { madvise(start, bytes, MmapAdvise::MADV_HUGEPAGE) };
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    /// Whether the kernel has noted a wish for huge pages at this address.
    fn wants_huge_pages(address: usize) -> bool {
        let has_address = |line: &str| {
            let (start, end) = line.split(' ').next()?.split_once('-')?;
            let [start, end] = [start, end].map(|hex| usize::from_str_radix(hex, 16).ok());
            Some((start?..end?).contains(&address))
        };
        let mappings = std::fs::read_to_string("/proc/self/smaps").unwrap();
        let mut lines = mappings.lines().skip_while(|line| has_address(line) != Some(true));
        lines.find(|line| line.starts_with("VmFlags")).unwrap().contains(" hg")
    }

    #[test]
    fn a_large_table_has_huge_pages_after_its_start() {
        let has_huge_pages = std::fs::exists("/sys/kernel/mm/transparent_hugepage").unwrap();
        let table = reserve::<u8>(256 << 20);
        let wanted = [1, 100].map(|mib| wants_huge_pages(table.as_ptr().addr() + (mib << 20)));
        assert_eq!(wanted, [false, has_huge_pages]);
    }
}
