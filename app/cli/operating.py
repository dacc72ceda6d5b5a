"""The commands that run and check a deployment."""

import sys
from typing import Annotated

from typer import Exit, Option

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
