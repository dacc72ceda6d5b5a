"""The tables as they are now. Every change needs a migration too, and a test checks that the two agree."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
    text,
)
from sqlalchemy.dialects.postgresql import JSONB, TSVECTOR

metadata = MetaData(naming_convention={"pk": "%(table_name)s_pk", "fk": "%(table_name)s_%(column_0_name)s_fk"})

Id = BigInteger().with_variant(Integer, "sqlite")  # SQLite counts up only in an INTEGER
Json = JSON(none_as_null=True).with_variant(JSONB(none_as_null=True), "postgresql")
OrderedJson = JSON(none_as_null=True)  # JSONB would sort the fields, and takes several times as long to store
Time = Double  # seconds since 1970 by the database's clock
IN_A_BATCH = text("batch_id IS NOT NULL")
IS_OPEN = text("ended_at IS NULL")
HAS_FAILURE = text("(error IS NOT NULL OR pages_failed > 0 OR export_error IS NOT NULL)")
TO_EXPORT = text("export_batch_id IS NOT NULL")

jobs = Table(
    "jobs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("created_at", Time, nullable=False),
    Column("listed", Boolean, nullable=False),  # whether all its documents are recorded
    Column("engine", Text, nullable=False),
    Column("engine_info", Json, nullable=False),
    Column("key", Text),  # the submitter's, which makes submitting idempotent
    Column("reference", Text),  # the submitter's too, which every event repeats
    Column("document_events", Boolean, nullable=False, server_default=false()),
    Column("request", Text),  # what was asked for, so that listing can be taken up again
    Column("options", OrderedJson),  # how its pages are read
    Column("priority", Integer, nullable=False, server_default="1"),  # 0 is the highest
    Column("cancelled", Boolean, nullable=False, server_default=false()),
    Column("purging", Boolean, nullable=False, server_default=false()),
    Column("exports", Boolean, nullable=False, server_default=false()),  # whether its workers write any
    Column("summary_due", Boolean, nullable=False, server_default=false()),  # its manifest is yet to be written
    Column("retried_at", Time),
    Column("ended_at", Time),  # once it has no batch and no object left
    Index("jobs_by_key", "key", unique=True),
    Index("jobs_by_age", "created_at"),
    Index("jobs_open", "priority", "created_at", postgresql_where=IS_OPEN, sqlite_where=IS_OPEN),
)

# Only unfinished work has a batch, so this table's size is the backlog. Its ids are never used twice.
batches = Table(
    "batches",
    metadata,
    Column("id", Id, primary_key=True),
    Column("job_id", ForeignKey("jobs.id"), nullable=False),
    Column("stage", Text, nullable=False),
    Column("state", Text, nullable=False),  # waiting, queued, running or retrying
    Column("due_at", Time, nullable=False),  # when a wait ends, a message is overdue or a lease runs out
    Column("token", Integer, nullable=False, server_default="0"),  # fences off earlier holders of the lease
    Column("attempts", Integer, nullable=False, server_default="0"),  # at this stage
    Column("cipher_key", LargeBinary, nullable=False),
    Column("input_object", Text),  # what the stage before left in storage
    Column("postponements", Integer, nullable=False, server_default="0"),  # in a row
    Column("problem", Text),  # why it was last postponed
    Index("batches_by_job", "job_id", "state", "stage", "id"),
    Index("batches_by_due", "state", "due_at"),
    sqlite_autoincrement=True,
)

documents = Table(
    "documents",
    metadata,
    Column("id", Id, primary_key=True),
    Column("job_id", ForeignKey("jobs.id"), nullable=False),
    Column("batch_id", Id),  # until its pages are counted
    Column("address", Text, nullable=False),
    Column("label", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("version", Text),
    Column("optional", Boolean, nullable=False),
    Column("status", Text, nullable=False),  # pending, done, partial, failed or skipped
    Column("error", Json),  # where it could not be opened
    Column("sha256", Text),
    Column("page_count", Integer, nullable=False, server_default="0"),
    Column("pages_done", Integer, nullable=False, server_default="0"),
    Column("pages_failed", Integer, nullable=False, server_default="0"),
    Column("address_hash", LargeBinary),  # an address can be too long for an index
    Column("upload_key", LargeBinary),  # while its encrypted copy in storage is needed
    Column("copy_key", LargeBinary),  # of the masked copy that is kept of a file with no other home
    Column("export_batch_id", Id),  # from when it is finished until its exports are written
    Column("export_error", Json),
    Column("summary", OrderedJson),  # what the job's tables say of it
    Index("documents_to_export", "export_batch_id", postgresql_where=TO_EXPORT, sqlite_where=TO_EXPORT),
    Index("documents_by_job", "job_id", "id"),
    Index("documents_by_address", "address_hash", unique=True),
    Index("documents_failed", "job_id", "id", postgresql_where=HAS_FAILURE, sqlite_where=HAS_FAILURE),
    Index("documents_by_batch", "batch_id", postgresql_where=IN_A_BATCH, sqlite_where=IN_A_BATCH),
)

pages = Table(
    "pages",
    metadata,
    Column("document_id", ForeignKey("documents.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("batch_id", Id),  # until it has a result
    Column("error", Json),
    Column("result", OrderedJson),
    Column("sealed", LargeBinary),  # the result with its card numbers whole, encrypted, if the job keeps them
    Index("pages_by_batch", "batch_id", postgresql_where=IN_A_BATCH, sqlite_where=IN_A_BATCH),
)

# Changes to a job's counts. They are appended, so that workers never wait for a shared row, and added up later.
tallies = Table(
    "tallies",
    metadata,
    Column("id", Id, primary_key=True),
    Column("job_id", Text, nullable=False),
    Column("at", Time, nullable=False),  # 0 for a sum of earlier changes
    Column("name", Text, nullable=False),
    Column("change", BigInteger, nullable=False),
    Index("tallies_by_job", "job_id"),
    Index("tallies_by_time", "at"),
)

# Who was shown card numbers. It holds only ids, and outlives the job.
reveals = Table(
    "reveals",
    metadata,
    Column("id", Id, primary_key=True),
    Column("at", Time, nullable=False),
    Column("who", Text, nullable=False),
    Column("job_id", Text, nullable=False),
    Column("document_id", Id, nullable=False),
    Column("page", Integer, nullable=False),
)

outbox = Table(
    "outbox",
    metadata,
    Column("id", Id, primary_key=True),
    Column("job_id", Text, nullable=False),
    Column("body", Text, nullable=False),
    Column("sink", Text, nullable=False, server_default=""),  # empty until a relay has made a copy for each
    Column("due_at", Time, nullable=False, server_default="0"),
    Column("attempts", Integer, nullable=False, server_default="0"),
    Index("outbox_by_due", "sink", "due_at", "id"),
    Index("outbox_by_job", "job_id"),
    sqlite_autoincrement=True,
)

# The fields whose status is `review` and that have no correction.
reviews = Table(
    "reviews",
    metadata,
    Column("id", Id, primary_key=True),
    Column("job_id", Text, nullable=False),
    Column("document_id", Id, nullable=False),
    Column("page", Integer, nullable=False),
    Column("record", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Index("reviews_by_job", "job_id", "id"),
    Index("reviews_by_document", "document_id"),
)

# The migration adds its index, page_terms: GIN on Postgres, and an FTS5 table that triggers keep up on SQLite.
page_texts = Table(
    "page_texts",
    metadata,
    Column("id", Id, primary_key=True, autoincrement=False),
    Column("text", Text, nullable=False),
    Column("terms", Text().with_variant(TSVECTOR, "postgresql"), nullable=False),
)
