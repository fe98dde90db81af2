"""Deep recursion and a missing network are each named as the cause."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import press
from tests.support.widgets import Calculator

TRIANGLE = """import functools, sys
@functools.{}
def triangle(n):
    return n and n + triangle(n - 1)
"""


def run(page, code):
    page.goto("python/")
    page.get_by_label("Your code").fill(code)
    press(page, "Run")
    return page.get_by_role("log"), page.locator("python-playground .status__text")


def test_a_cached_recursion_goes_as_deep_as_the_limit(page):
    calls = """limit = sys.getrecursionlimit()
print(triangle(400))
sys.setrecursionlimit(20_000)
print(triangle(5000))
sys.setrecursionlimit(limit)
"""
    decorators = ("cache", "lru_cache(maxsize=10)")
    output, _ = run(page, "".join(TRIANGLE.format(each) + calls for each in decorators))
    expect(output).to_have_text(f"{sum(range(401))} {sum(range(5001))} " * len(decorators))


def test_an_endless_cached_recursion_gives_a_short_traceback_and_advice(page):
    output, _ = run(page, TRIANGLE.format("cache") + "triangle(-1)")
    expect(output).to_contain_text("RecursionError")
    expect(output).to_contain_text("line 4, in triangle")
    expect(output).to_contain_text("a case that ends it")
    assert output.inner_text().count("\n") < 60


def test_a_recursion_that_kills_python_is_explained(page):
    code = "import sys\nsys.setrecursionlimit(10**6)\ndef f(n): return sorted([n], key=f)\nf(0)"
    output, status = run(page, code)
    expect(status).to_contain_text("the recursion went deeper than this browser allows")
    page.get_by_label("Your code").fill("6 * 7")
    press(page, "Run")
    expect(output).to_have_text("42")


def test_a_worker_that_dies_silently_under_a_readers_code(page):
    page.add_init_script(
        """const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message) {
          if (message.task === "run") this.terminate();
          else post.call(this, message);
        };"""
    )
    _, status = run(page, "1")
    expect(status).to_contain_text("its recursion may have gone deeper")


def open_odds(page):
    page.goto("", wait_until="networkidle")
    return Calculator(page, "concentration.odds")


def test_offline(page):
    odds = open_odds(page)
    page.context.set_offline(True)
    odds.field("pairs").fill("4")
    expect(odds.status).to_contain_text("you are offline")
    expect(odds.status).not_to_contain_text("reload")
    page.context.set_offline(False)
    odds.button("Retry").click()
    odds.expect_value("first", "3/5")


@pytest.mark.parametrize("files", ["**/worker-*", "**/*.wasm*"])
def test_a_network_that_reaches_nothing(page, files):
    odds = open_odds(page)
    page.context.route(files, lambda route: route.abort())
    odds.field("pairs").fill("+4")
    expect(odds.status).to_contain_text("the site cannot be reached. Check your connection")
    expect(odds.status).not_to_contain_text("reload")
