#include "ui/episodes/saved_views_menu.h"

#include "base/application.h"
#include "ui/kit/tick_menu.h"
#include "ui/kit/widgets.h"

#include <QInputDialog>

namespace dwb {
namespace {

constexpr auto savedViewsKey = "episodeViews";

QList<SavedView> savedViews()
{
    QList<SavedView> views;
    const QVariantMap stored = userSettings().value(savedViewsKey).toMap();
    for (const auto &[name, value] : stored.asKeyValueRange()) {
        const QVariantMap view = value.toMap();
        views.append({.name = name,
                      .query = view["query"].toString(),
                      .order = {view["sortKey"].toString(), view["descends"].toBool()},
                      .isTable = view["table"].toBool()});
    }
    return views;
}

void storeView(const SavedView &view)
{
    QVariantMap stored = userSettings().value(savedViewsKey).toMap();
    stored[view.name] = QVariantMap{{"query", view.query},
                                    {"sortKey", view.order.key},
                                    {"descends", view.order.descends},
                                    {"table", view.isTable}};
    userSettings().setValue(savedViewsKey, stored);
}

void forgetView(const QString &name)
{
    QVariantMap stored = userSettings().value(savedViewsKey).toMap();
    stored.remove(name);
    userSettings().setValue(savedViewsKey, stored);
}

QList<SavedView> suggestedViews()
{
    return {
        {SavedViewsMenu::tr("Asked, and still failed"), "questions>0 verdict:unresolved"},
        {SavedViewsMenu::tr("Failed without asking"), "condition:dialogue questions=0 verdict:unresolved"},
        {SavedViewsMenu::tr("The user did not know"), "user:/(don.t|do not) (know|have that)/"},
        {SavedViewsMenu::tr("Stopped by a limit"), "ending:*-limit"},
        {SavedViewsMenu::tr("Most questions first"), "questions>0", {"questions", true}}};
}

} // namespace

void SavedViewsMenu::fill(const std::optional<SavedView> &current, bool mayChange)
{
    clear();
    qDeleteAll(findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
    setToolTipsVisible(true);
    const QList<SavedView> own = savedViews();
    for (const SavedView &view : own)
        addView(view);
    addSeparator();
    for (const SavedView &view : suggestedViews())
        addView(view);
    if (!mayChange)
        return;
    addSeparator();
    QAction *save =
        addAction(tr("Save this view…"), this, [this, current] { askToSave(current.value_or(SavedView())); });
    save->setObjectName("saveView");
    save->setEnabled(current.has_value());
    if (own.isEmpty())
        return;
    QMenu *deleting = addMenu(tr("Delete a view"));
    deleting->setObjectName("deleteView");
    for (const SavedView &view : own)
        deleting->addAction(withoutMnemonic(view.name), this, [name = view.name] { forgetView(name); });
}

void SavedViewsMenu::addView(const SavedView &view)
{
    QAction *action = addAction(withoutMnemonic(view.name), this, [this, view] { emit viewChosen(view); });
    action->setToolTip(plainToolTip(view.query));
}

void SavedViewsMenu::askToSave(SavedView view)
{
    QInputDialog dialog(parentWidget());
    dialog.setWindowTitle(tr("Save this view"));
    dialog.setLabelText(tr("Name for this query and its order"));
    dialog.setOkButtonText(tr("Save"));
    dialog.setTextValue(view.query);
    if (dialog.exec() != QDialog::Accepted || dialog.textValue().simplified().isEmpty())
        return;
    view.name = dialog.textValue().simplified();
    const bool isTaken = userSettings().value(savedViewsKey).toMap().contains(view.name);
    if (!isTaken
        || confirm(parentWidget(), tr("Save this view"),
                   tr("There is a view named \"%1\" already.").arg(view.name), tr("Replace it")))
        storeView(view);
}

} // namespace dwb
