#include "ui/shell/shortcuts_dialog.h"

#include "base/tr.h"
#include "ui/kit/row_list.h"
#include "ui/kit/widgets.h"
#include "ui/shell/sidebar.h"
#include "ui_shortcuts_dialog.h"

#include <QAction>

namespace dwb {
namespace {

using Entries = QList<RowList::Entry>;

void addShortcuts(Entries &entries, const QString &title, const QList<std::pair<QString, QString>> &shortcuts)
{
    if (!shortcuts.isEmpty())
        entries.append({.row = {.title = title, .isSection = true}});
    for (const auto &[meaning, keys] : shortcuts)
        entries.append({.row = {.title = meaning, .chip = keys}});
}

Entries shortcutsOf(const QList<ActionGroup> &groups)
{
    Entries entries;
    for (const ActionGroup &group : groups) {
        QList<std::pair<QString, QString>> shortcuts;
        for (const QAction *action : group.actions) {
            const std::pair shortcut(plainTextOf(action),
                                     action->shortcut().toString(QKeySequence::NativeText));
            if (!shortcut.first.isEmpty() && !shortcut.second.isEmpty() && !shortcuts.contains(shortcut))
                shortcuts << shortcut;
        }
        addShortcuts(entries, group.title, shortcuts);
    }
    return entries;
}

// These widgets read their keys themselves, and have no actions to list.
void addKeysOfWidgets(Entries &entries)
{
    const auto named = [](const QKeySequence &key) { return key.toString(QKeySequence::NativeText); };
    addShortcuts(entries, Tr::tr("On a chart"),
                 {{Tr::tr("Step through the marks"), QStringLiteral("← →")},
                  {Tr::tr("Read a mark's episodes"), named(Qt::Key_Return)},
                  {Tr::tr("Zoom in, out and back"), QStringLiteral("+  −  0")}});
    addShortcuts(entries, Tr::tr("While labelling"),
                 {{Tr::tr("Rate"), "1  2  3"},
                  {Tr::tr("Answer a check"), "Y  N"},
                  {Tr::tr("Answer yes to all that remain"), "A"},
                  {Tr::tr("Go back"), named(Qt::Key_Backspace)},
                  {Tr::tr("Browse"), QStringLiteral("← →")}});
    addShortcuts(entries, Tr::tr("While answering"),
                 {{Tr::tr("Send your reply"), named(Qt::CTRL | Qt::Key_Return)}});
}

} // namespace

void showShortcuts(QWidget *parent, const QList<ActionGroup> &groups)
{
    auto *dialog = new QDialog(parent);
    Ui::ShortcutsDialog form;
    form.setupUi(dialog);
    form.everywhere->setEntries(shortcutsOf(groups.first(1)));
    Entries ofPages = shortcutsOf(groups.mid(1));
    addKeysOfWidgets(ofPages);
    form.onPages->setEntries(ofPages);
    QObject::connect(form.buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    openOnce(dialog);
}

} // namespace dwb
