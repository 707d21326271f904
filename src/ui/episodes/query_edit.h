#pragma once

#include "reading/query_fields.h"

#include <QTimer>
#include <QWidget>

class QLineEdit;

namespace dwb {

class TermChip;
class TermCompleter;

// The field for a query. Finished terms are chips, and what follows them is still being typed.
class QueryEdit : public QWidget
{
    Q_OBJECT

public:
    explicit QueryEdit(QWidget *parent = nullptr);

    void setChoices(const FilterChoices &choices);
    // A mark stands before the terms as a chip of its own.
    void setQuery(const QString &query, const QString &mark);
    // The chips, and those of the typed terms that make sense so far.
    QString query() const;
    void focusText();
    // Turns the first term that has a mistake back into text.
    void editMistake();
    // Takes the focus, with this typed already.
    void startTerm(const QString &start);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

signals:
    // By the user. More is likely to follow if it is `byTyping`.
    void edited(bool byTyping);
    void entered();
    void markRemoved();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    QString mistakeIn(const QString &term) const;
    void takeTyping();
    void takeCompletion(const TermCompletion &completion);
    void offerCompletions();
    void finishTerms();
    void reopen(qsizetype first, qsizetype count);
    bool handleKey(const QKeyEvent &event);
    void showChips();
    void addChip(qsizetype index);
    // Of each chip, and last of the text.
    QList<QRect> placesWithin(int width) const;
    void arrange();

    FilterChoices m_choices;
    QStringList m_terms;
    QString m_mark;
    QList<TermChip *> m_chips;
    QLineEdit *m_text;
    TermCompleter *m_completer;
    QTimer m_pause; // After a keystroke, before the list follows.
};

} // namespace dwb
