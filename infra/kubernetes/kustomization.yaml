# Needs KEDA, and a Secret named scanmill with SCANMILL_DATABASE_URL, SCANMILL_BROKER_URL and any AWS_* credentials.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [cpu-workers.yaml, gpu-workers.yaml, scaling.yaml]
images:
  - {name: scanmill, newName: registry.example.com/scanmill}
configMapGenerator:
  - name: scanmill
    literals:
      - SCANMILL_STORAGE_URL=s3://scanmill-scratch
      - SCANMILL_FUSE=detect+crop+recognize
      - SCANMILL_BATCH_PAGES=32
      - SCANMILL_METRICS_HOST=0.0.0.0
      - SCANMILL_METRICS_PORT=9464
