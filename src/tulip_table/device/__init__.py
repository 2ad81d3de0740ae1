"""The referee in a browser. It answers the pages as a server would, and keeps games in IndexedDB."""
