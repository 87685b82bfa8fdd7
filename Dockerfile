FROM python:3.13-slim AS build
WORKDIR /source
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
RUN python -m venv /opt/doomtrack
COPY requirements/serve.txt requirements/
RUN /opt/doomtrack/bin/pip install --require-hashes --requirement requirements/serve.txt
COPY . .
RUN /opt/doomtrack/bin/pip install --no-deps .

FROM python:3.13-slim
RUN useradd --uid 10001 --user-group --home-dir /data doomtrack && install -d -o doomtrack -g doomtrack -m 700 /data
COPY --from=build /opt/doomtrack /opt/doomtrack
ENV PATH=/opt/doomtrack/bin:$PATH DOOMTRACK_DATA_DIR=/data
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
# The start period leaves time for the backup that comes before a migration.
HEALTHCHECK --interval=30s --timeout=10s --start-period=5m \
    CMD ["python", "-c", "from http.client import HTTPConnection as C; c = C('127.0.0.1', 8000); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["doomtrack", "serve", "--host", "0.0.0.0"]
