# The site and its server in one image. See docs/server.md.

FROM node:22-bookworm-slim AS node

FROM rust:1-bookworm AS build
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules /usr/local/lib/node_modules
RUN for tool in npm npx; do ln -s "../lib/node_modules/npm/bin/$tool-cli.js" "/usr/local/bin/$tool"; done
WORKDIR /jintori
COPY . .
ARG SITE_URL=./
RUN ./run build && cargo build --locked --release --package jintori-server

FROM debian:bookworm-slim
RUN useradd --system --uid 10001 jintori && install -d -o jintori /data
COPY --from=build /jintori/target/release/jintori-server /usr/local/bin/
COPY --from=build /jintori/dist /site
USER 10001
ENV DATABASE_URL=sqlite:/data/jintori.db
VOLUME /data
EXPOSE 4173
ENTRYPOINT ["jintori-server", "--listen", "0.0.0.0:4173", "--site", "/site"]
