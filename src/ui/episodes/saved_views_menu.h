#pragma once

#include "core/episode_filter.h"

#include <QMenu>

namespace dwb {

struct SavedView
{
    QString name;
    QString query;
    EpisodeOrder order;
    bool isTable = false;
};

// The user's views, which hold in every workspace, above a few to start from.
class SavedViewsMenu : public QMenu
{
    Q_OBJECT

public:
    using QMenu::QMenu;

    // Without a current view, there is nothing to save.
    // The example must leave the user's views as they are.
    void fill(const std::optional<SavedView> &current, bool mayChange);

signals:
    void viewChosen(const dwb::SavedView &view);

private:
    void addView(const SavedView &view);
    void askToSave(SavedView view);
};

} // namespace dwb
