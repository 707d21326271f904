#include "ui/experiment/agents_step.h"

#include "formats/experiment/prompt_folder.h"
#include "reading/factor_names.h"
#include "runner/planner.h"
#include "ui/experiment/choice_cards.h"
#include "ui/experiment/own_agents_dialog.h"
#include "ui/prompts/prompts_dialog.h"
#include "ui_agents_step.h"

#include <QFileInfo>

namespace dwb {
namespace {

QList<ChoiceCards::Choice> builtInScaffoldCards()
{
    return {
        {"stock", levelTitle(scaffoldFactor, "stock"), AgentsStep::tr("An ordinary coding prompt")},
        {"interactive", levelTitle(scaffoldFactor, "interactive"), AgentsStep::tr("Told to ask when unsure")},
        {"schema", levelTitle(scaffoldFactor, "schema"), AgentsStep::tr("Keeps a checklist of unknowns")},
        {"guided", levelTitle(scaffoldFactor, "guided"), AgentsStep::tr("Told how to ask well; no checklist"),
         true},
        {"ask-once", levelTitle(scaffoldFactor, "ask-once"), AgentsStep::tr("Told to ask exactly once"),
         true},
        {goldAgent, levelTitle(scaffoldFactor, goldAgent), AgentsStep::tr("Submits the real fix; no model"),
         true},
        {emptyAgent, levelTitle(scaffoldFactor, emptyAgent), AgentsStep::tr("Submits nothing; no model"),
         true}};
}

ChoiceCards::Choice scaffoldCard(const QString &agent)
{
    if (isPromptFile(agent))
        return {agent, QFileInfo(agent).completeBaseName(), AgentsStep::tr("From a prompt file")};
    for (const ChoiceCards::Choice &card : builtInScaffoldCards()) {
        if (card.name == agent)
            return card;
    }
    return {agent, agent, AgentsStep::tr("A prompt of your own")};
}

QList<ChoiceCards::Choice> conditionCards()
{
    return {
        {nameOf(Condition::Dialogue), AgentsStep::tr("Dialogue"), AgentsStep::tr("A simulated user answers")},
        {nameOf(Condition::FirstMessageOnly), AgentsStep::tr("First message only"),
         AgentsStep::tr("Nobody answers: the floor")},
        {nameOf(Condition::FullIssue), AgentsStep::tr("Full issue"),
         AgentsStep::tr("Everything up front: the ceiling")}};
}

} // namespace

QString scaffoldTitle(const QString &agent)
{
    return scaffoldCard(agent).title;
}

QString conditionTitle(Condition condition)
{
    const QList<ChoiceCards::Choice> cards = conditionCards();
    return std::ranges::find(cards, nameOf(condition), &ChoiceCards::Choice::name)->title;
}

AgentsStep::AgentsStep(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::AgentsStep>())
{
    m_ui->setupUi(this);
    connect(m_ui->scaffolds, &ChoiceCards::edited, this, &AgentsStep::edited);
    connect(m_ui->conditions, &ChoiceCards::edited, this, &AgentsStep::edited);
    connect(m_ui->moreScaffolds, &QPushButton::toggled, m_ui->scaffolds, &ChoiceCards::showRare);
    connect(m_ui->ownAgents, &QPushButton::clicked, this, &AgentsStep::editOwnAgents);
    connect(m_ui->prompts, &QPushButton::clicked, this, [this] {
        PromptsDialog(m_promptFolder, this).exec();
        refresh();
        emit edited();
    });
}

AgentsStep::~AgentsStep() = default;

void AgentsStep::attach(ModelRoster &roster, const QString &promptFolder)
{
    m_roster = &roster;
    m_promptFolder = promptFolder;
    m_ui->agentModels->attach(roster, ModelParts::Agents);
}

void AgentsStep::load(const Experiment &experiment)
{
    m_loadedAgents = experiment.agents;
    m_programs = experiment.agentPrograms;
    listScaffolds(experiment.agents);
    QStringList conditions;
    for (const Condition condition : experiment.conditions)
        conditions << nameOf(condition);
    m_ui->conditions->setChoices(conditionCards(), conditions);
}

void AgentsStep::saveTo(Experiment &experiment) const
{
    experiment.agents = m_ui->scaffolds->ticked();
    experiment.agentPrograms = m_programs;
    // The roster saves only the models that have a part, and an own agent may name others.
    const QStringList further = experiment.furtherModels();
    for (const ModelChoice &choice : m_roster->choices()) {
        if (further.contains(choice.endpoint.name))
            experiment.endpoints[choice.endpoint.name] = choice.endpoint;
    }
    experiment.conditions.clear();
    for (const QString &name : m_ui->conditions->ticked())
        experiment.conditions << fromName<Condition>(name).value_or(Condition::Dialogue);
}

void AgentsStep::refresh()
{
    listScaffolds(m_ui->scaffolds->ticked());
}

void AgentsStep::listScaffolds(const QStringList &ticked)
{
    // Planning reports a broken prompt file, so the step can be filled in regardless.
    const Prompts prompts = readUncheckedPrompts(m_promptFolder).value_or(builtInPrompts());
    QStringList names = agentNames(prompts, m_programs.keys()) + m_loadedAgents + ticked;
    names.removeDuplicates();
    QList<ChoiceCards::Choice> cards;
    for (const QString &name : std::as_const(names)) {
        if (m_programs.contains(name))
            cards.append({name, name, tr("A program of your own")});
        else
            cards << scaffoldCard(name);
    }
    std::ranges::stable_sort(cards, {}, &ChoiceCards::Choice::isRare);
    m_ui->scaffolds->setChoices(cards, ticked);
}

void AgentsStep::editOwnAgents()
{
    QStringList models;
    for (const ModelChoice &choice : m_roster->choices())
        models << choice.endpoint.name;
    const std::optional<QMap<QString, AgentProgram>> programs = askForOwnAgents(this, m_programs, models);
    if (!programs)
        return;
    QStringList ticked = m_ui->scaffolds->ticked();
    const auto isRemoved = [&](const QString &name) {
        return m_programs.contains(name) && !programs->contains(name);
    };
    ticked.removeIf(isRemoved);
    m_loadedAgents.removeIf(isRemoved);
    for (const QString &name : programs->keys()) {
        if (!m_programs.contains(name) && !ticked.contains(name))
            ticked << name;
    }
    m_programs = *programs;
    listScaffolds(ticked);
    emit edited();
}

} // namespace dwb
