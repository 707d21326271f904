#include "ui/code/patch_view.h"

#include "base/application.h"
#include "base/files.h"
#include "ui/kit/icons.h"
#include "ui/kit/widgets.h"
#include "ui_patch_view.h"

#include <QClipboard>
#include <QFileDialog>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace dwb {
namespace {

constexpr auto sideBySideKey = "patchesSideBySide";
constexpr auto wrappingKey = "patchesWrap";
constexpr qsizetype manyFiles = 3;

} // namespace

PatchView::PatchView(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::PatchView>())
{
    m_ui->setupUi(this);
    m_ui->header->layout()->setContentsMargins(space::medium, space::tiny, space::tiny, space::tiny);
    m_ui->panes->setHandleWidth(1);
    m_ui->panes->setStretchFactor(1, 1);
    setUpActions();
    connect(m_ui->files, &FileTree::picked, this, [this](qsizetype file) {
        m_ui->lines->scrollToFile(file);
        // The last files may never reach the top.
        m_ui->files->setCurrentFile(file);
    });
    connect(m_ui->lines->verticalScrollBar(), &QScrollBar::valueChanged, this, &PatchView::followScrolling);
}

PatchView::~PatchView() = default;

void PatchView::setUpActions()
{
    m_ui->copy->setIcon(iconOf("clipboard"));
    m_ui->save->setIcon(iconOf("download"));
    addActions({m_ui->sideBySide, m_ui->wrapLines, m_ui->showFiles, m_ui->copy, m_ui->save});
    m_ui->more->setMenu(new QMenu(this));
    m_ui->more->menu()->addActions(actions());

    m_ui->sideBySide->setChecked(userSettings().value(sideBySideKey).toBool());
    connect(m_ui->sideBySide, &QAction::toggled, this, [this](bool isOn) {
        userSettings().setValue(sideBySideKey, isOn);
        const qsizetype file = m_ui->lines->topFile();
        draw();
        m_ui->lines->scrollToFile(file);
        emit sideBySideChanged(isOn);
    });
    connect(m_ui->wrapLines, &QAction::toggled, m_ui->lines, &CodeView::setWrapsLines);
    m_ui->wrapLines->setChecked(userSettings().value(wrappingKey, true).toBool());
    connect(m_ui->wrapLines, &QAction::triggered, this,
            [](bool isOn) { userSettings().setValue(wrappingKey, isOn); });
    connect(m_ui->showFiles, &QAction::toggled, this, &PatchView::placeFiles);
    connect(m_ui->copy, &QAction::triggered, this, [this] { QApplication::clipboard()->setText(m_patch); });
    connect(m_ui->save, &QAction::triggered, this, &PatchView::askToSave);
}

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
    const QScopedValueRollback moving(m_isMovingItself, true);
    m_isDrawn = true;
    const bool isWellFormed = m_diff.problem.isEmpty();
    setNotice(m_ui->problem,
              isWellFormed ? QString()
                           : tr("This patch is malformed, and is shown as text. %1").arg(m_diff.problem),
              Tone::Warning);
    const Diff shown = isWellFormed ? m_diff : Diff();
    m_ui->sideBySide->setEnabled(isWellFormed);
    m_ui->showFiles->setVisible(shown.files.size() >= manyFiles);
    m_ui->files->setFiles(m_ui->showFiles->isVisible() ? shown.files : QList<FileDiff>());
    showHeader();
    placeFiles();
    m_ui->lines->setDiff(shown, isSideBySide());
    if (!isWellFormed)
        m_ui->lines->setText(m_patch);
    m_ui->files->setCurrentFile(0);
}

void PatchView::showHeader()
{
    int added = 0;
    int removed = 0;
    for (const FileDiff &file : std::as_const(m_diff.files)) {
        added += file.added;
        removed += file.removed;
    }
    const auto files = static_cast<int>(m_diff.files.size());
    const QString size = withArgs(QStringLiteral("%1 · +%2 −%3"),
                                  files == 1 ? tr("1 file") : tr("%n files", nullptr, files), added, removed);
    setTextOrHide(m_ui->title, m_title);
    m_ui->remark->setText(m_remark.isEmpty() && files > 0 && m_diff.problem.isEmpty() ? size : m_remark);
    m_ui->more->setVisible(!m_patch.isEmpty());
    m_ui->header->setHidden(m_isHeaderHidden || (m_patch.isEmpty() && m_title.isEmpty()));
}

// The tree stands beside the code if that leaves the code enough room, and else above it. A small view has
// none.
void PatchView::placeFiles()
{
    const bool isBeside = width() >= scaled(isSideBySide() ? 1000 : 700);
    m_ui->showFiles->setEnabled(isBeside || height() >= scaled(400));
    const bool isShown =
        m_ui->showFiles->isVisible() && m_ui->showFiles->isEnabled() && m_ui->showFiles->isChecked();
    m_ui->files->setVisible(isShown);
    m_ui->panes->setOrientation(isBeside ? Qt::Horizontal : Qt::Vertical);
    const int ofFiles = isBeside ? scaled(220) : std::min(m_ui->files->wholeHeight(), height() / 3);
    if (isShown)
        m_ui->panes->setSizes(
            {ofFiles, (isBeside ? m_ui->panes->width() : m_ui->panes->height()) - ofFiles - 1});
}

void PatchView::resizeEvent(QResizeEvent * /*event*/)
{
    placeFiles();
}

void PatchView::followScrolling()
{
    m_ui->files->setCurrentFile(m_ui->lines->topFile());
    if (m_isMovingItself || !m_follower || !m_follower->isVisible())
        return;
    const QScopedValueRollback moving(m_follower->m_isMovingItself, true);
    m_follower->m_ui->lines->scrollToOrigin(m_ui->lines->originInView());
}

void PatchView::lead(PatchView *other)
{
    m_follower = other;
    connect(this, &PatchView::sideBySideChanged, other, &PatchView::setSideBySide);
    connect(m_ui->wrapLines, &QAction::toggled, other->m_ui->wrapLines, &QAction::setChecked);
    connect(m_ui->lines->horizontalScrollBar(), &QScrollBar::actionTriggered, other, [this, other] {
        other->m_ui->lines->horizontalScrollBar()->setValue(
            m_ui->lines->horizontalScrollBar()->sliderPosition());
    });
}

void PatchView::setPlaceholder(const QString &text)
{
    m_ui->lines->setPlaceholder(text);
}

void PatchView::setTitle(const QString &title, const QString &remark)
{
    m_title = title;
    m_remark = remark;
    showHeader();
}

void PatchView::setHeaderHidden(bool isHidden)
{
    m_isHeaderHidden = isHidden;
    showHeader();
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

void PatchView::askToSave()
{
    const QString suggestion =
        (m_name.isEmpty() ? QString("change") : QString(m_name).replace('/', '_')) + ".diff";
    if (const QString path = QFileDialog::getSaveFileName(this, tr("Save patch"), suggestion);
        !path.isEmpty())
        saveTo(path);
}

void PatchView::saveTo(const QString &path)
{
    if (const Result<void> saved = writeFile(path, m_patch.toUtf8()); !saved)
        inform(this, tr("Save patch"), saved.error().message);
}

} // namespace dwb
