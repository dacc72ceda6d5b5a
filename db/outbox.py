"""Events on their way out. Each gets a row for every sink, which stays until that sink has taken it."""

from collections.abc import Sequence

from sqlalchemy import delete, insert, select, update

from scanmill.db.database import NOW, AnyRow, Database
from scanmill.db.tables import outbox

AT_A_TIME = 20
UNADDRESSED = ""


def take(database: Database, sink: str, sinks: Sequence[str], seconds: float) -> Sequence[AnyRow]:
    """Some events that are due at this sink. They are due again after `seconds`, in case the taker dies."""
    due = select(outbox.c.id).where(outbox.c.due_at <= NOW).order_by(outbox.c.due_at, outbox.c.id).limit(AT_A_TIME)
    with database.transaction(writes=False) as connection:  # most polls find nothing, and should take no lock
        if not connection.scalar(due.where(outbox.c.sink.in_([UNADDRESSED, sink])).order_by(None)):
            return []
    with database.transaction() as connection:
        fresh = connection.scalars(due.filter_by(sink=UNADDRESSED).with_for_update(skip_locked=True)).all()
        taken = connection.execute(delete(outbox).where(outbox.c.id.in_(fresh)).returning(outbox)).all()
        if copies := [
            {"job_id": row.job_id, "body": row.body, "sink": each} for row in sorted(taken) for each in sinks
        ]:
            connection.execute(insert(outbox), copies)
        own = connection.scalars(due.filter_by(sink=sink).with_for_update(skip_locked=True)).all()
        lease = update(outbox).where(outbox.c.id.in_(own)).values(due_at=NOW + seconds, attempts=outbox.c.attempts + 1)
        return sorted(connection.execute(lease.returning(outbox)))


def delivered(database: Database, row_id: int) -> None:
    with database.transaction() as connection:
        connection.execute(delete(outbox).where(outbox.c.id == row_id))


def postpone(database: Database, row_id: int, seconds: float) -> None:
    with database.transaction() as connection:
        connection.execute(update(outbox).where(outbox.c.id == row_id).values(due_at=NOW + seconds))
