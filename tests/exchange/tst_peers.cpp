#include "base/files.h"
#include "exchange/sharing/run_export.h"
#include "support/bench.h"
#include "support/imports.h"
#include "support/scripted_hub.h"
#include "tasks/task_import.h"

using namespace dwb;
using namespace dwb::test;

// The other tools' own code, on our files and our test server. `./dev peers` installs it.
class PeersTest : public QObject
{
    Q_OBJECT

    static QString python(const QString &program, const QStringList &arguments = {})
    {
        const Command command{qEnvironmentVariable("DWB_PEER_PYTHON"), QStringList{"-c", program} + arguments,
                              QProcessEnvironment::systemEnvironment()};
        const ProcessResult result = must(runProcess(command, {}, Cancellation()));
        return QString::fromUtf8(result.succeeded() ? result.output : result.output + result.errors)
            .trimmed();
    }

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsEmpty("DWB_PEER_PYTHON"))
            QSKIP("Run ./dev peers for these.");
    }

    void huggingFaceHubAcceptsTheServerAndSharesTheCache()
    {
        const QByteArray parquet = must(readFile(sample("tasks/tasks.parquet")));
        const ScriptedHub hub(
            {{"README.md", "A card."}, {"data/test.parquet", parquet}, {"data/dev.parquet", parquet + ' '}},
            {}, "hf_secret");
        const QString client =
            "import huggingface_hub as hub, os, sys\n"
            "def size(name, **options): return os.path.getsize(hub.hf_hub_download('acme/tasks', name, "
            "repo_type='dataset', **options))\n";
        VERIFY_CONTAINS(python(client + "size('README.md')"), "GatedRepoError");
        qputenv("HF_TOKEN", "hf_secret");
        VERIFY_CONTAINS(python(client + "size('README.md', revision='v9')"), "RevisionNotFoundError");
        QCOMPARE(
            python(client
                   + "info = hub.dataset_info('acme/tasks', revision='main')\n"
                     "print(info.sha, len(info.siblings), size('README.md'), size('data/test.parquet'))"),
            withArgs("%1 3 7 %2", ScriptedHub::commit, parquet.size()));
        const qsizetype downloads = hub.storageRequests().size();
        QCOMPARE(must(readTasks({"hf:acme/tasks"})).tasks.size(), 4);
        QCOMPARE(hub.storageRequests().size(), downloads);

        must(fetchDataSet({.repo = "acme/tasks", .split = "dev"}, unwatched, Cancellation()));
        QCOMPARE(python(client + "print(size('data/dev.parquet', local_files_only=True))"),
                 QString::number(parquet.size() + 1));
    }

    void sweBenchLoadsOurPredictions()
    {
        const Desk desk;
        desk.import(sample("runs/mini"));
        for (const char *name : {"out.jsonl", "out.json"}) {
            must(
                exportRuns(desk.workspace(),
                           {.runs = {"mini"}, .format = ExportFormat::Predictions, .path = desk.path(name)}));
            QCOMPARE(
                python("import sys\nfrom swebench.harness.utils import get_predictions_from_file as load\n"
                       "for p in load(sys.argv[1], '', ''): print(p['instance_id'], p['model_name_or_path'], "
                       "p['model_patch'][:4])",
                       {desk.path(name)}),
                "t-1 acme/m-1 diff\nt-2 acme/m-1 \nt-3 acme/m-1 diff");
        }
    }

    void harborAcceptsOurAtif()
    {
        Bench bench;
        const ScriptedEndpoint agent({calls("message_user", {{"message", "Which?"}}),
                                      streamOf({callDelta(0, "bash", "{")}, "tool_calls"), says("Sure?"),
                                      editsGreeting("Ahoy"), finishes()});
        const ScriptedEndpoint user({says("Ahoy.")});
        bench.run(Bench::experiment(agent, user));
        must(importRuns(*bench.workspace(), {sample("runs")}));
        if (const QString real = qEnvironmentVariable("DWB_REFERENCE_DATA") + "/trajectories";
            QFile::exists(real))
            must(importRuns(*bench.workspace(), {real}));
        ExportRequest request{.format = ExportFormat::Atif, .path = bench.path("atif")};
        for (const RunOverview &run : bench.runs()) {
            if (!run.run.awaitsSuite)
                request.runs << run.run.name;
        }
        const int episodes = must(exportRuns(*bench.workspace(), request)).episodes;
        qInfo("%d trajectories", episodes);
        QCOMPARE(
            python("import pathlib, sys\nfrom harbor.utils.trajectory_validator import TrajectoryValidator\n"
                   "paths = list(pathlib.Path(sys.argv[1]).rglob('*.json'))\n"
                   "for path in paths:\n"
                   "    validator = TrajectoryValidator()\n"
                   "    assert validator.validate(path), (path, validator.get_errors())\n"
                   "print(len(paths))",
                   {request.path}),
            QString::number(episodes));
    }
};

DWB_TEST(PeersTest)
#include "tst_peers.moc"
