#include "reports/gating/gate_files.h"

#include "base/json.h"
#include "base/text.h"
#include "formats/documents/document_writers.h"
#include "reports/comparing/phrases.h"

#include <QXmlStreamWriter>

namespace dwb {
namespace {

// A measure can have both a rise and a fall, so its key alone would not do.
QString nameOfCheck(const Margin &margin)
{
    if (margin.kind == Margin::Kind::Drop)
        return "resolve_rate drop";
    return margin.measure.key + (margin.kind == Margin::Kind::Rise ? " rise" : " fall");
}

QJsonObject jsonOfCheck(const CheckResult &result)
{
    const Margin &margin = result.check.margin;
    const Difference &change = result.change;
    QJsonObject json{{"measure", margin.measure.key},
                     {"kind", nameOfCheck(margin).section(' ', 1)},
                     {"margin", margin.amount},
                     {"verdict", nameOf(result.check.verdict)},
                     {"tasks", change.tasks.size()},
                     {"candidate", change.means ? change.means->first : QJsonValue()},
                     {"baseline", change.means ? change.means->second : QJsonValue()},
                     {"relative_change", orNull(result.relativeChange())},
                     {"worse_tasks", QJsonArray::fromStringList(result.worseTasks())},
                     {"better_tasks", QJsonArray::fromStringList(result.betterTasks())},
                     {"sentence", result.sentence}};
    addEstimateTo(json, "difference", change.estimate);
    return json;
}

// XML has no way to write most control characters, and a task's id or a run's name may hold any.
QString withoutControls(QString text)
{
    static const QRegularExpression control(R"([^\P{Cc}\n])");
    return text.replace(control, " ");
}

void writeTestCase(QXmlStreamWriter &xml, const GateResult &gate, const CheckResult &result)
{
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", withoutControls(gate.candidate.name));
    xml.writeAttribute("name", nameOfCheck(result.check.margin));
    if (result.check.verdict != GateVerdict::Pass) {
        xml.writeStartElement(result.check.verdict == GateVerdict::Fail ? "failure" : "error");
        xml.writeAttribute("message", result.sentence);
        xml.writeCharacters(withoutControls("Worse on:\n" + result.worseTasks().join('\n')));
        xml.writeEndElement();
    }
    xml.writeTextElement("system-out", result.sentence);
    xml.writeEndElement();
}

struct TaskList
{
    QString link; // The count, which leads to the section.
    QString section;
};

TaskList taskListOf(const Study &study, const CheckResult &result, const QString &word,
                    const QStringList &tasks)
{
    if (tasks.isEmpty())
        return {"0"};
    const GateCheck &check = result.check;
    const Quantity quantity = check.margin.measure.quantity();
    const QString heading = nameOfCheck(check.margin) + ' ' + word;
    QString section = withArgs("\n### %1\n\n| Task | Baseline | Candidate |\n|:---|---:|---:|\n", heading);
    for (const QString &task : tasks)
        section += withArgs("| %1 | %2 | %3 |\n", markdownText(task.simplified()),
                            valueText(study, check.baseline.means[task], quantity),
                            valueText(study, check.candidate.means[task], quantity));
    return {withArgs("[%1](#%2)", tasks.size(), QString(heading).replace(' ', '-')), section};
}

} // namespace

QJsonObject toJson(const GateResult &result)
{
    QJsonArray checks;
    for (const CheckResult &check : result.checks)
        checks << jsonOfCheck(check);
    return {{"verdict", nameOf(result.verdict)},
            {"baseline", result.baseline.name},
            {"candidate", result.candidate.name},
            {"interim", result.isInterim()},
            {"skipped", std::ranges::count_if(result.candidate.episodes, &Episode::isSkipped)},
            {"checks", checks},
            {"sentence", result.sentence}};
}

QByteArray toJUnit(const GateResult &result, const QStringList &notes)
{
    const auto countOf = [&](GateVerdict verdict) {
        return QString::number(std::ranges::count(result.checks, verdict,
                                                  [](const CheckResult &one) { return one.check.verdict; }));
    };
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuites");
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", withoutControls("dwb gate against " + result.baseline.name));
    xml.writeAttribute("tests", QString::number(result.checks.size()));
    xml.writeAttribute("failures", countOf(GateVerdict::Fail));
    xml.writeAttribute("errors", countOf(GateVerdict::Undecided));
    for (const CheckResult &check : result.checks)
        writeTestCase(xml, result, check);
    xml.writeTextElement("system-out",
                         withoutControls((QStringList{result.sentence, result.method} + notes).join('\n')));
    xml.writeEndDocument();
    return bytes;
}

QByteArray toSummary(const Study &study, const GateResult &result, const QStringList &notes)
{
    QString text =
        withArgs("## Gate: %1\n\n%2\n\n", nameOf(result.verdict), markdownText(result.sentence.simplified()));
    text += "| Measure | Margin | Verdict | Baseline | Candidate | Tasks | Worse | Better "
            "|\n|:---|:---|:---|---:|---:|---:|---:|---:|\n";
    QString sentences;
    QString sections;
    for (const CheckResult &check : result.checks) {
        const Margin &margin = check.check.margin;
        const Quantity quantity = margin.measure.quantity();
        const auto &means = check.change.means;
        const TaskList worse = taskListOf(study, check, "worse", check.worseTasks());
        const TaskList better = taskListOf(study, check, "better", check.betterTasks());
        const QStringList cells{
            markdownText(margin.measure.title()),
            marginText(study, margin),
            nameOf(check.check.verdict),
            valueText(study, means ? std::optional(means->second) : std::nullopt, quantity),
            valueText(study, means ? std::optional(means->first) : std::nullopt, quantity),
            QString::number(check.change.tasks.size()),
            worse.link,
            better.link};
        text += "| " + cells.join(" | ") + " |\n";
        sentences += "- " + markdownText(check.sentence) + '\n';
        sections += worse.section + better.section;
    }
    const QString remarks = markdownText((QStringList{result.method} + notes).join(' ').simplified());
    return QString(text + '\n' + sentences + '\n' + remarks + '\n' + sections).toUtf8();
}

} // namespace dwb
