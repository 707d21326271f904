#include "ui/scans/questions_page.h"

#include "analysis/worth.h"
#include "formats/experiment/scan_file.h"
#include "reading/scan_wording.h"
#include "reading/worths.h"
#include "ui/kit/button_command.h"
#include "ui/kit/table_model.h"
#include "ui/scans/scan_loading.h"
#include "ui_questions_page.h"

#include <QHeaderView>
#include <QMenu>
#include <QRegularExpression>

namespace dwb {
namespace {

enum QuestionColumn : quint8 { TextColumn, KindColumn, InCodeColumn, AnsweredColumn, WorthColumn, RunColumn };

// A question stands alone here, so the number or bullet of its list says nothing.
QString withoutListMarker(const QString &question)
{
    static const QRegularExpression marker(R"(\A\s*(\d+[.)]|[-*•])\s+)");
    return QString(question).remove(marker).remove("**").simplified();
}

Cell cellOfFlag(std::optional<bool> value)
{
    return {.text = describeYesOrNo(value), .tone = value == true ? Tone::Plain : Tone::Quiet};
}

TableRow rowOfQuestion(const QuestionRow &row, const QString &runTitle, qsizetype key)
{
    QString text = withoutListMarker(row.question.text);
    if (row.thing > 0)
        text = withArgs(Tr::tr("Part %1: %2"), row.thing, text);
    const Cell kind{.text = row.kind.isEmpty() ? describeYesOrNo({}) : titleOfScan(row.kind),
                    .tone = Tone::Question};
    const Cell answered = row.reply.isEmpty() ? Cell{.text = Tr::tr("No reply"), .tone = Tone::Quiet}
                                              : cellOfFlag(row.wasAnswered);
    const Worth ofTurn = row.worth.value_or(Worth());
    const Cell worth{.text = worthText(ofTurn) + ' ' + worthIntervalText(ofTurn),
                     .sortValue = estimateOf(ofTurn).value_or(exactly(-2)).value,
                     .tone = isShownToMatter(ofTurn) ? Tone::Good : Tone::Quiet};
    return {key,
            {{.text = text, .toolTip = text},
             kind,
             cellOfFlag(row.repoCouldAnswer),
             answered,
             worth,
             {runTitle}}};
}

} // namespace

QuestionsPage::QuestionsPage(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::QuestionsPage>())
{
    m_ui->setupUi(this);
    m_table = new TableModel(
        m_ui->questions,
        {{tr("Question")}, {tr("Kind")}, {tr("In the code")}, {tr("Answered")}, {tr("Worth")}, {tr("Run")}},
        TextColumn);
    m_ui->questionPanes->setSizes({2600, 1000});
    m_ui->noQuestions->hide();
    // The rows that decide a column's width may all lack a kind.
    m_ui->questions->header()->setSectionResizeMode(KindColumn, QHeaderView::Interactive);
    m_ui->questions->header()->resizeSection(KindColumn, scaled(140));
    connect(m_table, &TableModel::picked, this, &QuestionsPage::showCurrent);
    connect(m_ui->questions, &QTreeView::activated, this, &QuestionsPage::openCurrent);
    connect(m_ui->openQuestion, &QPushButton::clicked, this, &QuestionsPage::openCurrent);
    connect(m_ui->questionText, &QLineEdit::textChanged, this, &QuestionsPage::display);
    connect(m_ui->questionKind, &QComboBox::activated, this, &QuestionsPage::display);
    connect(m_ui->chartKinds, &QPushButton::clicked, this,
            [this] { emit chartWanted({.kind = "categories"}); });
    connect(m_ui->chartPayoff, &QPushButton::clicked, this, [this] { emit chartWanted({.kind = "payoff"}); });
    offerAsCommands({m_ui->chartKinds, m_ui->chartPayoff});

    auto *menu = new QMenu(this);
    for (const auto &[title, name] : {std::pair(tr("What kind is each?"), questionKindScan),
                                      {tr("Could the repository have answered it?"), repoCouldAnswerScan},
                                      {tr("Was it answered, and with what?"), questionAnsweredScan}})
        menu->addAction(title, this, [this, scan = QString(name)] { emit scanWanted(scan); });
    m_ui->classify->setMenu(menu);
}

QuestionsPage::~QuestionsPage() = default;

void QuestionsPage::attach(Session &session)
{
    m_session = &session;
    m_ui->selection->attach(session);
    connect(&session, &Session::selectionChanged, &m_query, &LiveQuery::restart);
    m_query.attach(session, this, [this] { load(); });
}

void QuestionsPage::load()
{
    m_query.ask<Questions>(
        [workspace = m_session->workspace(),
         selection = m_session->selection()](const Workspace &, Database &database) -> Result<Questions> {
            constexpr qsizetype mostListed = 20000;
            const EpisodeChoice choice = DWB_TRY(choiceWithin(database, selection, {}));
            const ChosenEpisodes chosen = DWB_TRY(loadChosenEpisodes(*workspace, database, choice));
            Questions questions{.titleOfRun = titlesOfRuns(chosen)};
            questions.rows = DWB_TRY(loadQuestionRows(database, chosen, mostListed));
            for (const Episode &episode : chosen.episodes)
                questions.all += episode.measures ? episode.measures->questions() : 0;
            return questions;
        },
        [this](const Result<Questions> &questions) {
            m_questions = questions.value_or(Questions());
            const bool isCut = m_questions.all > m_questions.rows.size();
            const QString cut = tr("These are the first %L1 of %L2. Select fewer runs to see the rest.")
                                    .arg(m_questions.rows.size())
                                    .arg(m_questions.all);
            if (questions)
                setNotice(m_ui->questionsNotice, isCut ? cut : QString(), Tone::Warning);
            else
                setNotice(m_ui->questionsNotice, questions.error().message);
            offerKinds();
            display();
        });
}

void QuestionsPage::offerKinds()
{
    QMap<QString, int> counts;
    for (const QuestionRow &row : std::as_const(m_questions.rows)) {
        if (!row.kind.isEmpty())
            ++counts[row.kind];
    }
    QList<std::pair<QString, QVariant>> kinds{{tr("all"), QString()}};
    for (const auto &[kind, count] : counts.asKeyValueRange())
        kinds.emplaceBack(withArgs("%1 (%2)", titleOfScan(kind), count), kind);
    setChoices(m_ui->questionKind, kinds);
    for (QWidget *ofKinds : QList<QWidget *>{m_ui->questionKind, m_ui->chartKinds, m_ui->chartPayoff})
        ofKinds->setHidden(counts.isEmpty());
    const auto hasInCode = [](const QuestionRow &row) { return row.repoCouldAnswer.has_value(); };
    const auto hasAnswered = [](const QuestionRow &row) { return row.wasAnswered.has_value(); };
    m_ui->questions->setColumnHidden(KindColumn, counts.isEmpty());
    m_ui->questions->setColumnHidden(InCodeColumn, std::ranges::none_of(m_questions.rows, hasInCode));
    m_ui->questions->setColumnHidden(AnsweredColumn, std::ranges::none_of(m_questions.rows, hasAnswered));
    const auto hasWorth = [](const QuestionRow &row) { return row.worth.has_value(); };
    m_ui->questions->setColumnHidden(WorthColumn, std::ranges::none_of(m_questions.rows, hasWorth));
    m_ui->questions->setColumnHidden(RunColumn, m_questions.titleOfRun.size() < 2);
}

void QuestionsPage::display()
{
    const QString words = m_ui->questionText->text().trimmed();
    const QString kind = m_ui->questionKind->currentData().toString();
    QList<TableRow> rows;
    QSet<qint64> episodes;
    for (qsizetype index = 0; index < m_questions.rows.size(); ++index) {
        const QuestionRow &row = m_questions.rows.at(index);
        if ((!kind.isEmpty() && row.kind != kind) || !row.question.text.contains(words, Qt::CaseInsensitive))
            continue;
        rows << rowOfQuestion(row, m_questions.titleOfRun.value(row.runId), index);
        episodes << row.episodeId;
    }
    m_ui->questionSummary->setText(
        tr("%Ln question(s)", nullptr, static_cast<int>(rows.size())) + QStringLiteral(" · ")
        + tr("in %Ln episode(s), counted by rule", nullptr, static_cast<int>(episodes.size())));
    m_ui->noQuestions->setVisible(rows.isEmpty());
    m_ui->questionPanes->setHidden(rows.isEmpty());
    m_ui->classify->setEnabled(!m_questions.rows.isEmpty());
    m_table->setRows(rows);
    showCurrent();
}

void QuestionsPage::showCurrent()
{
    const QuestionRow row = m_questions.rows.value(m_table->currentKey().toInt());
    QStringList origin{row.taskId, m_questions.titleOfRun.value(row.runId)};
    if (row.resolved)
        origin << (*row.resolved ? tr("Resolved") : tr("Unresolved"));
    const QString facts = row.newFacts ? tr("%n new fact(s)", nullptr, *row.newFacts) : QString();
    m_ui->questionDetail->display(
        {{describe(row.question), withoutListMarker(row.question.text)},
         {tr("What it yielded"), row.yield},
         {tr("What its turn yielded"), facts},
         {tr("What the reply to its turn was worth"), row.worth ? describe(*row.worth) : QString()},
         {tr("The reply to its turn"), row.reply},
         {tr("Episode"), origin.join(QStringLiteral(" · "))}});
}

void QuestionsPage::openCurrent()
{
    if (const QVariant key = m_table->currentKey(); key.isValid()) {
        const QuestionRow row = m_questions.rows.value(key.toInt());
        emit episodeWanted(row.episodeId, withoutListMarker(row.question.text));
    }
}

} // namespace dwb
