#include "cli/output.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <cerrno>
#include <cstdio>
#include <cwchar>
#include <utility>

namespace dwb::cli {
namespace {

int outputError = 0; // The errno of a write to standard output that failed.

void write(std::FILE *stream, const QByteArray &bytes)
{
    const bool isWhole =
        std::cmp_equal(std::fwrite(bytes.constData(), 1, bytes.size(), stream), bytes.size());
    if ((!isWhole || std::fflush(stream) != 0) && stream == stdout)
        outputError = errno;
}

QByteArray inertLine(const QString &text)
{
    static const QRegularExpression control(R"([^\P{Cc}\n\t])");
    return QString(text).remove('\r').replace(control, QString(QChar::ReplacementCharacter)).toUtf8() + '\n';
}

// Chinese characters take two of a terminal's columns.
qsizetype columnsOf(const QString &text)
{
    qsizetype columns = 0;
    for (const char32_t character : text.toUcs4())
        columns += wcwidth(static_cast<wchar_t>(character)) == 2 ? 2 : 1;
    return columns;
}

} // namespace

void printLine(const QString &text)
{
    write(stdout, inertLine(text));
}

void printNote(const QString &text)
{
    write(stderr, inertLine(text));
}

void printWarnings(const QStringList &warnings)
{
    for (const QString &warning : warnings)
        printNote(Tr::tr("Warning: %1").arg(warning));
}

void printJson(const QJsonValue &document)
{
    write(stdout,
          (document.isArray() ? QJsonDocument(document.toArray()) : QJsonDocument(document.toObject()))
              .toJson());
}

Result<void> checkOutputWritten()
{
    // The help texts do not go through write().
    write(stdout, {});
    if (outputError == 0 && std::ferror(stdout) == 0)
        return {};
    return fail(ErrorKind::Storage, Tr::tr("Cannot write to standard output: %1"),
                qt_error_string(outputError == 0 ? EIO : outputError));
}

void printTable(const QList<QStringList> &rows)
{
    QList<qsizetype> widths(rows.first().size());
    for (const QStringList &row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], columnsOf(row[column]));
    }
    for (const QStringList &row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += row[column] + QString(widths[column] + 2 - columnsOf(row[column]), ' ');
        printLine(line.trimmed());
    }
}

void printJsonOrTable(bool json, const QJsonValue &document, const QList<QStringList> &rows)
{
    if (json)
        printJson(document);
    else
        printTable(rows);
}

QStringList headerOf(const QList<RunFigure> &figures)
{
    QStringList header{Tr::tr("RUN")};
    for (const RunFigure &figure : figures)
        header << figure.title.toUpper();
    return header;
}

QStringList rowOf(const QString &run, const QList<RunFigure> &figures)
{
    QStringList row{run};
    for (const RunFigure &figure : figures)
        row << figure.value;
    return row;
}

void printFinding(const Finding &finding)
{
    printLine(withArgs("%1 %2: %3", nameOf(finding.level).leftJustified(8), finding.topic, finding.message));
}

QJsonObject toJson(const Finding &finding)
{
    return {{"name", finding.topic}, {"status", nameOf(finding.level)}, {"message", finding.message}};
}

} // namespace dwb::cli
