import pytest

from wordhive.wordle.history import AnswerModel, bundled_answers
from wordhive.wordle.solver import Solver
from wordhive.words.bundled import load_bundled


@pytest.fixture(scope="session")
def daily():
    return Solver(load_bundled("wordle"), used=bundled_answers())


@pytest.fixture(scope="session")
def common():
    return Solver(load_bundled("wordle"), model=AnswerModel.COMMON)


@pytest.fixture(scope="session")
def classic():
    return Solver(load_bundled("wordle"), model=AnswerModel.CLASSIC)


@pytest.fixture(scope="session")
def everyday():
    return Solver(load_bundled("wordle"), used=bundled_answers(), everyday=True)
