"""The entry point for `python app.py`, `flask run` and `gunicorn app:app`."""

from bullscows.cli import main
from bullscows.storage import DatabaseError
from bullscows.web import create_app

if __name__ == "__main__":
    main()
elif __name__ != "__mp_main__":  # The name under which the search's workers load this file.
    try:
        app = create_app()
    except DatabaseError as error:
        raise SystemExit(f"Error: {error}") from None
