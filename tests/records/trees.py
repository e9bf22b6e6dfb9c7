"""Random records of both games."""

import random

from hypothesis import strategies as st

from checkers import Position, caro, records
from checkers._cells import name
from checkers._records import edits

TRICKY = ["{", "}", "(", ")", "[", "]", "\\", "\n", " ", " 1-0 ", " * ", "\n\n1. 9-14", "&#65;"]
TRICKY += ['\n[Event "x"]\n', "%", ";", "(;GM[4]", "11-15", "h8", "ván cờ", "Piskvorky 9x9"]
COMMENTS = st.lists(st.sampled_from(TRICKY), max_size=6).map("".join) | st.text(
    st.characters(codec="utf-8", min_codepoint=32, exclude_characters="\ufeff")
)
MARKS = [(), ("!",), ("??",), ("?!", "$14"), ("$3",)]


def legal_moves(position):
    if isinstance(position, Position):
        return position.legal_moves()
    cells = (name(x, y) for x in range(position.size) for y in range(position.size))
    return [] if position.outcome() else sorted(set(cells) - set(position.moves))


def random_game(start, seed, comments, tags=None):
    chance, root, paths = random.Random(seed), records.Node(None, start), [()]
    for _ in range(chance.randrange(40)):
        path = paths[-1] if chance.random() < 0.7 else chance.choice(paths)
        if moves := legal_moves(edits.node_at(root, path).position):
            root, path = edits.with_move(root, path, chance.choice(moves))
            root = edits.with_marks(root, path, chance.choice(MARKS))
            paths.append(path)
    for comment in comments:
        root = edits.with_comment(root, chance.choice(paths), comment)
    result = chance.choice(["1-0", "0-1", "1/2-1/2", "*"])
    return records.Game.from_root(root, tags=tags, result=result)


STARTS = st.sampled_from(
    [
        Position(),
        Position("W:W6,7,14,15,K29:BK2,4"),
        Position("W:W21-32:B1-12"),
        caro.Board(30).play("ad1").play("a30").play("h8"),
        *(caro.Board(size, rule) for size in (5, 15) for rule in caro.Rule),
    ]
)
TAGS = st.dictionaries(
    st.sampled_from(["Black", "White", "Event", "Date", "Mine", "Level"]),
    COMMENTS.map(lambda text: " ".join(text.splitlines())) | st.just("2026.01.02"),
)
GAMES = st.builds(random_game, STARTS, st.integers(0, 999), st.lists(COMMENTS, max_size=4), TAGS)
