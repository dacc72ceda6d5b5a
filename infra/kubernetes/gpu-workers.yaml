apiVersion: apps/v1
kind: Deployment
metadata:
  name: scanmill-gpu
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: scanmill, app.kubernetes.io/component: gpu}
  template:
    metadata:
      labels: {app.kubernetes.io/name: scanmill, app.kubernetes.io/component: gpu}
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "9464"}
    spec:
      terminationGracePeriodSeconds: 300
      enableServiceLinks: false  # they would set SCANMILL_* variables
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      tolerations: [{key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}]
      containers:
        - name: worker
          image: scanmill:cuda
          args: [worker, --queues, gpu]
          envFrom:
            - configMapRef: {name: scanmill}
            - secretRef: {name: scanmill}
          ports: [{name: metrics, containerPort: 9464}]
          startupProbe: {httpGet: {path: /ready, port: metrics}, periodSeconds: 5, failureThreshold: 120}
          readinessProbe: {httpGet: {path: /ready, port: metrics}, timeoutSeconds: 5}
          livenessProbe: {httpGet: {path: /live, port: metrics}, periodSeconds: 30, timeoutSeconds: 5}
          resources:
            limits: {cpu: "8", memory: 24Gi, nvidia.com/gpu: "1"}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts: [{name: scratch, mountPath: /tmp}]
      volumes: [{name: scratch, emptyDir: {}}]
