#include "ui/code/file_tree.h"

#include "ui/code/diff_view.h"
#include "ui/kit/icons.h"

#include <QStyledItemDelegate>

namespace dwb {
namespace {

enum FileTreeRole { FileNumber = Qt::UserRole, AddedLines, RemovedLines };

class FileDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        painter->save();
        const int counts = paintLineCounts(*painter, option.rect.adjusted(0, 0, -space::small, 0),
                                           index.data(AddedLines).toInt(), index.data(RemovedLines).toInt());
        painter->restore();
        QStyleOptionViewItem name = option;
        name.rect.setRight(option.rect.right() - space::small - counts);
        QStyledItemDelegate::paint(painter, name, index);
    }
};

QIcon iconOfChange(FileDiff::Change change)
{
    if (change == FileDiff::Change::Added)
        return iconOf("file-earmark-plus", Tone::Good);
    return change == FileDiff::Change::Deleted ? iconOf("file-earmark-minus", Tone::Bad)
                                               : iconOf("file-earmark", Tone::Quiet);
}

// Gives the folder's only child its place, so that "src" with nothing but "ui" in it is one row, "src/ui".
void joinLoneChildren(QTreeWidgetItem *folder)
{
    for (int index = 0; index < folder->childCount(); ++index) {
        QTreeWidgetItem *child = folder->child(index);
        while (child->childCount() == 1) {
            const std::unique_ptr<QTreeWidgetItem> lone(folder->takeChild(index));
            child = lone->takeChild(0);
            child->setText(0, lone->text(0) + '/' + child->text(0));
            folder->insertChild(index, child);
        }
        joinLoneChildren(child);
    }
}

} // namespace

FileTree::FileTree(QWidget *parent) : QTreeWidget(parent)
{
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideLeft);
    setIndentation(scaled(16));
    setIconSize(QSize(1, 1) * scaled(14));
    setViewportMargins(space::tiny, 0, 0, 0);
    setItemDelegate(new FileDelegate(this));
    const auto pick = [this](const QTreeWidgetItem *item) {
        if (item != nullptr && item->childCount() == 0)
            emit picked(item->data(0, FileNumber).toLongLong());
    };
    connect(this, &QTreeWidget::currentItemChanged, this, pick);
    connect(this, &QTreeWidget::itemClicked, this, pick);
}

void FileTree::setFiles(const QList<FileDiff> &files)
{
    constexpr qsizetype deepest = 20;
    const QSignalBlocker blocker(this);
    clear();
    m_files.clear();
    // It is built apart from the view, which would else hear of every single row.
    QTreeWidgetItem root;
    QHash<QString, QTreeWidgetItem *> folders;
    for (const FileDiff &file : files) {
        const QStringList names = file.path.split('/');
        const qsizetype depth = std::min(names.size() - 1, deepest);
        QTreeWidgetItem *parent = &root;
        for (qsizetype level = 0; level < depth; ++level) {
            QTreeWidgetItem *&folder = folders[names.first(level + 1).join('/')];
            if (folder == nullptr) {
                folder = new QTreeWidgetItem(parent, {names[level]});
                folder->setIcon(0, iconOf("folder2", Tone::Quiet));
            }
            parent = folder;
        }
        auto *item = new QTreeWidgetItem(parent, {names.sliced(depth).join('/')});
        item->setIcon(0, iconOfChange(file.change));
        item->setToolTip(0, plainToolTip(file.path));
        item->setData(0, FileNumber, m_files.size());
        item->setData(0, AddedLines, file.added);
        item->setData(0, RemovedLines, file.removed);
        m_files << item;
    }
    joinLoneChildren(&root);
    addTopLevelItems(root.takeChildren());
    expandAll();
    m_rowCount = 0;
    for (QTreeWidgetItemIterator item(this); *item != nullptr; ++item)
        ++m_rowCount;
}

void FileTree::setCurrentFile(qsizetype file)
{
    const QSignalBlocker blocker(this);
    setCurrentItem(m_files.value(file));
}

int FileTree::wholeHeight() const
{
    return m_rowCount * sizeHintForRow(0);
}

} // namespace dwb
