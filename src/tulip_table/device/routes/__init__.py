"""What a device answers. Each route is the server's of the same address, and docs/http.md describes both."""
