//! What this machine has, from which the front ends take their default limits.

use std::fs::read_to_string;
use std::path::Path;

/// The memory that this process holds now, in bytes, if the system says.
pub fn resident_bytes() -> Option<usize> {
    memory_stats::memory_stats().map(|stats| stats.physical_mem)
}

/// The number of threads that can run at once.
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// The most address space that this process may take, as `ulimit -v` and `ulimit -d` set it.
fn address_space() -> usize {
    #[cfg(unix)]
    {
        use nix::sys::resource::{Resource, getrlimit};
        let soft = |resource| usize::try_from(getrlimit(resource).ok()?.0).ok();
        [Resource::RLIMIT_AS, Resource::RLIMIT_DATA]
            .into_iter()
            .filter_map(soft)
            .min()
            .unwrap_or(usize::MAX)
    }
    #[cfg(not(unix))]
    usize::MAX
}

/// The least memory limit of this process's control groups, and of the groups above them.
/// Containers, Slurm and systemd all set their limits there. `root` is `/` except in tests.
fn group_limit(root: &Path) -> Option<usize> {
    let groups = read_to_string(root.join("proc/self/cgroup")).ok()?;
    let limit = |line: &str| {
        let (controllers, group) = line.split_once(':')?.1.split_once(":/")?;
        let (top, file) = match controllers {
            "" => ("sys/fs/cgroup", "memory.max"),
            "memory" => ("sys/fs/cgroup/memory", "memory.limit_in_bytes"),
            _ => return None,
        };
        let read =
            |group| read_to_string(root.join(top).join(group).join(file)).ok()?.trim().parse().ok();
        Path::new(group).ancestors().filter_map(read).min()
    };
    groups.lines().filter_map(limit).min()
}

/// The memory of the machine, or of the container if that is less.
pub fn memory_bytes() -> usize {
    let mut system = sysinfo::System::new();
    system.refresh_memory_specifics(sysinfo::MemoryRefreshKind::nothing().with_ram());
    let total = usize::try_from(system.total_memory()).unwrap_or(usize::MAX);
    let total = if total == 0 { 2 << 30 } else { total };
    group_limit(Path::new("/")).map_or(total, |limit| limit.min(total))
}

/// The memory limit to work under: what the user `asked` for, or else half of the machine's. It is
/// at most a third of the address space, since stacks, the allocator and tables that are growing
/// all reserve more than they use.
pub fn memory_limit(asked: Option<usize>) -> usize {
    asked.unwrap_or_else(|| memory_bytes() / 2).min(address_space() / 3)
}

/// The stack for a game's recursion, whose depth each game bounds. Only what is used becomes
/// resident.
pub fn stack_bytes() -> usize {
    (address_space() / 4).min(512 << 20)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_limit_on_a_group_above_the_own_one_counts() {
        let root = tempfile::tempdir().unwrap();
        let write = |path: &str, text: &str| {
            let path = root.path().join(path);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, text).unwrap();
        };
        write("proc/self/cgroup", "4:memory:/job\n1:cpu:/\n0::/slurm/job/step\n");
        write("sys/fs/cgroup/slurm/job/step/memory.max", "max\n");
        assert_eq!(group_limit(root.path()), None);
        write("sys/fs/cgroup/slurm/job/memory.max", "5000\n");
        assert_eq!(group_limit(root.path()), Some(5000));
        write("sys/fs/cgroup/memory/memory.limit_in_bytes", "3000\n");
        assert_eq!(group_limit(root.path()), Some(3000));
    }
}
