#pragma once

#include "core/experiment.h"
#include "core/result.h"

#include <QWidget>

class QLineEdit;

namespace dwb {

namespace Ui {
class ModelsEditor;
}

// An experiment's endpoints, and which of them play the agent and the user.
class ModelsEditor : public QWidget
{
    Q_OBJECT

public:
    explicit ModelsEditor(QWidget *parent = nullptr);
    ~ModelsEditor() override;

    void load(const Experiment &experiment);
    // Settings that the form does not show are kept as loaded.
    Result<void> saveTo(Experiment &experiment) const;

signals:
    void edited();

private:
    // What has been typed, which need not be valid yet.
    struct Draft
    {
        Endpoint endpoint;
        QString baseUrl;
        QString inputPrice;
        QString cachedPrice;
        QString outputPrice;
        QString temperature;
    };

    static Draft draftOf(const Endpoint &endpoint);
    static Result<Endpoint> endpointOf(const Draft &draft);
    QList<std::pair<QLineEdit *, QString *>> fieldsOf(Draft &draft) const;
    void append(const Endpoint &endpoint, bool playsAgent);
    void addEndpoint();
    void removeEndpoint();
    void showDraft();
    void takeDraft();

    std::unique_ptr<Ui::ModelsEditor> m_ui;
    QList<Draft> m_drafts; // In the order of the list and of the user's box.
    bool m_isShowing = false;
};

} // namespace dwb
