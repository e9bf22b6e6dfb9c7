"""What is wrong with a file or a game."""

from checkers import NotationError


class Fault(str):
    """An English message that also carries its kind and details, for the app to translate."""

    kind: str
    details: dict[str, object]


MESSAGES = {
    "too_large": "the file is larger than the limit of {limit} MB",
    "not_text": "there is no game in it: it holds control characters, so it is not a text file",
    "no_game": "there is no game in it: no PDN tags or moves were found",
    "too_deep": "line {line}: variations are nested deeper than the limit of {limit}",
    "open_comment": "line {line}: a comment opens with {{ and never closes",
    "open_variation": "line {line}: a variation opens with ( and never closes",
    "unreadable": "line {line}: {move} is not a move",
    "illegal": "line {line}, ply {ply}: {cause}",
    "must_capture": "line {line}, ply {ply}: {cause}",
    "ambiguous": "line {line}, ply {ply}: {move} is ambiguous, and the moves that follow do not "
    "settle it: it could be {fits}",
    "bad_fen": "line {line}: {cause}",
    "variant": "line {line}: this game is of another variant ({variant}), not English checkers",
    "white_first": "line {line}, ply 1: {move} is illegal: Black starts in English checkers, so "
    "this may be another variant, such as Italian draughts",
    "no_header": "there is no game in it: a .psq file starts like Piskvorky 20x20, 11:11, 0",
    "board_size": "line {line}: the board is {size}, and must be square, from 5x5 to 30x30",
    "off_board": "line {line}: {move} is outside the {size} board",
    "occupied": "line {line}: {move} is already occupied",
    "after_end": "line {line}: {move} comes after a five, so the game was played under another "
    "rule, which we may lack",
    "rule": "line {line}: the game was played under the {rule} rule, which we lack",
}


def fault(kind: str, **details: object) -> Fault:
    made = Fault(MESSAGES[kind].format(**details))
    made.kind, made.details = kind, details
    return made


def refusal(kind: str, **details: object) -> NotationError:
    """Return the error for a whole file. Its first argument is the Fault."""
    return NotationError(fault(kind, **details))
