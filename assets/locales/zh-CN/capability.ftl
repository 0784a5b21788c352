# Model-translated from ../en.

capability = 减灾能力
capability-question = 各区县准备得怎么样？
capability-pitch = 提供一张分区县、分年份的表格，Seawall 会学习其中的官方等级，没有等级则计算综合指数，并说明原因和改进方向。

## Data

capability-example-about = 一个虚构的省，下辖 120 个区县。其数据仅用于演示 Seawall 的用法，不能说明其准确度。
capability-shape-text = 每个区县每年一行，列出您掌握的各项指标；如有官方等级，也一并填入。
capability-shape-sample =
    区县 | 年份 | 等级 | 避难场所数 | 演练次数
    枫汀县 | 2025 | BBB | 12 | 3
    枫汀县 | 2026 | | 15 | 4
    鹭渚区 | 2025 | AA | 40 |
capability-shape-hint = 以上数据为虚构。没有等级的请留空。可以有缺失值，也可以只有一年的数据。
capability-template-file = seawall-模板.xlsx
template-help =
    请填写第一个工作表，每个区县每年一行。
    等级：有官方等级的请填写，没有的留空。
    常用等级从差到好依次为 { $grades }。也可以自定 2 至 10 个等级。
    建模需要约 30 个已评定的区县。数量不足时，Seawall 会计算加权指数。
    其余各列是建议的指标，可按需改名、删除或添加。
    不知道的值请留空，不要填 0。

## Columns

capability-ready = 已就绪，可为 { $units } 个区县评级
capability-ready-text = 共 { $indicators } 项指标、{ $periods } 个时期，{ $gaps } 的单元格为空。{ $graded } 个区县有官方等级可供学习。
capability-cannot-run = 暂时无法为区县评级
capability-run = 开始评级
role-unit = 区县
role-unit-hint = 评级的对象。
role-unit-none = 请选择一列
role-period = 年份
role-period-hint = 也可以是季度或日期。
role-period-none = 无：每个区县一行
role-grade = 官方等级
role-grade-hint = 多数行可以留空。
role-grade-none = 无
role-name = 显示名称
role-name-hint = 区县以代码表示时使用。
role-name-none = 无
order-title = 核对等级
order-hint = 最好的等级应排在最上面。
order-empty = 等级列为空。
order-reverse = 倒序
move-better = 上移 { $grade }
move-worse = 下移 { $grade }
capability-features = 指标
capability-features-hint = 评级使用已勾选的列。

## Method and settings

recipe = 计算方案
recipe-default = 默认
recipe-default-about = 提高论文中网络的稳定性，再与极端随机树、有序回归和各区县以往的等级相融合。
recipe-published = 论文原法
recipe-published-about = 按论文实现的 RNN 自编码器和 WAFL 分类器。供对比使用，在真实数据上表现较差。
capability-run-with-settings = 按此设置评级
settings-prepare = 数据预处理
settings-autoencoder = 自编码器：将历史数据归纳为编码
settings-classifier = 分类网络
settings-training = 两个网络的训练
setting-sparse_limit = 指标缺失率上限（%）
setting-sparse_limit-help = 缺失率超过此值的指标将被排除。
setting-neighbors = 填补所用的行数
setting-neighbors-help = 用这么多相似行的均值或投票结果填补缺失值。
setting-scaling = 标准化
setting-scaling-help = 按排名标准化，可避免少数极大值掩盖其余值的差异。
setting-code_size = 编码维数
setting-code_size-help = 用几个数归纳一段历史数据。论文尝试了 2 至 5。
setting-encoder_activation = 自编码器激活函数
setting-encoder_activation-help = ReLU 单元可能失活而停止学习。
setting-encoder_epochs = 自编码器训练轮数
setting-encoder_epochs-help = 遍历全部历史数据的次数。
setting-encoder_rate = 自编码器学习率
setting-encoder_rate-help = 每一步的步长。
setting-encoder_error_limit = 自编码器误差阈值
setting-encoder_error_limit-help = 平方误差低于此值即停止。0 表示不提前停止。
setting-layers = 隐藏层
setting-layers-help = 各层的单元数，用英文逗号分隔。
setting-activation = 分类器激活函数
setting-activation-help = 层与层之间的函数。
setting-loss = 损失函数
setting-loss-help = 加权自适应焦点损失（WAFL）侧重少见的等级和尚未学好的行。
setting-rho = 记忆系数（ρ）
setting-rho-help = 用于自适应损失：每行的权重有多少沿用下去。
setting-gamma = 聚焦系数（γ）
setting-gamma-help = 用于焦点损失：对易分的行降权的程度。
setting-epochs = 分类器训练轮数
setting-epochs-help = 遍历已评定各行的次数。论文尝试了 100 至 500。
setting-rate = 分类器学习率
setting-rate-help = 论文尝试了 0.001 至 0.05。
setting-error_limit = 分类器误差阈值
setting-error_limit-help = 交叉熵低于此值即停止。0 表示不提前停止。
setting-optimizer = 优化器
setting-optimizer-help = 根据误差调整权重的方式。
setting-batch = 批大小
setting-batch-help = 每一步使用的行数。论文尝试了 16、32 和 64。

## The verdict

capability-working = 正在为区县评级
verdict-headline = { $low ->
    [0] { $units } 个区县的等级均不低于 { $grade }
   *[other] { $units } 个区县中，有 { $low } 个的等级低于 { $grade }
}{ $when ->
    [dated] （{ $period }）
    [latest] （按各自最近一期）
   *[undated] {""}
}。
verdict-all-rated = 这些等级均由模型给出，都不是官方等级。
verdict-all-official = 这些等级均为官方等级。旁边列出模型评级，供对照参考。
verdict-some-official = 其中 { $official } 个是官方等级，{ $rated } 个是模型评级。
verdict-too-few = 已评定的区县只有 { $units } 个，不足以判断模型是否有效，大约需要 { $enough } 个。评级仅供粗略参考。
verdict-unclear = { $scheme ->
    [year] 对于下一年的等级，
   *[unit] 对于没有等级的区县，
}模型并未明显优于简单规则“{ $rule }”，其领先可能出于偶然。
verdict-no-better = { $scheme ->
    [year] 对于下一年的等级，
   *[unit] 对于没有等级的区县，
}模型并不优于简单规则“{ $rule }”。
verdict-tried = { $scheme ->
    [year] 在未见过的年份（{ $years }）的 { $rows } 条等级记录上，
   *[unit] 在未见过的 { $units } 个区县的 { $rows } 条等级记录上，
}
verdict-exact = { $tried }模型完全评对的占 { $share }（{ $range }）
verdict-with-low = { $exact }，低于 { $grade } 的找出了 { $found }（{ $range }）。“{ $rule }”评对 { $rule_share }，找出 { $rule_found }。
verdict-without-low = { $exact }。“{ $rule }”评对 { $rule_share }。
rater-most-common = 取最常见等级
rater-same-as-last = 沿用上次等级
capability-run-again = 重新评级

## Results

tab-districts = 区县
tab-years = 按年份
tab-spread = 按等级
tab-technical = 技术细节
search-units = 查找区县
filter-all = 全部等级
filter-low = 低于 { $grade }
column-unit = 区县
column-year = 年份
column-period = 时期
column-grade = 等级
column-official = 官方等级
column-rated = 模型评级
column-confidence = 置信度
column-trend = 趋势
column-probability = { $grade } 的概率
column-known = 已知指标
thin-data = 数据不足
thin-data-explained = 本期只有 { $share } 的指标已知，其余根据相似行填补，因此评级不如置信度显示的那样可靠。
no-grade = 无
trend-up = 上升
trend-steady = 持平
trend-down = 下降
ratings-explained = 置信度是官方评定与模型评级一致的概率。已有官方等级的行，旁边的评级来自未见过该区县任何等级的模型。趋势是与上一期相比的变化。
unit-history = 该区县的历史情况
every-period = 各期情况
chances = 各等级的概率（{ $period }）
chances-undated = 各等级的概率
confidence-of = 置信度 { $share }
made-with = 计算方案：{ $recipe }。随机种子：{ $seed }。文件：{ $file }。

## How reliable

by-unit = 对没有等级的区县
by-unit-method = 将 { $units } 个已评定的区县分组，轮流隐去各组的等级，共 { $rows } 条记录。区县的等级全部隐去后，也就没有“上次等级”可以沿用。
by-year = 对下一年的等级
by-year-method = 对每个检验年份（{ $years }），只用此前的数据重新建模，再为该年评级，共涉及 { $units } 个区县的 { $rows } 条等级记录。
by-year-missing = 无法进行此项检验。需要某一年有等级，且此前各年合计至少有 10 条等级记录。
interval-explained = 每个数值下方是其 90% 区间，即换成其他类似区县时预计的范围。
column-rater = 评级方法
column-rows = 检验记录数
measure-accuracy = 完全评对
measure-accuracy-meaning = 与官方等级一致的比例
measure-low-recall = 低等级检出率
measure-low-recall-meaning = 官方等级低于 { $grade } 的记录中，评级也低于 { $grade } 的比例
measure-low-precision = 低评级证实率
measure-low-precision-meaning = 评级低于 { $grade } 的记录中，官方等级也低于 { $grade } 的比例
measure-kappa = 一致性（Kappa）
measure-kappa-meaning = 1 为最佳，0 为随机水平；偏差越大，扣分越多
measure-macro-f1 = 均衡性（宏平均 F1）
measure-macro-f1-meaning = 1 为最佳；少见等级与常见等级同等计入
measure-auc = 排序能力（AUC）
measure-auc-meaning = 1 为最佳，0.5 为随机水平

## Charts

chart-grades = 低于 { $grade } 的比例从 { $first_share }（{ $first }）变为 { $last_share }（{ $last }）
chart-grades-once = { $share } 的区县低于 { $grade }
chart-grades-note = 柱形的深色部分为官方等级，浅色部分为模型评级。
chart-grades-point = 官方评定 { $official } 个，模型评级 { $rated } 个
chart-history = 从 { $from }（{ $start }）到 { $to }（{ $end }）
chart-history-same = { $end } 为 { $to }，与 { $start } 相同
chart-confusion = { $share } 的评级与官方等级相差不超过一级
chart-confusion-note = 混淆矩阵。左下至右上对角线上的评级完全正确。
chart-roc = 模型区分各等级与其余等级的平均 AUC 为 { $auc }
chart-roc-note = 模型在未见过的区县上的 ROC 曲线。越靠近左上角越好。
chart-roc-series = { $grade }（{ $auc }）
chart-codes = 历史情况相似的区县彼此靠近
chart-codes-note = { $rows } 行中 { $shown } 行的自编码器编码，投影到两个方向，按等级着色。
chart-loss = { $epochs ->
    [0] { $network }尚未开始训练
   *[other] { $network }的误差从 { $first } 变为 { $last }
}
chart-loss-series = 训练误差
chart-loss-baseline = 直接取均值
network-autoencoder = 自编码器
network-autoencoder-note = 重建的历史数据与真实数据的差距，以均方误差表示。
network-classifier = 分类器
network-classifier-note = 已评定各行的交叉熵，不计损失函数的权重。
axis-units = 区县数
axis-epoch = 训练轮次
axis-error = 误差
axis-found = 该等级被检出的比例
axis-false-alarms = 其他等级被误判为该等级的比例

## Files

ratings-file = { $source }-评级.{ $extension }
sheet-districts = 区县
sheet-latest = 最新评级
sheet-all = 全部评级
