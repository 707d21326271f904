#include "base/installation.h"

#include "base/application.h"

#include <QDir>

namespace dwb {

QString archiveFolder()
{
    const QDir helpers = QFileInfo(programPath("dwb")).dir();
    return helpers.exists("dwb-loader") ? QFileInfo(helpers.path()).path() : QString();
}

// A library knows only the place of the system that it was built on, and the archive runs on others.
QString systemCertificates()
{
    // These are the places of Debian, Red Hat, SUSE and Alpine.
    for (const char *path : {"/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt",
                             "/etc/ssl/ca-bundle.pem", "/etc/ssl/cert.pem"}) {
        if (QFile::exists(path))
            return path;
    }
    return {};
}

} // namespace dwb
