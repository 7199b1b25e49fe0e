"""The benchmarks' measures."""
