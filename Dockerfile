# See docs/owners/deploying.md. compose.yaml runs this with a Redis and HTTPS.

FROM node:22-bookworm-slim AS node

FROM python:3.13-slim-bookworm AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
COPY --from=node /usr/local /opt/node
WORKDIR /source
# The libraries come first, so that a change to our code does not fetch them again.
COPY requirements/runtime.txt requirements/
RUN python -m venv /opt/firefrost && /opt/firefrost/bin/pip install --requirement requirements/runtime.txt
COPY . .
RUN PATH="$PATH:/opt/node/bin" /opt/firefrost/bin/pip install --no-deps .

FROM python:3.13-slim-bookworm
RUN useradd --uid 10001 --create-home firefrost
COPY --from=build /opt/firefrost /opt/firefrost
# A container's disk goes with it, so the games need a REDIS_URL.
ENV PATH="/opt/firefrost/bin:$PATH" HOST=0.0.0.0 PORT=8000 DISK_IS_WIPED=true
USER 10001
WORKDIR /home/firefrost
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['PORT'])); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["firefrost"]
CMD ["run"]
