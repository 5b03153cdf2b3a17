FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts && rm -r src

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app .
RUN install -d -o node -g node /data
USER node
ENV NODE_ENV=production PROVISO_HOST=0.0.0.0 PROVISO_DATA=/data
VOLUME /data
EXPOSE 3978
HEALTHCHECK --start-period=10m \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT ?? 3978}/readyz`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/cli/main.js"]
CMD ["serve"]
