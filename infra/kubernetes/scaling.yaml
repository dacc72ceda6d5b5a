# The backlog is the ledger's, because Redis holds only a window of each job and knows nothing of running tasks.
apiVersion: keda.sh/v1alpha1
kind: TriggerAuthentication
metadata:
  name: scanmill-ledger
spec:
  secretTargetRef:
    - {parameter: connection, name: scanmill, key: SCANMILL_DATABASE_URL}
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: scanmill-cpu
spec:
  scaleTargetRef: {name: scanmill-cpu}
  minReplicaCount: 1  # to sweep, and to make the tables
  maxReplicaCount: 40
  triggers:
    - type: postgresql
      authenticationRef: {name: scanmill-ledger}
      metadata:
        query: SELECT count(*) FROM batches WHERE stage <> 'list'
        targetQueryValue: "50"  # unfinished batches for each pod
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: scanmill-gpu
spec:
  scaleTargetRef: {name: scanmill-gpu}
  minReplicaCount: 0
  maxReplicaCount: 10
  triggers:
    - type: postgresql
      authenticationRef: {name: scanmill-ledger}
      metadata:
        query: SELECT count(*) FROM batches WHERE stage <> 'list'
        targetQueryValue: "100"  # unfinished batches for each pod
