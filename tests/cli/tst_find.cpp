#include "base/json.h"
#include "support/bench.h"
#include "support/scripted_judge.h"

using namespace dwb;
using namespace dwb::test;

class FindTest : public QObject
{
    Q_OBJECT

    ProcessResult dwb(const QStringList &arguments) const
    {
        return must(runProcess(m_bench->dwb(arguments), {}, Cancellation()));
    }

    // Such as "shy/task-0#1".
    QString found(const QStringList &arguments) const
    {
        QStringList names;
        for (const QJsonValue episode : must(parseJson(dwb(arguments).output)).toArray())
            names << withArgs("%1/%2#%3", episode["run"].toString(), episode["instance_id"].toString(),
                              episode["repeat"].toInt());
        return names.join(' ');
    }

    std::unique_ptr<Bench> m_bench;

private slots:
    void initTestCase()
    {
        m_bench = std::make_unique<Bench>();
        QCOMPARE(
            dwb({"import", m_bench->write("a.jsonl", dialogueRows("one", 2, "No idea.")), "--name", "shy"})
                .exitCode,
            0);
        QCOMPARE(
            dwb({"import", m_bench->write("b.jsonl", dialogueRows("two", 2)), "--name", "bold"}).exitCode, 0);
    }

    void givesTheRunTaskAndRepeat()
    {
        QCOMPARE(found({"find", "user:\"no idea\" verdict:resolved", "--json"}), "shy/task-0#1");
    }

    void aQueryMayStartWithANegation()
    {
        QCOMPARE(found({"find", "-verdict:resolved", "--json"}), "bold/task-1#1 shy/task-1#1");
        QCOMPARE(found({"--json", "find", "--", "-model:one -verdict:resolved"}), "bold/task-1#1");
    }

    void aNegationIsNotTakenForTheWorkspaceOption()
    {
        QCOMPARE(found({"find", "-wrong", "--json"}), "");
        QCOMPARE(found({"find", "-whale run:shy", "--json"}), "shy/task-0#1 shy/task-1#1");
    }

    void quotedTextFindsWhatSearchFinds()
    {
        QCOMPARE(found({"find", "\"greeting 1 IS\"", "--json"}), "bold/task-1#1 shy/task-1#1");
        QCOMPARE(dwb({"find", "\"greeting 1 IS\"", "--json"}).output,
                 dwb({"search", "greeting 1 IS", "--json"}).output);
    }

    void searchTakesATermAsText() { QCOMPARE(found({"search", "verdict:resolved", "--json"}), ""); }

    void aMistakeIsRefusedWithAdvice()
    {
        const ProcessResult result = dwb({"find", "verdcit:resolved", "--json"});
        QCOMPARE(result.exitCode, 2);
        QCOMPARE(result.output, "");
        VERIFY_CONTAINS(result.errors, "Did you mean verdict?");
    }

    void anUnknownValueIsNamedWithItsField()
    {
        VERIFY_CONTAINS(dwb({"find", "has:foo"}).errors, R"("foo" is not a value of "has".)");
    }
};

DWB_TEST(FindTest)
#include "tst_find.moc"
