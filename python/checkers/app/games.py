"""The games that there are."""

from checkers._records import tree
from checkers.app.caro.kind import Caro
from checkers.app.checkers.kind import Checkers
from checkers.app.kind import Kind
from checkers.app.match import Game

KINDS: dict[Game, Kind] = {kind.game: kind for kind in (Checkers(), Caro())}
_BY_POSITION = {kind.position_type: kind for kind in KINDS.values()}


def kind_of(record: tree.Game) -> Kind:
    """A record whose start could not be read gets the first game's board, which stays empty."""
    return _BY_POSITION.get(type(record.start), KINDS[Game.CHECKERS])
