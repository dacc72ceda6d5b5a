"""Bytes in, results out. Knows nothing of queues, SQL or S3."""
