#pragma once

#include "ui/endpoints/model_table.h"
#include "ui/kit/card.h"

class QMenu;

namespace dwb {

namespace Ui {
class ModelCard;
}

// A card with a roster's table, its search, and the ways to add a model to it.
class ModelCard : public Card
{
    Q_OBJECT

public:
    explicit ModelCard(QWidget *parent = nullptr);
    ~ModelCard() override;

    void attach(ModelRoster &roster, ModelParts parts);

protected:
    void showEvent(QShowEvent *event) override;

private:
    // Opens the dialog for it, at the preset with this title or else at the first.
    void connectProvider(const QString &preset = {});
    void showState();
    void fitToRows();
    void fillMenu(QMenu &menu);
    void addModelActions(QMenu &menu, const Endpoint &endpoint);
    // An empty old name adds the endpoint.
    void edit(const Endpoint &endpoint, const QString &oldName);
    QStringList namesInUse() const;

    std::unique_ptr<Ui::ModelCard> m_ui;
    ModelRoster *m_roster = nullptr;
    ModelParts m_parts = ModelParts::Agents;
};

} // namespace dwb
