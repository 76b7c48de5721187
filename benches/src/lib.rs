//! Throughput benchmarks of the three engines.
