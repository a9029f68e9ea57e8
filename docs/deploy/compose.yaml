# Strike on PostgreSQL, behind Caddy, which gets and renews the certificate.
# The variables come from a file named .env beside this one, as docs/deploying.md shows.
name: strike

services:
  strike:
    build: ../..
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    depends_on:
      postgres: {condition: service_healthy}
    environment:
      STRIKE_PUBLIC_URL: https://${DOMAIN:?set DOMAIN to the site's host name}
      STRIKE_TRUSTED_PROXIES: 172.28.80.0/24,fd28:80::/64
      STRIKE_DATABASE: postgres://strike@postgres/strike
      PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
      # With no keys given, Strike generates one and keeps it in the volume.
      STRIKE_KEYS: ${STRIKE_KEYS:-}
      STRIKE_DAILY_KEY: ${STRIKE_DAILY_KEY:-}
    networks: [default, database]
    volumes:
      - key:/data

  postgres:
    image: postgres:15-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: strike
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, strike]
      interval: 5s
      start_period: 1m
    networks: [database]
    volumes:
      - database:/var/lib/postgresql/data

  caddy:
    image: caddy:2-alpine
    restart: unless-stopped
    depends_on: [strike]
    environment:
      DOMAIN: ${DOMAIN:?set DOMAIN to the site's host name}
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

networks:
  default:
    # Without IPv6 here, Docker relays those visitors from one address, and they share its limits.
    enable_ipv6: true
    ipam:
      config:
        - subnet: 172.28.80.0/24
        - subnet: fd28:80::/64
  database:
    internal: true

volumes:
  key:
  database:
  certificates:
