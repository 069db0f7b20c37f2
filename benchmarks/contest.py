"""`bullscows measure` beside the least that could do its job, each in a new process."""

import subprocess
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.timing import compare, seconds

AIS = """
from functools import cache
from bullscows import Computer

class Lowest(Computer):
    def options(self, board):
        return board.candidates[:1]

class Widest(Computer):
    def options(self, board):
        return [widest(board.candidates)]

@cache
def widest(candidates):
    return max(candidates, key=lambda guess: len(candidates.split(guess)))
"""
# The command's start-up, and then the games, with no process of their own and no checks.
BARE_LOOP = """
import sys, ais, bullscows.cli
from bullscows import CLASSIC, Board, score

for secret in CLASSIC.codes:
    player, board = getattr(ais, sys.argv[1])(0), Board(CLASSIC)
    while not board.solved:
        guess = player.guess(board)
        board = board.after(guess, score(secret, guess))
"""
BARE_PIPES = """
import subprocess, sys
from bullscows import CLASSIC, score

program = subprocess.Popen(sys.argv[1:], stdin=-1, stdout=-1, text=True, bufsize=1)
for secret in CLASSIC.codes:
    guess = None
    while guess != secret:
        guess = program.stdout.readline().strip()
        program.stdin.write("%d %d\\n" % score(secret, guess))
program.communicate()
"""
JAVA = """
import java.util.*;

public class Lowest {
    static int score(String secret, String guess) {
        int score = 0;
        for (int i = 0; i < 4; i++) {
            if (secret.charAt(i) == guess.charAt(i)) score += 10;
            else if (secret.indexOf(guess.charAt(i)) >= 0) score++;
        }
        return score;
    }

    public static void main(String[] args) {
        List<String> codes = new ArrayList<>();
        for (int n = 10000; n < 20000; n++) {
            String code = ("" + n).substring(1);
            if (code.chars().distinct().count() == 4) codes.add(code);
        }
        List<String> left = new ArrayList<>(codes);
        for (Scanner in = new Scanner(System.in); ; ) {
            String guess = left.get(0);
            System.out.println(guess);
            if (!in.hasNextInt()) return;
            int got = 10 * in.nextInt() + in.nextInt();
            if (got == 40) left = new ArrayList<>(codes);
            else left.removeIf(code -> score(code, guess) != got);
        }
    }
}
"""


def main() -> None:
    with TemporaryDirectory() as folder:
        Path(folder, "ais.py").write_text(AIS)
        Path(folder, "Lowest.java").write_text(JAVA)
        run = partial(subprocess.run, cwd=folder, check=True, capture_output=True)

        def python(*arguments: str) -> float:
            return seconds(partial(run, [sys.executable, *arguments]), 3)

        for ai in ("Lowest", "Widest"):
            bare = python("-c", BARE_LOOP, ai)
            ours = python("-m", "bullscows", "measure", f"ais.py:{ai}")
            compare(f"A bare loop of {ai}", bare, ours, "measure")
        bare = python("-c", BARE_PIPES, "java", "Lowest.java")
        ours = python("-m", "bullscows", "measure", "Lowest.java")
        compare("A bare loop over Java's pipes", bare, ours, "measure")


if __name__ == "__main__":
    main()
