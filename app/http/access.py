"""Who may call, and how much they may send."""

import hmac
import re
from typing import Annotated, NamedTuple

from fastapi import Depends, HTTPException, Request
from fastapi.responses import JSONResponse
from fastapi.security import HTTPBearer
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from scanmill.pipeline.errors import UsageError
from scanmill.workers.settings import listed

KEY = re.compile(r"(?P<name>[\w.@-]+):(?P<secret>[!-9;-~]{20,})(?P<reveal>:reveal)?")
LOOPBACK_HOST = re.compile(r"(localhost|127(\.\d+){3}|\[::1\])(:\d+)?", re.IGNORECASE)
HEADERS = {
    "content-security-policy": "default-src 'self'; img-src blob: data:; frame-ancestors 'none'; base-uri 'none'",
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
    "referrer-policy": "same-origin",
}


class Caller(NamedTuple):
    name: str
    may_reveal: bool = False


def api_keys(setting: str) -> dict[str, Caller]:
    matches = [KEY.fullmatch(entry) for entry in listed(setting)]
    if not all(matches):
        raise UsageError(
            "each of SCANMILL_API_KEYS is name:secret or name:secret:reveal, with a secret of 20 characters or more"
        )
    return {match["secret"]: Caller(match["name"], bool(match["reveal"])) for match in matches if match}


def caller(request: Request, _: Annotated[object, Depends(HTTPBearer(auto_error=False))]) -> Caller:
    """The gate has checked it. The dependency puts the scheme in the OpenAPI document."""
    found: Caller = request.scope["caller"]
    return found


class Gate:
    """Refuses a request before its body is read, or as soon as that passes the limit."""

    def __init__(self, app: ASGIApp, keys: dict[str, Caller], most_bytes: int) -> None:
        self._app, self._keys, self._most_bytes = app, keys, most_bytes
        self._too_large = HTTPException(413, f"the request is over the limit of {most_bytes:,} bytes")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        received = 0

        async def limited() -> Message:
            nonlocal received
            message = await receive()
            if (received := received + len(message.get("body", b""))) > self._most_bytes:
                raise HTTPException(413, self._too_large.detail)
            return message

        async def guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        refusal = self._refusal(scope, Headers(scope=scope))
        app = JSONResponse({"detail": refusal.detail}, refusal.status_code, refusal.headers) if refusal else self._app
        await app(scope, limited, guarded)

    def _refusal(self, scope: Scope, headers: Headers) -> HTTPException | None:
        if not self._keys:
            # With no key to ask for, any web site that the user visits could otherwise call this through the browser.
            host, origin = headers.get("host", ""), headers.get("origin")
            is_foreign = scope["path"] != "/" and headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
            if not LOOPBACK_HOST.fullmatch(host) or is_foreign or (origin and origin.partition("://")[2] != host):
                return HTTPException(
                    403, "without SCANMILL_API_KEYS, only this machine's own programs and pages may call"
                )
            scope["caller"] = Caller("local")
        elif scope["path"].startswith("/v1"):
            scheme, _, given = headers.get("authorization", "").partition(" ")
            matching = [
                who for secret, who in self._keys.items() if hmac.compare_digest(secret.encode(), given.encode())
            ]
            if scheme.lower() != "bearer" or not matching:
                return HTTPException(
                    401, "send an API key, as Authorization: Bearer KEY", {"www-authenticate": "Bearer"}
                )
            scope["caller"] = matching[0]
        length = headers.get("content-length", "")
        return self._too_large if length.isdecimal() and int(length) > self._most_bytes else None
