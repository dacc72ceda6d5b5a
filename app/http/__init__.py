"""The HTTP API and its pages."""

import ipaddress
import logging
import signal
import socket
from pathlib import Path

import uvicorn
from fastapi import APIRouter, Depends, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel

from scanmill.client import Client
from scanmill.http import documents, jobs, review
from scanmill.http.access import Gate, api_keys, caller
from scanmill.http.services import Services
from scanmill.pipeline.errors import KeyInUseError, NotFoundError, ScanmillError, ServiceError, UsageError
from scanmill.pipeline.exports.markup import printable, software_version
from scanmill.workers.logs import log_as_json
from scanmill.workers.relay import start_relay
from scanmill.workers.remote import ForbiddenError

STATUSES = {ForbiddenError: 403, NotFoundError: 404, KeyInUseError: 409, ServiceError: 503}

logger = logging.getLogger(__name__)


class Problem(BaseModel):
    detail: str


def create_app(client: Client, processes: int | None = None) -> FastAPI:
    # FastAPI's own documentation pages come from a CDN.
    app = FastAPI(title="scanmill", version=software_version(), docs_url=None, redoc_url=None)
    app.state.services, app.state.keys = Services(client, processes), api_keys(client.settings.api_keys)
    api = APIRouter(
        prefix="/v1", dependencies=[Depends(caller)], responses={code: {"model": Problem} for code in ("4XX", 422, 503)}
    )
    for module in (jobs, documents, review):
        api.include_router(module.router)
    app.include_router(api)
    app.mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True, follow_symlink=True))
    app.add_middleware(Gate, keys=app.state.keys, most_bytes=round(client.settings.upload_megabytes * 1e6))

    @app.exception_handler(ScanmillError)
    def refuse(_: Request, error: ScanmillError) -> JSONResponse:
        return JSONResponse({"detail": printable(str(error))}, STATUSES.get(type(error), 422))

    @app.exception_handler(RequestValidationError)
    def refuse_invalid(request: Request, error: RequestValidationError) -> JSONResponse:
        """Without FastAPI's echo of the input, which may be a card number."""
        problems = (f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}" for problem in error.errors())
        return refuse(request, UsageError("; ".join(problems)))

    return app


def serve(client: Client, host: str, port: int, processes: int | None) -> None:
    app = create_app(client, processes)
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        if not (app.state.keys or ipaddress.ip_address(address[0]).is_loopback):
            raise UsageError(f"{host} is not a loopback address, so SCANMILL_API_KEYS must be set")
        listener = socket.create_server(address, family=family)
    except OSError as error:
        raise UsageError(f"cannot listen on {host}:{port}: {error.strerror}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    log_as_json()
    start_relay(client, processes)
    logger.info("listening on http://%s:%d", f"[{host}]" if ":" in host else host, port)
    signal.signal(signal.SIGTERM, lambda *_: None)  # uvicorn raises it again once it has drained
    # No access log, because an address can hold a search for a card number.
    uvicorn.Server(uvicorn.Config(app, log_config=None, access_log=False, server_header=False)).run([listener])
