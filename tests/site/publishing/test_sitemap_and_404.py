import re

from tests.support.site import PREFIX, page_addresses


def test_the_sitemap_lists_every_page(site):
    listed = re.findall(r"<loc>(.*?)</loc>", (site.folder / "sitemap.xml").read_text())
    assert sorted(listed) == sorted(site.url + address for address in page_addresses())


def test_the_404_page_links_home_from_any_depth(site):
    html = (site.folder / "404.html").read_text(encoding="utf-8")
    assert f'<a href="{PREFIX}war/rules/">War: rules and odds</a>' in html
    assert not re.search(r'(?:href|src)="(?![/#]|https?:)', html)
