#include "ui/experiment/user_editor.h"

#include "base/tr.h"
#include "core/user_axes.h"
#include "ui_user_editor.h"

#include <QCheckBox>
#include <QComboBox>

namespace dwb {

namespace {

// In the order of a switch's box.
enum SwitchChoice : quint8 { Off, On, BothWays };

SwitchChoice choiceOfSwitch(const UserSetting &setting)
{
    if (!setting.values.contains("true"))
        return Off;
    return setting.values.size() > 1 ? BothWays : On;
}

} // namespace

UserEditor::UserEditor(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::UserEditor>())
{
    // Tab visits widgets in the order in which they were made, so these come before the form's own.
    for (const UserAxis &axis : std::as_const(userAxes())) {
        QWidget *editor = nullptr;
        if (axis.type == UserAxis::Type::Flag) {
            editor = m_boxes[axis.key] = new QCheckBox(Tr::tr(axis.label), this);
        } else if (axis.type == UserAxis::Type::Switch) {
            editor = m_switches[axis.key] = new QComboBox(this);
            m_switches[axis.key]->addItems({tr("No"), tr("Yes"), tr("Run with and without")});
        } else {
            editor = m_fields[axis.key] = new QLineEdit(this);
            m_fields[axis.key]->setPlaceholderText(Tr::tr(axis.example));
        }
        editor->setObjectName(axis.key);
        editor->setToolTip(Tr::tr(axis.toolTip));
    }
    m_ui->setupUi(this);
    for (int row = 0; const UserAxis &axis : std::as_const(userAxes())) {
        if (m_boxes.contains(axis.key))
            m_ui->fields->insertRow(row++, m_boxes[axis.key]);
        else
            m_ui->fields->insertRow(row++, Tr::tr(axis.label), findChild<QWidget *>(axis.key));
    }
    for (const QCheckBox *box : std::as_const(m_boxes))
        connect(box, &QCheckBox::toggled, this, &UserEditor::edited);
    for (const QComboBox *box : std::as_const(m_switches))
        connect(box, &QComboBox::currentIndexChanged, this, &UserEditor::edited);
    for (const QLineEdit *field : findChildren<QLineEdit *>())
        connect(field, &QLineEdit::textChanged, this, &UserEditor::edited);
}

UserEditor::~UserEditor() = default;

void UserEditor::load(const Experiment &experiment)
{
    for (const auto &[axis, field] : m_fields.asKeyValueRange())
        field->setText(experiment.userSettings.value(axis).values.join(", "));
    for (const auto &[axis, box] : m_boxes.asKeyValueRange())
        box->setChecked(experiment.userSettings.contains(axis));
    for (const auto &[axis, box] : m_switches.asKeyValueRange())
        box->setCurrentIndex(choiceOfSwitch(experiment.userSettings.value(axis)));
    m_ui->reference->setText(experiment.referenceRun);
    m_ui->person->setText(experiment.person);
}

void UserEditor::saveTo(Experiment &experiment) const
{
    UserSettings &settings = experiment.userSettings;
    for (const auto &[axis, field] : m_fields.asKeyValueRange()) {
        QStringList values;
        for (const QString &value : field->text().split(','))
            values << value.trimmed();
        values.removeAll(QString());
        const bool wasAxis = settings.take(axis).isAxis;
        if (!values.isEmpty())
            settings[axis] = {values, wasAxis || values.size() > 1 || axis == userModelAxis};
    }
    for (const auto &[axis, box] : m_boxes.asKeyValueRange()) {
        if (!box->isChecked())
            settings.remove(axis);
        else if (!settings.contains(axis))
            settings[axis] = {{"true", "false"}, true};
    }
    for (const auto &[axis, box] : m_switches.asKeyValueRange()) {
        if (box->currentIndex() == choiceOfSwitch(settings.value(axis)))
            continue;
        if (box->currentIndex() == Off)
            settings.remove(axis);
        else
            settings[axis] =
                box->currentIndex() == On ? UserSetting{{"true"}} : UserSetting{{"false", "true"}, true};
    }
    experiment.referenceRun = m_ui->reference->text().trimmed();
    experiment.person = m_ui->person->text().trimmed();
}

} // namespace dwb
