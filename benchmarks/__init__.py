"""Speed and memory, measured. docs/performance.md holds the figures and their method."""
