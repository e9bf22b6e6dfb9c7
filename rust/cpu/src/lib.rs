//! What the CPU players of both games share: levels, budgets and seeded choice.

mod budget;
mod level;
mod random;

pub use budget::{Budget, Limits, Spent, Stop};
pub use level::Level;
pub use random::{Random, scramble};
