import doctest
import importlib
from pathlib import Path

import nbclient
import nbformat
import pytest

ROOT = Path(__file__).parents[2]


MODULES = ["", ".sprouts", ".games", "._impartial", "._command", "._game", "._partizan", "._heaps"]


@pytest.mark.parametrize("name", MODULES)
def test_the_examples_in_docstrings(name):
    results = doctest.testmod(importlib.import_module(f"grundy{name}"))
    assert results.attempted > 0 and results.failed == 0


def test_the_examples_in_the_manual():
    results = doctest.testfile(str(ROOT / "docs" / "python.md"), module_relative=False)
    assert results.attempted > 0 and results.failed == 0


@pytest.mark.parametrize("name", ["tour", "workbench"])
def test_the_notebook_runs_and_draws(name):
    notebook = nbformat.read(ROOT / "examples" / f"{name}.ipynb", as_version=4)
    nbclient.NotebookClient(notebook, timeout=300).execute()
    shown = [each.get("data", {}) for cell in notebook.cells for each in cell.get("outputs", [])]
    assert any("image/svg+xml" in data for data in shown)
    assert any("<table" in data.get("text/html", "") for data in shown)
    assert name != "tour" or any("<img" in data.get("text/html", "") for data in shown)
