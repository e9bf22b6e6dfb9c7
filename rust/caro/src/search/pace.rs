//! How long a choice deserves: little if one move stands out, and more while it is in doubt.

use crate::rules::Cell;

// What adds to the effort that a choice deserves, in percent of the usual.
const LEAST: i32 = 34;
/// If every node has gone to the best move's rivals.
const FOR_RIVALS: i32 = 100;
/// For a new best move. Each iteration keeps a part of this, in percent.
const FOR_CHANGE: i32 = 70;
const CHANGE_KEPT: i32 = 60;
/// For each 100 points by which the score has lately fallen, up to a limit.
const FOR_FALL: i32 = 60;
const LARGEST_FALL: i32 = 150;
/// With a score this far ahead or behind, a choice deserves half as much. The side that is ahead
/// searches on for longer, since its table advises the prover.
const HALVED_AHEAD: i32 = 1200;
const HALVED_BEHIND: i32 = 600;
/// In percent of those: a greater lead takes off no more.
const LARGEST_LEAD: i32 = 150;

/// What the iterations of one search have shown.
pub(super) struct Pace {
    best: Option<(Cell, i32)>,
    /// A running mean of the best score.
    mean: i32,
    changes: i32,
    on_rivals: u64,
}

impl Pace {
    pub fn new(best: Option<(Cell, i32)>) -> Self {
        Self { best, mean: best.map_or(0, |(_, score)| score), changes: 0, on_rivals: 0 }
    }

    /// The effort that the choice deserves, in percent of the usual, once an iteration has found
    /// this `best` move and score. It spent some nodes `on_rivals`, and the whole search so many.
    pub fn deserved(&mut self, best: Option<(Cell, i32)>, on_rivals: u64, nodes: u64) -> u32 {
        let Some(((was, last), (is, score))) = self.best.zip(best) else { return 0 };
        self.changes = self.changes * CHANGE_KEPT / 100 + FOR_CHANGE * i32::from(was != is);
        (self.best, self.mean) = (best, (self.mean + last) / 2);
        self.on_rivals += on_rivals;
        let rivals = FOR_RIVALS * (100 * self.on_rivals / nodes.max(1)) as i32 / 100;
        let fall = FOR_FALL * (self.mean - score).clamp(0, LARGEST_FALL) / 100;
        let halved = if score > 0 { HALVED_AHEAD } else { HALVED_BEHIND };
        let lead = (100 * score.abs() / halved).min(LARGEST_LEAD);
        ((LEAST + rivals + self.changes + fall) * 100 / (100 + lead * lead / 100)) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn doubt_adds_to_the_effort_and_a_lead_takes_from_it() {
        let [one, other] = ["h8", "h9"].map(|name| name.parse().unwrap());
        let effort = |before: i32, best: (Cell, i32), on_rivals: u64| {
            Pace::new(Some((one, before))).deserved(Some(best), on_rivals, 1000)
        };
        let plain = effort(0, (one, 0), 0);
        let doubts = [effort(0, (other, 0), 0), effort(0, (one, 0), 500), effort(90, (one, 0), 0)];
        assert!(doubts.iter().all(|&each| each > plain), "{doubts:?}");
        assert!([900, -900].iter().all(|&lead| effort(lead, (one, lead), 0) < plain));
    }
}
