ARG BASE=debian:bookworm-slim

FROM ${BASE} AS build
WORKDIR /src
COPY .ci/packages .ci/
RUN .ci/packages build
COPY . .
# The image holds the binary, the shared libraries that it loads, iconv's modules for the charsets
# that it reads, and their notices, which refer to the common licences.
RUN make -j"$(nproc)" CFLAGS=-O2 LDFLAGS=-s \
 && install -D build/pinsmith /image/usr/bin/pinsmith \
 && libraries=$(.packaging/list-libraries build/pinsmith) \
 && for library in $libraries; do install -D "$library" "/image$library" || exit 1; done \
 && for file in gconv-modules UTF-16.so CP1252.so; do \
      cp --parents /usr/lib/*/gconv/$file /image || exit 1; \
    done \
 && .packaging/copy-notices /image/usr/share/doc/pinsmith/notices $libraries \
 && cp -R /usr/share/common-licenses /image/usr/share/

FROM scratch
COPY --from=build /image /
USER 65532:65532
ENV PINSMITH_HOST=0.0.0.0
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=5s CMD ["/usr/bin/pinsmith", "--health-check"]
ENTRYPOINT ["/usr/bin/pinsmith"]
