"""Plays a log's guesses against its secrets, and notes every line that is wrong."""

from dataclasses import dataclass, field, replace

from bullscows.board import Board, smallest_conflict
from bullscows.game import Game, Mode, Origin, Side
from bullscows.log.facts import Facts, Secret
from bullscows.log.faults import Fault
from bullscows.log.plays import Play
from bullscows.log.writer import UNKNOWN
from bullscows.players import Guest
from bullscows.rules import Code, InvalidCodeError, Rules, Score, score
from bullscows.text import counted, listed


@dataclass
class Marking:
    """One way to read a log: `targets` has the secret that each guessing side is after."""

    facts: Facts
    targets: tuple[Secret, ...]
    faults: list[Fault] = field(default_factory=list)

    def game(self, plays: list[Play]) -> Game:
        """The game of these plays, as far as it goes. What is wrong is added to `faults`."""
        game = self._start(plays)
        if self.faults:
            return game
        last = 0
        for play in plays:
            if game.over and self._only_repeats(play, game):
                continue
            if game.over and any(last < new.line <= play.guess.line for new in self.facts.secrets):
                reason = "A second game starts here. Put each game in a file of its own."
                self.faults.append(Fault(play.guess.line, reason))
                return game
            if game.winner and game.mover.number == 2:
                game = replace(game, equal_turns=True)
            if game.over:
                self.faults.append(_after_the_end(game, play.guess.line))
                return game
            known, moved = len(self.faults), self._play(game, play)
            if len(self.faults) > known and _out_of_turn(game, play):
                reason = f"Sides guess in turn, and the guess of {game.mover.name} is missing here."
                self.faults[known:] = [Fault(play.guess.line, reason)]
                return game
            game, last = moved, play.guess.line
            if game.mode is Mode.HAND_SCORED and self.faults:
                break
        if not game.over and not self.faults:
            reason = f"The log stops too soon: turn {game.mover.board.turn} needs another guess."
            self.faults.append(Fault(last, reason))
        return game

    def _start(self, plays: list[Play]) -> Game:
        rules, duel = self.facts.rules, len(self.targets) == 2
        makers = self.targets[::-1] if duel else (None, *self.targets)
        guessers = [play.guess.name for play in plays[: len(self.targets)]]
        sides = []
        for number, maker in enumerate(makers, 1):
            names = [*guessers[number - 1 : number], maker.owner if maker else ""]
            name = next(filter(None, names), f"Player {number}")
            sides.append(Side(number, name, Guest(), self._secret(maker), Board(rules)))
        mode = Mode.DUEL if duel else Mode.SOLO if sides[1].secret else Mode.HAND_SCORED
        equal_turns = duel and self.facts.equal_turns
        return Game(mode, (sides[0], sides[1]), equal_turns, origin=Origin.IMPORTED)

    def _secret(self, stated: Secret | None) -> Code | None:
        if stated and stated.digits != UNKNOWN:
            return self._code(stated.line, stated.digits)
        if stated and len(self.targets) == 2:
            self.faults.append(Fault(stated.line, "A duel needs both secrets, and one is unknown."))
        return None

    def _code(self, line: int, digits: str) -> Code | None:
        try:
            return _parse(digits, self.facts.rules)
        except InvalidCodeError as error:
            self.faults.append(Fault(line, str(error)))
            return None

    def _play(self, game: Game, play: Play) -> Game:
        side, secret = game.mover, game.opponent(game.mover).secret
        guess = self._code(play.guess.line, play.guess.digits)
        if guess is None and play.scored is None:  # The program asked again.
            return game
        if guess is None:  # It still takes its turn, so that the later lines can be marked.
            return game.with_side(
                replace(side, board=side.board.after(game.rules.codes[0], (0, 0)))
            )
        if play.scored is None:
            self.faults.append(Fault(play.guess.line, f"The guess {guess} has no score."))
        line, claimed = play.scored or (0, Score(0, 0))
        right = score(secret, guess) if secret else claimed
        board = side.board.after(guess, right)
        if line and right != claimed:
            reason = f"{guess} scores {right} against {secret}, not {claimed}."
            self.faults.append(Fault(line, reason))
        elif line and not secret and (conflict := smallest_conflict(board)):
            turns = listed([f"turn {turn}" for turn in conflict])
            self.faults.append(Fault(line, f"This is impossible: no secret fits {turns}."))
        game = game.with_side(replace(side, board=board))
        return game.dealt(guess) if board.solved and not secret else game

    def _only_repeats(self, play: Play, game: Game) -> bool:
        """Whether a guess after the end is just the closing words, naming a secret again."""
        named = play.guess.digits.zfill(game.rules.length)
        if play.scored is None:
            return named in (side.secret for side in game.makers)
        won_with = game.winner and game.winner.board.clues[-1]
        replying = game.mover.number == 2 and game.sides[0].secret == named
        return (named, play.scored.score) == won_with and not replying


def _out_of_turn(game: Game, play: Play) -> bool:
    waiting = game.opponent(game.mover)
    return game.mode is Mode.DUEL and play.guess.name == waiting.name != game.mover.name


def _after_the_end(game: Game, line: int) -> Fault:
    broken = any(side.board.solved for side in game.guessers)
    why = "the code was broken" if broken else f"a game has {counted(game.rules.turns, 'turn')}"
    return Fault(line, f"This guess comes after the end: {why}.")


def _parse(digits: str, rules: Rules) -> Code:
    """A program that keeps a code as a number drops its leading zero."""
    if not digits:
        raise InvalidCodeError(f"This has a score, but no guess of {rules.description}.")
    return f"0{digits}" if f"0{digits}" in rules else rules.parse(digits)
