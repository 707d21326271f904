#pragma once

#include "reports/paper/paper.h"
#include "reports/paper/standard_study.h"
#include "ui/paper/exhibit_exporter.h"
#include "ui/session/live_query.h"

#include <QWidget>

class QPushButton;

namespace dwb {

namespace Ui {
class PaperPage;
}

// The saved figures and tables: how each will look in print, and whether its files are up to date.
class PaperPage : public QWidget
{
    Q_OBJECT

public:
    explicit PaperPage(QWidget *parent = nullptr);
    ~PaperPage() override;

    void attach(Session &session);
    void showExhibit(const QString &name);

signals:
    void compareWanted(const std::optional<dwb::Exhibit> &exhibit);

private:
    struct Answer
    {
        FilterChoices choices;
        Paper paper;
    };

    void connectPreview();
    void connectFiles();
    void load();
    void display(const Answer &answer);
    void showFolder();
    PaperItem currentItem() const;
    void showCurrent();
    void showItem(const PaperItem &item);
    void copyCurrent();
    void store(const std::function<Result<void>(Workspace &)> &work);
    void chooseFolder();
    void regenerate(const QString &folder, bool overwrites = false);

    // These are in paper_page_adding.cpp.
    QList<Run> selectedRuns() const;
    QList<Exhibit> savedExhibits() const;
    void showAdding();
    void addStudy();
    void saveStudy(StandardStudy study, const QList<Run> &runs);
    void combineFigures();
    void changePanels();

    std::unique_ptr<Ui::PaperPage> m_ui;
    QPushButton *m_startWithStudy = nullptr;
    Session *m_session = nullptr;
    ExhibitExporter m_exporter;
    Answer m_answer;
    QString m_wanted;
    LiveQuery m_query;
};

} // namespace dwb
