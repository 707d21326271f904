#pragma once

#include "core/experiment.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace dwb {

namespace Ui {
class UserEditor;
}

// How an experiment varies its user, or who answers in the simulator's place.
class UserEditor : public QWidget
{
    Q_OBJECT

public:
    explicit UserEditor(QWidget *parent = nullptr);
    ~UserEditor() override;

    void load(const Experiment &experiment);
    // The experiment is as it was loaded, so that an axis of one value stays an axis.
    void saveTo(Experiment &experiment) const;

signals:
    void edited();

private:
    std::unique_ptr<Ui::UserEditor> m_ui;
    // By the key of their axis. A flag has a box that runs it both ways, a switch has three choices, and any
    // other axis a list of values.
    QMap<QString, QCheckBox *> m_boxes;
    QMap<QString, QComboBox *> m_switches;
    QMap<QString, QLineEdit *> m_fields;
};

} // namespace dwb
