"""The schema, its migrations, the queries and the notices between servers."""
