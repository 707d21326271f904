<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>dwb::AgreementPane</name>
    <message numerus="yes">
        <source>%1 and %2, on %n rating(s)</source>
        <translation>
            <numerusform>%1 and %2, on %n rating</numerusform>
            <numerusform>%1 and %2, on %n ratings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dwb::AnswerPage</name>
    <message numerus="yes">
        <source>%n waiting</source>
        <translation>
            <numerusform>%n waiting</numerusform>
            <numerusform>%n waiting</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dwb::BreakdownDialog</name>
    <message numerus="yes">
        <source>Chart of %Ln episode(s)</source>
        <translation>
            <numerusform>Chart of %Ln episode</numerusform>
            <numerusform>Chart of %Ln episodes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dwb::BulkActions</name>
    <message numerus="yes">
        <source>Tag %Ln episode(s)</source>
        <translation>
            <numerusform>Tag %Ln episode</numerusform>
            <numerusform>Tag %Ln episodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tagged %Ln episode(s) &quot;%1&quot;.</source>
        <translation>
            <numerusform>Tagged %Ln episode &quot;%1&quot;.</numerusform>
            <numerusform>Tagged %Ln episodes &quot;%1&quot;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took the tag &quot;%1&quot; off %Ln episode(s).</source>
        <translation>
            <numerusform>Took the tag &quot;%1&quot; off %Ln episode.</numerusform>
            <numerusform>Took the tag &quot;%1&quot; off %Ln episodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln episode(s) cannot be tagged before starting.</source>
        <translation>
            <numerusform>%Ln episode cannot be tagged before starting.</numerusform>
            <numerusform>%Ln episodes cannot be tagged before starting.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Export %Ln episode(s)</source>
        <translation>
            <numerusform>Export %Ln episode</numerusform>
            <numerusform>Export %Ln episodes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dwb::CandidateView</name>
    <message numerus="yes">
        <source>Chosen from %n commit(s)</source>
        <translation>
            <numerusform>Chosen from %n commit</numerusform>
            <numerusform>Chosen from %n commits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dwb::CaptionEditor</name>
    <message numerus="yes">
        <source>%n more. Search to find them.</source>
        <translation>
            <numerusform>%n more. Search to find it.</numerusform>
            <numerusform>%n more. Search to find them.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dwb::CheckResults</name>
    <message numerus="yes">
        <source>%n check(s) failed.</source>
        <translation>
            <numerusform>%n check failed.</numerusform>
            <numerusform>%n checks failed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dwb::ComparePage</name>
    <message numerus="yes">
        <source>%Ln task(s)</source>
        <translation>
            <numerusform>%Ln task</numerusform>
            <numerusform>%Ln tasks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Without the %n run(s) in which nobody answers</source>
        <translation>
            <numerusform>Without %n run in which nobody answers</numerusform>
            <numerusform>Without the %n runs in which nobody answers</numerusform>
        </translation>
    </message>
</context>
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
    <name>dwb::EpisodeHeader</name>
    <message numerus="yes">
        <source>%n forks</source>
        <translation>
            <numerusform>%n fork</numerusform>
            <numerusform>%n forks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dwb::ExperimentSteps</name>
    <message numerus="yes">
        <source>%n scaffold(s)</source>
        <translation>
            <numerusform>%n scaffold</numerusform>
            <numerusform>%n scaffolds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n model(s)</source>
        <translation>
            <numerusform>%n model</numerusform>
            <numerusform>%n models</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dwb::FactsDialog</name>
    <message numerus="yes">
        <source>Discard your changes to %n ledger(s)?</source>
        <translation>
            <numerusform>Discard your changes to %n ledger?</numerusform>
            <numerusform>Discard your changes to %n ledgers?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No ledger yet: %n task(s).</source>
        <translation>
            <numerusform>No ledger yet: %n task.</numerusform>
            <numerusform>No ledger yet: %n tasks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n ledger(s).</source>
        <translation>
            <numerusform>Wrote %n ledger.</numerusform>
            <numerusform>Wrote %n ledgers.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dwb::ForkDialog</name>
    <message numerus="yes">
        <source>This runs %n episode(s) as the experiment &quot;%1&quot;, from the conversation and the files of that turn. The parent&apos;s rates do not change.</source>
        <translation>
            <numerusform>This runs %n episode as the experiment &quot;%1&quot;, from the conversation and the files of that turn. The parent&apos;s rates do not change.</numerusform>
            <numerusform>This runs %n episodes as the experiment &quot;%1&quot;, from the conversation and the files of that turn. The parent&apos;s rates do not change.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dwb::ImportDialog</name>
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
        <source>%n verdict(s)</source>
        <translation>
            <numerusform>%n verdict</numerusform>
            <numerusform>%n verdicts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s): %1</source>
        <translation>
            <numerusform>%n file: %1</numerusform>
            <numerusform>%n files: %1</numerusform>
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
        <source>%n file(s) passed over</source>
        <translation>
            <numerusform>%n file passed over</numerusform>
            <numerusform>%n files passed over</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dwb::LabelPage</name>
    <message numerus="yes">
        <source>%n run(s) had fewer dialogues than were asked for.</source>
        <translation>
            <numerusform>%n run had fewer dialogues than were asked for.</numerusform>
            <numerusform>%n runs had fewer dialogues than were asked for.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dwb::MessageReviewDialog</name>
    <message numerus="yes">
        <source>You have edited %n message(s) without accepting. Close all the same?</source>
        <translation>
            <numerusform>You have edited %n message without accepting. Close all the same?</numerusform>
            <numerusform>You have edited %n messages without accepting. Close all the same?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dwb::MiningDialog</name>
    <message numerus="yes">
        <source>%n task(s)</source>
        <translation>
            <numerusform>%n task</numerusform>
            <numerusform>%n tasks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dwb::ModelCard</name>
    <message numerus="yes">
        <source>Search %n model(s)</source>
        <translation>
            <numerusform>Search %n model</numerusform>
            <numerusform>Search %n models</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dwb::PaperPage</name>
    <message numerus="yes">
        <source>%n run(s) (%1)</source>
        <translation>
            <numerusform>%n run (%1)</numerusform>
            <numerusform>%n runs (%1)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dwb::PatchView</name>
    <message numerus="yes">
        <source>%n files</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%n files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dwb::PlanSummary</name>
    <message numerus="yes">
        <source>%n model(s)</source>
        <translation>
            <numerusform>%n model</numerusform>
            <numerusform>%n models</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scaffold(s)</source>
        <translation>
            <numerusform>%n scaffold</numerusform>
            <numerusform>%n scaffolds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n condition(s)</source>
        <translation>
            <numerusform>%n condition</numerusform>
            <numerusform>%n conditions</numerusform>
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
        <source>With %n task(s), two runs can hardly be told apart.</source>
        <translation>
            <numerusform>With %n task, two runs can hardly be told apart.</numerusform>
            <numerusform>With %n tasks, two runs can hardly be told apart.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n task(s), two runs must differ by about %1 points to be told apart reliably.</source>
        <translation>
            <numerusform>With %n task, two runs must differ by about %1 points to be told apart reliably.</numerusform>
            <numerusform>With %n tasks, two runs must differ by about %1 points to be told apart reliably.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This adds %n episode(s) to the experiment of that name.</source>
        <translation>
            <numerusform>This adds %n episode to the experiment of that name.</numerusform>
            <numerusform>This adds %n episodes to the experiment of that name.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln episode(s)</source>
        <translation>
            <numerusform>%Ln episode</numerusform>
            <numerusform>%Ln episodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Forecast from %n earlier episode(s).</source>
        <translation>
            <numerusform>Forecast from %n earlier episode.</numerusform>
            <numerusform>Forecast from %n earlier episodes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dwb::PrepareDialog</name>
    <message numerus="yes">
        <source>All %n task(s)</source>
        <translation>
            <numerusform>The %n task</numerusform>
            <numerusform>All %n tasks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n task(s) in the list</source>
        <translation>
            <numerusform>The %n task in the list</numerusform>
            <numerusform>The %n tasks in the list</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n selected task(s)</source>
        <translation>
            <numerusform>The %n selected task</numerusform>
            <numerusform>The %n selected tasks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dwb::QueryStrip</name>
    <message numerus="yes">
        <source>Show %Ln more beyond the selection</source>
        <translation>
            <numerusform>Show %Ln more beyond the selection</numerusform>
            <numerusform>Show %Ln more beyond the selection</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln episode(s)</source>
        <translation>
            <numerusform>%Ln episode</numerusform>
            <numerusform>%Ln episodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln without data</source>
        <translation>
            <numerusform>%Ln without data</numerusform>
            <numerusform>%Ln without data</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected</source>
        <translation>
            <numerusform>%Ln selected</numerusform>
            <numerusform>%Ln selected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dwb::QuestionsPage</name>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln question</numerusform>
            <numerusform>%Ln questions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %Ln episode(s), counted by rule</source>
        <translation>
            <numerusform>in %Ln episode, counted by rule</numerusform>
            <numerusform>in %Ln episodes, counted by rule</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new fact(s)</source>
        <translation>
            <numerusform>%n new fact</numerusform>
            <numerusform>%n new facts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dwb::ScoreDialog</name>
    <message numerus="yes">
        <source>%1 is asked up to %n time(s) about each dialogue, and not about what it has scored before.</source>
        <translation>
            <numerusform>%1 is asked up to %n time about each dialogue, and not about what it has scored before.</numerusform>
            <numerusform>%1 is asked up to %n times about each dialogue, and not about what it has scored before.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dwb::StartStep</name>
    <message numerus="yes">
        <source>%1, %n task(s)</source>
        <translation>
            <numerusform>%1, %n task</numerusform>
            <numerusform>%1, %n tasks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) an episode</source>
        <translation>
            <numerusform>%n step an episode</numerusform>
            <numerusform>%n steps an episode</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) at once</source>
        <translation>
            <numerusform>%n episode at once</numerusform>
            <numerusform>%n episodes at once</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dwb::SuiteMenu</name>
    <message numerus="yes">
        <source>Remove %n task(s) from &quot;%1&quot;? Experiments that have started keep theirs.</source>
        <translation>
            <numerusform>Remove %n task from &quot;%1&quot;? Experiments that have started keep theirs.</numerusform>
            <numerusform>Remove %n tasks from &quot;%1&quot;? Experiments that have started keep theirs.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dwb::TaskImportDialog</name>
    <message numerus="yes">
        <source>S&amp;kip the %n task(s) that cannot be used</source>
        <translation>
            <numerusform>S&amp;kip the %n task that cannot be used</numerusform>
            <numerusform>S&amp;kip the %n tasks that cannot be used</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dwb::TaskList</name>
    <message numerus="yes">
        <source>Resolved in %1 of %n graded episode(s) of the selected runs</source>
        <translation>
            <numerusform>Resolved in %1 of %n graded episode of the selected runs</numerusform>
            <numerusform>Resolved in %1 of %n graded episodes of the selected runs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dwb::TaskPicker</name>
    <message numerus="yes">
        <source>This suite has %n task(s) without a first message. Draft those on the Tasks page, or use only the full issue as condition.</source>
        <translation>
            <numerusform>This suite has %n task without a first message. Draft those on the Tasks page, or use only the full issue as condition.</numerusform>
            <numerusform>This suite has %n tasks without a first message. Draft those on the Tasks page, or use only the full issue as condition.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n ticked</source>
        <translation>
            <numerusform>%1 of %n ticked</numerusform>
            <numerusform>%1 of %n ticked</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dwb::TasksPage</name>
    <message numerus="yes">
        <source>%1 of %n task(s)</source>
        <translation>
            <numerusform>%1 of %n task</numerusform>
            <numerusform>%1 of %n tasks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n task(s)</source>
        <translation>
            <numerusform>%n task</numerusform>
            <numerusform>%n tasks</numerusform>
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
        <source>Drew %n item(s). Rate them on the window&apos;s Label page.</source>
        <translation>
            <numerusform>Drew %n item. Rate it on the window&apos;s Label page.</numerusform>
            <numerusform>Drew %n items. Rate them on the window&apos;s Label page.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n label(s) to %1.</source>
        <translation>
            <numerusform>Exported %n label to %1.</numerusform>
            <numerusform>Exported %n labels to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of %n episode(s) still to be scored.</source>
        <translation>
            <numerusform>%1: %2 of %n episode still to be scored.</numerusform>
            <numerusform>%1: %2 of %n episodes still to be scored.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) had no label.</source>
        <translation>
            <numerusform>%n row had no label.</numerusform>
            <numerusform>%n rows had no label.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model failed on %n task(s) in a row. The last, %1: %2</source>
        <translation>
            <numerusform>The model failed on %n task in a row. The last, %1: %2</numerusform>
            <numerusform>The model failed on %n tasks in a row. The last, %1: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dialogue(s) could not be scored. The first, %1</source>
        <translation>
            <numerusform>%n dialogue could not be scored. The first, %1</numerusform>
            <numerusform>%n dialogues could not be scored. The first, %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That dialogue has %n reply(s), so none is number %1.</source>
        <translation>
            <numerusform>That dialogue has %n reply, so none is number %1.</numerusform>
            <numerusform>That dialogue has %n replies, so none is number %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n label(s): %1 new, %2 changed, %3 already here.</source>
        <translation>
            <numerusform>Imported %n label: %1 new, %2 changed, %3 already here.</numerusform>
            <numerusform>Imported %n labels: %1 new, %2 changed, %3 already here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has only %n dialogue(s) to rate.</source>
        <translation>
            <numerusform>%1 has only %n dialogue to rate.</numerusform>
            <numerusform>%1 has only %n dialogues to rate.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dialogue(s) cannot be audited without the issue. Import the suite, and score again.</source>
        <translation>
            <numerusform>%n dialogue cannot be audited without the issue. Import the suite, and score again.</numerusform>
            <numerusform>%n dialogues cannot be audited without the issue. Import the suite, and score again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n episode(s) the agent never spoke, so there is no score.</source>
        <translation>
            <numerusform>In %n episode the agent never spoke, so there is no score.</numerusform>
            <numerusform>In %n episodes the agent never spoke, so there is no score.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dialogue(s) still to be scored.</source>
        <translation>
            <numerusform>%n dialogue still to be scored.</numerusform>
            <numerusform>%n dialogues still to be scored.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dialogue(s) lack a score or a part of one, and are left out of that figure.</source>
        <translation>
            <numerusform>%n dialogue lacks a score or a part of one, and is left out of that figure.</numerusform>
            <numerusform>%n dialogues lack a score or a part of one, and are left out of that figure.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 %n draft(s) were made and kept. Draft again to do the rest.</source>
        <translation>
            <numerusform>%1 %n draft was made and kept. Draft again to do the rest.</numerusform>
            <numerusform>%1 %n drafts were made and kept. Draft again to do the rest.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drafted %n message(s).</source>
        <translation>
            <numerusform>Drafted %n message.</numerusform>
            <numerusform>Drafted %n messages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n flagged.</source>
        <translation>
            <numerusform>%n flagged.</numerusform>
            <numerusform>%n flagged.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n accepted but not yet in the suite.</source>
        <translation>
            <numerusform>%n accepted but not yet in the suite.</numerusform>
            <numerusform>%n accepted but not yet in the suite.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) without a message.</source>
        <translation>
            <numerusform>%n task without a message.</numerusform>
            <numerusform>%n tasks without a message.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The agent wrote %n message(s), so none is number %1.</source>
        <translation>
            <numerusform>The agent wrote %n message, so none is number %1.</numerusform>
            <numerusform>The agent wrote %n messages, so none is number %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Left out %n on dialogues that an import has replaced since.</source>
        <translation>
            <numerusform>%1 Left out %n on dialogues that an import has replaced since.</numerusform>
            <numerusform>%1 Left out %n on dialogues that an import has replaced since.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) in a row are from the issue.</source>
        <translation>
            <numerusform>%n word in a row is from the issue.</numerusform>
            <numerusform>%n words in a row are from the issue.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n character(s) that pdfLaTeX cannot set became codes such as [U+1F600].</source>
        <translation>
            <numerusform>%n character that pdfLaTeX cannot set became codes such as [U+1F600].</numerusform>
            <numerusform>%n characters that pdfLaTeX cannot set became codes such as [U+1F600].</numerusform>
        </translation>
    </message>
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
    <message numerus="yes">
        <source>The episode has %n step(s), so none is number %1.</source>
        <translation>
            <numerusform>The episode has %n step, so none is number %1.</numerusform>
            <numerusform>The episode has %n steps, so none is number %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scoring is off, and has left out %n dialogue(s). Score the runs again to include them.</source>
        <translation>
            <numerusform>Scoring is off, and has left out %n dialogue. Score the runs again to include them.</numerusform>
            <numerusform>Scoring is off, and has left out %n dialogues. Score the runs again to include them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out so that every group has the same mix on each task: %n graded episode(s).</source>
        <translation>
            <numerusform>Left out so that every group has the same mix on each task: %n graded episode.</numerusform>
            <numerusform>Left out so that every group has the same mix on each task: %n graded episodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waiting: %n episode(s).</source>
        <translation>
            <numerusform>Waiting: %n episode.</numerusform>
            <numerusform>Waiting: %n episodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n ledger(s).</source>
        <translation>
            <numerusform>Wrote %n ledger.</numerusform>
            <numerusform>Wrote %n ledgers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The jobs have ended, and %n episode(s) are left.</source>
        <translation>
            <numerusform>The jobs have ended, and %n episode is left.</numerusform>
            <numerusform>The jobs have ended, and %n episodes are left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1, the provider refused to answer in %n episode(s), which are graded as they stood.</source>
        <translation>
            <numerusform>In %1, the provider refused to answer in %n episode, which is graded as it stood.</numerusform>
            <numerusform>In %1, the provider refused to answer in %n episodes, which are graded as they stood.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; now has %n episode(s) that neither side had planned. Resume it to run them.</source>
        <translation>
            <numerusform>&quot;%1&quot; now has %n episode that neither side had planned. Resume it to run that.</numerusform>
            <numerusform>&quot;%1&quot; now has %n episodes that neither side had planned. Resume it to run them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1, %n episode(s) overflowed the context before the first step. Check the server&apos;s context and max_output_tokens before you use its rate.</source>
        <translation>
            <numerusform>In %1, %n episode overflowed the context before the first step. Check the server&apos;s context and max_output_tokens before you use its rate.</numerusform>
            <numerusform>In %1, %n episodes overflowed the context before the first step. Check the server&apos;s context and max_output_tokens before you use its rate.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the files disagree on %n verdict(s) or patch(es). Are they of one run?</source>
        <translation>
            <numerusform>the files disagree on %n verdict or patch. Are they of one run?</numerusform>
            <numerusform>the files disagree on %n verdicts or patches. Are they of one run?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) repeated an earlier one&apos;s task. The last of each counts.</source>
        <translation>
            <numerusform>%n record repeated an earlier one&apos;s task. The last of each counts.</numerusform>
            <numerusform>%n records repeated an earlier one&apos;s task. The last of each counts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The baseline has no value of %1 on %n of these task(s).</source>
        <translation>
            <numerusform>The baseline has no value of %1 on %n of these tasks.</numerusform>
            <numerusform>The baseline has no value of %1 on %n of these tasks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n pair(s) an answer could not be used, which counts as a miss.</source>
        <translation>
            <numerusform>In %n pair an answer could not be used, which counts as a miss.</numerusform>
            <numerusform>In %n pairs an answer could not be used, which counts as a miss.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set aside, since the gold patch fails or the empty one passes here: %n task(s) (%1).</source>
        <translation>
            <numerusform>Set aside, since the gold patch fails or the empty one passes here: %n task (%1).</numerusform>
            <numerusform>Set aside, since the gold patch fails or the empty one passes here: %n tasks (%1).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>n = %n task(s)</source>
        <translation>
            <numerusform>n = %n task</numerusform>
            <numerusform>n = %n tasks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Holm&apos;s correction is over %n pair(s), for each measure apart.</source>
        <translation>
            <numerusform>Holm&apos;s correction is over %n pair, for each measure apart.</numerusform>
            <numerusform>Holm&apos;s correction is over %n pairs, for each measure apart.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bonferroni&apos;s correction is over %n pair(s), for each measure apart.</source>
        <translation>
            <numerusform>Bonferroni&apos;s correction is over %n pair, for each measure apart.</numerusform>
            <numerusform>Bonferroni&apos;s correction is over %n pairs, for each measure apart.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out for lack of a verdict or a value: %n task(s).</source>
        <translation>
            <numerusform>Left out for lack of a verdict or a value: %n task.</numerusform>
            <numerusform>Left out for lack of a verdict or a value: %n tasks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n answered</source>
        <translation>
            <numerusform>%n answered</numerusform>
            <numerusform>%n answered</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n asked again</source>
        <translation>
            <numerusform>%n asked again</numerusform>
            <numerusform>%n asked again</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dropped</source>
        <translation>
            <numerusform>%n dropped</numerusform>
            <numerusform>%n dropped</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n without a reply</source>
        <translation>
            <numerusform>%n without a reply</numerusform>
            <numerusform>%n without a reply</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n needed facts</source>
        <translation>
            <numerusform>%1 of %n needed fact</numerusform>
            <numerusform>%1 of %n needed facts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other facts</source>
        <translation>
            <numerusform>%n other fact</numerusform>
            <numerusform>%n other facts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %n pair(s)</source>
        <translation>
            <numerusform>of %n pair</numerusform>
            <numerusform>of %n pairs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Level with %n other(s)</source>
        <translation>
            <numerusform>Level with %n other</numerusform>
            <numerusform>Level with %n others</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Decided after %n task(s)</source>
        <translation>
            <numerusform>Decided after %n task</numerusform>
            <numerusform>Decided after %n tasks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clearly ahead of %1 of %n other(s)</source>
        <translation>
            <numerusform>Clearly ahead of %1 of %n other</numerusform>
            <numerusform>Clearly ahead of %1 of %n others</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>question(s)</source>
        <translation>
            <numerusform>question</numerusform>
            <numerusform>questions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>error(s)</source>
        <translation>
            <numerusform>error</numerusform>
            <numerusform>errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>unscored</source>
        <translation>
            <numerusform>unscored</numerusform>
            <numerusform>unscored</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>ungraded</source>
        <translation>
            <numerusform>ungraded</numerusform>
            <numerusform>ungraded</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>warning(s)</source>
        <translation>
            <numerusform>warning</numerusform>
            <numerusform>warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>searched %n times</source>
        <translation>
            <numerusform>searched %n time</numerusform>
            <numerusform>searched %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>read %n files</source>
        <translation>
            <numerusform>read %n file</numerusform>
            <numerusform>read %n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>edited %n files</source>
        <translation>
            <numerusform>edited %n file</numerusform>
            <numerusform>edited %n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>ran the tests %n times</source>
        <translation>
            <numerusform>ran the tests %n time</numerusform>
            <numerusform>ran the tests %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>ran %n commands</source>
        <translation>
            <numerusform>ran %n command</numerusform>
            <numerusform>ran %n commands</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n facts</source>
        <translation>
            <numerusform>%n fact</numerusform>
            <numerusform>%n facts</numerusform>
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
        <source>%n model(s)</source>
        <translation>
            <numerusform>%n model</numerusform>
            <numerusform>%n models</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scaffold(s)</source>
        <translation>
            <numerusform>%n scaffold</numerusform>
            <numerusform>%n scaffolds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n condition(s)</source>
        <translation>
            <numerusform>%n condition</numerusform>
            <numerusform>%n conditions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) of %1</source>
        <translation>
            <numerusform>%n value of %1</numerusform>
            <numerusform>%n values of %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n imported run(s)</source>
        <translation>
            <numerusform>%n imported run</numerusform>
            <numerusform>%n imported runs</numerusform>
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
        <source>Left out: %n episode(s) without the data that the query asks about.</source>
        <translation>
            <numerusform>Left out: %n episode without the data that the query asks about.</numerusform>
            <numerusform>Left out: %n episodes without the data that the query asks about.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n under way</source>
        <translation>
            <numerusform>%n under way</numerusform>
            <numerusform>%n under way</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) to go</source>
        <translation>
            <numerusform>%n episode to go</numerusform>
            <numerusform>%n episodes to go</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n skipped once decided</source>
        <translation>
            <numerusform>%n skipped once decided</numerusform>
            <numerusform>%n skipped once decided</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s) on the figures</source>
        <translation>
            <numerusform>%n note on the figures</numerusform>
            <numerusform>%n notes on the figures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n judged question(s)</source>
        <translation>
            <numerusform>%n judged question</numerusform>
            <numerusform>%n judged questions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n dialogue(s))</source>
        <translation>
            <numerusform>%1 (%n dialogue)</numerusform>
            <numerusform>%1 (%n dialogues)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Calls to %n model(s) failed</source>
        <translation>
            <numerusform>Calls to %n model failed</numerusform>
            <numerusform>Calls to %n models failed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out, since not all runs have them: %n task(s).</source>
        <translation>
            <numerusform>Left out, since not all runs have it: %n task.</numerusform>
            <numerusform>Left out, since not all runs have them: %n tasks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) have no verdict yet, so the rates can still change.</source>
        <translation>
            <numerusform>%n episode has no verdict yet, so the rates can still change.</numerusform>
            <numerusform>%n episodes have no verdict yet, so the rates can still change.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not drawn, since the axis does not reach them: %n mark(s).</source>
        <translation>
            <numerusform>Not drawn, since the axis does not reach it: %n mark.</numerusform>
            <numerusform>Not drawn, since the axis does not reach them: %n marks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It stopped waiting before the user&apos;s reply came, %n time(s). Give its commands and tools more time.</source>
        <translation>
            <numerusform>It stopped waiting before the user&apos;s reply came, %n time. Give its commands and tools more time.</numerusform>
            <numerusform>It stopped waiting before the user&apos;s reply came, %n times. Give its commands and tools more time.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing was stored. With --skip-unusable, the other %n task(s) would be.</source>
        <translation>
            <numerusform>Nothing was stored. With --skip-unusable, the other %n task would be.</numerusform>
            <numerusform>Nothing was stored. With --skip-unusable, the other %n tasks would be.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With the gold patch, %n required test(s) fail: %1</source>
        <translation>
            <numerusform>With the gold patch, %n required test fails: %1</numerusform>
            <numerusform>With the gold patch, %n required tests fail: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) have no gold patch. Prepare once more to build those.</source>
        <translation>
            <numerusform>%n task has no gold patch. Prepare once more to build it.</numerusform>
            <numerusform>%n tasks have no gold patch. Prepare once more to build those.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) that it names were set aside when they were prepared, so their verdicts will mean little: %1.</source>
        <translation>
            <numerusform>%n task that it names was set aside when it was prepared, so its verdicts will mean little: %1.</numerusform>
            <numerusform>%n tasks that it names were set aside when they were prepared, so their verdicts will mean little: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) were set aside when they were prepared, and are left out: %1.</source>
        <translation>
            <numerusform>%n task was set aside when it was prepared, and is left out: %1.</numerusform>
            <numerusform>%n tasks were set aside when they were prepared, and are left out: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n task(s) the instruction names a path outside the working folder, and no change there is graded: %1</source>
        <translation>
            <numerusform>In %n task the instruction names a path outside the working folder, and no change there is graded: %1</numerusform>
            <numerusform>In %n tasks the instruction names a path outside the working folder, and no change there is graded: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) have not been built and calibrated yet. Prepare them before you spend money on them.</source>
        <translation>
            <numerusform>%n task has not been built and calibrated yet. Prepare it before you spend money on it.</numerusform>
            <numerusform>%n tasks have not been built and calibrated yet. Prepare them before you spend money on them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tests did not work at %n commit(s) in a row. Check the set-up command and the test command. At %1:
%2</source>
        <translation>
            <numerusform>The tests did not work at %n commit. Check the set-up command and the test command. At %1:
%2</numerusform>
            <numerusform>The tests did not work at %n commits in a row. Check the set-up command and the test command. At %1:
%2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only the newest %n commit(s) of the range were read.</source>
        <translation>
            <numerusform>Only %n commit of the range was read, the newest.</numerusform>
            <numerusform>Only the newest %n commits of the range were read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It fixes %n test(s), and keeps %1 passing.</source>
        <translation>
            <numerusform>It fixes %n test, and keeps %1 passing.</numerusform>
            <numerusform>It fixes %n tests, and keeps %1 passing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n commit(s): %1 accepted, %2 refused.</source>
        <translation>
            <numerusform>%n commit: %1 accepted, %2 refused.</numerusform>
            <numerusform>%n commits: %1 accepted, %2 refused.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The suite &quot;%1&quot; has %n task(s).</source>
        <translation>
            <numerusform>The suite &quot;%1&quot; has %n task.</numerusform>
            <numerusform>The suite &quot;%1&quot; has %n tasks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n task(s) without a date.</source>
        <translation>
            <numerusform>Left out %n task without a date.</numerusform>
            <numerusform>Left out %n tasks without a date.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n task(s) the repository is a path on this computer. For others to run them, export with its URL.</source>
        <translation>
            <numerusform>In %n task the repository is a path on this computer. For others to run it, export with its URL.</numerusform>
            <numerusform>In %n tasks the repository is a path on this computer. For others to run them, export with its URL.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n first message(s) of the review queue that are not yet in the suite.</source>
        <translation>
            <numerusform>Left out %n first message of the review queue that is not yet in the suite.</numerusform>
            <numerusform>Left out %n first messages of the review queue that are not yet in the suite.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n task(s) to %1.</source>
        <translation>
            <numerusform>Wrote %n task to %1.</numerusform>
            <numerusform>Wrote %n tasks to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n that the suite no longer has.</source>
        <translation>
            <numerusform>Removed %n that the suite no longer has.</numerusform>
            <numerusform>Removed %n that the suite no longer has.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) cannot be used:</source>
        <translation>
            <numerusform>%n task cannot be used:</numerusform>
            <numerusform>%n tasks cannot be used:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) can be read but not run, such as %1</source>
        <translation>
            <numerusform>%n task can be read but not run: %1</numerusform>
            <numerusform>%n tasks can be read but not run, such as %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n task(s) that cannot be used.</source>
        <translation>
            <numerusform>Skipped %n task that cannot be used.</numerusform>
            <numerusform>Skipped %n tasks that cannot be used.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) passed over: %1</source>
        <translation>
            <numerusform>%n file passed over: %1</numerusform>
            <numerusform>%n files passed over: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) passed over. --preview says which, and why.</source>
        <translation>
            <numerusform>%n file passed over. --preview says which, and why.</numerusform>
            <numerusform>%n files passed over. --preview says which, and why.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) removed.</source>
        <translation>
            <numerusform>%n episode removed.</numerusform>
            <numerusform>%n episodes removed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: the files have lost %n episode(s) since they were imported, and so has the run.</source>
        <translation>
            <numerusform>%1: the files have lost %n episode since they were imported, and so has the run.</numerusform>
            <numerusform>%1: the files have lost %n episodes since they were imported, and so has the run.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The archived run &quot;%1&quot; keeps %n episode(s) that could not be had again.</source>
        <translation>
            <numerusform>The archived run &quot;%1&quot; keeps %n episode that could not be had again.</numerusform>
            <numerusform>The archived run &quot;%1&quot; keeps %n episodes that could not be had again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n patch(es) changed after grading, and so lost the verdict. Grade again, or import the new report.</source>
        <translation>
            <numerusform>%n patch changed after grading, and so lost its verdict. Grade again, or import the new report.</numerusform>
            <numerusform>%n patches changed after grading, and so lost their verdicts. Grade again, or import the new report.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n patch(es) changed, but the file with the verdicts did not. Check that it is for the new patches.</source>
        <translation>
            <numerusform>%n patch changed, but the file with the verdicts did not. Check that it is for the new patch.</numerusform>
            <numerusform>%n patches changed, but the file with the verdicts did not. Check that it is for the new patches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a file has changed since it was imported, and now counts for %n episode(s).</source>
        <translation>
            <numerusform>a file has changed since it was imported, and now counts for %n episode.</numerusform>
            <numerusform>a file has changed since it was imported, and now counts for %n episodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) of %1 are neither a pass nor a failure, and gave no verdict.</source>
        <translation>
            <numerusform>%n value of %1 is neither a pass nor a failure, and gave no verdict.</numerusform>
            <numerusform>%n values of %1 are neither a pass nor a failure, and gave no verdict.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1, %n episode(s) count as resolved although a required test never ran. The first is %2.</source>
        <translation>
            <numerusform>In %1, %n episode counts as resolved although a required test never ran. It is %2.</numerusform>
            <numerusform>In %1, %n episodes count as resolved although a required test never ran. The first is %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n private conversation(s)</source>
        <translation>
            <numerusform>%n private conversation</numerusform>
            <numerusform>%n private conversations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n required test(s) never ran, but count as passed by the official rules: %1</source>
        <translation>
            <numerusform>%n required test never ran, but counts as passed by the official rules: %1</numerusform>
            <numerusform>%n required tests never ran, but count as passed by the official rules: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n correction(s)</source>
        <translation>
            <numerusform>%n correction</numerusform>
            <numerusform>%n corrections</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other project(s)</source>
        <translation>
            <numerusform>%n other project</numerusform>
            <numerusform>%n other projects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln message(s) by the user</source>
        <translation>
            <numerusform>%Ln message by the user</numerusform>
            <numerusform>%Ln messages by the user</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n verdict(s) changed. If these are another run&apos;s results, they need a name of their own.</source>
        <translation>
            <numerusform>%n verdict changed. If these are another run&apos;s results, they need a name of their own.</numerusform>
            <numerusform>%n verdicts changed. If these are another run&apos;s results, they need a name of their own.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) have not ended, and are not scanned.</source>
        <translation>
            <numerusform>%n episode has not ended, and is not scanned.</numerusform>
            <numerusform>%n episodes have not ended, and are not scanned.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That episode has %n item(s), so none is number %1.</source>
        <translation>
            <numerusform>That episode has %n item, so none is number %1.</numerusform>
            <numerusform>That episode has %n items, so none is number %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The answers of %1 on %n episode(s) give way to this version&apos;s. They stay on record, and count again if you go back to that one.</source>
        <translation>
            <numerusform>The answers of %1 on %n episode give way to this version&apos;s. They stay on record, and count again if you go back to that one.</numerusform>
            <numerusform>The answers of %1 on %n episodes give way to this version&apos;s. They stay on record, and count again if you go back to that one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) could not be described. %1</source>
        <translation>
            <numerusform>%n episode could not be described. %1</numerusform>
            <numerusform>%n episodes could not be described. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes in %1 of %n episode(s).</source>
        <translation>
            <numerusform>Yes in %1 of %n episode.</numerusform>
            <numerusform>Yes in %1 of %n episodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s), with none left to scan.</source>
        <translation>
            <numerusform>%n episode, with none left to scan.</numerusform>
            <numerusform>%n episodes, with none left to scan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n episode(s) to scan.</source>
        <translation>
            <numerusform>%1 of %n episode to scan.</numerusform>
            <numerusform>%1 of %n episodes to scan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %n call(s), for about %1.</source>
        <translation>
            <numerusform>About %n call, for about %1.</numerusform>
            <numerusform>About %n calls, for about %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %n call(s), at an unknown price.</source>
        <translation>
            <numerusform>About %n call, at an unknown price.</numerusform>
            <numerusform>About %n calls, at an unknown price.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model could not be asked about %n episode(s). The first: %1</source>
        <translation>
            <numerusform>The model could not be asked about %n episode: %1</numerusform>
            <numerusform>The model could not be asked about %n episodes. The first: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A mean of %1 over %n episode(s).</source>
        <translation>
            <numerusform>A mean of %1 over %n episode.</numerusform>
            <numerusform>A mean of %1 over %n episodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %n answer(s): %1.</source>
        <translation>
            <numerusform>Of %n answer: %1.</numerusform>
            <numerusform>Of %n answers: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The prompts for scans have changed since its %n episode(s) were scanned. Running it replaces those answers.</source>
        <translation>
            <numerusform>The prompts for scans have changed since its %n episode was scanned. Running it replaces those answers.</numerusform>
            <numerusform>The prompts for scans have changed since its %n episodes were scanned. Running it replaces those answers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n reply(s) to measure.</source>
        <translation>
            <numerusform>%n reply to measure.</numerusform>
            <numerusform>%n replies to measure.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fact(s) to knock out.</source>
        <translation>
            <numerusform>%n fact to knock out.</numerusform>
            <numerusform>%n facts to knock out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That takes %n more episode(s).</source>
        <translation>
            <numerusform>That takes %n more episode.</numerusform>
            <numerusform>That takes %n more episodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n system(s) did not run with every simulator, and are left out.</source>
        <translation>
            <numerusform>%n system did not run with every simulator, and is left out.</numerusform>
            <numerusform>%n systems did not run with every simulator, and are left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 over %n reply(s)</source>
        <translation>
            <numerusform>%1 over %n reply</numerusform>
            <numerusform>%1 over %n replies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The questions of %n turn(s) have not been sorted into kinds.</source>
        <translation>
            <numerusform>The questions of %n turn have not been sorted into kinds.</numerusform>
            <numerusform>The questions of %n turns have not been sorted into kinds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n review(s) had no mark. They count as corrections or questions, also where they approve.</source>
        <translation>
            <numerusform>%1: %n review had no mark. It counts as a correction or a question, even if it approves.</numerusform>
            <numerusform>%1: %n reviews had no mark. They count as corrections or questions, also where they approve.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This takes the place of an earlier request, and drops its %n unstarted episode(s). Make that request again to finish it.</source>
        <translation>
            <numerusform>This takes the place of an earlier request, and drops its %n unstarted episode. Make that request again to finish it.</numerusform>
            <numerusform>This takes the place of an earlier request, and drops its %n unstarted episodes. Make that request again to finish it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The measurement is unfinished: this leaves out %n reply(s).</source>
        <translation>
            <numerusform>The measurement is unfinished: this leaves out %n reply.</numerusform>
            <numerusform>The measurement is unfinished: this leaves out %n replies.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Two differences are compared by an exact sign-flip test on their shared tasks, or else by a t-test, with Holm&apos;s correction over %n test(s).</source>
        <translation>
            <numerusform>Two differences are compared by an exact sign-flip test on their shared tasks, or else by a t-test, with Holm&apos;s correction over %n test.</numerusform>
            <numerusform>Two differences are compared by an exact sign-flip test on their shared tasks, or else by a t-test, with Holm&apos;s correction over %n tests.</numerusform>
        </translation>
    </message>
</context>
</TS>
