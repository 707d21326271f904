#include "ui/endpoints/model_roster.h"

#include "endpoints/saved_endpoints.h"
#include "ui/kit/icons.h"
#include "ui/kit/widgets.h"

namespace dwb {

void ModelRoster::load(const Experiment &experiment)
{
    m_own = experiment.endpoints;
    m_kept = m_own.keys();
    m_agents = experiment.models;
    m_user = experiment.userModel;
    m_judge = experiment.judge.model;

    // A file need not name the agent's model where only one endpoint can be meant.
    QStringList candidates = m_kept;
    if (candidates.size() > 1)
        candidates.removeIf(
            [&](const QString &name) { return hasPart(name) || experiment.furtherModels().contains(name); });
    if (m_agents.isEmpty() && experiment.needsModel() && candidates.size() == 1)
        m_agents = candidates;
    rebuild();
}

void ModelRoster::saveTo(Experiment &experiment) const
{
    experiment.endpoints.clear();
    for (const Endpoint &endpoint : m_own) {
        if (isInFile(endpoint.name))
            experiment.endpoints[endpoint.name] = endpoint;
    }
    experiment.models = m_agents;
    experiment.userModel = m_user;
    experiment.judge.model = m_judge;
}

void ModelRoster::addEndpointsTo(Experiment &experiment, const QStringList &names) const
{
    for (const ModelChoice &choice : m_choices) {
        const QString &name = choice.endpoint.name;
        if (names.contains(name) && !experiment.endpoints.contains(name))
            experiment.endpoints[name] = choice.endpoint;
    }
}

void ModelRoster::refresh()
{
    m_listings.clear();
    m_awaited.clear();
    m_problems.clear();
    const Result<Endpoints> saved = loadSavedEndpoints();
    const Result<Endpoints> connected = loadProviders();
    if (!saved)
        m_problems["/saved"] = saved.error().message;
    if (!connected)
        m_problems["/providers"] = connected.error().message;
    m_sources.saved = saved.value_or(Endpoints()).values() + downloadedModels();
    m_sources.providers = connected.value_or(Endpoints());
    for (const Endpoint &provider : std::as_const(m_sources.providers))
        list(provider);
    rebuild();
}

void ModelRoster::list(const Endpoint &provider)
{
    m_awaited << provider.name;
    const auto take = [this, name = provider.name](const Result<QList<ListedModel>> &models) {
        m_awaited.removeAll(name);
        m_sources.lists[name] = models.value_or(QList<ListedModel>());
        if (!models)
            m_problems[name] = models.error().message;
        rebuild();
    };
    m_listings[provider.name].start(
        [provider, take](const Cancellation &cancellation, const BackgroundJob::Deliver &deliver) {
            deliver([take, models = chatModelsOf(provider, cancellation)] { take(models); });
        });
}

void ModelRoster::addProvider(const ConnectedProvider &connected)
{
    const QString &name = connected.provider.name;
    m_listings.erase(name);
    m_awaited.removeAll(name);
    m_problems.remove(name);
    if (!connected.warning.isEmpty())
        m_problems[name] = connected.warning;
    m_sources.providers[name] = connected.provider;
    m_sources.lists[name] = connected.models;
    rebuild();
}

void ModelRoster::removeProvider(const QString &name)
{
    if (const Result<void> removed = disconnectProvider(name); !removed) {
        m_problems[name] = removed.error().message;
        rebuild();
        return;
    }
    refresh();
}

void ModelRoster::rebuild()
{
    beginResetModel();
    m_choices = modelChoices(m_own, m_sources);
    endResetModel();
}

bool ModelRoster::hasPart(const QString &name) const
{
    return m_agents.contains(name) || name == m_user || name == m_judge;
}

void ModelRoster::toggle(int row, Column part)
{
    const Endpoint endpoint = m_choices[row].endpoint;
    const QString &name = endpoint.name;
    m_own[name] = endpoint;
    if (part == User)
        m_user = m_user == name ? QString() : name;
    else if (part == Judge)
        m_judge = m_judge == name ? QString() : name;
    else if (m_agents.contains(name))
        m_agents.removeAll(name);
    else
        m_agents << name;
    emit dataChanged(index(0, part), index(rowCount() - 1, part), {Qt::CheckStateRole});
    emit edited();
}

void ModelRoster::put(const Endpoint &endpoint, const QString &oldName)
{
    if (oldName.isEmpty()) {
        m_agents << endpoint.name;
    } else {
        std::ranges::replace(m_agents, oldName, endpoint.name);
        for (QString *player : {&m_user, &m_judge}) {
            if (*player == oldName)
                *player = endpoint.name;
        }
        m_own.remove(oldName);
        m_kept.removeAll(oldName);
    }
    m_own[endpoint.name] = endpoint;
    m_kept << endpoint.name;
    rebuild();
    emit edited();
}

void ModelRoster::remove(const QString &name)
{
    m_own.remove(name);
    m_kept.removeAll(name);
    m_agents.removeAll(name);
    for (QString *player : {&m_user, &m_judge}) {
        if (*player == name)
            player->clear();
    }
    rebuild();
    emit edited();
}

int ModelRoster::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_choices.size());
}

int ModelRoster::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ModelRoster::tickOf(const QString &name, int column) const
{
    if (column == Agent)
        return m_agents.contains(name) ? Qt::Checked : Qt::Unchecked;
    if (column == User || column == Judge)
        return name == (column == User ? m_user : m_judge) ? Qt::Checked : Qt::Unchecked;
    return {};
}

QString ModelRoster::toolTipOf(const ModelChoice &choice, int column) const
{
    if (column == Settings)
        return tr("Settings of %1").arg(choice.endpoint.name);
    if (column == Provider)
        return choice.endpoint.isLocal() ? QString() : choice.endpoint.baseUrl.toString();
    if (column != Price)
        return withArgs("%1 (%2)", choice.endpoint.model, choice.provider);
    if (!choice.endpoint.prices)
        return tr("Without prices its cost is unknown, and does not count against a budget.");
    if (choice.hasOtherCharges)
        return tr("Dollars for a million tokens. The provider charges more for long prompts or for each "
                  "request, which recorded costs leave out.");
    return tr("Dollars for a million tokens");
}

QVariant ModelRoster::data(const QModelIndex &index, int role) const
{
    const ModelChoice &choice = m_choices[index.row()];
    const Endpoint &endpoint = choice.endpoint;
    const int column = index.column();
    if (role == Qt::CheckStateRole)
        return tickOf(endpoint.name, column);
    if (role == Qt::ToolTipRole)
        return plainToolTip(toolTipOf(choice, column));
    if (role == Qt::FontRole && column == Agent)
        return fontOf(TextStyle::Strong);
    if (role == Qt::ForegroundRole && column != Agent)
        return toneColour(column == Price && !endpoint.prices ? Tone::Active : Tone::Quiet);
    if (role == Qt::DecorationRole && column == Settings)
        return iconOf("sliders", Tone::Quiet);
    if (role == Qt::AccessibleTextRole && column >= User)
        return headerData(column, Qt::Horizontal, role).toString() + ' ' + endpoint.name;
    if (role != Qt::DisplayRole)
        return {};
    if (column == Agent)
        return choice.lacksTools ? tr("%1 (no tools)").arg(endpoint.name) : endpoint.name;
    if (column == Provider)
        return choice.provider;
    if (column == Price && !endpoint.prices)
        return tr("Enter prices…");
    if (column == Price)
        return (choice.hasOtherCharges ? QStringLiteral("≥ ") : QString()) + describePrices(endpoint.prices);
    return {};
}

QVariant ModelRoster::headerData(int section, Qt::Orientation orientation, int role) const
{
    const bool isShown = role == Qt::DisplayRole && section != Settings;
    if (orientation != Qt::Horizontal || (!isShown && role != Qt::AccessibleTextRole))
        return {};
    const QMap<int, QString> titles{
        {Agent, tr("Model")}, {Provider, tr("Provider")}, {Price, tr("Per million tokens")},
        {User, tr("User")},   {Judge, tr("Judge")},       {Settings, tr("Settings")}};
    return titles.value(section);
}

} // namespace dwb
