#pragma once

#include "formats/diff.h"
#include "ui/code/code_view.h"

namespace dwb {

// The files of a patch, one below the other. The title of the file at the top stays in view, and a click on a
// title folds its file. Words and syntax are marked as their rows come into view.
class DiffView : public CodeView
{
    Q_OBJECT

public:
    // A line of a file as it was before the patch, which two patches of one task have in common.
    struct Origin
    {
        QString path;
        int line = 0;
    };

    using CodeView::CodeView;

    void setDiff(const Diff &diff, bool sideBySide);
    // -1 without files.
    qsizetype topFile() const { return fileOf(topRow()); }
    void scrollToFile(qsizetype file);
    Origin originInView() const;
    // It stays where it is if this patch leaves that file alone.
    void scrollToOrigin(const Origin &origin);

protected:
    void prepare(qsizetype row) override;
    void reveal(qsizetype row) override { setFolded(fileOf(row), false); }
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    using Cell = std::pair<qsizetype, int>; // Its row and side.

    // Up to a few hundred rows of one hunk.
    struct Stretch
    {
        qsizetype firstRow = 0;
        QString file;
        QList<Cell> before;
        QList<Cell> after;
        QList<std::pair<Cell, Cell>> replacements;
    };

    class Builder;

    struct ShownFile
    {
        qsizetype titleRow = 0;
        QString path;
        int added = 0;
        int removed = 0;
        QString traits;
        bool isFolded = false;
    };

    qsizetype fileOf(qsizetype row) const;
    qsizetype endRowOf(qsizetype file) const;
    QRect titleAreaOf(qsizetype file) const;
    void paintTitle(QPainter &painter, qsizetype file) const;
    void setFolded(qsizetype file, bool isFolded);
    bool toggleTitleAt(const QMouseEvent &event);

    QList<ShownFile> m_files;
    QList<int> m_oldLines; // For each row, the last line of the old file up to there.
    QList<Stretch> m_stretches;
};

// Paints "+3 −1" at the right end of the place, and gives its width.
int paintLineCounts(QPainter &painter, const QRect &place, int added, int removed);

} // namespace dwb
