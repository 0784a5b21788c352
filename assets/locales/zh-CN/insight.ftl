# Model-translated from ../en.

## The index: setting it up

approach-title = 评级方式
approach-model = 学习官方等级
approach-model-about = 建立模型，并用它未见过的等级检验。需要约 { $enough } 个已评定的区县。
approach-index = 计算加权指数
approach-index-about = 得分为 0 至 10 分，任何人都能手工核算。不需要等级。
index-ready = 已就绪，可为 { $units } 个区县评分
index-not-ready = 还差一步
index-ready-text = 共 { $indicators } 项指标、{ $periods } 个时期，{ $gaps } 的单元格为空。请先核对下方各指标的方向，再继续。
directions-title = 越高越好，还是越低越好？
directions-hint = 弄错一个方向就可能使排名颠倒。把指标归入同一维度，即可按组赋权。按钮作用于当前显示的全部指标，合计列和行政信息列除外。
changeable-title = 哪些指标可以改变
changeable-hint = “改进方向”只建议已指定方向且已勾选的指标。这两项设置都不影响评级。
index-preview = 这样的结果合理吗？最好：{ $best }。最差：{ $worst }。
search-indicators = 查找指标
all-higher = 全部越高越好
all-lower = 全部越低越好
all-changeable = 全部可改变
leave-out = 排除
leave-out-rest = 排除其余指标
direction-none = 请选择
choice-higher-is-better = 越高越好
choice-lower-is-better = 越低越好
column-indicator = 指标
column-direction = 方向
column-changeable = 可改变
column-dimension = 维度
column-per-head = 每千人
column-scores-0 = 0 分基准值
column-scores-10 = 10 分基准值
per-head-name = 每千人{ $name }
hint-total = 像是其他列的合计，会被重复计算。
hint-administrative = 像是行政信息，并不衡量减灾能力。
hint-raw-count = 像是绝对数量，对大区县有利。选择人口列后可按人均计算。
weights-and-scale = 权重与标尺
weighting = 权重
choice-equal-weights = 等权
choice-ahp = 两两比较（AHP）
choice-entropy = 熵权法
choice-critic = CRITIC
about-equal-weights = 各维度权重相同，同一维度内各指标的权重也相同。
about-ahp = 由您判断每两个维度的相对重要程度。
about-entropy = 少数区县明显突出的指标，权重更高。
about-critic = 差异大且与其他指标不相似的指标，权重更高。
too-many-to-judge = { $count } 个维度太多，无法两两比较，因此按等权处理。请将指标归入不超过 { $most } 个维度。
population = 人口列
population-hint = 用于将数量换算为每千人的数量。
goalposts-confirm = 我已核对基准值，请给出 CCC 至 AAA 的等级
goalposts-hint = 基准值是得 0 分和 10 分时的取值。未设定时采用表中的最差值和最好值，因此只有排名，没有等级。模板中的基准值由模型编写，仅作示意，并非标准。
dimension-recognition = 灾害识别
dimension-engineering = 工程防御
dimension-relief = 救援救助
dimension-resources = 资源保障
dimension-behaviour = 公众行为
dimension-control = 社会管理
dimension-other = 其他
form-title = 没有表格？为单个区县评分
form-hint = 填写已知的项目，其余留空。基准值由模型编写，仅作示意，请按本地标准修改。
form-empty = 填入第一个值后即显示得分。
form-score = 得分：{ $score }（满分 10 分）
form-known = 依据 { $all } 项指标中的 { $known } 项。
ahp-needs-page = AHP 权重需要两两比较的结果，请在页面中完成比较

## The index: results

index-headline = { $units } 个区县中，{ $names }得分最低。
index-headline-tied = { $units } 个区县中，有 { $count } 个并列最低分。
index-few = 只有 { $units } 个区县，每个区县都会影响其他区县的标尺。排名仅供粗略参考。
index-basis-relative = 指数由 { $indicators } 项指标构成。权重：{ $weights }。它只在这些区县之间作比较，不能说明某个区县的准备是否充分。
index-basis-goalposts = 指数由 { $indicators } 项指标构成，按您的基准值和各区县最近一期的数据计算。权重：{ $weights }。这些不是官方等级。
index-unsteady = 排名受权重影响很大。请看名次范围，不要只看单个名次。
index-disagrees = 指数与官方等级经常不一致。请核对各指标的方向。
index-thin = 按权重计，有 { $count } 个区县的已知指标不足一半。
index-steadiness = 改用其他权重时
index-steadiness-text = { $places ->
    [1] 区县的名次一般保持不变。
   *[other] 在全部 { $units } 个名次中，区县的名次一般在 { $places } 个名次的范围内变动。
}
index-check = 与官方等级对照
index-check-text = 任取等级不同的两行，指数把较好的一行排在前面的比例为 { $share }，随机水平为 50%。{ $few ->
    [1] 已评定的区县只有 { $units } 个，这只是粗略的检验。
   *[0] {""}
}
index-explained = 第 1 名为当期最好。名次下方是改用等权、熵权法、CRITIC 权重，以及将您的各项权重在一半至两倍之间随机变动时的最好和最差名次。
index-known = 按权重计，{ $share } 的指标已知。
index-recipe = 得分如何计算
index-recipe-hint = 每项指标在这两个值之间按线性关系计 0 至 10 分，各年标准相同。总分是各项的加权平均。某项缺失时，其权重由其余各项分担。
tab-index-weights = 权重
column-rank = 名次
column-best-rank = 其他权重下的最好名次
column-worst-rank = 其他权重下的最差名次
column-index-grade = 指数等级
sheet-scores-index = 得分
chart-profile = 最薄弱：{ $name }
axis-score = 得分（0 至 10）

## Why

tab-why = 原因分析
link-why = 为什么？
link-next = 如何改进？
why-unit = 某个区县为何得到此评级
why-hint = 最终模型在最近一期的 SHAP 值。每个条形代表一项指标的全部历史数据，并标出其最新值。该模型见过官方等级，因此可能与表中供对照的评级不同。
why-all = 全部区县的原因分析
why-all-hint = 表格较大，需要一些时间。
explain-all = 分析全部区县
explaining-all = 正在分析全部区县
export-reasons = 导出原因分析
reasons-file = { $source }-原因分析.xlsx
last-grade = 上次官方等级
grade-scale = 期望等级的范围是 0（{ $worst }）至 { $top }（{ $best }）。
chart-waterfall = 从一般水平 { $base } 到期望等级 { $value }
raises-grade = 拉高等级
lowers-grade = 拉低等级
column-expected-grade = 期望等级
column-typical = 一般水平
chart-ranking = “{ $name }”对评级影响最大
chart-ranking-note = 各 SHAP 值在全部区县上的平均绝对值。
axis-grades-moved = 等级变动幅度
chart-beeswarm = 指标高低对各区县的影响
chart-beeswarm-note = 每个点是一个区县。位于 0 的右侧，表示该指标拉高了它的等级。
value-low = 低值
value-middle = 中等或未知
value-high = 高值
chart-code = 编码的各维度由什么构成
chart-code-note = 各 SHAP 值在抽样区县上的平均绝对值。
chart-memory = 各维度的记忆有多长
chart-memory-note = 各维度（列）对下一期各维度（行）的权重。对角线上的值接近 1，表示记忆较长。
axis-code-dimension = 编码的维度
code-dimension = 维度 { $number }
sheet-code = 编码
sheet-memory = 记忆

## What next

tab-next = 改进方向
associations = 这些只是数据中的关联，不能证明因果关系。改变指标会改变评级，但未必使区县更安全。
goal-grade = 等级 { $grade }
goal-score = 得分 { $score }
ways-title = 达到{ $goal } 所需的最小改进
ways-top = 该区县已没有更高的目标可选
ways-hint = 每条路径单独即可达标，且各项要求在最相似的 30 个区县中都已有区县达到。
ways-none = 在相似区县已达到的水平内，任何不超过 8 项的改进组合都无法达标。
ways-unmarked = 请先指明本单位能改变哪些指标，以及越高越好还是越低越好。
ways-mark = 标记指标
way = 路径 { $number }
way-try = 试算路径 { $number }
way-change = { $name }：从 { $from } 到 { $to }
what-if-title = 假设试算
what-if-hint = 每个滑块只改变最近一期的值。
what-if-reset = 全部还原
what-if-grade = 最终模型的评级：
what-if-score = 得分 { $score }，第 { $rank } 名
value-was = { $value }（原为 { $was }）

## Doubtful grades

tab-doubts = 存疑等级
sheet-doubts = 存疑等级
doubts-title = { $count ->
    [0] { $graded } 条官方等级记录中，没有明显存疑的
   *[other] { $graded } 条官方等级记录中，有 { $count } 条值得复核
}
doubts-hint = 如果网络学不会某条等级记录，且未见过它的模型与它相差约一级或更多，该记录就会列在这里。这可能是笔误，也可能是评定人员掌握了表中没有的情况。
column-miss = 官方等级疑似
doubt-low = 偏低 { $grades } 级
doubt-high = 偏高 { $grades } 级
column-row-kind = 类型
row-kind-anomalous = 异常
row-kind-difficult = 难分
row-kinds-hint = 训练结束时，异常行的误差已趋于稳定，难分行的误差仍在变化。

## A new year

tab-new-year = 新年度
new-year-title = 无需重新训练，直接为新文件评级
new-year-hint = 列名须与原文件相同。各区县保留以往年份的数据。
new-year-moved = { $down } 个下降，{ $up } 个上升，{ $same } 个持平
new-year-about = 来自 { $file }。“原等级”为官方等级，没有官方等级时为模型评级。{ $outside ->
    [0] 所有值都在模型见过的范围内。
   *[other] 有 { $outside } 个区县的值超出模型见过的范围，其评级的把握较小。
}
column-before = 原等级
column-moved = 变化
column-outside = 超出已见范围
moved-new = 新增区县
moved-up = 上升 { $steps } 级
moved-down = 下降 { $steps } 级
export-new-year = 导出此列表
new-year-file = seawall-新年度.xlsx

## The papers' comparisons

papers-title = 用您的表格重做论文中的对比
papers-hint = 每种方法用一部分区县学习，用其余区县检验。数值为 { $seeds } 次划分的均值，并附标准差。领先幅度小于标准差时，可能出于偶然。
split = 训练∶检验
papers-start = 运行对比
search-start = 搜索参数
papers-losses = 损失函数
papers-losses-hint = 只用网络本身，不含融合模型的其他部分。
papers-pairs = 特征与分类器
papers-pairs-hint = 每种分类器搭配每种历史数据归纳方式。
papers-neighbors = 近邻检验
papers-neighbors-hint = 按历史数据的动态时间规整距离，一个区县的最近邻区县中与它等级相同的比例。
papers-search = 参数搜索
papers-search-hint = 在 3 次划分上比较当前网络和从论文参数范围中抽取的 20 个网络。最优者正是在这些划分上选出的，因此其成绩偏高。
column-contender = 方法
column-features = 特征
nearest-units = 最近 { $count } 个
features-code = RNN 编码
features-latest = 最近一期
features-components = 3 个主成分
features-common = 3 个共同主成分
contender-network = 神经网络
contender-tree = CART 决策树（深度 2）
search-name = 隐藏层 { $layers }，{ $activation }，编码 { $code } 维
search-detail = { $optimizer }，学习率 { $rate }，{ $epochs } 轮，批大小 { $batch }，ρ { $rho }
use-method = 采用“{ $method }”
figure-accuracy = 准确率
figure-precision = 精确率
figure-recall = 召回率
figure-f1 = F1
figure-auc = AUC
figure-low = 低等级检出率
