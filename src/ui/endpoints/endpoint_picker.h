#pragma once

#include "base/result.h"
#include "core/experiment.h"

#include <QWidget>

class QComboBox;

namespace dwb {

// Chooses one model among the saved endpoints and a few others, with a button to edit the saved ones.
class EndpointPicker : public QWidget
{
    Q_OBJECT

public:
    explicit EndpointPicker(QWidget *parent = nullptr);

    // These come before the saved ones, and the first is chosen.
    void offer(const QList<Endpoint> &endpoints);
    Result<Endpoint> endpoint() const;
    // It asks before a key goes to a new host.
    Result<Endpoint> confirmedEndpoint();

signals:
    void changed();

private:
    void list();

    QComboBox *m_box;
    QList<Endpoint> m_offered;
    QList<Endpoint> m_listed;
    QString m_problem;
};

} // namespace dwb
