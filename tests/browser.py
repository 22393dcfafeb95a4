#!/usr/bin/python3
"""Tries `dipzine serve` on a new zine, in headless Chromium and with plain requests.

Usage: tests/browser.py DIPZINE
Needs Linux, and Debian's chromium, chromium-driver and python3-selenium.
"""

import re
import select
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium.webdriver import Chrome, ChromeOptions
from selenium.webdriver.chrome.service import Service

PATIENCE = 120
FLAGS = [
    "--headless=new", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage", "--window-size=1200,900",
    "--disable-background-networking", "--disable-component-update", "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
MARKUP = "<img src=x class=planted>"


def expect(what: str, found: object, wanted: object) -> None:
    if found != wanted:
        sys.exit(f"FAILED: {what}: wanted {wanted!r}, found {found!r}")


def wait(what: str, look: Callable[[], object], wanted: object = True) -> None:
    end = time.monotonic() + PATIENCE
    while (found := look()) != wanted and time.monotonic() < end:
        time.sleep(0.1)
    expect(what, found, wanted)


def save(path: Path, text: str) -> None:
    """In one step, so that the server never sees half a file."""
    draft = path.parents[2] / "draft"
    draft.write_text(text, "utf-8")
    draft.replace(path)


def edit(path: Path, old: str, new: str) -> None:
    text = path.read_text("utf-8")
    expect(f"{path.name} holds {old!r}", old in text, True)
    save(path, text.replace(old, new))


class Tab(Chrome):
    def each(self, selector: str, value: str = "one.innerText") -> list:
        """A value for each element that is on show."""
        shown = "[...document.querySelectorAll(arguments[0])].filter((one) => one.checkVisibility())"
        return self.execute_script(f"return {shown}.map((one) => {value})", selector)

    def says(self, selector: str, words: str) -> None:
        wait(f"{selector} says {words!r}", lambda: words in (text := "\n".join(self.each(selector))) or text)

    def press(self, value: str) -> None:
        self.find_element("css selector", f"button[value={value}]").click()
        wait(f"{value} is pressed", lambda: self.each(f"button[value={value}]", "one.ariaPressed"), ["true"])

    def pages(self) -> list[str]:
        return self.each("#pages img", "one.src")

    def read_through(self) -> list[str]:
        """Scrolls to each page in turn, and sees it load."""
        loaded = "(one.scrollIntoView(), one.complete && one.naturalWidth > 0)"
        for nth in range(1, len(self.pages()) + 1):
            wait(f"page {nth} loads", lambda: self.each(f"#pages > :nth-child({nth})", loaded), [True])
        return self.pages()

    def scroll(self) -> list[float]:
        return self.each("#pages", "one.scrollTop")


def saving_refreshes_one_page(tab: Tab, issue: Path) -> None:
    wait("there are several pages", lambda: len(tab.pages()) >= 5)
    before = tab.read_through()
    place = tab.each("#pages", "one.scrollTop = 1500")
    tab.execute_script("performance.clearResourceTimings()")
    edit(issue / "long.en.md", "Letter 30 came", "Letter 30 went")
    wait("the pages change", lambda: tab.pages() != before)
    changed = [new for old, new in zip(before, tab.pages(), strict=True) if old != new]
    expect("pages changed", len(changed), 1)
    expect("the scroll position", tab.scroll(), place)
    tab.read_through()
    fetched = tab.execute_script("return performance.getEntriesByType('resource').map((one) => one.name)")
    expect("pages fetched", [url for url in fetched if "/page/" in url], changed)


def editions_switch(tab: Tab, _: Path) -> None:
    seen = [tab.pages()]
    for edition in ["fr", "bilingual"]:
        tab.press(edition)
        expect(f"{edition} has pages of its own", tab.read_through() in [[], *seen], False)
        seen.append(tab.pages())
    tab.press("en")
    expect("the English pages", tab.pages(), seen[0])


def errors_show_over_the_last_good_pages(tab: Tab, issue: Path) -> None:
    before = tab.pages()
    edit(issue / "issue.yaml", "number: 1", "number: [1")
    tab.says("#diagnostics.failed .error", "issue.yaml")
    expect("the last good pages", tab.read_through(), before)
    edit(issue / "issue.yaml", "number: [1", "number: 1")
    wait("the error clears", lambda: tab.each(".failed, .error, .behind"), [])
    expect("the mended pages", tab.pages(), before)


def the_deadline_lists_orders(tab: Tab, issue: Path) -> None:
    tab.press("deadline")
    tab.says("#deadline td.in", "Turkey")
    edit(issue / "first-game.yaml", "    orders: A Con-Bul, A Smy-Con, F Ank-BLA\n", "")
    edit(issue / "first-game.yaml", "A Ven H", "A Ven-Xyzzy")
    tab.says("#deadline td.doubtful", "A Ven-Xyzzy")
    expect("orders in", tab.each("#deadline td.in"), ["Austria, England, France, Germany, Italy, Russia"])
    expect("orders missing", tab.each("#deadline td.missing"), ["Turkey"])


def stale_paragraphs_are_marked(tab: Tab, issue: Path) -> None:
    tab.press("translations")
    edit(issue / "editorial.en.md", "the first issue", "the opening issue")
    tab.says("[data-name=editorial] tr.stale td:first-child", "This is the opening issue.")
    tab.says("[data-name=editorial] tr.stale td:last-child", "Voici le premier numéro.")
    expect("the change", tab.each("[data-name=editorial] tr.stale :is(del, ins)"), ["first", "opening"])
    expect("stale paragraphs", len(tab.each("[data-name=editorial] tr.stale")), 1)


def markup_is_shown_as_text(tab: Tab, issue: Path) -> None:
    edit(issue / "editorial.en.md", "the opening issue", f"the {MARKUP} issue")
    tab.says("#translations td", MARKUP)
    save(issue / f"{MARKUP}.en.md", "An article.\n")
    tab.says("#translations summary", MARKUP)
    save(issue / f"{MARKUP}.yaml", (issue / "first-game.yaml").read_text("utf-8").replace("Aperitif", MARKUP))
    tab.press("deadline")
    tab.says("#deadline th", MARKUP)
    save(issue / f"{MARKUP}.yaml", "kind: [")
    tab.says("#diagnostics .error", f"{MARKUP}.yaml")
    expect("elements made from it", tab.find_elements("css selector", ".planted"), [])


def only_the_preview_is_served(port: int) -> None:
    def status(method: str, path: str, host: str = "127.0.0.1") -> int:
        with closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as connection:
            connection.request(method, path, headers={"Host": f"{host}:{port}"})
            return connection.getresponse().status

    for host, wanted in {"127.0.0.1": 200, "localhost": 200, "zine.example": 403, "localhost.example": 403}.items():
        expect(f"Host: {host}", status("GET", "/", host), wanted)
    for path in ["/../Cargo.toml", "/issues/people.csv", "/page/x", "/page/../issues/people.csv", "/%2e%2e/zine.yaml"]:
        expect(path, status("GET", path), 404)
    expect("POST", status("POST", "/"), 405)
    sockets = [line.split() for table in Path("/proc/net").glob("tcp*") for line in table.read_text().splitlines()]
    listening = [row[1] for row in sockets if row[1].endswith(f":{port:04X}") and row[3] == "0A"]
    expect("addresses bound", listening, [f"{int.from_bytes([127, 0, 0, 1], sys.byteorder):08X}:{port:04X}"])


def connections_made_together_are_all_answered(port: int) -> None:
    with ExitStack() as held:
        connections = [held.enter_context(closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE))) for _ in range(60)]
        for connection in connections:
            connection.connect()
        for connection in connections:
            connection.request("GET", "/")
            expect("one of many connections", connection.getresponse().status, 200)


def start_server(dipzine: Path, zine: Path, started: ExitStack) -> int:
    """Gives its port."""
    command = [str(dipzine), "serve", "--port", "0", "--messages", "en"]
    server = started.enter_context(subprocess.Popen(command, cwd=zine, stdout=subprocess.PIPE, text=True))
    started.callback(server.kill)
    line = server.stdout.readline() if server.stdout and select.select([server.stdout], [], [], PATIENCE)[0] else ""
    address = re.search(r"http://127\.0\.0\.1:(\d+)/", line)
    return int(address[1]) if address else sys.exit(f"FAILED: no address in {line!r}")


def start_browser(started: ExitStack) -> Tab:
    options = ChromeOptions()
    options.arguments.extend(FLAGS)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return started.enter_context(Tab(service=Service("/usr/bin/chromedriver"), options=options))


def main(dipzine: Path) -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    with ExitStack() as started:
        zine = Path(started.enter_context(TemporaryDirectory())) / "zine"
        issue = zine / "issues" / "001"
        subprocess.run([dipzine, "init", "--lang", "en", zine], check=True, stdout=subprocess.DEVNULL)
        for lang, words in {"en": "Letter {} came by the second post. ", "fr": "La lettre {} est bien arrivée. "}.items():
            paragraphs = (words.format(nth) + "Lorem ipsum dolor sit amet. " * 12 for nth in range(60))
            save(issue / f"long.{lang}.md", "---\ntitle: Post\n---\n\n" + "\n\n".join(paragraphs))
        subprocess.run([dipzine, "translate", "confirm"], cwd=zine, check=True, stdout=subprocess.DEVNULL)
        port = start_server(dipzine, zine, started)
        for plain in [connections_made_together_are_all_answered, only_the_preview_is_served]:
            plain(port)
            print("ok", plain.__name__)
        tab = start_browser(started)
        tab.get(f"http://127.0.0.1:{port}/")
        # Each carries on from where the last left off.
        for check in [saving_refreshes_one_page, editions_switch, errors_show_over_the_last_good_pages,
                      the_deadline_lists_orders, stale_paragraphs_are_marked, markup_is_shown_as_text]:
            check(tab, issue)
            expect("console errors", [entry for entry in tab.get_log("browser") if entry["level"] == "SEVERE"], [])
            print("ok", check.__name__)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve()) if len(sys.argv) == 2 else sys.exit(__doc__)
