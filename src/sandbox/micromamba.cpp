#include "sandbox/micromamba.h"

#include "base/files.h"
#include "base/http.h"
#include "base/text.h"

#include <QFileInfo>
#include <QStandardPaths>
#include <QSysInfo>

namespace dwb {

Result<void> downloadProgram(QUrl url, const QString &checksum, const QString &path,
                             const Cancellation &cancellation)
{
    constexpr int mostRedirects = 5;
    const QString address = url.toString();
    QByteArray program;
    const Download download{.sink = [&](int /*status*/, QByteArrayView piece) -> Result<void> {
        program += piece;
        return {};
    }};
    HttpClient client;
    HttpResponse response = DWB_TRY(client.download(url, download, cancellation));
    for (int redirects = 0; response.status / 100 == 3 && redirects < mostRedirects; ++redirects) {
        url = url.resolved(QUrl::fromEncoded(response.headers.value("location")));
        response = DWB_TRY(client.download(url, download, cancellation));
    }
    if (!response.transportError.isEmpty())
        return fail(ErrorKind::Failed, Tr::tr("Cannot download %1: %2"), address, response.transportError);
    if (response.status != 200)
        return fail(ErrorKind::Failed, Tr::tr("Cannot download %1: %2"), address,
                    withArgs("HTTP %1", response.status));
    if (sha256(program) != checksum)
        return fail(ErrorKind::Failed, Tr::tr("%1 does not have the expected checksum."), address);

    const QString unfinished = path + ".new";
    DWB_TRY(writeFile(unfinished, program));
    QFile::setPermissions(unfinished, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return moveOver(unfinished, path);
}

Result<QString> findMicromamba(const QString &folder, const Cancellation &cancellation)
{
    if (const QString installed = QStandardPaths::findExecutable("micromamba"); !installed.isEmpty())
        return QFileInfo(installed).canonicalFilePath();
    QString path = folder + "/micromamba";
    if (QFile::exists(path))
        return path;

    const bool isArm = QSysInfo::currentCpuArchitecture() == "arm64";
    const QString release = "https://github.com/mamba-org/micromamba-releases/releases/download/2.9.0-0/";
    const QUrl url(release + (isArm ? "micromamba-linux-aarch64" : "micromamba-linux-64"));
    const QString checksum = isArm ? "9f93b974adcb4d166996af969b6cd371287d1a3e52733704727884d9b74cb7a7"
                                   : "366cd9cd8be14df1ab8ed50352a82111082a36686b2d389fdb79a92c3fafb3e3";
    DWB_TRY(at(Tr::tr("Put micromamba on the PATH, since it could not be fetched"),
               downloadProgram(url, checksum, path, cancellation)));
    return path;
}

} // namespace dwb
