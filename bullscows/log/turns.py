"""Step 3: the guesses come in turn, are numbered rightly, and stop when the game does."""

from itertools import groupby

from bullscows.log.faults import Fault, unread
from bullscows.log.transcript import Mention, Transcript
from bullscows.rules import Rules
from bullscows.text import counted


def wrong_turns(log: Transcript, has_other_faults: bool) -> list[Fault]:
    """The first fault in the order of play, if there is one, or UnreadLogError."""
    wins = [found_on(log.rules, board) for board in log.boards]
    last = min([log.rules.turns, *filter(None, wins)])  # The turn on which the game must end.
    late = _after_the_end(log, last, was_won=last in wins)
    fault = _out_of_turn(log, last) or late or _misnumbered(log.boards)
    _refuse_reprinted_lists(log.boards, fault)
    if late and has_other_faults:
        raise unread(late.line, "A second game may start here. Start each with the same title.")
    fault = fault or _stops_early(log, last, first_won=wins[0] == last)
    return [fault] if fault else []


def _refuse_reprinted_lists(boards: list[list[Mention]], fault: Fault | None) -> None:
    """The guesses so far may be printed again at each turn, or after the last."""
    numbered = sum(bool(guess.turn) for board in boards for guess in board)
    for board in boards:
        codes = [guess.code for guess in board]
        starts_twice = len(codes) > max(1, numbered) and codes[0] == codes[1]
        is_counted = numbered >= len(codes) and not _misnumbered(boards)
        if starts_twice or (fault and not is_counted and len(set(codes)) < len(codes)):
            reason = "Some guesses stand twice, so the turns cannot be counted."
            raise unread(fault.line if fault else board[1].line, f"{reason} Log each one once.")


def _misnumbered(boards: list[list[Mention]]) -> Fault | None:
    """Turn numbers count up by one, from 0 or 1, for each round or for each guess."""
    in_order = sorted((guess for board in boards for guess in board), key=lambda g: g.line)
    by_round = sorted((g.turn, n) for board in boards for n, g in enumerate(board) if g.turn)
    by_guess = [(g.turn, n) for n, g in enumerate(in_order) if g.turn]
    numbers = [turn.number for turn, _ in by_guess]
    if len(numbers) < 2 or (numbers[0] > 1 and numbers == sorted(numbers, reverse=True)):
        return None  # They count something else, such as the guesses that are left.
    slips = [
        [(turn, start + n) for turn, n in counting if turn.number != start + n]
        for counting in ([by_round, by_guess] if len(numbers) > len(boards[0]) else [by_round])
        for start in (1, 0)
    ]
    if not all(slips):
        return None
    turn, due = max(slips, key=lambda wrong: wrong[0][0].line)[0]  # The count that held longest.
    if numbers != sorted(numbers):
        raise unread(turn.line, "These numbers go up and down, so they may not count the turns.")
    return Fault(turn.line, f"This turn is numbered {turn.number}, where {due} was due.")


def _out_of_turn(log: Transcript, last: int) -> Fault | None:
    """Either side may be listed first, so long as every turn lists them the same way."""
    if not log.is_duel:
        return None
    sides = log.first, log.second
    played = sorted((g.line, seat) for seat in (0, 1) for g in sides[seat].guesses[:last])
    seats = [seat for _, seat in played]
    listed_by_side = len(list(groupby(seats))) <= 2
    for start in range(0, len(played) - 1, 2):
        (_, one), (line, other) = played[start : start + 2]
        if one == other and not listed_by_side:
            name = sides[1 - one].name
            return Fault(line, f"Sides guess in turn, and a guess by {name} is missing here.")
        if one == other or one != seats[0]:
            raise unread(line, "Two sides seem to guess, but not in turn and in the same order.")
    return None


def _after_the_end(log: Transcript, last: int, was_won: bool) -> Fault | None:
    late = [board[last].line for board in log.boards if len(board) > last]
    why = "the code was broken" if was_won else f"a game has {counted(log.rules.turns, 'turn')}"
    return Fault(min(late), f"This guess comes after the end: {why}.") if late else None


def _stops_early(log: Transcript, last: int, first_won: bool) -> Fault | None:
    played = min(map(len, log.boards))
    needs_no_reply = first_won and not log.equal_turns
    is_over = played >= (last - 1 if needs_no_reply else last)
    mover = min((side for side, _ in log.pairs), key=lambda side: len(side.guesses))
    if log.quitter and (is_over or log.quitter != mover.name):
        raise unread(0, f"It says that {log.quitter} gave up, when no guess of theirs was due.")
    if is_over or log.quitter:
        return None
    if log.stray_line:
        raise unread(log.stray_line, "This code may be a last guess, but it has no score.")
    line = max(guess.line for board in log.boards for guess in board)
    whole = counted(played, "whole turn")
    return Fault(line, f"The log stops too soon: it has {whole}, and the game is not over.")


def found_on(rules: Rules, board: list[Mention]) -> int | None:
    """The turn on which the log says that these guesses found the code."""
    return next((turn for turn, g in enumerate(board, 1) if g.score.bulls == rules.length), None)
