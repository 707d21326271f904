#include "ui/shell/sidebar.h"

#include "ui/kit/tick_menu.h"
#include "ui/kit/widgets.h"
#include "ui_sidebar.h"

#include <QRegularExpression>

namespace dwb {
namespace {

RowList::Entry entryOf(QAction *action)
{
    return {.key = QVariant::fromValue(action),
            .row = {.title = plainTextOf(action), .iconName = action->icon().name()},
            .toolTip = action->shortcut().toString(QKeySequence::NativeText)};
}

} // namespace

Sidebar::Sidebar(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::Sidebar>())
{
    m_ui->setupUi(this);
    setFixedWidth(scaled(192));
    m_ui->exampleNote->hide();
    const auto showPage = [](const QVariant &key) { key.value<QAction *>()->trigger(); };
    connect(m_ui->navigation, &RowList::picked, this, showPage);
    // A click on the marked row leads back from a page that has no row of its own.
    connect(m_ui->navigation, &RowList::opened, this, showPage);
    connect(m_ui->tools, &RowList::opened, this,
            [this](const QVariant &key) { useTool(key.value<QAction *>()); });
    connect(m_ui->leaveExample, &QPushButton::clicked, this, &Sidebar::ownWorkspaceWanted);
}

Sidebar::~Sidebar() = default;

void Sidebar::setWorkspace(const QString &name, QMenu *menu)
{
    m_ui->workspace->setText(withoutMnemonic(name));
    m_ui->workspace->setMenu(menu);
}

void Sidebar::addSection(const QString &title, const QList<QAction *> &pages)
{
    m_pages.append({.row = {.title = title, .isSection = true}});
    for (QAction *page : pages)
        m_pages << entryOf(page);
    m_ui->navigation->setEntries(m_pages);
}

void Sidebar::setTools(const QList<QAction *> &tools)
{
    QList<RowList::Entry> entries;
    for (QAction *tool : tools)
        entries << entryOf(tool);
    // The first tool leads to everything else, so its key is worth learning.
    entries.first().row.chip = entries.first().toolTip;
    m_ui->tools->setEntries(entries);
    m_ui->tools->fitHeightToRows();
}

void Sidebar::showExampleNote()
{
    m_ui->exampleNote->show();
}

void Sidebar::setCurrent(QAction *page)
{
    m_ui->navigation->setCurrentKey(QVariant::fromValue(page));
}

void Sidebar::setCount(QAction *page, int count)
{
    ListRow &row = std::ranges::find(m_pages, QVariant::fromValue(page), &RowList::Entry::key)->row;
    row.chip = count > 0 ? QString::number(count) : QString();
    row.chipTone = Tone::Question;
    m_ui->navigation->setEntries(m_pages);
}

void Sidebar::openMenu(QMenu *menu)
{
    menu->popup(m_ui->workspace->mapToGlobal(m_ui->workspace->rect().bottomLeft()));
}

void Sidebar::useTool(QAction *tool)
{
    const QRect row = m_ui->tools->visualRect(m_ui->tools->currentIndex());
    m_ui->tools->clearSelection();
    if (QMenu *menu = QMenu::menuInAction(tool))
        menu->popup(m_ui->tools->mapToGlobal(row.bottomRight() - QPoint(0, menu->sizeHint().height())));
    else
        tool->trigger();
}

QString plainTextOf(const QAction *action)
{
    // Chinese puts a mnemonic in brackets after the words.
    static const QRegularExpression mnemonic(R"(\(&\w\)|&(?!&))");
    return action->text().remove(mnemonic);
}

} // namespace dwb
