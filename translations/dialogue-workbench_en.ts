<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>dwb::EndpointForm</name>
    <message numerus="yes">
        <source>It has %n model(s).</source>
        <translation>
            <numerusform>It has %n model.</numerusform>
            <numerusform>It has %n models.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dwb::EpisodeView</name>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n question</numerusform>
            <numerusform>%n questions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dwb::ExperimentDialog</name>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n run</numerusform>
            <numerusform>%n runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n task(s)</source>
        <translation>
            <numerusform>%n task</numerusform>
            <numerusform>%n tasks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n repeat(s)</source>
        <translation>
            <numerusform>%n repeat</numerusform>
            <numerusform>%n repeats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 = %n episode(s).</source>
        <translation>
            <numerusform>%1 = %n episode.</numerusform>
            <numerusform>%1 = %n episodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This adds %n episode(s) to the experiment of that name.</source>
        <translation>
            <numerusform>This adds %n episode to the experiment of that name.</numerusform>
            <numerusform>This adds %n episodes to the experiment of that name.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dwb::PreflightDialog</name>
    <message numerus="yes">
        <source>%n check(s) failed.</source>
        <translation>
            <numerusform>%n check failed.</numerusform>
            <numerusform>%n checks failed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dwb::TasksPage</name>
    <message numerus="yes">
        <source>%1 (%n task(s))</source>
        <translation>
            <numerusform>%1 (%n task)</numerusform>
            <numerusform>%1 (%n tasks)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shown</source>
        <translation>
            <numerusform>%n shown</numerusform>
            <numerusform>%n shown</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dwb::Tr</name>
    <message numerus="yes">
        <source>%1: %2 of %n episode(s) still to be graded.</source>
        <translation>
            <numerusform>%1: %2 of %n episode still to be graded.</numerusform>
            <numerusform>%1: %2 of %n episodes still to be graded.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>tried %n time(s)</source>
        <translation>
            <numerusform>tried %n time</numerusform>
            <numerusform>tried %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) met an infrastructure error and so got no verdict. The first, %1: %2</source>
        <translation>
            <numerusform>%n episode met an infrastructure error and so got no verdict. %1: %2</numerusform>
            <numerusform>%n episodes met an infrastructure error and so got no verdict. The first, %1: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) without a first_message can run only in the full-issue condition.</source>
        <translation>
            <numerusform>%n task without a first_message can run only in the full-issue condition.</numerusform>
            <numerusform>%n tasks without a first_message can run only in the full-issue condition.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n task(s) the first message is no shorter than the issue. Are the columns swapped?</source>
        <translation>
            <numerusform>In %n task the first message is no shorter than the issue. Are the columns swapped?</numerusform>
            <numerusform>In %n tasks the first message is no shorter than the issue. Are the columns swapped?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The suite &quot;%1&quot; has %n task(s): %2 added, %3 changed.</source>
        <translation>
            <numerusform>The suite &quot;%1&quot; has %n task: %2 added, %3 changed.</numerusform>
            <numerusform>The suite &quot;%1&quot; has %n tasks: %2 added, %3 changed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) in a row met an infrastructure error. The last, %1: %2</source>
        <translation>
            <numerusform>%n episode in a row met an infrastructure error. The last, %1: %2</numerusform>
            <numerusform>%n episodes in a row met an infrastructure error. The last, %1: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) had no verdict yet.</source>
        <translation>
            <numerusform>%n episode had no verdict yet.</numerusform>
            <numerusform>%n episodes had no verdict yet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) failed calibration, with gold unresolved or empty resolved: %1.</source>
        <translation>
            <numerusform>%n task failed calibration, with gold unresolved or empty resolved: %1.</numerusform>
            <numerusform>%n tasks failed calibration, with gold unresolved or empty resolved: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This goes by %n earlier episode(s).</source>
        <translation>
            <numerusform>This goes by %n earlier episode.</numerusform>
            <numerusform>This goes by %n earlier episodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is already an experiment &quot;%1&quot;, with other settings: this would add %n episode(s) to it. To do that, add --extend.</source>
        <translation>
            <numerusform>There is already an experiment &quot;%1&quot;, with other settings: this would add %n episode to it. To do that, add --extend.</numerusform>
            <numerusform>There is already an experiment &quot;%1&quot;, with other settings: this would add %n episodes to it. To do that, add --extend.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n task(s), each with a first message.</source>
        <translation>
            <numerusform>%n task, with a first message.</numerusform>
            <numerusform>%n tasks, each with a first message.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n task(s). These runs need no first messages.</source>
        <translation>
            <numerusform>%n task. These runs need no first messages.</numerusform>
            <numerusform>%n tasks. These runs need no first messages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n image(s) on this machine.</source>
        <translation>
            <numerusform>%1 of %n image on this machine.</numerusform>
            <numerusform>%1 of %n images on this machine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) still to be regraded. Until then, the old verdicts count.</source>
        <translation>
            <numerusform>%n episode still to be regraded. Until then, the old verdicts count.</numerusform>
            <numerusform>%n episodes still to be regraded. Until then, the old verdicts count.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) of the leaderboard had no results for single tasks, and so no run.</source>
        <translation>
            <numerusform>%n row of the leaderboard had no results for single tasks, and so no run.</numerusform>
            <numerusform>%n rows of the leaderboard had no results for single tasks, and so no run.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) submitted no patch that is known here, and cannot be graded.</source>
        <translation>
            <numerusform>%n episode submitted no patch that is known here, and cannot be graded.</numerusform>
            <numerusform>%n episodes submitted no patch that is known here, and cannot be graded.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The suite &quot;%1&quot; lacks the tasks of %n episode(s), which cannot be graded.</source>
        <translation>
            <numerusform>The suite &quot;%1&quot; lacks the tasks of %n episode, which cannot be graded.</numerusform>
            <numerusform>The suite &quot;%1&quot; lacks the tasks of %n episodes, which cannot be graded.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: the files disagree on %n verdict(s) or patch(es). Are they of one run?</source>
        <translation>
            <numerusform>%1: the files disagree on %n verdict or patch. Are they of one run?</numerusform>
            <numerusform>%1: the files disagree on %n verdicts or patches. Are they of one run?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: a file has changed since it was imported, and now counts for %n episode(s).</source>
        <translation>
            <numerusform>%1: a file has changed since it was imported, and now counts for %n episode.</numerusform>
            <numerusform>%1: a file has changed since it was imported, and now counts for %n episodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n run</numerusform>
            <numerusform>%n runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s)</source>
        <translation>
            <numerusform>%n episode</numerusform>
            <numerusform>%n episodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n record(s) repeated an earlier one&apos;s task. The last of each counts.</source>
        <translation>
            <numerusform>%1: %n record repeated an earlier one&apos;s task. The last of each counts.</numerusform>
            <numerusform>%1: %n records repeated an earlier one&apos;s task. The last of each counts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>And %n more.</numerusform>
            <numerusform>And %n more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: the suite &quot;%2&quot; lacks the tasks of %n episode(s), which are kept and counted.</source>
        <translation>
            <numerusform>%1: the suite &quot;%2&quot; lacks the tasks of %n episode, which are kept and counted.</numerusform>
            <numerusform>%1: the suite &quot;%2&quot; lacks the tasks of %n episodes, which are kept and counted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n episode(s) with no submitted patch.</source>
        <translation>
            <numerusform>Left out %n episode with no submitted patch.</numerusform>
            <numerusform>Left out %n episodes with no submitted patch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n episode(s) to %1.</source>
        <translation>
            <numerusform>Exported %n episode to %1.</numerusform>
            <numerusform>Exported %n episodes to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) listed only the resolved tasks. Import the suite to get a rate.</source>
        <translation>
            <numerusform>%n run listed only the resolved tasks. Import the suite to get a rate.</numerusform>
            <numerusform>%n runs listed only the resolved tasks. Import the suite to get a rate.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n patch(es) still to be graded.</source>
        <translation>
            <numerusform>%n patch still to be graded.</numerusform>
            <numerusform>%n patches still to be graded.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n task(s) the first message is no shorter than the issue, so it may leave little to ask.</source>
        <translation>
            <numerusform>In %n task the first message is no shorter than the issue, so it may leave little to ask.</numerusform>
            <numerusform>In %n tasks the first message is no shorter than the issue, so it may leave little to ask.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n row(s) for tasks that the suite does not have.</source>
        <translation>
            <numerusform>Left out %n row for tasks that the suite does not have.</numerusform>
            <numerusform>Left out %n rows for tasks that the suite does not have.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %n run(s) listed here</source>
        <translation>
            <numerusform>All %n run listed here</numerusform>
            <numerusform>All %n runs listed here</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more. Point here to read them.</source>
        <translation>
            <numerusform>And %n more. Point here to read them.</numerusform>
            <numerusform>And %n more. Point here to read them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: a file has lost %n episode(s) since it was imported. The run keeps them.</source>
        <translation>
            <numerusform>%1: a file has lost %n episode since it was imported. The run keeps them.</numerusform>
            <numerusform>%1: a file has lost %n episodes since it was imported. The run keeps them.</numerusform>
        </translation>
    </message>
</context>
</TS>
