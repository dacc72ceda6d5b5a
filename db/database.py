"""Connections to Postgres or SQLite, and the migrations that bring either up to date."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec
from sqlalchemy import ColumnElement, Connection, Double, create_engine, event, func, literal_column, make_url, select
from sqlalchemy.exc import ArgumentError, InterfaceError, NoSuchModuleError, OperationalError

from scanmill.pipeline.errors import ServiceError, UsageError

MIGRATION_LOCK = 0x5CA11  # any number, so long as every process takes the same
CLOCKS = {
    "postgresql": "extract(epoch FROM clock_timestamp())::float8",
    "sqlite": "((julianday('now') - 2440587.5) * 86400)",
}


class Database:
    def __init__(self, url: str) -> None:
        try:
            address = make_url(url)
            if address.drivername in ("postgres", "postgresql"):
                address = address.set(drivername="postgresql+psycopg")
            backend = address.get_backend_name()
            self.now: ColumnElement[float] = literal_column(CLOCKS[backend], Double)
            self._is_sqlite = backend == "sqlite"
            self._engine = create_engine(
                address,
                connect_args={"timeout": 60} if self._is_sqlite else {"connect_timeout": 10},
                hide_parameters=True,  # errors are logged, and parameters hold users' text
                json_serializer=lambda value: msgspec.json.encode(value).decode(),
                json_deserializer=msgspec.json.decode,
                pool_pre_ping=True,
            )
        except (ArgumentError, NoSuchModuleError, ImportError, KeyError, ValueError):
            raise UsageError("SCANMILL_DATABASE_URL must be a postgresql:// or sqlite:/// address") from None
        if self._is_sqlite:
            event.listen(self._engine, "connect", _prepare_sqlite)

    @contextmanager
    def transaction(self, writes: bool = True) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                if self._is_sqlite:
                    # A transaction that began by reading could not wait for the write lock later.
                    connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")
                yield connection
        except (OperationalError, InterfaceError) as error:
            raise ServiceError(f"database: {str(error.orig).strip().splitlines()[0]}") from None

    def migrate(self) -> None:
        """Safe to call from many processes at once."""
        from alembic import command
        from alembic.config import Config
        from alembic.util import CommandError

        with self.transaction() as connection:
            if not self._is_sqlite:
                connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
            try:
                command.upgrade(config, "head")
            except CommandError as error:
                raise UsageError(f"the database is from a later release of scanmill: {error}") from None

    def close(self) -> None:
        self._engine.dispose()


def _prepare_sqlite(connection: Any, _: object) -> None:
    connection.isolation_level = None  # transactions are begun explicitly
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")
