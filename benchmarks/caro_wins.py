"""Count the wins that find_win proves, in tab-separated files of positions.

python -m benchmarks.caro_wins FILE...

After a header, each line holds the moves of a freestyle match on 15 by 15, and then its plies to
the end. They are odd if the side to move wins, and even if it loses, when no win may be claimed.
"""

import argparse
import statistics
import time
from collections import defaultdict
from pathlib import Path

from benchmarks.caro_games import replay
from checkers import caro


def kind(plies: int) -> str:
    if plies % 2 == 0:
        return "losses"
    return "wins of up to 21 plies" if plies <= 21 else "longer wins"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--nodes", type=int, help="instead of the default budget")
    options = parser.parse_args()
    results = defaultdict(list)
    for path in options.files:
        for row in path.read_text(encoding="utf-8-sig").splitlines()[1:]:
            moves, plies, *_ = row.split("\t")
            board, started = replay(moves), time.process_time()
            found = caro.find_win(board, options.nodes) is not None
            results[kind(int(plies))].append((found, time.process_time() - started))
    for name, rows in results.items():
        claims, seconds = zip(*rows, strict=True)
        print(
            f"{name}: a win is claimed in {sum(claims)} of {len(rows)}, "
            f"median {statistics.median(seconds) * 1000:.0f} ms, worst {max(seconds) * 1000:.0f} ms"
        )


if __name__ == "__main__":
    main()
