#include "ui/label/label_page.h"

#include "labels/label_exchange.h"
#include "store/labels.h"
#include "ui/kit/widgets.h"
#include "ui/label/sample_dialog.h"
#include "ui_label_page.h"

#include <QFileDialog>
#include <QLineEdit>

namespace dwb {

LabelPage::LabelPage(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::LabelPage>())
{
    m_ui->setupUi(this);
    m_ui->rater->lineEdit()->setPlaceholderText(tr("Your name"));
    // It would turn a new name into a longer one that starts alike.
    m_ui->rater->setCompleter(nullptr);
    for (const QPushButton *button : {m_ui->newSample, m_ui->firstSample})
        connect(button, &QPushButton::clicked, this, &LabelPage::newSample);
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
    const auto takeRater = [this] {
        m_rater = m_ui->rater->currentText().simplified();
        openSample(false);
    };
    connect(m_ui->rater->lineEdit(), &QLineEdit::editingFinished, this, takeRater);
    connect(m_ui->rater->lineEdit(), &QLineEdit::returnPressed, m_ui->rating,
            qOverload<>(&QWidget::setFocus));
    connect(m_ui->rater, &QComboBox::activated, this, [this, takeRater] {
        takeRater();
        m_ui->rating->setFocus();
    });

    const QString files = tr("CSV (*.csv)");
    connect(m_ui->importLabels, &QPushButton::clicked, this, [this, files] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Import Labels"), {}, files);
            !path.isEmpty())
            importFile(path);
    });
    connect(m_ui->exportLabels, &QPushButton::clicked, this, [this, files] {
        if (const QString path = QFileDialog::getSaveFileName(this, tr("Export Labels"), "labels.csv", files);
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
                samples.emplaceFront(
                    (sample.kind == SampleKind::Scales ? tr("%1 (the scales)") : tr("%1 (the simulator)"))
                        .arg(sample.name),
                    sample.id);
            setChoices(m_ui->samples, samples);
            const QSignalBlocker blocker(m_ui->samples);
            m_ui->samples->setCurrentIndex(std::max(0, m_ui->samples->findData(m_wantedId)));
            m_wantedId = m_ui->samples->currentData().toLongLong();
            for (const Rater &rater : lists->second) {
                if (rater.kind != RaterKind::Person || m_ui->rater->findText(rater.name) >= 0)
                    continue;
                const QString typed = m_ui->rater->currentText();
                m_ui->rater->addItem(rater.name);
                m_ui->rater->setCurrentIndex(m_ui->rater->findText(typed));
                m_ui->rater->setEditText(typed);
            }
            openSample(false);
        });
}

void LabelPage::openSample(bool anew)
{
    const Sample sample = m_samples.value(m_samples.size() - 1 - m_ui->samples->currentIndex());
    m_ui->states->setCurrentWidget(sample.id == 0 ? m_ui->emptyState : m_ui->rating);
    for (QWidget *widget : QList<QWidget *>{m_ui->samples, m_ui->raterLabel, m_ui->rater})
        widget->setEnabled(sample.id != 0);
    m_ui->agreement->setSample(sample.id);
    const std::tuple wanted(sample.key, sample.itemCount, m_rater);
    const bool isAnother = wanted != m_opened;
    m_opened = wanted;
    if ((isAnother || anew) && sample.id != 0)
        m_ui->rating->open(sample, m_rater);
}

void LabelPage::newSample()
{
    auto *dialog = new SampleDialog(*m_session, withArgs("sample-%1", m_samples.size() + 1), window());
    connect(dialog, &SampleDialog::drawn, this, [this](const DrawnSample &drawn) {
        m_wantedId = drawn.sample.id;
        // The warnings name runs, and this page must not.
        const auto n = static_cast<int>(drawn.warnings.size());
        setNotice(m_ui->notice,
                  n > 0 ? tr("%n run(s) had fewer dialogues than were asked for.", nullptr, n) : QString(),
                  Tone::Warning);
        m_ui->tabs->setCurrentIndex(0);
        m_ui->rater->setEnabled(true);
        if (m_rater.isEmpty())
            m_ui->rater->setFocus();
        else
            m_ui->rating->setFocus();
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
