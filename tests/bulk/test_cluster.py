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


@pytest.fixture
def held_batch(corpus, wait_until):
    """A batch that has written its first lines, and cannot end before its standard input is closed."""
    piped = corpus(range(30)).read_bytes()
    inputs = ("-", corpus(range(100)), "docs", "missing.txt")

    @contextmanager
    def start(output, *options):
        argv = ("kurzum", "batch", *inputs, "-o", output, "--background", "local.npz", *options)
        with started(*argv, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as run:
            run.stdin.write(piped)
            run.stdin.flush()
            wait_until(lambda: Path(output).exists() and Path(output).stat().st_size)
            yield run

    return start


def test_a_cluster_gives_the_local_bytes_whatever_dies(command, held_batch, cluster, wait_until):
    address, scheduler, workers, client = cluster
    build = ("background", "build", "corpus.jsonl", "docs", "missing.txt", "-o")
    command(*build, "local.npz", "--workers", 1)
    command(*build, "cluster.npz", "--scheduler", address)
    assert Path("cluster.npz").read_bytes() == Path("local.npz").read_bytes()

    with held_batch("local.jsonl", "--workers", 1) as run:
        run.communicate(timeout=300)
    local = Path("local.jsonl").read_bytes()
    assert local.count(b"\n") == 30 + 100 + 5 + 1

    named = {facts["name"]: place for place, facts in client.scheduler_info()["workers"].items()}
    with held_batch("cluster.jsonl", "--scheduler", address) as run:
        # A frozen worker holds on to the chunks that it is sent, so it is sure to die with work undone.
        workers[0].send_signal(signal.SIGSTOP)
        run.stdin.close()
        wait_until(lambda: client.processing()[named["a"]])
        workers[0].kill()
        assert run.wait(300) == 1
    assert Path("cluster.jsonl").read_bytes() == local
    assert list(client.nthreads()) == [named["b"]]

    client.close()
    with held_batch("cut.jsonl", "--scheduler", address) as run:
        scheduler.kill()
        messages = run.communicate(timeout=300)[1].decode()
    assert messages == f"kurzum: The scheduler at {address} is gone. Start it, then run this again.\n"
    with held_batch("cut.jsonl", "--workers", 1) as run:
        run.communicate(timeout=300)
    assert Path("cut.jsonl").read_bytes() == local


def test_an_unreachable_scheduler_is_one_line(command, folder, monkeypatch):
    monkeypatch.setattr("kurzum.bulk.cluster.CONNECT_SECONDS", 0.3)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        status, _, message = command("batch", folder, "-o", "out.jsonl", "--scheduler", address)
    assert (status, message.count("\n")) == (1, 1)
    assert f"No Dask scheduler answers at {address}" in message
    assert list(Path().iterdir()) == [folder]


@pytest.mark.parametrize("address", ["nonsense://127.0.0.1:0", "127.0.0.1:port"])
def test_a_malformed_address_is_a_wrong_call(command, folder, address):
    status, _, message = command("batch", folder, "--scheduler", address)
    assert (status, "is no scheduler's address" in message) == (2, True)


def test_without_dask_the_message_names_the_extra(command, folder, monkeypatch):
    monkeypatch.delitem(sys.modules, "kurzum.bulk.cluster", raising=False)
    monkeypatch.setattr("kurzum.errors.find_spec", lambda _: None)
    assert '"cluster" extra' in command("batch", folder, "--scheduler", "tcp://127.0.0.1:0")[2]
