#include "ui/endpoints/endpoint_picker.h"

#include "endpoints/saved_endpoints.h"
#include "ui/endpoints/endpoints_dialog.h"
#include "ui/kit/tokens.h"
#include "ui/session/launcher.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QPushButton>

namespace dwb {

EndpointPicker::EndpointPicker(QWidget *parent) : QWidget(parent), m_box(new QComboBox)
{
    m_box->setObjectName("endpointChoice");
    m_box->setAccessibleName(tr("Model"));
    m_box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_box->setMinimumContentsLength(22);
    // It may be narrower than that in a side pane, whose wrapped texts would otherwise be measured too wide.
    m_box->setMinimumWidth(scaled(120));
    auto *edit = new QPushButton(tr("Endpoints…"));
    edit->setAutoDefault(false);
    auto *layout = new QHBoxLayout(this);
    layout->addWidget(m_box, 1);
    layout->addWidget(edit);
    setFocusProxy(m_box);
    connect(m_box, &QComboBox::currentIndexChanged, this, &EndpointPicker::changed);
    connect(edit, &QPushButton::clicked, this, [this] {
        if (EndpointsDialog(this).exec() == QDialog::Accepted)
            list();
    });
    list();
}

void EndpointPicker::offer(const QList<Endpoint> &endpoints)
{
    m_offered = endpoints;
    m_listed.clear();
    list();
}

void EndpointPicker::list()
{
    const QList<Endpoint> before = std::exchange(m_listed, {});
    const Result<Endpoints> saved = loadSavedEndpoints();
    m_problem = saved ? tr("There is no model yet. Add one under Endpoints.") : saved.error().message;
    QSignalBlocker blocker(m_box);
    int current = before.isEmpty() ? 0 : m_box->currentIndex();
    m_box->clear();
    for (const Endpoint &endpoint : m_offered + saved.value_or(Endpoints()).values()) {
        if (m_listed.contains(endpoint))
            continue;
        // One that has just been added or changed is the one that is wanted.
        if (!before.isEmpty() && !before.contains(endpoint))
            current = m_box->count();
        m_listed << endpoint;
        m_box->addItem(withArgs("%1 (%2)", endpoint.name, endpoint.model));
        m_box->setItemData(m_box->count() - 1, endpoint.baseUrl.toString(QUrl::FullyEncoded),
                           Qt::ToolTipRole);
    }
    m_box->setCurrentIndex(std::min(current, m_box->count() - 1));
    blocker.unblock();
    emit changed();
}

Result<Endpoint> EndpointPicker::endpoint() const
{
    if (m_box->currentIndex() < 0)
        return badInput(m_problem);
    return m_listed[m_box->currentIndex()];
}

Result<Endpoint> EndpointPicker::confirmedEndpoint()
{
    Endpoint chosen = DWB_TRY(endpoint());
    DWB_TRY(confirmHosts(this, {chosen}));
    return chosen;
}

} // namespace dwb
