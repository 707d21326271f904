#pragma once

#include "reading/queries.h"
#include "reports/gallery.h"
#include "ui/compare/compare_loading.h"
#include "ui/paper/exhibit_exporter.h"
#include "ui/session/live_query.h"

#include <QTimer>
#include <QWidget>

namespace dwb {

namespace Ui {
class ComparePage;
}

// The selected runs on a gallery of charts and tables, live.
class ComparePage : public QWidget
{
    Q_OBJECT

public:
    explicit ComparePage(QWidget *parent = nullptr);
    ~ComparePage() override;

    void attach(Session &session);
    void showView(const GalleryView &view);
    // Shows the exhibit's kind with its measure, for the window's selection.
    void showMeasure(const Exhibit &exhibit);
    // Shows a saved figure or table, and selects its runs, so that they can be changed.
    void edit(const Exhibit &exhibit);

signals:
    void episodesWanted(const QList<qint64> &episodeIds, const QString &mark);
    // With the first run that has the lack and its experiment, if there is one.
    void remedyWanted(dwb::Remedy remedy, const dwb::ExperimentOverview &overview, qint64 runId = 0);
    void saved(const QString &name);
    // Without a name, it is that of the kinds of question.
    void scanWanted(const QString &name);

private:
    void connectExports();
    void pick(const QVariant &key);
    void change(const std::function<void(Selection &)> &edit);
    void stopEditing();
    void restart();
    CompareRequest request() const;
    void load();
    void chooseFirstView(const Chart &byDifficulty);
    void loadExtras();
    void display(const CompareAnswer &answer);
    void showControls();
    void showGallery();
    void showNumbers();
    void remedy(const MissingData &missingData);
    // A saved one has its size, and any other gets the one that suits its chart.
    Exhibit sizedExhibit() const;
    // The table that is shown below the chart.
    Exhibit tableExhibit() const;
    void save(Exhibit exhibit);

    std::unique_ptr<Ui::ComparePage> m_ui;
    Session *m_session = nullptr;
    ExhibitExporter m_exporter;
    const QList<GalleryView> m_views = galleryViews();
    Exhibit m_exhibit;           // It has a name while a saved one is being edited.
    bool m_keepsOwnRuns = false; // A saved one does, until the window's selection is changed.
    bool m_hasChosenView = false;
    bool m_hasChosenPairs = false;
    // With the measure, and whether published results are shown.
    QHash<QString, std::tuple<Mapping, QString, bool>> m_choicesOfKind;
    CompareAnswer m_answer;
    CompareExtras m_extras;
    QTimer m_slowness; // Until the last report gives way to a sign of waiting.
    LiveQuery m_query;
    LiveQuery m_extrasQuery;
    Question m_remedyQuestion;
};

} // namespace dwb
