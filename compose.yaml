# Two instances that share their conversations through Redis. Put a load balancer with TLS in front of the two ports.
x-proviso: &proviso
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  depends_on: [redis]
  env_file:
    - path: .env
      required: false
  environment:
    PORT: 3978
    PROVISO_HOST: 0.0.0.0
    PROVISO_DOCS: /documents
    PROVISO_DATA: /data
    PROVISO_REDIS_URL: redis://redis:6379
    # A published port does not arrive over loopback, so "local" would refuse this machine too.
    # The ports below are published to this machine only. Set "off" in .env for a bot that is only for Teams.
    PROVISO_WEB_CHAT: ${PROVISO_WEB_CHAT:-public}
    PROVISO_PUBLIC_URL: ${PROVISO_PUBLIC_URL:-http://localhost:3978}
  volumes:
    - ${PROVISO_DOCS:-./examples}:/documents:ro
    - data:/data

services:
  first:
    <<: *proviso
    ports: ["127.0.0.1:3978:3978"]
  second:
    <<: *proviso
    ports: ["127.0.0.1:3979:3978"]
  redis:
    image: redis:7-alpine
    restart: unless-stopped
    command: [redis-server, --appendonly, "yes", --appendfsync, always, --save, ""]
    volumes: ["redis:/data"]

volumes:
  data:
  redis:
