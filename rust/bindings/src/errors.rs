//! The exceptions of the public interface. Rust gives a kind and its details, and no words:
//! those are in the catalogues, under `error.KIND`.

use pyo3::prelude::*;
use pyo3::types::PyDict;

/// Builds an exception of `checkers._errors`: `refusal!(py, Class, "kind", name = value, ...)`.
macro_rules! refusal {
    ($py:expr, $class:ident, $kind:literal $(, $name:ident = $value:expr)*) => {
        $crate::errors::make($py, stringify!($class), $kind, |_details| {
            $(_details.set_item(stringify!($name), $value)?;)*
            Ok(())
        })
    };
}
pub(crate) use refusal;

pub fn make<'py>(
    py: Python<'py>,
    class: &str,
    kind: &str,
    fill: impl FnOnce(&Bound<'py, PyDict>) -> PyResult<()>,
) -> PyErr {
    let made = || {
        let (errors, details) = (py.import("checkers._errors")?, PyDict::new(py));
        fill(&details)?;
        errors.call_method1(class, (errors.call_method("fault", (kind,), Some(&details))?,))
    };
    made().map_or_else(|failure| failure, PyErr::from_value)
}
