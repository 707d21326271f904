#include "llm/model_list.h"

#include "base/json.h"
#include "llm/api_errors.h"
#include "llm/wires.h"

#include <QUrlQuery>

namespace dwb {

Result<QList<ListedModel>> fetchModelList(const EndpointAccess &access, const Cancellation &cancellation)
{
    constexpr int mostPages = 50;
    const Wire &wire = *DWB_TRY(findWire(access.endpoint.api));
    const auto failure = [&](const QString &problem) {
        return fail(ErrorKind::Failed, access.describe(problem));
    };
    HttpClient network;
    QUrl url = wire.urlOf(access.endpoint, wire.modelsPath);
    QMap<QString, ListedModel> byId;
    for (int page = 0; page < mostPages; ++page) {
        const HttpResponse response = DWB_TRY(network.get(url, access.headers(wire), cancellation));
        if (response.status == 0)
            return failure(Tr::tr("Cannot reach it: %1").arg(response.transportError));
        if (response.status >= 300)
            return failure(httpError(response).message);
        const QJsonValue list = parseJson(response.body).value_or(QJsonValue());
        for (const ListedModel &model : readModelList(list))
            byId.insert(model.id, model);
        if (!list["has_more"].toBool())
            break;
        url.setQuery(QUrlQuery{{"after_id", list["last_id"].toString()}});
    }
    if (byId.isEmpty())
        return failure(Tr::tr("It lists no models."));
    QList<ListedModel> models = byId.values();
    std::ranges::sort(models, {}, [](const ListedModel &model) { return model.id.toLower(); });
    return models;
}

Result<QStringList> listModels(const EndpointAccess &access, const Cancellation &cancellation)
{
    QStringList ids;
    for (const ListedModel &model : DWB_TRY(fetchModelList(access, cancellation)))
        ids << model.id;
    return ids;
}

bool templateLacksToolCalls(const EndpointAccess &access, const Cancellation &cancellation)
{
    if (access.endpoint.api != openAiChat.api)
        return false;
    QUrl url = openAiChat.urlOf(access.endpoint, "/props");
    url.setPath(url.path().replace("/v1/props", "/props"));
    const Result<HttpResponse> response = HttpClient().get(url, access.headers(openAiChat), cancellation);
    const QJsonValue properties = parseJson(response.value_or(HttpResponse()).body).value_or(QJsonValue());
    return properties["chat_template_caps"]["supports_tool_calls"] == false;
}

} // namespace dwb
