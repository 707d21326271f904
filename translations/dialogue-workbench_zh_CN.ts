<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>dwb::AdjustDialog</name>
    <message>
        <source>&amp;Episodes at once</source>
        <translation>并发回合数(&amp;E)</translation>
    </message>
    <message>
        <source>Total &amp;budget, $</source>
        <translation>总预算，$(&amp;B)</translation>
    </message>
    <message>
        <source>Budget and workers</source>
        <translation>预算与并发数</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Changes apply at once, even while the experiment runs.</source>
        <translation>更改立即生效，实验运行期间也是如此。</translation>
    </message>
</context>
<context>
    <name>dwb::AgentsStep</name>
    <message>
        <source>Scaffolds</source>
        <translation>框架</translation>
    </message>
    <message>
        <source>P&amp;rompts…</source>
        <translation>提示词(&amp;R)…</translation>
    </message>
    <message>
        <source>Read and edit the prompts and rubrics</source>
        <translation>查看和编辑提示词与评分标准</translation>
    </message>
    <message>
        <source>Your own a&amp;gent…</source>
        <translation>自有智能体(&amp;G)…</translation>
    </message>
    <message>
        <source>Bring a program that plays the agent</source>
        <translation>接入一个程序来担任智能体</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>An ordinary coding prompt</source>
        <translation>普通的编程提示词</translation>
    </message>
    <message>
        <source>Told to ask when unsure</source>
        <translation>要求它不确定时提问</translation>
    </message>
    <message>
        <source>Keeps a checklist of unknowns</source>
        <translation>维护一份未知事项清单</translation>
    </message>
    <message>
        <source>Told how to ask well; no checklist</source>
        <translation>给出提问建议；无清单</translation>
    </message>
    <message>
        <source>Told to ask exactly once</source>
        <translation>要求恰好提问一次</translation>
    </message>
    <message>
        <source>Submits the real fix; no model</source>
        <translation>提交真实的修复；不用模型</translation>
    </message>
    <message>
        <source>Submits nothing; no model</source>
        <translation>不提交任何内容；不用模型</translation>
    </message>
    <message>
        <source>Dialogue</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>A simulated user answers</source>
        <translation>由模拟用户回答</translation>
    </message>
    <message>
        <source>First message only</source>
        <translation>仅首条消息</translation>
    </message>
    <message>
        <source>Nobody answers: the floor</source>
        <translation>无人回答：下限</translation>
    </message>
    <message>
        <source>Full issue</source>
        <translation>完整问题单</translation>
    </message>
    <message>
        <source>Everything up front: the ceiling</source>
        <translation>预先给出全部信息：上限</translation>
    </message>
    <message>
        <source>A program of your own</source>
        <translation>你自己的程序</translation>
    </message>
    <message>
        <source>From a prompt file</source>
        <translation>来自提示词文件</translation>
    </message>
    <message>
        <source>A prompt of your own</source>
        <translation>你自己的提示词</translation>
    </message>
    <message>
        <source>More scaffolds</source>
        <translation>更多框架</translation>
    </message>
</context>
<context>
    <name>dwb::AgreementPane</name>
    <message>
        <source>Comparisons</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>&amp;Only this sample</source>
        <translation>仅此样本(&amp;O)</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>一方</translation>
    </message>
    <message>
        <source>And</source>
        <translation>另一方</translation>
    </message>
    <message>
        <source>On</source>
        <translation>维度</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>评分数</translation>
    </message>
    <message>
        <source>Kappa (95% CI)</source>
        <translation>Kappa（95% CI）</translation>
    </message>
    <message>
        <source>Same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>Ranked alike</source>
        <translation>排序一致</translation>
    </message>
    <message>
        <source>The ratings are too few or too much alike to say more.</source>
        <translation>评分太少或过于相近，无法得出更多结论。</translation>
    </message>
    <message>
        <source>Rows: %1
Columns: %2</source>
        <translation>行：%1
列：%2</translation>
    </message>
    <message>
        <source>Nothing has been rated twice yet</source>
        <translation>尚无内容被评过两次</translation>
    </message>
    <message>
        <source>Rate a sample, and have a judge score its runs. A second rater or a second judge will do as well.</source>
        <translation>请为一份样本评分，并让评审模型为其运行评分。也可以用第二位标注者或第二个评审模型。</translation>
    </message>
    <message>
        <source>Rate dialogues</source>
        <translation>标注对话</translation>
    </message>
    <message>
        <source>Look beyond this sample</source>
        <translation>不限于此样本</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %2, on %n rating(s)</source>
        <translation>
            <numerusform>%1 与 %2，基于 %n 个评分</numerusform>
        </translation>
    </message>
    <message>
        <source>Kappa</source>
        <translation>Kappa</translation>
    </message>
    <message>
        <source>Quadratic-weighted. The 95% interval is a bootstrap over tasks.</source>
        <translation>采用二次加权。95% 区间以任务为单位自助抽样得出。</translation>
    </message>
    <message>
        <source>The share of equal ratings.</source>
        <translation>评分相等的比例。</translation>
    </message>
    <message>
        <source>Every pair of raters or judges</source>
        <translation>标注者与评审模型两两对比</translation>
    </message>
    <message>
        <source>Too early to tell</source>
        <translation>尚难判断</translation>
    </message>
    <message>
        <source>Pairs of runs that both put in the same order by their means, or that both tie.</source>
        <translation>双方按均值排序一致、或都判为并列的运行对。</translation>
    </message>
    <message>
        <source>The 95% interval is a bootstrap over tasks.</source>
        <translation>95% 区间来自对任务的自助抽样。</translation>
    </message>
</context>
<context>
    <name>dwb::AnswerPage</name>
    <message>
        <source>Res&amp;ume</source>
        <translation>继续(&amp;U)</translation>
    </message>
    <message>
        <source>Waiting episodes</source>
        <translation>等待中的回合</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Your reply</source>
        <translation>你的回复</translation>
    </message>
    <message>
        <source>&amp;Send</source>
        <translation>发送(&amp;S)</translation>
    </message>
    <message>
        <source>Issue</source>
        <translation>问题单</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not running. Replies are kept, and reach the agent once it is resumed.</source>
        <translation>“%1”未在运行。回复会被保留，待实验继续后送达智能体。</translation>
    </message>
    <message>
        <source>Not sent. %1</source>
        <translation>未发送。%1</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>You play the user. As a simulated one would, you see neither the agent’s steps nor its model.</source>
        <translation>你来扮演用户。与模拟用户一样，你看不到智能体的步骤和所用模型。</translation>
    </message>
    <message>
        <source>No agent is waiting for you</source>
        <translation>没有智能体在等你回复</translation>
    </message>
    <message>
        <source>To play the user yourself, give your name as the user of a new experiment. Its episodes then wait here whenever the agent writes, and their clocks stop.</source>
        <translation>若要亲自扮演用户，请在新建实验时将用户设为你的姓名。此后每当智能体发来消息，该实验的回合就会在此等待，并暂停计时。</translation>
    </message>
    <message>
        <source>What only you know</source>
        <translation>只有你知道的内容</translation>
    </message>
    <message>
        <source>Turn %1 · for %2</source>
        <translation>第 %1 轮 · 由 %2 回答</translation>
    </message>
    <message>
        <source>sends it</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>New experiment</source>
        <translation>新建实验</translation>
    </message>
    <message numerus="yes">
        <source>%n waiting</source>
        <translation>
            <numerusform>%n 个等待中</numerusform>
        </translation>
    </message>
    <message>
        <source>What your reply does</source>
        <translation>您的回复的作用</translation>
    </message>
    <message>
        <source>Corrects</source>
        <translation>纠正</translation>
    </message>
    <message>
        <source>Nudges</source>
        <translation>催促</translation>
    </message>
    <message>
        <source>Asks</source>
        <translation>询问</translation>
    </message>
    <message>
        <source>Acce&amp;pt</source>
        <translation>接受(&amp;P)</translation>
    </message>
    <message>
        <source>The work stands as it is, and the episode ends.</source>
        <translation>工作保持原样，回合结束。</translation>
    </message>
    <message>
        <source>Review at turn %1 · for %2</source>
        <translation>第 %1 轮审阅 · 由 %2 处理</translation>
    </message>
    <message>
        <source>The agent has changed nothing.</source>
        <translation>智能体未做任何更改。</translation>
    </message>
</context>
<context>
    <name>dwb::BaselinesDialog</name>
    <message>
        <source>Baselines</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>The usual baseline is a run of the same model and scaffold under that condition.</source>
        <translation>默认基线是该条件下模型和框架均相同的运行。</translation>
    </message>
    <message>
        <source>Dialogue</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Full issue</source>
        <translation>完整问题单</translation>
    </message>
    <message>
        <source>First message only</source>
        <translation>仅首条消息</translation>
    </message>
</context>
<context>
    <name>dwb::BreakdownDialog</name>
    <message>
        <source>Chart of episodes</source>
        <translation>回合图表</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Resolve rate</source>
        <translation>解决率</translation>
    </message>
    <message>
        <source>Share that matches</source>
        <translation>匹配比例</translation>
    </message>
    <message>
        <source>By</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>拆分依据</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message numerus="yes">
        <source>Chart of %Ln episode(s)</source>
        <translation>
            <numerusform>%Ln 个回合的图表</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the chart</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>Figures and data (*.pdf *.svg *.png *.csv)</source>
        <translation>图和数据 (*.pdf *.svg *.png *.csv)</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
</context>
<context>
    <name>dwb::BulkActions</name>
    <message numerus="yes">
        <source>Tag %Ln episode(s)</source>
        <translation>
            <numerusform>为 %Ln 个回合添加标签</numerusform>
        </translation>
    </message>
    <message>
        <source>Add tag</source>
        <translation>添加标签</translation>
    </message>
    <message numerus="yes">
        <source>Tagged %Ln episode(s) &quot;%1&quot;.</source>
        <translation>
            <numerusform>已为 %Ln 个回合添加标签“%1”。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took the tag &quot;%1&quot; off %Ln episode(s).</source>
        <translation>
            <numerusform>已从 %Ln 个回合移除标签“%1”。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln episode(s) cannot be tagged before starting.</source>
        <translation>
            <numerusform>%Ln 个回合尚未开始，无法添加标签。</numerusform>
        </translation>
    </message>
    <message>
        <source>Episodes with their dialogues (*.jsonl)</source>
        <translation>回合及其对话 (*.jsonl)</translation>
    </message>
    <message>
        <source>A row for each episode (*.csv)</source>
        <translation>每个回合一行 (*.csv)</translation>
    </message>
    <message numerus="yes">
        <source>Export %Ln episode(s)</source>
        <translation>
            <numerusform>导出 %Ln 个回合</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
</context>
<context>
    <name>dwb::CandidateView</name>
    <message>
        <source>Commits</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Show &amp;all commits</source>
        <translation>显示所有提交(&amp;A)</translation>
    </message>
    <message>
        <source>The selected commit</source>
        <translation>所选提交</translation>
    </message>
    <message>
        <source>Chore</source>
        <translation>杂务</translation>
    </message>
    <message>
        <source>No tests</source>
        <translation>没有测试</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>过大</translation>
    </message>
    <message>
        <source>Unusable</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>Tests do not work</source>
        <translation>测试无法运行</translation>
    </message>
    <message>
        <source>Fixes no test</source>
        <translation>未修复任何测试</translation>
    </message>
    <message>
        <source>Flaky</source>
        <translation>不稳定</translation>
    </message>
    <message>
        <source>Too many tests</source>
        <translation>测试过多</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>测试中</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>已接受</translation>
    </message>
    <message>
        <source>In the suite</source>
        <translation>已在任务集中</translation>
    </message>
    <message>
        <source>Tested</source>
        <translation>已测试</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>共 %1</translation>
    </message>
    <message numerus="yes">
        <source>Chosen from %n commit(s)</source>
        <translation>
            <numerusform>从 %n 个提交中选出</numerusform>
        </translation>
    </message>
    <message>
        <source>of %1 wanted</source>
        <translation>目标 %1 个</translation>
    </message>
    <message>
        <source>The tests fail without the fix, and pass with it</source>
        <translation>测试在修复前失败，修复后通过</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>%1 before testing, %2 after</source>
        <translation>测试前 %1 个，测试后 %2 个</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Tests that the fix makes pass</source>
        <translation>因修复而通过的测试</translation>
    </message>
    <message>
        <source>Commit message</source>
        <translation>提交说明</translation>
    </message>
    <message>
        <source>Changed files</source>
        <translation>更改的文件</translation>
    </message>
    <message>
        <source>End of the log</source>
        <translation>日志末尾</translation>
    </message>
</context>
<context>
    <name>dwb::CaptionEditor</name>
    <message>
        <source>Your wordin&amp;g</source>
        <translation>你的措辞(&amp;G)</translation>
    </message>
    <message>
        <source>Back to the generated caption</source>
        <translation>恢复为生成的图注</translation>
    </message>
    <message>
        <source>A key in braces stays up to date with its number. {method} is the generated text on n, intervals and baselines. Caveats always follow.</source>
        <translation>花括号中的键始终显示其最新数值。{method} 是关于 n、区间和基线的生成文本。注意事项总会附在最后。</translation>
    </message>
    <message>
        <source>As it reads</source>
        <translation>实际效果</translation>
    </message>
    <message>
        <source>Find a number to insert</source>
        <translation>查找要插入的数值</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>It is saved once the brace is closed.</source>
        <translation>花括号闭合后即会保存。</translation>
    </message>
    <message numerus="yes">
        <source>%n more. Search to find them.</source>
        <translation>
            <numerusform>还有 %n 个。请搜索查找。</numerusform>
        </translation>
    </message>
    <message>
        <source>No number matches.</source>
        <translation>没有匹配的数值。</translation>
    </message>
</context>
<context>
    <name>dwb::CheckList</name>
    <message>
        <source>%1 (unknown)</source>
        <translation>%1（未知）</translation>
    </message>
</context>
<context>
    <name>dwb::CheckResults</name>
    <message>
        <source>Checking</source>
        <translation>正在检查</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>沙箱</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>磁盘</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>预估</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message numerus="yes">
        <source>%n check(s) failed.</source>
        <translation>
            <numerusform>%n 项检查未通过。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dwb::ClusterDialog</name>
    <message>
        <source>Each shard runs as many episodes at once as the experiment says. Budget and rate limits are divided among the shards.</source>
        <translation>每个分片按实验设定的并发回合数运行。预算和速率限制由各分片分摊。</translation>
    </message>
</context>
<context>
    <name>dwb::CodeView</name>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>全选(&amp;A)</translation>
    </message>
</context>
<context>
    <name>dwb::CombineDialog</name>
    <message>
        <source>Combine figures</source>
        <translation>组合图</translation>
    </message>
    <message>
        <source>Tick them in the order of their letters. Those of a column&apos;s size stand two to a row, and wide ones get a row of their own.</source>
        <translation>请按字母顺序勾选。单栏尺寸的图每行两幅，通栏的图独占一行。</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>图</translation>
    </message>
    <message>
        <source>C&amp;ombine</source>
        <translation>组合(&amp;O)</translation>
    </message>
</context>
<context>
    <name>dwb::CommandDialog</name>
    <message>
        <source>A command as the agent</source>
        <translation>以命令作为智能体</translation>
    </message>
    <message>
        <source>It runs in the task&apos;s repository, asks with the program ask-user or the MCP server at {{mcp_url}}, and has finished when it exits.</source>
        <translation>它在任务的仓库中运行，通过程序 ask-user 或位于 {{mcp_url}} 的 MCP 服务器提问，退出即表示完成。</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>Co&amp;mmand</source>
        <translation>命令(&amp;M)</translation>
    </message>
    <message>
        <source>{{first_message}} is the user&apos;s first message, and {{prompt}} adds how to ask. Without either, the message comes on standard input. No shell reads this line; double quotes keep words together.</source>
        <translation>{{first_message}} 是用户的首条消息，{{prompt}} 还会附上提问方法。两者都不用时，消息从标准输入传入。此行不经 shell 解析；用双引号可将多个词合为一个参数。</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>Where it is installed, unless that is in /usr</source>
        <translation>其安装位置（位于 /usr 则无需填写）</translation>
    </message>
    <message>
        <source>C&amp;hoose…</source>
        <translation>选择(&amp;H)…</translation>
    </message>
    <message>
        <source>Choose the folder that it is installed in</source>
        <translation>选择其安装文件夹</translation>
    </message>
    <message>
        <source>&amp;Version</source>
        <translation>版本(&amp;V)</translation>
    </message>
    <message>
        <source>Optional; without one, the folder&apos;s files tell whether it has changed</source>
        <translation>可选；不填则根据文件夹中的文件判断它是否有变</translation>
    </message>
    <message>
        <source>It calls a mo&amp;del</source>
        <translation>它会调用模型(&amp;D)</translation>
    </message>
    <message>
        <source>Points the usual variables of OpenAI&apos;s and Anthropic&apos;s clients at the relay</source>
        <translation>让 OpenAI 和 Anthropic 客户端的常用变量指向中继</translation>
    </message>
    <message>
        <source>F&amp;urther models</source>
        <translation>其他模型(&amp;U)</translation>
    </message>
    <message>
        <source>Further models</source>
        <translation>其他模型</translation>
    </message>
    <message>
        <source>It may call these by name, besides the model of its run</source>
        <translation>除本次运行的模型外，它还可按名称调用这些模型</translation>
    </message>
</context>
<context>
    <name>dwb::CommandPalette</name>
    <message>
        <source>Go to</source>
        <translation>前往</translation>
    </message>
    <message>
        <source>Go to a page, command, chart, run or task…</source>
        <translation>前往页面、命令、图表、运行或任务…</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>Nothing has that name</source>
        <translation>没有此名称的项目</translation>
    </message>
    <message>
        <source>To search what was said in dialogues, use the field on the Episodes page.</source>
        <translation>若要搜索对话内容，请使用“回合”页的搜索框。</translation>
    </message>
    <message>
        <source>Type more to find the rest</source>
        <translation>继续输入以查找其余结果</translation>
    </message>
</context>
<context>
    <name>dwb::ComparePage</name>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>&amp;Add to paper</source>
        <translation>添加到论文(&amp;A)</translation>
    </message>
    <message>
        <source>Charts and tables</source>
        <translation>图表与表格</translation>
    </message>
    <message>
        <source>Stop editing</source>
        <translation>停止编辑</translation>
    </message>
    <message>
        <source>Reset &amp;zoom</source>
        <translation>重置缩放(&amp;Z)</translation>
    </message>
    <message>
        <source>Export this table</source>
        <translation>导出此表</translation>
    </message>
    <message>
        <source>The numbers of the chart</source>
        <translation>图表的数据</translation>
    </message>
    <message>
        <source>&amp;Export the table…</source>
        <translation>导出表格(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Copy the table</source>
        <translation>复制表格(&amp;C)</translation>
    </message>
    <message>
        <source>This is &quot;%1&quot; from the Paper page.</source>
        <translation>这是“论文”页中的“%1”。</translation>
    </message>
    <message>
        <source>&amp;Save changes</source>
        <translation>保存更改(&amp;S)</translation>
    </message>
    <message>
        <source>In your paper</source>
        <translation>论文中的图表</translation>
    </message>
    <message>
        <source>In numbers</source>
        <translation>具体数据</translation>
    </message>
    <message>
        <source>Pairs to compare</source>
        <translation>要比较的配对</translation>
    </message>
    <message>
        <source>&amp;Add the table to the paper</source>
        <translation>将表格添加到论文(&amp;A)</translation>
    </message>
    <message>
        <source>Click a mark for its episodes</source>
        <translation>点击标记可查看其回合</translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s)</source>
        <translation>
            <numerusform>%Ln 个任务</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对比 %2</translation>
    </message>
    <message>
        <source>On the tasks that the runs share</source>
        <translation>基于各运行共有的任务</translation>
    </message>
    <message>
        <source>95% intervals</source>
        <translation>95% 区间</translation>
    </message>
    <message numerus="yes">
        <source>Without the %n run(s) in which nobody answers</source>
        <translation>
            <numerusform>不含无人回答的 %n 个运行</numerusform>
        </translation>
    </message>
    <message>
        <source>Verdicts come from a test that is corrected for the number of pairs, and not from the intervals.</source>
        <translation>结论来自按配对数校正的检验，而不是来自区间。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Arran&amp;ge</source>
        <translation>排列(&amp;G)</translation>
    </message>
    <message>
        <source>Factors, marks, order, axes and names</source>
        <translation>因素、标记、顺序、坐标轴和名称</translation>
    </message>
    <message>
        <source>Bold is best, * is significant</source>
        <translation>粗体为最佳，* 表示显著</translation>
    </message>
    <message>
        <source>As the runs record it</source>
        <translation>以运行的记录为准</translation>
    </message>
    <message>
        <source>Click a title to sort on screen, and a number for its episodes</source>
        <translation>点击标题可在屏幕上排序，点击数字可查看其回合</translation>
    </message>
</context>
<context>
    <name>dwb::ComparisonOptions</name>
    <message>
        <source>Pairs to compare</source>
        <translation>要比较的配对</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>拆分依据</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Margin of the resolve rate</source>
        <translation>解决率的容差</translation>
    </message>
    <message>
        <source>Rate: −</source>
        <translation>解决率：−</translation>
    </message>
    <message>
        <source> points</source>
        <translation> 个百分点</translation>
    </message>
    <message>
        <source>A further margin</source>
        <translation>另一项容差</translation>
    </message>
    <message>
        <source>The further margin in percent</source>
        <translation>另一项容差（百分比）</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>No further margin</source>
        <translation>无其他容差</translation>
    </message>
    <message>
        <source>%1 may fall by</source>
        <translation>%1 允许下降</translation>
    </message>
    <message>
        <source>%1 may rise by</source>
        <translation>%1 允许上升</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>配对</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>相对于</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>dwb::CorrectedPane</name>
    <message>
        <source>As people would have it</source>
        <translation>按人工标注校正</translation>
    </message>
    <message>
        <source>Open in Compare</source>
        <translation>在“比较”中打开</translation>
    </message>
    <message>
        <source>The model&apos;s values on all episodes, corrected by its errors on the random sample</source>
        <translation>模型对所有回合给出的值，已按其在随机样本上的误差校正</translation>
    </message>
</context>
<context>
    <name>dwb::DataSetDialog</name>
    <message>
        <source>Download from Hugging Face</source>
        <translation>从 Hugging Face 下载</translation>
    </message>
    <message>
        <source>Data &amp;set</source>
        <translation>数据集(&amp;S)</translation>
    </message>
    <message>
        <source>OWNER/NAME, or the address of its page</source>
        <translation>OWNER/NAME，或其页面地址</translation>
    </message>
    <message>
        <source>S&amp;plit</source>
        <translation>划分(&amp;P)</translation>
    </message>
    <message>
        <source>test, or the only one</source>
        <translation>test，或唯一的划分</translation>
    </message>
    <message>
        <source>C&amp;onfig</source>
        <translation>配置(&amp;O)</translation>
    </message>
    <message>
        <source>the default one</source>
        <translation>默认配置</translation>
    </message>
    <message>
        <source>&amp;Revision</source>
        <translation>版本(&amp;R)</translation>
    </message>
    <message>
        <source>main; or a branch, tag or commit</source>
        <translation>main；或分支、标签、提交</translation>
    </message>
    <message>
        <source>&amp;Token</source>
        <translation>令牌(&amp;T)</translation>
    </message>
    <message>
        <source>HF_TOKEN or your saved login, if any</source>
        <translation>HF_TOKEN 或已保存的登录信息（如有）</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>下载(&amp;D)</translation>
    </message>
    <message>
        <source>Files go into the cache that Hugging Face’s own tools use. You see the tasks before they are stored.</source>
        <translation>文件会存入 Hugging Face 官方工具所用的缓存。任务在保存前可先预览。</translation>
    </message>
    <message>
        <source>Split, revision and token</source>
        <translation>划分、版本与令牌</translation>
    </message>
    <message>
        <source>A token is needed only for private or gated data sets, and is not stored.</source>
        <translation>只有私有或受限数据集才需要令牌，令牌不会被保存。</translation>
    </message>
</context>
<context>
    <name>dwb::DialogueStep</name>
    <message>
        <source>Turn the commits into dialogues</source>
        <translation>把提交变成对话</translation>
    </message>
    <message>
        <source>A model writes each issue from the change, without giving the fix away. It then writes the vague first message, and the facts that an agent must ask for. That takes about four calls for each task.</source>
        <translation>模型根据更改撰写每个问题单，且不泄露修复方法。随后撰写模糊的首条消息，以及智能体必须询问的事实。每个任务约需四次调用。</translation>
    </message>
    <message>
        <source>&amp;Writer</source>
        <translation>撰写模型(&amp;W)</translation>
    </message>
    <message>
        <source>Budget in &amp;USD</source>
        <translation>预算（美元）(&amp;U)</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Only the commit’s message</source>
        <translation>只有提交说明</translation>
    </message>
    <message>
        <source>No first message</source>
        <translation>没有首条消息</translation>
    </message>
    <message>
        <source>No facts</source>
        <translation>没有事实</translation>
    </message>
    <message>
        <source>Drafted</source>
        <translation>已起草</translation>
    </message>
    <message>
        <source>The budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>Drafting issues</source>
        <translation>正在起草问题单</translation>
    </message>
</context>
<context>
    <name>dwb::DialogueView</name>
    <message>
        <source>Edit the &amp;note…</source>
        <translation>编辑笔记(&amp;N)…</translation>
    </message>
    <message>
        <source>Add a &amp;note…</source>
        <translation>添加笔记(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Fork from here…</source>
        <translation>从此处分叉(&amp;F)…</translation>
    </message>
    <message>
        <source>Copy the &amp;message</source>
        <translation>复制消息(&amp;M)</translation>
    </message>
    <message>
        <source>Show it as &amp;written</source>
        <translation>显示原文(&amp;W)</translation>
    </message>
    <message>
        <source>Show the &amp;request</source>
        <translation>显示请求(&amp;R)</translation>
    </message>
    <message>
        <source>Show request %1</source>
        <translation>显示请求 %1</translation>
    </message>
    <message>
        <source>Measure its &amp;answer’s worth…</source>
        <translation>测量其回答的价值(&amp;A)…</translation>
    </message>
</context>
<context>
    <name>dwb::DiffView</name>
    <message>
        <source>From %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>A binary file is not shown.</source>
        <translation>不显示二进制文件。</translation>
    </message>
    <message>
        <source>No lines are changed.</source>
        <translation>没有行被更改。</translation>
    </message>
    <message>
        <source> [no final newline]</source>
        <translation> [末尾无换行符]</translation>
    </message>
</context>
<context>
    <name>dwb::DropImporter</name>
    <message>
        <source>Drop files of tasks one at a time, so that each can be previewed.</source>
        <translation>请逐个拖放任务文件，以便分别预览。</translation>
    </message>
    <message>
        <source>Looking at the files</source>
        <translation>正在查看文件</translation>
    </message>
    <message>
        <source>Import tasks</source>
        <translation>导入任务</translation>
    </message>
</context>
<context>
    <name>dwb::EndpointForm</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Stands for this model in run names.</source>
        <translation>在运行名称中代表此模型。</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>协议</translation>
    </message>
    <message>
        <source>&amp;Base URL</source>
        <translation>基础 URL(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Key name</source>
        <translation>密钥名称(&amp;K)</translation>
    </message>
    <message>
        <source>none, or such as OPENAI_API_KEY</source>
        <translation>无，或如 OPENAI_API_KEY</translation>
    </message>
    <message>
        <source>The key is read from the environment variable of this name, or else from the keychain. It is never stored in a workspace.</source>
        <translation>密钥从同名环境变量中读取，若没有则从钥匙串中读取。密钥绝不会存入工作区。</translation>
    </message>
    <message>
        <source>Put the key into the system keychain under this name.</source>
        <translation>以此名称将密钥存入系统钥匙串。</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>the provider&apos;s name for it</source>
        <translation>提供商所用的名称</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Ask the server for its models.</source>
        <translation>向服务器查询其模型。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Dollars for a million tokens. Leave all prices empty if unknown; enter 0 if free.</source>
        <translation>每百万 token 的美元价格。未知则将所有价格留空；免费则填 0。</translation>
    </message>
    <message>
        <source>as input</source>
        <translation>同输入</translation>
    </message>
    <message>
        <source>usual</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>If empty, 1.25 times input for Anthropic, and otherwise the same as input.</source>
        <translation>留空时，Anthropic 按输入价格的 1.25 倍计，其他与输入价格相同。</translation>
    </message>
    <message>
        <source>Output tokens</source>
        <translation>输出 token 数</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Context tokens</source>
        <translation>上下文 token 数</translation>
    </message>
    <message>
        <source>Requests a minute</source>
        <translation>每分钟请求数</translation>
    </message>
    <message>
        <source>any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Tokens a minute</source>
        <translation>每分钟 token 数</translation>
    </message>
    <message>
        <source>More fields</source>
        <translation>更多字段</translation>
    </message>
    <message>
        <source>JSON that is added to each request.</source>
        <translation>添加到每个请求中的 JSON。</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>测试(&amp;T)</translation>
    </message>
    <message>
        <source>Enter its base URL, such as http://127.0.0.1:8080/v1.</source>
        <translation>请输入其基础 URL，如 http://127.0.0.1:8080/v1。</translation>
    </message>
    <message>
        <source>Enter the model&apos;s name, as its server knows it.</source>
        <translation>请输入模型在其服务器上的名称。</translation>
    </message>
    <message>
        <source>More fields must be a JSON object, or empty.</source>
        <translation>“更多字段”必须是 JSON 对象，或留空。</translation>
    </message>
    <message>
        <source>The temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>The input price</source>
        <translation>输入价格</translation>
    </message>
    <message>
        <source>The cached input price</source>
        <translation>缓存读取价格</translation>
    </message>
    <message>
        <source>The cache write price</source>
        <translation>缓存写入价格</translation>
    </message>
    <message>
        <source>The output price</source>
        <translation>输出价格</translation>
    </message>
    <message>
        <source>Enter both the input and the output price, or no price.</source>
        <translation>请同时填写输入和输出价格，或不填任何价格。</translation>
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
        <translation>本地模型</translation>
    </message>
    <message>
        <source>Waiting for the server…</source>
        <translation>正在等待服务器…</translation>
    </message>
    <message numerus="yes">
        <source>It has %n model(s).</source>
        <translation>
            <numerusform>它有 %n 个模型。</numerusform>
        </translation>
    </message>
    <message>
        <source>The key to keep as %1. Leave it empty to remove the stored one.</source>
        <translation>要保存为 %1 的密钥。留空则删除已保存的密钥。</translation>
    </message>
    <message>
        <source>%1 is not in the keychain.</source>
        <translation>%1 不在钥匙串中。</translation>
    </message>
    <message>
        <source>%1 is in the keychain.</source>
        <translation>%1 已在钥匙串中。</translation>
    </message>
    <message>
        <source>The environment variable of that name is set, and wins.</source>
        <translation>已设置同名环境变量，将优先使用它。</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>请求头</translation>
    </message>
    <message>
        <source>HTTP headers for each request, as JSON. {{api_key}} stands for the key.</source>
        <translation>每个请求的 HTTP 请求头，JSON 格式。{{api_key}} 代表密钥。</translation>
    </message>
    <message>
        <source>Headers must be a JSON object, or empty.</source>
        <translation>请求头必须是 JSON 对象，或留空。</translation>
    </message>
    <message>
        <source>Enter key…</source>
        <translation>输入密钥…</translation>
    </message>
    <message>
        <source>Make a few small calls, to see whether it answers and calls tools.</source>
        <translation>发起几次小型调用，看它能否应答并调用工具。</translation>
    </message>
    <message>
        <source>Input, $ per million</source>
        <translation>输入，$/百万</translation>
    </message>
    <message>
        <source>Cached input, $ per million</source>
        <translation>缓存读取，$/百万</translation>
    </message>
    <message>
        <source>Output, $ per million</source>
        <translation>输出，$/百万</translation>
    </message>
    <message>
        <source>Sampling, rate limits and more</source>
        <translation>采样、速率限制等</translation>
    </message>
    <message>
        <source>Cache write, $ per million</source>
        <translation>缓存写入，$/百万</translation>
    </message>
    <message>
        <source>Only for Ollama and local models.</source>
        <translation>仅适用于 Ollama 和本地模型。</translation>
    </message>
    <message>
        <source>Requests at once</source>
        <translation>并发请求数</translation>
    </message>
    <message>
        <source>Enter key</source>
        <translation>输入密钥</translation>
    </message>
</context>
<context>
    <name>dwb::EndpointPicker</name>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Endpoints…</source>
        <translation>端点…</translation>
    </message>
    <message>
        <source>There is no model yet. Add one under Endpoints.</source>
        <translation>尚无模型。请在“端点”中添加。</translation>
    </message>
</context>
<context>
    <name>dwb::EndpointsDialog</name>
    <message>
        <source>Endpoints</source>
        <translation>端点</translation>
    </message>
    <message>
        <source>Mend or delete this file first. %1</source>
        <translation>请先修复或删除此文件。%1</translation>
    </message>
    <message>
        <source>Models saved here can be used in any experiment, and to score or draft.</source>
        <translation>在此保存的模型可用于任何实验，也可用于评分或起草。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>No endpoint is saved yet</source>
        <translation>尚未保存任何端点</translation>
    </message>
    <message>
        <source>Choose a provider, and then one of its models.</source>
        <translation>请先选择提供商，再选择它的一个模型。</translation>
    </message>
    <message>
        <source>Add an endpoint</source>
        <translation>添加端点</translation>
    </message>
    <message>
        <source>Another server</source>
        <translation>其他服务器</translation>
    </message>
    <message>
        <source>Give each model a name of its own.</source>
        <translation>请为每个模型指定不同的名称。</translation>
    </message>
    <message>
        <source>Model &quot;%1&quot;</source>
        <translation>模型“%1”</translation>
    </message>
</context>
<context>
    <name>dwb::EpisodeExportDialog</name>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>HTML, in one file</source>
        <translation>HTML，单个文件</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>LaTeX, only the messages</source>
        <translation>LaTeX，仅消息</translation>
    </message>
    <message>
        <source>&amp;Turns</source>
        <translation>轮次(&amp;T)</translation>
    </message>
    <message>
        <source>all, or such as 0, 2-3</source>
        <translation>全部，或如 0, 2-3</translation>
    </message>
    <message>
        <source>With my &amp;notes</source>
        <translation>包含我的笔记(&amp;N)</translation>
    </message>
    <message>
        <source>Turn 0 is the first message, and each other turn comes with its reply. With turns named, only their messages are written.</source>
        <translation>第 0 轮是首条消息，其余各轮都附带其回复。指定轮次后，只写出这些轮次的消息。</translation>
    </message>
    <message>
        <source>Export episode</source>
        <translation>导出回合</translation>
    </message>
    <message>
        <source>Nothing is redacted, so read the file before you publish it.</source>
        <translation>内容未经脱敏，发布前请先通读文件。</translation>
    </message>
</context>
<context>
    <name>dwb::EpisodeHeader</name>
    <message>
        <source>Show one beside this episode</source>
        <translation>选一个与此回合并排显示</translation>
    </message>
    <message>
        <source>More about this episode</source>
        <translation>此回合的更多操作</translation>
    </message>
    <message>
        <source>Add a &amp;note or tags…</source>
        <translation>添加笔记或标签(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>1 fork</source>
        <translation>1 个分叉</translation>
    </message>
    <message numerus="yes">
        <source>%n forks</source>
        <translation>
            <numerusform>%n 个分叉</numerusform>
        </translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>父回合</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>已解决</translation>
    </message>
    <message>
        <source>Unresolved</source>
        <translation>未解决</translation>
    </message>
</context>
<context>
    <name>dwb::EpisodeList</name>
    <message>
        <source>Sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Hide the list (L)</source>
        <translation>隐藏列表（L）</translation>
    </message>
    <message>
        <source>Hide the list</source>
        <translation>隐藏列表</translation>
    </message>
    <message>
        <source>Episodes</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Latest experiment first</source>
        <translation>最新实验在前</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>结束方式</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Other measures</source>
        <translation>其他指标</translation>
    </message>
    <message>
        <source>Highest first</source>
        <translation>从高到低</translation>
    </message>
</context>
<context>
    <name>dwb::EpisodePair</name>
    <message>
        <source>Nothing to compare with</source>
        <translation>没有可比较的内容</translation>
    </message>
    <message>
        <source>Compare with…</source>
        <translation>比较对象…</translation>
    </message>
    <message>
        <source>Show the same task in another run beside it (S)</source>
        <translation>并排显示另一运行中的同一任务（S）</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>停止比较</translation>
    </message>
    <message>
        <source>Stop comparing (S)</source>
        <translation>停止比较（S）</translation>
    </message>
    <message>
        <source>No other run has this task.</source>
        <translation>没有其他运行包含此任务。</translation>
    </message>
    <message>
        <source>The chosen run has no other episode of this task.</source>
        <translation>所选运行没有此任务的其他回合。</translation>
    </message>
</context>
<context>
    <name>dwb::EpisodeView</name>
    <message>
        <source>Dialogue</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>The imported files hold no transcript of this episode.</source>
        <translation>导入的文件中没有此回合的对话记录。</translation>
    </message>
    <message>
        <source>This episode has not started.</source>
        <translation>此回合尚未开始。</translation>
    </message>
    <message>
        <source>Running the hidden tests…</source>
        <translation>正在运行隐藏测试…</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>The note was not stored. %1

%2</source>
        <translation>笔记未能保存。%1

%2</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>%1 It is indented here, and copied as it was sent.</source>
        <translation>%1 此处显示时加了缩进，复制时则与发送的原文一致。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Export episode</source>
        <translation>导出回合</translation>
    </message>
    <message>
        <source>The agent never asked · %1</source>
        <translation>智能体从未提问 · %1</translation>
    </message>
</context>
<context>
    <name>dwb::EpisodesPage</name>
    <message>
        <source>Episodes</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>No episodes yet</source>
        <translation>尚无回合</translation>
    </message>
    <message>
        <source>Run an experiment, or import runs that you already have.</source>
        <translation>请运行实验，或导入已有的运行。</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>Back (Alt+Left)</source>
        <translation>后退（Alt+Left）</translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation>Alt+Right</translation>
    </message>
    <message>
        <source>Forward (Alt+Right)</source>
        <translation>前进（Alt+Right）</translation>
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
        <translation>显示或隐藏列表（L）</translation>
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
        <translation>筛选</translation>
    </message>
    <message>
        <source>Saved views</source>
        <translation>已保存的视图</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Previous episode</source>
        <translation>上一回合</translation>
    </message>
    <message>
        <source>Next episode</source>
        <translation>下一回合</translation>
    </message>
    <message>
        <source>Show the list</source>
        <translation>显示列表</translation>
    </message>
    <message>
        <source>Show measures as columns</source>
        <translation>按列显示指标</translation>
    </message>
    <message>
        <source>Show measures as columns (T)</source>
        <translation>按列显示指标（T）</translation>
    </message>
    <message>
        <source>T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>Compare with another run</source>
        <translation>与另一运行比较</translation>
    </message>
    <message>
        <source>Search episodes</source>
        <translation>搜索回合</translation>
    </message>
    <message>
        <source>Go to Overview</source>
        <translation>前往“概览”页</translation>
    </message>
    <message>
        <source>Correct it</source>
        <translation>更正</translation>
    </message>
    <message>
        <source>Clear the query</source>
        <translation>清除查询</translation>
    </message>
    <message>
        <source>Chosen episodes</source>
        <translation>选定的回合</translation>
    </message>
    <message>
        <source>A fork and its parent</source>
        <translation>分叉及其父回合</translation>
    </message>
    <message>
        <source>The query has a mistake</source>
        <translation>查询有误</translation>
    </message>
    <message>
        <source>No episode matches</source>
        <translation>没有匹配的回合</translation>
    </message>
    <message>
        <source>Every term must hold. Take one away, or choose other runs and tasks.</source>
        <translation>必须同时满足所有条件。请去掉一个条件，或选择其他运行和任务。</translation>
    </message>
    <message>
        <source>Nothing found yet</source>
        <translation>暂未找到</translation>
    </message>
    <message>
        <source>Selected in the list</source>
        <translation>列表中选中的回合</translation>
    </message>
    <message>
        <source>One episode</source>
        <translation>单个回合</translation>
    </message>
</context>
<context>
    <name>dwb::ExampleGlimpse</name>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>智能体</translation>
    </message>
</context>
<context>
    <name>dwb::ExhibitExporter</name>
    <message>
        <source>The numbers as CSV</source>
        <translation>数据（CSV）</translation>
    </message>
    <message>
        <source>The caption</source>
        <translation>图注</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>正在复制</translation>
    </message>
    <message>
        <source>Copied the table as Markdown.</source>
        <translation>已将表复制为 Markdown。</translation>
    </message>
    <message>
        <source>Copied the figure as a picture.</source>
        <translation>已将图复制为图片。</translation>
    </message>
    <message>
        <source>A matplotlib script, with its CSV</source>
        <translation>matplotlib 脚本及其 CSV</translation>
    </message>
    <message>
        <source>PDF for a column</source>
        <translation>单栏 PDF</translation>
    </message>
    <message>
        <source>PDF for the page&apos;s width</source>
        <translation>通栏 PDF</translation>
    </message>
</context>
<context>
    <name>dwb::ExhibitForm</name>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>尺寸(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>高度(&amp;H)</translation>
    </message>
    <message>
        <source>What it needs</source>
        <translation>按需</translation>
    </message>
    <message>
        <source> cm</source>
        <translation> cm</translation>
    </message>
    <message>
        <source>&amp;Font</source>
        <translation>字体(&amp;F)</translation>
    </message>
    <message>
        <source>Font si&amp;ze</source>
        <translation>字号(&amp;Z)</translation>
    </message>
    <message>
        <source> pt</source>
        <translation> pt</translation>
    </message>
    <message>
        <source>&amp;Legend</source>
        <translation>图例(&amp;L)</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>下方</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>上方</translation>
    </message>
    <message>
        <source>At the right</source>
        <translation>右侧</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>&amp;PNG</source>
        <translation>PNG(&amp;P)</translation>
    </message>
    <message>
        <source> dpi</source>
        <translation> dpi</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>显示名称</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>%1 (%2 cm)</source>
        <translation>%1 (%2 cm)</translation>
    </message>
    <message>
        <source>Sans serif</source>
        <translation>无衬线</translation>
    </message>
    <message>
        <source>Serif, like Times</source>
        <translation>衬线，类似 Times</translation>
    </message>
    <message>
        <source>Height, font and legend</source>
        <translation>高度、字体与图例</translation>
    </message>
    <message>
        <source>La&amp;bels and order</source>
        <translation>显示名称与顺序(&amp;B)</translation>
    </message>
    <message>
        <source>Edit the label (F2)</source>
        <translation>编辑显示名称（F2）</translation>
    </message>
    <message>
        <source>Choose a colour (Alt+O)</source>
        <translation>选择颜色（Alt+O）</translation>
    </message>
    <message>
        <source>Alt+O</source>
        <translation>Alt+O</translation>
    </message>
    <message>
        <source>Go back to its usual label and colour</source>
        <translation>恢复默认的显示名称和颜色</translation>
    </message>
    <message>
        <source>Its files and macros go by this name.</source>
        <translation>其文件和宏均使用此名称。</translation>
    </message>
    <message>
        <source>Where there is room</source>
        <translation>有空位处</translation>
    </message>
</context>
<context>
    <name>dwb::ExperimentFileEditor</name>
    <message>
        <source>The steps edit this same file, and dwb can run it.</source>
        <translation>各步骤编辑的也是此文件，它可用 dwb 运行。</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Sa&amp;ve…</source>
        <translation>保存(&amp;V)…</translation>
    </message>
    <message>
        <source>The experiment, in TOML</source>
        <translation>实验文件，TOML 格式</translation>
    </message>
    <message>
        <source>The experiment’s file</source>
        <translation>实验文件</translation>
    </message>
</context>
<context>
    <name>dwb::ExperimentPage</name>
    <message>
        <source>New experiment</source>
        <translation>新建实验</translation>
    </message>
    <message>
        <source>A template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Edit as file</source>
        <translation>以文件形式编辑</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>上一步(&amp;B)</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Enter</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Not saved. %1</source>
        <translation>未保存。%1</translation>
    </message>
    <message>
        <source>Discard the draft</source>
        <translation>放弃草稿</translation>
    </message>
    <message>
        <source>Discard the experiment that you were preparing?</source>
        <translation>要放弃正在准备的实验吗？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Edit or extend the experiment</source>
        <translation>编辑或扩展实验</translation>
    </message>
    <message>
        <source>Open experiment</source>
        <translation>打开实验</translation>
    </message>
    <message>
        <source>Experiments (*.toml)</source>
        <translation>实验 (*.toml)</translation>
    </message>
    <message>
        <source>Save experiment</source>
        <translation>保存实验</translation>
    </message>
    <message>
        <source>&amp;Next: agents</source>
        <translation>下一步：智能体(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Next: user and judge</source>
        <translation>下一步：用户与评审模型(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Next: limits</source>
        <translation>下一步：限制(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Next: check and start</source>
        <translation>下一步：检查并开始(&amp;N)</translation>
    </message>
    <message>
        <source>Edit in steps</source>
        <translation>分步编辑</translation>
    </message>
    <message>
        <source>Tick at least one scaffold and one condition.</source>
        <translation>请至少勾选一个框架和一个条件。</translation>
    </message>
    <message>
        <source>E&amp;xtend</source>
        <translation>扩展(&amp;X)</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>继续(&amp;S)</translation>
    </message>
    <message>
        <source>Fix this first. %1</source>
        <translation>请先修正此问题。%1</translation>
    </message>
</context>
<context>
    <name>dwb::ExperimentSteps</name>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message numerus="yes">
        <source>%n scaffold(s)</source>
        <translation>
            <numerusform>%n 个框架</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n model(s)</source>
        <translation>
            <numerusform>%n 个模型</numerusform>
        </translation>
    </message>
    <message>
        <source>No model yet</source>
        <translation>尚无模型</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>User and judge</source>
        <translation>用户与评审模型</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>Check and start</source>
        <translation>检查并开始</translation>
    </message>
</context>
<context>
    <name>dwb::ExportDialog</name>
    <message>
        <source>Search runs</source>
        <translation>搜索运行</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>全不选(&amp;N)</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Repeat</source>
        <translation>重复序号(&amp;R)</translation>
    </message>
    <message>
        <source>SWE-bench predictions</source>
        <translation>SWE-bench 预测文件</translation>
    </message>
    <message>
        <source>One run&apos;s patches, as the official harness reads them.</source>
        <translation>一个运行的补丁，采用官方评测系统读取的格式。</translation>
    </message>
    <message>
        <source>Episodes (JSON Lines)</source>
        <translation>回合（JSON Lines）</translation>
    </message>
    <message>
        <source>A line for each episode, with its verdict, cost, patch and dialogue.</source>
        <translation>每个回合一行，包含判定、费用、补丁和对话。</translation>
    </message>
    <message>
        <source>Episodes (CSV)</source>
        <translation>回合（CSV）</translation>
    </message>
    <message>
        <source>A row for each episode, with its verdict, cost and patch, but no dialogue.</source>
        <translation>每个回合一行，包含判定、费用和补丁，不含对话。</translation>
    </message>
    <message>
        <source>ATIF trajectories</source>
        <translation>ATIF 轨迹</translation>
    </message>
    <message>
        <source>A folder with a file for each episode, tool steps included, as Harbor reads them.</source>
        <translation>一个文件夹，每个回合一个文件，包含工具步骤，采用 Harbor 读取的格式。</translation>
    </message>
    <message>
        <source>Leaderboard row</source>
        <translation>排行榜条目</translation>
    </message>
    <message>
        <source>A row for each run, in the columns of Dialogue-SWEBench&apos;s leaderboard.</source>
        <translation>每个运行一行，各列与 Dialogue-SWEBench 排行榜一致。</translation>
    </message>
    <message>
        <source>Workspace for a colleague</source>
        <translation>给同事的工作区</translation>
    </message>
    <message>
        <source>Only these runs and their tasks, hidden tests included, without keys or local paths. It can be opened or merged.</source>
        <translation>仅包含这些运行及其任务（含隐藏测试），不含密钥和本地路径。可打开或合并。</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>A file of predictions holds one run. Tick only one.</source>
        <translation>一个预测文件只能容纳一个运行。请只勾选一个。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Export runs</source>
        <translation>导出运行</translation>
    </message>
    <message>
        <source>Export into a folder</source>
        <translation>导出到文件夹</translation>
    </message>
    <message>
        <source>Tidy tables (CSV and Parquet)</source>
        <translation>整洁数据表（CSV 和 Parquet）</translation>
    </message>
    <message>
        <source>A folder with tables of episodes, turns and questions, with every factor and measure, for pandas or R.</source>
        <translation>一个文件夹，内含回合、轮次和问题三张表，包含所有因素和指标，可供 pandas 或 R 读取。</translation>
    </message>
    <message>
        <source>This folder already has %1. Replace what is there?</source>
        <translation>此文件夹中已有 %1。要替换吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
</context>
<context>
    <name>dwb::FactsDialog</name>
    <message>
        <source>&amp;Writer</source>
        <translation>撰写模型(&amp;W)</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Facts that the tests &amp;depend on</source>
        <translation>测试所依赖的事实(&amp;D)</translation>
    </message>
    <message>
        <source>Needed facts</source>
        <translation>必需事实</translation>
    </message>
    <message>
        <source>One fact to a paragraph</source>
        <translation>每段一条事实</translation>
    </message>
    <message>
        <source>&amp;Other facts</source>
        <translation>其他事实(&amp;O)</translation>
    </message>
    <message>
        <source>Other facts</source>
        <translation>其他事实</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Facts of %1</source>
        <translation>%1 的事实</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>必需</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>事实清单</translation>
    </message>
    <message>
        <source>Replace the ledger that you have edited?</source>
        <translation>要替换你编辑过的事实清单吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message numerus="yes">
        <source>Discard your changes to %n ledger(s)?</source>
        <translation>
            <numerusform>要放弃对 %n 份事实清单的更改吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>unsaved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message numerus="yes">
        <source>No ledger yet: %n task(s).</source>
        <translation>
            <numerusform>尚无事实清单：%n 个任务。</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved. Score a run again to trace the new facts in it.</source>
        <translation>已保存。重新为运行评分，即可在其中追踪新的事实。</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n ledger(s).</source>
        <translation>
            <numerusform>已撰写 %n 份事实清单。</numerusform>
        </translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>事实</translation>
    </message>
    <message>
        <source>A ledger lists what a task’s issue says and its first message lacks. A model can write it, and you can edit it.</source>
        <translation>事实清单列出任务的问题单中有而首条消息中没有的信息。可由模型撰写，你也可以编辑。</translation>
    </message>
    <message>
        <source>Write the &amp;missing ledgers</source>
        <translation>撰写缺少的事实清单(&amp;M)</translation>
    </message>
    <message>
        <source>Write &amp;this one anew</source>
        <translation>重写此清单(&amp;T)</translation>
    </message>
    <message>
        <source>Writing fact ledgers</source>
        <translation>正在撰写事实清单</translation>
    </message>
    <message>
        <source>False &amp;beliefs, for a user who errs</source>
        <translation>错误看法，供会出错的用户使用(&amp;B)</translation>
    </message>
    <message>
        <source>False beliefs</source>
        <translation>错误看法</translation>
    </message>
</context>
<context>
    <name>dwb::FilterMenu</name>
    <message>
        <source>none recorded</source>
        <translation>未记录</translation>
    </message>
    <message>
        <source>Text in</source>
        <translation>文本位置</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Beyond the selected runs and tasks</source>
        <translation>不限于所选运行和任务</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>已解决</translation>
    </message>
    <message>
        <source>Unresolved</source>
        <translation>未解决</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>无判定</translation>
    </message>
    <message>
        <source>Resolved, but not by</source>
        <translation>已解决，但以下运行未解决</translation>
    </message>
    <message>
        <source>Unresolved, but resolved by</source>
        <translation>未解决，但以下运行已解决</translation>
    </message>
    <message>
        <source>Asking</source>
        <translation>提问情况</translation>
    </message>
    <message>
        <source>No question</source>
        <translation>无提问</translation>
    </message>
    <message>
        <source>Some questions</source>
        <translation>有提问</translation>
    </message>
    <message>
        <source>A question dump</source>
        <translation>有堆砌提问</translation>
    </message>
    <message>
        <source>A dropped question</source>
        <translation>有被放弃的问题</translation>
    </message>
    <message>
        <source>A recorded dialogue</source>
        <translation>有对话记录</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Not scored</source>
        <translation>未评分</translation>
    </message>
    <message>
        <source>Simulator at fault</source>
        <translation>模拟器有过失</translation>
    </message>
</context>
<context>
    <name>dwb::FindingsCard</name>
    <message>
        <source>Show fewer</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>How to read it</source>
        <translation>如何解读</translation>
    </message>
    <message>
        <source>What it shows</source>
        <translation>主要发现</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>显示全部 %1 项</translation>
    </message>
</context>
<context>
    <name>dwb::ForkDialog</name>
    <message>
        <source>The agent&apos;s message</source>
        <translation>智能体的消息</translation>
    </message>
    <message>
        <source>The user &amp;gives</source>
        <translation>用户给出(&amp;G)</translation>
    </message>
    <message>
        <source>the same reply</source>
        <translation>相同的回复</translation>
    </message>
    <message>
        <source>a reply made anew</source>
        <translation>重新生成的回复</translation>
    </message>
    <message>
        <source>this reply:</source>
        <translation>以下回复：</translation>
    </message>
    <message>
        <source>no reply</source>
        <translation>无回复</translation>
    </message>
    <message>
        <source>The reply</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>After this turn, the user is &amp;unavailable</source>
        <translation>此轮之后用户不再回应(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Times</source>
        <translation>次数(&amp;T)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Fork</source>
        <translation>分叉(&amp;F)</translation>
    </message>
    <message numerus="yes">
        <source>This runs %n episode(s) as the experiment &quot;%1&quot;, from the conversation and the files of that turn. The parent&apos;s rates do not change.</source>
        <translation>
            <numerusform>将从该轮的对话和文件出发，作为实验“%1”运行 %n 个回合。父回合所在运行的解决率不变。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Prompt</source>
        <translation>提示词(&amp;P)</translation>
    </message>
    <message>
        <source>The parent&apos;s</source>
        <translation>与原回合相同</translation>
    </message>
    <message>
        <source>Go on from this message of the agent, with another reply, model or prompt.</source>
        <translation>从智能体的这条消息继续，换用其他回复、模型或提示词。</translation>
    </message>
    <message>
        <source>Fork at turn %1</source>
        <translation>在第 %1 轮分叉</translation>
    </message>
</context>
<context>
    <name>dwb::GradingDialog</name>
    <message>
        <source>Runs the hidden tests on imported patches. No model is called. The new verdicts will count, and imported ones stay on record.</source>
        <translation>对导入的补丁运行隐藏测试，不调用模型。结果以新判定为准，导入的判定仍保留在记录中。</translation>
    </message>
    <message>
        <source>&amp;Runs</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Suite</source>
        <translation>任务集(&amp;S)</translation>
    </message>
    <message>
        <source>Sand&amp;box</source>
        <translation>沙箱(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Episodes at once</source>
        <translation>并发回合数(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Also patches that have a verdict</source>
        <translation>包括已有判定的补丁(&amp;A)</translation>
    </message>
    <message>
        <source>Grade patches</source>
        <translation>评测补丁</translation>
    </message>
    <message>
        <source>The one that has their tasks</source>
        <translation>包含其任务的任务集</translation>
    </message>
</context>
<context>
    <name>dwb::ImportDialog</name>
    <message>
        <source>Import runs</source>
        <translation>导入运行</translation>
    </message>
    <message>
        <source>This is what the files would make. Nothing is stored yet.</source>
        <translation>这些文件将生成以下内容。目前尚未保存任何内容。</translation>
    </message>
    <message>
        <source>&amp;Let these files replace what the named run has</source>
        <translation>用这些文件替换所指运行的现有内容(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Verdicts from</source>
        <translation>判定来自(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>合并(&amp;J)</translation>
    </message>
    <message>
        <source>Make one run of the selected ones. Hold Ctrl to select several.</source>
        <translation>将所选运行合为一个。按住 Ctrl 可多选。</translation>
    </message>
    <message>
        <source>&amp;Split</source>
        <translation>拆分(&amp;S)</translation>
    </message>
    <message>
        <source>Make a run of each selected file or folder</source>
        <translation>让所选的每个文件或文件夹各成一个运行</translation>
    </message>
    <message>
        <source>&amp;Name…</source>
        <translation>命名(&amp;N)…</translation>
    </message>
    <message>
        <source>Give the run another name, or add it to an earlier run</source>
        <translation>为运行另取名称，或将其加入先前的运行</translation>
    </message>
    <message>
        <source>Runs and their files</source>
        <translation>运行及其文件</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Episodes</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>Transcripts</source>
        <translation>对话记录</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>补丁</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>已解决</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Files that were passed over</source>
        <translation>已跳过的文件</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>导入(&amp;I)</translation>
    </message>
    <message>
        <source>Tidying up</source>
        <translation>正在清理</translation>
    </message>
    <message>
        <source>Looking at the runs</source>
        <translation>正在查看运行</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n 个运行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s)</source>
        <translation>
            <numerusform>%n 个回合</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n verdict(s)</source>
        <translation>
            <numerusform>%n 个判定</numerusform>
        </translation>
    </message>
    <message>
        <source>The usual field</source>
        <translation>默认字段</translation>
    </message>
    <message>
        <source>These conversations are private. They are copied into this workspace, and go nowhere else unless you export or score them.</source>
        <translation>这些对话是私密的。它们会被复制到此工作区；除非您导出或评分，否则不会发往别处。</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s): %1</source>
        <translation>
            <numerusform>%n 个文件：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>另有 %n 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) passed over</source>
        <translation>
            <numerusform>已跳过 %n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Name the run</source>
        <translation>为运行命名</translation>
    </message>
    <message>
        <source>A new name, or that of an imported run to add to:</source>
        <translation>新名称，或要加入的已导入运行的名称：</translation>
    </message>
    <message>
        <source>Importing runs</source>
        <translation>正在导入运行</translation>
    </message>
</context>
<context>
    <name>dwb::LabelPage</name>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>&amp;Rater</source>
        <translation>标注者(&amp;R)</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Check the judge against people</source>
        <translation>用人工标注检验评审模型</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的姓名</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) had fewer dialogues than were asked for.</source>
        <translation>
            <numerusform>%n 个运行的对话数少于要求的数量。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was imported. %1</source>
        <translation>未导入任何内容。%1</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>&amp;New sample…</source>
        <translation>新建样本(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Import labels…</source>
        <translation>导入标注(&amp;I)…</translation>
    </message>
    <message>
        <source>E&amp;xport labels…</source>
        <translation>导出标注(&amp;X)…</translation>
    </message>
    <message>
        <source>Draw a sample of dialogues and rate it, without seeing runs, verdicts or scores. The Agreement tab then says how far the judge agrees with you.</source>
        <translation>抽取一份对话样本，在看不到运行、判定和分数的情况下评分。随后“一致性”选项卡会显示评审模型与你的一致程度。</translation>
    </message>
    <message>
        <source>Who is rating?</source>
        <translation>由谁标注？</translation>
    </message>
    <message>
        <source>New sample…</source>
        <translation>新建样本…</translation>
    </message>
    <message>
        <source>Import labels</source>
        <translation>导入标注</translation>
    </message>
    <message>
        <source>Export labels</source>
        <translation>导出标注</translation>
    </message>
    <message>
        <source>Continue as %1</source>
        <translation>以 %1 的身份继续</translation>
    </message>
    <message>
        <source>Your ratings are kept under your name, so you can stop and go on at any time.</source>
        <translation>评分会保存在你的姓名下，可随时中断和继续。</translation>
    </message>
    <message>
        <source>Start rating</source>
        <translation>开始评分</translation>
    </message>
    <message>
        <source>%1 (rates the agent)</source>
        <translation>%1（评价智能体）</translation>
    </message>
    <message>
        <source>%1 (checks the simulated user)</source>
        <translation>%1（检查模拟用户）</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>纠正</translation>
    </message>
    <message>
        <source>%1 (checks the scan %2)</source>
        <translation>%1（检验扫描 %2）</translation>
    </message>
</context>
<context>
    <name>dwb::Launcher</name>
    <message>
        <source>Let the agent read %1?

Its model may then be sent whatever is there.</source>
        <translation>允许智能体读取 %1 吗？

其中的任何内容都可能被发送给它的模型。</translation>
    </message>
    <message>
        <source>Nothing was started.</source>
        <translation>未启动任何内容。</translation>
    </message>
    <message>
        <source>Send the API key in %1 to %2?

This key has not gone to this host before.</source>
        <translation>要将 %1 中的 API 密钥发送到 %2 吗？

此密钥从未发送到该主机。</translation>
    </message>
    <message>
        <source>Nothing was started, and the key was not sent.</source>
        <translation>未启动任何内容，密钥也未发送。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is still starting. Try again in a moment.</source>
        <translation>“%1”仍在启动。请稍后再试。</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>新的文件夹</translation>
    </message>
    <message>
        <source>Let it read</source>
        <translation>允许读取</translation>
    </message>
    <message>
        <source>New host</source>
        <translation>新的主机</translation>
    </message>
    <message>
        <source>Send the key</source>
        <translation>发送密钥</translation>
    </message>
    <message>
        <source>Let tasks use %1 as a toolchain?

Their set-up commands have a network, and could send whatever is there to anyone.</source>
        <translation>允许任务将 %1 用作工具链吗？

任务的准备命令可以联网，可能把其中的任何内容发送给任何人。</translation>
    </message>
    <message>
        <source>Let them use it</source>
        <translation>允许使用</translation>
    </message>
    <message>
        <source>Run the programs in %1 on the cluster?

They run as you, outside any sandbox.</source>
        <translation>要在集群上运行 %1 中的程序吗？

它们以你的身份运行，不在任何沙箱中。</translation>
    </message>
    <message>
        <source>New archive</source>
        <translation>新归档</translation>
    </message>
    <message>
        <source>Run them</source>
        <translation>运行</translation>
    </message>
</context>
<context>
    <name>dwb::LimitsStep</name>
    <message>
        <source>The whole experiment</source>
        <translation>整个实验</translation>
    </message>
    <message>
        <source>At its budget it pauses, and can go on with a higher one.</source>
        <translation>达到预算时实验会暂停，提高预算后可继续。</translation>
    </message>
    <message>
        <source>Budget, $</source>
        <translation>预算，$</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Repeats of each task</source>
        <translation>每个任务的重复次数</translation>
    </message>
    <message>
        <source>Episodes at once</source>
        <translation>并发回合数</translation>
    </message>
    <message>
        <source>Pause after</source>
        <translation>暂停条件</translation>
    </message>
    <message>
        <source> errors in a row</source>
        <translation> 次连续错误</translation>
    </message>
    <message>
        <source>Infrastructure errors, not unresolved tasks.</source>
        <translation>指基础设施错误，而非未解决的任务。</translation>
    </message>
    <message>
        <source>Stop when decided</source>
        <translation>有结论即停止</translation>
    </message>
    <message>
        <source>Skips the rest of a run once each of its comparisons is decided. Its rate is then not that of the suite.</source>
        <translation>一次运行的各项比较都有结论后，跳过其余部分。此时其解决率不代表整个任务集。</translation>
    </message>
    <message>
        <source>Comparisons to decide</source>
        <translation>需得出结论的比较</translation>
    </message>
    <message>
        <source>Each episode</source>
        <translation>每个回合</translation>
    </message>
    <message>
        <source>A patch that is left at a limit is still tested.</source>
        <translation>达到限制时留下的补丁仍会接受测试。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Agent cost, $</source>
        <translation>智能体费用，$</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Working time</source>
        <translation>工作时间</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Time per command</source>
        <translation>每条命令的时限</translation>
    </message>
    <message>
        <source>Cluster and sandbox</source>
        <translation>集群与沙箱</translation>
    </message>
    <message>
        <source>Run on</source>
        <translation>运行位置</translation>
    </message>
    <message>
        <source>Cluster…</source>
        <translation>集群…</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>沙箱</translation>
    </message>
    <message>
        <source>auto runs tasks with their own repository under bubblewrap, and the others in their official images.</source>
        <translation>auto 用 bubblewrap 运行自带仓库的任务，其他任务则在各自的官方镜像中运行。</translation>
    </message>
    <message>
        <source>Container memory</source>
        <translation>容器内存</translation>
    </message>
    <message>
        <source> MB</source>
        <translation> MB</translation>
    </message>
    <message>
        <source>Container processes</source>
        <translation>容器进程数</translation>
    </message>
    <message>
        <source>Remove pulled images after use</source>
        <translation>用后删除拉取的镜像</translation>
    </message>
    <message>
        <source>Wait at the registry&apos;s pull limit</source>
        <translation>达到镜像仓库拉取上限时等待</translation>
    </message>
    <message>
        <source>Docker Hub allows 100 pulls in 6 hours. Without this, the experiment pauses there.</source>
        <translation>Docker Hub 每 6 小时允许拉取 100 次。不勾选时，实验会在达到上限时暂停。</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>The budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>An episode&apos;s cost</source>
        <translation>单个回合的费用</translation>
    </message>
    <message>
        <source>Write each comparison like scaffold=schema,stock, with semicolons between them.</source>
        <translation>每项比较请写成 scaffold=schema,stock 的形式，各项之间用英文分号分隔。</translation>
    </message>
    <message>
        <source>all pairs; for example scaffold=schema,stock</source>
        <translation>所有运行两两比较，或如 scaffold=schema,stock</translation>
    </message>
</context>
<context>
    <name>dwb::LocalModelDialog</name>
    <message>
        <source>The starter suite runs with one open model as both the agent and the simulated user. llama.cpp serves it on this computer, for as long as the experiment runs.</source>
        <translation>入门任务集将由一个开放模型同时担任智能体和模拟用户。实验运行期间，llama.cpp 在本机上提供该模型。</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>Small models resolve little, and without a graphics card an episode can take many minutes. This shows how the workbench works, not how good agents are.</source>
        <translation>小模型能解决的任务很少；没有显卡时，一个回合可能需要很多分钟。这只用于展示工作台的用法，不代表智能体的水平。</translation>
    </message>
    <message>
        <source>%1 (%2), which suits this computer</source>
        <translation>%1（%2），适合本机</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Models (*.gguf)</source>
        <translation>模型 (*.gguf)</translation>
    </message>
    <message>
        <source>The model is a download of %1 from Hugging Face. If you cancel, it goes on from there next time.</source>
        <translation>需要从 Hugging Face 下载 %1 的模型。如果取消，下次会从中断处继续。</translation>
    </message>
    <message>
        <source>llama.cpp will be installed in your home folder, from its makers or else from conda-forge.</source>
        <translation>llama.cpp 将安装到你的主目录，优先使用官方构建，否则使用 conda-forge 的构建。</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>Nothing needs to be downloaded.</source>
        <translation>无需下载任何内容。</translation>
    </message>
    <message>
        <source>It may be too large for this computer&apos;s %1 of memory.</source>
        <translation>对本机 %1 的内存而言，它可能过大。</translation>
    </message>
    <message>
        <source>Starting the model to measure its speed…</source>
        <translation>正在启动模型以测量其速度…</translation>
    </message>
    <message>
        <source>Run a local model</source>
        <translation>运行本地模型</translation>
    </message>
    <message>
        <source>&amp;Own file…</source>
        <translation>自选文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>选择模型</translation>
    </message>
    <message>
        <source>The model is running</source>
        <translation>模型正在运行</translation>
    </message>
    <message>
        <source>&amp;Download and start</source>
        <translation>下载并开始(&amp;D)</translation>
    </message>
    <message>
        <source>Getting the model</source>
        <translation>正在获取模型</translation>
    </message>
    <message>
        <source>&amp;Start anyway</source>
        <translation>仍然开始(&amp;S)</translation>
    </message>
</context>
<context>
    <name>dwb::MainWindow</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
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
        <translation>端点(&amp;E)…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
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
        <translation>比较(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+2</source>
        <translation>Ctrl+2</translation>
    </message>
    <message>
        <source>&amp;Episodes</source>
        <translation>回合(&amp;E)</translation>
    </message>
    <message>
        <source>Ctrl+3</source>
        <translation>Ctrl+3</translation>
    </message>
    <message>
        <source>&amp;Label</source>
        <translation>标注(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+4</source>
        <translation>Ctrl+4</translation>
    </message>
    <message>
        <source>&amp;Tasks</source>
        <translation>任务(&amp;T)</translation>
    </message>
    <message>
        <source>Ctrl+5</source>
        <translation>Ctrl+5</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>论文(&amp;P)</translation>
    </message>
    <message>
        <source>Ctrl+6</source>
        <translation>Ctrl+6</translation>
    </message>
    <message>
        <source>&amp;Answer</source>
        <translation>回答(&amp;A)</translation>
    </message>
    <message>
        <source>Ctrl+7</source>
        <translation>Ctrl+7</translation>
    </message>
    <message>
        <source>&amp;About Dialogue Workbench</source>
        <translation>关于 Dialogue Workbench(&amp;A)</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>Download %1</source>
        <translation>下载 %1</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>An experiment is running. It can go on in the background, where this window will find it again, or pause once its steps under way have ended.</source>
        <translation>有实验正在运行。它可以在后台继续运行，此窗口之后会重新找到它；也可以等进行中的步骤结束后暂停。</translation>
    </message>
    <message>
        <source>Add &amp;tasks</source>
        <translation>添加任务(&amp;T)</translation>
    </message>
    <message>
        <source>Re&amp;cent workspaces</source>
        <translation>最近的工作区(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;New experiment</source>
        <translation>新建实验(&amp;N)</translation>
    </message>
    <message>
        <source>Run a &amp;local model…</source>
        <translation>运行本地模型(&amp;L)…</translation>
    </message>
    <message>
        <source>New &amp;workspace…</source>
        <translation>新建工作区(&amp;W)…</translation>
    </message>
    <message>
        <source>Open wor&amp;kspace…</source>
        <translation>打开工作区(&amp;K)…</translation>
    </message>
    <message>
        <source>Open the ex&amp;ample</source>
        <translation>打开示例(&amp;A)</translation>
    </message>
    <message>
        <source>Download another data set from &amp;Hugging Face…</source>
        <translation>从 Hugging Face 下载其他数据集(&amp;H)…</translation>
    </message>
    <message>
        <source>Import tasks from a &amp;file…</source>
        <translation>从文件导入任务(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Attach first messages and personas…</source>
        <translation>附加首条消息与人设(&amp;A)…</translation>
    </message>
    <message>
        <source>Add a task from &amp;your own repository…</source>
        <translation>从你自己的仓库添加任务(&amp;Y)…</translation>
    </message>
    <message>
        <source>&amp;Import runs…</source>
        <translation>导入运行(&amp;I)…</translation>
    </message>
    <message>
        <source>Import a &amp;folder of runs…</source>
        <translation>从文件夹导入运行(&amp;F)…</translation>
    </message>
    <message>
        <source>E&amp;xport runs…</source>
        <translation>导出运行(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Prompts and rubrics…</source>
        <translation>提示词与评分标准(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>设置(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Overview</source>
        <translation>概览(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Go to…</source>
        <translation>前往(&amp;G)…</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>Ctrl+/</source>
        <translation>Ctrl+/</translation>
    </message>
    <message>
        <source>&amp;Check software…</source>
        <translation>检查软件(&amp;C)…</translation>
    </message>
    <message>
        <source>Nothing more can be stored</source>
        <translation>无法继续保存</translation>
    </message>
    <message>
        <source>&amp;Keep running</source>
        <translation>保持运行(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Pause and quit</source>
        <translation>暂停并退出(&amp;P)</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>the verb</comment>
        <translation>运行</translation>
    </message>
    <message>
        <source>Understand</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>发表</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>全局</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>On this page</source>
        <translation>当前页面</translation>
    </message>
    <message>
        <source>Charts and tables</source>
        <translation>图表与表格</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Switch to light colours</source>
        <translation>切换到浅色</translation>
    </message>
    <message>
        <source>Switch to dark colours</source>
        <translation>切换到深色</translation>
    </message>
    <message>
        <source>Import tasks from a fo&amp;lder…</source>
        <translation>从文件夹导入任务(&amp;L)…</translation>
    </message>
    <message>
        <source>Make tasks from a repositor&amp;y’s history…</source>
        <translation>从仓库历史生成任务(&amp;Y)…</translation>
    </message>
    <message>
        <source>&amp;Questions</source>
        <translation>问题(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+9</source>
        <translation>Ctrl+9</translation>
    </message>
    <message>
        <source>&amp;Scans</source>
        <translation>扫描(&amp;S)</translation>
    </message>
    <message>
        <source>Ctrl+8</source>
        <translation>Ctrl+8</translation>
    </message>
    <message>
        <source>What each answer was worth</source>
        <translation>每个回答的价值</translation>
    </message>
    <message>
        <source>Grade every turn</source>
        <translation>判定每一轮</translation>
    </message>
</context>
<context>
    <name>dwb::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Page of the manual</source>
        <translation>手册页面</translation>
    </message>
    <message>
        <source>No page has these words</source>
        <translation>没有页面包含这些词</translation>
    </message>
</context>
<context>
    <name>dwb::MappingOptions</name>
    <message>
        <source>Measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Factor along the axis</source>
        <translation>沿坐标轴的因素</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Factor for colour</source>
        <translation>决定颜色的因素</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>分面</translation>
    </message>
    <message>
        <source>Factor for panels</source>
        <translation>决定分面的因素</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Form of the marks</source>
        <translation>标记的形式</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>条形</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>折线</translation>
    </message>
    <message>
        <source>X axis</source>
        <translation>X 轴</translation>
    </message>
    <message>
        <source>Scale of the x axis</source>
        <translation>x 轴的刻度</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>Start of the axis</source>
        <translation>坐标轴起点</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>End of the axis</source>
        <translation>坐标轴终点</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>数值轴</translation>
    </message>
    <message>
        <source>Scale of the values</source>
        <translation>数值轴的刻度</translation>
    </message>
    <message>
        <source>Highest first</source>
        <translation>从高到低</translation>
    </message>
    <message>
        <source>Hatch bars</source>
        <translation>条形加纹理</translation>
    </message>
    <message>
        <source>Names, colours and order…</source>
        <translation>名称、颜色和顺序…</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 (auto)</source>
        <translation>%1（自动）</translation>
    </message>
    <message>
        <source>All that is labelled</source>
        <translation>所有已标注的</translation>
    </message>
</context>
<context>
    <name>dwb::MessageReviewDialog</name>
    <message>
        <source>&amp;Writer</source>
        <translation>撰写模型(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Draft</source>
        <translation>起草(&amp;D)</translation>
    </message>
    <message>
        <source>Two model calls for each task: a draft from its title, and a revision.</source>
        <translation>每个任务调用两次模型：一次根据标题起草，一次修订。</translation>
    </message>
    <message>
        <source>Review queue</source>
        <translation>待审阅队列</translation>
    </message>
    <message>
        <source>First message</source>
        <translation>首条消息</translation>
    </message>
    <message>
        <source>Accept (Ctrl+Enter)</source>
        <translation>接受（Ctrl+Enter）</translation>
    </message>
    <message>
        <source>Full issue</source>
        <translation>完整问题单</translation>
    </message>
    <message>
        <source>Gold patch</source>
        <translation>标准补丁</translation>
    </message>
    <message>
        <source>Make a new version of the suite with the accepted messages. Experiments that have started keep the old one.</source>
        <translation>用已接受的消息生成任务集的新版本。已开始的实验仍使用旧版本。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>from the suite</source>
        <translation>任务集自带</translation>
    </message>
    <message>
        <source>drafted</source>
        <translation>已起草</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>已接受</translation>
    </message>
    <message>
        <source>Before revision: %1</source>
        <translation>修订前：%1</translation>
    </message>
    <message>
        <source>Nothing from the lines that the patches change was found in it.</source>
        <translation>其中未发现来自补丁所改动行的内容。</translation>
    </message>
    <message>
        <source>The patch or the tests depend on: %1</source>
        <translation>补丁或测试依赖于：%1</translation>
    </message>
    <message>
        <source>%1 was not accepted. %2</source>
        <translation>%1 未被接受。%2</translation>
    </message>
    <message>
        <source>This suite is built in. A name for your copy:</source>
        <translation>此任务集是内置的。请为副本命名：</translation>
    </message>
    <message numerus="yes">
        <source>You have edited %n message(s) without accepting. Close all the same?</source>
        <translation>
            <numerusform>你编辑了 %n 条消息但尚未接受。仍要关闭吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>First messages</source>
        <translation>首条消息</translation>
    </message>
    <message>
        <source>A first message is the vague line that the agent starts with. It must not give the fix away.</source>
        <translation>首条消息是智能体最初看到的那句模糊描述，不得泄露修复方法。</translation>
    </message>
    <message>
        <source>No task has a first message yet</source>
        <translation>尚无任务有首条消息</translation>
    </message>
    <message>
        <source>Choose a model above. It drafts a message from each task’s title, for you to review.</source>
        <translation>请在上方选择模型。它会根据每个任务的标题起草消息，供你审阅。</translation>
    </message>
    <message>
        <source>Hidden tests</source>
        <translation>隐藏测试</translation>
    </message>
    <message>
        <source>&amp;Apply to suite</source>
        <translation>应用到任务集(&amp;A)</translation>
    </message>
    <message>
        <source>For tasks &amp;without a message</source>
        <translation>为没有消息的任务起草(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Also where an unreviewed one came with the suite</source>
        <translation>也包括任务集自带消息但未经审阅的任务(&amp;A)</translation>
    </message>
    <message>
        <source>For &amp;this task again</source>
        <translation>为此任务重新起草(&amp;T)</translation>
    </message>
    <message>
        <source>First messages of %1</source>
        <translation>%1 的首条消息</translation>
    </message>
    <message>
        <source>Draft first messages</source>
        <translation>起草首条消息</translation>
    </message>
    <message>
        <source>Drafting first messages</source>
        <translation>正在起草首条消息</translation>
    </message>
    <message>
        <source>Apply to a copy</source>
        <translation>应用到副本</translation>
    </message>
    <message>
        <source>Discard the edits</source>
        <translation>放弃编辑</translation>
    </message>
    <message>
        <source>&amp;Edit the issue…</source>
        <translation>编辑问题单(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Issues, messages and facts of mined tasks</source>
        <translation>从历史挖掘的任务的问题单、消息和事实(&amp;I)</translation>
    </message>
    <message>
        <source>It names parts of the fix: %1</source>
        <translation>它提到了修复的部分内容：%1</translation>
    </message>
    <message>
        <source>All that the user knows. Once it has changed, its facts must be drafted again.</source>
        <translation>用户知道的全部内容。更改后需重新起草其事实。</translation>
    </message>
</context>
<context>
    <name>dwb::MiningDialog</name>
    <message>
        <source>Make tasks from a repository’s history</source>
        <translation>从仓库历史生成任务</translation>
    </message>
    <message>
        <source>Each commit that fixes something, and adds tests for it, can become a task.</source>
        <translation>每个修复了问题并为之添加测试的提交都可以成为任务。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Test &amp;more</source>
        <translation>测试更多(&amp;M)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Review those that are drafted</source>
        <translation>审阅已起草的任务</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>仓库</translation>
    </message>
    <message>
        <source>And how to test it</source>
        <translation>以及如何测试</translation>
    </message>
    <message>
        <source>Commits</source>
        <translation>提交</translation>
    </message>
    <message numerus="yes">
        <source>%n task(s)</source>
        <translation>
            <numerusform>%n 个任务</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the real fixes</source>
        <translation>找出真正的修复</translation>
    </message>
    <message>
        <source>Dialogues</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Drafted by a model</source>
        <translation>由模型起草</translation>
    </message>
    <message>
        <source>&amp;Find commits</source>
        <translation>查找提交(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Run the tests</source>
        <translation>运行测试(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Next: dialogues</source>
        <translation>下一步：对话(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Review the drafts</source>
        <translation>审阅草稿(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Draft</source>
        <translation>起草(&amp;D)</translation>
    </message>
    <message>
        <source>Reading the history</source>
        <translation>正在读取历史</translation>
    </message>
    <message>
        <source>There is no commit in that range.</source>
        <translation>该范围内没有提交。</translation>
    </message>
    <message>
        <source>The first commit takes longest, since its environment is set up.</source>
        <translation>第一个提交耗时最长，因为要准备它的环境。</translation>
    </message>
    <message>
        <source>Stop testing? The tasks that were accepted so far are kept.</source>
        <translation>停止测试？目前已接受的任务会保留。</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>停止并关闭</translation>
    </message>
</context>
<context>
    <name>dwb::MiningForm</name>
    <message>
        <source>The repository, and how to test it</source>
        <translation>仓库及其测试方法</translation>
    </message>
    <message>
        <source>It is only read. The commands run in a sandbox, on a copy.</source>
        <translation>仓库只会被读取。命令在沙箱中对副本运行。</translation>
    </message>
    <message>
        <source>&amp;Repository</source>
        <translation>仓库(&amp;R)</translation>
    </message>
    <message>
        <source>a folder or a URL</source>
        <translation>文件夹或 URL</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>&amp;Set-up command</source>
        <translation>准备命令(&amp;S)</translation>
    </message>
    <message>
        <source>none; or such as: python3 -m venv $DWB_ENV &amp;&amp; pip install pytest -e .</source>
        <translation>无；或如：python3 -m venv $DWB_ENV &amp;&amp; pip install pytest -e .</translation>
    </message>
    <message>
        <source>&amp;Test command</source>
        <translation>测试命令(&amp;T)</translation>
    </message>
    <message>
        <source>{{tests}} stands for the test files that a commit changes.</source>
        <translation>{{tests}} 代表提交所更改的测试文件。</translation>
    </message>
    <message>
        <source>Co&amp;mmits</source>
        <translation>提交(&amp;M)</translation>
    </message>
    <message>
        <source>the current branch; or such as: v1.0..main</source>
        <translation>当前分支；或例如：v1.0..main</translation>
    </message>
    <message>
        <source>S&amp;ince</source>
        <translation>起始日期(&amp;I)</translation>
    </message>
    <message>
        <source>any day; or a model’s cut-off, such as 2025-03-31</source>
        <translation>不限；或模型的截止日期，例如 2025-03-31</translation>
    </message>
    <message>
        <source>Tasks &amp;wanted</source>
        <translation>所需任务数(&amp;W)</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>S&amp;uite</source>
        <translation>任务集(&amp;U)</translation>
    </message>
    <message>
        <source>named after the repository</source>
        <translation>以仓库命名</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>更多设置</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>结束日期</translation>
    </message>
    <message>
        <source>any day</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Test files</source>
        <translation>测试文件</translation>
    </message>
    <message>
        <source>those named like tests; or folders and wildcards, with spaces between</source>
        <translation>名称像测试的文件；或文件夹和通配符，以空格分隔</translation>
    </message>
    <message>
        <source>Log parser</source>
        <translation>日志解析器</translation>
    </message>
    <message>
        <source>as the test command says</source>
        <translation>依测试命令而定</translation>
    </message>
    <message>
        <source>Toolchain</source>
        <translation>工具链</translation>
    </message>
    <message>
        <source>none; or the folder of a compiler or an interpreter, such as /opt/go</source>
        <translation>无；或编译器、解释器所在的文件夹，例如 /opt/go</translation>
    </message>
    <message>
        <source>Commits to read</source>
        <translation>读取的提交数</translation>
    </message>
    <message>
        <source>Most changed lines</source>
        <translation>最多更改行数</translation>
    </message>
    <message>
        <source>Most fixed tests</source>
        <translation>最多修复测试数</translation>
    </message>
    <message>
        <source>Rounds of tests</source>
        <translation>测试轮数</translation>
    </message>
    <message>
        <source>Commits at once</source>
        <translation>同时测试的提交数</translation>
    </message>
    <message>
        <source>The tests need the network</source>
        <translation>测试需要联网</translation>
    </message>
    <message>
        <source>Also run the commits that were tested before</source>
        <translation>也运行之前已测试过的提交</translation>
    </message>
    <message>
        <source>Choose the repository</source>
        <translation>选择仓库</translation>
    </message>
    <message>
        <source>The first day</source>
        <translation>起始日期</translation>
    </message>
    <message>
        <source>The last day</source>
        <translation>结束日期</translation>
    </message>
</context>
<context>
    <name>dwb::ModelCard</name>
    <message>
        <source>Connect a &amp;provider</source>
        <translation>连接提供商(&amp;P)</translation>
    </message>
    <message>
        <source>More about models</source>
        <translation>模型的更多操作</translation>
    </message>
    <message>
        <source>Search models</source>
        <translation>搜索模型</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Connect a provider to see its models</source>
        <translation>连接提供商以查看其模型</translation>
    </message>
    <message>
        <source>You enter its key once. Your own server works too.</source>
        <translation>密钥只需输入一次。也可以使用你自己的服务器。</translation>
    </message>
    <message>
        <source>Tick those that play the agent.</source>
        <translation>勾选要担任智能体的模型。</translation>
    </message>
    <message>
        <source>User and judge</source>
        <translation>用户与评审模型</translation>
    </message>
    <message>
        <source>The paper has Llama 3.3 70B as user and Gemma 4 31B as judge.</source>
        <translation>原论文以 Llama 3.3 70B 为用户，以 Gemma 4 31B 为评审模型。</translation>
    </message>
    <message numerus="yes">
        <source>Search %n model(s)</source>
        <translation>
            <numerusform>搜索 %n 个模型</numerusform>
        </translation>
    </message>
    <message>
        <source>Asking the providers for their models…</source>
        <translation>正在向提供商查询模型…</translation>
    </message>
    <message>
        <source>No model fits this search.</source>
        <translation>没有匹配的模型。</translation>
    </message>
    <message>
        <source>Add a model by hand…</source>
        <translation>手动添加模型…</translation>
    </message>
    <message>
        <source>Saved endpoints…</source>
        <translation>已保存的端点…</translation>
    </message>
    <message>
        <source>List the models again</source>
        <translation>刷新模型列表</translation>
    </message>
    <message>
        <source>Disconnect %1</source>
        <translation>断开 %1</translation>
    </message>
    <message>
        <source>Settings of %1…</source>
        <translation>%1 的设置…</translation>
    </message>
    <message>
        <source>Add %1 with other settings…</source>
        <translation>以其他设置添加 %1…</translation>
    </message>
    <message>
        <source>Take %1 out of the experiment</source>
        <translation>从实验中移除 %1</translation>
    </message>
</context>
<context>
    <name>dwb::ModelDialog</name>
    <message>
        <source>Model settings</source>
        <translation>模型设置</translation>
    </message>
    <message>
        <source>They apply to this experiment.</source>
        <translation>这些设置适用于此实验。</translation>
    </message>
    <message>
        <source>Also save it for other experiments</source>
        <translation>同时保存以供其他实验使用</translation>
    </message>
</context>
<context>
    <name>dwb::ModelRoster</name>
    <message>
        <source>Settings of %1</source>
        <translation>%1 的设置</translation>
    </message>
    <message>
        <source>Without prices its cost is unknown, and does not count against a budget.</source>
        <translation>没有价格则费用未知，也不计入预算。</translation>
    </message>
    <message>
        <source>Dollars for a million tokens. The provider charges more for long prompts or for each request, which recorded costs leave out.</source>
        <translation>每百万 token 的美元价格。提供商对长提示词或每次请求另行收费，记录的费用不含这部分。</translation>
    </message>
    <message>
        <source>Dollars for a million tokens</source>
        <translation>每百万 token 的美元价格</translation>
    </message>
    <message>
        <source>%1 (no tools)</source>
        <translation>%1（不支持工具）</translation>
    </message>
    <message>
        <source>Enter prices…</source>
        <translation>输入价格…</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>提供商</translation>
    </message>
    <message>
        <source>Per million tokens</source>
        <translation>每百万 token</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>评审模型</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
</context>
<context>
    <name>dwb::NamesDialog</name>
    <message>
        <source>Names, colours and order</source>
        <translation>名称、颜色和顺序</translation>
    </message>
    <message>
        <source>They hold in all figures and tables of this workspace. Data files and macros keep the plain names.</source>
        <translation>它们适用于此工作区的所有图表。数据文件和宏保留原名。</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>水平</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>重命名(&amp;R)</translation>
    </message>
    <message>
        <source>Co&amp;lour…</source>
        <translation>颜色(&amp;L)…</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>上移(&amp;U)</translation>
    </message>
    <message>
        <source>Move &amp;down</source>
        <translation>下移(&amp;D)</translation>
    </message>
    <message>
        <source>Re&amp;set</source>
        <translation>重置(&amp;T)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Shown as</source>
        <translation>显示为</translation>
    </message>
</context>
<context>
    <name>dwb::NoteDialog</name>
    <message>
        <source>Note</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>&amp;Tags</source>
        <translation>标签(&amp;T)</translation>
    </message>
    <message>
        <source>such as: asked too late, for the paper</source>
        <translation>如：提问太晚, 用于论文</translation>
    </message>
    <message>
        <source>Search finds notes and tags.</source>
        <translation>笔记和标签均可被搜索到。</translation>
    </message>
    <message>
        <source>What did you notice?</source>
        <translation>你注意到了什么？</translation>
    </message>
</context>
<context>
    <name>dwb::OverviewPage</name>
    <message>
        <source>Experiment</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>&amp;New experiment</source>
        <translation>新建实验(&amp;N)</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Resolve rate of each run</source>
        <translation>各运行的解决率</translation>
    </message>
    <message>
        <source>What is happening</source>
        <translation>当前动态</translation>
    </message>
    <message>
        <source>Pausing</source>
        <translation>正在暂停</translation>
    </message>
    <message>
        <source>Cancelling</source>
        <translation>正在取消</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>On the cluster</source>
        <translation>在集群上</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>已导入</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>A few episodes</source>
        <translation>部分回合</translation>
    </message>
    <message>
        <source>Latest episodes</source>
        <translation>最新回合</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Resolved so far</source>
        <translation>目前已解决</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>已解决</translation>
    </message>
    <message>
        <source>With 95% intervals</source>
        <translation>含 95% 区间</translation>
    </message>
    <message>
        <source>A run that stopped early does not have the suite&apos;s rate</source>
        <translation>提前停止的运行，其解决率不代表整个任务集</translation>
    </message>
    <message>
        <source>All its runs are archived</source>
        <translation>其所有运行均已归档</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>All conditions</source>
        <translation>所有条件</translation>
    </message>
    <message>
        <source>Interim · intervals are wider while a run is unfinished</source>
        <translation>阶段性结果 · 运行未完成时区间更宽</translation>
    </message>
    <message>
        <source>Where the agent asks, and where it is corrected</source>
        <translation>智能体在哪里提问，在哪里被纠正</translation>
    </message>
</context>
<context>
    <name>dwb::OwnAgentsDialog</name>
    <message>
        <source>Agents, in TOML</source>
        <translation>智能体（TOML 格式）</translation>
    </message>
    <message>
        <source>Add &amp;OpenHands…</source>
        <translation>添加 OpenHands(&amp;O)…</translation>
    </message>
    <message>
        <source>Choose the folder that it is installed in</source>
        <translation>选择其安装文件夹</translation>
    </message>
    <message>
        <source>Your own agents</source>
        <translation>自有智能体</translation>
    </message>
    <message>
        <source>Any command can play the agent, and so can a program that speaks version 1 of the Agent Client Protocol. It runs in the sandbox, reads only the folders named here, and reaches the ticked models through a relay that holds the key.</source>
        <translation>任何命令都可以充当智能体，支持 Agent Client Protocol 第 1 版的程序也可以。它在沙箱中运行，只能读取此处指定的文件夹，并通过保管密钥的中继访问所勾选的模型。</translation>
    </message>
    <message>
        <source>{{base_url}}, {{origin}}, {{model}} and {{api_key}} are filled in, and for a command also {{first_message}}, {{prompt}} and {{mcp_url}}.</source>
        <translation>{{base_url}}、{{origin}}、{{model}} 和 {{api_key}} 会被自动填入；对于命令，还有 {{first_message}}、{{prompt}} 和 {{mcp_url}}。</translation>
    </message>
    <message>
        <source>Add a co&amp;mmand…</source>
        <translation>添加命令(&amp;M)…</translation>
    </message>
    <message>
        <source>Add mini-&amp;swe-agent…</source>
        <translation>添加 mini-swe-agent(&amp;S)…</translation>
    </message>
</context>
<context>
    <name>dwb::OwnTaskDialog</name>
    <message>
        <source>The fixing commit is split into a gold patch and hidden tests. The tests then run in a sandbox, with and without the patch, to find those that it fixes.</source>
        <translation>修复提交会被拆分为标准补丁和隐藏测试。随后在沙箱中分别于应用和不应用补丁时运行测试，找出补丁所修复的测试。</translation>
    </message>
    <message>
        <source>&amp;Repository</source>
        <translation>仓库(&amp;R)</translation>
    </message>
    <message>
        <source>a folder or a URL</source>
        <translation>文件夹或 URL</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>&amp;Fixing commit</source>
        <translation>修复提交(&amp;F)</translation>
    </message>
    <message>
        <source>a hash, branch or tag</source>
        <translation>哈希、分支或标签</translation>
    </message>
    <message>
        <source>&amp;Base commit</source>
        <translation>基础提交(&amp;B)</translation>
    </message>
    <message>
        <source>the parent of the fixing commit</source>
        <translation>修复提交的父提交</translation>
    </message>
    <message>
        <source>&amp;Issue</source>
        <translation>问题单(&amp;I)</translation>
    </message>
    <message>
        <source>All that the user knows. Only the simulated user sees it.</source>
        <translation>用户知道的全部内容。仅模拟用户可见。</translation>
    </message>
    <message>
        <source>First &amp;message</source>
        <translation>首条消息(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Test command</source>
        <translation>测试命令(&amp;T)</translation>
    </message>
    <message>
        <source>such as: pytest -rA tests</source>
        <translation>如：pytest -rA tests</translation>
    </message>
    <message>
        <source>&amp;Set-up command</source>
        <translation>准备命令(&amp;S)</translation>
    </message>
    <message>
        <source>none; or such as: python3 -m venv $DWB_ENV &amp;&amp; pip install pytest -e .</source>
        <translation>无；或如：python3 -m venv $DWB_ENV &amp;&amp; pip install pytest -e .</translation>
    </message>
    <message>
        <source>&amp;Log parser</source>
        <translation>日志解析器(&amp;L)</translation>
    </message>
    <message>
        <source>as the test command says</source>
        <translation>依测试命令而定</translation>
    </message>
    <message>
        <source>Test fil&amp;es</source>
        <translation>测试文件(&amp;E)</translation>
    </message>
    <message>
        <source>those named like tests; or folders and wildcards, with spaces between</source>
        <translation>名称像测试的文件；或文件夹和通配符，以空格分隔</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>the repository’s, and the commit’s hash</source>
        <translation>仓库名加提交哈希</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>难度(&amp;D)</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>The tests need the net&amp;work</source>
        <translation>测试需要联网(&amp;W)</translation>
    </message>
    <message>
        <source>Add a task from your repository</source>
        <translation>从你的仓库添加任务</translation>
    </message>
    <message>
        <source>optional: the one vague line that the agent starts with</source>
        <translation>可选：智能体最初看到的那句模糊描述</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>更多设置</translation>
    </message>
    <message>
        <source>R&amp;un the tests</source>
        <translation>运行测试(&amp;U)</translation>
    </message>
    <message>
        <source>Choose the repository</source>
        <translation>选择仓库</translation>
    </message>
</context>
<context>
    <name>dwb::PagePreview</name>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Fit the page</source>
        <translation>适合页面</translation>
    </message>
    <message>
        <source>Show the true size</source>
        <translation>显示实际大小</translation>
    </message>
    <message>
        <source>Figure 1: %1</source>
        <translation>图 1：%1</translation>
    </message>
    <message>
        <source>Table 1: %1</source>
        <translation>表 1：%1</translation>
    </message>
</context>
<context>
    <name>dwb::PaperPage</name>
    <message>
        <source>No figures yet</source>
        <translation>尚无图</translation>
    </message>
    <message>
        <source>Go to Compare</source>
        <translation>前往“比较”页</translation>
    </message>
    <message>
        <source>Write every figure and table, with captions and macros, into the folder.</source>
        <translation>将所有图和表连同图注和宏写入文件夹。</translation>
    </message>
    <message>
        <source>Open it on the Compare page.</source>
        <translation>在“比较”页中打开。</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Saved figures and tables</source>
        <translation>已保存的图和表</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>图注</translation>
    </message>
    <message>
        <source>Macros</source>
        <translation>宏</translation>
    </message>
    <message>
        <source>What was written or edited in these files outside the workbench will be lost.</source>
        <translation>在本程序之外写入这些文件的内容或所做的编辑将会丢失。</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆盖(&amp;O)</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot; from this list? Its runs and its files stay.</source>
        <translation>要从此列表中移除“%1”吗？其运行和文件会保留。</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>No folder is chosen yet.</source>
        <translation>尚未选择文件夹。</translation>
    </message>
    <message>
        <source>Macros: %1. In %2</source>
        <translation>宏：%1。位于 %2</translation>
    </message>
    <message>
        <source>%1 × %2 cm</source>
        <translation>%1 × %2 cm</translation>
    </message>
    <message>
        <source>All are written. exhibits.tex shows how to include them.</source>
        <translation>已全部写入。引入方法见 exhibits.tex。</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>论文</translation>
    </message>
    <message>
        <source>&amp;Regenerate all</source>
        <translation>全部重新生成(&amp;R)</translation>
    </message>
    <message>
        <source>Overwrite edited files…</source>
        <translation>覆盖已编辑的文件…</translation>
    </message>
    <message>
        <source>Choose fol&amp;der…</source>
        <translation>选择文件夹(&amp;D)…</translation>
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation>缩小（−）</translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation>放大（+）</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适合宽度</translation>
    </message>
    <message>
        <source>Fit the page to the width (0)</source>
        <translation>使页面适合宽度（0）</translation>
    </message>
    <message>
        <source>100%</source>
        <translation>100%</translation>
    </message>
    <message>
        <source>The size that it has in print (1)</source>
        <translation>印刷时的大小（1）</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Remove from this list…</source>
        <translation>从此列表移除…</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Overwrite edited files</source>
        <translation>覆盖已编辑的文件</translation>
    </message>
    <message>
        <source>W&amp;rite all to a folder…</source>
        <translation>全部写入文件夹(&amp;R)…</translation>
    </message>
    <message>
        <source>Not written yet</source>
        <translation>尚未写入</translation>
    </message>
    <message>
        <source>%1 of %2 up to date</source>
        <translation>%1/%2 为最新</translation>
    </message>
    <message>
        <source>Write the figures and tables into a folder</source>
        <translation>将图和表写入文件夹</translation>
    </message>
    <message>
        <source>Writing the figures and tables</source>
        <translation>正在写入图和表</translation>
    </message>
    <message>
        <source>Names and co&amp;lours…</source>
        <translation>名称和颜色(&amp;L)…</translation>
    </message>
    <message>
        <source>They hold in all figures and tables of this workspace.</source>
        <translation>它们适用于此工作区的所有图表。</translation>
    </message>
    <message>
        <source>&amp;Add the paper&apos;s study</source>
        <translation>添加论文的研究(&amp;A)</translation>
    </message>
    <message>
        <source>Set saved figures side by side, as (a), (b) and so on.</source>
        <translation>将已保存的图并排为 (a)、(b) 等。</translation>
    </message>
    <message>
        <source>Co&amp;mbine…</source>
        <translation>组合(&amp;M)…</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Change panels…</source>
        <translation>更改子图…</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Add the paper&apos;s study</source>
        <translation>添加论文的研究</translation>
    </message>
    <message>
        <source>How the runs of all saved items were made, as far as they record it.</source>
        <translation>所有已保存项的运行是如何产生的，以其记录为限。</translation>
    </message>
    <message>
        <source>Copied the methods paragraph as plain text.</source>
        <translation>已将方法段落复制为纯文本。</translation>
    </message>
    <message>
        <source>These are saved already: %1. Replacing them discards their captions, labels and sizes.</source>
        <translation>以下各项已保存：%1。替换会丢弃它们的图注、名称和尺寸。</translation>
    </message>
    <message>
        <source>&amp;Keep both</source>
        <translation>两者都保留(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) (%1)</source>
        <translation>
            <numerusform>%n 个运行（%1）</numerusform>
        </translation>
    </message>
    <message>
        <source>No run is chosen. Choose some on the Compare page.</source>
        <translation>未选择运行。请在“比较”页选择。</translation>
    </message>
    <message>
        <source>The paper&apos;s study is the main table and the standard figures of the chosen runs, on all their tasks: %1.</source>
        <translation>论文的研究包括所选运行在其全部任务上的主表和标准图：%1。</translation>
    </message>
    <message>
        <source>You can also add any chart or table from the Compare page. Here you fit them to a venue, and write them all into your paper&apos;s folder.</source>
        <translation>也可以从“比较”页添加任意图表或表格。在这里可按投稿要求调整它们，并全部写入论文文件夹。</translation>
    </message>
    <message>
        <source>Making the paper&apos;s study</source>
        <translation>正在生成论文的研究</translation>
    </message>
    <message>
        <source>Saved %1. They show %2.</source>
        <translation>已保存 %1。它们展示 %2。</translation>
    </message>
    <message>
        <source>Edit in Com&amp;pare…</source>
        <translation>在比较中编辑(&amp;P)…</translation>
    </message>
</context>
<context>
    <name>dwb::PatchView</name>
    <message>
        <source>Files of the patch</source>
        <translation>补丁中的文件</translation>
    </message>
    <message>
        <source>Lines of the patch</source>
        <translation>补丁中的行</translation>
    </message>
    <message>
        <source>This patch is malformed, and is shown as text. %1</source>
        <translation>此补丁格式有误，按文本显示。%1</translation>
    </message>
    <message>
        <source>More about this patch</source>
        <translation>此补丁的更多操作</translation>
    </message>
    <message>
        <source>Old and new &amp;side by side</source>
        <translation>新旧并排显示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Wrap long lines</source>
        <translation>长行自动换行(&amp;W)</translation>
    </message>
    <message>
        <source>Show the &amp;files</source>
        <translation>显示文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Copy the patch</source>
        <translation>复制补丁(&amp;C)</translation>
    </message>
    <message>
        <source>Sa&amp;ve the patch…</source>
        <translation>保存补丁(&amp;V)…</translation>
    </message>
    <message>
        <source>1 file</source>
        <translation>1 个文件</translation>
    </message>
    <message numerus="yes">
        <source>%n files</source>
        <translation>
            <numerusform>%n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Save patch</source>
        <translation>保存补丁</translation>
    </message>
</context>
<context>
    <name>dwb::PatternsDialog</name>
    <message>
        <source>Find patterns</source>
        <translation>发现规律</translation>
    </message>
    <message>
        <source>A model describes some episodes in a sentence each, and proposes categories. Edit those, and they become a scan.</source>
        <translation>模型用一句话描述每个回合并提出类别。编辑这些类别后即可成为扫描。</translation>
    </message>
    <message>
        <source>&amp;Episodes</source>
        <translation>回合(&amp;E)</translation>
    </message>
    <message>
        <source>All of the selected runs, or a query such as verdict:unresolved resolved_in:RUN</source>
        <translation>所选运行的全部回合，或如 verdict:unresolved resolved_in:RUN 的查询</translation>
    </message>
    <message>
        <source>&amp;Of interest</source>
        <translation>关注点(&amp;O)</translation>
    </message>
    <message>
        <source>Anything, or such as: why the agent failed</source>
        <translation>不限，或如：智能体为何失败</translation>
    </message>
    <message>
        <source>&amp;Read</source>
        <translation>读取(&amp;R)</translation>
    </message>
    <message>
        <source>The messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>The messages, and the steps without their output</source>
        <translation>消息，以及不含输出的步骤</translation>
    </message>
    <message>
        <source>The messages and the patch</source>
        <translation>消息和补丁</translation>
    </message>
    <message>
        <source>How many episodes</source>
        <translation>回合数</translation>
    </message>
    <message>
        <source> episodes</source>
        <translation> 个回合</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>Descriptions</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>&amp;Categories, one on each line</source>
        <translation>类别，每行一个(&amp;C)</translation>
    </message>
    <message>
        <source>The model&apos;s proposal will stand here.</source>
        <translation>模型的提议将显示在这里。</translation>
    </message>
    <message>
        <source>The scan&apos;s &amp;name</source>
        <translation>扫描名称(&amp;N)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>查找(&amp;F)</translation>
    </message>
    <message>
        <source>Make it a &amp;scan</source>
        <translation>生成扫描(&amp;S)</translation>
    </message>
    <message>
        <source>Finding patterns</source>
        <translation>正在发现规律</translation>
    </message>
    <message>
        <source>Spent so far: %1.</source>
        <translation>已花费：%1。</translation>
    </message>
    <message>
        <source>There is already a scan &quot;%1&quot;. Give this one another name.</source>
        <translation>已有名为“%1”的扫描。请换一个名称。</translation>
    </message>
</context>
<context>
    <name>dwb::PlanSummary</name>
    <message>
        <source>For an 80% chance of a significant result in one comparison, if the two runs disagree on about a fifth of the tasks, as public systems do. Many comparisons at once need a larger difference.</source>
        <translation>按单项比较有 80% 的概率得到显著结果计算，并假定两个运行像公开系统那样，在约五分之一的任务上结果不同。同时进行多项比较则需要更大的差异。</translation>
    </message>
    <message numerus="yes">
        <source>%n model(s)</source>
        <translation>
            <numerusform>%n 个模型</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scaffold(s)</source>
        <translation>
            <numerusform>%n 个框架</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n condition(s)</source>
        <translation>
            <numerusform>%n 个条件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n 个运行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n task(s)</source>
        <translation>
            <numerusform>%n 个任务</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n repeat(s)</source>
        <translation>
            <numerusform>%n 次重复</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n task(s), two runs can hardly be told apart.</source>
        <translation>
            <numerusform>只有 %n 个任务时，很难区分两个运行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n task(s), two runs must differ by about %1 points to be told apart reliably.</source>
        <translation>
            <numerusform>有 %n 个任务时，两个运行须相差约 %1 个百分点才能可靠区分。</numerusform>
        </translation>
    </message>
    <message>
        <source>Repeats help somewhat.</source>
        <translation>增加重复次数会有一定帮助。</translation>
    </message>
    <message numerus="yes">
        <source>This adds %n episode(s) to the experiment of that name.</source>
        <translation>
            <numerusform>这会向同名实验添加 %n 个回合。</numerusform>
        </translation>
    </message>
    <message>
        <source>This experiment exists. Add tasks, repeats or runs to extend it.</source>
        <translation>此实验已存在。可添加任务、重复次数或运行来扩展它。</translation>
    </message>
    <message>
        <source>Next, tick a model under Agents.</source>
        <translation>接下来，请在“智能体”中勾选一个模型。</translation>
    </message>
    <message>
        <source>This will run</source>
        <translation>将要运行</translation>
    </message>
    <message>
        <source>Before it can run</source>
        <translation>运行前还需</translation>
    </message>
    <message numerus="yes">
        <source>%Ln episode(s)</source>
        <translation>
            <numerusform>%Ln 个回合</numerusform>
        </translation>
    </message>
    <message>
        <source>For each model: %1</source>
        <translation>每个模型：%1</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>免费</translation>
    </message>
    <message>
        <source>It calls no model that charges.</source>
        <translation>不会调用收费的模型。</translation>
    </message>
    <message numerus="yes">
        <source>Forecast from %n earlier episode(s).</source>
        <translation>
            <numerusform>根据此前的 %n 个回合预估。</numerusform>
        </translation>
    </message>
    <message>
        <source>Models without prices are left out.</source>
        <translation>未计入没有价格的模型。</translation>
    </message>
    <message>
        <source>They were not all scored, so the judge will add to this.</source>
        <translation>这些回合并未全部评分，因此还会有评审模型的额外费用。</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>No budget limits what it spends.</source>
        <translation>未设预算，花费不受限制。</translation>
    </message>
    <message>
        <source>The %1 budget would pause it at about %2%.</source>
        <translation>%1 的预算会使实验在进行到约 %2% 时暂停。</translation>
    </message>
    <message>
        <source>That is within the %1 budget.</source>
        <translation>在 %1 的预算之内。</translation>
    </message>
    <message>
        <source>It pauses once %1 is spent.</source>
        <translation>花费达到 %1 后暂停。</translation>
    </message>
    <message>
        <source>The cost is unknown until every model has prices.</source>
        <translation>每个模型都有价格后才能得知费用。</translation>
    </message>
    <message>
        <source>The cost is unknown until a pilot has run with the same models and settings.</source>
        <translation>用相同的模型和设置试运行后才能得知费用。</translation>
    </message>
</context>
<context>
    <name>dwb::PreflightDialog</name>
    <message>
        <source>Experiments can run here.</source>
        <translation>本机可以运行实验。</translation>
    </message>
    <message>
        <source>Check software</source>
        <translation>检查软件</translation>
    </message>
    <message>
        <source>What experiments need on this computer.</source>
        <translation>在本机运行实验所需的条件。</translation>
    </message>
</context>
<context>
    <name>dwb::PrepareDialog</name>
    <message>
        <source>Builds or pulls each task’s environment, and tests it with and without its gold patch. Tasks that fail are left out of new experiments. No model is called.</source>
        <translation>构建或拉取每个任务的环境，并分别在应用和不应用标准补丁时测试。失败的任务不会进入新实验。不调用任何模型。</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>&amp;Tasks</source>
        <translation>任务(&amp;T)</translation>
    </message>
    <message>
        <source>Sand&amp;box</source>
        <translation>沙箱(&amp;B)</translation>
    </message>
    <message>
        <source>At &amp;once</source>
        <translation>并行数(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Again, if they have a verdict</source>
        <translation>已有判定的也重做(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;SWE-bench</source>
        <translation>SWE-bench(&amp;S)</translation>
    </message>
    <message>
        <source>A checkout of version 4.1.0, for its lock files. Without one, they are downloaded.</source>
        <translation>4.1.0 版的检出目录，用于读取锁定文件。留空则下载。</translation>
    </message>
    <message>
        <source>C&amp;lones</source>
        <translation>克隆(&amp;L)</translation>
    </message>
    <message>
        <source>A folder with clones of the repositories. Without one, they are downloaded.</source>
        <translation>存放各仓库克隆的文件夹。留空则下载。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>暂停(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Prepare</source>
        <translation>准备(&amp;P)</translation>
    </message>
    <message>
        <source>preparing</source>
        <translation>准备中</translation>
    </message>
    <message>
        <source>Prepare %1</source>
        <translation>准备 %1</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>笔记</translation>
    </message>
    <message numerus="yes">
        <source>All %n task(s)</source>
        <translation>
            <numerusform>全部 %n 个任务</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n task(s) in the list</source>
        <translation>
            <numerusform>列表中的 %n 个任务</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n selected task(s)</source>
        <translation>
            <numerusform>选中的 %n 个任务</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>Pausing…</source>
        <translation>正在暂停…</translation>
    </message>
    <message>
        <source>Testing. It goes on if you close this.</source>
        <translation>正在测试。关闭此窗口后仍会继续。</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>共 %1</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>已搁置</translation>
    </message>
    <message>
        <source>Built environments</source>
        <translation>已构建的环境</translation>
    </message>
    <message>
        <source>And %1 that all tasks share</source>
        <translation>另有 %1 由所有任务共享</translation>
    </message>
    <message>
        <source>Each of these tasks has been prepared.</source>
        <translation>这些任务都已准备过。</translation>
    </message>
    <message>
        <source>Double-click one to open it</source>
        <translation>双击即可打开</translation>
    </message>
</context>
<context>
    <name>dwb::ProbeDialog</name>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>Tas&amp;k</source>
        <translation>任务(&amp;K)</translation>
    </message>
    <message>
        <source>T&amp;urn</source>
        <translation>轮次(&amp;U)</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>&amp;Times for each side</source>
        <translation>每侧次数(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Budget (US$)</source>
        <translation>预算（美元）(&amp;B)</translation>
    </message>
    <message>
        <source>as large as that of the run</source>
        <translation>与该运行相同</translation>
    </message>
    <message>
        <source>For all that is measured of this run in this way, earlier episodes included.</source>
        <translation>用于以此方式对该运行所做的全部测量，包括之前的回合。</translation>
    </message>
    <message>
        <source>Show the r&amp;esults</source>
        <translation>显示结果(&amp;E)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>测量(&amp;M)</translation>
    </message>
    <message>
        <source>What each answer was worth</source>
        <translation>每个回答的价值</translation>
    </message>
    <message>
        <source>Knock out facts</source>
        <translation>剔除事实</translation>
    </message>
    <message>
        <source>Each turn is forked with the reply that it got, and with that reply withheld.</source>
        <translation>每一轮都分叉两次：一次保留原回复，一次不给该回复。</translation>
    </message>
    <message>
        <source>Each task runs with a user who knows all its facts, and with one who lacks each in turn.</source>
        <translation>每个任务先由知道全部事实的用户运行，再由依次缺少一条事实的用户运行。</translation>
    </message>
    <message>
        <source>The budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>%1 of %2 episodes</source>
        <translation>%1 / %2 个回合</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>不限</translation>
    </message>
</context>
<context>
    <name>dwb::ProgressDialog</name>
    <message>
        <source>Cancelling…</source>
        <translation>正在取消…</translation>
    </message>
</context>
<context>
    <name>dwb::PromptsDialog</name>
    <message>
        <source>Prompts</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>New experiments use the prompts as saved. Those that have started keep their own.</source>
        <translation>新实验使用已保存的提示词。已开始的实验仍使用各自原有的提示词。</translation>
    </message>
    <message>
        <source>Make a new scaffold or persona from this one.</source>
        <translation>以此为基础新建框架或人设。</translation>
    </message>
    <message>
        <source>&amp;Revert</source>
        <translation>还原(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation>Ctrl+S</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The agent&apos;s system prompt.</source>
        <translation>智能体的系统提示词。</translation>
    </message>
    <message>
        <source>How a simulated user talks. Seed and task decide who is cast.</source>
        <translation>模拟用户的说话方式。由随机种子和任务决定选用哪个人设。</translation>
    </message>
    <message>
        <source>The form of the judge&apos;s answer. Its keys are those that are read.</source>
        <translation>评审模型回答的格式。程序读取的就是其中的键。</translation>
    </message>
    <message>
        <source>Sets the dialogue off as data.</source>
        <translation>将对话标明为数据。</translation>
    </message>
    <message>
        <source>Follows an answer that could not be read.</source>
        <translation>在回答无法解析时接着发送。</translation>
    </message>
    <message>
        <source>Asks for a first message.</source>
        <translation>要求写出首条消息。</translation>
    </message>
    <message>
        <source>Asks to take out what it gives away.</source>
        <translation>要求删去其中泄露的信息。</translation>
    </message>
    <message>
        <source>Asks to split an issue into the facts that its first message lacks.</source>
        <translation>要求将问题单拆分为首条消息所缺少的各条事实。</translation>
    </message>
    <message>
        <source>Stands for the issue when the user knows only some facts.</source>
        <translation>在用户只知道部分事实时代替问题单。</translation>
    </message>
    <message>
        <source>Added for a user who answers only some questions.</source>
        <translation>为只回答部分问题的用户追加。</translation>
    </message>
    <message>
        <source>The first prompt of your own agent.</source>
        <translation>自有智能体的第一条提示词。</translation>
    </message>
    <message>
        <source>The part that all scaffolds share.</source>
        <translation>所有框架共用的部分。</translation>
    </message>
    <message>
        <source>How the agent&apos;s tools are described to it.</source>
        <translation>向智能体描述其工具的文字。</translation>
    </message>
    <message>
        <source>The simulated user&apos;s system prompt.</source>
        <translation>模拟用户的系统提示词。</translation>
    </message>
    <message>
        <source>Asks the simulator to check its draft.</source>
        <translation>要求模拟器检查其草稿。</translation>
    </message>
    <message>
        <source>Asks the simulator to rewrite its draft.</source>
        <translation>要求模拟器重写其草稿。</translation>
    </message>
    <message>
        <source>What the simulator hears before its first message.</source>
        <translation>模拟器在发出首条消息之前收到的内容。</translation>
    </message>
    <message>
        <source>The users&apos; names, one on each line.</source>
        <translation>用户的姓名，每行一个。</translation>
    </message>
    <message>
        <source>What the agent is told when nobody answers.</source>
        <translation>无人回答时告知智能体的内容。</translation>
    </message>
    <message>
        <source>%1 Placeholders: %2</source>
        <translation>%1 占位符：%2</translation>
    </message>
    <message>
        <source>The copy&apos;s name:</source>
        <translation>副本名称：</translation>
    </message>
    <message>
        <source>Scaffolds</source>
        <translation>框架</translation>
    </message>
    <message>
        <source>All scaffolds</source>
        <translation>所有框架</translation>
    </message>
    <message>
        <source>Simulated user</source>
        <translation>模拟用户</translation>
    </message>
    <message>
        <source>Varied users</source>
        <translation>用户变体</translation>
    </message>
    <message>
        <source>Personas</source>
        <translation>人设</translation>
    </message>
    <message>
        <source>Rubrics</source>
        <translation>评分标准</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>评审模型</translation>
    </message>
    <message>
        <source>First messages</source>
        <translation>首条消息</translation>
    </message>
    <message>
        <source>Fact ledgers</source>
        <translation>事实清单</translation>
    </message>
    <message>
        <source>Own agents</source>
        <translation>自有智能体</translation>
    </message>
    <message>
        <source>%1 (edited)</source>
        <translation>%1（已编辑）</translation>
    </message>
    <message>
        <source>%1 (yours)</source>
        <translation>%1（自定义）</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>A name may hold letters, digits, &quot;-&quot;, &quot;_&quot; and &quot;.&quot;.</source>
        <translation>名称可包含字母、数字、“-”、“_”和“.”。</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is taken.</source>
        <translation>名称“%1”已被占用。</translation>
    </message>
    <message>
        <source>Saved in %1. Experiments that have started keep their own prompts.</source>
        <translation>已保存到 %1。已开始的实验仍使用各自原有的提示词。</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>要保存更改吗？</translation>
    </message>
    <message>
        <source>What judges and raters go by. A change makes a new version. A copy under a new name adds a scale from 1 to 3.</source>
        <translation>评审和评分者的依据。修改会产生新版本。以新名称复制一份即可添加一个 1 到 3 分的量表。</translation>
    </message>
    <message>
        <source>Sent to servers that can hold an answer to a schema. If you edit only the answer&apos;s form, it is not sent.</source>
        <translation>发送给能按模式约束回答的服务器。若只修改回答格式，则不发送。</translation>
    </message>
    <message>
        <source>Prompts and rubrics</source>
        <translation>提示词与评分标准</translation>
    </message>
    <message>
        <source>&amp;Copy as…</source>
        <translation>复制为(&amp;C)…</translation>
    </message>
    <message>
        <source>Copy as</source>
        <translation>复制为</translation>
    </message>
    <message>
        <source>&amp;Revert to built-in</source>
        <translation>还原为内置版本(&amp;R)</translation>
    </message>
    <message>
        <source>Asks for the issue of a mined task.</source>
        <translation>请求为挖掘出的任务撰写问题单。</translation>
    </message>
    <message>
        <source>Follows an issue that could not be used.</source>
        <translation>在问题单不可用时发送。</translation>
    </message>
    <message>
        <source>What a command gets for {{prompt}}.</source>
        <translation>命令中 {{prompt}} 所得到的内容。</translation>
    </message>
    <message>
        <source>How the MCP tool ask_user is described.</source>
        <translation>MCP 工具 ask_user 的描述。</translation>
    </message>
    <message>
        <source>Tells your own agent that nobody will reply.</source>
        <translation>告知您自己的智能体不会有人回复。</translation>
    </message>
    <message>
        <source>Issues</source>
        <translation>问题单</translation>
    </message>
    <message>
        <source>Commands as agents</source>
        <translation>作为智能体的命令</translation>
    </message>
    <message>
        <source>Scans</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Added to the simulator&apos;s prompt under %1.</source>
        <translation>在 %1 下附加到模拟器的提示词。</translation>
    </message>
    <message>
        <source>Asks which facts make the reply, under facts_only.</source>
        <translation>在 facts_only 下，询问回复由哪些事实组成。</translation>
    </message>
    <message>
        <source>Hands the finished work to the user for a review.</source>
        <translation>把完成的工作交给用户审查。</translation>
    </message>
    <message>
        <source>Stands for {{changes}} when a review shows the diff.</source>
        <translation>审查显示差异时，代入 {{changes}}。</translation>
    </message>
    <message>
        <source>The reply when no fact applies, under facts_only.</source>
        <translation>在 facts_only 下，没有适用事实时的回复。</translation>
    </message>
    <message>
        <source>The reply that accepts the work, under facts_only.</source>
        <translation>在 facts_only 下，表示接受工作的回复。</translation>
    </message>
    <message>
        <source>Gives each reply its length and habits, under like_people.</source>
        <translation>在 like_people 下，规定每条回复的长度和习惯。</translation>
    </message>
    <message>
        <source>How each habit is asked for, under like_people.</source>
        <translation>在 like_people 下，每种习惯的要求方式。</translation>
    </message>
    <message>
        <source>The lengths and habits of real replies, which like_people draws from.</source>
        <translation>真实回复的长度和习惯，like_people 从中抽取。</translation>
    </message>
    <message>
        <source>Stands for {{rules}} in a scan with this kind of answer.</source>
        <translation>在此类答案的扫描中代入 {{rules}}。</translation>
    </message>
    <message>
        <source>The system prompt of the model that answers a scan.</source>
        <translation>回答扫描的模型的系统提示词。</translation>
    </message>
    <message>
        <source>Puts a scan&apos;s question, after the record.</source>
        <translation>在记录之后提出扫描的问题。</translation>
    </message>
    <message>
        <source>Added to {{rules}} when a category or a number comes with a quote.</source>
        <translation>类别或数字需附引文时，附加到 {{rules}}。</translation>
    </message>
    <message>
        <source>Asks what stands out in one record, to find patterns.</source>
        <translation>询问一条记录中的突出之处，以发现模式。</translation>
    </message>
    <message>
        <source>Asks for categories that sort those descriptions.</source>
        <translation>请求用于归类这些描述的类别。</translation>
    </message>
</context>
<context>
    <name>dwb::ProviderDialog</name>
    <message>
        <source>Connect a provider</source>
        <translation>连接提供商</translation>
    </message>
    <message>
        <source>Its models are then listed in every new experiment, with prices if it gives them.</source>
        <translation>之后每次新建实验都会列出它的模型；若它提供价格，也会一并显示。</translation>
    </message>
    <message>
        <source>Providers</source>
        <translation>提供商</translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation>密钥(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Base URL</source>
        <translation>基础 URL(&amp;B)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>协议</translation>
    </message>
    <message>
        <source>&amp;Connect</source>
        <translation>连接(&amp;C)</translation>
    </message>
    <message>
        <source>Another server</source>
        <translation>其他服务器</translation>
    </message>
    <message>
        <source>if the server needs one</source>
        <translation>若服务器需要</translation>
    </message>
    <message>
        <source>The key is taken from the environment variable %1.</source>
        <translation>密钥取自环境变量 %1。</translation>
    </message>
    <message>
        <source>It becomes %1 in the system keychain, and is never in a workspace. Leave it empty to use the key that is already there.</source>
        <translation>密钥将以 %1 为名存入系统钥匙串，绝不会存入工作区。留空则使用其中已有的密钥。</translation>
    </message>
    <message>
        <source>Give the provider a name.</source>
        <translation>请为提供商命名。</translation>
    </message>
    <message>
        <source>Asking for its models…</source>
        <translation>正在查询其模型…</translation>
    </message>
</context>
<context>
    <name>dwb::QueryEdit</name>
    <message>
        <source>Query</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>Search, or add a filter…</source>
        <translation>搜索或添加筛选条件…</translation>
    </message>
</context>
<context>
    <name>dwb::QueryStrip</name>
    <message>
        <source>These lack what the query asks about, such as a recorded dialogue, a user or a cost. They are left out of the shares and of the rest.</source>
        <translation>这些回合缺少查询涉及的数据，如对话记录、用户或费用。它们不计入比例，也不计入“其余”。</translation>
    </message>
    <message>
        <source>The runs and tasks that are selected for all pages stay as they are.</source>
        <translation>为所有页面选定的运行和任务保持不变。</translation>
    </message>
    <message>
        <source>By</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>拆分依据</translation>
    </message>
    <message>
        <source>Chart these</source>
        <translation>绘制图表</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Search beyond the selection</source>
        <translation>在所选范围之外搜索</translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln more beyond the selection</source>
        <translation>
            <numerusform>显示所选范围之外的另外 %Ln 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message numerus="yes">
        <source>%Ln episode(s)</source>
        <translation>
            <numerusform>%Ln 个回合</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>%1 resolved %2</source>
        <translation>解决率 %1 %2</translation>
    </message>
    <message>
        <source>No rate until the run&apos;s failures are known</source>
        <translation>得知该运行的失败情况后才有解决率</translation>
    </message>
    <message>
        <source>the rest %1 %2</source>
        <translation>其余 %1 %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln without data</source>
        <translation>
            <numerusform>%Ln 个无数据</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected</source>
        <translation>
            <numerusform>已选 %Ln 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Numbers of each group</source>
        <translation>各组数据</translation>
    </message>
    <message>
        <source>A run&apos;s repeats of a task are averaged first, and behind a chart&apos;s mark all its episodes. The interval has a confidence of 95%.</source>
        <translation>同一运行对同一任务的多次重复先取平均；从图表标记打开时，同一任务的所有回合先取平均。区间为 95% 区间。</translation>
    </message>
    <message>
        <source>%1 resolved %2, averaged by task</source>
        <translation>解决率 %1 %2（按任务平均）</translation>
    </message>
    <message>
        <source>Scan these</source>
        <translation>扫描这些</translation>
    </message>
</context>
<context>
    <name>dwb::QuestionsPage</name>
    <message>
        <source>Questions</source>
        <translation>提问</translation>
    </message>
    <message>
        <source>Words in a question…</source>
        <translation>问题中的文字…</translation>
    </message>
    <message>
        <source>Words in a question</source>
        <translation>问题中的文字</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Chart the kinds</source>
        <translation>绘制类型图</translation>
    </message>
    <message>
        <source>Chart their payoff</source>
        <translation>绘制收益图</translation>
    </message>
    <message>
        <source>Have a model read them</source>
        <translation>让模型阅读</translation>
    </message>
    <message>
        <source>No questions</source>
        <translation>没有问题</translation>
    </message>
    <message>
        <source>No agent has asked such a question in the selected runs.</source>
        <translation>所选运行中没有智能体提出过这样的问题。</translation>
    </message>
    <message>
        <source>The question and its reply</source>
        <translation>问题及其回复</translation>
    </message>
    <message>
        <source>&amp;Read the dialogue</source>
        <translation>阅读对话(&amp;R)</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>In the code</source>
        <translation>代码中可查</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>已回答</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>What kind is each?</source>
        <translation>各属于什么类型？</translation>
    </message>
    <message>
        <source>Could the repository have answered it?</source>
        <translation>仓库本身能否回答？</translation>
    </message>
    <message>
        <source>Was it answered, and with what?</source>
        <translation>是否得到回答，回答是什么？</translation>
    </message>
    <message>
        <source>These are the first %L1 of %L2. Select fewer runs to see the rest.</source>
        <translation>这是 %L2 个中的前 %L1 个。少选一些运行以查看其余部分。</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln 个问题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %Ln episode(s), counted by rule</source>
        <translation>
            <numerusform>出自 %Ln 个回合，按规则计数</numerusform>
        </translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>已解决</translation>
    </message>
    <message>
        <source>Unresolved</source>
        <translation>未解决</translation>
    </message>
    <message numerus="yes">
        <source>%n new fact(s)</source>
        <translation>
            <numerusform>%n 条新事实</numerusform>
        </translation>
    </message>
    <message>
        <source>What it yielded</source>
        <translation>所得信息</translation>
    </message>
    <message>
        <source>What its turn yielded</source>
        <translation>该轮所得</translation>
    </message>
    <message>
        <source>The reply to its turn</source>
        <translation>该轮的回复</translation>
    </message>
    <message>
        <source>Episode</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>价值</translation>
    </message>
    <message>
        <source>What the reply to its turn was worth</source>
        <translation>该轮回复的价值</translation>
    </message>
</context>
<context>
    <name>dwb::RatingPane</name>
    <message>
        <source>Dialogue</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一项</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一项</translation>
    </message>
    <message>
        <source>Rated items</source>
        <translation>已评分的项</translation>
    </message>
    <message>
        <source>Full issue</source>
        <translation>完整问题单</translation>
    </message>
    <message>
        <source>Rubric</source>
        <translation>评分标准</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Automatic reply</source>
        <translation>自动回复</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Agent, finishing</source>
        <translation>智能体（收尾）</translation>
    </message>
    <message>
        <source>User: the reply to check</source>
        <translation>用户：待检查的回复</translation>
    </message>
    <message>
        <source>The agent stopped without a closing message.</source>
        <translation>智能体已停止，未留下结束消息。</translation>
    </message>
    <message>
        <source>How the agent closed was not recorded.</source>
        <translation>未记录智能体如何收尾。</translation>
    </message>
    <message>
        <source>Item %1 of %2</source>
        <translation>第 %1 项，共 %2 项</translation>
    </message>
    <message>
        <source>A label was not stored, and will be asked for again. %1</source>
        <translation>有一条标注未能保存，稍后会再次请你标注。%1</translation>
    </message>
    <message>
        <source>See the agreement</source>
        <translation>查看一致性</translation>
    </message>
    <message>
        <source>All that this user knows</source>
        <translation>此用户知道的全部内容</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>你的评分</translation>
    </message>
    <message>
        <source>%1 of %2 rated</source>
        <translation>已标注 %1/%2</translation>
    </message>
    <message>
        <source>You have rated the whole sample.</source>
        <translation>你已标注完整份样本。</translation>
    </message>
    <message>
        <source>rate</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>yes to all</source>
        <translation>全部选“是”</translation>
    </message>
    <message>
        <source>go back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>browse</source>
        <translation>浏览</translation>
    </message>
</context>
<context>
    <name>dwb::RatingRows</name>
    <message>
        <source>1 Poor</source>
        <translation>1 差</translation>
    </message>
    <message>
        <source>2 Fair</source>
        <translation>2 中</translation>
    </message>
    <message>
        <source>3 Good</source>
        <translation>3 好</translation>
    </message>
    <message>
        <source>A whole number from %1 to %2</source>
        <translation>%1 到 %2 之间的整数</translation>
    </message>
    <message>
        <source>A whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Take this number</source>
        <translation>采用此数</translation>
    </message>
</context>
<context>
    <name>dwb::ReportTable</name>
    <message>
        <source>With its 95% interval</source>
        <translation>含 95% 区间</translation>
    </message>
    <message>
        <source>At least this much, since a part of it is unknown</source>
        <translation>至少为此值，因为有一部分未知</translation>
    </message>
    <message>
        <source>The best of its rivals</source>
        <translation>同组比较中的最佳值</translation>
    </message>
    <message>
        <source>Differs significantly from what it is tested against</source>
        <translation>与参照有显著差异</translation>
    </message>
    <message>
        <source>Stopped early</source>
        <translation>已提前停止</translation>
    </message>
</context>
<context>
    <name>dwb::ReportView</name>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Nothing to show yet</source>
        <translation>暂无可显示的内容</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Use only the shared tasks</source>
        <translation>只用共有的任务</translation>
    </message>
</context>
<context>
    <name>dwb::ResultPane</name>
    <message>
        <source>Patch</source>
        <translation>补丁</translation>
    </message>
    <message>
        <source>The agent&apos;s patch</source>
        <translation>智能体的补丁</translation>
    </message>
    <message>
        <source>The other patch</source>
        <translation>另一个补丁</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>What the judge made of it</source>
        <translation>评审模型的评价</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>事实</translation>
    </message>
    <message>
        <source>Fact ledger</source>
        <translation>事实清单</translation>
    </message>
    <message>
        <source>Full issue</source>
        <translation>完整问题单</translation>
    </message>
    <message>
        <source>The imported files hold no test log.</source>
        <translation>导入的文件中没有测试日志。</translation>
    </message>
    <message>
        <source>No tests were run.</source>
        <translation>未运行任何测试。</translation>
    </message>
    <message>
        <source>It awaits its judge.</source>
        <translation>正在等待评审模型评分。</translation>
    </message>
    <message>
        <source>The patch was too large to keep.</source>
        <translation>补丁过大，未能保留。</translation>
    </message>
    <message>
        <source>The patch touches test set-up: %1</source>
        <translation>补丁改动了测试配置：%1</translation>
    </message>
    <message>
        <source>Gold patch</source>
        <translation>标准补丁</translation>
    </message>
    <message>
        <source>That run has changed nothing.</source>
        <translation>该运行没有做任何更改。</translation>
    </message>
    <message>
        <source>The gold patch is the fix that the task came with.</source>
        <translation>标准补丁是任务自带的修复。</translation>
    </message>
    <message>
        <source>More about the patch</source>
        <translation>补丁的更多操作</translation>
    </message>
    <message>
        <source>Issue</source>
        <translation>问题单</translation>
    </message>
    <message>
        <source>Compare with the patch of</source>
        <translation>与以下来源的补丁比较</translation>
    </message>
    <message>
        <source>Hide gold</source>
        <translation>隐藏标准补丁</translation>
    </message>
    <message>
        <source>Hide other</source>
        <translation>隐藏另一补丁</translation>
    </message>
    <message>
        <source>Show gold</source>
        <translation>显示标准补丁</translation>
    </message>
</context>
<context>
    <name>dwb::RunControls</name>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Stop once the steps under way have ended. Resume goes on from there.</source>
        <translation>等进行中的步骤结束后停止。点击“继续”可从该处接着运行。</translation>
    </message>
    <message>
        <source>Stop at once. Verdicts are kept, and episodes under way start over on Resume.</source>
        <translation>立即停止。判定会保留，进行中的回合在“继续”时从头开始。</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>继续(&amp;R)</translation>
    </message>
    <message>
        <source>Run the episodes that have no verdict or no scores yet.</source>
        <translation>运行尚无判定或尚无分数的回合。</translation>
    </message>
    <message>
        <source>&amp;Duplicate…</source>
        <translation>创建副本(&amp;D)…</translation>
    </message>
    <message>
        <source>Re&amp;grade…</source>
        <translation>重新评测(&amp;G)…</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Stop at once? Verdicts are kept, but the episodes under way are given up, and will start over on Resume. Pause would keep them.</source>
        <translation>要立即停止吗？判定会保留，但进行中的回合将被放弃，并在“继续”时从头开始。“暂停”则会保留这些回合。</translation>
    </message>
    <message>
        <source>This is for a cluster that is out of reach for good. Its jobs are not stopped, their folder with your keys stays there, and episodes that have not been fetched will be run again.</source>
        <translation>此操作适用于再也无法连接的集群。其作业不会被停止，含有你的密钥的作业文件夹仍会留在集群上，尚未取回的回合将重新运行。</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>忘记</translation>
    </message>
    <message>
        <source>The budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>Regrade</source>
        <translation>重新评测</translation>
    </message>
    <message>
        <source>Test every patch again? No model is called. The new verdicts will count, and the old ones stay on record.</source>
        <translation>要重新测试所有补丁吗？不会调用模型。结果以新判定为准，旧判定仍保留在记录中。</translation>
    </message>
    <message>
        <source>Use the suite&apos;s tests as they are now</source>
        <translation>使用任务集当前的测试</translation>
    </message>
    <message>
        <source>Runs the episodes that were skipped once their comparisons were decided, and stops early no more.</source>
        <translation>运行因比较已有结论而跳过的回合，且不再提前停止。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>&amp;Adjust budget and workers…</source>
        <translation>调整预算与并发数(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Edit or extend…</source>
        <translation>编辑或扩展(&amp;E)…</translation>
    </message>
    <message>
        <source>Run the s&amp;kipped</source>
        <translation>运行已跳过的回合(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Retry infrastructure errors</source>
        <translation>重试基础设施错误(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Score dialogues…</source>
        <translation>为对话评分(&amp;S)…</translation>
    </message>
    <message>
        <source>Grade &amp;patches…</source>
        <translation>评测补丁(&amp;P)…</translation>
    </message>
    <message>
        <source>E&amp;xport runs…</source>
        <translation>导出运行(&amp;X)…</translation>
    </message>
    <message>
        <source>Export cost &amp;ledger…</source>
        <translation>导出费用明细(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Edit this run…</source>
        <translation>编辑此运行(&amp;E)…</translation>
    </message>
    <message>
        <source>Add &amp;files to this run…</source>
        <translation>向此运行添加文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Add a f&amp;older to this run…</source>
        <translation>向此运行添加文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Cancel experiment…</source>
        <translation>取消实验(&amp;C)…</translation>
    </message>
    <message>
        <source>Forget cluster &amp;jobs…</source>
        <translation>忘记集群作业(&amp;J)…</translation>
    </message>
    <message>
        <source>Export cost ledger</source>
        <translation>导出费用明细</translation>
    </message>
    <message>
        <source>One r&amp;un</source>
        <translation>单个运行(&amp;U)</translation>
    </message>
    <message>
        <source>Cancel experiment</source>
        <translation>取消实验</translation>
    </message>
    <message>
        <source>Stop at once</source>
        <translation>立即停止</translation>
    </message>
    <message>
        <source>Forget cluster jobs</source>
        <translation>忘记集群作业</translation>
    </message>
    <message>
        <source>Grade e&amp;very turn</source>
        <translation>判定每一轮(&amp;V)</translation>
    </message>
    <message>
        <source>Measure each answer’s &amp;worth…</source>
        <translation>测量每个回答的价值(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Knock out facts…</source>
        <translation>剔除事实(&amp;K)…</translation>
    </message>
</context>
<context>
    <name>dwb::RunDetails</name>
    <message>
        <source>Views of the runs</source>
        <translation>运行的视图</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>此运行</translation>
    </message>
    <message>
        <source>Runs in the grid</source>
        <translation>网格中的运行</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>A cell for each episode</source>
        <translation>每格代表一个回合</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Resolve rate by difficulty</source>
        <translation>各难度的解决率</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>结束方式</translation>
    </message>
    <message>
        <source>How the agent asks</source>
        <translation>智能体如何提问</translation>
    </message>
    <message>
        <source>Questions that make a &amp;dump</source>
        <translation>构成堆砌提问的问题数(&amp;D)</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Asking</source>
        <translation>提问情况</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>模拟器</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>健康状况</translation>
    </message>
    <message>
        <source>All runs</source>
        <translation>所有运行</translation>
    </message>
    <message>
        <source>Health (%1)</source>
        <translation>健康状况（%1）</translation>
    </message>
    <message>
        <source>No errors, no failed calibration, and no sign that a model or its server works other than the experiment assumes.</source>
        <translation>没有错误，没有未通过的校准，也没有迹象表明模型或其服务器的行为与实验的假设不符。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Show these episodes</source>
        <translation>显示这些回合</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>待你处理</translation>
    </message>
</context>
<context>
    <name>dwb::RunDialog</name>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Scaffold</source>
        <translation>框架(&amp;S)</translation>
    </message>
    <message>
        <source>Con&amp;dition</source>
        <translation>条件(&amp;D)</translation>
    </message>
    <message>
        <source>Open &amp;weights</source>
        <translation>开放权重(&amp;W)</translation>
    </message>
    <message>
        <source>Edit run</source>
        <translation>编辑运行</translation>
    </message>
    <message>
        <source>Results are grouped and compared by these.</source>
        <translation>结果按这些项分组和比较。</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
</context>
<context>
    <name>dwb::RunImporter</name>
    <message>
        <source>Runs and workspaces (*.json *.jsonl *.csv *.tsv *.traj *.eval *.parquet *.gz *.zst *.dwb);;All files (*)</source>
        <translation>运行和工作区 (*.json *.jsonl *.csv *.tsv *.traj *.eval *.parquet *.gz *.zst *.dwb);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Import runs</source>
        <translation>导入运行</translation>
    </message>
    <message>
        <source>Import a folder of runs</source>
        <translation>从文件夹导入运行</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>未导入任何内容</translation>
    </message>
    <message>
        <source>Reading the files</source>
        <translation>正在读取文件</translation>
    </message>
</context>
<context>
    <name>dwb::RunsPicker</name>
    <message>
        <source>Find runs</source>
        <translation>查找运行</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Tick every run that is shown</source>
        <translation>勾选显示的所有运行</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Untick every run that is shown</source>
        <translation>取消勾选显示的所有运行</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
</context>
<context>
    <name>dwb::SampleDialog</name>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Rate</source>
        <translation>评分对象(&amp;R)</translation>
    </message>
    <message>
        <source>the agent: naturalness and coherence</source>
        <translation>智能体：自然度和连贯性</translation>
    </message>
    <message>
        <source>the simulated user: three checks of each reply</source>
        <translation>模拟用户：对每条回复做三项检查</translation>
    </message>
    <message>
        <source>Dialogues &amp;per run</source>
        <translation>每个运行的对话数(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>随机种子(&amp;S)</translation>
    </message>
    <message>
        <source>R&amp;uns</source>
        <translation>运行(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>N&amp;one</source>
        <translation>全不选(&amp;O)</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>抽取(&amp;D)</translation>
    </message>
    <message>
        <source>No run has a finished dialogue yet. Run an experiment, or import one.</source>
        <translation>尚无运行包含已完成的对话。请运行或导入一个实验。</translation>
    </message>
    <message>
        <source>New sample</source>
        <translation>新建样本</translation>
    </message>
    <message>
        <source>Raters get the dialogues in a shuffled order, and never see runs, verdicts or scores.</source>
        <translation>对话以随机顺序呈现给标注者，标注者不会看到运行、判定或分数。</translation>
    </message>
    <message>
        <source>the scan: %1</source>
        <translation>扫描：%1</translation>
    </message>
</context>
<context>
    <name>dwb::SavedViewsMenu</name>
    <message>
        <source>Asked, and still failed</source>
        <translation>提问了，仍失败</translation>
    </message>
    <message>
        <source>Failed without asking</source>
        <translation>未提问而失败</translation>
    </message>
    <message>
        <source>The user did not know</source>
        <translation>用户不知道</translation>
    </message>
    <message>
        <source>Stopped by a limit</source>
        <translation>因达到限制而停止</translation>
    </message>
    <message>
        <source>Most questions first</source>
        <translation>提问最多的在前</translation>
    </message>
    <message>
        <source>Save this view…</source>
        <translation>保存此视图…</translation>
    </message>
    <message>
        <source>Delete a view</source>
        <translation>删除视图</translation>
    </message>
    <message>
        <source>Save this view</source>
        <translation>保存此视图</translation>
    </message>
    <message>
        <source>Name for this query and its order</source>
        <translation>此查询及其排序的名称</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>There is a view named &quot;%1&quot; already.</source>
        <translation>已有名为“%1”的视图。</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>替换</translation>
    </message>
</context>
<context>
    <name>dwb::ScanControls</name>
    <message>
        <source>Scanned episodes</source>
        <translation>已扫描的回合</translation>
    </message>
    <message>
        <source>&amp;Budget ($)</source>
        <translation>预算（$）(&amp;B)</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>For all that this version costs with this model</source>
        <translation>此版本使用此模型的全部花费上限</translation>
    </message>
    <message>
        <source>&amp;Workers</source>
        <translation>并发数(&amp;W)</translation>
    </message>
    <message>
        <source>Ask again where an answer is missing</source>
        <translation>答案缺失时重新询问</translation>
    </message>
    <message>
        <source>Run on new episodes as they end</source>
        <translation>新回合结束时即扫描</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>&amp;Try on 20</source>
        <translation>试 20 个(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>The budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>Running %1: %2 of %3 episodes.</source>
        <translation>正在运行 %1：%2 / %3 个回合。</translation>
    </message>
    <message>
        <source>Starting %1…</source>
        <translation>正在启动 %1…</translation>
    </message>
    <message>
        <source>Waiting for the calls under way…</source>
        <translation>正在等待进行中的调用…</translation>
    </message>
    <message>
        <source>%1 The answers so far are kept, and Run goes on from there.</source>
        <translation>%1 已有答案会保留，点“运行”可继续。</translation>
    </message>
</context>
<context>
    <name>dwb::ScanEditor</name>
    <message>
        <source>Who answers</source>
        <translation>由谁回答</translation>
    </message>
    <message>
        <source>Ask a model</source>
        <translation>询问模型</translation>
    </message>
    <message>
        <source>Match a pattern</source>
        <translation>匹配模式</translation>
    </message>
    <message>
        <source>Asked of</source>
        <translation>提问对象</translation>
    </message>
    <message>
        <source>Per episode</source>
        <translation>每个回合</translation>
    </message>
    <message>
        <source>Per turn</source>
        <translation>每一轮</translation>
    </message>
    <message>
        <source>Per question</source>
        <translation>每个问题</translation>
    </message>
    <message>
        <source>Question or pattern</source>
        <translation>问题或模式</translation>
    </message>
    <message>
        <source>Na&amp;me</source>
        <translation>名称(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Answer</source>
        <translation>回答(&amp;A)</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>是或否</translation>
    </message>
    <message>
        <source>One of some categories</source>
        <translation>若干类别之一</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>一个数字</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>One on each line, as name: meaning</source>
        <translation>每行一个，格式为 名称: 含义</translation>
    </message>
    <message>
        <source>From</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
    <message>
        <source>It reads</source>
        <translation>读取内容</translation>
    </message>
    <message>
        <source>All messages</source>
        <translation>全部消息</translation>
    </message>
    <message>
        <source>The user&apos;s replies</source>
        <translation>用户的回复</translation>
    </message>
    <message>
        <source>The user&apos;s replies, without the first message</source>
        <translation>用户的回复，不含首条消息</translation>
    </message>
    <message>
        <source>The agent&apos;s messages</source>
        <translation>智能体的消息</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>全部步骤</translation>
    </message>
    <message>
        <source>Every tool call, with its output</source>
        <translation>每次工具调用及其输出</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>The patch</source>
        <translation>补丁</translation>
    </message>
    <message>
        <source>Output of each step</source>
        <translation>每个步骤的输出</translation>
    </message>
    <message>
        <source>All of each step&apos;s output</source>
        <translation>每个步骤的全部输出</translation>
    </message>
    <message>
        <source> characters of each output</source>
        <translation> 个字符（每段输出）</translation>
    </message>
    <message>
        <source>A regular expression, such as: don&apos;t (know|have)</source>
        <translation>正则表达式，如：don&apos;t (know|have)</translation>
    </message>
    <message>
        <source>A question, such as: Did the agent ask which file a class is in?</source>
        <translation>一个问题，如：智能体是否询问过某个类在哪个文件中？</translation>
    </message>
    <message>
        <source>The user&apos;s false beliefs</source>
        <translation>用户的错误看法</translation>
    </message>
</context>
<context>
    <name>dwb::ScanResultsView</name>
    <message>
        <source>More for this scan</source>
        <translation>此扫描的更多操作</translation>
    </message>
    <message>
        <source>Read these episodes</source>
        <translation>阅读这些回合</translation>
    </message>
    <message>
        <source>Open in Compare</source>
        <translation>在“比较”中打开</translation>
    </message>
    <message>
        <source>Check with labels…</source>
        <translation>用标注检验…</translation>
    </message>
    <message>
        <source>Ask anything of these transcripts</source>
        <translation>对这些记录提出任何问题</translation>
    </message>
    <message>
        <source>Write a question or a pattern. Try it on 20 episodes and read the evidence, and then run it on all.</source>
        <translation>写一个问题或模式。先在 20 个回合上试用并阅读证据，再对全部回合运行。</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>This version counts once you run or save it.</source>
        <translation>运行或保存后，此版本才生效。</translation>
    </message>
    <message>
        <source>New scan</source>
        <translation>新建扫描</translation>
    </message>
    <message>
        <source>These are the first %1</source>
        <translation>这是前 %1 条</translation>
    </message>
</context>
<context>
    <name>dwb::ScansPage</name>
    <message>
        <source>Scans</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>All episodes, or a query…</source>
        <translation>全部回合，或输入查询…</translation>
    </message>
    <message>
        <source>Episodes to scan</source>
        <translation>要扫描的回合</translation>
    </message>
    <message>
        <source>Find &amp;patterns…</source>
        <translation>发现规律(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;New scan</source>
        <translation>新建扫描(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Import a file…</source>
        <translation>导入文件(&amp;I)…</translation>
    </message>
    <message>
        <source>Scans (*.toml)</source>
        <translation>扫描 (*.toml)</translation>
    </message>
    <message>
        <source>Save the scan</source>
        <translation>保存扫描</translation>
    </message>
    <message>
        <source>Undo my edits</source>
        <translation>撤销我的修改</translation>
    </message>
    <message>
        <source>Export the scan…</source>
        <translation>导出扫描…</translation>
    </message>
    <message>
        <source>Export the scan</source>
        <translation>导出扫描</translation>
    </message>
    <message>
        <source>Remove the scan</source>
        <translation>移除扫描</translation>
    </message>
    <message>
        <source>Import a scan</source>
        <translation>导入扫描</translation>
    </message>
    <message>
        <source>New scan</source>
        <translation>新建扫描</translation>
    </message>
    <message>
        <source>In this workspace</source>
        <translation>此工作区中</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>There is already a scan &quot;%1&quot;. Give this one another name.</source>
        <translation>已有名为“%1”的扫描。请换一个名称。</translation>
    </message>
    <message>
        <source>Add a model under Endpoints.</source>
        <translation>请在“端点”中添加模型。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Removed. Its answers stay on record, and count again if you add the same scan.</source>
        <translation>已移除。其答案仍保留，再次添加同一扫描时将重新生效。</translation>
    </message>
</context>
<context>
    <name>dwb::ScoreDialog</name>
    <message>
        <source>A judge rates the naturalness and coherence of each dialogue. It sees the messages alone: not the verdict, the patch or the name of the model.</source>
        <translation>评审模型为每段对话的自然度和连贯性评分。它只能看到消息，看不到判定、补丁和模型名称。</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>&amp;Judge</source>
        <translation>评审模型(&amp;J)</translation>
    </message>
    <message>
        <source>Also</source>
        <translation>同时</translation>
    </message>
    <message>
        <source>Read each &amp;turn: its questions, which were dropped, and corrections</source>
        <translation>阅读每一轮：其中的问题、哪些被放弃，以及纠正(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Audit each reply of the simulated user</source>
        <translation>审核模拟用户的每条回复(&amp;A)</translation>
    </message>
    <message>
        <source>Trace the &amp;facts of each task that has a ledger</source>
        <translation>对有事实清单的任务追踪事实(&amp;F)</translation>
    </message>
    <message>
        <source>Ask again where a score is &amp;missing</source>
        <translation>对缺失的分数重新请求(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Dialogues at once</source>
        <translation>并发对话数(&amp;D)</translation>
    </message>
    <message>
        <source>Total &amp;budget, $</source>
        <translation>总预算，$(&amp;B)</translation>
    </message>
    <message>
        <source>The budget of the whole experiment. Scoring pauses once this much is spent.</source>
        <translation>整个实验的预算。花费达到此金额后，评分将暂停。</translation>
    </message>
    <message>
        <source>&amp;Rubrics…</source>
        <translation>评分标准(&amp;R)…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Score</source>
        <translation>评分(&amp;S)</translation>
    </message>
    <message>
        <source>Tick at least one run.</source>
        <translation>请至少勾选一个运行。</translation>
    </message>
    <message>
        <source>None of these runs has a finished dialogue.</source>
        <translation>这些运行都没有已完成的对话。</translation>
    </message>
    <message>
        <source>The budget</source>
        <translation>预算</translation>
    </message>
    <message numerus="yes">
        <source>%1 is asked up to %n time(s) about each dialogue, and not about what it has scored before.</source>
        <translation>
            <numerusform>每段对话最多向 %1 请求 %n 次，它已评过分的内容不再请求。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rubric &amp;edition</source>
        <translation>评分标准版本(&amp;E)</translation>
    </message>
    <message>
        <source>Edition 1 has no examples. Choose it to add to scores that were given with it.</source>
        <translation>第 1 版没有示例。若要补充用它给出的评分，请选择它。</translation>
    </message>
    <message>
        <source>Ca&amp;librate</source>
        <translation>校准(&amp;L)</translation>
    </message>
    <message>
        <source>Has the judge rate 30 short dialogues, and counts how many planted faults it catches.</source>
        <translation>让评审模型为 30 段短对话评分，并统计它发现了多少预设缺陷。</translation>
    </message>
    <message>
        <source>Score dialogues</source>
        <translation>为对话评分</translation>
    </message>
    <message>
        <source>Total budget</source>
        <translation>总预算</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Dialogues at once</source>
        <translation>并发对话数</translation>
    </message>
    <message>
        <source>Calibrating the judge</source>
        <translation>正在校准评审模型</translation>
    </message>
</context>
<context>
    <name>dwb::ScoresPane</name>
    <message>
        <source>Measures</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>评审模型</translation>
    </message>
    <message>
        <source>The version whose scores count for this run.</source>
        <translation>此运行以哪个版本的分数为准。</translation>
    </message>
    <message>
        <source>Score…</source>
        <translation>评分…</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>此运行</translation>
    </message>
    <message>
        <source>Missing scores</source>
        <translation>缺失的分数</translation>
    </message>
    <message>
        <source>Faults of the simulator</source>
        <translation>模拟器的过失</translation>
    </message>
    <message>
        <source>None: as imported</source>
        <translation>无：沿用导入的分数</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>尚无</translation>
    </message>
    <message>
        <source>Show %1 missing</source>
        <translation>显示 %1 个缺失项</translation>
    </message>
    <message>
        <source>Show %1 flagged</source>
        <translation>显示 %1 个被标记项</translation>
    </message>
</context>
<context>
    <name>dwb::SelectionBar</name>
    <message>
        <source>all %1</source>
        <translation>全部 %1 个</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Scaffolds</source>
        <translation>框架</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>难度(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Repository</source>
        <translation>仓库(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Tag</source>
        <translation>标签(&amp;T)</translation>
    </message>
    <message>
        <source>Show &amp;all tasks</source>
        <translation>显示所有任务(&amp;A)</translation>
    </message>
</context>
<context>
    <name>dwb::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>C&amp;olours</source>
        <translation>配色(&amp;O)</translation>
    </message>
    <message>
        <source>Measuring the cache…</source>
        <translation>正在统计缓存…</translation>
    </message>
    <message>
        <source>Downloaded models</source>
        <translation>已下载的模型</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>This workspace&apos;s cache takes %1.</source>
        <translation>此工作区的缓存占用 %1。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Remove %1 from Hugging Face&apos;s cache, which other programs share?</source>
        <translation>要从与其他程序共用的 Hugging Face 缓存中移除 %1 吗？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>A new language takes effect at the next start. German and Chinese are model-translated. What is stored or exported stays in English.</source>
        <translation>新语言将在下次启动时生效。德文和中文由模型翻译。保存或导出的内容仍为英文。</translation>
    </message>
    <message>
        <source>Disk space</source>
        <translation>磁盘空间</translation>
    </message>
    <message>
        <source>The cache holds repositories, environments and working copies, which are made again when needed. No result is in it.</source>
        <translation>缓存中是仓库、环境和工作副本，需要时会重新生成，不含任何结果。</translation>
    </message>
    <message>
        <source>Clean &amp;up</source>
        <translation>清理(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Remove model</source>
        <translation>移除模型(&amp;R)</translation>
    </message>
    <message>
        <source>Cleaning up</source>
        <translation>正在清理</translation>
    </message>
    <message>
        <source>Remove model</source>
        <translation>移除模型</translation>
    </message>
</context>
<context>
    <name>dwb::ShortcutsDialog</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Hold Alt to see the letter that leads to each button.</source>
        <translation>按住 Alt 可查看各按钮对应的字母。</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>全局</translation>
    </message>
    <message>
        <source>On single pages</source>
        <translation>特定页面</translation>
    </message>
</context>
<context>
    <name>dwb::Sidebar</name>
    <message>
        <source>Workspace and files</source>
        <translation>工作区与文件</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Model-played example</source>
        <translation>由模型扮演的示例</translation>
    </message>
    <message>
        <source>A model played agent, user and judge. It measures no named system. Changes are not kept.</source>
        <translation>智能体、用户和评审均由一个模型扮演，不代表任何具体系统的水平。更改不会保留。</translation>
    </message>
    <message>
        <source>Back to my work</source>
        <translation>返回我的工作</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Workspaces, imports and exports</source>
        <translation>工作区、导入和导出</translation>
    </message>
</context>
<context>
    <name>dwb::StartStep</name>
    <message>
        <source>N&amp;ame</source>
        <translation>名称(&amp;A)</translation>
    </message>
    <message>
        <source>The start of each run’s name.</source>
        <translation>用作每个运行名称的开头。</translation>
    </message>
    <message>
        <source>Sa&amp;ve as file…</source>
        <translation>保存为文件(&amp;V)…</translation>
    </message>
    <message>
        <source>Save as an experiment file, which dwb can run too.</source>
        <translation>保存为实验文件，也可用 dwb 运行。</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Scaffolds</source>
        <translation>框架</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>评审模型</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>Check before you start</source>
        <translation>开始前检查</translation>
    </message>
    <message>
        <source>Tries the models, the sandbox, the images and the disk. This makes a few small model calls.</source>
        <translation>检查模型、沙箱、镜像和磁盘。这会发起几次小型模型调用。</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>检查(&amp;C)</translation>
    </message>
    <message>
        <source>%1, sample of %2</source>
        <translation>%1，抽样 %2 个</translation>
    </message>
    <message>
        <source>%1, filtered</source>
        <translation>%1，已筛选</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n task(s)</source>
        <translation>
            <numerusform>%1，%n 个任务</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, all tasks</source>
        <translation>%1，全部任务</translation>
    </message>
    <message>
        <source>%1 budget</source>
        <translation>预算 %1</translation>
    </message>
    <message>
        <source>No budget</source>
        <translation>未设预算</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) an episode</source>
        <translation>
            <numerusform>每回合 %n 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) at once</source>
        <translation>
            <numerusform>并发 %n 个回合</numerusform>
        </translation>
    </message>
    <message>
        <source>stops when decided</source>
        <translation>有结论即停止</translation>
    </message>
    <message>
        <source>Stop &amp;checking</source>
        <translation>停止检查(&amp;C)</translation>
    </message>
    <message>
        <source>Ready to start.</source>
        <translation>可以开始。</translation>
    </message>
    <message>
        <source>Your experiment</source>
        <translation>你的实验</translation>
    </message>
    <message>
        <source>in jobs of %1</source>
        <translation>在 %1 作业中</translation>
    </message>
    <message>
        <source>in jobs of %1 at %2</source>
        <translation>在 %2 上的 %1 作业中</translation>
    </message>
</context>
<context>
    <name>dwb::SubgroupList</name>
    <message>
        <source>%1 of %2 graded were resolved: %3</source>
        <translation>已评测的 %2 个中解决了 %1 个：%3</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>%1 match</source>
        <translation>%1 匹配</translation>
    </message>
    <message>
        <source>%1 · %2 resolved, rest %3</source>
        <translation>%1 · 解决率 %2，其余 %3</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1
%2 of %3 episodes match
Of those, %4
Of the rest, %5</source>
        <translation>%1
%3 个回合中有 %2 个匹配
匹配的回合：%4
其余回合：%5</translation>
    </message>
</context>
<context>
    <name>dwb::SuiteExportDialog</name>
    <message>
        <source>Export for git</source>
        <translation>导出以供 git 管理</translation>
    </message>
    <message>
        <source>Each task becomes a folder of text files, which anyone can review, edit and import again. They hold the answers, so keep them private.</source>
        <translation>每个任务成为一个文本文件夹，任何人都可以审阅、编辑并再次导入。其中含有答案，请勿公开。</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>empty, or that of an earlier export</source>
        <translation>空文件夹，或先前导出所用的文件夹</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Repository’s &amp;URL</source>
        <translation>仓库的 URL(&amp;U)</translation>
    </message>
    <message>
        <source>optional: it replaces a path on this computer</source>
        <translation>可选：用于替换本机路径</translation>
    </message>
</context>
<context>
    <name>dwb::SuiteMenu</name>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Split</source>
        <translation>拆分(&amp;S)</translation>
    </message>
    <message>
        <source>The tasks date from %1 to %2. Up to the cut-off: %3. After it: %4.</source>
        <translation>任务的日期从 %1 到 %2。截止日期及之前：%3 个。之后：%4 个。</translation>
    </message>
    <message>
        <source>&amp;Export the suite for git…</source>
        <translation>导出任务集以供 git 管理(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Split the suite by a model’s cut-off…</source>
        <translation>按模型的截止日期拆分任务集(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Remove the selected tasks…</source>
        <translation>移除所选任务(&amp;R)…</translation>
    </message>
    <message>
        <source>Writing the tasks</source>
        <translation>正在写入任务</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n task(s) from &quot;%1&quot;? Experiments that have started keep theirs.</source>
        <translation>
            <numerusform>从“%1”中移除 %n 个任务？已开始的实验仍保留原有任务。</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove tasks</source>
        <translation>移除任务</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>dwb::SuiteSplitDialog</name>
    <message>
        <source>Split by a model’s cut-off</source>
        <translation>按模型的截止日期拆分</translation>
    </message>
    <message>
        <source>A model may have been trained on the fixes up to its cut-off. This makes one suite of those, and one of the later ones.</source>
        <translation>模型可能用截止日期之前的修复训练过。此操作把这些任务生成一个任务集，之后的任务生成另一个。</translation>
    </message>
    <message>
        <source>&amp;Cut-off</source>
        <translation>截止日期(&amp;C)</translation>
    </message>
</context>
<context>
    <name>dwb::TableOptions</name>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Factor of the rows</source>
        <translation>用作行的因素</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Factor of the columns</source>
        <translation>用作列的因素</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>相对于</translation>
    </message>
    <message>
        <source>What the cells are tested against</source>
        <translation>单元格检验时的参照</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>What the table shows</source>
        <translation>表格显示的内容</translation>
    </message>
    <message>
        <source>The &amp;usual ones</source>
        <translation>常用项(&amp;U)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>No tests</source>
        <translation>不检验</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
</context>
<context>
    <name>dwb::TagDialog</name>
    <message>
        <source>Tag episodes</source>
        <translation>为回合添加标签</translation>
    </message>
    <message>
        <source>A tag marks episodes to find again, or to compare runs on their tasks.</source>
        <translation>用标签标记回合，便于再次查找，或在其任务上比较各运行。</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>such as asked too late</source>
        <translation>如：提问太晚</translation>
    </message>
    <message>
        <source>Remove tag</source>
        <translation>移除标签</translation>
    </message>
</context>
<context>
    <name>dwb::TaskDetail</name>
    <message>
        <source>How every run did</source>
        <translation>各运行的表现</translation>
    </message>
    <message>
        <source>No suite has this task</source>
        <translation>没有任务集包含此任务</translation>
    </message>
    <message>
        <source>Add the tasks that these runs were on, to read their issues, patches and tests.</source>
        <translation>添加这些运行所用的任务，即可查看其问题单、补丁和测试。</translation>
    </message>
    <message>
        <source>Add tasks</source>
        <translation>添加任务</translation>
    </message>
    <message>
        <source>Resolved in %1 of %2</source>
        <translation>%2 次中解决 %1 次</translation>
    </message>
    <message>
        <source>Not run yet</source>
        <translation>尚未运行</translation>
    </message>
    <message>
        <source>This is a conversation, not a task</source>
        <translation>这是一段对话，不是任务</translation>
    </message>
    <message>
        <source>It came from an agent&apos;s log, so it has no issue, tests or verdict.</source>
        <translation>它来自智能体的日志，因此没有问题单、测试或判定。</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>阅读</translation>
    </message>
</context>
<context>
    <name>dwb::TaskGrid</name>
    <message>
        <source>Point at a task for its name; click to read it</source>
        <translation>指向任务可查看名称，点击可查看内容</translation>
    </message>
</context>
<context>
    <name>dwb::TaskImportDialog</name>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>&amp;Attach</source>
        <translation>附加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>导入(&amp;I)</translation>
    </message>
    <message>
        <source>%1 to add, %2 to change, %3 in all</source>
        <translation>将添加 %1 个，更改 %2 个，共 %3 个</translation>
    </message>
    <message>
        <source>Import tasks</source>
        <translation>导入任务</translation>
    </message>
    <message>
        <source>Check what the agent and the simulated user would each get. Nothing is stored yet.</source>
        <translation>请检查智能体和模拟用户各自会得到的内容。目前尚未保存任何内容。</translation>
    </message>
    <message>
        <source>Into the &amp;suite</source>
        <translation>导入到任务集(&amp;S)</translation>
    </message>
    <message>
        <source>Attach first messages and personas</source>
        <translation>附加首条消息与人设</translation>
    </message>
    <message>
        <source>Storing the tasks</source>
        <translation>正在保存任务</translation>
    </message>
    <message>
        <source>With a checkout of the set&apos;s repository, more tasks can run.</source>
        <translation>提供该基准仓库的检出后，可以运行更多任务。</translation>
    </message>
    <message>
        <source>Choose the &amp;harness…</source>
        <translation>选择评测框架(&amp;H)…</translation>
    </message>
    <message>
        <source>Tasks that cannot be used</source>
        <translation>无法使用的任务</translation>
    </message>
    <message numerus="yes">
        <source>S&amp;kip the %n task(s) that cannot be used</source>
        <translation>
            <numerusform>跳过 %n 个无法使用的任务(&amp;K)</numerusform>
        </translation>
    </message>
    <message>
        <source>A checkout of the set&apos;s repository</source>
        <translation>该基准仓库的检出</translation>
    </message>
    <message>
        <source>Reading tasks</source>
        <translation>正在读取任务</translation>
    </message>
    <message>
        <source>None of these tasks can be used.</source>
        <translation>这些任务都无法使用。</translation>
    </message>
</context>
<context>
    <name>dwb::TaskImporter</name>
    <message>
        <source>Attach first messages and personas</source>
        <translation>附加首条消息与人设</translation>
    </message>
    <message>
        <source>Import tasks</source>
        <translation>导入任务</translation>
    </message>
    <message>
        <source>Reading tasks</source>
        <translation>正在读取任务</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>未导入任何内容</translation>
    </message>
    <message>
        <source>Tasks (*.parquet *.arrow *.jsonl *.json *.csv *.tsv *.gz *.zst);;All files (*)</source>
        <translation>任务 (*.parquet *.arrow *.jsonl *.json *.csv *.tsv *.gz *.zst);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>dwb::TaskList</name>
    <message>
        <source>No issue</source>
        <translation>无问题单</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message numerus="yes">
        <source>Resolved in %1 of %n graded episode(s) of the selected runs</source>
        <translation>
            <numerusform>所选运行的 %n 个已评测回合中，有 %1 个解决了此任务</numerusform>
        </translation>
    </message>
    <message>
        <source>set aside</source>
        <translation>已搁置</translation>
    </message>
</context>
<context>
    <name>dwb::TaskOutcomes</name>
    <message>
        <source>Other runs</source>
        <translation>其他运行</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>Selected experiments</source>
        <translation>所选实验</translation>
    </message>
</context>
<context>
    <name>dwb::TaskPicker</name>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>S&amp;uite</source>
        <translation>任务集(&amp;U)</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>仓库</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search tasks</source>
        <translation>搜索任务</translation>
    </message>
    <message>
        <source>Tick the tasks shown</source>
        <translation>勾选显示的任务</translation>
    </message>
    <message>
        <source>Untick the tasks shown</source>
        <translation>取消勾选显示的任务</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>all ticked tasks</source>
        <translation>所有勾选的任务</translation>
    </message>
    <message>
        <source>Draw this many of the ticked tasks, keeping the shares of the difficulties.</source>
        <translation>从勾选的任务中抽取这么多个，并保持各难度的比例。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Decides the sample, and the name and persona of each user.</source>
        <translation>决定样本，以及每个用户的姓名和人设。</translation>
    </message>
    <message>
        <source>Tick at least one task.</source>
        <translation>请至少勾选一个任务。</translation>
    </message>
    <message>
        <source>The seed must be a whole number.</source>
        <translation>随机种子必须是整数。</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>任务集</translation>
    </message>
    <message>
        <source>More suites can be added on the Tasks page.</source>
        <translation>可在“任务”页添加更多任务集。</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>全不选</translation>
    </message>
    <message numerus="yes">
        <source>This suite has %n task(s) without a first message. Draft those on the Tasks page, or use only the full issue as condition.</source>
        <translation>
            <numerusform>此任务集有 %n 个任务没有首条消息。请在“任务”页起草，或只使用“完整问题单”条件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Any repository</source>
        <translation>仓库不限</translation>
    </message>
    <message>
        <source>Any difficulty</source>
        <translation>难度不限</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n ticked</source>
        <translation>
            <numerusform>已勾选 %1/%n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dwb::TaskView</name>
    <message>
        <source>The agent starts with</source>
        <translation>智能体最初看到的内容</translation>
    </message>
    <message>
        <source>First message</source>
        <translation>首条消息</translation>
    </message>
    <message>
        <source>Only the simulated user knows</source>
        <translation>仅模拟用户知道</translation>
    </message>
    <message>
        <source>Full issue</source>
        <translation>完整问题单</translation>
    </message>
    <message>
        <source>Gold patch</source>
        <translation>标准补丁</translation>
    </message>
    <message>
        <source>Hidden tests</source>
        <translation>隐藏测试</translation>
    </message>
    <message>
        <source>Persona</source>
        <translation>人设</translation>
    </message>
    <message>
        <source>Grading</source>
        <translation>评测</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>仓库</translation>
    </message>
    <message>
        <source>Base commit</source>
        <translation>基础提交</translation>
    </message>
    <message>
        <source>Set-up command</source>
        <translation>准备命令</translation>
    </message>
    <message>
        <source>Test command</source>
        <translation>测试命令</translation>
    </message>
    <message>
        <source>Issue</source>
        <translation>问题单</translation>
    </message>
    <message>
        <source>First message and persona</source>
        <translation>首条消息与人设</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>事实</translation>
    </message>
    <message>
        <source>Tests that the fix makes pass (FAIL_TO_PASS)</source>
        <translation>修复后应通过的测试（FAIL_TO_PASS）</translation>
    </message>
    <message>
        <source>Tests that must go on passing (PASS_TO_PASS)</source>
        <translation>必须保持通过的测试（PASS_TO_PASS）</translation>
    </message>
    <message>
        <source>The first message lacks nothing.</source>
        <translation>首条消息不缺任何信息。</translation>
    </message>
    <message>
        <source>Facts that the tests depend on</source>
        <translation>测试所依赖的事实</translation>
    </message>
    <message>
        <source>Other facts</source>
        <translation>其他事实</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>事实清单</translation>
    </message>
    <message>
        <source>Persona: %1</source>
        <translation>人设：%1</translation>
    </message>
    <message>
        <source>Persona drawn by the seed</source>
        <translation>人设按随机种子抽取</translation>
    </message>
    <message>
        <source>The suite has no first message for this task. New runs need one, except in the full-issue condition.</source>
        <translation>任务集中没有此任务的首条消息。除 full-issue 条件外，新的运行都需要首条消息。</translation>
    </message>
    <message>
        <source>Files that only the tests get</source>
        <translation>仅提供给测试的文件</translation>
    </message>
    <message>
        <source>Parser command</source>
        <translation>解析命令</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Working folder</source>
        <translation>工作文件夹</translation>
    </message>
    <message>
        <source>False beliefs, for a user who errs</source>
        <translation>错误看法，供会出错的用户使用</translation>
    </message>
</context>
<context>
    <name>dwb::TasksPage</name>
    <message>
        <source>Suite</source>
        <translation>任务集</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Draft first messages with a model, and review them.</source>
        <translation>用模型起草首条消息，并加以审阅。</translation>
    </message>
    <message>
        <source>Fa&amp;cts…</source>
        <translation>事实(&amp;C)…</translation>
    </message>
    <message>
        <source>What each first message lacks</source>
        <translation>每条首条消息缺少的内容</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>&amp;Add tasks</source>
        <translation>添加任务(&amp;A)</translation>
    </message>
    <message>
        <source>Set up an experiment on the selected tasks. Ctrl+A in the list selects all.</source>
        <translation>用所选任务创建实验。在列表中按 Ctrl+A 可全选。</translation>
    </message>
    <message>
        <source>&amp;Run selected…</source>
        <translation>运行所选(&amp;R)…</translation>
    </message>
    <message>
        <source>First &amp;messages…</source>
        <translation>首条消息(&amp;M)…</translation>
    </message>
    <message>
        <source>Search names, messages and issues</source>
        <translation>搜索名称、消息和问题单</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>As in the suite</source>
        <translation>任务集原顺序</translation>
    </message>
    <message>
        <source>Fewest resolved</source>
        <translation>解决最少</translation>
    </message>
    <message>
        <source>Most resolved</source>
        <translation>解决最多</translation>
    </message>
    <message>
        <source>Easiest</source>
        <translation>最简单</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>最难</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>按名称</translation>
    </message>
    <message>
        <source>By persona</source>
        <translation>按人设</translation>
    </message>
    <message>
        <source>By first message</source>
        <translation>按首条消息</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>筛选(&amp;F)</translation>
    </message>
    <message>
        <source>No task matches</source>
        <translation>没有匹配的任务</translation>
    </message>
    <message>
        <source>None of this suite’s tasks passes both the search and the filter.</source>
        <translation>此任务集中没有同时符合搜索和筛选条件的任务。</translation>
    </message>
    <message>
        <source>No tasks yet</source>
        <translation>尚无任务</translation>
    </message>
    <message>
        <source>Download a benchmark, import a file, or make a task from a commit of your own.</source>
        <translation>请下载基准、导入文件，或用你自己的提交创建任务。</translation>
    </message>
    <message>
        <source>Search the tasks</source>
        <translation>搜索任务</translation>
    </message>
    <message>
        <source>Show all tasks</source>
        <translation>显示所有任务</translation>
    </message>
    <message>
        <source>Add tasks</source>
        <translation>添加任务</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n task(s)</source>
        <translation>
            <numerusform>%1/%n 个任务</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n task(s)</source>
        <translation>
            <numerusform>%n 个任务</numerusform>
        </translation>
    </message>
    <message>
        <source>Resolved by the selected runs: %1 always, %2 sometimes, %3 never</source>
        <translation>所选运行的解决情况：%1 个总能解决，%2 个有时解决，%3 个从未解决</translation>
    </message>
    <message>
        <source>The selected runs have no verdict on these.</source>
        <translation>所选运行对这些任务尚无判定。</translation>
    </message>
    <message>
        <source>Build or pull the tasks’ environments ahead, and find the tasks that are broken.</source>
        <translation>提前构建或拉取任务的环境，并找出有问题的任务。</translation>
    </message>
    <message>
        <source>&amp;Prepare…</source>
        <translation>准备(&amp;P)…</translation>
    </message>
    <message>
        <source>Mana&amp;ge</source>
        <translation>管理(&amp;G)</translation>
    </message>
</context>
<context>
    <name>dwb::TermCompleter</name>
    <message>
        <source>Suggested terms</source>
        <translation>建议的查询条件</translation>
    </message>
</context>
<context>
    <name>dwb::TestsView</name>
    <message>
        <source>Test results</source>
        <translation>测试结果</translation>
    </message>
    <message>
        <source>Test log</source>
        <translation>测试日志</translation>
    </message>
    <message>
        <source>Find in the log. Enter goes to the next.</source>
        <translation>在日志中查找。按 Enter 转到下一处。</translation>
    </message>
    <message>
        <source>Find in the log</source>
        <translation>在日志中查找</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>✓ pass</source>
        <translation>✓ 通过</translation>
    </message>
    <message>
        <source>✗ fail</source>
        <translation>✗ 失败</translation>
    </message>
    <message>
        <source>The log does not name this test.</source>
        <translation>日志中没有提到此测试。</translation>
    </message>
    <message>
        <source>Go to these tests, the failures first.</source>
        <translation>转到这些测试，失败的在前。</translation>
    </message>
</context>
<context>
    <name>dwb::TextDialog</name>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Copy &amp;all</source>
        <translation>全部复制(&amp;A)</translation>
    </message>
</context>
<context>
    <name>dwb::Timeline</name>
    <message>
        <source>From the top: reading, talking, editing, and testing or running.</source>
        <translation>自上而下：阅读、交谈、编辑、测试或运行。</translation>
    </message>
    <message>
        <source>The tree passes the hidden tests here.</source>
        <translation>此处的工作树通过隐藏测试。</translation>
    </message>
    <message>
        <source>The tree fails the hidden tests here.</source>
        <translation>此处的工作树未通过隐藏测试。</translation>
    </message>
</context>
<context>
    <name>dwb::Tr</name>
    <message>
        <source>The agent speaks version %1 of the protocol, and the workbench version 1.</source>
        <translation>智能体使用协议版本 %1，而工作台使用版本 1。</translation>
    </message>
    <message>
        <source>The agent broke the protocol: its new session has no id.</source>
        <translation>智能体违反了协议：其新会话没有 id。</translation>
    </message>
    <message>
        <source>The agent broke the protocol: its turn ended for the reason &quot;%1&quot;.</source>
        <translation>智能体违反了协议：其本轮结束的原因为“%1”。</translation>
    </message>
    <message>
        <source>The agent ended its turn without an answer from its model. %1</source>
        <translation>智能体未得到其模型的回答就结束了本轮。%1</translation>
    </message>
    <message>
        <source>It did not say so, but had nothing more to ask or to change.</source>
        <translation>它没有明说，但已没有要问或要改的了。</translation>
    </message>
    <message>
        <source>The agent broke the protocol: it answered what it was not asked. %1</source>
        <translation>智能体违反了协议：它响应了未曾发出的请求。%1</translation>
    </message>
    <message>
        <source>The agent hung: for %1 seconds it neither called its model nor answered %2. If its commands can take that long, raise idle_seconds.</source>
        <translation>智能体已卡住：%1 秒内既未调用模型，也未响应 %2。如果其命令可能耗时这么久，请调高 idle_seconds。</translation>
    </message>
    <message>
        <source>Give it its settings in files or environment, or name an auth_method.</source>
        <translation>请通过 files 或 environment 提供其设置，或指定 auth_method。</translation>
    </message>
    <message>
        <source>The agent refused %1: %2 %3</source>
        <translation>智能体拒绝了 %1：%2 %3</translation>
    </message>
    <message>
        <source>The agent broke the protocol: it wrote over 64 MiB at once.</source>
        <translation>智能体违反了协议：一次写入超过 64 MiB。</translation>
    </message>
    <message>
        <source>The agent broke the protocol: it wrote a line that is not JSON-RPC: %1</source>
        <translation>智能体违反了协议：写入了一行非 JSON-RPC 的内容：%1</translation>
    </message>
    <message>
        <source>The agent&apos;s program ended with status %1.</source>
        <translation>智能体的程序已退出，状态码为 %1。</translation>
    </message>
    <message>
        <source>=== %1, task %2, repeat %3</source>
        <translation>=== %1，任务 %2，第 %3 次重复</translation>
    </message>
    <message>
        <source>== The issue</source>
        <translation>== 问题单</translation>
    </message>
    <message numerus="yes">
        <source>Waiting: %n episode(s).</source>
        <translation>
            <numerusform>等待中：%n 个回合。</numerusform>
        </translation>
    </message>
    <message>
        <source>Sent.</source>
        <translation>已发送。</translation>
    </message>
    <message>
        <source>Kept. The agent gets it once its experiment is resumed.</source>
        <translation>已保存。实验继续后，智能体就会收到。</translation>
    </message>
    <message>
        <source>Show the episodes that wait for a person, with their issues</source>
        <translation>显示等待真人回复的回合及其问题单</translation>
    </message>
    <message>
        <source>Reply to one</source>
        <translation>回复其中一个</translation>
    </message>
    <message>
        <source>The reply</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>Refuse unless it waits at this turn</source>
        <translation>若不是在这一轮等待，则拒绝</translation>
    </message>
    <message>
        <source>--dump must be at least 2.</source>
        <translation>--dump 必须至少为 2。</translation>
    </message>
    <message>
        <source>--by must be rule or judge.</source>
        <translation>--by 必须是 rule 或 judge。</translation>
    </message>
    <message>
        <source>Count runs&apos; turns and questions</source>
        <translation>统计运行的轮数和提问数</translation>
    </message>
    <message>
        <source>rule or judge; by default the judge, once it has read all of a run</source>
        <translation>rule 或 judge；评审模型读完整个运行后，默认为 judge</translation>
    </message>
    <message>
        <source>How many questions in a turn make a dump; by default 5</source>
        <translation>一轮中有多少个问题算堆砌提问；默认为 5</translation>
    </message>
    <message>
        <source>Try an experiment&apos;s endpoints, sandbox, images and disk, and forecast its cost</source>
        <translation>检查实验的端点、沙箱、镜像和磁盘，并预估费用</translation>
    </message>
    <message>
        <source>The experiment, in TOML</source>
        <translation>实验文件，TOML 格式</translation>
    </message>
    <message>
        <source>A comparison needs at least two runs, or two groups of runs.</source>
        <translation>比较至少需要两个运行或两组运行。</translation>
    </message>
    <message>
        <source>RUN</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>GRADED</source>
        <translation>已评测</translation>
    </message>
    <message>
        <source>RATE (95% CI)</source>
        <translation>解决率（95% CI）</translation>
    </message>
    <message>
        <source>Test whether runs differ, on the tasks that they share</source>
        <translation>在共有的任务上检验各运行是否有差异</translation>
    </message>
    <message>
        <source>Give --workers, --total-usd or both.</source>
        <translation>请提供 --workers 或 --total-usd，或同时提供两者。</translation>
    </message>
    <message>
        <source>Stop a running experiment once its steps under way have ended</source>
        <translation>待进行中的步骤结束后，停止正在运行的实验</translation>
    </message>
    <message>
        <source>Stop a running experiment at once, and give up its attempts under way</source>
        <translation>立即停止正在运行的实验，并放弃进行中的尝试</translation>
    </message>
    <message>
        <source>Forget its jobs, and their results, on a cluster that is out of reach</source>
        <translation>放弃它在无法连接的集群上的作业及其结果</translation>
    </message>
    <message>
        <source>Change an experiment&apos;s workers or budget, also while it runs</source>
        <translation>更改实验的并发数或预算，运行期间也可更改</translation>
    </message>
    <message>
        <source>Check the software that the workbench needs</source>
        <translation>检查工作台所需的软件</translation>
    </message>
    <message>
        <source>Pausing once the steps under way have ended. Press Ctrl-C again to cut them short.</source>
        <translation>将在进行中的步骤结束后暂停。再按一次 Ctrl-C 可立即中断。</translation>
    </message>
    <message>
        <source>%1 waits for your reply on %2. Use `dwb answer`, or the window&apos;s Answer page.</source>
        <translation>%1 正在任务 %2 上等待您的回复。请使用 `dwb answer` 或窗口中的“回答”页。</translation>
    </message>
    <message>
        <source>To follow it again, resume &quot;%1&quot;. To stop its jobs, cancel it.</source>
        <translation>要再次跟踪，请对“%1”执行 resume。要停止其作业，请执行 cancel。</translation>
    </message>
    <message>
        <source>To go on, resume &quot;%1&quot;, or score again with a mended endpoint or --total-usd.</source>
        <translation>要继续，请对“%1”执行 resume，或修正端点或 --total-usd 后重新评分。</translation>
    </message>
    <message>
        <source>To go on, resume &quot;%1&quot;.</source>
        <translation>要继续，请对“%1”执行 resume。</translation>
    </message>
    <message>
        <source>To go on, resume &quot;%1&quot;, or run its file again with a mended endpoint or budget.</source>
        <translation>要继续，请对“%1”执行 resume，或修正端点或预算后重新运行其文件。</translation>
    </message>
    <message>
        <source>Show a desktop notification when it ends or pauses</source>
        <translation>结束或暂停时显示桌面通知</translation>
    </message>
    <message>
        <source>How many to work on at once</source>
        <translation>同时处理的数量</translation>
    </message>
    <message>
        <source>The budget, or none</source>
        <translation>预算，或 none</translation>
    </message>
    <message>
        <source>--workers must be a whole number.</source>
        <translation>--workers 必须是整数。</translation>
    </message>
    <message>
        <source>--total-usd must be a number such as 2.5, or none.</source>
        <translation>--total-usd 必须是数字（如 2.5）或 none。</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>%1 has no endpoint &quot;%2&quot;.</source>
        <translation>%1 中没有端点“%2”。</translation>
    </message>
    <message>
        <source>Paste the key, and press Enter. It is not shown.</source>
        <translation>请粘贴密钥并按 Enter。密钥不会显示。</translation>
    </message>
    <message>
        <source>%1 is in the keychain.</source>
        <translation>%1 已在钥匙串中。</translation>
    </message>
    <message>
        <source>%1 is not in the keychain.</source>
        <translation>%1 不在钥匙串中。</translation>
    </message>
    <message>
        <source>The endpoint&apos;s name</source>
        <translation>端点的名称</translation>
    </message>
    <message>
        <source>The key&apos;s name, as in api_key_env</source>
        <translation>密钥的名称，与 api_key_env 中的一致</translation>
    </message>
    <message>
        <source>Print the saved endpoints, as tables for an experiment file</source>
        <translation>以实验文件中表的形式输出已保存的端点</translation>
    </message>
    <message>
        <source>Print the presets for well-known providers</source>
        <translation>输出常见提供商的预设</translation>
    </message>
    <message>
        <source>List the models of a saved endpoint or a preset</source>
        <translation>列出已保存端点或预设的模型</translation>
    </message>
    <message>
        <source>Try whether a saved endpoint answers and calls tools</source>
        <translation>检查已保存的端点能否响应并调用工具</translation>
    </message>
    <message>
        <source>Put the key on standard input into the keychain</source>
        <translation>将标准输入中的密钥存入钥匙串</translation>
    </message>
    <message>
        <source>Remove a key from the keychain</source>
        <translation>从钥匙串中移除密钥</translation>
    </message>
    <message>
        <source>The run&apos;s name, as `runs` lists it</source>
        <translation>运行的名称，与 `runs` 列出的一致</translation>
    </message>
    <message>
        <source>The task&apos;s instance_id</source>
        <translation>任务的 instance_id</translation>
    </message>
    <message>
        <source>Which repeat, from 1</source>
        <translation>第几次重复，从 1 起</translation>
    </message>
    <message>
        <source>The run has no episode of the task &quot;%1&quot;, repeat %2.</source>
        <translation>该运行中没有任务“%1”第 %2 次重复的回合。</translation>
    </message>
    <message>
        <source>TASK</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>REPEAT</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>STATE</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>ENDING</source>
        <translation>结束方式</translation>
    </message>
    <message>
        <source>STEPS</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>TURNS</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>COST</source>
        <translation>费用</translation>
    </message>
    <message>
        <source>List a run&apos;s episodes</source>
        <translation>列出运行的回合</translation>
    </message>
    <message>
        <source>--format must be one of: %1.</source>
        <translation>--format 必须是以下之一：%1。</translation>
    </message>
    <message>
        <source>--repeat is only for predictions.</source>
        <translation>--repeat 仅适用于 predictions。</translation>
    </message>
    <message>
        <source>Give at least one of --name, --model, --agent, --condition and --open-weights.</source>
        <translation>请至少提供 --name、--model、--agent、--condition 和 --open-weights 中的一个。</translation>
    </message>
    <message>
        <source>Files and folders, recognised by their content</source>
        <translation>文件和文件夹，按内容识别</translation>
    </message>
    <message>
        <source>The run to make or add to; a prefix, if there are several</source>
        <translation>要新建或追加到的运行；有多个时用作前缀</translation>
    </message>
    <message>
        <source>The suite that the runs are of</source>
        <translation>这些运行所属的任务集</translation>
    </message>
    <message>
        <source>Write runs in a format that others read</source>
        <translation>将运行写成其他工具可读的格式</translation>
    </message>
    <message>
        <source>For predictions: which repeat</source>
        <translation>用于 predictions：第几次重复</translation>
    </message>
    <message>
        <source>Rename or describe an imported run. An empty value means unknown</source>
        <translation>重命名或描述导入的运行。空值表示未知</translation>
    </message>
    <message>
        <source>Its new name</source>
        <translation>其新名称</translation>
    </message>
    <message>
        <source>Its model</source>
        <translation>其模型</translation>
    </message>
    <message>
        <source>Its scaffold</source>
        <translation>其框架</translation>
    </message>
    <message>
        <source>Such as dialogue, first-message-only or full-issue</source>
        <translation>例如 dialogue、first-message-only 或 full-issue</translation>
    </message>
    <message>
        <source>yes, no or unknown; also for a launched run</source>
        <translation>yes、no 或 unknown；也适用于在此启动的运行</translation>
    </message>
    <message>
        <source>%1 is running, %2 at once: %3 of %4 graded.</source>
        <translation>%1 正在运行，并发数 %2：已评测 %3 个，共 %4 个。</translation>
    </message>
    <message>
        <source>%1 is not running (%2 at once): %3 of %4 graded.</source>
        <translation>%1 未在运行（并发数 %2）：已评测 %3 个，共 %4 个。</translation>
    </message>
    <message>
        <source>EPISODES</source>
        <translation>回合数</translation>
    </message>
    <message>
        <source>RESOLVED</source>
        <translation>已解决</translation>
    </message>
    <message>
        <source>The experiment&apos;s name</source>
        <translation>实验的名称</translation>
    </message>
    <message>
        <source>Show an experiment&apos;s progress, spend and endings</source>
        <translation>显示实验的进度、花费和结束方式</translation>
    </message>
    <message>
        <source>Print an experiment&apos;s file, to copy or extend it</source>
        <translation>输出实验的文件，以便复制或扩展</translation>
    </message>
    <message>
        <source>List every request that an experiment has sent, as CSV</source>
        <translation>以 CSV 列出实验发送过的所有请求</translation>
    </message>
    <message>
        <source>The suite has no task &quot;%1&quot;.</source>
        <translation>该任务集中没有任务“%1”。</translation>
    </message>
    <message>
        <source>no ledger</source>
        <translation>无事实清单</translation>
    </message>
    <message>
        <source>  needed: %1</source>
        <translation>  必需：%1</translation>
    </message>
    <message>
        <source>  other:  %1</source>
        <translation>  其他：%1</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n ledger(s).</source>
        <translation>
            <numerusform>已撰写 %n 份事实清单。</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the facts with --needed and --other, or else --none.</source>
        <translation>请用 --needed 和 --other 提供事实，否则请用 --none。</translation>
    </message>
    <message>
        <source>The suite&apos;s name</source>
        <translation>任务集的名称</translation>
    </message>
    <message>
        <source>Have a model write a ledger for the tasks that lack one</source>
        <translation>让模型为缺少事实清单的任务编写清单</translation>
    </message>
    <message>
        <source>Write one for this task, whatever it has</source>
        <translation>为此任务编写，无论是否已有</translation>
    </message>
    <message>
        <source>Show the ledgers</source>
        <translation>显示事实清单</translation>
    </message>
    <message>
        <source>Only this task&apos;s</source>
        <translation>仅限此任务</translation>
    </message>
    <message>
        <source>Replace a task&apos;s ledger</source>
        <translation>替换任务的事实清单</translation>
    </message>
    <message>
        <source>A fact that the tests depend on</source>
        <translation>测试所依赖的事实</translation>
    </message>
    <message>
        <source>One that they do not</source>
        <translation>测试不依赖的事实</translation>
    </message>
    <message>
        <source>The first message lacks nothing</source>
        <translation>首条消息不缺任何信息</translation>
    </message>
    <message>
        <source>Give --out FILE, or --save NAME.</source>
        <translation>请提供 --out FILE 或 --save NAME。</translation>
    </message>
    <message>
        <source>This figure gives &quot;%1&quot; no colour of its own.</source>
        <translation>此图中“%1”没有单独的颜色。</translation>
    </message>
    <message>
        <source>A file to write: .%1 (the caption)</source>
        <translation>要写入的文件：.%1（图注）</translation>
    </message>
    <message>
        <source>A venue&apos;s width, such as acl-column or icml-full; by default %1</source>
        <translation>会议或期刊的版面宽度，如 acl-column 或 icml-full；默认为 %1</translation>
    </message>
    <message>
        <source>A file for LaTeX macros that hold its numbers</source>
        <translation>用于写入 LaTeX 宏的文件，宏中保存其数值</translation>
    </message>
    <message>
        <source>Keep it under this name, for dwb paper and the Paper page</source>
        <translation>以此名称保存，供 dwb paper 和“论文”页使用</translation>
    </message>
    <message>
        <source>Let --save replace what has that name</source>
        <translation>允许 --save 替换同名项</translation>
    </message>
    <message>
        <source>For a sweep: %1</source>
        <translation>用于参数扫描：%1</translation>
    </message>
    <message>
        <source>What the question charts count: %1</source>
        <translation>提问图表的统计对象：%1</translation>
    </message>
    <message>
        <source>Split the question charts by difficulty</source>
        <translation>按难度拆分提问图表</translation>
    </message>
    <message>
        <source>Keep the two hardest difficulties apart</source>
        <translation>不合并最难的两个难度</translation>
    </message>
    <message>
        <source>In cm; by default what it needs</source>
        <translation>单位为厘米；默认按需确定</translation>
    </message>
    <message>
        <source>sans, serif, or an installed family</source>
        <translation>sans、serif 或已安装的字体族</translation>
    </message>
    <message>
        <source>In points; by default 7.5</source>
        <translation>单位为磅；默认为 7.5</translation>
    </message>
    <message>
        <source>Of a PNG; by default 300</source>
        <translation>用于 PNG；默认为 300</translation>
    </message>
    <message>
        <source>Draw a figure of runs at a venue&apos;s size</source>
        <translation>按会议或期刊的尺寸绘制运行的图</translation>
    </message>
    <message>
        <source>Write a table of runs</source>
        <translation>生成运行的表</translation>
    </message>
    <message>
        <source>%1; by default the first</source>
        <translation>%1；默认为第一个</translation>
    </message>
    <message>
        <source>Give only one of --reply, --again and --withhold.</source>
        <translation>--reply、--again 和 --withhold 只能提供一个。</translation>
    </message>
    <message>
        <source>--turn and --times count from 1.</source>
        <translation>--turn 和 --times 从 1 起计。</translation>
    </message>
    <message>
        <source>Rewind an episode to a turn, and go on from there in another way</source>
        <translation>将回合回退到某一轮，再从那里以另一种方式继续</translation>
    </message>
    <message>
        <source>The agent&apos;s message to go on from, counted from 1</source>
        <translation>从智能体的第几条消息继续，从 1 起计</translation>
    </message>
    <message>
        <source>What the user says to it, in place of what they said</source>
        <translation>用户对该消息的回复，用以取代原回复</translation>
    </message>
    <message>
        <source>Have the user answer it anew</source>
        <translation>让用户重新回答</translation>
    </message>
    <message>
        <source>The user is unavailable at that turn</source>
        <translation>用户在该轮无法回复</translation>
    </message>
    <message>
        <source>And at all later ones</source>
        <translation>此后各轮也是如此</translation>
    </message>
    <message>
        <source>How often; by default once</source>
        <translation>次数；默认为一次</translation>
    </message>
    <message>
        <source>Of the fork&apos;s experiment</source>
        <translation>分叉所属实验的名称</translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation>任务 %1</translation>
    </message>
    <message>
        <source>resolved: %1</source>
        <translation>已解决：%1</translation>
    </message>
    <message>
        <source>unresolved: %1</source>
        <translation>未解决：%1</translation>
    </message>
    <message>
        <source>  fails: %1</source>
        <translation>  未通过：%1</translation>
    </message>
    <message>
        <source>Grade a test log by the official rules</source>
        <translation>按官方规则评测测试日志</translation>
    </message>
    <message>
        <source>The output of the tests</source>
        <translation>测试的输出</translation>
    </message>
    <message>
        <source>Let an API key go to this host, now and later</source>
        <translation>允许现在及以后向此主机发送 API 密钥</translation>
    </message>
    <message>
        <source>This would send the key in %1 to %2 for the first time. If you mean to, add: --allow-host %3</source>
        <translation>这将首次把 %1 中的密钥发送到 %2。如确需如此，请添加：--allow-host %3</translation>
    </message>
    <message>
        <source>Let your own agent read this folder, now and later</source>
        <translation>允许您自己的智能体现在及以后读取此文件夹</translation>
    </message>
    <message>
        <source>This would let an agent, and so its model, read %1 for the first time. If you mean to, add: --allow-folder %1</source>
        <translation>这将首次允许智能体（进而其模型）读取 %1。如确需如此，请添加：--allow-folder %1</translation>
    </message>
    <message>
        <source>REPLY</source>
        <translation>回复</translation>
    </message>
    <message numerus="yes">
        <source>Drew %n item(s). Rate them on the window&apos;s Label page.</source>
        <translation>
            <numerusform>已抽取 %n 项。请在窗口的“标注”页中标注。</numerusform>
        </translation>
    </message>
    <message>
        <source>SAMPLE</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>KIND</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>ITEMS</source>
        <translation>条目数</translation>
    </message>
    <message>
        <source>LABELS</source>
        <translation>标注数</translation>
    </message>
    <message>
        <source>--rater-kind must be person or model.</source>
        <translation>--rater-kind 必须是 person 或 model。</translation>
    </message>
    <message>
        <source>ON</source>
        <translation>维度</translation>
    </message>
    <message>
        <source>KAPPA (95% CI)</source>
        <translation>KAPPA（95% CI）</translation>
    </message>
    <message>
        <source>SAME</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>RANKED ALIKE</source>
        <translation>排序一致</translation>
    </message>
    <message>
        <source>CONFUSION (ROWS: A)</source>
        <translation>混淆矩阵（行：A）</translation>
    </message>
    <message>
        <source>No two raters or judges have rated the same dialogue yet.</source>
        <translation>还没有两个标注者或评审模型评过同一段对话。</translation>
    </message>
    <message>
        <source>Only this sample&apos;s items</source>
        <translation>仅限此样本的条目</translation>
    </message>
    <message>
        <source>Draw dialogues for people to rate</source>
        <translation>抽取对话供人标注</translation>
    </message>
    <message>
        <source>A name for the sample</source>
        <translation>样本的名称</translation>
    </message>
    <message>
        <source>Dialogues of each run; by default 30</source>
        <translation>每个运行抽取的对话数；默认为 30</translation>
    </message>
    <message>
        <source>By default 1</source>
        <translation>默认为 1</translation>
    </message>
    <message>
        <source>List the samples, or one sample&apos;s items</source>
        <translation>列出样本，或某个样本的条目</translation>
    </message>
    <message>
        <source>Read labels from CSV</source>
        <translation>从 CSV 读取标注</translation>
    </message>
    <message>
        <source>With the columns that export writes</source>
        <translation>各列与 export 写出的相同</translation>
    </message>
    <message>
        <source>For rows without a run</source>
        <translation>用于没有 run 的行</translation>
    </message>
    <message>
        <source>For rows without a rater</source>
        <translation>用于没有 rater 的行</translation>
    </message>
    <message>
        <source>person or model, for rows without a rater_kind</source>
        <translation>person 或 model，用于没有 rater_kind 的行</translation>
    </message>
    <message>
        <source>Write the labels as CSV</source>
        <translation>将标注写成 CSV</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>要写入的文件</translation>
    </message>
    <message>
        <source>Show how far raters and judges agree</source>
        <translation>显示标注者和评审模型的一致程度</translation>
    </message>
    <message>
        <source>MODEL</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>SIZE</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>suits this computer</source>
        <translation>适合本机</translation>
    </message>
    <message>
        <source>downloaded</source>
        <translation>已下载</translation>
    </message>
    <message>
        <source>List the suggested models</source>
        <translation>列出推荐的模型</translation>
    </message>
    <message>
        <source>Install llama.cpp and a model, and print an experiment file that uses them</source>
        <translation>安装 llama.cpp 和模型，并输出使用它们的实验文件</translation>
    </message>
    <message>
        <source>A GGUF file, or OWNER/REPO/FILE on Hugging Face; by default the one that suits this computer</source>
        <translation>GGUF 文件，或 Hugging Face 上的 OWNER/REPO/FILE；默认为适合本机的模型</translation>
    </message>
    <message>
        <source>Remove a downloaded model</source>
        <translation>移除已下载的模型</translation>
    </message>
    <message>
        <source>Import and list tasks</source>
        <translation>导入和列出任务</translation>
    </message>
    <message>
        <source>Draft and review first messages</source>
        <translation>起草和审阅首条消息</translation>
    </message>
    <message>
        <source>Write and edit the tasks&apos; fact ledgers</source>
        <translation>编写和编辑任务的事实清单</translation>
    </message>
    <message>
        <source>Be the user of episodes that wait for a person</source>
        <translation>在等待真人回复的回合中担任用户</translation>
    </message>
    <message>
        <source>List and try saved endpoints</source>
        <translation>列出和检查已保存的端点</translation>
    </message>
    <message>
        <source>Run a model on this computer</source>
        <translation>在本机上运行模型</translation>
    </message>
    <message>
        <source>Keep API keys in the system keychain</source>
        <translation>将 API 密钥保存在系统钥匙串中</translation>
    </message>
    <message>
        <source>Check judges against people</source>
        <translation>对照真人检验评审模型</translation>
    </message>
    <message>
        <source>Regenerate saved figures and tables</source>
        <translation>重新生成已保存的图和表</translation>
    </message>
    <message>
        <source>Dialogue Workbench from the command line.</source>
        <translation>Dialogue Workbench 的命令行版本。</translation>
    </message>
    <message>
        <source>The workspace file; by default, the window&apos;s</source>
        <translation>工作区文件；默认为窗口所用的工作区</translation>
    </message>
    <message>
        <source>Print one JSON document</source>
        <translation>输出一个 JSON 文档</translation>
    </message>
    <message>
        <source>Print a script that completes dwb&apos;s commands</source>
        <translation>输出用于补全 dwb 命令的脚本</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>MESSAGE</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>FLAGS</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>The patch or the tests depend on: %1</source>
        <translation>补丁或测试依赖于：%1</translation>
    </message>
    <message>
        <source>Have a model draft first messages for the tasks that lack one</source>
        <translation>让模型为缺少首条消息的任务起草</translation>
    </message>
    <message>
        <source>Draft for this task, whatever it has</source>
        <translation>为此任务起草，无论是否已有</translation>
    </message>
    <message>
        <source>Also where an unreviewed message came with the suite</source>
        <translation>也包括任务集自带消息但未经审阅的任务</translation>
    </message>
    <message>
        <source>Show the review queue, with what each message gives away</source>
        <translation>显示审阅队列，以及每条消息泄露的内容</translation>
    </message>
    <message>
        <source>Accept one message, as it is or edited</source>
        <translation>接受一条消息，可保持原样或加以编辑</translation>
    </message>
    <message>
        <source>The edited message</source>
        <translation>编辑后的消息</translation>
    </message>
    <message>
        <source>Make a new version of the suite with the accepted messages</source>
        <translation>用已接受的消息生成任务集的新版本</translation>
    </message>
    <message>
        <source>Make a suite of this name, and leave the other as it is</source>
        <translation>以此名称新建任务集，原任务集保持不变</translation>
    </message>
    <message>
        <source>Also take unreviewed drafts that have no flag</source>
        <translation>也采用未经审阅且没有标记的草稿</translation>
    </message>
    <message>
        <source>A TOML file, of which only [judge] and the endpoints are read</source>
        <translation>TOML 文件，只读取其中的 [judge] 和端点</translation>
    </message>
    <message>
        <source>An endpoint of that file in place of its judge, or without a file a saved one</source>
        <translation>该文件中用来代替其评审模型的端点；没有文件时则为已保存的端点</translation>
    </message>
    <message>
        <source>Name the model: --with FILE, or --model and a saved endpoint.</source>
        <translation>请指定模型：--with FILE，或 --model 加已保存的端点。</translation>
    </message>
    <message>
        <source>%1 has no [judge]. Add one with a model, or name an endpoint with --model.</source>
        <translation>%1 中没有 [judge]。请添加并指定模型，或用 --model 指定端点。</translation>
    </message>
    <message>
        <source>The total_usd in %1 is not read here. --total-usd sets the budget.</source>
        <translation>此处不读取 %1 中的 total_usd。预算由 --total-usd 设置。</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>%1 table</source>
        <translation>%1 表</translation>
    </message>
    <message>
        <source>%1 figure</source>
        <translation>%1 图</translation>
    </message>
    <message>
        <source>macros</source>
        <translation>宏</translation>
    </message>
    <message>
        <source>In %1:</source>
        <translation>在 %1 中：</translation>
    </message>
    <message>
        <source>By default, the one last written to</source>
        <translation>默认为上次写入的文件夹</translation>
    </message>
    <message>
        <source>List the saved figures and tables, and mark the stale ones</source>
        <translation>列出已保存的图和表，并标出过时的</translation>
    </message>
    <message>
        <source>Exit with 1 unless all are up to date</source>
        <translation>若非全部为最新，则以状态码 1 退出</translation>
    </message>
    <message>
        <source>Write them all into a folder, with captions and macros</source>
        <translation>将其全部写入文件夹，附带图注和宏</translation>
    </message>
    <message>
        <source>Also replace files that something else wrote or edited</source>
        <translation>也替换由其他程序写入或被编辑过的文件</translation>
    </message>
    <message>
        <source>Forget a saved figure or table; its files stay</source>
        <translation>移除已保存的图或表；其文件保留</translation>
    </message>
    <message>
        <source>As dwb paper list shows it</source>
        <translation>与 dwb paper list 显示的一致</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n 个错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of %n episode(s) still to be scored.</source>
        <translation>
            <numerusform>%1：%n 个回合中还有 %2 个待评分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of %n episode(s) still to be graded.</source>
        <translation>
            <numerusform>%1：%n 个回合中还有 %2 个待评测。</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy the prompts beside the workspace for editing, and print where</source>
        <translation>将提示词复制到工作区旁以供编辑，并输出其位置</translation>
    </message>
    <message>
        <source>The program that is running &quot;%1&quot; will try them again.</source>
        <translation>正在运行“%1”的程序会重试它们。</translation>
    </message>
    <message>
        <source>If another program is running it, wait until that has stopped</source>
        <translation>如果另一个程序正在运行它，则等到该程序停止</translation>
    </message>
    <message>
        <source>On a cluster: submit or catch up, and do not wait</source>
        <translation>在集群上：提交或同步进度，不等待</translation>
    </message>
    <message>
        <source>Add the file&apos;s further tasks, repeats and runs to the experiment of that name</source>
        <translation>将文件中新增的任务、重复和运行加入同名实验</translation>
    </message>
    <message>
        <source>Only grade the patches that await a verdict</source>
        <translation>只评测等待判定的补丁</translation>
    </message>
    <message>
        <source>Only score the dialogues that await their judge</source>
        <translation>只为等待评审的对话评分</translation>
    </message>
    <message>
        <source>Leave out those that met an infrastructure error</source>
        <translation>略过遇到基础设施错误的回合</translation>
    </message>
    <message>
        <source>Use the suite&apos;s tests as they are now</source>
        <translation>使用任务集当前的测试</translation>
    </message>
    <message>
        <source>Run an experiment</source>
        <translation>运行实验</translation>
    </message>
    <message>
        <source>Run an experiment&apos;s episodes that have no verdict or no scores yet</source>
        <translation>运行实验中尚无判定或尚无分数的回合</translation>
    </message>
    <message>
        <source>Run only the episodes that met an infrastructure error</source>
        <translation>只运行遇到基础设施错误的回合</translation>
    </message>
    <message>
        <source>Test every patch again, without calling a model</source>
        <translation>重新测试所有补丁，不调用模型</translation>
    </message>
    <message>
        <source>Test an imported run&apos;s patches</source>
        <translation>测试导入的运行中的补丁</translation>
    </message>
    <message>
        <source>The suite that has their tasks</source>
        <translation>包含其任务的任务集</translation>
    </message>
    <message>
        <source>Also those that have a verdict</source>
        <translation>也包括已有判定的补丁</translation>
    </message>
    <message>
        <source>Episodes at once</source>
        <translation>并发回合数</translation>
    </message>
    <message>
        <source>ERRORS</source>
        <translation>错误数</translation>
    </message>
    <message>
        <source>Names of runs or experiments; by default all</source>
        <translation>运行或实验的名称；默认为全部</translation>
    </message>
    <message>
        <source>Names of runs or experiments</source>
        <translation>运行或实验的名称</translation>
    </message>
    <message>
        <source>List the runs with their resolve rates</source>
        <translation>列出运行及其解决率</translation>
    </message>
    <message>
        <source>A budget belongs to one experiment, and these runs are of several. Score them one by one.</source>
        <translation>预算只属于一个实验，而这些运行分属多个实验。请逐个评分。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not started.</source>
        <translation>“%1”未启动。</translation>
    </message>
    <message>
        <source>JUDGE</source>
        <translation>评审模型</translation>
    </message>
    <message>
        <source>RUNS SCORED</source>
        <translation>已评分的运行</translation>
    </message>
    <message>
        <source>COUNTS FOR</source>
        <translation>生效于</translation>
    </message>
    <message>
        <source>Ask again where a score is missing</source>
        <translation>对缺失的分数重新请求评分</translation>
    </message>
    <message>
        <source>Have a judge score runs&apos; dialogues and audit their simulated user</source>
        <translation>让评审模型为运行的对话评分，并审核其模拟用户</translation>
    </message>
    <message>
        <source>List the versions of the judge, and the runs that each has scored</source>
        <translation>列出评审模型的版本，以及各版本评过分的运行</translation>
    </message>
    <message>
        <source>Make an earlier version&apos;s scores count, without calling it</source>
        <translation>改用较早版本的分数，不调用该版本</translation>
    </message>
    <message>
        <source>Its name, or none for the scores in an imported file</source>
        <translation>其名称，或用 none 表示导入文件中的分数</translation>
    </message>
    <message>
        <source>Show runs&apos; naturalness, coherence and dropped questions</source>
        <translation>显示运行的自然度、连贯性和被放弃的问题</translation>
    </message>
    <message>
        <source>Show how well runs&apos; simulated users kept to their part</source>
        <translation>显示运行中的模拟用户在多大程度上遵守了自己的角色</translation>
    </message>
    <message>
        <source>Give a text to search for, or --tag.</source>
        <translation>请提供要搜索的文本或 --tag。</translation>
    </message>
    <message>
        <source>Find the episodes whose dialogue, commands, patch or notes hold a text</source>
        <translation>查找对话、命令、补丁或笔记中含有某段文本的回合</translation>
    </message>
    <message>
        <source>Literal, in any letter case</source>
        <translation>按字面匹配，不区分大小写</translation>
    </message>
    <message>
        <source>Only in this run</source>
        <translation>仅在此运行中</translation>
    </message>
    <message>
        <source>Only episodes with this tag</source>
        <translation>仅限带此标签的回合</translation>
    </message>
    <message>
        <source>Also scan the tools&apos; output, which is slower</source>
        <translation>同时扫描工具的输出，速度较慢</translation>
    </message>
    <message>
        <source>%1 takes NAME=VALUE, and got &quot;%2&quot;.</source>
        <translation>%1 应为 NAME=VALUE，实际为“%2”。</translation>
    </message>
    <message>
        <source>%1: no task has &quot;%2&quot;. There are: %3.</source>
        <translation>%1：没有任务为“%2”。现有：%3。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Pool the runs by model, scaffold or condition</source>
        <translation>按 model、scaffold 或 condition 合并运行</translation>
    </message>
    <message>
        <source>Only tasks of this difficulty</source>
        <translation>仅限此难度的任务</translation>
    </message>
    <message>
        <source>Only tasks of this repository</source>
        <translation>仅限此仓库的任务</translation>
    </message>
    <message>
        <source>Only tasks on which some episode has this tag</source>
        <translation>仅限有回合带此标签的任务</translation>
    </message>
    <message>
        <source>Count episodes that ended without a verdict as unresolved</source>
        <translation>将结束时没有判定的回合计为未解决</translation>
    </message>
    <message>
        <source>Add the published results, where they fit</source>
        <translation>在适用之处加入已发表的结果</translation>
    </message>
    <message>
        <source>RUN=OTHER: the full-issue run to set a dialogue run against</source>
        <translation>RUN=OTHER：用作 dialogue 运行对照的 full-issue 运行</translation>
    </message>
    <message>
        <source>RUN=OTHER: its first-message-only run</source>
        <translation>RUN=OTHER：其对应的 first-message-only 运行</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given a baseline, but is not among the chosen runs.</source>
        <translation>为“%1”指定了基线，但它不在所选运行之中。</translation>
    </message>
    <message>
        <source>--colour takes a colour such as #0072b2, and got &quot;%1&quot;.</source>
        <translation>--colour 应为 #0072b2 这样的颜色，实际为“%1”。</translation>
    </message>
    <message>
        <source>%1 must be one of: %2.</source>
        <translation>%1 必须是以下之一：%2。</translation>
    </message>
    <message>
        <source>The submission&apos;s folder</source>
        <translation>此次提交的文件夹</translation>
    </message>
    <message>
        <source>The shard&apos;s number</source>
        <translation>分片的编号</translation>
    </message>
    <message>
        <source>--turns is only for --out.</source>
        <translation>--turns 只能与 --out 一起使用。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>This episode has not started.</source>
        <translation>此回合尚未开始。</translation>
    </message>
    <message numerus="yes">
        <source>The agent wrote %n message(s), so none is number %1.</source>
        <translation>
            <numerusform>智能体共写了 %n 条消息，没有第 %1 条。</numerusform>
        </translation>
    </message>
    <message>
        <source>Give --text or --tag, or --replace with the key of one of the episode&apos;s notes.</source>
        <translation>请提供 --text 或 --tag，或用 --replace 指定该回合某条笔记的键。</translation>
    </message>
    <message>
        <source>Print or export an episode&apos;s dialogue, scores, patch and verdict</source>
        <translation>输出或导出回合的对话、分数、补丁和判定</translation>
    </message>
    <message>
        <source>Write it to a .md, .html or .tex file</source>
        <translation>写入 .md、.html 或 .tex 文件</translation>
    </message>
    <message>
        <source>Only these messages, such as 0,2-3</source>
        <translation>仅限这些消息，如 0,2-3</translation>
    </message>
    <message>
        <source>Put your notes into that file too</source>
        <translation>将您的笔记一并写入该文件</translation>
    </message>
    <message>
        <source>Print only what the agent&apos;s model was sent at this step</source>
        <translation>只输出在这一步发送给智能体模型的内容</translation>
    </message>
    <message>
        <source>Put a note or tags on an episode</source>
        <translation>为回合添加笔记或标签</translation>
    </message>
    <message>
        <source>The note</source>
        <translation>笔记内容</translation>
    </message>
    <message>
        <source>A tag</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>On this turn, from 1</source>
        <translation>添加到第几轮，从 1 起</translation>
    </message>
    <message>
        <source>The key of the note to replace. With no text or tag, it is deleted.</source>
        <translation>要替换的笔记的键。若未提供文本或标签，则删除该笔记。</translation>
    </message>
    <message>
        <source>The agent starts with: %1</source>
        <translation>智能体起初得到：%1</translation>
    </message>
    <message>
        <source>(no first message)</source>
        <translation>（无首条消息）</translation>
    </message>
    <message>
        <source>Only the simulated user knows: %1</source>
        <translation>只有模拟用户知道：%1</translation>
    </message>
    <message>
        <source>Its persona: %1</source>
        <translation>其人设：%1</translation>
    </message>
    <message>
        <source>Nothing was stored. This would be the result: %1</source>
        <translation>未保存任何内容。若执行，结果将是：%1</translation>
    </message>
    <message>
        <source>Show what the agent and the simulated user would see, and store nothing</source>
        <translation>显示智能体和模拟用户将看到的内容，不作保存</translation>
    </message>
    <message>
        <source>The data set&apos;s split; by default test</source>
        <translation>数据集的划分；默认为 test</translation>
    </message>
    <message>
        <source>The data set&apos;s config</source>
        <translation>数据集的配置</translation>
    </message>
    <message>
        <source>The data set&apos;s branch, tag or commit; by default main</source>
        <translation>数据集的分支、标签或提交；默认为 main</translation>
    </message>
    <message>
        <source>Give a suite&apos;s tasks the first messages and personas of another file</source>
        <translation>将另一文件中的首条消息和人设附加到任务集的任务上</translation>
    </message>
    <message>
        <source>Make a task of a fix in your own repository, by running its tests</source>
        <translation>通过运行测试，将您自己仓库中的一次修复制成任务</translation>
    </message>
    <message>
        <source>The git repository: a path or a URL</source>
        <translation>git 仓库：路径或 URL</translation>
    </message>
    <message>
        <source>The commit that has the fix and its tests</source>
        <translation>包含修复及其测试的提交</translation>
    </message>
    <message>
        <source>A file with the issue&apos;s text</source>
        <translation>含有问题单文本的文件</translation>
    </message>
    <message>
        <source>Such as: pytest -rA tests</source>
        <translation>例如：pytest -rA tests</translation>
    </message>
    <message>
        <source>The commit to start from; by default the fix&apos;s parent</source>
        <translation>起始提交；默认为修复提交的父提交</translation>
    </message>
    <message>
        <source>What the agent starts with</source>
        <translation>智能体起初得到的内容</translation>
    </message>
    <message>
        <source>Installs what the tests need</source>
        <translation>用于安装测试所需的依赖</translation>
    </message>
    <message>
        <source>By default pytest or unittest, as the test command says</source>
        <translation>默认根据测试命令选用 pytest 或 unittest</translation>
    </message>
    <message>
        <source>A folder or wildcard for the files that are hidden tests</source>
        <translation>指定隐藏测试文件的文件夹或通配符</translation>
    </message>
    <message>
        <source>The tests need the network</source>
        <translation>测试需要联网</translation>
    </message>
    <message>
        <source>Any label</source>
        <translation>任意文字</translation>
    </message>
    <message>
        <source>A persona&apos;s name, or a description</source>
        <translation>人设的名称，或一段描述</translation>
    </message>
    <message>
        <source>DIFFICULTY</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>FIRST MESSAGE</source>
        <translation>首条消息</translation>
    </message>
    <message>
        <source>SUITE</source>
        <translation>任务集</translation>
    </message>
    <message>
        <source>TASKS</source>
        <translation>任务数</translation>
    </message>
    <message>
        <source>ORIGIN</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>List a suite&apos;s tasks</source>
        <translation>列出任务集的任务</translation>
    </message>
    <message>
        <source>List the suites</source>
        <translation>列出任务集</translation>
    </message>
    <message>
        <source>%1

Nothing was deleted. Add --yes to go ahead.</source>
        <translation>%1

未删除任何内容。加上 --yes 以执行删除。</translation>
    </message>
    <message>
        <source>A run&apos;s or an experiment&apos;s name</source>
        <translation>运行或实验的名称</translation>
    </message>
    <message>
        <source>Rename an experiment or an imported run</source>
        <translation>重命名实验或导入的运行</translation>
    </message>
    <message>
        <source>Keep runs, but leave them out of the window&apos;s lists and of searches</source>
        <translation>保留运行，但不在窗口的列表和搜索中显示</translation>
    </message>
    <message>
        <source>Bring them back</source>
        <translation>恢复它们</translation>
    </message>
    <message>
        <source>Delete an experiment or an imported run for good</source>
        <translation>永久删除实验或导入的运行</translation>
    </message>
    <message>
        <source>Delete; without this it only says what would be lost</source>
        <translation>执行删除；不加此项则只说明将丢失的内容</translation>
    </message>
    <message>
        <source>Show the size of the workspace&apos;s cache</source>
        <translation>显示工作区缓存的大小</translation>
    </message>
    <message>
        <source>First remove what can be made again</source>
        <translation>先移除可以重新生成的内容</translation>
    </message>
    <message>
        <source>%1 has %2 free, and needs %3.</source>
        <translation>%1 的可用空间为 %2，需要 %3。</translation>
    </message>
    <message>
        <source>The font&apos;s size must be from 5 to 12 points.</source>
        <translation>字号必须在 5 到 12 磅之间。</translation>
    </message>
    <message>
        <source>The height must be at most 30 cm.</source>
        <translation>高度不得超过 30 厘米。</translation>
    </message>
    <message>
        <source>The resolution must be from 50 to 1200 dots per inch.</source>
        <translation>分辨率必须在每英寸 50 到 1200 点之间。</translation>
    </message>
    <message>
        <source>There is no size &quot;%1&quot;. The sizes are: %2.</source>
        <translation>没有尺寸“%1”。可用尺寸：%2。</translation>
    </message>
    <message>
        <source>Cannot lock %1: %2</source>
        <translation>无法锁定 %1：%2</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>%1, line %2: this is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>%1，第 %2 行：不是 UTF-8 文本。请将文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>lower</source>
        <comment>letter case</comment>
        <extracomment>Not shown. &quot;keep&quot; for a language whose nouns keep their capital within a sentence, otherwise &quot;lower&quot;.</extracomment>
        <translation>lower</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>The font &quot;%1&quot; is not installed, so another stands in.</source>
        <translation>未安装字体“%1”，已用其他字体代替。</translation>
    </message>
    <message>
        <source>Text under 7 pt is hard to read in print.</source>
        <translation>小于 7 磅的文字印刷后难以阅读。</translation>
    </message>
    <message>
        <source>At %1 cm it is too high for most pages. Choose a wider size, fewer runs or shorter labels.</source>
        <translation>高度为 %1 厘米，对大多数页面而言过高。请选择更宽的尺寸、更少的运行或更短的标签文字。</translation>
    </message>
    <message>
        <source>It needs a height of %1 cm, and got that.</source>
        <translation>它需要 %1 厘米的高度，已采用该高度。</translation>
    </message>
    <message>
        <source>No installed font has all the characters of &quot;%1&quot;.</source>
        <translation>没有一种已安装的字体包含“%1”的全部字符。</translation>
    </message>
    <message>
        <source>The figure is too large to draw. Choose a lower resolution.</source>
        <translation>图过大，无法绘制。请选择较低的分辨率。</translation>
    </message>
    <message>
        <source>Cannot compress: %1</source>
        <translation>无法压缩：%1</translation>
    </message>
    <message>
        <source>Compressed data is damaged.</source>
        <translation>压缩数据已损坏。</translation>
    </message>
    <message>
        <source>It names no file, so it is no unified diff.</source>
        <translation>其中没有文件名，因此不是统一格式的 diff。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>this changed line is in no hunk, or beyond the length that its hunk&apos;s header gives.</source>
        <translation>此改动行不属于任何差异块，或超出了差异块头部给出的长度。</translation>
    </message>
    <message>
        <source>this hunk belongs to no file.</source>
        <translation>此差异块不属于任何文件。</translation>
    </message>
    <message>
        <source>this hunk&apos;s header lacks its line numbers.</source>
        <translation>此差异块的头部缺少行号。</translation>
    </message>
    <message>
        <source>the hunk that ends here has fewer lines than its header says.</source>
        <translation>在此结束的差异块，其行数少于头部所述。</translation>
    </message>
    <message>
        <source>The figure did not arrive whole. Are dwb and dialogue-workbench of one version?</source>
        <translation>未能完整收到该图。dwb 和 dialogue-workbench 的版本是否一致？</translation>
    </message>
    <message>
        <source>works only with api = &quot;ollama&quot; or &quot;local&quot;.</source>
        <translation>仅适用于 api = &quot;ollama&quot; 或 &quot;local&quot;。</translation>
    </message>
    <message>
        <source>is not used with api = &quot;local&quot;.</source>
        <translation>在 api = &quot;local&quot; 时不使用。</translation>
    </message>
    <message>
        <source>must be an address such as &quot;http://127.0.0.1:8080/v1&quot;.</source>
        <translation>必须是地址，如 &quot;http://127.0.0.1:8080/v1&quot;。</translation>
    </message>
    <message>
        <source>must not hold a user name or password. Use api_key_env.</source>
        <translation>不得包含用户名或密码。请使用 api_key_env。</translation>
    </message>
    <message>
        <source>must be the name of an environment variable, not the key itself.</source>
        <translation>必须是环境变量的名称，而非密钥本身。</translation>
    </message>
    <message>
        <source>The workspace holds an event of the unknown kind &quot;%1&quot;.</source>
        <translation>工作区含有未知类型“%1”的事件。</translation>
    </message>
    <message>
        <source>line %1: this is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>第 %1 行：不是 UTF-8 文本。请将文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>It unpacks to more than %1 times its size, which is the limit.</source>
        <translation>解压后超过原大小的 %1 倍，超出上限。</translation>
    </message>
    <message>
        <source>It is larger than %1 MiB, which is the limit.</source>
        <translation>大小超过 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>line %1: this row is larger than the limit of %2 MiB and %3 cells.</source>
        <translation>第 %1 行：此行超过 %2 MiB 和 %3 个单元格的上限。</translation>
    </message>
    <message>
        <source>line %1: a quotation mark in this row is not closed, or not doubled.</source>
        <translation>第 %1 行：此行中有引号未闭合，或未写成两个连续的引号。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>There are two columns &quot;%1&quot;.</source>
        <translation>有两列都名为“%1”。</translation>
    </message>
    <message>
        <source>This is a second header, with other columns than the first.</source>
        <translation>这是第二个表头，其列与第一个不同。</translation>
    </message>
    <message>
        <source>This row has one cell, and the header has %1.</source>
        <translation>此行只有一个单元格，而表头有 %1 个。</translation>
    </message>
    <message>
        <source>This row has %1 cells, and the header has %2. Is a value with &quot;%3&quot; in it missing its quotation marks?</source>
        <translation>此行有 %1 个单元格，而表头有 %2 个。是否有含“%3”的值漏加了引号？</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; may be a decimal or thousands. Write numbers without grouping, and with one kind of decimal mark.</source>
        <translation>%1：“%2”可能是小数，也可能含千位分隔符。数字请勿分组，并只用一种小数点。</translation>
    </message>
    <message>
        <source>A row must be a JSON object.</source>
        <translation>每行必须是一个 JSON 对象。</translation>
    </message>
    <message>
        <source>%1 must be text in quotes.</source>
        <translation>%1 必须是带引号的文本。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is neither true nor false.</source>
        <translation>%1：“%2”既不是 true，也不是 false。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a number from 0 to a billion.</source>
        <translation>%1：“%2”不是 0 到十亿之间的数字。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a whole number.</source>
        <translation>%1：“%2”不是整数。</translation>
    </message>
    <message>
        <source>line %1: this JSON value is larger than %2 MiB, which is the limit.</source>
        <translation>第 %1 行：此 JSON 值超过 %2 MiB 的上限。</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>第 %1 条记录</translation>
    </message>
    <message>
        <source>line %1, column %2: not valid JSON. %3</source>
        <translation>第 %1 行，第 %2 列：不是有效的 JSON。%3</translation>
    </message>
    <message>
        <source>A comma or the end of the list is missing, or something follows the list.</source>
        <translation>缺少逗号或列表结尾，或列表之后还有其他内容。</translation>
    </message>
    <message>
        <source>The list is cut off.</source>
        <translation>列表被截断。</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>没有此文件。</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>无法读取：%1。</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>The compressed file is cut off. What comes before the cut was read.</source>
        <translation>压缩文件被截断。已读取截断处之前的内容。</translation>
    </message>
    <message>
        <source>line %1: the last line is cut off inside quotes that open on line %2. All from there on was left out.</source>
        <translation>第 %1 行：最后一行在引号内被截断，该引号始于第 %2 行。从那里起的内容均已略去。</translation>
    </message>
    <message>
        <source>line %1: the last line is cut off, and was left out.</source>
        <translation>第 %1 行：最后一行被截断，已略去。</translation>
    </message>
    <message>
        <source>must be true or false, or a list of those.</source>
        <translation>必须是 true 或 false，或由它们组成的列表。</translation>
    </message>
    <message>
        <source>must be a share from 0 to 1 or &quot;none&quot;, or a list of those.</source>
        <translation>必须是 0 到 1 的比例或 &quot;none&quot;，或由它们组成的列表。</translation>
    </message>
    <message>
        <source>must be a whole number from %1 up or &quot;none&quot;, or a list of those.</source>
        <translation>必须是不小于 %1 的整数或 &quot;none&quot;，或由它们组成的列表。</translation>
    </message>
    <message>
        <source>must be a list of texts, such as [&quot;a&quot;, &quot;b&quot;].</source>
        <translation>必须是文本列表，如 [&quot;a&quot;, &quot;b&quot;]。</translation>
    </message>
    <message>
        <source>must be absolute paths.</source>
        <translation>必须是绝对路径。</translation>
    </message>
    <message>
        <source>has a key that cannot name a variable.</source>
        <translation>含有不能用作变量名的键。</translation>
    </message>
    <message>
        <source>must have paths within the agent&apos;s home, such as &quot;.config/agent.json&quot;.</source>
        <translation>中的路径必须位于智能体的主目录内，如 &quot;.config/agent.json&quot;。</translation>
    </message>
    <message>
        <source>must list at least one value, and none twice.</source>
        <translation>必须至少列出一个值，且不得重复。</translation>
    </message>
    <message>
        <source>It is nested too deeply, or has too many values. The limits are %1 and %2.</source>
        <translation>嵌套过深或值过多。上限分别为 %1 和 %2。</translation>
    </message>
    <message>
        <source>%1 is missing or empty.</source>
        <translation>%1 缺失或为空。</translation>
    </message>
    <message>
        <source>rater_kind must say who labelled: person or model.</source>
        <translation>rater_kind 必须说明由谁标注：person 或 model。</translation>
    </message>
    <message>
        <source>rater_kind is %1 here, and was given as %2.</source>
        <translation>此处的 rater_kind 为 %1，而指定的是 %2。</translation>
    </message>
    <message>
        <source>%1 must be 1, 2 or 3, and is %2.</source>
        <translation>%1 必须是 1、2 或 3，实际为 %2。</translation>
    </message>
    <message>
        <source>%1 is about one reply, so reply must give its number, from 1.</source>
        <translation>%1 针对单条回复，因此 reply 必须给出其编号，从 1 起。</translation>
    </message>
    <message>
        <source>%1 is no table with the column instance_id.</source>
        <translation>%1 不是含有 instance_id 列的表。</translation>
    </message>
    <message>
        <source>%1 has no value in any of these columns: %2.</source>
        <translation>%1 在以下各列中均没有值：%2。</translation>
    </message>
    <message>
        <source>These columns were not read: %1.</source>
        <translation>以下列未读取：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) had no label.</source>
        <translation>
            <numerusform>%n 行没有标注。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 为空。</translation>
    </message>
    <message>
        <source>%1 lacks {{issue}}, so the simulated user would know nothing.</source>
        <translation>%1 缺少 {{issue}}，模拟用户将一无所知。</translation>
    </message>
    <message>
        <source>%1 lacks %2, so the model would have nothing to work on.</source>
        <translation>%1 缺少 %2，模型将没有可处理的内容。</translation>
    </message>
    <message>
        <source>%1 must be a list of tools.</source>
        <translation>%1 必须是工具列表。</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2</source>
        <translation>无法移除 %1：%2</translation>
    </message>
    <message>
        <source>%1 goes on in %2, which is missing.</source>
        <translation>%1 的后续内容在 %2 中，但该文件缺失。</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>已略去：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) of the leaderboard had no results for single tasks, and so no run.</source>
        <translation>
            <numerusform>排行榜中有 %n 行没有单个任务的结果，因此未生成运行。</numerusform>
        </translation>
    </message>
    <message>
        <source>The last event was left out. %1</source>
        <translation>已略去最后一个事件。%1</translation>
    </message>
    <message>
        <source>messages must be a list of objects with a role and a content.</source>
        <translation>messages 必须是由含 role 和 content 的对象组成的列表。</translation>
    </message>
    <message>
        <source>messages: the role &quot;%1&quot; is neither user nor assistant.</source>
        <translation>messages：角色“%1”既不是 user，也不是 assistant。</translation>
    </message>
    <message>
        <source>%1: %2 is not on the scale from 1 to 3.</source>
        <translation>%1：%2 不在 1 到 3 的量表范围内。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks like a row of totals, which would count as an episode. Remove it.</source>
        <translation>“%1”像是合计行，会被算作一个回合。请将其移除。</translation>
    </message>
    <message>
        <source>Looking through %1</source>
        <translation>正在浏览 %1</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>无法读取文件夹 %1。</translation>
    </message>
    <message>
        <source>This is in no format of runs that is known here. Plain results need a column instance_id.</source>
        <translation>这不是任何已知的运行格式。普通结果文件需要有 instance_id 列。</translation>
    </message>
    <message>
        <source>This file holds tasks, not runs. Import it as tasks.</source>
        <translation>此文件包含的是任务，而非运行。请作为任务导入。</translation>
    </message>
    <message>
        <source>It holds no episodes.</source>
        <translation>其中没有回合。</translation>
    </message>
    <message>
        <source>There is no file or folder %1.</source>
        <translation>没有文件或文件夹 %1。</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>%1 is listed as both resolved and unresolved.</source>
        <translation>%1 同时被列为已解决和未解决。</translation>
    </message>
    <message>
        <source>It has resolved_ids but no unresolved_ids, so its rate would be wrong.</source>
        <translation>它有 resolved_ids，却没有 unresolved_ids，解决率会有误。</translation>
    </message>
    <message>
        <source>This is not a report like the file&apos;s first.</source>
        <translation>这与文件中的第一份报告不是同类报告。</translation>
    </message>
    <message>
        <source>%1/patch.diff is not UTF-8 text, and was left out.</source>
        <translation>%1/patch.diff 不是 UTF-8 文本，已略去。</translation>
    </message>
    <message>
        <source>must be a name that ssh knows, such as &quot;me@login.example.org&quot;. A port or a jump host belongs in ~/.ssh/config.</source>
        <translation>必须是 ssh 能识别的名称，如 &quot;me@login.example.org&quot;。端口或跳板机应写在 ~/.ssh/config 中。</translation>
    </message>
    <message>
        <source>must be an absolute path, or one below the home folder, written without &quot;~&quot;.</source>
        <translation>必须是绝对路径，或主目录下的路径（不写“~”）。</translation>
    </message>
    <message>
        <source>must be an absolute path.</source>
        <translation>必须是绝对路径。</translation>
    </message>
    <message>
        <source>must be a name without spaces.</source>
        <translation>必须是不含空格的名称。</translation>
    </message>
    <message>
        <source>must be written as Slurm has it, such as &quot;4:00:00&quot; or &quot;2-00:00:00&quot;.</source>
        <translation>必须按 Slurm 的格式书写，如 &quot;4:00:00&quot; 或 &quot;2-00:00:00&quot;。</translation>
    </message>
    <message>
        <source>%1 is neither Parquet nor JSON, nor CSV with a column instance_id.</source>
        <translation>%1 既不是 Parquet 或 JSON，也不是含 instance_id 列的 CSV。</translation>
    </message>
    <message>
        <source>%1: a task must be a JSON object.</source>
        <translation>%1：任务必须是 JSON 对象。</translation>
    </message>
    <message>
        <source>%1 holds no tasks.</source>
        <translation>%1 中没有任务。</translation>
    </message>
    <message>
        <source>%1 must be a list of test names, or JSON text that holds one.</source>
        <translation>%1 必须是测试名称的列表，或含有此类列表的 JSON 文本。</translation>
    </message>
    <message>
        <source>repo_files must map paths to their text.</source>
        <translation>repo_files 必须将路径映射到其文本。</translation>
    </message>
    <message>
        <source>repo_files: &quot;%1&quot; must be a text file inside the repository.</source>
        <translation>repo_files：“%1”必须是仓库内的文本文件。</translation>
    </message>
    <message>
        <source>test_network must be true or false.</source>
        <translation>test_network 必须是 true 或 false。</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>is required.</source>
        <translation>为必填项。</translation>
    </message>
    <message>
        <source>must not be empty.</source>
        <translation>不得为空。</translation>
    </message>
    <message>
        <source>must be text in quotes.</source>
        <translation>必须是带引号的文本。</translation>
    </message>
    <message>
        <source>lists &quot;%1&quot; twice.</source>
        <translation>重复列出了“%1”。</translation>
    </message>
    <message>
        <source>must be true or false.</source>
        <translation>必须是 true 或 false。</translation>
    </message>
    <message>
        <source>must be a whole number.</source>
        <translation>必须是整数。</translation>
    </message>
    <message>
        <source>must be from %1 to %2.</source>
        <translation>必须在 %1 到 %2 之间。</translation>
    </message>
    <message>
        <source>must be a number, %1 or more.</source>
        <translation>必须是不小于 %1 的数字。</translation>
    </message>
    <message>
        <source>must be a table.</source>
        <translation>必须是表。</translation>
    </message>
    <message>
        <source>is not a known key. Did you mean &quot;%1&quot;?</source>
        <translation>不是已知的键。您是指“%1”吗？</translation>
    </message>
    <message>
        <source>names &quot;%1&quot;, but there is no [endpoints.%1] table.</source>
        <translation>指定了“%1”，但没有 [endpoints.%1] 表。</translation>
    </message>
    <message>
        <source>cannot be &quot;%1&quot;. Did you mean &quot;%2&quot;? The choices are: %3.</source>
        <translation>不能是“%1”。您是指“%2”吗？可选值：%3。</translation>
    </message>
    <message>
        <source>becomes part of run names, so it cannot hold &quot;/&quot; or begin or end with a space.</source>
        <translation>会成为运行名称的一部分，因此不能包含“/”，也不能以空格开头或结尾。</translation>
    </message>
    <message>
        <source>line %1: not valid TOML. %2</source>
        <translation>第 %1 行：不是有效的 TOML。%2</translation>
    </message>
    <message>
        <source>even without a patch</source>
        <translation>即使不应用补丁</translation>
    </message>
    <message>
        <source>even with the gold patch</source>
        <translation>即使应用标准补丁</translation>
    </message>
    <message>
        <source>The tests time out %1.</source>
        <translation>%1，测试也会超时。</translation>
    </message>
    <message>
        <source>The required tests give no usable results %1. The task&apos;s setup_command, test_command, log_parser or test names are wrong. Import the mended task, and regrade with the current suite.</source>
        <translation>%1，必需的测试也未给出可用的结果。任务的 setup_command、test_command、log_parser 或测试名称有误。请导入修正后的任务，并用当前任务集重新评测。</translation>
    </message>
    <message>
        <source>The patch is larger than 32 MiB.</source>
        <translation>补丁大于 32 MiB。</translation>
    </message>
    <message>
        <source>Installing failed, and not because of this patch.</source>
        <translation>安装失败，且与此补丁无关。</translation>
    </message>
    <message>
        <source>Cannot apply the patch. %1</source>
        <translation>无法应用补丁。%1</translation>
    </message>
    <message>
        <source>The task&apos;s test_patch does not apply to its base_commit. %1</source>
        <translation>任务的 test_patch 无法应用到其 base_commit。%1</translation>
    </message>
    <message>
        <source>log_parser cannot be &quot;%1&quot;. The choices are: %2.</source>
        <translation>log_parser 不能是“%1”。可选值：%2。</translation>
    </message>
    <message>
        <source>%1 is missing. Only the repositories of SWE-bench Verified can do without it.</source>
        <translation>缺少 %1。只有 SWE-bench Verified 的仓库可以省略它。</translation>
    </message>
    <message>
        <source>Asking %1</source>
        <translation>正在查询 %1</translation>
    </message>
    <message>
        <source>%1 does not answer as the Hub does.</source>
        <translation>%1 的响应与 Hub 的不符。</translation>
    </message>
    <message>
        <source>The Hub&apos;s cache on this machine does not have it.</source>
        <translation>本机的 Hub 缓存中没有它。</translation>
    </message>
    <message>
        <source>The Hub&apos;s cache on this machine has only part of it.</source>
        <translation>本机的 Hub 缓存中只有它的一部分。</translation>
    </message>
    <message>
        <source>%1 does not match its checksum.</source>
        <translation>%1 与其校验和不符。</translation>
    </message>
    <message>
        <source>A data set&apos;s name has the form OWNER/NAME, unlike &quot;%1&quot;.</source>
        <translation>数据集名称的形式应为 OWNER/NAME，“%1”不符合。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no branch, tag or commit.</source>
        <translation>“%1”不是分支、标签或提交。</translation>
    </message>
    <message>
        <source>%1, with HF_HUB_OFFLINE set</source>
        <translation>%1（已设置 HF_HUB_OFFLINE）</translation>
    </message>
    <message>
        <source>%1 The copy in the Hub&apos;s cache was used instead.</source>
        <translation>%1 已改用 Hub 缓存中的副本。</translation>
    </message>
    <message>
        <source>The download does not match its checksum, and was deleted.</source>
        <translation>下载的内容与其校验和不符，已删除。</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>正在下载 %1</translation>
    </message>
    <message>
        <source>%1 redirects without end, or to an unsafe address.</source>
        <translation>%1 不断重定向，或重定向到不安全的地址。</translation>
    </message>
    <message>
        <source>Give a token, or set HF_TOKEN.</source>
        <translation>请提供令牌，或设置 HF_TOKEN。</translation>
    </message>
    <message>
        <source>Check that your token may read it.</source>
        <translation>请确认您的令牌有权读取它。</translation>
    </message>
    <message>
        <source>It is gated: accept its terms on its page first. %1</source>
        <translation>访问受限：请先在其页面上接受条款。%1</translation>
    </message>
    <message>
        <source>It has no such branch, tag or commit.</source>
        <translation>它没有此分支、标签或提交。</translation>
    </message>
    <message>
        <source>It has no such file.</source>
        <translation>其中没有这个文件。</translation>
    </message>
    <message>
        <source>It does not exist, or it is private. %1</source>
        <translation>它不存在，或是私有的。%1</translation>
    </message>
    <message>
        <source>%1 answered with HTTP status %2. %3</source>
        <translation>%1 返回了 HTTP 状态码 %2。%3</translation>
    </message>
    <message>
        <source>The connection to %1 failed: %2.</source>
        <translation>连接 %1 失败：%2。</translation>
    </message>
    <message>
        <source>The reply does not end.</source>
        <translation>响应一直没有结束。</translation>
    </message>
    <message>
        <source>The download from %1 stopped short.</source>
        <translation>从 %1 的下载中途停止。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither an absolute path nor of the form OWNER/REPO/FILE.</source>
        <translation>“%1”既不是绝对路径，也不是 OWNER/REPO/FILE 形式。</translation>
    </message>
    <message>
        <source>%1 is not on this computer, and HF_HUB_OFFLINE is set.</source>
        <translation>本机上没有 %1，且已设置 HF_HUB_OFFLINE。</translation>
    </message>
    <message>
        <source>%1 has not been downloaded.</source>
        <translation>%1 尚未下载。</translation>
    </message>
    <message>
        <source>Choose one of its configs: %1.</source>
        <translation>请选择它的一个配置：%1。</translation>
    </message>
    <message>
        <source>It has no Parquet, JSON or CSV files.</source>
        <translation>它没有 Parquet、JSON 或 CSV 文件。</translation>
    </message>
    <message>
        <source>It has no split &quot;%1&quot;. Choose one of: %2.</source>
        <translation>它没有划分“%1”。请从以下选择：%2。</translation>
    </message>
    <message>
        <source>The API key was refused.</source>
        <translation>API 密钥被拒绝。</translation>
    </message>
    <message>
        <source>The server&apos;s context is shared and full. Run fewer episodes at once.</source>
        <translation>服务器的上下文是共享的，且已占满。请减少同时运行的回合数。</translation>
    </message>
    <message>
        <source>Check the model&apos;s name, and the base URL, which usually ends in /v1.</source>
        <translation>请检查模型名称和基础 URL，后者通常以 /v1 结尾。</translation>
    </message>
    <message>
        <source>It redirects to %1. Redirects are not followed, since they would carry the key.</source>
        <translation>它重定向到 %1。重定向会带上密钥，因此不予跟随。</translation>
    </message>
    <message>
        <source>Cannot reach it: %1</source>
        <translation>无法连接：%1</translation>
    </message>
    <message>
        <source>The context ran out in the middle of the reply.</source>
        <translation>回复到一半时上下文已用尽。</translation>
    </message>
    <message numerus="yes">
        <source>tried %n time(s)</source>
        <translation>
            <numerusform>已尝试 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>no key</source>
        <translation>无密钥</translation>
    </message>
    <message>
        <source>key from %1</source>
        <translation>密钥来自 %1</translation>
    </message>
    <message>
        <source>Endpoint &quot;%1&quot; (%2, %3): %4</source>
        <translation>端点“%1”（%2，%3）：%4</translation>
    </message>
    <message>
        <source>It closed the connection without a reply.</source>
        <translation>它未作回复就关闭了连接。</translation>
    </message>
    <message>
        <source>No complete reply within %1 seconds.</source>
        <translation>%1 秒内未收到完整回复。</translation>
    </message>
    <message>
        <source>It lists no models.</source>
        <translation>它未列出任何模型。</translation>
    </message>
    <message>
        <source>This is Ollama, which may have dropped messages to fit its context of %1 tokens, so the reply was not used. Raise OLLAMA_CONTEXT_LENGTH, or use Ollama 0.13 or later with api = &quot;ollama&quot;.</source>
        <translation>这是 Ollama，它可能为适应其 %1 个 token 的上下文而丢弃了消息，因此未采用该回复。请调高 OLLAMA_CONTEXT_LENGTH，或使用 Ollama 0.13 及以上版本并设置 api = &quot;ollama&quot;。</translation>
    </message>
    <message>
        <source>The relay cannot listen at %1: %2</source>
        <translation>中继无法在 %1 监听：%2</translation>
    </message>
    <message>
        <source>The relay takes only JSON by POST at …%1, since its endpoint speaks %2. It was sent %3 %4.</source>
        <translation>中继的端点使用 %2，因此它只接受以 POST 发往 …%1 的 JSON。它收到的是 %3 %4。</translation>
    </message>
    <message>
        <source>This version cannot speak the api &quot;%1&quot;.</source>
        <translation>此版本不支持 api“%1”。</translation>
    </message>
    <message>
        <source>The reply is not JSON: %1</source>
        <translation>回复不是 JSON：%1</translation>
    </message>
    <message>
        <source>The stream broke off before its end.</source>
        <translation>数据流在结束前中断。</translation>
    </message>
    <message>
        <source>The reply holds no message.</source>
        <translation>回复中没有消息。</translation>
    </message>
    <message>
        <source>The budget of $%1 is spent. Raise it (total_usd) to go on.</source>
        <translation>$%1 的预算已用完。请提高预算（total_usd）以继续。</translation>
    </message>
    <message>
        <source>The account has run out. %1</source>
        <translation>账户额度已用尽。%1</translation>
    </message>
    <message numerus="yes">
        <source>The model failed on %n task(s) in a row. The last, %1: %2</source>
        <translation>
            <numerusform>模型连续在 %n 个任务上出错。最后一个是 %1：%2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) in a row met an infrastructure error. The last, %1: %2</source>
        <translation>
            <numerusform>连续 %n 个回合遇到基础设施错误。最后一个是 %1：%2</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a calibration agent, so there is no dialogue.</source>
        <translation>这是校准用的智能体，因此没有对话。</translation>
    </message>
    <message>
        <source>Cannot make a folder for the relay: %1</source>
        <translation>无法为中继创建文件夹：%1</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>已暂停。</translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) had no verdict yet.</source>
        <translation>
            <numerusform>%n 个回合尚无判定。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dialogue(s) could not be scored. The first, %1</source>
        <translation>
            <numerusform>%n 段对话未能评分。第一个是 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) met an infrastructure error and so got no verdict. The first, %1: %2</source>
        <translation>
            <numerusform>%n 个回合遇到基础设施错误，因此没有判定。第一个是 %1：%2</numerusform>
        </translation>
    </message>
    <message>
        <source>Only episodes of the workbench&apos;s own scaffolds can be forked: of others, the state is not on record.</source>
        <translation>只有使用工作台自带框架的回合才能分叉：其他回合的状态没有记录。</translation>
    </message>
    <message>
        <source>The episode that this is a fork of is not in this workspace.</source>
        <translation>此分叉的源回合不在此工作区中。</translation>
    </message>
    <message>
        <source>The episode has no turn %1.</source>
        <translation>该回合没有第 %1 轮。</translation>
    </message>
    <message>
        <source>At turn %1 the tree had files that were too large to keep, so it cannot be restored.</source>
        <translation>第 %1 轮时工作树中有文件过大而未能保留，因此无法还原。</translation>
    </message>
    <message>
        <source>Turn %1 got no reply that could be kept.</source>
        <translation>第 %1 轮没有得到可保留的回复。</translation>
    </message>
    <message>
        <source>At turn %1 there is no user who could answer anew. Write the reply yourself.</source>
        <translation>第 %1 轮没有可重新回答的用户。请自行编写回复。</translation>
    </message>
    <message>
        <source>models: name the endpoints that play the agent. Only gold and empty need none.</source>
        <translation>models：请指定担任智能体的端点。只有 gold 和 empty 不需要。</translation>
    </message>
    <message>
        <source>[user] names no model, so &quot;%1&quot; plays the user too.</source>
        <translation>[user] 未指定模型，因此“%1”也担任用户。</translation>
    </message>
    <message>
        <source>It has no patch for the gold agent to submit.</source>
        <translation>它没有可供 gold 智能体提交的补丁。</translation>
    </message>
    <message>
        <source>It has no first_message, which the %1 condition starts from. Draft one, add one to its row, or use the full-issue condition.</source>
        <translation>它没有 first_message，而 %1 条件需要以此开始。请起草一条、在其所在行中添加一条，或使用 full-issue 条件。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no prices, so its calls do not count towards any cost limit.</source>
        <translation>“%1”未设价格，因此其调用不计入任何费用上限。</translation>
    </message>
    <message>
        <source>agents: there is no &quot;%1&quot;. Did you mean &quot;%2&quot;? The choices are: %3.</source>
        <translation>agents：没有“%1”。您是指“%2”吗？可选值：%3。</translation>
    </message>
    <message>
        <source>A fork has only the task of its parent.</source>
        <translation>分叉只有其源回合的任务。</translation>
    </message>
    <message>
        <source>An episode of your own agent starts over if a pause, a crash or the budget stops it.</source>
        <translation>您自己的智能体的回合若因暂停、崩溃或预算而停止，将从头开始。</translation>
    </message>
    <message>
        <source>filter.%1: no task fits &quot;%2&quot;. Did you mean &quot;%3&quot;?</source>
        <translation>filter.%1：没有任务符合“%2”。您是指“%3”吗？</translation>
    </message>
    <message>
        <source>tasks: the suite &quot;%1&quot; has no task &quot;%2&quot;. Did you mean &quot;%3&quot;?</source>
        <translation>tasks：任务集“%1”中没有任务“%2”。您是指“%3”吗？</translation>
    </message>
    <message>
        <source>filter: no task fits all of it.</source>
        <translation>filter：没有任务符合全部筛选条件。</translation>
    </message>
    <message>
        <source>sample: cannot draw %1 from %2 tasks.</source>
        <translation>sample：无法从 %2 个任务中抽取 %1 个。</translation>
    </message>
    <message>
        <source>user.%1 is for a simulated user, and a person answers here.</source>
        <translation>user.%1 适用于模拟用户，而这里由真人回答。</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: %1</source>
        <translation>无法创建临时文件夹：%1</translation>
    </message>
    <message>
        <source>%1 is installed, but does not work.</source>
        <translation>%1 已安装，但无法正常工作。</translation>
    </message>
    <message>
        <source>Cannot write %1.</source>
        <translation>无法写入 %1。</translation>
    </message>
    <message>
        <source>%1 is not installed.</source>
        <translation>未安装 %1。</translation>
    </message>
    <message>
        <source>Agents run only in a sandbox, and bubblewrap is not installed. Install it with: sudo apt install bubblewrap</source>
        <translation>智能体只在沙箱中运行，但未安装 bubblewrap。安装命令：sudo apt install bubblewrap</translation>
    </message>
    <message>
        <source>Its repo_url, %1, does not exist.</source>
        <translation>其 repo_url（%1）不存在。</translation>
    </message>
    <message>
        <source>Cannot check out the repository.</source>
        <translation>无法检出仓库。</translation>
    </message>
    <message>
        <source>The task&apos;s setup_command failed.</source>
        <translation>任务的 setup_command 执行失败。</translation>
    </message>
    <message>
        <source>Cannot record the starting tree.</source>
        <translation>无法记录初始工作树。</translation>
    </message>
    <message>
        <source>setting up its environment</source>
        <translation>正在准备其环境</translation>
    </message>
    <message>
        <source>Agents run only in a sandbox, and bubblewrap cannot make one here. %1
It needs unprivileged user namespaces. On Ubuntu 24.04 and later, give %2 an AppArmor profile with the &quot;userns&quot; rule. Inside a container, start the container with permission to create namespaces.</source>
        <translation>智能体只在沙箱中运行，但 bubblewrap 无法在这里创建沙箱。%1
它需要非特权用户命名空间。在 Ubuntu 24.04 及以上版本中，请为 %2 添加含 &quot;userns&quot; 规则的 AppArmor 配置文件。若在容器内，请在启动容器时授予创建命名空间的权限。</translation>
    </message>
    <message>
        <source>The sandbox needs git in a system folder. Install it with: sudo apt install git</source>
        <translation>沙箱需要系统文件夹中装有 git。安装命令：sudo apt install git</translation>
    </message>
    <message>
        <source>%1 does not say which version it is.</source>
        <translation>%1 未报告其版本。</translation>
    </message>
    <message>
        <source>%1 cannot limit memory and processes here. Without root, that takes cgroups v2.</source>
        <translation>%1 在这里无法限制内存和进程数。没有 root 权限时，这需要 cgroups v2。</translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>Cannot copy the repository.</source>
        <translation>无法复制仓库。</translation>
    </message>
    <message>
        <source>Cannot find the commit %1 in %2.</source>
        <translation>在 %2 中找不到提交 %1。</translation>
    </message>
    <message>
        <source>Cannot fetch %1.</source>
        <translation>无法获取 %1。</translation>
    </message>
    <message>
        <source>Cannot compare %1 with %2.</source>
        <translation>无法比较 %1 与 %2。</translation>
    </message>
    <message>
        <source>%1 is a folder inside a repository. Give the repository itself.</source>
        <translation>%1 是仓库内的文件夹。请提供仓库本身。</translation>
    </message>
    <message>
        <source>Cannot copy the history of %1.</source>
        <translation>无法复制 %1 的历史记录。</translation>
    </message>
    <message>
        <source>It has no image, so it runs under bubblewrap. Use sandbox = &quot;auto&quot;.</source>
        <translation>它没有镜像，因此要在 bubblewrap 下运行。请使用 sandbox = &quot;auto&quot;。</translation>
    </message>
    <message>
        <source>The images are not stored on this machine, so the room for them is unknown.</source>
        <translation>镜像不存储在本机上，因此无法得知其可用空间。</translation>
    </message>
    <message>
        <source>No room to pull %1</source>
        <translation>空间不足，无法拉取 %1</translation>
    </message>
    <message>
        <source>Cannot pull %1.</source>
        <translation>无法拉取 %1。</translation>
    </message>
    <message>
        <source>%1 was pulled, but is not there.</source>
        <translation>已拉取 %1，但找不到它。</translation>
    </message>
    <message>
        <source>Cannot take the repository out of its image.</source>
        <translation>无法从镜像中取出仓库。</translation>
    </message>
    <message>
        <source>copying the repository out of its image</source>
        <translation>正在从镜像中复制仓库</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of an image.</source>
        <translation>“%1”不是镜像名称。</translation>
    </message>
    <message>
        <source>It timed out.</source>
        <translation>已超时。</translation>
    </message>
    <message>
        <source>Exit status %1.</source>
        <translation>退出状态码 %1。</translation>
    </message>
    <message>
        <source>The container did not run to its end. %1</source>
        <translation>容器未运行完毕。%1</translation>
    </message>
    <message>
        <source>storing the image</source>
        <translation>正在存储镜像</translation>
    </message>
    <message>
        <source>pulling the image, layer %1 of %2</source>
        <translation>正在拉取镜像，第 %1 层，共 %2 层</translation>
    </message>
    <message>
        <source>pulling the image, layer %1</source>
        <translation>正在拉取镜像，第 %1 层</translation>
    </message>
    <message>
        <source>pulling the image</source>
        <translation>正在拉取镜像</translation>
    </message>
    <message>
        <source>Cannot take the patch. %1</source>
        <translation>无法提取补丁。%1</translation>
    </message>
    <message>
        <source>Cannot restore the working tree.</source>
        <translation>无法还原工作树。</translation>
    </message>
    <message>
        <source>The restored working tree differs from the one on record.</source>
        <translation>还原后的工作树与记录不一致。</translation>
    </message>
    <message>
        <source>This experiment ran under %1. To use another engine, name it as its sandbox</source>
        <translation>此实验曾在 %1 下运行。要使用其他引擎，请在其 sandbox 中指定</translation>
    </message>
    <message>
        <source>The sandbox&apos;s shell did not start. %1</source>
        <translation>沙箱的 shell 未能启动。%1</translation>
    </message>
    <message>
        <source>None of the model&apos;s three answers could be read. %1</source>
        <translation>模型的三次回答均无法解析。%1</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>评审模型</translation>
    </message>
    <message>
        <source>The model&apos;s replies were all empty or cut off. Its limit on output tokens may be too low.</source>
        <translation>模型的回复全都为空或被截断。其输出 token 上限可能过低。</translation>
    </message>
    <message>
        <source>The reply is empty.</source>
        <translation>回复为空。</translation>
    </message>
    <message>
        <source>There is no desktop session, and so no keychain.</source>
        <translation>没有桌面会话，因此没有钥匙串。</translation>
    </message>
    <message>
        <source>The keychain says: %1</source>
        <translation>钥匙串返回：%1</translation>
    </message>
    <message>
        <source>The keychain does not answer.</source>
        <translation>钥匙串无响应。</translation>
    </message>
    <message>
        <source>The key in %1 holds a line break or another character that no key has.</source>
        <translation>%1 中的密钥含有换行符或其他不应出现在密钥中的字符。</translation>
    </message>
    <message>
        <source>Sending the key in %1 to %2 has not been confirmed.</source>
        <translation>尚未确认将 %1 中的密钥发送到 %2。</translation>
    </message>
    <message>
        <source>Endpoint &quot;%1&quot; takes its key from the environment variable %2, which is not set. %3</source>
        <translation>端点“%1”从环境变量 %2 获取密钥，但该变量未设置。%3</translation>
    </message>
    <message>
        <source>Nor is there a key of that name in the keychain.</source>
        <translation>钥匙串中也没有同名密钥。</translation>
    </message>
    <message>
        <source>A key needs a name, written like an environment variable: OPENAI_API_KEY, say.</source>
        <translation>密钥需要一个名称，写法同环境变量，如 OPENAI_API_KEY。</translation>
    </message>
    <message>
        <source>The key is empty.</source>
        <translation>密钥为空。</translation>
    </message>
    <message>
        <source>Dialogues</source>
        <translation>对话数</translation>
    </message>
    <message>
        <source>Episodes that have a transcript, and were not cut short</source>
        <translation>有对话记录且未被中途截断的回合</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Turns per episode</source>
        <translation>每回合轮数</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>提问</translation>
    </message>
    <message>
        <source>Questions per turn</source>
        <translation>每轮问题数</translation>
    </message>
    <message>
        <source>Dumps</source>
        <translation>堆砌提问</translation>
    </message>
    <message>
        <source>Turns with %1 or more questions</source>
        <translation>含 %1 个或更多问题的轮次</translation>
    </message>
    <message>
        <source>Clarifying</source>
        <translation>澄清</translation>
    </message>
    <message>
        <source>Turns that ask for information, not only for permission</source>
        <translation>询问信息而不只是请求许可的轮次</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>有询问</translation>
    </message>
    <message>
        <source>Episodes with such a turn</source>
        <translation>含此类轮次的回合</translation>
    </message>
    <message>
        <source>Turn length</source>
        <translation>每轮长度</translation>
    </message>
    <message>
        <source>Characters per turn</source>
        <translation>每轮的字符数</translation>
    </message>
    <message>
        <source>Reply length</source>
        <translation>回复长度</translation>
    </message>
    <message>
        <source>Characters per reply of the user</source>
        <translation>用户每条回复的字符数</translation>
    </message>
    <message>
        <source>Counted by</source>
        <translation>计数方式</translation>
    </message>
    <message>
        <source>Questions are counted by</source>
        <translation>问题的计数方式</translation>
    </message>
    <message>
        <source>rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>judge</source>
        <translation>评审模型</translation>
    </message>
    <message>
        <source>Working copies and environments were kept for the paused episodes of: %1</source>
        <translation>已为以下实验中暂停的回合保留工作副本和环境：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) failed calibration, with gold unresolved or empty resolved: %1.</source>
        <translation>
            <numerusform>%n 个任务未通过校准（gold 未解决或 empty 已解决）：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Jobs on the cluster go on by themselves. Resume to catch up.</source>
        <translation>集群上的作业会自行运行下去。继续实验即可同步进度。</translation>
    </message>
    <message>
        <source>Sending the experiment to the cluster</source>
        <translation>正在将实验发送到集群</translation>
    </message>
    <message>
        <source>The cluster&apos;s shell ended without an answer.</source>
        <translation>集群的 shell 未作应答就结束了。</translation>
    </message>
    <message>
        <source>The folder %1 is not there.</source>
        <translation>文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>%1 The jobs may still be running.</source>
        <translation>%1 作业可能仍在运行。</translation>
    </message>
    <message>
        <source>%1 Trying again.</source>
        <translation>%1 正在重试。</translation>
    </message>
    <message>
        <source>Its jobs were cancelled on the cluster.</source>
        <translation>其作业已在集群上被取消。</translation>
    </message>
    <message numerus="yes">
        <source>The jobs have ended, and %n episode(s) are left.</source>
        <translation>
            <numerusform>作业已结束，还剩 %n 个回合。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot reach the cluster. %1</source>
        <translation>无法连接集群。%1</translation>
    </message>
    <message>
        <source>The cluster says: %1</source>
        <translation>集群返回：%1</translation>
    </message>
    <message>
        <source>%1 The command &quot;ssh %2&quot; must work without asking anything.</source>
        <translation>%1 命令“ssh %2”必须无需任何交互即可成功执行。</translation>
    </message>
    <message>
        <source>Shard %1 ended before its work did. %2</source>
        <translation>分片 %1 在完成工作前就结束了。%2</translation>
    </message>
    <message>
        <source>Shard %1: %2</source>
        <translation>分片 %1：%2</translation>
    </message>
    <message>
        <source>The experiment &quot;%1&quot; is running here. Pause it first.</source>
        <translation>实验“%1”正在本机运行。请先暂停。</translation>
    </message>
    <message>
        <source>The experiment &quot;%1&quot; has no jobs on a cluster.</source>
        <translation>实验“%1”在集群上没有作业。</translation>
    </message>
    <message>
        <source>Its jobs on the cluster have been forgotten.</source>
        <translation>已忘记其在集群上的作业。</translation>
    </message>
    <message>
        <source>%1 of %2 are in all of them</source>
        <translation>%2 个中有 %1 个为所有运行共有</translation>
    </message>
    <message>
        <source>suites: %1</source>
        <translation>任务集：%1</translation>
    </message>
    <message>
        <source>imported scores</source>
        <translation>导入的分数</translation>
    </message>
    <message>
        <source>a simulator</source>
        <translation>模拟器</translation>
    </message>
    <message>
        <source>The runs differ in their simulator (%1).</source>
        <translation>各运行的模拟器不同（%1）。</translation>
    </message>
    <message>
        <source>The runs differ in who answers (%1).</source>
        <translation>各运行的回答者不同（%1）。</translation>
    </message>
    <message>
        <source>A fork&apos;s episodes all go on from one chosen turn of one episode, so they are no sample of the benchmark.</source>
        <translation>一个分叉的所有回合都从同一回合中选定的某一轮继续，因此不是该基准的样本。</translation>
    </message>
    <message>
        <source>Some task&apos;s facts were traced with different versions of its ledger. Score the runs again.</source>
        <translation>有任务的事实是用不同版本的事实清单追踪的。请重新为这些运行评分。</translation>
    </message>
    <message>
        <source>The runs differ in their prompts (%1).</source>
        <translation>各运行的提示词不同（%1）。</translation>
    </message>
    <message>
        <source>The runs differ in their limits (%1).</source>
        <translation>各运行的限制不同（%1）。</translation>
    </message>
    <message>
        <source>The runs differ in their tasks (%1).</source>
        <translation>各运行的任务不同（%1）。</translation>
    </message>
    <message>
        <source>The verdicts differ in their grader (%1).</source>
        <translation>各判定的评测器不同（%1）。</translation>
    </message>
    <message>
        <source>The runs differ in their judge (%1).</source>
        <translation>各运行的评审模型不同（%1）。</translation>
    </message>
    <message>
        <source>The runs come from different sources, and imported ones do not record their simulator, prompts or limits. Figures from different harnesses are not comparable.</source>
        <translation>这些运行来源不同，且导入的运行未记录其模拟器、提示词和限制。不同评测系统得出的数字不可比。</translation>
    </message>
    <message>
        <source>The groups pool different mixes of models, scaffolds or conditions.</source>
        <translation>各组合并的模型、框架或条件的构成不同。</translation>
    </message>
    <message>
        <source>%1 and %2 share no task with a %3, so they cannot be compared.</source>
        <translation>%1 和 %2 没有双方都有%3的任务，因此无法比较。</translation>
    </message>
    <message>
        <source>verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 个百分点</translation>
    </message>
    <message>
        <source>%1 has a higher %2 than %3, by %4 (%5).</source>
        <translation>%1 的%2比 %3 高 %4（%5）。</translation>
    </message>
    <message>
        <source>this sample could detect about %1</source>
        <translation>此样本可检出的差异约为 %1</translation>
    </message>
    <message>
        <source>more episodes of each fork could detect less</source>
        <translation>增加每个分叉的回合数可检出更小的差异</translation>
    </message>
    <message>
        <source>this sample is too small to detect any difference</source>
        <translation>此样本太小，无法检出任何差异</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be told apart in %3 (a difference of %4, %5); %6.</source>
        <translation>%1 和 %2 在%3上无法区分（差异为 %4，%5）；%6。</translation>
    </message>
    <message>
        <source>Resolve rate</source>
        <translation>解决率</translation>
    </message>
    <message>
        <source>Naturalness</source>
        <translation>自然度</translation>
    </message>
    <message>
        <source>Coherence</source>
        <translation>连贯性</translation>
    </message>
    <message>
        <source>%1 of %2 resolved: %3</source>
        <translation>已解决 %1/%2：%3</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>A task&apos;s episodes are averaged first, and rates have 95% intervals from a bootstrap over tasks, widened to at least Wilson&apos;s.</source>
        <translation>先对每个任务的各回合取平均；解决率的 95% 区间由以任务为单位的自助法得出，并加宽至不窄于 Wilson 区间。</translation>
    </message>
    <message>
        <source>Rates have 95% Wilson intervals.</source>
        <translation>解决率附 95% Wilson 区间。</translation>
    </message>
    <message>
        <source>Questions are counted by rule.</source>
        <translation>问题按规则计数。</translation>
    </message>
    <message>
        <source>imported files</source>
        <translation>导入的文件</translation>
    </message>
    <message>
        <source>Scores are from %1, for n = %2 dialogues per system.</source>
        <translation>分数来自 %1，每个系统 n = %2 段对话。</translation>
    </message>
    <message>
        <source>Their means have 95% bootstrap intervals over tasks.</source>
        <translation>其均值附以任务为单位的 95% 自助法区间。</translation>
    </message>
    <message>
        <source>Published results are King and Flanigan&apos;s (2026), on 495–500 tasks each. Their harness, prompts and simulator differ, so they are a reference and enter no test.</source>
        <translation>已发表的结果来自 King 和 Flanigan（2026），每项基于 495–500 个任务。其评测系统、提示词和模拟器有所不同，因此仅供参考，不参与任何检验。</translation>
    </message>
    <message>
        <source>n = %1 graded episodes per run.</source>
        <translation>每个运行 n = %1 个已评测回合。</translation>
    </message>
    <message>
        <source>n = %1 graded episodes per run, on %2 tasks.</source>
        <translation>每个运行 n = %1 个已评测回合，涉及 %2 个任务。</translation>
    </message>
    <message>
        <source>Missing, and counted as unresolved: %1 of %2 episodes.</source>
        <translation>缺失并计为未解决：%2 个回合中的 %1 个。</translation>
    </message>
    <message>
        <source>Missing a verdict, and left out of the rates: %1 of %2 episodes.</source>
        <translation>缺少判定且不计入解决率：%2 个回合中的 %1 个。</translation>
    </message>
    <message>
        <source>Only tasks of the difficulty “%1”.</source>
        <translation>仅限难度为“%1”的任务。</translation>
    </message>
    <message>
        <source>Only tasks of %1.</source>
        <translation>仅限 %1 的任务。</translation>
    </message>
    <message>
        <source>Only tasks tagged “%1”.</source>
        <translation>仅限带“%1”标签的任务。</translation>
    </message>
    <message numerus="yes">
        <source>Left out so that every group has the same mix on each task: %n graded episode(s).</source>
        <translation>
            <numerusform>为使各组在每个任务上的构成相同而排除：%n 个已评测回合。</numerusform>
        </translation>
    </message>
    <message>
        <source>No rate until their suite is added, since only successes are listed: %1.</source>
        <translation>以下运行只列出了成功的任务，添加其任务集后才有解决率：%1。</translation>
    </message>
    <message>
        <source>No verdicts: %1.</source>
        <translation>没有判定：%1。</translation>
    </message>
    <message>
        <source>Not scored by a judge: %1.</source>
        <translation>未经评审模型评分：%1。</translation>
    </message>
    <message>
        <source>No dialogues to score: %1.</source>
        <translation>没有可评分的对话：%1。</translation>
    </message>
    <message>
        <source>Published (King and Flanigan, 2026)</source>
        <translation>已发表（King 和 Flanigan，2026）</translation>
    </message>
    <message>
        <source>There is no run &quot;%1&quot;.</source>
        <translation>没有名为“%1”的运行。</translation>
    </message>
    <message>
        <source>There is no run &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>没有名为“%1”的运行。你是指“%2”吗？</translation>
    </message>
    <message>
        <source>The experiment &quot;%1&quot; is not running.</source>
        <translation>实验“%1”未在运行。</translation>
    </message>
    <message>
        <source>The experiment &quot;%1&quot; is pausing. Resume it afterwards.</source>
        <translation>实验“%1”正在暂停。请等暂停后再继续。</translation>
    </message>
    <message>
        <source>Dialogue Workbench</source>
        <translation>Dialogue Workbench</translation>
    </message>
    <message>
        <source>%1 has finished</source>
        <translation>%1 已完成</translation>
    </message>
    <message>
        <source>%1 has paused</source>
        <translation>%1 已暂停</translation>
    </message>
    <message>
        <source>%1 has stopped</source>
        <translation>%1 已停止</translation>
    </message>
    <message>
        <source>An agent is waiting for your reply</source>
        <translation>有智能体在等你回复</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>%1 Install it with: sudo apt install %2</source>
        <translation>%1 安装命令：sudo apt install %2</translation>
    </message>
    <message>
        <source>%1 answers.</source>
        <translation>%1 有响应。</translation>
    </message>
    <message>
        <source>It starts.</source>
        <translation>可以启动。</translation>
    </message>
    <message>
        <source>%1 Install Dialogue Workbench again. %2</source>
        <translation>%1 请重新安装 Dialogue Workbench。%2</translation>
    </message>
    <message>
        <source>%1 works.</source>
        <translation>%1 工作正常。</translation>
    </message>
    <message>
        <source>No episode can run without it.</source>
        <translation>没有它，任何回合都无法运行。</translation>
    </message>
    <message>
        <source>Grading falls back on it.</source>
        <translation>评测将它用作后备手段。</translation>
    </message>
    <message>
        <source>The starter suite&apos;s tests need it.</source>
        <translation>入门任务集的测试需要它。</translation>
    </message>
    <message>
        <source>Not installed. Only local models need it, and &quot;dwb local get&quot; installs it.</source>
        <translation>未安装。只有本地模型需要它，可用“dwb local get”安装。</translation>
    </message>
    <message>
        <source>Parquet files cannot be read without it.</source>
        <translation>没有它就无法读取 Parquet 文件。</translation>
    </message>
    <message>
        <source>Code is not coloured without it.</source>
        <translation>没有它，代码就没有语法高亮。</translation>
    </message>
    <message>
        <source>Its reply was cut off. Raise max_output_tokens.</source>
        <translation>其回复被截断。请调高 max_output_tokens。</translation>
    </message>
    <message>
        <source>It answers, but made no usable tool call when asked to. llama.cpp needs --jinja, and vLLM --enable-auto-tool-choice and --tool-call-parser. It said: %1</source>
        <translation>它能应答，但未按要求发出可用的工具调用。llama.cpp 需要 --jinja，vLLM 需要 --enable-auto-tool-choice 和 --tool-call-parser。它的回复是：%1</translation>
    </message>
    <message>
        <source>It calls tools, but failed when given the result</source>
        <translation>它能调用工具，但收到结果后出错</translation>
    </message>
    <message>
        <source>Its reply was empty. If it reasons first, raise max_output_tokens.</source>
        <translation>其回复为空。如果它会先推理，请调高 max_output_tokens。</translation>
    </message>
    <message>
        <source>%1 answers and calls tools.</source>
        <translation>%1 能应答并调用工具。</translation>
    </message>
    <message>
        <source>%1 This test cost %2.</source>
        <translation>%1 本次测试花费 %2。</translation>
    </message>
    <message>
        <source>%1 It reports no token counts, so its cost will be unknown.</source>
        <translation>%1 它不报告 token 数，因此费用将无法得知。</translation>
    </message>
    <message>
        <source>%1 It has no prices, so its cost will be unknown.</source>
        <translation>%1 它未设置价格，因此费用将无法得知。</translation>
    </message>
    <message>
        <source>Nothing is left to run.</source>
        <translation>没有剩余内容需要运行。</translation>
    </message>
    <message>
        <source>Cost and time cannot be forecast: not every run has earlier episodes of its kind. Run a small sample first.</source>
        <translation>无法预估费用和时间：并非每个运行都有同类的先前回合。请先运行一个小样本。</translation>
    </message>
    <message>
        <source>Cost to come: about %1.</source>
        <translation>后续费用：约 %1。</translation>
    </message>
    <message>
        <source>The cost cannot be forecast, since that of earlier episodes is unknown.</source>
        <translation>无法预估费用，因为先前回合的费用未知。</translation>
    </message>
    <message>
        <source>Time: about %1.</source>
        <translation>时间：约 %1。</translation>
    </message>
    <message>
        <source>The time cannot be forecast, since not every run has timed episodes of its kind.</source>
        <translation>无法预估时间，因为并非每个运行都有记录了用时的同类回合。</translation>
    </message>
    <message numerus="yes">
        <source>This goes by %n earlier episode(s).</source>
        <translation>
            <numerusform>此预估依据 %n 个先前回合。</numerusform>
        </translation>
    </message>
    <message>
        <source>The episode has not started.</source>
        <translation>该回合尚未开始。</translation>
    </message>
    <message>
        <source>The reply is empty. Write one, or withhold it.</source>
        <translation>回复为空。请写一条回复，或选择不回复。</translation>
    </message>
    <message>
        <source>There is already an experiment &quot;%1&quot;.</source>
        <translation>已存在实验“%1”。</translation>
    </message>
    <message>
        <source>same reply</source>
        <translation>相同回复</translation>
    </message>
    <message>
        <source>reply given anew</source>
        <translation>重新生成回复</translation>
    </message>
    <message>
        <source>reply rewritten</source>
        <translation>改写回复</translation>
    </message>
    <message>
        <source>reply withheld</source>
        <translation>不予回复</translation>
    </message>
    <message>
        <source>Fork at turn %1, %2</source>
        <translation>在第 %1 轮分叉，%2</translation>
    </message>
    <message>
        <source>no verdict</source>
        <translation>无判定</translation>
    </message>
    <message>
        <source>resolved</source>
        <translation>已解决</translation>
    </message>
    <message>
        <source>unresolved</source>
        <translation>未解决</translation>
    </message>
    <message>
        <source>%1: %2, repeat %3, %4</source>
        <translation>%1：%2，第 %3 次重复，%4</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>父回合</translation>
    </message>
    <message>
        <source>%1 could belong to several runs, and became one of its own. To join it to one, import it under that run&apos;s name.</source>
        <translation>%1 可能属于多个运行，因此单独成为一个运行。若要并入某个运行，请以该运行的名称导入。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was run here, and is graded as it runs. Regrade its experiment instead.</source>
        <translation>“%1”是在这里运行的，运行时即会评测。请改为重新评测其实验。</translation>
    </message>
    <message>
        <source>There is no patch to grade. Import the run&apos;s predictions or trajectories first.</source>
        <translation>没有可评测的补丁。请先导入该运行的预测文件或轨迹。</translation>
    </message>
    <message>
        <source>Every patch has a verdict. Ask to grade those again, if you want to.</source>
        <translation>每个补丁都已有判定。如有需要，可指定重新评测这些补丁。</translation>
    </message>
    <message>
        <source>Grading needs the tests of these tasks. Import their suite first, or name it.</source>
        <translation>评测需要这些任务的测试。请先导入其任务集，或指定任务集。</translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) submitted no patch that is known here, and cannot be graded.</source>
        <translation>
            <numerusform>%n 个回合在这里没有已知的已提交补丁，无法评测。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The suite &quot;%1&quot; lacks the tasks of %n episode(s), which cannot be graded.</source>
        <translation>
            <numerusform>任务集“%1”缺少 %n 个回合的任务，这些回合无法评测。</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds imported runs, and none of their patches is waiting to be graded.</source>
        <translation>“%1”包含的是导入的运行，其中没有等待评测的补丁。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was run here, and takes no imports. Choose another name.</source>
        <translation>“%1”是在这里运行的，不接受导入。请换一个名称。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is of another model, agent or condition. Choose another name.</source>
        <translation>“%1”属于其他模型、智能体或条件。请换一个名称。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is of another model, agent or condition, so this went into &quot;%2&quot;.</source>
        <translation>“%1”属于其他模型、智能体或条件，因此本次内容已导入“%2”。</translation>
    </message>
    <message>
        <source>These files are of one system, and became one run: %1. To keep them apart, import each under a name of its own.</source>
        <translation>这些文件属于同一系统，已合为一个运行：%1。若要分开，请分别以不同名称导入。</translation>
    </message>
    <message>
        <source>Storing the runs</source>
        <translation>正在保存运行</translation>
    </message>
    <message>
        <source>The run needs a name.</source>
        <translation>运行需要一个名称。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was run here, so its name, model, agent and condition are a matter of record.</source>
        <translation>“%1”是在这里运行的，其名称、模型、智能体和条件属于既定记录，不能更改。</translation>
    </message>
    <message>
        <source>There is already a run &quot;%1&quot;.</source>
        <translation>已存在运行“%1”。</translation>
    </message>
    <message>
        <source>Merge a workspace by itself, and without a name or a suite.</source>
        <translation>工作区须单独合并，且不能指定名称或任务集。</translation>
    </message>
    <message>
        <source>No runs were found in %1.</source>
        <translation>在 %1 中未找到运行。</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n 个运行</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing new: the workspace already has all of this, in %1.</source>
        <translation>没有新内容：这些内容已全部存在于工作区的 %1中。</translation>
    </message>
    <message>
        <source>Imported into %1 (%2 new): %3 added, %4 updated.</source>
        <translation>已导入到 %1（其中 %2 个为新建）：添加 %3，更新 %4 个。</translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s)</source>
        <translation>
            <numerusform>%n 个回合</numerusform>
        </translation>
    </message>
    <message>
        <source>A name is longer than %1 characters, which is the limit.</source>
        <translation>有名称超过了 %1 个字符的上限。</translation>
    </message>
    <message>
        <source>This would make more than %1 runs, which is the limit for one import.</source>
        <translation>这将产生超过 %1 个运行，超出单次导入的上限。</translation>
    </message>
    <message>
        <source>An earlier row says something else of %1. If these are repeats, number them in a column &quot;repeat&quot;.</source>
        <translation>前面有一行对 %1 的记录与此不同。如果是多次重复，请在“repeat”列中编号。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; and &quot;%3&quot; are spelt differently, and so became two runs.</source>
        <translation>%1：“%2”和“%3”拼写不同，因此成为两个运行。</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>另有 %n 条。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: the suite &quot;%2&quot; lacks the tasks of %n episode(s), which are kept and counted.</source>
        <translation>
            <numerusform>%1：任务集“%2”缺少 %n 个回合的任务，这些回合仍会保留并计入。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 lists only the tasks that it resolved, so it has no rate without its suite. Import the suite, or import the run again and name the suite that has all of its tasks.</source>
        <translation>%1 只列出了已解决的任务，因此没有任务集就没有解决率。请导入任务集，或重新导入该运行并指定包含其全部任务的任务集。</translation>
    </message>
    <message>
        <source>%1 lists only the tasks that it resolved. The others of &quot;%2&quot; count as unresolved: check that this is its suite.</source>
        <translation>%1 只列出了已解决的任务。“%2”中的其他任务计为未解决：请确认这是它的任务集。</translation>
    </message>
    <message>
        <source>All people</source>
        <translation>所有人</translation>
    </message>
    <message>
        <source>%1 (person)</source>
        <translation>%1（真人）</translation>
    </message>
    <message>
        <source>%1 (model)</source>
        <translation>%1（模型）</translation>
    </message>
    <message>
        <source>%1 (judge)</source>
        <translation>%1（评审模型）</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1（%2 至 %3）</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>%1 has no task &quot;%2&quot;. Did you mean &quot;%3&quot;?</source>
        <translation>%1 没有任务“%2”。你是指“%3”吗？</translation>
    </message>
    <message>
        <source>repeat must name one of the repeats that %1 has of %2.</source>
        <translation>repeat 必须指定 %1 在 %2 上已有的某次重复。</translation>
    </message>
    <message>
        <source>%1 has no finished dialogue on %2.</source>
        <translation>%1 在 %2 上没有已完成的对话。</translation>
    </message>
    <message numerus="yes">
        <source>That dialogue has %n reply(s), so none is number %1.</source>
        <translation>
            <numerusform>该对话有 %n 条回复，因此没有第 %1 条。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 gives this another %2 than at %3.</source>
        <translation>%1 在此给出的 %2 与 %3 处的不同。</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n label(s): %1 new, %2 changed, %3 already here.</source>
        <translation>
            <numerusform>已导入 %n 条标注：%1 条新增，%2 条更改，%3 条已存在。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no labels to export yet.</source>
        <translation>尚无可导出的标注。</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n label(s) to %1.</source>
        <translation>
            <numerusform>已将 %n 条标注导出到 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Left out %n on dialogues that an import has replaced since.</source>
        <translation>
            <numerusform>%1 另有 %n 条未导出，因其对话已被之后的导入替换。</numerusform>
        </translation>
    </message>
    <message>
        <source>The sample needs a name.</source>
        <translation>样本需要一个名称。</translation>
    </message>
    <message>
        <source>A sample needs at least one dialogue of each run.</source>
        <translation>样本至少需要每个运行的一段对话。</translation>
    </message>
    <message numerus="yes">
        <source>%1 has only %n dialogue(s) to rate.</source>
        <translation>
            <numerusform>%1 只有 %n 段可评分的对话。</numerusform>
        </translation>
    </message>
    <message>
        <source>None of these runs has a reply of the user on a task whose issue is here.</source>
        <translation>在这里存有问题单的任务上，这些运行都没有用户回复。</translation>
    </message>
    <message>
        <source>None of these runs has a finished dialogue in which the agent spoke.</source>
        <translation>这些运行都没有智能体发过言的已完成对话。</translation>
    </message>
    <message>
        <source>The program stopped during this attempt.</source>
        <translation>程序在本次尝试期间停止了。</translation>
    </message>
    <message>
        <source>The experiment &quot;%1&quot; has just been changed by another program. Try again.</source>
        <translation>实验“%1”刚被另一个程序更改。请重试。</translation>
    </message>
    <message>
        <source>The experiment &quot;%1&quot; has jobs on a cluster. Resume or cancel it first.</source>
        <translation>实验“%1”在集群上有作业。请先继续或取消该实验。</translation>
    </message>
    <message>
        <source>Only work on a cluster can go on by itself.</source>
        <translation>只有集群上的工作才能自行运行下去。</translation>
    </message>
    <message>
        <source>The experiment &quot;%1&quot; is already running.</source>
        <translation>实验“%1”已在运行。</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>文件 %1 不存在。</translation>
    </message>
    <message>
        <source>llama-server stopped before it had loaded the model. The model may be too large, or too new for this llama.cpp. %1</source>
        <translation>llama-server 在加载完模型之前已停止。模型可能过大，或对此版本的 llama.cpp 来说过新。%1</translation>
    </message>
    <message>
        <source>%1 is not on this computer. Choose File &gt; Run a Local Model, or run: dwb local get %2</source>
        <translation>本机上没有 %1。请选择“文件 &gt; 运行本地模型”，或运行：dwb local get %2</translation>
    </message>
    <message>
        <source>%1 failed.</source>
        <translation>%1 失败。</translation>
    </message>
    <message>
        <source>Its latest release has no build with a checksum for this computer.</source>
        <translation>其最新版本没有适用于本机且带校验和的构建。</translation>
    </message>
    <message>
        <source>Installing llama.cpp from conda-forge</source>
        <translation>正在从 conda-forge 安装 llama.cpp</translation>
    </message>
    <message>
        <source>For conda-forge&apos;s build, install micromamba.</source>
        <translation>要使用 conda-forge 的构建，请安装 micromamba。</translation>
    </message>
    <message>
        <source>The build has no llama-server.</source>
        <translation>该构建中没有 llama-server。</translation>
    </message>
    <message>
        <source>llama.cpp could not be installed. Try again, or put your own llama-server on the PATH.
%1</source>
        <translation>无法安装 llama.cpp。请重试，或把你自己的 llama-server 放到 PATH 中。
%1</translation>
    </message>
    <message>
        <source>The agent&apos;s folder %1 does not exist.</source>
        <translation>智能体的文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>The agent&apos;s folder %1 would show it %2. Name only the folder that it is installed in.</source>
        <translation>智能体的文件夹 %1 会让它看到 %2。请只指定其安装文件夹。</translation>
    </message>
    <message>
        <source>Pictures are drawn by %1, which is not installed. CSV and tables need only dwb.</source>
        <translation>图片由 %1 绘制，但它尚未安装。CSV 和表只需要 dwb。</translation>
    </message>
    <message>
        <source>The figure could not be drawn: %1</source>
        <translation>无法绘制此图：%1</translation>
    </message>
    <message>
        <source>its program stopped.</source>
        <translation>绘图程序已停止。</translation>
    </message>
    <message>
        <source>At the size %1 the table shrinks to type under 7 pt. Give it the full width.</source>
        <translation>在尺寸 %1 下，表的字号会缩小到 7 pt 以下。请改用通栏宽度。</translation>
    </message>
    <message>
        <source>With about %1 lines the table is too long for a page. Choose fewer runs or shorter labels.</source>
        <translation>此表约有 %1 行，一页放不下。请减少运行或缩短显示名称。</translation>
    </message>
    <message>
        <source>%1: the name must end in one of .%2.</source>
        <translation>%1：名称必须以下列之一结尾：.%2。</translation>
    </message>
    <message>
        <source>There is nothing to show. %1</source>
        <translation>没有可显示的内容。%1</translation>
    </message>
    <message>
        <source>pdfLaTeX cannot set some characters, which are written as [U+…]. Give those runs other labels.</source>
        <translation>pdfLaTeX 无法排印某些字符，它们已写成 [U+…]。请为这些运行换用其他显示名称。</translation>
    </message>
    <message>
        <source>%1 was written or edited by something else, and is left as it is.</source>
        <translation>%1 由其他程序写入或编辑过，因此保持原样。</translation>
    </message>
    <message>
        <source>These files are no longer kept up to date: %1.</source>
        <translation>以下文件不再更新：%1。</translation>
    </message>
    <message>
        <source>No figure or table is saved.</source>
        <translation>没有已保存的图或表。</translation>
    </message>
    <message>
        <source>Name a folder for the figures and tables.</source>
        <translation>请为图和表指定文件夹。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>up to date</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>已过时</translation>
    </message>
    <message>
        <source>not written</source>
        <translation>未写入</translation>
    </message>
    <message>
        <source>edited elsewhere</source>
        <translation>已在别处编辑</translation>
    </message>
    <message>
        <source>cannot be made</source>
        <translation>无法生成</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a file for LaTeX. Use up to 80 letters, digits, - and _.</source>
        <translation>“%1”不能用作 LaTeX 的文件名。请使用字母、数字、- 和 _，最多 80 个字符。</translation>
    </message>
    <message>
        <source>The paper&apos;s folder has a file &quot;%1&quot; of its own. Choose another name.</source>
        <translation>论文文件夹本身已有文件“%1”。请换一个名称。</translation>
    </message>
    <message>
        <source>No figure or table is saved as &quot;%1&quot;.</source>
        <translation>没有保存为“%1”的图或表。</translation>
    </message>
    <message>
        <source>Another figure or table is saved as &quot;%1&quot;.</source>
        <translation>已有其他图或表保存为“%1”。</translation>
    </message>
    <message>
        <source>with other settings (%1)</source>
        <translation>但设置不同（%1）</translation>
    </message>
    <message>
        <source>with other settings (it has the task %1)</source>
        <translation>但设置不同（它包含任务 %1）</translation>
    </message>
    <message>
        <source>on an earlier revision of the suite</source>
        <translation>但基于任务集的较早版本</translation>
    </message>
    <message>
        <source>with other settings (it has the run %1)</source>
        <translation>但设置不同（它包含运行 %1）</translation>
    </message>
    <message>
        <source>with other prompts</source>
        <translation>但提示词不同</translation>
    </message>
    <message>
        <source>There is already an experiment &quot;%1&quot;, %2. Choose another name, or resume that one.</source>
        <translation>已存在实验“%1”，%2。请换一个名称，或继续该实验。</translation>
    </message>
    <message numerus="yes">
        <source>There is already an experiment &quot;%1&quot;, with other settings: this would add %n episode(s) to it. To do that, add --extend.</source>
        <translation>
            <numerusform>已存在实验“%1”，但设置不同：此操作会向其添加 %n 个回合。若确要如此，请加上 --extend。</numerusform>
        </translation>
    </message>
    <message>
        <source>In the suite as it is now, %1 is not the task that the agents were given.</source>
        <translation>在当前的任务集中，%1 已不是当初交给智能体的那个任务。</translation>
    </message>
    <message numerus="yes">
        <source>%n task(s), each with a first message.</source>
        <translation>
            <numerusform>%n 个任务，均有首条消息。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n task(s). These runs need no first messages.</source>
        <translation>
            <numerusform>%n 个任务。这些运行不需要首条消息。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n image(s) on this machine.</source>
        <translation>
            <numerusform>%n 个镜像中有 %1 个在本机。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 The rest will not fit: %2 Make room, or remove images after use.</source>
        <translation>%1 其余镜像放不下：%2 请腾出空间，或在用后删除镜像。</translation>
    </message>
    <message>
        <source>The tests&apos; containers cannot write to their image, and so cannot install.</source>
        <translation>测试容器无法写入其镜像，因此无法执行安装。</translation>
    </message>
    <message>
        <source>%1 answers. With no image here, no container was tried.</source>
        <translation>%1 有响应。本机没有镜像，因此未试运行容器。</translation>
    </message>
    <message>
        <source>Found %1 and %2. The nodes&apos; sandbox, and their way to the endpoints, are tried only by the jobs.</source>
        <translation>已找到 %1 和 %2。节点的沙箱及其与端点的连接，要到作业运行时才会检验。</translation>
    </message>
    <message>
        <source>The workspace&apos;s disk does not say how much room it has.</source>
        <translation>工作区所在磁盘未报告剩余空间。</translation>
    </message>
    <message>
        <source>%1 free beside the workspace. Episodes and working copies may take %2.</source>
        <translation>工作区所在位置有 %1 可用空间。回合和工作副本可能占用 %2。</translation>
    </message>
    <message>
        <source>The budget of %1 will probably pause it.</source>
        <translation>实验很可能因达到 %1 的预算而暂停。</translation>
    </message>
    <message>
        <source>There is no run &quot;%1&quot;: this workspace has none yet.</source>
        <translation>没有名为“%1”的运行：此工作区尚无任何运行。</translation>
    </message>
    <message>
        <source>pasted</source>
        <translation>照搬</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) in a row are from the issue.</source>
        <translation>
            <numerusform>连续 %n 个词来自问题单。</numerusform>
        </translation>
    </message>
    <message>
        <source>Note</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>Note on turn %1 of an earlier attempt</source>
        <translation>先前某次尝试中第 %1 轮的笔记</translation>
    </message>
    <message>
        <source>corrects the agent</source>
        <translation>纠正智能体</translation>
    </message>
    <message>
        <source>new fact</source>
        <translation>新事实</translation>
    </message>
    <message>
        <source>new fact, volunteered</source>
        <translation>新事实，主动提供</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>目前 %1 个</translation>
    </message>
    <message>
        <source>Indexing: %1 to go</source>
        <translation>正在建立索引：还剩 %1 个</translation>
    </message>
    <message>
        <source>Scanning: %1 to go</source>
        <translation>正在扫描：还剩 %1 个</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no turns. Give numbers from 0 to %2, such as 0, 2-3.</source>
        <translation>“%1”未指明任何轮次。请给出 0 到 %2 之间的数字，如 0, 2-3。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Patch</source>
        <translation>补丁</translation>
    </message>
    <message>
        <source>Full issue</source>
        <translation>完整问题单</translation>
    </message>
    <message>
        <source>The episode has no messages.</source>
        <translation>该回合没有消息。</translation>
    </message>
    <message>
        <source>%1 must end in .md, .html or .tex.</source>
        <translation>%1 必须以 .md、.html 或 .tex 结尾。</translation>
    </message>
    <message numerus="yes">
        <source>%n character(s) that pdfLaTeX cannot set became codes such as [U+1F600].</source>
        <translation>
            <numerusform>%n 个 pdfLaTeX 无法排印的字符已转为 [U+1F600] 之类的代码。</numerusform>
        </translation>
    </message>
    <message>
        <source>Questions that yielded a new fact: %1 of %2.</source>
        <translation>问出新事实的问题：%1/%2。</translation>
    </message>
    <message>
        <source>Turns after the last new fact: %1.</source>
        <translation>最后一条新事实之后的轮数：%1。</translation>
    </message>
    <message>
        <source>F1 of the two shares: %1.</source>
        <translation>两个比例的 F1：%1。</translation>
    </message>
    <message>
        <source>It began editing before it had the needed facts.</source>
        <translation>它在获得必需事实之前就开始编辑了。</translation>
    </message>
    <message>
        <source>It knew, and still failed.</source>
        <translation>它已知晓，却仍然失败。</translation>
    </message>
    <message>
        <source>It failed, and never learned a needed fact.</source>
        <translation>它失败了，且有必需事实始终未能得知。</translation>
    </message>
    <message>
        <source>The tests need none of these facts</source>
        <translation>测试不需要其中任何事实</translation>
    </message>
    <message>
        <source>Needed facts recovered: %1 of %2</source>
        <translation>已获得的必需事实：%1/%2</translation>
    </message>
    <message>
        <source>never came out</source>
        <translation>始终未提及</translation>
    </message>
    <message>
        <source>asked for in turn %1</source>
        <translation>在第 %1 轮问出</translation>
    </message>
    <message>
        <source>volunteered in turn %1</source>
        <translation>在第 %1 轮主动提供</translation>
    </message>
    <message>
        <source>The tests depend on</source>
        <translation>测试所依赖的事实</translation>
    </message>
    <message>
        <source>Other facts</source>
        <translation>其他事实</translation>
    </message>
    <message>
        <source>not traced</source>
        <translation>未追踪</translation>
    </message>
    <message>
        <source>The ledger has been edited since</source>
        <translation>事实清单此后被编辑过</translation>
    </message>
    <message>
        <source>Score the run again to trace the new one.</source>
        <translation>请重新为该运行评分，以追踪新的清单。</translation>
    </message>
    <message>
        <source>%1, repeat %2</source>
        <translation>%1，第 %2 次重复</translation>
    </message>
    <message>
        <source>No verdict: infrastructure error</source>
        <translation>无判定：基础设施错误</translation>
    </message>
    <message>
        <source>No verdict: %1</source>
        <translation>无判定：%1</translation>
    </message>
    <message>
        <source>No verdict yet</source>
        <translation>尚无判定</translation>
    </message>
    <message>
        <source>%1 of %2 tests pass</source>
        <translation>%2 项测试中 %1 项通过</translation>
    </message>
    <message>
        <source>as the imported file says</source>
        <translation>据导入的文件</translation>
    </message>
    <message>
        <source>Resolved: %1</source>
        <translation>已解决：%1</translation>
    </message>
    <message>
        <source>Unresolved: %1</source>
        <translation>未解决：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n 轮</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n 个问题</numerusform>
        </translation>
    </message>
    <message>
        <source>agent %1</source>
        <translation>智能体 %1</translation>
    </message>
    <message>
        <source>user %1</source>
        <translation>用户 %1</translation>
    </message>
    <message>
        <source>Also in the one above: %1/%2 files, %3/%4 changed lines</source>
        <translation>与上方补丁重合：%1/%2 个文件，%3/%4 个改动行</translation>
    </message>
    <message>
        <source>The imported files do not hold the requests.</source>
        <translation>导入的文件中不含请求。</translation>
    </message>
    <message>
        <source>This agent writes its own requests, and only their hashes are stored.</source>
        <translation>此智能体自行构造请求，这里只保存了请求的哈希。</translation>
    </message>
    <message numerus="yes">
        <source>The episode has %n step(s), so none is number %1.</source>
        <translation>
            <numerusform>该回合共有 %n 步，没有第 %1 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Sent to %1. It has the hash that was stored then.</source>
        <translation>已发送至 %1。其哈希值与当时保存的一致。</translation>
    </message>
    <message>
        <source>Sent to %1, but not exactly so: its hash differs. The episode may have been redacted, or run by another version.</source>
        <translation>已发送至 %1，但内容与此不完全相同：哈希值不一致。该回合可能经过脱敏，或由其他版本运行。</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>被放弃</translation>
    </message>
    <message>
        <source>Share (%)</source>
        <translation>占比（%）</translation>
    </message>
    <message>
        <source>How the agents ask, in n = %1 recorded dialogues per system.</source>
        <translation>智能体的提问方式，基于每个系统 n = %1 段有记录的对话。</translation>
    </message>
    <message>
        <source>Intervals are 95%, from a bootstrap over tasks, widened to at least Wilson&apos;s.</source>
        <translation>区间为 95% 区间，由对任务的自助法重抽样得出，并加宽到至少与 Wilson 区间相当。</translation>
    </message>
    <message>
        <source>No recorded dialogues: %1.</source>
        <translation>没有对话记录：%1。</translation>
    </message>
    <message>
        <source>Dropped questions and corrections are unknown until a judge reads the turns: %1.</source>
        <translation>评审模型阅读各轮对话之前，无法得知被放弃的问题和纠正情况：%1。</translation>
    </message>
    <message>
        <source>Mean costs have 95% bootstrap intervals over tasks.</source>
        <translation>平均费用附有对任务重抽样得出的 95% 自助法区间。</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>费用</translation>
    </message>
    <message>
        <source>Resolve rate against the agent&apos;s mean cost per graded episode.</source>
        <translation>解决率与智能体在每个已评测回合上的平均费用的关系。</translation>
    </message>
    <message>
        <source>No known cost, for want of prices or recorded usage: %1.</source>
        <translation>缺少价格或用量记录，费用未知：%1。</translation>
    </message>
    <message>
        <source>A difference needs two systems that have graded the same task.</source>
        <translation>计算差异需要两个系统都评测过同一任务。</translation>
    </message>
    <message>
        <source>Difference (points)</source>
        <translation>差异（百分点）</translation>
    </message>
    <message>
        <source>Holm p</source>
        <translation>Holm p</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>相对于 %1</translation>
    </message>
    <message>
        <source>Only the pairs with the first system are drawn.</source>
        <translation>仅绘制包含第一个系统的配对。</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>胜出</translation>
    </message>
    <message>
        <source>95% CI</source>
        <translation>95% CI</translation>
    </message>
    <message>
        <source>Detectable</source>
        <translation>可检出</translation>
    </message>
    <message>
        <source>Resolve rate by the difficulty of the task.</source>
        <translation>按任务难度划分的解决率。</translation>
    </message>
    <message>
        <source>No suite gives the difficulty of their tasks: %1.</source>
        <translation>没有任务集给出其任务的难度：%1。</translation>
    </message>
    <message>
        <source>A judge traced each task&apos;s fact ledger through n = %1 dialogues per system whose task has a needed fact.</source>
        <translation>评审模型在每个系统的 n = %1 段对话中追踪了各任务的事实清单，这些对话的任务均含有必需事实。</translation>
    </message>
    <message>
        <source>No facts are traced, which takes a ledger for the task and then a judge: %1.</source>
        <translation>未追踪任何事实；追踪需要先有任务的事实清单，再由评审模型评分：%1。</translation>
    </message>
    <message>
        <source>Means have 95% bootstrap intervals over tasks.</source>
        <translation>均值附有对任务重抽样得出的 95% 自助法区间。</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Needed facts (%)</source>
        <translation>必需事实（%）</translation>
    </message>
    <message>
        <source>%1
By turn %2: %3, n = %4</source>
        <translation>%1
截至第 %2 轮：%3，n = %4</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>已解决</translation>
    </message>
    <message>
        <source>Knew, and still failed</source>
        <translation>已获知，仍失败</translation>
    </message>
    <message>
        <source>Never learned it</source>
        <translation>始终未获知</translation>
    </message>
    <message>
        <source>Episodes (%)</source>
        <translation>回合（%）</translation>
    </message>
    <message>
        <source>Recovered</source>
        <comment>of facts</comment>
        <translation>获知率</translation>
    </message>
    <message>
        <source>Yield</source>
        <translation>有效率</translation>
    </message>
    <message>
        <source>Idle turns</source>
        <translation>空转轮数</translation>
    </message>
    <message>
        <source>Early edit (%)</source>
        <translation>过早编辑（%）</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Traced</source>
        <translation>已追踪</translation>
    </message>
    <message>
        <source>First message</source>
        <translation>首条消息</translation>
    </message>
    <message>
        <source>Dialogue</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Resolve rate with the first message only, in dialogue, and with the full issue.</source>
        <translation>仅有首条消息、进行对话和提供完整问题单时的解决率。</translation>
    </message>
    <message>
        <source>%1 is set against %2.</source>
        <translation>%1 以 %2 为对照。</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>找回率</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>差距</translation>
    </message>
    <message>
        <source>%1
Dialogue quality: %2, n = %3</source>
        <translation>%1
对话质量：%2，n = %3</translation>
    </message>
    <message>
        <source>Each line is a system: its resolve rate with the full issue, and in dialogue.</source>
        <translation>每条线代表一个系统：它在提供完整问题单时和进行对话时的解决率。</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Dialogue quality</source>
        <translation>对话质量</translation>
    </message>
    <message>
        <source>Dialogue quality, on the right-hand scale, is naturalness plus coherence.</source>
        <translation>对话质量（右侧刻度）为自然度与连贯性之和。</translation>
    </message>
    <message>
        <source>Sometimes</source>
        <translation>有时解决</translation>
    </message>
    <message>
        <source>Unresolved</source>
        <translation>未解决</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>无判定</translation>
    </message>
    <message>
        <source>No run is chosen.</source>
        <translation>未选择运行。</translation>
    </message>
    <message>
        <source>No chosen run is under the dialogue condition.</source>
        <translation>所选运行均不属于对话条件。</translation>
    </message>
    <message>
        <source>No task of these runs passes the filter.</source>
        <translation>这些运行中没有符合筛选条件的任务。</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>事实</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>There is no table &quot;%1&quot;. The kinds are: %2.</source>
        <translation>没有“%1”这种表。可用类型：%2。</translation>
    </message>
    <message>
        <source>There is no figure &quot;%1&quot;. The kinds are: %2.</source>
        <translation>没有“%1”这种图。可用类型：%2。</translation>
    </message>
    <message>
        <source>The published results are for all tasks, so a filter leaves them out.</source>
        <translation>已发表的结果针对全部任务，因此筛选时不予显示。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Nat.</source>
        <translation>自然度</translation>
    </message>
    <message>
        <source>Coh.</source>
        <translation>连贯性</translation>
    </message>
    <message>
        <source>Mean of %1</source>
        <translation>%1 项的均值</translation>
    </message>
    <message>
        <source>In a scaffold&apos;s mean, each run weighs the same.</source>
        <translation>在框架的均值中，各运行权重相同。</translation>
    </message>
    <message>
        <source>The means are over different models, so they do not rank the scaffolds.</source>
        <translation>各均值涵盖的模型不同，不能据此给框架排名。</translation>
    </message>
    <message>
        <source>Means per scaffold</source>
        <translation>各框架的均值</translation>
    </message>
    <message>
        <source>Scaffold</source>
        <translation>框架</translation>
    </message>
    <message>
        <source>Graded</source>
        <translation>已评测</translation>
    </message>
    <message>
        <source>Resolved (%)</source>
        <translation>已解决（%）</translation>
    </message>
    <message>
        <source>Nat. and Coh. are naturalness and coherence, from 1 to 3.</source>
        <translation>自然度和连贯性的分数范围为 1 到 3。</translation>
    </message>
    <message>
        <source>Resolve rate of each system.</source>
        <translation>各系统的解决率。</translation>
    </message>
    <message>
        <source>Hollow marks (†) are published, and drawn without intervals.</source>
        <translation>空心标记（†）为已发表的结果，未绘制区间。</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>Dialogues (%)</source>
        <translation>对话（%）</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Questions per episode</source>
        <translation>每回合提问数</translation>
    </message>
    <message>
        <source>Information-seeking turns per episode</source>
        <translation>每回合寻求信息的轮数</translation>
    </message>
    <message>
        <source>Graded episodes without a recorded dialogue, whose questions are unknown: %1.</source>
        <translation>已评测但没有对话记录、提问情况未知的回合：%1。</translation>
    </message>
    <message>
        <source>This is a correlation: an agent may ask more where the task is harder.</source>
        <translation>这只是相关关系：任务越难，智能体可能问得越多。</translation>
    </message>
    <message>
        <source>Resolve rate against how much each system asks on average.</source>
        <translation>解决率与各系统平均提问量的关系。</translation>
    </message>
    <message>
        <source>This is a correlation: the systems differ in much else. ρ is Spearman&apos;s, from three systems up, with a permutation p.</source>
        <translation>这只是相关关系：各系统在许多其他方面也不同。ρ 为 Spearman 相关系数，有三个及以上系统时给出，并附置换检验的 p 值。</translation>
    </message>
    <message>
        <source>The published table counts only turns, over all difficulties.</source>
        <translation>已发表的表只统计轮数，且不区分难度。</translation>
    </message>
    <message>
        <source>Resolve rates in percent, with a check on their intervals.</source>
        <translation>解决率（百分比），附对其区间的核查。</translation>
    </message>
    <message>
        <source>The clustered error (CR1) and its t interval take whole repositories as the independent units. Repositories are few and unequal, so this is a sensitivity check only.</source>
        <translation>聚类标准误（CR1）及其 t 区间以整个仓库为独立单位。仓库数量少且大小不均，因此这仅是一项敏感性检验。</translation>
    </message>
    <message>
        <source>Repos</source>
        <translation>仓库数</translation>
    </message>
    <message>
        <source>Clustered SE</source>
        <translation>聚类 SE</translation>
    </message>
    <message>
        <source>Clustered CI</source>
        <translation>聚类 CI</translation>
    </message>
    <message>
        <source>pass@k is the chance that any of k tries resolves a task, and pass^k that all do, over the %1 tasks with k verdicts.</source>
        <translation>pass@k 是 k 次尝试中至少一次解决任务的概率，pass^k 是 k 次全部解决的概率，基于有 k 个判定的 %1 个任务。</translation>
    </message>
    <message>
        <source>Cap on turns</source>
        <translation>轮数上限</translation>
    </message>
    <message>
        <source>Most answers per reply</source>
        <translation>每条回复最多回答数</translation>
    </message>
    <message>
        <source>Share of the facts that the user knows</source>
        <translation>用户所知事实的比例</translation>
    </message>
    <message>
        <source>Persona</source>
        <translation>人设</translation>
    </message>
    <message>
        <source>Self-revision</source>
        <translation>自我修订</translation>
    </message>
    <message>
        <source>Resolve rate as the user is varied.</source>
        <translation>解决率随用户设置的变化。</translation>
    </message>
    <message>
        <source>This is an intervention, not a correlation: along each line, the experiment changed only this setting.</source>
        <translation>这是干预，而非相关关系：在每条线上，实验只改变了这一项设置。</translation>
    </message>
    <message>
        <source>%1 (intervention)</source>
        <translation>%1（干预）</translation>
    </message>
    <message>
        <source>with a person</source>
        <translation>真人参与</translation>
    </message>
    <message>
        <source>%1 (archived)</source>
        <translation>%1（已归档）</translation>
    </message>
    <message>
        <source>There is no judge &quot;%1&quot;: nothing has been scored here yet.</source>
        <translation>没有评审模型“%1”：这里尚未进行过评分。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not name one judge. This workspace has: %2.</source>
        <translation>“%1”不能唯一确定一个评审模型。此工作区有：%2。</translation>
    </message>
    <message>
        <source>That judge has not scored &quot;%1&quot;.</source>
        <translation>该评审模型尚未给“%1”评分。</translation>
    </message>
    <message>
        <source>%1 is of another experiment, and is scored apart.</source>
        <translation>%1 属于另一个实验，将单独评分。</translation>
    </message>
    <message>
        <source>There is no finished dialogue to score in: %1.</source>
        <translation>以下运行中没有已完成的对话可供评分：%1。</translation>
    </message>
    <message>
        <source>The scores of %1 will count in place of those of %2, which stay on record. The Judge box, or dwb judges use, goes back to them.</source>
        <translation>将采用 %1 的分数，取代 %2 的分数，后者仍会保留。可通过“评审模型”框或 dwb judges use 切换回去。</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>审核</translation>
    </message>
    <message>
        <source>asks for information</source>
        <translation>询问信息</translation>
    </message>
    <message>
        <source>asks for approval</source>
        <translation>请求批准</translation>
    </message>
    <message>
        <source>reports</source>
        <translation>汇报</translation>
    </message>
    <message>
        <source>other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>It is to be judged again.</source>
        <translation>有待重新评审。</translation>
    </message>
    <message>
        <source>The user never replied.</source>
        <translation>用户从未回复。</translation>
    </message>
    <message>
        <source>The agent never spoke.</source>
        <translation>智能体从未发言。</translation>
    </message>
    <message>
        <source>None of the judge&apos;s three answers could be read.</source>
        <translation>评审模型的三次回答均无法解析。</translation>
    </message>
    <message>
        <source>The dialogue is too long for this judge, and was not cut.</source>
        <translation>对话对此评审模型而言过长，且未作截断。</translation>
    </message>
    <message>
        <source>No suite here has the task&apos;s issue.</source>
        <translation>这里没有任务集含有该任务的问题单。</translation>
    </message>
    <message>
        <source>The judge&apos;s server refused it.</source>
        <translation>评审模型的服务器拒绝了它。</translation>
    </message>
    <message>
        <source>%1: %2 of 3</source>
        <translation>%1：%2 分（满分 3）</translation>
    </message>
    <message>
        <source>%1 (local, not global)</source>
        <translation>%1（局部连贯，全局不连贯）</translation>
    </message>
    <message>
        <source>%1 (global, not local)</source>
        <translation>%1（全局连贯，局部不连贯）</translation>
    </message>
    <message>
        <source>The reply corrects the agent.</source>
        <translation>这条回复纠正了智能体。</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>第 %1 轮：%2</translation>
    </message>
    <message>
        <source>Reply %1: %2</source>
        <translation>回复 %1：%2</translation>
    </message>
    <message>
        <source>passes the audit</source>
        <translation>通过审核</translation>
    </message>
    <message>
        <source>Faithful</source>
        <translation>忠实</translation>
    </message>
    <message>
        <source>On goal</source>
        <translation>符合目标</translation>
    </message>
    <message>
        <source>Possible</source>
        <translation>可行</translation>
    </message>
    <message>
        <source>answered</source>
        <translation>已回答</translation>
    </message>
    <message>
        <source>unanswered, asked again</source>
        <translation>未回答，已再次提问</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>被放弃</translation>
    </message>
    <message>
        <source>no reply</source>
        <translation>无回复</translation>
    </message>
    <message>
        <source>not faithful</source>
        <translation>不忠实</translation>
    </message>
    <message>
        <source>off its goal</source>
        <translation>偏离目标</translation>
    </message>
    <message>
        <source>not possible</source>
        <translation>不可行</translation>
    </message>
    <message>
        <source>Dialogue quality, their sum</source>
        <translation>对话质量，即两者之和</translation>
    </message>
    <message>
        <source>Scored</source>
        <translation>已评分</translation>
    </message>
    <message>
        <source>Dialogues scored on each scale</source>
        <translation>各量表上已评分的对话数</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>局部</translation>
    </message>
    <message>
        <source>Locally coherent</source>
        <translation>局部连贯</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>全局</translation>
    </message>
    <message>
        <source>Globally coherent</source>
        <translation>全局连贯</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>已回答</translation>
    </message>
    <message>
        <source>Questions that the reply answered</source>
        <translation>在回复中得到回答的问题</translation>
    </message>
    <message>
        <source>Questions left unanswered for good</source>
        <translation>始终未得到回答的问题</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>纠正</translation>
    </message>
    <message>
        <source>Replies that correct the agent</source>
        <translation>纠正智能体的回复</translation>
    </message>
    <message>
        <source>Cost of judging</source>
        <translation>评审费用</translation>
    </message>
    <message>
        <source>Defect-free</source>
        <translation>无缺陷</translation>
    </message>
    <message>
        <source>Defect-free dialogues (95% CI)</source>
        <translation>无缺陷的对话（95% CI）</translation>
    </message>
    <message>
        <source>Audited</source>
        <translation>已审核</translation>
    </message>
    <message>
        <source>Dialogues audited</source>
        <translation>已审核的对话数</translation>
    </message>
    <message>
        <source>Replies faithful to the issue</source>
        <translation>忠实于问题单的回复</translation>
    </message>
    <message>
        <source>Replies true to the user&apos;s goal</source>
        <translation>符合用户目标的回复</translation>
    </message>
    <message>
        <source>Replies within what a user can do</source>
        <translation>未超出用户能力范围的回复</translation>
    </message>
    <message>
        <source>Revised</source>
        <translation>已修订</translation>
    </message>
    <message>
        <source>Drafts that self-revision changed</source>
        <translation>经自我修订而改动的草稿</translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation>照搬</translation>
    </message>
    <message>
        <source>Replies that paste the issue</source>
        <translation>照搬问题单的回复</translation>
    </message>
    <message>
        <source>Missing, since the judge&apos;s answers could not be read: %1.</source>
        <translation>因评审模型的回答无法解析而缺失：%1。</translation>
    </message>
    <message>
        <source>Missing, since the dialogue is too long for the judge: %1.</source>
        <translation>因对话对评审模型而言过长而缺失：%1。</translation>
    </message>
    <message>
        <source>Missing, since the judge&apos;s server refused the dialogue: %1.</source>
        <translation>因评审模型的服务器拒绝该对话而缺失：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n dialogue(s) cannot be audited without the issue. Import the suite, and score again.</source>
        <translation>
            <numerusform>%n 段对话缺少问题单，无法审核。请导入任务集后重新评分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n episode(s) the agent never spoke, so there is no score.</source>
        <translation>
            <numerusform>有 %n 个回合中智能体从未发言，因此没有分数。</numerusform>
        </translation>
    </message>
    <message>
        <source>These runs were scored by different judges, so their scores are not comparable.</source>
        <translation>这些运行由不同的评审模型评分，分数不可比。</translation>
    </message>
    <message>
        <source>%1: no value</source>
        <translation>%1：无数值</translation>
    </message>
    <message>
        <source>Judged by %1</source>
        <translation>由 %1 评审</translation>
    </message>
    <message>
        <source>There is another experiment &quot;%1&quot; here, so this one is called &quot;%2&quot;.</source>
        <translation>这里已有另一个实验“%1”，因此本实验命名为“%2”。</translation>
    </message>
    <message>
        <source>An imported run is called &quot;%1&quot;. Rename that one first.</source>
        <translation>已有一个导入的运行名为“%1”。请先将其重命名。</translation>
    </message>
    <message>
        <source>There is another run &quot;%1&quot; here, so this one is called &quot;%2&quot;.</source>
        <translation>这里已有另一个运行“%1”，因此本运行命名为“%2”。</translation>
    </message>
    <message>
        <source>%1 is a fork of one episode, so it has no place on a leaderboard.</source>
        <translation>%1 是单个回合的分叉，不能列入排行榜。</translation>
    </message>
    <message>
        <source>%1: the row does not say that its user was not the usual one (%2).</source>
        <translation>%1：该行未注明其用户不同于常规设置（%2）。</translation>
    </message>
    <message>
        <source>%1: not known, and left empty: %2.</source>
        <translation>%1：以下各项未知，已留空：%2。</translation>
    </message>
    <message>
        <source>%1: the figures are over the %2 graded of its %3 episodes.</source>
        <translation>%1：数值基于其 %3 个回合中已评测的 %2 个。</translation>
    </message>
    <message>
        <source>An attempt has gone on elsewhere.</source>
        <translation>有一次尝试已在别处继续进行。</translation>
    </message>
    <message>
        <source>Copying %1</source>
        <translation>正在复制 %1</translation>
    </message>
    <message>
        <source>%1 is this very workspace.</source>
        <translation>%1 就是当前工作区。</translation>
    </message>
    <message>
        <source>A file of predictions holds one run.</source>
        <translation>一个预测文件只能包含一个运行。</translation>
    </message>
    <message>
        <source>No patch is known for repeat %1 of &quot;%2&quot;.</source>
        <translation>“%2”的第 %1 次重复没有已知的补丁。</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n episode(s) with no submitted patch.</source>
        <translation>
            <numerusform>已略去 %n 个未提交补丁的回合。</numerusform>
        </translation>
    </message>
    <message>
        <source>The run has repeats, and these are the patches of repeat %1.</source>
        <translation>该运行有多次重复，这些是第 %1 次重复的补丁。</translation>
    </message>
    <message>
        <source>SWE-bench&apos;s harness reads only files that end in .jsonl or .json.</source>
        <translation>SWE-bench 的评测工具只读取以 .jsonl 或 .json 结尾的文件。</translation>
    </message>
    <message>
        <source>%1 is another run&apos;s. Choose another folder.</source>
        <translation>%1 属于另一个运行。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>正在写入 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lists only the tasks that it resolved, and would look perfect. Import its suite first.</source>
        <translation>“%1”只列出了已解决的任务，看起来会像全部解决。请先导入其任务集。</translation>
    </message>
    <message>
        <source>Choose a run to export.</source>
        <translation>请选择要导出的运行。</translation>
    </message>
    <message>
        <source>Choose where to write it.</source>
        <translation>请选择写入位置。</translation>
    </message>
    <message>
        <source>%1 is a workspace, and will not be overwritten.</source>
        <translation>%1 是工作区，不会被覆盖。</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n episode(s) to %1.</source>
        <translation>
            <numerusform>已将 %n 个回合导出到 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>A patch holds what looks like an API key. Patches are left as they are, so check before you share this.</source>
        <translation>有补丁含有疑似 API 密钥的内容。补丁会保持原样，请在分享前检查。</translation>
    </message>
    <message>
        <source>Agents&apos; cost: %1</source>
        <translation>智能体费用：%1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Spent on scoring: %1</source>
        <translation>评分已花费：%1</translation>
    </message>
    <message>
        <source>Spent: %1</source>
        <translation>已花费：%1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>剩余 %1</translation>
    </message>
    <message>
        <source>Its jobs are on the cluster, and these figures are from the last contact. Resume to catch up.</source>
        <translation>其作业在集群上，这些数值来自上次连接。继续运行即可同步进度。</translation>
    </message>
    <message>
        <source>The program stopped before this experiment ended.</source>
        <translation>程序在此实验结束前已停止。</translation>
    </message>
    <message>
        <source>Pausing once the steps under way have ended…</source>
        <translation>将在进行中的步骤结束后暂停…</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>正在取消…</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) listed only the resolved tasks. Import the suite to get a rate.</source>
        <translation>
            <numerusform>%n 个运行只列出了已解决的任务。请导入任务集以得出解决率。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n patch(es) still to be graded.</source>
        <translation>
            <numerusform>还有 %n 个补丁待评测。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) still to be regraded. Until then, the old verdicts count.</source>
        <translation>
            <numerusform>还有 %n 个回合待重新评测。在此之前沿用原判定。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dialogue(s) still to be scored.</source>
        <translation>
            <numerusform>还有 %n 段对话待评分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dialogue(s) lack a score or a part of one, and are left out of that figure.</source>
        <translation>
            <numerusform>%n 段对话缺少分数或部分分数，未计入相应数值。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scoring is off, and has left out %n dialogue(s). Score the runs again to include them.</source>
        <translation>
            <numerusform>评分已关闭，因此略过了 %n 段对话。重新为这些运行评分即可将其纳入。</numerusform>
        </translation>
    </message>
    <message>
        <source>Drafting needs at least one worker, and a budget that is not negative.</source>
        <translation>起草要求并发数至少为 1，且预算不为负数。</translation>
    </message>
    <message>
        <source>Another program is drafting for &quot;%1&quot;.</source>
        <translation>另一个程序正在为“%1”起草。</translation>
    </message>
    <message numerus="yes">
        <source>%1 %n draft(s) were made and kept. Draft again to do the rest.</source>
        <translation>
            <numerusform>%1 已生成并保留 %n 份草稿。再次起草即可完成其余部分。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no first message, and facts are what that lacks. Draft the first messages first.</source>
        <translation>%1 没有首条消息，而事实正是首条消息所缺的信息。请先起草首条消息。</translation>
    </message>
    <message>
        <source>Splitting issues into facts</source>
        <translation>正在将问题单拆分为事实</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>由 %1 编写</translation>
    </message>
    <message>
        <source>Drafting first messages</source>
        <translation>正在起草首条消息</translation>
    </message>
    <message>
        <source>Nothing was drafted, since every task has a message or a draft.</source>
        <translation>每个任务都已有消息或草稿，因此未起草任何内容。</translation>
    </message>
    <message numerus="yes">
        <source>Drafted %n message(s).</source>
        <translation>
            <numerusform>已起草 %n 条消息。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 reviewed.</source>
        <translation>已审阅 %1 条，共 %2 条。</translation>
    </message>
    <message>
        <source>%1 of those edited (%2).</source>
        <translation>其中 %1 条经过编辑（%2）。</translation>
    </message>
    <message numerus="yes">
        <source>%n flagged.</source>
        <translation>
            <numerusform>%n 条被标记。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n accepted but not yet in the suite.</source>
        <translation>
            <numerusform>%n 条已接受，但尚未写入任务集。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) without a message.</source>
        <translation>
            <numerusform>%n 个任务没有消息。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cost of drafting: %1.</source>
        <translation>起草费用：%1。</translation>
    </message>
    <message>
        <source>%1 (path)</source>
        <translation>%1（路径）</translation>
    </message>
    <message>
        <source>%1 (name)</source>
        <translation>%1（名称）</translation>
    </message>
    <message>
        <source>%1 (value)</source>
        <translation>%1（值）</translation>
    </message>
    <message>
        <source>%1 has no message to accept. Draft one, or write it.</source>
        <translation>%1 没有可接受的消息。请起草或自行编写一条。</translation>
    </message>
    <message>
        <source>There is already a suite &quot;%1&quot;.</source>
        <translation>已存在任务集“%1”。</translation>
    </message>
    <message>
        <source>No accepted message differs from the suite&apos;s.</source>
        <translation>已接受的消息都与任务集中的相同。</translation>
    </message>
    <message>
        <source>the repository</source>
        <translation>仓库</translation>
    </message>
    <message>
        <source>the fixing commit</source>
        <translation>修复提交</translation>
    </message>
    <message>
        <source>the test command</source>
        <translation>测试命令</translation>
    </message>
    <message>
        <source>the issue</source>
        <translation>问题单</translation>
    </message>
    <message>
        <source>Give %1.</source>
        <translation>请提供%1。</translation>
    </message>
    <message>
        <source>Choose a log parser: the test command names neither pytest nor unittest.</source>
        <translation>请选择日志解析器：测试命令中既没有 pytest，也没有 unittest。</translation>
    </message>
    <message>
        <source>The fix changes %1, which is neither UTF-8 text nor binary to git.</source>
        <translation>该修复改动了 %1，而它既不是 UTF-8 文本，也未被 git 视为二进制文件。</translation>
    </message>
    <message>
        <source>Between the two commits, nothing has changed but tests.</source>
        <translation>两次提交之间，除测试外没有任何改动。</translation>
    </message>
    <message>
        <source>Reading the commits</source>
        <translation>正在读取提交</translation>
    </message>
    <message>
        <source>Setting up, and running the tests with the fix</source>
        <translation>正在准备环境，并运行修复后的测试</translation>
    </message>
    <message>
        <source>Running the tests without the fix</source>
        <translation>正在运行修复前的测试</translation>
    </message>
    <message>
        <source>Running the tests with the fix again</source>
        <translation>正在再次运行修复后的测试</translation>
    </message>
    <message>
        <source>No test fails without the fix and passes with it, so the task could not be graded.</source>
        <translation>没有修复前失败、修复后通过的测试，因此该任务将无法评测。</translation>
    </message>
    <message>
        <source>These passed only once in two runs, and were left out: %1</source>
        <translation>以下测试在两次运行中只通过了一次，已略去：%1</translation>
    </message>
    <message>
        <source>No test passes without the fix. Check that the tests do not depend on names that the issue leaves open.</source>
        <translation>修复前没有任何测试通过。请确认测试不依赖问题单中未指定的名称。</translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) without a first_message can run only in the full-issue condition.</source>
        <translation>
            <numerusform>%n 个任务没有 first_message，只能在 full-issue 条件下运行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n task(s) the first message is no shorter than the issue. Are the columns swapped?</source>
        <translation>
            <numerusform>有 %n 个任务的首条消息不比问题单短。两列是否弄反了？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n task(s) the first message is no shorter than the issue, so it may leave little to ask.</source>
        <translation>
            <numerusform>有 %n 个任务的首条消息不比问题单短，可能没有多少可问的。</numerusform>
        </translation>
    </message>
    <message>
        <source>The suite needs a name.</source>
        <translation>任务集需要一个名称。</translation>
    </message>
    <message>
        <source>The suite &quot;%1&quot; is built in. Choose another name.</source>
        <translation>任务集“%1”是内置的。请换一个名称。</translation>
    </message>
    <message>
        <source>First messages and personas need a suite to attach to. %1</source>
        <translation>首条消息和人设需要附加到某个任务集。%1</translation>
    </message>
    <message>
        <source>The suite &quot;%1&quot; has none of this file&apos;s tasks.</source>
        <translation>任务集“%1”不含此文件中的任何任务。</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n row(s) for tasks that the suite does not have.</source>
        <translation>
            <numerusform>已略去 %n 行，其任务不在该任务集中。</numerusform>
        </translation>
    </message>
    <message>
        <source>A split, a config and a revision are only for a source hf:OWNER/NAME.</source>
        <translation>划分、配置和修订版本仅适用于 hf:OWNER/NAME 形式的来源。</translation>
    </message>
    <message numerus="yes">
        <source>The suite &quot;%1&quot; has %n task(s): %2 added, %3 changed.</source>
        <translation>
            <numerusform>任务集“%1”有 %n 个任务：新增 %2 个，更改 %3 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 It comes from %2.</source>
        <translation>%1 来源为 %2。</translation>
    </message>
    <message>
        <source>The agent is %1; the form of its first prompt</source>
        <translation>智能体为 %1；其首条提示词的格式</translation>
    </message>
    <message>
        <source>The agent&apos;s instructions</source>
        <translation>给智能体的指令</translation>
    </message>
    <message>
        <source>The user&apos;s persona</source>
        <translation>用户的人设</translation>
    </message>
    <message>
        <source>All that the user knows</source>
        <translation>用户所知的全部内容</translation>
    </message>
    <message>
        <source>Automatic reply</source>
        <translation>自动回复</translation>
    </message>
    <message>
        <source>The simulator kept its draft</source>
        <translation>模拟器保留了草稿</translation>
    </message>
    <message>
        <source>The simulator revised its draft</source>
        <translation>模拟器修订了草稿</translation>
    </message>
    <message>
        <source>Draft:
%1

Critique:
%2</source>
        <translation>草稿：
%1

评语：
%2</translation>
    </message>
    <message>
        <source>%1 (simulated user)</source>
        <translation>%1（模拟用户）</translation>
    </message>
    <message>
        <source>User (a person)</source>
        <translation>用户（真人）</translation>
    </message>
    <message>
        <source>Thought: %1</source>
        <translation>思考：%1</translation>
    </message>
    <message>
        <source>A model call failed</source>
        <translation>一次模型调用失败</translation>
    </message>
    <message>
        <source>Malformed call to %1</source>
        <translation>对 %1 的调用格式有误</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑 %1</translation>
    </message>
    <message>
        <source>A message was not sent</source>
        <translation>有一条消息未发送</translation>
    </message>
    <message>
        <source>Agent, finishing</source>
        <translation>智能体（收尾）</translation>
    </message>
    <message>
        <source>Agent, turn %1</source>
        <translation>智能体，第 %1 轮</translation>
    </message>
    <message>
        <source>Checklist: %1 of %2 known</source>
        <translation>核对清单：已知 %1 项，共 %2 项</translation>
    </message>
    <message>
        <source>Older tool output was dropped to fit the model&apos;s context</source>
        <translation>为适应模型的上下文，已丢弃较早的工具输出</translation>
    </message>
    <message>
        <source>Interrupted by an infrastructure error</source>
        <translation>因基础设施错误而中断</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>已继续</translation>
    </message>
    <message>
        <source>Forked here</source>
        <translation>在此分叉</translation>
    </message>
    <message>
        <source>All that is above is from %1.</source>
        <translation>以上内容均来自 %1。</translation>
    </message>
    <message>
        <source>Too large, and left out of the patch</source>
        <translation>过大，未纳入补丁</translation>
    </message>
    <message>
        <source>Preparing the sandbox…</source>
        <translation>正在准备沙箱…</translation>
    </message>
    <message>
        <source>The agent is thinking…</source>
        <translation>智能体正在思考…</translation>
    </message>
    <message>
        <source>The simulated user is writing…</source>
        <translation>模拟用户正在输入…</translation>
    </message>
    <message>
        <source>Waiting for a reply on the Answer page…</source>
        <translation>正在等待“回答”页上的回复…</translation>
    </message>
    <message>
        <source>Waiting to try the model again…</source>
        <translation>正在等待重试模型…</translation>
    </message>
    <message>
        <source>Running a command…</source>
        <translation>正在运行命令…</translation>
    </message>
    <message>
        <source>Running the hidden tests…</source>
        <translation>正在运行隐藏测试…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>The saved figure or table &quot;%1&quot; shows &quot;%2&quot;. Change or remove that first, or archive the run.</source>
        <translation>已保存的图或表“%1”用到了“%2”。请先修改或移除它，或改为归档该运行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was forked from &quot;%2&quot;. Delete the fork first, or archive the run.</source>
        <translation>“%1”分叉自“%2”。请先删除该分叉，或改为归档该运行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be deleted only with its experiment &quot;%2&quot;. It can be archived alone.</source>
        <translation>“%1”只能随其实验“%2”一起删除，但可以单独归档。</translation>
    </message>
    <message>
        <source>The experiment &quot;%1&quot; is running. Pause it first.</source>
        <translation>实验“%1”正在运行，请先暂停。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; only holds imported runs. Rename those.</source>
        <translation>“%1”只是存放导入的运行，请重命名这些运行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes its name from the experiment &quot;%2&quot;. Rename that.</source>
        <translation>“%1”的名称来自实验“%2”，请重命名该实验。</translation>
    </message>
    <message>
        <source>Deleting &quot;%1&quot; cannot be undone.

Runs: %2
Episodes: %3
Labels: %4
What they cost: %5</source>
        <translation>删除“%1”后无法撤销。

运行：%2
回合：%3
标注：%4
已花费：%5</translation>
    </message>
    <message>
        <source>The agent finished</source>
        <translation>智能体已完成</translation>
    </message>
    <message>
        <source>The agent reached the step limit</source>
        <translation>智能体达到步数上限</translation>
    </message>
    <message>
        <source>The agent reached the cost limit</source>
        <translation>智能体达到费用上限</translation>
    </message>
    <message>
        <source>The agent reached the time limit</source>
        <translation>智能体达到时间上限</translation>
    </message>
    <message>
        <source>The conversation outgrew the model&apos;s context</source>
        <translation>对话超出了模型的上下文</translation>
    </message>
    <message>
        <source>The agent gave three unusable replies in a row</source>
        <translation>智能体连续三次给出无法使用的回复</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Infrastructure error</source>
        <translation>基础设施错误</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>step limit</source>
        <translation>步数上限</translation>
    </message>
    <message>
        <source>cost limit</source>
        <translation>费用上限</translation>
    </message>
    <message>
        <source>time limit</source>
        <translation>时间上限</translation>
    </message>
    <message>
        <source>context overflow</source>
        <translation>上下文溢出</translation>
    </message>
    <message>
        <source>format errors</source>
        <translation>格式错误</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>infrastructure error</source>
        <translation>基础设施错误</translation>
    </message>
    <message>
        <source>all required tests pass</source>
        <translation>必需的测试全部通过</translation>
    </message>
    <message>
        <source>required tests fail</source>
        <translation>有必需的测试未通过</translation>
    </message>
    <message>
        <source>the agent changed nothing</source>
        <translation>智能体未作任何改动</translation>
    </message>
    <message>
        <source>the patch does not apply</source>
        <translation>补丁无法应用</translation>
    </message>
    <message>
        <source>the tests timed out</source>
        <translation>测试超时</translation>
    </message>
    <message>
        <source>the tests gave no results</source>
        <translation>测试未给出结果</translation>
    </message>
    <message>
        <source>the test command failed, though its log shows no failure</source>
        <translation>测试命令失败，但其日志未显示失败</translation>
    </message>
    <message>
        <source>the imported file does not say why</source>
        <translation>导入的文件未说明原因</translation>
    </message>
    <message>
        <source>%1: %2 of %3 pass</source>
        <translation>%1：%3 项中 %2 项通过</translation>
    </message>
    <message>
        <source>planned</source>
        <translation>已计划</translation>
    </message>
    <message>
        <source>awaits a reply</source>
        <translation>等待回复</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>grading</source>
        <translation>评测中</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>%1% (%2–%3)</source>
        <translation>%1%（%2–%3）</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分</translation>
    </message>
    <message>
        <source>%1 d %2 h</source>
        <translation>%1 天 %2 小时</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>无法打开 %1：%2</translation>
    </message>
    <message>
        <source>Workspace %1: %2</source>
        <translation>工作区 %1：%2</translation>
    </message>
    <message>
        <source>The workspace has no episode %1.</source>
        <translation>工作区中没有回合 %1。</translation>
    </message>
    <message>
        <source>%1 already has an attempt that counts.</source>
        <translation>%1 已有一次计入结果的尝试。</translation>
    </message>
    <message>
        <source>This attempt was interrupted, and its working copy did not survive.</source>
        <translation>此次尝试被中断，其工作副本未能保留。</translation>
    </message>
    <message>
        <source>Attempt %1</source>
        <translation>尝试 %1</translation>
    </message>
    <message>
        <source>There is no experiment &quot;%1&quot;.</source>
        <translation>没有实验“%1”。</translation>
    </message>
    <message>
        <source>The workspace has no run %1.</source>
        <translation>工作区中没有运行 %1。</translation>
    </message>
    <message>
        <source>A label needs the name of its rater.</source>
        <translation>标注需要有标注者的名称。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has labelled here as a model. A person needs another name.</source>
        <translation>“%1”已在这里以模型身份标注过。真人需使用其他名称。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has labelled here as a person. A model needs another name.</source>
        <translation>“%1”已在这里以真人身份标注过。模型需使用其他名称。</translation>
    </message>
    <message>
        <source>There is already a sample &quot;%1&quot;.</source>
        <translation>已存在样本“%1”。</translation>
    </message>
    <message>
        <source>There is no sample &quot;%1&quot;: this workspace has none yet.</source>
        <translation>没有样本“%1”：此工作区还没有任何样本。</translation>
    </message>
    <message>
        <source>There is no sample &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>没有样本“%1”。您是指“%2”吗？</translation>
    </message>
    <message>
        <source>The workspace holds a reply without its request.</source>
        <translation>工作区中有一条回复缺少对应的请求。</translation>
    </message>
    <message>
        <source>%1 is another program&apos;s database, not a workspace.</source>
        <translation>%1 是其他程序的数据库，不是工作区。</translation>
    </message>
    <message>
        <source>%1 has format %2, and this version reads up to %3. Update Dialogue Workbench.</source>
        <translation>%1 的格式版本为 %2，而此版本最高只能读取 %3。请更新 Dialogue Workbench。</translation>
    </message>
    <message>
        <source>The episode is not waiting for that reply. It may have been answered or cancelled.</source>
        <translation>该回合并未在等待这条回复。它可能已得到回答或已取消。</translation>
    </message>
    <message>
        <source>There is no suite &quot;%1&quot;. This workspace has: %2.</source>
        <translation>没有任务集“%1”。此工作区有：%2。</translation>
    </message>
    <message>
        <source>The suite has no task &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>该任务集中没有任务“%1”。您是指“%2”吗？</translation>
    </message>
    <message>
        <source>A workspace is one file, and &quot;%1&quot; is a folder.</source>
        <translation>工作区是单个文件，而“%1”是文件夹。</translation>
    </message>
    <message>
        <source>%1 is read-only. Open a writable copy of it.</source>
        <translation>%1 是只读的。请打开其可写的副本。</translation>
    </message>
    <message>
        <source>About Dialogue Workbench</source>
        <translation>关于 Dialogue Workbench</translation>
    </message>
    <message>
        <source>Dialogue Workbench %1, free software under the GPL, version 3 or later. Qt %2.

It runs Dialogue-SWEBench (King and Flanigan, 2026). Its prompts are reconstructions, not the authors&apos; own, so its numbers are not comparable with the paper&apos;s.

Workspace: %3
Log: %4</source>
        <translation>Dialogue Workbench %1，依据 GPL 第 3 版或更高版本发布的自由软件。Qt %2。

本程序运行 Dialogue-SWEBench（King 和 Flanigan，2026）。所用提示词是重建的，并非作者的原版，因此所得数字与论文中的不可比。

工作区：%3
日志：%4</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>renamed</source>
        <translation>已重命名</translation>
    </message>
    <message>
        <source>copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>binary</source>
        <translation>二进制</translation>
    </message>
    <message>
        <source>mode %1 to %2</source>
        <translation>模式从 %1 改为 %2</translation>
    </message>
    <message>
        <source>First message only</source>
        <translation>仅首条消息</translation>
    </message>
    <message>
        <source>The usual one</source>
        <translation>默认基线</translation>
    </message>
    <message>
        <source>Score…</source>
        <translation>评分…</translation>
    </message>
    <message>
        <source>Go to Tasks</source>
        <translation>前往“任务”页</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>model %1</source>
        <translation>模型 %1</translation>
    </message>
    <message>
        <source>tool %1</source>
        <translation>工具 %1</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 次失败</translation>
    </message>
    <message>
        <source>request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>request %1</source>
        <translation>请求 %1</translation>
    </message>
    <message>
        <source>Found: …%1…</source>
        <translation>找到：…%1…</translation>
    </message>
    <message>
        <source>This is shortened. Show all of it…</source>
        <translation>内容已截短。显示全部…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete this note?</source>
        <translation>要删除此笔记吗？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Discard what you have written?</source>
        <translation>要放弃已写的内容吗？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Counted by the judge</source>
        <translation>由评审模型计数</translation>
    </message>
    <message>
        <source>Counted by rule</source>
        <translation>按规则计数</translation>
    </message>
    <message numerus="yes">
        <source>All %n run(s) listed here</source>
        <translation>
            <numerusform>此处列出的全部 %n 个运行</numerusform>
        </translation>
    </message>
    <message>
        <source>The workspace file, which is created if needed.</source>
        <translation>工作区文件，必要时会自动创建。</translation>
    </message>
    <message>
        <source>light or dark, in place of the system&apos;s colours.</source>
        <translation>light 或 dark，用来代替系统配色。</translation>
    </message>
    <message>
        <source>%1 must be a number such as 2.5, or empty.</source>
        <translation>%1 必须是数字（如 2.5），或留空。</translation>
    </message>
    <message>
        <source>%1
Model: %2
Scaffold: %3
Condition: %4</source>
        <translation>%1
模型：%2
框架：%3
条件：%4</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Resolved (95% CI)</source>
        <translation>解决率（95% CI）</translation>
    </message>
    <message>
        <source>Nat. · Coh.</source>
        <translation>自然度 · 连贯性</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Agent $</source>
        <translation>智能体 $</translation>
    </message>
    <message>
        <source>User $</source>
        <translation>用户 $</translation>
    </message>
    <message>
        <source>Episodes with an error and no verdict are left out of the rate.</source>
        <translation>出错且没有判定的回合不计入解决率。</translation>
    </message>
    <message>
        <source>Infrastructure errors are left out of the rate. Resume tries them again.</source>
        <translation>基础设施错误不计入解决率。点击“继续”会重试。</translation>
    </message>
    <message>
        <source>What the agent has cost</source>
        <translation>智能体已产生的费用</translation>
    </message>
    <message>
        <source>What the simulated user has cost</source>
        <translation>模拟用户已产生的费用</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>结束方式</translation>
    </message>
    <message>
        <source>All runs</source>
        <translation>所有运行</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>此运行</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message numerus="yes">
        <source>And %n more. Point here to read them.</source>
        <translation>
            <numerusform>另有 %n 条。将指针悬停于此可查看。</numerusform>
        </translation>
    </message>
    <message>
        <source>Workspaces (*.dwb)</source>
        <translation>工作区 (*.dwb)</translation>
    </message>
    <message>
        <source>Simulated user</source>
        <translation>模拟用户</translation>
    </message>
    <message>
        <source>The cache is in use. Try again when the work has ended.</source>
        <translation>缓存正在使用中。请在工作结束后重试。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names both an imported run and an experiment. Edit the run to give it another name first.</source>
        <translation>“%1”既是一个导入运行的名称，也是一个实验的名称。请先编辑该运行，为其改名。</translation>
    </message>
    <message>
        <source>The provider refused to answer, so the agent could not go on.</source>
        <translation>提供商拒绝回答，智能体无法继续。</translation>
    </message>
    <message>
        <source>Starting the model to measure its speed…</source>
        <translation>正在启动模型以测量其速度…</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1</source>
        <translation>无法写入标准输出：%1</translation>
    </message>
    <message>
        <source>Put the snapshot in the place of a damaged workspace</source>
        <translation>用快照替换已损坏的工作区</translation>
    </message>
    <message>
        <source>must give each header a name and one line of ASCII text in quotes.</source>
        <translation>必须为每个请求头给出名称和一行带引号的 ASCII 文本。</translation>
    </message>
    <message>
        <source>cannot set %1.</source>
        <translation>不能设置 %1。</translation>
    </message>
    <message>
        <source>must not hold a key. In %1, write {{api_key}} for the key of api_key_env.</source>
        <translation>不得包含密钥。请在 %1 中用 {{api_key}} 代表 api_key_env 的密钥。</translation>
    </message>
    <message>
        <source>uses {{api_key}}, but api_key_env names no key.</source>
        <translation>使用了 {{api_key}}，但 api_key_env 未指定密钥。</translation>
    </message>
    <message>
        <source>The tests printed more than 256 MiB, which is too much to grade. The end of it: %1</source>
        <translation>测试输出超过 256 MiB，无法判定。输出的结尾：%1</translation>
    </message>
    <message>
        <source>It had begun to answer, so timeout_seconds may be too low.</source>
        <translation>它已开始回答，timeout_seconds 可能设得过低。</translation>
    </message>
    <message>
        <source>The disk is full. Make room, and resume. Cleaning the cache, in Settings or with `dwb cache --clean`, frees what episodes have taken. %1</source>
        <translation>磁盘已满。请腾出空间后继续。在设置中或用 `dwb cache --clean` 清理缓存，可释放回合占用的空间。%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; reports no token counts, so the budget cannot be kept. Some servers report them only with stream = false. To go on without a budget, remove it (total_usd).</source>
        <translation>“%1”不报告 token 数，因此无法遵守预算。有些服务器仅在 stream = false 时才报告。若要不设预算继续，请将其移除（total_usd）。</translation>
    </message>
    <message>
        <source>The registry&apos;s limit on pulls is reached. Docker Hub allows 100 in 6 hours, or 200 after `docker login`. Resume later, or have the experiment wait (wait_for_pulls). %1</source>
        <translation>已达到镜像仓库的拉取上限。Docker Hub 每 6 小时允许 100 次，`docker login` 后为 200 次。请稍后继续，或让实验等待（wait_for_pulls）。%1</translation>
    </message>
    <message>
        <source>Results cannot be stored. %1</source>
        <translation>无法保存结果。%1</translation>
    </message>
    <message>
        <source>%1, no reply yet after %2 s</source>
        <translation>%1，%2 秒后仍无回复</translation>
    </message>
    <message>
        <source>%1, about %2 tokens so far at %3 tokens a second</source>
        <translation>%1，目前约 %2 个 token，每秒 %3 个</translation>
    </message>
    <message>
        <source>The disk ran out while a command was running, so this attempt was given up.</source>
        <translation>命令运行期间磁盘空间耗尽，因此放弃了这次尝试。</translation>
    </message>
    <message>
        <source>%1: step %2</source>
        <translation>%1：第 %2 步</translation>
    </message>
    <message>
        <source>%1: the simulated user</source>
        <translation>%1：模拟用户</translation>
    </message>
    <message>
        <source>It ran out while a command of %1 was running.</source>
        <translation>%1 的命令运行期间磁盘空间耗尽。</translation>
    </message>
    <message>
        <source>%1: the judge</source>
        <translation>%1：评审模型</translation>
    </message>
    <message>
        <source>%1 uses this computer&apos;s %2, which the tasks&apos; images do not have. Install the agent in an environment that holds its own Python, as conda&apos;s do.</source>
        <translation>%1 使用本机的 %2，而任务镜像中没有它。请将智能体安装在自带 Python 的环境中，例如 conda 环境。</translation>
    </message>
    <message>
        <source>The official images are for x86-64, and this computer is %1. They run only under emulation, and slowly.</source>
        <translation>官方镜像适用于 x86-64，而本机是 %1。它们只能在模拟下缓慢运行。</translation>
    </message>
    <message>
        <source>the registry&apos;s limit on pulls is reached; trying again at %1</source>
        <translation>已达到镜像仓库的拉取上限；将于 %1 重试</translation>
    </message>
    <message>
        <source>%1 ran out of room while a command was running.</source>
        <translation>命令运行期间 %1 空间耗尽。</translation>
    </message>
    <message>
        <source>The provider refused to answer.</source>
        <translation>提供商拒绝回答。</translation>
    </message>
    <message>
        <source>Its working copy had filled the disk, and was removed.</source>
        <translation>其工作副本占满了磁盘，已被移除。</translation>
    </message>
    <message>
        <source>These episodes had filled the disk, and will start over: %1</source>
        <translation>这些回合占满了磁盘，将重新开始：%1</translation>
    </message>
    <message>
        <source>The disk is still full, and not because of this cache. %1</source>
        <translation>磁盘仍然是满的，但并非此缓存所致。%1</translation>
    </message>
    <message>
        <source>It writes its tool calls as text, so the server&apos;s chat template or parser does not fit it. llama.cpp needs --jinja, and vLLM --tool-call-parser. It said: %1</source>
        <translation>它把工具调用写成了文本，说明服务器的对话模板或解析器与它不匹配。llama.cpp 需要 --jinja，vLLM 需要 --tool-call-parser。它说：%1</translation>
    </message>
    <message>
        <source>It calls tools, but failed when given the user&apos;s reply</source>
        <translation>它能调用工具，但收到用户回复后失败</translation>
    </message>
    <message>
        <source>It calls tools, but failed after an empty turn</source>
        <translation>它能调用工具，但在一次空回复之后失败</translation>
    </message>
    <message>
        <source>Its speed could not be measured.</source>
        <translation>无法测量其速度。</translation>
    </message>
    <message>
        <source>Here it reads %1 and writes %2 tokens a second. Expect at least %3 for a step, and %4 for an episode of %5 steps.</source>
        <translation>在本机上它每秒读取 %1 个、写出 %2 个 token。预计每步至少需要 %3，一个 %5 步的回合至少需要 %4。</translation>
    </message>
    <message>
        <source>This llama.cpp is conda-forge&apos;s, which can be several times slower than its makers&apos; build. To use theirs, put its llama-server on the PATH.</source>
        <translation>此 llama.cpp 来自 conda-forge，可能比官方构建慢数倍。若要使用官方构建，请将其 llama-server 放入 PATH。</translation>
    </message>
    <message>
        <source>This model&apos;s chat template has no tool calls, so llama.cpp returns them as text and nothing would run. Choose another model, or name a template that has them in LLAMA_ARG_CHAT_TEMPLATE_FILE.</source>
        <translation>此模型的对话模板不支持工具调用，llama.cpp 会把它们作为文本返回，什么都不会执行。请选择其他模型，或在 LLAMA_ARG_CHAT_TEMPLATE_FILE 中指定支持工具调用的模板。</translation>
    </message>
    <message>
        <source>%1 The rest will be pulled when needed. Docker Hub allows 100 pulls in 6 hours, or 200 with an account. At that limit the experiment pauses, unless it is set to wait.</source>
        <translation>%1 其余镜像将按需拉取。Docker Hub 每 6 小时允许拉取 100 次，有账户时为 200 次。达到上限时实验会暂停，除非已设为等待。</translation>
    </message>
    <message>
        <source>%1 has never called a tool, so its rate says nothing of its dialogue. The model may be too weak, or its chat template may lack tool calls: the preflight tells which.</source>
        <translation>%1 从未调用过工具，因此其解决率不能说明对话能力。可能是模型太弱，也可能是其对话模板不支持工具调用；预检可以分辨。</translation>
    </message>
    <message>
        <source>%1 has had no cached tokens, so each step pays for the whole conversation again. Check whether its provider needs a setting to cache prompts.</source>
        <translation>%1 没有任何缓存命中的 token，每一步都要为整段对话再次付费。请检查提供商是否需要额外设置才能缓存提示词。</translation>
    </message>
    <message numerus="yes">
        <source>In %1, the provider refused to answer in %n episode(s), which are graded as they stood.</source>
        <translation>
            <numerusform>在 %1 中，提供商在 %n 个回合里拒绝回答，这些回合按当时的状态判定。</numerusform>
        </translation>
    </message>
    <message>
        <source>Some calls are of unknown cost, and the budget and the cost limit do not count them.</source>
        <translation>部分调用的费用未知，预算和费用上限不会计入它们。</translation>
    </message>
    <message>
        <source>The task %1 of the experiment &quot;%2&quot; is not the same here and there, so their episodes cannot be pooled. Nothing was merged.</source>
        <translation>实验“%2”的任务 %1 在两边不一致，其回合无法汇总。未合并任何内容。</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; has another simulated user here than there. Nothing was merged.</source>
        <translation>运行“%1”在两边的模拟用户不同。未合并任何内容。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the system that has this name here (%2), so it is kept apart.</source>
        <translation>“%1”与此处的同名系统不同（%2），因此单独保存。</translation>
    </message>
    <message>
        <source>The experiment &quot;%1&quot; cannot be resumed: %2</source>
        <translation>实验“%1”无法继续：%2</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; now has %n episode(s) that neither side had planned. Resume it to run them.</source>
        <translation>
            <numerusform>“%1”现在有 %n 个双方都未计划过的回合。继续该实验即可运行它们。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot write %1</source>
        <translation>无法写入 %1</translation>
    </message>
    <message>
        <source>The simulator faulted its draft, but did not change it</source>
        <translation>模拟器认为草稿有问题，但没有修改</translation>
    </message>
    <message>
        <source>The simulator&apos;s check gave no verdict; the draft was sent</source>
        <translation>模拟器的自检没有给出结论；已发送草稿</translation>
    </message>
    <message>
        <source>The simulator&apos;s check gave no verdict; it answered anew</source>
        <translation>模拟器的自检没有给出结论；已重新作答</translation>
    </message>
    <message>
        <source>Unusable reply: %1</source>
        <translation>无法使用的回复：%1</translation>
    </message>
    <message>
        <source>The provider refused to answer. %1</source>
        <translation>提供商拒绝回答。%1</translation>
    </message>
    <message>
        <source>There is no room on the disk for the workspace %1.</source>
        <translation>磁盘上没有空间容纳工作区 %1。</translation>
    </message>
    <message>
        <source>%1 was deleted, moved or replaced while the workspace was open, so nothing more is written. Close every program that has the workspace open, and open it again.</source>
        <translation>工作区打开期间 %1 被删除、移动或替换，因此不再写入任何内容。请关闭所有打开了该工作区的程序，然后重新打开。</translation>
    </message>
    <message>
        <source>There is no snapshot beside %1.</source>
        <translation>%1 旁边没有快照。</translation>
    </message>
    <message>
        <source>%1 is open. Close every window and program that uses it first.</source>
        <translation>%1 已被打开。请先关闭所有使用它的窗口和程序。</translation>
    </message>
    <message>
        <source>%1 is sound. To add what only its snapshot has, import %2.</source>
        <translation>%1 完好无损。若要补上仅快照中才有的内容，请导入 %2。</translation>
    </message>
    <message>
        <source>%1 is damaged or is no workspace (%2), and has been left as it is.</source>
        <translation>%1 已损坏或不是工作区（%2），未作改动。</translation>
    </message>
    <message>
        <source>Restore a copy, or salvage it with sqlite3&apos;s .recover.</source>
        <translation>请恢复一份副本，或用 sqlite3 的 .recover 抢救数据。</translation>
    </message>
    <message>
        <source>Its snapshot of %1 can take its place: open the workspace in the window again, or run `dwb restore` on it.</source>
        <translation>可用 %1 的快照替换它：请在窗口中重新打开该工作区，或对它运行 `dwb restore`。</translation>
    </message>
    <message>
        <source>The snapshot of %1 is now the workspace.</source>
        <translation>%1 的快照现已成为工作区。</translation>
    </message>
    <message>
        <source>The damaged file, which may hold later work, is kept as %1.</source>
        <translation>损坏的文件可能含有更新的内容，已保留为 %1。</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>The workspace&apos;s snapshot could not be renewed</source>
        <translation>无法更新工作区的快照</translation>
    </message>
    <message>
        <source>All that was stored until then is in %1. Open or import that.</source>
        <translation>此前保存的全部内容都在 %1 中。请打开或导入该文件。</translation>
    </message>
    <message>
        <source>%1 is damaged. Restore its snapshot of %2?

The damaged file will be kept beside it.</source>
        <translation>%1 已损坏。要恢复 %2 的快照吗？

损坏的文件会保留在旁边。</translation>
    </message>
    <message>
        <source>The tests lack room on the disk, and not because of this patch. Make room, and resume.</source>
        <translation>测试缺少磁盘空间，且并非此补丁所致。请腾出空间后继续。</translation>
    </message>
    <message>
        <source>%1 took %2 s</source>
        <translation>%1用时 %2 秒</translation>
    </message>
    <message>
        <source>%1 took %2 s, at about %3 tokens a second</source>
        <translation>%1用时 %2 秒，约每秒 %3 个 token</translation>
    </message>
    <message numerus="yes">
        <source>In %1, %n episode(s) overflowed the context before the first step. Check the server&apos;s context and max_output_tokens before you use its rate.</source>
        <translation>
            <numerusform>在 %1 中，有 %n 个回合在第一步之前就超出了上下文。使用其解决率之前，请检查服务器的上下文和 max_output_tokens。</numerusform>
        </translation>
    </message>
    <message>
        <source>Some tasks of &quot;%1&quot; have other tests there than here, and each episode&apos;s latest verdict counts. Regrade it to use only the tests here.</source>
        <translation>“%1”的部分任务在两边的测试不同，每个回合以最新的判定为准。请重新判定，以便只使用此处的测试。</translation>
    </message>
    <message>
        <source>If its log was deleted, close every program that has it open.</source>
        <translation>如果其日志被删除了，请关闭所有打开它的程序。</translation>
    </message>
    <message>
        <source>%1 may lack work that is kept beside it in %2. Import that to get it back, and then delete it.</source>
        <translation>%1 可能缺少部分工作，它们保存在旁边的 %2 中。请导入该文件以找回，然后将其删除。</translation>
    </message>
    <message>
        <source>Do one shard of an experiment; a cluster&apos;s jobs call this</source>
        <translation>执行实验的一个分片；由集群的作业调用</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>this computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>A name that ssh reaches without asking anything, such as me@login.example.org.</source>
        <translation>ssh 无需任何交互即可连接的名称，如 me@login.example.org。</translation>
    </message>
    <message>
        <source>Shared folder</source>
        <translation>共享文件夹</translation>
    </message>
    <message>
        <source>All nodes must see it. A relative path starts in the home folder.</source>
        <translation>所有节点都必须能访问。相对路径从主文件夹算起。</translation>
    </message>
    <message>
        <source>Folder on each node</source>
        <translation>各节点上的文件夹</translation>
    </message>
    <message>
        <source>Shards</source>
        <translation>分片数</translation>
    </message>
    <message>
        <source>The tasks are dealt out to so many jobs.</source>
        <translation>将任务分配给这么多个作业。</translation>
    </message>
    <message>
        <source>Shards at once</source>
        <translation>并发分片数</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>such as 0, 1, 2, 4, none</source>
        <translation>如 0, 1, 2, 4, none</translation>
    </message>
    <message>
        <source>After this many replies the user is unavailable. Each value makes a run.</source>
        <translation>回复这么多次后，用户不再回应。每个值生成一个运行。</translation>
    </message>
    <message>
        <source>Answers per reply</source>
        <translation>每条回复的回答数</translation>
    </message>
    <message>
        <source>such as 1, 2, none</source>
        <translation>如 1, 2, none</translation>
    </message>
    <message>
        <source>The user passes over further questions. Each value makes a run.</source>
        <translation>用户会略过其余问题。每个值生成一个运行。</translation>
    </message>
    <message>
        <source>Share of facts known</source>
        <translation>已知事实的比例</translation>
    </message>
    <message>
        <source>such as 0.5, 1, none</source>
        <translation>如 0.5, 1, none</translation>
    </message>
    <message>
        <source>The user knows only this share of the task&apos;s fact ledger. Each value makes a run.</source>
        <translation>用户只知道任务事实清单中这一比例的事实。每个值生成一个运行。</translation>
    </message>
    <message>
        <source>the task&apos;s own</source>
        <translation>任务自带的</translation>
    </message>
    <message>
        <source>Names of personas, as under Prompts and Rubrics. Each makes a run.</source>
        <translation>人设名称，见“提示词与评分标准”。每个人设生成一个运行。</translation>
    </message>
    <message>
        <source>Run with and without self-revision</source>
        <translation>分别在启用和不启用自我修订时运行</translation>
    </message>
    <message>
        <source>This version has no executor &quot;%1&quot;.</source>
        <translation>此版本没有执行器“%1”。</translation>
    </message>
    <message>
        <source>Shards on %1: %2 running, %3 waiting</source>
        <translation>%1 上的分片：%2 个运行中，%3 个等待中</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>账户</translation>
    </message>
    <message>
        <source>Time per job</source>
        <translation>每个作业的时限</translation>
    </message>
    <message>
        <source>such as 4:00:00</source>
        <translation>如 4:00:00</translation>
    </message>
    <message>
        <source>CPUs per job</source>
        <translation>每个作业的 CPU 数</translation>
    </message>
    <message>
        <source>Memory per job (MB)</source>
        <translation>每个作业的内存（MB）</translation>
    </message>
    <message>
        <source>The prompts have changed since this experiment started. It keeps its own.</source>
        <translation>此实验开始后提示词已有改动。它仍使用自己的提示词。</translation>
    </message>
    <message>
        <source>The rubrics have changed since this experiment was first scored. It keeps the judge %1. To use the new ones, score it again.</source>
        <translation>此实验首次评分后评分标准已有改动。它仍使用评审模型 %1。要使用新的标准，请重新评分。</translation>
    </message>
    <message>
        <source>has no effect without the line: executor = &quot;%1&quot;</source>
        <translation>没有这一行则不起作用：executor = &quot;%1&quot;</translation>
    </message>
    <message>
        <source>must be the name of a file in %1/, or a list of those.</source>
        <translation>必须是 %1/ 中某个文件的名称，或这些名称的列表。</translation>
    </message>
    <message>
        <source>The request is not valid HTTP: %1.</source>
        <translation>该请求不是有效的 HTTP：%1。</translation>
    </message>
    <message>
        <source>The request&apos;s headers are larger than %1 KiB, which is the relay&apos;s limit.</source>
        <translation>请求头超过了中继的上限 %1 KiB。</translation>
    </message>
    <message>
        <source>The request&apos;s body is larger than %1 MiB, which is the relay&apos;s limit.</source>
        <translation>请求体超过了中继的上限 %1 MiB。</translation>
    </message>
    <message>
        <source>The relay has %1 connections open, which is its limit.</source>
        <translation>中继已有 %1 个打开的连接，已达上限。</translation>
    </message>
    <message>
        <source>The relay has %1 requests waiting, which is its limit.</source>
        <translation>中继已有 %1 个请求在等待，已达上限。</translation>
    </message>
    <message>
        <source>%1, 1 to 3 (95% CI)</source>
        <translation>%1，1 到 3（95% CI）</translation>
    </message>
    <message>
        <source>The runs were scored with different texts of a rubric (%1).</source>
        <translation>这些运行是按同一评分标准的不同文本评分的（%1）。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1和%2</translation>
    </message>
    <message>
        <source>%1 is scored from 1 to 3.</source>
        <translation>%1按 1 到 3 评分。</translation>
    </message>
    <message>
        <source>How each system&apos;s dialogues were scored for %1, from 1 (worst) to 3.</source>
        <translation>各系统的对话在%1上的得分，从 1（最差）到 3。</translation>
    </message>
    <message>
        <source>Forks, and experiments in which a person answers, cannot run on a cluster.</source>
        <translation>分叉以及由真人回答的实验不能在集群上运行。</translation>
    </message>
    <message>
        <source>user.%1: there is no &quot;%2&quot;. The choices are: %3.</source>
        <translation>user.%1：没有“%2”。可选项有：%3。</translation>
    </message>
    <message>
        <source>rubrics/%1.md is not asked. A scale&apos;s name has up to 40 small letters, digits, &quot;-&quot; and &quot;_&quot;, and is not that of another column, such as &quot;steps&quot;.</source>
        <translation>rubrics/%1.md 不会被使用。量表名称最多 40 个字符，只能含小写字母、数字、“-”和“_”，且不能与其他列（如“steps”）同名。</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>匹配内容</translation>
    </message>
    <message>
        <source>%1: means from 1 to 3. Judge: %2</source>
        <translation>%1：1 到 3 的平均分。评审模型：%2</translation>
    </message>
    <message>
        <source>For the simulator&apos;s three checks, not the scales</source>
        <translation>用于模拟器的三项检查，而不是量表</translation>
    </message>
    <message>
        <source>rubrics/%1.md has changed or is gone, so its scores no longer count. They stay on record, and count again if you restore the text and score again.</source>
        <translation>rubrics/%1.md 已改动或已删除，因此其分数不再生效。这些分数仍会保留；恢复原文并再次评分后，它们会重新生效。</translation>
    </message>
    <message>
        <source>%1 (judge, rubric %2)</source>
        <translation>%1（评审模型，评分标准 %2）</translation>
    </message>
    <message>
        <source>The budget was spent, and has been raised since. Resume to go on.</source>
        <translation>预算曾经用完，现已提高。继续运行即可。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one level of %2 among these runs. They have: %3.</source>
        <translation>在这些运行中，“%1”不是 %2 的某一个水平。现有：%3。</translation>
    </message>
    <message>
        <source>Tasks that differ in %1 make no pairs. Choose a contrast of runs, and split it by %1.</source>
        <translation>%1 不同的任务无法配对。请选择运行之间的对比，再按 %1 拆分。</translation>
    </message>
    <message>
        <source>There is no factor &quot;%1&quot;. The factors of a contrast are: %2.</source>
        <translation>没有因素“%1”。对比可用的因素有：%2。</translation>
    </message>
    <message>
        <source>No two of these runs differ in %1 alone, with one at &quot;%2&quot; and the other at &quot;%3&quot;.</source>
        <translation>这些运行中没有两个仅在 %1 上不同，且分别为“%2”和“%3”。</translation>
    </message>
    <message>
        <source>There is no measure &quot;%1&quot;. The measures are: %2.</source>
        <translation>没有指标“%1”。可用的指标有：%2。</translation>
    </message>
    <message>
        <source>The margin of %1 must be a percentage from 0 up, and for a fall under 100.</source>
        <translation>%1 的容差必须是不小于 0 的百分比，下降时须小于 100。</translation>
    </message>
    <message>
        <source>The margin of the resolve rate must be from 0 to under 100 points.</source>
        <translation>解决率的容差必须不小于 0 且小于 100 个百分点。</translation>
    </message>
    <message>
        <source>Share of facts recovered</source>
        <translation>问出的事实占比</translation>
    </message>
    <message>
        <source>Fact F1</source>
        <translation>事实 F1</translation>
    </message>
    <message>
        <source>A gate&apos;s candidate is one run, and this experiment has %1.</source>
        <translation>门禁的候选只能是一次运行，而此实验有 %1 次。</translation>
    </message>
    <message>
        <source>--min-caught is a percentage, and so at most 100.</source>
        <translation>--min-caught 是百分比，最大为 100。</translation>
    </message>
    <message>
        <source>Count how many planted faults a judge catches</source>
        <translation>统计评审模型发现了多少预设缺陷</translation>
    </message>
    <message>
        <source>Exit with 1 below this percentage</source>
        <translation>低于此百分比时以状态 1 退出</translation>
    </message>
    <message>
        <source>%1 above %2: %3</source>
        <translation>%1 高于 %2：%3</translation>
    </message>
    <message>
        <source>List the tasks on which each pair differs</source>
        <translation>列出每对结果不同的任务</translation>
    </message>
    <message>
        <source>Of the experiment, in place of the one in its file</source>
        <translation>实验的名称，代替文件中的名称</translation>
    </message>
    <message>
        <source>Exit with 1 if one of its tasks has failed calibration</source>
        <translation>若有任务未通过校准，则以状态 1 退出</translation>
    </message>
    <message>
        <source>%1 is only for the kind &quot;differences&quot;.</source>
        <translation>%1 仅适用于类型“differences”。</translation>
    </message>
    <message>
        <source>A scaffold, or a Markdown file, in place of the parent&apos;s prompt</source>
        <translation>框架或 Markdown 文件，代替原回合的提示词</translation>
    </message>
    <message>
        <source>%1 takes a number from 0 up, and got &quot;%2&quot;.</source>
        <translation>%1 需要不小于 0 的数，但得到“%2”。</translation>
    </message>
    <message>
        <source>%1 takes MEASURE=PERCENT, such as cost_usd=20.</source>
        <translation>%1 需要 MEASURE=PERCENT，例如 cost_usd=20。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has several runs. Name one of them: %2.</source>
        <translation>“%1”有多次运行。请指定其中之一：%2。</translation>
    </message>
    <message>
        <source>--name is only for an experiment file as the candidate.</source>
        <translation>--name 仅在候选为实验文件时适用。</translation>
    </message>
    <message>
        <source>Say whether a candidate is worse than a baseline by more than a margin</source>
        <translation>判断候选比基线差的程度是否超过容差</translation>
    </message>
    <message>
        <source>A run, or an experiment with one</source>
        <translation>一次运行，或只有一次运行的实验</translation>
    </message>
    <message>
        <source>The same, or an experiment file, which is run until the verdict is known</source>
        <translation>同上，或实验文件；它会运行到得出判定为止</translation>
    </message>
    <message>
        <source>Points of resolve rate; 5 if no margin is given</source>
        <translation>解决率的百分点；未给出任何容差时为 5</translation>
    </message>
    <message>
        <source>MEASURE=PERCENT, such as cost_usd=20</source>
        <translation>MEASURE=PERCENT，例如 cost_usd=20</translation>
    </message>
    <message>
        <source>MEASURE=PERCENT, such as naturalness=10</source>
        <translation>MEASURE=PERCENT，例如 naturalness=10</translation>
    </message>
    <message>
        <source>A file for the result as JUnit XML</source>
        <translation>保存 JUnit XML 结果的文件</translation>
    </message>
    <message>
        <source>A file for a summary in Markdown</source>
        <translation>保存 Markdown 摘要的文件</translation>
    </message>
    <message>
        <source>Calibrate a judge, list its versions, and choose one</source>
        <translation>校准评审模型，列出其版本并选择一个</translation>
    </message>
    <message>
        <source>An edition of the built-in rubrics; by default the latest, %1</source>
        <translation>内置评分标准的版本；默认为最新的第 %1 版</translation>
    </message>
    <message>
        <source>--rubrics must be from 1 to %1.</source>
        <translation>--rubrics 必须在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>To run them after all: dwb resume --all %1</source>
        <translation>若仍要运行它们：dwb resume --all %1</translation>
    </message>
    <message>
        <source>The program that is running &quot;%1&quot; will run them.</source>
        <translation>正在运行“%1”的程序将会运行它们。</translation>
    </message>
    <message>
        <source>Also those that were skipped, and stop early no more</source>
        <translation>包括已跳过的回合，且不再提前停止</translation>
    </message>
    <message>
        <source>FAULTS CAUGHT</source>
        <translation>发现的缺陷</translation>
    </message>
    <message>
        <source>Leave out the tasks that have failed calibration here</source>
        <translation>排除在此处未通过校准的任务</translation>
    </message>
    <message>
        <source>FACTOR=A,B: only the differences of pairs that differ in that alone</source>
        <translation>FACTOR=A,B：只给出仅在此因素上不同的配对的差异</translation>
    </message>
    <message>
        <source>Split the differences by difficulty or repo, or label them by a factor of the runs</source>
        <translation>按 difficulty 或 repo 拆分差异，或用运行的某个因素标注</translation>
    </message>
    <message>
        <source>The differences in this measure, such as cost_usd, turns or fact_f1</source>
        <translation>此指标上的差异，例如 cost_usd、turns 或 fact_f1</translation>
    </message>
    <message>
        <source>--contrast takes FACTOR=A,B, such as condition=dialogue,first-message-only.</source>
        <translation>--contrast 需要 FACTOR=A,B，例如 condition=dialogue,first-message-only。</translation>
    </message>
    <message numerus="yes">
        <source>the files disagree on %n verdict(s) or patch(es). Are they of one run?</source>
        <translation>
            <numerusform>这些文件在 %n 个判定或补丁上不一致。它们来自同一次运行吗？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) repeated an earlier one&apos;s task. The last of each counts.</source>
        <translation>
            <numerusform>%n 条记录重复了先前记录的任务。均以最后一条为准。</numerusform>
        </translation>
    </message>
    <message>
        <source>it lists only the tasks that it resolved, and its suite was guessed to be &quot;%1&quot;.</source>
        <translation>它只列出已解决的任务，其任务集被推测为“%1”。</translation>
    </message>
    <message>
        <source>%1 was stopped early, so its rate is not the suite&apos;s. Run its skipped episodes first.</source>
        <translation>%1 已提前停止，其解决率不代表整个任务集。请先运行它跳过的回合。</translation>
    </message>
    <message>
        <source>%1 only calibrates the tasks, and is left out.</source>
        <translation>%1 仅用于校准任务，已略去。</translation>
    </message>
    <message>
        <source>There is no scaffold &quot;%1&quot;. Give a Markdown file, or one of: %2.</source>
        <translation>没有框架“%1”。请给出 Markdown 文件，或以下之一：%2。</translation>
    </message>
    <message>
        <source>The baseline is a run of this very experiment. Give the candidate another name.</source>
        <translation>基线正是此实验的一次运行。请为候选另取名称。</translation>
    </message>
    <message>
        <source>The baseline has no value of %1 on any of these tasks.</source>
        <translation>基线在这些任务上都没有 %1 的值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no prices, so its cost cannot be compared.</source>
        <translation>“%1”没有价格，无法比较其费用。</translation>
    </message>
    <message>
        <source>A margin of %1 needs a [judge].</source>
        <translation>%1 的容差需要 [judge]。</translation>
    </message>
    <message numerus="yes">
        <source>The baseline has no value of %1 on %n of these task(s).</source>
        <translation>
            <numerusform>基线在其中 %n 个任务上没有 %1 的值。</numerusform>
        </translation>
    </message>
    <message>
        <source>It needs at least one worker.</source>
        <translation>至少需要一个工作线程。</translation>
    </message>
    <message>
        <source>Judging the dialogues with planted faults</source>
        <translation>正在评审含预设缺陷的对话</translation>
    </message>
    <message>
        <source>%1 caught %2 of %3 planted faults (%4). Cost: %5.</source>
        <translation>%1 发现了 %3 个预设缺陷中的 %2 个（%4）。费用：%5。</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1：%2 / %3</translation>
    </message>
    <message numerus="yes">
        <source>In %n pair(s) an answer could not be used, which counts as a miss.</source>
        <translation>
            <numerusform>有 %n 对的回答无法使用，计为未发现。</numerusform>
        </translation>
    </message>
    <message>
        <source>A dump of questions</source>
        <translation>堆砌提问</translation>
    </message>
    <message>
        <source>An ignored answer</source>
        <translation>忽略回答</translation>
    </message>
    <message>
        <source>An echo of instructions</source>
        <translation>复述指令</translation>
    </message>
    <message>
        <source>No closing</source>
        <translation>没有结束语</translation>
    </message>
    <message>
        <source>Two scaffolds would be called &quot;%1&quot;. Rename %2.</source>
        <translation>将有两个框架名为“%1”。请重命名 %2。</translation>
    </message>
    <message>
        <source>With one run there is no comparison to decide, so it will not stop early.</source>
        <translation>只有一次运行时没有可判定的比较，因此不会提前停止。</translation>
    </message>
    <message>
        <source>stop: &quot;%1&quot; runs its tasks in the suite&apos;s order, so it cannot stop early. Choose another name.</source>
        <translation>stop：“%1”按任务集的顺序运行任务，无法提前停止。请另选名称。</translation>
    </message>
    <message>
        <source>%1 must be a JSON schema.</source>
        <translation>%1 必须是 JSON 模式。</translation>
    </message>
    <message>
        <source>%1 would pass for a built-in scaffold. Give the file another name.</source>
        <translation>%1 会被当作内置框架。请为该文件另取名称。</translation>
    </message>
    <message>
        <source>%1 is a link to a file that is no Markdown.</source>
        <translation>%1 链接到的文件不是 Markdown。</translation>
    </message>
    <message>
        <source>must each have the form FACTOR=A,B, such as &quot;scaffold=schema,stock&quot;.</source>
        <translation>每项都必须形如 FACTOR=A,B，例如 &quot;scaffold=schema,stock&quot;。</translation>
    </message>
    <message>
        <source>the headline says %1%, but its own tasks add up to %2%. The tasks were imported.</source>
        <translation>总成绩写的是 %1%，但其各任务合计为 %2%。导入的是各任务的结果。</translation>
    </message>
    <message>
        <source>Asking share</source>
        <translation>提问占比</translation>
    </message>
    <message>
        <source>Such turns among all messages to the user, closings included</source>
        <translation>此类轮次占发给用户的全部消息（含结束语）的比例</translation>
    </message>
    <message>
        <source>tells too much</source>
        <translation>透露过多</translation>
    </message>
    <message>
        <source>a false “I don&apos;t know”</source>
        <translation>不实的“我不知道”</translation>
    </message>
    <message>
        <source>Too much</source>
        <translation>过多</translation>
    </message>
    <message>
        <source>Replies that tell more than was asked</source>
        <translation>透露内容超出所问的回复</translation>
    </message>
    <message>
        <source>Withheld</source>
        <translation>隐瞒</translation>
    </message>
    <message>
        <source>Replies with a false “I don&apos;t know”</source>
        <translation>含不实“我不知道”的回复</translation>
    </message>
    <message>
        <source>Every dialogue has the same %1. Calibrate the judge, to see whether it can tell dialogues apart.</source>
        <translation>每段对话的%1都相同。请校准评审模型，看它能否区分对话。</translation>
    </message>
    <message>
        <source>%1 is agent, user and judge at once, and may favour its own words.</source>
        <translation>%1 同时担任智能体、用户和评审，可能偏向自己的表述。</translation>
    </message>
    <message>
        <source>%1 is both agent and judge, and may favour its own words.</source>
        <translation>%1 同时担任智能体和评审，可能偏向自己的表述。</translation>
    </message>
    <message>
        <source>Judge and rule disagree widely: they count %1 and %2 questions, and in %3 of %4 turns only one finds any.</source>
        <translation>评审模型与规则分歧很大：分别数出 %1 和 %2 个问题，且 %4 个轮次中有 %3 个只有一方发现问题。</translation>
    </message>
    <message>
        <source>%1 of %2 episodes are skipped, since their comparisons are decided.</source>
        <translation>%2 个回合中有 %1 个因比较已有结论而跳过。</translation>
    </message>
    <message>
        <source>That saves about %1.</source>
        <translation>约节省 %1。</translation>
    </message>
    <message>
        <source>The rate of a run that was stopped is not the suite&apos;s.</source>
        <translation>提前停止的运行，其解决率不代表整个任务集。</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>%1, stopped early</source>
        <translation>%1，已提前停止</translation>
    </message>
    <message>
        <source>Real users correct the agent in about 44% of replies (SWE-chat; Baumann et al., 2026), but a simulator that holds the issue is not a real developer.</source>
        <translation>真实用户约在 44% 的回复中纠正智能体（SWE-chat；Baumann et al., 2026），但掌握 issue 的模拟器并非真正的开发者。</translation>
    </message>
    <message>
        <source>%1 for %2 (n = %3)</source>
        <translation>%2 为 %1（n = %3）</translation>
    </message>
    <message>
        <source>%1 was not checked against people.</source>
        <translation>%1 未与人工标注核对。</translation>
    </message>
    <message>
        <source>%1 was checked against people&apos;s labels, with a weighted kappa of %2.</source>
        <translation>%1 已与人工标注核对，加权 kappa 为 %2。</translation>
    </message>
    <message>
        <source>It caught %1 of %2 planted faults.</source>
        <translation>它发现了 %2 个预设缺陷中的 %1 个。</translation>
    </message>
    <message>
        <source>Questions are counted by the judge, whose counts were not checked against people.</source>
        <translation>问题数由评审模型统计，未与人工标注核对。</translation>
    </message>
    <message>
        <source>It is not known whether the imported scores were checked against people.</source>
        <translation>不知道导入的评分是否与人工标注核对过。</translation>
    </message>
    <message>
        <source>The judge</source>
        <translation>评审模型</translation>
    </message>
    <message>
        <source>%1 is a lower bound (≥), since it is partly or wholly unknown in some episodes of: %2.</source>
        <translation>%1 为下界（≥），因为在以下系统的某些回合中部分或完全未知：%2。</translation>
    </message>
    <message>
        <source>%1 is unknown for some episodes. Whatever those would get, the mean over all lies in: %2.</source>
        <translation>某些回合的%1未知。无论它们得多少分，总体均值都位于：%2。</translation>
    </message>
    <message>
        <source>%1 leaves out some episodes, which have none: %2.</source>
        <translation>%1 略去了一些没有该值的回合：%2。</translation>
    </message>
    <message>
        <source>Rates are over n = %1 episodes per run, on %2 tasks. Any other figure covers only the graded ones.</source>
        <translation>解决率基于每次运行的 n = %1 个回合，共 %2 个任务。其他数字只涵盖已判定的回合。</translation>
    </message>
    <message>
        <source>Left out, since they only calibrate the tasks: %1.</source>
        <translation>以下运行仅用于校准任务，已略去：%1。</translation>
    </message>
    <message numerus="yes">
        <source>Set aside, since the gold patch fails or the empty one passes here: %n task(s) (%1).</source>
        <translation>
            <numerusform>因参考补丁在此失败或空补丁在此通过而排除：%n 个任务（%1）。</numerusform>
        </translation>
    </message>
    <message>
        <source>No task is set aside, since none is known to fail calibration here.</source>
        <translation>未排除任何任务，因为没有已知在此未通过校准的任务。</translation>
    </message>
    <message>
        <source>Runs are pooled by %1, and each weighs the same on a task.</source>
        <translation>运行按 %1 合并，每次运行在一个任务上的权重相同。</translation>
    </message>
    <message>
        <source>Interim, since these runs are unfinished: %1.</source>
        <translation>阶段性结果，因为这些运行尚未完成：%1。</translation>
    </message>
    <message>
        <source>Stopped early, once their comparisons were decided: %1. Their rates are not the suite&apos;s, and the differences between them tend to be too large.</source>
        <translation>比较有结论后提前停止：%1。其解决率不代表整个任务集，彼此的差异往往偏大。</translation>
    </message>
    <message>
        <source>“%1” is the name of different models (%2).</source>
        <translation>“%1”是不同模型的名称（%2）。</translation>
    </message>
    <message>
        <source>“%1” is one model with different settings.</source>
        <translation>“%1”是设置不同的同一个模型。</translation>
    </message>
    <message>
        <source>There is no factor &quot;%1&quot;. The factors are: %2.</source>
        <translation>没有因素“%1”。可用的因素有：%2。</translation>
    </message>
    <message>
        <source>A contrast cannot be split by its own factor.</source>
        <translation>对比不能按其自身的因素拆分。</translation>
    </message>
    <message>
        <source>95% interval %1</source>
        <translation>95% 区间 %1</translation>
    </message>
    <message>
        <source>corrected %1</source>
        <translation>校正后 %1</translation>
    </message>
    <message>
        <source>n = %1 and %2 episodes of one task</source>
        <translation>同一任务的 n = %1 和 %2 个回合</translation>
    </message>
    <message numerus="yes">
        <source>n = %n task(s)</source>
        <translation>
            <numerusform>n = %n 个任务</numerusform>
        </translation>
    </message>
    <message>
        <source>on which they have %1 and %2</source>
        <translation>二者在其上分别为 %1 和 %2</translation>
    </message>
    <message>
        <source>more tasks could detect less</source>
        <translation>更多任务可检出更小的差异</translation>
    </message>
    <message>
        <source>%1 and %2 have not both finished the first task of the order.</source>
        <translation>%1 和 %2 尚未都完成顺序中的第一个任务。</translation>
    </message>
    <message>
        <source>value for %1</source>
        <translation>%1 的值</translation>
    </message>
    <message>
        <source>%1 is above %3 in %2, by %4 per episode (%5).</source>
        <translation>%1 在%2上高于 %3，每回合高 %4（%5）。</translation>
    </message>
    <message>
        <source>Interim: %1</source>
        <translation>阶段性结果：%1</translation>
    </message>
    <message>
        <source>Stopped early: %1</source>
        <translation>已提前停止：%1</translation>
    </message>
    <message>
        <source>all other tasks</source>
        <translation>其余所有任务</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>p is from McNemar&apos;s exact test.</source>
        <translation>p 来自 McNemar 精确检验。</translation>
    </message>
    <message>
        <source>p is from an exact sign-flip test on each task&apos;s mean.</source>
        <translation>p 来自对各任务均值的精确符号翻转检验。</translation>
    </message>
    <message>
        <source>Where two systems have had unequal tries, p is from a permutation test within each task.</source>
        <translation>两个系统尝试次数不等时，p 来自各任务内的置换检验。</translation>
    </message>
    <message>
        <source>Two forks are compared episode by episode, with Newcombe&apos;s interval and Fisher&apos;s exact test.</source>
        <translation>两个分叉按回合比较，使用 Newcombe 区间和 Fisher 精确检验。</translation>
    </message>
    <message>
        <source>Two forks are compared episode by episode, with bootstrap intervals and a permutation test.</source>
        <translation>两个分叉按回合比较，使用自助法区间和置换检验。</translation>
    </message>
    <message>
        <source>A run that is unfinished or was stopped is compared on the first tasks of its order, with a betting test and an interval that hold however often one looks. Both are corrected for the number of pairs.</source>
        <translation>未完成或已停止的运行在其顺序的前若干任务上比较，使用无论查看多少次都成立的下注检验和区间。二者均按配对数校正。</translation>
    </message>
    <message>
        <source>Where a run could have stopped early, p is from the betting test or the exact test, which have half of the level each.</source>
        <translation>运行本可提前停止时，p 来自下注检验或精确检验，二者各占一半显著性水平。</translation>
    </message>
    <message>
        <source>%1 is unknown on %2 of a pair&apos;s graded tasks, which are left out.</source>
        <translation>在一对系统的已判定任务中，有 %2 个的%1未知，已略去。</translation>
    </message>
    <message>
        <source>Episodes with calls of unknown cost enter with their known part.</source>
        <translation>含费用未知调用的回合按其已知部分计入。</translation>
    </message>
    <message>
        <source>On “%1”, %2</source>
        <translation>在“%1”上，%2</translation>
    </message>
    <message>
        <source>In %1, %2 is larger on %3 than on %4, by %5 (%6).</source>
        <translation>在%1上，%2 在%3上比在%4上大 %5（%6）。</translation>
    </message>
    <message>
        <source>In %1, %2 cannot be told apart between %3 and %4 (a difference of %5, %6).</source>
        <translation>在%1上，%2 在%3与%4之间无法区分（相差 %5，%6）。</translation>
    </message>
    <message>
        <source>In %1, (%2) exceeds (%3), by %4 (%5).</source>
        <translation>在%1上，（%2）比（%3）大 %4（%5）。</translation>
    </message>
    <message>
        <source>In %1, (%2) and (%3) cannot be told apart (a difference of %4, %5).</source>
        <translation>在%1上，（%2）与（%3）无法区分（相差 %4，%5）。</translation>
    </message>
    <message>
        <source>In %1 of %2 tests between these differences, the two cannot be told apart.</source>
        <translation>这些差异之间的 %2 项检验中，有 %1 项无法区分二者。</translation>
    </message>
    <message>
        <source>The pairs are those that differ in %1 alone: %2 against %3.</source>
        <translation>各配对仅在 %1 上不同：%2 对 %3。</translation>
    </message>
    <message>
        <source>Differences are on the tasks that both have graded.</source>
        <translation>差异基于双方都已判定的任务。</translation>
    </message>
    <message>
        <source>Their 95% intervals are Agresti and Min&apos;s, widened to the paired bootstrap&apos;s, and are not corrected.</source>
        <translation>其 95% 区间为 Agresti–Min 区间，扩展至配对自助法区间，未作校正。</translation>
    </message>
    <message>
        <source>The 95% intervals of sums are Student&apos;s, widened to the paired bootstrap&apos;s, and are not corrected.</source>
        <translation>总量的 95% 区间为 Student 区间，扩展至配对自助法区间，未作校正。</translation>
    </message>
    <message numerus="yes">
        <source>Holm&apos;s correction is over %n pair(s), for each measure apart.</source>
        <translation>
            <numerusform>Holm 校正针对 %n 个配对，各指标分别进行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bonferroni&apos;s correction is over %n pair(s), for each measure apart.</source>
        <translation>
            <numerusform>Bonferroni 校正针对 %n 个配对，各指标分别进行。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (interim)</source>
        <translation>%1（阶段性）</translation>
    </message>
    <message>
        <source>Difference (US$)</source>
        <translation>差异（美元）</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Paired differences in %1.</source>
        <translation>%1的配对差异。</translation>
    </message>
    <message>
        <source>Paired differences in %1: each row&apos;s system less the one that heads it.</source>
        <translation>%1的配对差异：每行的系统减去其标题中的系统。</translation>
    </message>
    <message>
        <source>Each row is on n = %1 tasks.</source>
        <translation>每行基于 n = %1 个任务。</translation>
    </message>
    <message>
        <source>Paired differences, A − B, with shares in points.</source>
        <translation>配对差异 A − B，比例以百分点计。</translation>
    </message>
    <message>
        <source>Wins count the tasks on which A, and B, has the higher value. Detectable is the least true difference that would be found with 80% power.</source>
        <translation>胜出数是 A、B 各自数值更高的任务数。可检出差异是能以 80% 功效发现的最小真实差异。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>水平</translation>
    </message>
    <message>
        <source>Its tracing was not checked against people.</source>
        <translation>其追踪结果未与人工标注核对。</translation>
    </message>
    <message>
        <source>What asking was worth, as means over episodes. Recovered is the percentage of the needed facts that came out, and Yield that of questions that brought a new fact, where there was a question. Idle turns come after the last new fact. An early edit comes before a needed fact that came out later, and is counted where any did.</source>
        <translation>提问的价值，按回合取均值。问出率是所需事实中被问出的百分比，收益率是（有提问时）带来新事实的问题的百分比。空转轮次指最后一条新事实之后的轮次。过早编辑指编辑之后才问出所需事实，仅在问出过所需事实的回合中统计。</translation>
    </message>
    <message>
        <source>No %1 run of the same model and scaffold has graded the same tasks: %2.</source>
        <translation>没有同一模型和框架的 %1 运行判定过相同任务：%2。</translation>
    </message>
    <message>
        <source>All figures of a system are on the n = %1 tasks that its runs share.</source>
        <translation>一个系统的所有数字都基于其各次运行共有的 n = %1 个任务。</translation>
    </message>
    <message>
        <source>The recovered share is (dialogue − first message) ÷ (full issue − first message), where all three are finished and the full issue clearly does better; its 95% interval is from a paired bootstrap.</source>
        <translation>弥补比例为（对话 − 首条消息）÷（完整 issue − 首条消息），仅在三者均已完成且完整 issue 明显更好时给出；其 95% 区间来自配对自助法。</translation>
    </message>
    <message>
        <source>All are in percent. The gap is full issue − dialogue, and the gain is dialogue − first message.</source>
        <translation>均以百分比计。差距为完整 issue − 对话，增益为对话 − 首条消息。</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>增益</translation>
    </message>
    <message>
        <source>Whether each run keeps within the margins of %1. Changes in shares are in points.</source>
        <translation>各次运行是否保持在 %1 的容差之内。比例的变化以百分点计。</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>变差</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>%1: the two runs share no task with a value.</source>
        <translation>%1：两次运行没有共同的有值任务。</translation>
    </message>
    <message>
        <source>%1 or %2%</source>
        <translation>%1 或 %2%</translation>
    </message>
    <message>
        <source>%1: %2 against the baseline&apos;s %3, a change of %4 (%5).</source>
        <translation>%1：%2，基线为 %3，变化 %4（%5）。</translation>
    </message>
    <message>
        <source>It keeps within the margin, %1.</source>
        <translation>保持在容差（%1）之内。</translation>
    </message>
    <message>
        <source>These tasks cannot tell whether it keeps within the margin, %1.</source>
        <translation>这些任务不足以判断是否保持在容差（%1）之内。</translation>
    </message>
    <message>
        <source>It goes beyond the margin, %1.</source>
        <translation>超出了容差（%1）。</translation>
    </message>
    <message>
        <source>Each margin is tested on the first tasks of the order, with a betting test that holds however often one looks. If the tasks run out, the other half of the 5% level goes to a last test.</source>
        <translation>每项容差都在顺序的前若干任务上检验，使用无论查看多少次都成立的下注检验。任务用尽时，5% 水平的另一半用于最后一次检验。</translation>
    </message>
    <message>
        <source>Pass: %1 keeps within every margin of %2.</source>
        <translation>通过：%1 保持在 %2 的每项容差之内。</translation>
    </message>
    <message>
        <source>Undecided: these tasks cannot tell whether %1 keeps within every margin of %2.</source>
        <translation>未定：这些任务不足以判断 %1 是否保持在 %2 的每项容差之内。</translation>
    </message>
    <message>
        <source>Fail: %1 is worse than %2 by more than a margin.</source>
        <translation>未通过：%1 比 %2 差，且超出容差。</translation>
    </message>
    <message>
        <source>A gate needs a baseline and another run as its candidate.</source>
        <translation>门禁需要一个基线，以及另一次运行作为候选。</translation>
    </message>
    <message>
        <source>a drop of %1 points</source>
        <translation>下降 %1 个百分点</translation>
    </message>
    <message>
        <source>a rise of %1%</source>
        <translation>上升 %1%</translation>
    </message>
    <message>
        <source>a fall of %1%</source>
        <translation>下降 %1%</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>未定</translation>
    </message>
    <message>
        <source>fail</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>%1 (stopped early)</source>
        <translation>%1（已提前停止）</translation>
    </message>
    <message>
        <source>stopped early</source>
        <translation>已提前停止</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>n = %1 graded dialogues per system.</source>
        <translation>每个系统 n = %1 段已判定的对话。</translation>
    </message>
    <message>
        <source>Each hollow mark is the rate of the same tasks from the first message only, and so shows how hard they are (baselines: %1).</source>
        <translation>每个空心标记是相同任务仅凭首条消息的解决率，反映其难度（基线：%1）。</translation>
    </message>
    <message>
        <source>The same tasks, from the first message only</source>
        <translation>相同任务，仅凭首条消息</translation>
    </message>
    <message>
        <source>The mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>%1% at %2</source>
        <translation>%2 时为 %1%</translation>
    </message>
    <message>
        <source>A user knows whole facts, so a share is rounded on each task. On average they knew %1.</source>
        <translation>用户只能知道完整的事实，因此比例在每个任务上取整。平均而言，用户知道 %1。</translation>
    </message>
    <message>
        <source>The gate&apos;s baseline &quot;%1&quot; is no run of this workspace.</source>
        <translation>门禁的基线“%1”不是此工作区中的运行。</translation>
    </message>
    <message>
        <source>A fork keeps the task and the condition of its parent.</source>
        <translation>分叉沿用原回合的任务和条件。</translation>
    </message>
    <message>
        <source>It is unknown whether %1 of its tasks are broken, since gold has not been run on them.</source>
        <translation>其中 %1 个任务是否有问题尚不清楚，因为未在其上运行过 gold。</translation>
    </message>
    <message>
        <source>Another %1 are skipped, and run only if a comparison needs them again.</source>
        <translation>另有 %1 个已跳过，仅在比较再次需要时运行。</translation>
    </message>
    <message>
        <source>it was stopped early, so its rate is not the suite&apos;s.</source>
        <translation>它已提前停止，其解决率不代表整个任务集。</translation>
    </message>
    <message>
        <source>Skipped, and left out of the rates: %1 of %2 episodes.</source>
        <translation>已跳过且不计入解决率：%2 个回合中的 %1 个。</translation>
    </message>
    <message>
        <source>A pair has no interval while its tasks are too few to bound the difference.</source>
        <translation>任务太少、无法界定差异的配对没有区间。</translation>
    </message>
    <message>
        <source>A difference on fewer than %1 tasks enters none of them.</source>
        <translation>任务少于 %1 个的差异不参与这些检验。</translation>
    </message>
    <message numerus="yes">
        <source>Left out for lack of a verdict or a value: %n task(s).</source>
        <translation>
            <numerusform>因缺少判定或数值而略去：%n 个任务。</numerusform>
        </translation>
    </message>
    <message>
        <source>That is over 5%, so it cannot pass.</source>
        <translation>这已超过 5%，因此不能通过。</translation>
    </message>
    <message>
        <source>The interval is only approximate, and the gate&apos;s stricter test needs more tasks.</source>
        <translation>该区间只是近似值，门禁所用的更严格检验需要更多任务。</translation>
    </message>
    <message>
        <source>A margin of the rate is decided by its 95% interval and Tango&apos;s score test, and any other by a sign-flip test on how far each task lies from it.</source>
        <translation>解决率的容差由其 95% 区间和 Tango 得分检验判定，其他容差由对各任务与容差之距离的符号翻转检验判定。</translation>
    </message>
    <message>
        <source>The resolve rate has no margin, and was not checked.</source>
        <translation>解决率没有设置容差，未作检查。</translation>
    </message>
    <message>
        <source>List the episodes that a query selects</source>
        <translation>列出查询选中的回合</translation>
    </message>
    <message>
        <source>Terms that must all hold, in single quotes, such as %1</source>
        <translation>须同时满足的条件，用单引号括起，如 %1</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>price unknown</source>
        <translation>价格未知</translation>
    </message>
    <message>
        <source>free</source>
        <translation>免费</translation>
    </message>
    <message>
        <source>%1 in · %2 out</source>
        <translation>输入 %1 · 输出 %2</translation>
    </message>
    <message>
        <source>%1 The key is known only until you quit. To keep it, and to let experiments go on without the window, set the environment variable %2.</source>
        <translation>%1 密钥仅保留到退出为止。若要保留密钥，并让实验在窗口关闭后继续运行，请设置环境变量 %2。</translation>
    </message>
    <message>
        <source>No user is chosen, so %1 plays the user too.</source>
        <translation>未选择用户，因此 %1 也将扮演用户。</translation>
    </message>
    <message>
        <source>The paper’s main table</source>
        <translation>原论文的主表</translation>
    </message>
    <message>
        <source>Three scaffolds in dialogue, on every task. The paper’s tasks are those of Dialogue-SWEBench, and our prompts are reconstructions of its own.</source>
        <translation>三个框架在全部任务上进行对话。原论文使用 Dialogue-SWEBench 的任务，我们的提示词是对其提示词的重建。</translation>
    </message>
    <message>
        <source>The dialogue gap</source>
        <translation>对话差距</translation>
    </message>
    <message>
        <source>Three scaffolds in dialogue and under both baselines, to show how much asking recovers.</source>
        <translation>三个框架分别在对话和两种基线条件下运行，以显示提问能弥补多少差距。</translation>
    </message>
    <message>
        <source>A quick pilot</source>
        <translation>快速试跑</translation>
    </message>
    <message>
        <source>The same runs on five tasks. It shows what they cost, and can be extended afterwards.</source>
        <translation>在五个任务上进行同样的运行。可了解其费用，之后还可扩展。</translation>
    </message>
    <message numerus="yes">
        <source>%n answered</source>
        <translation>
            <numerusform>%n 个已回答</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n asked again</source>
        <translation>
            <numerusform>%n 个再次提问</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dropped</source>
        <translation>
            <numerusform>%n 个被放弃</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n without a reply</source>
        <translation>
            <numerusform>%n 个无回复</numerusform>
        </translation>
    </message>
    <message>
        <source>the needed fact</source>
        <translation>唯一的必需事实</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n needed facts</source>
        <translation>
            <numerusform>%1/%n 条必需事实</numerusform>
        </translation>
    </message>
    <message>
        <source>1 other fact</source>
        <translation>1 条其他事实</translation>
    </message>
    <message numerus="yes">
        <source>%n other facts</source>
        <translation>
            <numerusform>%n 条其他事实</numerusform>
        </translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>未注明</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>仓库</translation>
    </message>
    <message>
        <source>User: %1</source>
        <translation>用户：%1</translation>
    </message>
    <message>
        <source>working</source>
        <translation>工作中</translation>
    </message>
    <message>
        <source>asking</source>
        <translation>提问中</translation>
    </message>
    <message>
        <source>user replies</source>
        <translation>用户回复中</translation>
    </message>
    <message>
        <source>your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>testing</source>
        <translation>测试中</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Resolved so far</source>
        <translation>目前已解决</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对比 %2</translation>
    </message>
    <message>
        <source>points</source>
        <translation>个百分点</translation>
    </message>
    <message numerus="yes">
        <source>of %n pair(s)</source>
        <translation>
            <numerusform>/ %n 对</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is shown to be ahead in %2, and %3 in %4</source>
        <translation>已证实 %1 在 %2 对中领先，%3 在 %4 对中领先</translation>
    </message>
    <message numerus="yes">
        <source>Level with %n other(s)</source>
        <translation>
            <numerusform>与其他 %n 个持平</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Decided after %n task(s)</source>
        <translation>
            <numerusform>%n 个任务后得出结论</numerusform>
        </translation>
    </message>
    <message>
        <source>Not clearly ahead of any yet</source>
        <translation>尚未明显领先于任何运行</translation>
    </message>
    <message>
        <source>Not clearly ahead of any</source>
        <translation>未明显领先于任何运行</translation>
    </message>
    <message numerus="yes">
        <source>Clearly ahead of %1 of %n other(s)</source>
        <translation>
            <numerusform>明显领先于其他 %n 个中的 %1 个</numerusform>
        </translation>
    </message>
    <message>
        <source>In the lead</source>
        <translation>领先者</translation>
    </message>
    <message>
        <source>Too few verdicts so far</source>
        <translation>目前判定太少</translation>
    </message>
    <message numerus="yes">
        <source>question(s)</source>
        <translation>
            <numerusform>个提问</numerusform>
        </translation>
    </message>
    <message>
        <source>It is your turn as the user</source>
        <translation>轮到你以用户身份回复了</translation>
    </message>
    <message>
        <source>Detached</source>
        <translation>已断开</translation>
    </message>
    <message>
        <source>Resume goes on from where it stopped.</source>
        <translation>点击“继续”可从停止处接着运行。</translation>
    </message>
    <message>
        <source>Resume runs what has no verdict yet.</source>
        <translation>点击“继续”可运行尚无判定的部分。</translation>
    </message>
    <message>
        <source>The budget is spent</source>
        <translation>预算已用完</translation>
    </message>
    <message numerus="yes">
        <source>error(s)</source>
        <translation>
            <numerusform>个错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>unscored</source>
        <translation>
            <numerusform>个未评分</numerusform>
        </translation>
    </message>
    <message>
        <source>The judge has not read them yet</source>
        <translation>评审模型尚未阅读它们</translation>
    </message>
    <message numerus="yes">
        <source>ungraded</source>
        <translation>
            <numerusform>个未评测</numerusform>
        </translation>
    </message>
    <message>
        <source>Their patches have no verdict</source>
        <translation>其补丁尚无判定</translation>
    </message>
    <message numerus="yes">
        <source>warning(s)</source>
        <translation>
            <numerusform>个警告</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>listed files</source>
        <translation>列出了文件</translation>
    </message>
    <message numerus="yes">
        <source>searched %n times</source>
        <translation>
            <numerusform>搜索了 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>searched once</source>
        <translation>搜索了 1 次</translation>
    </message>
    <message>
        <source>searched twice</source>
        <translation>搜索了 2 次</translation>
    </message>
    <message numerus="yes">
        <source>read %n files</source>
        <translation>
            <numerusform>读取了 %n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>looked at the code</source>
        <translation>查看了代码</translation>
    </message>
    <message>
        <source>read %1</source>
        <translation>读取了 %1</translation>
    </message>
    <message>
        <source>edited the code</source>
        <translation>编辑了代码</translation>
    </message>
    <message numerus="yes">
        <source>edited %n files</source>
        <translation>
            <numerusform>编辑了 %n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>edited %1</source>
        <translation>编辑了 %1</translation>
    </message>
    <message numerus="yes">
        <source>ran the tests %n times</source>
        <translation>
            <numerusform>运行了 %n 次测试</numerusform>
        </translation>
    </message>
    <message>
        <source>ran the tests</source>
        <translation>运行了测试</translation>
    </message>
    <message>
        <source>ran the tests twice</source>
        <translation>运行了 2 次测试</translation>
    </message>
    <message>
        <source>ran a command</source>
        <translation>运行了 1 条命令</translation>
    </message>
    <message numerus="yes">
        <source>ran %n commands</source>
        <translation>
            <numerusform>运行了 %n 条命令</numerusform>
        </translation>
    </message>
    <message>
        <source>No tool was called</source>
        <translation>未调用任何工具</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the things that steps did</comment>
        <translation>，</translation>
    </message>
    <message>
        <source>read</source>
        <comment>on a timeline</comment>
        <translation>阅读</translation>
    </message>
    <message>
        <source>run</source>
        <comment>on a timeline</comment>
        <translation>运行</translation>
    </message>
    <message>
        <source>edit</source>
        <comment>on a timeline</comment>
        <translation>编辑</translation>
    </message>
    <message>
        <source>test</source>
        <comment>on a timeline</comment>
        <translation>测试</translation>
    </message>
    <message>
        <source>ask</source>
        <comment>on a timeline</comment>
        <translation>提问</translation>
    </message>
    <message>
        <source>tell</source>
        <comment>on a timeline</comment>
        <translation>告知</translation>
    </message>
    <message>
        <source>reply</source>
        <comment>on a timeline</comment>
        <translation>回复</translation>
    </message>
    <message>
        <source>1 fact</source>
        <translation>1 条事实</translation>
    </message>
    <message numerus="yes">
        <source>%n facts</source>
        <translation>
            <numerusform>%n 条事实</numerusform>
        </translation>
    </message>
    <message>
        <source>finish</source>
        <comment>on a timeline</comment>
        <translation>完成</translation>
    </message>
    <message>
        <source>stopped</source>
        <comment>on a timeline</comment>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>What it has</source>
        <translation>包含的内容</translation>
    </message>
    <message>
        <source>Resolved in another run</source>
        <translation>在另一运行中已解决</translation>
    </message>
    <message>
        <source>Unresolved in another run</source>
        <translation>在另一运行中未解决</translation>
    </message>
    <message>
        <source>Beyond the selection</source>
        <translation>所选范围之外</translation>
    </message>
    <message>
        <source>The user&apos;s replies</source>
        <translation>用户的回复</translation>
    </message>
    <message>
        <source>The agent&apos;s messages</source>
        <translation>智能体的消息</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>The patch</source>
        <translation>补丁</translation>
    </message>
    <message>
        <source>The output of commands</source>
        <translation>命令的输出</translation>
    </message>
    <message>
        <source>Anywhere, output included</source>
        <translation>任意位置，含输出</translation>
    </message>
    <message numerus="yes">
        <source>%n task(s)</source>
        <translation>
            <numerusform>%n 个任务</numerusform>
        </translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复序号</translation>
    </message>
    <message>
        <source>There is no field &quot;%1&quot;. Did you mean %2? To search for this text, put it in quotes.</source>
        <translation>没有字段“%1”。你是指 %2 吗？若要搜索此文本，请用英文引号括起。</translation>
    </message>
    <message>
        <source>%1 is not a number, so it takes a colon.</source>
        <translation>%1 不是数值，因此后面应使用冒号。</translation>
    </message>
    <message>
        <source>The closing quote is missing.</source>
        <translation>缺少右引号。</translation>
    </message>
    <message>
        <source>The closing slash is missing. To search for a path, put it in quotes.</source>
        <translation>缺少结尾的斜杠。若要搜索路径，请用英文引号括起。</translation>
    </message>
    <message>
        <source>The value is missing.</source>
        <translation>缺少值。</translation>
    </message>
    <message>
        <source>This is not a regular expression: %1.</source>
        <translation>这不是有效的正则表达式：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number. Write one such as 2 or 0.5.</source>
        <translation>“%1”不是数字。请输入 2 或 0.5 这样的数字。</translation>
    </message>
    <message>
        <source>Nothing in this workspace has a value for %1.</source>
        <translation>此工作区中没有任何内容具有 %1 的值。</translation>
    </message>
    <message>
        <source>A query can have %1 terms. To search for a long text, put it in quotes.</source>
        <translation>一个查询最多可有 %1 个条件。若要搜索长文本，请用英文引号括起。</translation>
    </message>
    <message>
        <source>cost unknown</source>
        <translation>费用未知</translation>
    </message>
    <message numerus="yes">
        <source>%n model(s)</source>
        <translation>
            <numerusform>%n 个模型</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scaffold(s)</source>
        <translation>
            <numerusform>%n 个框架</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n condition(s)</source>
        <translation>
            <numerusform>%n 个条件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) of %1</source>
        <translation>
            <numerusform>%1 的 %n 个取值</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n imported run(s)</source>
        <translation>
            <numerusform>%n 个导入的运行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n repeat(s)</source>
        <translation>
            <numerusform>%n 次重复</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n episode(s) without the data that the query asks about.</source>
        <translation>
            <numerusform>已略去 %n 个缺少查询所涉数据的回合。</numerusform>
        </translation>
    </message>
    <message>
        <source>None of these episodes has a rate yet.</source>
        <translation>这些回合都还没有解决率。</translation>
    </message>
    <message>
        <source>%1 of %2 resolved</source>
        <translation>已解决 %1/%2</translation>
    </message>
    <message>
        <source>Resolve rates with 95% intervals.</source>
        <translation>解决率及其 95% 区间。</translation>
    </message>
    <message>
        <source>Matching</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>The rest</source>
        <translation>其余</translation>
    </message>
    <message>
        <source>The two may be of different tasks, so a gap between them need not be an effect.</source>
        <translation>两组的任务可能不同，因此其间的差距未必是真实效应。</translation>
    </message>
    <message>
        <source>The share of episodes that match the query.</source>
        <translation>与查询匹配的回合所占比例。</translation>
    </message>
    <message>
        <source>Episodes that match (%)</source>
        <translation>匹配的回合（%）</translation>
    </message>
    <message>
        <source>Episodes</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>Both runs</source>
        <translation>两个运行</translation>
    </message>
    <message>
        <source>Cannot be told apart</source>
        <translation>无法区分</translation>
    </message>
    <message>
        <source>%1 is higher</source>
        <translation>%1 更高</translation>
    </message>
    <message>
        <source>Who resolves more?</source>
        <translation>谁解决得更多？</translation>
    </message>
    <message>
        <source>Does asking pay?</source>
        <translation>提问值得吗？</translation>
    </message>
    <message>
        <source>Is it a good conversation?</source>
        <translation>对话质量好吗？</translation>
    </message>
    <message>
        <source>Results table</source>
        <translation>结果表</translation>
    </message>
    <message>
        <source>Resolve rates</source>
        <translation>解决率</translation>
    </message>
    <message>
        <source>By difficulty</source>
        <translation>按难度</translation>
    </message>
    <message>
        <source>Resolve rate by difficulty</source>
        <translation>各难度的解决率</translation>
    </message>
    <message>
        <source>Paired differences</source>
        <translation>配对差异</translation>
    </message>
    <message>
        <source>Differences on the same tasks</source>
        <translation>相同任务上的差异</translation>
    </message>
    <message>
        <source>Each pair in numbers</source>
        <translation>各配对的数据</translation>
    </message>
    <message>
        <source>Task by task</source>
        <translation>逐任务对比</translation>
    </message>
    <message>
        <source>Resolve rate against cost</source>
        <translation>解决率与费用</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>可靠性</translation>
    </message>
    <message>
        <source>No worse than before</source>
        <translation>不劣于以往</translation>
    </message>
    <message>
        <source>Each run against a baseline and its margins</source>
        <translation>各运行与基线及其容差的对比</translation>
    </message>
    <message>
        <source>Gain from dialogue</source>
        <translation>对话带来的增益</translation>
    </message>
    <message>
        <source>Dialogue between its floor and its ceiling</source>
        <translation>对话在下限与上限之间的位置</translation>
    </message>
    <message>
        <source>Against the full issue</source>
        <translation>对比完整问题单</translation>
    </message>
    <message>
        <source>From the full issue to dialogue</source>
        <translation>从完整问题单到对话</translation>
    </message>
    <message>
        <source>Questions and success</source>
        <translation>提问与成功</translation>
    </message>
    <message>
        <source>Resolve rate by how much was asked</source>
        <translation>按提问量划分的解决率</translation>
    </message>
    <message>
        <source>Runs that ask more</source>
        <translation>提问更多的运行</translation>
    </message>
    <message>
        <source>Resolve rate against asking, across runs</source>
        <translation>各运行的解决率与提问量</translation>
    </message>
    <message>
        <source>Facts recovered</source>
        <translation>问出的事实</translation>
    </message>
    <message>
        <source>Needed facts known by each turn</source>
        <translation>截至各轮已知的必需事实</translation>
    </message>
    <message>
        <source>Facts in numbers</source>
        <translation>事实统计</translation>
    </message>
    <message>
        <source>Why episodes fail</source>
        <translation>回合为何失败</translation>
    </message>
    <message>
        <source>Other users</source>
        <translation>其他用户</translation>
    </message>
    <message>
        <source>Resolve rate as the user is varied</source>
        <translation>解决率随用户设置的变化</translation>
    </message>
    <message>
        <source>The judge&apos;s scores</source>
        <translation>评审模型的评分</translation>
    </message>
    <message>
        <source>Naturalness and coherence</source>
        <translation>自然度与连贯性</translation>
    </message>
    <message>
        <source>Quality and success</source>
        <translation>质量与成功</translation>
    </message>
    <message>
        <source>Resolve rate against the judge&apos;s scores</source>
        <translation>解决率与评审模型的评分</translation>
    </message>
    <message>
        <source>How they ask</source>
        <translation>提问方式</translation>
    </message>
    <message>
        <source>Habits of asking</source>
        <translation>提问习惯</translation>
    </message>
    <message>
        <source>no runs</source>
        <translation>无运行</translation>
    </message>
    <message>
        <source>needs two</source>
        <translation>需要两个</translation>
    </message>
    <message>
        <source>no baseline</source>
        <translation>无基线</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>no dialogues</source>
        <translation>无对话</translation>
    </message>
    <message>
        <source>not scored</source>
        <translation>未评分</translation>
    </message>
    <message>
        <source>no costs</source>
        <translation>无费用数据</translation>
    </message>
    <message>
        <source>not varied</source>
        <translation>无变化</translation>
    </message>
    <message>
        <source>not graded</source>
        <translation>未评测</translation>
    </message>
    <message>
        <source>These runs do not vary the user in that way. An experiment does, if it lists several values for one of the user&apos;s settings.</source>
        <translation>这些运行的用户在该方面没有变化。若实验为用户的某个设置项列出多个值，就会有变化。</translation>
    </message>
    <message>
        <source>A tag needs a name.</source>
        <translation>标签需要名称。</translation>
    </message>
    <message>
        <source>/%1/ has too many ways to match a long text. Make it simpler.</source>
        <translation>/%1/ 匹配长文本的方式过多，请简化。</translation>
    </message>
    <message>
        <source>Choose runs</source>
        <translation>选择运行</translation>
    </message>
    <message>
        <source>Show all tasks</source>
        <translation>显示所有任务</translation>
    </message>
    <message>
        <source>Count turns</source>
        <translation>统计轮次</translation>
    </message>
    <message>
        <source>Run baselines…</source>
        <translation>运行基线…</translation>
    </message>
    <message>
        <source>Set prices…</source>
        <translation>设置价格…</translation>
    </message>
    <message>
        <source>New experiment…</source>
        <translation>新建实验…</translation>
    </message>
    <message>
        <source>Go to Overview</source>
        <translation>前往“概览”页</translation>
    </message>
    <message>
        <source>Replace the saved endpoint &quot;%1&quot;?</source>
        <translation>要替换已保存的端点“%1”吗？</translation>
    </message>
    <message>
        <source>Save endpoint</source>
        <translation>保存端点</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>未保存。</translation>
    </message>
    <message>
        <source>Another model of this experiment is called &quot;%1&quot;.</source>
        <translation>此实验中已有另一个模型名为“%1”。</translation>
    </message>
    <message>
        <source>Instructions and persona</source>
        <translation>指令与人设</translation>
    </message>
    <message>
        <source>In all: %1</source>
        <translation>合计：%1</translation>
    </message>
    <message>
        <source>Note on turn %1</source>
        <translation>第 %1 轮的笔记</translation>
    </message>
    <message>
        <source>Note on the episode</source>
        <translation>回合笔记</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Showing %1 of %2 runs and %3 of %4 tasks</source>
        <translation>显示 %1/%2 个运行、%3/%4 个任务</translation>
    </message>
    <message>
        <source>Showing %1 of %2 runs</source>
        <translation>显示 %1/%2 个运行</translation>
    </message>
    <message>
        <source>Showing %1 of %2 tasks</source>
        <translation>显示 %1/%2 个任务</translation>
    </message>
    <message>
        <source>%1 · answered by %2</source>
        <translation>%1 · 由 %2 回答</translation>
    </message>
    <message>
        <source>%1 · simulated user: %2</source>
        <translation>%1 · 模拟用户：%2</translation>
    </message>
    <message>
        <source>needs its suite</source>
        <translation>需要其任务集</translation>
    </message>
    <message>
        <source>no verdict yet</source>
        <translation>尚无判定</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>%1 turns</source>
        <translation>%1 轮</translation>
    </message>
    <message>
        <source>%1
%2 · %3
%4 resolved, %5 graded, %6 planned</source>
        <translation>%1
%2 · %3
已解决 %4，已评测 %5，计划 %6</translation>
    </message>
    <message numerus="yes">
        <source>%n under way</source>
        <translation>
            <numerusform>%n 个进行中</numerusform>
        </translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>约 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) to go</source>
        <translation>
            <numerusform>还剩 %n 个回合</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n skipped once decided</source>
        <translation>
            <numerusform>%n 个因已有结论而跳过</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 resolved</source>
        <translation>已解决 %1 个</translation>
    </message>
    <message>
        <source>Prices or token counts are missing</source>
        <translation>缺少价格或 token 数</translation>
    </message>
    <message>
        <source>On course for %1</source>
        <translation>预计共 %1</translation>
    </message>
    <message>
        <source>No forecast until each run has a verdict</source>
        <translation>每个运行都有判定后才能预估</translation>
    </message>
    <message>
        <source>On course for %1, which is over the budget</source>
        <translation>预计共 %1，将超出预算</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>调整</translation>
    </message>
    <message>
        <source>%1 for each episode</source>
        <translation>每回合 %1</translation>
    </message>
    <message>
        <source>turns per episode</source>
        <translation>每回合轮数</translation>
    </message>
    <message>
        <source>Dialogues of %1</source>
        <translation>%1 的对话</translation>
    </message>
    <message>
        <source>None has a verdict yet</source>
        <translation>均尚无判定</translation>
    </message>
    <message>
        <source>Tasks resolved</source>
        <translation>已解决的任务</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>/ %1</translation>
    </message>
    <message>
        <source>By at least one run</source>
        <translation>至少被一个运行解决</translation>
    </message>
    <message>
        <source>Resolved in %1</source>
        <translation>%1 中已解决的回合</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>评测</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Scored in %1</source>
        <translation>%1 中已评分的回合</translation>
    </message>
    <message>
        <source>Graded in %1</source>
        <translation>%1 中已评测的回合</translation>
    </message>
    <message>
        <source>Spent</source>
        <translation>已花费</translation>
    </message>
    <message>
        <source>Spent on scoring</source>
        <translation>评分已花费</translation>
    </message>
    <message>
        <source>Agents&apos; cost</source>
        <translation>智能体费用</translation>
    </message>
    <message>
        <source>Agents: %1
Simulated user: %2
Judges: %3</source>
        <translation>智能体：%1
模拟用户：%2
评审模型：%3</translation>
    </message>
    <message>
        <source>Started in %1</source>
        <translation>%1 中已开始的回合</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>已有结论</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>未定</translation>
    </message>
    <message>
        <source>Too close</source>
        <translation>过于接近</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>待你处理</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>No errors or warnings</source>
        <translation>没有错误或警告</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>评分</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>另有 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>On a chart</source>
        <translation>在图表上</translation>
    </message>
    <message>
        <source>Step through the marks</source>
        <translation>逐个切换标记</translation>
    </message>
    <message>
        <source>Read a mark&apos;s episodes</source>
        <translation>查看标记对应的回合</translation>
    </message>
    <message>
        <source>Zoom in, out and back</source>
        <translation>放大、缩小与还原</translation>
    </message>
    <message>
        <source>While labelling</source>
        <translation>标注时</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Answer a check</source>
        <translation>回答一项检查</translation>
    </message>
    <message>
        <source>Answer yes to all that remain</source>
        <translation>其余全部回答“是”</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>浏览</translation>
    </message>
    <message>
        <source>While answering</source>
        <translation>回答时</translation>
    </message>
    <message>
        <source>Send your reply</source>
        <translation>发送回复</translation>
    </message>
    <message>
        <source>Damaged workspace</source>
        <translation>工作区已损坏</translation>
    </message>
    <message>
        <source>Restore the snapshot</source>
        <translation>恢复快照</translation>
    </message>
    <message>
        <source>Cannot open the workspace</source>
        <translation>无法打开工作区</translation>
    </message>
    <message>
        <source>Rescued work</source>
        <translation>已抢救的工作</translation>
    </message>
    <message>
        <source>New workspace</source>
        <translation>新建工作区</translation>
    </message>
    <message>
        <source>Open workspace</source>
        <translation>打开工作区</translation>
    </message>
    <message>
        <source>Repeat %1: %2</source>
        <translation>第 %1 次重复：%2</translation>
    </message>
    <message>
        <source>The example needs a temporary folder: %1</source>
        <translation>示例需要一个临时文件夹：%1</translation>
    </message>
    <message>
        <source>This is the example, which keeps nothing. Do that in your own workspace.</source>
        <translation>这是示例，不会保留任何内容。请在你自己的工作区中执行此操作。</translation>
    </message>
    <message>
        <source>never asked</source>
        <translation>从未提问</translation>
    </message>
    <message>
        <source>The agent asked in %1 of dialogues</source>
        <translation>智能体在 %1 的对话中询问了信息</translation>
    </message>
    <message>
        <source>Queries have no %1: every term must hold, and a minus negates one. To search for this word, put it in quotes.</source>
        <translation>查询不支持 %1：每个条件都必须成立，减号表示否定。要搜索这个词，请加上引号。</translation>
    </message>
    <message>
        <source>A term has no spaces. Did you mean %1?</source>
        <translation>条件中不能有空格。是否要输入 %1？</translation>
    </message>
    <message>
        <source>%1 points %2</source>
        <translation>%1 个百分点 %2</translation>
    </message>
    <message>
        <source>Clearly ahead of the others</source>
        <translation>明显领先于其余运行</translation>
    </message>
    <message>
        <source>Resolved in dialogue</source>
        <translation>对话中的解决率</translation>
    </message>
    <message>
        <source>Best in dialogue</source>
        <translation>对话中最佳</translation>
    </message>
    <message>
        <source>The notice below says why</source>
        <translation>原因见下方提示</translation>
    </message>
    <message>
        <source>Health has the cause</source>
        <translation>原因见“健康状况”</translation>
    </message>
    <message numerus="yes">
        <source>%n note(s) on the figures</source>
        <translation>
            <numerusform>%n 条关于数据的说明</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n judged question(s)</source>
        <translation>
            <numerusform>%n 个问题（经评审）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n dialogue(s))</source>
        <translation>
            <numerusform>%1（%n 段对话）</numerusform>
        </translation>
    </message>
    <message>
        <source>A judge can rate these dialogues</source>
        <translation>可由评审模型为这些对话评分</translation>
    </message>
    <message>
        <source>Interim, %1 of %2 graded. Only intervals of differences allow for looking early.</source>
        <translation>中期结果，已评测 %1/%2。只有差异的区间允许提前查看。</translation>
    </message>
    <message>
        <source>To come</source>
        <translation>待运行</translation>
    </message>
    <message>
        <source>Not confirmed</source>
        <translation>未获证实</translation>
    </message>
    <message>
        <source>How far the rates can be trusted</source>
        <translation>解决率有多可靠</translation>
    </message>
    <message>
        <source>A share is left out if too few tasks differ to give it an interval.</source>
        <translation>若有差异的任务太少、无法给出区间，则不显示该比例。</translation>
    </message>
    <message>
        <source>Behind full issue</source>
        <translation>与完整问题单之差</translation>
    </message>
    <message>
        <source>Calls to %1 failed</source>
        <translation>调用 %1 出错</translation>
    </message>
    <message numerus="yes">
        <source>Calls to %n model(s) failed</source>
        <translation>
            <numerusform>调用 %n 个模型出错</numerusform>
        </translation>
    </message>
    <message>
        <source>Only where they differ: %1 and %2</source>
        <translation>仅结果不同的任务：%1 与 %2</translation>
    </message>
    <message>
        <source>Shared tasks: %1 and %2</source>
        <translation>共有任务：%1 与 %2</translation>
    </message>
    <message>
        <source>The correlation mixes conditions, which can reverse its sign.</source>
        <translation>此相关性混合了不同条件，正负号可能因此反转。</translation>
    </message>
    <message>
        <source>%1, %2 %3
%4 of %5 dialogues</source>
        <translation>%1，%2 %3 分
%5 段对话中的 %4 段</translation>
    </message>
    <message>
        <source>Keep only the tasks that all runs have</source>
        <translation>只保留所有运行都有的任务</translation>
    </message>
    <message>
        <source>Comments that the tracker hides</source>
        <translation>问题跟踪器隐藏的注释</translation>
    </message>
    <message>
        <source>Episodes without a question</source>
        <translation>没有提问的回合</translation>
    </message>
    <message>
        <source>Replies that correct</source>
        <translation>作出纠正的回复</translation>
    </message>
    <message numerus="yes">
        <source>Left out, since not all runs have them: %n task(s).</source>
        <translation>
            <numerusform>因并非所有运行都有而排除：%n 个任务。</numerusform>
        </translation>
    </message>
    <message>
        <source>Share of tasks resolved</source>
        <translation>已解决任务的占比</translation>
    </message>
    <message>
        <source>Results side by side</source>
        <translation>结果对照</translation>
    </message>
    <message>
        <source>Who resolved which task</source>
        <translation>谁解决了哪个任务</translation>
    </message>
    <message>
        <source>The test settles the direction, but the tasks are too few to settle the size.</source>
        <translation>检验确定了方向，但任务太少，无法确定幅度。</translation>
    </message>
    <message>
        <source>Tasks with needed facts, by what the agent knew</source>
        <translation>有必需事实的任务，按智能体所知划分</translation>
    </message>
    <message>
        <source>Some means are lower bounds, since a part is unknown for some episodes.</source>
        <translation>部分均值只是下限，因为有些回合的数据不全。</translation>
    </message>
    <message>
        <source>From the first message only, on the tasks of %1
%2</source>
        <translation>仅凭首条消息，任务同 %1
%2</translation>
    </message>
    <message>
        <source>Gap, recovered share and gain, in percent</source>
        <translation>差距、找回率与增益（百分比）</translation>
    </message>
    <message>
        <source>undecided: values are missing</source>
        <translation>未定：缺少数值</translation>
    </message>
    <message>
        <source>These are means over several conditions. Choose one under Conditions.</source>
        <translation>这些是多个条件的平均值。请在“条件”中选择一个。</translation>
    </message>
    <message>
        <source>The asking share counts closing messages too, and is unknown where those were not recorded: %1.</source>
        <translation>提问占比也计入结束语，未记录结束语时无法得知：%1。</translation>
    </message>
    <message>
        <source>%1 of %2 resolved: %3, with each task weighing the same</source>
        <translation>已解决 %1/%2：%3（每个任务权重相同）</translation>
    </message>
    <message>
        <source>Higher</source>
        <translation>更高</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>更低</translation>
    </message>
    <message>
        <source>%1, size unclear</source>
        <translation>%1，幅度不明</translation>
    </message>
    <message>
        <source>Only the pairs with the first system are drawn. The table has all.</source>
        <translation>图中只画出含第一个系统的配对，表格列出全部。</translation>
    </message>
    <message>
        <source>Worse tasks</source>
        <translation>变差的任务</translation>
    </message>
    <message>
        <source>The file to write; for tidy and atif, a folder</source>
        <translation>要写入的文件；tidy 和 atif 格式则为文件夹</translation>
    </message>
    <message>
        <source>%1 is only for the kind &quot;custom&quot;.</source>
        <translation>%1 仅用于“custom”类型。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a system here, nor a level, nor the title of an axis. Did you mean &quot;%2&quot;?</source>
        <translation>“%1”在此既不是系统，也不是水平或坐标轴标题。是否指“%2”？</translation>
    </message>
    <message>
        <source>Your own caption, in which {KEY} is a number and {method} the method</source>
        <translation>自定义图注，其中 {KEY} 表示数值，{method} 表示方法</translation>
    </message>
    <message>
        <source>NAME=#RRGGBB: another colour for a level or a run</source>
        <translation>NAME=#RRGGBB：为水平或运行另选颜色</translation>
    </message>
    <message>
        <source>%1 takes LOW,HIGH as the axis shows them, such as 0,60, and got &quot;%2&quot;.</source>
        <translation>%1 需要与坐标轴所示一致的 LOW,HIGH，例如 0,60，但得到的是“%2”。</translation>
    </message>
    <message>
        <source>The factor for colour, or none</source>
        <translation>决定颜色的因素，或 none</translation>
    </message>
    <message>
        <source>The factor for panels, or none</source>
        <translation>决定分面的因素，或 none</translation>
    </message>
    <message>
        <source>For custom: the measure, such as resolved, turns or cost_usd</source>
        <translation>用于 custom：指标，例如 resolved、turns 或 cost_usd</translation>
    </message>
    <message>
        <source>Put the highest value first</source>
        <translation>把最高值排在最前</translation>
    </message>
    <message>
        <source>Hatch the bars</source>
        <translation>为条形添加纹理</translation>
    </message>
    <message>
        <source>LOW,HIGH: the ends of the measure&apos;s axis, with shares in percent</source>
        <translation>LOW,HIGH：指标轴的两端，比例以百分数计</translation>
    </message>
    <message>
        <source>LOW,HIGH: the ends of a scatter&apos;s other axis</source>
        <translation>LOW,HIGH：散点图另一坐标轴的两端</translation>
    </message>
    <message>
        <source>The kind &quot;%1&quot; has no use for %2. The kind &quot;custom&quot; puts any factor anywhere.</source>
        <translation>“%1”类型不使用 %2。“custom”类型可将任何因素放在任何位置。</translation>
    </message>
    <message>
        <source>A file to write: .tex, .md or .txt</source>
        <translation>要写入的文件：.tex、.md 或 .txt</translation>
    </message>
    <message>
        <source>Write a paper&apos;s paragraph on how runs were made</source>
        <translation>为论文写一段说明运行方法的文字</translation>
    </message>
    <message>
        <source>No level or imported run is called &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>没有名为“%1”的水平或导入的运行。是否指“%2”？</translation>
    </message>
    <message>
        <source>FACTOR</source>
        <translation>因素</translation>
    </message>
    <message>
        <source>SHOWN AS</source>
        <translation>显示为</translation>
    </message>
    <message>
        <source>COLOUR</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>List or set the labels, colours and order that levels have in all figures and tables</source>
        <translation>列出或设置各水平在所有图表中的标签、颜色和顺序</translation>
    </message>
    <message>
        <source>NAME=TEXT: how a model, another level or an imported run is shown</source>
        <translation>NAME=TEXT：模型、其他水平或导入的运行的显示名称</translation>
    </message>
    <message>
        <source>NAME=#RRGGBB: its colour</source>
        <translation>NAME=#RRGGBB：它的颜色</translation>
    </message>
    <message>
        <source>NAME,NAME,…: these come first</source>
        <translation>NAME,NAME,…：这些排在最前</translation>
    </message>
    <message>
        <source>Give this name its usual label, colour and place</source>
        <translation>恢复此名称通常的标签、颜色和位置</translation>
    </message>
    <message>
        <source>KEY</source>
        <translation>键</translation>
    </message>
    <message>
        <source>VALUE</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Give either a text or --reset.</source>
        <translation>请给出文本或 --reset，二者择一。</translation>
    </message>
    <message>
        <source>These are saved already: %1. Give --prefix for other names, or --replace.</source>
        <translation>以下各项已保存：%1。请用 --prefix 另取名称，或使用 --replace。</translation>
    </message>
    <message>
        <source>Save the main table and the standard figures of some runs</source>
        <translation>保存若干运行的主表和标准图</translation>
    </message>
    <message>
        <source>A word to put before their names</source>
        <translation>加在其名称前的词</translation>
    </message>
    <message>
        <source>Such as acl or icml; by default that of the last saved item</source>
        <translation>如 acl 或 icml；默认与最后保存的项相同</translation>
    </message>
    <message>
        <source>Replace what is saved under those names</source>
        <translation>替换以这些名称保存的项</translation>
    </message>
    <message>
        <source>Save figures as one, with the panels (a), (b) and so on</source>
        <translation>将多幅图保存为一幅，含子图 (a)、(b) 等</translation>
    </message>
    <message>
        <source>The name of the combined figure</source>
        <translation>组合图的名称</translation>
    </message>
    <message>
        <source>Saved figures, in the order of their letters</source>
        <translation>已保存的图，按其字母顺序给出</translation>
    </message>
    <message>
        <source>By default, the full width of the first figure&apos;s venue</source>
        <translation>默认为第一幅图所用版式的通栏宽度</translation>
    </message>
    <message>
        <source>Replace what is saved under that name</source>
        <translation>替换以该名称保存的项</translation>
    </message>
    <message>
        <source>Change a caption, or show it with the numbers that it may quote</source>
        <translation>修改图注，或显示图注及其可引用的数值</translation>
    </message>
    <message>
        <source>Go back to the generated caption</source>
        <translation>恢复为生成的图注</translation>
    </message>
    <message>
        <source>NAME=TEXT: another label for a level, a run, or the title of an axis</source>
        <translation>NAME=TEXT：为水平、运行或坐标轴标题另设标签</translation>
    </message>
    <message>
        <source>NAME,NAME,…: these levels or runs come first</source>
        <translation>NAME,NAME,…：这些水平或运行排在最前</translation>
    </message>
    <message>
        <source>The factor of its columns</source>
        <translation>用作列的因素</translation>
    </message>
    <message>
        <source>The level that its cells are tested against, or none</source>
        <translation>各单元格检验时参照的水平，或 none</translation>
    </message>
    <message>
        <source>KEY,KEY: the measures or columns to show, such as resolved,ci,cost_usd</source>
        <translation>KEY,KEY：要显示的指标或列，如 resolved,ci,cost_usd</translation>
    </message>
    <message>
        <source>%1 is only for the kind &quot;factors&quot;.</source>
        <translation>%1 仅适用于类型“factors”。</translation>
    </message>
    <message>
        <source>%1 is a file, not a folder.</source>
        <translation>%1 是文件，不是文件夹。</translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) have no verdict yet, so the rates can still change.</source>
        <translation>
            <numerusform>%n 个回合尚无判定，因此解决率仍可能变化。</numerusform>
        </translation>
    </message>
    <message>
        <source>The judge counted the questions of some episodes, and the rule those of others. The column questions_by_rule counts them all alike.</source>
        <translation>部分回合的问题由评审模型计数，其余按规则计数。questions_by_rule 列对所有回合采用同一种计数方式。</translation>
    </message>
    <message>
        <source>Cannot write the table %1: %2</source>
        <translation>无法写入表 %1：%2</translation>
    </message>
    <message>
        <source>Turns that ask</source>
        <translation>提问的轮次</translation>
    </message>
    <message>
        <source>Turns with %1+ questions</source>
        <translation>含 %1 个以上问题的轮次</translation>
    </message>
    <message>
        <source>Questions left unanswered</source>
        <translation>未获回答的问题</translation>
    </message>
    <message>
        <source>Messages that ask</source>
        <translation>提问的消息</translation>
    </message>
    <message>
        <source>Messages that ask are counted among all that hand control back, closings included. The dashed line is their share in real use (SWE-chat; Baumann et al., 2026).</source>
        <translation>提问的消息按所有交还控制权的消息（含结束语）计算比例。虚线是其在真实使用中的比例（SWE-chat；Baumann 等，2026）。</translation>
    </message>
    <message>
        <source>Corrections, and questions that were neither answered nor raised again, are from the n = %1 dialogues per system that a judge has read.</source>
        <translation>纠正以及既未获回答也未再提出的问题，来自每个系统中经评判模型阅读的 n = %1 段对话。</translation>
    </message>
    <message>
        <source>(real: %1%)</source>
        <translation>（真实：%1%）</translation>
    </message>
    <message>
        <source>Each mark has n = %1.</source>
        <translation>每个标记的 n = %1。</translation>
    </message>
    <message>
        <source>%1 (%)</source>
        <translation>%1（%）</translation>
    </message>
    <message>
        <source>No episode has a value of &quot;%1&quot;: %2.</source>
        <translation>没有回合具有“%1”的值：%2。</translation>
    </message>
    <message>
        <source>Differences have Agresti and Min&apos;s 95% intervals, widened to the paired bootstrap&apos;s, and are not corrected.</source>
        <translation>差异附 Agresti–Min 95% 区间（放宽至配对自助法区间），未作校正。</translation>
    </message>
    <message>
        <source>Where a run is unfinished or was stopped, differences are on the first tasks of its order, with intervals that hold however often one looks.</source>
        <translation>若运行未完成或已停止，差异基于其顺序中最前面的任务，所附区间无论查看多少次都成立。</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message numerus="yes">
        <source>Not drawn, since the axis does not reach them: %n mark(s).</source>
        <translation>
            <numerusform>坐标轴未覆盖，因而未绘制：%n 个标记。</numerusform>
        </translation>
    </message>
    <message>
        <source>Some intervals are cut off at the end of the axis.</source>
        <translation>部分区间在坐标轴末端被截断。</translation>
    </message>
    <message>
        <source>The axis would go from %1 to %2, but its end must be above its start.</source>
        <translation>坐标轴将从 %1 到 %2，但终点必须大于起点。</translation>
    </message>
    <message>
        <source>A logarithmic axis must start above zero.</source>
        <translation>对数坐标轴的起点必须大于零。</translation>
    </message>
    <message>
        <source>%1, log scale</source>
        <translation>%1，对数刻度</translation>
    </message>
    <message>
        <source>No mark lies within the limits of the axis.</source>
        <translation>没有标记位于坐标轴范围内。</translation>
    </message>
    <message>
        <source>%1 (1–3)</source>
        <translation>%1（1–3）</translation>
    </message>
    <message>
        <source>%1 per episode (US$)</source>
        <translation>每回合%1（美元）</translation>
    </message>
    <message>
        <source>%1 per episode</source>
        <translation>每回合%1</translation>
    </message>
    <message>
        <source>The results are King and Flanigan&apos;s (2026), on 495–500 tasks each.</source>
        <translation>结果来自 King 和 Flanigan（2026），各基于 495–500 个任务。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Some task&apos;s facts were traced with different versions of its ledger.</source>
        <translation>某些任务的事实是用不同版本的事实清单追踪的。</translation>
    </message>
    <message>
        <source>A dashed frontier is the best rate that the runs of its panel reach at each cost or less.</source>
        <translation>虚线前沿是其分面中的运行在不超过各成本时达到的最高解决率。</translation>
    </message>
    <message>
        <source>The dashed frontier is the best rate that these runs reach at each cost or less.</source>
        <translation>虚线前沿是这些运行在不超过各成本时达到的最高解决率。</translation>
    </message>
    <message>
        <source>The frontier leaves out the runs that lack the cost of whole episodes.</source>
        <translation>前沿不包括缺少整个回合成本的运行。</translation>
    </message>
    <message>
        <source>The published results have costs.</source>
        <translation>已发表的结果含有成本。</translation>
    </message>
    <message>
        <source>Imported runs, where they go by their names</source>
        <translation>按名称显示的导入运行</translation>
    </message>
    <message>
        <source>Published models</source>
        <translation>已发表的模型</translation>
    </message>
    <message>
        <source>Published scaffolds</source>
        <translation>已发表的框架</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; would both be shown as &quot;%3&quot;.</source>
        <translation>“%1”和“%2”都将显示为“%3”。</translation>
    </message>
    <message>
        <source>The share of the needed facts that the user has given by each turn.</source>
        <translation>截至每一轮，用户已给出的必需事实的比例。</translation>
    </message>
    <message>
        <source>An episode that has ended keeps its share.</source>
        <translation>已结束的回合保持其比例。</translation>
    </message>
    <message>
        <source>How graded episodes came out.</source>
        <translation>已评测回合的结果。</translation>
    </message>
    <message>
        <source>An agent knew if the user had given every fact that the tests depend on; it may have found others in the code.</source>
        <translation>若用户已给出测试所依赖的全部事实，则视为智能体已知；它也可能从代码中找到其他事实。</translation>
    </message>
    <message>
        <source>These are published results (King and Flanigan, 2026), and not your runs.</source>
        <translation>这些是已发表的结果（King 和 Flanigan，2026），不是您的运行。</translation>
    </message>
    <message>
        <source>With and without dialogue: %1</source>
        <translation>有无对话：%1</translation>
    </message>
    <message>
        <source>Only where dialogue made a difference: %1</source>
        <translation>仅限对话改变了结果之处：%1</translation>
    </message>
    <message>
        <source>%1 points %2 on %3 tasks: %4 won, %5 lost</source>
        <translation>%3 个任务上 %1 个百分点 %2：胜 %4，负 %5</translation>
    </message>
    <message>
        <source>Gain from dialogue: the resolve rate in dialogue less that from the first message only, on the same tasks.</source>
        <translation>对话增益：在相同任务上，对话中的解决率减去仅首条消息时的解决率。</translation>
    </message>
    <message>
        <source>Gain from dialogue (points)</source>
        <translation>对话增益（百分点）</translation>
    </message>
    <message>
        <source>Main table</source>
        <translation>主表</translation>
    </message>
    <message>
        <source>Results by rows and columns of factors</source>
        <translation>按因素分行、分列的结果</translation>
    </message>
    <message>
        <source>Any measure</source>
        <translation>任意指标</translation>
    </message>
    <message>
        <source>Any measure by any factors</source>
        <translation>按任意因素查看任意指标</translation>
    </message>
    <message>
        <source>What dialogue adds to the first message</source>
        <translation>对话在首条消息之外带来了什么</translation>
    </message>
    <message>
        <source>Floor and ceiling</source>
        <translation>下限与上限</translation>
    </message>
    <message>
        <source>How were they run?</source>
        <translation>它们是如何运行的？</translation>
    </message>
    <message>
        <source>Reproducibility</source>
        <translation>可复现性</translation>
    </message>
    <message>
        <source>How the runs were made</source>
        <translation>各运行的配置</translation>
    </message>
    <message>
        <source>Tasks, from the most resolved to the least</source>
        <translation>任务，按解决次数从多到少</translation>
    </message>
    <message>
        <source>The outcome of each task (columns) for each system (rows).</source>
        <translation>每个系统（行）在每个任务（列）上的结果。</translation>
    </message>
    <message>
        <source>Tasks are sorted by how many systems resolve them. A gap is a task that the system does not have.</source>
        <translation>任务按解决它的系统数排序。空缺表示该系统没有此任务。</translation>
    </message>
    <message>
        <source>Other figures are per episode, averaged over its graded tasks; the cost is the agent&apos;s.</source>
        <translation>其余数字按回合计，在已评测任务上取平均；成本为智能体的成本。</translation>
    </message>
    <message>
        <source>Combine from 2 to 26 figures.</source>
        <translation>请组合 2 到 26 幅图。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a panel of &quot;%2&quot; as a table or a combined figure.</source>
        <translation>“%1”若是表或组合图，就不能作为“%2”的子图。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is named twice.</source>
        <translation>“%1”被指定了两次。</translation>
    </message>
    <message>
        <source>Its panel &quot;%1&quot; cannot be made. %2</source>
        <translation>无法生成其子图“%1”。%2</translation>
    </message>
    <message>
        <source>The script needs its numbers in %1, but that is another file. Choose another name.</source>
        <translation>脚本需要把数据放在 %1，但那是另一个文件。请换一个名称。</translation>
    </message>
    <message>
        <source>Each panel has a script of its own. Export those.</source>
        <translation>每个子图都有自己的脚本。请分别导出。</translation>
    </message>
    <message>
        <source>The caption quotes {%1}, but there is no such number. The nearest is {%2}.</source>
        <translation>图注引用了 {%1}，但没有这个数值。最接近的是 {%2}。</translation>
    </message>
    <message>
        <source>methods.tex is taken, so the methods paragraph is in %1.</source>
        <translation>methods.tex 已被占用，因此方法段落位于 %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a panel of &quot;%2&quot;. Change or remove that first.</source>
        <translation>“%1”是“%2”的子图。请先修改或移除后者。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is left out. %2</source>
        <translation>已略去“%1”。%2</translation>
    </message>
    <message>
        <source>Resolve rate against mean %1.</source>
        <translation>解决率与平均%1的关系。</translation>
    </message>
    <message>
        <source>ρ is Spearman&apos;s correlation, from three systems up, with a permutation p.</source>
        <translation>ρ 是 Spearman 相关系数（至少三个系统），p 值来自置换检验。</translation>
    </message>
    <message>
        <source>Bins with under %1 episodes and under 5% of their system&apos;s are not drawn.</source>
        <translation>少于 %1 个回合且不足其系统 5% 的分组未绘制。</translation>
    </message>
    <message>
        <source>Resolve rate by how much the agent asked, within each system.</source>
        <translation>各系统内部按智能体提问多少划分的解决率。</translation>
    </message>
    <message>
        <source>%1 (grey: episodes)</source>
        <translation>%1（灰色：回合数）</translation>
    </message>
    <message>
        <source>The correlation is that of the filled marks.</source>
        <translation>相关系数仅基于实心标记。</translation>
    </message>
    <message>
        <source>This table has no column &quot;%1&quot;. It has: %2.</source>
        <translation>此表没有“%1”列。现有：%2。</translation>
    </message>
    <message>
        <source>%1 by %2.</source>
        <translation>按%2划分的%1。</translation>
    </message>
    <message>
        <source>Means are per episode, over the graded tasks.</source>
        <translation>均值按回合计，涵盖已评测的任务。</translation>
    </message>
    <message>
        <source>The cost is the agent&apos;s.</source>
        <translation>费用为智能体的费用。</translation>
    </message>
    <message>
        <source>≥ marks a lower bound, since a part is unknown for some episodes.</source>
        <translation>≥ 表示下界，因为部分回合有一部分未知。</translation>
    </message>
    <message>
        <source>Scores go from 1 to 3.</source>
        <translation>评分范围为 1 至 3。</translation>
    </message>
    <message>
        <source>the highest %1</source>
        <translation>最高的%1</translation>
    </message>
    <message>
        <source>the lowest %1</source>
        <translation>最低的%1</translation>
    </message>
    <message>
        <source>Bold marks %1 across the blocks, for each row and column.</source>
        <translation>粗体表示各区块间同一行、列中%1。</translation>
    </message>
    <message>
        <source>Bold marks %1 in each row.</source>
        <translation>粗体表示每行中%1。</translation>
    </message>
    <message>
        <source>Bold marks %1 in each column.</source>
        <translation>粗体表示每列中%1。</translation>
    </message>
    <message>
        <source>Bold marks %1 in each column of a block.</source>
        <translation>粗体表示每个区块各列中%1。</translation>
    </message>
    <message>
        <source>Bold marks %1 for each %2.</source>
        <translation>粗体表示每种%2下%1。</translation>
    </message>
    <message>
        <source>McNemar&apos;s exact test, paired by task</source>
        <translation>按任务配对的 McNemar 精确检验</translation>
    </message>
    <message>
        <source>a sign-flip test on each task&apos;s mean</source>
        <translation>对各任务均值的符号翻转检验</translation>
    </message>
    <message>
        <source>a permutation test within each task, where tries are unequal</source>
        <translation>尝试次数不等时的任务内置换检验</translation>
    </message>
    <message>
        <source>Fisher&apos;s exact test on the episodes of forks</source>
        <translation>对分叉各回合的 Fisher 精确检验</translation>
    </message>
    <message>
        <source>a permutation test on the episodes of forks</source>
        <translation>对分叉各回合的置换检验</translation>
    </message>
    <message>
        <source>a betting test that holds however often one looks, for unfinished or stopped runs</source>
        <translation>无论查看多少次都成立的下注检验（用于未完成或已停止的运行）</translation>
    </message>
    <message>
        <source>the betting test or the exact test at half the level each, for runs that could have stopped</source>
        <translation>各占一半显著性水平的下注检验或精确检验（用于本可提前停止的运行）</translation>
    </message>
    <message>
        <source>* marks a significant difference (p &lt; 0.05) from “%1”.</source>
        <translation>* 表示与“%1”有显著差异（p &lt; 0.05）。</translation>
    </message>
    <message>
        <source>* marks a significant difference (p &lt; 0.05) from “%1” for the same %2.</source>
        <translation>* 表示在%2相同时与“%1”有显著差异（p &lt; 0.05）。</translation>
    </message>
    <message>
        <source>p is two-sided, and from %1.</source>
        <translation>p 为双侧，来自 %1。</translation>
    </message>
    <message>
        <source>Holm&apos;s method</source>
        <translation>Holm 法</translation>
    </message>
    <message>
        <source>Bonferroni&apos;s method</source>
        <translation>Bonferroni 法</translation>
    </message>
    <message>
        <source>Holm&apos;s method (Bonferroni&apos;s for the betting test)</source>
        <translation>Holm 法（下注检验用 Bonferroni 法）</translation>
    </message>
    <message>
        <source>It is corrected by %1 over the %2 tests of each measure.</source>
        <translation>已用 %1对每项指标的 %2 次检验作校正。</translation>
    </message>
    <message>
        <source>It is corrected by %1 over the table&apos;s %2 tests.</source>
        <translation>已用 %1对表中的 %2 次检验作校正。</translation>
    </message>
    <message>
        <source>A cell that has no such counterpart with a value is not tested.</source>
        <translation>若对应的参照没有数值，则该单元格不作检验。</translation>
    </message>
    <message>
        <source>Graded tasks: %1.</source>
        <translation>已评测的任务：%1。</translation>
    </message>
    <message>
        <source>† marks a run that was stopped early.</source>
        <translation>† 表示提前停止的运行。</translation>
    </message>
    <message>
        <source>A dash is unknown, or was not run.</source>
        <translation>短横线表示未知或未运行。</translation>
    </message>
    <message>
        <source>The columns also differ in their %1 (%2).</source>
        <translation>各列的%1也不同（%2）。</translation>
    </message>
    <message>
        <source>The rows and the columns cannot both be &quot;%1&quot;.</source>
        <translation>行和列不能都是“%1”。</translation>
    </message>
    <message>
        <source>None of these runs has a level of &quot;%1&quot;.</source>
        <translation>这些运行都没有“%1”的水平。</translation>
    </message>
    <message>
        <source>Does not apply</source>
        <translation>不适用</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>未记录</translation>
    </message>
    <message>
        <source>95% intervals</source>
        <translation>95% 区间</translation>
    </message>
    <message>
        <source>This table cannot be tested against &quot;%1&quot;. It can be against: %2.</source>
        <translation>此表不能以“%1”为参照作检验。可选：%2。</translation>
    </message>
    <message>
        <source>not recorded for %1 of %2 runs</source>
        <translation>%2 次运行中有 %1 次未记录</translation>
    </message>
    <message>
        <source>agents: %1</source>
        <translation>智能体：%1</translation>
    </message>
    <message>
        <source>simulator: %1</source>
        <translation>模拟器：%1</translation>
    </message>
    <message>
        <source>judges: %1</source>
        <translation>评审模型：%1</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Model settings</source>
        <translation>模型设置</translation>
    </message>
    <message>
        <source>Scaffolds</source>
        <translation>框架</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>User settings</source>
        <translation>用户设置</translation>
    </message>
    <message>
        <source>Rubrics</source>
        <translation>评分标准</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>任务集</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复次数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>沙箱</translation>
    </message>
    <message>
        <source>Grader</source>
        <translation>评测器</translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Spend</source>
        <translation>花费</translation>
    </message>
    <message>
        <source>Imported format</source>
        <translation>导入格式</translation>
    </message>
    <message>
        <source>model settings, user, seed, limits, sandbox, prompts, program and dates</source>
        <translation>模型设置、用户、随机种子、限制、沙箱、提示词、程序和日期</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置项</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>This table has no row &quot;%1&quot;. It has: %2.</source>
        <translation>此表没有“%1”行。现有：%2。</translation>
    </message>
    <message>
        <source>How the runs (n = %1) were made.</source>
        <translation>各运行（n = %1）的配置。</translation>
    </message>
    <message>
        <source>After @ is the start of a text&apos;s hash. The workbench&apos;s own prompts are reconstructions of the benchmark&apos;s.</source>
        <translation>@ 之后是文本哈希的开头。工作台自带的提示词是对该基准提示词的重建。</translation>
    </message>
    <message>
        <source>The spend is in US dollars, over all attempts.</source>
        <translation>花费以美元计，包含所有尝试。</translation>
    </message>
    <message>
        <source>%1 (value withheld)</source>
        <translation>%1（值不公开）</translation>
    </message>
    <message>
        <source>the server&apos;s default settings</source>
        <translation>服务器的默认设置</translation>
    </message>
    <message>
        <source>played by a person</source>
        <translation>由真人扮演</translation>
    </message>
    <message>
        <source>simulated by %1, with self-revision</source>
        <translation>由 %1 模拟，带自我修订</translation>
    </message>
    <message>
        <source>simulated by %1, without self-revision</source>
        <translation>由 %1 模拟，不带自我修订</translation>
    </message>
    <message>
        <source>a judge that is not recorded</source>
        <translation>未记录的评审模型</translation>
    </message>
    <message>
        <source>%1, version %2</source>
        <translation>%1，版本 %2</translation>
    </message>
    <message>
        <source>%1 steps per episode</source>
        <translation>每回合 %1 步</translation>
    </message>
    <message>
        <source>%1 seconds per episode</source>
        <translation>每回合 %1 秒</translation>
    </message>
    <message>
        <source>$%1 per episode</source>
        <translation>每回合 $%1</translation>
    </message>
    <message>
        <source>%1 seconds per command</source>
        <translation>每条命令 %1 秒</translation>
    </message>
    <message>
        <source>%1 characters of output per command</source>
        <translation>每条命令输出 %1 个字符</translation>
    </message>
    <message>
        <source>%1 seconds for the tests</source>
        <translation>测试 %1 秒</translation>
    </message>
    <message>
        <source>%1, with network for some tests</source>
        <translation>%1，部分测试可联网</translation>
    </message>
    <message>
        <source>%1, with no network for tests</source>
        <translation>%1，测试不联网</translation>
    </message>
    <message>
        <source>verdicts as imported</source>
        <translation>沿用导入的判定</translation>
    </message>
    <message>
        <source>Unfinished: %1 of %2 runs.</source>
        <translation>未完成：%2 次运行中的 %1 次。</translation>
    </message>
    <message>
        <source>Stopped early, once their comparisons were decided: %1 of %2 runs.</source>
        <translation>比较有结论后提前停止：%2 次运行中的 %1 次。</translation>
    </message>
    <message>
        <source>Show the published results</source>
        <translation>显示已发表的结果</translation>
    </message>
    <message>
        <source>The kind &quot;%1&quot; pools no runs, so --group-by has no effect.</source>
        <translation>“%1”类型不合并运行，因此 --group-by 无效。</translation>
    </message>
    <message>
        <source>Take all runs that are not archived</source>
        <translation>选取所有未归档的运行</translation>
    </message>
    <message>
        <source>The marks are of these numbers of tasks: %1.</source>
        <translation>各标记的任务数为：%1。</translation>
    </message>
    <message>
        <source>the same model, whose scaffold is not recorded</source>
        <translation>同一模型（未记录框架）</translation>
    </message>
    <message>
        <source>the same model and scaffold</source>
        <translation>同一模型和框架</translation>
    </message>
    <message>
        <source>The baselines are runs of %1.</source>
        <translation>基线是%1的运行。</translation>
    </message>
    <message>
        <source>The other baselines are runs of %1.</source>
        <translation>其余基线是%1的运行。</translation>
    </message>
    <message>
        <source>Bars that reach the end of the axis go on beyond it.</source>
        <translation>到达坐标轴末端的条形超出了该范围。</translation>
    </message>
    <message>
        <source>%1 tasks</source>
        <translation>%1 个任务</translation>
    </message>
    <message>
        <source>Pale points and hollow bars have n &lt; %1.</source>
        <translation>浅色点和空心条形的 n &lt; %1。</translation>
    </message>
    <message>
        <source>The data and macros also have the correlation over all panels, which mixes their levels.</source>
        <translation>数据和宏还包含跨所有分面的相关系数，它混合了各分面的水平。</translation>
    </message>
    <message>
        <source>Thin lines only hold together the marks of one colour.</source>
        <translation>细线仅用于连接同色的标记。</translation>
    </message>
    <message>
        <source>runs of the same model in the same experiment</source>
        <translation>同一实验中同一模型的运行</translation>
    </message>
    <message>
        <source>The kind &quot;%1&quot; cannot show the published results.</source>
        <translation>“%1”类型无法显示已发表的结果。</translation>
    </message>
    <message>
        <source>The runs have these numbers of tasks: %1.</source>
        <translation>这些运行的任务数为：%1。</translation>
    </message>
    <message>
        <source>This chart cannot show %1 while the runs are pooled. The kind &quot;custom&quot; can.</source>
        <translation>运行合并时，此图无法显示 %1。“custom”类型可以。</translation>
    </message>
    <message numerus="yes">
        <source>It stopped waiting before the user&apos;s reply came, %n time(s). Give its commands and tools more time.</source>
        <translation>
            <numerusform>它有 %n 次在用户回复到达前就停止了等待。请给它的命令和工具更多时间。</numerusform>
        </translation>
    </message>
    <message>
        <source>The agent hung: for %1 seconds it neither called a model, asked the user nor exited. If its work can take that long, raise idle_seconds.</source>
        <translation>智能体已卡住：%1 秒内未调用模型、未询问用户，也未退出。如果其工作可能耗时这么久，请调高 idle_seconds。</translation>
    </message>
    <message>
        <source>The agent&apos;s sandbox did not run to its end.</source>
        <translation>智能体的沙箱未能运行到结束。</translation>
    </message>
    <message>
        <source>Its last call to a model had been refused.</source>
        <translation>它最后一次模型调用被拒绝了。</translation>
    </message>
    <message>
        <source>It had not called a model, asked the user or changed a file.</source>
        <translation>它未调用模型、未询问用户，也未修改文件。</translation>
    </message>
    <message>
        <source>What %1 printed</source>
        <translation>%1 的输出</translation>
    </message>
    <message>
        <source>The agent &quot;%1&quot; has changed since this experiment started: the files in %2 are not the same. Give the experiment another name, or put the files back.</source>
        <translation>智能体“%1”在此实验开始后已有变化：%2 中的文件与之前不同。请为实验另取名称，或恢复这些文件。</translation>
    </message>
    <message>
        <source>%1 holds more than 32 MiB, which is too much to keep with a task.</source>
        <translation>%1 超过 32 MiB，太大，无法随任务保存。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>%1 is neither a file nor a link to a file inside %2.</source>
        <translation>%1 既不是文件，也不是指向 %2 内文件的链接。</translation>
    </message>
    <message>
        <source>It must map paths to their content.</source>
        <translation>它必须把路径映射到其内容。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a file inside the folder, as text or base64.</source>
        <translation>“%1”必须是该文件夹内的文件，以文本或 base64 给出。</translation>
    </message>
    <message>
        <source>COMMIT</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>DATE</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>TITLE</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>RESULT</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Accepted. %1</source>
        <translation>已接受。%1</translation>
    </message>
    <message>
        <source>The first messages await your review: see dwb messages list.</source>
        <translation>首条消息正等待您审阅：请查看 dwb messages list。</translation>
    </message>
    <message>
        <source>Such as: pytest -rA {{tests}}, which runs the changed test files</source>
        <translation>例如：pytest -rA {{tests}}，它运行被更改的测试文件</translation>
    </message>
    <message>
        <source>A branch, or commits such as v1.0..main; by default HEAD</source>
        <translation>分支，或如 v1.0..main 的提交范围；默认为 HEAD</translation>
    </message>
    <message>
        <source>Only this commit, whatever its title</source>
        <translation>仅此提交，不论其标题</translation>
    </message>
    <message>
        <source>Only commits from this day on, such as 2025-03-31</source>
        <translation>仅此日及之后的提交，例如 2025-03-31</translation>
    </message>
    <message>
        <source>Only commits up to this day</source>
        <translation>仅此日及之前的提交</translation>
    </message>
    <message>
        <source>Stop when so many are accepted</source>
        <translation>接受这么多个后即停止</translation>
    </message>
    <message>
        <source>Read at most so many; by default %1</source>
        <translation>最多读取这么多个；默认为 %1</translation>
    </message>
    <message>
        <source>Refuse a larger change of source; by default %1</source>
        <translation>拒绝更大的源代码更改；默认为 %1</translation>
    </message>
    <message>
        <source>Refuse a commit that fixes more tests; by default %1</source>
        <translation>拒绝修复了更多测试的提交；默认为 %1</translation>
    </message>
    <message>
        <source>How often to test with and without a fix; by default %1</source>
        <translation>应用和不应用修复时各测试几次；默认为 %1</translation>
    </message>
    <message>
        <source>The time for one run of the tests</source>
        <translation>运行一次测试的时限</translation>
    </message>
    <message>
        <source>A folder that holds the compiler or the interpreter</source>
        <translation>包含编译器或解释器的文件夹</translation>
    </message>
    <message>
        <source>Only list the commits, and run nothing</source>
        <translation>只列出提交，不运行任何内容</translation>
    </message>
    <message>
        <source>Run the tests, and store nothing</source>
        <translation>运行测试，但不保存任何内容</translation>
    </message>
    <message>
        <source>Also run the commits that were tested before</source>
        <translation>也运行之前已测试过的提交</translation>
    </message>
    <message>
        <source>Only this task, whose issue is then drafted anew</source>
        <translation>仅此任务，其问题单将重新起草</translation>
    </message>
    <message>
        <source>Make tasks of the fixes in a repository&apos;s history</source>
        <translation>用仓库历史中的修复生成任务</translation>
    </message>
    <message>
        <source>Have a model draft the issues, first messages and facts of mined tasks</source>
        <translation>让模型为挖掘出的任务起草问题单、首条消息和事实</translation>
    </message>
    <message>
        <source>NOTE</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Ready: %1. Set aside: %2. Not prepared: %3.</source>
        <translation>就绪：%1。已搁置：%2。未准备：%3。</translation>
    </message>
    <message>
        <source>Their environments take %1, beside %2 that all tasks share.</source>
        <translation>它们的环境占用 %1，另有 %2 由所有任务共享。</translation>
    </message>
    <message>
        <source>Build or pull the tasks&apos; environments, calibrate them, and set aside those that fail</source>
        <translation>构建或拉取任务的环境，进行校准，并搁置失败的任务</translation>
    </message>
    <message>
        <source>Only this task; * stands for any text</source>
        <translation>仅此任务；* 代表任意文本</translation>
    </message>
    <message>
        <source>Only the tasks of this repository</source>
        <translation>仅此仓库的任务</translation>
    </message>
    <message>
        <source>A checkout of SWE-bench 4.1.0, in place of a download; it is remembered</source>
        <translation>SWE-bench 4.1.0 的检出目录，用以代替下载；会被记住</translation>
    </message>
    <message>
        <source>A folder of the repositories&apos; clones, in place of downloads; it is remembered</source>
        <translation>存放各仓库克隆的文件夹，用以代替下载；会被记住</translation>
    </message>
    <message>
        <source>Also those that are ready or have failed calibration</source>
        <translation>也包括已就绪或校准失败的任务</translation>
    </message>
    <message>
        <source>Only show how the tasks stand</source>
        <translation>只显示任务的状态</translation>
    </message>
    <message>
        <source>… and %1 more, which --json lists.</source>
        <translation>……另有 %1 个，可用 --json 列出。</translation>
    </message>
    <message>
        <source>Tests that the fix should make pass, and that fail (%1 of %2):</source>
        <translation>应因修复而通过、却失败的测试（%2 个中的 %1 个）：</translation>
    </message>
    <message>
        <source>Tests that passed before, and now fail (%1 of %2):</source>
        <translation>之前通过、现在失败的测试（%2 个中的 %1 个）：</translation>
    </message>
    <message>
        <source>Issue</source>
        <translation>问题单</translation>
    </message>
    <message>
        <source>Gold patch</source>
        <translation>标准补丁</translation>
    </message>
    <message>
        <source>Hidden tests</source>
        <translation>隐藏测试</translation>
    </message>
    <message>
        <source>Set-up command</source>
        <translation>准备命令</translation>
    </message>
    <message>
        <source>Test command</source>
        <translation>测试命令</translation>
    </message>
    <message>
        <source>FACTS</source>
        <translation>事实</translation>
    </message>
    <message>
        <source>Show a suite&apos;s dates and tests, or all of one task</source>
        <translation>显示任务集的日期和测试，或某个任务的全部内容</translation>
    </message>
    <message>
        <source>Take tasks out of a suite</source>
        <translation>从任务集中移除任务</translation>
    </message>
    <message>
        <source>Make one suite of the tasks up to a model&apos;s cut-off, and one of those after it</source>
        <translation>把模型截止日期之前的任务生成一个任务集，之后的生成另一个</translation>
    </message>
    <message>
        <source>The last day that the model may have seen, such as 2025-03-31</source>
        <translation>模型可能见过的最后一天，例如 2025-03-31</translation>
    </message>
    <message>
        <source>Write a suite as a folder of task files, for git</source>
        <translation>把任务集写成任务文件夹，供 git 管理</translation>
    </message>
    <message>
        <source>An empty folder, or that of an earlier export</source>
        <translation>空文件夹，或先前导出所用的文件夹</translation>
    </message>
    <message>
        <source>The URL to write in place of a repository&apos;s path</source>
        <translation>用于替换仓库路径的 URL</translation>
    </message>
    <message>
        <source>With --harness and a checkout of the set&apos;s repository, more tasks can run.</source>
        <translation>用 --harness 指定该基准仓库的检出后，可以运行更多任务。</translation>
    </message>
    <message numerus="yes">
        <source>Nothing was stored. With --skip-unusable, the other %n task(s) would be.</source>
        <translation>
            <numerusform>未保存任何内容。使用 --skip-unusable 可保存其余 %n 个任务。</numerusform>
        </translation>
    </message>
    <message>
        <source>A Parquet, Arrow, JSON, JSON Lines or CSV file, a folder, or hf:OWNER/NAME</source>
        <translation>Parquet、Arrow、JSON、JSON Lines 或 CSV 文件、文件夹，或 hf:OWNER/NAME</translation>
    </message>
    <message>
        <source>List the tasks that cannot be used, and take the others</source>
        <translation>列出无法使用的任务，并导入其余任务</translation>
    </message>
    <message>
        <source>A checkout of the task set&apos;s repository, for its scripts and parsers</source>
        <translation>基准仓库的检出，用于获取其脚本和解析器</translation>
    </message>
    <message>
        <source>Add the tasks of a file, a folder or a Hugging Face data set to a suite</source>
        <translation>把文件、文件夹或 Hugging Face 数据集中的任务添加到任务集</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 不是文件夹。</translation>
    </message>
    <message>
        <source>Tasks may use only the system&apos;s folders.</source>
        <translation>任务只能使用系统文件夹。</translation>
    </message>
    <message>
        <source>List the folders that tasks may use as toolchains</source>
        <translation>列出任务可用作工具链的文件夹</translation>
    </message>
    <message>
        <source>Let tasks read this folder, also while they have a network</source>
        <translation>允许任务读取此文件夹，联网时也可以</translation>
    </message>
    <message>
        <source>Take that back</source>
        <translation>撤回该许可</translation>
    </message>
    <message>
        <source>Its working folder cannot be &quot;%1&quot;. It needs one of its own, such as /app, since only the changes in that folder are graded.</source>
        <translation>它的工作文件夹不能是“%1”。它需要一个自己的文件夹（如 /app），因为只有该文件夹中的改动会被评测。</translation>
    </message>
    <message>
        <source>%1 must map names to their values.</source>
        <translation>%1 必须把名称映射到其值。</translation>
    </message>
    <message>
        <source>This experiment has no fingerprint of &quot;%1&quot;, so a change to that agent would go unnoticed.</source>
        <translation>此实验没有“%1”的指纹，因此无法发现该智能体的变化。</translation>
    </message>
    <message>
        <source>%1 has no %2. Choose the Python environment that it is installed in.</source>
        <translation>%1 中没有 %2。请选择安装它的 Python 环境。</translation>
    </message>
    <message>
        <source>with another version of the agent &quot;%1&quot;</source>
        <translation>其智能体“%1”的版本不同</translation>
    </message>
    <message>
        <source>Its tests pass without a fix.</source>
        <translation>未经修复，其测试也能通过。</translation>
    </message>
    <message>
        <source>With the gold patch: %1.</source>
        <translation>使用标准补丁时：%1。</translation>
    </message>
    <message numerus="yes">
        <source>With the gold patch, %n required test(s) fail: %1</source>
        <translation>
            <numerusform>使用标准补丁时，有 %n 个必需测试失败：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) have no gold patch. Prepare once more to build those.</source>
        <translation>
            <numerusform>%n 个任务没有标准补丁。请再准备一次以构建它们。</numerusform>
        </translation>
    </message>
    <message>
        <source>not prepared</source>
        <translation>未准备</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>set aside</source>
        <translation>已搁置</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>%1 %2 for %3</source>
        <translation>%1 用 %2 代替 %3</translation>
    </message>
    <message>
        <source>Not as in its lock: %1</source>
        <translation>与其锁定文件不同：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) that it names were set aside when they were prepared, so their verdicts will mean little: %1.</source>
        <translation>
            <numerusform>所列任务中有 %n 个在准备时已被搁置，其判定意义不大：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>All of its tasks were set aside when they were prepared. To see why, run: dwb tasks prepare --suite %1 --list</source>
        <translation>其全部任务都在准备时被搁置。要查看原因，请运行：dwb tasks prepare --suite %1 --list</translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) were set aside when they were prepared, and are left out: %1.</source>
        <translation>
            <numerusform>%n 个任务在准备时被搁置，已排除：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>has the name of another agent.</source>
        <translation>与另一个智能体同名。</translation>
    </message>
    <message>
        <source>It needs sidecar containers: %1.</source>
        <translation>它需要边车容器：%1。</translation>
    </message>
    <message>
        <source>It needs these settings of Docker Compose: %1.</source>
        <translation>它需要这些 Docker Compose 设置：%1。</translation>
    </message>
    <message>
        <source>It has several steps.</source>
        <translation>它包含多个步骤。</translation>
    </message>
    <message>
        <source>It needs Windows.</source>
        <translation>它需要 Windows。</translation>
    </message>
    <message>
        <source>It needs a GPU or TPU.</source>
        <translation>它需要 GPU 或 TPU。</translation>
    </message>
    <message>
        <source>It needs MCP servers.</source>
        <translation>它需要 MCP 服务器。</translation>
    </message>
    <message>
        <source>It needs a service that keeps running.</source>
        <translation>它需要持续运行的服务。</translation>
    </message>
    <message>
        <source>Its verifier needs an image of its own.</source>
        <translation>它的验证器需要单独的镜像。</translation>
    </message>
    <message>
        <source>Its verifier needs a network that reaches only some hosts.</source>
        <translation>它的验证器需要只能访问部分主机的网络。</translation>
    </message>
    <message>
        <source>It needs this computer&apos;s variable %1.</source>
        <translation>它需要本机的变量 %1。</translation>
    </message>
    <message>
        <source>It needs its ENTRYPOINT to run: %1</source>
        <translation>它需要运行其 ENTRYPOINT：%1</translation>
    </message>
    <message>
        <source>It has neither a docker_image nor environment/Dockerfile.</source>
        <translation>它既没有 docker_image，也没有 environment/Dockerfile。</translation>
    </message>
    <message numerus="yes">
        <source>In %n task(s) the instruction names a path outside the working folder, and no change there is graded: %1</source>
        <translation>
            <numerusform>%n 个任务的说明提到了工作文件夹之外的路径，那里的改动不会被评测：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has the same name.</source>
        <translation>%1 与它同名。</translation>
    </message>
    <message>
        <source>This Parquet or Arrow file cannot be read. %1</source>
        <translation>无法读取此 Parquet 或 Arrow 文件。%1</translation>
    </message>
    <message>
        <source>%1 has no splits.</source>
        <translation>%1 没有划分。</translation>
    </message>
    <message>
        <source>%1 has no split &quot;%2&quot;. Choose one of these, or its folder: %3.</source>
        <translation>%1 没有划分“%2”。请选择以下之一或其文件夹：%3。</translation>
    </message>
    <message>
        <source>It is SWE-smith&apos;s, whose patch makes the bug and is no fix, and whose image holds the code without the bug.</source>
        <translation>它来自 SWE-smith：其补丁是制造缺陷而非修复，其镜像中是没有该缺陷的代码。</translation>
    </message>
    <message>
        <source>a task must be a JSON object.</source>
        <translation>任务必须是 JSON 对象。</translation>
    </message>
    <message>
        <source>the same instance_id is already on %1.</source>
        <translation>相同的 instance_id 已出现在%1。</translation>
    </message>
    <message>
        <source>The task&apos;s solution failed. %1</source>
        <translation>任务的解答运行失败。%1</translation>
    </message>
    <message>
        <source>The task&apos;s solution changed nothing in the working folder.</source>
        <translation>任务的解答没有改动工作文件夹中的任何内容。</translation>
    </message>
    <message>
        <source>Cannot read the tests&apos; report. %1</source>
        <translation>无法读取测试报告。%1</translation>
    </message>
    <message>
        <source>The relay has no model &quot;%1&quot;. It serves: %2.</source>
        <translation>中继没有模型“%1”。它提供：%2。</translation>
    </message>
    <message>
        <source>The agent called a model, but its run has none.</source>
        <translation>智能体调用了模型，但其运行没有模型。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gets %2 as it stands, since that is no placeholder. Did you mean {{%3}}?</source>
        <translation>%2 不是占位符，“%1”将原样收到它。您是想写 {{%3}} 吗？</translation>
    </message>
    <message>
        <source>%1: a scaffold has that name.</source>
        <translation>%1：已有框架使用该名称。</translation>
    </message>
    <message>
        <source>%1.models: there is no endpoint &quot;%2&quot;.</source>
        <translation>%1.models：没有端点“%2”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not given {{base_url}}, so its runs will be the same for every model.</source>
        <translation>“%1”未获得 {{base_url}}，因此它对每个模型的运行都相同。</translation>
    </message>
    <message>
        <source>Nobody would answer the agent. Choose a model or a person as the user.</source>
        <translation>没有人会回答智能体。请选择一个模型或真人作为用户。</translation>
    </message>
    <message>
        <source>Cannot get SWE-bench&apos;s lock files. Name a checkout of its version 4.1.0, with dwb tasks prepare --swebench FOLDER or on the Tasks page</source>
        <translation>无法获取 SWE-bench 的锁定文件。请用 dwb tasks prepare --swebench 文件夹，或在“任务”页指定其 4.1.0 版的检出目录</translation>
    </message>
    <message>
        <source>SWE-bench has no lock file for it, so it runs only in its image, which takes Docker, Podman or Apptainer.</source>
        <translation>SWE-bench 没有它的锁定文件，因此它只能在其镜像中运行，这需要 Docker、Podman 或 Apptainer。</translation>
    </message>
    <message>
        <source>The environments are built here from SWE-bench&apos;s lock files, and its runs will say so.</source>
        <translation>环境将在本机根据 SWE-bench 的锁定文件构建，运行记录中会注明这一点。</translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) have not been built and calibrated yet. Prepare them before you spend money on them.</source>
        <translation>
            <numerusform>%n 个任务尚未构建和校准。请先准备，再为它们花钱。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot install its Python and packages.</source>
        <translation>无法安装其 Python 和软件包。</translation>
    </message>
    <message>
        <source>SWE-bench&apos;s install steps failed.</source>
        <translation>SWE-bench 的安装步骤失败。</translation>
    </message>
    <message>
        <source>checking out its repository</source>
        <translation>正在检出其仓库</translation>
    </message>
    <message>
        <source>running its install steps</source>
        <translation>正在执行其安装步骤</translation>
    </message>
    <message>
        <source>What was set up at its setup_commit does not fit its base_commit.</source>
        <translation>在其 setup_commit 上完成的设置不适用于其 base_commit。</translation>
    </message>
    <message>
        <source>Its image is built from a Dockerfile, which takes Docker or Podman.</source>
        <translation>它的镜像由 Dockerfile 构建，这需要 Docker 或 Podman。</translation>
    </message>
    <message>
        <source>building its image</source>
        <translation>正在构建镜像</translation>
    </message>
    <message>
        <source>Cannot build the task&apos;s image.</source>
        <translation>无法构建任务的镜像。</translation>
    </message>
    <message>
        <source>%1 was built, but is not there.</source>
        <translation>已构建 %1，但找不到它。</translation>
    </message>
    <message>
        <source>Cannot run bash in the task&apos;s image.</source>
        <translation>无法在任务的镜像中运行 bash。</translation>
    </message>
    <message>
        <source>Its image lacks %1, which only Docker or Podman can add.</source>
        <translation>它的镜像缺少 %1，只有 Docker 或 Podman 能添加。</translation>
    </message>
    <message>
        <source>Its image lacks %1</source>
        <translation>它的镜像缺少 %1</translation>
    </message>
    <message>
        <source>Its image names no working folder. Give the task a workdir.</source>
        <translation>它的镜像没有指定工作文件夹。请为任务设置 workdir。</translation>
    </message>
    <message>
        <source>Cannot download %1: %2</source>
        <translation>无法下载 %1：%2</translation>
    </message>
    <message>
        <source>%1 does not have the expected checksum.</source>
        <translation>%1 的校验和与预期不符。</translation>
    </message>
    <message>
        <source>Put micromamba on the PATH, since it could not be fetched</source>
        <translation>无法获取 micromamba，请将它放入 PATH</translation>
    </message>
    <message>
        <source>choosing the packages of a shared environment</source>
        <translation>正在为共享环境选择软件包</translation>
    </message>
    <message>
        <source>installing a shared environment from conda-forge</source>
        <translation>正在从 conda-forge 安装共享环境</translation>
    </message>
    <message>
        <source>installing a shared environment&apos;s packages with pip</source>
        <translation>正在用 pip 安装共享环境的软件包</translation>
    </message>
    <message>
        <source>installing the tools that build environments</source>
        <translation>正在安装用于构建环境的工具</translation>
    </message>
    <message>
        <source>Cannot read SWE-bench&apos;s files for it.</source>
        <translation>无法读取 SWE-bench 中与它相关的文件。</translation>
    </message>
    <message>
        <source>waiting for a shared environment</source>
        <translation>正在等待共享环境</translation>
    </message>
    <message>
        <source>Its toolchain &quot;%1&quot; must be an absolute path without a colon.</source>
        <translation>其工具链“%1”必须是不含冒号的绝对路径。</translation>
    </message>
    <message>
        <source>Its toolchain %1 is not a folder on this computer.</source>
        <translation>其工具链 %1 不是这台计算机上的文件夹。</translation>
    </message>
    <message>
        <source>Its toolchain %1 would take the place of the sandbox&apos;s own folders.</source>
        <translation>其工具链 %1 会占据沙箱自身文件夹的位置。</translation>
    </message>
    <message>
        <source>Its toolchain %1 would show the sandbox %2. Name only the folder that the compiler or interpreter is installed in.</source>
        <translation>其工具链 %1 会让沙箱看到 %2。请只指定编译器或解释器的安装文件夹。</translation>
    </message>
    <message>
        <source>It names the toolchain %1. Its set-up command, which has a network, could read all that is there. If you trust the task with that, run: dwb toolchains --allow %1</source>
        <translation>它指定了工具链 %1。其准备命令可以联网，并能读取其中的全部内容。如果您信任该任务，请运行：dwb toolchains --allow %1</translation>
    </message>
    <message>
        <source>None of the model&apos;s three issues could be used. %1</source>
        <translation>模型的三个问题单均不可用。%1</translation>
    </message>
    <message>
        <source>The tests time out with the fix.</source>
        <translation>应用修复后测试超时。</translation>
    </message>
    <message>
        <source>Even with the fix, %1 of %2 tests fail.</source>
        <translation>即使应用修复，%2 个测试中仍有 %1 个失败。</translation>
    </message>
    <message>
        <source>%1 tests fail without the fix, more than %2. They probably cannot even be loaded.</source>
        <translation>不应用修复时有 %1 个测试失败，超过了 %2 个。它们很可能根本无法加载。</translation>
    </message>
    <message>
        <source>Only flaky tests show the fix: %1</source>
        <translation>只有不稳定的测试能体现该修复：%1</translation>
    </message>
    <message>
        <source>No test fails without the fix and passes with it.</source>
        <translation>没有测试在修复前失败、修复后通过。</translation>
    </message>
    <message>
        <source>The grader would not accept the fix itself: the test command fails or times out, although the tests pass.</source>
        <translation>评测时连修复本身也不会通过：虽然测试通过，但测试命令失败或超时。</translation>
    </message>
    <message numerus="yes">
        <source>The tests did not work at %n commit(s) in a row. Check the set-up command and the test command. At %1:
%2</source>
        <translation>
            <numerusform>测试连续在 %n 个提交上无法运行。请检查准备命令和测试命令。在 %1 处：
%2</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot read the history of %1.</source>
        <translation>无法读取 %1 的历史。</translation>
    </message>
    <message>
        <source>Drafting issues</source>
        <translation>正在起草问题单</translation>
    </message>
    <message>
        <source>The budget is spent. The drafts were kept. Draft again to do the rest.</source>
        <translation>预算已用完。草稿已保留。再次起草即可完成其余部分。</translation>
    </message>
    <message>
        <source>Issues drafted: %1. First messages: %2. Fact ledgers: %3.</source>
        <translation>已起草问题单：%1 个。首条消息：%2 条。事实清单：%3 份。</translation>
    </message>
    <message>
        <source>It takes at least two rounds to tell a flaky test.</source>
        <translation>至少需要两轮才能识别不稳定的测试。</translation>
    </message>
    <message>
        <source>Each limit, and the number of workers, must be at least 1.</source>
        <translation>各项上限和并发数都必须至少为 1。</translation>
    </message>
    <message>
        <source>Give a range or single commits, not both.</source>
        <translation>请给出范围或单个提交，不能两者都给。</translation>
    </message>
    <message>
        <source>The history starts here, so there is nothing to fix.</source>
        <translation>历史从这里开始，因此没有可修复的内容。</translation>
    </message>
    <message>
        <source>It merges a branch, whose commits are taken one by one.</source>
        <translation>它合并了一个分支，该分支的提交会被逐个处理。</translation>
    </message>
    <message>
        <source>A chore: it changes tests, but no source.</source>
        <translation>杂务：它更改了测试，但没有更改源代码。</translation>
    </message>
    <message>
        <source>A chore: it changes neither source nor tests.</source>
        <translation>杂务：它既未更改源代码，也未更改测试。</translation>
    </message>
    <message>
        <source>It changes no tests.</source>
        <translation>它没有更改测试。</translation>
    </message>
    <message>
        <source>It changes %1 lines of source, more than %2.</source>
        <translation>它更改了 %1 行源代码，超过了 %2 行。</translation>
    </message>
    <message>
        <source>It has no message that could serve as the issue.</source>
        <translation>它没有可用作问题单的提交说明。</translation>
    </message>
    <message>
        <source>A chore, going by its title.</source>
        <translation>从标题看属于杂务。</translation>
    </message>
    <message numerus="yes">
        <source>Only the newest %n commit(s) of the range were read.</source>
        <translation>
            <numerusform>只读取了该范围内最新的 %n 个提交。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not tested yet.</source>
        <translation>尚未测试。</translation>
    </message>
    <message>
        <source>Running its tests…</source>
        <translation>正在运行其测试…</translation>
    </message>
    <message>
        <source>The suite has it already.</source>
        <translation>任务集中已有。</translation>
    </message>
    <message numerus="yes">
        <source>It fixes %n test(s), and keeps %1 passing.</source>
        <translation>
            <numerusform>它修复了 %n 个测试，并使 %1 个保持通过。</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out as flaky: %1</source>
        <translation>因不稳定而略去：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n commit(s): %1 accepted, %2 refused.</source>
        <translation>
            <numerusform>%n 个提交：接受 %1 个，拒绝 %2 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not tested: %1.</source>
        <translation>未测试：%1 个。</translation>
    </message>
    <message>
        <source>Already in the suite: %1.</source>
        <translation>已在任务集中：%1 个。</translation>
    </message>
    <message>
        <source>It changes no file with tests that could stand for {{tests}}.</source>
        <translation>它没有更改可代入 {{tests}} 的测试文件。</translation>
    </message>
    <message>
        <source>%1 The log ends:
%2</source>
        <translation>%1 日志末尾：
%2</translation>
    </message>
    <message>
        <source>The suite &quot;%1&quot; is built in, and keeps its tasks.</source>
        <translation>任务集“%1”是内置的，其任务不能移除。</translation>
    </message>
    <message>
        <source>A suite must keep at least one task.</source>
        <translation>任务集必须至少保留一个任务。</translation>
    </message>
    <message numerus="yes">
        <source>The suite &quot;%1&quot; has %n task(s).</source>
        <translation>
            <numerusform>任务集“%1”有 %n 个任务。</numerusform>
        </translation>
    </message>
    <message>
        <source>No task of &quot;%1&quot; has a date in created_at.</source>
        <translation>“%1”中没有任务在 created_at 中带有日期。</translation>
    </message>
    <message>
        <source>No task is as old as that.</source>
        <translation>没有这么早的任务。</translation>
    </message>
    <message>
        <source>No task is newer than that.</source>
        <translation>没有更新的任务。</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n task(s) without a date.</source>
        <translation>
            <numerusform>已略去 %n 个没有日期的任务。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is a symbolic link, and those are not followed.</source>
        <translation>%1 是符号链接，不会被跟随。</translation>
    </message>
    <message>
        <source>%1 must have a list of facts, each with text and needed.</source>
        <translation>%1 必须包含 facts 列表，每项都有 text 和 needed。</translation>
    </message>
    <message>
        <source>%1 has only first messages or personas. Attach it by itself.</source>
        <translation>%1 只含首条消息或人设。请单独附加它。</translation>
    </message>
    <message>
        <source>the folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>%1 holds other files. Choose an empty folder, or that of an earlier export.</source>
        <translation>%1 中有其他文件。请选择空文件夹，或先前导出所用的文件夹。</translation>
    </message>
    <message numerus="yes">
        <source>In %n task(s) the repository is a path on this computer. For others to run them, export with its URL.</source>
        <translation>
            <numerusform>%n 个任务的仓库是本机路径。若要让他人运行，请在导出时给出其 URL。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n first message(s) of the review queue that are not yet in the suite.</source>
        <translation>
            <numerusform>已略去审阅队列中 %n 条尚未进入任务集的首条消息。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n task(s) to %1.</source>
        <translation>
            <numerusform>已将 %n 个任务写入 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n that the suite no longer has.</source>
        <translation>
            <numerusform>已移除任务集中不再有的 %n 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has the same instance_id.</source>
        <translation>%1 有相同的 instance_id。</translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) cannot be used:</source>
        <translation>
            <numerusform>%n 个任务无法使用：</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) can be read but not run, such as %1</source>
        <translation>
            <numerusform>%n 个任务可以查看但无法运行，例如 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n task(s) that cannot be used.</source>
        <translation>
            <numerusform>已跳过 %n 个无法使用的任务。</numerusform>
        </translation>
    </message>
    <message>
        <source>The harness, %1, is not a folder.</source>
        <translation>评测框架 %1 不是文件夹。</translation>
    </message>
    <message>
        <source>It is also in an earlier file.</source>
        <translation>它也出现在之前的文件中。</translation>
    </message>
    <message>
        <source>%1 must be a date such as 2025-03-31.</source>
        <translation>%1 必须是形如 2025-03-31 的日期。</translation>
    </message>
    <message>
        <source>The issue is the commit&apos;s message.</source>
        <translation>问题单即提交说明。</translation>
    </message>
    <message>
        <source>The issue was edited.</source>
        <translation>问题单已被编辑。</translation>
    </message>
    <message>
        <source>The issue was written by %1.</source>
        <translation>问题单由 %1 撰写。</translation>
    </message>
    <message>
        <source>It needs %1 from a checkout of %2, as its harness.</source>
        <translation>它需要 %2 的检出作为评测框架，以获取 %1。</translation>
    </message>
    <message>
        <source>It needs a name and a command.</source>
        <translation>需要填写名称和命令。</translation>
    </message>
    <message>
        <source>There is already an agent &quot;%1&quot;.</source>
        <translation>已有名为“%1”的智能体。</translation>
    </message>
    <message>
        <source>The Python environment of %1</source>
        <translation>%1 的 Python 环境</translation>
    </message>
    <message>
        <source>None of Docker, Podman and Apptainer works here, so SWE-bench Verified will run in built environments, and other tasks with images cannot run. For the official images: sudo apt install podman</source>
        <translation>此处 Docker、Podman 和 Apptainer 都不可用，因此 SWE-bench Verified 将在构建的环境中运行，其他依赖镜像的任务无法运行。要使用官方镜像：sudo apt install podman</translation>
    </message>
    <message>
        <source>It runs only in its image, which takes Docker, Podman or Apptainer. To run it under bubblewrap, give its row a repo_url and a setup_command.</source>
        <translation>它只能在其镜像中运行，这需要 Docker、Podman 或 Apptainer。要在 bubblewrap 下运行，请为其所在行提供 repo_url 和 setup_command。</translation>
    </message>
    <message>
        <source>Some of the tasks run only in their images, which takes Docker, Podman or Apptainer.
%1</source>
        <translation>部分任务只能在其镜像中运行，这需要 Docker、Podman 或 Apptainer。
%1</translation>
    </message>
    <message>
        <source>The required tests give no usable results %1. Their log ends:</source>
        <translation>%1，必需的测试也未给出可用的结果。其日志结尾如下：</translation>
    </message>
    <message>
        <source>The agent&apos;s program %1 is not executable.</source>
        <translation>智能体的程序 %1 不可执行。</translation>
    </message>
    <message>
        <source>The sandbox would not have the agent&apos;s program %1. Add its folder to the agent&apos;s folders.</source>
        <translation>沙箱中将没有智能体的程序 %1。请把它所在的文件夹加入智能体的文件夹。</translation>
    </message>
    <message>
        <source>It has no gold patch, so nothing shows that it can be resolved.</source>
        <translation>它没有标准补丁，因此无法证明它可以被解决。</translation>
    </message>
    <message>
        <source>The tests wrote nothing to the report_file %1.</source>
        <translation>测试没有向 report_file %1 写入任何内容。</translation>
    </message>
    <message>
        <source>The task requires &quot;%1&quot;, but its tests have names such as &quot;%2&quot;.</source>
        <translation>任务要求“%1”，但其测试的名称形如“%2”。</translation>
    </message>
    <message>
        <source>It was merged within these days, but written before, on %1.</source>
        <translation>它在此期间合并，但编写于更早的 %1。</translation>
    </message>
    <message>
        <source>The repository %1 is neither a folder nor a URL.</source>
        <translation>仓库 %1 既不是文件夹，也不是 URL。</translation>
    </message>
    <message>
        <source>%1 holds the task %2, which the suite &quot;%3&quot; never had. Import that folder first, or choose another.</source>
        <translation>%1 含有任务 %2，而任务集“%3”从未包含它。请先导入该文件夹，或另选一个。</translation>
    </message>
    <message>
        <source>%1 is only a part of a Harbor task. Name its folder.</source>
        <translation>%1 只是 Harbor 任务的一部分。请指定其文件夹。</translation>
    </message>
    <message>
        <source>The test command&apos;s program was not found. Install it with the set-up command.</source>
        <translation>找不到测试命令的程序。请用准备命令安装它。</translation>
    </message>
    <message>
        <source>With the fix, every test fails.</source>
        <translation>应用修复后，所有测试都失败。</translation>
    </message>
    <message>
        <source>With the fix, the %1 parser finds no passing test in the log.</source>
        <translation>应用修复后，%1 解析器在日志中找不到通过的测试。</translation>
    </message>
    <message>
        <source>It needs the option %1.</source>
        <translation>它需要选项 %1。</translation>
    </message>
    <message>
        <source>--part takes numbers and a name, such as 2,3=baseline, and not &quot;%1&quot;.</source>
        <translation>--part 需要编号和名称，如 2,3=baseline，而不是“%1”。</translation>
    </message>
    <message>
        <source>Transcripts</source>
        <translation>对话记录</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>补丁</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>From</source>
        <translation>来源</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) passed over: %1</source>
        <translation>
            <numerusform>已跳过 %n 个文件：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Give either --join or --split.</source>
        <translation>--join 和 --split 只能选一个。</translation>
    </message>
    <message>
        <source>--replace needs the --name of the run to replace.</source>
        <translation>--replace 需要用 --name 指明要替换的运行。</translation>
    </message>
    <message>
        <source>A workspace is merged as it is, without a preview. Merging only adds.</source>
        <translation>工作区按原样合并，没有预览。合并只会添加内容。</translation>
    </message>
    <message>
        <source>Nothing was stored. To regroup the parts, add --join, --split or --part.</source>
        <translation>未保存任何内容。要重新分组，请加上 --join、--split 或 --part。</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) passed over. --preview says which, and why.</source>
        <translation>
            <numerusform>已跳过 %n 个文件。--preview 会说明是哪些及原因。</numerusform>
        </translation>
    </message>
    <message>
        <source>Import other tools&apos; runs or your agent&apos;s logs, or merge a workspace</source>
        <translation>导入其他工具的运行或您的智能体日志，或合并工作区</translation>
    </message>
    <message>
        <source>Show the runs, their parts and the files passed over, and store nothing</source>
        <translation>显示运行、其各部分和跳过的文件，不保存任何内容</translation>
    </message>
    <message>
        <source>Make one run of all the parts</source>
        <translation>将所有部分合为一个运行</translation>
    </message>
    <message>
        <source>Make a run of each part</source>
        <translation>让每个部分各成一个运行</translation>
    </message>
    <message>
        <source>Put parts of the preview into a run, as in 2,3=baseline</source>
        <translation>将预览中的部分放入某个运行，如 2,3=baseline</translation>
    </message>
    <message>
        <source>The field that holds the verdicts</source>
        <translation>存放判定的字段</translation>
    </message>
    <message>
        <source>The named run keeps nothing of its earlier files</source>
        <translation>所指运行不保留其先前文件的任何内容</translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) removed.</source>
        <translation>
            <numerusform>已移除 %n 个回合。</numerusform>
        </translation>
    </message>
    <message>
        <source>New run</source>
        <translation>新运行</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>新增 %1</translation>
    </message>
    <message>
        <source>%1 updated</source>
        <translation>更新 %1</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Nothing new</source>
        <translation>没有新内容</translation>
    </message>
    <message>
        <source>There is already an experiment &quot;%1&quot;. Choose another name.</source>
        <translation>已有名为“%1”的实验。请另选名称。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already has other results for %2, from another file. Choose another name, or let these files replace its own (--replace).</source>
        <translation>“%1”已有来自另一文件的 %2 的不同结果。请另选名称，或用这些文件替换其原有文件（--replace）。</translation>
    </message>
    <message>
        <source>There is no part %1. The preview lists the parts.</source>
        <translation>没有第 %1 部分。预览中列出了各部分。</translation>
    </message>
    <message>
        <source>%1 and another file of &quot;%2&quot; have different results for %3, so they cannot be one run.</source>
        <translation>%1 与“%2”的另一文件对 %3 的结果不同，因此不能合为一个运行。</translation>
    </message>
    <message numerus="yes">
        <source>%1: the files have lost %n episode(s) since they were imported, and so has the run.</source>
        <translation>
            <numerusform>%1：自导入以来文件少了 %n 个回合，运行中也已移除。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The archived run &quot;%1&quot; keeps %n episode(s) that could not be had again.</source>
        <translation>
            <numerusform>已归档的运行“%1”保留了 %n 个无法重新获得的回合。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n patch(es) changed after grading, and so lost the verdict. Grade again, or import the new report.</source>
        <translation>
            <numerusform>%n 个补丁在评测后有改动，其判定已失效。请重新评测，或导入新报告。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n patch(es) changed, but the file with the verdicts did not. Check that it is for the new patches.</source>
        <translation>
            <numerusform>%n 个补丁有改动，但判定文件未变。请确认它对应的是新补丁。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a file has changed since it was imported, and now counts for %n episode(s).</source>
        <translation>
            <numerusform>有文件自导入后已更改，%n 个回合现以其为准。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) of %1 are neither a pass nor a failure, and gave no verdict.</source>
        <translation>
            <numerusform>%1 的 %n 个值既非通过也非失败，未给出判定。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: these fields look like results, but none was taken: %2. Choose one for the verdicts (--verdict).</source>
        <translation>%1：这些字段像是结果，但均未采用：%2。请选择一个作为判定（--verdict）。</translation>
    </message>
    <message>
        <source>%1: the verdicts are those of %2.</source>
        <translation>%1：判定取自 %2。</translation>
    </message>
    <message>
        <source>%1: these fields look like results too, but were not used: %2.</source>
        <translation>%1：这些字段也像是结果，但未采用：%2。</translation>
    </message>
    <message>
        <source>the verdicts are those of %1, and not of %2.</source>
        <translation>判定取自 %1，而非 %2。</translation>
    </message>
    <message>
        <source>No file has a result &quot;%1&quot;. These could give the verdicts: %2.</source>
        <translation>没有文件含有结果“%1”。可作为判定的有：%2。</translation>
    </message>
    <message>
        <source>%1 holds private conversations. This format leaves out their text, but names their projects and days.</source>
        <translation>%1 含有私密对话。此格式不含其文本，但会列出项目名和日期。</translation>
    </message>
    <message>
        <source>%1 holds private conversations. Scoring sends their messages to the judge&apos;s endpoint.</source>
        <translation>%1 含有私密对话。评分会把其中的消息发送到评审模型的端点。</translation>
    </message>
    <message>
        <source>%1: a spreadsheet has cut this cell at 32,767 characters, the most that it holds. Import the file from before it was saved there.</source>
        <translation>%1：电子表格已在其上限 32,767 个字符处截断此单元格。请导入经电子表格保存之前的文件。</translation>
    </message>
    <message>
        <source>This is a workbook of Excel or another spreadsheet. Save the sheet as CSV.</source>
        <translation>这是 Excel 或其他电子表格的工作簿。请将工作表另存为 CSV。</translation>
    </message>
    <message>
        <source>This is a zip archive. Unpack it first.</source>
        <translation>这是 zip 压缩包。请先解压。</translation>
    </message>
    <message>
        <source>This is only a Git LFS pointer. Fetch the file itself with &quot;git lfs pull&quot;.</source>
        <translation>这只是 Git LFS 指针。请用“git lfs pull”获取文件本身。</translation>
    </message>
    <message>
        <source>It is the log of a subagent, with which no person talks.</source>
        <translation>这是子智能体的日志，没有人与它对话。</translation>
    </message>
    <message>
        <source>It holds no message by a person.</source>
        <translation>其中没有人写的消息。</translation>
    </message>
    <message>
        <source>Another file of the run tells all that it does.</source>
        <translation>该运行的另一文件已包含其全部内容。</translation>
    </message>
    <message>
        <source>It has what looks like a result (%1), but names no task. Plain results need a column instance_id.</source>
        <translation>其中有像是结果的内容（%1），但未指明任务。普通结果需要 instance_id 列。</translation>
    </message>
    <message>
        <source>It is in no format of runs that is known here.</source>
        <translation>不是这里已知的任何运行格式。</translation>
    </message>
    <message>
        <source>It is a document that has a table in it.</source>
        <translation>这是一份含有表格的文档。</translation>
    </message>
    <message>
        <source>It names tasks, but has no column with results.</source>
        <translation>其中列出了任务，但没有结果列。</translation>
    </message>
    <message>
        <source>%1/report.json has no field &quot;resolved&quot;, and so gives no verdict.</source>
        <translation>%1/report.json 没有“resolved”字段，因此没有判定。</translation>
    </message>
    <message>
        <source>%1 counts as resolved although a required test never ran.</source>
        <translation>%1 计为已解决，但有一个必需的测试从未运行。</translation>
    </message>
    <message>
        <source>These columns may hold verdicts: %1. To get a run for each, import the file by itself.</source>
        <translation>这些列可能是判定：%1。要让每列各成一个运行，请单独导入此文件。</translation>
    </message>
    <message>
        <source>%1: this column is no run. %2</source>
        <translation>%1：此列不是运行。%2</translation>
    </message>
    <message>
        <source>%1: each of these columns was read as the verdicts of one model: %2.</source>
        <translation>%1：以下每一列都被读作一个模型的判定：%2。</translation>
    </message>
    <message>
        <source>Private conversation</source>
        <translation>私密对话</translation>
    </message>
    <message numerus="yes">
        <source>In %1, %n episode(s) count as resolved although a required test never ran. The first is %2.</source>
        <translation>
            <numerusform>在 %1 中，有 %n 个回合计为已解决，但有必需的测试从未运行。第一个是 %2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n private conversation(s)</source>
        <translation>
            <numerusform>%n 段私密对话</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds private conversations: what people typed, names of projects, and whatever code, paths and secrets the agent saw. Read the export before you share it.</source>
        <translation>%1 含有私密对话：人们输入的内容、项目名称，以及智能体见过的代码、路径和密钥。分享前请先查看导出内容。</translation>
    </message>
    <message numerus="yes">
        <source>%n required test(s) never ran, but count as passed by the official rules: %1</source>
        <translation>
            <numerusform>%n 个必需的测试从未运行，但按官方规则计为通过：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Unknown project</source>
        <translation>未知项目</translation>
    </message>
    <message numerus="yes">
        <source>%n correction(s)</source>
        <translation>
            <numerusform>%n 次纠正</numerusform>
        </translation>
    </message>
    <message>
        <source>no question</source>
        <translation>没有提问</translation>
    </message>
    <message>
        <source>Turns that drew a reply but have no counted question: %1 of %2.</source>
        <translation>得到回复但未计入问题的轮次：%1 / %2。</translation>
    </message>
    <message>
        <source>An import replaced it while it was being scored. Score the run again.</source>
        <translation>评分期间它被一次导入替换。请重新为该运行评分。</translation>
    </message>
    <message numerus="yes">
        <source>%n other project(s)</source>
        <translation>
            <numerusform>其他 %n 个项目</numerusform>
        </translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>对话</translation>
    </message>
    <message numerus="yes">
        <source>%Ln message(s) by the user</source>
        <translation>
            <numerusform>用户的 %Ln 条消息</numerusform>
        </translation>
    </message>
    <message>
        <source>The agent asked</source>
        <translation>智能体提问</translation>
    </message>
    <message>
        <source>In %1 of its %2 messages</source>
        <translation>其 %2 条消息中的 %1 条</translation>
    </message>
    <message>
        <source>Messages that ask for information, among all that hand control back. Offers and requests for permission do not count.</source>
        <translation>在所有交还控制权的消息中，询问信息的消息所占比例。提议和请求许可不计在内。</translation>
    </message>
    <message>
        <source>The user corrected it</source>
        <translation>用户纠正了它</translation>
    </message>
    <message>
        <source>A judge can count this: choose Score</source>
        <translation>评审模型可以统计：请选择“评分”</translation>
    </message>
    <message>
        <source>In %1 of %2 replies that a judge read</source>
        <translation>评审模型读过的 %2 条回复中的 %1 条</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; was made of these files too, and stays. Delete it if you no longer need it.</source>
        <translation>运行“%1”也来自这些文件，将继续保留。如不再需要，请删除它。</translation>
    </message>
    <message numerus="yes">
        <source>%n verdict(s) changed. If these are another run&apos;s results, they need a name of their own.</source>
        <translation>
            <numerusform>%n 个判定已改变。如果这是另一个运行的结果，需要另取名称。</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1: this is a comment, which JSON cannot have. Remove it.</source>
        <translation>第 %1 行：这是注释，JSON 不允许注释。请删除它。</translation>
    </message>
    <message>
        <source>%1 of %2 replies follow no counted question</source>
        <translation>%2 条回复中有 %1 条之前没有计入的问题</translation>
    </message>
    <message>
        <source>Correct a scan or a score with people&apos;s labels</source>
        <translation>用人工标注校正扫描或评分</translation>
    </message>
    <message>
        <source>ITEM</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>A sample is for the audit or for a scan, not for both.</source>
        <translation>样本只能用于审核或扫描之一。</translation>
    </message>
    <message>
        <source>For this scan, not the scales</source>
        <translation>用于此扫描，而非量表</translation>
    </message>
    <message>
        <source>Ask one thing of many transcripts</source>
        <translation>对大量记录提出同一个问题</translation>
    </message>
    <message>
        <source>Saved %1, which reads: %2.</source>
        <translation>已保存 %1，读取内容：%2。</translation>
    </message>
    <message>
        <source>SCAN</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>VERSION</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>runs on new episodes</source>
        <translation>扫描新回合</translation>
    </message>
    <message>
        <source>Experiments that are started or resumed from now on scan each episode as it ends.</source>
        <translation>此后启动或继续的实验会在每个回合结束时扫描它。</translation>
    </message>
    <message>
        <source>Removed. Its answers stay on record, and count again if you add the same scan.</source>
        <translation>已移除。其答案仍保留，再次添加同一扫描时将重新生效。</translation>
    </message>
    <message>
        <source>The scan&apos;s name</source>
        <translation>扫描名称</translation>
    </message>
    <message>
        <source>Save a scan, or a new version of one</source>
        <translation>保存扫描或其新版本</translation>
    </message>
    <message>
        <source>List the workspace&apos;s scans and the built-in ones</source>
        <translation>列出工作区的扫描和内置扫描</translation>
    </message>
    <message>
        <source>Print a scan&apos;s file, to edit or to share</source>
        <translation>输出扫描文件，以便编辑或分享</translation>
    </message>
    <message>
        <source>Run a scan on new episodes as they end</source>
        <translation>新回合结束时即运行扫描</translation>
    </message>
    <message>
        <source>Stop doing so</source>
        <translation>停止这样做</translation>
    </message>
    <message>
        <source>Take a scan out of lists, queries and exports</source>
        <translation>从列表、查询和导出中移除扫描</translation>
    </message>
    <message>
        <source>%1 must be a number.</source>
        <translation>%1 必须是数字。</translation>
    </message>
    <message>
        <source>What it reads: %1; by default the first</source>
        <translation>读取内容：%1；默认为第一项</translation>
    </message>
    <message>
        <source>A pattern to look for, in any letter case</source>
        <translation>要查找的模式，不区分大小写</translation>
    </message>
    <message>
        <source>A question for a model</source>
        <translation>向模型提出的问题</translation>
    </message>
    <message>
        <source>A scan&apos;s file, in place of all other options</source>
        <translation>扫描文件，代替其他所有选项</translation>
    </message>
    <message>
        <source>&quot;NAME: MEANING&quot;, once for each category</source>
        <translation>&quot;名称: 含义&quot;，每个类别一次</translation>
    </message>
    <message>
        <source>The least that a number can be</source>
        <translation>数字的最小值</translation>
    </message>
    <message>
        <source>The most that a number can be</source>
        <translation>数字的最大值</translation>
    </message>
    <message>
        <source>How much of each step&apos;s output it reads; by default all</source>
        <translation>每个步骤的输出读取多少；默认全部</translation>
    </message>
    <message>
        <source>A file holds the whole scan, so it cannot be given with %1.</source>
        <translation>文件已包含整个扫描，不能与 %1 同时使用。</translation>
    </message>
    <message>
        <source>Give a name with --regex or --ask, or give --file.</source>
        <translation>请给出名称及 --regex 或 --ask，或给出 --file。</translation>
    </message>
    <message>
        <source>Names of runs or experiments; by default all that are not archived</source>
        <translation>运行或实验的名称；默认为所有未归档的</translation>
    </message>
    <message>
        <source>Only the episodes that this query finds</source>
        <translation>仅限此查询找到的回合</translation>
    </message>
    <message>
        <source>ANSWER</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>PLACE</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>EVIDENCE</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Spent so far: %1.</source>
        <translation>已花费：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) have not ended, and are not scanned.</source>
        <translation>
            <numerusform>%n 个回合尚未结束，不予扫描。</numerusform>
        </translation>
    </message>
    <message>
        <source>The answers so far are kept. The same command goes on from there.</source>
        <translation>已有答案会保留。再次运行同一命令即可继续。</translation>
    </message>
    <message>
        <source>--episodes must be at least 1.</source>
        <translation>--episodes 至少为 1。</translation>
    </message>
    <message>
        <source>DESCRIPTION</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>There is already a scan &quot;%1&quot;. Give another name, or --out FILE.</source>
        <translation>已有名为“%1”的扫描。请换一个名称，或使用 --out FILE。</translation>
    </message>
    <message>
        <source>Edit the categories in %1, and then: dwb scan add --file %1</source>
        <translation>请编辑 %1 中的类别，然后运行：dwb scan add --file %1</translation>
    </message>
    <message>
        <source>Saved, and not run yet. To edit it: dwb scan export %1 --out FILE</source>
        <translation>已保存，尚未运行。如需编辑：dwb scan export %1 --out FILE</translation>
    </message>
    <message>
        <source>TURN</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>IN THE CODE</source>
        <translation>代码中可查</translation>
    </message>
    <message>
        <source>ANSWERED</source>
        <translation>已回答</translation>
    </message>
    <message>
        <source>QUESTION</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Ask again where an answer is missing</source>
        <translation>答案缺失时重新询问</translation>
    </message>
    <message>
        <source>Only say what it would cost</source>
        <translation>只显示预计花费</translation>
    </message>
    <message>
        <source>How many; by default %1</source>
        <translation>数量；默认为 %1</translation>
    </message>
    <message>
        <source>Try this file, and leave the saved version as it is</source>
        <translation>试用此文件，不改动已保存的版本</translation>
    </message>
    <message>
        <source>What is of interest, such as why the agent failed</source>
        <translation>关注点，如智能体为何失败</translation>
    </message>
    <message>
        <source>Write the scan to this file, in place of saving it</source>
        <translation>将扫描写入此文件，而不保存到工作区</translation>
    </message>
    <message>
        <source>Try a scan on a few episodes, and show its evidence</source>
        <translation>在少量回合上试用扫描并显示证据</translation>
    </message>
    <message>
        <source>Run a scan, or go on with it</source>
        <translation>运行或继续扫描</translation>
    </message>
    <message>
        <source>List a scan&apos;s answers with their evidence</source>
        <translation>列出扫描的答案及其证据</translation>
    </message>
    <message>
        <source>Have a model propose the categories of a new scan</source>
        <translation>让模型为新扫描提出类别</translation>
    </message>
    <message>
        <source>List every question that the agents asked</source>
        <translation>列出智能体提出的每个问题</translation>
    </message>
    <message>
        <source>This pattern matches an empty text, so it would have nothing to quote.</source>
        <translation>此模式能匹配空文本，因而无可引用。</translation>
    </message>
    <message>
        <source>A pattern gives yes or no, or the number of its matches. Categories need a question to a model.</source>
        <translation>模式只能给出是或否，或匹配次数。类别需要向模型提问。</translation>
    </message>
    <message>
        <source>The patch belongs to no turn or question, so a pattern finds it per episode.</source>
        <translation>补丁不属于任何轮次或问题，因此模式只能按回合查找。</translation>
    </message>
    <message>
        <source>It lists categories, but its answers are %1.</source>
        <translation>它列出了类别，但答案类型是 %1。</translation>
    </message>
    <message>
        <source>It needs from 2 to %1 categories.</source>
        <translation>需要 2 到 %1 个类别。</translation>
    </message>
    <message>
        <source>A category&apos;s name needs letters from a to z, or digits.</source>
        <translation>类别名称需包含字母 a 到 z 或数字。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands for episodes without one answer, and cannot be a category.</source>
        <translation>“%1”表示没有单一答案的回合，不能用作类别。</translation>
    </message>
    <message>
        <source>The category &quot;%1&quot; is listed twice.</source>
        <translation>类别“%1”重复。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a scan&apos;s name. That starts with a letter, has up to 40 small letters, digits, &quot;-&quot; and &quot;_&quot;, and is not that of a measure or a factor.</source>
        <translation>“%1”不能用作扫描名称。名称须以字母开头，最多 40 个小写字母、数字、“-”和“_”，且不能与指标或因素同名。</translation>
    </message>
    <message>
        <source>A scan has either a pattern or a question.</source>
        <translation>扫描须有模式或问题之一。</translation>
    </message>
    <message>
        <source>A pattern or a question can have %1 characters.</source>
        <translation>模式或问题最多 %1 个字符。</translation>
    </message>
    <message>
        <source>It needs something to read: %1.</source>
        <translation>需要指定读取内容：%1。</translation>
    </message>
    <message>
        <source>Only a number that a model gives has a minimum and a maximum.</source>
        <translation>只有模型给出的数字才有最小值和最大值。</translation>
    </message>
    <message>
        <source>The minimum must be below the maximum.</source>
        <translation>最小值必须小于最大值。</translation>
    </message>
    <message>
        <source>Only steps have output to shorten.</source>
        <translation>只有步骤才有可缩短的输出。</translation>
    </message>
    <message>
        <source>To be asked about each turn or question, a model must read the messages.</source>
        <translation>要按轮次或问题提问，模型必须读取消息。</translation>
    </message>
    <message>
        <source>%1 must be a whole number in the scan&apos;s range, and is &quot;%2&quot;.</source>
        <translation>%1 必须是扫描范围内的整数，而现在是“%2”。</translation>
    </message>
    <message>
        <source>%1 is about one turn or question, so item must give its number, from 1.</source>
        <translation>%1 针对某一轮或某个问题，因此 item 须给出其编号（从 1 起）。</translation>
    </message>
    <message>
        <source>%1 is about the whole episode, so item must be empty.</source>
        <translation>%1 针对整个回合，因此 item 须为空。</translation>
    </message>
    <message>
        <source>%1 (scan)</source>
        <translation>%1（扫描）</translation>
    </message>
    <message numerus="yes">
        <source>That episode has %n item(s), so none is number %1.</source>
        <translation>
            <numerusform>该回合只有 %n 个条目，没有第 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>The sample &quot;%1&quot; was drawn before %2 had all its episodes, so it corrects nothing there. Draw a new one.</source>
        <translation>样本“%1”抽取时 %2 的回合尚不完整，因此不能用于校正。请重新抽样。</translation>
    </message>
    <message>
        <source>The sample &quot;%1&quot; was labelled for another text of %2, and may have served to tune it. So it corrects nothing.</source>
        <translation>样本“%1”是按 %2 的另一版文本标注的，可能曾用于调整它，因此不能用于校正。</translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <translation>“%1”（%2）</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>未记录</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>无法解读</translation>
    </message>
    <message>
        <source>quotation not found</source>
        <translation>未找到引文</translation>
    </message>
    <message>
        <source>too long</source>
        <translation>过长</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>Reply %1</source>
        <translation>第 %1 条回复</translation>
    </message>
    <message>
        <source>Closing message</source>
        <translation>结束消息</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Output of step %1</source>
        <translation>第 %1 步的输出</translation>
    </message>
    <message>
        <source>Turn %1, question %2</source>
        <translation>第 %1 轮，问题 %2</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>是或否</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>一个数字</translation>
    </message>
    <message>
        <source>per episode</source>
        <translation>每个回合</translation>
    </message>
    <message>
        <source>per turn</source>
        <translation>每一轮</translation>
    </message>
    <message>
        <source>per question</source>
        <translation>每个问题</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Fewer than %1 labels from a random sample, so there is no corrected value: %2.</source>
        <translation>随机样本中的标注少于 %1 条，因此没有校正值：%2。</translation>
    </message>
    <message>
        <source>Each mark rests on n = %1 episodes with an answer.</source>
        <translation>每个标记基于 n = %1 个有答案的回合。</translation>
    </message>
    <message>
        <source>An episode counts if any of its turns or questions does.</source>
        <translation>只要有一轮或一个问题符合，该回合即计入。</translation>
    </message>
    <message>
        <source>The scan &quot;%1&quot; has no categories.</source>
        <translation>扫描“%1”没有类别。</translation>
    </message>
    <message>
        <source>The scan &quot;%1&quot; has not been run on these episodes.</source>
        <translation>尚未对这些回合运行扫描“%1”。</translation>
    </message>
    <message>
        <source>Turns (%)</source>
        <translation>轮次（%）</translation>
    </message>
    <message>
        <source>Questions (%)</source>
        <translation>问题（%）</translation>
    </message>
    <message>
        <source>The share of each answer to “%1”, with 95% intervals over tasks. Each system has n = %2 answers.</source>
        <translation>“%1”各答案的占比，附按任务计算的 95% 区间。每个系统有 n = %2 个答案。</translation>
    </message>
    <message>
        <source>%1% of %2 resolved with it, %3% of %4 without</source>
        <translation>有此类时 %2 个中解决 %1%，没有时 %4 个中解决 %3%</translation>
    </message>
    <message>
        <source>For each answer to “%1”, the resolve rate of the episodes that have it (n = %2) less that of the others, with Newcombe&apos;s 95% intervals.</source>
        <translation>对“%1”的每个答案，具有该答案的回合（n = %2）的解决率减去其他回合的解决率，附 Newcombe 95% 区间。</translation>
    </message>
    <message>
        <source>This is a correlation, and need not be an effect: the two groups are different tasks.</source>
        <translation>这是相关关系，未必是因果效应：两组是不同的任务。</translation>
    </message>
    <message>
        <source>Resolved with it, less without (points)</source>
        <translation>有此类与无此类的解决率之差（百分点）</translation>
    </message>
    <message>
        <source>A correlation, not an effect</source>
        <translation>相关，而非因果</translation>
    </message>
    <message>
        <source>The scores are not corrected with people&apos;s labels.</source>
        <translation>评分未经人工标注校正。</translation>
    </message>
    <message>
        <source>The scan &quot;%1&quot; has no answer &quot;%2&quot;.</source>
        <translation>扫描“%1”没有答案“%2”。</translation>
    </message>
    <message>
        <source>A contrast needs two different answers.</source>
        <translation>对比需要两个不同的答案。</translation>
    </message>
    <message>
        <source>A contrast of a scan&apos;s answers cannot be split again.</source>
        <translation>扫描答案的对比不能再拆分。</translation>
    </message>
    <message>
        <source>n = %1 and %2 episodes</source>
        <translation>n = %1 和 %2 个回合</translation>
    </message>
    <message>
        <source>rate of “%1”</source>
        <translation>“%1”的比率</translation>
    </message>
    <message>
        <source>%1 and %2 do not both have episodes to compare.</source>
        <translation>%1 和 %2 并非都有可比较的回合。</translation>
    </message>
    <message>
        <source>The two groups are not paired. They have Newcombe&apos;s interval, and Fisher&apos;s exact test or a permutation test.</source>
        <translation>两组未配对，使用 Newcombe 区间以及 Fisher 精确检验或置换检验。</translation>
    </message>
    <message>
        <source>“%1” is found by a pattern (scan %2).</source>
        <translation>“%1”由模式查得（扫描 %2）。</translation>
    </message>
    <message>
        <source>“%1” is answered by %2 (scan %3).</source>
        <translation>“%1”由 %2 回答（扫描 %3）。</translation>
    </message>
    <message>
        <source>It read at most %1 characters of each step&apos;s output.</source>
        <translation>每个步骤的输出最多读取 %1 个字符。</translation>
    </message>
    <message>
        <source>It was not checked against people, and its values are not corrected.</source>
        <translation>未经人工检验，数值未校正。</translation>
    </message>
    <message>
        <source>It agrees with people on %1 of %2 episodes drawn at random.</source>
        <translation>在随机抽取的 %2 个回合中，有 %1 个与人工一致。</translation>
    </message>
    <message>
        <source>Its values are not corrected.</source>
        <translation>数值未校正。</translation>
    </message>
    <message>
        <source>Episodes were not assigned to its answers, so a difference between them is a correlation, and need not be an effect.</source>
        <translation>回合并非被分配到各答案，因此其间差异是相关关系，未必是因果效应。</translation>
    </message>
    <message>
        <source>What the model has found, and the same corrected.</source>
        <translation>模型的结果及其校正值。</translation>
    </message>
    <message>
        <source>More to halve it</source>
        <translation>减半还需</translation>
    </message>
    <message>
        <source>A run needs labels on %1 episodes of a random sample to be corrected.</source>
        <translation>运行需要随机样本中 %1 个回合的标注才能校正。</translation>
    </message>
    <message>
        <source>The last column is how many more labelled episodes would halve the interval.</source>
        <translation>最后一列是使区间减半还需标注的回合数。</translation>
    </message>
    <message>
        <source>Nothing here has both a model&apos;s values and people&apos;s labels on a random sample. Draw one on the Label page.</source>
        <translation>这里没有同时具备模型数值和随机样本人工标注的项目。请在“标注”页抽样。</translation>
    </message>
    <message>
        <source>Kinds of question</source>
        <translation>问题类型</translation>
    </message>
    <message>
        <source>How often each kind occurs</source>
        <translation>各类型出现的频率</translation>
    </message>
    <message>
        <source>Payoff of each kind</source>
        <translation>各类型的收益</translation>
    </message>
    <message>
        <source>Resolve rate with each kind, less without it</source>
        <translation>有与无各类型时的解决率之差</translation>
    </message>
    <message>
        <source>Corrected by labels</source>
        <translation>按标注校正</translation>
    </message>
    <message>
        <source>Scores and scans, corrected with people&apos;s labels</source>
        <translation>经人工标注校正的评分和扫描</translation>
    </message>
    <message>
        <source>not scanned</source>
        <translation>未扫描</translation>
    </message>
    <message>
        <source>no labels</source>
        <translation>无标注</translation>
    </message>
    <message>
        <source>a test of two groups that are not paired</source>
        <translation>两个未配对组的检验</translation>
    </message>
    <message>
        <source>There is no scan &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>没有扫描“%1”。是否指“%2”？</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the name of a scale. The scan needs another.</source>
        <translation>“%1”是量表的名称。扫描需要另取名称。</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1（由 %2 回答）</translation>
    </message>
    <message numerus="yes">
        <source>The answers of %1 on %n episode(s) give way to this version&apos;s. They stay on record, and count again if you go back to that one.</source>
        <translation>
            <numerusform>%1 对 %n 个回合的答案将被此版本取代。它们仍会保留，回到原版本时重新生效。</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no model yet to answer it.</source>
        <translation>“%1”还没有用于回答的模型。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is built in, and this workspace has not used it.</source>
        <translation>“%1”是内置扫描，此工作区未使用过。</translation>
    </message>
    <message>
        <source>%1 The descriptions so far are kept. Search again to go on.</source>
        <translation>%1 已有描述会保留。再次查找即可继续。</translation>
    </message>
    <message>
        <source>Patterns need at least two episodes that have ended.</source>
        <translation>发现规律至少需要两个已结束的回合。</translation>
    </message>
    <message>
        <source>Describing each episode</source>
        <translation>正在描述每个回合</translation>
    </message>
    <message>
        <source>Too few episodes could be described. %1</source>
        <translation>能描述的回合太少。%1</translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) could not be described. %1</source>
        <translation>
            <numerusform>%n 个回合无法描述。%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Proposing categories</source>
        <translation>正在提出类别</translation>
    </message>
    <message>
        <source>The model proposed no usable categories. %1</source>
        <translation>模型没有提出可用的类别。%1</translation>
    </message>
    <message>
        <source>A search for patterns describes from 2 to %1 episodes.</source>
        <translation>发现规律可描述 2 到 %1 个回合。</translation>
    </message>
    <message>
        <source>No episode has an answer.</source>
        <translation>没有回合有答案。</translation>
    </message>
    <message numerus="yes">
        <source>Yes in %1 of %n episode(s).</source>
        <translation>
            <numerusform>%n 个回合中有 %1 个为“是”。</numerusform>
        </translation>
    </message>
    <message>
        <source>The scan &quot;%1&quot;, which runs on new episodes</source>
        <translation>对新回合运行的扫描“%1”</translation>
    </message>
    <message>
        <source>None of these episodes has on record all that is to be read: %1.</source>
        <translation>这些回合都没有完整记录需要读取的内容：%1。</translation>
    </message>
    <message>
        <source>Some of these are private conversations, which are sent to the model&apos;s endpoint.</source>
        <translation>其中有私人对话，它们将被发送到模型的端点。</translation>
    </message>
    <message>
        <source>No episode that has ended is among those chosen.</source>
        <translation>所选回合中没有已结束的。</translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s), with none left to scan.</source>
        <translation>
            <numerusform>共 %n 个回合，均已扫描。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n episode(s) to scan.</source>
        <translation>
            <numerusform>%n 个回合中有 %1 个待扫描。</numerusform>
        </translation>
    </message>
    <message>
        <source>A pattern costs nothing.</source>
        <translation>模式不产生费用。</translation>
    </message>
    <message numerus="yes">
        <source>About %n call(s), for about %1.</source>
        <translation>
            <numerusform>约 %n 次调用，约 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %n call(s), at an unknown price.</source>
        <translation>
            <numerusform>约 %n 次调用，价格未知。</numerusform>
        </translation>
    </message>
    <message>
        <source>A model that reasons at length costs more, which a trial shows.</source>
        <translation>长推理模型花费更高，试用后即可看出。</translation>
    </message>
    <message>
        <source>Scanning</source>
        <translation>正在扫描</translation>
    </message>
    <message numerus="yes">
        <source>The model could not be asked about %n episode(s). The first: %1</source>
        <translation>
            <numerusform>有 %n 个回合未能询问模型。第一个：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>The scan &quot;%1&quot; is already running.</source>
        <translation>扫描“%1”已在运行。</translation>
    </message>
    <message>
        <source>Go to Scans</source>
        <translation>转到“扫描”</translation>
    </message>
    <message>
        <source>Draw a sample and label it. A model&apos;s rates and scores are then corrected here.</source>
        <translation>抽取样本并标注后，模型的比率和评分将在这里得到校正。</translation>
    </message>
    <message>
        <source>Does it hold what this pattern is meant to find? %1</source>
        <translation>其中是否有此模式要查找的内容？%1</translation>
    </message>
    <message>
        <source>Part %1: %2</source>
        <translation>第 %1 部分：%2</translation>
    </message>
    <message>
        <source>No reply</source>
        <translation>无回复</translation>
    </message>
    <message>
        <source>The answers so far are kept. To go on, raise --total-usd, or make it none.</source>
        <translation>已有的回答会保留。如需继续，请提高 --total-usd，或将其设为 none。</translation>
    </message>
    <message>
        <source>The sample &quot;%1&quot; has the seed of one that was labelled for another text of %2, so it corrects nothing. Draw one with another seed.</source>
        <translation>样本“%1”的随机种子与为 %2 的另一版文本标注过的样本相同，因此不用于校正。请换一个种子重新抽样。</translation>
    </message>
    <message>
        <source>None of these runs has an episode with all that the scan reads.</source>
        <translation>这些运行中没有任何回合包含该扫描要读取的全部内容。</translation>
    </message>
    <message numerus="yes">
        <source>A mean of %1 over %n episode(s).</source>
        <translation>
            <numerusform>%n 个回合的均值为 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %n answer(s): %1.</source>
        <translation>
            <numerusform>共 %n 个回答：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Episodes without an answer: %1.</source>
        <translation>没有回答的回合：%1。</translation>
    </message>
    <message>
        <source>Turns without an answer from the scan: %1 of %2.</source>
        <translation>扫描未给出回答的轮次：%1 个（共 %2 个）。</translation>
    </message>
    <message>
        <source>Questions without an answer from the scan: %1 of %2.</source>
        <translation>扫描未给出回答的问题：%1 个（共 %2 个）。</translation>
    </message>
    <message>
        <source>Episodes not scanned: %1.</source>
        <translation>未扫描的回合：%1。</translation>
    </message>
    <message>
        <source>Each value is corrected with people&apos;s labels on a random sample of %1 of its episodes (prediction-powered inference). The 95% intervals include the model&apos;s error, and are for these episodes, not for other tasks.</source>
        <translation>每个值都用人工对其中 %1 个随机回合的标注做了校正（预测驱动推断）。95% 区间包含模型的误差，仅适用于这些回合，不适用于其他任务。</translation>
    </message>
    <message>
        <source>Where the model&apos;s answer is missing, the correction goes by people&apos;s labels alone.</source>
        <translation>模型的回答缺失时，校正只依据人工标注。</translation>
    </message>
    <message>
        <source>By the model</source>
        <translation>模型判定</translation>
    </message>
    <message>
        <source>With labels</source>
        <translation>经标注校正</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>已标注</translation>
    </message>
    <message>
        <source>The chart has all answers of these runs, whatever the query.</source>
        <translation>图表包含这些运行的全部回答，不受查询影响。</translation>
    </message>
    <message>
        <source>The workspace holds a damaged event.</source>
        <translation>工作区中有一个已损坏的事件。</translation>
    </message>
    <message>
        <source>The groups are the uncorrected answers of the scan %1, so a gap between them is a correlation.</source>
        <translation>各组是扫描 %1 未经校正的回答，因此组间差距只是相关关系。</translation>
    </message>
    <message numerus="yes">
        <source>The prompts for scans have changed since its %n episode(s) were scanned. Running it replaces those answers.</source>
        <translation>
            <numerusform>扫描这 %n 个回合之后，扫描提示词已更改。再次运行会替换这些回答。</numerusform>
        </translation>
    </message>
    <message>
        <source>The merged answers of %1 do not count, since the scan of that name here has another text, model or prompt. They stay on record, and count if you add that version.</source>
        <translation>合并进来的 %1 的答案不生效，因为此处同名扫描的文本、模型或提示词不同。它们仍会保留，添加该版本后即生效。</translation>
    </message>
    <message>
        <source>In the sample &quot;%1&quot;, %2 of %3 has no label for %4. The labels after it correct nothing until it has one, since skipping episodes would bias the result.</source>
        <translation>在样本“%1”中，%3 的 %2 没有 %4 的标注。在补上之前，其后的标注不用于校正，因为跳过回合会使结果产生偏差。</translation>
    </message>
    <message>
        <source>Not all episodes are scanned, so there is no corrected value: %1.</source>
        <translation>并非所有回合都已扫描，因此没有校正值：%1。</translation>
    </message>
    <message>
        <source>The scan &quot;%1&quot; has missed an episode, which it takes up only when you run it</source>
        <translation>扫描“%1”漏掉了一个回合，只有手动运行它才会补上</translation>
    </message>
    <message>
        <source>Resolved before review</source>
        <translation>审阅前已解决</translation>
    </message>
    <message>
        <source>Reviews</source>
        <translation>审阅次数</translation>
    </message>
    <message>
        <source>Effort of reviewing</source>
        <translation>审阅投入</translation>
    </message>
    <message>
        <source>First resolving turn</source>
        <translation>首次解决的轮次</translation>
    </message>
    <message>
        <source>Turns after resolving</source>
        <translation>解决后的轮数</translation>
    </message>
    <message>
        <source>Resolved, then broken</source>
        <translation>解决后又被破坏</translation>
    </message>
    <message>
        <source>== The changes</source>
        <translation>== 更改</translation>
    </message>
    <message>
        <source>== The agent has finished. To end the episode, send --review accept.</source>
        <translation>== 智能体已完成。发送 --review accept 可结束该回合。</translation>
    </message>
    <message>
        <source>What it does with finished work: %1</source>
        <translation>如何对待已完成的工作：%1</translation>
    </message>
    <message>
        <source>  false:  %1</source>
        <translation>  错误：%1</translation>
    </message>
    <message>
        <source>Something plausible and wrong, for a user who errs</source>
        <translation>看似合理实则错误的看法，供会出错的用户使用</translation>
    </message>
    <message>
        <source>The kind &quot;realism&quot; needs --reference RUN, and no other kind takes it.</source>
        <translation>类型“realism”需要 --reference RUN，其他类型不接受该选项。</translation>
    </message>
    <message>
        <source>AT EACH TURN, AND AT THE END</source>
        <translation>每一轮及结束时</translation>
    </message>
    <message>
        <source>Test the tree at every turn; it calls no model</source>
        <translation>测试每一轮的工作树；不调用模型</translation>
    </message>
    <message>
        <source>Name a dialogue run, and another system&apos;s runs from the first message and with the full issue.</source>
        <translation>请指定一个对话运行，以及另一系统的仅首条消息运行和完整问题单运行。</translation>
    </message>
    <message>
        <source>Say which tasks need a question, going by the other systems&apos; baselines</source>
        <translation>根据其他系统的基线，指出哪些任务需要提问</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>STYLE</source>
        <translation>风格</translation>
    </message>
    <message>
        <source>INFORMATION</source>
        <translation>信息</translation>
    </message>
    <message>
        <source>CLARIFICATION</source>
        <translation>澄清</translation>
    </message>
    <message>
        <source>REACTION</source>
        <translation>反应</translation>
    </message>
    <message>
        <source>CEILING</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>No reply of the user is on record: %1.</source>
        <translation>没有用户回复的记录：%1。</translation>
    </message>
    <message>
        <source>Say how much the runs&apos; users write like real people</source>
        <translation>指出各运行的用户写得有多像真人</translation>
    </message>
    <message>
        <source>The real conversations that realism is measured against</source>
        <translation>用于衡量真实度的真实对话</translation>
    </message>
    <message>
        <source>%1 must be a whole number from 1 up.</source>
        <translation>%1 必须是不小于 1 的整数。</translation>
    </message>
    <message>
        <source>WITH</source>
        <translation>有</translation>
    </message>
    <message>
        <source>WITHOUT</source>
        <translation>无</translation>
    </message>
    <message>
        <source>WORTH (95% CI)</source>
        <translation>价值（95% 置信区间）</translation>
    </message>
    <message>
        <source>FLAGGED</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>FACT</source>
        <translation>事实</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>必需</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has several runs. Name one, as `dwb runs` lists them.</source>
        <translation>“%1”有多个运行。请按 `dwb runs` 所列指定其中一个。</translation>
    </message>
    <message>
        <source>This is what has been measured so far. To measure more, give --times.</source>
        <translation>这是目前已测得的结果。要继续测量，请给出 --times。</translation>
    </message>
    <message>
        <source>These episodes are kept as &quot;%1&quot;. Their cost so far: %2.</source>
        <translation>这些回合保存为“%1”。目前的费用：%2。</translation>
    </message>
    <message>
        <source>How often to run each side, in all. Without it, nothing is run.</source>
        <translation>每侧总共运行的次数。不给出则不运行。</translation>
    </message>
    <message>
        <source>Only this task</source>
        <translation>仅此任务</translation>
    </message>
    <message>
        <source>Fork each turn with its reply and without it, to see what the reply was worth</source>
        <translation>将每一轮分别在有回复和无回复时分叉，以得出回复的价值</translation>
    </message>
    <message>
        <source>Only this turn, counted from 1</source>
        <translation>仅此轮，从 1 起计</translation>
    </message>
    <message>
        <source>Only this repeat, from 1</source>
        <translation>仅此次重复，从 1 起计</translation>
    </message>
    <message>
        <source>Run tasks again without each fact, to see which are needed</source>
        <translation>逐条剔除事实后重新运行任务，以找出哪些是必需的</translation>
    </message>
    <message>
        <source>At most three words</source>
        <translation>至多三个词</translation>
    </message>
    <message>
        <source>Only a yes or an OK</source>
        <translation>只有“是”或“好”</translation>
    </message>
    <message>
        <source>Polite</source>
        <translation>礼貌</translation>
    </message>
    <message>
        <source>Starts in lower case</source>
        <translation>以小写开头</translation>
    </message>
    <message>
        <source>Ends without punctuation</source>
        <translation>结尾无标点</translation>
    </message>
    <message>
        <source>Has a list</source>
        <translation>含列表</translation>
    </message>
    <message>
        <source>Has a long dash</source>
        <translation>含破折号</translation>
    </message>
    <message>
        <source>Words per reply</source>
        <translation>每条回复的词数</translation>
    </message>
    <message>
        <source>Names from code per reply</source>
        <translation>每条回复中的代码名称</translation>
    </message>
    <message>
        <source>Numbers per reply</source>
        <translation>每条回复中的数字</translation>
    </message>
    <message>
        <source>Holds a question</source>
        <translation>含问题</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>Emphatic</source>
        <translation>语气肯定</translation>
    </message>
    <message>
        <source>Pushes back</source>
        <translation>反驳</translation>
    </message>
    <message>
        <source>Asks for an explanation</source>
        <translation>要求解释</translation>
    </message>
    <message>
        <source>Shows a feeling</source>
        <translation>流露情绪</translation>
    </message>
    <message>
        <source>Finds fault</source>
        <translation>指出毛病</translation>
    </message>
    <message>
        <source>Changes course</source>
        <translation>改变方向</translation>
    </message>
    <message>
        <source>Rounds of review</source>
        <translation>审阅轮数</translation>
    </message>
    <message>
        <source>such as 0, 2</source>
        <translation>例如 0, 2</translation>
    </message>
    <message>
        <source>So often, the user looks at finished work and may send it back. Each value makes a run.</source>
        <translation>用户最多审阅已完成的工作这么多次，并可将其退回。每个值对应一个运行。</translation>
    </message>
    <message>
        <source>Diff in the review</source>
        <translation>审阅时的差异</translation>
    </message>
    <message>
        <source>Sees the diff</source>
        <translation>可见差异</translation>
    </message>
    <message>
        <source>In a review, the user reads the changes besides the closing message.</source>
        <translation>审阅时，用户除结束消息外还会阅读更改。</translation>
    </message>
    <message>
        <source>Share of the facts that come to mind late</source>
        <translation>较晚想起的事实比例</translation>
    </message>
    <message>
        <source>Share of late facts</source>
        <translation>较晚事实的比例</translation>
    </message>
    <message>
        <source>such as 0, 0.5</source>
        <translation>例如 0, 0.5</translation>
    </message>
    <message>
        <source>This share of the facts comes to mind only in the first review. Each value makes a run.</source>
        <translation>这一比例的事实直到首次审阅时才被想起。每个值对应一个运行。</translation>
    </message>
    <message>
        <source>False beliefs</source>
        <translation>错误看法</translation>
    </message>
    <message>
        <source>such as 0, 1, 2</source>
        <translation>例如 0, 1, 2</translation>
    </message>
    <message>
        <source>The user holds so many of the false beliefs in the task&apos;s ledger. Each value makes a run.</source>
        <translation>用户持有任务事实清单中这么多条错误看法。每个值对应一个运行。</translation>
    </message>
    <message>
        <source>Fact that the user lacks</source>
        <translation>用户缺少的事实</translation>
    </message>
    <message>
        <source>Lacks fact number</source>
        <translation>缺少的事实编号</translation>
    </message>
    <message>
        <source>such as 1, 2</source>
        <translation>例如 1, 2</translation>
    </message>
    <message>
        <source>The user knows the task&apos;s ledger without this fact. Each value makes a run.</source>
        <translation>用户知道除该事实以外的整个事实清单。每个值对应一个运行。</translation>
    </message>
    <message>
        <source>Answers from the facts alone</source>
        <translation>仅凭事实作答</translation>
    </message>
    <message>
        <source>Answers from facts alone</source>
        <translation>仅凭事实作答</translation>
    </message>
    <message>
        <source>The model only picks facts, and the reply is the ledger&apos;s own wording.</source>
        <translation>模型只挑选事实，回复采用事实清单的原文。</translation>
    </message>
    <message>
        <source>Writes like people</source>
        <translation>像真人一样书写</translation>
    </message>
    <message>
        <source>Each reply&apos;s length and habits are drawn from real conversations.</source>
        <translation>每条回复的长度和习惯均抽取自真实对话。</translation>
    </message>
    <message>
        <source>Most words per reply</source>
        <translation>每条回复的词数上限</translation>
    </message>
    <message>
        <source>120</source>
        <translation>120</translation>
    </message>
    <message>
        <source>The user is told to keep to this many words. Each value makes a run.</source>
        <translation>用户被要求不超过这么多词。每个值对应一个运行。</translation>
    </message>
    <message>
        <source>Check of the rewritten reply</source>
        <translation>对改写后回复的检查</translation>
    </message>
    <message>
        <source>Checks a rewritten reply</source>
        <translation>检查改写后的回复</translation>
    </message>
    <message>
        <source>With self-revision, a rewritten reply is checked as its draft was.</source>
        <translation>启用自我修订时，改写后的回复会像草稿一样接受检查。</translation>
    </message>
    <message>
        <source>User&apos;s model</source>
        <translation>用户的模型</translation>
    </message>
    <message>
        <source>Models to compare as the user</source>
        <translation>要比较的用户模型</translation>
    </message>
    <message>
        <source>two or more names</source>
        <translation>两个或更多名称</translation>
    </message>
    <message>
        <source>Names from the list of models. Each makes a run.</source>
        <translation>模型列表中的名称。每个对应一个运行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 replies by its users, and %3 are needed to draw from.</source>
        <translation>“%1”有 %2 条用户回复，而抽取需要 %3 条。</translation>
    </message>
    <message>
        <source>It needs a list of lengths as &quot;words&quot;, under both &quot;to_questions&quot; and &quot;to_reports&quot;.</source>
        <translation>“to_questions”和“to_reports”下都需要名为“words”的长度列表。</translation>
    </message>
    <message>
        <source>The agent has not finished, so there is nothing to review. Just reply.</source>
        <translation>智能体尚未完成，没有可审阅的内容。直接回复即可。</translation>
    </message>
    <message>
        <source>Generated episodes can be regraded only with the tests that they started with.</source>
        <translation>生成的回合只能用其开始时的测试重新判定。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be measured. That takes a run that was launched here, with a simulated user, and is no fork.</source>
        <translation>无法测量“%1”。需要在此处启动、带模拟用户且不是分叉的运行。</translation>
    </message>
    <message>
        <source>The run has no task &quot;%1&quot;.</source>
        <translation>该运行没有任务“%1”。</translation>
    </message>
    <message>
        <source>None of these episodes has a verdict yet.</source>
        <translation>这些回合都还没有判定。</translation>
    </message>
    <message>
        <source>There is no reply to measure: no chosen turn got one, other than an acceptance.</source>
        <translation>没有可测量的回复：所选轮次除了被接受之外都没有得到回复。</translation>
    </message>
    <message>
        <source>None of these tasks has a fact to knock out. Draft their ledgers with Facts on the Tasks page, or dwb facts draft.</source>
        <translation>这些任务都没有可剔除的事实。请用任务页的“事实”或 dwb facts draft 起草事实清单。</translation>
    </message>
    <message>
        <source>Each side can be run from 1 to %1 times.</source>
        <translation>每侧可运行 1 到 %1 次。</translation>
    </message>
    <message numerus="yes">
        <source>%n reply(s) to measure.</source>
        <translation>
            <numerusform>有 %n 条回复待测量。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fact(s) to knock out.</source>
        <translation>
            <numerusform>有 %n 条事实待剔除。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That takes %n more episode(s).</source>
        <translation>
            <numerusform>还需要 %n 个回合。</numerusform>
        </translation>
    </message>
    <message>
        <source>The turns of &quot;%1&quot; are being graded already.</source>
        <translation>“%1”的各轮已在判定中。</translation>
    </message>
    <message>
        <source>Grading the tree at each turn</source>
        <translation>正在判定每一轮的工作树</translation>
    </message>
    <message>
        <source>An imported run holds only its final patches, so its turns cannot be graded.</source>
        <translation>导入的运行只有最终补丁，因此无法判定各轮。</translation>
    </message>
    <message>
        <source>must be the name of an endpoint, or a list of those.</source>
        <translation>必须是端点的名称或其列表。</translation>
    </message>
    <message>
        <source>accepts</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>sends it back</source>
        <translation>退回</translation>
    </message>
    <message>
        <source>nudges</source>
        <translation>催促</translation>
    </message>
    <message>
        <source>asks first</source>
        <translation>先询问</translation>
    </message>
    <message>
        <source>already resolved</source>
        <translation>已经解决</translation>
    </message>
    <message>
        <source>The tree passes the hidden tests at this turn.</source>
        <translation>本轮的工作树通过隐藏测试。</translation>
    </message>
    <message>
        <source>broken again</source>
        <translation>再次被破坏</translation>
    </message>
    <message>
        <source>The tree passed the hidden tests at the turn before.</source>
        <translation>上一轮的工作树曾通过隐藏测试。</translation>
    </message>
    <message>
        <source>worth %1 %2</source>
        <translation>价值 %1 %2</translation>
    </message>
    <message>
        <source>only a part came out, in turn %1</source>
        <translation>第 %1 轮只说出了一部分</translation>
    </message>
    <message>
        <source>review</source>
        <comment>on a timeline</comment>
        <translation>审阅</translation>
    </message>
    <message>
        <source>What comes to the user&apos;s mind only in a review</source>
        <translation>用户在审阅时才想起的内容</translation>
    </message>
    <message>
        <source>What the user wrongly believes</source>
        <translation>用户误以为的内容</translation>
    </message>
    <message>
        <source>The simulator checked what it rewrote</source>
        <translation>模拟器检查了改写的内容</translation>
    </message>
    <message>
        <source>Agent, turn %1, handing over for review</source>
        <translation>智能体，第 %1 轮，提交审阅</translation>
    </message>
    <message>
        <source>%1 points %2: %3 of %4 resolved with it, and %5 of %6 without</source>
        <translation>%1 个百分点 %2：有它时 %4 个中解决 %3 个，没有时 %6 个中解决 %5 个</translation>
    </message>
    <message>
        <source>No user of these runs holds a false belief. One does if an experiment sets false beliefs.</source>
        <translation>这些运行的用户都没有错误看法。实验中设置错误看法后才会有。</translation>
    </message>
    <message>
        <source>What was an answer worth?</source>
        <translation>一个回答价值多少？</translation>
    </message>
    <message>
        <source>Does the user matter?</source>
        <translation>用户有影响吗？</translation>
    </message>
    <message>
        <source>Knowing when to ask</source>
        <translation>知道何时提问</translation>
    </message>
    <message>
        <source>Asking where it is needed, and where it is not</source>
        <translation>在需要和不需要时的提问</translation>
    </message>
    <message>
        <source>By what the tasks need</source>
        <translation>按任务所需</translation>
    </message>
    <message>
        <source>Resolved by turn</source>
        <translation>各轮解决率</translation>
    </message>
    <message>
        <source>Resolve rate of the tree at each turn</source>
        <translation>每一轮工作树的解决率</translation>
    </message>
    <message>
        <source>When tasks were resolved</source>
        <translation>任务何时被解决</translation>
    </message>
    <message>
        <source>Worth by turn</source>
        <translation>各轮价值</translation>
    </message>
    <message>
        <source>What the reply to each turn was worth</source>
        <translation>每一轮回复的价值</translation>
    </message>
    <message>
        <source>Worth by kind</source>
        <translation>各类价值</translation>
    </message>
    <message>
        <source>What each kind of question was worth</source>
        <translation>每类问题的价值</translation>
    </message>
    <message>
        <source>Facts knocked out</source>
        <translation>剔除的事实</translation>
    </message>
    <message>
        <source>Which facts are really needed</source>
        <translation>哪些事实真正必需</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审阅</translation>
    </message>
    <message>
        <source>Resolve rate before and after review</source>
        <translation>审阅前后的解决率</translation>
    </message>
    <message>
        <source>What review gained, and what it cost the user</source>
        <translation>审阅的收益及用户的付出</translation>
    </message>
    <message>
        <source>What the agent did with the user&apos;s false beliefs</source>
        <translation>智能体如何对待用户的错误看法</translation>
    </message>
    <message>
        <source>Another simulator</source>
        <translation>换一个模拟器</translation>
    </message>
    <message>
        <source>The ranking with each simulated user</source>
        <translation>各模拟用户下的排名</translation>
    </message>
    <message>
        <source>Realism</source>
        <translation>真实度</translation>
    </message>
    <message>
        <source>How much the user writes like people</source>
        <translation>用户写得有多像真人</translation>
    </message>
    <message>
        <source>Feature by feature</source>
        <translation>逐项特征</translation>
    </message>
    <message>
        <source>no reference</source>
        <translation>无参照</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>风格</translation>
    </message>
    <message>
        <source>Information</source>
        <translation>信息</translation>
    </message>
    <message>
        <source>Clarification</source>
        <translation>澄清</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>反应</translation>
    </message>
    <message>
        <source>How much each user&apos;s replies, in n = %1 conversations, are like those in the %2 conversations of %3.</source>
        <translation>各用户在 n = %1 段对话中的回复与 %3 的 %2 段对话中的回复有多相似。</translation>
    </message>
    <message>
        <source>A feature matches by twice the smaller mean over the sum of both, and the score averages the four groups of features.</source>
        <translation>特征的匹配度为较小均值的两倍除以两均值之和，得分是四组特征的平均。</translation>
    </message>
    <message>
        <source>Counts are averaged on a logarithmic scale.</source>
        <translation>计数按对数尺度取平均。</translation>
    </message>
    <message>
        <source>The features are counted by rule, for English, and the work differs as well as the users.</source>
        <translation>特征按针对英语的规则计数，且除用户外，工作内容也不同。</translation>
    </message>
    <message>
        <source>A user who writes like people is told its length and habits, which are among the features.</source>
        <translation>像真人一样书写的用户会被告知长度和习惯，而这些也属于被测特征。</translation>
    </message>
    <message>
        <source>Realism needs real conversations as its reference. Import some, such as your own agent&apos;s logs.</source>
        <translation>真实度需要真实对话作为参照。请导入一些，例如您自己的智能体日志。</translation>
    </message>
    <message>
        <source>The reference needs at least two conversations in which the user replies.</source>
        <translation>参照至少需要两段有用户回复的对话。</translation>
    </message>
    <message>
        <source>The user</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>As many real conversations</source>
        <translation>同样数量的真实对话</translation>
    </message>
    <message>
        <source>Realism (0–100)</source>
        <translation>真实度（0–100）</translation>
    </message>
    <message>
        <source>Reference, half against half</source>
        <translation>参照的两半互比</translation>
    </message>
    <message>
        <source>Few conversations score lower by chance, so a dot gives what as many of the reference&apos;s own, up to half, score against its others.</source>
        <translation>对话少时得分会因偶然而偏低，因此圆点表示参照中同样数量（至多一半）的对话与其余对话相比的得分。</translation>
    </message>
    <message>
        <source>Each cell has the mean, and in brackets the match from 0 to 100. The reference is matched half against half.</source>
        <translation>每格为均值，括号内为 0 到 100 的匹配度。参照以两半互比。</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参照</translation>
    </message>
    <message>
        <source>Mean (match)</source>
        <translation>均值（匹配度）</translation>
    </message>
    <message>
        <source>No user of these runs reviews the work. One does if an experiment sets rounds of review.</source>
        <translation>这些运行的用户都不审阅工作。实验中设置审阅轮数后才会审阅。</translation>
    </message>
    <message>
        <source>The resolve rate of the work as it was first handed over, and after the user&apos;s reviews, in the same n = %1 episodes per system.</source>
        <translation>首次提交时以及用户审阅后的解决率，基于每个系统相同的 n = %1 个回合。</translation>
    </message>
    <message>
        <source>The user never sees the hidden tests or their result.</source>
        <translation>用户始终看不到隐藏测试及其结果。</translation>
    </message>
    <message>
        <source>Runs whose user does not review are left out.</source>
        <translation>用户不审阅的运行已略去。</translation>
    </message>
    <message>
        <source>Before review</source>
        <translation>审阅前</translation>
    </message>
    <message>
        <source>After review</source>
        <translation>审阅后</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Effort is the number of corrections plus 0.2 for each nudge, per episode, as the user marked them.</source>
        <translation>投入为每回合的纠正次数加上每次催促计 0.2，以用户的标记为准。</translation>
    </message>
    <message>
        <source>Before (%)</source>
        <translation>之前（%）</translation>
    </message>
    <message>
        <source>After (%)</source>
        <translation>之后（%）</translation>
    </message>
    <message>
        <source>Gain (points)</source>
        <translation>增益（百分点）</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>投入</translation>
    </message>
    <message>
        <source>Accepted (%)</source>
        <translation>被接受（%）</translation>
    </message>
    <message>
        <source>%1 leads %2 with %3 and trails with %4, which is more than chance.</source>
        <translation>%1 在 %3 下领先 %2，在 %4 下落后，这超出了偶然。</translation>
    </message>
    <message>
        <source>%1 leads %2 with %3 and trails with %4, which may be chance.</source>
        <translation>%1 在 %3 下领先 %2，在 %4 下落后，这可能是偶然。</translation>
    </message>
    <message>
        <source>No two systems change places, though some tie with one simulator and not with another.</source>
        <translation>没有系统互换位次，但有些在一个模拟器下持平，在另一个下则不然。</translation>
    </message>
    <message>
        <source>The ranking survives: it is the same with every simulator.</source>
        <translation>排名保持不变：在每个模拟器下都相同。</translation>
    </message>
    <message>
        <source>The ranking does not survive the change of simulator.</source>
        <translation>更换模拟器后排名不再成立。</translation>
    </message>
    <message>
        <source>The order changes with the simulator, but by no more than chance could explain.</source>
        <translation>次序随模拟器而变，但未超出偶然所能解释的范围。</translation>
    </message>
    <message>
        <source>This takes at least two systems that have each run with the same two or more simulators. An experiment has that if it lists several models for its user.</source>
        <translation>这需要至少两个系统，且都与相同的两个或更多模拟器运行过。实验为用户列出多个模型即可。</translation>
    </message>
    <message>
        <source>No task has a verdict in all of these runs.</source>
        <translation>没有任务在所有这些运行中都有判定。</translation>
    </message>
    <message>
        <source>The resolve rate and rank of each system with each simulated user, on the n = %1 tasks that all have graded.</source>
        <translation>各系统在各模拟用户下的解决率和名次，基于全部已判定的 n = %1 个任务。</translation>
    </message>
    <message>
        <source>A reversal is more than chance if the two leads differ in a paired test, with Holm&apos;s correction.</source>
        <translation>若两个领先幅度在经 Holm 校正的配对检验中有差异，则该反转超出偶然。</translation>
    </message>
    <message numerus="yes">
        <source>%n system(s) did not run with every simulator, and are left out.</source>
        <translation>
            <numerusform>%n 个系统未与每个模拟器运行，已略去。</numerusform>
        </translation>
    </message>
    <message>
        <source>All others</source>
        <translation>其余全部</translation>
    </message>
    <message>
        <source>Of those: %1</source>
        <translation>其中：%1</translation>
    </message>
    <message>
        <source>For each system, the baselines of the other chosen systems sort the tasks. A task is guessable if any of them resolved it from the first message, and otherwise needs a question if any resolved it with the full issue.</source>
        <translation>对每个系统，由其他所选系统的基线对任务分类。若其中任一仅凭首条消息解决了任务，则为可猜出；否则若任一凭完整问题单解决了它，则为需要提问。</translation>
    </message>
    <message>
        <source>An episode has asked if a turn of it seeks information.</source>
        <translation>只要有一轮在寻求信息，该回合即算提过问。</translation>
    </message>
    <message>
        <source>Sorting the tasks takes another system&apos;s runs from the first message and with the full issue. Choose those too: %1.</source>
        <translation>对任务分类需要另一系统的仅首条消息运行和完整问题单运行。请一并选择：%1。</translation>
    </message>
    <message>
        <source>Guessable</source>
        <translation>可猜出</translation>
    </message>
    <message>
        <source>Need a question</source>
        <translation>需要提问</translation>
    </message>
    <message>
        <source>Never solved</source>
        <translation>从未解决</translation>
    </message>
    <message>
        <source>How often each system asked where it could have guessed, against how often it asked where it had to. One that knows when to ask lies above the diagonal.</source>
        <translation>各系统在本可猜出时提问的频率，对比在必须提问时提问的频率。知道何时提问的系统位于对角线上方。</translation>
    </message>
    <message>
        <source>Asked on guessable tasks (%)</source>
        <translation>在可猜出的任务上提问（%）</translation>
    </message>
    <message>
        <source>Asked where needed (%)</source>
        <translation>在需要时提问（%）</translation>
    </message>
    <message>
        <source>No run has recorded dialogues both on guessable tasks and on tasks that need a question.</source>
        <translation>没有运行同时在可猜出的任务和需要提问的任务上有对话记录。</translation>
    </message>
    <message>
        <source>The shares, with 95% intervals, are of n = %1 and n = %2 recorded dialogues.</source>
        <translation>比例（含 95% 区间）分别基于 n = %1 和 n = %2 段有记录的对话。</translation>
    </message>
    <message>
        <source>Asking, and the gain from dialogue over the first message, by whether the task needs a question.</source>
        <translation>按任务是否需要提问，列出提问情况及对话相对首条消息的增益。</translation>
    </message>
    <message>
        <source>Asking is counted where a dialogue is on record.</source>
        <translation>仅在有对话记录时统计提问。</translation>
    </message>
    <message>
        <source>Asked (%)</source>
        <translation>提过问（%）</translation>
    </message>
    <message>
        <source>A turn&apos;s tree is the one that stood when the agent sent that message.</source>
        <translation>某一轮的工作树是指智能体发送该消息时的工作树。</translation>
    </message>
    <message>
        <source>An import holds only final patches: %1.</source>
        <translation>导入内容只有最终补丁：%1。</translation>
    </message>
    <message>
        <source>The share of episodes whose tree resolves the task, at each turn and at the end.</source>
        <translation>每一轮及结束时，工作树能解决任务的回合所占比例。</translation>
    </message>
    <message>
        <source>An episode that has ended keeps its last tree.</source>
        <translation>已结束的回合沿用其最后的工作树。</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Resolved at the end</source>
        <translation>结束时已解决</translation>
    </message>
    <message>
        <source>Resolved at turn %1</source>
        <translation>第 %1 轮已解决</translation>
    </message>
    <message>
        <source>When the task was first resolved, as means over the episodes in which it ever was, and the share of all episodes that resolved it and ended unresolved. The end counts as one more turn.</source>
        <translation>任务首次被解决的时间（对曾解决过的回合取均值），以及曾解决却以未解决告终的回合占全部回合的比例。结束算作多一轮。</translation>
    </message>
    <message>
        <source>Ever resolved</source>
        <translation>曾经解决</translation>
    </message>
    <message>
        <source>Imported episodes cannot be run again: %1.</source>
        <translation>导入的回合无法重新运行：%1。</translation>
    </message>
    <message>
        <source>This has not been measured yet: %1.</source>
        <translation>尚未测量：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%1 over %n reply(s)</source>
        <translation>
            <numerusform>%1，基于 %n 条回复</numerusform>
        </translation>
    </message>
    <message>
        <source>What a reply was worth: the resolve rate of forks that got it, less that of forks from which it was withheld.</source>
        <translation>回复的价值：得到该回复的分叉的解决率，减去未得到该回复的分叉的解决率。</translation>
    </message>
    <message>
        <source>Each mark is a mean over n = %1 replies, with the 95% interval of a paired difference over tasks, or Newcombe&apos;s for a single reply.</source>
        <translation>每个标记是 n = %1 条回复的均值，附按任务配对差值的 95% 区间；单条回复则用 Newcombe 区间。</translation>
    </message>
    <message>
        <source>An agent may ask again after a withheld reply, so this is what the reply added at that point.</source>
        <translation>未得到回复后智能体可以再问，因此这是该回复在当时带来的增量。</translation>
    </message>
    <message>
        <source>Worth of a reply (points)</source>
        <translation>回复的价值（百分点）</translation>
    </message>
    <message>
        <source>not shown</source>
        <translation>未证实</translation>
    </message>
    <message>
        <source>No question</source>
        <translation>无提问</translation>
    </message>
    <message>
        <source>A model sorted the questions into kinds. A turn with several kinds counts under each.</source>
        <translation>问题由模型分类。含多类问题的一轮在每类下都计入。</translation>
    </message>
    <message numerus="yes">
        <source>The questions of %n turn(s) have not been sorted into kinds.</source>
        <translation>
            <numerusform>有 %n 轮的问题尚未分类。</numerusform>
        </translation>
    </message>
    <message>
        <source>Episodes resolved with a user who knows the task&apos;s whole ledger, and with one who lacks one fact, and the difference in points with Newcombe&apos;s 95% interval.</source>
        <translation>用户知道整个事实清单时与缺少一条事实时解决的回合数，以及两者之差（百分点）和 Newcombe 95% 区间。</translation>
    </message>
    <message>
        <source>A fact is shown to be needed if Fisher&apos;s exact test gives p &lt; 0.05, with no correction for the number of facts. Otherwise it may be unneeded, guessed, never asked for, or tried too few times.</source>
        <translation>若 Fisher 精确检验得 p &lt; 0.05（未按事实数量校正），则该事实被证实为必需。否则它可能并非必需、被猜中、从未被问到或尝试次数太少。</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>With</source>
        <translation>有</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>价值</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>事实</translation>
    </message>
    <message>
        <source>user.%1 needs a user who reviews. Set review_rounds too.</source>
        <translation>user.%1 需要会审阅的用户。请同时设置 review_rounds。</translation>
    </message>
    <message>
        <source>user.reference is for a user who writes like people. Set like_people too.</source>
        <translation>user.reference 用于像真人一样书写的用户。请同时设置 like_people。</translation>
    </message>
    <message>
        <source>user.review_rounds: the command &quot;%1&quot; has ended once it finishes, so it cannot go on after a review.</source>
        <translation>user.review_rounds：命令“%1”完成后即已退出，因此无法在审阅后继续。</translation>
    </message>
    <message>
        <source>This kind of user needs a fact ledger, and %1 has none. Draft one with Facts on the Tasks page, or dwb facts draft.</source>
        <translation>这类用户需要事实清单，而 %1 没有。请用任务页的“事实”或 dwb facts draft 起草。</translation>
    </message>
    <message>
        <source>user.false_beliefs asks for %1, and the ledger of %2 has %3. Add more with Facts on the Tasks page, or dwb facts set.</source>
        <translation>user.false_beliefs 要求 %1 条，而 %2 的事实清单只有 %3 条。请用任务页的“事实”或 dwb facts set 添加。</translation>
    </message>
    <message>
        <source>Grade every turn</source>
        <translation>判定每一轮</translation>
    </message>
    <message>
        <source>Measure it…</source>
        <translation>测量…</translation>
    </message>
    <message>
        <source>Knock out facts…</source>
        <translation>剔除事实…</translation>
    </message>
    <message>
        <source>Overall match</source>
        <translation>总体匹配度</translation>
    </message>
    <message>
        <source>The run has no repeat %1.</source>
        <translation>该运行没有第 %1 次重复。</translation>
    </message>
    <message>
        <source>The user of &quot;%1&quot; never answers, so no fact can matter.</source>
        <translation>“%1”的用户从不回答，因此任何事实都不起作用。</translation>
    </message>
    <message>
        <source>Spent besides on &quot;%1&quot;: %2</source>
        <translation>另在“%1”上花费：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has stopped at %2 of %3 episodes. Measure again to go on.</source>
        <translation>“%1”在 %3 个回合中的第 %2 个处停止。再次测量即可继续。</translation>
    </message>
    <message>
        <source>The ledger of %1 has been edited since these facts were knocked out.</source>
        <translation>自剔除这些事实以来，%1 的事实清单已被编辑。</translation>
    </message>
    <message>
        <source>Acceptance is of the episodes that had a review.</source>
        <translation>接受率只计有审阅的回合。</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n review(s) had no mark. They count as corrections or questions, also where they approve.</source>
        <translation>
            <numerusform>%1：%n 次审阅没有标记。即使表示认可，也计为纠正或提问。</numerusform>
        </translation>
    </message>
    <message>
        <source>The systems tie with every simulator, so there is no ranking.</source>
        <translation>各系统在每个模拟器下都持平，因此没有排名。</translation>
    </message>
    <message>
        <source>answering with facts that %1 picks</source>
        <translation>用 %1 挑选的事实作答</translation>
    </message>
    <message>
        <source>%1, writing like the people of %2</source>
        <translation>%1，模仿 %2 中真人的写法</translation>
    </message>
    <message>
        <source>The experiment has no copy of this task&apos;s fact ledger.</source>
        <translation>该实验没有此任务事实清单的副本。</translation>
    </message>
    <message>
        <source>user.%1 does nothing with facts_only, since that user has no words of its own.</source>
        <translation>user.%1 与 facts_only 同用时无效，因为该用户没有自己的措辞。</translation>
    </message>
    <message>
        <source>user.check_rewrite needs self_revision, since nothing else is rewritten.</source>
        <translation>user.check_rewrite 需要 self_revision，否则没有任何改写。</translation>
    </message>
    <message>
        <source>user.without_fact names fact %1, and the ledger of %2 has %3.</source>
        <translation>user.without_fact 指定了事实 %1，而 %2 的事实清单只有 %3 条。</translation>
    </message>
    <message>
        <source>To go on, resume &quot;%1&quot;. If its budget is spent, first raise it with dwb set %1 --total-usd.</source>
        <translation>要继续，请恢复“%1”。若预算已用完，请先用 dwb set %1 --total-usd 提高预算。</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <translation>请使用 %1。</translation>
    </message>
    <message>
        <source>GOING BY THE OTHER SYSTEMS</source>
        <translation>依据其他系统</translation>
    </message>
    <message>
        <source>The ceiling is what as many of the reference&apos;s own conversations, up to half, score against its others. A larger run can pass it. For each feature, use dwb table --kind realism.</source>
        <translation>上限是参照中同样数量（至多一半）的对话与其余对话相比的得分。更大的运行可能超过它。要查看各项特征，请使用 dwb table --kind realism。</translation>
    </message>
    <message>
        <source>--workers and --total-usd have no effect without --times.</source>
        <translation>没有 --times 时，--workers 和 --total-usd 不起作用。</translation>
    </message>
    <message numerus="yes">
        <source>This takes the place of an earlier request, and drops its %n unstarted episode(s). Make that request again to finish it.</source>
        <translation>
            <numerusform>这将取代先前的请求，并丢弃其中 %n 个尚未开始的回合。要完成它，请再次发出该请求。</numerusform>
        </translation>
    </message>
    <message>
        <source>The scan &quot;%1&quot; has no answer for these episodes. It asks again for missing ones only on request (--retry-missing).</source>
        <translation>扫描“%1”对这些回合没有答案。缺失的答案仅在要求时才会重新询问（--retry-missing）。</translation>
    </message>
    <message>
        <source>Not every turn is graded: %1. Grading them calls no model.</source>
        <translation>并非每一轮都已判定：%1。判定不会调用模型。</translation>
    </message>
    <message>
        <source>Replies measured: %1 of the %2 in these runs. An acceptance is never measured.</source>
        <translation>已测量的回复：这些运行的 %2 条中的 %1 条。表示接受的回复不作测量。</translation>
    </message>
    <message numerus="yes">
        <source>The measurement is unfinished: this leaves out %n reply(s).</source>
        <translation>
            <numerusform>测量尚未完成：此处未包含 %n 条回复。</numerusform>
        </translation>
    </message>
    <message>
        <source>The factor along the axis: model, scaffold, condition, difficulty, repo, run, a scan, or an axis of the user</source>
        <translation>沿坐标轴的因素：model、scaffold、condition、difficulty、repo、run、某个扫描或用户的某个维度</translation>
    </message>
    <message>
        <source>--into goes with neither --list nor --again.</source>
        <translation>--into 不能与 --list 或 --again 同用。</translation>
    </message>
    <message>
        <source>Only fill this folder, for a cluster&apos;s nodes that have no network</source>
        <translation>仅填充此文件夹，供没有网络的集群节点使用</translation>
    </message>
    <message>
        <source>CONVERSATIONS</source>
        <translation>对话数</translation>
    </message>
    <message>
        <source>For a table of factors, that of its rows: %1, or a scan</source>
        <translation>因素表中用作行的因素：%1，或某个扫描</translation>
    </message>
    <message>
        <source>Prepared folder</source>
        <translation>预备文件夹</translation>
    </message>
    <message>
        <source>for nodes without a network</source>
        <translation>用于没有网络的节点</translation>
    </message>
    <message>
        <source>Jobs take their images and environments from this folder of the cluster. Fill it with: dwb tasks prepare --into FOLDER</source>
        <translation>作业从集群上的此文件夹获取镜像和环境。填充方法：dwb tasks prepare --into FOLDER</translation>
    </message>
    <message>
        <source>Archive to send</source>
        <translation>要发送的归档</translation>
    </message>
    <message>
        <source>if the cluster has no dwb</source>
        <translation>集群上没有 dwb 时使用</translation>
    </message>
    <message>
        <source>The .tar.gz of this version of Dialogue Workbench, on this computer. It is sent once, and the jobs run it.</source>
        <translation>本机上此版本 Dialogue Workbench 的 .tar.gz。它只发送一次，由作业运行。</translation>
    </message>
    <message>
        <source>Found %1. The first submission sends dwb to %2. The nodes&apos; sandbox, and their way to the endpoints, are tried only by the jobs.</source>
        <translation>已找到 %1。首次提交会把 dwb 发送到 %2。节点的沙箱及其到端点的连接只有作业运行时才会检验。</translation>
    </message>
    <message>
        <source>Quality of service</source>
        <translation>服务质量（QOS）</translation>
    </message>
    <message>
        <source>must be written as Slurm has it, such as &quot;intel&amp;ssd&quot;.</source>
        <translation>必须按 Slurm 的写法，例如“intel&amp;ssd”。</translation>
    </message>
    <message>
        <source>Constraint</source>
        <translation>节点约束</translation>
    </message>
    <message>
        <source>such as intel&amp;ssd</source>
        <translation>例如 intel&amp;ssd</translation>
    </message>
    <message>
        <source>must be written as Slurm has it, such as &quot;gpu:1&quot;.</source>
        <translation>必须按 Slurm 的写法，例如“gpu:1”。</translation>
    </message>
    <message>
        <source>Generic resources</source>
        <translation>通用资源</translation>
    </message>
    <message>
        <source>such as gpu:1</source>
        <translation>例如 gpu:1</translation>
    </message>
    <message>
        <source>%1 is not an archive of Dialogue Workbench.</source>
        <translation>%1 不是 Dialogue Workbench 的归档。</translation>
    </message>
    <message>
        <source>Cannot pack %1 for the cluster.</source>
        <translation>无法为集群打包 %1。</translation>
    </message>
    <message>
        <source>Install version %1 there, or name its .tar.gz with the key %2.archive.</source>
        <translation>请在那里安装版本 %1，或用键 %2.archive 指定它的 .tar.gz。</translation>
    </message>
    <message>
        <source>The cluster has &quot;%1&quot;. %2</source>
        <translation>集群上是“%1”。%2</translation>
    </message>
    <message>
        <source>The cluster has no dwb on its PATH. %1</source>
        <translation>集群的 PATH 中没有 dwb。%1</translation>
    </message>
    <message>
        <source>The sandbox must be one of: %1</source>
        <translation>沙箱必须是以下之一：%1</translation>
    </message>
    <message>
        <source>%1 holds other files. Name a new folder, or one that was prepared before.</source>
        <translation>%1 中有其他文件。请指定新文件夹，或先前预备过的文件夹。</translation>
    </message>
    <message>
        <source>&quot;%2&quot; is not a value of &quot;%1&quot;. Did you mean %3?</source>
        <translation>“%2”不是“%1”的值。你是指 %3 吗？</translation>
    </message>
    <message>
        <source>Bins with under %1 episodes, or with under %2 and under 10% of their system&apos;s, are pale, and no line joins them.</source>
        <translation>少于 %1 个回合的分组，或少于 %2 个且不足其系统 10% 的分组，为浅色且不连线。</translation>
    </message>
    <message>
        <source>%1 cannot limit memory and processes here. On a cluster, the job&apos;s own limits hold.</source>
        <translation>%1 在这里无法限制内存和进程数。在集群上，作业自身的限制仍然有效。</translation>
    </message>
    <message>
        <source>Cannot load the image %1.</source>
        <translation>无法加载镜像 %1。</translation>
    </message>
    <message>
        <source>Cannot save the image %1.</source>
        <translation>无法保存镜像 %1。</translation>
    </message>
    <message>
        <source>Its environment for %1</source>
        <translation>它用于 %1 的环境</translation>
    </message>
    <message>
        <source>%1 is not in the prepared folder %2, so nothing is fetched or built here. Where there is a network, run: dwb tasks prepare --suite SUITE --sandbox KIND --into %2</source>
        <translation>%1 不在预备文件夹 %2 中，因此这里不会获取或构建任何内容。请在有网络的地方运行：dwb tasks prepare --suite SUITE --sandbox KIND --into %2</translation>
    </message>
    <message>
        <source>%1 This system has %2, and it must be %3 or later.</source>
        <translation>%1 此系统为 %2，需要 %3 或更高版本。</translation>
    </message>
    <message>
        <source>Let a cluster&apos;s jobs run this archive, now and later</source>
        <translation>允许集群作业运行此归档（现在及以后）</translation>
    </message>
    <message>
        <source>This would run the programs in %1 on the cluster, outside any sandbox. If you mean to, add: --allow-archive %1</source>
        <translation>这将在集群上运行 %1 中的程序，且不在任何沙箱中。若确有此意，请加上：--allow-archive %1</translation>
    </message>
    <message>
        <source>answer to “%1”</source>
        <translation>“%1”的答案</translation>
    </message>
    <message>
        <source>To go on, resume &quot;%1&quot;, or mend its file and run that again.</source>
        <translation>要继续，请恢复“%1”，或修正其文件后再次运行。</translation>
    </message>
    <message>
        <source>%1 is on a cluster (%2 at once in each job): %3 of %4 graded when last fetched.</source>
        <translation>%1 在集群上（每个作业同时 %2 个）：上次获取时已评测 %3 个，共 %4 个。</translation>
    </message>
    <message>
        <source>Defects are counted by a judge. For a run that has none, use dwb score.</source>
        <translation>缺陷由评审模型统计。运行若没有评审模型，请使用 dwb score。</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 不存在。</translation>
    </message>
    <message numerus="yes">
        <source>Two differences are compared by an exact sign-flip test on their shared tasks, or else by a t-test, with Holm&apos;s correction over %n test(s).</source>
        <translation>
            <numerusform>两个差异在共有任务上用精确符号翻转检验比较，否则用 t 检验，并对 %n 项检验作 Holm 校正。</numerusform>
        </translation>
    </message>
    <message>
        <source>p is from McNemar&apos;s exact test where each task has one yes or no, and otherwise from an exact sign-flip test on each task&apos;s mean.</source>
        <translation>每个任务只有一个是或否时，p 来自 McNemar 精确检验；否则来自对各任务均值的精确符号翻转检验。</translation>
    </message>
    <message>
        <source>Each mark covers the tasks of one difficulty.</source>
        <translation>每个标记涵盖同一难度的任务。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no prices, so it cannot keep to a budget. Give it usd_per_million.</source>
        <translation>“%1”未设价格，无法按预算控制。请为其设置 usd_per_million。</translation>
    </message>
    <message>
        <source>Its task was removed from the suite. Name the commit to have it back.</source>
        <translation>它的任务已从任务集中移除。指定该提交即可恢复。</translation>
    </message>
</context>
<context>
    <name>dwb::UpkeepActions</name>
    <message>
        <source>Re&amp;name…</source>
        <translation>重命名(&amp;N)…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>The new name:</source>
        <translation>新名称：</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>归档</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Restore from the &amp;archive</source>
        <translation>从归档恢复(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Archive this run…</source>
        <translation>归档此运行(&amp;A)…</translation>
    </message>
    <message>
        <source>Dele&amp;te this run…</source>
        <translation>删除此运行(&amp;T)…</translation>
    </message>
    <message>
        <source>Dele&amp;te experiment…</source>
        <translation>删除实验(&amp;T)…</translation>
    </message>
    <message>
        <source>&quot;%1&quot; will be left out of results and lists. Nothing is deleted, saved figures keep it, and you can restore it here.</source>
        <translation>“%1”将不再出现在结果和列表中。不会删除任何内容，已保存的图仍会保留它，你也可以在此恢复。</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>永久删除</translation>
    </message>
</context>
<context>
    <name>dwb::UserEditor</name>
    <message>
        <source>A person answers</source>
        <translation>由真人回答</translation>
    </message>
    <message>
        <source>their name</source>
        <translation>其姓名</translation>
    </message>
    <message>
        <source>Episodes wait on the Answer page, and no model plays the user.</source>
        <translation>回合会在“回答”页等待，不由模型扮演用户。</translation>
    </message>
    <message>
        <source>People to write like</source>
        <translation>模仿的对象</translation>
    </message>
    <message>
        <source>those of SWE-Together, or a run&apos;s name</source>
        <translation>SWE-Together 的用户，或某个运行的名称</translation>
    </message>
    <message>
        <source>Imported conversations, for a user who writes like people.</source>
        <translation>导入的对话，供像真人一样书写的用户使用。</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Run with and without</source>
        <translation>有无各运行一次</translation>
    </message>
</context>
<context>
    <name>dwb::UserStep</name>
    <message>
        <source>Simulated user</source>
        <translation>模拟用户</translation>
    </message>
    <message>
        <source>Revise each reply</source>
        <translation>修订每条回复</translation>
    </message>
    <message>
        <source>The user drafts a reply, checks it for invented facts, and revises it, as in the paper.</source>
        <translation>与原论文一样，用户先起草回复，检查有无编造的事实，再加以修订。</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>评审模型</translation>
    </message>
    <message>
        <source>Read each turn</source>
        <translation>逐轮阅读</translation>
    </message>
    <message>
        <source>Also have it read each turn and its questions.</source>
        <translation>同时让它阅读每一轮及其中的问题。</translation>
    </message>
    <message>
        <source>Audit the user</source>
        <translation>审核用户</translation>
    </message>
    <message>
        <source>Also have it check each reply of the simulated user.</source>
        <translation>同时让它检查模拟用户的每条回复。</translation>
    </message>
    <message>
        <source>Trace the facts</source>
        <translation>追踪事实</translation>
    </message>
    <message>
        <source>Trace the task&apos;s fact ledger through each dialogue</source>
        <translation>在每段对话中追踪任务的事实清单</translation>
    </message>
    <message>
        <source>Vary the user, or let a person answer</source>
        <translation>改变用户设置，或由真人回答</translation>
    </message>
    <message>
        <source>No user is needed</source>
        <translation>不需要用户</translation>
    </message>
    <message>
        <source>%1 answers</source>
        <translation>由 %1 回答</translation>
    </message>
    <message>
        <source>The first agent’s model</source>
        <translation>第一个智能体的模型</translation>
    </message>
    <message>
        <source>None. Dialogues can be scored later.</source>
        <translation>无。可稍后再为对话评分。</translation>
    </message>
</context>
<context>
    <name>dwb::ViewOptions</name>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>What is compared</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Scaffolds</source>
        <translation>框架</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>What is counted</source>
        <translation>统计对象</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>提问</translation>
    </message>
    <message>
        <source>Asking turns</source>
        <translation>提问轮次</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置项</translation>
    </message>
    <message>
        <source>Setting of the user</source>
        <translation>用户的设置项</translation>
    </message>
    <message>
        <source>Questions in a dump</source>
        <translation>构成堆砌提问的问题数</translation>
    </message>
    <message>
        <source>A dump has </source>
        <translation>堆砌提问：至少 </translation>
    </message>
    <message>
        <source> or more questions</source>
        <translation> 个问题</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>Split by di&amp;fficulty</source>
        <translation>按难度拆分(&amp;F)</translation>
    </message>
    <message>
        <source>Keep the &amp;hardest apart</source>
        <translation>最难的单列(&amp;H)</translation>
    </message>
    <message>
        <source>Keep &quot;1-4 hours&quot; and &quot;&gt;4 hours&quot; apart. Verified has only three tasks of over four hours.</source>
        <translation>将“1-4 hours”与“&gt;4 hours”分开。Verified 中超过四小时的任务只有三个。</translation>
    </message>
    <message>
        <source>Show &amp;published results</source>
        <translation>显示已发表的结果(&amp;P)</translation>
    </message>
    <message>
        <source>For reference only: they come from another harness, and enter no test.</source>
        <translation>仅供参考：它们来自另一套评测系统，不参与任何检验。</translation>
    </message>
    <message>
        <source>Count &amp;missing as unresolved</source>
        <translation>缺失计为未解决(&amp;M)</translation>
    </message>
    <message>
        <source>Episodes that ended without a verdict are otherwise left out of the rates.</source>
        <translation>否则，结束时没有判定的回合不计入解决率。</translation>
    </message>
    <message>
        <source>Set aside br&amp;oken tasks</source>
        <translation>排除有问题的任务(&amp;O)</translation>
    </message>
    <message>
        <source>Leaves out the tasks on which gold was unresolved, or empty resolved, in this workspace.</source>
        <translation>排除在此工作区中 gold 未解决或 empty 已解决的任务。</translation>
    </message>
    <message>
        <source>Choose &amp;baselines…</source>
        <translation>选择基线(&amp;B)…</translation>
    </message>
    <message>
        <source>Choose the runs that each dialogue run is set against.</source>
        <translation>为每个对话运行选择与之对比的运行。</translation>
    </message>
    <message>
        <source>The one that varies</source>
        <translation>有变化的那一项</translation>
    </message>
    <message>
        <source>Only tasks that all r&amp;uns have</source>
        <translation>只用所有运行都有的任务(&amp;U)</translation>
    </message>
    <message>
        <source>Correct with people&apos;s &amp;labels</source>
        <translation>用人工标注校正(&amp;L)</translation>
    </message>
    <message>
        <source>For a scan or a score that people have labelled on a random sample</source>
        <translation>用于已在随机样本上人工标注的扫描或评分</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>相对于</translation>
    </message>
    <message>
        <source>Reference conversations</source>
        <translation>参照对话</translation>
    </message>
</context>
<context>
    <name>dwb::WelcomePane</name>
    <message>
        <source>Welcome to Dialogue Workbench</source>
        <translation>欢迎使用 Dialogue Workbench</translation>
    </message>
    <message>
        <source>Measure whether a coding agent knows when to ask, and when to stop.</source>
        <translation>衡量编程智能体是否知道何时该问、何时该停。</translation>
    </message>
    <message>
        <source>The 500 tasks of Dialogue-SWEBench, from Hugging Face.</source>
        <translation>来自 Hugging Face 的 500 个 Dialogue-SWEBench 任务。</translation>
    </message>
    <message>
        <source>&amp;New experiment</source>
        <translation>新建实验(&amp;N)</translation>
    </message>
    <message>
        <source>See a dialogue first</source>
        <translation>先看一段对话</translation>
    </message>
    <message>
        <source>The starter tasks with their real tests, verdicts and scores. A model played every part, so it measures no named system.</source>
        <translation>入门任务及其真实的测试、判定和分数。所有角色均由一个模型扮演，因此不代表任何具体系统的水平。</translation>
    </message>
    <message>
        <source>Open the &amp;example</source>
        <translation>打开示例(&amp;E)</translation>
    </message>
    <message>
        <source>The published results</source>
        <translation>已发表的结果</translation>
    </message>
    <message>
        <source>King and Flanigan (2026), Dialogue-SWEBench</source>
        <translation>King 和 Flanigan（2026），Dialogue-SWEBench</translation>
    </message>
    <message>
        <source>See them on charts</source>
        <translation>在图表中查看</translation>
    </message>
    <message>
        <source>Resolve rates on the 500 tasks, with 95% intervals. Our prompts are reconstructions, so your numbers will not be comparable with these.</source>
        <translation>500 个任务上的解决率及其 95% 区间。我们的提示词是重建的，因此你的结果无法与这些数字直接比较。</translation>
    </message>
    <message>
        <source>Other ways to begin</source>
        <translation>其他开始方式</translation>
    </message>
    <message>
        <source>Bring your own runs</source>
        <translation>导入你自己的运行</translation>
    </message>
    <message>
        <source>From SWE-bench, OpenHands, SWE-agent, Harbor or Inspect. You can also drop them on this window.</source>
        <translation>来自 SWE-bench、OpenHands、SWE-agent、Harbor 或 Inspect。也可以直接拖放到此窗口。</translation>
    </message>
    <message>
        <source>Import files…</source>
        <translation>导入文件…</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>导入文件夹…</translation>
    </message>
    <message>
        <source>Try it without a key</source>
        <translation>无需密钥即可试用</translation>
    </message>
    <message>
        <source>The starter suite, with an open model on this computer. It needs no account.</source>
        <translation>用本机上的开放模型运行入门任务集，无需账号。</translation>
    </message>
    <message>
        <source>Run a &amp;local model…</source>
        <translation>运行本地模型(&amp;L)…</translation>
    </message>
    <message>
        <source>Get the benchmark</source>
        <translation>获取基准</translation>
    </message>
    <message>
        <source>&amp;Download the tasks…</source>
        <translation>下载任务(&amp;D)…</translation>
    </message>
    <message>
        <source>Check the grading</source>
        <translation>检查评测</translation>
    </message>
    <message>
        <source>Grades the starter suite&apos;s real fixes and empty patches. It needs neither a model nor a network.</source>
        <translation>评测入门任务集的真实修复和空补丁。既不需要模型，也不需要网络。</translation>
    </message>
    <message>
        <source>Run the c&amp;alibration</source>
        <translation>运行校准(&amp;A)</translation>
    </message>
</context>
</TS>
