"""The app as files that a browser keeps and runs by itself, and how they are built."""
