#pragma once

#include "support/bench.h"
#include "tasks/mining.h"

namespace dwb::test {

// Makes the repository calc/ in the bench's folder, and then runs `more` in it. There, `check NAME CONDITION`
// adds a test, and `commit DAY MESSAGE` commits everything. Its history, from the oldest commit:
//
//   2024-01-01  Start                          2024-04-01  Add half
//   2024-02-01  Fix double                     2024-05-01  Fix negate, merged on 2024-06-01
//   2024-03-01  Explain it (only the README)
inline QString makeFixHistory(const Bench &bench, const QString &more = {})
{
    host(bench.path("."), R"sh(
        git init -q -b main calc && cd calc
        check() { printf '    def test_%s(self):\n        assert %s\n' "$1" "$2" >>test_calc.py; }
        commit() {
            git add -A
            GIT_AUTHOR_DATE=$1T12:00:00Z GIT_COMMITTER_DATE=$1T12:00:00Z git commit -q -m "$2"
        }
        printf 'def double(x):\n    return x\ndef negate(x):\n    return x\n' >calc.py
        printf 'import random, unittest\nfrom calc import *\nclass T(unittest.TestCase):\n' >test_calc.py
        check zero 'double(0) == 0'
        commit 2024-01-01 Start
        sed -i '2s/.*/    twice_as_much = x + x\n    return twice_as_much/' calc.py
        check double 'double(2) == 4'
        commit 2024-02-01 $'Fix double\n\nIt gave its argument back.\n\nSigned-off-by: test <test>'
        echo Sums >README.md
        commit 2024-03-01 'Explain it'
        printf 'def half(x):\n    return x / 2\n' >>calc.py
        commit 2024-04-01 'Add half'
        git checkout -q -b topic
        sed -i '5s/x/-x/' calc.py
        commit 2024-05-01 'Turn the sign'
        check negate 'negate(1) == -1'
        commit 2024-05-02 'Test the sign'
        git checkout -q main
        git merge -q --no-ff --no-commit topic
        commit 2024-06-01 $'Merge pull request #7 from someone/topic\n\nFix negate'
    )sh" + more);
    return bench.path("calc");
}

inline MiningRequest miningOf(const QString &repository)
{
    return {.suiteName = "calc",
            .pattern = {.repoUrl = repository, .testCommand = "python3 -m unittest -v {{tests}}"},
            .rounds = 2};
}

// A model that writes an issue, a first message or facts, as it is asked.
inline HttpReply writesDialogues(const SeenRequest &request)
{
    const QString prompt = request.lastMessage();
    if (prompt.contains("<change>"))
        return says(prompt.contains("Fix negate") ? "The sign stays\n\nnegate(1) should be -1."
                                                  : "Doubling does nothing\n\ndouble(2) should be 4.");
    if (prompt.contains("<first_message>"))
        return says(R"({"facts": [{"text": "One result is known.", "needed": true}]})");
    return says("Some sums come out wrong.");
}

} // namespace dwb::test
