# Model-translated from ../en.

hazard = 灾害易发性
hazard-question = 哪里容易发生灾害？
hazard-pitch = 提供一张地点表，其中少数地点发生过滑坡、洪涝或火灾。Seawall 会找出这些地点的特点，在未见过的地方检验，再为新地点评分。

## Data

hazard-example-about = 2,400 个虚构地点，仅用于演示 Seawall 的用法，不能说明其准确度。
hazard-shape-text = 每个地点一行，用一列注明是否发生过事件，再列出您掌握的各项因子。
hazard-shape-sample =
    地点 | 滑坡 | 岩性 | 坡度 | 降雨量
    S01 | 否 | 花岗岩 | 8 | 1100
    S02 | 是 | 页岩 | 34 | 1650
    S03 | 否 | 页岩 | 12 |
hazard-shape-hint = 以上数据为虚构。请包含未发生事件的地点。有坐标还可以绘制地图，并作更严格的检验。
hazard-template-file = seawall-地点模板.xlsx
hazard-template-help =
    请填写第一个工作表，每个地点一行。
    滑坡：发生过的填“是”，未发生的填“否”。用于其他灾种时请修改列名。
    请包含足够多未发生事件的地点，比例大致符合实际。
    X 和 Y 可用任意单位，也可以是经度和纬度。没有坐标时请删除这两列。
    其余各列是建议的因子，可按需改名、删除或添加。
    事件达到约 30 起时，结果才较为可信。

## Columns

hazard-ready = 已就绪，可用 { $sites } 个地点建模
hazard-ready-text = 其中 { $events } 个（{ $rate }）发生过事件。共有 { $factors } 个因子可供学习。
hazard-slow = { $text }所选方法要将各行两两比较，可能需要约 { $minutes } 分钟。
hazard-cannot-run = 暂时无法建模
hazard-run = 开始建模
hazard-run-again = 重新建模
hazard-run-with-settings = 按此设置建模
hazard-working = 正在建模
hazard-features = 因子
hazard-features-hint = 模型从已勾选的列中学习。事件发生后才能知道的列，请取消勾选。
role-label = 事件列
role-label-hint = 注明是否发生过。
role-label-none = 请选择一列
role-group = 分组
role-group-hint = 如所属的火灾或风暴场次。
role-group-none = 无
role-x = X 或经度
role-x-hint = 用于地图和检验。
role-x-none = 无
role-y = Y 或纬度
role-y-hint = 单位与 X 相同。
role-y-none = 无
role-place = 地点名称
role-place-hint = 仅用于显示。
role-place-none = 无
positive-title = 核对哪个值表示事件
positive-hint = 其他值均视为无事件。
positive-empty = 请先选择事件列。该列应只有少数几种取值。
no-event = 无事件
an-event = 事件

## Method and settings

hazard-method-intro = 自动模型融合了多种不同的分类器，无需重采样。可在“对比”页查看其他方法在您的数据上是否更好。
settings-model = 模型
settings-resampling = 重采样（在每折内部进行）
settings-testing = 检验与告警
setting-classifier = 分类器
setting-classifier-help = 用来学习规律的算法。
setting-select_features = 特征选择
setting-select_features-help = 保留三个简单模型中至少两个选中的因子。
setting-sampler = 采样方法
setting-sampler-help = 使训练数据中各类别的数量趋于均衡。
setting-ratio = 均衡比例
setting-ratio-help = 少数类与多数类的行数之比。1 表示两者相等。
setting-enn_by_majority = ENN 按多数表决
setting-enn_by_majority-help = 多数近邻类别不同时才删除该行，而不是有一个不同就删除。
setting-scheme = 检验方式
setting-scheme-help = “自动”会分别按分组和区域检验，并先报告较严格的一项。
setting-calibrate = 概率校准
setting-calibrate-help = 不校准时，评分只能用于地点排序，不是概率。
setting-miss_cost = 漏报代价
setting-miss_cost-help = 一次漏报相当于几次误报。0 表示按 F1 最优确定阈值。
choice-spatial = 空间分块
choice-grouped = 按分组
choice-stratified = 分层交叉验证
choice-hold-out = 五次 30% 留出
choice-none = 不重采样
choice-class-weights = 类别加权
choice-random-under = 随机欠采样
choice-random-over = 随机过采样
choice-cluster-centroids = 聚类中心
choice-near-miss-1 = NearMiss-1
choice-near-miss-2 = NearMiss-2
choice-near-miss-3 = NearMiss-3
choice-tomek = Tomek 连接
choice-one-sided = 单边选择
choice-enn = ENN
choice-neighbourhood-cleaning = 邻域清理
choice-instance-hardness = 样本难度
choice-smote = SMOTE
choice-borderline-smote = Borderline-SMOTE
choice-adasyn = ADASYN
choice-smote-tomek = SMOTE + Tomek
choice-smote-enn = SMOTE + ENN
choice-tree = 决策树
choice-random-forest = 随机森林
choice-extra-trees = 极端随机树
choice-adaboost = AdaBoost
choice-gradient-boosting = 梯度提升
choice-logistic = 逻辑回归
choice-lasso-logistic = Lasso 逻辑回归
choice-spline-logistic = 样条逻辑回归
choice-svm = SVM（RBF）
choice-linear-svm = 线性 SVM
choice-knn = K 近邻
choice-naive-bayes = 朴素贝叶斯
choice-mlp = 神经网络（MLP）
choice-cnn = 一维 CNN
choice-gru = GRU
choice-balanced-forest = 平衡随机森林
choice-rusboost = RUSBoost
choice-easy-ensemble = EasyEnsemble
choice-under-bagging = 欠采样 Bagging
choice-smooth-extra-trees = 平滑极端随机树
choice-gentle-boosting = 平缓梯度提升
choice-deep-boosting = 深层梯度提升

## The verdict

hazard-headline = 风险最高的 10% 地点{ $tenths ->
    [0] 几乎不含任何
    [10] 集中了几乎全部
   *[other] 包含了 { $tenths } 成
}事件。
hazard-basis = { $sites } 个地点中有 { $events } 个（{ $rate }）发生过事件。每个地点都由未见过它的模型评分{ $tests ->
    [1] 。
   *[other] ，两项检验中较严格的一项列在前面。
}
hazard-too-few = 事件只有 { $events } 起，不足以判断模型的效果，大约需要 { $enough } 起。评分仅供粗略参考。
hazard-near-chance = 模型与随机猜测相差无几。这些因子难以说明事件在哪里发生，请勿依据其评分作出安排。
hazard-evidence = 风险最高的 10% 地点包含了 { $top } 的事件（{ $top_range }），随机水平为 10%。AUC 为 { $auc }（{ $auc_range }），随机水平为 0.50。
scheme-spatial = 在未见过的区域检验
scheme-spatial-method = 将地图划分为 { $blocks } 个区块，分 { $folds } 轮依次留出。
scheme-grouped = 按“{ $group }”检验
scheme-grouped-method = 按“{ $group }”进行交叉验证：{ $blocks } 个分组分 { $folds } 轮整组留出。
scheme-stratified = 用随机抽取的行检验
scheme-stratified-method = 将各行分为事件比例相同的 { $folds } 折，依次留出。
scheme-hold-out = 随机留出检验
scheme-hold-out-method = 随机留出 30% 的行，重复 { $folds } 次。

## Places

tab-places = 地点
tab-alarms = 告警
tab-factors = 主要因子
tab-new-places = 新地点
tab-compare = 对比
tab-resampling = 重采样
search-places = 查找地点
places-all = 全部地点
places-events = 有事件
places-alarms = 有告警
places-missed = 漏报的事件
column-place = 地点
column-risk = 概率
column-risk-class = 易发性等级
column-alarm = 告警
column-event = 事件
risk-class = { $class ->
    [0] 极低
    [1] 低
    [2] 中
    [3] 高
   *[4] 极高
}
risks-explained = 训练地点的概率来自未见过该地点的模型，适用于事件发生比例与本表相当的地区。从极低到极高，各等级依次占训练地点的 70%、16%、8%、4% 和 2%。
why-title = 某个地点为何得到此评分
why-place = { $place }：原因分析
raises-risk = 增加风险
lowers-risk = 降低风险
other-factors = 其他 { $count } 个因子
curves-title = 风险如何随各因子变化
curves-hint = 每条曲线只改变一个因子，其余保持不变。它显示的是与事件相伴的因素，未必是事件的成因。

## Alarms

threshold = 告警阈值
alarms-summary = 按此阈值，{ $events } 起事件中命中 { $caught } 起，误报 { $false_alarms } 次。
alarms-hint = 按模型未见过的地点统计。表格和导出文件均采用您设定的阈值。
alarms-caught = 命中
alarms-missed = 漏报
alarms-false = 误报
alarms-quiet = 正确排除
fewer-misses = 减少漏报
fewer-false-alarms = 减少误报
threshold-reset = 使用 Seawall 推荐的阈值
threshold-by-f1 = 阈值取 { $threshold } 最能兼顾漏报和误报（F1）。
threshold-by-cost = 按一次漏报相当于 { $cost } 次误报计算，阈值为 { $threshold }。
threshold-raw = 评分未经校准，因此阈值为 50%。
threshold-used = 概率高于 { $threshold } 时告警。

## How reliable

hazard-reliability = 模型与随机水平对照
hazard-intervals = 每个数值是各轮的均值，下方为其 90% 区间。每轮留出的行不参与该轮的建模、校准和阈值确定。
the-model = 模型
the-model-members = 组成：{ $members }。
the-model-steps = 采样方法：{ $sampler }。随机种子：{ $seed }。文件：{ $file }。
metric-top-tenth = 风险前 10% 地点的事件占比
metric-auc = 排序能力（AUC）
metric-average-precision = 平均精确率
metric-recall = 命中事件的比例（召回率）
metric-precision = 告警正确的比例（精确率）
metric-f1 = F1
metric-g-mean = G-mean
metric-kappa = 一致性（Kappa）
metric-brier = Brier 分数
short-top-tenth = 前 10%
short-auc = AUC
short-average-precision = AP
short-recall = 召回率
short-precision = 精确率
short-f1 = F1
short-g-mean = G-mean
short-kappa = Kappa
short-brier = Brier
meaning-top-tenth = 评分最高的 10% 地点所含事件占全部事件的比例
meaning-auc = 有事件的地点评分高于无事件地点的概率
meaning-average-precision = 告警正确的比例在所有阈值下的平均值
meaning-recall = 事件中触发了告警的比例
meaning-precision = 告警中确有事件的比例
meaning-f1 = 兼顾以上两项；1 为最佳
meaning-g-mean = 兼顾命中事件和正确排除无事件地点
meaning-kappa = 扣除偶然因素后，告警与事件的吻合程度
meaning-brier = 概率的平方误差；越低越好

## New places

score-title = 拖入待评分的地点表
score-hint = 需要包含以下各列，顺序不限：{ $columns }。
scored-title = { $file } 的 { $rows } 个地点中，有 { $alarms } 个触发告警
scores-excel = 评分导出为 Excel
scores-csv = 评分导出为 CSV

## Compare

compare-title = 选择对比内容
compare-hint = 每种采样方法与每种分类器组合，在相同的各折上检验。重采样只作用于每折的训练行。
samplers = 采样方法
classifiers = 分类器
choose-all = 全选
choose-none = 全不选
choose-all-of = 选择全部{ $list }
choose-none-of = 不选任何{ $list }
compare-start = 对比 { $count } 种组合
comparing = 正在对比
leaderboard = 排行榜
leaderboard-hint = 每个数值是各折的均值，下方为其标准差。AP 即平均精确率。多次尝试中的最好成绩含有偶然成分，在新数据上预计会略低。
rank-by = 排序依据
column-method = 分类器与采样方法
use-this = 采用
in-use = 使用中
trial-failed = “{ $classifier }”搭配“{ $sampler }”运行失败。{ $reason }
ranks-classifiers = 哪种分类器排名最好？
ranks-samplers = 哪种采样方法排名最好？
ranks-too-few = 至少要有两种方法在相同条件下运行，才能排名。
friedman-no-difference = Friedman 检验表明，各方法在 { $blocks } 轮中没有显著差异（p { $p }）。
friedman-no-pair = Friedman 检验表明，各方法在 { $blocks } 轮中存在差异（p { $p }），但排名最好的“{ $best }”并未显著领先于任何一种。
friedman-difference = Friedman 检验表明，各方法在 { $blocks } 轮中存在差异（p { $p }）。“{ $best }”排名最好，显著领先于：{ $behind }。

## Resampling

resampling-title = 采样方法删除和合成了什么
resampling-hint = 此处对整张表重采样，仅供查看。绝不能用这样重采样的数据检验模型，因此 Seawall 建模时在每折内部重采样。
resampling-show = 显示
resampled-excel = 重采样结果导出为 Excel
resampled-csv = 重采样结果导出为 CSV
count-class = 类别
count-before = 重采样前
count-added = 新增
count-removed = 删除
count-after = 重采样后
change-kept = 保留
change-removed = 删除
change-made = 合成

## Charts

chart-map = 高和极高两级占地点总数的 6%，包含了 { $share } 的事件
chart-map-note = 各地点的等级，圆圈表示发生过事件。每个等级最多绘制 { $most } 个地点。
chart-importance = “{ $factor }”影响最大
chart-importance-note = 各因子对概率的影响大小，即其 SHAP 值在抽样地点（含有事件和无事件的地点）上的平均绝对值。
chart-factor = { $factor }：取值为 { $value } 时风险最高
chart-reasons = 各因子使该地点的概率从一般水平 { $base } 变为 { $value }
chart-reasons-note = 最终模型的 SHAP 值。该模型见过此地点，因此数值与表中的不同。
chart-hazard-roc = 区分有事件和无事件地点的 AUC 为 { $auc }
chart-hazard-roc-note = ROC 曲线。越靠近左上角越好。
chart-precision = 平均精确率为 { $figure }，随机水平为 { $rate }
chart-precision-note = 精确率－召回率曲线。命中的事件越多，误报也越多。
chart-calibration = 模型预计 { $said } 的地点有事件，实际为 { $seen }
chart-calibration-note = 校准曲线。落在虚线上表示概率完全准确。
chart-perfect = 完全准确
chart-heat = “{ $classifier }”搭配“{ $sampler }”效果最好
chart-heat-note = { $metric }。颜色越浓越好。短横线表示该组合运行失败。
chart-ranks-note = { $result }每个条形的长度为一个临界差值（{ $difference }），条形不重叠即表示方法之间有差异。各轮共用数据，因此结果仅供探索参考。
chart-before = 重采样前：{ $rows } 行，其中 { $removed } 行被删除
chart-after = 重采样后：{ $rows } 行，其中 { $made } 行为新增
chart-resampling-note = 从每类行中抽样，投影到两个方向。
axis-quiet-flagged = 无事件地点被告警的比例
axis-events-caught = 命中事件的比例
axis-alarms-right = 告警正确的比例
axis-had-event = 实际发生事件的比例
axis-influence = 影响（百分点）
axis-points = 百分点
axis-mean-risk = 平均概率
axis-rank = 平均名次（1 为最好）

## Files

risks-file = { $source }-风险.{ $extension }
resampled-file = { $source }-{ $sampler }.{ $extension }
sheet-places = 地点
sheet-resampled = 重采样结果
column-origin = 样本来源
column-source-row = 原行号
origin-original = 原始
origin-made = 合成
