"""The `grundy-cluster` command. Rust searches and schedules; Ray places, carries and restarts."""

from __future__ import annotations

import contextlib
import ipaddress
import logging
import os
import signal
import site
import socket
import sys
import tempfile
from pathlib import Path
from typing import Any

from . import _native
from ._errors import Error

__all__ = ["main"]

_WAIT_SECONDS = 0.2
_CONNECT_SECONDS = 10

# Messages are small, so little goes through Ray's shared memory.
_STORE_BYTES = 256 << 20
_STORE_BYTES_PER_WORKER = 16 << 20

# A job is given up when the worker has died this many times in it.
_MAX_DEATHS = 4

# Despite its name, this holds on Linux too.
_LOOPBACK_ONLY = {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}


def _private_environment(home: Path) -> dict[str, str]:
    """What keeps a Ray that starts on this machine from reaching any other address."""
    # Even with statistics off, Ray asks three clouds' metadata services where it is running,
    # unless this file in its home tells it.
    (home / "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n")
    return {
        "HOME": str(home),
        "USERPROFILE": str(home),
        "PYTHONUSERBASE": site.getuserbase(),
        "RAY_USAGE_STATS_ENABLED": "0",
        # A head node would report that its statistics are off. This is no address.
        "RAY_USAGE_STATS_REPORT_URL": "none",
        **_LOOPBACK_ONLY,
    }


def _approach(address: str) -> None:
    """Fails soon if nothing listens at an address, which Ray would go on trying for minutes."""
    host, _, port = address.rpartition(":")
    if not (host and port.isdecimal() and int(port) < 1 << 16):
        raise Error(f"--address {address} is not of the form HOST:PORT")
    try:
        with socket.create_connection((host.strip("[]"), int(port)), _CONNECT_SECONDS) as link:
            # Otherwise Ray asks the system for a route to the internet, to learn its own address.
            if ipaddress.ip_address(link.getpeername()[0]).is_loopback:
                os.environ.update(_LOOPBACK_ONLY)
    except (OSError, UnicodeError) as error:
        raise Error(f"cannot reach Ray at {address}: {error}") from None


class _Worker:
    """An actor. If Ray starts it again it knows nothing, and the coordinator tells it all."""

    def __init__(self, edition: str, threads: int, memory: int) -> None:
        self._native = _native.Worker(edition, threads, memory)

    def work(self, job: bytes) -> bytes:
        return self._native.work(job)


class _Carrier:
    """Takes jobs to actors, and brings their reports back."""

    def __init__(
        self, edition: str, workers: int, threads: int, memory: int, address: str | None
    ) -> None:
        self._closing = contextlib.ExitStack()
        local: dict[str, Any] = {}
        if address is None:
            home = self._closing.enter_context(tempfile.TemporaryDirectory(prefix="grundy-"))
            os.environ.update(_private_environment(Path(home)))
            local = {
                "num_cpus": workers * threads,
                # Naming none keeps Ray from asking a cloud about accelerators that it finds.
                "num_gpus": 0,
                "resources": {"TPU": 0},
                "object_store_memory": _STORE_BYTES + workers * _STORE_BYTES_PER_WORKER,
                "_memory": workers * memory,
                "include_dashboard": False,
            }
        else:
            _approach(address)
        try:
            import ray
        except ImportError:
            raise Error("Ray is not installed: pip install 'grundy[cluster]'") from None
        self._ray: Any = ray
        try:
            ray.init(address or "local", logging_level=logging.ERROR, log_to_driver=False, **local)
        except (OSError, ValueError) as error:
            raise Error(f"cannot reach Ray at {address or 'this machine'}: {error}") from None
        self._closing.callback(ray.shutdown)
        resources = self._ray.cluster_resources()
        cores, room = (int(resources.get(name, 0)) for name in ("CPU", "memory"))
        if cores < workers * threads:
            print(f"warning: Ray has {cores} CPUs, so some workers wait for more", file=sys.stderr)
        if room < workers * memory:
            advice = "some workers wait for more; see --worker-memory"
            print(f"warning: Ray has {room >> 20} MiB of memory, so {advice}", file=sys.stderr)
        actor = self._ray.remote(
            num_cpus=threads,
            memory=memory,
            scheduling_strategy="SPREAD",
            max_restarts=-1,
            max_task_retries=_MAX_DEATHS - 1,
        )(_Worker)
        self._actors = [actor.remote(edition, threads, memory) for _ in range(workers)]
        self._out: dict[Any, int] = {}

    def send(self, worker: int, job: bytes) -> None:
        self._out[self._actors[worker].work.remote(job)] = worker

    def receive(self) -> tuple[int, bytes] | None:
        ready, _ = self._ray.wait(list(self._out), timeout=_WAIT_SECONDS)
        if not ready:
            return None
        worker, errors = self._out.pop(ready[0]), self._ray.exceptions
        try:
            return worker, self._ray.get(ready[0])
        except (errors.RayActorError, errors.OutOfMemoryError) as error:
            cause = str(error).strip().splitlines()[-1]
            raise Error(
                f"worker {worker + 1} keeps dying, or cannot start; if its machine is short of "
                f"memory, lower --worker-memory. Ray says: {cause}"
            ) from None

    def close(self) -> None:
        # Ray logs an error for each job that is cut short.
        if self._out:
            self._ray.wait(list(self._out), num_returns=len(self._out), timeout=5 * _WAIT_SECONDS)
        self._closing.close()


def main() -> int:
    """Runs the command, and returns its exit status."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Ray prints its warnings to standard output, which is for the results that Rust writes.
    with contextlib.redirect_stdout(sys.stderr):
        return _native.cluster_main(["grundy-cluster", *sys.argv[1:]], _Carrier)


if __name__ == "__main__":
    # Workers must find the actor's class under the package's name.
    from grundy import cluster

    sys.exit(cluster.main())
