import contextlib
import dataclasses
import pickle
import random
import re

import pytest
from draughts.PDN import PDNReader
from hypothesis import given, settings
from hypothesis import strategies as st

from checkers import NotationError, Position, pdn
from checkers._records import text as text_module

MOVES = ["11-15", "22-18", "15x22", "25x18"]
GAME = '[Event "Café cup"]\n[Black "An"]\n[Result "1-0"]\n\n1. 11-15 22-18 2. 15x22 25x18 1-0\n'
TWO_WAYS = '[FEN "B:W6,7,14,15,32:B2,12"]'


def only(text):
    [game] = pdn.loads(text)
    return game


def moves(game):
    return [str(move) for move in game.moves]


def test_a_plain_game():
    game = only(GAME)
    assert game.tags == {"Event": "Café cup", "Black": "An", "Result": "1-0"}
    assert (game.start, moves(game), game.result, game.error) == (Position(), MOVES, "1-0", None)
    assert game.end.fen == "B:W18,21,23,24,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", " \t\n\n", "\u00a0\r\r\n"])
def test_however_the_file_was_saved(tmp_path, encoding, line_end):
    path = tmp_path / "ván cờ.pdn"
    path.write_bytes(f"{GAME}\n{GAME}".replace("\n", line_end).encode(encoding))
    assert pdn.read(path) == [only(GAME)] * 2


@pytest.mark.parametrize(
    "written",
    [
        "11-15 22-18 15x22 25x18",
        "1.11-15 22-18 2.15x22 2...25x18",
        "1 11-15 22-18 2 15x22 25x18",
        "1. 11x15 1. ... 22X18 2. 15-22 25-18",
        "1. 11 - 15, 22–18 2.\n15×22 25x\n18",
        "1. c3-d4 f6e5 2. d4:f6 G7xE5",
        "1. 11-15! {a (long\n[comment] 9-14} 22-18?! $3 2. 15x22(!) 25x18",
        "1. 11-15 {outer {inner} 9-14} 22-18\n% 9-14 {\n2. 15x22 25x18",
        "1. 11-15 (1. 9-14 (1. 9-13 {)} 1-0) 22-17) 22-18 2. 15x22 25x18",
        "1. 11-15* 22-18 * 2. 15x22 25x18Whiteoversteppedthetimecontrol.",
        "1.11-15best,22-18,2.15x22,25x18",
        "1. 11-15 22-18; 2. 15x22 ; the usual 9-14\n25x18",
        "1. 11-15 *\n22-18 {x}* {only} 2. 15x22 25x18",
        '1. 11-15 {see\n[Event "other"]\n} 22-18 {a { b} 2. 15x22 25x18',
        "11-15 22-18 15x22 25x18 Drawn",
        "1. 11-15 22-18 the old line 2. 15x22 25x18 White resigned in 1946",
    ],
)
@pytest.mark.parametrize("tags", ["", '[Event "E"]\n'])
def test_moves_as_people_write_them(written, tags):
    game = only(tags + written)
    assert (moves(game), game.error) == (MOVES, None)


@pytest.mark.parametrize(
    "title",
    [
        "My games",
        "Games 1-15, saved 12-25-2026 (second try",
        "2026-12-25",
        "11-15 openings",
        "[1946]",
    ],
)
def test_text_before_a_game_is_passed_over(title):
    assert pdn.loads(f"{title}\n\n{GAME}\n{title}\n{GAME}") == [only(GAME)] * 2


@pytest.mark.parametrize(
    ("written", "tags"),
    [
        ('[event "a"][BLACK "b"] [ White  "c" ]', {"Event": "a", "Black": "b", "White": "c"}),
        ('[Event "a"]\n[Mine "x"]\n[event "b"]\n[MINE "y"]', {"Event": "b", "Mine": "y"}),
        (r'[Event "a \"b\" \\ [c]"]', {"Event": 'a "b" \\ [c]'}),
        (
            '[Black "Al "Ace" Ng"]\n[Site "C:\\games\\"]',
            {"Black": 'Al "Ace" Ng', "Site": "C:\\games\\"},
        ),
        ('[White-Elo "2000"][Variant "3-move"]', {"White_Elo": "2000", "Variant": "3-move"}),
        (
            '[Black "a"][FEN "B:W21:B11:H0:F1"]\n[Black "b"]',
            {"Black": "b", "FEN": "B:W21:B11:H0:F1"},
        ),
        ("[Event “curly”]\n[Black bare]", {"Event": "curly", "Black": "bare"}),
        ('[Event "wrapped\nby mail"]', {"Event": "wrapped by mail"}),
    ],
)
def test_tags_as_people_write_them(written, tags):
    game = only(f"{written}\n1. 11-15 *")
    assert (game.tags, moves(game), game.error) == (tags, ["11-15"], None)


@pytest.mark.parametrize(
    ("ending", "tag", "result"),
    [
        ("2-0", "", "1-0"),
        ("0-2", "", "0-1"),
        ("1-1", "", "1/2-1/2"),
        ("½-½", "", "1/2-1/2"),
        ("0.5-0.5", "", "1/2-1/2"),
        ("0:1", "", "0-1"),
        ('\n[Result "1-0"]\n', "", "1-0"),
        ("2. 0-1", "1-0", "0-1"),
        ("", "", "*"),
        ("", "0-2", "0-1"),
        ("*", "1/2-1/2", "1/2-1/2"),
    ],
)
def test_results(ending, tag, result):
    game = only(f'[Result "{tag}"] 1. 11-15 22-18 {ending}')
    assert (game.result, game.error, len(game.moves)) == (result, None, 2)


@pytest.mark.parametrize(
    "text",
    [
        "1. 11-15 * 1. 9-14 *",
        "From a book :-(\n1. 11-15 22-18\n\n1. 9-14",
        "1. 11-15 22-18 2. 15x22\n\n1. 9-14",
        '1. 11-15\n[Event "b"] 1. 9-14',
        '[Event "a"]\n[FEN "B:W21:B1"]\n[Event "b"]\n[FEN "B:W22:B1"]',
        '[Event "a"]\n\n[Event "b"]',
    ],
)
def test_games_are_told_apart_without_tags_or_results(text):
    assert [game.error for game in pdn.loads(text)] == [None, None]


@pytest.mark.parametrize("first", ["1. 22-18", "1... 22-18", "1. ... 22-18", "1…22-18", "22-18"])
@pytest.mark.parametrize("fen", ["W:W22:B1.", "w: b1 : w22", "W:Wf6:Bg1"])
def test_white_first(first, fen):
    game = only(f'[FEN "{fen}"] {first} 2. 1-5 *')
    assert (game.start.fen, moves(game)) == ("W:W22:B1", ["22-18", "1-5"])


@pytest.mark.parametrize(
    ("written", "played"),
    [
        ("2x11x18", "2x11x18"),
        ("2x11 11x18", "2x11x18"),
        ("1. 2-9 2. 9-18", "2x9x18"),
        ("2x18 32-27 12-16 7-3", "2x9x18"),
        ("2x18 32-27 12-16 6-1", "2x11x18"),
    ],
)
def test_a_capture_in_full_by_hops_or_settled_by_what_follows(written, played):
    game = only(f"{TWO_WAYS} {written}")
    assert (moves(game)[0], game.error) == (played, None)


@pytest.mark.parametrize(
    ("text", "sound", "error"),
    [
        (f"{TWO_WAYS}\n2x18 32-27 *", 0, "line 2, ply 1: 2x18 is ambiguous.*2x9x18 or 2x11x18"),
        (f"{TWO_WAYS}\n2x18 7-3 1-5 *", 2, "line 2, ply 3: 1-5 is illegal"),
        (f"{TWO_WAYS}\n2x9 32-27 *", 0, "2x9 is illegal: the piece must jump on"),
        (
            "1. 11-15 22-18\n2. 9-14 1-0",
            2,
            "line 2, ply 3: 9-14 is illegal: a capture is compulsory",
        ),
        ("1. 11-15 22-51 *", 1, "22-51 is illegal: there is no square 51"),
        ("1. 11-15 22-l8 2. 15x22 *", 1, "line 1: 22-l8 is not a move"),
        ("1. 11-15 22-18 2. 15 22 25 18 3. 9-13 *", 2, "15 is not a move"),
        ("1. 11-15 22.18 1-0", 1, "22.18 is not a move"),
        ("1. 11-15 22 18 1-0", 1, "18 is not a move"),
        ('[Event "chess"] 1. e4 e5 2. Nf3 1-0', 0, "e4 is not a move"),
        ("1. 11-15 {oops 23-19 2. 8-11 {good} 22-18 1-0", 1, "comment .* never closes"),
        ("1. 11-15 22- *", 1, "22- is not a move"),
        ("1. 11-15 22-188 *", 1, "22-188 is not a move"),
        ("1. 11-15 {never closed 22-18 *", 1, "comment .* never closes"),
        ("1. 11-15\n(9-14 22-18 *", 1, "line 2: a variation .* never closes"),
        ('[GameType "22,W,8,8,N2,1"] 1. 11-15 *', 0, "another variant \\(Italian"),
        ('[GameType "20"] *', 0, "10x10"),
        ('[Variant "Russian"] 1. c3-d4 *', 0, "Russian"),
        ("1. 32-28 19-23 2. 37-32 *", 0, "10x10"),
        ('[FEN "W:W31-50:B1-20"] *', 0, "10x10"),
        ("1. 22-18 11-15 *", 0, "Italian"),
        ('\n[FEN "B:W1:B2"] *', 0, "line 2: bad FEN: White's man on 1"),
    ],
)
def test_a_bad_game_names_its_fault_keeps_its_sound_part_and_costs_no_other(text, sound, error):
    bad, good = pdn.loads(f"{text}\n\n{GAME}" + "{a comment}}")
    assert re.search(error, bad.error)
    assert (len(bad.moves), good) == (sound, only(GAME))
    assert (bad.start is None) == (bad.end is None) == ("FEN" in bad.tags and "2x" not in text)
    assert pickle.loads(pickle.dumps(bad)) == bad
    rewritten = only(pdn.dumps([bad]))
    assert (rewritten.moves, rewritten.result) == (bad.moves, "*")


@pytest.mark.parametrize("opening", "({")
def test_without_tags_an_unclosed_bracket_costs_no_other_game(opening):
    games = pdn.loads(f"1. 11-15 {opening}9-13 23-19 1-0\n\n1. 9-13 22-18 0-1\n\n1. 10-14 *")
    assert [(len(game.moves), bool(game.error)) for game in games] == [
        (1, True),
        (2, False),
        (1, False),
    ]


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b"", "no game"),
        (b"Dear Minh, see you at 10.\n", "no game"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR 11-15", "not a text file"),
        (b"1. 11-15 " + b"(" * 101, "deeper than the limit of 100"),
    ],
)
def test_a_file_without_a_game_is_refused(tmp_path, raw, cause):
    (tmp_path / "file").write_bytes(raw)
    with pytest.raises(NotationError, match=cause):
        pdn.read(tmp_path / "file")


def test_a_file_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "large").open("wb") as file:
        file.truncate(text_module.LIMIT_MB * 2**20 + 1)
    with pytest.raises(NotationError, match="limit of 64 MB"):
        pdn.read(tmp_path / "large")


def test_what_is_written():
    game = only('[fen "W:B2,12:W6,7,14,15,32."] [Event "E"] 32-27 2x11 11x18 2-0')
    assert pdn.dumps([game]) == (
        '[Event "E"]\n[Result "1-0"]\n[GameType "21"]\n[SetUp "1"]\n'
        '[FEN "W:W6,7,14,15,32:B2,12"]\n\n1. 32-27 2x11x18 *\n'
    )


def random_game(seed, tags):
    chance, position, played = random.Random(seed), Position(), []
    positions = [position]
    while position.outcome() is None:
        played.append(chance.choice(position.legal_moves()))
        positions.append(position := position.play(played[-1]))
    first = chance.choice([0, chance.randrange(len(played))])
    result = chance.choice(["1-0", "0-1", "1/2-1/2", "*"])
    return pdn.Game(tags, Position(positions[first].fen), tuple(played[first:]), position, result)


@given(st.integers(0, 10**6), st.text() | st.text('"\\[]{}\n\r1-0 Event'))
def test_a_game_reads_back_the_same_whatever_its_tags_hold(seed, text):
    text = text.translate(dict.fromkeys([*range(9), 0xFEFF]))
    game = random_game(seed, {"Event": text, "Black": "b"})
    first, second = pdn.loads(pdn.dumps([game, game]))
    assert first == second
    assert (first.start, first.moves, first.result) == (game.start, game.moves, game.result)
    assert (first.tags["Event"], first.tags["Black"]) == (" ".join(text.splitlines()), "b")


def test_a_tags_name_cannot_start_another():
    with pytest.raises(ValueError, match="cannot be a tag's name"):
        pdn.dumps([dataclasses.replace(only(GAME), tags={'A "b"]\n[C': "d"})])


@pytest.mark.parametrize("seed", range(8))
def test_pydraughts_reads_what_is_written(seed):
    """It misreads any game from a FEN with Black to move, however that is numbered."""
    game = random_game(seed, {"Event": "E"})
    if game.start.turn == "black" and game.start != Position():
        game = dataclasses.replace(game, start=game.start.play(game.moves[0]), moves=game.moves[1:])
    [theirs] = PDNReader(pdn_text=pdn.dumps([game])).games
    assert (theirs.variant, theirs.moves) == ("english", moves(game))


WORDS = [
    *MOVES,
    *'[]{}()"\\%*$.x- \n',
    "[FEN ",
    '[Event "',
    "B:W6,7:BK2",
    "1-0",
    "1.",
    "99",
    "c3",
    "\0",
    "٣",
]


def test_fuzzed_text_gives_games_or_a_clear_error(length):
    @settings(max_examples=length(400, 20_000))
    @given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3)), st.integers(0, len(GAME)))
    def fuzz(words, cut):
        games = []
        with contextlib.suppress(NotationError):
            games = pdn.loads(GAME[:cut] + "".join(words) + GAME[cut:])
        for game in games:
            again = only(pdn.dumps([game]))
            assert (again.moves, again.error) == (game.moves, None)

    fuzz()
