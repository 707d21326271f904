#pragma once

#include "formats/diff.h"

#include <QTreeWidget>

namespace dwb {

// The files of a patch in their folders, each with its added and removed lines.
class FileTree : public QTreeWidget
{
    Q_OBJECT

public:
    explicit FileTree(QWidget *parent = nullptr);

    void setFiles(const QList<FileDiff> &files);
    void setCurrentFile(qsizetype file);
    // What it needs to show every row.
    int wholeHeight() const;

signals:
    // Not emitted for setCurrentFile().
    void picked(qsizetype file);

private:
    QList<QTreeWidgetItem *> m_files;
    int m_rowCount = 0;
};

} // namespace dwb
