"""The pages' main uses in Firefox and in WebKit, which is Safari's engine, on the game's own certificate."""

import os
import shutil
import subprocess
from contextlib import closing, contextmanager

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.screens.web.browser import CLIPPED
from tests.screens.web.party import PATIENCE
from tests.screens.web.phones import recogniser
from tests.speech import scene
from tests.table import ASSASSIN, RED
from voicegame.rules import Side
from voicegame.speaking.speaker import Speaker
from voicegame.speaking.voice import Voice

pytestmark = pytest.mark.slow

# The first element on show that has the text, scrolled clear of the talk button.
FIND = """const [selector, text] = arguments;
const plain = (words) => words.toLowerCase().replace(/\\s+/g, " ");
const found = [...document.querySelectorAll(selector)]
    .find((node) => node.getClientRects().length && plain(node.innerText).includes(plain(text)));
found?.scrollIntoView({ block: "center" });
return found;"""


def need(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"needs {names[0]}")


@contextmanager
def firefox(environment):
    options = webdriver.FirefoxOptions()
    options.binary_location, options.accept_insecure_certs = need("firefox-esr", "firefox"), True
    options.add_argument("-headless")
    options.set_preference("network.proxy.type", 0)
    options.set_preference("media.navigator.permission.disabled", True)
    with webdriver.Firefox(options, webdriver.FirefoxService(need("geckodriver"), env=environment)) as driver:
        yield driver


@contextmanager
def webkit(environment):
    program = need("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.accept_insecure_certs = True
    command = [need("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        shown = {"DISPLAY": f":{screen.stdout.readline().strip()}", "no_proxy": "*", "NO_AT_BRIDGE": "1"}
        try:
            with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program, env=environment | shown)) as driver:
                yield driver
        finally:
            screen.terminate()


class Window:
    def __init__(self, driver, url):
        self._driver = driver
        driver.switch_to.new_window("window")
        self._handle = driver.current_window_handle
        driver.set_window_size(800, 900)
        driver.get(url)

    def until(self, condition):
        self._driver.switch_to.window(self._handle)
        return WebDriverWait(self._driver, PATIENCE, 0.1, [WebDriverException]).until(condition)

    def run(self, script):
        return self.until(lambda driver: [driver.execute_script(f"return {script}")])[0]

    def shows(self, selector, text):
        return self.until(lambda driver: driver.execute_script(FIND, selector, text))

    def fill(self, selector, text):
        self.until(lambda driver: driver.find_element(By.CSS_SELECTOR, selector).send_keys(text) or True)

    def tap(self, selector, *texts):
        def click(driver, text):
            if found := driver.execute_script(FIND, selector, text):
                found.click()  # it raises while something covers the element
            return found

        for text in texts or [""]:
            self.until(lambda driver, text=text: click(driver, text))


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_game_is_played_from_the_table_and_the_key(engine, room, party, home_network):
    party.web.open_to_lan()
    secure = f"https://{home_network}:{party.first_state()['secure_port']}"
    equipment = party.table.host.equipment
    with closing(Voice("en-us", print, rate=300)) as voice, engine(dict(os.environ)) as driver:
        equipment.key_voice, equipment.hear = lambda: voice, recogniser()
        key = Window(driver, f"{secure}/key#red-{party.invite(Side.RED).pins[Side.RED]}")
        key.tap("#claim-as")
        key.shows("#groups p", ASSASSIN)
        with room.record("room") as tape:
            key.tap("#earbuds button", "Test my earbuds")
            key.until(lambda _: tape.seconds_of_sound > 0.3)
            key.tap("#earbuds button", "Only I heard it", "Next", "Stop listening")
        key.tap("#next-marks label", *RED[:2])
        key.fill("#own-word", "music")
        key.tap("#numbers label", "9")
        key.tap("#send-clue")
        party.wait(lambda snapshot: snapshot.view.phase == "guess")

        table = Window(driver, f"{secure}/#{party.web.table_url.partition('#')[2]}")
        table.shows("#clue", "music")
        assert table.run(f"({CLIPPED})()") == []
        table.tap(".card", RED[0])
        table.tap("dialog[open] button", "Guess")
        key.shows(".card.covered", RED[0])

        party.web.stop()
        table.shows("#trouble", "No contact")
        party.type(f"guess {RED[1]}")
        party.serve(party.web.port, lan=True)
        table.shows("#say", f"{RED[1]} is red")

        with closing(Speaker(Voice("en-us", print, rate=300), print, "ear")) as equipment.speaker:
            party.type("repeat")
            table.tap("#open-menu")
            with room.record("room") as tape:
                table.tap("label", "Speak the replies here")
                table.until(lambda _: tape.seconds_of_sound > 0.3)
            table.tap("label", "Speak the replies here")
            table.tap("dialog[open] button", "Close")
        equipment.speaker = None

        if engine is firefox:  # WebKit's test browser can't be given a microphone without a person at its dialog
            table.tap("#hold")
            table.shows("#hold", "Tap to send")
            room.play(scene(RED[4], after=0.5))
            table.tap("#hold")
            table.shows("#answer", f"{RED[4]}?")
            table.tap("#answer button", "Yes")
            key.shows("#history", RED[4])

        party.type(*(f"guess {word}" for word in RED), "review")
        Window(driver, f"{secure}/review").shows("#turns dd", " ".join(RED[:2]))
