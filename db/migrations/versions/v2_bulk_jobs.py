"""Keys, priorities, cancelling, uploads, back-off, running counts, options, kept card numbers and exports."""

from typing import Any

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import JSONB

revision = "2"
down_revision = "1"

JSON = sa.JSON().with_variant(JSONB(), "postgresql")
COLUMNS: dict[str, list[tuple[str, Any, Any]]] = {
    "jobs": [
        ("key", sa.Text, None),
        ("request", sa.Text, None),
        ("options", sa.JSON, None),
        ("priority", sa.Integer, "1"),
        ("cancelled", sa.Boolean, sa.false()),
        ("purging", sa.Boolean, sa.false()),
        ("exports", sa.Boolean, sa.false()),
        ("summary_due", sa.Boolean, sa.false()),
        ("retried_at", sa.Double, None),
        ("ended_at", sa.Double, None),
    ],
    "batches": [("postponements", sa.Integer, "0"), ("problem", sa.Text, None)],
    "pages": [("sealed", sa.LargeBinary, None)],
    "documents": [
        ("address_hash", sa.LargeBinary, None),
        ("upload_key", sa.LargeBinary, None),
        ("export_batch_id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), None),
        ("export_error", JSON, None),
        ("summary", sa.JSON, None),
    ],
}


def upgrade() -> None:
    for table, columns in COLUMNS.items():
        for name, kind, default in columns:
            op.add_column(table, sa.Column(name, kind, nullable=default is None, server_default=default))
    identifier = sa.BigInteger().with_variant(sa.Integer, "sqlite")
    op.create_table(
        "reveals",
        sa.Column("id", identifier, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("who", sa.Text, nullable=False),
        sa.Column("job_id", sa.Text, nullable=False),
        sa.Column("document_id", identifier, nullable=False),
        sa.Column("page", sa.Integer, nullable=False),
    )
    op.create_table(
        "tallies",
        sa.Column("id", identifier, primary_key=True),
        sa.Column("job_id", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("change", sa.BigInteger, nullable=False),
    )
    is_sqlite = op.get_bind().dialect.name == "sqlite"
    if not is_sqlite:
        op.execute("ALTER TABLE pages ALTER COLUMN result TYPE json")
        has_lz4 = "SELECT 1 FROM pg_settings WHERE name = 'default_toast_compression' AND 'lz4' = ANY(enumvals)"
        if op.get_bind().scalar(sa.text(has_lz4)):
            op.execute("ALTER TABLE pages ALTER COLUMN result SET COMPRESSION lz4")
    op.drop_index("batches_by_job", "batches")
    _index("batches_by_job", "job_id", "state", "stage", "id")
    _index("jobs_by_key", "key", unique=True)
    _index("jobs_by_age", "created_at")
    _index("jobs_open", "priority", "created_at", where="ended_at IS NULL")
    _index("documents_by_address", "address_hash", unique=True)
    _index(
        "documents_failed", "job_id", "id", where="(error IS NOT NULL OR pages_failed > 0 OR export_error IS NOT NULL)"
    )
    _index("documents_to_export", "export_batch_id", where="export_batch_id IS NOT NULL")
    _index("tallies_by_job", "job_id")
    _index("tallies_by_time", "at")

    op.execute("UPDATE batches SET state = 'retrying' WHERE state = 'waiting' AND token > 0")
    # The time that a job ended was not kept, so the time that it began stands in.
    op.execute("UPDATE jobs SET ended_at = created_at WHERE listed AND id NOT IN (SELECT job_id FROM batches)")
    code = "json_extract({}.error, '$.code')" if is_sqlite else "({}.error ->> 'code')"
    for name, change, rows in [
        ("'documents.' || status", "count(*)", "documents"),
        ("'documents.unopened'", "count(batch_id)", "documents"),
        ("'pages.total'", "sum(page_count)", "documents"),
        ("'pages.done'", "sum(pages_done)", "documents"),
        ("'pages.failed'", "sum(pages_failed)", "documents"),
        (f"'causes.' || {code.format('documents')}", "count(*)", "documents WHERE error IS NOT NULL"),
        (
            f"'causes.' || {code.format('pages')}",
            "count(*)",
            "pages JOIN documents ON id = document_id WHERE pages.error IS NOT NULL",
        ),
    ]:
        counted = f"SELECT job_id, 0, {name}, {change} FROM {rows} GROUP BY 1, 3"
        op.execute(f"INSERT INTO tallies (job_id, at, name, change) {counted}")


def _index(name: str, *columns: str, unique: bool = False, where: str | None = None) -> None:
    condition = sa.text(where) if where else None
    op.create_index(
        name, name.split("_")[0], columns, unique=unique, postgresql_where=condition, sqlite_where=condition
    )
