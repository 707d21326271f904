#pragma once

#include "ui/code/code_cell.h"

#include <QAbstractScrollArea>
#include <QString>

#include <array>

namespace dwb {

struct CodeRow
{
    enum class Kind { Line, Pair, Title, Remark }; // A pair is two cells side by side.

    Kind kind = Kind::Line;
    std::array<CodeCell, 2> cells;
    bool isHidden = false;
};

// Read-only code of any size. It paints only the rows in view, and wraps long lines between words.
class CodeView : public QAbstractScrollArea
{
    Q_OBJECT
    Q_PROPERTY(QString plainText READ plainText)

public:
    explicit CodeView(QWidget *parent = nullptr);

    // These two number the lines.
    void setText(const QString &text, const QString &language = {});
    void setLines(const QStringList &lines);
    void setPlaceholder(const QString &text);
    // Marks the text wherever it is, and goes to its first row, or if asked again to the next. False if there
    // is none.
    bool seek(const QString &text);
    void scrollToRow(qsizetype row, bool marksIt = false);
    qsizetype topRow() const;
    // If they do not, the view scrolls sideways.
    void setWrapsLines(bool wraps);

    const QList<CodeRow> &rows() const { return m_rows; }
    QStringList lines() const;
    QString plainText() const { return lines().join('\n'); }
    QString selectedText() const;

protected:
    void setRows(QList<CodeRow> rows, int gutterColumns);
    CodeRow &rowAt(qsizetype row) { return m_rows[row]; }
    // Colours these cells, each given by its row and side, as one stretch of code.
    void highlight(const QList<std::pair<qsizetype, int>> &cells, const QString &file,
                   const QString &language);
    // Called before a row is painted.
    virtual void prepare(qsizetype /*row*/) {}
    // Called before the view goes to a row that may be hidden.
    virtual void reveal(qsizetype /*row*/) {}
    // To be called when rows have been hidden or shown.
    void layOut();
    // In the viewport. A title is two lines high, and left to a subclass to paint.
    QRect areaOf(qsizetype row) const;
    qsizetype rowAtHeight(int y) const;
    qsizetype bottomRow() const { return rowAtHeight(viewport()->height()); }

    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    struct Place
    {
        qsizetype row = 0;
        int offset = 0;

        auto operator<=>(const Place &) const = default;
    };

    struct Lane
    {
        qreal left = 0;
        qreal width = 0;
        qreal textLeft = 0;
        int columns = 1;
    };

    Lane laneOf(CodeRow::Kind kind, int side) const;
    int sideOf(qsizetype row) const { return m_rows[row].kind == CodeRow::Kind::Pair ? m_selectedSide : 0; }
    WrappedLines linesOf(qsizetype row, int side) const;
    void setRanges();
    qsizetype rowOfLine(int line) const;
    Place placeAt(const QPointF &point) const;
    TextRange selectionIn(qsizetype row, int side) const;
    void paintRow(QPainter &painter, qsizetype row, int side);
    void showPlace(qsizetype row, int side, int offset);
    void selectAll();

    QList<CodeRow> m_rows;
    QList<int> m_firstLines{0}; // Of each row, and then the number of lines in all.
    QSizeF m_glyph;
    int m_gutterColumns = 0;
    int m_laidOutWidth = 0;
    int m_hiddenColumns = 0; // Of the line that sticks out furthest.
    bool m_wrapsLines = true;
    QString m_placeholder;
    QString m_sought;
    qsizetype m_foundRow = -1;
    qsizetype m_markedRow = -1;
    Place m_anchor;
    Place m_cursor;
    int m_selectedSide = 0;
    std::unique_ptr<QObject> m_asker; // Goes with the rows, and takes the highlighter's answers with it.
};

// Opens a window on a text of any size. Copy takes `original`, if that is given.
void showText(QWidget *parent, const QString &title, const QString &remark, const QString &text,
              const QString &language = {}, const QString &original = {});

} // namespace dwb
