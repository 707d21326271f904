#include "ui/label/label_page.h"

#include "base/text.h"
#include "labels/label_exchange.h"
#include "store/labels.h"
#include "ui/kit/button_command.h"
#include "ui/kit/tick_menu.h"
#include "ui/kit/widgets.h"
#include "ui/label/sample_dialog.h"
#include "ui_label_page.h"

#include <QFileDialog>
#include <QLineEdit>

namespace dwb {
namespace {

QString titleOfSample(const Sample &sample)
{
    if (const std::optional<Scan> scan = sample.scan())
        return withArgs(LabelPage::tr("%1 (checks the scan %2)"), sample.name, scan->name);
    return (sample.kind == SampleKind::Scales ? LabelPage::tr("%1 (rates the agent)")
                                              : LabelPage::tr("%1 (checks the simulated user)"))
        .arg(sample.name);
}

} // namespace

LabelPage::LabelPage(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::LabelPage>())
{
    m_ui->setupUi(this);
    m_ui->rater->lineEdit()->setPlaceholderText(tr("Your name"));
    // It would turn a new name into a longer one that starts alike.
    m_ui->rater->setCompleter(nullptr);
    QPushButton *firstSample = m_ui->noSample->addButton(tr("New sample…"), "firstSample");
    firstSample->setProperty("role", "primary");
    for (const QPushButton *button : {m_ui->newSample, firstSample})
        connect(button, &QPushButton::clicked, this, [this] { newSample(); });
    connect(m_ui->corrected, &CorrectedPane::tableWanted, this, &LabelPage::tableWanted);
    connect(m_ui->agreement, &AgreementPane::ratingWanted, this, [this] { m_ui->views->setCurrentIndex(0); });
    connect(m_ui->rating, &RatingPane::agreementWanted, this, [this] { m_ui->views->setCurrentIndex(1); });
    m_ui->views->setCornerWidget(m_ui->files);
    setTabOrder(m_ui->newSample, m_ui->views);
    offerAsCommands({m_ui->newSample, m_ui->importLabels, m_ui->exportLabels});
    showPickers(false);
    connect(m_ui->samples, &QComboBox::currentIndexChanged, this, [this] {
        m_wantedId = m_ui->samples->currentData().toLongLong();
        m_ui->notice->hide();
        openSample(false);
    });
    // Nothing is rated under one name while another is being typed.
    connect(m_ui->rater->lineEdit(), &QLineEdit::textEdited, this, [this] {
        m_rater.clear();
        openSample(false);
    });
    connect(m_ui->rater->lineEdit(), &QLineEdit::editingFinished, this, &LabelPage::takeRater);
    connect(m_ui->rater->lineEdit(), &QLineEdit::returnPressed, this,
            [this] { continueAs(m_ui->rater->currentText()); });
    connect(m_ui->rater, &QComboBox::textActivated, this, &LabelPage::continueAs);
    connect(m_ui->newRater, &QLineEdit::textChanged, this,
            [this](const QString &name) { m_ui->startRating->setEnabled(!name.trimmed().isEmpty()); });
    connect(m_ui->newRater, &QLineEdit::returnPressed, m_ui->startRating, &QPushButton::click);
    connect(m_ui->startRating, &QPushButton::clicked, this, [this] {
        continueAs(m_ui->newRater->text());
        m_ui->newRater->clear();
    });

    const QString files = tr("CSV (*.csv)");
    connect(m_ui->importLabels, &QPushButton::clicked, this, [this, files] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Import labels"), {}, files);
            !path.isEmpty())
            importFile(path);
    });
    connect(m_ui->exportLabels, &QPushButton::clicked, this, [this, files] {
        if (const QString path = QFileDialog::getSaveFileName(this, tr("Export labels"), "labels.csv", files);
            !path.isEmpty())
            exportFile(path);
    });
}

LabelPage::~LabelPage() = default;

void LabelPage::attach(Session &session)
{
    m_session = &session;
    m_ui->rating->attach(session);
    m_ui->agreement->attach(session);
    m_ui->corrected->attach(session);
    m_query.attach(session, this, [this] { load(); });
}

void LabelPage::load()
{
    using Lists = std::pair<QList<Sample>, QList<Rater>>;
    m_query.ask<Lists>(
        [](const Workspace &, Database &database) -> Result<Lists> {
            const QList<Sample> samples = DWB_TRY(listSamples(database));
            return Lists(samples, DWB_TRY(listRaters(database)));
        },
        [this](const Result<Lists> &lists) {
            if (!lists) {
                setNotice(m_ui->notice, lists.error().message);
                return;
            }
            m_samples = lists->first;
            QList<std::pair<QString, QVariant>> samples;
            for (const Sample &sample : std::as_const(m_samples))
                samples.emplaceFront(titleOfSample(sample), sample.id);
            setChoices(m_ui->samples, samples);
            const QSignalBlocker blocker(m_ui->samples);
            m_ui->samples->setCurrentIndex(std::max(0, m_ui->samples->findData(m_wantedId)));
            m_wantedId = m_ui->samples->currentData().toLongLong();
            takeRaters(lists->second);
            openSample(false);
        });
}

void LabelPage::takeRaters(const QList<Rater> &raters)
{
    const int known = m_ui->rater->count();
    QStringList people;
    for (const Rater &rater : raters) {
        if (rater.kind != RaterKind::Person)
            continue;
        people << rater.name;
        if (m_ui->rater->findText(rater.name) >= 0)
            continue;
        const QString typed = m_ui->rater->currentText();
        m_ui->rater->addItem(rater.name);
        m_ui->rater->setCurrentIndex(m_ui->rater->findText(typed));
        m_ui->rater->setEditText(typed);
    }
    if (m_ui->rater->count() != known)
        offerRaters(people);
}

// The first few people who have rated here get a button. All are in the header's list.
void LabelPage::offerRaters(const QStringList &people)
{
    constexpr qsizetype mostButtons = 2;
    m_ui->noRater->removeButtons();
    for (const QString &name : people.mid(0, mostButtons)) {
        const QString text = tr("Continue as %1").arg(withoutMnemonic(excerpt(name, 16)));
        connect(m_ui->noRater->addButton(text, "continueAs"), &QPushButton::clicked, this,
                [this, name] { continueAs(name); });
    }
}

void LabelPage::takeRater()
{
    m_rater = m_ui->rater->currentText().simplified();
    openSample(false);
}

void LabelPage::continueAs(const QString &name)
{
    m_ui->rater->setEditText(name);
    takeRater();
    if (!m_rater.isEmpty())
        m_ui->rating->setFocus();
}

void LabelPage::openSample(bool anew)
{
    const Sample sample = m_samples.value(m_samples.size() - 1 - m_ui->samples->currentIndex());
    if (sample.id == 0)
        m_ui->states->setCurrentWidget(m_ui->noSample);
    else if (m_rater.isEmpty())
        m_ui->states->setCurrentWidget(m_ui->signIn);
    else
        m_ui->states->setCurrentWidget(m_ui->rating);
    showPickers(sample.id != 0);
    m_ui->agreement->setSample(sample.id);
    m_ui->corrected->setSample(sample.id);
    const std::tuple wanted(sample.key, sample.itemCount, m_rater);
    const bool isAnother = wanted != m_opened;
    m_opened = wanted;
    if ((isAnother || anew) && sample.id != 0)
        m_ui->rating->open(sample, m_rater);
}

void LabelPage::showPickers(bool areShown)
{
    m_ui->samples->setVisible(areShown);
    // The first rater is asked for a name in the middle of the page, and only there.
    const bool hasRater = !m_rater.isEmpty() || m_ui->rater->count() > 0 || m_ui->rater->hasFocus();
    m_ui->raterLabel->setVisible(areShown && hasRater);
    m_ui->rater->setVisible(areShown && hasRater);
}

void LabelPage::newSample(const QString &scanName)
{
    auto *dialog =
        new SampleDialog(*m_session, withArgs("sample-%1", m_samples.size() + 1), window(), scanName);
    connect(dialog, &SampleDialog::drawn, this, [this](const DrawnSample &drawn) {
        m_wantedId = drawn.sample.id;
        // The warnings name runs, and this page must not.
        const auto n = static_cast<int>(drawn.warnings.size());
        setNotice(m_ui->notice,
                  n > 0 ? tr("%n run(s) had fewer dialogues than were asked for.", nullptr, n) : QString(),
                  Tone::Warning);
        m_ui->views->setCurrentIndex(0);
        showPickers(true);
        if (m_rater.isEmpty()) {
            m_ui->states->setCurrentWidget(m_ui->signIn);
            m_ui->newRater->setFocus();
        } else {
            m_ui->rating->setFocus();
        }
        m_query.restart();
    });
    openOnce(dialog);
}

void LabelPage::importFile(const QString &path)
{
    m_session->perform<LabelImport>(
        this, [path](Workspace &workspace) { return importLabels(workspace, path, {}); },
        [this](const Result<LabelImport> &import) {
            if (!import) {
                setNotice(m_ui->notice, tr("Nothing was imported. %1").arg(import.error().message));
                return;
            }
            setNotices(m_ui->notice, QStringList{describe(*import)} + import->warnings,
                       import->warnings.isEmpty() ? Tone::Good : Tone::Warning);
            openSample(true);
        });
}

void LabelPage::exportFile(const QString &path)
{
    m_session->ask<LabelExport>(
        m_exportQuestion,
        [path](const Workspace &, Database &database) { return exportLabels(database, 0, path); },
        [this, path](const Result<LabelExport> &done) {
            setNotice(m_ui->notice, done ? describe(*done, path) : done.error().message,
                      done ? Tone::Good : Tone::Bad);
        });
}

} // namespace dwb
