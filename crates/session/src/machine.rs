//! What this machine has, from which the front ends take their default limits.

/// The memory that this process holds now, in bytes, if the system says.
pub fn resident_bytes() -> Option<usize> {
    memory_stats::memory_stats().map(|stats| stats.physical_mem)
}

/// The number of threads that can run at once.
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// The memory of the machine, or of the container if that is less.
pub fn memory_bytes() -> usize {
    let mut system = sysinfo::System::new();
    system.refresh_memory_specifics(sysinfo::MemoryRefreshKind::nothing().with_ram());
    if system.total_memory() == 0 {
        return 2 << 30;
    }
    let bytes = system.cgroup_limits().map_or(system.total_memory(), |limits| limits.total_memory);
    usize::try_from(bytes).unwrap_or(usize::MAX)
}
