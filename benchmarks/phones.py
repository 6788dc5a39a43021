"""From letting go of the talk button to the reply on the phone: `python -m benchmarks.phones`.

The phone that talks is the real page in Chromium, with eSpeak NG in its fake microphone, and it takes the time itself.
The other phones only follow the game, since their browsers would not run on the game's computer. It runs over
loopback, so it leaves out Wi-Fi.
"""

import os
import tempfile
import threading
from contextlib import closing, suppress
from pathlib import Path

import requests
from playwright.sync_api import Page as BrowserPage
from playwright.sync_api import sync_playwright

from benchmarks.web import Page, port_of, report
from tests.game import Game
from tests.screens.web.phones import TalkingBrowser, utterance, wav
from tests.table import WORDS, write_board

GUESSES = WORDS[:11]
FLOODING_THREADS = 6
STOPWATCH = """() => {
    window.times = [];
    addEventListener("pointerup", (event) => (window.letGo = event.timeStamp));
    const shown = () => requestAnimationFrame(() => times.push(performance.now() - letGo));
    const answer = document.querySelector("#answer");
    new MutationObserver(() => answer.classList.contains("empty") || shown()).observe(answer, { attributes: true });
}"""


def time_guesses(name: str, game: Game, browser: TalkingBrowser, page: BrowserPage) -> None:
    page.evaluate("times.length = 0")
    right = 0
    for word in GUESSES:
        game.type("row 1")  # which drops the last read-back
        game.until("Row 1")
        right += browser.say(page, word).lower() == f"{word}?"
    page.evaluate("new Promise(requestAnimationFrame)")
    report(f"{name} ({right} of {len(GUESSES)} heard right)", page.evaluate("times"))


def follow(page: Page) -> None:
    with suppress(EOFError, OSError):
        while page.next_state():
            pass


def flood(port: int, over: threading.Event) -> None:
    upload = wav(utterance("what is the score"))
    with requests.Session() as http:
        http.trust_env = False
        while not over.wait(0.1):
            http.post(f"http://127.0.0.1:{port}/hear", upload, headers={"x-device": "flood"})


def measure(game: Game, port: int, browser: TalkingBrowser) -> None:
    page = browser.open(f"http://127.0.0.1:{port}/")
    page.locator("#hold").wait_for()
    page.evaluate(STOPWATCH)
    browser.say(page, "what is the score")
    print("| phones | median, ms | 95th percentile | slowest |\n| --- | --- | --- | --- |")
    time_guesses("1, the baseline", game, browser, page)
    for _ in range(7):
        threading.Thread(target=follow, args=(Page(port),), daemon=True).start()
    time_guesses("8", game, browser, page)
    over = threading.Event()
    floods = [threading.Thread(target=flood, args=(port, over)) for _ in range(FLOODING_THREADS)]
    for thread in floods:
        thread.start()
    try:
        time_guesses("8, and one floods", game, browser, page)
    finally:
        over.set()
        for thread in floods:
            thread.join()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        home = Path(folder)
        environment = {**os.environ, "VOICEGAME_HOME": folder, "PULSE_SERVER": f"unix:{home}/none"}
        with (
            Game("--board", write_board(home / "board.json"), "--web=0", env=environment) as game,
            closing(TalkingBrowser(playwright.chromium, home / "microphone.wav")) as browser,
        ):
            game.type("music 9")
            game.until("Music")
            measure(game, port_of(game), browser)


if __name__ == "__main__":
    main()
