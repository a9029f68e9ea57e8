# Strike behind Caddy, which gets and renews the certificate.
name: strike

services:
  strike:
    build: ../..
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    environment:
      STRIKE_PUBLIC_URL: https://${DOMAIN:?set DOMAIN to the site's host name}
      STRIKE_TRUSTED_PROXIES: 172.28.80.0/24
    volumes:
      - key:/data

  caddy:
    image: caddy:2-alpine
    restart: unless-stopped
    command: caddy reverse-proxy --from ${DOMAIN} --to strike:8080
    depends_on: [strike]
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - certificates:/data

networks:
  default:
    ipam:
      config:
        - subnet: 172.28.80.0/24

volumes:
  key:
  certificates:
