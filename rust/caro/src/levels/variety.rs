//! How the seed gets moves to choose from that are not mirror images of one another.

use cpu::{Level, Random};

use crate::rules::{Board, Cell, Cells};

/// How much worse than the best a move can score and still be chosen. Hard pays for variety in
/// the opening only, where it is cheapest.
pub(crate) fn margin(board: &Board, level: Level) -> i32 {
    match (level, board.moves().len()) {
        (Level::Hard, ..4) => 160,
        (Level::Hard, ..8) => 40,
        (Level::Hard, _) => 0,
        _ => 48,
    }
}

/// One of each set of `cells` that a symmetry of the position maps onto one another.
pub(crate) fn distinct(board: &Board, cells: Cells) -> Cells {
    let symmetries = symmetries(board);
    let is_first = |&cell: &Cell| symmetries.iter().all(|&each| image(board, each, cell) >= cell);
    cells.filter(is_first).collect()
}

/// `cell`, or a move that is the same but for a symmetry of the position.
pub(crate) fn any_twin(board: &Board, cell: Cell, random: &mut Random) -> Cell {
    random.pick(&symmetries(board)).map_or(cell, |symmetry| image(board, symmetry, cell))
}

/// Those of the square's eight symmetries that leave each side's stones as they are.
fn symmetries(board: &Board) -> Vec<u8> {
    let keeps = |symmetry, first: usize| {
        let stones = board.moves().iter().copied().skip(first).step_by(2);
        let images = stones.clone().map(|cell| image(board, symmetry, cell));
        Cells::from_iter(images) == Cells::from_iter(stones)
    };
    (0..8).filter(|&symmetry| keeps(symmetry, 0) && keeps(symmetry, 1)).collect()
}

/// The bits of `symmetry` mirror the columns, mirror the rows, and swap the two.
fn image(board: &Board, symmetry: u8, cell: Cell) -> Cell {
    let mirrored = |place, bit: u8| {
        if symmetry & bit != 0 { board.size() as isize - 1 - place } else { place }
    };
    let (column, row) = (mirrored(cell.column(), 1), mirrored(cell.row(), 2));
    let (column, row) = if symmetry & 4 != 0 { (row, column) } else { (column, row) };
    Cell::on(board.size(), column, row).expect("a symmetry keeps a cell on the board")
}
