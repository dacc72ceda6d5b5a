"""Carries requests from the back office's queue into the ledger, and events from the outbox to queue and webhooks."""

import json
import logging
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import UTC, datetime
from functools import partial
from threading import Event, Thread, main_thread
from typing import Literal

from pydantic import BaseModel, Field

from scanmill.db import outbox
from scanmill.pipeline.errors import ServiceError, UsageError
from scanmill.workers.executor import run_here
from scanmill.workers.leases import back_off
from scanmill.workers.logs import log_as_json
from scanmill.workers.remote import requests_in, submit_addresses
from scanmill.workers.settings import Settings
from scanmill.workers.submitter import Submitter
from scanmill.workers.transports import Transport, connected
from scanmill.workers.webhooks import webhook_sinks

POLL_SECONDS = 0.05
LONGEST_PAUSE_SECONDS = 3600
QUOTED_BYTES = 30_000  # escaped, that still fits a message of any of the queues

Send = Callable[[str], None]
logger = logging.getLogger(__name__)


class DeadLetter(BaseModel):
    version: Literal[1] = 1
    timestamp: datetime
    reason: str
    message: str = Field(description=f"The first {QUOTED_BYTES:,} bytes of the request.")


def start_relay(submitter: Submitter, processes: int | None) -> None:
    """In threads that end with the process. Nothing is acknowledged before it is safe, so that may be at any time."""
    settings = submitter.settings
    sinks: dict[str, Callable[[], AbstractContextManager[Send]]] = {
        sink.name: sink.opened for sink in webhook_sinks(settings)
    }
    duties: list[Callable[[], None]] = []
    if settings.queue_url:
        with connected(settings):  # a wrong address is refused now
            sinks["queue"] = partial(_event_queue, settings)
        duties.append(partial(_take_requests, submitter))
    duties += [partial(_send_events, submitter, name, list(sinks), opened) for name, opened in sinks.items()]
    if not settings.broker_url:
        duties.append(
            partial(
                run_here, submitter.steps, submitter.processes(processes), None, lambda: None, submitter.has_new_work
            )
        )
    for duty in duties:
        Thread(target=_keep_at, args=(duty,), daemon=True).start()


def relay_until_stopped(submitter: Submitter, processes: int | None) -> None:
    if not (submitter.settings.queue_url or submitter.settings.webhook_urls):
        raise UsageError("there is nothing to relay: set SCANMILL_QUEUE_URL or SCANMILL_WEBHOOK_URLS")
    log_as_json()
    stopped = Event()
    signal.signal(signal.SIGTERM, lambda *_: stopped.set())
    start_relay(submitter, processes)
    logger.info("ready")
    stopped.wait()


def _keep_at(duty: Callable[[], None]) -> None:
    failures = 0
    while main_thread().is_alive():
        started = time.monotonic()
        try:
            duty()
        except ServiceError as error:
            logger.warning("cannot relay: %s", error)
        except Exception:
            if main_thread().is_alive():
                logger.exception("cannot relay")
        failures = failures + 1 if time.monotonic() - started < 60 else 0
        time.sleep(back_off(min(failures, 3)))


def _take_requests(submitter: Submitter) -> None:
    with connected(submitter.settings) as transport:
        while True:
            if message := transport.receive():
                _take(submitter, transport, message.body)
                message.acknowledge()


def _take(submitter: Submitter, transport: Transport, message: bytes) -> None:
    """An outage raises, so that the message comes again."""
    with _dead_lettering(transport, message):
        for request in requests_in(message):
            with _dead_lettering(transport, message):
                logger.info("request taken", extra={"job": submit_addresses(submitter, request)})


@contextmanager
def _dead_lettering(transport: Transport, message: bytes) -> Iterator[None]:
    try:
        yield
    except ServiceError:
        raise
    except Exception as error:
        reason = str(error)[:2000] if isinstance(error, UsageError) else f"taking it raised {type(error).__name__}"
        letter = DeadLetter(
            timestamp=datetime.now(UTC),
            reason=reason.encode(errors="replace").decode(),
            message=message[:QUOTED_BYTES].decode(errors="replace"),
        )
        transport.send(
            "dead", json.dumps(letter.model_dump(mode="json"))
        )  # in ASCII, because SQS refuses some characters
        logger.warning("a request was refused")


@contextmanager
def _event_queue(settings: Settings) -> Iterator[Send]:
    with connected(settings) as transport:
        yield partial(transport.send, "events")


def _send_events(
    submitter: Submitter, sink: str, sinks: list[str], opened: Callable[[], AbstractContextManager[Send]]
) -> None:
    database = submitter.steps.database
    with opened() as send:
        while True:
            taken, started = outbox.take(database, sink, sinks, submitter.settings.lease_seconds), time.monotonic()
            for row in taken:
                if time.monotonic() - started > submitter.settings.lease_seconds:
                    break  # the rest are due again, perhaps at another relay
                try:
                    send(row.body)
                except ServiceError as error:  # a webhook's; a queue's fault ends the connection instead
                    logger.warning("an event is postponed: %s", error, extra={"job": row.job_id})
                    outbox.postpone(database, row.id, back_off(row.attempts, LONGEST_PAUSE_SECONDS))
                else:
                    outbox.delivered(database, row.id)
            time.sleep(0 if taken else POLL_SECONDS)
