FROM node:24-trixie-slim

# Debian's PostgreSQL client is 17, and backs up servers up to that version.
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates ffmpeg postgresql-client procps tini \
  && rm -rf /var/lib/apt/lists/* \
  && install -d -o node -g node /app /data /backups \
  && printf '#!/bin/sh\nexec node /app/cms/cli/main.ts "$@"\n' > /usr/local/bin/serenade \
  && chmod +x /usr/local/bin/serenade

# The shop builds its pages in /app whenever content changes, so its user owns that folder.
USER node
WORKDIR /app
COPY --chown=node:node package.json package-lock.json .npmrc ./
RUN npm ci --omit=dev --no-audit --no-fund && npm cache clean --force
COPY --chown=node:node . .
RUN serenade build

ENV SHOP_MODE=live HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=15s --timeout=15s --start-period=3m \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["tini", "--", "serenade"]
CMD ["start"]
