"""The other end of each queue, written as a customer would: with the makers' clients, and nothing of scanmill's."""

import json

import boto3
import pika
import redis


class RedisEnd:
    def __init__(self, url, prefix):
        self._redis, self._prefix, self._last = redis.from_url(url, protocol=2), prefix, {}

    def send(self, body):
        self._redis.xadd(f"{self._prefix}-requests", {"body": body})

    def take(self, queue):
        for _, [(entry, fields)] in self._redis.xread({f"{self._prefix}-{queue}": self._last.get(queue, 0)}, 1):
            self._last[queue] = entry
            return json.loads(fields[b"body"])
        return None


class AmqpEnd:
    def __init__(self, url, prefix):
        self._channel, self._prefix = (
            pika.BlockingConnection(pika.URLParameters(url + "?heartbeat=0")).channel(),
            prefix,
        )

    def send(self, body):
        self._channel.basic_publish(
            "", f"{self._prefix}-requests", body, pika.BasicProperties(content_encoding="utf-8")
        )

    def take(self, queue):
        body = self._channel.basic_get(f"{self._prefix}-{queue}", auto_ack=True)[2]
        return body and json.loads(body)


class SqsEnd:
    def __init__(self, _, prefix):
        self._sqs, self._prefix = boto3.session.Session().resource("sqs"), prefix

    def send(self, body):
        self._sqs.get_queue_by_name(QueueName=f"{self._prefix}-requests").send_message(MessageBody=body)

    def take(self, queue):
        for message in self._sqs.get_queue_by_name(QueueName=f"{self._prefix}-{queue}").receive_messages():
            message.delete()
            return json.loads(message.body)
        return None
