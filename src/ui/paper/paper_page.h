#pragma once

#include "reports/paper/paper.h"
#include "ui/paper/exhibit_exporter.h"
#include "ui/session/live_query.h"

#include <QWidget>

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
    void showTable(const PaperItem &item);
    void store(const std::function<Result<void>(Workspace &)> &work);
    void chooseFolder();
    void regenerate(const QString &folder, bool overwrites = false);

    std::unique_ptr<Ui::PaperPage> m_ui;
    Session *m_session = nullptr;
    ExhibitExporter m_exporter;
    Answer m_answer;
    QString m_wanted;
    LiveQuery m_query;
};

} // namespace dwb
