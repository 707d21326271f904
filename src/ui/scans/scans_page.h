#pragma once

#include "ui/scans/scan_loading.h"
#include "ui/session/live_query.h"

#include <QWidget>

class QAction;

namespace dwb {

namespace Ui {
class ScansPage;
}

// Scans are written, tried and run here.
class ScansPage : public QWidget
{
    Q_OBJECT

public:
    explicit ScansPage(QWidget *parent = nullptr);
    ~ScansPage() override;

    void attach(Session &session);
    // An empty name stands for a new one.
    void showScan(const QString &name);
    // The episodes to scan, within the selection.
    void setQuery(const QString &query);
    void importFile(const QString &path);
    void exportFile(const QString &path);

signals:
    void episodeWanted(qint64 episodeId, const QString &quote);
    void episodesWanted(const QList<qint64> &episodeIds, const QString &mark);
    void queryWanted(const QString &query);
    void chartWanted(const dwb::Exhibit &exhibit);
    void labelsWanted(const QString &scanName);

private:
    struct Catalogue
    {
        QList<Scanner> scans;
        QList<Endpoint> models; // That have served here before.
    };

    void connectFiles();
    void loadCatalogue();
    void showList();
    void openShownScan();
    Scanner shownScanner() const;
    void takeEdit();
    Result<ScanRequest> request() const;
    void loadOutlook();
    void display(const Result<ScanOutlook> &outlook);
    void start(bool isTrial);
    // It is run on new episodes from now on, or no longer, if `follows` says so.
    void save(const Scan &scan, std::optional<bool> follows = {});
    void remove();
    void findPatterns();

    std::unique_ptr<Ui::ScansPage> m_ui;
    Session *m_session = nullptr;
    QAction *m_remove = nullptr;
    Catalogue m_catalogue;
    QString m_shownName;           // As it is saved. It is empty for a new scan.
    bool m_isToOpen = true;        // The editor has yet to get the shown scan.
    bool m_wantsChart = false;     // As soon as the running scan has ended.
    QHash<QString, Scan> m_drafts; // Edits that have not been saved, by the saved name.
    QTimer m_typingPause;
    LiveQuery m_catalogueQuery;
    LiveQuery m_outlookQuery;
    Question m_startQuestion;
};

} // namespace dwb
