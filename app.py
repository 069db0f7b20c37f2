"""The entry point for `python app.py`, `flask run` and `gunicorn app:app`."""

if __name__ == "__main__":
    from bullscows.cli import main

    main()
elif __name__ != "__mp_main__":  # The name under which a command's workers load this file.
    from bullscows.storage import DatabaseError
    from bullscows.web import create_app

    try:
        app = create_app()
    except DatabaseError as error:
        raise SystemExit(f"Error: {error}") from None
