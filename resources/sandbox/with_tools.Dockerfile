# Adds to a task's image the programs that are needed to take and grade patches.
ARG IMAGE
FROM $IMAGE
ARG PACKAGES
USER 0
RUN if command -v apt-get; then \
        apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $PACKAGES; \
    elif command -v apk; then \
        apk add --no-cache $PACKAGES coreutils findutils musl-utils; \
    else \
        dnf install -y $PACKAGES findutils; \
    fi
