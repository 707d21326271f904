#include "llm/endpoint_access.h"

#include "base/text.h"

namespace dwb {

Headers EndpointAccess::headers(const Wire &wire) const
{
    // A key that has its own header is not sent in the usual one as well.
    const bool placesKey = endpoint.headers.values().join(' ').contains("{{api_key}}");
    const Headers usual = wire.authorize(placesKey ? QString() : key);
    Headers all;
    for (const auto &[name, value] : usual.asKeyValueRange())
        all[name.toLower()] = value;
    for (const auto &[name, value] : endpoint.headers.asKeyValueRange())
        all[name.toLower().toUtf8()] = fillTemplate(value, {{"api_key", key}}).toUtf8();
    return all;
}

QString EndpointAccess::describe(const QString &problem) const
{
    // Some servers repeat the key that they refuse, and this text is stored.
    const QString safe = key.size() < 4 ? problem : QString(problem).replace(key, "[key]");
    if (lastWords)
        return Tr::tr("Endpoint \"%1\" (%2, %3): %4")
            .arg(endpoint.name, "llama-server", endpoint.model,
                 (excerpt(safe, 600) + '\n' + lastWords()).trimmed());
    const QString source =
        endpoint.apiKeyEnv.isEmpty() ? Tr::tr("no key") : Tr::tr("key from %1").arg(endpoint.apiKeyEnv);
    return Tr::tr("Endpoint \"%1\" (%2, %3): %4")
        .arg(endpoint.name, endpoint.baseUrl.toString(), source, excerpt(safe, 600));
}

} // namespace dwb
