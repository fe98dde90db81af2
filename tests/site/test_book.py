"""The chapters read in one order, and every one that proves something can be set for a class."""

from urllib.parse import urljoin

import pytest
from bs4 import BeautifulSoup, SoupStrainer

from tests.support.site import ROOT, game_pages

APPENDICES = [
    *(f"concentration/{name}/" for name in ("misses", "spread", "mean-lead", "edge")),
    "war/rate/",
]
DERIVATIONS = [
    f"{path.parent.name}/{path.stem}/".removesuffix("index/")
    for path in sorted(ROOT.glob("docs/[cw]*/*.md"))
    if "/ proof" in path.read_text(encoding="utf-8")
]
DERIVATIONS = [address for address in DERIVATIONS if address not in APPENDICES]
EXERCISES = SoupStrainer(id=lambda id: id and id.startswith("ex-"))


def words(parts):
    return " ".join(" ".join(part.get_text() for part in parts).split())


@pytest.mark.parametrize("address", DERIVATIONS)
def test_a_derivation_has_a_figure_and_exercises_that_keep_their_answers_back(site, address):
    html = (site.folder / address / "index.html").read_text(encoding="utf-8")
    assert 'id="fig-' in html
    exercises = BeautifulSoup(html, "html.parser", parse_only=EXERCISES).select(
        ".statement--exercise"
    )
    assert 2 <= len(exercises) <= 4
    for exercise in exercises:
        folds = exercise.select(":scope > details.worked")
        assert [words([fold.summary]) for fold in folds] == ["Hint", "Solution"], exercise["id"]
        assert not any(fold.has_attr("open") for fold in folds), exercise["id"]
        assert not folds[0].find_next_siblings("p"), exercise["id"]
        question = words(exercise.select(":scope > p"))
        hint, solution = (words(fold.summary.find_next_siblings()) for fold in folds)
        assert question.startswith("Exercise "), exercise["id"]
        assert 0 < len(hint) < len(solution), exercise["id"]


def test_next_leads_through_the_chapters_in_the_order_of_their_numbers(site):
    address, names = "concentration/", []
    while True:
        page = BeautifulSoup((site.folder / address / "index.html").read_bytes(), "html.parser")
        if not (mark := page.select_one(".chapter-mark a")):
            break
        names.append(mark.text)
        address = urljoin(f"/{address}", page.select_one(".md-footer__link--next")["href"])[1:]
    chapters = sum("level" in front for front in game_pages().values()) + 1 - len(APPENDICES)
    assert names == [
        *(f"Chapter {number + 1}" for number in range(chapters)),
        *(f"Appendix {letter}" for letter in "ABCDE"),
    ]


def test_next_leads_from_the_home_page_to_the_last_page_of_the_menu(site):
    address = ""
    while link := BeautifulSoup(
        (site.folder / address / "index.html").read_bytes(), "html.parser"
    ).select_one(".md-footer__inner:not([hidden]) .md-footer__link--next"):
        address = urljoin(f"/{address}", link["href"])[1:]
    assert address == "about/citing/"
