#pragma once

#include "endpoints/model_choices.h"
#include "endpoints/providers.h"
#include "ui/kit/background_job.h"

#include <QAbstractTableModel>

#include <map>

namespace dwb {

// Every model that an experiment could use, and which of them play the agent, the user and the judge.
class ModelRoster : public QAbstractTableModel
{
    Q_OBJECT

public:
    // The columns of the three parts are ticked. That of the agent also has the model's name.
    enum Column { Agent, Provider, Price, User, Judge, Settings, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void load(const Experiment &experiment);
    // The endpoints that it came with stay in it, whether or not they have a part.
    void saveTo(Experiment &experiment) const;
    // Those that it lists under these names, whether or not they are ticked.
    void addEndpointsTo(Experiment &experiment, const QStringList &names) const;

    // Reads the saved endpoints again, and asks each connected provider for its models.
    void refresh();
    void addProvider(const ConnectedProvider &connected);
    void removeProvider(const QString &name);
    QStringList providers() const { return m_sources.providers.keys(); }
    bool isListing() const { return !m_awaited.isEmpty(); }
    QStringList problems() const { return m_problems.values(); }

    const QList<ModelChoice> &choices() const { return m_choices; }
    const QStringList &agents() const { return m_agents; }
    const QString &user() const { return m_user; }
    const QString &judge() const { return m_judge; }
    bool hasPart(const QString &name) const;
    // Whether the experiment's file has a table for it.
    bool isInFile(const QString &name) const { return hasPart(name) || m_kept.contains(name); }

    void toggle(int row, Column part);
    // In the place of the endpoint that had the old name, with its parts. With no old name it is added.
    void put(const Endpoint &endpoint, const QString &oldName);
    void remove(const QString &name);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    // The experiment has changed.
    void edited();

private:
    void list(const Endpoint &provider);
    void rebuild();
    QVariant tickOf(const QString &name, int column) const;
    QString toolTipOf(const ModelChoice &choice, int column) const;

    ModelSources m_sources;
    QList<ModelChoice> m_choices;
    Endpoints m_own;    // All that the experiment has had, so that their names stay as they are.
    QStringList m_kept; // Those that were loaded or typed.
    QStringList m_agents;
    QString m_user;
    QString m_judge;
    QStringList m_awaited;
    QMap<QString, QString> m_problems; // By provider or file.
    std::map<QString, BackgroundJob> m_listings;
};

} // namespace dwb
