#include "llm/wire.h"

#include "llm/wires.h"

namespace dwb {

Result<const Wire *> findWire(const QString &api)
{
    if (api == "local")
        return &openAiChat;
    for (const Wire *wire : {&openAiChat, &openAiResponses, &anthropicMessages, &ollamaChat}) {
        if (api == wire->api)
            return wire;
    }
    return badInput(Tr::tr("This version cannot speak the api \"%1\"."), api);
}

QUrl Wire::urlOf(const Endpoint &endpoint, const QString &path) const
{
    QUrl url = endpoint.baseUrl;
    QString base = url.path();
    while (base.endsWith('/'))
        base.chop(1);
    if (base.endsWith(chatPath))
        base.chop(QLatin1String(chatPath).size());
    if (versionFolder != nullptr && !base.endsWith(versionFolder))
        base = (base.endsWith("/v1") ? base.chopped(3) : base) + versionFolder;
    url.setPath(base + path);
    return url;
}

} // namespace dwb
