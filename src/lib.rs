//! Owns the workspace's benchmarks and examples, and compiles the README's code as a doctest.
#![cfg_attr(doctest, doc = include_str!("../README.md"))]
