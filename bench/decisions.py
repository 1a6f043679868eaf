"""Times the exact decisions for infinite chess and for invariant games.

    python bench/decisions.py GRUNDY [POSITIONS]

The chess positions are seeded and random. Each has five pieces within 4 squares of the black king,
with a slider on each side.
"""

import json
import random
import statistics
import subprocess
import sys
import time
from typing import Any

MORPHISMS = {"Fibonacci": "a=ab,b=a", "Thue-Morse": "a=ab,b=ba", "Tribonacci": "a=ab,b=ac,c=a"}


def ask(grundy: str, *words: str) -> tuple[float, dict[str, Any] | None]:
    """The wall time, and the answer unless the input is refused. An answer must be exact."""
    start = time.perf_counter()
    ran = subprocess.run([grundy, *words, "--json"], capture_output=True, text=True, check=False)
    answer = None if ran.returncode == 2 else json.loads(ran.stdout)
    if answer is not None and answer["certainty"] != "exact":
        sys.exit(f"{' '.join(words)} was not decided")
    return time.perf_counter() - start, answer


def position(rng: random.Random) -> str:
    kinds = [rng.choice(letters) for letters in ("QR", "QRB", "KQRBN", "qrb")]
    return "k(0,0) " + " ".join(f"{k}({rng.randint(-4, 4)},{rng.randint(-4, 4)})" for k in kinds)


def main(grundy: str, positions: str = "60") -> None:
    for moves in ("2", "3"):
        rng, mates = random.Random(1), 0
        times: list[float] = []
        while len(times) < int(positions):
            seconds, answer = ask(grundy, "infinite-chess", position(rng), "--up-to", moves)
            if answer is not None:
                times.append(seconds)
                mates += answer["mate_in"] is not None
        spread = f"median {statistics.median(times):.2f} s, longest {max(times):.2f} s"
        print(f"mate in {moves}: {mates} mates in {positions} positions, {spread}")
    for name, rules in MORPHISMS.items():
        print(f"{name}: {ask(grundy, 'invariant-games', '--morphism', rules)[0]:.2f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
