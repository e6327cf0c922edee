"""Speed and memory, each as a ratio to a baseline or a peer in the same run. See docs/speed.md."""
