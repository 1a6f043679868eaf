//! The checker, on valid certificates and on ones that break each of its rules.

mod misere;
mod rejections;
