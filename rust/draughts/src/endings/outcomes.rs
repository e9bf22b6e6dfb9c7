//! Who wins, without how soon: small enough to carry for endings too large for whole verdicts.

use std::cmp::Ordering;
use std::sync::OnceLock;

use super::Layout;
use crate::rules::Position;

/// The outcomes for the side to move, in the order that runs step through them.
const CYCLE: [Ordering; 3] = [Ordering::Equal, Ordering::Greater, Ordering::Less];
/// A look-up starts from a run that is bookmarked at most this many places earlier.
const BOOKMARK_PLACES: usize = 1024;
/// The bits of a number that one byte holds. The bit above them says that more follow.
const DIGIT_BITS: u32 = 7;
const MORE: u8 = 1 << DIGIT_BITS;

/// The outcome of each position of a [`Layout`], with a draw counter of 0 and no capture to make.
///
/// It is stored in runs of equal outcomes, after an empty run of draws. A run is one number in
/// LEB128: twice its length, and 1 more if its outcome skips the next in [`CYCLE`].
pub struct Outcomes<'a> {
    layout: Layout,
    bytes: &'a [u8],
    bookmarks: OnceLock<Vec<Run>>,
}

#[derive(Clone, Copy, Default)]
struct Run {
    /// The place after its last position.
    end: u32,
    /// Where the next run is in the bytes.
    next: u32,
    /// An index into [`CYCLE`].
    outcome: u8,
}

impl<'a> Outcomes<'a> {
    /// The outcomes that [`pack`](Self::pack) made into `bytes`.
    pub const fn new(layout: Layout, bytes: &'a [u8]) -> Self {
        Self { layout, bytes, bookmarks: OnceLock::new() }
    }

    /// The bytes for an outcome at each place, or `None` where any will do.
    pub fn pack(outcomes: impl Iterator<Item = Option<Ordering>>) -> Vec<u8> {
        let mut runs: Vec<(Ordering, u64)> = Vec::new();
        for outcome in outcomes {
            match (runs.last_mut(), outcome) {
                (Some((last, length)), _) if outcome.is_none_or(|new| new == *last) => *length += 1,
                // The first run cannot be of draws, so it may have to be an empty one.
                (None, Some(Ordering::Equal)) => runs.extend([(CYCLE[1], 0), (CYCLE[0], 1)]),
                _ => runs.push((outcome.unwrap_or(CYCLE[1]), 1)),
            }
        }
        let (mut bytes, mut place) = (Vec::new(), 0);
        for (outcome, length) in runs {
            let skips = CYCLE[(place + 1) % CYCLE.len()] != outcome;
            place += 1 + usize::from(skips);
            let mut number = 2 * length + u64::from(skips);
            while number >= MORE.into() {
                bytes.push(number as u8 | MORE);
                number >>= DIGIT_BITS;
            }
            bytes.push(number as u8);
        }
        bytes
    }

    /// How the side to move fares against the other, if the layout covers the position.
    pub fn look_up(&self, position: &Position) -> Option<Ordering> {
        let place = self.layout.place(position)?;
        let bookmarks = self.bookmarks.get_or_init(|| self.bookmark());
        let run = self.seek(bookmarks[place / BOOKMARK_PLACES], place);
        Some(CYCLE[usize::from(run.outcome)])
    }

    fn bookmark(&self) -> Vec<Run> {
        let mut run = Run::default();
        let places = (0..self.layout.bytes()).step_by(BOOKMARK_PLACES);
        Vec::from_iter(places.map(|place| {
            run = self.seek(run, place);
            run
        }))
    }

    /// The run that holds `place`, which is `run` or a later one.
    fn seek(&self, mut run: Run, place: usize) -> Run {
        while run.end as usize <= place {
            let (mut number, mut shift, mut byte) = (0, 0, MORE);
            while byte >= MORE {
                byte = self.bytes[run.next as usize];
                number |= u32::from(byte % MORE) << shift;
                (shift, run.next) = (shift + DIGIT_BITS, run.next + 1);
            }
            run.end += number / 2;
            run.outcome = (run.outcome + 1 + (number % 2) as u8) % CYCLE.len() as u8;
        }
        run
    }
}
