"""The look of each game."""

from checkers.app.match import Game
from checkers.ui.caro.look import CaroLook
from checkers.ui.checkers.look import CheckersLook
from checkers.ui.look import Look

LOOKS: dict[Game, Look] = {look.game: look for look in (CheckersLook(), CaroLook())}
