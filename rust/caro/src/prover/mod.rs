//! Proofs of forced wins. They narrow the attacker's choices, and never the defender's.

mod adviser;
pub(crate) mod forcing;
pub(crate) mod fours;
mod guide;
mod node;
mod proof_numbers;

use adviser::Adviser;
pub(crate) use forcing::Span;
pub use forcing::Win;
pub(crate) use guide::Guide;
pub(crate) use node::{Node, Status, THREAT_THREES};
pub(crate) use proof_numbers::{LONGEST, Prover};
