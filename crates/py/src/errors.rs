//! Failures, as the exceptions of `grundy._errors`.

use grundy_session::Failure;
use grundy_sprouts::Stopped;
use pyo3::{PyErr, import_exception};

import_exception!(grundy._errors, FalseClaimError);
import_exception!(grundy._errors, InputError);
import_exception!(grundy._errors, MemoryLimitError);
import_exception!(grundy._errors, StoppedError);
import_exception!(grundy._errors, TimeLimitError);

pub fn raise(failure: impl Into<Failure>) -> PyErr {
    match failure.into() {
        Failure::FalseClaim(cause) => FalseClaimError::new_err(cause),
        Failure::BadInput(cause) => InputError::new_err(cause.replace(" --force", " force=True")),
        Failure::Output(error) => error.into(),
        Failure::Stopped(why @ Stopped::Time) => TimeLimitError::new_err(why.to_string()),
        Failure::Stopped(why @ Stopped::Memory) => MemoryLimitError::new_err(why.to_string()),
        Failure::Stopped(why) => StoppedError::new_err(why.to_string()),
    }
}
