"""How fast the page of `kurzum serve` answers on a one-hour meeting, alone and with 20 clients at once.

python benchmarks/web.py [FILE]

The default is ICSI's meeting Bmr019 from ../shared. Times are wall-clock, so use an idle machine.
"""

import argparse
import gzip
import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
from playwright.sync_api import sync_playwright

CORPUS = Path(__file__).resolve().parents[2] / "shared" / "corpora" / "icsi" / "test.jsonl.gz"
CLIENTS = 20
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
]
# From the slider's event to the end of the frame that shows the new lines.
SLIDE = """async () => {
  const [slider, result] = ["length", "result"].map((id) => document.getElementById(id));
  const times = [];
  for (let length = 1; length <= slider.max; length += 3) {
    const shown = new Promise((done) => {
      const watch = new MutationObserver(() => {
        if (result.ariaBusy === "true") return;
        watch.disconnect();
        requestAnimationFrame(() => setTimeout(done));
      });
      watch.observe(result, { attributeFilter: ["aria-busy"] });
    });
    const began = performance.now();
    slider.value = length;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    await shown;
    times.push(performance.now() - began);
  }
  return times;
}"""


def meeting():
    with gzip.open(CORPUS) as lines:
        return "Bmr019.json", next(line for line in lines if json.loads(line)["id"] == "Bmr019")


def show(label, times):
    high = statistics.quantiles(times, n=20, method="inclusive")[-1]
    print(f"{label}: median {statistics.median(times):.0f} ms, 95% {high:.0f} ms, of {len(times)}")


def timed(client, path, **request):
    began = time.perf_counter()
    response = client.post(path, **request).raise_for_status()
    return 1000 * (time.perf_counter() - began), response.json()


def connect(address):
    return httpx.Client(base_url=address, trust_env=False, timeout=300)


def alone(address, file):
    with connect(address) as client:
        for label in ("first upload", "second upload"):
            took, opened = timed(client, "/page/open", files={"file": file})
            print(f"{label}: {took:.0f} ms")
        moves = ({"key": opened["key"], "length": length} for length in range(1, opened["most"] + 1))
        show("slider, request", [timed(client, "/page/result", json=move)[0] for move in moves])


def in_browser(address, file):
    if not (chromium := shutil.which("chromium")):
        print("slider, in the browser: not measured, as chromium is not on PATH")
        return
    with sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=chromium, args=QUIET).new_page()
        page.goto(address)
        page.set_input_files("#file", {"name": file[0], "mimeType": "text/plain", "buffer": file[1]})
        page.get_by_role("radio", name="Summary").check(timeout=120_000)
        page.wait_for_selector("#result[aria-busy=false] .summary")
        show("slider, in the browser until painted", page.evaluate(SLIDE))


def visit(address, file):
    """One client's answers: its own upload, ten slider moves, the minutes, and an API call."""
    with connect(address) as client:
        key = timed(client, "/page/open", files={"file": file})[1]["key"]
        settings = [*({"length": length} for length in range(5, 55, 5)), {"view": "minutes"}]
        answers = [timed(client, "/page/result", json={"key": key, **each})[1] for each in settings]
        return [*answers, timed(client, "/api/summarize", files={"file": file})[1]]


def together(address, file):
    expected = visit(address, file)
    began = time.perf_counter()
    with ThreadPoolExecutor(CLIENTS) as pool:
        visits = [pool.submit(visit, address, file) for _ in range(CLIENTS)]
    failed = sum(bool(each.exception()) or each.result() != expected for each in visits)
    requests = CLIENTS * (len(expected) + 1)
    print(
        f"{CLIENTS} clients at once: {requests} requests in {time.perf_counter() - began:.1f} s; "
        f"{failed} got an error or another answer than a client alone"
    )
    return failed


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file", nargs="?", type=Path)
    path = parser.parse_args().file
    file = (path.name, path.read_bytes()) if path else meeting()
    print(f"{file[0]}; {os.cpu_count()} cores at a load of {os.getloadavg()[0]:.1f}")
    command = [sys.executable, "-m", "kurzum", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http\S+", server.stdout.readline())[0]
            alone(address, file)
            in_browser(address, file)
            return bool(together(address, file))
        finally:
            server.terminate()


if __name__ == "__main__":
    sys.exit(main())
