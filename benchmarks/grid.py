"""How long Bieler & Dipper's 34-cell grid takes, from the start of the command to its report.

python benchmarks/grid.py [CORPUS] [--workers N]
"""

import argparse
import json
import os
import subprocess
import sys
import time
from pathlib import Path

AMI = Path(__file__).resolve().parents[2] / "shared" / "corpora" / "ami" / "dev.jsonl.gz"
LIMIT_SECONDS = 60


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("corpus", nargs="?", default=str(AMI))
    parser.add_argument("--workers", help="default: all cores")
    args = parser.parse_args()
    call = [
        sys.executable,
        "-m",
        "kurzum",
        "evaluate",
        args.corpus,
        "--preset=bieler-dipper",
        "--format=json",
    ]
    if args.workers:
        call.append(f"--workers={args.workers}")
    start = time.perf_counter()
    finished = subprocess.run(call, stdout=subprocess.PIPE, check=False)
    seconds = time.perf_counter() - start
    if finished.returncode:
        return finished.returncode
    report, times = json.loads(finished.stdout), os.times()
    print(
        f"{len(report['results'])} methods over {report['corpus']['units']:,} units: {seconds:.1f} s, "
        f"{times.children_user + times.children_system:.1f} s of CPU (limit: {LIMIT_SECONDS} s)"
    )
    return int(seconds >= LIMIT_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
