# Model-translated from ../en.

# Saved reports, and the workbook of all results.

save-report = 保存报告
report-file = seawall-{ $job }-报告.html
report-byline = { $source } · { $date } 由 Seawall 生成
report-invented = 虚构数据：示例地区
report-more-rows = 此处为 { $rows } 行中的前 { $shown } 行，完整内容见导出的 Excel 文件。
report-notes = 数据说明
report-method = 方法
report-settings = 设置
report-limits = 局限

## Capability

report-worst-first = 各区县（由弱到强）
report-rank-range = 其他权重下的名次
report-lowest = 最低的 { $count } 个得分
report-capability-method =
    先根据相似行填补缺失值，并将指标标准化。循环自编码器归纳各区县的历史数据，分类器再根据归纳结果和各项指标学习官方等级。其中的神经网络用下文所列的损失函数训练；加权自适应焦点损失（WAFL）会提高少见等级的权重，降低疑似评错的行的权重。
    每项可靠性数值都来自按区县或按年份留出的等级，并与在相同等级上检验的简单规则对照。
report-capability-limits =
    模型学习的是本表中等级的评定方式，其中的偏差也会照样沿袭。
    评级是估计值，不能代替官方等级。
    已评定的区县少于约 30 个时，仅偶然因素就会使各项数值大幅波动。
    模型发现的是关联，不能证明改变某项指标就会改变区县的备灾水平。
report-index-method =
    每项指标在权重表所列的两个值之间计 0 至 10 分。区县的得分是其已有指标的加权平均。
    随后随机变动权重，以显示各名次受权重影响的程度。
report-index-limits =
    指数反映的是所选的指标、方向和权重，没有从实际结果中学习。
    没有基准值时，得分只能用于与本表中的其他区县比较。
    缺失值很多的区县，只按其仅有的少数指标计分。

## Hazards and maps

report-riskiest = 风险最高的地点
report-had-event = 发生过事件
report-alarms = 概率高于 { $threshold } 时告警，检验中 { $events } 起事件命中了 { $caught } 起，代价是误报 { $wrong } 次。
report-hazard-method =
    在作任何处理之前，先将地点分为若干折。在每个训练折内部填补缺失值、将因子标准化、重采样（如果选了采样方法），再拟合分类器。
    每个数值都来自模型未见过的地点。有分组或坐标时，按整组或整个区域留出。
report-hazard-limits =
    概率适用于与表中情况类似的地点和时期，不能预报事件何时发生。
    未被记录的事件按无事件处理，因此少有人调查的地方风险会偏低。
    事件少于约 30 起时，仅偶然因素就会使各项数值大幅波动。
    对模型重要的因子未必是成因。
report-map-key = 圆点是已记录的事件。斜线区域未经调查，其等级属于外推。
report-map-method =
    先将各图层对齐到同一栅格。模型从有事件的像元和其余已调查像元的样本中学习，再为每个像元评分。
    模型在未见过的整片区域上检验，分级表中的每起事件均按该检验的结果统计。
report-map-limits =
    地图显示的是以往哪里容易发生事件，不表示下一次何时发生、规模多大。
    地图的精细程度不会超过所用的栅格，也不能代替现场调查。
    清单遗漏的事件按无事件处理。没有数据的像元显示为空白，这并不表示安全。

## Plans

report-event = 事件
report-fact = 要素
report-place = 地点
report-damage = 灾情描述
report-ranking = 预案排序
report-best-plans = 最适用的预案
report-plan = 预案
report-section = 章节
report-evidence = 依据
report-why = 理由
report-plans-source = { $events } 起历史事件和 { $plans } 份自有预案
report-not-evaluated = 排序尚未用这些历史事件检验。
report-plans-method =
    借助涵盖灾种、气象、灾情和地区的本体，将本次事件与每起历史事件逐项比较。预案按其在最相似的事件中的效果计分。
    历史事件较少时，预案的灾种、预警级别和触发条件所起的作用更大。
report-plans-limits =
    排序供决策参考，不能代替决策。
    内置本体和预案模板由模型编写，使用前需结合本地情况审核。
    相似事件均未使用过的预案，只能依据标签得分。
