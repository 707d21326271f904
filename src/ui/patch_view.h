#pragma once

#include <QPlainTextEdit>

namespace dwb {

// A unified diff, with added and removed lines tinted.
class PatchView : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit PatchView(QWidget *parent = nullptr);

    void setPatch(const QString &patch);
};

} // namespace dwb
