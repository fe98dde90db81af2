"""Whatever names something on the site reopens it as it was on screen."""

import re
from html import unescape
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from cardodds import __version__
from tests.support.browsers import PATIENCE_MS
from tests.support.images import Image, buttons
from tests.support.site import page_addresses
from tests.support.widgets import IN_ADVANCE, Calculator

PHONE = {"width": 360, "height": 640}
MOVABLE = "figure:has(card-figure, .tabbed-set, .chart__slider)"
NO_PROSE = b"""
* { transition: none !important; }
.md-sidebar, .md-content__inner:has(.katex) > :not(card-calculator, figure), .katex {
  display: none !important;
}"""

# Each of these runs in the page, as hundreds of separate clicks would be slow.
MOVE = """async (holder) => {
  const last = (selector) => [...holder.querySelectorAll(selector)].at(-1);
  const after = (act) => new Promise((done) => {
    holder.addEventListener("viewed", done, { once: true });
    act();
  });
  const click = () => new MouseEvent("click", { bubbles: true });
  const press = (part) => after(() => part.dispatchEvent(click()));
  for (const control of ['[data-reading="at_most"]', ".tabbed-labels > label"]) {
    if (last(control)) await press(last(control));
  }
  // A figure must do what each control says. It leaves one value of each name, the first, unsaid.
  const [figure, unsaid] = [last("card-figure"), {}];
  for (let turn = 1; figure && (turn < 8 || !Object.keys(figure.view).length); turn++) {
    const controls = figure.querySelectorAll("[data-set]");
    const control = controls[(turn * turn * 7 + turn) % 101 % controls.length];
    const changes = Object.entries(JSON.parse(control.dataset.set));
    await press(control);
    for (const [name, value] of changes) {
      const shown = figure.view[name] ?? (unsaid[name] ??= `${value}`);
      if (shown !== `${value}`) throw new Error(`${holder.id} ignored ${name} = ${value}`);
    }
    if (turn > 30) throw new Error(`${holder.id} does not move`);
  }
  const slider = last(':is(.result, figure) [type="range"]');
  if (slider && !figure) await after(() => {
    slider.valueAsNumber += slider.value === slider.max ? -1 : 1;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  });
}"""
TAKE = """(holder) => {
  const taken = {};
  HTMLDialogElement.prototype.showModal = () => {};
  for (const action of ["copy-link", "copy-result", "copy-table", "cite", "embed"]) {
    navigator.clipboard.writeText = async (text) => { taken[action] = text; };
    [...holder.querySelectorAll(`[data-action="${action}"]`)].at(-1)?.click();
    const dialog = document.querySelector("dialog.citation");
    if (dialog) taken[action] = dialog.querySelector("textarea").value;
    dialog?.remove();
  }
  return taken;
}"""
SEEN = """(holder) => {
  const all = (selector) => [...holder.querySelectorAll(selector)];
  return [
    all(".panel__title, .result, .drawing, .chart").map((part) => part.textContent),
    all(".drawing svg *").length,
    all("card-chart").map((chart) => chart.dataset.reading),
    all(".tabbed-set > input").map((tab) => tab.checked),
    all(':is(.result, figure) [type="range"]').map((slider) => slider.value),
  ];
}"""
# All that a frame does on opening, but for starting its script again.
REFRAME = """(source) => {
  history.replaceState(null, "", source);
  window.viewed = false;
  const old = document.querySelector("embedded-calculator");
  old.querySelector("card-calculator").remove();
  old.replaceWith(old.cloneNode(true));
}"""
SURVEY = f"""async (selector) => {{
  const found = [];
  for (const holder of document.querySelectorAll(selector)) {{
    await ({MOVE})(holder);
    found.push([({TAKE})(holder), ({SEEN})(holder)]);
  }}
  return found;
}}"""
SEEN_WHEN_DRAWN = f"""async (selector) => {{
  for (let waits = 0; !window.viewed || document.querySelector(".result__no-chart"); waits++) {{
    if (waits * 20 > {PATIENCE_MS}) throw new Error(`${{location}} drew no view`);
    await new Promise((later) => setTimeout(later, 20));
  }}
  return ({SEEN})(document.querySelector(selector));
}}"""
ANSWER_IN_VIEW = """() => {
  const answer = document.querySelector("card-calculator:not([hidden]) .result__summary");
  const { top, bottom } = answer.getBoundingClientRect();
  return top >= document.querySelector("header").offsetHeight && bottom <= innerHeight;
}"""
OUT_OF_FRAME = """async () => {
  await document.fonts.ready;
  const { scrollWidth, scrollHeight } = document.documentElement;
  return Math.max(scrollWidth - innerWidth, scrollHeight - innerHeight);
}"""


@pytest.fixture
def pared_down(site, monkeypatch):
    """Spares a sweep the theme's script, the layout of the prose, and fetching files again."""

    def stylesheet(handler):
        handler.send_response(200)
        handler.send_header("Content-Type", "text/css")
        handler.end_headers()
        handler.wfile.write(Path(handler.translate_path(handler.path)).read_bytes() + NO_PROSE)

    (styles,) = site.folder.glob("assets/app/main-*.css")
    site.faults[styles.name] = stylesheet
    site.faults["/javascripts/"] = lambda handler: handler.send_error(404)
    monkeypatch.setitem(site.extra_headers, "Cache-Control", "max-age=600")


def pages_with(site, markup):
    files = {address: site.folder / address / "index.html" for address in page_addresses()}
    found = [a for a, file in files.items() if re.search(markup, file.read_text(encoding="utf-8"))]
    assert found
    return found


def named_in(text):
    """The inputs, the view and the anchor of the last address in a text."""
    address = urlsplit(re.findall(r'http://[^\s">]+', text.replace("&amp;", "&"))[-1])
    return {n: value for n, value in parse_qsl(address.query) if n != "v"}, address.fragment


def agreed_link(taken):
    """The link, which everything else that was taken away must name too."""
    assert {"copy-link", "cite"} <= taken.keys()
    for action, text in taken.items():
        assert named_in(text) == named_in(taken["copy-link"]), action
    return taken["copy-link"]


def reopened(page, link, selector):
    """What a link shows, once it has drawn its view."""
    page.goto(link)
    return page.evaluate(SEEN_WHEN_DRAWN, selector)


def reader(new_page, **settings):
    page = new_page(reduced_motion="reduce", **settings)
    page.add_init_script("addEventListener('viewed', () => { window.viewed = true; })")
    return page


@pytest.mark.usefixtures("pared_down")
def test_every_calculator_reopens_without_python_on_a_phone_and_in_a_frame(page, new_page, site):
    placed = {}
    for address in pages_with(site, "<card-calculator"):
        page.goto(address)
        for taken, seen in page.evaluate(SURVEY, "card-calculator"):
            assert placed.setdefault(agreed_link(taken), (taken, seen))[1] == seen

    phone, frame, overflows = reader(new_page, viewport=PHONE), reader(new_page), {}
    frame.goto("embed/")
    frame.locator("card-calculator").wait_for()
    for link, (taken, seen) in placed.items():
        assert reopened(phone, link, "card-calculator:not([hidden])") == seen, link
        assert phone.evaluate(ANSWER_IN_VIEW), link
        source = unescape(re.search('src="(.*?)"', taken["embed"])[1])
        size = re.findall(r'(width|height)="(\d+)"', taken["embed"])
        frame.set_viewport_size({side: int(pixels) for side, pixels in size})
        frame.evaluate(REFRAME, source)
        assert frame.evaluate(SEEN_WHEN_DRAWN, "card-calculator") == seen, source
        overflows[source] = frame.evaluate(OUT_OF_FRAME)
    assert {source: pixels for source, pixels in overflows.items() if pixels} == {}
    assert [path for path in site.requests if re.search("/runtime/|/worker-", path)] == []


@pytest.mark.usefixtures("pared_down")
def test_every_moved_figure_and_every_tab_reopens(page, new_page, site):
    other = reader(new_page)
    for address in pages_with(site, "<card-figure|tabbed-set|chart__slider"):
        page.goto(address)
        for taken, seen in page.evaluate(SURVEY, MOVABLE):
            link = agreed_link(taken)
            view, anchor = named_in(link)
            assert view, link
            assert view.items() <= named_in(page.url)[0].items()
            assert reopened(other, link, f"#{anchor}") == seen, link


@pytest.fixture
def walk(site):
    """The address and the id of a figure whose state has two parts, a deal and a step."""
    (address,) = pages_with(site, 'kind="pattern-walk"')
    html = (site.folder / address / "index.html").read_text(encoding="utf-8")
    return address, re.findall('<figure [^>]*id="(.*?)"', html.split('kind="pattern-walk"')[0])[-1]


def test_a_figure_ignores_what_is_damaged_and_its_picture_names_the_rest(new_page, walk):
    (address, id), page = walk, reader(new_page)
    wanted = reopened(page, f"{address}?{id}.step=2#{id}", f"#{id}")
    for junk in ("deal=99", "deal=-1", "deal=length", "deal=<b>", "__proto__=1", "tab=x&fig-x.a=1"):
        assert reopened(page, f"{address}?{id}.{junk}&{id}.step=2#{id}", f"#{id}") == wanted
    figure = page.locator(f"#{id}")
    expect(figure).to_be_in_viewport()
    image = Image(buttons(figure))
    assert image.source.endswith(f"/v/{__version__}/{address}?{id}.step=2#{id}")
    assert "Move 2:" in image.words


@pytest.mark.parametrize(
    "junk", ["chart=nothing", "chart=constructor", "reading=constructor", "trick=" + "9" * 400]
)
def test_a_calculator_ignores_a_view_that_it_does_not_have(page, junk):
    length = Calculator.open(page, "concentration.length", f"pairs=5&{junk}")
    expect(length.status).to_contain_text(IN_ADVANCE)
    expect(length.root.locator(".result__charts")).to_be_attached()
    expect(length.root.locator("card-chart").first).to_be_visible()
    assert named_in(agreed_link(length.root.evaluate(TAKE)))[0] == {
        "calc": "concentration.length",
        "pairs": "5",
    }


def test_one_chart_survives_a_reload_and_leads_to_the_whole_result(page):
    length = Calculator.open(page, "concentration.length", "pairs=5&chart=lucky&reading=at_most")
    length.root.get_by_role("slider").fill("6")
    expect(length.root.locator(".result__inputs")).to_contain_text("Pairs: 6")
    page.reload()
    expect(length.root.locator(".panel__title")).to_have_text("How many matches are pure luck?")
    length.button("Show the whole result").click()
    expect(length.root.locator(".result__charts")).to_be_attached()
    expect(length.root.locator(".panel__whole")).to_be_hidden()
    expect(page).to_have_url(re.compile("pairs=6&reading=at_most&v="))


def test_a_second_chart_is_downloaded_with_its_own_sentence_and_address(page):
    length = Calculator.open(page, "concentration.length", "pairs=5")
    expect(length.root.locator("card-chart")).to_have_count(3)
    images = [Image(button) for button in buttons(length.root).all()]
    sentences = []
    for image in images:
        page.goto(image.source.replace(f"v/{__version__}/", ""))
        length.expect_state("done")
        expect(length.root.locator(".chart__title").first).to_have_text(image.title)
        sentences.append(length.root.locator(".result__summary").text_content())
    for image, own in zip(images, sentences, strict=True):
        assert [sentence for sentence in sentences if sentence in image.words] == [own]


def test_no_earlier_answer_passes_for_the_one_that_is_awaited(page, site):
    arrived = site.hold_back(".wasm")
    scores = Calculator.open(page, "concentration.scores", "pairs=5")
    scores.expect_state("done")
    scores.field("pairs").fill("5 or so")
    scores.expect_state("loading")
    taken = scores.root.evaluate(TAKE)
    pairs = {action: named_in(text)[0]["pairs"] for action, text in taken.items()}
    assert pairs == {"copy-link": "5 or so", "embed": "5 or so"}
    expect(page.locator(".notice")).to_have_text("Copied")
    scores.button("Download spreadsheet").click()
    expect(page.locator(".notice")).to_have_text("The new answer is not ready yet")

    arrived.set()
    scores.expect_state("error")
    expect(scores.root.get_by_text("(Pairs: 5)")).to_be_visible()
    assert named_in(agreed_link(scores.root.evaluate(TAKE)))[0]["pairs"] == "5"
