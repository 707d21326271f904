#pragma once

#include "core/experiment.h"

namespace dwb {

// What a server's list says about one of its models.
struct ListedModel
{
    QString id;
    std::optional<Prices> prices;
    bool hasOtherCharges = false; // Long prompts cost more, or each request has a fee.
    bool lacksTools = false;      // The list says that it cannot call tools.
    bool chats = true;            // Unless the list says that it makes embeddings, images or the like.

    bool operator==(const ListedModel &) const = default;
};

// One page of a server's list. Prices are taken only in the forms whose units are known: those of OpenRouter,
// Vercel's gateway and Together.
QList<ListedModel> readModelList(const QJsonValue &page);

} // namespace dwb
