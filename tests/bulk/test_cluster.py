import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

distributed = pytest.importorskip("distributed")

LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


@contextmanager
def started(*argv, **how):
    with subprocess.Popen([sys.executable, "-m", *map(str, argv)], **how) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.fixture
def cluster(tmp_path_factory, wait_until):
    """A scheduler and two workers, in a folder where they see none of the inputs."""
    home = tmp_path_factory.mktemp("cluster")
    contact = home / "scheduler.json"
    how = {"cwd": home, "env": os.environ | {"DASK_TEMPORARY_DIRECTORY": str(home)}}
    with ExitStack() as stack:
        argv = ("distributed.cli.dask_scheduler", *LOOPBACK, "--port", 0, "--scheduler-file", contact)
        scheduler = stack.enter_context(started(*argv, **how))
        wait_until(lambda: contact.exists() and contact.read_text().endswith("}"))
        address = json.loads(contact.read_text())["address"]
        argv = ("distributed.cli.dask_worker", address, *LOOPBACK, "--no-nanny", "--nthreads", 1)
        workers = [stack.enter_context(started(*argv, "--name", name, **how)) for name in "ab"]
        client = stack.enter_context(distributed.Client(address, timeout=120, set_as_default=False))
        client.wait_for_workers(2, timeout=180)
        yield address, scheduler, workers, client


def test_a_cluster_that_loses_a_worker_gives_the_local_bytes(command, corpus, cluster, wait_until):
    address, scheduler, workers, client = cluster
    inputs = (corpus(range(300)), "docs", "missing.txt")
    command("background", "build", *inputs, "-o", "local.npz", "--workers", 1)
    command("background", "build", *inputs, "-o", "cluster.npz", "--scheduler", address)
    assert Path("cluster.npz").read_bytes() == Path("local.npz").read_bytes()

    batch = ("batch", *inputs, "--background", "local.npz")
    local = command(*batch, "--workers", 1)[1]
    output = Path("out.jsonl")
    # A frozen worker holds on to the chunks that it is sent, so it is sure to die with work undone.
    with started("kurzum", *batch, "-o", output, "--scheduler", address) as run:
        wait_until(lambda: output.exists() and output.stat().st_size)
        workers[0].send_signal(signal.SIGSTOP)
        frozen = next(a for a, facts in client.scheduler_info()["workers"].items() if facts["name"] == "a")
        wait_until(lambda: client.processing()[frozen])
        assert output.read_text().count("\n") < 300
        workers[0].kill()
        assert run.wait(300) == 1
    assert output.read_text() == local
    assert len(client.nthreads()) == 1

    with started("kurzum", *batch, "-o", "cut.jsonl", "--scheduler", address, stderr=subprocess.PIPE) as run:
        wait_until(lambda: Path("cut.jsonl").exists() and Path("cut.jsonl").stat().st_size)
        client.close()
        scheduler.kill()
        assert run.communicate(timeout=300)[1].decode().splitlines() == [
            f"kurzum: The scheduler at {address} is gone. Start it, then run this again."
        ]
    command(*batch, "-o", "cut.jsonl", "--workers", 1)
    assert Path("cut.jsonl").read_text() == local


def test_an_unreachable_scheduler_is_one_line(command, folder, monkeypatch):
    monkeypatch.setattr("kurzum.bulk.cluster.CONNECT_SECONDS", 0.3)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        status, _, message = command("batch", folder, "-o", "out.jsonl", "--scheduler", address)
    assert (status, message.count("\n")) == (1, 1)
    assert f"No Dask scheduler answers at {address}" in message
    assert list(Path().iterdir()) == [folder]
