#pragma once

#include "base/tr.h"

#include <QString>

#include <tl/expected.hpp>

#include <type_traits>

namespace dwb {

enum class ErrorKind {
    BadInput, // The user can mend it; nothing was stored.
    Cancelled,
    Storage,
    DiskFull,
    Damaged,          // The workspace's file.
    Transient,        // Worth trying again.
    EndpointUnusable, // Wrong key, wrong address: every further episode would fail too.
    QuotaExhausted,
    PullLimit, // The registry hands out no more images for now.
    ContextOverflow,
    MalformedReply, // What a model wrote could not be read, by its server or by us.
    Refused,        // A provider's filter stopped the reply.
    Failed,
};

struct Error
{
    ErrorKind kind = ErrorKind::Failed;
    QString message;
};

template <typename T>
using Result = tl::expected<T, Error>;

namespace detail {

template <typename T>
QString toText(const T &value)
{
    if constexpr (std::is_arithmetic_v<T>)
        return QString::number(value);
    else
        return QString(value);
}

template <typename T>
T unwrap([[maybe_unused]] Result<T> &&result)
{
    if constexpr (!std::is_void_v<T>)
        return *std::move(result);
}

} // namespace detail

// Fills %1, %2... in one pass, so that a "%2" inside an argument stays as it is.
template <typename... Args>
QString withArgs(const QString &text, const Args &...args)
{
    if constexpr (sizeof...(args) == 0)
        return text;
    else
        return text.arg(detail::toText(args)...);
}

template <typename... Args>
tl::unexpected<Error> fail(ErrorKind kind, const QString &text, const Args &...args)
{
    return tl::unexpected(Error{kind, withArgs(text, args...)});
}

template <typename... Args>
tl::unexpected<Error> badInput(const QString &text, const Args &...args)
{
    return fail(ErrorKind::BadInput, text, args...);
}

inline tl::unexpected<Error> cancelled()
{
    return fail(ErrorKind::Cancelled, Tr::tr("Cancelled."));
}

// Puts the place where an error happened in front of its message.
template <typename T>
Result<T> at(const QString &place, Result<T> result)
{
    if (!result)
        result.error().message.prepend(place + ": ");
    return result;
}

} // namespace dwb

// The value of a Result, or else returns its error from the calling function. Keep it out of braced lists:
// GCC does not destroy the elements before it.
#define DWB_TRY(...) DWB_TRY_NUMBERED(__COUNTER__, __VA_ARGS__)
#define DWB_TRY_NUMBERED(number, ...) DWB_TRY_AS(number, __VA_ARGS__)
#define DWB_TRY_AS(number, ...)                                                                              \
    __extension__({                                                                                          \
        auto tried##number = (__VA_ARGS__);                                                                  \
        if (!tried##number)                                                                                  \
            return tl::unexpected(tried##number.error());                                                    \
        ::dwb::detail::unwrap(std::move(tried##number));                                                     \
    })
