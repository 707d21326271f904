#pragma once

#include "base/result.h"
#include "core/experiment.h"

#include <QRegularExpression>

namespace dwb {

class TomlSection;

// The [endpoints.NAME] tables of an experiment file.
Endpoints readEndpoints(TomlSection &root);
// A file that holds nothing else.
Result<Endpoints> parseEndpoints(const QString &toml);
QString endpointsToToml(const Endpoints &endpoints);

// The settings under their names in the file.
QJsonObject toJson(const Endpoint &endpoint);

// For TOML that the user has never seen.
template <typename T>
Result<T> withoutLineNumber(Result<T> result)
{
    if (!result)
        result.error().message.remove(QRegularExpression(R"(^\w+ \d+: )"));
    return result;
}

} // namespace dwb
