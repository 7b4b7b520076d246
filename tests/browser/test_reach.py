"""The harness that other tests rely on to find bad layouts must be able to fail."""

import pytest
from playwright.sync_api import expect

from tests.browser import reach

LAYOUT = """<!doctype html><meta name="viewport" content="width=device-width">
<button onclick="this.textContent += '!'">Near</button>
<p style="position: relative"><button>Under</button><i style="position: absolute; inset: 0"></i></p>
<button style="margin-top: 700px">Far</button>"""


def test_a_visit_is_slow_and_has_no_secure_context(visit):
    page = visit("/healthz")

    assert not page.evaluate("isSecureContext")
    assert page.evaluate("performance.getEntriesByType('navigation')[0].responseEnd") >= 300


@pytest.mark.parametrize("phone", [True, False])
def test_a_tap_reaches_only_what_is_in_view_and_uncovered(new_page, monkeypatch, phone):
    monkeypatch.setattr(reach, "PATIENCE_SECONDS", 0)
    page = new_page(phone, viewport={"width": 360, "height": 640})
    page.goto(f"data:text/html,{LAYOUT}")

    reach.tap(page.get_by_text("Near"), times=2)

    expect(page.get_by_text("Near")).to_have_text("Near!!")
    for name, fault in (("Under", "covered"), ("Far", "out of view")):
        with pytest.raises(AssertionError, match=fault):
            reach.tap(page.get_by_text(name))
