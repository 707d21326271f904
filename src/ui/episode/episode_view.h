#pragma once

#include "services/queries.h"

#include <QWidget>

namespace dwb {

namespace Ui {
class EpisodeView;
}

// One episode: its dialogue beside its verdict and patch.
class EpisodeView : public QWidget
{
    Q_OBJECT

public:
    explicit EpisodeView(QWidget *parent = nullptr);
    ~EpisodeView() override;

    void display(const EpisodeDetail &detail);
    const EpisodeDetail &detail() const { return m_detail; }

private:
    void showVerdict();
    void showPatch();

    std::unique_ptr<Ui::EpisodeView> m_ui;
    EpisodeDetail m_detail;
};

} // namespace dwb
