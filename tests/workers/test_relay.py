"""Requests in and events out, over real Redis, real RabbitMQ, moto's SQS and webhooks."""

import base64
import hashlib
import hmac
import json
import secrets
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import jsonschema
import pytest

from scanmill import Client, UsageError
from scanmill.db import outbox
from scanmill.workers.remote import ForbiddenError, JobRequest, requests_in, submit_addresses
from tests import back_office, servers
from tests.deployment import Workers, query
from tests.servers import wait_until
from tests.support import ROOT, SAMPLES, encoded, labelled, run


def valid(name, message):
    jsonschema.validate(message, json.loads((ROOT / f"docs/{name}.schema.json").read_text()))
    return message


def notification(bucket, key, name="s3:ObjectCreated:Put", etag="1"):
    item = {"bucket": {"name": bucket}, "object": {"key": key, "eTag": etag}}
    return json.dumps({"Records": [{"eventVersion": "2.4", "eventName": name, "s3": item}]})


@pytest.fixture(params=["redis", "amqp", "sqs"])
def office(request, monkeypatch, bucket):
    """Connects the other end, once a relay has made the queues."""
    server = {"redis": servers.redis_server, "amqp": servers.rabbitmq_server, "sqs": servers.sqs_server}[request.param]
    end = {"redis": back_office.RedisEnd, "amqp": back_office.AmqpEnd, "sqs": back_office.SqsEnd}[request.param]
    with server() as running:
        settings = {"QUEUE_URL": "sqs://" if request.param == "sqs" else running.address, "LEASE_SECONDS": "2"}
        for name, value in (settings | {"QUEUE_PREFIX": "ocr", "ALLOWED_SOURCES": f"{bucket.url}/in"}).items():
            monkeypatch.setenv(f"SCANMILL_{name}", value)
        if request.param == "sqs":
            monkeypatch.setenv("AWS_ENDPOINT_URL_SQS", running.address)
            monkeypatch.setenv("AWS_DEFAULT_REGION", "us-east-1")
        yield lambda: end(running.address, "ocr")


def test_each_key_gives_one_job_and_one_event_through_repeats_bad_requests_and_killed_relays(office, workers, bucket):
    workers.launch()
    relay = workers.start(command="relay")
    end, count = office(), 24
    bucket.put("in/发票 a+b.png", encoded(labelled("Secret words")))
    bad = ["{not json", json.dumps({"key": "k", "sources": ["/etc/hostname"]}), json.dumps({"version": 2, "key": "k"})]
    dropped = notification(bucket.name, "in%2F%E5%8F%91%E7%A5%A8+a%2Bb.png")
    for body in [*bad, dropped, dropped, json.dumps({"Event": "s3:TestEvent"})]:
        end.send(body)
    for index in [*range(count)] * 2:
        end.send(
            json.dumps(
                valid("request", {"key": f"k{index}", "reference": f"案 {index}", "sources": [f"{bucket.url}/in"]})
            )
        )

    events = {}

    def ended(least):
        while event := end.take("events"):
            assert events.setdefault(event["id"], valid("event", event)) == event
        return sum(event["type"] == "job.ended" for event in events.values()) >= least

    for is_midway in (lambda: query("SELECT count(*) FROM jobs")[0][0] > 3, lambda: ended(8)):
        wait_until(is_midway)
        relay.kill()
        relay = workers.launch(command="relay")
    wait_until(lambda: ended(count + 1) and not query("SELECT id FROM outbox"))
    end.send("the last")

    reasons = {}
    while "the last" not in reasons:
        letter = valid("dead-letter", wait_until(lambda: end.take("dead")))
        reasons[letter["message"]] = letter["reason"]
    assert all(
        cause in reasons[body] for body, cause in zip(bad, ["not JSON", "ALLOWED_SOURCES", "version"], strict=True)
    )
    ended(0)
    assert query("SELECT count(*) FROM jobs") == [(count + 1,)] and len(events) == count + 2
    by_key = {event["key"]: event for event in events.values() if event["type"] == "job.ended"}
    assert all(
        (by_key[f"k{i}"]["reference"], by_key[f"k{i}"]["data"]["status"]) == (f"案 {i}", "done") for i in range(count)
    )
    [document] = [event["data"] for event in events.values() if event["type"] == "document.finished"]
    assert document["source"] == f"{bucket.url}/in/发票 a+b.png" and "Secret" not in str(events)


def test_a_webhook_is_signed_tried_again_and_never_follows_a_redirect(tmp_path, monkeypatch):
    secret, calls = secrets.token_bytes(24), []

    class Receiver(BaseHTTPRequestHandler):
        def do_POST(self):
            calls.append((self.path, self.headers, self.rfile.read(int(self.headers["content-length"]))))
            self.send_response(500 if self.path == "/down" else 307 if len(of("/hook")) == 1 else 204)
            self.send_header("location", "/elsewhere")
            self.end_headers()

    def of(path):
        return [call[1:] for call in calls if call[0] == path]

    with ThreadingHTTPServer(("127.0.0.1", 0), Receiver) as receiver, Workers(tmp_path) as started:
        Thread(target=receiver.serve_forever, daemon=True).start()
        started.callback(receiver.shutdown)
        address = f"http://127.0.0.1:{receiver.server_port}"
        monkeypatch.setenv("SCANMILL_WEBHOOK_URLS", f"{address}/down, {address}/hook")
        assert "SCANMILL_WEBHOOK_SECRET" in run("relay").stderr
        monkeypatch.setenv("SCANMILL_WEBHOOK_SECRET", "whsec_" + base64.b64encode(secret).decode())
        job = Client().submit(SAMPLES / "test-card.png", reference="claim 7")
        relay = started.start(command="relay")  # which, with no broker, also runs the job
        wait_until(lambda: len(of("/hook")) == 2 and len(of("/down")) > 1)
        relay.process.terminate()
        assert relay.process.wait(60) == 0
    (first, _), (headers, body) = of("/hook")
    signed = hmac.digest(
        secret, f"{headers['webhook-id']}.{headers['webhook-timestamp']}.".encode() + body, hashlib.sha256
    )
    assert headers["webhook-signature"] == f"v1,{base64.b64encode(signed).decode()}"
    event = json.loads(body)
    assert (event["id"], event["job"], event["reference"]) == (first["webhook-id"], job, "claim 7") and not of(
        "/elsewhere"
    )


def test_an_event_that_was_taken_but_not_confirmed_comes_again():
    client = Client()
    client.cancel(client.submit(SAMPLES))
    database, sinks = client.steps.database, ["a", "b"]
    [first], [again] = (outbox.take(database, "a", sinks, seconds) for seconds in (-1, 600))
    assert first.body == again.body and not outbox.take(database, "a", sinks, 600)
    outbox.delivered(database, again.id)
    assert [row.body for row in outbox.take(database, "b", sinks, 600)] == [first.body]


@pytest.mark.parametrize(
    "source",
    [
        "{}/inbox/a.png",
        "{}/i",
        "{}/in/../inbox/a.png",
        "{}/in/work/x",
        "{}-2/in/a",
        "samples",
        "file:///tmp",
        "http://127.0.0.1:1/",
    ],
)
def test_a_remote_request_cannot_leave_the_allowed_folders(bucket, source):
    bucket.put("inbox/a.png", b"x")
    client = Client(allowed_sources=f"{bucket.url}/in", storage_url=f"{bucket.url}/in")
    with pytest.raises(ForbiddenError):
        submit_addresses(client, JobRequest(sources=[source.format(bucket.url)]))
    with pytest.raises(UsageError, match="no object"):  # the folder is empty, and is not taken for a prefix of inbox
        submit_addresses(client, JobRequest(sources=[f"{bucket.url}/in"]))
    with pytest.raises(ForbiddenError, match="OUTPUTS"):
        submit_addresses(client, JobRequest(sources=[f"{bucket.url}/in"], out=f"{bucket.url}/in"))


def test_a_long_remote_listing_is_left_to_the_workers(bucket, monkeypatch):
    monkeypatch.setattr("scanmill.workers.remote.LISTED_AT_ONCE", 2)
    for index in range(5):
        bucket.put(f"{index}.png", encoded(labelled("Page")))
    client = Client(allowed_sources=bucket.url)
    job = submit_addresses(client, JobRequest(sources=[bucket.url]))
    assert (client.status(job).documents.total, client.wait(job).documents.done) == (2, 5)


def test_notifications_are_told_apart_by_version_and_only_new_objects_count():
    first, second = (requests_in(notification("b", "a.pdf", "ObjectCreated:Copy", etag).encode())[0] for etag in "12")
    assert first.key != second.key and first.sources == ["s3://b/a.pdf"]
    assert requests_in(json.dumps({"Type": "Notification", "Message": notification("b", "a.pdf")}).encode()) == [first]
    assert (
        requests_in(notification("b", "a.pdf", "ObjectRemoved:Delete").encode())
        == requests_in(notification("b", "box/").encode())
        == []
    )
