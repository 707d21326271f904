#include "ui/tasks/candidate_view.h"

#include "ui_candidate_view.h"

namespace dwb {
namespace {

QString titleOfRefusal(Refusal refusal)
{
    const EnumArray<Refusal, QString> titles{{CandidateView::tr("Chore"), CandidateView::tr("No tests"),
                                              CandidateView::tr("Too large"), CandidateView::tr("Unusable"),
                                              CandidateView::tr("Tests do not work"),
                                              CandidateView::tr("Fixes no test"), CandidateView::tr("Flaky"),
                                              CandidateView::tr("Too many tests")}};
    return titles[refusal];
}

ListRow rowOfCandidate(const Candidate &candidate)
{
    const Commit &commit = candidate.commit;
    ListRow row{.title = commit.title(),
                .subtitle =
                    withArgs("%1 · %2", commit.hash.left(7), commit.mergedAt.date().toString(Qt::ISODate))};
    switch (candidate.state) {
    case Candidate::State::Waiting:
        break;
    case Candidate::State::Testing:
        row.chip = CandidateView::tr("Testing");
        row.chipTone = Tone::Active;
        break;
    case Candidate::State::Accepted:
        row.chip = CandidateView::tr("Accepted");
        row.chipTone = Tone::Good;
        break;
    case Candidate::State::Refused:
        row.chip = titleOfRefusal(candidate.refusal);
        row.chipTone = candidate.refusal == Refusal::Environment ? Tone::Warning : Tone::Quiet;
        row.isMuted = true;
        break;
    case Candidate::State::InSuite:
        row.chip = CandidateView::tr("In the suite");
        break;
    }
    return row;
}

} // namespace

CandidateView::CandidateView(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::CandidateView>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->commits);
    m_ui->panes->setSizes({5600, 4400});
    connect(m_ui->commits, &RowList::picked, this, &CandidateView::showCurrent);
    connect(m_ui->showsAll, &QCheckBox::toggled, this, &CandidateView::showList);
}

CandidateView::~CandidateView() = default;

void CandidateView::start(const Mining &mining, std::optional<int> mostTasks)
{
    m_worthTesting.clear();
    for (const Candidate &candidate : mining.candidates) {
        if (candidate.state == Candidate::State::Waiting)
            m_worthTesting << candidate.commit.hash;
    }
    display(mining, mostTasks);
    m_ui->showsAll->setChecked(m_worthTesting.isEmpty());
}

void CandidateView::display(const Mining &mining, std::optional<int> mostTasks)
{
    using enum Candidate::State;
    m_mining = mining;
    const auto worthTesting = static_cast<int>(m_worthTesting.size());
    const int tested = worthTesting - mining.count(Waiting) - mining.count(Testing);
    const int accepted = mining.count(Accepted);
    const int refusedByTests = tested - accepted;
    const int goal = std::min(mostTasks.value_or(worthTesting), worthTesting);
    m_ui->testedTile->display(
        {.title = tr("Tested"),
         .figure = QString::number(tested),
         .unit = tr("of %1").arg(worthTesting),
         .note = tr("Chosen from %n commit(s)", nullptr, static_cast<int>(mining.candidates.size()))});
    m_ui->acceptedTile->display({.title = tr("Accepted"),
                                 .figure = QString::number(accepted),
                                 .unit = goal < worthTesting ? tr("of %1 wanted").arg(goal) : QString(),
                                 .note = tr("The tests fail without the fix, and pass with it")});
    m_ui->refusedTile->display({.title = tr("Refused"),
                                .figure = QString::number(mining.count(Refused)),
                                .note = withArgs(tr("%1 before testing, %2 after"),
                                                 mining.count(Refused) - refusedByTests, refusedByTests)});
    showList();
}

void CandidateView::showList()
{
    QList<RowList::Entry> entries;
    for (const Candidate &candidate : std::as_const(m_mining.candidates)) {
        const QString &hash = candidate.commit.hash;
        if (m_ui->showsAll->isChecked() || candidate.state != Candidate::State::Refused
            || m_worthTesting.contains(hash))
            entries.append({hash, rowOfCandidate(candidate), describe(candidate)});
    }
    m_ui->commits->setEntries(entries);
    if (!m_ui->commits->currentKey().isValid() && !entries.isEmpty())
        m_ui->commits->setCurrentKey(entries.first().key);
    showCurrent();
}

void CandidateView::showCurrent()
{
    const QList<Candidate> &all = m_mining.candidates;
    const auto current = std::ranges::find(all, m_ui->commits->currentKey().toString(),
                                           [](const Candidate &one) { return one.commit.hash; });
    if (current == all.end()) {
        m_ui->detail->display({});
        return;
    }
    QStringList files;
    for (const ChangedFile &file : current->commit.files)
        files << file.path;
    m_ui->detail->display({{tr("Result"), describe(*current)},
                           {tr("Tests that the fix makes pass"), current->task.failToPass.join('\n'), true},
                           {tr("Commit message"), current->commit.message},
                           {tr("Changed files"), files.join('\n'), true},
                           {tr("End of the log"), current->log.trimmed(), true}});
}

} // namespace dwb
