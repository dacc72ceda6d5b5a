"""The back office's queues, behind one small interface: Redis Streams, AMQP and SQS."""

import os
import socket
import ssl
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from typing import Any, NamedTuple, Protocol, cast
from urllib.parse import urlsplit

import amqp
import boto3
import redis
from botocore.exceptions import BotoCoreError, ClientError
from kombu.connection import Connection
from kombu.exceptions import KombuError

from scanmill.pipeline.errors import ServiceError, UsageError
from scanmill.workers.settings import Settings

QUEUES = ("requests", "events", "dead")
WAIT_SECONDS = 2
GROUP = "scanmill"


class Message(NamedTuple):
    body: bytes
    acknowledge: Callable[[], object]


class Transport(Protocol):
    def __init__(self, settings: Settings, names: dict[str, str]) -> None:
        """Connects, and makes any queue that is missing."""

    def receive(self) -> Message | None:
        """The next request. One that is never acknowledged comes again."""

    def send(self, queue: str, body: str) -> None:
        """Returns once the broker has it."""

    def close(self) -> None: ...


class RedisStreams:
    def __init__(self, settings: Settings, names: dict[str, str]) -> None:
        self._redis: Any = redis.Redis.from_url(settings.queue_url or "", socket_timeout=5 * WAIT_SECONDS, protocol=2)
        self._names, self._idle_ms = names, round(1000 * settings.lease_seconds)
        self._reader = (names["requests"], GROUP, f"{socket.gethostname()}-{os.getpid()}")
        try:
            self._redis.xgroup_create(names["requests"], GROUP, "0", mkstream=True)
        except redis.ResponseError as error:
            if "BUSYGROUP" not in str(error):
                raise

    def receive(self) -> Message | None:
        stream, group, consumer = self._reader
        entries = self._redis.xautoclaim(*self._reader, self._idle_ms, count=1)[1]
        if not entries and (fresh := self._redis.xreadgroup(group, consumer, {stream: ">"}, 1, 1000 * WAIT_SECONDS)):
            entries = fresh[0][1]
        if not entries:
            return None
        [(entry, fields)] = entries
        done = self._redis.pipeline().xack(stream, group, entry).xdel(stream, entry)
        return Message((fields or {}).get(b"body", b""), done.execute)

    def send(self, queue: str, body: str) -> None:
        self._redis.xadd(self._names[queue], {"body": body})

    def close(self) -> None:
        self._redis.close()


class Amqp:
    def __init__(self, settings: Settings, names: dict[str, str]) -> None:
        url = settings.queue_url or ""
        # kombu would take amqps:// without checking the server's certificate.
        secure = (
            {"ssl": {"cert_reqs": ssl.CERT_REQUIRED, "server_hostname": urlsplit(url).hostname}}
            if url.startswith("amqps")
            else {}
        )
        connection = Connection(  # type: ignore[no-untyped-call]
            url, transport_options={"confirm_publish": True, "max_retries": 0}, **secure
        )
        self._connection = cast(Any, connection)
        self._channel: Any = self._connection.default_channel
        self._names, self._arrived = names, deque[Any]()
        for name in names.values():
            try:  # the operator may have made it with arguments of their own
                self._channel.queue_declare(name, passive=True)
            except amqp.NotFound:
                self._channel = self._connection.channel()
                self._channel.queue_declare(name, durable=True, auto_delete=False)
        self._channel.auto_decode, self._is_consuming = False, False

    def receive(self) -> Message | None:
        if not self._is_consuming:
            self._channel.basic_qos(0, 1, False)
            self._is_consuming = bool(
                self._channel.basic_consume(self._names["requests"], callback=self._arrived.append)
            )
        with suppress(TimeoutError):
            if not self._arrived:
                self._connection.drain_events(timeout=WAIT_SECONDS)
        if not self._arrived:
            return None
        message = self._arrived.popleft()
        return Message(bytes(message.body or b""), partial(self._channel.basic_ack, message.delivery_tag))

    def send(self, queue: str, body: str) -> None:
        message = amqp.Message(body.encode(), content_type="application/json", delivery_mode=2)
        self._channel.basic_publish(message, routing_key=self._names[queue], mandatory=True, confirm_timeout=30)

    def close(self) -> None:
        self._connection.release()


class Sqs:
    def __init__(self, settings: Settings, names: dict[str, str]) -> None:
        self._sqs, self._hidden_seconds = boto3.session.Session().client("sqs"), round(settings.lease_seconds) + 1
        self._urls = {queue: self._url(name) for queue, name in names.items()}

    def receive(self) -> Message | None:
        queue = {"QueueUrl": self._urls["requests"]}
        waiting = {"WaitTimeSeconds": min(self._hidden_seconds, 20), "VisibilityTimeout": self._hidden_seconds}
        for message in self._sqs.receive_message(**queue, **waiting).get("Messages", []):
            return Message(
                message["Body"].encode(),
                partial(self._sqs.delete_message, **queue, ReceiptHandle=message["ReceiptHandle"]),
            )
        return None

    def send(self, queue: str, body: str) -> None:
        self._sqs.send_message(QueueUrl=self._urls[queue], MessageBody=body)

    def close(self) -> None:
        self._sqs.close()

    def _url(self, name: str) -> str:
        try:
            return str(self._sqs.get_queue_url(QueueName=name)["QueueUrl"])
        except self._sqs.exceptions.QueueDoesNotExist:
            return str(self._sqs.create_queue(QueueName=name)["QueueUrl"])


TRANSPORTS: dict[str, type[Transport]] = {
    "redis": RedisStreams,
    "rediss": RedisStreams,
    "amqp": Amqp,
    "amqps": Amqp,
    "sqs": Sqs,
}


@contextmanager
def connected(settings: Settings) -> Iterator[Transport]:
    """Any fault of the queue's, while this is open, is a ServiceError."""
    if (kind := TRANSPORTS.get((settings.queue_url or "").partition("://")[0])) is None:
        raise UsageError("SCANMILL_QUEUE_URL must be a redis://, rediss://, amqp://, amqps:// or sqs:// address")
    try:
        with closing(kind(settings, {queue: f"{settings.queue_prefix}-{queue}" for queue in QUEUES})) as transport:
            yield transport
    except (OSError, redis.RedisError, amqp.AMQPError, KombuError, BotoCoreError, ClientError) as error:
        raise ServiceError(f"queue: {error}") from None
