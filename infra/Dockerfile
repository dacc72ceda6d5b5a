# From the repository's root: docker build -f infra/Dockerfile -t scanmill:cpu .
FROM python:3.12-slim-bookworm AS build
COPY . /source
RUN python -m venv /opt/scanmill && /opt/scanmill/bin/pip install --no-cache-dir "/source[paddle]"

FROM python:3.12-slim-bookworm
COPY --from=build /opt/scanmill /opt/scanmill
RUN useradd --uid 10001 --create-home scanmill
USER 10001
WORKDIR /home/scanmill
ENV PATH=/opt/scanmill/bin:$PATH
ENTRYPOINT ["scanmill"]
CMD ["worker"]
