/// How far the CPU looks ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// No look-ahead.
    Easy,
    /// A shallow search.
    Normal,
    /// As deep as a fixed budget of nodes allows.
    Hard,
}
