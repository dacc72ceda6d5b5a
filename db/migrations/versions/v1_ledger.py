"""Jobs, batches, documents and pages."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import JSONB

revision = "1"
down_revision = None


def upgrade() -> None:
    identifier = sa.BigInteger().with_variant(sa.Integer, "sqlite")
    json = sa.JSON().with_variant(JSONB(), "postgresql")
    op.create_table(
        "jobs",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("listed", sa.Boolean, nullable=False),
        sa.Column("engine", sa.Text, nullable=False),
        sa.Column("engine_info", json, nullable=False),
        sa.PrimaryKeyConstraint("id", name="jobs_pk"),
    )
    op.create_table(
        "batches",
        sa.Column("id", identifier, primary_key=True),
        sa.Column("job_id", sa.Text, sa.ForeignKey("jobs.id", name="batches_job_id_fk"), nullable=False),
        sa.Column("stage", sa.Text, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("due_at", sa.Double, nullable=False),
        sa.Column("token", sa.Integer, nullable=False, server_default="0"),
        sa.Column("attempts", sa.Integer, nullable=False, server_default="0"),
        sa.Column("cipher_key", sa.LargeBinary, nullable=False),
        sa.Column("input_object", sa.Text),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "documents",
        sa.Column("id", identifier, primary_key=True),
        sa.Column("job_id", sa.Text, sa.ForeignKey("jobs.id", name="documents_job_id_fk"), nullable=False),
        sa.Column("batch_id", identifier),
        sa.Column("address", sa.Text, nullable=False),
        sa.Column("label", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("version", sa.Text),
        sa.Column("optional", sa.Boolean, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("error", json),
        sa.Column("sha256", sa.Text),
        sa.Column("page_count", sa.Integer, nullable=False, server_default="0"),
        sa.Column("pages_done", sa.Integer, nullable=False, server_default="0"),
        sa.Column("pages_failed", sa.Integer, nullable=False, server_default="0"),
    )
    op.create_table(
        "pages",
        sa.Column(
            "document_id", identifier, sa.ForeignKey("documents.id", name="pages_document_id_fk"), nullable=False
        ),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("batch_id", identifier),
        sa.Column("error", json),
        sa.Column("result", json),
        sa.PrimaryKeyConstraint("document_id", "number", name="pages_pk"),
    )
    op.create_index("batches_by_job", "batches", ["job_id", "state", "id"])
    op.create_index("batches_by_due", "batches", ["state", "due_at"])
    op.create_index("documents_by_job", "documents", ["job_id", "id"])
    in_a_batch = sa.text("batch_id IS NOT NULL")
    for table in ("documents", "pages"):
        op.create_index(f"{table}_by_batch", table, ["batch_id"], postgresql_where=in_a_batch, sqlite_where=in_a_batch)
