use draughts::{Reason, Side};

use crate::enums::StrEnum;

pub static SIDE: StrEnum<Side> =
    StrEnum::new("checkers", "Side", &[Side::Black, Side::White], |side| match side {
        Side::Black => "black",
        Side::White => "white",
    });

pub static REASON: StrEnum<Reason> = StrEnum::new(
    "checkers",
    "Reason",
    &[Reason::NoPieces, Reason::NoMoves, Reason::QuietTurns],
    |reason| match reason {
        Reason::NoPieces => "no-pieces",
        Reason::NoMoves => "no-moves",
        Reason::QuietTurns => "quiet-turns",
    },
);
