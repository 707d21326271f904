#include "ui/shell/command_palette.h"

#include "ui_command_palette.h"

#include <QKeyEvent>

namespace dwb {
namespace {

constexpr int mostInSection = 40;

bool holdsAll(const Destination &destination, const QStringList &words)
{
    const QString text = destination.row.title + ' ' + destination.row.subtitle + ' ' + destination.keywords;
    return std::ranges::all_of(words,
                               [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace

CommandPalette::CommandPalette(QWidget *window)
    : QDialog(window, Qt::Popup), m_ui(std::make_unique<Ui::CommandPalette>())
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    resize(scaled(600), scaled(460));
    move(window->mapToGlobal(QPoint((window->width() - width()) / 2, window->height() / 8)));
    m_ui->wanted->installEventFilter(this);
    m_ui->wanted->setFocus();
    connect(m_ui->wanted, &QLineEdit::textChanged, this, &CommandPalette::showMatches);
    connect(m_ui->matches, &RowList::opened, this, &CommandPalette::go);
}

CommandPalette::~CommandPalette() = default;

void CommandPalette::add(const QList<Destination> &destinations)
{
    const QVariant current = m_ui->matches->currentKey();
    m_destinations << destinations;
    showMatches();
    if (current.isValid())
        m_ui->matches->setCurrentKey(current);
}

// Within a section, a title that starts with what was typed comes first.
QList<qsizetype> CommandPalette::matches() const
{
    const QString typed = m_ui->wanted->text().simplified();
    const QStringList words = typed.split(' ', Qt::SkipEmptyParts);
    QStringList sections;
    QList<qsizetype> found;
    for (qsizetype index = 0; index < m_destinations.size(); ++index) {
        const Destination &destination = m_destinations[index];
        if (words.isEmpty() ? destination.needsSearch : !holdsAll(destination, words))
            continue;
        found << index;
        if (!sections.contains(destination.section))
            sections << destination.section;
    }
    std::ranges::stable_sort(found, {}, [&](qsizetype index) {
        const Destination &destination = m_destinations[index];
        return std::pair(sections.indexOf(destination.section),
                         !destination.row.title.startsWith(typed, Qt::CaseInsensitive));
    });
    return found;
}

void CommandPalette::showMatches()
{
    QList<RowList::Entry> entries;
    QHash<QString, int> counts;
    for (const qsizetype index : matches()) {
        const Destination &destination = m_destinations[index];
        const int count = ++counts[destination.section];
        if (count == 1)
            entries.append({.row = {.title = destination.section, .isSection = true}});
        if (count <= mostInSection)
            entries.append({index, destination.row});
        else if (count == mostInSection + 1)
            entries.append({.row = {.title = tr("Type more to find the rest"), .isSection = true}});
    }
    m_ui->matches->setEntries(entries);
    m_ui->matches->setCurrentKey(entries.value(1).key);
    m_ui->matches->scrollToTop();
    m_ui->matches->setHidden(entries.isEmpty());
    m_ui->noMatch->setVisible(entries.isEmpty());
}

void CommandPalette::go(const QVariant &key)
{
    // What it leads to may open a dialog, which must not belong to this one.
    const std::function<void()> chosen = m_destinations[key.toLongLong()].go;
    QMetaObject::invokeMethod(parentWidget(), chosen, Qt::QueuedConnection);
    accept();
}

// The field keeps the focus, and hands the list its keys.
bool CommandPalette::eventFilter(QObject *watched, QEvent *event)
{
    const QList<int> keysOfList{Qt::Key_Up,       Qt::Key_Down,   Qt::Key_PageUp,
                                Qt::Key_PageDown, Qt::Key_Return, Qt::Key_Enter};
    if (event->type() != QEvent::KeyPress || !keysOfList.contains(dynamic_cast<QKeyEvent *>(event)->key()))
        return QDialog::eventFilter(watched, event);
    QCoreApplication::sendEvent(m_ui->matches, event);
    return true;
}

} // namespace dwb
