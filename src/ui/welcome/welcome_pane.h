#pragma once

#include <QWidget>

#include <memory>

namespace dwb {

namespace Ui {
class WelcomePane;
}

// What a workspace without runs offers.
class WelcomePane : public QWidget
{
    Q_OBJECT

public:
    explicit WelcomePane(QWidget *parent = nullptr);
    ~WelcomePane() override;

signals:
    void localModelWanted();
    void exampleWanted();
    void calibrationWanted();
    void experimentWanted();
    void benchmarkWanted();
    void filesWanted();
    void folderWanted();
    void publishedWanted();

private:
    std::unique_ptr<Ui::WelcomePane> m_ui;
};

} // namespace dwb
