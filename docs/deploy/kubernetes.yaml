# Two replicas of Strike, and PostgreSQL. Create the Secrets first, as docs/deploying.md shows.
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
            - {name: STRIKE_DATABASE, value: "postgres://strike@strike-postgres/strike"}
            - name: PGPASSWORD
              valueFrom:
                secretKeyRef: {name: strike-postgres, key: password}
            - {name: STRIKE_PUBLIC_URL, value: "https://strike.example"}
            - {name: STRIKE_TRUSTED_PROXIES, value: 10.0.0.0/8} # Where the ingress runs.
            - {name: STRIKE_METRICS_ADDR, value: ":9090"}
          # A migration of a large database comes before the first answer. This allows it ten minutes.
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            failureThreshold: 300
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
          livenessProbe:
            httpGet: {path: /healthz, port: http}
          lifecycle:
            # Gives the ingress time to stop sending requests.
            preStop:
              sleep: {seconds: 5}
          resources:
            requests: {cpu: 100m, memory: 128Mi}
            limits: {cpu: "2", memory: 512Mi}
          securityContext:
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
            seccompProfile: {type: RuntimeDefault}
          volumeMounts:
            - {name: data, mountPath: /data}
      volumes:
        - {name: data, emptyDir: {}} # Holds a backup while it is made.
---
apiVersion: v1
kind: Service
metadata:
  name: strike
spec:
  selector: {app: strike}
  ports:
    - {name: http, port: 80, targetPort: http}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: strike
  # These are ingress-nginx's. Give another controller the same.
  annotations:
    nginx.ingress.kubernetes.io/proxy-body-size: 10m # Its default of 1m would refuse an import.
    nginx.ingress.kubernetes.io/proxy-read-timeout: "130" # An import may queue.
    nginx.ingress.kubernetes.io/enable-access-log: "false" # Addresses hold secret links.
spec:
  ingressClassName: nginx
  tls:
    - {hosts: [strike.example], secretName: strike-tls}
  rules:
    - host: strike.example
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: {name: strike, port: {name: http}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: strike-postgres
spec:
  serviceName: strike-postgres
  replicas: 1
  selector:
    matchLabels: {app: strike-postgres}
  template:
    metadata:
      labels: {app: strike-postgres}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # 70 is the image's postgres user.
      securityContext: {runAsUser: 70, runAsGroup: 70, fsGroup: 70, fsGroupChangePolicy: OnRootMismatch}
      containers:
        - name: postgres
          image: postgres:15-alpine
          ports:
            - {name: postgres, containerPort: 5432}
          env:
            - {name: POSTGRES_USER, value: strike}
            - name: POSTGRES_PASSWORD
              valueFrom:
                secretKeyRef: {name: strike-postgres, key: password}
            # The top of a volume may hold lost+found, which initdb refuses.
            - {name: PGDATA, value: /var/lib/postgresql/data/pgdata}
          readinessProbe:
            exec:
              command: [pg_isready, -h, 127.0.0.1, -U, strike]
            periodSeconds: 5
          resources:
            requests: {cpu: 100m, memory: 256Mi}
            limits: {memory: 1Gi}
          securityContext:
            runAsNonRoot: true
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
            seccompProfile: {type: RuntimeDefault}
          volumeMounts:
            - {name: data, mountPath: /var/lib/postgresql/data}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 10Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: strike-postgres
spec:
  clusterIP: None
  selector: {app: strike-postgres}
  ports:
    - {name: postgres, port: 5432}
