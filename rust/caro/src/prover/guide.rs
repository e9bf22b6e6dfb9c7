//! The numbers that tell the prover where to look first. No proof rests on them.
//!
//! Costs and penalties are in steps, of which 16 double them.

/// How an evaluation and its policy turn into the costs of a proof.
#[derive(Clone, Copy)]
pub(crate) struct Guide {
    /// Whether the evaluation is the network's, and not the windows'.
    pub by_net: bool,
    /// Beside every four and open three, the attacker tries this many of the most promising moves.
    pub breadth: usize,
    /// The plies of the longest string of fours that is looked for in each position after the
    /// first. That search has no memory, so a longer string is cheaper to find move by move.
    pub longest_fours: u8,
    /// From this evaluation on, a position is as cheap to prove as any.
    pub easy_score: i32,
    /// The steps that each 256 points short of that add: to the attacker's moves, and to replies.
    pub attack_steps: i32,
    pub reply_steps: i32,
    /// The initial cost of an attacking move that threatens nothing.
    pub quiet_cost: i32,
    /// The lasting penalties: of such a move when it was not forced, and of a bare four.
    pub quiet_penalty: i32,
    pub four_penalty: i32,
    /// For each 256 points of policy behind the best move: what an attacking move adds to its cost
    /// and to its penalty, and what a reply takes off its cost.
    pub behind_cost: i32,
    pub behind_penalty: i32,
    pub behind_discount: i32,
    /// The cost of the best reply in a hopeless position.
    pub reply_cost: i32,
    /// The cost of a hopeless position before its replies are listed: against a threat, and after
    /// a quiet move. Without these, replies are listed at once.
    pub unlisted_costs: Option<[i32; 2]>,
    /// The policy that a move gains for having won against another reply, and for being the best
    /// in the table of a search.
    pub killer_bonus: i32,
    pub table_bonus: i32,
    /// In sixteenths: how much dearer than the next the attacker's move gets before it is left.
    pub patience: u32,
    /// What each visit adds to the cost of an attacker's position.
    pub visit_cost: u32,
}

impl Guide {
    /// Tuned by SPSA, on the time that long wins from the engine's own games take.
    pub const NET: Self = Self {
        by_net: true,
        breadth: 20,
        longest_fours: 13,
        easy_score: 1450,
        attack_steps: 14,
        reply_steps: 10,
        quiet_cost: 27,
        quiet_penalty: 7,
        four_penalty: 8,
        behind_cost: 20,
        behind_penalty: 10,
        behind_discount: 1,
        reply_cost: 49,
        unlisted_costs: Some([-12, 68]),
        killer_bonus: 200,
        table_bonus: 150,
        patience: 21,
        visit_cost: 6,
    };

    /// Saved matches hold wins that were promised with this guide, so it stays as it is.
    pub const WINDOWS: Self = Self {
        by_net: false,
        breadth: 24,
        longest_fours: u8::MAX,
        easy_score: 1000,
        attack_steps: 16,
        reply_steps: 16,
        quiet_cost: 48,
        quiet_penalty: 12,
        four_penalty: 8,
        behind_cost: 12,
        behind_penalty: 3,
        behind_discount: 8,
        reply_cost: 64,
        unlisted_costs: None,
        killer_bonus: 0,
        table_bonus: 0,
        patience: 24,
        visit_cost: 4,
    };

    /// The steps of cost in a position that scores this much for the attacker.
    pub fn difficulty(&self, score: i32, steps: i32) -> i32 {
        (self.easy_score - score).max(0) * steps / 256
    }
}
