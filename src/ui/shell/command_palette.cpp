#include "ui/shell/command_palette.h"

#include "ui/kit/style_parts.h"
#include "ui_command_palette.h"

#include <QKeyEvent>
#include <QPainter>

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
    : QWidget(window), m_ui(std::make_unique<Ui::CommandPalette>()), m_focusBefore(window->focusWidget())
{
    m_ui->setupUi(this);
    m_ui->sheet->setFixedSize(scaled(620), scaled(480));
    setGeometry(window->rect());
    window->installEventFilter(this);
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
    // What it leads to may block in a dialog, and this must be gone by then.
    QMetaObject::invokeMethod(parentWidget(), m_destinations[key.toLongLong()].go, Qt::QueuedConnection);
    leave();
}

void CommandPalette::leave()
{
    if (m_focusBefore && m_ui->wanted->hasFocus())
        m_focusBefore->setFocus();
    hide();
    deleteLater();
}

// The field keeps the focus, and hands the list its keys.
bool CommandPalette::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == parentWidget() && event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    if (watched != m_ui->wanted || event->type() != QEvent::KeyPress)
        return false;
    const int key = dynamic_cast<QKeyEvent *>(event)->key();
    const QList<int> keysOfList{Qt::Key_Up,       Qt::Key_Down,   Qt::Key_PageUp,
                                Qt::Key_PageDown, Qt::Key_Return, Qt::Key_Enter};
    if (keysOfList.contains(key))
        QCoreApplication::sendEvent(m_ui->matches, event);
    else if (key == Qt::Key_Escape)
        leave();
    else
        return key == Qt::Key_Tab || key == Qt::Key_Backtab;
    return true;
}

void CommandPalette::mousePressEvent(QMouseEvent *event)
{
    if (!m_ui->sheet->geometry().contains(event->pos()))
        leave();
}

void CommandPalette::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), surfaceColour(Surface::Scrim));
    drawRounded(painter, m_ui->sheet->geometry(), corner::card, surfaceColour(Surface::Card),
                surfaceColour(Surface::Outline));
}

} // namespace dwb
