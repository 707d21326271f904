#pragma once

#include "reading/browsing.h"
#include "ui/session/live_query.h"

#include <QWidget>

class QMenu;
class QPushButton;

namespace dwb {

class RunsPicker;

// The pickers of the window's shared selection, for a page's header. They wrap where the width ends.
class SelectionBar : public QWidget
{
    Q_OBJECT
    // With a picker for each of model, scaffold and condition, where the runs differ in it.
    Q_PROPERTY(bool showsFactors READ showsFactors WRITE setShowsFactors)

public:
    explicit SelectionBar(QWidget *parent = nullptr);

    bool showsFactors() const { return m_showsFactors; }
    void setShowsFactors(bool showsFactors) { m_showsFactors = showsFactors; }

    void attach(Session &session);
    void openRunsPicker();

private:
    QPushButton *addPicker(const QString &name, const QString &caption, QMenu *menu);
    void load();
    void display();
    void showFactor(const QString &factor, QPushButton *picker);
    void fillFactorMenu(const QString &factor, QMenu &menu);
    void fillTasksMenu(QMenu &menu);
    void tickLevel(const QString &factor, const QString &level, bool isTicked);
    void selectRuns(const QStringList &names);
    QList<Run> chosenRuns() const;
    // The runs of every experiment that has a chosen one.
    QList<Run> relatedRuns() const;

    Session *m_session = nullptr;
    bool m_showsFactors = false;
    FilterChoices m_choices;
    RunsPicker *m_runList;
    QPushButton *m_runs;
    QMap<QString, QPushButton *> m_factors;
    QPushButton *m_tasks;
    LiveQuery m_query;
};

} // namespace dwb
