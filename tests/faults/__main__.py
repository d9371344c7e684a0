"""Play tables against three servers while everything fails, and check what the clients saw.

The seed decides the tables, the players' choices and the faults; deals and timing differ from run to run.
Even seeds get updates by webhook, and odd ones by polling. Exits with 1 on any finding.
"""

import argparse
import shutil
import sys
import tempfile
import time
from pathlib import Path

import uvloop

from infra.monitoring.logs import configure_logs
from tests.faults.run import Plan, run
from tests.faults.sabotage import BREAKS, break_copy


def listed(counts):
    return " ".join(f"{name}={count}" for name, count in sorted(counts.items()))


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.faults", description=__doc__)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--tables", type=int, default=200, help="at least this many are played")
    parser.add_argument("--brief", action="store_true", help="one short round of faults")
    parser.add_argument("--break", dest="broken", choices=BREAKS, help="run a broken copy, to see it fail")
    given = parser.parse_args()

    began, folder = time.monotonic(), Path(tempfile.mkdtemp(prefix="faults-"))
    if given.broken:
        break_copy(given.broken, folder)
    stage = uvloop.run(run(Plan(given.seed, given.tables, given.brief, bool(given.broken)), folder))

    if stage.findings and not given.broken:
        print(f"The logs and Redis's data are in {folder}", file=sys.stderr)
    else:
        shutil.rmtree(folder)
    print(
        f"seed {given.seed}: {len(stage.findings)} findings in {time.monotonic() - began:.0f} s;"
        f" injected {listed(stage.injected)}; checked {listed(stage.checked)}"
    )
    return 1 if stage.findings else 0


if __name__ == "__main__":
    configure_logs("WARNING")
    sys.exit(main())
