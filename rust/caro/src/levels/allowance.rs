//! What one answer may cost, handed out to its steps in shares.

use std::time::{Duration, Instant};

use cpu::{Budget, Limits, Stop};

/// What one second is taken to buy, when tables are sized for an allowance of time.
const NODES_PER_SECOND: f64 = 2e6;

/// About how many nodes are visited in `time`.
pub(crate) fn nodes_in(time: Duration) -> u64 {
    (time.as_secs_f64() * NODES_PER_SECOND) as u64
}

/// An amount of nodes, of time or of both. A share is a percentage of that amount.
pub(crate) struct Allowance<'s> {
    nodes: Option<u64>,
    time: Option<Duration>,
    /// The most that all shares together may take.
    ceiling: u64,
    start: Instant,
    spent: u64,
    stop: Stop<'s>,
}

impl<'s> Allowance<'s> {
    /// An allowance whose clock starts now.
    pub fn new(limits: Limits, ceiling: u64, stop: Stop<'s>) -> Self {
        let Limits { nodes, time, .. } = limits;
        Self { nodes, time, ceiling, start: Instant::now(), spent: 0, stop }
    }

    /// A separate allowance with the same stop flag, for work that this one does not count.
    pub fn aside(&mut self, limits: Limits, ceiling: u64) -> Allowance<'_> {
        Allowance::new(limits, ceiling, self.stop)
    }

    /// Runs `work` on a `share`, or on what is left if that is less.
    pub fn spend<T>(&mut self, share: u64, work: impl FnOnce(&mut Budget) -> T) -> T {
        let nodes = self.nodes.map(|nodes| {
            let part = |percent| (u128::from(nodes) * u128::from(percent)).div_ceil(100);
            let left = part(self.ceiling).saturating_sub(self.spent.into());
            part(share).min(left).try_into().unwrap_or(u64::MAX)
        });
        let time = self.time.map(|time| {
            let part = |percent: u64| (time / 100).saturating_mul(percent as u32);
            part(share).min(part(self.ceiling).saturating_sub(self.start.elapsed()))
        });
        let mut budget = Budget::new(Limits { depth: None, nodes, time }, self.stop);
        let result = work(&mut budget);
        self.spent += budget.nodes();
        result
    }

    /// The nodes visited so far.
    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// About how many nodes the amount comes to.
    pub fn size(&self) -> u64 {
        let by_time = self.time.map(nodes_in);
        self.nodes.into_iter().chain(by_time).min().unwrap_or(u64::MAX)
    }
}
