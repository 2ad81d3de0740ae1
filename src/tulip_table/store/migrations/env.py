"""Alembic runs this to migrate, on the connection and in the transaction that store.migrate hands it."""

from alembic import context

from tulip_table.store.schema import metadata

context.configure(
    connection=context.config.attributes["connection"], target_metadata=metadata, transactional_ddl=True
)
context.run_migrations()
