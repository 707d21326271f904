#include "ui/code/patch_view.h"

#include "base/application.h"
#include "base/files.h"
#include "ui/kit/widgets.h"
#include "ui_patch_view.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QFileDialog>
#include <QScrollBar>

namespace dwb {
namespace {

constexpr auto sideBySideKey = "patchesSideBySide";

} // namespace

PatchView::PatchView(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::PatchView>())
{
    m_ui->setupUi(this);
    m_ui->sideBySide->setChecked(userSettings().value(sideBySideKey).toBool());
    connect(m_ui->sideBySide, &QToolButton::toggled, this, [this](bool isOn) {
        userSettings().setValue(sideBySideKey, isOn);
        const int file = m_ui->files->currentIndex();
        draw();
        m_ui->lines->scrollToRow(m_ui->lines->fileRows().value(file));
        emit sideBySideChanged(isOn);
    });
    connect(m_ui->files, &QComboBox::activated, this, [this](int file) {
        const QSignalBlocker blocker(m_ui->lines->verticalScrollBar());
        m_ui->lines->scrollToRow(m_ui->lines->fileRows().value(file));
    });
    connect(m_ui->lines->verticalScrollBar(), &QScrollBar::valueChanged, this, [this] {
        const QList<qsizetype> &rows = m_ui->lines->fileRows();
        m_ui->files->setCurrentIndex(
            static_cast<int>(std::ranges::upper_bound(rows, m_ui->lines->topRow()) - rows.begin() - 1));
    });
    connect(m_ui->copy, &QToolButton::clicked, this, [this] { QApplication::clipboard()->setText(m_patch); });
    connect(m_ui->save, &QToolButton::clicked, this, [this] {
        const QString suggestion =
            (m_name.isEmpty() ? QString("change") : QString(m_name).replace('/', '_')) + ".diff";
        if (const QString path = QFileDialog::getSaveFileName(this, tr("Save Patch"), suggestion);
            !path.isEmpty())
            saveTo(path);
    });
}

PatchView::~PatchView() = default;

void PatchView::setPatch(const QString &patch, const QString &name)
{
    m_name = name;
    if (patch == m_patch)
        return;
    m_patch = patch;
    m_diff = parseDiff(patch);
    m_isDrawn = false;
    if (isVisible())
        draw();
}

void PatchView::showEvent(QShowEvent * /*event*/)
{
    if (!m_isDrawn)
        draw();
}

void PatchView::draw()
{
    m_isDrawn = true;
    const bool isWellFormed = m_diff.problem.isEmpty();
    setNotice(m_ui->problem,
              isWellFormed ? QString()
                           : tr("This patch is malformed, and is shown as text. %1").arg(m_diff.problem),
              Tone::Warning);
    m_ui->tools->setVisible(!m_patch.isEmpty());
    m_ui->sideBySide->setEnabled(isWellFormed);
    m_ui->files->setEnabled(isWellFormed);
    const Diff shown = isWellFormed ? m_diff : Diff();
    m_ui->lines->setDiff(shown, m_ui->sideBySide->isChecked());
    if (!isWellFormed)
        m_ui->lines->setText(m_patch);
    QStringList files;
    for (const FileDiff &file : shown.files)
        files << (shown.files.size() > 1
                      ? withArgs("%1/%2  %3", files.size() + 1, shown.files.size(), describe(file))
                      : describe(file));
    m_ui->files->clear();
    m_ui->files->addItems(files);
    m_ui->files->view()->setTextElideMode(Qt::ElideMiddle);
}

void PatchView::setPlaceholder(const QString &text)
{
    m_ui->lines->setPlaceholder(text);
}

bool PatchView::seek(const QString &text)
{
    if (!m_isDrawn && !text.isEmpty())
        draw();
    return m_ui->lines->seek(text);
}

bool PatchView::isSideBySide() const
{
    return m_ui->sideBySide->isChecked();
}

void PatchView::setSideBySide(bool isOn)
{
    m_ui->sideBySide->setChecked(isOn);
}

void PatchView::saveTo(const QString &path)
{
    if (const Result<void> saved = writeFile(path, m_patch.toUtf8()); !saved)
        inform(this, tr("Save Patch"), saved.error().message);
}

} // namespace dwb
