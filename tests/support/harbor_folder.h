#pragma once

#include "base/files.h"
#include "support/checks.h"

namespace dwb::test {

// A Harbor task in which /app/greeting.txt should say "Ahoy". `changes` replaces files, and a null text
// leaves one out.
inline QString writeHarborTask(const QString &folder, const QMap<QString, QString> &changes = {})
{
    QMap<QString, QString> files{
        {"task.toml", "version = \"1.0\"\n[metadata]\ndifficulty = \"easy\"\n"},
        {"instruction.md", "<!-- a canary -->\n\nWrite Ahoy to /app/greeting.txt. ISSUE_MARKER\n"},
        {"environment/Dockerfile", "FROM base\nWORKDIR /app\n"},
        {"solution/solve.sh", "#!/bin/bash\n# SOLUTION_MARKER\necho Ahoy >greeting.txt\n"},
        {"tests/test.sh",
         "#!/bin/bash\n# TEST_MARKER\ngrep -cx Ahoy /app/greeting.txt >/logs/verifier/reward.txt"
         " || { echo 0 >/logs/verifier/reward.txt; exit 1; }\n"}};
    files.insert(changes);
    for (const auto &[name, text] : files.asKeyValueRange()) {
        if (!text.isNull())
            must(writeFile(folder + '/' + name, text.toUtf8()));
    }
    return folder;
}

} // namespace dwb::test
