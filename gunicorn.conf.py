"""Read by `gunicorn app:app` in a checkout."""

# Open the database once, before the workers start. A worker that took over 30 seconds to upgrade a
# large one would be killed, and so would each that followed it.
preload_app = True
