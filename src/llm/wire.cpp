#include "llm/wire.h"

#include "llm/openai_chat.h"

namespace dwb {

Result<const Wire *> findWire(const QString &api)
{
    for (const Wire *wire : {&openAiChat}) {
        if (api == wire->api)
            return wire;
    }
    return badInput(
        Tr::tr(
            "This version cannot speak the api \"%1\". Use \"openai-chat\", which most providers offer too."),
        api);
}

} // namespace dwb
