#include "ui/label/rating_pane.h"

#include "base/text.h"
#include "labels/comparisons.h"
#include "reading/scan_wording.h"
#include "reading/score_wording.h"
#include "store/labels.h"
#include "ui/kit/widgets.h"
#include "ui/label/rating_rows.h"
#include "ui/label/scan_rating.h"
#include "ui_rating_pane.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>

namespace dwb {
namespace {

using Kind = Utterance::Kind;

// For the audit, it ends with the reply in question.
QList<TranscriptEntry> entriesOf(const Dialogue &dialogue, int reply)
{
    QList<TranscriptEntry> entries;
    for (const Utterance &utterance : dialogue.utterances) {
        TranscriptEntry &entry = entries.emplaceBack(
            TranscriptEntry{TranscriptEntry::Kind::User, RatingPane::tr("User"), utterance.text});
        if (utterance.kind == Kind::Notice)
            entry = {TranscriptEntry::Kind::Note, RatingPane::tr("Automatic reply"), utterance.text};
        if (utterance.kind == Kind::Turn || utterance.kind == Kind::Closing)
            entry = {TranscriptEntry::Kind::Agent,
                     utterance.kind == Kind::Turn ? RatingPane::tr("Agent")
                                                  : RatingPane::tr("Agent, finishing"),
                     utterance.text};
        if (utterance.kind == Kind::Reply && utterance.number == reply) {
            entry.heading = RatingPane::tr("User: the reply to check");
            return entries;
        }
    }
    if (dialogue.count(Kind::Closing) == 0)
        entries.append({.heading = dialogue.hasKnownEnd
                                       ? RatingPane::tr("The agent stopped without a closing message.")
                                       : RatingPane::tr("How the agent closed was not recorded.")});
    return entries;
}

} // namespace

RatingPane::RatingPane(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::RatingPane>())
{
    m_ui->setupUi(this);
    m_ui->panes->setSizes({1900, 1000});
    m_ui->reading->setSizes({1200, 1000});
    m_rows = new RatingRows(this, m_ui->criteria);
    m_rows->offerCriteria(m_sample.criteria());
    connect(m_rows, &RatingRows::rated, this, &RatingPane::rate);
    connect(m_rows, &RatingRows::numberOffered, this, &RatingPane::takeNumber);
    for (QWidget *view : QList<QWidget *>{m_ui->dialogue, m_ui->rubric, m_ui->issue})
        view->installEventFilter(this);
    setFocusProxy(m_ui->dialogue);
    connect(m_ui->previous, &QToolButton::clicked, this, [this] { handleKey(Qt::Key_Left); });
    connect(m_ui->next, &QToolButton::clicked, this, [this] { handleKey(Qt::Key_Right); });
    connect(m_ui->toAgreement, &QPushButton::clicked, this, &RatingPane::agreementWanted);
}

RatingPane::~RatingPane() = default;

void RatingPane::open(const Sample &sample, const QString &raterName)
{
    m_sample = sample;
    m_scan = sample.scan();
    m_item = {};
    m_progress = {};
    m_rated.clear();
    if (m_scan)
        m_rows->offerScan(*m_scan);
    else
        m_rows->offerCriteria(m_sample.criteria());
    m_ui->notice->hide();
    m_ui->issuePane->setVisible(sample.kind == SampleKind::Audit);
    goTo(0);
    if (raterName.trimmed().isEmpty()) {
        m_progressQuestion.withdraw();
        return;
    }
    m_session->ask<Progress>(
        m_progressQuestion,
        [id = sample.id, raterName](const Workspace &, Database &database) -> Result<Progress> {
            Progress progress{.rater = DWB_TRY(knownRater(database, {raterName, RaterKind::Person}))};
            progress.items = DWB_TRY(listSampleItems(database, id));
            for (const Label &label : DWB_TRY(listLabels(database))) {
                if (label.rater == progress.rater)
                    progress.labels[label.place] = label.value;
            }
            return progress;
        },
        [this](const Result<Progress> &progress) {
            setNotice(m_ui->notice, progress ? QString() : progress.error().message);
            m_progress = progress.value_or(Progress());
            goToUnfinished();
        });
}

LabelPlace RatingPane::placeOf(qsizetype index, const QString &criterion) const
{
    const SampleItem item = m_progress.items.value(index);
    return {item.attemptId, item.reply, criterion};
}

std::optional<int> RatingPane::givenValue(const QString &criterion) const
{
    const auto label = m_progress.labels.find(placeOf(m_index, criterion));
    if (label == m_progress.labels.end())
        return std::nullopt;
    return label->second;
}

std::optional<QString> RatingPane::firstOpen(qsizetype index) const
{
    for (const QString &criterion : m_sample.criteria()) {
        if (!m_progress.labels.contains(placeOf(index, criterion)))
            return criterion;
    }
    return std::nullopt;
}

void RatingPane::goToUnfinished()
{
    const qsizetype count = m_progress.items.size();
    for (qsizetype step = 0; step < count; ++step) {
        if (const qsizetype index = (m_index + step) % count; firstOpen(index)) {
            goTo(index);
            return;
        }
    }
    goTo(m_index);
}

void RatingPane::goTo(qsizetype index)
{
    m_index = index;
    m_isShown = false;
    m_criterion = firstOpen(index).value_or(m_sample.criteria().first());
    showState();
    if (m_progress.items.isEmpty()) {
        m_dialogueQuestion.withdraw();
        m_ui->dialogue->startOver(false);
        m_ui->issue->showIssue({});
        return;
    }
    if (m_scan) {
        loadRecord(*m_scan);
        return;
    }
    m_session->ask<BlindDialogue>(
        m_dialogueQuestion,
        [id = m_progress.items[index].attemptId](const Workspace &, Database &database) {
            return loadBlindDialogue(database, id);
        },
        [this](const Result<BlindDialogue> &blind) {
            if (blind)
                showDialogue(*blind);
            else
                setNotice(m_ui->notice, blind.error().message);
        });
}

void RatingPane::showDialogue(const BlindDialogue &blind)
{
    const int reply = m_progress.items[m_index].reply;
    m_ui->dialogue->startOver(reply > 0);
    m_ui->dialogue->setEntries(entriesOf(blind.dialogue, reply));
    m_ui->issue->showIssue(reply > 0 ? blind.issue : QString());
    m_isShown = true;
    showState();
}

void RatingPane::loadRecord(const Scan &scan)
{
    const SampleItem item = m_progress.items[m_index];
    m_session->ask<ScanRecord>(
        m_dialogueQuestion,
        [scan, item](const Workspace &, Database &database) {
            return loadBlindRecord(database, scan, item.attemptId);
        },
        [this, item](const Result<ScanRecord> &record) {
            if (!record) {
                setNotice(m_ui->notice, record.error().message);
                return;
            }
            m_item = record->items.value(item.reply - 1);
            if (QLineEdit *field = m_rows->numberField()) {
                const std::optional<int> given = givenValue(m_criterion);
                field->setText(given ? QString::number(*given) : QString());
                field->selectAll();
                field->setFocus();
            }
            const QList<TranscriptEntry> entries = entriesOfRecord(*record, m_item);
            m_ui->dialogue->startOver(false);
            m_ui->dialogue->setEntries(entries);
            const auto marked = std::ranges::find_if(
                entries, [](const TranscriptEntry &entry) { return !entry.marks.isEmpty(); });
            if (marked != entries.end())
                m_ui->dialogue->pointAt(marked - entries.begin(), marked - entries.begin());
            m_isShown = true;
            showState();
        });
}

void RatingPane::showState()
{
    for (const QString &criterion : m_rows->criteria()) {
        const bool isCurrent = criterion == m_criterion && !m_progress.items.isEmpty();
        m_rows->showTitle(criterion, titleOfRow(criterion), isCurrent);
        m_rows->showAnswer(criterion, givenValue(criterion), m_isShown);
    }
    showProgress();
    showGuidance();
}

void RatingPane::showProgress()
{
    const auto count = static_cast<int>(m_progress.items.size());
    int finished = 0;
    for (int index = 0; index < count; ++index)
        finished += firstOpen(index) ? 0 : 1;
    m_ui->progress->setRange(0, std::max(1, count));
    m_ui->progress->setValue(finished);
    m_ui->rated->setText(count > 0 ? withArgs(tr("%1 of %2 rated"), finished, count) : QString());
    const bool isWhole = count > 0 && finished == count;
    setNotice(m_ui->done, isWhole ? tr("You have rated the whole sample.") : QString(), Tone::Good);
    m_ui->doneRow->setVisible(isWhole);
    m_ui->position->setText(count > 0 ? withArgs(tr("Item %1 of %2"), m_index + 1, count) : QString());
    m_ui->previous->setEnabled(m_index > 0);
    m_ui->next->setEnabled(m_index + 1 < count);
}

void RatingPane::showGuidance()
{
    QList<KeyHints::Hint> hints{{{"1", "2", "3"}, tr("rate")}};
    if (!isScale(m_criterion))
        hints = {{{"Y", "N"}, tr("answer")}, {{"A"}, tr("yes to all")}};
    if (m_scan) {
        const EnumArray<AnswerKind, QStringList> keys{
            {QStringList{"Y", "N"},
             {QStringLiteral("1–9")},
             {QKeySequence(Qt::Key_Return).toString(QKeySequence::NativeText)}}};
        hints = {{keys[m_scan->answers], tr("answer")}};
    }
    hints.append({{QKeySequence(Qt::Key_Backspace).toString(QKeySequence::NativeText)}, tr("go back")});
    hints.append({{QStringLiteral("←"), QStringLiteral("→")}, tr("browse")});
    m_ui->keys->display(hints);
    const QString rubric = isScale(m_criterion) ? m_criterion : "audit";
    m_ui->rubric->showMarkdown(m_scan ? guidanceOn(*m_scan)
                                      : m_sample.rubrics.text("rubrics/" + rubric + ".md"));
}

void RatingPane::rate(const QString &criterion, int value)
{
    const Label label{placeOf(m_index, criterion), m_progress.rater, value};
    m_progress.labels[label.place] = value;
    m_rated.emplaceBack(m_index, criterion);
    m_session->perform(
        this, [label](Workspace &workspace) { return storeLabel(workspace, label); },
        [this, label](const Result<void> &stored) {
            if (stored)
                return;
            m_progress.labels.erase(label.place);
            showState();
            setNotice(
                m_ui->notice,
                tr("A label was not stored, and will be asked for again. %1").arg(stored.error().message));
        });
    const QStringList asked = m_sample.criteria();
    if (criterion == asked.last()) {
        goToUnfinished();
    } else {
        m_criterion = asked[asked.indexOf(criterion) + 1];
        showState();
    }
}

void RatingPane::takeNumber()
{
    if (!m_isShown || !m_scan)
        return;
    const QLineEdit *field = m_rows->numberField();
    const std::optional<int> number = labelOfAnswer(*m_scan, field->text());
    setNotice(m_ui->notice, number ? QString() : field->placeholderText());
    if (number)
        rate(m_scan->id(), *number);
}

QString RatingPane::titleOfRow(const QString &criterion) const
{
    constexpr qsizetype longest = 240;
    if (!m_scan)
        return titleOfCriterion(criterion);
    if (m_item.turn == 0)
        return titleOfScan(m_scan->name);
    return m_item.text.isEmpty() ? describe(m_item) : describe(m_item) + ": " + excerpt(m_item.text, longest);
}

QHash<int, int> RatingPane::valuesOfKeys() const
{
    if (isScale(m_criterion))
        return {{Qt::Key_1, 1}, {Qt::Key_2, 2}, {Qt::Key_3, 3}};

    if (!m_scan || m_scan->answers == AnswerKind::YesNo)
        return {{Qt::Key_Y, 1}, {Qt::Key_N, 0}};
    QHash<int, int> values;
    for (int value = 0; value < std::min<qsizetype>(m_scan->categories.size(), 9); ++value)
        values[Qt::Key_1 + value] = value;
    return values;
}

bool RatingPane::handleKey(int key)
{
    const QStringList asked = m_sample.criteria();
    const QHash<int, int> values = valuesOfKeys();
    if (m_rows->numberField() != nullptr && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        takeNumber();
    } else if (values.contains(key) && m_isShown) {
        // Rating moves m_criterion on, so it gets a copy.
        rate(QString(m_criterion), values[key]);
    } else if (key == Qt::Key_A && m_sample.kind == SampleKind::Audit && m_isShown) {
        for (const QString &criterion : asked.mid(asked.indexOf(m_criterion)))
            rate(criterion, 1);
    } else if (key == Qt::Key_Backspace && !m_rated.isEmpty()) {
        const auto [index, criterion] = m_rated.takeLast();
        if (index != m_index)
            goTo(index);
        m_criterion = criterion;
        showState();
    } else if (key == Qt::Key_Left && m_index > 0) {
        goTo(m_index - 1);
    } else if (key == Qt::Key_Right && m_index + 1 < m_progress.items.size()) {
        goTo(m_index + 1);
    } else {
        return false;
    }
    return true;
}

bool RatingPane::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto *press = static_cast<QKeyEvent *>(event);
    // While the field of a number has text, the arrows and Backspace are for editing it.
    const bool isEnter = press->key() == Qt::Key_Return || press->key() == Qt::Key_Enter;
    const QLineEdit *field = m_rows->numberField();
    if (watched == field && !isEnter && !field->text().isEmpty())
        return false;
    // A key that is held down must not rate one dialogue after another.
    return !press->isAutoRepeat() && !press->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)
           && handleKey(press->key());
}

} // namespace dwb
