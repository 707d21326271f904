#pragma once

#include "tasks/mining.h"

#include <QWidget>

namespace dwb {

namespace Ui {
class CandidateView;
}

// The second step of mining: what has become of each commit, and why.
class CandidateView : public QWidget
{
    Q_OBJECT

public:
    explicit CandidateView(QWidget *parent = nullptr);
    ~CandidateView() override;

    // For a history that has just been read.
    void start(const Mining &mining, std::optional<int> mostTasks);
    void display(const Mining &mining, std::optional<int> mostTasks);

private:
    void showList();
    void showCurrent();

    std::unique_ptr<Ui::CandidateView> m_ui;
    Mining m_mining;
    QSet<QString> m_worthTesting; // By hash.
};

} // namespace dwb
