"""What the benchmarks share. Run one with `python -m tests.benchmarks.NAME`."""

import os
import statistics
import sys
import time
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def median_ms(work, repeats=9):
    return 1000 * statistics.median(seconds(work) for _ in range(repeats))


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def peak_megabytes():
    """The most memory that this process has held. Not available on Windows."""
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def running_from(checkout, folder):
    """An environment for its program. As when it is installed, what was compiled is kept."""
    inherited = {name: it for name, it in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    paths = os.pathsep.join(map(str, (checkout.resolve() / "desktop", CHECKOUT)))
    return inherited | {"PYTHONPATH": paths, "PYTHONPYCACHEPREFIX": str(folder / "compiled")}
