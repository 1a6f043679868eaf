import socket
import subprocess
import sys
from pathlib import Path

import pytest

# Loopback starts out down in a new network. This is SIOCSIFFLAGS with IFF_UP.
ENTER = """
import fcntl, os, socket, struct, sys
fcntl.ioctl(socket.socket(), 0x8914, struct.pack("16sH22x", b"lo", 1))
os.execv(sys.executable, [sys.executable, *sys.argv[1:]])
"""


def python_in_own_network():
    command = ["unshare", "--map-root-user", "--net", sys.executable, "-c", ENTER]
    try:
        subprocess.run([*command, "-c", ""], check=True, capture_output=True)
    except (OSError, subprocess.CalledProcessError):
        return [sys.executable]
    return command


@pytest.mark.parametrize("scene", ["local 27", "dying 45", "faults 33"])
def test_a_cluster_gives_a_certificate_that_passes_or_says_why_not(scene):
    script = Path(__file__).with_name("ray_scenes.py")
    subprocess.run([*python_in_own_network(), script, *scene.split()], timeout=1200, check=True)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["12"], "--workers"),
        (["12", "--workers", "0"], "--workers"),
        (["0*3.AB", "--workers", "2"], "character"),
        (["12", "--workers", "2", "--db", "."], "cannot use the store"),
        (["12", "--workers", "2", "--address", "head"], "HOST:PORT"),
        (["12", "--workers", "2", "--book", "missing/p"], "cannot write"),
    ],
)
def test_bad_input_is_refused_before_ray_starts(words, cause):
    command = [sys.executable, "-m", "grundy.cluster", "solve", *words]
    ran = subprocess.run(command, capture_output=True, text=True)
    assert ran.returncode == 2 and cause in ran.stderr


def test_an_address_without_ray_is_refused():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        words = ["12", "--workers", "1", "--address", "{}:{}".format(*closed.getsockname())]
        test_bad_input_is_refused_before_ray_starts(words, "cannot reach Ray")
