"""Numbers as they stand in a sentence."""


def counted(number: int, noun: str) -> str:
    """Write a count with its noun: "1 bull", "5,040 codes", "2 guesses"."""
    ending = "" if number == 1 else "es" if noun.endswith("s") else "s"
    return f"{number:,} {noun}{ending}"


def percent(share: float) -> str:
    """Write a share with enough decimals that "almost" never reads as "never" or "always"."""
    margin = round(min(share, 1 - share), 9)
    decimals = 0 if margin <= 0 or margin >= 0.05 else 1 if margin >= 0.002 else 2
    return f"{abs(share):.{decimals}%}"
