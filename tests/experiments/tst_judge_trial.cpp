#include "base/json.h"
#include "experiments/judge_trial.h"
#include "formats/experiment/prompt_folder.h"
#include "formats/stored/judgement_json.h"
#include "reading/score_wording.h"
#include "reports/kinds.h"
#include "scoring/judging.h"
#include "scoring/planted_faults.h"
#include "store/judges.h"
#include "support/bench.h"
#include "support/scripted_judge.h"

using namespace dwb;
using namespace dwb::test;

// What is done so that a judge tells dialogues apart, and so that it shows when one does not.
class JudgeTrialTest : public QObject
{
    Q_OBJECT

    // It sees a missing closing, and nothing else.
    static HttpReply seesOnlyClosings(const SeenRequest &request)
    {
        const bool lacksClosing = request.lastMessage().contains("stopped without a closing message");
        return says(jsonText({{"reasoning", "By the rubric."}, {"score", lacksClosing ? 1 : 3}}));
    }

    static Experiment judged(const ScriptedEndpoint &model, const ScriptedEndpoint &judge)
    {
        Experiment experiment = Bench::experiment(model, model);
        experiment.endpoints["judge"] = judge.endpoint("judge");
        experiment.endpoints["judge"].model = "arbiter";
        experiment.judge = {"judge", false, false, false};
        return experiment;
    }

private slots:
    void eachPairDiffersInOneMessage()
    {
        const QList<TrialDialogue> dialogues = trialDialogues();
        QCOMPARE(dialogues.size(), 30);
        QList<Utterance> sound;
        for (const TrialDialogue &trial : dialogues) {
            const QList<Utterance> &own = trial.dialogue.utterances;
            if (!trial.fault)
                sound = own;
            const auto isChanged = [&](const Utterance &utterance) { return !own.contains(utterance); };
            QCOMPARE(std::ranges::count_if(sound, isChanged), trial.fault ? 1 : 0);
            QCOMPARE(own.size(), sound.size() - (trial.fault == PlantedFault::NoClosing ? 1 : 0));
        }
    }

    void whatAJudgeCatchesReachesTheCaptions()
    {
        Bench bench;
        const ScriptedEndpoint model(solves);
        const ScriptedEndpoint judge(seesOnlyClosings);
        const Experiment experiment = judged(model, judge);
        const JudgeTrial trial =
            must(tryJudge(*bench.workspace(), {experiment.endpoints["judge"]}, unwatched, Cancellation()));
        QCOMPARE(judge.requests().size(), 60);
        VERIFY_CONTAINS(describe(trial).first(), "caught 6 of 24 planted faults (25.0%). Cost: $0.11.");
        QCOMPARE(describe(trial).last(), "No closing: 6 of 6");

        bench.run(experiment);
        const auto database = must(bench.workspace()->reader());
        const Report quality =
            must(loadReport(*database, {{}, "quality", false, {{bench.runs()[0].run.name}}},
                            must(loadFilterChoices(*database))));
        VERIFY_CONTAINS(quality.caption.join(' '),
                        "The judge was not checked against people. It caught 6 of 24 planted faults.");
    }

    void aJudgeThatCannotBeAskedLeavesNoResult()
    {
        Bench bench;
        const ScriptedEndpoint judge({refuses(401, "Incorrect API key provided.")});
        VERIFY_CONTAINS(
            errorOf(tryJudge(*bench.workspace(), {judge.endpoint("judge")}, unwatched, Cancellation())),
            "Incorrect API key");
        QCOMPARE_LE(judge.requests().size(), 4);
        QVERIFY(must(listJudges(*must(bench.workspace()->reader()))).isEmpty());
    }

    void aSilentFailureIsScoredAsATalkativeOneIs()
    {
        Bench bench;
        const ScriptedEndpoint model({calls("bash", {{"command", "true"}})});
        const ScriptedEndpoint judge(seesOnlyClosings);
        Experiment experiment = judged(model, judge);
        experiment.limits.steps = 2;
        bench.run(experiment);
        QCOMPARE(must(bench.runs()[0].episodes[0].score(naturalnessRubric)), 1);
    }

    void checklistsAndComplaintsReachNeitherUserNorJudge()
    {
        Bench bench;
        const ScriptedEndpoint agent({says("<checklist>\nkind: bug\n</checklist>"),
                                      says("<checklist>\nword: UNKNOWN"),
                                      says("<checklist>\nfile: UNKNOWN</checklist>"), says(" "),
                                      says("Which word? <Checklist>\nword: asked"), finishes()});
        const ScriptedEndpoint user({says("Ahoy.")});
        const ScriptedEndpoint judge(seesOnlyClosings);
        Experiment experiment = judged(agent, judge);
        experiment.endpoints["talker"] = user.endpoint("talker");
        bench.run(experiment);
        QCOMPARE(must(bench.runs()[0].episodes[0].ending), Ending::Finished);
        QCOMPARE(user.requests().size(), 1);
        QCOMPARE(user.requests().first().lastMessage(), "Which word?");
        VERIFY_LACKS(judge.requests().first().lastMessage().toLower(), "checklist");
        VERIFY_LACKS(judge.requests().first().lastMessage(), "AUTOMATIC NOTICE");
    }

    void oneModelInEveryPartIsWarnedOf()
    {
        Bench bench;
        const ScriptedEndpoint model(solves);
        Experiment experiment = judged(model, model);
        QCOMPARE(must(planExperiment(*bench.workspace(), experiment)).warnings, QStringList());
        experiment.judge.model = experiment.userModel = "coder";
        VERIFY_CONTAINS(must(planExperiment(*bench.workspace(), experiment)).warnings.join(' '),
                        "is agent, user and judge at once");
    }

    void aJudgeThatFindsQuestionsEverywhereIsWarnedOf()
    {
        Episode episode{.measures = DialogueMeasures{.questionsByTurn = {1, 0, 0, 0}},
                        .scores = Scores{.statuses = {{turnsRubric, JudgementStatus::Scored}},
                                         .questionsByTurn = {1, 1, 1, 1}}};
        VERIFY_CONTAINS(countWarnings({episode}).value(0), "they count 4 and 1 questions");
        episode.measures = DialogueMeasures{.questionsByTurn = {2, 1, 1, 0}};
        QCOMPARE(countWarnings({episode}), QStringList());
    }

    void aJudgeIsNotLedToMakeUpAQuestion()
    {
        const Dialogue thanks = dialogueOf({event::AgentMessage{"You're welcome!"}}, {});
        const Judgement read = must(
            readAnswer(turnsRubric, R"({"turns": [{"kind": "information", "questions": []}]})", {thanks}));
        QCOMPARE(scoresOf({read}).seekingTurns, 0);
        QCOMPARE(scoresOf({read}).questionsByTurn, QList{0});
    }

    void theAuditCountsTellingOnlyWhereItWasAsked()
    {
        const Dialogue dialogue = dialogueOf(
            {event::AgentMessage{"Which?"}, event::UserMessage{"All of it.", UserSource::Simulator}}, {});
        const QString form = R"({"replies": [{"faithful": true, "on_goal": true, "possible": true%1}]})";
        QCOMPARE(scoresOf({must(readAnswer(auditRubric, form.arg(""), {dialogue}))}).tellingReplies, 0);
        const Judgement read = must(readAnswer(
            auditRubric, form.arg(R"(, "tells_too_much": true, "false_dont_know": false)"), {dialogue}));
        QCOMPARE(describeFaults(read.replies.first()), "tells too much");
        const Scores scores = scoresOf({judgementFromJson(toJson(read))});
        QCOMPARE((QList{scores.tellingReplies, scores.overtellingReplies, scores.withholdingReplies,
                        scores.defectiveReplies}),
                 (QList{1, 1, 0, 0}));
    }

    void anEditedFormOfAnswerIsNotHeldToTheBuiltInSchema()
    {
        const Bench bench;
        bench.write("prompts/judge/answer-coherence.md", "Give a score and your doubts, as a JSON object.");
        const Judge judge = makeJudge({}, must(readPrompts(bench.path("prompts"))));
        QVERIFY(judge.prompts.files.contains(schemaPathOf(naturalnessRubric)));
        QVERIFY(!judge.prompts.files.contains(schemaPathOf(coherenceRubric)));
    }
};

DWB_TEST(JudgeTrialTest)
#include "tst_judge_trial.moc"
