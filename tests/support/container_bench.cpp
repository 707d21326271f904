#include "support/container_bench.h"

#include "base/files.h"
#include "base/json.h"
#include "base/text.h"

#include <unistd.h>

namespace dwb::test {
namespace {

constexpr auto officialImage = "swebench/sweb.eval.x86_64.pallets_1776_flask-1:latest";

// The limits must not exceed those of a machine that is itself a container.
constexpr auto engineSettings = R"([engine]
runtime = "runc"
cgroup_manager = "cgroupfs"
events_logger = "file"
tmp_dir = "%1/tmp"
[containers]
default_ulimits = ["nofile=1024:1024", "nproc=4096:4096"]
)";

} // namespace

ContainerBench::ContainerBench(const Bench &bench)
    : m_folder("/tmp/dwb-XXXXXX"), m_task(bench.task()),
      m_registry([this](const SeenRequest &request) { return serve(request); })
{
    const QString folder = m_folder.path();
    const auto configure = [&](const char *variable, const QString &text) {
        must(writeFile(folder + '/' + variable, text.toUtf8()));
        qputenv(variable, QString(folder + '/' + variable).toUtf8());
    };
    configure("CONTAINERS_CONF", withArgs(engineSettings, folder));
    configure("CONTAINERS_STORAGE_CONF",
              withArgs("[storage]\ndriver = \"%1\"\ngraphroot = \"%2/store\"\nrootless_storage_path = "
                       "\"%2/store\"\nrunroot = \"%2/run\"\n",
                       getuid() == 0 ? "overlay" : "vfs", folder));
    configure("CONTAINERS_REGISTRIES_CONF", withArgs("[[registry]]\nlocation = \"%1\"\ninsecure = true\n",
                                                     QUrl(m_registry.url()).authority()));
    qputenv("DOCKER_HOST", QString("unix://" + folder + "/socket").toUtf8());
    qputenv("DWB_IMAGE_FOLDER", folder.toUtf8());
    qputenv("APPTAINER_NO_HTTPS", "1");
    qputenv("SINGULARITY_NOHTTPS", "1");

    const QString root = QString(officialImage).replace('/', '_').replace(':', '_');
    host(folder, withArgs("'%1/support/make_image_root.sh' '%2' %3 %4; tar -C %4 --owner=0 --group=0 -cf "
                          "layer.tar .; gzip -1k layer.tar",
                          DWB_TEST_SOURCES, m_task.repoUrl, m_task.baseCommit, folder + '/' + root));
    podman(withArgs("import %1/layer.tar docker.io/%2", folder, officialImage));
    const auto publish = [this](const QString &type, const QByteArray &blob) {
        m_blobs[sha256(blob)] = blob;
        return QJsonObject{{"mediaType", "application/vnd.oci.image." + type},
                           {"digest", "sha256:" + sha256(blob)},
                           {"size", blob.size()}};
    };
    const QJsonObject layers{
        {"type", "layers"},
        {"diff_ids", QJsonArray{"sha256:" + sha256(must(readFile(folder + "/layer.tar")))}}};
    const QJsonObject config{
        {"architecture", QSysInfo::currentCpuArchitecture() == "arm64" ? "arm64" : "amd64"},
        {"os", "linux"},
        {"rootfs", layers},
        {"config", QJsonObject()}};
    m_manifest = compactJson(
        {{"schemaVersion", 2},
         {"config", publish("config.v1+json", compactJson(config))},
         {"layers", QJsonArray{publish("layer.v1.tar+gzip", must(readFile(folder + "/layer.tar.gz")))}}});

    must(m_service.launch({"podman",
                           {"system", "service", "--time=0", qEnvironmentVariable("DOCKER_HOST")},
                           QProcessEnvironment::systemEnvironment()}));
    if (!QTest::qWaitFor([&] { return QFile::exists(folder + "/socket"); }, 60000))
        throw TestFailure("Podman's service did not start: " + m_service.readAllStandardError());

    m_task.id = "pallets__Flask-1";
    m_task.repo = "pallets/flask";
    m_task.repoUrl.clear();
    m_task.testCommand.clear();
    m_task.logParser.clear();
    m_task.failToPass = QStringList{"test_greeting.py"};
    m_task.passToPass.clear();
}

ContainerBench::~ContainerBench()
{
    m_service.killGroup();
    try {
        podman("rmi --all --force");
        host(m_folder.path(), "umount store/overlay 2>/dev/null || true");
    } catch (const TestFailure &failure) {
        QTest::qFail(failure.what(), __FILE__, __LINE__);
    }
}

QString ContainerBench::remoteImage(const QString &repository) const
{
    return QUrl(m_registry.url()).authority() + '/' + repository + ":latest";
}

QString ContainerBench::podman(const QString &arguments) const
{
    return must(runChecked({"podman", arguments.split(' '), QProcessEnvironment::systemEnvironment()}, {},
                           Cancellation(), arguments))
        .trimmed();
}

HttpReply ContainerBench::serve(const SeenRequest &request) const
{
    const QString path = request.path();
    if (path.contains("/limited/"))
        return {
            .status = 403,
            .body =
                R"({"errors": [{"code": "TOOMANYREQUESTS", "message": "You have reached your pull rate limit."}]})"};
    if (path.contains("/manifests/"))
        return {.body = m_manifest,
                .headers = "Content-Type: application/vnd.oci.image.manifest.v1+json\r\n"};
    return {.body = m_blobs.value(path.section(':', -1), "{}")};
}

} // namespace dwb::test
