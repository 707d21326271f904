#pragma once

#include <QTextEdit>

namespace dwb {

// Passages of plain text, each under a title, to read and to copy from. It stands in a flush card.
class PassageView : public QTextEdit
{
    Q_OBJECT

public:
    struct Passage
    {
        QString title;
        QString text; // A passage without text is left out.
        bool isCode = false;

        bool operator==(const Passage &) const = default;
    };

    explicit PassageView(QWidget *parent = nullptr);

    // Keeps the reader's place if they are the same.
    void display(const QList<Passage> &passages);

private:
    QList<Passage> m_passages;
};

} // namespace dwb
