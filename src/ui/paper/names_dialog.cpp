#include "ui/paper/names_dialog.h"

#include "figures/symbols.h"
#include "ui/kit/widgets.h"
#include "ui_names_dialog.h"

#include <QColorDialog>
#include <QHeaderView>

namespace dwb {
namespace {

enum NameColumn { OwnName, ShownName };
constexpr int colourRole = Qt::UserRole;

} // namespace

NamesDialog::NamesDialog(Session &session, FilterChoices choices, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::NamesDialog>()), m_session(session),
      m_choices(std::move(choices))
{
    m_ui->setupUi(this);
    QTreeWidget *tree = m_ui->levels;
    tree->setHeaderLabels({tr("Name"), tr("Shown as")});
    tree->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_ui->problem->hide();
    showGroups();
    tree->setCurrentItem(tree->topLevelItem(0)->child(0), ShownName);

    // Only the label is edited, wherever the row was chosen.
    const auto editLabel = [tree] { tree->editItem(tree->currentItem(), ShownName); };
    connect(tree, &QTreeWidget::itemDoubleClicked, this, editLabel);
    connect(m_ui->rename, &QPushButton::clicked, this, editLabel);
    connect(tree, &QTreeWidget::itemChanged, this, &NamesDialog::takeLabel);
    connect(tree, &QTreeWidget::currentItemChanged, this, &NamesDialog::enableButtons);
    connect(m_ui->up, &QPushButton::clicked, this, [this] { moveCurrent(-1); });
    connect(m_ui->down, &QPushButton::clicked, this, [this] { moveCurrent(1); });
    connect(m_ui->colour, &QPushButton::clicked, this, &NamesDialog::chooseColour);
    connect(m_ui->reset, &QPushButton::clicked, this, &NamesDialog::resetCurrent);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &NamesDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &NamesDialog::reject);
    enableButtons();
}

NamesDialog::~NamesDialog() = default;

void NamesDialog::accept()
{
    // A label that is still being typed is taken when its field loses the focus.
    m_ui->levels->setFocus();
    m_session.perform(
        this,
        [names = m_choices.displayNames](Workspace &workspace) { return saveDisplayNames(workspace, names); },
        [this](const Result<void> &saved) {
            if (saved)
                QDialog::accept();
            else
                setNotice(m_ui->problem, saved.error().message);
        });
}

// The rows stay, since one of them may be in its editor.
void NamesDialog::showGroups()
{
    QTreeWidget *tree = m_ui->levels;
    const QSignalBlocker blocker(tree);
    const QString current = currentName();
    for (int index = 0; const NameGroup &group : nameGroupsOf(m_choices)) {
        if (index == tree->topLevelItemCount()) {
            auto *heading = new QTreeWidgetItem(tree, {group.title});
            heading->setFlags(Qt::ItemIsEnabled);
            heading->setFont(OwnName, fontOf(TextStyle::Strong));
            heading->setFirstColumnSpanned(true);
            heading->setExpanded(true);
        }
        QTreeWidgetItem *heading = tree->topLevelItem(index++);
        for (int row = 0; const Part &part : group.parts) {
            QTreeWidgetItem *item =
                row < heading->childCount() ? heading->child(row) : new QTreeWidgetItem(heading);
            showPart(*item, part);
            if (part.name == current)
                tree->setCurrentItem(item, ShownName);
            ++row;
        }
    }
    enableButtons();
}

void NamesDialog::showPart(QTreeWidgetItem &item, const Part &part)
{
    const quint32 colour = part.style.value_or(Style()).colour;
    item.setFlags(item.flags() | Qt::ItemIsEditable);
    item.setText(OwnName, part.name);
    item.setToolTip(OwnName, plainToolTip(part.name));
    item.setText(ShownName, part.label);
    item.setIcon(ShownName, swatchOf({.style = {colour}, .form = Form::Box}));
    item.setData(ShownName, colourRole, colour);
}

QString NamesDialog::currentName() const
{
    const QTreeWidgetItem *item = m_ui->levels->currentItem();
    return item != nullptr && item->parent() != nullptr ? item->text(OwnName) : QString();
}

void NamesDialog::enableButtons()
{
    const QString name = currentName();
    const QModelIndex index = m_ui->levels->currentIndex();
    const DisplayNames &names = m_choices.displayNames;
    m_ui->rename->setEnabled(!name.isEmpty());
    m_ui->colour->setEnabled(!name.isEmpty());
    m_ui->up->setEnabled(!name.isEmpty() && index.row() > 0);
    m_ui->down->setEnabled(!name.isEmpty() && index.siblingAtRow(index.row() + 1).isValid());
    m_ui->reset->setEnabled(names.labels.contains(name) || names.colours.contains(name)
                            || names.order.contains(name));
}

void NamesDialog::takeLabel(QTreeWidgetItem *item)
{
    QMap<QString, QString> &labels = m_choices.displayNames.labels;
    const QString label = item->text(ShownName).simplified();
    labels.remove(item->text(OwnName));
    if (!label.isEmpty())
        labels.insert(item->text(OwnName), label);
    showGroups();
}

void NamesDialog::moveCurrent(int step)
{
    const QTreeWidgetItem *heading = m_ui->levels->currentItem()->parent();
    QStringList names;
    for (int row = 0; row < heading->childCount(); ++row)
        names << heading->child(row)->text(OwnName);
    const int row = m_ui->levels->currentIndex().row();
    names.move(row, row + step);
    QStringList &order = m_choices.displayNames.order;
    order = names + order;
    order.removeDuplicates();
    showGroups();
}

void NamesDialog::chooseColour()
{
    const QColor before(m_ui->levels->currentItem()->data(ShownName, colourRole).toUInt());
    if (const QColor colour = QColorDialog::getColor(before, this); colour.isValid())
        m_choices.displayNames.colours[currentName()] = colour.rgb() & RGB_MASK;
    showGroups();
}

// One level has no place of its own, so all of its factor go back to their usual order.
void NamesDialog::resetCurrent()
{
    DisplayNames &names = m_choices.displayNames;
    names.labels.remove(currentName());
    names.colours.remove(currentName());
    const QTreeWidgetItem *heading = m_ui->levels->currentItem()->parent();
    for (int row = 0; row < heading->childCount(); ++row)
        names.order.removeAll(heading->child(row)->text(OwnName));
    showGroups();
}

} // namespace dwb
