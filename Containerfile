# docs/container.md says how to use this, and tests/hosting/test_container.py runs its steps.

# Node.js is needed only to build offline play, so it stays behind in this stage.
FROM python:3.15-slim AS build
RUN apt-get update && apt-get install --yes --no-install-recommends npm
COPY pyproject.toml constraints.txt README.md LICENSE /build/
COPY src /build/src
RUN python -m venv /opt/tulip
RUN /opt/tulip/bin/pip install --only-binary :all: --constraint /build/constraints.txt "/build[postgres]"
ENV TULIP_CACHE=/var/cache/tulip
RUN /opt/tulip/bin/tulip offline && rm -r /var/cache/tulip/offline-tools-*

FROM python:3.15-slim
RUN useradd --uid 8637 --user-group --home-dir /var/lib/tulip tulip
RUN install -d -o 8637 -g 8637 -m 700 /var/lib/tulip
COPY --from=build /opt/tulip /opt/tulip
# The kernels are compiled into the cache on the first start, since they suit one processor.
COPY --from=build --chown=8637:8637 /var/cache/tulip /var/cache/tulip
ENV PATH=/opt/tulip/bin:$PATH \
    TULIP_HOST=0.0.0.0 \
    TULIP_PORT=8637 \
    TULIP_DATA=/var/lib/tulip \
    TULIP_CACHE=/var/cache/tulip
USER 8637:8637
VOLUME /var/lib/tulip
EXPOSE 8637
HEALTHCHECK --start-period=60s CMD python -c \
    "import http.client as h; c = h.HTTPConnection('127.0.0.1', $TULIP_PORT); c.request('HEAD', '/healthz'); exit(c.getresponse().status != 200)"
CMD ["tulip", "serve", "--no-browser"]
