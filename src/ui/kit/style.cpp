#include "ui/kit/style.h"

#include "ui/kit/icons.h"
#include "ui/kit/style_parts.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QTreeView>

namespace dwb {
namespace {

void applyIcon(QWidget *widget, const QString &name)
{
    if (auto *button = qobject_cast<QAbstractButton *>(widget)) {
        button->setIcon(iconOf(name));
    } else if (auto *field = qobject_cast<QLineEdit *>(widget)) {
        if (field->actions().isEmpty())
            field->addAction(iconOf(name, Tone::Quiet), QLineEdit::LeadingPosition);
    }
}

bool reactsToHover(const QWidget *widget)
{
    return std::ranges::any_of(
        std::array{"QAbstractButton", "QComboBox", "QLineEdit", "QTabBar", "QScrollBar", "QSplitterHandle"},
        [widget](const char *kind) { return widget->inherits(kind); });
}

// A form would set the text of its labels a little above that of their fields.
void alignWithField(QLabel *label)
{
    if (label->buddy() == nullptr)
        return;
    for (const QFormLayout *form : label->parentWidget()->findChildren<QFormLayout *>()) {
        if (form->indexOf(label) >= 0)
            label->setMinimumHeight(std::min(controlHeight(), label->buddy()->sizeHint().height()));
    }
}

} // namespace

void applyProperties(QWidget *widget)
{
    if (const auto textStyle = fromName<TextStyle>(widget->property("textStyle").toString()))
        widget->setFont(fontOf(*textStyle));
    if (const QVariant name = widget->property("iconName"); name.isValid())
        applyIcon(widget, name.toString());
    if (const auto tone = fromName<Tone>(widget->property("tone").toString())) {
        QPalette palette;
        palette.setColor(QPalette::WindowText, toneColour(*tone));
        widget->setPalette(palette);
    }
    if (roleOf(widget) == "notice")
        widget->setContentsMargins(space::medium + iconSide() + space::small, space::small, space::medium,
                                   space::small);
}

KitStyle::KitStyle() : QProxyStyle("Fusion") {}

void KitStyle::polish(QApplication *application)
{
    QProxyStyle::polish(application);
    application->installEventFilter(this);
}

void KitStyle::polish(QWidget *widget)
{
    QProxyStyle::polish(widget);
    if (reactsToHover(widget))
        widget->setAttribute(Qt::WA_Hover);
    const bool isPicker = widget->property("caption").isValid();
    if (isPicker || widget->inherits("QPushButton") || widget->inherits("QToolButton")
        || widget->inherits("QTabBar"))
        widget->setFont(fontOf(roleOf(widget) == "link" ? TextStyle::Small : TextStyle::Medium));
    if (roleOf(widget) == "link")
        widget->setCursor(Qt::PointingHandCursor);
    if (auto *header = qobject_cast<QHeaderView *>(widget)) {
        header->setFont(fontOf(TextStyle::Small));
        header->setHighlightSections(false);
    } else if (const auto *view = qobject_cast<QAbstractItemView *>(widget)) {
        view->viewport()->setAttribute(Qt::WA_Hover);
    }
    if (widget->inherits("QScrollBar"))
        widget->setAttribute(Qt::WA_OpaquePaintEvent, false);
    // A scroll area would fill its part of a card with the page's colour.
    if (const auto *area = qobject_cast<QScrollArea *>(widget);
        area != nullptr && area->widget() != nullptr) {
        area->viewport()->setAutoFillBackground(false);
        area->widget()->setAutoFillBackground(false);
    }
    if (auto *label = qobject_cast<QLabel *>(widget))
        alignWithField(label);
    if (auto *tree = qobject_cast<QTreeView *>(widget))
        tree->setAllColumnsShowFocus(true);
    applyProperties(widget);
}

bool KitStyle::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::DynamicPropertyChange && watched->isWidgetType()) {
        auto *widget = qobject_cast<QWidget *>(watched);
        const QByteArray name = dynamic_cast<QDynamicPropertyChangeEvent *>(event)->propertyName();
        if (QByteArrayList{"role", "caption", "iconName", "textStyle", "tone"}.contains(name)) {
            applyProperties(widget);
            widget->updateGeometry();
            widget->update();
        }
    } else if (type == QEvent::KeyPress || type == QEvent::KeyRelease) {
        const bool isAlt = dynamic_cast<QKeyEvent *>(event)->key() == Qt::Key_Alt;
        if (isAlt && QApplication::activeWindow() != nullptr) {
            m_showsMnemonics = type == QEvent::KeyPress;
            QApplication::activeWindow()->update();
        }
    } else if (type == QEvent::ApplicationStateChange) {
        m_showsMnemonics = false; // After Alt+Tab, another program gets the release of Alt.
    }
    return QProxyStyle::eventFilter(watched, event);
}

QPalette KitStyle::standardPalette() const
{
    QPalette palette(surfaceColour(Surface::Card), surfaceColour(Surface::Page));
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                                           QPalette::HighlightedText, QPalette::ToolTipText}) {
        palette.setColor(role, toneColour(Tone::Plain));
        palette.setColor(QPalette::Disabled, role, disabledColour());
    }
    palette.setColor(QPalette::Base, surfaceColour(Surface::Card));
    palette.setColor(QPalette::AlternateBase, surfaceColour(Surface::Card));
    palette.setColor(QPalette::ToolTipBase, surfaceColour(Surface::Card));
    palette.setColor(QPalette::PlaceholderText, toneColour(Tone::Quiet));
    palette.setColor(QPalette::Highlight, toneBackground(Tone::Active, 0.28F));
    palette.setColor(QPalette::Link, toneColour(Tone::Active));
    palette.setColor(QPalette::LinkVisited, toneColour(Tone::Active));
    return palette;
}

QIcon KitStyle::standardIcon(StandardPixmap icon, const QStyleOption *option, const QWidget *widget) const
{
    switch (icon) {
    case SP_MessageBoxInformation:
        return iconOf("info-circle", Tone::Active);
    case SP_MessageBoxQuestion:
        return iconOf("question-circle", Tone::Active);
    case SP_MessageBoxWarning:
    case SP_MessageBoxCritical:
        return iconOf("exclamation-triangle", Tone::Warning);
    case SP_LineEditClearButton:
        return iconOf("x", Tone::Quiet);
    default:
        return QProxyStyle::standardIcon(icon, option, widget);
    }
}

int KitStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                        QStyleHintReturn *result) const
{
    switch (hint) {
    case SH_UnderlineShortcut:
        return m_showsMnemonics ? 1 : 0;
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ItemView_ActivateItemOnSingleClick:
        return 0;
    case SH_DialogButtonLayout:
        return QDialogButtonBox::GnomeLayout;
    case SH_FormLayoutLabelAlignment:
        return Qt::AlignLeft | Qt::AlignVCenter;
    case SH_FormLayoutFieldGrowthPolicy:
        return QFormLayout::AllNonFixedFieldsGrow;
    case SH_ItemView_ScrollMode:
        return QAbstractItemView::ScrollPerPixel;
    case SH_Table_GridLineColor:
        return static_cast<int>(surfaceColour(Surface::Line).rgba());
    default:
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

} // namespace dwb
