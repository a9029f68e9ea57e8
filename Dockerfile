FROM golang:1.26-alpine AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X main.release=$VERSION" -o /out/strike ./cmd/strike \
    && mkdir /out/data

FROM scratch
COPY --from=build /out/strike /strike
COPY --from=build /src/internal/notices/NOTICES.txt /NOTICES.txt
COPY --from=build --chown=65532:65532 /out/data /data
ENV PORT=8080 STRIKE_DATA_DIR=/data
USER 65532:65532
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=3s --start-period=2s CMD ["/strike", "-healthcheck"]
ENTRYPOINT ["/strike"]
