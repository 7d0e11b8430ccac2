# A live shop on one machine. Its settings come from .env: see docs/operator/deploying.md.
#   docker compose --profile https up -d --build   with HTTPS through Caddy
#   docker compose up -d --build                   behind a proxy of your own, on 127.0.0.1:3000
name: serenade

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

services:
  shop:
    <<: *service
    build: .
    env_file:
      - path: .env
        required: false
    environment:
      SHOP_MODE: live
      HOST: 0.0.0.0
      PORT: 3000
      DATA_DIR: /data
      DATABASE_URL: postgres://serenade:${POSTGRES_PASSWORD:-}@database:5432/serenade
      TRUST_PROXY: ${TRUST_PROXY:-1}
    ports:
      - 127.0.0.1:${PORT:-3000}:3000
    volumes:
      - files:/data
      - backups:/backups
    depends_on:
      database:
        condition: service_healthy
    # Requests get 20 seconds to finish, and then jobs get 20.
    stop_grace_period: 1m

  database:
    <<: *service
    # No newer than the PostgreSQL client in the Dockerfile.
    image: postgres:17
    environment:
      POSTGRES_USER: serenade
      # PostgreSQL refuses to start until .env gives one.
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, serenade]
      interval: 5s
      retries: 20

  caddy:
    <<: *service
    profiles: [https]
    image: caddy:2
    # Through a published port, every IPv6 visitor would seem to come from Docker's own gateway.
    network_mode: host
    environment:
      SHOP_URL: ${SHOP_URL:-}
      PORT: ${PORT:-3000}
      CDN_RANGES: ${CDN_RANGES:-}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      - shop

volumes:
  backups:
  certificates:
  database:
  files:
