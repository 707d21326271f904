#pragma once

#include "ui/endpoints/model_roster.h"

#include <QTableView>

namespace dwb {

enum class ModelParts { Agents, UserAndJudge };

class ModelFilter;

// Shows a roster with the ticks for some of the parts. Models that have a part come first.
class ModelTable : public QTableView
{
    Q_OBJECT

public:
    explicit ModelTable(QWidget *parent = nullptr);

    void attach(ModelRoster &roster, ModelParts parts);
    // Keeps the models whose name, id or provider holds each word.
    void search(const QString &words);
    // In the roster, or -1.
    int currentChoice() const;

    void keyboardSearch(const QString &text) override { emit typed(text); }

signals:
    void settingsWanted(int choice);
    void typed(const QString &text);

protected:
    int sizeHintForColumn(int column) const override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void fitProviderColumn();
    void act(const QModelIndex &shown);

    ModelRoster *m_roster = nullptr;
    ModelFilter *m_filter = nullptr;
    ModelParts m_parts = ModelParts::Agents;
};

} // namespace dwb
