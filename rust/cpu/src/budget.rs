use std::time::{Duration, Instant};

/// Nodes between two looks at the clock and the stop flag.
const POLL_INTERVAL: u64 = 1024;

/// Asked now and then during long work, which ends as soon as it answers `true`.
pub type Stop<'a> = &'a mut dyn FnMut() -> bool;

/// Where a search must end: at the first of these that it reaches.
#[derive(Clone, Copy, Debug, Default)]
pub struct Limits {
    /// Turns to look ahead.
    pub depth: Option<u32>,
    /// Positions to visit.
    pub nodes: Option<u64>,
    /// Time to take. This limit alone makes the result depend on the machine.
    pub time: Option<Duration>,
}

impl Limits {
    /// A limit on depth alone.
    pub const fn depth(depth: u32) -> Self {
        Self { depth: Some(depth), nodes: None, time: None }
    }

    /// A limit on nodes alone.
    pub const fn nodes(nodes: u64) -> Self {
        Self { depth: None, nodes: Some(nodes), time: None }
    }
}

/// The work reached a limit or was told to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spent;

/// Counts the nodes of a search against its limits and its stop flag.
pub struct Budget<'a> {
    nodes: u64,
    next_poll: u64,
    limit: u64,
    /// When it began, and the time that it may take.
    clock: Option<(Instant, Duration)>,
    stop: Stop<'a>,
}

impl<'a> Budget<'a> {
    /// A budget whose clock starts now.
    pub fn new(limits: Limits, stop: Stop<'a>) -> Self {
        let clock = limits.time.map(|time| (Instant::now(), time));
        Self { nodes: 0, next_poll: 0, limit: limits.nodes.unwrap_or(u64::MAX), clock, stop }
    }

    /// The nodes visited so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Whether this many thousandths of the nodes or of the time are gone.
    pub fn has_used(&self, thousandths: u32) -> bool {
        let is_late = |(start, time): (Instant, Duration)| {
            start.elapsed() >= (time / 1000).saturating_mul(thousandths)
        };
        u128::from(self.nodes) * 1000 >= u128::from(self.limit) * u128::from(thousandths)
            || self.clock.is_some_and(is_late)
    }

    /// Counts one node, unless the budget is spent.
    #[inline]
    pub fn visit(&mut self) -> Result<(), Spent> {
        if self.nodes >= self.next_poll {
            self.poll()?;
        }
        self.nodes += 1;
        Ok(())
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Spent> {
        let late = self.clock.is_some_and(|(start, time)| start.elapsed() >= time);
        if self.nodes >= self.limit || late || (self.stop)() {
            return Err(Spent);
        }
        self.next_poll = self.limit.min(self.nodes + POLL_INTERVAL);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spend(limits: Limits, stop: Stop) -> u64 {
        let mut budget = Budget::new(limits, stop);
        while budget.visit().is_ok() {}
        budget.nodes()
    }

    #[test]
    fn a_node_limit_is_exact() {
        for nodes in [0, 1, POLL_INTERVAL, 5000] {
            assert_eq!(spend(Limits::nodes(nodes), &mut || false), nodes);
        }
    }

    #[test]
    fn a_share_is_used_once_its_nodes_are_visited() {
        let stop = &mut || false;
        let mut budget = Budget::new(Limits::nodes(200), stop);
        (0..50).for_each(|_| budget.visit().unwrap());
        assert_eq!([250, 251].map(|share| budget.has_used(share)), [true, false]);
    }

    #[test]
    fn the_stop_flag_ends_an_unlimited_budget() {
        let mut answers = [false, false, true].into_iter();
        assert_eq!(spend(Limits::default(), &mut || answers.next().unwrap()), 2 * POLL_INTERVAL);
    }
}
