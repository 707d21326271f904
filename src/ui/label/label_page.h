#pragma once

#include "core/exhibit.h"
#include "core/label.h"
#include "ui/session/live_query.h"

#include <QWidget>

namespace dwb {

namespace Ui {
class LabelPage;
}

// People rate samples of dialogues here, and see how far judges agree with them.
class LabelPage : public QWidget
{
    Q_OBJECT

public:
    explicit LabelPage(QWidget *parent = nullptr);
    ~LabelPage() override;

    void attach(Session &session);
    void importFile(const QString &path);
    void exportFile(const QString &path);
    // The dialog offers this scan first.
    void newSample(const QString &scanName = {});

signals:
    void tableWanted(const dwb::Exhibit &exhibit);

private:
    void load();
    void takeRaters(const QList<Rater> &raters);
    void offerRaters(const QStringList &people);
    void takeRater();
    void continueAs(const QString &name);
    void showPickers(bool areShown);

    // Does nothing if both are as they were, unless the labels have changed.
    void openSample(bool anew);

    std::unique_ptr<Ui::LabelPage> m_ui;
    Session *m_session = nullptr;
    QList<Sample> m_samples;
    qint64 m_wantedId = 0; // Zero for the latest.
    QString m_rater;
    std::tuple<QString, int, QString> m_opened; // The sample's key and size, and the rater.
    LiveQuery m_query;
    Question m_exportQuestion;
};

} // namespace dwb
