#pragma once

#include "base/result.h"
#include "support/layouts.h"
#include "support/test_program.h"

namespace dwb::test {

// The size of a slow scenario. The sanitizers look for faults in each path, which a small one takes too.
constexpr int scenarioSize(int usually, int whenSanitized)
{
    return DWB_SANITIZED != 0 ? whenSanitized : usually;
}

// For steps that a test takes for granted. A failure fails the test function, with its cause.
template <typename T>
T must(Result<T> result, std::source_location place = std::source_location::current())
{
    if (!result)
        throw TestFailure("Unexpected error: " + result.error().message, place);
    return detail::unwrap(std::move(result));
}

template <typename T>
T must(std::optional<T> value, std::source_location place = std::source_location::current())
{
    if (!value)
        throw TestFailure("A value is missing", place);
    return *std::move(value);
}

template <typename T>
QString errorOf(const Result<T> &result)
{
    return result ? QString("(no error)") : result.error().message;
}

inline bool verifyContains(const QString &text, const QString &part, bool wanted, const char *file, int line)
{
    const QString report =
        withArgs(wanted ? "No \"%1\" in: %2" : "Found \"%1\" in: %2", part, text.left(3000));
    return QTest::qVerify(text.contains(part) == wanted, "text", qPrintable(report), file, line);
}

} // namespace dwb::test

#define VERIFY_TEXT(text, part, wanted)                                                                      \
    do {                                                                                                     \
        if (!::dwb::test::verifyContains(text, part, wanted, __FILE__, __LINE__))                            \
            return;                                                                                          \
    } while (false)
// Episodes run in real sandboxes, on machines that may be busy.
#define EVENTUALLY(condition)                                                                                \
    do {                                                                                                     \
        QTRY_VERIFY_WITH_TIMEOUT(condition, 60000);                                                          \
        ::dwb::test::settleLayouts();                                                                        \
    } while (false)
#define VERIFY_CONTAINS(text, part) VERIFY_TEXT(text, part, true)
#define VERIFY_LACKS(text, part) VERIFY_TEXT(text, part, false)
