"""Reads one game's lines into a transcript."""

from bullscows.log.ending import claims_in
from bullscows.log.facts import codes_in
from bullscows.log.faults import Fault
from bullscows.log.games import LETTER, LoggedGame
from bullscows.log.guesses import guesses_in
from bullscows.log.scores import BARE
from bullscows.log.sides import sides_of, unplayed_sides
from bullscows.log.transcript import Transcript
from bullscows.log.writer import GAVE_UP


def transcript_of(game: LoggedGame) -> Transcript:
    """What a game's lines say, or UnreadLogError."""
    codes = codes_in(game.marked, game.first_line, game.rules)
    secrets = [code for code in codes if code.is_secret]
    last_line = next(filter(None, reversed(game.lines)), "")
    quitter = last_line.removesuffix(GAVE_UP).strip() if last_line.endswith(GAVE_UP) else ""
    if quitter and codes == secrets and len(secrets) in (1, 2):
        sides = unplayed_sides(secrets, quitter)
        return Transcript(game.rules, game.equal_turns, *sides, last_line, [], 0, [], quitter)
    guesses, others = guesses_in(codes, game.rules)
    first, second, doubts = sides_of(guesses, secrets, others, game.rules)
    if BARE in "".join(game.marked):
        reason = "Its scores may not be bulls and then cows. “1 bull, 2 cows” would do."
        doubts.append(Fault(guesses[0].score_line, reason))
    end = max(guesses[-1].line, guesses[-1].score_line)
    ending = _closing_lines(game, guesses[0].line, end)
    claims = list(claims_in(ending, [first, second]))
    if not any(claim.line == end for claim in claims):
        ending.pop(end, None)  # It only tells the last guess.
    late = (code for code in codes if code.line > end and not code.is_secret)
    stray_line = next((code.line for code in late if code not in first.secrets + second.secrets), 0)
    words = " ".join(ending.values())
    return Transcript(
        game.rules, game.equal_turns, first, second, words, claims, stray_line, doubts, quitter
    )


def _closing_lines(game: LoggedGame, start: int, end: int) -> dict[int, str]:
    """The lines of words from the last guess on, by number. A menu that comes again is left out."""
    opening = set(game.lines[: start - game.first_line])
    return {
        number: line
        for number, line in enumerate(game.lines, game.first_line)
        if number >= end and line not in opening and LETTER.search(line)
    }
