#pragma once

#include "reading/queries.h"
#include "reports/kinds.h"
#include "ui/paper/exhibit_exporter.h"
#include "ui/session/live_query.h"

#include <QTimer>
#include <QWidget>

namespace dwb {

namespace Ui {
class ComparePage;
}

// Any runs of the workspace on every kind of chart and table, live.
class ComparePage : public QWidget
{
    Q_OBJECT

public:
    explicit ComparePage(QWidget *parent = nullptr);
    ~ComparePage() override;

    void attach(Session &session);
    // Shows a saved figure or table, so that its runs can be changed.
    void edit(const Exhibit &exhibit);

signals:
    void episodesWanted(const QList<qint64> &episodeIds, const QString &mark);
    // With the experiment of the first run that has the lack, if there is one.
    void remedyWanted(dwb::Remedy remedy, const dwb::ExperimentOverview &overview);
    void saved(const QString &name);

private:
    struct Answer
    {
        FilterChoices choices;
        QList<Exhibit> saved;
        Selection selection;
        Result<Report> report;
    };

    void chooseKind(const Kind &kind);
    void stopEditing();
    void takeSelection();
    void restart();
    void showControls();
    void load();
    void display(const Answer &answer);
    void showReport(const Report &report);
    void remedy(const MissingData &missingData);
    void save();

    std::unique_ptr<Ui::ComparePage> m_ui;
    Session *m_session = nullptr;
    ExhibitExporter m_exporter;
    const QList<Kind> m_kinds = allKinds();
    Exhibit m_exhibit;       // It has a name while a saved one is being edited.
    bool m_isChosen = false; // Until then, the selection is the latest experiment.
    Answer m_answer;
    QTimer m_slowness; // Until the last report gives way to a word of waiting.
    LiveQuery m_query;
    Question m_remedyQuestion;
};

} // namespace dwb
