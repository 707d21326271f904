#pragma once

#include "reading/query_fields.h"

#include <QCompleter>

class QStandardItemModel;

namespace dwb {

// The list under the query field. Tab takes its first entry, but Enter only one that was moved to.
class TermCompleter : public QCompleter
{
    Q_OBJECT

public:
    explicit TermCompleter(QWidget *field);

    // Without any, the list closes.
    void offer(const QList<TermCompletion> &completions);

signals:
    void chosen(const dwb::TermCompletion &completion);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QStandardItemModel *m_model;
    QList<TermCompletion> m_completions;
};

} // namespace dwb
