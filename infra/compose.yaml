# The whole system on one machine. Only the server's port is published, and only on loopback.
name: scanmill

x-settings: &settings
  SCANMILL_DATABASE_URL: postgresql://scanmill:${SCANMILL_PASSWORD:?set it to 20 or more letters and digits}@postgres/scanmill
  SCANMILL_BROKER_URL: redis://redis:6379/0
  SCANMILL_STORAGE_URL: s3://scratch
  SCANMILL_FUSE: ${SCANMILL_FUSE:-all}
  SCANMILL_METRICS_PORT: "9464"
  AWS_ENDPOINT_URL: http://s3:8333
  AWS_ACCESS_KEY_ID: scanmill
  AWS_SECRET_ACCESS_KEY: ${SCANMILL_PASSWORD}

x-scanmill: &scanmill
  build: {context: .., dockerfile: infra/Dockerfile}
  environment: *settings
  init: true
  depends_on:
    postgres: {condition: service_healthy}
    redis: {condition: service_healthy}
    bucket: {condition: service_completed_successfully}

x-worker: &worker
  <<: *scanmill
  restart: unless-stopped
  stop_grace_period: 5m
  healthcheck:
    test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:9464/live')"]

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: scanmill
      POSTGRES_PASSWORD: ${SCANMILL_PASSWORD}
    volumes: [ledger:/var/lib/postgresql/data]
    healthcheck: {test: [CMD, pg_isready, -h, 127.0.0.1], interval: 2s, retries: 30}

  redis:
    image: redis:7.2
    restart: unless-stopped
    command: [redis-server, --save, ""]  # the ledger sends again whatever Redis forgets
    healthcheck: {test: [CMD, redis-cli, ping], interval: 2s, retries: 30}

  s3:
    image: chrislusf/seaweedfs:4.18
    restart: unless-stopped
    command: [server, -s3, -dir=/data, -volume.max=0, -master.volumeSizeLimitMB=1024, -master.telemetry=false]
    environment:
      AWS_ACCESS_KEY_ID: scanmill
      AWS_SECRET_ACCESS_KEY: ${SCANMILL_PASSWORD}
    volumes: [objects:/data]

  bucket:
    <<: *scanmill
    depends_on: [s3]
    entrypoint:
      - python
      - -c
      - |
        import boto3, botocore.config
        s3 = boto3.client("s3", config=botocore.config.Config(retries={"mode": "standard", "max_attempts": 20}))
        if "scratch" not in [bucket["Name"] for bucket in s3.list_buckets().get("Buckets", [])]:
            s3.create_bucket(Bucket="scratch")

  worker:
    <<: *worker
    command: [worker, --queues, "${SCANMILL_QUEUES:-cpu,gpu}"]

  gpu-worker:
    <<: *worker
    profiles: [gpu]
    build: {context: .., dockerfile: infra/Dockerfile.cuda}
    command: [worker, --queues, gpu]
    deploy:
      resources:
        reservations:
          devices: [{driver: nvidia, count: 1, capabilities: [gpu]}]

  server:
    <<: *scanmill
    restart: unless-stopped
    command: [serve, --host, 0.0.0.0]
    environment:
      <<: *settings
      SCANMILL_API_KEYS: admin:${SCANMILL_PASSWORD}
    ports: ["127.0.0.1:8000:8000"]

  # docker compose run --rm cli submit . --wait
  cli:
    <<: *scanmill
    profiles: [cli]
    working_dir: /scans
    volumes: ["${SCANS:-../samples}:/scans:ro"]

volumes:
  ledger:
  objects:
