"""Python's values mean what a Python user takes them to mean, or raise."""

import dataclasses
import io
import itertools
import json
import subprocess
import sys
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import grundy
import networkx
import numpy
import pandas
import pytest
from grundy import _native, games
from test_catalogue import as_call

TABLES = Path(__file__).parents[2] / "crates/cli/tests/data/tables.txt"
SAMPLES = TABLES.read_text(encoding="utf-8").split("\n\n")[1:]


def typed(cell):
    try:
        return json.loads(cell)
    except ValueError:
        return cell or None


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.split()[0])
def test_every_table_may_be_rows_an_array_a_frame_or_a_file(sample):
    first, text = sample.split("\n", 1)
    command, shape = map(str.strip, first.split("|"))
    name, *words = command.split()
    game = next(each for each in _native.declarations() if name in [each["name"], *each["aliases"]])
    question, arguments, options = as_call(game, words)
    function = getattr(getattr(games, name.replace("-", "_")), question)

    def answer(table):
        def fill(value):
            return table if value == "FILE" else value

        report = function(*map(fill, arguments), **{k: fill(v) for k, v in options.items()})
        # These repeat the name of the file.
        echoes = ("subject", "notes", "move")
        return json.loads(report.to_json(), object_hook=lambda each: each | dict.fromkeys(echoes))

    path = Path("table.csv")
    path.write_text(text, encoding="utf-8")
    rows = [list(map(typed, line.split(","))) for line in text.splitlines()]
    if shape:
        frame = pandas.read_csv(io.StringIO(text), index_col=0 if "labels" in shape else None)
    else:
        frame = pandas.DataFrame(dict(enumerate(itertools.zip_longest(*rows))))
        frame.columns = pandas.RangeIndex(frame.shape[1])
    forms = [frame, frame.convert_dtypes()]
    if name != "rota":
        forms += [rows, tuple(map(tuple, rows)), iter(rows), numpy.array(rows, dtype=object)]
    if shape == "header":
        forms.append(frame.to_dict("records"))
    expected = answer(path)
    for form in forms:
        assert answer(form) == expected, type(form)


def test_pairs_of_payoffs_make_a_bimatrix_game():
    dilemma = [[(3, 3), (0, 5)], [(5, 0), (1, 1)]]
    for report in (
        games.matrix_game(dilemma),
        games.matrix_game(numpy.array(dilemma), layout="pairs"),
    ):
        assert (report.kind, report.count) == ("bimatrix", 1)
    with pytest.raises(grundy.InputError, match="layout='two' or layout='pairs'"):
        games.matrix_game(numpy.array(dilemma))


def test_numbers_keep_their_values():
    for tenth in (0.1, Decimal("0.1"), Fraction(1, 10), numpy.float32(0.1), "10%"):
        assert games.matrix_game([[tenth]]).value == Fraction(1, 10)
    assert games.matrix_game(numpy.full((1, 1), 0.1, dtype="float32")).value == Fraction(1, 10)
    assert games.matrix_game([[-(7**6000)]]).value == -(7**6000)
    # In a file, these would look like a header and a total.
    assert games.matrix_game([[0, 1], [2, 3], [2, 4]]).value == 2


@dataclasses.dataclass(frozen=True, repr=False)
class Alike:
    size: int

    def __repr__(self):
        return "alike"


@pytest.mark.parametrize(
    "position",
    [
        lambda n: (2, n),
        lambda n: frozenset(range(n)),
        lambda n: "a, b -> #" * n,
        lambda n: "aA"[n % 2] * (n // 2 + 1),
        lambda n: n / 2,
        Alike,
    ],
)
def test_any_hashable_is_a_position(position):
    moves = {position(n): [position(m) for m in range(n)] for n in range(4)}
    edges = [(start, end) for start, ends in moves.items() for end in ends]
    for graph in (moves, edges, networkx.DiGraph(edges), networkx.DiGraph(edges).edges):
        assert games.game_graph(graph, from_=position(2)).nimber == 2


def test_a_networkx_graph_keeps_its_lone_vertices_and_weights():
    graph = networkx.cycle_graph(3)
    assert games.graph_chomp(graph).nimber == 0
    graph.add_node("alone")
    assert games.graph_chomp(graph).nimber == 1
    chain = networkx.DiGraph()
    chain.add_weighted_edges_from([("a", "a", 0.5), ("a", "b", 0.5), ("b", "a", 1)])
    assert "2/3" in games.markov_chain(chain).to_json()


def looped():
    items = []
    items.append(items)
    return items


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: games.game_graph({(2, 1): (2, 0)}), "one vertex or several"),
        (lambda: games.game_graph(networkx.path_graph(3)), "must be directed"),
        (lambda: games.graph_chomp([[0, 1], [1, 0]]), "adjacency matrix"),
        (lambda: games.matrix_game({"a": [1, 2], "b": [3, 4]}), "rows or columns"),
        (lambda: games.matrix_game([[1, float("nan")], [2, 3]]), "row 1"),
        (lambda: games.matrix_game({(1, 2), (3, 4)}), "in order"),
        (lambda: games.matrix_game(looped()), "nested"),
        (lambda: games.nim({3: 5}), "does not take a dict"),
        (lambda: games.subtraction([[1, 2], [3]]), "does not take a list in a list"),
    ],
)
def test_a_value_with_two_meanings_or_none_raises(call, cause):
    with pytest.raises(grundy.InputError, match=cause):
        call()


def test_help_and_errors_speak_of_arguments():
    for game in games.all:
        for question in game.questions:
            assert " --" not in getattr(game, question).__doc__, (game.name, question)
    Path("game.csv").write_text("0,1\n4,1\n1,4\n")
    with pytest.raises(grundy.InputError, match="add header=True or header=False"):
        games.matrix_game("game.csv")
    assert games.matrix_game("game.csv", header=False).value == Fraction(5, 2)
    with pytest.raises(grundy.InputError, match="for 'up_to'"):
        games.octal(".77", up_to=-1)


def test_a_stopped_call_has_what_was_found():
    with pytest.raises(grundy.TimeLimitError) as stop:
        games.octal(".007", up_to=10**9, time=0.2)
    assert stop.value.report.certainty == "bounded" and stop.value.report.last_heap > 100


def test_a_plot_replaces_no_other_file():
    plot = games.last_success_duel(trials=4).plot
    Path("notes").write_text("mine")
    for name, cause in [("notes", "force=True"), ("plot.png", "end in .svg")]:
        with pytest.raises(grundy.InputError, match=cause):
            plot.save(name)
    plot.save("notes", force=True)
    assert Path("notes").read_text().startswith("<svg")


def test_a_store_stays_locked_if_its_own_process_reads_the_file():
    with grundy.sprouts.Solver(db="work.db"):
        Path("work.db").read_bytes()
        command = [sys.executable, "-m", "grundy", "sprouts", "solve", "3", "--db", "work.db"]
        ran = subprocess.run(command, capture_output=True, text=True)
    assert ran.returncode == 2 and "in use" in ran.stderr
