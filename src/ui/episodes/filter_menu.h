#pragma once

#include "reading/query_fields.h"

#include <QMenu>

namespace dwb {

// Every kind of term, for someone who does not know the language yet. What the query has is ticked.
class FilterMenu : public QMenu
{
    Q_OBJECT

public:
    using QMenu::QMenu;

    void fill(const QString &query, const FilterChoices &choices);

signals:
    void queryChosen(const QString &query);
    // The user is to type the rest.
    void termStarted(const QString &start);

private:
    void addTerms(QMenu &menu, const QString &title, const QString &terms);
    void addStart(QMenu &menu, const QString &title, const QString &start);
    void addValues(QMenu &menu, const QueryField &field, const FilterChoices &choices);
    void addFactors(const QList<QueryField> &fields, const FilterChoices &choices);
    void addVerdicts(const FilterChoices &choices);
    void addAsking();
    void addScores(const QStringList &scales);

    QString m_query;
};

// The query with these terms. They take the place of others that would leave no episode, such as another
// model.
QString withTerms(const QString &query, const QString &terms);

} // namespace dwb
