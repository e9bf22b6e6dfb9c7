//! Python `StrEnum` classes for the engines' enums. Members are listed in the Rust order.

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::IntoPyDict;

pub static LEVEL: StrEnum = StrEnum::new("checkers", "Level", &["easy", "normal", "hard"]);
pub static SIDE: StrEnum = StrEnum::new("checkers", "Side", &["black", "white"]);
pub static REASON: StrEnum =
    StrEnum::new("checkers", "Reason", &["no-pieces", "no-moves", "quiet-turns"]);
pub static CARO_SIDE: StrEnum = StrEnum::new("checkers.caro", "Side", &["x", "o"]);
pub static RULE: StrEnum = StrEnum::new("checkers.caro", "Rule", &["freestyle", "blocked-ends"]);

pub struct StrEnum {
    module: &'static str,
    name: &'static str,
    values: &'static [&'static str],
    class: PyOnceLock<Py<PyAny>>,
    members: PyOnceLock<Vec<Py<PyAny>>>,
}

impl StrEnum {
    const fn new(
        module: &'static str,
        name: &'static str,
        values: &'static [&'static str],
    ) -> Self {
        Self { module, name, values, class: PyOnceLock::new(), members: PyOnceLock::new() }
    }

    pub fn class(&self, py: Python<'_>) -> PyResult<&Py<PyAny>> {
        self.class.get_or_try_init(py, || {
            let named = |value: &&'static str| (value.to_uppercase().replace('-', "_"), *value);
            let members: Vec<_> = self.values.iter().map(named).collect();
            let options = [("module", self.module)].into_py_dict(py)?;
            let base = py.import("enum")?.getattr("StrEnum")?;
            Ok(base.call((self.name, members), Some(&options))?.unbind())
        })
    }

    pub fn member(&self, py: Python<'_>, index: usize) -> PyResult<&Py<PyAny>> {
        let find = |value| self.class(py)?.call1(py, (value,));
        Ok(&self.members.get_or_try_init(py, || self.values.iter().map(find).collect())?[index])
    }

    /// The place of a member, or of its value.
    pub fn index(&self, value: &str) -> PyResult<usize> {
        self.values.iter().position(|known| *known == value).ok_or_else(|| {
            let (kind, known) = (self.name.to_lowercase(), self.values.join(", "));
            pyo3::exceptions::PyValueError::new_err(format!(
                "unknown {kind} {value:?}: choose from {known}"
            ))
        })
    }
}
