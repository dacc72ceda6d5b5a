"""Connections to Postgres or SQLite, and the migrations that bring either up to date."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec
from sqlalchemy import (
    ColumnElement,
    Connection,
    Double,
    Row,
    create_engine,
    event,
    func,
    inspect,
    make_url,
    select,
)
from sqlalchemy.exc import ArgumentError, InterfaceError, InternalError, NoSuchModuleError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError
from sqlalchemy.ext.compiler import compiles

from scanmill.pipeline.errors import ServiceError, UsageError

REVISION = "3"
MIGRATION_LOCK = 0x5CA11  # any number, so long as every process takes the same
CLOCKS = {
    "postgresql": "extract(epoch FROM statement_timestamp())::float8",
    "sqlite": "((julianday('now') - 2440587.5) * 86400)",
}
# A server that vanishes without closing its connections is noticed within half a minute.
POSTGRES_TIMEOUTS = {"connect_timeout": 10, "keepalives_idle": 10, "keepalives_interval": 5, "tcp_user_timeout": 30_000}

AnyRow = Row[*tuple[Any, ...]]


class _Now(ColumnElement[float]):
    """The database's clock, the only one that all workers share."""

    type = Double()
    inherit_cache = True


compiles(_Now)(lambda _, compiler, **options: CLOCKS[compiler.dialect.name])
NOW = _Now()


class Database:
    def __init__(self, url: str) -> None:
        try:
            address = make_url(url)
            if address.drivername in ("postgres", "postgresql"):
                address = address.set(drivername="postgresql+psycopg")
            backend = address.get_backend_name()
            if backend not in CLOCKS:
                raise ValueError
            self._is_sqlite = backend == "sqlite"
            self._engine = create_engine(
                address,
                connect_args={"timeout": 60} if self._is_sqlite else POSTGRES_TIMEOUTS,
                hide_parameters=True,  # errors are logged, and parameters hold users' text
                json_serializer=lambda value: msgspec.json.encode(value).decode(),
                json_deserializer=msgspec.json.decode,
                pool_pre_ping=True,
            )
        except (ArgumentError, NoSuchModuleError, ImportError, ValueError):
            raise UsageError("SCANMILL_DATABASE_URL must be a postgresql:// or sqlite:/// address") from None
        event.listen(self._engine, "connect", _prepare_sqlite if self._is_sqlite else _prepare_postgres)

    @contextmanager
    def transaction(self, writes: bool = True) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                if self._is_sqlite:
                    # A transaction that began by reading could not wait for the write lock later.
                    connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")
                yield connection
        except (OperationalError, InterfaceError, InternalError) as error:
            raise ServiceError(f"database: {str(error.orig).strip().splitlines()[0]}") from None
        except PoolTimeoutError:
            raise ServiceError("database: every connection is busy") from None

    def describe(self) -> str:
        """Without its password."""
        url = self._engine.url
        return f"SQLite at {url.database}" if self._is_sqlite else f"Postgres database {url.database} on {url.host}"

    def revision(self) -> str | None:
        with self.transaction(writes=False) as connection:
            if not inspect(connection).has_table("scanmill_version"):
                return None
            return connection.exec_driver_sql("SELECT version_num FROM scanmill_version").scalar()

    def migrate(self, revision: str = REVISION) -> None:
        """Safe to call from many processes at once."""
        if self.revision() == revision:
            return
        from alembic import command
        from alembic.config import Config
        from alembic.util import CommandError

        with self.transaction() as connection:
            if not self._is_sqlite:
                connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
            try:
                command.upgrade(config, revision)
            except CommandError as error:
                raise UsageError(f"the database is from a later release of scanmill: {error}") from None

    def forget_deleted(self) -> None:
        """SQLite's search index and log keep traces of deleted rows until rewritten. Postgres vacuums by itself."""
        if self._is_sqlite:
            with self.transaction() as connection:
                connection.exec_driver_sql("INSERT INTO page_terms (page_terms) VALUES ('optimize')")
            with self._engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._engine.dispose()


def _prepare_postgres(connection: Any, _: object) -> None:
    # A worker that freezes inside a transaction would keep its batch locked against the sweepers.
    connection.execute("SET idle_in_transaction_session_timeout = '15s'")
    connection.commit()


def _prepare_sqlite(connection: Any, _: object) -> None:
    connection.isolation_level = None  # transactions are begun explicitly
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")
