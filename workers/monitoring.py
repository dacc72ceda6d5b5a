"""A worker's /metrics, /ready and /live."""

from collections.abc import Iterator
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from scanmill.db import status
from scanmill.db.database import Database
from scanmill.pipeline.errors import ServiceError, UsageError
from scanmill.workers.health import Health
from scanmill.workers.metrics import scratch_folder
from scanmill.workers.sweeper import Sweeper


class LedgerCollector(Collector):
    def __init__(self, database: Database, sweeper: Sweeper) -> None:
        self._database, self._sweeper = database, sweeper

    def collect(self) -> Iterator[Metric]:
        yield CounterMetricFamily("scanmill_lapsed_leases", "Leases that this worker took back.", self._sweeper.lapsed)
        with suppress(ServiceError):
            pages, oldest = status.backlog(self._database)
            yield GaugeMetricFamily("scanmill_backlog_pages", "Pages and unopened documents in all jobs.", pages)
            yield GaugeMetricFamily("scanmill_oldest_page_seconds", "How long the oldest of them has waited.", oldest)


def serve_monitoring(host: str, port: int, health: Health, ledger: LedgerCollector) -> None:
    registry = CollectorRegistry()
    registry.register(ledger)
    MultiProcessCollector(registry, str(scratch_folder()))  # type: ignore[no-untyped-call]
    probes = {"/ready": health.is_ready, "/live": health.is_live}

    class Handler(BaseHTTPRequestHandler):
        timeout = 10

        def do_GET(self) -> None:
            path = self.path.partition("?")[0]
            code = HTTPStatus.OK if path in (*probes, "/metrics") else HTTPStatus.NOT_FOUND
            if path in probes and not probes[path]():
                code = HTTPStatus.SERVICE_UNAVAILABLE
            body = generate_latest(registry) if path == "/metrics" else f"{code.phrase}\n".encode()
            self.send_response(code)
            self.send_header("Content-Type", CONTENT_TYPE_LATEST)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_: object) -> None:
            """Probes would drown the log."""

    try:
        server = ThreadingHTTPServer((host, port), Handler)
    except OSError as error:
        raise UsageError(f"cannot serve metrics on {host}:{port}: {error.strerror}") from None
    Thread(target=server.serve_forever, daemon=True).start()
