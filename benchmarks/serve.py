"""Let this build play checkers in another build's match runner: python -m benchmarks.serve."""

import sys

import checkers
from benchmarks.checkers_games import own_move

if __name__ == "__main__":
    for line in sys.stdin:
        setting, fen, quiet = line.split()
        print(own_move(setting, checkers.Position(fen, int(quiet)), seed=0), flush=True)
