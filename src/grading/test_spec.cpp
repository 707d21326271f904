#include "grading/test_spec.h"

#include "base/shell_words.h"
#include "core/task_columns.h"
#include "grading/log_grading.h"

#include <QRegularExpression>

#include <array>

namespace dwb {
namespace {

struct OfficialSpec
{
    const char *repo;
    const char *versions; // A pattern. The first row that fits is used.
    const char *command;
    const char *parser;
};

// As swebench 4.1.0 has them, for the repositories of Verified.
constexpr std::array officialSpecs{
    OfficialSpec{"astropy/astropy", R"(^[01]\.)", "pytest -rA -vv -o console_output_style=classic --tb=no",
                 "astropy"},
    OfficialSpec{"astropy/astropy", "", "pytest -rA", "astropy"},
    OfficialSpec{"django/django", R"(^1\.9$)", "./tests/runtests.py --verbosity 2", "django"},
    OfficialSpec{"django/django", "", "./tests/runtests.py --verbosity 2 --settings=test_sqlite --parallel 1",
                 "django"},
    OfficialSpec{"matplotlib/matplotlib", "", "pytest -rA", "matplotlib"},
    OfficialSpec{"mwaskom/seaborn", "", "pytest --no-header -rA", "seaborn"},
    OfficialSpec{"pallets/flask", "", "pytest -rA", "flask"},
    OfficialSpec{"psf/requests", "", "pytest -rA", "requests"},
    OfficialSpec{"pydata/xarray", "", "pytest -rA", "xarray"},
    OfficialSpec{"pylint-dev/pylint", "", "pytest -rA", "pylint"},
    OfficialSpec{"pytest-dev/pytest", "", "pytest -rA", "pytest"},
    OfficialSpec{"scikit-learn/scikit-learn", "", "pytest -rA", "scikit"},
    OfficialSpec{"sphinx-doc/sphinx", "", "tox --current-env -epy39 -v --", "sphinx"},
    OfficialSpec{"sympy/sympy", "",
                 "PYTHONWARNINGS='ignore::UserWarning,ignore::SyntaxWarning' bin/test -C --verbose", "sympy"},
};

struct OfficialSetup
{
    const char *repo;
    const char *versions;
    const char *commands;
};

// The rest install with: python -m pip install -e .
constexpr std::array officialSetups{
    OfficialSetup{"astropy/astropy", "", "python -m pip install -e .[test] --verbose"},
    OfficialSetup{"django/django", R"(^[12]\.)",
                  "export LANG=en_US.UTF-8\nexport LC_ALL=en_US.UTF-8\nexport PYTHONIOENCODING=utf8\n"
                  "export LANGUAGE=en_US:en\npython setup.py install"},
    OfficialSetup{"django/django", R"(^3\.)",
                  "sed -i '/en_US.UTF-8/s/^# //g' /etc/locale.gen && locale-gen\nexport LANG=en_US.UTF-8\n"
                  "export LANGUAGE=en_US:en\nexport LC_ALL=en_US.UTF-8\npython -m pip install -e ."},
    OfficialSetup{"mwaskom/seaborn", "", "python -m pip install -e .[dev]"},
    OfficialSetup{"psf/requests", "", "python -m pip install ."},
    OfficialSetup{"scikit-learn/scikit-learn", "",
                  "python -m pip install -v --no-use-pep517 --no-build-isolation -e ."},
    OfficialSetup{"sphinx-doc/sphinx", "", "python -m pip install -e .[test]"},
};

// SWE-bench 5 mends these in the rows themselves. Older rows, the dialogue data set's among them, lack that.
QString laterSetupOf(const Task &task)
{
    if (task.id == "astropy__astropy-8707")
        return "python -m pip install -q 'pytest<7.2'\n";
    if (task.id == "astropy__astropy-8872")
        return "export SETUPTOOLS_USE_DISTUTILS=stdlib\n";
    return {};
}

QStringList withdrawnTestsOf(const Task &task)
{
    if (task.id == "astropy__astropy-7606")
        return {"astropy/units/tests/test_units.py::test_compose_roundtrip[]"};
    if (task.id == "django__django-10097")
        return {"test_add (generic_inline_admin.tests.GenericInlineAdminWithUniqueTogetherTest)",
                "test_delete (generic_inline_admin.tests.GenericInlineAdminWithUniqueTogetherTest)",
                "test_basic_add_GET (generic_inline_admin.tests.GenericAdminViewTest)",
                "test_basic_edit_GET (generic_inline_admin.tests.GenericAdminViewTest)",
                "test_no_param (generic_inline_admin.tests.GenericInlineAdminParametersTest)"};
    return {};
}

template <typename Row>
bool fits(const Row &row, const Task &task)
{
    return task.repo == row.repo && task.version.contains(QRegularExpression(row.versions));
}

Result<OfficialSpec> officialSpecOf(const Task &task, const QString &missingColumn)
{
    for (const OfficialSpec &spec : officialSpecs) {
        if (fits(spec, task))
            return spec;
    }
    return badInput(Tr::tr("%1 is missing. Only the repositories of SWE-bench Verified can do without it."),
                    missingColumn);
}

// From version 5 on, SWE-bench's rows bring the script that tests them: set-up, the hidden tests as a
// here-document, and the test command between two markers. Patches are applied by our own scripts.
struct EvalScript
{
    QStringList setup;
    QStringList command;
};

EvalScript evalScriptOf(const Task &task)
{
    static const QRegularExpression appliesTests(R"(\A\s*git apply\b.*<<\s*'?(\w+))");
    static const QRegularExpression notSetup(
        R"(\A\s*(#|set -|git (-c \S+ )?(checkout|config|diff|show|status)\b|rm -f ))");
    EvalScript script;
    QString endOfTests;
    bool isInCommand = false;
    for (const QString &line : task.otherColumns["eval_script"].toString().split('\n', Qt::SkipEmptyParts)) {
        if (!endOfTests.isEmpty())
            endOfTests = line == endOfTests ? QString() : endOfTests;
        else if (const QRegularExpressionMatch match = appliesTests.match(line); match.hasMatch())
            endOfTests = match.captured(1);
        else if (line.contains(marker::end))
            return script;
        else if (line.contains(marker::start))
            isInCommand = true;
        else if (isInCommand)
            script.command << line;
        else if (!line.contains(notSetup))
            script.setup << line;
    }
    return {};
}

// The script is written for the official image.
bool goesByEvalScript(const Task &task)
{
    return !task.hasOwnRepository() && !evalScriptOf(task).command.isEmpty();
}

} // namespace

QStringList testTargetsOf(const Task &task)
{
    static const QRegularExpression header("diff --git a/.* b/(.*)");
    static const QRegularExpression data(R"((csv|\.(json|png|txt|md|jpe?g|pkl|ya?ml|toml))$)");
    static const QRegularExpression notInModuleName(R"(^tests/|\.py$)");
    QStringList targets;
    for (const QRegularExpressionMatch &match : header.globalMatch(task.testPatch)) {
        QString path = match.captured(1);
        if (path.contains(data))
            continue;
        if (task.repo == "django/django")
            path.remove(notInModuleName).replace('/', '.');
        targets << asShellWord(path);
    }
    return targets;
}

bool readsReport(const Task &task)
{
    return !textColumn(task, taskColumn::reportFile).isEmpty()
           || !textColumn(task, taskColumn::parserCommand).isEmpty();
}

Result<QString> testCommandOf(const Task &task)
{
    if (!task.testCommand.isEmpty())
        return task.testCommand;
    // SWE-bench's scripts trace their commands, and its parser for Maven takes the tests' names from that.
    if (goesByEvalScript(task))
        return (readsReport(task) ? "set -x\n" : "") + evalScriptOf(task).command.join('\n');
    const OfficialSpec spec = DWB_TRY(officialSpecOf(task, "test_command"));
    return (QStringList{spec.command} + testTargetsOf(task)).join(' ');
}

QString imageSetupOf(const Task &task)
{
    if (!task.testCommand.isEmpty())
        return {};
    if (goesByEvalScript(task))
        return evalScriptOf(task).setup.join('\n');
    for (const OfficialSetup &setup : officialSetups) {
        if (fits(setup, task))
            return laterSetupOf(task) + setup.commands;
    }
    return "python -m pip install -e .";
}

Task withoutWithdrawnTests(Task task)
{
    if (!goesByEvalScript(task)) {
        for (const QString &test : withdrawnTestsOf(task))
            task.passToPass.removeAll(test);
    }
    return task;
}

Result<LogParser> logParserOf(const Task &task)
{
    if (task.logParser.isEmpty() && !textColumn(task, taskColumn::parserCommand).isEmpty())
        return parseJsonResults;
    return findLogParser(task.logParser.isEmpty() ? DWB_TRY(officialSpecOf(task, "log_parser")).parser
                                                  : task.logParser);
}

} // namespace dwb
