"""Best play: for a turn, a round and a match.

The cache notices a change only in a kernel's own folder, so all that the kernels use stays in this one.
"""
