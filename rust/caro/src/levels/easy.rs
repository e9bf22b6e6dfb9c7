//! One look at each empty cell.

use crate::position::{Grid, Shape, Threat};
use crate::rules::{Cell, Side};

/// What a run is worth, by its length and its open ends: to make it, and to prevent it.
fn worth(shape: Shape) -> [u32; 2] {
    match shape {
        Shape::Dead => [0, 0],
        Shape::One => [1, 1],
        Shape::OpenOne => [2, 2],
        Shape::Two => [5, 4],
        Shape::OpenTwo | Shape::WideTwo => [20, 16],
        Shape::Three => [30, 20],
        Shape::OpenThree | Shape::WideThree => [150, 100],
        Shape::Four => [160, 110],
        Shape::OpenFour => [10_000, 2_000],
        Shape::Five => [1_000_000, 100_000],
    }
}

/// The cells with the highest sum of attack and defence.
pub(crate) fn choices(grid: &Grid) -> Vec<Cell> {
    let score = |side: Side, cell, role: usize| -> u32 {
        grid.lines(side, cell).iter().map(|&line| worth(grid.patterns.shape(line))[role]).sum()
    };
    let sum = |&cell: &Cell| score(grid.turn(), cell, 0) + score(!grid.turn(), cell, 1);
    let blocks = grid.defences(Threat::Five);
    let cells: Vec<_> = if blocks.is_empty() { grid.empty().clone() } else { blocks }.collect();
    let highest = cells.iter().map(sum).max();
    cells.into_iter().filter(|cell| Some(sum(cell)) == highest).collect()
}
