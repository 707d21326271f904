#include "base/files.h"
#include "support/checks.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace dwb;
using namespace dwb::test;

namespace {

QString projectPath(const QString &path)
{
    return QDir::cleanPath(DWB_TEST_SOURCES "/../" + path);
}

QStringList filesOfManual(const QString &pattern)
{
    QStringList files;
    QDirIterator found(projectPath("docs"), {pattern}, QDir::Files, QDirIterator::Subdirectories);
    while (found.hasNext())
        files << found.next();
    return files;
}

QStringList allPages()
{
    return filesOfManual("*.md") << projectPath("README.md");
}

// A block of code holds neither headings nor links, whatever its lines look like.
QString proseOf(const QString &page)
{
    static const QRegularExpression code(R"(^```[\s\S]*?^```)", QRegularExpression::MultilineOption);
    return QString(must(readFile(page))).remove(code);
}

QStringList anchorsOf(const QString &page)
{
    static const QRegularExpression headings("^#+ (.*)", QRegularExpression::MultilineOption);
    static const QRegularExpression punctuation(R"([^\w\- ])");
    QStringList anchors;
    for (const QRegularExpressionMatch &heading : headings.globalMatch(proseOf(page)))
        anchors << heading.captured(1).toLower().remove(punctuation).replace(' ', '-');
    return anchors;
}

// The page's links and pictures, without those on the web.
QList<QUrl> linksOf(const QString &page)
{
    static const QRegularExpression targets(R"(\]\(([^)\s]+)\))");
    QList<QUrl> links;
    for (const QRegularExpressionMatch &target : targets.globalMatch(proseOf(page))) {
        const QUrl link = QUrl::fromLocalFile(page).resolved(target.captured(1));
        if (link.isLocalFile())
            links << link;
    }
    return links;
}

QStringList notLinkedFrom(const QStringList &pages, QStringList files)
{
    for (const QString &page : pages) {
        for (const QUrl &link : linksOf(page))
            files.removeAll(link.path());
    }
    return files;
}

} // namespace

class PagesTest : public QObject
{
    Q_OBJECT

private slots:
    // A manual that grows with every feature is no longer read, so new words must replace old ones.
    void theManualKeepsToItsLength()
    {
        constexpr qsizetype mostWords = 31200;
        qsizetype words = 0;
        for (const QString &page : allPages())
            words += must(readFile(page)).simplified().count(' ') + 1;
        QVERIFY2(words <= mostWords, qPrintable(withArgs("It has %1 words.", words)));
    }

    void everyLinkLeadsToItsFileAndHeading()
    {
        int broken = 0;
        for (const QString &page : allPages()) {
            for (const QUrl &link : linksOf(page)) {
                const bool exists = QFile::exists(link.path());
                if (exists && (!link.hasFragment() || anchorsOf(link.path()).contains(link.fragment())))
                    continue;
                qWarning("%s links to %s", qPrintable(page), qPrintable(link.toString()));
                ++broken;
            }
        }
        QCOMPARE(broken, 0);
    }

    // The window lists and searches only the pages that the table of contents names.
    void everyPageIsInTheContents()
    {
        const QString contents = projectPath("docs/README.md");
        QCOMPARE(notLinkedFrom({contents}, filesOfManual("*.md")).join(' '), contents);
    }

    // Every picture is built into the program.
    void everyPictureIsShown() { QCOMPARE(notLinkedFrom(allPages(), filesOfManual("*.png")).join(' '), ""); }
};

DWB_TEST(PagesTest)
#include "tst_pages.moc"
