import http.client
import io
import json
import os
import shutil
import subprocess
import sys
import time
import zipfile
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from selenium import webdriver
from selenium.webdriver.support.ui import WebDriverWait

from sightbuild.formats import plan_file

PATIENCE = 300  # seconds; the first run also downloads models and compiles the search
CHROMIUM_FLAGS = (
    "--headless --disable-quic --no-first-run --disable-background-networking --disable-component-update "
    "--disable-sync --disable-gpu-compositing --use-angle=swiftshader --enable-unsafe-swiftshader "
    "--force-prefers-reduced-motion --window-size=1000,800"
)


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    data: bytes

    @property
    def json(self):
        return json.loads(self.data)


@dataclass
class Server:
    """`sightbuild serve` in a process of its own, with `temp` for its temporary folder."""

    process: subprocess.Popen
    address: str
    temp: Path
    token: str = ""

    def call(self, method, path, body=None, headers=None):
        if isinstance(body, dict):
            body, headers = json.dumps(body), {"Content-Type": "application/json", **(headers or {})}
        if self.token:
            headers = {"Authorization": f"Bearer {self.token}", **(headers or {})}
        connection = http.client.HTTPConnection(urlsplit(self.address).netloc, timeout=PATIENCE)
        try:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read())
        finally:
            connection.close()

    def get(self, path, **headers):
        return self.call("GET", path, None, {key.replace("_", "-"): text for key, text in headers.items()})

    def upload(self, files):
        return self.call("POST", "/api/uploads", *form(files))

    def until(self, job, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition(job := self.get(f"/api/jobs/{job['id']}").json):
            assert time.monotonic() < deadline and job["state"] in ("waiting", "running"), job
            time.sleep(0.1)
        return job

    def ended(self, job):
        return self.until(job, lambda job: job["state"] not in ("waiting", "running"))

    def plans(self, path, **request):
        job = self.run(path, **request)
        assert job["state"] == "done", job["error"]
        return job["result"]["plans"]

    def build(self, plan):
        return plan_file.from_json(self.get(f"{plan['address']}/files/plan").json, "plan")

    def run(self, path, **request):
        reply = self.call("POST", path, request)
        assert reply.status == 202, reply.data
        return self.ended(reply.json)


def form(files):
    """The body and headers that a browser sends for a mapping or for pairs of names and bytes."""
    head = '--edge\r\nContent-Disposition: form-data; name="files"; filename="{}"\r\n\r\n'
    pairs = files.items() if isinstance(files, dict) else files
    body = b"".join(head.format(name).encode() + data + b"\r\n" for name, data in pairs) + b"--edge--\r\n"
    return body, {"Content-Type": "multipart/form-data; boundary=edge"}


@pytest.fixture(scope="session", name="form")
def form_fixture():
    return form


@pytest.fixture(scope="session")
def serve(tmp_path_factory):
    @contextmanager
    def start(*options, **variables):
        temp = tmp_path_factory.mktemp("server")
        own = {"TMPDIR": str(temp), "SIGHTBUILD_CACHE": str(temp / "cache"), "SIGHTBUILD_TOKEN": ""}
        own["SIGHTBUILD_DATA"] = str(temp / "data")
        command = [sys.executable, "-m", "sightbuild", "serve", "--port", "0", *map(str, options)]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, env=os.environ | own | variables
        ) as p:
            try:
                yield Server(p, p.stdout.readline().split()[1], temp, variables.get("SIGHTBUILD_TOKEN", ""))
            finally:
                p.terminate()

    return start


@pytest.fixture(scope="package")
def server(serve):
    with serve() as running:
        yield running


@pytest.fixture(scope="package")
def guarded(serve):
    with serve(SIGHTBUILD_TOKEN="a-token-for-the-tests") as running:
        yield replace(running, token="")


@pytest.fixture(scope="session")
def zipped():
    def make(files, compression=zipfile.ZIP_DEFLATED):
        data = io.BytesIO()
        with zipfile.ZipFile(data, "w", compression) as archive:
            for name, content in files.items():
                archive.writestr(name, content)
        return data.getvalue()

    return make


@pytest.fixture(scope="session")
def box():
    """A block of 2 x 1 x 1, as an OBJ file whose material is in paint.mtl."""
    corners = "".join(f"v {2 * x} {y} {z}\n" for x in (0, 1) for y in (0, 1) for z in (0, 1))
    faces = "f 1 2 4 3\nf 5 7 8 6\nf 1 5 6 2\nf 3 4 8 7\nf 1 3 7 5\nf 2 6 8 4\n"
    return f"mtllib paint.mtl\nusemtl paint\n{corners}{faces}".encode()


@pytest.fixture(scope="session")
def ledge():
    """A brick file with a brick that a robot can place only on a scaffold."""
    return b"2x2 (0,0,0)\n2x2 (0,0,1)\n6x2 (0,0,2)\n"


class Page:
    def __init__(self, driver, downloads):
        self.driver, self.downloads = driver, downloads

    def __call__(self, selector):
        return self.driver.find_element("css selector", selector)

    def all(self, selector):
        return self.driver.find_elements("css selector", selector)

    def until(self, condition):
        return WebDriverWait(self.driver, PATIENCE, 0.25).until(lambda _: condition())

    def shows(self, selector, words):
        """Wait for the words, and fail at once if an error comes instead."""
        self.until(lambda: words in self.text(selector) or self.error)
        assert not self.error

    @property
    def error(self):
        script = "return [...document.querySelectorAll('.error:not([hidden]) p')].map(p => p.textContent)"
        return "".join(self.driver.execute_script(script))

    def open(self, address):
        self.driver.get(address)
        self.until(lambda: self("body").get_attribute("data-ready"))

    def reload(self):
        self.driver.refresh()
        self.until(lambda: self("body").get_attribute("data-ready"))

    def attach(self, path):
        self("#design-files input").send_keys(str(path))
        self.shows("#design-files", path.name)

    def text(self, selector):
        """Read in one step, since the page may replace the element at any moment."""
        shown = "[...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility())"
        script = f"return {shown}.map(e => e.innerText)"
        return "\n".join(self.driver.execute_script(script, selector))

    @contextmanager
    def sized(self, width, height):
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        try:
            yield
        finally:
            self.driver.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})

    def keys(self, *keys):
        webdriver.ActionChains(self.driver, duration=0).send_keys(*keys).perform()

    def tab_to(self, selector):
        for _ in range(60):
            if self.driver.execute_script("return document.activeElement.matches(arguments[0])", selector):
                return
            self.keys(webdriver.Keys.TAB)
        raise AssertionError(f"The Tab key does not reach {selector}")

    def downloaded(self, name):
        self.until(lambda: self.error or ((path := self.downloads / name).exists() and path.stat().st_size))
        return self.downloads / name

    @property
    def faults(self):
        """Script errors, and whatever the content policy blocked."""
        entries = self.driver.get_log("browser")
        return [e["message"] for e in entries if e["level"] == "SEVERE" and e["source"] != "network"]


@pytest.fixture(scope="package")
def browser(tmp_path_factory):
    program, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not (program and driver):
        pytest.skip("chromium and chromedriver are not on PATH")
    downloads, options = tmp_path_factory.mktemp("downloads"), webdriver.ChromeOptions()
    options.binary_location = program
    root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    for flag in (*CHROMIUM_FLAGS.split(), *root, "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"):
        options.add_argument(flag)
    options.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as running:
        yield Page(running, downloads)


@pytest.fixture
def page(browser, server):
    browser.open(server.address)
    yield browser
    browser.driver.execute_script("sessionStorage.clear()")
    assert browser.faults == []
