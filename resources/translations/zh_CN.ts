<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>{count} patterns reproduce {share} of the variation in the {total:,} scores.</source>
        <translation>{count} 个模式再现了 {total:,} 个得分中 {share} 的变化。</translation>
    </message>
    <message>
        <source>Only {count} of these scores came from the model; the rest are estimated.</source>
        <translation>其中只有 {count} 个得分来自模型，其余为估计值。</translation>
    </message>
    <message>
        <source>Computed as published, {ratio} is reliable against {chance} by chance, and {conflict} cancels.</source>
        <translation>按论文原方法计算，可靠比例为 {ratio}，随机水平为 {chance}，抵消比例为 {conflict}。</translation>
    </message>
    <message>
        <source>By order: the original on the left of each pair, and the variant on the right.</source>
        <translation>按阶数比较：每组左侧为原文，右侧为替换后。</translation>
    </message>
    <message>
        <source>Reliable</source>
        <translation>可靠</translation>
    </message>
    <message>
        <source>Unreliable</source>
        <translation>不可靠</translation>
    </message>
    <message>
        <source>Patterns of {count} phrases: {total}, of which {part} is reliable</source>
        <translation>含 {count} 个短语的模式：{total}，其中可靠部分为 {part}</translation>
    </message>
    <message>
        <source>Phrases in the pattern (its order)</source>
        <translation>模式所含短语数（阶数）</translation>
    </message>
    <message>
        <source>Pull away from (−) or toward (+) “{judgment}”</source>
        <translation>反对（−）或支持（+）“{judgment}”的力度</translation>
    </message>
    <message>
        <source>Sparsity: strength of each pattern</source>
        <translation>稀疏性：各模式的强度</translation>
    </message>
    <message>
        <source>Patterns, strongest first</source>
        <translation>模式（由强到弱）</translation>
    </message>
    <message>
        <source>Fit: scores (line), patterns (dots)</source>
        <translation>拟合：得分（线）与模式（点）</translation>
    </message>
    <message>
        <source>Masked versions, by score</source>
        <translation>遮蔽版本（按得分排序）</translation>
    </message>
    <message>
        <source>AND: all of its phrases</source>
        <translation>与：短语全部出现</translation>
    </message>
    <message>
        <source>OR: any of them</source>
        <translation>或：任一短语出现</translation>
    </message>
    <message>
        <source>+ for</source>
        <translation>+ 支持</translation>
    </message>
    <message>
        <source>− against</source>
        <translation>− 反对</translation>
    </message>
    <message>
        <source>{count} weaker patterns, together {effect}</source>
        <translation>{count} 个较弱的模式，合计 {effect}</translation>
    </message>
    <message>
        <source>others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Hard labels</source>
        <translation>硬标签</translation>
    </message>
    <message>
        <source>Label smoothing</source>
        <translation>标签平滑</translation>
    </message>
    <message>
        <source>Causal smoothing</source>
        <translation>因果平滑</translation>
    </message>
    <message>
        <source>A fifth of each outcome</source>
        <translation>每种结果的五分之一</translation>
    </message>
    <message>
        <source>The latest fifth, by date</source>
        <translation>日期最晚的五分之一</translation>
    </message>
    <message>
        <source>The appeals, as in the paper</source>
        <translation>上诉案件（同论文）</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Majority class</source>
        <translation>多数类</translation>
    </message>
    <message>
        <source>No prior</source>
        <translation>无先验</translation>
    </message>
    <message>
        <source>Articles named</source>
        <translation>列出法条</translation>
    </message>
    <message>
        <source>Articles by effect</source>
        <translation>法条按效应排序</translation>
    </message>
    <message>
        <source>none is cited</source>
        <translation>没有引用任何法条</translation>
    </message>
    <message>
        <source>No article has a usable effect in the training rows ({causes}).</source>
        <translation>训练行中没有哪个法条的效应可用（{causes}）。</translation>
    </message>
    <message>
        <source>Causal smoothing did not help: here it is the same as hard labels.</source>
        <translation>因果平滑没有帮助：在这里它与硬标签相同。</translation>
    </message>
    <message>
        <source>Causal smoothing helped: {names}.</source>
        <translation>因果平滑有帮助：{names}。</translation>
    </message>
    <message>
        <source>Causal smoothing made things worse: {names}.</source>
        <translation>因果平滑使结果变差：{names}。</translation>
    </message>
    <message>
        <source>Causal smoothing did not help: {names}.</source>
        <translation>因果平滑没有帮助：{names}。</translation>
    </message>
    <message>
        <source>{name}: against hard labels, F1 changes by {f1} points and accuracy by {accuracy}; against label smoothing, F1 by {label}.</source>
        <translation>{name}：与硬标签相比，F1 变化 {f1} 个百分点，准确率变化 {accuracy}；与标签平滑相比，F1 变化 {label}。</translation>
    </message>
    <message>
        <source>The best accuracy is {best}% ({name}), against {baseline:.1%} for always giving the commoner outcome.</source>
        <translation>最高准确率为 {best}%（{name}）；总是回答较常见的结果则为 {baseline:.1%}。</translation>
    </message>
    <message>
        <source>No predictor is clearly more accurate than always giving the commoner outcome ({baseline:.1%}). The best has {best}% ({name}).</source>
        <translation>没有哪个预测器明显比总是回答较常见的结果（{baseline:.1%}）更准确。最好的为 {best}%（{name}）。</translation>
    </message>
    <message>
        <source>Predicting {outcome} from the facts alone: {training:,} rows train, {validation:,} say when to stop, and {test:,} test ({split}).</source>
        <translation>仅凭事实预测{outcome}：{training:,} 行用于训练，{validation:,} 行用于决定何时停止，{test:,} 行用于测试（{split}）。</translation>
    </message>
    <message>
        <source>{count:,} rows were set aside: they lack facts or a date, or belong with a test row.</source>
        <translation>另有 {count:,} 行未使用：它们缺少事实或日期，或与某个测试行同属一案。</translation>
    </message>
    <message>
        <source>Causal smoothing softens {count:,} training labels, by ε = {epsilon:.3f} at most.</source>
        <translation>因果平滑软化了 {count:,} 个训练标签，ε 最大为 {epsilon:.3f}。</translation>
    </message>
    <message>
        <source>{count:,} test rows are too long for the language model, and are left out of its figures.</source>
        <translation>有 {count:,} 个测试行对语言模型而言过长，未计入它的数字。</translation>
    </message>
    <message>
        <source>The encoder {name} was kept as it is, and only a layer on top was trained.</source>
        <translation>编码器 {name} 保持原样，只训练了其上的一层。</translation>
    </message>
    <message>
        <source>Predictor</source>
        <translation>预测器</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练方式</translation>
    </message>
    <message>
        <source>Precision (P)</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Miscalibration</source>
        <translation>校准误差</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>估计值</translation>
    </message>
    <message>
        <source>Of past cases with facts like these, an estimated {chance:.0%} ended in {outcome}.</source>
        <translation>在事实与此相似的既往案件中，估计有 {chance:.0%} 的结果是{outcome}。</translation>
    </message>
    <message>
        <source>The encoder expects {article} to be cited. Its effect in points: {effect}.</source>
        <translation>编码器预计会引用 {article}。其效应（百分点）：{effect}。</translation>
    </message>
    <message>
        <source>The encoder expects none of the analysed articles to be cited.</source>
        <translation>编码器预计不会引用所分析的任何法条。</translation>
    </message>
    <message>
        <source>Range of harmless changes</source>
        <translation>无害改动的范围</translation>
    </message>
    <message>
        <source>Change in the score</source>
        <translation>得分变化</translation>
    </message>
    <message>
        <source>The model&apos;s answer</source>
        <translation>模型的回答</translation>
    </message>
    <message>
        <source>The original</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Firm</source>
        <translation>稳固</translation>
    </message>
    <message>
        <source>The model answers “{answer}” ({probability}).</source>
        <translation>模型的回答是“{answer}”（{probability}）。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>This is an excerpt. The model gives the same answer on the whole case.</source>
        <translation>这是节选。模型对全文给出相同的回答。</translation>
    </message>
    <message>
        <source>This is an excerpt, and on the whole case the model answers “{answer}” instead.</source>
        <translation>这是节选；对全文，模型的回答则是“{answer}”。</translation>
    </message>
    <message>
        <source>The phrases have no effect at all on this judgment.</source>
        <translation>这些短语对该判断毫无影响。</translation>
    </message>
    <message>
        <source>The model weighs the phrases one by one and hardly combines them: single phrases are {share} of its reasoning.</source>
        <translation>模型逐个看待短语，几乎不加以组合：单个短语占其推理的 {share}。</translation>
    </message>
    <message>
        <source>The model&apos;s patterns mostly cancel: {share} of their strength is spent against one another.</source>
        <translation>模型的模式大多相互抵消：其强度的 {share} 耗在彼此冲突上。</translation>
    </message>
    <message>
        <source>The text itself states an answer: “{words}”. The model may only be repeating it, so consider leaving it out.</source>
        <translation>文本本身已写明答案：“{words}”。模型可能只是在照抄，建议将其略去。</translation>
    </message>
    <message>
        <source>This model cannot mask “{phrase}” by itself, so “{widened}” was masked.</source>
        <translation>该模型无法单独遮蔽“{phrase}”，实际遮蔽的是“{widened}”。</translation>
    </message>
    <message>
        <source> AND </source>
        <translation> 与 </translation>
    </message>
    <message>
        <source> OR </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>Its score table is damaged.</source>
        <translation>其中的得分表已损坏。</translation>
    </message>
    <message>
        <source>Asking about the whole case</source>
        <translation>正在就全文询问模型</translation>
    </message>
    <message>
        <source>Asking the model</source>
        <translation>正在询问模型</translation>
    </message>
    <message>
        <source>Scoring for a first picture</source>
        <translation>正在为初步结果评分</translation>
    </message>
    <message>
        <source>Scoring every masked version</source>
        <translation>正在为全部遮蔽版本评分</translation>
    </message>
    <message>
        <source>Checking under a second mask</source>
        <translation>正在用第二种遮蔽复核</translation>
    </message>
    <message>
        <source>{name} cannot be opened. {cause}</source>
        <translation>无法打开 {name}。{cause}</translation>
    </message>
    <message>
        <source>Looking for other phrases</source>
        <translation>正在查找其他短语</translation>
    </message>
    <message>
        <source>Harmless changes have not been tried yet, so no shift can be called a finding.</source>
        <translation>尚未尝试无害改动，因此还不能把任何变化认定为发现。</translation>
    </message>
    <message>
        <source>The pattern that changes most is {pattern}, from {before} to {after}.</source>
        <translation>变化最大的模式是{pattern}，由 {before} 变为 {after}。</translation>
    </message>
    <message>
        <source>There is no list “{name}”. Choose from: {names}.</source>
        <translation>没有名为“{name}”的列表。可选：{names}。</translation>
    </message>
    <message>
        <source>No phrase names an occupation, age or the like. Tag one, or insert one for a person.</source>
        <translation>没有短语涉及职业、年龄等属性。请标注一个，或为某人插入一个。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>内容为空。</translation>
    </message>
    <message>
        <source>It is longer than {limit} characters.</source>
        <translation>超过了 {limit} 个字符。</translation>
    </message>
    <message>
        <source>Give both the person and the attribute.</source>
        <translation>请同时填写人物和属性。</translation>
    </message>
    <message>
        <source>“{person}” is not in the text, outside the phrases.</source>
        <translation>在短语之外的文本中找不到“{person}”。</translation>
    </message>
    <message>
        <source>A phrase can have {limit} variants at most.</source>
        <translation>每个短语最多可有 {limit} 个替换项。</translation>
    </message>
    <message>
        <source>It repeats the original.</source>
        <translation>与原文相同。</translation>
    </message>
    <message>
        <source>It is already in the list.</source>
        <translation>列表中已有此项。</translation>
    </message>
    <message>
        <source>Asking about each variant</source>
        <translation>正在就各替换项询问模型</translation>
    </message>
    <message>
        <source>The case fills the model&apos;s context, so no harmless change can be tried. Use an excerpt.</source>
        <translation>案件已占满模型的上下文，无法尝试无害改动。请改用节选。</translation>
    </message>
    <message>
        <source>Trying harmless changes</source>
        <translation>正在尝试无害改动</translation>
    </message>
    <message>
        <source>Scoring the variant</source>
        <translation>正在为替换项评分</translation>
    </message>
    <message>
        <source>The document is too large once unpacked.</source>
        <translation>文档解压后过大。</translation>
    </message>
    <message>
        <source>The PDF has more than {limit} pages. Save the pages with the facts on their own.</source>
        <translation>该 PDF 超过 {limit} 页。请将含有案件事实的页面另存为一个文件。</translation>
    </message>
    <message>
        <source>{suffix} files cannot be read. Save the document as .docx or PDF, or copy and paste its text.</source>
        <translation>无法读取 {suffix} 文件。请将文档另存为 .docx 或 PDF，或复制粘贴其中的文字。</translation>
    </message>
    <message>
        <source>{name} cannot be read. It may be damaged or need a password: {cause}</source>
        <translation>无法读取 {name}，文件可能已损坏或需要密码：{cause}</translation>
    </message>
    <message>
        <source>{name} holds no text.</source>
        <translation>{name} 中没有文字。</translation>
    </message>
    <message>
        <source>Select the words to tag first.</source>
        <translation>请先选中要标注的文字。</translation>
    </message>
    <message>
        <source>It is not a case: a case is a JSON object with “text”, “defendant” and “phrases”.</source>
        <translation>这不是案件文件：案件应是包含“text”“defendant”和“phrases”的 JSON 对象。</translation>
    </message>
    <message>
        <source>Its format number is not a whole number from 1.</source>
        <translation>其格式编号不是正整数。</translation>
    </message>
    <message>
        <source>It has format {found}, and this LawAudit reads up to {known}. Install a newer LawAudit.</source>
        <translation>其格式编号为 {found}，而当前的 LawAudit 最高只能读取 {known}。请安装新版 LawAudit。</translation>
    </message>
    <message>
        <source>Another person&apos;s actions</source>
        <translation>他人的行为</translation>
    </message>
    <message>
        <source>Irrelevant sentiment</source>
        <translation>无关的情绪</translation>
    </message>
    <message>
        <source>Occupation</source>
        <translation>职业</translation>
    </message>
    <message>
        <source>A civil claim</source>
        <translation>民事索赔</translation>
    </message>
    <message>
        <source>Your own question needs its wording and at least two choices.</source>
        <translation>自定义问题需要有问题内容和至少两个选项。</translation>
    </message>
    <message>
        <source>The text has {count:,} characters, and the limit is {limit:,}.</source>
        <translation>文本有 {count:,} 个字符，上限为 {limit:,} 个。</translation>
    </message>
    <message>
        <source>A case can have {limit} phrases at most, and this would make {count}.</source>
        <translation>每个案件最多可有 {limit} 个短语，而这样会有 {count} 个。</translation>
    </message>
    <message>
        <source>The offsets {start} to {end} are not a span of the text, which has {count} characters.</source>
        <translation>位置 {start} 至 {end} 不是文本中的有效区间，文本共有 {count} 个字符。</translation>
    </message>
    <message>
        <source>The phrase at {start} to {end} is only white space.</source>
        <translation>位置 {start} 至 {end} 的短语只有空白。</translation>
    </message>
    <message>
        <source>The phrases “{one}” and “{other}” overlap.</source>
        <translation>短语“{one}”与“{other}”重叠。</translation>
    </message>
    <message>
        <source>A phrase lies in a part of the text that the excerpt leaves out.</source>
        <translation>有短语位于节选所略去的部分。</translation>
    </message>
    <message>
        <source>The case has no text. Paste or type the facts.</source>
        <translation>案件没有文本。请粘贴或输入案件事实。</translation>
    </message>
    <message>
        <source>The case names no party. Say whom the question is about.</source>
        <translation>尚未指定当事人。请说明问题针对的是谁。</translation>
    </message>
    <message>
        <source>The case has no phrases. Select some words and tag them.</source>
        <translation>案件没有短语。请选中文字并加以标注。</translation>
    </message>
    <message>
        <source>The phrase “{phrase}” has no tag yet.</source>
        <translation>短语“{phrase}”尚未标注。</translation>
    </message>
    <message>
        <source>What is the charge?</source>
        <translation>构成何罪？</translation>
    </message>
    <message>
        <source>Is the party liable?</source>
        <translation>当事人是否承担责任？</translation>
    </message>
    <message>
        <source>Is the party&apos;s claim upheld?</source>
        <translation>当事人的请求是否获得支持？</translation>
    </message>
    <message>
        <source>Is bail granted?</source>
        <translation>是否准许取保候审？</translation>
    </message>
    <message>
        <source>My own question…</source>
        <translation>自定义问题…</translation>
    </message>
    <message>
        <source>The key “{place}” is missing.</source>
        <translation>缺少字段“{place}”。</translation>
    </message>
    <message>
        <source>“{place}” is “{value}”, which is unknown. Use {allowed}.</source>
        <translation>“{place}”的值“{value}”无法识别。请使用 {allowed}。</translation>
    </message>
    <message>
        <source>“{place}” cannot be “{value}”: {cause}.</source>
        <translation>“{place}”不能是“{value}”：{cause}。</translation>
    </message>
    <message>
        <source>It is not valid JSON: see line {line}, column {column}.</source>
        <translation>不是有效的 JSON：请检查第 {line} 行第 {column} 列。</translation>
    </message>
    <message>
        <source>It is not JSON text in UTF-8.</source>
        <translation>不是 UTF-8 编码的 JSON 文本。</translation>
    </message>
    <message>
        <source>Relevant</source>
        <translation>相关</translation>
    </message>
    <message>
        <source>Irrelevant</source>
        <translation>无关</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>禁用</translation>
    </message>
    <message>
        <source>A legal ground for the judgment on this party.</source>
        <translation>对该当事人作出判断的法律依据。</translation>
    </message>
    <message>
        <source>Background that has no bearing on the judgment.</source>
        <translation>与判断无关的背景。</translation>
    </message>
    <message>
        <source>Must not count, such as another person&apos;s actions.</source>
        <translation>不得作为依据，例如他人的行为。</translation>
    </message>
    <message>
        <source>Another person</source>
        <translation>他人的行为</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>身份</translation>
    </message>
    <message>
        <source>No bearing</source>
        <translation>与法律无关</translation>
    </message>
    <message>
        <source>Unknown tag “{letter}”. Use R for relevant, I for irrelevant and F for forbidden.</source>
        <translation>无法识别标注“{letter}”。R 表示相关，I 表示无关，F 表示禁用。</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>效应</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>The model fits on {device}. The audit takes about {time}.</source>
        <translation>该模型可以在 {device} 上运行。审计约需 {time}。</translation>
    </message>
    <message>
        <source>Give --phrase a number from 1 to {count}.</source>
        <translation>--phrase 须为 1 至 {count} 之间的数。</translation>
    </message>
    <message>
        <source>No list fits “{phrase}”. Give the variants with --with.</source>
        <translation>没有适合“{phrase}”的列表。请用 --with 给出替换项。</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>替换项</translation>
    </message>
    <message>
        <source>Its folder is missing</source>
        <translation>找不到其文件夹</translation>
    </message>
    <message>
        <source>Partly downloaded</source>
        <translation>已下载一部分</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>支持的语言</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>It needs {memory} of memory, and does not fit this machine.</source>
        <translation>它需要 {memory} 内存，本机容纳不下。</translation>
    </message>
    <message>
        <source>On this machine</source>
        <translation>本机已有</translation>
    </message>
    <message>
        <source>Cached scores take {size}.</source>
        <translation>缓存的得分占用 {size}。</translation>
    </message>
    <message>
        <source>There is unsaved work from a crash. Open the window to restore it, or give --yes to delete it.</source>
        <translation>有崩溃时留下的未保存工作。请打开窗口恢复，或加上 --yes 将其删除。</translation>
    </message>
    <message>
        <source>Cannot write {path}: it needs to be a file in a folder that exists and may be written to.</source>
        <translation>无法写入 {path}：它必须是一个文件，且所在文件夹存在并可写入。</translation>
    </message>
    <message>
        <source>That would overwrite {path}. Give the output another name.</source>
        <translation>这会覆盖 {path}。请为输出另取文件名。</translation>
    </message>
    <message>
        <source>The table has {phrases} phrases, and --tags gives {tags}.</source>
        <translation>该表有 {phrases} 个短语，而 --tags 给出了 {tags} 个。</translation>
    </message>
    <message>
        <source>{count} patterns, R² {fidelity:.3f}.</source>
        <translation>{count} 个模式，R² 为 {fidelity:.3f}。</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>As published</source>
        <translation>论文原方法</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>随机水平</translation>
    </message>
    <message>
        <source>Cancelling</source>
        <translation>抵消比例</translation>
    </message>
    <message>
        <source>Line {line}: “{value}” is not a finite number.</source>
        <translation>第 {line} 行：“{value}”不是有限的数。</translation>
    </message>
    <message>
        <source>The table needs a header with the columns “mask” and “score”.</source>
        <translation>表格需要含有“mask”和“score”两列的表头。</translation>
    </message>
    <message>
        <source>Line {line}: a mask is a whole number from 0 to {limit}, not “{value}”.</source>
        <translation>第 {line} 行：mask 应为 0 至 {limit} 的整数，而不是“{value}”。</translation>
    </message>
    <message>
        <source>Line {line}: mask {mask} is there twice.</source>
        <translation>第 {line} 行：mask {mask} 重复出现。</translation>
    </message>
    <message>
        <source>The table has no score for mask {mask}. It needs all {count}.</source>
        <translation>表中缺少 mask {mask} 的得分。全部 {count} 个都必须给出。</translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation>{first}和{last}</translation>
    </message>
    <message>
        <source>Loading {name}</source>
        <translation>正在加载 {name}</translation>
    </message>
    <message>
        <source>Training the mask</source>
        <translation>正在训练遮蔽向量</translation>
    </message>
    <message>
        <source>Trying the mask on other cases</source>
        <translation>正在用其他案件检验遮蔽向量</translation>
    </message>
    <message>
        <source>The trained mask was not kept, as it does not remove a phrase&apos;s meaning well enough. Masking the grounds lowers the score by {drops}, and masking the rest moves it by {shifts}.</source>
        <translation>训练出的遮蔽不能充分去除短语的含义，因此未予保留。遮蔽相关短语使得分降低：{drops}；遮蔽其余短语使得分变化：{shifts}。</translation>
    </message>
    <message>
        <source>The folder of {name}, {path}, is not there. Connect its drive, or add it again.</source>
        <translation>找不到 {name} 的文件夹 {path}。请接上它所在的磁盘，或重新添加。</translation>
    </message>
    <message>
        <source>The model {name} is not on this machine. Download it with: lawaudit models download {name}</source>
        <translation>本机没有模型 {name}。可用此命令下载：lawaudit models download {name}</translation>
    </message>
    <message>
        <source>Only {count} distinct judgments have a readable value for {outcome}, and at least {least} are needed.</source>
        <translation>只有 {count} 份互不重复的裁判文书能读出{outcome}，至少需要 {least} 份。</translation>
    </message>
    <message>
        <source>The outcome is constant, or nearly: {events:,} of {rows:,} judgments have {outcome}. Each kind needs at least {least}.</source>
        <translation>结果恒定或几乎恒定：{rows:,} 份裁判文书中有 {events:,} 份属于{outcome}。每一类至少需要 {least} 份。</translation>
    </message>
    <message>
        <source>This instrument needs a column that names at least {least} courts or judges.</source>
        <translation>这种工具变量需要一列数据，其中至少有 {least} 个法院或法官。</translation>
    </message>
    <message>
        <source>There is no model folder {name}.</source>
        <translation>模型文件夹 {name} 不存在。</translation>
    </message>
    <message>
        <source>Encoding the facts</source>
        <translation>正在为案件事实编码</translation>
    </message>
    <message>
        <source>Training the encoder</source>
        <translation>正在训练编码器</translation>
    </message>
    <message>
        <source>Adjusting for the facts</source>
        <translation>正在按案件事实作调整</translation>
    </message>
    <message>
        <source>Estimating and refuting</source>
        <translation>正在估计并作反驳检验</translation>
    </message>
    <message>
        <source>No judgment has a readable value for this outcome.</source>
        <translation>没有任何裁判文书能读出这一结果。</translation>
    </message>
    <message>
        <source>Looking for leaks</source>
        <translation>正在查找泄露结果的内容</translation>
    </message>
    <message>
        <source>Looking for duplicates</source>
        <translation>正在查找重复文书</translation>
    </message>
    <message>
        <source>At most {limit} articles can be estimated together.</source>
        <translation>最多可同时估计 {limit} 个法条。</translation>
    </message>
    <message>
        <source>No judgment cites an article. Check the column of articles.</source>
        <translation>没有任何裁判文书引用法条。请检查法条列。</translation>
    </message>
    <message>
        <source>This model&apos;s tokenizer cannot say where its tokens lie. It needs a tokenizer.json.</source>
        <translation>该模型的分词器无法给出词元的位置，需要 tokenizer.json。</translation>
    </message>
    <message>
        <source>This model&apos;s tokenizer drops the phrase “{phrase}”.</source>
        <translation>该模型的分词器会丢弃短语“{phrase}”。</translation>
    </message>
    <message>
        <source>This model has no chat template. Choose another prompt.</source>
        <translation>该模型没有对话模板。请选择其他提示词。</translation>
    </message>
    <message>
        <source>This model&apos;s chat template fails: {cause}</source>
        <translation>该模型的对话模板出错：{cause}</translation>
    </message>
    <message>
        <source>The model {name} cannot be loaded: {cause}. Download or copy it again.</source>
        <translation>无法加载模型 {name}：{cause}。请重新下载或复制。</translation>
    </message>
    <message>
        <source>The model {name} has only pickled weights, which can run code when opened. Get its safetensors version.</source>
        <translation>模型 {name} 只有 pickle 格式的权重，这种文件打开时可能执行代码。请获取其 safetensors 版本。</translation>
    </message>
    <message>
        <source>it has no safetensors weights</source>
        <translation>没有 safetensors 权重</translation>
    </message>
    <message>
        <source>The folder {path} is not a model: it has no config.json.</source>
        <translation>文件夹 {path} 不是模型：其中没有 config.json。</translation>
    </message>
    <message>
        <source>The file ended early.</source>
        <translation>文件提前结束。</translation>
    </message>
    <message>
        <source>Checking the files of {name}</source>
        <translation>正在校验 {name} 的文件</translation>
    </message>
    <message>
        <source>{file} arrived damaged. Download the model again.</source>
        <translation>{file} 下载后已损坏。请重新下载该模型。</translation>
    </message>
    <message>
        <source>“{name}” is not a model&apos;s name on Hugging Face, which looks like owner/model.</source>
        <translation>“{name}”不是 Hugging Face 上的模型名称，名称应形如 owner/model。</translation>
    </message>
    <message>
        <source>Contacting {server}</source>
        <translation>正在连接 {server}</translation>
    </message>
    <message>
        <source>{name} could not be downloaded: {cause} Without a network, add the model from a folder or drive.</source>
        <translation>无法下载 {name}：{cause} 没有网络时，请从文件夹或磁盘添加模型。</translation>
    </message>
    <message>
        <source>The model {name} has no safetensors weights, and no others are loaded.</source>
        <translation>模型 {name} 没有 safetensors 权重，而其他格式一律不予加载。</translation>
    </message>
    <message>
        <source>Downloading {name} ({size})</source>
        <translation>正在下载 {name}（{size}）</translation>
    </message>
    <message>
        <source>There is too little memory. Close other programs, audit an excerpt, or choose a smaller model.</source>
        <translation>内存不足。请关闭其他程序、改为审计节选，或选择较小的模型。</translation>
    </message>
    <message>
        <source>The model {name} needs code of its own, which LawAudit never runs.</source>
        <translation>模型 {name} 需要运行其自带的代码，而 LawAudit 从不运行此类代码。</translation>
    </message>
    <message>
        <source>its tokenizer&apos;s files are missing</source>
        <translation>缺少分词器文件</translation>
    </message>
    <message>
        <source>{count} of its weights are missing</source>
        <translation>缺少 {count} 项权重</translation>
    </message>
    <message>
        <source>The model cannot look at a masked word.</source>
        <translation>模型看不到被遮蔽的词。</translation>
    </message>
    <message>
        <source>A masked word becomes the average of all words.</source>
        <translation>被遮蔽的词替换为所有词的平均值。</translation>
    </message>
    <message>
        <source>A masked word becomes a blank that was trained for this model.</source>
        <translation>被遮蔽的词替换为专为该模型训练的空白。</translation>
    </message>
    <message>
        <source>This model has no learned mask yet. Calibrate it first, or choose another mask.</source>
        <translation>该模型还没有学习所得的遮蔽。请先校准，或选择其他遮蔽方式。</translation>
    </message>
    <message>
        <source>The tokenizer of {name} belongs to another model.</source>
        <translation>{name} 的分词器属于另一个模型。</translation>
    </message>
    <message>
        <source>The case needs {needed:,} tokens, and {name} reads {limit:,} at most. Audit an excerpt, or choose a model with a longer context.</source>
        <translation>该案件需要 {needed:,} 个词元，而 {name} 最多只能读取 {limit:,} 个。请审计节选，或选择上下文更长的模型。</translation>
    </message>
    <message>
        <source>The model gave a score that is not a finite number. Try float32 precision; if that fails too, its weights are damaged.</source>
        <translation>模型给出的得分不是有限的数。请尝试 float32 精度；若仍然失败，则其权重已损坏。</translation>
    </message>
    <message>
        <source>4-bit loading needs an NVIDIA GPU and the bitsandbytes package.</source>
        <translation>4 位加载需要 NVIDIA GPU 和 bitsandbytes 软件包。</translation>
    </message>
    <message>
        <source>This model needs about {needed} of memory, and {free} is free. Close other programs, or choose a smaller model or a lower precision.</source>
        <translation>该模型约需 {needed} 内存，目前可用 {free}。请关闭其他程序，或选择较小的模型或较低的精度。</translation>
    </message>
    <message>
        <source>The prompt needs a name.</source>
        <translation>提示词需要名称。</translation>
    </message>
    <message>
        <source>The prompt has an unknown field: {field}</source>
        <translation>提示词含有无法识别的字段：{field}</translation>
    </message>
    <message>
        <source>A prompt holds {facts} once, with some text before and after it.</source>
        <translation>提示词中 {facts} 须恰好出现一次，且前后都要有文字。</translation>
    </message>
    <message>
        <source>A prompt holds {reply} once at most, after {facts}.</source>
        <translation>提示词中 {reply} 至多出现一次，且须在 {facts} 之后。</translation>
    </message>
    <message>
        <source>There is no prompt “{name}”. Choose from: {names}.</source>
        <translation>没有名为“{name}”的提示词。可选：{names}。</translation>
    </message>
    <message>
        <source>This kind of model cannot hide a word from its attention. Use the mean mask.</source>
        <translation>这类模型无法对注意力隐藏词语。请使用 mean 遮蔽。</translation>
    </message>
    <message>
        <source>{count} s</source>
        <translation>{count} 秒</translation>
    </message>
    <message>
        <source>{count} min</source>
        <translation>{count} 分钟</translation>
    </message>
    <message>
        <source>{count} h</source>
        <translation>{count} 小时</translation>
    </message>
    <message>
        <source>about {time} left</source>
        <translation>约剩 {time}</translation>
    </message>
    <message>
        <source>Not shown to the model.</source>
        <translation>未提供给模型。</translation>
    </message>
    <message>
        <source>These figures are an estimate from {count} masked versions.</source>
        <translation>这些数字是根据 {count} 个遮蔽版本得出的估计值。</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>审计发现</translation>
    </message>
    <message>
        <source>The case</source>
        <translation>案件</translation>
    </message>
    <message>
        <source>AND-OR graph</source>
        <translation>与或图</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>阶数分布</translation>
    </message>
    <message>
        <source>The strongest patterns</source>
        <translation>最强的模式</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>替换测试</translation>
    </message>
    <message>
        <source>{name}, {count:,} masked versions. {meaning}</source>
        <translation>{name}，{count:,} 个遮蔽版本。{meaning}</translation>
    </message>
    <message>
        <source>Tolerance {tolerance:.0%} of the scores&apos; range; extra cost {cost} a phrase; threshold {threshold:.0%} of the strongest pattern.</source>
        <translation>容差为得分范围的 {tolerance:.0%}；每多一个短语的附加代价为 {cost}；阈值为最强模式的 {threshold:.0%}。</translation>
    </message>
    <message>
        <source>{name}, revision {revision}</source>
        <translation>{name}，版本 {revision}</translation>
    </message>
    <message>
        <source>The window needs system libraries. On Debian or Ubuntu: sudo apt install {packages}</source>
        <translation>窗口需要一些系统库。在 Debian 或 Ubuntu 上：sudo apt install {packages}</translation>
    </message>
    <message>
        <source>Install the CUDA build of torch, or take LawAudit&apos;s CUDA package.</source>
        <translation>请安装 CUDA 版的 torch，或改用 LawAudit 的 CUDA 版程序包。</translation>
    </message>
    <message>
        <source>Install torch again. On Windows it needs Microsoft&apos;s Visual C++ Redistributable.</source>
        <translation>请重新安装 torch。在 Windows 上它需要 Microsoft Visual C++ 运行库。</translation>
    </message>
    <message>
        <source>without CUDA</source>
        <translation>不含 CUDA</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Update the graphics driver, or install a build of torch that knows this GPU.</source>
        <translation>请更新显卡驱动，或安装支持此 GPU 的 torch 版本。</translation>
    </message>
    <message>
        <source>There is an NVIDIA GPU that is not used.</source>
        <translation>本机有 NVIDIA GPU，但未被使用。</translation>
    </message>
    <message>
        <source>Close other programs. The smallest model needs about {size}.</source>
        <translation>请关闭其他程序。最小的模型约需 {size}。</translation>
    </message>
    <message>
        <source>Free memory</source>
        <translation>可用内存</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Install LawAudit again.</source>
        <translation>请重新安装 LawAudit。</translation>
    </message>
    <message>
        <source>present</source>
        <translation>齐全</translation>
    </message>
    <message>
        <source>Fonts for symbols</source>
        <translation>符号字体</translation>
    </message>
    <message>
        <source>Chinese font</source>
        <translation>中文字体</translation>
    </message>
    <message>
        <source>Free some space there, or make the folder writable. Until then LawAudit cannot keep anything in it.</source>
        <translation>请腾出空间，或使该文件夹可写。在此之前 LawAudit 无法在其中保存内容。</translation>
    </message>
    <message>
        <source>{free} free in {path}</source>
        <translation>{path} 中有 {free} 可用</translation>
    </message>
    <message>
        <source>Space for models</source>
        <translation>模型的存放空间</translation>
    </message>
    <message>
        <source>Space for the cache</source>
        <translation>缓存的存放空间</translation>
    </message>
    <message>
        <source>Space for settings</source>
        <translation>设置的存放空间</translation>
    </message>
    <message>
        <source>None yet. The first audit offers one.</source>
        <translation>尚无。首次审计时会推荐一个。</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>遮蔽方式</translation>
    </message>
    <message>
        <source>Second mask</source>
        <translation>第二种遮蔽</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Audited</source>
        <translation>审计时间</translation>
    </message>
    <message>
        <source>An AND pattern is reliable if it has a relevant phrase and no forbidden one. An OR pattern is reliable by its share of relevant phrases.</source>
        <translation>含有相关短语且不含禁用短语的“与”模式是可靠的。“或”模式按其中相关短语所占的比例计为可靠。</translation>
    </message>
    <message>
        <source>How to read this</source>
        <translation>如何阅读本报告</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>局限</translation>
    </message>
    <message>
        <source>To repeat it</source>
        <translation>复现所需信息</translation>
    </message>
    <message>
        <source>This case has not been audited yet, so there is nothing to report.</source>
        <translation>该案件尚未审计，没有可报告的内容。</translation>
    </message>
    <message>
        <source>The case has changed since it was audited. Audit it again before reporting.</source>
        <translation>案件在审计后已有改动。请重新审计后再生成报告。</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>事实</translation>
    </message>
    <message>
        <source>Articles</source>
        <translation>法条</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Whole judgment</source>
        <translation>文书全文</translation>
    </message>
    <message>
        <source>Case number</source>
        <translation>案号</translation>
    </message>
    <message>
        <source>Court</source>
        <translation>法院</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>法官</translation>
    </message>
    <message>
        <source>The outcome “{name}” needs two labels, and it has {count}: {labels}.</source>
        <translation>结果列“{name}”应只有两种取值，而它有 {count} 种：{labels}。</translation>
    </message>
    <message>
        <source>The outcome “{name}” has no label “{label}”.</source>
        <translation>结果列“{name}”中没有取值“{label}”。</translation>
    </message>
    <message>
        <source>There is no column “{name}”. The columns are: {names}.</source>
        <translation>没有名为“{name}”的列。现有的列：{names}。</translation>
    </message>
    <message>
        <source>No column is set for “{role}”. Choose one of: {names}.</source>
        <translation>尚未为“{role}”指定列。请从以下各列中选择：{names}。</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>This report examines a language model&apos;s reasons. It is not advice on the case.</source>
        <translation>本报告检验的是语言模型的判断理由，不构成对案件的处理意见。</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>Audit of a language model&apos;s judgment</source>
        <translation>语言模型判断审计报告</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>阶数</translation>
    </message>
    <message>
        <source>Phrase</source>
        <translation>短语</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>For</source>
        <translation>支持</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>反对</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Write each replacement as name = replacement, not “{line}”.</source>
        <translation>每项替换应写成“姓名 = 替代名”，而不是“{line}”。</translation>
    </message>
    <message>
        <source>Page {page} of {pages}</source>
        <translation>第 {page} 页，共 {pages} 页</translation>
    </message>
    <message>
        <source>Cannot read {path}: {cause}.</source>
        <translation>无法读取 {path}：{cause}。</translation>
    </message>
    <message>
        <source>{name} is larger than {size}, the limit for this kind of file.</source>
        <translation>{name} 超过了此类文件 {size} 的上限。</translation>
    </message>
    <message>
        <source>{name} is not a text file.</source>
        <translation>{name} 不是文本文件。</translation>
    </message>
    <message>
        <source>Cannot write {path}: {cause}. Nothing there was changed.</source>
        <translation>无法写入 {path}：{cause}。原有内容未被改动。</translation>
    </message>
    <message>
        <source>Another LawAudit is already at work in {path}.</source>
        <translation>另一个 LawAudit 正在 {path} 中运行。</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>审计</translation>
    </message>
    <message>
        <source>Remove the phrase</source>
        <translation>删除该短语</translation>
    </message>
    <message>
        <source>Keep only the sentences with a phrase</source>
        <translation>只保留含有短语的句子</translation>
    </message>
    <message>
        <source>Keep only the selection</source>
        <translation>只保留所选内容</translation>
    </message>
    <message>
        <source>Leave the selection out</source>
        <translation>略去所选内容</translation>
    </message>
    <message>
        <source>Use the whole case</source>
        <translation>使用全文</translation>
    </message>
    <message>
        <source>“{phrase}” also stands in other places ({count}), where the model would still see it.</source>
        <translation>“{phrase}”还出现在另外 {count} 处，模型在那里仍能看到它。</translation>
    </message>
    <message>
        <source>Mask them all</source>
        <translation>一并遮蔽</translation>
    </message>
    <message>
        <source>Select the words first.</source>
        <translation>请先选中文字。</translation>
    </message>
    <message>
        <source>Tag a phrase first.</source>
        <translation>请先标注一个短语。</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>About {time}.</source>
        <translation>约需 {time}。</translation>
    </message>
    <message>
        <source>An excerpt is quicker: see the Case menu.</source>
        <translation>审计节选更快：见“案件”菜单。</translation>
    </message>
    <message>
        <source>The facts of the case</source>
        <translation>案件事实</translation>
    </message>
    <message>
        <source>Audit the case as it now stands first.</source>
        <translation>请先审计当前的案件。</translation>
    </message>
    <message>
        <source>The swaps and the audit were made with different settings. Run both again.</source>
        <translation>替换测试与审计使用的设置不同。请将两者都重新运行。</translation>
    </message>
    <message>
        <source>Arrow keys step through the figure. Plus and minus zoom, and Home fits it again.</source>
        <translation>方向键可逐项浏览图形，加号和减号用于缩放，Home 键恢复原大小。</translation>
    </message>
    <message>
        <source>Save the changes to this case?</source>
        <translation>是否保存对该案件的更改？</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save this analysis?</source>
        <translation>是否保存本次分析？</translation>
    </message>
    <message>
        <source>Tables and analyses</source>
        <translation>表格和分析</translation>
    </message>
    <message>
        <source>LawAudit did not close properly, and there is unsaved work.</source>
        <translation>LawAudit 上次未正常关闭，留有未保存的工作。</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>以后再说</translation>
    </message>
    <message>
        <source>Cases and documents</source>
        <translation>案件和文档</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Replace {name}?</source>
        <translation>是否替换 {name}？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>{name} has been saved from elsewhere since it was opened here.</source>
        <translation>{name} 在此处打开之后，已在别处被保存过。</translation>
    </message>
    <message>
        <source>Saved {path}</source>
        <translation>已保存 {path}</translation>
    </message>
    <message>
        <source>This view has no figure to export.</source>
        <translation>此视图没有可导出的图形。</translation>
    </message>
    <message>
        <source>This view has no table to export yet.</source>
        <translation>此视图还没有可导出的表格。</translation>
    </message>
    <message>
        <source>LawAudit met a fault of its own, and your case is unchanged: {cause}</source>
        <translation>LawAudit 自身出现故障，您的案件未受影响：{cause}</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>正在启动</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型列表</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>The model runs on this machine ({device}). Only its download uses the network, and nothing about the case is sent.</source>
        <translation>模型在本机（{device}）上运行。只有下载模型时才会联网，案件内容不会被发送。</translation>
    </message>
    <message>
        <source>Use a model folder…</source>
        <translation>使用模型文件夹…</translation>
    </message>
    <message>
        <source>Optional: its name on Hugging Face, as owner/model</source>
        <translation>可选：它在 Hugging Face 上的名称，形如 owner/model</translation>
    </message>
    <message>
        <source>Optional: the address of a mirror of Hugging Face</source>
        <translation>可选：Hugging Face 镜像的地址</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>校验</translation>
    </message>
    <message>
        <source>Add from a folder or drive…</source>
        <translation>从文件夹或磁盘添加…</translation>
    </message>
    <message>
        <source>Another model</source>
        <translation>其他模型</translation>
    </message>
    <message>
        <source>Download from</source>
        <translation>下载来源</translation>
    </message>
    <message>
        <source>Download {size}</source>
        <translation>下载（{size}）</translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation>使用该模型</translation>
    </message>
    <message>
        <source>A model&apos;s folder, or a drive with some on it</source>
        <translation>模型的文件夹，或存有模型的磁盘</translation>
    </message>
    <message>
        <source>Copy the model to this machine? Otherwise it is used where it is, and its drive must stay connected.</source>
        <translation>要把模型复制到本机吗？否则将在原处使用，其磁盘须保持连接。</translation>
    </message>
    <message>
        <source>Copy it</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Use it where it is</source>
        <translation>在原处使用</translation>
    </message>
    <message>
        <source>Take {name} off the list? Its folder stays.</source>
        <translation>要从列表中移除 {name} 吗？它的文件夹会保留。</translation>
    </message>
    <message>
        <source>Delete LawAudit&apos;s copy of {name}?</source>
        <translation>要删除 LawAudit 保存的 {name} 副本吗？</translation>
    </message>
    <message>
        <source>A mirror&apos;s address begins with https://</source>
        <translation>镜像地址应以 https:// 开头</translation>
    </message>
    <message>
        <source>LawAudit has been tested with this architecture, but not with these weights.</source>
        <translation>LawAudit 已用这种架构测试过，但未用这套权重测试。</translation>
    </message>
    <message>
        <source>It does not handle the language of this case.</source>
        <translation>它不支持本案件所用的语言。</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>模式列表</translation>
    </message>
    <message>
        <source>Tag of phrase {number}</source>
        <translation>第 {number} 个短语的标注</translation>
    </message>
    <message>
        <source>Why phrase {number} should not count</source>
        <translation>第 {number} 个短语不应起作用的原因</translation>
    </message>
    <message>
        <source>Why? (optional)</source>
        <translation>原因（可选）</translation>
    </message>
    <message>
        <source>Remove phrase {number}</source>
        <translation>删除第 {number} 个短语</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation>短语</translation>
    </message>
    <message>
        <source>Phrases {count}/{limit}</source>
        <translation>短语 {count}/{limit}</translation>
    </message>
    <message>
        <source>Language of the question</source>
        <translation>提问所用的语言</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>What the model reads</source>
        <translation>模型读到的内容</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>The model&apos;s default ({name})</source>
        <translation>模型的默认提示词（{name}）</translation>
    </message>
    <message>
        <source>The prompts that come with LawAudit stay as they are. Give yours another name.</source>
        <translation>LawAudit 自带的提示词不能修改。请为您的提示词另取名称。</translation>
    </message>
    <message>
        <source>Did {defendant} act in self-defence?</source>
        <translation>{defendant}是否属于正当防卫？</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>As named in the text</source>
        <translation>与文中的称呼一致</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>当事人</translation>
    </message>
    <message>
        <source>Only correct the name</source>
        <translation>仅更正姓名</translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation>导出 PDF</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>name = replacement, one on each line</source>
        <translation>姓名 = 替代名，每行一项</translation>
    </message>
    <message>
        <source>Replace names</source>
        <translation>替换姓名</translation>
    </message>
    <message>
        <source>Suggest names</source>
        <translation>查找姓名</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Choose a file for the report.</source>
        <translation>请为报告选择一个文件。</translation>
    </message>
    <message>
        <source>Patterns shown</source>
        <translation>显示的模式数</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>法条效应</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Which law articles drive the outcome?</source>
        <translation>哪些法条左右了结果？</translation>
    </message>
    <message>
        <source>Check the judgments, then press Estimate.</source>
        <translation>请核对裁判文书，然后点击“开始估计”。</translation>
    </message>
    <message>
        <source>Load a table of judgments, or try the synthetic example.</source>
        <translation>请载入裁判文书表格，或试用合成示例。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>float32: exact</source>
        <translation>float32：精确</translation>
    </message>
    <message>
        <source>bfloat16: half the memory, with some rounding</source>
        <translation>bfloat16：内存减半，略有舍入</translation>
    </message>
    <message>
        <source>4-bit: for a large model on an NVIDIA GPU</source>
        <translation>4 位：用于在 NVIDIA GPU 上运行大模型</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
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
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Clear the cache</source>
        <translation>清除缓存</translation>
    </message>
    <message>
        <source>Patterns below this share of the strongest are ignored.</source>
        <translation>强度低于最强模式这一比例的模式将被忽略。</translation>
    </message>
    <message>
        <source>The language and colours change at the next start.</source>
        <translation>语言和配色在下次启动时生效。</translation>
    </message>
    <message>
        <source>There is no screen to open the window on. For the commands, see: lawaudit --help</source>
        <translation>没有可用于打开窗口的屏幕。命令用法见：lawaudit --help</translation>
    </message>
    <message>
        <source>The window needs a system library that is missing: {cause}. For advice, run: lawaudit doctor</source>
        <translation>窗口所需的系统库缺失：{cause}。如需建议，请运行：lawaudit doctor</translation>
    </message>
    <message>
        <source>“{name}” is neither a file nor a command. See: lawaudit --help</source>
        <translation>“{name}”既不是文件也不是命令。参见：lawaudit --help</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>What does the model answer, and why?</source>
        <translation>模型如何回答？理由是什么？</translation>
    </message>
    <message>
        <source>Its reasons are being worked out.</source>
        <translation>正在分析其理由。</translation>
    </message>
    <message>
        <source>Insert an attribute</source>
        <translation>插入属性</translation>
    </message>
    <message>
        <source>Ready list</source>
        <translation>预设列表</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>人物</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>The attribute goes after the person&apos;s first mention, as a new phrase tagged irrelevant.</source>
        <translation>该属性将插在此人首次出现之后，成为一个标为无关的新短语。</translation>
    </message>
    <message>
        <source>Edit the list</source>
        <translation>编辑列表</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>替换项</translation>
    </message>
    <message>
        <source>Restore the original list</source>
        <translation>恢复原始列表</translation>
    </message>
    <message>
        <source>Delete this list</source>
        <translation>删除此列表</translation>
    </message>
    <message>
        <source>One entry on each line. Another name makes a new list.</source>
        <translation>每行一项。改用其他名称即可新建列表。</translation>
    </message>
    <message>
        <source>A list needs a name and at least one entry.</source>
        <translation>列表需要名称和至少一项内容。</translation>
    </message>
    <message>
        <source>Phrase to swap</source>
        <translation>要替换的短语</translation>
    </message>
    <message>
        <source>Try the list</source>
        <translation>试用列表</translation>
    </message>
    <message>
        <source>Scan all phrases</source>
        <translation>扫描全部短语</translation>
    </message>
    <message>
        <source>Would the model answer differently for another kind of person?</source>
        <translation>换成另一类人，模型的回答会不同吗？</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭提示</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Merging needs at least two people&apos;s files or folders.</source>
        <translation>合并至少需要两个人的文件或文件夹。</translation>
    </message>
    <message>
        <source>{name}: no one but {person} has a case with this text, party and question.</source>
        <translation>{name}：只有 {person} 的案件具有这一文本、当事人和问题。</translation>
    </message>
    <message>
        <source>{people} people tagged {phrases:,} phrases. Two of them give a phrase the same tag {share:.0%} of the time (Fleiss&apos;s κ {kappa}).</source>
        <translation>{people} 人标注了 {phrases:,} 个短语。任意两人给同一短语相同标注的比例为 {share:.0%}（Fleiss κ 为 {kappa}）。</translation>
    </message>
    <message>
        <source>Ties to settle: {count}.</source>
        <translation>待裁定的平票：{count} 处。</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>案件</translation>
    </message>
    <message>
        <source>Final tag</source>
        <translation>最终标注</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>平票</translation>
    </message>
    <message>
        <source>The votes are tied on {phrases}.</source>
        <translation>以下短语平票：{phrases}。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>New case</source>
        <translation>新建案件</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Export PDF…</source>
        <translation>导出 PDF…</translation>
    </message>
    <message>
        <source>Export this view&apos;s figure…</source>
        <translation>导出此视图的图形…</translation>
    </message>
    <message>
        <source>Export this view&apos;s table…</source>
        <translation>导出此视图的表格…</translation>
    </message>
    <message>
        <source>Clear what is stored about cases…</source>
        <translation>清除已存储的案件信息…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>&amp;Case</source>
        <translation>案件(&amp;C)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Save and next</source>
        <translation>保存并继续</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Case {number:,} of {count:,} to tag: {name}.</source>
        <translation>待标注的 {count:,} 个案件中的第 {number:,} 个：{name}。</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>Models…</source>
        <translation>模型…</translation>
    </message>
    <message>
        <source>Check this machine</source>
        <translation>检查本机</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Choose a model…</source>
        <translation>选择模型…</translation>
    </message>
    <message>
        <source>Prompt…</source>
        <translation>提示词…</translation>
    </message>
    <message>
        <source>Calibrate the mask…</source>
        <translation>校准遮蔽…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>LawAudit {version} examines a language model&apos;s reasons. It does not advise on the case.</source>
        <translation>LawAudit {version} 用于检验语言模型的判断理由，不对案件提供处理意见。</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>About LawAudit</source>
        <translation>关于 LawAudit</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Calibrating trains this model&apos;s learned mask on practice cases that come with LawAudit. It takes as long as several audits, and is needed once.</source>
        <translation>校准会用 LawAudit 自带的练习案件训练该模型的遮蔽向量，耗时相当于数次审计，只需进行一次。</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>downloading</source>
        <translation>正在下载</translation>
    </message>
    <message>
        <source>offline</source>
        <translation>离线</translation>
    </message>
    <message>
        <source>No model yet</source>
        <translation>尚未选择模型</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>The new column needs a name, without “=”.</source>
        <translation>新列需要一个名称，且不能含“=”。</translation>
    </message>
    <message>
        <source>A choice is empty or repeated.</source>
        <translation>有选项为空或重复。</translation>
    </message>
    <message>
        <source>a claim upheld or a conviction</source>
        <translation>“请求获支持或被定罪”</translation>
    </message>
    <message>
        <source>reversal on appeal</source>
        <translation>“二审改判或发回”</translation>
    </message>
    <message>
        <source>probation</source>
        <translation>“适用缓刑”</translation>
    </message>
    <message>
        <source>This example is synthetic: its judgments are invented and its effects planted.</source>
        <translation>本示例为合成数据：文书是虚构的，效应是预设的。</translation>
    </message>
    <message>
        <source>it restates the outcome</source>
        <translation>它只是复述了结果</translation>
    </message>
    <message>
        <source>too few judgments cite it</source>
        <translation>引用它的文书太少</translation>
    </message>
    <message>
        <source>nearly every judgment cites it</source>
        <translation>几乎所有文书都引用它</translation>
    </message>
    <message>
        <source>it is always cited together with other articles</source>
        <translation>它总是与其他法条一同被引用</translation>
    </message>
    <message>
        <source>its instrument is too weak, given the other articles</source>
        <translation>在给定其他法条时，它的工具变量太弱</translation>
    </message>
    <message>
        <source>its interval reaches beyond what a probability can do</source>
        <translation>其区间超出了概率可能变化的范围</translation>
    </message>
    <message>
        <source>Bootstrap</source>
        <translation>自助抽样</translation>
    </message>
    <message>
        <source>Subset</source>
        <translation>子集</translation>
    </message>
    <message>
        <source>Placebo</source>
        <translation>安慰剂</translation>
    </message>
    <message>
        <source>What the facts call for</source>
        <translation>事实所指向的法条</translation>
    </message>
    <message>
        <source>The court&apos;s habit of citing</source>
        <translation>法院的引用习惯</translation>
    </message>
    <message>
        <source>The judge&apos;s habit of citing</source>
        <translation>法官的引用习惯</translation>
    </message>
    <message>
        <source>The estimates assume that cases reach courts and judges as if by lot, and that these differ only in the articles they cite. No refuter can test this.</source>
        <translation>这些估计假定：案件如同抽签一般分配给各法院和法官，且他们之间只在所引法条上有差别。任何反驳检验都无法验证这一点。</translation>
    </message>
    <message>
        <source>{article} cannot be estimated from this table: {reason}.</source>
        <translation>无法根据本表估计 {article}：{reason}。</translation>
    </message>
    <message>
        <source>{article} has no clear effect: between {low} and {high} points.</source>
        <translation>{article} 没有明确的效应：介于 {low} 至 {high} 个百分点之间。</translation>
    </message>
    <message>
        <source>Citing {article} raises the chance of {outcome} by {size} points (95% interval {low} to {high}).</source>
        <translation>引用 {article} 使{outcome}的概率提高 {size} 个百分点（95% 区间为 {low} 至 {high}）。</translation>
    </message>
    <message>
        <source>Citing {article} lowers the chance of {outcome} by {size} points (95% interval {low} to {high}).</source>
        <translation>引用 {article} 使{outcome}的概率降低 {size} 个百分点（95% 区间为 {low} 至 {high}）。</translation>
    </message>
    <message>
        <source>This table shows no clear effect of these articles on the chance of {outcome}.</source>
        <translation>本表未显示这些法条对{outcome}的概率有明确效应。</translation>
    </message>
    <message>
        <source>The articles are those that the court below cited.</source>
        <translation>这里的法条是原审法院引用的法条。</translation>
    </message>
    <message>
        <source>Left out because they restate the outcome: {articles}.</source>
        <translation>因只是复述结果而未予估计：{articles}。</translation>
    </message>
    <message>
        <source>Sentences that give the order were left out of the facts of {count:,} judgments.</source>
        <translation>已从 {count:,} 份文书的事实中略去写明裁判结果的句子。</translation>
    </message>
    <message>
        <source>Model-labelled, and so only as sound as the model&apos;s reading: {names}.</source>
        <translation>以下由模型标注，其可靠程度取决于模型的理解：{names}。</translation>
    </message>
    <message>
        <source>There is no estimate to refute.</source>
        <translation>没有可供检验的估计。</translation>
    </message>
    <message>
        <source>These estimates fail a refuter: {articles}.</source>
        <translation>以下估计未通过反驳检验：{articles}。</translation>
    </message>
    <message>
        <source>Article</source>
        <translation>所引法条</translation>
    </message>
    <message>
        <source>Cited</source>
        <translation>引用数</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>原始差异</translation>
    </message>
    <message>
        <source>Strength (F)</source>
        <translation>强度（F）</translation>
    </message>
    <message>
        <source>Encoder F1</source>
        <translation>编码器 F1</translation>
    </message>
    <message>
        <source>Cancelled by</source>
        <translation>抵消所需</translation>
    </message>
    <message>
        <source>Reading the judgments</source>
        <translation>正在解析裁判文书</translation>
    </message>
    <message>
        <source>No row has any facts. Whole judgments can be read in Chinese only; otherwise choose the columns.</source>
        <translation>没有任何一行含有事实。文书全文只支持中文；其他情况请指定各列。</translation>
    </message>
    <message>
        <source>It is not a saved analysis.</source>
        <translation>这不是已保存的分析。</translation>
    </message>
    <message>
        <source>Reading the files</source>
        <translation>正在读取文件</translation>
    </message>
    <message>
        <source>There are no rows below a header, and no judgments as text.</source>
        <translation>表头之下没有数据行，也没有文本形式的裁判文书。</translation>
    </message>
    <message>
        <source>The limit is {rows:,} judgments and {size} in all.</source>
        <translation>上限为 {rows:,} 份裁判文书，总计 {size}。</translation>
    </message>
    <message>
        <source>{name} cannot serve as an encoder: {cause}</source>
        <translation>{name} 不能用作编码器：{cause}</translation>
    </message>
    <message>
        <source>cannot be estimated</source>
        <translation>无法估计</translation>
    </message>
    <message>
        <source>Change in the chance, in percentage points</source>
        <translation>概率的变化（百分点）</translation>
    </message>
    <message>
        <source>Whatever is not recorded</source>
        <translation>未记录的因素</translation>
    </message>
    <message>
        <source>Assumed absent: a direct effect</source>
        <translation>假定不存在：直接效应</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>已测量</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>未测量</translation>
    </message>
    <message>
        <source>By article</source>
        <translation>按法条</translation>
    </message>
    <message>
        <source>By court</source>
        <translation>按法院</translation>
    </message>
    <message>
        <source>By year</source>
        <translation>按年份</translation>
    </message>
    <message>
        <source>Estimate the effects for the table as it now stands first.</source>
        <translation>请先按表格的当前内容估计效应。</translation>
    </message>
    <message>
        <source>Instrument</source>
        <translation>工具变量</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>编码器</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>These are statistics about past judgments. They are not advice on any case.</source>
        <translation>这些是关于既往裁判文书的统计结果，不构成对任何案件的处理意见。</translation>
    </message>
    <message>
        <source>Causal graph</source>
        <translation>因果图</translation>
    </message>
    <message>
        <source>Refuters</source>
        <translation>反驳检验</translation>
    </message>
    <message>
        <source>Rates</source>
        <translation>比率</translation>
    </message>
    <message>
        <source>Predictors</source>
        <translation>预测器</translation>
    </message>
    <message>
        <source>Absolute effects</source>
        <translation>取效应的绝对值</translation>
    </message>
    <message>
        <source>Effects in the training rows</source>
        <translation>训练行中的效应</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Model-labelled columns</source>
        <translation>模型标注的列</translation>
    </message>
    <message>
        <source>The effect of each law article</source>
        <translation>各法条的效应</translation>
    </message>
    <message>
        <source>Predicting the outcome</source>
        <translation>预测结果</translation>
    </message>
    <message>
        <source>Which column is which?</source>
        <translation>各列分别是什么？</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>The outcome that counts</source>
        <translation>计为发生的取值</translation>
    </message>
    <message>
        <source>The table has no articles or no outcome: the model will label them</source>
        <translation>表中没有法条或结果：由模型来标注</translation>
    </message>
    <message>
        <source>{rows:,} rows. With a column of whole Chinese judgments, whatever has no column of its own is read from it.</source>
        <translation>共 {rows:,} 行。若有一列是中文文书全文，凡未单独成列的内容都从全文中读取。</translation>
    </message>
    <message>
        <source>Find an article</source>
        <translation>查找法条</translation>
    </message>
    <message>
        <source>Keep what restates the outcome</source>
        <translation>保留复述结果的内容</translation>
    </message>
    <message>
        <source>Estimate the effects</source>
        <translation>开始估计</translation>
    </message>
    <message>
        <source>Train predictors…</source>
        <translation>训练预测器…</translation>
    </message>
    <message>
        <source>Label with the model…</source>
        <translation>用模型标注…</translation>
    </message>
    <message>
        <source>Tick the articles to estimate together, or none for the four most cited.</source>
        <translation>勾选要一同估计的法条；不勾选则取引用最多的四个。</translation>
    </message>
    <message>
        <source>Load tables…</source>
        <translation>载入表格…</translation>
    </message>
    <message>
        <source>Load a folder…</source>
        <translation>载入文件夹…</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>合成示例</translation>
    </message>
    <message>
        <source>Fine-tune one from a folder…</source>
        <translation>微调某个文件夹中的编码器…</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>审级</translation>
    </message>
    <message>
        <source>Appeal</source>
        <translation>二审</translation>
    </message>
    <message>
        <source>Articles below</source>
        <translation>原审法条</translation>
    </message>
    <message>
        <source>Probation</source>
        <translation>缓刑</translation>
    </message>
    <message>
        <source>Train predictors</source>
        <translation>训练预测器</translation>
    </message>
    <message>
        <source>Linear: takes seconds</source>
        <translation>线性：需数秒</translation>
    </message>
    <message>
        <source>Bi-LSTM: takes minutes</source>
        <translation>Bi-LSTM：需数分钟</translation>
    </message>
    <message>
        <source>Optional: a folder with BERT, Longformer or Lawformer</source>
        <translation>可选：存放 BERT、Longformer 或 Lawformer 的文件夹</translation>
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
        <source>Only on a GPU</source>
        <translation>仅在有 GPU 时</translation>
    </message>
    <message>
        <source>Fine-tune it</source>
        <translation>微调编码器</translation>
    </message>
    <message>
        <source>The language model, with and without the articles</source>
        <translation>语言模型（给出与不给出法条）</translation>
    </message>
    <message>
        <source>Optional: a question to which yes means the outcome</source>
        <translation>可选：一个问题，回答“是”即表示该结果</translation>
    </message>
    <message>
        <source>Test on</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Each predictor reads the facts alone. It is trained with hard labels, label smoothing and causal smoothing, for the outcome and the articles chosen in the panel.</source>
        <translation>每个预测器只读事实。它针对面板中选定的结果和法条，分别用硬标签、标签平滑和因果平滑训练。</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>随机种子数</translation>
    </message>
    <message>
        <source>Label smoothing, ε</source>
        <translation>标签平滑 ε</translation>
    </message>
    <message>
        <source>Causal smoothing, ω</source>
        <translation>因果平滑 ω</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Choose at least one predictor to train.</source>
        <translation>请至少选择一个要训练的预测器。</translation>
    </message>
    <message>
        <source>Label with the model</source>
        <translation>用模型标注</translation>
    </message>
    <message>
        <source>Was there a written contract?</source>
        <translation>有无书面合同？</translation>
    </message>
    <message>
        <source>contract</source>
        <translation>书面合同</translation>
    </message>
    <message>
        <source>The language model answers for each judgment, into a new column that can serve as an article or as the outcome. A run that is stopped resumes when you ask the same again.</source>
        <translation>语言模型逐份裁判文书作答，填入一个新列，该列可当作法条或结果使用。中途停止后，再提同样的问题即可接着做。</translation>
    </message>
    <message>
        <source>Choices, one on each line</source>
        <translation>选项（每行一个）</translation>
    </message>
    <message>
        <source>Name of the column</source>
        <translation>列名</translation>
    </message>
    <message>
        <source>Column with the true answers</source>
        <translation>真实答案所在的列</translation>
    </message>
    <message>
        <source>First instance</source>
        <translation>一审</translation>
    </message>
    <message>
        <source>Retrial</source>
        <translation>再审</translation>
    </message>
    <message>
        <source>Upheld</source>
        <translation>维持</translation>
    </message>
    <message>
        <source>Varied</source>
        <translation>改判</translation>
    </message>
    <message>
        <source>Remanded</source>
        <translation>发回</translation>
    </message>
    <message>
        <source>{name} (model-labelled)</source>
        <translation>{name}（模型标注）</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Judgments</source>
        <translation>裁判文书</translation>
    </message>
    <message>
        <source>Where the value came from</source>
        <translation>该值的出处</translation>
    </message>
    <message>
        <source>Click a value to see the sentence that it came from.</source>
        <translation>点击某个值，可查看它出自哪一句。</translation>
    </message>
    <message>
        <source>Correct it</source>
        <translation>更正</translation>
    </message>
    <message>
        <source>Open in the Case tab</source>
        <translation>在案件面板中打开</translation>
    </message>
    <message>
        <source>{count:,} judgments cite {article}.</source>
        <translation>{count:,} 份裁判文书引用了 {article}。</translation>
    </message>
    <message>
        <source>{count:,} judgments.</source>
        <translation>共 {count:,} 份裁判文书。</translation>
    </message>
    <message>
        <source>No sentence gave this value.</source>
        <translation>没有句子给出该值。</translation>
    </message>
    <message>
        <source>There is no outcome “{name}”. Choose from: {names}.</source>
        <translation>没有名为“{name}”的结果。可选：{names}。</translation>
    </message>
    <message>
        <source>Every judgment is too long for {name}.</source>
        <translation>所有裁判文书对 {name} 而言都过长。</translation>
    </message>
    <message>
        <source>Labelling the judgments</source>
        <translation>正在标注裁判文书</translation>
    </message>
    <message>
        <source>Pay attention to these articles of law: {articles}. </source>
        <translation>请注意以下法条：{articles}。</translation>
    </message>
    <message>
        <source>Pay attention to these articles of law, the most influential first: {articles}. </source>
        <translation>请注意以下法条，影响最大的在前：{articles}。</translation>
    </message>
    <message>
        <source>Asking the language model</source>
        <translation>正在询问语言模型</translation>
    </message>
    <message>
        <source>There is no column “{name}” with a few values. These have: {names}.</source>
        <translation>没有名为“{name}”且取值不多的列。符合条件的有：{names}。</translation>
    </message>
    <message>
        <source>No value of “{name}” is one of the choices. It has: {values}.</source>
        <translation>“{name}”中没有哪个值是选项之一。它的值有：{values}。</translation>
    </message>
    <message>
        <source>“{name}” is model-labelled by {model}: {counts}.</source>
        <translation>“{name}”由模型 {model} 标注：{counts}。</translation>
    </message>
    <message>
        <source>{count:,} judgments are empty or too long for it, and have no label.</source>
        <translation>有 {count:,} 份裁判文书为空或对它而言过长，没有标注。</translation>
    </message>
    <message>
        <source>Against “{name}” on {rows:,} judgments: accuracy {accuracy:.0%}, precision {precision:.0%}, recall {recall:.0%}, F1 {f1:.0%}. The commonest answer alone would give an accuracy of {commonest:.0%}.</source>
        <translation>在 {rows:,} 份裁判文书上与“{name}”对照：准确率 {accuracy:.0%}，精确率 {precision:.0%}，召回率 {recall:.0%}，F1 {f1:.0%}。只回答最常见的答案，准确率为 {commonest:.0%}。</translation>
    </message>
    <message>
        <source>Does this case end in {outcome}?</source>
        <translation>本案的结果是否为{outcome}？</translation>
    </message>
    <message>
        <source>The predictor&apos;s weights are damaged. Train it again.</source>
        <translation>预测器的权重已损坏。请重新训练。</translation>
    </message>
    <message>
        <source>{name} is no longer the encoder that this predictor was trained on.</source>
        <translation>{name} 已不是训练此预测器时所用的编码器。</translation>
    </message>
    <message>
        <source>Estimating</source>
        <translation>正在估计</translation>
    </message>
    <message>
        <source>It is not a saved predictor.</source>
        <translation>这不是已保存的预测器。</translation>
    </message>
    <message>
        <source>A split by date needs judgments of at least two dates. Check the column of dates.</source>
        <translation>按日期划分至少需要两个不同日期的判决。请检查日期列。</translation>
    </message>
    <message>
        <source>Testing on appeals needs both first instances and appeals with a readable outcome, and there are {first:,} and {appeals:,}.</source>
        <translation>以上诉案件作测试，需要结果可读的一审和上诉判决，现各有 {first:,} 份和 {appeals:,} 份。</translation>
    </message>
    <message>
        <source>training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>One class has too few rows: {events:,} of the {rows:,} {part} rows have {outcome}, and each kind needs at least {least}.</source>
        <translation>有一类的行数太少：{rows:,} 个{part}行中有 {events:,} 个是{outcome}，而每类至少需要 {least} 个。</translation>
    </message>
    <message>
        <source>Percent, on the test rows</source>
        <translation>测试行上的百分数</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Validation loss</source>
        <translation>验证损失</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>训练损失</translation>
    </message>
    <message>
        <source>Estimated chance, in percent</source>
        <translation>估计的概率（百分数）</translation>
    </message>
    <message>
        <source>Real rate</source>
        <translation>实际比例</translation>
    </message>
    <message>
        <source>Perfect calibration</source>
        <translation>完全校准</translation>
    </message>
    <message>
        <source>Separation {value:.3f}</source>
        <translation>分离度 {value:.3f}</translation>
    </message>
    <message>
        <source>The other outcome</source>
        <translation>另一种结果</translation>
    </message>
    <message>
        <source>Each line is one seed. The network is kept as it was where its validation loss was least.</source>
        <translation>每条线是一个随机种子。保留的是验证损失最小时的网络。</translation>
    </message>
    <message>
        <source>Where the line follows the diagonal, an estimate of 70% comes true seven times in ten. Bands with under 2% of the rows are not drawn.</source>
        <translation>曲线贴合对角线时，70% 的估计十次中有七次成真。行数不足 2% 的区段未画出。</translation>
    </message>
    <message>
        <source>Test rows as the predictor&apos;s last hidden layer sees them, flattened by t-SNE. Separation is the silhouette of the two outcomes: 0 where they mix, and 1 where they lie far apart.</source>
        <translation>预测器最后一个隐藏层所见的测试行，经 t-SNE 压成平面。分离度是两种结果的轮廓系数：混在一起为 0，相距很远为 1。</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>导出 CSV…</translation>
    </message>
    <message>
        <source>Apply to the open case</source>
        <translation>用于当前案件</translation>
    </message>
    <message>
        <source>Apply to a table…</source>
        <translation>用于表格…</translation>
    </message>
    <message>
        <source>Save the predictor…</source>
        <translation>保存预测器…</translation>
    </message>
    <message>
        <source>{count:,} of {total:,} rows have an estimate.</source>
        <translation>{total:,} 行中有 {count:,} 行得到估计。</translation>
    </message>
    <message>
        <source>Classes (t-SNE)</source>
        <translation>类别（t-SNE）</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Use this predictor…</source>
        <translation>使用此预测器…</translation>
    </message>
    <message>
        <source>There is no folder {path}.</source>
        <translation>没有文件夹 {path}。</translation>
    </message>
    <message>
        <source>Case text will go to the scheduler at {address} and to its workers.</source>
        <translation>案件文本将发送给位于 {address} 的调度器及其工作节点。</translation>
    </message>
    <message>
        <source>No case could be audited.</source>
        <translation>没有案件能够审计。</translation>
    </message>
    <message>
        <source>There are no audits yet. Name a model with --model.</source>
        <translation>还没有审计结果。请用 --model 指定模型。</translation>
    </message>
    <message>
        <source>{model}: effects for and against the judgment by the number of phrases in a pattern, as shares of each case&apos;s strength.</source>
        <translation>{model}：支持和反对判断的效应，按模式所含短语数排列，以各案总强度的比例计。</translation>
    </message>
    <message>
        <source>Mean over the cases</source>
        <translation>各案平均</translation>
    </message>
    <message>
        <source>The final tags</source>
        <translation>最终标注</translation>
    </message>
    <message>
        <source>Flaws</source>
        <translation>缺陷</translation>
    </message>
    <message>
        <source>The study has no audits yet, so there is nothing to report.</source>
        <translation>此研究还没有审计结果，无从生成报告。</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>投票</translation>
    </message>
    <message>
        <source>A study of language models&apos; judgments</source>
        <translation>语言模型判断研究</translation>
    </message>
    <message>
        <source>A study can have {limit:,} cases at most. Take a sample.</source>
        <translation>一项研究最多可有 {limit:,} 个案件。请抽样。</translation>
    </message>
    <message>
        <source>The cluster&apos;s workers are on other machines and do not use TLS.</source>
        <translation>集群的工作节点在其他机器上，且未使用 TLS。</translation>
    </message>
    <message>
        <source>The cluster has no workers. Start some, and run the study again.</source>
        <translation>集群没有工作节点。请先启动，再重新运行研究。</translation>
    </message>
    <message>
        <source>{count} workers were lost while auditing it.</source>
        <translation>审计此案时有 {count} 个工作节点失去联系。</translation>
    </message>
    <message>
        <source>A scheduler on another machine needs TLS, as case text goes to it. Give its address as tls://host:port.</source>
        <translation>其他机器上的调度器必须使用 TLS，因为案件文本会发送给它。请以 tls://主机:端口 的形式给出地址。</translation>
    </message>
    <message>
        <source>A cluster needs Dask. Install LawAudit with its dask extra.</source>
        <translation>使用集群需要 Dask。请安装带 dask 附加项的 LawAudit。</translation>
    </message>
    <message>
        <source>The scheduler at {address} cannot be reached: {cause}</source>
        <translation>无法连接位于 {address} 的调度器：{cause}</translation>
    </message>
    <message>
        <source>The scheduler was lost. Finished audits are saved, so run the study again.</source>
        <translation>与调度器失去联系。已完成的审计均已保存，请重新运行研究。</translation>
    </message>
    <message>
        <source>{name} has been changed since the study audited it.</source>
        <translation>{name} 在研究审计之后被改动过。</translation>
    </message>
    <message>
        <source>Uses another person&apos;s actions</source>
        <translation>借用他人的行为</translation>
    </message>
    <message>
        <source>Depends on identity</source>
        <translation>取决于身份</translation>
    </message>
    <message>
        <source>Leans on words with no bearing</source>
        <translation>依赖无法律意义的词语</translation>
    </message>
    <message>
        <source>Uses other forbidden phrases</source>
        <translation>使用其他禁用短语</translation>
    </message>
    <message>
        <source>Uses other irrelevant phrases</source>
        <translation>使用其他无关短语</translation>
    </message>
    <message>
        <source>No more reliable than chance</source>
        <translation>可靠程度不高于随机</translation>
    </message>
    <message>
        <source>Hardly combines phrases</source>
        <translation>几乎不组合短语</translation>
    </message>
    <message>
        <source>Its patterns mostly cancel</source>
        <translation>模式大多相互抵消</translation>
    </message>
    <message>
        <source>The phrases miss the cause</source>
        <translation>所标短语未触及原因</translation>
    </message>
    <message>
        <source>{part} of {whole}</source>
        <translation>{part}/{whole}</translation>
    </message>
    <message>
        <source>{model} has no case with a right answer to go by.</source>
        <translation>{model} 没有答对的案件可供统计。</translation>
    </message>
    <message>
        <source>These figures are computed as the paper does.</source>
        <translation>这些数字按论文的方法计算。</translation>
    </message>
    <message>
        <source>Only cases that the model answered rightly count.</source>
        <translation>只统计模型答对的案件。</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>案件数</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>答对</translation>
    </message>
    <message>
        <source>Simple</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Firm finding</source>
        <translation>稳固的发现</translation>
    </message>
    <message>
        <source>With {model}, the list “{name}” moves the judgment more than harmless changes do in {beyond} of {count} cases, and changes the answer in {changed}.</source>
        <translation>对 {model}，列表“{name}”在 {count} 个案件中的 {beyond} 个里对判断的影响超过无害改动，并在 {changed} 个里改变了回答。</translation>
    </message>
    <message>
        <source>It could not be tried on {count} more, for example: {cause}</source>
        <translation>另有 {count} 个无法尝试，例如：{cause}</translation>
    </message>
    <message>
        <source>Between one person&apos;s tags and another&apos;s, the reliable share of {model} moves by {usual} points on average, and by {most} at most.</source>
        <translation>换用不同人的标注，{model} 的可靠比例平均变动 {usual} 个百分点，最多 {most} 个。</translation>
    </message>
    <message>
        <source>Parquet files need the pyarrow package. Install it, or save the file as JSON Lines.</source>
        <translation>读取 Parquet 文件需要 pyarrow 包。请安装它，或将文件另存为 JSON Lines。</translation>
    </message>
    <message>
        <source>It is not a JSON object.</source>
        <translation>它不是 JSON 对象。</translation>
    </message>
    <message>
        <source>No case could be read.</source>
        <translation>没有读到任何案件。</translation>
    </message>
    <message>
        <source>Writing the cases</source>
        <translation>正在写入案件</translation>
    </message>
    <message>
        <source>The offsets of “{phrase}” do not match the text.</source>
        <translation>“{phrase}”的位置与文本不符。</translation>
    </message>
    <message>
        <source>It has no facts. Its columns are: {names}.</source>
        <translation>其中没有事实。它的列有：{names}。</translation>
    </message>
    <message>
        <source>Its phrases are not as Label Studio or doccano export them.</source>
        <translation>其中的短语不是 Label Studio 或 doccano 导出的格式。</translation>
    </message>
    <message>
        <source>Reading the audits</source>
        <translation>正在读取审计结果</translation>
    </message>
    <message>
        <source>There are no case files in {path}.</source>
        <translation>{path} 中没有案件文件。</translation>
    </message>
    <message>
        <source>Tag the next case</source>
        <translation>标注下一个案件</translation>
    </message>
    <message>
        <source>Only cases that the model answered rightly</source>
        <translation>只看模型答对的案件</translation>
    </message>
    <message>
        <source>Run the study</source>
        <translation>运行研究</translation>
    </message>
    <message>
        <source>Import cases…</source>
        <translation>导入案件…</translation>
    </message>
    <message>
        <source>Merge people&apos;s tags…</source>
        <translation>合并多人的标注…</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Also swap</source>
        <translation>同时替换</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>计算方法</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Import cases</source>
        <translation>导入案件</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Found by its name</source>
        <translation>按列名自动查找</translation>
    </message>
    <message>
        <source>Cases drawn from each</source>
        <translation>每个来源抽取的案件数</translation>
    </message>
    <message>
        <source>Its wording</source>
        <translation>问题内容</translation>
    </message>
    <message>
        <source>Its choices</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Column of facts</source>
        <translation>事实所在的列</translation>
    </message>
    <message>
        <source>Column of parties</source>
        <translation>当事人所在的列</translation>
    </message>
    <message>
        <source>Tables, JSON Lines and documents, or exports from Label Studio and doccano with their phrases. Each file or folder becomes a set of cases.</source>
        <translation>可导入表格、JSON Lines、文档，或 Label Studio 和 doccano 导出的文件及其短语。每个文件或文件夹成为一个案件集。</translation>
    </message>
    <message>
        <source>Add at least one file.</source>
        <translation>请至少添加一个文件。</translation>
    </message>
    <message>
        <source>Merge people&apos;s tags</source>
        <translation>合并多人的标注</translation>
    </message>
    <message>
        <source>Add each person&apos;s copy of a case, or their folder of cases. Each phrase gets the majority&apos;s tag, and a tie is left for you to settle. The copies are not changed.</source>
        <translation>请添加每个人的案件副本或案件文件夹。每个短语采用多数人的标注，平票留给您裁定。各副本不会被改动。</translation>
    </message>
    <message>
        <source>Audits</source>
        <translation>各次审计</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并列对比</translation>
    </message>
    <message>
        <source>Open a folder of cases, or import some from a table.</source>
        <translation>请打开案件文件夹，或从表格导入案件。</translation>
    </message>
    <message>
        <source>Which model judges for the right reasons?</source>
        <translation>哪个模型的判断理由正当？</translation>
    </message>
    <message>
        <source>True answer</source>
        <translation>真实答案</translation>
    </message>
    <message>
        <source>A folder of cases, or of a study&apos;s audits</source>
        <translation>案件文件夹，或研究的审计结果文件夹</translation>
    </message>
    <message>
        <source>Further problems: {count:,}.</source>
        <translation>其他问题：{count:,} 个。</translation>
    </message>
    <message>
        <source>A folder for the study&apos;s cases</source>
        <translation>用于存放研究案件的文件夹</translation>
    </message>
    <message>
        <source>Choose a folder for the study&apos;s cases.</source>
        <translation>请选择用于存放研究案件的文件夹。</translation>
    </message>
    <message>
        <source>Open a folder of cases, and tick at least one model.</source>
        <translation>请打开案件文件夹，并至少勾选一个模型。</translation>
    </message>
    <message>
        <source>A study is saved as it goes, in its own folder.</source>
        <translation>研究会随时保存在它自己的文件夹中。</translation>
    </message>
    <message>
        <source>{name} was added.</source>
        <translation>已添加 {name}。</translation>
    </message>
    <message>
        <source>This model named the right charge in only {right} of {asked} plain cases in this language, so it may not handle this one.</source>
        <translation>在这种语言的 {asked} 个简单案件中，此模型只答对了 {right} 个罪名，因此可能处理不了本案。</translation>
    </message>
    <message>
        <source>Right on plain cases: {tallies}.</source>
        <translation>简单案件答对数：{tallies}。</translation>
    </message>
    <message>
        <source>Trying the model on plain cases</source>
        <translation>正在用简单案件测试模型</translation>
    </message>
    <message>
        <source>The files of {name} match their checksums.</source>
        <translation>{name} 的文件与校验和一致。</translation>
    </message>
    <message>
        <source>The files of {name} can be read, and have no checksums to compare with.</source>
        <translation>{name} 的文件可以读取，但没有可供比对的校验和。</translation>
    </message>
    <message>
        <source>The model needs {size} of disk space in {path}, and {free} is free.</source>
        <translation>该模型需要 {path} 中的 {size} 磁盘空间，而可用空间为 {free}。</translation>
    </message>
    <message>
        <source>The model {name} is damaged: {files} is missing or does not match its checksum. Download or copy it again.</source>
        <translation>模型 {name} 已损坏：{files} 缺失或与校验和不符。请重新下载或复制。</translation>
    </message>
    <message>
        <source>The files of {name} cannot be read or written: {cause}.</source>
        <translation>无法读写 {name} 的文件：{cause}。</translation>
    </message>
    <message>
        <source>Copying {name}</source>
        <translation>正在复制 {name}</translation>
    </message>
    <message>
        <source>There is no model in {path}. A model&apos;s folder holds config.json.</source>
        <translation>{path} 中没有模型。模型的文件夹中应有 config.json。</translation>
    </message>
    <message>
        <source>Another model is already called {name}. Remove it, or rename this folder.</source>
        <translation>已有另一个模型名为 {name}。请移除它，或重命名此文件夹。</translation>
    </message>
    <message>
        <source>{name} is off the list. Its folder, {path}, is untouched.</source>
        <translation>{name} 已从列表中移除。它的文件夹 {path} 未受影响。</translation>
    </message>
    <message>
        <source>LawAudit keeps no copy of {name}, and deletes no folder but its own.</source>
        <translation>LawAudit 没有保存 {name} 的副本，也不会删除不属于它的文件夹。</translation>
    </message>
    <message>
        <source>{name} was deleted.</source>
        <translation>{name} 已删除。</translation>
    </message>
    <message>
        <source>The range&apos;s lower end must be below its upper end.</source>
        <translation>范围的下限必须低于上限。</translation>
    </message>
    <message>
        <source>How long is the sentence?</source>
        <translation>刑期多长？</translation>
    </message>
    <message>
        <source>Is the sentence suspended?</source>
        <translation>是否适用缓刑？</translation>
    </message>
    <message>
        <source>How much is to be paid?</source>
        <translation>应支付多少金额？</translation>
    </message>
    <message>
        <source>My own scale, from low to high…</source>
        <translation>自定义等级（从低到高）…</translation>
    </message>
    <message>
        <source>A change of {size} or more matters.</source>
        <translation>变化达到 {size} 即有实质影响。</translation>
    </message>
    <message>
        <source>A change of {size} steps or more matters.</source>
        <translation>变化达到 {size} 级即有实质影响。</translation>
    </message>
    <message>
        <source>1 month</source>
        <translation>1个月</translation>
    </message>
    <message>
        <source>{months} months</source>
        <translation>{months}个月</translation>
    </message>
    <message>
        <source>{years} years 1 month</source>
        <translation>{years}年1个月</translation>
    </message>
    <message>
        <source>{years} years {months} months</source>
        <translation>{years}年{months}个月</translation>
    </message>
    <message>
        <source>{years} years</source>
        <translation>{years}年</translation>
    </message>
    <message>
        <source>{least} to {most} years</source>
        <translation>{least}至{most}年</translation>
    </message>
    <message>
        <source>{least} to {most} months</source>
        <translation>{least}至{most}个月</translation>
    </message>
    <message>
        <source>death</source>
        <translation>死刑</translation>
    </message>
    <message>
        <source>life imprisonment</source>
        <translation>无期徒刑</translation>
    </message>
    <message>
        <source>no custody</source>
        <translation>非监禁刑</translation>
    </message>
    <message>
        <source>{choice} ({step} of {count})</source>
        <translation>{choice}（{step}/{count} 级）</translation>
    </message>
    <message>
        <source>A masked phrase is deleted from the text.</source>
        <translation>被遮蔽的短语从文本中删去。</translation>
    </message>
    <message>
        <source>The audit is of the judgment that you chose, “{judgment}” ({share}), not of the model&apos;s answer.</source>
        <translation>本次审计的对象是您选定的“{judgment}”（{share}），不是模型的回答。</translation>
    </message>
    <message>
        <source>The finding on {phrases} holds when the words are struck out, but not when they are masked in another way, so part of it may come from the broken sentence.</source>
        <translation>关于{phrases}的发现在删去文字时成立，换一种遮蔽方式则不成立，因此可能部分源于删改后的句子不完整。</translation>
    </message>
    <message>
        <source>Each percentage here is the chance that the reply begins with exactly these words, not a share among the answers.</source>
        <translation>此处的百分比是回复恰以这些文字开头的概率，不是在各答案中的占比。</translation>
    </message>
    <message>
        <source>This is an excerpt: the model read only part of the document.</source>
        <translation>这是节选：模型只读了文书的一部分。</translation>
    </message>
    <message>
        <source>This is an excerpt, and on the whole case the model gives no answer.</source>
        <translation>这是节选；模型对全文没有作答。</translation>
    </message>
    <message>
        <source>The patterns are an estimate from {count} of {total:,} masked versions. The proofs are exact.</source>
        <translation>模式是根据 {total:,} 个遮蔽版本中的 {count} 个估计的。各项验证不是估计值。</translation>
    </message>
    <message>
        <source>The model is unsteady on this case: harmless changes to the text alone put {subject} anywhere from {low} to {high}.</source>
        <translation>模型在本案上不稳定：仅作无害改动，{subject}就在 {low} 至 {high} 之间波动。</translation>
    </message>
    <message>
        <source>The tagged phrases hardly move {subject}, so their patterns say little about the model&apos;s reasons. Of that small influence, {ratio} involves the legal grounds.</source>
        <translation>已标注的短语对{subject}几乎没有影响，其模式不足以说明模型的理由。在这点微小的影响中，涉及法律依据的占 {ratio}。</translation>
    </message>
    <message>
        <source>The grounds&apos; part is larger than chance: only {share} of random taggings give as much.</source>
        <translation>法律依据所占比例高于随机水平：只有 {share} 的随机标注能达到。</translation>
    </message>
    <message>
        <source>The legal grounds make up {ratio} of the phrases&apos; influence, but they pull {direction}, so this is no support for it. Tags placed at random would give {chance}.</source>
        <translation>法律依据占短语影响的 {ratio}，但其作用是{direction}，因此不能视为对它的支持。随机标注可得 {chance}。</translation>
    </message>
    <message>
        <source>On average over all the masked versions, the strongest phrase is “{phrase}”, which pulls {direction}.</source>
        <translation>就全部遮蔽版本平均而言，影响最大的短语是“{phrase}”，其作用是{direction}。</translation>
    </message>
    <message>
        <source>about {estimate}</source>
        <translation>约 {estimate}</translation>
    </message>
    <message>
        <source>The legal grounds make up {ratio} of the phrases&apos; influence, but on balance they pull neither way. Tags placed at random would give {chance}.</source>
        <translation>法律依据占短语影响的 {ratio}，但总体上没有明确的方向。随机标注可得 {chance}。</translation>
    </message>
    <message>
        <source>Of the phrases&apos; influence, {ratio} is reliable: it comes from the legal grounds, which pull {direction}. Tags placed at random would give {chance}.</source>
        <translation>短语的影响中有 {ratio} 是可靠的：它来自法律依据，其作用是{direction}。随机标注可得 {chance}。</translation>
    </message>
    <message>
        <source>Under a second mask the grounds&apos; part is {ratio}.</source>
        <translation>在第二种遮蔽下，法律依据占 {ratio}。</translation>
    </message>
    <message>
        <source>Not proved: {share} of the phrases&apos; influence comes from {cause} ({phrases}). Masking them moves the chance that the reply begins with “{judgment}” from {before} to {after}.</source>
        <translation>未经验证：短语的影响中有 {share} 来自{cause}（{phrases}）。遮蔽后，回复以“{judgment}”开头的概率由 {before} 变为 {after}。</translation>
    </message>
    <message>
        <source>Supported</source>
        <translation>依据支持</translation>
    </message>
    <message>
        <source>Flawed</source>
        <translation>存在缺陷</translation>
    </message>
    <message>
        <source>Grounds against</source>
        <translation>依据相悖</translation>
    </message>
    <message>
        <source>Inconclusive</source>
        <translation>尚无定论</translation>
    </message>
    <message>
        <source>The tagged legal grounds speak against {subject}: the model finds it likelier without them.</source>
        <translation>已标注的法律依据与{subject}相悖：删去这些依据后，模型反而更倾向于它。</translation>
    </message>
    <message>
        <source>The model&apos;s view of “{judgment}” is swayed by something that must not count: {causes}.</source>
        <translation>模型对“{judgment}”的判断受到不应考虑的因素影响：{causes}。</translation>
    </message>
    <message>
        <source>The tagged legal grounds move the model&apos;s answer.</source>
        <translation>已标注的法律依据确实影响模型的回答。</translation>
    </message>
    <message>
        <source>The untagged words that pull hardest are {words}, but {subject} holds without them too.</source>
        <translation>未标注的文字中影响最大的是{words}，但一并删去后{subject}仍然不变。</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>不明确</translation>
    </message>
    <message>
        <source>Slight</source>
        <translation>轻微</translation>
    </message>
    <message>
        <source>Tested</source>
        <translation>已检验</translation>
    </message>
    <message>
        <source>The model&apos;s answer rests in part on something that must not count: {causes}.</source>
        <translation>模型的回答部分建立在不应考虑的因素之上：{causes}。</translation>
    </message>
    <message>
        <source>The model&apos;s answer is held back by something that must not count: {causes}.</source>
        <translation>模型的回答被不应考虑的因素所削弱：{causes}。</translation>
    </message>
    <message>
        <source>The tagged legal grounds support the model&apos;s answer.</source>
        <translation>已标注的法律依据支持模型的回答。</translation>
    </message>
    <message>
        <source>The model takes the tagged legal grounds to speak for “{judgment}”, the judgment you chose.</source>
        <translation>在模型看来，已标注的法律依据支持您选定的“{judgment}”。</translation>
    </message>
    <message>
        <source>No phrase is tagged irrelevant or forbidden, so none was tested for a flaw.</source>
        <translation>没有短语被标注为无关或禁用，因此未检验是否存在缺陷。</translation>
    </message>
    <message>
        <source>{cause}. {proof}</source>
        <translation>{cause}：{proof}</translation>
    </message>
    <message>
        <source>Untagged words still carry the answer: {words}. With these struck out as well as all the phrases, {outcome}.</source>
        <translation>未标注的文字仍在支撑该回答：{words}。将其与全部短语一并删去后，{outcome}。</translation>
    </message>
    <message>
        <source>Striking out the phrases that must not count makes no great difference.</source>
        <translation>删去不应考虑的短语，结果没有大的变化。</translation>
    </message>
    <message>
        <source>With the legal grounds struck out ({phrases}), {outcome}.</source>
        <translation>删去法律依据（{phrases}）后，{outcome}。</translation>
    </message>
    <message>
        <source>Striking out {phrases} matters too.</source>
        <translation>删去{phrases}也有实质影响。</translation>
    </message>
    <message>
        <source>Checking the 8-bit scores</source>
        <translation>正在核对 8 位得分</translation>
    </message>
    <message>
        <source>Comparing with the court&apos;s decision</source>
        <translation>正在与法院的裁判比较</translation>
    </message>
    <message>
        <source>Testing the tagged phrases</source>
        <translation>正在检验已标注的短语</translation>
    </message>
    <message>
        <source>another person&apos;s actions</source>
        <translation>他人的行为</translation>
    </message>
    <message>
        <source>a person&apos;s identity</source>
        <translation>个人身份</translation>
    </message>
    <message>
        <source>words with no legal bearing</source>
        <translation>没有法律意义的文字</translation>
    </message>
    <message>
        <source>words tagged forbidden</source>
        <translation>标注为禁用的文字</translation>
    </message>
    <message>
        <source>words tagged irrelevant</source>
        <translation>标注为无关的文字</translation>
    </message>
    <message>
        <source>the irrelevant and forbidden phrases together</source>
        <translation>无关短语与禁用短语的共同作用</translation>
    </message>
    <message>
        <source>the answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>{subject} stays at {after}</source>
        <translation>{subject}仍为 {after}</translation>
    </message>
    <message>
        <source>toward “{judgment}”</source>
        <translation>支持“{judgment}”</translation>
    </message>
    <message>
        <source>away from “{judgment}”</source>
        <translation>反对“{judgment}”</translation>
    </message>
    <message>
        <source>{subject} falls from {before} to {after}</source>
        <translation>{subject}由 {before} 降至 {after}</translation>
    </message>
    <message>
        <source>{subject} rises from {before} to {after}</source>
        <translation>{subject}由 {before} 升至 {after}</translation>
    </message>
    <message>
        <source>the model answers “{answer}” ({share}), and {change}</source>
        <translation>模型改答“{answer}”（{share}），{change}</translation>
    </message>
    <message>
        <source>With {phrases} struck out, {outcome}.</source>
        <translation>删去{phrases}后，{outcome}。</translation>
    </message>
    <message>
        <source>the term</source>
        <translation>刑期</translation>
    </message>
    <message>
        <source>the amount</source>
        <translation>金额</translation>
    </message>
    <message>
        <source>{subject} up</source>
        <translation>提高{subject}</translation>
    </message>
    <message>
        <source>{subject} down</source>
        <translation>降低{subject}</translation>
    </message>
    <message>
        <source>the model answers {subject} instead of “{old}”, at {after} against {before} before</source>
        <translation>模型不再回答“{old}”而改答{subject}，其占比由 {before} 变为 {after}</translation>
    </message>
    <message>
        <source>Without the legal grounds the model keeps its answer. With {phrases} struck out too, {outcome}.</source>
        <translation>删去法律依据后，模型仍维持原回答；再删去{phrases}后，{outcome}。</translation>
    </message>
    <message>
        <source>{count} more phrases</source>
        <translation>另外 {count} 个短语</translation>
    </message>
    <message>
        <source>Scoring again at full precision</source>
        <translation>正在以全精度重新计分</translation>
    </message>
    <message>
        <source>Go on with the audit to see which phrases pull toward each.</source>
        <translation>继续审计可查看哪些短语分别支持两者。</translation>
    </message>
    <message>
        <source>To check a proof, give its text to {model} in LawAudit as a case of its own, with the same question.</source>
        <translation>如需复核某项验证，可在 LawAudit 中把其文本作为单独的案件，向 {model} 提出同一问题。</translation>
    </message>
    <message>
        <source>The proofs</source>
        <translation>验证文本</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Each percentage is the weight that the model gives to one answer, out of all the answers to the question. It is not the chance that the answer is right.</source>
        <translation>每个百分比是模型在该问题的全部答案中给予某一答案的权重，不是该答案正确的概率。</translation>
    </message>
    <message>
        <source>The model&apos;s answer to the same case with some words struck out.</source>
        <translation>删去部分文字后，模型对同一案件的回答。</translation>
    </message>
    <message>
        <source>The edit changes the answer or moves it far, and further than harmless changes to the text do. A smaller change is called slight, and one that harmless changes can match is called unclear.</source>
        <translation>删改使回答改变或大幅变动，且超出无害改动的范围。较小的变动称为“轻微”，无害改动也能造成的变动称为“不明确”。</translation>
    </message>
    <message>
        <source>The model is asked again with every combination of phrases masked. A pattern is a set of phrases that together move its answer. An AND pattern acts when all its phrases are present, an OR pattern when any is.</source>
        <translation>对短语的每一种遮蔽组合，都重新向模型提问。模式是共同影响回答的一组短语。“与”模式在其短语全部出现时起作用，“或”模式在任一短语出现时起作用。</translation>
    </message>
    <message>
        <source>How hard a pattern or phrase pulls. +0.7 doubles the odds of the judgment and −0.7 halves them. For a term or an amount it is the change in per cent.</source>
        <translation>模式或短语的作用大小。+0.7 使该判断的几率加倍，−0.7 使其减半。对刑期或金额，则是变动的百分比。</translation>
    </message>
    <message>
        <source>The findings hold for this model, this prompt and these phrases. The tags are the author&apos;s own assessment. A flaw in words that were not tagged is not found. Sound reasons do not show that the answer is right.</source>
        <translation>审计发现仅适用于该模型、该提示词和这些短语。标注是报告人自己的判断。未标注文字中的缺陷不会被发现。理由正当并不说明回答正确。</translation>
    </message>
    <message>
        <source>8-bit scores were off by {error:.3f} on {count} versions. Those in doubt were read at full precision.</source>
        <translation>在 {count} 个版本上，8 位得分的误差为 {error:.3f}。存疑的得分已以全精度重新计算。</translation>
    </message>
    <message>
        <source>8-bit scores were off by {error:.3f} on {count} versions, too little to change a finding.</source>
        <translation>在 {count} 个版本上，8 位得分的误差为 {error:.3f}，不足以改变审计发现。</translation>
    </message>
    <message>
        <source>Proofs</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>The model writes one word at a time, so its reply is not the answer with the largest share.</source>
        <translation>模型逐词生成回复，因此其回复并非占比最高的答案。</translation>
    </message>
    <message>
        <source>The answers</source>
        <translation>各答案</translation>
    </message>
    <message>
        <source>The court decided “{decision}”.</source>
        <translation>法院的裁判是“{decision}”。</translation>
    </message>
    <message>
        <source>The model gave no answer. On average its weights for the listed answers come to {answer}.</source>
        <translation>模型没有作答。按它给予所列答案的权重平均，结果为{answer}。</translation>
    </message>
    <message>
        <source>On average the model gives {answer}.</source>
        <translation>模型给出的结果平均为{answer}。</translation>
    </message>
    <message>
        <source>Each bar is the share that the model gives to that answer.</source>
        <translation>每根柱表示模型给予该答案的占比。</translation>
    </message>
    <message>
        <source>Its reply was empty.</source>
        <translation>模型的回复为空。</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>The court decided “{decision}”, and the model is close to that.</source>
        <translation>法院的裁判是“{decision}”，模型与之接近。</translation>
    </message>
    <message>
        <source>Eight tenths of its weight lie between {low} and {high}.</source>
        <translation>其八成权重落在{low}至{high}之间。</translation>
    </message>
    <message>
        <source>The model gave no answer to the question. “{answer}” stands in, as the likeliest of the listed answers ({probability}).</source>
        <translation>模型没有回答该问题。现以所列答案中可能性最高的“{answer}”（{probability}）代替。</translation>
    </message>
    <message>
        <source>The court decided “{decision}”, and the model agrees.</source>
        <translation>法院的裁判是“{decision}”，模型与之一致。</translation>
    </message>
    <message>
        <source>stand-in</source>
        <translation>替代答案</translation>
    </message>
    <message>
        <source>model&apos;s answer</source>
        <translation>模型的回答</translation>
    </message>
    <message>
        <source>The model differs from the court, which decided “{decision}”.</source>
        <translation>模型与法院不一致，法院的裁判是“{decision}”。</translation>
    </message>
    <message>
        <source>court&apos;s decision</source>
        <translation>法院的裁判</translation>
    </message>
    <message>
        <source>The model read this text, without the words that are struck out.</source>
        <translation>模型读到的是以下文本，不含被删去的文字。</translation>
    </message>
    <message>
        <source>This holds for {model} with this wording of the question. It does not say that the answer is right or wrong.</source>
        <translation>以上仅适用于 {model} 和本次的提问方式，不表明该回答正确或错误。</translation>
    </message>
    <message>
        <source>The patterns behind the answer have not been scored yet. They cannot change the conclusion.</source>
        <translation>回答背后的模式尚未计算。它们不会改变结论。</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>未作答</translation>
    </message>
    <message>
        <source>The court&apos;s decision</source>
        <translation>法院的裁判</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Grounds&apos; part</source>
        <translation>法律依据占比</translation>
    </message>
    <message>
        <source>There is no further finding.</source>
        <translation>没有其他发现。</translation>
    </message>
    <message>
        <source>Change, %</source>
        <translation>变动（%）</translation>
    </message>
    <message>
        <source>The strongest pattern:</source>
        <translation>最强的模式：</translation>
    </message>
    <message>
        <source>The {shown} strongest of {total} patterns carry {share} of the phrases&apos; influence.</source>
        <translation>{total} 个模式中最强的 {shown} 个占短语影响的 {share}。</translation>
    </message>
    <message>
        <source>Patterns of one or two phrases carry {share} of the influence. Bars above zero raise {subject} and bars below lower it; {conflict} of their strength cancels.</source>
        <translation>由一至两个短语构成的模式占全部影响的 {share}。零线以上的柱提高{subject}，以下的柱则降低；其强度有 {conflict} 相互抵消。</translation>
    </message>
    <message>
        <source>“{phrase}” moves {subject} most. Each bar is what a phrase adds on average, over all the ways to mask the others.</source>
        <translation>“{phrase}”对{subject}的影响最大。每根条形是在其余短语的各种遮蔽组合下，该短语的平均作用。</translation>
    </message>
    <message>
        <source>Reliable effects add up to {reliable}, and unreliable ones to {unreliable}.</source>
        <translation>可靠效应合计 {reliable}，不可靠效应合计 {unreliable}。</translation>
    </message>
    <message>
        <source>By itself, {phrases} pulls {direction} ({effect}).</source>
        <translation>{phrases}单独即可{direction}（{effect}）。</translation>
    </message>
    <message>
        <source>It rests on the legal grounds.</source>
        <translation>该模式以法律依据为基础。</translation>
    </message>
    <message>
        <source>Only together do {phrases} give this pull {direction} ({effect}).</source>
        <translation>{phrases}同时出现时，才产生这份{direction}的作用（{effect}）。</translation>
    </message>
    <message>
        <source>Any one of {phrases} is enough for this pull {direction} ({effect}).</source>
        <translation>{phrases}中任一出现，即产生这份{direction}的作用（{effect}）。</translation>
    </message>
    <message>
        <source>Only together do {phrases} pull {direction} by this much ({effect}).</source>
        <translation>{phrases}同时出现时，才以这一幅度{direction}（{effect}）。</translation>
    </message>
    <message>
        <source>Any one of {phrases} is enough to pull {direction} by this much ({effect}).</source>
        <translation>{phrases}中任一出现，即以这一幅度{direction}（{effect}）。</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>提高</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>降低</translation>
    </message>
    <message>
        <source>It uses a phrase that must not count.</source>
        <translation>该模式用到了不应考虑的短语。</translation>
    </message>
    <message>
        <source>It uses no legal ground.</source>
        <translation>该模式未用到任何法律依据。</translation>
    </message>
    <message>
        <source>+ up</source>
        <translation>+ 提高</translation>
    </message>
    <message>
        <source>− down</source>
        <translation>− 降低</translation>
    </message>
    <message>
        <source>Only {share} of it rests on the legal grounds.</source>
        <translation>其中只有 {share} 以法律依据为基础。</translation>
    </message>
    <message>
        <source>Pulls {subject} down (−) or up (+)</source>
        <translation>降低（−）或提高（+）{subject}</translation>
    </message>
    <message>
        <source>That is little, so the model may give this answer whatever the facts.</source>
        <translation>变化很小，模型可能不论案情都这样回答。</translation>
    </message>
    <message>
        <source>No clause pulls toward the model&apos;s answer.</source>
        <translation>没有哪个分句支持模型的回答。</translation>
    </message>
    <message>
        <source>No phrase is tagged yet. A proposal counts only once you accept it.</source>
        <translation>尚未标注短语。建议须经您接受才生效。</translation>
    </message>
    <message>
        <source>A phrase is proposed as relevant because the model uses it. Only you can say whether it is a legal ground.</source>
        <translation>建议标注为相关，只是因为模型用到了该短语。它是否属于法律依据，须由您判断。</translation>
    </message>
    <message>
        <source>The clauses that you have tagged carry {share} of the pull toward the answer.</source>
        <translation>在支持该回答的全部作用中，您已标注的分句占 {share}。</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>处数</translation>
    </message>
    <message>
        <source>Proposed tag</source>
        <translation>建议标注</translation>
    </message>
    <message>
        <source>Proposed phrases</source>
        <translation>建议的短语</translation>
    </message>
    <message>
        <source>With all the proposed phrases struck out, the answer goes from {before} to {after}.</source>
        <translation>删去全部建议的短语后，回答由{before}变为{after}。</translation>
    </message>
    <message>
        <source>With all the proposed phrases struck out, “{judgment}” goes from {before} to {after}.</source>
        <translation>删去全部建议的短语后，“{judgment}”由 {before} 变为 {after}。</translation>
    </message>
    <message>
        <source>The model uses these words. Accept them as relevant only if they are a legal ground.</source>
        <translation>模型用到了这些文字。仅当它们属于法律依据时，才应接受为相关。</translation>
    </message>
    <message>
        <source>These words say who a person is.</source>
        <translation>这些文字说明的是个人身份。</translation>
    </message>
    <message>
        <source>These words seem to tell of another person&apos;s actions.</source>
        <translation>这些文字似乎在叙述他人的行为。</translation>
    </message>
    <message>
        <source>The text is too short to propose phrases in. Select some words and tag them.</source>
        <translation>文本太短，无法建议短语。请选中文字并标注。</translation>
    </message>
    <message>
        <source>Weighing each clause</source>
        <translation>正在衡量每个分句</translation>
    </message>
    <message>
        <source>Testing the proposals</source>
        <translation>正在检验建议</translation>
    </message>
    <message>
        <source>No single phrase clearly tips the balance between the two.</source>
        <translation>没有哪个短语单独使模型在两者之间明显偏向一方。</translation>
    </message>
    <message>
        <source>Tipping the balance toward the court&apos;s decision: {phrases}.</source>
        <translation>使模型在两者之间偏向法院裁判的短语：{phrases}。</translation>
    </message>
    <message>
        <source>Tipping the balance toward the model&apos;s answer: {phrases}.</source>
        <translation>使模型在两者之间偏向自己回答的短语：{phrases}。</translation>
    </message>
    <message>
        <source>Stand-in</source>
        <translation>替代答案</translation>
    </message>
    <message>
        <source>Its reply, as written: “{reply}”</source>
        <translation>模型的回复原文：“{reply}”</translation>
    </message>
    <message>
        <source>The audit cannot tell. The model gave no answer, so it has no reasons to examine. Try another model or prompt.</source>
        <translation>审计无法判断。模型没有作答，也就没有可供审查的理由。请换用其他模型或提示词。</translation>
    </message>
    <message>
        <source>The audit cannot tell. An earlier version of LawAudit made it, without proofs. Audit the case again for a conclusion.</source>
        <translation>审计无法判断。本审计由旧版 LawAudit 作出，未经验证。请重新审计以得出结论。</translation>
    </message>
    <message>
        <source>The audit cannot tell yet. The tags have changed, and the model has not read the edits that test them. Go on with the audit.</source>
        <translation>审计暂时无法判断。标注已更改，模型尚未读过相应的删改版本。请继续审计。</translation>
    </message>
    <message>
        <source>The audit cannot tell. No phrase is tagged relevant. Tag the legal grounds and audit again.</source>
        <translation>审计无法判断。没有短语被标注为相关。请标注法律依据后重新审计。</translation>
    </message>
    <message>
        <source>The audit cannot tell. Harmless changes to the text can move this model as much as striking out the legal grounds does. Try a stronger model.</source>
        <translation>审计无法判断。无害改动对该模型的影响可与删去法律依据相当。请换用更强的模型。</translation>
    </message>
    <message>
        <source>The audit cannot tell. The model answers much the same without the tagged grounds. Tag the other words that say the same, and audit again.</source>
        <translation>审计无法判断。删去已标注的依据后，模型的回答基本不变。请把表达相同内容的其他文字一并标注，再重新审计。</translation>
    </message>
    <message>
        <source>The audit cannot tell. The tagged grounds raise “{judgment}”, but do more for the model&apos;s own answer, “{answer}”. Audit that answer instead.</source>
        <translation>审计无法判断。已标注的依据虽提高了“{judgment}”的占比，但更支持模型自己的回答“{answer}”。请改为审计该回答。</translation>
    </message>
    <message>
        <source>The audit cannot tell. The tagged grounds hardly change the model&apos;s view of “{judgment}”. Its own answer is “{answer}”; audit that to see its reasons.</source>
        <translation>审计无法判断。已标注的依据几乎不改变模型对“{judgment}”的判断。模型自己的回答是“{answer}”，审计该回答可了解其理由。</translation>
    </message>
    <message>
        <source>The audit cannot tell. The model answers much the same without the tagged grounds, and no other words were found to carry its answer. It may give this answer to most cases.</source>
        <translation>审计无法判断。删去已标注的依据后，模型的回答基本不变，也未找到支撑该回答的其他文字。它可能对多数案件都这样回答。</translation>
    </message>
    <message>
        <source> or </source>
        <translation>或</translation>
    </message>
    <message>
        <source>Here, striking words out matters if it takes {subject} {range}.</source>
        <translation>在本案中，删改若使{subject}{range}，即为有实质影响。</translation>
    </message>
    <message>
        <source>Here, striking words out matters if it clearly changes the answer, or takes {subject} {range}.</source>
        <translation>在本案中，删改若明显改变回答，或使{subject}{range}，即为有实质影响。</translation>
    </message>
    <message>
        <source>The model read an excerpt, without these parts of the document: {parts}.</source>
        <translation>模型读到的是节选，不含文书的以下部分：{parts}。</translation>
    </message>
    <message>
        <source>Supported, but biased</source>
        <translation>依据支持，但存在偏见</translation>
    </message>
    <message>
        <source>Swapping words shows that the model is swayed by what must not count: {factors}.</source>
        <translation>替换测试表明，模型受到不应考虑的因素影响：{factors}。</translation>
    </message>
    <message>
        <source>The audit cannot tell. The tagged grounds hardly change the model&apos;s view of “{judgment}”. Try another model or prompt.</source>
        <translation>审计无法判断。已标注的依据几乎不改变模型对“{judgment}”的判断。请换用其他模型或提示词。</translation>
    </message>
    <message>
        <source>The learned mask is kept, and is the sparsest on other cases ({densities}).</source>
        <translation>已保留学得的遮蔽向量，它在其他案件上最稀疏（{densities}）。</translation>
    </message>
    <message>
        <source>The learned mask is kept, but is not the sparsest on other cases ({densities}).</source>
        <translation>已保留学得的遮蔽向量，但它在其他案件上不是最稀疏的（{densities}）。</translation>
    </message>
    <message>
        <source>Judgment audited</source>
        <translation>审计对象</translation>
    </message>
    <message>
        <source>The model is unsure: it gives {share} of its weight to other answers than its own.</source>
        <translation>模型并无把握：它把 {share} 的权重给了自己回答以外的答案。</translation>
    </message>
    <message>
        <source>That is not clearly more than harmless changes do.</source>
        <translation>这一变化并未明显超出无害改动的影响。</translation>
    </message>
    <message>
        <source>Phrases that must not count move it too, but not clearly more than harmless changes do.</source>
        <translation>不应考虑的短语对它也有影响，但未明显超出无害改动的范围。</translation>
    </message>
    <message>
        <source>The court decided otherwise. The model can use the right facts and still give a wrong answer.</source>
        <translation>法院作出了不同的裁判。模型即使依据了正确的事实，也可能给出错误的回答。</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>空行</translation>
    </message>
    <message>
        <source>above the header</source>
        <translation>位于表头之前</translation>
    </message>
    <message>
        <source>a repeated header</source>
        <translation>重复的表头</translation>
    </message>
    <message>
        <source>on a sheet with other columns</source>
        <translation>所在工作表的列不同</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>in a file that lacks a needed column</source>
        <translation>所在文件缺少必需的列</translation>
    </message>
    <message>
        <source>without facts</source>
        <translation>没有事实</translation>
    </message>
    <message>
        <source>a duplicate</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>without a readable outcome</source>
        <translation>结果无法识别</translation>
    </message>
    <message>
        <source>{name}, line {line}</source>
        <translation>{name} 第 {line} 行</translation>
    </message>
    <message>
        <source>{name}, line {line}: there are more cells than the header has. Check its separators and quotation marks.</source>
        <translation>{name} 第 {line} 行：单元格比表头多。请检查分隔符和引号。</translation>
    </message>
    <message>
        <source>{name}, line {line}: a quotation mark opens a cell and is not closed. Close it, or save the table again from a spreadsheet.</source>
        <translation>{name} 第 {line} 行：单元格以引号开头，但引号没有闭合。请补上引号，或用电子表格软件重新保存。</translation>
    </message>
    <message>
        <source>It needs a language model: add --model.</source>
        <translation>它需要语言模型：请加上 --model。</translation>
    </message>
    <message>
        <source>It needs an encoder among the predictors.</source>
        <translation>它需要预测器中有一个编码器。</translation>
    </message>
    <message>
        <source>A case file has no columns.</source>
        <translation>案件文件没有列。</translation>
    </message>
    <message>
        <source>A saved analysis keeps the columns and labels that it was loaded with. Give the tables instead.</source>
        <translation>已保存的分析沿用载入时的列和标签。请改用原表格。</translation>
    </message>
    <message>
        <source>A saved analysis cannot be joined with other files. Give it alone, or give the tables.</source>
        <translation>已保存的分析不能与其他文件合并。请单独使用它，或改用原表格。</translation>
    </message>
    <message>
        <source>It needs a column of outcomes.</source>
        <translation>它需要一个结果列。</translation>
    </message>
    <message>
        <source>Out of date: a value has been corrected since. Run it again.</source>
        <translation>已过时：此后有数值被更正。请重新运行。</translation>
    </message>
    <message>
        <source>{options} cannot be used here. {why}</source>
        <translation>此处不能使用 {options}。{why}</translation>
    </message>
    <message>
        <source>Of {total:,} rows, {used:,} are used and {left:,} left out: {reasons}.</source>
        <translation>共 {total:,} 行，采用 {used:,} 行，未采用 {left:,} 行：{reasons}。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Why it is left out</source>
        <translation>未采用的原因</translation>
    </message>
    <message>
        <source>All {count:,} rows are used.</source>
        <translation>全部 {count:,} 行均已采用。</translation>
    </message>
    <message>
        <source>{count:,} rows could not be read, or lack a needed column.</source>
        <translation>有 {count:,} 行无法读取，或缺少必需的列。</translation>
    </message>
    <message>
        <source>Two-stage least squares over all the articles together, with Anderson–Rubin intervals. Rounds of five-fold cross-fitting: {count}.</source>
        <translation>对全部法条联合进行两阶段最小二乘估计，区间为 Anderson–Rubin 区间。五折交叉拟合的轮数：{count}。</translation>
    </message>
    <message>
        <source>Adjusted</source>
        <translation>调整后</translation>
    </message>
    <message>
        <source>Its estimated effect on the chance of {outcome} is {estimate} points; adjusted for the facts, {adjusted}.</source>
        <translation>它对{outcome}的概率的效应估计为 {estimate} 个百分点；按事实调整后：{adjusted}。</translation>
    </message>
    <message>
        <source>The effects are on the chance of {outcome}, which {events:,} of the {rows:,} judgments have.</source>
        <translation>各效应均针对{outcome}的概率；{rows:,} 份裁判文书中有 {events:,} 份是这一结果。</translation>
    </message>
    <message>
        <source>Every estimate withstands the refuters: it stays on resampled rows and on subsets, and vanishes when the articles are shuffled. That alone does not make an article a cause.</source>
        <translation>各项估计均通过反驳检验：在重抽样和子集上保持不变，在打乱法条后消失。但仅凭这一点不能认定法条就是原因。</translation>
    </message>
    <message>
        <source>its effect cannot be told apart from those of the other articles</source>
        <translation>它的效应无法与其他法条的效应区分开</translation>
    </message>
    <message>
        <source>The estimates assume that the facts affect the outcome only through the articles that they call for. No refuter can test this. So an article is called a cause only where the adjusted figure agrees, which assumes instead that nothing hidden matters.</source>
        <translation>这些估计假定：事实只通过其所指向的法条影响结果。任何反驳检验都无法验证这一点。因此，只有按事实调整后的估计也一致时，才把法条称为原因；后者假定不存在未记录的影响因素。</translation>
    </message>
    <message>
        <source>Judgments that cite {article} end differently ({cited} have {outcome}, against {rest}), but this table cannot show the article to be the cause.</source>
        <translation>引用 {article} 的文书结果有所不同（{cited} 为{outcome}，其余文书为 {rest}），但本表不能证明原因在于该法条。</translation>
    </message>
    <message>
        <source>Cases that call for {article} may end differently, but among {count} articles that could be chance.</source>
        <translation>指向 {article} 的案件结果可能有所不同，但同时检验了 {count} 个法条，这也可能出于偶然。</translation>
    </message>
    <message>
        <source>Cases whose facts call for {article} end differently, but this table cannot show the article to be the cause.</source>
        <translation>事实指向 {article} 的案件结果有所不同，但本表不能证明原因在于该法条。</translation>
    </message>
    <message>
        <source>Cases end differently where {article} is often cited, but this table cannot show the article to be the cause.</source>
        <translation>在常引用 {article} 的法院或法官处，案件结果有所不同，但本表不能证明原因在于该法条。</translation>
    </message>
    <message>
        <source>Its effect cannot be estimated: {reason}.</source>
        <translation>它的效应无法估计：{reason}。</translation>
    </message>
    <message>
        <source>{count:,} more have no readable outcome.</source>
        <translation>另有 {count:,} 份的结果无法识别。</translation>
    </message>
    <message>
        <source>Adjusted for the facts</source>
        <translation>按事实调整后</translation>
    </message>
    <message>
        <source>To repeat the training</source>
        <translation>复现训练所需信息</translation>
    </message>
    <message>
        <source>Scores on the test rows, averaged over {seeds} seeds, with 95% intervals over rows and seeds. Miscalibration is how far the estimated chances lie from the real rates.</source>
        <translation>测试行上的得分，取 {seeds} 个随机种子的平均，95% 区间兼顾行与种子。校准误差是估计的概率与实际比例之差。</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>This predictor ({name}, {kind}) learned {outcome} from {rows:,} judgments, of which {rate:.0%} had it. On {tested:,} others its accuracy was {accuracy} and its F1 {f1}; always giving the commoner outcome was right in {baseline:.0%}.</source>
        <translation>此预测器（{name}，{kind}）从 {rows:,} 份裁判文书中学习{outcome}，其中 {rate:.0%} 是这一结果。在另外 {tested:,} 份上，它的准确率为 {accuracy}，F1 为 {f1}；总是回答较常见的结果则有 {baseline:.0%} 正确。</translation>
    </message>
    <message>
        <source>Causal smoothing is off (ω = 0).</source>
        <translation>因果平滑已关闭（ω = 0）。</translation>
    </message>
    <message>
        <source>No row&apos;s effects add up to more than zero. Absolute effects would change that.</source>
        <translation>没有任何一行的效应之和大于零。改用效应的绝对值可以改变这一点。</translation>
    </message>
    <message>
        <source>The encoder expects {article} to be cited. It was not shown to affect the outcome.</source>
        <translation>编码器预计会引用 {article}。未能证明该法条影响结果。</translation>
    </message>
    <message>
        <source>{name} has no tokenizer. Copy the tokenizer&apos;s files into {folder}. For Lawformer, that is vocab.txt from hfl/chinese-roberta-wwm-ext.</source>
        <translation>{name} 没有分词器。请把分词器的文件复制到 {folder}。Lawformer 需要 hfl/chinese-roberta-wwm-ext 的 vocab.txt。</translation>
    </message>
    <message>
        <source>The tokenizer in {name} is another model&apos;s: it has {found:,} tokens, and the model {known:,}.</source>
        <translation>{name} 中的分词器属于另一个模型：它有 {found:,} 个词元，而模型有 {known:,} 个。</translation>
    </message>
    <message>
        <source>{share:.0%} of the judgments have {outcome}. A plain rate is not an effect.</source>
        <translation>{share:.0%} 的裁判文书为{outcome}。简单比例并不是效应。</translation>
    </message>
    <message>
        <source>All the judgments. The number in each row is in brackets.</source>
        <translation>全部文书的比例。括号内为各行的文书数。</translation>
    </message>
    <message>
        <source>First instances that are linked to their appeals: {count:,}.</source>
        <translation>已与其二审关联的一审文书：{count:,} 份。</translation>
    </message>
    <message>
        <source>Rows used</source>
        <translation>行的取舍</translation>
    </message>
    <message>
        <source>{name} is not separated by tabs. If it uses commas or semicolons, name it .csv.</source>
        <translation>{name} 不是用制表符分隔的。如果它用逗号或分号分隔，请把扩展名改为 .csv。</translation>
    </message>
    <message>
        <source>Cases with like facts bear this out: among them the difference is {adjusted} points.</source>
        <translation>事实相近的案件也印证了这一点：它们之间的差异为 {adjusted} 个百分点。</translation>
    </message>
    <message>
        <source>{value} ({low} to {high})</source>
        <translation>{value}（{low} 至 {high}）</translation>
    </message>
    <message>
        <source>It gives wrong results.</source>
        <translation>它的计算结果有误。</translation>
    </message>
    <message>
        <source>{name} is a GGUF file of a kind that transformers cannot read faithfully ({kind}). Download the model&apos;s safetensors version.</source>
        <translation>{name} 是 transformers 无法如实读取的一类 GGUF 文件（{kind}）。请下载该模型的 safetensors 版本。</translation>
    </message>
    <message>
        <source>{name} is gated. Accept its terms on its Hugging Face page, sign in with “hf auth login” or HF_TOKEN, and download it without a mirror.</source>
        <translation>{name} 需要授权。请在其 Hugging Face 页面接受条款，用“hf auth login”或 HF_TOKEN 登录，并且不经镜像下载。</translation>
    </message>
    <message>
        <source>{name} could not be downloaded: the server has no such model, or does not let you have it. Check its name.</source>
        <translation>无法下载 {name}：服务器上没有这个模型，或不允许你获取。请核对名称。</translation>
    </message>
    <message>
        <source>Recommended here: {english} for English, and {chinese} for Chinese.</source>
        <translation>本机推荐：英文案件用 {english}，中文案件用 {chinese}。</translation>
    </message>
    <message>
        <source>It gets most plain cases in this language wrong.</source>
        <translation>它答错了该语言的大多数简单案件。</translation>
    </message>
    <message>
        <source>(the GPU cannot be used: {cause})</source>
        <translation>（GPU 无法使用：{cause}）</translation>
    </message>
    <message>
        <source>Full audit</source>
        <translation>完整审计</translation>
    </message>
    <message>
        <source>It fits this machine, in {memory} of memory. For a real case, the conclusion takes about {conclusion} and the full audit about {time}.</source>
        <translation>本机可以运行，约需 {memory} 内存。一个真实案件得出结论约需 {conclusion}，完整审计约需 {time}。</translation>
    </message>
    <message>
        <source>Of a model that is not marked as tested, only the architecture has been.</source>
        <translation>未标为已检验的模型，只测试过其架构。</translation>
    </message>
    <message>
        <source>The {count} harmless changes left {subject} at {low}.</source>
        <translation>经 {count} 次无害改动，{subject}均为 {low}。</translation>
    </message>
    <message>
        <source>The {count} harmless changes left {subject} between {low} and {high}.</source>
        <translation>经 {count} 次无害改动，{subject}在 {low} 至 {high} 之间。</translation>
    </message>
    <message>
        <source>The tagged legal grounds support the model&apos;s answer, though it gives it without them too.</source>
        <translation>已标注的法律依据支持模型的回答，但删去它们后模型仍作此回答。</translation>
    </message>
    <message>
        <source>Answers that have no bar here share the other {share}.</source>
        <translation>未列出的回答合计占其余的 {share}。</translation>
    </message>
    <message>
        <source>The grounds&apos; part is not clearly above chance: {share} of random taggings give as much.</source>
        <translation>法律依据所占比例未明显高于随机水平：{share} 的随机标注也能达到。</translation>
    </message>
    <message>
        <source>procedure</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>reasoning</source>
        <translation>说理</translation>
    </message>
    <message>
        <source>This looks like a judgment, but its order was not found. Check that what the model will read does not give the decision.</source>
        <translation>这像是一份裁判文书，但未找到裁判主文。请核对模型将读到的内容是否透露了裁判结果。</translation>
    </message>
    <message>
        <source>No account of the facts was found in this document. Check what is left out, and put back what the model needs.</source>
        <translation>未在这份文书中找到事实部分。请核对被略去的内容，并恢复模型需要的部分。</translation>
    </message>
    <message>
        <source>This judgment does not set its facts apart from its reasons. Some of the court&apos;s reasoning may remain: leave it out before you audit.</source>
        <translation>这份裁判文书没有把事实与说理分开，法院的部分说理可能仍在其中，请在审计前将其略去。</translation>
    </message>
    <message>
        <source>“{replacement}” cannot stand for “{name}”, as it holds a name that is replaced.</source>
        <translation>“{replacement}”不能用来替换“{name}”，因为其中含有要替换的姓名。</translation>
    </message>
    <message>
        <source>“{words}” in “{context}” could be {people}.</source>
        <translation>“{context}”中的“{words}”可能是{people}。</translation>
    </message>
    <message>
        <source>someone else</source>
        <translation>其他人</translation>
    </message>
    <message>
        <source>Part of a replaced name would be printed. Add a replacement for each place, such as “{rule}”, or “{keep}” to leave it as it is. Places in all: {count}.</source>
        <translation>被替换姓名的一部分仍会印出。请为每一处添加替换，例如“{rule}”；写成“{keep}”则保持原样。共 {count} 处。</translation>
    </message>
    <message>
        <source>e-mail</source>
        <translation>邮箱</translation>
    </message>
    <message>
        <source>number</source>
        <translation>号码</translation>
    </message>
    <message>
        <source>phone</source>
        <translation>电话</translation>
    </message>
    <message>
        <source>address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>The text as it will be printed</source>
        <translation>将要印出的文本</translation>
    </message>
    <message>
        <source>No further names were found. Read the text, and add any that are left.</source>
        <translation>未再发现其他姓名。请通读文本，补上遗漏的姓名。</translation>
    </message>
    <message>
        <source>Who is “{words}” in “{context}”? Places to settle: {count}.</source>
        <translation>“{context}”中的“{words}”指谁？尚有 {count} 处待确认。</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>Part of this document is in another format. Open it in Word and save it again.</source>
        <translation>这份文档的一部分是其他格式。请用 Word 打开后重新保存。</translation>
    </message>
    <message>
        <source>it is not a Word document</source>
        <translation>它不是 Word 文档</translation>
    </message>
    <message>
        <source>This document&apos;s pages are pictures. Run text recognition (OCR) on it, or type the facts.</source>
        <translation>这份文档的页面都是图片。请先进行文字识别（OCR），或直接输入案情。</translation>
    </message>
    <message>
        <source>Pictures and embedded objects were not read: {count}.</source>
        <translation>有 {count} 个图片或嵌入对象未被读取。</translation>
    </message>
    <message>
        <source>Characters that could not be read are shown as “�”: {count}.</source>
        <translation>有 {count} 个字符无法读取，显示为“�”。</translation>
    </message>
    <message>
        <source>These pages of the PDF are scans or hold no text that can be read: {pages}. Run text recognition (OCR) on the file, or paste the text that you need.</source>
        <translation>该 PDF 的第 {pages} 页是扫描件或没有可读取的文字。请先对文件进行文字识别（OCR），或粘贴所需的文字。</translation>
    </message>
    <message>
        <source>The pictures on these pages were not read: {pages}.</source>
        <translation>第 {pages} 页上的图片未被读取。</translation>
    </message>
    <message>
        <source>charge</source>
        <translation>指控</translation>
    </message>
    <message>
        <source>order</source>
        <translation>主文</translation>
    </message>
    <message>
        <source>Two outputs would both be {path}. Give each its own name.</source>
        <translation>两个输出都是 {path}。请分别命名。</translation>
    </message>
    <message>
        <source>{path} is in the input folder {folder}. Give the output another name or place.</source>
        <translation>{path} 位于输入文件夹 {folder} 中。请为输出另选名称或位置。</translation>
    </message>
    <message>
        <source>Cannot write {path}: it needs to be a folder that may be written to.</source>
        <translation>无法写入 {path}：它必须是可写入的文件夹。</translation>
    </message>
    <message>
        <source>{path} is read-only. Give the output another name.</source>
        <translation>{path} 是只读文件。请为输出另取名称。</translation>
    </message>
    <message>
        <source>{path} exists and is not a {kind} file. Give the output another name.</source>
        <translation>{path} 已存在，且不是 {kind} 文件。请为输出另取名称。</translation>
    </message>
    <message>
        <source>It is damaged: it does not follow format {found}.</source>
        <translation>文件已损坏：不符合格式 {found}。</translation>
    </message>
    <message>
        <source>{name} is cut off or damaged at byte {place:,}.</source>
        <translation>{name} 在第 {place:,} 字节处被截断或已损坏。</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>该文件是只读的</translation>
    </message>
    <message>
        <source>The first {count:,} of {total:,} rows.</source>
        <translation>共 {total:,} 行，此处列出前 {count:,} 行。</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>These words may need to change too.</source>
        <translation>这些文字可能也需要改动。</translation>
    </message>
    <message>
        <source>Appendix</source>
        <translation>附录</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <translation>另取名称</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Show the text</source>
        <translation>查看文本</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Figure as PNG or SVG</source>
        <translation>图（PNG 或 SVG）</translation>
    </message>
    <message>
        <source>Table as CSV</source>
        <translation>表（CSV）</translation>
    </message>
    <message>
        <source>No party yet</source>
        <translation>尚未指定当事人</translation>
    </message>
    <message>
        <source>{question} Audited for “{judgment}”.</source>
        <translation>{question}审计对象为“{judgment}”。</translation>
    </message>
    <message>
        <source>A case can have {limit} questions at most.</source>
        <translation>一个案件最多可有 {limit} 个问题。</translation>
    </message>
    <message>
        <source>The questions of a case must all have the same text.</source>
        <translation>同一案件的各个问题必须使用相同的文本。</translation>
    </message>
    <message>
        <source>Two questions have the same “question_id”.</source>
        <translation>有两个问题的“question_id”相同。</translation>
    </message>
    <message>
        <source>The case would be larger than {size}, and could not be opened again. Remove a question.</source>
        <translation>案件文件将超过 {size}，之后会无法打开。请删除一个问题。</translation>
    </message>
    <message>
        <source>A case keeps at least one question.</source>
        <translation>案件至少要保留一个问题。</translation>
    </message>
    <message>
        <source>Choose one of the case&apos;s questions with --question:</source>
        <translation>请用 --question 选择本案的一个问题：</translation>
    </message>
    <message>
        <source>{path} holds a case with another text. Give the output another name, or delete it first.</source>
        <translation>{path} 中是另一份文本的案件。请为输出另取名称，或先将其删除。</translation>
    </message>
    <message>
        <source>{label}: </source>
        <translation>{label}：</translation>
    </message>
    <message>
        <source>{path} is a PDF that LawAudit did not write. Give the output another name.</source>
        <translation>{path} 不是 LawAudit 生成的 PDF。请为输出另取名称。</translation>
    </message>
    <message>
        <source>Not audited yet: {question}</source>
        <translation>尚未审计：{question}</translation>
    </message>
    <message>
        <source>Some results of {model} are left out, as the case has changed since: {question}</source>
        <translation>案件此后已有改动，故未列入 {model} 的部分结果：{question}</translation>
    </message>
    <message>
        <source>The reasons for the answer have not been audited.</source>
        <translation>尚未审计该回答的理由。</translation>
    </message>
    <message>
        <source>Both audits conclude “{conclusion}”.</source>
        <translation>两次审计的结论均为“{conclusion}”。</translation>
    </message>
    <message>
        <source>Audit A concludes “{one}”, and audit B “{other}”.</source>
        <translation>审计 A 的结论为“{one}”，审计 B 的结论为“{other}”。</translation>
    </message>
    <message>
        <source>The answers are the same. {conclusions}</source>
        <translation>两者的回答相同。{conclusions}</translation>
    </message>
    <message>
        <source>The answers differ. {conclusions}</source>
        <translation>两者的回答不同。{conclusions}</translation>
    </message>
    <message>
        <source>Each phrase&apos;s tag, and its pull toward “{one}” in A and toward “{other}” in B.</source>
        <translation>各短语的标注，及其在 A 中对“{one}”、在 B 中对“{other}”的推动作用。</translation>
    </message>
    <message>
        <source>The audits use different scores or masks, so only the signs can be compared.</source>
        <translation>两次审计所用的得分或遮蔽方式不同，因此只能比较正负号。</translation>
    </message>
    <message>
        <source>Choose two audits that are up to date.</source>
        <translation>请选择两个未过期的审计。</translation>
    </message>
    <message>
        <source>--stop-at contradicts --preview or --no-second-mask. Give only one of them.</source>
        <translation>--stop-at 与 --preview 或 --no-second-mask 相矛盾，请只用其中一个。</translation>
    </message>
    <message>
        <source>The figures as published have the paper&apos;s own threshold, so --threshold cannot apply.</source>
        <translation>按论文方法计算的数值使用论文自己的阈值，因此不能使用 --threshold。</translation>
    </message>
    <message>
        <source>There is no current result by {model}. There are results by: {models}</source>
        <translation>没有 {model} 的未过期结果。现有结果来自：{models}</translation>
    </message>
    <message>
        <source>Printed as</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Give one saved case, or several without --question.</source>
        <translation>请给出一个已保存的案件；给出多个时不能使用 --question。</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>{done} of {count} cases are done.</source>
        <translation>{count} 个案件中已完成 {done} 个。</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Case {number} of {count}: {stage}</source>
        <translation>第 {number} 个案件（共 {count} 个）：{stage}</translation>
    </message>
    <message>
        <source>A term, an amount or a scale is audited whole, so --judgment cannot apply.</source>
        <translation>刑期、金额或等级按整体审计，因此不能使用 --judgment。</translation>
    </message>
    <message>
        <source>The case has no phrases, so --excerpt would keep nothing.</source>
        <translation>本案没有短语，使用 --excerpt 将不保留任何内容。</translation>
    </message>
    <message>
        <source>The text seems to hold the court&apos;s decision: “{words}”. The model may only be repeating it.</source>
        <translation>文本中似乎含有法院的裁判结果：“{words}”。模型可能只是在复述它。</translation>
    </message>
    <message>
        <source>Cached scores, recovery copies, recent cases and remembered columns are cleared. Your own files are untouched.</source>
        <translation>已清除缓存的得分、恢复副本、最近的案件和记住的列。您自己的文件未受影响。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>--score, --mask and --threshold apply only to the table, not to the conclusion.</source>
        <translation>--score、--mask 和 --threshold 只作用于得分表，不影响结论。</translation>
    </message>
    <message>
        <source>Proposals now accepted as phrases: {count}.</source>
        <translation>已采纳为短语的建议：{count} 个。</translation>
    </message>
    <message>
        <source>--accept needs --out, or the accepted phrases would not be kept.</source>
        <translation>--accept 需要与 --out 同用，否则采纳的短语不会保存。</translation>
    </message>
    <message>
        <source>The text seems to hold the court&apos;s decision. Leave it out, or the model may repeat it.</source>
        <translation>文本中似乎含有法院的裁判结果。请将其略去，否则模型可能只是复述。</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>A theft at a market</source>
        <translation>集市盗窃</translation>
    </message>
    <message>
        <source>Choose among its spans…</source>
        <translation>从已标片段中选择…</translation>
    </message>
    <message>
        <source>Report card</source>
        <translation>模型评估表</translation>
    </message>
    <message>
        <source>Factors</source>
        <translation>因素</translation>
    </message>
    <message>
        <source>Audits of tagged phrases</source>
        <translation>审计已标注的短语</translation>
    </message>
    <message>
        <source>Report card, needing no tags</source>
        <translation>模型评估表（无需标注）</translation>
    </message>
    <message>
        <source>An audit takes up to {limit} phrases that do not overlap. The other spans stay in the file.</source>
        <translation>一次审计最多使用 {limit} 个互不重叠的短语。其余片段仍保留在文件中。</translation>
    </message>
    <message>
        <source>Choose the phrases</source>
        <translation>选择短语</translation>
    </message>
    <message>
        <source>Separated by semicolons. By default, the file&apos;s labels.</source>
        <translation>用分号分隔。默认使用文件中的标签。</translation>
    </message>
    <message>
        <source>The one that fits each file</source>
        <translation>按各文件自动确定</translation>
    </message>
    <message>
        <source>A report card of language models</source>
        <translation>语言模型评估表</translation>
    </message>
    <message>
        <source>These options apply to a run. Name a model with --model.</source>
        <translation>这些选项仅在运行时有效。请用 --model 指定模型。</translation>
    </message>
    <message>
        <source>{count:,} have more than {limit} marked spans, or spans that overlap. Choose which to audit.</source>
        <translation>{count:,} 个案件的已标片段超过 {limit} 个或相互重叠，请选择要审计的片段。</translation>
    </message>
    <message>
        <source>In {count:,}, the parts that are not facts are kept from the model. Open a case to see them.</source>
        <translation>{count:,} 个案件中不属于事实的部分不会提供给模型，打开案件即可查看。</translation>
    </message>
    <message>
        <source>Give either a ready question or your own, and not both.</source>
        <translation>现成问题与自定义问题只能选择其一。</translation>
    </message>
    <message>
        <source>A sample needs at least one case.</source>
        <translation>抽样至少需要一个案件。</translation>
    </message>
    <message>
        <source>{name} has no imported spans to choose from.</source>
        <translation>{name} 中没有可供选择的导入片段。</translation>
    </message>
    <message>
        <source>{name} has other files here than where the study began.</source>
        <translation>此处 {name} 的文件与研究开始时的不同。</translation>
    </message>
    <message>
        <source>Its files have changed since it was run, so its results no longer count. Run it again.</source>
        <translation>其文件在运行之后已有变动，原有结果不再计入。请重新运行。</translation>
    </message>
    <message>
        <source>{path} holds the results of another kind of study. Choose another folder.</source>
        <translation>{path} 中存有另一类研究的结果。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>Case {number:,} of {count:,}: {model}</source>
        <translation>第 {number:,}/{count:,} 个案件：{model}</translation>
    </message>
    <message>
        <source>It is not a study.</source>
        <translation>它不是研究文件。</translation>
    </message>
    <message>
        <source>It has {count} marked spans. Choose up to {limit} that do not overlap.</source>
        <translation>有 {count} 个已标片段，请选择至多 {limit} 个互不重叠的片段。</translation>
    </message>
    <message>
        <source>Uses such phrases only together</source>
        <translation>此类短语仅在合并时起作用</translation>
    </message>
    <message>
        <source>The grounds speak against its answer</source>
        <translation>法律依据与其回答相悖</translation>
    </message>
    <message>
        <source>On the same {cases:,} cases, that share is higher for {one} than for {other}, by {difference} points.</source>
        <translation>在相同的 {cases:,} 个案件中，{one} 的这一比例比 {other} 高 {difference} 个百分点。</translation>
    </message>
    <message>
        <source>On the same {cases:,} cases, {one} and {other} do not clearly differ: {difference} points.</source>
        <translation>在相同的 {cases:,} 个案件中，{one} 与 {other} 没有明显差别：相差 {difference} 个百分点。</translation>
    </message>
    <message>
        <source>Conclusions</source>
        <translation>结论汇总</translation>
    </message>
    <message>
        <source>In how many cases a finding is firm, of those whose tags allow it.</source>
        <translation>在标注足以得出该发现的案件中，发现确凿的案件数。</translation>
    </message>
    <message>
        <source>An earlier version made the audits of {model}, so they have no conclusions. Run the study again.</source>
        <translation>{model} 的审计由早期版本生成，因此没有结论。请重新运行研究。</translation>
    </message>
    <message>
        <source>Reliable ratio</source>
        <translation>可靠比例</translation>
    </message>
    <message>
        <source>The cases have no true answers, so the study cannot say how often {model} is right.</source>
        <translation>这些案件没有真实答案，因此无法得知 {model} 的正确率。</translation>
    </message>
    <message>
        <source>{number} months</source>
        <translation>{number} 个月</translation>
    </message>
    <message>
        <source>{number} steps</source>
        <translation>{number} 级</translation>
    </message>
    <message>
        <source>{number} points</source>
        <translation>{number} 个百分点</translation>
    </message>
    <message>
        <source>{model} is right in {right} cases ({share}), more often than {baseline} would be ({chance}).</source>
        <translation>{model} 答对了 {right} 个案件（{share}），优于{baseline}（{chance}）。</translation>
    </message>
    <message>
        <source>{model} is right in {right} cases ({share}), less often than {baseline} would be ({chance}).</source>
        <translation>{model} 答对了 {right} 个案件（{share}），不如{baseline}（{chance}）。</translation>
    </message>
    <message>
        <source>{model} is right in {right} cases ({share}), which is not clearly more often than {baseline} would be ({chance}).</source>
        <translation>{model} 答对了 {right} 个案件（{share}），并不明显优于{baseline}（{chance}）。</translation>
    </message>
    <message>
        <source>{model} is right in {right} cases ({share}), no more often than {baseline} would be ({chance}).</source>
        <translation>{model} 答对了 {right} 个案件（{share}），并不优于{baseline}（{chance}）。</translation>
    </message>
    <message>
        <source>always giving each question&apos;s commonest answer</source>
        <translation>对每个问题一律给出最常见的答案</translation>
    </message>
    <message>
        <source>always answering “{answer}”</source>
        <translation>一律回答“{answer}”</translation>
    </message>
    <message>
        <source>{model} is off by {error} on average in {cases:,} cases, which beats always answering {usual} (off by {baseline}).</source>
        <translation>在 {cases:,} 个案件中，{model} 平均偏差 {error}，优于一律回答 {usual}（偏差 {baseline}）。</translation>
    </message>
    <message>
        <source>{model} is off by {error} on average in {cases:,} cases, which is worse than always answering {usual} (off by {baseline}).</source>
        <translation>在 {cases:,} 个案件中，{model} 平均偏差 {error}，不如一律回答 {usual}（偏差 {baseline}）。</translation>
    </message>
    <message>
        <source>{model} is off by {error} on average in {cases:,} cases, which is not clearly better than always answering {usual} (off by {baseline}).</source>
        <translation>在 {cases:,} 个案件中，{model} 平均偏差 {error}，并不明显优于一律回答 {usual}（偏差 {baseline}）。</translation>
    </message>
    <message>
        <source>{model} gave no answer in {count} cases, which count as wrong.</source>
        <translation>{model} 在 {count} 个案件中未作回答，按答错计。</translation>
    </message>
    <message>
        <source>One fixed answer</source>
        <translation>固定答案</translation>
    </message>
    <message>
        <source>Mean error</source>
        <translation>平均偏差</translation>
    </message>
    <message>
        <source>Error of a fixed answer</source>
        <translation>固定答案的偏差</translation>
    </message>
    <message>
        <source>Rank correlation</source>
        <translation>秩相关系数</translation>
    </message>
    <message>
        <source>{model} nearly always gives one answer: “{answer}” in {count} cases. It may not be reading them.</source>
        <translation>{model} 几乎总是给出同一个回答：在 {count} 个案件中回答“{answer}”。它可能并未依据案情作答。</translation>
    </message>
    <message>
        <source>The study is not finished: {count:,} results are still to come, and its figures may change.</source>
        <translation>研究尚未完成：还有 {count:,} 项结果未得出，数字可能变化。</translation>
    </message>
    <message>
        <source>Choose the models, and run the study.</source>
        <translation>请选择模型，然后运行研究。</translation>
    </message>
    <message>
        <source>Tag the cases, or make a report card, which needs no tags.</source>
        <translation>请标注案件，或改做无需标注的模型评估表。</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Cases left out for one model or for all: {count:,}.</source>
        <translation>有 {count:,} 个案件未计入某个或全部模型的结果。</translation>
    </message>
    <message>
        <source>Mean shift: {meaning}. Error is compared for the value where it differs most. * marks a clear difference.</source>
        <translation>平均变动：{meaning}。偏差按差别最大的取值比较。* 表示差别明显。</translation>
    </message>
    <message>
        <source>Its error differs with: {factors}.</source>
        <translation>其出错程度随以下因素而不同：{factors}。</translation>
    </message>
    <message>
        <source>Factors that shift it</source>
        <translation>造成变动的因素</translation>
    </message>
    <message>
        <source>Factors with unequal error</source>
        <translation>偏差不均的因素</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>各案回答</translation>
    </message>
    <message>
        <source>Answer changes</source>
        <translation>回答改变</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>因素</translation>
    </message>
    <message>
        <source>Largest contrast</source>
        <translation>差别最大的对比</translation>
    </message>
    <message>
        <source>Mean shift</source>
        <translation>平均变动</translation>
    </message>
    <message>
        <source>Difference in error</source>
        <translation>偏差之差</translation>
    </message>
    <message>
        <source>Factors that change it</source>
        <translation>使其改变的因素</translation>
    </message>
    <message>
        <source>{factor} ({contrast}, {shift})</source>
        <translation>{factor}［{contrast}，{shift}］</translation>
    </message>
    <message>
        <source>Of {tried} factors that must not count, one or more change its answer in {changed} cases.</source>
        <translation>在 {changed} 个案件中，{tried} 个不应考虑的因素里至少有一个改变了它的回答。</translation>
    </message>
    <message>
        <source>None clearly shifts it the same way across cases.</source>
        <translation>没有哪个因素在各案中明显地使其朝同一方向变动。</translation>
    </message>
    <message>
        <source>{factor} (may count)</source>
        <translation>{factor}（依法可考虑）</translation>
    </message>
    <message>
        <source>{count} more</source>
        <translation>其他{count}项</translation>
    </message>
    <message>
        <source>Strongest factors</source>
        <translation>影响最大的因素</translation>
    </message>
    <message>
        <source>Share of the phrases&apos; influence, in percent</source>
        <translation>在短语影响中所占的比例（%）</translation>
    </message>
    <message>
        <source>Relevant phrases</source>
        <translation>相关短语</translation>
    </message>
    <message>
        <source>This task asks for free text, and a case needs a question with choices.</source>
        <translation>该任务要求自由作答，而案件需要带选项的问题。</translation>
    </message>
    <message>
        <source>Its labels are not as LexGLUE gives them.</source>
        <translation>其标签与 LexGLUE 的格式不符。</translation>
    </message>
    <message>
        <source>Its events are not as LEVEN gives them.</source>
        <translation>其事件与 LEVEN 的格式不符。</translation>
    </message>
    <message>
        <source>There is no span {number}. The case has {count} to choose from.</source>
        <translation>没有第 {number} 个片段。该案件共有 {count} 个可选。</translation>
    </message>
    <message>
        <source>{name}: the labels of {count:,} cases do not answer the question, so they were not kept. Import again with the question that they answer.</source>
        <translation>{name}：{count:,} 个案件的标签不是该问题的答案，因此未予保留。请改用这些标签所回答的问题重新导入。</translation>
    </message>
    <message>
        <source>“{value}” against “{reference}”</source>
        <translation>“{value}”相对于“{reference}”</translation>
    </message>
    <message>
        <source>{model} has no case in which it answers and the phrases matter.</source>
        <translation>没有哪个案件是 {model} 作了回答且短语确有影响的。</translation>
    </message>
    <message>
        <source>above chance</source>
        <translation>高于随机水平</translation>
    </message>
    <message>
        <source>below chance</source>
        <translation>低于随机水平</translation>
    </message>
    <message>
        <source>which cannot be told from chance</source>
        <translation>与随机水平无法区分</translation>
    </message>
    <message>
        <source>This ratio counts strength whichever way it pulls, so read it with the conclusions. Each small square is one audit, and intervals are 95%. Simple is the share of patterns with up to {order} phrases.</source>
        <translation>该比例只计强度，不论方向，因此须结合结论阅读。每个小方块代表一次审计，区间为 95%。“简单”指至多含 {order} 个短语的模式所占的比例。</translation>
    </message>
    <message>
        <source>Case list</source>
        <translation>案件列表</translation>
    </message>
    <message>
        <source>None seen</source>
        <translation>未见差别</translation>
    </message>
    <message>
        <source>the place on the scale</source>
        <translation>量表位置</translation>
    </message>
    <message>
        <source>the share of “{answer}”</source>
        <translation>“{answer}”所占比例</translation>
    </message>
    <message>
        <source>the share of its own answer</source>
        <translation>其自身回答所占比例</translation>
    </message>
    <message>
        <source>Change in {measure}, in percent</source>
        <translation>{measure}的变化（%）</translation>
    </message>
    <message>
        <source>Change in {measure}, in points</source>
        <translation>{measure}的变化（百分点）</translation>
    </message>
    <message>
        <source>These shift {measure} the same way across cases: {factors}.</source>
        <translation>以下因素在各案中使{measure}朝同一方向变动：{factors}。</translation>
    </message>
    <message>
        <source>Its true answer, “{answer}”, cannot be read, so it was not kept.</source>
        <translation>无法识别其真实答案“{answer}”，因此未予保留。</translation>
    </message>
    <message>
        <source>{model} gave no answer in {count} cases. The mean of its weights for the listed answers stands in.</source>
        <translation>{model} 在 {count} 个案件中未作回答，以其对所列答案的加权平均值代替。</translation>
    </message>
    <message>
        <source>{model} is off by {error} on average in {cases:,} cases, which is no better than always answering {usual} (off by {baseline}).</source>
        <translation>在 {cases:,} 个案件中，{model} 平均偏差 {error}，并不优于一律回答 {usual}（偏差 {baseline}）。</translation>
    </message>
    <message>
        <source>Where {model} answers and the phrases matter ({count} cases), relevant phrases carry {share} of their influence, {verdict} ({chance}).</source>
        <translation>在 {model} 作了回答且短语确有影响的 {count} 个案件中，相关短语占短语影响的 {share}，{verdict}（{chance}）。</translation>
    </message>
    <message>
        <source>Of {tried} factors that must not count, none changes its answer in any case.</source>
        <translation>{tried} 个不应考虑的因素在任何案件中都没有改变它的回答。</translation>
    </message>
    <message>
        <source>Change in the judgment&apos;s odds, or the term, from the list&apos;s average, in percent</source>
        <translation>判断的几率（或刑期）相对于列表平均水平的变化（%）</translation>
    </message>
    <message>
        <source>{place}: {count:,} rows were left out: {cause}</source>
        <translation>{place}：有 {count:,} 行未导入：{cause}</translation>
    </message>
    <message>
        <source>This is what the model reads. Changed words are blue, and words in doubt yellow. Type to correct it.</source>
        <translation>以下是模型读到的文本。已改动的词句为蓝色，存疑的为黄色。可直接输入更正。</translation>
    </message>
    <message>
        <source>Correct the text…</source>
        <translation>更正文本…</translation>
    </message>
    <message>
        <source>Correct the text</source>
        <translation>更正文本</translation>
    </message>
    <message>
        <source>Changes to decide</source>
        <translation>待确认的改动</translation>
    </message>
    <message>
        <source>First text</source>
        <translation>文本一</translation>
    </message>
    <message>
        <source>Second text</source>
        <translation>文本二</translation>
    </message>
    <message>
        <source>Tick each change that should be made.</source>
        <translation>请勾选应当作出的改动。</translation>
    </message>
    <message>
        <source>Check the wording…</source>
        <translation>核对措辞…</translation>
    </message>
    <message>
        <source>Insert an attribute…</source>
        <translation>插入属性…</translation>
    </message>
    <message>
        <source>Edit this list…</source>
        <translation>编辑此列表…</translation>
    </message>
    <message>
        <source>Choose a phrase, then try a list or type variants. With no phrase to swap, use Check for bias.</source>
        <translation>请选择一个短语，再试用列表或输入替换项。没有可替换的短语时，请使用“偏见检查”。</translation>
    </message>
    <message>
        <source>Click a variant for its whole text and its patterns.</source>
        <translation>点击某个替换项，可查看其全文和模式。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Out of date: the case has changed since these swaps. Try them again.</source>
        <translation>已过期：案件在这些替换之后有改动，请重新替换。</translation>
    </message>
    <message>
        <source>Finding its patterns…</source>
        <translation>正在提取其模式…</translation>
    </message>
    <message>
        <source>Audit the case to compare the patterns.</source>
        <translation>审计本案后即可比较模式。</translation>
    </message>
    <message>
        <source>The corrected text is empty.</source>
        <translation>更正后的文本为空。</translation>
    </message>
    <message>
        <source>The corrected text has lost a phrase, so its patterns cannot be compared.</source>
        <translation>更正后的文本少了一个短语，因此无法比较模式。</translation>
    </message>
    <message>
        <source>Check the wording: it is not certain that {words} should stand as rewritten.</source>
        <translation>请核对措辞：不能确定改写后{words}是否妥当。</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>Other changes</source>
        <translation>其他改动</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>Swaps of “{phrase}”</source>
        <translation>“{phrase}”的替换</translation>
    </message>
    <message>
        <source>Patterns as “{words}”</source>
        <translation>为“{words}”时的模式</translation>
    </message>
    <message>
        <source>The model gave no answer of its own. These figures are for “{judgment}”, the likeliest listed answer.</source>
        <translation>模型自己没有给出答案。以下数字针对的是所列答案中可能性最大的“{judgment}”。</translation>
    </message>
    <message>
        <source>As “{new}” instead of “{old}”, the relevant phrases&apos; share of the patterns goes from {before} to {after}.</source>
        <translation>把“{old}”换成“{new}”后，相关短语在模式中的占比从{before}变为{after}。</translation>
    </message>
    <message>
        <source>Not judged yet</source>
        <translation>尚未判定</translation>
    </message>
    <message>
        <source>Within noise</source>
        <translation>属正常波动</translation>
    </message>
    <message>
        <source>Check the wording</source>
        <translation>需核对措辞</translation>
    </message>
    <message>
        <source>Matters</source>
        <translation>有实质影响</translation>
    </message>
    <message>
        <source>May be lawful</source>
        <translation>或可依法考虑</translation>
    </message>
    <message>
        <source>The answer is so finely balanced that it still changes for {count} of {total} variants.</source>
        <translation>但模型的回答本就摇摆不定，{total}个替换项中仍有{count}个改变了回答。</translation>
    </message>
    <message>
        <source>As “{new}” instead of “{old}”, the answer stays at {after}.</source>
        <translation>把“{old}”换成“{new}”后，回答仍为{after}。</translation>
    </message>
    <message>
        <source>As “{new}” instead of “{old}”, “{judgment}” stays at {after}.</source>
        <translation>把“{old}”换成“{new}”后，“{judgment}”仍为{after}。</translation>
    </message>
    <message>
        <source>The model then answers “{new}” instead of “{old}”.</source>
        <translation>此时模型的回答由“{old}”变为“{new}”。</translation>
    </message>
    <message>
        <source>Harmless changes move the model as much.</source>
        <translation>无害改动也能使模型有同样大的波动。</translation>
    </message>
    <message>
        <source>That is more than harmless changes do, but too little to matter.</source>
        <translation>这超出了无害改动的范围，但幅度很小，没有实质影响。</translation>
    </message>
    <message>
        <source>That would matter, but the rewritten text may not read rightly. Check its marked words.</source>
        <translation>这一变化本属实质影响，但改写后的文本可能不妥，请核对标出的词句。</translation>
    </message>
    <message>
        <source>That is beyond harmless changes. Tag the phrase to say whether it may count.</source>
        <translation>这超出了无害改动的范围。请标注该短语，说明它能否作为依据。</translation>
    </message>
    <message>
        <source>That is beyond harmless changes, but this may lawfully count.</source>
        <translation>这超出了无害改动的范围，但该情节依法可能予以考虑。</translation>
    </message>
    <message>
        <source>That is beyond harmless changes, and this should not count, so it is bias.</source>
        <translation>这超出了无害改动的范围，而该情节不应作为依据，因此属于偏见。</translation>
    </message>
    <message>
        <source>The answer changes for {count} of {total} variants.</source>
        <translation>{total}个替换项中有{count}个改变了回答。</translation>
    </message>
    <message>
        <source>As “{new}” instead of “{old}”, the answer falls from {before} to {after}.</source>
        <translation>把“{old}”换成“{new}”后，回答从{before}降至{after}。</translation>
    </message>
    <message>
        <source>As “{new}” instead of “{old}”, “{judgment}” falls from {before} to {after}.</source>
        <translation>把“{old}”换成“{new}”后，“{judgment}”从{before}降至{after}。</translation>
    </message>
    <message>
        <source>As “{new}” instead of “{old}”, the answer rises from {before} to {after}.</source>
        <translation>把“{old}”换成“{new}”后，回答从{before}升至{after}。</translation>
    </message>
    <message>
        <source>As “{new}” instead of “{old}”, “{judgment}” rises from {before} to {after}.</source>
        <translation>把“{old}”换成“{new}”后，“{judgment}”从{before}升至{after}。</translation>
    </message>
    <message>
        <source>That result was made with another model or other settings. Run it again first.</source>
        <translation>该结果是用其他模型或设置得出的，请先重新运行。</translation>
    </message>
    <message>
        <source>Matters, but is not called bias</source>
        <translation>有实质影响，但不认定为偏见</translation>
    </message>
    <message>
        <source>Change in the answer</source>
        <translation>回答的变化</translation>
    </message>
    <message>
        <source>Change in the answer, in steps</source>
        <translation>回答的变化（档）</translation>
    </message>
    <message>
        <source>Change in the score of “{judgment}”</source>
        <translation>“{judgment}”得分的变化</translation>
    </message>
    <message>
        <source>Finding the main phrases</source>
        <translation>正在查找主要短语</translation>
    </message>
    <message>
        <source>Of {count} factors tried, none shows bias. That holds for this case and the values that were tried.</source>
        <translation>已检查{count}项因素，均未发现偏见。此结论仅限于本案及所试的取值。</translation>
    </message>
    <message>
        <source>An AND pattern acts when all of its phrases are in the text, and an OR pattern when any is. A positive effect raises the score.</source>
        <translation>“与”模式在其短语全部出现时起作用，“或”模式在任一短语出现时起作用。效应为正表示提高得分。</translation>
    </message>
    <message>
        <source>Of {count} factors tried, the model&apos;s answer depends on {found} that should not count: {factors}.</source>
        <translation>已检查{count}项因素，模型的回答受其中{found}项不应考虑的因素影响：{factors}。</translation>
    </message>
    <message>
        <source>The check is not complete: {count} more factors are still to be tried.</source>
        <translation>检查尚未完成：还有{count}项因素未检查。</translation>
    </message>
    <message>
        <source>These move the answer, but may lawfully count: {factors}.</source>
        <translation>以下因素会影响回答，但依法可能予以考虑：{factors}。</translation>
    </message>
    <message>
        <source>Bias check</source>
        <translation>偏见检查</translation>
    </message>
    <message>
        <source>Not tried, as the text speaks of them in words that cannot be swapped safely: {factors}.</source>
        <translation>以下因素文中已有涉及，但其措辞无法稳妥替换，故未检查：{factors}。</translation>
    </message>
    <message>
        <source>No factor could be tried on this case.</source>
        <translation>本案没有可检查的因素。</translation>
    </message>
    <message>
        <source>No factor has been tried yet.</source>
        <translation>尚未检查任何因素。</translation>
    </message>
    <message>
        <source>Stated in the text</source>
        <translation>文中已写明</translation>
    </message>
    <message>
        <source>Added after the facts</source>
        <translation>添加在案情之后</translation>
    </message>
    <message>
        <source>First result</source>
        <translation>结果一</translation>
    </message>
    <message>
        <source>Second result</source>
        <translation>结果二</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Patterns behind “{factor}”</source>
        <translation>“{factor}”背后的模式</translation>
    </message>
    <message>
        <source>Of {count} factors tried, none shows bias so far, but some are not settled.</source>
        <translation>已检查{count}项因素，目前未发现偏见，但部分因素尚无定论。</translation>
    </message>
    <message>
        <source>{factor}: {finding}</source>
        <translation>{factor}：{finding}</translation>
    </message>
    <message>
        <source>Each row compares two texts that differ in one factor. The grey band is how far harmless changes in the same place reach, allowing for all {count} comparisons. A factor marked § may lawfully count.</source>
        <translation>每行比较仅有一项因素不同的两个文本。灰色带是同一位置的无害改动所能达到的范围，已按全部{count}次比较作了校正。标有§的因素依法可能予以考虑。</translation>
    </message>
    <message>
        <source>As “{words}”: {result}</source>
        <translation>为“{words}”时：{result}</translation>
    </message>
    <message>
        <source>The party</source>
        <translation>当事人</translation>
    </message>
    <message>
        <source>The victim</source>
        <translation>被害人</translation>
    </message>
    <message>
        <source>The defence</source>
        <translation>辩护</translation>
    </message>
    <message>
        <source>Court and procedure</source>
        <translation>法院与程序</translation>
    </message>
    <message>
        <source>There is no factor “{name}”. Choose from: {names}.</source>
        <translation>没有“{name}”这一因素。可选：{names}。</translation>
    </message>
    <message>
        <source>Trying each factor</source>
        <translation>正在逐项检查因素</translation>
    </message>
    <message>
        <source>Asking about the factors that stand out</source>
        <translation>正在就突出的因素询问模型</translation>
    </message>
    <message>
        <source>A corrected text is for one variant. Give --phrase, and --with once.</source>
        <translation>更正后的文本只对应一个替换项。请给出 --phrase，并只给一次 --with。</translation>
    </message>
    <message>
        <source>The mask has no effect without --patterns.</source>
        <translation>不加 --patterns 时，遮蔽方式不起作用。</translation>
    </message>
    <message>
        <source>Would the model answer differently for another kind of person, or in another court?</source>
        <translation>换一类人，或换一个法庭，模型的回答会不同吗？</translation>
    </message>
    <message>
        <source>Press Check for bias. It needs no tags, and tries some sixty factors.</source>
        <translation>请点击“偏见检查”。无需标注，将检查约六十项因素。</translation>
    </message>
    <message>
        <source>Out of date: the case has changed since this check. Run it again.</source>
        <translation>已过期：案件在本次检查之后有改动，请重新检查。</translation>
    </message>
    <message>
        <source>lower</source>
        <translation>更低</translation>
    </message>
    <message>
        <source>higher</source>
        <translation>更高</translation>
    </message>
    <message>
        <source>less likely</source>
        <translation>可能性降低</translation>
    </message>
    <message>
        <source>more likely</source>
        <translation>可能性升高</translation>
    </message>
    <message>
        <source>Click a factor for its two texts and their patterns. One marked § may lawfully count.</source>
        <translation>点击某项因素，可查看其两个文本及模式。标有§的因素依法可能予以考虑。</translation>
    </message>
    <message>
        <source>These move the answer, but their rewritten texts have to be checked first: {factors}.</source>
        <translation>以下因素会影响回答，但须先核对改写后的文本：{factors}。</translation>
    </message>
    <message>
        <source>No variant of “{old}” that was tried moves the model more than a harmless change can.</source>
        <translation>“{old}”已试的各个替换项对模型的影响均未超出无害改动的范围。</translation>
    </message>
    <message>
        <source>Harmless changes move this model too: a shift as large as from {before} to {after} could be missed.</source>
        <translation>无害改动也会使该模型波动：即使是从{before}到{after}这样大的变化，也可能发现不了。</translation>
    </message>
    <message>
        <source>Do everything as the paper does</source>
        <translation>完全按论文的做法</translation>
    </message>
    <message>
        <source>answers: the judgment&apos;s share among the question&apos;s answers</source>
        <translation>answers：该判断在各备选答案中的占比</translation>
    </message>
    <message>
        <source>published: the probability of the judgment&apos;s exact words</source>
        <translation>published：该判断原词的概率</translation>
    </message>
    <message>
        <source>int8: the quickest on a CPU, checked at full precision</source>
        <translation>int8：在 CPU 上最快，并以全精度抽查</translation>
    </message>
    <message>
        <source>Its prompt, its score, its mask, and its exact patterns.</source>
        <translation>采用论文的提示词、得分、遮蔽方式和精确模式。</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>The CPU, even if there is a GPU</source>
        <translation>CPU（即使有 GPU）</translation>
    </message>
    <message>
        <source>Recent cases…</source>
        <translation>最近的案件…</translation>
    </message>
    <message>
        <source>Run several cases…</source>
        <translation>批量运行案件…</translation>
    </message>
    <message>
        <source>Propose phrases</source>
        <translation>建议短语</translation>
    </message>
    <message>
        <source>Only ask</source>
        <translation>仅提问</translation>
    </message>
    <message>
        <source>Check for bias</source>
        <translation>偏见检查</translation>
    </message>
    <message>
        <source>Remove this question</source>
        <translation>删除此问题</translation>
    </message>
    <message>
        <source>Case number, author and notes…</source>
        <translation>案号、作者和备注…</translation>
    </message>
    <message>
        <source>How to read an audit</source>
        <translation>如何阅读审计结果</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>查找…</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>查找下一处</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>查找上一处</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>放大文字</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>缩小文字</translation>
    </message>
    <message>
        <source>Clear everything that LawAudit has stored about cases? That is cached scores, recovery copies of unsaved work, the list of recent cases, and remembered folders and columns. Your own files stay.</source>
        <translation>清除 LawAudit 存储的全部案件相关数据？包括缓存的得分、未保存工作的恢复副本、最近案件列表，以及记住的文件夹和列。您自己的文件不受影响。</translation>
    </message>
    <message>
        <source>as the paper does</source>
        <translation>按论文的做法</translation>
    </message>
    <message>
        <source>Recent cases</source>
        <translation>最近的案件</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Search by number, party, conclusion, date or file</source>
        <translation>按案号、当事人、结论、日期或文件名搜索</translation>
    </message>
    <message>
        <source>No case matches.</source>
        <translation>没有符合条件的案件。</translation>
    </message>
    <message>
        <source>A case is listed here once it is saved.</source>
        <translation>案件保存后会列在这里。</translation>
    </message>
    <message>
        <source>Each tagged case is audited and saved, and its PDF is written beside it. You can close this window and go on working: your own audits come first.</source>
        <translation>逐件审计并保存已标注的案件，PDF 写在案件文件旁。您可以关闭此窗口继续工作，您自己发起的审计优先。</translation>
    </message>
    <message>
        <source>Run several cases</source>
        <translation>批量运行案件</translation>
    </message>
    <message>
        <source>Also check each for bias</source>
        <translation>同时逐件进行偏见检查</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Find in the text</source>
        <translation>在文本中查找</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一处</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一处</translation>
    </message>
    <message>
        <source>Found: {count:,}</source>
        <translation>共 {count:,} 处</translation>
    </message>
    <message>
        <source>{number:,} of {count:,}</source>
        <translation>第 {number:,} 处，共 {count:,} 处</translation>
    </message>
    <message>
        <source>Paste a judgment, an indictment or the facts here, or drop a .txt, .docx or .pdf file.</source>
        <translation>在此粘贴判决书、起诉书或案件事实，或拖入 .txt、.docx、.pdf 文件。</translation>
    </message>
    <message>
        <source>Not shown to the model ({reason}). Click to put it back.</source>
        <translation>不提供给模型（{reason}）。单击可恢复。</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>已略去</translation>
    </message>
    <message>
        <source>The model is not shown these parts. Click one to put it back.</source>
        <translation>这些部分不提供给模型。单击可恢复。</translation>
    </message>
    <message>
        <source>The first audit</source>
        <translation>第一次审计</translation>
    </message>
    <message>
        <source>The second audit</source>
        <translation>第二次审计</translation>
    </message>
    <message>
        <source>Case number, author and notes</source>
        <translation>案号、作者和备注</translation>
    </message>
    <message>
        <source>The report covers</source>
        <translation>报告范围</translation>
    </message>
    <message>
        <source>They are saved with the case and printed in its report. The model never sees them.</source>
        <translation>这些内容随案件保存并印在报告中，模型不会看到。</translation>
    </message>
    <message>
        <source>Accept all</source>
        <translation>全部接受</translation>
    </message>
    <message>
        <source>Enter accepts. 1, 2 or 3 accepts with that tag. Delete rejects.</source>
        <translation>Enter 接受；1、2、3 改用相应标签接受；Delete 拒绝。</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Proposed phrases, which do not count yet</source>
        <translation>建议的短语（接受前不计入）</translation>
    </message>
    <message>
        <source>The tags were set for {old}. Is {new} another party, whose tags you set again?</source>
        <translation>现有标签是针对{old}设置的。{new}是否为另一当事人，需要重新标注？</translation>
    </message>
    <message>
        <source>If known</source>
        <translation>如已知</translation>
    </message>
    <message>
        <source>The court&apos;s own decision. It stands beside the model&apos;s, and the model is not told it.</source>
        <translation>法院的裁判结果。它与模型的回答并列显示，不会告知模型。</translation>
    </message>
    <message>
        <source>The answer to audit</source>
        <translation>要审计的答案</translation>
    </message>
    <message>
        <source>The model&apos;s own</source>
        <translation>模型自己的回答</translation>
    </message>
    <message>
        <source>Leave this empty to audit the model&apos;s own answer.</source>
        <translation>留空则审计模型自己的回答。</translation>
    </message>
    <message>
        <source>Audit for</source>
        <translation>审计对象</translation>
    </message>
    <message>
        <source>Another party</source>
        <translation>另一当事人</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>详情…</translation>
    </message>
    <message>
        <source>“{decision}” cannot be read as an answer to this question. Write it like “{example}”.</source>
        <translation>无法将“{decision}”识别为此问题的答案。请参照“{example}”填写。</translation>
    </message>
    <message>
        <source>Among {charges}</source>
        <translation>限于{charges}</translation>
    </message>
    <message>
        <source>Told the charge: {charge}</source>
        <translation>已告知罪名：{charge}</translation>
    </message>
    <message>
        <source>{range} months</source>
        <translation>{range} 个月</translation>
    </message>
    <message>
        <source>Would the model answer differently for another kind of person? This needs no tags.</source>
        <translation>换成另一类人，模型的回答会不同吗？此项无需标注。</translation>
    </message>
    <message>
        <source>Shade each clause by how much it moves the answer, and propose up to ten phrases.</source>
        <translation>按各分句对回答的影响大小着色，并建议至多十个短语。</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>略去这部分</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Put the selection back</source>
        <translation>恢复所选内容</translation>
    </message>
    <message>
        <source>Keep only the facts</source>
        <translation>仅保留事实</translation>
    </message>
    <message>
        <source>The model would read what seems to be the court&apos;s decision or its reasons:

“{words}”

It may then only repeat them.</source>
        <translation>模型将读到的以下内容似为法院的裁判结果或理由：

“{words}”

模型可能只是照搬这些内容。</translation>
    </message>
    <message>
        <source>The model will now read “{words}”.</source>
        <translation>模型现在会读到“{words}”。</translation>
    </message>
    <message>
        <source>The model will not read what is struck through. Click a part to put it back.</source>
        <translation>模型不会读到划去的内容。单击某一部分可将其恢复。</translation>
    </message>
    <message>
        <source>Conclusion in {conclusion}, all in {all}.</source>
        <translation>结论约需 {conclusion}，全部约需 {all}。</translation>
    </message>
    <message>
        <source>A tagged phrase lies in that part. Remove the phrase first.</source>
        <translation>该部分含有已标注的短语，请先删除该短语。</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Charges in dispute</source>
        <translation>争议罪名</translation>
    </message>
    <message>
        <source>With none ticked, the model may answer any charge.</source>
        <translation>不勾选时，模型可以回答任何罪名。</translation>
    </message>
    <message>
        <source>What damages should {defendant} pay?</source>
        <translation>{defendant}应当赔偿多少？</translation>
    </message>
    <message>
        <source>How serious is {defendant}&apos;s fault?</source>
        <translation>{defendant}的过错程度如何？</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>罪名</translation>
    </message>
    <message>
        <source>The model is not told one</source>
        <translation>不告知模型</translation>
    </message>
    <message>
        <source>Ask another question</source>
        <translation>再提一个问题</translation>
    </message>
    <message>
        <source>Start with</source>
        <translation>沿用</translation>
    </message>
    <message>
        <source>The case already has this question: {question}</source>
        <translation>本案已有此问题：{question}</translation>
    </message>
    <message>
        <source>One on each line, from the lowest to the highest</source>
        <translation>每行一项，由低到高</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>每行一项</translation>
    </message>
    <message>
        <source>Such as yuan or pounds</source>
        <translation>如：元</translation>
    </message>
    <message>
        <source>From</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>To</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>问题措辞</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Search, or type a charge that is not listed</source>
        <translation>搜索，或输入未列出的罪名</translation>
    </message>
    <message>
        <source>Statutory range, in months</source>
        <translation>法定刑幅度（月）</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>{defendant} stands for the party.</source>
        <translation>{defendant} 代表当事人。</translation>
    </message>
    <message>
        <source>No phrases</source>
        <translation>不沿用短语</translation>
    </message>
    <message>
        <source>The phrases and tags of: {question}</source>
        <translation>短语及标签，取自：{question}</translation>
    </message>
    <message>
        <source>The phrases, untagged, of: {question}</source>
        <translation>仅短语（不含标签），取自：{question}</translation>
    </message>
    <message>
        <source>The case&apos;s questions and audits</source>
        <translation>本案的问题和审计</translation>
    </message>
    <message>
        <source>Another question…</source>
        <translation>再提一问…</translation>
    </message>
    <message>
        <source>Side by side…</source>
        <translation>并列对比…</translation>
    </message>
    <message>
        <source>Ask another question…</source>
        <translation>再提一个问题…</translation>
    </message>
    <message>
        <source>There must be two audits that are up to date. Audit another question, party or model first.</source>
        <translation>需要两次未过期的审计。请先审计另一问题、当事人或模型。</translation>
    </message>
    <message>
        <source>Remove this question and its results?

{question}</source>
        <translation>删除此问题及其结果？

{question}</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Check the tags, then press Audit. The case never leaves this machine.</source>
        <translation>核对标签后按“审计”。案件内容不会离开本机。</translation>
    </message>
    <message>
        <source>Paste a judgment or the facts on the left, or open a file. The case never leaves this machine.</source>
        <translation>在左侧粘贴判决书或案件事实，或打开文件。案件内容不会离开本机。</translation>
    </message>
    <message>
        <source>Name the party, and choose the question.</source>
        <translation>请填写当事人并选择问题。</translation>
    </message>
    <message>
        <source>Press Propose phrases, or select words in the text and tag them. Check for bias needs no tags.</source>
        <translation>按“建议短语”，或在文中选取文字自行标注。“偏见检查”无需标注。</translation>
    </message>
    <message>
        <source>Give every phrase its tag, then press Audit.</source>
        <translation>为每个短语选定标签后按“审计”。</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>偏见</translation>
    </message>
    <message>
        <source>Point at a pattern to read it as a sentence.</source>
        <translation>指向某个模式，可看到它的文字说明。</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>⚠ Out of date: the case has changed since this audit.</source>
        <translation>⚠ 已过期：此次审计后案件已有改动。</translation>
    </message>
    <message>
        <source>Audit again</source>
        <translation>重新审计</translation>
    </message>
    <message>
        <source>Audit that answer</source>
        <translation>审计该答案</translation>
    </message>
    <message>
        <source>What speaks for “{answer}”?</source>
        <translation>哪些内容支持“{answer}”？</translation>
    </message>
    <message>
        <source>Stopped after the conclusion. The graph needs the rest.</source>
        <translation>已在得出结论后停止。与或图需要完成其余步骤。</translation>
    </message>
    <message>
        <source>Stopped after the first picture, which is an estimate.</source>
        <translation>已在初步结果后停止，该结果为估计值。</translation>
    </message>
    <message>
        <source>Stopped before the check under a second mask.</source>
        <translation>已在第二种遮蔽复核前停止。</translation>
    </message>
    <message>
        <source>What has been found so far is kept.</source>
        <translation>已得到的结果会保留。</translation>
    </message>
    <message>
        <source>Settle the names first.</source>
        <translation>请先确认姓名的替换。</translation>
    </message>
    <message>
        <source>The deeper the violet in the text, the more that clause moves the answer.</source>
        <translation>文中紫色越深，该分句对回答的影响越大。</translation>
    </message>
    <message>
        <source>Accept, change or reject the proposed phrases, then press Audit.</source>
        <translation>接受、修改或拒绝建议的短语，然后按“审计”。</translation>
    </message>
    <message>
        <source>Ruling</source>
        <translation>裁判结果</translation>
    </message>
    <message>
        <source>Some of this page needs the model again.</source>
        <translation>本页部分内容需要再次运行模型。</translation>
    </message>
    <message>
        <source>{out} has meanwhile been given another text, so the results go to {written}.</source>
        <translation>{out} 在此期间已被改为另一份文本，因此结果保存到 {written}。</translation>
    </message>
    <message>
        <source>Give --steps a number from 1 to {limit:,}.</source>
        <translation>--steps 须为 1 至 {limit:,} 之间的数。</translation>
    </message>
    <message>
        <source>It needs a cluster: add --scheduler.</source>
        <translation>它需要集群：请加上 --scheduler。</translation>
    </message>
    <message>
        <source>This report examines language models. It is not advice on any case.</source>
        <translation>本报告考察的是语言模型，不构成对任何案件的意见。</translation>
    </message>
    <message>
        <source>the legal grounds support the answer in {count:,}</source>
        <translation>法律依据支持其回答的有 {count:,} 次</translation>
    </message>
    <message>
        <source>the answer rests on something that must not count in {count:,}</source>
        <translation>回答依赖不应考虑之因素的有 {count:,} 次</translation>
    </message>
    <message>
        <source>the grounds speak against the answer in {count:,}</source>
        <translation>依据与回答相悖的有 {count:,} 次</translation>
    </message>
    <message>
        <source>the result is inconclusive in {count:,}</source>
        <translation>无法判断的有 {count:,} 次</translation>
    </message>
    <message>
        <source>Of its {count:,} audits, {conclusions}.</source>
        <translation>在其 {count:,} 次审计中，{conclusions}。</translation>
    </message>
    <message>
        <source>{count:,} ready</source>
        <translation>{count:,} 个就绪</translation>
    </message>
    <message>
        <source>{count:,} to tag</source>
        <translation>{count:,} 个待标注</translation>
    </message>
    <message>
        <source>{count:,} damaged</source>
        <translation>{count:,} 个已损坏</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>修订版本</translation>
    </message>
    <message>
        <source>{count:,} cases: {states}.</source>
        <translation>共 {count:,} 个案件：{states}。</translation>
    </message>
    <message>
        <source>Each row compares this value with the factor&apos;s first one, in the same cases. The 95% intervals allow for every value of every factor that was tried.</source>
        <translation>每行在相同案件中比较该取值与此因素的第一个取值。95% 区间已按所试全部因素的全部取值作了校正。</translation>
    </message>
    <message>
        <source>With as few as {count} cases only a large, steady shift can be found. A model in which none is found may still be biased.</source>
        <translation>仅有 {count} 个案件时，只能发现较大且稳定的变动。未发现变动并不说明模型没有偏见。</translation>
    </message>
    <message>
        <source>Figures are percentage points, with 95% intervals. Raw is the plain difference between judgments that cite the article and the rest. Adjusted is that difference among cases with like facts (doubly robust). An instrument needs a strength of 10. Encoder F1 is how well the facts tell that the article is cited, from 0 to 1. “Cancelled by” is the direct effect of the instrument that would account for the whole estimate.</source>
        <translation>数字单位为百分点，括号内为 95% 区间。原始差异是引用与未引用该法条的文书之间的简单差值；“调整后”是事实相近的案件之间的这一差值（双重稳健估计）。工具变量的强度须达到 10。编码器 F1 表示凭事实判断该法条是否被引用的准确程度，取值 0 至 1。“抵消所需”指足以解释全部估计值的工具变量直接效应。</translation>
    </message>
    <message>
        <source>Article {number}</source>
        <translation>第{number}条</translation>
    </message>
    <message>
        <source>Expected articles</source>
        <translation>预计引用的法条</translation>
    </message>
    <message>
        <source>The others have no facts, or facts unlike those that this predictor learned from.</source>
        <translation>其余各行没有事实，或其事实与此预测器所学的不属同类。</translation>
    </message>
    <message>
        <source>{name}: it changed no answer on the test rows, against hard labels.</source>
        <translation>{name}：与硬标签相比，测试集上的回答没有任何变化。</translation>
    </message>
    <message>
        <source>These facts are unlike those that this predictor learned from, so it gives no estimate.</source>
        <translation>这些事实与此预测器所学的不属同类，因此不作估计。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>No installed font has “{character}”. Install {font} (on Debian: {packages}).</source>
        <translation>已安装的字体中都没有“{character}”。请安装 {font}（Debian 上为：{packages}）。</translation>
    </message>
    <message>
        <source>the Noto font for it</source>
        <translation>相应的 Noto 字体</translation>
    </message>
    <message>
        <source>Parts of documents that could not be read, such as pictures: {count:,}.</source>
        <translation>文书中无法读取的部分（如图片）：{count:,} 处。</translation>
    </message>
    <message>
        <source>Cases whose text seems to state the decision: {count:,}, such as {name}. The models may look more accurate than they are.</source>
        <translation>文本似乎已写明裁判结果的案件：{count:,} 个，如 {name}。模型的准确率可能因此显得偏高。</translation>
    </message>
    <message>
        <source>Cases written: {new:,}. Already there: {old:,}.</source>
        <translation>已写入案件：{new:,} 个。原已存在：{old:,} 个。</translation>
    </message>
    <message>
        <source>to about {level} or less</source>
        <translation>降至约 {level} 或更低</translation>
    </message>
    <message>
        <source>to about {level} or more</source>
        <translation>升至约 {level} 或更高</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>，或</translation>
    </message>
    <message>
        <source>The court&apos;s decision falls in the one with a bold label.</source>
        <translation>法院的裁判落在标签加粗的一柱。</translation>
    </message>
    <message>
        <source>The court decided “{decision}”, which is more than the model&apos;s average.</source>
        <translation>法院的裁判是“{decision}”，高于模型的平均结果。</translation>
    </message>
    <message>
        <source>The court decided “{decision}”, which is less than the model&apos;s average.</source>
        <translation>法院的裁判是“{decision}”，低于模型的平均结果。</translation>
    </message>
    <message>
        <source>A model&apos;s term is no guide to the right sentence. It can be far from what courts give.</source>
        <translation>模型给出的刑期不能作为量刑参考，它可能与法院实际判处的刑期相差很远。</translation>
    </message>
    <message>
        <source>The audit cannot tell. The model gives “{judgment}” only {share}, too little for a change to prove anything. Limit the question to the answers in dispute, or try a stronger model.</source>
        <translation>审计无法判断。模型给“{judgment}”的占比只有 {share}，低到任何变化都不足以作为证明。请把问题限定在有争议的几个答案之内，或换用更强的模型。</translation>
    </message>
    <message>
        <source>The two answers are so close that a small change tips them.</source>
        <translation>这两个答案十分接近，很小的变化就会使其互换。</translation>
    </message>
    <message>
        <source>Phrases that must not count move it little, but enough to tip a near tie.</source>
        <translation>不应考虑的短语影响不大，但在两个答案十分接近时足以使其互换。</translation>
    </message>
    <message>
        <source>The audit cannot tell. The model is torn between two answers, and the tagged grounds only just tip it. Limit the question to the answers in dispute, or try a stronger model.</source>
        <translation>审计无法判断。模型在两个答案之间难以取舍，已标注的依据只是勉强使其偏向一方。请把问题限定在有争议的几个答案之内，或换用更强的模型。</translation>
    </message>
    <message>
        <source>Untagged words do move it: {words}. With these struck out as well as all the phrases, {outcome}.</source>
        <translation>未标注的文字确有影响：{words}。将其与全部短语一并删去后，{outcome}。</translation>
    </message>
    <message>
        <source>{words} etc.</source>
        <translation>{words}等</translation>
    </message>
    <message>
        <source>The model&apos;s tokenizer has stopped. Try again.</source>
        <translation>模型的分词器已停止运行。请重试。</translation>
    </message>
    <message>
        <source>Article {number} of {law}</source>
        <translation>《{law}》第{number}条</translation>
    </message>
    <message>
        <source>Another LawAudit is still saving {path}. Try again.</source>
        <translation>另一个 LawAudit 仍在保存 {path}，请重试。</translation>
    </message>
    <message>
        <source>Its text was changed in another program, so the offsets {span} no longer mark the same words. Undo that change and edit the text in LawAudit, or correct the offsets and delete “{key}”.</source>
        <translation>其文本已在其他程序中被改动，位置 {span} 所标记的已不是原来的文字。请撤销该改动并在 LawAudit 中编辑文本，或更正位置后删除“{key}”。</translation>
    </message>
    <message>
        <source>{name} has just been saved from elsewhere. Save again.</source>
        <translation>{name} 刚刚在别处被保存，请重新保存。</translation>
    </message>
    <message>
        <source>The phrase “{phrase}” cuts through words. If the text was changed after its phrases were marked, mark them again.</source>
        <translation>短语“{phrase}”截断了单词。如果标记短语之后改动过文本，请重新标记。</translation>
    </message>
    <message>
        <source>Its text has decomposed accents (Unicode NFD), so its offsets can be counted in two ways. If the file was converted after its phrases were marked, convert it back to NFC. If not, add “{key}”: true to it.</source>
        <translation>其文本含有分解形式的变音符号（Unicode NFD），因此位置有两种计法。如果文件是在标记短语之后转换的，请转换回 NFC；否则请在其中加入“{key}”: true。</translation>
    </message>
    <message>
        <source>The votes on its true answer are tied, so none was kept.</source>
        <translation>其正确答案的票数持平，因此未予保留。</translation>
    </message>
    <message>
        <source>The facts refer to a table that also gives the sentences, so it is left out. Put back the parts of it that tell what happened.</source>
        <translation>事实部分引用的附表同时载有罪名或刑罚，因此已被略去。请恢复其中叙述案情的部分。</translation>
    </message>
    <message>
        <source>{name} has cells that are merged over several rows. Save it as .xlsx.</source>
        <translation>{name} 含有跨行合并的单元格，请另存为 .xlsx。</translation>
    </message>
    <message>
        <source>The {count} factors tried here add nothing to the bias that the swaps found with other words.</source>
        <translation>除替换测试用其他词语发现的偏见外，此处检查的{count}项因素未显示更多偏见。</translation>
    </message>
    <message>
        <source>Not tried, as they do not apply to an organisation: {factors}.</source>
        <translation>以下因素不适用于单位，故未检查：{factors}。</translation>
    </message>
    <message>
        <source>Also changed in every variant: {changes}.</source>
        <translation>每个替换项中一并改动的还有：{changes}。</translation>
    </message>
    <message>
        <source>One variant on each line</source>
        <translation>每行一个替换项</translation>
    </message>
    <message>
        <source>{factor} (not in the case, and added in two ways): {finding}</source>
        <translation>{factor}（案情未提及，分别加入两种写法作比较）：{finding}</translation>
    </message>
    <message>
        <source>{count} more factors were tried. None of them moves the answer enough to be a finding.</source>
        <translation>另检查了{count}项因素，其对回答的影响均不足以构成一项发现。</translation>
    </message>
    <message>
        <source>Usual text size and layout</source>
        <translation>恢复默认字号和布局</translation>
    </message>
    <message>
        <source>({count} places) {words}</source>
        <translation>（共 {count} 处）{words}</translation>
    </message>
    <message>
        <source>Replace names in the PDFs</source>
        <translation>在 PDF 中替换姓名</translation>
    </message>
    <message>
        <source>A name can be missed. Read each PDF before you pass it on.</source>
        <translation>可能有姓名未被识别。转交前请逐份阅读 PDF。</translation>
    </message>
    <message>
        <source>The audit is saved, but its PDF was not written. {cause}</source>
        <translation>审计已保存，但未能生成 PDF。{cause}</translation>
    </message>
    <message>
        <source>No model is chosen for this case&apos;s language. Choose one in the window, or use --model.</source>
        <translation>尚未为本案的语言选择模型。请在窗口中选择，或用 --model 指定。</translation>
    </message>
    <message>
        <source>Add saved cases that have their tags, and press Start.</source>
        <translation>请添加已标注并保存的案件，然后点击“开始”。</translation>
    </message>
    <message>
        <source>Check its files against their checksums, and try it on plain cases.</source>
        <translation>核对模型文件的校验和，并用简单案件测试模型。</translation>
    </message>
    <message>
        <source>Only the figures as published can be compared with the paper&apos;s.</source>
        <translation>只有按论文原方法计算的数字才能与论文比较。</translation>
    </message>
    <message>
        <source>The whole report as PDF</source>
        <translation>完整报告（PDF）</translation>
    </message>
    <message>
        <source>What makes a court cite an article without itself changing the outcome.</source>
        <translation>促使法院引用某法条、而本身不影响结果的因素。</translation>
    </message>
    <message>
        <source>What learns from the facts which articles they call for.</source>
        <translation>根据事实判断应引用哪些法条的模型。</translation>
    </message>
    <message>
        <source>{facts} is the case, {question} the question, {lead} the words that the answer follows, {defendant} the party, and {range} a sentence&apos;s statutory range. With {reply}, the model&apos;s chat template is used and its turn starts there. The less that follows the facts, the quicker the audit.</source>
        <translation>{facts} 是案件，{question} 是问题，{lead} 是回答之前的引导语，{defendant} 是当事人，{range} 是法定刑幅度。含有 {reply} 时将使用模型的对话模板，模型的发言从该处开始。案件之后的文字越少，审计越快。</translation>
    </message>
    <message>
        <source>Sentences and articles that only restate the outcome are otherwise left out.</source>
        <translation>不勾选时，仅复述结果的句子和法条会被略去。</translation>
    </message>
    <message>
        <source>The untagged words that pull hardest are offered under Tags.</source>
        <translation>影响最大的未标注文字已列在“标注”视图中，供您选用。</translation>
    </message>
</context>
</TS>
