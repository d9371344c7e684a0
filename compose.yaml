# The server, a Redis that keeps every move, and HTTPS. Needs BOT_TOKEN and DOMAIN in .env.
name: firefrost

x-service: &service
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  # Each player holds a socket, and the proxy two.
  ulimits:
    nofile: 65536
  logging:
    driver: local

services:
  server:
    <<: *service
    build: .
    env_file: .env
    environment:
      BOT_TOKEN: ${BOT_TOKEN:?copy it from @BotFather into .env}
      PUBLIC_URL: https://${DOMAIN:?put this machine's name into .env, like games.example.com}
      REDIS_URL: redis://redis:6379
      HOST: 0.0.0.0
      PORT: "8000"
    depends_on:
      redis:
        condition: service_healthy
    networks: [front, back]
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    # The server may take 20 s to finish what is in flight.
    stop_grace_period: 30s

  redis:
    <<: *service
    image: redis:8-alpine
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes: ["games:/data"]
    # It has no password, so only the server can reach it.
    networks: [back]
    healthcheck:
      test: redis-cli ping | grep -q PONG
      interval: 5s
      start_period: 60s

  caddy:
    <<: *service
    image: caddy:2-alpine
    environment:
      DOMAIN: ${DOMAIN}
      UPSTREAM: server:8000
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes: ["./deploy/Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    networks: [front]

networks:
  front:
  back:
    internal: true

volumes:
  games:
  certificates:
