name: pinsmith

x-confined: &confined
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  stop_grace_period: 30s # --time-limit-ms, then --client-timeout-ms to deliver the reply

x-replica: &replica
  <<: *confined
  build: ../..
  cpus: 2 # the threads and --max-memory follow these two
  mem_limit: 1g
  environment: {PINSMITH_WORD_LIST: en=/words/en}
  volumes: ["${WORDS:-/usr/share/dict/words}:/words/en:ro"] # the image has no list of its own
  healthcheck:
    test: [CMD, /usr/bin/pinsmith, --health-check]
    interval: 5s
    timeout: 4s

services:
  # nginx looks the names up once, so a replica has to come back at the same address.
  pinsmith-1:
    <<: *replica
    networks:
      default: {ipv4_address: 172.29.80.11}

  pinsmith-2:
    <<: *replica
    networks:
      default: {ipv4_address: 172.29.80.12}

  nginx:
    <<: *confined
    image: nginx:stable-alpine
    user: "101:101"
    entrypoint: [nginx, -e, stderr, -g, "daemon off;"]
    stop_signal: SIGQUIT # finishes the requests in hand
    cpus: 1
    mem_limit: 768m # /tmp counts
    tmpfs: ["/tmp:size=512m,mode=1777"]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    ports: ["127.0.0.1:8080:8080"]
    depends_on:
      pinsmith-1: {condition: service_healthy}
      pinsmith-2: {condition: service_healthy}

networks:
  default:
    ipam:
      config:
        - {subnet: 172.29.80.0/24, ip_range: 172.29.80.128/25}
