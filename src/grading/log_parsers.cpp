#include "grading/log_parsers.h"

#include <QMap>

namespace dwb {
namespace {

const QMap<QString, LogParser> &parsers()
{
    static const QMap<QString, LogParser> all{
        {"pytest", parsePytest},        {"pytest_options", parsePytestOptions},
        {"pytest_v2", parsePytestV2},   {"unittest", parseUnittest},
        {"astropy", parsePytestV2},     {"django", parseDjango},
        {"flask", parsePytest},         {"matplotlib", parseMatplotlib},
        {"pylint", parsePytestOptions}, {"requests", parsePytestOptions},
        {"scikit", parsePytestV2},      {"seaborn", parseSeaborn},
        {"sphinx", parsePytestV2},      {"sympy", parseSympy},
        {"xarray", parsePytest},        {"go", parseGo},
        {"cargo", parseCargo},          {"tap", parseTap},
        {"junit", parseJunit},          {"json", parseJsonResults},
        {"reward", parseReward},
    };
    return all;
}

} // namespace

QStringList logParserNames()
{
    return parsers().keys();
}

Result<LogParser> findLogParser(const QString &name)
{
    // These name some tests otherwise than ours do, and SWE-bench's lists of tests were made with them.
    static const QMap<QString, LogParser> official{{"parse_log_gotest", parseOfficialGo},
                                                   {"parse_log_cargo", parseOfficialCargo},
                                                   {"parse_log_tap", parseOfficialTap}};
    if (official.contains(name))
        return official[name];
    if (const LogParser parser = parsers().value(QString(name).remove("parse_log_")))
        return parser;
    return badInput(Tr::tr("log_parser cannot be \"%1\". The choices are: %2."), name,
                    logParserNames().join(", "));
}

QStringList wordsOf(QStringView line)
{
    const auto isSpace = [](QChar letter) { return letter.isSpace(); };
    QStringList words;
    for (const QChar *end = line.begin(), *start = end;
         (start = std::find_if_not(end, line.end(), isSpace)) != line.end();) {
        end = std::find_if(start, line.end(), isSpace);
        words.emplaceBack(start, end - start);
    }
    return words;
}

QList<QStringView> lineViewsOf(const QString &log)
{
    QList<QStringView> lines;
    for (qsizetype start = 0, end = 0; start <= log.size(); start = end + 1) {
        end = log.indexOf(u'\n', start);
        end = end < 0 ? log.size() : end;
        lines << QStringView(log).sliced(start, end - start);
    }
    return lines;
}

} // namespace dwb
