#include "ui/compare/findings_card.h"

#include "ui/kit/widgets.h"
#include "ui_findings_card.h"

namespace dwb {
namespace {

QString asParagraphs(const QStringList &sentences)
{
    QString html;
    for (const QString &sentence : sentences)
        html += "<p>" + sentence.toHtmlEscaped() + "</p>";
    return html;
}

} // namespace

FindingsCard::FindingsCard(QWidget *parent) : Card(parent), m_ui(std::make_unique<Ui::FindingsCard>())
{
    m_ui->setupUi(this);
    connect(m_ui->moreFindings, &QPushButton::clicked, this, [this] {
        m_showsAll = !m_showsAll;
        showFindings();
    });
}

FindingsCard::~FindingsCard() = default;

void FindingsCard::display(const Report &report)
{
    m_findings = report.findings;
    showFindings();
    m_ui->findingsHeader->setTitle(m_findings.isEmpty() ? tr("How to read it") : tr("What it shows"));
    // The card above has said these already.
    QStringList caption = report.caption;
    for (const QString &warning : report.warnings)
        caption.removeOne(warning);
    for (const MissingData &missing : report.missing)
        caption.removeOne(missing.text);
    // What the chart shows stands apart from how it was worked out.
    QStringList paragraphs{caption.value(0), caption.mid(1).join(' ')};
    paragraphs.removeAll(QString());
    setTextOrHide(m_ui->caption, asParagraphs(paragraphs));
    setHidden(m_findings.isEmpty() && report.caption.isEmpty());
}

void FindingsCard::showFindings()
{
    constexpr qsizetype mostAtFirst = 4;
    setTextOrHide(m_ui->findings, asParagraphs(m_showsAll ? m_findings : m_findings.mid(0, mostAtFirst)));
    m_ui->moreFindings->setVisible(m_findings.size() > mostAtFirst);
    m_ui->moreFindings->setText(m_showsAll ? tr("Show fewer") : tr("Show all %1").arg(m_findings.size()));
}

} // namespace dwb
