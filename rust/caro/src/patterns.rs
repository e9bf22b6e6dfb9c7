//! Tables that say what a line is worth, and what the four lines through a cell make together.

use std::sync::OnceLock;

use crate::line::{Line, Shape};
use crate::rule::Rule;
use crate::weights::{Weights, Worth};

/// What a stone makes along its four lines together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Threat {
    #[default]
    None,
    /// A three that can become a four, but not an open one.
    Three,
    OpenThree,
    DoubleThree,
    /// A four and nothing else.
    Four,
    /// A four that builds on another line too.
    FourPlus,
    FourThree,
    /// An open four or two fours: no single stone stops the five.
    OpenFour,
    Five,
}

impl Threat {
    pub const COUNT: usize = Self::Five as usize + 1;

    fn of(mut shapes: [Shape; 4]) -> Self {
        shapes.sort();
        match (shapes[3], shapes[2]) {
            (Shape::Five, _) => Self::Five,
            (Shape::OpenFour, _) | (_, Shape::Four) => Self::OpenFour,
            (Shape::Four, Shape::OpenThree | Shape::WideThree) => Self::FourThree,
            (Shape::Four, second) if second >= Shape::OpenTwo => Self::FourPlus,
            (Shape::Four, _) => Self::Four,
            (_, Shape::OpenThree | Shape::WideThree) => Self::DoubleThree,
            (Shape::OpenThree | Shape::WideThree, _) => Self::OpenThree,
            (Shape::Three, _) => Self::Three,
            _ => Self::None,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct LinePattern {
    /// The weights of its windows.
    pub worth: Worth,
    pub shape: Shape,
    /// The places where an opposing stone makes the shape a lesser one.
    pub spoilers: u16,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Crossing {
    /// The weights of its six pairs of shapes.
    pub worth: Worth,
    pub threat: Threat,
}

/// How a line's shape counts in the index of a crossing, by direction.
pub(crate) const RADIX: [u16; 4] = [1, 12, 12 * 12, 12 * 12 * 12];
const CROSSINGS: usize = 12 * 12 * 12 * 12;

/// A rule and a set of weights, prepared for search.
pub struct Patterns {
    pub(crate) rule: Rule,
    pub(crate) weights: Weights,
    lines: Box<[LinePattern; Line::COUNT]>,
    crossings: Box<[Crossing; CROSSINGS]>,
}

fn table<T: Clone + Default, const N: usize>() -> Box<[T; N]> {
    vec![T::default(); N].try_into().unwrap_or_else(|_| unreachable!("the length is N"))
}

impl Patterns {
    /// The tables that the game plays with. They are built on first use.
    pub fn tuned(rule: Rule) -> &'static Self {
        static TUNED: [OnceLock<Patterns>; 2] = [const { OnceLock::new() }; 2];
        TUNED[rule as usize].get_or_init(|| Self::new(rule, Weights::TUNED))
    }

    /// The tables for other weights.
    pub fn new(rule: Rule, weights: Weights) -> Self {
        let mut patterns = Self { rule, weights, lines: table(), crossings: table() };
        for line in Line::all(rule) {
            let shape = line.shape(rule, |next| patterns.line(next).shape);
            let spoils =
                |&place: &usize| patterns.line(line.with_opposing_stone(place, rule)).shape < shape;
            let spoilers = line.gaps().filter(spoils).map(|place| 1 << place).sum();
            let worth = line.windows().map(|stones| patterns.weights.windows[stones]).sum();
            patterns.lines[line.index()] = LinePattern { worth, shape, spoilers };
        }
        for (index, crossing) in patterns.crossings.iter_mut().enumerate() {
            let shapes = RADIX.map(|radix| Shape::ALL[index / usize::from(radix) % 12]);
            let worth = pairs(shapes).map(|pair| patterns.weights.pairs[pair]).sum();
            *crossing = Crossing { worth, threat: Threat::of(shapes) };
        }
        patterns
    }

    #[inline(always)]
    pub(crate) fn line(&self, line: Line) -> &LinePattern {
        &self.lines[line.index()]
    }

    #[inline(always)]
    pub(crate) fn crossing(&self, index: u16) -> &Crossing {
        &self.crossings[usize::from(index)]
    }
}

/// Where each pair of the four shapes is in [`Weights::pairs`].
pub(crate) fn pairs(mut shapes: [Shape; 4]) -> impl Iterator<Item = usize> {
    shapes.sort();
    [(1, 0), (2, 0), (2, 1), (3, 0), (3, 1), (3, 2)].into_iter().map(move |(greater, lesser)| {
        let (greater, lesser) = (shapes[greater] as usize, shapes[lesser] as usize);
        greater * (greater + 1) / 2 + lesser
    })
}
