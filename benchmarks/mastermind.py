"""An outside check of the search: Mastermind's published optimum is 5,625 guesses."""

from bullscows import Rules
from bullscows.search import Search

if __name__ == "__main__":
    print(f"{Search(Rules('123456', 4, repeats=True)).run().total:,}")
