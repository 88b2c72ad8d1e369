# Built from the top of the repository, by compose.yaml.
FROM python:3.13 AS build
WORKDIR /source
COPY pyproject.toml setup.py README.md LICENSE ./
COPY src src
RUN python -m venv /opt/goingup && /opt/goingup/bin/pip install --no-cache-dir ".[push]"

FROM caddy:2 AS caddy
RUN chown -R 10001:10001 /data /config
COPY deploy/Caddyfile /etc/caddy/Caddyfile
USER 10001:10001
HEALTHCHECK CMD ["wget", "-q", "-O", "/dev/null", "http://127.0.0.1:2019/config/"]

FROM python:3.13-slim AS goingup
RUN useradd --uid 10001 --no-create-home goingup && install -d -m 700 -o goingup /data
COPY --from=build /opt/goingup /opt/goingup
ENV PATH=/opt/goingup/bin:$PATH GOINGUP_DATA=/data GOINGUP_HOST=0.0.0.0 GOINGUP_NO_BROWSER=1
USER 10001
VOLUME /data
EXPOSE 8011
HEALTHCHECK --start-period=1m CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8011); c.request('GET', '/healthz'); assert c.getresponse().status == 200"]
CMD ["goingup", "serve"]
