#include "ui/episodes/filter_bar.h"

#include "reading/run_labels.h"
#include "reading/wording.h"
#include "ui/kit/widgets.h"
#include "ui_filter_bar.h"

namespace dwb {
namespace {

using Choices = QList<std::pair<QString, QVariant>>;

Choices numbered(const QStringList &titles)
{
    Choices choices;
    for (const QString &title : titles)
        choices.emplaceBack(title, static_cast<int>(choices.size()));
    return choices;
}

// The box of scores holds a ScoreFilter's number, or a scale with one of its scores.
QVariant scoreChoice(const QString &scale, int score)
{
    return QStringList{scale, QString::number(score)};
}

Choices scoreChoices(const QStringList &scales)
{
    Choices choices{{FilterBar::tr("Any scores"), static_cast<int>(ScoreFilter::Any)}};
    for (const QString &scale : scales) {
        for (int score = lowestScore; score <= highestScore; ++score)
            choices.emplaceBack(withArgs("%1 %2", titleOfRubric(scale), score), scoreChoice(scale, score));
    }
    choices.emplaceBack(FilterBar::tr("Not scored"), static_cast<int>(ScoreFilter::None));
    choices.emplaceBack(FilterBar::tr("Simulator at fault"), static_cast<int>(ScoreFilter::SimulatorFault));
    return choices;
}

} // namespace

FilterBar::FilterBar(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::FilterBar>())
{
    m_ui->setupUi(this);
    offer(m_ui->verdictFilter,
          numbered({tr("Any verdict"), tr("Resolved"), tr("Unresolved"), tr("No verdict"),
                    tr("Resolved, B did not"), tr("Unresolved, B did")}));
    offer(m_ui->questionFilter, numbered({tr("Any asking"), tr("No question"), tr("Some questions"),
                                          tr("A question dump"), tr("A dropped question")}));
    Choices endings{{tr("Any ending"), {}}};
    for (const Ending ending : allOf<Ending>())
        endings.emplaceBack(titleOf(ending), nameOf(ending));
    offer(m_ui->endingFilter, endings);
    setChoices({});
    for (const QComboBox *box : findChildren<QComboBox *>())
        connect(box, &QComboBox::activated, this, &FilterBar::edited);
}

FilterBar::~FilterBar() = default;

void FilterBar::setChoices(const FilterChoices &choices)
{
    Choices runs;
    Choices others{{tr("No run B"), qint64(0)}};
    for (const Run &run : choices.runs) {
        runs.emplaceBack(withArchiveMark(run.name, run), run.id);
        others.emplaceBack(tr("B: %1").arg(run.name), run.id);
    }
    offer(m_ui->runFilter, Choices{{tr("All runs"), qint64(0)}} + runs);
    offer(m_ui->besideFilter, others);
    offer(m_ui->scoreFilter, scoreChoices(choices.scales));
    const auto offerTexts = [](QComboBox *box, const QString &any, const QStringList &texts) {
        Choices all{{any, {}}};
        for (const QString &text : texts)
            all.emplaceBack(text.isEmpty() ? tr("unknown") : text, text);
        offer(box, all);
    };
    QStringList repos = choices.tasksOfRepo.keys();
    repos.removeAll(QString());
    offerTexts(m_ui->difficultyFilter, tr("Any difficulty"), choices.difficulties);
    offerTexts(m_ui->repoFilter, tr("Any repository"), repos);
    offerTexts(m_ui->tagFilter, tr("Any tag"), choices.tags);
}

void FilterBar::setFilter(const EpisodeFilter &filter)
{
    const auto choose = [](QComboBox *box, const QVariant &value) {
        box->setCurrentIndex(value.isValid() ? std::max(0, box->findData(value)) : 0);
    };
    choose(m_ui->runFilter, filter.runId);
    choose(m_ui->besideFilter, filter.besideRunId);
    choose(m_ui->verdictFilter, static_cast<int>(filter.verdict));
    choose(m_ui->endingFilter, filter.ending ? nameOf(*filter.ending) : QVariant());
    choose(m_ui->difficultyFilter, nullable(filter.difficulty));
    choose(m_ui->repoFilter, filter.repo);
    choose(m_ui->questionFilter, static_cast<int>(filter.questions));
    choose(m_ui->scoreFilter, filter.measure ? scoreChoice(filter.measure->key, filter.measure->value)
                                             : static_cast<int>(filter.scores));
    // Its last note may have just gone.
    if (!filter.tag.isEmpty() && m_ui->tagFilter->findData(filter.tag) < 0)
        m_ui->tagFilter->addItem(filter.tag, filter.tag);
    choose(m_ui->tagFilter, filter.tag);
}

EpisodeFilter FilterBar::filter() const
{
    const QVariant scores = m_ui->scoreFilter->currentData();
    std::optional<MeasureFilter> measure;
    if (const QStringList chosen = scores.toStringList(); chosen.size() == 2)
        measure = MeasureFilter{chosen[0], chosen[1].toInt()};
    return {.runId = m_ui->runFilter->currentData().toLongLong(),
            .besideRunId = m_ui->besideFilter->currentData().toLongLong(),
            .verdict = static_cast<VerdictFilter>(m_ui->verdictFilter->currentIndex()),
            .ending = fromName<Ending>(m_ui->endingFilter->currentData().toString()),
            .difficulty = m_ui->difficultyFilter->currentIndex() > 0
                              ? std::optional(m_ui->difficultyFilter->currentData().toString())
                              : std::nullopt,
            .repo = m_ui->repoFilter->currentData().toString(),
            .questions = static_cast<QuestionFilter>(m_ui->questionFilter->currentIndex()),
            .scores = measure ? ScoreFilter::Any : static_cast<ScoreFilter>(scores.toInt()),
            .measure = measure,
            .tag = m_ui->tagFilter->currentData().toString()};
}

} // namespace dwb
