#include "base/files.h"
#include "endpoints/api_keys.h"
#include "endpoints/local/models.h"
#include "endpoints/local/server_program.h"
#include "endpoints/local/speed.h"
#include "formats/experiment/experiment_file.h"
#include "hub/model_file.h"
#include "support/bench.h"
#include "support/scripted_hub.h"
#include "support/scripted_release.h"

using namespace dwb;
using namespace dwb::test;

class LocalModelTest : public QObject
{
    Q_OBJECT

    const QString m_name = "acme/model/tiny.gguf";

private slots:
    void theLargestModelThatFitsIsSuggested()
    {
        constexpr qint64 gigabyte = 1000000000;
        QCOMPARE(bestModelFor(gigabyte).title, "Qwen3.5 2B");
        QCOMPARE(bestModelFor(8 * gigabyte).title, "Qwen3.5 4B");
        QCOMPARE(bestModelFor(32 * gigabyte).title, "Qwen3.5 9B");
        QCOMPARE(bestModelFor(64 * gigabyte).title, "Qwen3.6 35B-A3B");
    }

    void oneServerPlaysBothRolesAndEndsWithTheRun()
    {
        Bench bench;
        const ScriptedEndpoint model([](const SeenRequest &request) {
            if (!request.isFromAgent())
                return says("Ahoy.");
            if (request.repliesSoFar() == 0)
                return calls("message_user", {{"message", "Which word?"}});
            return request.repliesSoFar() == 1 ? editsGreeting("Ahoy") : finishes();
        });
        const ScriptedHub hub({{"tiny.gguf", ScriptedRelease::weightsOf(model)}});
        const ScriptedRelease release;
        Experiment experiment = Bench::experiment(model, model);
        for (Endpoint &endpoint : experiment.endpoints) {
            const QString name = endpoint.name;
            endpoint = localEndpoint(m_name);
            endpoint.name = name;
        }
        VERIFY_CONTAINS(errorOf(unlock(localEndpoint(m_name), Cancellation())), "dwb local get " + m_name);
        QVERIFY(hub.storageRequests().isEmpty());

        must(obtainLocalModel(m_name, unwatched, Cancellation()));
        QCOMPARE(bench.run(must(checked(experiment))).reason.text(), QString());
        QCOMPARE(bench.runs()[0].summary.rate.resolved, 1);
        QCOMPARE(bench.runs()[0].summary.totalSpend().total(), 0.0);
        QCOMPARE(release.starts().size(), 1);
        VERIFY_CONTAINS(release.starts()[0], "--jinja --parallel 1 --ctx-size 32768 --host 127.0.0.1");
        VERIFY_CONTAINS(model.requests().last().head, "Bearer " + release.starts()[0].section(' ', 0, 0));
        QCOMPARE(processesWith(hub.home()), 0);

        {
            const EndpointAccess access = must(unlock(localEndpoint(m_name), Cancellation()));
            QCOMPARE(access.endpoint.maxConcurrent, 1);
            VERIFY_CONTAINS(access.describe("Refused"), "(llama-server, " + m_name + "): Refused");
        }
        must(removeModelFile(m_name));
        QCOMPARE(host(hub.home(), "/usr/bin/find . -path '*/blobs/*' -o -name '*.gguf'"), QString());
    }

    void aStartedModelIsMeasured()
    {
        const Bench bench;
        const ScriptedEndpoint model([](const SeenRequest &request) {
            if (request.path() == "/props")
                return HttpReply{.body = R"({"chat_template_caps": {"supports_tool_calls": false}})"};
            return HttpReply{.body = R"({"timings": {"prompt_per_second": 10, "predicted_per_second": 1}})"};
        });
        const ScriptedRelease release;
        const QString weights = bench.write("slow.gguf", ScriptedRelease::weightsOf(model));
        must(obtainLocalModel(weights, unwatched, Cancellation()));
        const QString outlook = must(tryLocalModel(weights, Cancellation())).describe();
        VERIFY_CONTAINS(outlook, "writes 1.0 tokens a second. Expect at least 3 min for a step, and 40 min");
        VERIFY_CONTAINS(outlook, "chat template has no tool calls");
    }

    void aDownloadGoesOnWhereItWasCancelled()
    {
        const QByteArray weights(300000, 'w');
        ScriptedHub hub({{"tiny.gguf", weights}});
        hub.breaksAfter = 100000;
        const Watcher impatient = [](const QString &, qint64 done, qint64) {
            return done > 0 ? cancelled() : Result<void>();
        };
        QCOMPARE(fetchModelFile(m_name, impatient, Cancellation()).error().kind, ErrorKind::Cancelled);
        QCOMPARE(weightsOf(m_name), QString());

        // Now only resuming asks for a range. Qt may repeat the broken request, so its place is unknown.
        hub.breaksAfter = -1;
        QCOMPARE(must(readFile(must(fetchModelFile(m_name, unwatched, Cancellation())))), weights);
        QVERIFY(std::ranges::any_of(hub.storageRequests(), [](const SeenRequest &request) {
            return request.head.toLower().contains("range: bytes=");
        }));
        VERIFY_CONTAINS(weightsOf(m_name), "/models--acme--model/snapshots/");
    }

    void whatFailsItsChecksumIsNeverUsed()
    {
        ScriptedHub hub({{"tiny.gguf", "1234"}});
        ScriptedRelease release;
        release.corrupts = hub.corrupts = true;
        const QString refusal = errorOf(obtainLocalModel(m_name, unwatched, Cancellation()));
        VERIFY_CONTAINS(refusal, "does not match its checksum");
        VERIFY_CONTAINS(refusal, "install micromamba");
        QCOMPARE(findServerProgram(), QString());

        release.corrupts = false;
        VERIFY_CONTAINS(errorOf(obtainLocalModel(m_name, unwatched, Cancellation())),
                        "does not match its checksum");
        QVERIFY(findServerProgram().startsWith(release.folder()));
        QCOMPARE(weightsOf(m_name), QString());
    }

    void badModelsAreNamed()
    {
        const Bench bench;
        const ScriptedHub hub({});
        const ScriptedRelease release;
        VERIFY_CONTAINS(errorOf(obtainLocalModel("acme/model/../../x", unwatched, Cancellation())),
                        "OWNER/REPO/FILE");
        VERIFY_CONTAINS(errorOf(obtainLocalModel(m_name, unwatched, Cancellation())), "no such file");
        VERIFY_CONTAINS(errorOf(obtainLocalModel(bench.path("gone.gguf"), unwatched, Cancellation())),
                        "There is no file");
        VERIFY_CONTAINS(errorOf(unlock(localEndpoint(bench.write("junk.gguf", "junk")), Cancellation())),
                        "failed to load model");
    }
};

DWB_TEST(LocalModelTest)
#include "tst_local_model.moc"
