//! Arguments checked so that a bad one is a `ValueError` or a `TypeError` that names it.

use std::borrow::Cow;
use std::ops::RangeInclusive;
use std::time::Duration;

use cpu::{Level, Limits};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyInt, PyString};

use crate::enums::LEVEL;

/// An argument that may be left out.
pub type Optional<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

pub fn wrong_type(name: &str, expected: &str, value: &Bound<'_, PyAny>) -> PyErr {
    match value.get_type().name() {
        Ok(found) => PyTypeError::new_err(format!("{name} must be {expected}, not {found}")),
        Err(error) => error,
    }
}

pub fn text<'a>(name: &str, value: &'a Bound<'_, PyAny>) -> PyResult<Cow<'a, str>> {
    Ok(value.cast::<PyString>().map_err(|_| wrong_type(name, "text", value))?.to_string_lossy())
}

/// An `int`, or whatever stands for one, such as NumPy's integers.
fn whole<'py>(name: &str, value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let refusal = || wrong_type(name, "a whole number", value);
    if value.is_instance_of::<PyBool>() {
        Err(refusal())
    } else if value.is_exact_instance_of::<PyInt>() {
        Ok(value.clone())
    } else {
        value.call_method0("__index__").map_err(|_| refusal())
    }
}

pub fn integer(name: &str, value: &Bound<'_, PyAny>, range: RangeInclusive<u64>) -> PyResult<u64> {
    let number = whole(name, value)?;
    number.extract().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let given =
            number.extract::<i64>().map(|given| format!(", not {given}")).unwrap_or_default();
        PyValueError::new_err(format!(
            "{name} must be from {} to {}{given}",
            range.start(),
            range.end()
        ))
    })
}

/// Any whole number is a seed. Its low 64 bits count.
pub fn seed(value: &Bound<'_, PyAny>) -> PyResult<u64> {
    whole("seed", value)?.bitand(u64::MAX)?.extract()
}

pub fn level(value: &Bound<'_, PyAny>) -> PyResult<Level> {
    LEVEL.read(&text("level", value)?)
}

pub fn limits(depth: Optional, nodes: Optional, seconds: Optional) -> PyResult<Limits> {
    let depth = depth.map(|depth| integer("depth", depth, 1..=u32::MAX.into())).transpose()?;
    Ok(Limits {
        depth: depth.map(|depth| depth as u32),
        nodes: nodes.map(|nodes| integer("nodes", nodes, 1..=u64::MAX)).transpose()?,
        time: seconds.map(duration).transpose()?,
    })
}

fn duration(value: &Bound<'_, PyAny>) -> PyResult<Duration> {
    let seconds = match value.extract::<f64>() {
        Err(error) if error.is_instance_of::<PyTypeError>(value.py()) => {
            return Err(wrong_type("seconds", "a number", value));
        }
        converted => converted.ok().filter(|seconds| *seconds > 0.0),
    };
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or_else(|| PyValueError::new_err("seconds must be a finite number above 0"))
}
