<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>dwb::AdjustDialog</name>
    <message>
        <source>&amp;Episodes at once</source>
        <translation>&amp;Episoden gleichzeitig</translation>
    </message>
    <message>
        <source>Total &amp;budget, $</source>
        <translation>Gesamt&amp;budget, $</translation>
    </message>
    <message>
        <source>Budget and workers</source>
        <translation>Budget und Worker</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <source>Changes apply at once, even while the experiment runs.</source>
        <translation>Änderungen gelten sofort, auch während das Experiment läuft.</translation>
    </message>
</context>
<context>
    <name>dwb::AgentsStep</name>
    <message>
        <source>Scaffolds</source>
        <translation>Scaffolds</translation>
    </message>
    <message>
        <source>P&amp;rompts…</source>
        <translation>P&amp;rompts…</translation>
    </message>
    <message>
        <source>Read and edit the prompts and rubrics</source>
        <translation>Prompts und Rubriken lesen und bearbeiten</translation>
    </message>
    <message>
        <source>Your own a&amp;gent…</source>
        <translation>Eigener A&amp;gent…</translation>
    </message>
    <message>
        <source>Bring a program that plays the agent</source>
        <translation>Ein Programm einbinden, das den Agenten spielt</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>An ordinary coding prompt</source>
        <translation>ein gewöhnlicher Coding-Prompt</translation>
    </message>
    <message>
        <source>Told to ask when unsure</source>
        <translation>soll im Zweifel nachfragen</translation>
    </message>
    <message>
        <source>Keeps a checklist of unknowns</source>
        <translation>führt eine Checkliste offener Punkte</translation>
    </message>
    <message>
        <source>Told how to ask well; no checklist</source>
        <translation>mit Rat zum guten Fragen; ohne Checkliste</translation>
    </message>
    <message>
        <source>Told to ask exactly once</source>
        <translation>soll genau einmal fragen</translation>
    </message>
    <message>
        <source>Submits the real fix; no model</source>
        <translation>reicht den echten Fix ein; kein Modell</translation>
    </message>
    <message>
        <source>Submits nothing; no model</source>
        <translation>reicht nichts ein; kein Modell</translation>
    </message>
    <message>
        <source>Dialogue</source>
        <translation>Dialog</translation>
    </message>
    <message>
        <source>A simulated user answers</source>
        <translation>ein simulierter Nutzer antwortet</translation>
    </message>
    <message>
        <source>First message only</source>
        <translation>Nur erste Nachricht</translation>
    </message>
    <message>
        <source>Nobody answers: the floor</source>
        <translation>Niemand antwortet: die Untergrenze</translation>
    </message>
    <message>
        <source>Full issue</source>
        <translation>Ganzes Issue</translation>
    </message>
    <message>
        <source>Everything up front: the ceiling</source>
        <translation>Alles vorab: die Obergrenze</translation>
    </message>
    <message>
        <source>A program of your own</source>
        <translation>Ein eigenes Programm</translation>
    </message>
    <message>
        <source>From a prompt file</source>
        <translation>Aus einer Prompt-Datei</translation>
    </message>
    <message>
        <source>A prompt of your own</source>
        <translation>Ein eigener Prompt</translation>
    </message>
    <message>
        <source>More scaffolds</source>
        <translation>Weitere Scaffolds</translation>
    </message>
</context>
<context>
    <name>dwb::AgreementPane</name>
    <message>
        <source>Comparisons</source>
        <translation>Vergleiche</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>&amp;Only this sample</source>
        <translation>Nur diese &amp;Stichprobe</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Zwischen</translation>
    </message>
    <message>
        <source>And</source>
        <translation>Und</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Kriterium</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>Bewertungen</translation>
    </message>
    <message>
        <source>Kappa (95% CI)</source>
        <translation>Kappa (95%-KI)</translation>
    </message>
    <message>
        <source>Same</source>
        <translation>Gleich</translation>
    </message>
    <message>
        <source>Ranked alike</source>
        <translation>Gleich gereiht</translation>
    </message>
    <message>
        <source>The ratings are too few or too much alike to say more.</source>
        <translation>Die Bewertungen sind zu wenige oder zu ähnlich, um mehr zu sagen.</translation>
    </message>
    <message>
        <source>Rows: %1
Columns: %2</source>
        <translation>Zeilen: %1
Spalten: %2</translation>
    </message>
    <message>
        <source>Nothing has been rated twice yet</source>
        <translation>Noch nichts wurde zweimal bewertet</translation>
    </message>
    <message>
        <source>Rate a sample, and have a judge score its runs. A second rater or a second judge will do as well.</source>
        <translation>Bewerten Sie eine Stichprobe und lassen Sie deren Läufe von einem Juror benoten. Ein zweiter Bewerter oder Juror genügt auch.</translation>
    </message>
    <message>
        <source>Rate dialogues</source>
        <translation>Dialoge bewerten</translation>
    </message>
    <message>
        <source>Look beyond this sample</source>
        <translation>Über diese Stichprobe hinaus</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %2, on %n rating(s)</source>
        <translation>
            <numerusform>%1 und %2, bei %n Bewertung</numerusform>
            <numerusform>%1 und %2, bei %n Bewertungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Kappa</source>
        <translation>Kappa</translation>
    </message>
    <message>
        <source>Quadratic-weighted. The 95% interval is a bootstrap over tasks.</source>
        <translation>Quadratisch gewichtet. Das 95-%-Intervall ist ein Bootstrap über die Aufgaben.</translation>
    </message>
    <message>
        <source>The share of equal ratings.</source>
        <translation>Der Anteil gleicher Bewertungen.</translation>
    </message>
    <message>
        <source>Every pair of raters or judges</source>
        <translation>Alle Paare von Bewertern oder Juroren</translation>
    </message>
    <message>
        <source>Too early to tell</source>
        <translation>Noch offen</translation>
    </message>
    <message>
        <source>Pairs of runs that both put in the same order by their means, or that both tie.</source>
        <translation>Paare von Läufen, die beide nach ihren Mittelwerten gleich ordnen oder beide gleichauf sehen.</translation>
    </message>
    <message>
        <source>The 95% interval is a bootstrap over tasks.</source>
        <translation>Das 95-%-Intervall ist ein Bootstrap über Aufgaben.</translation>
    </message>
</context>
<context>
    <name>dwb::AnswerPage</name>
    <message>
        <source>Res&amp;ume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>Waiting episodes</source>
        <translation>Wartende Episoden</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>Gespräch</translation>
    </message>
    <message>
        <source>Your reply</source>
        <translation>Ihre Antwort</translation>
    </message>
    <message>
        <source>&amp;Send</source>
        <translation>&amp;Senden</translation>
    </message>
    <message>
        <source>Issue</source>
        <translation>Issue</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not running. Replies are kept, and reach the agent once it is resumed.</source>
        <translation>„%1“ läuft nicht. Antworten bleiben erhalten und erreichen den Agenten nach dem Fortsetzen.</translation>
    </message>
    <message>
        <source>Not sent. %1</source>
        <translation>Nicht gesendet. %1</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>You play the user. As a simulated one would, you see neither the agent’s steps nor its model.</source>
        <translation>Sie spielen den Nutzer. Wie ein simulierter Nutzer sehen Sie weder die Schritte des Agenten noch sein Modell.</translation>
    </message>
    <message>
        <source>No agent is waiting for you</source>
        <translation>Kein Agent wartet auf Sie</translation>
    </message>
    <message>
        <source>To play the user yourself, give your name as the user of a new experiment. Its episodes then wait here whenever the agent writes, and their clocks stop.</source>
        <translation>Um den Nutzer selbst zu spielen, geben Sie in einem neuen Experiment Ihren Namen als Nutzer an. Dessen Episoden warten dann hier, sobald der Agent schreibt, und ihre Uhren stehen still.</translation>
    </message>
    <message>
        <source>What only you know</source>
        <translation>Was nur Sie wissen</translation>
    </message>
    <message>
        <source>Turn %1 · for %2</source>
        <translation>Runde %1 · für %2</translation>
    </message>
    <message>
        <source>sends it</source>
        <translation>sendet</translation>
    </message>
    <message>
        <source>New experiment</source>
        <translation>Neues Experiment</translation>
    </message>
    <message numerus="yes">
        <source>%n waiting</source>
        <translation>
            <numerusform>%n wartet</numerusform>
            <numerusform>%n warten</numerusform>
        </translation>
    </message>
    <message>
        <source>What your reply does</source>
        <translation>Was Ihre Antwort tut</translation>
    </message>
    <message>
        <source>Corrects</source>
        <translation>Korrigiert</translation>
    </message>
    <message>
        <source>Nudges</source>
        <translation>Stößt an</translation>
    </message>
    <message>
        <source>Asks</source>
        <translation>Fragt nach</translation>
    </message>
    <message>
        <source>Acce&amp;pt</source>
        <translation>A&amp;bnehmen</translation>
    </message>
    <message>
        <source>The work stands as it is, and the episode ends.</source>
        <translation>Die Arbeit bleibt, wie sie ist, und die Episode endet.</translation>
    </message>
    <message>
        <source>Review at turn %1 · for %2</source>
        <translation>Durchsicht in Runde %1 · für %2</translation>
    </message>
    <message>
        <source>The agent has changed nothing.</source>
        <translation>Der Agent hat nichts geändert.</translation>
    </message>
</context>
<context>
    <name>dwb::BaselinesDialog</name>
    <message>
        <source>Baselines</source>
        <translation>Baselines</translation>
    </message>
    <message>
        <source>The usual baseline is a run of the same model and scaffold under that condition.</source>
        <translation>Die übliche Baseline ist ein Lauf mit demselben Modell und Scaffold unter der jeweiligen Bedingung.</translation>
    </message>
    <message>
        <source>Dialogue</source>
        <translation>Dialog</translation>
    </message>
    <message>
        <source>Full issue</source>
        <translation>Ganzes Issue</translation>
    </message>
    <message>
        <source>First message only</source>
        <translation>Nur erste Nachricht</translation>
    </message>
</context>
<context>
    <name>dwb::BreakdownDialog</name>
    <message>
        <source>Chart of episodes</source>
        <translation>Diagramm der Episoden</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Resolve rate</source>
        <translation>Lösungsquote</translation>
    </message>
    <message>
        <source>Share that matches</source>
        <translation>Trefferanteil</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>Aufteilen nach</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message numerus="yes">
        <source>Chart of %Ln episode(s)</source>
        <translation>
            <numerusform>Diagramm zu %Ln Episode</numerusform>
            <numerusform>Diagramm zu %Ln Episoden</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the chart</source>
        <translation>Diagramm exportieren</translation>
    </message>
    <message>
        <source>Figures and data (*.pdf *.svg *.png *.csv)</source>
        <translation>Abbildungen und Daten (*.pdf *.svg *.png *.csv)</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
</context>
<context>
    <name>dwb::BulkActions</name>
    <message numerus="yes">
        <source>Tag %Ln episode(s)</source>
        <translation>
            <numerusform>%Ln Episode verschlagworten</numerusform>
            <numerusform>%Ln Episoden verschlagworten</numerusform>
        </translation>
    </message>
    <message>
        <source>Add tag</source>
        <translation>Schlagwort hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>Tagged %Ln episode(s) &quot;%1&quot;.</source>
        <translation>
            <numerusform>%Ln Episode mit „%1“ verschlagwortet.</numerusform>
            <numerusform>%Ln Episoden mit „%1“ verschlagwortet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took the tag &quot;%1&quot; off %Ln episode(s).</source>
        <translation>
            <numerusform>Schlagwort „%1“ von %Ln Episode entfernt.</numerusform>
            <numerusform>Schlagwort „%1“ von %Ln Episoden entfernt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln episode(s) cannot be tagged before starting.</source>
        <translation>
            <numerusform>%Ln Episode kann vor ihrem Start kein Schlagwort erhalten.</numerusform>
            <numerusform>%Ln Episoden können vor ihrem Start kein Schlagwort erhalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Episodes with their dialogues (*.jsonl)</source>
        <translation>Episoden mit ihren Dialogen (*.jsonl)</translation>
    </message>
    <message>
        <source>A row for each episode (*.csv)</source>
        <translation>Eine Zeile pro Episode (*.csv)</translation>
    </message>
    <message numerus="yes">
        <source>Export %Ln episode(s)</source>
        <translation>
            <numerusform>%Ln Episode exportieren</numerusform>
            <numerusform>%Ln Episoden exportieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
</context>
<context>
    <name>dwb::CandidateView</name>
    <message>
        <source>Commits</source>
        <translation>Commits</translation>
    </message>
    <message>
        <source>Show &amp;all commits</source>
        <translation>&amp;Alle Commits anzeigen</translation>
    </message>
    <message>
        <source>The selected commit</source>
        <translation>Der ausgewählte Commit</translation>
    </message>
    <message>
        <source>Chore</source>
        <translation>Routinearbeit</translation>
    </message>
    <message>
        <source>No tests</source>
        <translation>Keine Tests</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>Zu groß</translation>
    </message>
    <message>
        <source>Unusable</source>
        <translation>Unbrauchbar</translation>
    </message>
    <message>
        <source>Tests do not work</source>
        <translation>Tests laufen nicht</translation>
    </message>
    <message>
        <source>Fixes no test</source>
        <translation>Repariert keinen Test</translation>
    </message>
    <message>
        <source>Flaky</source>
        <translation>Unstet</translation>
    </message>
    <message>
        <source>Too many tests</source>
        <translation>Zu viele Tests</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>Wird getestet</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>In the suite</source>
        <translation>In der Suite</translation>
    </message>
    <message>
        <source>Tested</source>
        <translation>Getestet</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>von %1</translation>
    </message>
    <message numerus="yes">
        <source>Chosen from %n commit(s)</source>
        <translation>
            <numerusform>Aus %n Commit ausgewählt</numerusform>
            <numerusform>Aus %n Commits ausgewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>of %1 wanted</source>
        <translation>von %1 gewünschten</translation>
    </message>
    <message>
        <source>The tests fail without the fix, and pass with it</source>
        <translation>Ohne den Fix scheitern Tests, mit ihm nicht</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>%1 before testing, %2 after</source>
        <translation>%1 vor dem Testen, %2 danach</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Tests that the fix makes pass</source>
        <translation>Tests, die der Fix bestehen lässt</translation>
    </message>
    <message>
        <source>Commit message</source>
        <translation>Commit-Nachricht</translation>
    </message>
    <message>
        <source>Changed files</source>
        <translation>Geänderte Dateien</translation>
    </message>
    <message>
        <source>End of the log</source>
        <translation>Ende des Logs</translation>
    </message>
</context>
<context>
    <name>dwb::CaptionEditor</name>
    <message>
        <source>Your wordin&amp;g</source>
        <translation>Ihr Te&amp;xt</translation>
    </message>
    <message>
        <source>Back to the generated caption</source>
        <translation>Zurück zum erzeugten Text</translation>
    </message>
    <message>
        <source>A key in braces stays up to date with its number. {method} is the generated text on n, intervals and baselines. Caveats always follow.</source>
        <translation>Ein Schlüssel in geschweiften Klammern zeigt stets seine aktuelle Zahl. {method} ist der erzeugte Text zu n, Intervallen und Baselines. Vorbehalte folgen immer.</translation>
    </message>
    <message>
        <source>As it reads</source>
        <translation>So liest sie sich</translation>
    </message>
    <message>
        <source>Find a number to insert</source>
        <translation>Zahl zum Einfügen suchen</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>It is saved once the brace is closed.</source>
        <translation>Sie wird gespeichert, sobald die Klammer geschlossen ist.</translation>
    </message>
    <message numerus="yes">
        <source>%n more. Search to find them.</source>
        <translation>
            <numerusform>%n weitere. Suchen Sie danach.</numerusform>
            <numerusform>%n weitere. Suchen Sie danach.</numerusform>
        </translation>
    </message>
    <message>
        <source>No number matches.</source>
        <translation>Keine Zahl passt.</translation>
    </message>
</context>
<context>
    <name>dwb::CheckList</name>
    <message>
        <source>%1 (unknown)</source>
        <translation>%1 (unbekannt)</translation>
    </message>
</context>
<context>
    <name>dwb::CheckResults</name>
    <message>
        <source>Checking</source>
        <translation>Test läuft</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Kalibrierung</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>Datenträger</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prognose</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Test läuft…</translation>
    </message>
    <message numerus="yes">
        <source>%n check(s) failed.</source>
        <translation>
            <numerusform>%n Test ist fehlgeschlagen.</numerusform>
            <numerusform>%n Tests sind fehlgeschlagen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dwb::ClusterDialog</name>
    <message>
        <source>Each shard runs as many episodes at once as the experiment says. Budget and rate limits are divided among the shards.</source>
        <translation>Jeder Shard führt so viele Episoden gleichzeitig aus, wie das Experiment vorgibt. Budget und Ratenlimits werden auf die Shards aufgeteilt.</translation>
    </message>
</context>
<context>
    <name>dwb::CodeView</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
</context>
<context>
    <name>dwb::CombineDialog</name>
    <message>
        <source>Combine figures</source>
        <translation>Abbildungen kombinieren</translation>
    </message>
    <message>
        <source>Tick them in the order of their letters. Those of a column&apos;s size stand two to a row, and wide ones get a row of their own.</source>
        <translation>Haken Sie sie in der Reihenfolge ihrer Buchstaben an. Spaltenbreite stehen zu zweit in einer Zeile, breite bekommen eine eigene.</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Abbildungen</translation>
    </message>
    <message>
        <source>C&amp;ombine</source>
        <translation>K&amp;ombinieren</translation>
    </message>
</context>
<context>
    <name>dwb::CommandDialog</name>
    <message>
        <source>A command as the agent</source>
        <translation>Ein Befehl als Agent</translation>
    </message>
    <message>
        <source>It runs in the task&apos;s repository, asks with the program ask-user or the MCP server at {{mcp_url}}, and has finished when it exits.</source>
        <translation>Er läuft im Repository der Aufgabe, fragt mit dem Programm ask-user oder dem MCP-Server unter {{mcp_url}} und ist fertig, sobald er endet.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Co&amp;mmand</source>
        <translation>&amp;Befehl</translation>
    </message>
    <message>
        <source>{{first_message}} is the user&apos;s first message, and {{prompt}} adds how to ask. Without either, the message comes on standard input. No shell reads this line; double quotes keep words together.</source>
        <translation>{{first_message}} ist die erste Nachricht des Nutzers, und {{prompt}} ergänzt, wie man fragt. Ohne beides kommt die Nachricht über die Standardeingabe. Keine Shell liest diese Zeile; doppelte Anführungszeichen halten Wörter zusammen.</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>&amp;Ordner</translation>
    </message>
    <message>
        <source>Where it is installed, unless that is in /usr</source>
        <translation>Wo er installiert ist, außer in /usr</translation>
    </message>
    <message>
        <source>C&amp;hoose…</source>
        <translation>&amp;Wählen…</translation>
    </message>
    <message>
        <source>Choose the folder that it is installed in</source>
        <translation>Den Ordner wählen, in dem er installiert ist</translation>
    </message>
    <message>
        <source>&amp;Version</source>
        <translation>&amp;Version</translation>
    </message>
    <message>
        <source>Optional; without one, the folder&apos;s files tell whether it has changed</source>
        <translation>Optional; sonst zeigen die Dateien des Ordners, ob er sich geändert hat</translation>
    </message>
    <message>
        <source>It calls a mo&amp;del</source>
        <translation>Er ruft ein Mo&amp;dell auf</translation>
    </message>
    <message>
        <source>Points the usual variables of OpenAI&apos;s and Anthropic&apos;s clients at the relay</source>
        <translation>Richtet die üblichen Variablen der Clients von OpenAI und Anthropic auf das Relay</translation>
    </message>
    <message>
        <source>F&amp;urther models</source>
        <translation>Weitere &amp;Modelle</translation>
    </message>
    <message>
        <source>Further models</source>
        <translation>Weitere Modelle</translation>
    </message>
    <message>
        <source>It may call these by name, besides the model of its run</source>
        <translation>Diese darf er neben dem Modell seines Laufs mit Namen aufrufen</translation>
    </message>
</context>
<context>
    <name>dwb::CommandPalette</name>
    <message>
        <source>Go to</source>
        <translation>Gehe zu</translation>
    </message>
    <message>
        <source>Go to a page, command, chart, run or task…</source>
        <translation>Zu Seite, Befehl, Diagramm, Lauf oder Aufgabe…</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Nothing has that name</source>
        <translation>Nichts heißt so</translation>
    </message>
    <message>
        <source>To search what was said in dialogues, use the field on the Episodes page.</source>
        <translation>Was in Dialogen gesagt wurde, finden Sie über das Feld auf der Seite „Episoden“.</translation>
    </message>
    <message>
        <source>Type more to find the rest</source>
        <translation>Tippen Sie weiter, um den Rest zu finden</translation>
    </message>
</context>
<context>
    <name>dwb::ComparePage</name>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>&amp;Add to paper</source>
        <translation>Ins &amp;Paper</translation>
    </message>
    <message>
        <source>Charts and tables</source>
        <translation>Diagramme und Tabellen</translation>
    </message>
    <message>
        <source>Stop editing</source>
        <translation>Bearbeiten beenden</translation>
    </message>
    <message>
        <source>Reset &amp;zoom</source>
        <translation>&amp;Zoom zurücksetzen</translation>
    </message>
    <message>
        <source>Export this table</source>
        <translation>Diese Tabelle exportieren</translation>
    </message>
    <message>
        <source>The numbers of the chart</source>
        <translation>Die Zahlen des Diagramms</translation>
    </message>
    <message>
        <source>&amp;Export the table…</source>
        <translation>&amp;Tabelle exportieren…</translation>
    </message>
    <message>
        <source>&amp;Copy the table</source>
        <translation>Tabelle k&amp;opieren</translation>
    </message>
    <message>
        <source>This is &quot;%1&quot; from the Paper page.</source>
        <translation>Dies ist „%1“ von der Seite „Paper“.</translation>
    </message>
    <message>
        <source>&amp;Save changes</source>
        <translation>Änderungen &amp;speichern</translation>
    </message>
    <message>
        <source>In your paper</source>
        <translation>In Ihrem Paper</translation>
    </message>
    <message>
        <source>In numbers</source>
        <translation>In Zahlen</translation>
    </message>
    <message>
        <source>Pairs to compare</source>
        <translation>Zu vergleichende Paare</translation>
    </message>
    <message>
        <source>&amp;Add the table to the paper</source>
        <translation>Tabelle ins &amp;Paper übernehmen</translation>
    </message>
    <message>
        <source>Click a mark for its episodes</source>
        <translation>Ein Klick auf eine Marke zeigt ihre Episoden</translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s)</source>
        <translation>
            <numerusform>%Ln Aufgabe</numerusform>
            <numerusform>%Ln Aufgaben</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>On the tasks that the runs share</source>
        <translation>Auf den gemeinsamen Aufgaben</translation>
    </message>
    <message>
        <source>95% intervals</source>
        <translation>95-%-Intervalle</translation>
    </message>
    <message numerus="yes">
        <source>Without the %n run(s) in which nobody answers</source>
        <translation>
            <numerusform>Ohne %n Lauf, in dem niemand antwortet</numerusform>
            <numerusform>Ohne die %n Läufe, in denen niemand antwortet</numerusform>
        </translation>
    </message>
    <message>
        <source>Verdicts come from a test that is corrected for the number of pairs, and not from the intervals.</source>
        <translation>Die Urteile stammen aus einem Test, der für die Zahl der Paare korrigiert ist, und nicht aus den Intervallen.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Arran&amp;ge</source>
        <translation>An&amp;ordnen</translation>
    </message>
    <message>
        <source>Factors, marks, order, axes and names</source>
        <translation>Faktoren, Marken, Reihenfolge, Achsen und Namen</translation>
    </message>
    <message>
        <source>Bold is best, * is significant</source>
        <translation>Fett ist am besten, * ist signifikant</translation>
    </message>
    <message>
        <source>As the runs record it</source>
        <translation>Wie die Läufe es festhalten</translation>
    </message>
    <message>
        <source>Click a title to sort on screen, and a number for its episodes</source>
        <translation>Klick auf einen Titel sortiert die Anzeige, auf eine Zahl zeigt ihre Episoden</translation>
    </message>
</context>
<context>
    <name>dwb::ComparisonOptions</name>
    <message>
        <source>Pairs to compare</source>
        <translation>Zu vergleichende Paare</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>Aufteilen nach</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Baseline</translation>
    </message>
    <message>
        <source>Margin of the resolve rate</source>
        <translation>Toleranz der Lösungsquote</translation>
    </message>
    <message>
        <source>Rate: −</source>
        <translation>Quote: −</translation>
    </message>
    <message>
        <source> points</source>
        <translation> Prozentpunkte</translation>
    </message>
    <message>
        <source>A further margin</source>
        <translation>Eine weitere Toleranz</translation>
    </message>
    <message>
        <source>The further margin in percent</source>
        <translation>Die weitere Toleranz in Prozent</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>No further margin</source>
        <translation>Keine weitere Toleranz</translation>
    </message>
    <message>
        <source>%1 may fall by</source>
        <translation>%1 darf sinken um</translation>
    </message>
    <message>
        <source>%1 may rise by</source>
        <translation>%1 darf steigen um</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegenüber</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
</context>
<context>
    <name>dwb::CorrectedPane</name>
    <message>
        <source>As people would have it</source>
        <translation>So, wie Menschen es sähen</translation>
    </message>
    <message>
        <source>Open in Compare</source>
        <translation>Im Vergleich öffnen</translation>
    </message>
    <message>
        <source>The model&apos;s values on all episodes, corrected by its errors on the random sample</source>
        <translation>Die Werte des Modells für alle Episoden, korrigiert um seine Fehler in der Zufallsstichprobe</translation>
    </message>
</context>
<context>
    <name>dwb::DataSetDialog</name>
    <message>
        <source>Download from Hugging Face</source>
        <translation>Von Hugging Face herunterladen</translation>
    </message>
    <message>
        <source>Data &amp;set</source>
        <translation>&amp;Datensatz</translation>
    </message>
    <message>
        <source>OWNER/NAME, or the address of its page</source>
        <translation>OWNER/NAME oder die Adresse seiner Seite</translation>
    </message>
    <message>
        <source>S&amp;plit</source>
        <translation>S&amp;plit</translation>
    </message>
    <message>
        <source>test, or the only one</source>
        <translation>test oder der einzige</translation>
    </message>
    <message>
        <source>C&amp;onfig</source>
        <translation>&amp;Konfiguration</translation>
    </message>
    <message>
        <source>the default one</source>
        <translation>die voreingestellte</translation>
    </message>
    <message>
        <source>&amp;Revision</source>
        <translation>&amp;Revision</translation>
    </message>
    <message>
        <source>main; or a branch, tag or commit</source>
        <translation>main; oder ein Branch, Tag oder Commit</translation>
    </message>
    <message>
        <source>&amp;Token</source>
        <translation>&amp;Token</translation>
    </message>
    <message>
        <source>HF_TOKEN or your saved login, if any</source>
        <translation>HF_TOKEN oder Ihr gespeicherter Login, falls vorhanden</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>&amp;Herunterladen</translation>
    </message>
    <message>
        <source>Files go into the cache that Hugging Face’s own tools use. You see the tasks before they are stored.</source>
        <translation>Die Dateien kommen in den Cache, den auch die Werkzeuge von Hugging Face nutzen. Sie sehen die Aufgaben, bevor sie gespeichert werden.</translation>
    </message>
    <message>
        <source>Split, revision and token</source>
        <translation>Split, Revision und Token</translation>
    </message>
    <message>
        <source>A token is needed only for private or gated data sets, and is not stored.</source>
        <translation>Ein Token ist nur für private oder zugangsbeschränkte Datensätze nötig und wird nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>dwb::DialogueStep</name>
    <message>
        <source>Turn the commits into dialogues</source>
        <translation>Aus den Commits Dialoge machen</translation>
    </message>
    <message>
        <source>A model writes each issue from the change, without giving the fix away. It then writes the vague first message, and the facts that an agent must ask for. That takes about four calls for each task.</source>
        <translation>Ein Modell schreibt jedes Issue anhand der Änderung, ohne den Fix zu verraten. Dann schreibt es die vage erste Nachricht und die Fakten, die ein Agent erfragen muss. Das braucht etwa vier Aufrufe je Aufgabe.</translation>
    </message>
    <message>
        <source>&amp;Writer</source>
        <translation>&amp;Verfasser</translation>
    </message>
    <message>
        <source>Budget in &amp;USD</source>
        <translation>Budget in &amp;USD</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Only the commit’s message</source>
        <translation>Nur die Commit-Nachricht</translation>
    </message>
    <message>
        <source>No first message</source>
        <translation>Keine erste Nachricht</translation>
    </message>
    <message>
        <source>No facts</source>
        <translation>Keine Fakten</translation>
    </message>
    <message>
        <source>Drafted</source>
        <translation>Entworfen</translation>
    </message>
    <message>
        <source>The budget</source>
        <translation>Das Budget</translation>
    </message>
    <message>
        <source>Drafting issues</source>
        <translation>Issues werden entworfen</translation>
    </message>
</context>
<context>
    <name>dwb::DialogueView</name>
    <message>
        <source>Edit the &amp;note…</source>
        <translation>&amp;Notiz bearbeiten…</translation>
    </message>
    <message>
        <source>Add a &amp;note…</source>
        <translation>Notiz &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Fork from here…</source>
        <translation>Hier &amp;abzweigen…</translation>
    </message>
    <message>
        <source>Copy the &amp;message</source>
        <translation>Nachricht &amp;kopieren</translation>
    </message>
    <message>
        <source>Show it as &amp;written</source>
        <translation>Als &amp;Rohtext zeigen</translation>
    </message>
    <message>
        <source>Show the &amp;request</source>
        <translation>An&amp;frage zeigen</translation>
    </message>
    <message>
        <source>Show request %1</source>
        <translation>Anfrage %1 zeigen</translation>
    </message>
    <message>
        <source>Measure its &amp;answer’s worth…</source>
        <translation>Wert der &amp;Antwort messen…</translation>
    </message>
</context>
<context>
    <name>dwb::DiffView</name>
    <message>
        <source>From %1</source>
        <translation>Aus %1</translation>
    </message>
    <message>
        <source>A binary file is not shown.</source>
        <translation>Binärdateien werden nicht angezeigt.</translation>
    </message>
    <message>
        <source>No lines are changed.</source>
        <translation>Keine Zeilen geändert.</translation>
    </message>
    <message>
        <source> [no final newline]</source>
        <translation> [kein Zeilenumbruch am Ende]</translation>
    </message>
</context>
<context>
    <name>dwb::DropImporter</name>
    <message>
        <source>Drop files of tasks one at a time, so that each can be previewed.</source>
        <translation>Ziehen Sie Aufgabendateien einzeln hierher, damit jede in der Vorschau gezeigt werden kann.</translation>
    </message>
    <message>
        <source>Looking at the files</source>
        <translation>Dateien werden untersucht</translation>
    </message>
    <message>
        <source>Import tasks</source>
        <translation>Aufgaben importieren</translation>
    </message>
</context>
<context>
    <name>dwb::EndpointForm</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Stands for this model in run names.</source>
        <translation>Steht in den Namen der Läufe für dieses Modell.</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>&amp;Base URL</source>
        <translation>&amp;Basis-URL</translation>
    </message>
    <message>
        <source>&amp;Key name</source>
        <translation>Sch&amp;lüsselname</translation>
    </message>
    <message>
        <source>none, or such as OPENAI_API_KEY</source>
        <translation>z. B. OPENAI_API_KEY</translation>
    </message>
    <message>
        <source>The key is read from the environment variable of this name, or else from the keychain. It is never stored in a workspace.</source>
        <translation>Der Schlüssel wird aus der Umgebungsvariablen dieses Namens gelesen, sonst aus dem Schlüsselbund. Er wird nie in einem Arbeitsbereich gespeichert.</translation>
    </message>
    <message>
        <source>Put the key into the system keychain under this name.</source>
        <translation>Den Schlüssel unter diesem Namen im Schlüsselbund des Systems ablegen.</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modell</translation>
    </message>
    <message>
        <source>the provider&apos;s name for it</source>
        <translation>sein Name beim Anbieter</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Ask the server for its models.</source>
        <translation>Den Server nach seinen Modellen fragen.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Dollars for a million tokens. Leave all prices empty if unknown; enter 0 if free.</source>
        <translation>Dollar pro Million Tokens. Lassen Sie alle Preise leer, wenn sie unbekannt sind; geben Sie 0 ein, wenn es kostenlos ist.</translation>
    </message>
    <message>
        <source>as input</source>
        <translation>wie Eingabe</translation>
    </message>
    <message>
        <source>usual</source>
        <translation>üblich</translation>
    </message>
    <message>
        <source>If empty, 1.25 times input for Anthropic, and otherwise the same as input.</source>
        <translation>Wenn leer: bei Anthropic das 1,25-Fache der Eingabe, sonst wie die Eingabe.</translation>
    </message>
    <message>
        <source>Output tokens</source>
        <translation>Ausgabe-Tokens</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Context tokens</source>
        <translation>Kontext-Tokens</translation>
    </message>
    <message>
        <source>Requests a minute</source>
        <translation>Anfragen pro Minute</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>Tokens a minute</source>
        <translation>Tokens pro Minute</translation>
    </message>
    <message>
        <source>More fields</source>
        <translation>Weitere Felder</translation>
    </message>
    <message>
        <source>JSON that is added to each request.</source>
        <translation>JSON, das jeder Anfrage hinzugefügt wird.</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>&amp;Testen</translation>
    </message>
    <message>
        <source>Enter its base URL, such as http://127.0.0.1:8080/v1.</source>
        <translation>Geben Sie die Basis-URL ein, z. B. http://127.0.0.1:8080/v1.</translation>
    </message>
    <message>
        <source>Enter the model&apos;s name, as its server knows it.</source>
        <translation>Geben Sie den Namen des Modells so ein, wie sein Server ihn kennt.</translation>
    </message>
    <message>
        <source>More fields must be a JSON object, or empty.</source>
        <translation>„Weitere Felder“ muss ein JSON-Objekt oder leer sein.</translation>
    </message>
    <message>
        <source>The temperature</source>
        <translation>Die Temperatur</translation>
    </message>
    <message>
        <source>The input price</source>
        <translation>Der Eingabepreis</translation>
    </message>
    <message>
        <source>The cached input price</source>
        <translation>Der Preis für das Lesen aus dem Cache</translation>
    </message>
    <message>
        <source>The cache write price</source>
        <translation>Der Preis für das Schreiben in den Cache</translation>
    </message>
    <message>
        <source>The output price</source>
        <translation>Der Ausgabepreis</translation>
    </message>
    <message>
        <source>Enter both the input and the output price, or no price.</source>
        <translation>Geben Sie sowohl den Eingabe- als auch den Ausgabepreis an oder gar keinen Preis.</translation>
    </message>
    <message>
        <source>Chat Completions</source>
        <translation>Chat Completions</translation>
    </message>
    <message>
        <source>OpenAI Responses</source>
        <translation>OpenAI Responses</translation>
    </message>
    <message>
        <source>Anthropic Messages</source>
        <translation>Anthropic Messages</translation>
    </message>
    <message>
        <source>Ollama</source>
        <translation>Ollama</translation>
    </message>
    <message>
        <source>Local model</source>
        <translation>Lokales Modell</translation>
    </message>
    <message>
        <source>Waiting for the server…</source>
        <translation>Warten auf den Server…</translation>
    </message>
    <message numerus="yes">
        <source>It has %n model(s).</source>
        <translation>
            <numerusform>Er hat %n Modell.</numerusform>
            <numerusform>Er hat %n Modelle.</numerusform>
        </translation>
    </message>
    <message>
        <source>The key to keep as %1. Leave it empty to remove the stored one.</source>
        <translation>Der Schlüssel, der als %1 abgelegt wird. Lassen Sie das Feld leer, um den gespeicherten zu entfernen.</translation>
    </message>
    <message>
        <source>%1 is not in the keychain.</source>
        <translation>%1 ist nicht im Schlüsselbund.</translation>
    </message>
    <message>
        <source>%1 is in the keychain.</source>
        <translation>%1 ist im Schlüsselbund.</translation>
    </message>
    <message>
        <source>The environment variable of that name is set, and wins.</source>
        <translation>Die Umgebungsvariable dieses Namens ist gesetzt und hat Vorrang.</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>HTTP headers for each request, as JSON. {{api_key}} stands for the key.</source>
        <translation>HTTP-Header für jede Anfrage, als JSON. {{api_key}} steht für den Schlüssel.</translation>
    </message>
    <message>
        <source>Headers must be a JSON object, or empty.</source>
        <translation>Die Header müssen ein JSON-Objekt oder leer sein.</translation>
    </message>
    <message>
        <source>Enter key…</source>
        <translation>Eingeben…</translation>
    </message>
    <message>
        <source>Make a few small calls, to see whether it answers and calls tools.</source>
        <translation>Mit ein paar kleinen Aufrufen testen, ob es antwortet und Tools aufruft.</translation>
    </message>
    <message>
        <source>Input, $ per million</source>
        <translation>Eingabe, $ pro Mio.</translation>
    </message>
    <message>
        <source>Cached input, $ per million</source>
        <translation>Cache-Eingabe, $ pro Mio.</translation>
    </message>
    <message>
        <source>Output, $ per million</source>
        <translation>Ausgabe, $ pro Mio.</translation>
    </message>
    <message>
        <source>Sampling, rate limits and more</source>
        <translation>Sampling, Ratenlimits und mehr</translation>
    </message>
    <message>
        <source>Cache write, $ per million</source>
        <translation>Cache schreiben, $ pro Mio.</translation>
    </message>
    <message>
        <source>Only for Ollama and local models.</source>
        <translation>Nur für Ollama und lokale Modelle.</translation>
    </message>
    <message>
        <source>Requests at once</source>
        <translation>Anfragen gleichzeitig</translation>
    </message>
    <message>
        <source>Enter key</source>
        <translation>Schlüssel eingeben</translation>
    </message>
</context>
<context>
    <name>dwb::EndpointPicker</name>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Endpoints…</source>
        <translation>Endpunkte…</translation>
    </message>
    <message>
        <source>There is no model yet. Add one under Endpoints.</source>
        <translation>Es gibt noch kein Modell. Fügen Sie unter „Endpunkte“ eines hinzu.</translation>
    </message>
</context>
<context>
    <name>dwb::EndpointsDialog</name>
    <message>
        <source>Endpoints</source>
        <translation>Endpunkte</translation>
    </message>
    <message>
        <source>Mend or delete this file first. %1</source>
        <translation>Reparieren oder löschen Sie zuerst diese Datei. %1</translation>
    </message>
    <message>
        <source>Models saved here can be used in any experiment, and to score or draft.</source>
        <translation>Hier gespeicherte Modelle lassen sich in jedem Experiment sowie zum Benoten und Entwerfen nutzen.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>No endpoint is saved yet</source>
        <translation>Noch kein Endpunkt gespeichert</translation>
    </message>
    <message>
        <source>Choose a provider, and then one of its models.</source>
        <translation>Wählen Sie einen Anbieter und dann eines seiner Modelle.</translation>
    </message>
    <message>
        <source>Add an endpoint</source>
        <translation>Endpunkt hinzufügen</translation>
    </message>
    <message>
        <source>Another server</source>
        <translation>Anderer Server</translation>
    </message>
    <message>
        <source>Give each model a name of its own.</source>
        <translation>Geben Sie jedem Modell einen eigenen Namen.</translation>
    </message>
    <message>
        <source>Model &quot;%1&quot;</source>
        <translation>Modell „%1“</translation>
    </message>
</context>
<context>
    <name>dwb::EpisodeExportDialog</name>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>HTML, in one file</source>
        <translation>HTML, in einer Datei</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>LaTeX, only the messages</source>
        <translation>LaTeX, nur die Nachrichten</translation>
    </message>
    <message>
        <source>&amp;Turns</source>
        <translation>&amp;Runden</translation>
    </message>
    <message>
        <source>all, or such as 0, 2-3</source>
        <translation>alle, oder z. B. 0, 2-3</translation>
    </message>
    <message>
        <source>With my &amp;notes</source>
        <translation>Mit meinen &amp;Notizen</translation>
    </message>
    <message>
        <source>Turn 0 is the first message, and each other turn comes with its reply. With turns named, only their messages are written.</source>
        <translation>Runde 0 ist die erste Nachricht; zu jeder weiteren Runde gehört ihre Antwort. Sind Runden angegeben, werden nur deren Nachrichten geschrieben.</translation>
    </message>
    <message>
        <source>Export episode</source>
        <translation>Episode exportieren</translation>
    </message>
    <message>
        <source>Nothing is redacted, so read the file before you publish it.</source>
        <translation>Nichts wird geschwärzt. Lesen Sie die Datei daher, bevor Sie sie veröffentlichen.</translation>
    </message>
</context>
<context>
    <name>dwb::EpisodeHeader</name>
    <message>
        <source>Show one beside this episode</source>
        <translation>Eine davon neben dieser Episode zeigen</translation>
    </message>
    <message>
        <source>More about this episode</source>
        <translation>Mehr zu dieser Episode</translation>
    </message>
    <message>
        <source>Add a &amp;note or tags…</source>
        <translation>&amp;Notiz oder Schlagwörter hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>1 fork</source>
        <translation>1 Abzweigung</translation>
    </message>
    <message numerus="yes">
        <source>%n forks</source>
        <translation>
            <numerusform>%n Abzweigung</numerusform>
            <numerusform>%n Abzweigungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Ursprung</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Unresolved</source>
        <translation>Ungelöst</translation>
    </message>
</context>
<context>
    <name>dwb::EpisodeList</name>
    <message>
        <source>Sort</source>
        <translation>Sortieren</translation>
    </message>
    <message>
        <source>Hide the list (L)</source>
        <translation>Liste ausblenden (L)</translation>
    </message>
    <message>
        <source>Hide the list</source>
        <translation>Liste ausblenden</translation>
    </message>
    <message>
        <source>Episodes</source>
        <translation>Episoden</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Latest experiment first</source>
        <translation>Neuestes Experiment zuerst</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Schlagwörter</translation>
    </message>
    <message>
        <source>Other measures</source>
        <translation>Weitere Kennzahlen</translation>
    </message>
    <message>
        <source>Highest first</source>
        <translation>Höchste zuerst</translation>
    </message>
</context>
<context>
    <name>dwb::EpisodePair</name>
    <message>
        <source>Nothing to compare with</source>
        <translation>Nichts zum Vergleichen</translation>
    </message>
    <message>
        <source>Compare with…</source>
        <translation>Vergleichen mit…</translation>
    </message>
    <message>
        <source>Show the same task in another run beside it (S)</source>
        <translation>Dieselbe Aufgabe aus einem anderen Lauf daneben zeigen (S)</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>Vergleich beenden</translation>
    </message>
    <message>
        <source>Stop comparing (S)</source>
        <translation>Vergleich beenden (S)</translation>
    </message>
    <message>
        <source>No other run has this task.</source>
        <translation>Kein anderer Lauf hat diese Aufgabe.</translation>
    </message>
    <message>
        <source>The chosen run has no other episode of this task.</source>
        <translation>Der gewählte Lauf hat keine andere Episode dieser Aufgabe.</translation>
    </message>
</context>
<context>
    <name>dwb::EpisodeView</name>
    <message>
        <source>Dialogue</source>
        <translation>Dialog</translation>
    </message>
    <message>
        <source>The imported files hold no transcript of this episode.</source>
        <translation>Die importierten Dateien enthalten kein Transkript dieser Episode.</translation>
    </message>
    <message>
        <source>This episode has not started.</source>
        <translation>Diese Episode hat noch nicht begonnen.</translation>
    </message>
    <message>
        <source>Running the hidden tests…</source>
        <translation>Die verborgenen Tests laufen…</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>The note was not stored. %1

%2</source>
        <translation>Die Notiz wurde nicht gespeichert. %1

%2</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>%1 It is indented here, and copied as it was sent.</source>
        <translation>%1 Sie ist hier eingerückt, wird aber so kopiert, wie sie gesendet wurde.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Export episode</source>
        <translation>Episode exportieren</translation>
    </message>
    <message>
        <source>The agent never asked · %1</source>
        <translation>Der Agent hat nie gefragt · %1</translation>
    </message>
</context>
<context>
    <name>dwb::EpisodesPage</name>
    <message>
        <source>Episodes</source>
        <translation>Episoden</translation>
    </message>
    <message>
        <source>No episodes yet</source>
        <translation>Noch keine Episoden</translation>
    </message>
    <message>
        <source>Run an experiment, or import runs that you already have.</source>
        <translation>Führen Sie ein Experiment aus oder importieren Sie vorhandene Läufe.</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>Back (Alt+Left)</source>
        <translation>Zurück (Alt+Left)</translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation>Alt+Right</translation>
    </message>
    <message>
        <source>Forward (Alt+Right)</source>
        <translation>Vorwärts (Alt+Right)</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>J</source>
        <translation>J</translation>
    </message>
    <message>
        <source>L</source>
        <translation>L</translation>
    </message>
    <message>
        <source>Show or hide the list (L)</source>
        <translation>Liste ein- oder ausblenden (L)</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>Ctrl+F</source>
        <translation>Ctrl+F</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Saved views</source>
        <translation>Gespeicherte Ansichten</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Previous episode</source>
        <translation>Vorige Episode</translation>
    </message>
    <message>
        <source>Next episode</source>
        <translation>Nächste Episode</translation>
    </message>
    <message>
        <source>Show the list</source>
        <translation>Liste zeigen</translation>
    </message>
    <message>
        <source>Show measures as columns</source>
        <translation>Kennzahlen als Spalten zeigen</translation>
    </message>
    <message>
        <source>Show measures as columns (T)</source>
        <translation>Kennzahlen als Spalten zeigen (T)</translation>
    </message>
    <message>
        <source>T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>Compare with another run</source>
        <translation>Mit anderem Lauf vergleichen</translation>
    </message>
    <message>
        <source>Search episodes</source>
        <translation>Episoden suchen</translation>
    </message>
    <message>
        <source>Go to Overview</source>
        <translation>Zur Übersicht</translation>
    </message>
    <message>
        <source>Correct it</source>
        <translation>Korrigieren</translation>
    </message>
    <message>
        <source>Clear the query</source>
        <translation>Abfrage leeren</translation>
    </message>
    <message>
        <source>Chosen episodes</source>
        <translation>Gewählte Episoden</translation>
    </message>
    <message>
        <source>A fork and its parent</source>
        <translation>eine Abzweigung und ihr Ursprung</translation>
    </message>
    <message>
        <source>The query has a mistake</source>
        <translation>Die Abfrage enthält einen Fehler</translation>
    </message>
    <message>
        <source>No episode matches</source>
        <translation>Keine Episode passt</translation>
    </message>
    <message>
        <source>Every term must hold. Take one away, or choose other runs and tasks.</source>
        <translation>Alle Suchbegriffe müssen zutreffen. Entfernen Sie einen oder wählen Sie andere Läufe und Aufgaben.</translation>
    </message>
    <message>
        <source>Nothing found yet</source>
        <translation>Noch nichts gefunden</translation>
    </message>
    <message>
        <source>Selected in the list</source>
        <translation>In der Liste ausgewählt</translation>
    </message>
    <message>
        <source>One episode</source>
        <translation>Eine Episode</translation>
    </message>
</context>
<context>
    <name>dwb::ExampleGlimpse</name>
    <message>
        <source>User</source>
        <translation>Nutzer</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
</context>
<context>
    <name>dwb::ExhibitExporter</name>
    <message>
        <source>The numbers as CSV</source>
        <translation>Die Zahlen als CSV</translation>
    </message>
    <message>
        <source>The caption</source>
        <translation>Die Bildunterschrift</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 geschrieben.</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Wird kopiert</translation>
    </message>
    <message>
        <source>Copied the table as Markdown.</source>
        <translation>Tabelle als Markdown kopiert.</translation>
    </message>
    <message>
        <source>Copied the figure as a picture.</source>
        <translation>Abbildung als Bild kopiert.</translation>
    </message>
    <message>
        <source>A matplotlib script, with its CSV</source>
        <translation>Ein matplotlib-Skript mit seiner CSV-Datei</translation>
    </message>
    <message>
        <source>PDF for a column</source>
        <translation>PDF für eine Spalte</translation>
    </message>
    <message>
        <source>PDF for the page&apos;s width</source>
        <translation>PDF in Seitenbreite</translation>
    </message>
</context>
<context>
    <name>dwb::ExhibitForm</name>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>&amp;Größe</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>Hö&amp;he</translation>
    </message>
    <message>
        <source>What it needs</source>
        <translation>Nach Bedarf</translation>
    </message>
    <message>
        <source> cm</source>
        <translation> cm</translation>
    </message>
    <message>
        <source>&amp;Font</source>
        <translation>&amp;Schrift</translation>
    </message>
    <message>
        <source>Font si&amp;ze</source>
        <translation>Schr&amp;iftgröße</translation>
    </message>
    <message>
        <source> pt</source>
        <translation> pt</translation>
    </message>
    <message>
        <source>&amp;Legend</source>
        <translation>&amp;Legende</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>At the right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>&amp;PNG</source>
        <translation>&amp;PNG</translation>
    </message>
    <message>
        <source> dpi</source>
        <translation> dpi</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Bezeichnungen</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>%1 (%2 cm)</source>
        <translation>%1 (%2 cm)</translation>
    </message>
    <message>
        <source>Sans serif</source>
        <translation>Serifenlos</translation>
    </message>
    <message>
        <source>Serif, like Times</source>
        <translation>Mit Serifen, wie Times</translation>
    </message>
    <message>
        <source>Height, font and legend</source>
        <translation>Höhe, Schrift und Legende</translation>
    </message>
    <message>
        <source>La&amp;bels and order</source>
        <translation>&amp;Bezeichnungen und Reihenfolge</translation>
    </message>
    <message>
        <source>Edit the label (F2)</source>
        <translation>Bezeichnung bearbeiten (F2)</translation>
    </message>
    <message>
        <source>Choose a colour (Alt+O)</source>
        <translation>Farbe wählen (Alt+O)</translation>
    </message>
    <message>
        <source>Alt+O</source>
        <translation>Alt+O</translation>
    </message>
    <message>
        <source>Go back to its usual label and colour</source>
        <translation>Übliche Bezeichnung und Farbe wiederherstellen</translation>
    </message>
    <message>
        <source>Its files and macros go by this name.</source>
        <translation>So heißen die Dateien und Makros.</translation>
    </message>
    <message>
        <source>Where there is room</source>
        <translation>Wo Platz ist</translation>
    </message>
</context>
<context>
    <name>dwb::ExperimentFileEditor</name>
    <message>
        <source>The steps edit this same file, and dwb can run it.</source>
        <translation>Die Schritte bearbeiten dieselbe Datei, und dwb kann sie ausführen.</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Sa&amp;ve…</source>
        <translation>S&amp;peichern…</translation>
    </message>
    <message>
        <source>The experiment, in TOML</source>
        <translation>Das Experiment, in TOML</translation>
    </message>
    <message>
        <source>The experiment’s file</source>
        <translation>Die Datei des Experiments</translation>
    </message>
</context>
<context>
    <name>dwb::ExperimentPage</name>
    <message>
        <source>New experiment</source>
        <translation>Neues Experiment</translation>
    </message>
    <message>
        <source>A template</source>
        <translation>wählen</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Edit as file</source>
        <translation>Als Datei bearbeiten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Enter</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Starten</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>Eine Datei…</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>Eine Datei</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Not saved. %1</source>
        <translation>Nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>Discard the draft</source>
        <translation>Entwurf verwerfen</translation>
    </message>
    <message>
        <source>Discard the experiment that you were preparing?</source>
        <translation>Das vorbereitete Experiment verwerfen?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Edit or extend the experiment</source>
        <translation>Experiment bearbeiten oder erweitern</translation>
    </message>
    <message>
        <source>Open experiment</source>
        <translation>Experiment öffnen</translation>
    </message>
    <message>
        <source>Experiments (*.toml)</source>
        <translation>Experimente (*.toml)</translation>
    </message>
    <message>
        <source>Save experiment</source>
        <translation>Experiment speichern</translation>
    </message>
    <message>
        <source>&amp;Next: agents</source>
        <translation>We&amp;iter: Agenten</translation>
    </message>
    <message>
        <source>&amp;Next: user and judge</source>
        <translation>We&amp;iter: Nutzer und Juror</translation>
    </message>
    <message>
        <source>&amp;Next: limits</source>
        <translation>We&amp;iter: Limits</translation>
    </message>
    <message>
        <source>&amp;Next: check and start</source>
        <translation>We&amp;iter: Testen und starten</translation>
    </message>
    <message>
        <source>Edit in steps</source>
        <translation>In Schritten bearbeiten</translation>
    </message>
    <message>
        <source>Tick at least one scaffold and one condition.</source>
        <translation>Haken Sie mindestens ein Scaffold und eine Bedingung an.</translation>
    </message>
    <message>
        <source>E&amp;xtend</source>
        <translation>Er&amp;weitern</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>Fort&amp;setzen</translation>
    </message>
    <message>
        <source>Fix this first. %1</source>
        <translation>Beheben Sie zuerst dies: %1</translation>
    </message>
</context>
<context>
    <name>dwb::ExperimentSteps</name>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message numerus="yes">
        <source>%n scaffold(s)</source>
        <translation>
            <numerusform>%n Scaffold</numerusform>
            <numerusform>%n Scaffolds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n model(s)</source>
        <translation>
            <numerusform>%n Modell</numerusform>
            <numerusform>%n Modelle</numerusform>
        </translation>
    </message>
    <message>
        <source>No model yet</source>
        <translation>Noch kein Modell</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Agenten</translation>
    </message>
    <message>
        <source>User and judge</source>
        <translation>Nutzer und Juror</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limits</translation>
    </message>
    <message>
        <source>Check and start</source>
        <translation>Testen und starten</translation>
    </message>
</context>
<context>
    <name>dwb::ExportDialog</name>
    <message>
        <source>Search runs</source>
        <translation>Läufe suchen</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>&amp;Alle</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Keine</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>&amp;Repeat</source>
        <translation>&amp;Wiederholung</translation>
    </message>
    <message>
        <source>SWE-bench predictions</source>
        <translation>SWE-bench-Vorhersagen</translation>
    </message>
    <message>
        <source>One run&apos;s patches, as the official harness reads them.</source>
        <translation>Die Patches eines Laufs, wie das offizielle Harness sie liest.</translation>
    </message>
    <message>
        <source>Episodes (JSON Lines)</source>
        <translation>Episoden (JSON Lines)</translation>
    </message>
    <message>
        <source>A line for each episode, with its verdict, cost, patch and dialogue.</source>
        <translation>Eine Zeile pro Episode, mit Urteil, Kosten, Patch und Dialog.</translation>
    </message>
    <message>
        <source>Episodes (CSV)</source>
        <translation>Episoden (CSV)</translation>
    </message>
    <message>
        <source>A row for each episode, with its verdict, cost and patch, but no dialogue.</source>
        <translation>Eine Zeile pro Episode, mit Urteil, Kosten und Patch, aber ohne Dialog.</translation>
    </message>
    <message>
        <source>ATIF trajectories</source>
        <translation>ATIF-Trajektorien</translation>
    </message>
    <message>
        <source>A folder with a file for each episode, tool steps included, as Harbor reads them.</source>
        <translation>Ein Ordner mit einer Datei pro Episode, samt Tool-Schritten, wie Harbor sie liest.</translation>
    </message>
    <message>
        <source>Leaderboard row</source>
        <translation>Leaderboard-Zeile</translation>
    </message>
    <message>
        <source>A row for each run, in the columns of Dialogue-SWEBench&apos;s leaderboard.</source>
        <translation>Eine Zeile pro Lauf, mit den Spalten des Leaderboards von Dialogue-SWEBench.</translation>
    </message>
    <message>
        <source>Workspace for a colleague</source>
        <translation>Arbeitsbereich zum Weitergeben</translation>
    </message>
    <message>
        <source>Only these runs and their tasks, hidden tests included, without keys or local paths. It can be opened or merged.</source>
        <translation>Nur diese Läufe und ihre Aufgaben, samt verborgenen Tests, ohne Schlüssel und lokale Pfade. Er lässt sich öffnen oder zusammenführen.</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>A file of predictions holds one run. Tick only one.</source>
        <translation>Eine Vorhersagedatei enthält genau einen Lauf. Haken Sie nur einen an.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>Export runs</source>
        <translation>Läufe exportieren</translation>
    </message>
    <message>
        <source>Export into a folder</source>
        <translation>In einen Ordner exportieren</translation>
    </message>
    <message>
        <source>Tidy tables (CSV and Parquet)</source>
        <translation>Tidy-Tabellen (CSV und Parquet)</translation>
    </message>
    <message>
        <source>A folder with tables of episodes, turns and questions, with every factor and measure, for pandas or R.</source>
        <translation>Ein Ordner mit Tabellen der Episoden, Runden und Fragen, samt allen Faktoren und Kennzahlen, für pandas oder R.</translation>
    </message>
    <message>
        <source>This folder already has %1. Replace what is there?</source>
        <translation>Dieser Ordner enthält bereits %1. Vorhandenes ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>dwb::FactsDialog</name>
    <message>
        <source>&amp;Writer</source>
        <translation>&amp;Verfasser</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Facts that the tests &amp;depend on</source>
        <translation>Fakten, von denen die &amp;Tests abhängen</translation>
    </message>
    <message>
        <source>Needed facts</source>
        <translation>Nötige Fakten</translation>
    </message>
    <message>
        <source>One fact to a paragraph</source>
        <translation>Ein Fakt pro Absatz</translation>
    </message>
    <message>
        <source>&amp;Other facts</source>
        <translation>&amp;Weitere Fakten</translation>
    </message>
    <message>
        <source>Other facts</source>
        <translation>Weitere Fakten</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Facts of %1</source>
        <translation>Fakten von %1</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>Nötig</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>Faktenliste</translation>
    </message>
    <message>
        <source>Replace the ledger that you have edited?</source>
        <translation>Die von Ihnen bearbeitete Faktenliste ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message numerus="yes">
        <source>Discard your changes to %n ledger(s)?</source>
        <translation>
            <numerusform>Ihre Änderungen an %n Faktenliste verwerfen?</numerusform>
            <numerusform>Ihre Änderungen an %n Faktenlisten verwerfen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>unsaved</source>
        <translation>ungespeichert</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>No ledger yet: %n task(s).</source>
        <translation>
            <numerusform>Noch ohne Faktenliste: %n Aufgabe.</numerusform>
            <numerusform>Noch ohne Faktenliste: %n Aufgaben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved. Score a run again to trace the new facts in it.</source>
        <translation>Gespeichert. Benoten Sie einen Lauf erneut, um die neuen Fakten darin zu verfolgen.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n ledger(s).</source>
        <translation>
            <numerusform>%n Faktenliste geschrieben.</numerusform>
            <numerusform>%n Faktenlisten geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>Fakten</translation>
    </message>
    <message>
        <source>A ledger lists what a task’s issue says and its first message lacks. A model can write it, and you can edit it.</source>
        <translation>Eine Faktenliste nennt, was im Issue einer Aufgabe steht und in ihrer ersten Nachricht fehlt. Ein Modell kann sie schreiben, und Sie können sie bearbeiten.</translation>
    </message>
    <message>
        <source>Write the &amp;missing ledgers</source>
        <translation>&amp;Fehlende Faktenlisten schreiben</translation>
    </message>
    <message>
        <source>Write &amp;this one anew</source>
        <translation>Diese &amp;neu schreiben</translation>
    </message>
    <message>
        <source>Writing fact ledgers</source>
        <translation>Faktenlisten werden geschrieben</translation>
    </message>
    <message>
        <source>False &amp;beliefs, for a user who errs</source>
        <translation>&amp;Irrtümer, für einen Nutzer, der sich irrt</translation>
    </message>
    <message>
        <source>False beliefs</source>
        <translation>Irrtümer</translation>
    </message>
</context>
<context>
    <name>dwb::FilterMenu</name>
    <message>
        <source>none recorded</source>
        <translation>nichts erfasst</translation>
    </message>
    <message>
        <source>Text in</source>
        <translation>Text in</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Beyond the selected runs and tasks</source>
        <translation>Über die gewählten Läufe und Aufgaben hinaus</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Unresolved</source>
        <translation>Ungelöst</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>Kein Urteil</translation>
    </message>
    <message>
        <source>Resolved, but not by</source>
        <translation>Gelöst, aber nicht von</translation>
    </message>
    <message>
        <source>Unresolved, but resolved by</source>
        <translation>Ungelöst, aber gelöst von</translation>
    </message>
    <message>
        <source>Asking</source>
        <translation>Nachfragen</translation>
    </message>
    <message>
        <source>No question</source>
        <translation>Keine Frage</translation>
    </message>
    <message>
        <source>Some questions</source>
        <translation>Mit Fragen</translation>
    </message>
    <message>
        <source>A question dump</source>
        <translation>Fragenflut</translation>
    </message>
    <message>
        <source>A dropped question</source>
        <translation>Fallengelassene Frage</translation>
    </message>
    <message>
        <source>A recorded dialogue</source>
        <translation>Ein aufgezeichneter Dialog</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Noten</translation>
    </message>
    <message>
        <source>Not scored</source>
        <translation>Nicht benotet</translation>
    </message>
    <message>
        <source>Simulator at fault</source>
        <translation>Fehler des Simulators</translation>
    </message>
</context>
<context>
    <name>dwb::FindingsCard</name>
    <message>
        <source>Show fewer</source>
        <translation>Weniger zeigen</translation>
    </message>
    <message>
        <source>How to read it</source>
        <translation>Lesehilfe</translation>
    </message>
    <message>
        <source>What it shows</source>
        <translation>Was es zeigt</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>Alle %1 zeigen</translation>
    </message>
</context>
<context>
    <name>dwb::ForkDialog</name>
    <message>
        <source>The agent&apos;s message</source>
        <translation>Die Nachricht des Agenten</translation>
    </message>
    <message>
        <source>The user &amp;gives</source>
        <translation>Der Nutzer &amp;gibt</translation>
    </message>
    <message>
        <source>the same reply</source>
        <translation>dieselbe Antwort</translation>
    </message>
    <message>
        <source>a reply made anew</source>
        <translation>eine neu erzeugte Antwort</translation>
    </message>
    <message>
        <source>this reply:</source>
        <translation>diese Antwort:</translation>
    </message>
    <message>
        <source>no reply</source>
        <translation>keine Antwort</translation>
    </message>
    <message>
        <source>The reply</source>
        <translation>Die Antwort</translation>
    </message>
    <message>
        <source>After this turn, the user is &amp;unavailable</source>
        <translation>Nach dieser Runde ist der Nutzer &amp;nicht erreichbar</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modell</translation>
    </message>
    <message>
        <source>&amp;Times</source>
        <translation>An&amp;zahl</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Fork</source>
        <translation>&amp;Abzweigen</translation>
    </message>
    <message numerus="yes">
        <source>This runs %n episode(s) as the experiment &quot;%1&quot;, from the conversation and the files of that turn. The parent&apos;s rates do not change.</source>
        <translation>
            <numerusform>Dies führt %n Episode als Experiment „%1“ aus, ausgehend vom Gespräch und den Dateien dieser Runde. Die Quoten des Ursprungs ändern sich nicht.</numerusform>
            <numerusform>Dies führt %n Episoden als Experiment „%1“ aus, ausgehend vom Gespräch und den Dateien dieser Runde. Die Quoten des Ursprungs ändern sich nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Prompt</source>
        <translation>&amp;Prompt</translation>
    </message>
    <message>
        <source>The parent&apos;s</source>
        <translation>Wie im Original</translation>
    </message>
    <message>
        <source>Go on from this message of the agent, with another reply, model or prompt.</source>
        <translation>Ab dieser Nachricht des Agenten mit anderer Antwort, anderem Modell oder anderem Prompt fortfahren.</translation>
    </message>
    <message>
        <source>Fork at turn %1</source>
        <translation>Bei Runde %1 abzweigen</translation>
    </message>
</context>
<context>
    <name>dwb::GradingDialog</name>
    <message>
        <source>Runs the hidden tests on imported patches. No model is called. The new verdicts will count, and imported ones stay on record.</source>
        <translation>Führt die verborgenen Tests für importierte Patches aus. Es wird kein Modell aufgerufen. Es zählen dann die neuen Urteile; die importierten bleiben gespeichert.</translation>
    </message>
    <message>
        <source>&amp;Runs</source>
        <translation>&amp;Läufe</translation>
    </message>
    <message>
        <source>&amp;Suite</source>
        <translation>&amp;Suite</translation>
    </message>
    <message>
        <source>Sand&amp;box</source>
        <translation>Sand&amp;box</translation>
    </message>
    <message>
        <source>&amp;Episodes at once</source>
        <translation>&amp;Episoden gleichzeitig</translation>
    </message>
    <message>
        <source>&amp;Also patches that have a verdict</source>
        <translation>&amp;Auch Patches, die ein Urteil haben</translation>
    </message>
    <message>
        <source>Grade patches</source>
        <translation>Patches prüfen</translation>
    </message>
    <message>
        <source>The one that has their tasks</source>
        <translation>die, die ihre Aufgaben enthält</translation>
    </message>
</context>
<context>
    <name>dwb::ImportDialog</name>
    <message>
        <source>Import runs</source>
        <translation>Läufe importieren</translation>
    </message>
    <message>
        <source>This is what the files would make. Nothing is stored yet.</source>
        <translation>Das würde aus den Dateien werden. Noch ist nichts gespeichert.</translation>
    </message>
    <message>
        <source>&amp;Let these files replace what the named run has</source>
        <translation>&amp;Diese Dateien ersetzen, was der genannte Lauf enthält</translation>
    </message>
    <message>
        <source>&amp;Verdicts from</source>
        <translation>&amp;Urteile aus</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>&amp;Vereinen</translation>
    </message>
    <message>
        <source>Make one run of the selected ones. Hold Ctrl to select several.</source>
        <translation>Macht aus den ausgewählten Läufen einen. Mit Strg lassen sich mehrere auswählen.</translation>
    </message>
    <message>
        <source>&amp;Split</source>
        <translation>&amp;Trennen</translation>
    </message>
    <message>
        <source>Make a run of each selected file or folder</source>
        <translation>Macht aus jeder ausgewählten Datei und jedem Ordner einen Lauf</translation>
    </message>
    <message>
        <source>&amp;Name…</source>
        <translation>&amp;Benennen…</translation>
    </message>
    <message>
        <source>Give the run another name, or add it to an earlier run</source>
        <translation>Gibt dem Lauf einen anderen Namen oder fügt ihn einem früheren hinzu</translation>
    </message>
    <message>
        <source>Runs and their files</source>
        <translation>Läufe und ihre Dateien</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Episodes</source>
        <translation>Episoden</translation>
    </message>
    <message>
        <source>Transcripts</source>
        <translation>Transkripte</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>Patches</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Urteile</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Files that were passed over</source>
        <translation>Übergangene Dateien</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>Tidying up</source>
        <translation>Aufräumen</translation>
    </message>
    <message>
        <source>Looking at the runs</source>
        <translation>Die Läufe werden geprüft</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n Lauf</numerusform>
            <numerusform>%n Läufe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s)</source>
        <translation>
            <numerusform>%n Episode</numerusform>
            <numerusform>%n Episoden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n verdict(s)</source>
        <translation>
            <numerusform>%n Urteil</numerusform>
            <numerusform>%n Urteile</numerusform>
        </translation>
    </message>
    <message>
        <source>The usual field</source>
        <translation>Dem üblichen Feld</translation>
    </message>
    <message>
        <source>These conversations are private. They are copied into this workspace, and go nowhere else unless you export or score them.</source>
        <translation>Diese Gespräche sind privat. Sie werden in diesen Arbeitsbereich kopiert und verlassen ihn nur, wenn Sie sie exportieren oder benoten lassen.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s): %1</source>
        <translation>
            <numerusform>%n Datei: %1</numerusform>
            <numerusform>%n Dateien: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Und %n weitere.</numerusform>
            <numerusform>Und %n weitere.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) passed over</source>
        <translation>
            <numerusform>%n Datei übergangen</numerusform>
            <numerusform>%n Dateien übergangen</numerusform>
        </translation>
    </message>
    <message>
        <source>Name the run</source>
        <translation>Den Lauf benennen</translation>
    </message>
    <message>
        <source>A new name, or that of an imported run to add to:</source>
        <translation>Ein neuer Name oder der eines importierten Laufs, der ergänzt werden soll:</translation>
    </message>
    <message>
        <source>Importing runs</source>
        <translation>Läufe werden importiert</translation>
    </message>
</context>
<context>
    <name>dwb::LabelPage</name>
    <message>
        <source>Sample</source>
        <translation>Stichprobe</translation>
    </message>
    <message>
        <source>&amp;Rater</source>
        <translation>&amp;Bewerter</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Bewerten</translation>
    </message>
    <message>
        <source>Check the judge against people</source>
        <translation>Den Juror an Menschen messen</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Übereinstimmung</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) had fewer dialogues than were asked for.</source>
        <translation>
            <numerusform>%n Lauf hatte weniger Dialoge als verlangt.</numerusform>
            <numerusform>%n Läufe hatten weniger Dialoge als verlangt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was imported. %1</source>
        <translation>Es wurde nichts importiert. %1</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Bewerten</translation>
    </message>
    <message>
        <source>&amp;New sample…</source>
        <translation>&amp;Neue Stichprobe…</translation>
    </message>
    <message>
        <source>&amp;Import labels…</source>
        <translation>Bewertungen &amp;importieren…</translation>
    </message>
    <message>
        <source>E&amp;xport labels…</source>
        <translation>Bewertungen e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Draw a sample of dialogues and rate it, without seeing runs, verdicts or scores. The Agreement tab then says how far the judge agrees with you.</source>
        <translation>Ziehen Sie eine Stichprobe von Dialogen und bewerten Sie sie, ohne Läufe, Urteile oder Noten zu sehen. Der Tab „Übereinstimmung“ zeigt dann, wie weit der Juror mit Ihnen übereinstimmt.</translation>
    </message>
    <message>
        <source>Who is rating?</source>
        <translation>Wer bewertet?</translation>
    </message>
    <message>
        <source>New sample…</source>
        <translation>Neue Stichprobe…</translation>
    </message>
    <message>
        <source>Import labels</source>
        <translation>Bewertungen importieren</translation>
    </message>
    <message>
        <source>Export labels</source>
        <translation>Bewertungen exportieren</translation>
    </message>
    <message>
        <source>Continue as %1</source>
        <translation>Weiter als %1</translation>
    </message>
    <message>
        <source>Your ratings are kept under your name, so you can stop and go on at any time.</source>
        <translation>Ihre Bewertungen werden unter Ihrem Namen gespeichert, sodass Sie jederzeit unterbrechen und weitermachen können.</translation>
    </message>
    <message>
        <source>Start rating</source>
        <translation>Bewertung beginnen</translation>
    </message>
    <message>
        <source>%1 (rates the agent)</source>
        <translation>%1 (bewertet den Agenten)</translation>
    </message>
    <message>
        <source>%1 (checks the simulated user)</source>
        <translation>%1 (prüft den simulierten Nutzer)</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>Korrigiert</translation>
    </message>
    <message>
        <source>%1 (checks the scan %2)</source>
        <translation>%1 (prüft den Scan %2)</translation>
    </message>
</context>
<context>
    <name>dwb::Launcher</name>
    <message>
        <source>Let the agent read %1?

Its model may then be sent whatever is there.</source>
        <translation>Darf der Agent %1 lesen?

Alles, was dort liegt, kann dann an sein Modell gesendet werden.</translation>
    </message>
    <message>
        <source>Nothing was started.</source>
        <translation>Es wurde nichts gestartet.</translation>
    </message>
    <message>
        <source>Send the API key in %1 to %2?

This key has not gone to this host before.</source>
        <translation>Den API-Schlüssel in %1 an %2 senden?

Dieser Schlüssel wurde noch nie an diesen Host gesendet.</translation>
    </message>
    <message>
        <source>Nothing was started, and the key was not sent.</source>
        <translation>Es wurde nichts gestartet, und der Schlüssel wurde nicht gesendet.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is still starting. Try again in a moment.</source>
        <translation>„%1“ startet noch. Versuchen Sie es gleich noch einmal.</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>Neuer Ordner</translation>
    </message>
    <message>
        <source>Let it read</source>
        <translation>Lesen erlauben</translation>
    </message>
    <message>
        <source>New host</source>
        <translation>Neuer Host</translation>
    </message>
    <message>
        <source>Send the key</source>
        <translation>Schlüssel senden</translation>
    </message>
    <message>
        <source>Let tasks use %1 as a toolchain?

Their set-up commands have a network, and could send whatever is there to anyone.</source>
        <translation>Dürfen Aufgaben %1 als Toolchain verwenden?

Ihre Setup-Befehle haben Netzzugang und könnten alles, was dort liegt, an beliebige Empfänger senden.</translation>
    </message>
    <message>
        <source>Let them use it</source>
        <translation>Verwendung erlauben</translation>
    </message>
    <message>
        <source>Run the programs in %1 on the cluster?

They run as you, outside any sandbox.</source>
        <translation>Die Programme in %1 auf dem Cluster ausführen?

Sie laufen unter Ihrem Konto, außerhalb jeder Sandbox.</translation>
    </message>
    <message>
        <source>New archive</source>
        <translation>Neues Archiv</translation>
    </message>
    <message>
        <source>Run them</source>
        <translation>Ausführen</translation>
    </message>
</context>
<context>
    <name>dwb::LimitsStep</name>
    <message>
        <source>The whole experiment</source>
        <translation>Das ganze Experiment</translation>
    </message>
    <message>
        <source>At its budget it pauses, and can go on with a higher one.</source>
        <translation>Ist das Budget erreicht, pausiert es und kann mit einem höheren weiterlaufen.</translation>
    </message>
    <message>
        <source>Budget, $</source>
        <translation>Budget, $</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Repeats of each task</source>
        <translation>Wiederholungen pro Aufgabe</translation>
    </message>
    <message>
        <source>Episodes at once</source>
        <translation>Episoden gleichzeitig</translation>
    </message>
    <message>
        <source>Pause after</source>
        <translation>Pausieren nach</translation>
    </message>
    <message>
        <source> errors in a row</source>
        <translation> Fehlern in Folge</translation>
    </message>
    <message>
        <source>Infrastructure errors, not unresolved tasks.</source>
        <translation>Infrastrukturfehler, nicht ungelöste Aufgaben.</translation>
    </message>
    <message>
        <source>Stop when decided</source>
        <translation>Anhalten, sobald entschieden</translation>
    </message>
    <message>
        <source>Skips the rest of a run once each of its comparisons is decided. Its rate is then not that of the suite.</source>
        <translation>Überspringt den Rest eines Laufs, sobald jeder seiner Vergleiche entschieden ist. Seine Quote ist dann nicht die der Suite.</translation>
    </message>
    <message>
        <source>Comparisons to decide</source>
        <translation>Zu entscheidende Vergleiche</translation>
    </message>
    <message>
        <source>Each episode</source>
        <translation>Pro Episode</translation>
    </message>
    <message>
        <source>A patch that is left at a limit is still tested.</source>
        <translation>Ein Patch, der beim Erreichen eines Limits vorliegt, wird trotzdem getestet.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Agent cost, $</source>
        <translation>Agentenkosten, $</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <source>Working time</source>
        <translation>Arbeitszeit</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Time per command</source>
        <translation>Zeit pro Befehl</translation>
    </message>
    <message>
        <source>Cluster and sandbox</source>
        <translation>Cluster und Sandbox</translation>
    </message>
    <message>
        <source>Run on</source>
        <translation>Ausführen auf</translation>
    </message>
    <message>
        <source>Cluster…</source>
        <translation>Cluster…</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>auto runs tasks with their own repository under bubblewrap, and the others in their official images.</source>
        <translation>auto führt Aufgaben mit eigenem Repository unter bubblewrap aus, die übrigen in ihren offiziellen Images.</translation>
    </message>
    <message>
        <source>Container memory</source>
        <translation>Container-Speicher</translation>
    </message>
    <message>
        <source> MB</source>
        <translation> MB</translation>
    </message>
    <message>
        <source>Container processes</source>
        <translation>Container-Prozesse</translation>
    </message>
    <message>
        <source>Remove pulled images after use</source>
        <translation>Geladene Images nach Gebrauch entfernen</translation>
    </message>
    <message>
        <source>Wait at the registry&apos;s pull limit</source>
        <translation>Am Abruflimit der Registry warten</translation>
    </message>
    <message>
        <source>Docker Hub allows 100 pulls in 6 hours. Without this, the experiment pauses there.</source>
        <translation>Docker Hub erlaubt 100 Abrufe in 6 Stunden. Ohne diese Option pausiert das Experiment dann.</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>The budget</source>
        <translation>Das Budget</translation>
    </message>
    <message>
        <source>An episode&apos;s cost</source>
        <translation>Das Kostenlimit pro Episode</translation>
    </message>
    <message>
        <source>Write each comparison like scaffold=schema,stock, with semicolons between them.</source>
        <translation>Schreiben Sie jeden Vergleich in der Form scaffold=schema,stock, getrennt durch Semikolons.</translation>
    </message>
    <message>
        <source>all pairs; for example scaffold=schema,stock</source>
        <translation>jedes Paar von Läufen, oder z. B. scaffold=schema,stock</translation>
    </message>
</context>
<context>
    <name>dwb::LocalModelDialog</name>
    <message>
        <source>The starter suite runs with one open model as both the agent and the simulated user. llama.cpp serves it on this computer, for as long as the experiment runs.</source>
        <translation>Die Starter-Suite läuft mit einem offenen Modell als Agent und als simuliertem Nutzer. llama.cpp stellt es auf diesem Computer bereit, solange das Experiment läuft.</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modell</translation>
    </message>
    <message>
        <source>Small models resolve little, and without a graphics card an episode can take many minutes. This shows how the workbench works, not how good agents are.</source>
        <translation>Kleine Modelle lösen wenig, und ohne Grafikkarte kann eine Episode viele Minuten dauern. Das zeigt, wie die Workbench arbeitet, nicht, wie gut Agenten sind.</translation>
    </message>
    <message>
        <source>%1 (%2), which suits this computer</source>
        <translation>%1 (%2), passt zu diesem Computer</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Models (*.gguf)</source>
        <translation>Modelle (*.gguf)</translation>
    </message>
    <message>
        <source>The model is a download of %1 from Hugging Face. If you cancel, it goes on from there next time.</source>
        <translation>Das Modell ist ein Download von %1 von Hugging Face. Nach einem Abbruch geht er beim nächsten Mal dort weiter.</translation>
    </message>
    <message>
        <source>llama.cpp will be installed in your home folder, from its makers or else from conda-forge.</source>
        <translation>llama.cpp wird in Ihrem persönlichen Ordner installiert, von seinen Entwicklern oder sonst von conda-forge.</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Starten</translation>
    </message>
    <message>
        <source>Nothing needs to be downloaded.</source>
        <translation>Es muss nichts heruntergeladen werden.</translation>
    </message>
    <message>
        <source>It may be too large for this computer&apos;s %1 of memory.</source>
        <translation>Es ist womöglich zu groß für die %1 Arbeitsspeicher dieses Computers.</translation>
    </message>
    <message>
        <source>Starting the model to measure its speed…</source>
        <translation>Das Modell wird gestartet, um seine Geschwindigkeit zu messen…</translation>
    </message>
    <message>
        <source>Run a local model</source>
        <translation>Lokales Modell ausführen</translation>
    </message>
    <message>
        <source>&amp;Own file…</source>
        <translation>&amp;Eigene Datei…</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>Modell wählen</translation>
    </message>
    <message>
        <source>The model is running</source>
        <translation>Das Modell läuft</translation>
    </message>
    <message>
        <source>&amp;Download and start</source>
        <translation>&amp;Herunterladen und starten</translation>
    </message>
    <message>
        <source>Getting the model</source>
        <translation>Modell wird geholt</translation>
    </message>
    <message>
        <source>&amp;Start anyway</source>
        <translation>Trotzdem &amp;starten</translation>
    </message>
</context>
<context>
    <name>dwb::MainWindow</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>Ctrl+Alt+O</source>
        <translation>Ctrl+Alt+O</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Ctrl+O</source>
        <translation>Ctrl+O</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>&amp;Endpoints…</source>
        <translation>&amp;Endpunkte…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Ctrl+1</source>
        <translation>Ctrl+1</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Vergleich</translation>
    </message>
    <message>
        <source>Ctrl+2</source>
        <translation>Ctrl+2</translation>
    </message>
    <message>
        <source>&amp;Episodes</source>
        <translation>&amp;Episoden</translation>
    </message>
    <message>
        <source>Ctrl+3</source>
        <translation>Ctrl+3</translation>
    </message>
    <message>
        <source>&amp;Label</source>
        <translation>&amp;Bewerten</translation>
    </message>
    <message>
        <source>Ctrl+4</source>
        <translation>Ctrl+4</translation>
    </message>
    <message>
        <source>&amp;Tasks</source>
        <translation>&amp;Aufgaben</translation>
    </message>
    <message>
        <source>Ctrl+5</source>
        <translation>Ctrl+5</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>&amp;Paper</translation>
    </message>
    <message>
        <source>Ctrl+6</source>
        <translation>Ctrl+6</translation>
    </message>
    <message>
        <source>&amp;Answer</source>
        <translation>A&amp;ntworten</translation>
    </message>
    <message>
        <source>Ctrl+7</source>
        <translation>Ctrl+7</translation>
    </message>
    <message>
        <source>&amp;About Dialogue Workbench</source>
        <translation>Ü&amp;ber Dialogue Workbench</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Kalibrierung</translation>
    </message>
    <message>
        <source>Download %1</source>
        <translation>%1 herunterladen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>An experiment is running. It can go on in the background, where this window will find it again, or pause once its steps under way have ended.</source>
        <translation>Ein Experiment läuft. Es kann im Hintergrund weiterlaufen, wo dieses Fenster es wiederfindet, oder pausieren, sobald seine laufenden Schritte beendet sind.</translation>
    </message>
    <message>
        <source>Add &amp;tasks</source>
        <translation>Aufgaben &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Re&amp;cent workspaces</source>
        <translation>&amp;Letzte Arbeitsbereiche</translation>
    </message>
    <message>
        <source>&amp;New experiment</source>
        <translation>&amp;Neues Experiment</translation>
    </message>
    <message>
        <source>Run a &amp;local model…</source>
        <translation>&amp;Lokales Modell ausführen…</translation>
    </message>
    <message>
        <source>New &amp;workspace…</source>
        <translation>Neuer &amp;Arbeitsbereich…</translation>
    </message>
    <message>
        <source>Open wor&amp;kspace…</source>
        <translation>Arbeitsbereich ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open the ex&amp;ample</source>
        <translation>Beis&amp;piel öffnen</translation>
    </message>
    <message>
        <source>Download another data set from &amp;Hugging Face…</source>
        <translation>Anderen Datensatz von Hugging Fa&amp;ce herunterladen…</translation>
    </message>
    <message>
        <source>Import tasks from a &amp;file…</source>
        <translation>Aufgaben aus einer Datei i&amp;mportieren…</translation>
    </message>
    <message>
        <source>&amp;Attach first messages and personas…</source>
        <translation>Erste Nachrichten und Personas &amp;anfügen…</translation>
    </message>
    <message>
        <source>Add a task from &amp;your own repository…</source>
        <translation>Aufgabe aus eigenem &amp;Repository hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Import runs…</source>
        <translation>Läufe &amp;importieren…</translation>
    </message>
    <message>
        <source>Import a &amp;folder of runs…</source>
        <translation>&amp;Ordner mit Läufen importieren…</translation>
    </message>
    <message>
        <source>E&amp;xport runs…</source>
        <translation>Läufe e&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Prompts and rubrics…</source>
        <translation>&amp;Prompts und Rubriken…</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>Ein&amp;stellungen</translation>
    </message>
    <message>
        <source>&amp;Overview</source>
        <translation>&amp;Übersicht</translation>
    </message>
    <message>
        <source>&amp;Go to…</source>
        <translation>&amp;Gehe zu…</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>Handb&amp;uch</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>Ctrl+/</source>
        <translation>Ctrl+/</translation>
    </message>
    <message>
        <source>&amp;Check software…</source>
        <translation>&amp;Software testen…</translation>
    </message>
    <message>
        <source>Nothing more can be stored</source>
        <translation>Nichts kann mehr gespeichert werden</translation>
    </message>
    <message>
        <source>&amp;Keep running</source>
        <translation>&amp;Weiterlaufen lassen</translation>
    </message>
    <message>
        <source>&amp;Pause and quit</source>
        <translation>&amp;Pausieren und beenden</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>the verb</comment>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Understand</source>
        <translation>Verstehen</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Publizieren</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>On this page</source>
        <translation>Auf dieser Seite</translation>
    </message>
    <message>
        <source>Charts and tables</source>
        <translation>Diagramme und Tabellen</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Experimente</translation>
    </message>
    <message>
        <source>Switch to light colours</source>
        <translation>Zu hellen Farben wechseln</translation>
    </message>
    <message>
        <source>Switch to dark colours</source>
        <translation>Zu dunklen Farben wechseln</translation>
    </message>
    <message>
        <source>Import tasks from a fo&amp;lder…</source>
        <translation>Aufgaben aus einem &amp;Ordner importieren…</translation>
    </message>
    <message>
        <source>Make tasks from a repositor&amp;y’s history…</source>
        <translation>Aufgaben aus der &amp;Historie eines Repositorys erstellen…</translation>
    </message>
    <message>
        <source>&amp;Questions</source>
        <translation>&amp;Fragen</translation>
    </message>
    <message>
        <source>Ctrl+9</source>
        <translation>Ctrl+9</translation>
    </message>
    <message>
        <source>&amp;Scans</source>
        <translation>&amp;Scans</translation>
    </message>
    <message>
        <source>Ctrl+8</source>
        <translation>Ctrl+8</translation>
    </message>
    <message>
        <source>What each answer was worth</source>
        <translation>Was jede Antwort wert war</translation>
    </message>
    <message>
        <source>Grade every turn</source>
        <translation>Jede Runde prüfen</translation>
    </message>
</context>
<context>
    <name>dwb::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Page of the manual</source>
        <translation>Seite des Handbuchs</translation>
    </message>
    <message>
        <source>No page has these words</source>
        <translation>Keine Seite enthält diese Wörter</translation>
    </message>
</context>
<context>
    <name>dwb::MappingOptions</name>
    <message>
        <source>Measure</source>
        <translation>Maß</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Factor along the axis</source>
        <translation>Faktor entlang der Achse</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Factor for colour</source>
        <translation>Faktor für die Farbe</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Factor for panels</source>
        <translation>Faktor für die Felder</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Marken</translation>
    </message>
    <message>
        <source>Form of the marks</source>
        <translation>Form der Marken</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Balken</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linien</translation>
    </message>
    <message>
        <source>X axis</source>
        <translation>X-Achse</translation>
    </message>
    <message>
        <source>Scale of the x axis</source>
        <translation>Skala der x-Achse</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>Logarithmisch</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Start of the axis</source>
        <translation>Anfang der Achse</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>End of the axis</source>
        <translation>Ende der Achse</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Scale of the values</source>
        <translation>Skala der Werte</translation>
    </message>
    <message>
        <source>Highest first</source>
        <translation>Höchste zuerst</translation>
    </message>
    <message>
        <source>Hatch bars</source>
        <translation>Balken schraffieren</translation>
    </message>
    <message>
        <source>Names, colours and order…</source>
        <translation>Namen, Farben und Reihenfolge…</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>%1 (auto)</source>
        <translation>%1 (auto)</translation>
    </message>
    <message>
        <source>All that is labelled</source>
        <translation>Alles Bewertete</translation>
    </message>
</context>
<context>
    <name>dwb::MessageReviewDialog</name>
    <message>
        <source>&amp;Writer</source>
        <translation>&amp;Verfasser</translation>
    </message>
    <message>
        <source>&amp;Draft</source>
        <translation>&amp;Entwerfen</translation>
    </message>
    <message>
        <source>Two model calls for each task: a draft from its title, and a revision.</source>
        <translation>Zwei Modellaufrufe pro Aufgabe: ein Entwurf aus ihrem Titel und eine Überarbeitung.</translation>
    </message>
    <message>
        <source>Review queue</source>
        <translation>Liste zur Durchsicht</translation>
    </message>
    <message>
        <source>First message</source>
        <translation>Erste Nachricht</translation>
    </message>
    <message>
        <source>Accept (Ctrl+Enter)</source>
        <translation>Annehmen (Strg+Enter)</translation>
    </message>
    <message>
        <source>Full issue</source>
        <translation>Ganzes Issue</translation>
    </message>
    <message>
        <source>Gold patch</source>
        <translation>Gold-Patch</translation>
    </message>
    <message>
        <source>Make a new version of the suite with the accepted messages. Experiments that have started keep the old one.</source>
        <translation>Eine neue Version der Suite mit den angenommenen Nachrichten erstellen. Bereits gestartete Experimente behalten die alte.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>from the suite</source>
        <translation>aus der Suite</translation>
    </message>
    <message>
        <source>drafted</source>
        <translation>entworfen</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>bearbeitet</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>angenommen</translation>
    </message>
    <message>
        <source>Before revision: %1</source>
        <translation>Vor der Überarbeitung: %1</translation>
    </message>
    <message>
        <source>Nothing from the lines that the patches change was found in it.</source>
        <translation>Darin wurde nichts aus den Zeilen gefunden, die die Patches ändern.</translation>
    </message>
    <message>
        <source>The patch or the tests depend on: %1</source>
        <translation>Der Patch oder die Tests hängen ab von: %1</translation>
    </message>
    <message>
        <source>%1 was not accepted. %2</source>
        <translation>%1 wurde nicht angenommen. %2</translation>
    </message>
    <message>
        <source>This suite is built in. A name for your copy:</source>
        <translation>Diese Suite ist eingebaut. Name für Ihre Kopie:</translation>
    </message>
    <message numerus="yes">
        <source>You have edited %n message(s) without accepting. Close all the same?</source>
        <translation>
            <numerusform>Sie haben %n Nachricht bearbeitet, aber nicht angenommen. Trotzdem schließen?</numerusform>
            <numerusform>Sie haben %n Nachrichten bearbeitet, aber nicht angenommen. Trotzdem schließen?</numerusform>
        </translation>
    </message>
    <message>
        <source>First messages</source>
        <translation>Erste Nachrichten</translation>
    </message>
    <message>
        <source>A first message is the vague line that the agent starts with. It must not give the fix away.</source>
        <translation>Die erste Nachricht ist die vage Zeile, mit der der Agent beginnt. Sie darf den Fix nicht verraten.</translation>
    </message>
    <message>
        <source>No task has a first message yet</source>
        <translation>Noch keine Aufgabe hat eine erste Nachricht</translation>
    </message>
    <message>
        <source>Choose a model above. It drafts a message from each task’s title, for you to review.</source>
        <translation>Wählen Sie oben ein Modell. Es entwirft aus dem Titel jeder Aufgabe eine Nachricht, die Sie dann durchsehen.</translation>
    </message>
    <message>
        <source>Hidden tests</source>
        <translation>Verborgene Tests</translation>
    </message>
    <message>
        <source>&amp;Apply to suite</source>
        <translation>In &amp;Suite übernehmen</translation>
    </message>
    <message>
        <source>For tasks &amp;without a message</source>
        <translation>Für Aufgaben &amp;ohne Nachricht</translation>
    </message>
    <message>
        <source>&amp;Also where an unreviewed one came with the suite</source>
        <translation>&amp;Auch wo die Suite eine nicht durchgesehene mitbringt</translation>
    </message>
    <message>
        <source>For &amp;this task again</source>
        <translation>Erneut für &amp;diese Aufgabe</translation>
    </message>
    <message>
        <source>First messages of %1</source>
        <translation>Erste Nachrichten von %1</translation>
    </message>
    <message>
        <source>Draft first messages</source>
        <translation>Erste Nachrichten entwerfen</translation>
    </message>
    <message>
        <source>Drafting first messages</source>
        <translation>Erste Nachrichten werden entworfen</translation>
    </message>
    <message>
        <source>Apply to a copy</source>
        <translation>In eine Kopie übernehmen</translation>
    </message>
    <message>
        <source>Discard the edits</source>
        <translation>Änderungen verwerfen</translation>
    </message>
    <message>
        <source>&amp;Edit the issue…</source>
        <translation>Issue &amp;bearbeiten…</translation>
    </message>
    <message>
        <source>&amp;Issues, messages and facts of mined tasks</source>
        <translation>&amp;Issues, Nachrichten und Fakten der Aufgaben aus der Historie</translation>
    </message>
    <message>
        <source>It names parts of the fix: %1</source>
        <translation>Es nennt Teile des Fixes: %1</translation>
    </message>
    <message>
        <source>All that the user knows. Once it has changed, its facts must be drafted again.</source>
        <translation>Alles, was der Nutzer weiß. Nach einer Änderung müssen seine Fakten neu entworfen werden.</translation>
    </message>
</context>
<context>
    <name>dwb::MiningDialog</name>
    <message>
        <source>Make tasks from a repository’s history</source>
        <translation>Aufgaben aus der Historie eines Repositorys erstellen</translation>
    </message>
    <message>
        <source>Each commit that fixes something, and adds tests for it, can become a task.</source>
        <translation>Jeder Commit, der etwas repariert und Tests dafür hinzufügt, kann eine Aufgabe werden.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Test &amp;more</source>
        <translation>&amp;Weitere testen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Review those that are drafted</source>
        <translation>Die schon entworfenen durchsehen</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>Repository</translation>
    </message>
    <message>
        <source>And how to test it</source>
        <translation>Und wie es getestet wird</translation>
    </message>
    <message>
        <source>Commits</source>
        <translation>Commits</translation>
    </message>
    <message numerus="yes">
        <source>%n task(s)</source>
        <translation>
            <numerusform>%n Aufgabe</numerusform>
            <numerusform>%n Aufgaben</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the real fixes</source>
        <translation>Die echten Fixes finden</translation>
    </message>
    <message>
        <source>Dialogues</source>
        <translation>Dialoge</translation>
    </message>
    <message>
        <source>Drafted by a model</source>
        <translation>Von einem Modell entworfen</translation>
    </message>
    <message>
        <source>&amp;Find commits</source>
        <translation>Commits &amp;finden</translation>
    </message>
    <message>
        <source>&amp;Run the tests</source>
        <translation>&amp;Tests ausführen</translation>
    </message>
    <message>
        <source>&amp;Next: dialogues</source>
        <translation>We&amp;iter: Dialoge</translation>
    </message>
    <message>
        <source>&amp;Review the drafts</source>
        <translation>Entwürfe &amp;durchsehen</translation>
    </message>
    <message>
        <source>&amp;Draft</source>
        <translation>&amp;Entwerfen</translation>
    </message>
    <message>
        <source>Reading the history</source>
        <translation>Die Historie wird gelesen</translation>
    </message>
    <message>
        <source>There is no commit in that range.</source>
        <translation>In diesem Bereich gibt es keinen Commit.</translation>
    </message>
    <message>
        <source>The first commit takes longest, since its environment is set up.</source>
        <translation>Der erste Commit dauert am längsten, weil seine Umgebung eingerichtet wird.</translation>
    </message>
    <message>
        <source>Stop testing? The tasks that were accepted so far are kept.</source>
        <translation>Das Testen beenden? Die bisher angenommenen Aufgaben bleiben erhalten.</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>Beenden und schließen</translation>
    </message>
</context>
<context>
    <name>dwb::MiningForm</name>
    <message>
        <source>The repository, and how to test it</source>
        <translation>Das Repository, und wie es getestet wird</translation>
    </message>
    <message>
        <source>It is only read. The commands run in a sandbox, on a copy.</source>
        <translation>Es wird nur gelesen. Die Befehle laufen in einer Sandbox, auf einer Kopie.</translation>
    </message>
    <message>
        <source>&amp;Repository</source>
        <translation>&amp;Repository</translation>
    </message>
    <message>
        <source>a folder or a URL</source>
        <translation>ein Ordner oder eine URL</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>&amp;Set-up command</source>
        <translation>&amp;Setup-Befehl</translation>
    </message>
    <message>
        <source>none; or such as: python3 -m venv $DWB_ENV &amp;&amp; pip install pytest -e .</source>
        <translation>keiner; oder z. B.: python3 -m venv $DWB_ENV &amp;&amp; pip install pytest -e .</translation>
    </message>
    <message>
        <source>&amp;Test command</source>
        <translation>&amp;Testbefehl</translation>
    </message>
    <message>
        <source>{{tests}} stands for the test files that a commit changes.</source>
        <translation>{{tests}} steht für die Testdateien, die ein Commit ändert.</translation>
    </message>
    <message>
        <source>Co&amp;mmits</source>
        <translation>Co&amp;mmits</translation>
    </message>
    <message>
        <source>the current branch; or such as: v1.0..main</source>
        <translation>der aktuelle Branch; oder etwa: v1.0..main</translation>
    </message>
    <message>
        <source>S&amp;ince</source>
        <translation>Se&amp;it</translation>
    </message>
    <message>
        <source>any day; or a model’s cut-off, such as 2025-03-31</source>
        <translation>jeder Tag; oder der Stichtag eines Modells, etwa 2025-03-31</translation>
    </message>
    <message>
        <source>Tasks &amp;wanted</source>
        <translation>Ge&amp;wünschte Aufgaben</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>S&amp;uite</source>
        <translation>S&amp;uite</translation>
    </message>
    <message>
        <source>named after the repository</source>
        <translation>nach dem Repository benannt</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Weitere Einstellungen</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>any day</source>
        <translation>jeder Tag</translation>
    </message>
    <message>
        <source>Test files</source>
        <translation>Testdateien</translation>
    </message>
    <message>
        <source>those named like tests; or folders and wildcards, with spaces between</source>
        <translation>die wie Tests benannten; oder Ordner und Wildcards, durch Leerzeichen getrennt</translation>
    </message>
    <message>
        <source>Log parser</source>
        <translation>Log-Parser</translation>
    </message>
    <message>
        <source>as the test command says</source>
        <translation>passend zum Testbefehl</translation>
    </message>
    <message>
        <source>Toolchain</source>
        <translation>Toolchain</translation>
    </message>
    <message>
        <source>none; or the folder of a compiler or an interpreter, such as /opt/go</source>
        <translation>keine; oder der Ordner eines Compilers oder Interpreters, etwa /opt/go</translation>
    </message>
    <message>
        <source>Commits to read</source>
        <translation>Zu lesende Commits</translation>
    </message>
    <message>
        <source>Most changed lines</source>
        <translation>Zeilen höchstens</translation>
    </message>
    <message>
        <source>Most fixed tests</source>
        <translation>Tests höchstens</translation>
    </message>
    <message>
        <source>Rounds of tests</source>
        <translation>Testrunden</translation>
    </message>
    <message>
        <source>Commits at once</source>
        <translation>Commits gleichzeitig</translation>
    </message>
    <message>
        <source>The tests need the network</source>
        <translation>Die Tests brauchen das Netzwerk</translation>
    </message>
    <message>
        <source>Also run the commits that were tested before</source>
        <translation>Auch die Commits ausführen, die schon getestet wurden</translation>
    </message>
    <message>
        <source>Choose the repository</source>
        <translation>Repository wählen</translation>
    </message>
    <message>
        <source>The first day</source>
        <translation>Der erste Tag</translation>
    </message>
    <message>
        <source>The last day</source>
        <translation>Der letzte Tag</translation>
    </message>
</context>
<context>
    <name>dwb::ModelCard</name>
    <message>
        <source>Connect a &amp;provider</source>
        <translation>An&amp;bieter verbinden</translation>
    </message>
    <message>
        <source>More about models</source>
        <translation>Mehr zu Modellen</translation>
    </message>
    <message>
        <source>Search models</source>
        <translation>Modelle suchen</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Connect a provider to see its models</source>
        <translation>Verbinden Sie einen Anbieter, um seine Modelle zu sehen</translation>
    </message>
    <message>
        <source>You enter its key once. Your own server works too.</source>
        <translation>Den Schlüssel geben Sie nur einmal ein. Ein eigener Server geht auch.</translation>
    </message>
    <message>
        <source>Tick those that play the agent.</source>
        <translation>Haken Sie an, welche den Agenten spielen.</translation>
    </message>
    <message>
        <source>User and judge</source>
        <translation>Nutzer und Juror</translation>
    </message>
    <message>
        <source>The paper has Llama 3.3 70B as user and Gemma 4 31B as judge.</source>
        <translation>Im Paper ist Llama 3.3 70B der Nutzer und Gemma 4 31B der Juror.</translation>
    </message>
    <message numerus="yes">
        <source>Search %n model(s)</source>
        <translation>
            <numerusform>%n Modell durchsuchen</numerusform>
            <numerusform>%n Modelle durchsuchen</numerusform>
        </translation>
    </message>
    <message>
        <source>Asking the providers for their models…</source>
        <translation>Modelle werden bei den Anbietern abgefragt…</translation>
    </message>
    <message>
        <source>No model fits this search.</source>
        <translation>Kein Modell passt zu dieser Suche.</translation>
    </message>
    <message>
        <source>Add a model by hand…</source>
        <translation>Modell manuell hinzufügen…</translation>
    </message>
    <message>
        <source>Saved endpoints…</source>
        <translation>Gespeicherte Endpunkte…</translation>
    </message>
    <message>
        <source>List the models again</source>
        <translation>Modelle neu auflisten</translation>
    </message>
    <message>
        <source>Disconnect %1</source>
        <translation>%1 trennen</translation>
    </message>
    <message>
        <source>Settings of %1…</source>
        <translation>Einstellungen von %1…</translation>
    </message>
    <message>
        <source>Add %1 with other settings…</source>
        <translation>%1 mit anderen Einstellungen hinzufügen…</translation>
    </message>
    <message>
        <source>Take %1 out of the experiment</source>
        <translation>%1 aus dem Experiment entfernen</translation>
    </message>
</context>
<context>
    <name>dwb::ModelDialog</name>
    <message>
        <source>Model settings</source>
        <translation>Modelleinstellungen</translation>
    </message>
    <message>
        <source>They apply to this experiment.</source>
        <translation>Sie gelten für dieses Experiment.</translation>
    </message>
    <message>
        <source>Also save it for other experiments</source>
        <translation>Auch für andere Experimente speichern</translation>
    </message>
</context>
<context>
    <name>dwb::ModelRoster</name>
    <message>
        <source>Settings of %1</source>
        <translation>Einstellungen von %1</translation>
    </message>
    <message>
        <source>Without prices its cost is unknown, and does not count against a budget.</source>
        <translation>Ohne Preise sind seine Kosten unbekannt und werden auf kein Budget angerechnet.</translation>
    </message>
    <message>
        <source>Dollars for a million tokens. The provider charges more for long prompts or for each request, which recorded costs leave out.</source>
        <translation>Dollar pro Million Tokens. Der Anbieter berechnet Aufschläge für lange Prompts oder pro Anfrage, die in den erfassten Kosten fehlen.</translation>
    </message>
    <message>
        <source>Dollars for a million tokens</source>
        <translation>Dollar pro Million Tokens</translation>
    </message>
    <message>
        <source>%1 (no tools)</source>
        <translation>%1 (keine Tools)</translation>
    </message>
    <message>
        <source>Enter prices…</source>
        <translation>Preise eingeben…</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>Per million tokens</source>
        <translation>Pro Mio. Tokens</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Nutzer</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>Juror</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
</context>
<context>
    <name>dwb::NamesDialog</name>
    <message>
        <source>Names, colours and order</source>
        <translation>Namen, Farben und Reihenfolge</translation>
    </message>
    <message>
        <source>They hold in all figures and tables of this workspace. Data files and macros keep the plain names.</source>
        <translation>Sie gelten in allen Abbildungen und Tabellen dieses Arbeitsbereichs. Datendateien und Makros behalten die einfachen Namen.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>Co&amp;lour…</source>
        <translation>&amp;Farbe…</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Move &amp;down</source>
        <translation>Nach u&amp;nten</translation>
    </message>
    <message>
        <source>Re&amp;set</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Shown as</source>
        <translation>Angezeigt als</translation>
    </message>
</context>
<context>
    <name>dwb::NoteDialog</name>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>&amp;Tags</source>
        <translation>&amp;Schlagwörter</translation>
    </message>
    <message>
        <source>such as: asked too late, for the paper</source>
        <translation>z. B.: zu spät gefragt, fürs Paper</translation>
    </message>
    <message>
        <source>Search finds notes and tags.</source>
        <translation>Die Suche findet Notizen und Schlagwörter.</translation>
    </message>
    <message>
        <source>What did you notice?</source>
        <translation>Was ist Ihnen aufgefallen?</translation>
    </message>
</context>
<context>
    <name>dwb::OverviewPage</name>
    <message>
        <source>Experiment</source>
        <translation>Experiment</translation>
    </message>
    <message>
        <source>&amp;New experiment</source>
        <translation>&amp;Neues Experiment</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alle zeigen</translation>
    </message>
    <message>
        <source>Resolve rate of each run</source>
        <translation>Lösungsquote jedes Laufs</translation>
    </message>
    <message>
        <source>What is happening</source>
        <translation>Was gerade passiert</translation>
    </message>
    <message>
        <source>Pausing</source>
        <translation>Wird pausiert</translation>
    </message>
    <message>
        <source>Cancelling</source>
        <translation>Wird abgebrochen</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>On the cluster</source>
        <translation>Auf dem Cluster</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Unvollständig</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>A few episodes</source>
        <translation>Einige Episoden</translation>
    </message>
    <message>
        <source>Latest episodes</source>
        <translation>Neueste Episoden</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Resolved so far</source>
        <translation>Bisher gelöst</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>With 95% intervals</source>
        <translation>Mit 95-%-Intervallen</translation>
    </message>
    <message>
        <source>A run that stopped early does not have the suite&apos;s rate</source>
        <translation>Ein vorzeitig angehaltener Lauf hat nicht die Quote der Suite</translation>
    </message>
    <message>
        <source>All its runs are archived</source>
        <translation>Alle seine Läufe sind archiviert</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>All conditions</source>
        <translation>Alle Bedingungen</translation>
    </message>
    <message>
        <source>Interim · intervals are wider while a run is unfinished</source>
        <translation>Vorläufig · offene Läufe haben breitere Intervalle</translation>
    </message>
    <message>
        <source>Where the agent asks, and where it is corrected</source>
        <translation>Wo der Agent fragt und wo er korrigiert wird</translation>
    </message>
</context>
<context>
    <name>dwb::OwnAgentsDialog</name>
    <message>
        <source>Agents, in TOML</source>
        <translation>Agenten, in TOML</translation>
    </message>
    <message>
        <source>Add &amp;OpenHands…</source>
        <translation>&amp;OpenHands hinzufügen…</translation>
    </message>
    <message>
        <source>Choose the folder that it is installed in</source>
        <translation>Den Ordner wählen, in dem es installiert ist</translation>
    </message>
    <message>
        <source>Your own agents</source>
        <translation>Eigene Agenten</translation>
    </message>
    <message>
        <source>Any command can play the agent, and so can a program that speaks version 1 of the Agent Client Protocol. It runs in the sandbox, reads only the folders named here, and reaches the ticked models through a relay that holds the key.</source>
        <translation>Jeder Befehl kann den Agenten spielen, ebenso ein Programm, das Version 1 des Agent Client Protocol spricht. Er läuft in der Sandbox, liest nur die hier genannten Ordner und erreicht die angehakten Modelle über ein Relay, das den Schlüssel verwahrt.</translation>
    </message>
    <message>
        <source>{{base_url}}, {{origin}}, {{model}} and {{api_key}} are filled in, and for a command also {{first_message}}, {{prompt}} and {{mcp_url}}.</source>
        <translation>{{base_url}}, {{origin}}, {{model}} und {{api_key}} werden eingesetzt, bei einem Befehl auch {{first_message}}, {{prompt}} und {{mcp_url}}.</translation>
    </message>
    <message>
        <source>Add a co&amp;mmand…</source>
        <translation>&amp;Befehl hinzufügen…</translation>
    </message>
    <message>
        <source>Add mini-&amp;swe-agent…</source>
        <translation>mini-&amp;swe-agent hinzufügen…</translation>
    </message>
</context>
<context>
    <name>dwb::OwnTaskDialog</name>
    <message>
        <source>The fixing commit is split into a gold patch and hidden tests. The tests then run in a sandbox, with and without the patch, to find those that it fixes.</source>
        <translation>Der Fix-Commit wird in einen Gold-Patch und verborgene Tests aufgeteilt. Die Tests laufen dann in einer Sandbox, mit und ohne Patch, um die zu finden, die er repariert.</translation>
    </message>
    <message>
        <source>&amp;Repository</source>
        <translation>&amp;Repository</translation>
    </message>
    <message>
        <source>a folder or a URL</source>
        <translation>ein Ordner oder eine URL</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>&amp;Fixing commit</source>
        <translation>&amp;Fix-Commit</translation>
    </message>
    <message>
        <source>a hash, branch or tag</source>
        <translation>ein Hash, Branch oder Tag</translation>
    </message>
    <message>
        <source>&amp;Base commit</source>
        <translation>&amp;Basis-Commit</translation>
    </message>
    <message>
        <source>the parent of the fixing commit</source>
        <translation>der Vorgänger des Fix-Commits</translation>
    </message>
    <message>
        <source>&amp;Issue</source>
        <translation>&amp;Issue</translation>
    </message>
    <message>
        <source>All that the user knows. Only the simulated user sees it.</source>
        <translation>Alles, was der Nutzer weiß. Nur der simulierte Nutzer sieht es.</translation>
    </message>
    <message>
        <source>First &amp;message</source>
        <translation>&amp;Erste Nachricht</translation>
    </message>
    <message>
        <source>&amp;Test command</source>
        <translation>&amp;Testbefehl</translation>
    </message>
    <message>
        <source>such as: pytest -rA tests</source>
        <translation>z. B.: pytest -rA tests</translation>
    </message>
    <message>
        <source>&amp;Set-up command</source>
        <translation>&amp;Setup-Befehl</translation>
    </message>
    <message>
        <source>none; or such as: python3 -m venv $DWB_ENV &amp;&amp; pip install pytest -e .</source>
        <translation>keiner; oder z. B.: python3 -m venv $DWB_ENV &amp;&amp; pip install pytest -e .</translation>
    </message>
    <message>
        <source>&amp;Log parser</source>
        <translation>&amp;Log-Parser</translation>
    </message>
    <message>
        <source>as the test command says</source>
        <translation>passend zum Testbefehl</translation>
    </message>
    <message>
        <source>Test fil&amp;es</source>
        <translation>Test&amp;dateien</translation>
    </message>
    <message>
        <source>those named like tests; or folders and wildcards, with spaces between</source>
        <translation>die wie Tests benannten; oder Ordner und Wildcards, durch Leerzeichen getrennt</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>the repository’s, and the commit’s hash</source>
        <translation>der des Repositorys und der Hash des Commits</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>Sch&amp;wierigkeit</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>The tests need the net&amp;work</source>
        <translation>Die Tests brauchen das Net&amp;zwerk</translation>
    </message>
    <message>
        <source>Add a task from your repository</source>
        <translation>Aufgabe aus Ihrem Repository hinzufügen</translation>
    </message>
    <message>
        <source>optional: the one vague line that the agent starts with</source>
        <translation>optional: die eine vage Zeile, mit der der Agent beginnt</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Weitere Einstellungen</translation>
    </message>
    <message>
        <source>R&amp;un the tests</source>
        <translation>Tests &amp;ausführen</translation>
    </message>
    <message>
        <source>Choose the repository</source>
        <translation>Repository wählen</translation>
    </message>
</context>
<context>
    <name>dwb::PagePreview</name>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Fit the page</source>
        <translation>Seite einpassen</translation>
    </message>
    <message>
        <source>Show the true size</source>
        <translation>Originalgröße zeigen</translation>
    </message>
    <message>
        <source>Figure 1: %1</source>
        <translation>Abbildung 1: %1</translation>
    </message>
    <message>
        <source>Table 1: %1</source>
        <translation>Tabelle 1: %1</translation>
    </message>
</context>
<context>
    <name>dwb::PaperPage</name>
    <message>
        <source>No figures yet</source>
        <translation>Noch keine Abbildungen</translation>
    </message>
    <message>
        <source>Go to Compare</source>
        <translation>Zum Vergleich</translation>
    </message>
    <message>
        <source>Write every figure and table, with captions and macros, into the folder.</source>
        <translation>Alle Abbildungen und Tabellen samt Bildunterschriften und Makros in den Ordner schreiben.</translation>
    </message>
    <message>
        <source>Open it on the Compare page.</source>
        <translation>Auf der Seite „Vergleich“ öffnen.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Saved figures and tables</source>
        <translation>Gespeicherte Abbildungen und Tabellen</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Bildunterschrift</translation>
    </message>
    <message>
        <source>Macros</source>
        <translation>Makros</translation>
    </message>
    <message>
        <source>What was written or edited in these files outside the workbench will be lost.</source>
        <translation>Was außerhalb der Workbench in diese Dateien geschrieben oder darin geändert wurde, geht verloren.</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>Ü&amp;berschreiben</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot; from this list? Its runs and its files stay.</source>
        <translation>„%1“ aus dieser Liste entfernen? Die zugehörigen Läufe und Dateien bleiben erhalten.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>No folder is chosen yet.</source>
        <translation>Es ist noch kein Ordner gewählt.</translation>
    </message>
    <message>
        <source>Macros: %1. In %2</source>
        <translation>Makros: %1. In %2</translation>
    </message>
    <message>
        <source>%1 × %2 cm</source>
        <translation>%1 × %2 cm</translation>
    </message>
    <message>
        <source>All are written. exhibits.tex shows how to include them.</source>
        <translation>Alle sind geschrieben. exhibits.tex zeigt, wie man sie einbindet.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Paper</translation>
    </message>
    <message>
        <source>&amp;Regenerate all</source>
        <translation>Alle neu er&amp;zeugen</translation>
    </message>
    <message>
        <source>Overwrite edited files…</source>
        <translation>Bearbeitete Dateien überschreiben…</translation>
    </message>
    <message>
        <source>Choose fol&amp;der…</source>
        <translation>&amp;Ordner wählen…</translation>
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation>Verkleinern (−)</translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation>Vergrößern (+)</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Fit the page to the width (0)</source>
        <translation>Seite an die Breite anpassen (0)</translation>
    </message>
    <message>
        <source>100%</source>
        <translation>100 %</translation>
    </message>
    <message>
        <source>The size that it has in print (1)</source>
        <translation>Die Größe im Druck (1)</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Remove from this list…</source>
        <translation>Aus dieser Liste entfernen…</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Abbildungen</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Overwrite edited files</source>
        <translation>Bearbeitete Dateien überschreiben</translation>
    </message>
    <message>
        <source>W&amp;rite all to a folder…</source>
        <translation>Alle in O&amp;rdner schreiben…</translation>
    </message>
    <message>
        <source>Not written yet</source>
        <translation>Noch nicht geschrieben</translation>
    </message>
    <message>
        <source>%1 of %2 up to date</source>
        <translation>%1 von %2 aktuell</translation>
    </message>
    <message>
        <source>Write the figures and tables into a folder</source>
        <translation>Abbildungen und Tabellen in einen Ordner schreiben</translation>
    </message>
    <message>
        <source>Writing the figures and tables</source>
        <translation>Abbildungen und Tabellen werden geschrieben</translation>
    </message>
    <message>
        <source>Names and co&amp;lours…</source>
        <translation>Namen und Far&amp;ben…</translation>
    </message>
    <message>
        <source>They hold in all figures and tables of this workspace.</source>
        <translation>Sie gelten in allen Abbildungen und Tabellen dieses Arbeitsbereichs.</translation>
    </message>
    <message>
        <source>&amp;Add the paper&apos;s study</source>
        <translation>S&amp;tudie hinzufügen</translation>
    </message>
    <message>
        <source>Set saved figures side by side, as (a), (b) and so on.</source>
        <translation>Gespeicherte Abbildungen als (a), (b) usw. nebeneinanderstellen.</translation>
    </message>
    <message>
        <source>Co&amp;mbine…</source>
        <translation>Ko&amp;mbinieren…</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>Change panels…</source>
        <translation>Teilbilder ändern…</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Add the paper&apos;s study</source>
        <translation>Studie des Papers hinzufügen</translation>
    </message>
    <message>
        <source>How the runs of all saved items were made, as far as they record it.</source>
        <translation>Wie die Läufe aller gespeicherten Einträge entstanden sind, soweit sie es festhalten.</translation>
    </message>
    <message>
        <source>Copied the methods paragraph as plain text.</source>
        <translation>Der Methodenabsatz wurde als reiner Text kopiert.</translation>
    </message>
    <message>
        <source>These are saved already: %1. Replacing them discards their captions, labels and sizes.</source>
        <translation>Diese sind schon gespeichert: %1. Beim Ersetzen gehen ihre Bildunterschriften, Beschriftungen und Größen verloren.</translation>
    </message>
    <message>
        <source>&amp;Keep both</source>
        <translation>&amp;Beide behalten</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) (%1)</source>
        <translation>
            <numerusform>%n Lauf (%1)</numerusform>
            <numerusform>%n Läufe (%1)</numerusform>
        </translation>
    </message>
    <message>
        <source>No run is chosen. Choose some on the Compare page.</source>
        <translation>Kein Lauf ist gewählt. Wählen Sie welche auf der Seite „Vergleich“.</translation>
    </message>
    <message>
        <source>The paper&apos;s study is the main table and the standard figures of the chosen runs, on all their tasks: %1.</source>
        <translation>Die Studie des Papers besteht aus der Haupttabelle und den üblichen Abbildungen der gewählten Läufe, mit all ihren Aufgaben: %1.</translation>
    </message>
    <message>
        <source>You can also add any chart or table from the Compare page. Here you fit them to a venue, and write them all into your paper&apos;s folder.</source>
        <translation>Sie können auch jedes Diagramm und jede Tabelle der Seite „Vergleich“ hinzufügen. Hier passen Sie sie ans Publikationsformat an und schreiben alle in den Ordner Ihres Papers.</translation>
    </message>
    <message>
        <source>Making the paper&apos;s study</source>
        <translation>Die Studie des Papers wird erstellt</translation>
    </message>
    <message>
        <source>Saved %1. They show %2.</source>
        <translation>Gespeichert: %1. Sie zeigen %2.</translation>
    </message>
    <message>
        <source>Edit in Com&amp;pare…</source>
        <translation>Im &amp;Vergleich bearbeiten…</translation>
    </message>
</context>
<context>
    <name>dwb::PatchView</name>
    <message>
        <source>Files of the patch</source>
        <translation>Dateien des Patches</translation>
    </message>
    <message>
        <source>Lines of the patch</source>
        <translation>Zeilen des Patches</translation>
    </message>
    <message>
        <source>This patch is malformed, and is shown as text. %1</source>
        <translation>Dieser Patch ist fehlerhaft aufgebaut und wird als Text angezeigt. %1</translation>
    </message>
    <message>
        <source>More about this patch</source>
        <translation>Mehr zu diesem Patch</translation>
    </message>
    <message>
        <source>Old and new &amp;side by side</source>
        <translation>Alt und neu &amp;nebeneinander</translation>
    </message>
    <message>
        <source>&amp;Wrap long lines</source>
        <translation>Lange Zeilen &amp;umbrechen</translation>
    </message>
    <message>
        <source>Show the &amp;files</source>
        <translation>&amp;Dateien zeigen</translation>
    </message>
    <message>
        <source>&amp;Copy the patch</source>
        <translation>Patch &amp;kopieren</translation>
    </message>
    <message>
        <source>Sa&amp;ve the patch…</source>
        <translation>Patch &amp;speichern…</translation>
    </message>
    <message>
        <source>1 file</source>
        <translation>1 Datei</translation>
    </message>
    <message numerus="yes">
        <source>%n files</source>
        <translation>
            <numerusform>%n Datei</numerusform>
            <numerusform>%n Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>Save patch</source>
        <translation>Patch speichern</translation>
    </message>
</context>
<context>
    <name>dwb::PatternsDialog</name>
    <message>
        <source>Find patterns</source>
        <translation>Muster finden</translation>
    </message>
    <message>
        <source>A model describes some episodes in a sentence each, and proposes categories. Edit those, and they become a scan.</source>
        <translation>Ein Modell beschreibt einige Episoden in je einem Satz und schlägt Kategorien vor. Bearbeiten Sie diese, und sie werden zu einem Scan.</translation>
    </message>
    <message>
        <source>&amp;Episodes</source>
        <translation>&amp;Episoden</translation>
    </message>
    <message>
        <source>All of the selected runs, or a query such as verdict:unresolved resolved_in:RUN</source>
        <translation>Alle der gewählten Läufe, oder eine Abfrage wie verdict:unresolved resolved_in:LAUF</translation>
    </message>
    <message>
        <source>&amp;Of interest</source>
        <translation>Von &amp;Interesse</translation>
    </message>
    <message>
        <source>Anything, or such as: why the agent failed</source>
        <translation>Alles, oder etwa: warum der Agent scheiterte</translation>
    </message>
    <message>
        <source>&amp;Read</source>
        <translation>&amp;Lesen</translation>
    </message>
    <message>
        <source>The messages</source>
        <translation>Die Nachrichten</translation>
    </message>
    <message>
        <source>The messages, and the steps without their output</source>
        <translation>Die Nachrichten und die Schritte ohne ihre Ausgabe</translation>
    </message>
    <message>
        <source>The messages and the patch</source>
        <translation>Die Nachrichten und den Patch</translation>
    </message>
    <message>
        <source>How many episodes</source>
        <translation>Wie viele Episoden</translation>
    </message>
    <message>
        <source> episodes</source>
        <translation> Episoden</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modell</translation>
    </message>
    <message>
        <source>Descriptions</source>
        <translation>Beschreibungen</translation>
    </message>
    <message>
        <source>&amp;Categories, one on each line</source>
        <translation>&amp;Kategorien, eine je Zeile</translation>
    </message>
    <message>
        <source>The model&apos;s proposal will stand here.</source>
        <translation>Hier erscheint der Vorschlag des Modells.</translation>
    </message>
    <message>
        <source>The scan&apos;s &amp;name</source>
        <translation>&amp;Name des Scans</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Finden</translation>
    </message>
    <message>
        <source>Make it a &amp;scan</source>
        <translation>Zum &amp;Scan machen</translation>
    </message>
    <message>
        <source>Finding patterns</source>
        <translation>Muster werden gesucht</translation>
    </message>
    <message>
        <source>Spent so far: %1.</source>
        <translation>Bisher ausgegeben: %1.</translation>
    </message>
    <message>
        <source>There is already a scan &quot;%1&quot;. Give this one another name.</source>
        <translation>Es gibt schon einen Scan „%1“. Geben Sie diesem einen anderen Namen.</translation>
    </message>
</context>
<context>
    <name>dwb::PlanSummary</name>
    <message>
        <source>For an 80% chance of a significant result in one comparison, if the two runs disagree on about a fifth of the tasks, as public systems do. Many comparisons at once need a larger difference.</source>
        <translation>Für eine Chance von 80 % auf ein signifikantes Ergebnis in einem Vergleich, wenn die beiden Läufe wie öffentliche Systeme bei etwa einem Fünftel der Aufgaben voneinander abweichen. Viele Vergleiche zugleich brauchen eine größere Differenz.</translation>
    </message>
    <message numerus="yes">
        <source>%n model(s)</source>
        <translation>
            <numerusform>%n Modell</numerusform>
            <numerusform>%n Modelle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scaffold(s)</source>
        <translation>
            <numerusform>%n Scaffold</numerusform>
            <numerusform>%n Scaffolds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n condition(s)</source>
        <translation>
            <numerusform>%n Bedingung</numerusform>
            <numerusform>%n Bedingungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n Lauf</numerusform>
            <numerusform>%n Läufe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n task(s)</source>
        <translation>
            <numerusform>%n Aufgabe</numerusform>
            <numerusform>%n Aufgaben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n repeat(s)</source>
        <translation>
            <numerusform>%n Wiederholung</numerusform>
            <numerusform>%n Wiederholungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n task(s), two runs can hardly be told apart.</source>
        <translation>
            <numerusform>Mit %n Aufgabe lassen sich zwei Läufe kaum unterscheiden.</numerusform>
            <numerusform>Mit %n Aufgaben lassen sich zwei Läufe kaum unterscheiden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n task(s), two runs must differ by about %1 points to be told apart reliably.</source>
        <translation>
            <numerusform>Mit %n Aufgabe müssen zwei Läufe etwa %1 Prozentpunkte auseinanderliegen, um verlässlich unterscheidbar zu sein.</numerusform>
            <numerusform>Mit %n Aufgaben müssen zwei Läufe etwa %1 Prozentpunkte auseinanderliegen, um verlässlich unterscheidbar zu sein.</numerusform>
        </translation>
    </message>
    <message>
        <source>Repeats help somewhat.</source>
        <translation>Wiederholungen helfen etwas.</translation>
    </message>
    <message numerus="yes">
        <source>This adds %n episode(s) to the experiment of that name.</source>
        <translation>
            <numerusform>Dies fügt dem Experiment dieses Namens %n Episode hinzu.</numerusform>
            <numerusform>Dies fügt dem Experiment dieses Namens %n Episoden hinzu.</numerusform>
        </translation>
    </message>
    <message>
        <source>This experiment exists. Add tasks, repeats or runs to extend it.</source>
        <translation>Dieses Experiment gibt es schon. Fügen Sie Aufgaben, Wiederholungen oder Läufe hinzu, um es zu erweitern.</translation>
    </message>
    <message>
        <source>Next, tick a model under Agents.</source>
        <translation>Haken Sie als Nächstes unter „Agenten“ ein Modell an.</translation>
    </message>
    <message>
        <source>This will run</source>
        <translation>Das wird ausgeführt</translation>
    </message>
    <message>
        <source>Before it can run</source>
        <translation>Vor dem Start</translation>
    </message>
    <message numerus="yes">
        <source>%Ln episode(s)</source>
        <translation>
            <numerusform>%Ln Episode</numerusform>
            <numerusform>%Ln Episoden</numerusform>
        </translation>
    </message>
    <message>
        <source>For each model: %1</source>
        <translation>Pro Modell: %1</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Kostenlos</translation>
    </message>
    <message>
        <source>It calls no model that charges.</source>
        <translation>Es ruft kein kostenpflichtiges Modell auf.</translation>
    </message>
    <message numerus="yes">
        <source>Forecast from %n earlier episode(s).</source>
        <translation>
            <numerusform>Prognose aus %n früheren Episode.</numerusform>
            <numerusform>Prognose aus %n früheren Episoden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Models without prices are left out.</source>
        <translation>Modelle ohne Preise sind nicht enthalten.</translation>
    </message>
    <message>
        <source>They were not all scored, so the judge will add to this.</source>
        <translation>Nicht alle wurden benotet, daher kommen Kosten für den Juror hinzu.</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Etwa %1</translation>
    </message>
    <message>
        <source>No budget limits what it spends.</source>
        <translation>Kein Budget begrenzt die Ausgaben.</translation>
    </message>
    <message>
        <source>The %1 budget would pause it at about %2%.</source>
        <translation>Mit dem Budget von %1 würde es bei etwa %2 % pausieren.</translation>
    </message>
    <message>
        <source>That is within the %1 budget.</source>
        <translation>Das liegt im Budget von %1.</translation>
    </message>
    <message>
        <source>It pauses once %1 is spent.</source>
        <translation>Es pausiert, sobald %1 ausgegeben sind.</translation>
    </message>
    <message>
        <source>The cost is unknown until every model has prices.</source>
        <translation>Die Kosten sind unbekannt, bis jedes Modell Preise hat.</translation>
    </message>
    <message>
        <source>The cost is unknown until a pilot has run with the same models and settings.</source>
        <translation>Die Kosten sind unbekannt, bis ein Pilotversuch mit denselben Modellen und Einstellungen gelaufen ist.</translation>
    </message>
</context>
<context>
    <name>dwb::PreflightDialog</name>
    <message>
        <source>Experiments can run here.</source>
        <translation>Experimente können hier laufen.</translation>
    </message>
    <message>
        <source>Check software</source>
        <translation>Software testen</translation>
    </message>
    <message>
        <source>What experiments need on this computer.</source>
        <translation>Was Experimente auf diesem Rechner brauchen.</translation>
    </message>
</context>
<context>
    <name>dwb::PrepareDialog</name>
    <message>
        <source>Builds or pulls each task’s environment, and tests it with and without its gold patch. Tasks that fail are left out of new experiments. No model is called.</source>
        <translation>Baut oder holt die Umgebung jeder Aufgabe und testet sie mit und ohne Gold-Patch. Scheiternde Aufgaben bleiben aus neuen Experimenten heraus. Kein Modell wird aufgerufen.</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>&amp;Tasks</source>
        <translation>&amp;Aufgaben</translation>
    </message>
    <message>
        <source>Sand&amp;box</source>
        <translation>Sand&amp;box</translation>
    </message>
    <message>
        <source>At &amp;once</source>
        <translation>&amp;Gleichzeitig</translation>
    </message>
    <message>
        <source>&amp;Again, if they have a verdict</source>
        <translation>&amp;Erneut, auch mit Urteil</translation>
    </message>
    <message>
        <source>&amp;SWE-bench</source>
        <translation>&amp;SWE-bench</translation>
    </message>
    <message>
        <source>A checkout of version 4.1.0, for its lock files. Without one, they are downloaded.</source>
        <translation>Ein Checkout der Version 4.1.0, für die Lock-Dateien. Sonst werden sie heruntergeladen.</translation>
    </message>
    <message>
        <source>C&amp;lones</source>
        <translation>&amp;Klone</translation>
    </message>
    <message>
        <source>A folder with clones of the repositories. Without one, they are downloaded.</source>
        <translation>Ein Ordner mit Klonen der Repositorys. Sonst werden sie heruntergeladen.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>&amp;Pausieren</translation>
    </message>
    <message>
        <source>&amp;Prepare</source>
        <translation>&amp;Vorbereiten</translation>
    </message>
    <message>
        <source>preparing</source>
        <translation>in Vorbereitung</translation>
    </message>
    <message>
        <source>Prepare %1</source>
        <translation>%1 vorbereiten</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message numerus="yes">
        <source>All %n task(s)</source>
        <translation>
            <numerusform>Die %n Aufgabe</numerusform>
            <numerusform>Alle %n Aufgaben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n task(s) in the list</source>
        <translation>
            <numerusform>Die %n Aufgabe in der Liste</numerusform>
            <numerusform>Die %n Aufgaben in der Liste</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n selected task(s)</source>
        <translation>
            <numerusform>Die %n ausgewählte Aufgabe</numerusform>
            <numerusform>Die %n ausgewählten Aufgaben</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Ordner wählen</translation>
    </message>
    <message>
        <source>Pausing…</source>
        <translation>Wird pausiert…</translation>
    </message>
    <message>
        <source>Testing. It goes on if you close this.</source>
        <translation>Es wird getestet. Das geht weiter, wenn Sie dies schließen.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Zurückgestellt</translation>
    </message>
    <message>
        <source>Built environments</source>
        <translation>Gebaute Umgebungen</translation>
    </message>
    <message>
        <source>And %1 that all tasks share</source>
        <translation>Dazu %1, die sich alle teilen</translation>
    </message>
    <message>
        <source>Each of these tasks has been prepared.</source>
        <translation>Jede dieser Aufgaben ist vorbereitet.</translation>
    </message>
    <message>
        <source>Double-click one to open it</source>
        <translation>Ein Doppelklick öffnet sie</translation>
    </message>
</context>
<context>
    <name>dwb::ProbeDialog</name>
    <message>
        <source>&amp;Run</source>
        <translation>S&amp;tarten</translation>
    </message>
    <message>
        <source>Tas&amp;k</source>
        <translation>A&amp;ufgabe</translation>
    </message>
    <message>
        <source>T&amp;urn</source>
        <translation>Run&amp;de</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>&amp;Times for each side</source>
        <translation>&amp;Versuche je Seite</translation>
    </message>
    <message>
        <source>&amp;Budget (US$)</source>
        <translation>&amp;Budget (US$)</translation>
    </message>
    <message>
        <source>as large as that of the run</source>
        <translation>so groß wie das des Laufs</translation>
    </message>
    <message>
        <source>For all that is measured of this run in this way, earlier episodes included.</source>
        <translation>Für alles, was an diesem Lauf so gemessen wird, frühere Episoden eingeschlossen.</translation>
    </message>
    <message>
        <source>Show the r&amp;esults</source>
        <translation>&amp;Ergebnisse zeigen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>&amp;Messen</translation>
    </message>
    <message>
        <source>What each answer was worth</source>
        <translation>Was jede Antwort wert war</translation>
    </message>
    <message>
        <source>Knock out facts</source>
        <translation>Fakten weglassen</translation>
    </message>
    <message>
        <source>Each turn is forked with the reply that it got, and with that reply withheld.</source>
        <translation>Jede Runde wird mit ihrer Antwort abgezweigt, und ohne diese Antwort.</translation>
    </message>
    <message>
        <source>Each task runs with a user who knows all its facts, and with one who lacks each in turn.</source>
        <translation>Jede Aufgabe läuft mit einem Nutzer, der alle Fakten kennt, und mit einem, dem je einer fehlt.</translation>
    </message>
    <message>
        <source>The budget</source>
        <translation>Das Budget</translation>
    </message>
    <message>
        <source>%1 of %2 episodes</source>
        <translation>%1 von %2 Episoden</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausieren</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>unbegrenzt</translation>
    </message>
</context>
<context>
    <name>dwb::ProgressDialog</name>
    <message>
        <source>Cancelling…</source>
        <translation>Wird abgebrochen…</translation>
    </message>
</context>
<context>
    <name>dwb::PromptsDialog</name>
    <message>
        <source>Prompts</source>
        <translation>Prompts</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>New experiments use the prompts as saved. Those that have started keep their own.</source>
        <translation>Neue Experimente verwenden die gespeicherten Prompts. Bereits gestartete behalten ihre eigenen.</translation>
    </message>
    <message>
        <source>Make a new scaffold or persona from this one.</source>
        <translation>Daraus ein neues Scaffold oder eine neue Persona erstellen.</translation>
    </message>
    <message>
        <source>&amp;Revert</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation>Ctrl+S</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The agent&apos;s system prompt.</source>
        <translation>Der System-Prompt des Agenten.</translation>
    </message>
    <message>
        <source>How a simulated user talks. Seed and task decide who is cast.</source>
        <translation>Wie ein simulierter Nutzer spricht. Seed und Aufgabe bestimmen, wer die Rolle bekommt.</translation>
    </message>
    <message>
        <source>The form of the judge&apos;s answer. Its keys are those that are read.</source>
        <translation>Die Form der Antwort des Jurors. Ihre Schlüssel sind die, die ausgelesen werden.</translation>
    </message>
    <message>
        <source>Sets the dialogue off as data.</source>
        <translation>Grenzt den Dialog als Daten ab.</translation>
    </message>
    <message>
        <source>Follows an answer that could not be read.</source>
        <translation>Folgt auf eine Antwort, die nicht gelesen werden konnte.</translation>
    </message>
    <message>
        <source>Asks for a first message.</source>
        <translation>Bittet um eine erste Nachricht.</translation>
    </message>
    <message>
        <source>Asks to take out what it gives away.</source>
        <translation>Bittet darum, zu streichen, was sie verrät.</translation>
    </message>
    <message>
        <source>Asks to split an issue into the facts that its first message lacks.</source>
        <translation>Bittet darum, ein Issue in die Fakten zu zerlegen, die seiner ersten Nachricht fehlen.</translation>
    </message>
    <message>
        <source>Stands for the issue when the user knows only some facts.</source>
        <translation>Ersetzt das Issue, wenn der Nutzer nur einige Fakten kennt.</translation>
    </message>
    <message>
        <source>Added for a user who answers only some questions.</source>
        <translation>Wird für einen Nutzer ergänzt, der nur einige Fragen beantwortet.</translation>
    </message>
    <message>
        <source>The first prompt of your own agent.</source>
        <translation>Der erste Prompt Ihres eigenen Agenten.</translation>
    </message>
    <message>
        <source>The part that all scaffolds share.</source>
        <translation>Der Teil, den alle Scaffolds gemeinsam haben.</translation>
    </message>
    <message>
        <source>How the agent&apos;s tools are described to it.</source>
        <translation>Wie dem Agenten seine Tools beschrieben werden.</translation>
    </message>
    <message>
        <source>The simulated user&apos;s system prompt.</source>
        <translation>Der System-Prompt des simulierten Nutzers.</translation>
    </message>
    <message>
        <source>Asks the simulator to check its draft.</source>
        <translation>Bittet den Simulator, seinen Entwurf zu kontrollieren.</translation>
    </message>
    <message>
        <source>Asks the simulator to rewrite its draft.</source>
        <translation>Bittet den Simulator, seinen Entwurf umzuschreiben.</translation>
    </message>
    <message>
        <source>What the simulator hears before its first message.</source>
        <translation>Was der Simulator vor seiner ersten Nachricht hört.</translation>
    </message>
    <message>
        <source>The users&apos; names, one on each line.</source>
        <translation>Die Namen der Nutzer, einer pro Zeile.</translation>
    </message>
    <message>
        <source>What the agent is told when nobody answers.</source>
        <translation>Was dem Agenten gesagt wird, wenn niemand antwortet.</translation>
    </message>
    <message>
        <source>%1 Placeholders: %2</source>
        <translation>%1 Platzhalter: %2</translation>
    </message>
    <message>
        <source>The copy&apos;s name:</source>
        <translation>Name der Kopie:</translation>
    </message>
    <message>
        <source>Scaffolds</source>
        <translation>Scaffolds</translation>
    </message>
    <message>
        <source>All scaffolds</source>
        <translation>Alle Scaffolds</translation>
    </message>
    <message>
        <source>Simulated user</source>
        <translation>Simulierter Nutzer</translation>
    </message>
    <message>
        <source>Varied users</source>
        <translation>Variierte Nutzer</translation>
    </message>
    <message>
        <source>Personas</source>
        <translation>Personas</translation>
    </message>
    <message>
        <source>Rubrics</source>
        <translation>Rubriken</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>Juror</translation>
    </message>
    <message>
        <source>First messages</source>
        <translation>Erste Nachrichten</translation>
    </message>
    <message>
        <source>Fact ledgers</source>
        <translation>Faktenlisten</translation>
    </message>
    <message>
        <source>Own agents</source>
        <translation>Eigene Agenten</translation>
    </message>
    <message>
        <source>%1 (edited)</source>
        <translation>%1 (bearbeitet)</translation>
    </message>
    <message>
        <source>%1 (yours)</source>
        <translation>%1 (von Ihnen)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>A name may hold letters, digits, &quot;-&quot;, &quot;_&quot; and &quot;.&quot;.</source>
        <translation>Ein Name darf Buchstaben, Ziffern, „-“, „_“ und „.“ enthalten.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is taken.</source>
        <translation>Der Name „%1“ ist vergeben.</translation>
    </message>
    <message>
        <source>Saved in %1. Experiments that have started keep their own prompts.</source>
        <translation>In %1 gespeichert. Bereits gestartete Experimente behalten ihre eigenen Prompts.</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>Änderungen speichern?</translation>
    </message>
    <message>
        <source>What judges and raters go by. A change makes a new version. A copy under a new name adds a scale from 1 to 3.</source>
        <translation>Wonach sich Juroren und Bewerter richten. Eine Änderung ergibt eine neue Version. Eine Kopie unter neuem Namen fügt eine Skala von 1 bis 3 hinzu.</translation>
    </message>
    <message>
        <source>Sent to servers that can hold an answer to a schema. If you edit only the answer&apos;s form, it is not sent.</source>
        <translation>Geht an Server, die eine Antwort an ein Schema binden können. Wenn Sie nur die Antwortform ändern, wird es nicht gesendet.</translation>
    </message>
    <message>
        <source>Prompts and rubrics</source>
        <translation>Prompts und Rubriken</translation>
    </message>
    <message>
        <source>&amp;Copy as…</source>
        <translation>&amp;Kopieren als…</translation>
    </message>
    <message>
        <source>Copy as</source>
        <translation>Kopieren als</translation>
    </message>
    <message>
        <source>&amp;Revert to built-in</source>
        <translation>Auf Standard &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Asks for the issue of a mined task.</source>
        <translation>Bittet um das Issue einer Aufgabe aus der Historie.</translation>
    </message>
    <message>
        <source>Follows an issue that could not be used.</source>
        <translation>Folgt auf ein Issue, das nicht brauchbar war.</translation>
    </message>
    <message>
        <source>What a command gets for {{prompt}}.</source>
        <translation>Was ein Befehl für {{prompt}} erhält.</translation>
    </message>
    <message>
        <source>How the MCP tool ask_user is described.</source>
        <translation>Wie das MCP-Werkzeug ask_user beschrieben wird.</translation>
    </message>
    <message>
        <source>Tells your own agent that nobody will reply.</source>
        <translation>Teilt Ihrem eigenen Agenten mit, dass niemand antworten wird.</translation>
    </message>
    <message>
        <source>Issues</source>
        <translation>Issues</translation>
    </message>
    <message>
        <source>Commands as agents</source>
        <translation>Befehle als Agenten</translation>
    </message>
    <message>
        <source>Scans</source>
        <translation>Scans</translation>
    </message>
    <message>
        <source>Added to the simulator&apos;s prompt under %1.</source>
        <translation>Wird unter %1 an den Prompt des Simulators angefügt.</translation>
    </message>
    <message>
        <source>Asks which facts make the reply, under facts_only.</source>
        <translation>Fragt unter facts_only, aus welchen Fakten die Antwort besteht.</translation>
    </message>
    <message>
        <source>Hands the finished work to the user for a review.</source>
        <translation>Übergibt die fertige Arbeit dem Nutzer zur Durchsicht.</translation>
    </message>
    <message>
        <source>Stands for {{changes}} when a review shows the diff.</source>
        <translation>Steht für {{changes}}, wenn eine Durchsicht den Diff zeigt.</translation>
    </message>
    <message>
        <source>The reply when no fact applies, under facts_only.</source>
        <translation>Die Antwort unter facts_only, wenn kein Fakt passt.</translation>
    </message>
    <message>
        <source>The reply that accepts the work, under facts_only.</source>
        <translation>Die Antwort unter facts_only, die die Arbeit annimmt.</translation>
    </message>
    <message>
        <source>Gives each reply its length and habits, under like_people.</source>
        <translation>Gibt unter like_people jeder Antwort ihre Länge und ihre Eigenheiten.</translation>
    </message>
    <message>
        <source>How each habit is asked for, under like_people.</source>
        <translation>Wie unter like_people jede Eigenheit verlangt wird.</translation>
    </message>
    <message>
        <source>The lengths and habits of real replies, which like_people draws from.</source>
        <translation>Die Längen und Eigenheiten echter Antworten, aus denen like_people zieht.</translation>
    </message>
    <message>
        <source>Stands for {{rules}} in a scan with this kind of answer.</source>
        <translation>Steht für {{rules}} in einem Scan mit dieser Art von Antwort.</translation>
    </message>
    <message>
        <source>The system prompt of the model that answers a scan.</source>
        <translation>Der System-Prompt des Modells, das einen Scan beantwortet.</translation>
    </message>
    <message>
        <source>Puts a scan&apos;s question, after the record.</source>
        <translation>Stellt die Frage eines Scans, nach der Aufzeichnung.</translation>
    </message>
    <message>
        <source>Added to {{rules}} when a category or a number comes with a quote.</source>
        <translation>Wird an {{rules}} angefügt, wenn zu einer Kategorie oder Zahl ein Zitat gehört.</translation>
    </message>
    <message>
        <source>Asks what stands out in one record, to find patterns.</source>
        <translation>Fragt, was an einer Aufzeichnung auffällt, um Muster zu finden.</translation>
    </message>
    <message>
        <source>Asks for categories that sort those descriptions.</source>
        <translation>Fragt nach Kategorien, die diese Beschreibungen ordnen.</translation>
    </message>
</context>
<context>
    <name>dwb::ProviderDialog</name>
    <message>
        <source>Connect a provider</source>
        <translation>Anbieter verbinden</translation>
    </message>
    <message>
        <source>Its models are then listed in every new experiment, with prices if it gives them.</source>
        <translation>Seine Modelle stehen dann in jedem neuen Experiment zur Wahl, mit Preisen, sofern er sie nennt.</translation>
    </message>
    <message>
        <source>Providers</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation>&amp;Schlüssel</translation>
    </message>
    <message>
        <source>&amp;Base URL</source>
        <translation>&amp;Basis-URL</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>&amp;Connect</source>
        <translation>&amp;Verbinden</translation>
    </message>
    <message>
        <source>Another server</source>
        <translation>Anderer Server</translation>
    </message>
    <message>
        <source>if the server needs one</source>
        <translation>falls der Server einen braucht</translation>
    </message>
    <message>
        <source>The key is taken from the environment variable %1.</source>
        <translation>Der Schlüssel stammt aus der Umgebungsvariablen %1.</translation>
    </message>
    <message>
        <source>It becomes %1 in the system keychain, and is never in a workspace. Leave it empty to use the key that is already there.</source>
        <translation>Er wird als %1 im Schlüsselbund des Systems abgelegt, nie in einem Arbeitsbereich. Lassen Sie das Feld leer, um den dort vorhandenen Schlüssel zu nutzen.</translation>
    </message>
    <message>
        <source>Give the provider a name.</source>
        <translation>Geben Sie dem Anbieter einen Namen.</translation>
    </message>
    <message>
        <source>Asking for its models…</source>
        <translation>Modelle werden abgefragt…</translation>
    </message>
</context>
<context>
    <name>dwb::QueryEdit</name>
    <message>
        <source>Query</source>
        <translation>Abfrage</translation>
    </message>
    <message>
        <source>Search, or add a filter…</source>
        <translation>Suchen oder Filter hinzufügen…</translation>
    </message>
</context>
<context>
    <name>dwb::QueryStrip</name>
    <message>
        <source>These lack what the query asks about, such as a recorded dialogue, a user or a cost. They are left out of the shares and of the rest.</source>
        <translation>Diesen fehlt, wonach die Abfrage fragt, etwa ein aufgezeichneter Dialog, ein Nutzer oder Kosten. Sie zählen weder zu den Anteilen noch zum Rest.</translation>
    </message>
    <message>
        <source>The runs and tasks that are selected for all pages stay as they are.</source>
        <translation>Die für alle Seiten gewählten Läufe und Aufgaben bleiben unverändert.</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>Aufteilen nach</translation>
    </message>
    <message>
        <source>Chart these</source>
        <translation>Als Diagramm</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Schlagwort</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Search beyond the selection</source>
        <translation>Außerhalb der Auswahl suchen</translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln more beyond the selection</source>
        <translation>
            <numerusform>%Ln weitere außerhalb der Auswahl zeigen</numerusform>
            <numerusform>%Ln weitere außerhalb der Auswahl zeigen</numerusform>
        </translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message numerus="yes">
        <source>%Ln episode(s)</source>
        <translation>
            <numerusform>%Ln Episode</numerusform>
            <numerusform>%Ln Episoden</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 resolved %2</source>
        <translation>%1 gelöst %2</translation>
    </message>
    <message>
        <source>No rate until the run&apos;s failures are known</source>
        <translation>Keine Quote, bis die Fehlschläge des Laufs bekannt sind</translation>
    </message>
    <message>
        <source>the rest %1 %2</source>
        <translation>Rest %1 %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln without data</source>
        <translation>
            <numerusform>%Ln ohne Daten</numerusform>
            <numerusform>%Ln ohne Daten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected</source>
        <translation>
            <numerusform>%Ln ausgewählt</numerusform>
            <numerusform>%Ln ausgewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>Numbers of each group</source>
        <translation>Zahlen jeder Gruppe</translation>
    </message>
    <message>
        <source>A run&apos;s repeats of a task are averaged first, and behind a chart&apos;s mark all its episodes. The interval has a confidence of 95%.</source>
        <translation>Die Wiederholungen einer Aufgabe in einem Lauf werden zuerst gemittelt, hinter einer Marke alle ihre Episoden. Angegeben ist das 95-%-Intervall.</translation>
    </message>
    <message>
        <source>%1 resolved %2, averaged by task</source>
        <translation>%1 gelöst %2, je Aufgabe gemittelt</translation>
    </message>
    <message>
        <source>Scan these</source>
        <translation>Diese scannen</translation>
    </message>
</context>
<context>
    <name>dwb::QuestionsPage</name>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Words in a question…</source>
        <translation>Wörter in einer Frage…</translation>
    </message>
    <message>
        <source>Words in a question</source>
        <translation>Wörter in einer Frage</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Chart the kinds</source>
        <translation>Arten als Diagramm</translation>
    </message>
    <message>
        <source>Chart their payoff</source>
        <translation>Ertrag als Diagramm</translation>
    </message>
    <message>
        <source>Have a model read them</source>
        <translation>Von einem Modell lesen lassen</translation>
    </message>
    <message>
        <source>No questions</source>
        <translation>Keine Fragen</translation>
    </message>
    <message>
        <source>No agent has asked such a question in the selected runs.</source>
        <translation>In den gewählten Läufen hat kein Agent eine solche Frage gestellt.</translation>
    </message>
    <message>
        <source>The question and its reply</source>
        <translation>Die Frage und ihre Antwort</translation>
    </message>
    <message>
        <source>&amp;Read the dialogue</source>
        <translation>Dialog &amp;lesen</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>In the code</source>
        <translation>Im Code</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Beantwortet</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>What kind is each?</source>
        <translation>Welcher Art ist jede?</translation>
    </message>
    <message>
        <source>Could the repository have answered it?</source>
        <translation>Hätte das Repository sie beantworten können?</translation>
    </message>
    <message>
        <source>Was it answered, and with what?</source>
        <translation>Wurde sie beantwortet, und womit?</translation>
    </message>
    <message>
        <source>These are the first %L1 of %L2. Select fewer runs to see the rest.</source>
        <translation>Dies sind die ersten %L1 von %L2. Wählen Sie weniger Läufe, um den Rest zu sehen.</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln Frage</numerusform>
            <numerusform>%Ln Fragen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %Ln episode(s), counted by rule</source>
        <translation>
            <numerusform>in %Ln Episode, nach Regel gezählt</numerusform>
            <numerusform>in %Ln Episoden, nach Regel gezählt</numerusform>
        </translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Unresolved</source>
        <translation>Ungelöst</translation>
    </message>
    <message numerus="yes">
        <source>%n new fact(s)</source>
        <translation>
            <numerusform>%n neuer Fakt</numerusform>
            <numerusform>%n neue Fakten</numerusform>
        </translation>
    </message>
    <message>
        <source>What it yielded</source>
        <translation>Was sie ergab</translation>
    </message>
    <message>
        <source>What its turn yielded</source>
        <translation>Was ihre Runde ergab</translation>
    </message>
    <message>
        <source>The reply to its turn</source>
        <translation>Die Antwort auf ihre Runde</translation>
    </message>
    <message>
        <source>Episode</source>
        <translation>Episode</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>What the reply to its turn was worth</source>
        <translation>Was die Antwort auf diese Runde wert war</translation>
    </message>
</context>
<context>
    <name>dwb::RatingPane</name>
    <message>
        <source>Dialogue</source>
        <translation>Dialog</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Rated items</source>
        <translation>Bewertete Einträge</translation>
    </message>
    <message>
        <source>Full issue</source>
        <translation>Ganzes Issue</translation>
    </message>
    <message>
        <source>Rubric</source>
        <translation>Rubrik</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Nutzer</translation>
    </message>
    <message>
        <source>Automatic reply</source>
        <translation>Automatische Antwort</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>Agent, finishing</source>
        <translation>Agent, zum Abschluss</translation>
    </message>
    <message>
        <source>User: the reply to check</source>
        <translation>Nutzer: die zu kontrollierende Antwort</translation>
    </message>
    <message>
        <source>The agent stopped without a closing message.</source>
        <translation>Der Agent hat ohne Abschlussnachricht aufgehört.</translation>
    </message>
    <message>
        <source>How the agent closed was not recorded.</source>
        <translation>Wie der Agent abgeschlossen hat, wurde nicht aufgezeichnet.</translation>
    </message>
    <message>
        <source>Item %1 of %2</source>
        <translation>Eintrag %1 von %2</translation>
    </message>
    <message>
        <source>A label was not stored, and will be asked for again. %1</source>
        <translation>Eine Bewertung wurde nicht gespeichert und wird erneut abgefragt. %1</translation>
    </message>
    <message>
        <source>See the agreement</source>
        <translation>Übereinstimmung ansehen</translation>
    </message>
    <message>
        <source>All that this user knows</source>
        <translation>Alles, was dieser Nutzer weiß</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Ihre Bewertung</translation>
    </message>
    <message>
        <source>%1 of %2 rated</source>
        <translation>%1 von %2 bewertet</translation>
    </message>
    <message>
        <source>You have rated the whole sample.</source>
        <translation>Sie haben die ganze Stichprobe bewertet.</translation>
    </message>
    <message>
        <source>rate</source>
        <translation>bewerten</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>antworten</translation>
    </message>
    <message>
        <source>yes to all</source>
        <translation>ja zu allen</translation>
    </message>
    <message>
        <source>go back</source>
        <translation>zurück</translation>
    </message>
    <message>
        <source>browse</source>
        <translation>blättern</translation>
    </message>
</context>
<context>
    <name>dwb::RatingRows</name>
    <message>
        <source>1 Poor</source>
        <translation>1 Schwach</translation>
    </message>
    <message>
        <source>2 Fair</source>
        <translation>2 Mittel</translation>
    </message>
    <message>
        <source>3 Good</source>
        <translation>3 Gut</translation>
    </message>
    <message>
        <source>A whole number from %1 to %2</source>
        <translation>Eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>A whole number</source>
        <translation>Eine ganze Zahl</translation>
    </message>
    <message>
        <source>Take this number</source>
        <translation>Diese Zahl nehmen</translation>
    </message>
</context>
<context>
    <name>dwb::ReportTable</name>
    <message>
        <source>With its 95% interval</source>
        <translation>Mit 95-%-Intervall</translation>
    </message>
    <message>
        <source>At least this much, since a part of it is unknown</source>
        <translation>Mindestens so viel, da ein Teil unbekannt ist</translation>
    </message>
    <message>
        <source>The best of its rivals</source>
        <translation>Am besten unter seinen Konkurrenten</translation>
    </message>
    <message>
        <source>Differs significantly from what it is tested against</source>
        <translation>Weicht signifikant von seiner Referenz ab</translation>
    </message>
    <message>
        <source>Stopped early</source>
        <translation>Vorzeitig angehalten</translation>
    </message>
</context>
<context>
    <name>dwb::ReportView</name>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Nothing to show yet</source>
        <translation>Noch nichts zu zeigen</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Use only the shared tasks</source>
        <translation>Nur gemeinsame Aufgaben verwenden</translation>
    </message>
</context>
<context>
    <name>dwb::ResultPane</name>
    <message>
        <source>Patch</source>
        <translation>Patch</translation>
    </message>
    <message>
        <source>The agent&apos;s patch</source>
        <translation>Der Patch des Agenten</translation>
    </message>
    <message>
        <source>The other patch</source>
        <translation>Der andere Patch</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Noten</translation>
    </message>
    <message>
        <source>What the judge made of it</source>
        <translation>Die Einschätzung des Jurors</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>Fakten</translation>
    </message>
    <message>
        <source>Fact ledger</source>
        <translation>Faktenliste</translation>
    </message>
    <message>
        <source>Full issue</source>
        <translation>Issue</translation>
    </message>
    <message>
        <source>The imported files hold no test log.</source>
        <translation>Die importierten Dateien enthalten kein Testlog.</translation>
    </message>
    <message>
        <source>No tests were run.</source>
        <translation>Es wurden keine Tests ausgeführt.</translation>
    </message>
    <message>
        <source>It awaits its judge.</source>
        <translation>Wartet auf den Juror.</translation>
    </message>
    <message>
        <source>The patch was too large to keep.</source>
        <translation>Der Patch war zu groß zum Speichern.</translation>
    </message>
    <message>
        <source>The patch touches test set-up: %1</source>
        <translation>Der Patch berührt das Test-Setup: %1</translation>
    </message>
    <message>
        <source>Gold patch</source>
        <translation>Gold-Patch</translation>
    </message>
    <message>
        <source>That run has changed nothing.</source>
        <translation>Der andere Lauf hat nichts geändert.</translation>
    </message>
    <message>
        <source>The gold patch is the fix that the task came with.</source>
        <translation>Der Gold-Patch ist der Fix, der zur Aufgabe gehört.</translation>
    </message>
    <message>
        <source>More about the patch</source>
        <translation>Mehr zum Patch</translation>
    </message>
    <message>
        <source>Issue</source>
        <translation>Issue</translation>
    </message>
    <message>
        <source>Compare with the patch of</source>
        <translation>Vergleichen mit dem Patch von</translation>
    </message>
    <message>
        <source>Hide gold</source>
        <translation>Gold ausblenden</translation>
    </message>
    <message>
        <source>Hide other</source>
        <translation>Anderen ausblenden</translation>
    </message>
    <message>
        <source>Show gold</source>
        <translation>Gold zeigen</translation>
    </message>
</context>
<context>
    <name>dwb::RunControls</name>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausieren</translation>
    </message>
    <message>
        <source>Stop once the steps under way have ended. Resume goes on from there.</source>
        <translation>Anhalten, sobald die laufenden Schritte beendet sind. „Fortsetzen“ macht dort weiter.</translation>
    </message>
    <message>
        <source>Stop at once. Verdicts are kept, and episodes under way start over on Resume.</source>
        <translation>Sofort anhalten. Urteile bleiben erhalten; laufende Episoden beginnen beim Fortsetzen von vorn.</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>Run the episodes that have no verdict or no scores yet.</source>
        <translation>Die Episoden ausführen, die noch kein Urteil oder keine Noten haben.</translation>
    </message>
    <message>
        <source>&amp;Duplicate…</source>
        <translation>D&amp;uplizieren…</translation>
    </message>
    <message>
        <source>Re&amp;grade…</source>
        <translation>&amp;Erneut prüfen…</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Stop at once? Verdicts are kept, but the episodes under way are given up, and will start over on Resume. Pause would keep them.</source>
        <translation>Sofort anhalten? Urteile bleiben erhalten, aber die laufenden Episoden werden aufgegeben und beginnen beim Fortsetzen von vorn. Beim Pausieren blieben sie erhalten.</translation>
    </message>
    <message>
        <source>This is for a cluster that is out of reach for good. Its jobs are not stopped, their folder with your keys stays there, and episodes that have not been fetched will be run again.</source>
        <translation>Dies ist für einen Cluster gedacht, der dauerhaft unerreichbar ist. Seine Jobs werden nicht gestoppt, ihr Ordner mit Ihren Schlüsseln bleibt dort, und noch nicht abgeholte Episoden werden erneut ausgeführt.</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>The budget</source>
        <translation>Das Budget</translation>
    </message>
    <message>
        <source>Regrade</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Test every patch again? No model is called. The new verdicts will count, and the old ones stay on record.</source>
        <translation>Jeden Patch erneut testen? Es wird kein Modell aufgerufen. Es zählen dann die neuen Urteile; die alten bleiben gespeichert.</translation>
    </message>
    <message>
        <source>Use the suite&apos;s tests as they are now</source>
        <translation>Die Tests der Suite im aktuellen Stand verwenden</translation>
    </message>
    <message>
        <source>Runs the episodes that were skipped once their comparisons were decided, and stops early no more.</source>
        <translation>Führt die Episoden aus, die nach entschiedenen Vergleichen übersprungen wurden, und hält nicht mehr vorzeitig an.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>&amp;Adjust budget and workers…</source>
        <translation>Budget und &amp;Worker anpassen…</translation>
    </message>
    <message>
        <source>&amp;Edit or extend…</source>
        <translation>&amp;Bearbeiten oder erweitern…</translation>
    </message>
    <message>
        <source>Run the s&amp;kipped</source>
        <translation>Übersprun&amp;gene ausführen</translation>
    </message>
    <message>
        <source>&amp;Retry infrastructure errors</source>
        <translation>Nach &amp;Infrastrukturfehlern erneut versuchen</translation>
    </message>
    <message>
        <source>&amp;Score dialogues…</source>
        <translation>Dialoge be&amp;noten…</translation>
    </message>
    <message>
        <source>Grade &amp;patches…</source>
        <translation>&amp;Patches prüfen…</translation>
    </message>
    <message>
        <source>E&amp;xport runs…</source>
        <translation>Läufe e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Export cost &amp;ledger…</source>
        <translation>&amp;Kostenprotokoll exportieren…</translation>
    </message>
    <message>
        <source>&amp;Edit this run…</source>
        <translation>Diesen &amp;Lauf bearbeiten…</translation>
    </message>
    <message>
        <source>Add &amp;files to this run…</source>
        <translation>&amp;Dateien zu diesem Lauf hinzufügen…</translation>
    </message>
    <message>
        <source>Add a f&amp;older to this run…</source>
        <translation>&amp;Ordner zu diesem Lauf hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Cancel experiment…</source>
        <translation>Experiment &amp;abbrechen…</translation>
    </message>
    <message>
        <source>Forget cluster &amp;jobs…</source>
        <translation>Cluster-&amp;Jobs vergessen…</translation>
    </message>
    <message>
        <source>Export cost ledger</source>
        <translation>Kostenprotokoll exportieren</translation>
    </message>
    <message>
        <source>One r&amp;un</source>
        <translation>Einzelne&amp;r Lauf</translation>
    </message>
    <message>
        <source>Cancel experiment</source>
        <translation>Experiment abbrechen</translation>
    </message>
    <message>
        <source>Stop at once</source>
        <translation>Sofort anhalten</translation>
    </message>
    <message>
        <source>Forget cluster jobs</source>
        <translation>Cluster-Jobs vergessen</translation>
    </message>
    <message>
        <source>Grade e&amp;very turn</source>
        <translation>&amp;Jede Runde prüfen</translation>
    </message>
    <message>
        <source>Measure each answer’s &amp;worth…</source>
        <translation>Wert jeder Antwort &amp;messen…</translation>
    </message>
    <message>
        <source>&amp;Knock out facts…</source>
        <translation>Fa&amp;kten weglassen…</translation>
    </message>
</context>
<context>
    <name>dwb::RunDetails</name>
    <message>
        <source>Views of the runs</source>
        <translation>Ansichten der Läufe</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Dieser Lauf</translation>
    </message>
    <message>
        <source>Runs in the grid</source>
        <translation>Läufe im Raster</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>A cell for each episode</source>
        <translation>Eine Zelle pro Episode</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Resolve rate by difficulty</source>
        <translation>Lösungsquote nach Schwierigkeit</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>Enden</translation>
    </message>
    <message>
        <source>How the agent asks</source>
        <translation>Wie der Agent fragt</translation>
    </message>
    <message>
        <source>Questions that make a &amp;dump</source>
        <translation>F&amp;ragen pro Fragenflut</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Asking</source>
        <translation>Nachfragen</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Noten</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>Simulator</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>All runs</source>
        <translation>Alle Läufe</translation>
    </message>
    <message>
        <source>Health (%1)</source>
        <translation>Zustand (%1)</translation>
    </message>
    <message>
        <source>No errors, no failed calibration, and no sign that a model or its server works other than the experiment assumes.</source>
        <translation>Keine Fehler, keine fehlgeschlagene Kalibrierung und kein Anzeichen, dass ein Modell oder sein Server anders arbeitet, als das Experiment annimmt.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Show these episodes</source>
        <translation>Diese Episoden zeigen</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>Zu tun</translation>
    </message>
</context>
<context>
    <name>dwb::RunDialog</name>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modell</translation>
    </message>
    <message>
        <source>&amp;Scaffold</source>
        <translation>&amp;Scaffold</translation>
    </message>
    <message>
        <source>Con&amp;dition</source>
        <translation>&amp;Bedingung</translation>
    </message>
    <message>
        <source>Open &amp;weights</source>
        <translation>Offene &amp;Gewichte</translation>
    </message>
    <message>
        <source>Edit run</source>
        <translation>Lauf bearbeiten</translation>
    </message>
    <message>
        <source>Results are grouped and compared by these.</source>
        <translation>Danach werden Ergebnisse gruppiert und verglichen.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
</context>
<context>
    <name>dwb::RunImporter</name>
    <message>
        <source>Runs and workspaces (*.json *.jsonl *.csv *.tsv *.traj *.eval *.parquet *.gz *.zst *.dwb);;All files (*)</source>
        <translation>Läufe und Arbeitsbereiche (*.json *.jsonl *.csv *.tsv *.traj *.eval *.parquet *.gz *.zst *.dwb);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Import runs</source>
        <translation>Läufe importieren</translation>
    </message>
    <message>
        <source>Import a folder of runs</source>
        <translation>Ordner mit Läufen importieren</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>Nichts importiert</translation>
    </message>
    <message>
        <source>Reading the files</source>
        <translation>Die Dateien werden gelesen</translation>
    </message>
</context>
<context>
    <name>dwb::RunsPicker</name>
    <message>
        <source>Find runs</source>
        <translation>Läufe suchen</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Tick every run that is shown</source>
        <translation>Alle angezeigten Läufe anhaken</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Untick every run that is shown</source>
        <translation>Alle angezeigten Läufe abwählen</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
</context>
<context>
    <name>dwb::SampleDialog</name>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Rate</source>
        <translation>&amp;Bewerten</translation>
    </message>
    <message>
        <source>the agent: naturalness and coherence</source>
        <translation>den Agenten: Natürlichkeit und Kohärenz</translation>
    </message>
    <message>
        <source>the simulated user: three checks of each reply</source>
        <translation>den simulierten Nutzer: drei Kontrollen pro Antwort</translation>
    </message>
    <message>
        <source>Dialogues &amp;per run</source>
        <translation>Dialoge &amp;pro Lauf</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>&amp;Seed</translation>
    </message>
    <message>
        <source>R&amp;uns</source>
        <translation>&amp;Läufe</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>&amp;Alle</translation>
    </message>
    <message>
        <source>N&amp;one</source>
        <translation>&amp;Keine</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>&amp;Ziehen</translation>
    </message>
    <message>
        <source>No run has a finished dialogue yet. Run an experiment, or import one.</source>
        <translation>Noch hat kein Lauf einen abgeschlossenen Dialog. Führen Sie ein Experiment aus oder importieren Sie eines.</translation>
    </message>
    <message>
        <source>New sample</source>
        <translation>Neue Stichprobe</translation>
    </message>
    <message>
        <source>Raters get the dialogues in a shuffled order, and never see runs, verdicts or scores.</source>
        <translation>Bewerter erhalten die Dialoge in zufälliger Reihenfolge und sehen nie Läufe, Urteile oder Noten.</translation>
    </message>
    <message>
        <source>the scan: %1</source>
        <translation>den Scan: %1</translation>
    </message>
</context>
<context>
    <name>dwb::SavedViewsMenu</name>
    <message>
        <source>Asked, and still failed</source>
        <translation>Gefragt und doch gescheitert</translation>
    </message>
    <message>
        <source>Failed without asking</source>
        <translation>Ohne Nachfrage gescheitert</translation>
    </message>
    <message>
        <source>The user did not know</source>
        <translation>Der Nutzer wusste es nicht</translation>
    </message>
    <message>
        <source>Stopped by a limit</source>
        <translation>Durch ein Limit angehalten</translation>
    </message>
    <message>
        <source>Most questions first</source>
        <translation>Meiste Fragen zuerst</translation>
    </message>
    <message>
        <source>Save this view…</source>
        <translation>Diese Ansicht speichern…</translation>
    </message>
    <message>
        <source>Delete a view</source>
        <translation>Ansicht löschen</translation>
    </message>
    <message>
        <source>Save this view</source>
        <translation>Diese Ansicht speichern</translation>
    </message>
    <message>
        <source>Name for this query and its order</source>
        <translation>Name für diese Abfrage und ihre Sortierung</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>There is a view named &quot;%1&quot; already.</source>
        <translation>Es gibt schon eine Ansicht namens „%1“.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>dwb::ScanControls</name>
    <message>
        <source>Scanned episodes</source>
        <translation>Gescannte Episoden</translation>
    </message>
    <message>
        <source>&amp;Budget ($)</source>
        <translation>&amp;Budget ($)</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>For all that this version costs with this model</source>
        <translation>Für alles, was diese Version mit diesem Modell kostet</translation>
    </message>
    <message>
        <source>&amp;Workers</source>
        <translation>&amp;Worker</translation>
    </message>
    <message>
        <source>Ask again where an answer is missing</source>
        <translation>Erneut fragen, wo eine Antwort fehlt</translation>
    </message>
    <message>
        <source>Run on new episodes as they end</source>
        <translation>Neue Episoden scannen, sobald sie enden</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>&amp;Try on 20</source>
        <translation>An 20 &amp;testen</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>S&amp;tarten</translation>
    </message>
    <message>
        <source>The budget</source>
        <translation>Das Budget</translation>
    </message>
    <message>
        <source>Running %1: %2 of %3 episodes.</source>
        <translation>%1 läuft: %2 von %3 Episoden.</translation>
    </message>
    <message>
        <source>Starting %1…</source>
        <translation>%1 startet…</translation>
    </message>
    <message>
        <source>Waiting for the calls under way…</source>
        <translation>Warten auf die laufenden Aufrufe…</translation>
    </message>
    <message>
        <source>%1 The answers so far are kept, and Run goes on from there.</source>
        <translation>%1 Die bisherigen Antworten bleiben erhalten, und „Starten“ macht dort weiter.</translation>
    </message>
</context>
<context>
    <name>dwb::ScanEditor</name>
    <message>
        <source>Who answers</source>
        <translation>Wer antwortet</translation>
    </message>
    <message>
        <source>Ask a model</source>
        <translation>Ein Modell fragen</translation>
    </message>
    <message>
        <source>Match a pattern</source>
        <translation>Ein Muster suchen</translation>
    </message>
    <message>
        <source>Asked of</source>
        <translation>Gefragt je</translation>
    </message>
    <message>
        <source>Per episode</source>
        <translation>Je Episode</translation>
    </message>
    <message>
        <source>Per turn</source>
        <translation>Je Runde</translation>
    </message>
    <message>
        <source>Per question</source>
        <translation>Je Frage</translation>
    </message>
    <message>
        <source>Question or pattern</source>
        <translation>Frage oder Muster</translation>
    </message>
    <message>
        <source>Na&amp;me</source>
        <translation>Na&amp;me</translation>
    </message>
    <message>
        <source>&amp;Answer</source>
        <translation>A&amp;ntworten</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Ja oder nein</translation>
    </message>
    <message>
        <source>One of some categories</source>
        <translation>Eine von mehreren Kategorien</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Eine Zahl</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>Kategorien</translation>
    </message>
    <message>
        <source>One on each line, as name: meaning</source>
        <translation>Eine je Zeile, als Name: Bedeutung</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>It reads</source>
        <translation>Er liest</translation>
    </message>
    <message>
        <source>All messages</source>
        <translation>Alle Nachrichten</translation>
    </message>
    <message>
        <source>The user&apos;s replies</source>
        <translation>Antworten des Nutzers</translation>
    </message>
    <message>
        <source>The user&apos;s replies, without the first message</source>
        <translation>Die Antworten des Nutzers, ohne die erste Nachricht</translation>
    </message>
    <message>
        <source>The agent&apos;s messages</source>
        <translation>Nachrichten des Agenten</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>Alle Schritte</translation>
    </message>
    <message>
        <source>Every tool call, with its output</source>
        <translation>Jeder Werkzeugaufruf mit seiner Ausgabe</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>The patch</source>
        <translation>Patch</translation>
    </message>
    <message>
        <source>Output of each step</source>
        <translation>Ausgabe jedes Schritts</translation>
    </message>
    <message>
        <source>All of each step&apos;s output</source>
        <translation>Die ganze Ausgabe jedes Schritts</translation>
    </message>
    <message>
        <source> characters of each output</source>
        <translation> Zeichen jeder Ausgabe</translation>
    </message>
    <message>
        <source>A regular expression, such as: don&apos;t (know|have)</source>
        <translation>Ein regulärer Ausdruck, etwa: don&apos;t (know|have)</translation>
    </message>
    <message>
        <source>A question, such as: Did the agent ask which file a class is in?</source>
        <translation>Eine Frage, etwa: Hat der Agent gefragt, in welcher Datei eine Klasse steht?</translation>
    </message>
    <message>
        <source>The user&apos;s false beliefs</source>
        <translation>Irrtümer des Nutzers</translation>
    </message>
</context>
<context>
    <name>dwb::ScanResultsView</name>
    <message>
        <source>More for this scan</source>
        <translation>Mehr zu diesem Scan</translation>
    </message>
    <message>
        <source>Read these episodes</source>
        <translation>Diese Episoden lesen</translation>
    </message>
    <message>
        <source>Open in Compare</source>
        <translation>Im Vergleich öffnen</translation>
    </message>
    <message>
        <source>Check with labels…</source>
        <translation>Mit Bewertungen prüfen…</translation>
    </message>
    <message>
        <source>Ask anything of these transcripts</source>
        <translation>Fragen Sie diese Protokolle, was Sie wollen</translation>
    </message>
    <message>
        <source>Write a question or a pattern. Try it on 20 episodes and read the evidence, and then run it on all.</source>
        <translation>Schreiben Sie eine Frage oder ein Muster. Testen Sie an 20 Episoden, lesen Sie die Belege und scannen Sie dann alle.</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>This version counts once you run or save it.</source>
        <translation>Diese Version gilt, sobald Sie sie starten oder speichern.</translation>
    </message>
    <message>
        <source>New scan</source>
        <translation>Neuer Scan</translation>
    </message>
    <message>
        <source>These are the first %1</source>
        <translation>Dies sind die ersten %1</translation>
    </message>
</context>
<context>
    <name>dwb::ScansPage</name>
    <message>
        <source>Scans</source>
        <translation>Scans</translation>
    </message>
    <message>
        <source>All episodes, or a query…</source>
        <translation>Alle Episoden, oder eine Abfrage…</translation>
    </message>
    <message>
        <source>Episodes to scan</source>
        <translation>Zu scannende Episoden</translation>
    </message>
    <message>
        <source>Find &amp;patterns…</source>
        <translation>M&amp;uster finden…</translation>
    </message>
    <message>
        <source>&amp;New scan</source>
        <translation>&amp;Neuer Scan</translation>
    </message>
    <message>
        <source>&amp;Import a file…</source>
        <translation>Datei &amp;importieren…</translation>
    </message>
    <message>
        <source>Scans (*.toml)</source>
        <translation>Scans (*.toml)</translation>
    </message>
    <message>
        <source>Save the scan</source>
        <translation>Scan speichern</translation>
    </message>
    <message>
        <source>Undo my edits</source>
        <translation>Meine Änderungen verwerfen</translation>
    </message>
    <message>
        <source>Export the scan…</source>
        <translation>Scan exportieren…</translation>
    </message>
    <message>
        <source>Export the scan</source>
        <translation>Scan exportieren</translation>
    </message>
    <message>
        <source>Remove the scan</source>
        <translation>Scan entfernen</translation>
    </message>
    <message>
        <source>Import a scan</source>
        <translation>Scan importieren</translation>
    </message>
    <message>
        <source>New scan</source>
        <translation>Neuer Scan</translation>
    </message>
    <message>
        <source>In this workspace</source>
        <translation>In diesem Arbeitsbereich</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Mitgeliefert</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>bearbeitet</translation>
    </message>
    <message>
        <source>There is already a scan &quot;%1&quot;. Give this one another name.</source>
        <translation>Es gibt schon einen Scan „%1“. Geben Sie diesem einen anderen Namen.</translation>
    </message>
    <message>
        <source>Add a model under Endpoints.</source>
        <translation>Fügen Sie unter „Endpunkte“ ein Modell hinzu.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Removed. Its answers stay on record, and count again if you add the same scan.</source>
        <translation>Entfernt. Seine Antworten bleiben gespeichert und gelten wieder, wenn Sie denselben Scan hinzufügen.</translation>
    </message>
</context>
<context>
    <name>dwb::ScoreDialog</name>
    <message>
        <source>A judge rates the naturalness and coherence of each dialogue. It sees the messages alone: not the verdict, the patch or the name of the model.</source>
        <translation>Ein Juror benotet Natürlichkeit und Kohärenz jedes Dialogs. Er sieht nur die Nachrichten, nicht das Urteil, den Patch oder den Namen des Modells.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>&amp;Judge</source>
        <translation>&amp;Juror</translation>
    </message>
    <message>
        <source>Also</source>
        <translation>Außerdem</translation>
    </message>
    <message>
        <source>Read each &amp;turn: its questions, which were dropped, and corrections</source>
        <translation>Jede R&amp;unde lesen: ihre Fragen, welche fallengelassen wurden, und Korrekturen</translation>
    </message>
    <message>
        <source>&amp;Audit each reply of the simulated user</source>
        <translation>&amp;Audit jeder Antwort des simulierten Nutzers</translation>
    </message>
    <message>
        <source>Trace the &amp;facts of each task that has a ledger</source>
        <translation>Die &amp;Fakten jeder Aufgabe mit Faktenliste verfolgen</translation>
    </message>
    <message>
        <source>Ask again where a score is &amp;missing</source>
        <translation>&amp;Erneut fragen, wo eine Note fehlt</translation>
    </message>
    <message>
        <source>&amp;Dialogues at once</source>
        <translation>&amp;Dialoge gleichzeitig</translation>
    </message>
    <message>
        <source>Total &amp;budget, $</source>
        <translation>Gesamt&amp;budget, $</translation>
    </message>
    <message>
        <source>The budget of the whole experiment. Scoring pauses once this much is spent.</source>
        <translation>Das Budget des ganzen Experiments. Die Benotung pausiert, sobald so viel ausgegeben ist.</translation>
    </message>
    <message>
        <source>&amp;Rubrics…</source>
        <translation>&amp;Rubriken…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Score</source>
        <translation>Be&amp;noten</translation>
    </message>
    <message>
        <source>Tick at least one run.</source>
        <translation>Haken Sie mindestens einen Lauf an.</translation>
    </message>
    <message>
        <source>None of these runs has a finished dialogue.</source>
        <translation>Keiner dieser Läufe hat einen abgeschlossenen Dialog.</translation>
    </message>
    <message>
        <source>The budget</source>
        <translation>Das Budget</translation>
    </message>
    <message numerus="yes">
        <source>%1 is asked up to %n time(s) about each dialogue, and not about what it has scored before.</source>
        <translation>
            <numerusform>%1 wird zu jedem Dialog höchstens %n-mal befragt, und nicht zu dem, was er schon benotet hat.</numerusform>
            <numerusform>%1 wird zu jedem Dialog bis zu %n-mal befragt, und nicht zu dem, was er schon benotet hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rubric &amp;edition</source>
        <translation>Rubrik-&amp;Ausgabe</translation>
    </message>
    <message>
        <source>Edition 1 has no examples. Choose it to add to scores that were given with it.</source>
        <translation>Ausgabe 1 hat keine Beispiele. Wählen Sie sie, um damit vergebene Bewertungen zu ergänzen.</translation>
    </message>
    <message>
        <source>Ca&amp;librate</source>
        <translation>Ka&amp;librieren</translation>
    </message>
    <message>
        <source>Has the judge rate 30 short dialogues, and counts how many planted faults it catches.</source>
        <translation>Lässt den Juror 30 kurze Dialoge bewerten und zählt, wie viele eingebaute Fehler er findet.</translation>
    </message>
    <message>
        <source>Score dialogues</source>
        <translation>Dialoge benoten</translation>
    </message>
    <message>
        <source>Total budget</source>
        <translation>Gesamtbudget</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <source>Dialogues at once</source>
        <translation>Dialoge gleichzeitig</translation>
    </message>
    <message>
        <source>Calibrating the judge</source>
        <translation>Juror wird kalibriert</translation>
    </message>
</context>
<context>
    <name>dwb::ScoresPane</name>
    <message>
        <source>Measures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>Juror</translation>
    </message>
    <message>
        <source>The version whose scores count for this run.</source>
        <translation>Die Version, deren Noten für diesen Lauf zählen.</translation>
    </message>
    <message>
        <source>Score…</source>
        <translation>Benoten…</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Dieser Lauf</translation>
    </message>
    <message>
        <source>Missing scores</source>
        <translation>Fehlende Noten</translation>
    </message>
    <message>
        <source>Faults of the simulator</source>
        <translation>Fehler des Simulators</translation>
    </message>
    <message>
        <source>None: as imported</source>
        <translation>Keiner: wie importiert</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keiner</translation>
    </message>
    <message>
        <source>Show %1 missing</source>
        <translation>%1 fehlende zeigen</translation>
    </message>
    <message>
        <source>Show %1 flagged</source>
        <translation>%1 beanstandete zeigen</translation>
    </message>
</context>
<context>
    <name>dwb::SelectionBar</name>
    <message>
        <source>all %1</source>
        <translation>alle %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Scaffolds</source>
        <translation>Scaffolds</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>Sch&amp;wierigkeit</translation>
    </message>
    <message>
        <source>&amp;Repository</source>
        <translation>&amp;Repository</translation>
    </message>
    <message>
        <source>&amp;Tag</source>
        <translation>Sch&amp;lagwort</translation>
    </message>
    <message>
        <source>Show &amp;all tasks</source>
        <translation>&amp;Alle Aufgaben zeigen</translation>
    </message>
</context>
<context>
    <name>dwb::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Erscheinungsbild</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>C&amp;olours</source>
        <translation>&amp;Farben</translation>
    </message>
    <message>
        <source>Measuring the cache…</source>
        <translation>Cache wird gemessen…</translation>
    </message>
    <message>
        <source>Downloaded models</source>
        <translation>Heruntergeladene Modelle</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>This workspace&apos;s cache takes %1.</source>
        <translation>Der Cache dieses Arbeitsbereichs belegt %1.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Remove %1 from Hugging Face&apos;s cache, which other programs share?</source>
        <translation>%1 aus dem Cache von Hugging Face entfernen, den auch andere Programme nutzen?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>A new language takes effect at the next start. German and Chinese are model-translated. What is stored or exported stays in English.</source>
        <translation>Eine neue Sprache gilt ab dem nächsten Start. Deutsch und Chinesisch sind von einem Modell übersetzt. Was gespeichert oder exportiert wird, bleibt englisch.</translation>
    </message>
    <message>
        <source>Disk space</source>
        <translation>Speicherplatz</translation>
    </message>
    <message>
        <source>The cache holds repositories, environments and working copies, which are made again when needed. No result is in it.</source>
        <translation>Der Cache enthält Repositorys, Umgebungen und Arbeitskopien, die bei Bedarf neu entstehen. Ergebnisse liegen nicht darin.</translation>
    </message>
    <message>
        <source>Clean &amp;up</source>
        <translation>&amp;Aufräumen</translation>
    </message>
    <message>
        <source>&amp;Remove model</source>
        <translation>Modell &amp;entfernen</translation>
    </message>
    <message>
        <source>Cleaning up</source>
        <translation>Aufräumen</translation>
    </message>
    <message>
        <source>Remove model</source>
        <translation>Modell entfernen</translation>
    </message>
</context>
<context>
    <name>dwb::ShortcutsDialog</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Hold Alt to see the letter that leads to each button.</source>
        <translation>Halten Sie Alt gedrückt, um den Buchstaben für jede Schaltfläche zu sehen.</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>On single pages</source>
        <translation>Auf einzelnen Seiten</translation>
    </message>
</context>
<context>
    <name>dwb::Sidebar</name>
    <message>
        <source>Workspace and files</source>
        <translation>Arbeitsbereich und Dateien</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Model-played example</source>
        <translation>Beispiel, vom Modell gespielt</translation>
    </message>
    <message>
        <source>A model played agent, user and judge. It measures no named system. Changes are not kept.</source>
        <translation>Ein Modell spielte Agent, Nutzer und Juror. Es misst kein bestimmtes System. Änderungen werden nicht gespeichert.</translation>
    </message>
    <message>
        <source>Back to my work</source>
        <translation>Zu meiner Arbeit</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Workspaces, imports and exports</source>
        <translation>Arbeitsbereiche, Importe und Exporte</translation>
    </message>
</context>
<context>
    <name>dwb::StartStep</name>
    <message>
        <source>N&amp;ame</source>
        <translation>N&amp;ame</translation>
    </message>
    <message>
        <source>The start of each run’s name.</source>
        <translation>Damit beginnt der Name jedes Laufs.</translation>
    </message>
    <message>
        <source>Sa&amp;ve as file…</source>
        <translation>Als Datei s&amp;peichern…</translation>
    </message>
    <message>
        <source>Save as an experiment file, which dwb can run too.</source>
        <translation>Als Experimentdatei speichern, die auch dwb ausführen kann.</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Scaffolds</source>
        <translation>Scaffolds</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Nutzer</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>Juror</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limits</translation>
    </message>
    <message>
        <source>Check before you start</source>
        <translation>Vor dem Start testen</translation>
    </message>
    <message>
        <source>Tries the models, the sandbox, the images and the disk. This makes a few small model calls.</source>
        <translation>Testet die Modelle, die Sandbox, die Images und den Datenträger. Dazu gehören ein paar kleine Modellaufrufe.</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>&amp;Testen</translation>
    </message>
    <message>
        <source>%1, sample of %2</source>
        <translation>%1, Stichprobe von %2</translation>
    </message>
    <message>
        <source>%1, filtered</source>
        <translation>%1, gefiltert</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n task(s)</source>
        <translation>
            <numerusform>%1, %n Aufgabe</numerusform>
            <numerusform>%1, %n Aufgaben</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, all tasks</source>
        <translation>%1, alle Aufgaben</translation>
    </message>
    <message>
        <source>%1 budget</source>
        <translation>%1 Budget</translation>
    </message>
    <message>
        <source>No budget</source>
        <translation>Kein Budget</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) an episode</source>
        <translation>
            <numerusform>%n Schritt pro Episode</numerusform>
            <numerusform>%n Schritte pro Episode</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) at once</source>
        <translation>
            <numerusform>%n Episode gleichzeitig</numerusform>
            <numerusform>%n Episoden gleichzeitig</numerusform>
        </translation>
    </message>
    <message>
        <source>stops when decided</source>
        <translation>hält an, sobald entschieden</translation>
    </message>
    <message>
        <source>Stop &amp;checking</source>
        <translation>&amp;Test abbrechen</translation>
    </message>
    <message>
        <source>Ready to start.</source>
        <translation>Startbereit.</translation>
    </message>
    <message>
        <source>Your experiment</source>
        <translation>Ihr Experiment</translation>
    </message>
    <message>
        <source>in jobs of %1</source>
        <translation>in Jobs von %1</translation>
    </message>
    <message>
        <source>in jobs of %1 at %2</source>
        <translation>in Jobs von %1 auf %2</translation>
    </message>
</context>
<context>
    <name>dwb::SubgroupList</name>
    <message>
        <source>%1 of %2 graded were resolved: %3</source>
        <translation>%1 von %2 geprüften gelöst: %3</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 match</source>
        <translation>%1 Treffer</translation>
    </message>
    <message>
        <source>%1 · %2 resolved, rest %3</source>
        <translation>%1 · %2 gelöst, Rest %3</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1
%2 of %3 episodes match
Of those, %4
Of the rest, %5</source>
        <translation>%1
Treffer: %2 von %3 Episoden
Davon: %4
Vom Rest: %5</translation>
    </message>
</context>
<context>
    <name>dwb::SuiteExportDialog</name>
    <message>
        <source>Export for git</source>
        <translation>Für git exportieren</translation>
    </message>
    <message>
        <source>Each task becomes a folder of text files, which anyone can review, edit and import again. They hold the answers, so keep them private.</source>
        <translation>Jede Aufgabe wird ein Ordner mit Textdateien, die sich durchsehen, bearbeiten und wieder importieren lassen. Sie enthalten die Lösungen, halten Sie sie also privat.</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>&amp;Ordner</translation>
    </message>
    <message>
        <source>empty, or that of an earlier export</source>
        <translation>leer, oder der eines früheren Exports</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Repository’s &amp;URL</source>
        <translation>&amp;URL des Repositorys</translation>
    </message>
    <message>
        <source>optional: it replaces a path on this computer</source>
        <translation>optional: ersetzt einen Pfad auf diesem Computer</translation>
    </message>
</context>
<context>
    <name>dwb::SuiteMenu</name>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;Split</source>
        <translation>&amp;Aufteilen</translation>
    </message>
    <message>
        <source>The tasks date from %1 to %2. Up to the cut-off: %3. After it: %4.</source>
        <translation>Die Aufgaben stammen aus der Zeit von %1 bis %2. Bis zum Stichtag: %3. Danach: %4.</translation>
    </message>
    <message>
        <source>&amp;Export the suite for git…</source>
        <translation>Suite für git &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Split the suite by a model’s cut-off…</source>
        <translation>Suite am &amp;Stichtag eines Modells aufteilen…</translation>
    </message>
    <message>
        <source>&amp;Remove the selected tasks…</source>
        <translation>Ausgewählte Aufgaben ent&amp;fernen…</translation>
    </message>
    <message>
        <source>Writing the tasks</source>
        <translation>Die Aufgaben werden geschrieben</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n task(s) from &quot;%1&quot;? Experiments that have started keep theirs.</source>
        <translation>
            <numerusform>%n Aufgabe aus „%1“ entfernen? Bereits gestartete Experimente behalten ihre.</numerusform>
            <numerusform>%n Aufgaben aus „%1“ entfernen? Bereits gestartete Experimente behalten ihre.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove tasks</source>
        <translation>Aufgaben entfernen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>dwb::SuiteSplitDialog</name>
    <message>
        <source>Split by a model’s cut-off</source>
        <translation>Am Stichtag eines Modells aufteilen</translation>
    </message>
    <message>
        <source>A model may have been trained on the fixes up to its cut-off. This makes one suite of those, and one of the later ones.</source>
        <translation>Ein Modell kann mit den Fixes bis zu seinem Stichtag trainiert worden sein. Dies erstellt eine Suite aus diesen und eine aus den späteren.</translation>
    </message>
    <message>
        <source>&amp;Cut-off</source>
        <translation>&amp;Stichtag</translation>
    </message>
</context>
<context>
    <name>dwb::TableOptions</name>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Factor of the rows</source>
        <translation>Faktor der Zeilen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Factor of the columns</source>
        <translation>Faktor der Spalten</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegenüber</translation>
    </message>
    <message>
        <source>What the cells are tested against</source>
        <translation>Wogegen die Zellen getestet werden</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Gezeigt</translation>
    </message>
    <message>
        <source>What the table shows</source>
        <translation>Was die Tabelle zeigt</translation>
    </message>
    <message>
        <source>The &amp;usual ones</source>
        <translation>Die &amp;üblichen</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>No tests</source>
        <translation>Keine Tests</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
</context>
<context>
    <name>dwb::TagDialog</name>
    <message>
        <source>Tag episodes</source>
        <translation>Episoden verschlagworten</translation>
    </message>
    <message>
        <source>A tag marks episodes to find again, or to compare runs on their tasks.</source>
        <translation>Ein Schlagwort markiert Episoden, um sie wiederzufinden oder Läufe auf ihren Aufgaben zu vergleichen.</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Schlagwort</translation>
    </message>
    <message>
        <source>such as asked too late</source>
        <translation>z. B. zu spät gefragt</translation>
    </message>
    <message>
        <source>Remove tag</source>
        <translation>Schlagwort entfernen</translation>
    </message>
</context>
<context>
    <name>dwb::TaskDetail</name>
    <message>
        <source>How every run did</source>
        <translation>So schnitt jeder Lauf ab</translation>
    </message>
    <message>
        <source>No suite has this task</source>
        <translation>Keine Suite enthält diese Aufgabe</translation>
    </message>
    <message>
        <source>Add the tasks that these runs were on, to read their issues, patches and tests.</source>
        <translation>Fügen Sie die Aufgaben dieser Läufe hinzu, um ihre Issues, Patches und Tests zu lesen.</translation>
    </message>
    <message>
        <source>Add tasks</source>
        <translation>Aufgaben hinzufügen</translation>
    </message>
    <message>
        <source>Resolved in %1 of %2</source>
        <translation>Gelöst in %1 von %2</translation>
    </message>
    <message>
        <source>Not run yet</source>
        <translation>Noch nicht ausgeführt</translation>
    </message>
    <message>
        <source>This is a conversation, not a task</source>
        <translation>Das ist ein Gespräch, keine Aufgabe</translation>
    </message>
    <message>
        <source>It came from an agent&apos;s log, so it has no issue, tests or verdict.</source>
        <translation>Es stammt aus dem Protokoll eines Agenten und hat daher weder Issue noch Tests oder Urteil.</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>Lesen</translation>
    </message>
</context>
<context>
    <name>dwb::TaskGrid</name>
    <message>
        <source>Point at a task for its name; click to read it</source>
        <translation>Auf eine Aufgabe zeigen für den Namen, klicken zum Lesen</translation>
    </message>
</context>
<context>
    <name>dwb::TaskImportDialog</name>
    <message>
        <source>Tasks</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>&amp;Attach</source>
        <translation>&amp;Anfügen</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>%1 to add, %2 to change, %3 in all</source>
        <translation>%1 hinzuzufügen, %2 zu ändern, %3 insgesamt</translation>
    </message>
    <message>
        <source>Import tasks</source>
        <translation>Aufgaben importieren</translation>
    </message>
    <message>
        <source>Check what the agent and the simulated user would each get. Nothing is stored yet.</source>
        <translation>Sehen Sie nach, was der Agent und der simulierte Nutzer jeweils bekämen. Noch ist nichts gespeichert.</translation>
    </message>
    <message>
        <source>Into the &amp;suite</source>
        <translation>In die &amp;Suite</translation>
    </message>
    <message>
        <source>Attach first messages and personas</source>
        <translation>Erste Nachrichten und Personas anfügen</translation>
    </message>
    <message>
        <source>Storing the tasks</source>
        <translation>Aufgaben werden gespeichert</translation>
    </message>
    <message>
        <source>With a checkout of the set&apos;s repository, more tasks can run.</source>
        <translation>Mit einem Checkout des Repositorys der Sammlung können mehr Aufgaben laufen.</translation>
    </message>
    <message>
        <source>Choose the &amp;harness…</source>
        <translation>&amp;Harness wählen…</translation>
    </message>
    <message>
        <source>Tasks that cannot be used</source>
        <translation>Nicht verwendbare Aufgaben</translation>
    </message>
    <message numerus="yes">
        <source>S&amp;kip the %n task(s) that cannot be used</source>
        <translation>
            <numerusform>%n nicht verwendbare Aufgabe übers&amp;pringen</numerusform>
            <numerusform>%n nicht verwendbare Aufgaben übers&amp;pringen</numerusform>
        </translation>
    </message>
    <message>
        <source>A checkout of the set&apos;s repository</source>
        <translation>Ein Checkout des Repositorys der Sammlung</translation>
    </message>
    <message>
        <source>Reading tasks</source>
        <translation>Aufgaben werden gelesen</translation>
    </message>
    <message>
        <source>None of these tasks can be used.</source>
        <translation>Keine dieser Aufgaben ist verwendbar.</translation>
    </message>
</context>
<context>
    <name>dwb::TaskImporter</name>
    <message>
        <source>Attach first messages and personas</source>
        <translation>Erste Nachrichten und Personas anfügen</translation>
    </message>
    <message>
        <source>Import tasks</source>
        <translation>Aufgaben importieren</translation>
    </message>
    <message>
        <source>Reading tasks</source>
        <translation>Aufgaben werden gelesen</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>Nichts importiert</translation>
    </message>
    <message>
        <source>Tasks (*.parquet *.arrow *.jsonl *.json *.csv *.tsv *.gz *.zst);;All files (*)</source>
        <translation>Aufgaben (*.parquet *.arrow *.jsonl *.json *.csv *.tsv *.gz *.zst);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>dwb::TaskList</name>
    <message>
        <source>No issue</source>
        <translation>Kein Issue</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>Resolved in %1 of %n graded episode(s) of the selected runs</source>
        <translation>
            <numerusform>Gelöst in %1 von %n geprüften Episode der gewählten Läufe</numerusform>
            <numerusform>Gelöst in %1 von %n geprüften Episoden der gewählten Läufe</numerusform>
        </translation>
    </message>
    <message>
        <source>set aside</source>
        <translation>zurückgestellt</translation>
    </message>
</context>
<context>
    <name>dwb::TaskOutcomes</name>
    <message>
        <source>Other runs</source>
        <translation>Andere Läufe</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Kalibrierung</translation>
    </message>
    <message>
        <source>Selected experiments</source>
        <translation>Gewählte Experimente</translation>
    </message>
</context>
<context>
    <name>dwb::TaskPicker</name>
    <message>
        <source>Tasks</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>S&amp;uite</source>
        <translation>S&amp;uite</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>Repository</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search tasks</source>
        <translation>Aufgaben suchen</translation>
    </message>
    <message>
        <source>Tick the tasks shown</source>
        <translation>Die angezeigten Aufgaben anhaken</translation>
    </message>
    <message>
        <source>Untick the tasks shown</source>
        <translation>Die angezeigten Aufgaben abwählen</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Stichprobe</translation>
    </message>
    <message>
        <source>all ticked tasks</source>
        <translation>alle angehakten Aufgaben</translation>
    </message>
    <message>
        <source>Draw this many of the ticked tasks, keeping the shares of the difficulties.</source>
        <translation>So viele der angehakten Aufgaben ziehen; die Anteile der Schwierigkeiten bleiben erhalten.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Decides the sample, and the name and persona of each user.</source>
        <translation>Bestimmt die Stichprobe sowie Name und Persona jedes Nutzers.</translation>
    </message>
    <message>
        <source>Tick at least one task.</source>
        <translation>Haken Sie mindestens eine Aufgabe an.</translation>
    </message>
    <message>
        <source>The seed must be a whole number.</source>
        <translation>Der Seed muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>More suites can be added on the Tasks page.</source>
        <translation>Weitere Suiten lassen sich auf der Seite „Aufgaben“ hinzufügen.</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Alle anhaken</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>Alle abwählen</translation>
    </message>
    <message numerus="yes">
        <source>This suite has %n task(s) without a first message. Draft those on the Tasks page, or use only the full issue as condition.</source>
        <translation>
            <numerusform>Diese Suite hat %n Aufgabe ohne erste Nachricht. Entwerfen Sie diese auf der Seite „Aufgaben“ oder nutzen Sie als Bedingung nur das ganze Issue.</numerusform>
            <numerusform>Diese Suite hat %n Aufgaben ohne erste Nachricht. Entwerfen Sie die Nachrichten auf der Seite „Aufgaben“ oder nutzen Sie als Bedingung nur das ganze Issue.</numerusform>
        </translation>
    </message>
    <message>
        <source>Any repository</source>
        <translation>Repository</translation>
    </message>
    <message>
        <source>Any difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n ticked</source>
        <translation>
            <numerusform>%1 von %n angehakt</numerusform>
            <numerusform>%1 von %n angehakt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dwb::TaskView</name>
    <message>
        <source>The agent starts with</source>
        <translation>Der Agent beginnt mit</translation>
    </message>
    <message>
        <source>First message</source>
        <translation>Erste Nachricht</translation>
    </message>
    <message>
        <source>Only the simulated user knows</source>
        <translation>Nur dem simulierten Nutzer bekannt</translation>
    </message>
    <message>
        <source>Full issue</source>
        <translation>Ganzes Issue</translation>
    </message>
    <message>
        <source>Gold patch</source>
        <translation>Gold-Patch</translation>
    </message>
    <message>
        <source>Hidden tests</source>
        <translation>Verborgene Tests</translation>
    </message>
    <message>
        <source>Persona</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Grading</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>Repository</translation>
    </message>
    <message>
        <source>Base commit</source>
        <translation>Basis-Commit</translation>
    </message>
    <message>
        <source>Set-up command</source>
        <translation>Setup-Befehl</translation>
    </message>
    <message>
        <source>Test command</source>
        <translation>Testbefehl</translation>
    </message>
    <message>
        <source>Issue</source>
        <translation>Issue</translation>
    </message>
    <message>
        <source>First message and persona</source>
        <translation>Erste Nachricht und Persona</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Nutzer</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>Fakten</translation>
    </message>
    <message>
        <source>Tests that the fix makes pass (FAIL_TO_PASS)</source>
        <translation>Tests, die dank des Fixes bestehen (FAIL_TO_PASS)</translation>
    </message>
    <message>
        <source>Tests that must go on passing (PASS_TO_PASS)</source>
        <translation>Tests, die weiterhin bestehen müssen (PASS_TO_PASS)</translation>
    </message>
    <message>
        <source>The first message lacks nothing.</source>
        <translation>Der ersten Nachricht fehlt nichts.</translation>
    </message>
    <message>
        <source>Facts that the tests depend on</source>
        <translation>Fakten, von denen die Tests abhängen</translation>
    </message>
    <message>
        <source>Other facts</source>
        <translation>Weitere Fakten</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>Faktenliste</translation>
    </message>
    <message>
        <source>Persona: %1</source>
        <translation>Persona: %1</translation>
    </message>
    <message>
        <source>Persona drawn by the seed</source>
        <translation>Persona per Seed gezogen</translation>
    </message>
    <message>
        <source>The suite has no first message for this task. New runs need one, except in the full-issue condition.</source>
        <translation>Die Suite hat für diese Aufgabe keine erste Nachricht. Neue Läufe brauchen eine, außer unter der Bedingung „Ganzes Issue“.</translation>
    </message>
    <message>
        <source>Files that only the tests get</source>
        <translation>Dateien, die nur die Tests erhalten</translation>
    </message>
    <message>
        <source>Parser command</source>
        <translation>Parser-Befehl</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Working folder</source>
        <translation>Arbeitsordner</translation>
    </message>
    <message>
        <source>False beliefs, for a user who errs</source>
        <translation>Irrtümer, für einen Nutzer, der sich irrt</translation>
    </message>
</context>
<context>
    <name>dwb::TasksPage</name>
    <message>
        <source>Suite</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Draft first messages with a model, and review them.</source>
        <translation>Erste Nachrichten mit einem Modell entwerfen und durchsehen.</translation>
    </message>
    <message>
        <source>Fa&amp;cts…</source>
        <translation>&amp;Fakten…</translation>
    </message>
    <message>
        <source>What each first message lacks</source>
        <translation>Was jeder ersten Nachricht fehlt</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>&amp;Add tasks</source>
        <translation>Aufgaben hin&amp;zufügen</translation>
    </message>
    <message>
        <source>Set up an experiment on the selected tasks. Ctrl+A in the list selects all.</source>
        <translation>Ein Experiment mit den gewählten Aufgaben einrichten. Ctrl+A in der Liste wählt alle aus.</translation>
    </message>
    <message>
        <source>&amp;Run selected…</source>
        <translation>Aus&amp;wahl ausführen…</translation>
    </message>
    <message>
        <source>First &amp;messages…</source>
        <translation>Erste &amp;Nachrichten…</translation>
    </message>
    <message>
        <source>Search names, messages and issues</source>
        <translation>Namen, Nachrichten und Issues durchsuchen</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Sortieren</translation>
    </message>
    <message>
        <source>As in the suite</source>
        <translation>Wie in der Suite</translation>
    </message>
    <message>
        <source>Fewest resolved</source>
        <translation>Am seltensten gelöst</translation>
    </message>
    <message>
        <source>Most resolved</source>
        <translation>Am häufigsten gelöst</translation>
    </message>
    <message>
        <source>Easiest</source>
        <translation>Leichteste</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>Schwerste</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Nach Name</translation>
    </message>
    <message>
        <source>By persona</source>
        <translation>Nach Persona</translation>
    </message>
    <message>
        <source>By first message</source>
        <translation>Nach erster Nachricht</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>Fi&amp;lter</translation>
    </message>
    <message>
        <source>No task matches</source>
        <translation>Keine Aufgabe passt</translation>
    </message>
    <message>
        <source>None of this suite’s tasks passes both the search and the filter.</source>
        <translation>Keine Aufgabe dieser Suite passt sowohl zur Suche als auch zum Filter.</translation>
    </message>
    <message>
        <source>No tasks yet</source>
        <translation>Noch keine Aufgaben</translation>
    </message>
    <message>
        <source>Download a benchmark, import a file, or make a task from a commit of your own.</source>
        <translation>Laden Sie einen Benchmark herunter, importieren Sie eine Datei oder erstellen Sie eine Aufgabe aus einem eigenen Commit.</translation>
    </message>
    <message>
        <source>Search the tasks</source>
        <translation>Aufgaben durchsuchen</translation>
    </message>
    <message>
        <source>Show all tasks</source>
        <translation>Alle Aufgaben zeigen</translation>
    </message>
    <message>
        <source>Add tasks</source>
        <translation>Aufgaben hinzufügen</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n task(s)</source>
        <translation>
            <numerusform>%1 von %n Aufgabe</numerusform>
            <numerusform>%1 von %n Aufgaben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n task(s)</source>
        <translation>
            <numerusform>%n Aufgabe</numerusform>
            <numerusform>%n Aufgaben</numerusform>
        </translation>
    </message>
    <message>
        <source>Resolved by the selected runs: %1 always, %2 sometimes, %3 never</source>
        <translation>Von den gewählten Läufen gelöst: %1 immer, %2 manchmal, %3 nie</translation>
    </message>
    <message>
        <source>The selected runs have no verdict on these.</source>
        <translation>Die gewählten Läufe haben dazu kein Urteil.</translation>
    </message>
    <message>
        <source>Build or pull the tasks’ environments ahead, and find the tasks that are broken.</source>
        <translation>Die Umgebungen der Aufgaben vorab bauen oder holen und defekte Aufgaben finden.</translation>
    </message>
    <message>
        <source>&amp;Prepare…</source>
        <translation>&amp;Vorbereiten…</translation>
    </message>
    <message>
        <source>Mana&amp;ge</source>
        <translation>Ver&amp;walten</translation>
    </message>
</context>
<context>
    <name>dwb::TermCompleter</name>
    <message>
        <source>Suggested terms</source>
        <translation>Vorgeschlagene Suchbegriffe</translation>
    </message>
</context>
<context>
    <name>dwb::TestsView</name>
    <message>
        <source>Test results</source>
        <translation>Testergebnisse</translation>
    </message>
    <message>
        <source>Test log</source>
        <translation>Testlog</translation>
    </message>
    <message>
        <source>Find in the log. Enter goes to the next.</source>
        <translation>Im Log suchen. Enter springt zum nächsten Treffer.</translation>
    </message>
    <message>
        <source>Find in the log</source>
        <translation>Im Log suchen</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>✓ pass</source>
        <translation>✓ bestanden</translation>
    </message>
    <message>
        <source>✗ fail</source>
        <translation>✗ fehlgeschlagen</translation>
    </message>
    <message>
        <source>The log does not name this test.</source>
        <translation>Das Log nennt diesen Test nicht.</translation>
    </message>
    <message>
        <source>Go to these tests, the failures first.</source>
        <translation>Zu diesen Tests springen, fehlgeschlagene zuerst.</translation>
    </message>
</context>
<context>
    <name>dwb::TextDialog</name>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Copy &amp;all</source>
        <translation>&amp;Alles kopieren</translation>
    </message>
</context>
<context>
    <name>dwb::Timeline</name>
    <message>
        <source>From the top: reading, talking, editing, and testing or running.</source>
        <translation>Von oben: Lesen, Sprechen, Bearbeiten sowie Testen oder Ausführen.</translation>
    </message>
    <message>
        <source>The tree passes the hidden tests here.</source>
        <translation>Der Arbeitsbaum besteht hier die verborgenen Tests.</translation>
    </message>
    <message>
        <source>The tree fails the hidden tests here.</source>
        <translation>Der Arbeitsbaum besteht hier die verborgenen Tests nicht.</translation>
    </message>
</context>
<context>
    <name>dwb::Tr</name>
    <message>
        <source>The agent speaks version %1 of the protocol, and the workbench version 1.</source>
        <translation>Der Agent spricht Version %1 des Protokolls, die Workbench Version 1.</translation>
    </message>
    <message>
        <source>The agent broke the protocol: its new session has no id.</source>
        <translation>Der Agent hat das Protokoll verletzt: Seine neue Sitzung hat keine ID.</translation>
    </message>
    <message>
        <source>The agent broke the protocol: its turn ended for the reason &quot;%1&quot;.</source>
        <translation>Der Agent hat das Protokoll verletzt: Seine Runde endete mit dem Grund „%1“.</translation>
    </message>
    <message>
        <source>The agent ended its turn without an answer from its model. %1</source>
        <translation>Der Agent hat seine Runde ohne Antwort seines Modells beendet. %1</translation>
    </message>
    <message>
        <source>It did not say so, but had nothing more to ask or to change.</source>
        <translation>Er hat es nicht gesagt, hatte aber nichts mehr zu fragen oder zu ändern.</translation>
    </message>
    <message>
        <source>The agent broke the protocol: it answered what it was not asked. %1</source>
        <translation>Der Agent hat das Protokoll verletzt: Er hat auf etwas geantwortet, das nicht gefragt war. %1</translation>
    </message>
    <message>
        <source>The agent hung: for %1 seconds it neither called its model nor answered %2. If its commands can take that long, raise idle_seconds.</source>
        <translation>Der Agent hing: %1 Sekunden lang hat er weder sein Modell aufgerufen noch auf %2 geantwortet. Wenn seine Befehle so lange dauern können, erhöhen Sie idle_seconds.</translation>
    </message>
    <message>
        <source>Give it its settings in files or environment, or name an auth_method.</source>
        <translation>Geben Sie ihm seine Einstellungen in files oder environment, oder nennen Sie eine auth_method.</translation>
    </message>
    <message>
        <source>The agent refused %1: %2 %3</source>
        <translation>Der Agent hat %1 abgelehnt: %2 %3</translation>
    </message>
    <message>
        <source>The agent broke the protocol: it wrote over 64 MiB at once.</source>
        <translation>Der Agent hat das Protokoll verletzt: Er hat über 64 MiB auf einmal geschrieben.</translation>
    </message>
    <message>
        <source>The agent broke the protocol: it wrote a line that is not JSON-RPC: %1</source>
        <translation>Der Agent hat das Protokoll verletzt: Er hat eine Zeile geschrieben, die kein JSON-RPC ist: %1</translation>
    </message>
    <message>
        <source>The agent&apos;s program ended with status %1.</source>
        <translation>Das Programm des Agenten endete mit Status %1.</translation>
    </message>
    <message>
        <source>=== %1, task %2, repeat %3</source>
        <translation>=== %1, Aufgabe %2, Wiederholung %3</translation>
    </message>
    <message>
        <source>== The issue</source>
        <translation>== Das Issue</translation>
    </message>
    <message numerus="yes">
        <source>Waiting: %n episode(s).</source>
        <translation>
            <numerusform>%n Episode wartet.</numerusform>
            <numerusform>%n Episoden warten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sent.</source>
        <translation>Gesendet.</translation>
    </message>
    <message>
        <source>Kept. The agent gets it once its experiment is resumed.</source>
        <translation>Gespeichert. Der Agent erhält die Antwort, sobald sein Experiment fortgesetzt wird.</translation>
    </message>
    <message>
        <source>Show the episodes that wait for a person, with their issues</source>
        <translation>Die Episoden, die auf eine Person warten, mit ihren Issues anzeigen</translation>
    </message>
    <message>
        <source>Reply to one</source>
        <translation>Auf eine davon antworten</translation>
    </message>
    <message>
        <source>The reply</source>
        <translation>Die Antwort</translation>
    </message>
    <message>
        <source>Refuse unless it waits at this turn</source>
        <translation>Ablehnen, wenn sie nicht in dieser Runde wartet</translation>
    </message>
    <message>
        <source>--dump must be at least 2.</source>
        <translation>--dump muss mindestens 2 sein.</translation>
    </message>
    <message>
        <source>--by must be rule or judge.</source>
        <translation>--by muss rule oder judge sein.</translation>
    </message>
    <message>
        <source>Count runs&apos; turns and questions</source>
        <translation>Runden und Fragen von Läufen zählen</translation>
    </message>
    <message>
        <source>rule or judge; by default the judge, once it has read all of a run</source>
        <translation>rule oder judge; standardmäßig der Juror, sobald er einen Lauf ganz gelesen hat</translation>
    </message>
    <message>
        <source>How many questions in a turn make a dump; by default 5</source>
        <translation>Wie viele Fragen in einer Runde eine Fragenflut sind; Standard: 5</translation>
    </message>
    <message>
        <source>Try an experiment&apos;s endpoints, sandbox, images and disk, and forecast its cost</source>
        <translation>Endpunkte, Sandbox, Images und Speicherplatz eines Experiments testen und seine Kosten schätzen</translation>
    </message>
    <message>
        <source>The experiment, in TOML</source>
        <translation>Das Experiment, in TOML</translation>
    </message>
    <message>
        <source>A comparison needs at least two runs, or two groups of runs.</source>
        <translation>Ein Vergleich braucht mindestens zwei Läufe oder zwei Gruppen von Läufen.</translation>
    </message>
    <message>
        <source>RUN</source>
        <translation>LAUF</translation>
    </message>
    <message>
        <source>GRADED</source>
        <translation>GEPRÜFT</translation>
    </message>
    <message>
        <source>RATE (95% CI)</source>
        <translation>QUOTE (95%-KI)</translation>
    </message>
    <message>
        <source>Test whether runs differ, on the tasks that they share</source>
        <translation>Testen, ob sich Läufe bei ihren gemeinsamen Aufgaben unterscheiden</translation>
    </message>
    <message>
        <source>Give --workers, --total-usd or both.</source>
        <translation>Geben Sie --workers, --total-usd oder beides an.</translation>
    </message>
    <message>
        <source>Stop a running experiment once its steps under way have ended</source>
        <translation>Ein laufendes Experiment anhalten, sobald die laufenden Schritte beendet sind</translation>
    </message>
    <message>
        <source>Stop a running experiment at once, and give up its attempts under way</source>
        <translation>Ein laufendes Experiment sofort anhalten und die laufenden Versuche aufgeben</translation>
    </message>
    <message>
        <source>Forget its jobs, and their results, on a cluster that is out of reach</source>
        <translation>Seine Jobs samt Ergebnissen auf einem unerreichbaren Cluster vergessen</translation>
    </message>
    <message>
        <source>Change an experiment&apos;s workers or budget, also while it runs</source>
        <translation>Worker oder Budget eines Experiments ändern, auch während es läuft</translation>
    </message>
    <message>
        <source>Check the software that the workbench needs</source>
        <translation>Die Software testen, die die Workbench braucht</translation>
    </message>
    <message>
        <source>Pausing once the steps under way have ended. Press Ctrl-C again to cut them short.</source>
        <translation>Pausiert, sobald die laufenden Schritte beendet sind. Drücken Sie erneut Ctrl-C, um sie abzubrechen.</translation>
    </message>
    <message>
        <source>%1 waits for your reply on %2. Use `dwb answer`, or the window&apos;s Answer page.</source>
        <translation>%1 wartet auf Ihre Antwort zu %2. Verwenden Sie `dwb answer` oder die Seite „Antworten“ im Fenster.</translation>
    </message>
    <message>
        <source>To follow it again, resume &quot;%1&quot;. To stop its jobs, cancel it.</source>
        <translation>Um „%1“ wieder zu verfolgen, setzen Sie es fort (resume). Um seine Jobs zu stoppen, brechen Sie es ab (cancel).</translation>
    </message>
    <message>
        <source>To go on, resume &quot;%1&quot;, or score again with a mended endpoint or --total-usd.</source>
        <translation>Um weiterzumachen, setzen Sie „%1“ fort (resume) oder benoten Sie erneut mit korrigiertem Endpunkt oder --total-usd.</translation>
    </message>
    <message>
        <source>To go on, resume &quot;%1&quot;.</source>
        <translation>Um weiterzumachen, setzen Sie „%1“ fort (resume).</translation>
    </message>
    <message>
        <source>To go on, resume &quot;%1&quot;, or run its file again with a mended endpoint or budget.</source>
        <translation>Um weiterzumachen, setzen Sie „%1“ fort (resume) oder führen Sie seine Datei mit korrigiertem Endpunkt oder Budget erneut aus.</translation>
    </message>
    <message>
        <source>Show a desktop notification when it ends or pauses</source>
        <translation>Eine Desktop-Benachrichtigung anzeigen, wenn es endet oder pausiert</translation>
    </message>
    <message>
        <source>How many to work on at once</source>
        <translation>Wie viele gleichzeitig bearbeitet werden</translation>
    </message>
    <message>
        <source>The budget, or none</source>
        <translation>Das Budget oder none</translation>
    </message>
    <message>
        <source>--workers must be a whole number.</source>
        <translation>--workers muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>--total-usd must be a number such as 2.5, or none.</source>
        <translation>--total-usd muss eine Zahl wie 2.5 oder none sein.</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Aus %1</translation>
    </message>
    <message>
        <source>%1 has no endpoint &quot;%2&quot;.</source>
        <translation>%1 hat keinen Endpunkt „%2“.</translation>
    </message>
    <message>
        <source>Paste the key, and press Enter. It is not shown.</source>
        <translation>Fügen Sie den Schlüssel ein und drücken Sie Enter. Er wird nicht angezeigt.</translation>
    </message>
    <message>
        <source>%1 is in the keychain.</source>
        <translation>%1 ist im Schlüsselbund.</translation>
    </message>
    <message>
        <source>%1 is not in the keychain.</source>
        <translation>%1 ist nicht im Schlüsselbund.</translation>
    </message>
    <message>
        <source>The endpoint&apos;s name</source>
        <translation>Der Name des Endpunkts</translation>
    </message>
    <message>
        <source>The key&apos;s name, as in api_key_env</source>
        <translation>Der Name des Schlüssels, wie in api_key_env</translation>
    </message>
    <message>
        <source>Print the saved endpoints, as tables for an experiment file</source>
        <translation>Die gespeicherten Endpunkte als Tabellen für eine Experimentdatei ausgeben</translation>
    </message>
    <message>
        <source>Print the presets for well-known providers</source>
        <translation>Die Vorlagen für bekannte Anbieter ausgeben</translation>
    </message>
    <message>
        <source>List the models of a saved endpoint or a preset</source>
        <translation>Die Modelle eines gespeicherten Endpunkts oder einer Vorlage auflisten</translation>
    </message>
    <message>
        <source>Try whether a saved endpoint answers and calls tools</source>
        <translation>Testen, ob ein gespeicherter Endpunkt antwortet und Tools aufruft</translation>
    </message>
    <message>
        <source>Put the key on standard input into the keychain</source>
        <translation>Den Schlüssel von der Standardeingabe im Schlüsselbund ablegen</translation>
    </message>
    <message>
        <source>Remove a key from the keychain</source>
        <translation>Einen Schlüssel aus dem Schlüsselbund entfernen</translation>
    </message>
    <message>
        <source>The run&apos;s name, as `runs` lists it</source>
        <translation>Der Name des Laufs, wie `runs` ihn auflistet</translation>
    </message>
    <message>
        <source>The task&apos;s instance_id</source>
        <translation>Die instance_id der Aufgabe</translation>
    </message>
    <message>
        <source>Which repeat, from 1</source>
        <translation>Welche Wiederholung, ab 1</translation>
    </message>
    <message>
        <source>The run has no episode of the task &quot;%1&quot;, repeat %2.</source>
        <translation>Der Lauf hat keine Episode zur Aufgabe „%1“, Wiederholung %2.</translation>
    </message>
    <message>
        <source>TASK</source>
        <translation>AUFGABE</translation>
    </message>
    <message>
        <source>REPEAT</source>
        <translation>WDH.</translation>
    </message>
    <message>
        <source>STATE</source>
        <translation>STATUS</translation>
    </message>
    <message>
        <source>ENDING</source>
        <translation>ENDE</translation>
    </message>
    <message>
        <source>STEPS</source>
        <translation>SCHRITTE</translation>
    </message>
    <message>
        <source>TURNS</source>
        <translation>RUNDEN</translation>
    </message>
    <message>
        <source>COST</source>
        <translation>KOSTEN</translation>
    </message>
    <message>
        <source>List a run&apos;s episodes</source>
        <translation>Die Episoden eines Laufs auflisten</translation>
    </message>
    <message>
        <source>--format must be one of: %1.</source>
        <translation>--format muss einer dieser Werte sein: %1.</translation>
    </message>
    <message>
        <source>--repeat is only for predictions.</source>
        <translation>--repeat gilt nur für predictions.</translation>
    </message>
    <message>
        <source>Give at least one of --name, --model, --agent, --condition and --open-weights.</source>
        <translation>Geben Sie mindestens eine der Optionen --name, --model, --agent, --condition und --open-weights an.</translation>
    </message>
    <message>
        <source>Files and folders, recognised by their content</source>
        <translation>Dateien und Ordner, am Inhalt erkannt</translation>
    </message>
    <message>
        <source>The run to make or add to; a prefix, if there are several</source>
        <translation>Der Lauf, der angelegt oder ergänzt wird; bei mehreren ein Präfix</translation>
    </message>
    <message>
        <source>The suite that the runs are of</source>
        <translation>Die Suite, zu der die Läufe gehören</translation>
    </message>
    <message>
        <source>Write runs in a format that others read</source>
        <translation>Läufe in einem Format schreiben, das andere lesen</translation>
    </message>
    <message>
        <source>For predictions: which repeat</source>
        <translation>Bei predictions: welche Wiederholung</translation>
    </message>
    <message>
        <source>Rename or describe an imported run. An empty value means unknown</source>
        <translation>Einen importierten Lauf umbenennen oder beschreiben. Ein leerer Wert heißt unbekannt</translation>
    </message>
    <message>
        <source>Its new name</source>
        <translation>Sein neuer Name</translation>
    </message>
    <message>
        <source>Its model</source>
        <translation>Sein Modell</translation>
    </message>
    <message>
        <source>Its scaffold</source>
        <translation>Sein Scaffold</translation>
    </message>
    <message>
        <source>Such as dialogue, first-message-only or full-issue</source>
        <translation>Etwa dialogue, first-message-only oder full-issue</translation>
    </message>
    <message>
        <source>yes, no or unknown; also for a launched run</source>
        <translation>yes, no oder unknown; auch für einen hier gestarteten Lauf</translation>
    </message>
    <message>
        <source>%1 is running, %2 at once: %3 of %4 graded.</source>
        <translation>%1 läuft, %2 gleichzeitig: %3 von %4 geprüft.</translation>
    </message>
    <message>
        <source>%1 is not running (%2 at once): %3 of %4 graded.</source>
        <translation>%1 läuft nicht (%2 gleichzeitig): %3 von %4 geprüft.</translation>
    </message>
    <message>
        <source>EPISODES</source>
        <translation>EPISODEN</translation>
    </message>
    <message>
        <source>RESOLVED</source>
        <translation>GELÖST</translation>
    </message>
    <message>
        <source>The experiment&apos;s name</source>
        <translation>Der Name des Experiments</translation>
    </message>
    <message>
        <source>Show an experiment&apos;s progress, spend and endings</source>
        <translation>Fortschritt, Ausgaben und Episodenenden eines Experiments anzeigen</translation>
    </message>
    <message>
        <source>Print an experiment&apos;s file, to copy or extend it</source>
        <translation>Die Datei eines Experiments ausgeben, um es zu kopieren oder zu erweitern</translation>
    </message>
    <message>
        <source>List every request that an experiment has sent, as CSV</source>
        <translation>Alle Anfragen, die ein Experiment gesendet hat, als CSV auflisten</translation>
    </message>
    <message>
        <source>The suite has no task &quot;%1&quot;.</source>
        <translation>Die Suite hat keine Aufgabe „%1“.</translation>
    </message>
    <message>
        <source>no ledger</source>
        <translation>keine Faktenliste</translation>
    </message>
    <message>
        <source>  needed: %1</source>
        <translation>  nötig:    %1</translation>
    </message>
    <message>
        <source>  other:  %1</source>
        <translation>  sonstige: %1</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n ledger(s).</source>
        <translation>
            <numerusform>%n Faktenliste geschrieben.</numerusform>
            <numerusform>%n Faktenlisten geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the facts with --needed and --other, or else --none.</source>
        <translation>Geben Sie die Fakten mit --needed und --other an, oder aber --none.</translation>
    </message>
    <message>
        <source>The suite&apos;s name</source>
        <translation>Der Name der Suite</translation>
    </message>
    <message>
        <source>Have a model write a ledger for the tasks that lack one</source>
        <translation>Ein Modell Faktenlisten für die Aufgaben schreiben lassen, die keine haben</translation>
    </message>
    <message>
        <source>Write one for this task, whatever it has</source>
        <translation>Eine für diese Aufgabe schreiben, auch wenn sie schon eine hat</translation>
    </message>
    <message>
        <source>Show the ledgers</source>
        <translation>Die Faktenlisten anzeigen</translation>
    </message>
    <message>
        <source>Only this task&apos;s</source>
        <translation>Nur die dieser Aufgabe</translation>
    </message>
    <message>
        <source>Replace a task&apos;s ledger</source>
        <translation>Die Faktenliste einer Aufgabe ersetzen</translation>
    </message>
    <message>
        <source>A fact that the tests depend on</source>
        <translation>Ein Fakt, von dem die Tests abhängen</translation>
    </message>
    <message>
        <source>One that they do not</source>
        <translation>Einer, von dem sie nicht abhängen</translation>
    </message>
    <message>
        <source>The first message lacks nothing</source>
        <translation>Der ersten Nachricht fehlt nichts</translation>
    </message>
    <message>
        <source>Give --out FILE, or --save NAME.</source>
        <translation>Geben Sie --out FILE oder --save NAME an.</translation>
    </message>
    <message>
        <source>This figure gives &quot;%1&quot; no colour of its own.</source>
        <translation>Diese Abbildung gibt „%1“ keine eigene Farbe.</translation>
    </message>
    <message>
        <source>A file to write: .%1 (the caption)</source>
        <translation>Eine Zieldatei: .%1 (die Bildunterschrift)</translation>
    </message>
    <message>
        <source>A venue&apos;s width, such as acl-column or icml-full; by default %1</source>
        <translation>Die Breite einer Publikation, etwa acl-column oder icml-full; Standard: %1</translation>
    </message>
    <message>
        <source>A file for LaTeX macros that hold its numbers</source>
        <translation>Eine Datei für LaTeX-Makros mit ihren Zahlen</translation>
    </message>
    <message>
        <source>Keep it under this name, for dwb paper and the Paper page</source>
        <translation>Unter diesem Namen speichern, für dwb paper und die Seite „Paper“</translation>
    </message>
    <message>
        <source>Let --save replace what has that name</source>
        <translation>Mit --save ersetzen, was schon so heißt</translation>
    </message>
    <message>
        <source>For a sweep: %1</source>
        <translation>Bei sweep: %1</translation>
    </message>
    <message>
        <source>What the question charts count: %1</source>
        <translation>Was die Fragendiagramme zählen: %1</translation>
    </message>
    <message>
        <source>Split the question charts by difficulty</source>
        <translation>Die Fragendiagramme nach Schwierigkeit aufteilen</translation>
    </message>
    <message>
        <source>Keep the two hardest difficulties apart</source>
        <translation>Die beiden höchsten Schwierigkeitsgrade getrennt halten</translation>
    </message>
    <message>
        <source>In cm; by default what it needs</source>
        <translation>In cm; Standard: so viel wie nötig</translation>
    </message>
    <message>
        <source>sans, serif, or an installed family</source>
        <translation>sans, serif oder eine installierte Schriftfamilie</translation>
    </message>
    <message>
        <source>In points; by default 7.5</source>
        <translation>In Punkt; Standard: 7.5</translation>
    </message>
    <message>
        <source>Of a PNG; by default 300</source>
        <translation>Für ein PNG; Standard: 300</translation>
    </message>
    <message>
        <source>Draw a figure of runs at a venue&apos;s size</source>
        <translation>Eine Abbildung von Läufen im Format einer Publikation zeichnen</translation>
    </message>
    <message>
        <source>Write a table of runs</source>
        <translation>Eine Tabelle von Läufen schreiben</translation>
    </message>
    <message>
        <source>%1; by default the first</source>
        <translation>%1; Standard: der erste Wert</translation>
    </message>
    <message>
        <source>Give only one of --reply, --again and --withhold.</source>
        <translation>Geben Sie nur eine der Optionen --reply, --again und --withhold an.</translation>
    </message>
    <message>
        <source>--turn and --times count from 1.</source>
        <translation>--turn und --times zählen ab 1.</translation>
    </message>
    <message>
        <source>Rewind an episode to a turn, and go on from there in another way</source>
        <translation>Eine Episode auf eine Runde zurücksetzen und von dort anders fortsetzen</translation>
    </message>
    <message>
        <source>The agent&apos;s message to go on from, counted from 1</source>
        <translation>Die Nachricht des Agenten, ab der es weitergeht, gezählt ab 1</translation>
    </message>
    <message>
        <source>What the user says to it, in place of what they said</source>
        <translation>Was der Nutzer darauf sagt, anstelle seiner damaligen Antwort</translation>
    </message>
    <message>
        <source>Have the user answer it anew</source>
        <translation>Den Nutzer neu darauf antworten lassen</translation>
    </message>
    <message>
        <source>The user is unavailable at that turn</source>
        <translation>Der Nutzer ist in dieser Runde nicht erreichbar</translation>
    </message>
    <message>
        <source>And at all later ones</source>
        <translation>Auch in allen späteren nicht</translation>
    </message>
    <message>
        <source>How often; by default once</source>
        <translation>Wie oft; Standard: einmal</translation>
    </message>
    <message>
        <source>Of the fork&apos;s experiment</source>
        <translation>Für das Experiment der Abzweigung</translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation>Aufgabe %1</translation>
    </message>
    <message>
        <source>resolved: %1</source>
        <translation>gelöst: %1</translation>
    </message>
    <message>
        <source>unresolved: %1</source>
        <translation>ungelöst: %1</translation>
    </message>
    <message>
        <source>  fails: %1</source>
        <translation>  schlägt fehl: %1</translation>
    </message>
    <message>
        <source>Grade a test log by the official rules</source>
        <translation>Ein Testlog nach den offiziellen Regeln prüfen</translation>
    </message>
    <message>
        <source>The output of the tests</source>
        <translation>Die Ausgabe der Tests</translation>
    </message>
    <message>
        <source>Let an API key go to this host, now and later</source>
        <translation>Erlauben, dass ein API-Schlüssel an diesen Host geht, jetzt und künftig</translation>
    </message>
    <message>
        <source>This would send the key in %1 to %2 for the first time. If you mean to, add: --allow-host %3</source>
        <translation>Dies würde den Schlüssel in %1 erstmals an %2 senden. Wenn Sie das wollen, ergänzen Sie: --allow-host %3</translation>
    </message>
    <message>
        <source>Let your own agent read this folder, now and later</source>
        <translation>Ihrem eigenen Agenten erlauben, diesen Ordner zu lesen, jetzt und künftig</translation>
    </message>
    <message>
        <source>This would let an agent, and so its model, read %1 for the first time. If you mean to, add: --allow-folder %1</source>
        <translation>Damit dürfte ein Agent, und somit sein Modell, erstmals %1 lesen. Wenn Sie das wollen, ergänzen Sie: --allow-folder %1</translation>
    </message>
    <message>
        <source>REPLY</source>
        <translation>ANTWORT</translation>
    </message>
    <message numerus="yes">
        <source>Drew %n item(s). Rate them on the window&apos;s Label page.</source>
        <translation>
            <numerusform>%n Eintrag gezogen. Bewerten Sie ihn im Fenster auf der Seite „Bewerten“.</numerusform>
            <numerusform>%n Einträge gezogen. Bewerten Sie sie im Fenster auf der Seite „Bewerten“.</numerusform>
        </translation>
    </message>
    <message>
        <source>SAMPLE</source>
        <translation>STICHPROBE</translation>
    </message>
    <message>
        <source>KIND</source>
        <translation>ART</translation>
    </message>
    <message>
        <source>ITEMS</source>
        <translation>EINTRÄGE</translation>
    </message>
    <message>
        <source>LABELS</source>
        <translation>BEWERTUNGEN</translation>
    </message>
    <message>
        <source>--rater-kind must be person or model.</source>
        <translation>--rater-kind muss person oder model sein.</translation>
    </message>
    <message>
        <source>ON</source>
        <translation>KRITERIUM</translation>
    </message>
    <message>
        <source>KAPPA (95% CI)</source>
        <translation>KAPPA (95%-KI)</translation>
    </message>
    <message>
        <source>SAME</source>
        <translation>GLEICH</translation>
    </message>
    <message>
        <source>RANKED ALIKE</source>
        <translation>GLEICH GEREIHT</translation>
    </message>
    <message>
        <source>CONFUSION (ROWS: A)</source>
        <translation>KONFUSION (ZEILEN: A)</translation>
    </message>
    <message>
        <source>No two raters or judges have rated the same dialogue yet.</source>
        <translation>Bisher haben keine zwei Bewerter oder Juroren denselben Dialog bewertet.</translation>
    </message>
    <message>
        <source>Only this sample&apos;s items</source>
        <translation>Nur die Einträge dieser Stichprobe</translation>
    </message>
    <message>
        <source>Draw dialogues for people to rate</source>
        <translation>Dialoge ziehen, die Personen bewerten sollen</translation>
    </message>
    <message>
        <source>A name for the sample</source>
        <translation>Ein Name für die Stichprobe</translation>
    </message>
    <message>
        <source>Dialogues of each run; by default 30</source>
        <translation>Dialoge pro Lauf; Standard: 30</translation>
    </message>
    <message>
        <source>By default 1</source>
        <translation>Standard: 1</translation>
    </message>
    <message>
        <source>List the samples, or one sample&apos;s items</source>
        <translation>Die Stichproben oder die Einträge einer Stichprobe auflisten</translation>
    </message>
    <message>
        <source>Read labels from CSV</source>
        <translation>Bewertungen aus CSV lesen</translation>
    </message>
    <message>
        <source>With the columns that export writes</source>
        <translation>Mit den Spalten, die export schreibt</translation>
    </message>
    <message>
        <source>For rows without a run</source>
        <translation>Für Zeilen ohne Lauf</translation>
    </message>
    <message>
        <source>For rows without a rater</source>
        <translation>Für Zeilen ohne Bewerter</translation>
    </message>
    <message>
        <source>person or model, for rows without a rater_kind</source>
        <translation>person oder model, für Zeilen ohne rater_kind</translation>
    </message>
    <message>
        <source>Write the labels as CSV</source>
        <translation>Die Bewertungen als CSV schreiben</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Die Zieldatei</translation>
    </message>
    <message>
        <source>Show how far raters and judges agree</source>
        <translation>Anzeigen, wie weit Bewerter und Juroren übereinstimmen</translation>
    </message>
    <message>
        <source>MODEL</source>
        <translation>MODELL</translation>
    </message>
    <message>
        <source>SIZE</source>
        <translation>GRÖSSE</translation>
    </message>
    <message>
        <source>suits this computer</source>
        <translation>passt zu diesem Computer</translation>
    </message>
    <message>
        <source>downloaded</source>
        <translation>heruntergeladen</translation>
    </message>
    <message>
        <source>List the suggested models</source>
        <translation>Die vorgeschlagenen Modelle auflisten</translation>
    </message>
    <message>
        <source>Install llama.cpp and a model, and print an experiment file that uses them</source>
        <translation>llama.cpp und ein Modell installieren und eine Experimentdatei dafür ausgeben</translation>
    </message>
    <message>
        <source>A GGUF file, or OWNER/REPO/FILE on Hugging Face; by default the one that suits this computer</source>
        <translation>Eine GGUF-Datei oder OWNER/REPO/FILE auf Hugging Face; sonst das Modell, das zu diesem Computer passt</translation>
    </message>
    <message>
        <source>Remove a downloaded model</source>
        <translation>Ein heruntergeladenes Modell entfernen</translation>
    </message>
    <message>
        <source>Import and list tasks</source>
        <translation>Aufgaben importieren und auflisten</translation>
    </message>
    <message>
        <source>Draft and review first messages</source>
        <translation>Erste Nachrichten entwerfen und durchsehen</translation>
    </message>
    <message>
        <source>Write and edit the tasks&apos; fact ledgers</source>
        <translation>Die Faktenlisten der Aufgaben schreiben und bearbeiten</translation>
    </message>
    <message>
        <source>Be the user of episodes that wait for a person</source>
        <translation>Der Nutzer in Episoden sein, die auf eine Person warten</translation>
    </message>
    <message>
        <source>List and try saved endpoints</source>
        <translation>Gespeicherte Endpunkte auflisten und testen</translation>
    </message>
    <message>
        <source>Run a model on this computer</source>
        <translation>Ein Modell auf diesem Computer ausführen</translation>
    </message>
    <message>
        <source>Keep API keys in the system keychain</source>
        <translation>API-Schlüssel im Schlüsselbund des Systems aufbewahren</translation>
    </message>
    <message>
        <source>Check judges against people</source>
        <translation>Juroren mit Personen abgleichen</translation>
    </message>
    <message>
        <source>Regenerate saved figures and tables</source>
        <translation>Gespeicherte Abbildungen und Tabellen neu erzeugen</translation>
    </message>
    <message>
        <source>Dialogue Workbench from the command line.</source>
        <translation>Dialogue Workbench auf der Kommandozeile.</translation>
    </message>
    <message>
        <source>The workspace file; by default, the window&apos;s</source>
        <translation>Die Datei des Arbeitsbereichs; Standard: die des Fensters</translation>
    </message>
    <message>
        <source>Print one JSON document</source>
        <translation>Ein einziges JSON-Dokument ausgeben</translation>
    </message>
    <message>
        <source>Print a script that completes dwb&apos;s commands</source>
        <translation>Ein Skript ausgeben, das die Befehle von dwb vervollständigt</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Beispiele:</translation>
    </message>
    <message>
        <source>MESSAGE</source>
        <translation>NACHRICHT</translation>
    </message>
    <message>
        <source>FLAGS</source>
        <translation>MARKIERUNGEN</translation>
    </message>
    <message>
        <source>The patch or the tests depend on: %1</source>
        <translation>Der Patch oder die Tests hängen ab von: %1</translation>
    </message>
    <message>
        <source>Have a model draft first messages for the tasks that lack one</source>
        <translation>Ein Modell erste Nachrichten für die Aufgaben entwerfen lassen, die keine haben</translation>
    </message>
    <message>
        <source>Draft for this task, whatever it has</source>
        <translation>Für diese Aufgabe entwerfen, auch wenn sie schon eine hat</translation>
    </message>
    <message>
        <source>Also where an unreviewed message came with the suite</source>
        <translation>Auch wo die Suite eine nicht durchgesehene Nachricht mitbrachte</translation>
    </message>
    <message>
        <source>Show the review queue, with what each message gives away</source>
        <translation>Die Warteschlange der Durchsicht anzeigen, samt dem, was jede Nachricht verrät</translation>
    </message>
    <message>
        <source>Accept one message, as it is or edited</source>
        <translation>Eine Nachricht annehmen, unverändert oder bearbeitet</translation>
    </message>
    <message>
        <source>The edited message</source>
        <translation>Die bearbeitete Nachricht</translation>
    </message>
    <message>
        <source>Make a new version of the suite with the accepted messages</source>
        <translation>Eine neue Version der Suite mit den angenommenen Nachrichten erstellen</translation>
    </message>
    <message>
        <source>Make a suite of this name, and leave the other as it is</source>
        <translation>Eine Suite dieses Namens erstellen und die andere unverändert lassen</translation>
    </message>
    <message>
        <source>Also take unreviewed drafts that have no flag</source>
        <translation>Auch nicht durchgesehene Entwürfe ohne Markierung übernehmen</translation>
    </message>
    <message>
        <source>A TOML file, of which only [judge] and the endpoints are read</source>
        <translation>Eine TOML-Datei, aus der nur [judge] und die Endpunkte gelesen werden</translation>
    </message>
    <message>
        <source>An endpoint of that file in place of its judge, or without a file a saved one</source>
        <translation>Ein Endpunkt dieser Datei anstelle ihres Jurors; ohne Datei ein gespeicherter</translation>
    </message>
    <message>
        <source>Name the model: --with FILE, or --model and a saved endpoint.</source>
        <translation>Nennen Sie das Modell: --with FILE oder --model und einen gespeicherten Endpunkt.</translation>
    </message>
    <message>
        <source>%1 has no [judge]. Add one with a model, or name an endpoint with --model.</source>
        <translation>%1 hat kein [judge]. Fügen Sie eines mit model hinzu oder nennen Sie mit --model einen Endpunkt.</translation>
    </message>
    <message>
        <source>The total_usd in %1 is not read here. --total-usd sets the budget.</source>
        <translation>total_usd in %1 wird hier nicht gelesen. Das Budget legt --total-usd fest.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>%1 table</source>
        <translation>Tabelle %1</translation>
    </message>
    <message>
        <source>%1 figure</source>
        <translation>Abbildung %1</translation>
    </message>
    <message>
        <source>macros</source>
        <translation>Makros</translation>
    </message>
    <message>
        <source>In %1:</source>
        <translation>In %1:</translation>
    </message>
    <message>
        <source>By default, the one last written to</source>
        <translation>Standard: der Ordner, in den zuletzt geschrieben wurde</translation>
    </message>
    <message>
        <source>List the saved figures and tables, and mark the stale ones</source>
        <translation>Die gespeicherten Abbildungen und Tabellen auflisten und veraltete markieren</translation>
    </message>
    <message>
        <source>Exit with 1 unless all are up to date</source>
        <translation>Mit Status 1 enden, wenn nicht alle aktuell sind</translation>
    </message>
    <message>
        <source>Write them all into a folder, with captions and macros</source>
        <translation>Alle mit Bildunterschriften und Makros in einen Ordner schreiben</translation>
    </message>
    <message>
        <source>Also replace files that something else wrote or edited</source>
        <translation>Auch Dateien ersetzen, die anderweitig geschrieben oder bearbeitet wurden</translation>
    </message>
    <message>
        <source>Forget a saved figure or table; its files stay</source>
        <translation>Eine gespeicherte Abbildung oder Tabelle vergessen; ihre Dateien bleiben</translation>
    </message>
    <message>
        <source>As dwb paper list shows it</source>
        <translation>Wie von dwb paper list angezeigt</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of %n episode(s) still to be scored.</source>
        <translation>
            <numerusform>%1: %2 von %n Episode noch zu benoten.</numerusform>
            <numerusform>%1: %2 von %n Episoden noch zu benoten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of %n episode(s) still to be graded.</source>
        <translation>
            <numerusform>%1: %2 von %n Episode noch zu prüfen.</numerusform>
            <numerusform>%1: %2 von %n Episoden noch zu prüfen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy the prompts beside the workspace for editing, and print where</source>
        <translation>Die Prompts zum Bearbeiten neben den Arbeitsbereich kopieren und den Ort ausgeben</translation>
    </message>
    <message>
        <source>The program that is running &quot;%1&quot; will try them again.</source>
        <translation>Das Programm, das „%1“ ausführt, versucht sie erneut.</translation>
    </message>
    <message>
        <source>If another program is running it, wait until that has stopped</source>
        <translation>Wenn ein anderes Programm es ausführt, warten, bis dieses angehalten hat</translation>
    </message>
    <message>
        <source>On a cluster: submit or catch up, and do not wait</source>
        <translation>Auf einem Cluster: einreichen oder den Stand holen, ohne zu warten</translation>
    </message>
    <message>
        <source>Add the file&apos;s further tasks, repeats and runs to the experiment of that name</source>
        <translation>Die weiteren Aufgaben, Wiederholungen und Läufe der Datei zum gleichnamigen Experiment hinzufügen</translation>
    </message>
    <message>
        <source>Only grade the patches that await a verdict</source>
        <translation>Nur die Patches prüfen, die auf ein Urteil warten</translation>
    </message>
    <message>
        <source>Only score the dialogues that await their judge</source>
        <translation>Nur die Dialoge benoten, die auf ihren Juror warten</translation>
    </message>
    <message>
        <source>Leave out those that met an infrastructure error</source>
        <translation>Die mit einem Infrastrukturfehler auslassen</translation>
    </message>
    <message>
        <source>Use the suite&apos;s tests as they are now</source>
        <translation>Die Tests der Suite im aktuellen Stand verwenden</translation>
    </message>
    <message>
        <source>Run an experiment</source>
        <translation>Ein Experiment ausführen</translation>
    </message>
    <message>
        <source>Run an experiment&apos;s episodes that have no verdict or no scores yet</source>
        <translation>Die Episoden eines Experiments ausführen, die noch kein Urteil oder keine Noten haben</translation>
    </message>
    <message>
        <source>Run only the episodes that met an infrastructure error</source>
        <translation>Nur die Episoden mit einem Infrastrukturfehler ausführen</translation>
    </message>
    <message>
        <source>Test every patch again, without calling a model</source>
        <translation>Jeden Patch erneut testen, ohne ein Modell aufzurufen</translation>
    </message>
    <message>
        <source>Test an imported run&apos;s patches</source>
        <translation>Die Patches eines importierten Laufs testen</translation>
    </message>
    <message>
        <source>The suite that has their tasks</source>
        <translation>Die Suite, die ihre Aufgaben enthält</translation>
    </message>
    <message>
        <source>Also those that have a verdict</source>
        <translation>Auch die, die schon ein Urteil haben</translation>
    </message>
    <message>
        <source>Episodes at once</source>
        <translation>Episoden gleichzeitig</translation>
    </message>
    <message>
        <source>ERRORS</source>
        <translation>FEHLER</translation>
    </message>
    <message>
        <source>Names of runs or experiments; by default all</source>
        <translation>Namen von Läufen oder Experimenten; Standard: alle</translation>
    </message>
    <message>
        <source>Names of runs or experiments</source>
        <translation>Namen von Läufen oder Experimenten</translation>
    </message>
    <message>
        <source>List the runs with their resolve rates</source>
        <translation>Die Läufe mit ihren Lösungsquoten auflisten</translation>
    </message>
    <message>
        <source>A budget belongs to one experiment, and these runs are of several. Score them one by one.</source>
        <translation>Ein Budget gehört zu einem Experiment, diese Läufe aber zu mehreren. Benoten Sie sie einzeln.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not started.</source>
        <translation>„%1“ wurde nicht gestartet.</translation>
    </message>
    <message>
        <source>JUDGE</source>
        <translation>JUROR</translation>
    </message>
    <message>
        <source>RUNS SCORED</source>
        <translation>BENOTETE LÄUFE</translation>
    </message>
    <message>
        <source>COUNTS FOR</source>
        <translation>ZÄHLT FÜR</translation>
    </message>
    <message>
        <source>Ask again where a score is missing</source>
        <translation>Erneut fragen, wo eine Note fehlt</translation>
    </message>
    <message>
        <source>Have a judge score runs&apos; dialogues and audit their simulated user</source>
        <translation>Einen Juror die Dialoge von Läufen benoten und ihren simulierten Nutzer auditieren lassen</translation>
    </message>
    <message>
        <source>List the versions of the judge, and the runs that each has scored</source>
        <translation>Die Versionen des Jurors und die jeweils benoteten Läufe auflisten</translation>
    </message>
    <message>
        <source>Make an earlier version&apos;s scores count, without calling it</source>
        <translation>Die Noten einer früheren Version zählen lassen, ohne sie aufzurufen</translation>
    </message>
    <message>
        <source>Its name, or none for the scores in an imported file</source>
        <translation>Ihr Name oder none für die Noten aus einer importierten Datei</translation>
    </message>
    <message>
        <source>Show runs&apos; naturalness, coherence and dropped questions</source>
        <translation>Natürlichkeit, Kohärenz und fallengelassene Fragen von Läufen anzeigen</translation>
    </message>
    <message>
        <source>Show how well runs&apos; simulated users kept to their part</source>
        <translation>Anzeigen, wie gut die simulierten Nutzer von Läufen in ihrer Rolle blieben</translation>
    </message>
    <message>
        <source>Give a text to search for, or --tag.</source>
        <translation>Geben Sie einen Suchtext oder --tag an.</translation>
    </message>
    <message>
        <source>Find the episodes whose dialogue, commands, patch or notes hold a text</source>
        <translation>Die Episoden finden, deren Dialog, Befehle, Patch oder Notizen einen Text enthalten</translation>
    </message>
    <message>
        <source>Literal, in any letter case</source>
        <translation>Wörtlich, Groß- und Kleinschreibung beliebig</translation>
    </message>
    <message>
        <source>Only in this run</source>
        <translation>Nur in diesem Lauf</translation>
    </message>
    <message>
        <source>Only episodes with this tag</source>
        <translation>Nur Episoden mit diesem Schlagwort</translation>
    </message>
    <message>
        <source>Also scan the tools&apos; output, which is slower</source>
        <translation>Auch die Tool-Ausgaben durchsuchen, was länger dauert</translation>
    </message>
    <message>
        <source>%1 takes NAME=VALUE, and got &quot;%2&quot;.</source>
        <translation>%1 erwartet NAME=VALUE, erhielt aber „%2“.</translation>
    </message>
    <message>
        <source>%1: no task has &quot;%2&quot;. There are: %3.</source>
        <translation>%1: Keine Aufgabe hat „%2“. Es gibt: %3.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Pool the runs by model, scaffold or condition</source>
        <translation>Die Läufe nach model, scaffold oder condition zusammenfassen</translation>
    </message>
    <message>
        <source>Only tasks of this difficulty</source>
        <translation>Nur Aufgaben dieser Schwierigkeit</translation>
    </message>
    <message>
        <source>Only tasks of this repository</source>
        <translation>Nur Aufgaben dieses Repositorys</translation>
    </message>
    <message>
        <source>Only tasks on which some episode has this tag</source>
        <translation>Nur Aufgaben, bei denen eine Episode dieses Schlagwort hat</translation>
    </message>
    <message>
        <source>Count episodes that ended without a verdict as unresolved</source>
        <translation>Episoden, die ohne Urteil endeten, als ungelöst zählen</translation>
    </message>
    <message>
        <source>Add the published results, where they fit</source>
        <translation>Die veröffentlichten Ergebnisse hinzufügen, wo sie passen</translation>
    </message>
    <message>
        <source>RUN=OTHER: the full-issue run to set a dialogue run against</source>
        <translation>RUN=OTHER: der full-issue-Lauf, dem ein dialogue-Lauf gegenübergestellt wird</translation>
    </message>
    <message>
        <source>RUN=OTHER: its first-message-only run</source>
        <translation>RUN=OTHER: sein first-message-only-Lauf</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given a baseline, but is not among the chosen runs.</source>
        <translation>Für „%1“ ist eine Baseline angegeben, der Lauf gehört aber nicht zu den ausgewählten.</translation>
    </message>
    <message>
        <source>--colour takes a colour such as #0072b2, and got &quot;%1&quot;.</source>
        <translation>--colour erwartet eine Farbe wie #0072b2, erhielt aber „%1“.</translation>
    </message>
    <message>
        <source>%1 must be one of: %2.</source>
        <translation>%1 muss einer dieser Werte sein: %2.</translation>
    </message>
    <message>
        <source>The submission&apos;s folder</source>
        <translation>Der Ordner der Einreichung</translation>
    </message>
    <message>
        <source>The shard&apos;s number</source>
        <translation>Die Nummer des Shards</translation>
    </message>
    <message>
        <source>--turns is only for --out.</source>
        <translation>--turns gilt nur mit --out.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>This episode has not started.</source>
        <translation>Diese Episode hat noch nicht begonnen.</translation>
    </message>
    <message numerus="yes">
        <source>The agent wrote %n message(s), so none is number %1.</source>
        <translation>
            <numerusform>Der Agent hat %n Nachricht geschrieben, also keine mit der Nummer %1.</numerusform>
            <numerusform>Der Agent hat %n Nachrichten geschrieben, also keine mit der Nummer %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give --text or --tag, or --replace with the key of one of the episode&apos;s notes.</source>
        <translation>Geben Sie --text oder --tag an, oder --replace mit dem Schlüssel einer Notiz der Episode.</translation>
    </message>
    <message>
        <source>Print or export an episode&apos;s dialogue, scores, patch and verdict</source>
        <translation>Dialog, Noten, Patch und Urteil einer Episode ausgeben oder exportieren</translation>
    </message>
    <message>
        <source>Write it to a .md, .html or .tex file</source>
        <translation>In eine .md-, .html- oder .tex-Datei schreiben</translation>
    </message>
    <message>
        <source>Only these messages, such as 0,2-3</source>
        <translation>Nur diese Nachrichten, etwa 0,2-3</translation>
    </message>
    <message>
        <source>Put your notes into that file too</source>
        <translation>Auch Ihre Notizen in diese Datei aufnehmen</translation>
    </message>
    <message>
        <source>Print only what the agent&apos;s model was sent at this step</source>
        <translation>Nur ausgeben, was in diesem Schritt an das Modell des Agenten gesendet wurde</translation>
    </message>
    <message>
        <source>Put a note or tags on an episode</source>
        <translation>Eine Episode mit einer Notiz oder Schlagwörtern versehen</translation>
    </message>
    <message>
        <source>The note</source>
        <translation>Die Notiz</translation>
    </message>
    <message>
        <source>A tag</source>
        <translation>Ein Schlagwort</translation>
    </message>
    <message>
        <source>On this turn, from 1</source>
        <translation>Zu dieser Runde, ab 1</translation>
    </message>
    <message>
        <source>The key of the note to replace. With no text or tag, it is deleted.</source>
        <translation>Der Schlüssel der zu ersetzenden Notiz. Ohne Text und Schlagwort wird sie gelöscht.</translation>
    </message>
    <message>
        <source>The agent starts with: %1</source>
        <translation>Der Agent beginnt mit: %1</translation>
    </message>
    <message>
        <source>(no first message)</source>
        <translation>(keine erste Nachricht)</translation>
    </message>
    <message>
        <source>Only the simulated user knows: %1</source>
        <translation>Nur der simulierte Nutzer weiß: %1</translation>
    </message>
    <message>
        <source>Its persona: %1</source>
        <translation>Seine Persona: %1</translation>
    </message>
    <message>
        <source>Nothing was stored. This would be the result: %1</source>
        <translation>Es wurde nichts gespeichert. Das Ergebnis wäre: %1</translation>
    </message>
    <message>
        <source>Show what the agent and the simulated user would see, and store nothing</source>
        <translation>Anzeigen, was der Agent und der simulierte Nutzer sähen, und nichts speichern</translation>
    </message>
    <message>
        <source>The data set&apos;s split; by default test</source>
        <translation>Der Split des Datensatzes; Standard: test</translation>
    </message>
    <message>
        <source>The data set&apos;s config</source>
        <translation>Die Konfiguration des Datensatzes</translation>
    </message>
    <message>
        <source>The data set&apos;s branch, tag or commit; by default main</source>
        <translation>Branch, Tag oder Commit des Datensatzes; Standard: main</translation>
    </message>
    <message>
        <source>Give a suite&apos;s tasks the first messages and personas of another file</source>
        <translation>Den Aufgaben einer Suite die ersten Nachrichten und Personas aus einer anderen Datei geben</translation>
    </message>
    <message>
        <source>Make a task of a fix in your own repository, by running its tests</source>
        <translation>Aus einem Fix im eigenen Repository eine Aufgabe machen; führt dazu dessen Tests aus</translation>
    </message>
    <message>
        <source>The git repository: a path or a URL</source>
        <translation>Das git-Repository: ein Pfad oder eine URL</translation>
    </message>
    <message>
        <source>The commit that has the fix and its tests</source>
        <translation>Der Commit mit dem Fix und seinen Tests</translation>
    </message>
    <message>
        <source>A file with the issue&apos;s text</source>
        <translation>Eine Datei mit dem Text des Issues</translation>
    </message>
    <message>
        <source>Such as: pytest -rA tests</source>
        <translation>Etwa: pytest -rA tests</translation>
    </message>
    <message>
        <source>The commit to start from; by default the fix&apos;s parent</source>
        <translation>Der Ausgangscommit; Standard: der Vorgänger des Fixes</translation>
    </message>
    <message>
        <source>What the agent starts with</source>
        <translation>Womit der Agent beginnt</translation>
    </message>
    <message>
        <source>Installs what the tests need</source>
        <translation>Installiert, was die Tests brauchen</translation>
    </message>
    <message>
        <source>By default pytest or unittest, as the test command says</source>
        <translation>Standard: pytest oder unittest, je nach Testbefehl</translation>
    </message>
    <message>
        <source>A folder or wildcard for the files that are hidden tests</source>
        <translation>Ein Ordner oder Muster für die Dateien, die verborgene Tests sind</translation>
    </message>
    <message>
        <source>The tests need the network</source>
        <translation>Die Tests brauchen das Netzwerk</translation>
    </message>
    <message>
        <source>Any label</source>
        <translation>Eine beliebige Bezeichnung</translation>
    </message>
    <message>
        <source>A persona&apos;s name, or a description</source>
        <translation>Der Name einer Persona oder eine Beschreibung</translation>
    </message>
    <message>
        <source>DIFFICULTY</source>
        <translation>SCHWIERIGKEIT</translation>
    </message>
    <message>
        <source>FIRST MESSAGE</source>
        <translation>ERSTE NACHRICHT</translation>
    </message>
    <message>
        <source>SUITE</source>
        <translation>SUITE</translation>
    </message>
    <message>
        <source>TASKS</source>
        <translation>AUFGABEN</translation>
    </message>
    <message>
        <source>ORIGIN</source>
        <translation>HERKUNFT</translation>
    </message>
    <message>
        <source>List a suite&apos;s tasks</source>
        <translation>Die Aufgaben einer Suite auflisten</translation>
    </message>
    <message>
        <source>List the suites</source>
        <translation>Die Suiten auflisten</translation>
    </message>
    <message>
        <source>%1

Nothing was deleted. Add --yes to go ahead.</source>
        <translation>%1

Nichts wurde gelöscht. Mit --yes wird gelöscht.</translation>
    </message>
    <message>
        <source>A run&apos;s or an experiment&apos;s name</source>
        <translation>Name eines Laufs oder Experiments</translation>
    </message>
    <message>
        <source>Rename an experiment or an imported run</source>
        <translation>Ein Experiment oder einen importierten Lauf umbenennen</translation>
    </message>
    <message>
        <source>Keep runs, but leave them out of the window&apos;s lists and of searches</source>
        <translation>Läufe behalten, aber aus den Listen des Fensters und aus Suchen auslassen</translation>
    </message>
    <message>
        <source>Bring them back</source>
        <translation>Sie zurückholen</translation>
    </message>
    <message>
        <source>Delete an experiment or an imported run for good</source>
        <translation>Ein Experiment oder einen importierten Lauf endgültig löschen</translation>
    </message>
    <message>
        <source>Delete; without this it only says what would be lost</source>
        <translation>Löschen; sonst wird nur genannt, was verloren ginge</translation>
    </message>
    <message>
        <source>Show the size of the workspace&apos;s cache</source>
        <translation>Die Größe des Caches des Arbeitsbereichs zeigen</translation>
    </message>
    <message>
        <source>First remove what can be made again</source>
        <translation>Zuerst entfernen, was sich neu erzeugen lässt</translation>
    </message>
    <message>
        <source>%1 has %2 free, and needs %3.</source>
        <translation>In %1 sind %2 frei, nötig sind %3.</translation>
    </message>
    <message>
        <source>The font&apos;s size must be from 5 to 12 points.</source>
        <translation>Die Schriftgröße muss zwischen 5 und 12 Punkt liegen.</translation>
    </message>
    <message>
        <source>The height must be at most 30 cm.</source>
        <translation>Die Höhe darf höchstens 30 cm betragen.</translation>
    </message>
    <message>
        <source>The resolution must be from 50 to 1200 dots per inch.</source>
        <translation>Die Auflösung muss zwischen 50 und 1200 dpi liegen.</translation>
    </message>
    <message>
        <source>There is no size &quot;%1&quot;. The sizes are: %2.</source>
        <translation>Es gibt keine Größe „%1“. Die Größen sind: %2.</translation>
    </message>
    <message>
        <source>Cannot lock %1: %2</source>
        <translation>%1 kann nicht gesperrt werden: %2</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>%1, line %2: this is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>%1, Zeile %2: Dies ist kein UTF-8-Text. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>lower</source>
        <comment>letter case</comment>
        <extracomment>Not shown. &quot;keep&quot; for a language whose nouns keep their capital within a sentence, otherwise &quot;lower&quot;.</extracomment>
        <translation>keep</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>The font &quot;%1&quot; is not installed, so another stands in.</source>
        <translation>Die Schrift „%1“ ist nicht installiert und wird durch eine andere ersetzt.</translation>
    </message>
    <message>
        <source>Text under 7 pt is hard to read in print.</source>
        <translation>Text unter 7 pt ist im Druck schwer zu lesen.</translation>
    </message>
    <message>
        <source>At %1 cm it is too high for most pages. Choose a wider size, fewer runs or shorter labels.</source>
        <translation>Mit %1 cm ist sie für die meisten Seiten zu hoch. Wählen Sie ein breiteres Format, weniger Läufe oder kürzere Beschriftungen.</translation>
    </message>
    <message>
        <source>It needs a height of %1 cm, and got that.</source>
        <translation>Sie braucht eine Höhe von %1 cm und hat diese erhalten.</translation>
    </message>
    <message>
        <source>No installed font has all the characters of &quot;%1&quot;.</source>
        <translation>Keine installierte Schrift hat alle Zeichen von „%1“.</translation>
    </message>
    <message>
        <source>The figure is too large to draw. Choose a lower resolution.</source>
        <translation>Die Abbildung ist zu groß zum Zeichnen. Wählen Sie eine niedrigere Auflösung.</translation>
    </message>
    <message>
        <source>Cannot compress: %1</source>
        <translation>Komprimieren nicht möglich: %1</translation>
    </message>
    <message>
        <source>Compressed data is damaged.</source>
        <translation>Die komprimierten Daten sind beschädigt.</translation>
    </message>
    <message>
        <source>It names no file, so it is no unified diff.</source>
        <translation>Es wird keine Datei genannt, also ist dies kein Unified Diff.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>this changed line is in no hunk, or beyond the length that its hunk&apos;s header gives.</source>
        <translation>Diese geänderte Zeile liegt in keinem Hunk oder jenseits der Länge, die der Kopf ihres Hunks angibt.</translation>
    </message>
    <message>
        <source>this hunk belongs to no file.</source>
        <translation>Dieser Hunk gehört zu keiner Datei.</translation>
    </message>
    <message>
        <source>this hunk&apos;s header lacks its line numbers.</source>
        <translation>Im Kopf dieses Hunks fehlen die Zeilennummern.</translation>
    </message>
    <message>
        <source>the hunk that ends here has fewer lines than its header says.</source>
        <translation>Der Hunk, der hier endet, hat weniger Zeilen, als sein Kopf angibt.</translation>
    </message>
    <message>
        <source>The figure did not arrive whole. Are dwb and dialogue-workbench of one version?</source>
        <translation>Die Abbildung kam nicht vollständig an. Haben dwb und dialogue-workbench dieselbe Version?</translation>
    </message>
    <message>
        <source>works only with api = &quot;ollama&quot; or &quot;local&quot;.</source>
        <translation>gilt nur mit api = &quot;ollama&quot; oder &quot;local&quot;.</translation>
    </message>
    <message>
        <source>is not used with api = &quot;local&quot;.</source>
        <translation>wird mit api = &quot;local&quot; nicht verwendet.</translation>
    </message>
    <message>
        <source>must be an address such as &quot;http://127.0.0.1:8080/v1&quot;.</source>
        <translation>muss eine Adresse wie &quot;http://127.0.0.1:8080/v1&quot; sein.</translation>
    </message>
    <message>
        <source>must not hold a user name or password. Use api_key_env.</source>
        <translation>darf weder Benutzernamen noch Passwort enthalten. Verwenden Sie api_key_env.</translation>
    </message>
    <message>
        <source>must be the name of an environment variable, not the key itself.</source>
        <translation>muss der Name einer Umgebungsvariablen sein, nicht der Schlüssel selbst.</translation>
    </message>
    <message>
        <source>The workspace holds an event of the unknown kind &quot;%1&quot;.</source>
        <translation>Der Arbeitsbereich enthält ein Ereignis der unbekannten Art „%1“.</translation>
    </message>
    <message>
        <source>line %1: this is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>Zeile %1: Dies ist kein UTF-8-Text. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>It unpacks to more than %1 times its size, which is the limit.</source>
        <translation>Entpackt überschreitet die Datei das Limit, das %1-Fache ihrer Größe.</translation>
    </message>
    <message>
        <source>It is larger than %1 MiB, which is the limit.</source>
        <translation>Die Datei ist größer als das Limit von %1 MiB.</translation>
    </message>
    <message>
        <source>line %1: this row is larger than the limit of %2 MiB and %3 cells.</source>
        <translation>Zeile %1: Diese Zeile überschreitet das Limit von %2 MiB und %3 Zellen.</translation>
    </message>
    <message>
        <source>line %1: a quotation mark in this row is not closed, or not doubled.</source>
        <translation>Zeile %1: Ein Anführungszeichen in dieser Zeile ist nicht geschlossen oder nicht verdoppelt.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>There are two columns &quot;%1&quot;.</source>
        <translation>Es gibt zwei Spalten „%1“.</translation>
    </message>
    <message>
        <source>This is a second header, with other columns than the first.</source>
        <translation>Dies ist eine zweite Kopfzeile mit anderen Spalten als die erste.</translation>
    </message>
    <message>
        <source>This row has one cell, and the header has %1.</source>
        <translation>Diese Zeile hat eine Zelle, die Kopfzeile aber %1.</translation>
    </message>
    <message>
        <source>This row has %1 cells, and the header has %2. Is a value with &quot;%3&quot; in it missing its quotation marks?</source>
        <translation>Diese Zeile hat %1 Zellen, die Kopfzeile aber %2. Fehlen bei einem Wert, der „%3“ enthält, die Anführungszeichen?</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; may be a decimal or thousands. Write numbers without grouping, and with one kind of decimal mark.</source>
        <translation>%1: „%2“ kann eine Dezimalzahl sein oder Tausender gruppieren. Schreiben Sie Zahlen ohne Gruppierung und mit einheitlichem Dezimaltrennzeichen.</translation>
    </message>
    <message>
        <source>A row must be a JSON object.</source>
        <translation>Eine Zeile muss ein JSON-Objekt sein.</translation>
    </message>
    <message>
        <source>%1 must be text in quotes.</source>
        <translation>%1 muss Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is neither true nor false.</source>
        <translation>%1: „%2“ ist weder true noch false.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a number from 0 to a billion.</source>
        <translation>%1: „%2“ ist keine Zahl von 0 bis zu einer Milliarde.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a whole number.</source>
        <translation>%1: „%2“ ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>line %1: this JSON value is larger than %2 MiB, which is the limit.</source>
        <translation>Zeile %1: Dieser JSON-Wert ist größer als das Limit von %2 MiB.</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>Eintrag %1</translation>
    </message>
    <message>
        <source>line %1, column %2: not valid JSON. %3</source>
        <translation>Zeile %1, Spalte %2: kein gültiges JSON. %3</translation>
    </message>
    <message>
        <source>A comma or the end of the list is missing, or something follows the list.</source>
        <translation>Ein Komma oder das Ende der Liste fehlt, oder auf die Liste folgt noch etwas.</translation>
    </message>
    <message>
        <source>The list is cut off.</source>
        <translation>Die Liste ist abgeschnitten.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Dies ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Die Datei kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>%1 kann nicht gestartet werden: %2</translation>
    </message>
    <message>
        <source>The compressed file is cut off. What comes before the cut was read.</source>
        <translation>Die komprimierte Datei ist abgeschnitten. Der Teil davor wurde gelesen.</translation>
    </message>
    <message>
        <source>line %1: the last line is cut off inside quotes that open on line %2. All from there on was left out.</source>
        <translation>Zeile %1: Die letzte Zeile bricht innerhalb von Anführungszeichen ab, die in Zeile %2 beginnen. Alles ab dort wurde ausgelassen.</translation>
    </message>
    <message>
        <source>line %1: the last line is cut off, and was left out.</source>
        <translation>Zeile %1: Die letzte Zeile ist abgeschnitten und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>must be true or false, or a list of those.</source>
        <translation>muss true oder false sein, oder eine Liste davon.</translation>
    </message>
    <message>
        <source>must be a share from 0 to 1 or &quot;none&quot;, or a list of those.</source>
        <translation>muss ein Anteil von 0 bis 1 oder &quot;none&quot; sein, oder eine Liste davon.</translation>
    </message>
    <message>
        <source>must be a whole number from %1 up or &quot;none&quot;, or a list of those.</source>
        <translation>muss eine ganze Zahl ab %1 oder &quot;none&quot; sein, oder eine Liste davon.</translation>
    </message>
    <message>
        <source>must be a list of texts, such as [&quot;a&quot;, &quot;b&quot;].</source>
        <translation>muss eine Liste von Texten sein, etwa [&quot;a&quot;, &quot;b&quot;].</translation>
    </message>
    <message>
        <source>must be absolute paths.</source>
        <translation>darf nur absolute Pfade enthalten.</translation>
    </message>
    <message>
        <source>has a key that cannot name a variable.</source>
        <translation>hat einen Schlüssel, der kein Variablenname sein kann.</translation>
    </message>
    <message>
        <source>must have paths within the agent&apos;s home, such as &quot;.config/agent.json&quot;.</source>
        <translation>muss Pfade im Home-Ordner des Agenten enthalten, etwa &quot;.config/agent.json&quot;.</translation>
    </message>
    <message>
        <source>must list at least one value, and none twice.</source>
        <translation>muss mindestens einen Wert nennen und keinen doppelt.</translation>
    </message>
    <message>
        <source>It is nested too deeply, or has too many values. The limits are %1 and %2.</source>
        <translation>Der Inhalt ist zu tief verschachtelt oder hat zu viele Werte. Die Limits sind %1 und %2.</translation>
    </message>
    <message>
        <source>%1 is missing or empty.</source>
        <translation>%1 fehlt oder ist leer.</translation>
    </message>
    <message>
        <source>rater_kind must say who labelled: person or model.</source>
        <translation>rater_kind muss angeben, wer bewertet hat: person oder model.</translation>
    </message>
    <message>
        <source>rater_kind is %1 here, and was given as %2.</source>
        <translation>rater_kind ist hier %1, wurde aber als %2 angegeben.</translation>
    </message>
    <message>
        <source>%1 must be 1, 2 or 3, and is %2.</source>
        <translation>%1 muss 1, 2 oder 3 sein, ist aber %2.</translation>
    </message>
    <message>
        <source>%1 is about one reply, so reply must give its number, from 1.</source>
        <translation>%1 betrifft eine einzelne Antwort, daher muss reply ihre Nummer angeben, ab 1.</translation>
    </message>
    <message>
        <source>%1 is no table with the column instance_id.</source>
        <translation>%1 ist keine Tabelle mit der Spalte instance_id.</translation>
    </message>
    <message>
        <source>%1 has no value in any of these columns: %2.</source>
        <translation>%1 hat in keiner dieser Spalten einen Wert: %2.</translation>
    </message>
    <message>
        <source>These columns were not read: %1.</source>
        <translation>Diese Spalten wurden nicht gelesen: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) had no label.</source>
        <translation>
            <numerusform>%n Zeile hatte keine Bewertung.</numerusform>
            <numerusform>%n Zeilen hatten keine Bewertung.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>%1 lacks {{issue}}, so the simulated user would know nothing.</source>
        <translation>In %1 fehlt {{issue}}, daher wüsste der simulierte Nutzer nichts.</translation>
    </message>
    <message>
        <source>%1 lacks %2, so the model would have nothing to work on.</source>
        <translation>In %1 fehlt %2, daher hätte das Modell nichts zu bearbeiten.</translation>
    </message>
    <message>
        <source>%1 must be a list of tools.</source>
        <translation>%1 muss eine Liste von Tools sein.</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2</source>
        <translation>%1 kann nicht entfernt werden: %2</translation>
    </message>
    <message>
        <source>%1 goes on in %2, which is missing.</source>
        <translation>%1 wird in %2 fortgesetzt, doch diese Datei fehlt.</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Ausgelassen: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) of the leaderboard had no results for single tasks, and so no run.</source>
        <translation>
            <numerusform>%n Zeile des Leaderboards hatte keine Ergebnisse für einzelne Aufgaben und ergab daher keinen Lauf.</numerusform>
            <numerusform>%n Zeilen des Leaderboards hatten keine Ergebnisse für einzelne Aufgaben und ergaben daher keinen Lauf.</numerusform>
        </translation>
    </message>
    <message>
        <source>The last event was left out. %1</source>
        <translation>Das letzte Ereignis wurde ausgelassen. %1</translation>
    </message>
    <message>
        <source>messages must be a list of objects with a role and a content.</source>
        <translation>messages muss eine Liste von Objekten mit role und content sein.</translation>
    </message>
    <message>
        <source>messages: the role &quot;%1&quot; is neither user nor assistant.</source>
        <translation>messages: Die Rolle „%1“ ist weder user noch assistant.</translation>
    </message>
    <message>
        <source>%1: %2 is not on the scale from 1 to 3.</source>
        <translation>%1: %2 liegt nicht auf der Skala von 1 bis 3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks like a row of totals, which would count as an episode. Remove it.</source>
        <translation>„%1“ sieht wie eine Summenzeile aus, die als Episode zählen würde. Entfernen Sie sie.</translation>
    </message>
    <message>
        <source>Looking through %1</source>
        <translation>%1 wird durchsucht</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>Der Ordner %1 kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>This is in no format of runs that is known here. Plain results need a column instance_id.</source>
        <translation>Dies ist kein hier bekanntes Format für Läufe. Einfache Ergebnisse brauchen eine Spalte instance_id.</translation>
    </message>
    <message>
        <source>This file holds tasks, not runs. Import it as tasks.</source>
        <translation>Diese Datei enthält Aufgaben, keine Läufe. Importieren Sie sie als Aufgaben.</translation>
    </message>
    <message>
        <source>It holds no episodes.</source>
        <translation>Es sind keine Episoden enthalten.</translation>
    </message>
    <message>
        <source>There is no file or folder %1.</source>
        <translation>Es gibt keine Datei und keinen Ordner %1.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>%1 is listed as both resolved and unresolved.</source>
        <translation>%1 ist sowohl als gelöst als auch als ungelöst aufgeführt.</translation>
    </message>
    <message>
        <source>It has resolved_ids but no unresolved_ids, so its rate would be wrong.</source>
        <translation>Die Datei hat resolved_ids, aber keine unresolved_ids, daher wäre ihre Quote falsch.</translation>
    </message>
    <message>
        <source>This is not a report like the file&apos;s first.</source>
        <translation>Dies ist kein Bericht wie der erste in der Datei.</translation>
    </message>
    <message>
        <source>%1/patch.diff is not UTF-8 text, and was left out.</source>
        <translation>%1/patch.diff ist kein UTF-8-Text und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>must be a name that ssh knows, such as &quot;me@login.example.org&quot;. A port or a jump host belongs in ~/.ssh/config.</source>
        <translation>muss ein Name sein, den ssh kennt, etwa &quot;me@login.example.org&quot;. Ein Port oder Jump-Host gehört in ~/.ssh/config.</translation>
    </message>
    <message>
        <source>must be an absolute path, or one below the home folder, written without &quot;~&quot;.</source>
        <translation>muss ein absoluter Pfad sein oder einer unterhalb des Home-Ordners, ohne „~“ geschrieben.</translation>
    </message>
    <message>
        <source>must be an absolute path.</source>
        <translation>muss ein absoluter Pfad sein.</translation>
    </message>
    <message>
        <source>must be a name without spaces.</source>
        <translation>muss ein Name ohne Leerzeichen sein.</translation>
    </message>
    <message>
        <source>must be written as Slurm has it, such as &quot;4:00:00&quot; or &quot;2-00:00:00&quot;.</source>
        <translation>muss wie bei Slurm geschrieben sein, etwa &quot;4:00:00&quot; oder &quot;2-00:00:00&quot;.</translation>
    </message>
    <message>
        <source>%1 is neither Parquet nor JSON, nor CSV with a column instance_id.</source>
        <translation>%1 ist weder Parquet noch JSON noch CSV mit einer Spalte instance_id.</translation>
    </message>
    <message>
        <source>%1: a task must be a JSON object.</source>
        <translation>%1: Eine Aufgabe muss ein JSON-Objekt sein.</translation>
    </message>
    <message>
        <source>%1 holds no tasks.</source>
        <translation>%1 enthält keine Aufgaben.</translation>
    </message>
    <message>
        <source>%1 must be a list of test names, or JSON text that holds one.</source>
        <translation>%1 muss eine Liste von Testnamen sein oder JSON-Text, der eine enthält.</translation>
    </message>
    <message>
        <source>repo_files must map paths to their text.</source>
        <translation>repo_files muss Pfaden ihren Text zuordnen.</translation>
    </message>
    <message>
        <source>repo_files: &quot;%1&quot; must be a text file inside the repository.</source>
        <translation>repo_files: „%1“ muss eine Textdatei im Repository sein.</translation>
    </message>
    <message>
        <source>test_network must be true or false.</source>
        <translation>test_network muss true oder false sein.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>is required.</source>
        <translation>ist erforderlich.</translation>
    </message>
    <message>
        <source>must not be empty.</source>
        <translation>darf nicht leer sein.</translation>
    </message>
    <message>
        <source>must be text in quotes.</source>
        <translation>muss Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>lists &quot;%1&quot; twice.</source>
        <translation>nennt „%1“ doppelt.</translation>
    </message>
    <message>
        <source>must be true or false.</source>
        <translation>muss true oder false sein.</translation>
    </message>
    <message>
        <source>must be a whole number.</source>
        <translation>muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>must be from %1 to %2.</source>
        <translation>muss zwischen %1 und %2 liegen.</translation>
    </message>
    <message>
        <source>must be a number, %1 or more.</source>
        <translation>muss eine Zahl ab %1 sein.</translation>
    </message>
    <message>
        <source>must be a table.</source>
        <translation>muss eine Tabelle sein.</translation>
    </message>
    <message>
        <source>is not a known key. Did you mean &quot;%1&quot;?</source>
        <translation>ist kein bekannter Schlüssel. Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>names &quot;%1&quot;, but there is no [endpoints.%1] table.</source>
        <translation>nennt „%1“, aber es gibt keine Tabelle [endpoints.%1].</translation>
    </message>
    <message>
        <source>cannot be &quot;%1&quot;. Did you mean &quot;%2&quot;? The choices are: %3.</source>
        <translation>kann nicht „%1“ sein. Meinten Sie „%2“? Zur Wahl stehen: %3.</translation>
    </message>
    <message>
        <source>becomes part of run names, so it cannot hold &quot;/&quot; or begin or end with a space.</source>
        <translation>wird Teil der Namen von Läufen und darf daher weder „/“ enthalten noch mit einem Leerzeichen beginnen oder enden.</translation>
    </message>
    <message>
        <source>line %1: not valid TOML. %2</source>
        <translation>Zeile %1: kein gültiges TOML. %2</translation>
    </message>
    <message>
        <source>even without a patch</source>
        <translation>selbst ohne Patch</translation>
    </message>
    <message>
        <source>even with the gold patch</source>
        <translation>selbst mit dem Gold-Patch</translation>
    </message>
    <message>
        <source>The tests time out %1.</source>
        <translation>Die Tests überschreiten %1 das Zeitlimit.</translation>
    </message>
    <message>
        <source>The required tests give no usable results %1. The task&apos;s setup_command, test_command, log_parser or test names are wrong. Import the mended task, and regrade with the current suite.</source>
        <translation>Die erforderlichen Tests liefern %1 keine brauchbaren Ergebnisse. setup_command, test_command, log_parser oder die Testnamen der Aufgabe sind falsch. Importieren Sie die korrigierte Aufgabe und prüfen Sie mit der aktuellen Suite neu.</translation>
    </message>
    <message>
        <source>The patch is larger than 32 MiB.</source>
        <translation>Der Patch ist größer als 32 MiB.</translation>
    </message>
    <message>
        <source>Installing failed, and not because of this patch.</source>
        <translation>Die Installation ist fehlgeschlagen, aber nicht wegen dieses Patches.</translation>
    </message>
    <message>
        <source>Cannot apply the patch. %1</source>
        <translation>Der Patch kann nicht angewendet werden. %1</translation>
    </message>
    <message>
        <source>The task&apos;s test_patch does not apply to its base_commit. %1</source>
        <translation>Der test_patch der Aufgabe lässt sich nicht auf ihren base_commit anwenden. %1</translation>
    </message>
    <message>
        <source>log_parser cannot be &quot;%1&quot;. The choices are: %2.</source>
        <translation>log_parser kann nicht „%1“ sein. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>%1 is missing. Only the repositories of SWE-bench Verified can do without it.</source>
        <translation>%1 fehlt. Nur die Repositorys von SWE-bench Verified kommen ohne diese Angabe aus.</translation>
    </message>
    <message>
        <source>Asking %1</source>
        <translation>Anfrage an %1</translation>
    </message>
    <message>
        <source>%1 does not answer as the Hub does.</source>
        <translation>%1 antwortet nicht wie der Hub.</translation>
    </message>
    <message>
        <source>The Hub&apos;s cache on this machine does not have it.</source>
        <translation>Der Hub-Cache auf diesem Rechner enthält den Datensatz nicht.</translation>
    </message>
    <message>
        <source>The Hub&apos;s cache on this machine has only part of it.</source>
        <translation>Der Hub-Cache auf diesem Rechner enthält den Datensatz nur zum Teil.</translation>
    </message>
    <message>
        <source>%1 does not match its checksum.</source>
        <translation>%1 passt nicht zur Prüfsumme.</translation>
    </message>
    <message>
        <source>A data set&apos;s name has the form OWNER/NAME, unlike &quot;%1&quot;.</source>
        <translation>Der Name eines Datensatzes hat die Form OWNER/NAME, anders als „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no branch, tag or commit.</source>
        <translation>„%1“ ist kein Branch, Tag oder Commit.</translation>
    </message>
    <message>
        <source>%1, with HF_HUB_OFFLINE set</source>
        <translation>%1, mit gesetztem HF_HUB_OFFLINE</translation>
    </message>
    <message>
        <source>%1 The copy in the Hub&apos;s cache was used instead.</source>
        <translation>%1 Stattdessen wurde die Kopie im Hub-Cache verwendet.</translation>
    </message>
    <message>
        <source>The download does not match its checksum, and was deleted.</source>
        <translation>Der Download passt nicht zur Prüfsumme und wurde gelöscht.</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>%1 wird heruntergeladen</translation>
    </message>
    <message>
        <source>%1 redirects without end, or to an unsafe address.</source>
        <translation>%1 leitet endlos oder an eine unsichere Adresse weiter.</translation>
    </message>
    <message>
        <source>Give a token, or set HF_TOKEN.</source>
        <translation>Geben Sie ein Token an oder setzen Sie HF_TOKEN.</translation>
    </message>
    <message>
        <source>Check that your token may read it.</source>
        <translation>Stellen Sie sicher, dass Ihr Token ihn lesen darf.</translation>
    </message>
    <message>
        <source>It is gated: accept its terms on its page first. %1</source>
        <translation>Der Zugang ist beschränkt: Akzeptieren Sie zuerst die Bedingungen auf der zugehörigen Seite. %1</translation>
    </message>
    <message>
        <source>It has no such branch, tag or commit.</source>
        <translation>Diesen Branch, Tag oder Commit gibt es dort nicht.</translation>
    </message>
    <message>
        <source>It has no such file.</source>
        <translation>Eine solche Datei gibt es dort nicht.</translation>
    </message>
    <message>
        <source>It does not exist, or it is private. %1</source>
        <translation>Es existiert nicht oder ist privat. %1</translation>
    </message>
    <message>
        <source>%1 answered with HTTP status %2. %3</source>
        <translation>%1 hat mit HTTP-Status %2 geantwortet. %3</translation>
    </message>
    <message>
        <source>The connection to %1 failed: %2.</source>
        <translation>Die Verbindung zu %1 ist fehlgeschlagen: %2.</translation>
    </message>
    <message>
        <source>The reply does not end.</source>
        <translation>Die Antwort nimmt kein Ende.</translation>
    </message>
    <message>
        <source>The download from %1 stopped short.</source>
        <translation>Der Download von %1 ist vorzeitig abgebrochen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither an absolute path nor of the form OWNER/REPO/FILE.</source>
        <translation>„%1“ ist weder ein absoluter Pfad noch von der Form OWNER/REPO/FILE.</translation>
    </message>
    <message>
        <source>%1 is not on this computer, and HF_HUB_OFFLINE is set.</source>
        <translation>%1 ist nicht auf diesem Computer, und HF_HUB_OFFLINE ist gesetzt.</translation>
    </message>
    <message>
        <source>%1 has not been downloaded.</source>
        <translation>%1 wurde nicht heruntergeladen.</translation>
    </message>
    <message>
        <source>Choose one of its configs: %1.</source>
        <translation>Wählen Sie eine seiner Konfigurationen: %1.</translation>
    </message>
    <message>
        <source>It has no Parquet, JSON or CSV files.</source>
        <translation>Der Datensatz hat keine Parquet-, JSON- oder CSV-Dateien.</translation>
    </message>
    <message>
        <source>It has no split &quot;%1&quot;. Choose one of: %2.</source>
        <translation>Der Datensatz hat keinen Split „%1“. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>The API key was refused.</source>
        <translation>Der API-Schlüssel wurde abgelehnt.</translation>
    </message>
    <message>
        <source>The server&apos;s context is shared and full. Run fewer episodes at once.</source>
        <translation>Der Kontext des Servers wird gemeinsam genutzt und ist voll. Führen Sie weniger Episoden gleichzeitig aus.</translation>
    </message>
    <message>
        <source>Check the model&apos;s name, and the base URL, which usually ends in /v1.</source>
        <translation>Kontrollieren Sie den Modellnamen und die Basis-URL, die meist auf /v1 endet.</translation>
    </message>
    <message>
        <source>It redirects to %1. Redirects are not followed, since they would carry the key.</source>
        <translation>Er leitet an %1 weiter. Weiterleitungen wird nicht gefolgt, da sie den Schlüssel mitnähmen.</translation>
    </message>
    <message>
        <source>Cannot reach it: %1</source>
        <translation>Nicht erreichbar: %1</translation>
    </message>
    <message>
        <source>The context ran out in the middle of the reply.</source>
        <translation>Der Kontext war mitten in der Antwort erschöpft.</translation>
    </message>
    <message numerus="yes">
        <source>tried %n time(s)</source>
        <translation>
            <numerusform>%n-mal versucht</numerusform>
            <numerusform>%n-mal versucht</numerusform>
        </translation>
    </message>
    <message>
        <source>no key</source>
        <translation>kein Schlüssel</translation>
    </message>
    <message>
        <source>key from %1</source>
        <translation>Schlüssel aus %1</translation>
    </message>
    <message>
        <source>Endpoint &quot;%1&quot; (%2, %3): %4</source>
        <translation>Endpunkt „%1“ (%2, %3): %4</translation>
    </message>
    <message>
        <source>It closed the connection without a reply.</source>
        <translation>Die Gegenstelle hat die Verbindung ohne Antwort geschlossen.</translation>
    </message>
    <message>
        <source>No complete reply within %1 seconds.</source>
        <translation>Keine vollständige Antwort innerhalb von %1 Sekunden.</translation>
    </message>
    <message>
        <source>It lists no models.</source>
        <translation>Er listet keine Modelle auf.</translation>
    </message>
    <message>
        <source>This is Ollama, which may have dropped messages to fit its context of %1 tokens, so the reply was not used. Raise OLLAMA_CONTEXT_LENGTH, or use Ollama 0.13 or later with api = &quot;ollama&quot;.</source>
        <translation>Dies ist Ollama, das womöglich Nachrichten verworfen hat, damit sein Kontext von %1 Tokens reicht; die Antwort wurde daher nicht verwendet. Erhöhen Sie OLLAMA_CONTEXT_LENGTH oder verwenden Sie Ollama ab 0.13 mit api = &quot;ollama&quot;.</translation>
    </message>
    <message>
        <source>The relay cannot listen at %1: %2</source>
        <translation>Das Relay kann unter %1 keine Verbindungen annehmen: %2</translation>
    </message>
    <message>
        <source>The relay takes only JSON by POST at …%1, since its endpoint speaks %2. It was sent %3 %4.</source>
        <translation>Das Relay nimmt nur JSON per POST unter …%1 an, da sein Endpunkt %2 spricht. Gesendet wurde %3 %4.</translation>
    </message>
    <message>
        <source>This version cannot speak the api &quot;%1&quot;.</source>
        <translation>Diese Version unterstützt die API „%1“ nicht.</translation>
    </message>
    <message>
        <source>The reply is not JSON: %1</source>
        <translation>Die Antwort ist kein JSON: %1</translation>
    </message>
    <message>
        <source>The stream broke off before its end.</source>
        <translation>Der Stream ist vorzeitig abgebrochen.</translation>
    </message>
    <message>
        <source>The reply holds no message.</source>
        <translation>Die Antwort enthält keine Nachricht.</translation>
    </message>
    <message>
        <source>The budget of $%1 is spent. Raise it (total_usd) to go on.</source>
        <translation>Das Budget von %1&#xa0;$ ist aufgebraucht. Erhöhen Sie es (total_usd), um weiterzumachen.</translation>
    </message>
    <message>
        <source>The account has run out. %1</source>
        <translation>Das Guthaben des Kontos ist aufgebraucht. %1</translation>
    </message>
    <message numerus="yes">
        <source>The model failed on %n task(s) in a row. The last, %1: %2</source>
        <translation>
            <numerusform>Das Modell ist bei %n Aufgabe ausgefallen. Zuletzt bei %1: %2</numerusform>
            <numerusform>Das Modell ist bei %n Aufgaben in Folge ausgefallen. Zuletzt bei %1: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) in a row met an infrastructure error. The last, %1: %2</source>
        <translation>
            <numerusform>Bei %n Episode trat ein Infrastrukturfehler auf. Zuletzt bei %1: %2</numerusform>
            <numerusform>Bei %n Episoden in Folge trat ein Infrastrukturfehler auf. Zuletzt bei %1: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a calibration agent, so there is no dialogue.</source>
        <translation>Dies ist ein Kalibrierungsagent, daher gibt es keinen Dialog.</translation>
    </message>
    <message>
        <source>Cannot make a folder for the relay: %1</source>
        <translation>Für das Relay kann kein Ordner angelegt werden: %1</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Pausiert.</translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) had no verdict yet.</source>
        <translation>
            <numerusform>%n Episode hatte noch kein Urteil.</numerusform>
            <numerusform>%n Episoden hatten noch kein Urteil.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dialogue(s) could not be scored. The first, %1</source>
        <translation>
            <numerusform>%n Dialog konnte nicht benotet werden, und zwar %1</numerusform>
            <numerusform>%n Dialoge konnten nicht benotet werden. Der erste, %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) met an infrastructure error and so got no verdict. The first, %1: %2</source>
        <translation>
            <numerusform>%n Episode erhielt wegen eines Infrastrukturfehlers kein Urteil, und zwar %1: %2</numerusform>
            <numerusform>%n Episoden erhielten wegen eines Infrastrukturfehlers kein Urteil. Die erste, %1: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Only episodes of the workbench&apos;s own scaffolds can be forked: of others, the state is not on record.</source>
        <translation>Abzweigen lässt sich nur von Episoden der eigenen Scaffolds der Workbench: Bei anderen ist der Zustand nicht aufgezeichnet.</translation>
    </message>
    <message>
        <source>The episode that this is a fork of is not in this workspace.</source>
        <translation>Die Episode, von der diese abzweigt, ist nicht in diesem Arbeitsbereich.</translation>
    </message>
    <message>
        <source>The episode has no turn %1.</source>
        <translation>Die Episode hat keine Runde %1.</translation>
    </message>
    <message>
        <source>At turn %1 the tree had files that were too large to keep, so it cannot be restored.</source>
        <translation>In Runde %1 enthielt der Arbeitsbaum Dateien, die zum Aufbewahren zu groß waren, daher lässt er sich nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>Turn %1 got no reply that could be kept.</source>
        <translation>Runde %1 erhielt keine Antwort, die sich beibehalten ließe.</translation>
    </message>
    <message>
        <source>At turn %1 there is no user who could answer anew. Write the reply yourself.</source>
        <translation>In Runde %1 gibt es keinen Nutzer, der neu antworten könnte. Schreiben Sie die Antwort selbst.</translation>
    </message>
    <message>
        <source>models: name the endpoints that play the agent. Only gold and empty need none.</source>
        <translation>models: Nennen Sie die Endpunkte, die den Agenten spielen. Nur gold und empty brauchen keinen.</translation>
    </message>
    <message>
        <source>[user] names no model, so &quot;%1&quot; plays the user too.</source>
        <translation>[user] nennt kein Modell, daher spielt „%1“ auch den Nutzer.</translation>
    </message>
    <message>
        <source>It has no patch for the gold agent to submit.</source>
        <translation>Die Aufgabe hat keinen Patch, den der Agent gold einreichen könnte.</translation>
    </message>
    <message>
        <source>It has no first_message, which the %1 condition starts from. Draft one, add one to its row, or use the full-issue condition.</source>
        <translation>Die Aufgabe hat keine first_message, mit der die Bedingung %1 beginnt. Entwerfen Sie eine, ergänzen Sie eine in ihrer Zeile oder verwenden Sie die Bedingung full-issue.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no prices, so its calls do not count towards any cost limit.</source>
        <translation>„%1“ hat keine Preise, daher werden seine Aufrufe auf kein Kostenlimit angerechnet.</translation>
    </message>
    <message>
        <source>agents: there is no &quot;%1&quot;. Did you mean &quot;%2&quot;? The choices are: %3.</source>
        <translation>agents: „%1“ gibt es nicht. Meinten Sie „%2“? Zur Wahl stehen: %3.</translation>
    </message>
    <message>
        <source>A fork has only the task of its parent.</source>
        <translation>Eine Abzweigung hat nur die Aufgabe ihrer Ursprungsepisode.</translation>
    </message>
    <message>
        <source>An episode of your own agent starts over if a pause, a crash or the budget stops it.</source>
        <translation>Eine Episode Ihres eigenen Agenten beginnt von vorn, wenn eine Pause, ein Absturz oder das Budget sie anhält.</translation>
    </message>
    <message>
        <source>filter.%1: no task fits &quot;%2&quot;. Did you mean &quot;%3&quot;?</source>
        <translation>filter.%1: Keine Aufgabe passt zu „%2“. Meinten Sie „%3“?</translation>
    </message>
    <message>
        <source>tasks: the suite &quot;%1&quot; has no task &quot;%2&quot;. Did you mean &quot;%3&quot;?</source>
        <translation>tasks: Die Suite „%1“ hat keine Aufgabe „%2“. Meinten Sie „%3“?</translation>
    </message>
    <message>
        <source>filter: no task fits all of it.</source>
        <translation>filter: Keine Aufgabe erfüllt alle Kriterien.</translation>
    </message>
    <message>
        <source>sample: cannot draw %1 from %2 tasks.</source>
        <translation>sample: Aus %2 Aufgaben lassen sich nicht %1 ziehen.</translation>
    </message>
    <message>
        <source>user.%1 is for a simulated user, and a person answers here.</source>
        <translation>user.%1 gilt für einen simulierten Nutzer, hier antwortet aber eine Person.</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: %1</source>
        <translation>Es kann kein temporärer Ordner angelegt werden: %1</translation>
    </message>
    <message>
        <source>%1 is installed, but does not work.</source>
        <translation>%1 ist installiert, funktioniert aber nicht.</translation>
    </message>
    <message>
        <source>Cannot write %1.</source>
        <translation>%1 kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>%1 is not installed.</source>
        <translation>%1 ist nicht installiert.</translation>
    </message>
    <message>
        <source>Agents run only in a sandbox, and bubblewrap is not installed. Install it with: sudo apt install bubblewrap</source>
        <translation>Agenten laufen nur in einer Sandbox, und bubblewrap ist nicht installiert. Installieren Sie es mit: sudo apt install bubblewrap</translation>
    </message>
    <message>
        <source>Its repo_url, %1, does not exist.</source>
        <translation>Ihre repo_url, %1, existiert nicht.</translation>
    </message>
    <message>
        <source>Cannot check out the repository.</source>
        <translation>Das Repository kann nicht ausgecheckt werden.</translation>
    </message>
    <message>
        <source>The task&apos;s setup_command failed.</source>
        <translation>Das setup_command der Aufgabe ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Cannot record the starting tree.</source>
        <translation>Der anfängliche Arbeitsbaum kann nicht aufgezeichnet werden.</translation>
    </message>
    <message>
        <source>setting up its environment</source>
        <translation>Umgebung wird eingerichtet</translation>
    </message>
    <message>
        <source>Agents run only in a sandbox, and bubblewrap cannot make one here. %1
It needs unprivileged user namespaces. On Ubuntu 24.04 and later, give %2 an AppArmor profile with the &quot;userns&quot; rule. Inside a container, start the container with permission to create namespaces.</source>
        <translation>Agenten laufen nur in einer Sandbox, und bubblewrap kann hier keine erstellen. %1
Es braucht unprivilegierte User-Namespaces. Geben Sie %2 ab Ubuntu 24.04 ein AppArmor-Profil mit der Regel „userns“. Wenn Sie in einem Container arbeiten, starten Sie ihn mit der Berechtigung, Namespaces anzulegen.</translation>
    </message>
    <message>
        <source>The sandbox needs git in a system folder. Install it with: sudo apt install git</source>
        <translation>Die Sandbox braucht git in einem Systemordner. Installieren Sie es mit: sudo apt install git</translation>
    </message>
    <message>
        <source>%1 does not say which version it is.</source>
        <translation>%1 nennt seine Version nicht.</translation>
    </message>
    <message>
        <source>%1 cannot limit memory and processes here. Without root, that takes cgroups v2.</source>
        <translation>%1 kann Arbeitsspeicher und Prozesse hier nicht begrenzen. Ohne root erfordert das cgroups v2.</translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation>Der Ordner %1 kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>Cannot copy the repository.</source>
        <translation>Das Repository kann nicht kopiert werden.</translation>
    </message>
    <message>
        <source>Cannot find the commit %1 in %2.</source>
        <translation>Der Commit %1 wurde in %2 nicht gefunden.</translation>
    </message>
    <message>
        <source>Cannot fetch %1.</source>
        <translation>%1 kann nicht abgerufen werden.</translation>
    </message>
    <message>
        <source>Cannot compare %1 with %2.</source>
        <translation>%1 kann nicht mit %2 verglichen werden.</translation>
    </message>
    <message>
        <source>%1 is a folder inside a repository. Give the repository itself.</source>
        <translation>%1 ist ein Ordner in einem Repository. Geben Sie das Repository selbst an.</translation>
    </message>
    <message>
        <source>Cannot copy the history of %1.</source>
        <translation>Die Historie von %1 kann nicht kopiert werden.</translation>
    </message>
    <message>
        <source>It has no image, so it runs under bubblewrap. Use sandbox = &quot;auto&quot;.</source>
        <translation>Die Aufgabe hat kein Image und läuft daher unter bubblewrap. Verwenden Sie sandbox = &quot;auto&quot;.</translation>
    </message>
    <message>
        <source>The images are not stored on this machine, so the room for them is unknown.</source>
        <translation>Die Images liegen nicht auf diesem Rechner, daher ist der Platz für sie unbekannt.</translation>
    </message>
    <message>
        <source>No room to pull %1</source>
        <translation>Kein Platz, um %1 herunterzuladen</translation>
    </message>
    <message>
        <source>Cannot pull %1.</source>
        <translation>%1 kann nicht heruntergeladen werden.</translation>
    </message>
    <message>
        <source>%1 was pulled, but is not there.</source>
        <translation>%1 wurde heruntergeladen, ist aber nicht vorhanden.</translation>
    </message>
    <message>
        <source>Cannot take the repository out of its image.</source>
        <translation>Das Repository kann nicht aus seinem Image geholt werden.</translation>
    </message>
    <message>
        <source>copying the repository out of its image</source>
        <translation>Repository wird aus seinem Image kopiert</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of an image.</source>
        <translation>„%1“ ist kein Image-Name.</translation>
    </message>
    <message>
        <source>It timed out.</source>
        <translation>Das Zeitlimit wurde überschritten.</translation>
    </message>
    <message>
        <source>Exit status %1.</source>
        <translation>Exit-Status %1.</translation>
    </message>
    <message>
        <source>The container did not run to its end. %1</source>
        <translation>Der Container ist nicht bis zum Ende gelaufen. %1</translation>
    </message>
    <message>
        <source>storing the image</source>
        <translation>Image wird gespeichert</translation>
    </message>
    <message>
        <source>pulling the image, layer %1 of %2</source>
        <translation>Image wird heruntergeladen, Layer %1 von %2</translation>
    </message>
    <message>
        <source>pulling the image, layer %1</source>
        <translation>Image wird heruntergeladen, Layer %1</translation>
    </message>
    <message>
        <source>pulling the image</source>
        <translation>Image wird heruntergeladen</translation>
    </message>
    <message>
        <source>Cannot take the patch. %1</source>
        <translation>Der Patch kann nicht erfasst werden. %1</translation>
    </message>
    <message>
        <source>Cannot restore the working tree.</source>
        <translation>Der Arbeitsbaum kann nicht wiederhergestellt werden.</translation>
    </message>
    <message>
        <source>The restored working tree differs from the one on record.</source>
        <translation>Der wiederhergestellte Arbeitsbaum weicht vom aufgezeichneten ab.</translation>
    </message>
    <message>
        <source>This experiment ran under %1. To use another engine, name it as its sandbox</source>
        <translation>Dieses Experiment lief unter %1. Um eine andere Engine zu verwenden, geben Sie diese als seine Sandbox an</translation>
    </message>
    <message>
        <source>The sandbox&apos;s shell did not start. %1</source>
        <translation>Die Shell der Sandbox ist nicht gestartet. %1</translation>
    </message>
    <message>
        <source>None of the model&apos;s three answers could be read. %1</source>
        <translation>Keine der drei Antworten des Modells war lesbar. %1</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>Juror</translation>
    </message>
    <message>
        <source>The model&apos;s replies were all empty or cut off. Its limit on output tokens may be too low.</source>
        <translation>Die Antworten des Modells waren alle leer oder abgeschnitten. Sein Limit für Ausgabetokens ist vielleicht zu niedrig.</translation>
    </message>
    <message>
        <source>The reply is empty.</source>
        <translation>Die Antwort ist leer.</translation>
    </message>
    <message>
        <source>There is no desktop session, and so no keychain.</source>
        <translation>Es gibt keine Desktop-Sitzung und daher keinen Schlüsselbund.</translation>
    </message>
    <message>
        <source>The keychain says: %1</source>
        <translation>Der Schlüsselbund meldet: %1</translation>
    </message>
    <message>
        <source>The keychain does not answer.</source>
        <translation>Der Schlüsselbund antwortet nicht.</translation>
    </message>
    <message>
        <source>The key in %1 holds a line break or another character that no key has.</source>
        <translation>Der Schlüssel in %1 enthält einen Zeilenumbruch oder ein anderes Zeichen, das in keinem Schlüssel vorkommt.</translation>
    </message>
    <message>
        <source>Sending the key in %1 to %2 has not been confirmed.</source>
        <translation>Das Senden des Schlüssels in %1 an %2 wurde nicht bestätigt.</translation>
    </message>
    <message>
        <source>Endpoint &quot;%1&quot; takes its key from the environment variable %2, which is not set. %3</source>
        <translation>Der Endpunkt „%1“ bezieht seinen Schlüssel aus der Umgebungsvariablen %2, die nicht gesetzt ist. %3</translation>
    </message>
    <message>
        <source>Nor is there a key of that name in the keychain.</source>
        <translation>Auch im Schlüsselbund gibt es keinen Schlüssel dieses Namens.</translation>
    </message>
    <message>
        <source>A key needs a name, written like an environment variable: OPENAI_API_KEY, say.</source>
        <translation>Ein Schlüssel braucht einen Namen, geschrieben wie eine Umgebungsvariable, etwa OPENAI_API_KEY.</translation>
    </message>
    <message>
        <source>The key is empty.</source>
        <translation>Der Schlüssel ist leer.</translation>
    </message>
    <message>
        <source>Dialogues</source>
        <translation>Dialoge</translation>
    </message>
    <message>
        <source>Episodes that have a transcript, and were not cut short</source>
        <translation>Episoden, die ein Transkript haben und nicht vorzeitig abgebrochen wurden</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Turns per episode</source>
        <translation>Runden pro Episode</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Questions per turn</source>
        <translation>Fragen pro Runde</translation>
    </message>
    <message>
        <source>Dumps</source>
        <translation>Fragenfluten</translation>
    </message>
    <message>
        <source>Turns with %1 or more questions</source>
        <translation>Runden mit %1 oder mehr Fragen</translation>
    </message>
    <message>
        <source>Clarifying</source>
        <translation>Klärend</translation>
    </message>
    <message>
        <source>Turns that ask for information, not only for permission</source>
        <translation>Runden, die nach Informationen fragen, nicht nur um Erlaubnis</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>Gefragt</translation>
    </message>
    <message>
        <source>Episodes with such a turn</source>
        <translation>Episoden mit einer solchen Runde</translation>
    </message>
    <message>
        <source>Turn length</source>
        <translation>Rundenlänge</translation>
    </message>
    <message>
        <source>Characters per turn</source>
        <translation>Zeichen pro Runde</translation>
    </message>
    <message>
        <source>Reply length</source>
        <translation>Antwortlänge</translation>
    </message>
    <message>
        <source>Characters per reply of the user</source>
        <translation>Zeichen pro Antwort des Nutzers</translation>
    </message>
    <message>
        <source>Counted by</source>
        <translation>Gezählt durch</translation>
    </message>
    <message>
        <source>Questions are counted by</source>
        <translation>Fragen werden gezählt durch</translation>
    </message>
    <message>
        <source>rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>judge</source>
        <translation>Juror</translation>
    </message>
    <message>
        <source>Working copies and environments were kept for the paused episodes of: %1</source>
        <translation>Arbeitskopien und Umgebungen bleiben für die pausierten Episoden von: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) failed calibration, with gold unresolved or empty resolved: %1.</source>
        <translation>
            <numerusform>%n Aufgabe hat die Kalibrierung nicht bestanden (gold ungelöst oder empty gelöst): %1.</numerusform>
            <numerusform>%n Aufgaben haben die Kalibrierung nicht bestanden (gold ungelöst oder empty gelöst): %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Jobs on the cluster go on by themselves. Resume to catch up.</source>
        <translation>Die Jobs auf dem Cluster laufen von selbst weiter. Setzen Sie fort, um den aktuellen Stand zu holen.</translation>
    </message>
    <message>
        <source>Sending the experiment to the cluster</source>
        <translation>Das Experiment wird an den Cluster gesendet</translation>
    </message>
    <message>
        <source>The cluster&apos;s shell ended without an answer.</source>
        <translation>Die Shell des Clusters wurde ohne Antwort beendet.</translation>
    </message>
    <message>
        <source>The folder %1 is not there.</source>
        <translation>Der Ordner %1 ist nicht vorhanden.</translation>
    </message>
    <message>
        <source>%1 The jobs may still be running.</source>
        <translation>%1 Die Jobs laufen möglicherweise noch.</translation>
    </message>
    <message>
        <source>%1 Trying again.</source>
        <translation>%1 Neuer Versuch läuft.</translation>
    </message>
    <message>
        <source>Its jobs were cancelled on the cluster.</source>
        <translation>Seine Jobs wurden auf dem Cluster abgebrochen.</translation>
    </message>
    <message numerus="yes">
        <source>The jobs have ended, and %n episode(s) are left.</source>
        <translation>
            <numerusform>Die Jobs sind beendet, und %n Episode steht noch aus.</numerusform>
            <numerusform>Die Jobs sind beendet, und %n Episoden stehen noch aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot reach the cluster. %1</source>
        <translation>Der Cluster ist nicht erreichbar. %1</translation>
    </message>
    <message>
        <source>The cluster says: %1</source>
        <translation>Der Cluster meldet: %1</translation>
    </message>
    <message>
        <source>%1 The command &quot;ssh %2&quot; must work without asking anything.</source>
        <translation>%1 Der Befehl „ssh %2“ muss ohne Rückfrage funktionieren.</translation>
    </message>
    <message>
        <source>Shard %1 ended before its work did. %2</source>
        <translation>Shard %1 endete, bevor seine Arbeit getan war. %2</translation>
    </message>
    <message>
        <source>Shard %1: %2</source>
        <translation>Shard %1: %2</translation>
    </message>
    <message>
        <source>The experiment &quot;%1&quot; is running here. Pause it first.</source>
        <translation>Das Experiment „%1“ läuft hier. Pausieren Sie es zuerst.</translation>
    </message>
    <message>
        <source>The experiment &quot;%1&quot; has no jobs on a cluster.</source>
        <translation>Das Experiment „%1“ hat keine Jobs auf einem Cluster.</translation>
    </message>
    <message>
        <source>Its jobs on the cluster have been forgotten.</source>
        <translation>Seine Jobs auf dem Cluster wurden vergessen.</translation>
    </message>
    <message>
        <source>%1 of %2 are in all of them</source>
        <translation>%1 von %2 sind in allen enthalten</translation>
    </message>
    <message>
        <source>suites: %1</source>
        <translation>Suiten: %1</translation>
    </message>
    <message>
        <source>imported scores</source>
        <translation>importierte Noten</translation>
    </message>
    <message>
        <source>a simulator</source>
        <translation>ein Simulator</translation>
    </message>
    <message>
        <source>The runs differ in their simulator (%1).</source>
        <translation>Die Läufe unterscheiden sich im Simulator (%1).</translation>
    </message>
    <message>
        <source>The runs differ in who answers (%1).</source>
        <translation>Die Läufe unterscheiden sich darin, wer antwortet (%1).</translation>
    </message>
    <message>
        <source>A fork&apos;s episodes all go on from one chosen turn of one episode, so they are no sample of the benchmark.</source>
        <translation>Die Episoden einer Abzweigung gehen alle von einer gewählten Runde einer einzigen Episode aus und sind daher keine Stichprobe des Benchmarks.</translation>
    </message>
    <message>
        <source>Some task&apos;s facts were traced with different versions of its ledger. Score the runs again.</source>
        <translation>Bei mindestens einer Aufgabe wurden die Fakten mit verschiedenen Versionen ihrer Faktenliste verfolgt. Benoten Sie die Läufe erneut.</translation>
    </message>
    <message>
        <source>The runs differ in their prompts (%1).</source>
        <translation>Die Läufe unterscheiden sich in ihren Prompts (%1).</translation>
    </message>
    <message>
        <source>The runs differ in their limits (%1).</source>
        <translation>Die Läufe unterscheiden sich in ihren Limits (%1).</translation>
    </message>
    <message>
        <source>The runs differ in their tasks (%1).</source>
        <translation>Die Läufe unterscheiden sich in ihren Aufgaben (%1).</translation>
    </message>
    <message>
        <source>The verdicts differ in their grader (%1).</source>
        <translation>Die Urteile stammen von verschiedenen Prüfern (%1).</translation>
    </message>
    <message>
        <source>The runs differ in their judge (%1).</source>
        <translation>Die Läufe unterscheiden sich im Juror (%1).</translation>
    </message>
    <message>
        <source>The runs come from different sources, and imported ones do not record their simulator, prompts or limits. Figures from different harnesses are not comparable.</source>
        <translation>Die Läufe stammen aus verschiedenen Quellen, und bei importierten sind Simulator, Prompts und Limits nicht verzeichnet. Zahlen aus verschiedenen Harnesses sind nicht vergleichbar.</translation>
    </message>
    <message>
        <source>The groups pool different mixes of models, scaffolds or conditions.</source>
        <translation>Die Gruppen fassen unterschiedliche Mischungen von Modellen, Scaffolds oder Bedingungen zusammen.</translation>
    </message>
    <message>
        <source>%1 and %2 share no task with a %3, so they cannot be compared.</source>
        <translation>%1 und %2 haben keine gemeinsame Aufgabe mit %3 und lassen sich daher nicht vergleichen.</translation>
    </message>
    <message>
        <source>verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 Prozentpunkte</translation>
    </message>
    <message>
        <source>%1 has a higher %2 than %3, by %4 (%5).</source>
        <translation>%1 hat eine um %4 höhere %2 als %3 (%5).</translation>
    </message>
    <message>
        <source>this sample could detect about %1</source>
        <translation>diese Stichprobe könnte etwa %1 nachweisen</translation>
    </message>
    <message>
        <source>more episodes of each fork could detect less</source>
        <translation>mit mehr Episoden pro Abzweigung ließen sich kleinere Unterschiede nachweisen</translation>
    </message>
    <message>
        <source>this sample is too small to detect any difference</source>
        <translation>diese Stichprobe ist zu klein, um überhaupt einen Unterschied nachzuweisen</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be told apart in %3 (a difference of %4, %5); %6.</source>
        <translation>%1 und %2 lassen sich in der %3 nicht unterscheiden (Differenz: %4, %5); %6.</translation>
    </message>
    <message>
        <source>Resolve rate</source>
        <translation>Lösungsquote</translation>
    </message>
    <message>
        <source>Naturalness</source>
        <translation>Natürlichkeit</translation>
    </message>
    <message>
        <source>Coherence</source>
        <translation>Kohärenz</translation>
    </message>
    <message>
        <source>%1 of %2 resolved: %3</source>
        <translation>%1 von %2 gelöst: %3</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>A task&apos;s episodes are averaged first, and rates have 95% intervals from a bootstrap over tasks, widened to at least Wilson&apos;s.</source>
        <translation>Die Episoden einer Aufgabe werden zuerst gemittelt; die Quoten haben 95%-Intervalle aus einem Bootstrap über die Aufgaben, mindestens auf das Wilson-Intervall verbreitert.</translation>
    </message>
    <message>
        <source>Rates have 95% Wilson intervals.</source>
        <translation>Die Quoten haben 95%-Wilson-Intervalle.</translation>
    </message>
    <message>
        <source>Questions are counted by rule.</source>
        <translation>Fragen werden per Regel gezählt.</translation>
    </message>
    <message>
        <source>imported files</source>
        <translation>importierten Dateien</translation>
    </message>
    <message>
        <source>Scores are from %1, for n = %2 dialogues per system.</source>
        <translation>Die Noten stammen von %1, für n = %2 Dialoge pro System.</translation>
    </message>
    <message>
        <source>Their means have 95% bootstrap intervals over tasks.</source>
        <translation>Ihre Mittelwerte haben 95%-Bootstrap-Intervalle über die Aufgaben.</translation>
    </message>
    <message>
        <source>Published results are King and Flanigan&apos;s (2026), on 495–500 tasks each. Their harness, prompts and simulator differ, so they are a reference and enter no test.</source>
        <translation>Die publizierten Ergebnisse stammen von King und Flanigan (2026), auf je 495–500 Aufgaben. Harness, Prompts und Simulator sind dort andere; sie dienen daher der Orientierung und gehen in keinen Test ein.</translation>
    </message>
    <message>
        <source>n = %1 graded episodes per run.</source>
        <translation>n = %1 geprüfte Episoden pro Lauf.</translation>
    </message>
    <message>
        <source>n = %1 graded episodes per run, on %2 tasks.</source>
        <translation>n = %1 geprüfte Episoden pro Lauf, auf %2 Aufgaben.</translation>
    </message>
    <message>
        <source>Missing, and counted as unresolved: %1 of %2 episodes.</source>
        <translation>Fehlend und als ungelöst gezählt: %1 von %2 Episoden.</translation>
    </message>
    <message>
        <source>Missing a verdict, and left out of the rates: %1 of %2 episodes.</source>
        <translation>Ohne Urteil und nicht in den Quoten enthalten: %1 von %2 Episoden.</translation>
    </message>
    <message>
        <source>Only tasks of the difficulty “%1”.</source>
        <translation>Nur Aufgaben der Schwierigkeit „%1“.</translation>
    </message>
    <message>
        <source>Only tasks of %1.</source>
        <translation>Nur Aufgaben aus %1.</translation>
    </message>
    <message>
        <source>Only tasks tagged “%1”.</source>
        <translation>Nur Aufgaben mit dem Schlagwort „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>Left out so that every group has the same mix on each task: %n graded episode(s).</source>
        <translation>
            <numerusform>Ausgelassen, damit jede Gruppe bei jeder Aufgabe dieselbe Mischung hat: %n geprüfte Episode.</numerusform>
            <numerusform>Ausgelassen, damit jede Gruppe bei jeder Aufgabe dieselbe Mischung hat: %n geprüfte Episoden.</numerusform>
        </translation>
    </message>
    <message>
        <source>No rate until their suite is added, since only successes are listed: %1.</source>
        <translation>Keine Quote, bis ihre Suite hinzugefügt ist, da nur Erfolge aufgeführt sind: %1.</translation>
    </message>
    <message>
        <source>No verdicts: %1.</source>
        <translation>Keine Urteile: %1.</translation>
    </message>
    <message>
        <source>Not scored by a judge: %1.</source>
        <translation>Von keinem Juror benotet: %1.</translation>
    </message>
    <message>
        <source>No dialogues to score: %1.</source>
        <translation>Keine Dialoge zu benoten: %1.</translation>
    </message>
    <message>
        <source>Published (King and Flanigan, 2026)</source>
        <translation>Publiziert (King und Flanigan, 2026)</translation>
    </message>
    <message>
        <source>There is no run &quot;%1&quot;.</source>
        <translation>Es gibt keinen Lauf „%1“.</translation>
    </message>
    <message>
        <source>There is no run &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>Es gibt keinen Lauf „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>The experiment &quot;%1&quot; is not running.</source>
        <translation>Das Experiment „%1“ läuft nicht.</translation>
    </message>
    <message>
        <source>The experiment &quot;%1&quot; is pausing. Resume it afterwards.</source>
        <translation>Das Experiment „%1“ wird gerade pausiert. Setzen Sie es danach fort.</translation>
    </message>
    <message>
        <source>Dialogue Workbench</source>
        <translation>Dialogue Workbench</translation>
    </message>
    <message>
        <source>%1 has finished</source>
        <translation>%1 ist fertig</translation>
    </message>
    <message>
        <source>%1 has paused</source>
        <translation>%1 wurde pausiert</translation>
    </message>
    <message>
        <source>%1 has stopped</source>
        <translation>%1 wurde angehalten</translation>
    </message>
    <message>
        <source>An agent is waiting for your reply</source>
        <translation>Ein Agent wartet auf Ihre Antwort</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, in %2</translation>
    </message>
    <message>
        <source>%1 Install it with: sudo apt install %2</source>
        <translation>%1 Installation mit: sudo apt install %2</translation>
    </message>
    <message>
        <source>%1 answers.</source>
        <translation>%1 antwortet.</translation>
    </message>
    <message>
        <source>It starts.</source>
        <translation>Lässt sich starten.</translation>
    </message>
    <message>
        <source>%1 Install Dialogue Workbench again. %2</source>
        <translation>%1 Installieren Sie Dialogue Workbench erneut. %2</translation>
    </message>
    <message>
        <source>%1 works.</source>
        <translation>%1 funktioniert.</translation>
    </message>
    <message>
        <source>No episode can run without it.</source>
        <translation>Ohne dieses Programm kann keine Episode laufen.</translation>
    </message>
    <message>
        <source>Grading falls back on it.</source>
        <translation>Die Prüfung greift ersatzweise darauf zurück.</translation>
    </message>
    <message>
        <source>The starter suite&apos;s tests need it.</source>
        <translation>Die Tests der Starter-Suite brauchen es.</translation>
    </message>
    <message>
        <source>Not installed. Only local models need it, and &quot;dwb local get&quot; installs it.</source>
        <translation>Nicht installiert. Nur lokale Modelle brauchen es, und „dwb local get“ installiert es.</translation>
    </message>
    <message>
        <source>Parquet files cannot be read without it.</source>
        <translation>Parquet-Dateien lassen sich sonst nicht lesen.</translation>
    </message>
    <message>
        <source>Code is not coloured without it.</source>
        <translation>Code wird sonst nicht eingefärbt.</translation>
    </message>
    <message>
        <source>Its reply was cut off. Raise max_output_tokens.</source>
        <translation>Die Antwort wurde abgeschnitten. Erhöhen Sie max_output_tokens.</translation>
    </message>
    <message>
        <source>It answers, but made no usable tool call when asked to. llama.cpp needs --jinja, and vLLM --enable-auto-tool-choice and --tool-call-parser. It said: %1</source>
        <translation>Das Modell antwortet, lieferte auf Aufforderung aber keinen brauchbaren Tool-Aufruf. llama.cpp braucht --jinja, vLLM braucht --enable-auto-tool-choice und --tool-call-parser. Die Antwort war: %1</translation>
    </message>
    <message>
        <source>It calls tools, but failed when given the result</source>
        <translation>Das Modell ruft Tools auf, scheiterte aber, als es das Ergebnis erhielt</translation>
    </message>
    <message>
        <source>Its reply was empty. If it reasons first, raise max_output_tokens.</source>
        <translation>Die Antwort war leer. Falls das Modell zuerst nachdenkt, erhöhen Sie max_output_tokens.</translation>
    </message>
    <message>
        <source>%1 answers and calls tools.</source>
        <translation>%1 antwortet und ruft Tools auf.</translation>
    </message>
    <message>
        <source>%1 This test cost %2.</source>
        <translation>%1 Dieser Test hat %2 gekostet.</translation>
    </message>
    <message>
        <source>%1 It reports no token counts, so its cost will be unknown.</source>
        <translation>%1 Es meldet keine Token-Zahlen, daher bleiben seine Kosten unbekannt.</translation>
    </message>
    <message>
        <source>%1 It has no prices, so its cost will be unknown.</source>
        <translation>%1 Es hat keine Preise, daher bleiben seine Kosten unbekannt.</translation>
    </message>
    <message>
        <source>Nothing is left to run.</source>
        <translation>Es ist nichts mehr auszuführen.</translation>
    </message>
    <message>
        <source>Cost and time cannot be forecast: not every run has earlier episodes of its kind. Run a small sample first.</source>
        <translation>Kosten und Dauer lassen sich nicht vorhersagen: Nicht für jeden Lauf gibt es frühere Episoden seiner Art. Führen Sie zuerst eine kleine Stichprobe aus.</translation>
    </message>
    <message>
        <source>Cost to come: about %1.</source>
        <translation>Noch anfallende Kosten: etwa %1.</translation>
    </message>
    <message>
        <source>The cost cannot be forecast, since that of earlier episodes is unknown.</source>
        <translation>Die Kosten lassen sich nicht vorhersagen, da die der früheren Episoden unbekannt sind.</translation>
    </message>
    <message>
        <source>Time: about %1.</source>
        <translation>Dauer: etwa %1.</translation>
    </message>
    <message>
        <source>The time cannot be forecast, since not every run has timed episodes of its kind.</source>
        <translation>Die Dauer lässt sich nicht vorhersagen, da es nicht für jeden Lauf Episoden seiner Art mit Zeitmessung gibt.</translation>
    </message>
    <message numerus="yes">
        <source>This goes by %n earlier episode(s).</source>
        <translation>
            <numerusform>Dies beruht auf %n früheren Episode.</numerusform>
            <numerusform>Dies beruht auf %n früheren Episoden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The episode has not started.</source>
        <translation>Die Episode hat noch nicht begonnen.</translation>
    </message>
    <message>
        <source>The reply is empty. Write one, or withhold it.</source>
        <translation>Die Antwort ist leer. Schreiben Sie eine oder halten Sie sie zurück.</translation>
    </message>
    <message>
        <source>There is already an experiment &quot;%1&quot;.</source>
        <translation>Es gibt bereits ein Experiment „%1“.</translation>
    </message>
    <message>
        <source>same reply</source>
        <translation>dieselbe Antwort</translation>
    </message>
    <message>
        <source>reply given anew</source>
        <translation>Antwort neu erzeugt</translation>
    </message>
    <message>
        <source>reply rewritten</source>
        <translation>Antwort umgeschrieben</translation>
    </message>
    <message>
        <source>reply withheld</source>
        <translation>Antwort zurückgehalten</translation>
    </message>
    <message>
        <source>Fork at turn %1, %2</source>
        <translation>Abzweigung bei Runde %1, %2</translation>
    </message>
    <message>
        <source>no verdict</source>
        <translation>kein Urteil</translation>
    </message>
    <message>
        <source>resolved</source>
        <translation>gelöst</translation>
    </message>
    <message>
        <source>unresolved</source>
        <translation>ungelöst</translation>
    </message>
    <message>
        <source>%1: %2, repeat %3, %4</source>
        <translation>%1: %2, Wiederholung %3, %4</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Ursprung</translation>
    </message>
    <message>
        <source>%1 could belong to several runs, and became one of its own. To join it to one, import it under that run&apos;s name.</source>
        <translation>%1 könnte zu mehreren Läufen gehören und wurde zu einem eigenen. Um es einem Lauf zuzuordnen, importieren Sie es unter dessen Namen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was run here, and is graded as it runs. Regrade its experiment instead.</source>
        <translation>„%1“ wurde hier ausgeführt und wird dabei laufend geprüft. Lassen Sie stattdessen sein Experiment erneut prüfen.</translation>
    </message>
    <message>
        <source>There is no patch to grade. Import the run&apos;s predictions or trajectories first.</source>
        <translation>Es gibt keinen Patch zu prüfen. Importieren Sie zuerst die Vorhersagen oder Trajektorien des Laufs.</translation>
    </message>
    <message>
        <source>Every patch has a verdict. Ask to grade those again, if you want to.</source>
        <translation>Jeder Patch hat ein Urteil. Fordern Sie bei Bedarf an, auch diese erneut zu prüfen.</translation>
    </message>
    <message>
        <source>Grading needs the tests of these tasks. Import their suite first, or name it.</source>
        <translation>Die Prüfung braucht die Tests dieser Aufgaben. Importieren Sie zuerst ihre Suite oder geben Sie sie an.</translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) submitted no patch that is known here, and cannot be graded.</source>
        <translation>
            <numerusform>%n Episode hat keinen hier bekannten Patch eingereicht und kann nicht geprüft werden.</numerusform>
            <numerusform>%n Episoden haben keinen hier bekannten Patch eingereicht und können nicht geprüft werden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The suite &quot;%1&quot; lacks the tasks of %n episode(s), which cannot be graded.</source>
        <translation>
            <numerusform>Der Suite „%1“ fehlt die Aufgabe von %n Episode, die daher nicht geprüft werden kann.</numerusform>
            <numerusform>Der Suite „%1“ fehlen die Aufgaben von %n Episoden, die daher nicht geprüft werden können.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds imported runs, and none of their patches is waiting to be graded.</source>
        <translation>„%1“ enthält importierte Läufe, und keiner ihrer Patches wartet auf eine Prüfung.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was run here, and takes no imports. Choose another name.</source>
        <translation>„%1“ wurde hier ausgeführt und nimmt keine Importe auf. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is of another model, agent or condition. Choose another name.</source>
        <translation>„%1“ hat ein anderes Modell, einen anderen Agenten oder eine andere Bedingung. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is of another model, agent or condition, so this went into &quot;%2&quot;.</source>
        <translation>„%1“ hat ein anderes Modell, einen anderen Agenten oder eine andere Bedingung; daher wurde in „%2“ importiert.</translation>
    </message>
    <message>
        <source>These files are of one system, and became one run: %1. To keep them apart, import each under a name of its own.</source>
        <translation>Diese Dateien stammen vom selben System und wurden zu einem Lauf: %1. Um sie getrennt zu halten, importieren Sie jede unter einem eigenen Namen.</translation>
    </message>
    <message>
        <source>Storing the runs</source>
        <translation>Läufe werden gespeichert</translation>
    </message>
    <message>
        <source>The run needs a name.</source>
        <translation>Der Lauf braucht einen Namen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was run here, so its name, model, agent and condition are a matter of record.</source>
        <translation>„%1“ wurde hier ausgeführt; Name, Modell, Agent und Bedingung stehen daher fest.</translation>
    </message>
    <message>
        <source>There is already a run &quot;%1&quot;.</source>
        <translation>Es gibt bereits einen Lauf „%1“.</translation>
    </message>
    <message>
        <source>Merge a workspace by itself, and without a name or a suite.</source>
        <translation>Führen Sie einen Arbeitsbereich einzeln zusammen, ohne Angabe von Name oder Suite.</translation>
    </message>
    <message>
        <source>No runs were found in %1.</source>
        <translation>In %1 wurden keine Läufe gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n Lauf</numerusform>
            <numerusform>%n Läufe</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing new: the workspace already has all of this, in %1.</source>
        <translation>Nichts Neues: Der Arbeitsbereich enthält all dies bereits (%1).</translation>
    </message>
    <message>
        <source>Imported into %1 (%2 new): %3 added, %4 updated.</source>
        <translation>In %1 importiert (%2 neu): %3 hinzugefügt, %4 aktualisiert.</translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s)</source>
        <translation>
            <numerusform>%n Episode</numerusform>
            <numerusform>%n Episoden</numerusform>
        </translation>
    </message>
    <message>
        <source>A name is longer than %1 characters, which is the limit.</source>
        <translation>Ein Name überschreitet das Limit von %1 Zeichen.</translation>
    </message>
    <message>
        <source>This would make more than %1 runs, which is the limit for one import.</source>
        <translation>Dies ergäbe mehr als %1 Läufe, das Limit für einen Import.</translation>
    </message>
    <message>
        <source>An earlier row says something else of %1. If these are repeats, number them in a column &quot;repeat&quot;.</source>
        <translation>Eine frühere Zeile sagt etwas anderes über %1. Falls es Wiederholungen sind, nummerieren Sie sie in einer Spalte „repeat“.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; and &quot;%3&quot; are spelt differently, and so became two runs.</source>
        <translation>%1: „%2“ und „%3“ sind verschieden geschrieben und wurden daher zu zwei Läufen.</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Und %n weitere.</numerusform>
            <numerusform>Und %n weitere.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: the suite &quot;%2&quot; lacks the tasks of %n episode(s), which are kept and counted.</source>
        <translation>
            <numerusform>%1: Der Suite „%2“ fehlt die Aufgabe von %n Episode; diese wird behalten und gezählt.</numerusform>
            <numerusform>%1: Der Suite „%2“ fehlen die Aufgaben von %n Episoden; diese werden behalten und gezählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 lists only the tasks that it resolved, so it has no rate without its suite. Import the suite, or import the run again and name the suite that has all of its tasks.</source>
        <translation>%1 führt nur die gelösten Aufgaben auf und hat daher ohne seine Suite keine Quote. Importieren Sie die Suite, oder importieren Sie den Lauf erneut und geben Sie die Suite an, die alle seine Aufgaben enthält.</translation>
    </message>
    <message>
        <source>%1 lists only the tasks that it resolved. The others of &quot;%2&quot; count as unresolved: check that this is its suite.</source>
        <translation>%1 führt nur die gelösten Aufgaben auf. Die übrigen aus „%2“ zählen als ungelöst: Vergewissern Sie sich, dass dies seine Suite ist.</translation>
    </message>
    <message>
        <source>All people</source>
        <translation>Alle Personen</translation>
    </message>
    <message>
        <source>%1 (person)</source>
        <translation>%1 (Person)</translation>
    </message>
    <message>
        <source>%1 (model)</source>
        <translation>%1 (Modell)</translation>
    </message>
    <message>
        <source>%1 (judge)</source>
        <translation>%1 (Juror)</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 bis %3)</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>%1 has no task &quot;%2&quot;. Did you mean &quot;%3&quot;?</source>
        <translation>%1 hat keine Aufgabe „%2“. Meinten Sie „%3“?</translation>
    </message>
    <message>
        <source>repeat must name one of the repeats that %1 has of %2.</source>
        <translation>repeat muss eine der Wiederholungen nennen, die %1 von %2 hat.</translation>
    </message>
    <message>
        <source>%1 has no finished dialogue on %2.</source>
        <translation>%1 hat keinen abgeschlossenen Dialog zu %2.</translation>
    </message>
    <message numerus="yes">
        <source>That dialogue has %n reply(s), so none is number %1.</source>
        <translation>
            <numerusform>Dieser Dialog hat %n Antwort, also keine mit der Nummer %1.</numerusform>
            <numerusform>Dieser Dialog hat %n Antworten, also keine mit der Nummer %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 gives this another %2 than at %3.</source>
        <translation>%1 vergibt hier für %2 einen anderen Wert als bei %3.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n label(s): %1 new, %2 changed, %3 already here.</source>
        <translation>
            <numerusform>%n Bewertung importiert: %1 neu, %2 geändert, %3 schon vorhanden.</numerusform>
            <numerusform>%n Bewertungen importiert: %1 neu, %2 geändert, %3 schon vorhanden.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no labels to export yet.</source>
        <translation>Es gibt noch keine Bewertungen zu exportieren.</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n label(s) to %1.</source>
        <translation>
            <numerusform>%n Bewertung nach %1 exportiert.</numerusform>
            <numerusform>%n Bewertungen nach %1 exportiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Left out %n on dialogues that an import has replaced since.</source>
        <translation>
            <numerusform>%1 Ausgelassen wurde %n zu einem Dialog, den ein Import inzwischen ersetzt hat.</numerusform>
            <numerusform>%1 Ausgelassen wurden %n zu Dialogen, die ein Import inzwischen ersetzt hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sample needs a name.</source>
        <translation>Die Stichprobe braucht einen Namen.</translation>
    </message>
    <message>
        <source>A sample needs at least one dialogue of each run.</source>
        <translation>Eine Stichprobe braucht mindestens einen Dialog aus jedem Lauf.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has only %n dialogue(s) to rate.</source>
        <translation>
            <numerusform>%1 hat nur %n Dialog zum Bewerten.</numerusform>
            <numerusform>%1 hat nur %n Dialoge zum Bewerten.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of these runs has a reply of the user on a task whose issue is here.</source>
        <translation>Keiner dieser Läufe hat eine Antwort des Nutzers zu einer Aufgabe, deren Issue hier vorliegt.</translation>
    </message>
    <message>
        <source>None of these runs has a finished dialogue in which the agent spoke.</source>
        <translation>Keiner dieser Läufe hat einen abgeschlossenen Dialog, in dem der Agent etwas gesagt hat.</translation>
    </message>
    <message>
        <source>The program stopped during this attempt.</source>
        <translation>Das Programm wurde während dieses Versuchs beendet.</translation>
    </message>
    <message>
        <source>The experiment &quot;%1&quot; has just been changed by another program. Try again.</source>
        <translation>Das Experiment „%1“ wurde soeben von einem anderen Programm geändert. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The experiment &quot;%1&quot; has jobs on a cluster. Resume or cancel it first.</source>
        <translation>Das Experiment „%1“ hat Jobs auf einem Cluster. Setzen Sie es zuerst fort oder brechen Sie es ab.</translation>
    </message>
    <message>
        <source>Only work on a cluster can go on by itself.</source>
        <translation>Nur Arbeit auf einem Cluster kann von selbst weiterlaufen.</translation>
    </message>
    <message>
        <source>The experiment &quot;%1&quot; is already running.</source>
        <translation>Das Experiment „%1“ läuft bereits.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Es gibt keine Datei %1.</translation>
    </message>
    <message>
        <source>llama-server stopped before it had loaded the model. The model may be too large, or too new for this llama.cpp. %1</source>
        <translation>llama-server endete, bevor das Modell geladen war. Es ist vielleicht zu groß oder zu neu für dieses llama.cpp. %1</translation>
    </message>
    <message>
        <source>%1 is not on this computer. Choose File &gt; Run a Local Model, or run: dwb local get %2</source>
        <translation>%1 ist nicht auf diesem Computer. Wählen Sie Datei &gt; Lokales Modell ausführen, oder führen Sie aus: dwb local get %2</translation>
    </message>
    <message>
        <source>%1 failed.</source>
        <translation>%1 ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Its latest release has no build with a checksum for this computer.</source>
        <translation>Die neueste Version hat keinen Build mit Prüfsumme für diesen Computer.</translation>
    </message>
    <message>
        <source>Installing llama.cpp from conda-forge</source>
        <translation>llama.cpp wird von conda-forge installiert</translation>
    </message>
    <message>
        <source>For conda-forge&apos;s build, install micromamba.</source>
        <translation>Für den Build von conda-forge installieren Sie micromamba.</translation>
    </message>
    <message>
        <source>The build has no llama-server.</source>
        <translation>Der Build enthält keinen llama-server.</translation>
    </message>
    <message>
        <source>llama.cpp could not be installed. Try again, or put your own llama-server on the PATH.
%1</source>
        <translation>llama.cpp ließ sich nicht installieren. Versuchen Sie es erneut, oder legen Sie einen eigenen llama-server in den PATH.
%1</translation>
    </message>
    <message>
        <source>The agent&apos;s folder %1 does not exist.</source>
        <translation>Der Agentenordner %1 existiert nicht.</translation>
    </message>
    <message>
        <source>The agent&apos;s folder %1 would show it %2. Name only the folder that it is installed in.</source>
        <translation>Über den Ordner %1 könnte der Agent %2 sehen. Geben Sie nur den Ordner an, in dem er installiert ist.</translation>
    </message>
    <message>
        <source>Pictures are drawn by %1, which is not installed. CSV and tables need only dwb.</source>
        <translation>Bilder werden von %1 gezeichnet, das nicht installiert ist. CSV und Tabellen brauchen nur dwb.</translation>
    </message>
    <message>
        <source>The figure could not be drawn: %1</source>
        <translation>Die Abbildung konnte nicht gezeichnet werden: %1</translation>
    </message>
    <message>
        <source>its program stopped.</source>
        <translation>Das Zeichenprogramm wurde beendet.</translation>
    </message>
    <message>
        <source>At the size %1 the table shrinks to type under 7 pt. Give it the full width.</source>
        <translation>Bei der Größe %1 schrumpft die Schrift der Tabelle auf unter 7 pt. Geben Sie ihr die volle Breite.</translation>
    </message>
    <message>
        <source>With about %1 lines the table is too long for a page. Choose fewer runs or shorter labels.</source>
        <translation>Mit etwa %1 Zeilen ist die Tabelle zu lang für eine Seite. Wählen Sie weniger Läufe oder kürzere Bezeichnungen.</translation>
    </message>
    <message>
        <source>%1: the name must end in one of .%2.</source>
        <translation>%1: Der Name muss eine dieser Endungen haben: .%2.</translation>
    </message>
    <message>
        <source>There is nothing to show. %1</source>
        <translation>Es gibt nichts anzuzeigen. %1</translation>
    </message>
    <message>
        <source>pdfLaTeX cannot set some characters, which are written as [U+…]. Give those runs other labels.</source>
        <translation>pdfLaTeX kann einige Zeichen nicht setzen; sie werden als [U+…] geschrieben. Geben Sie diesen Läufen andere Bezeichnungen.</translation>
    </message>
    <message>
        <source>%1 was written or edited by something else, and is left as it is.</source>
        <translation>%1 wurde anderweitig geschrieben oder bearbeitet und bleibt unverändert.</translation>
    </message>
    <message>
        <source>These files are no longer kept up to date: %1.</source>
        <translation>Diese Dateien werden nicht mehr aktuell gehalten: %1.</translation>
    </message>
    <message>
        <source>No figure or table is saved.</source>
        <translation>Es ist keine Abbildung oder Tabelle gespeichert.</translation>
    </message>
    <message>
        <source>Name a folder for the figures and tables.</source>
        <translation>Geben Sie einen Ordner für die Abbildungen und Tabellen an.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>Der Ordner %1 lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>up to date</source>
        <translation>aktuell</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>veraltet</translation>
    </message>
    <message>
        <source>not written</source>
        <translation>nicht geschrieben</translation>
    </message>
    <message>
        <source>edited elsewhere</source>
        <translation>extern bearbeitet</translation>
    </message>
    <message>
        <source>cannot be made</source>
        <translation>nicht erzeugbar</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a file for LaTeX. Use up to 80 letters, digits, - and _.</source>
        <translation>„%1“ eignet sich nicht als Dateiname für LaTeX. Verwenden Sie bis zu 80 Buchstaben, Ziffern, - und _.</translation>
    </message>
    <message>
        <source>The paper&apos;s folder has a file &quot;%1&quot; of its own. Choose another name.</source>
        <translation>Der Ordner des Papers hat eine eigene Datei „%1“. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>No figure or table is saved as &quot;%1&quot;.</source>
        <translation>Unter „%1“ ist keine Abbildung oder Tabelle gespeichert.</translation>
    </message>
    <message>
        <source>Another figure or table is saved as &quot;%1&quot;.</source>
        <translation>Unter „%1“ ist bereits eine andere Abbildung oder Tabelle gespeichert.</translation>
    </message>
    <message>
        <source>with other settings (%1)</source>
        <translation>mit anderen Einstellungen (%1)</translation>
    </message>
    <message>
        <source>with other settings (it has the task %1)</source>
        <translation>mit anderen Einstellungen (es enthält die Aufgabe %1)</translation>
    </message>
    <message>
        <source>on an earlier revision of the suite</source>
        <translation>auf einem früheren Stand der Suite</translation>
    </message>
    <message>
        <source>with other settings (it has the run %1)</source>
        <translation>mit anderen Einstellungen (es enthält den Lauf %1)</translation>
    </message>
    <message>
        <source>with other prompts</source>
        <translation>mit anderen Prompts</translation>
    </message>
    <message>
        <source>There is already an experiment &quot;%1&quot;, %2. Choose another name, or resume that one.</source>
        <translation>Es gibt bereits ein Experiment „%1“, %2. Wählen Sie einen anderen Namen oder setzen Sie das vorhandene fort.</translation>
    </message>
    <message numerus="yes">
        <source>There is already an experiment &quot;%1&quot;, with other settings: this would add %n episode(s) to it. To do that, add --extend.</source>
        <translation>
            <numerusform>Es gibt bereits ein Experiment „%1“ mit anderen Einstellungen: Dies würde ihm %n Episode hinzufügen. Geben Sie dazu --extend an.</numerusform>
            <numerusform>Es gibt bereits ein Experiment „%1“ mit anderen Einstellungen: Dies würde ihm %n Episoden hinzufügen. Geben Sie dazu --extend an.</numerusform>
        </translation>
    </message>
    <message>
        <source>In the suite as it is now, %1 is not the task that the agents were given.</source>
        <translation>Im aktuellen Stand der Suite ist %1 nicht die Aufgabe, die den Agenten gestellt wurde.</translation>
    </message>
    <message numerus="yes">
        <source>%n task(s), each with a first message.</source>
        <translation>
            <numerusform>%n Aufgabe, mit erster Nachricht.</numerusform>
            <numerusform>%n Aufgaben, jede mit erster Nachricht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n task(s). These runs need no first messages.</source>
        <translation>
            <numerusform>%n Aufgabe. Diese Läufe brauchen keine ersten Nachrichten.</numerusform>
            <numerusform>%n Aufgaben. Diese Läufe brauchen keine ersten Nachrichten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n image(s) on this machine.</source>
        <translation>
            <numerusform>%1 von %n Image auf diesem Rechner.</numerusform>
            <numerusform>%1 von %n Images auf diesem Rechner.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 The rest will not fit: %2 Make room, or remove images after use.</source>
        <translation>%1 Für den Rest reicht der Platz nicht: %2 Schaffen Sie Platz oder lassen Sie Images nach Gebrauch entfernen.</translation>
    </message>
    <message>
        <source>The tests&apos; containers cannot write to their image, and so cannot install.</source>
        <translation>Die Container der Tests können nicht in ihr Image schreiben und daher nichts installieren.</translation>
    </message>
    <message>
        <source>%1 answers. With no image here, no container was tried.</source>
        <translation>%1 antwortet. Da hier kein Image vorliegt, wurde kein Container getestet.</translation>
    </message>
    <message>
        <source>Found %1 and %2. The nodes&apos; sandbox, and their way to the endpoints, are tried only by the jobs.</source>
        <translation>%1 und %2 gefunden. Die Sandbox der Knoten und ihr Zugang zu den Endpunkten werden erst von den Jobs getestet.</translation>
    </message>
    <message>
        <source>The workspace&apos;s disk does not say how much room it has.</source>
        <translation>Der Datenträger des Arbeitsbereichs meldet nicht, wie viel Platz er hat.</translation>
    </message>
    <message>
        <source>%1 free beside the workspace. Episodes and working copies may take %2.</source>
        <translation>%1 frei am Ort des Arbeitsbereichs. Episoden und Arbeitskopien können %2 belegen.</translation>
    </message>
    <message>
        <source>The budget of %1 will probably pause it.</source>
        <translation>Das Budget von %1 wird voraussichtlich zum Pausieren führen.</translation>
    </message>
    <message>
        <source>There is no run &quot;%1&quot;: this workspace has none yet.</source>
        <translation>Es gibt keinen Lauf „%1“: Dieser Arbeitsbereich hat noch keine.</translation>
    </message>
    <message>
        <source>pasted</source>
        <translation>kopiert</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) in a row are from the issue.</source>
        <translation>
            <numerusform>%n Wort in Folge stammt aus dem Issue.</numerusform>
            <numerusform>%n Wörter in Folge stammen aus dem Issue.</numerusform>
        </translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Note on turn %1 of an earlier attempt</source>
        <translation>Notiz zu Runde %1 eines früheren Versuchs</translation>
    </message>
    <message>
        <source>corrects the agent</source>
        <translation>korrigiert den Agenten</translation>
    </message>
    <message>
        <source>new fact</source>
        <translation>neuer Fakt</translation>
    </message>
    <message>
        <source>new fact, volunteered</source>
        <translation>neuer Fakt, ungefragt</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>bisher %1</translation>
    </message>
    <message>
        <source>Indexing: %1 to go</source>
        <translation>Indizierung: noch %1</translation>
    </message>
    <message>
        <source>Scanning: %1 to go</source>
        <translation>Durchsuchen: noch %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no turns. Give numbers from 0 to %2, such as 0, 2-3.</source>
        <translation>„%1“ bezeichnet keine Runden. Geben Sie Zahlen von 0 bis %2 an, z. B. 0, 2-3.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Patch</source>
        <translation>Patch</translation>
    </message>
    <message>
        <source>Full issue</source>
        <translation>Ganzes Issue</translation>
    </message>
    <message>
        <source>The episode has no messages.</source>
        <translation>Die Episode hat keine Nachrichten.</translation>
    </message>
    <message>
        <source>%1 must end in .md, .html or .tex.</source>
        <translation>%1 muss auf .md, .html oder .tex enden.</translation>
    </message>
    <message numerus="yes">
        <source>%n character(s) that pdfLaTeX cannot set became codes such as [U+1F600].</source>
        <translation>
            <numerusform>%n Zeichen, das pdfLaTeX nicht setzen kann, wurde zu einem Code wie [U+1F600].</numerusform>
            <numerusform>%n Zeichen, die pdfLaTeX nicht setzen kann, wurden zu Codes wie [U+1F600].</numerusform>
        </translation>
    </message>
    <message>
        <source>Questions that yielded a new fact: %1 of %2.</source>
        <translation>Fragen, die einen neuen Fakt ergaben: %1 von %2.</translation>
    </message>
    <message>
        <source>Turns after the last new fact: %1.</source>
        <translation>Runden nach dem letzten neuen Fakt: %1.</translation>
    </message>
    <message>
        <source>F1 of the two shares: %1.</source>
        <translation>F1 der beiden Anteile: %1.</translation>
    </message>
    <message>
        <source>It began editing before it had the needed facts.</source>
        <translation>Der Agent begann mit Änderungen, bevor er die nötigen Fakten hatte.</translation>
    </message>
    <message>
        <source>It knew, and still failed.</source>
        <translation>Der Agent wusste Bescheid und scheiterte trotzdem.</translation>
    </message>
    <message>
        <source>It failed, and never learned a needed fact.</source>
        <translation>Der Agent scheiterte; mindestens einen nötigen Fakt hat er nie erfahren.</translation>
    </message>
    <message>
        <source>The tests need none of these facts</source>
        <translation>Die Tests brauchen keinen dieser Fakten</translation>
    </message>
    <message>
        <source>Needed facts recovered: %1 of %2</source>
        <translation>Nötige Fakten ermittelt: %1 von %2</translation>
    </message>
    <message>
        <source>never came out</source>
        <translation>kam nie zur Sprache</translation>
    </message>
    <message>
        <source>asked for in turn %1</source>
        <translation>in Runde %1 erfragt</translation>
    </message>
    <message>
        <source>volunteered in turn %1</source>
        <translation>in Runde %1 ungefragt genannt</translation>
    </message>
    <message>
        <source>The tests depend on</source>
        <translation>Die Tests hängen ab von</translation>
    </message>
    <message>
        <source>Other facts</source>
        <translation>Weitere Fakten</translation>
    </message>
    <message>
        <source>not traced</source>
        <translation>nicht verfolgt</translation>
    </message>
    <message>
        <source>The ledger has been edited since</source>
        <translation>Die Faktenliste wurde seither bearbeitet</translation>
    </message>
    <message>
        <source>Score the run again to trace the new one.</source>
        <translation>Benoten Sie den Lauf erneut, um die neue zu verfolgen.</translation>
    </message>
    <message>
        <source>%1, repeat %2</source>
        <translation>%1, Wiederholung %2</translation>
    </message>
    <message>
        <source>No verdict: infrastructure error</source>
        <translation>Kein Urteil: Infrastrukturfehler</translation>
    </message>
    <message>
        <source>No verdict: %1</source>
        <translation>Kein Urteil: %1</translation>
    </message>
    <message>
        <source>No verdict yet</source>
        <translation>Noch kein Urteil</translation>
    </message>
    <message>
        <source>%1 of %2 tests pass</source>
        <translation>%1 von %2 Tests bestanden</translation>
    </message>
    <message>
        <source>as the imported file says</source>
        <translation>laut importierter Datei</translation>
    </message>
    <message>
        <source>Resolved: %1</source>
        <translation>Gelöst: %1</translation>
    </message>
    <message>
        <source>Unresolved: %1</source>
        <translation>Ungelöst: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n&#xa0;Schritt</numerusform>
            <numerusform>%n&#xa0;Schritte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n Frage</numerusform>
            <numerusform>%n Fragen</numerusform>
        </translation>
    </message>
    <message>
        <source>agent %1</source>
        <translation>Agent %1</translation>
    </message>
    <message>
        <source>user %1</source>
        <translation>Nutzer %1</translation>
    </message>
    <message>
        <source>Also in the one above: %1/%2 files, %3/%4 changed lines</source>
        <translation>Auch im oberen Patch: %1/%2 Dateien, %3/%4 geänderte Zeilen</translation>
    </message>
    <message>
        <source>The imported files do not hold the requests.</source>
        <translation>Die importierten Dateien enthalten die Anfragen nicht.</translation>
    </message>
    <message>
        <source>This agent writes its own requests, and only their hashes are stored.</source>
        <translation>Dieser Agent schreibt seine Anfragen selbst, und nur deren Hashes werden gespeichert.</translation>
    </message>
    <message numerus="yes">
        <source>The episode has %n step(s), so none is number %1.</source>
        <translation>
            <numerusform>Die Episode hat %n Schritt, also keinen mit der Nummer %1.</numerusform>
            <numerusform>Die Episode hat %n Schritte, also keinen mit der Nummer %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sent to %1. It has the hash that was stored then.</source>
        <translation>An %1 gesendet. Der Hash stimmt mit dem damals gespeicherten überein.</translation>
    </message>
    <message>
        <source>Sent to %1, but not exactly so: its hash differs. The episode may have been redacted, or run by another version.</source>
        <translation>An %1 gesendet, aber nicht genau so: Der Hash weicht ab. Die Episode wurde vielleicht geschwärzt oder mit einer anderen Version ausgeführt.</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Fallengelassen</translation>
    </message>
    <message>
        <source>Share (%)</source>
        <translation>Anteil (%)</translation>
    </message>
    <message>
        <source>How the agents ask, in n = %1 recorded dialogues per system.</source>
        <translation>Wie die Agenten fragen, in n = %1 aufgezeichneten Dialogen je System.</translation>
    </message>
    <message>
        <source>Intervals are 95%, from a bootstrap over tasks, widened to at least Wilson&apos;s.</source>
        <translation>Die 95%-Intervalle stammen aus einem Bootstrap über die Aufgaben und sind mindestens auf das Wilson-Intervall erweitert.</translation>
    </message>
    <message>
        <source>No recorded dialogues: %1.</source>
        <translation>Keine aufgezeichneten Dialoge: %1.</translation>
    </message>
    <message>
        <source>Dropped questions and corrections are unknown until a judge reads the turns: %1.</source>
        <translation>Fallengelassene Fragen und Korrekturen sind unbekannt, bis ein Juror die Runden liest: %1.</translation>
    </message>
    <message>
        <source>Mean costs have 95% bootstrap intervals over tasks.</source>
        <translation>Die mittleren Kosten haben 95%-Bootstrap-Intervalle über die Aufgaben.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Resolve rate against the agent&apos;s mean cost per graded episode.</source>
        <translation>Lösungsquote gegen die mittleren Kosten des Agenten pro geprüfter Episode.</translation>
    </message>
    <message>
        <source>No known cost, for want of prices or recorded usage: %1.</source>
        <translation>Kosten unbekannt, da Preise oder Verbrauchsdaten fehlen: %1.</translation>
    </message>
    <message>
        <source>A difference needs two systems that have graded the same task.</source>
        <translation>Eine Differenz braucht zwei Systeme, bei denen dieselbe Aufgabe geprüft wurde.</translation>
    </message>
    <message>
        <source>Difference (points)</source>
        <translation>Differenz (Punkte)</translation>
    </message>
    <message>
        <source>Holm p</source>
        <translation>Holm-p</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Gegenüber %1</translation>
    </message>
    <message>
        <source>Only the pairs with the first system are drawn.</source>
        <translation>Nur die Paare mit dem ersten System sind dargestellt.</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>95% CI</source>
        <translation>95%-KI</translation>
    </message>
    <message>
        <source>Detectable</source>
        <translation>Nachweisbar</translation>
    </message>
    <message>
        <source>Resolve rate by the difficulty of the task.</source>
        <translation>Lösungsquote nach Schwierigkeit der Aufgabe.</translation>
    </message>
    <message>
        <source>No suite gives the difficulty of their tasks: %1.</source>
        <translation>Keine Suite nennt die Schwierigkeit ihrer Aufgaben: %1.</translation>
    </message>
    <message>
        <source>A judge traced each task&apos;s fact ledger through n = %1 dialogues per system whose task has a needed fact.</source>
        <translation>Ein Juror hat die Faktenliste jeder Aufgabe durch je System n = %1 Dialoge verfolgt, deren Aufgabe einen nötigen Fakt hat.</translation>
    </message>
    <message>
        <source>No facts are traced, which takes a ledger for the task and then a judge: %1.</source>
        <translation>Es wurden keine Fakten verfolgt; dazu braucht es eine Faktenliste für die Aufgabe und dann einen Juror: %1.</translation>
    </message>
    <message>
        <source>Means have 95% bootstrap intervals over tasks.</source>
        <translation>Die Mittelwerte haben 95%-Bootstrap-Intervalle über die Aufgaben.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Needed facts (%)</source>
        <translation>Nötige Fakten (%)</translation>
    </message>
    <message>
        <source>%1
By turn %2: %3, n = %4</source>
        <translation>%1
Bis Runde %2: %3, n = %4</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Knew, and still failed</source>
        <translation>Gewusst, doch gescheitert</translation>
    </message>
    <message>
        <source>Never learned it</source>
        <translation>Nie erfahren</translation>
    </message>
    <message>
        <source>Episodes (%)</source>
        <translation>Episoden (%)</translation>
    </message>
    <message>
        <source>Recovered</source>
        <comment>of facts</comment>
        <translation>Erfahren</translation>
    </message>
    <message>
        <source>Yield</source>
        <translation>Ertrag</translation>
    </message>
    <message>
        <source>Idle turns</source>
        <translation>Leerrunden</translation>
    </message>
    <message>
        <source>Early edit (%)</source>
        <translation>Frühe Änderung (%)</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Traced</source>
        <translation>Verfolgt</translation>
    </message>
    <message>
        <source>First message</source>
        <translation>Erste Nachricht</translation>
    </message>
    <message>
        <source>Dialogue</source>
        <translation>Dialog</translation>
    </message>
    <message>
        <source>Resolve rate with the first message only, in dialogue, and with the full issue.</source>
        <translation>Lösungsquote nur mit der ersten Nachricht, im Dialog und mit dem vollständigen Issue.</translation>
    </message>
    <message>
        <source>%1 is set against %2.</source>
        <translation>%1 wird %2 gegenübergestellt.</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>Aufgeholt</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Lücke</translation>
    </message>
    <message>
        <source>%1
Dialogue quality: %2, n = %3</source>
        <translation>%1
Dialogqualität: %2, n = %3</translation>
    </message>
    <message>
        <source>Each line is a system: its resolve rate with the full issue, and in dialogue.</source>
        <translation>Jede Linie ist ein System: seine Lösungsquote mit dem vollständigen Issue und im Dialog.</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Dialogue quality</source>
        <translation>Dialogqualität</translation>
    </message>
    <message>
        <source>Dialogue quality, on the right-hand scale, is naturalness plus coherence.</source>
        <translation>Die Dialogqualität auf der rechten Skala ist Natürlichkeit plus Kohärenz.</translation>
    </message>
    <message>
        <source>Sometimes</source>
        <translation>Manchmal</translation>
    </message>
    <message>
        <source>Unresolved</source>
        <translation>Ungelöst</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>Kein Urteil</translation>
    </message>
    <message>
        <source>No run is chosen.</source>
        <translation>Kein Lauf ist ausgewählt.</translation>
    </message>
    <message>
        <source>No chosen run is under the dialogue condition.</source>
        <translation>Kein ausgewählter Lauf hat die Bedingung dialogue.</translation>
    </message>
    <message>
        <source>No task of these runs passes the filter.</source>
        <translation>Keine Aufgabe dieser Läufe passt zum Filter.</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>Fakten</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Nutzer</translation>
    </message>
    <message>
        <source>There is no table &quot;%1&quot;. The kinds are: %2.</source>
        <translation>Es gibt keine Tabelle „%1“. Die Arten sind: %2.</translation>
    </message>
    <message>
        <source>There is no figure &quot;%1&quot;. The kinds are: %2.</source>
        <translation>Es gibt keine Abbildung „%1“. Die Arten sind: %2.</translation>
    </message>
    <message>
        <source>The published results are for all tasks, so a filter leaves them out.</source>
        <translation>Die veröffentlichten Ergebnisse gelten für alle Aufgaben und entfallen daher bei einem Filter.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Nat.</source>
        <translation>Nat.</translation>
    </message>
    <message>
        <source>Coh.</source>
        <translation>Koh.</translation>
    </message>
    <message>
        <source>Mean of %1</source>
        <translation>Mittel aus %1</translation>
    </message>
    <message>
        <source>In a scaffold&apos;s mean, each run weighs the same.</source>
        <translation>Im Mittelwert eines Scaffolds hat jeder Lauf dasselbe Gewicht.</translation>
    </message>
    <message>
        <source>The means are over different models, so they do not rank the scaffolds.</source>
        <translation>Die Mittelwerte umfassen verschiedene Modelle und ergeben daher keine Rangfolge der Scaffolds.</translation>
    </message>
    <message>
        <source>Means per scaffold</source>
        <translation>Mittelwerte pro Scaffold</translation>
    </message>
    <message>
        <source>Scaffold</source>
        <translation>Scaffold</translation>
    </message>
    <message>
        <source>Graded</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Resolved (%)</source>
        <translation>Gelöst (%)</translation>
    </message>
    <message>
        <source>Nat. and Coh. are naturalness and coherence, from 1 to 3.</source>
        <translation>Nat. und Koh. sind Natürlichkeit und Kohärenz, von 1 bis 3.</translation>
    </message>
    <message>
        <source>Resolve rate of each system.</source>
        <translation>Lösungsquote jedes Systems.</translation>
    </message>
    <message>
        <source>Hollow marks (†) are published, and drawn without intervals.</source>
        <translation>Hohle Marken (†) sind veröffentlichte Werte und ohne Intervalle dargestellt.</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Note %1</translation>
    </message>
    <message>
        <source>Dialogues (%)</source>
        <translation>Dialoge (%)</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Questions per episode</source>
        <translation>Fragen pro Episode</translation>
    </message>
    <message>
        <source>Information-seeking turns per episode</source>
        <translation>Runden mit Informationsfragen pro Episode</translation>
    </message>
    <message>
        <source>Graded episodes without a recorded dialogue, whose questions are unknown: %1.</source>
        <translation>Geprüfte Episoden ohne aufgezeichneten Dialog, deren Fragen unbekannt sind: %1.</translation>
    </message>
    <message>
        <source>This is a correlation: an agent may ask more where the task is harder.</source>
        <translation>Dies ist eine Korrelation: Ein Agent fragt womöglich mehr, wenn die Aufgabe schwerer ist.</translation>
    </message>
    <message>
        <source>Resolve rate against how much each system asks on average.</source>
        <translation>Lösungsquote im Verhältnis dazu, wie viel jedes System im Mittel fragt.</translation>
    </message>
    <message>
        <source>This is a correlation: the systems differ in much else. ρ is Spearman&apos;s, from three systems up, with a permutation p.</source>
        <translation>Dies ist eine Korrelation: Die Systeme unterscheiden sich auch in vielem anderen. ρ ist die Spearman-Korrelation, ab drei Systemen, mit einem Permutations-p-Wert.</translation>
    </message>
    <message>
        <source>The published table counts only turns, over all difficulties.</source>
        <translation>Die veröffentlichte Tabelle zählt nur Runden, über alle Schwierigkeitsgrade.</translation>
    </message>
    <message>
        <source>Resolve rates in percent, with a check on their intervals.</source>
        <translation>Lösungsquoten in Prozent, mit einer Kontrolle ihrer Intervalle.</translation>
    </message>
    <message>
        <source>The clustered error (CR1) and its t interval take whole repositories as the independent units. Repositories are few and unequal, so this is a sensitivity check only.</source>
        <translation>Der geclusterte Standardfehler (CR1) und sein t-Intervall behandeln ganze Repositorys als die unabhängigen Einheiten. Die Repositorys sind wenige und ungleich groß, daher ist dies nur eine Sensitivitätsanalyse.</translation>
    </message>
    <message>
        <source>Repos</source>
        <translation>Repos</translation>
    </message>
    <message>
        <source>Clustered SE</source>
        <translation>Cluster-SE</translation>
    </message>
    <message>
        <source>Clustered CI</source>
        <translation>Cluster-KI</translation>
    </message>
    <message>
        <source>pass@k is the chance that any of k tries resolves a task, and pass^k that all do, over the %1 tasks with k verdicts.</source>
        <translation>pass@k ist die Wahrscheinlichkeit, dass mindestens einer von k Versuchen eine Aufgabe löst, pass^k die, dass alle sie lösen, über die %1 Aufgaben mit k Urteilen.</translation>
    </message>
    <message>
        <source>Cap on turns</source>
        <translation>Rundenlimit</translation>
    </message>
    <message>
        <source>Most answers per reply</source>
        <translation>Max. Auskünfte pro Antwort</translation>
    </message>
    <message>
        <source>Share of the facts that the user knows</source>
        <translation>Anteil der Fakten, die der Nutzer kennt</translation>
    </message>
    <message>
        <source>Persona</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Self-revision</source>
        <translation>Selbstüberarbeitung</translation>
    </message>
    <message>
        <source>Resolve rate as the user is varied.</source>
        <translation>Lösungsquote bei Variation des Nutzers.</translation>
    </message>
    <message>
        <source>This is an intervention, not a correlation: along each line, the experiment changed only this setting.</source>
        <translation>Dies ist eine Intervention, keine Korrelation: Entlang jeder Linie hat das Experiment nur diese Einstellung geändert.</translation>
    </message>
    <message>
        <source>%1 (intervention)</source>
        <translation>%1 (Intervention)</translation>
    </message>
    <message>
        <source>with a person</source>
        <translation>mit einer Person</translation>
    </message>
    <message>
        <source>%1 (archived)</source>
        <translation>%1 (archiviert)</translation>
    </message>
    <message>
        <source>There is no judge &quot;%1&quot;: nothing has been scored here yet.</source>
        <translation>Es gibt keinen Juror „%1“: Hier wurde noch nichts benotet.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not name one judge. This workspace has: %2.</source>
        <translation>„%1“ bezeichnet nicht genau einen Juror. Dieser Arbeitsbereich hat: %2.</translation>
    </message>
    <message>
        <source>That judge has not scored &quot;%1&quot;.</source>
        <translation>Dieser Juror hat „%1“ nicht benotet.</translation>
    </message>
    <message>
        <source>%1 is of another experiment, and is scored apart.</source>
        <translation>%1 gehört zu einem anderen Experiment und wird getrennt benotet.</translation>
    </message>
    <message>
        <source>There is no finished dialogue to score in: %1.</source>
        <translation>Kein abgeschlossener Dialog zum Benoten in: %1.</translation>
    </message>
    <message>
        <source>The scores of %1 will count in place of those of %2, which stay on record. The Judge box, or dwb judges use, goes back to them.</source>
        <translation>Die Noten von %1 zählen dann anstelle der Noten von %2, die gespeichert bleiben. Mit dem Feld „Juror“ oder dwb judges use kehren Sie zu ihnen zurück.</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Audit</translation>
    </message>
    <message>
        <source>asks for information</source>
        <translation>bittet um Information</translation>
    </message>
    <message>
        <source>asks for approval</source>
        <translation>bittet um Zustimmung</translation>
    </message>
    <message>
        <source>reports</source>
        <translation>berichtet</translation>
    </message>
    <message>
        <source>other</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>It is to be judged again.</source>
        <translation>Die erneute Benotung steht aus.</translation>
    </message>
    <message>
        <source>The user never replied.</source>
        <translation>Der Nutzer hat nie geantwortet.</translation>
    </message>
    <message>
        <source>The agent never spoke.</source>
        <translation>Der Agent hat nie etwas gesagt.</translation>
    </message>
    <message>
        <source>None of the judge&apos;s three answers could be read.</source>
        <translation>Keine der drei Antworten des Jurors war lesbar.</translation>
    </message>
    <message>
        <source>The dialogue is too long for this judge, and was not cut.</source>
        <translation>Der Dialog ist für diesen Juror zu lang und wurde nicht gekürzt.</translation>
    </message>
    <message>
        <source>No suite here has the task&apos;s issue.</source>
        <translation>Keine Suite hier enthält das Issue der Aufgabe.</translation>
    </message>
    <message>
        <source>The judge&apos;s server refused it.</source>
        <translation>Der Server des Jurors hat die Anfrage abgelehnt.</translation>
    </message>
    <message>
        <source>%1: %2 of 3</source>
        <translation>%1: %2 von 3</translation>
    </message>
    <message>
        <source>%1 (local, not global)</source>
        <translation>%1 (lokal, nicht global)</translation>
    </message>
    <message>
        <source>%1 (global, not local)</source>
        <translation>%1 (global, nicht lokal)</translation>
    </message>
    <message>
        <source>The reply corrects the agent.</source>
        <translation>Die Antwort korrigiert den Agenten.</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>Runde %1: %2</translation>
    </message>
    <message>
        <source>Reply %1: %2</source>
        <translation>Antwort %1: %2</translation>
    </message>
    <message>
        <source>passes the audit</source>
        <translation>besteht das Audit</translation>
    </message>
    <message>
        <source>Faithful</source>
        <translation>Issue-treu</translation>
    </message>
    <message>
        <source>On goal</source>
        <translation>Zieltreu</translation>
    </message>
    <message>
        <source>Possible</source>
        <translation>Möglich</translation>
    </message>
    <message>
        <source>answered</source>
        <translation>beantwortet</translation>
    </message>
    <message>
        <source>unanswered, asked again</source>
        <translation>unbeantwortet, erneut gestellt</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>fallengelassen</translation>
    </message>
    <message>
        <source>no reply</source>
        <translation>keine Antwort</translation>
    </message>
    <message>
        <source>not faithful</source>
        <translation>nicht Issue-treu</translation>
    </message>
    <message>
        <source>off its goal</source>
        <translation>nicht zieltreu</translation>
    </message>
    <message>
        <source>not possible</source>
        <translation>nicht möglich</translation>
    </message>
    <message>
        <source>Dialogue quality, their sum</source>
        <translation>Dialogqualität, Summe beider</translation>
    </message>
    <message>
        <source>Scored</source>
        <translation>Benotet</translation>
    </message>
    <message>
        <source>Dialogues scored on each scale</source>
        <translation>Benotete Dialoge pro Skala</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>Lokal</translation>
    </message>
    <message>
        <source>Locally coherent</source>
        <translation>Lokal kohärent</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>Global</translation>
    </message>
    <message>
        <source>Globally coherent</source>
        <translation>Global kohärent</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Beantwortet</translation>
    </message>
    <message>
        <source>Questions that the reply answered</source>
        <translation>Fragen, die die Antwort geklärt hat</translation>
    </message>
    <message>
        <source>Questions left unanswered for good</source>
        <translation>Endgültig unbeantwortete Fragen</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>Korrigiert</translation>
    </message>
    <message>
        <source>Replies that correct the agent</source>
        <translation>Antworten, die den Agenten korrigieren</translation>
    </message>
    <message>
        <source>Cost of judging</source>
        <translation>Kosten der Benotung</translation>
    </message>
    <message>
        <source>Defect-free</source>
        <translation>Fehlerfrei</translation>
    </message>
    <message>
        <source>Defect-free dialogues (95% CI)</source>
        <translation>Fehlerfreie Dialoge (95%-KI)</translation>
    </message>
    <message>
        <source>Audited</source>
        <translation>Auditiert</translation>
    </message>
    <message>
        <source>Dialogues audited</source>
        <translation>Auditierte Dialoge</translation>
    </message>
    <message>
        <source>Replies faithful to the issue</source>
        <translation>Antworten, die dem Issue treu sind</translation>
    </message>
    <message>
        <source>Replies true to the user&apos;s goal</source>
        <translation>Antworten, die dem Ziel des Nutzers treu sind</translation>
    </message>
    <message>
        <source>Replies within what a user can do</source>
        <translation>Antworten im Rahmen dessen, was ein Nutzer kann</translation>
    </message>
    <message>
        <source>Revised</source>
        <translation>Überarbeitet</translation>
    </message>
    <message>
        <source>Drafts that self-revision changed</source>
        <translation>Durch Selbstüberarbeitung geänderte Entwürfe</translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Replies that paste the issue</source>
        <translation>Antworten, die das Issue kopieren</translation>
    </message>
    <message>
        <source>Missing, since the judge&apos;s answers could not be read: %1.</source>
        <translation>Fehlend, da die Antworten des Jurors nicht lesbar waren: %1.</translation>
    </message>
    <message>
        <source>Missing, since the dialogue is too long for the judge: %1.</source>
        <translation>Fehlend, da der Dialog für den Juror zu lang ist: %1.</translation>
    </message>
    <message>
        <source>Missing, since the judge&apos;s server refused the dialogue: %1.</source>
        <translation>Fehlend, da der Server des Jurors den Dialog abgelehnt hat: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n dialogue(s) cannot be audited without the issue. Import the suite, and score again.</source>
        <translation>
            <numerusform>%n Dialog kann ohne das Issue nicht auditiert werden. Importieren Sie die Suite und benoten Sie erneut.</numerusform>
            <numerusform>%n Dialoge können ohne das Issue nicht auditiert werden. Importieren Sie die Suite und benoten Sie erneut.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n episode(s) the agent never spoke, so there is no score.</source>
        <translation>
            <numerusform>In %n Episode hat der Agent nie etwas gesagt, daher gibt es keine Note.</numerusform>
            <numerusform>In %n Episoden hat der Agent nie etwas gesagt, daher gibt es keine Note.</numerusform>
        </translation>
    </message>
    <message>
        <source>These runs were scored by different judges, so their scores are not comparable.</source>
        <translation>Diese Läufe wurden von verschiedenen Juroren benotet, daher sind ihre Noten nicht vergleichbar.</translation>
    </message>
    <message>
        <source>%1: no value</source>
        <translation>%1: kein Wert</translation>
    </message>
    <message>
        <source>Judged by %1</source>
        <translation>Benotet von %1</translation>
    </message>
    <message>
        <source>There is another experiment &quot;%1&quot; here, so this one is called &quot;%2&quot;.</source>
        <translation>Hier gibt es schon ein anderes Experiment „%1“, daher heißt dieses „%2“.</translation>
    </message>
    <message>
        <source>An imported run is called &quot;%1&quot;. Rename that one first.</source>
        <translation>Ein importierter Lauf heißt „%1“. Benennen Sie ihn zuerst um.</translation>
    </message>
    <message>
        <source>There is another run &quot;%1&quot; here, so this one is called &quot;%2&quot;.</source>
        <translation>Hier gibt es schon einen anderen Lauf „%1“, daher heißt dieser „%2“.</translation>
    </message>
    <message>
        <source>%1 is a fork of one episode, so it has no place on a leaderboard.</source>
        <translation>%1 ist eine Abzweigung einer einzelnen Episode und gehört daher in kein Leaderboard.</translation>
    </message>
    <message>
        <source>%1: the row does not say that its user was not the usual one (%2).</source>
        <translation>%1: Aus der Zeile geht nicht hervor, dass der Nutzer nicht der übliche war (%2).</translation>
    </message>
    <message>
        <source>%1: not known, and left empty: %2.</source>
        <translation>%1: unbekannt und leer gelassen: %2.</translation>
    </message>
    <message>
        <source>%1: the figures are over the %2 graded of its %3 episodes.</source>
        <translation>%1: Die Zahlen beziehen sich auf die %2 geprüften von %3 Episoden.</translation>
    </message>
    <message>
        <source>An attempt has gone on elsewhere.</source>
        <translation>Ein Versuch wurde anderswo fortgesetzt.</translation>
    </message>
    <message>
        <source>Copying %1</source>
        <translation>%1 wird kopiert</translation>
    </message>
    <message>
        <source>%1 is this very workspace.</source>
        <translation>%1 ist dieser Arbeitsbereich selbst.</translation>
    </message>
    <message>
        <source>A file of predictions holds one run.</source>
        <translation>Eine Predictions-Datei enthält nur einen Lauf.</translation>
    </message>
    <message>
        <source>No patch is known for repeat %1 of &quot;%2&quot;.</source>
        <translation>Für Wiederholung %1 von „%2“ ist kein Patch bekannt.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n episode(s) with no submitted patch.</source>
        <translation>
            <numerusform>%n Episode ohne eingereichten Patch ausgelassen.</numerusform>
            <numerusform>%n Episoden ohne eingereichten Patch ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The run has repeats, and these are the patches of repeat %1.</source>
        <translation>Der Lauf hat Wiederholungen; dies sind die Patches von Wiederholung %1.</translation>
    </message>
    <message>
        <source>SWE-bench&apos;s harness reads only files that end in .jsonl or .json.</source>
        <translation>Das Harness von SWE-bench liest nur Dateien, die auf .jsonl oder .json enden.</translation>
    </message>
    <message>
        <source>%1 is another run&apos;s. Choose another folder.</source>
        <translation>%1 gehört zu einem anderen Lauf. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>%1 wird geschrieben</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lists only the tasks that it resolved, and would look perfect. Import its suite first.</source>
        <translation>„%1“ nennt nur die gelösten Aufgaben und sähe perfekt aus. Importieren Sie zuerst die zugehörige Suite.</translation>
    </message>
    <message>
        <source>Choose a run to export.</source>
        <translation>Wählen Sie einen Lauf zum Exportieren.</translation>
    </message>
    <message>
        <source>Choose where to write it.</source>
        <translation>Wählen Sie den Speicherort.</translation>
    </message>
    <message>
        <source>%1 is a workspace, and will not be overwritten.</source>
        <translation>%1 ist ein Arbeitsbereich und wird nicht überschrieben.</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n episode(s) to %1.</source>
        <translation>
            <numerusform>%n Episode nach %1 exportiert.</numerusform>
            <numerusform>%n Episoden nach %1 exportiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>A patch holds what looks like an API key. Patches are left as they are, so check before you share this.</source>
        <translation>Ein Patch enthält etwas, das wie ein API-Schlüssel aussieht. Patches bleiben unverändert; sehen Sie also nach, bevor Sie dies weitergeben.</translation>
    </message>
    <message>
        <source>Agents&apos; cost: %1</source>
        <translation>Kosten der Agenten: %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Spent on scoring: %1</source>
        <translation>Für Benotung ausgegeben: %1</translation>
    </message>
    <message>
        <source>Spent: %1</source>
        <translation>Ausgegeben: %1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>Its jobs are on the cluster, and these figures are from the last contact. Resume to catch up.</source>
        <translation>Die Jobs sind auf dem Cluster, und diese Zahlen stammen vom letzten Kontakt. „Fortsetzen“ holt den aktuellen Stand.</translation>
    </message>
    <message>
        <source>The program stopped before this experiment ended.</source>
        <translation>Das Programm wurde vor dem Ende dieses Experiments beendet.</translation>
    </message>
    <message>
        <source>Pausing once the steps under way have ended…</source>
        <translation>Pausiert, sobald die laufenden Schritte beendet sind…</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>Wird abgebrochen…</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) listed only the resolved tasks. Import the suite to get a rate.</source>
        <translation>
            <numerusform>%n Lauf nannte nur die gelösten Aufgaben. Importieren Sie die Suite, um eine Quote zu erhalten.</numerusform>
            <numerusform>%n Läufe nannten nur die gelösten Aufgaben. Importieren Sie die Suite, um eine Quote zu erhalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n patch(es) still to be graded.</source>
        <translation>
            <numerusform>%n Patch ist noch zu prüfen.</numerusform>
            <numerusform>%n Patches sind noch zu prüfen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) still to be regraded. Until then, the old verdicts count.</source>
        <translation>
            <numerusform>%n Episode ist noch neu zu prüfen. Bis dahin zählen die alten Urteile.</numerusform>
            <numerusform>%n Episoden sind noch neu zu prüfen. Bis dahin zählen die alten Urteile.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dialogue(s) still to be scored.</source>
        <translation>
            <numerusform>%n Dialog ist noch zu benoten.</numerusform>
            <numerusform>%n Dialoge sind noch zu benoten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dialogue(s) lack a score or a part of one, and are left out of that figure.</source>
        <translation>
            <numerusform>Bei %n Dialog fehlt eine Note ganz oder teilweise; er geht in die betreffende Zahl nicht ein.</numerusform>
            <numerusform>Bei %n Dialogen fehlt eine Note ganz oder teilweise; sie gehen in die betreffende Zahl nicht ein.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scoring is off, and has left out %n dialogue(s). Score the runs again to include them.</source>
        <translation>
            <numerusform>Die Benotung ist aus und hat %n Dialog ausgelassen. Benoten Sie die Läufe erneut, um ihn einzubeziehen.</numerusform>
            <numerusform>Die Benotung ist aus und hat %n Dialoge ausgelassen. Benoten Sie die Läufe erneut, um sie einzubeziehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drafting needs at least one worker, and a budget that is not negative.</source>
        <translation>Das Entwerfen braucht mindestens einen Worker und ein Budget, das nicht negativ ist.</translation>
    </message>
    <message>
        <source>Another program is drafting for &quot;%1&quot;.</source>
        <translation>Ein anderes Programm erstellt gerade Entwürfe für „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>%1 %n draft(s) were made and kept. Draft again to do the rest.</source>
        <translation>
            <numerusform>%1 %n Entwurf wurde erstellt und behalten. Entwerfen Sie erneut, um den Rest zu erledigen.</numerusform>
            <numerusform>%1 %n Entwürfe wurden erstellt und behalten. Entwerfen Sie erneut, um den Rest zu erledigen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no first message, and facts are what that lacks. Draft the first messages first.</source>
        <translation>%1 hat keine erste Nachricht, und Fakten sind das, was dieser fehlt. Entwerfen Sie zunächst die ersten Nachrichten.</translation>
    </message>
    <message>
        <source>Splitting issues into facts</source>
        <translation>Issues werden in Fakten zerlegt</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>bearbeitet</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>mitgeliefert</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Drafting first messages</source>
        <translation>Erste Nachrichten werden entworfen</translation>
    </message>
    <message>
        <source>Nothing was drafted, since every task has a message or a draft.</source>
        <translation>Es wurde nichts entworfen, da jede Aufgabe eine Nachricht oder einen Entwurf hat.</translation>
    </message>
    <message numerus="yes">
        <source>Drafted %n message(s).</source>
        <translation>
            <numerusform>%n Nachricht entworfen.</numerusform>
            <numerusform>%n Nachrichten entworfen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 reviewed.</source>
        <translation>%1 von %2 durchgesehen.</translation>
    </message>
    <message>
        <source>%1 of those edited (%2).</source>
        <translation>%1 davon bearbeitet (%2).</translation>
    </message>
    <message numerus="yes">
        <source>%n flagged.</source>
        <translation>
            <numerusform>%n markiert.</numerusform>
            <numerusform>%n markiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n accepted but not yet in the suite.</source>
        <translation>
            <numerusform>%n angenommen, aber noch nicht in der Suite.</numerusform>
            <numerusform>%n angenommen, aber noch nicht in der Suite.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) without a message.</source>
        <translation>
            <numerusform>%n Aufgabe ohne Nachricht.</numerusform>
            <numerusform>%n Aufgaben ohne Nachricht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cost of drafting: %1.</source>
        <translation>Kosten der Entwürfe: %1.</translation>
    </message>
    <message>
        <source>%1 (path)</source>
        <translation>%1 (Pfad)</translation>
    </message>
    <message>
        <source>%1 (name)</source>
        <translation>%1 (Name)</translation>
    </message>
    <message>
        <source>%1 (value)</source>
        <translation>%1 (Wert)</translation>
    </message>
    <message>
        <source>%1 has no message to accept. Draft one, or write it.</source>
        <translation>%1 hat keine Nachricht zum Annehmen. Lassen Sie eine entwerfen oder schreiben Sie sie selbst.</translation>
    </message>
    <message>
        <source>There is already a suite &quot;%1&quot;.</source>
        <translation>Es gibt schon eine Suite „%1“.</translation>
    </message>
    <message>
        <source>No accepted message differs from the suite&apos;s.</source>
        <translation>Keine angenommene Nachricht weicht von der in der Suite ab.</translation>
    </message>
    <message>
        <source>the repository</source>
        <translation>das Repository</translation>
    </message>
    <message>
        <source>the fixing commit</source>
        <translation>den Commit mit dem Fix</translation>
    </message>
    <message>
        <source>the test command</source>
        <translation>den Testbefehl</translation>
    </message>
    <message>
        <source>the issue</source>
        <translation>das Issue</translation>
    </message>
    <message>
        <source>Give %1.</source>
        <translation>Geben Sie %1 an.</translation>
    </message>
    <message>
        <source>Choose a log parser: the test command names neither pytest nor unittest.</source>
        <translation>Wählen Sie einen Log-Parser: Der Testbefehl nennt weder pytest noch unittest.</translation>
    </message>
    <message>
        <source>The fix changes %1, which is neither UTF-8 text nor binary to git.</source>
        <translation>Der Fix ändert die Datei %1, die weder UTF-8-Text ist noch für git als binär gilt.</translation>
    </message>
    <message>
        <source>Between the two commits, nothing has changed but tests.</source>
        <translation>Zwischen den beiden Commits haben sich nur Tests geändert.</translation>
    </message>
    <message>
        <source>Reading the commits</source>
        <translation>Commits werden gelesen</translation>
    </message>
    <message>
        <source>Setting up, and running the tests with the fix</source>
        <translation>Einrichtung und Tests mit dem Fix laufen</translation>
    </message>
    <message>
        <source>Running the tests without the fix</source>
        <translation>Tests laufen ohne den Fix</translation>
    </message>
    <message>
        <source>Running the tests with the fix again</source>
        <translation>Tests laufen erneut mit dem Fix</translation>
    </message>
    <message>
        <source>No test fails without the fix and passes with it, so the task could not be graded.</source>
        <translation>Kein Test schlägt ohne den Fix fehl und besteht mit ihm, daher ließe sich die Aufgabe nicht prüfen.</translation>
    </message>
    <message>
        <source>These passed only once in two runs, and were left out: %1</source>
        <translation>Diese bestanden nur in einem von zwei Durchläufen und wurden ausgelassen: %1</translation>
    </message>
    <message>
        <source>No test passes without the fix. Check that the tests do not depend on names that the issue leaves open.</source>
        <translation>Ohne den Fix besteht kein Test. Stellen Sie sicher, dass die Tests nicht von Namen abhängen, die das Issue offenlässt.</translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) without a first_message can run only in the full-issue condition.</source>
        <translation>
            <numerusform>%n Aufgabe ohne first_message kann nur unter der Bedingung full-issue laufen.</numerusform>
            <numerusform>%n Aufgaben ohne first_message können nur unter der Bedingung full-issue laufen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n task(s) the first message is no shorter than the issue. Are the columns swapped?</source>
        <translation>
            <numerusform>Bei %n Aufgabe ist die erste Nachricht nicht kürzer als das Issue. Sind die Spalten vertauscht?</numerusform>
            <numerusform>Bei %n Aufgaben ist die erste Nachricht nicht kürzer als das Issue. Sind die Spalten vertauscht?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n task(s) the first message is no shorter than the issue, so it may leave little to ask.</source>
        <translation>
            <numerusform>Bei %n Aufgabe ist die erste Nachricht nicht kürzer als das Issue und lässt daher vielleicht wenig zu fragen übrig.</numerusform>
            <numerusform>Bei %n Aufgaben ist die erste Nachricht nicht kürzer als das Issue und lässt daher vielleicht wenig zu fragen übrig.</numerusform>
        </translation>
    </message>
    <message>
        <source>The suite needs a name.</source>
        <translation>Die Suite braucht einen Namen.</translation>
    </message>
    <message>
        <source>The suite &quot;%1&quot; is built in. Choose another name.</source>
        <translation>Die Suite „%1“ ist mitgeliefert. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>First messages and personas need a suite to attach to. %1</source>
        <translation>Erste Nachrichten und Personas brauchen eine Suite, der sie zugeordnet werden. %1</translation>
    </message>
    <message>
        <source>The suite &quot;%1&quot; has none of this file&apos;s tasks.</source>
        <translation>Die Suite „%1“ enthält keine der Aufgaben dieser Datei.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n row(s) for tasks that the suite does not have.</source>
        <translation>
            <numerusform>%n Zeile ausgelassen, deren Aufgabe die Suite nicht enthält.</numerusform>
            <numerusform>%n Zeilen ausgelassen, deren Aufgaben die Suite nicht enthält.</numerusform>
        </translation>
    </message>
    <message>
        <source>A split, a config and a revision are only for a source hf:OWNER/NAME.</source>
        <translation>Split, Konfiguration und Revision gibt es nur bei einer Quelle hf:OWNER/NAME.</translation>
    </message>
    <message numerus="yes">
        <source>The suite &quot;%1&quot; has %n task(s): %2 added, %3 changed.</source>
        <translation>
            <numerusform>Die Suite „%1“ hat %n Aufgabe: %2 hinzugefügt, %3 geändert.</numerusform>
            <numerusform>Die Suite „%1“ hat %n Aufgaben: %2 hinzugefügt, %3 geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 It comes from %2.</source>
        <translation>%1 Sie stammt aus %2.</translation>
    </message>
    <message>
        <source>The agent is %1; the form of its first prompt</source>
        <translation>Der Agent ist %1; die Form seines ersten Prompts</translation>
    </message>
    <message>
        <source>The agent&apos;s instructions</source>
        <translation>Die Anweisungen an den Agenten</translation>
    </message>
    <message>
        <source>The user&apos;s persona</source>
        <translation>Die Persona des Nutzers</translation>
    </message>
    <message>
        <source>All that the user knows</source>
        <translation>Alles, was der Nutzer weiß</translation>
    </message>
    <message>
        <source>Automatic reply</source>
        <translation>Automatische Antwort</translation>
    </message>
    <message>
        <source>The simulator kept its draft</source>
        <translation>Der Simulator hat seinen Entwurf beibehalten</translation>
    </message>
    <message>
        <source>The simulator revised its draft</source>
        <translation>Der Simulator hat seinen Entwurf überarbeitet</translation>
    </message>
    <message>
        <source>Draft:
%1

Critique:
%2</source>
        <translation>Entwurf:
%1

Kritik:
%2</translation>
    </message>
    <message>
        <source>%1 (simulated user)</source>
        <translation>%1 (simulierter Nutzer)</translation>
    </message>
    <message>
        <source>User (a person)</source>
        <translation>Nutzer (eine Person)</translation>
    </message>
    <message>
        <source>Thought: %1</source>
        <translation>Gedanke: %1</translation>
    </message>
    <message>
        <source>A model call failed</source>
        <translation>Ein Modellaufruf ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>Malformed call to %1</source>
        <translation>Fehlerhafter Aufruf von %1</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Änderung an %1</translation>
    </message>
    <message>
        <source>A message was not sent</source>
        <translation>Eine Nachricht wurde nicht gesendet</translation>
    </message>
    <message>
        <source>Agent, finishing</source>
        <translation>Agent, zum Abschluss</translation>
    </message>
    <message>
        <source>Agent, turn %1</source>
        <translation>Agent, Runde %1</translation>
    </message>
    <message>
        <source>Checklist: %1 of %2 known</source>
        <translation>Checkliste: %1 von %2 bekannt</translation>
    </message>
    <message>
        <source>Older tool output was dropped to fit the model&apos;s context</source>
        <translation>Ältere Tool-Ausgaben wurden verworfen, damit der Kontext des Modells reicht</translation>
    </message>
    <message>
        <source>Interrupted by an infrastructure error</source>
        <translation>Durch einen Infrastrukturfehler unterbrochen</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>Fortgesetzt</translation>
    </message>
    <message>
        <source>Forked here</source>
        <translation>Hier abgezweigt</translation>
    </message>
    <message>
        <source>All that is above is from %1.</source>
        <translation>Alles oberhalb stammt aus %1.</translation>
    </message>
    <message>
        <source>Too large, and left out of the patch</source>
        <translation>Zu groß und nicht in den Patch aufgenommen</translation>
    </message>
    <message>
        <source>Preparing the sandbox…</source>
        <translation>Die Sandbox wird vorbereitet…</translation>
    </message>
    <message>
        <source>The agent is thinking…</source>
        <translation>Der Agent denkt nach…</translation>
    </message>
    <message>
        <source>The simulated user is writing…</source>
        <translation>Der simulierte Nutzer schreibt…</translation>
    </message>
    <message>
        <source>Waiting for a reply on the Answer page…</source>
        <translation>Warten auf eine Antwort auf der Seite „Antworten“…</translation>
    </message>
    <message>
        <source>Waiting to try the model again…</source>
        <translation>Warten auf den nächsten Versuch beim Modell…</translation>
    </message>
    <message>
        <source>Running a command…</source>
        <translation>Ein Befehl läuft…</translation>
    </message>
    <message>
        <source>Running the hidden tests…</source>
        <translation>Die verborgenen Tests laufen…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>The saved figure or table &quot;%1&quot; shows &quot;%2&quot;. Change or remove that first, or archive the run.</source>
        <translation>Die gespeicherte Abbildung oder Tabelle „%1“ zeigt „%2“. Ändern oder entfernen Sie sie zuerst, oder archivieren Sie den Lauf.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was forked from &quot;%2&quot;. Delete the fork first, or archive the run.</source>
        <translation>„%1“ ist von „%2“ abgezweigt. Löschen Sie zuerst die Abzweigung, oder archivieren Sie den Lauf.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be deleted only with its experiment &quot;%2&quot;. It can be archived alone.</source>
        <translation>„%1“ lässt sich nur mit seinem Experiment „%2“ löschen, aber einzeln archivieren.</translation>
    </message>
    <message>
        <source>The experiment &quot;%1&quot; is running. Pause it first.</source>
        <translation>Das Experiment „%1“ läuft. Pausieren Sie es zuerst.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; only holds imported runs. Rename those.</source>
        <translation>„%1“ enthält nur importierte Läufe. Benennen Sie diese um.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes its name from the experiment &quot;%2&quot;. Rename that.</source>
        <translation>„%1“ heißt nach dem Experiment „%2“. Benennen Sie dieses um.</translation>
    </message>
    <message>
        <source>Deleting &quot;%1&quot; cannot be undone.

Runs: %2
Episodes: %3
Labels: %4
What they cost: %5</source>
        <translation>Das Löschen von „%1“ lässt sich nicht rückgängig machen.

Läufe: %2
Episoden: %3
Bewertungen: %4
Ihre Kosten: %5</translation>
    </message>
    <message>
        <source>The agent finished</source>
        <translation>Der Agent wurde fertig</translation>
    </message>
    <message>
        <source>The agent reached the step limit</source>
        <translation>Der Agent hat das Schrittlimit erreicht</translation>
    </message>
    <message>
        <source>The agent reached the cost limit</source>
        <translation>Der Agent hat das Kostenlimit erreicht</translation>
    </message>
    <message>
        <source>The agent reached the time limit</source>
        <translation>Der Agent hat das Zeitlimit erreicht</translation>
    </message>
    <message>
        <source>The conversation outgrew the model&apos;s context</source>
        <translation>Das Gespräch wurde zu lang für den Kontext des Modells</translation>
    </message>
    <message>
        <source>The agent gave three unusable replies in a row</source>
        <translation>Der Agent gab drei unbrauchbare Antworten in Folge</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Infrastructure error</source>
        <translation>Infrastrukturfehler</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>beendet</translation>
    </message>
    <message>
        <source>step limit</source>
        <translation>Schrittlimit</translation>
    </message>
    <message>
        <source>cost limit</source>
        <translation>Kostenlimit</translation>
    </message>
    <message>
        <source>time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>context overflow</source>
        <translation>Kontextüberlauf</translation>
    </message>
    <message>
        <source>format errors</source>
        <translation>Formatfehler</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>infrastructure error</source>
        <translation>Infrastrukturfehler</translation>
    </message>
    <message>
        <source>all required tests pass</source>
        <translation>alle erforderlichen Tests bestehen</translation>
    </message>
    <message>
        <source>required tests fail</source>
        <translation>erforderliche Tests schlagen fehl</translation>
    </message>
    <message>
        <source>the agent changed nothing</source>
        <translation>der Agent hat nichts geändert</translation>
    </message>
    <message>
        <source>the patch does not apply</source>
        <translation>der Patch lässt sich nicht anwenden</translation>
    </message>
    <message>
        <source>the tests timed out</source>
        <translation>die Tests haben das Zeitlimit überschritten</translation>
    </message>
    <message>
        <source>the tests gave no results</source>
        <translation>die Tests lieferten keine Ergebnisse</translation>
    </message>
    <message>
        <source>the test command failed, though its log shows no failure</source>
        <translation>der Testbefehl schlug fehl, obwohl sein Log keinen Fehlschlag zeigt</translation>
    </message>
    <message>
        <source>the imported file does not say why</source>
        <translation>die importierte Datei nennt keinen Grund</translation>
    </message>
    <message>
        <source>%1: %2 of %3 pass</source>
        <translation>%1: %2 von %3 bestanden</translation>
    </message>
    <message>
        <source>planned</source>
        <translation>geplant</translation>
    </message>
    <message>
        <source>awaits a reply</source>
        <translation>wartet auf Antwort</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>grading</source>
        <translation>wird geprüft</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>pausiert</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>%1% (%2–%3)</source>
        <translation>%1&#xa0;% (%2–%3)</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>%1 d %2 h</source>
        <translation>%1 d %2 h</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>%1 kann nicht geöffnet werden: %2</translation>
    </message>
    <message>
        <source>Workspace %1: %2</source>
        <translation>Arbeitsbereich %1: %2</translation>
    </message>
    <message>
        <source>The workspace has no episode %1.</source>
        <translation>Der Arbeitsbereich hat keine Episode %1.</translation>
    </message>
    <message>
        <source>%1 already has an attempt that counts.</source>
        <translation>%1 hat schon einen Versuch, der zählt.</translation>
    </message>
    <message>
        <source>This attempt was interrupted, and its working copy did not survive.</source>
        <translation>Dieser Versuch wurde unterbrochen, und seine Arbeitskopie ist nicht erhalten.</translation>
    </message>
    <message>
        <source>Attempt %1</source>
        <translation>Versuch %1</translation>
    </message>
    <message>
        <source>There is no experiment &quot;%1&quot;.</source>
        <translation>Es gibt kein Experiment „%1“.</translation>
    </message>
    <message>
        <source>The workspace has no run %1.</source>
        <translation>Der Arbeitsbereich hat keinen Lauf %1.</translation>
    </message>
    <message>
        <source>A label needs the name of its rater.</source>
        <translation>Eine Bewertung braucht den Namen ihres Bewerters.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has labelled here as a model. A person needs another name.</source>
        <translation>„%1“ hat hier als Modell bewertet. Eine Person braucht einen anderen Namen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has labelled here as a person. A model needs another name.</source>
        <translation>„%1“ hat hier als Person bewertet. Ein Modell braucht einen anderen Namen.</translation>
    </message>
    <message>
        <source>There is already a sample &quot;%1&quot;.</source>
        <translation>Es gibt schon eine Stichprobe „%1“.</translation>
    </message>
    <message>
        <source>There is no sample &quot;%1&quot;: this workspace has none yet.</source>
        <translation>Es gibt keine Stichprobe „%1“: Dieser Arbeitsbereich hat noch keine.</translation>
    </message>
    <message>
        <source>There is no sample &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>Es gibt keine Stichprobe „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>The workspace holds a reply without its request.</source>
        <translation>Der Arbeitsbereich enthält eine Antwort ohne ihre Anfrage.</translation>
    </message>
    <message>
        <source>%1 is another program&apos;s database, not a workspace.</source>
        <translation>%1 ist die Datenbank eines anderen Programms, kein Arbeitsbereich.</translation>
    </message>
    <message>
        <source>%1 has format %2, and this version reads up to %3. Update Dialogue Workbench.</source>
        <translation>%1 hat das Format %2, diese Version liest aber nur bis %3. Aktualisieren Sie Dialogue Workbench.</translation>
    </message>
    <message>
        <source>The episode is not waiting for that reply. It may have been answered or cancelled.</source>
        <translation>Die Episode wartet nicht auf diese Antwort. Sie wurde vielleicht schon beantwortet oder abgebrochen.</translation>
    </message>
    <message>
        <source>There is no suite &quot;%1&quot;. This workspace has: %2.</source>
        <translation>Es gibt keine Suite „%1“. Dieser Arbeitsbereich hat: %2.</translation>
    </message>
    <message>
        <source>The suite has no task &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>Die Suite hat keine Aufgabe „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>A workspace is one file, and &quot;%1&quot; is a folder.</source>
        <translation>Ein Arbeitsbereich ist eine einzelne Datei, „%1“ aber ein Ordner.</translation>
    </message>
    <message>
        <source>%1 is read-only. Open a writable copy of it.</source>
        <translation>%1 ist schreibgeschützt. Öffnen Sie eine beschreibbare Kopie.</translation>
    </message>
    <message>
        <source>About Dialogue Workbench</source>
        <translation>Über Dialogue Workbench</translation>
    </message>
    <message>
        <source>Dialogue Workbench %1, free software under the GPL, version 3 or later. Qt %2.

It runs Dialogue-SWEBench (King and Flanigan, 2026). Its prompts are reconstructions, not the authors&apos; own, so its numbers are not comparable with the paper&apos;s.

Workspace: %3
Log: %4</source>
        <translation>Dialogue Workbench %1, freie Software unter der GPL, Version 3 oder später. Qt %2.

Das Programm führt Dialogue-SWEBench (King und Flanigan, 2026) aus. Seine Prompts sind Rekonstruktionen, nicht die der Autoren; seine Zahlen sind daher nicht mit denen des Papers vergleichbar.

Arbeitsbereich: %3
Log: %4</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>gelöscht</translation>
    </message>
    <message>
        <source>renamed</source>
        <translation>umbenannt</translation>
    </message>
    <message>
        <source>copied</source>
        <translation>kopiert</translation>
    </message>
    <message>
        <source>binary</source>
        <translation>binär</translation>
    </message>
    <message>
        <source>mode %1 to %2</source>
        <translation>Modus von %1 auf %2</translation>
    </message>
    <message>
        <source>First message only</source>
        <translation>Nur erste Nachricht</translation>
    </message>
    <message>
        <source>The usual one</source>
        <translation>Die übliche</translation>
    </message>
    <message>
        <source>Score…</source>
        <translation>Benoten…</translation>
    </message>
    <message>
        <source>Go to Tasks</source>
        <translation>Zu den Aufgaben</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>model %1</source>
        <translation>Modell %1</translation>
    </message>
    <message>
        <source>tool %1</source>
        <translation>Tool %1</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 fehlgeschlagen</translation>
    </message>
    <message>
        <source>request</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>request %1</source>
        <translation>Anfrage %1</translation>
    </message>
    <message>
        <source>Found: …%1…</source>
        <translation>Gefunden: …%1…</translation>
    </message>
    <message>
        <source>This is shortened. Show all of it…</source>
        <translation>Gekürzt. Alles zeigen…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Delete this note?</source>
        <translation>Diese Notiz löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Discard what you have written?</source>
        <translation>Ihren Text verwerfen?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Counted by the judge</source>
        <translation>Vom Juror gezählt</translation>
    </message>
    <message>
        <source>Counted by rule</source>
        <translation>Per Regel gezählt</translation>
    </message>
    <message numerus="yes">
        <source>All %n run(s) listed here</source>
        <translation>
            <numerusform>Der %n hier aufgeführte Lauf</numerusform>
            <numerusform>Alle %n hier aufgeführten Läufe</numerusform>
        </translation>
    </message>
    <message>
        <source>The workspace file, which is created if needed.</source>
        <translation>Die Datei des Arbeitsbereichs; sie wird bei Bedarf angelegt.</translation>
    </message>
    <message>
        <source>light or dark, in place of the system&apos;s colours.</source>
        <translation>light oder dark, anstelle der Systemfarben.</translation>
    </message>
    <message>
        <source>%1 must be a number such as 2.5, or empty.</source>
        <translation>%1 muss eine Zahl wie 2.5 oder leer sein.</translation>
    </message>
    <message>
        <source>%1
Model: %2
Scaffold: %3
Condition: %4</source>
        <translation>%1
Modell: %2
Scaffold: %3
Bedingung: %4</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Resolved (95% CI)</source>
        <translation>Gelöst (95%-KI)</translation>
    </message>
    <message>
        <source>Nat. · Coh.</source>
        <translation>Nat. · Koh.</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Agent $</source>
        <translation>Agent $</translation>
    </message>
    <message>
        <source>User $</source>
        <translation>Nutzer $</translation>
    </message>
    <message>
        <source>Episodes with an error and no verdict are left out of the rate.</source>
        <translation>Episoden mit Fehler und ohne Urteil gehen nicht in die Quote ein.</translation>
    </message>
    <message>
        <source>Infrastructure errors are left out of the rate. Resume tries them again.</source>
        <translation>Infrastrukturfehler gehen nicht in die Quote ein. „Fortsetzen“ versucht diese Episoden erneut.</translation>
    </message>
    <message>
        <source>What the agent has cost</source>
        <translation>Was der Agent gekostet hat</translation>
    </message>
    <message>
        <source>What the simulated user has cost</source>
        <translation>Was der simulierte Nutzer gekostet hat</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>All runs</source>
        <translation>Alle Läufe</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Dieser Lauf</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message numerus="yes">
        <source>And %n more. Point here to read them.</source>
        <translation>
            <numerusform>Und %n weitere. Zum Lesen hierher zeigen.</numerusform>
            <numerusform>Und %n weitere. Zum Lesen hierher zeigen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Workspaces (*.dwb)</source>
        <translation>Arbeitsbereiche (*.dwb)</translation>
    </message>
    <message>
        <source>Simulated user</source>
        <translation>Simulierter Nutzer</translation>
    </message>
    <message>
        <source>The cache is in use. Try again when the work has ended.</source>
        <translation>Der Cache wird gerade benutzt. Versuchen Sie es erneut, wenn die Arbeit beendet ist.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names both an imported run and an experiment. Edit the run to give it another name first.</source>
        <translation>„%1“ ist der Name eines importierten Laufs und eines Experiments. Bearbeiten Sie zuerst den Lauf, und geben Sie ihm einen anderen Namen.</translation>
    </message>
    <message>
        <source>The provider refused to answer, so the agent could not go on.</source>
        <translation>Der Anbieter verweigerte die Antwort, daher konnte der Agent nicht fortfahren.</translation>
    </message>
    <message>
        <source>Starting the model to measure its speed…</source>
        <translation>Das Modell wird gestartet, um seine Geschwindigkeit zu messen…</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1</source>
        <translation>Schreiben auf die Standardausgabe nicht möglich: %1</translation>
    </message>
    <message>
        <source>Put the snapshot in the place of a damaged workspace</source>
        <translation>Einen beschädigten Arbeitsbereich durch seinen Schnappschuss ersetzen</translation>
    </message>
    <message>
        <source>must give each header a name and one line of ASCII text in quotes.</source>
        <translation>muss jedem Header einen Namen und eine Zeile ASCII-Text in Anführungszeichen geben.</translation>
    </message>
    <message>
        <source>cannot set %1.</source>
        <translation>kann %1 nicht setzen.</translation>
    </message>
    <message>
        <source>must not hold a key. In %1, write {{api_key}} for the key of api_key_env.</source>
        <translation>darf keinen Schlüssel enthalten. Schreiben Sie in %1 {{api_key}} für den Schlüssel aus api_key_env.</translation>
    </message>
    <message>
        <source>uses {{api_key}}, but api_key_env names no key.</source>
        <translation>verwendet {{api_key}}, aber api_key_env nennt keinen Schlüssel.</translation>
    </message>
    <message>
        <source>The tests printed more than 256 MiB, which is too much to grade. The end of it: %1</source>
        <translation>Die Tests gaben mehr als 256 MiB aus, zu viel für eine Prüfung. Das Ende der Ausgabe: %1</translation>
    </message>
    <message>
        <source>It had begun to answer, so timeout_seconds may be too low.</source>
        <translation>Die Antwort hatte schon begonnen; timeout_seconds ist vielleicht zu niedrig.</translation>
    </message>
    <message>
        <source>The disk is full. Make room, and resume. Cleaning the cache, in Settings or with `dwb cache --clean`, frees what episodes have taken. %1</source>
        <translation>Der Datenträger ist voll. Schaffen Sie Platz und setzen Sie dann fort. Das Leeren des Caches, in den Einstellungen oder mit `dwb cache --clean`, gibt frei, was Episoden belegt haben. %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; reports no token counts, so the budget cannot be kept. Some servers report them only with stream = false. To go on without a budget, remove it (total_usd).</source>
        <translation>„%1“ meldet keine Token-Zahlen, daher lässt sich das Budget nicht einhalten. Manche Server melden sie nur mit stream = false. Um ohne Budget fortzufahren, entfernen Sie es (total_usd).</translation>
    </message>
    <message>
        <source>The registry&apos;s limit on pulls is reached. Docker Hub allows 100 in 6 hours, or 200 after `docker login`. Resume later, or have the experiment wait (wait_for_pulls). %1</source>
        <translation>Das Abruflimit der Registry ist erreicht. Docker Hub erlaubt 100 Abrufe in 6 Stunden, nach `docker login` 200. Setzen Sie später fort oder lassen Sie das Experiment warten (wait_for_pulls). %1</translation>
    </message>
    <message>
        <source>Results cannot be stored. %1</source>
        <translation>Ergebnisse können nicht gespeichert werden. %1</translation>
    </message>
    <message>
        <source>%1, no reply yet after %2 s</source>
        <translation>%1, nach %2 s noch keine Antwort</translation>
    </message>
    <message>
        <source>%1, about %2 tokens so far at %3 tokens a second</source>
        <translation>%1, bisher etwa %2 Token bei %3 Token pro Sekunde</translation>
    </message>
    <message>
        <source>The disk ran out while a command was running, so this attempt was given up.</source>
        <translation>Der Datenträger lief während eines Befehls voll, daher wurde dieser Versuch aufgegeben.</translation>
    </message>
    <message>
        <source>%1: step %2</source>
        <translation>%1: Schritt %2</translation>
    </message>
    <message>
        <source>%1: the simulated user</source>
        <translation>%1: der simulierte Nutzer</translation>
    </message>
    <message>
        <source>It ran out while a command of %1 was running.</source>
        <translation>Er lief voll, während ein Befehl von %1 lief.</translation>
    </message>
    <message>
        <source>%1: the judge</source>
        <translation>%1: der Juror</translation>
    </message>
    <message>
        <source>%1 uses this computer&apos;s %2, which the tasks&apos; images do not have. Install the agent in an environment that holds its own Python, as conda&apos;s do.</source>
        <translation>%1 verwendet %2 dieses Computers, das die Images der Aufgaben nicht enthalten. Installieren Sie den Agenten in einer Umgebung mit eigenem Python, etwa einer von conda.</translation>
    </message>
    <message>
        <source>The official images are for x86-64, and this computer is %1. They run only under emulation, and slowly.</source>
        <translation>Die offiziellen Images sind für x86-64, dieser Computer ist %1. Sie laufen nur emuliert und langsam.</translation>
    </message>
    <message>
        <source>the registry&apos;s limit on pulls is reached; trying again at %1</source>
        <translation>das Abruflimit der Registry ist erreicht; nächster Versuch um %1</translation>
    </message>
    <message>
        <source>%1 ran out of room while a command was running.</source>
        <translation>In %1 ging während eines Befehls der Platz aus.</translation>
    </message>
    <message>
        <source>The provider refused to answer.</source>
        <translation>Der Anbieter verweigerte die Antwort.</translation>
    </message>
    <message>
        <source>Its working copy had filled the disk, and was removed.</source>
        <translation>Seine Arbeitskopie hatte den Datenträger gefüllt und wurde entfernt.</translation>
    </message>
    <message>
        <source>These episodes had filled the disk, and will start over: %1</source>
        <translation>Diese Episoden hatten den Datenträger gefüllt und beginnen von vorn: %1</translation>
    </message>
    <message>
        <source>The disk is still full, and not because of this cache. %1</source>
        <translation>Der Datenträger ist weiterhin voll, aber nicht wegen dieses Caches. %1</translation>
    </message>
    <message>
        <source>It writes its tool calls as text, so the server&apos;s chat template or parser does not fit it. llama.cpp needs --jinja, and vLLM --tool-call-parser. It said: %1</source>
        <translation>Das Modell schreibt seine Tool-Aufrufe als Text; das Chat-Template oder der Parser des Servers passt also nicht dazu. llama.cpp braucht --jinja, vLLM --tool-call-parser. Es sagte: %1</translation>
    </message>
    <message>
        <source>It calls tools, but failed when given the user&apos;s reply</source>
        <translation>Es ruft Tools auf, scheiterte aber an der Antwort des Nutzers</translation>
    </message>
    <message>
        <source>It calls tools, but failed after an empty turn</source>
        <translation>Es ruft Tools auf, scheiterte aber nach einem leeren Beitrag</translation>
    </message>
    <message>
        <source>Its speed could not be measured.</source>
        <translation>Seine Geschwindigkeit ließ sich nicht messen.</translation>
    </message>
    <message>
        <source>Here it reads %1 and writes %2 tokens a second. Expect at least %3 for a step, and %4 for an episode of %5 steps.</source>
        <translation>Hier liest es %1 und schreibt %2 Token pro Sekunde. Rechnen Sie mit mindestens %3 für einen Schritt und %4 für eine Episode mit %5 Schritten.</translation>
    </message>
    <message>
        <source>This llama.cpp is conda-forge&apos;s, which can be several times slower than its makers&apos; build. To use theirs, put its llama-server on the PATH.</source>
        <translation>Dieses llama.cpp stammt von conda-forge und kann mehrfach langsamer sein als der Build seiner Entwickler. Um deren Build zu nutzen, legen Sie dessen llama-server in den PATH.</translation>
    </message>
    <message>
        <source>This model&apos;s chat template has no tool calls, so llama.cpp returns them as text and nothing would run. Choose another model, or name a template that has them in LLAMA_ARG_CHAT_TEMPLATE_FILE.</source>
        <translation>Das Chat-Template dieses Modells kennt keine Tool-Aufrufe. llama.cpp gibt sie daher als Text zurück, und nichts würde ausgeführt. Wählen Sie ein anderes Modell oder nennen Sie in LLAMA_ARG_CHAT_TEMPLATE_FILE ein passendes Template.</translation>
    </message>
    <message>
        <source>%1 The rest will be pulled when needed. Docker Hub allows 100 pulls in 6 hours, or 200 with an account. At that limit the experiment pauses, unless it is set to wait.</source>
        <translation>%1 Der Rest wird bei Bedarf geladen. Docker Hub erlaubt 100 Abrufe in 6 Stunden, mit Konto 200. An diesem Limit pausiert das Experiment, sofern es nicht auf Warten eingestellt ist.</translation>
    </message>
    <message>
        <source>%1 has never called a tool, so its rate says nothing of its dialogue. The model may be too weak, or its chat template may lack tool calls: the preflight tells which.</source>
        <translation>%1 hat nie ein Tool aufgerufen; seine Quote sagt daher nichts über seinen Dialog. Das Modell ist vielleicht zu schwach, oder sein Chat-Template kennt keine Tool-Aufrufe. Die Vorabprüfung zeigt, was zutrifft.</translation>
    </message>
    <message>
        <source>%1 has had no cached tokens, so each step pays for the whole conversation again. Check whether its provider needs a setting to cache prompts.</source>
        <translation>%1 hatte keine Token aus dem Cache; jeder Schritt bezahlt also das ganze Gespräch erneut. Prüfen Sie, ob der Anbieter eine Einstellung braucht, um Prompts zu cachen.</translation>
    </message>
    <message numerus="yes">
        <source>In %1, the provider refused to answer in %n episode(s), which are graded as they stood.</source>
        <translation>
            <numerusform>In %1 verweigerte der Anbieter in %n Episode die Antwort; sie wird in diesem Stand geprüft.</numerusform>
            <numerusform>In %1 verweigerte der Anbieter in %n Episoden die Antwort; sie werden in diesem Stand geprüft.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some calls are of unknown cost, and the budget and the cost limit do not count them.</source>
        <translation>Die Kosten einiger Aufrufe sind unbekannt; Budget und Kostenlimit zählen sie nicht mit.</translation>
    </message>
    <message>
        <source>The task %1 of the experiment &quot;%2&quot; is not the same here and there, so their episodes cannot be pooled. Nothing was merged.</source>
        <translation>Die Aufgabe %1 des Experiments „%2“ ist hier und dort nicht dieselbe, daher lassen sich ihre Episoden nicht zusammenlegen. Nichts wurde zusammengeführt.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; has another simulated user here than there. Nothing was merged.</source>
        <translation>Der Lauf „%1“ hat hier einen anderen simulierten Nutzer als dort. Nichts wurde zusammengeführt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the system that has this name here (%2), so it is kept apart.</source>
        <translation>„%1“ ist nicht das System, das hier so heißt (%2), und wird daher getrennt geführt.</translation>
    </message>
    <message>
        <source>The experiment &quot;%1&quot; cannot be resumed: %2</source>
        <translation>Das Experiment „%1“ lässt sich nicht fortsetzen: %2</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; now has %n episode(s) that neither side had planned. Resume it to run them.</source>
        <translation>
            <numerusform>„%1“ hat jetzt %n Episode, die keine Seite geplant hatte. Setzen Sie es fort, um sie auszuführen.</numerusform>
            <numerusform>„%1“ hat jetzt %n Episoden, die keine Seite geplant hatte. Setzen Sie es fort, um sie auszuführen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot write %1</source>
        <translation>%1 kann nicht geschrieben werden</translation>
    </message>
    <message>
        <source>The simulator faulted its draft, but did not change it</source>
        <translation>Der Simulator bemängelte seinen Entwurf, änderte ihn aber nicht</translation>
    </message>
    <message>
        <source>The simulator&apos;s check gave no verdict; the draft was sent</source>
        <translation>Die Selbstprüfung des Simulators ergab kein Urteil; der Entwurf wurde gesendet</translation>
    </message>
    <message>
        <source>The simulator&apos;s check gave no verdict; it answered anew</source>
        <translation>Die Selbstprüfung des Simulators ergab kein Urteil; er antwortete neu</translation>
    </message>
    <message>
        <source>Unusable reply: %1</source>
        <translation>Unbrauchbare Antwort: %1</translation>
    </message>
    <message>
        <source>The provider refused to answer. %1</source>
        <translation>Der Anbieter verweigerte die Antwort. %1</translation>
    </message>
    <message>
        <source>There is no room on the disk for the workspace %1.</source>
        <translation>Auf dem Datenträger ist kein Platz für den Arbeitsbereich %1.</translation>
    </message>
    <message>
        <source>%1 was deleted, moved or replaced while the workspace was open, so nothing more is written. Close every program that has the workspace open, and open it again.</source>
        <translation>%1 wurde gelöscht, verschoben oder ersetzt, während der Arbeitsbereich geöffnet war; daher wird nichts mehr geschrieben. Schließen Sie alle Programme, die den Arbeitsbereich geöffnet haben, und öffnen Sie ihn erneut.</translation>
    </message>
    <message>
        <source>There is no snapshot beside %1.</source>
        <translation>Neben %1 liegt kein Schnappschuss.</translation>
    </message>
    <message>
        <source>%1 is open. Close every window and program that uses it first.</source>
        <translation>%1 ist geöffnet. Schließen Sie zuerst alle Fenster und Programme, die ihn verwenden.</translation>
    </message>
    <message>
        <source>%1 is sound. To add what only its snapshot has, import %2.</source>
        <translation>%1 ist intakt. Um zu ergänzen, was nur der Schnappschuss enthält, importieren Sie %2.</translation>
    </message>
    <message>
        <source>%1 is damaged or is no workspace (%2), and has been left as it is.</source>
        <translation>%1 ist beschädigt oder kein Arbeitsbereich (%2) und wurde nicht verändert.</translation>
    </message>
    <message>
        <source>Restore a copy, or salvage it with sqlite3&apos;s .recover.</source>
        <translation>Stellen Sie eine Kopie wieder her oder retten Sie die Daten mit .recover von sqlite3.</translation>
    </message>
    <message>
        <source>Its snapshot of %1 can take its place: open the workspace in the window again, or run `dwb restore` on it.</source>
        <translation>Der Schnappschuss vom %1 kann an seine Stelle treten: Öffnen Sie den Arbeitsbereich erneut im Fenster oder führen Sie `dwb restore` dafür aus.</translation>
    </message>
    <message>
        <source>The snapshot of %1 is now the workspace.</source>
        <translation>Der Schnappschuss vom %1 ist jetzt der Arbeitsbereich.</translation>
    </message>
    <message>
        <source>The damaged file, which may hold later work, is kept as %1.</source>
        <translation>Die beschädigte Datei, die spätere Arbeit enthalten kann, bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>The workspace&apos;s snapshot could not be renewed</source>
        <translation>Der Schnappschuss des Arbeitsbereichs ließ sich nicht erneuern</translation>
    </message>
    <message>
        <source>All that was stored until then is in %1. Open or import that.</source>
        <translation>Alles bis dahin Gespeicherte liegt in %1. Öffnen oder importieren Sie diese Datei.</translation>
    </message>
    <message>
        <source>%1 is damaged. Restore its snapshot of %2?

The damaged file will be kept beside it.</source>
        <translation>%1 ist beschädigt. Den Schnappschuss vom %2 wiederherstellen?

Die beschädigte Datei bleibt daneben erhalten.</translation>
    </message>
    <message>
        <source>The tests lack room on the disk, and not because of this patch. Make room, and resume.</source>
        <translation>Den Tests fehlt Platz auf dem Datenträger, und zwar nicht wegen dieses Patches. Schaffen Sie Platz und setzen Sie dann fort.</translation>
    </message>
    <message>
        <source>%1 took %2 s</source>
        <translation>%1 dauerte %2 s</translation>
    </message>
    <message>
        <source>%1 took %2 s, at about %3 tokens a second</source>
        <translation>%1 dauerte %2 s, bei etwa %3 Token pro Sekunde</translation>
    </message>
    <message numerus="yes">
        <source>In %1, %n episode(s) overflowed the context before the first step. Check the server&apos;s context and max_output_tokens before you use its rate.</source>
        <translation>
            <numerusform>In %1 lief bei %n Episode der Kontext schon vor dem ersten Schritt über. Prüfen Sie den Kontext des Servers und max_output_tokens, bevor Sie die Quote verwenden.</numerusform>
            <numerusform>In %1 lief bei %n Episoden der Kontext schon vor dem ersten Schritt über. Prüfen Sie den Kontext des Servers und max_output_tokens, bevor Sie die Quote verwenden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some tasks of &quot;%1&quot; have other tests there than here, and each episode&apos;s latest verdict counts. Regrade it to use only the tests here.</source>
        <translation>Einige Aufgaben von „%1“ haben dort andere Tests als hier, und für jede Episode zählt das neueste Urteil. Prüfen Sie es neu, um nur die hiesigen Tests zu verwenden.</translation>
    </message>
    <message>
        <source>If its log was deleted, close every program that has it open.</source>
        <translation>Falls sein Log gelöscht wurde, schließen Sie alle Programme, die ihn geöffnet haben.</translation>
    </message>
    <message>
        <source>%1 may lack work that is kept beside it in %2. Import that to get it back, and then delete it.</source>
        <translation>In %1 fehlt möglicherweise Arbeit, die daneben in %2 aufbewahrt ist. Importieren Sie diese Datei, um sie zurückzuholen, und löschen Sie sie danach.</translation>
    </message>
    <message>
        <source>Do one shard of an experiment; a cluster&apos;s jobs call this</source>
        <translation>Einen Shard eines Experiments ausführen; wird von den Jobs eines Clusters aufgerufen</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>this computer</source>
        <translation>dieser Rechner</translation>
    </message>
    <message>
        <source>A name that ssh reaches without asking anything, such as me@login.example.org.</source>
        <translation>Ein Name, den ssh ohne Rückfrage erreicht, etwa me@login.example.org.</translation>
    </message>
    <message>
        <source>Shared folder</source>
        <translation>Gemeinsamer Ordner</translation>
    </message>
    <message>
        <source>All nodes must see it. A relative path starts in the home folder.</source>
        <translation>Alle Knoten müssen ihn sehen. Ein relativer Pfad beginnt im Home-Ordner.</translation>
    </message>
    <message>
        <source>Folder on each node</source>
        <translation>Ordner auf jedem Knoten</translation>
    </message>
    <message>
        <source>Shards</source>
        <translation>Shards</translation>
    </message>
    <message>
        <source>The tasks are dealt out to so many jobs.</source>
        <translation>Auf so viele Jobs werden die Aufgaben verteilt.</translation>
    </message>
    <message>
        <source>Shards at once</source>
        <translation>Shards gleichzeitig</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>such as 0, 1, 2, 4, none</source>
        <translation>z. B. 0, 1, 2, 4, none</translation>
    </message>
    <message>
        <source>After this many replies the user is unavailable. Each value makes a run.</source>
        <translation>Nach so vielen Antworten ist der Nutzer nicht mehr erreichbar. Jeder Wert ergibt einen Lauf.</translation>
    </message>
    <message>
        <source>Answers per reply</source>
        <translation>Auskünfte pro Antwort</translation>
    </message>
    <message>
        <source>such as 1, 2, none</source>
        <translation>z. B. 1, 2, none</translation>
    </message>
    <message>
        <source>The user passes over further questions. Each value makes a run.</source>
        <translation>Weitere Fragen übergeht der Nutzer. Jeder Wert ergibt einen Lauf.</translation>
    </message>
    <message>
        <source>Share of facts known</source>
        <translation>Anteil bekannter Fakten</translation>
    </message>
    <message>
        <source>such as 0.5, 1, none</source>
        <translation>z. B. 0.5, 1, none</translation>
    </message>
    <message>
        <source>The user knows only this share of the task&apos;s fact ledger. Each value makes a run.</source>
        <translation>Der Nutzer kennt nur diesen Anteil der Faktenliste der Aufgabe. Jeder Wert ergibt einen Lauf.</translation>
    </message>
    <message>
        <source>the task&apos;s own</source>
        <translation>die der Aufgabe</translation>
    </message>
    <message>
        <source>Names of personas, as under Prompts and Rubrics. Each makes a run.</source>
        <translation>Namen von Personas wie unter „Prompts und Rubriken“. Jede ergibt einen Lauf.</translation>
    </message>
    <message>
        <source>Run with and without self-revision</source>
        <translation>Mit und ohne Selbstüberarbeitung ausführen</translation>
    </message>
    <message>
        <source>This version has no executor &quot;%1&quot;.</source>
        <translation>Diese Version hat keinen Executor „%1“.</translation>
    </message>
    <message>
        <source>Shards on %1: %2 running, %3 waiting</source>
        <translation>Shards auf %1: %2 laufend, %3 wartend</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>Time per job</source>
        <translation>Zeit pro Job</translation>
    </message>
    <message>
        <source>such as 4:00:00</source>
        <translation>z. B. 4:00:00</translation>
    </message>
    <message>
        <source>CPUs per job</source>
        <translation>CPUs pro Job</translation>
    </message>
    <message>
        <source>Memory per job (MB)</source>
        <translation>Speicher pro Job (MB)</translation>
    </message>
    <message>
        <source>The prompts have changed since this experiment started. It keeps its own.</source>
        <translation>Die Prompts haben sich seit dem Start dieses Experiments geändert. Es behält seine eigenen.</translation>
    </message>
    <message>
        <source>The rubrics have changed since this experiment was first scored. It keeps the judge %1. To use the new ones, score it again.</source>
        <translation>Die Rubriken haben sich seit der ersten Benotung dieses Experiments geändert. Es behält den Juror %1. Um die neuen zu verwenden, benoten Sie es erneut.</translation>
    </message>
    <message>
        <source>has no effect without the line: executor = &quot;%1&quot;</source>
        <translation>ist wirkungslos ohne die Zeile: executor = &quot;%1&quot;</translation>
    </message>
    <message>
        <source>must be the name of a file in %1/, or a list of those.</source>
        <translation>muss der Name einer Datei in %1/ sein, oder eine Liste davon.</translation>
    </message>
    <message>
        <source>The request is not valid HTTP: %1.</source>
        <translation>Die Anfrage ist kein gültiges HTTP: %1.</translation>
    </message>
    <message>
        <source>The request&apos;s headers are larger than %1 KiB, which is the relay&apos;s limit.</source>
        <translation>Die Header der Anfrage sind größer als %1 KiB, die Obergrenze des Relays.</translation>
    </message>
    <message>
        <source>The request&apos;s body is larger than %1 MiB, which is the relay&apos;s limit.</source>
        <translation>Der Inhalt der Anfrage ist größer als %1 MiB, die Obergrenze des Relays.</translation>
    </message>
    <message>
        <source>The relay has %1 connections open, which is its limit.</source>
        <translation>Das Relay hat %1 offene Verbindungen und damit seine Obergrenze erreicht.</translation>
    </message>
    <message>
        <source>The relay has %1 requests waiting, which is its limit.</source>
        <translation>Das Relay hat %1 wartende Anfragen und damit seine Obergrenze erreicht.</translation>
    </message>
    <message>
        <source>%1, 1 to 3 (95% CI)</source>
        <translation>%1, 1 bis 3 (95%-KI)</translation>
    </message>
    <message>
        <source>The runs were scored with different texts of a rubric (%1).</source>
        <translation>Die Läufe wurden mit verschiedenen Texten einer Rubrik benotet (%1).</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 is scored from 1 to 3.</source>
        <translation>%1 wird von 1 bis 3 benotet.</translation>
    </message>
    <message>
        <source>How each system&apos;s dialogues were scored for %1, from 1 (worst) to 3.</source>
        <translation>Wie die Dialoge jedes Systems in %1 benotet wurden, von 1 (am schlechtesten) bis 3.</translation>
    </message>
    <message>
        <source>Forks, and experiments in which a person answers, cannot run on a cluster.</source>
        <translation>Abzweigungen und Experimente, in denen eine Person antwortet, können nicht auf einem Cluster laufen.</translation>
    </message>
    <message>
        <source>user.%1: there is no &quot;%2&quot;. The choices are: %3.</source>
        <translation>user.%1: „%2“ gibt es nicht. Zur Wahl stehen: %3.</translation>
    </message>
    <message>
        <source>rubrics/%1.md is not asked. A scale&apos;s name has up to 40 small letters, digits, &quot;-&quot; and &quot;_&quot;, and is not that of another column, such as &quot;steps&quot;.</source>
        <translation>rubrics/%1.md wird nicht abgefragt. Der Name einer Skala hat bis zu 40 Kleinbuchstaben, Ziffern, „-“ und „_“ und ist nicht der einer anderen Spalte, etwa „steps“.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Schlagwörter</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>%1: means from 1 to 3. Judge: %2</source>
        <translation>%1: Mittelwerte von 1 bis 3. Juror: %2</translation>
    </message>
    <message>
        <source>For the simulator&apos;s three checks, not the scales</source>
        <translation>Für die drei Kriterien des Simulators, nicht die Skalen</translation>
    </message>
    <message>
        <source>rubrics/%1.md has changed or is gone, so its scores no longer count. They stay on record, and count again if you restore the text and score again.</source>
        <translation>rubrics/%1.md hat sich geändert oder fehlt, daher zählen seine Noten nicht mehr. Sie bleiben gespeichert und zählen wieder, wenn Sie den Text wiederherstellen und erneut benoten.</translation>
    </message>
    <message>
        <source>%1 (judge, rubric %2)</source>
        <translation>%1 (Juror, Rubrik %2)</translation>
    </message>
    <message>
        <source>The budget was spent, and has been raised since. Resume to go on.</source>
        <translation>Das Budget war aufgebraucht und wurde seitdem erhöht. Setzen Sie fort, um weiterzumachen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one level of %2 among these runs. They have: %3.</source>
        <translation>„%1“ ist unter diesen Läufen nicht genau eine Stufe von %2. Sie haben: %3.</translation>
    </message>
    <message>
        <source>Tasks that differ in %1 make no pairs. Choose a contrast of runs, and split it by %1.</source>
        <translation>Aufgaben, die sich in %1 unterscheiden, bilden keine Paare. Wählen Sie einen Kontrast von Läufen, und teilen Sie ihn nach %1 auf.</translation>
    </message>
    <message>
        <source>There is no factor &quot;%1&quot;. The factors of a contrast are: %2.</source>
        <translation>Es gibt keinen Faktor „%1“. Die Faktoren eines Kontrasts sind: %2.</translation>
    </message>
    <message>
        <source>No two of these runs differ in %1 alone, with one at &quot;%2&quot; and the other at &quot;%3&quot;.</source>
        <translation>Keine zwei dieser Läufe unterscheiden sich allein in %1, mit „%2“ beim einen und „%3“ beim anderen.</translation>
    </message>
    <message>
        <source>There is no measure &quot;%1&quot;. The measures are: %2.</source>
        <translation>Es gibt keine Kennzahl „%1“. Die Kennzahlen sind: %2.</translation>
    </message>
    <message>
        <source>The margin of %1 must be a percentage from 0 up, and for a fall under 100.</source>
        <translation>Die Toleranz von %1 muss ein Prozentsatz ab 0 sein, für ein Sinken unter 100.</translation>
    </message>
    <message>
        <source>The margin of the resolve rate must be from 0 to under 100 points.</source>
        <translation>Die Toleranz der Lösungsquote muss von 0 bis unter 100 Prozentpunkte reichen.</translation>
    </message>
    <message>
        <source>Share of facts recovered</source>
        <translation>Anteil erfragter Fakten</translation>
    </message>
    <message>
        <source>Fact F1</source>
        <translation>Fakten-F1</translation>
    </message>
    <message>
        <source>A gate&apos;s candidate is one run, and this experiment has %1.</source>
        <translation>Der Kandidat eines Gates ist ein Lauf, und dieses Experiment hat %1.</translation>
    </message>
    <message>
        <source>--min-caught is a percentage, and so at most 100.</source>
        <translation>--min-caught ist ein Prozentsatz, also höchstens 100.</translation>
    </message>
    <message>
        <source>Count how many planted faults a judge catches</source>
        <translation>Zählen, wie viele eingebaute Fehler ein Juror findet</translation>
    </message>
    <message>
        <source>Exit with 1 below this percentage</source>
        <translation>Unter diesem Prozentsatz mit 1 beenden</translation>
    </message>
    <message>
        <source>%1 above %2: %3</source>
        <translation>%1 über %2: %3</translation>
    </message>
    <message>
        <source>List the tasks on which each pair differs</source>
        <translation>Die Aufgaben auflisten, bei denen sich jedes Paar unterscheidet</translation>
    </message>
    <message>
        <source>Of the experiment, in place of the one in its file</source>
        <translation>Des Experiments, anstelle des Namens in seiner Datei</translation>
    </message>
    <message>
        <source>Exit with 1 if one of its tasks has failed calibration</source>
        <translation>Mit 1 beenden, wenn eine seiner Aufgaben die Kalibrierung nicht bestanden hat</translation>
    </message>
    <message>
        <source>%1 is only for the kind &quot;differences&quot;.</source>
        <translation>%1 gilt nur für die Art „differences“.</translation>
    </message>
    <message>
        <source>A scaffold, or a Markdown file, in place of the parent&apos;s prompt</source>
        <translation>Ein Scaffold oder eine Markdown-Datei anstelle des ursprünglichen Prompts</translation>
    </message>
    <message>
        <source>%1 takes a number from 0 up, and got &quot;%2&quot;.</source>
        <translation>%1 erwartet eine Zahl ab 0 und erhielt „%2“.</translation>
    </message>
    <message>
        <source>%1 takes MEASURE=PERCENT, such as cost_usd=20.</source>
        <translation>%1 erwartet MEASURE=PERCENT, etwa cost_usd=20.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has several runs. Name one of them: %2.</source>
        <translation>„%1“ hat mehrere Läufe. Nennen Sie einen davon: %2.</translation>
    </message>
    <message>
        <source>--name is only for an experiment file as the candidate.</source>
        <translation>--name gilt nur für eine Experimentdatei als Kandidat.</translation>
    </message>
    <message>
        <source>Say whether a candidate is worse than a baseline by more than a margin</source>
        <translation>Sagen, ob ein Kandidat um mehr als eine Toleranz schlechter ist als eine Baseline</translation>
    </message>
    <message>
        <source>A run, or an experiment with one</source>
        <translation>Ein Lauf, oder ein Experiment mit einem einzigen</translation>
    </message>
    <message>
        <source>The same, or an experiment file, which is run until the verdict is known</source>
        <translation>Dasselbe, oder eine Experimentdatei, die läuft, bis das Urteil feststeht</translation>
    </message>
    <message>
        <source>Points of resolve rate; 5 if no margin is given</source>
        <translation>Prozentpunkte der Lösungsquote; 5, wenn keine Toleranz angegeben ist</translation>
    </message>
    <message>
        <source>MEASURE=PERCENT, such as cost_usd=20</source>
        <translation>MEASURE=PERCENT, etwa cost_usd=20</translation>
    </message>
    <message>
        <source>MEASURE=PERCENT, such as naturalness=10</source>
        <translation>MEASURE=PERCENT, etwa naturalness=10</translation>
    </message>
    <message>
        <source>A file for the result as JUnit XML</source>
        <translation>Eine Datei für das Ergebnis als JUnit-XML</translation>
    </message>
    <message>
        <source>A file for a summary in Markdown</source>
        <translation>Eine Datei für eine Zusammenfassung in Markdown</translation>
    </message>
    <message>
        <source>Calibrate a judge, list its versions, and choose one</source>
        <translation>Einen Juror kalibrieren, seine Versionen auflisten und eine wählen</translation>
    </message>
    <message>
        <source>An edition of the built-in rubrics; by default the latest, %1</source>
        <translation>Eine Ausgabe der eingebauten Rubriken; standardmäßig die neueste, %1</translation>
    </message>
    <message>
        <source>--rubrics must be from 1 to %1.</source>
        <translation>--rubrics muss zwischen 1 und %1 liegen.</translation>
    </message>
    <message>
        <source>To run them after all: dwb resume --all %1</source>
        <translation>Um sie doch auszuführen: dwb resume --all %1</translation>
    </message>
    <message>
        <source>The program that is running &quot;%1&quot; will run them.</source>
        <translation>Das Programm, das „%1“ ausführt, wird sie ausführen.</translation>
    </message>
    <message>
        <source>Also those that were skipped, and stop early no more</source>
        <translation>Auch die übersprungenen, und nicht mehr vorzeitig anhalten</translation>
    </message>
    <message>
        <source>FAULTS CAUGHT</source>
        <translation>GEFUNDENE FEHLER</translation>
    </message>
    <message>
        <source>Leave out the tasks that have failed calibration here</source>
        <translation>Die Aufgaben auslassen, die hier die Kalibrierung nicht bestanden haben</translation>
    </message>
    <message>
        <source>FACTOR=A,B: only the differences of pairs that differ in that alone</source>
        <translation>FACTOR=A,B: nur die Differenzen der Paare, die sich allein darin unterscheiden</translation>
    </message>
    <message>
        <source>Split the differences by difficulty or repo, or label them by a factor of the runs</source>
        <translation>Die Differenzen nach difficulty oder repo aufteilen oder mit einem Faktor der Läufe beschriften</translation>
    </message>
    <message>
        <source>The differences in this measure, such as cost_usd, turns or fact_f1</source>
        <translation>Die Differenzen in dieser Kennzahl, etwa cost_usd, turns oder fact_f1</translation>
    </message>
    <message>
        <source>--contrast takes FACTOR=A,B, such as condition=dialogue,first-message-only.</source>
        <translation>--contrast erwartet FACTOR=A,B, etwa condition=dialogue,first-message-only.</translation>
    </message>
    <message numerus="yes">
        <source>the files disagree on %n verdict(s) or patch(es). Are they of one run?</source>
        <translation>
            <numerusform>die Dateien widersprechen sich bei %n Urteil oder Patch. Stammen sie aus einem Lauf?</numerusform>
            <numerusform>die Dateien widersprechen sich bei %n Urteilen oder Patches. Stammen sie aus einem Lauf?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) repeated an earlier one&apos;s task. The last of each counts.</source>
        <translation>
            <numerusform>%n Datensatz wiederholte die Aufgabe eines früheren. Es zählt jeweils der letzte.</numerusform>
            <numerusform>%n Datensätze wiederholten die Aufgabe eines früheren. Es zählt jeweils der letzte.</numerusform>
        </translation>
    </message>
    <message>
        <source>it lists only the tasks that it resolved, and its suite was guessed to be &quot;%1&quot;.</source>
        <translation>er nennt nur die gelösten Aufgaben, und als seine Suite wurde „%1“ vermutet.</translation>
    </message>
    <message>
        <source>%1 was stopped early, so its rate is not the suite&apos;s. Run its skipped episodes first.</source>
        <translation>%1 wurde vorzeitig angehalten, seine Quote ist also nicht die der Suite. Führen Sie zuerst seine übersprungenen Episoden aus.</translation>
    </message>
    <message>
        <source>%1 only calibrates the tasks, and is left out.</source>
        <translation>%1 kalibriert nur die Aufgaben und wird ausgelassen.</translation>
    </message>
    <message>
        <source>There is no scaffold &quot;%1&quot;. Give a Markdown file, or one of: %2.</source>
        <translation>Es gibt kein Scaffold „%1“. Geben Sie eine Markdown-Datei an oder eines von: %2.</translation>
    </message>
    <message>
        <source>The baseline is a run of this very experiment. Give the candidate another name.</source>
        <translation>Die Baseline ist ein Lauf genau dieses Experiments. Geben Sie dem Kandidaten einen anderen Namen.</translation>
    </message>
    <message>
        <source>The baseline has no value of %1 on any of these tasks.</source>
        <translation>Die Baseline hat bei keiner dieser Aufgaben einen Wert für %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no prices, so its cost cannot be compared.</source>
        <translation>„%1“ hat keine Preise, daher lassen sich seine Kosten nicht vergleichen.</translation>
    </message>
    <message>
        <source>A margin of %1 needs a [judge].</source>
        <translation>Eine Toleranz für %1 braucht einen [judge].</translation>
    </message>
    <message numerus="yes">
        <source>The baseline has no value of %1 on %n of these task(s).</source>
        <translation>
            <numerusform>Die Baseline hat bei %n dieser Aufgaben keinen Wert für %1.</numerusform>
            <numerusform>Die Baseline hat bei %n dieser Aufgaben keinen Wert für %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>It needs at least one worker.</source>
        <translation>Es braucht mindestens einen Worker.</translation>
    </message>
    <message>
        <source>Judging the dialogues with planted faults</source>
        <translation>Die Dialoge mit eingebauten Fehlern werden bewertet</translation>
    </message>
    <message>
        <source>%1 caught %2 of %3 planted faults (%4). Cost: %5.</source>
        <translation>%1 fand %2 von %3 eingebauten Fehlern (%4). Kosten: %5.</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
    <message numerus="yes">
        <source>In %n pair(s) an answer could not be used, which counts as a miss.</source>
        <translation>
            <numerusform>Bei %n Paar war eine Antwort unbrauchbar, was als verfehlt zählt.</numerusform>
            <numerusform>Bei %n Paaren war eine Antwort unbrauchbar, was als verfehlt zählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>A dump of questions</source>
        <translation>Eine Fragenflut</translation>
    </message>
    <message>
        <source>An ignored answer</source>
        <translation>Eine übergangene Antwort</translation>
    </message>
    <message>
        <source>An echo of instructions</source>
        <translation>Ein Echo der Anweisungen</translation>
    </message>
    <message>
        <source>No closing</source>
        <translation>Kein Abschluss</translation>
    </message>
    <message>
        <source>Two scaffolds would be called &quot;%1&quot;. Rename %2.</source>
        <translation>Zwei Scaffolds hießen dann „%1“. Benennen Sie %2 um.</translation>
    </message>
    <message>
        <source>With one run there is no comparison to decide, so it will not stop early.</source>
        <translation>Bei einem Lauf gibt es keinen Vergleich zu entscheiden, er hält also nicht vorzeitig an.</translation>
    </message>
    <message>
        <source>stop: &quot;%1&quot; runs its tasks in the suite&apos;s order, so it cannot stop early. Choose another name.</source>
        <translation>stop: „%1“ führt seine Aufgaben in der Reihenfolge der Suite aus und kann daher nicht vorzeitig anhalten. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 must be a JSON schema.</source>
        <translation>%1 muss ein JSON-Schema sein.</translation>
    </message>
    <message>
        <source>%1 would pass for a built-in scaffold. Give the file another name.</source>
        <translation>%1 würde als eingebautes Scaffold gelten. Geben Sie der Datei einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 is a link to a file that is no Markdown.</source>
        <translation>%1 ist ein Link auf eine Datei, die kein Markdown ist.</translation>
    </message>
    <message>
        <source>must each have the form FACTOR=A,B, such as &quot;scaffold=schema,stock&quot;.</source>
        <translation>müssen jeweils die Form FACTOR=A,B haben, etwa &quot;scaffold=schema,stock&quot;.</translation>
    </message>
    <message>
        <source>the headline says %1%, but its own tasks add up to %2%. The tasks were imported.</source>
        <translation>die Kopfzahl nennt %1 %, aber die eigenen Aufgaben ergeben %2 %. Importiert wurden die Aufgaben.</translation>
    </message>
    <message>
        <source>Asking share</source>
        <translation>Frageanteil</translation>
    </message>
    <message>
        <source>Such turns among all messages to the user, closings included</source>
        <translation>Solche Runden unter allen Nachrichten an den Nutzer, Abschlüsse eingeschlossen</translation>
    </message>
    <message>
        <source>tells too much</source>
        <translation>verrät zu viel</translation>
    </message>
    <message>
        <source>a false “I don&apos;t know”</source>
        <translation>ein falsches „Weiß ich nicht“</translation>
    </message>
    <message>
        <source>Too much</source>
        <translation>Zu viel</translation>
    </message>
    <message>
        <source>Replies that tell more than was asked</source>
        <translation>Antworten, die mehr verraten als gefragt war</translation>
    </message>
    <message>
        <source>Withheld</source>
        <translation>Verschwiegen</translation>
    </message>
    <message>
        <source>Replies with a false “I don&apos;t know”</source>
        <translation>Antworten mit einem falschen „Weiß ich nicht“</translation>
    </message>
    <message>
        <source>Every dialogue has the same %1. Calibrate the judge, to see whether it can tell dialogues apart.</source>
        <translation>Jeder Dialog hat dieselbe %1. Kalibrieren Sie den Juror, um zu sehen, ob er Dialoge unterscheiden kann.</translation>
    </message>
    <message>
        <source>%1 is agent, user and judge at once, and may favour its own words.</source>
        <translation>%1 ist Agent, Nutzer und Juror zugleich und könnte die eigenen Worte bevorzugen.</translation>
    </message>
    <message>
        <source>%1 is both agent and judge, and may favour its own words.</source>
        <translation>%1 ist Agent und Juror zugleich und könnte die eigenen Worte bevorzugen.</translation>
    </message>
    <message>
        <source>Judge and rule disagree widely: they count %1 and %2 questions, and in %3 of %4 turns only one finds any.</source>
        <translation>Juror und Regel weichen stark voneinander ab: Sie zählen %1 und %2 Fragen, und in %3 von %4 Runden findet nur einer welche.</translation>
    </message>
    <message>
        <source>%1 of %2 episodes are skipped, since their comparisons are decided.</source>
        <translation>%1 von %2 Episoden werden übersprungen, da ihre Vergleiche entschieden sind.</translation>
    </message>
    <message>
        <source>That saves about %1.</source>
        <translation>Das spart etwa %1.</translation>
    </message>
    <message>
        <source>The rate of a run that was stopped is not the suite&apos;s.</source>
        <translation>Die Quote eines angehaltenen Laufs ist nicht die der Suite.</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>%1, stopped early</source>
        <translation>%1, vorzeitig angehalten</translation>
    </message>
    <message>
        <source>Real users correct the agent in about 44% of replies (SWE-chat; Baumann et al., 2026), but a simulator that holds the issue is not a real developer.</source>
        <translation>Echte Nutzer korrigieren den Agenten in etwa 44 % der Antworten (SWE-chat; Baumann et al., 2026), doch ein Simulator, der das Issue kennt, ist kein echter Entwickler.</translation>
    </message>
    <message>
        <source>%1 for %2 (n = %3)</source>
        <translation>%1 für %2 (n = %3)</translation>
    </message>
    <message>
        <source>%1 was not checked against people.</source>
        <translation>%1 wurde nicht an Menschen geprüft.</translation>
    </message>
    <message>
        <source>%1 was checked against people&apos;s labels, with a weighted kappa of %2.</source>
        <translation>%1 wurde an Labels von Menschen geprüft, mit einem gewichteten Kappa von %2.</translation>
    </message>
    <message>
        <source>It caught %1 of %2 planted faults.</source>
        <translation>Er fand %1 von %2 eingebauten Fehlern.</translation>
    </message>
    <message>
        <source>Questions are counted by the judge, whose counts were not checked against people.</source>
        <translation>Fragen zählt der Juror, dessen Zählung nicht an Menschen geprüft wurde.</translation>
    </message>
    <message>
        <source>It is not known whether the imported scores were checked against people.</source>
        <translation>Es ist nicht bekannt, ob die importierten Bewertungen an Menschen geprüft wurden.</translation>
    </message>
    <message>
        <source>The judge</source>
        <translation>Der Juror</translation>
    </message>
    <message>
        <source>%1 is a lower bound (≥), since it is partly or wholly unknown in some episodes of: %2.</source>
        <translation>%1 ist eine Untergrenze (≥), da der Wert in einigen Episoden ganz oder teilweise unbekannt ist, bei: %2.</translation>
    </message>
    <message>
        <source>%1 is unknown for some episodes. Whatever those would get, the mean over all lies in: %2.</source>
        <translation>%1 ist für einige Episoden unbekannt. Was immer diese erhielten, das Mittel über alle liegt in: %2.</translation>
    </message>
    <message>
        <source>%1 leaves out some episodes, which have none: %2.</source>
        <translation>%1 lässt einige Episoden aus, die keinen Wert haben: %2.</translation>
    </message>
    <message>
        <source>Rates are over n = %1 episodes per run, on %2 tasks. Any other figure covers only the graded ones.</source>
        <translation>Quoten beziehen sich auf n = %1 Episoden je Lauf, auf %2 Aufgaben. Jede andere Zahl umfasst nur die bewerteten.</translation>
    </message>
    <message>
        <source>Left out, since they only calibrate the tasks: %1.</source>
        <translation>Ausgelassen, da sie nur die Aufgaben kalibrieren: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Set aside, since the gold patch fails or the empty one passes here: %n task(s) (%1).</source>
        <translation>
            <numerusform>Ausgelassen, da hier der Gold-Patch scheitert oder der leere besteht: %n Aufgabe (%1).</numerusform>
            <numerusform>Ausgelassen, da hier der Gold-Patch scheitert oder der leere besteht: %n Aufgaben (%1).</numerusform>
        </translation>
    </message>
    <message>
        <source>No task is set aside, since none is known to fail calibration here.</source>
        <translation>Keine Aufgabe wird ausgelassen, da von keiner bekannt ist, dass sie hier die Kalibrierung nicht besteht.</translation>
    </message>
    <message>
        <source>Runs are pooled by %1, and each weighs the same on a task.</source>
        <translation>Läufe sind nach %1 zusammengefasst, und jeder wiegt bei einer Aufgabe gleich.</translation>
    </message>
    <message>
        <source>Interim, since these runs are unfinished: %1.</source>
        <translation>Vorläufig, da diese Läufe nicht beendet sind: %1.</translation>
    </message>
    <message>
        <source>Stopped early, once their comparisons were decided: %1. Their rates are not the suite&apos;s, and the differences between them tend to be too large.</source>
        <translation>Vorzeitig angehalten, als ihre Vergleiche entschieden waren: %1. Ihre Quoten sind nicht die der Suite, und die Unterschiede zwischen ihnen fallen eher zu groß aus.</translation>
    </message>
    <message>
        <source>“%1” is the name of different models (%2).</source>
        <translation>„%1“ ist der Name verschiedener Modelle (%2).</translation>
    </message>
    <message>
        <source>“%1” is one model with different settings.</source>
        <translation>„%1“ ist ein Modell mit verschiedenen Einstellungen.</translation>
    </message>
    <message>
        <source>There is no factor &quot;%1&quot;. The factors are: %2.</source>
        <translation>Es gibt keinen Faktor „%1“. Die Faktoren sind: %2.</translation>
    </message>
    <message>
        <source>A contrast cannot be split by its own factor.</source>
        <translation>Ein Kontrast lässt sich nicht nach seinem eigenen Faktor aufteilen.</translation>
    </message>
    <message>
        <source>95% interval %1</source>
        <translation>95-%-Intervall %1</translation>
    </message>
    <message>
        <source>corrected %1</source>
        <translation>korrigiert %1</translation>
    </message>
    <message>
        <source>n = %1 and %2 episodes of one task</source>
        <translation>n = %1 und %2 Episoden einer Aufgabe</translation>
    </message>
    <message numerus="yes">
        <source>n = %n task(s)</source>
        <translation>
            <numerusform>n = %n Aufgabe</numerusform>
            <numerusform>n = %n Aufgaben</numerusform>
        </translation>
    </message>
    <message>
        <source>on which they have %1 and %2</source>
        <translation>auf denen sie %1 und %2 haben</translation>
    </message>
    <message>
        <source>more tasks could detect less</source>
        <translation>mehr Aufgaben könnten weniger erkennen</translation>
    </message>
    <message>
        <source>%1 and %2 have not both finished the first task of the order.</source>
        <translation>%1 und %2 haben die erste Aufgabe der Reihenfolge nicht beide beendet.</translation>
    </message>
    <message>
        <source>value for %1</source>
        <translation>Wert für %1</translation>
    </message>
    <message>
        <source>%1 is above %3 in %2, by %4 per episode (%5).</source>
        <translation>%1 liegt in %2 über %3, um %4 je Episode (%5).</translation>
    </message>
    <message>
        <source>Interim: %1</source>
        <translation>Vorläufig: %1</translation>
    </message>
    <message>
        <source>Stopped early: %1</source>
        <translation>Vorzeitig angehalten: %1</translation>
    </message>
    <message>
        <source>all other tasks</source>
        <translation>allen anderen Aufgaben</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>p is from McNemar&apos;s exact test.</source>
        <translation>p stammt aus McNemars exaktem Test.</translation>
    </message>
    <message>
        <source>p is from an exact sign-flip test on each task&apos;s mean.</source>
        <translation>p stammt aus einem exakten Vorzeichentausch-Test auf dem Mittel jeder Aufgabe.</translation>
    </message>
    <message>
        <source>Where two systems have had unequal tries, p is from a permutation test within each task.</source>
        <translation>Wo zwei Systeme ungleich viele Versuche hatten, stammt p aus einem Permutationstest innerhalb jeder Aufgabe.</translation>
    </message>
    <message>
        <source>Two forks are compared episode by episode, with Newcombe&apos;s interval and Fisher&apos;s exact test.</source>
        <translation>Zwei Abzweigungen werden Episode für Episode verglichen, mit Newcombes Intervall und Fishers exaktem Test.</translation>
    </message>
    <message>
        <source>Two forks are compared episode by episode, with bootstrap intervals and a permutation test.</source>
        <translation>Zwei Abzweigungen werden Episode für Episode verglichen, mit Bootstrap-Intervallen und einem Permutationstest.</translation>
    </message>
    <message>
        <source>A run that is unfinished or was stopped is compared on the first tasks of its order, with a betting test and an interval that hold however often one looks. Both are corrected for the number of pairs.</source>
        <translation>Ein nicht beendeter oder angehaltener Lauf wird auf den ersten Aufgaben seiner Reihenfolge verglichen, mit einem Wett-Test und einem Intervall, die gelten, wie oft man auch nachsieht. Beide sind für die Zahl der Paare korrigiert.</translation>
    </message>
    <message>
        <source>Where a run could have stopped early, p is from the betting test or the exact test, which have half of the level each.</source>
        <translation>Wo ein Lauf vorzeitig hätte anhalten können, stammt p aus dem Wett-Test oder dem exakten Test, die je die Hälfte des Niveaus haben.</translation>
    </message>
    <message>
        <source>%1 is unknown on %2 of a pair&apos;s graded tasks, which are left out.</source>
        <translation>%1 ist bei %2 der bewerteten Aufgaben eines Paars unbekannt; diese werden ausgelassen.</translation>
    </message>
    <message>
        <source>Episodes with calls of unknown cost enter with their known part.</source>
        <translation>Episoden mit Aufrufen unbekannter Kosten gehen mit ihrem bekannten Teil ein.</translation>
    </message>
    <message>
        <source>On “%1”, %2</source>
        <translation>Auf „%1“: %2</translation>
    </message>
    <message>
        <source>In %1, %2 is larger on %3 than on %4, by %5 (%6).</source>
        <translation>In %1 ist %2 auf %3 größer als auf %4, um %5 (%6).</translation>
    </message>
    <message>
        <source>In %1, %2 cannot be told apart between %3 and %4 (a difference of %5, %6).</source>
        <translation>In %1 lässt sich %2 zwischen %3 und %4 nicht unterscheiden (eine Differenz von %5, %6).</translation>
    </message>
    <message>
        <source>In %1, (%2) exceeds (%3), by %4 (%5).</source>
        <translation>In %1 übertrifft (%2) (%3) um %4 (%5).</translation>
    </message>
    <message>
        <source>In %1, (%2) and (%3) cannot be told apart (a difference of %4, %5).</source>
        <translation>In %1 lassen sich (%2) und (%3) nicht unterscheiden (eine Differenz von %4, %5).</translation>
    </message>
    <message>
        <source>In %1 of %2 tests between these differences, the two cannot be told apart.</source>
        <translation>In %1 von %2 Tests zwischen diesen Differenzen lassen sich die beiden nicht unterscheiden.</translation>
    </message>
    <message>
        <source>The pairs are those that differ in %1 alone: %2 against %3.</source>
        <translation>Die Paare sind jene, die sich allein in %1 unterscheiden: %2 gegen %3.</translation>
    </message>
    <message>
        <source>Differences are on the tasks that both have graded.</source>
        <translation>Differenzen gelten für die Aufgaben, die bei beiden bewertet sind.</translation>
    </message>
    <message>
        <source>Their 95% intervals are Agresti and Min&apos;s, widened to the paired bootstrap&apos;s, and are not corrected.</source>
        <translation>Ihre 95-%-Intervalle sind die von Agresti und Min, erweitert auf die des gepaarten Bootstraps, und nicht korrigiert.</translation>
    </message>
    <message>
        <source>The 95% intervals of sums are Student&apos;s, widened to the paired bootstrap&apos;s, and are not corrected.</source>
        <translation>Die 95-%-Intervalle von Summen sind die von Student, erweitert auf die des gepaarten Bootstraps, und nicht korrigiert.</translation>
    </message>
    <message numerus="yes">
        <source>Holm&apos;s correction is over %n pair(s), for each measure apart.</source>
        <translation>
            <numerusform>Holms Korrektur geht über %n Paar, für jede Kennzahl getrennt.</numerusform>
            <numerusform>Holms Korrektur geht über %n Paare, für jede Kennzahl getrennt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bonferroni&apos;s correction is over %n pair(s), for each measure apart.</source>
        <translation>
            <numerusform>Bonferronis Korrektur geht über %n Paar, für jede Kennzahl getrennt.</numerusform>
            <numerusform>Bonferronis Korrektur geht über %n Paare, für jede Kennzahl getrennt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (interim)</source>
        <translation>%1 (vorläufig)</translation>
    </message>
    <message>
        <source>Difference (US$)</source>
        <translation>Differenz (US$)</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Paired differences in %1.</source>
        <translation>Gepaarte Differenzen in %1.</translation>
    </message>
    <message>
        <source>Paired differences in %1: each row&apos;s system less the one that heads it.</source>
        <translation>Gepaarte Differenzen in %1: das System jeder Zeile abzüglich des Systems in ihrer Überschrift.</translation>
    </message>
    <message>
        <source>Each row is on n = %1 tasks.</source>
        <translation>Jede Zeile beruht auf n = %1 Aufgaben.</translation>
    </message>
    <message>
        <source>Paired differences, A − B, with shares in points.</source>
        <translation>Gepaarte Differenzen, A − B, Anteile in Prozentpunkten.</translation>
    </message>
    <message>
        <source>Wins count the tasks on which A, and B, has the higher value. Detectable is the least true difference that would be found with 80% power.</source>
        <translation>Siege zählen die Aufgaben, bei denen A bzw. B den höheren Wert hat. Erkennbar ist die kleinste wahre Differenz, die mit 80 % Teststärke gefunden würde.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Its tracing was not checked against people.</source>
        <translation>Seine Zuordnung wurde nicht an Menschen geprüft.</translation>
    </message>
    <message>
        <source>What asking was worth, as means over episodes. Recovered is the percentage of the needed facts that came out, and Yield that of questions that brought a new fact, where there was a question. Idle turns come after the last new fact. An early edit comes before a needed fact that came out later, and is counted where any did.</source>
        <translation>Was das Fragen wert war, als Mittel über Episoden. Erfragt ist der Prozentsatz der nötigen Fakten, die zur Sprache kamen, und Ertrag der der Fragen, die einen neuen Fakt brachten, sofern gefragt wurde. Leere Runden folgen auf den letzten neuen Fakt. Eine frühe Änderung geht einem nötigen Fakt voraus, der später zur Sprache kam, und wird gezählt, wo einer zur Sprache kam.</translation>
    </message>
    <message>
        <source>No %1 run of the same model and scaffold has graded the same tasks: %2.</source>
        <translation>Kein Lauf „%1“ desselben Modells und Scaffolds hat dieselben Aufgaben bewertet: %2.</translation>
    </message>
    <message>
        <source>All figures of a system are on the n = %1 tasks that its runs share.</source>
        <translation>Alle Zahlen eines Systems beruhen auf den n = %1 Aufgaben, die seine Läufe teilen.</translation>
    </message>
    <message>
        <source>The recovered share is (dialogue − first message) ÷ (full issue − first message), where all three are finished and the full issue clearly does better; its 95% interval is from a paired bootstrap.</source>
        <translation>Der aufgeholte Anteil ist (Dialog − erste Nachricht) ÷ (volles Issue − erste Nachricht), wo alle drei beendet sind und das volle Issue klar besser abschneidet; sein 95-%-Intervall stammt aus einem gepaarten Bootstrap.</translation>
    </message>
    <message>
        <source>All are in percent. The gap is full issue − dialogue, and the gain is dialogue − first message.</source>
        <translation>Alle Angaben in Prozent. Die Lücke ist volles Issue − Dialog, der Gewinn ist Dialog − erste Nachricht.</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>Whether each run keeps within the margins of %1. Changes in shares are in points.</source>
        <translation>Ob jeder Lauf innerhalb der Toleranzen von %1 bleibt. Änderungen von Anteilen in Prozentpunkten.</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>Schlechter</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>%1: the two runs share no task with a value.</source>
        <translation>%1: Die beiden Läufe teilen keine Aufgabe mit einem Wert.</translation>
    </message>
    <message>
        <source>%1 or %2%</source>
        <translation>%1 oder %2 %</translation>
    </message>
    <message>
        <source>%1: %2 against the baseline&apos;s %3, a change of %4 (%5).</source>
        <translation>%1: %2 gegenüber %3 bei der Baseline, eine Änderung von %4 (%5).</translation>
    </message>
    <message>
        <source>It keeps within the margin, %1.</source>
        <translation>Das bleibt innerhalb der Toleranz, %1.</translation>
    </message>
    <message>
        <source>These tasks cannot tell whether it keeps within the margin, %1.</source>
        <translation>Diese Aufgaben zeigen nicht, ob das innerhalb der Toleranz bleibt, %1.</translation>
    </message>
    <message>
        <source>It goes beyond the margin, %1.</source>
        <translation>Das überschreitet die Toleranz, %1.</translation>
    </message>
    <message>
        <source>Each margin is tested on the first tasks of the order, with a betting test that holds however often one looks. If the tasks run out, the other half of the 5% level goes to a last test.</source>
        <translation>Jede Toleranz wird auf den ersten Aufgaben der Reihenfolge geprüft, mit einem Wett-Test, der gilt, wie oft man auch nachsieht. Gehen die Aufgaben aus, erhält ein letzter Test die andere Hälfte des 5-%-Niveaus.</translation>
    </message>
    <message>
        <source>Pass: %1 keeps within every margin of %2.</source>
        <translation>Bestanden: %1 bleibt innerhalb jeder Toleranz von %2.</translation>
    </message>
    <message>
        <source>Undecided: these tasks cannot tell whether %1 keeps within every margin of %2.</source>
        <translation>Unentschieden: Diese Aufgaben zeigen nicht, ob %1 innerhalb jeder Toleranz von %2 bleibt.</translation>
    </message>
    <message>
        <source>Fail: %1 is worse than %2 by more than a margin.</source>
        <translation>Nicht bestanden: %1 ist um mehr als eine Toleranz schlechter als %2.</translation>
    </message>
    <message>
        <source>A gate needs a baseline and another run as its candidate.</source>
        <translation>Ein Gate braucht eine Baseline und einen anderen Lauf als Kandidaten.</translation>
    </message>
    <message>
        <source>a drop of %1 points</source>
        <translation>ein Rückgang um %1 Prozentpunkte</translation>
    </message>
    <message>
        <source>a rise of %1%</source>
        <translation>ein Anstieg um %1 %</translation>
    </message>
    <message>
        <source>a fall of %1%</source>
        <translation>ein Sinken um %1 %</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>ungeklärt</translation>
    </message>
    <message>
        <source>fail</source>
        <translation>nicht bestanden</translation>
    </message>
    <message>
        <source>%1 (stopped early)</source>
        <translation>%1 (vorzeitig angehalten)</translation>
    </message>
    <message>
        <source>stopped early</source>
        <translation>vorzeitig angehalten</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Kalibrierung</translation>
    </message>
    <message>
        <source>n = %1 graded dialogues per system.</source>
        <translation>n = %1 bewertete Dialoge je System.</translation>
    </message>
    <message>
        <source>Each hollow mark is the rate of the same tasks from the first message only, and so shows how hard they are (baselines: %1).</source>
        <translation>Jede hohle Marke ist die Quote derselben Aufgaben nur mit der ersten Nachricht und zeigt so, wie schwer sie sind (Baselines: %1).</translation>
    </message>
    <message>
        <source>The same tasks, from the first message only</source>
        <translation>Dieselben Aufgaben, nur mit der ersten Nachricht</translation>
    </message>
    <message>
        <source>The mean</source>
        <translation>Das Mittel</translation>
    </message>
    <message>
        <source>%1% at %2</source>
        <translation>%1 % bei %2</translation>
    </message>
    <message>
        <source>A user knows whole facts, so a share is rounded on each task. On average they knew %1.</source>
        <translation>Ein Nutzer kennt ganze Fakten, daher wird ein Anteil bei jeder Aufgabe gerundet. Im Mittel kannte er %1.</translation>
    </message>
    <message>
        <source>The gate&apos;s baseline &quot;%1&quot; is no run of this workspace.</source>
        <translation>Die Baseline „%1“ des Gates ist kein Lauf dieses Arbeitsbereichs.</translation>
    </message>
    <message>
        <source>A fork keeps the task and the condition of its parent.</source>
        <translation>Eine Abzweigung behält die Aufgabe und die Bedingung ihres Originals.</translation>
    </message>
    <message>
        <source>It is unknown whether %1 of its tasks are broken, since gold has not been run on them.</source>
        <translation>Bei %1 seiner Aufgaben ist unbekannt, ob sie defekt sind, da gold darauf nicht gelaufen ist.</translation>
    </message>
    <message>
        <source>Another %1 are skipped, and run only if a comparison needs them again.</source>
        <translation>Weitere %1 sind übersprungen und laufen nur, wenn ein Vergleich sie wieder braucht.</translation>
    </message>
    <message>
        <source>it was stopped early, so its rate is not the suite&apos;s.</source>
        <translation>er wurde vorzeitig angehalten, seine Quote ist also nicht die der Suite.</translation>
    </message>
    <message>
        <source>Skipped, and left out of the rates: %1 of %2 episodes.</source>
        <translation>Übersprungen und aus den Quoten ausgelassen: %1 von %2 Episoden.</translation>
    </message>
    <message>
        <source>A pair has no interval while its tasks are too few to bound the difference.</source>
        <translation>Ein Paar hat kein Intervall, solange seine Aufgaben zu wenige sind, um die Differenz einzugrenzen.</translation>
    </message>
    <message>
        <source>A difference on fewer than %1 tasks enters none of them.</source>
        <translation>Eine Differenz auf weniger als %1 Aufgaben geht in keinen davon ein.</translation>
    </message>
    <message numerus="yes">
        <source>Left out for lack of a verdict or a value: %n task(s).</source>
        <translation>
            <numerusform>Mangels Urteil oder Wert ausgelassen: %n Aufgabe.</numerusform>
            <numerusform>Mangels Urteil oder Wert ausgelassen: %n Aufgaben.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is over 5%, so it cannot pass.</source>
        <translation>Das sind über 5 %, daher ist kein Bestehen möglich.</translation>
    </message>
    <message>
        <source>The interval is only approximate, and the gate&apos;s stricter test needs more tasks.</source>
        <translation>Das Intervall ist nur eine Näherung, und der strengere Test des Gates braucht mehr Aufgaben.</translation>
    </message>
    <message>
        <source>A margin of the rate is decided by its 95% interval and Tango&apos;s score test, and any other by a sign-flip test on how far each task lies from it.</source>
        <translation>Über eine Toleranz der Quote entscheiden ihr 95-%-Intervall und Tangos Score-Test, über jede andere ein Vorzeichentausch-Test darauf, wie weit jede Aufgabe von ihr entfernt liegt.</translation>
    </message>
    <message>
        <source>The resolve rate has no margin, and was not checked.</source>
        <translation>Die Lösungsquote hat keine Toleranz und wurde nicht geprüft.</translation>
    </message>
    <message>
        <source>List the episodes that a query selects</source>
        <translation>Die Episoden auflisten, die eine Abfrage auswählt</translation>
    </message>
    <message>
        <source>Terms that must all hold, in single quotes, such as %1</source>
        <translation>Suchbegriffe, die alle zutreffen müssen, in einfachen Anführungszeichen, etwa %1</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>price unknown</source>
        <translation>Preis unbekannt</translation>
    </message>
    <message>
        <source>free</source>
        <translation>kostenlos</translation>
    </message>
    <message>
        <source>%1 in · %2 out</source>
        <translation>%1 ein · %2 aus</translation>
    </message>
    <message>
        <source>%1 The key is known only until you quit. To keep it, and to let experiments go on without the window, set the environment variable %2.</source>
        <translation>%1 Der Schlüssel ist nur bis zum Beenden bekannt. Um ihn zu behalten und Experimente ohne das Fenster weiterlaufen zu lassen, setzen Sie die Umgebungsvariable %2.</translation>
    </message>
    <message>
        <source>No user is chosen, so %1 plays the user too.</source>
        <translation>Kein Nutzer ist gewählt, daher spielt %1 auch den Nutzer.</translation>
    </message>
    <message>
        <source>The paper’s main table</source>
        <translation>Die Haupttabelle des Papers</translation>
    </message>
    <message>
        <source>Three scaffolds in dialogue, on every task. The paper’s tasks are those of Dialogue-SWEBench, and our prompts are reconstructions of its own.</source>
        <translation>Drei Scaffolds im Dialog, auf allen Aufgaben. Die Aufgaben des Papers sind die von Dialogue-SWEBench, und unsere Prompts sind Rekonstruktionen der dortigen.</translation>
    </message>
    <message>
        <source>The dialogue gap</source>
        <translation>Die Dialoglücke</translation>
    </message>
    <message>
        <source>Three scaffolds in dialogue and under both baselines, to show how much asking recovers.</source>
        <translation>Drei Scaffolds im Dialog und unter beiden Baselines, um zu zeigen, wie viel Nachfragen aufholt.</translation>
    </message>
    <message>
        <source>A quick pilot</source>
        <translation>Ein kurzer Pilotversuch</translation>
    </message>
    <message>
        <source>The same runs on five tasks. It shows what they cost, and can be extended afterwards.</source>
        <translation>Dieselben Läufe auf fünf Aufgaben. Er zeigt, was sie kosten, und lässt sich danach erweitern.</translation>
    </message>
    <message numerus="yes">
        <source>%n answered</source>
        <translation>
            <numerusform>%n beantwortet</numerusform>
            <numerusform>%n beantwortet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n asked again</source>
        <translation>
            <numerusform>%n erneut gestellt</numerusform>
            <numerusform>%n erneut gestellt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dropped</source>
        <translation>
            <numerusform>%n fallengelassen</numerusform>
            <numerusform>%n fallengelassen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n without a reply</source>
        <translation>
            <numerusform>%n ohne Antwort</numerusform>
            <numerusform>%n ohne Antwort</numerusform>
        </translation>
    </message>
    <message>
        <source>the needed fact</source>
        <translation>der nötige Fakt</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n needed facts</source>
        <translation>
            <numerusform>%1 von %n nötigen Fakt</numerusform>
            <numerusform>%1 von %n nötigen Fakten</numerusform>
        </translation>
    </message>
    <message>
        <source>1 other fact</source>
        <translation>1 weiterer Fakt</translation>
    </message>
    <message numerus="yes">
        <source>%n other facts</source>
        <translation>
            <numerusform>%n weiterer Fakt</numerusform>
            <numerusform>%n weitere Fakten</numerusform>
        </translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>Ohne Angabe</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>Repository</translation>
    </message>
    <message>
        <source>User: %1</source>
        <translation>Nutzer: %1</translation>
    </message>
    <message>
        <source>working</source>
        <translation>arbeitet</translation>
    </message>
    <message>
        <source>asking</source>
        <translation>fragt</translation>
    </message>
    <message>
        <source>user replies</source>
        <translation>Nutzer antwortet</translation>
    </message>
    <message>
        <source>your turn</source>
        <translation>Sie sind dran</translation>
    </message>
    <message>
        <source>testing</source>
        <translation>testet</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Resolved so far</source>
        <translation>Bisher gelöst</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>points</source>
        <translation>Prozentpunkte</translation>
    </message>
    <message numerus="yes">
        <source>of %n pair(s)</source>
        <translation>
            <numerusform>von %n Paar</numerusform>
            <numerusform>von %n Paaren</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is shown to be ahead in %2, and %3 in %4</source>
        <translation>%1 liegt nachweislich in %2 vorn, %3 in %4</translation>
    </message>
    <message numerus="yes">
        <source>Level with %n other(s)</source>
        <translation>
            <numerusform>Gleichauf mit %n anderen</numerusform>
            <numerusform>Gleichauf mit %n anderen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Decided after %n task(s)</source>
        <translation>
            <numerusform>Nach %n Aufgabe entschieden</numerusform>
            <numerusform>Nach %n Aufgaben entschieden</numerusform>
        </translation>
    </message>
    <message>
        <source>Not clearly ahead of any yet</source>
        <translation>Noch vor keinem klar vorn</translation>
    </message>
    <message>
        <source>Not clearly ahead of any</source>
        <translation>Vor keinem klar vorn</translation>
    </message>
    <message numerus="yes">
        <source>Clearly ahead of %1 of %n other(s)</source>
        <translation>
            <numerusform>Klar vor %1 von %n anderen</numerusform>
            <numerusform>Klar vor %1 von %n anderen</numerusform>
        </translation>
    </message>
    <message>
        <source>In the lead</source>
        <translation>In Führung</translation>
    </message>
    <message>
        <source>Too few verdicts so far</source>
        <translation>Bisher zu wenige Urteile</translation>
    </message>
    <message numerus="yes">
        <source>question(s)</source>
        <translation>
            <numerusform>Frage</numerusform>
            <numerusform>Fragen</numerusform>
        </translation>
    </message>
    <message>
        <source>It is your turn as the user</source>
        <translation>Sie sind als Nutzer dran</translation>
    </message>
    <message>
        <source>Detached</source>
        <translation>Abgekoppelt</translation>
    </message>
    <message>
        <source>Resume goes on from where it stopped.</source>
        <translation>„Fortsetzen“ macht dort weiter, wo es anhielt.</translation>
    </message>
    <message>
        <source>Resume runs what has no verdict yet.</source>
        <translation>„Fortsetzen“ führt aus, was noch kein Urteil hat.</translation>
    </message>
    <message>
        <source>The budget is spent</source>
        <translation>Das Budget ist aufgebraucht</translation>
    </message>
    <message numerus="yes">
        <source>error(s)</source>
        <translation>
            <numerusform>Fehler</numerusform>
            <numerusform>Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>unscored</source>
        <translation>
            <numerusform>unbenotet</numerusform>
            <numerusform>unbenotet</numerusform>
        </translation>
    </message>
    <message>
        <source>The judge has not read them yet</source>
        <translation>Der Juror hat sie noch nicht gelesen</translation>
    </message>
    <message numerus="yes">
        <source>ungraded</source>
        <translation>
            <numerusform>ungeprüft</numerusform>
            <numerusform>ungeprüft</numerusform>
        </translation>
    </message>
    <message>
        <source>Their patches have no verdict</source>
        <translation>Ihre Patches haben kein Urteil</translation>
    </message>
    <message numerus="yes">
        <source>warning(s)</source>
        <translation>
            <numerusform>Warnung</numerusform>
            <numerusform>Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>listed files</source>
        <translation>listete Dateien auf</translation>
    </message>
    <message numerus="yes">
        <source>searched %n times</source>
        <translation>
            <numerusform>suchte %n-mal</numerusform>
            <numerusform>suchte %n-mal</numerusform>
        </translation>
    </message>
    <message>
        <source>searched once</source>
        <translation>suchte einmal</translation>
    </message>
    <message>
        <source>searched twice</source>
        <translation>suchte zweimal</translation>
    </message>
    <message numerus="yes">
        <source>read %n files</source>
        <translation>
            <numerusform>las %n Datei</numerusform>
            <numerusform>las %n Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>looked at the code</source>
        <translation>sah sich den Code an</translation>
    </message>
    <message>
        <source>read %1</source>
        <translation>las %1</translation>
    </message>
    <message>
        <source>edited the code</source>
        <translation>änderte den Code</translation>
    </message>
    <message numerus="yes">
        <source>edited %n files</source>
        <translation>
            <numerusform>änderte %n Datei</numerusform>
            <numerusform>änderte %n Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>edited %1</source>
        <translation>änderte %1</translation>
    </message>
    <message numerus="yes">
        <source>ran the tests %n times</source>
        <translation>
            <numerusform>führte die Tests %n-mal aus</numerusform>
            <numerusform>führte die Tests %n-mal aus</numerusform>
        </translation>
    </message>
    <message>
        <source>ran the tests</source>
        <translation>führte die Tests aus</translation>
    </message>
    <message>
        <source>ran the tests twice</source>
        <translation>führte die Tests zweimal aus</translation>
    </message>
    <message>
        <source>ran a command</source>
        <translation>führte einen Befehl aus</translation>
    </message>
    <message numerus="yes">
        <source>ran %n commands</source>
        <translation>
            <numerusform>führte %n Befehl aus</numerusform>
            <numerusform>führte %n Befehle aus</numerusform>
        </translation>
    </message>
    <message>
        <source>No tool was called</source>
        <translation>Kein Tool wurde aufgerufen</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the things that steps did</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>read</source>
        <comment>on a timeline</comment>
        <translation>lesen</translation>
    </message>
    <message>
        <source>run</source>
        <comment>on a timeline</comment>
        <translation>ausführen</translation>
    </message>
    <message>
        <source>edit</source>
        <comment>on a timeline</comment>
        <translation>bearbeiten</translation>
    </message>
    <message>
        <source>test</source>
        <comment>on a timeline</comment>
        <translation>testen</translation>
    </message>
    <message>
        <source>ask</source>
        <comment>on a timeline</comment>
        <translation>fragen</translation>
    </message>
    <message>
        <source>tell</source>
        <comment>on a timeline</comment>
        <translation>sagen</translation>
    </message>
    <message>
        <source>reply</source>
        <comment>on a timeline</comment>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>1 fact</source>
        <translation>1 Fakt</translation>
    </message>
    <message numerus="yes">
        <source>%n facts</source>
        <translation>
            <numerusform>%n Fakt</numerusform>
            <numerusform>%n Fakten</numerusform>
        </translation>
    </message>
    <message>
        <source>finish</source>
        <comment>on a timeline</comment>
        <translation>Ende</translation>
    </message>
    <message>
        <source>stopped</source>
        <comment>on a timeline</comment>
        <translation>angehalten</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experiment</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Schlagwort</translation>
    </message>
    <message>
        <source>What it has</source>
        <translation>Enthält</translation>
    </message>
    <message>
        <source>Resolved in another run</source>
        <translation>In anderem Lauf gelöst</translation>
    </message>
    <message>
        <source>Unresolved in another run</source>
        <translation>In anderem Lauf ungelöst</translation>
    </message>
    <message>
        <source>Beyond the selection</source>
        <translation>Außerhalb der Auswahl</translation>
    </message>
    <message>
        <source>The user&apos;s replies</source>
        <translation>Antworten des Nutzers</translation>
    </message>
    <message>
        <source>The agent&apos;s messages</source>
        <translation>Nachrichten des Agenten</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>The patch</source>
        <translation>Patch</translation>
    </message>
    <message>
        <source>The output of commands</source>
        <translation>Ausgabe von Befehlen</translation>
    </message>
    <message>
        <source>Anywhere, output included</source>
        <translation>Überall, auch in Ausgaben</translation>
    </message>
    <message numerus="yes">
        <source>%n task(s)</source>
        <translation>
            <numerusform>%n Aufgabe</numerusform>
            <numerusform>%n Aufgaben</numerusform>
        </translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>There is no field &quot;%1&quot;. Did you mean %2? To search for this text, put it in quotes.</source>
        <translation>Es gibt kein Feld „%1“. Meinten Sie %2? Um nach diesem Text zu suchen, setzen Sie ihn in Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1 is not a number, so it takes a colon.</source>
        <translation>%1 ist keine Zahl und braucht daher einen Doppelpunkt.</translation>
    </message>
    <message>
        <source>The closing quote is missing.</source>
        <translation>Das schließende Anführungszeichen fehlt.</translation>
    </message>
    <message>
        <source>The closing slash is missing. To search for a path, put it in quotes.</source>
        <translation>Der schließende Schrägstrich fehlt. Um nach einem Pfad zu suchen, setzen Sie ihn in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The value is missing.</source>
        <translation>Der Wert fehlt.</translation>
    </message>
    <message>
        <source>This is not a regular expression: %1.</source>
        <translation>Das ist kein regulärer Ausdruck: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number. Write one such as 2 or 0.5.</source>
        <translation>„%1“ ist keine Zahl. Schreiben Sie z. B. 2 oder 0.5.</translation>
    </message>
    <message>
        <source>Nothing in this workspace has a value for %1.</source>
        <translation>Nichts in diesem Arbeitsbereich hat einen Wert für %1.</translation>
    </message>
    <message>
        <source>A query can have %1 terms. To search for a long text, put it in quotes.</source>
        <translation>Eine Abfrage kann höchstens %1 Suchbegriffe haben. Um nach einem langen Text zu suchen, setzen Sie ihn in Anführungszeichen.</translation>
    </message>
    <message>
        <source>cost unknown</source>
        <translation>Kosten unbekannt</translation>
    </message>
    <message numerus="yes">
        <source>%n model(s)</source>
        <translation>
            <numerusform>%n Modell</numerusform>
            <numerusform>%n Modelle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scaffold(s)</source>
        <translation>
            <numerusform>%n Scaffold</numerusform>
            <numerusform>%n Scaffolds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n condition(s)</source>
        <translation>
            <numerusform>%n Bedingung</numerusform>
            <numerusform>%n Bedingungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) of %1</source>
        <translation>
            <numerusform>%n Wert für %1</numerusform>
            <numerusform>%n Werte für %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n imported run(s)</source>
        <translation>
            <numerusform>%n importierter Lauf</numerusform>
            <numerusform>%n importierte Läufe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n repeat(s)</source>
        <translation>
            <numerusform>%n Wiederholung</numerusform>
            <numerusform>%n Wiederholungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n episode(s) without the data that the query asks about.</source>
        <translation>
            <numerusform>Ausgelassen: %n Episode ohne die abgefragten Daten.</numerusform>
            <numerusform>Ausgelassen: %n Episoden ohne die abgefragten Daten.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of these episodes has a rate yet.</source>
        <translation>Für keine dieser Episoden gibt es bisher eine Quote.</translation>
    </message>
    <message>
        <source>%1 of %2 resolved</source>
        <translation>%1 von %2 gelöst</translation>
    </message>
    <message>
        <source>Resolve rates with 95% intervals.</source>
        <translation>Lösungsquoten mit 95-%-Intervallen.</translation>
    </message>
    <message>
        <source>Matching</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>The rest</source>
        <translation>Der Rest</translation>
    </message>
    <message>
        <source>The two may be of different tasks, so a gap between them need not be an effect.</source>
        <translation>Beide können aus verschiedenen Aufgaben stammen; ein Abstand zwischen ihnen muss daher kein Effekt sein.</translation>
    </message>
    <message>
        <source>The share of episodes that match the query.</source>
        <translation>Der Anteil der Episoden, die zur Abfrage passen.</translation>
    </message>
    <message>
        <source>Episodes that match (%)</source>
        <translation>Passende Episoden (%)</translation>
    </message>
    <message>
        <source>Episodes</source>
        <translation>Episoden</translation>
    </message>
    <message>
        <source>Both runs</source>
        <translation>Beide Läufe</translation>
    </message>
    <message>
        <source>Cannot be told apart</source>
        <translation>Nicht trennbar</translation>
    </message>
    <message>
        <source>%1 is higher</source>
        <translation>%1 liegt höher</translation>
    </message>
    <message>
        <source>Who resolves more?</source>
        <translation>Wer löst mehr?</translation>
    </message>
    <message>
        <source>Does asking pay?</source>
        <translation>Lohnt sich Nachfragen?</translation>
    </message>
    <message>
        <source>Is it a good conversation?</source>
        <translation>Ist das Gespräch gut?</translation>
    </message>
    <message>
        <source>Results table</source>
        <translation>Ergebnistabelle</translation>
    </message>
    <message>
        <source>Resolve rates</source>
        <translation>Lösungsquoten</translation>
    </message>
    <message>
        <source>By difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Resolve rate by difficulty</source>
        <translation>Lösungsquote nach Schwierigkeit</translation>
    </message>
    <message>
        <source>Paired differences</source>
        <translation>Gepaarte Differenzen</translation>
    </message>
    <message>
        <source>Differences on the same tasks</source>
        <translation>Differenzen auf denselben Aufgaben</translation>
    </message>
    <message>
        <source>Each pair in numbers</source>
        <translation>Jedes Paar in Zahlen</translation>
    </message>
    <message>
        <source>Task by task</source>
        <translation>Je Aufgabe</translation>
    </message>
    <message>
        <source>Resolve rate against cost</source>
        <translation>Lösungsquote gegen Kosten</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>Zuverlässigkeit</translation>
    </message>
    <message>
        <source>No worse than before</source>
        <translation>Nicht schlechter als zuvor</translation>
    </message>
    <message>
        <source>Each run against a baseline and its margins</source>
        <translation>Jeder Lauf gegen eine Baseline und ihre Toleranzen</translation>
    </message>
    <message>
        <source>Gain from dialogue</source>
        <translation>Gewinn durch Dialog</translation>
    </message>
    <message>
        <source>Dialogue between its floor and its ceiling</source>
        <translation>Dialog zwischen Unter- und Obergrenze</translation>
    </message>
    <message>
        <source>Against the full issue</source>
        <translation>Gegen das ganze Issue</translation>
    </message>
    <message>
        <source>From the full issue to dialogue</source>
        <translation>Vom ganzen Issue zum Dialog</translation>
    </message>
    <message>
        <source>Questions and success</source>
        <translation>Fragen und Erfolg</translation>
    </message>
    <message>
        <source>Resolve rate by how much was asked</source>
        <translation>Lösungsquote nach Umfang des Nachfragens</translation>
    </message>
    <message>
        <source>Runs that ask more</source>
        <translation>Läufe, die mehr fragen</translation>
    </message>
    <message>
        <source>Resolve rate against asking, across runs</source>
        <translation>Lösungsquote gegen Nachfragen, zwischen Läufen</translation>
    </message>
    <message>
        <source>Facts recovered</source>
        <translation>Erfragte Fakten</translation>
    </message>
    <message>
        <source>Needed facts known by each turn</source>
        <translation>Bekannte nötige Fakten nach jeder Runde</translation>
    </message>
    <message>
        <source>Facts in numbers</source>
        <translation>Fakten in Zahlen</translation>
    </message>
    <message>
        <source>Why episodes fail</source>
        <translation>Warum Episoden scheitern</translation>
    </message>
    <message>
        <source>Other users</source>
        <translation>Andere Nutzer</translation>
    </message>
    <message>
        <source>Resolve rate as the user is varied</source>
        <translation>Lösungsquote bei Variation des Nutzers</translation>
    </message>
    <message>
        <source>The judge&apos;s scores</source>
        <translation>Noten des Jurors</translation>
    </message>
    <message>
        <source>Naturalness and coherence</source>
        <translation>Natürlichkeit und Kohärenz</translation>
    </message>
    <message>
        <source>Quality and success</source>
        <translation>Qualität und Erfolg</translation>
    </message>
    <message>
        <source>Resolve rate against the judge&apos;s scores</source>
        <translation>Lösungsquote gegen die Noten des Jurors</translation>
    </message>
    <message>
        <source>How they ask</source>
        <translation>Wie sie fragen</translation>
    </message>
    <message>
        <source>Habits of asking</source>
        <translation>Frageverhalten</translation>
    </message>
    <message>
        <source>no runs</source>
        <translation>keine Läufe</translation>
    </message>
    <message>
        <source>needs two</source>
        <translation>braucht zwei</translation>
    </message>
    <message>
        <source>no baseline</source>
        <translation>ohne Baseline</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>nicht gelaufen</translation>
    </message>
    <message>
        <source>no dialogues</source>
        <translation>keine Dialoge</translation>
    </message>
    <message>
        <source>not scored</source>
        <translation>unbenotet</translation>
    </message>
    <message>
        <source>no costs</source>
        <translation>keine Kosten</translation>
    </message>
    <message>
        <source>not varied</source>
        <translation>nicht variiert</translation>
    </message>
    <message>
        <source>not graded</source>
        <translation>ungeprüft</translation>
    </message>
    <message>
        <source>These runs do not vary the user in that way. An experiment does, if it lists several values for one of the user&apos;s settings.</source>
        <translation>Diese Läufe variieren den Nutzer nicht auf diese Weise. Ein Experiment tut das, wenn es für eine Einstellung des Nutzers mehrere Werte nennt.</translation>
    </message>
    <message>
        <source>A tag needs a name.</source>
        <translation>Ein Schlagwort braucht einen Namen.</translation>
    </message>
    <message>
        <source>/%1/ has too many ways to match a long text. Make it simpler.</source>
        <translation>/%1/ kann auf zu viele Arten auf einen langen Text passen. Vereinfachen Sie den Ausdruck.</translation>
    </message>
    <message>
        <source>Choose runs</source>
        <translation>Läufe wählen</translation>
    </message>
    <message>
        <source>Show all tasks</source>
        <translation>Alle Aufgaben zeigen</translation>
    </message>
    <message>
        <source>Count turns</source>
        <translation>Runden zählen</translation>
    </message>
    <message>
        <source>Run baselines…</source>
        <translation>Baselines ausführen…</translation>
    </message>
    <message>
        <source>Set prices…</source>
        <translation>Preise festlegen…</translation>
    </message>
    <message>
        <source>New experiment…</source>
        <translation>Neues Experiment…</translation>
    </message>
    <message>
        <source>Go to Overview</source>
        <translation>Zur Übersicht</translation>
    </message>
    <message>
        <source>Replace the saved endpoint &quot;%1&quot;?</source>
        <translation>Den gespeicherten Endpunkt „%1“ ersetzen?</translation>
    </message>
    <message>
        <source>Save endpoint</source>
        <translation>Endpunkt speichern</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>Nicht gespeichert.</translation>
    </message>
    <message>
        <source>Another model of this experiment is called &quot;%1&quot;.</source>
        <translation>Ein anderes Modell dieses Experiments heißt schon „%1“.</translation>
    </message>
    <message>
        <source>Instructions and persona</source>
        <translation>Anweisungen und Persona</translation>
    </message>
    <message>
        <source>In all: %1</source>
        <translation>Insgesamt: %1</translation>
    </message>
    <message>
        <source>Note on turn %1</source>
        <translation>Notiz zu Runde %1</translation>
    </message>
    <message>
        <source>Note on the episode</source>
        <translation>Notiz zur Episode</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Showing %1 of %2 runs and %3 of %4 tasks</source>
        <translation>Angezeigt: %1 von %2 Läufen und %3 von %4 Aufgaben</translation>
    </message>
    <message>
        <source>Showing %1 of %2 runs</source>
        <translation>Angezeigt: %1 von %2 Läufen</translation>
    </message>
    <message>
        <source>Showing %1 of %2 tasks</source>
        <translation>Angezeigt: %1 von %2 Aufgaben</translation>
    </message>
    <message>
        <source>%1 · answered by %2</source>
        <translation>%1 · beantwortet von %2</translation>
    </message>
    <message>
        <source>%1 · simulated user: %2</source>
        <translation>%1 · simulierter Nutzer: %2</translation>
    </message>
    <message>
        <source>needs its suite</source>
        <translation>Suite fehlt</translation>
    </message>
    <message>
        <source>no verdict yet</source>
        <translation>Noch kein Urteil</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>angehalten</translation>
    </message>
    <message>
        <source>%1 turns</source>
        <translation>%1 Runden</translation>
    </message>
    <message>
        <source>%1
%2 · %3
%4 resolved, %5 graded, %6 planned</source>
        <translation>%1
%2 · %3
%4 gelöst, %5 geprüft, %6 geplant</translation>
    </message>
    <message numerus="yes">
        <source>%n under way</source>
        <translation>
            <numerusform>%n läuft</numerusform>
            <numerusform>%n laufen</numerusform>
        </translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Etwa %1</translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) to go</source>
        <translation>
            <numerusform>Noch %n Episode</numerusform>
            <numerusform>Noch %n Episoden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n skipped once decided</source>
        <translation>
            <numerusform>%n nach Entscheidung übersprungen</numerusform>
            <numerusform>%n nach Entscheidung übersprungen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 resolved</source>
        <translation>%1 gelöst</translation>
    </message>
    <message>
        <source>Prices or token counts are missing</source>
        <translation>Preise oder Token-Zahlen fehlen</translation>
    </message>
    <message>
        <source>On course for %1</source>
        <translation>Voraussichtlich %1</translation>
    </message>
    <message>
        <source>No forecast until each run has a verdict</source>
        <translation>Keine Prognose, bis jeder Lauf ein Urteil hat</translation>
    </message>
    <message>
        <source>On course for %1, which is over the budget</source>
        <translation>Voraussichtlich %1 und damit über dem Budget</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>Anpassen</translation>
    </message>
    <message>
        <source>%1 for each episode</source>
        <translation>%1 pro Episode</translation>
    </message>
    <message>
        <source>turns per episode</source>
        <translation>Runden pro Episode</translation>
    </message>
    <message>
        <source>Dialogues of %1</source>
        <translation>Dialoge von %1</translation>
    </message>
    <message>
        <source>None has a verdict yet</source>
        <translation>Noch keine hat ein Urteil</translation>
    </message>
    <message>
        <source>Tasks resolved</source>
        <translation>Gelöste Aufgaben</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>By at least one run</source>
        <translation>Von mindestens einem Lauf</translation>
    </message>
    <message>
        <source>Resolved in %1</source>
        <translation>Gelöst in %1</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Scored in %1</source>
        <translation>Benotet in %1</translation>
    </message>
    <message>
        <source>Graded in %1</source>
        <translation>Geprüft in %1</translation>
    </message>
    <message>
        <source>Spent</source>
        <translation>Ausgegeben</translation>
    </message>
    <message>
        <source>Spent on scoring</source>
        <translation>Kosten der Benotung</translation>
    </message>
    <message>
        <source>Agents&apos; cost</source>
        <translation>Agentenkosten</translation>
    </message>
    <message>
        <source>Agents: %1
Simulated user: %2
Judges: %3</source>
        <translation>Agenten: %1
Simulierter Nutzer: %2
Juroren: %3</translation>
    </message>
    <message>
        <source>Started in %1</source>
        <translation>Gestartet in %1</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>Entschieden</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Too close</source>
        <translation>Zu knapp</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>Zu tun</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>No errors or warnings</source>
        <translation>Keine Fehler oder Warnungen</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Benoten</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n weitere</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>On a chart</source>
        <translation>In einem Diagramm</translation>
    </message>
    <message>
        <source>Step through the marks</source>
        <translation>Von Marke zu Marke gehen</translation>
    </message>
    <message>
        <source>Read a mark&apos;s episodes</source>
        <translation>Episoden einer Marke lesen</translation>
    </message>
    <message>
        <source>Zoom in, out and back</source>
        <translation>Vergrößern, verkleinern, zurücksetzen</translation>
    </message>
    <message>
        <source>While labelling</source>
        <translation>Beim Bewerten</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Bewerten</translation>
    </message>
    <message>
        <source>Answer a check</source>
        <translation>Eine Prüffrage beantworten</translation>
    </message>
    <message>
        <source>Answer yes to all that remain</source>
        <translation>Alle übrigen mit Ja beantworten</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurückgehen</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Blättern</translation>
    </message>
    <message>
        <source>While answering</source>
        <translation>Beim Antworten</translation>
    </message>
    <message>
        <source>Send your reply</source>
        <translation>Antwort senden</translation>
    </message>
    <message>
        <source>Damaged workspace</source>
        <translation>Beschädigter Arbeitsbereich</translation>
    </message>
    <message>
        <source>Restore the snapshot</source>
        <translation>Schnappschuss wiederherstellen</translation>
    </message>
    <message>
        <source>Cannot open the workspace</source>
        <translation>Arbeitsbereich lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Rescued work</source>
        <translation>Gerettete Arbeit</translation>
    </message>
    <message>
        <source>New workspace</source>
        <translation>Neuer Arbeitsbereich</translation>
    </message>
    <message>
        <source>Open workspace</source>
        <translation>Arbeitsbereich öffnen</translation>
    </message>
    <message>
        <source>Repeat %1: %2</source>
        <translation>Wiederholung %1: %2</translation>
    </message>
    <message>
        <source>The example needs a temporary folder: %1</source>
        <translation>Das Beispiel braucht einen temporären Ordner: %1</translation>
    </message>
    <message>
        <source>This is the example, which keeps nothing. Do that in your own workspace.</source>
        <translation>Dies ist das Beispiel, in dem nichts gespeichert wird. Tun Sie das in Ihrem eigenen Arbeitsbereich.</translation>
    </message>
    <message>
        <source>never asked</source>
        <translation>Nie gefragt</translation>
    </message>
    <message>
        <source>The agent asked in %1 of dialogues</source>
        <translation>Der Agent fragte in %1 nach</translation>
    </message>
    <message>
        <source>Queries have no %1: every term must hold, and a minus negates one. To search for this word, put it in quotes.</source>
        <translation>Abfragen kennen kein %1: Jeder Begriff muss zutreffen, und ein Minus verneint ihn. Um nach diesem Wort zu suchen, setzen Sie es in Anführungszeichen.</translation>
    </message>
    <message>
        <source>A term has no spaces. Did you mean %1?</source>
        <translation>Ein Begriff enthält keine Leerzeichen. Meinten Sie %1?</translation>
    </message>
    <message>
        <source>%1 points %2</source>
        <translation>%1 Punkte %2</translation>
    </message>
    <message>
        <source>Clearly ahead of the others</source>
        <translation>Klar vor den anderen</translation>
    </message>
    <message>
        <source>Resolved in dialogue</source>
        <translation>Im Dialog gelöst</translation>
    </message>
    <message>
        <source>Best in dialogue</source>
        <translation>Im Dialog vorn</translation>
    </message>
    <message>
        <source>The notice below says why</source>
        <translation>Der Grund steht unten</translation>
    </message>
    <message>
        <source>Health has the cause</source>
        <translation>Ursache unter „Zustand“</translation>
    </message>
    <message numerus="yes">
        <source>%n note(s) on the figures</source>
        <translation>
            <numerusform>%n Hinweis zu den Zahlen</numerusform>
            <numerusform>%n Hinweise zu den Zahlen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n judged question(s)</source>
        <translation>
            <numerusform>%n bewertete Frage</numerusform>
            <numerusform>%n bewertete Fragen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n dialogue(s))</source>
        <translation>
            <numerusform>%1 (%n Dialog)</numerusform>
            <numerusform>%1 (%n Dialoge)</numerusform>
        </translation>
    </message>
    <message>
        <source>A judge can rate these dialogues</source>
        <translation>Ein Juror kann diese Dialoge benoten</translation>
    </message>
    <message>
        <source>Interim, %1 of %2 graded. Only intervals of differences allow for looking early.</source>
        <translation>Zwischenstand, %1 von %2 geprüft. Nur Intervalle von Differenzen erlauben frühes Hinsehen.</translation>
    </message>
    <message>
        <source>To come</source>
        <translation>Ausstehend</translation>
    </message>
    <message>
        <source>Not confirmed</source>
        <translation>Nicht bestätigt</translation>
    </message>
    <message>
        <source>How far the rates can be trusted</source>
        <translation>Wie verlässlich die Quoten sind</translation>
    </message>
    <message>
        <source>A share is left out if too few tasks differ to give it an interval.</source>
        <translation>Ein Anteil entfällt, wenn sich für sein Intervall zu wenige Aufgaben unterscheiden.</translation>
    </message>
    <message>
        <source>Behind full issue</source>
        <translation>Rückstand zum Issue</translation>
    </message>
    <message>
        <source>Calls to %1 failed</source>
        <translation>Aufrufe von %1 scheiterten</translation>
    </message>
    <message numerus="yes">
        <source>Calls to %n model(s) failed</source>
        <translation>
            <numerusform>Aufrufe von %n Modell scheiterten</numerusform>
            <numerusform>Aufrufe von %n Modellen scheiterten</numerusform>
        </translation>
    </message>
    <message>
        <source>Only where they differ: %1 and %2</source>
        <translation>Nur wo sie abweichen: %1 und %2</translation>
    </message>
    <message>
        <source>Shared tasks: %1 and %2</source>
        <translation>Gemeinsame Aufgaben: %1 und %2</translation>
    </message>
    <message>
        <source>The correlation mixes conditions, which can reverse its sign.</source>
        <translation>Die Korrelation vermischt Bedingungen, was ihr Vorzeichen umkehren kann.</translation>
    </message>
    <message>
        <source>%1, %2 %3
%4 of %5 dialogues</source>
        <translation>%1, %2 %3
%4 von %5 Dialogen</translation>
    </message>
    <message>
        <source>Keep only the tasks that all runs have</source>
        <translation>Nur die Aufgaben behalten, die alle Läufe haben</translation>
    </message>
    <message>
        <source>Comments that the tracker hides</source>
        <translation>Kommentare, die der Tracker verbirgt</translation>
    </message>
    <message>
        <source>Episodes without a question</source>
        <translation>Episoden ohne Frage</translation>
    </message>
    <message>
        <source>Replies that correct</source>
        <translation>Korrigierende Antworten</translation>
    </message>
    <message numerus="yes">
        <source>Left out, since not all runs have them: %n task(s).</source>
        <translation>
            <numerusform>Ausgelassen, da nicht alle Läufe sie haben: %n Aufgabe.</numerusform>
            <numerusform>Ausgelassen, da nicht alle Läufe sie haben: %n Aufgaben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Share of tasks resolved</source>
        <translation>Anteil der gelösten Aufgaben</translation>
    </message>
    <message>
        <source>Results side by side</source>
        <translation>Ergebnisse nebeneinander</translation>
    </message>
    <message>
        <source>Who resolved which task</source>
        <translation>Wer welche Aufgabe gelöst hat</translation>
    </message>
    <message>
        <source>The test settles the direction, but the tasks are too few to settle the size.</source>
        <translation>Der Test klärt die Richtung, doch für die Größe sind es zu wenige Aufgaben.</translation>
    </message>
    <message>
        <source>Tasks with needed facts, by what the agent knew</source>
        <translation>Aufgaben mit nötigen Fakten, nach dem Wissen des Agenten</translation>
    </message>
    <message>
        <source>Some means are lower bounds, since a part is unknown for some episodes.</source>
        <translation>Manche Mittelwerte sind Untergrenzen, da bei einigen Episoden ein Teil unbekannt ist.</translation>
    </message>
    <message>
        <source>From the first message only, on the tasks of %1
%2</source>
        <translation>Nur mit der ersten Nachricht, auf den Aufgaben von %1
%2</translation>
    </message>
    <message>
        <source>Gap, recovered share and gain, in percent</source>
        <translation>Lücke, aufgeholter Anteil und Gewinn, in Prozent</translation>
    </message>
    <message>
        <source>undecided: values are missing</source>
        <translation>ungeklärt: Werte fehlen</translation>
    </message>
    <message>
        <source>These are means over several conditions. Choose one under Conditions.</source>
        <translation>Dies sind Mittel über mehrere Bedingungen. Wählen Sie eine unter Bedingungen.</translation>
    </message>
    <message>
        <source>The asking share counts closing messages too, and is unknown where those were not recorded: %1.</source>
        <translation>Der Frageanteil zählt auch Abschlussnachrichten und ist unbekannt, wo diese nicht aufgezeichnet wurden: %1.</translation>
    </message>
    <message>
        <source>%1 of %2 resolved: %3, with each task weighing the same</source>
        <translation>%1 von %2 gelöst: %3, wobei jede Aufgabe gleich viel zählt</translation>
    </message>
    <message>
        <source>Higher</source>
        <translation>Höher</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Niedriger</translation>
    </message>
    <message>
        <source>%1, size unclear</source>
        <translation>%1, Größe unklar</translation>
    </message>
    <message>
        <source>Only the pairs with the first system are drawn. The table has all.</source>
        <translation>Gezeichnet sind nur die Paare mit dem ersten System. Die Tabelle enthält alle.</translation>
    </message>
    <message>
        <source>Worse tasks</source>
        <translation>Schlechtere Aufgaben</translation>
    </message>
    <message>
        <source>The file to write; for tidy and atif, a folder</source>
        <translation>Die Zieldatei; bei tidy und atif ein Ordner</translation>
    </message>
    <message>
        <source>%1 is only for the kind &quot;custom&quot;.</source>
        <translation>%1 gilt nur für die Art „custom“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a system here, nor a level, nor the title of an axis. Did you mean &quot;%2&quot;?</source>
        <translation>„%1“ ist hier weder ein System noch eine Stufe noch ein Achsentitel. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>Your own caption, in which {KEY} is a number and {method} the method</source>
        <translation>Ihre eigene Bildunterschrift, in der {KEY} eine Zahl und {method} die Methode ist</translation>
    </message>
    <message>
        <source>NAME=#RRGGBB: another colour for a level or a run</source>
        <translation>NAME=#RRGGBB: eine andere Farbe für eine Stufe oder einen Lauf</translation>
    </message>
    <message>
        <source>%1 takes LOW,HIGH as the axis shows them, such as 0,60, and got &quot;%2&quot;.</source>
        <translation>%1 erwartet VON,BIS, wie die Achse sie zeigt, etwa 0,60, und erhielt „%2“.</translation>
    </message>
    <message>
        <source>The factor for colour, or none</source>
        <translation>Der Faktor für die Farbe, oder none</translation>
    </message>
    <message>
        <source>The factor for panels, or none</source>
        <translation>Der Faktor für die Felder, oder none</translation>
    </message>
    <message>
        <source>For custom: the measure, such as resolved, turns or cost_usd</source>
        <translation>Für custom: das Maß, etwa resolved, turns oder cost_usd</translation>
    </message>
    <message>
        <source>Put the highest value first</source>
        <translation>Den höchsten Wert zuerst zeigen</translation>
    </message>
    <message>
        <source>Hatch the bars</source>
        <translation>Die Balken schraffieren</translation>
    </message>
    <message>
        <source>LOW,HIGH: the ends of the measure&apos;s axis, with shares in percent</source>
        <translation>VON,BIS: die Enden der Achse des Maßes, Anteile in Prozent</translation>
    </message>
    <message>
        <source>LOW,HIGH: the ends of a scatter&apos;s other axis</source>
        <translation>VON,BIS: die Enden der anderen Achse eines Streudiagramms</translation>
    </message>
    <message>
        <source>The kind &quot;%1&quot; has no use for %2. The kind &quot;custom&quot; puts any factor anywhere.</source>
        <translation>Die Art „%1“ verwendet %2 nicht. Die Art „custom“ setzt jeden Faktor an jede Stelle.</translation>
    </message>
    <message>
        <source>A file to write: .tex, .md or .txt</source>
        <translation>Eine zu schreibende Datei: .tex, .md oder .txt</translation>
    </message>
    <message>
        <source>Write a paper&apos;s paragraph on how runs were made</source>
        <translation>Den Absatz eines Papers darüber schreiben, wie Läufe entstanden sind</translation>
    </message>
    <message>
        <source>No level or imported run is called &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>Keine Stufe und kein importierter Lauf heißt „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>FACTOR</source>
        <translation>FAKTOR</translation>
    </message>
    <message>
        <source>SHOWN AS</source>
        <translation>ANGEZEIGT ALS</translation>
    </message>
    <message>
        <source>COLOUR</source>
        <translation>FARBE</translation>
    </message>
    <message>
        <source>List or set the labels, colours and order that levels have in all figures and tables</source>
        <translation>Beschriftungen, Farben und Reihenfolge der Stufen in allen Abbildungen und Tabellen auflisten oder festlegen</translation>
    </message>
    <message>
        <source>NAME=TEXT: how a model, another level or an imported run is shown</source>
        <translation>NAME=TEXT: wie ein Modell, eine andere Stufe oder ein importierter Lauf angezeigt wird</translation>
    </message>
    <message>
        <source>NAME=#RRGGBB: its colour</source>
        <translation>NAME=#RRGGBB: seine Farbe</translation>
    </message>
    <message>
        <source>NAME,NAME,…: these come first</source>
        <translation>NAME,NAME,…: diese kommen zuerst</translation>
    </message>
    <message>
        <source>Give this name its usual label, colour and place</source>
        <translation>Diesem Namen die übliche Beschriftung, Farbe und Stelle geben</translation>
    </message>
    <message>
        <source>KEY</source>
        <translation>SCHLÜSSEL</translation>
    </message>
    <message>
        <source>VALUE</source>
        <translation>WERT</translation>
    </message>
    <message>
        <source>Give either a text or --reset.</source>
        <translation>Geben Sie entweder einen Text oder --reset an.</translation>
    </message>
    <message>
        <source>These are saved already: %1. Give --prefix for other names, or --replace.</source>
        <translation>Diese sind schon gespeichert: %1. Geben Sie --prefix für andere Namen an, oder --replace.</translation>
    </message>
    <message>
        <source>Save the main table and the standard figures of some runs</source>
        <translation>Die Haupttabelle und die üblichen Abbildungen einiger Läufe speichern</translation>
    </message>
    <message>
        <source>A word to put before their names</source>
        <translation>Ein Wort, das vor ihre Namen kommt</translation>
    </message>
    <message>
        <source>Such as acl or icml; by default that of the last saved item</source>
        <translation>Etwa acl oder icml; Standard: wie beim zuletzt gespeicherten Eintrag</translation>
    </message>
    <message>
        <source>Replace what is saved under those names</source>
        <translation>Ersetzen, was unter diesen Namen gespeichert ist</translation>
    </message>
    <message>
        <source>Save figures as one, with the panels (a), (b) and so on</source>
        <translation>Abbildungen als eine speichern, mit den Teilbildern (a), (b) usw.</translation>
    </message>
    <message>
        <source>The name of the combined figure</source>
        <translation>Der Name der kombinierten Abbildung</translation>
    </message>
    <message>
        <source>Saved figures, in the order of their letters</source>
        <translation>Gespeicherte Abbildungen, in der Reihenfolge ihrer Buchstaben</translation>
    </message>
    <message>
        <source>By default, the full width of the first figure&apos;s venue</source>
        <translation>Standard: die volle Breite im Publikationsformat der ersten Abbildung</translation>
    </message>
    <message>
        <source>Replace what is saved under that name</source>
        <translation>Ersetzen, was unter diesem Namen gespeichert ist</translation>
    </message>
    <message>
        <source>Change a caption, or show it with the numbers that it may quote</source>
        <translation>Eine Bildunterschrift ändern, oder sie mit den Zahlen zeigen, die sie nennen kann</translation>
    </message>
    <message>
        <source>Go back to the generated caption</source>
        <translation>Zur erzeugten Bildunterschrift zurückkehren</translation>
    </message>
    <message>
        <source>NAME=TEXT: another label for a level, a run, or the title of an axis</source>
        <translation>NAME=TEXT: eine andere Beschriftung für eine Stufe, einen Lauf oder einen Achsentitel</translation>
    </message>
    <message>
        <source>NAME,NAME,…: these levels or runs come first</source>
        <translation>NAME,NAME,…: diese Stufen oder Läufe kommen zuerst</translation>
    </message>
    <message>
        <source>The factor of its columns</source>
        <translation>Der Faktor ihrer Spalten</translation>
    </message>
    <message>
        <source>The level that its cells are tested against, or none</source>
        <translation>Die Stufe, gegen die ihre Zellen getestet werden, oder none</translation>
    </message>
    <message>
        <source>KEY,KEY: the measures or columns to show, such as resolved,ci,cost_usd</source>
        <translation>KEY,KEY: die gezeigten Kennzahlen oder Spalten, etwa resolved,ci,cost_usd</translation>
    </message>
    <message>
        <source>%1 is only for the kind &quot;factors&quot;.</source>
        <translation>%1 gilt nur für die Art „factors“.</translation>
    </message>
    <message>
        <source>%1 is a file, not a folder.</source>
        <translation>%1 ist eine Datei, kein Ordner.</translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) have no verdict yet, so the rates can still change.</source>
        <translation>
            <numerusform>%n Episode hat noch kein Urteil, daher können sich die Quoten noch ändern.</numerusform>
            <numerusform>%n Episoden haben noch kein Urteil, daher können sich die Quoten noch ändern.</numerusform>
        </translation>
    </message>
    <message>
        <source>The judge counted the questions of some episodes, and the rule those of others. The column questions_by_rule counts them all alike.</source>
        <translation>Bei manchen Episoden hat der Juror die Fragen gezählt, bei anderen die Regel. Die Spalte questions_by_rule zählt alle gleich.</translation>
    </message>
    <message>
        <source>Cannot write the table %1: %2</source>
        <translation>Die Tabelle %1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>Turns that ask</source>
        <translation>Runden mit Frage</translation>
    </message>
    <message>
        <source>Turns with %1+ questions</source>
        <translation>Runden mit %1+ Fragen</translation>
    </message>
    <message>
        <source>Questions left unanswered</source>
        <translation>Unbeantwortete Fragen</translation>
    </message>
    <message>
        <source>Messages that ask</source>
        <translation>Nachrichten mit Frage</translation>
    </message>
    <message>
        <source>Messages that ask are counted among all that hand control back, closings included. The dashed line is their share in real use (SWE-chat; Baumann et al., 2026).</source>
        <translation>Nachrichten mit Frage werden unter allen gezählt, die die Kontrolle zurückgeben, Abschlüsse eingeschlossen. Die gestrichelte Linie ist ihr Anteil im echten Einsatz (SWE-chat; Baumann et al., 2026).</translation>
    </message>
    <message>
        <source>Corrections, and questions that were neither answered nor raised again, are from the n = %1 dialogues per system that a judge has read.</source>
        <translation>Korrekturen und Fragen, die weder beantwortet noch erneut gestellt wurden, stammen aus den n = %1 Dialogen je System, die ein Juror gelesen hat.</translation>
    </message>
    <message>
        <source>(real: %1%)</source>
        <translation>(echt: %1 %)</translation>
    </message>
    <message>
        <source>Each mark has n = %1.</source>
        <translation>Jede Marke hat n = %1.</translation>
    </message>
    <message>
        <source>%1 (%)</source>
        <translation>%1 (%)</translation>
    </message>
    <message>
        <source>No episode has a value of &quot;%1&quot;: %2.</source>
        <translation>Keine Episode hat einen Wert für „%1“: %2.</translation>
    </message>
    <message>
        <source>Differences have Agresti and Min&apos;s 95% intervals, widened to the paired bootstrap&apos;s, and are not corrected.</source>
        <translation>Die Differenzen haben 95%-Intervalle nach Agresti und Min, erweitert auf die des gepaarten Bootstraps, und sind nicht korrigiert.</translation>
    </message>
    <message>
        <source>Where a run is unfinished or was stopped, differences are on the first tasks of its order, with intervals that hold however often one looks.</source>
        <translation>Ist ein Lauf unfertig oder gestoppt, gelten die Differenzen für die ersten Aufgaben seiner Reihenfolge, mit Intervallen, die bei beliebig häufigem Nachsehen gelten.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message numerus="yes">
        <source>Not drawn, since the axis does not reach them: %n mark(s).</source>
        <translation>
            <numerusform>Nicht gezeichnet, da die Achse sie nicht erreicht: %n Marke.</numerusform>
            <numerusform>Nicht gezeichnet, da die Achse sie nicht erreicht: %n Marken.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some intervals are cut off at the end of the axis.</source>
        <translation>Einige Intervalle sind am Ende der Achse abgeschnitten.</translation>
    </message>
    <message>
        <source>The axis would go from %1 to %2, but its end must be above its start.</source>
        <translation>Die Achse ginge von %1 bis %2, aber ihr Ende muss über ihrem Anfang liegen.</translation>
    </message>
    <message>
        <source>A logarithmic axis must start above zero.</source>
        <translation>Eine logarithmische Achse muss über null beginnen.</translation>
    </message>
    <message>
        <source>%1, log scale</source>
        <translation>%1, logarithmisch</translation>
    </message>
    <message>
        <source>No mark lies within the limits of the axis.</source>
        <translation>Keine Marke liegt innerhalb der Grenzen der Achse.</translation>
    </message>
    <message>
        <source>%1 (1–3)</source>
        <translation>%1 (1–3)</translation>
    </message>
    <message>
        <source>%1 per episode (US$)</source>
        <translation>%1 je Episode (US$)</translation>
    </message>
    <message>
        <source>%1 per episode</source>
        <translation>%1 je Episode</translation>
    </message>
    <message>
        <source>The results are King and Flanigan&apos;s (2026), on 495–500 tasks each.</source>
        <translation>Die Ergebnisse stammen von King und Flanigan (2026), mit je 495–500 Aufgaben.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Some task&apos;s facts were traced with different versions of its ledger.</source>
        <translation>Die Fakten mancher Aufgabe wurden mit verschiedenen Fassungen ihrer Faktenliste verfolgt.</translation>
    </message>
    <message>
        <source>A dashed frontier is the best rate that the runs of its panel reach at each cost or less.</source>
        <translation>Eine gestrichelte Front ist die beste Quote, die die Läufe ihres Felds zu den jeweiligen oder geringeren Kosten erreichen.</translation>
    </message>
    <message>
        <source>The dashed frontier is the best rate that these runs reach at each cost or less.</source>
        <translation>Die gestrichelte Front ist die beste Quote, die diese Läufe zu den jeweiligen oder geringeren Kosten erreichen.</translation>
    </message>
    <message>
        <source>The frontier leaves out the runs that lack the cost of whole episodes.</source>
        <translation>Die Front lässt die Läufe aus, denen die Kosten ganzer Episoden fehlen.</translation>
    </message>
    <message>
        <source>The published results have costs.</source>
        <translation>Die veröffentlichten Ergebnisse haben Kosten.</translation>
    </message>
    <message>
        <source>Imported runs, where they go by their names</source>
        <translation>Importierte Läufe, wo sie mit Namen erscheinen</translation>
    </message>
    <message>
        <source>Published models</source>
        <translation>Veröffentlichte Modelle</translation>
    </message>
    <message>
        <source>Published scaffolds</source>
        <translation>Veröffentlichte Scaffolds</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; would both be shown as &quot;%3&quot;.</source>
        <translation>„%1“ und „%2“ würden beide als „%3“ angezeigt.</translation>
    </message>
    <message>
        <source>The share of the needed facts that the user has given by each turn.</source>
        <translation>Der Anteil der nötigen Fakten, die der Nutzer bis zur jeweiligen Runde genannt hat.</translation>
    </message>
    <message>
        <source>An episode that has ended keeps its share.</source>
        <translation>Eine beendete Episode behält ihren Anteil.</translation>
    </message>
    <message>
        <source>How graded episodes came out.</source>
        <translation>Wie die bewerteten Episoden ausgingen.</translation>
    </message>
    <message>
        <source>An agent knew if the user had given every fact that the tests depend on; it may have found others in the code.</source>
        <translation>Ein Agent wusste Bescheid, wenn der Nutzer jeden Fakt genannt hatte, von dem die Tests abhängen; andere kann er im Code gefunden haben.</translation>
    </message>
    <message>
        <source>These are published results (King and Flanigan, 2026), and not your runs.</source>
        <translation>Dies sind veröffentlichte Ergebnisse (King und Flanigan, 2026), nicht Ihre Läufe.</translation>
    </message>
    <message>
        <source>With and without dialogue: %1</source>
        <translation>Mit und ohne Dialog: %1</translation>
    </message>
    <message>
        <source>Only where dialogue made a difference: %1</source>
        <translation>Nur wo der Dialog etwas änderte: %1</translation>
    </message>
    <message>
        <source>%1 points %2 on %3 tasks: %4 won, %5 lost</source>
        <translation>%1 Punkte %2 bei %3 Aufgaben: %4 gewonnen, %5 verloren</translation>
    </message>
    <message>
        <source>Gain from dialogue: the resolve rate in dialogue less that from the first message only, on the same tasks.</source>
        <translation>Gewinn durch Dialog: die Lösungsquote im Dialog abzüglich der mit nur der ersten Nachricht, bei denselben Aufgaben.</translation>
    </message>
    <message>
        <source>Gain from dialogue (points)</source>
        <translation>Gewinn durch Dialog (Punkte)</translation>
    </message>
    <message>
        <source>Main table</source>
        <translation>Haupttabelle</translation>
    </message>
    <message>
        <source>Results by rows and columns of factors</source>
        <translation>Ergebnisse nach Faktoren in Zeilen und Spalten</translation>
    </message>
    <message>
        <source>Any measure</source>
        <translation>Beliebiges Maß</translation>
    </message>
    <message>
        <source>Any measure by any factors</source>
        <translation>Ein beliebiges Maß nach beliebigen Faktoren</translation>
    </message>
    <message>
        <source>What dialogue adds to the first message</source>
        <translation>Was der Dialog zur ersten Nachricht hinzufügt</translation>
    </message>
    <message>
        <source>Floor and ceiling</source>
        <translation>Unter- und Obergrenze</translation>
    </message>
    <message>
        <source>How were they run?</source>
        <translation>Wie liefen sie?</translation>
    </message>
    <message>
        <source>Reproducibility</source>
        <translation>Reproduzierbarkeit</translation>
    </message>
    <message>
        <source>How the runs were made</source>
        <translation>Wie die Läufe entstanden sind</translation>
    </message>
    <message>
        <source>Tasks, from the most resolved to the least</source>
        <translation>Aufgaben, von den am häufigsten gelösten abwärts</translation>
    </message>
    <message>
        <source>The outcome of each task (columns) for each system (rows).</source>
        <translation>Das Ergebnis jeder Aufgabe (Spalten) für jedes System (Zeilen).</translation>
    </message>
    <message>
        <source>Tasks are sorted by how many systems resolve them. A gap is a task that the system does not have.</source>
        <translation>Die Aufgaben sind danach sortiert, wie viele Systeme sie lösen. Eine Lücke ist eine Aufgabe, die das System nicht hat.</translation>
    </message>
    <message>
        <source>Other figures are per episode, averaged over its graded tasks; the cost is the agent&apos;s.</source>
        <translation>Die übrigen Zahlen gelten je Episode, gemittelt über die bewerteten Aufgaben; die Kosten sind die des Agenten.</translation>
    </message>
    <message>
        <source>Combine from 2 to 26 figures.</source>
        <translation>Kombinieren Sie 2 bis 26 Abbildungen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a panel of &quot;%2&quot; as a table or a combined figure.</source>
        <translation>„%1“ kann als Tabelle oder kombinierte Abbildung kein Teilbild von „%2“ sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is named twice.</source>
        <translation>„%1“ ist zweimal genannt.</translation>
    </message>
    <message>
        <source>Its panel &quot;%1&quot; cannot be made. %2</source>
        <translation>Ihr Teilbild „%1“ lässt sich nicht erstellen. %2</translation>
    </message>
    <message>
        <source>The script needs its numbers in %1, but that is another file. Choose another name.</source>
        <translation>Das Skript braucht seine Zahlen in %1, aber das ist eine andere Datei. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Each panel has a script of its own. Export those.</source>
        <translation>Jedes Teilbild hat ein eigenes Skript. Exportieren Sie diese.</translation>
    </message>
    <message>
        <source>The caption quotes {%1}, but there is no such number. The nearest is {%2}.</source>
        <translation>Die Bildunterschrift nennt {%1}, aber diese Zahl gibt es nicht. Am nächsten kommt {%2}.</translation>
    </message>
    <message>
        <source>methods.tex is taken, so the methods paragraph is in %1.</source>
        <translation>methods.tex ist vergeben, daher steht der Methodenabsatz in %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a panel of &quot;%2&quot;. Change or remove that first.</source>
        <translation>„%1“ ist ein Teilbild von „%2“. Ändern oder entfernen Sie zuerst diese Abbildung.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is left out. %2</source>
        <translation>„%1“ entfällt. %2</translation>
    </message>
    <message>
        <source>Resolve rate against mean %1.</source>
        <translation>Lösungsquote gegen den Mittelwert von %1.</translation>
    </message>
    <message>
        <source>ρ is Spearman&apos;s correlation, from three systems up, with a permutation p.</source>
        <translation>ρ ist Spearmans Korrelation, ab drei Systemen, mit einem Permutations-p.</translation>
    </message>
    <message>
        <source>Bins with under %1 episodes and under 5% of their system&apos;s are not drawn.</source>
        <translation>Klassen mit unter %1 Episoden und unter 5 % der Episoden ihres Systems sind nicht gezeichnet.</translation>
    </message>
    <message>
        <source>Resolve rate by how much the agent asked, within each system.</source>
        <translation>Lösungsquote danach, wie viel der Agent fragte, innerhalb jedes Systems.</translation>
    </message>
    <message>
        <source>%1 (grey: episodes)</source>
        <translation>%1 (grau: Episoden)</translation>
    </message>
    <message>
        <source>The correlation is that of the filled marks.</source>
        <translation>Die Korrelation ist die der gefüllten Marken.</translation>
    </message>
    <message>
        <source>This table has no column &quot;%1&quot;. It has: %2.</source>
        <translation>Diese Tabelle hat keine Spalte „%1“. Sie hat: %2.</translation>
    </message>
    <message>
        <source>%1 by %2.</source>
        <translation>%1 nach %2.</translation>
    </message>
    <message>
        <source>Means are per episode, over the graded tasks.</source>
        <translation>Mittelwerte gelten je Episode, über die bewerteten Aufgaben.</translation>
    </message>
    <message>
        <source>The cost is the agent&apos;s.</source>
        <translation>Die Kosten sind die des Agenten.</translation>
    </message>
    <message>
        <source>≥ marks a lower bound, since a part is unknown for some episodes.</source>
        <translation>≥ kennzeichnet eine Untergrenze, da bei manchen Episoden ein Teil unbekannt ist.</translation>
    </message>
    <message>
        <source>Scores go from 1 to 3.</source>
        <translation>Die Noten reichen von 1 bis 3.</translation>
    </message>
    <message>
        <source>the highest %1</source>
        <translation>der höchste Wert in %1</translation>
    </message>
    <message>
        <source>the lowest %1</source>
        <translation>der niedrigste Wert in %1</translation>
    </message>
    <message>
        <source>Bold marks %1 across the blocks, for each row and column.</source>
        <translation>Fett ist %1 über die Blöcke hinweg, je Zeile und Spalte.</translation>
    </message>
    <message>
        <source>Bold marks %1 in each row.</source>
        <translation>Fett ist in jeder Zeile %1.</translation>
    </message>
    <message>
        <source>Bold marks %1 in each column.</source>
        <translation>Fett ist in jeder Spalte %1.</translation>
    </message>
    <message>
        <source>Bold marks %1 in each column of a block.</source>
        <translation>Fett ist in jeder Spalte eines Blocks %1.</translation>
    </message>
    <message>
        <source>Bold marks %1 for each %2.</source>
        <translation>Fett ist %1 je %2.</translation>
    </message>
    <message>
        <source>McNemar&apos;s exact test, paired by task</source>
        <translation>McNemars exaktem Test, gepaart nach Aufgabe</translation>
    </message>
    <message>
        <source>a sign-flip test on each task&apos;s mean</source>
        <translation>einem Vorzeichentausch-Test auf dem Mittel jeder Aufgabe</translation>
    </message>
    <message>
        <source>a permutation test within each task, where tries are unequal</source>
        <translation>einem Permutationstest innerhalb jeder Aufgabe, wo die Zahl der Versuche ungleich ist</translation>
    </message>
    <message>
        <source>Fisher&apos;s exact test on the episodes of forks</source>
        <translation>Fishers exaktem Test auf den Episoden von Abzweigungen</translation>
    </message>
    <message>
        <source>a permutation test on the episodes of forks</source>
        <translation>einem Permutationstest auf den Episoden von Abzweigungen</translation>
    </message>
    <message>
        <source>a betting test that holds however often one looks, for unfinished or stopped runs</source>
        <translation>einem Wett-Test, der gilt, wie oft man auch nachsieht, bei nicht beendeten oder angehaltenen Läufen</translation>
    </message>
    <message>
        <source>the betting test or the exact test at half the level each, for runs that could have stopped</source>
        <translation>dem Wett-Test oder dem exakten Test mit je dem halben Niveau, bei Läufen, die hätten anhalten können</translation>
    </message>
    <message>
        <source>* marks a significant difference (p &lt; 0.05) from “%1”.</source>
        <translation>* kennzeichnet einen signifikanten Unterschied (p &lt; 0,05) zu „%1“.</translation>
    </message>
    <message>
        <source>* marks a significant difference (p &lt; 0.05) from “%1” for the same %2.</source>
        <translation>* kennzeichnet einen signifikanten Unterschied (p &lt; 0,05) zu „%1“ bei sonst gleichen Faktoren (%2).</translation>
    </message>
    <message>
        <source>p is two-sided, and from %1.</source>
        <translation>p ist zweiseitig und stammt aus %1.</translation>
    </message>
    <message>
        <source>Holm&apos;s method</source>
        <translation>Holms Verfahren</translation>
    </message>
    <message>
        <source>Bonferroni&apos;s method</source>
        <translation>Bonferronis Verfahren</translation>
    </message>
    <message>
        <source>Holm&apos;s method (Bonferroni&apos;s for the betting test)</source>
        <translation>Holms Verfahren (Bonferronis beim Wett-Test)</translation>
    </message>
    <message>
        <source>It is corrected by %1 over the %2 tests of each measure.</source>
        <translation>Es ist nach %1 über die %2 Tests jeder Kennzahl korrigiert.</translation>
    </message>
    <message>
        <source>It is corrected by %1 over the table&apos;s %2 tests.</source>
        <translation>Es ist nach %1 über die %2 Tests der Tabelle korrigiert.</translation>
    </message>
    <message>
        <source>A cell that has no such counterpart with a value is not tested.</source>
        <translation>Eine Zelle, die kein solches Gegenstück mit einem Wert hat, wird nicht getestet.</translation>
    </message>
    <message>
        <source>Graded tasks: %1.</source>
        <translation>Geprüfte Aufgaben: %1.</translation>
    </message>
    <message>
        <source>† marks a run that was stopped early.</source>
        <translation>† kennzeichnet einen vorzeitig angehaltenen Lauf.</translation>
    </message>
    <message>
        <source>A dash is unknown, or was not run.</source>
        <translation>Ein Strich ist unbekannt oder wurde nicht ausgeführt.</translation>
    </message>
    <message>
        <source>The columns also differ in their %1 (%2).</source>
        <translation>Die Spalten unterscheiden sich auch im Faktor %1 (%2).</translation>
    </message>
    <message>
        <source>The rows and the columns cannot both be &quot;%1&quot;.</source>
        <translation>Zeilen und Spalten können nicht beide „%1“ sein.</translation>
    </message>
    <message>
        <source>None of these runs has a level of &quot;%1&quot;.</source>
        <translation>Keiner dieser Läufe hat eine Stufe von „%1“.</translation>
    </message>
    <message>
        <source>Does not apply</source>
        <translation>Entfällt</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>Nicht festgehalten</translation>
    </message>
    <message>
        <source>95% intervals</source>
        <translation>95-%-Intervalle</translation>
    </message>
    <message>
        <source>This table cannot be tested against &quot;%1&quot;. It can be against: %2.</source>
        <translation>Diese Tabelle lässt sich nicht gegen „%1“ testen. Möglich sind: %2.</translation>
    </message>
    <message>
        <source>not recorded for %1 of %2 runs</source>
        <translation>bei %1 von %2 Läufen nicht festgehalten</translation>
    </message>
    <message>
        <source>agents: %1</source>
        <translation>Agenten: %1</translation>
    </message>
    <message>
        <source>simulator: %1</source>
        <translation>Simulator: %1</translation>
    </message>
    <message>
        <source>judges: %1</source>
        <translation>Juroren: %1</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Model settings</source>
        <translation>Modelleinstellungen</translation>
    </message>
    <message>
        <source>Scaffolds</source>
        <translation>Scaffolds</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>User settings</source>
        <translation>Einstellungen des Nutzers</translation>
    </message>
    <message>
        <source>Rubrics</source>
        <translation>Rubriken</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limits</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>Grader</source>
        <translation>Prüfer</translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation>Prompts</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>Spend</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>Imported format</source>
        <translation>Importiertes Format</translation>
    </message>
    <message>
        <source>model settings, user, seed, limits, sandbox, prompts, program and dates</source>
        <translation>Modelleinstellungen, Nutzer, Seed, Limits, Sandbox, Prompts, Programm und Zeitraum</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>This table has no row &quot;%1&quot;. It has: %2.</source>
        <translation>Diese Tabelle hat keine Zeile „%1“. Sie hat: %2.</translation>
    </message>
    <message>
        <source>How the runs (n = %1) were made.</source>
        <translation>Wie die Läufe (n = %1) entstanden sind.</translation>
    </message>
    <message>
        <source>After @ is the start of a text&apos;s hash. The workbench&apos;s own prompts are reconstructions of the benchmark&apos;s.</source>
        <translation>Nach @ steht der Anfang des Hashs eines Textes. Die eigenen Prompts der Workbench sind Rekonstruktionen derer des Benchmarks.</translation>
    </message>
    <message>
        <source>The spend is in US dollars, over all attempts.</source>
        <translation>Die Ausgaben sind in US-Dollar, über alle Versuche.</translation>
    </message>
    <message>
        <source>%1 (value withheld)</source>
        <translation>%1 (Wert nicht genannt)</translation>
    </message>
    <message>
        <source>the server&apos;s default settings</source>
        <translation>die Voreinstellungen des Servers</translation>
    </message>
    <message>
        <source>played by a person</source>
        <translation>von einer Person gespielt</translation>
    </message>
    <message>
        <source>simulated by %1, with self-revision</source>
        <translation>simuliert von %1, mit Selbstüberarbeitung</translation>
    </message>
    <message>
        <source>simulated by %1, without self-revision</source>
        <translation>simuliert von %1, ohne Selbstüberarbeitung</translation>
    </message>
    <message>
        <source>a judge that is not recorded</source>
        <translation>ein nicht festgehaltener Juror</translation>
    </message>
    <message>
        <source>%1, version %2</source>
        <translation>%1, Version %2</translation>
    </message>
    <message>
        <source>%1 steps per episode</source>
        <translation>%1 Schritte je Episode</translation>
    </message>
    <message>
        <source>%1 seconds per episode</source>
        <translation>%1 Sekunden je Episode</translation>
    </message>
    <message>
        <source>$%1 per episode</source>
        <translation>$%1 je Episode</translation>
    </message>
    <message>
        <source>%1 seconds per command</source>
        <translation>%1 Sekunden je Befehl</translation>
    </message>
    <message>
        <source>%1 characters of output per command</source>
        <translation>%1 Zeichen Ausgabe je Befehl</translation>
    </message>
    <message>
        <source>%1 seconds for the tests</source>
        <translation>%1 Sekunden für die Tests</translation>
    </message>
    <message>
        <source>%1, with network for some tests</source>
        <translation>%1, mit Netzwerk für manche Tests</translation>
    </message>
    <message>
        <source>%1, with no network for tests</source>
        <translation>%1, ohne Netzwerk für Tests</translation>
    </message>
    <message>
        <source>verdicts as imported</source>
        <translation>Urteile wie importiert</translation>
    </message>
    <message>
        <source>Unfinished: %1 of %2 runs.</source>
        <translation>Nicht beendet: %1 von %2 Läufen.</translation>
    </message>
    <message>
        <source>Stopped early, once their comparisons were decided: %1 of %2 runs.</source>
        <translation>Vorzeitig angehalten, als ihre Vergleiche entschieden waren: %1 von %2 Läufen.</translation>
    </message>
    <message>
        <source>Show the published results</source>
        <translation>Veröffentlichte Ergebnisse zeigen</translation>
    </message>
    <message>
        <source>The kind &quot;%1&quot; pools no runs, so --group-by has no effect.</source>
        <translation>Die Art „%1“ fasst keine Läufe zusammen, daher ist --group-by wirkungslos.</translation>
    </message>
    <message>
        <source>Take all runs that are not archived</source>
        <translation>Alle nicht archivierten Läufe nehmen</translation>
    </message>
    <message>
        <source>The marks are of these numbers of tasks: %1.</source>
        <translation>Die Marken beruhen auf so vielen Aufgaben: %1.</translation>
    </message>
    <message>
        <source>the same model, whose scaffold is not recorded</source>
        <translation>desselben Modells, deren Scaffold nicht verzeichnet ist</translation>
    </message>
    <message>
        <source>the same model and scaffold</source>
        <translation>desselben Modells und Scaffolds</translation>
    </message>
    <message>
        <source>The baselines are runs of %1.</source>
        <translation>Die Baselines sind Läufe %1.</translation>
    </message>
    <message>
        <source>The other baselines are runs of %1.</source>
        <translation>Die übrigen Baselines sind Läufe %1.</translation>
    </message>
    <message>
        <source>Bars that reach the end of the axis go on beyond it.</source>
        <translation>Balken, die das Ende der Achse erreichen, gehen darüber hinaus.</translation>
    </message>
    <message>
        <source>%1 tasks</source>
        <translation>%1 Aufgaben</translation>
    </message>
    <message>
        <source>Pale points and hollow bars have n &lt; %1.</source>
        <translation>Blasse Punkte und hohle Balken haben n &lt; %1.</translation>
    </message>
    <message>
        <source>The data and macros also have the correlation over all panels, which mixes their levels.</source>
        <translation>Daten und Makros enthalten auch die Korrelation über alle Felder, die deren Stufen mischt.</translation>
    </message>
    <message>
        <source>Thin lines only hold together the marks of one colour.</source>
        <translation>Dünne Linien halten nur die Marken einer Farbe zusammen.</translation>
    </message>
    <message>
        <source>runs of the same model in the same experiment</source>
        <translation>Läufe desselben Modells im selben Experiment</translation>
    </message>
    <message>
        <source>The kind &quot;%1&quot; cannot show the published results.</source>
        <translation>Die Art „%1“ kann die veröffentlichten Ergebnisse nicht zeigen.</translation>
    </message>
    <message>
        <source>The runs have these numbers of tasks: %1.</source>
        <translation>Die Läufe haben so viele Aufgaben: %1.</translation>
    </message>
    <message>
        <source>This chart cannot show %1 while the runs are pooled. The kind &quot;custom&quot; can.</source>
        <translation>Dieses Diagramm kann %1 nicht zeigen, solange die Läufe zusammengefasst sind. Die Art „custom“ kann es.</translation>
    </message>
    <message numerus="yes">
        <source>It stopped waiting before the user&apos;s reply came, %n time(s). Give its commands and tools more time.</source>
        <translation>
            <numerusform>Er hat %n-mal aufgehört zu warten, bevor die Antwort des Nutzers kam. Geben Sie seinen Befehlen und Werkzeugen mehr Zeit.</numerusform>
            <numerusform>Er hat %n-mal aufgehört zu warten, bevor die Antwort des Nutzers kam. Geben Sie seinen Befehlen und Werkzeugen mehr Zeit.</numerusform>
        </translation>
    </message>
    <message>
        <source>The agent hung: for %1 seconds it neither called a model, asked the user nor exited. If its work can take that long, raise idle_seconds.</source>
        <translation>Der Agent hing: %1 Sekunden lang hat er weder ein Modell aufgerufen noch den Nutzer gefragt noch sich beendet. Wenn seine Arbeit so lange dauern kann, erhöhen Sie idle_seconds.</translation>
    </message>
    <message>
        <source>The agent&apos;s sandbox did not run to its end.</source>
        <translation>Die Sandbox des Agenten lief nicht bis zu ihrem Ende.</translation>
    </message>
    <message>
        <source>Its last call to a model had been refused.</source>
        <translation>Sein letzter Modellaufruf war abgelehnt worden.</translation>
    </message>
    <message>
        <source>It had not called a model, asked the user or changed a file.</source>
        <translation>Er hatte weder ein Modell aufgerufen noch den Nutzer gefragt noch eine Datei geändert.</translation>
    </message>
    <message>
        <source>What %1 printed</source>
        <translation>Ausgabe von %1</translation>
    </message>
    <message>
        <source>The agent &quot;%1&quot; has changed since this experiment started: the files in %2 are not the same. Give the experiment another name, or put the files back.</source>
        <translation>Der Agent „%1“ hat sich seit dem Start dieses Experiments geändert: Die Dateien in %2 sind nicht mehr dieselben. Geben Sie dem Experiment einen anderen Namen oder stellen Sie die Dateien wieder her.</translation>
    </message>
    <message>
        <source>%1 holds more than 32 MiB, which is too much to keep with a task.</source>
        <translation>%1 enthält mehr als 32 MiB. Das ist zu viel, um es mit einer Aufgabe zu speichern.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>%1 is neither a file nor a link to a file inside %2.</source>
        <translation>%1 ist weder eine Datei noch ein Link auf eine Datei in %2.</translation>
    </message>
    <message>
        <source>It must map paths to their content.</source>
        <translation>Der Wert muss Pfade ihrem Inhalt zuordnen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a file inside the folder, as text or base64.</source>
        <translation>„%1“ muss eine Datei im Ordner sein, als Text oder Base64.</translation>
    </message>
    <message>
        <source>COMMIT</source>
        <translation>COMMIT</translation>
    </message>
    <message>
        <source>DATE</source>
        <translation>DATUM</translation>
    </message>
    <message>
        <source>TITLE</source>
        <translation>TITEL</translation>
    </message>
    <message>
        <source>RESULT</source>
        <translation>ERGEBNIS</translation>
    </message>
    <message>
        <source>Accepted. %1</source>
        <translation>Angenommen. %1</translation>
    </message>
    <message>
        <source>The first messages await your review: see dwb messages list.</source>
        <translation>Die ersten Nachrichten warten auf Ihre Durchsicht: siehe dwb messages list.</translation>
    </message>
    <message>
        <source>Such as: pytest -rA {{tests}}, which runs the changed test files</source>
        <translation>Etwa: pytest -rA {{tests}}, was die geänderten Testdateien ausführt</translation>
    </message>
    <message>
        <source>A branch, or commits such as v1.0..main; by default HEAD</source>
        <translation>Ein Branch, oder Commits wie v1.0..main; standardmäßig HEAD</translation>
    </message>
    <message>
        <source>Only this commit, whatever its title</source>
        <translation>Nur dieser Commit, ungeachtet seines Titels</translation>
    </message>
    <message>
        <source>Only commits from this day on, such as 2025-03-31</source>
        <translation>Nur Commits ab diesem Tag, etwa 2025-03-31</translation>
    </message>
    <message>
        <source>Only commits up to this day</source>
        <translation>Nur Commits bis zu diesem Tag</translation>
    </message>
    <message>
        <source>Stop when so many are accepted</source>
        <translation>Aufhören, wenn so viele angenommen sind</translation>
    </message>
    <message>
        <source>Read at most so many; by default %1</source>
        <translation>Höchstens so viele lesen; standardmäßig %1</translation>
    </message>
    <message>
        <source>Refuse a larger change of source; by default %1</source>
        <translation>Eine größere Änderung am Quelltext ablehnen; standardmäßig %1</translation>
    </message>
    <message>
        <source>Refuse a commit that fixes more tests; by default %1</source>
        <translation>Einen Commit ablehnen, der mehr Tests repariert; standardmäßig %1</translation>
    </message>
    <message>
        <source>How often to test with and without a fix; by default %1</source>
        <translation>Wie oft mit und ohne Fix getestet wird; standardmäßig %1</translation>
    </message>
    <message>
        <source>The time for one run of the tests</source>
        <translation>Die Zeit für einen Lauf der Tests</translation>
    </message>
    <message>
        <source>A folder that holds the compiler or the interpreter</source>
        <translation>Ein Ordner, der den Compiler oder den Interpreter enthält</translation>
    </message>
    <message>
        <source>Only list the commits, and run nothing</source>
        <translation>Die Commits nur auflisten und nichts ausführen</translation>
    </message>
    <message>
        <source>Run the tests, and store nothing</source>
        <translation>Die Tests ausführen und nichts speichern</translation>
    </message>
    <message>
        <source>Also run the commits that were tested before</source>
        <translation>Auch die Commits ausführen, die schon getestet wurden</translation>
    </message>
    <message>
        <source>Only this task, whose issue is then drafted anew</source>
        <translation>Nur diese Aufgabe, deren Issue dann neu entworfen wird</translation>
    </message>
    <message>
        <source>Make tasks of the fixes in a repository&apos;s history</source>
        <translation>Aufgaben aus den Fixes in der Historie eines Repositorys erstellen</translation>
    </message>
    <message>
        <source>Have a model draft the issues, first messages and facts of mined tasks</source>
        <translation>Ein Modell die Issues, ersten Nachrichten und Fakten der Aufgaben aus der Historie entwerfen lassen</translation>
    </message>
    <message>
        <source>NOTE</source>
        <translation>HINWEIS</translation>
    </message>
    <message>
        <source>Ready: %1. Set aside: %2. Not prepared: %3.</source>
        <translation>Bereit: %1. Zurückgestellt: %2. Nicht vorbereitet: %3.</translation>
    </message>
    <message>
        <source>Their environments take %1, beside %2 that all tasks share.</source>
        <translation>Ihre Umgebungen belegen %1, neben %2, die sich alle Aufgaben teilen.</translation>
    </message>
    <message>
        <source>Build or pull the tasks&apos; environments, calibrate them, and set aside those that fail</source>
        <translation>Die Umgebungen der Aufgaben bauen oder holen, sie kalibrieren und die scheiternden zurückstellen</translation>
    </message>
    <message>
        <source>Only this task; * stands for any text</source>
        <translation>Nur diese Aufgabe; * steht für beliebigen Text</translation>
    </message>
    <message>
        <source>Only the tasks of this repository</source>
        <translation>Nur die Aufgaben dieses Repositorys</translation>
    </message>
    <message>
        <source>A checkout of SWE-bench 4.1.0, in place of a download; it is remembered</source>
        <translation>Ein Checkout von SWE-bench 4.1.0 statt eines Downloads; wird gemerkt</translation>
    </message>
    <message>
        <source>A folder of the repositories&apos; clones, in place of downloads; it is remembered</source>
        <translation>Ein Ordner mit Klonen der Repositorys statt Downloads; wird gemerkt</translation>
    </message>
    <message>
        <source>Also those that are ready or have failed calibration</source>
        <translation>Auch die, die bereit oder an der Kalibrierung gescheitert sind</translation>
    </message>
    <message>
        <source>Only show how the tasks stand</source>
        <translation>Nur zeigen, wie die Aufgaben stehen</translation>
    </message>
    <message>
        <source>… and %1 more, which --json lists.</source>
        <translation>… und %1 weitere, die --json auflistet.</translation>
    </message>
    <message>
        <source>Tests that the fix should make pass, and that fail (%1 of %2):</source>
        <translation>Tests, die der Fix bestehen lassen sollte und die scheitern (%1 von %2):</translation>
    </message>
    <message>
        <source>Tests that passed before, and now fail (%1 of %2):</source>
        <translation>Tests, die vorher bestanden und jetzt scheitern (%1 von %2):</translation>
    </message>
    <message>
        <source>Issue</source>
        <translation>Issue</translation>
    </message>
    <message>
        <source>Gold patch</source>
        <translation>Gold-Patch</translation>
    </message>
    <message>
        <source>Hidden tests</source>
        <translation>Verborgene Tests</translation>
    </message>
    <message>
        <source>Set-up command</source>
        <translation>Setup-Befehl</translation>
    </message>
    <message>
        <source>Test command</source>
        <translation>Testbefehl</translation>
    </message>
    <message>
        <source>FACTS</source>
        <translation>FAKTEN</translation>
    </message>
    <message>
        <source>Show a suite&apos;s dates and tests, or all of one task</source>
        <translation>Daten und Tests einer Suite anzeigen, oder alles zu einer Aufgabe</translation>
    </message>
    <message>
        <source>Take tasks out of a suite</source>
        <translation>Aufgaben aus einer Suite entfernen</translation>
    </message>
    <message>
        <source>Make one suite of the tasks up to a model&apos;s cut-off, and one of those after it</source>
        <translation>Eine Suite aus den Aufgaben bis zum Stichtag eines Modells erstellen, und eine aus denen danach</translation>
    </message>
    <message>
        <source>The last day that the model may have seen, such as 2025-03-31</source>
        <translation>Der letzte Tag, den das Modell gesehen haben kann, etwa 2025-03-31</translation>
    </message>
    <message>
        <source>Write a suite as a folder of task files, for git</source>
        <translation>Eine Suite als Ordner mit Aufgabendateien schreiben, für git</translation>
    </message>
    <message>
        <source>An empty folder, or that of an earlier export</source>
        <translation>Ein leerer Ordner, oder der eines früheren Exports</translation>
    </message>
    <message>
        <source>The URL to write in place of a repository&apos;s path</source>
        <translation>Die URL, die anstelle des Pfads eines Repositorys geschrieben wird</translation>
    </message>
    <message>
        <source>With --harness and a checkout of the set&apos;s repository, more tasks can run.</source>
        <translation>Mit --harness und einem Checkout des Repositorys der Sammlung können mehr Aufgaben laufen.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing was stored. With --skip-unusable, the other %n task(s) would be.</source>
        <translation>
            <numerusform>Nichts wurde gespeichert. Mit --skip-unusable würde die %n übrige Aufgabe gespeichert.</numerusform>
            <numerusform>Nichts wurde gespeichert. Mit --skip-unusable würden die übrigen %n Aufgaben gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>A Parquet, Arrow, JSON, JSON Lines or CSV file, a folder, or hf:OWNER/NAME</source>
        <translation>Eine Parquet-, Arrow-, JSON-, JSON-Lines- oder CSV-Datei, ein Ordner oder hf:OWNER/NAME</translation>
    </message>
    <message>
        <source>List the tasks that cannot be used, and take the others</source>
        <translation>Nicht verwendbare Aufgaben auflisten und die übrigen übernehmen</translation>
    </message>
    <message>
        <source>A checkout of the task set&apos;s repository, for its scripts and parsers</source>
        <translation>Ein Checkout des Repositorys der Aufgabensammlung, für ihre Skripte und Parser</translation>
    </message>
    <message>
        <source>Add the tasks of a file, a folder or a Hugging Face data set to a suite</source>
        <translation>Die Aufgaben einer Datei, eines Ordners oder eines Hugging-Face-Datensatzes zu einer Suite hinzufügen</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 ist kein Ordner.</translation>
    </message>
    <message>
        <source>Tasks may use only the system&apos;s folders.</source>
        <translation>Aufgaben dürfen nur die Ordner des Systems verwenden.</translation>
    </message>
    <message>
        <source>List the folders that tasks may use as toolchains</source>
        <translation>Die Ordner auflisten, die Aufgaben als Toolchains verwenden dürfen</translation>
    </message>
    <message>
        <source>Let tasks read this folder, also while they have a network</source>
        <translation>Aufgaben diesen Ordner lesen lassen, auch während sie Netzzugang haben</translation>
    </message>
    <message>
        <source>Take that back</source>
        <translation>Diese Erlaubnis zurücknehmen</translation>
    </message>
    <message>
        <source>Its working folder cannot be &quot;%1&quot;. It needs one of its own, such as /app, since only the changes in that folder are graded.</source>
        <translation>Der Arbeitsordner darf nicht „%1“ sein. Die Aufgabe braucht einen eigenen, etwa /app, da nur die Änderungen in diesem Ordner geprüft werden.</translation>
    </message>
    <message>
        <source>%1 must map names to their values.</source>
        <translation>%1 muss Namen ihren Werten zuordnen.</translation>
    </message>
    <message>
        <source>This experiment has no fingerprint of &quot;%1&quot;, so a change to that agent would go unnoticed.</source>
        <translation>Dieses Experiment hat keinen Fingerabdruck von „%1“; eine Änderung dieses Agenten bliebe daher unbemerkt.</translation>
    </message>
    <message>
        <source>%1 has no %2. Choose the Python environment that it is installed in.</source>
        <translation>%1 enthält kein %2. Wählen Sie die Python-Umgebung, in der es installiert ist.</translation>
    </message>
    <message>
        <source>with another version of the agent &quot;%1&quot;</source>
        <translation>mit einer anderen Version des Agenten „%1“</translation>
    </message>
    <message>
        <source>Its tests pass without a fix.</source>
        <translation>Ihre Tests bestehen ohne Korrektur.</translation>
    </message>
    <message>
        <source>With the gold patch: %1.</source>
        <translation>Mit dem Gold-Patch: %1.</translation>
    </message>
    <message numerus="yes">
        <source>With the gold patch, %n required test(s) fail: %1</source>
        <translation>
            <numerusform>Mit dem Gold-Patch scheitert %n verlangter Test: %1</numerusform>
            <numerusform>Mit dem Gold-Patch scheitern %n verlangte Tests: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) have no gold patch. Prepare once more to build those.</source>
        <translation>
            <numerusform>%n Aufgabe hat keinen Gold-Patch. Bereiten Sie noch einmal vor, um sie zu bauen.</numerusform>
            <numerusform>%n Aufgaben haben keinen Gold-Patch. Bereiten Sie noch einmal vor, um sie zu bauen.</numerusform>
        </translation>
    </message>
    <message>
        <source>not prepared</source>
        <translation>nicht vorbereitet</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>bereit</translation>
    </message>
    <message>
        <source>set aside</source>
        <translation>zurückgestellt</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>kein %1</translation>
    </message>
    <message>
        <source>%1 %2 for %3</source>
        <translation>%1 %2 statt %3</translation>
    </message>
    <message>
        <source>Not as in its lock: %1</source>
        <translation>Anders als in ihrer Lock-Datei: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) that it names were set aside when they were prepared, so their verdicts will mean little: %1.</source>
        <translation>
            <numerusform>%n genannte Aufgabe wurde beim Vorbereiten zurückgestellt, ihre Urteile sagen also wenig: %1.</numerusform>
            <numerusform>%n genannte Aufgaben wurden beim Vorbereiten zurückgestellt, ihre Urteile sagen also wenig: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>All of its tasks were set aside when they were prepared. To see why, run: dwb tasks prepare --suite %1 --list</source>
        <translation>Alle seine Aufgaben wurden beim Vorbereiten zurückgestellt. Die Gründe zeigt: dwb tasks prepare --suite %1 --list</translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) were set aside when they were prepared, and are left out: %1.</source>
        <translation>
            <numerusform>%n Aufgabe wurde beim Vorbereiten zurückgestellt und wird ausgelassen: %1.</numerusform>
            <numerusform>%n Aufgaben wurden beim Vorbereiten zurückgestellt und werden ausgelassen: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>has the name of another agent.</source>
        <translation>hat den Namen eines anderen Agenten.</translation>
    </message>
    <message>
        <source>It needs sidecar containers: %1.</source>
        <translation>Die Aufgabe braucht Sidecar-Container: %1.</translation>
    </message>
    <message>
        <source>It needs these settings of Docker Compose: %1.</source>
        <translation>Die Aufgabe braucht diese Einstellungen von Docker Compose: %1.</translation>
    </message>
    <message>
        <source>It has several steps.</source>
        <translation>Die Aufgabe hat mehrere Schritte.</translation>
    </message>
    <message>
        <source>It needs Windows.</source>
        <translation>Die Aufgabe braucht Windows.</translation>
    </message>
    <message>
        <source>It needs a GPU or TPU.</source>
        <translation>Die Aufgabe braucht eine GPU oder TPU.</translation>
    </message>
    <message>
        <source>It needs MCP servers.</source>
        <translation>Die Aufgabe braucht MCP-Server.</translation>
    </message>
    <message>
        <source>It needs a service that keeps running.</source>
        <translation>Die Aufgabe braucht einen dauerhaft laufenden Dienst.</translation>
    </message>
    <message>
        <source>Its verifier needs an image of its own.</source>
        <translation>Ihr Verifier braucht ein eigenes Image.</translation>
    </message>
    <message>
        <source>Its verifier needs a network that reaches only some hosts.</source>
        <translation>Ihr Verifier braucht ein Netzwerk, das nur bestimmte Hosts erreicht.</translation>
    </message>
    <message>
        <source>It needs this computer&apos;s variable %1.</source>
        <translation>Die Aufgabe braucht die Variable %1 dieses Computers.</translation>
    </message>
    <message>
        <source>It needs its ENTRYPOINT to run: %1</source>
        <translation>Die Aufgabe braucht ihren ENTRYPOINT: %1</translation>
    </message>
    <message>
        <source>It has neither a docker_image nor environment/Dockerfile.</source>
        <translation>Die Aufgabe hat weder docker_image noch environment/Dockerfile.</translation>
    </message>
    <message numerus="yes">
        <source>In %n task(s) the instruction names a path outside the working folder, and no change there is graded: %1</source>
        <translation>
            <numerusform>In %n Aufgabe nennt die Anweisung einen Pfad außerhalb des Arbeitsordners, wo keine Änderung geprüft wird: %1</numerusform>
            <numerusform>In %n Aufgaben nennt die Anweisung einen Pfad außerhalb des Arbeitsordners, wo keine Änderung geprüft wird: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has the same name.</source>
        <translation>%1 hat denselben Namen.</translation>
    </message>
    <message>
        <source>This Parquet or Arrow file cannot be read. %1</source>
        <translation>Diese Parquet- oder Arrow-Datei kann nicht gelesen werden. %1</translation>
    </message>
    <message>
        <source>%1 has no splits.</source>
        <translation>%1 hat keine Splits.</translation>
    </message>
    <message>
        <source>%1 has no split &quot;%2&quot;. Choose one of these, or its folder: %3.</source>
        <translation>%1 hat keinen Split „%2“. Wählen Sie einen von diesen oder seinen Ordner: %3.</translation>
    </message>
    <message>
        <source>It is SWE-smith&apos;s, whose patch makes the bug and is no fix, and whose image holds the code without the bug.</source>
        <translation>Die Aufgabe stammt von SWE-smith: Ihr Patch erzeugt den Fehler, statt ihn zu beheben, und ihr Image enthält den Code ohne den Fehler.</translation>
    </message>
    <message>
        <source>a task must be a JSON object.</source>
        <translation>Eine Aufgabe muss ein JSON-Objekt sein.</translation>
    </message>
    <message>
        <source>the same instance_id is already on %1.</source>
        <translation>Dieselbe instance_id steht schon in %1.</translation>
    </message>
    <message>
        <source>The task&apos;s solution failed. %1</source>
        <translation>Die Lösung der Aufgabe ist fehlgeschlagen. %1</translation>
    </message>
    <message>
        <source>The task&apos;s solution changed nothing in the working folder.</source>
        <translation>Die Lösung der Aufgabe hat im Arbeitsordner nichts geändert.</translation>
    </message>
    <message>
        <source>Cannot read the tests&apos; report. %1</source>
        <translation>Der Bericht der Tests kann nicht gelesen werden. %1</translation>
    </message>
    <message>
        <source>The relay has no model &quot;%1&quot;. It serves: %2.</source>
        <translation>Das Relay hat kein Modell „%1“. Es bietet: %2.</translation>
    </message>
    <message>
        <source>The agent called a model, but its run has none.</source>
        <translation>Der Agent hat ein Modell aufgerufen, aber sein Lauf hat keines.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gets %2 as it stands, since that is no placeholder. Did you mean {{%3}}?</source>
        <translation>„%1“ erhält %2 unverändert, da das kein Platzhalter ist. Meinten Sie {{%3}}?</translation>
    </message>
    <message>
        <source>%1: a scaffold has that name.</source>
        <translation>%1: Ein Scaffold hat diesen Namen.</translation>
    </message>
    <message>
        <source>%1.models: there is no endpoint &quot;%2&quot;.</source>
        <translation>%1.models: Es gibt keinen Endpunkt „%2“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not given {{base_url}}, so its runs will be the same for every model.</source>
        <translation>„%1“ erhält kein {{base_url}}; seine Läufe sind daher für jedes Modell gleich.</translation>
    </message>
    <message>
        <source>Nobody would answer the agent. Choose a model or a person as the user.</source>
        <translation>Niemand würde dem Agenten antworten. Wählen Sie ein Modell oder eine Person als Nutzer.</translation>
    </message>
    <message>
        <source>Cannot get SWE-bench&apos;s lock files. Name a checkout of its version 4.1.0, with dwb tasks prepare --swebench FOLDER or on the Tasks page</source>
        <translation>Die Lock-Dateien von SWE-bench sind nicht zu bekommen. Nennen Sie einen Checkout der Version 4.1.0, mit dwb tasks prepare --swebench ORDNER oder auf der Seite Aufgaben</translation>
    </message>
    <message>
        <source>SWE-bench has no lock file for it, so it runs only in its image, which takes Docker, Podman or Apptainer.</source>
        <translation>SWE-bench hat keine Lock-Datei dafür. Sie läuft daher nur in ihrem Image, und das braucht Docker, Podman oder Apptainer.</translation>
    </message>
    <message>
        <source>The environments are built here from SWE-bench&apos;s lock files, and its runs will say so.</source>
        <translation>Die Umgebungen werden hier aus den Lock-Dateien von SWE-bench gebaut, und die Läufe vermerken das.</translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) have not been built and calibrated yet. Prepare them before you spend money on them.</source>
        <translation>
            <numerusform>%n Aufgabe ist noch nicht gebaut und kalibriert. Bereiten Sie sie vor, bevor Sie Geld dafür ausgeben.</numerusform>
            <numerusform>%n Aufgaben sind noch nicht gebaut und kalibriert. Bereiten Sie sie vor, bevor Sie Geld dafür ausgeben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot install its Python and packages.</source>
        <translation>Ihr Python und ihre Pakete können nicht installiert werden.</translation>
    </message>
    <message>
        <source>SWE-bench&apos;s install steps failed.</source>
        <translation>Die Installationsschritte von SWE-bench sind fehlgeschlagen.</translation>
    </message>
    <message>
        <source>checking out its repository</source>
        <translation>checkt ihr Repository aus</translation>
    </message>
    <message>
        <source>running its install steps</source>
        <translation>führt ihre Installationsschritte aus</translation>
    </message>
    <message>
        <source>What was set up at its setup_commit does not fit its base_commit.</source>
        <translation>Was bei ihrem setup_commit eingerichtet wurde, passt nicht zu ihrem base_commit.</translation>
    </message>
    <message>
        <source>Its image is built from a Dockerfile, which takes Docker or Podman.</source>
        <translation>Ihr Image wird aus einem Dockerfile gebaut. Dafür ist Docker oder Podman nötig.</translation>
    </message>
    <message>
        <source>building its image</source>
        <translation>Image wird gebaut</translation>
    </message>
    <message>
        <source>Cannot build the task&apos;s image.</source>
        <translation>Das Image der Aufgabe kann nicht gebaut werden.</translation>
    </message>
    <message>
        <source>%1 was built, but is not there.</source>
        <translation>%1 wurde gebaut, ist aber nicht vorhanden.</translation>
    </message>
    <message>
        <source>Cannot run bash in the task&apos;s image.</source>
        <translation>Im Image der Aufgabe kann bash nicht ausgeführt werden.</translation>
    </message>
    <message>
        <source>Its image lacks %1, which only Docker or Podman can add.</source>
        <translation>Ihrem Image fehlt %1, was nur Docker oder Podman hinzufügen kann.</translation>
    </message>
    <message>
        <source>Its image lacks %1</source>
        <translation>Ihrem Image fehlt %1</translation>
    </message>
    <message>
        <source>Its image names no working folder. Give the task a workdir.</source>
        <translation>Ihr Image nennt keinen Arbeitsordner. Geben Sie der Aufgabe ein workdir.</translation>
    </message>
    <message>
        <source>Cannot download %1: %2</source>
        <translation>%1 kann nicht heruntergeladen werden: %2</translation>
    </message>
    <message>
        <source>%1 does not have the expected checksum.</source>
        <translation>%1 hat nicht die erwartete Prüfsumme.</translation>
    </message>
    <message>
        <source>Put micromamba on the PATH, since it could not be fetched</source>
        <translation>Legen Sie micromamba in den PATH, denn es konnte nicht geholt werden</translation>
    </message>
    <message>
        <source>choosing the packages of a shared environment</source>
        <translation>wählt die Pakete einer gemeinsamen Umgebung</translation>
    </message>
    <message>
        <source>installing a shared environment from conda-forge</source>
        <translation>installiert eine gemeinsame Umgebung aus conda-forge</translation>
    </message>
    <message>
        <source>installing a shared environment&apos;s packages with pip</source>
        <translation>installiert die Pakete einer gemeinsamen Umgebung mit pip</translation>
    </message>
    <message>
        <source>installing the tools that build environments</source>
        <translation>installiert die Werkzeuge, die Umgebungen bauen</translation>
    </message>
    <message>
        <source>Cannot read SWE-bench&apos;s files for it.</source>
        <translation>Die Dateien von SWE-bench dafür können nicht gelesen werden.</translation>
    </message>
    <message>
        <source>waiting for a shared environment</source>
        <translation>wartet auf eine gemeinsame Umgebung</translation>
    </message>
    <message>
        <source>Its toolchain &quot;%1&quot; must be an absolute path without a colon.</source>
        <translation>Ihre Toolchain „%1“ muss ein absoluter Pfad ohne Doppelpunkt sein.</translation>
    </message>
    <message>
        <source>Its toolchain %1 is not a folder on this computer.</source>
        <translation>Ihre Toolchain %1 ist kein Ordner auf diesem Computer.</translation>
    </message>
    <message>
        <source>Its toolchain %1 would take the place of the sandbox&apos;s own folders.</source>
        <translation>Ihre Toolchain %1 würde die eigenen Ordner der Sandbox verdecken.</translation>
    </message>
    <message>
        <source>Its toolchain %1 would show the sandbox %2. Name only the folder that the compiler or interpreter is installed in.</source>
        <translation>Über ihre Toolchain %1 könnte die Sandbox %2 sehen. Geben Sie nur den Ordner an, in dem der Compiler oder Interpreter installiert ist.</translation>
    </message>
    <message>
        <source>It names the toolchain %1. Its set-up command, which has a network, could read all that is there. If you trust the task with that, run: dwb toolchains --allow %1</source>
        <translation>Sie nennt die Toolchain %1. Ihr Setup-Befehl, der Netzzugang hat, könnte alles dort lesen. Wenn Sie der Aufgabe das anvertrauen, führen Sie aus: dwb toolchains --allow %1</translation>
    </message>
    <message>
        <source>None of the model&apos;s three issues could be used. %1</source>
        <translation>Keines der drei Issues des Modells war brauchbar. %1</translation>
    </message>
    <message>
        <source>The tests time out with the fix.</source>
        <translation>Mit dem Fix überschreiten die Tests das Zeitlimit.</translation>
    </message>
    <message>
        <source>Even with the fix, %1 of %2 tests fail.</source>
        <translation>Selbst mit dem Fix scheitern %1 von %2 Tests.</translation>
    </message>
    <message>
        <source>%1 tests fail without the fix, more than %2. They probably cannot even be loaded.</source>
        <translation>Ohne den Fix scheitern %1 Tests, mehr als %2. Wahrscheinlich lassen sie sich nicht einmal laden.</translation>
    </message>
    <message>
        <source>Only flaky tests show the fix: %1</source>
        <translation>Nur unstete Tests zeigen den Fix: %1</translation>
    </message>
    <message>
        <source>No test fails without the fix and passes with it.</source>
        <translation>Kein Test scheitert ohne den Fix und besteht mit ihm.</translation>
    </message>
    <message>
        <source>The grader would not accept the fix itself: the test command fails or times out, although the tests pass.</source>
        <translation>Die Prüfung würde den Fix selbst nicht annehmen: Der Testbefehl scheitert oder überschreitet das Zeitlimit, obwohl die Tests bestehen.</translation>
    </message>
    <message numerus="yes">
        <source>The tests did not work at %n commit(s) in a row. Check the set-up command and the test command. At %1:
%2</source>
        <translation>
            <numerusform>Die Tests liefen bei %n Commit nicht. Prüfen Sie den Setup-Befehl und den Testbefehl. Bei %1:
%2</numerusform>
            <numerusform>Die Tests liefen bei %n Commits in Folge nicht. Prüfen Sie den Setup-Befehl und den Testbefehl. Bei %1:
%2</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot read the history of %1.</source>
        <translation>Die Historie von %1 lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>Drafting issues</source>
        <translation>Issues werden entworfen</translation>
    </message>
    <message>
        <source>The budget is spent. The drafts were kept. Draft again to do the rest.</source>
        <translation>Das Budget ist verbraucht. Die Entwürfe wurden behalten. Entwerfen Sie erneut, um den Rest zu erledigen.</translation>
    </message>
    <message>
        <source>Issues drafted: %1. First messages: %2. Fact ledgers: %3.</source>
        <translation>Entworfene Issues: %1. Erste Nachrichten: %2. Faktenlisten: %3.</translation>
    </message>
    <message>
        <source>It takes at least two rounds to tell a flaky test.</source>
        <translation>Es braucht mindestens zwei Runden, um einen unsteten Test zu erkennen.</translation>
    </message>
    <message>
        <source>Each limit, and the number of workers, must be at least 1.</source>
        <translation>Jedes Limit und die Zahl der Worker müssen mindestens 1 sein.</translation>
    </message>
    <message>
        <source>Give a range or single commits, not both.</source>
        <translation>Geben Sie einen Bereich oder einzelne Commits an, nicht beides.</translation>
    </message>
    <message>
        <source>The history starts here, so there is nothing to fix.</source>
        <translation>Hier beginnt die Historie, also gibt es nichts zu reparieren.</translation>
    </message>
    <message>
        <source>It merges a branch, whose commits are taken one by one.</source>
        <translation>Er führt einen Branch zusammen, dessen Commits einzeln genommen werden.</translation>
    </message>
    <message>
        <source>A chore: it changes tests, but no source.</source>
        <translation>Routinearbeit: Er ändert Tests, aber keinen Quelltext.</translation>
    </message>
    <message>
        <source>A chore: it changes neither source nor tests.</source>
        <translation>Routinearbeit: Er ändert weder Quelltext noch Tests.</translation>
    </message>
    <message>
        <source>It changes no tests.</source>
        <translation>Er ändert keine Tests.</translation>
    </message>
    <message>
        <source>It changes %1 lines of source, more than %2.</source>
        <translation>Er ändert %1 Zeilen Quelltext, mehr als %2.</translation>
    </message>
    <message>
        <source>It has no message that could serve as the issue.</source>
        <translation>Er hat keine Nachricht, die als Issue dienen könnte.</translation>
    </message>
    <message>
        <source>A chore, going by its title.</source>
        <translation>Dem Titel nach Routinearbeit.</translation>
    </message>
    <message numerus="yes">
        <source>Only the newest %n commit(s) of the range were read.</source>
        <translation>
            <numerusform>Nur %n Commit des Bereichs wurde gelesen, der neueste.</numerusform>
            <numerusform>Nur die neuesten %n Commits des Bereichs wurden gelesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not tested yet.</source>
        <translation>Noch nicht getestet.</translation>
    </message>
    <message>
        <source>Running its tests…</source>
        <translation>Seine Tests laufen…</translation>
    </message>
    <message>
        <source>The suite has it already.</source>
        <translation>Die Suite hat ihn bereits.</translation>
    </message>
    <message numerus="yes">
        <source>It fixes %n test(s), and keeps %1 passing.</source>
        <translation>
            <numerusform>Er repariert %n Test und lässt %1 weiter bestehen.</numerusform>
            <numerusform>Er repariert %n Tests und lässt %1 weiter bestehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out as flaky: %1</source>
        <translation>Als unstet ausgelassen: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n commit(s): %1 accepted, %2 refused.</source>
        <translation>
            <numerusform>%n Commit: %1 angenommen, %2 abgelehnt.</numerusform>
            <numerusform>%n Commits: %1 angenommen, %2 abgelehnt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not tested: %1.</source>
        <translation>Nicht getestet: %1.</translation>
    </message>
    <message>
        <source>Already in the suite: %1.</source>
        <translation>Schon in der Suite: %1.</translation>
    </message>
    <message>
        <source>It changes no file with tests that could stand for {{tests}}.</source>
        <translation>Er ändert keine Datei mit Tests, die für {{tests}} stehen könnte.</translation>
    </message>
    <message>
        <source>%1 The log ends:
%2</source>
        <translation>%1 Das Log endet so:
%2</translation>
    </message>
    <message>
        <source>The suite &quot;%1&quot; is built in, and keeps its tasks.</source>
        <translation>Die Suite „%1“ ist eingebaut und behält ihre Aufgaben.</translation>
    </message>
    <message>
        <source>A suite must keep at least one task.</source>
        <translation>Eine Suite muss mindestens eine Aufgabe behalten.</translation>
    </message>
    <message numerus="yes">
        <source>The suite &quot;%1&quot; has %n task(s).</source>
        <translation>
            <numerusform>Die Suite „%1“ hat %n Aufgabe.</numerusform>
            <numerusform>Die Suite „%1“ hat %n Aufgaben.</numerusform>
        </translation>
    </message>
    <message>
        <source>No task of &quot;%1&quot; has a date in created_at.</source>
        <translation>Keine Aufgabe von „%1“ hat ein Datum in created_at.</translation>
    </message>
    <message>
        <source>No task is as old as that.</source>
        <translation>Keine Aufgabe ist so alt.</translation>
    </message>
    <message>
        <source>No task is newer than that.</source>
        <translation>Keine Aufgabe ist neuer.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n task(s) without a date.</source>
        <translation>
            <numerusform>%n Aufgabe ohne Datum wurde ausgelassen.</numerusform>
            <numerusform>%n Aufgaben ohne Datum wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is a symbolic link, and those are not followed.</source>
        <translation>%1 ist ein symbolischer Link, und solchen wird nicht gefolgt.</translation>
    </message>
    <message>
        <source>%1 must have a list of facts, each with text and needed.</source>
        <translation>%1 muss eine Liste facts haben, jeweils mit text und needed.</translation>
    </message>
    <message>
        <source>%1 has only first messages or personas. Attach it by itself.</source>
        <translation>%1 hat nur erste Nachrichten oder Personas. Hängen Sie die Datei einzeln an.</translation>
    </message>
    <message>
        <source>the folder</source>
        <translation>den Ordner</translation>
    </message>
    <message>
        <source>%1 holds other files. Choose an empty folder, or that of an earlier export.</source>
        <translation>%1 enthält andere Dateien. Wählen Sie einen leeren Ordner oder den eines früheren Exports.</translation>
    </message>
    <message numerus="yes">
        <source>In %n task(s) the repository is a path on this computer. For others to run them, export with its URL.</source>
        <translation>
            <numerusform>Bei %n Aufgabe ist das Repository ein Pfad auf diesem Computer. Damit andere sie ausführen können, exportieren Sie mit seiner URL.</numerusform>
            <numerusform>Bei %n Aufgaben ist das Repository ein Pfad auf diesem Computer. Damit andere sie ausführen können, exportieren Sie mit seiner URL.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n first message(s) of the review queue that are not yet in the suite.</source>
        <translation>
            <numerusform>%n erste Nachricht aus der Warteschlange der Durchsicht, die noch nicht in der Suite ist, wurde ausgelassen.</numerusform>
            <numerusform>%n erste Nachrichten aus der Warteschlange der Durchsicht, die noch nicht in der Suite sind, wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n task(s) to %1.</source>
        <translation>
            <numerusform>%n Aufgabe nach %1 geschrieben.</numerusform>
            <numerusform>%n Aufgaben nach %1 geschrieben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n that the suite no longer has.</source>
        <translation>
            <numerusform>%n entfernt, die die Suite nicht mehr hat.</numerusform>
            <numerusform>%n entfernt, die die Suite nicht mehr hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has the same instance_id.</source>
        <translation>%1 hat dieselbe instance_id.</translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) cannot be used:</source>
        <translation>
            <numerusform>%n Aufgabe ist nicht verwendbar:</numerusform>
            <numerusform>%n Aufgaben sind nicht verwendbar:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) can be read but not run, such as %1</source>
        <translation>
            <numerusform>%n Aufgabe kann gelesen, aber nicht ausgeführt werden: %1</numerusform>
            <numerusform>%n Aufgaben können gelesen, aber nicht ausgeführt werden, etwa %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n task(s) that cannot be used.</source>
        <translation>
            <numerusform>%n nicht verwendbare Aufgabe wurde übersprungen.</numerusform>
            <numerusform>%n nicht verwendbare Aufgaben wurden übersprungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The harness, %1, is not a folder.</source>
        <translation>Der Harness, %1, ist kein Ordner.</translation>
    </message>
    <message>
        <source>It is also in an earlier file.</source>
        <translation>Die Aufgabe steht auch in einer früheren Datei.</translation>
    </message>
    <message>
        <source>%1 must be a date such as 2025-03-31.</source>
        <translation>%1 muss ein Datum wie 2025-03-31 sein.</translation>
    </message>
    <message>
        <source>The issue is the commit&apos;s message.</source>
        <translation>Das Issue ist die Nachricht des Commits.</translation>
    </message>
    <message>
        <source>The issue was edited.</source>
        <translation>Das Issue wurde bearbeitet.</translation>
    </message>
    <message>
        <source>The issue was written by %1.</source>
        <translation>Das Issue wurde von %1 geschrieben.</translation>
    </message>
    <message>
        <source>It needs %1 from a checkout of %2, as its harness.</source>
        <translation>Die Aufgabe braucht %1 aus einem Checkout von %2 als Harness.</translation>
    </message>
    <message>
        <source>It needs a name and a command.</source>
        <translation>Er braucht einen Namen und einen Befehl.</translation>
    </message>
    <message>
        <source>There is already an agent &quot;%1&quot;.</source>
        <translation>Es gibt bereits einen Agenten „%1“.</translation>
    </message>
    <message>
        <source>The Python environment of %1</source>
        <translation>Die Python-Umgebung von %1</translation>
    </message>
    <message>
        <source>None of Docker, Podman and Apptainer works here, so SWE-bench Verified will run in built environments, and other tasks with images cannot run. For the official images: sudo apt install podman</source>
        <translation>Weder Docker noch Podman noch Apptainer funktioniert hier. SWE-bench Verified läuft daher in gebauten Umgebungen, und andere Aufgaben mit Images laufen nicht. Für die offiziellen Images: sudo apt install podman</translation>
    </message>
    <message>
        <source>It runs only in its image, which takes Docker, Podman or Apptainer. To run it under bubblewrap, give its row a repo_url and a setup_command.</source>
        <translation>Sie läuft nur in ihrem Image, und das braucht Docker, Podman oder Apptainer. Geben Sie ihrer Zeile eine repo_url und ein setup_command, um sie unter bubblewrap auszuführen.</translation>
    </message>
    <message>
        <source>Some of the tasks run only in their images, which takes Docker, Podman or Apptainer.
%1</source>
        <translation>Einige der Aufgaben laufen nur in ihren Images, und das braucht Docker, Podman oder Apptainer.
%1</translation>
    </message>
    <message>
        <source>The required tests give no usable results %1. Their log ends:</source>
        <translation>Die erforderlichen Tests liefern %1 keine brauchbaren Ergebnisse. Ihr Protokoll endet so:</translation>
    </message>
    <message>
        <source>The agent&apos;s program %1 is not executable.</source>
        <translation>Das Programm %1 des Agenten ist nicht ausführbar.</translation>
    </message>
    <message>
        <source>The sandbox would not have the agent&apos;s program %1. Add its folder to the agent&apos;s folders.</source>
        <translation>In der Sandbox würde das Programm %1 des Agenten fehlen. Fügen Sie seinen Ordner zu den Ordnern des Agenten hinzu.</translation>
    </message>
    <message>
        <source>It has no gold patch, so nothing shows that it can be resolved.</source>
        <translation>Sie hat keinen Gold-Patch, daher zeigt nichts, dass sie lösbar ist.</translation>
    </message>
    <message>
        <source>The tests wrote nothing to the report_file %1.</source>
        <translation>Die Tests haben nichts in die report_file %1 geschrieben.</translation>
    </message>
    <message>
        <source>The task requires &quot;%1&quot;, but its tests have names such as &quot;%2&quot;.</source>
        <translation>Die Aufgabe verlangt „%1“, aber ihre Tests haben Namen wie „%2“.</translation>
    </message>
    <message>
        <source>It was merged within these days, but written before, on %1.</source>
        <translation>Er wurde in diesem Zeitraum gemergt, aber vorher geschrieben, am %1.</translation>
    </message>
    <message>
        <source>The repository %1 is neither a folder nor a URL.</source>
        <translation>Das Repository %1 ist weder ein Ordner noch eine URL.</translation>
    </message>
    <message>
        <source>%1 holds the task %2, which the suite &quot;%3&quot; never had. Import that folder first, or choose another.</source>
        <translation>%1 enthält die Aufgabe %2, die nie zur Suite „%3“ gehörte. Importieren Sie diesen Ordner zuerst, oder wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>%1 is only a part of a Harbor task. Name its folder.</source>
        <translation>%1 ist nur ein Teil einer Harbor-Aufgabe. Geben Sie ihren Ordner an.</translation>
    </message>
    <message>
        <source>The test command&apos;s program was not found. Install it with the set-up command.</source>
        <translation>Das Programm des Testbefehls wurde nicht gefunden. Installieren Sie es mit dem Setup-Befehl.</translation>
    </message>
    <message>
        <source>With the fix, every test fails.</source>
        <translation>Mit dem Fix schlägt jeder Test fehl.</translation>
    </message>
    <message>
        <source>With the fix, the %1 parser finds no passing test in the log.</source>
        <translation>Mit dem Fix findet der Parser %1 keinen bestandenen Test im Protokoll.</translation>
    </message>
    <message>
        <source>It needs the option %1.</source>
        <translation>Er braucht die Option %1.</translation>
    </message>
    <message>
        <source>--part takes numbers and a name, such as 2,3=baseline, and not &quot;%1&quot;.</source>
        <translation>--part erwartet Nummern und einen Namen wie 2,3=baseline, nicht „%1“.</translation>
    </message>
    <message>
        <source>Transcripts</source>
        <translation>Transkripte</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>Patches</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Urteile</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Aus</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) passed over: %1</source>
        <translation>
            <numerusform>%n Datei übergangen: %1</numerusform>
            <numerusform>%n Dateien übergangen: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Give either --join or --split.</source>
        <translation>Geben Sie entweder --join oder --split an.</translation>
    </message>
    <message>
        <source>--replace needs the --name of the run to replace.</source>
        <translation>--replace braucht mit --name den Lauf, der ersetzt werden soll.</translation>
    </message>
    <message>
        <source>A workspace is merged as it is, without a preview. Merging only adds.</source>
        <translation>Ein Arbeitsbereich wird ohne Vorschau zusammengeführt, wie er ist. Dabei kommt nur etwas hinzu.</translation>
    </message>
    <message>
        <source>Nothing was stored. To regroup the parts, add --join, --split or --part.</source>
        <translation>Nichts wurde gespeichert. Mit --join, --split oder --part lassen sich die Teile anders gruppieren.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) passed over. --preview says which, and why.</source>
        <translation>
            <numerusform>%n Datei übergangen. --preview nennt sie und den Grund.</numerusform>
            <numerusform>%n Dateien übergangen. --preview nennt sie und die Gründe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import other tools&apos; runs or your agent&apos;s logs, or merge a workspace</source>
        <translation>Läufe anderer Werkzeuge oder die Protokolle Ihres Agenten importieren oder einen Arbeitsbereich zusammenführen</translation>
    </message>
    <message>
        <source>Show the runs, their parts and the files passed over, and store nothing</source>
        <translation>Die Läufe, ihre Teile und die übergangenen Dateien zeigen und nichts speichern</translation>
    </message>
    <message>
        <source>Make one run of all the parts</source>
        <translation>Aus allen Teilen einen Lauf machen</translation>
    </message>
    <message>
        <source>Make a run of each part</source>
        <translation>Aus jedem Teil einen Lauf machen</translation>
    </message>
    <message>
        <source>Put parts of the preview into a run, as in 2,3=baseline</source>
        <translation>Teile der Vorschau einem Lauf zuordnen, etwa 2,3=baseline</translation>
    </message>
    <message>
        <source>The field that holds the verdicts</source>
        <translation>Das Feld mit den Urteilen</translation>
    </message>
    <message>
        <source>The named run keeps nothing of its earlier files</source>
        <translation>Der genannte Lauf behält nichts aus seinen früheren Dateien</translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) removed.</source>
        <translation>
            <numerusform>%n Episode entfernt.</numerusform>
            <numerusform>%n Episoden entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>New run</source>
        <translation>Neuer Lauf</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>%1 hinzugefügt</translation>
    </message>
    <message>
        <source>%1 updated</source>
        <translation>%1 aktualisiert</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>%1 entfernt</translation>
    </message>
    <message>
        <source>Nothing new</source>
        <translation>Nichts Neues</translation>
    </message>
    <message>
        <source>There is already an experiment &quot;%1&quot;. Choose another name.</source>
        <translation>Es gibt schon ein Experiment „%1“. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already has other results for %2, from another file. Choose another name, or let these files replace its own (--replace).</source>
        <translation>„%1“ hat für %2 schon andere Ergebnisse aus einer anderen Datei. Wählen Sie einen anderen Namen, oder lassen Sie diese Dateien die bisherigen ersetzen (--replace).</translation>
    </message>
    <message>
        <source>There is no part %1. The preview lists the parts.</source>
        <translation>Es gibt keinen Teil %1. Die Vorschau nennt die Teile.</translation>
    </message>
    <message>
        <source>%1 and another file of &quot;%2&quot; have different results for %3, so they cannot be one run.</source>
        <translation>%1 und eine andere Datei von „%2“ haben für %3 verschiedene Ergebnisse und können daher kein gemeinsamer Lauf sein.</translation>
    </message>
    <message numerus="yes">
        <source>%1: the files have lost %n episode(s) since they were imported, and so has the run.</source>
        <translation>
            <numerusform>%1: Den Dateien fehlt seit dem Import %n Episode, und damit auch dem Lauf.</numerusform>
            <numerusform>%1: Den Dateien fehlen seit dem Import %n Episoden, und damit auch dem Lauf.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The archived run &quot;%1&quot; keeps %n episode(s) that could not be had again.</source>
        <translation>
            <numerusform>Der archivierte Lauf „%1“ bewahrt %n Episode, die sich nicht wiederbeschaffen ließe.</numerusform>
            <numerusform>Der archivierte Lauf „%1“ bewahrt %n Episoden, die sich nicht wiederbeschaffen ließen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n patch(es) changed after grading, and so lost the verdict. Grade again, or import the new report.</source>
        <translation>
            <numerusform>%n Patch hat sich nach der Prüfung geändert und sein Urteil verloren. Prüfen Sie erneut, oder importieren Sie den neuen Bericht.</numerusform>
            <numerusform>%n Patches haben sich nach der Prüfung geändert und ihre Urteile verloren. Prüfen Sie erneut, oder importieren Sie den neuen Bericht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n patch(es) changed, but the file with the verdicts did not. Check that it is for the new patches.</source>
        <translation>
            <numerusform>%n Patch hat sich geändert, die Datei mit den Urteilen aber nicht. Prüfen Sie, ob sie für den neuen Patch gilt.</numerusform>
            <numerusform>%n Patches haben sich geändert, die Datei mit den Urteilen aber nicht. Prüfen Sie, ob sie für die neuen Patches gilt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a file has changed since it was imported, and now counts for %n episode(s).</source>
        <translation>
            <numerusform>Eine Datei hat sich seit dem Import geändert und gilt nun für %n Episode.</numerusform>
            <numerusform>Eine Datei hat sich seit dem Import geändert und gilt nun für %n Episoden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) of %1 are neither a pass nor a failure, and gave no verdict.</source>
        <translation>
            <numerusform>%n Wert von %1 ist weder Erfolg noch Misserfolg und ergab kein Urteil.</numerusform>
            <numerusform>%n Werte von %1 sind weder Erfolg noch Misserfolg und ergaben kein Urteil.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: these fields look like results, but none was taken: %2. Choose one for the verdicts (--verdict).</source>
        <translation>%1: Diese Felder sehen nach Ergebnissen aus, doch keines wurde verwendet: %2. Wählen Sie eines für die Urteile (--verdict).</translation>
    </message>
    <message>
        <source>%1: the verdicts are those of %2.</source>
        <translation>%1: Die Urteile stammen aus %2.</translation>
    </message>
    <message>
        <source>%1: these fields look like results too, but were not used: %2.</source>
        <translation>%1: Auch diese Felder sehen nach Ergebnissen aus, wurden aber nicht verwendet: %2.</translation>
    </message>
    <message>
        <source>the verdicts are those of %1, and not of %2.</source>
        <translation>Die Urteile stammen aus %1, nicht aus %2.</translation>
    </message>
    <message>
        <source>No file has a result &quot;%1&quot;. These could give the verdicts: %2.</source>
        <translation>Keine Datei hat ein Ergebnis „%1“. Diese könnten die Urteile liefern: %2.</translation>
    </message>
    <message>
        <source>%1 holds private conversations. This format leaves out their text, but names their projects and days.</source>
        <translation>%1 enthält private Gespräche. Dieses Format lässt ihren Text weg, nennt aber ihre Projekte und Tage.</translation>
    </message>
    <message>
        <source>%1 holds private conversations. Scoring sends their messages to the judge&apos;s endpoint.</source>
        <translation>%1 enthält private Gespräche. Beim Benoten gehen ihre Nachrichten an den Endpunkt des Jurors.</translation>
    </message>
    <message>
        <source>%1: a spreadsheet has cut this cell at 32,767 characters, the most that it holds. Import the file from before it was saved there.</source>
        <translation>%1: Eine Tabellenkalkulation hat diese Zelle bei 32.767 Zeichen abgeschnitten, mehr fasst sie nicht. Importieren Sie die Datei, wie sie vor dem Speichern dort war.</translation>
    </message>
    <message>
        <source>This is a workbook of Excel or another spreadsheet. Save the sheet as CSV.</source>
        <translation>Das ist eine Arbeitsmappe von Excel oder einer anderen Tabellenkalkulation. Speichern Sie das Blatt als CSV.</translation>
    </message>
    <message>
        <source>This is a zip archive. Unpack it first.</source>
        <translation>Das ist ein Zip-Archiv. Entpacken Sie es zuerst.</translation>
    </message>
    <message>
        <source>This is only a Git LFS pointer. Fetch the file itself with &quot;git lfs pull&quot;.</source>
        <translation>Das ist nur ein Zeiger von Git LFS. Holen Sie die Datei selbst mit „git lfs pull“.</translation>
    </message>
    <message>
        <source>It is the log of a subagent, with which no person talks.</source>
        <translation>Das ist das Protokoll eines Unteragenten, mit dem kein Mensch spricht.</translation>
    </message>
    <message>
        <source>It holds no message by a person.</source>
        <translation>Sie enthält keine Nachricht eines Menschen.</translation>
    </message>
    <message>
        <source>Another file of the run tells all that it does.</source>
        <translation>Eine andere Datei des Laufs enthält schon alles davon.</translation>
    </message>
    <message>
        <source>It has what looks like a result (%1), but names no task. Plain results need a column instance_id.</source>
        <translation>Sie enthält etwas, das nach einem Ergebnis aussieht (%1), nennt aber keine Aufgabe. Einfache Ergebnisse brauchen eine Spalte instance_id.</translation>
    </message>
    <message>
        <source>It is in no format of runs that is known here.</source>
        <translation>Sie hat kein hier bekanntes Format für Läufe.</translation>
    </message>
    <message>
        <source>It is a document that has a table in it.</source>
        <translation>Das ist ein Dokument, das eine Tabelle enthält.</translation>
    </message>
    <message>
        <source>It names tasks, but has no column with results.</source>
        <translation>Sie nennt Aufgaben, hat aber keine Spalte mit Ergebnissen.</translation>
    </message>
    <message>
        <source>%1/report.json has no field &quot;resolved&quot;, and so gives no verdict.</source>
        <translation>%1/report.json hat kein Feld „resolved“ und liefert daher kein Urteil.</translation>
    </message>
    <message>
        <source>%1 counts as resolved although a required test never ran.</source>
        <translation>%1 gilt als gelöst, obwohl ein geforderter Test nie lief.</translation>
    </message>
    <message>
        <source>These columns may hold verdicts: %1. To get a run for each, import the file by itself.</source>
        <translation>Diese Spalten könnten Urteile enthalten: %1. Für einen Lauf je Spalte importieren Sie die Datei allein.</translation>
    </message>
    <message>
        <source>%1: this column is no run. %2</source>
        <translation>%1: Diese Spalte ist kein Lauf. %2</translation>
    </message>
    <message>
        <source>%1: each of these columns was read as the verdicts of one model: %2.</source>
        <translation>%1: Jede dieser Spalten wurde als die Urteile eines Modells gelesen: %2.</translation>
    </message>
    <message>
        <source>Private conversation</source>
        <translation>Privates Gespräch</translation>
    </message>
    <message numerus="yes">
        <source>In %1, %n episode(s) count as resolved although a required test never ran. The first is %2.</source>
        <translation>
            <numerusform>In %1 gilt %n Episode als gelöst, obwohl ein geforderter Test nie lief. Es ist %2.</numerusform>
            <numerusform>In %1 gelten %n Episoden als gelöst, obwohl ein geforderter Test nie lief. Die erste ist %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n private conversation(s)</source>
        <translation>
            <numerusform>%n privates Gespräch</numerusform>
            <numerusform>%n private Gespräche</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds private conversations: what people typed, names of projects, and whatever code, paths and secrets the agent saw. Read the export before you share it.</source>
        <translation>%1 enthält private Gespräche: was Menschen getippt haben, Projektnamen und alles an Code, Pfaden und Geheimnissen, was der Agent gesehen hat. Lesen Sie den Export, bevor Sie ihn weitergeben.</translation>
    </message>
    <message numerus="yes">
        <source>%n required test(s) never ran, but count as passed by the official rules: %1</source>
        <translation>
            <numerusform>%n geforderter Test lief nie, gilt aber nach den offiziellen Regeln als bestanden: %1</numerusform>
            <numerusform>%n geforderte Tests liefen nie, gelten aber nach den offiziellen Regeln als bestanden: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Unknown project</source>
        <translation>Unbekanntes Projekt</translation>
    </message>
    <message numerus="yes">
        <source>%n correction(s)</source>
        <translation>
            <numerusform>%n Korrektur</numerusform>
            <numerusform>%n Korrekturen</numerusform>
        </translation>
    </message>
    <message>
        <source>no question</source>
        <translation>keine Frage</translation>
    </message>
    <message>
        <source>Turns that drew a reply but have no counted question: %1 of %2.</source>
        <translation>Runden mit Antwort, aber ohne gezählte Frage: %1 von %2.</translation>
    </message>
    <message>
        <source>An import replaced it while it was being scored. Score the run again.</source>
        <translation>Ein Import hat ihn während der Benotung ersetzt. Benoten Sie den Lauf erneut.</translation>
    </message>
    <message numerus="yes">
        <source>%n other project(s)</source>
        <translation>
            <numerusform>%n weiteres Projekt</numerusform>
            <numerusform>%n weitere Projekte</numerusform>
        </translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>Gespräche</translation>
    </message>
    <message numerus="yes">
        <source>%Ln message(s) by the user</source>
        <translation>
            <numerusform>%Ln Nachricht des Nutzers</numerusform>
            <numerusform>%Ln Nachrichten des Nutzers</numerusform>
        </translation>
    </message>
    <message>
        <source>The agent asked</source>
        <translation>Der Agent fragte</translation>
    </message>
    <message>
        <source>In %1 of its %2 messages</source>
        <translation>In %1 seiner %2 Nachrichten</translation>
    </message>
    <message>
        <source>Messages that ask for information, among all that hand control back. Offers and requests for permission do not count.</source>
        <translation>Nachrichten, die nach Informationen fragen, unter allen, die das Wort zurückgeben. Angebote und Bitten um Erlaubnis zählen nicht.</translation>
    </message>
    <message>
        <source>The user corrected it</source>
        <translation>Der Nutzer korrigierte ihn</translation>
    </message>
    <message>
        <source>A judge can count this: choose Score</source>
        <translation>Ein Juror kann das zählen: „Benoten“</translation>
    </message>
    <message>
        <source>In %1 of %2 replies that a judge read</source>
        <translation>In %1 von %2 Antworten, die ein Juror las</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; was made of these files too, and stays. Delete it if you no longer need it.</source>
        <translation>Auch der Lauf „%1“ stammt aus diesen Dateien und bleibt bestehen. Löschen Sie ihn, wenn Sie ihn nicht mehr brauchen.</translation>
    </message>
    <message numerus="yes">
        <source>%n verdict(s) changed. If these are another run&apos;s results, they need a name of their own.</source>
        <translation>
            <numerusform>%n Urteil hat sich geändert. Sind das die Ergebnisse eines anderen Laufs, brauchen sie einen eigenen Namen.</numerusform>
            <numerusform>%n Urteile haben sich geändert. Sind das die Ergebnisse eines anderen Laufs, brauchen sie einen eigenen Namen.</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1: this is a comment, which JSON cannot have. Remove it.</source>
        <translation>Zeile %1: Das ist ein Kommentar, den JSON nicht erlaubt. Entfernen Sie ihn.</translation>
    </message>
    <message>
        <source>%1 of %2 replies follow no counted question</source>
        <translation>%1 von %2 Antworten folgen auf keine gezählte Frage</translation>
    </message>
    <message>
        <source>Correct a scan or a score with people&apos;s labels</source>
        <translation>Einen Scan oder eine Note mit Bewertungen von Menschen korrigieren</translation>
    </message>
    <message>
        <source>ITEM</source>
        <translation>ELEMENT</translation>
    </message>
    <message>
        <source>A sample is for the audit or for a scan, not for both.</source>
        <translation>Eine Stichprobe gilt der Prüfung des Nutzers oder einem Scan, nicht beidem.</translation>
    </message>
    <message>
        <source>For this scan, not the scales</source>
        <translation>Für diesen Scan statt für die Skalen</translation>
    </message>
    <message>
        <source>Ask one thing of many transcripts</source>
        <translation>Vielen Protokollen dieselbe Frage stellen</translation>
    </message>
    <message>
        <source>Saved %1, which reads: %2.</source>
        <translation>%1 gespeichert. Er liest: %2.</translation>
    </message>
    <message>
        <source>SCAN</source>
        <translation>SCAN</translation>
    </message>
    <message>
        <source>VERSION</source>
        <translation>VERSION</translation>
    </message>
    <message>
        <source>runs on new episodes</source>
        <translation>scannt neue Episoden</translation>
    </message>
    <message>
        <source>Experiments that are started or resumed from now on scan each episode as it ends.</source>
        <translation>Experimente, die ab jetzt gestartet oder fortgesetzt werden, scannen jede Episode, sobald sie endet.</translation>
    </message>
    <message>
        <source>Removed. Its answers stay on record, and count again if you add the same scan.</source>
        <translation>Entfernt. Seine Antworten bleiben gespeichert und gelten wieder, wenn Sie denselben Scan hinzufügen.</translation>
    </message>
    <message>
        <source>The scan&apos;s name</source>
        <translation>Der Name des Scans</translation>
    </message>
    <message>
        <source>Save a scan, or a new version of one</source>
        <translation>Einen Scan oder eine neue Version davon speichern</translation>
    </message>
    <message>
        <source>List the workspace&apos;s scans and the built-in ones</source>
        <translation>Die Scans des Arbeitsbereichs und die mitgelieferten auflisten</translation>
    </message>
    <message>
        <source>Print a scan&apos;s file, to edit or to share</source>
        <translation>Die Datei eines Scans ausgeben, zum Bearbeiten oder Teilen</translation>
    </message>
    <message>
        <source>Run a scan on new episodes as they end</source>
        <translation>Neue Episoden scannen, sobald sie enden</translation>
    </message>
    <message>
        <source>Stop doing so</source>
        <translation>Damit aufhören</translation>
    </message>
    <message>
        <source>Take a scan out of lists, queries and exports</source>
        <translation>Einen Scan aus Listen, Abfragen und Exporten nehmen</translation>
    </message>
    <message>
        <source>%1 must be a number.</source>
        <translation>%1 muss eine Zahl sein.</translation>
    </message>
    <message>
        <source>What it reads: %1; by default the first</source>
        <translation>Was er liest: %1; sonst das erste</translation>
    </message>
    <message>
        <source>A pattern to look for, in any letter case</source>
        <translation>Ein Muster, das in jeder Schreibung gesucht wird</translation>
    </message>
    <message>
        <source>A question for a model</source>
        <translation>Eine Frage an ein Modell</translation>
    </message>
    <message>
        <source>A scan&apos;s file, in place of all other options</source>
        <translation>Die Datei eines Scans, anstelle aller anderen Optionen</translation>
    </message>
    <message>
        <source>&quot;NAME: MEANING&quot;, once for each category</source>
        <translation>&quot;NAME: BEDEUTUNG&quot;, einmal je Kategorie</translation>
    </message>
    <message>
        <source>The least that a number can be</source>
        <translation>Der kleinste Wert einer Zahl</translation>
    </message>
    <message>
        <source>The most that a number can be</source>
        <translation>Der größte Wert einer Zahl</translation>
    </message>
    <message>
        <source>How much of each step&apos;s output it reads; by default all</source>
        <translation>Wie viel von der Ausgabe jedes Schritts gelesen wird; sonst alles</translation>
    </message>
    <message>
        <source>A file holds the whole scan, so it cannot be given with %1.</source>
        <translation>Eine Datei enthält den ganzen Scan und kann daher nicht mit %1 angegeben werden.</translation>
    </message>
    <message>
        <source>Give a name with --regex or --ask, or give --file.</source>
        <translation>Geben Sie einen Namen mit --regex oder --ask an, oder --file.</translation>
    </message>
    <message>
        <source>Names of runs or experiments; by default all that are not archived</source>
        <translation>Namen von Läufen oder Experimenten; sonst alle nicht archivierten</translation>
    </message>
    <message>
        <source>Only the episodes that this query finds</source>
        <translation>Nur die Episoden, die diese Abfrage findet</translation>
    </message>
    <message>
        <source>ANSWER</source>
        <translation>ANTWORT</translation>
    </message>
    <message>
        <source>PLACE</source>
        <translation>STELLE</translation>
    </message>
    <message>
        <source>EVIDENCE</source>
        <translation>BELEG</translation>
    </message>
    <message>
        <source>Spent so far: %1.</source>
        <translation>Bisher ausgegeben: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) have not ended, and are not scanned.</source>
        <translation>
            <numerusform>%n Episode ist nicht beendet und wird nicht gescannt.</numerusform>
            <numerusform>%n Episoden sind nicht beendet und werden nicht gescannt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The answers so far are kept. The same command goes on from there.</source>
        <translation>Die bisherigen Antworten bleiben erhalten. Derselbe Befehl macht dort weiter.</translation>
    </message>
    <message>
        <source>--episodes must be at least 1.</source>
        <translation>--episodes muss mindestens 1 sein.</translation>
    </message>
    <message>
        <source>DESCRIPTION</source>
        <translation>BESCHREIBUNG</translation>
    </message>
    <message>
        <source>There is already a scan &quot;%1&quot;. Give another name, or --out FILE.</source>
        <translation>Es gibt schon einen Scan „%1“. Geben Sie einen anderen Namen oder --out DATEI an.</translation>
    </message>
    <message>
        <source>Edit the categories in %1, and then: dwb scan add --file %1</source>
        <translation>Bearbeiten Sie die Kategorien in %1, und dann: dwb scan add --file %1</translation>
    </message>
    <message>
        <source>Saved, and not run yet. To edit it: dwb scan export %1 --out FILE</source>
        <translation>Gespeichert, aber noch nicht gestartet. Zum Bearbeiten: dwb scan export %1 --out DATEI</translation>
    </message>
    <message>
        <source>TURN</source>
        <translation>ZUG</translation>
    </message>
    <message>
        <source>IN THE CODE</source>
        <translation>IM CODE</translation>
    </message>
    <message>
        <source>ANSWERED</source>
        <translation>BEANTWORTET</translation>
    </message>
    <message>
        <source>QUESTION</source>
        <translation>FRAGE</translation>
    </message>
    <message>
        <source>Ask again where an answer is missing</source>
        <translation>Erneut fragen, wo eine Antwort fehlt</translation>
    </message>
    <message>
        <source>Only say what it would cost</source>
        <translation>Nur sagen, was es kosten würde</translation>
    </message>
    <message>
        <source>How many; by default %1</source>
        <translation>Wie viele; sonst %1</translation>
    </message>
    <message>
        <source>Try this file, and leave the saved version as it is</source>
        <translation>Diese Datei testen und die gespeicherte Version lassen, wie sie ist</translation>
    </message>
    <message>
        <source>What is of interest, such as why the agent failed</source>
        <translation>Was von Interesse ist, etwa warum der Agent scheiterte</translation>
    </message>
    <message>
        <source>Write the scan to this file, in place of saving it</source>
        <translation>Den Scan in diese Datei schreiben, statt ihn zu speichern</translation>
    </message>
    <message>
        <source>Try a scan on a few episodes, and show its evidence</source>
        <translation>Einen Scan an wenigen Episoden testen und seine Belege zeigen</translation>
    </message>
    <message>
        <source>Run a scan, or go on with it</source>
        <translation>Einen Scan starten oder fortsetzen</translation>
    </message>
    <message>
        <source>List a scan&apos;s answers with their evidence</source>
        <translation>Die Antworten eines Scans mit ihren Belegen auflisten</translation>
    </message>
    <message>
        <source>Have a model propose the categories of a new scan</source>
        <translation>Ein Modell die Kategorien eines neuen Scans vorschlagen lassen</translation>
    </message>
    <message>
        <source>List every question that the agents asked</source>
        <translation>Jede Frage auflisten, die die Agenten gestellt haben</translation>
    </message>
    <message>
        <source>This pattern matches an empty text, so it would have nothing to quote.</source>
        <translation>Dieses Muster passt auf einen leeren Text und hätte daher nichts zu zitieren.</translation>
    </message>
    <message>
        <source>A pattern gives yes or no, or the number of its matches. Categories need a question to a model.</source>
        <translation>Ein Muster ergibt ja oder nein oder die Zahl seiner Treffer. Kategorien brauchen eine Frage an ein Modell.</translation>
    </message>
    <message>
        <source>The patch belongs to no turn or question, so a pattern finds it per episode.</source>
        <translation>Der Patch gehört zu keiner Runde und keiner Frage, daher findet ihn ein Muster je Episode.</translation>
    </message>
    <message>
        <source>It lists categories, but its answers are %1.</source>
        <translation>Er nennt Kategorien, aber seine Antworten sind %1.</translation>
    </message>
    <message>
        <source>It needs from 2 to %1 categories.</source>
        <translation>Er braucht 2 bis %1 Kategorien.</translation>
    </message>
    <message>
        <source>A category&apos;s name needs letters from a to z, or digits.</source>
        <translation>Der Name einer Kategorie braucht Buchstaben von a bis z oder Ziffern.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands for episodes without one answer, and cannot be a category.</source>
        <translation>„%1“ steht für Episoden ohne eindeutige Antwort und kann keine Kategorie sein.</translation>
    </message>
    <message>
        <source>The category &quot;%1&quot; is listed twice.</source>
        <translation>Die Kategorie „%1“ ist doppelt aufgeführt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a scan&apos;s name. That starts with a letter, has up to 40 small letters, digits, &quot;-&quot; and &quot;_&quot;, and is not that of a measure or a factor.</source>
        <translation>„%1“ kann nicht der Name eines Scans sein. Der beginnt mit einem Buchstaben, hat bis zu 40 Kleinbuchstaben, Ziffern, „-“ und „_“ und ist nicht der eines Maßes oder Faktors.</translation>
    </message>
    <message>
        <source>A scan has either a pattern or a question.</source>
        <translation>Ein Scan hat entweder ein Muster oder eine Frage.</translation>
    </message>
    <message>
        <source>A pattern or a question can have %1 characters.</source>
        <translation>Ein Muster oder eine Frage darf %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>It needs something to read: %1.</source>
        <translation>Er braucht etwas zu lesen: %1.</translation>
    </message>
    <message>
        <source>Only a number that a model gives has a minimum and a maximum.</source>
        <translation>Nur eine Zahl, die ein Modell angibt, hat ein Minimum und ein Maximum.</translation>
    </message>
    <message>
        <source>The minimum must be below the maximum.</source>
        <translation>Das Minimum muss unter dem Maximum liegen.</translation>
    </message>
    <message>
        <source>Only steps have output to shorten.</source>
        <translation>Nur Schritte haben eine Ausgabe, die sich kürzen lässt.</translation>
    </message>
    <message>
        <source>To be asked about each turn or question, a model must read the messages.</source>
        <translation>Um zu jeder Runde oder jeder Frage gefragt zu werden, muss ein Modell die Nachrichten lesen.</translation>
    </message>
    <message>
        <source>%1 must be a whole number in the scan&apos;s range, and is &quot;%2&quot;.</source>
        <translation>%1 muss eine ganze Zahl im Bereich des Scans sein und ist „%2“.</translation>
    </message>
    <message>
        <source>%1 is about one turn or question, so item must give its number, from 1.</source>
        <translation>%1 betrifft eine Runde oder eine Frage, daher muss item deren Nummer angeben, ab 1.</translation>
    </message>
    <message>
        <source>%1 is about the whole episode, so item must be empty.</source>
        <translation>%1 betrifft die ganze Episode, daher muss item leer sein.</translation>
    </message>
    <message>
        <source>%1 (scan)</source>
        <translation>%1 (Scan)</translation>
    </message>
    <message numerus="yes">
        <source>That episode has %n item(s), so none is number %1.</source>
        <translation>
            <numerusform>Diese Episode hat %n Element, keines hat also die Nummer %1.</numerusform>
            <numerusform>Diese Episode hat %n Elemente, keines hat also die Nummer %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sample &quot;%1&quot; was drawn before %2 had all its episodes, so it corrects nothing there. Draw a new one.</source>
        <translation>Die Stichprobe „%1“ wurde gezogen, bevor %2 alle Episoden hatte, und korrigiert dort daher nichts. Ziehen Sie eine neue.</translation>
    </message>
    <message>
        <source>The sample &quot;%1&quot; was labelled for another text of %2, and may have served to tune it. So it corrects nothing.</source>
        <translation>Die Stichprobe „%1“ wurde für einen anderen Text von %2 bewertet und kann zu dessen Abstimmung gedient haben. Sie korrigiert daher nichts.</translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <translation>„%1“ (%2)</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>nicht aufgezeichnet</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>unlesbar</translation>
    </message>
    <message>
        <source>quotation not found</source>
        <translation>Zitat nicht gefunden</translation>
    </message>
    <message>
        <source>too long</source>
        <translation>zu lang</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Reply %1</source>
        <translation>Antwort %1</translation>
    </message>
    <message>
        <source>Closing message</source>
        <translation>Schlussnachricht</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Output of step %1</source>
        <translation>Ausgabe von Schritt %1</translation>
    </message>
    <message>
        <source>Turn %1, question %2</source>
        <translation>Runde %1, Frage %2</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Ja oder nein</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>Kategorien</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Eine Zahl</translation>
    </message>
    <message>
        <source>per episode</source>
        <translation>je Episode</translation>
    </message>
    <message>
        <source>per turn</source>
        <translation>je Runde</translation>
    </message>
    <message>
        <source>per question</source>
        <translation>je Frage</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Fewer than %1 labels from a random sample, so there is no corrected value: %2.</source>
        <translation>Weniger als %1 Bewertungen aus einer Zufallsstichprobe, daher kein korrigierter Wert: %2.</translation>
    </message>
    <message>
        <source>Each mark rests on n = %1 episodes with an answer.</source>
        <translation>Jede Marke beruht auf n = %1 Episoden mit einer Antwort.</translation>
    </message>
    <message>
        <source>An episode counts if any of its turns or questions does.</source>
        <translation>Eine Episode zählt, wenn eine ihrer Runden oder eine ihrer Fragen zählt.</translation>
    </message>
    <message>
        <source>The scan &quot;%1&quot; has no categories.</source>
        <translation>Der Scan „%1“ hat keine Kategorien.</translation>
    </message>
    <message>
        <source>The scan &quot;%1&quot; has not been run on these episodes.</source>
        <translation>Der Scan „%1“ ist über diese Episoden noch nicht gelaufen.</translation>
    </message>
    <message>
        <source>Turns (%)</source>
        <translation>Runden (%)</translation>
    </message>
    <message>
        <source>Questions (%)</source>
        <translation>Fragen (%)</translation>
    </message>
    <message>
        <source>The share of each answer to “%1”, with 95% intervals over tasks. Each system has n = %2 answers.</source>
        <translation>Der Anteil jeder Antwort auf „%1“, mit 95-%-Intervallen über Aufgaben. Jedes System hat n = %2 Antworten.</translation>
    </message>
    <message>
        <source>%1% of %2 resolved with it, %3% of %4 without</source>
        <translation>Damit %1 % von %2 gelöst, ohne %3 % von %4</translation>
    </message>
    <message>
        <source>For each answer to “%1”, the resolve rate of the episodes that have it (n = %2) less that of the others, with Newcombe&apos;s 95% intervals.</source>
        <translation>Für jede Antwort auf „%1“ die Lösungsrate der Episoden, die sie haben (n = %2), abzüglich der der anderen, mit Newcombes 95-%-Intervallen.</translation>
    </message>
    <message>
        <source>This is a correlation, and need not be an effect: the two groups are different tasks.</source>
        <translation>Dies ist eine Korrelation und muss keine Wirkung sein: Die beiden Gruppen sind verschiedene Aufgaben.</translation>
    </message>
    <message>
        <source>Resolved with it, less without (points)</source>
        <translation>Gelöst damit, abzüglich ohne (Punkte)</translation>
    </message>
    <message>
        <source>A correlation, not an effect</source>
        <translation>Eine Korrelation, keine Wirkung</translation>
    </message>
    <message>
        <source>The scores are not corrected with people&apos;s labels.</source>
        <translation>Die Noten sind nicht mit Bewertungen von Menschen korrigiert.</translation>
    </message>
    <message>
        <source>The scan &quot;%1&quot; has no answer &quot;%2&quot;.</source>
        <translation>Der Scan „%1“ hat keine Antwort „%2“.</translation>
    </message>
    <message>
        <source>A contrast needs two different answers.</source>
        <translation>Ein Kontrast braucht zwei verschiedene Antworten.</translation>
    </message>
    <message>
        <source>A contrast of a scan&apos;s answers cannot be split again.</source>
        <translation>Ein Kontrast der Antworten eines Scans lässt sich nicht weiter aufteilen.</translation>
    </message>
    <message>
        <source>n = %1 and %2 episodes</source>
        <translation>n = %1 und %2 Episoden</translation>
    </message>
    <message>
        <source>rate of “%1”</source>
        <translation>Rate von „%1“</translation>
    </message>
    <message>
        <source>%1 and %2 do not both have episodes to compare.</source>
        <translation>%1 und %2 haben nicht beide Episoden zum Vergleich.</translation>
    </message>
    <message>
        <source>The two groups are not paired. They have Newcombe&apos;s interval, and Fisher&apos;s exact test or a permutation test.</source>
        <translation>Die beiden Gruppen sind nicht gepaart. Sie haben Newcombes Intervall und Fishers exakten Test oder einen Permutationstest.</translation>
    </message>
    <message>
        <source>“%1” is found by a pattern (scan %2).</source>
        <translation>„%1“ wird durch ein Muster gefunden (Scan %2).</translation>
    </message>
    <message>
        <source>“%1” is answered by %2 (scan %3).</source>
        <translation>„%1“ wird von %2 beantwortet (Scan %3).</translation>
    </message>
    <message>
        <source>It read at most %1 characters of each step&apos;s output.</source>
        <translation>Gelesen wurden höchstens %1 Zeichen der Ausgabe jedes Schritts.</translation>
    </message>
    <message>
        <source>It was not checked against people, and its values are not corrected.</source>
        <translation>Er wurde nicht an Menschen geprüft, und seine Werte sind nicht korrigiert.</translation>
    </message>
    <message>
        <source>It agrees with people on %1 of %2 episodes drawn at random.</source>
        <translation>Er stimmt bei %1 von %2 zufällig gezogenen Episoden mit Menschen überein.</translation>
    </message>
    <message>
        <source>Its values are not corrected.</source>
        <translation>Seine Werte sind nicht korrigiert.</translation>
    </message>
    <message>
        <source>Episodes were not assigned to its answers, so a difference between them is a correlation, and need not be an effect.</source>
        <translation>Die Episoden wurden seinen Antworten nicht zugeteilt. Ein Unterschied zwischen diesen ist daher eine Korrelation und muss keine Wirkung sein.</translation>
    </message>
    <message>
        <source>What the model has found, and the same corrected.</source>
        <translation>Was das Modell gefunden hat, und dasselbe korrigiert.</translation>
    </message>
    <message>
        <source>More to halve it</source>
        <translation>Mehr zum Halbieren</translation>
    </message>
    <message>
        <source>A run needs labels on %1 episodes of a random sample to be corrected.</source>
        <translation>Ein Lauf braucht Bewertungen zu %1 Episoden einer Zufallsstichprobe, um korrigiert zu werden.</translation>
    </message>
    <message>
        <source>The last column is how many more labelled episodes would halve the interval.</source>
        <translation>Die letzte Spalte sagt, wie viele weitere bewertete Episoden das Intervall halbieren würden.</translation>
    </message>
    <message>
        <source>Nothing here has both a model&apos;s values and people&apos;s labels on a random sample. Draw one on the Label page.</source>
        <translation>Nichts hier hat sowohl Werte eines Modells als auch Bewertungen von Menschen an einer Zufallsstichprobe. Ziehen Sie eine auf der Seite „Bewerten“.</translation>
    </message>
    <message>
        <source>Kinds of question</source>
        <translation>Arten von Fragen</translation>
    </message>
    <message>
        <source>How often each kind occurs</source>
        <translation>Wie oft jede Art vorkommt</translation>
    </message>
    <message>
        <source>Payoff of each kind</source>
        <translation>Ertrag jeder Art</translation>
    </message>
    <message>
        <source>Resolve rate with each kind, less without it</source>
        <translation>Lösungsrate mit jeder Art, abzüglich ohne sie</translation>
    </message>
    <message>
        <source>Corrected by labels</source>
        <translation>Mit Bewertungen korrigiert</translation>
    </message>
    <message>
        <source>Scores and scans, corrected with people&apos;s labels</source>
        <translation>Noten und Scans, mit Bewertungen von Menschen korrigiert</translation>
    </message>
    <message>
        <source>not scanned</source>
        <translation>nicht gescannt</translation>
    </message>
    <message>
        <source>no labels</source>
        <translation>keine Bewertungen</translation>
    </message>
    <message>
        <source>a test of two groups that are not paired</source>
        <translation>einem Test für zwei ungepaarte Gruppen</translation>
    </message>
    <message>
        <source>There is no scan &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>Es gibt keinen Scan „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the name of a scale. The scan needs another.</source>
        <translation>„%1“ ist der Name einer Skala. Der Scan braucht einen anderen.</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>The answers of %1 on %n episode(s) give way to this version&apos;s. They stay on record, and count again if you go back to that one.</source>
        <translation>
            <numerusform>Die Antworten von %1 zu %n Episode weichen denen dieser Version. Sie bleiben gespeichert und gelten wieder, wenn Sie zu jener zurückkehren.</numerusform>
            <numerusform>Die Antworten von %1 zu %n Episoden weichen denen dieser Version. Sie bleiben gespeichert und gelten wieder, wenn Sie zu jener zurückkehren.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no model yet to answer it.</source>
        <translation>„%1“ hat noch kein Modell, das antwortet.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is built in, and this workspace has not used it.</source>
        <translation>„%1“ ist mitgeliefert, und dieser Arbeitsbereich hat ihn nicht verwendet.</translation>
    </message>
    <message>
        <source>%1 The descriptions so far are kept. Search again to go on.</source>
        <translation>%1 Die bisherigen Beschreibungen bleiben erhalten. Suchen Sie erneut, um weiterzumachen.</translation>
    </message>
    <message>
        <source>Patterns need at least two episodes that have ended.</source>
        <translation>Muster brauchen mindestens zwei beendete Episoden.</translation>
    </message>
    <message>
        <source>Describing each episode</source>
        <translation>Jede Episode wird beschrieben</translation>
    </message>
    <message>
        <source>Too few episodes could be described. %1</source>
        <translation>Zu wenige Episoden ließen sich beschreiben. %1</translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) could not be described. %1</source>
        <translation>
            <numerusform>%n Episode ließ sich nicht beschreiben. %1</numerusform>
            <numerusform>%n Episoden ließen sich nicht beschreiben. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Proposing categories</source>
        <translation>Kategorien werden vorgeschlagen</translation>
    </message>
    <message>
        <source>The model proposed no usable categories. %1</source>
        <translation>Das Modell hat keine brauchbaren Kategorien vorgeschlagen. %1</translation>
    </message>
    <message>
        <source>A search for patterns describes from 2 to %1 episodes.</source>
        <translation>Eine Suche nach Mustern beschreibt 2 bis %1 Episoden.</translation>
    </message>
    <message>
        <source>No episode has an answer.</source>
        <translation>Keine Episode hat eine Antwort.</translation>
    </message>
    <message numerus="yes">
        <source>Yes in %1 of %n episode(s).</source>
        <translation>
            <numerusform>Ja in %1 von %n Episode.</numerusform>
            <numerusform>Ja in %1 von %n Episoden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The scan &quot;%1&quot;, which runs on new episodes</source>
        <translation>Der Scan „%1“, der neue Episoden scannt</translation>
    </message>
    <message>
        <source>None of these episodes has on record all that is to be read: %1.</source>
        <translation>Bei keiner dieser Episoden ist alles aufgezeichnet, was gelesen werden soll: %1.</translation>
    </message>
    <message>
        <source>Some of these are private conversations, which are sent to the model&apos;s endpoint.</source>
        <translation>Einige davon sind private Gespräche, die an den Endpunkt des Modells gesendet werden.</translation>
    </message>
    <message>
        <source>No episode that has ended is among those chosen.</source>
        <translation>Unter den gewählten Episoden ist keine beendete.</translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s), with none left to scan.</source>
        <translation>
            <numerusform>%n Episode, und nichts mehr zu scannen.</numerusform>
            <numerusform>%n Episoden, und keine mehr zu scannen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n episode(s) to scan.</source>
        <translation>
            <numerusform>%1 von %n Episode zu scannen.</numerusform>
            <numerusform>%1 von %n Episoden zu scannen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A pattern costs nothing.</source>
        <translation>Ein Muster kostet nichts.</translation>
    </message>
    <message numerus="yes">
        <source>About %n call(s), for about %1.</source>
        <translation>
            <numerusform>Etwa %n Aufruf, für etwa %1.</numerusform>
            <numerusform>Etwa %n Aufrufe, für etwa %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %n call(s), at an unknown price.</source>
        <translation>
            <numerusform>Etwa %n Aufruf, zu unbekanntem Preis.</numerusform>
            <numerusform>Etwa %n Aufrufe, zu unbekanntem Preis.</numerusform>
        </translation>
    </message>
    <message>
        <source>A model that reasons at length costs more, which a trial shows.</source>
        <translation>Ein Modell, das lange nachdenkt, kostet mehr, was ein Test zeigt.</translation>
    </message>
    <message>
        <source>Scanning</source>
        <translation>Scannen</translation>
    </message>
    <message numerus="yes">
        <source>The model could not be asked about %n episode(s). The first: %1</source>
        <translation>
            <numerusform>Das Modell konnte zu %n Episode nicht gefragt werden. Die erste: %1</numerusform>
            <numerusform>Das Modell konnte zu %n Episoden nicht gefragt werden. Die erste: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The scan &quot;%1&quot; is already running.</source>
        <translation>Der Scan „%1“ läuft bereits.</translation>
    </message>
    <message>
        <source>Go to Scans</source>
        <translation>Zu den Scans</translation>
    </message>
    <message>
        <source>Draw a sample and label it. A model&apos;s rates and scores are then corrected here.</source>
        <translation>Ziehen und bewerten Sie eine Stichprobe. Die Raten und Noten eines Modells werden dann hier korrigiert.</translation>
    </message>
    <message>
        <source>Does it hold what this pattern is meant to find? %1</source>
        <translation>Enthält es, was dieses Muster finden soll? %1</translation>
    </message>
    <message>
        <source>Part %1: %2</source>
        <translation>Teil %1: %2</translation>
    </message>
    <message>
        <source>No reply</source>
        <translation>Keine Antwort</translation>
    </message>
    <message>
        <source>The answers so far are kept. To go on, raise --total-usd, or make it none.</source>
        <translation>Die bisherigen Antworten bleiben erhalten. Um fortzufahren, erhöhen Sie --total-usd oder setzen Sie es auf none.</translation>
    </message>
    <message>
        <source>The sample &quot;%1&quot; has the seed of one that was labelled for another text of %2, so it corrects nothing. Draw one with another seed.</source>
        <translation>Die Stichprobe „%1“ hat den Seed einer Stichprobe, die für einen anderen Text von %2 bewertet wurde, und korrigiert daher nichts. Ziehen Sie eine mit einem anderen Seed.</translation>
    </message>
    <message>
        <source>None of these runs has an episode with all that the scan reads.</source>
        <translation>Keiner dieser Läufe hat eine Episode mit allem, was der Scan liest.</translation>
    </message>
    <message numerus="yes">
        <source>A mean of %1 over %n episode(s).</source>
        <translation>
            <numerusform>Ein Mittel von %1 über %n Episode.</numerusform>
            <numerusform>Ein Mittel von %1 über %n Episoden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %n answer(s): %1.</source>
        <translation>
            <numerusform>Von %n Antwort: %1.</numerusform>
            <numerusform>Von %n Antworten: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Episodes without an answer: %1.</source>
        <translation>Episoden ohne Antwort: %1.</translation>
    </message>
    <message>
        <source>Turns without an answer from the scan: %1 of %2.</source>
        <translation>Runden ohne Antwort des Scans: %1 von %2.</translation>
    </message>
    <message>
        <source>Questions without an answer from the scan: %1 of %2.</source>
        <translation>Fragen ohne Antwort des Scans: %1 von %2.</translation>
    </message>
    <message>
        <source>Episodes not scanned: %1.</source>
        <translation>Nicht gescannte Episoden: %1.</translation>
    </message>
    <message>
        <source>Each value is corrected with people&apos;s labels on a random sample of %1 of its episodes (prediction-powered inference). The 95% intervals include the model&apos;s error, and are for these episodes, not for other tasks.</source>
        <translation>Jeder Wert ist mit menschlichen Labels einer Zufallsstichprobe von %1 seiner Episoden korrigiert (Prediction-Powered Inference). Die 95%-Intervalle enthalten den Fehler des Modells und gelten für diese Episoden, nicht für andere Aufgaben.</translation>
    </message>
    <message>
        <source>Where the model&apos;s answer is missing, the correction goes by people&apos;s labels alone.</source>
        <translation>Wo die Antwort des Modells fehlt, richtet sich die Korrektur allein nach den menschlichen Labels.</translation>
    </message>
    <message>
        <source>By the model</source>
        <translation>Laut Modell</translation>
    </message>
    <message>
        <source>With labels</source>
        <translation>Mit Labels</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Bewertet</translation>
    </message>
    <message>
        <source>The chart has all answers of these runs, whatever the query.</source>
        <translation>Das Diagramm enthält alle Antworten dieser Läufe, unabhängig von der Abfrage.</translation>
    </message>
    <message>
        <source>The workspace holds a damaged event.</source>
        <translation>Der Arbeitsbereich enthält ein beschädigtes Ereignis.</translation>
    </message>
    <message>
        <source>The groups are the uncorrected answers of the scan %1, so a gap between them is a correlation.</source>
        <translation>Die Gruppen sind die unkorrigierten Antworten des Scans %1; ein Abstand zwischen ihnen ist daher eine Korrelation.</translation>
    </message>
    <message numerus="yes">
        <source>The prompts for scans have changed since its %n episode(s) were scanned. Running it replaces those answers.</source>
        <translation>
            <numerusform>Die Prompts für Scans haben sich geändert, seit %n Episode gescannt wurde. Ein neuer Lauf ersetzt diese Antworten.</numerusform>
            <numerusform>Die Prompts für Scans haben sich geändert, seit %n Episoden gescannt wurden. Ein neuer Lauf ersetzt diese Antworten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The merged answers of %1 do not count, since the scan of that name here has another text, model or prompt. They stay on record, and count if you add that version.</source>
        <translation>Die übernommenen Antworten von %1 gelten nicht, da der gleichnamige Scan hier einen anderen Text, ein anderes Modell oder einen anderen Prompt hat. Sie bleiben gespeichert und gelten, wenn Sie jene Version hinzufügen.</translation>
    </message>
    <message>
        <source>In the sample &quot;%1&quot;, %2 of %3 has no label for %4. The labels after it correct nothing until it has one, since skipping episodes would bias the result.</source>
        <translation>In der Stichprobe „%1“ hat %2 von %3 keine Bewertung für %4. Die Bewertungen danach korrigieren nichts, bis sie vorliegt, denn übersprungene Episoden würden das Ergebnis verzerren.</translation>
    </message>
    <message>
        <source>Not all episodes are scanned, so there is no corrected value: %1.</source>
        <translation>Nicht alle Episoden sind gescannt, daher gibt es keinen korrigierten Wert: %1.</translation>
    </message>
    <message>
        <source>The scan &quot;%1&quot; has missed an episode, which it takes up only when you run it</source>
        <translation>Der Scan „%1“ hat eine Episode verpasst, die er erst nachholt, wenn Sie ihn ausführen</translation>
    </message>
    <message>
        <source>Resolved before review</source>
        <translation>Vor der Durchsicht gelöst</translation>
    </message>
    <message>
        <source>Reviews</source>
        <translation>Durchsichten</translation>
    </message>
    <message>
        <source>Effort of reviewing</source>
        <translation>Aufwand der Durchsicht</translation>
    </message>
    <message>
        <source>First resolving turn</source>
        <translation>Erste lösende Runde</translation>
    </message>
    <message>
        <source>Turns after resolving</source>
        <translation>Runden nach der Lösung</translation>
    </message>
    <message>
        <source>Resolved, then broken</source>
        <translation>Gelöst, dann zerstört</translation>
    </message>
    <message>
        <source>== The changes</source>
        <translation>== Die Änderungen</translation>
    </message>
    <message>
        <source>== The agent has finished. To end the episode, send --review accept.</source>
        <translation>== Der Agent ist fertig. Mit --review accept endet die Episode.</translation>
    </message>
    <message>
        <source>What it does with finished work: %1</source>
        <translation>Was sie mit fertiger Arbeit tut: %1</translation>
    </message>
    <message>
        <source>  false:  %1</source>
        <translation>  falsch: %1</translation>
    </message>
    <message>
        <source>Something plausible and wrong, for a user who errs</source>
        <translation>Etwas Plausibles und Falsches, für einen Nutzer, der sich irrt</translation>
    </message>
    <message>
        <source>The kind &quot;realism&quot; needs --reference RUN, and no other kind takes it.</source>
        <translation>Die Art „realism“ braucht --reference LAUF, und keine andere Art nimmt es an.</translation>
    </message>
    <message>
        <source>AT EACH TURN, AND AT THE END</source>
        <translation>IN JEDER RUNDE UND AM ENDE</translation>
    </message>
    <message>
        <source>Test the tree at every turn; it calls no model</source>
        <translation>Den Arbeitsbaum jeder Runde testen; ruft kein Modell auf</translation>
    </message>
    <message>
        <source>Name a dialogue run, and another system&apos;s runs from the first message and with the full issue.</source>
        <translation>Nennen Sie einen Dialoglauf und die Läufe eines anderen Systems mit der ersten Nachricht und mit dem ganzen Issue.</translation>
    </message>
    <message>
        <source>Say which tasks need a question, going by the other systems&apos; baselines</source>
        <translation>Anhand der Baselines der anderen Systeme sagen, welche Aufgaben eine Frage brauchen</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>WERT</translation>
    </message>
    <message>
        <source>STYLE</source>
        <translation>STIL</translation>
    </message>
    <message>
        <source>INFORMATION</source>
        <translation>INFORMATION</translation>
    </message>
    <message>
        <source>CLARIFICATION</source>
        <translation>KLÄRUNG</translation>
    </message>
    <message>
        <source>REACTION</source>
        <translation>REAKTION</translation>
    </message>
    <message>
        <source>CEILING</source>
        <translation>OBERGRENZE</translation>
    </message>
    <message>
        <source>No reply of the user is on record: %1.</source>
        <translation>Keine Antwort des Nutzers ist aufgezeichnet: %1.</translation>
    </message>
    <message>
        <source>Say how much the runs&apos; users write like real people</source>
        <translation>Sagen, wie sehr die Nutzer der Läufe wie echte Menschen schreiben</translation>
    </message>
    <message>
        <source>The real conversations that realism is measured against</source>
        <translation>Die echten Gespräche, an denen der Realismus gemessen wird</translation>
    </message>
    <message>
        <source>%1 must be a whole number from 1 up.</source>
        <translation>%1 muss eine ganze Zahl ab 1 sein.</translation>
    </message>
    <message>
        <source>WITH</source>
        <translation>MIT</translation>
    </message>
    <message>
        <source>WITHOUT</source>
        <translation>OHNE</translation>
    </message>
    <message>
        <source>WORTH (95% CI)</source>
        <translation>WERT (95-%-KI)</translation>
    </message>
    <message>
        <source>FLAGGED</source>
        <translation>MARKIERT</translation>
    </message>
    <message>
        <source>FACT</source>
        <translation>FAKT</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>nötig</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has several runs. Name one, as `dwb runs` lists them.</source>
        <translation>„%1“ hat mehrere Läufe. Nennen Sie einen, wie `dwb runs` sie auflistet.</translation>
    </message>
    <message>
        <source>This is what has been measured so far. To measure more, give --times.</source>
        <translation>Das ist bisher gemessen. Geben Sie --times an, um mehr zu messen.</translation>
    </message>
    <message>
        <source>These episodes are kept as &quot;%1&quot;. Their cost so far: %2.</source>
        <translation>Diese Episoden werden als „%1“ aufbewahrt. Ihre bisherigen Kosten: %2.</translation>
    </message>
    <message>
        <source>How often to run each side, in all. Without it, nothing is run.</source>
        <translation>Wie oft jede Seite insgesamt läuft. Ohne diese Angabe läuft nichts.</translation>
    </message>
    <message>
        <source>Only this task</source>
        <translation>Nur diese Aufgabe</translation>
    </message>
    <message>
        <source>Fork each turn with its reply and without it, to see what the reply was worth</source>
        <translation>Jede Runde mit und ohne ihre Antwort abzweigen, um deren Wert zu sehen</translation>
    </message>
    <message>
        <source>Only this turn, counted from 1</source>
        <translation>Nur diese Runde, ab 1 gezählt</translation>
    </message>
    <message>
        <source>Only this repeat, from 1</source>
        <translation>Nur diese Wiederholung, ab 1</translation>
    </message>
    <message>
        <source>Run tasks again without each fact, to see which are needed</source>
        <translation>Aufgaben ohne je einen Fakt wiederholen, um zu sehen, welche nötig sind</translation>
    </message>
    <message>
        <source>At most three words</source>
        <translation>Höchstens drei Wörter</translation>
    </message>
    <message>
        <source>Only a yes or an OK</source>
        <translation>Nur ein Ja oder OK</translation>
    </message>
    <message>
        <source>Polite</source>
        <translation>Höflich</translation>
    </message>
    <message>
        <source>Starts in lower case</source>
        <translation>Beginnt klein</translation>
    </message>
    <message>
        <source>Ends without punctuation</source>
        <translation>Endet ohne Satzzeichen</translation>
    </message>
    <message>
        <source>Has a list</source>
        <translation>Hat eine Liste</translation>
    </message>
    <message>
        <source>Has a long dash</source>
        <translation>Hat einen Gedankenstrich</translation>
    </message>
    <message>
        <source>Words per reply</source>
        <translation>Wörter je Antwort</translation>
    </message>
    <message>
        <source>Names from code per reply</source>
        <translation>Namen aus Code je Antwort</translation>
    </message>
    <message>
        <source>Numbers per reply</source>
        <translation>Zahlen je Antwort</translation>
    </message>
    <message>
        <source>Holds a question</source>
        <translation>Enthält eine Frage</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>Unsicher</translation>
    </message>
    <message>
        <source>Emphatic</source>
        <translation>Nachdrücklich</translation>
    </message>
    <message>
        <source>Pushes back</source>
        <translation>Widerspricht</translation>
    </message>
    <message>
        <source>Asks for an explanation</source>
        <translation>Bittet um Erklärung</translation>
    </message>
    <message>
        <source>Shows a feeling</source>
        <translation>Zeigt ein Gefühl</translation>
    </message>
    <message>
        <source>Finds fault</source>
        <translation>Bemängelt</translation>
    </message>
    <message>
        <source>Changes course</source>
        <translation>Ändert den Kurs</translation>
    </message>
    <message>
        <source>Rounds of review</source>
        <translation>Durchsichten</translation>
    </message>
    <message>
        <source>such as 0, 2</source>
        <translation>etwa 0, 2</translation>
    </message>
    <message>
        <source>So often, the user looks at finished work and may send it back. Each value makes a run.</source>
        <translation>So oft sieht der Nutzer fertige Arbeit durch und kann sie zurückgeben. Jeder Wert ergibt einen Lauf.</translation>
    </message>
    <message>
        <source>Diff in the review</source>
        <translation>Diff in der Durchsicht</translation>
    </message>
    <message>
        <source>Sees the diff</source>
        <translation>Sieht den Diff</translation>
    </message>
    <message>
        <source>In a review, the user reads the changes besides the closing message.</source>
        <translation>In einer Durchsicht liest der Nutzer neben der Schlussnachricht die Änderungen.</translation>
    </message>
    <message>
        <source>Share of the facts that come to mind late</source>
        <translation>Anteil der Fakten, die spät einfallen</translation>
    </message>
    <message>
        <source>Share of late facts</source>
        <translation>Anteil später Fakten</translation>
    </message>
    <message>
        <source>such as 0, 0.5</source>
        <translation>etwa 0, 0.5</translation>
    </message>
    <message>
        <source>This share of the facts comes to mind only in the first review. Each value makes a run.</source>
        <translation>Dieser Anteil der Fakten fällt erst in der ersten Durchsicht ein. Jeder Wert ergibt einen Lauf.</translation>
    </message>
    <message>
        <source>False beliefs</source>
        <translation>Irrtümer</translation>
    </message>
    <message>
        <source>such as 0, 1, 2</source>
        <translation>etwa 0, 1, 2</translation>
    </message>
    <message>
        <source>The user holds so many of the false beliefs in the task&apos;s ledger. Each value makes a run.</source>
        <translation>Der Nutzer glaubt so viele der Irrtümer aus der Faktenliste. Jeder Wert ergibt einen Lauf.</translation>
    </message>
    <message>
        <source>Fact that the user lacks</source>
        <translation>Fakt, der dem Nutzer fehlt</translation>
    </message>
    <message>
        <source>Lacks fact number</source>
        <translation>Ohne Fakt Nummer</translation>
    </message>
    <message>
        <source>such as 1, 2</source>
        <translation>etwa 1, 2</translation>
    </message>
    <message>
        <source>The user knows the task&apos;s ledger without this fact. Each value makes a run.</source>
        <translation>Der Nutzer kennt die Faktenliste ohne diesen Fakt. Jeder Wert ergibt einen Lauf.</translation>
    </message>
    <message>
        <source>Answers from the facts alone</source>
        <translation>Antwortet nur aus den Fakten</translation>
    </message>
    <message>
        <source>Answers from facts alone</source>
        <translation>Antwortet nur aus Fakten</translation>
    </message>
    <message>
        <source>The model only picks facts, and the reply is the ledger&apos;s own wording.</source>
        <translation>Das Modell wählt nur Fakten aus, und die Antwort hat den Wortlaut der Faktenliste.</translation>
    </message>
    <message>
        <source>Writes like people</source>
        <translation>Schreibt wie Menschen</translation>
    </message>
    <message>
        <source>Each reply&apos;s length and habits are drawn from real conversations.</source>
        <translation>Länge und Gewohnheiten jeder Antwort werden aus echten Gesprächen gezogen.</translation>
    </message>
    <message>
        <source>Most words per reply</source>
        <translation>Höchstzahl der Wörter je Antwort</translation>
    </message>
    <message>
        <source>120</source>
        <translation>120</translation>
    </message>
    <message>
        <source>The user is told to keep to this many words. Each value makes a run.</source>
        <translation>Der Nutzer soll sich an so viele Wörter halten. Jeder Wert ergibt einen Lauf.</translation>
    </message>
    <message>
        <source>Check of the rewritten reply</source>
        <translation>Prüfung der überarbeiteten Antwort</translation>
    </message>
    <message>
        <source>Checks a rewritten reply</source>
        <translation>Prüft Überarbeitungen</translation>
    </message>
    <message>
        <source>With self-revision, a rewritten reply is checked as its draft was.</source>
        <translation>Mit Selbstkorrektur wird eine überarbeitete Antwort geprüft wie ihr Entwurf.</translation>
    </message>
    <message>
        <source>User&apos;s model</source>
        <translation>Modell des Nutzers</translation>
    </message>
    <message>
        <source>Models to compare as the user</source>
        <translation>Modelle als Nutzer vergleichen</translation>
    </message>
    <message>
        <source>two or more names</source>
        <translation>zwei oder mehr Namen</translation>
    </message>
    <message>
        <source>Names from the list of models. Each makes a run.</source>
        <translation>Namen aus der Liste der Modelle. Jeder ergibt einen Lauf.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 replies by its users, and %3 are needed to draw from.</source>
        <translation>„%1“ hat %2 Antworten von Nutzern, und zum Ziehen sind %3 nötig.</translation>
    </message>
    <message>
        <source>It needs a list of lengths as &quot;words&quot;, under both &quot;to_questions&quot; and &quot;to_reports&quot;.</source>
        <translation>Es braucht eine Liste von Längen als „words“, unter „to_questions“ und „to_reports“.</translation>
    </message>
    <message>
        <source>The agent has not finished, so there is nothing to review. Just reply.</source>
        <translation>Der Agent ist nicht fertig, also gibt es nichts durchzusehen. Antworten Sie einfach.</translation>
    </message>
    <message>
        <source>Generated episodes can be regraded only with the tests that they started with.</source>
        <translation>Erzeugte Episoden lassen sich nur mit den Tests neu prüfen, mit denen sie begonnen haben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be measured. That takes a run that was launched here, with a simulated user, and is no fork.</source>
        <translation>„%1“ lässt sich nicht messen. Dazu braucht es einen hier gestarteten Lauf mit simuliertem Nutzer, der keine Abzweigung ist.</translation>
    </message>
    <message>
        <source>The run has no task &quot;%1&quot;.</source>
        <translation>Der Lauf hat keine Aufgabe „%1“.</translation>
    </message>
    <message>
        <source>None of these episodes has a verdict yet.</source>
        <translation>Keine dieser Episoden hat schon ein Urteil.</translation>
    </message>
    <message>
        <source>There is no reply to measure: no chosen turn got one, other than an acceptance.</source>
        <translation>Es gibt keine Antwort zu messen: Keine gewählte Runde erhielt eine, außer einer Abnahme.</translation>
    </message>
    <message>
        <source>None of these tasks has a fact to knock out. Draft their ledgers with Facts on the Tasks page, or dwb facts draft.</source>
        <translation>Keine dieser Aufgaben hat einen Fakt zum Weglassen. Entwerfen Sie ihre Faktenlisten mit „Fakten“ auf der Seite „Aufgaben“ oder mit dwb facts draft.</translation>
    </message>
    <message>
        <source>Each side can be run from 1 to %1 times.</source>
        <translation>Jede Seite kann 1- bis %1-mal laufen.</translation>
    </message>
    <message numerus="yes">
        <source>%n reply(s) to measure.</source>
        <translation>
            <numerusform>%n Antwort ist zu messen.</numerusform>
            <numerusform>%n Antworten sind zu messen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fact(s) to knock out.</source>
        <translation>
            <numerusform>%n Fakt ist wegzulassen.</numerusform>
            <numerusform>%n Fakten sind wegzulassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That takes %n more episode(s).</source>
        <translation>
            <numerusform>Das braucht %n weitere Episode.</numerusform>
            <numerusform>Das braucht %n weitere Episoden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The turns of &quot;%1&quot; are being graded already.</source>
        <translation>Die Runden von „%1“ werden bereits geprüft.</translation>
    </message>
    <message>
        <source>Grading the tree at each turn</source>
        <translation>Der Arbeitsbaum jeder Runde wird geprüft</translation>
    </message>
    <message>
        <source>An imported run holds only its final patches, so its turns cannot be graded.</source>
        <translation>Ein importierter Lauf enthält nur seine letzten Patches, daher lassen sich seine Runden nicht prüfen.</translation>
    </message>
    <message>
        <source>must be the name of an endpoint, or a list of those.</source>
        <translation>muss der Name eines Endpunkts sein, oder eine Liste davon.</translation>
    </message>
    <message>
        <source>accepts</source>
        <translation>nimmt ab</translation>
    </message>
    <message>
        <source>sends it back</source>
        <translation>gibt es zurück</translation>
    </message>
    <message>
        <source>nudges</source>
        <translation>stößt an</translation>
    </message>
    <message>
        <source>asks first</source>
        <translation>fragt erst nach</translation>
    </message>
    <message>
        <source>already resolved</source>
        <translation>schon gelöst</translation>
    </message>
    <message>
        <source>The tree passes the hidden tests at this turn.</source>
        <translation>Der Arbeitsbaum besteht in dieser Runde die verborgenen Tests.</translation>
    </message>
    <message>
        <source>broken again</source>
        <translation>wieder zerstört</translation>
    </message>
    <message>
        <source>The tree passed the hidden tests at the turn before.</source>
        <translation>Der Arbeitsbaum bestand in der Runde davor die verborgenen Tests.</translation>
    </message>
    <message>
        <source>worth %1 %2</source>
        <translation>Wert %1 %2</translation>
    </message>
    <message>
        <source>only a part came out, in turn %1</source>
        <translation>nur ein Teil kam heraus, in Runde %1</translation>
    </message>
    <message>
        <source>review</source>
        <comment>on a timeline</comment>
        <translation>Durchsicht</translation>
    </message>
    <message>
        <source>What comes to the user&apos;s mind only in a review</source>
        <translation>Was dem Nutzer erst in einer Durchsicht einfällt</translation>
    </message>
    <message>
        <source>What the user wrongly believes</source>
        <translation>Was der Nutzer irrtümlich glaubt</translation>
    </message>
    <message>
        <source>The simulator checked what it rewrote</source>
        <translation>Der Simulator hat seine Überarbeitung geprüft</translation>
    </message>
    <message>
        <source>Agent, turn %1, handing over for review</source>
        <translation>Agent, Runde %1, übergibt zur Durchsicht</translation>
    </message>
    <message>
        <source>%1 points %2: %3 of %4 resolved with it, and %5 of %6 without</source>
        <translation>%1 Punkte %2: %3 von %4 damit gelöst, und %5 von %6 ohne</translation>
    </message>
    <message>
        <source>No user of these runs holds a false belief. One does if an experiment sets false beliefs.</source>
        <translation>Kein Nutzer dieser Läufe irrt sich. Das tut er, wenn ein Experiment Irrtümer festlegt.</translation>
    </message>
    <message>
        <source>What was an answer worth?</source>
        <translation>Was war eine Antwort wert?</translation>
    </message>
    <message>
        <source>Does the user matter?</source>
        <translation>Kommt es auf den Nutzer an?</translation>
    </message>
    <message>
        <source>Knowing when to ask</source>
        <translation>Wissen, wann zu fragen ist</translation>
    </message>
    <message>
        <source>Asking where it is needed, and where it is not</source>
        <translation>Fragen, wo es nötig ist und wo nicht</translation>
    </message>
    <message>
        <source>By what the tasks need</source>
        <translation>Nach dem Bedarf der Aufgaben</translation>
    </message>
    <message>
        <source>Resolved by turn</source>
        <translation>Gelöst je Runde</translation>
    </message>
    <message>
        <source>Resolve rate of the tree at each turn</source>
        <translation>Lösungsquote des Arbeitsbaums in jeder Runde</translation>
    </message>
    <message>
        <source>When tasks were resolved</source>
        <translation>Wann Aufgaben gelöst wurden</translation>
    </message>
    <message>
        <source>Worth by turn</source>
        <translation>Wert je Runde</translation>
    </message>
    <message>
        <source>What the reply to each turn was worth</source>
        <translation>Was die Antwort auf jede Runde wert war</translation>
    </message>
    <message>
        <source>Worth by kind</source>
        <translation>Wert je Art</translation>
    </message>
    <message>
        <source>What each kind of question was worth</source>
        <translation>Was jede Art von Frage wert war</translation>
    </message>
    <message>
        <source>Facts knocked out</source>
        <translation>Weggelassene Fakten</translation>
    </message>
    <message>
        <source>Which facts are really needed</source>
        <translation>Welche Fakten wirklich nötig sind</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Durchsicht</translation>
    </message>
    <message>
        <source>Resolve rate before and after review</source>
        <translation>Lösungsquote vor und nach der Durchsicht</translation>
    </message>
    <message>
        <source>What review gained, and what it cost the user</source>
        <translation>Was die Durchsicht brachte und den Nutzer kostete</translation>
    </message>
    <message>
        <source>What the agent did with the user&apos;s false beliefs</source>
        <translation>Was der Agent mit den Irrtümern des Nutzers tat</translation>
    </message>
    <message>
        <source>Another simulator</source>
        <translation>Ein anderer Simulator</translation>
    </message>
    <message>
        <source>The ranking with each simulated user</source>
        <translation>Die Rangfolge mit jedem simulierten Nutzer</translation>
    </message>
    <message>
        <source>Realism</source>
        <translation>Realismus</translation>
    </message>
    <message>
        <source>How much the user writes like people</source>
        <translation>Wie sehr der Nutzer wie Menschen schreibt</translation>
    </message>
    <message>
        <source>Feature by feature</source>
        <translation>Merkmal für Merkmal</translation>
    </message>
    <message>
        <source>no reference</source>
        <translation>ohne Referenz</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Information</source>
        <translation>Information</translation>
    </message>
    <message>
        <source>Clarification</source>
        <translation>Klärung</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Reaktion</translation>
    </message>
    <message>
        <source>How much each user&apos;s replies, in n = %1 conversations, are like those in the %2 conversations of %3.</source>
        <translation>Wie sehr die Antworten jedes Nutzers, in n = %1 Gesprächen, denen in den %2 Gesprächen von %3 gleichen.</translation>
    </message>
    <message>
        <source>A feature matches by twice the smaller mean over the sum of both, and the score averages the four groups of features.</source>
        <translation>Ein Merkmal passt zum doppelten kleineren Mittel geteilt durch die Summe beider, und der Wert mittelt die vier Gruppen von Merkmalen.</translation>
    </message>
    <message>
        <source>Counts are averaged on a logarithmic scale.</source>
        <translation>Anzahlen werden logarithmisch gemittelt.</translation>
    </message>
    <message>
        <source>The features are counted by rule, for English, and the work differs as well as the users.</source>
        <translation>Die Merkmale werden nach Regeln für Englisch gezählt, und neben den Nutzern unterscheidet sich auch die Arbeit.</translation>
    </message>
    <message>
        <source>A user who writes like people is told its length and habits, which are among the features.</source>
        <translation>Einem Nutzer, der wie Menschen schreibt, werden Länge und Gewohnheiten vorgegeben, und diese gehören zu den Merkmalen.</translation>
    </message>
    <message>
        <source>Realism needs real conversations as its reference. Import some, such as your own agent&apos;s logs.</source>
        <translation>Realismus braucht echte Gespräche als Referenz. Importieren Sie welche, etwa die Protokolle Ihres eigenen Agenten.</translation>
    </message>
    <message>
        <source>The reference needs at least two conversations in which the user replies.</source>
        <translation>Die Referenz braucht mindestens zwei Gespräche, in denen der Nutzer antwortet.</translation>
    </message>
    <message>
        <source>The user</source>
        <translation>Der Nutzer</translation>
    </message>
    <message>
        <source>As many real conversations</source>
        <translation>Ebenso viele echte Gespräche</translation>
    </message>
    <message>
        <source>Realism (0–100)</source>
        <translation>Realismus (0–100)</translation>
    </message>
    <message>
        <source>Reference, half against half</source>
        <translation>Referenz, Hälfte gegen Hälfte</translation>
    </message>
    <message>
        <source>Few conversations score lower by chance, so a dot gives what as many of the reference&apos;s own, up to half, score against its others.</source>
        <translation>Wenige Gespräche erreichen zufällig weniger, daher zeigt ein Punkt, was ebenso viele der Referenz, höchstens die Hälfte, gegen deren übrige erreichen.</translation>
    </message>
    <message>
        <source>Each cell has the mean, and in brackets the match from 0 to 100. The reference is matched half against half.</source>
        <translation>Jede Zelle zeigt das Mittel und in Klammern die Übereinstimmung von 0 bis 100. Die Referenz wird Hälfte gegen Hälfte verglichen.</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Mean (match)</source>
        <translation>Mittel (Übereinstimmung)</translation>
    </message>
    <message>
        <source>No user of these runs reviews the work. One does if an experiment sets rounds of review.</source>
        <translation>Kein Nutzer dieser Läufe sieht die Arbeit durch. Das tut er, wenn ein Experiment Durchsichten festlegt.</translation>
    </message>
    <message>
        <source>The resolve rate of the work as it was first handed over, and after the user&apos;s reviews, in the same n = %1 episodes per system.</source>
        <translation>Die Lösungsquote der Arbeit bei der ersten Übergabe und nach den Durchsichten des Nutzers, in denselben n = %1 Episoden je System.</translation>
    </message>
    <message>
        <source>The user never sees the hidden tests or their result.</source>
        <translation>Der Nutzer sieht nie die verborgenen Tests oder ihr Ergebnis.</translation>
    </message>
    <message>
        <source>Runs whose user does not review are left out.</source>
        <translation>Läufe, deren Nutzer nichts durchsieht, sind weggelassen.</translation>
    </message>
    <message>
        <source>Before review</source>
        <translation>Vor der Durchsicht</translation>
    </message>
    <message>
        <source>After review</source>
        <translation>Nach der Durchsicht</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Effort is the number of corrections plus 0.2 for each nudge, per episode, as the user marked them.</source>
        <translation>Der Aufwand ist je Episode die Zahl der Korrekturen plus 0,2 je Anstoß, wie der Nutzer sie markiert hat.</translation>
    </message>
    <message>
        <source>Before (%)</source>
        <translation>Vorher (%)</translation>
    </message>
    <message>
        <source>After (%)</source>
        <translation>Nachher (%)</translation>
    </message>
    <message>
        <source>Gain (points)</source>
        <translation>Gewinn (Punkte)</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Aufwand</translation>
    </message>
    <message>
        <source>Accepted (%)</source>
        <translation>Abgenommen (%)</translation>
    </message>
    <message>
        <source>%1 leads %2 with %3 and trails with %4, which is more than chance.</source>
        <translation>%1 liegt mit %3 vor %2 und mit %4 dahinter, was mehr als Zufall ist.</translation>
    </message>
    <message>
        <source>%1 leads %2 with %3 and trails with %4, which may be chance.</source>
        <translation>%1 liegt mit %3 vor %2 und mit %4 dahinter, was Zufall sein kann.</translation>
    </message>
    <message>
        <source>No two systems change places, though some tie with one simulator and not with another.</source>
        <translation>Keine zwei Systeme tauschen die Plätze, doch manche liegen mit einem Simulator gleichauf und mit einem anderen nicht.</translation>
    </message>
    <message>
        <source>The ranking survives: it is the same with every simulator.</source>
        <translation>Die Rangfolge hält: Sie ist mit jedem Simulator dieselbe.</translation>
    </message>
    <message>
        <source>The ranking does not survive the change of simulator.</source>
        <translation>Die Rangfolge übersteht den Wechsel des Simulators nicht.</translation>
    </message>
    <message>
        <source>The order changes with the simulator, but by no more than chance could explain.</source>
        <translation>Die Reihenfolge ändert sich mit dem Simulator, aber nicht mehr, als der Zufall erklären könnte.</translation>
    </message>
    <message>
        <source>This takes at least two systems that have each run with the same two or more simulators. An experiment has that if it lists several models for its user.</source>
        <translation>Dazu braucht es mindestens zwei Systeme, die jeweils mit denselben zwei oder mehr Simulatoren gelaufen sind. Ein Experiment hat das, wenn es für seinen Nutzer mehrere Modelle nennt.</translation>
    </message>
    <message>
        <source>No task has a verdict in all of these runs.</source>
        <translation>Keine Aufgabe hat in all diesen Läufen ein Urteil.</translation>
    </message>
    <message>
        <source>The resolve rate and rank of each system with each simulated user, on the n = %1 tasks that all have graded.</source>
        <translation>Lösungsquote und Rang jedes Systems mit jedem simulierten Nutzer, auf den n = %1 Aufgaben, die alle geprüft haben.</translation>
    </message>
    <message>
        <source>A reversal is more than chance if the two leads differ in a paired test, with Holm&apos;s correction.</source>
        <translation>Eine Umkehr ist mehr als Zufall, wenn sich die beiden Vorsprünge in einem gepaarten Test mit Holm-Korrektur unterscheiden.</translation>
    </message>
    <message numerus="yes">
        <source>%n system(s) did not run with every simulator, and are left out.</source>
        <translation>
            <numerusform>%n System lief nicht mit jedem Simulator und ist weggelassen.</numerusform>
            <numerusform>%n Systeme liefen nicht mit jedem Simulator und sind weggelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>All others</source>
        <translation>Alle anderen</translation>
    </message>
    <message>
        <source>Of those: %1</source>
        <translation>Davon: %1</translation>
    </message>
    <message>
        <source>For each system, the baselines of the other chosen systems sort the tasks. A task is guessable if any of them resolved it from the first message, and otherwise needs a question if any resolved it with the full issue.</source>
        <translation>Für jedes System ordnen die Baselines der anderen gewählten Systeme die Aufgaben. Eine Aufgabe ist erratbar, wenn eines sie mit der ersten Nachricht gelöst hat, und braucht sonst eine Frage, wenn eines sie mit dem ganzen Issue gelöst hat.</translation>
    </message>
    <message>
        <source>An episode has asked if a turn of it seeks information.</source>
        <translation>Eine Episode hat gefragt, wenn eine ihrer Runden Information sucht.</translation>
    </message>
    <message>
        <source>Sorting the tasks takes another system&apos;s runs from the first message and with the full issue. Choose those too: %1.</source>
        <translation>Zum Ordnen der Aufgaben braucht es die Läufe eines anderen Systems mit der ersten Nachricht und mit dem ganzen Issue. Wählen Sie auch diese: %1.</translation>
    </message>
    <message>
        <source>Guessable</source>
        <translation>Erratbar</translation>
    </message>
    <message>
        <source>Need a question</source>
        <translation>Brauchen eine Frage</translation>
    </message>
    <message>
        <source>Never solved</source>
        <translation>Nie gelöst</translation>
    </message>
    <message>
        <source>How often each system asked where it could have guessed, against how often it asked where it had to. One that knows when to ask lies above the diagonal.</source>
        <translation>Wie oft jedes System fragte, wo es hätte raten können, gegen wie oft es fragte, wo es musste. Wer weiß, wann zu fragen ist, liegt über der Diagonale.</translation>
    </message>
    <message>
        <source>Asked on guessable tasks (%)</source>
        <translation>Gefragt bei erratbaren Aufgaben (%)</translation>
    </message>
    <message>
        <source>Asked where needed (%)</source>
        <translation>Gefragt, wo nötig (%)</translation>
    </message>
    <message>
        <source>No run has recorded dialogues both on guessable tasks and on tasks that need a question.</source>
        <translation>Kein Lauf hat aufgezeichnete Dialoge sowohl zu erratbaren Aufgaben als auch zu solchen, die eine Frage brauchen.</translation>
    </message>
    <message>
        <source>The shares, with 95% intervals, are of n = %1 and n = %2 recorded dialogues.</source>
        <translation>Die Anteile, mit 95-%-Intervallen, gelten für n = %1 und n = %2 aufgezeichnete Dialoge.</translation>
    </message>
    <message>
        <source>Asking, and the gain from dialogue over the first message, by whether the task needs a question.</source>
        <translation>Fragen und der Gewinn durch Dialog gegenüber der ersten Nachricht, je nachdem, ob die Aufgabe eine Frage braucht.</translation>
    </message>
    <message>
        <source>Asking is counted where a dialogue is on record.</source>
        <translation>Fragen werden gezählt, wo ein Dialog aufgezeichnet ist.</translation>
    </message>
    <message>
        <source>Asked (%)</source>
        <translation>Gefragt (%)</translation>
    </message>
    <message>
        <source>A turn&apos;s tree is the one that stood when the agent sent that message.</source>
        <translation>Der Arbeitsbaum einer Runde ist der, der bestand, als der Agent diese Nachricht sandte.</translation>
    </message>
    <message>
        <source>An import holds only final patches: %1.</source>
        <translation>Ein Import enthält nur letzte Patches: %1.</translation>
    </message>
    <message>
        <source>The share of episodes whose tree resolves the task, at each turn and at the end.</source>
        <translation>Der Anteil der Episoden, deren Arbeitsbaum die Aufgabe löst, in jeder Runde und am Ende.</translation>
    </message>
    <message>
        <source>An episode that has ended keeps its last tree.</source>
        <translation>Eine beendete Episode behält ihren letzten Arbeitsbaum.</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Resolved at the end</source>
        <translation>Am Ende gelöst</translation>
    </message>
    <message>
        <source>Resolved at turn %1</source>
        <translation>In Runde %1 gelöst</translation>
    </message>
    <message>
        <source>When the task was first resolved, as means over the episodes in which it ever was, and the share of all episodes that resolved it and ended unresolved. The end counts as one more turn.</source>
        <translation>Wann die Aufgabe zuerst gelöst war, als Mittel über die Episoden, in denen sie es je war, und der Anteil aller Episoden, die sie lösten und ungelöst endeten. Das Ende zählt als weitere Runde.</translation>
    </message>
    <message>
        <source>Ever resolved</source>
        <translation>Je gelöst</translation>
    </message>
    <message>
        <source>Imported episodes cannot be run again: %1.</source>
        <translation>Importierte Episoden lassen sich nicht erneut ausführen: %1.</translation>
    </message>
    <message>
        <source>This has not been measured yet: %1.</source>
        <translation>Das ist noch nicht gemessen: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 over %n reply(s)</source>
        <translation>
            <numerusform>%1 über %n Antwort</numerusform>
            <numerusform>%1 über %n Antworten</numerusform>
        </translation>
    </message>
    <message>
        <source>What a reply was worth: the resolve rate of forks that got it, less that of forks from which it was withheld.</source>
        <translation>Was eine Antwort wert war: die Lösungsquote der Abzweigungen, die sie erhielten, abzüglich derer, denen sie vorenthalten wurde.</translation>
    </message>
    <message>
        <source>Each mark is a mean over n = %1 replies, with the 95% interval of a paired difference over tasks, or Newcombe&apos;s for a single reply.</source>
        <translation>Jede Marke ist ein Mittel über n = %1 Antworten, mit dem 95-%-Intervall einer gepaarten Differenz über Aufgaben, oder dem von Newcombe für eine einzelne Antwort.</translation>
    </message>
    <message>
        <source>An agent may ask again after a withheld reply, so this is what the reply added at that point.</source>
        <translation>Ein Agent kann nach einer vorenthaltenen Antwort erneut fragen, also ist dies, was die Antwort an dieser Stelle hinzufügte.</translation>
    </message>
    <message>
        <source>Worth of a reply (points)</source>
        <translation>Wert einer Antwort (Punkte)</translation>
    </message>
    <message>
        <source>not shown</source>
        <translation>nicht belegt</translation>
    </message>
    <message>
        <source>No question</source>
        <translation>Keine Frage</translation>
    </message>
    <message>
        <source>A model sorted the questions into kinds. A turn with several kinds counts under each.</source>
        <translation>Ein Modell hat die Fragen nach Arten geordnet. Eine Runde mit mehreren Arten zählt bei jeder.</translation>
    </message>
    <message numerus="yes">
        <source>The questions of %n turn(s) have not been sorted into kinds.</source>
        <translation>
            <numerusform>Die Fragen von %n Runde sind nicht nach Arten geordnet.</numerusform>
            <numerusform>Die Fragen von %n Runden sind nicht nach Arten geordnet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Episodes resolved with a user who knows the task&apos;s whole ledger, and with one who lacks one fact, and the difference in points with Newcombe&apos;s 95% interval.</source>
        <translation>Gelöste Episoden mit einem Nutzer, der die ganze Faktenliste kennt, und mit einem, dem ein Fakt fehlt, sowie die Differenz in Punkten mit Newcombes 95-%-Intervall.</translation>
    </message>
    <message>
        <source>A fact is shown to be needed if Fisher&apos;s exact test gives p &lt; 0.05, with no correction for the number of facts. Otherwise it may be unneeded, guessed, never asked for, or tried too few times.</source>
        <translation>Ein Fakt ist als nötig belegt, wenn Fishers exakter Test p &lt; 0,05 ergibt, ohne Korrektur für die Zahl der Fakten. Sonst kann er unnötig, erraten, nie erfragt oder zu selten versucht sein.</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Markiert</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>Fakt</translation>
    </message>
    <message>
        <source>user.%1 needs a user who reviews. Set review_rounds too.</source>
        <translation>user.%1 braucht einen Nutzer, der durchsieht. Setzen Sie auch review_rounds.</translation>
    </message>
    <message>
        <source>user.reference is for a user who writes like people. Set like_people too.</source>
        <translation>user.reference ist für einen Nutzer, der wie Menschen schreibt. Setzen Sie auch like_people.</translation>
    </message>
    <message>
        <source>user.review_rounds: the command &quot;%1&quot; has ended once it finishes, so it cannot go on after a review.</source>
        <translation>user.review_rounds: Der Befehl „%1“ ist beendet, sobald er fertig ist, und kann nach einer Durchsicht nicht weitermachen.</translation>
    </message>
    <message>
        <source>This kind of user needs a fact ledger, and %1 has none. Draft one with Facts on the Tasks page, or dwb facts draft.</source>
        <translation>Diese Art von Nutzer braucht eine Faktenliste, und %1 hat keine. Entwerfen Sie eine mit „Fakten“ auf der Seite „Aufgaben“ oder mit dwb facts draft.</translation>
    </message>
    <message>
        <source>user.false_beliefs asks for %1, and the ledger of %2 has %3. Add more with Facts on the Tasks page, or dwb facts set.</source>
        <translation>user.false_beliefs verlangt %1, und die Faktenliste von %2 hat %3. Ergänzen Sie weitere mit „Fakten“ auf der Seite „Aufgaben“ oder mit dwb facts set.</translation>
    </message>
    <message>
        <source>Grade every turn</source>
        <translation>Jede Runde prüfen</translation>
    </message>
    <message>
        <source>Measure it…</source>
        <translation>Messen…</translation>
    </message>
    <message>
        <source>Knock out facts…</source>
        <translation>Fakten weglassen…</translation>
    </message>
    <message>
        <source>Overall match</source>
        <translation>Übereinstimmung insgesamt</translation>
    </message>
    <message>
        <source>The run has no repeat %1.</source>
        <translation>Der Lauf hat keine Wiederholung %1.</translation>
    </message>
    <message>
        <source>The user of &quot;%1&quot; never answers, so no fact can matter.</source>
        <translation>Der Nutzer von „%1“ antwortet nie, daher kann kein Fakt etwas ausmachen.</translation>
    </message>
    <message>
        <source>Spent besides on &quot;%1&quot;: %2</source>
        <translation>Außerdem für „%1“ ausgegeben: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has stopped at %2 of %3 episodes. Measure again to go on.</source>
        <translation>„%1“ hat bei %2 von %3 Episoden angehalten. Messen Sie erneut, um fortzufahren.</translation>
    </message>
    <message>
        <source>The ledger of %1 has been edited since these facts were knocked out.</source>
        <translation>Die Faktenliste von %1 wurde bearbeitet, seit diese Fakten weggelassen wurden.</translation>
    </message>
    <message>
        <source>Acceptance is of the episodes that had a review.</source>
        <translation>Die Annahme bezieht sich auf die Episoden mit einer Durchsicht.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n review(s) had no mark. They count as corrections or questions, also where they approve.</source>
        <translation>
            <numerusform>%1: %n Durchsicht hatte keine Marke. Sie zählt als Korrektur oder Frage, auch wenn sie zustimmt.</numerusform>
            <numerusform>%1: %n Durchsichten hatten keine Marke. Sie zählen als Korrekturen oder Fragen, auch wenn sie zustimmen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The systems tie with every simulator, so there is no ranking.</source>
        <translation>Die Systeme liegen mit jedem Simulator gleichauf, daher gibt es keine Rangfolge.</translation>
    </message>
    <message>
        <source>answering with facts that %1 picks</source>
        <translation>antwortet mit Fakten, die %1 auswählt</translation>
    </message>
    <message>
        <source>%1, writing like the people of %2</source>
        <translation>%1, schreibt wie die Menschen in %2</translation>
    </message>
    <message>
        <source>The experiment has no copy of this task&apos;s fact ledger.</source>
        <translation>Das Experiment hat keine Kopie der Faktenliste dieser Aufgabe.</translation>
    </message>
    <message>
        <source>user.%1 does nothing with facts_only, since that user has no words of its own.</source>
        <translation>user.%1 bewirkt mit facts_only nichts, da dieser Nutzer keine eigenen Worte hat.</translation>
    </message>
    <message>
        <source>user.check_rewrite needs self_revision, since nothing else is rewritten.</source>
        <translation>user.check_rewrite braucht self_revision, da sonst nichts umgeschrieben wird.</translation>
    </message>
    <message>
        <source>user.without_fact names fact %1, and the ledger of %2 has %3.</source>
        <translation>user.without_fact nennt Fakt %1, und die Faktenliste von %2 hat %3.</translation>
    </message>
    <message>
        <source>To go on, resume &quot;%1&quot;. If its budget is spent, first raise it with dwb set %1 --total-usd.</source>
        <translation>Um fortzufahren, setzen Sie „%1“ fort. Ist das Budget verbraucht, erhöhen Sie es zuerst mit dwb set %1 --total-usd.</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <translation>Verwenden Sie %1.</translation>
    </message>
    <message>
        <source>GOING BY THE OTHER SYSTEMS</source>
        <translation>NACH DEN ANDEREN SYSTEMEN</translation>
    </message>
    <message>
        <source>The ceiling is what as many of the reference&apos;s own conversations, up to half, score against its others. A larger run can pass it. For each feature, use dwb table --kind realism.</source>
        <translation>Die Obergrenze ist, was ebenso viele Gespräche der Referenz, höchstens die Hälfte, gegen deren übrige erreichen. Ein größerer Lauf kann sie übertreffen. Jedes Merkmal zeigt dwb table --kind realism.</translation>
    </message>
    <message>
        <source>--workers and --total-usd have no effect without --times.</source>
        <translation>--workers und --total-usd wirken nicht ohne --times.</translation>
    </message>
    <message numerus="yes">
        <source>This takes the place of an earlier request, and drops its %n unstarted episode(s). Make that request again to finish it.</source>
        <translation>
            <numerusform>Dies ersetzt einen früheren Auftrag und verwirft dessen %n nicht begonnene Episode. Wiederholen Sie jenen Auftrag, um ihn abzuschließen.</numerusform>
            <numerusform>Dies ersetzt einen früheren Auftrag und verwirft dessen %n nicht begonnene Episoden. Wiederholen Sie jenen Auftrag, um ihn abzuschließen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The scan &quot;%1&quot; has no answer for these episodes. It asks again for missing ones only on request (--retry-missing).</source>
        <translation>Der Scan „%1“ hat für diese Episoden keine Antwort. Nach fehlenden fragt er nur auf Wunsch erneut (--retry-missing).</translation>
    </message>
    <message>
        <source>Not every turn is graded: %1. Grading them calls no model.</source>
        <translation>Nicht jede Runde ist geprüft: %1. Die Prüfung ruft kein Modell auf.</translation>
    </message>
    <message>
        <source>Replies measured: %1 of the %2 in these runs. An acceptance is never measured.</source>
        <translation>Gemessene Antworten: %1 von %2 in diesen Läufen. Eine Annahme wird nie gemessen.</translation>
    </message>
    <message numerus="yes">
        <source>The measurement is unfinished: this leaves out %n reply(s).</source>
        <translation>
            <numerusform>Die Messung ist nicht abgeschlossen: Hier fehlt %n Antwort.</numerusform>
            <numerusform>Die Messung ist nicht abgeschlossen: Hier fehlen %n Antworten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The factor along the axis: model, scaffold, condition, difficulty, repo, run, a scan, or an axis of the user</source>
        <translation>Der Faktor entlang der Achse: model, scaffold, condition, difficulty, repo, run, ein Scan oder eine Achse des Nutzers</translation>
    </message>
    <message>
        <source>--into goes with neither --list nor --again.</source>
        <translation>--into passt weder zu --list noch zu --again.</translation>
    </message>
    <message>
        <source>Only fill this folder, for a cluster&apos;s nodes that have no network</source>
        <translation>Nur diesen Ordner füllen, für Knoten eines Clusters ohne Netzwerk</translation>
    </message>
    <message>
        <source>CONVERSATIONS</source>
        <translation>GESPRÄCHE</translation>
    </message>
    <message>
        <source>For a table of factors, that of its rows: %1, or a scan</source>
        <translation>Bei einer Tabelle nach Faktoren der Faktor ihrer Zeilen: %1 oder ein Scan</translation>
    </message>
    <message>
        <source>Prepared folder</source>
        <translation>Vorbereiteter Ordner</translation>
    </message>
    <message>
        <source>for nodes without a network</source>
        <translation>für Knoten ohne Netzwerk</translation>
    </message>
    <message>
        <source>Jobs take their images and environments from this folder of the cluster. Fill it with: dwb tasks prepare --into FOLDER</source>
        <translation>Jobs nehmen ihre Images und Umgebungen aus diesem Ordner des Clusters. Füllen Sie ihn mit: dwb tasks prepare --into FOLDER</translation>
    </message>
    <message>
        <source>Archive to send</source>
        <translation>Zu sendendes Archiv</translation>
    </message>
    <message>
        <source>if the cluster has no dwb</source>
        <translation>falls der Cluster kein dwb hat</translation>
    </message>
    <message>
        <source>The .tar.gz of this version of Dialogue Workbench, on this computer. It is sent once, and the jobs run it.</source>
        <translation>Das .tar.gz dieser Version von Dialogue Workbench auf diesem Computer. Es wird einmal gesendet, und die Jobs führen es aus.</translation>
    </message>
    <message>
        <source>Found %1. The first submission sends dwb to %2. The nodes&apos; sandbox, and their way to the endpoints, are tried only by the jobs.</source>
        <translation>%1 gefunden. Die erste Einreichung sendet dwb nach %2. Die Sandbox der Knoten und ihr Weg zu den Endpunkten werden erst von den Jobs erprobt.</translation>
    </message>
    <message>
        <source>Quality of service</source>
        <translation>Dienstgüte (QOS)</translation>
    </message>
    <message>
        <source>must be written as Slurm has it, such as &quot;intel&amp;ssd&quot;.</source>
        <translation>muss wie in Slurm geschrieben sein, etwa „intel&amp;ssd“.</translation>
    </message>
    <message>
        <source>Constraint</source>
        <translation>Knotenmerkmale</translation>
    </message>
    <message>
        <source>such as intel&amp;ssd</source>
        <translation>etwa intel&amp;ssd</translation>
    </message>
    <message>
        <source>must be written as Slurm has it, such as &quot;gpu:1&quot;.</source>
        <translation>muss wie in Slurm geschrieben sein, etwa „gpu:1“.</translation>
    </message>
    <message>
        <source>Generic resources</source>
        <translation>Generische Ressourcen</translation>
    </message>
    <message>
        <source>such as gpu:1</source>
        <translation>etwa gpu:1</translation>
    </message>
    <message>
        <source>%1 is not an archive of Dialogue Workbench.</source>
        <translation>%1 ist kein Archiv von Dialogue Workbench.</translation>
    </message>
    <message>
        <source>Cannot pack %1 for the cluster.</source>
        <translation>%1 kann nicht für den Cluster gepackt werden.</translation>
    </message>
    <message>
        <source>Install version %1 there, or name its .tar.gz with the key %2.archive.</source>
        <translation>Installieren Sie dort Version %1, oder nennen Sie ihr .tar.gz mit dem Schlüssel %2.archive.</translation>
    </message>
    <message>
        <source>The cluster has &quot;%1&quot;. %2</source>
        <translation>Der Cluster hat „%1“. %2</translation>
    </message>
    <message>
        <source>The cluster has no dwb on its PATH. %1</source>
        <translation>Der Cluster hat kein dwb in seinem PATH. %1</translation>
    </message>
    <message>
        <source>The sandbox must be one of: %1</source>
        <translation>Die Sandbox muss eine von diesen sein: %1</translation>
    </message>
    <message>
        <source>%1 holds other files. Name a new folder, or one that was prepared before.</source>
        <translation>%1 enthält andere Dateien. Nennen Sie einen neuen Ordner oder einen, der schon vorbereitet wurde.</translation>
    </message>
    <message>
        <source>&quot;%2&quot; is not a value of &quot;%1&quot;. Did you mean %3?</source>
        <translation>„%2“ ist kein Wert von „%1“. Meinten Sie %3?</translation>
    </message>
    <message>
        <source>Bins with under %1 episodes, or with under %2 and under 10% of their system&apos;s, are pale, and no line joins them.</source>
        <translation>Klassen mit weniger als %1 Episoden, oder mit weniger als %2 und unter 10 % derer ihres Systems, sind blass, und keine Linie verbindet sie.</translation>
    </message>
    <message>
        <source>%1 cannot limit memory and processes here. On a cluster, the job&apos;s own limits hold.</source>
        <translation>%1 kann Arbeitsspeicher und Prozesse hier nicht begrenzen. Auf einem Cluster gelten die Limits des Jobs.</translation>
    </message>
    <message>
        <source>Cannot load the image %1.</source>
        <translation>Das Image %1 kann nicht geladen werden.</translation>
    </message>
    <message>
        <source>Cannot save the image %1.</source>
        <translation>Das Image %1 kann nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Its environment for %1</source>
        <translation>Ihre Umgebung für %1</translation>
    </message>
    <message>
        <source>%1 is not in the prepared folder %2, so nothing is fetched or built here. Where there is a network, run: dwb tasks prepare --suite SUITE --sandbox KIND --into %2</source>
        <translation>%1 ist nicht im vorbereiteten Ordner %2, daher wird hier nichts geholt oder gebaut. Führen Sie dort, wo es ein Netzwerk gibt, dies aus: dwb tasks prepare --suite SUITE --sandbox KIND --into %2</translation>
    </message>
    <message>
        <source>%1 This system has %2, and it must be %3 or later.</source>
        <translation>%1 Dieses System hat %2, nötig ist %3 oder neuer.</translation>
    </message>
    <message>
        <source>Let a cluster&apos;s jobs run this archive, now and later</source>
        <translation>Den Jobs eines Clusters erlauben, dieses Archiv auszuführen, jetzt und später</translation>
    </message>
    <message>
        <source>This would run the programs in %1 on the cluster, outside any sandbox. If you mean to, add: --allow-archive %1</source>
        <translation>Dies würde die Programme in %1 auf dem Cluster ausführen, außerhalb jeder Sandbox. Wenn Sie das wollen, ergänzen Sie: --allow-archive %1</translation>
    </message>
    <message>
        <source>answer to “%1”</source>
        <translation>Antwort auf „%1“</translation>
    </message>
    <message>
        <source>To go on, resume &quot;%1&quot;, or mend its file and run that again.</source>
        <translation>Um fortzufahren, setzen Sie „%1“ fort, oder korrigieren Sie seine Datei und führen Sie sie erneut aus.</translation>
    </message>
    <message>
        <source>%1 is on a cluster (%2 at once in each job): %3 of %4 graded when last fetched.</source>
        <translation>%1 ist auf einem Cluster (%2 gleichzeitig je Job): beim letzten Abruf %3 von %4 geprüft.</translation>
    </message>
    <message>
        <source>Defects are counted by a judge. For a run that has none, use dwb score.</source>
        <translation>Mängel zählt ein Juror. Hat ein Lauf keinen, verwenden Sie dwb score.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 existiert nicht.</translation>
    </message>
    <message numerus="yes">
        <source>Two differences are compared by an exact sign-flip test on their shared tasks, or else by a t-test, with Holm&apos;s correction over %n test(s).</source>
        <translation>
            <numerusform>Zwei Differenzen werden mit einem exakten Vorzeichentausch-Test auf ihren gemeinsamen Aufgaben verglichen, sonst mit einem t-Test, mit Holms Korrektur über %n Test.</numerusform>
            <numerusform>Zwei Differenzen werden mit einem exakten Vorzeichentausch-Test auf ihren gemeinsamen Aufgaben verglichen, sonst mit einem t-Test, mit Holms Korrektur über %n Tests.</numerusform>
        </translation>
    </message>
    <message>
        <source>p is from McNemar&apos;s exact test where each task has one yes or no, and otherwise from an exact sign-flip test on each task&apos;s mean.</source>
        <translation>p stammt aus McNemars exaktem Test, wo jede Aufgabe ein Ja oder Nein hat, sonst aus einem exakten Vorzeichentausch-Test auf dem Mittel jeder Aufgabe.</translation>
    </message>
    <message>
        <source>Each mark covers the tasks of one difficulty.</source>
        <translation>Jede Markierung umfasst die Aufgaben einer Schwierigkeit.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no prices, so it cannot keep to a budget. Give it usd_per_million.</source>
        <translation>„%1“ hat keine Preise und kann daher kein Budget einhalten. Geben Sie usd_per_million an.</translation>
    </message>
    <message>
        <source>Its task was removed from the suite. Name the commit to have it back.</source>
        <translation>Seine Aufgabe wurde aus der Suite entfernt. Nennen Sie den Commit, um sie zurückzuholen.</translation>
    </message>
</context>
<context>
    <name>dwb::UpkeepActions</name>
    <message>
        <source>Re&amp;name…</source>
        <translation>Um&amp;benennen…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>The new name:</source>
        <translation>Der neue Name:</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Archivieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Restore from the &amp;archive</source>
        <translation>Aus dem Archiv &amp;zurückholen</translation>
    </message>
    <message>
        <source>&amp;Archive this run…</source>
        <translation>Diesen Lauf archi&amp;vieren…</translation>
    </message>
    <message>
        <source>Dele&amp;te this run…</source>
        <translation>Diesen Lauf lös&amp;chen…</translation>
    </message>
    <message>
        <source>Dele&amp;te experiment…</source>
        <translation>Experiment lös&amp;chen…</translation>
    </message>
    <message>
        <source>&quot;%1&quot; will be left out of results and lists. Nothing is deleted, saved figures keep it, and you can restore it here.</source>
        <translation>„%1“ erscheint nicht mehr in Ergebnissen und Listen. Nichts wird gelöscht, gespeicherte Abbildungen bleiben vollständig, und Sie können es hier zurückholen.</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>Endgültig löschen</translation>
    </message>
</context>
<context>
    <name>dwb::UserEditor</name>
    <message>
        <source>A person answers</source>
        <translation>Ein Mensch antwortet</translation>
    </message>
    <message>
        <source>their name</source>
        <translation>Name der Person</translation>
    </message>
    <message>
        <source>Episodes wait on the Answer page, and no model plays the user.</source>
        <translation>Die Episoden warten auf der Seite „Antworten“, und kein Modell spielt den Nutzer.</translation>
    </message>
    <message>
        <source>People to write like</source>
        <translation>Vorbild beim Schreiben</translation>
    </message>
    <message>
        <source>those of SWE-Together, or a run&apos;s name</source>
        <translation>die von SWE-Together, oder der Name eines Laufs</translation>
    </message>
    <message>
        <source>Imported conversations, for a user who writes like people.</source>
        <translation>Importierte Gespräche, für einen Nutzer, der wie Menschen schreibt.</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Run with and without</source>
        <translation>Mit und ohne ausführen</translation>
    </message>
</context>
<context>
    <name>dwb::UserStep</name>
    <message>
        <source>Simulated user</source>
        <translation>Simulierter Nutzer</translation>
    </message>
    <message>
        <source>Revise each reply</source>
        <translation>Jede Antwort überarbeiten</translation>
    </message>
    <message>
        <source>The user drafts a reply, checks it for invented facts, and revises it, as in the paper.</source>
        <translation>Der Nutzer entwirft eine Antwort, prüft sie auf erfundene Fakten und überarbeitet sie, wie im Paper.</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>Juror</translation>
    </message>
    <message>
        <source>Read each turn</source>
        <translation>Jede Runde lesen</translation>
    </message>
    <message>
        <source>Also have it read each turn and its questions.</source>
        <translation>Ihn auch jede Runde und ihre Fragen lesen lassen.</translation>
    </message>
    <message>
        <source>Audit the user</source>
        <translation>Nutzer auditieren</translation>
    </message>
    <message>
        <source>Also have it check each reply of the simulated user.</source>
        <translation>Ihn auch jede Antwort des simulierten Nutzers kontrollieren lassen.</translation>
    </message>
    <message>
        <source>Trace the facts</source>
        <translation>Fakten verfolgen</translation>
    </message>
    <message>
        <source>Trace the task&apos;s fact ledger through each dialogue</source>
        <translation>Die Faktenliste der Aufgabe durch jeden Dialog verfolgen</translation>
    </message>
    <message>
        <source>Vary the user, or let a person answer</source>
        <translation>Nutzer variieren oder eine Person antworten lassen</translation>
    </message>
    <message>
        <source>No user is needed</source>
        <translation>Kein Nutzer nötig</translation>
    </message>
    <message>
        <source>%1 answers</source>
        <translation>%1 antwortet</translation>
    </message>
    <message>
        <source>The first agent’s model</source>
        <translation>Modell des ersten Agenten</translation>
    </message>
    <message>
        <source>None. Dialogues can be scored later.</source>
        <translation>Keiner. Dialoge lassen sich später benoten.</translation>
    </message>
</context>
<context>
    <name>dwb::ViewOptions</name>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>What is compared</source>
        <translation>Was verglichen wird</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Scaffolds</source>
        <translation>Scaffolds</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Zählen</translation>
    </message>
    <message>
        <source>What is counted</source>
        <translation>Was gezählt wird</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Asking turns</source>
        <translation>Fragerunden</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Setting of the user</source>
        <translation>Einstellung des Nutzers</translation>
    </message>
    <message>
        <source>Questions in a dump</source>
        <translation>Fragen pro Fragenflut</translation>
    </message>
    <message>
        <source>A dump has </source>
        <translation>Fragenflut ab </translation>
    </message>
    <message>
        <source> or more questions</source>
        <translation> Fragen</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Weitere Optionen</translation>
    </message>
    <message>
        <source>Split by di&amp;fficulty</source>
        <translation>Nach Sch&amp;wierigkeit aufteilen</translation>
    </message>
    <message>
        <source>Keep the &amp;hardest apart</source>
        <translation>Schwerste ge&amp;trennt halten</translation>
    </message>
    <message>
        <source>Keep &quot;1-4 hours&quot; and &quot;&gt;4 hours&quot; apart. Verified has only three tasks of over four hours.</source>
        <translation>„1-4 hours“ und „&gt;4 hours“ getrennt halten. Verified hat nur drei Aufgaben mit über vier Stunden.</translation>
    </message>
    <message>
        <source>Show &amp;published results</source>
        <translation>&amp;Publizierte Ergebnisse zeigen</translation>
    </message>
    <message>
        <source>For reference only: they come from another harness, and enter no test.</source>
        <translation>Nur zur Orientierung: Sie stammen aus einem anderen Harness und gehen in keinen Test ein.</translation>
    </message>
    <message>
        <source>Count &amp;missing as unresolved</source>
        <translation>&amp;Fehlende als ungelöst zählen</translation>
    </message>
    <message>
        <source>Episodes that ended without a verdict are otherwise left out of the rates.</source>
        <translation>Episoden, die ohne Urteil endeten, gehen sonst nicht in die Quoten ein.</translation>
    </message>
    <message>
        <source>Set aside br&amp;oken tasks</source>
        <translation>De&amp;fekte Aufgaben auslassen</translation>
    </message>
    <message>
        <source>Leaves out the tasks on which gold was unresolved, or empty resolved, in this workspace.</source>
        <translation>Lässt die Aufgaben aus, bei denen in diesem Arbeitsbereich gold ungelöst oder empty gelöst war.</translation>
    </message>
    <message>
        <source>Choose &amp;baselines…</source>
        <translation>&amp;Baselines wählen…</translation>
    </message>
    <message>
        <source>Choose the runs that each dialogue run is set against.</source>
        <translation>Die Läufe wählen, mit denen jeder Dialoglauf verglichen wird.</translation>
    </message>
    <message>
        <source>The one that varies</source>
        <translation>Die variierte</translation>
    </message>
    <message>
        <source>Only tasks that all r&amp;uns have</source>
        <translation>&amp;Nur Aufgaben, die alle Läufe haben</translation>
    </message>
    <message>
        <source>Correct with people&apos;s &amp;labels</source>
        <translation>Mit &amp;Bewertungen von Menschen korrigieren</translation>
    </message>
    <message>
        <source>For a scan or a score that people have labelled on a random sample</source>
        <translation>Für einen Scan oder eine Note, die Menschen an einer Zufallsstichprobe bewertet haben</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegenüber</translation>
    </message>
    <message>
        <source>Reference conversations</source>
        <translation>Referenzgespräche</translation>
    </message>
</context>
<context>
    <name>dwb::WelcomePane</name>
    <message>
        <source>Welcome to Dialogue Workbench</source>
        <translation>Willkommen bei Dialogue Workbench</translation>
    </message>
    <message>
        <source>Measure whether a coding agent knows when to ask, and when to stop.</source>
        <translation>Messen Sie, ob ein Coding-Agent weiß, wann er fragen und wann er aufhören soll.</translation>
    </message>
    <message>
        <source>The 500 tasks of Dialogue-SWEBench, from Hugging Face.</source>
        <translation>Die 500 Aufgaben von Dialogue-SWEBench, von Hugging Face.</translation>
    </message>
    <message>
        <source>&amp;New experiment</source>
        <translation>&amp;Neues Experiment</translation>
    </message>
    <message>
        <source>See a dialogue first</source>
        <translation>Erst einen Dialog ansehen</translation>
    </message>
    <message>
        <source>The starter tasks with their real tests, verdicts and scores. A model played every part, so it measures no named system.</source>
        <translation>Die Starter-Aufgaben mit ihren echten Tests, Urteilen und Noten. Ein Modell spielte alle Rollen, daher wird kein bestimmtes System gemessen.</translation>
    </message>
    <message>
        <source>Open the &amp;example</source>
        <translation>&amp;Beispiel öffnen</translation>
    </message>
    <message>
        <source>The published results</source>
        <translation>Die veröffentlichten Ergebnisse</translation>
    </message>
    <message>
        <source>King and Flanigan (2026), Dialogue-SWEBench</source>
        <translation>King und Flanigan (2026), Dialogue-SWEBench</translation>
    </message>
    <message>
        <source>See them on charts</source>
        <translation>In Diagrammen ansehen</translation>
    </message>
    <message>
        <source>Resolve rates on the 500 tasks, with 95% intervals. Our prompts are reconstructions, so your numbers will not be comparable with these.</source>
        <translation>Lösungsquoten auf den 500 Aufgaben, mit 95-%-Intervallen. Unsere Prompts sind Rekonstruktionen, daher werden Ihre Zahlen mit diesen nicht vergleichbar sein.</translation>
    </message>
    <message>
        <source>Other ways to begin</source>
        <translation>Andere Einstiege</translation>
    </message>
    <message>
        <source>Bring your own runs</source>
        <translation>Eigene Läufe mitbringen</translation>
    </message>
    <message>
        <source>From SWE-bench, OpenHands, SWE-agent, Harbor or Inspect. You can also drop them on this window.</source>
        <translation>Aus SWE-bench, OpenHands, SWE-agent, Harbor oder Inspect. Sie können sie auch auf dieses Fenster ziehen.</translation>
    </message>
    <message>
        <source>Import files…</source>
        <translation>Dateien importieren…</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>Ordner importieren…</translation>
    </message>
    <message>
        <source>Try it without a key</source>
        <translation>Ohne Schlüssel testen</translation>
    </message>
    <message>
        <source>The starter suite, with an open model on this computer. It needs no account.</source>
        <translation>Die Starter-Suite mit einem offenen Modell auf diesem Rechner, ganz ohne Konto.</translation>
    </message>
    <message>
        <source>Run a &amp;local model…</source>
        <translation>&amp;Lokales Modell ausführen…</translation>
    </message>
    <message>
        <source>Get the benchmark</source>
        <translation>Benchmark holen</translation>
    </message>
    <message>
        <source>&amp;Download the tasks…</source>
        <translation>Aufgaben &amp;herunterladen…</translation>
    </message>
    <message>
        <source>Check the grading</source>
        <translation>Prüfung testen</translation>
    </message>
    <message>
        <source>Grades the starter suite&apos;s real fixes and empty patches. It needs neither a model nor a network.</source>
        <translation>Prüft die echten Fixes und leere Patches der Starter-Suite. Braucht weder Modell noch Netz.</translation>
    </message>
    <message>
        <source>Run the c&amp;alibration</source>
        <translation>&amp;Kalibrierung ausführen</translation>
    </message>
</context>
</TS>
