#include "ui/prompts/prompts_dialog.h"

#include "core/experiment.h"
#include "formats/experiment/prompt_folder.h"
#include "scoring/rubrics.h"
#include "ui/kit/widgets.h"
#include "ui_prompts_dialog.h"

#include <QInputDialog>
#include <QMessageBox>
#include <QRegularExpression>

namespace dwb {
namespace {

constexpr int pathRole = Qt::UserRole;

QString folderOf(const QString &path)
{
    return path.section('/', 0, -2);
}

// By a prompt's path or folder: what it is for, and its placeholders.
using PromptExplanations = QHash<QString, std::pair<QString, QString>>;

PromptExplanations explanationsOfVariants()
{
    const QString added = PromptsDialog::tr("Added to the simulator's prompt under %1.");
    const QString picks = PromptsDialog::tr("Asks which facts make the reply, under facts_only.");
    const QString pickPlaceholders = "{{first_message}} {{facts}} {{message}} {{changes}}";
    return {
        {"variants/known-facts.md",
         {PromptsDialog::tr("Stands for the issue when the user knows only some facts."),
          "{{first_message}} {{facts}}"}},
        {"variants/max-answers.md",
         {PromptsDialog::tr("Added for a user who answers only some questions."), "{{most_answers}}"}},
        {"variants/late-facts.md", {added.arg("unfold_share"), "{{facts}}"}},
        {"variants/false-beliefs.md", {added.arg("false_beliefs"), "{{beliefs}}"}},
        {"variants/review.md", {added.arg("review_rounds"), {}}},
        {"variants/review-diff.md", {added.arg("review_diff"), {}}},
        {"variants/facts-only.md", {added.arg("facts_only"), {}}},
        {"variants/like-people.md", {added.arg("like_people"), {}}},
        {"variants/review-request.md",
         {PromptsDialog::tr("Hands the finished work to the user for a review."), "{{message}} {{changes}}"}},
        {"variants/review-changes.md",
         {PromptsDialog::tr("Stands for {{changes}} when a review shows the diff."), "{{diff}}"}},
        {"variants/pick-for-answer.md", {picks, pickPlaceholders}},
        {"variants/pick-for-review.md", {picks, pickPlaceholders}},
        {"variants/no-fact.md", {PromptsDialog::tr("The reply when no fact applies, under facts_only."), {}}},
        {"variants/accepted.md",
         {PromptsDialog::tr("The reply that accepts the work, under facts_only."), {}}},
        {"variants/like-people-note.md",
         {PromptsDialog::tr("Gives each reply its length and habits, under like_people."),
          "{{words}} {{habits}}"}},
        {"variants/habits.json", {PromptsDialog::tr("How each habit is asked for, under like_people."), {}}},
        {"variants/people.json",
         {PromptsDialog::tr("The lengths and habits of real replies, which like_people draws from."), {}}}};
}

PromptExplanations explanationsOfScans()
{
    const QString rules = PromptsDialog::tr("Stands for {{rules}} in a scan with this kind of answer.");
    return {
        {"scan/system.md", {PromptsDialog::tr("The system prompt of the model that answers a scan."), {}}},
        {"scan/ask.md",
         {PromptsDialog::tr("Puts a scan's question, after the record."),
          "{{about}} {{question}} {{quote}} {{answer}} {{rules}}"}},
        {"scan/yes-no.md", {rules, {}}},
        {"scan/categories.md", {rules, "{{categories}}"}},
        {"scan/number.md", {rules, "{{range}}"}},
        {"scan/quote.md",
         {PromptsDialog::tr("Added to {{rules}} when a category or a number comes with a quote."), {}}},
        {"scan/describe.md",
         {PromptsDialog::tr("Asks what stands out in one record, to find patterns."), "{{focus}}"}},
        {"scan/propose.md",
         {PromptsDialog::tr("Asks for categories that sort those descriptions."), "{{focus}}"}}};
}

QString explanationOf(const QString &path)
{
    const QString user = "{{name}} {{persona}} {{issue}} {{first_message}} {{most_words}}";
    const QString turn = user + " {{message}} {{draft}} {{draft_words}}";
    PromptExplanations explanations{
        {"agents",
         {PromptsDialog::tr("The agent's system prompt."), "{{workplace}} {{steps}} {{command_seconds}}"}},
        {"personas",
         {PromptsDialog::tr("How a simulated user talks. Seed and task decide who is cast."), {}}},
        {"rubrics",
         {PromptsDialog::tr("What judges and raters go by. A change makes a new version. A copy under a new "
                            "name adds a scale from 1 to 3."),
          {}}},
        {"judge",
         {PromptsDialog::tr("The form of the judge's answer. Its keys are those that are read."),
          "{{turns}} {{replies}}"}},
        {"judge/fence.md", {PromptsDialog::tr("Sets the dialogue off as data."), "{{mark}} {{record}}"}},
        {"judge/again.md", {PromptsDialog::tr("Follows an answer that could not be read."), "{{problem}}"}},
        {"issue/draft.md",
         {PromptsDialog::tr("Asks for the issue of a mined task."),
          "{{repo}} {{commit_message}} {{patch}} {{tests}} {{failing}}"}},
        {"issue/again.md", {PromptsDialog::tr("Follows an issue that could not be used."), "{{problem}}"}},
        {"first-message/draft.md", {PromptsDialog::tr("Asks for a first message."), "{{title}} {{repo}}"}},
        {"first-message/revise.md",
         {PromptsDialog::tr("Asks to take out what it gives away."),
          "{{title}} {{repo}} {{draft}} {{leaks}}"}},
        {"facts",
         {PromptsDialog::tr("Asks to split an issue into the facts that its first message lacks."),
          "{{issue}} {{first_message}} {{tests}}"}},
        {"acp", {PromptsDialog::tr("The first prompt of your own agent."), "{{first_message}} {{mark}}"}},
        {"command", {PromptsDialog::tr("What a command gets for {{prompt}}."), "{{first_message}}"}},
        {"command/ask-tool.md", {PromptsDialog::tr("How the MCP tool ask_user is described."), {}}},
        {"acp/unavailable.md", {PromptsDialog::tr("Tells your own agent that nobody will reply."), {}}},
        {"command/unavailable.md", {PromptsDialog::tr("Tells your own agent that nobody will reply."), {}}},
        {"workplace.md",
         {PromptsDialog::tr("The part that all scaffolds share."), "{{steps}} {{command_seconds}}"}},
        {"tools.json", {PromptsDialog::tr("How the agent's tools are described to it."), {}}},
        {"user/system.md", {PromptsDialog::tr("The simulated user's system prompt."), user}},
        {"user/critique.md", {PromptsDialog::tr("Asks the simulator to check its draft."), turn}},
        {"user/revise.md",
         {PromptsDialog::tr("Asks the simulator to rewrite its draft."), turn + " {{critique}}"}},
        {"user/greeting.md", {PromptsDialog::tr("What the simulator hears before its first message."), {}}},
        {"user/names.txt", {PromptsDialog::tr("The users' names, one on each line."), {}}},
        {"user/unavailable.md", {PromptsDialog::tr("What the agent is told when nobody answers."), {}}}};
    explanations.insert(explanationsOfVariants());
    explanations.insert(explanationsOfScans());
    if (path.startsWith("judge/schema-"))
        return PromptsDialog::tr("Sent to servers that can hold an answer to a schema. If you edit only the "
                                 "answer's form, it is not sent.");
    const auto [text, placeholders] = explanations.value(path, explanations.value(folderOf(path)));
    return placeholders.isEmpty() ? text : PromptsDialog::tr("%1 Placeholders: %2").arg(text, placeholders);
}

} // namespace

PromptsDialog::PromptsDialog(QString folder, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::PromptsDialog>()), m_folder(std::move(folder)),
      m_builtIn(builtInPrompts())
{
    m_ui->setupUi(this);
    m_ui->panes->setSizes({1000, 3000});
    m_ui->status->hide();
    const Result<Prompts> stored = readUncheckedPrompts(m_folder);
    m_edited = m_saved = stored.value_or(m_builtIn);
    if (!stored) {
        setNotice(m_ui->status, stored.error().message, Tone::Bad);
        m_ui->panes->setEnabled(false);
    }
    connect(m_ui->files, &QTreeWidget::currentItemChanged, this, &PromptsDialog::showCurrent);
    connect(m_ui->text, &QPlainTextEdit::textChanged, this, [this] {
        m_edited.files[currentPath()] = m_ui->text->toPlainText();
        showState();
    });
    connect(m_ui->copy, &QPushButton::clicked, this, [this] {
        if (const QString name = QInputDialog::getText(this, tr("Copy as"), tr("The copy's name:"));
            !name.isEmpty())
            copyAs(name.trimmed());
    });
    connect(m_ui->revert, &QPushButton::clicked, this, &PromptsDialog::revert);
    connect(m_ui->save, &QPushButton::clicked, this, &PromptsDialog::save);
    connect(m_ui->close, &QPushButton::clicked, this, &PromptsDialog::reject);
    listFiles();
    select("agents/interactive.md");
}

PromptsDialog::~PromptsDialog() = default;

QString PromptsDialog::currentPath() const
{
    return m_ui->files->currentIndex().data(pathRole).toString();
}

void PromptsDialog::listFiles()
{
    const QSignalBlocker blocker(m_ui->files);
    m_ui->files->clear();
    for (const auto &[folder, title] : {std::pair("agents", tr("Scaffolds")),
                                        {"", tr("All scaffolds")},
                                        {"user", tr("Simulated user")},
                                        {"variants", tr("Varied users")},
                                        {"personas", tr("Personas")},
                                        {"rubrics", tr("Rubrics")},
                                        {"judge", tr("Judge")},
                                        {"scan", tr("Scans")},
                                        {"issue", tr("Issues")},
                                        {"first-message", tr("First messages")},
                                        {"facts", tr("Fact ledgers")},
                                        {"acp", tr("Own agents")},
                                        {"command", tr("Commands as agents")}}) {
        auto *group = new QTreeWidgetItem(m_ui->files, {title});
        group->setFlags(Qt::ItemIsEnabled);
        group->setFont(0, fontOf(TextStyle::Strong));
        for (const QString &path : m_edited.files.keys()) {
            if (folderOf(path) == folder)
                (new QTreeWidgetItem(group))->setData(0, pathRole, path);
        }
    }
    m_ui->files->expandAll();
}

void PromptsDialog::select(const QString &path)
{
    for (QTreeWidgetItemIterator item(m_ui->files); *item != nullptr; ++item) {
        if ((*item)->data(0, pathRole) == path)
            m_ui->files->setCurrentItem(*item);
    }
}

void PromptsDialog::showCurrent()
{
    const QSignalBlocker blocker(m_ui->text);
    m_ui->text->setPlainText(m_edited.files.value(currentPath()));
    m_ui->text->setEnabled(!currentPath().isEmpty());
    m_ui->about->setTitle(currentPath());
    m_ui->about->setSubtitle(explanationOf(currentPath()));
    showState();
}

void PromptsDialog::showState()
{
    for (QTreeWidgetItemIterator item(m_ui->files, QTreeWidgetItemIterator::Selectable); *item != nullptr;
         ++item) {
        const QString path = (*item)->data(0, pathRole).toString();
        const QString text = m_edited.files.value(path);
        QString label = path.section('/', -1).section('.', 0, -2);
        if (text != m_builtIn.files.value(path))
            label = (m_builtIn.files.contains(path) ? tr("%1 (edited)") : tr("%1 (yours)")).arg(label);
        (*item)->setText(0, text == m_saved.files.value(path) ? label : label + " *");
    }
    const QString path = currentPath();
    m_ui->copy->setEnabled(QStringList{"agents", "personas", "rubrics"}.contains(folderOf(path)));
    m_ui->revert->setText(path.isEmpty() || m_builtIn.files.contains(path) ? tr("&Revert to built-in")
                                                                           : tr("&Delete"));
    m_ui->revert->setEnabled(m_edited.files.value(path) != m_builtIn.files.value(path)
                             || m_edited.files.contains(path) != m_builtIn.files.contains(path));
    m_ui->save->setEnabled(m_edited.files != m_saved.files);
}

void PromptsDialog::copyAs(const QString &name)
{
    const QString path = folderOf(currentPath()) + '/' + name + ".md";
    if (!name.contains(QRegularExpression(R"(\A\w[\w.-]{0,80}\z)"))) {
        setNotice(m_ui->status, tr("A name may hold letters, digits, \"-\", \"_\" and \".\"."), Tone::Bad);
    } else if (m_edited.files.contains(path) || isCalibration(name)) {
        setNotice(m_ui->status, tr("The name \"%1\" is taken.").arg(name), Tone::Bad);
    } else if (folderOf(path) == "rubrics" && !isAddedScale(name)) {
        setNotice(m_ui->status, unusableRubricsIn({{{path, {}}}}).value(0), Tone::Bad);
    } else {
        m_edited.files[path] = m_edited.files.value(currentPath());
        listFiles();
        select(path);
    }
}

void PromptsDialog::revert()
{
    const QString path = currentPath();
    const bool isBuiltIn = m_builtIn.files.contains(path);
    if (isBuiltIn)
        m_edited.files[path] = m_builtIn.files.value(path);
    else
        m_edited.files.remove(path);
    listFiles();
    select(isBuiltIn ? path : "agents/interactive.md");
}

bool PromptsDialog::save()
{
    for (const QString &path : m_edited.files.keys() + m_saved.files.keys()) {
        const bool stays = m_edited.files.contains(path);
        const QString text = m_edited.files.value(path);
        if (stays == m_saved.files.contains(path) && text == m_saved.files.value(path))
            continue;
        // Without a file of its own, a prompt follows the built-in one through updates.
        const bool needsFile =
            stays && (!m_builtIn.files.contains(path) || text != m_builtIn.files.value(path));
        if (const Result<void> done =
                needsFile ? savePrompt(m_folder, path, text) : removePrompt(m_folder, path);
            !done) {
            select(path);
            setNotice(m_ui->status, done.error().message, Tone::Bad);
            return false;
        }
        if (stays)
            m_saved.files[path] = text;
        else
            m_saved.files.remove(path);
    }
    setNotice(m_ui->status,
              tr("Saved in %1. Experiments that have started keep their own prompts.").arg(m_folder),
              Tone::Good);
    showState();
    return true;
}

void PromptsDialog::reject()
{
    const auto answer =
        m_edited.files == m_saved.files
            ? QMessageBox::Discard
            : QMessageBox::question(this, windowTitle(), tr("Save your changes?"),
                                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    if (answer == QMessageBox::Discard || (answer == QMessageBox::Save && save()))
        QDialog::reject();
}

} // namespace dwb
