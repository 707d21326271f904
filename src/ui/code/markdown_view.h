#pragma once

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

protected:
    // Leaves one tiny paragraph, after which others can be added and removed.
    void clearDocument();
    QObject *asker() const { return m_asker.get(); }
    // From the top of one paragraph to the bottom of another, between the first one's margins, in the
    // viewport.
    QRectF areaOf(const QTextBlock &first, const QTextBlock &last) const;
    // For the paragraphs that hold these positions, and those between.
    virtual void paintBackground(QPainter &painter, int firstPosition, int lastPosition);
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_text;
    std::unique_ptr<QObject> m_asker;
};

} // namespace dwb
