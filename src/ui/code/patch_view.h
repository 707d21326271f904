#pragma once

#include "formats/diff.h"

#include <QPointer>
#include <QWidget>

namespace dwb {

namespace Ui {
class PatchView;
}

// A patch, with a tree of its files if they are many. Its actions() copy and save it, and say how to show it.
class PatchView : public QWidget
{
    Q_OBJECT

public:
    explicit PatchView(QWidget *parent = nullptr);
    ~PatchView() override;

    // Keeps the reader's place if it is the same. `name` is for saving it.
    void setPatch(const QString &patch, const QString &name = {});
    void setPlaceholder(const QString &text);
    // Without a title, the header counts the files and lines.
    void setTitle(const QString &title, const QString &remark = {});
    // For an owner who offers the actions in a menu of their own.
    void setHeaderHidden(bool isHidden);
    bool seek(const QString &text);
    const Diff &diff() const { return m_diff; }
    void saveTo(const QString &path);
    bool isSideBySide() const;
    void setSideBySide(bool isOn);
    // The other patch then is shown in the same way, and follows this one through the files that both change.
    void lead(PatchView *other);

signals:
    void sideBySideChanged(bool isOn);

protected:
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void setUpActions();
    void askToSave();
    void draw();
    void showHeader();
    void placeFiles();
    void followScrolling();

    std::unique_ptr<Ui::PatchView> m_ui;
    QString m_patch;
    QString m_name;
    QString m_title;
    QString m_remark;
    Diff m_diff;
    QPointer<PatchView> m_follower;
    bool m_isDrawn = false;
    bool m_isHeaderHidden = false;
    bool m_isMovingItself = false;
};

} // namespace dwb
