#include "ui/endpoints/model_card.h"

#include "base/text.h"
#include "ui/endpoints/endpoints_dialog.h"
#include "ui/endpoints/model_dialog.h"
#include "ui/endpoints/provider_dialog.h"
#include "ui/kit/widgets.h"
#include "ui_model_card.h"

#include <QHeaderView>
#include <QMenu>

namespace dwb {

ModelCard::ModelCard(QWidget *parent) : Card(parent), m_ui(std::make_unique<Ui::ModelCard>())
{
    m_ui->setupUi(this);
    setFlush(true);
    for (const char *preset : {"OpenAI", "Anthropic", "Gemini", "OpenRouter"}) {
        const QPushButton *button = m_ui->noModels->addButton(preset, preset);
        connect(button, &QPushButton::clicked, this, [this, preset] { connectProvider(preset); });
    }
    connect(m_ui->connectProvider, &QPushButton::clicked, this, [this] { connectProvider(); });
    auto *menu = new QMenu(this);
    m_ui->modelMenu->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillMenu(*menu); });

    connect(m_ui->modelSearch, &QLineEdit::textChanged, this, [this](const QString &words) {
        m_ui->modelTable->search(words);
        showState();
    });
    // Typing in the table starts a new search, so that models can be found and ticked one after another.
    connect(m_ui->modelTable, &ModelTable::typed, this, [this](const QString &text) {
        m_ui->modelSearch->setText(text);
        m_ui->modelSearch->setFocus();
    });
    connect(m_ui->modelTable, &ModelTable::settingsWanted, this, [this](int choice) {
        const Endpoint endpoint = m_roster->choices()[choice].endpoint;
        edit(endpoint, endpoint.name);
    });
}

ModelCard::~ModelCard() = default;

void ModelCard::attach(ModelRoster &roster, ModelParts parts)
{
    m_roster = &roster;
    m_parts = parts;
    m_ui->modelTable->attach(roster, parts);
    connect(&roster, &ModelRoster::modelReset, this, &ModelCard::showState);
    connect(&roster, &ModelRoster::edited, this, &ModelCard::showState);
    showState();
}

void ModelCard::showEvent(QShowEvent *event)
{
    Card::showEvent(event);
    if (event->spontaneous())
        return;
    m_ui->modelSearch->clear();
    m_ui->modelTable->search({});
    if (m_ui->modelSearch->isVisible())
        m_ui->modelSearch->setFocus();
}

// A short table ends with its rows. A long one takes all the room that there is, and scrolls.
void ModelCard::fitToRows()
{
    constexpr int mostFitted = 8;
    constexpr int leastOfLong = 4;
    ModelTable *table = m_ui->modelTable;
    const QHeaderView *header = table->horizontalHeader();
    const bool isLong = m_roster->rowCount() > mostFitted;
    const int rows = isLong ? leastOfLong : m_roster->rowCount();
    const int least = rows * table->verticalHeader()->defaultSectionSize()
                      + (header->isHidden() ? 0 : header->sizeHint().height());
    table->setMinimumHeight(least);
    table->setMaximumHeight(isLong ? QWIDGETSIZE_MAX : least);
    QSizePolicy policy = sizePolicy();
    policy.setVerticalStretch(isLong ? std::numeric_limits<uchar>::max() : 0);
    setSizePolicy(policy);
}

void ModelCard::showState()
{
    constexpr int seenAtAGlance = 5;
    const bool isEmpty = m_roster->choices().isEmpty() && !m_roster->isListing();
    if (m_parts == ModelParts::Agents) {
        m_ui->modelHeader->setTitle(tr("Models"));
        m_ui->modelHeader->setSubtitle(m_roster->agents().isEmpty()
                                           ? tr("Tick those that play the agent.")
                                           : excerpt(m_roster->agents().join(", "), 200));
    } else {
        m_ui->modelHeader->setTitle(tr("User and judge"));
        m_ui->modelHeader->setSubtitle(tr("The paper has Llama 3.3 70B as user and Gemma 4 31B as judge."));
    }
    m_ui->noModels->setVisible(isEmpty);
    const bool isSearching = !m_ui->modelSearch->text().isEmpty() || m_ui->modelSearch->hasFocus();
    m_ui->modelSearch->setVisible(!isEmpty && (isSearching || m_roster->rowCount() > seenAtAGlance));
    fitToRows();
    m_ui->modelTable->setVisible(!isEmpty);
    m_ui->modelSearch->setPlaceholderText(tr("Search %n model(s)", nullptr, m_roster->rowCount()));
    if (m_roster->isListing())
        setNotice(m_ui->modelNotice, tr("Asking the providers for their models…"), Tone::Quiet);
    else if (!isEmpty && m_ui->modelTable->model()->rowCount() == 0)
        setNotice(m_ui->modelNotice, tr("No model fits this search."), Tone::Quiet);
    else
        setNotices(m_ui->modelNotice, m_roster->problems(), Tone::Warning);
}

void ModelCard::connectProvider(const QString &preset)
{
    auto *dialog = new ProviderDialog(preset, this);
    connect(dialog, &ProviderDialog::connected, this, [this](const ConnectedProvider &provider) {
        m_roster->addProvider(provider);
        m_ui->modelSearch->clear();
        if (m_ui->modelSearch->isVisible())
            m_ui->modelSearch->setFocus();
    });
    openOnce(dialog);
}

void ModelCard::fillMenu(QMenu &menu)
{
    menu.clear();
    if (const int choice = m_ui->modelTable->currentChoice(); choice >= 0)
        addModelActions(menu, m_roster->choices()[choice].endpoint);
    menu.addAction(tr("Add a model by hand…"), this,
                   [this] { edit({.name = freeEndpointName("model", namesInUse())}, {}); });
    menu.addAction(tr("Saved endpoints…"), this, [this] {
        if (EndpointsDialog(this).exec() == QDialog::Accepted)
            m_roster->refresh();
    });
    menu.addSeparator();
    menu.addAction(tr("List the models again"), m_roster, &ModelRoster::refresh);
    for (const QString &name : m_roster->providers()) {
        menu.addAction(tr("Disconnect %1").arg(QString(name).replace('&', "&&")), this,
                       [this, name] { m_roster->removeProvider(name); });
    }
}

void ModelCard::addModelActions(QMenu &menu, const Endpoint &endpoint)
{
    const QString title = QString(endpoint.name).replace('&', "&&");
    menu.addAction(tr("Settings of %1…").arg(title), this,
                   [this, endpoint] { edit(endpoint, endpoint.name); });
    menu.addAction(tr("Add %1 with other settings…").arg(title), this, [this, endpoint] {
        Endpoint variant = endpoint;
        variant.name = freeEndpointName(endpoint.name, namesInUse() << endpoint.name);
        edit(variant, {});
    });
    if (m_roster->isInFile(endpoint.name))
        menu.addAction(tr("Take %1 out of the experiment").arg(title), this,
                       [this, endpoint] { m_roster->remove(endpoint.name); });
    menu.addSeparator();
}

void ModelCard::edit(const Endpoint &endpoint, const QString &oldName)
{
    QStringList taken = namesInUse();
    taken.removeAll(oldName);
    if (const std::optional<Endpoint> edited = askForModel(this, endpoint, taken))
        m_roster->put(*edited, oldName);
}

QStringList ModelCard::namesInUse() const
{
    Experiment experiment;
    m_roster->saveTo(experiment);
    return experiment.endpoints.keys();
}

} // namespace dwb
