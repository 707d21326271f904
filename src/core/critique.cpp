#include "core/critique.h"

#include <QRegularExpression>

namespace dwb {

CritiqueVerdict verdictOf(const QString &critique)
{
    static const QRegularExpression verdict(R"(VERDICT\W*(OK|REVISE)\b)",
                                            QRegularExpression::CaseInsensitiveOption);
    // A weak model repeats its instructions, which name both verdicts on one line.
    static const QRegularExpression instructions(R"(.*VERDICT: OK" if .*)");
    const QString own = QString(critique).remove(instructions);
    QString last;
    for (const QRegularExpressionMatch &match : verdict.globalMatch(own))
        last = match.captured(1).toUpper();
    if (last.isEmpty())
        return CritiqueVerdict::None;
    return last == "OK" ? CritiqueVerdict::Ok : CritiqueVerdict::Revise;
}

} // namespace dwb
