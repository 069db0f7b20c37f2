"""Real touches, sent as a touch screen sends them."""


def middle(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def key_at(page, key):
    return middle(page.locator(f"[data-key='{key}']"))


def touch(page, place, times=1, between_ms=120):
    for _ in range(times):
        page.touchscreen.tap(*place)
        page.wait_for_timeout(between_ms)


def touch_keys(page, keys):
    for key in keys:
        touch(page, key_at(page, key), between_ms=0)


def slide(page, place, by=25):
    """A finger that moves before it lifts, which is no click."""
    screen, (x, y) = page.context.new_cdp_session(page), place
    for kind, fingers in ("Start", [y]), ("Move", [y - by]), ("End", []):
        if not fingers:
            page.wait_for_timeout(150)  # Lifted at speed, it would be a fling that eats a tap.
        points = [{"x": x, "y": at} for at in fingers]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


def roll(page, first, second):
    """The second finger lands before the first one lifts."""
    screen = page.context.new_cdp_session(page)
    one, two = ({"x": x, "y": y, "id": number} for number, (x, y) in enumerate((first, second)))
    for kind, fingers in ("Start", [one]), ("Start", [one, two]), ("End", [one]), ("End", [two]):
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})
