"""Plain functions of a connection, which `Database` runs in a transaction."""
