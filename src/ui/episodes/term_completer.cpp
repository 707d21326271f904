#include "ui/episodes/term_completer.h"

#include "ui/kit/tokens.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QPainter>
#include <QStandardItemModel>
#include <QStyledItemDelegate>

namespace dwb {
namespace {

// The term, and at the right what it means.
class CompletionDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const int taken = option.fontMetrics.horizontalAdvance(index.data().toString()) + space::page;
        const QRect rest = option.rect.adjusted(taken, 0, -space::medium, 0);
        const QString explanation = index.data(Qt::AccessibleDescriptionRole).toString();
        painter->save();
        painter->setFont(fontOf(TextStyle::Small));
        painter->setPen(toneColour(Tone::Quiet));
        painter->drawText(rest, Qt::AlignRight | Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(explanation, Qt::ElideRight, rest.width()));
        painter->restore();
    }
};

} // namespace

TermCompleter::TermCompleter(QWidget *field) : QCompleter(field), m_model(new QStandardItemModel(this))
{
    setModel(m_model);
    setWidget(field);
    setMaxVisibleItems(12);
    popup()->setItemDelegate(new CompletionDelegate(this));
    popup()->setAccessibleName(tr("Suggested terms"));
    connect(this, qOverload<const QModelIndex &>(&QCompleter::activated), this,
            [this](const QModelIndex &index) { emit chosen(m_completions.value(index.row())); });
}

void TermCompleter::offer(const QList<TermCompletion> &completions)
{
    constexpr int width = 440;
    m_completions = completions;
    m_model->clear();
    QList<QStandardItem *> items;
    for (const TermCompletion &completion : completions) {
        items << new QStandardItem(completion.text);
        items.last()->setData(completion.explanation, Qt::AccessibleDescriptionRole);
    }
    if (items.isEmpty()) {
        popup()->hide();
        return;
    }
    m_model->appendColumn(items);
    complete({0, 0, scaled(width), widget()->height() + space::medium});
}

bool TermCompleter::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress || watched != popup())
        return QCompleter::eventFilter(watched, event);
    const int key = static_cast<QKeyEvent *>(event)->key();
    const int row = popup()->currentIndex().row();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool chooses = key == Qt::Key_Tab || (isEnter && row >= 0);
    if (!chooses)
        return QCompleter::eventFilter(watched, event);
    popup()->hide();
    emit chosen(m_completions.value(std::max(0, row)));
    return true;
}

} // namespace dwb
