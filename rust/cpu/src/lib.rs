//! What the CPU players of both games share: levels, budgets, seeded choice and the
//! transposition table.

mod budget;
mod level;
mod random;
mod table;

pub use budget::{Budget, Limits, Spent, Stop};
pub use level::Level;
pub use random::{Random, scramble};
pub use table::{Bound, Entry, Note, Table};
