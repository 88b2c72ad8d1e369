"""A finger's drag, as Chromium's own touch events, which scroll a page as a real one would."""

import time

STEPS = 8


def centre(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def touch_events(start, end, seconds=0.4, rest=0.2):
    """The arguments of `Input.dispatchTouchEvent` for a drag that rests before it lets go. Each
    carries its own time, so that a busy machine cannot change the finger's speed."""
    began = time.time()

    def event(kind, share, delay=0):
        x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
        points = [] if kind == "touchEnd" else [{"x": x, "y": y}]
        return {"type": kind, "touchPoints": points, "timestamp": began + seconds * share + delay}

    moves = [event("touchMove", step / STEPS) for step in range(1, STEPS + 1)]
    return [event("touchStart", 0), *moves, event("touchEnd", 1, rest)]
