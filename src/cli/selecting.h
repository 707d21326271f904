#pragma once

#include "cli/command.h"
#include "core/exhibit.h"
#include "reports/comparing/study.h"

namespace dwb::cli {

// The runs, and the options that group and filter them.
QList<Option> selectionOptions(Option::Kind runs);
// Those that only figures and tables have.
QList<Option> presentationOptions();
Result<Selection> selectionOf(const Invocation &call, const FilterChoices &choices);
// From --label, --colour and --order. The known names help to part them from their values.
Result<DisplayNames> displayNamesOf(const Invocation &call, const QStringList &known);

// Leaves the value alone if the option was not given.
template <typename Enum>
Result<void> readChoice(const Invocation &call, const QString &option, Enum &value)
{
    const std::optional<Enum> chosen = call.has(option) ? fromName<Enum>(call.value(option)) : value;
    if (!chosen)
        return badInput(Tr::tr("%1 must be one of: %2."), option, allNames<Enum>().join(", "));
    value = *chosen;
    return {};
}

} // namespace dwb::cli
