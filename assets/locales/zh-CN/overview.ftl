# Model-translated from ../en.

# The overview and a district's briefing.

overview-question = 哪里危险性高而减灾能力弱？
overview-example = 查看完整示例
overview-example-text = 在一个虚构地区运行全部三项分析，看看哪些区县应当优先。
overview-headline = { $count ->
    [0] 目前没有明显需要优先的区县。
   *[other] { $units } 个区县中，{ $names }的优先度最高。
}
overview-unranked = 因缺少数值或未能匹配而未参与排名（{ $count } 个）：{ $names }。
overview-no-hazard = 尚未计入危险性。请制作带区县边界的地图，或用含区县列的表格建立灾害易发性模型。
overview-no-rating = 尚未计入减灾能力。为区县评级后即可计入。
overview-stale = 所依据的某项结果已过时。请到相应页面重新运行。
overview-limits = 这份清单是否可靠，取决于所依据的评级和灾害易发性模型，两者的可信程度见各自的报告。清单假定人口在区县内均匀分布。它提示应先关注哪里，不是损失估计。
overview-map = 各区县的优先度
overview-map-note = 优先度为 0 至 100。选择区县可查看其简报。
overview-chart = 右上方的区县危险性最高，准备最不足
overview-chart-note = 此图未体现人口数量。
overview-first-tenth = 清单的前 10%
overview-others = 其他区县
axis-hazard = 危险性（相对于最高值）
example-towns-file = 虚构人口与费用.csv
priority-list = 优先清单
column-priority = 优先度
column-cost = 费用
shortlist = 入选名单
shortlist-text = { $count ->
    [0] 没有哪个区县的费用在预算 { $budget } 之内。
   *[other] 从预算 { $budget } 中支出 { $spent }，可安排 { $count } 个区县：{ $names }。
}选法是沿清单自上而下，剩余预算够用的区县即入选。
grade-official = { $grade }（官方等级）
grade-predicted = { $grade }（模型评级）
grade-of-index = { $grade }（指数）

## The rule

rule-title = 计算规则
rule-in-words = 优先度综合了：{ $factors }。
rule-explained = 每个因子都换算为相对于最高区县的比例，优先度是这些比例的加权几何平均乘以 100。因此，各项都高的区县才能排在前面。危险性是每平方公里或每个地点的预期事件数。暴露人口是区县人口乘以其处于最高两个等级的面积或地点占比。能力差距是其等级或得分与最高等级或满分的差距。
factor-hazard = 危险性
factor-exposed = 暴露人口
factor-people = 人口
factor-gap = 能力差距
factor-weighted = { $name }（权重 { $weight }）
weight-of = 权重：{ $name }
weight-range = 请输入 0 至 10 之间的数。
hazard-source = 危险性取自
hazard-source-map = 地图
hazard-source-table = 地点表
modelled-hazard = 建模的灾种
modelled-hazard-hint = 用于选择简报中的预案。
facts-title = 人口与费用
facts-hint = 可选：每个区县一行，列出名称或代码、人口和工程费用。
facts-drop = 拖入人口与费用表
people-column = 人口列
cost-column = 费用列
budget = 预算
budget-hint = 单位与费用相同。
budget-range = 请输入大于 0 的数，或留空。
no-column = 无

## Matching

side-hazard = 灾害易发性结果中的区县
side-facts = 人口与费用表
matched-by-code = { $source }：已按“{ $column }”列的代码匹配。
unmatched-title = 未能匹配的名称（{ $count }）
unmatched-hint = 在您指明对应的区县之前，这些名称暂不计入。多个区县同名时，Seawall 不作猜测。
unmatched-more = 另有 { $count } 个未显示。请更正文件中的名称，或给两个文件都加上代码列。
column-why = 原因
doubt-unknown = 没有叫这个名称的区县。
doubt-shared = 名称不唯一，或代码不一致。
match-for = “{ $name }”对应的区县

## A briefing

briefing-title = 简报：{ $name }
briefing-headline = 在优先清单的 { $units } 个区县中排第 { $rank } 位，优先度为 { $score }（满分 100）。{ $is_shortlisted ->
    [1] 已列入入选名单。
   *[other] {""}
}
briefing-unranked = 因缺少数值，该区县未列入优先清单。
briefing-grade = 等级与趋势
briefing-weakest = 薄弱环节
briefing-steps = 改进方向
briefing-exposure = 暴露情况
briefing-plans = 主要灾种的预案
briefing-no-rating = 尚未评级。
briefing-none-found = 未发现。
briefing-no-hazard = 没有涵盖该区县的灾害易发性结果。
briefing-no-plans = 历史事件均未提及该区县。在概览的“计算规则”中指明建模的灾种，即可看到预案。
briefing-score = { $name }得 { $score } 分（满分 10 分）。
briefing-lowers = { $name }。此项使其评级降低 { $grades } 级。
briefing-way = 要达到{ $goal }：{ $changes }。
briefing-hazard = { $hazard }{ $count ->
    [0] {""}
   *[other] （本地有 { $count } 起历史事件）
}：{ $plans }。
briefing-foot = 评级、改进方向和危险性都是根据数据中的关联作出的估计。内置预案模板由模型编写，需结合本地情况审核。
exposure-ground = 在其 { $area } km² 的面积中，{ $share } 处于易发性最高的两个等级。已记录事件 { $events } 起。
exposure-places = 在其 { $places } 个地点中，{ $share } 处于易发性最高的两个等级。已记录事件 { $events } 起。
exposure-people = 假定人口均匀分布，其 { $people } 人中约有 { $exposed } 人居住在这些地方。
save-briefing = 保存本简报
save-briefings = 保存 { $count } 份简报
briefing-file = seawall-简报-{ $name }.html
briefings-file = seawall-简报.html
