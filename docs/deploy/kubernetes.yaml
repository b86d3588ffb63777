apiVersion: apps/v1
kind: Deployment
metadata:
  name: pinsmith
spec:
  # No `replicas`: the autoscaler owns that number.
  selector:
    matchLabels: {app.kubernetes.io/name: pinsmith}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    metadata:
      labels: {app.kubernetes.io/name: pinsmith}
    spec:
      # The pause below, --time-limit-ms, --client-timeout-ms to deliver the reply, and 5 to spare.
      terminationGracePeriodSeconds: 35
      # Variables for a Service named pinsmith would share the flags' prefix, PINSMITH_.
      enableServiceLinks: false
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile: {type: RuntimeDefault}
      volumes:
        - name: words
          configMap: {name: pinsmith-words}
      containers:
        - name: pinsmith
          image: pinsmith:local # replace with the name that you pushed
          env:
            - {name: PINSMITH_WORD_LIST, value: en=/words/en}
          volumeMounts:
            - {name: words, mountPath: /words, readOnly: true}
          ports:
            - {name: http, containerPort: 8080}
          resources: # the threads and --max-memory follow the limits
            requests: {cpu: "1", memory: 1Gi}
            limits: {cpu: "2", memory: 1Gi}
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 2
            timeoutSeconds: 2
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 10
            timeoutSeconds: 3
          lifecycle:
            preStop: # keeps serving until the Service has stopped sending requests here
              sleep: {seconds: 5}
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
---
apiVersion: v1
kind: Service
metadata:
  name: pinsmith
spec:
  selector: {app.kubernetes.io/name: pinsmith}
  ports:
    - {name: http, port: 80, targetPort: http}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: pinsmith
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: pinsmith}
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 70}
