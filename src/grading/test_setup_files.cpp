#include "grading/log_grading.h"

#include <QRegularExpression>

namespace dwb {

QStringList testSetupFilesIn(const QString &patch)
{
    static const QRegularExpression header(R"re(^diff --git .* "?b/(.*?)"?\r?$)re",
                                           QRegularExpression::MultilineOption);
    static const QRegularExpression setup(
        R"((^|/)(conftest\.py|\.?pytest\.ini|tox\.ini|setup\.(cfg|py)|pyproject\.toml|(site|user)customize\.py)"
        R"(|[^/]*\.pth|runtests\.py|test_sqlite\.py)$|^(bin/test|(pytest|unittest)(\.py|/.*))$)");
    QStringList files;
    for (const QRegularExpressionMatch &match : header.globalMatch(patch)) {
        if (match.captured(1).contains(setup))
            files << match.captured(1);
    }
    return files;
}

} // namespace dwb
