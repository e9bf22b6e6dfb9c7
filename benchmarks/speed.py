"""The speed of the checkers engine, as ratios from one run.

python -m benchmarks.speed [--baseline COMMAND [--opponent WORD] [--endings FILE WORD]]

The baseline is any program that answers the line `perft FEN 0 DEPTH` with a count. With a WORD
it also plays Hard, as in benchmarks.match.
"""

import argparse
import multiprocessing
import random
import shlex
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import checkers
from benchmarks import memory

ROUNDS = 5
START = checkers.Position()


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def fastest(*works: Callable[[], object], rounds: int = ROUNDS) -> list[float]:
    """Time the works in turn, so that they meet the same noise, and keep the best of each."""
    times = [[seconds(work) for work in works] for _ in range(rounds)]
    return [min(column) for column in zip(*times, strict=True)]


def baseline_perft(command: str, depth: int) -> None:
    answer = subprocess.check_output(
        shlex.split(command), input=f"perft {START.fen} 0 {depth}\n", text=True
    )
    if int(answer) != {9: 3_963_680, 11: 85_242_128}[depth]:
        sys.exit(f"the baseline's perft {depth} is wrong: {answer}")


def our_games(count: int) -> None:
    choose = random.Random(1).choice
    for _ in range(count):
        position = START
        while position.outcome() is None:
            position = position.play(choose(position.legal_moves()))


def open_spiel_games(count: int) -> None:
    import pyspiel

    choose, game = random.Random(1).choice, pyspiel.load_game("checkers")
    for _ in range(count):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(choose(state.legal_actions()))


def hard_replies() -> tuple[list[float], float]:
    """Return the time of each reply that had a choice in some matches, and the memory they took."""
    before, times = memory.present_mib(), []
    for seed in range(6):
        position = START
        while position.outcome() is None:
            if len(position.legal_moves()) > 1:
                times.append(seconds(lambda: checkers.cpu_move(position, "hard", seed)))  # noqa: B023
            level = "hard" if seed < 2 or position.turn == "black" else "normal"
            position = position.play(checkers.cpu_move(position, level, seed))
    return times, memory.peak_mib() - before


def search_on_threads(count: int) -> None:
    with ThreadPoolExecutor(count) as pool:
        list(pool.map(lambda _: checkers.search(START, nodes=3_000_000), range(count)))


def report_perft(baseline: str | None) -> None:
    leaves, repeats = START.perft(11), 10  # Ours is repeated, to meet as much noise as a slow one.
    works = [lambda: baseline_perft(baseline, 11)] if baseline else []
    batch, *theirs = fastest(lambda: [START.perft(11) for _ in range(repeats)], *works, rounds=3)
    ours = batch / repeats
    ratio = f", {theirs[0] / ours:.1f} x the baseline" if theirs else ""
    print(f"perft 11: {leaves / ours / 1e6:.0f} million leaves a second{ratio}")


def report_games() -> None:
    count = 3000
    ours, theirs = fastest(lambda: our_games(count), lambda: open_spiel_games(count))
    print(f"random games: {count / ours:,.0f} a second, {theirs / ours:.1f} x open-spiel")


def report_replies(baseline: str | None) -> None:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
        times, mib = fresh.submit(hard_replies).result()
    median, worst = statistics.median(times), max(times)
    print(
        f"Hard, {len(times)} replies: median {median * 1000:.0f} ms, "
        f"worst {worst * 1000:.0f} ms, {mib:.1f} MiB"
    )
    if baseline:
        unit = statistics.median(seconds(lambda: baseline_perft(baseline, 9)) for _ in range(9))
        print(
            f"  in the baseline's perft 9 ({unit * 1000:.0f} ms): "
            f"median {median / unit:.2f}, worst {worst / unit:.2f}"
        )
    one, two = fastest(lambda: search_on_threads(1), lambda: search_on_threads(2))
    print(f"two searches on two threads: {two / one:.2f} x the time of one")


def report_match(title: str, opponent: str, *options: str) -> None:
    print(f"Hard {title}: ", end="", flush=True)
    command = [sys.executable, "-m", "benchmarks.match", "checkers", "hard", opponent, *options]
    subprocess.run(command, check=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--baseline", metavar="COMMAND")
    parser.add_argument("--opponent", metavar="WORD", help="play it from the 49 two-move openings")
    parser.add_argument("--endings", nargs=2, metavar=("FILE", "WORD"), help="play won endings")
    options = parser.parse_args()
    if (options.opponent or options.endings) and not options.baseline:
        parser.error("--opponent and --endings need --baseline")
    report_perft(options.baseline)
    report_games()
    report_replies(options.baseline)
    if word := options.opponent:
        report_match(f"against {word}", f"{word}@{options.baseline}")
    if options.endings:
        file, word = options.endings
        report_match(
            "in won endings", f"{word}@{options.baseline}", "--openings", file, "--one-side"
        )


if __name__ == "__main__":
    main()
