"""Pressing only what a person can see. Playwright's click scrolls to its target, which hides bad layouts."""

import time
from math import dist

from playwright.sync_api import expect

PATIENCE_SECONDS = 5
DOUBLE_TAP_MS = 150
SECOND_THOUGHT_MS = 450
"""Nobody means a second tap on one spot sooner than this."""

KEEP_THE_RHYTHM = """([times, gap]) => {
  const now = Date.now;
  let first, count = 0;
  addEventListener("pointerup", () => {
    if (count >= times) return;
    first ??= now();
    const lateness = now() - first - gap * count++;
    Date.now = () => now() - lateness;
  }, true);
}"""
"""A busy machine delivers the later taps late, so the page's clock is put back to when they were meant."""

_last_tap = {"page": None, "at": (0, 0), "time": 0}

LOCATE = """(element) => {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const root = document.documentElement;
  if (Math.min(left, top) < -1 || right > root.clientWidth + 1 || bottom > root.clientHeight + 1) {
    return { fault: `is out of view, at ${[left, top, right, bottom].map(Math.round)}` };
  }
  const inset = Math.min(4, (bottom - top) / 2);
  for (const height of [y, top + inset, bottom - inset]) {
    const hit = document.elementFromPoint(x, height);
    if (!element.contains(hit) && hit?.closest("label")?.control !== element) {
      return { fault: `is covered by ${hit?.cloneNode().outerHTML}` };
    }
  }
  return { x, y };
}"""


def in_view(target):
    """The middle of the target, once it lies wholly in the window with nothing over it. It never scrolls."""
    expect(target).to_be_visible()
    deadline, last = time.monotonic() + PATIENCE_SECONDS, None
    while (found := target.evaluate(LOCATE)) != last or "fault" in found:
        assert time.monotonic() < deadline or "fault" not in found, f"{target} {found['fault']}"
        last = found
        target.page.wait_for_timeout(20)
    return found["x"], found["y"]


def tap(target, times=1):
    """By finger or mouse, as the screen has it. Further taps land on whatever is at that place by then."""
    expect(target).to_be_enabled()
    page, (x, y) = target.page, in_view(target)
    too_soon = SECOND_THOUGHT_MS - (time.monotonic() - _last_tap["time"]) * 1000
    if _last_tap["page"] is page and dist(_last_tap["at"], (x, y)) < 30 and too_soon > 0:
        page.wait_for_timeout(too_soon)
        x, y = in_view(target)
    if times > 1:
        page.evaluate(KEEP_THE_RHYTHM, [times, DOUBLE_TAP_MS])
    has_touch = page.evaluate("navigator.maxTouchPoints")
    for count in range(1, times + 1):
        if count > 1:
            page.wait_for_timeout(DOUBLE_TAP_MS)
        if has_touch:
            page.touchscreen.tap(x, y)
        else:
            page.mouse.move(x, y)
            page.mouse.down(click_count=count)
            page.mouse.up(click_count=count)
    _last_tap.update(page=page, at=(x, y), time=time.monotonic())
