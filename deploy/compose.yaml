# Going Up behind Caddy. Settings go in .env, beside this file: see docs/club.md.
name: goingup

services:
  goingup:
    build: { context: .., dockerfile: deploy/Dockerfile, target: goingup }
    restart: unless-stopped
    init: true
    env_file: .env
    environment:
      GOINGUP_PUBLIC_URL: https://${DOMAIN:?Set DOMAIN in deploy/.env}/
      # Only Caddy can reach this service, so its word for a visitor's address is good.
      FORWARDED_ALLOW_IPS: "*"
    volumes: [games:/data]
    ulimits: { nofile: 16384 }
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]

  caddy:
    build: { context: .., dockerfile: deploy/Dockerfile, target: caddy }
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN}
      UPSTREAM: goingup:8011
    ports: ["80:80", "443:443"]
    volumes: [certificates:/data]
    ulimits: { nofile: 32768 }
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]

networks:
  default:
    # Without IPv6 here, Docker passes on every IPv6 visitor under one address of its own, and they
    # all share one client's limits.
    enable_ipv6: true
    # A private range, drawn at random. Before version 27, Docker does not choose one by itself.
    ipam:
      config: [{ subnet: "fd96:c134:22e3::/64" }]

volumes:
  games:
  certificates:
