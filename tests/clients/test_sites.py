import gzip
import io
from types import SimpleNamespace

import docx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.sites import Served, Web, moved, page
from tertulia.clients.sources.documents import read_sections
from tertulia.clients.sources.files import UnreachableSourceError
from tertulia.clients.sources.remote import polite
from tertulia.clients.sources.remote.addresses import Scope, Site, resolve
from tertulia.clients.sources.remote.sitemaps import read_sitemap
from tertulia.clients.sources.remote.source import RemoteSource

DOCX = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"


def read(address, **options):
    """Each document's text, by its name."""
    source = RemoteSource(Site(address, **options))
    source.refresh()
    return dict(source.read(lambda file: (file.name, " ".join(each.text for each in read_sections(file)))).results)


def word(text):
    document, saved = docx.Document(), io.BytesIO()
    document.add_paragraph(text)
    document.save(saved)
    return saved.getvalue()


def sitemap(*entries, tag="url"):
    body = "".join(f"<{tag}><loc>{address}</loc><lastmod>{day}</lastmod></{tag}>" for address, day in entries)
    return f'<?xml version="1.0"?><all xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{body}</all>'.encode()


@pytest.fixture
def clock(monkeypatch):
    """Time passes for the crawler only as it waits."""
    fake = SimpleNamespace(now=0)
    fake.monotonic = lambda: fake.now
    fake.sleep = lambda seconds: setattr(fake, "now", fake.now + seconds)
    monkeypatch.setattr(polite, "time", fake)
    return fake


def test_it_reads_what_is_under_the_path_and_asks_for_nothing_else(web):
    with Web() as other:
        barred = ["/helpers/", "/shop", "drafts/a", "secret.html", "logo.png", "%2e%2e/shop", other.url + "/help/"]
        web.pages = {
            "/robots.txt": Served(f"User-agent: *\nDisallow: /*secret\nSitemap: /maps\nSitemap: {other.url}/map"),
            "/maps": Served(sitemap((f"{web.url}/map.gz", ""), (f"{other.url}/map", ""), tag="sitemap")),
            "/map.gz": Served(gzip.compress(sitemap((f"{web.url}/help/alone", ""), (f"{other.url}/help/x", "")))),
            "/help/": page("Welcome.", "returns#top", "terms?v=2", "away", "mailto:a@b.c", "http://[", *barred),
            "/help/returns": moved("/help/returns/"),
            "/help/returns/": page("Within thirty days."),
            "/help/alone": page("No page links here."),
            "/help/terms?v=2": Served(word("No refunds."), DOCX),
            "/help/away": moved(other.url + "/help/"),
        }
        assert read(web.url + "/help/", exclude=("*/drafts/*",)) == {
            "help/": "Welcome.",
            "help/alone": "No page links here.",
            "help/returns/": "Within thirty days.",
            "help/terms?v=2": "No refunds.",
        }
        assert other.asked == []
    assert sorted(web.asked) == sorted([*web.pages, "/sitemap.xml", "/help/sitemap.xml"])
    assert web.headers["User-Agent"].startswith("Tertulia/")


def test_a_text_counts_once_and_a_page_may_opt_out(web):
    links = ["index.html", "a?utm_source=x", "a?print=1", "b", "hidden", "end", "header"]
    web.pages = {
        "/": page("Home.", *links),
        "/index.html": page("Home.", *links),
        "/a": page("Apples."),
        "/a?print=1": page("Apples, to print.", head='<link rel="canonical" href="/a">'),
        "/b": page("Beans.", head='<link rel="canonical" href="/">'),
        "/hidden": page("Hidden.", "c", head='<meta name="ROBOTS" content="NOINDEX">'),
        "/c": page("Cherries.", headers={"X-Robots-Tag": "otherbot: noindex"}),
        "/end": page("The end.", "never", head='<meta name="robots" content="nofollow">'),
        "/header": page("Hidden too.", headers={"X-Robots-Tag": "noindex"}),
    }
    assert sorted(read(web.url).values()) == ["Apples.", "Beans.", "Cherries.", "Home.", "The end."]
    assert "/never" not in web.asked


@pytest.mark.parametrize("start", ["/help", "/help/", "/help/a.html#top"])
def test_the_start_may_be_a_page_and_its_password_is_not_shown(web, start):
    web.pages = {"/help": moved("/help/"), "/help/": page("Index.", "a.html"), "/help/a.html": page("A.", "./")}
    source = RemoteSource(Site(web.url.replace("//", "//ana:secret@") + start))
    assert sorted(source.read(lambda file: file.url).results) == [f"{web.url}/help/", f"{web.url}/help/a.html"]
    assert web.headers["Authorization"] == "Basic YW5hOnNlY3JldA=="


@pytest.mark.parametrize(
    "pages, message",
    [
        ({}, "answered 404"),
        ({"/": moved("http://localhost:1/home/")}, "use http://localhost:1/home/ as its address"),
        ({"/": moved("/")}, "redirects without end"),
        ({"/": Served("{}", "application/json")}, "is not a web page"),
        ({"/": Served('<div id="app"></div><script src="a.js"></script>')}, "no text without JavaScript"),
        ({"/": Served('<noscript><a href="/how">Turn it on</a></noscript><script></script>')}, "shows no text"),
        ({"/": page("Please turn JavaScript on to see this site.", head="<script></script>")}, "shows no text"),
        ({"/": Served("")}, "has no page that can be read"),
        ({"/": page("Long.", headers={"Content-Length": 10**9})}, "is over 5 MB"),
        ({"/robots.txt": Served("User-agent: Tertulia\nDisallow: /"), "/": page("Hi.")}, "robots.txt forbids"),
        ({"/robots.txt": Served(status=500), "/": page("Hi.")}, "Until robots.txt can be read"),
    ],
)
def test_a_site_that_cannot_be_read_says_why(web, pages, message):
    web.pages = pages
    with pytest.raises(UnreachableSourceError) as raised:
        read(web.url)
    assert message in f"{raised.value.problem} {raised.value.fix}"


def test_a_bad_page_is_a_warning(web, caplog):
    web.pages = {
        "/robots.txt": Served(status=403),
        "/": page("Home.", "lost", "empty", "cut.pdf"),
        "/empty": page(""),
        "/cut.pdf": Served(b"%PDF-1.4", "application/pdf"),
    }
    assert [*read(web.url).values()] == ["Home."]
    assert all(f"{web.url}/{name}" in caplog.text for name in ("lost", "empty", "cut.pdf"))


def test_an_endless_site_ends(web, caplog):
    web.pages = {"/": page("Home.", "month?n=1", "deep/", "real"), "/real": page("Real.")}
    web.pages |= {f"/month?n={n}": page(f"Month {n}.", f"month?n={n + 1}") for n in range(1, 200)}
    web.otherwise = lambda path: page(path, "deep/") if "deep" in path else Served(status=404)
    assert len(read(web.url)) == 2 + 3 + 100 and "seems endless" in caplog.text
    assert "real" in read(web.url + "/", max_pages=4) and "has over 4 pages" in caplog.text


def test_it_waits_as_long_as_it_is_asked_to_within_its_time(web, clock, caplog):
    web.pages = {
        "/robots.txt": Served("User-agent: *\nCrawl-delay: 10"),
        "/": [Served(status=429, headers={"Retry-After": 30}), page("Home.", "a", "b")],
        "/a": page("A."),
    }
    assert [*read(web.url, max_minutes=1).values()] == ["Home.", "A."]
    assert clock.now == 60 and "/b" not in web.asked and "in 1 minutes" in caplog.text


def test_a_long_retry_after_puts_off_the_next_try(web):
    web.pages = {"/": Served(status=429, headers={"Retry-After": 3600})}
    source = RemoteSource(Site(web.url))
    source.refresh()
    assert web.asked.count("/") == 1 and not source.is_due(0)


def test_a_refresh_fetches_what_changed_and_keeps_what_fails(web):
    names = ["dated", "same", "edited", "gone", "failing", "rules"]
    web.pages = {f"/{name}": page(f"Was {name}.") for name in names} | {
        "/": page("Home.", *names, head="<script>token=1</script>"),
        "/sitemap.xml": Served(sitemap((f"{web.url}/dated", "2026-01-01"), (f"{web.url}/edited", "2026-01-01"))),
        "/rules": Served(word("Was rules."), DOCX),
    }
    source, first = RemoteSource(Site(web.url)), read(web.url)
    stamp, web.log = source.stamp, []
    web.pages["/"] = page("Home.", *names, head="<script>token=2</script>")
    assert read(web.url) == first and source.stamp == stamp
    assert ("/same", 304) in web.log and "/dated" not in web.asked

    web.pages |= {
        "/sitemap.xml": Served(sitemap((f"{web.url}/edited", "2026-01-02"))),
        "/edited": page("New."),
        "/gone": Served(status=410),
        "/failing": Served(status=500),
        "/rules": Served(b"PK", DOCX),
    }
    del first["gone"]
    assert read(web.url) == first | {"edited": "New."} and source.stamp != stamp


@pytest.mark.parametrize(
    "everything", [Served(status=503), Served(status=404), page("Back soon."), moved("/sorry", 302), Served("")]
)
def test_the_copy_outlasts_an_outage(web, everything, caplog):
    web.pages = {"/": page("Home.", "a", "b"), "/a": page("A."), "/b": page("B.")}
    before = read(web.url)
    web.pages, web.otherwise = {"/sorry": page("Back soon.")}, lambda path: everything
    assert read(web.url) == before and "last good copy" in caplog.text


@settings(max_examples=100)
@given(st.lists(st.sampled_from([*"/.?#@:%[\\ é\n", "..", "%2e", "//", "help", "http:", "a.org", "utm_x=1"])))
def test_no_link_leads_out_of_the_site(parts):
    scope = Scope("http://a.org/help/")
    address = scope.on_host(resolve("".join(parts), "http://a.org/help/"))
    if address and scope.covers(address):
        assert address.startswith("http://a.org/help") and "#" not in address and resolve(address) == address


@settings(max_examples=50)
@given(st.integers(0, 200), st.booleans())
def test_a_cut_sitemap_gives_no_page_that_it_lacks(length, is_packed):
    whole = sitemap(("http://a.org/one", "2026"))
    pages = read_sitemap((gzip.compress(whole) if is_packed else whole)[:length]).pages
    assert all("http://a.org/one".startswith(address) for address in pages)
