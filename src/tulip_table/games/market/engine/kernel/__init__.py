"""The card game restated for speed, and the compiled parts of Hard's search."""
