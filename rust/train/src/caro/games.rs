//! Games of the bare search against itself, and their form as text.

use std::fmt;

use caro::training::net::Net;
use caro::training::{Position, Searcher};
use caro::{Board, Cell, Rule, WIN};
use cpu::Random;
use rayon::prelude::*;

/// Scores beyond this are wins and losses.
pub const DECIDED: i32 = 20_000;
/// A game ends once a five is this few plies away, or with this many stones on the board.
const END_PLIES: i32 = 5;
const LONGEST: usize = 90;
/// The nodes for a quick look: at an opening, or at a four that must be blocked.
pub const QUICK_NODES: u64 = 120;
/// One move in this many is random, to show the poor positions that a search is full of.
const MOVES_PER_RANDOM_MOVE: usize = 30;
const SIZES: [usize; 8] = [15, 15, 15, 15, 15, 15, 12, 20];

/// What the search made of one position, and the move that was played there.
pub struct Ply {
    pub played: Cell,
    pub best: Cell,
    pub score: i32,
}

pub struct Game {
    pub opening: Board,
    pub plies: Vec<Ply>,
}

/// A few random stones in a random patch of the board.
pub fn scatter(size: usize, rule: Rule, random: &mut Random) -> Board {
    let mut board = Board::new(size, rule).unwrap();
    let spread = 4 + random.below(7);
    let room = size + 1 - spread;
    let [left, bottom] = [(); 2].map(|()| (random.below(room) + random.below(room + 1)) / 2);
    for _ in 0..1 + random.below(7) {
        let [column, row] = [left, bottom].map(|start| (start + random.below(spread)) as isize);
        board = board.play(Cell::on(size, column, row).unwrap()).unwrap_or(board);
    }
    board
}

/// The best move and its score, by a search that knows nothing of earlier ones.
fn search(board: &Board, net: Option<&Net>, nodes: u64) -> (Cell, i32) {
    let position = &mut Position::new(board);
    let nodes = if position.moves().is_empty() { QUICK_NODES } else { nodes };
    Searcher::new(net, nodes).search(position, nodes)
}

/// The first of `boards` that a search of `nodes` scores within `bound` of even.
pub fn even(boards: impl FnMut() -> Board, net: Option<&Net>, nodes: u64, bound: i32) -> Board {
    let score = |board: &Board| search(board, net, nodes).1;
    std::iter::repeat_with(boards).find(|board| score(board).abs() < bound).unwrap()
}

impl Game {
    /// Five games in eight are freestyle, and the others are shared among the other rules.
    pub fn play(net: Option<&Net>, nodes: u64, random: &mut Random) -> Self {
        let rule = Rule::ALL.get(random.below(2 * Rule::ALL.len())).unwrap_or(&Rule::FREESTYLE);
        let (size, bound) = (random.pick(&SIZES).unwrap(), 100 + random.below(400) as i32);
        let opening = even(|| scatter(size, *rule, random), net, QUICK_NODES, bound);
        let (mut position, mut searcher) = (Position::new(&opening), Searcher::new(net, nodes));
        let mut plies: Vec<Ply> = Vec::new();
        while opening.moves().len() + plies.len() < LONGEST {
            let mut moves = position.moves();
            let (best, score) =
                searcher.search(&mut position, if moves.len() < 2 { QUICK_NODES } else { nodes });
            moves.retain(|&cell| plies.iter().rev().take(4).any(|ply| is_near(ply.played, cell)));
            let random_move =
                random.pick(&moves).filter(|_| random.below(MOVES_PER_RANDOM_MOVE) == 0);
            let played = random_move.unwrap_or(best);
            plies.push(Ply { played, best, score });
            if score.abs() >= WIN - END_PLIES {
                break;
            }
            position.play(played);
        }
        Self { opening, plies }
    }

    /// Reads a line that [`Display`](fmt::Display) wrote.
    fn read(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let mut opening = Board::new(words.next()?.parse().ok()?, Rule::named(words.next()?)?)?;
        let mut plies = Vec::new();
        for word in words {
            match Vec::from_iter(word.split(','))[..] {
                [cell] => opening = opening.play(cell.parse().ok()?).ok()?,
                [played, best, score] => plies.push(Ply {
                    played: played.parse().ok()?,
                    best: best.parse().ok()?,
                    score: score.parse().ok()?,
                }),
                _ => return None,
            }
        }
        Some(Self { opening, plies })
    }
}

impl fmt::Display for Game {
    /// The size, the rule, the opening's cells, and then `played,best,score` for each ply.
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", self.opening.size(), self.opening.rule().name())?;
        self.opening.moves().iter().try_for_each(|cell| write!(out, " {cell}"))?;
        self.plies
            .iter()
            .try_for_each(|Ply { played, best, score }| write!(out, " {played},{best},{score}"))
    }
}

/// So many `games` by the network in `file`, one a line. They are played on all cores.
pub fn play(file: Option<&[u8]>, games: u64, nodes: u64, seed: u64) -> String {
    let net = file.and_then(Net::read);
    let game = |game| Game::play(net.as_deref(), nodes, &mut Random::new(game, seed));
    (0..games).into_par_iter().map(|number| format!("{}\n", game(number))).collect()
}

/// The games that [`play`] wrote.
pub fn read(text: &str) -> Result<Vec<Game>, String> {
    let game = |(number, line)| Game::read(line).ok_or(format!("line {number} is no game"));
    (1..).zip(text.lines()).map(game).collect()
}

fn is_near(one: Cell, other: Cell) -> bool {
    one.column().abs_diff(other.column()).max(one.row().abs_diff(other.row())) <= 2
}

/// Plays `opening` from both sides, and returns the wins of player 0 less those of player 1.
///
/// `search` gives a player's move and its score. A game is a draw after so many `plies`.
pub fn net_wins(
    opening: &Board,
    plies: usize,
    search: impl Fn(usize, &Board) -> (Cell, i32),
) -> f64 {
    let play = |first: usize| {
        let mut board = opening.clone();
        for player in (first..first + plies).map(|ply| ply % 2) {
            let (cell, score) = search(player, &board);
            if score > DECIDED {
                return [1.0, -1.0][player];
            }
            board = board.play(cell).expect("a five is seen before it is made");
        }
        0.0
    };
    play(0) + play(1)
}

/// Prints the score of the first of two `nets`, with its 95% interval.
pub fn compare(nets: [Option<&Net>; 2], games: u64, nodes: u64) {
    let percents = Vec::from_iter((0..games / 2).map(|round| {
        let random = &mut Random::new(round, games);
        let opening = even(|| scatter(15, Rule::FREESTYLE, random), nets[1], nodes, 100);
        let lead = net_wins(&opening, LONGEST - opening.stone_count(), |player, board| {
            search(board, nets[player], nodes)
        });
        50.0 + 25.0 * lead
    }));
    let mean = percents.iter().sum::<f64>() / percents.len() as f64;
    let squares: f64 = percents.iter().map(|each| (each - mean).powi(2)).sum();
    println!("{mean:.1}% ± {:.1}", 1.96 * squares.sqrt() / percents.len() as f64);
}
