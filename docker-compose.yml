# A club's server on PostgreSQL. Its settings come from a file named .env beside this one: see docs/docker.md.

x-service: &service
  restart: unless-stopped
  logging:
    driver: local  # it rotates, which the default does not

services:
  app:
    <<: *service
    build: .
    command: doomtrack serve --host 0.0.0.0 --workers ${WORKERS:-1}
    environment:
      DOOMTRACK_DATABASE_URL: postgresql://doomtrack@database/doomtrack
      # Not in the URL, where some characters would need escaping.
      PGPASSWORD: &password ${POSTGRES_PASSWORD:?Put a password of your own in .env. See docs/docker.md.}
      DOOMTRACK_CLUB: ${DOOMTRACK_CLUB:-true}
      DOOMTRACK_TRUSTED_PROXIES: ${DOOMTRACK_TRUSTED_PROXIES:-172.29.84.0/24}
      DOOMTRACK_PUBLIC_URL:
      DOOMTRACK_BACKUP_HOURS:
      DOOMTRACK_BACKUPS_KEPT:
      DOOMTRACK_LOG_LEVEL:
      DOOMTRACK_METRICS_TOKEN:
    ports:
      - ${LISTEN:-127.0.0.1:8000}:8000
    volumes:
      - data:/data
    depends_on:
      database:
        condition: service_healthy
    init: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 30s

  database:
    <<: *service
    image: postgres:17
    environment:
      POSTGRES_USER: doomtrack
      POSTGRES_PASSWORD: *password
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # By TCP, since the server that sets up a new database answers on the socket alone, and then stops.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=doomtrack]
      interval: 5s
      retries: 60
    stop_grace_period: 1m

  caddy:
    <<: *service
    profiles: [https]
    image: caddy:2
    command:
      - sh
      - -c
      - |
        : "$${DOOMTRACK_PUBLIC_URL:?set it in .env, like https://club.example.org}"
        SITE=$${DOOMTRACK_PUBLIC_URL%/} exec caddy run --config /etc/caddy/Caddyfile
    environment:
      DOOMTRACK_PUBLIC_URL:
    ports: ["80:80", "443:443"]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on: [app]

volumes:
  data:
  database:
  certificates:

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.84.0/24  # fixed, so that the app can trust what Caddy says of a visitor's address
