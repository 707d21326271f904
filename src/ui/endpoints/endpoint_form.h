#pragma once

#include "core/experiment.h"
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

// One endpoint's settings, with buttons to store its key, list its models and try it.
class EndpointForm : public QWidget
{
    Q_OBJECT

public:
    explicit EndpointForm(QWidget *parent = nullptr);
    ~EndpointForm() override;

    void setDraft(const EndpointDraft &draft);
    const EndpointDraft &draft() const { return m_draft; }
    void report(const QString &text, bool isGood);

signals:
    void edited();

private:
    QList<std::pair<QLineEdit *, QString *>> texts();
    QList<std::pair<QSpinBox *, std::optional<int> *>> numbers();
    void takeFields();
    void showFieldsOfApi();
    std::optional<Endpoint> readyToCall(const EndpointDraft &draft);
    void listModels();
    void test();
    void storeKey();

    std::unique_ptr<Ui::EndpointForm> m_ui;
    EndpointDraft m_draft;
    bool m_isShowing = false;
    BackgroundJob m_job;
};

} // namespace dwb
