# Two replicas of Strike. Create the Secret first, as docs/deploying.md shows.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: strike
spec:
  replicas: 2
  strategy:
    rollingUpdate: {maxUnavailable: 0}
  selector:
    matchLabels: {app: strike}
  template:
    metadata:
      labels: {app: strike}
    spec:
      automountServiceAccountToken: false
      # A Service named strike would otherwise set STRIKE_* variables of its own.
      enableServiceLinks: false
      containers:
        - name: strike
          image: strike:1 # Your own build, where the cluster can pull it.
          ports:
            - {name: http, containerPort: 8080}
            - {name: metrics, containerPort: 9090}
          envFrom:
            - secretRef: {name: strike-keys}
          env:
            - {name: STRIKE_PUBLIC_URL, value: "https://strike.example"}
            - {name: STRIKE_TRUSTED_PROXIES, value: 10.0.0.0/8} # Where the ingress runs.
            - {name: STRIKE_METRICS_ADDR, value: ":9090"}
          readinessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 5
          livenessProbe:
            httpGet: {path: /healthz, port: http}
          lifecycle:
            # Gives the ingress time to stop sending requests.
            preStop:
              sleep: {seconds: 5}
          resources:
            requests: {cpu: 100m, memory: 64Mi}
            limits: {cpu: "2", memory: 256Mi}
          securityContext:
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
            seccompProfile: {type: RuntimeDefault}
---
apiVersion: v1
kind: Service
metadata:
  name: strike
spec:
  selector: {app: strike}
  ports:
    - {name: http, port: 80, targetPort: http}
