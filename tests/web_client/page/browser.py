"""Uses the page as a person would, and checks each screen that it is shown."""

import os
import re
import sysconfig
from pathlib import Path

import polib
from programs import ROOT, wait_until
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

AXE = Path(sysconfig.get_path("purelib"), "axe_playwright_python/axe.min.js").read_text()
AXE_RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
PHONE, TABLET, PROJECTOR = (360, 640), (1024, 768), (1920, 1080)
# With this, every screen is saved there at each size.
SCREENSHOTS = os.environ.get("HANGMAN_SCREENSHOTS")

SENTENCES = re.compile(
    "|".join(
        re.sub(r"\\\{\w+\\\}", ".+", re.escape(text))
        for entry in polib.pofile(ROOT / "locale/hangman.pot")
        for text in (entry.msgid, entry.msgid_plural)
    )
)

# The page's own texts: not those of a list or a person, which are marked translate="no".
OWN_TEXTS = """
const texts = [document.title];
for (const element of document.body.querySelectorAll(":not(noscript, [role=log] *)")) {
  texts.push(element.ariaLabel);
  if (element.closest("[translate=no]")) continue;
  texts.push(element.placeholder, ...[...element.childNodes].map((node) => node.nodeValue));
}
return texts.filter((text) => /\\p{L}\\p{L}/u.test(text ?? ""));
"""


class Device:
    """One tab. Each has its own host name, and so its own storage and no secure context."""

    def __init__(self, driver, url):
        self.driver, self.url = driver, url
        self.window = driver.current_window_handle

    def front(self):
        if self.driver.current_window_handle != self.window:
            self.driver.switch_to.window(self.window)
        return self.driver

    def open(self, path=""):
        self.front().get(self.url + path)
        return self

    def reload(self):
        self.front().refresh()

    def run(self, script, *arguments):
        return self.front().execute_script(script, *arguments)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"
        return self.run(script, selector)

    def sees(self, text, selector="main"):
        wait_until(lambda: text in "\n".join(self.texts(selector)), f"{text!r} in {selector}")

    def find(self, xpath):
        return wait_until(lambda: self.front().find_elements(By.XPATH, xpath), xpath)[0]

    def tap(self, name):
        """`name` is the control's text, or its accessible name up to any comma or colon."""
        labelled = " or ".join(f'starts-with(@aria-label, "{name}{mark}")' for mark in ",:")
        named = f'normalize-space() = "{name}" or @aria-label = "{name}" or {labelled}'
        control = "self::button or self::a or self::label or self::summary"
        while True:
            try:
                return self.find(f'//*[{control}][{named}][not(@aria-disabled="true")]').click()
            except StaleElementReferenceException:
                continue

    def field(self, label):
        return self.find(f'//label[starts-with(span, "{label}")]/*[2] | //*[@aria-label="{label}"]')

    def fill(self, label, text):
        # Not clear(), which the page is not told of, so that a redraw would undo it.
        self.field(label).send_keys(Keys.CONTROL, "a", Keys.NULL, text)

    def pick(self, label, option):
        Select(self.field(label)).select_by_visible_text(option)

    def type(self, keys):
        ActionChains(self.front()).send_keys(keys).perform()

    def confirm(self):
        self.front().switch_to.alert.accept()

    def board(self):
        self.find('//*[@class="board"]')
        return "".join(tile or "_" for tile in self.texts(".tile"))

    def emulate(self, size, colours="light"):
        metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": False}
        self.front().execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        features = {"prefers-color-scheme": colours, "prefers-reduced-motion": "reduce"}
        self.driver.execute_cdp_cmd(
            "Emulation.setEmulatedMedia",
            {"features": [{"name": name, "value": value} for name, value in features.items()]},
        )

    def check(self, name):
        """No fault by axe, nothing wider than the screen, and no text outside the catalogue."""
        assert [text for text in self.run(OWN_TEXTS) if not SENTENCES.fullmatch(text)] == []
        if not self.run("return window.axe !== undefined"):
            self.run(AXE)
        for size, colours in ((PHONE, "light"), (PROJECTOR, "light"), (TABLET, "dark")):
            self.emulate(size, colours)
            self.run("scrollTo(0, 0)")
            if SCREENSHOTS:
                self.driver.save_screenshot(f"{SCREENSHOTS}/{name}-{size[0]}.png")
            assert self.run("return document.documentElement.scrollWidth") <= size[0], (name, size)
            if size != PROJECTOR:  # It has the tablet's layout.
                faults = self.run(
                    """const options = { runOnly: arguments[0], preload: false };
                    const { violations } = await axe.run(options);
                    return violations.flatMap((v) => v.nodes.map((n) => `${v.id}: ${n.html}`));""",
                    AXE_RULES,
                )
                assert faults == [], (name, size)
        self.emulate(TABLET)
