"""A mouse and a finger, whose presses take no time but are stamped as if they did."""

import time


class Pointer:
    """Its clock begins well after the page last changed, and moves only by `wait`."""

    def __init__(self, page):
        self._devtools = page.context.new_cdp_session(page)
        self._now = time.time() + 3600

    def wait(self, seconds):
        self._now += seconds

    def tap(self, spot, *, hold=0.08, then=0.0):
        self.press(*spot)
        self.release(hold)
        self.wait(then)

    def _send(self, method, **event):
        self._devtools.send(f"Input.{method}", {**event, "timestamp": self._now})


class Mouse(Pointer):
    def _act(self, kind, buttons):
        event = {"type": kind, "button": "left", "buttons": buttons, "clickCount": 1}
        self._send("dispatchMouseEvent", **event, **self._spot)

    def press(self, x, y):
        self._spot = {"x": x, "y": y}
        self._act("mousePressed", 1)

    def move(self, x, y):
        self._spot = {"x": x, "y": y}
        self._act("mouseMoved", 1)

    def release(self, after=0.2):
        self.wait(after)
        self._act("mouseReleased", 0)


class Finger(Pointer):
    def press(self, x, y):
        self._send("dispatchTouchEvent", type="touchStart", touchPoints=[{"x": x, "y": y}])

    def move(self, x, y):
        self._send("dispatchTouchEvent", type="touchMove", touchPoints=[{"x": x, "y": y}])

    def release(self, after=1.0):
        """By default it rests first: after a flick, Chromium swallows the next tap."""
        self.wait(after)
        self._send("dispatchTouchEvent", type="touchEnd", touchPoints=[])


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
