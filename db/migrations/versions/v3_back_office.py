"""Events, the review queue and search."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import TSVECTOR

from scanmill.db.search import index_pages
from scanmill.pipeline.results import Page

revision = "3"
down_revision = "2"

FTS5 = [
    "CREATE VIRTUAL TABLE page_terms"
    " USING fts5(terms, content=page_texts, content_rowid=id, tokenize=ascii, detail=none)",
    "CREATE TRIGGER page_terms_in AFTER INSERT ON page_texts"
    " BEGIN INSERT INTO page_terms (rowid, terms) VALUES (new.id, new.terms); END",
    "CREATE TRIGGER page_terms_out AFTER DELETE ON page_texts"
    " BEGIN INSERT INTO page_terms (page_terms, rowid, terms) VALUES ('delete', old.id, old.terms); END",
]
READ_PAGES = sa.text(
    "SELECT job_id, document_id, number, result FROM pages JOIN documents ON id = document_id"
    " WHERE (document_id, number) > (:document, :number) AND result IS NOT NULL ORDER BY document_id, number LIMIT 200"
).columns(result=sa.JSON)


def upgrade() -> None:
    identifier = sa.BigInteger().with_variant(sa.Integer, "sqlite")
    op.add_column("jobs", sa.Column("reference", sa.Text))
    op.add_column("jobs", sa.Column("document_events", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("documents", sa.Column("copy_key", sa.LargeBinary))
    op.create_table(
        "outbox",
        sa.Column("id", identifier, primary_key=True),
        sa.Column("job_id", sa.Text, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("sink", sa.Text, nullable=False, server_default=""),
        sa.Column("due_at", sa.Double, nullable=False, server_default="0"),
        sa.Column("attempts", sa.Integer, nullable=False, server_default="0"),
        sa.Index("outbox_by_due", "sink", "due_at", "id"),
        sa.Index("outbox_by_job", "job_id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "reviews",
        sa.Column("id", identifier, primary_key=True),
        sa.Column("job_id", sa.Text, nullable=False),
        sa.Column("document_id", identifier, nullable=False),
        sa.Column("page", sa.Integer, nullable=False),
        sa.Column("record", sa.Integer, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Index("reviews_by_job", "job_id", "id"),
        sa.Index("reviews_by_document", "document_id"),
    )
    op.create_table(
        "page_texts",
        sa.Column("id", identifier, primary_key=True, autoincrement=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("terms", sa.Text().with_variant(TSVECTOR, "postgresql"), nullable=False),
    )
    connection = op.get_bind()
    for statement in (
        FTS5 if connection.dialect.name == "sqlite" else ["CREATE INDEX page_terms ON page_texts USING gin (terms)"]
    ):
        op.execute(statement)

    last = {"document": 0, "number": 0}
    while rows := connection.execute(READ_PAGES, last).all():
        index_pages(
            connection,
            ((row.job_id, row.document_id, row.number, Page.model_validate(row.result).text) for row in rows),
        )
        last = {"document": rows[-1].document_id, "number": rows[-1].number}
