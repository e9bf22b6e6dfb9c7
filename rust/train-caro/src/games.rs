//! Games of the bare search against itself, and their form as text.

use std::fmt;

use caro::training::net::Net;
use caro::training::{Patterns, Sample};
use caro::{Board, Cell, Rule, WIN};
use cpu::Random;

/// Scores beyond this are wins and losses.
pub const DECIDED: i32 = 20_000;
/// A game ends once a five is this few plies away, or with this many stones on the board.
const END_PLIES: i32 = 5;
const LONGEST: usize = 110;
/// The nodes for a quick look: at an opening, or at a four that must be blocked.
const GLANCE: u64 = 300;
/// One move in this many strays, to show the poor positions that a search is full of.
const STRAYS: usize = 30;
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

/// The first of `boards` that a search of `nodes` scores within `bound` of even.
pub fn even(boards: impl FnMut() -> Board, net: Option<&Net>, nodes: u64, bound: i32) -> Board {
    let score =
        |board: &Board| Sample::new(board, Patterns::tuned(board.rule())).search(net, nodes).1;
    std::iter::repeat_with(boards).find(|board| score(board).abs() < bound).unwrap()
}

impl Game {
    /// Five games in eight are freestyle, and the others are shared among the other rules.
    pub fn play(net: Option<&Net>, nodes: u64, random: &mut Random) -> Self {
        let rule = Rule::ALL.get(random.below(2 * Rule::ALL.len())).unwrap_or(&Rule::FREESTYLE);
        let (size, bound) = (random.pick(&SIZES).unwrap(), 100 + random.below(400) as i32);
        let opening = even(|| scatter(size, *rule, random), net, GLANCE, bound);
        let mut sample = Sample::new(&opening, Patterns::tuned(*rule));
        let mut plies: Vec<Ply> = Vec::new();
        while opening.moves().len() + plies.len() < LONGEST {
            let mut moves = sample.moves();
            let (best, score) = sample.search(net, if moves.len() < 2 { GLANCE } else { nodes });
            moves.retain(|&cell| plies.iter().rev().take(4).any(|ply| is_near(ply.played, cell)));
            let ends = score.abs() >= WIN - END_PLIES;
            let stray = random.pick(&moves).filter(|_| random.below(STRAYS) == 0);
            plies.push(Ply { played: stray.unwrap_or(best), best, score });
            if ends {
                break;
            }
            sample.play(stray.unwrap_or(best));
        }
        Self { opening, plies }
    }

    /// Reads a line that [`Display`](fmt::Display) wrote.
    pub fn read(line: &str) -> Option<Self> {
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

fn is_near(one: Cell, other: Cell) -> bool {
    one.column().abs_diff(other.column()).max(one.row().abs_diff(other.row())) <= 2
}

/// The points of the first of `players`, which moves next. A long game is a draw.
pub fn contest(opening: &Board, players: [Option<&Net>; 2], nodes: u64) -> f64 {
    let mut sample = Sample::new(opening, Patterns::tuned(opening.rule()));
    for ply in 0..LONGEST - opening.moves().len() {
        let (cell, score) =
            sample.search(players[ply % 2], if sample.moves().is_empty() { GLANCE } else { nodes });
        if score > DECIDED {
            return [1.0, 0.0][ply % 2];
        }
        sample.play(cell);
    }
    0.5
}
