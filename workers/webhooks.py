"""Events as Standard Webhooks, to the operator's addresses and no others."""

import hashlib
import json
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from datetime import UTC, datetime

import urllib3
from standardwebhooks import Webhook

from scanmill.pipeline.errors import ServiceError, UsageError
from scanmill.workers.settings import Settings, listed

TIMEOUT_SECONDS = 10
LEAST_SECRET = 32  # characters of base64, which is the scheme's 24 bytes


class WebhookSink:
    def __init__(self, url: str, secret: str) -> None:
        self._url, self._signer, self._http = url, Webhook(secret), urllib3.PoolManager()
        # The address may hold a token, so the ledger and the logs get only its host and a digest.
        self.name = f"webhook {urllib3.util.parse_url(url).host} {hashlib.sha256(url.encode()).hexdigest()[:12]}"

    def opened(self) -> AbstractContextManager[Callable[[str], None]]:
        return nullcontext(self.send)

    def send(self, body: str) -> None:
        event_id, now = json.loads(body)["id"], datetime.now(UTC)
        headers = {
            "webhook-id": event_id,
            "webhook-timestamp": str(int(now.timestamp())),
            "content-type": "application/json",
        }
        headers["webhook-signature"] = self._signer.sign(event_id, now, body)
        try:
            # A redirect would lead to an address that the operator did not give.
            response = self._http.request(
                "POST",
                self._url,
                body=body.encode(),
                headers=headers,
                redirect=False,
                retries=False,
                timeout=TIMEOUT_SECONDS,
                preload_content=False,
            )
            response.close()
        except urllib3.exceptions.HTTPError as error:
            raise ServiceError(f"{self.name}: {type(error).__name__}") from None
        if not 200 <= response.status < 300:
            raise ServiceError(f"{self.name}: it answered {response.status}")


def webhook_sinks(settings: Settings) -> list[WebhookSink]:
    urls, secret = list(dict.fromkeys(listed(settings.webhook_urls))), settings.webhook_secret or ""
    try:
        if all(url.startswith(("http://", "https://")) and len(secret) >= LEAST_SECRET for url in urls):
            return [WebhookSink(url, secret) for url in urls]
    except ValueError:
        pass
    raise UsageError(
        "SCANMILL_WEBHOOK_URLS are http(s):// addresses, and need SCANMILL_WEBHOOK_SECRET: 24 or more bytes in base64"
    )
