#include "sandbox/bubblewrap.h"

#include "base/application.h"
#include "base/files.h"
#include "base/installation.h"
#include "sandbox/toolchains.h"

#include <QDir>
#include <QStandardPaths>
#include <QUrl>

#include <unistd.h>

namespace dwb {
namespace {

QStringList systemMounts(const Bubblewrap::Host &host, Network network)
{
    QStringList arguments{"--ro-bind", "/usr", "/usr"};
    for (const char *path : {"/bin", "/sbin", "/lib", "/lib32", "/lib64"}) {
        if (const QFileInfo folder(path); folder.isSymLink())
            arguments << "--symlink" << folder.symLinkTarget() << path;
        else if (folder.exists())
            arguments << "--ro-bind" << path << path;
    }
    QStringList shared = QDir("/etc").entryList({"python3*"}, QDir::Dirs);
    shared << "alternatives" << "ld.so.cache" << "localtime" << "mime.types" << "os-release" << "protocols"
           << "services" << "fonts" << "ssl/certs" << "ssl/openssl.cnf";
    // Other distributions keep their certificates and the settings of TLS here.
    shared << "ssl/ca-bundle.pem" << "ssl/cert.pem" << "pki/ca-trust" << "pki/tls/certs" << "pki/tls/cert.pem"
           << "pki/tls/openssl.cnf" << "crypto-policies";
    QStringList own{"passwd", "group"};
    if (network == Network::On)
        shared << "hosts" << "resolv.conf" << "nsswitch.conf";
    else
        own << "hosts";
    for (const QString &name : std::as_const(shared))
        arguments << "--ro-bind-try" << "/etc/" + name << "/etc/" + name;
    for (const QString &name : std::as_const(own))
        arguments << "--ro-bind" << host.etcFolder + '/' + name << "/etc/" + name;
    return arguments;
}

// People keep checkouts, and so tasks and workspaces, under /usr too.
QStringList masks(const QStringList &secrets)
{
    QStringList arguments;
    QStringList covered;
    for (const QString &secret : QStringList{"/usr/src", "/usr/local/src"} + secrets) {
        const QFileInfo file(secret);
        const QString path = file.canonicalFilePath();
        const auto covers = [&](const QString &folder) { return (path + '/').startsWith(folder + '/'); };
        if (!path.startsWith("/usr/") || std::ranges::any_of(covered, covers))
            continue;
        covered << path;
        arguments << (file.isDir() ? QStringList{"--tmpfs", path}
                                   : QStringList{"--ro-bind", "/dev/null", path});
    }
    return arguments;
}

QProcessEnvironment environmentInside(const Bubblewrap::Host &host, Network network)
{
    QStringList path{"/opt/env/bin"};
    path << toolchainPath(host.toolchains) << "/usr/local/bin" << "/usr/bin" << "/bin";
    QProcessEnvironment environment;
    environment.insert("PATH", path.join(':'));
    for (const auto &[name, value] :
         std::initializer_list<std::pair<const char *, const char *>>{{"DWB_ENV", "/opt/env"},
                                                                      {"PYTHONUSERBASE", "/opt/env"},
                                                                      {"HOME", "/tmp/home"},
                                                                      {"USER", "agent"},
                                                                      {"LANG", "C.UTF-8"},
                                                                      {"TERM", "dumb"},
                                                                      {"PAGER", "cat"},
                                                                      {"GIT_PAGER", "cat"},
                                                                      {"GIT_EDITOR", "true"}})
        environment.insert(name, value);
    if (network == Network::Off)
        return environment;

    if (const QString bundle = systemCertificates(); !bundle.isEmpty()) {
        for (const char *name : {"SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "PIP_CERT"})
            environment.insert(name, bundle);
    }
    const QMap<QString, QString> variables = networkVariables();
    for (const auto &[name, value] : variables.asKeyValueRange())
        environment.insert(name, value);
    return environment;
}

// A run must get as far as pausing on a full disk, so nothing is written in vain.
Result<void> renewFile(const QString &path, const QByteArray &content)
{
    return readFile(path) == content ? Result<void>() : writeFile(path, content);
}

} // namespace

Result<Bubblewrap::Host> Bubblewrap::prepareHost(const SandboxSettings &settings)
{
    Host host{QStandardPaths::findExecutable("bwrap"), settings.cache + "/etc", settings.secrets};
    // The system's own comes first, since only it may have been given the right to make namespaces.
    if (host.program.isEmpty() && !archiveFolder().isEmpty())
        host.program = programPath("bwrap");
    if (host.program.isEmpty())
        return badInput(Tr::tr("Agents run only in a sandbox, and bubblewrap is not installed. Install it "
                               "with: sudo apt install bubblewrap"));
    DWB_TRY(renewFile(host.etcFolder + "/passwd",
                      withArgs("agent:x:%1:%2::/tmp/home:/bin/bash\n", getuid(), getgid()).toUtf8()));
    DWB_TRY(renewFile(host.etcFolder + "/group", withArgs("agent:x:%1:\n", getgid()).toUtf8()));
    DWB_TRY(renewFile(host.etcFolder + "/hosts", "127.0.0.1 localhost sandbox\n::1 localhost\n"));
    return host;
}

// The environment goes to bwrap itself, not through --setenv: the sandbox can read bwrap's own.
Bubblewrap::Bubblewrap(const Host &host, const QList<Mount> &mounts, Network network)
    : m_prefix{.program = host.program, .environment = environmentInside(host, network)}
{
    QStringList &arguments = m_prefix.arguments;
    // No --new-session: ChildProcess has left the terminal, and its group must hold the sandbox's first
    // process.
    arguments << "--unshare-all" << "--die-with-parent" << "--cap-drop" << "ALL";
    arguments << (network == Network::On ? QStringList{"--share-net"} : QStringList{"--hostname", "sandbox"});
    arguments << systemMounts(host, network) << masks(host.secrets);
    arguments << "--proc" << "/proc" << "--dev" << "/dev" << "--tmpfs" << "/var/tmp" << "--dir" << "/testbed";
    for (const Mount &mount : mounts + toolchainMounts(host.toolchains))
        arguments << (mount.writable ? "--bind" : "--ro-bind") << mount.hostPath << mount.path;
    arguments << "--remount-ro" << "/" << "--chdir" << "/testbed" << "--";
}

Command Bubblewrap::wrap(const QStringList &commandLine) const
{
    Command command = m_prefix;
    command.arguments << commandLine;
    return command;
}

} // namespace dwb
