<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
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
</context>
<context>
    <name>dwb::Tr</name>
    <message numerus="yes">
        <source>%1: %2 of %n episode(s) to run.</source>
        <translation>
            <numerusform>%1: %2 of %n episode to run.</numerusform>
            <numerusform>%1: %2 of %n episodes to run.</numerusform>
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
        <source>%n task(s) without a repo_url can be read, and their logs graded, but this version cannot run official images.</source>
        <translation>
            <numerusform>%n task without a repo_url can be read, and its logs graded, but this version cannot run official images.</numerusform>
            <numerusform>%n tasks without a repo_url can be read, and their logs graded, but this version cannot run official images.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The suite &quot;%1&quot; has %n task(s): %2 added, %3 changed.</source>
        <translation>
            <numerusform>The suite &quot;%1&quot; has %n task: %2 added, %3 changed.</numerusform>
            <numerusform>The suite &quot;%1&quot; has %n tasks: %2 added, %3 changed.</numerusform>
        </translation>
    </message>
</context>
</TS>
