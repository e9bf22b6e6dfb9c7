//! Tunes the weights by games of the engine against itself, and prints a new `eval/tuned.rs`.
//!
//! `cargo run --release -p train-caro -- fit|spar GAMES NODES`

mod fit;
mod spar;

use caro::training::Weights;
use caro::{Board, Cell, Rule};
use cpu::Random;

/// Scores beyond this are wins and losses.
const DECIDED: i32 = 20_000;

/// A few random stones in a random patch of the board.
fn opening(random: &mut Random) -> Board {
    let mut board = Board::new(15, Rule::FREESTYLE).unwrap();
    let spread = 5 + random.below(6);
    let [left, bottom] = [(); 2].map(|()| random.below(16 - spread));
    for _ in 0..2 + random.below(7) {
        let [column, row] = [left, bottom].map(|start| (start + random.below(spread)) as isize);
        board = board.play(Cell::on(15, column, row).unwrap()).unwrap_or(board);
    }
    board
}

fn print(Weights { windows, pairs, chances, tempo }: &Weights) {
    println!("//! Written by `train-caro`.\n\nuse crate::eval::{{Weights, Worth}};\n");
    println!("impl Weights {{\n    /// The weights that the game plays with.");
    println!("    pub const TUNED: Self = Self {{\n        windows: {windows:?},");
    for (name, worths) in [("pairs", &pairs[..]), ("chances", chances)] {
        println!("        {name}: [");
        worths.iter().for_each(|worth| println!("            {worth:?},"));
        println!("        ],");
    }
    println!("        tempo: {tempo:?},\n    }};\n}}");
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let number = |index: usize| arguments.get(index).and_then(|text| text.parse().ok());
    match (arguments.first().map(String::as_str), number(1), number(2)) {
        (Some("fit"), Some(games), Some(nodes)) => print(&fit::tune(games, nodes)),
        (Some("spar"), Some(games), Some(nodes)) => print(&spar::tune(games, nodes)),
        _ => eprintln!("usage: train-caro fit|spar GAMES NODES"),
    }
}
