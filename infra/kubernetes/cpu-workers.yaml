apiVersion: apps/v1
kind: Deployment
metadata:
  name: scanmill-cpu
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: scanmill, app.kubernetes.io/component: cpu}
  template:
    metadata:
      labels: {app.kubernetes.io/name: scanmill, app.kubernetes.io/component: cpu}
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "9464"}
    spec:
      terminationGracePeriodSeconds: 300
      enableServiceLinks: false  # they would set SCANMILL_* variables
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: worker
          image: scanmill:cpu
          args: [worker, --queues, cpu]
          envFrom:
            - configMapRef: {name: scanmill}
            - secretRef: {name: scanmill}
          ports: [{name: metrics, containerPort: 9464}]
          startupProbe: {httpGet: {path: /ready, port: metrics}, periodSeconds: 5, failureThreshold: 120}
          readinessProbe: {httpGet: {path: /ready, port: metrics}, timeoutSeconds: 5}
          livenessProbe: {httpGet: {path: /live, port: metrics}, periodSeconds: 30, timeoutSeconds: 5}
          resources:
            limits: {cpu: "4", memory: 8Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts: [{name: scratch, mountPath: /tmp}]
      volumes: [{name: scratch, emptyDir: {}}]
