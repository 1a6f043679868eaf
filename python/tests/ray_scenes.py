"""Runs on a real Ray. test_cluster.py starts these, each in a network of its own if it can."""

import contextlib
import json
import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import grundy
import psutil
from grundy import cluster


def start(*words, stderr=None):
    command = [sys.executable, "-m", "grundy.cluster", "solve", *words, "--json", "--memory", "2G"]
    command += ["--worker-memory", "1G"]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=stderr, text=True)


def finish(process):
    output = process.communicate(timeout=900)[0]
    assert process.returncode == 0, output
    return json.loads(output.splitlines()[-1])


def wait_until(found, process):
    while not (result := found()):
        assert process.poll() is None, "the run ended before it could be disturbed"
        time.sleep(0.05)
    return result


def descendants():
    for process in psutil.Process().children(recursive=True):
        try:
            yield process, " ".join(process.cmdline())
        except psutil.Error:
            continue


# Each worker's processor time when it was first seen in a job.
BEGUN = {}


def searching():
    """The workers that are well past their first job."""
    found = []
    for process, line in descendants():
        with contextlib.suppress(psutil.Error):
            used = process.cpu_times().user
            if line.startswith("ray::_Worker.work"):
                BEGUN.setdefault(process, used)
            if line.startswith("ray::_Worker") and used > BEGUN.get(process, used) + 0.6:
                found.append(process)
    return found


def assert_loopback_only():
    for process, line in descendants():
        try:
            connections = process.net_connections("inet")
        except psutil.Error:
            continue
        for end in (end for each in connections for end in (each.laddr, each.raddr) if end):
            assert end.ip.removeprefix("::ffff:") in ("127.0.0.1", "::1"), (line[:200], end)


def packets_without_route():
    """Counts attempts to reach any other address, in a network that has only loopback."""
    names, counts = [line.split() for line in Path("/proc/net/snmp").read_text().splitlines()[:2]]
    return int(counts[names.index("OutNoRoutes")])


def local(spots):
    """With no address, the command starts a Ray of its own."""
    run = start(spots, "--workers", "2", "--db", "work.db", "--proof", "proof")
    wait_until(lambda: len(searching()) == 2, run)
    assert_loopback_only()
    answer = finish(run)
    assert answer["cluster"]["starts"] == 2 and answer["cluster"]["reports"] > 10
    assert grundy.check("proof").proved.column("outcome") == [answer["outcome"]] == ["win"]
    assert grundy.Store("work.db").stats()["proved"] > 1000


def dying(spots):
    """Whenever the only worker starts a job, it is killed."""
    run = start(spots, "--workers", "1", stderr=subprocess.PIPE)
    while run.poll() is None:
        for process, line in descendants():
            if line.startswith("ray::_Worker.work"):
                with contextlib.suppress(psutil.Error):
                    process.kill()
    assert run.returncode == 2 and "keeps dying" in run.stderr.read()


def faults(spots):
    """Three nodes. A worker is killed, then the coordinator, and then a node is removed."""
    home = Path("home").absolute()
    home.mkdir()
    os.environ.update(cluster._private_environment(home))
    from ray.cluster_utils import Cluster

    quick = {"health_check_initial_delay_ms": 0, "health_check_period_ms": 500}
    head = {"num_cpus": 0, "include_dashboard": False, "_system_config": quick}
    nodes = Cluster(initialize_head=True, head_node_args={**head, "resources": {"TPU": 0}})
    try:
        added = [nodes.add_node(num_cpus=2, resources={"TPU": 0}) for _ in range(2)]
        words = [spots, "--workers", "2", "--address", nodes.address, "--db", "work.db"]

        run = start(*words)
        victim = wait_until(searching, run)[0]
        victim.kill()
        wait_until(lambda: len([each for each in searching() if each != victim]) == 2, run)
        assert_loopback_only()
        run.send_signal(signal.SIGKILL)
        run.wait()
        old, kept = set(BEGUN), grundy.Store("work.db").stats()["proved"]
        assert kept > 0

        run = start(*words, "--proof", "proof")
        raylet = wait_until(lambda: [each for each in searching() if each not in old], run)[
            0
        ].ppid()
        doomed = [node for node in added if node.all_processes["raylet"][0].process.pid == raylet]
        nodes.remove_node(doomed[0], allow_graceful=False)
        answer = finish(run)
        assert answer["cluster"]["starts"] >= 3, "the worker of the lost node was started again"
        assert grundy.check("proof").proved.column("outcome") == [answer["outcome"]] == ["win"]
        assert grundy.Store("work.db").stats()["proved"] > kept
    finally:
        nodes.shutdown()


if __name__ == "__main__":
    is_alone = [name for _, name in socket.if_nameindex()] == ["lo"]
    {"local": local, "dying": dying, "faults": faults}[sys.argv[1]](sys.argv[2])
    assert not is_alone or packets_without_route() == 0, "Ray tried to reach another address"
