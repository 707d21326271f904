#pragma once

#include <QCheckBox>

class QGridLayout;

namespace dwb {

// A check box that is a whole card, with a muted line below its title.
class ChoiceCard : public QCheckBox
{
    Q_OBJECT

public:
    ChoiceCard(const QString &title, const QString &meaning, QWidget *parent);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }
    int heightForWidth(int width) const override;

protected:
    bool hitButton(const QPoint &point) const override { return rect().contains(point); }
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_title;
    QString m_meaning;
};

// Such cards in rows of three. Each is known by a name, which is also its object name.
class ChoiceCards : public QWidget
{
    Q_OBJECT

public:
    struct Choice
    {
        QString name;
        QString title;
        QString meaning;
        bool isRare = false; // It is shown only on request, or if it starts ticked.
    };

    explicit ChoiceCards(QWidget *parent = nullptr);

    void setChoices(const QList<Choice> &choices, const QStringList &ticked);
    // In the order given to setChoices() while the same ones are ticked.
    QStringList ticked() const;
    void showRare(bool isShown);

signals:
    void edited();

private:
    void arrange();

    QGridLayout *m_grid;
    QList<ChoiceCard *> m_cards;
    QStringList m_givenTicks;
    QStringList m_rare;
    bool m_showsRare = false;
};

} // namespace dwb
