"""Two releases, published by the real command, as their readers find them."""

import json
import shutil
from types import SimpleNamespace
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

import cardodds
from cardodds import war
from tests.support.citations import READERS
from tests.support.pages import PHONE
from tests.support.releases import Project, under, write
from tests.support.site import PREFIX, Site, serving
from tests.support.widgets import Calculator, clipboard

FIRST, SECOND = cardodds.__version__, "99.0.0"
DOI = "10.5555/example"
ERRATUM = f"# Errata\n\n## Some decks are fair\n\nWrong in {FIRST}: [@thm-cycles].\n\nIt was."
QUERY = f"calculator/?calc=war.perfect&deck=4+3+3+2&v={FIRST}"


def citation(page, holder):
    holder.get_by_role("button", name="Cite", exact=True).click()
    text = page.get_by_label("Citation", exact=True).input_value()
    page.keyboard.press("Escape")
    return text


def cite_theorem(page):
    page.locator("#thm-cycles > details > summary").click()
    return citation(page, page.locator("#thm-cycles"))


def cited_url(text):
    return READERS["Plain text"](text)["url"]


@pytest.fixture(scope="module")
def story(tmp_path_factory, browser, build_caches):
    """Publish, cite, change a theorem, try the same version again, and publish a new one."""
    project = Project(tmp_path_factory.mktemp("project"))
    with serving(Site(tmp_path_factory.mktemp("host"))) as site:

        def publish():
            done = project.run("publish", SITE_URL=site.url, PYTHONHASHSEED="1")
            assert done.returncode == 0, done.stderr
            shutil.rmtree(site.folder)
            write(site.folder, files := project.published())
            return files

        first = publish()
        with browser.new_page() as page:
            page.goto(f"{site.url}trial/")
            theorem = cited_url(cite_theorem(page))
            page.goto(f"{site.url}calculator/?calc=war.perfect")
            page.get_by_text("Copy, download or cite").click()
            result = cited_url(citation(page, page.locator("card-calculator")))

        project.edit("docs/trial.md", "Every deck is", "Most decks are")
        project.commit()
        shutil.rmtree(project.folder / ".cache")
        elsewhen = {"PYTHONHASHSEED": "2", "TZ": "Pacific/Auckland"}
        refusal = project.run("publish", SITE_URL=site.url, **elsewhen)
        assert project.published() == first

        project.set_version(SECOND, DOI)
        project.edit("docs/about/errata.md", "# Errata", ERRATUM)
        project.commit()
        yield SimpleNamespace(
            project=project,
            site=site,
            first=first,
            second=publish(),
            refusal=refusal,
            theorem=theorem,
            result=result,
        )


@pytest.fixture
def site(story):
    return story.site


def run_calculator(page):
    calculator = Calculator(page, "war.perfect")
    calculator.field("ranks").fill("77")
    calculator.field("ranks").press("Enter")
    expect(calculator.status).to_contain_text("Calculated in your browser")
    calculator.expect_value("no_tie", war.perfect(77).no_tie)
    return json.loads(calculator.root.locator(".result").get_attribute("data-provenance"))


def test_the_first_edition_is_kept_byte_for_byte(story):
    assert under(story.second, f"v/{FIRST}/") == under(story.first, f"v/{FIRST}/") != {}
    assert b"Most decks are" in story.second["trial/index.html"]


def test_a_changed_theorem_is_refused_and_nothing_else_differs_in_a_build_from_scratch(story):
    assert story.refusal.returncode == 1
    # The rest are files of the search index, whose names follow their content.
    assert "differs from it in trial/index.html, search/" in story.refusal.stderr


def test_the_cited_theorem_stands_and_leads_to_its_correction(story, site, new_page):
    page = new_page(viewport=PHONE)
    assert story.theorem == f"{site.url}v/{FIRST}/trial/#thm-cycles"
    page.goto(story.theorem)
    expect(page.get_by_text("Every deck is unfair")).to_be_in_viewport()
    notice = page.get_by_role("status", name="Editions")
    expect(notice).to_be_in_viewport(ratio=1)
    assert cited_url(cite_theorem(page)) == story.theorem
    notice.get_by_role("link", name="Some decks are fair").click()
    expect(page).to_have_url(f"{site.url}about/errata/#some-decks-are-fair")
    page.go_back()
    notice.get_by_role("link", name=f"in {SECOND}").click()
    expect(page).to_have_url(f"{site.url}trial/#thm-cycles")
    expect(page.get_by_text("Most decks are unfair")).to_be_in_viewport()


def test_the_cited_result_runs_on_its_own_solver(story, site, page):
    page.goto(story.result)
    assert run_calculator(page)["version"] == FIRST
    outside = {path for path in site.requests if not path.startswith(f"{PREFIX}v/{FIRST}/")}
    assert outside == {f"{PREFIX}editions.json"}
    notice = page.get_by_role("status", name="Editions")
    expect(notice).to_contain_text("Other pages have errata")
    newer = notice.get_by_role("link", name=f"in {SECOND}")
    newer.focus()
    assert "ranks=77" in newer.get_attribute("href")
    notice.get_by_role("button", name="Close").click()
    expect(notice).to_have_count(0)


def test_an_old_link_offers_its_edition_if_there_is_one(site, page):
    page.goto(QUERY.replace(FIRST, "0.9.0"))
    Calculator(page, "war.perfect").expect_state("done")
    expect(page.locator(".edition-notice")).to_have_count(0)
    page.goto(QUERY)
    offer = page.get_by_role("link", name=f"Open it in {FIRST}")
    expect(offer).to_have_attribute("href", f"{site.url}v/{FIRST}/{QUERY}")


def test_the_newest_is_cited_with_its_doi_and_linked_where_it_is_read(site, page):
    for root in ("", f"v/{SECOND}/"):
        page.goto(f"{root}trial/", wait_until="networkidle")
        expect(page.locator(".edition-notice")).to_have_count(0)
        assert f"doi:{DOI}. {site.url}v/{SECOND}/trial/#thm-cycles" in cite_theorem(page)
        page.get_by_role("button", name="Copy link").click()
        assert clipboard(page) == f"{site.url}{root}trial/#thm-cycles"


def test_without_javascript(site, new_page):
    page = new_page(java_script_enabled=False)
    page.goto(f"v/{FIRST}/trial/")
    expect(page.locator("page-citation")).to_contain_text(f"{site.url}v/{FIRST}/trial/")
    page.get_by_role("link", name="newest edition of this page").click()
    expect(page.locator("page-citation")).to_contain_text(f"{DOI}. {site.url}v/{SECOND}/trial/")


def test_an_edition_reads_a_catalogue_that_has_grown(story, page):
    grown = json.loads(story.second["editions.json"]) | {"newest": "100.0.0", "mirrors": [{}]}
    grown["editions"].insert(0, {"version": "100.0.0", "languages": ["cy"]})
    grown["errata"][0] |= {"title": "<b>Bold</b>", "severity": 3}
    page.route("**/editions.json", lambda route: route.fulfill(json=grown))
    page.goto(story.theorem)
    expect(page.locator(".edition-notice")).to_contain_text("in 100.0.0.Erratum: <b>Bold</b>")


@pytest.mark.parametrize("answer", [{"status": 404}, {"body": "<html>"}, {"json": {"format": 2}}])
def test_an_edition_needs_no_catalogue(story, page, answer):
    page.route("**/editions.json", lambda route: route.fulfill(**answer))
    page.goto(story.theorem, wait_until="networkidle")
    expect(page.locator(".edition-notice")).to_have_count(0)
    assert cited_url(cite_theorem(page)) == story.theorem


def test_an_archive_works_alone_and_cites_the_published_address(story, browser, tmp_path):
    assert story.project.run("archive", FIRST).returncode == 0
    with ZipFile(story.project.folder / f"dist/card-odds-{FIRST}.zip") as packed:
        files = under(
            {name: packed.read(name) for name in packed.namelist()}, f"card-odds-{FIRST}/"
        )
    assert b"http.server" in files.pop("README.txt")
    assert files == under(story.first, f"v/{FIRST}/")
    write(tmp_path, files)
    with serving(Site(tmp_path)) as alone, browser.new_page() as page:
        page.goto(f"{alone.url}trial/")
        assert cited_url(cite_theorem(page)) == story.theorem
        page.goto(f"{alone.url}calculator/?calc=war.perfect")
        assert run_calculator(page)["version"] == FIRST
        assert all(path.startswith(PREFIX) and "editions" not in path for path in alone.requests)


def test_mistakes_are_refused_before_building(story):
    run, address = story.project.run, {"SITE_URL": story.site.url}
    assert "tagged v7.0.0, but its version is" in run("publish", "v7.0.0", **address).stderr
    assert "Set SITE_URL" in run("publish", SITE_URL="").stderr
    assert "has no edition 0.9.0" in run("archive", "0.9.0").stderr
    write(story.project.folder, {"docs/draft.md": "# Draft"})
    assert "docs/draft.md" in run("publish", **address).stderr
