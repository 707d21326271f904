#include "core/model_identity.h"

#include "base/result.h"

namespace dwb {
namespace {

// The first run with the same model. Being the same is not transitive through an import, so only the first
// of each model is compared.
QList<const Run *> firstOfEachModel(const QList<Run> &runs)
{
    QList<const Run *> distinct;
    QList<const Run *> firsts;
    for (const Run &run : runs) {
        const auto same =
            std::ranges::find_if(distinct, [&](const Run *other) { return haveOneModel(run, *other); });
        firsts << (same != distinct.end() ? *same : distinct.emplaceBack(&run));
    }
    return firsts;
}

} // namespace

QJsonObject behaviourOf(const QJsonValue &endpoint)
{
    QJsonObject behaviour;
    for (const char *key : {"model", "temperature", "max_output_tokens", "extra_body", "context_tokens"})
        behaviour[key] = endpoint[key];
    return behaviour;
}

bool haveOneModel(const Run &run, const Run &other)
{
    if (run.modelId().isEmpty() || run.modelId() != other.modelId())
        return false;
    return run.isImported || other.isImported
           || behaviourOf(run.provenance["model"]) == behaviourOf(other.provenance["model"]);
}

QStringList modelNames(const QList<Run> &runs)
{
    const QList<const Run *> firsts = firstOfEachModel(runs);
    QStringList names;
    for (const Run *first : firsts) {
        const auto isNamesake = [&](const Run *other) {
            return other != first && other->model == first->model;
        };
        const bool isAmbiguous = !first->modelId().isEmpty() && std::ranges::any_of(firsts, isNamesake);
        names << (isAmbiguous ? qualifiedModel(first->model, first->experimentName) : first->model);
    }
    return names;
}

QString qualifiedModel(const QString &model, const QString &experiment)
{
    return withArgs("%1 (%2)", model, experiment);
}

} // namespace dwb
