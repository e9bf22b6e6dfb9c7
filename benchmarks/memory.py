"""How much memory this process holds. It imports nothing that would add to it."""

import sys
from pathlib import Path


def _from_proc(field: str) -> float:
    status = Path("/proc/self/status").read_text()
    return int(status.partition(f"{field}:")[2].split()[0]) / 1024


def present_mib() -> float:
    if sys.platform == "linux":
        return _from_proc("VmRSS")
    import psutil

    return float(psutil.Process().memory_info().rss / 2**20)


def peak_mib() -> float:
    if sys.platform == "linux":  # Its getrusage would count the parent's peak too.
        return _from_proc("VmHWM")
    if sys.platform == "win32":
        import psutil

        return float(psutil.Process().memory_info().peak_wset / 2**20)
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
