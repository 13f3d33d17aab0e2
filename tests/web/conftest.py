import re
import subprocess
import sys
from importlib.resources import files

import pytest
from fastapi.testclient import TestClient

from kurzum.web.app import serving_app


@pytest.fixture
def client():
    with TestClient(serving_app(), base_url="http://127.0.0.1:8765") as client:
        yield client


@pytest.fixture(scope="session")
def meeting():
    return files("kurzum") / "examples" / "meeting.vtt"


@pytest.fixture(scope="module")
def launch():
    """Start `kurzum serve` or `kurzum annotate` on a free port, and get the process and its address."""
    processes = []

    def start(*argv):
        command = [sys.executable, "-m", "kurzum", *map(str, argv), "--port", "0", "--no-browser"]
        process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        processes.append(process)
        return process, re.search(r"http://127\.0\.0\.1:\d+", process.stdout.readline())[0]

    yield start
    for process in processes:
        process.kill()
        process.communicate()
