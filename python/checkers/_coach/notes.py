"""Writing a review into its game's tree."""

from collections.abc import Sequence
from dataclasses import replace

from checkers._catalogue import Phrase, phrase
from checkers._coach.chances import Size
from checkers._coach.mistake import Mistake, naming, sentence, side_of, words
from checkers._records import edits
from checkers._records.tree import Game, Node
from checkers.caro import Side

MARKS = {Size.INACCURACY: "?!", Size.MISTAKE: "?", Size.BLUNDER: "??"}
_VERDICTS = {"!", "?", "!!", "??", "!?", "?!", "$1", "$2", "$3", "$4", "$5", "$6"}


def annotated(game: Game, mistakes: Sequence[Mistake], language: str) -> Game:
    """Add to the game's own notes. Notes that are there already are not added again."""
    say, root = words(language), game.root
    for mistake in mistakes:
        before, move = (0,) * mistake.ply, mistake._slip.move
        played = (*before, 0)
        marks = edits.node_at(root, played).marks
        if _VERDICTS.isdisjoint(marks):  # A move takes one verdict, and the author's stands.
            root = edits.with_marks(root, played, (MARKS[mistake.size], *marks))
        root = _with_remark(root, played, say.of(_sentence(game, mistake)))
        root = _with_variation(root, before, mistake.better, say("annotate.better", move=move))
        punishment = say("annotate.punishment", move=move)
        root = _with_variation(root, played, mistake.punishment, punishment)
    return replace(game, root=root)


def _sentence(game: Game, mistake: Mistake) -> Phrase:
    """The window draws its player as X, so with this tag a note's X and O would be swapped."""
    if game.tags.get("Player", "").lower() != Side.O:
        return sentence(mistake, you=False)
    seats = phrase("annotate.first"), phrase("annotate.second")
    return naming(mistake, *(seats if side_of(mistake) == Side.X else seats[::-1]))


def _with_remark(root: Node, path: edits.Path, remark: str) -> Node:
    own = edits.node_at(root, path).comment
    return root if remark in own else edits.with_comment(root, path, f"{own} {remark}".lstrip())


def _with_variation(root: Node, path: edits.Path, line: Sequence[object], remark: str) -> Node:
    """Follow the tree as far as it has the line, and add the rest, with the remark at its head."""
    for known, move in enumerate(line):
        children = edits.node_at(root, path).children
        if not children and not any(path):
            root, path = _with_last_move_again(root, path)
            children = edits.node_at(root, path).children
        moves = [child.move for child in children]
        if move not in moves:
            root, head = edits.with_line(root, path, line[known:])
            return _with_remark(root, head, remark)
        path = (*path, moves.index(move))
    return root


def _with_last_move_again(root: Node, end: edits.Path) -> tuple[Node, edits.Path]:
    """Moves put after the game's end would lengthen the game, so a variation repeats its last."""
    *_, parent, last = edits.nodes_along(root, end)
    moves = [child.move for child in parent.children]
    if last.move in moves[1:]:
        return root, (*end[:-1], moves.index(last.move, 1))
    parent = replace(parent, children=(*parent.children, Node(last.move, last.position)))
    return edits.with_node(root, end[:-1], parent), (*end[:-1], len(moves))
