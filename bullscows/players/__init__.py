"""People, AIs and guess files, and how each chooses a guess."""

from bullscows.players.ais import AIS, Casual, Easy, Expert, Hard, Medium
from bullscows.players.book import Book, book_path, is_book_move, write_book
from bullscows.players.computer import Computer
from bullscows.players.fileplayer import FilePlayer
from bullscows.players.guessfile import GuessFile, read_guess_file
from bullscows.players.kinds import DUELLISTS, PLAYERS, Guest, guest_called
from bullscows.players.player import Codemaker, Human, Player
from bullscows.players.strategy import best_guess, most_telling

__all__ = [
    "AIS",
    "DUELLISTS",
    "PLAYERS",
    "Book",
    "Casual",
    "Codemaker",
    "Computer",
    "Easy",
    "Expert",
    "FilePlayer",
    "GuessFile",
    "Guest",
    "Hard",
    "Human",
    "Medium",
    "Player",
    "best_guess",
    "book_path",
    "guest_called",
    "is_book_move",
    "most_telling",
    "read_guess_file",
    "write_book",
]
