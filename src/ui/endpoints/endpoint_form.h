#pragma once

#include "endpoints/providers.h"
#include "ui/kit/background_job.h"

#include <QWidget>

class QLineEdit;
class QSpinBox;

namespace dwb {

namespace Ui {
class EndpointForm;
}

// An endpoint as it has been typed, which need not be valid yet.
struct EndpointDraft
{
    Endpoint endpoint; // Also holds the settings that the form does not show.
    QString baseUrl;
    QString inputPrice;
    QString cachedPrice;
    QString cacheWritePrice;
    QString outputPrice;
    QString temperature;
    QString extraBody;
    QString headers;

    static EndpointDraft of(const Endpoint &endpoint);
    Result<Endpoint> finished() const;
};

// The protocols that a server may speak, for a drop-down.
QList<std::pair<QString, QVariant>> serverProtocols();

// One endpoint's settings, with buttons to store its key, list its models and try it.
class EndpointForm : public QWidget
{
    Q_OBJECT

public:
    explicit EndpointForm(QWidget *parent = nullptr);
    ~EndpointForm() override;

    void setDraft(const EndpointDraft &draft);
    const EndpointDraft &draft() const { return m_draft; }

signals:
    void edited();

private:
    QList<std::pair<QLineEdit *, QString *>> texts();
    QList<std::pair<QSpinBox *, std::optional<int> *>> numbers();
    void report(const QString &text, bool isGood);
    void takeFields();
    void showFieldsOfApi();
    std::optional<Endpoint> readyToCall(const EndpointDraft &draft);
    void listModels();
    void offerModels(const Result<QList<ListedModel>> &models);
    void takeListed(const ListedModel &model);
    void test();
    void storeKey();

    std::unique_ptr<Ui::EndpointForm> m_ui;
    EndpointDraft m_draft;
    bool m_isShowing = false;
    bool m_hasListedPrices = false; // They must then go when a model without any is chosen.
    BackgroundJob m_job;
};

} // namespace dwb
