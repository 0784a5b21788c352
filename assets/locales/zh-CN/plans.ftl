# Model-translated from ../en.

# The Plans page.

plans = 预案
plans-question = 这起事件该用哪份预案？
plans-pitch = 描述即将到来的灾害，即可找到在类似事件中发挥过作用的预案。尚未记录任何事件时也能使用。
describe-my-event = 描述我的事件
plans-work = 预案
plans-work-text = 您已有 { $events } 起历史事件和 { $plans } 份自有预案。
plans-tab-recommend = 推荐
plans-tab-draft = 草案
plans-tab-events = 历史事件
plans-tab-library = 预案库
plans-tab-evaluation = 可靠性
plans-tab-method = 方法与设置

## The ontology's fixed parts

feature-background = 背景
feature-weather = 气象
feature-people = 人员
feature-housing = 房屋
feature-transport = 交通
feature-infrastructure = 基础设施
feature-services = 基本服务
feature-economy = 经济
feature-secondary = 次生灾害
feature-environment = 自然环境
feature-other = 其他
feature-region = 地区
unit-money = 本地货币
own-property = { $name }（自定义）
trigger-at-least = { $name } ≥ { $value }
trigger-at-most = { $name } ≤ { $value }
trigger-unknown = “{ $trigger }”（不在本体中，不会触发）

## The event

event-title = 事件
event-place = 地点
event-date = 日期
event-report = 灾情描述
unnamed-event = 未命名事件
key-facts = 关键要素
key-facts-hint = 不清楚的请留空。
not-known = 不详
add-fact = 添加其他要素
add-fact-hint = 搜索，如“学校”
keywords-hint = 一两句话即可，中英文均可。
keywords-none = 尚未识别到关键词。请写明受灾对象，如房屋、道路或农作物。
keywords-found = 已识别的关键词
keyword-negated = { $label }：无
keyword-slight = { $label }：轻微
keyword-heavy = { $label }：严重
keyword-extreme = { $label }：特别严重
clear-event = 清空
event-cleared = 已清空事件
event-copied = 已将“{ $name }”复制到表单
record-outcome = 记录所用预案

## The advice

plans-learning = 正在读取历史事件
invitation-title = 请先选择灾种
invitation-text = { $events ->
    [0] 目前还没有历史事件，将按预案的标签排序：灾种、预警级别和触发条件。只有预报信息也可以。每记录一起事件，之后的排序就会更准。
   *[other] 根据 { $events } 起历史事件和预案的标签，边输入边排序。只有预报信息也可以。
}
invitation-events = 添加历史事件
invitation-plans = 添加自有预案
plans-headline = 建议首选“{ $plan }”。
plans-headline-none = 根据目前掌握的情况，没有明显适用的预案。
basis-no-events = 历史事件均没有预案记录，因此排序仅依据预案的标签：灾种、预警级别和触发条件。
basis-no-neighbours = 已记录的 { $events } 起事件中，没有与本次相近的。排序依据预案的标签（灾种、预警级别和触发条件），没有标签的预案则依据整体记录。
basis-published = 按论文原法，排序依据已记录的 { $events } 起事件中 { $similar } 起相似事件的平均评分。
basis-records = 排序依据已记录的 { $events } 起事件所用的预案，尤其是最相似的 { $similar } 起。
basis-blend = 排序有 { $share } 依据已记录的 { $events } 起事件所用的预案，尤其是最相似的 { $similar } 起，其余依据预案的标签。
caution-few-neighbours = { $count ->
    [0] 没有与本次相近的历史事件。
   *[other] 只有 { $count } 起历史事件与本次相近。
}
above-usual-title = 比平常更需要
above-usual-text = 高于平常：此类事件的使用率为 { $expected }，全部事件为 { $usual }。
most-used-title = 总体最常用
best-question = 补充这项要素最有助于完善推荐：
advice-views = 结果视图
advice-plans = 预案
advice-sections = 章节
advice-neighbors = 相似事件
advice-weights = 权重
reason-used = { $events } 起相似事件中有 { $uses } 起使用过。
reason-used-scored = { $events } 起相似事件中有 { $uses } 起使用过，平均 { $score } 分。
reason-referenced = 有 { $count } 起参考过。
reason-hazard = 针对本灾种编制。
reason-warning = 已达到其启动的预警级别。
reason-warning-unmet = 通常在更高的预警级别启动：{ $level }。
reason-triggers = 满足触发条件：{ $triggers }。
reason-usual = 相似事件均未使用过。在全部事件中，使用率为 { $share }。
reason-general = 适用于各类灾害，但目前掌握的情况尚不需要启动。
strength-none = 无历史依据
strength-weak = 依据较弱
strength-moderate = 依据一般
strength-strong = 依据充分
score-of-ten = { $score } / 10
supporter = 相似度 { $similarity }。{ $outcome }。
role-used = 使用
role-referenced = 参考
role-scored = { $role }，评分 { $score }
template-tag = 模型编写的模板
template-notice = 本模板由模型编写并由模型翻译。使用前请对照本地法规、职责分工和资源情况进行审核。
show-more-plans = 再显示 { $count } 份
show-fewer = 收起
sections-title = 本次事件需要的章节
sections-hint = 每个主题的章节，取自含该主题且排名最靠前的预案。
sections-none = 暂无。请补充一两项要素，或在预案库中为预案添加章节。
section-source = 出自“{ $plan }”。
section-always = 必备章节。
neighbors-none = { $events ->
    [0] 目前还没有历史事件。
   *[other] 没有历史事件与本次的相似度达到 { $least }。可在“方法与设置”中调低此值。
}
comparison = 并列对照
comparison-title = 与“{ $event }”并列对照
comparison-plans = 该事件的预案：{ $plans }。
comparison-no-plans = 该事件没有预案记录。
not-recorded = 未记录
weights-title = 当前权重
weights-hint = 每类特征的作用，取决于它在本灾种下的判断权重和您填写的完整程度。
weights-learned = 权重的 { $share } 由您的记录确定。依据中的 { $forest } 由基于这些记录训练的随机森林选出，其余来自最相近的事件。
column-past = 事件
column-events = 事件数
column-similarity = 相似度
column-fact = 要素
column-facts = 要素数
column-this-event = 本次事件
column-past-event = 历史事件
column-alike = 相似程度
column-feature = 特征
column-judged = 判断权重
column-filled = 已填写
column-in-use = 实际权重

## The draft

draft-whole-plan = 纳入草案
draft-all-sections = 全部纳入草案
open-draft = 打开草案
draft-name = 应急预案：{ $event }
draft-notice = 本草案含有来自模板的文字，模板由模型编写并由模型翻译。使用前请对照本地法规、职责分工和资源情况进行审核。
draft-empty-title = 草案为空
draft-empty-text = 在推荐结果中勾选预案或章节，它们会在这里汇成一份预案，可编辑、打印或保存为 Word 文件。
draft-choose = 选择预案和章节
draft-to-library = 复制到预案库
draft-cleared = 已清空草案
clear-draft = 清空草案
save-word = 保存为 Word
document-file = { $name }.docx

## Past events

events-drop-title = 将历史事件表拖到此处
events-shape-title = 表格要求
events-shape-text = 每起事件一行，列出您掌握的各项要素。预案可写在“plans_used”列，也可另建一张含“event_id”和“plan_id”的表。评分可不填。
events-help =
    每起历史事件填一行。不清楚的请留空，空单元格不等于 0。
    event_id 是事件编号，不重复即可。再次导入相同的编号会更新该事件。
    report 是一两句灾情描述，中英文均可。
    plans_used 和 plans_referenced 分别填写使用和参考的预案（编号或名称），用分号分隔。
    可按实际效果给预案打 0 至 10 分：river-flood = 8; mass-evacuation = 6
    可以任意添加列。Seawall 会匹配能识别的列，其余的按原值比较。
events-file = seawall-事件.{ $extension }
events-template-file = seawall-事件模板.xlsx
sheet-events = 事件
sheet-plans = 预案
events-title = { $count } 起历史事件
add-event = 添加事件
search-events = 搜索事件
find-similar = 查找相似事件
delete-all = 全部删除
deleted-all-events = 已删除全部事件
new-event-title = 新增历史事件
edit-title = 编辑“{ $name }”
uses-title = 所用预案及其效果
uses-hint = 请尽量给预案打 0 至 10 分。低分同样有用。
add-use = 添加预案
choose-plan = 选择预案
role-of = “{ $plan }”的使用方式
score-of = “{ $plan }”的评分
no-score = 未评分
save-event = 保存事件
column-hazard = 灾种
column-actions = 操作
column-plan = 预案
column-role = 使用方式
column-score = 评分

## Importing a table

import-title = { $file }：{ $rows } 行{ $content }
import-hint = 点击“导入”之前不会有任何改动。
content-events = 历史事件
content-uses = 预案使用记录
content-plans = 预案
mapping-title = 各列的对应关系
mapping-hint = 以下是 Seawall 根据表头作出的推测。请核对单位，并排除事发时尚不知道或会泄露所用预案的列。
column-destination = 导入为
destination-of = “{ $column }”导入为
destination-event-id = 事件编号
destination-name = 事件名称
destination-date = 日期
destination-place = 地点
destination-report = 灾情描述
destination-plans-used = 所用预案
destination-plans-referenced = 参考预案
destination-own = 自定义要素
destination-ignored = 不导入

## The library

plans-drop-title = 将自有预案拖到此处
plans-drop-hint = 支持 Word 文件（.docx，可一次拖入多个），或从本预案库导出的表格。
paste-plan = 或粘贴预案文本
read-pasted = 读取粘贴的文本
write-plan = 编写新预案
pasted-plan = 粘贴的预案
new-plan = 新预案
search-plans = 搜索预案
library-file = seawall-预案.{ $extension }
restore-templates = 恢复已删除的模板（{ $count }）
templates-restored = 已恢复模板
column-source = 来源
source-template = 模板
source-own = 自有
adapt-template = 改编为自有预案
tags-any-hazard = 适用于各类灾害。
tags-hazards = 适用灾种：{ $hazards }。
tags-warning = 启动预警级别：{ $level }。
confirm-tags-title = 核对建议的标签
confirm-tags-text = 已按标题划分章节。灾种、预警级别和主题是根据文本给出的建议，它们决定何时推荐本预案。{ $waiting ->
    [0] {""}
   *[other] 还有 { $waiting } 份预案待确认。
}
confirm-plan = 确认并添加
skip-plan = 跳过此预案
save-plan = 保存预案
plan-summary = 概要
plan-hazards = 灾种
plan-hazards-hint = 都不勾选表示适用于全部灾种。
plan-warning = 启动预警级别
any-level = 不限
plan-triggers = 触发条件
plan-triggers-hint = 如“people_trapped; rainfall_24h >= 100”。各要素的编号见“方法与设置”。
section-title = 标题
section-topic = 主题
section-text = 正文
section-triggers-hint = 留空则沿用该主题的触发条件。
no-topic = 无
new-section = 新章节
add-section = 添加章节
remove-section = 移除此章节
move-up = 上移
move-down = 下移

## How reliable

evaluation-title = 各方法的预案排序效果
evaluation-intro = Seawall 留出一部分历史事件，根据其余事件为它们推荐预案，再将排序与实际使用情况对照。
evaluation-working = 正在用留出的事件检验
evaluation-run = 重新检验
evaluation-stale = 本次检验之后，事件、预案或设置已有改动。
evaluation-headline = 默认方法推荐的前五份预案中，平均有 { $ours } 份正确，“最常用预案”为 { $simple } 份。
evaluation-basis = 将 { $events } 起事件分为 { $folds } 折，依次留出检验，留出事件的全部要素均视为已知。预案确被使用，且有评分时不低于 6 分，即算正确。默认方法的 NDCG 比“最常用预案”领先 { $lead }（90% 区间为 { $low } 至 { $high }）。
evaluation-few = 只有 { $events } 起事件，不足以分辨各方法的优劣。
evaluation-no-better = 在这些事件上，默认方法并未明显优于直接列出最常用的预案。
evaluation-measures = 正确的预案都排在最前面时，NDCG@5 为 1；排得越靠后，数值越低。下方为其 90% 区间。精确率@3 是前三份预案中正确的比例。
measure-ndcg = NDCG@5
measure-precision = 精确率@{ $count }
column-ranker = 方法
ranker-default = 默认
ranker-published = 论文原法
ranker-published-equal = 等权
ranker-most-used = 最常用预案
ranker-about-default = 相似事件、学到的权重和标签
ranker-about-published = 相似事件中的平均评分
ranker-about-published-equal = 同论文原法，但各特征权重相同
ranker-about-most-used = 对每起事件都给出同一份清单
breakdown-title = 按规模和灾种
breakdown-hint = 每行的最好成绩以粗体显示。事件很少的行参考价值有限。
column-size = 事件规模
all-events = 全部事件
size-small = 最小的三分之一
size-medium = 居中的三分之一
size-large = 最大的三分之一
not-stated = 未注明

## Method and settings

settings-recommending = 近邻与评分
setting-scoring = 计算方案
setting-scoring-help = 论文原法直接取近邻评分的平均值。默认方法还考虑有多少近邻使用了该预案。
setting-scenario_share = 事件所占比重（α）
setting-scenario_share-help = 相似度中有多少来自事件本身，其余来自地区。
setting-least_similarity = 最低相似度（S₁）
setting-least_similarity-help = 低于此值的历史事件不算近邻。
setting-least_published = 最低相似度（论文原法）
setting-least_published-help = 论文原法计入每一个近邻，因此需要更高的门槛。
setting-reference_weight = 参考预案的权重（λ）
setting-reference_weight-help = 与实际使用的预案相比，仅作参考的预案按多大比重计入。
choice-default = 默认
choice-published = 论文原法
judgements-hint = 行的重要性是列的几倍？1 为同等重要，3 为稍微重要，5 为明显重要，9 为极其重要。分数表示列更重要。
judgements-scope = 比较范围
scope-region = 地区的地理条件
thesauri-title = 词表
thesauri-hint = 表示各关键词的词语，用分号分隔。英文的复数和时态无需列出，也能识别。
thesaurus = 词表
try-text = 输入一句话试试
column-keyword = 关键词
words-en = 英文
words-zh = 中文
new-keyword = 新关键词
keyword-parent = 上级
no-parent = 顶层
add-keyword = 添加关键词
cues = 程度词和否定词
cue-degree = 程度 { $degree }
cue-negation = 否定后文
cue-negation-after = 否定前文
cue-break = 结束分句
cue-ignore = 不作为关键词
cue-creature = 动植物
cue-person = 人
ontology-title = 本体
ontology-bundled = 本项目使用内置本体，该本体由模型编写。
ontology-own = 本项目使用自行编辑的本体。
ontology-counts = 其中有 { $hazards } 个灾种和 { $properties } 项要素。导出后可在 Excel 中编辑任意部分。
export-ontology = 导出本体
reset-ontology = 恢复内置本体
ontology-reset = 已恢复内置本体
ontology-file = seawall-本体.xlsx
ontology-drop-title = 将编辑后的本体拖到此处
ontology-drop-hint = 如果其中有错误，将继续使用当前本体。
properties-title = 要素
properties-hint = 触发条件用编号指代要素。导入的列可以用编号或名称作表头。
search-properties = 搜索要素
column-id = 编号
property-number = 数值
property-yes-no = 是或否
property-class = 类别
property-text-keywords = 文本：关键词
property-text-tree = 文本：最细一级的关键词
property-text-degree = 文本：关键词及程度
