"""The commands that run and check a deployment."""

import sys
from typing import Annotated

from typer import Argument, Exit, Option

from scanmill.cli.options import Device, Jobs, Runtime


def worker(
    queues: Annotated[
        str, Option(help="cpu (count, rectify, crop, rules), gpu (detect, recognize) or both.")
    ] = "cpu,gpu",
    device: Device = "cpu",
    runtime: Runtime = None,
    jobs: Jobs = None,
    metrics_port: Annotated[int | None, Option(help="Serve /metrics, /ready and /live on this port.")] = None,
) -> None:
    """Work on the broker's queues. With no broker configured, finish the jobs that were interrupted."""
    from scanmill.client import Client

    client = Client(device=device, runtime=runtime, metrics_port=metrics_port)
    raise Exit(client.work(queues.replace(",", " ").split(), jobs))


def serve(
    host: Annotated[str, Option(help="Any address but a loopback one needs SCANMILL_API_KEYS.")] = "127.0.0.1",
    port: Annotated[int, Option(min=1, max=65535)] = 8000,
    jobs: Jobs = None,
) -> None:
    """Serve the HTTP API and its pages, and relay requests and events. With no broker, also run the jobs."""
    from scanmill.client import Client
    from scanmill.http import serve

    serve(Client(), host, port, jobs)


def relay(jobs: Jobs = None) -> None:
    """Take requests from SCANMILL_QUEUE_URL, and send events there and to webhooks."""
    from scanmill.client import Client
    from scanmill.workers.relay import relay_until_stopped

    relay_until_stopped(Client(), jobs)


def doctor(device: Device = "cpu", runtime: Runtime = None) -> None:
    """Check every configured service and the device."""
    from scanmill.reporting import say
    from scanmill.workers.doctor import examine
    from scanmill.workers.settings import Settings

    healthy = True
    for finding in examine(Settings.load(device=device, runtime=runtime)):
        say(f"{'ok' if finding.ok else 'FAILED':8}{finding.subject:10}{finding.detail}", sys.stdout)
        healthy &= finding.ok
    raise Exit(0 if healthy else 2)


def reveals(job: Annotated[str | None, Argument(help="Without it, every job.")] = None) -> None:
    """List who was shown a job's card numbers, and when."""
    from scanmill.client import Client
    from scanmill.reporting import say

    for each in Client().reveals(job):
        where = f"job {each.job}, document {each.document}, page {each.page}"
        say(f"{each.at:%Y-%m-%d %H:%M:%S} UTC  {each.who}  {where}", sys.stdout)


def rotate_keys() -> None:
    """Encrypt every kept card number again, under the first of SCANMILL_CARD_KEYS."""
    from scanmill.client import Client
    from scanmill.reporting import counted, say

    say(f"encrypted {counted(Client().rotate_keys(), 'page')} again")
