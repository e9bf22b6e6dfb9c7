"""Plays both games in the real window, and reports each step just before the game saves it.

python -m tests.ui.tireless FOLDER SEED MATCHES
"""

import json
import random
import sys
from pathlib import Path

from checkers.app import job
from checkers.app.play import driver
from checkers.app.storage.store import Store
from tests.app.matches import encoded
from tests.robot import Robot


def report_steps():
    save = Store.save

    def report_and_save(store, match, seconds):
        step = {
            "id": match.id,
            "game": match.game,
            "result": match.result,
            "record": encoded(match),
        }
        print(json.dumps(step), flush=True)
        save(store, match, seconds)

    Store.save = report_and_save


def main(folder, seed, matches):
    driver.PAUSE_MS = driver.JUMP_MS = job.POLL_MS = 1
    report_steps()
    robot, chance = Robot(Path(folder)), random.Random(seed)
    robot.store.choose(sound=False)
    for _ in range(int(matches)):
        game = chance.choice(["checkers", "caro"])
        robot.press(f"{game}.continue" if f"{game}.continue" in robot.controls else f"{game}.easy")
        robot.play(chance)
        robot.press("back")
    assert "dismiss" not in robot.controls, robot.words()
    robot.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
