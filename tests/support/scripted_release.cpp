#include "support/scripted_release.h"

#include "base/files.h"
#include "base/json.h"
#include "base/text.h"
#include "support/bench.h"

namespace dwb::test {

ScriptedRelease::ScriptedRelease() : m_server([this](const SeenRequest &request) { return answer(request); })
{
    host(folder(),
         "mkdir bin llama-b1; cp '" DWB_TEST_SOURCES
         "/support/llama_server_stand_in.py' llama-b1/llama-server; "
         "tar czf release.tar.gz llama-b1; ln -s /usr/bin/{bwrap,git,gzip,python3,tar,bash,cp} bin");
    m_archive = must(readFile(m_folder.filePath("release.tar.gz")));
    qputenv("PATH", m_folder.filePath("bin").toUtf8());
    qputenv("XDG_DATA_HOME", folder().toUtf8());
    qputenv("DWB_LLAMA_RELEASE", QString(m_server.url() + "/latest").toUtf8());
}

ScriptedRelease::~ScriptedRelease()
{
    qputenv("PATH", m_path);
    // A test that goes on must not reach the real one, and nothing can listen on port 0.
    qputenv("DWB_LLAMA_RELEASE", "http://127.0.0.1:0");
}

QStringList ScriptedRelease::starts() const
{
    return QString::fromUtf8(readFile(m_folder.filePath("starts")).value_or(QByteArray()))
        .split('\n', Qt::SkipEmptyParts);
}

QByteArray ScriptedRelease::weightsOf(const ScriptedEndpoint &endpoint)
{
    return QByteArray::number(QUrl(endpoint.url()).port());
}

HttpReply ScriptedRelease::answer(const SeenRequest &request) const
{
    // As on GitHub, the latest release only names the pre-release that has the builds.
    const QJsonObject pointer{{"browser_download_url", QString(m_server.url() + "/nightly-tag.txt")}};
    if (request.path().endsWith("/latest"))
        return {.body = compactJson({{"assets", QJsonArray{pointer}}})};
    if (request.path().endsWith("/nightly-tag.txt"))
        return {.body = "b1\n"};
    if (!request.path().endsWith("/tags/b1"))
        return {.body = corrupts ? QByteArray(m_archive.size(), 'x') : m_archive};
    QJsonArray assets;
    for (const char *build : {"ubuntu-vulkan-x64", "ubuntu-x64", "ubuntu-arm64"}) {
        assets << QJsonObject{
            {"browser_download_url", withArgs("%1/llama-b1-bin-%2.tar.gz", m_server.url(), build)},
            {"size", m_archive.size()},
            {"digest", assets.isEmpty() ? "sha256:" + sha256({}) : "sha256:" + sha256(m_archive)}};
    }
    return {.body = compactJson({{"assets", assets}})};
}

} // namespace dwb::test
