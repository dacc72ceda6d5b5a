"""What the routes share."""

from functools import cached_property
from typing import Annotated

from fastapi import Depends, Path, Query, Request

from scanmill.client import Client
from scanmill.http.access import Caller, caller
from scanmill.pipeline.fields.kinds import Kinds
from scanmill.workers.lanes import Lanes
from scanmill.workers.reviewing import Desk

LARGEST_ID = 1 << 46


class Services:
    def __init__(self, client: Client, processes: int | None) -> None:
        self.client, self.database, self.desk = client, client.steps.database, Desk(client.steps)
        self._processes = processes
        Kinds.load(None, client.settings.kind_files)  # a wrong file is refused at the start

    @cached_property
    def lanes(self) -> Lanes:
        """For synchronous reading, so that a file that crashes its decoder does not take the server with it."""
        return Lanes(self.client.processes(self._processes))


def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


Shared = Annotated[Services, Depends(_services)]
Who = Annotated[Caller, Depends(caller)]
DocumentId = Annotated[int, Path(ge=1, le=LARGEST_ID)]
PageNumber = Annotated[int, Path(ge=1, le=1 << 16)]
After = Annotated[int, Query(ge=0, le=LARGEST_ID, description="The `next` of the answer before.")]
Limit = Annotated[int, Query(ge=1, le=100)]
