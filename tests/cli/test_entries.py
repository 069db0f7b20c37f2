"""AIs as students write them get their true figures, whoever else is entered."""

import re
import runpy

import pytest

from bullscows import PRESETS, Board, measure, score
from bullscows.chance import shuffled

pytestmark = pytest.mark.slow

THREE = PRESETS["three"]
HEAD = "import random\nfrom bullscows import PRESETS, Computer, score\n"
PRUNING = """
        if board.clues:
            guess, got = board.clues[-1]
            {0} = [code for code in {0} if score(code, guess) == got]
        return {0}[:1]
"""
KEEPERS = {
    "on self": """
class AI(Computer):
    def options(self, board):
        if board.turn == 1:
            self.left = list(board.rules.codes)"""
    + PRUNING.format("self.left"),
    "in a global": """
class AI(Computer):
    def options(self, board):
        global left
        if board.turn == 1:
            left = list(board.rules.codes)"""
    + PRUNING.format("left"),
    "on the class, reset by __init__": """
class AI(Computer):
    def __init__(self, seed):
        self.seed = seed
        AI.left = list(PRESETS["three"].codes)
    def options(self, board):"""
    + PRUNING.format("AI.left"),
    "openers": """
class AI(Computer):
    def __init__(self):
        self.openers = ["012", "345", "678"]
    def options(self, board):
        return [self.openers.pop(0)] if self.openers else board.candidates
""",
    "its own generator, from its seed": """
class AI(Computer):
    def __init__(self, seed=0):
        super().__init__(seed)
        self.chance = random.Random(self.seed)
    def options(self, board):
        return [self.chance.choice(board.candidates)]
""",
}


def new(ai):
    player = ai(0) if "seed" in ai.__init__.__code__.co_varnames else ai()
    player.seed = 0
    return player


def plain_loop(ai, secrets=THREE.codes):
    needed = {}
    for secret in secrets:
        player, board = new(ai), Board(THREE)
        while (guess := player.guess(board)) != secret:
            board = board.after(guess, score(secret, guess))
        needed[secret] = board.turn
    return needed


def wins(done):
    return int(re.search(r"wins +(\d+)", done.stdout)[1])


@pytest.mark.parametrize("keeps", KEEPERS)
def test_the_command_and_the_function_give_the_figures_of_whole_games(ranking, write, keeps):
    write({"ai.py": HEAD + KEEPERS[keeps]})
    needed = plain_loop(runpy.run_path("ai.py")["AI"])
    assert measure(new(runpy.run_path("ai.py")["AI"]), THREE) == needed
    assert ranking("ai.py")[0]["total"] == str(sum(needed.values()))


def test_the_command_measures_an_ai_that_the_function_cannot_copy(ranking, write):
    ai = """
class AI(Computer):
    def __init__(self):
        super().__init__()
        self.codes = (code for code in PRESETS["three"].codes)
    def options(self, board):
        return [next(code for code in self.codes if code in board.candidates)]
"""
    write({"ai.py": HEAD + ai})
    needed = plain_loop(runpy.run_path("ai.py")["AI"])
    assert ranking("ai.py")[0]["total"] == str(sum(needed.values()))
    with pytest.raises(TypeError, match="cannot be measured"):
        measure(new(runpy.run_path("ai.py")["AI"]), THREE)


def test_what_lasts_from_game_to_game_counts_in_the_order_of_the_seed(ranking, write):
    ai = """
class AI(Computer):
    tried = []
    def options(self, board):
        self.tried += [code for code in board.candidates if code not in self.tried][:1]
        return [self.tried[-1] if self.tried[-1] in board.candidates else board.candidates[-1]]
"""
    write({"ai.py": HEAD + ai})
    needed = plain_loop(runpy.run_path("ai.py")["AI"], shuffled(THREE.codes, 0))
    assert ranking("ai.py")[0]["total"] == str(sum(needed.values()))


def test_the_seed_is_there_for_an_init_that_does_not_take_it(ranking, write):
    ai = KEEPERS["its own generator, from its seed"]
    write({"a.py": HEAD + ai, "b.py": HEAD + ai.replace(", seed=0", "").replace("(seed)", "()")})
    assert len({row["total"] for row in ranking("a.py b.py --seed 5")}) == 1


def test_a_file_that_an_ai_leaves_open_is_written_whole(run, write, tmp_path):
    write({"ai.py": HEAD + KEEPERS["openers"] + "(log := open('log', 'w')).write('moo')"})
    run("measure ai.py --rules three")
    assert (tmp_path / "log").read_text() == "moo"


def test_a_seed_repeats_an_ai_that_uses_random(run, ranking, write):
    ai = "class AI(Computer):\n    def options(self, b): return [random.choice(b.candidates)]"
    write({"ai.py": HEAD + ai, "sets.py": HEAD + ai.replace("b.candidates", "[*{*b.candidates}]")})
    in_python = measure(runpy.run_path("ai.py")["AI"](seed=1), THREE)
    assert ranking("ai.py --seed 1")[0]["total"] == str(sum(in_python.values()))
    assert ranking("sets.py --seed 1") == ranking("sets.py --seed 1")
    assert len({run("arena ai.py sets.py --games 99 --seed 1").stdout for _ in range(2)}) == 1


def test_what_a_helper_module_keeps_counts_too(ranking, write):
    ai = """
from helper import used
class AI(Computer):
    def options(self, board):
        guess = next((code for code in board.candidates if code not in used), board.candidates[0])
        used.add(guess)
        return [guess]
"""
    write({"ann/ai.py": HEAD + ai, "ann/helper.py": "used = set()"})
    write({"whole.py": HEAD + ai.replace("from helper import used", "used = set()")})
    needed = plain_loop(runpy.run_path("whole.py")["AI"], shuffled(THREE.codes, 0))
    assert ranking("ann/ai.py")[0]["total"] == str(sum(needed.values())) != "3792"


def test_each_entry_opens_its_own_files_and_prints_what_it_likes(ranking, write, monkeypatch):
    ai = """
class AI(Computer):
    def options(self, board):
        print("→ 🐂")
        return board.candidates[:1] if board.clues else [open("book.txt").read()]
"""
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    write({"ann/ai.py": HEAD + ai, "ann/book.txt": "012", "ben/ai.py": HEAD + ai})
    ann, ben = ranking("ann/ai.py ben/ai.py")
    assert (ann["total"], ben["error"][:13]) == ("3792", "ai.py, line 7")


@pytest.mark.parametrize("helper", ["helper", "string", "signal"])
def test_each_plays_its_own_helper_and_is_told_from_its_namesake(run, write, helper):
    ai = f"import {helper}\nclass MyAI(Computer):\n    def options(self, b): return {helper}.of(b)"
    write({"a/ai.py": HEAD + ai, f"a/{helper}.py": "def of(board): return board.candidates"})
    write({"b/ai.py": HEAD + ai, f"b/{helper}.py": "def of(board): return ['0123']"})
    done = run("arena a/ai.py:MyAI b/ai.py:MyAI --games 100")
    assert done.stdout.startswith("a/ai.py:MyAI against b/ai.py:MyAI")
    assert (wins(done) > 90, wins(run("arena b/ai.py a/ai.py --games 100"))) == (True, 0)


def test_a_file_named_like_one_of_pythons_own_harms_nobody(ranking, write):
    ai = """
import logging, statistics
class AI(Computer):
    def options(self, board): return board.candidates[:statistics.mode([1])]
"""
    write({"all/statistics.py": HEAD + ai, "all/ann.py": HEAD + ai})
    write({"signal.py": "1 / 0", "all/string.py": "1 / 0"})
    rows = ranking("all/statistics.py all/ann.py hard") + ranking("all/ann.py")
    assert [row["total"] for row in rows] == ["3774", "3792", "3792", "3792"]


def test_a_bare_file_stands_for_each_ai_in_it_once(ranking, run, write):
    ais = """
from bullscows import Computer, Hard
class Base(Computer): pass
class Low(Base):
    def options(self, board): return board.candidates[:1]
class Owl(Hard):
    name = property(lambda self: "Barn Owl")
Alias = Owl
"""
    write({"ais.py": ais})
    assert [row["player"] for row in ranking("ais.py")] == ["ais.py:Owl", "ais.py:Low"]
    assert "Give one: ais.py:Low, ais.py:Owl." in run("arena ais.py hard").stderr
    assert run("measure ais.py:Owl --rules three").stdout.startswith("Barn Owl on all 720")


def test_prints_show_for_one_entry_and_stay_out_of_a_ranking(run, write, capfd):
    write({"ai.py": "from bullscows import Hard\nclass AI(Hard): print('thinking')"})
    assert run("measure ai.py hard --rules three").stdout.count("3,774") == 2
    assert capfd.readouterr() == ("", "")
    run("measure ai.py --rules three")
    assert capfd.readouterr().err == "thinking\n"
