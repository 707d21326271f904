#include "base/files.h"
#include "fuzz/targets.h"
#include "support/checks.h"

#include <QDirIterator>

using namespace dwb;
using namespace dwb::test;

// A target ends the program if it crashes or an invariant breaks. The sanitized run catches the rest.
class FindingsTest : public QObject
{
    Q_OBJECT

private slots:
    void everyTargetSurvivesEverySeedAndFinding()
    {
        int inputs = 0;
        for (QDirIterator files(DWB_TEST_SOURCES "/fuzz/inputs", QDir::Files, QDirIterator::Subdirectories);
             files.hasNext(); ++inputs) {
            const QByteArray bytes = must(readFile(files.next()));
            for (const FuzzTarget target : fuzzTargets())
                target(bytes);
        }
        QVERIFY(inputs >= fuzzTargets().size());
    }
};

DWB_TEST(FindingsTest)
#include "tst_findings.moc"
