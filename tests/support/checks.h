#pragma once

#include "core/result.h"

#include <QTest>

namespace dwb::test {

// For steps that a test takes for granted. A failure ends the test program, with its cause.
template <typename T>
T must(Result<T> result)
{
    if (!result)
        qFatal("Unexpected error: %s", qPrintable(result.error().message));
    return detail::unwrap(std::move(result));
}

template <typename T>
T must(std::optional<T> value)
{
    if (!value)
        qFatal("A value is missing");
    return *std::move(value);
}

template <typename T>
QString errorOf(const Result<T> &result)
{
    return result ? QString("(no error)") : result.error().message;
}

} // namespace dwb::test

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString whole = (text);                                                                        \
        QVERIFY2(whole.contains(part), qPrintable("No \"" + QString(part) + "\" in: " + whole.left(3000)));  \
    } while (false)

#define VERIFY_LACKS(text, part)                                                                             \
    do {                                                                                                     \
        const QString whole = (text);                                                                        \
        QVERIFY2(!whole.contains(part),                                                                      \
                 qPrintable("Found \"" + QString(part) + "\" in: " + whole.left(3000)));                     \
    } while (false)
