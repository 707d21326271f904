#include "ui/tasks/mining_dialog.h"

#include "base/text.h"
#include "ui/kit/progress_dialog.h"
#include "ui/kit/widgets.h"
#include "ui/session/launcher.h"
#include "ui_mining_dialog.h"

namespace dwb {

MiningDialog::MiningDialog(Session &session, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::MiningDialog>()), m_session(session)
{
    m_ui->setupUi(this);
    connect(m_ui->steps, &RowList::picked, this,
            [this](const QVariant &key) { goTo(static_cast<Step>(key.toInt())); });
    connect(m_ui->form, &MiningForm::changed, this, &MiningDialog::showButtons);
    connect(m_ui->dialogues, &DialogueStep::loaded, this, [this](const QString &problem) {
        if (!problem.isEmpty())
            setNotice(m_ui->notice, problem);
        showSteps();
    });
    connect(m_ui->next, &QPushButton::clicked, this, &MiningDialog::goOn);
    connect(m_ui->testMore, &QPushButton::clicked, this, &MiningDialog::testCommits);
    connect(m_ui->reviewSome, &QPushButton::clicked, this, &MiningDialog::review);
    connect(m_ui->stop, &QPushButton::clicked, this, &MiningDialog::stopTesting);
    connect(m_ui->close, &QPushButton::clicked, this, &MiningDialog::reject);
    goTo(Step::Repository);
    m_ui->form->setFocus();
}

MiningDialog::~MiningDialog() = default;

MiningDialog::Step MiningDialog::step() const
{
    return static_cast<Step>(m_ui->pages->currentIndex());
}

bool MiningDialog::hasTasks() const
{
    return m_mining.count(Candidate::State::Accepted) + m_mining.count(Candidate::State::InSuite) > 0;
}

bool MiningDialog::isTestingDue() const
{
    return m_mining.count(Candidate::State::Accepted) == 0 && m_mining.count(Candidate::State::Waiting) > 0;
}

void MiningDialog::goTo(Step wanted)
{
    const bool hasContent =
        wanted == Step::Repository || (wanted == Step::Commits ? !m_mining.candidates.isEmpty() : hasTasks());
    if (hasContent && !m_isTesting) {
        m_ui->pages->setCurrentIndex(static_cast<int>(wanted));
        if (wanted == Step::Dialogues) {
            m_ui->notice->hide();
            m_ui->dialogues->load(m_session, m_request.suiteName);
        }
    }
    showSteps();
}

void MiningDialog::goOn()
{
    if (step() == Step::Repository)
        findCommits();
    else if (step() == Step::Commits && isTestingDue())
        testCommits();
    else if (step() == Step::Commits)
        goTo(Step::Dialogues);
    else if (m_ui->dialogues->isComplete())
        review();
    else
        draft();
}

void MiningDialog::showSteps()
{
    QList<RowList::Entry> entries;
    const auto add = [&](Step listed, const QString &title, const QString &state, bool isDone) {
        const int index = static_cast<int>(listed);
        const bool isTicked = isDone && listed != step();
        ListRow row{.title = title,
                    .subtitle = state,
                    .iconName = isTicked ? QString("check-circle-fill") : withArgs("%1-circle", index + 1),
                    .iconTone = isTicked ? Tone::Good : Tone::Quiet};
        if (listed == step())
            row.iconTone = Tone::Active;
        entries.append({index, row, {}});
    };
    const bool hasCommits = !m_mining.candidates.isEmpty();
    const int accepted = m_mining.count(Candidate::State::Accepted);
    add(Step::Repository, tr("Repository"), hasCommits ? m_request.pattern.repo : tr("And how to test it"),
        hasCommits);
    add(Step::Commits, tr("Commits"),
        accepted > 0 ? tr("%n task(s)", nullptr, accepted) : tr("Find the real fixes"), hasTasks());
    add(Step::Dialogues, tr("Dialogues"), tr("Drafted by a model"),
        hasTasks() && m_ui->dialogues->isComplete());
    m_ui->steps->setEntries(entries);
    m_ui->steps->setCurrentKey(static_cast<int>(step()));
    showButtons();
}

void MiningDialog::showButtons()
{
    const bool isAtCommits = step() == Step::Commits;
    const bool isDrafted = m_ui->dialogues->isComplete();
    m_ui->stop->setVisible(m_isTesting);
    m_ui->testMore->setVisible(isAtCommits && !m_isTesting && !isTestingDue()
                               && m_mining.count(Candidate::State::Waiting) > 0);
    m_ui->reviewSome->setVisible(step() == Step::Dialogues && !isDrafted && m_ui->dialogues->hasMessages());
    if (step() == Step::Repository) {
        m_ui->next->setText(tr("&Find commits"));
        m_ui->next->setEnabled(m_ui->form->isFilled());
    } else if (isAtCommits) {
        m_ui->next->setText(isTestingDue() && !m_isTesting ? tr("&Run the tests") : tr("&Next: dialogues"));
        m_ui->next->setEnabled(!m_isTesting && (isTestingDue() || hasTasks()));
    } else {
        m_ui->next->setText(isDrafted ? tr("&Review the drafts") : tr("&Draft"));
        m_ui->next->setEnabled(true);
    }
}

void MiningDialog::findCommits()
{
    const Result<MiningRequest> request = m_ui->form->request();
    setNotice(m_ui->notice, request ? QString() : request.error().message);
    if (!request)
        return;
    ProgressDialog::run<Mining>(
        this, tr("Reading the history"),
        [workspace = m_session.workspace(), request](const Watcher &, const Cancellation &cancellation) {
            return findCandidates(*workspace, *request, cancellation);
        },
        [this, request](const Result<Mining> &found) {
            if (!found) {
                if (found.error().kind != ErrorKind::Cancelled)
                    setNotice(m_ui->notice, excerpt(found.error().message, 400));
                return;
            }
            m_request = *request;
            m_mining = *found;
            m_ui->candidates->start(m_mining, m_request.mostTasks);
            if (m_mining.candidates.isEmpty())
                setNotice(m_ui->notice, tr("There is no commit in that range."), Tone::Warning);
            else
                setNotices(m_ui->notice, m_mining.warnings, Tone::Quiet);
            goTo(Step::Commits);
        });
}

void MiningDialog::testCommits()
{
    if (!confirmToolchains(this, {m_request.pattern}))
        return;
    MiningRequest request = m_request;
    if (request.mostTasks)
        *request.mostTasks += m_mining.count(Candidate::State::Accepted);
    m_goal = request.mostTasks;
    m_isTesting = true;
    m_ui->stop->setEnabled(true);
    setNotice(m_ui->notice, tr("The first commit takes longest, since its environment is set up."),
              Tone::Quiet);
    showButtons();
    m_job.start([this, workspace = m_session.workspace(), request,
                 before = m_mining](const Cancellation &cancellation, const BackgroundJob::Deliver &deliver) {
        // The workers call this, so it goes by the job's thread rather than the current one.
        const auto tell = [this, job = QThread::currentThread()](qsizetype index,
                                                                 const Candidate &candidate) {
            QMetaObject::invokeMethod(job, [this, index, candidate] {
                m_mining.candidates[index] = candidate;
                m_ui->candidates->display(m_mining, m_goal);
                if (candidate.state != Candidate::State::Testing)
                    m_ui->notice->hide();
                showSteps();
            });
        };
        const Result<Mining> mining = testCandidates(*workspace, request, before, tell, cancellation);
        // The tasks are stored from here, so that they are kept even if the window has closed.
        Result<TaskImport> import = TaskImport();
        if (mining && mining->count(Candidate::State::Accepted) > before.count(Candidate::State::Accepted))
            import = storeTasks(*workspace, batchOf(*mining), request.suiteName);
        deliver([this, mining, import] { endTesting(mining, import); });
    });
}

void MiningDialog::endTesting(const Result<Mining> &mining, const Result<TaskImport> &import)
{
    m_isTesting = false;
    m_mining = mining.value_or(m_mining);
    if (!import) {
        // They can be stored at the next try, which finds their tests' results in the cache.
        for (Candidate &candidate : m_mining.candidates) {
            if (candidate.state == Candidate::State::Accepted)
                candidate.state = Candidate::State::Waiting;
        }
    }
    if (!mining || !import)
        setNotice(m_ui->notice, mining ? import.error().message : mining.error().message);
    else if (mining->stop && mining->stop->kind != ErrorKind::Cancelled)
        setNotice(m_ui->notice, mining->stop->message.section('\n', 0, 0));
    else if (import->tasks.isEmpty())
        setNotice(m_ui->notice, describe(m_mining), Tone::Warning);
    else
        setNotice(m_ui->notice, describe(*import), Tone::Good);
    if (import && !import->tasks.isEmpty())
        emit stored(*import);
    m_ui->candidates->display(m_mining, m_goal);
    showSteps();
    if (m_closesWhenStopped && import)
        QDialog::reject();
}

void MiningDialog::stopTesting()
{
    m_job.cancel();
    m_ui->stop->setEnabled(false);
}

void MiningDialog::draft()
{
    const Result<DraftingRequest> request = m_ui->dialogues->confirmedRequest();
    setNotice(m_ui->notice, request ? QString() : request.error().message);
    if (request)
        draftDialoguesFor(this, m_session, *request, m_ui->notice,
                          [this] { m_ui->dialogues->load(m_session, m_request.suiteName); });
}

void MiningDialog::review()
{
    accept();
    emit reviewRequested(m_request.suiteName);
}

void MiningDialog::reject()
{
    if (m_isTesting
        && !confirm(this, windowTitle(), tr("Stop testing? The tasks that were accepted so far are kept."),
                    tr("Stop and close")))
        return;
    // Testing may have ended while the question stood.
    if (!m_isTesting) {
        QDialog::reject();
        return;
    }
    m_closesWhenStopped = true;
    stopTesting();
}

} // namespace dwb
