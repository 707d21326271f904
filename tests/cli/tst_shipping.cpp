#include "base/json.h"
#include "support/bench.h"

using namespace dwb;
using namespace dwb::test;

class ShippingTest : public QObject
{
    Q_OBJECT

    Bench m_bench;

private slots:
    void theDoctorNamesWhatIsMissing()
    {
        Command doctor = m_bench.dwb({"doctor", "--json"});
        doctor.environment.insert("PATH", m_bench.path("nothing"));
        const ProcessResult result = must(runProcess(doctor, {}, Cancellation()));
        QCOMPARE(result.exitCode, 1);
        const QJsonValue checks = storedObject(result.output).value("checks");
        VERIFY_CONTAINS(checks[0]["message"].toString(), "apt install bubblewrap");
        VERIFY_CONTAINS(checks[1]["message"].toString(), "apt install podman");
        VERIFY_CONTAINS(checks[2]["message"].toString(), "git version");
    }

    void theDoctorNamesAPythonThatIsTooOld()
    {
        m_bench.write("old/python3", "#!/bin/sh\necho Python 3.6.8");
        const Command doctor = m_bench.dwb({"doctor"});
        const QString script = R"(chmod +x "$1"/*; mount --bind "$1" /usr/local/bin && exec "$0" doctor)";
        const QStringList arguments{"-Urm", "bash", "-c", script, doctor.program, m_bench.path("old")};
        const ProcessResult result =
            must(runProcess({"unshare", arguments, doctor.environment}, {}, Cancellation()));
        VERIFY_CONTAINS(result.output, "Python 3.6.8, and it must be 3.8 or later");
    }

    void bashCompletesCommandsAndOptions()
    {
        m_bench.write("dwb.bash",
                      must(runChecked(m_bench.dwb({"--bash-completion"}), {}, Cancellation(), "dwb")));
        const auto completed = [this](const QString &words) {
            return host(m_bench.path({}),
                        "source dwb.bash; COMP_WORDS=(dwb " + words
                            + "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _dwb; echo ${COMPREPLY[*]}")
                .trimmed();
        };
        QCOMPARE(completed("doc"), "doctor");
        QCOMPARE(completed("-w run tasks im"), "import");
        QCOMPARE(completed("run x.toml --ex"), "--extend");
        QCOMPARE(completed("run ''"), "");
        QCOMPARE(completed("-w ru"), "");
    }

    void withoutADisplayTheWindowTellsItsVersionAndWhyItCannotOpen()
    {
        const QString window = withArgs("env -i LC_ALL=C.UTF-8 HOME=\"$PWD\" '%1/dialogue-workbench'",
                                        qEnvironmentVariable("DWB_PROGRAM").section('/', 0, -2));
        VERIFY_CONTAINS(host(m_bench.path({}), window + " --version"), "dialogue-workbench ");
        VERIFY_CONTAINS(host(m_bench.path({}), window + " 2>&1 || echo $?"), "use dwb.\n1");
    }

    void anInstalledCopyFindsItsHelpers()
    {
        const QString build = qEnvironmentVariable("DWB_PROGRAM").section('/', 0, -3);
        const QString report = host(
            m_bench.path({}),
            withArgs(
                "'%1' --install '%2' --prefix \"$PWD/usr\" >/dev/null; HOME=$PWD usr/bin/dwb doctor --json",
                DWB_CMAKE, build));
        QCOMPARE(report.count("It starts."), 2);
    }
};

DWB_TEST(ShippingTest)
#include "tst_shipping.moc"
