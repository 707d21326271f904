#pragma once

#include "ui/kit/tokens.h"

#include <QTextBrowser>

namespace dwb {

// Shows what a RichTextWriter writes. Of its links, only those to the web leave it, and only on a click.
class MarkdownView : public QTextBrowser
{
    Q_OBJECT

public:
    explicit MarkdownView(QWidget *parent = nullptr);

    // Keeps the reader's place if the text is the same.
    void showMarkdown(const QString &text);
    // The same for the issue of a task, which has a title and often code without fences.
    void showIssue(const QString &issue);
    // At the left, the top and the right. A wide view adds to it, so that its lines stay short enough to
    // read.
    void setPageMargin(int margin);

protected:
    QMimeData *createMimeDataFromSelection() const override;
    // Writes the document again, since it holds the colours of the other appearance.
    virtual void recolour();
    // Leaves one tiny paragraph, after which others can be added and removed.
    void clearDocument();
    QObject *asker() const { return m_asker.get(); }
    // From the top of one paragraph to the bottom of another, between the first one's margins, in the
    // viewport.
    QRectF areaOf(const QTextBlock &first, const QTextBlock &last) const;
    // For the paragraphs that hold these positions, and those between.
    virtual void paintBackground(QPainter &painter, int firstPosition, int lastPosition);
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void writeText();
    void applyMargins();
    void paintChips(QPainter &painter, const QTextBlock &block) const;

    int m_pageMargin = space::medium;
    bool m_isDark = isDarkPalette();
    QString m_text;
    std::unique_ptr<QObject> m_asker;
};

} // namespace dwb
