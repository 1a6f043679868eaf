import gzip
import os
import pickle
import signal
import threading
from pathlib import Path
from xml.etree import ElementTree

import grundy
import pytest
from grundy.sprouts import Position, Solver, solve


def test_a_winning_move_is_a_child_that_is_lost():
    solver = Solver(threads=2, memory="64M")
    for spots in range(1, 12):
        solution = solver.solve(spots, nimber=True)
        assert (solution.outcome == "win") == (spots % 6 >= 3) == (solution.nimber != 0)
        if solution.outcome == "win":
            assert solution.winning_move in Position(spots).children()
            assert solver.outcome(solution.winning_move) == "loss"
        else:
            assert solution.winning_move is None


def test_variants_agree_with_the_command():
    for spots in range(1, 6):
        ran = grundy.run("sprouts", "solve", spots, "--misere", "--surface", "projective")[0]
        found = solve(Position(spots, "projective"), misere=True, memory="64M")
        assert (str(found.position), found.outcome) == (ran["position"], ran["outcome"])


def test_positions_are_values_that_draw_themselves():
    position = Position("AB.}0.0.BA.}]!")
    assert {position} == {Position("0*2.AB|AB"), pickle.loads(pickle.dumps(position))}
    assert position.lives == 8 and Position(12) != Position("12")
    assert ElementTree.fromstring(position._repr_svg_()).tag.endswith("svg")
    assert Position(2, "torus")._repr_svg_() is None


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Position("0*3.AB"), "character"),
        (lambda: Position(-1), "from 0 to 1000"),
        (lambda: Position(2, "donut"), "surface"),
        (lambda: solve(3, time=-1), "time=-1"),
        (lambda: solve(3, memory=100), "under 64K"),
        (lambda: solve(3, threads=0), "threads"),
        (lambda: Solver().book(2, "p", parents="absent.book"), "cannot read absent.book"),
        (lambda: Position(2, "torus").tikz(), "cannot be drawn"),
        (lambda: Solver().certify(3, "no/such/folder"), "cannot write"),
        (lambda: Solver(db="."), "cannot use the store"),
        (lambda: grundy.check("missing"), "cannot read missing"),
        (lambda: grundy.Store("missing").entries(), "cannot use the store"),
    ],
)
def test_bad_input_raises_its_cause(call, cause):
    with pytest.raises(grundy.InputError, match=cause):
        call()


def test_a_certificate_passes_and_a_changed_one_does_not():
    claims = Solver().certify(range(1, 9), "proof", nimber=True)
    checked = grundy.check("proof")
    assert checked.claims == claims
    assert checked.proved.column("nimber") == [0, 0, 1, 1, 1, 0, 0, 0]
    text = gzip.decompress(Path("proof").read_bytes()).decode()
    Path("false").write_text(text.replace("target 0*8 nimber 0", "target 0*8 nimber 1"))
    with pytest.raises(grundy.FalseClaimError, match="false, line"):
        grundy.check("false")


def test_a_book_builds_on_its_parent_and_fills_a_store():
    solver = Solver()
    first = solver.book(range(1, 9), "a.book")
    second = solver.book([9, Position(3, "torus")], "b.book", parents=["a.book"])
    proved = grundy.verify("b.book").proved
    assert [(row["position"], row["outcome"]) for row in proved] == [
        ("0*9", "win"),
        ("0*3@T1", "win"),
    ]
    assert grundy.Store("work.db").import_book("b.book")["added"] >= first + second
    Path("false.book").write_text("grundy-book 1\nrules sprouts normal\ntarget 0*2 win\nend 1\n")
    with pytest.raises(grundy.FalseClaimError):
        grundy.verify("false.book")


def test_a_drawing_for_a_paper_has_the_letters_that_were_given():
    position = Position("0.XY|1XY")
    assert ">X</text>" in position.draw(paper=True).svg and "{$Y$}" in position.tikz()


def test_a_store_keeps_the_work():
    store = grundy.Store("work.db")
    with Solver(db=store, threads=1) as solver:
        assert solver.solve(12).expanded > 100
    with pytest.raises(grundy.InputError, match="closed"):
        solver.solve(3)
    with Solver(db=store) as solver:
        assert solver.solve(12).expanded == 0
    entries = store.entries().to_pandas()
    assert entries.proved.all() and len(entries) == store.stats()["proved"]
    written = store.export_spr("out.spr")["proved"]
    other = grundy.Store("other.db")
    assert other.import_spr("out.spr")["added"] == written > 0
    assert other.merge(store)["added"] == len(entries)


def test_a_time_limit_raises_and_loses_nothing():
    with Solver(db="work.db", memory="64M") as solver:
        with pytest.raises(TimeoutError):
            solver.solve(99, time="50ms")
        assert solver.outcome(9) == "win"


def test_other_threads_run_during_a_search_and_ctrl_c_stops_it():
    solver = Solver(threads=1, memory="64M")

    def interrupt():
        while solver._native.expanded() == 0:
            pass
        with pytest.raises(RuntimeError, match="in use"):
            solver.solve(3)
        os.kill(os.getpid(), signal.SIGINT)

    threading.Thread(target=interrupt).start()
    with pytest.raises(KeyboardInterrupt):
        solver.solve(99, time="2m")
    assert solver.outcome(9) == "win"


def test_progress_is_shown_if_it_is_wanted(capsys):
    grundy.show_progress()
    try:
        with pytest.raises(grundy.TimeLimitError):
            solve(99, time=1.6, threads=1, memory="64M")
    finally:
        grundy.show_progress(None)
    assert "positions expanded" in capsys.readouterr().err


def test_the_command_can_start_itself_again():
    assert grundy.run("sprouts", "bench", 5)[0]["spots"] == 5


def test_commands_and_stores_start_no_process(monkeypatch):
    monkeypatch.setattr(grundy._command, "HOST", ["no-such-program"])
    assert grundy.run("sprouts", "solve", 9, "--db", "work.db", "--memory", "8M")[0]["expanded"] > 0
    assert grundy.Store("work.db").stats()["proved"] > 0
    with pytest.raises(grundy.InputError, match="--colour"):
        grundy.run("sprouts", "solve", 3, "--colour")
    with pytest.raises(grundy.StoppedError, match="time limit"):
        grundy.run("sprouts", "solve", 99, "--time", "50ms")
    with pytest.raises(grundy.InputError, match="no-such-program"):
        grundy.run("sprouts", "bench", 5)


def test_ctrl_c_stops_a_command_and_not_the_next():
    threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        grundy.run("sprouts", "solve", 99, "--time", "2m", "--memory", "64M")
    assert grundy.run("sprouts", "solve", 3)[0]["outcome"] == "win"


def test_a_wrong_imported_value_is_reported():
    Path("wrong.spr").write_text("[Positions+Nimber]\n0*4 3\n")
    store = grundy.Store("work.db")
    assert store.import_spr("wrong.spr")["added"] == 1
    with pytest.warns(UserWarning, match="is given nimber 3"), Solver(db=store) as solver:
        assert solver.nimber(4) == 1
    with pytest.raises(grundy.FalseClaimError, match="is given nimber 3"):
        store.import_spr("wrong.spr")
