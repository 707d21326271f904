#pragma once

#include "core/exhibit.h"
#include "core/experiment.h"
#include "core/report.h"

#include <QWidget>

namespace dwb {

namespace Ui {
class ExhibitForm;
}

// The name and the look of a saved figure or table, and the labels, order and colours of its parts.
class ExhibitForm : public QWidget
{
    Q_OBJECT

public:
    explicit ExhibitForm(QWidget *parent = nullptr);
    ~ExhibitForm() override;

    // Leaves alone what is the same, since the user may be typing there.
    void display(const Exhibit &exhibit, const Report &report, const QList<Run> &allRuns);
    // It goes through the form, so that the next edit there does not bring the old caption back.
    void changeCaption(const QString &caption);

signals:
    void edited(const dwb::Exhibit &exhibit, const QString &oldName);

private:
    void showLook();
    void showParts(int current);
    void enableButtons();
    void change(const std::function<void(Exhibit &)> &apply);
    void takeLook();
    void movePart(int step);
    void chooseColour();
    Part currentPart() const;

    std::unique_ptr<Ui::ExhibitForm> m_ui;
    Exhibit m_exhibit;
    QList<Part> m_parts;
    QHash<QString, QString> m_titles; // Of the parts that are runs, by their names.
    bool m_isFilling = false;
};

} // namespace dwb
