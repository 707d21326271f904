#include "grading/log_parsers.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace dwb {
namespace {

void addTestCase(TestStatuses &statuses, QString element)
{
    // XML forbids these, but some writers pass them on from a test's output.
    static const QRegularExpression control(R"([\x00-\x08\x0b\x0c\x0e-\x1f]|&#(27|x1[bB]);)");
    static const QMap<QString, QString> words{
        {"failure", status::failed}, {"error", status::error}, {"skipped", status::skipped}};
    QXmlStreamReader xml(element.remove(control));
    xml.setNamespaceProcessing(false);
    if (!xml.readNextStartElement())
        return;
    const QXmlStreamAttributes attributes = xml.attributes();
    const QString owner = attributes.value("classname").toString();
    const QString own = attributes.value("name").toString();
    const QString name = owner.isEmpty() || owner == own ? own : owner + '.' + own;
    // GoogleTest and CTest say so in an attribute.
    const bool wasRun = attributes.value("status") != u"notrun" && attributes.value("status") != u"disabled";
    QString word = wasRun ? status::passed : status::skipped;
    while (xml.readNextStartElement()) {
        const QString found = words.value(xml.qualifiedName().toString());
        if (!found.isEmpty() && word != status::failed && word != status::error)
            word = found;
        xml.skipCurrentElement();
    }
    statuses.add(name, xml.hasError() ? QString(status::error) : word);
}

} // namespace

// A log may hold several reports among other text, so each test case is read by itself.
TestStatuses parseJunit(const QString &log)
{
    static const QRegularExpression opening(
        R"re(<testcase(?:\s+[\w:.-]+\s*=\s*(?:"[^"]*"|'[^']*'))+\s*(/?)>)re");
    static const QLatin1String closing("</testcase>");
    TestStatuses statuses;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : opening.globalMatch(log)) {
        if (match.capturedStart() < done)
            continue;
        done = match.capturedEnd();
        if (match.captured(1).isEmpty()) {
            const qsizetype end = log.indexOf(closing, done);
            if (end < 0)
                break;
            done = end + closing.size();
        }
        addTestCase(statuses, log.sliced(match.capturedStart(), done - match.capturedStart()));
    }
    return statuses;
}

} // namespace dwb
