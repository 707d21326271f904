#pragma once

#include "reading/breakdown.h"

#include <QListWidget>

namespace dwb {

// A cell for each subgroup of a breakdown: its rate as text, or a tile that compares it with the rest.
// They wrap, and scroll beyond three rows.
class SubgroupList : public QListWidget
{
    Q_OBJECT

public:
    explicit SubgroupList(QWidget *parent = nullptr);

    void display(const Breakdown &breakdown);
    bool fitsInLine(int room) const;
    // The cells then follow each other like the words of a sentence.
    void setInLine(bool isInLine);

signals:
    void termChosen(const QString &term);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void choose(const QListWidgetItem *chosen);
    void arrange();

    QSize m_cell; // That the widest needs.
    int m_lineWidth = 0;
    bool m_hasTiles = false;
    bool m_isInLine = false;
};

// "58%", or a dash for what is unknown. A share that is not quite none or all does not read so.
QString percentText(std::optional<double> share);
QString percentText(const Rate &rate);
// "[39, 76]", or empty.
QString intervalText(const Rate &rate);
// All of a subgroup's figures, in sentences.
QString describe(const Subgroup &subgroup, bool hasRest);

} // namespace dwb
