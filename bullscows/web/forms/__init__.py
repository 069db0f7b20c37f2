"""The forms: each validates what was sent, and turns it into a game or a move."""
